use serde_json::json;

use super::*;
use crate::{
    model::{
        boards,
        daily::Day,
        game::released,
        history::History,
        keys::{Input, Pick},
        storage::{Storage, Storages},
        testing::*,
    },
    sudoku::{
        Candidates, classics,
        logic::{
            self, Candidate, Level, Step, Technique,
            question::{self, Question},
        },
        picture::{Kind, Shade},
        practice::Drill,
    },
};

/// One tab of a browser, with a worker that answers at once. It is never told of other tabs' changes.
struct Tab<'a> {
    play: Play,
    shared: &'a Memory,
    own: Memory,
}

impl<'a> Tab<'a> {
    fn open(shared: &'a Memory, clues: Option<Grid>) -> Self {
        let mut tab = Self { play: Play::new(), shared, own: Memory::default() };
        tab.act(Action::Arrive(clues.map(|clues| Ok((clues.into(), None)))));
        tab
    }

    fn reload(&mut self) -> &mut Self {
        self.play = Play::new();
        self.act(Action::Arrive(None))
    }

    fn act(&mut self, action: Action) -> &mut Self {
        let storages = Storages { shared: self.shared, tab: &self.own };
        self.play.apply(action, Surroundings { storages, now: self.shared.tick() });
        match self.play.wanted_hint() {
            Some(query) => {
                let reply = question::answer(
                    &query.clues,
                    &query.entries,
                    &query.eliminated,
                    query.question,
                );
                self.act(Action::Advised(query, reply))
            }
            None => self,
        }
    }

    fn go_to(&mut self, clues: Grid) -> &mut Self {
        self.act(Action::Follow(Ok((clues.into(), None))))
    }

    fn keys(&mut self, digits: &str) -> &mut Self {
        for digit in digits.chars() {
            self.act(Action::Input(Input::Type(Digit::from_char(digit))));
        }
        self
    }

    fn write(&mut self, tool: Tool, at: Cell, digits: &str) -> &mut Self {
        self.act(Action::ChooseTool(tool)).act(Action::Pick(at, Pick::Tap)).keys(digits)
    }

    fn enter(&mut self, row: usize, column: usize, digit: &str) -> &mut Self {
        self.write(Tool::Digit, cell(row, column), digit)
    }

    fn undo(&mut self) -> &mut Self {
        self.act(Action::Input(Input::Undo))
    }

    /// The player's digits, in reading order.
    fn entered(&self) -> String {
        self.play.game().sheet().entries().to_string().replace('0', "")
    }

    fn said(&self) -> String {
        self.play.status().detail.text
    }

    fn step(&self) -> Step {
        let Some(Help::Hint(step, _)) = &self.play.help else { panic!("{}", self.said()) };
        (**step).clone()
    }

    fn take_a_hint(&mut self) -> Step {
        let step = self.act(Action::Hint).step();
        self.act(Action::Hint).act(Action::Hint);
        assert_eq!(self.play.status().headline, step.conclusion());
        self.act(Action::Hint);
        step
    }

    fn bring(&mut self, clues: Grid) -> &mut Self {
        let (ticket, _) = self.play.errand().unwrap();
        self.act(Action::Brought(ticket, Ok(Entry::from(clues).into())))
    }
}

#[test]
fn moves_made_in_a_tab_since_closed_outlive_a_reload_and_a_stale_page() {
    let browser = Memory::default();
    let mut first = Tab::open(&browser, Some(easy()));
    Tab::open(&browser, Some(easy())).enter(1, 3, "4");
    assert_eq!(first.reload().entered(), "4");
    Tab::open(&browser, Some(easy())).enter(1, 4, "6");
    assert_eq!(first.enter(1, 6, "8").entered(), "468");
    Tab::open(&browser, Some(escargot())).enter(1, 2, "6");
    assert_eq!(first.reload().entered(), "468");
    assert_eq!(first.go_to(escargot()).entered(), "6");
}

#[test]
fn undo_is_unlimited_and_stays_within_its_game() {
    let browser = Memory::default();
    let mut tab = Tab::open(&browser, Some(easy()));
    tab.enter(1, 3, "4").go_to(escargot()).enter(1, 2, &"26".repeat(150));
    assert_eq!(tab.go_to(easy()).entered(), "4");
    tab.go_to(escargot()).reload();
    (0..299).for_each(|_| _ = tab.undo());
    assert_eq!(tab.entered(), "2");
    assert_eq!(tab.undo().undo().undo().play.clues(), escargot());
    assert_eq!(tab.enter(1, 3, "2").go_to(easy()).entered(), "4");
}

#[test]
fn correcting_a_clue_keeps_the_digits_here_or_by_way_of_the_solver() {
    let browser = Memory::default();
    let mut tab = Tab::open(&browser, Some(mistyped()));
    tab.enter(1, 3, "4").act(Action::EditClues).enter(9, 9, "9").act(Action::Proceed);
    assert_eq!(
        (tab.play.clues(), tab.play.phase(), &*tab.entered()),
        (easy(), Phase::Playing, "4")
    );

    let browser = Memory::default();
    let mut tab = Tab::open(&browser, Some(mistyped()));
    tab.enter(1, 3, "4").reload().go_to(easy()).reload();
    assert_eq!((tab.play.clues(), &*tab.entered()), (easy(), "4"));
    assert_eq!(tab.play.listed(Standing::UnderWay).len(), 1);
}

#[test]
fn every_game_of_the_first_release_is_carried_over() {
    let state = |clues: Grid, entries: &str| {
        let marks: Vec<_> = (0..81).map(|at| [if at == 5 { 0b1000_0010 } else { 0 }, 0]).collect();
        let puzzle = json!({ "clues": clues, "title": "Old", "credit": "" });
        json!({ "puzzle": puzzle, "entries": format!("{entries:0<81}"), "marks": marks, "automatic": false })
    };
    let old = json!({
        "version": 1,
        "past": [state(Grid::EMPTY, ""), state(escargot(), "06"), state(escargot(), "062"), state(easy(), "004")],
        "present": state(easy(), "0046"),
        "future": [state(chains(), "4"), state(easy(), "004608")],
    });
    let browser = Memory::default();
    browser.set(released::KEY, &old.to_string()).unwrap();
    browser.fail_with(Some(Fault::Full));
    assert_eq!(Tab::open(&browser, None).entered(), "46");
    browser.fail_with(None);

    let mut tab = Tab::open(&browser, None);
    assert_eq!(browser.get(released::KEY), None);
    assert_eq!((&*tab.entered(), tab.play.game().name()), ("46", "Old"));
    assert_eq!(tab.play.game().sheet().centre_marks(cell(1, 6)), Candidates::from(0b1000_0010));
    assert_eq!(tab.act(Action::Input(Input::Redo)).entered(), "468");
    assert_eq!(tab.go_to(chains()).entered(), "4");
    assert_eq!(tab.go_to(escargot()).entered(), "62");
    assert_eq!(tab.undo().entered(), "6");
    assert_eq!(tab.play.listed(Standing::UnderWay).len(), 3);
}

#[test]
fn a_game_as_version_2_stores_it_replays_whole() {
    let browser = Memory::default();
    let mut tab = Tab::open(&browser, None);
    tab.act(Action::OpenGames(Ok(include_str!("../../../tests/fixtures/games-2.json").into())));
    let picture = tab.go_to(easy()).play.picture();
    let spoken = [(1, 3), (1, 4), (1, 6), (1, 7), (5, 5)]
        .map(|(row, column)| picture[cell(row, column)].spoken());
    assert_eq!(
        spoken,
        [
            "4, entered",
            "empty, candidates 2 and 6, colour 3",
            "empty, candidates 2 and 8, corner marks 8",
            "empty, candidates 1 and 9",
            "5, hinted"
        ]
    );
    let game = tab.play.game();
    assert_eq!((game.name(), game.seconds, game.hints, game.can_redo()), ("Monday", 95, 1, true));
}

#[test]
fn storage_that_is_full_or_forbidden_is_told_and_nothing_is_dropped() {
    for (fault, words) in [(Fault::Full, "is full"), (Fault::Forbidden, "forbids")] {
        let browser = Memory::default();
        let mut tab = Tab::open(&browser, Some(easy()));
        browser.fail_with(Some(fault));
        tab.enter(1, 3, "4").go_to(escargot()).act(Action::Refresh).go_to(easy());
        assert!(tab.play.warning().unwrap().text.contains(words));
        assert_eq!(tab.entered(), "4");
        browser.fail_with(None);
        assert_eq!(tab.enter(1, 4, "6").play.warning(), None);
        assert_eq!(tab.reload().play.listed(Standing::UnderWay).len(), 2);
    }
}

#[test]
fn a_file_of_games_adds_and_updates_and_never_overwrites() {
    let (phone, laptop) = (Memory::default(), Memory::default());
    let (mut from, mut to) = (Tab::open(&phone, Some(easy())), Tab::open(&laptop, Some(easy())));
    from.enter(1, 3, "4").enter(1, 4, "6").go_to(escargot()).enter(1, 2, "6");
    to.enter(1, 3, "4").go_to(escargot()).enter(1, 3, "2");
    let file = from.play.games().to_file();
    let opening = |text: &str| Action::OpenGames(Ok(text.into()));
    assert_eq!(to.act(opening(&file)).said(), "Games in the file: 2 new.");
    assert_eq!((&*to.entered(), to.play.listed(Standing::UnderWay).len()), ("2", 3));
    assert_eq!(to.go_to(easy()).entered(), "46");
    assert!(to.act(opening(&file)).said().ends_with("file: 2 already here."));
    assert!(
        to.act(opening(&file.replacen("\"done\"", "\"dune\"", 1)))
            .said()
            .ends_with("1 damaged and left out.")
    );
    assert!(to.act(opening(&file[..file.len() / 2])).said().contains("is damaged"));
    assert!(to.act(opening("Hello")).said().contains("not a file of games"));
}

#[test]
fn removed_games_can_be_put_back_after_a_reload() {
    let browser = Memory::default();
    let mut tab = Tab::open(&browser, None);
    for clues in [easy(), escargot()] {
        let id = tab.go_to(clues).enter(1, 3, "4").play.game().id.clone();
        assert_eq!(tab.act(Action::Remove(id)).play.phase(), Phase::Blank);
    }
    assert_eq!(Tab::open(&browser, None).play.phase(), Phase::Blank);
    tab.reload().act(Action::Restore).act(Action::Restore);
    assert_eq!([easy(), escargot()].map(|clues| tab.go_to(clues).entered()), ["4", "4"]);
}

#[test]
fn undo_stops_at_the_clues_that_were_typed_in() {
    let browser = Memory::default();
    let mut tab = Tab::open(&browser, None);
    tab.keys(&easy().to_string()).act(Action::Proceed).enter(1, 3, "4").undo().undo();
    assert_eq!((tab.play.clues(), tab.play.phase()), (easy(), Phase::Setup(Setup::Digits)));
    assert_eq!(tab.act(Action::EditClues).undo().play.clues(), easy().with(cell(9, 9), None));
}

#[test]
fn a_position_is_copied_in_and_hints_respect_its_marks() {
    let browser = Memory::default();
    let mut tab = Tab::open(&browser, None);
    tab.keys(&chains().to_string()).act(Action::Proceed).reload();
    let mut position = logic::Position::of(&chains());
    let steps = steps_of(chains());
    let first_elimination = steps.iter().position(|step| step.place.is_empty()).unwrap();
    steps[..=first_elimination].iter().for_each(|step| position.apply(step));
    for (at, digit) in position.grid().digits().filter(|&(at, _)| chains()[at].is_none()) {
        tab.write(Tool::Digit, at, &digit.to_string());
    }
    assert_eq!(tab.act(Action::Proceed).play.tool(), Tool::Centre);
    for at in !position.grid().filled() {
        let marks: String = position.candidates(at).map(|digit| digit.to_string()).collect();
        tab.write(Tool::Centre, at, &marks);
    }
    assert_eq!(tab.act(Action::Proceed).act(Action::Hint).play.offer(), Some(Offer::MarksQuestion));
    assert_eq!(tab.act(Action::SayMarksAreComplete(true)).step(), steps[first_elimination + 1]);
    assert_eq!(tab.reload().act(Action::Hint).step(), steps[first_elimination + 1]);
    assert_eq!(
        tab.act(Action::SayMarksAreComplete(false)).act(Action::Hint).step(),
        steps[first_elimination]
    );
}

#[test]
fn a_mark_tapped_on_and_off_gives_nothing_away() {
    for is_automatic in [false, true] {
        let browser = Memory::default();
        let mut tab = Tab::open(&browser, Some(easy()));
        let untouched = tab.act(Action::Hint).step();
        tab.act(Action::SayMarksAreComplete(true)).act(Action::SetAutomatic(is_automatic));
        assert_eq!(tab.write(Tool::Centre, cell(1, 3), "44").act(Action::Hint).step(), untouched);
    }
}

#[test]
fn hints_lead_to_the_finish_and_leave_the_players_marks_their_own() {
    let browser = Memory::default();
    let mut tab = Tab::open(&browser, Some(chains()));
    let last = steps_of(chains()).pop().unwrap().place[0];
    tab.write(Tool::Corner, last.cell, &last.digit.to_string())
        .act(Action::SayMarksAreComplete(false));
    let (mut hints, mut eliminated) = (0, Vec::new());
    while tab.act(Action::Tick(1.0)).play.phase() == Phase::Playing {
        let step = tab.take_a_hint();
        assert!(step.eliminate.iter().all(|one| !eliminated.contains(one)));
        assert!(step.place.iter().all(|one| tab.play.picture()[one.cell].kind == Kind::Hinted));
        let sheet = tab.play.game().sheet();
        assert!(Cell::all().all(|at| sheet.centre_marks(at).is_empty()));
        assert_eq!(sheet[last.cell].corner, last.digit.into());
        eliminated.extend(step.eliminate);
        hints += 1;
    }
    let Finish { time, hints: used, .. } = tab.reload().play.finish().unwrap();
    assert_eq!((time, used), (wording::clock(hints), hints.to_string()));
    assert_eq!(tab.play.listed(Standing::Finished).len(), 1);
}

#[test]
fn a_position_from_a_link_never_replaces_progress() {
    let (theirs, browser) = (Memory::default(), Memory::default());
    let mut friend = Tab::open(&theirs, Some(easy()));
    let jottings = friend
        .enter(1, 3, "4")
        .write(Tool::Centre, cell(1, 4), "26")
        .play
        .game()
        .sheet()
        .jottings();
    let mut tab = Tab::open(&browser, Some(easy()));
    tab.enter(1, 6, "8");
    for _ in 0..2 {
        tab.act(Action::Follow(Ok((easy().into(), Some(jottings.clone())))));
        assert_eq!(tab.play.game().sheet(), friend.play.game().sheet());
        assert_eq!(tab.play.listed(Standing::UnderWay).len(), 2);
    }
    tab.enter(1, 6, "8").act(Action::Follow(Ok((easy().into(), Some(jottings)))));
    assert_eq!((&*tab.entered(), tab.play.listed(Standing::UnderWay).len()), ("48", 2));
}

#[test]
fn the_solvers_new_puzzle_is_offered_beside_a_game_under_way() {
    let browser = Memory::default();
    let mut tab = Tab::open(&browser, Some(easy()));
    boards::keep(&History::new(escargot().into()), Storages { shared: &browser, tab: &tab.own })
        .unwrap();
    assert_eq!(tab.enter(1, 3, "4").reload().play.offer(), Some(Offer::SolversPuzzle));
    assert_eq!(tab.act(Action::TakeOffered).play.clues(), escargot());
    assert_eq!(tab.reload().play.offer(), None);
}

#[test]
fn marks_are_filled_and_pruned_and_several_cells_take_one_key() {
    let browser = Memory::default();
    let mut tab = Tab::open(&browser, Some(easy()));
    let spoken = |tab: &Tab, column| tab.play.picture()[cell(1, column)].spoken();
    assert_eq!(spoken(tab.act(Action::Fill), 3), "empty, candidates 1, 2 and 4");
    assert_eq!(spoken(tab.enter(1, 4, "2"), 3), "empty, candidates 1 and 4");
    tab.act(Action::Pick(cell(1, 3), Pick::Tap)).act(Action::Pick(cell(1, 6), Pick::Extend));
    tab.act(Action::ChooseTool(Tool::Colour))
        .keys("2")
        .act(Action::WriteWith(Tool::Corner, Digit::new(4).unwrap()));
    assert_eq!(spoken(&tab, 3), "empty, candidates 1 and 4, corner marks 4, colour 2");
    assert!(spoken(&tab, 6).ends_with("corner marks 4, colour 2"));
    tab.act(Action::ChooseTool(Tool::Digit)).act(Action::Input(Input::Erase));
    assert_eq!(spoken(&tab, 3), "empty, colour 2");
}

#[test]
fn digit_first_highlights_counts_and_settings_that_are_remembered() {
    let browser = Memory::default();
    let mut tab = Tab::open(&browser, Some(easy()));
    tab.act(Action::ChooseSettings(Settings { is_digit_first: true, ..Settings::default() }))
        .reload();
    tab.keys("4")
        .act(Action::Pick(cell(1, 3), Pick::Tap))
        .act(Action::Pick(cell(1, 4), Pick::Move));
    assert_eq!((&*tab.entered(), tab.play.left_of(Digit::new(4).unwrap())), ("4", Some(6)));
    let shades =
        [(5, 1), (2, 4), (9, 9)].map(|(row, column)| tab.play.picture()[cell(row, column)].shade);
    assert_eq!(shades, [Some(Shade::SameValue), Some(Shade::Peer), None]);
    assert_eq!(tab.act(Action::Pick(cell(1, 3), Pick::Tap)).entered(), "");
}

#[test]
fn a_checkpoint_and_the_first_mistake_can_be_gone_back_to_and_that_undone() {
    let browser = Memory::default();
    let mut tab = Tab::open(&browser, Some(easy()));
    tab.enter(1, 3, "14")
        .act(Action::SetCheckpoint)
        .enter(1, 4, "6")
        .enter(1, 6, "2")
        .enter(1, 7, "9");
    assert_eq!(tab.act(Action::Check(Cells::ALL)).said(), "Your digit in r1c6 is wrong.");
    assert_eq!(tab.act(Action::BackToFirstMistake).entered(), "46");
    assert_eq!(tab.act(Action::BackToFirstMistake).said(), "None of your digits is wrong.");
    assert_eq!(tab.undo().act(Action::BackToCheckpoint).entered(), "4");
    assert_eq!(tab.undo().act(Action::StartAgain).undo().entered(), "4629");
}

#[test]
fn the_clock_stops_while_paused_or_hidden() {
    let browser = Memory::default();
    let mut tab = Tab::open(&browser, Some(easy()));
    tab.act(Action::ChooseSettings(Settings { shows_timer: true, ..Settings::default() }));
    tab.act(Action::Tick(3.0)).act(Action::SetPaused(true)).act(Action::Tick(3.0)).enter(1, 3, "4");
    assert_eq!((tab.play.picture().digits(), &*tab.entered()), (Grid::EMPTY, ""));
    tab.act(Action::SetPaused(false))
        .act(Action::Tick(1.0))
        .act(Action::SetHidden(true))
        .act(Action::Tick(3.0));
    assert_eq!(tab.reload().play.timer().unwrap(), "0:04");
}

#[test]
fn a_daily_is_made_once_and_its_day_is_shown_done() {
    let (browser, day) = (Memory::default(), Day::new(2026, 12, 25).unwrap());
    let daily = Daily { day, level: Level::Easy };
    let mut tab = Tab::open(&browser, None);
    tab.act(Action::PlayDaily(daily)).bring(easy());
    for clues in [chains(), escargot()] {
        tab.act(Action::Begin(Errand::Generate)).bring(clues);
    }
    assert_eq!(tab.play.listed(Standing::UnderWay).len(), 2);
    assert_eq!(tab.reload().act(Action::PlayDaily(daily)).play.clues(), easy());
    while tab.play.phase() == Phase::Playing {
        tab.take_a_hint();
    }
    assert_eq!(tab.play.standing_of(daily), Some(Standing::Finished));
    assert_eq!(tab.play.calendar(day).streak, 1);
}

#[test]
fn a_late_puzzle_never_replaces_newer_work() {
    let browser = Memory::default();
    let mut tab = Tab::open(&browser, Some(easy()));
    let (ticket, _) = tab.act(Action::Begin(Errand::Generate)).play.errand().unwrap();
    tab.enter(1, 3, "4").act(Action::Brought(ticket, Ok(Entry::from(escargot()).into())));
    assert_eq!((tab.play.clues(), &*tab.entered()), (easy(), "4"));
}

#[test]
fn any_open_step_can_be_chosen_and_taken() {
    let browser = Memory::default();
    let mut tab = Tab::open(&browser, Some(chains()));
    let groups = tab.act(Action::Ask(Question::All)).play.steps_on_offer();
    assert_eq!(groups[0].0, logic::Technique::HiddenSingle);
    let (place, result) = groups[groups.len() - 1].1[0].clone();
    assert_eq!(tab.act(Action::ChooseStep(place)).play.status().headline, result);
    assert!(tab.act(Action::Hint).said().starts_with(&result));
}

#[test]
fn why_not_gives_a_peer_or_a_proof_or_says_that_it_can() {
    let browser = Memory::default();
    let mut tab = Tab::open(&browser, Some(easy()));
    let why_not = |digit| {
        Action::Ask(Question::WhyNot(Candidate {
            cell: cell(1, 3),
            digit: Digit::new(digit).unwrap(),
        }))
    };
    assert_eq!(tab.act(why_not(5)).said(), "r1c3 can't be 5, as it sees the 5 in r1c1.");
    assert_eq!(tab.act(why_not(4)).said(), "Nothing rules it out: r1c3 can be 4.");
    tab.write(Tool::Centre, cell(1, 3), "24")
        .act(why_not(1))
        .act(Action::SayMarksAreComplete(true));
    assert!(tab.play.status().headline.contains("can't be 1"), "{}", tab.said());
    let mut fresh = Tab::open(&browser, Some(chains()));
    let six = Candidate { cell: cell(1, 1), digit: Digit::new(6).unwrap() };
    assert!(
        fresh
            .act(Action::Ask(Question::WhyNot(six)))
            .said()
            .ends_with("so r9c1 is 6. That rules out 6 in r1c1.")
    );
    assert!(tab.enter(1, 4, "2").act(why_not(1)).said().contains("r1c4 is wrong"));
}

#[test]
fn an_exercise_opens_at_its_moment_and_the_hint_is_its_step() {
    let drill = Drill { seed: 1, technique: Technique::XWing };
    let exercise = (0..).find_map(|number| drill.attempt(number)).unwrap();
    let memory = Memory::default();
    let mut tab = Tab::open(&memory, None);
    let (ticket, _) = tab.act(Action::Begin(Errand::Generate)).play.errand().unwrap();
    tab.act(Action::Brought(ticket, Ok(Box::new(exercise.clone()).into())));
    assert_eq!(tab.play.game().sheet().jottings(), exercise.jottings);
    assert!(tab.said().contains("X-Wing"));
    assert_eq!(tab.take_a_hint(), exercise.step);
    assert_ne!(tab.take_a_hint(), exercise.step);
}

#[test]
fn a_hint_by_trial_offers_a_nested_chain() {
    let memory = Memory::default();
    let mut tab = Tab::open(&memory, Some(classics::ALL[4].clues()));
    assert_eq!(tab.act(Action::Hint).act(Action::Hint).step().technique, Technique::Trial);
    assert_eq!(tab.play.offer(), Some(wording::Offer::NestedChain));
    assert!(tab.act(Action::Ask(Question::Deep)).step().technique.is_nested());
}
