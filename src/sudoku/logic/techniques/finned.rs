//! Fish with fins: a few more places for the digit, all in one box.

use super::all_of;
use crate::sudoku::{
    Cells, Digit, Unit,
    logic::{
        Position, Rating, Step, Technique,
        collector::Collector,
        lists::{and, or},
    },
};

/// For sizes 2, 3 and 4: the finned form, the sashimi form, and their rating.
const KINDS: [(Technique, Technique, Rating); 3] = [
    (Technique::FinnedXWing, Technique::SashimiXWing, Rating(43)),
    (Technique::FinnedSwordfish, Technique::SashimiSwordfish, Rating(57)),
    (Technique::FinnedJellyfish, Technique::SashimiJellyfish, Rating(66)),
];
/// A fish lies on rows and is covered by columns, or the reverse. These index `Cell::units`.
const CROSSINGS: [(usize, usize); 2] = [(0, 1), (1, 0)];

pub fn find(position: &Position, size: usize, out: &mut Collector) {
    for (digit, (along, across)) in
        Digit::all().flat_map(|digit| CROSSINGS.map(|crossing| (digit, crossing)))
    {
        let meeting = |kind, cells: Cells| -> Vec<Unit> {
            let lines = Unit::all().filter(|unit| unit.kind_index() == kind);
            lines.filter(|line| !(line.cells() & cells).is_empty()).collect()
        };
        for base in choices(&meeting(along, position.places(digit)), size) {
            let places = position.places(digit) & cells_of(&base);
            let crossing = meeting(across, places);
            // Fins are in one box, so they add at most two crossing lines.
            if crossing.len() <= size + 2 {
                let covers = choices(&crossing, size).into_iter();
                out.offer_in_turn(covers.filter_map(|cover| fish(position, digit, &base, &cover)));
            }
        }
    }
}

fn fish(position: &Position, digit: Digit, base: &[Unit], cover: &[Unit]) -> Option<Step> {
    let places = position.places(digit) & cells_of(base);
    let (body, fins) = (places & cells_of(cover), places - cells_of(cover));
    let block = fins.units().find(|unit| unit.is_box())?;
    let targets = (position.places_in(block, digit) & cells_of(cover)) - places;
    let fewest =
        base.iter().map(|line| (line.cells() & body).len()).min().filter(|&fewest| fewest > 0)?;
    targets.first()?;
    let (finned, sashimi, rating) = KINDS[base.len() - 2];
    let reason = format!(
        "Either {digit} is in {}, the fin, or the {digit}s of {} all lie in {}, and no other cell there can have one. \
         A cell of those lines in {block} loses either way",
        or(fins),
        and(base),
        and(cover),
    );
    let technique = if fewest > 1 { finned } else { sashimi };
    let step = Step::eliminating(technique, rating, reason, all_of(targets, digit));
    Some(step.showing(position, places, digit.into()))
}

fn cells_of(units: &[Unit]) -> Cells {
    units.iter().fold(Cells::NONE, |all, unit| all | unit.cells())
}

/// Every way to choose `count` of the units.
fn choices(units: &[Unit], count: usize) -> Vec<Vec<Unit>> {
    let chosen =
        |mask: u32| (0..units.len()).filter(|at| mask >> at & 1 == 1).map(|at| units[at]).collect();
    (0..1_u32 << units.len())
        .filter(|mask| mask.count_ones() as usize == count)
        .map(chosen)
        .collect()
}
