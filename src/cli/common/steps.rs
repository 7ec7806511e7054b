//! A step as `explain` and `steps` print it.

use std::io::{self, Write};

use serde::Serialize;

use crate::sudoku::{
    AnyPuzzle,
    logic::{
        Candidate, Rating, Step, Technique,
        proof::{Proof, Rule},
    },
};

#[derive(Serialize)]
pub struct ListedStep {
    technique: Technique,
    rating: Rating,
    text: String,
    place: Vec<ListedCandidate>,
    eliminate: Vec<ListedCandidate>,
    uses: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    proof: Vec<ListedStatement>,
}

#[derive(Serialize)]
struct ListedCandidate {
    cell: String,
    digit: u8,
}

#[derive(Serialize)]
struct ListedStatement {
    #[serde(flatten)]
    candidate: ListedCandidate,
    holds: bool,
    rule: &'static str,
    /// Only a statement by one of the puzzle's rules names what it rests on.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    uses: Vec<String>,
    from: Vec<usize>,
    text: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    proof: Vec<ListedStatement>,
}

/// Writes numbered steps, with each proof's statements under its step.
pub fn write_steps(out: &mut impl Write, steps: &[ListedStep]) -> io::Result<()> {
    for (number, ListedStep { technique, rating, text, proof, .. }) in (1..).zip(steps) {
        writeln!(out, "{number:>4}. {technique} ({rating}). {text}")?;
        write_proof(out, proof, "        ")?;
    }
    Ok(())
}

fn write_proof(out: &mut impl Write, proof: &[ListedStatement], margin: &str) -> io::Result<()> {
    for statement in proof {
        let indent = if statement.rule == "assume" { "" } else { "  " };
        writeln!(out, "{margin}{indent}{}", statement.text)?;
        write_proof(out, &statement.proof, &format!("{margin}    "))?;
    }
    Ok(())
}

impl ListedStep {
    pub fn new(puzzle: &AnyPuzzle, step: Step) -> Self {
        let Step { technique, rating, text, place, eliminate, uses, proof, .. } = step;
        let [place, eliminate] =
            [place, eliminate].map(|list| list.into_iter().map(named).collect());
        Self {
            technique,
            rating,
            text,
            place,
            eliminate,
            uses: puzzle.names_of(&uses),
            proof: proof.map(|proof| listed(puzzle, &proof)).unwrap_or_default(),
        }
    }
}

fn named(Candidate { cell, digit }: Candidate) -> ListedCandidate {
    ListedCandidate { cell: cell.to_string(), digit }
}

fn listed(puzzle: &AnyPuzzle, proof: &Proof) -> Vec<ListedStatement> {
    let statements = proof.statements().iter().enumerate();
    statements
        .map(|(at, statement)| ListedStatement {
            candidate: named(statement.claim.candidate),
            holds: statement.claim.is_true,
            rule: statement.rule.name(),
            uses: match &statement.rule {
                Rule::OfPuzzle(because) => puzzle.names_of(&because.uses),
                _ => Vec::new(),
            },
            from: statement.from.clone(),
            text: proof.sentence(at),
            proof: statement.inner().map(|inner| listed(puzzle, inner)).unwrap_or_default(),
        })
        .collect()
}
