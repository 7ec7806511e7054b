//! What is known of the clues on a board: how their rules look, and their verdict.
//!
//! A classic is judged at once. Any other waits for a worker.

use std::sync::Arc;

use super::kit::{self, Kit};
use crate::sudoku::{
    Clues,
    engine::{self, Verdict},
    picture::{Kind, Mark, Picture, Stress},
    variant::{
        judging::{Judging, Ruling},
        plan::{Breach, Plan},
    },
    words,
};

/// A verdict that comes sooner than this needs no tally and no Cancel.
const PROMPT_SECONDS: f64 = 0.3;
/// More broken rules than this are counted, not named.
const BREACHES_NAMED: usize = 3;

#[derive(Clone)]
pub struct Facts {
    pub clues: Clues,
    pub plan: Arc<Plan>,
    /// `None` if the visitor has cancelled it, or the rules are malformed.
    judging: Option<Judging>,
    kit: Option<Kit>,
}

impl PartialEq for Facts {
    fn eq(&self, other: &Self) -> bool {
        self.clues == other.clues
            && Arc::ptr_eq(&self.plan, &other.plan)
            && self.ruling() == other.ruling()
    }
}

impl Facts {
    pub fn new(clues: Clues, kit: Option<Kit>) -> Self {
        Self::planned(Arc::new(kit::plan_of(&clues, kit)), clues, kit)
    }

    fn planned(plan: Arc<Plan>, clues: Clues, kit: Option<Kit>) -> Self {
        let judging = match clues.classic() {
            Some(grid) => Some(Judging::Over(engine::solve(&grid).into())),
            None => plan.fault.is_none().then_some(Judging::UnderWay { seconds: 0.0 }),
        };
        Self { clues, plan, judging, kit }
    }

    /// Those of the clues that the board now has.
    pub fn follow(&mut self, clues: &Clues) {
        if !clues.has_rules_of(&self.clues) {
            *self = Self::new(clues.clone(), self.kit);
        } else if *clues != self.clues {
            *self = Self::planned(self.plan.clone(), clues.clone(), self.kit);
        }
    }

    pub fn kit(&self) -> Option<Kit> {
        self.kit
    }

    pub fn equip(&mut self, kit: Kit) {
        self.kit = Some(kit);
        self.plan = Arc::new(kit::plan_of(&self.clues, self.kit));
    }

    /// Whether the plan lacks the puzzle's rules.
    pub fn needs_kit(&self) -> bool {
        self.kit.is_none() && !self.clues.is_classic()
    }

    pub fn wanted_kit(&self) -> Option<Clues> {
        self.needs_kit().then(|| self.clues.clone())
    }

    fn ruling(&self) -> Option<&Ruling> {
        match &self.judging {
            Some(Judging::Over(ruling)) => Some(ruling),
            _ => None,
        }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        Some(self.ruling()?.verdict)
    }

    pub fn is_unique(&self) -> bool {
        self.verdict() == Some(Verdict::Unique)
    }

    pub fn solution(&self) -> Option<&[u8]> {
        self.ruling()?.solution.as_deref()
    }

    /// Why the answer may not be the setter's.
    pub fn warning(&self) -> Option<&str> {
        self.ruling()?.warning.as_deref()
    }

    pub fn wanted_verdict(&self) -> Option<Clues> {
        matches!(self.judging, Some(Judging::UnderWay { .. })).then(|| self.clues.clone())
    }

    /// A late answer is ignored. `None` is a worker that failed.
    pub fn take(&mut self, clues: &Clues, judging: Option<Judging>) {
        if self.wanted_verdict().as_ref() == Some(clues) {
            self.judging = judging;
        }
    }

    /// "3 s so far.", once the verdict has been a while in coming.
    pub fn tally(&self) -> Option<String> {
        match self.judging {
            Some(Judging::UnderWay { seconds: seconds @ PROMPT_SECONDS.. }) => {
                Some(format!("{} s so far.", seconds.ceil() as u64))
            }
            _ => None,
        }
    }

    /// Whether there was a slow verdict to call off.
    pub fn call_off(&mut self) -> bool {
        self.tally().is_some() && self.judging.take().is_some()
    }

    pub fn is_unchecked(&self) -> bool {
        self.judging.is_none() && self.plan.fault.is_none()
    }

    pub fn check_again(&mut self) {
        if self.is_unchecked() {
            self.judging = Some(Judging::UnderWay { seconds: 0.0 });
        }
    }

    /// Whether some solution has all of these digits. A variant's one solution is all that is known.
    pub fn allows(&self, digits: &[u8]) -> bool {
        let agrees = |solution: &[u8]| {
            digits.iter().zip(solution).all(|(&digit, &right)| digit == 0 || digit == right)
        };
        match self.clues.over(digits).classic() {
            Some(board) => engine::solve(&board).solution.is_some(),
            None => self.solution().is_some_and(agrees),
        }
    }

    /// The clues and their rules.
    pub fn picture(&self) -> Picture {
        Picture::blank(self.plan.layout.clone()).with_digits(self.clues.digits(), Kind::Fixed)
    }

    pub fn picture_of_answer(&self) -> Option<Picture> {
        Some(self.picture().with_digits(self.solution()?, Kind::Answer))
    }

    /// Marks the digits of a board that go against a rule, and that rule.
    pub fn mark_breaches(&self, picture: &mut Picture, board: &[u8]) {
        for Breach { figure, cells, .. } in self.plan.breaches(board) {
            picture.mark_each(&cells, Mark::Clash);
            picture.stressed.extend(figure.map(|figure| (figure, Stress::Broken)));
        }
    }

    /// "row 3 and the cage of 7 at r1c1", if a board goes against any rule.
    pub fn broken_by(&self, board: &[u8]) -> Option<String> {
        let mut names: Vec<String> =
            self.plan.breaches(board).into_iter().map(|one| one.name).collect();
        if names.len() > BREACHES_NAMED {
            let others = names.split_off(BREACHES_NAMED - 1).len();
            names.push(format!("{others} other rules"));
        }
        (!names.is_empty()).then(|| words::list(names, "and"))
    }

    /// "4 clues and 28 cages".
    pub fn contents(&self) -> String {
        let cages = self.plan.layout.figures.iter().filter(|figure| figure.takes_a_corner).count();
        let counts =
            [(self.clues.count(), "clue"), (cages, "cage"), (self.plan.marks - cages, "mark")];
        let present = counts.into_iter().filter(|&(count, _)| count > 0);
        let told =
            words::list(present.map(|(count, noun)| words::count(count as u64, noun)), "and");
        if told.is_empty() { "No clues".into() } else { told }
    }
}
