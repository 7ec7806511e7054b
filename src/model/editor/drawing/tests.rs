use super::{Gesture::*, *};
use crate::sudoku::Random;

use crate::model::testing::blank;

/// The rules that these gestures draw on a blank 6×6, and how many steps there are to undo.
fn drawn(label: &str, gestures: &[Gesture]) -> (String, usize) {
    let tool = TOOLS.iter().position(|tool| tool.label == label).unwrap();
    let (mut sketch, mut puzzle, mut steps) = (Sketch { tool, ..Sketch::default() }, blank(6), 0);
    for &gesture in gestures {
        if let Some(change) = sketch.make(gesture, &puzzle).unwrap() {
            (puzzle, steps) = (change.puzzle, steps + usize::from(!change.is_same_step));
        }
    }
    let line = puzzle.to_string();
    (line.find('/').map_or("", |at| &line[at..]).into(), steps)
}

#[test]
fn each_shape_is_drawn_by_its_gestures() {
    let cases: &[(&str, &[Gesture], &str, usize)] = &[
        // A sum ends as soon as no further numeral could fit, and the cursor goes to the next cage.
        (
            "Cage",
            &[Drag(1), Number(1), Number(1), Number(4), Drag(9), Number(7)],
            "/killer:11:r1c1r1c2/killer:4:r1c3/killer:7:r1c4r2c4",
            3,
        ),
        (
            "Cage",
            &[Tap(7), Tap(8), Tap(14), Number(9), Tap(8), Number(8)],
            "/killer:8:r2c2r2c3r3c3",
            2,
        ),
        ("Cage", &[Drag(1), Tap(2), Drag(0), Drag(3)], "/killer:r1c1r1c2/killer:r1c3r1c4", 2),
        ("Cage", &[Drag(1), Number(1), Backspace, Number(5), Move(1), Erase], "", 2),
        ("Cage", &[Tap(3), Tap(20)], "", 0),
        (
            "Cage",
            &[Tap(7), Drag(8), Number(1), Number(0), Backspace, Number(9)],
            "/killer:9:r2c2r2c3",
            1,
        ),
        ("Thermometer", &[Tap(0), Drag(14), Drag(15), Drag(14)], "/thermo:r1c1r2c2r3c3", 1),
        ("Arrow", &[Tap(0), Move(1), Move(7), Tap(7), Tap(7), Tap(8)], "/arrow:r1c1r2c2", 1),
        ("Arrow with a pill", &[Drag(3), Number(3)], "/pill-arrow:3:r1c1r1c2r1c3r1c4", 1),
        ("White dot", &[Drag(2), Tap(1), Tap(0), Number(3)], "/white:3:r1c2r1c1", 2),
        ("V", &[Tap(0), Tap(6), Tap(7), Tap(14)], "/xv:5:r1c1r2c1", 1),
        ("Odd cell", &[Tap(0), Tap(1), Tap(0)], "/odd:r1c2", 3),
        ("Clone", &[Tap(0), Tap(35)], "/clone:r1c1r6c6", 1),
        ("Quadruple", &[Tap(35), Number(2), Number(2)], "/quadruple:2:2:r5c5r5c6r6c5r6c6", 1),
        ("Sandwich, column", &[Tap(7), Number(0)], "/sandwich:0:r1c2r2c2r3c2r4c2r5c2r6c2", 1),
        (
            "Little killer",
            &[Tap(2), Tap(7), Number(1), Number(2)],
            "/little-killer:12:r1c3r2c2r3c1",
            1,
        ),
        ("Candidates", &[Number(4), Number(2), Number(5), Number(4)], "/candidates:2:5:r1c1", 1),
        (
            "Region",
            &[Drag(2), Tap(3), Drag(9), Tap(0), Drag(6), Move(1), Erase],
            "/regions:1.12..1..2..........................",
            4,
        ),
        (
            "Cage",
            &[Switch(3, true), Drag(1), Resize(4), Switch(4, true), Switch(3, false)],
            "/anti-king",
            5,
        ),
    ];
    for &(tool, gestures, rules, steps) in cases {
        assert_eq!(drawn(tool, gestures), (rules.into(), steps), "{tool}: {gestures:?}");
    }
}

#[test]
fn no_run_of_gestures_panics_or_draws_a_malformed_rule() {
    let mut random = Random::new(17);
    let (mut sketch, mut puzzle) = (Sketch::default(), blank(6));
    for turn in 0..20_000 {
        if turn % 20 == 0 {
            sketch = Sketch { tool: 1 + random.below(TOOLS.len() - 1), ..Sketch::default() };
            puzzle = if turn % 200 == 0 { blank(4 + random.below(3)) } else { puzzle };
        }
        let (cell, number) = (random.below(puzzle.area()), random.below(10) as u8);
        let typed =
            if TOOLS[sketch.tool].keypad == Keypad::Clues { Finish } else { Number(number) };
        let gestures =
            [Tap(cell), Move(cell), Drag(cell), Add(cell), typed, typed, Backspace, Erase];
        if let Ok(Some(change)) = sketch.make(gestures[random.below(gestures.len())], &puzzle) {
            puzzle = change.puzzle;
            let drawn = puzzle.to_variant();
            assert!(drawn.rules.iter().all(|rule| rule.check(&drawn).is_ok()), "{puzzle}");
        }
    }
}

#[test]
fn a_line_may_repeat_another_until_it_branches_off() {
    let repeat = [Drag(1), Finish, Move(0), Drag(1)];
    let then = |gestures: &[Gesture]| drawn("Thermometer", &[&repeat, gestures].concat()).0;
    assert_eq!(then(&[Drag(7)]), "/thermo:r1c1r1c2/thermo:r1c1r1c2r2c2");
    assert_eq!(then(&[Erase]), "");
}
