use super::{
    keys::Pick,
    switches::SWITCHES,
    tools::{Keypad, TOOLS},
    *,
};
use crate::{model::testing::blank, sudoku::Random};

/// The gestures of a script. `r1c1` is a tap, `r1c1-r1c3` a drag, and a number is typed.
fn gestures(script: &str) -> Vec<Gesture> {
    let cell = |name: &str| blank(6).cell_named(name).expect(name);
    let of_word = |word: &str| -> Vec<Gesture> {
        let names: Vec<&str> = word.split('-').collect();
        match (word, &names[..]) {
            ("erase", _) => vec![Gesture::Input(Input::Erase)],
            ("skip", _) => vec![Gesture::Input(Input::Skip)],
            ("undo", _) => vec![Gesture::Input(Input::Undo)],
            _ if word.parse::<u16>().is_ok() => {
                word.bytes().map(|numeral| Gesture::Input(Input::Type(numeral - b'0'))).collect()
            }
            (_, [only]) => {
                [Pick::Move, Pick::Tap].map(|pick| Gesture::Pick(cell(only), pick)).into()
            }
            _ => {
                let picks = [Pick::Move].into_iter().chain(std::iter::repeat(Pick::Extend));
                names
                    .iter()
                    .zip(picks)
                    .map(|(name, pick)| Gesture::Pick(cell(name), pick))
                    .collect()
            }
        }
    };
    script.split_whitespace().flat_map(of_word).collect()
}

fn editor_with(label: &str) -> Editor {
    let mut editor = Editor::new(blank(6).into());
    editor.sketch.choose_tool(TOOLS.iter().position(|tool| tool.label == label).unwrap());
    editor
}

fn rules_of(editor: &Editor) -> String {
    let line = editor.puzzle().to_string();
    line.find('/').map_or("", |at| &line[at + 1..]).into()
}

/// Each case is a script for a blank 6×6, and the rules that it draws.
fn assert_draws(label: &str, cases: &[(&str, &str)]) {
    for (script, rules) in cases {
        let mut editor = editor_with(label);
        gestures(script).into_iter().for_each(|gesture| editor.make(gesture).expect(script));
        assert_eq!(rules_of(&editor), *rules, "{label}: {script}");
    }
}

#[test]
fn a_cage_is_dragged_or_tapped_in_any_order() {
    assert_draws(
        "Cage",
        &[
            ("r1c1-r1c2 11 r1c3 4", "killer:11:r1c1r1c2/killer:4:r1c3"),
            ("r1c1 r2c2 r1c2 9", "killer:9:r1c1r2c2r1c2"),
            ("r1c1-r1c2 r1c3-r1c4", "killer:r1c1r1c2/killer:r1c3r1c4"),
            ("r1c1-r1c3 r2c2 12", "killer:12:r1c1r1c2r1c3r2c2"),
            ("r1c1 r1c2 skip r1c3 r1c4", "killer:r1c1r1c2/killer:r1c3r1c4"),
            ("r1c1-r1c2 3 r1c3-r1c1 4", "killer:3:r1c1r1c2/killer:4:r1c3"),
        ],
    );
}

#[test]
fn a_slip_in_a_cage_is_mended_in_place() {
    assert_draws(
        "Cage",
        &[
            ("r1c1-r1c3-r1c2 5", "killer:5:r1c1r1c2"),
            ("r1c1-r1c3 r1c3-r1c2 5", "killer:5:r1c1r1c2"),
            ("r1c1-r1c3 r1c3 5", "killer:5:r1c1r1c2"),
            ("r1c1 r5c5 r1c2 r5c5 5", "killer:5:r1c1r1c2"),
            ("r1c1 r1c2 r2c2-r2c3 r2c3 9", "killer:9:r1c1r1c2r2c2"),
            ("r1c1-r1c3 9 r1c3 r1c3", "killer:9:r1c1r1c2"),
            ("r1c1-r1c2 9 r1c2 r2c2", "killer:9:r1c1r1c2r2c2"),
            ("r1c1-r1c2 9 r1c2-r2c2", "killer:9:r1c1r1c2r2c2"),
            ("r1c1-r1c2 9 r2c1-r2c2-r1c2 r1c2 5", "killer:9:r1c1r1c2/killer:5:r2c1r2c2"),
            ("r1c1-r1c2 9 r1c2 r1c3 r1c4 r1c5 3", "killer:9:r1c1r1c2r1c3/killer:3:r1c4r1c5"),
            ("r1c1-r1c2 9 r1c2-r1c3 r1c4 r1c5 3", "killer:9:r1c1r1c2r1c3/killer:3:r1c4r1c5"),
            ("r1c1-r1c2 9 r1c2 r1c3 12", "killer:12:r1c1r1c2r1c3"),
            ("r1c1 r1c1 r1c2 5", "killer:5:r1c1r1c2"),
            ("r1c1-r1c2 r1c3 undo 5", "killer:5:r1c1r1c2"),
            ("r1c1-r1c2 9 r1c2-r1c1 r1c1-r1c2", "killer:9:r1c1r1c2"),
        ],
    );
}

#[test]
fn a_sum_is_mended_and_never_makes_a_stray_cage() {
    assert_draws(
        "Cage",
        &[
            ("r1c1-r1c2 10 erase 9", "killer:9:r1c1r1c2"),
            ("r1c1-r1c2 10 9", "killer:9:r1c1r1c2"),
            ("r1c1-r1c2 7 11", "killer:11:r1c1r1c2"),
            ("r1c1-r1c2 45", "killer:45:r1c1r1c2"),
            ("r1c1-r1c2 45 5", "killer:5:r1c1r1c2"),
            ("r1c1-r1c2 3 r1c3-r1c4 7 r1c1 4", "killer:4:r1c1r1c2/killer:7:r1c3r1c4"),
            ("r1c1-r1c2 10 undo", "killer:r1c1r1c2"),
            ("r1c1-r1c2 10 erase erase", ""),
            ("r1c1 4 erase 5", "killer:5:r1c1"),
        ],
    );
}

#[test]
fn after_a_reload_a_sum_goes_to_the_cage_that_lacks_one_and_to_no_other() {
    let mut editor = editor_with("Cage");
    for (script, is_taken) in [("r1c1-r1c2 9 r3c3-r3c4", true), ("5", true), ("7", false)] {
        editor.select(0);
        assert_eq!(gestures(script).into_iter().all(|it| editor.make(it).is_ok()), is_taken);
    }
    assert_eq!(rules_of(&editor), "killer:9:r1c1r1c2/killer:5:r3c3r3c4");
}

#[test]
fn a_line_is_lengthened_and_shortened_and_hides_no_copy() {
    assert_draws(
        "Thermometer",
        &[
            ("r1c1-r3c3-r3c4-r3c3", "thermo:r1c1r2c2r3c3"),
            ("r1c1-r1c2 r1c2-r2c2", "thermo:r1c1r1c2r2c2"),
            ("r1c1-r1c2 r5c1-r5c2 r1c2 r2c2", "thermo:r1c1r1c2r2c2/thermo:r5c1r5c2"),
            ("r1c1-r1c4 r1c4-r1c3", "thermo:r1c1r1c2r1c3"),
            ("r1c1-r1c3 r1c3-r1c1", "thermo:r1c3r1c2r1c1"),
            ("r1c1-r1c4 r1c1-r1c4 r1c1-r1c2 r1c2-r1c3", "thermo:r1c1r1c2r1c3r1c4"),
            ("r1c1-r1c2 r1c1-r1c3", "thermo:r1c1r1c2r1c3"),
            ("r1c1-r1c3 r1c1-r1c2-r2c2", "thermo:r1c1r1c2r1c3/thermo:r1c1r1c2r2c2"),
            ("r1c1-r1c3 r1c1-r2c1", "thermo:r1c1r1c2r1c3/thermo:r1c1r2c1"),
            ("r1c1-r1c3 r1c2 erase", ""),
        ],
    );
    assert_draws(
        "Renban line",
        &[
            ("r1c2-r1c3 r1c2-r1c1", "renban:r1c3r1c2r1c1"),
            ("r1c1-r1c4 r1c2-r1c3", "renban:r1c1r1c2r1c3r1c4"),
        ],
    );
    assert_draws("Arrow", &[("r1c1 r2c2 r2c2 r2c3", "arrow:r1c1r2c2")]);
}

#[test]
fn each_other_shape_is_drawn_by_its_gestures() {
    let cases = [
        ("Arrow with a pill", "r1c1-r1c4 3", "pill-arrow:3:r1c1r1c2r1c3r1c4"),
        ("Whisper line", "r1c1-r1c2 3 erase", "whisper:5:r1c1r1c2"),
        ("White dot", "r1c1-r1c3 r1c2 r1c1 3", "white:3:r1c2r1c1"),
        ("V", "r1c1 r2c1 r2c2 r3c3", "xv:5:r1c1r2c1"),
        ("Odd cell", "r1c1 r1c2 r1c1", "odd:r1c2"),
        ("Clone", "r1c1 r6c6", "clone:r1c1r6c6"),
        ("Quadruple", "r6c6 22", "quadruple:2:2:r5c5r5c6r6c5r6c6"),
        ("Sandwich, column", "r2c2 5 r4c2 0", "sandwich:0:r1c2r2c2r3c2r4c2r5c2r6c2"),
        ("Little killer", "r1c3 r2c2 12", "little-killer:12:r1c3r2c2r3c1"),
        ("Candidates", "4254", "candidates:2:5:r1c1"),
        (
            "Region",
            "r1c1-r1c4-r1c3 r1c4-r2c4 r1c1-r2c1 r1c2",
            "regions:1.12..1..2..........................",
        ),
    ];
    cases.into_iter().for_each(|(tool, script, rules)| assert_draws(tool, &[(script, rules)]));
}

#[test]
fn a_rule_replaces_one_that_it_would_cover() {
    let mut editor = editor_with("Clues");
    for (label, script) in [
        ("X", "r1c1-r1c2"),
        ("Black dot", "r1c2-r1c1"),
        ("Odd cell", "r3c3"),
        ("Even cell", "r3c3"),
    ] {
        editor.sketch = editor_with(label).sketch;
        gestures(script).into_iter().for_each(|gesture| editor.make(gesture).unwrap());
    }
    assert_eq!(rules_of(&editor), "black:r1c2r1c1/even:r3c3");
}

#[test]
fn boxes_may_be_tall_and_a_new_size_keeps_the_rules_of_the_whole_grid() {
    let switch = |label| SWITCHES.iter().find(|own| own.0 == label).unwrap().1;
    let mut editor = editor_with("Clues");
    editor.make(Gesture::Switch(switch("Tall boxes"), true)).unwrap();
    assert_eq!(rules_of(&editor), "regions:112233112233112233445566445566445566");
    assert!(editor.puzzle().rule_names().is_empty());
    editor.make(Gesture::Switch(switch("Anti-king"), true)).unwrap();
    editor.make(Gesture::Resize(4)).unwrap();
    assert_eq!(editor.puzzle().to_string(), "sudoku4:................/anti-king");
    assert_eq!(switch("Tall boxes").is_on(&editor.puzzle().to_variant()), None);
}

#[test]
fn no_run_of_gestures_draws_a_malformed_rule_or_a_copy_and_undo_goes_back_to_the_start() {
    let mut random = Random::new(17);
    for _ in 0..150 {
        let start = blank(4 + random.below(3));
        let mut editor = Editor::new(start.clone().into());
        for turn in 0..150 {
            if turn % 30 == 0 {
                editor.sketch.choose_tool(1 + random.below(TOOLS.len() - 1));
            }
            let (cell, number) = (random.below(start.area()), random.below(10) as u8);
            let has_number = editor.sketch.tool().keypad != Keypad::Clues;
            let typed = if has_number { Input::Type(number) } else { Input::Skip };
            let picks = [Pick::Tap, Pick::Move, Pick::Extend, Pick::Toggle]
                .map(|pick| Gesture::Pick(cell, pick));
            let all =
                [picks, [typed, typed, Input::Erase, Input::Undo].map(Gesture::Input)].concat();
            _ = editor.make(all[random.below(all.len())]);
            let drawn = editor.puzzle().to_variant();
            assert!(drawn.rules.iter().all(|rule| rule.check(&drawn).is_ok()), "{drawn}");
            let mut merged = drawn.clone();
            merged.merge_repeats();
            assert_eq!(merged, drawn);
        }
        assert_eq!(editor.history.undoable().last().unwrap_or(editor.titled()).puzzle, start);
    }
}
