use super::*;
use crate::{
    model::{
        analysis::{AnalysisReply, Detail},
        editor::{
            Gesture,
            keys::{Input, Pick},
            tools::{CAGE_TOOL, CLUE_TOOL, REGION_TOOL},
        },
        loading::Loaded,
        testing::*,
    },
    picture::Mark,
    sudoku::{AnyPuzzle, analysis},
};

const KILLER: &str = "sudoku4:1.2..........3.1/killer:7:r2c1r2c2/killer:5:r3c1r3c2";

fn scanned(puzzle: AnyPuzzle) -> ScannedPuzzle {
    let (unsure_digits, unsure_rules, corrected, unread) = Default::default();
    ScannedPuzzle {
        entries: vec![0; puzzle.area()],
        puzzle,
        unsure_digits,
        unsure_rules,
        corrected,
        unread,
    }
}

fn find(review: &mut Review, scanned: ScannedPuzzle, has_second_puzzle: bool) {
    review.apply(Action::Found {
        scanned: Box::new(scanned),
        corners: FIRST_CORNERS,
        has_second_puzzle,
    });
    answer(review);
}

fn answer(review: &mut Review) {
    if let Some(request) = review.checking.analysis.wanted(Detail::Verdict) {
        let reply = AnalysisReply::Solved(analysis::solve(&request.puzzle));
        review.apply(Action::Mend(Mend::Analysed(request.puzzle, reply)));
    }
}

fn reviewing(scanned: ScannedPuzzle) -> Review {
    let mut review = Review::new();
    find(&mut review, scanned, false);
    review
}

/// The easy puzzle with its last clue misread, one digit written in, and both marked.
fn misread() -> ScannedPuzzle {
    let mut scanned = scanned(mistyped().into());
    scanned.entries[2] = 1;
    ScannedPuzzle { unsure_digits: [2, 80].into(), corrected: [2].into(), ..scanned }
}

fn make(review: &mut Review, gestures: impl IntoIterator<Item = Gesture>) -> String {
    for gesture in gestures {
        review.apply(Action::Mend(Mend::Make(gesture)));
        answer(review);
    }
    review.message().text
}

fn typed(value: u8) -> Gesture {
    Gesture::Input(Input::Type(value))
}

fn tap(cell: usize) -> Gesture {
    Gesture::Pick(cell, Pick::Tap)
}

const UNDO: Gesture = Gesture::Input(Input::Undo);

#[test]
fn one_tap_settles_each_marked_cell_and_keeps_its_kind() {
    let mut review = reviewing(misread());
    assert!(review.message().text.ends_with("2 marked cells: r1c3 was corrected to fit."));
    assert!(make(&mut review, [typed(4)]).ends_with("r9c9 is hard to read."));
    assert!(review.message().is_problem);
    assert_eq!(
        make(&mut review, [typed(9)]),
        "30 clues, and 1 digit of yours in blue. Compare them with the picture."
    );
    let Loaded { titled, position, .. } = review.checking.accepted();
    assert_eq!((titled.puzzle, position.unwrap().entries[2]), (easy().into(), 4));
}

#[test]
fn a_missed_digit_is_the_persons_own_once_the_clues_are_complete() {
    let mut review = reviewing(misread());
    make(&mut review, [tap(3), typed(6)]);
    assert_eq!(review.checking.switch_label(), Some("I wrote this one"));
    make(&mut review, [UNDO, tap(80), typed(9), tap(3), typed(6)]);
    assert_eq!(review.checking.switch_label(), Some("This one is printed"));
}

#[test]
fn an_entry_that_clashes_is_marked_and_named() {
    let mut clashing = scanned(easy().into());
    clashing.entries[2] = 7;
    let review = reviewing(clashing);
    assert_eq!(review.checking.picture().looks[2].mark, Some(Mark::Clash));
    assert!(review.message().text.contains("with a clash in row 1"), "{}", review.message().text);
}

#[test]
fn corrections_outlast_a_visit_to_the_corners_and_can_be_undone() {
    let mut review = reviewing(misread());
    let as_read = review.checking.picture();
    make(&mut review, [typed(4)]);
    let corrected = review.checking.picture();
    let visit = [Action::SetCorners, Action::Grab([0.0, 0.0]), Action::KeepReading];
    for action in visit.into_iter().chain([Action::SetCorners, Action::ReadWithin]) {
        review.apply(action);
    }
    assert!(review.stage() == Stage::Checking && review.checking.picture() == corrected);
    make(&mut review, [UNDO]);
    assert!(!review.checking.can_undo() && review.checking.picture() == as_read);
}

#[test]
fn an_entry_can_be_made_a_clue() {
    let mut review = reviewing(misread());
    assert_eq!(review.checking.switch_label(), Some("This one is printed"));
    review.apply(Action::Mend(Mend::SwitchKind));
    assert_eq!((review.checking.puzzle().clue(2), review.checking.position()), (1, None));
}

#[test]
fn with_several_grids_the_corners_are_dragged_and_stay_in_the_picture() {
    let mut review = Review::new();
    find(&mut review, misread(), true);
    assert_eq!((review.stage(), review.message().text), (Stage::Cornering, SEVERAL.into()));
    for action in [Action::Grab([0.7, 0.9]), Action::Drag([0.1, 1.2]), Action::ReadWithin] {
        review.apply(action);
    }
    assert_eq!(review.wanted_reading().unwrap().corners.unwrap()[2], [0.1, 1.0]);
    review.apply(Action::FoundNothing);
    assert_eq!((review.stage(), review.message().text), (Stage::Cornering, NONE_THERE.into()));
}

#[test]
fn a_doubtful_cage_is_selected_and_its_sum_is_typed_or_confirmed() {
    let wrong = KILLER.replace(":7:", ":6:").parse().unwrap();
    let marked = ScannedPuzzle {
        unsure_rules: [4, 5, 8, 9].into(),
        unsure_digits: [0].into(),
        ..scanned(wrong)
    };
    let mut review = reviewing(marked);
    assert_eq!(
        (review.checking.sketch.tool_number(), review.checking.sketch.selection()),
        (CAGE_TOOL, vec![4, 5])
    );
    assert!(review.message().text.ends_with("the cage of 6 at r2c1 is hard to read."));
    assert!(
        make(&mut review, [typed(7)])
            .ends_with("3 marked cells: the cage of 5 at r3c1 is hard to read.")
    );
    assert!(make(&mut review, [Gesture::Input(Input::Skip)]).ends_with("r1c1 is hard to read."));
    assert_eq!(
        (review.checking.sketch.tool_number(), review.checking.puzzle().to_string()),
        (CLUE_TOOL, KILLER.into())
    );
    assert!(overlay::shapes(&review.checking).contains(">7</text>"));
}

#[test]
fn regions_of_the_wrong_size_are_named_and_mended() {
    let whole: AnyPuzzle = "sudoku4:/regions:aaababbbcccdcddd".parse().unwrap();
    let broken = AnyPuzzle::parse_unfinished("sudoku4:/regions:aaabaabbcccdcddd").unwrap();
    let mut review = reviewing(ScannedPuzzle { unsure_rules: [3, 5].into(), ..scanned(broken) });
    assert!(review.message().is_problem && review.checking.sketch.tool_number() == REGION_TOOL);
    make(&mut review, [Gesture::Pick(6, Pick::Move), Gesture::Pick(5, Pick::Extend)]);
    assert_eq!((review.checking.puzzle(), review.checking.unsure().len()), (&whole, 0));
}

#[test]
fn two_quick_numerals_settle_one_marked_cell() {
    let blank = scanned(PuzzleKind::Sized(16).blank());
    let mut review = reviewing(ScannedPuzzle { unsure_digits: [3, 40].into(), ..blank });
    make(&mut review, [typed(1), Gesture::Input(Input::Join(2))]);
    let checking = &review.checking;
    assert_eq!(
        (checking.puzzle().clue(3), checking.puzzle().clue(40), checking.sketch.cursor()),
        (12, 0, 40)
    );
}

#[test]
fn saying_the_kind_reads_again_and_undo_brings_the_mended_reading_back() {
    let mut review = reviewing(misread());
    make(&mut review, [typed(4), typed(9)]);
    review.apply(Action::SayKind(PuzzleKind::Diagonal));
    assert_eq!(review.wanted_reading().unwrap().kind, Some(PuzzleKind::Diagonal));
    find(&mut review, scanned(PuzzleKind::Diagonal.blank()), false);
    assert_eq!(review.checking.kind(), PuzzleKind::Diagonal);
    make(&mut review, [UNDO]);
    assert_eq!(*review.checking.puzzle(), easy());
}

#[test]
fn a_slip_on_the_size_loses_no_mends() {
    let mut review = reviewing(misread());
    make(&mut review, [typed(4), typed(9)]);
    review.apply(Action::SaySide(4));
    find(&mut review, scanned("sudoku4:1...............".parse().unwrap()), false);
    assert_eq!((review.checking.puzzle().side(), review.checking.can_undo()), (4, false));
    review.apply(Action::SaySide(9));
    find(&mut review, misread(), false);
    assert_eq!((review.checking.puzzle(), review.checking.can_undo()), (&easy().into(), true));
}

#[test]
fn a_size_that_is_not_there_is_said_so_and_the_reading_is_kept() {
    let mut review = reviewing(misread());
    review.apply(Action::SaySide(12));
    review.apply(Action::FoundNothing);
    assert!(review.message().text.starts_with("No 12×12 puzzle was found."));
    review.apply(Action::KeepReading);
    review.apply(Action::SayKind(PuzzleKind::Killer));
    assert_eq!(review.wanted_reading().unwrap().side, None);
}
