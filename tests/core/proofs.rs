//! A checker for proofs. It knows only the rules of Sudoku, and shares no code with the finders.

use std::collections::BTreeSet;

use ninefold::sudoku::{
    Cell,
    logic::{Candidate, Position, Step, proof::Proof},
};

/// A cell's index and a digit.
type Spot = (usize, u8);
type Spots = BTreeSet<Spot>;

fn spot(candidate: Candidate) -> Spot {
    (candidate.cell.index(), candidate.digit.get())
}

/// A cell's row, column and box, numbered apart.
fn units(cell: usize) -> [usize; 3] {
    [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3]
}

/// One of the 324 things that exactly one candidate must do: fill a cell, or put a digit in a unit.
type Need = (usize, u8);

fn needs((cell, digit): Spot) -> [Need; 4] {
    let [row, column, square] = units(cell);
    [(cell, 0), (row, digit), (column, digit), (square, digit)]
}

fn meeting(open: &Spots, need: Need) -> Spots {
    open.iter().copied().filter(|&spot| needs(spot).contains(&need)).collect()
}

/// Pointing, claiming, pairs and X-Wings are each one or two needs whose candidates all meet as many
/// other needs, which then have no room for anything else.
fn follows_by_pattern(open: &Spots, target: Spot) -> bool {
    let all: BTreeSet<Need> = open.iter().flat_map(|&spot| needs(spot)).collect();
    let bases: Vec<Spots> = all
        .iter()
        .map(|&need| meeting(open, need))
        .filter(|base| !base.contains(&target))
        .collect();
    let meets = |spot: &Spot, need: Need| needs(*spot).contains(&need);
    needs(target).into_iter().any(|cover| {
        let touching: Vec<&Spots> =
            bases.iter().filter(|base| base.iter().any(|spot| meets(spot, cover))).collect();
        let has_pair = |one: &Spots, other: &Spots| {
            let rest: Vec<&Spot> = one.union(other).filter(|spot| !meets(spot, cover)).collect();
            one.is_disjoint(other)
                && rest.first().is_some_and(|&&first| {
                    needs(first)
                        .into_iter()
                        .any(|second| rest.iter().all(|spot| meets(spot, second)))
                })
        };
        touching.iter().any(|one| {
            one.iter().all(|spot| meets(spot, cover))
                || touching.iter().any(|other| has_pair(one, other))
        })
    })
}

/// Checks every statement of the step's proof, and that the step follows from it.
pub fn check(position: &Position, step: &Step) -> Result<(), String> {
    let Some(proof) = &step.proof else { return Ok(()) };
    let open: Spots = Cell::all()
        .flat_map(|cell| {
            position.candidates(cell).map(move |digit| spot(Candidate { cell, digit }))
        })
        .collect();
    let placed = step.place.iter().map(|&one| (spot(one), true));
    let conclusions: Vec<(Spot, bool)> =
        placed.chain(step.eliminate.iter().map(|&one| (spot(one), false))).collect();
    check_proof(&open, proof, &conclusions)
}

fn check_proof(open: &Spots, proof: &Proof, conclusions: &[(Spot, bool)]) -> Result<(), String> {
    let claims: Vec<(Spot, bool)> = proof
        .statements()
        .iter()
        .map(|one| (spot(one.claim.candidate), one.claim.is_true))
        .collect();
    let mut cases: Vec<Vec<(Spot, bool)>> = Vec::new();
    for (at, statement) in proof.statements().iter().enumerate() {
        let (own, holds) = claims[at];
        if statement.rule.name() == "assume" {
            cases.push(Vec::new());
        }
        let case = cases.last_mut().ok_or("it doesn't start with an assumption")?;
        if !statement.from.iter().all(|earlier| (at - case.len()..at).contains(earlier)) {
            return Err(format!("statement {at} looks outside its case"));
        }
        let from: Vec<(Spot, bool)> =
            statement.from.iter().map(|&earlier| claims[earlier]).collect();
        let denied: Spots =
            from.iter().filter(|(_, holds)| !holds).map(|(spot, _)| *spot).collect();
        let left: Spots = open - &denied;
        let is_last = |need| meeting(&left, need) == Spots::from([own]);
        let [in_cell, in_units @ ..] = needs(own);
        let is_sound = match (statement.rule.name(), holds, &from[..]) {
            ("assume", _, []) => true,
            ("cell", false, [(truth, true)]) => truth.0 == own.0 && truth.1 != own.1,
            ("peer", false, [(truth, true)]) => {
                truth.0 != own.0 && in_units.iter().any(|need| needs(*truth).contains(need))
            }
            ("only-digit", true, _) => is_last(in_cell),
            ("only-place", true, _) => in_units.into_iter().any(is_last),
            ("pattern", false, _) => follows_by_pattern(&left, own),
            ("nested", false, _) => {
                let inner = statement.inner().ok_or("a nested statement has no proof")?;
                check_proof(&left, inner, &[(own, false)])
                    .map_err(|why| format!("inside statement {at}, {why}"))?;
                true
            }
            _ => false,
        };
        if !is_sound || !open.contains(&own) {
            return Err(format!("statement {at} doesn't follow: {}", proof.sentence(at)));
        }
        case.push((own, holds));
    }

    let is_absurd =
        |case: &Vec<(Spot, bool)>| case.iter().any(|&(spot, holds)| case.contains(&(spot, !holds)));
    let assumed: Vec<(Spot, bool)> = cases.iter().map(|case| case[0]).collect();
    let truths: Spots = assumed.iter().filter(|(_, holds)| *holds).map(|(spot, _)| *spot).collect();
    let is_exhaustive = assumed.contains(&(assumed[0].0, !assumed[0].1))
        || needs(assumed[0].0).into_iter().any(|need| meeting(open, need) == truths);
    let is_refuted = is_absurd(&cases[0]) && conclusions == [(assumed[0].0, !assumed[0].1)];
    let all_agree =
        cases.iter().all(|case| conclusions.iter().all(|conclusion| case.contains(conclusion)));
    if is_refuted || is_exhaustive && all_agree {
        Ok(())
    } else {
        Err("the conclusion doesn't follow".into())
    }
}
