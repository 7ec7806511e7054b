//! The law of leftovers, in a jigsaw.
//!
//! Three rows hold each digit three times, and so do three regions. So the cells of the rows that
//! those regions leave out hold the same digits as the cells by which the regions stick out.

use std::cmp::Reverse;

use super::{
    Board, Candidate, Capacity, Cells, Collector, Digits, Focus, Rating, Step, Technique, Unit,
    UnitKind, and, each, or,
};
use crate::sudoku::{logic::geometry::Area, words};

const RATING: Rating = Rating(33);
/// More leftovers than this on each side are too many to compare.
const MOST_LEFTOVERS: usize = 6;

struct Leftovers<'a, C: Capacity> {
    area: &'a Area<C>,
    regions: Vec<Unit>,
    /// Set A is inside the area and set B is outside it.
    sets: [Cells<C>; 2],
}

pub fn find<C: Capacity>(board: &Board<C>, out: &mut Collector) {
    let regions: Vec<Unit> = board.units().filter(|unit| unit.kind == UnitKind::Region).collect();
    let areas = board
        .areas
        .iter()
        .filter(|area| area.units[0].is_line() && area.units.len() <= regions.len());
    let mut all: Vec<Leftovers<C>> =
        areas.filter_map(|area| Leftovers::of(board, area, regions.clone())).collect();
    all.sort_by_key(|leftovers| leftovers.sets[0].len());
    for leftovers in &all {
        out.offer_in_turn([0, 1].into_iter().filter_map(|side| leftovers.step(board, side)));
    }
}

impl<'a, C: Capacity> Leftovers<'a, C> {
    /// Takes the regions that lie most in the area.
    fn of(board: &Board<C>, area: &'a Area<C>, mut regions: Vec<Unit>) -> Option<Self> {
        regions.sort_by_key(|&region| Reverse((board.cells_of(region) & area.cells).len()));
        regions.truncate(area.units.len());
        regions.sort_by_key(|region| region.index);
        let cells = board.cells_of_all(regions.iter().copied());
        let sets = [area.cells - cells, cells - area.cells];
        (1..=MOST_LEFTOVERS).contains(&sets[0].len()).then_some(Self { area, regions, sets })
    }

    /// What the other set says of the one on this side.
    fn step(&self, board: &Board<C>, side: usize) -> Option<Step> {
        let [own, other] = [self.sets[side], self.sets[1 - side]];
        let [own_name, other_name] = [["A", "B"], ["B", "A"]][side];
        let count =
            |cells: Cells<C>, digit| cells.filter(|&cell| board.held(cell) == digit).count();
        let owed: Digits =
            board.digits().filter(|&digit| count(other, digit) > count(own, digit)).collect();
        let places = |digit| board.places(digit) & own;
        let (technique, opening) = (Technique::Leftovers, || self.opening());

        let only_place = owed
            .into_iter()
            .find_map(|digit| Some(Candidate { cell: places(digit).single()?, digit }));
        let absent = board.digits_in(own) - board.digits_in(other) - owed;
        let seen = |digit| board.common_peers(places(digit)) & board.places(digit);
        let step = if let Some(placed @ Candidate { digit, .. }) = only_place {
            let reason = format!(
                "{}. {other_name} has the digit {digit}, and {own_name} has only one place for it",
                opening()
            );
            Step::placing(technique, RATING, reason, placed)
        } else if !absent.is_empty() {
            let is_held = absent.into_iter().any(|digit| count(other, digit) > 0);
            let which = if is_held { "another" } else { "any" };
            let reason = format!(
                "{}. {other_name} can't take {which} {}, so nor can {own_name}",
                opening(),
                or(absent)
            );
            Step::eliminating(technique, RATING, reason, board.among(own, absent).collect())
        } else {
            let digit = owed
                .into_iter()
                .find(|&digit| !places(digit).is_empty() && !seen(digit).is_empty())?;
            let reason = format!(
                "{}. {other_name} has the digit {digit}, so {own_name} has it in {}, and a cell that sees those can't",
                opening(),
                or(places(digit))
            );
            Step::eliminating(technique, RATING, reason, each(seen(digit), digit).collect())
        };
        let units = self.area.units.iter().chain(&self.regions);
        Some(Step {
            focus: Some(Focus { name: self.area.name(), cells: self.area.cells.collect() }),
            uses: units.map(|&unit| board.source_of(unit)).collect(),
            ..step.showing_sets(board, &self.sets)
        })
    }

    fn opening(&self) -> String {
        let (area, [inside, outside]) = (words::capitalised(&self.area.name()), self.sets.map(and));
        let shared = match self.regions.len() {
            1 => format!("{area} and the region that mostly fills it hold the same digits"),
            count => {
                format!("{area} hold the same digits as the {count} regions that mostly fill them")
            }
        };
        format!(
            "{shared}. So what is left over inside, set A ({inside}), matches what sticks out, set B ({outside})"
        )
    }
}
