//! Steering a search, hiding what is coming, and what a run's link and settings keep.

use super::*;
use crate::{
    model::playback::scenes::Aids,
    sudoku::{CellDigit, search::ValueOrder},
};

impl Visit {
    fn steering(clues: Grid) -> Self {
        let mut visit = Self::new(clues);
        visit.act(Action::SetSteering(true)).act(Action::Solve).play_while(Playback::is_playing);
        visit
    }

    fn guess(&mut self, cell: usize, digit: u8) -> &mut Self {
        self.act(Action::Pick(cell, Pick::Tap)).act(Action::Input(Input::Type(digit)));
        self.play_while(Playback::is_playing);
        self
    }

    fn reopened(&self) -> Self {
        let link = Link::parse(&self.solver.link().to("")[1..]).unwrap().unwrap();
        let mut other = Self::new(Grid::EMPTY);
        other.act(Action::Follow(link.into()));
        other
    }

    fn figures(&self) -> Figures {
        Figures::of(self.solver.watch(), None)
    }
}

fn guesses_of(strategy: Strategy) -> Vec<CellDigit> {
    let search = search::Search::new(&escargot().try_into().unwrap(), strategy);
    let guesses = search.filter(|made| made.kind() == search::MoveKind::Guess);
    guesses.map(|made| CellDigit { cell: made.cell.index(), digit: made.digit.get() }).collect()
}

#[test]
fn a_person_who_guesses_as_a_strategy_does_makes_its_moves_and_sees_every_strategys() {
    let mut visit = Visit::steering(escargot());
    for CellDigit { cell, digit } in guesses_of(Strategy::FEWEST_CANDIDATES) {
        assert_eq!((visit.solver.comparison(), visit.figures().solution_time), (None, None));
        visit.guess(cell, digit);
    }
    assert!(visit.said().ends_with("Solved in 229 moves."), "{}", visit.said());
    let comparison = visit.solver.comparison().unwrap();
    let told: Vec<_> = comparison.iter().map(|(name, n)| (*name, n.as_deref().unwrap())).collect();
    assert_eq!(
        told,
        [
            ("You", "229"),
            ("Hidden singles", "439"),
            ("Most crowded", "1,565"),
            ("Fewest candidates", "229"),
            ("Backtracking", "17,880")
        ]
    );
    let mut replay = visit.reopened();
    assert_eq!(replay.solver.picture(), visit.solver.picture());
    assert_eq!(replay.seek(40).solver.picture(), visit.seek(40).solver.picture());
}

#[test]
fn a_guess_must_be_open_and_a_failed_one_is_retried_in_its_own_cell() {
    let mut visit = Visit::steering(escargot());
    assert!(visit.guess(0, 2).said().ends_with("r1c1 is filled. Choose an empty cell."));
    assert!(visit.guess(1, 1).said().ends_with("r1c2 can't be 1 now. Choose 2, 5, 6 or 8."));
    let mut guesses = guesses_of(Strategy::FEWEST_CANDIDATES).into_iter();
    while !visit.solver.prompt().unwrap().is_retry {
        let CellDigit { cell, digit } = guesses.next().unwrap();
        visit.guess(cell, digit);
    }
    let next = guesses.next().unwrap();
    let prompt = visit.act(Action::Pick(80, Pick::Tap)).solver.prompt().unwrap();
    assert!(prompt.cell == next.cell && prompt.digits.contains(next.digit));
    assert!(visit.said().contains("A search finishes one cell first. Guess again in"));
    assert!(visit.solver.sentence().unwrap().contains("failed"));
    assert!(visit.solver.picture().looks.iter().all(|look| look.candidates.is_empty()));
    assert!(visit.seek(1).said().ends_with("Press Play to go on to your guess."));
}

#[test]
fn a_guess_can_be_undone_and_leaving_the_run_loses_none() {
    let mut visit = Visit::steering(escargot());
    let before = visit.solver.link();
    let after = visit.guess(1, 5).solver.link();
    assert!(after.to("").contains("guesses=r1c2-5"));
    assert_eq!(visit.act(Action::Input(Input::Undo)).solver.link(), before);
    visit.guess(1, 5).act(Action::ShowClues).act(Action::Solve);
    assert_eq!(visit.solver.link(), after);
    assert_eq!(visit.act(Action::Solve).solver.link().guesses, Some(Vec::new()));
}

#[test]
fn while_the_future_is_hidden_nothing_tells_how_long_the_run_is() {
    let mut visit = Visit::new(escargot());
    visit.act(Action::ChooseAids(Aids { hides_future: true, ..Aids::default() }));
    assert!(visit.act(Action::Solve).said().ends_with("Playing."));
    let figures = visit.seek(40).seek(12).figures();
    let watch = visit.solver.watch().unwrap();
    assert_eq!((figures.moves.unwrap(), figures.animation_time), ("12".into(), None));
    assert_eq!(
        (watch.place(12).unwrap(), watch.known_until(), watch.reach()),
        ("Move 12".into(), 12, 40)
    );
    assert_eq!(visit.seek(u64::MAX).figures().animation_time.unwrap(), "30.0 s");
}

#[test]
fn a_runs_link_keeps_its_aids_and_its_mix() {
    let aids = Aids { candidates: true, heat: true, code: true, hides_future: true };
    let mix = Strategy { value_order: ValueOrder::LeastConstraining, ..Strategy::default() };
    let mut visit = Visit::new(escargot());
    visit.act(Action::ChooseMethod(Method::Search(mix))).act(Action::Solve);
    let other = visit.act(Action::ChooseAids(aids)).seek(30).reopened().solver;
    assert_eq!((other.viewer.aids, other.method()), (aids, Method::Search(mix)));
    assert_eq!(other.picture(), visit.solver.picture());
}

#[test]
fn the_speed_survives_a_change_of_strategy() {
    let mut visit = Visit::new(escargot());
    visit.act(Action::Solve).act(Action::Transport(Transport::Dial(30)));
    let speed = visit.solver.playback().unwrap().speed();
    for method in [Method::Search(Strategy::BACKTRACKING), Method::Logic, Method::default()] {
        let now = visit.act(Action::ChooseMethod(method)).solver.playback().unwrap().speed();
        assert_eq!(now == speed, method != Method::Logic);
    }
}

#[test]
fn a_clicker_walks_through_a_proof_and_on_to_the_next_step() {
    let steps = steps_of(chains());
    let at = steps.iter().position(|step| step.proof.is_some()).unwrap();
    let mut visit = Visit::new(chains());
    visit.act(Action::ChooseMethod(Method::Logic)).act(Action::Solve).seek(at as u64 + 1);
    let proof = steps[at].proof.as_ref().unwrap();
    for place in 0..proof.statements().len() {
        let sentence = visit.act(Action::Advance { forwards: true }).solver.sentence().unwrap();
        assert!(sentence.starts_with(&proof.sentence(place)));
    }
    let slide = visit.act(Action::Advance { forwards: true }).solver.present_slide().unwrap();
    assert_eq!(slide.sentence, format!("{}. {}", steps[at + 1].technique, steps[at + 1].text));
}

#[test]
fn the_pad_is_there_for_a_typed_puzzle_and_one_press_away_for_a_loaded_one() {
    let mut visit = Visit::new(Grid::EMPTY);
    assert!(visit.solver.shows_pad() && visit.type_in(&easy().to_string()).solver.shows_pad());
    assert!(!visit.act(Action::Follow(link(escargot()))).solver.shows_pad());
    assert!(visit.act(Action::ShowClues).solver.shows_pad());
}

#[test]
fn advice_on_a_half_typed_grid_says_that_it_is_provisional() {
    let typed = easy().with(cell(1, 1), Digit::new(3)).to_string();
    let mut visit = Visit::new(Grid::EMPTY);
    assert!(visit.type_in(&typed[..80]).said().ends_with("is provisional."), "{}", visit.said());
    assert!(!visit.type_in(&typed[80..]).said().contains("provisional"));
}
