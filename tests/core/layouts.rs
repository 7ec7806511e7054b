//! However a grid is laid out and saved, it gives the same puzzle, at every size.

use ninefold::sudoku::{
    AnyPuzzle, Random, TitledPuzzle,
    formats::{Format, Note},
};

use crate::{
    formats::{CLUES, read},
    support::Sample,
};

fn samples() -> impl Iterator<Item = Sample> {
    let others = [4, 6, 8, 12, 16, 20].map(|side| Sample::random(side, &mut Random::new(1)));
    [Sample::of(CLUES)].into_iter().chain(others)
}

fn puzzles(bytes: impl AsRef<[u8]>) -> Vec<Result<AnyPuzzle, String>> {
    read(bytes).into_iter().map(|record| record.puzzle.map_err(|error| error.to_string())).collect()
}

fn boxed(sample: &Sample, blank: &str) -> String {
    Format::Grid.write(&sample.puzzle().into()).replace('.', blank)
}

fn spellings(sample: &Sample) -> Vec<String> {
    let (side, clues, solution) = (sample.side, sample.line("0"), sample.solved().line("0"));
    let spelled = |blank, cell, between, row, rows| sample.spelled(blank, cell, between, row, rows);
    let rows = |blank, between| spelled(blank, "@", between, "@", "\n");
    let list = |blank, cell| spelled(blank, cell, ", ", "[@]", ", ");
    let numbers = |between: &str| (1..=side).map(|it| format!("{between}{it}")).collect::<String>();
    let letters: String = ('a'..).take(side).map(|letter| format!("|{letter}")).collect();
    let empty_row = ",".repeat(side - 1);
    let cell_objects = sample.clues.iter().map(|clue| format!("{{\"value\": {clue}}}"));
    let mut texts = vec![
        format!("{clues} ED=9.6/9.4/2.6"),
        format!("123456789012 {clues}  7.2"),
        format!("{clues}:1:{solution}"),
        format!("{solution},{clues}"),
        format!("id;Solution;Puzzle;clues\n7;{solution};{clues};24"),
        format!("1\n{clues}"),
        format!("https://www.sudokuwiki.org/sudoku.htm?bd={clues}"),
        format!("See https://sudoku.coach/en/play/{clues}"),
        format!("http://localhost:3000/#p={clues}&strategy=backtracking&move=3"),
        format!("Grid 01\n{}", rows("0", "")),
        format!("{side} {side}\n{}", rows("-", " ")),
        format!("2026-12-25\n\n{}", rows(".", " ")),
        format!("Sudoku, easy\n{empty_row}\n{}\n{empty_row}", rows("", ",")),
        format!("{}\n(defn first-row [g] nil)", rows(".", " ")),
        format!("[{}]", list(".", "\"@\"")),
        format!("[{}]", list("", "\"@\"")),
        format!("[{}]", cell_objects.collect::<Vec<_>>().join(", ")),
        format!(
            "{{\"size\": {side}, \"rows\": [{}], \"solution\": \"{solution}\"}}",
            list("null", "@")
        ),
        format!("{{\"start\": [{}]}}", list("0", "@")),
        format!("grid = [{},]", list("-1", "@")),
        format!("grid = [\n{}\n]", spelled("None", "@", ", ", "  [@],  # row №", "\n")),
        format!("let cells = [\n{}\n];", spelled(" ", "@", ",", "  @", ",\n")),
        format!("board = [{}]", list(" ", "'@'")),
        format!("[{}]", list("0", "np.int64(@)")),
        format!("int board[{side}][{side}] = {{{}}};", spelled("0", "@", ",", "{@}", ",\n")),
        format!("array([{}], dtype=int8)", spelled("0", "@.", ", ", "[@]", ",\n       ")),
        format!("[{}]", spelled(".", "'@'", " ", "[@]", "\n ")),
        format!("A = [{}];", spelled("0", "@", " ", "@", "; ")),
        format!("np.array([{}]).reshape({side}, {side})", spelled("0", "@", ",", "@", ",")),
        format!("vec![{}]", spelled("0", "@", ",", "vec![@]", ",")),
        format!("[{}]", spelled(".", "@", "", "\"@\"", ", ")),
        format!("grid:\n{}", spelled("0", "@", ", ", "  - [@]", "\n")),
        format!(" {}\n{}", numbers(" "), spelled(".", "@", " ", "§ @", "\n")),
        format!(" {}\n{}", numbers(" "), spelled(".", "@", " ", "№ @", "\n")),
        format!("{}\n{}", numbers(","), spelled("", "@", ",", "№,@", "\n")),
        format!("{letters}|\n{}|\n{}", "|---".repeat(side), spelled(" ", " @ ", "|", "|@|", "\n")),
        format!("<table>{}</table>", spelled("", "<td>@</td>", "", "<tr>@</tr>", "\n")),
        format!("<opensudoku><game data='{clues}'/></opensudoku>"),
        format!("{}\n{}", boxed(sample, "."), boxed(&sample.solved(), ".")),
        spelled("", "@", " & ", "@ \\\\ \\hline", "\n"),
        spelled(".", "@", "", "@", "/"),
        spelled(".", "@", "", "№ @", "\n"),
        spelled("0", "@E+00", ",", "@", "\n"),
        spelled("0", "@.000e+00", " ", "@", "\n"),
        spelled("0", "@.0", ",", "@", "\n"),
        spelled("0", "@", "\n", "@", "\n"),
        spelled("", "@", ",", "@", ","),
        spelled("", "@", ",", "@,", "\n"),
        spelled("", "@", "\t", "\t\t@", "\n"),
        spelled(".", "@", " ", "@", "\n\n"),
        spelled("", "\"@\"", ",", "@", "\n"),
        boxed(sample, " "),
        boxed(sample, "·").replace('|', "│").replace('-', "─").replace('+', "┼"),
        boxed(sample, " ").replacen("|\n", "|   u: undo\n", 2).replacen("+\n", "+   Keys\n", 2),
        rows("", "\t"),
        rows("", ";"),
        rows(" ", ""),
    ];
    for blank in ["0", ".", "_", "-", "*", "x"] {
        texts.extend([sample.line(blank), rows(blank, ""), rows(blank, " "), boxed(sample, blank)]);
    }
    texts
}

#[test]
fn every_spelling_gives_the_same_clues() {
    let widen =
        |c: char| if c.is_ascii_digit() { char::from_u32(c as u32 + 0xfee0).unwrap() } else { c };
    let mut misread = Vec::new();
    for sample in samples() {
        for text in spellings(&sample) {
            let utf16 =
                format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
            let mut dressed: Vec<Vec<u8>> = vec![text.clone().into(), utf16];
            dressed.push(format!("\u{feff}\r\n{}\r\n\r\n", text.replace('\n', "\r\n")).into());
            dressed.push(format!("My puzzle\n\n{text}\n").into());
            if !text.contains(['<', '{']) {
                dressed.push(
                    text.replace(' ', "\u{a0}").chars().map(widen).collect::<String>().into(),
                );
            }
            let mut results = dressed.iter().map(|bytes| (bytes, puzzles(bytes)));
            let wrong = results.find(|(_, got)| *got != [Ok(sample.puzzle())]);
            misread.extend(
                wrong.map(|(bytes, got)| format!("{}\n{got:?}", String::from_utf8_lossy(bytes))),
            );
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n\n"));
}

#[test]
fn decimals_are_cells_even_when_their_characters_would_fill_each_row() {
    let sheet = ",,2.0,3.0,,\n,,,,2.0,1.0\n,,5.0,,,3.0\n4.0,,,6.0,,\n6.0,5.0,,,,\n,,4.0,5.0,,";
    assert_eq!(puzzles(sheet), puzzles("sudoku6:..23......21..5..34..6..65......45.."));
}

#[test]
fn a_file_may_change_size_from_grid_to_grid() {
    let all: Vec<_> = samples().map(|sample| Ok(sample.puzzle())).collect();
    for format in [Format::Grid, Format::Sdk] {
        let text: String = samples().map(|it| format.write(&it.puzzle().into())).collect();
        assert_eq!(puzzles(&text), all, "{text}");
    }
}

#[test]
fn grids_that_touch_are_not_mixed_up_by_the_gaps_between_their_bands() {
    let rows = Sample::of(CLUES).spelled(".", "@", "", "@\n", "");
    let banded = [&rows[..30], &rows[30..60], &rows[60..]].join("\n");
    assert_eq!(puzzles(banded.repeat(3)), vec![Ok(Sample::of(CLUES).puzzle()); 3]);
}

#[test]
fn a_players_digits_and_marks_are_taken_at_any_size() {
    for (side, marks) in [(6, "135"), (16, "15AG")] {
        let sample = Sample::random(side, &mut Random::new(1));
        let text = boxed(&sample, ".").replacen('.', "u3", 1).replacen('.', marks, 1);
        let [record] = &read(&text)[..] else { panic!("{text}") };
        let position = record.position().unwrap();
        assert_eq!(record.puzzle, Ok(sample.puzzle()));
        assert_eq!(record.notes(), [Note::MarksSetAside, Note::EntriesSetAside]);
        assert_eq!(position.entries.iter().sum::<u8>(), 3);
        assert_eq!(position.marks.iter().map(|marks| marks.len()).sum::<usize>(), marks.len());
    }
}

#[test]
fn what_we_write_is_a_grid_at_every_size_and_reads_back() {
    let killer: TitledPuzzle = "sudoku4:/killer:3:r1c1r1c2/text:%22Hi%22+%3C".parse().unwrap();
    for untitled in samples().map(|sample| sample.puzzle().into()).chain([killer]) {
        let titled = TitledPuzzle { title: "A \"1\" <2>".into(), credit: "&c".into(), ..untitled };
        let [grid, sdk] = [Format::Grid, Format::Sdk].map(|format| format.write(&titled));
        let is_plain = titled.puzzle.rule_names().is_empty();
        assert!(
            [&grid, &sdk].iter().all(|it| (it.lines().count() > titled.puzzle.side()) == is_plain)
        );
        for text in [grid, sdk, ninefold::picture::svg(&titled)] {
            let found: Vec<_> = read(&text).iter().map(|record| record.titled()).collect();
            assert_eq!(found, [Ok(titled.clone())], "{text}");
        }
    }
}
