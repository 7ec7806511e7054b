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
    let spell = |digit: char| match digit {
        '0' => cell.replace('@', blank),
        _ => cell.replace('@', &digit.to_string()),
    };
    let line = |at: usize| {
        let cells: Vec<String> = CLUES[at * 9..][..9].chars().map(spell).collect();
        let letter = char::from(b'A' + at as u8).to_string();
        let labelled = row.replace('№', &(at + 1).to_string()).replace('§', &letter);
        labelled.replace('@', &cells.join(between))
    };
    (0..9).map(line).collect::<Vec<_>>().join(rows)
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

fn spellings() -> Vec<String> {
    let list = |blank, cell| spelled(blank, cell, ", ", "[@]", ", ");
    let cells = spelled("", "<td>@</td>", "", "<tr>@</tr>", "\n");
    let mut texts = vec![
        format!("{CLUES} ED=9.6/9.4/2.6"),
        format!("123456789012 {CLUES}  7.2"),
        format!("{CLUES}:1:{}", solution()),
        format!("{},{CLUES}", solution()),
        format!("id;Solution;Puzzle;clues\n7;{};{CLUES};24", solution()),
        format!("1\n{CLUES}"),
        format!("https://www.sudokuwiki.org/sudoku.htm?bd={CLUES}"),
        format!("See https://sudoku.coach/en/play/{CLUES}"),
        format!("http://localhost:3000/#p={CLUES}&strategy=backtracking&move=3"),
        format!("Grid 01\n{}", rows("0", "")),
        format!("2026-12-25\n\n{}", rows(".", " ")),
        format!("Sudoku, easy\n,,,,,,,,\n{}\n,,,,,,,,", rows("", ",")),
        format!("[{}]", list(".", "\"@\"")),
        format!("[{}]", list("", "\"@\"")),
        format!(
            "{{\"size\": 9, \"rows\": [{}], \"solution\": \"{}\"}}",
            list("null", "@"),
            solution()
        ),
        format!("grid = [{},]", list("-1", "@")),
        format!("grid = [\n{}\n]", spelled("None", "@", ", ", "  [@],  # row №", "\n")),
        format!("board = [{}]", list(" ", "'@'")),
        format!("[{}]", list("0", "np.int64(@)")),
        format!("int board[9][9] = {{{}}};", spelled("0", "@", ",", "{@}", ",\n")),
        format!("array([{}], dtype=int8)", spelled("0", "@.", ", ", "[@]", ",\n       ")),
        format!("[{}]", spelled(".", "'@'", " ", "[@]", "\n ")),
        format!("A = [{}];", spelled("0", "@", " ", "@", "; ")),
        format!("np.array([{}]).reshape(9, 9)", spelled("0", "@", ",", "@", ",")),
        format!("vec![{}]", spelled("0", "@", ",", "vec![@]", ",")),
        format!("[{}]", spelled(".", "@", "", "\"@\"", ", ")),
        format!("  1 2 3 4 5 6 7 8 9\n{}", spelled(".", "@", " ", "§ @", "\n")),
        format!("  1 2 3 4 5 6 7 8 9\n{}", spelled(".", "@", " ", "№ @", "\n")),
        format!(",1,2,3,4,5,6,7,8,9\n{}", spelled("", "@", ",", "№,@", "\n")),
        format!(
            "|a|b|c|d|e|f|g|h|i|\n{}|\n{}",
            "|---".repeat(9),
            spelled(" ", " @ ", "|", "|@|", "\n")
        ),
        format!("<table>{cells}</table>"),
        format!("<opensudoku><game data='{CLUES}'/></opensudoku>"),
        format!("{}\n{}", boxed("."), Format::Grid.write(&titled(grid(&solution()), "", ""))),
        spelled("", "@", " & ", "@ \\\\ \\hline", "\n"),
        spelled(".", "@", "", "@", "/"),
        spelled("0", "@E+00", ",", "@", "\n"),
        spelled("0", "@.000e+00", " ", "@", "\n"),
        spelled("0", "@", "\n", "@", "\n"),
        spelled("", "@", ",", "@", ","),
        spelled(".", "@", " ", "@", "\n\n"),
        spelled("", "\"@\"", ",", "@", "\n"),
        boxed(" "),
        boxed("·").replace('|', "│").replace('-', "─").replace('+', "┼"),
        rows("", "\t"),
        rows("", ";"),
        rows(" ", ""),
    ];
    for blank in ["0", ".", "_", "-", "*", "x"] {
        texts.extend([CLUES.replace('0', blank), rows(blank, ""), rows(blank, " "), boxed(blank)]);
    }
    texts
}

#[test]
fn every_spelling_gives_the_same_clues() {
    let widen =
        |c: char| if c.is_ascii_digit() { char::from_u32(c as u32 + 0xfee0).unwrap() } else { c };
    let mut misread = Vec::new();
    for text in spellings() {
        let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let mut dressed: Vec<Vec<u8>> = vec![text.clone().into(), utf16];
        dressed.push(format!("\u{feff}\r\n{}\r\n\r\n", text.replace('\n', "\r\n")).into());
        dressed.push(format!("My puzzle\n\n{text}\n").into());
        if !text.contains(['<', '{']) {
            dressed.push(text.replace(' ', "\u{a0}").chars().map(widen).collect::<String>().into());
        }
        let wrong = dressed
            .iter()
            .map(|bytes| (bytes, results(bytes)))
            .find(|(_, got)| *got != [Ok(grid(CLUES))]);
        misread.extend(
            wrong.map(|(bytes, got)| format!("{}\n{got:?}", String::from_utf8_lossy(bytes))),
        );
    }
    assert!(misread.is_empty(), "{}", misread.join("\n\n"));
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
        (uneven, "nine cells each"),
        ("https://sudokupad.app/abc123xyz0".into(), "short link needs sudokupad.app"),
        (format!("https://www.sudokuwiki.org/sudokux.aspx?bd={CLUES}"), "variant"),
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
