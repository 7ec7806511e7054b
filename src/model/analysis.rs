//! The analysis of the puzzle on a board, which fills in as a worker replies.

use std::sync::Arc;

use crate::{
    picture::{Layout, Mark, Origin, Picture, Stress},
    sudoku::{
        AnyPuzzle, CompiledRules,
        analysis::{self, Analysis, Answer},
        compiled::Breach,
        engine::Verdict,
        logic::Difficulty,
        repair::Diagnosis,
        words,
    },
};

/// A verdict that comes sooner than this needs no count of seconds and no Cancel.
const PROMPT_SECONDS: f64 = 0.3;

#[derive(Clone)]
pub struct LiveAnalysis {
    pub puzzle: AnyPuzzle,
    pub rules: Arc<CompiledRules>,
    pub layout: Layout,
    progress: Progress,
}

#[derive(Clone, PartialEq)]
enum Progress {
    Malformed,
    Solving {
        seconds: f64,
    },
    /// The visitor cancelled the verdict, or the worker failed.
    Stopped,
    /// The verdict is known, but not yet the rating or the diagnosis.
    Solved(Arc<Analysis>),
    Complete(Arc<Analysis>),
}

/// What a worker is to find out next.
#[derive(Clone, Debug, PartialEq)]
pub struct AnalysisRequest {
    pub puzzle: AnyPuzzle,
    /// `None` asks for the verdict. Once that is known, the rest of the analysis is wanted.
    pub answer: Option<Answer>,
}

pub enum AnalysisReply {
    StillSolving { seconds: f64 },
    Solved(Answer),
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
        Self { puzzle, layout: Layout::of(&rules), rules, progress }
    }

    /// Starts again if the puzzle has changed. Its rules are recompiled only if they have too.
    pub fn follow(&mut self, puzzle: &AnyPuzzle) {
        if *puzzle == self.puzzle {
            return;
        }
        match puzzle.has_rules_of(&self.puzzle) {
            true => {
                (self.puzzle, self.progress) =
                    (puzzle.clone(), Progress::at_first(puzzle, &self.rules))
            }
            false => *self = Self::new(puzzle.clone()),
        }
    }

    /// The verdict comes first. After it comes the rating or, if `wants_diagnosis`, the diagnosis.
    pub fn wanted(&self, wants_diagnosis: bool) -> Option<AnalysisRequest> {
        let answer = match &self.progress {
            Progress::Solving { .. } => None,
            Progress::Solved(analysis) if wants_diagnosis || self.is_unique() => {
                Some(analysis.answer.clone())
            }
            _ => return None,
        };
        Some(AnalysisRequest { puzzle: self.puzzle.clone(), answer })
    }

    /// A reply is ignored if its puzzle has gone, or its verdict was cancelled.
    pub fn take(&mut self, puzzle: &AnyPuzzle, reply: AnalysisReply) {
        self.progress = match (&self.progress, reply) {
            _ if *puzzle != self.puzzle => return,
            (Progress::Solving { .. }, AnalysisReply::StillSolving { seconds }) => {
                Progress::Solving { seconds }
            }
            (Progress::Solving { .. }, AnalysisReply::Solved(answer)) => {
                Progress::Solved(Arc::new(answer.into()))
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

    fn so_far(&self) -> Option<&Analysis> {
        match &self.progress {
            Progress::Solved(analysis) | Progress::Complete(analysis) => Some(analysis),
            Progress::Malformed | Progress::Solving { .. } | Progress::Stopped => None,
        }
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

    /// Such as "3 s so far.", once the verdict has been a while in coming.
    pub fn tally(&self) -> Option<String> {
        match self.progress {
            Progress::Solving { seconds: seconds @ PROMPT_SECONDS.. } => {
                Some(format!("{} s so far.", seconds.ceil() as u64))
            }
            _ => None,
        }
    }

    /// Returns whether there was a slow verdict to cancel.
    pub fn cancel(&mut self) -> bool {
        let is_slow = self.tally().is_some();
        if is_slow {
            self.progress = Progress::Stopped;
        }
        is_slow
    }

    pub fn is_unchecked(&self) -> bool {
        self.progress == Progress::Stopped
    }

    pub fn check_again(&mut self) {
        if self.is_unchecked() {
            self.progress = Progress::Solving { seconds: 0.0 };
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

    /// Marks the digits of a board that go against a rule, and that rule.
    pub fn mark_breaches(&self, picture: &mut Picture, board: &[u8]) {
        for Breach { rule, cells, .. } in self.rules.breaches(board) {
            picture.mark_each(&cells, Mark::Clash);
            picture.stressed.extend(rule.map(|rule| (rule, Stress::Broken)));
        }
    }

    /// Such as "4 clues and 28 cages".
    pub fn contents(&self) -> String {
        let cages = self.rules.puzzle.rules.iter().filter(|rule| rule.is_cage()).count();
        let counts = [
            (self.puzzle.clue_count(), "clue"),
            (cages, "cage"),
            (self.rules.drawn_count() - cages, "mark"),
        ];
        let present = counts.into_iter().filter(|&(count, _)| count > 0);
        let told =
            words::list(present.map(|(count, noun)| words::count(count as u64, noun)), "and");
        if told.is_empty() { "No clues".into() } else { told }
    }
}

impl Progress {
    fn at_first(puzzle: &AnyPuzzle, rules: &CompiledRules) -> Self {
        match analysis::solve_at_once(puzzle) {
            _ if rules.fault.is_some() => Self::Malformed,
            Some(answer) => Self::Solved(Arc::new(answer.into())),
            None => Self::Solving { seconds: 0.0 },
        }
    }
}
