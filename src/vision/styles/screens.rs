//! Tells clues from entries in an app, where they differ only by shading, weight or colour.

use super::{fewest_clues, style::Style};
use crate::{
    sudoku::variant::Puzzle,
    vision::{
        Cells,
        cells::{Patch, inside},
        judge::Judge,
        odds::Odds,
        photo::{Colour, brightness, distance, quantile},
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
/// A digit with less than this share of the usual height is a pencil mark.
const LEAST_HEIGHT: f32 = 0.75;
/// Small letters, such as a and e, are that low too, so in a large grid this share is used.
const LEAST_LETTER_HEIGHT: f32 = 0.5;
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

/// For each cell, its digit or 0.
struct Digits(Vec<u8>);

impl Digits {
    fn passing(odds: &[Odds], test: fn(&Odds) -> bool) -> Self {
        Self(odds.iter().map(|odds| if test(odds) { odds.likeliest_digit() } else { 0 }).collect())
    }

    fn filled(&self) -> Cells {
        (0..self.0.len()).filter(|&cell| self.0[cell] != 0).collect()
    }

    fn is_among(&self, cell: usize, cells: &Cells) -> bool {
        cells.iter().any(|&other| self.0[other] == self.0[cell])
    }

    fn divide(&self, odds: &mut [Odds], clues: &Cells, hidden: &Cells) {
        for cell in self.filled() {
            let is_odd = hidden.contains(&cell) || !clues.is_empty() && !self.is_among(cell, clues);
            let doubt = if is_odd { DOUBTFUL } else { UNLIKELY };
            odds[cell].set_clue_share(if clues.contains(&cell) { 1.0 - doubt } else { doubt });
        }
    }
}

pub struct Screen<'a> {
    pub styles: &'a [Style],
    pub rules: &'a Puzzle,
    pub judge: &'a Judge,
}

impl Screen<'_> {
    /// Adjusts which digits are clues if they fall into two groups, and returns whether they do.
    pub fn adjust(&self, odds: &mut [Odds]) -> bool {
        let (styles, filled) = (self.styles, Digits::passing(odds, Odds::has_digit).filled());
        if filled.len() < fewest_clues(self.rules).max(1) {
            return false;
        }
        let usual = quantile(filled.iter().map(|&cell| styles[cell].height), 0.5);
        let has_letters = self.rules.side() > crate::vision::odds::DIGITS;
        let least = usual * if has_letters { LEAST_LETTER_HEIGHT } else { LEAST_HEIGHT };
        let marks = filled.iter().filter(|&&cell| styles[cell].height < least);
        marks.for_each(|&cell| odds[cell] = Odds::EMPTY);

        let digits = Digits::passing(odds, Odds::has_digit);
        let tint = |cell: usize| styles[cell].pen.map(|own| own - brightness(styles[cell].pen));
        let contrast = |cell: usize| brightness(styles[cell].paper) - brightness(styles[cell].pen);
        let is_dark = quantile(digits.filled().into_iter().map(contrast), 0.5) < 0.0;
        let paleness =
            |cell: usize| brightness(styles[cell].pen) * if is_dark { -1.0 } else { 1.0 };
        let thinness = |cell: usize| -styles[cell].stroke_width.ln();
        // An inverted digit is highlighted, and shows nothing of its own ink.
        let hidden = digits.filled().into_iter().filter(|&cell| styles[cell].is_reversed).collect();
        // One digit alone may seem thinner because of its shape.
        let leaves_several = |clues: &Cells| clues.len() + 1 < digits.filled().len();
        let by_ink = self
            .by_colour(&digits, &hidden, TINT_GAP, &tint)
            .or_else(|| self.split(&digits, &hidden, WEIGHT_GAP, &thinness).filter(leaves_several))
            .or_else(|| self.split(&digits, &hidden, BRIGHTNESS_GAP, &paleness));
        match (self.by_shade(&digits), by_ink) {
            (Some((shaded, highlighted)), by_ink) => {
                let entries = by_ink.map_or(Cells::new(), |clues| &highlighted - &clues);
                digits.divide(odds, &(&shaded - &entries), &highlighted);
            }
            (None, Some(clues)) => digits.divide(odds, &clues, &hidden),
            (None, None) if let Some(entries) = self.shaded_entries(&digits) => {
                digits.divide(odds, &(&digits.filled() - &entries), &entries);
            }
            // A killer that has been filled in has no clues to compare its entries with.
            (None, None)
                if digits.filled().len() == odds.len()
                    && self.can_be_the_clues(&digits, &Cells::new()) =>
            {
                digits.divide(odds, &Cells::new(), &hidden);
            }
            (None, None) => return false,
        }
        true
    }

    /// Some typefaces pass for handwriting. But a pen never has quite the type's colour and weight,
    /// and a puzzle has one solution without what is written on it.
    pub fn unite_if_alike(&self, odds: &mut [Odds]) {
        let digits = Digits::passing(odds, Odds::has_digit);
        let (typed, written): (Vec<usize>, Vec<usize>) =
            digits.filled().into_iter().partition(|&cell| odds[cell].of_a_clue() > 0.5);
        let gap = |measure: &dyn Fn(&Style) -> f32| {
            let usual = |cells: &[usize]| {
                quantile(cells.iter().map(|&cell| measure(&self.styles[cell])), 0.5)
            };
            (usual(&typed) - usual(&written)).abs()
        };
        let are_alike = || {
            (0..3).all(|channel| gap(&|style| style.pen[channel]) < BRIGHTNESS_GAP)
                && gap(&|style| style.stroke_width.ln()) < 2.0 * WEIGHT_GAP
        };
        let are_needed = || {
            !self.can_be_the_clues(&digits, &typed.iter().copied().collect())
                && 2 * digits.filled().len() < odds.len()
                && self.can_be_the_clues(&digits, &digits.filled())
        };
        if !typed.is_empty() && !written.is_empty() && (are_alike() || are_needed()) {
            digits.divide(odds, &digits.filled(), &written.into_iter().collect());
        }
    }

    /// In a photo of a screen, only a plain difference of colour is to be trusted.
    pub fn adjust_photographed(&self, odds: &mut [Odds]) {
        let (typed, none) = (Digits::passing(odds, |odds| odds.of_a_clue() > 0.5), Cells::new());
        let clues = self.by_colour(&typed, &none, HUE_GAP, &|cell| self.styles[cell].hue);
        if let Some(clues) = clues.filter(|own| (&typed.filled() - own).len() >= FEWEST_IN_PHOTO) {
            typed.divide(odds, &clues, &none);
        }
    }

    /// `colour` is 0 for grey, and clues are usually the greyest.
    fn by_colour(
        &self,
        digits: &Digits,
        hidden: &Cells,
        least_gap: f32,
        colour: &dyn Fn(usize) -> Colour,
    ) -> Option<Cells> {
        let mut colours: Vec<Colour> =
            (&digits.filled() - hidden).into_iter().map(colour).collect();
        colours.sort_by(|&a, &b| distance(a, [0.0; 3]).total_cmp(&distance(b, [0.0; 3])));
        let plain = *colours.get(fewest_clues(self.rules) / 2)?;
        self.split(digits, hidden, least_gap, &|cell| distance(colour(cell), plain))
    }

    fn can_be_the_clues(&self, digits: &Digits, cells: &Cells) -> bool {
        let clue = |cell: usize| if cells.contains(&cell) { digits.0[cell] } else { 0 };
        let clues = (0..digits.0.len()).map(clue).collect();
        // Far too few clues would only waste the solver's time.
        2 * cells.len() >= fewest_clues(self.rules)
            && self.judge.is_unique(&Puzzle { clues, ..self.rules.clone() })
    }

    /// How many of these cells have the same background as that one.
    fn alike(&self, cell: usize, among: &Cells) -> usize {
        let paper = |cell: usize| self.styles[cell].paper;
        among.iter().filter(|&&other| distance(paper(cell), paper(other)) < SHADE_GAP).count()
    }

    /// The digits on a background that no empty cell has.
    fn shaded(&self, digits: &Digits) -> Cells {
        let empty: Cells = (0..digits.0.len()).filter(|&cell| digits.0[cell] == 0).collect();
        let is_shaded = |&cell: &usize| !empty.is_empty() && self.alike(cell, &empty) == 0;
        digits.filled().into_iter().filter(is_shaded).collect()
    }

    /// Some apps shade the entries, and not the clues. A highlight would be on one value alone.
    fn shaded_entries(&self, digits: &Digits) -> Option<Cells> {
        let (shaded, filled) = (self.shaded(digits), digits.filled());
        let first = *shaded.first()?;
        let are_entries = self.alike(first, &shaded) == shaded.len()
            && shaded.iter().any(|&cell| digits.0[cell] != digits.0[first])
            && self.can_be_the_clues(digits, &(&filled - &shaded));
        are_entries.then_some(shaded)
    }

    /// The clues, if their background differs from the empty cells', and those that are highlighted.
    fn by_shade(&self, digits: &Digits) -> Option<(Cells, Cells)> {
        let (shaded, fewest) = (self.shaded(digits), fewest_clues(self.rules));
        // A background that few clues share is a highlight, which hides whether they are shaded.
        let is_rare = |&cell: &usize| 5 * self.alike(cell, &shaded) < 3 * fewest;
        let highlighted = shaded.iter().copied().filter(is_rare).collect();
        let is_shading = shaded.len() >= fewest.max(self.rules.side());
        (is_shading && self.can_be_the_clues(digits, &shaded)).then_some((shaded, highlighted))
    }

    /// The clues, if the digits fall in two groups by a measure that is usually lower for clues. The
    /// hidden ones are counted as clues.
    fn split(
        &self,
        digits: &Digits,
        hidden: &Cells,
        least_gap: f32,
        measure: &dyn Fn(usize) -> f32,
    ) -> Option<Cells> {
        let shown = &digits.filled() - hidden;
        let mut sorted: Vec<usize> = shown.iter().copied().collect();
        sorted.sort_by(|&a, &b| measure(a).total_cmp(&measure(b)));
        let gaps = (1..sorted.len())
            .filter(|&at| measure(sorted[at]) - measure(sorted[at - 1]) > least_gap);
        // Unless some digit is in both groups, the gap may come from digits' shapes or a highlight.
        let is_meaningful =
            |low: &Cells| shown.difference(low).any(|&cell| digits.is_among(cell, low));
        let lows: Vec<Cells> =
            gaps.map(|at| sorted[..at].iter().copied().collect()).filter(is_meaningful).collect();
        let highs = lows.iter().rev().map(|low| &shown - low);
        let mut groups = lows.iter().cloned().chain(highs).map(|cells| &cells | hidden);
        let likely = || {
            let low = lows.iter().find(|low| low.len() >= fewest_clues(self.rules))?;
            (!self.can_be_the_clues(digits, &digits.filled())).then(|| low | hidden)
        };
        groups.find(|cells| self.can_be_the_clues(digits, cells)).or_else(likely)
    }
}
