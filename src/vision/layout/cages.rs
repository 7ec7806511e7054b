//! A killer's cages.
//!
//! Their borders may be dashes, thin lines, thick lines or a change of colour. Each of those is
//! tried as the measure of an edge, and the one that best gives each sum a cage of its own is taken.

use std::ops::RangeInclusive;

use super::{
    edges::{Edge, REACH},
    partition::{Fit, Partition},
    sums::SumOdds,
};
use crate::{sudoku::variant::Size, vision::Cells};

/// A cell is taken to have a sum if that is more likely than this, and surely has none below that.
const LIKELY: f32 = 0.5;
const UNLIKELY: f32 = 0.02;
/// A sum of two numerals that is this likely is no pencil mark.
const SURE: f32 = 0.95;
/// Cells without a sum are joined to a cage across an edge that is up to this share of the way from
/// the threshold to the usual border.
const WEAK_BORDER: f32 = 0.6;
/// A sum that the network all but rules out keeps this probability, in case the others call for it.
const LEAST_ODDS: f32 = 2e-3;

pub struct Cage {
    pub cells: Vec<usize>,
    /// Each sum that so many cells can have, with its probability. The likeliest is first.
    pub sums: Vec<(u16, f32)>,
    /// Whether its border disagrees with the picture somewhere.
    pub is_doubtful: bool,
}

pub struct Cages {
    pub all: Vec<Cage>,
    /// The cells that hold a sum.
    pub corners: Cells,
    /// From 0 to 1: how much of the grid is in cages whose borders and sums are both plain to see.
    pub certainty: f32,
}

/// `None` if there are hardly any sums.
pub fn read(
    size: Size,
    edges: &[Edge],
    all_measures: &[Vec<f32>],
    sums: &[SumOdds],
) -> Option<Cages> {
    let mut corners: Cells =
        (0..size.area()).filter(|&cell| sums[cell].of_a_usual_sum() > LIKELY).collect();
    if corners.len() < size.side() / 2 + 1 {
        return None;
    }
    let has_sum =
        |corners: &Cells, group: &[usize]| group.iter().any(|cell| corners.contains(cell));
    let trials = all_measures.iter().filter_map(|measures| {
        let may_join = |groups: [&[usize]; 2], _| !groups.iter().all(|own| has_sum(&corners, own));
        let fit = Partition::grown(size.area(), edges, measures, may_join).fit(edges, measures)?;
        Some((fit, measures))
    });
    let merit = |fit: &Fit| fit.clarity.min(MOST_CLARITY) - fit.misfits as f32;
    let (fit, measures) = trials.max_by(|a, b| merit(&a.0).total_cmp(&merit(&b.0)))?;

    // A sum has its cage's border above it and to its left. Any other number is a pencil mark.
    for (edge, _) in
        edges.iter().zip(measures).filter(|(_, measure)| **measure < fit.threshold / 2.0)
    {
        let (sum, odds) = sums[edge.cells[1]].likeliest();
        if sum < 10 || odds < SURE {
            corners.remove(&edge.cells[1]);
        }
    }
    let weak = fit.threshold + WEAK_BORDER * (fit.border - fit.threshold);
    let may_join = |groups: [&[usize]; 2], measure: f32| {
        let lacks_a_sum = |own: &&[usize]| own.iter().all(|&cell| sums[cell].of_any() < UNLIKELY);
        !groups.iter().all(|own| has_sum(&corners, own))
            && (measure <= fit.threshold || measure < weak && groups.iter().any(lacks_a_sum))
    };
    let partition = Partition::grown(size.area(), edges, measures, may_join);
    let doubts = partition.doubts(edges, measures, fit.threshold);

    let (mut all, mut plain, groups) = (Vec::new(), 0.0, partition.groups());
    let caged: usize = groups.iter().filter(|own| has_sum(&corners, own)).map(Vec::len).sum();
    // Where cages cover most of the grid, the rest are cages too, whose sums were missed.
    let is_full = 4 * caged > 3 * size.area();
    for cells in groups.into_iter().filter(|own| own.len() <= size.side()) {
        let corner = cells.iter().copied().find(|cell| corners.contains(cell));
        if corner.is_some() || is_full {
            let (odds, possible) = (&sums[corner.unwrap_or(cells[0])], possible_sums(size, &cells));
            let is_doubtful = cells.iter().any(|cell| doubts.contains(cell));
            let (sum, sureness) = odds.likeliest();
            if !is_doubtful && possible.contains(&sum) {
                plain += sureness * cells.len() as f32;
            }
            all.push(Cage { sums: ranked(odds, possible), is_doubtful, cells });
        }
    }
    Some(Cages { all, corners, certainty: plain / size.area() as f32 })
}

/// Clarity only decides between measures that have about as many misfits.
const MOST_CLARITY: f32 = 6.0;

/// For each way in which a border may be drawn, how much of that each edge has.
pub fn measures(edges: &[Edge]) -> Vec<Vec<f32>> {
    let by_inset: [fn(&Edge, usize) -> f32; 4] = [
        Edge::dashes_at,
        Edge::line_at,
        |edge, inset| edge.dashes_at(inset) + edge.line_at(inset),
        Edge::ink_at,
    ];
    let insets = (1..REACH - 1).flat_map(|inset| by_inset.map(|measure| (inset, measure)));
    let lines =
        insets.map(|(inset, measure)| edges.iter().map(|edge| measure(edge, inset)).collect());
    lines.chain([edges.iter().map(|edge| edge.fill).collect()]).collect()
}

fn possible_sums(size: Size, cells: &[usize]) -> RangeInclusive<u16> {
    let (least, most) = size.sums_of(cells.len());
    least..=most
}

fn ranked(odds: &SumOdds, possible: RangeInclusive<u16>) -> Vec<(u16, f32)> {
    let of = |sum: u16| odds.0.get(usize::from(sum)).copied().unwrap_or(0.0);
    let floor = LEAST_ODDS * LEAST_ODDS;
    let total: f32 = possible.clone().map(|sum| of(sum) + floor).sum();
    // What the network gave to impossible sums, or to none, is doubt about all the others.
    let trust = total.sqrt().min(1.0);
    let count = possible.len() as f32;
    let share = |sum| trust * (of(sum) + floor) / total + (1.0 - trust) / count;
    let mut sums: Vec<(u16, f32)> = possible.map(|sum| (sum, share(sum))).collect();
    sums.sort_by(|a, b| b.1.total_cmp(&a.1));
    sums
}
