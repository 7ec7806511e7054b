//! Chains that don't branch: each refutes its own assumption, or returns to it as a cycle.

use super::{
    Board, Candidate, Capacity, Claim, Collector, Digits, Rating, Step, Technique,
    derivation::Derivation,
    explain,
    net::{Inferences, Net},
};

/// The fewest claims that go round a cycle.
const SHORTEST_CYCLE: usize = 6;

/// One search for chains, and the kinds of link that it follows.
struct Pass {
    /// Links between the digits of a cell.
    cells: bool,
    /// Links between the two places for a digit in a unit.
    units: bool,
    /// The base rating of a cycle, in tenths.
    cycle: u8,
    /// The base rating of a chain that refutes its assumption, if this pass looks for those.
    chain: Option<u8>,
}

const ONE_DIGIT: Pass = Pass { cells: false, units: true, cycle: 65, chain: Some(66) };
const BIVALUE_CELLS: Pass = Pass { cells: true, units: false, cycle: 65, chain: None };
const MIXED: Pass = Pass { cells: true, units: true, cycle: 70, chain: Some(70) };
const PASSES: [Pass; 3] = [ONE_DIGIT, BIVALUE_CELLS, MIXED];

pub fn unbranched<C: Capacity>(board: &Board<C>, out: &mut Collector) {
    let wants_all = out.wants_all();
    // The rating and the number of claims of the best so far.
    let mut best: Option<(Rating, usize)> = None;
    let is_better = |best: &Option<_>, base, claims| {
        wants_all || best.is_none_or(|best| (Rating::of_chain(base, claims), claims) < best)
    };
    for Pass { cells, units, cycle, chain } in PASSES {
        let starts = if units { board.empty() } else { board.with_at_most(2) };
        for candidate in board.among(starts, Digits::ANY) {
            let assumed = Claim { candidate, is_true: true };
            let is_refuted = |net: &Net<C>| chain.is_some() && net.holds(assumed.negated());
            let mut net =
                Net::new(board, Inferences { cells, units, ..Inferences::default() }, assumed);
            while !is_refuted(&net)
                && net.frontier().is_some_and(|depth| is_better(&best, cycle, depth))
            {
                net.advance();
            }
            // A cycle closes at a true claim that eliminates a strong link of the assumption.
            for partner @ Candidate { cell, digit } in net.strong_links() {
                let in_cell = board.among(cell.into(), Digits::ANY - Digits::only(digit));
                for rival in board.among(board.peers(cell), Digits::only(digit)).chain(in_cell) {
                    let last = Claim { candidate: rival, is_true: true };
                    let claims = net.depth(last) + 1;
                    if claims >= SHORTEST_CYCLE
                        && is_better(&best, cycle, claims)
                        && let Some(step) = cycle_step(board, &net, last, partner, cycle)
                    {
                        best = Some((step.rating, claims));
                        out.offer(step);
                    }
                }
            }
            let claims = net.depth(assumed.negated());
            if let Some(base) =
                chain.filter(|&base| is_refuted(&net) && is_better(&best, base, claims))
            {
                let technique = if cells { Technique::Chain } else { Technique::XChain };
                let rating = Rating::of_chain(base, claims);
                best = Some((rating, claims));
                out.offer(explain::refutation(&net, candidate, technique, rating));
            }
        }
    }
}

/// Round a cycle, one end of each weak link is true, so whatever sees both ends is false.
fn cycle_step<C: Capacity>(
    board: &Board<C>,
    net: &Net<C>,
    last: Claim,
    partner: Candidate,
    base: u8,
) -> Option<Step> {
    let mut derivation = Derivation::default();
    net.prove(last, &mut derivation, usize::MAX);
    let mut path = derivation.claims;
    path.push(Claim { candidate: partner, is_true: false });
    let targets = |[a, b]: &[Claim; 2]| {
        let (a, b): (Candidate, Candidate) = (a.candidate, b.candidate);
        match a.cell == b.cell {
            true => board.among(a.cell.into(), Digits::ANY - Digits::from_iter([a.digit, b.digit])),
            false => board.among(board.peers(a.cell) & board.peers(b.cell), Digits::only(a.digit)),
        }
    };
    let eliminated: Vec<Candidate> = path.as_chunks().0.iter().flat_map(targets).collect();
    (!eliminated.is_empty())
        .then(|| explain::cycle(board, &path, Rating::of_chain(base, path.len()), eliminated))
}
