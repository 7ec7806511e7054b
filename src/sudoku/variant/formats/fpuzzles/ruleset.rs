//! A puzzle's rules in words, for the `ruleset` of f-puzzles. SudokuPad draws no rule of the whole
//! grid, and no whisper's gap, so its players learn those only from here.

use crate::sudoku::variant::{
    Puzzle,
    rules::{self, Rule},
};

/// The rules' sentences, one to a line, and then the setter's prose.
pub fn with_prose(puzzle: &Puzzle, prose: &str) -> String {
    let mut lines = sentences(puzzle);
    lines.extend((!prose.is_empty()).then(|| prose.into()));
    lines.join("\n")
}

/// The setter's prose alone, from what [`with_prose`] gave. Any other text is all prose.
pub fn prose_in(ruleset: &str, puzzle: &Puzzle) -> String {
    let own = sentences(puzzle);
    let lines = ruleset.split('\n').skip_while(|line| own.iter().any(|sentence| sentence == line));
    lines.collect::<Vec<_>>().join("\n")
}

fn sentences(puzzle: &Puzzle) -> Vec<String> {
    let mut sentences = vec![puzzle.meaning_of_units()];
    for sentence in puzzle.rules.iter().map(|rule| sentence(rule, puzzle)) {
        if !sentences.contains(&sentence) {
            sentences.push(sentence);
        }
    }
    sentences
}

/// Some rules look different there, or look the same when they aren't.
fn sentence(rule: &Rule, puzzle: &Puzzle) -> String {
    let has_other_gap = || puzzle.rules_of(rule.kind).any(|other| other.numbers != rule.numbers);
    match (rule.kind.key, &rule.cells[..]) {
        ("palindrome", _) => "A grey line with no bulb reads the same from either end.".into(),
        ("region-sum", _) => {
            "Region borders cut a blue line into parts that have the same sum.".into()
        }
        ("candidates", _) => "A cell with small digits holds one of them.".into(),
        ("clone", [one, other]) => {
            format!("The shaded cells {one} and {other} hold the same digit.")
        }
        ("whisper", [first, .., last]) if has_other_gap() => format!(
            "Neighbours on the green line from {first} to {last} differ by at least {}.",
            rule.numbers[0]
        ),
        ("all-white", _) if !puzzle.has_dots() => rules::NON_CONSECUTIVE.meaning.into(),
        _ => rule.meaning(),
    }
}
