//! A weighted sum. It is propagated by bounds, and exactly once few of its cells are open.

use std::ops::Range;

use super::{Board, CellId, Conflict, Digits, Peers};

/// With no more open cells than this, every way to fill them is tried.
const FEW: usize = 3;

#[derive(Clone)]
pub struct Sum {
    /// Sorted so that each group's cells are together.
    pub cells: Box<[CellId]>,
    groups: Vec<Group>,
    total: i32,
}

/// Cells that have the same weight and see each other.
#[derive(Clone)]
struct Group {
    weight: i32,
    span: Range<usize>,
}

#[derive(Clone, Copy, Default)]
struct Term {
    cell: CellId,
    weight: i32,
}

/// The least and the greatest digits that a group's open cells could hold, all being different.
struct Extremes {
    offered: Digits,
    lows: Digits,
    highs: Digits,
    least: i32,
    greatest: i32,
}

impl Sum {
    pub fn new(terms: &[(CellId, i32)], total: i32, peers: &Peers) -> Self {
        let (mut left, mut cells, mut groups) = (terms.to_vec(), Vec::new(), Vec::new());
        while let Some((weight, group)) = largest_group(&left, peers) {
            left.retain(|(cell, _)| !group.contains(cell));
            groups.push(Group { weight, span: cells.len()..cells.len() + group.len() });
            cells.extend(group);
        }
        Self { cells: cells.into(), groups, total }
    }

    pub fn groups(&self) -> usize {
        self.groups.len()
    }

    #[inline]
    pub fn run(&self, board: &mut Board, peers: &Peers) -> Result<(), Conflict> {
        let (mut rest, mut open, mut count) = (self.total, [Term::default(); FEW + 1], 0);
        for Group { weight, span } in &self.groups {
            for &cell in &self.cells[span.clone()] {
                let is_open = board[cell].has_several();
                open[count.min(FEW)] = Term { cell, weight: *weight };
                count += usize::from(is_open);
                rest -= weight * i32::from(board[cell].lowest()) * i32::from(!is_open);
            }
        }
        let is_plain = |term: Term| term.weight.abs() == 1;
        match open[..count.min(FEW + 1)] {
            [] if rest == 0 => {}
            [] => return Err(Conflict),
            [b, c] if is_plain(b) && is_plain(c) => {
                let [for_b, for_c] =
                    Pair::new(b, c, peers).making(rest, board[b.cell], board[c.cell]);
                board.keep(b.cell, for_b);
                board.keep(c.cell, for_c);
            }
            [a, b, c] if is_plain(b) && is_plain(c) => fit_three(board, peers, [a, b, c], rest),
            _ => return self.bound(board, rest),
        }
        Ok(())
    }

    /// `rest` is what the open cells must add up to.
    fn bound(&self, board: &mut Board, rest: i32) -> Result<(), Conflict> {
        let (mut above_least, mut below_greatest, mut widest) = (rest, -rest, 0);
        for Group { weight, span } in &self.groups {
            let Extremes { least, greatest, offered, .. } =
                Extremes::of(board, &self.cells[span.clone()])?;
            let (one, other) = (weight * least, weight * greatest);
            above_least -= one.min(other);
            below_greatest += one.max(other);
            widest = widest
                .max(weight.abs() * (i32::from(offered.highest()) - i32::from(offered.lowest())));
        }
        if above_least < 0 || below_greatest < 0 {
            return Err(Conflict);
        } else if above_least.min(below_greatest) >= widest {
            return Ok(());
        }
        for Group { weight, span } in &self.groups {
            let [up, down] = match *weight {
                1 => [above_least, below_greatest],
                -1 => [below_greatest, above_least],
                0.. => [above_least / weight, below_greatest / weight],
                _ => [below_greatest / -weight, above_least / -weight],
            };
            let cells = &self.cells[span.clone()];
            let extremes = Extremes::of(board, cells)?;
            for &cell in cells {
                if board[cell].has_several() {
                    board.keep(cell, extremes.allowed(board[cell], up, down));
                }
            }
        }
        Ok(())
    }
}

impl Extremes {
    /// Each cell takes its lowest candidate, or the next digit on offer if that is taken.
    #[inline(always)]
    fn of(board: &Board, cells: &[CellId]) -> Result<Self, Conflict> {
        let open = || cells.iter().map(|&cell| board[cell]).filter(|digits| digits.has_several());
        let offered = open().fold(Digits::NONE, |all, digits| all | digits);
        let mut own =
            Self { offered, lows: Digits::NONE, highs: Digits::NONE, least: 0, greatest: 0 };
        for digits in open() {
            let upwards = (offered - own.lows) & digits.and_all_above();
            let downwards = (offered - own.highs) & digits.and_all_below();
            if upwards.is_empty() | downwards.is_empty() {
                return Err(Conflict);
            }
            let (low, high) = (upwards.lowest(), downwards.highest());
            own.lows |= Digits::only(low);
            own.highs |= Digits::only(high);
            own.least += i32::from(low);
            own.greatest += i32::from(high);
        }
        Ok(own)
    }

    /// What a cell with these candidates can hold, if the group's sum may be `up` above its least
    /// and `down` below its greatest. A cell that gives up its low digit lets the other cells move
    /// down, which frees at best the highest of the run of taken digits that starts there.
    #[inline(always)]
    fn allowed(&self, digits: Digits, up: i32, down: i32) -> Digits {
        let free_above = (self.offered - self.lows) & digits.and_all_above();
        let free_below = (self.offered - self.highs) & digits.and_all_below();
        let freed_low = (self.lows - free_above.and_all_above()).highest();
        let freed_high = (self.highs - free_below.and_all_below()).lowest();
        Digits::range(i32::from(freed_high) - down, i32::from(freed_low) + up)
    }
}

/// Two cells, each with a weight of 1 or -1.
struct Pair {
    second_weight: i32,
    are_added: bool,
    must_differ: bool,
}

impl Pair {
    #[inline(always)]
    fn new(first: Term, second: Term, peers: &Peers) -> Self {
        let must_differ = peers.sees(first.cell, second.cell);
        Self { second_weight: second.weight, are_added: first.weight == second.weight, must_differ }
    }

    /// Which of each cell's candidates can make this total.
    #[inline(always)]
    fn making(&self, total: i32, first: Digits, second: Digits) -> [Digits; 2] {
        let total = total * self.second_weight;
        if self.are_added {
            let half = Digits::only((total / 2) as u8).when(self.must_differ & (total % 2 == 0));
            let second = (second & first.subtracted_from(total)) - half;
            [second.subtracted_from(total), second]
        } else {
            let second = (second & first.shifted(total)).when(!self.must_differ | (total != 0));
            [second.shifted(-total), second]
        }
    }
}

#[inline(always)]
fn fit_three(board: &mut Board, peers: &Peers, [a, b, c]: [Term; 3], total: i32) {
    let (pair, mut kept) = (Pair::new(b, c, peers), [Digits::NONE; 3]);
    let [sees_b, sees_c] = [b, c].map(|other| peers.sees(a.cell, other.cell));
    for digit in board[a.cell] {
        let own = Digits::only(digit);
        let rest = total - a.weight * i32::from(digit);
        let [for_b, for_c] =
            pair.making(rest, board[b.cell] - own.when(sees_b), board[c.cell] - own.when(sees_c));
        kept = [kept[0] | own.when(!for_c.is_empty()), kept[1] | for_b, kept[2] | for_c];
    }
    [a, b, c].iter().zip(kept).for_each(|(term, kept)| board.keep(term.cell, kept));
}

/// The largest group that a greedy choice finds, starting from one of the first few terms.
fn largest_group(terms: &[(CellId, i32)], peers: &Peers) -> Option<(i32, Vec<CellId>)> {
    const STARTS_TRIED: usize = 8;
    let grown = |&(start, weight): &(CellId, i32)| {
        let mut group = vec![start];
        for &(cell, own_weight) in terms {
            if own_weight == weight && group.iter().all(|&member| peers.sees(member, cell)) {
                group.push(cell);
            }
        }
        (weight, group)
    };
    terms.iter().take(STARTS_TRIED).rev().map(grown).max_by_key(|(_, group)| group.len())
}
