//! Repeated rules are merged, and no puzzle inside the limits is costly to read or to draw.

use ninefold::sudoku::{
    Random, TitledPuzzle, formats,
    variant::{Puzzle, Solver},
};

use super::{crowded, parsed};

const MOST_BYTES_DRAWN: usize = 2_000_000;
const TOO_COSTLY: &str = "too many combinations";
const TOO_MANY: &str = "at most 2,500 rules";

/// The picture, without the line that it carries.
fn drawn(line: &str) -> String {
    let titled = TitledPuzzle::parse_unfinished(line).unwrap();
    ninefold::picture::svg(&titled).replace(&titled.line(), "")
}

#[test]
fn a_repeated_rule_is_read_and_drawn_once() {
    for (first, again) in [
        ("/all-xv", "/all-xv"),
        ("/windoku", "/windoku"),
        ("/killer:7:r1c2r1c1r2c1", "/killer:7:r1c1r2c1r1c2"),
        ("/white:r1c1r1c2", "/white:r1c2r1c1"),
        ("/whisper:5:r1c1r1c2r1c3", "/whisper:5:r1c3r1c2r1c1"),
        ("/arrow:r1c1r1c2r2c2", "/arrow:r1c1r2c2r1c2"),
        ("/pill-arrow:2:r1c1r1c2r2c1r2c2", "/pill-arrow:2:r1c1r1c2r2c2r2c1"),
        ("/quadruple:1:2:r1c1r1c2r2c1r2c2", "/quadruple:2:1:r2c2r2c1r1c2r1c1"),
    ] {
        let once = format!("sudoku9:{first}/odd:r9c9");
        let repeated = format!("{once}{}", again.repeat(3));
        assert_eq!(parsed(&repeated), parsed(&once), "{first}");
        assert!(drawn(&repeated) == drawn(&once), "{first}");
    }
}

#[test]
fn rules_that_ask_different_things_of_the_same_cells_are_kept() {
    for rules in [
        "/killer:7:r1c1r1c2/killer:8:r1c1r1c2",
        "/white:r1c1r1c2/black:r1c1r1c2",
        "/thermo:r1c1r1c2/thermo:r1c2r1c1",
        "/greater-than:r1c1r1c2/greater-than:r1c2r1c1",
        "/whisper:5:r1c1r1c2r1c3/whisper:5:r1c2r1c1r1c3",
        "/arrow:r1c1r1c2r2c2/arrow:r1c2r1c1r2c2",
        "/pill-arrow:2:r1c1r1c2r2c1r2c2/pill-arrow:2:r1c2r1c1r2c1r2c2",
        "/quadruple:1:r1c1r1c2r2c1r2c2/quadruple:1:1:r1c1r1c2r2c1r2c2",
    ] {
        assert!(parsed(&format!("sudoku9:{rules}")).to_string().ends_with(rules), "{rules}");
    }
}

#[test]
fn a_crowded_puzzle_is_refused_by_a_limit_or_is_small_when_drawn() {
    let mut random = Random::new(22);
    for shape in crowded::shapes() {
        let parts = crowded::parts(shape, 4 + random.below(22), &mut random);
        let line = parts[..=random.below(parts.len())].concat();
        match line.parse::<Puzzle>() {
            Ok(puzzle) => {
                assert_eq!(parsed(&puzzle.to_string()), puzzle, "{shape:?}");
                Solver::new(&puzzle).run_until(|| true);
            }
            Err(error) => {
                let cause = error.to_string();
                assert!(cause.contains(TOO_COSTLY) || cause.contains(TOO_MANY), "{cause}")
            }
        }
        assert!(drawn(&line).len() < MOST_BYTES_DRAWN, "{shape:?}");
    }
}

#[test]
fn a_puzzle_over_a_limit_is_refused_by_its_cause_and_drawn_without_its_rules() {
    for (shape, wanted) in
        [(("thermo", 25), TOO_COSTLY), (("killer", 6), TOO_COSTLY), (("clone", 2), TOO_MANY)]
    {
        let line = crowded::parts(shape, 25, &mut Random::new(1)).concat();
        let cause = line.parse::<Puzzle>().unwrap_err().to_string();
        assert!(cause.contains(wanted), "{shape:?}: {cause}");
        assert!(drawn(&line) == drawn("sudoku25:"), "{shape:?}");
    }
}

#[test]
fn a_16_by_16_may_have_a_sandwich_on_every_row_and_column() {
    const SUM_WITH_THE_MOST_CASES: usize = 57;
    let sandwich = |cell: &dyn Fn(usize) -> String| {
        format!("/sandwich:{SUM_WITH_THE_MOST_CASES}:{}", (1..=16).map(cell).collect::<String>())
    };
    let both =
        |line| sandwich(&|at| format!("r{line}c{at}")) + &sandwich(&|at| format!("r{at}c{line}"));
    parsed(&format!("sudoku16:{}", (1..=16).map(both).collect::<String>()));
}

// Each has a fault after the limit, which would be the cause if the reader got that far.
#[test]
fn a_reader_stops_at_the_limit_when_a_little_text_makes_many_rules() {
    let dots = format!(".Shape~25x25.WhiteDot{}.Cage~x", "~R1C1~R1C2".repeat(300));
    let (pill, shafts) = (vec!["R1C1"; 200], vec![["R1C1", "R2C1"]; 200]);
    let arrows = serde_json::json!({
        "size": 4,
        "grid": vec![vec![serde_json::json!({}); 4]; 4],
        "arrow": [{ "cells": pill, "lines": shafts }, { "cells": ["x"] }],
    });
    for text in [dots, arrows.to_string()] {
        let cause = formats::read(text.as_bytes()).remove(0).puzzle.unwrap_err().to_string();
        assert!(cause.contains("at most 10,000 cells"), "{cause}");
    }
}
