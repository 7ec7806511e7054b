//! A bad record costs only itself, and is never lost without a word.

use std::ops::Range;

use ninefold::sudoku::{
    Cell, Grid, Random,
    formats::{Format, Record},
    generate,
};

use crate::formats::read;
use crate::support::titled;

const SEEDS: u64 = 150;
const RECORDS: usize = 9;
/// These show the file's layout, and are left whole.
const FIRST_DAMAGED: usize = 2;
const CLUES: usize = 30;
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

struct Entry {
    number: usize,
    clues: Grid,
    solution: Grid,
}

/// What stands above the records, how each is written, and what stands below.
type Layout = (&'static str, fn(&Entry) -> String, &'static str);

fn rows(grid: &Grid, between: &str, row: &str) -> String {
    let text: Vec<String> = grid.to_string().chars().map(String::from).collect();
    text.chunks(9).map(|cells| row.replace('@', &cells.join(between))).collect()
}

const LAYOUTS: [Layout; 17] = [
    ("", |e| format!("{}\n", e.clues), ""),
    ("", |e| format!("{} ED=7.{}/1.2\n", e.clues.dotted(), e.number), ""),
    ("", |e| format!("{},{}\n", e.clues, e.solution), ""),
    ("", |e| format!("{}\n{}\n", e.clues, e.solution), ""),
    ("", |e| format!("https://www.sudokuwiki.org/sudoku.htm?bd={}\n", e.clues), ""),
    ("puzzle,title\n", |e| format!("{},\"Day, {}\"\n", e.clues, e.number), ""),
    ("name;quiz;solution\n", |e| format!("Day {};{};{}\n", e.number, e.clues, e.solution), ""),
    ("", |e| Format::Json.write(&titled(e.clues, "Day", "")), ""),
    ("[\n", |e| format!("  \"{}\",\n", e.clues), "]\n"),
    ("[\n", |e| format!(" {{\"grid\": [{}]}},\n", rows(&e.clues, ",", "[@],")), "]\n"),
    (
        "{\"puzzles\": [\n",
        |e| {
            format!(
                " {{\n  \"puzzle\": \"{}\",\n  \"solution\": \"{}\"\n }},\n",
                e.clues, e.solution
            )
        },
        "]}\n",
    ),
    ("<opensudoku>\n", |e| format!("  <game data=\"{}\" />\n", e.clues), "</opensudoku>\n"),
    ("", |e| format!("Grid {:02}\n{}", e.number, rows(&e.clues, "", "@\n")), ""),
    ("", |e| rows(&e.clues, " ", "@\n") + "\n", ""),
    ("", |e| Format::Grid.write(&titled(e.clues, "", "")), ""),
    ("", |e| Format::Sdk.write(&titled(e.clues, "Day", "")), ""),
    ("", |e| rows(&e.clues, ",", "@\n").replace('0', "") + ",,,,,,,,\n", ""),
];

fn entry(number: usize, random: &mut Random) -> Entry {
    let solution = generate::full_grid(random);
    let kept = &random.shuffled(Cell::all())[..CLUES];
    let clues = Grid::from_fn(|cell| solution[cell].filter(|_| kept.contains(&cell)));
    Entry { number, clues, solution }
}

fn damaged(line: &str, random: &mut Random) -> String {
    let first_digit = line.find(|c: char| c.is_ascii_digit()).unwrap_or(0);
    let at = first_digit + random.below(line.len() - first_digit);
    let (before, after) = line.split_at(at.max(1));
    match random.below(4) {
        // A sheet's row that loses only its last digit is still a row.
        0 => before[..before.len().min(line.len() - 2)].into(),
        1 => format!("{before}\"{after}"),
        2 => format!("{before}qq{after}"),
        _ => GARBAGE[random.below(GARBAGE.len())].into(),
    }
}

/// One record as it stands in the file.
struct Written {
    clues: Grid,
    lines: Range<u64>,
    is_damaged: bool,
}

fn file((head, write, foot): Layout, random: &mut Random) -> (String, Vec<Written>) {
    let mut lines: Vec<String> = head.lines().map(String::from).collect();
    let mut records: Vec<Written> = Vec::new();
    for number in 0..RECORDS {
        let entry = entry(number, random);
        let mut own: Vec<String> = write(&entry).lines().map(String::from).collect();
        // Two broken grids that touch can't be told from one, and a sheet's last grid without its
        // first row is a whole grid with an empty last row.
        let is_clear = || own.len() < 9 || !records[number - 1].is_damaged && number + 1 < RECORDS;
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
        records.push(Written { clues: entry.clues, lines, is_damaged });
    }
    (lines.join("\n") + "\n" + foot, records)
}

fn check(written: &[Written], records: &[Record]) -> Result<(), String> {
    for Written { clues, lines, is_damaged } in written {
        let own: Vec<_> = records.iter().filter(|record| lines.contains(&record.line)).collect();
        let is_read = own.iter().any(|record| record.classic() == Some(clues));
        if own.is_empty() || !is_damaged && !is_read {
            return Err(format!("lines {lines:?} were lost"));
        }
        if own.iter().any(|record| record.classic().is_some_and(|found| found != clues)) {
            return Err(format!("lines {lines:?} were misread"));
        }
    }
    Ok(())
}

#[test]
fn a_damaged_record_is_reported_and_all_others_are_read() {
    let mut faults = Vec::new();
    for layout in LAYOUTS {
        faults.extend((0..SEEDS).find_map(|seed| {
            let (text, written) = file(layout, &mut Random::new(seed));
            let records = read(&text);
            let fault = check(&written, &records).err()?;
            let found: Vec<_> =
                records.iter().map(|record| (record.line, &record.puzzle)).collect();
            Some(format!("With seed {seed}, {fault}:\n{text}{found:?}"))
        }));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}
