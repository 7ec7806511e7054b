//! Which digits a rule leaves in its cells, given what each of them may still hold.
//!
//! A digit is *supported* if some way to fill all the cells has it. `options` always has a set for
//! each cell: its candidates, or its one digit if it is filled.

use crate::sudoku::{
    Digits,
    variant::{Cell, conditions::Test},
};

/// The search for a way to make a sum gives up after trying this many digits, and supposes that
/// there is one.
const MOST_TRIES: usize = 500;
/// A sum of more cells than this isn't searched at all. Only its least and greatest totals count.
const LONGEST_SEARCHED: usize = 12;

#[derive(Clone)]
pub struct Constraint {
    pub cells: Vec<Cell>,
    pub test: Test,
    /// For each cell, a bit for each earlier one that it sees, among the first 64. It is empty if
    /// the test itself keeps all the cells apart.
    earlier_peers: Vec<u64>,
}

impl Constraint {
    pub fn new(cells: Vec<Cell>, test: Test, sees: impl Fn(Cell, Cell) -> bool) -> Self {
        let peers_of = |at: usize| {
            let earlier = (0..u64::BITS).zip(&cells[..at]);
            earlier.map(|(bit, &other)| u64::from(sees(cells[at], other)) << bit).sum()
        };
        let needs_peers = !matches!(test, Test::Distinct | Test::OneOf(_));
        let earlier_peers = (0..cells.len()).filter(|_| needs_peers).map(peers_of).collect();
        Self { cells, test, earlier_peers }
    }

    /// For each cell, its options that are supported.
    pub fn supported(&self, options: &[Digits]) -> Vec<Digits> {
        if let Test::Sum { weights, total } = &self.test
            && options.len() > LONGEST_SEARCHED
        {
            return within_bounds(options, weights, *total);
        }
        let (mut support, mut digits) = (vec![Digits::NONE; options.len()], vec![0; options.len()]);
        self.each_case(options, |case| {
            self.add_support(case, &mut digits, &mut support);
            support == options
        });
        support
    }

    pub fn can_be_met(&self, options: &[Digits]) -> bool {
        let mut digits = vec![0; options.len()];
        self.each_case(options, |case| self.fill(case, &mut digits))
    }

    /// Whether it can't be met without this digit in one of its cells that have a choice.
    pub fn needs(&self, options: &[Digits], digit: u8) -> bool {
        let without = options.iter().map(|&own| own - Digits::only(digit).when(own.has_several()));
        !self.can_be_met(&without.collect::<Vec<_>>())
    }

    /// What the other cells leave for one of them, if it could hold any of `digits`.
    pub fn leaves(&self, options: &[Digits], at: usize, digits: Digits) -> Digits {
        let mut options = options.to_vec();
        options[at] = digits;
        self.supported(&options)[at]
    }

    /// Calls `stop` with the options that each of the test's alternatives leaves, until it returns
    /// true. An alternative that empties a cell is skipped.
    fn each_case(&self, options: &[Digits], mut stop: impl FnMut(&mut [Digits]) -> bool) -> bool {
        let mut case = options.to_vec();
        let mut limited = |limit: &dyn Fn(usize) -> Digits| {
            let is_possible = (0..options.len()).all(|at| {
                case[at] = options[at] & limit(at);
                !case[at].is_empty()
            });
            is_possible && stop(&mut case)
        };
        match &self.test {
            Test::Limit(digits) => limited(&|_| *digits),
            Test::Distinct | Test::Sum { .. } => limited(&|_| Digits::ANY),
            Test::Pair(table) => options[0]
                .into_iter()
                .any(|first| limited(&|at| [Digits::only(first), table[usize::from(first)]][at])),
            Test::OneOf(sets) => {
                let open = options.iter().fold(Digits::NONE, |all, &own| all | own);
                sets.iter().any(|&set| open.covers(set) && limited(&|_| set))
            }
            Test::Cases(cases) => cases.chunks(options.len()).any(|case| limited(&|at| case[at])),
        }
    }

    /// Each way to fill the cells supports a digit in all of them, so few need to be looked for.
    fn add_support(&self, case: &mut [Digits], digits: &mut [u8], support: &mut [Digits]) {
        if support.iter().zip(&*case).all(|(known, &own)| known.covers(own)) {
            return;
        }
        let mut add = |case: &[Digits], support: &mut [Digits]| {
            let is_found = self.fill(case, digits);
            for (known, &digit) in support.iter_mut().zip(&*digits).filter(|_| is_found) {
                *known |= Digits::only(digit);
            }
            is_found
        };
        if !add(case, support) {
            return;
        }
        for at in 0..case.len() {
            let own = case[at];
            for digit in own - support[at] {
                case[at] = Digits::only(digit);
                if add(case, support) {
                    support[at] |= case[at];
                }
            }
            case[at] = own;
        }
    }

    /// Looks for one way to fill the cells. They are all left 0 if the search gave up.
    fn fill(&self, case: &[Digits], digits: &mut [u8]) -> bool {
        let sees_all_earlier = |(at, peers): (usize, &u64)| peers.count_ones() as usize == at;
        match &self.test {
            Test::Sum { weights, total } if case.len() > LONGEST_SEARCHED => {
                digits.fill(0);
                !within_bounds(case, weights, *total).contains(&Digits::NONE)
            }
            Test::Sum { weights, total } => {
                SumSearch::new(case, weights, &self.earlier_peers).fill(0, *total, digits)
            }
            _ if self.earlier_peers.iter().enumerate().all(sees_all_earlier) => {
                fill_apart(case, digits)
            }
            _ => {
                digits.iter_mut().zip(case).for_each(|(digit, own)| *digit = own.lowest());
                true
            }
        }
    }
}

/// Gives each cell a different one of its options, if that can be done.
pub fn fill_apart(options: &[Digits], digits: &mut [u8]) -> bool {
    digits.fill(0);
    let mut matching = Matching { options, digits, taken: Digits::NONE };
    (0..options.len()).all(|at| matching.give(at, &mut Digits::default()))
}

/// Kuhn's algorithm for a bipartite matching of cells and digits.
struct Matching<'a> {
    options: &'a [Digits],
    digits: &'a mut [u8],
    taken: Digits,
}

impl Matching<'_> {
    /// The cell takes a free digit, or has another cell give one up that hasn't been `tried`.
    fn give(&mut self, at: usize, tried: &mut Digits) -> bool {
        if let Some(free) = (self.options[at] - self.taken).next() {
            self.digits[at] = free;
            self.taken |= Digits::only(free);
            return true;
        }
        while let Some(digit) = (self.options[at] - *tried).next() {
            *tried |= Digits::only(digit);
            let holder = self.digits.iter().position(|&held| held == digit);
            if holder.is_some_and(|holder| self.give(holder, tried)) {
                self.digits[at] = digit;
                return true;
            }
        }
        false
    }
}

/// The least and the greatest that a cell adds to a sum.
fn ends(options: Digits, weight: i32) -> (i32, i32) {
    let [one, other] = [options.lowest(), options.highest()].map(|end| i32::from(end) * weight);
    (one.min(other), one.max(other))
}

/// The options with which the least and the greatest of the other cells leave the total in reach.
fn within_bounds(options: &[Digits], weights: &[i32], total: i32) -> Vec<Digits> {
    let all = options.iter().zip(weights).map(|(&own, &weight)| (own, weight, ends(own, weight)));
    let (least, greatest) =
        all.clone().fold((0, 0), |sum, (.., own)| (sum.0 + own.0, sum.1 + own.1));
    let kept = |(own, weight, (low, high)): (Digits, i32, (i32, i32))| {
        let reach = least - low..=greatest - high;
        own.filter(|&digit| reach.contains(&(total - i32::from(digit) * weight))).collect()
    };
    all.map(kept).collect()
}

/// A depth-first search for digits that make a sum, in which peers differ.
struct SumSearch<'a> {
    options: &'a [Digits],
    weights: &'a [i32],
    earlier_peers: &'a [u64],
    /// The least and the greatest sum of each cell and those after it.
    bounds: [(i32, i32); LONGEST_SEARCHED + 1],
    tries: usize,
}

impl<'a> SumSearch<'a> {
    fn new(options: &'a [Digits], weights: &'a [i32], earlier_peers: &'a [u64]) -> Self {
        let mut bounds = [(0, 0); _];
        for (at, &own) in options.iter().enumerate().rev() {
            let (low, high) = ends(own, weights[at]);
            bounds[at] = (bounds[at + 1].0 + low, bounds[at + 1].1 + high);
        }
        Self { options, weights, earlier_peers, bounds, tries: 0 }
    }

    fn fill(&mut self, at: usize, rest: i32, digits: &mut [u8]) -> bool {
        self.tries += 1;
        if at == digits.len() {
            return rest == 0;
        } else if self.tries > MOST_TRIES {
            digits.fill(0);
            return true;
        }
        let (weight, (least, greatest)) = (self.weights[at], self.bounds[at + 1]);
        let (mut open, mut peers) = (self.options[at], self.earlier_peers[at]);
        while peers != 0 {
            open -= Digits::only(digits[peers.trailing_zeros() as usize]);
            peers &= peers - 1;
        }
        open.any(|digit| {
            digits[at] = digit;
            let rest = rest - i32::from(digit) * weight;
            (least..=greatest).contains(&rest) && self.fill(at + 1, rest, digits)
        })
    }
}
