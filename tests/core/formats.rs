use ninefold::sudoku::{
    Grid, classics,
    formats::{self, Format, Note, ReadError, Reader, Record},
    variant::PuzzleError,
};
use proptest::prelude::*;

use crate::support::*;

/// Its fifth row is empty, as are the corners.
pub const CLUES: &str =
    "030070000600195000098000060800060003000000000700020006060000280000419005000080070";

/// The grid with each cell, row and the whole spelled by the caller.
pub fn spelled(blank: &str, cell: &str, between: &str, row: &str, rows: &str) -> String {
    Sample::of(CLUES).spelled(blank, cell, between, row, rows)
}

pub fn rows(blank: &str, between: &str) -> String {
    spelled(blank, "@", between, "@", "\n")
}

pub fn boxed(blank: &str) -> String {
    Format::Grid.write(&titled(grid(CLUES), "", "")).replace('.', blank)
}

pub fn solution() -> String {
    ninefold::sudoku::engine::solve(&grid(CLUES)).solution.unwrap().to_string()
}

/// Reads it whole and in small pieces, which must agree.
pub fn read(bytes: impl AsRef<[u8]>) -> Vec<Record> {
    let (mut reader, mut records) = (Reader::default(), Vec::new());
    bytes.as_ref().chunks(7).for_each(|piece| reader.push(piece, &mut records));
    reader.finish(&mut records);
    assert_eq!(records, formats::read(bytes.as_ref()));
    records
}

fn results(bytes: impl AsRef<[u8]>) -> Vec<Result<Grid, String>> {
    let classic = |record: Record| match record.puzzle {
        Ok(puzzle) => Ok(puzzle.classic().unwrap()),
        Err(error) => Err(error.to_string()),
    };
    read(bytes).into_iter().map(classic).collect()
}

#[test]
fn a_bad_record_or_another_size_is_named_and_its_neighbours_are_read() {
    let short_grid = rows(".", " ").lines().skip(1).collect::<Vec<_>>().join("\n");
    let uneven = spelled("0", "@", ",", "(@)", ",").replacen("0),(6", "),(0,6", 1);
    let cases = [
        (CLUES[1..].to_owned(), "has 80"),
        (format!("{CLUES}1"), "has 82"),
        (format!("{} 1", &CLUES[1..]), "has 80"),
        (CLUES.replacen('1', "l", 1), "cell 13 is 'l'"),
        (format!("4.3E+78,{}", solution()), "4.3E+78"),
        (format!("{},{}", &CLUES[1..], solution()), "has 80"),
        ("1.3.".repeat(4), "4×4"),
        (",3,,1\n1,,,\n,,,2\n2,,1,".into(), "4×4"),
        ("1.A..F.3".repeat(32), "16×16"),
        (["1 . A . . F . 3 . . . B 2 . . 9"; 16].join("\n"), "16×16"),
        ("12345679.".repeat(81), "Sukaku"),
        (short_grid.clone(), "9 rows, and this has 8"),
        (format!("{short_grid}\n1 2 3 4 5 6 7 8"), "row 9 has 8 cells"),
        (format!(",,,,,,,,\n{}\n,,,,,,,,", short_grid.replace(' ', ",")), "isn't clear"),
        (rows("", ",").replacen('9', "#N/A", 1), "row 2 has a fault: \"#N/A\""),
        (uneven, "the same number of cells"),
        ("https://sudokupad.app/abc123xyz0".into(), "short link needs sudokupad.app"),
        (format!("https://www.sudokuwiki.org/colour-killer.aspx?bd={CLUES}"), "variant"),
        (format!("{{\"puzzle\": \"{CLUES}\", \"cages\": [[1, 2]]}}"), "variant"),
        ("7".repeat(70_000), "64 kB"),
    ];
    for (bad, cause) in cases {
        let records = read(format!("{CLUES}\n\n{bad}\n\n{}\n", rows(".", "")));
        let [before, refused, after] = &records[..] else { panic!("{bad}: {records:?}") };
        assert_eq!([before.classic(), after.classic()], [Some(&grid(CLUES)); 2], "{bad}");
        let found = match &refused.puzzle {
            Ok(puzzle) => puzzle.variant().unwrap().description(),
            Err(error) => error.to_string(),
        };
        assert!(found.contains(cause), "{bad}: {refused:?}");
        assert!((3..=11).contains(&refused.line), "{bad}");
    }
}

#[test]
fn a_whole_input_is_refused_with_its_cause() {
    let cases: [(Vec<u8>, &str); 7] = [
        ("".into(), "no puzzle"),
        ("Dear diary".into(), "no puzzle"),
        (b"PK\x03\x04\0\0".into(), "isn't text"),
        ("[".repeat(100).into(), "32 deep"),
        ("{\"a\":".repeat(100).into(), "32 deep"),
        ("<a>".repeat(100).into(), "32 deep"),
        (format!("[{}]", "0,".repeat(9 << 20)).into(), "16 MB"),
    ];
    for (bytes, cause) in cases {
        let records = formats::read(&bytes);
        assert!(
            matches!(&records[..], [Record { puzzle: Err(text), .. }] if text.to_string().contains(cause)),
            "{records:?}"
        );
    }
}

#[test]
fn marks_and_progress_are_set_aside_and_said_to_be() {
    let saved: String = CLUES
        .chars()
        .map(|c| if c == '0' { "4|-|1|".into() } else { format!("{c}|-|0|") })
        .collect();
    let packed: String =
        CLUES.chars().map(|c| if c == '0' { "0d".into() } else { format!("0{c}") }).collect();
    let progress = rows(".", "").replacen('.', "5", 1);
    let cases = [
        (boxed("148"), "Pencil marks"),
        (rows("u4", " "), "player's digits"),
        (format!(":0100:4:{}:412 432:441::", CLUES.replace('0', "+4")), "player's digits"),
        (
            format!(
                "[Puzzle]\n{}\n[State]\n{progress}\n[Colours]\n{}",
                rows(".", ""),
                rows("1", "")
            ),
            "player's digits",
        ),
        (
            format!("{}\n\n{progress}\n\n{}", boxed("."), boxed("12").replacen("12", "5", 1)),
            "player's digits",
        ),
        (
            format!(
                "<opensudoku version=\"2\"><game data=\"version: 1&#10;{saved}\"/></opensudoku>"
            ),
            "player's digits",
        ),
        (format!("https://www.sudokuwiki.org/sudoku.htm?bd=S9B{packed}"), "player's digits"),
        (format!("{CLUES},{}", "123456789".repeat(9)), "doesn't fit"),
    ];
    for (text, note) in cases {
        let records = read(&text);
        assert_eq!(results(&text), [Ok(grid(CLUES))], "{text}");
        assert!(Note::join(records[0].notes()).contains(note), "{text}");
    }
}

#[test]
fn errors_and_notes_can_be_told_apart_without_their_words() {
    let wrong = "123456789".repeat(9);
    let records = read(format!("{CLUES},{wrong}\n{CLUES}0\nsudoku4:/fog\nsudoku4:\n"));
    assert_eq!(records[0].notes(), [Note::WrongSolution]);
    assert_eq!(records[1].puzzle, Err(ReadError::CellCount(82)));
    assert!(matches!(records[2].puzzle, Err(ReadError::Puzzle(PuzzleError::Unsupported { .. }))));
    assert!(records[3].puzzle.is_ok() && records[3].classic().is_none());
}

#[test]
fn a_record_is_little_larger_than_its_grid() {
    assert!(size_of::<Record>() <= 104, "{}", size_of::<Record>());
}

#[test]
fn titles_and_credits_are_kept() {
    let cases = [
        (format!("#AAda\n#DMonday\n#B03-08-2006\n{}", rows(".", "")), ["Monday", "Ada"]),
        (format!("Grid 07\n{}", rows("0", "")), ["Grid 07", ""]),
        (format!("{CLUES},Monday,Ada,95532"), ["Monday", "Ada"]),
        (
            format!("name,puzzle\n\"Two\nlines, \"\"quoted\"\"\",{CLUES}"),
            ["Two\nlines, \"quoted\"", ""],
        ),
        (
            format!(
                "<opensudoku><name>A &amp; B</name><author>Ada</author><game data='{CLUES}'/></opensudoku>"
            ),
            ["A & B 1", "Ada"],
        ),
    ];
    for (text, expected) in cases {
        let record = read(&text).remove(0);
        assert_eq!([record.title(), record.credit()], expected);
    }
}

#[test]
fn the_short_form_of_links() {
    for site in ["sudokuexchange.com/play/?s=", "sudokupad.app/scf"] {
        // 1 and five blanks, 12 times six blanks, then 2 and two blanks.
        let link = format!("https://{site}p{}M", "o".repeat(12));
        assert_eq!(results(link), [Ok(grid(&format!("1{}200", "0".repeat(77))))]);
    }
}

#[test]
fn solutions_on_alternate_lines_are_not_puzzles() {
    assert_eq!(results(format!("{CLUES}\n{}\n", solution()).repeat(3)), vec![Ok(grid(CLUES)); 3]);
}

#[test]
fn a_title_is_never_a_formula_or_markup() {
    let clues = classics::WIKIPEDIA.clues();
    assert!(Format::Csv.write(&titled(clues, "=1+1", "@a")).ends_with(",\"'=1+1\",\"'@a\"\r\n"));
    assert!(ninefold::picture::svg(&titled(clues, "<b>&", "")).contains(">&lt;b&gt;&amp;<"));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_format_reads_back_unchanged(
        puzzles in prop::collection::vec(("[0-9]{81}|[01]{81}|0{81}", "\\PC{0,20}|[-='\",#0-9.]{0,90}", "\\PC{0,9}"), 1..4),
    ) {
        for format in Format::ALL {
            let write = |(clues, title, credit): &(String, String, String)| format.write(&titled(grid(clues), title, credit));
            let text: String = puzzles.iter().map(write).collect();
            let records = read(format.header().to_owned() + &text);
            prop_assert_eq!(records.len(), puzzles.len(), "{}", text);
            for (record, (clues, title, credit)) in records.iter().zip(&puzzles) {
                prop_assert_eq!(record.classic().copied(), Some(grid(clues)));
                if format != Format::Line {
                    prop_assert_eq!([record.title(), record.credit()], [title.trim(), credit.trim()]);
                }
            }
        }
    }
}
