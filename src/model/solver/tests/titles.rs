//! Titles, and saving.

use super::*;

impl Visit {
    fn name_it(&mut self, title: &str) -> &mut Self {
        self.act(Action::TypeTitle(title.into())).act(Action::FinishTitle)
    }

    fn undo(&mut self) -> &mut Self {
        self.act(Action::Input(Input::Undo))
    }

    fn reload(&mut self) -> &mut Self {
        let json = serde_json::to_string(&self.solver.editor.history).unwrap();
        *self = Self::new(Grid::EMPTY);
        self.act(Action::Arrive { kept: History::from_json(&json), has_reduced_motion: false })
    }

    fn title(&self) -> String {
        self.solver.titled().title
    }
}

#[test]
fn a_title_outlives_edits_undo_redo_a_reload_and_a_save() {
    let mut visit = Visit::new(Grid::EMPTY);
    visit.type_in("531").undo().name_it("Monday ");
    assert_eq!(visit.act(Action::Input(Input::Redo)).title(), "Monday");
    assert_eq!(visit.undo().undo().type_in("2").title(), "Monday");
    assert_eq!(visit.reload().type_in("7").title(), "Monday");
    visit.act(Action::Save).answer_save();
    assert_eq!(visit.type_in("9").title(), "Monday");
    assert!(visit.reload().solver.status().is_provisional);
}

#[test]
fn a_title_outlives_a_repair_that_is_taken_back() {
    let mut visit = Visit::new(mistyped());
    let repair = visit.first_repair();
    visit.act(Action::Repair(repair)).name_it("Monday").act(Action::Confirm(false));
    assert_eq!((visit.clues(), &*visit.title()), (mistyped(), "Monday"));
}

#[test]
fn a_title_goes_with_clear_another_puzzle_or_an_emptied_field() {
    let mut visit = Visit::new(Grid::EMPTY);
    visit.type_in("5").name_it("Monday").act(Action::Clear);
    assert_eq!(visit.type_in("3").title(), "");
    visit.name_it("Tuesday").act(Action::Follow(link(easy())));
    assert_eq!(visit.title(), "");
    assert_eq!(visit.name_it("Wednesday").undo().title(), "Tuesday");
    assert_eq!(visit.undo().undo().title(), "Monday");
    assert_eq!(visit.name_it(" ").title(), "");
}

#[test]
fn a_link_holds_the_title_and_the_credit_and_an_edit_drops_only_the_credit() {
    let mut visit = Visit::new(&classics::AI_ESCARGOT);
    let link = Link::parse(&visit.solver.link().to("")[1..]).unwrap().unwrap();
    assert_eq!(link.titled, TitledPuzzle::from(&classics::AI_ESCARGOT));
    let TitledPuzzle { title, credit, .. } = visit.type_in("0").solver.titled();
    assert_eq!((&*title, &*credit), ("AI Escargot", ""));
    assert_eq!(visit.undo().solver.titled(), link.titled);
}

#[test]
fn the_librarys_number_for_a_puzzle_is_not_taken_for_its_title() {
    let mut visit = Visit::new(easy());
    visit.act(Action::Save).answer_save();
    assert!(visit.said().ends_with("Saved as “Puzzle 9”."));
    assert_eq!(visit.solver.name(), "Puzzle 9");
    assert_eq!(visit.type_in("0").act(Action::Save).answer_save().title, "");
}

#[test]
fn a_title_typed_during_a_save_is_kept() {
    let mut visit = Visit::new(&classics::AI_ESCARGOT);
    let saved = visit.name_it("Snail").act(Action::Save).name_it("Snail 2").answer_save();
    assert_eq!((&*saved.title, &*saved.credit), ("Snail", "Arto Inkala, 2006"));
    assert!(visit.said().ends_with("Saved as “Snail”."));
    assert_eq!(visit.solver.name(), "Snail 2");
}

#[test]
fn a_slow_save_hides_no_message_drops_no_later_save_and_can_be_cancelled() {
    let mut visit = Visit::new(easy());
    assert!(visit.act(Action::Save).act(Action::Save).said().ends_with("Saving…"));
    assert!(visit.act(Action::Notify(Notice::news("Link copied."))).said().ends_with("copied."));
    visit.act(Action::Follow(link(escargot()))).act(Action::Save);
    assert_eq!([visit.answer_save(), visit.answer_save()], [easy().into(), escargot().into()]);
    assert_eq!(visit.act(Action::Save).act(Action::Cancel).solver.saving.wanted(), None);
    assert!(visit.act(Action::Save).solver.saving.wanted().is_some());
}
