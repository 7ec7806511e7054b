//! Hints, and questions about the board.

use super::*;
use crate::sudoku::variant;

fn candidate(row: i16, column: i16, digit: u8) -> Candidate {
    Candidate { cell: variant::Cell { row: row - 1, column: column - 1 }, digit }
}

fn classic_cell(one: Candidate) -> Cell {
    Cell::at(one.cell.row as usize, one.cell.column as usize).unwrap()
}

#[test]
fn a_position_is_copied_in_and_hints_respect_its_marks() {
    let browser = Memory::default();
    let mut tab = Tab::open(&browser, None);
    tab.keys(&chains().to_string()).act(Action::Proceed).reload();
    let mut position = logic::Position::of(chains());
    let steps = steps_of(chains());
    let first_elimination = steps.iter().position(|step| step.place.is_empty()).unwrap();
    steps[..=first_elimination].iter().for_each(|step| position.apply(step));
    let grid = Grid::from_fn(|at| Digit::new(position.digits()[at.index()]));
    for (at, digit) in grid.digits().filter(|&(at, _)| chains()[at].is_none()) {
        tab.write(Tool::Digit, at, &digit.to_string());
    }
    assert_eq!(tab.act(Action::Proceed).play.tool(), Tool::Centre);
    for (at, own) in Cell::all().zip(position.cells()).filter(|&(at, _)| grid[at].is_none()) {
        let marks: String = position.candidates(own).map(|digit| digit.to_string()).collect();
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
fn marks_that_lack_the_right_digit_can_be_called_notes() {
    let browser = Memory::default();
    let mut tab = Tab::open(&browser, Some(easy()));
    let unmarked = tab.act(Action::Hint).step();
    tab.write(Tool::Centre, cell(1, 3), "12").act(Action::SayMarksAreComplete(true));
    assert!(tab.act(Action::Hint).said().starts_with("Your marks in r1c3 leave out"));
    assert_eq!(tab.play.offer(), Some(Offer::IgnoreMarks));
    assert_eq!(tab.act(Action::SayMarksAreComplete(false)).act(Action::Hint).step(), unmarked);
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
    tab.write(Tool::Corner, classic_cell(last), &last.digit.to_string())
        .act(Action::SayMarksAreComplete(false));
    let (mut hints, mut eliminated) = (0, Vec::new());
    while tab.act(Action::Tick(1.0)).play.phase() == Phase::Playing {
        let step = tab.take_a_hint();
        assert!(step.eliminate.iter().all(|one| !eliminated.contains(one)));
        assert!(
            step.place
                .iter()
                .all(|&one| tab.play.picture()[classic_cell(one)].origin == Origin::Hinted)
        );
        let sheet = tab.play.game().sheet();
        assert!(sheet.cells().all(|at| sheet[at].centre.is_empty()) && !sheet.is_automatic);
        assert_eq!(sheet[classic_cell(last).index()].corner, Digits::only(last.digit));
        eliminated.extend(step.eliminate);
        hints += 1;
    }
    let Finish { time, hints: used, .. } = tab.reload().play.finish().unwrap();
    assert_eq!((time, used), (wording::clock(hints), hints.to_string()));
    assert_eq!(tab.play.listed(Standing::Finished).len(), 1);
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
    let why_not = |digit| Action::Ask(Question::WhyNot(candidate(1, 3, digit)));
    assert_eq!(tab.act(why_not(5)).said(), "r1c3 can't be 5, as it sees the 5 in r1c1.");
    assert_eq!(tab.act(why_not(4)).said(), "Nothing rules it out: r1c3 can be 4.");
    tab.write(Tool::Centre, cell(1, 3), "24")
        .act(why_not(1))
        .act(Action::SayMarksAreComplete(true));
    assert!(tab.play.status().headline.contains("can't be 1"), "{}", tab.said());
    let mut fresh = Tab::open(&browser, Some(chains()));
    let six = candidate(1, 1, 6);
    assert!(
        fresh
            .act(Action::Ask(Question::WhyNot(six)))
            .said()
            .ends_with("so r9c1 is 6. That rules out 6 in r1c1.")
    );
    assert!(tab.enter(1, 4, "2").act(why_not(1)).said().contains("r1c4 is wrong"));
}

#[test]
fn an_exercise_opens_at_its_moment_and_the_hint_is_its_step_even_after_a_reload() {
    for technique in [Technique::XWing, Technique::DirectClaiming, Technique::InniesAndOuties] {
        let exercise =
            (0..).find_map(|number| Drill { seed: 1, technique }.attempt(number)).unwrap();
        let memory = Memory::default();
        let mut tab = Tab::open(&memory, None);
        let ticket = tab.act(Action::BeginLoad(LoadFrom::Generator)).play.pending.ticket().unwrap();
        tab.act(Action::Loaded(ticket, Ok(Box::new(Box::new(exercise.clone()).into()))));
        assert_eq!(tab.position(), exercise.position);
        assert!(tab.said().contains(technique.name()));
        assert_eq!(tab.reload().take_a_hint(), exercise.step);
        assert_ne!(tab.take_a_hint(), exercise.step);
    }
}

#[test]
fn a_hint_by_trial_offers_a_nested_chain() {
    let memory = Memory::default();
    let mut tab = Tab::open(&memory, Some(classics::ALL[4].clues()));
    assert_eq!(tab.act(Action::Hint).act(Action::Hint).step().technique, Technique::Trial);
    assert_eq!(tab.play.offer(), Some(wording::Offer::NestedChain));
    assert!(tab.act(Action::Ask(Question::Deep)).step().technique.is_nested());
}
