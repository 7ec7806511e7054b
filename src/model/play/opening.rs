//! Putting a game on the board: from the address, the list, the calendar, the solver or a paste.

use super::{
    Environment, FromSolver, Help, Play, Tool,
    daily::Daily,
    game::{Edit, Game, Sheet},
    settings,
};
use crate::{
    model::{
        editor::Sketch,
        link::Link,
        loading::{LoadFrom, Loaded, Ticket},
        solver::history_storage,
        status::Notice,
        storage::{self, Storages},
    },
    sudoku::{AnyPuzzle, CompiledRules, PlayerPosition, TitledPuzzle},
};

/// Holds the id of the game that this tab has on its board.
pub const TAB_KEY: &str = "ninefold.playing";
/// Holds the game on this tab's board, if another tab has removed it.
pub const UNLISTED_KEY: &str = "ninefold.unlisted";
const REMOVED_KEY: &str = "ninefold.removed";
pub const REMOVED_ELSEWHERE: &str = "This game was removed in another tab. Make a move to keep it.";

impl Play {
    /// Opens the puzzle in the address, this tab's game, the latest game, or the solver's puzzle.
    pub(super) fn arrive(&mut self, link: Option<Box<Link>>, environment: Environment) {
        let storages = environment.storages;
        self.settings = storage::read(storages.shared, settings::KEY).unwrap_or_default();
        self.kind = self.settings.kind;
        self.game = Game::new(self.kind.blank().into());
        self.games.refresh_all(storages.shared);
        self.games.carry_over(storages);
        let removed: Vec<Game> = storage::read(storages.tab, REMOVED_KEY).unwrap_or_default();
        self.removed = removed.into_iter().filter_map(Game::replayed).collect();

        let is_asked_for = |game: &Game| {
            link.as_ref()
                .is_none_or(|to| to.titled.puzzle == *game.puzzle() && to.position.is_none())
        };
        let unlisted = storage::read(storages.tab, UNLISTED_KEY).and_then(Game::replayed);
        if let Some(game) = unlisted.filter(is_asked_for) {
            self.game = game;
            self.follow_kind();
            return self.remark(Notice::news(REMOVED_ELSEWHERE));
        }

        let own_id = storages.tab.get(TAB_KEY);
        let own = own_id.as_ref().and_then(|id| self.games.get(id));
        let has_lost_its_game = own_id.is_some() && own.is_none();
        if has_lost_its_game {
            storages.tab.remove(TAB_KEY);
        }
        if let Some(game) = own.or_else(|| self.games.latest(|_| true)) {
            self.game = game.clone();
        }
        self.follow_kind();
        let is_new = |titled: &TitledPuzzle| {
            self.games.latest(|game| *game.puzzle() == titled.puzzle).is_none()
        };
        match (link, history_storage::last(storages).filter(is_new)) {
            (Some(link), _) => self.follow(&link, environment),
            (None, Some(titled)) if self.puzzle().is_bare() => self.open(titled, None, environment),
            (None, titled) => self.from_solver = titled.map(FromSolver::Puzzle),
        }
        self.look_for_a_correction(storages);
        if has_lost_its_game {
            self.remark(Notice::news(
                "The game that you had here is no longer stored. If another tab removed it, that tab can put it back.",
            ));
        }
    }

    /// Offers the clues on the solver's board, if they are this game's with one edit.
    pub(super) fn look_for_a_correction(&mut self, storages: Storages) {
        let corrected = history_storage::last(storages).map(|titled| titled.puzzle);
        match corrected.filter(|puzzle| self.is_corrected_by(puzzle) && !self.game.has_had(puzzle))
        {
            Some(puzzle) => self.from_solver = Some(FromSolver::Correction(puzzle)),
            None => {
                _ = self.from_solver.take_if(|offer| matches!(offer, FromSolver::Correction(_)))
            }
        }
    }

    fn is_corrected_by(&self, puzzle: &AnyPuzzle) -> bool {
        puzzle != self.puzzle()
            && puzzle.is_an_edit_from(self.puzzle())
            && !self.puzzle().is_blank()
            && !self.game.is_finished()
    }

    /// A link never edits a game, since Back and a reload bring old links. The exception is the
    /// link from pressing Play in the solver, which can correct a game's clues once.
    pub(super) fn follow(&mut self, link: &Link, environment: Environment) {
        let Storages { shared, tab } = environment.storages;
        let handed_over: Option<AnyPuzzle> = storage::read(tab, history_storage::HANDOVER_KEY);
        tab.remove(history_storage::HANDOVER_KEY);
        let (puzzle, position) = (&link.titled.puzzle, &link.position);
        if puzzle.is_blank() {
            return;
        }
        self.games.refresh_all(shared);
        let is_new =
            position.is_none() && self.games.latest(|game| game.puzzle() == puzzle).is_none();
        let corrected = self
            .games
            .latest(|game| is_new && game.puzzle().is_an_edit_from(puzzle) && game.has_had(puzzle));
        if is_new && handed_over.as_ref() == Some(puzzle) && self.is_corrected_by(puzzle) {
            self.correct(puzzle.clone(), environment);
        } else if let Some(game) =
            corrected.or_else(|| Some(&self.game).filter(|game| is_new && game.has_had(puzzle)))
        {
            self.switch_to(game.clone(), environment);
            self.remark(Notice::news(
                "You have corrected these clues since, so here is your game as it stands.",
            ));
        } else {
            self.open(
                link.titled_like(history_storage::last(environment.storages).as_ref()),
                position.clone(),
                environment,
            );
        }
    }

    /// Merges a file of games. If the board is blank, it opens the latest game.
    pub(super) fn open_games(&mut self, text: &str, environment: Environment) {
        self.games.refresh_all(environment.storages.shared);
        let opened = self.games.open_file(text);
        if let Some(game) = self.games.latest(|_| self.puzzle().is_bare()) {
            self.switch_to(game.clone(), environment);
        }
        self.catch_up(environment);
        self.remark(opened.map_or_else(
            |error| Notice::problem(error.to_string()),
            |counts| Notice::news(counts.to_string()),
        ));
    }

    pub(super) fn take_offered(&mut self, environment: Environment) {
        match self.from_solver.take() {
            Some(FromSolver::Puzzle(titled)) => self.open(titled, None, environment),
            Some(FromSolver::Correction(puzzle)) if self.is_corrected_by(&puzzle) => {
                self.correct(puzzle, environment)
            }
            _ => {}
        }
    }

    pub(super) fn resume(&mut self, id: &str, environment: Environment) {
        self.games.refresh(id, environment.storages.shared);
        if let Some(game) = self.games.get(id) {
            self.switch_to(game.clone(), environment);
        }
    }

    pub(super) fn play_daily(&mut self, daily: Daily, environment: Environment) {
        self.games.refresh_all(environment.storages.shared);
        match self.games.latest(|game| game.daily == Some(daily)) {
            Some(game) => self.switch_to(game.clone(), environment),
            None if self.pending.ticket().is_some() && self.daily_coming == Some(daily) => {}
            None => {
                self.pending.begin(LoadFrom::Generator);
                self.daily_coming = Some(daily);
            }
        }
    }

    /// A second press of New puzzle changes nothing, but a second paste replaces the first.
    pub(super) fn begin_load(&mut self, source: LoadFrom) {
        if !self.pending.is_repeated_by(source) || self.daily_coming.is_some() {
            self.pending.begin(source);
            self.daily_coming = None;
        }
    }

    pub(super) fn take_loaded(
        &mut self,
        ticket: Ticket,
        result: Result<Box<Loaded>, Notice>,
        environment: Environment,
    ) {
        let was_made = self.pending.source() == Some(LoadFrom::Generator);
        if !self.pending.finish(ticket) {
            return;
        }
        let Loaded { titled, position, practised, remarks, .. } = match result {
            Ok(loaded) => *loaded,
            Err(problem) => return self.remark(problem),
        };
        // Looking through new puzzles shouldn't fill the list with them.
        let is_passed_over =
            was_made && self.game.is_unplayed_new_puzzle() && titled.puzzle != *self.puzzle();
        let passed_over = is_passed_over.then(|| self.game.id.clone());
        self.open(titled, position, environment);
        passed_over.inspect(|id| _ = self.games.remove(id, environment.storages.shared));
        if practised.is_some() {
            (self.game.practised, self.game.marks_are_complete) = (practised, Some(true));
        }
        if was_made {
            (self.game.daily, self.game.was_made) =
                (self.daily_coming.take().or(self.game.daily), true);
            self.keep(environment);
        }
        remarks.into_iter().for_each(|remarks| self.remark(Notice::news(remarks)));
    }

    /// Resumes the game with these clues. If a position comes with them, it becomes a game of its
    /// own rather than replace progress.
    fn open(
        &mut self,
        titled: TitledPuzzle,
        position: Option<PlayerPosition>,
        environment: Environment,
    ) {
        self.games.refresh_all(environment.storages.shared);
        let position =
            position.map(|position| Sheet::with_position(titled.puzzle.clone(), &position));
        let rules = CompiledRules::of(&titled.puzzle);
        let fits = |game: &Game| {
            let has_gone_on_from = |wanted: &Sheet| {
                let keeps = |cell| {
                    wanted.entry(cell).is_none_or(|digit| game.sheet().entry(cell) == Some(digit))
                };
                let position = wanted.position(&rules);
                wanted.cells().all(keeps)
                    && game.sheets().iter().any(|sheet| sheet.position(&rules) == position)
            };
            *game.puzzle() == titled.puzzle && position.as_ref().is_none_or(has_gone_on_from)
        };
        let known = Some(&self.game).filter(|game| fits(game)).or_else(|| self.games.latest(fits));
        let has_twin =
            known.is_none() && self.games.latest(|game| *game.puzzle() == titled.puzzle).is_some();
        let game = known.cloned().unwrap_or_else(|| {
            let mut game = Game::new(titled);
            position
                .iter()
                .for_each(|position| game.perform(Edit::setting(game.sheet(), position)));
            game
        });
        let has_gone_on = position
            .is_some_and(|position| position.position(&rules) != game.sheet().position(&rules));
        self.switch_to(game, environment);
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

    /// Replaces the game's clues with those that were mended in the solver.
    fn correct(&mut self, puzzle: AnyPuzzle, environment: Environment) {
        self.perform(Edit::Clues(puzzle));
        self.sketch.select(self.sketch.cursor());
        self.keep(environment);
        self.remark(Notice::news("The clues are corrected, and your digits and marks are kept."));
    }

    pub(super) fn switch_to(&mut self, game: Game, environment: Environment) {
        let is_other = game.id != self.game.id || game.id.is_empty();
        if is_other {
            if self.seconds_unbanked >= 1.0 {
                self.keep(environment);
            }
            (self.selection, self.cursor) = (vec![0], 0);
            (self.tool, self.held, self.seconds_unbanked) = (Tool::Digit, None, 0.0);
        }
        self.pending.cancel();
        (self.game, self.help, self.from_solver, self.is_paused) = (game, None, None, false);
        if is_other {
            self.follow_kind();
        }
        self.follow_puzzle();
        self.keep(environment);
    }

    /// Takes the kind of a game that has just been opened, and the tool that goes with it.
    fn follow_kind(&mut self) {
        self.kind = match self.phase().takes_clues() {
            true => self.kind.while_entering(self.puzzle()),
            false => self.kind.on_opening(self.puzzle()),
        };
        self.sketch = Sketch::for_kind(self.kind);
    }

    pub(super) fn remove(&mut self, id: &str, environment: Environment) {
        let Some(game) = self.games.remove(id, environment.storages.shared) else { return };
        if id == self.game.id {
            self.seconds_unbanked = 0.0;
            environment.storages.tab.remove(TAB_KEY);
            self.start_blank(environment);
        }
        self.help = Some(Help::Removed(game.name()));
        self.removed.push(game);
        self.keep_removed(environment);
    }

    pub(super) fn restore(&mut self, environment: Environment) {
        if let Some(game) = self.removed.pop() {
            self.remark(Notice::news(format!("“{}” is back in the list.", game.name())));
            // Another tab may have kept the game, and gone on with it.
            self.games.refresh_all(environment.storages.shared);
            if !game.has_history() || !self.games.has_gone_through(&game) {
                self.games.add(game);
            }
            self.keep_removed(environment);
        }
    }

    /// If storage is full, removed games can still be put back until a reload.
    fn keep_removed(&self, environment: Environment) {
        _ = storage::write(environment.storages.tab, REMOVED_KEY, &self.removed);
    }
}
