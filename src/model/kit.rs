//! The code that knows the kinds of rule. A page fetches it only when a variant comes.

use crate::sudoku::{
    Clues,
    variant::{
        drawing::{self, Change, Gesture, Sketch, Tool},
        plan::Plan,
    },
};

#[derive(Clone, Copy)]
pub struct Kit {
    pub plan: fn(&Clues) -> Plan,
    pub tools: &'static [Tool],
    pub draw: fn(&mut Sketch, Gesture, &Clues) -> Result<Option<Change>, String>,
    pub switches: fn(&Clues) -> Vec<(&'static str, bool)>,
}

impl Kit {
    /// Whatever calls this has all of that code linked into it.
    pub fn whole() -> Self {
        Self {
            plan: Plan::of,
            tools: drawing::TOOLS,
            draw: Sketch::make,
            switches: drawing::switches,
        }
    }
}

/// Without the kit, a variant's plan has none of its rules.
pub fn plan_of(clues: &Clues, kit: Option<Kit>) -> Plan {
    match kit.filter(|_| !clues.is_classic()) {
        Some(kit) => (kit.plan)(clues),
        None => Plan::plain(clues.side()),
    }
}
