//! The analysis of the puzzle on a board, which fills in as a worker replies.

use std::sync::Arc;

use crate::{
    picture::{Layout, Mark, Origin, Picture, Stress},
    sudoku::{
        AnyPuzzle, CompiledRules, Digits,
        analysis::{self, Analysis, Answer},
        compiled::Breach,
        engine::Verdict,
        logic::Difficulty,
        repair::Diagnosis,
        solutions::Solutions,
        words,
    },
};

/// A verdict or a count that comes sooner than this needs no count of seconds and no Cancel.
const PROMPT_SECONDS: f64 = 0.3;
/// With more kinds of drawn rule than this, they are counted together.
const KINDS_NAMED: usize = 3;

#[derive(Clone)]
pub struct LiveAnalysis {
    pub puzzle: AnyPuzzle,
    pub rules: Arc<CompiledRules>,
    pub layout: Layout,
    progress: Progress,
    /// The analysis before the last edit. Its candidates stay on show until a worker first replies,
    /// so that the board doesn't blink at each edit.
    before_edit: Option<Arc<Analysis>>,
}

#[derive(Clone, PartialEq)]
enum Progress {
    Malformed,
    Solving {
        seconds: f64,
    },
    /// The visitor cancelled the verdict, or the worker failed.
    Stopped,
    /// It has several solutions, and they are being counted. `seconds` is `None` until a reply.
    Counting {
        analysis: Arc<Analysis>,
        seconds: Option<f64>,
    },
    /// The count is over or was cancelled. The rating or the diagnosis has yet to come.
    Solved(Arc<Analysis>),
    Complete(Arc<Analysis>),
}

/// What a worker is to find out next.
#[derive(Clone, Debug, PartialEq)]
pub struct AnalysisRequest {
    pub puzzle: AnyPuzzle,
    pub stage: Stage,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    Verdict,
    Count,
    /// The rating or the diagnosis, given the rest.
    Rest(Arc<Analysis>),
}

/// How much a page wants to know of a puzzle that lacks a single solution.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Detail {
    Verdict,
    Count,
    Diagnosis,
}

pub enum AnalysisReply {
    StillSolving {
        seconds: f64,
    },
    Solved(Answer),
    /// The solutions so far.
    Counted {
        solutions: Solutions,
        seconds: f64,
    },
    Complete(Box<Analysis>),
    Failed,
}

/// Ignores the seconds spent so far, so that their ticking doesn't redraw a board.
impl PartialEq for LiveAnalysis {
    fn eq(&self, other: &Self) -> bool {
        self.puzzle == other.puzzle && self.answer() == other.answer()
    }
}

impl LiveAnalysis {
    pub fn new(puzzle: AnyPuzzle) -> Self {
        let rules = Arc::new(CompiledRules::of(&puzzle));
        let progress = Progress::at_first(&puzzle, &rules);
        Self { puzzle, layout: Layout::of(&rules), rules, progress, before_edit: None }
    }

    /// Starts again if the puzzle has changed. Its rules are recompiled only if they have too.
    pub fn follow(&mut self, puzzle: &AnyPuzzle) {
        if *puzzle == self.puzzle {
            return;
        }
        let before_edit = self.on_show().filter(|_| puzzle.is_an_edit_from(&self.puzzle)).cloned();
        if puzzle.has_rules_of(&self.puzzle) {
            (self.puzzle, self.progress) =
                (puzzle.clone(), Progress::at_first(puzzle, &self.rules));
        } else {
            *self = Self::new(puzzle.clone());
        }
        self.before_edit = before_edit;
    }

    /// The verdict comes first. After it comes the rating, or else the count and the diagnosis.
    pub fn wanted(&self, detail: Detail) -> Option<AnalysisRequest> {
        let stage = match &self.progress {
            Progress::Solving { .. } => Stage::Verdict,
            Progress::Counting { .. } if detail >= Detail::Count => Stage::Count,
            Progress::Solved(analysis) if detail == Detail::Diagnosis || self.is_unique() => {
                Stage::Rest(analysis.clone())
            }
            _ => return None,
        };
        Some(AnalysisRequest { puzzle: self.puzzle.clone(), stage })
    }

    /// A reply is ignored if its puzzle has gone, or its work was cancelled.
    pub fn take(&mut self, puzzle: &AnyPuzzle, reply: AnalysisReply) {
        self.progress = match (&self.progress, reply) {
            _ if *puzzle != self.puzzle => return,
            (Progress::Solving { .. }, AnalysisReply::StillSolving { seconds }) => {
                Progress::Solving { seconds }
            }
            (Progress::Solving { .. }, AnalysisReply::Solved(answer)) => {
                Progress::with_answer(puzzle, answer)
            }
            (
                Progress::Counting { analysis, .. },
                AnalysisReply::Counted { solutions, seconds },
            ) => {
                let mut counted = Analysis::with_answer(puzzle, analysis.answer.clone());
                counted.solutions = solutions;
                Progress::after(counted, Some(seconds))
            }
            (Progress::Counting { analysis, .. }, AnalysisReply::Failed) => {
                Progress::Solved(analysis.clone())
            }
            (Progress::Solving { .. }, AnalysisReply::Failed) => Progress::Stopped,
            (Progress::Solved(_), AnalysisReply::Complete(analysis)) => {
                Progress::Complete(analysis.into())
            }
            _ => return,
        };
    }

    pub fn set_difficulty(&mut self, difficulty: Difficulty) {
        if let Progress::Complete(analysis) = &mut self.progress {
            Arc::make_mut(analysis).difficulty = Some(difficulty);
        }
    }

    fn so_far(&self) -> Option<&Arc<Analysis>> {
        match &self.progress {
            Progress::Counting { analysis, .. }
            | Progress::Solved(analysis)
            | Progress::Complete(analysis) => Some(analysis),
            Progress::Malformed | Progress::Solving { .. } | Progress::Stopped => None,
        }
    }

    fn on_show(&self) -> Option<&Arc<Analysis>> {
        match self.progress {
            Progress::Solving { seconds: 0.0 } | Progress::Counting { seconds: None, .. } => {
                self.before_edit.as_ref()
            }
            _ => self.so_far(),
        }
    }

    /// As many as have been found, if there are several.
    pub fn several_solutions(&self) -> Option<&Solutions> {
        Some(&self.so_far()?.solutions).filter(|_| self.verdict() == Some(Verdict::Multiple))
    }

    pub fn answer(&self) -> Option<&Answer> {
        Some(&self.so_far()?.answer)
    }

    pub fn verdict(&self) -> Option<Verdict> {
        Some(self.answer()?.verdict)
    }

    pub fn is_unique(&self) -> bool {
        self.verdict() == Some(Verdict::Unique)
    }

    pub fn solution(&self) -> Option<&[u8]> {
        self.answer()?.values.as_deref()
    }

    pub fn difficulty(&self) -> Option<Difficulty> {
        self.so_far()?.difficulty
    }

    pub fn diagnosis(&self) -> Option<&Diagnosis> {
        self.so_far()?.diagnosis.as_ref()
    }

    pub fn is_solving(&self) -> bool {
        matches!(self.progress, Progress::Solving { .. })
    }

    pub fn is_counting(&self) -> bool {
        matches!(self.progress, Progress::Counting { .. })
    }

    /// Such as "3 s so far.", once the verdict or the count has been a while in coming.
    pub fn tally(&self) -> Option<String> {
        match self.progress {
            Progress::Solving { seconds } | Progress::Counting { seconds: Some(seconds), .. }
                if seconds >= PROMPT_SECONDS =>
            {
                Some(format!("{} s so far.", seconds.ceil() as u64))
            }
            _ => None,
        }
    }

    /// Returns whether there was a slow verdict or count to cancel. A count keeps what it has found.
    pub fn cancel(&mut self) -> bool {
        let is_slow = self.tally().is_some();
        if is_slow {
            self.progress = self.so_far().cloned().map_or(Progress::Stopped, Progress::Solved);
        }
        is_slow
    }

    /// Stops showing a count as under way, for when the page no longer wants it.
    pub fn set_count_aside(&mut self) {
        if let Progress::Counting { seconds: Some(seconds), .. } = &mut self.progress {
            *seconds = 0.0;
        }
    }

    pub fn is_unchecked(&self) -> bool {
        self.progress == Progress::Stopped
    }

    /// Whether the count, or the search for true candidates, was stopped before its end.
    pub fn is_uncounted(&self) -> bool {
        !self.is_counting() && self.several_solutions().is_some_and(|all| !all.is_complete())
    }

    /// Starts again on whichever of the two was stopped.
    pub fn check_again(&mut self) {
        match self.so_far().cloned() {
            Some(analysis) if self.is_uncounted() => {
                self.progress = Progress::Counting { analysis, seconds: Some(0.0) };
            }
            _ if self.is_unchecked() => self.progress = Progress::Solving { seconds: 0.0 },
            _ => {}
        }
    }

    /// Whether some solution has all of these digits. `None` if that can't be told at once.
    pub fn allows(&self, digits: &[u8]) -> Option<bool> {
        let agrees = |solution: &[u8]| {
            digits.iter().zip(solution).all(|(&digit, &right)| digit == 0 || digit == right)
        };
        match self.solution() {
            Some(solution) if self.is_unique() => Some(agrees(solution)),
            _ => Some(
                analysis::solve_at_once(&self.puzzle.with_clues(self.puzzle.clues_over(digits)))?
                    .values
                    .is_some(),
            ),
        }
    }

    /// The clues and the rules.
    pub fn picture(&self) -> Picture {
        Picture::blank(self.layout.clone()).with_digits(&self.puzzle.clues(), Origin::Fixed)
    }

    pub fn picture_of_answer(&self) -> Option<Picture> {
        Some(self.picture().with_digits(self.solution()?, Origin::Answer))
    }

    /// Draws the true candidates in the empty cells. A cell that is proved to have just one gets it
    /// as its digit.
    pub fn show_true_candidates(&self, picture: &mut Picture) {
        let (solutions, clues) = (self.on_show().map(|own| &own.solutions), self.puzzle.clues());
        for (cell, look) in
            picture.looks.iter_mut().enumerate().filter(|(_, look)| look.value.is_none())
        {
            let (proved, undecided) = solutions.map_or((Digits::NONE, Digits::ANY), |all| {
                (all.candidates()[cell], all.undecided()[cell])
            });
            match proved.single() {
                Some(digit) if undecided.is_empty() => {
                    (look.value, look.origin) = (Some(digit), Origin::Answer)
                }
                _ if undecided.is_empty() => look.candidates = proved,
                _ => {
                    (look.candidates, look.undecided) =
                        (proved, undecided & self.rules.candidates(&clues, cell))
                }
            }
        }
    }

    /// Marks the digits of a board that go against a rule, and that rule.
    pub fn mark_breaches(&self, picture: &mut Picture, board: &[u8]) {
        for Breach { rule, cells, .. } in self.rules.breaches(board) {
            picture.mark_each(&cells, Mark::Clash);
            picture.stressed.extend(rule.map(|rule| (rule, Stress::Broken)));
        }
    }

    /// A sentence on the rules that no digits could meet, if there are any.
    pub fn impossible_rules(&self) -> Option<String> {
        let names = self.rules.broken_by(&vec![0; self.puzzle.area()])?;
        Some(format!("No digits can fit {names}."))
    }

    /// Such as "4 clues and 28 cages", or "3 thermometers and 1 white dot".
    pub fn contents(&self) -> String {
        let mut counts: Vec<(usize, &str)> = Vec::new();
        for rule in self.rules.puzzle.rules.iter().filter(|rule| !rule.cells.is_empty()) {
            match counts.iter_mut().find(|(_, noun)| *noun == rule.kind.noun) {
                Some((count, _)) => *count += 1,
                None => counts.push((1, rule.kind.noun)),
            }
        }
        if counts.len() > KINDS_NAMED {
            counts = vec![(self.rules.drawn_count(), "rule")];
        }
        let all = [(self.puzzle.clue_count(), "clue")].into_iter().chain(counts);
        let present = all.filter(|&(count, _)| count > 0);
        let told =
            words::list(present.map(|(count, noun)| words::count(count as u64, noun)), "and");
        if told.is_empty() { "No clues".into() } else { told }
    }
}

impl Progress {
    fn at_first(puzzle: &AnyPuzzle, rules: &CompiledRules) -> Self {
        match analysis::solve_at_once(puzzle) {
            _ if rules.fault.is_some() => Self::Malformed,
            Some(answer) => Self::with_answer(puzzle, answer),
            None => Self::Solving { seconds: 0.0 },
        }
    }

    fn with_answer(puzzle: &AnyPuzzle, answer: Answer) -> Self {
        Self::after(Analysis::with_answer(puzzle, answer), None)
    }

    fn after(analysis: Analysis, seconds: Option<f64>) -> Self {
        match analysis.solutions.is_complete() {
            true => Self::Solved(analysis.into()),
            false => Self::Counting { analysis: analysis.into(), seconds },
        }
    }
}
