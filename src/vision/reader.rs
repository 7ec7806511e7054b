//! Reads one grid: first which way up it is, then its kind, and then its digits.

use super::{
    Board, Unread,
    cells::Patches,
    judge::Judge,
    layout::{Layout, Pattern},
    network::Networks,
    odds::Odds,
    resolve::Evidence,
    straightened::Straightened,
    styles,
};
use crate::sudoku::{PuzzleKind, engine::Verdict};

/// A lattice with digits in less than this share of its cells, and no cages, is a crossword, a
/// calendar or an empty grid.
const FEWEST_DIGITS: f32 = 0.12;
const FEWEST_IN_ANY: usize = 4;
/// If more than this share of its digits are too high for it, it is only a part of a larger grid.
const MOST_TOO_HIGH: f32 = 0.15;

/// On a smaller grid, a solution too often obeys the diagonals by chance.
const SMALLEST_GUESSED: usize = 8;
/// A picture is usually the right way up, so its cages must be this many times plainer another way.
const UPRIGHT_BONUS: f32 = 1.5;

pub struct Reading {
    pub board: Board,
    pub patches: Patches,
    pub odds: Vec<Odds>,
    pub unread: Option<Unread>,
}

pub fn read(grid: &Straightened, told: Option<PuzzleKind>, networks: &Networks) -> Option<Reading> {
    let (size, judge) = (grid.size, Judge::new());
    let (mut patches, layout) = upright(grid, told, networks);
    if !layout.is_surely_caged() {
        patches.enlarge_small_digits();
    }
    let odds = patches.read(networks);
    let digits = || odds.iter().filter(|odds| odds.has_digit()).map(Odds::likeliest_digit);
    let too_high = digits().filter(|&digit| usize::from(digit) > size.side()).count();
    let fewest = FEWEST_IN_ANY.max((FEWEST_DIGITS * size.area() as f32).ceil() as usize);
    let has_digits =
        digits().count() >= fewest && too_high as f32 <= MOST_TOO_HIGH * digits().count() as f32;
    if !has_digits && layout.cages.is_empty() {
        return None;
    }

    let odds: Vec<Odds> = odds.iter().map(|odds| odds.within(size.side())).collect();
    let (frame, cages) = (layout.frame(0, layout.pattern), layout.sure_cages());
    let rules = Evidence { frame, odds: &odds, cages }.likeliest();
    let odds = styles::adjusted(&patches, odds, &rules, &judge);

    let mut board = likeliest_kind(&layout, &odds, &judge).board(&judge);
    board.unsure_rules.extend(&layout.doubts);
    let puzzle = board.puzzle.to_variant();
    let unread = if puzzle.regions.check(size).is_err() {
        Some(Unread::Regions)
    } else {
        let lacks_rules = layout.has_crossings && judge.verdict(&puzzle) == Some(Verdict::Multiple);
        lacks_rules.then_some(Unread::LinesOrDots)
    };
    Some(Reading { board, patches, odds, unread })
}

/// The digits say which way is up. A killer may have none, and then its sums do.
fn upright(
    grid: &Straightened,
    told: Option<PuzzleKind>,
    networks: &Networks,
) -> (Patches, Layout) {
    let as_found = Patches::of(grid);
    let voted = as_found.turns_to_upright(networks);
    let mut as_found = Some(as_found);
    let mut read = |turns: usize| {
        let grid = grid.turned(turns);
        let mut patches = as_found.take_if(|_| turns == 0).unwrap_or_else(|| Patches::of(&grid));
        let layout = Layout::read(&grid, &mut patches, told, networks);
        (patches, layout)
    };
    let first = voted.unwrap_or(0);
    let mut best = read(first);
    for turns in (0..4).filter(|&turns| turns != first) {
        // Pencil marks in a killer can sway the vote.
        let is_open = voted.is_none() || first != 0 && turns == 0;
        if is_open && !best.1.is_surely_caged() {
            let (other, least) =
                (read(turns), if turns == 0 { 0.0 } else { UPRIGHT_BONUS * best.1.caged });
            if other.1.caged > least && (voted.is_none() || other.1.is_surely_caged()) {
                best = other;
            }
        }
    }
    best
}

/// Where the picture leaves the kind open, the first that has one solution as it was seen.
fn likeliest_kind<'a>(layout: &'a Layout, odds: &'a [Odds], judge: &Judge) -> Evidence<'a> {
    let kind =
        |regions, pattern, cages| Evidence { frame: layout.frame(regions, pattern), odds, cages };
    let (as_seen, cages) = (kind(0, layout.pattern, &layout.cages), layout.sure_cages());
    let mut others: Vec<Evidence> =
        (1..layout.regions.len()).map(|at| kind(at, layout.pattern, cages)).collect();
    if !layout.is_told {
        // A tint may be an app's highlight, and a rule may be stated only in words.
        let has_extras = layout.pattern.is_some() || cages.len() != layout.cages.len();
        others.extend(has_extras.then(|| kind(0, None, cages)));
        let may_guess = cages.is_empty() && layout.size.side() >= SMALLEST_GUESSED;
        others.extend(
            Pattern::ALL.into_iter().filter(|_| may_guess).map(|own| kind(0, Some(own), cages)),
        );
    }
    if others.is_empty() || judge.is_unique(&as_seen.likeliest()) {
        return as_seen;
    }
    others.into_iter().find(|other| judge.is_unique(&other.likeliest())).unwrap_or(as_seen)
}
