//! Entering, mending and watching a classic.

use super::*;

#[test]
fn the_three_states() {
    let mut visit = Visit::new(Grid::EMPTY);
    assert_eq!(visit.solver.state(), State::Empty);
    assert_eq!(visit.type_in(&easy().to_string()).solver.state(), State::Puzzle);
    assert_eq!(visit.act(Action::Solve).solver.state(), State::Watching);
    assert_eq!(visit.act(Action::ShowClues).solver.state(), State::Puzzle);
    assert_eq!(visit.act(Action::Solve).act(Action::Clear).solver.state(), State::Empty);
    assert_eq!(visit.act(Action::Input(Input::Undo)).clues(), easy());
}

#[test]
fn no_key_edits_the_clues_during_a_run() {
    let mut visit = Visit::new(easy());
    visit.act(Action::Solve);
    let typed = [Input::Skip, Input::Type(1)];
    for input in typed.into_iter().chain([Input::Backspace, Input::Erase, Input::Undo]) {
        visit.act(Action::Input(input));
        assert_eq!((visit.clues(), visit.solver.state()), (easy(), State::Watching));
    }
}

#[test]
fn erase_keeps_to_its_cell_and_backspace_goes_back() {
    let mut visit = Visit::new(Grid::EMPTY);
    visit.type_in("53").act(Action::Input(Input::Erase));
    assert_eq!(visit.clues().filled().len(), 2);
    assert!(visit.said().contains("r1c3 has no clue"));
    assert_eq!(visit.act(Action::Input(Input::Backspace)).clues().filled().len(), 1);
}

#[test]
fn clues_are_not_called_missing_until_the_typing_is_over() {
    let short = easy().with(cell(1, 1), None).with(cell(1, 2), None).with(cell(2, 1), None);
    let short = short.with(cell(3, 2), None).with(cell(3, 3), None).to_string();
    let mut visit = Visit::new(Grid::EMPTY);
    for digit in short[..80].chars() {
        visit.type_in(&digit.to_string());
        assert!(matches!(visit.solver.advice(), None | Some(Advice::Finish)), "{}", visit.said());
        assert!(visit.solver.picture().looks.iter().all(|look| look.mark.is_none()));
    }
    assert!(visit.said().starts_with("24 clues so far."));
    assert!(visit.type_in(&short[80..]).said().starts_with("This puzzle has more than one"));

    let mut visit = Visit::new(Grid::EMPTY);
    visit.type_in(&short[..80]).act(Action::FinishTyping);
    assert!(visit.solver.solutions().is_some());
}

#[test]
fn a_failed_search_keeps_the_advice_and_ends_by_naming_the_suspect() {
    let mut visit = Visit::new(mistyped());
    let advice = visit.solver.advice();
    assert_eq!(visit.act(Action::Solve).solver.advice(), advice);
    let sentence = visit.seek(u64::MAX).solver.sentence().unwrap();
    let suspect = crate::sudoku::Cell::new(visit.first_repair().cell).unwrap();
    assert!(sentence.contains(&format!("so a clue is wrong. Check {suspect}: ")), "{sentence}");
    assert_eq!(visit.solver.picture()[suspect].mark, Some(Mark::Suspect));
}

#[test]
fn a_repair_is_confirmed_or_gives_way_to_the_next_suspect() {
    let typed = easy().with(cell(1, 1), Digit::new(1));
    let mut visit = Visit::new(typed);
    let first = visit.first_repair();
    let Some(Advice::Confirm(question)) = visit.act(Action::Repair(first)).solver.advice() else {
        panic!()
    };
    assert!(
        question.starts_with("Does your source")
            && question.contains(&visit.solver.puzzle().cell_name(first.cell))
    );
    assert_eq!(visit.act(Action::Confirm(false)).clues(), typed);
    let second = visit.first_repair();
    assert_ne!(second.cell, first.cell);
    visit.act(Action::Repair(second)).act(Action::Confirm(true));
    assert_eq!((visit.solver.puzzle(), visit.solver.advice()), (&second.apply(typed), None));
}

#[test]
fn a_slow_load_shows_and_never_replaces_newer_work() {
    let newer_work: [fn() -> Action; 6] = [
        || Action::Input(Input::Type(1)),
        || Action::TypeTitle("Mine".into()),
        || Action::Solve,
        || Action::ShowAnswer,
        || Action::Cancel,
        || Action::BeginLoad(LoadFrom::Generator),
    ];
    for work in newer_work {
        let mut visit = Visit::new(easy());
        assert!(
            visit.act(Action::BeginLoad(LoadFrom::Library)).said().ends_with("Loading a puzzle…")
        );
        let ticket = visit.solver.supply.pending.ticket().unwrap();
        let clues = visit.act(work()).clues();
        visit.act(Action::Loaded(ticket, loaded(escargot())));
        assert_eq!(visit.clues(), clues);
    }
}

#[test]
fn a_double_tap_on_load_is_one_load() {
    let mut visit = Visit::new(Grid::EMPTY);
    let ticket =
        visit.act(Action::BeginLoad(LoadFrom::Library)).solver.supply.pending.ticket().unwrap();
    visit.act(Action::BeginLoad(LoadFrom::Library));
    visit.act(Action::Loaded(ticket, loaded(escargot())));
    assert_eq!((visit.clues(), visit.solver.supply.pending.ticket()), (escargot(), None));
}

#[test]
fn a_late_reply_about_other_clues_or_another_run_is_ignored() {
    let mut visit = Visit::new(easy());
    let old = visit.act(Action::Solve).solver.watch().unwrap().ticket;
    visit.act(Action::Solve).act(Action::Reported(old, Report::Failed(Notice::problem("Gone."))));
    let late = crate::sudoku::analysis::Analysis::of(&mistyped().into());
    visit.act(Action::Analysed(mistyped().into(), AnalysisReply::Complete(late.into())));
    assert_eq!((visit.solver.state(), visit.solver.advice()), (State::Watching, None));
    let new = visit.solver.watch().unwrap().ticket;
    assert!(
        visit
            .act(Action::Reported(new, Report::Failed(Notice::problem("Gone."))))
            .said()
            .ends_with("Gone.")
    );
}

#[test]
fn a_dead_end_holds_longer_than_a_move() {
    let mut visit = Visit::new(easy());
    visit.act(Action::ChooseMethod(Method::Search(Strategy::BACKTRACKING))).act(Action::Solve);
    visit.play_while(|playback| playback.position() < 4);
    let [a_move, dead_end] =
        [4, 5].map(|at| visit.play_while(|playback| playback.position() == at));
    assert!((a_move - 0.2).abs() < 0.05 && (dead_end - 1.0).abs() < 0.05, "{a_move} {dead_end}");
}

#[test]
fn time_to_animate_is_the_time_that_playing_takes() {
    let cases = [
        (easy(), Strategy::MOST_CROWDED, None),
        (escargot(), Strategy::MOST_CROWDED, None),
        (escargot(), Strategy::FEWEST_CANDIDATES, None),
        (escargot(), Strategy::FEWEST_CANDIDATES, Some(10)),
        (escargot(), Strategy::BACKTRACKING, Some(TOP_OF_DIAL)),
    ];
    for (clues, strategy, dial) in cases {
        let mut visit = Visit::new(clues);
        visit.act(Action::ChooseMethod(Method::Search(strategy))).act(Action::Solve);
        if let Some(dial) = dial {
            visit.act(Action::Transport(Transport::Dial(dial)));
        }
        let promised = visit.solver.playback().unwrap().seconds();
        let taken = visit.play_while(Playback::is_playing);
        assert!((taken / promised - 1.0).abs() < 0.03, "{strategy}: {taken} for {promised}");
        assert!(dial.is_some() || promised <= 30.0);
        assert!(visit.said().contains("Solved in"));
    }
}

#[test]
fn logic_plays_at_reading_speed_and_waits_beyond_singles() {
    let mut visit = Visit::new(chains());
    visit.act(Action::Solve).act(Action::Transport(Transport::Dial(TOP_OF_DIAL)));
    visit.act(Action::ChooseMethod(Method::Logic));
    assert_eq!(visit.solver.playback().unwrap().speed(), 0.5);
    let mut waited_at = Vec::new();
    while visit.play_while(Playback::is_playing) > 0.0 && !visit.solver.watch().unwrap().is_over() {
        assert!(visit.said().ends_with("Press Play to go on."));
        waited_at.push(visit.solver.watch().unwrap().step().unwrap().clone());
        visit.act(Action::Transport(Transport::Toggle));
    }
    let is_single = |name: &str| name.ends_with(" single") || name == "Last empty cell";
    let mut hard = steps_of(chains());
    hard.retain(|step| !is_single(step.technique.name()));
    assert!(!hard.is_empty());
    assert_eq!(waited_at, hard);
}

#[test]
fn the_legend_covers_all_that_is_drawn_and_holds_still_during_a_search() {
    let legends = |visit: &mut Visit| -> Vec<Vec<Symbol>> {
        let total = visit.solver.playback().unwrap().total();
        (0..=total)
            .map(|at| visit.seek(at).solver.picture())
            .collect::<Vec<_>>()
            .iter()
            .map(|picture| visit.solver.other_symbols(picture))
            .collect()
    };
    let mut visit = Visit::new(chains());
    let mut of_search = legends(visit.act(Action::Solve));
    of_search.dedup();
    use Symbol::*;
    assert_eq!(of_search, [[Latest, Cause, DeadEnd, TakenBack]]);
    let of_logic = legends(visit.act(Action::ChooseMethod(Method::Logic)));
    assert!(of_logic.iter().any(|it| it.ends_with(&[Candidates, Pattern, Struck, Strong, Weak])));
}

#[test]
fn what_was_kept_comes_back_under_a_stored_puzzle() {
    let json = serde_json::to_string(&Visit::new(Grid::EMPTY).type_in("53").solver.editor.history)
        .unwrap();
    let mut visit = Visit { solver: SolverState::new(easy().into(), Some(1)), timeline: None };
    visit.act(Action::Arrive { kept: History::from_json(&json), has_reduced_motion: true });
    assert!(visit.act(Action::Solve).said().contains("Paused"));
    visit.act(Action::ShowClues).act(Action::Input(Input::Undo));
    assert_eq!(visit.clues().filled().len(), 2);
}

/// AI Escargot, with the lower bound that it gets without nested chains.
fn beyond_plain_logic() -> Visit {
    let mut visit = Visit::new(escargot());
    visit.act(Action::Analysed(
        escargot().into(),
        analysed(&visit.solver.wanted_analysis().unwrap()),
    ));
    visit
}

#[test]
fn an_exact_rating_shows_its_progress_and_replaces_the_lower_bound() {
    let mut visit = beyond_plain_logic();
    assert_eq!(visit.solver.nested_chains_offer(), Some("Rate exactly"));
    visit.act(Action::UseNestedChains);
    let (mut solver, mut sounding) =
        (Solver::new(escargot()).unwrap().deep(), RatingProgress::default());
    while let Some(clues) = visit.solver.wanted_exact_rating() {
        sounding.advance(&mut solver);
        visit.act(Action::RatedExactly(clues, Ok(sounding)));
        assert_eq!(visit.solver.status().tally.ends_with("candidates left."), !sounding.is_over());
    }
    let (shared, (puzzle, difficulty)) = (Memory::default(), &visit.solver.exact_ratings[0]);
    exact_rating::keep(&shared, puzzle, *difficulty);
    let mut reloaded = beyond_plain_logic();
    reloaded.act(Action::RecallRatings(exact_rating::recall(&shared)));
    visit.act(Action::Save).answer_save();
    for Visit { solver, .. } in [visit, reloaded] {
        assert_eq!(solver.analysis.difficulty().unwrap().to_string(), "10.6");
        assert_eq!(solver.nested_chains_offer(), None);
    }
}

#[test]
fn a_cancelled_exact_rating_ignores_its_late_answer() {
    let mut visit = beyond_plain_logic();
    let over = RatingProgress { hardest: logic::rate(easy()).unwrap(), candidates: 0 };
    visit
        .act(Action::UseNestedChains)
        .act(Action::Cancel)
        .act(Action::RatedExactly(escargot().into(), Ok(over)));
    assert!(visit.solver.analysis.difficulty().unwrap().is_lower_bound());
    assert_eq!(visit.solver.nested_chains_offer(), Some("Rate exactly"));
}

#[test]
fn a_run_with_trial_steps_offers_nested_chains_and_its_link_keeps_them() {
    let mut visit = beyond_plain_logic();
    visit.act(Action::ChooseMethod(Method::Logic)).act(Action::Solve);
    assert_eq!(
        (visit.solver.nested_chains_offer(), visit.solver.link().is_deep),
        (Some("Use nested chains"), false)
    );
    visit.act(Action::UseNestedChains);
    let link = Link::parse(&visit.solver.link().to("")[1..]).unwrap().unwrap();
    assert_eq!((visit.solver.nested_chains_offer(), link.is_deep), (None, true));
}
