//! Clauses, the values of their variables, and unit propagation with two watched literals.

use std::{mem, ops::Not};

/// A variable, or its negation.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Literal(u32);

impl Literal {
    pub fn of(variable: u32) -> Self {
        Self(2 * variable)
    }

    #[inline]
    pub fn variable(self) -> usize {
        self.index() / 2
    }

    #[inline]
    fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Literal {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// The clause that forced a value. Each of its other literals is false.
#[derive(Clone, Copy)]
pub enum Reason {
    None,
    /// A binary clause, given by its other literal.
    Binary(Literal),
    Long(u32),
}

/// A clause of over two literals. The first two are watched: neither is false unless the rest are.
pub struct Clause {
    pub literals: Box<[Literal]>,
    /// The literal block distance: how many levels a learnt clause spans. 0 if it wasn't learnt.
    pub lbd: u32,
    /// The last conflict that it had a part in.
    pub last_used: u64,
}

#[derive(Clone, Copy)]
struct Watch {
    clause: u32,
    /// While this literal of the clause is true, the clause needs no visit.
    blocker: Literal,
}

#[derive(Default)]
pub struct Clauses {
    pub long: Vec<Clause>,
    /// These three are indexed by literal. The lists are visited when it becomes false.
    is_true: Vec<bool>,
    binaries: Vec<Vec<Literal>>,
    watches: Vec<Vec<Watch>>,
    /// These two are indexed by variable. Its level is the number of decisions when it was set.
    pub levels: Vec<u32>,
    reasons: Vec<Reason>,
    /// The true literals in order. Those before index `propagated` have been propagated.
    pub trail: Vec<Literal>,
    propagated: usize,
    /// Where each decision is in the trail.
    pub decisions: Vec<usize>,
}

impl Clauses {
    pub fn add_variable(&mut self) {
        self.is_true.extend([false; 2]);
        self.binaries.extend([Vec::new(), Vec::new()]);
        self.watches.extend([Vec::new(), Vec::new()]);
        self.levels.push(0);
        self.reasons.push(Reason::None);
    }

    #[inline]
    pub fn is_true(&self, literal: Literal) -> bool {
        self.is_true[literal.index()]
    }

    #[inline]
    pub fn set(&mut self, literal: Literal, reason: Reason) {
        self.is_true[literal.index()] = true;
        self.levels[literal.variable()] = self.decisions.len() as u32;
        self.reasons[literal.variable()] = reason;
        self.trail.push(literal);
    }

    /// Undoes all but the first `level` decisions. Returns the literals that are no longer true.
    pub fn backtrack_to(&mut self, level: usize) -> impl Iterator<Item = Literal> {
        let start = self.decisions.get(level).copied().unwrap_or(self.trail.len());
        self.decisions.truncate(level);
        self.propagated = self.propagated.min(start);
        self.trail.drain(start..).inspect(|literal| self.is_true[literal.index()] = false)
    }

    /// Adds a clause, and returns it as the reason for its first literal.
    pub fn add(&mut self, literals: &[Literal], lbd: u32, now: u64) -> Reason {
        match *literals {
            [] | [_] => Reason::None,
            [first, second] => {
                self.binaries[first.index()].push(second);
                self.binaries[second.index()].push(first);
                Reason::Binary(second)
            }
            _ => {
                self.long.push(Clause { literals: literals.into(), lbd, last_used: now });
                self.watch(self.long.len() - 1);
                Reason::Long(self.long.len() as u32 - 1)
            }
        }
    }

    fn watch(&mut self, clause: usize) {
        let literals = &self.long[clause].literals;
        for (own, blocker) in [(literals[0], literals[1]), (literals[1], literals[0])] {
            self.watches[own.index()].push(Watch { clause: clause as u32, blocker });
        }
    }

    /// Deletes the long clauses that are satisfied or not kept. Call it only at level 0.
    pub fn retain(&mut self, is_kept: impl Fn(&Clause) -> bool) {
        let is_true = &self.is_true;
        self.long.retain(|clause| {
            is_kept(clause) && !clause.literals.iter().any(|one| is_true[one.index()])
        });
        self.reasons.fill(Reason::None);
        self.watches.iter_mut().for_each(Vec::clear);
        (0..self.long.len()).for_each(|clause| self.watch(clause));
    }

    #[inline]
    pub fn reason(&self, variable: usize) -> Reason {
        self.reasons[variable]
    }

    /// The false literals that forced a variable's value. A decision has none.
    #[inline]
    pub fn antecedents(&self, variable: usize) -> &[Literal] {
        match &self.reasons[variable] {
            Reason::None => &[],
            Reason::Binary(other) => std::slice::from_ref(other),
            Reason::Long(clause) => &self.long[*clause as usize].literals[1..],
        }
    }

    /// Sets every literal that is forced. The error is a clause whose literals are all false.
    pub fn propagate(&mut self) -> Result<(), Vec<Literal>> {
        while let Some(&literal) = self.trail.get(self.propagated) {
            self.propagated += 1;
            let lost = !literal;
            for at in 0..self.binaries[lost.index()].len() {
                let other = self.binaries[lost.index()][at];
                if self.is_true(!other) {
                    return Err(vec![lost, other]);
                } else if !self.is_true(other) {
                    self.set(other, Reason::Binary(lost));
                }
            }
            let mut watches = mem::take(&mut self.watches[lost.index()]);
            let mut conflict = None;
            watches.retain_mut(|watch| {
                self.is_true(watch.blocker)
                    || conflict.is_some()
                    || self.visit(watch, lost, &mut conflict)
            });
            self.watches[lost.index()] = watches;
            conflict.map_or(Ok(()), Err)?;
        }
        Ok(())
    }

    /// Visits a clause whose literal `lost` became false. Returns whether it still watches that.
    #[inline(always)]
    fn visit(
        &mut self,
        watch: &mut Watch,
        lost: Literal,
        conflict: &mut Option<Vec<Literal>>,
    ) -> bool {
        let literals = &mut self.long[watch.clause as usize].literals;
        let other = if literals[0] == lost { literals[1] } else { literals[0] };
        watch.blocker = other;
        if self.is_true[other.index()] {
            return true;
        }
        literals[..2].copy_from_slice(&[other, lost]);
        if let Some(at) = literals[2..].iter().position(|&one| !self.is_true[(!one).index()]) {
            literals.swap(1, 2 + at);
            self.watches[literals[1].index()].push(*watch);
            return false;
        }
        if self.is_true[(!other).index()] {
            *conflict = Some(literals.to_vec());
        } else {
            self.set(other, Reason::Long(watch.clause));
        }
        true
    }
}
