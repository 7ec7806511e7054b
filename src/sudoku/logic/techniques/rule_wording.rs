//! What one rule of a puzzle asks, in its own words, as the first sentence of a step.

use super::{and, or};
use crate::sudoku::{
    variant::{
        Size,
        rules::{self, Rule},
    },
    words,
};

/// The sentence has no full stop.
pub fn statement(rule: &Rule, size: Size) -> String {
    let (name, number) = (words::capitalised(&rule.to_string()), rule.number().unwrap_or_default());
    let cell = |at: usize| rule.cells.get(at).map(ToString::to_string).unwrap_or_default();
    let is = |kind: &rules::RuleKind| rule.kind == kind;
    let (first, second) = (cell(0), cell(1));
    match () {
        _ if is(&rules::THERMO) => format!("The digits on {rule} rise from its bulb"),
        _ if is(&rules::ARROW) => format!("The digits along {rule} add up to its circle"),
        _ if is(&rules::PILL_ARROW) => {
            format!("The digits along {rule} add up to the number in its pill")
        }
        _ if is(&rules::WHISPER) => format!("Neighbours on {rule} differ by at least {number}"),
        _ if is(&rules::RENBAN) => {
            format!("{name} holds {} consecutive digits", rule.cells_once().len())
        }
        _ if is(&rules::WHITE) => {
            let difference = rule.number().unwrap_or(rules::USUAL_DIFFERENCE);
            format!("{first} and {second} differ by {difference}, as a white dot joins them")
        }
        _ if is(&rules::BLACK) => {
            let times = match rule.number().unwrap_or(rules::USUAL_RATIO) {
                rules::USUAL_RATIO => "twice".into(),
                ratio => format!("{ratio} times"),
            };
            format!("One of {first} and {second} is {times} the other, as a black dot joins them")
        }
        _ if is(&rules::XV) => {
            format!("{first} and {second} add up to {number}, as their letter says")
        }
        _ if is(&rules::GREATER_THAN) => {
            format!("{first} is greater than {second}, as their sign says")
        }
        _ if is(&rules::MINIMUM) => {
            format!("{first} is less than the neighbours that its signs face")
        }
        _ if is(&rules::MAXIMUM) => {
            format!("{first} is greater than the neighbours that its signs face")
        }
        _ if is(&rules::ODD) => format!("{first} has a grey circle, so it is odd"),
        _ if is(&rules::EVEN) => format!("{first} has a grey square, so it is even"),
        _ if is(&rules::CANDIDATES) => {
            format!("The puzzle limits {first} to {}", or(&rule.numbers))
        }
        _ if is(&rules::CLONE) => {
            format!("{first} and {second} are clones, so they hold the same digit")
        }
        _ if is(&rules::PALINDROME) => format!("{name} reads the same from either end"),
        _ if is(&rules::BETWEEN) => {
            format!("The digits on {rule} lie between those in its circles")
        }
        _ if is(&rules::REGION_SUM) => {
            format!("{name} has the same sum in each region that it crosses")
        }
        _ if is(&rules::LITTLE_KILLER) => format!("The diagonal from {first} adds up to {number}"),
        _ if is(&rules::QUADRUPLE) => {
            format!("The four cells of {rule} include {}", and(&rule.numbers))
        }
        _ if is(&rules::SANDWICH) => {
            format!("{name} is the sum of the digits between the 1 and the {} there", size.side())
        }
        _ => rule.kind.meaning.trim_end_matches('.').into(),
    }
}
