//! Everything that can happen to the desk.

use std::mem;

use super::{Deep, Desk, Findings, Mode};
use crate::{
    model::{
        entry::Entry,
        errand::{Brought, Errand, Ticket},
        history::History,
        keys::{Input, Pick},
        kit::Kit,
        link::Link,
        method::Method,
        playback::{Playback, Transport},
        reading::Told,
        scenes::Aids,
        status::Notice,
        watch::{Cue, Report, Watch},
    },
    sudoku::{
        Cell, Clues, Grid,
        engine::Verdict,
        logic::{Difficulty, Level, Sounding},
        repair::{Diagnosis, Repair},
        search::Landmark,
        variant::{
            Genre,
            drawing::Gesture,
            judging::{Fix, Judging, Leads},
        },
    },
};

/// How many loaded puzzles Load avoids giving again.
const RECENT_LOADS: usize = 100;

pub enum Action {
    /// The page has come to life. `kept` is what was on the board before it was loaded.
    Arrive {
        kept: Option<History<Entry>>,
        is_calm: bool,
    },
    /// The kind and the tool that this tab had.
    ResumeChoices(Genre, usize),
    Follow(Result<Link, String>),
    /// Another tab has edited this board.
    CatchUp(History<Entry>),

    Pick(usize, Pick),
    Input(Input),
    /// By its place among the kit's tools.
    ChooseTool(usize),
    /// Changes the size, or a rule of the whole grid.
    Draw(Gesture),
    /// There are no more clues to come.
    FinishTyping,
    TypeTitle(String),
    /// The title field has been left.
    FinishTitle,
    Clear,
    ChooseLevel(Option<Level>),
    ChooseGenre(Genre),
    Begin(Errand),
    Save,

    NextSuspect,
    Mend(Repair),
    Fix(Fix),
    /// Starts again on a verdict that was cancelled.
    CheckAgain,
    /// Whether the repair matches the puzzle's source.
    Confirm(bool),
    StepToSolution(Option<usize>),

    ChooseMethod(Method),
    Solve,
    /// The same, but it waits before the first move.
    SolveAndWait,
    ShowAnswer,
    /// Goes back to the clues.
    Edit,
    /// Ends an errand, a save, a recording, a verdict or an exact rating.
    Cancel,
    Transport(Transport),
    /// Goes to the next step beyond singles, or the one before.
    JumpToHardStep {
        forwards: bool,
    },
    ChooseAids(Aids),
    /// Tells so much of the step's proof.
    ReadTo(Told),
    /// Rates the puzzle exactly or, during a run, reasons again with nested chains.
    GoDeep,

    // The rest are not the visitor's doing.
    /// So many seconds have passed.
    Tick(f64),
    Brought(Ticket, Result<Brought, String>),
    Saved(Result<Saved, String>),
    Equip(Kit),
    Judged(Clues, Option<Judging>),
    FoundLeads(Clues, Leads),
    Rated(Grid, Option<Difficulty>),
    Sounded(Grid, Result<Sounding, String>),
    Diagnosed(Grid, Diagnosis),
    FoundSolution {
        clues: Grid,
        place: usize,
        solution: Option<Grid>,
    },
    Reported(Ticket, Report),
    FoundLandmark {
        watch: Ticket,
        landmark: Landmark,
        forwards: bool,
        at: Option<u64>,
    },
    Notify(Notice),
}

/// A puzzle as the library now has it.
pub struct Saved {
    pub entry: Entry,
    pub id: i64,
    pub path: String,
    /// `None` if the server ran out of time.
    pub verdict: Option<Verdict>,
}

impl Desk {
    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Arrive { kept, is_calm } => self.arrive(kept, is_calm),
            Action::ResumeChoices(genre, tool) => self.resume_choices(genre, tool),
            Action::Follow(Ok(link)) => self.follow(link),
            Action::Follow(Err(problem)) => self.notice = Some(Notice::problem(problem)),

            Action::CatchUp(history) => self.catch_up(history),
            Action::Pick(cell, pick) => self.pick(cell, pick),
            Action::ChooseTool(tool) => self.choose_tool(tool),
            Action::Draw(gesture) => self.draw(gesture),
            Action::Input(input) => self.input(input),
            Action::FinishTyping => (self.is_typing, self.notice) = (false, None),
            Action::TypeTitle(title) => self.type_title(title),
            Action::FinishTitle => self.editor.set_title(&self.titled().title),
            Action::Clear => self.clear(),
            Action::ChooseLevel(level) => self.level = level,
            Action::ChooseGenre(genre) => self.choose_genre(genre),
            Action::Begin(errand) => self.begin(errand),
            Action::Save => self.save(),

            Action::NextSuspect => self.next_suspect(),
            Action::Mend(repair) => self.mend(repair),
            Action::Fix(fix) => self.fix(fix),
            Action::CheckAgain => {
                self.facts.check_again();
                self.notice = None;
            }
            Action::Confirm(is_right) => self.confirm(is_right),
            Action::StepToSolution(place) => {
                self.switch(Mode::Clues);
                self.findings.step_to(place);
            }

            Action::ChooseMethod(method) => self.choose_method(method),
            Action::Solve => self.solve(None),
            Action::SolveAndWait => self.solve(Some(0)),
            Action::ShowAnswer => self.show_answer(),
            Action::Edit => self.switch(Mode::Clues),
            Action::Cancel => self.cancel(),
            Action::Transport(transport) => self.transport(transport),
            Action::JumpToHardStep { forwards } => self.jump_to_hard_step(forwards),
            Action::ChooseAids(aids) => self.aids = aids,
            Action::ReadTo(told) => {
                self.transport(Transport::Pause);
                if let Mode::Watching(watch) = &mut self.mode {
                    watch.read_to(told);
                }
            }
            Action::GoDeep => self.go_deep(),

            Action::Tick(seconds) => self.tick(seconds),
            Action::Brought(ticket, result) => self.take_brought(ticket, result),
            Action::Saved(result) => self.take_saved(result),
            Action::Equip(kit) => self.facts.equip(kit),
            Action::Judged(clues, judging) => self.facts.take(&clues, judging),
            Action::FoundLeads(clues, leads) if clues == *self.clues() => self.leads = Some(leads),
            Action::Rated(clues, difficulty) if *self.clues() == clues => {
                self.difficulty = difficulty
            }
            Action::Sounded(clues, reply) if *self.clues() == clues => match reply {
                Ok(sounding) => self.take_sounding(sounding),
                Err(problem) => {
                    (self.deep.sounding, self.notice) = (None, Some(Notice::problem(problem)))
                }
            },
            Action::Diagnosed(clues, diagnosis) if *self.clues() == clues => {
                self.findings.set_diagnosis(diagnosis);
            }
            Action::FoundSolution { clues, place, solution } if *self.clues() == clues => {
                self.findings.set_solution(place, solution);
            }
            Action::Reported(watch, report) if self.is_watching(watch) => self.take_report(report),
            Action::FoundLandmark { watch, landmark, forwards, at } if self.is_watching(watch) => {
                let what = if landmark == Landmark::Guess { "guess" } else { "dead end" };
                self.jump(at, what, forwards);
            }
            Action::Notify(notice) => self.notice = Some(notice),
            // These are about clues or a run that have gone.
            Action::Rated(..)
            | Action::FoundLeads(..)
            | Action::Sounded(..)
            | Action::Diagnosed(..)
            | Action::FoundSolution { .. }
            | Action::Reported(..)
            | Action::FoundLandmark { .. } => {}
        }
    }

    /// What was kept comes back under the puzzle that the page was rendered with, if it had one.
    fn arrive(&mut self, kept: Option<History<Entry>>, is_calm: bool) {
        self.is_calm = is_calm;
        let rendered = Some(self.entry().clone()).filter(|entry| !entry.clues.is_blank());
        self.editor.history = kept.unwrap_or_else(|| History::new(Entry::default()));
        match rendered {
            Some(entry) => self.open(entry),
            None => {
                self.take_up_history();
            }
        }
    }

    /// Goes on from a board that was kept, which may be only half typed.
    fn take_up_history(&mut self) {
        self.editor.lift();
        self.start_afresh();
        self.is_typing = self.history().is_edited() || self.entry().title.is_empty();
    }

    fn catch_up(&mut self, history: History<Entry>) {
        let before = mem::replace(&mut self.editor.history, history);
        if *self.clues() != before.present().clues {
            self.take_up_history();
        }
    }

    fn follow(&mut self, link: Link) {
        let is_known = link.entry == self.clues().clone().into();
        self.open(if is_known { self.entry().clone() } else { link.entry.clone() });
        self.cue(&link);
    }

    /// Goes to the run that a link names, if it names one.
    fn cue(&mut self, link: &Link) {
        self.deep.is_on |= link.is_deep;
        self.choose_method(link.method.unwrap_or(self.method()));
        if link.at.is_some() || link.plays {
            self.solve(link.at);
        }
    }

    fn type_title(&mut self, title: String) {
        self.notice = self.errands.call_off().then(Notice::errand_dropped);
        self.editor.set_title(&title);
    }

    fn clear(&mut self) {
        let (had_clues, was_typing) = (!self.is_blank(), self.is_typing);
        let is_undoable = had_clues || self.history().can_undo();
        self.open_blank();
        self.is_typing = was_typing;
        self.notice = is_undoable.then(|| Notice::news("Cleared. Undo brings the puzzle back."));
    }

    /// A second press of the same button changes nothing, but a second paste replaces the first.
    fn begin(&mut self, errand: Errand) {
        if errand == Errand::Read || self.errand().is_none_or(|(_, current)| current != errand) {
            self.transport(Transport::Pause);
            self.notice = None;
            self.errands.begin(errand);
        }
    }

    fn take_brought(&mut self, ticket: Ticket, result: Result<Brought, String>) {
        if !self.errands.finish(ticket) {
            return;
        }
        match result {
            Ok(Brought { entry, id, link, remarks, .. }) => {
                self.stored = id.map(|id| (id, entry.clues.clone()));
                self.open(entry);
                link.inspect(|link| self.cue(link));
                self.loaded.extend(id);
                self.loaded.drain(..self.loaded.len().saturating_sub(RECENT_LOADS));
                self.notice = remarks.map(Notice::news);
            }
            Err(problem) => self.notice = Some(Notice::problem(problem)),
        }
    }

    fn save(&mut self) {
        self.errands.call_off();
        self.notice = None;
        if self.saving.back() != Some(&self.titled()) {
            self.saving.push_back(self.titled());
        }
    }

    fn take_saved(&mut self, result: Result<Saved, String>) {
        let sent = self.saving.pop_front();
        let Saved { entry, id, path, verdict } = match result {
            Ok(saved) => saved,
            Err(problem) => return self.notice = Some(Notice::problem(problem)),
        };
        let is_on_show = entry.clues == *self.clues();
        let remark = match verdict {
            Some(Verdict::Multiple) => ", marked as having several solutions",
            None => ", marked as unchecked, since the server couldn't settle it in time",
            Some(_) => "",
        };
        let name = entry.title_or(&format!("Puzzle {id}")).to_owned();
        self.notice = Some(Notice {
            link: Some(("It is in the public library.".into(), path)),
            ..Notice::news(format!("Saved as “{name}”{remark}."))
        });
        if is_on_show {
            // To publish a repair is to stand by it.
            self.findings.settle();
            self.stored = Some((id, entry.clues.clone()));
            // A title typed since Save was pressed is newer than the one that came back.
            if sent == Some(self.titled()) {
                self.editor.set_title(&entry.title);
                self.editor.history.amend(entry);
            }
        }
    }

    fn next_suspect(&mut self) {
        self.findings.choose_next();
        self.editor.sketch.cursor =
            self.findings.chosen_cell().map_or(self.selected(), Cell::index);
    }

    fn mend(&mut self, repair: Repair) {
        let Some(clues) = self.clues().classic() else { return };
        let findings = mem::take(&mut self.findings).after(repair);
        self.correct(repair.apply(&clues).into());
        (self.findings, self.editor.sketch.cursor) = (findings, repair.cell.index());
    }

    fn fix(&mut self, fix: Fix) {
        self.correct(fix.clues);
        self.notice = Some(Notice::news("Mended. If your source differs, Undo takes it back."));
    }

    /// Unlike an edit by hand, it keeps the credit.
    fn correct(&mut self, clues: Clues) {
        self.editor.history.edit(Entry { clues, ..self.entry().clone() });
        self.editor.lift();
        self.start_afresh();
        self.is_typing = false;
    }

    fn confirm(&mut self, is_right: bool) {
        let Some(before) = self.findings.settle() else { return };
        self.notice = None;
        if !is_right {
            self.editor.history.undo();
            self.start_afresh();
            self.findings = before;
            self.next_suspect();
        }
    }

    /// While a run is watched, the other method's run takes its place.
    fn choose_method(&mut self, method: Method) {
        if method == self.method() {
            return;
        }
        if self.by_logic != (method == Method::Logic) {
            (self.by_logic, self.dial) = (!self.by_logic, None);
        }
        if let Method::Search(strategy) = method {
            self.strategy = Some(strategy);
        }
        self.notice = None;
        if self.watch().is_some() {
            self.solve(None);
        }
    }

    pub(super) fn solve(&mut self, pause_at: Option<u64>) {
        self.switch(Mode::Clues);
        self.is_typing = false;
        self.editor.lift();
        if !self.can_solve() {
            return;
        }
        if self.method() == Method::Logic && self.facts.solution().is_none() {
            let text = "Logic needs a puzzle that has a solution. Mend it, or choose Search.";
            return self.notice = Some(Notice::problem(text));
        }
        let cue = Cue { pause_at: pause_at.or(self.is_calm.then_some(0)), dial: self.dial };
        let watch = Watch::new(self.last_watch.renew(), self.clues().clone(), self.method(), cue);
        self.mode = Mode::Watching(Box::new(watch));
    }

    fn show_answer(&mut self) {
        if self.facts.solution().is_some() {
            self.switch(Mode::Answer);
            self.is_typing = false;
        }
    }

    fn cancel(&mut self) {
        if self.errands.call_off() {
            self.notice = Some(Notice::news("Cancelled. The board is as it was."));
        } else if !mem::take(&mut self.saving).is_empty() {
            let text = "Stopped waiting. It may have been saved all the same, so look under Mine in the library.";
            self.notice = Some(Notice::news(text));
        } else if self.deep.sounding.take().is_some() {
            self.notice = Some(Notice::news("The exact rating was cancelled."));
        } else if self.watch().is_some_and(|watch| watch.playback().is_none()) {
            self.facts.call_off();
            self.deep.is_on = false;
            self.switch(Mode::Clues);
            self.notice = Some(Notice::news("The search was cancelled."));
        } else if self.facts.call_off() {
            self.notice = Some(Notice::news("The check was cancelled."));
        }
    }

    fn take_report(&mut self, report: Report) {
        match (&mut self.mode, report) {
            (_, Report::Failed(problem)) => {
                self.mode = Mode::Clues;
                self.notice = Some(Notice::problem(problem));
            }
            (Mode::Watching(watch), report) => watch.take(report),
            _ => {}
        }
    }

    fn transport(&mut self, transport: Transport) {
        let Some(playback) = self.playback_mut() else { return };
        playback.apply(transport);
        self.notice = None;
        if let Transport::Dial(dial) = transport {
            self.dial = Some(dial);
        }
    }

    /// Good news gives way when playback comes to rest, since the status then has more to say.
    fn tick(&mut self, seconds: f64) {
        let Some(playback) = self.playback_mut().filter(|it| it.is_playing()) else { return };
        playback.tick(seconds);
        if !playback.is_playing() {
            self.notice.take_if(|notice| !notice.is_problem && notice.link.is_none());
        }
    }

    fn jump_to_hard_step(&mut self, forwards: bool) {
        let Some(playback) = self.playback() else { return };
        let (mut stops, from) = (playback.stops().iter().copied(), playback.position());
        let at = if forwards { stops.find(|&at| at > from) } else { stops.rfind(|&at| at < from) };
        self.jump(at, "hard step", forwards);
    }

    fn jump(&mut self, to: Option<u64>, what: &str, forwards: bool) {
        self.transport(to.map_or(Transport::Pause, Transport::Seek));
        if to.is_none() {
            self.notice = Some(Notice::news(self.nowhere_to_jump(what, forwards)));
        }
    }

    pub(super) fn open(&mut self, entry: Entry) {
        self.editor.replace(entry);
        self.start_afresh();
        self.is_typing = false;
    }

    /// After the clues change, nothing that was known of the old ones holds.
    pub(super) fn start_afresh(&mut self) {
        self.switch(Mode::Clues);
        self.facts.follow(self.editor.clues());
        self.leads = None;
        (self.difficulty, self.deep, self.findings) = (None, Deep::default(), Findings::default());
    }

    /// The visitor has turned to something new, so a puzzle on its way must not replace it.
    fn switch(&mut self, mode: Mode) {
        self.errands.call_off();
        self.findings.step_to(None);
        self.deep.sounding = None;
        (self.mode, self.notice) = (mode, None);
    }

    fn is_watching(&self, ticket: Ticket) -> bool {
        self.watch().is_some_and(|watch| watch.ticket == ticket)
    }

    fn playback_mut(&mut self) -> Option<&mut Playback> {
        match &mut self.mode {
            Mode::Watching(watch) => watch.playback_mut(),
            Mode::Clues | Mode::Answer => None,
        }
    }
}
