//! A grid's boxes, or a jigsaw's regions, which are marked by thick lines or by their colours.

use super::{
    edges::Edge,
    partition::{Fit, Partition},
};
use crate::{
    sudoku::variant::{Regions, Size},
    vision::Cells,
};

/// Borders must stand out this clearly to be believed. Less will do if they make whole regions.
const CLEAR: f32 = 2.5;
const CLEAR_IF_WHOLE: f32 = 1.2;
/// The usual border must be this many times the threshold, as equal lines differ a little in pixels.
const LEAST_MARGIN: f32 = 1.15;
/// At most this share of the edges may disagree with a jigsaw's regions.
const MOST_MISFITS: f32 = 0.1;

pub struct Seen {
    pub regions: Regions,
    pub doubts: Cells,
}

/// The wide boxes and the tall ones, the likelier first. A prime size has rows and columns alone.
pub fn boxes(size: Size, edges: &[Edge]) -> Vec<Regions> {
    let measures = measures(edges);
    let clarity = |regions: &Regions| {
        let fits = measures.iter().filter_map(|own| as_partition(regions).fit(edges, own));
        fits.map(|fit| fit.clarity).fold(0.0, f32::max)
    };
    let mut shapes: Vec<(f32, Regions)> = [Regions::usual(size)]
        .into_iter()
        .chain(Regions::tall(size))
        .map(|regions| (clarity(&regions), regions))
        .collect();
    shapes.sort_by(|a, b| b.0.total_cmp(&a.0));
    let is_settled = shapes[0].0 > CLEAR;
    shapes.into_iter().map(|(_, regions)| regions).take(if is_settled { 1 } else { 2 }).collect()
}

/// A jigsaw's regions, if they are drawn. Some may have the wrong size, and those are in doubt.
pub fn jigsaw(size: Size, edges: &[Edge], has_cages: bool, is_told: bool) -> Option<Seen> {
    let (side, measures) = (size.side(), measures(edges));
    let readings = measures.iter().enumerate().filter_map(|(at, measures)| {
        let fits_a_region = |[one, other]: [&[usize]; 2], _| one.len() + other.len() <= side;
        let partition = Partition::grown(size.area(), edges, measures, fits_a_region);
        let fit = partition.fit(edges, measures)?;
        let whole = partition.groups().iter().filter(|group| group.len() == side).count();
        let fits_boxes = |boxes: &Regions| {
            as_partition(boxes)
                .fit(edges, measures)
                .is_some_and(|own| own.misfits <= fit.misfits + 1)
        };
        let is_plain = boxes(size, edges).iter().any(fits_boxes) || is_striped(size, &partition);
        // Highlights and shaded clues colour cells too, and cages may have thick lines.
        let may_be_partial = at == BY_THICKNESS && !has_cages && 2 * whole > side;
        let least = if whole == side {
            CLEAR_IF_WHOLE
        } else if may_be_partial {
            CLEAR
        } else {
            f32::MAX
        };
        let is_believed = fit.clarity > least
            && fit.border > LEAST_MARGIN * fit.threshold
            && fit.misfits as f32 <= MOST_MISFITS * edges.len() as f32;
        (is_told || is_believed && !is_plain).then_some((whole, fit, partition, measures))
    });
    let rank = |whole: usize, fit: &Fit| (whole, std::cmp::Reverse(fit.misfits));
    let (_, fit, partition, measures) =
        readings.max_by_key(|(whole, fit, ..)| rank(*whole, fit))?;

    let (groups, mut labels) = (partition.groups(), vec![None; size.area()]);
    let mut doubts = partition.doubts(edges, measures, fit.threshold);
    for group in groups {
        if group.len() == side {
            group.iter().for_each(|&cell| labels[cell] = Some(group[0]));
        } else {
            doubts.extend(group);
        }
    }
    // The cells that are left over make one region, which is of the wrong size until it is mended.
    let labels: Vec<_> = labels.into_iter().map(|label| label.or(Some(usize::MAX))).collect();
    Some(Seen { regions: Regions::drawn(size, &labels).ok()?, doubts })
}

const BY_THICKNESS: usize = 0;

fn measures(edges: &[Edge]) -> [Vec<f32>; 2] {
    [edges.iter().map(Edge::thickness).collect(), edges.iter().map(|edge| edge.fill).collect()]
}

fn as_partition(regions: &Regions) -> Partition {
    let numbers = regions.numbers();
    let first = |own| numbers.iter().position(|other| other == own).unwrap_or(0);
    Partition(numbers.iter().map(first).collect())
}

/// Whether its groups are only the rows, or the columns.
fn is_striped(size: Size, partition: &Partition) -> bool {
    let (side, firsts) = (size.side(), || partition.0.iter().enumerate());
    firsts().all(|(cell, first)| cell / side == first / side)
        || firsts().all(|(cell, first)| cell % side == first % side)
}
