//! A grid's lines in a picture, grown from one cell by a row or a column at a time.

use std::ops::Range;

use super::{
    BOX, USUAL_SIDE,
    lines::{LineFinder, NARROW_REACH, WIDE_REACH},
    mesh::Mesh,
};
use crate::vision::{
    LARGEST_SIDE, SMALLEST_SIDE,
    geometry::{Axis, Homography, LeastSquares, Observation, Outline, Point, point},
    photo::quantile,
};

/// The weight of the starting outline's corners. It is low because they are rough.
const OUTLINE_WEIGHT: f32 = 0.15;
/// A line gets a weight of one half at this share of the median contrast, or at `FAINTEST` if more.
const FAINT_SHARE: f32 = 0.25;
const FAINTEST: f32 = 0.01;
/// Growing stops if the best new row or column has less mean evidence.
const LEAST_EVIDENCE: f32 = 0.22;
/// Growing stops if the first few cells have a lower score, or a strip after the ninth less clarity.
const LEAST_FIRST_SCORE: f32 = 0.2;
const LEAST_IN_A_LARGE_GRID: f32 = 0.25;
/// A grid ends where the evidence falls by the greatest factor. That factor counts as this many
/// times greater after nine cells, and this much is added to what is beyond, so that it isn't 0.
const USUAL_SIDE_BONUS: f32 = 1.8;
const STRAY_EVIDENCE: f32 = 0.1;
/// A lattice is only a part of a grid if two of its sides have this share of its evidence beyond.
const GOES_ON: f32 = 0.6;
/// The share of a strip's evidence from the lines between its cells. The rest is from its far side.
const DIVIDER_WEIGHT: f32 = 0.8;
/// How much a grid's border counts in its score, compared with its inner lines.
const BORDER_WEIGHT: f32 = 0.4;
/// Added to the score for each direction in which every third line is heavier.
const BOXES_BONUS: f32 = 0.05;
/// No cell may be larger or smaller than the first by more than this factor.
const MOST_GROWTH: f32 = 2.5;
/// The paper is flat if nearly all its lines are within this fraction of a cell of straight.
const FLAT: f32 = 0.04;
/// The paper's bend at a point is estimated from the lines within this many cells.
const NEARBY: f32 = 3.5;
/// How strongly the bend is drawn towards 0, so that the paper is flat where no line is seen.
const FLAT_WEIGHT: f32 = 0.003;
/// How strongly the bend's slope is drawn towards 0.
const LEVEL_WEIGHT: f32 = 0.05;

#[derive(Clone)]
pub struct Lattice<'a> {
    finder: LineFinder<'a>,
    /// The columns and the rows that it covers so far.
    spans: [Range<i32>; 2],
    /// About a cell's side, in pixels.
    cell: f32,
    /// The contrast at which a line gets a weight of one half.
    faint: f32,
    homography: Homography,
    observations: Vec<Observation>,
    /// How far each observation is from where the homography puts it, in cells: the paper's curve.
    bends: Vec<f32>,
}

/// A row or a column that might be added.
struct Strip {
    axis: Axis,
    at: i32,
    observations: Vec<Observation>,
    evidence: f32,
}

impl<'a> Lattice<'a> {
    /// Starts a lattice from an outline that is `cells` cells across.
    pub fn within(finder: LineFinder<'a>, outline: Outline, cells: usize) -> Option<Self> {
        let (far, cells) = (cells as f32, cells as i32);
        let places = [point(0.0, 0.0), point(far, 0.0), point(far, far), point(0.0, far)];
        let corners = outline.0.into_iter().zip(places).flat_map(|(seen, place)| {
            let weight = OUTLINE_WEIGHT;
            Axis::BOTH.map(|across| Observation { seen, place, across, weight, contrast: 0.0 })
        });
        let (observations, cell): (Vec<_>, _) = (corners.collect(), outline.area().sqrt() / far);
        let homography = Homography::fit(&observations, cell)?;
        let (spans, faint, bends) = ([0..cells, 0..cells], FAINTEST, Vec::new());
        let mut lattice = Self { finder, spans, cell, faint, homography, observations, bends };
        lattice.add(lattice.observe_all(&lattice.spans, WIDE_REACH))?;
        Some(lattice)
    }

    pub fn grown(mut self, side: usize) -> Option<Self> {
        self.grow(side)?.map(|_| self)
    }

    /// Grows for as long as there are lines, and returns the square after which they fade the most.
    /// Each step takes both a row and a column, so a keypad below a grid doesn't lengthen it.
    pub fn counted(mut self) -> Option<Self> {
        let mut own = self.grow(SMALLEST_SIDE).filter(|_| self.score() > LEAST_FIRST_SCORE)??;
        let mut best: Option<(f32, Self)> = None;
        loop {
            let (side, square) = (self.side(), self.clone());
            let beyond = if side > LARGEST_SIDE { None } else { self.grow(side + 1)? };
            let bonus = if side == USUAL_SIDE { USUAL_SIDE_BONUS } else { 1.0 };
            let fall = bonus * own / (beyond.unwrap_or(0.0).max(0.0) + STRAY_EVIDENCE);
            if best.as_ref().is_none_or(|best| fall > best.0) {
                best = Some((fall, square));
            }
            match beyond.filter(|&beyond| side < USUAL_SIDE || beyond > LEAST_IN_A_LARGE_GRID) {
                Some(beyond) => own = beyond,
                None => break,
            }
        }
        let (_, square) = best?;
        (square.side() == USUAL_SIDE || square.side() > LARGEST_SIDE || square.ends_here())
            .then_some(square)
    }

    pub fn side(&self) -> usize {
        self.spans[0].len()
    }

    /// Grows to a square, always on the side where the lines are clearest. Gives the clarity of the
    /// weakest strip, or else `Some(None)` if the lines end first, and `None` if they go astray.
    fn grow(&mut self, side: usize) -> Option<Option<f32>> {
        let mut least = f32::MAX;
        while let Some(Strip { axis, at, observations, evidence }) = self.best_strip(side) {
            if evidence < LEAST_EVIDENCE {
                return Some(None);
            }
            least = least
                .min(self.clarity(observations.iter().copied().filter(|one| one.across != axis)));
            let span = &mut self.spans[axis as usize];
            *span = span.start.min(at)..span.end.max(at + 1);
            self.add(observations)?;
        }
        Some(Some(least))
    }

    /// The evidence of these lines, less that of lines half way between them. Text has both.
    fn clarity(&self, lines: impl Iterator<Item = Observation>) -> f32 {
        let through = |one: &Observation| {
            self.observe(one.place + one.across.step() * 0.5, one.across, NARROW_REACH)
        };
        let lines: Vec<Observation> = lines.collect();
        evidence(&lines) - evidence(&lines.iter().map(through).collect::<Vec<_>>())
    }

    /// From 0 to 1: how plain the lines are between the cells of its weakest outer row or column.
    pub fn wholeness(&self) -> f32 {
        let inner: Vec<Observation> = self.inner().collect();
        let outer = Axis::BOTH.into_iter().flat_map(|axis| {
            let Range { start, end } = self.spans[axis as usize];
            [start, end - 1].map(|at| {
                let is_in_it = |one: &Observation| {
                    one.across != axis && axis.of(one.place).floor() == at as f32
                };
                evidence(&inner.iter().copied().filter(is_in_it).collect::<Vec<_>>())
            })
        });
        (outer.fold(f32::MAX, f32::min) / (GOES_ON * evidence(&inner))).min(1.0)
    }

    fn ends_here(&self) -> bool {
        let own = evidence(&self.observations);
        self.strips(usize::MAX).filter(|strip| strip.evidence > GOES_ON * own).count() < 2
    }

    /// Looks for every line again, now that all the others say where it should be.
    pub fn refined(mut self) -> Option<Self> {
        for reach in [WIDE_REACH, WIDE_REACH, NARROW_REACH] {
            let observations = self.observe_all(&self.spans, reach);
            self.observations.clear();
            self.add(observations)?;
        }
        Some(self)
    }

    /// Near 1 if there are lines between the cells, and none through them. A border is not needed.
    pub fn score(&self) -> f32 {
        let between: Vec<Observation> = self.inner().collect();
        let lines = self.clarity(self.inner());
        let border = evidence(&self.observations) - evidence(&between);
        let boxes = Axis::BOTH.into_iter().filter(|&axis| self.has_boxes(axis)).count() as f32;
        lines + BORDER_WEIGHT * border + BOXES_BONUS * boxes
    }

    /// Whether every third line across this direction stands out.
    fn has_boxes(&self, axis: Axis) -> bool {
        let contrast = |line: usize| {
            let place = (self.spans[axis as usize].start + line as i32) as f32;
            let on_it = self
                .observations
                .iter()
                .filter(|one| one.across == axis && axis.of(one.place) == place);
            quantile(on_it.map(|one| one.contrast), 0.5)
        };
        let thin = (1..USUAL_SIDE).filter(|line| line % BOX != 0).map(contrast);
        self.side() == USUAL_SIDE && contrast(BOX).min(contrast(2 * BOX)) > thin.fold(0.0, f32::max)
    }

    /// The lattice shifted by one cell in each direction, since it may have grown past an edge.
    pub fn neighbours(&self) -> impl Iterator<Item = Self> {
        let moves = Axis::BOTH.into_iter().flat_map(|axis| [(axis, -1), (axis, 1)]);
        moves.filter_map(|(axis, by)| {
            let mut moved = self.clone();
            let Range { start, end } = self.spans[axis as usize];
            moved.spans[axis as usize] = start + by..end + by;
            moved.refined()
        })
    }

    /// Its mesh, in whichever polarity its lines are deeper.
    pub fn best_mesh(&self) -> Mesh {
        // The paper beside a dark line passes for a light line, which puts every line a little off.
        let finder = LineFinder { polarity: self.finder.polarity.opposite(), ..self.finder };
        let reversed = Self { finder, ..self.clone() }.refined();
        reversed.as_ref().filter(|reversed| reversed.depth() > self.depth()).unwrap_or(self).mesh()
    }

    fn depth(&self) -> f32 {
        let flat = |place| self.homography.in_picture(place);
        let depth = |one: Observation| {
            self.finder.depth(one.seen, flat(one.place + one.across.step()) - flat(one.place))
        };
        self.inner().map(depth).sum()
    }

    /// A flat grid is fitted to its inner lines alone, as its border is easily mistaken.
    pub fn mesh(&self) -> Mesh {
        let inner: Vec<Observation> = self.inner().filter(|one| one.weight > 0.5).collect();
        let flat = Homography::fit(&inner, self.cell)
            .filter(|flat| quantile(inner.iter().map(|one| bend(flat, one).abs()), 0.95) < FLAT);
        let [left, top] = self.spans.each_ref().map(|span| span.start as f32);
        let crossing = |row, column| {
            let place = point(left + column as f32, top + row as f32);
            flat.map_or_else(|| self.in_picture(place), |flat| flat.in_picture(place))
        };
        Mesh::from_fn(self.side(), crossing)
    }

    fn inner(&self) -> impl Iterator<Item = Observation> {
        self.observations.iter().copied().filter(|one| {
            let Range { start, end } = self.spans[one.across as usize];
            (start + 1..end).contains(&(one.across.of(one.place) as i32))
        })
    }

    fn best_strip(&self, side: usize) -> Option<Strip> {
        self.strips(side).max_by(|a, b| a.evidence.total_cmp(&b.evidence))
    }

    /// The strips next to it, in each direction in which it has fewer cells than `side`.
    fn strips(&self, side: usize) -> impl Iterator<Item = Strip> {
        let short =
            Axis::BOTH.into_iter().filter(move |&axis| self.spans[axis as usize].len() < side);
        short.flat_map(|axis| {
            let Range { start, end } = self.spans[axis as usize];
            [self.strip(axis, start - 1, start - 1), self.strip(axis, end, end + 1)]
        })
    }

    /// The lines between a strip's cells continue known lines, so they are sought only close by.
    fn strip(&self, axis: Axis, at: i32, far_line: i32) -> Strip {
        let mut spans = self.spans.clone();
        spans[axis as usize] = at..at + 1;
        let (mut dividers, mut far) = (Vec::new(), Vec::new());
        for (place, across) in sides(&spans) {
            if across != axis {
                dividers.push(self.observe(place, across, NARROW_REACH));
            } else if axis.of(place) == far_line as f32 {
                far.push(self.observe(place, across, WIDE_REACH));
            }
        }
        let evidence =
            DIVIDER_WEIGHT * evidence(&dividers) + (1.0 - DIVIDER_WEIGHT) * evidence(&far);
        Strip { axis, at, observations: [dividers, far].concat(), evidence }
    }

    fn observe_all(&self, spans: &[Range<i32>; 2], reach: usize) -> Vec<Observation> {
        sides(spans).map(|(place, across)| self.observe(place, across, reach)).collect()
    }

    /// Looks for the side of a cell that has its middle at `place`.
    fn observe(&self, place: Point, across: Axis, reach: usize) -> Observation {
        let (along, over) = (across.other().step() * 0.5, across.step() * 0.5);
        let flat = |place| self.homography.in_picture(place);
        let ends = [place - along, place + along].map(|end| self.in_picture(end));
        let line = self.finder.line_near(ends, flat(place + over) - flat(place - over), reach);
        let weight = line.contrast / (line.contrast + self.faint);
        Observation { seen: line.middle, place, across, weight, contrast: line.contrast }
    }

    fn add(&mut self, observations: Vec<Observation>) -> Option<()> {
        self.observations.extend(observations);
        let usual = quantile(self.observations.iter().map(|one| one.contrast), 0.5);
        self.faint = FAINTEST.max(FAINT_SHARE * usual);
        self.homography = Homography::fit(&self.observations, self.cell)?;
        self.bends = self.observations.iter().map(|one| bend(&self.homography, one)).collect();
        self.is_plausible().then_some(())
    }

    /// Whether the cells are of similar sizes, which they seldom are if lines align by chance.
    fn is_plausible(&self) -> bool {
        let [xs, ys] = self.spans.each_ref().map(|span| [span.start as f32, span.end as f32]);
        let mut corners = xs.into_iter().flat_map(|x| ys.map(|y| point(x, y)));
        corners.all(|corner| {
            let side = |axis: Axis| {
                self.homography.in_picture(corner + axis.step())
                    - self.homography.in_picture(corner)
            };
            let size = side(Axis::X).cross(side(Axis::Y)).sqrt() / self.cell;
            (MOST_GROWTH.recip()..MOST_GROWTH).contains(&size)
        })
    }

    /// Maps a point of the grid to the picture, by the homography and the bend of the lines nearby.
    fn in_picture(&self, place: Point) -> Point {
        let mut fits = [LeastSquares::<3>::default(); 2];
        for (one, &bend) in self.observations.iter().zip(&self.bends) {
            let away = one.place - place;
            if away.squared_length() < NEARBY * NEARBY {
                let weight = one.weight.powi(2) / (1.0 + away.squared_length() / 2.0).powi(3);
                fits[one.across as usize].add([1.0, away.x, away.y], bend, weight);
            }
        }
        let [x, y] = fits.map(|fit| {
            fit.solve([FLAT_WEIGHT, LEVEL_WEIGHT, LEVEL_WEIGHT])
                .map_or(0.0, |[bend, ..]| bend as f32)
        });
        self.homography.in_picture(place + point(x, y))
    }
}

/// The middle of each side of these cells, and the direction across it.
fn sides(spans: &[Range<i32>; 2]) -> impl Iterator<Item = (Point, Axis)> {
    Axis::BOTH.into_iter().flat_map(|across| {
        let (lines, cells) = (&spans[across as usize], &spans[across.other() as usize]);
        (lines.start..=lines.end).flat_map(move |line| {
            let place = move |cell| {
                across.step() * line as f32 + across.other().step() * (cell as f32 + 0.5)
            };
            cells.clone().map(move |cell| (place(cell), across))
        })
    })
}

fn bend(homography: &Homography, one: &Observation) -> f32 {
    one.across.of(homography.on_grid(one.seen) - one.place)
}

fn evidence(observations: &[Observation]) -> f32 {
    observations.iter().map(|one| one.weight).sum::<f32>() / observations.len() as f32
}
