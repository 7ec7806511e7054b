//! A grid's lines in a picture, grown from one cell by a row or a column at a time.

use std::{array, ops::Range};

use super::{
    BOX, Mesh, SIZE,
    lines::{CLOSELY, Ruling, WIDELY},
};
use crate::vision::{
    geometry::{Axis, LeastSquares, Outline, Perspective, Point, Sighting, point},
    photo::quantile,
};

/// The outline that it starts from is rough, so it counts for little.
const OUTLINE_WEIGHT: f32 = 0.15;
/// A line is half believed at this share of the usual line's contrast, or at this least contrast.
const FAINT_SHARE: f32 = 0.25;
const FAINTEST: f32 = 0.01;
/// Growing stops if the best new row or column has less mean evidence.
const LEAST_EVIDENCE: f32 = 0.22;
/// What the lines between a strip's cells count for, beside the one along its far side.
const RUNG_WEIGHT: f32 = 0.8;
/// How much of the usual weight a grid's border has in its score.
const BORDER_WEIGHT: f32 = 0.4;
/// What it adds to the score, in each direction, that the boxes' lines are where they should be.
const BOXES_BONUS: f32 = 0.05;
/// No cell is more than so many times the size of the first, or less by as much.
const MOST_GROWTH: f32 = 2.5;
/// Paper is flat if nearly all its lines are within this many cells of straight.
const FLAT: f32 = 0.04;
/// A place is bent as the lines within so many cells are.
const NEARBY: f32 = 3.5;
/// With no sighting near, the paper is taken to be flat. This is what that counts for.
const FLAT_WEIGHT: f32 = 0.003;
/// The same for the bend's being level there, and not growing.
const LEVEL_WEIGHT: f32 = 0.05;

#[derive(Clone)]
pub struct Lattice<'a> {
    ruling: Ruling<'a>,
    /// Its columns and its rows.
    spans: [Range<i32>; 2],
    /// About a cell's side, in pixels.
    cell: f32,
    /// The contrast at which a line is half believed.
    faint: f32,
    perspective: Perspective,
    sightings: Vec<Sighting>,
    /// How far each is from where the perspective puts it, in cells. That is the paper's curve.
    bends: Vec<f32>,
}

/// A row or a column that might be added.
struct Strip {
    axis: Axis,
    at: i32,
    sightings: Vec<Sighting>,
    evidence: f32,
}

impl<'a> Lattice<'a> {
    /// Takes the outline to be so many cells across.
    pub fn within(ruling: Ruling<'a>, outline: Outline, cells: i32) -> Option<Self> {
        let far = cells as f32;
        let places = [point(0.0, 0.0), point(far, 0.0), point(far, far), point(0.0, far)];
        let corners = outline.0.into_iter().zip(places).flat_map(|(seen, place)| {
            Axis::BOTH.map(|across| Sighting {
                seen,
                place,
                across,
                weight: OUTLINE_WEIGHT,
                contrast: 0.0,
            })
        });
        let (sightings, cell): (Vec<_>, _) = (corners.collect(), outline.area().sqrt() / far);
        let perspective = Perspective::fit(&sightings, cell)?;
        let spans = [0..cells, 0..cells];
        let mut lattice = Self {
            ruling,
            spans,
            cell,
            faint: FAINTEST,
            perspective,
            sightings,
            bends: Vec::new(),
        };
        lattice.add(lattice.sight(&lattice.spans, WIDELY))?;
        Some(lattice)
    }

    /// To the full size, always on the side where the lines are clearest.
    pub fn grown(mut self) -> Option<Self> {
        while let Some(Strip { axis, at, sightings, evidence }) = self.best_strip() {
            if evidence < LEAST_EVIDENCE {
                return None;
            }
            let span = &mut self.spans[axis as usize];
            *span = span.start.min(at)..span.end.max(at + 1);
            self.add(sightings)?;
        }
        Some(self)
    }

    /// Looks for every line again, now that all the others say where it should be.
    pub fn refined(mut self) -> Option<Self> {
        for reach in [WIDELY, WIDELY, CLOSELY] {
            let sightings = self.sight(&self.spans, reach);
            self.sightings.clear();
            self.add(sightings)?;
        }
        Some(self)
    }

    /// Near 1 if there are lines between the cells, and none through them. A border is not needed.
    pub fn score(&self) -> f32 {
        let between: Vec<Sighting> = self.inner().collect();
        let through =
            |one: &Sighting| self.look(one.place + one.across.step() * 0.5, one.across, CLOSELY);
        let lines = evidence(&between) - evidence(&between.iter().map(through).collect::<Vec<_>>());
        let border = evidence(&self.sightings) - evidence(&between);
        let boxes = Axis::BOTH.into_iter().filter(|&axis| self.has_boxes(axis)).count() as f32;
        lines + BORDER_WEIGHT * border + BOXES_BONUS * boxes
    }

    /// Whether every third line across this direction stands out.
    fn has_boxes(&self, axis: Axis) -> bool {
        let contrast = |line: usize| {
            let place = (self.spans[axis as usize].start + line as i32) as f32;
            let on_it = self
                .sightings
                .iter()
                .filter(|one| one.across == axis && axis.of(one.place) == place);
            quantile(on_it.map(|one| one.contrast), 0.5)
        };
        let thin = (1..SIZE).filter(|line| line % BOX != 0).map(contrast).fold(0.0, f32::max);
        contrast(BOX).min(contrast(2 * BOX)) > thin
    }

    /// The same lines but one, a cell further in each direction. Growing may have strayed over an edge.
    pub fn neighbours(&self) -> impl Iterator<Item = Self> {
        let moves = Axis::BOTH.into_iter().flat_map(|axis| [(axis, -1), (axis, 1)]);
        moves.filter_map(|(axis, by)| {
            let mut moved = self.clone();
            let Range { start, end } = self.spans[axis as usize];
            moved.spans[axis as usize] = start + by..end + by;
            moved.refined()
        })
    }

    /// A flat grid is drawn from its inner lines alone, as something else may be taken for its border.
    pub fn mesh(&self) -> Mesh {
        let inner: Vec<Sighting> = self.inner().filter(|one| one.weight > 0.5).collect();
        let flat = Perspective::fit(&inner, self.cell)
            .filter(|flat| quantile(inner.iter().map(|one| bend(flat, one).abs()), 0.95) < FLAT);
        let [left, top] = self.spans.each_ref().map(|span| span.start as f32);
        let crossing = |row, column| {
            let place = point(left + column as f32, top + row as f32);
            flat.map_or_else(|| self.in_picture(place), |flat| flat.in_picture(place))
        };
        Mesh(array::from_fn(|row| array::from_fn(|column| crossing(row, column))))
    }

    fn inner(&self) -> impl Iterator<Item = Sighting> {
        self.sightings.iter().copied().filter(|one| {
            let Range { start, end } = self.spans[one.across as usize];
            (start + 1..end).contains(&(one.across.of(one.place) as i32))
        })
    }

    fn best_strip(&self) -> Option<Strip> {
        let short = Axis::BOTH.into_iter().filter(|&axis| self.spans[axis as usize].len() < SIZE);
        let strips = short.flat_map(|axis| {
            let Range { start, end } = self.spans[axis as usize];
            [self.strip(axis, start - 1, start - 1), self.strip(axis, end, end + 1)]
        });
        strips.max_by(|a, b| a.evidence.total_cmp(&b.evidence))
    }

    /// Its rungs go on from lines that are known, so they must be just where they are expected.
    fn strip(&self, axis: Axis, at: i32, far_line: i32) -> Strip {
        let mut spans = self.spans.clone();
        spans[axis as usize] = at..at + 1;
        let (mut rungs, mut far) = (Vec::new(), Vec::new());
        for (place, across) in sides(&spans) {
            if across != axis {
                rungs.push(self.look(place, across, CLOSELY));
            } else if axis.of(place) == far_line as f32 {
                far.push(self.look(place, across, WIDELY));
            }
        }
        let evidence = RUNG_WEIGHT * evidence(&rungs) + (1.0 - RUNG_WEIGHT) * evidence(&far);
        Strip { axis, at, sightings: [rungs, far].concat(), evidence }
    }

    fn sight(&self, spans: &[Range<i32>; 2], reach: usize) -> Vec<Sighting> {
        sides(spans).map(|(place, across)| self.look(place, across, reach)).collect()
    }

    /// For the side of a cell that has its middle at `place`.
    fn look(&self, place: Point, across: Axis, reach: usize) -> Sighting {
        let (along, over) = (across.other().step() * 0.5, across.step() * 0.5);
        let flat = |place| self.perspective.in_picture(place);
        let ends = [place - along, place + along].map(|end| self.in_picture(end));
        let line = self.ruling.line_near(ends, flat(place + over) - flat(place - over), reach);
        Sighting {
            seen: line.middle,
            place,
            across,
            weight: line.contrast / (line.contrast + self.faint),
            contrast: line.contrast,
        }
    }

    fn add(&mut self, sightings: Vec<Sighting>) -> Option<()> {
        self.sightings.extend(sightings);
        let usual = quantile(self.sightings.iter().map(|sighting| sighting.contrast), 0.5);
        self.faint = FAINTEST.max(FAINT_SHARE * usual);
        self.perspective = Perspective::fit(&self.sightings, self.cell)?;
        self.bends = self.sightings.iter().map(|one| bend(&self.perspective, one)).collect();
        self.is_plausible().then_some(())
    }

    /// Chance lines lead to cells of wildly different sizes.
    fn is_plausible(&self) -> bool {
        let [xs, ys] = self.spans.each_ref().map(|span| [span.start as f32, span.end as f32]);
        let mut corners = xs.into_iter().flat_map(|x| ys.map(|y| point(x, y)));
        corners.all(|corner| {
            let side = |axis: Axis| {
                self.perspective.in_picture(corner + axis.step())
                    - self.perspective.in_picture(corner)
            };
            let size = side(Axis::X).cross(side(Axis::Y)).sqrt() / self.cell;
            (MOST_GROWTH.recip()..MOST_GROWTH).contains(&size)
        })
    }

    /// By the perspective, bent as the lines nearby are.
    fn in_picture(&self, place: Point) -> Point {
        let mut fits = [LeastSquares::<3>::default(); 2];
        for (sighting, &bend) in self.sightings.iter().zip(&self.bends) {
            let away = sighting.place - place;
            if away.squared_length() < NEARBY * NEARBY {
                let weight = sighting.weight.powi(2) / (1.0 + away.squared_length() / 2.0).powi(3);
                fits[sighting.across as usize].add([1.0, away.x, away.y], bend, weight);
            }
        }
        let [x, y] = fits.map(|fit| {
            fit.solve([FLAT_WEIGHT, LEVEL_WEIGHT, LEVEL_WEIGHT])
                .map_or(0.0, |[bend, ..]| bend as f32)
        });
        self.perspective.in_picture(place + point(x, y))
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

fn bend(perspective: &Perspective, one: &Sighting) -> f32 {
    one.across.of(perspective.on_grid(one.seen) - one.place)
}

fn evidence(sightings: &[Sighting]) -> f32 {
    sightings.iter().map(|sighting| sighting.weight).sum::<f32>() / sightings.len() as f32
}
