//! The techniques that people learn, and the list of every step.

use std::{collections::HashSet, fs};

use ninefold::sudoku::{
    Random, Symmetry, engine, formats, generate,
    logic::{
        self, Candidate, Hint, HintRequest, Position, Question, Rating, Solver, Step, Technique,
    },
};

use crate::{
    logic::{assert_sound, assert_true_of},
    support::*,
};

#[test]
fn every_step_on_offer_is_true_and_every_familiar_technique_turns_up() {
    const HARDEST_BASIC: Rating = Rating(40);
    let (mut random, mut seen) = (Random::new(14), HashSet::new());
    for _ in 0..60 {
        let clues = generate::puzzle(&mut random, 0, Symmetry::None);
        let (solution, mut solver) = (
            engine::solve(&clues).solution.unwrap().to_numbers(),
            Solver::new(clues).unwrap().familiar(),
        );
        let mut before = Solver::position(&solver);
        while let Some(next) = solver.next() {
            assert_sound(clues, &before, &next);
            if next.rating > HARDEST_BASIC {
                let steps = logic::available(&clues.into(), true, &before);
                assert!(steps.is_sorted_by_key(|step| step.rating));
                steps.iter().for_each(|step| assert_true_of(step, &solution));
                // The first step by each technique stands for the rest.
                let mut techniques = HashSet::new();
                let firsts = steps.iter().filter(|step| techniques.insert(step.technique.name()));
                firsts.for_each(|step| assert_sound(clues, &before, step));
                seen.extend(techniques);
            }
            before = Solver::position(&solver);
        }
        assert_eq!(before.digits(), solution);
    }
    let familiar = Technique::ALL.iter().filter(|technique| !technique.is_on_scale());
    let missing: Vec<_> = familiar.filter(|technique| !seen.contains(technique.name())).collect();
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
#[ignore = "needs NINEFOLD_DATA"]
fn hodokus_positions_give_the_listed_eliminations() {
    const LEAST_PERCENT: usize = 95;
    let names = [
        ("0310", "Finned X-Wing"),
        ("0311", "Finned Swordfish"),
        ("0312", "Finned Jellyfish"),
        ("0320", "Sashimi X-Wing"),
        ("0321", "Sashimi Swordfish"),
        ("0322", "Sashimi Jellyfish"),
        ("0402", "Empty Rectangle"),
        ("050", "Simple colouring"),
        ("0702", "XY-Chain"),
        ("0703", "Remote pairs"),
        ("0803", "W-Wing"),
        ("0901", "ALS-XZ"),
        ("0902", "ALS-XY-Wing"),
        ("1101", "Sue de Coq"),
    ];
    let text = fs::read_to_string(data_folder().unwrap().join("logic/positions.txt")).unwrap();
    let is_missed = |line: &&str| {
        let (fields, record): (Vec<&str>, _) =
            (line.split(':').collect(), formats::read(line.as_bytes()).remove(0));
        let clues = *record.classic().unwrap();
        let position = record
            .position()
            .map_or_else(|| Position::of(clues), |player| Position::of_player(clues, player));
        let (_, name) = names.iter().find(|(code, _)| fields[1].starts_with(code)).unwrap();
        let spelled =
            |one: &Candidate| format!("{}{}{}", one.digit, one.cell.row + 1, one.cell.column + 1);
        let has_them = |step: &Step| {
            fields[5]
                .split(' ')
                .all(|listed| step.eliminate.iter().any(|one| spelled(one) == listed))
        };
        !logic::available(&clues.into(), false, &position)
            .iter()
            .any(|step| step.technique.name() == *name && has_them(step))
    };
    let (all, missed): (usize, Vec<&str>) =
        (text.lines().count(), text.lines().filter(is_missed).collect());
    println!("Found in {} of {all} positions", all - missed.len());
    assert!((all - missed.len()) * 100 >= all * LEAST_PERCENT, "{missed:#?}");
}

/// The puzzles are the generator's. Each position is the first on its path that has the technique.
#[test]
fn each_technique_makes_its_eliminations_in_a_position_of_our_own() {
    #[rustfmt::skip]
    let cases = [
        ("Remote pairs", "100000720302005000500000600060900000000004002205037100010000080003280000000010900", "r6c9-4 r6c9-9"),
        ("Empty Rectangle", "470030000800500100006009004257008900680005001000000000300600000000000025010050003", "r1c4-8"),
        ("W-Wing", "000308500008000406200007001000103800047090000000000000901500008020070100060900000", "r1c1-6 r4c3-6 r6c3-6"),
        ("Finned X-Wing", "610000009350000000900400803200003005030006281090000700500000000007380000000000560", "r7c9-4 r9c9-4"),
        ("Sashimi X-Wing", "400037080000000000068010900050000090007050004001000300070001500030840001800000040", "r5c1-2"),
        ("Simple colouring", "100000720302005000500000600060900000000004002205037100010000080003280000000010900", "r2c8-4 r6c9-4"),
        ("Finned Swordfish", "610000009350000000900400803200003005030006281090000700500000000007380000000000560", "r7c9-4 r9c9-4"),
        ("Sashimi Swordfish", "100000720302005000500000600060900000000004002205037100010000080003280000000010900", "r2c8-4"),
        ("XY-Chain", "007002305038050007000000000400620090000300000200008710010000004700900050000005608", "r1c8-4"),
        ("Finned Jellyfish", "080005000450001080603000000000030950090806002040050300009010003700009800000600500", "r8c9-4"),
        ("Sashimi Jellyfish", "100000720302005000500000600060900000000004002205037100010000080003280000000010900", "r2c8-9"),
        ("Sue de Coq", "007002305038050007000000000400620090000300000200008710010000004700900050000005608", "r3c3-1 r3c3-5 r3c3-6"),
        ("ALS-XZ", "007002305038050007000000000400620090000300000200008710010000004700900050000005608", "r3c3-1"),
        ("ALS-XY-Wing", "007002305038050007000000000400620090000300000200008710010000004700900050000005608", "r3c1-1 r3c3-1"),
    ];
    for (name, clues, expected) in cases {
        let technique = *Technique::ALL.iter().find(|technique| technique.name() == name).unwrap();
        let (position, step) = Solver::new(grid(clues)).unwrap().example(technique, false).unwrap();
        assert_sound(grid(clues), &position, &step);
        let struck: Vec<String> =
            step.eliminate.iter().map(|one| format!("{}-{}", one.cell, one.digit)).collect();
        assert_eq!(struck.join(" "), expected, "{name}");
    }
}

#[test]
fn every_answer_to_why_not_is_sound() {
    let (mut random, mut proved) = (Random::new(15), 0);
    for _ in 0..12 {
        let clues = generate::puzzle(&mut random, 0, Symmetry::None);
        let (position, solution) = (Position::of(clues), engine::solve(&clues).solution.unwrap());
        let chosen = random.shuffled(!clues.filled())[0];
        let cell = position.cells().nth(chosen.index()).unwrap();
        for candidate in position.candidates(cell).map(|digit| Candidate { cell, digit }) {
            let reply = logic::hint(&HintRequest {
                question: Question::WhyNot(candidate),
                ..HintRequest::new(clues)
            });
            assert_eq!(
                reply == Hint::Possible,
                solution.to_numbers()[chosen.index()] == candidate.digit
            );
            if let Hint::Because(step) = reply {
                assert_sound(clues, &position, &step);
                assert!(step.eliminate.contains(&candidate));
                proved += 1;
            }
        }
    }
    assert!(proved > 20, "{proved}");
}
