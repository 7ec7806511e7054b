//! Making the plan of a puzzle, however malformed it is.

use super::{Meaning, Plan, gaps};
use crate::sudoku::{
    Clues,
    picture::draw,
    variant::{Cell, Draft, Regions, formats::line, pen::Pen, rules::Rule},
};

impl Plan {
    /// A malformed rule is named in `fault`, and is otherwise left out.
    pub fn of(clues: &Clues) -> Self {
        let (mut draft, asides) = match line::parse(clues) {
            Ok(parsed) => parsed,
            Err(fault) => return Self { fault: Some(fault), ..Self::plain(clues.side()) },
        };
        // Both merge repeats as the solver does, so its rule numbers index the figures.
        let (fault, conditions) = match draft.check() {
            Ok(conditions) => (None, conditions),
            Err(fault) => (Some(fault), draft.keep_sound_rules()),
        };
        let sound = draft;

        let mut plan = Self::asking(&sound, conditions);
        plan.layout.figures = (0..sound.rules.len()).map(|at| Pen::draw(&sound, at)).collect();
        plan.layout.has_own_regions = !sound.regions.are_boxes(sound.size);
        Self {
            fault,
            gaps: gaps::of(&sound),
            meanings: meanings(&sound),
            prose: asides.prose,
            marks: sound.rules.iter().filter(|rule| !rule.cells.is_empty()).count(),
            ..plan
        }
    }
}

fn meanings(puzzle: &Draft) -> Vec<Meaning> {
    let units = match &puzzle.regions {
        regions if *regions == Regions::none(puzzle.size) => "row and column",
        regions if regions.are_boxes(puzzle.size) => "row, column and box",
        _ => "row, column and outlined region",
    };
    let text = format!("Each {units} holds every digit from 1 to {} once.", puzzle.size.side());
    let mut meanings = vec![Meaning { swatch: String::new(), text }];
    for rule in &puzzle.rules {
        let text = rule.kind.meaning.replace("{number}", &rule.number().unwrap_or(0).to_string());
        if meanings.iter().all(|known| known.text != text) {
            meanings.push(Meaning { swatch: swatch(rule, puzzle).unwrap_or_default(), text });
        }
    }
    meanings
}

/// The same rule in the first two cells of the grid, if it can be there.
fn swatch(rule: &Rule, puzzle: &Draft) -> Option<String> {
    let count = (*rule.kind.cells.end()).min(2) as i16;
    let cells = (0..count).map(|column| Cell { row: 0, column }).collect();
    let sample = Draft { rules: vec![Rule { cells, ..rule.clone() }], ..Draft::new(puzzle.size) };
    sample.rules[0].check(&sample).ok().filter(|()| count > 0)?;
    Some(draw::figure_swatch(&Pen::draw(&sample, 0)))
}
