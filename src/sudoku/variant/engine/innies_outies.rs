//! Innies and outies. The digits of whole houses have a known total, so the cells that the cages
//! leave uncovered (innies), less those by which they stick out (outies), have a known sum too. For
//! example, if cages that add up to 40 cover all of a row but one cell, that cell is 5.

use super::board::CellId;
use crate::sudoku::variant::{
    Size,
    conditions::{Condition, Test},
};

/// The most neighbouring rows, or columns, that are taken as one area.
const MOST_LINES: usize = 8;
/// Of the houses that are no row, column or region, only this many are looked at.
const MOST_DIAGONALS: usize = 8;
/// A longer sum seldom eliminates anything, unless it lies in one house or its total is extreme.
const MOST_TERMS: usize = 7;
const MOST_EXTREME_TERMS: usize = 30;
/// A total is extreme if each digit must on average be this many standard deviations from its mean.
const EXTREME: f32 = 0.5;

/// Each cell's digit is multiplied by its weight, and they add up to the total.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Equation {
    pub terms: Vec<(CellId, i32)>,
    pub total: i32,
}

impl Equation {
    /// Whether its total is far from what random digits would add up to.
    fn is_extreme(&self, size: Size) -> bool {
        let (side, terms) = (size.side() as f32, self.terms.len());
        let (mean, deviation) = ((side + 1.0) / 2.0, ((side * side - 1.0) / 12.0).sqrt());
        let weights: i32 = self.terms.iter().map(|&(_, weight)| weight).sum();
        let miss = self.total as f32 - mean * weights as f32;
        terms <= MOST_EXTREME_TERMS && miss.abs() > EXTREME * deviation * terms as f32
    }
}

/// Some cells, and what they add up to.
type Cage = (Vec<usize>, i32);

/// Which of the cages that touch an area are subtracted from it.
#[derive(Clone, Copy)]
enum Taken {
    Inside,
    MostlyInside,
    Touching,
}

pub fn equations(size: Size, conditions: &[Condition]) -> Vec<Equation> {
    let cages = cages(size, conditions);
    if cages.is_empty() {
        return Vec::new();
    }
    let mut found = Vec::new();
    for area in areas(size, conditions) {
        found.extend(of_area(size, &area, &cages));
    }
    // A diagonal is like one more cage, in the regions that it runs through.
    for diagonal in houses(size, conditions).filter(|house| !house.is_unit()).take(MOST_DIAGONALS) {
        let regions =
            houses(size, conditions).skip(2 * size.side()).filter(|house| house.is_unit());
        let crossed =
            regions.filter(|region| region.cells.iter().any(|cell| diagonal.cells.contains(cell)));
        let area: Vec<usize> = crossed.flat_map(|region| region.cells.clone()).collect();
        let own = [(diagonal.cells.clone(), size.total())];
        found.extend(of_area(size, &area, &[&own[..], &cages].concat()));
    }
    found.sort_unstable();
    found.dedup();
    found
}

/// The useful equations of an area, which is made of whole houses.
fn of_area(size: Size, area: &[usize], cages: &[Cage]) -> impl Iterator<Item = Equation> {
    let mut weights = vec![0; size.area()];
    area.iter().for_each(|&cell| weights[cell] = 1);
    let total = (area.len() / size.side()) as i32 * size.total();
    let is_useful = move |left: &Equation| {
        let is_in_house = area.len() == size.side() && left.terms.iter().all(|term| term.1 == 1);
        left.total != total
            && (left.terms.len() <= MOST_TERMS || is_in_house || left.is_extreme(size))
    };
    let ways = [Taken::Inside, Taken::MostlyInside, Taken::Touching].into_iter();
    ways.map(move |taken| remainder(weights.clone(), total, cages, taken)).filter(is_useful)
}

/// The sums that the rules themselves give.
pub fn stated(size: Size, conditions: &[Condition]) -> impl Iterator<Item = Equation> {
    conditions.iter().filter_map(move |Condition { cells, test, .. }| {
        let ids = cells.iter().map(|&cell| cell as CellId);
        match test {
            Test::Sum { weights, total } => {
                Some(Equation { terms: ids.zip(weights.clone()).collect(), total: *total })
            }
            Test::OneOf(sets) if cells.len() < size.side() => {
                let mut sums = sets.iter().map(|set| set.map(i32::from).sum::<i32>());
                let total = sums.next().filter(|&first| sums.all(|sum| sum == first))?;
                Some(Equation { terms: ids.map(|cell| (cell, 1)).collect(), total })
            }
            _ => None,
        }
    })
}

/// Every house. The rows come first, and then the columns.
pub fn houses(size: Size, conditions: &[Condition]) -> impl Iterator<Item = &Condition> {
    conditions
        .iter()
        .filter(move |one| matches!(one.test, Test::Distinct) && one.cells.len() == size.side())
}

/// The sets of cells that have a known sum, the largest first.
fn cages(size: Size, conditions: &[Condition]) -> Vec<Cage> {
    let plain =
        stated(size, conditions).filter(|sum| sum.terms.iter().all(|&(_, weight)| weight == 1));
    let mut cages: Vec<Cage> = plain
        .map(|sum| (sum.terms.iter().map(|&(cell, _)| cell.into()).collect(), sum.total))
        .collect();
    cages.sort_by_key(|(cells, _)| std::cmp::Reverse(cells.len()));
    cages
}

/// The areas to try: each house, the whole grid, runs of rows or columns, and touching regions.
fn areas(size: Size, conditions: &[Condition]) -> Vec<Vec<usize>> {
    let houses: Vec<&Condition> = houses(size, conditions).collect();
    let joined =
        |some: &[&Condition]| some.iter().flat_map(|house| house.cells.clone()).collect::<Vec<_>>();
    let mut areas: Vec<Vec<usize>> = houses.iter().map(|house| house.cells.clone()).collect();
    areas.push((0..size.area()).collect());
    let (lines, others) = houses.split_at(2 * size.side());
    for side_by_side in lines.chunks(size.side()) {
        for count in 2..=MOST_LINES.min(size.side() - 1) {
            areas.extend(side_by_side.windows(count).map(joined));
        }
    }
    let regions: Vec<&Condition> = others.iter().copied().filter(|house| house.is_unit()).collect();
    for (at, &one) in regions.iter().enumerate() {
        let touches = |other: &&&Condition| {
            let cells = |house: &Condition| {
                house.cells.iter().map(|&cell| size.cell(cell)).collect::<Vec<_>>()
            };
            let theirs = cells(other);
            cells(one).iter().any(|own| theirs.iter().any(|&cell| own.is_beside(cell)))
        };
        areas.extend(regions[..at].iter().filter(touches).map(|&other| joined(&[one, other])));
    }
    areas
}

/// What is left of an area's equation when cages that don't overlap are taken from it.
fn remainder(mut weights: Vec<i32>, mut total: i32, cages: &[Cage], taken: Taken) -> Equation {
    let mut is_used = vec![false; weights.len()];
    for (cells, sum) in cages {
        let inside = cells.iter().filter(|&&cell| weights[cell] == 1).count();
        let is_taken = match taken {
            Taken::Inside => inside == cells.len(),
            Taken::MostlyInside => 2 * inside > cells.len(),
            Taken::Touching => inside > 0,
        };
        if is_taken && !cells.iter().any(|&cell| is_used[cell]) {
            total -= sum;
            for &cell in cells {
                weights[cell] -= 1;
                is_used[cell] = true;
            }
        }
    }
    Equation { terms: (0..).zip(weights).filter(|&(_, weight)| weight != 0).collect(), total }
}
