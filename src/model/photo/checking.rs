//! Comparing a puzzle with the picture that it was read from, and mending it.

use std::collections::BTreeSet;

use super::KINDS;
use crate::{
    model::{
        analysis::{AnalysisReply, LiveAnalysis},
        editor::{
            Change, Gesture, Refusal, Sketch,
            keys::{self, Input, Pick},
            tools::{CAGE_TOOL, CLUE_TOOL, REGION_TOOL},
        },
        loading::Loaded,
        status::Notice,
    },
    picture::{Mark, Origin, Picture},
    sudoku::{
        AnyPuzzle, PlayerPosition, PuzzleKind, TitledPuzzle, engine::Verdict, variant::rules::Rule,
        words,
    },
};

/// What was read.
#[derive(Clone, Debug, PartialEq)]
pub struct ScannedPuzzle {
    pub puzzle: AnyPuzzle,
    /// For each cell, what a person has filled in, or 0.
    pub entries: Vec<u8>,
    /// The cells whose digits are in doubt, and those of a cage or a region that is.
    pub unsure_digits: BTreeSet<usize>,
    pub unsure_rules: BTreeSet<usize>,
    /// Those among them that the solver changed.
    pub corrected: BTreeSet<usize>,
    /// A sentence on what was seen and couldn't be read.
    pub unread: Option<String>,
}

pub enum Mend {
    Make(Gesture),
    /// By its place among the editor's tools.
    ChooseTool(usize),
    /// Makes the selected clue an entry, or the other way round.
    SwitchKind,
    Analysed(AnyPuzzle, AnalysisReply),
}

pub struct Checking {
    scanned: ScannedPuzzle,
    pub analysis: LiveAnalysis,
    pub sketch: Sketch,
    /// The puzzle, the tool and the selected cell before each change.
    history: Vec<(ScannedPuzzle, usize, usize)>,
    /// The value that the latest gesture typed, which a second numeral may join.
    typed: Option<u8>,
    refusal: Option<Refusal>,
}

impl Checking {
    pub(super) fn new() -> Self {
        let puzzle = PuzzleKind::Classic.blank();
        let (unsure_digits, unsure_rules, corrected, unread) = Default::default();
        let (analysis, entries) = (LiveAnalysis::new(puzzle.clone()), vec![0; puzzle.area()]);
        let scanned =
            ScannedPuzzle { puzzle, entries, unsure_digits, unsure_rules, corrected, unread };
        Self {
            scanned,
            analysis,
            sketch: Sketch::default(),
            history: Vec::new(),
            typed: None,
            refusal: None,
        }
    }

    /// Undo brings back an earlier reading of the same grid, with its corrections.
    pub(super) fn begin(
        &mut self,
        scanned: ScannedPuzzle,
        told: Option<PuzzleKind>,
        is_same_grid: bool,
    ) {
        self.remember();
        if !is_same_grid {
            self.history.clear();
        }
        (self.scanned, self.sketch) = (scanned, Sketch::for_kind(told.unwrap_or_default()));
        self.analysis.follow(&self.scanned.puzzle);
        self.select_next_marked();
    }

    pub(super) fn apply(&mut self, mend: Mend) {
        if let Mend::Analysed(puzzle, reply) = mend {
            return self.analysis.take(&puzzle, reply);
        }
        let (typed, _) = (self.typed.take(), self.refusal.take());
        match mend {
            Mend::Make(Gesture::Input(Input::Undo)) => self.undo(),
            Mend::Make(Gesture::Input(Input::Skip)) => self.confirm(),
            Mend::Make(Gesture::Input(input)) if !self.sketch.is_drawing() => {
                self.refusal = self.type_in(input, typed).err();
            }
            Mend::Make(gesture) => self.refusal = self.draw(gesture).err(),
            Mend::ChooseTool(tool) => self.sketch.choose_tool(tool),
            Mend::SwitchKind => self.switch_kind(),
            Mend::Analysed(..) => {}
        }
        self.analysis.follow(&self.scanned.puzzle);
    }

    pub fn puzzle(&self) -> &AnyPuzzle {
        &self.scanned.puzzle
    }

    /// The first of the kinds that can be said which it has, whatever its size.
    pub fn kind(&self) -> PuzzleKind {
        let names = self.puzzle().rule_names();
        let is_plain = names.iter().all(|&name| name == "no-boxes");
        let own = KINDS.into_iter().find(|kind| names.contains(&kind.name().as_str()));
        own.unwrap_or(if is_plain { PuzzleKind::Classic } else { PuzzleKind::Variant })
    }

    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    pub fn unsure(&self) -> BTreeSet<usize> {
        &self.scanned.unsure_digits | &self.scanned.unsure_rules
    }

    /// The label of the button that turns the selected clue into an entry, or the reverse.
    pub fn switch_label(&self) -> Option<&'static str> {
        let cell = self.sketch.cursor();
        let clue = (self.puzzle().clue(cell) != 0).then_some("I wrote this one");
        clue.or((self.scanned.entries[cell] != 0).then_some("This one is printed"))
    }

    pub fn picture(&self) -> Picture {
        let ScannedPuzzle { puzzle, entries, corrected, .. } = &self.scanned;
        let mut picture = self.analysis.picture().with_digits(entries, Origin::Entered).numbered();
        if !self.sketch.is_mid_sum() {
            self.analysis.mark_breaches(&mut picture, &puzzle.clues_over(entries));
        }
        for cell in self.unsure() {
            let mark = if corrected.contains(&cell) { Mark::Differs } else { Mark::Suspect };
            picture.looks[cell].mark = Some(mark);
        }
        picture
    }

    /// The person's own digits, if they have written any.
    pub fn position(&self) -> Option<PlayerPosition> {
        Some(PlayerPosition::of_entries(self.scanned.entries.clone()))
            .filter(PlayerPosition::has_entries)
    }

    pub fn accepted(&self) -> Loaded {
        Loaded { position: self.position(), ..TitledPuzzle::from(self.puzzle().clone()).into() }
    }

    pub(super) fn advice(&self) -> Notice {
        if let Some(refusal) = &self.refusal {
            return refusal.clone().into();
        }
        let fault = self.fault().filter(|_| !self.sketch.is_mid_sum());
        let text =
            format!("{} {}", fault.clone().unwrap_or_else(|| self.summary()), self.next_step());
        Notice { is_problem: fault.is_some(), ..Notice::news(text) }
    }

    fn fault(&self) -> Option<String> {
        let (rules, unread) = (&self.analysis.rules, self.scanned.unread.clone());
        if let Some(fault) = &rules.fault {
            return Some(words::sentence(&fault.to_string()));
        }
        let (what, parts) = match self.puzzle().rule_names()[..] {
            [] => ("These clues have", "one"),
            _ => ("As read, this has", "something"),
        };
        let is_mostly_marked = 2 * self.unsure().len() > self.puzzle().area();
        let gap = || rules.gaps.first().map(|gap| gap.text.clone());
        match self.analysis.verdict()? {
            Verdict::Unique => None,
            Verdict::Multiple => unread
                .or_else(gap)
                .or(Some(format!("{what} several solutions, so {parts} may be missing."))),
            Verdict::None | Verdict::Clash if is_mostly_marked => {
                Some("Most of it is unclear. Try a sharper picture.".into())
            }
            Verdict::None | Verdict::Clash => {
                gap().or(Some(format!("{what} no solution, so {parts} is wrong.")))
            }
        }
    }

    fn summary(&self) -> String {
        let (puzzle, entries) = (self.puzzle(), &self.scanned.entries);
        let count = |count: usize, noun| words::count(count as u64, noun);
        let (clues, cages) = (puzzle.clue_count(), self.analysis.rules.drawn_count());
        let parts = [(cages, "cage"), (clues, "clue")].into_iter().filter(|&(own, _)| own > 0);
        let read = Some(words::list(parts.map(|(own, noun)| count(own, noun)), "and"));
        let read = read.filter(|read| !read.is_empty()).unwrap_or("No clues".into());
        let own = entries.iter().filter(|&&entry| entry != 0).count();
        let clashes = self.analysis.rules.broken_by(&puzzle.clues_over(entries));
        match (own, clashes) {
            (0, _) if self.analysis.is_unique() => format!("{read}, with one solution."),
            (0, _) => format!("{read}."),
            (_, None) => format!("{read}, and {} of yours in blue.", count(own, "digit")),
            (_, Some(names)) => {
                format!("{read}, and {} of yours, with a clash in {names}.", count(own, "digit"))
            }
        }
    }

    fn next_step(&self) -> String {
        let (ScannedPuzzle { puzzle, unsure_digits, unsure_rules, corrected, .. }, cell) =
            (&self.scanned, self.sketch.cursor());
        let (name, marked) =
            (puzzle.cell_name(cell), words::count(self.unsure().len() as u64, "marked cell"));
        let why =
            if corrected.contains(&cell) { "was corrected to fit" } else { "is hard to read" };
        match self.cage_at(cell) {
            _ if self.sketch.is_mid_sum() => self.sketch.prompt().unwrap_or_default().into(),
            Some(cage)
                if unsure_rules.contains(&cell) && self.sketch.tool_number() == CAGE_TOOL =>
            {
                format!("Check {marked}: {cage} {why}.")
            }
            _ if self.sketch.is_drawing() => {
                self.sketch.prompt().unwrap_or(self.sketch.tool().help).into()
            }
            _ if unsure_digits.contains(&cell) => format!("Check {marked}: {name} {why}."),
            _ if self.unsure().is_empty() => "Compare them with the picture.".into(),
            _ => format!("Check {marked}."),
        }
    }

    fn cage_at(&self, cell: usize) -> Option<&Rule> {
        let (rules, at) = (&self.analysis.rules.puzzle.rules, self.puzzle().size().cell(cell));
        rules.iter().find(|rule| rule.is_cage() && rule.cells.contains(&at))
    }

    fn remember(&mut self) {
        self.history.push((self.scanned.clone(), self.sketch.tool_number(), self.sketch.cursor()));
    }

    fn undo(&mut self) {
        if let Some((scanned, tool, cell)) = self.history.pop() {
            self.scanned = scanned;
            self.sketch.choose_tool(tool);
            self.sketch.select(cell);
        }
    }

    /// Takes up the tool for the first doubt, and selects its cell or its cage.
    fn select_next_marked(&mut self) {
        let ScannedPuzzle { puzzle, unsure_digits, unsure_rules, .. } = &self.scanned;
        let (tool, cell) = match (unsure_rules.first(), unsure_digits.first()) {
            (Some(&cell), _)
                if self.analysis.rules.fault.is_none() && self.cage_at(cell).is_some() =>
            {
                (CAGE_TOOL, cell)
            }
            (Some(&cell), _) => (REGION_TOOL, cell),
            (None, Some(&cell)) => (CLUE_TOOL, cell),
            (None, None) => return,
        };
        self.sketch.choose_tool(tool);
        _ = self.sketch.make(Gesture::Pick(cell, Pick::Tap), puzzle);
    }

    /// Takes the marks off these cells, and returns whether they had any.
    fn unmark(&mut self, cells: &[usize]) -> bool {
        let ScannedPuzzle { unsure_digits, unsure_rules, corrected, .. } = &mut self.scanned;
        let own = if self.sketch.is_drawing() { &mut *unsure_rules } else { &mut *unsure_digits };
        let before = own.len();
        own.retain(|cell| !cells.contains(cell));
        let was_marked = own.len() < before;
        corrected.retain(|cell| unsure_digits.contains(cell) || unsure_rules.contains(cell));
        was_marked
    }

    /// What is selected is right as it is.
    fn confirm(&mut self) {
        self.remember();
        let cursor = self.sketch.cursor();
        if !self.unmark(&[self.sketch.selection(), vec![cursor]].concat()) {
            self.history.pop();
        }
        self.sketch.select(cursor);
        self.select_next_marked();
    }

    fn draw(&mut self, gesture: Gesture) -> Result<(), Refusal> {
        let (before, selected) = (self.sketch.clone(), self.sketch.selection());
        let change = self.sketch.make(gesture, &self.scanned.puzzle)?;
        let is_same_step = change.as_ref().is_some_and(|change| change.is_same_step);
        let ends_a_sum = matches!(gesture, Gesture::Input(input) if input.is_typing())
            && self.sketch.selection().is_empty();
        if change.is_some() && !is_same_step {
            self.history.push((self.scanned.clone(), before.tool_number(), before.cursor()));
        }
        if let Some(Change { puzzle, .. }) = change {
            self.scanned.puzzle = puzzle;
            self.analysis.follow(&self.scanned.puzzle);
            let rules = &self.analysis.rules;
            // Once every region is whole, their borders need no more checking.
            if self.sketch.tool_number() == REGION_TOOL
                && rules.fault.is_none()
                && rules.gaps.is_empty()
            {
                let cells = 0..self.puzzle().area();
                self.unmark(
                    &cells.filter(|&cell| self.cage_at(cell).is_none()).collect::<Vec<_>>(),
                );
            }
        }
        if ends_a_sum && self.unmark(&selected) {
            self.select_next_marked();
        }
        Ok(())
    }

    fn type_in(&mut self, input: Input, typed: Option<u8>) -> Result<(), Refusal> {
        let side = self.puzzle().side();
        let value = match (input, typed) {
            (Input::Join(second), Some(first))
                if let Some(both) = keys::joined(first, second, side) =>
            {
                self.undo();
                both
            }
            (Input::Type(value) | Input::Join(value), _) => value,
            (Input::Backspace | Input::Erase, _) => 0,
            _ => return Ok(()),
        };
        Input::Type(value).fits(side)?;
        self.typed = Some(value);
        self.settle(value);
        Ok(())
    }

    /// A digit stays the kind that it was. In an empty cell it is a clue, unless the person has
    /// written on the puzzle and it needs no more clues.
    fn settle(&mut self, value: u8) {
        self.remember();
        let cell = self.sketch.cursor();
        let is_under_way = self.position().is_some() && self.analysis.is_unique();
        let ScannedPuzzle { puzzle, entries, .. } = &mut self.scanned;
        if entries[cell] != 0 || puzzle.clue(cell) == 0 && is_under_way {
            entries[cell] = value;
        } else {
            *puzzle = puzzle.with(cell, value);
        }
        if self.unmark(&[cell]) {
            self.select_next_marked();
        }
    }

    fn switch_kind(&mut self) {
        self.remember();
        let (cell, ScannedPuzzle { puzzle, entries, .. }) =
            (self.sketch.cursor(), &mut self.scanned);
        (entries[cell], *puzzle) = (puzzle.clue(cell), puzzle.with(cell, entries[cell]));
        self.unmark(&[cell]);
    }
}
