//! A bad record costs only itself, and is never lost without a word.

use std::ops::Range;

use ninefold::sudoku::{
    AnyPuzzle, Random, TitledPuzzle,
    formats::{Format, Record},
};

use crate::formats::read;
use crate::support::Sample;

/// Each size, and how many files of each layout it gets.
const SEEDS: [(usize, u64); 4] = [(9, 150), (6, 60), (12, 15), (16, 15)];
const RECORDS: usize = 9;
/// These show the file's layout, and are left whole.
const FIRST_DAMAGED: usize = 2;
const GARBAGE: [&str; 9] = [
    "ERROR: connection timed out",
    "<error>",
    "#N/A",
    "[Hard]",
    "{oops",
    "\"unclosed",
    "\u{0}\u{1}\u{fffd}",
    "4.3E+78",
    "Traceback (most recent call last):",
];

/// What stands above the records, how each is written given its number, and what stands below.
type Layout = (&'static str, fn(&Sample, usize) -> String, &'static str);

fn rows(sample: &Sample, blank: &str, between: &str, row: &str) -> String {
    sample.spelled(blank, "@", between, row, "")
}

fn written(format: Format, sample: &Sample, title: &str) -> String {
    format.write(&TitledPuzzle { title: title.into(), ..sample.puzzle().into() })
}

const LAYOUTS: [Layout; 17] = [
    ("", |s, _| format!("{}\n", s.line("0")), ""),
    ("", |s, number| format!("{} ED=7.{number}/1.2\n", s.line(".")), ""),
    ("", |s, _| format!("{},{}\n", s.line("0"), s.solved().line("0")), ""),
    ("", |s, _| format!("{}\n{}\n", s.line("0"), s.solved().line("0")), ""),
    ("", |s, _| format!("https://www.sudokuwiki.org/sudoku.htm?bd={}\n", s.line("0")), ""),
    ("puzzle,title\n", |s, number| format!("{},\"Day, {number}\"\n", s.line("0")), ""),
    (
        "name;quiz;solution\n",
        |s, number| format!("Day {number};{};{}\n", s.line("0"), s.solved().line("0")),
        "",
    ),
    (
        "",
        |s, _| format!("{{\"puzzle\":\"{}\",\"title\":\"Day\",\"credit\":\"\"}}\n", s.line("0")),
        "",
    ),
    ("[\n", |s, _| format!("  \"{}\",\n", s.line("0")), "]\n"),
    ("[\n", |s, _| format!(" {{\"grid\": [{}]}},\n", rows(s, "0", ",", "[@],")), "]\n"),
    (
        "{\"puzzles\": [\n",
        |s, _| {
            let (clues, solution) = (s.line("0"), s.solved().line("0"));
            format!(" {{\n  \"puzzle\": \"{clues}\",\n  \"solution\": \"{solution}\"\n }},\n")
        },
        "]}\n",
    ),
    ("<opensudoku>\n", |s, _| format!("  <game data=\"{}\" />\n", s.line("0")), "</opensudoku>\n"),
    ("", |s, number| format!("Grid {number:02}\n{}", rows(s, "0", "", "@\n")), ""),
    ("", |s, _| rows(s, "0", " ", "@\n") + "\n", ""),
    ("", |s, _| written(Format::Grid, s, ""), ""),
    ("", |s, _| written(Format::Sdk, s, "Day"), ""),
    ("", |s, _| rows(s, "", ",", "@\n") + &",".repeat(s.side - 1) + "\n", ""),
];

fn damaged(line: &str, random: &mut Random) -> String {
    let first_digit = line.find(|c: char| c.is_ascii_digit()).unwrap_or(0);
    let at = first_digit + random.below(line.len() - first_digit);
    let (before, after) = line.split_at(at.max(1));
    match random.below(4) {
        // A sheet's row that loses only its last digit is still a row.
        0 => before[..before.len().min(line.rfind([',', ' ']).unwrap_or(line.len() - 2))].into(),
        1 => format!("{before}\"{after}"),
        2 => format!("{before}qq{after}"),
        _ => GARBAGE[random.below(GARBAGE.len())].into(),
    }
}

/// One record as it stands in the file.
struct Written {
    clues: AnyPuzzle,
    lines: Range<u64>,
    is_damaged: bool,
}

fn file((head, write, foot): Layout, side: usize, random: &mut Random) -> (String, Vec<Written>) {
    let mut lines: Vec<String> = head.lines().map(String::from).collect();
    let mut records: Vec<Written> = Vec::new();
    for number in 0..RECORDS {
        let sample = Sample::random(side, random);
        let mut own: Vec<String> = write(&sample, number).lines().map(String::from).collect();
        // Two broken grids that touch can't be told from one, and a sheet's last grid without its
        // first row is a whole grid with an empty last row.
        let is_clear =
            || own.len() < side || !records[number - 1].is_damaged && number + 1 < RECORDS;
        let may_damage = number >= FIRST_DAMAGED && is_clear();
        let is_damaged = may_damage && random.below(3) == 0;
        let has_cells = |at: &usize| own[*at].contains(|c: char| c.is_ascii_digit());
        let targets: Vec<usize> = (0..own.len()).filter(has_cells).collect();
        if is_damaged {
            let at = targets[random.below(targets.len())];
            own[at] = damaged(&own[at], random);
        }
        let start = lines.len() as u64 + 1;
        lines.extend(own);
        let lines = start..lines.len() as u64 + 1;
        records.push(Written { clues: sample.puzzle(), lines, is_damaged });
    }
    (lines.join("\n") + "\n" + foot, records)
}

fn check(written: &[Written], records: &[Record]) -> Result<(), String> {
    for Written { clues, lines, is_damaged } in written {
        let own: Vec<_> = records.iter().filter(|record| lines.contains(&record.line)).collect();
        let is_read = own.iter().any(|record| record.puzzle.as_ref() == Ok(clues));
        if own.is_empty() || !is_damaged && !is_read {
            return Err(format!("lines {lines:?} were lost"));
        }
        if own.iter().any(|record| record.puzzle.as_ref().is_ok_and(|found| found != clues)) {
            return Err(format!("lines {lines:?} were misread"));
        }
    }
    Ok(())
}

#[test]
fn a_damaged_record_is_reported_and_all_others_are_read() {
    let mut faults = Vec::new();
    for (layout, (side, seeds)) in LAYOUTS.into_iter().flat_map(|one| SEEDS.map(|size| (one, size)))
    {
        faults.extend((0..seeds).find_map(|seed| {
            let (text, written) = file(layout, side, &mut Random::new(seed));
            let records = read(&text);
            let fault = check(&written, &records).err()?;
            let found: Vec<_> =
                records.iter().map(|record| (record.line, &record.puzzle)).collect();
            Some(format!("At size {side} with seed {seed}, {fault}:\n{text}{found:?}"))
        }));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}
