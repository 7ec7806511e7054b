//! W-Wings, remote pairs and XY-Chains, which are made of bivalue (two-candidate) cells.

use std::collections::VecDeque;

use super::{
    Board, Candidate, Capacity, Cell, Cells, Collector, Digits, Rating, Step, Technique, and, each,
    link, or, two_colours,
};
use crate::sudoku::logic::proof::{Claim, Proof, Shape};

const W_WING: Rating = Rating(44);
const REMOTE_PAIRS: Rating = Rating(41);
/// The base rating in tenths, to which the chain's length adds.
const XY_CHAIN: u8 = 65;
/// A chain of fewer cells is a naked pair or an XY-Wing.
const FEWEST_IN_CHAIN: usize = 4;

fn bivalue_cells<C: Capacity>(board: &Board<C>) -> Cells<C> {
    board.with_at_most(2) - board.with_at_most(1)
}

fn twins_of<C: Capacity>(board: &Board<C>, cell: Cell) -> Cells<C> {
    let own = board.candidates(cell);
    board.empty().filter(|&other| board.candidates(other) == own).collect()
}

pub fn w_wings<C: Capacity>(board: &Board<C>, out: &mut Collector) {
    for one in bivalue_cells(board) {
        for other in (twins_of(board, one) - board.peers(one)).filter(|&other| other > one) {
            out.offer_in_turn(
                board.candidates(one).filter_map(|joint| w_wing(board, [one, other], joint)),
            );
        }
    }
}

/// The two cells can't both be `joint`, or some unit would have no place for it.
fn w_wing<C: Capacity>(board: &Board<C>, wings: [Cell; 2], joint: u8) -> Option<Step> {
    let (cells, pair) = (Cells::from_iter(wings), board.candidates(wings[0]));
    let digit = (pair - Digits::only(joint)).single()?;
    let targets = board.common_peers(cells) & board.places(digit);
    targets.first()?;
    let (unit, ends) = board.units().find_map(|unit| {
        let places = board.places_in(unit, joint);
        let near = (places & board.peers(wings[0])).single()?;
        let far =
            (places - near.into()).single().filter(|&far| board.peers(wings[1]).contains(far))?;
        (!places.intersects(cells)).then_some((unit, [near, far]))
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
    let step = Step::eliminating(Technique::WWing, W_WING, reason, each(targets, digit).collect());
    let step = step.showing(board, cells, pair).needing([unit]);
    Some(Step { links, ..step.showing(board, Cells::from_iter(ends), Digits::only(joint)) })
}

pub fn remote<C: Capacity>(board: &Board<C>, out: &mut Collector) {
    let mut left = bivalue_cells(board);
    while let Some(start) = left.first() {
        let (pair, twins) = (board.candidates(start), twins_of(board, start));
        let (sides, joins) = two_colours(start, |cell| board.peers(cell) & twins);
        let cells = sides[0] | sides[1];
        left -= cells;
        let seeing_both = board.seeing_any(sides[0]) & board.seeing_any(sides[1]);
        let eliminated: Vec<Candidate> = board.among(seeing_both - cells, pair).collect();
        if cells.len() >= FEWEST_IN_CHAIN && !eliminated.is_empty() && !out.has_enough() {
            let reason = format!(
                "These cells are each {}, and take turns along the chain: {} have one digit, and {} the other. \
                 A cell that sees both groups sees both digits",
                or(pair),
                and(sides[0]),
                and(sides[1]),
            );
            let links =
                joins.iter().map(|&(from, to)| link(from, to, pair.lowest(), false)).collect();
            let step = Step::eliminating(Technique::RemotePairs, REMOTE_PAIRS, reason, eliminated);
            out.offer(Step { links, ..step.showing(board, cells, pair) });
        }
    }
}

pub fn xy_chains<C: Capacity>(board: &Board<C>, out: &mut Collector) {
    let open = bivalue_cells(board);
    for start in board.among(open, Digits::ANY) {
        // Each path is false and true in turn, from `start` being false. The shortest come first.
        let other = |Candidate { cell, digit }| {
            Some(Candidate {
                cell,
                digit: (board.candidates(cell) - Digits::only(digit)).single()?,
            })
        };
        let mut paths: VecDeque<Vec<Candidate>> =
            other(start).map(|truth| vec![start, truth]).into_iter().collect();
        let mut seen = vec![start];
        while let Some(path) = paths.pop_front() {
            let end = path[path.len() - 1];
            let targets =
                board.peers(start.cell) & board.peers(end.cell) & board.places(start.digit);
            let rating = Rating::of_chain(XY_CHAIN, path.len());
            if end.digit == start.digit
                && path.len() >= 2 * FEWEST_IN_CHAIN
                && !targets.is_empty()
                && out.wants(rating)
            {
                out.offer(xy_chain(board, &path, rating, each(targets, start.digit).collect()));
            }
            for rival in each(board.peers(end.cell) & open & board.places(end.digit), end.digit) {
                if !seen.contains(&rival) && path.iter().all(|earlier| earlier.cell != rival.cell) {
                    seen.push(rival);
                    paths.extend(other(rival).map(|truth| [&path[..], &[rival, truth]].concat()));
                }
            }
        }
    }
}

fn xy_chain<C: Capacity>(
    board: &Board<C>,
    path: &[Candidate],
    rating: Rating,
    eliminated: Vec<Candidate>,
) -> Step {
    let (start, end) = (Claim { candidate: path[0], is_true: true }, path[path.len() - 1]);
    let mut proof = Proof::new(Shape::TrueOrFalse(start.candidate));
    proof.assume(start);
    proof.rule_out(board, &eliminated);
    proof.follow(board, start.negated(), path[1..].iter().copied());
    proof.rule_out(board, &eliminated);
    let reason =
        format!("Either {start}, or a chain of cells with two candidates shows that {end}");
    Step::eliminating(Technique::XyChain, rating, reason, eliminated).proved_by(proof)
}
