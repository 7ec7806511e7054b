//! The reader never gives a different puzzle in silence, and a refusal is true of its file.

use ninefold::sudoku::{
    AnyPuzzle, Ignored, TitledPuzzle, analysis,
    formats::{ReadError, Record},
    variant::formats::{Site, fpuzzles_caveat, fpuzzles_json},
};
use serde_json::{Value, json};

use crate::formats::{CLUES, read, rows};

const TALL: &str =
    "sudoku6:.65..42.......1.3..5.4.......31..54./regions:112233112233112233445566445566445566";
const SMALL: &str = "sudoku4:1.2..........3.1";

fn only(text: &str) -> Record {
    let [record] = &read(text)[..] else { panic!("{text}\n{:?}", read(text)) };
    record.clone()
}

#[track_caller]
fn assert_reads(text: &str, line: &str) {
    assert_eq!(only(text).puzzle, Ok(line.parse::<AnyPuzzle>().unwrap()), "{text}");
}

fn in_rows(cells: &str, spell: impl Fn(usize, &str) -> String) -> String {
    let side = cells.len().isqrt();
    (0..side).map(|row| spell(row, &cells[row * side..][..side]) + "\n").collect()
}

#[test]
fn drawn_boxes_are_the_boxes() {
    let cells = &TALL[8..44];
    let grouped = |inner: &str, between: &str, row: &str| {
        let pairs = [0, 2, 4].map(|at| format!("{}{inner}{}", &row[at..=at], &row[at + 1..at + 2]));
        pairs.join(between)
    };
    let texts = [
        in_rows(cells, |_, row| grouped(" ", " | ", row)),
        in_rows(cells, |at, row| format!("{} | {} |", at + 1, grouped(" ", " | ", row))),
        in_rows(cells, |_, row| format!("| {} |", grouped(" ", " | ", row).replace('.', " "))),
        in_rows(cells, |_, row| grouped("", " ", row)),
        in_rows(cells, |_, row| grouped(" ", "  ", row)),
        in_rows(cells, |_, row| format!("║ {} ║\n╟───╢", grouped(" │ ", " ║ ", row))),
        in_rows(cells, |at, row| format!("{row}{}", if at == 2 { "\n-------" } else { "" })),
    ];
    texts.iter().for_each(|text| assert_reads(text, TALL));

    let square = in_rows(cells, |at, row| {
        format!("{}|{}{}", &row[..3], &row[3..], ["", "\n"][usize::from(at == 2)])
    });
    assert_eq!(only(&square).puzzle, Err(ReadError::OddBoxes { rows: 3, columns: 3, side: 6 }));
}

#[test]
fn a_map_of_regions_makes_a_jigsaw_wherever_it_stands() {
    let nine = "111222333".repeat(3) + "444455666444555666445555666" + &"777888999".repeat(3);
    for (clues, from_1) in [(&SMALL[8..], "1112132233243444"), (CLUES, &nine)] {
        let line = format!("sudoku{}:{clues}/regions:{from_1}", clues.len().isqrt());
        let shifted = |first: u8| from_1.bytes().map(|it| char::from(it - b'1' + first)).collect();
        for map in [b'1', b'0', b'a'].map::<_, String>(shifted) {
            let [clue_rows, map_rows] =
                [clues, &map].map(|cells| in_rows(cells, |_, row| row.into()));
            let texts = [
                format!("{clue_rows}{map_rows}"),
                format!("{map_rows}{clue_rows}"),
                format!("{clue_rows}\nRegions\n{map_rows}"),
                format!("{clues}\n{map}\n"),
                format!("{map}\n{clues}\n"),
                format!("{map} {clues} Monday"),
                format!("{clues}{map}"),
                format!("puzzle,regions\n{clues},{map}"),
                json!({ "type": "jigsaw", "puzzle": clues, "layout": map }).to_string(),
                format!("https://www.sudokuwiki.org/jigsaw.htm?shape=33&bd={clues}&jigmap={map}"),
            ];
            texts.iter().for_each(|text| assert_reads(text, &line));
            for text in &texts[..5] {
                let twice = read(format!("{text}\n{text}")).into_iter().map(|record| record.puzzle);
                assert_eq!(Vec::from_iter(twice), vec![Ok(line.parse().unwrap()); 2], "{text}");
            }
            assert_eq!(only(&map_rows).puzzle, Err(ReadError::LoneMap));
        }
    }
}

#[test]
fn public_links_are_read_with_their_rules() {
    let bare = |rules: &str| format!("sudoku9:1{}2..{rules}", ".".repeat(77));
    let scf = format!("https://sudokupad.app/scfp{}M", "o".repeat(12));
    let in_rows = (1..=9).map(|row| {
        format!("/killer:45:{}", (1..=9).map(|at| format!("r{row}c{at}")).collect::<String>())
    });
    let colours = ["111111111", "222222222"].repeat(5)[..9].concat();
    let sums = format!("45{}", "0".repeat(16)).repeat(9);
    let cases = [
        ("https://puzz.link/p?sudoku/4/4/1g2p3g1".into(), SMALL.into()),
        ("See http://pzv.jp/p.html?sudoku/v:/4/4/1g2p3g1.".into(), SMALL.into()),
        (
            format!("https://puzz.link/p?sudoku/16/16/-10{}u", "z".repeat(12)),
            format!("sudoku16:G{}", ".".repeat(255)),
        ),
        (
            "https://example.org/js/solo.html#4j:1a2j3a1,abbbbbbba".into(),
            only("4j:1a2j3a1,abbbbbbba").puzzle.unwrap().to_string(),
        ),
        ("2x2dbx:1a2j3a1".into(), format!("{SMALL}/rising/falling")),
        (format!("{scf}*x"), bare("/rising/falling")),
        (format!("{scf}*wtMonday"), bare("/windoku")),
        (
            format!("https://www.sudokuwiki.org/SudokuX.aspx?bd={CLUES}"),
            format!("sudoku9:{CLUES}/rising/falling"),
        ),
        (
            format!("https://www.sudokuwiki.org/killersudoku.htm?bd={colours},{sums}"),
            format!("sudoku9:{}", in_rows.collect::<String>()),
        ),
        (
            ".Shape~4x4~1-4.~R1C1_1\n# a note\n.Thermo~R1C2~R1C3".into(),
            format!("sudoku4:1{}/thermo:r1c2r1c3", ".".repeat(15)),
        ),
        (
            ".Shape~4x4.Jigsaw~0000011001100000".into(),
            "sudoku4:/extra-region:r2c2r2c3r3c2r3c3".into(),
        ),
    ];
    for (text, line) in cases {
        assert_reads(&text, &line);
    }
}

fn with(json: &Value, pointer: &str, key: &str, value: Value) -> String {
    let mut json = json.clone();
    json.pointer_mut(pointer).unwrap()[key] = value;
    json.to_string()
}

fn sudokupad() -> Value {
    let boxes = [(0, 0), (0, 2), (2, 0), (2, 2)]
        .map(|(r, c)| [[r, c], [r, c + 1], [r + 1, c], [r + 1, c + 1]]);
    json!({ "cells": vec![vec![json!({}); 4]; 4], "regions": boxes })
}

#[test]
fn what_could_carry_a_rule_gives_a_warning_that_is_kept() {
    let sparse = rows(".", " ").replace(|it| "3456".contains(it), ".");
    let line = sparse.replace([' ', '\n'], "");
    let mut cases = vec![
        (with(&sudokupad(), "", "metadata", json!({ "bgimage": "a.png" })), Ignored::Picture),
        (
            with(&sudokupad(), "", "cages", json!([{ "cells": [[0, 0]], "outlineC": "#f00" }])),
            Ignored::Drawing,
        ),
        (with(&sudokupad(), "/cells/0/0", "centremarks", json!([1, 2])), Ignored::Marks),
        (format!("solver --givens={line} -c=palindrome:r1c3r2c3"), Ignored::Surroundings),
        (format!("Anti-knight rules apply.\n{sparse}"), Ignored::Surroundings),
        (format!("{sparse}\n\n12: r1c1 r1c2"), Ignored::Surroundings),
        (format!("{sparse}\n\n{}", "0 1 0 2 0 0 1 0\n".repeat(9)), Ignored::Surroundings),
        (format!("{sparse}\n\n{}", "0 1 0 2 0 0 1 0 1\n".repeat(9)), Ignored::Surroundings),
        (json!({ "puzzle": line, "dots": [[1, 2], [3, 4]] }).to_string(), Ignored::Surroundings),
    ];
    for puzzle in [SMALL, CLUES] {
        let json = fpuzzles_json(&puzzle.parse().unwrap()).unwrap();
        let orphan = json!([{ "lines": [["R1C1", "R1C2"]], "fromConstraint": "Renban" }]);
        cases.push((with(&json, "/grid/0/0", "c", json!("#A8A8A8")), Ignored::Shading));
        cases.push((with(&json, "", "line", orphan), Ignored::Drawing));
    }
    for (text, ignored) in cases {
        let titled = read(&text)[0].titled().unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!(titled.ignored, [ignored], "{text}");
        assert!(titled.warning(&analysis::solve(&titled.puzzle)).is_some(), "{text}");
        let stored = serde_json::to_string(&titled).unwrap();
        assert_eq!(serde_json::from_str::<TitledPuzzle>(&stored).unwrap(), titled);
    }
    let sound = only("Killer heels\n1.2.\n....\n....\n.3.1").titled().unwrap();
    assert_eq!(sound.warning(&analysis::solve(&sound.puzzle)), None);
}

#[test]
fn a_refusal_says_what_the_file_seems_to_be() {
    let samurai = [(6, 18), (3, 21), (3, 9), (3, 21), (6, 18)];
    let samurai =
        samurai.map(|(rows, cells)| format!("{}\n", "1..".repeat(cells / 3)).repeat(rows));
    let cage = |at: usize| format!("{}{}\n", "1,2,".repeat(2 + at % 4), 10 + at);
    let cases = [
        (samurai.concat(), "Samurai"),
        ((0..25).map(cage).collect(), "a killer's cages"),
        ((0..25).map(|at| cage(if at % 5 < 3 { 1 } else { at })).collect(), "a killer's cages"),
        ("(0,5) (0,6) (0,7) (1,3) (1,4) (1,5) (1,6) (1,7)\n".repeat(8), "cells of regions"),
        (
            json!(vec![json!({ "total": 3, "at": [[1, 1], [1, 2]] }); 9]).to_string(),
            "a list of cages",
        ),
        ("7 = r1c1 + r1c2\n9 = r2c1 + r2c2".into(), "seems to be a variant"),
        ("1 . .|2\n.|. .|.\n.|.|. .\n.|3 . 1".into(), "drawn with walls"),
        ("https://puzzles.example.org/?b=N4Ig5gTglg".into(), "a link to puzzles.example.org"),
        ("https://sudokupad.app/abc123".into(), "its clues and any rules"),
        (
            ",,2,1,,\n#DIV/0!,3,,,2,\n,,,,3,\n,1,,,,\n,4,,,1,6\n,,3,5,,".into(),
            "row 2 has a fault: \"#DIV/0!\"",
        ),
        ("1 . . . . 6\n".repeat(5), "has 6 rows, and this has 5"),
        ("1 . . . . 6\n".repeat(5) + "1 . . . .", "row 6 has 5 cells, not 6"),
        ("1 . . . . 7\n".repeat(6), "r1c6 holds 7, and the digits are 1 to 6"),
        ("1.A..F.3".repeat(32)[1..].into(), "or 256 if it is 16×16, and this has 255"),
        (with(&sudokupad(), "", "metadata", json!({ "norowcol": true })), "repeats in rows"),
        (".Shape~4x4~4~Raw.~R1C1_1".into(), "repeats in rows"),
    ];
    for (text, cause) in cases {
        let error = only(&text).puzzle.map_err(|error| error.to_string());
        assert!(error.as_ref().is_err_and(|error| error.contains(cause)), "{text}\n{error:?}");
    }
}

#[test]
fn a_link_states_its_rules_and_reads_back_without_them_as_prose() {
    let rules = "/anti-knight/whisper:3:r1c1r1c2/whisper:2:r2c1r2c2/clone:r3c1r6c6\
                 /candidates:1:2:r4c1/extra-region:r5c1r6c4/greater-than:r5c5r5c6";
    let titled: TitledPuzzle = format!("sudoku6:{rules}/text:Have+fun.").parse().unwrap();
    let json = fpuzzles_json(&titled).unwrap();
    let ruleset = json["ruleset"].as_str().unwrap();
    for words in
        ["1 to 6", "knight's move", "r1c2 differ by at least 3", "r3c1 and r6c6", "Have fun."]
    {
        assert!(ruleset.contains(words), "{ruleset}");
    }
    assert_eq!(json["grid"][3][0]["centerPencilMarks"], json!([1, 2]));
    assert_eq!(
        (&json["extraregion"], &json["killercage"][0]["value"]),
        (&Value::Null, &Value::Null)
    );
    assert!(fpuzzles_caveat(&titled.puzzle).unwrap().contains("thermometer"));
    let again = only(&Site::SudokuPad.link(&titled).unwrap()).titled().unwrap();
    assert_eq!((&*again.prose, &again.ignored[..]), ("Have fun.", &[][..]));

    let largest = "sudoku25:".parse().unwrap();
    assert!(Site::Fpuzzles.link(&largest).is_err() && Site::SudokuPad.link(&largest).is_ok());
    assert_reads(&Site::SudokuPad.link(&"sudoku5:".parse().unwrap()).unwrap(), "sudoku5:");
}
