//! The rule that is being drawn or mended.
//!
//! A stroke keeps the puzzle without its rule, and gives the puzzle with it on request. So
//! whatever a drag has displaced comes back if the drag goes back.

use super::{
    paths,
    tools::{Keypad, Shape, Tool},
};
use crate::sudoku::variant::{
    Cell, Puzzle, PuzzleError, Regions, rules,
    rules::{Order, Rule},
};

const TEN: u16 = 10;
/// A temporary number for the region being drawn, which no real region has.
const NEW_REGION: u8 = u8::MAX;

#[derive(Clone, Debug)]
pub struct Stroke {
    tool: &'static Tool,
    /// The puzzle without this rule, and where the rule goes among the others.
    rest: Puzzle,
    place: usize,
    cells: Vec<usize>,
    numbers: Vec<u16>,
    origin: Origin,
    /// The cells before the present drag, and those that the drag has gone through.
    drag: Option<(Vec<usize>, Vec<usize>)>,
    /// The cells of other cages that the latest drag went over.
    passed_over: Vec<usize>,
    /// A cage that had its sum has gained or lost a cell, so the next tap is meant for another.
    is_mended: bool,
    pub typing: Typing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Origin {
    Taps,
    Drag,
    /// The puzzle already had the rule.
    Selected,
}

/// How far the rule's number has been typed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Typing {
    NotBegun,
    /// Another numeral must follow.
    TooSmall,
    MayGoOn,
    Over,
    /// It is over, and has replaced a number that was typed just before.
    Retyped,
}

impl Typing {
    pub fn is_over(self) -> bool {
        matches!(self, Self::Over | Self::Retyped)
    }
}

impl Stroke {
    /// Selects the tool's rule at this cell, or else starts one. A line is taken up only at its
    /// first step, since a new one may start where another ends.
    pub fn begin(tool: &'static Tool, rest: Puzzle, cell: usize) -> Self {
        let (size, place) = (rest.size, rest.rules.len());
        let (at, first) = (size.cell(cell), tool.shape.first_cells(size, cell));
        let cells = first.iter().map(|&at| size.index(at)).collect();
        let mut stroke = Self {
            tool,
            rest,
            place,
            cells,
            numbers: tool.numbers.into(),
            origin: Origin::Taps,
            drag: None,
            passed_over: Vec::new(),
            is_mended: false,
            typing: Typing::NotBegun,
        };
        match tool.shape {
            Shape::Patch => stroke.take_up(|rule| rule.cells.contains(&at)),
            Shape::Region => stroke.take_up_region(cell),
            Shape::Cell | Shape::Square | Shape::Row | Shape::Column => {
                stroke.take_up(|rule| rule.cells_once() == first);
            }
            Shape::Line | Shape::Domino | Shape::Twins | Shape::Diagonal => {}
        }
        stroke
    }

    /// Selects the last rule of the tool's kind that passes a test, if there is one.
    fn take_up(&mut self, test: impl Fn(&Rule) -> bool) {
        let size = self.rest.size;
        let is_wanted = |rule: &Rule| {
            Some(rule.kind) == self.tool.kind
                && rule.cells.iter().all(|&at| size.contains(at))
                && test(rule)
        };
        if let Some(place) = self.rest.rules.iter().rposition(is_wanted) {
            let rule = self.rest.rules.remove(place);
            self.cells = rule.cells.iter().map(|&at| size.index(at)).collect();
            (self.place, self.numbers, self.origin) = (place, rule.numbers, Origin::Selected);
        }
    }

    fn take_up_region(&mut self, cell: usize) {
        let mut labels = self.drawn_labels();
        if let own @ Some(_) = labels[cell] {
            self.cells = (0..labels.len()).filter(|&cell| labels[cell] == own).collect();
            self.cells.iter().for_each(|&cell| labels[cell] = None);
            self.rest.regions =
                Regions::drawn(self.rest.size, &labels).unwrap_or(self.rest.regions.clone());
            self.origin = Origin::Selected;
        }
    }

    /// A line that ends at the first cell is lengthened. One that starts there is too, if its
    /// direction doesn't matter and the step isn't along it.
    fn take_up_line(&mut self, next: usize) {
        let [first, next] = [self.cells[0], next].map(|cell| self.rest.size.cell(cell));
        self.take_up(|line| line.cells.last() == Some(&first));
        if self.origin != Origin::Selected {
            self.take_up(|line| {
                matches!(line.kind.order, Order::Reversible | Order::Any)
                    && line.cells.first() == Some(&first)
                    && line.cells.get(1) != Some(&next)
            });
            self.cells.reverse();
        }
    }

    /// Each cell's region. The first region that is drawn clears the boxes away.
    fn drawn_labels(&self) -> Vec<Option<u8>> {
        let Puzzle { regions, size, .. } = &self.rest;
        if regions.are_boxes(*size) { vec![None; size.area()] } else { regions.numbers().to_vec() }
    }

    pub fn cells(&self) -> &[usize] {
        &self.cells
    }

    pub fn rest(&self) -> &Puzzle {
        &self.rest
    }

    pub fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    pub fn prompt(&self) -> Option<&'static str> {
        let is_cage = self.tool.kind == Some(&rules::KILLER) && !self.cells.is_empty();
        Some(match self.typing {
            Typing::TooSmall => "Type the rest of the sum.",
            _ if !is_cage => return None,
            Typing::Retyped => "That replaced the sum. For a cage of one cell, tap the cell first.",
            Typing::NotBegun if self.is_mended => "Go on to the next cage, or type another sum.",
            Typing::NotBegun if self.numbers.is_empty() => {
                "Type its sum, or tap a cell to add it or take it out."
            }
            Typing::NotBegun => "Type another sum, or tap a cell to add it or take it out.",
            Typing::MayGoOn | Typing::Over => return None,
        })
    }

    /// The finger has lifted.
    pub fn released(self) -> Self {
        Self { drag: None, ..self }
    }

    pub fn takes_drag_from(&self, cell: usize) -> bool {
        match self.tool.shape {
            _ if self.is_dragging() => true,
            // A finger that slides while it taps cell after cell doesn't start another cage.
            Shape::Patch | Shape::Region => {
                self.cells.contains(&cell)
                    || self.origin == Origin::Taps
                        && self.cells.len() > 1
                        && self.takes_tap(cell, false)
            }
            _ => false,
        }
    }

    /// A second tap on a line's last cell ends it, so that another can start beside it.
    pub fn is_ended_by_tap(&self, cell: usize) -> bool {
        self.tool.shape == Shape::Line && self.cells.last() == Some(&cell)
    }

    /// Whether a tap there carries the stroke on. With `is_forced`, distance doesn't matter.
    pub fn takes_tap(&self, cell: usize, is_forced: bool) -> bool {
        let (size, Some(&last)) = (self.rest.size, self.cells.last()) else { return false };
        let is_beside = self.cells.iter().any(|&own| size.cell(own).is_beside(size.cell(cell)));
        match self.tool.shape {
            _ if self.passed_over.contains(&cell) => true,
            _ if self.is_mended && !is_forced => false,
            Shape::Patch | Shape::Region if self.cells.contains(&cell) => true,
            Shape::Patch | Shape::Region => {
                let is_near = is_forced || is_beside || self.origin == Origin::Taps;
                is_near && self.is_free(cell) && self.cells.len() < size.side()
            }
            Shape::Line => {
                cell != last && (is_forced || paths::walk(size, last, cell).count() == 1)
            }
            shape => {
                self.cells.len() == 1
                    && (shape.completed(size, last, cell).is_some()
                        || is_forced && shape == Shape::Domino && cell != last)
            }
        }
    }

    /// Whether no other rule of its kind has the cell.
    fn is_free(&self, cell: usize) -> bool {
        let at = self.rest.size.cell(cell);
        match self.tool.kind {
            Some(kind) => !self.rest.rules_of(kind).any(|rule| rule.cells.contains(&at)),
            None => self.drawn_labels()[cell].is_none(),
        }
    }

    pub fn tapped(mut self, cell: usize) -> Self {
        let last = self.cells[self.cells.len() - 1];
        self.is_mended = self.has_its_sum() && !self.passed_over.contains(&cell);
        match self.tool.shape {
            // That tap was to take out a cell that never got in.
            _ if self.passed_over.contains(&cell) => self.passed_over.retain(|&own| own != cell),
            // A double tap starts a cage as one tap does.
            Shape::Patch | Shape::Region if self.cells == [cell] && self.origin == Origin::Taps => {
            }
            Shape::Patch | Shape::Region if self.cells.contains(&cell) => {
                self.cells.retain(|&own| own != cell)
            }
            Shape::Patch | Shape::Region => self.cells.push(cell),
            Shape::Line => {
                self.drag = None;
                self.step(last, cell);
            }
            shape => {
                self.cells = shape.completed(self.rest.size, last, cell).unwrap_or(vec![last, cell])
            }
        }
        self.released()
    }

    fn has_its_sum(&self) -> bool {
        self.tool.shape == Shape::Patch && !self.numbers.is_empty()
    }

    /// A quick drag skips cells, so it is walked step by step.
    pub fn dragged(mut self, from: usize, to: usize) -> Self {
        if self.tool.is_a_switch() {
            return self;
        }
        if self.origin == Origin::Taps && self.cells.len() == 1 {
            self.origin = Origin::Drag;
        }
        paths::walk(self.rest.size, from, to).for_each(|cell| self.step(from, cell));
        self
    }

    /// Moves the drag on by one cell. `start` is where it began, if this is its first step.
    fn step(&mut self, start: usize, cell: usize) {
        if self.tool.shape == Shape::Line && self.drag.is_none() && self.cells.len() == 1 {
            self.take_up_line(cell);
        }
        let (before, mut path) =
            self.drag.take().unwrap_or_else(|| (self.cells.clone(), vec![start]));
        paths::step(&mut path, cell);
        let is_unfinished = self.origin != Origin::Selected && self.numbers.is_empty();
        self.cells = match self.tool.shape {
            Shape::Line => paths::line(&before, &path),
            Shape::Patch | Shape::Region if is_unfinished && paths::retraces(&before, &path) => {
                before[..=before.len() - path.len()].to_vec()
            }
            // Regions fill the grid, so one takes cells from another. A cage passes over other cages.
            Shape::Patch => {
                paths::patch(&before, path.iter().copied().filter(|&at| self.is_free(at)))
            }
            Shape::Region => paths::patch(&before, path.iter().copied()),
            shape => {
                let mut ends = path[1..]
                    .iter()
                    .filter_map(|&end| shape.completed(self.rest.size, path[0], end));
                if shape == Shape::Twins { ends.next_back() } else { ends.next() }
                    .unwrap_or(before.clone())
            }
        };
        if self.tool.shape == Shape::Patch {
            self.passed_over = path.iter().copied().filter(|&at| !self.is_free(at)).collect();
            self.is_mended = self.has_its_sum() && self.cells != before;
        }
        self.drag = Some((before, path));
    }

    pub fn typed(mut self, number: u8) -> Self {
        let number = u16::from(number);
        match (self.tool.keypad, self.tool.shape) {
            (Keypad::Digits, _) if number == 0 => {}
            (Keypad::Digits, Shape::Square) => self.numbers.push(number),
            (Keypad::Digits, _) => match self.numbers.binary_search(&number) {
                Ok(place) => _ = self.numbers.remove(place),
                Err(place) => self.numbers.insert(place, number),
            },
            _ => self.type_numeral(number),
        }
        self.released()
    }

    /// After a whole number, a numeral starts it again. But 4 and then 5 on a cage of two cells is
    /// 45, which shows as impossible.
    fn type_numeral(&mut self, numeral: u16) {
        let (least, most) = self.tool.shape.limits(self.rest.size, self.cells.len());
        let may_go_on = |number: u16| number > 0 && number * TEN <= most;
        let is_appended = |&so_far: &u16| match self.typing {
            Typing::NotBegun => false,
            Typing::TooSmall | Typing::MayGoOn => true,
            Typing::Over | Typing::Retyped => {
                self.tool.shape == Shape::Patch && so_far < TEN && !may_go_on(numeral)
            }
        };
        let so_far = self.numbers.first().copied().filter(is_appended);
        let number = so_far.map_or(0, |so_far| so_far * TEN) + numeral;
        if number == 0 && least > 0 {
            return;
        }
        self.numbers = vec![number];
        self.typing = match may_go_on(number) {
            true if number < least => Typing::TooSmall,
            true => Typing::MayGoOn,
            false if self.typing.is_over() && so_far.is_none() => Typing::Retyped,
            false => Typing::Over,
        };
    }

    /// Without its number, or the last of its digits. `None` if it has none.
    pub fn without_number(mut self) -> Option<Self> {
        match self.tool.keypad {
            _ if self.numbers == self.tool.numbers => return None,
            Keypad::Digits => _ = self.numbers.pop(),
            Keypad::Clues | Keypad::Numerals => self.numbers = self.tool.numbers.into(),
        }
        Some(Self { typing: Typing::NotBegun, is_mended: false, ..self.released() })
    }

    /// The puzzle without the rule if it had it, and otherwise with it.
    pub fn toggled(self) -> Puzzle {
        self.puzzle().ok().filter(|_| self.origin != Origin::Selected).unwrap_or(self.rest)
    }

    /// The puzzle with the rule, in place of any that it would hide. A rule that says nothing yet,
    /// or would itself be hidden, is left out.
    pub fn puzzle(&self) -> Result<Puzzle, PuzzleError> {
        let (mut puzzle, size) = (self.rest.clone(), self.rest.size);
        let Some(kind) = self.tool.kind else {
            if self.cells.len() > 1 || self.origin == Origin::Selected {
                let mut labels = self.drawn_labels();
                self.cells.iter().for_each(|&cell| labels[cell] = Some(NEW_REGION));
                puzzle.regions = Regions::drawn(size, &labels)?;
            }
            return Ok(puzzle);
        };
        let cells: Vec<Cell> = self.cells.iter().map(|&cell| size.cell(cell)).collect();
        let rule = Rule { kind, numbers: self.numbers.clone(), cells };
        let is_hidden = |other: &Rule| {
            self.tool.shape == Shape::Line
                && self.tool.hides(other, &rule)
                && !self.tool.hides(&rule, other)
        };
        if self.says_nothing(&rule) || puzzle.rules.iter().any(is_hidden) {
            return Ok(puzzle);
        }
        rule.check(&puzzle)?;
        let place = puzzle.rules.iter().position(|other| self.tool.hides(&rule, other));
        puzzle.rules.retain(|other| !self.tool.hides(&rule, other));
        puzzle.rules.insert(place.unwrap_or(self.place).min(puzzle.rules.len()), rule);
        Ok(puzzle)
    }

    fn says_nothing(&self, rule: &Rule) -> bool {
        let is_untyped = self.typing == Typing::NotBegun;
        match self.tool.shape {
            _ if rule.cells.is_empty() => true,
            Shape::Cell | Shape::Square => {
                self.tool.keypad == Keypad::Digits && rule.numbers.is_empty()
            }
            Shape::Patch => rule.cells.len() == 1 && rule.numbers.is_empty(),
            Shape::Line => rule.cells.len() == 1 || is_untyped && rule.check(&self.rest).is_err(),
            Shape::Domino | Shape::Twins => is_untyped && rule.cells.len() == 1,
            _ => rule.numbers.is_empty(),
        }
    }
}
