//! The play page's state, and everything that a player can do to it.

use leptos::{prelude::*, task::spawn_local};

use crate::{
    sudoku::{
        Cell, Cells, Grid,
        engine::{self, Answer},
        logic::{Hint, Step},
        words,
    },
    ui::{
        browser,
        components::picture::{Kind, Mark, Picture},
        intake::Source,
        link::Link,
        state::{
            editor::{Editor, Entry, Input},
            game::{Game, Games},
        },
    },
    worker::{client::ask, protocol::Advise},
};

/// How much of a hint has been given.
#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Where,
    Technique,
    Step,
}

/// The reply to the player's last request. It lasts until the game changes.
#[derive(Clone, PartialEq)]
pub enum Help {
    Thinking,
    /// A sentence, and the cells that it finds fault with.
    Remark(String, Cells),
    Hint(Box<Step>, Stage),
}

#[derive(Clone, Copy)]
pub struct Play {
    pub games: Games,
    /// Of the clues alone.
    pub answer: Memo<Answer>,
    pub selected: RwSignal<Cell>,
    pub marking: RwSignal<bool>,
    help: RwSignal<Option<(Game, Help)>>,
}

impl Play {
    pub fn new() -> Self {
        let games = Games::new();
        let clues = Memo::new(move |_| games.game.read().puzzle.clues);
        Self {
            games,
            answer: Memo::new(move |_| engine::solve(&clues.get())),
            selected: RwSignal::new(Cell::FIRST),
            marking: RwSignal::new(false),
            help: RwSignal::new(None),
        }
    }

    pub fn clues(self) -> Grid {
        self.games.game.read().puzzle.clues
    }

    pub fn help(self) -> Option<Help> {
        Some(self.help.get().filter(|(game, _)| *game == *self.games.game.read())?.1)
    }

    fn give(self, help: Help) {
        self.help.set(Some((self.games.game.get(), help)));
    }

    pub fn remark(self, text: impl Into<String>) {
        self.give(Help::Remark(text.into(), Cells::NONE));
    }

    pub fn dismiss(self) {
        self.help.set(None);
    }

    /// Once the page is live: the puzzle in the address, the last game, or the solver's puzzle.
    pub fn arrive(self) {
        self.games.recall();
        if self.clues() == Grid::EMPTY
            && let Some(entry) = Editor::last_entry()
        {
            self.games.open(entry);
        }
        self.follow_link();
    }

    pub fn follow_link(self) {
        match Link::parse(&browser::fragment()) {
            Some(Ok(Link { clues, .. })) if clues != Grid::EMPTY => {
                let named = Editor::last_entry().filter(|entry| entry.clues == clues);
                self.games.open(named.unwrap_or(clues.into()));
            }
            Some(Err(problem)) => self.remark(problem),
            _ => {}
        }
    }

    pub fn open(self, entry: Entry) {
        self.games.open(entry);
        self.show_address();
    }

    pub fn take(self, source: Source) {
        spawn_local(async move {
            let taken = source.first_puzzle().await;
            untrack(|| match taken {
                Ok((entry, remarks)) => {
                    self.open(entry);
                    remarks.into_iter().for_each(|remarks| self.remark(remarks));
                }
                Err(problem) => self.remark(problem),
            });
        });
    }

    /// So that a reload keeps to the puzzle on the board.
    fn show_address(self) {
        browser::show_address(&Link::from(self.clues()).to("/play"));
    }

    pub fn input(self, input: Input) {
        let (cell, clues) = (self.selected.get(), self.clues());
        match input {
            Input::Undo => self.games.travel(|history| history.undo()),
            Input::Redo => self.games.travel(|history| history.redo()),
            _ if clues == Grid::EMPTY => {}
            _ if clues[cell].is_some() => self
                .remark(format!("{cell} is a clue. To change one, edit the clues in the solver.")),
            Input::Type(Some(digit)) if self.marking.get() => self.games.change(|game| {
                game.entries[cell] = None;
                game.toggle(cell, digit);
            }),
            Input::Type(Some(digit)) => self.games.change(|game| game.entries[cell] = Some(digit)),
            _ => self.games.change(|game| game.erase(cell)),
        }
        if self.clues() != clues {
            self.show_address();
        }
    }

    /// Says which of the player's digits in `cells` are wrong, and nothing of what is right there.
    pub fn check(self, cells: Cells) {
        let (clues, entries) = (self.clues(), self.games.game.read().entries);
        let checked = cells & entries.filled();
        let wrong: Cells = checked
            .filter(|&cell| engine::solve(&clues.with(cell, entries[cell])).solution.is_none())
            .collect();
        let text = match (checked.len(), wrong.len()) {
            (0, _) => "There is no digit of yours there to check.".into(),
            (1, 0) => format!("Your digit in {} is right.", words::list(checked, "and")),
            (all, 0) if engine::solve(&clues.over(&entries)).solution.is_some() => {
                format!("All {all} of your digits are right.")
            }
            (_, 0) => "Each of your digits fits some solution, but they don't fit together.".into(),
            _ => wrong_digits(wrong),
        };
        self.give(Help::Remark(text, wrong));
    }

    /// Asks for a hint, tells more of it, or at last takes its step.
    pub fn hint(self) {
        match self.help() {
            Some(Help::Thinking) => {}
            Some(Help::Hint(step, Stage::Where)) => self.give(Help::Hint(step, Stage::Technique)),
            Some(Help::Hint(step, Stage::Technique)) => self.give(Help::Hint(step, Stage::Step)),
            Some(Help::Hint(step, Stage::Step)) => self.games.change(|game| {
                step.place.iter().for_each(|placed| game.entries[placed.cell] = Some(placed.digit));
                step.eliminate.iter().for_each(|&candidate| game.strike(candidate));
                game.automatic |= !step.eliminate.is_empty();
            }),
            _ => self.think(),
        }
    }

    fn think(self) {
        let game = self.games.game.get();
        let reply =
            ask(Advise { clues: game.puzzle.clues, entries: game.entries, struck: game.struck() });
        self.give(Help::Thinking);
        spawn_local(async move {
            let help = match reply.await {
                Ok(Hint::Step(step)) => Help::Hint(step, Stage::Where),
                Ok(Hint::Wrong(cells)) => Help::Remark(wrong_digits(cells), cells),
                Ok(Hint::StruckOut(cells)) => {
                    let text = format!(
                        "You struck out the right candidate in {}. Erase there to bring it back.",
                        words::list(cells, "and")
                    );
                    Help::Remark(text, cells)
                }
                Ok(Hint::Finished | Hint::Unsolvable) => {
                    Help::Remark("There is no step to take.".into(), Cells::NONE)
                }
                Err(error) => Help::Remark(error.to_string(), Cells::NONE),
            };
            if self.help.get_untracked() == Some((game.clone(), Help::Thinking)) {
                self.help.set(Some((game, help)));
            }
        });
    }

    pub fn picture(self) -> Picture {
        let game = self.games.game.get();
        let (mut picture, board) = (Picture::of_clues(&game.puzzle.clues), game.board());
        picture.fill(&game.entries, Kind::Entered);
        picture.mark(board.clashing_cells(), Mark::Clash);
        (!board.filled()).for_each(|cell| picture[cell].candidates = game.marks(cell));
        match self.help() {
            Some(Help::Remark(_, cells)) => picture.mark(cells, Mark::Wrong),
            Some(Help::Hint(step, Stage::Step)) => {
                picture.show_step(&game.position(), &step, false)
            }
            Some(Help::Hint(step, _)) => {
                picture.mark(step.unit.map_or(step.cells, |unit| unit.cells()), Mark::Reason)
            }
            _ => {}
        }
        picture
    }
}

fn wrong_digits(cells: Cells) -> String {
    let (noun, verb) = if cells.len() == 1 { ("digit", "is") } else { ("digits", "are") };
    format!("Your {noun} in {} {verb} wrong.", words::list(cells, "and"))
}
