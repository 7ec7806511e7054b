//! Files in which a puzzle is easily lost, invented or mistaken for something else.

use ninefold::sudoku::{
    AnyPuzzle,
    formats::{self, Reader},
};

use crate::{formats::*, support::*};

const OTHER: &str =
    "700000001082014003000000802040600000020537080000002090103000000200160740900000005";
const REGIONS: &str =
    "111222233111222233114452333144455633444555666774556669777856699778888999778888999";

/// `A` stands for [`CLUES`], `B` for [`OTHER`], and `S` for the solution of the first.
fn fill(text: &str) -> String {
    text.replace("$A", CLUES).replace("$B", OTHER).replace("$S", &solution())
}

/// Each record as `A`, as `B`, or as its line and then its error or the variant that it holds.
fn outcome(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let describe = |record: formats::Record| match record.puzzle {
        Ok(clues) if clues == grid(CLUES) => "A".into(),
        Ok(clues) if clues == grid(OTHER) => "B".into(),
        Ok(AnyPuzzle::Variant(variant)) => {
            format!("{} {}", record.line, variant.description())
        }
        Ok(clues) => clues.to_string(),
        Err(cause) => format!("{} {cause}", record.line),
    };
    read(bytes).into_iter().map(describe).collect()
}

/// What is expected is `A`, `B`, or a line and a part of its cause, with `; ` between records.
#[track_caller]
fn check<T: AsRef<str>>(cases: &[(T, &str)]) {
    let fits = |(found, expected): (&String, &str)| match expected.split_once(' ') {
        Some((line, cause)) => found.starts_with(&format!("{line} ")) && found.contains(cause),
        None => found == expected,
    };
    let fault = |(text, expected): &(T, &str)| {
        let (text, parts) = (fill(text.as_ref()), expected.split("; "));
        let found = outcome(&text);
        let is_right = found.len() == parts.clone().count() && found.iter().zip(parts).all(fits);
        (!is_right).then(|| format!("{text}\nexpected {expected}, found {found:?}"))
    };
    let faults: Vec<String> = cases.iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}

fn lists(blank: &str) -> String {
    format!("[{}]", spelled(blank, "@", ", ", "[@]", ", "))
}

/// Each cell for which `spell` gives something, from its row, its column and its digit.
fn each_cell(spell: impl Fn(usize, usize, char) -> Option<String>) -> Vec<String> {
    CLUES.char_indices().filter_map(|(at, digit)| spell(at / 9, at % 9, digit)).collect()
}

#[test]
fn a_file_of_lines_is_held_to_its_layout() {
    check(&[
        ("$A\n$B\nHard\n$A", "A; B; 3 no puzzle; A"),
        (&format!("$A\n$B\n{}", CLUES.replace('0', "O")), "A; B; 3 cell 1 is 'O'"),
        ("$A\n$B\nsolution;puzzle\n$A", "A; B; A"),
        ("$A\ntimed out\n$B", "A; 2 no puzzle; B"),
        ("$A\n<error>\n$B\n123\n$A", "A; 2 no puzzle; B; 4 has 3; A"),
        ("<error>\n$A\n$B\n#REF!", "A; B; 4 no puzzle"),
        ("{oops\n$A\n$B", "A; B"),
        ("$A\n$B\n[Puzzle]\n$A\n[State]\n$B", "A; B; 3 no puzzle; A; 5 no puzzle; B"),
        ("[Puzzle]\n$A\n[Hard]\n$B", "A; B"),
        ("$A\n$B\n[1, 2,\n$A\n!!!", "A; B; 3 has 2; A; 5 no puzzle"),
        ("$A\n$B\n# Hard\n-----\nTitle: Monday\n$A", "A; B; A"),
        ("Monday\n$A\nTuesday\n$B\nWednesday\n$A", "A; B; A"),
        ("$A\nThanks for any help!", "A"),
        ("$A\nNumber of Givens: 27\n$B\n2 puzzles generated in 0.1 seconds.", "A; B"),
        ("puzzles = (\n\"$A\",\n\"$B\",\n)", "A; B"),
        ("\0$A\n$B\n$A", "A; B; A"),
    ]);
    let records = outcome(fill(&format!("$A\n$B\n{}\n$B", rows("0", ""))));
    assert_eq!(records.iter().filter(|record| record.contains("has 9")).count(), 9);
}

#[test]
fn an_open_quote_costs_one_row() {
    check(&[
        (
            "puzzle,title\n$A,\"One\n$B,Two\n$A,\"Three\n$B,Four",
            "2 never closed; B; 4 never closed; B",
        ),
        ("title,puzzle\n\"One,$A\n\"Two\",$B", "2 never closed; B"),
        ("puzzle\ttitle\n$A\t\"One\noops\n$B\tTwo", "2 never closed; 3 no puzzle; B"),
        ("puzzle,title,solution\n$A,\"One\n\nmore\",$S\n$B,Two,", "A; B"),
        ("puzzle,title\n$A,One\n$B,\"Two", "A; 3 never closed"),
    ]);
}

#[test]
fn a_solution_is_no_puzzle() {
    let solved =
        solution().as_bytes().chunks(9).map(String::from_utf8_lossy).collect::<Vec<_>>().join("\n");
    check(&[
        ("$A\n$S", "A"),
        ("$B\n$B\n$B\n$A\n$S\n$B\n", "B; B; B; A; B"),
        ("$S\n$A\n$S\n$A\n", "A; A"),
        ("$A\nSolution: $S", "A"),
        ("Monday\n$A\nTuesday\n$B\nSolutions\n$S", "A; B"),
        (&format!("$A\n\n{solved}"), "A"),
        (&format!("{}\n$S", rows(".", "")), "A"),
        (&format!("{solved}\n\n{}", rows(".", "")), "A"),
        ("solution: $S\npuzzle: $A", "1 is a solution; A"),
        ("[\"$S\", \"$A\"]", "A"),
        ("{\"done\": [\"$S\"], \"todo\": [\"$A\", \"$B\"]}", "A; B"),
        ("{\"solved_grids\": [\"$S\"], \"unsolved_grids\": [\"$A\"]}", "A"),
        ("let all = [{input: 'cages', answer: '$S'}];", "1 is a solution"),
        ("<sudoku><puzzle>$A</puzzle><solution>$S</solution></sudoku>", "A"),
    ]);
    assert_eq!(outcome(solution()), [solution()]);
}

#[test]
fn a_variant_is_known_by_its_keys_and_structure() {
    let boxes: Vec<usize> = (0..81).map(|at| at / 27 * 3 + at % 9 / 3).collect();
    check(&[
        ("{\"puzzle\": \"$A\", \"variant\": \"mystery\"}", "1 variant (mystery)"),
        ("{\"puzzle\": \"$A\", \"type\": \"X\"}", "1 variant"),
        ("{\"puzzle\": \"$A\", \"meta\": {\"antiKnight\": true}}", "1 variant"),
        ("{\"puzzle\": \"$A\", \"constraints\": [{\"type\": \"zigzag\"}]}", "1 variant"),
        (&format!("{{\"grid\": \"$A\", \"regionMap\": \"{REGIONS}\"}}"), "1 jigsaw"),
        ("{\"classic\": [{\"grid\": \"$A\"}], \"killer\": [{\"grid\": \"$B\"}]}", "A; 1 killer"),
        ("puzzle,variant\n$A,classic\n$B,hyper", "A; 3 variant"),
        ("puzzle: $A\nvariant: hyper\n\npuzzle: $B", "1 variant; B"),
        ("<sudoku><grid>$A</grid><cage sum='3'/></sudoku>", "1 variant"),
        (&format!("$A{REGIONS}"), "1 jigsaw"),
        (&format!("$A {REGIONS}"), "1 jigsaw"),
        ("https://example.org/play?board=$A&variant=killer", "1 variant"),
        ("3x3x:zzzc", "1 diagonal"),
        (".Thermo~R1C1~R1C2.~R2C2_5", "1 thermo"),
        (&format!("{{\"grid\": \"$A\", \"regions\": {boxes:?}}}"), "A"),
        ("{\"puzzle\": \"$A\", \"variant\": \"Classic\", \"cages\": [], \"type\": \"daily\"}", "A"),
        (
            "{\"title\": \"Killer Monday\", \"puzzle\": \"$A\", \"sparrow\": 1, \"region\": \"EU\"}",
            "A",
        ),
        ("{\"Arrow of time\": \"$A\"}", "A"),
        ("https://example.org/killer-puzzles/$A", "A"),
    ]);
}

#[test]
fn json_as_people_and_programs_write_it() {
    let (zeros, nones) = (lists("0"), lists("None"));
    let objects = each_cell(|_, _, digit| Some(format!("{{\"digit\": {digit}}}"))).join(",");
    let placed = each_cell(|row, column, digit| {
        (digit != '0').then(|| format!("{{row: {}, col: {}, value: {digit}}}", row + 1, column + 1))
    });
    let given = each_cell(|_, _, digit| match digit {
        '0' => Some("{\"value\": 1}".into()),
        _ => Some(format!("{{\"value\": {digit}, \"given\": true}}")),
    });
    let counts: Vec<u32> = (0..60).collect();
    check(&[
        (
            format!("[{{'grid': {nones}, 'done': False}}, {{'name': \"It's\", 'grid': '$B'}}]"),
            "A; B",
        ),
        (format!("{{grid: {}, time: NaN, // quick\n}}", lists("NaN")), "A"),
        (format!("export const ALL = [\n{{grid: {zeros},}},\n{{grid: '$B'}},\n];"), "A; B"),
        (format!("{{\"values\": \"$A\", \"clues\": 24, \"counts\": {counts:?}}}"), "A"),
        (format!("[{objects}]"), "A"),
        (format!("{{\"cells\": [{}]}}", placed.join(",")), "A"),
        (format!("{{\"board\": [{}]}}", given.join(",")), "A"),
        ("[{\"grid\": \"$A\"}, {\"grid\": null}, {\"grid\": \"$B\"}]".into(), "A; 1 no puzzle; B"),
        ("[\n{\"grid\": \"$A\"}\n  {\"grid\": \"$B\"}\n]".into(), "A; 2 damaged; B"),
        ("[{\"grid\": \"$A\"}, {\"grid\": \"$B\"}, {\"gri".into(), "A; B; 1 cut short"),
        ("{\"grid\": \"$A\"}{\"grid\": \"$B\"}".into(), "A; B"),
        ("{\"grid\": \"0300\n{\"grid\": \"$A\"}\n{\"error\": 5}".into(), "1 ; A; 3 no puzzle"),
    ]);
}

#[test]
fn markup_as_people_and_programs_write_it() {
    let table = spelled("&nbsp;", "<td class=c>@", "", "<tr>@", "\n");
    let cells = each_cell(|row, column, digit| {
        (digit != '0').then(|| format!("<cell row='{row}' col='{column}'>{digit}</cell>"))
    });
    let saved = |blank: &str, rest: &str| {
        let cell =
            |_, _, digit| Some(if digit == '0' { blank.into() } else { format!("{digit}{rest}") });
        each_cell(cell).concat()
    };
    let game = |data| format!("<opensudoku><game data='version: {data}'/></opensudoku>");
    check(&[
        (format!("<table>{table}"), "A"),
        (
            format!(
                "<html><script>if (a<b) go()</script><table>{table}</table><table>{table}</table>"
            ),
            "A; A",
        ),
        (format!("<puzzle>{}</puzzle>", cells.concat()), "A"),
        ("<html>\n<body>\n<pre>\n$A\n0300\n$B\n</pre>".into(), "A; 5 has 4; B"),
        ("<sudoku><![CDATA[$A]]></sudoku>".into(), "A"),
        (game(format!("4&#10;{}", saved("0|0|0|1|", "|0|0|0|"))), "A"),
        (game(format!("5&#10;{}", saved("0|6|0|2|1|", "|0|0|3|0|"))), "A"),
        ("<opensudoku>\n<game data='$A'/>\n".into(), "A; 2 cut short"),
    ]);
}

#[test]
fn grids_with_other_things_in_their_rows() {
    let sheet = rows("", ",");
    let short =
        spelled("0", "@", "", "row[№] = @;", "\n").replace("= 0", "= ").replace("= 0", "= ");
    check(&[
        (format!("{sheet}\n,,,,,,,,\n{sheet}\n,,,,,,,,\n{sheet}"), "A; A; A"),
        (format!(",,,,,,,,\n{sheet}\n,,,,,,,,\n{sheet}\n,,,,,,,,"), "A; A"),
        (format!("oops{sheet}"), "1 \"oops\""),
        (format!("#N/A{sheet}"), "1 \"#N/A\""),
        (format!("Puzzle,1,,,,,,,\n{sheet}"), "A"),
        (format!("Sudoku 123456\n{}\nSudoku 123457\n{0}", rows(".", "")), "A; A"),
        (format!("{short}\n\n{}", rows(".", "")), "1 row 1 has 8; A"),
        (format!("grid:\n{}", spelled(".", "@", "", "  - \"@\"", "\n")), "A"),
        (format!("grid:\n{}", spelled("0", "@", ", ", "- [@]", "\n")), "A"),
        (spelled(".", "@", " ", "* @", "\n"), "A"),
        (format!("problem(12, {}).", lists("_")), "A"),
        (format!("p(1, {0}). p(2, {0}).", lists("_")), "A; A"),
        (boxed("12*48").replacen("12*48", "1-248", 1), "A"),
    ]);
}

#[test]
fn links_and_codes() {
    let packed: String = CLUES.chars().flat_map(|digit| ['0', digit]).collect();
    let dotted = grid(CLUES).dotted();
    let solo = CLUES.replace('0', "a").replace("aaa", "c").replace("195", "1_9_5");
    check(&[
        (format!("S9B{packed}"), "A"),
        (format!("X9B{packed}"), "1 variant"),
        (format!("https://sudokuexchange.com/play/?s={}", CLUES.replace('0', "_")), "A"),
        (format!("https://sudokuexchange.com/play/?s={}&d=2", CLUES.replace('0', "-")), "A"),
        (format!("Have you seen https://example.org/{dotted}."), "A"),
        (format!("See https://example.org/{dotted}"), "A"),
        ("Can you do https://sudoku.coach/en/play/$A?".into(), "A"),
        ("I am stuck on $A.".into(), "A"),
        ("$A.".into(), "1 has 82"),
        (format!("3x3:{solo}"), "A"),
        (format!("https://example.org/solo.html#3x3du:{solo}"), "A"),
        ("2x3:zj".into(), "1 6×6"),
        ("https://sudokupad.app/scf$Ax".into(), "1 variant"),
        ("https://www.f-puzzles.com/?id=xyz".into(), "1 needs f-puzzles.com"),
        ("https://sudokupad.app/?puzzleid=abc123".into(), "1 needs sudokupad.app"),
        ("localhost:3000/puzzles/17#strategy=backtracking&move=3".into(), "1 library"),
    ]);
    for (link, title) in [
        ("?puzzleid=scf$A*tMonday&setting-nogrid=1", "Monday"),
        ("scf?puzzleid=$A", ""),
        ("scf$AtKiller%20Monday*aAda", "Killer Monday"),
        ("scf$A%2AtFive**star%3F", "Five*star?"),
    ] {
        let records = read(fill(&format!("https://sudokupad.app/{link}")));
        assert_eq!(records[0].puzzle, Ok(grid(CLUES).into()), "{link}");
        assert_eq!(records[0].title(), title);
    }
}

#[test]
fn text_in_older_encodings() {
    let bytes = |text: &str| text.chars().map(|c| c as u8).collect::<Vec<u8>>();
    for text in [rows("·", ""), rows("0", "\u{a0}"), boxed("·").replace(' ', "\u{a0}")] {
        assert_eq!(outcome(bytes(&text)), ["A"], "{text}");
    }
    let titles: [(&[u8], &str); 2] = [
        (b"Caf\xe9 \x93cr\xe8me\x94", "Café “crème”"),
        (b"\x90\x94\x93\xc6\x82\xcc\x96\xe2\x91\xe8", "数独の問題"),
    ];
    for (written, title) in titles {
        assert_eq!(read([written, b"\n", CLUES.as_bytes()].concat())[0].title(), title);
    }
    let unmarked: Vec<u8> = CLUES.encode_utf16().flat_map(u16::to_be_bytes).collect();
    assert_eq!(outcome(unmarked), ["A"]);
}

#[test]
fn a_picture_is_refused_as_one() {
    let svg = r#"<svg xmlns="http://www.w3.org/2000/svg"><text x="5" y="9">5</text></svg>"#;
    let cases: [(&[u8], &str); 4] = [
        (svg.as_bytes(), "SVG picture"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "a picture"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF\0", "a picture"),
        (b"%PDF-1.7\n", "a PDF"),
    ];
    for (bytes, cause) in cases {
        let found = outcome(bytes);
        assert!(
            matches!(&found[..], [only] if only.contains(cause) && !only.contains(':')),
            "{found:?}"
        );
    }
    let mut reader = Reader::default();
    reader.push(&[0; 100], &mut Vec::new());
    assert!(reader.has_stopped());
}

#[test]
fn a_document_that_is_too_large_says_what_was_skipped() {
    let long = format!("\"{}\",\n", "a".repeat(1 << 20));
    let records = formats::read(format!("[\n{}]\n{CLUES}", long.repeat(17)).as_bytes());
    assert!(
        records[0].puzzle.as_ref().is_err_and(|error| error.to_string().contains("the 19 lines"))
    );
    assert_eq!((records[1].line, records[1].classic()), (20, Some(&grid(CLUES))));
}
