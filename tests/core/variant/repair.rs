use super::{answer, parsed};
use ninefold::sudoku::{
    AnyPuzzle, Symmetry,
    analysis::{self, Analysis},
    engine::Verdict,
    repair::{self, Diagnosis},
    variant::generate::{Recipe, RuleSet},
};

fn diagnosed(line: &str) -> Diagnosis {
    let diagnosis = repair::diagnose(parsed(line));
    assert!(diagnosis.is_complete);
    for repair in &diagnosis.repairs {
        assert_eq!(answer(repair.apply(parsed(line)).variant().unwrap()).verdict, Verdict::Unique);
    }
    diagnosis
}

fn made(kind: RuleSet) -> String {
    Recipe::new(5, 6, Some(kind), Symmetry::default())
        .unwrap()
        .puzzles()
        .next()
        .unwrap()
        .to_string()
}

#[test]
fn a_mistyped_sum_is_found() {
    let killer = made(RuleSet::Killer);
    let sum = killer.split("/killer:").nth(1).unwrap().split(':').next().unwrap();
    let mistyped = killer.replacen(
        &format!("killer:{sum}:"),
        &format!("killer:{}:", sum.parse::<u8>().unwrap() + 1),
        1,
    );
    let repairs = diagnosed(&mistyped).repairs;
    let right = repairs
        .iter()
        .find(|repair| repair.apply(parsed(&mistyped)).to_string() == killer)
        .unwrap();
    assert_eq!((right.edit.name(), right.cell, right.digit.to_string()), ("sum", 0, sum.into()));
}

#[test]
fn a_mistyped_clue_is_found() {
    let jigsaw = made(RuleSet::Jigsaw);
    let at = "sudoku6:".len() + parsed(&jigsaw).clues().iter().position(|&clue| clue != 0).unwrap();
    let mut tried = 0;
    for digit in 1..=6 {
        let mistyped = format!("{}{digit}{}", &jigsaw[..at], &jigsaw[at + 1..]);
        if answer(&parsed(&mistyped)).verdict != Verdict::Unique {
            assert!(
                diagnosed(&mistyped)
                    .repairs
                    .iter()
                    .any(|repair| repair.apply(parsed(&mistyped)).to_string() == jigsaw),
                "{mistyped}"
            );
            tried += 1;
        }
    }
    assert!(tried > 0);
}

#[test]
fn a_missing_clue_is_offered_first_with_every_other_clue_that_would_do() {
    let jigsaw = AnyPuzzle::from(parsed(&made(RuleSet::Jigsaw)));
    let is_unique = |puzzle: &AnyPuzzle| analysis::solve(puzzle).verdict == Verdict::Unique;
    let needed = (0..36).filter(|&cell| !is_unique(&jigsaw.with(cell, 0)));
    assert!(needed.clone().count() > 0);
    for short in needed.map(|cell| jigsaw.with(cell, 0)) {
        let repairs = diagnosed(&short.to_string()).repairs;
        assert_eq!(
            repairs[0].apply(&short).clues().iter().map(|&own| own != 0).collect::<Vec<_>>(),
            jigsaw.clues().iter().map(|&own| own != 0).collect::<Vec<_>>()
        );
        let empty = (0..36).filter(|&cell| short.clue(cell) == 0);
        let added = empty.flat_map(|cell| (1..=6).map(move |digit| (cell, digit)));
        let sound = added.filter(|&(cell, digit)| is_unique(&short.with(cell, digit)));
        assert_eq!(
            repairs.iter().filter(|repair| repair.edit.name() == "add").count(),
            sound.count()
        );
    }
}

#[test]
fn a_broken_rule_and_a_suspect_one_are_named() {
    assert_eq!(
        parsed("sudoku4:21............../thermo:r1c1r1c2").broken_rules(),
        ["the thermometer at r1c1"]
    );
    let line = "sudoku4:/thermo:r1c1r1c2/thermo:r1c2r1c1/odd:r4c4";
    let name = |part: &repair::Part| part.full_name(&parsed(line).into());
    let names: Vec<_> = diagnosed(line).removable.iter().map(name).collect();
    assert_eq!(names, ["the thermometer at r1c1", "the thermometer at r1c2"]);
}

#[test]
fn it_says_when_the_time_ran_out() {
    let puzzle = AnyPuzzle::from(parsed("sudoku4:11.............."));
    let analysis = Analysis::with_answer(&puzzle, analysis::solve(&puzzle));
    assert!(!analysis.finished(&puzzle, || true).diagnosis.unwrap().is_complete);
}
