//! The reader has short cuts for the commonest lines. Each must give what the full reader would.

use ninefold::sudoku::formats::Record;
use proptest::{prelude::*, sample::select};

use crate::{
    formats::{CLUES, read, solution},
    support::seeded,
};

const JIGSAW_MAP: &str =
    "111122233111222233141222333444555636444555666474555666777888969778888999777788999";

fn grids() -> Vec<String> {
    let (solution, clues) = (solution(), CLUES.to_owned());
    let (swapped, repeated) =
        (solution.replace('5', "x").replace('3', "5").replace('x', "3"), "1".repeat(81));
    vec![
        clues.replace('0', "."),
        clues[1..].into(),
        clues,
        solution,
        swapped,
        repeated,
        JIGSAW_MAP.into(),
    ]
}

fn json_entry() -> impl Strategy<Value = String> {
    let keys = "puzzle solution Solution answer_key title name credit source id clues grid type \
        regions killer rules notes progress size difficulty";
    let others =
        ["24", "1.5", "null", "true", "\"\"", "\"easy\"", r#"" Caf\u00e9 \"9\" ""#, "[1]", "{}"];
    let quoted = grids().into_iter().map(|grid| format!("\"{grid}\""));
    let values: Vec<String> = quoted.chain(others.map(String::from)).collect();
    (select(keys.split_whitespace().collect::<Vec<_>>()), select(values))
        .prop_map(|(key, value)| format!("\"{key}\": {value}"))
}

fn read_each(lines: &[String], spell: impl Fn(&str) -> String) -> Vec<Record> {
    read(lines.iter().map(|line| spell(line) + "\n").collect::<String>())
}

proptest! {
    #![proptest_config(seeded(1500))]

    /// The short cut takes only a line that starts with its brace.
    #[test]
    fn a_line_of_json_is_read_as_it_is_when_indented(
        objects in prop::collection::vec((prop::collection::vec(json_entry(), 0..4), 0..4_usize), 1..4),
    ) {
        let line = |(mut entries, at): (Vec<String>, usize)| {
            entries.insert(at.min(entries.len()), format!("\"puzzle\": \"{CLUES}\""));
            format!("{{{}}}", entries.join(", "))
        };
        let lines: Vec<String> = objects.into_iter().map(line).collect();
        prop_assert_eq!(read_each(&lines, str::to_owned), read_each(&lines, |line| format!(" {line}")));
    }

    /// The short cut takes only a line that ends with its last cell.
    #[test]
    fn two_columns_are_read_as_they_are_with_a_space_after_them(
        rows in prop::collection::vec((select(grids()), select(vec![",", ";", "\t", " "]), select(grids())), 1..4),
    ) {
        let sound = format!("{CLUES},{}", solution());
        let rows = rows.into_iter().map(|(first, mark, second)| format!("{first}{mark}{second}"));
        let lines: Vec<String> = [sound.clone(), sound].into_iter().chain(rows).collect();
        let whole = |spell: fn(&String) -> String| {
            ninefold::sudoku::formats::read(lines.iter().map(spell).collect::<String>().as_bytes())
        };
        prop_assert_eq!(whole(|line| format!("{line}\n")), whole(|line| format!("{line} \n")));
    }
}
