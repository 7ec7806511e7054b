use super::*;
use crate::model::testing::*;

fn adding(booklet: &mut Booklet, entries: Vec<TitledPuzzle>) {
    booklet.apply(Action::BeginLoad(LoadFrom::Reader));
    let ticket = booklet.pending.ticket().unwrap();
    booklet.apply(Action::Loaded(ticket, entries));
    booklet.apply(Action::Finished(ticket, Vec::new()));
    while let Some(clues) = booklet.wanted_answer() {
        let solution = (clues != mistyped()).then(|| vec![1; clues.area()]);
        booklet.apply(Action::WorkedOut(clues, Ok(Known { solution, level: Some(Level::Easy) })));
    }
}

#[test]
fn puzzles_are_numbered_and_their_answers_come_at_the_back() {
    let mut booklet = Booklet::new();
    let titled = TitledPuzzle { title: "<b>Monday".into(), credit: "Ada".into(), ..easy().into() };
    adding(&mut booklet, vec![titled, easy().into(), escargot().into(), mistyped().into()]);
    booklet.apply(Action::Design(Design { per_page: 2, ..booklet.contents.design.clone() }));
    assert_eq!(
        booklet.status().text,
        "Added 3 puzzles, and left out 1 repeat. The booklet has 3 puzzles on 3 pages. \
         No single solution was found for No. 3."
    );
    let pages: Vec<String> = booklet.sheets().iter().map(|sheet| sheet.html()).collect();
    assert!(
        pages[0].contains("&lt;b&gt;Monday · Ada</span><i>Easy")
            && !pages[0].contains("\"answer\"")
    );
    assert!(pages[1].contains("<b>3</b>") && pages[1].contains("<i>No single solution"));
    assert!(pages[2].contains("Answers"));
    assert_eq!(pages[2].matches("\"answer\"").count(), 2);
    assert_eq!(booklet.rules(), "");
}

#[test]
fn a_problem_with_one_file_hides_no_warning() {
    let mut booklet = Booklet::new();
    adding(&mut booklet, vec![mistyped().into()]);
    booklet.apply(Action::BeginLoad(LoadFrom::Reader));
    booklet
        .apply(Action::Finished(booklet.pending.ticket().unwrap(), vec![Notice::problem("No.")]));
    let status = booklet.status();
    assert!(status.is_problem && status.text.ends_with("No single solution was found for No. 1."));
}

#[test]
fn a_variant_brings_its_rules() {
    let mut booklet = Booklet::new();
    adding(&mut booklet, vec![easy().into(), killer().into(), killer().with(0, 1).into()]);

    assert!(booklet.is_ready() && booklet.rules().matches("No. 2 to 3").count() == 2);
}

#[test]
fn clearing_can_be_undone_and_a_late_puzzle_is_dropped() {
    let mut booklet = Booklet::new();
    adding(&mut booklet, vec![easy().into()]);
    booklet.apply(Action::BeginLoad(LoadFrom::Generator));
    let ticket = booklet.pending.ticket().unwrap();
    booklet.apply(Action::Clear);
    booklet.apply(Action::Loaded(ticket, vec![escargot().into()]));
    booklet.apply(Action::Clear);
    booklet.apply(Action::Undo);
    assert!(booklet.has(&easy().into()) && booklet.count() == 1);
}

#[test]
fn clearing_can_be_undone_after_a_reload() {
    let (mut booklet, mut reloaded) = (Booklet::new(), Booklet::new());
    adding(&mut booklet, vec![easy().into()]);
    booklet.apply(Action::Clear);
    let stored = serde_json::to_string(&booklet.contents).unwrap();
    reloaded.apply(Action::Arrive(serde_json::from_str(&stored).unwrap()));
    reloaded.apply(Action::Undo);
    assert!(reloaded.has(&easy().into()) && !reloaded.can_undo());
}

#[test]
fn a_booklet_that_was_stored_with_no_history_opens() {
    let stored =
        r#"{"design":{"title":"Club","per_page":2,"paper":"A4","has_answers":true},"items":[]}"#;
    assert_eq!(serde_json::from_str::<Contents>(stored).unwrap().design.title, "Club");
}
