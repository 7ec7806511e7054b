//! Two or three units that each have two places for a digit, joined end to end.
//!
//! If the digit isn't at one free end, it is forced along the links to the other. An end may be a
//! group of cells where a line crosses a box.

use super::{
    Candidate, Link, Position, Rating, Step, Technique, collector::Collector, lists::or,
    position::each,
};
use crate::sudoku::{Cells, Digit, Unit};

/// In `unit`, the digit is at one end or the other.
#[derive(Clone, Copy)]
struct StrongLink {
    unit: Unit,
    ends: [Cells; 2],
    /// The cells that see all of each end.
    seeing: [Cells; 2],
}

pub fn find(position: &Position, length: usize, with_groups: bool, out: &mut Collector) {
    for digit in Digit::all() {
        let mut links = strong_links(position, digit);
        links.retain(|link| with_groups || (link.ends[0] | link.ends[1]).len() == 2);
        extend(&links, &mut Vec::new(), Cells::NONE, length, &mut |chain, cells| {
            let targets =
                chain[0].seeing[0] & chain[length - 1].seeing[1] & (position.places(digit) - cells);
            if !targets.is_empty() && out.wants(classify(chain).1) {
                out.offer(step(chain, digit, targets).showing(position, cells, digit.into()));
            }
        });
    }
}

/// Lists each link twice, once in each direction.
fn strong_links(position: &Position, digit: Digit) -> Vec<StrongLink> {
    let mut links = Vec::new();
    for unit in Unit::all() {
        let places = position.places_in(unit, digit);
        let mut seen = Vec::new();
        for crossing in
            places.flat_map(|cell| cell.units()).filter(|other| other.is_box() != unit.is_box())
        {
            let ends = match places.len() {
                2 => [places.take(1).collect(), places.skip(1).collect()],
                _ => [places & crossing.cells(), places - crossing.cells()],
            };
            let is_in_triad = ends[1].units().any(|other| other.is_box() != unit.is_box());
            for ends in [ends, [ends[1], ends[0]]] {
                if is_in_triad && !seen.contains(&ends) {
                    seen.push(ends);
                    links.push(StrongLink { unit, ends, seeing: ends.map(Cells::common_peers) });
                }
            }
        }
    }
    links
}

fn extend(
    links: &[StrongLink],
    chain: &mut Vec<StrongLink>,
    used: Cells,
    length: usize,
    found: &mut dyn FnMut(&[StrongLink], Cells),
) {
    if chain.len() == length {
        return found(chain, used);
    }
    let reach = chain.last().map_or(Cells::ALL, |last| last.seeing[1]);
    for link in links {
        let cells = link.ends[0] | link.ends[1];
        if (link.ends[0] - reach).is_empty() && (cells & used).is_empty() {
            chain.push(*link);
            extend(links, chain, used | cells, length, found);
            chain.pop();
        }
    }
}

fn classify(chain: &[StrongLink]) -> (Technique, Rating) {
    let is_grouped = chain.iter().flat_map(|link| link.ends).any(|end| end.single().is_none());
    let has_box = chain.iter().any(|link| link.unit.is_box());
    let is_parallel =
        !has_box && chain.iter().all(|link| link.unit.kind_index() == chain[0].unit.kind_index());
    let (technique, rating) = match (chain.len(), is_grouped, is_parallel, has_box) {
        (2, true, ..) => (Technique::GroupedLinks, 43),
        (2, _, true, _) => (Technique::Skyscraper, 40),
        (2, _, _, false) => (Technique::Kite, 41),
        (2, ..) => (Technique::TurbotCrane, 42),
        (_, true, ..) => (Technique::ThreeLinks, 57),
        (_, _, true, _) => (Technique::ThreeLinks, 54),
        (_, _, _, false) => (Technique::ThreeLinks, 56),
        _ => (Technique::ThreeLinks, 55),
    };
    (technique, Rating(rating))
}

fn step(chain: &[StrongLink], digit: Digit, targets: Cells) -> Step {
    let (technique, rating) = classify(chain);
    let forced =
        chain.iter().map(|link| format!("the {digit} of {} is in {}", link.unit, or(link.ends[1])));
    let reason = format!(
        "If {digit} isn't in {}, then {}. That puts {digit} in {} whatever happens",
        or(chain[0].ends[0]),
        forced.collect::<Vec<_>>().join(", and then "),
        or(chain[0].ends[0] | chain[chain.len() - 1].ends[1]),
    );
    let stops: Vec<Candidate> =
        chain.iter().flat_map(|link| link.ends).filter_map(|end| each(end, digit).next()).collect();
    let links = stops.windows(2).enumerate().map(|(at, pair)| Link {
        from: pair[0],
        to: pair[1],
        is_strong: at % 2 == 0,
    });
    Step {
        links: links.collect(),
        ..Step::eliminating(technique, rating, reason, each(targets, digit).collect())
    }
}
