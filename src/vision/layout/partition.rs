//! Groups of cells, such as cages or regions, and how well a measure of the edges agrees with them.

use super::edges::Edge;
use crate::vision::{Cells, photo::quantile};

/// For each cell, the first cell of its group.
#[derive(Clone, PartialEq)]
pub struct Partition(pub Vec<usize>);

impl Partition {
    /// Kruskal's algorithm: goes through the edges from the lowest measure up, and joins the groups
    /// on either side if `may_join` allows it. That is given their cells and the edge's measure.
    pub fn grown(
        area: usize,
        edges: &[Edge],
        measures: &[f32],
        may_join: impl Fn([&[usize]; 2], f32) -> bool,
    ) -> Self {
        let mut firsts: Vec<usize> = (0..area).collect();
        let mut groups: Vec<Vec<usize>> = (0..area).map(|cell| vec![cell]).collect();
        let mut order: Vec<usize> = (0..edges.len()).collect();
        order.sort_by(|&a, &b| measures[a].total_cmp(&measures[b]));
        for at in order {
            let [one, other] = edges[at].cells.map(|cell| firsts[cell]);
            if one != other && may_join([&groups[one], &groups[other]], measures[at]) {
                let (kept, joining) = (one.min(other), std::mem::take(&mut groups[one.max(other)]));
                joining.iter().for_each(|&cell| firsts[cell] = kept);
                groups[kept].extend(joining);
            }
        }
        Self(firsts)
    }

    /// The cells of each, in reading order.
    pub fn groups(&self) -> Vec<Vec<usize>> {
        let cells = 0..self.0.len();
        let group = |first| cells.clone().filter(|&cell| self.0[cell] == first).collect();
        cells.clone().filter(|&cell| self.0[cell] == cell).map(group).collect()
    }

    pub fn divides(&self, edge: &Edge) -> bool {
        self.0[edge.cells[0]] != self.0[edge.cells[1]]
    }

    /// `None` unless it has both borders and inner edges.
    pub fn fit(&self, edges: &[Edge], measures: &[f32]) -> Option<Fit> {
        let of = |are_borders: bool| -> Vec<f32> {
            let own =
                edges.iter().zip(measures).filter(|(edge, _)| self.divides(edge) == are_borders);
            own.map(|(_, &measure)| measure).collect()
        };
        let (low, high) = (of(false), of(true));
        if low.is_empty() || high.is_empty() {
            return None;
        }
        let [inner, border] = [&low, &high].map(|own| quantile(own.iter().copied(), 0.5));
        let spread = |own: &[f32], middle: f32| {
            own.iter().map(|one| (one - middle).abs()).sum::<f32>() / own.len() as f32
        };
        let misfits = |threshold: f32| {
            low.iter().filter(|&&one| one > threshold).count()
                + high.iter().filter(|&&one| one <= threshold).count()
        };
        let thresholds = SHARES_OF_THE_GAP.map(|share| inner + share * (border - inner));
        let threshold = thresholds.into_iter().min_by_key(|&threshold| misfits(threshold))?;
        let noise = spread(&low, inner) + spread(&high, border) + LEAST_NOISE;
        Some(Fit {
            threshold,
            border,
            misfits: misfits(threshold),
            clarity: (border - inner) / noise,
        })
    }

    /// The cells beside each edge that the measure puts on the wrong side of the threshold.
    pub fn doubts(&self, edges: &[Edge], measures: &[f32], threshold: f32) -> Cells {
        let measured = edges.iter().zip(measures);
        let misfits =
            measured.filter(|&(edge, &measure)| self.divides(edge) != (measure > threshold));
        misfits.flat_map(|(edge, _)| edge.cells).collect()
    }
}

/// Where a threshold is tried, between the usual inner edge and the usual border.
const SHARES_OF_THE_GAP: [f32; 7] = [0.45, 0.35, 0.55, 0.25, 0.65, 0.15, 0.08];
/// No picture is taken to have less noise, so a difference that can't be seen is never clear.
const LEAST_NOISE: f32 = 0.004;

#[derive(Clone, Copy, Debug)]
pub struct Fit {
    /// The measure that best divides borders from inner edges, and that of the usual border.
    pub threshold: f32,
    pub border: f32,
    /// How many edges are on the wrong side of the threshold.
    pub misfits: usize,
    /// How far borders are from inner edges, in units of their spread.
    pub clarity: f32,
}
