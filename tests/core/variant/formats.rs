use super::{answer, checker::Plain, general, parsed, random};
use ninefold::sudoku::{
    Random, TitledPuzzle, classics,
    formats::{self, Record},
    variant::formats::{Site, fpuzzles_json},
};
use serde_json::json;

const SMALL: &str = "sudoku4:1.2..........3.1";
const SIX: &str = "sudoku6:1....6..2........3.4......5...6....1";

/// Each record as our line, or as its refusal.
fn read(text: &str) -> Vec<String> {
    let written = |record: Record| match record.puzzle {
        Ok(puzzle) => puzzle.to_string(),
        Err(error) => format!("{}: {error}", record.line),
    };
    formats::read(text.as_bytes()).into_iter().map(written).collect()
}

fn empty(side: usize, rules: &str) -> String {
    format!("sudoku{side}:{}{rules}", ".".repeat(side * side))
}

fn fpuzzles(side: usize, more: serde_json::Value) -> String {
    let mut all = json!({ "size": side, "grid": vec![vec![json!({}); side]; side] });
    all.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    all.to_string()
}

#[test]
fn small_grids_are_read_as_people_write_them() {
    for text in [
        "1.2..........3.1",
        "1020\r\n0000\r\n0000\r\n0301\r\n",
        "Puzzle\n1 . | 2 .\n. . | . .\n----+----\n. . | . .\n. 3 | . 1",
        "1,,2,\n,,,\n,,,\n,3,,1",
        "[[1, 0, 2, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 3, 0, 1]]",
        "{\"puzzle\": \"1.2..........3.1\"}",
        &fpuzzles(
            4,
            json!({ "size": 4.0, "grid": ([[1, 0, 2, 0], [0; 4], [0; 4], [0, 3, 0, 1]].map(|row| row.map(|clue| json!({ "value": f64::from(clue), "given": clue > 0 })))) }),
        ),
        "A.B.\n....\n....\n.C.A",
        "2x2:1a2j3a1",
        "1.2.\n....\n....\n.3.1\n\nSolution\n1423\n3214\n4132\n2341",
        SMALL,
    ] {
        assert_eq!(read(text), [SMALL], "{text}");
    }
    let six = "1.. ..6\n..2 ...\n\n... ..3\n.4. ...\n\n..5 ...\n6.. ..1\n";
    assert_eq!(read(&format!("{six}\n{six}{six}")), [SIX; 3]);
}

#[test]
fn large_grids_are_read_in_letters_hex_and_numbers() {
    let digits = answer(&parsed("sudoku16:")).values.unwrap();
    let digits: Vec<usize> =
        (0..256).map(|at| if at % 3 == 0 { 0 } else { digits[at].into() }).collect();
    let in_symbols =
        |symbols: &str| -> String { digits.iter().map(|&digit| &symbols[digit..=digit]).collect() };
    let line = format!("sudoku16:{}", in_symbols(".123456789ABCDEFG"));
    for symbols in
        [".123456789ABCDEFG", "0123456789abcdefg", "*0123456789ABCDEF", ".ABCDEFGHIJKLMNOP"]
    {
        let cells = in_symbols(symbols);
        let rows: Vec<&str> = (0..16).map(|row| &cells[16 * row..][..16]).collect();
        assert_eq!([read(&cells), read(&rows.join("\n"))].concat(), [&line[..]; 2], "{symbols}");
    }
    let row =
        |row: &[usize]| row.iter().map(|digit| format!("{digit:3}")).collect::<String>() + "\n";
    assert_eq!(read(&digits.chunks(16).map(row).collect::<String>()), [line]);
}

#[test]
fn each_programs_notation_is_read() {
    let cages = "/killer:3:r1c1r1c2";
    let map = "111222333".repeat(3) + "444455666444555666445555666" + &"777888999".repeat(3);
    let jigsaw = empty(9, &format!("/regions:{map}"));
    let in_rows = empty(
        9,
        &(1..=9)
            .map(|row| {
                format!(
                    "/killer:45:{}",
                    (1..=9).map(|column| format!("r{row}c{column}")).collect::<String>()
                )
            })
            .collect::<String>(),
    );
    for (text, line) in [
        (".Shape~4x4.Cage~3~R1C1~R1C2".into(), empty(4, cages)),
        ("\n  .Shape~4x4\n\n  .Cage~3~R1C1\n~R1C2\n".into(), empty(4, cages)),
        ("https://example.org/?q=.Cage%7E3%7ER1C1%7ER1C2".into(), empty(9, cages)),
        (format!("3x3::k:769:769:{}", "0:".repeat(79)), empty(9, cages)),
        ("j<<<<<<<<".repeat(9), in_rows),
        (format!("{}{map}", ".".repeat(81)), jigsaw.clone()),
        (format!("{} {}", "0".repeat(81), map.replace('1', "A")), jigsaw.clone()),
        (
            format!(
                "SumoCueV1{}",
                map.chars().map(|region| format!("=0J{region}")).collect::<String>()
            ),
            jigsaw,
        ),
        (format!("12.......{}", "123456789".repeat(80)), empty(9, "/candidates:1:2:r1c1")),
        (
            fpuzzles(4, json!({ "killercage": [{ "cells": ["R1C1", "R1C2"], "value": "3" }] })),
            empty(4, cages),
        ),
    ] {
        assert_eq!(read(&text), [line], "{text}");
    }
}

#[test]
fn a_plain_nine_by_nine_is_a_classic_however_it_came() {
    let clues = classics::WIKIPEDIA.clues();
    let titled = TitledPuzzle::from(clues);
    let given = |(at, clue): (usize, &u8)| {
        (*clue != 0).then(|| format!("~R{}C{}_{clue}", at / 9 + 1, at % 9 + 1))
    };
    let items = format!(
        ".{}",
        titled.puzzle.clues().iter().enumerate().filter_map(given).collect::<String>()
    );
    let [one, other] = [Site::Fpuzzles, Site::SudokuPad].map(|site| site.link(&titled).unwrap());
    for text in [
        general(&titled.puzzle).to_string(),
        fpuzzles_json(&titled).unwrap().to_string(),
        one,
        other,
        items,
    ] {
        assert_eq!(read(&text), [clues.to_string()], "{text}");
    }
}

#[test]
fn what_we_lack_is_refused_by_name() {
    for (text, name) in [
        (".Zipper~R1C1~R1C2~R1C3".into(), "zipper"),
        (".Shape~4x6".into(), "non-square"),
        (fpuzzles(9, json!({ "xsum": [{ "cell": "R0C1", "value": "9" }] })), "x-sum"),
        (fpuzzles(9, json!({ "fogofwar": ["R1C1"] })), "fog"),
        (fpuzzles(6, json!({ "circle": [{ "cells": ["R1C1"] }] })), "only as drawings"),
        (
            fpuzzles(9, json!({ "killercage": [{ "cells": ["R1C1"], "value": "<10" }] })),
            "isn't a number",
        ),
        ("https://f-puzzles.com/?load=N4IgzglgXgpiBcBOANCA".into(), "cut short"),
    ] {
        let records = read(&text);
        assert!(
            records.len() == 1 && records[0].starts_with("1: ") && records[0].contains(name),
            "{text}: {records:?}"
        );
    }
}

#[test]
fn a_file_may_mix_kinds_and_a_line_cut_short_is_no_small_puzzle() {
    let clues = classics::WIKIPEDIA.clues().to_string();
    let records = read(&format!("{clues}\n{SIX}\n{clues}\n{}\n{SMALL}\n", &SMALL[8..]));
    assert_eq!(
        records,
        [
            &clues,
            SIX,
            &clues,
            "4: a puzzle has 81 cells, and this has 16. If it is a 4×4, put sudoku4: before it",
            SMALL
        ]
    );
}

#[test]
fn titles_and_prose_are_kept_and_a_solution_that_differs_is_warned_of() {
    let mut titled = TitledPuzzle::from(parsed(SMALL));
    (titled.title, titled.prose) = ("<Tiny>".into(), "Sums are prime.".into());
    let ours = answer(&parsed(SMALL));
    for (solution, is_warned) in [(ours.values.clone().unwrap(), false), (vec![1; 16], true)] {
        titled.solution = Some(solution);
        let records = formats::read(Site::SudokuPad.link(&titled).unwrap().as_bytes());
        let read = records[0].titled().unwrap();
        assert_eq!((records[0].title(), read.prose.as_str()), ("<Tiny>", "Sums are prime."));
        assert_eq!(read.warning(&ours).is_some(), is_warned);
    }
}

#[test]
fn what_is_written_reads_back_with_the_same_solutions() {
    let solutions = |line: &str| {
        let plain = Plain::of(line);
        plain.fillings().into_iter().filter(|grid| plain.obeys_rules(grid)).collect::<Vec<_>>()
    };
    let (random, mut linked) = (&mut Random::new(4), 0);
    for key in random::KEYS.repeat(4) {
        let line = random::line(&[key], random);
        // A random line may repeat a rule, which is then merged.
        let merged = parsed(&line).to_string();
        assert_eq!(solutions(&merged), solutions(&line), "{line}");
        assert_eq!(read(&merged), [&merged[..]]);
        if let Ok(link) = Site::Fpuzzles.link(&parsed(&line).into()) {
            assert_eq!(solutions(&read(&link)[0]), solutions(&line), "{line}");
            linked += 1;
        }
    }
    assert!(linked > 120, "{linked}");
}

#[test]
fn damaged_text_never_panics() {
    let random = &mut Random::new(5);
    for _ in 0..300 {
        let titled = TitledPuzzle::from(parsed(&random::mix(random)));
        let json = fpuzzles_json(&titled).map(|json| json.to_string()).unwrap_or_default();
        let items =
            ".Shape~6x6.LittleKiller~9~R2C1.Quad~R1C1~1.PillArrow~2~R1C1~R1C2~R2C2.Sandwich~4~C1";
        for text in [
            general(&titled.puzzle).to_string(),
            json,
            items.into(),
            "2x2k:p,a__aa_ba_a_a_a,3a7b4a5c6d".into(),
        ] {
            let mut bytes = text.into_bytes();
            for _ in 0..bytes.len().min(2) {
                let at = random.below(bytes.len());
                bytes[at] = if random.below(2) == 0 {
                    b'0' + random.below(10) as u8
                } else {
                    bytes[random.below(bytes.len())]
                };
            }
            let records = formats::read(&bytes);
            assert!(!records.is_empty());
            records
                .iter()
                .filter_map(|record| record.puzzle.as_ref().ok()?.variant())
                .for_each(|puzzle| _ = answer(puzzle));
        }
    }
}

#[test]
fn a_rule_that_is_cut_short_does_not_swallow_the_next_puzzle() {
    let classic = ninefold::sudoku::classics::WIKIPEDIA.clues();
    let records = formats::read(format!(".Cage~3~R1C1~\n{classic}").as_bytes());
    assert_eq!((records.len(), records[records.len() - 1].classic()), (2, Some(&classic)));

    let map: String = (0..81).map(|cell| (cell / 9).to_string()).collect();
    assert_eq!(read(&format!(".NoBoxes.Jigsaw~\n{map}")), read(&format!(".NoBoxes.Jigsaw~{map}")));
}
