//! Putting a game on the board: from the address, the list, the calendar, the solver or a paste.

use super::{FromSolver, Help, Play, Surroundings, Tool};
use crate::{
    model::{
        boards,
        daily::Daily,
        entry::Entry,
        errand::{Brought, Errand, Ticket},
        game::{Deed, Game, Sheet},
        jotted::Jotted,
        kit, settings,
        status::Notice,
        storage::{self, Storages},
    },
    sudoku::Clues,
};

/// Holds the id of the game that this tab has on its board.
pub const TAB_KEY: &str = "ninefold.playing";
const REMOVED_KEY: &str = "ninefold.removed";

pub type Linked = Result<(Entry, Option<Jotted>), String>;

impl Play {
    /// Takes up the puzzle in the address, this tab's game, the latest game, or the solver's puzzle.
    pub(super) fn arrive(&mut self, link: Option<Linked>, around: Surroundings) {
        let storages = around.storages;
        self.settings = storage::read(storages.shared, settings::KEY).unwrap_or_default();
        self.games.refresh_all(storages.shared);
        self.games.carry_over(storages);
        let removed: Vec<Game> = storage::read(storages.tab, REMOVED_KEY).unwrap_or_default();
        self.removed = removed.into_iter().filter_map(Game::replayed).collect();

        let own = storages.tab.get(TAB_KEY).and_then(|id| self.games.get(&id));
        if let Some(game) = own.or_else(|| self.games.latest(|_| true)) {
            self.game = game.clone();
        }
        let is_new =
            |entry: &Entry| self.games.latest(|game| *game.clues() == entry.clues).is_none();
        match (link, boards::last(storages).filter(is_new)) {
            (Some(link), _) => self.follow(link, around),
            (None, Some(entry)) if self.clues().is_blank() => self.open(entry, None, around),
            (None, entry) => self.from_solver = entry.map(FromSolver::Puzzle),
        }
        self.look_for_a_mend(storages);
    }

    /// Offers the clues on the solver's board, if they are this game's with one edit.
    pub(super) fn look_for_a_mend(&mut self, storages: Storages) {
        let mended = boards::last(storages).map(|entry| entry.clues);
        match mended.filter(|clues| self.is_mended_by(clues) && !self.game.has_had(clues)) {
            Some(clues) => self.from_solver = Some(FromSolver::Mend(clues)),
            None => _ = self.from_solver.take_if(|offer| matches!(offer, FromSolver::Mend(_))),
        }
    }

    fn is_mended_by(&self, clues: &Clues) -> bool {
        clues != self.clues()
            && clues.is_an_edit_from(self.clues())
            && !self.clues().is_blank()
            && !self.game.is_finished()
    }

    /// An address never changes a game, since Back and a reload bring old ones. Only the press of
    /// Play in the solver does, once.
    pub(super) fn follow(&mut self, link: Linked, around: Surroundings) {
        let Storages { shared, tab } = around.storages;
        let handed_over: Option<Clues> = storage::read(tab, boards::HANDOVER_KEY);
        tab.remove(boards::HANDOVER_KEY);
        let (linked, position) = match link {
            Ok((linked, _)) if linked.clues.is_blank() => return,
            Ok(link) => link,
            Err(problem) => return self.remark(Notice::problem(problem)),
        };
        self.games.refresh_all(shared);
        let clues = &linked.clues;
        let is_new =
            position.is_none() && self.games.latest(|game| game.clues() == clues).is_none();
        let corrected = self
            .games
            .latest(|game| is_new && game.clues().is_an_edit_from(clues) && game.has_had(clues));
        if is_new && handed_over.as_ref() == Some(clues) && self.is_mended_by(clues) {
            self.correct(linked.clues, around);
        } else if let Some(game) =
            corrected.or_else(|| Some(&self.game).filter(|game| is_new && game.has_had(clues)))
        {
            self.switch_to(game.clone(), around);
            self.remark(Notice::news(
                "You have corrected these clues since, so here is your game as it stands.",
            ));
        } else {
            let named =
                boards::last(around.storages).filter(|entry| linked == entry.clues.clone().into());
            self.open(named.unwrap_or(linked), position, around);
        }
    }

    /// A blank board takes the latest of them.
    pub(super) fn open_games(&mut self, text: Result<String, String>, around: Surroundings) {
        self.games.refresh_all(around.storages.shared);
        let opened = text.and_then(|text| self.games.open_file(&text));
        if let Some(game) = self.games.latest(|_| self.clues().is_blank()) {
            self.switch_to(game.clone(), around);
        }
        self.catch_up();
        self.remark(opened.map_or_else(Notice::problem, Notice::news));
    }

    pub(super) fn take_offered(&mut self, around: Surroundings) {
        match self.from_solver.take() {
            Some(FromSolver::Puzzle(entry)) => self.open(entry, None, around),
            Some(FromSolver::Mend(clues)) if self.is_mended_by(&clues) => {
                self.correct(clues, around)
            }
            _ => {}
        }
    }

    pub(super) fn resume(&mut self, id: &str, around: Surroundings) {
        self.games.refresh(id, around.storages.shared);
        if let Some(game) = self.games.get(id) {
            self.switch_to(game.clone(), around);
        }
    }

    pub(super) fn play_daily(&mut self, daily: Daily, around: Surroundings) {
        self.games.refresh_all(around.storages.shared);
        match self.games.latest(|game| game.daily == Some(daily)) {
            Some(game) => self.switch_to(game.clone(), around),
            None if self.errand().is_some() && self.daily_coming == Some(daily) => {}
            None => {
                self.errands.begin(Errand::Generate);
                self.daily_coming = Some(daily);
            }
        }
    }

    /// A second press of New puzzle changes nothing, but a second paste replaces the first.
    pub(super) fn begin(&mut self, errand: Errand) {
        let is_repeat = self.errand().is_some_and(|(_, current)| current == errand);
        if errand == Errand::Read || !is_repeat || self.daily_coming.is_some() {
            self.errands.begin(errand);
            self.daily_coming = None;
        }
    }

    pub(super) fn take_brought(
        &mut self,
        ticket: Ticket,
        result: Result<Brought, String>,
        around: Surroundings,
    ) {
        let was_made = matches!(self.errand(), Some((_, Errand::Generate)));
        if !self.errands.finish(ticket) {
            return;
        }
        let Brought { entry, jottings, exercise, remarks, .. } = match result {
            Ok(brought) => brought,
            Err(problem) => return self.remark(Notice::problem(problem)),
        };
        // Looking through new puzzles shouldn't fill the list with them.
        let is_passed_over =
            was_made && self.game.is_unplayed_new_puzzle() && entry.clues != *self.clues();
        let passed_over = is_passed_over.then(|| self.game.id.clone());
        self.open(entry, jottings.as_ref().map(Jotted::from), around);
        passed_over.inspect(|id| _ = self.games.remove(id, around.storages.shared));
        if exercise.is_some() {
            (self.exercise, self.game.marks_are_complete) = (exercise, Some(true));
        }
        if was_made {
            (self.game.daily, self.game.was_made) =
                (self.daily_coming.take().or(self.game.daily), true);
            self.keep(around);
        }
        remarks.into_iter().for_each(|remarks| self.remark(Notice::news(remarks)));
    }

    /// Takes up these clues where they were left. A position that comes with them never replaces
    /// progress: it is then a game of its own.
    fn open(&mut self, entry: Entry, jotted: Option<Jotted>, around: Surroundings) {
        self.games.refresh_all(around.storages.shared);
        let position = jotted.map(|jotted| Sheet::with_jotted(entry.clues.clone(), &jotted));
        let plan = kit::plan_of(&entry.clues, self.facts.kit());
        let fits = |game: &Game| {
            let has_gone_on_from = |wanted: &Sheet| {
                let keeps = |cell| {
                    wanted.entry(cell).is_none_or(|digit| game.sheet().entry(cell) == Some(digit))
                };
                let jotted = wanted.jotted(&plan);
                wanted.cells().all(keeps)
                    && game.sheets().iter().any(|sheet| sheet.jotted(&plan) == jotted)
            };
            *game.clues() == entry.clues && position.as_ref().is_none_or(has_gone_on_from)
        };
        let known = Some(&self.game).filter(|game| fits(game)).or_else(|| self.games.latest(fits));
        let has_twin =
            known.is_none() && self.games.latest(|game| *game.clues() == entry.clues).is_some();
        let game = known.cloned().unwrap_or_else(|| {
            let mut game = Game::new(entry);
            position
                .iter()
                .for_each(|position| game.perform(Deed::setting(game.sheet(), position)));
            game
        });
        let has_gone_on =
            position.is_some_and(|position| position.jotted(&plan) != game.sheet().jotted(&plan));
        self.switch_to(game, around);
        if has_twin {
            self.remark(Notice::news(
                "This is a new game. Your other one on these clues is under Games.",
            ));
        } else if has_gone_on {
            self.remark(Notice::news(
                "You have gone on from that position, so here is where you left off.",
            ));
        }
    }

    /// The clues were mended in the solver, and have come back.
    fn correct(&mut self, clues: Clues, around: Surroundings) {
        self.perform(Deed::Clues(clues));
        self.keep(around);
        self.remark(Notice::news("The clues are corrected, and your digits and marks are kept."));
    }

    pub(super) fn switch_to(&mut self, game: Game, around: Surroundings) {
        if game.id != self.game.id || game.id.is_empty() {
            if self.seconds_unbanked >= 1.0 {
                self.keep(around);
            }
            (self.selection, self.cursor) = (vec![0], 0);
            (self.tool, self.held, self.seconds_unbanked) = (Tool::Digit, None, 0.0);
        }
        self.errands.call_off();
        (self.game, self.help, self.from_solver, self.is_paused) = (game, None, None, false);
        self.notice_change();
        self.keep(around);
    }

    pub(super) fn remove(&mut self, id: &str, around: Surroundings) {
        let Some(game) = self.games.remove(id, around.storages.shared) else { return };
        if id == self.game.id {
            self.seconds_unbanked = 0.0;
            self.switch_to(Game::new(Entry::default()), around);
        }
        self.help = Some(Help::Removed(game.name().into()));
        self.removed.push(game);
        self.keep_removed(around);
    }

    pub(super) fn restore(&mut self, around: Surroundings) {
        if let Some(game) = self.removed.pop() {
            self.remark(Notice::news(format!("“{}” is back in the list.", game.name())));
            self.games.add(game);
            self.keep_removed(around);
        }
    }

    /// Without room for them, they still last until a reload.
    fn keep_removed(&self, around: Surroundings) {
        _ = storage::write(around.storages.tab, REMOVED_KEY, &self.removed);
    }
}
