//! Names the units and rules that a step rests on.
//!
//! A finder names the units that must hold a digit, and the rules whose sums it uses. The rest are
//! those that keep two of the step's cells apart, and they are found here.

use super::{
    Candidate, Focus, Step, Technique,
    board::Board,
    cells::{Capacity, Cells},
    lists::and,
    proof::{Proof, Rule},
};
use crate::sudoku::variant::Source;

/// Fills in the step's `uses` and `focus`. `board` is the one before it.
pub fn complete<C: Capacity>(mut step: Step, board: &Board<C>) -> Step {
    let units = step.unit.take().inspect(|&unit| {
        let cells = board.cells_of(unit).collect();
        step.focus.get_or_insert(Focus { name: unit.to_string(), cells });
    });
    let units = units.into_iter().chain(std::mem::take(&mut step.other_units));
    let mut uses: Vec<Source> =
        step.uses.iter().copied().chain(units.map(|unit| board.source_of(unit))).collect();

    let cells: Cells<C> = step.cells.iter().copied().collect();
    match (&step.proof, step.technique) {
        (Some(proof), _) => add_those_of(proof, board, &mut uses),
        (None, Technique::NakedSingle) => {
            uses = board
                .groups
                .iter()
                .filter(|group| group.cells.covers(cells))
                .map(|group| group.source)
                .collect();
        }
        (None, _) => {
            let targets = step.eliminate.iter().chain(&step.place).map(|one| one.cell).collect();
            add_groups(board, cells, targets, &mut uses);
        }
    }
    if step.technique == Technique::HiddenSingle && !board.constraints.is_empty() {
        step.text.insert_str(0, &reminder(board, cells, step.place[0]));
    }
    step.uses = Vec::new();
    for source in uses {
        step.uses.extend((!step.uses.contains(&source)).then_some(source));
    }
    step
}

/// Names the cages and cells of a hidden single's unit that lack its digit, though they see none.
/// It is empty if the digits on the board are reason enough.
fn reminder<C: Capacity>(
    board: &Board<C>,
    unit: Cells<C>,
    Candidate { cell, digit }: Candidate,
) -> String {
    let sees_none = |&other: &_| board.peers(other).all(|peer| board.held(peer) != digit);
    let mut rest: Cells<C> = ((unit & board.empty()) - cell.into()).filter(sees_none).collect();
    let mut places = Vec::new();
    for cage in board.constraints.iter().filter(|own| own.cage_sum.is_some()) {
        if (cage.cells & rest).len() > 1 && !cage.cells.intersects(board.places(digit)) {
            places.push(board.name_of(Source::Rule(cage.rule)));
            rest -= cage.cells;
        }
    }
    places.extend(rest.map(|other| other.to_string()));
    match places.is_empty() {
        true => String::new(),
        false => format!("The {digit} is already ruled out of {}. ", and(places)),
    }
}

fn add_those_of<C: Capacity>(proof: &Proof, board: &Board<C>, uses: &mut Vec<Source>) {
    for statement in proof.statements() {
        match &statement.rule {
            Rule::Assume | Rule::Cell | Rule::OnlyDigit => {}
            Rule::Peer(unit) | Rule::OnlyPlace(unit) => uses.push(board.source_of(*unit)),
            Rule::Pattern(because) | Rule::OfPuzzle(because) => uses.extend(&because.uses),
            Rule::Nested(inner) => add_those_of(inner, board, uses),
        }
    }
    uses.extend(proof.unit_of_cases().map(|unit| board.source_of(unit)));
}

/// Adds a unit or a rule for each of `cells` that competes for a digit with another of them, or
/// with a target, unless `uses` keeps those two apart already.
pub fn add_groups<C: Capacity>(
    board: &Board<C>,
    cells: Cells<C>,
    targets: Cells<C>,
    uses: &mut Vec<Source>,
) {
    let all = (cells | targets) & board.empty();
    for cell in cells & board.empty() {
        let own = || board.groups.iter().filter(move |group| group.cells.contains(cell));
        let competes = |&other: &_| board.candidates(cell).intersects(board.candidates(other));
        let mut rivals: Cells<C> = (all & board.peers(cell)).filter(competes).collect();
        own().filter(|group| uses.contains(&group.source)).for_each(|group| rivals -= group.cells);
        while let Some(widest) = own()
            .filter(|group| group.cells.intersects(rivals))
            .min_by_key(|group| (all - group.cells).len())
        {
            uses.push(widest.source);
            rivals -= widest.cells;
        }
    }
}
