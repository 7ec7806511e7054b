//! W-Wings, remote pairs and XY-Chains, which are made of bivalue (two-candidate) cells.

use std::collections::VecDeque;

use super::{all_of, link, seeing_any, two_colours};
use crate::sudoku::{
    Candidates, Cell, Cells, Digit, Unit,
    logic::{
        Candidate, Position, Rating, Step, Technique,
        collector::Collector,
        lists::{and, or},
        proof::{Claim, Proof, Shape},
    },
};

const W_WING: Rating = Rating(44);
const REMOTE_PAIRS: Rating = Rating(41);
/// The base rating in tenths, to which the chain's length adds.
const XY_CHAIN: u8 = 65;
/// A chain of fewer cells is a naked pair or an XY-Wing.
const FEWEST_IN_CHAIN: usize = 4;

fn bivalue_cells(position: &Position) -> Cells {
    position.with_at_most(2) - position.with_at_most(1)
}

fn twins_of(position: &Position, cell: Cell) -> Cells {
    let own = position.candidates(cell);
    position.empty().filter(|&other| position.candidates(other) == own).collect()
}

pub fn w_wings(position: &Position, out: &mut Collector) {
    for one in bivalue_cells(position) {
        for other in (twins_of(position, one) - one.peers()).filter(|&other| other > one) {
            out.offer_in_turn(
                position.candidates(one).filter_map(|joint| w_wing(position, [one, other], joint)),
            );
        }
    }
}

/// The two cells can't both be `joint`, or some unit would have no place for it.
fn w_wing(position: &Position, wings: [Cell; 2], joint: Digit) -> Option<Step> {
    let (cells, pair) = (Cells::from_iter(wings), position.candidates(wings[0]));
    let digit = (pair - joint.into()).single()?;
    let targets = cells.common_peers() & position.places(digit);
    targets.first()?;
    let (unit, ends) = Unit::all().find_map(|unit| {
        let places = position.places_in(unit, joint);
        let near = (places & wings[0].peers()).single()?;
        let far = (places - near.into()).single().filter(|far| wings[1].peers().contains(*far))?;
        (places & cells).is_empty().then_some((unit, [near, far]))
    })?;
    let reason = format!(
        "{} are each {}. They can't both be {joint}, or {unit} would have no place for it: its two places, {}, \
         each see one of them. That makes at least one of them {digit}",
        and(cells),
        or(pair),
        and(ends),
    );
    let links = vec![
        link(wings[0], ends[0], joint, false),
        link(ends[0], ends[1], joint, true),
        link(ends[1], wings[1], joint, false),
    ];
    let step = Step::eliminating(Technique::WWing, W_WING, reason, all_of(targets, digit));
    let step = step.showing(position, cells, pair);
    Some(Step { links, ..step.showing(position, Cells::from_iter(ends), joint.into()) })
}

pub fn remote(position: &Position, out: &mut Collector) {
    let mut left = bivalue_cells(position);
    while let Some(start) = left.first() {
        let (pair, twins) = (position.candidates(start), twins_of(position, start));
        let (sides, joins) = two_colours(start, |cell| cell.peers() & twins);
        let cells = sides[0] | sides[1];
        left -= cells;
        let eliminated: Vec<Candidate> =
            position.among((seeing_any(sides[0]) & seeing_any(sides[1])) - cells, pair).collect();
        if cells.len() >= FEWEST_IN_CHAIN && !eliminated.is_empty() && !out.has_enough() {
            let reason = format!(
                "These cells are each {}, and take turns along the chain: {} have one digit, and {} the other. \
                 A cell that sees both groups sees both digits",
                or(pair),
                and(sides[0]),
                and(sides[1]),
            );
            let links = joins
                .iter()
                .filter_map(|&(from, to)| Some(link(from, to, pair.first()?, false)))
                .collect();
            let step = Step::eliminating(Technique::RemotePairs, REMOTE_PAIRS, reason, eliminated);
            out.offer(Step { links, ..step.showing(position, cells, pair) });
        }
    }
}

pub fn xy_chains(position: &Position, out: &mut Collector) {
    let open = bivalue_cells(position);
    for start in position.among(open, Candidates::ALL) {
        // Each path is false and true in turn, from `start` being false. The shortest come first.
        let other = |Candidate { cell, digit }| {
            Some(Candidate { cell, digit: (position.candidates(cell) - digit.into()).single()? })
        };
        let mut paths: VecDeque<Vec<Candidate>> =
            other(start).map(|truth| vec![start, truth]).into_iter().collect();
        let mut seen = vec![start];
        while let Some(path) = paths.pop_front() {
            let end = path[path.len() - 1];
            let targets = Cells::from_iter([start.cell, end.cell]).common_peers()
                & position.places(start.digit);
            let rating = Rating::of_chain(XY_CHAIN, path.len());
            if end.digit == start.digit
                && path.len() >= 2 * FEWEST_IN_CHAIN
                && !targets.is_empty()
                && out.wants(rating)
            {
                out.offer(xy_chain(position, &path, rating, all_of(targets, start.digit)));
            }
            for rival in position.among(end.cell.peers() & open, end.digit.into()) {
                if !seen.contains(&rival) && path.iter().all(|earlier| earlier.cell != rival.cell) {
                    seen.push(rival);
                    paths.extend(other(rival).map(|truth| [&path[..], &[rival, truth]].concat()));
                }
            }
        }
    }
}

fn xy_chain(
    position: &Position,
    path: &[Candidate],
    rating: Rating,
    eliminated: Vec<Candidate>,
) -> Step {
    let (start, end) = (Claim { candidate: path[0], is_true: true }, path[path.len() - 1]);
    let mut proof = Proof::new(Shape::TrueOrFalse(start.candidate));
    proof.assume(start);
    proof.rule_out(&eliminated);
    proof.follow(position, start.negated(), path[1..].iter().copied());
    proof.rule_out(&eliminated);
    let reason =
        format!("Either {start}, or a chain of cells with two candidates shows that {end}");
    Step::eliminating(Technique::XyChain, rating, reason, eliminated).proved_by(proof)
}
