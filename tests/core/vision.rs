//! Reading puzzles from the pictures that `end2end/pictures/fixtures.spec.ts` draws.

use std::{f32::consts::PI, fs, path::Path};

use ninefold::{
    sudoku::{Cell, Grid, Random},
    vision::{self, Photo, Refusal, point},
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

#[track_caller]
fn check(photo: &Photo, entries: Grid) {
    let scan = vision::scan(photo).unwrap();
    assert_eq!(
        (scan.board.clues, scan.board.entries, scan.has_rival),
        (grid(EASY), entries, false)
    );
}

#[test]
fn a_clear_photo_leaves_no_doubt() {
    let board = vision::scan(&photo("newspaper.jpg")).unwrap().board;
    assert_eq!((board.clues, board.entries, board.unsure.len()), (grid(EASY), Grid::EMPTY, 0));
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
        let (sine, cosine) = f32::to_radians(degrees).sin_cos();
        check(
            &warped(&upright, |x, y| (x * cosine - y * sine, x * sine + y * cosine)),
            Grid::EMPTY,
        );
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
    assert!(vision::scan(&photo).unwrap().has_rival);
    let corners =
        [point(850.0, 478.0), point(470.0, 110.0), point(455.0, 476.0), point(836.0, 126.0)];
    assert_eq!(vision::scan_within(&photo, corners).unwrap().board.clues, grid(SECOND_OF_TWO));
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
            vision::scan_within(&photo, corners).map(|scan| scan.board),
            None,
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
        assert_eq!(vision::scan(&picture).map(|scan| scan.board), None, "{name}");
    }
}

#[test]
fn half_a_grid_never_passes_for_a_puzzle() {
    let newspaper = photo("newspaper.jpg");
    let half = vision::scan(&painted(260, 600, |x, y| pixel(&newspaper, x, y)));
    assert!(half.is_none_or(|scan| !scan.board.unsure.is_empty()));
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
    assert!(board.unsure.contains(Cell::all().next().unwrap()), "{board:?}");
}

#[test]
fn a_bad_file_is_refused_by_its_cause() {
    let png = file("app.png");
    assert_eq!(Photo::decode(&png[..png.len() / 2]), Err(Refusal::Damaged));
    assert_eq!(Photo::decode(b"\0\0\0\x18ftypheic\0\0\0\0mif1heic"), Err(Refusal::Format));
    assert_eq!(Photo::decode(b""), Err(Refusal::Format));
    assert_eq!(
        Photo::decode(&vec![0; Refusal::MOST_BYTES as usize + 1]),
        Err(Refusal::TooManyBytes)
    );

    let mut jpeg = file("newspaper.jpg");
    let frame = jpeg.windows(2).position(|marker| marker == b"\xff\xc0").unwrap();
    jpeg[frame + 5..][..4].copy_from_slice(&[12_000_u16.to_be_bytes(); 2].concat());
    assert_eq!(Photo::decode(&jpeg), Err(Refusal::TooManyPixels));
}

#[test]
fn each_side_of_a_picture_is_limited() {
    let decoded = |width, height| {
        let mut png = std::io::Cursor::new(Vec::new());
        image::GrayImage::new(width, height).write_to(&mut png, image::ImageFormat::Png).unwrap();
        Photo::decode(png.get_ref()).map(|photo| photo.height())
    };
    assert_eq!(decoded(65_535, 1), Ok(1));
    assert_eq!(decoded(65_536, 1), Err(Refusal::SideTooLong));
    assert_eq!(decoded(1, 65_536), Err(Refusal::SideTooLong));
}
