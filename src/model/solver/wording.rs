//! What the solver says: its name, the verdict, the advice and the present move.

use super::{Advice, SolverState, State, View};
use crate::{
    model::{
        playback::watch::{Run, Watch},
        status::{self, Notice, Status},
    },
    sudoku::{
        engine::Verdict,
        search::{Outcome, view::Moment},
        trace, words,
    },
};

/// More clashing cells than this are counted, not named.
const CLASHES_NAMED: usize = 4;
const MILLION: u64 = 1_000_000;

impl SolverState {
    /// For the browser's tab.
    pub fn name(&self) -> String {
        let untitled = match self.supply.id_of(self.puzzle()) {
            _ if self.is_blank() => return "Sudoku solver".into(),
            Some(id) => words::untitled(id),
            None => "Your puzzle".into(),
        };
        self.editor.titled().title_or(&untitled).into()
    }

    pub fn heading(&self) -> String {
        match self.state() {
            State::Empty => "Watch any Sudoku being solved".into(),
            State::Puzzle | State::Watching => self.name(),
        }
    }

    /// It changes only at a turning point, never with each move, so it can be read aloud.
    pub fn status(&self) -> Status {
        let detail = match (self.supply.pending.source(), &self.notice) {
            (Some(source), _) => Notice::news(source.under_way()),
            (_, Some(notice)) => notice.clone(),
            _ if self.saving.wanted().is_some() => Notice::news("Saving…"),
            _ if self.exact_rating.is_under_way() => Notice::news("Rating it exactly…"),
            _ => Notice::news(self.detail()),
        };
        let tally = self
            .watch()
            .and_then(Watch::tally)
            .or(self.exact_rating.tally(self.analysis.difficulty()));
        Status {
            verdict: self.analysis.verdict().filter(|_| self.state() != State::Empty),
            is_provisional: self.is_unfinished() || self.is_setting,
            is_routine: self.notice.is_none()
                && !self.can_cancel()
                && self.prompt().is_none()
                && !self.is_behind_its_guess()
                && self.playback().is_some_and(|it| !it.is_waiting())
                && self.watch().is_some_and(|watch| !watch.is_over()),
            headline: self.headline(),
            detail,
            tally: tally.or(self.analysis.tally()).unwrap_or_default(),
        }
    }

    pub fn advice(&self) -> Option<Advice> {
        let (puzzle, rules) = (self.puzzle(), &self.analysis.rules);
        if self.is_setting {
            return None;
        } else if self.is_unfinished() {
            let is_enough = puzzle.clue_count() + rules.drawn_count()
                >= puzzle.fewest_clues().unwrap_or(puzzle.side());
            return (is_enough && rules.gaps.is_empty() && rules.fault.is_none())
                .then_some(Advice::Finish);
        }
        // The status already names a clash, and advice on missing clues would distract from a run.
        let has_nothing_to_add = match self.analysis.verdict() {
            Some(Verdict::Clash) => self.editor.is_typing,
            Some(Verdict::None) => self.is_half_drawn(),
            Some(Verdict::Multiple) => self.watch().is_some(),
            _ => false,
        };
        self.repairs
            .advice(&self.analysis)
            .filter(|advice| !(has_nothing_to_add && matches!(advice, Advice::NoRepair(_))))
    }

    /// Why the answer may not be the setter's.
    pub fn warning(&self) -> Option<String> {
        let answer = self
            .analysis
            .answer()
            .filter(|_| self.watch().is_none() && !self.is_unfinished() && !self.is_setting)?;
        self.editor.titled().warning(answer)
    }

    /// The present move or step. A failed search ends by naming the suspect.
    pub fn sentence(&self) -> Option<String> {
        let watch = self.watch()?;
        let frame = watch.search().and_then(|search| search.frame.as_ref());
        Some(match (watch.ending(), frame) {
            (Some(Outcome::NoSolution), Some(frame)) => {
                failure(frame, &self.repairs.where_to_look(&self.analysis).unwrap_or_default())
            }
            (Some(Outcome::OverBudget), _) => format!(
                "The search was still going after {} million moves.",
                self.budget_in_millions()
            ),
            _ if watch.is_over() => format!("{} That solves it.", watch.sentence()),
            _ => watch.sentence(),
        })
    }

    pub(super) fn tool_help(&self) -> Option<&'static str> {
        self.has_tools().then(|| self.editor.sketch.tool().help)
    }

    fn budget_in_millions(&self) -> u64 {
        trace::budget(self.puzzle()) / MILLION
    }

    fn headline(&self) -> String {
        match self.analysis.verdict() {
            _ if self.state() == State::Empty => "No puzzle is loaded yet.".into(),
            _ if self.is_unfinished() || self.editor.sketch.is_mid_sum() => {
                format!("{} so far.", self.analysis.contents())
            }
            None if self.analysis.rules.fault.is_some() => "This puzzle isn't whole.".into(),
            None if self.analysis.is_unchecked() => "This puzzle is unchecked.".into(),
            None => "Checking the puzzle…".into(),
            Some(Verdict::Unique) => "This puzzle has one solution.".into(),
            Some(Verdict::Multiple) => "This puzzle has more than one solution.".into(),
            Some(Verdict::None) => "This puzzle has no solution.".into(),
            Some(Verdict::Clash) => self.clashing_clues(),
        }
    }

    fn clashing_clues(&self) -> String {
        let breaches = self.analysis.rules.breaches(&self.puzzle().clues());
        let mut cells: Vec<usize> = breaches
            .into_iter()
            .filter(|breach| breach.rule.is_none())
            .flat_map(|breach| breach.cells)
            .collect();
        cells.sort_unstable();
        cells.dedup();
        match cells.len() {
            ..=CLASHES_NAMED => format!(
                "Clues clash: {}.",
                words::list(cells.into_iter().map(|cell| self.puzzle().cell_name(cell)), "and")
            ),
            count => format!("{count} clues clash."),
        }
    }

    fn detail(&self) -> String {
        match &self.viewer.view {
            View::Run(watch) => self.activity(watch),
            View::Answer if self.analysis.is_unique() => "The answer is on the board.".into(),
            View::Answer => "One of them is on the board.".into(),
            View::Clues if self.is_blank() && self.editor.sketch.prompt().is_none() => {
                let help =
                    self.tool_help().unwrap_or("Press Load for a puzzle, or type in your own.");
                if self.is_setting { format!("{help} Candidates will show.") } else { help.into() }
            }
            View::Clues => self.remark_on_rules().unwrap_or_else(|| self.remark_on_verdict()),
        }
    }

    /// What can be seen to be wrong or missing without solving the puzzle.
    fn remark_on_rules(&self) -> Option<String> {
        let (rules, clues) = (&self.analysis.rules, self.puzzle().clues());
        let prompt = self.editor.sketch.prompt().map(String::from);
        if self.editor.sketch.is_mid_sum() {
            return prompt;
        } else if let Some(fault) = &rules.fault {
            return Some(words::sentence(&fault.to_string()));
        }
        let impossible = self.analysis.impossible_rules();
        let broken = || match rules.clashes_in_words(&clues) {
            Some(clashes) => Some(format!("{clashes}.")),
            None => rules.broken_by(&clues).map(|names| format!("The clues break {names}.")),
        };
        match (
            impossible.or_else(|| broken().filter(|_| !self.offers_repairs())),
            self.gaps().first(),
        ) {
            (Some(broken), Some(gap)) if !self.editor.is_typing => {
                Some(format!("{broken} {}", gap.text))
            }
            (None, _)
                if prompt.is_none()
                    && self.is_half_drawn()
                    && self.analysis.verdict() == Some(Verdict::None) =>
            {
                Some("Check what you entered last.".into())
            }
            (broken, gap) => broken.or(prompt).or_else(|| Some(gap?.text.clone())),
        }
    }

    /// More cages or regions are coming. They can't give a puzzle a solution that it lacks.
    fn is_half_drawn(&self) -> bool {
        self.editor.is_typing && self.gaps().iter().any(|gap| gap.count > self.puzzle().side())
    }

    fn offers_repairs(&self) -> bool {
        matches!(self.advice(), Some(Advice::Suspects { .. } | Advice::Confirm(_)))
    }

    /// Empty where the advice under it says all that there is to say.
    fn remark_on_verdict(&self) -> String {
        let (puzzle, contents) = (self.puzzle(), self.analysis.contents());
        match self.analysis.verdict() {
            Some(Verdict::None | Verdict::Clash)
                if self.is_setting && !self.editor.history.is_edited() =>
            {
                "Take out a clue or a rule.".into()
            }
            Some(Verdict::None | Verdict::Clash) if self.is_setting => {
                "Undo takes back your last change.".into()
            }
            Some(Verdict::Multiple) if self.is_setting => self.candidates_left(),
            _ if self.is_unfinished() && self.editor.sketch.is_drawing() => {
                "It has no single solution yet. For any printed digits, choose the tool Clues."
                    .into()
            }
            _ if self.is_unfinished() => "Keep going. For now it has no single solution.".into(),
            _ if self.editor.is_typing && self.advice().is_some() => {
                "Advice so far is provisional.".into()
            }
            _ if self.offers_repairs() => String::new(),
            Some(Verdict::Unique) if puzzle.clue_count() == puzzle.area() => {
                "The grid is full, and correct.".into()
            }
            Some(Verdict::Unique) | None => {
                format!(
                    "{contents}. {}",
                    self.analysis.difficulty().map(status::rating_sentence).unwrap_or_default()
                )
            }
            Some(Verdict::Multiple)
                if let Some(fewest) =
                    puzzle.fewest_clues().filter(|_| self.has_too_few_clues()) =>
            {
                format!("It has {contents}, and fewer than {fewest} clues can never be enough.")
            }
            Some(Verdict::Multiple) if puzzle.rule_names().is_empty() => {
                "A clue may be missing or mistyped.".into()
            }
            Some(Verdict::Multiple) => "A clue or a rule may be missing or mistyped.".into(),
            Some(Verdict::None | Verdict::Clash) => "Check the entry against its source.".into(),
        }
    }

    /// Such as "212 candidates are left." It goes on falling where the count is at its limit.
    fn candidates_left(&self) -> String {
        let Some(solutions) = self.solutions() else { return String::new() };
        let open = solutions.possible().filter(|digits| digits.has_several());
        let left = words::number(open.map(|digits| digits.len() as u64).sum());
        match solutions.has_undecided() {
            true => format!("At most {left} candidates are left."),
            false => format!("{left} candidates are left."),
        }
    }

    fn activity(&self, watch: &Watch) -> String {
        let moves = words::count(watch.recorded(), watch.noun());
        match (watch.playback(), &watch.run) {
            (None, Run::Search(_)) => "Searching…".into(),
            (None, Run::Logic(_)) => "Reasoning…".into(),
            _ if watch.is_over() => self.conclusion(watch, &moves),
            _ if let Some(prompt) = self.prompt() => prompt.request(self.puzzle()),
            _ if self.is_behind_its_guess() => "Press Play to go on to your guess.".into(),
            (Some(playback), _) if playback.is_playing() && watch.hides_future() => {
                "Playing.".into()
            }
            (Some(playback), _) if playback.is_playing() && playback.hurries() => {
                format!("Playing {moves}: slowly, then faster.")
            }
            (Some(playback), _) if playback.is_playing() => format!("Playing {moves}."),
            (Some(playback), _) if playback.is_waiting() => {
                "This step is a harder one. Press Play to go on.".into()
            }
            _ => "Paused. Press Play, or step through.".into(),
        }
    }

    fn conclusion(&self, watch: &Watch, moves: &str) -> String {
        let trials = watch.reasoning().map_or(0, |reasoning| reasoning.trials());
        match (watch.ending(), self.analysis.verdict()) {
            (Some(Outcome::NoSolution), _) => format!("The search failed after {moves}."),
            (Some(Outcome::OverBudget), verdict) => {
                let answer = match verdict {
                    Some(Verdict::None) => " A faster solver proved that there is none.",
                    Some(_) => " A faster solver found the answer on the board.",
                    None => "",
                };
                format!(
                    "Stopped at the budget of {} million moves.{answer}",
                    self.budget_in_millions()
                )
            }
            _ if trials > 0 => {
                format!("Solved in {moves}, {trials} by trial and error: logic here wasn't enough.")
            }
            (_, Some(Verdict::Unique) | None) => format!("Solved in {moves}."),
            _ => format!("Solved in {moves}. This is one of the solutions."),
        }
    }
}

/// The end of a search that found no solution. `advice` says which clue to check.
fn failure(last: &Moment, advice: &str) -> String {
    let at_once = last.dead_end.as_deref().filter(|_| last.counts.guesses == 0);
    format!("{}, so a clue is wrong. {advice}", at_once.unwrap_or("Every guess has failed"))
}
