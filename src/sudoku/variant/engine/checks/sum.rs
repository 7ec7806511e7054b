//! A weighted sum. It is checked by bounds, and exactly once few of its cells are open.

use std::ops::Range;

use super::{Board, Conflict, Digits, Place, Sight};

/// With no more open cells than this, every way to fill them is tried.
const FEW: usize = 3;

pub struct Sum {
    /// Group by group.
    pub places: Box<[Place]>,
    groups: Vec<Group>,
    total: i32,
}

/// Cells that have the same weight and see each other.
struct Group {
    weight: i32,
    span: Range<usize>,
}

#[derive(Clone, Copy, Default)]
struct Term {
    place: Place,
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
    pub fn new(terms: &[(Place, i32)], total: i32, sight: &Sight) -> Self {
        let (mut left, mut places, mut groups) = (terms.to_vec(), Vec::new(), Vec::new());
        while let Some((weight, group)) = largest_group(&left, sight) {
            left.retain(|(place, _)| !group.contains(place));
            groups.push(Group { weight, span: places.len()..places.len() + group.len() });
            places.extend(group);
        }
        Self { places: places.into(), groups, total }
    }

    pub fn groups(&self) -> usize {
        self.groups.len()
    }

    #[inline]
    pub fn run(&self, board: &mut Board, sight: &Sight) -> Result<(), Conflict> {
        let (mut rest, mut open, mut count) = (self.total, [Term::default(); FEW + 1], 0);
        for Group { weight, span } in &self.groups {
            for &place in &self.places[span.clone()] {
                let is_open = board[place].has_several();
                open[count.min(FEW)] = Term { place, weight: *weight };
                count += usize::from(is_open);
                rest -= weight * i32::from(board[place].lowest()) * i32::from(!is_open);
            }
        }
        let is_plain = |term: Term| term.weight.abs() == 1;
        match open[..count.min(FEW + 1)] {
            [] if rest == 0 => {}
            [] => return Err(Conflict),
            [b, c] if is_plain(b) && is_plain(c) => {
                let [for_b, for_c] =
                    Two::new(b, c, sight).making(rest, board[b.place], board[c.place]);
                board.keep(b.place, for_b);
                board.keep(c.place, for_c);
            }
            [a, b, c] if is_plain(b) && is_plain(c) => fit_three(board, sight, [a, b, c], rest),
            _ => return self.bound(board, rest),
        }
        Ok(())
    }

    /// `rest` is what the open cells must add up to.
    fn bound(&self, board: &mut Board, rest: i32) -> Result<(), Conflict> {
        let (mut above_least, mut below_greatest, mut widest) = (rest, -rest, 0);
        for Group { weight, span } in &self.groups {
            let Extremes { least, greatest, offered, .. } =
                Extremes::of(board, &self.places[span.clone()])?;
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
            let places = &self.places[span.clone()];
            let extremes = Extremes::of(board, places)?;
            for &place in places {
                if board[place].has_several() {
                    board.keep(place, extremes.reach(board[place], up, down));
                }
            }
        }
        Ok(())
    }
}

impl Extremes {
    /// Each cell takes its lowest candidate, or the next digit on offer if that is taken.
    #[inline(always)]
    fn of(board: &Board, places: &[Place]) -> Result<Self, Conflict> {
        let open =
            || places.iter().map(|&place| board[place]).filter(|digits| digits.has_several());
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

    /// What a cell with these candidates can hold, if the group's sum may rise so far above its
    /// least, and fall so far below its greatest. A cell that leaves its low digit frees at best
    /// the highest of the run of taken digits that starts there.
    #[inline(always)]
    fn reach(&self, digits: Digits, up: i32, down: i32) -> Digits {
        let free_above = (self.offered - self.lows) & digits.and_all_above();
        let free_below = (self.offered - self.highs) & digits.and_all_below();
        let freed_low = (self.lows - free_above.and_all_above()).highest();
        let freed_high = (self.highs - free_below.and_all_below()).lowest();
        Digits::range(i32::from(freed_high) - down, i32::from(freed_low) + up)
    }
}

/// Two cells, each with a weight of 1 or -1.
struct Two {
    second_weight: i32,
    are_added: bool,
    must_differ: bool,
}

impl Two {
    #[inline(always)]
    fn new(first: Term, second: Term, sight: &Sight) -> Self {
        let must_differ = sight.sees(first.place, second.place);
        Self { second_weight: second.weight, are_added: first.weight == second.weight, must_differ }
    }

    /// Which of each cell's candidates can make this total.
    #[inline(always)]
    fn making(&self, total: i32, first: Digits, second: Digits) -> [Digits; 2] {
        let total = total * self.second_weight;
        if self.are_added {
            let half =
                Digits::range(total / 2, total / 2).when(self.must_differ & (total % 2 == 0));
            let second = (second & first.taken_from(total)) - half;
            [second.taken_from(total), second]
        } else {
            let second = (second & first.raised(total)).when(!self.must_differ | (total != 0));
            [second.raised(-total), second]
        }
    }
}

#[inline(always)]
fn fit_three(board: &mut Board, sight: &Sight, [a, b, c]: [Term; 3], total: i32) {
    let (two, mut kept) = (Two::new(b, c, sight), [Digits::NONE; 3]);
    let [sees_b, sees_c] = [b, c].map(|other| sight.sees(a.place, other.place));
    for digit in board[a.place] {
        let own = Digits::only(digit);
        let rest = total - a.weight * i32::from(digit);
        let [for_b, for_c] =
            two.making(rest, board[b.place] - own.when(sees_b), board[c.place] - own.when(sees_c));
        kept = [kept[0] | own.when(!for_c.is_empty()), kept[1] | for_b, kept[2] | for_c];
    }
    [a, b, c].iter().zip(kept).for_each(|(term, kept)| board.keep(term.place, kept));
}

/// The largest that a greedy choice finds, from one of the first few terms.
fn largest_group(terms: &[(Place, i32)], sight: &Sight) -> Option<(i32, Vec<Place>)> {
    const STARTS_TRIED: usize = 8;
    let grown = |&(start, weight): &(Place, i32)| {
        let mut group = vec![start];
        for &(place, own_weight) in terms {
            if own_weight == weight && group.iter().all(|&member| sight.sees(member, place)) {
                group.push(place);
            }
        }
        (weight, group)
    };
    terms.iter().take(STARTS_TRIED).rev().map(grown).max_by_key(|(_, group)| group.len())
}
