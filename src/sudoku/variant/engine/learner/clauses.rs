//! Clauses, the values of their variables, and what follows from each new value.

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
pub enum Cause {
    None,
    /// A clause of two, by its other literal.
    Pair(Literal),
    Long(u32),
}

/// One of more than two literals. Its first two are watched: neither is false unless all the rest are.
pub struct Long {
    pub literals: Box<[Literal]>,
    /// If it was learnt, how many levels its literals had. Fewer are better. Otherwise 0.
    pub spread: u32,
    /// The last conflict that it had a part in.
    pub last_used: u64,
}

#[derive(Clone, Copy)]
struct Watch {
    clause: u32,
    /// While this literal of it is true, the clause needs no visit.
    witness: Literal,
}

#[derive(Default)]
pub struct Clauses {
    pub long: Vec<Long>,
    /// These three are for each literal. The lists are for when it becomes false.
    is_true: Vec<bool>,
    partners: Vec<Vec<Literal>>,
    watches: Vec<Vec<Watch>>,
    /// These two are for each variable that has a value. Its level is the number of guesses so far.
    pub levels: Vec<u32>,
    causes: Vec<Cause>,
    /// The true literals in order, of which the first `followed` have been followed up.
    pub trail: Vec<Literal>,
    followed: usize,
    /// Where each guess is in the trail.
    pub guesses: Vec<usize>,
}

impl Clauses {
    pub fn add_variable(&mut self) {
        self.is_true.extend([false; 2]);
        self.partners.extend([Vec::new(), Vec::new()]);
        self.watches.extend([Vec::new(), Vec::new()]);
        self.levels.push(0);
        self.causes.push(Cause::None);
    }

    #[inline]
    pub fn is_true(&self, literal: Literal) -> bool {
        self.is_true[literal.index()]
    }

    #[inline]
    pub fn set(&mut self, literal: Literal, cause: Cause) {
        self.is_true[literal.index()] = true;
        self.levels[literal.variable()] = self.guesses.len() as u32;
        self.causes[literal.variable()] = cause;
        self.trail.push(literal);
    }

    /// Keeps so many guesses. Gives the literals that are no longer true.
    pub fn go_back_to(&mut self, level: usize) -> impl Iterator<Item = Literal> {
        let start = self.guesses.get(level).copied().unwrap_or(self.trail.len());
        self.guesses.truncate(level);
        self.followed = self.followed.min(start);
        self.trail.drain(start..).inspect(|literal| self.is_true[literal.index()] = false)
    }

    /// Returns it as the cause of its first literal.
    pub fn add(&mut self, literals: &[Literal], spread: u32, now: u64) -> Cause {
        match *literals {
            [] | [_] => Cause::None,
            [first, second] => {
                self.partners[first.index()].push(second);
                self.partners[second.index()].push(first);
                Cause::Pair(second)
            }
            _ => {
                self.long.push(Long { literals: literals.into(), spread, last_used: now });
                self.watch(self.long.len() - 1);
                Cause::Long(self.long.len() as u32 - 1)
            }
        }
    }

    fn watch(&mut self, clause: usize) {
        let literals = &self.long[clause].literals;
        for (own, witness) in [(literals[0], literals[1]), (literals[1], literals[0])] {
            self.watches[own.index()].push(Watch { clause: clause as u32, witness });
        }
    }

    /// Only while no guess stands.
    pub fn retain(&mut self, is_kept: impl Fn(&Long) -> bool) {
        let is_true = &self.is_true;
        self.long.retain(|clause| {
            is_kept(clause) && !clause.literals.iter().any(|one| is_true[one.index()])
        });
        self.causes.fill(Cause::None);
        self.watches.iter_mut().for_each(Vec::clear);
        (0..self.long.len()).for_each(|clause| self.watch(clause));
    }

    #[inline]
    pub fn cause(&self, variable: usize) -> Cause {
        self.causes[variable]
    }

    /// The false literals that forced a variable's value. A guess has none.
    #[inline]
    pub fn reasons(&self, variable: usize) -> &[Literal] {
        match &self.causes[variable] {
            Cause::None => &[],
            Cause::Pair(other) => std::slice::from_ref(other),
            Cause::Long(clause) => &self.long[*clause as usize].literals[1..],
        }
    }

    /// Sets all that is forced. The error is a clause whose literals are all false.
    pub fn follow_up(&mut self) -> Result<(), Vec<Literal>> {
        while let Some(&literal) = self.trail.get(self.followed) {
            self.followed += 1;
            let lost = !literal;
            for at in 0..self.partners[lost.index()].len() {
                let partner = self.partners[lost.index()][at];
                if self.is_true(!partner) {
                    return Err(vec![lost, partner]);
                } else if !self.is_true(partner) {
                    self.set(partner, Cause::Pair(lost));
                }
            }
            let mut watches = mem::take(&mut self.watches[lost.index()]);
            let mut conflict = None;
            watches.retain_mut(|watch| {
                self.is_true(watch.witness)
                    || conflict.is_some()
                    || self.visit(watch, lost, &mut conflict)
            });
            self.watches[lost.index()] = watches;
            conflict.map_or(Ok(()), Err)?;
        }
        Ok(())
    }

    /// Whether the clause goes on watching the literal that it has lost.
    #[inline(always)]
    fn visit(
        &mut self,
        watch: &mut Watch,
        lost: Literal,
        conflict: &mut Option<Vec<Literal>>,
    ) -> bool {
        let literals = &mut self.long[watch.clause as usize].literals;
        let other = if literals[0] == lost { literals[1] } else { literals[0] };
        watch.witness = other;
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
            self.set(other, Cause::Long(watch.clause));
        }
        true
    }
}
