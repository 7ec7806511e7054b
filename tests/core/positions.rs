//! A player's digits and pencil marks, from each form that holds them.

use crate::support::*;
use ninefold::sudoku::{
    Candidates, Digits, Grid, PlayerPosition,
    formats::{self, Note, Record},
};
use proptest::prelude::*;
use serde_json::{Value, json};

const CLUES: &str =
    "530070000600195000098000060800060003400803001700020006060000280000419005000080079";
const DIGITS_ASIDE: &str = "A player's digits were set aside.";
const MARKS_ASIDE: &str = "Pencil marks were set aside.";

/// What some cells hold, by their place in reading order.
type Written<'a> = &'a [(usize, &'a str)];

/// The 5 is a slip: its row has one already.
const ENTRIES: Written = &[(2, "4"), (8, "5")];
const MARKS: Written = &[(3, "26"), (78, "134")];

fn cells(base: &str, blank: &str, written: Written) -> Vec<String> {
    let spell = |digit: char| if digit == '0' { blank.into() } else { digit.into() };
    let mut cells: Vec<String> = base.chars().map(spell).collect();
    written.iter().for_each(|&(at, text)| cells[at] = text.into());
    cells
}

fn over_clues(written: Written) -> Vec<String> {
    cells(CLUES, "0", written)
}

fn alone(blank: &str, written: Written) -> Vec<String> {
    cells(&"0".repeat(81), blank, written)
}

fn rows(cells: &[String], between: &str) -> String {
    cells.chunks(9).map(|row| row.join(between) + "\n").collect()
}

fn position(entries: Written, marks: Written) -> PlayerPosition {
    let set = |text: &String| text.bytes().map(|digit| digit - b'0').collect();
    PlayerPosition {
        entries: grid(&alone("0", entries).concat()).to_numbers().into(),
        marks: alone("", marks).iter().map(set).collect(),
    }
}

#[track_caller]
fn only(text: &str) -> Record {
    let records = formats::read(text.as_bytes());
    let [record] = &records[..] else { panic!("{text}\n{records:?}") };
    assert_eq!(record.puzzle, Ok(grid(CLUES).into()), "{text}");
    let sent = serde_json::to_string(record).unwrap();
    assert_eq!(&serde_json::from_str::<Record>(&sent).unwrap(), record);
    record.clone()
}

#[track_caller]
fn check(text: &str, entries: Written, marks: Written, note: &str) {
    let record = only(text);
    let expected = (entries.len() + marks.len() > 0).then(|| position(entries, marks));
    assert_eq!(record.position(), expected.as_ref(), "{text}");
    assert_eq!(Note::join(&record.notes_beyond_position()), note, "{text}");
}

#[test]
fn sdx_and_forum_grids() {
    let sdx = rows(&over_clues(&[(2, "u4"), (8, "u5"), (3, "26"), (78, "134")]), " ");
    check(&sdx, ENTRIES, MARKS, "");
    assert_eq!(Note::join(only(&sdx).notes()), format!("{MARKS_ASIDE} {DIGITS_ASIDE}"));

    let marked = over_clues(&[(3, "*26"), (78, "-134")]);
    let boxes: Vec<String> = marked.chunks(3).map(|cells| cells.join("  ")).collect();
    let lines: Vec<String> =
        boxes.chunks(3).map(|row| format!("| {} |\n", row.join(" | "))).collect();
    let bands: Vec<String> = lines.chunks(3).map(<[String]>::concat).collect();
    check(&bands.join("+---------+---------+---------+\n"), &[], MARKS, "");
}

#[test]
fn sdk_sections() {
    let sdk = |state: Written, marks: Written| {
        let [clues, state] = [&[], state].map(|written| rows(&cells(CLUES, ".", written), ""));
        let marks = rows(&alone("", marks), ",");
        format!("[Puzzle]\n{clues}[State]\n{state}[PencilMarks]\n{marks}")
    };
    let whole = sdk(ENTRIES, MARKS);
    check(&whole, ENTRIES, MARKS, "");
    check(&format!("{whole}[Colours]\n{}", rows(&alone("1", &[]), "")), ENTRIES, MARKS, "");
    check(&sdk(&[], &[]), &[], &[], "");
    check(&sdk(ENTRIES, &[(2, "14"), (3, "6")]), ENTRIES, &[(3, "6")], "");
    for bad in [(0, "1"), (2, "44")] {
        check(&sdk(&[bad], MARKS), &[], MARKS, DIGITS_ASIDE);
    }
    for bad in [(0, "12"), (3, "2x"), (3, "2,6")] {
        check(&sdk(ENTRIES, &[bad]), ENTRIES, &[], MARKS_ASIDE);
    }
    let two = formats::read((whole + &sdk(&[(2, "1")], &[])).as_bytes());
    let found: Vec<_> = two.iter().map(|record| record.position().cloned()).collect();
    assert_eq!(found, [Some(position(ENTRIES, MARKS)), Some(position(&[(2, "1")], &[]))]);
}

#[test]
fn simple_sudokus_clipboard() {
    let [clues, progress] = [&[], ENTRIES].map(|written| rows(&over_clues(written), ""));
    let marks = [(3, "26"), (5, "2"), (78, "134")];
    let last = rows(&over_clues(&[ENTRIES, &marks].concat()), " ");
    check(&format!("{clues}\n{progress}\n{last}"), ENTRIES, &marks, "");
    check(&format!("{clues}\n{last}"), ENTRIES, &marks, "");
    let lone = [ENTRIES, &marks].concat();
    check(&format!("{clues}\n{clues}\n{last}"), &[], &lone, "");
}

#[test]
fn hodokus_library() {
    let run = cells(CLUES, ".", &[(2, "+4"), (8, "+5")]).concat();
    let line = |removed: &str| format!(":0100:4:{run}:{removed}:441 451::");
    for no_marks in ["", "21", "214 2x4", "204"] {
        check(&line(no_marks), ENTRIES, &[], "");
    }
    let remaining = "\
        ,,,6,,268,189,129,,\
        ,27,27,,,,3478,234,2478,\
        12,,,23,34,24,1347,,247,\
        ,125,1259,579,,147,4579,2459,,\
        ,25,2569,,5,,579,259,,\
        ,15,1359,59,,14,4589,459,,\
        139,,13579,357,35,7,,,4,\
        23,278,237,,,,36,3,,\
        123,1245,1235,2356,,26,146,,";
    let marks: Vec<_> = remaining.split(',').enumerate().collect();
    check(&line("214 397"), ENTRIES, &marks, "");
}

#[test]
fn sudokuwikis_packed_links() {
    let link = |marks: &str| {
        let mut pairs: Vec<String> = CLUES.chars().map(|digit| format!("0{digit}")).collect();
        for (at, pair) in [(2, "0d"), (8, "0e"), (3, "1g"), (78, marks)] {
            pairs[at] = pair.into();
        }
        format!("https://www.sudokuwiki.org/sudoku.htm?bd=S9B{}", pairs.concat())
    };
    check(&link("0v"), ENTRIES, MARKS, "");
    check(&link("zz"), ENTRIES, &[], MARKS_ASIDE);
}

#[test]
fn opensudokus_saved_games() {
    let xml = |version: u8, notes: &str| {
        let cell = |(at, digit)| match (at, digit) {
            (2, _) => "4|1,4,|1|".into(),
            (8, _) => "5|-|1|".into(),
            (3, _) => "0|2,6,|1|".into(),
            (78, _) => format!("0|{notes}|1|"),
            (_, '0') => "0|-|1|".into(),
            _ => format!("{digit}|-|0|"),
        };
        let data: String = CLUES.chars().enumerate().map(cell).collect();
        format!("<opensudoku version='2'><game data='version: {version}&#10;{data}'/></opensudoku>")
    };
    check(&xml(1, "4,1,3,"), ENTRIES, MARKS, "");
    check(&xml(1, "13"), ENTRIES, &[], MARKS_ASIDE);
    check(&xml(2, "5"), ENTRIES, &[], MARKS_ASIDE);
}

#[test]
fn two_grids_on_one_line() {
    let line = format!("{CLUES},{}", over_clues(ENTRIES).concat());
    check(&line, ENTRIES, &[], "");
    let misfit = "The solution given with it doesn't fit these clues.";
    check(&format!("{line},{}", "123456789".repeat(9)), ENTRIES, &[], misfit);
    check(CLUES, &[], &[], "");
}

#[test]
fn json_keys() {
    let numbers = |text: &str| text.bytes().map(|byte| byte - b'0').collect::<Vec<_>>();
    let nested = |flat: &Value| json!(flat.as_array().unwrap().chunks(9).collect::<Vec<_>>());
    let with = |key: &str, value: &Value| json!({"givens": CLUES, key: value}).to_string();

    let progress = over_clues(ENTRIES).concat();
    let list = json!(numbers(&progress));
    for value in [json!(progress), nested(&list), list.clone()] {
        for key in ["userDigits", "progress", "board"] {
            check(&with(key, &value), ENTRIES, &[], "");
        }
    }
    check(&with("entries", &json!(alone("0", ENTRIES).concat())), ENTRIES, &[], "");
    for bad in [&progress[1..], &progress.replacen('5', "1", 1)] {
        check(&with("progress", &json!(bad)), &[], &[], DIGITS_ASIDE);
    }

    let strings = json!(alone("", MARKS));
    let lists: Value = cells(CLUES, "", MARKS).iter().map(|cell| json!(numbers(cell))).collect();
    for value in [&strings, &nested(&strings), &lists, &nested(&lists)] {
        for key in ["candidates", "pencilMarks", "notes"] {
            check(&with(key, value), &[], MARKS, "");
        }
    }
    for bad in [json!(26), json!([26]), json!([2, 2]), json!({"2": true})] {
        let mut marks = lists.clone();
        marks[3] = bad;
        let text = json!({"puzzle": CLUES, "user": list, "marks": marks}).to_string();
        check(&text, ENTRIES, &[], MARKS_ASIDE);
    }
}

#[test]
fn our_links() {
    let (e, m) = (alone("0", ENTRIES).concat(), alone("00", &[(3, "12"), (78, "0d")]).concat());
    assert_eq!(position(ENTRIES, MARKS).to_link(), [Some(e.clone()), Some(m.clone())]);
    assert_eq!(position(&[], &[]).to_link(), [None, None]);
    for site in ["https://example.org", "localhost:3000", ""] {
        let link = |rest: String| format!("{site}/play#p={CLUES}{rest}");
        check(&link(format!("&e={e}&m={m}")), ENTRIES, MARKS, "");
        check(&link(format!("&e={e}")), ENTRIES, &[], "");
        check(&link(format!("&m={m}")), &[], MARKS, "");
        check(&link(format!("&e={e}&m={}", &m[1..])), ENTRIES, &[], "");
        check(&link(format!("&e=1{}&m={m}", &e[1..])), &[], MARKS, "");
        let cage = alone("00", &[(5, "0c"), (6, "ag"), (7, "e0")]).concat();
        check(&link(format!("&m={cage}")), &[], &[(5, "34"), (6, "579"), (7, "789")], "");
    }
}

#[test]
fn a_damaged_link_says_why() {
    let marks = |end: &str| PlayerPosition::from_link(9, None, Some(&("0".repeat(160) + end)));
    assert_eq!(marks("fv"), Ok(position(&[], &[(80, "123456789")])));
    assert_eq!(marks("0").unwrap_err().to_string(), "its pencil marks are cut short");
    for end in ["g0", "0w", "é", "000"] {
        assert_eq!(marks(end).unwrap_err().to_string(), "its pencil marks are damaged");
    }
    let entries = |end: &str| PlayerPosition::from_link(9, Some(&("0".repeat(80) + end)), None);
    assert_eq!(entries("").unwrap_err().to_string(), "its player's digits are cut short");
    assert_eq!(entries("x").unwrap_err().to_string(), "its player's digits are damaged");
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_link_reads_back_without_the_marks_under_its_digits(
        digits in "[0-9]{81}",
        masks in prop::collection::vec(any::<u16>(), 81),
    ) {
        let entries: Grid = grid(&digits);
        let marks = masks.into_iter().map(|mask| Candidates::from(mask).into()).collect();
        let mut written = PlayerPosition { entries: entries.to_numbers().into(), marks };
        let [e, m] = written.to_link();
        entries.digits().for_each(|(cell, _)| written.marks[cell.index()] = Digits::NONE);
        prop_assert_eq!(PlayerPosition::from_link(9, e.as_deref(), m.as_deref()), Ok(written));
    }
}
