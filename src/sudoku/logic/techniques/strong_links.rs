//! Two or three units that each have two places for a digit, joined end to end.
//!
//! If the digit isn't at one free end, it is forced along the links to the other. An end may be a
//! group of cells where a line crosses a box.

use super::{
    Board, Candidate, Capacity, Cells, Collector, Digits, Link, Rating, Step, Technique, Unit,
    each, or,
};

/// In `unit`, the digit is at one end or the other.
#[derive(Clone, Copy)]
struct StrongLink<C: Capacity> {
    unit: Unit,
    ends: [Cells<C>; 2],
    /// The cells that see all of each end.
    seeing: [Cells<C>; 2],
}

pub fn find<C: Capacity>(board: &Board<C>, length: usize, with_groups: bool, out: &mut Collector) {
    for digit in board.digits() {
        let mut links = strong_links(board, digit);
        links.retain(|link| with_groups || (link.ends[0] | link.ends[1]).len() == 2);
        let places = board.places(digit);
        extend(&links, &mut Vec::new(), Cells::NONE, places, length, &mut |chain, cells| {
            let targets = chain[0].seeing[0] & chain[length - 1].seeing[1] & (places - cells);
            if !targets.is_empty() && out.wants(classify(chain).1) {
                out.offer(step(chain, digit, targets).showing(board, cells, Digits::only(digit)));
            }
        });
    }
}

/// Lists each link twice, once in each direction.
fn strong_links<C: Capacity>(board: &Board<C>, digit: u8) -> Vec<StrongLink<C>> {
    let mut links: Vec<StrongLink<C>> = Vec::new();
    for unit in board.units() {
        let (places, first) = (board.places_in(unit, digit), links.len());
        let mut add = |ends: [Cells<C>; 2]| {
            for ends in [ends, [ends[1], ends[0]]] {
                if links[first..].iter().all(|link| link.ends != ends) {
                    links.push(StrongLink {
                        unit,
                        ends,
                        seeing: ends.map(|end| board.common_peers(end)),
                    });
                }
            }
        };
        if places.len() == 2 {
            add([places - places.without_first(), places.without_first()]);
            continue;
        }
        let crosses = |other: &Unit| other.is_box() != unit.is_box();
        for crossing in places.flat_map(|cell| board.units_of(cell)).filter(crosses) {
            let ends = [places & board.cells_of(crossing), places - board.cells_of(crossing)];
            if board.units_holding(ends[1]).any(|other| crosses(&other)) {
                add(ends);
            }
        }
    }
    links
}

/// A chain ends early once none of the digit's other `places` sees its start.
fn extend<C: Capacity>(
    links: &[StrongLink<C>],
    chain: &mut Vec<StrongLink<C>>,
    used: Cells<C>,
    places: Cells<C>,
    length: usize,
    found: &mut impl FnMut(&[StrongLink<C>], Cells<C>),
) {
    if chain.first().is_some_and(|first| !first.seeing[0].intersects(places - used)) {
        return;
    } else if chain.len() == length {
        return found(chain, used);
    }
    let reach = chain.last().map(|last| last.seeing[1]);
    for link in links {
        let cells = link.ends[0] | link.ends[1];
        if reach.is_none_or(|reach| reach.covers(link.ends[0])) && !cells.intersects(used) {
            chain.push(*link);
            extend(links, chain, used | cells, places, length, found);
            chain.pop();
        }
    }
}

fn classify<C: Capacity>(chain: &[StrongLink<C>]) -> (Technique, Rating) {
    let is_grouped = chain.iter().flat_map(|link| link.ends).any(|end| end.single().is_none());
    let has_box = chain.iter().any(|link| !link.unit.is_line());
    let is_parallel = !has_box && chain.iter().all(|link| link.unit.kind == chain[0].unit.kind);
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

fn step<C: Capacity>(chain: &[StrongLink<C>], digit: u8, targets: Cells<C>) -> Step {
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
    let step = Step::eliminating(technique, rating, reason, each(targets, digit).collect());
    Step { links: links.collect(), ..step.needing(chain.iter().map(|link| link.unit)) }
}
