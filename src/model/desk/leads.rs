//! What the desk says of a variant that is unfinished, or lacks a single solution.

use super::{Advice, Desk};
use crate::sudoku::{
    engine::Verdict,
    picture::{Mark, Picture, Stress},
    variant::{
        judging::{Fix, Leads},
        plan::Gap,
        repair::Part,
    },
    words,
};

const LEADS_SHOWN: usize = 3;

impl Desk {
    /// A published puzzle may well leave cells out of its cages.
    fn gaps(&self) -> &[Gap] {
        let is_in_doubt =
            self.is_typing || self.facts.verdict().is_some() && !self.facts.is_unique();
        if is_in_doubt && !self.editor.sketch.is_mid_sum() { &self.facts.plan.gaps } else { &[] }
    }

    fn fixes(&self) -> &[Fix] {
        self.leads.as_ref().map_or(&[], |leads| &leads.fixes[..leads.fixes.len().min(LEADS_SHOWN)])
    }

    fn suspects(&self) -> &[(Part, String)] {
        let few = |leads: &&Leads| leads.suspects.len() <= LEADS_SHOWN;
        self.leads.as_ref().filter(few).map_or(&[], |leads| &leads.suspects)
    }

    pub(super) fn remark_on_variant(&self) -> String {
        let digits = self.clues().digits();
        let impossible = self
            .facts
            .broken_by(&vec![0; digits.len()])
            .map(|rules| format!("No digits can fit {rules}."));
        let broken = impossible
            .or(self.facts.broken_by(digits).map(|rules| format!("The clues break {rules}.")));
        match (&self.facts.plan.fault, broken, self.gaps().first()) {
            _ if self.editor.sketch.is_mid_sum() => "Type the rest of the sum.".into(),
            _ if self.facts.needs_kit() => String::new(),
            (Some(fault), ..) => words::sentence(fault),
            (_, Some(broken), Some(gap)) if !self.is_typing => format!("{broken} {}", gap.text),
            (_, Some(broken), _) => broken,
            (.., Some(gap)) => gap.text.clone(),
            _ if self.is_unfinished() => "Keep going. For now it has no single solution.".into(),
            _ => match self.facts.verdict() {
                Some(Verdict::Multiple) => "A clue or a rule may be missing or mistyped.".into(),
                Some(Verdict::None | Verdict::Clash) => {
                    "Check the entry against its source.".into()
                }
                Some(Verdict::Unique) | None => format!("{}.", self.facts.contents()),
            },
        }
    }

    pub(super) fn advice_on_variant(&self) -> Option<Advice> {
        if self.is_unfinished() {
            let may_be_all = self.clues().count() + self.facts.plan.marks >= self.clues().side();
            let is_whole = self.facts.plan.gaps.is_empty() && self.facts.plan.fault.is_none();
            return (may_be_all && is_whole).then_some(Advice::Finish);
        }
        let notes: Vec<String> = self
            .facts
            .warning()
            .map(String::from)
            .into_iter()
            .chain(self.lead_on_variant())
            .collect();
        (!notes.is_empty())
            .then(|| Advice::Leads { note: notes.join(" "), fixes: self.fixes().into() })
    }

    /// One sentence on where to look.
    pub(super) fn lead_on_variant(&self) -> Option<String> {
        let Leads { fixes, suspects, is_complete } = self.leads.as_ref()?;
        let names = self.suspects().iter().map(|(_, name)| name);
        Some(match (fixes.len(), suspects.len()) {
            (1, _) => "One edit gives it a single solution. Check that against your source.".into(),
            (count @ 2.., _) => format!("Any of {count} edits gives it a single solution."),
            (_, 1..=LEADS_SHOWN) => format!("Check {}.", words::list(names, "and")),
            _ if self.facts.verdict() == Some(Verdict::Multiple) => return None,
            _ if *is_complete => "No change to one clue or sum mends it.".into(),
            _ => "No mistyped clue or sum was found in the time.".into(),
        })
    }

    pub(super) fn mark_leads(&self, picture: &mut Picture) {
        let parts = self.fixes().iter().map(|fix| fix.part);
        let mut cells: Vec<usize> = self.gaps().iter().flat_map(|gap| gap.cells.clone()).collect();
        for part in parts.chain(self.suspects().iter().map(|(part, _)| *part)) {
            match part {
                Part::Clue(cell) => cells.push(cell),
                Part::Rule(figure) => picture.stressed.push((figure, Stress::Suspect)),
            }
        }
        cells
            .into_iter()
            .for_each(|cell| _ = picture.looks[cell].mark.get_or_insert(Mark::Suspect));
    }
}
