//! What one gesture does to the stroke, and the stroke to the puzzle.

use super::{Gesture, Keypad, Stroke, Tool, switches, tools::Shape};
use crate::sudoku::variant::{
    Cell, Puzzle, PuzzleError, Regions, Size,
    rules::{self, Rule},
};

const TEN: u16 = 10;
/// A temporary number for the region being drawn, which no real region has.
const NEW_REGION: u8 = u8::MAX;

pub struct StrokeEditor<'a> {
    pub tool: &'static Tool,
    pub cursor: &'a mut usize,
    pub stroke: &'a mut Stroke,
    pub puzzle: Puzzle,
}

impl StrokeEditor<'_> {
    pub fn make(&mut self, gesture: Gesture) -> Result<(), PuzzleError> {
        match gesture {
            Gesture::Tap(cell) => self.tap(cell),
            Gesture::Move(cell) => {
                *self.cursor = cell;
                self.stroke.is_over = !self.stroke.takes_taps;
            }
            Gesture::Drag(cell) => self.drag(cell),
            Gesture::Add(cell) if self.stroke.cells.is_empty() => self.tap(cell),
            Gesture::Add(cell) => self.add(cell),
            Gesture::Number(number) => return self.type_number(number.into()),
            Gesture::Backspace if self.stroke.numbers.len() > self.tool.numbers.len() => {
                self.stroke.numbers.pop();
                (self.stroke.takes_numerals, self.stroke.is_sum_short) = (false, false);
                _ = self.settle();
            }
            Gesture::Backspace | Gesture::Erase => self.erase(),
            Gesture::Finish => self.finish(),
            Gesture::Resize(side) => {
                self.act_alone();
                (self.puzzle, *self.cursor) =
                    (switches::resized(&self.puzzle, Size::new(side)?), 0);
            }
            Gesture::Switch(place, is_on) => {
                self.act_alone();
                switches::set(&mut self.puzzle, place, is_on);
            }
        }
        Ok(())
    }

    fn tap(&mut self, cell: usize) {
        match self.stroke.takes_taps {
            true if self.stroke.cells.last() == Some(&cell) => self.stroke.is_over = true,
            true if self.adjoins(cell) => self.add(cell),
            _ => self.begin(cell),
        }
        if self.tool.shape == Shape::Cell && self.tool.keypad == Keypad::Clues {
            match self.stroke.rule {
                Some(place) => _ = self.puzzle.rules.remove(place),
                None => _ = self.settle(),
            }
            self.stroke.is_over = true;
        }
    }

    /// A quick drag skips cells, so it is walked step by step.
    fn drag(&mut self, to: usize) {
        let has_left_it = self.stroke.takes_taps && !self.stroke.cells.contains(self.cursor);
        if self.stroke.cells.is_empty() || has_left_it {
            self.begin(*self.cursor);
        }
        let (mut at, goal) = (self.cell(*self.cursor), self.cell(to));
        while at != goal {
            at = at.moved(((goal.row - at.row).signum(), (goal.column - at.column).signum()));
            let cell = self.puzzle.size.index(at);
            if self.is_open_ended() || self.adjoins(cell) {
                self.add(cell);
            }
        }
        (*self.cursor, self.stroke.takes_taps) = (to, false);
    }

    /// Starts a stroke. It extends a rule already in the cell, unless such lines may branch.
    fn begin(&mut self, cell: usize) {
        let (at, size) = (self.cell(cell), self.puzzle.size);
        let last_but_one = size.side() as i16 - 2;
        let corner = Cell { row: at.row.min(last_but_one), column: at.column.min(last_but_one) };
        let cells: Vec<Cell> = match self.tool.shape {
            Shape::Square => [(0, 0), (0, 1), (1, 0), (1, 1)].map(|step| corner.moved(step)).into(),
            Shape::Row => size.row(at.row).collect(),
            Shape::Column => size.column(at.column).collect(),
            _ => vec![at],
        };
        let rule = match self.tool.shape {
            Shape::Patch => self.own_rule(|rule| rule.cells.contains(&at)),
            Shape::Line => None,
            _ => self.own_rule(|rule| rule.cells == cells),
        };
        let known = rule.map(|place| &self.puzzle.rules[place]);
        *self.stroke = Stroke {
            cells: known
                .map_or(&cells, |rule| &rule.cells)
                .iter()
                .map(|&at| size.index(at))
                .collect(),
            numbers: known.map_or(self.tool.numbers, |rule| &rule.numbers).into(),
            rule,
            takes_taps: rule.is_none() && self.tool.shape != Shape::Cell,
            ..Stroke::default()
        };
        *self.cursor = cell;
    }

    fn is_open_ended(&self) -> bool {
        matches!(self.tool.shape, Shape::Line | Shape::Patch | Shape::Region)
    }

    /// Whether a tap there carries the stroke on.
    fn adjoins(&self, cell: usize) -> bool {
        let (at, cells) = (self.cell(cell), self.cells());
        let apart = |other: &Cell| [(at.row - other.row).abs(), (at.column - other.column).abs()];
        let is_beside = cells.iter().any(|other| other.is_beside(at));
        match (self.tool.shape, &cells[..]) {
            (Shape::Line, [.., last]) => apart(last).into_iter().all(|steps| steps <= 1),
            (Shape::Patch, _) => {
                is_beside && self.own_rule(|rule| rule.cells.contains(&at)).is_none()
            }
            (Shape::Region, _) => is_beside && cells.len() < self.puzzle.size.side(),
            (Shape::Domino, [_]) => is_beside,
            (Shape::Twins, [_]) => true,
            (Shape::Diagonal, [first]) => apart(first) == [1, 1],
            _ => false,
        }
    }

    fn add(&mut self, cell: usize) {
        let (at, size) = (self.cell(cell), self.puzzle.size);
        let is_taken = self.own_rule(|rule| rule.cells.contains(&at)).is_some();
        let cells = &mut self.stroke.cells;
        *self.cursor = cell;
        match (self.tool.shape, &cells[..]) {
            // Going back along a line shortens it.
            (Shape::Line, &[.., before, _]) if before == cell => _ = cells.pop(),
            (Shape::Line, &[.., last]) if last != cell => cells.push(cell),
            _ if cells.contains(&cell) => {}
            (Shape::Patch, _) if is_taken => {}
            (Shape::Patch | Shape::Region, _) => cells.push(cell),
            (Shape::Domino | Shape::Twins, &[first]) => {
                cells.push(cell);
                self.replace_mark_between([size.cell(first), at]);
            }
            (Shape::Diagonal, &[first]) => {
                let first = size.cell(first);
                let ray = size.ray(first, (at.row - first.row, at.column - first.column));
                *cells = ray.iter().map(|&at| size.index(at)).collect();
                self.stroke.rule = self.own_rule(|rule| rule.cells == ray);
                return;
            }
            _ => return,
        }
        _ = self.settle();
    }

    /// An edge has room for one dot, or one letter.
    fn replace_mark_between(&mut self, [one, other]: [Cell; 2]) {
        let family = self.tool.kind.map(|kind| kind.family);
        self.stroke.rule = self.puzzle.rules.iter().position(|rule| {
            Some(rule.kind.family) == family
                && (rule.cells == [one, other] || rule.cells == [other, one])
        });
    }

    fn type_number(&mut self, typed: u16) -> Result<(), PuzzleError> {
        if self.stroke.cells.is_empty() {
            self.begin(*self.cursor);
        }
        let (least, most) = self.limits();
        let stroke = &mut *self.stroke;
        (stroke.takes_taps, stroke.was_just_typed) = (false, true);
        let is_complete = match (self.tool.keypad, self.tool.shape) {
            _ if typed == 0 && !stroke.takes_numerals && least > 0 => return Ok(()),
            (Keypad::Digits, Shape::Square) => {
                stroke.numbers.push(typed);
                stroke.numbers.len() >= stroke.cells.len()
            }
            (Keypad::Digits, _) => {
                match stroke.numbers.binary_search(&typed) {
                    Ok(place) => _ = stroke.numbers.remove(place),
                    Err(place) => stroke.numbers.insert(place, typed),
                }
                false
            }
            _ => {
                let so_far = stroke.numbers.first().filter(|_| stroke.takes_numerals);
                let number = so_far.map_or(0, |so_far| so_far * TEN) + typed;
                stroke.numbers = vec![number];
                stroke.takes_numerals = number > 0 && number * TEN <= most;
                stroke.is_sum_short = number < least;
                !stroke.takes_numerals
            }
        };
        let settled = self.settle();
        if is_complete || settled.is_err() {
            self.finish();
        }
        settled
    }

    /// The least and the most that the stroke's number could be.
    fn limits(&self) -> (u16, u16) {
        let (side, count) = (self.puzzle.size.side() as u16, self.stroke.cells.len() as u16);
        let (total, different) = (|count: u16| count * (count + 1) / 2, count.min(side));
        match self.tool.shape {
            Shape::Patch => (total(different), total(side) - total(side - different)),
            Shape::Row | Shape::Column => (0, total(side - 1) - 1),
            Shape::Diagonal => (1, count * side),
            _ => (1, side),
        }
    }

    /// After a cage, the cursor goes to where the next one starts.
    fn finish(&mut self) {
        self.stroke.is_over = true;
        if self.tool.kind == Some(&rules::KILLER) {
            let is_free = |at: &Cell| self.own_rule(|cage| cage.cells.contains(at)).is_none();
            let free = self.puzzle.size.cells().find(is_free);
            *self.cursor = free.map_or(*self.cursor, |at| self.puzzle.size.index(at));
        }
    }

    /// Erases a rule at the cursor, preferring one of the tool's own kind.
    fn erase(&mut self) {
        self.act_alone();
        let (cursor, at) = (*self.cursor, self.cell(*self.cursor));
        let is_there = |rule: &Rule| rule.cells.contains(&at);
        if self.tool.shape == Shape::Region {
            self.relabel(|labels| labels[cursor] = None);
        } else if let Some(place) =
            self.own_rule(is_there).or_else(|| self.puzzle.rules.iter().rposition(is_there))
        {
            self.puzzle.rules.remove(place);
        }
    }

    /// Updates the puzzle's rule from the stroke. A rule with too few cells is left out.
    fn settle(&mut self) -> Result<(), PuzzleError> {
        let Some(kind) = self.tool.kind else {
            self.paint_region();
            return Ok(());
        };
        let rule = Rule { kind, numbers: self.stroke.numbers.clone(), cells: self.cells() };
        let says_nothing = match self.tool.shape {
            Shape::Cell | Shape::Square => {
                self.tool.keypad == Keypad::Digits && rule.numbers.is_empty()
            }
            Shape::Line => rule.cells.len() == 1,
            _ => false,
        };
        let (checked, rules) = (rule.check(&self.puzzle), &mut self.puzzle.rules);
        match (checked.is_ok() && !says_nothing, self.stroke.rule) {
            (true, Some(place)) => rules[place] = rule,
            (true, None) => {
                self.stroke.rule = Some(rules.len());
                rules.push(rule);
            }
            (false, Some(place)) if says_nothing || self.tool.shape == Shape::Line => {
                self.stroke.rule = None;
                rules.remove(place);
            }
            (false, _) => {}
        }
        checked
    }

    /// The stroke's cells join the region of its first. The first region clears the boxes away.
    fn paint_region(&mut self) {
        if self.puzzle.regions.are_boxes(self.puzzle.size) {
            self.puzzle.regions = Regions::none(self.puzzle.size);
        }
        let cells = self.stroke.cells.clone();
        self.relabel(|labels| {
            let label = labels[cells[0]].unwrap_or(NEW_REGION);
            cells.iter().for_each(|&cell| labels[cell] = Some(label));
        });
    }

    fn relabel(&mut self, change: impl FnOnce(&mut [Option<u8>])) {
        let mut labels = self.puzzle.regions.numbers().to_vec();
        change(&mut labels);
        if let Ok(regions) = Regions::drawn(self.puzzle.size, &labels) {
            self.puzzle.regions = regions;
        }
    }

    /// Ends the stroke, so that the next change is an undo step of its own.
    fn act_alone(&mut self) {
        *self.stroke = Stroke { is_over: true, ..Stroke::default() };
    }

    /// The place of the last rule of the tool's kind that passes a test.
    fn own_rule(&self, test: impl Fn(&Rule) -> bool) -> Option<usize> {
        self.puzzle.rules.iter().rposition(|rule| Some(rule.kind) == self.tool.kind && test(rule))
    }

    fn cell(&self, index: usize) -> Cell {
        self.puzzle.size.cell(index)
    }

    fn cells(&self) -> Vec<Cell> {
        self.stroke.cells.iter().map(|&cell| self.cell(cell)).collect()
    }
}
