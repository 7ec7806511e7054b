//! A SAT solver: decide, propagate, and at each conflict learn a clause that rules out its cause.

use super::{
    clauses::{Clauses, Literal, Reason},
    vsids::Vsids,
};

const CONFLICTS_BETWEEN_RESTARTS: u64 = 200;
/// Half of the learnt clauses are deleted when there are this many, and then the bound grows.
const FIRST_BOUND: usize = 4000;
const BOUND_GROWTH: usize = 300;
/// The bound grows no further than this, which limits memory.
const LAST_BOUND: usize = 40_000;
/// A learnt clause that spans no more levels than this is never deleted.
const GLUE_LBD: u32 = 3;
/// How far back a literal's reasons are followed, to see whether a learnt clause needs it.
const DEEPEST: u32 = 30;

pub enum Outcome {
    Unfinished,
    Satisfied,
    Unsatisfiable,
}

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    None,
    /// The variable is in the clause that is being learnt, or follows from those that are.
    Covered,
    Needed,
}

#[derive(Default)]
pub struct Sat {
    clauses: Clauses,
    order: Vsids,
    /// For each variable, the value that it had last.
    phases: Vec<Literal>,
    marks: Vec<Mark>,
    marked: Vec<usize>,
    conflicts: u64,
    reductions: usize,
    is_unsatisfiable: bool,
}

impl Sat {
    /// Adds the variables of one choice, and returns the first. Small choices are decided first.
    pub fn add_variables(&mut self, count: usize) -> u32 {
        let first = self.phases.len() as u32;
        for variable in (first..).take(count) {
            self.clauses.add_variable();
            self.order.add_variable(1.0 / count as f64);
            self.phases.push(Literal::of(variable));
            self.marks.push(Mark::None);
        }
        first
    }

    pub fn is_true(&self, literal: Literal) -> bool {
        self.clauses.is_true(literal)
    }

    pub fn add_clause(&mut self, mut literals: Vec<Literal>) {
        self.backtrack_to(0);
        if !literals.iter().any(|&literal| self.is_true(literal)) {
            literals.retain(|&literal| !self.is_true(!literal));
            match literals[..] {
                [] => self.is_unsatisfiable = true,
                [only] => self.clauses.set(only, Reason::None),
                _ => _ = self.clauses.add(&literals, 0, 0),
            }
        }
    }

    pub fn run(&mut self, conflicts: u32) -> Outcome {
        let end = self.conflicts + u64::from(conflicts);
        while self.conflicts < end && !self.is_unsatisfiable {
            match self.clauses.propagate() {
                Err(_) if self.clauses.decisions.is_empty() => self.is_unsatisfiable = true,
                Err(conflict) => self.learn_from(&conflict),
                Ok(()) if self.decide() => {}
                Ok(()) => return Outcome::Satisfied,
            }
        }
        if self.is_unsatisfiable { Outcome::Unsatisfiable } else { Outcome::Unfinished }
    }

    /// Makes a decision. Returns false if every variable has a value.
    fn decide(&mut self) -> bool {
        while let Some(variable) = self.order.pop() {
            let literal = self.phases[variable as usize];
            if !self.is_true(literal) && !self.is_true(!literal) {
                self.clauses.decisions.push(self.clauses.trail.len());
                self.clauses.set(literal, Reason::None);
                return true;
            }
        }
        false
    }

    fn backtrack_to(&mut self, level: usize) {
        for literal in self.clauses.backtrack_to(level) {
            self.phases[literal.variable()] = literal;
            self.order.insert(literal.variable() as u32);
        }
    }

    fn learn_from(&mut self, conflict: &[Literal]) {
        self.conflicts += 1;
        let mut learnt = self.analyse(conflict);
        let first = learnt[0];
        learnt.retain(|&literal| literal == first || !self.is_redundant(literal.variable(), 0));
        self.marked.drain(..).for_each(|variable| self.marks[variable] = Mark::None);
        self.order.decay();

        let level = |literal: &Literal| self.clauses.levels[literal.variable()];
        learnt.sort_unstable_by_key(|literal| std::cmp::Reverse(level(literal)));
        let lbd = learnt.chunk_by(|a, b| level(a) == level(b)).count() as u32;
        self.backtrack_to(learnt.get(1).map_or(0, level) as usize);
        let reason = self.clauses.add(&learnt, lbd, self.conflicts);
        self.clauses.set(first, reason);
        if self.conflicts.is_multiple_of(CONFLICTS_BETWEEN_RESTARTS) {
            self.backtrack_to(0);
            self.reduce_clauses();
        }
    }

    /// Learns the first-UIP clause, whose first literal is its only one of the latest level.
    fn analyse(&mut self, conflict: &[Literal]) -> Vec<Literal> {
        let latest = self.clauses.decisions.len() as u32;
        let (mut learnt, mut pending, mut at) = (vec![conflict[0]], 0, self.clauses.trail.len());
        let mut antecedents = conflict;
        let mut used = Vec::new();
        loop {
            for &literal in antecedents {
                let (variable, level) =
                    (literal.variable(), self.clauses.levels[literal.variable()]);
                if self.marks[variable] == Mark::None && level > 0 {
                    self.marks[variable] = Mark::Covered;
                    self.marked.push(variable);
                    self.order.bump(variable as u32);
                    if level == latest { pending += 1 } else { learnt.push(literal) }
                }
            }
            let trail = &self.clauses.trail[..at];
            at = trail
                .iter()
                .rposition(|one| self.marks[one.variable()] == Mark::Covered)
                .unwrap_or(0);
            learnt[0] = !trail[at];
            pending -= 1;
            if pending == 0 {
                break;
            }
            if let Reason::Long(clause) = self.clauses.reason(trail[at].variable()) {
                used.push(clause as usize);
            }
            antecedents = self.clauses.antecedents(trail[at].variable());
        }
        used.into_iter().for_each(|clause| self.clauses.long[clause].last_used = self.conflicts);
        learnt
    }

    /// Whether a variable's value follows from the others in the clause that is being learnt.
    fn is_redundant(&mut self, variable: usize, depth: u32) -> bool {
        let count = self.clauses.antecedents(variable).len();
        let is_covered = |at: usize| {
            let reason = self.clauses.antecedents(variable)[at].variable();
            if self.marks[reason] == Mark::None && self.clauses.levels[reason] > 0 {
                self.marks[reason] =
                    if self.is_redundant(reason, depth + 1) { Mark::Covered } else { Mark::Needed };
                self.marked.push(reason);
            }
            self.marks[reason] != Mark::Needed
        };
        count > 0 && depth < DEEPEST && (0..count).all(is_covered)
    }

    fn reduce_clauses(&mut self) {
        let spare = self.clauses.long.iter().filter(|clause| clause.lbd > GLUE_LBD);
        let mut uses: Vec<u64> = spare.map(|clause| clause.last_used).collect();
        if uses.len() > LAST_BOUND.min(FIRST_BOUND + self.reductions * BOUND_GROWTH) {
            let middle = uses.len() / 2;
            let median = *uses.select_nth_unstable(middle).1;
            self.clauses.retain(|clause| clause.lbd <= GLUE_LBD || clause.last_used > median);
            self.reductions += 1;
        }
    }
}
