//! Tells clues from entries in an app, where they differ only by shading, weight or colour.

use super::style::{FEWEST_CLUES, Style, distance};
use crate::{
    sudoku::{Cell, Cells, Digit, Grid},
    vision::{
        cells::{Patch, inside},
        network::Odds,
        photo::{Colour, brightness, quantile},
        resolve::is_unique,
    },
};

/// The least gaps between clues and entries: in the colour of their cells, in the tint and the
/// brightness of their ink, and in the logarithm of their strokes' width.
const SHADE_GAP: f32 = 10.0;
const TINT_GAP: f32 = 30.0;
const BRIGHTNESS_GAP: f32 = 28.0;
const WEIGHT_GAP: f32 = 0.1;
/// In a photo, the gap in hue, and how many digits must be beyond it.
const HUE_GAP: f32 = 0.4;
const FEWEST_IN_PHOTO: usize = 4;
/// A background shared by fewer clues is a highlight, which hides whether they are shaded.
const FEWEST_SHADED: usize = 10;
/// A digit with less than this share of the usual height is a pencil mark.
const LEAST_HEIGHT: f32 = 0.75;
/// The chances that a split has put a digit on the wrong side: usually, and if it may be highlighted.
const UNLIKELY: f32 = 0.002;
const DOUBTFUL: f32 = 0.4;

/// Paper has grain, and a screen's background has none.
pub fn is_screenshot(patches: &[Patch]) -> bool {
    const NO_GRAIN: f32 = 0.002;
    let grain =
        |patch: &Patch| quantile(inside(&patch.ink), 0.45) - quantile(inside(&patch.ink), 0.15);
    quantile(patches.iter().map(grain), 0.5) < NO_GRAIN
}

/// Adjusts which digits are clues if they fall into two groups, and returns whether they do.
pub fn adjust(odds: &mut [Odds], styles: &[Style]) -> bool {
    let style = |cell: Cell| styles[cell.index()];
    let filled = digits_where(odds, Odds::has_digit).filled();
    if filled.len() < FEWEST_CLUES {
        return false;
    }
    let usual = quantile(filled.map(|cell| style(cell).height), 0.5);
    let marks = filled.filter(|&cell| style(cell).height < LEAST_HEIGHT * usual);
    marks.for_each(|cell| odds[cell.index()] = Odds::EMPTY);

    let digits = digits_where(odds, Odds::has_digit);
    let tint = |cell| style(cell).pen.map(|channel| channel - brightness(style(cell).pen));
    let is_dark = quantile(
        digits.filled().map(|cell| brightness(style(cell).paper) - brightness(style(cell).pen)),
        0.5,
    ) < 0.0;
    let paleness = |cell| brightness(style(cell).pen) * if is_dark { -1.0 } else { 1.0 };
    // An inverted digit is highlighted, and shows nothing of its own ink.
    let mut hidden: Cells = digits.filled().filter(|&cell| style(cell).is_reversed).collect();
    let by_ink = by_colour(&digits, hidden, TINT_GAP, tint)
        .or_else(|| split(&digits, hidden, WEIGHT_GAP, |cell| -style(cell).stroke_width.ln()))
        .or_else(|| split(&digits, hidden, BRIGHTNESS_GAP, paleness));
    let clues = match by_shade(&digits, styles) {
        Some((shaded, highlighted)) => {
            hidden = highlighted;
            Some(shaded - by_ink.map_or(Cells::NONE, |clues| highlighted - clues))
        }
        None => by_ink,
    };
    clues.inspect(|&clues| divide(odds, &digits, clues, hidden)).is_some()
}

/// In a photo of a screen, only a plain difference of colour is to be trusted.
pub fn adjust_photographed(odds: &mut [Odds], styles: &[Style]) {
    let typed = digits_where(odds, |odds| odds.of_a_clue() > 0.5);
    let clues = by_colour(&typed, Cells::NONE, HUE_GAP, |cell| styles[cell.index()].hue);
    if let Some(clues) = clues.filter(|&clues| (typed.filled() - clues).len() >= FEWEST_IN_PHOTO) {
        divide(odds, &typed, clues, Cells::NONE);
    }
}

fn digits_where(odds: &[Odds], test: fn(&Odds) -> bool) -> Grid {
    Grid::from_fn(|cell| {
        Some(&odds[cell.index()]).filter(|odds| test(odds)).map(Odds::likeliest_digit)
    })
}

fn divide(odds: &mut [Odds], digits: &Grid, clues: Cells, hidden: Cells) {
    for cell in digits.filled() {
        let is_among_clues = values(digits, clues).any(|value| Some(value) == digits[cell]);
        let doubt = if hidden.contains(cell) || !is_among_clues { DOUBTFUL } else { UNLIKELY };
        odds[cell.index()].set_clue_share(if clues.contains(cell) { 1.0 - doubt } else { doubt });
    }
}

/// `colour` is 0 for grey, and clues are usually the greyest.
fn by_colour(
    digits: &Grid,
    hidden: Cells,
    least_gap: f32,
    colour: impl Fn(Cell) -> Colour,
) -> Option<Cells> {
    let mut colours: Vec<Colour> = (digits.filled() - hidden).map(&colour).collect();
    colours.sort_by(|&a, &b| distance(a, [0.0; 3]).total_cmp(&distance(b, [0.0; 3])));
    let plain = *colours.get(FEWEST_CLUES / 2)?;
    split(digits, hidden, least_gap, |cell| distance(colour(cell), plain))
}

fn values(digits: &Grid, cells: Cells) -> impl Iterator<Item = Digit> {
    cells.filter_map(|cell| digits[cell])
}

fn can_be_the_clues(digits: &Grid, cells: Cells) -> bool {
    is_unique(&Grid::from_fn(|cell| digits[cell].filter(|_| cells.contains(cell))))
}

/// The clues, if their background differs from the empty cells', and those that are highlighted.
fn by_shade(digits: &Grid, styles: &[Style]) -> Option<(Cells, Cells)> {
    let alike = |cell: Cell, among: Cells| {
        among
            .filter(|other| {
                distance(styles[cell.index()].paper, styles[other.index()].paper) < SHADE_GAP
            })
            .count()
    };
    let shaded: Cells =
        digits.filled().filter(|&cell| alike(cell, !digits.filled()) == 0).collect();
    let highlighted = shaded.filter(|&cell| alike(cell, shaded) < FEWEST_SHADED).collect();
    (!digits.is_full() && can_be_the_clues(digits, shaded)).then_some((shaded, highlighted))
}

/// The clues, if the digits fall in two groups by a measure that is usually lower for clues. The
/// hidden ones are counted as clues.
fn split(
    digits: &Grid,
    hidden: Cells,
    least_gap: f32,
    measure: impl Fn(Cell) -> f32,
) -> Option<Cells> {
    let shown = digits.filled() - hidden;
    let mut sorted: Vec<Cell> = shown.collect();
    sorted.sort_by(|&a, &b| measure(a).total_cmp(&measure(b)));
    let gaps =
        (1..sorted.len()).filter(|&at| measure(sorted[at]) - measure(sorted[at - 1]) > least_gap);
    // Unless some digit is in both groups, the gap may come from digits' shapes or a highlight.
    let is_meaningful = |&low: &Cells| {
        values(digits, shown - low).any(|value| values(digits, low).any(|other| other == value))
    };
    let lows: Vec<Cells> =
        gaps.map(|at| sorted[..at].iter().copied().collect()).filter(is_meaningful).collect();
    let highs = lows.iter().rev().map(|&low| shown - low);
    let sound =
        lows.iter().copied().chain(highs).find(|&cells| can_be_the_clues(digits, cells | hidden));
    let likely =
        || lows.iter().copied().find(|low| low.len() >= FEWEST_CLUES && !is_unique(digits));
    sound.or_else(likely).map(|clues| clues | hidden)
}
