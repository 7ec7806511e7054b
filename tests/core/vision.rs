//! Reading puzzles from the pictures that `end2end/pictures/` draws.

use std::{f32::consts::PI, fs, path::Path};

use ninefold::{
    sudoku::{AnyPuzzle, Grid, PuzzleKind, Random},
    vision::{self, Known, Photo, Point, Scan, ScanError, Unread, point},
};

use crate::support::*;

const EASY: &str =
    "530070000600195000098000060800060003400803001700020006060000280000419005000080079";
/// What a person has filled in, in `pen.webp` and `app.png`.
const WRITTEN: &str =
    "004600002072000340000342007000700420026000700000000000000000000000000000000000000";
const SECOND_OF_TWO: &str =
    "080900370000680010100200900800070030900000007050010009004002006090068000078005090";

type Pixel = [u8; 4];

fn file(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/pictures").join(name))
        .unwrap()
}

fn photo(name: &str) -> Photo {
    Photo::decode(&file(name)).unwrap()
}

fn painted(width: usize, height: usize, mut pixel: impl FnMut(usize, usize) -> Pixel) -> Photo {
    Photo::new(width, (0..width * height).flat_map(|at| pixel(at % width, at / width)).collect())
        .unwrap()
}

/// Beyond an edge, that edge goes on.
fn pixel(photo: &Photo, x: usize, y: usize) -> Pixel {
    photo.rgba().as_chunks().0[y.min(photo.height() - 1) * photo.width() + x.min(photo.width() - 1)]
}

/// `from` says where each pixel of a square comes from. Both are measured from the middle.
fn warped(photo: &Photo, from: impl Fn(f32, f32) -> (f32, f32)) -> Photo {
    let side = photo.width().max(photo.height());
    let half = |length: usize| length as f32 / 2.0;
    painted(side, side, |x, y| {
        let (x, y) = from(x as f32 - half(side), y as f32 - half(side));
        pixel(
            photo,
            (x + half(photo.width())).round() as usize,
            (y + half(photo.height())).round() as usize,
        )
    })
}

fn within(photo: &Photo, corners: [Point; 4]) -> Result<Scan, ScanError> {
    vision::scan_with(photo, Known { corners: Some(corners), ..Known::default() })
}

fn turned(photo: &Photo, degrees: f32) -> Photo {
    let (sine, cosine) = degrees.to_radians().sin_cos();
    warped(photo, |x, y| (x * cosine - y * sine, x * sine + y * cosine))
}

/// The puzzle on this line of the file that the variants' pictures are drawn from.
fn variant(line: usize) -> AnyPuzzle {
    include_str!("../fixtures/variants-of-seed-1.txt").lines().nth(line).unwrap().parse().unwrap()
}

#[track_caller]
fn check(photo: &Photo, entries: Grid) {
    let scan = vision::scan(photo).unwrap();
    assert_eq!(
        (scan.board.puzzle, scan.board.entries, scan.has_second_puzzle),
        (grid(EASY).into(), entries.to_numbers().into(), false)
    );
}

#[test]
fn a_clear_photo_leaves_no_doubt() {
    let board = vision::scan(&photo("newspaper.jpg")).unwrap().board;
    assert_eq!(
        (board.unsure().len(), board.puzzle, board.entries),
        (0, grid(EASY).into(), vec![0; 81])
    );
}

#[test]
fn entries_are_kept_apart_and_pencil_marks_are_not_digits() {
    check(&photo("pen.webp"), grid(WRITTEN));
    check(&photo("app.png"), grid(WRITTEN));
}

#[test]
fn any_way_up_will_do() {
    let upright = photo("newspaper.jpg");
    for degrees in [35.0, 90.0, 180.0, 255.0] {
        check(&turned(&upright, degrees), Grid::EMPTY);
    }
}

#[test]
fn curved_paper_is_followed() {
    // The page is bowed, so that the middle of each row is half a cell above its ends.
    check(
        &warped(&photo("newspaper.jpg"), |x, y| (x, y + 20.0 * ((x + 200.0) * PI / 360.0).cos())),
        Grid::EMPTY,
    );
}

#[test]
fn either_polarity_will_do() {
    for (name, entries) in [("newspaper.jpg", Grid::EMPTY), ("app.png", grid(WRITTEN))] {
        let photo = photo(name);
        let reversed = painted(photo.width(), photo.height(), |x, y| {
            let [red, green, blue, alpha] = pixel(&photo, x, y);
            [!red, !green, !blue, alpha]
        });
        check(&reversed, entries);
    }
}

#[test]
fn rough_corners_in_any_order_choose_between_two_puzzles() {
    let photo = photo("two.jpg");
    assert!(vision::scan(&photo).unwrap().has_second_puzzle);
    let corners =
        [point(850.0, 478.0), point(470.0, 110.0), point(455.0, 476.0), point(836.0, 126.0)];
    assert_eq!(within(&photo, corners).unwrap().board.puzzle, grid(SECOND_OF_TWO));
}

#[test]
fn corners_round_nothing_find_nothing() {
    let photo = photo("newspaper.jpg");
    let round_prose =
        [point(475.0, 120.0), point(835.0, 120.0), point(835.0, 440.0), point(465.0, 440.0)];
    let in_a_line = [0.0, 100.0, 200.0, 300.0].map(|at| point(at, at));
    let tiny = [point(0.0, 0.0), point(2.0, 0.0), point(2.0, 2.0), point(0.0, 2.0)];
    for corners in [round_prose, in_a_line, tiny, [point(5.0, 5.0); 4], [point(f32::NAN, 0.0); 4]] {
        assert_eq!(
            within(&photo, corners).map(|scan| scan.board),
            Err(ScanError::NoGrid),
            "{corners:?}"
        );
    }
}

#[test]
fn a_picture_without_a_puzzle_gives_none() {
    let (newspaper, mut random) = (photo("newspaper.jpg"), Random::new(1));
    let grey = |shade: u8| [shade, shade, shade, u8::MAX];
    let pictures = [
        ("prose", painted(440, 600, |x, y| pixel(&newspaper, x + 450, y))),
        ("noise", painted(400, 400, |_, _| grey(random.bits() as u8))),
        (
            "an empty grid",
            painted(361, 361, |x, y| grey(if x % 40 == 0 || y % 40 == 0 { 0 } else { 255 })),
        ),
        ("nothing opaque", painted(300, 300, |_, _| [0; 4])),
        ("one pixel", painted(1, 1, |_, _| grey(0))),
        ("one row", painted(2000, 1, |x, _| grey(x as u8))),
    ];
    for (name, picture) in pictures {
        assert_eq!(vision::scan(&picture).map(|scan| scan.board), Err(ScanError::NoGrid), "{name}");
    }
}

#[test]
fn half_a_grid_never_passes_for_a_puzzle() {
    let newspaper = photo("newspaper.jpg");
    let half = vision::scan(&painted(260, 600, |x, y| pixel(&newspaper, x, y)));
    assert!(half.ok().is_none_or(|scan| !scan.board.unsure().is_empty()));
}

#[test]
fn a_blotted_clue_is_never_passed_over_in_silence() {
    // The 5 in r1c1. Without it the puzzle still has one solution.
    let (photo, blot) = (photo("app.png"), |x: usize, y: usize| {
        x.abs_diff(35).pow(2) + y.abs_diff(95).pow(2) < 120
    });
    let blotted = painted(photo.width(), photo.height(), |x, y| {
        if blot(x, y) { [232, 232, 232, 255] } else { pixel(&photo, x, y) }
    });
    let board = vision::scan(&blotted).unwrap().board;
    assert!(board.unsure().contains(&0), "{board:?}");
}

#[test]
fn a_bad_file_is_refused_by_its_cause() {
    let png = file("app.png");
    assert_eq!(Photo::decode(&png[..png.len() / 2]), Err(ScanError::Damaged));
    assert_eq!(Photo::decode(b"\0\0\0\x18ftypheic\0\0\0\0mif1heic"), Err(ScanError::Format));
    assert_eq!(Photo::decode(b""), Err(ScanError::Format));
    assert_eq!(
        Photo::decode(&vec![0; ScanError::MOST_BYTES as usize + 1]),
        Err(ScanError::TooManyBytes)
    );

    let mut jpeg = file("newspaper.jpg");
    assert_eq!(Photo::decode(&jpeg[..jpeg.len() * 2 / 3]), Err(ScanError::Damaged));
    let with_thumbnail = [b"\xff\xd8\xff\xe1\0\x06\xff\xd8\xff\xd9", &jpeg[2..]].concat();
    assert_eq!(Photo::decode(&with_thumbnail[..jpeg.len() / 2]), Err(ScanError::Damaged));
    assert!(Photo::decode(&[&with_thumbnail[..], b"a phone's video"].concat()).is_ok());

    let frame = jpeg.windows(2).position(|marker| marker == b"\xff\xc0").unwrap();
    jpeg[frame + 5..][..4].copy_from_slice(&[12_000_u16.to_be_bytes(); 2].concat());
    assert_eq!(Photo::decode(&jpeg), Err(ScanError::TooManyPixels));
}

#[test]
fn each_side_of_a_picture_is_limited() {
    let decoded = |width, height| {
        let mut png = std::io::Cursor::new(Vec::new());
        image::GrayImage::new(width, height).write_to(&mut png, image::ImageFormat::Png).unwrap();
        Photo::decode(png.get_ref()).map(|photo| photo.height())
    };
    assert_eq!(decoded(65_535, 1), Ok(1));
    assert_eq!(decoded(65_536, 1), Err(ScanError::SideTooLong));
    assert_eq!(decoded(1, 65_536), Err(ScanError::SideTooLong));
}

#[test]
fn every_kind_is_read_with_its_size_and_rules() {
    let pictures = [
        ("4x4.png", 0),
        ("6x6.jpg", 1),
        ("12x12-numerals.png", 2),
        ("16x16-hexadecimal.png", 3),
        ("killer.jpg", 4),
        ("killer-colours.png", 4),
        ("jigsaw.jpg", 5),
        ("diagonal.png", 6),
        ("jigsaw-colours.png", 8),
    ];
    for (name, line) in pictures {
        let Scan { board, unread, .. } = vision::scan(&photo(name)).unwrap();
        assert!(is_same_puzzle(&board.puzzle, &variant(line)), "{name}: {}", board.puzzle);
        assert!(unread.is_none() && board.entries.iter().all(|&entry| entry == 0), "{name}");
    }
}

#[test]
fn a_killer_with_no_clue_is_set_upright_by_its_sums() {
    for degrees in [90.0, 180.0, 270.0] {
        let board = vision::scan(&turned(&photo("killer-colours.png"), degrees)).unwrap().board;
        assert!(is_same_puzzle(&board.puzzle, &variant(4)), "{degrees}: {}", board.puzzle);
    }
}

#[test]
fn a_sum_that_is_smudged_out_follows_from_the_total_and_is_marked() {
    // The 11 of the cage of r1c1 and r1c2.
    let photo = photo("killer-colours.png");
    let smudged = painted(photo.width(), photo.height(), |x, y| {
        let is_smudge = (23..42).contains(&x) && (23..37).contains(&y);
        if is_smudge { pixel(&photo, 50, 50) } else { pixel(&photo, x, y) }
    });
    let board = vision::scan(&smudged).unwrap().board;
    assert!(is_same_puzzle(&board.puzzle, &variant(4)), "{}", board.puzzle);
    assert!(board.unsure_rules.is_superset(&[0, 1].into()), "{board:?}");
}

#[test]
fn a_person_can_say_the_kind_and_the_size() {
    let read = |name, side, kind| {
        let scan = vision::scan_with(&photo(name), Known { corners: None, side, kind });
        scan.map(|scan| (scan.board.puzzle.side(), scan.board.puzzle.rule_names()))
    };
    assert_eq!(read("diagonal.png", None, Some(PuzzleKind::Classic)), Ok((9, vec![])));
    assert_eq!(read("app.png", Some(9), Some(PuzzleKind::Diagonal)), Ok((9, vec!["diagonal"])));
    assert_eq!(read("4x4.png", Some(7), None), Err(ScanError::NoGrid));
}

#[test]
fn rough_corners_will_do_for_any_size() {
    let corners = [point(12.0, 26.0), point(505.0, 14.0), point(492.0, 508.0), point(25.0, 495.0)];
    assert_eq!(within(&photo("12x12-numerals.png"), corners).unwrap().board.puzzle, variant(2));
}

#[test]
fn what_cannot_be_read_is_named() {
    assert_eq!(vision::scan(&photo("thermo.png")).unwrap().unread, Some(Unread::LinesOrDots));
    let is_line = |at: usize| at % 30 == 10;
    let large = painted(771, 771, |x, y| {
        let is_inked = x.min(y) >= 10 && x.max(y) <= 760 && (is_line(x) || is_line(y));
        if is_inked { [0, 0, 0, 255] } else { [255; 4] }
    });
    assert_eq!(vision::scan(&large).map(|scan| scan.board), Err(ScanError::TooManyCells));
}

#[test]
fn white_ink_on_a_transparent_ground_is_read() {
    let photo = photo("diagonal.png");
    let white =
        painted(photo.width(), photo.height(), |x, y| [255, 255, 255, !pixel(&photo, x, y)[1]]);
    assert_eq!(vision::scan(&white).unwrap().board.puzzle, variant(6));
}
