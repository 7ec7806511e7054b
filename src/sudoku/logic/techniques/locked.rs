//! Pointing, claiming, subsets and fish, which are one idea.
//!
//! Some cells or units must take N digits between them: the base. Its candidates all lie in N
//! others, the cover, which therefore have no room for any candidate outside the base.

use std::ops::BitOr;

use super::{
    Board, ByDigit, CROSSINGS, Candidate, Capacity, Cells, Collector, Digits, Rating, Step,
    Technique, Unit, and, or,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PatternKind {
    Pointing,
    Claiming,
    Naked(usize),
    Hidden(usize),
    Fish(usize),
}

/// The candidates of some digits in some cells.
pub type Selection<C> = (Cells<C>, Digits);

#[derive(Clone, Copy)]
pub struct Locked<C: Capacity> {
    kind: PatternKind,
    base: Selection<C>,
    cover: Selection<C>,
    /// The first unit of the base, or for a naked set of the cover.
    unit: Unit,
}

impl<C: Capacity> Locked<C> {
    /// The candidates that are in both the base and the cover.
    pub fn core(&self, board: &Board<C>) -> Selection<C> {
        let digits = self.base.1 & self.cover.1;
        let places = digits.fold(Cells::NONE, |all, digit| all | board.places(digit));
        (places & self.base.0 & self.cover.0, digits)
    }

    pub fn eliminations<'a>(
        &self,
        board: &'a Board<C>,
    ) -> impl Iterator<Item = Candidate> + use<'a, C> {
        outside(board, self.cover, self.base)
    }

    /// The candidates of an earlier board that had to go for the pattern to appear.
    pub fn preconditions<'a>(
        &self,
        earlier: &'a Board<C>,
    ) -> impl Iterator<Item = Candidate> + use<'a, C> {
        outside(earlier, self.base, self.cover)
    }

    /// The units of the base, and those of the cover.
    pub fn units(&self, board: &Board<C>) -> [Vec<Unit>; 2] {
        [self.base.0, self.cover.0].map(|cells| match self.kind {
            PatternKind::Fish(_) => {
                let is_whole = |unit: &Unit| unit.is_line() && cells.covers(board.cells_of(*unit));
                board.units().filter(is_whole).collect()
            }
            _ if cells == board.cells_of(self.unit) => vec![self.unit],
            PatternKind::Pointing | PatternKind::Claiming => {
                board.units_holding(cells).take(1).collect()
            }
            PatternKind::Naked(_) | PatternKind::Hidden(_) => Vec::new(),
        })
    }

    pub fn reason(&self, board: &Board<C>, (cells, digits): Selection<C>) -> String {
        let (unit, digits) = (self.unit, and(digits));
        match self.kind {
            PatternKind::Pointing | PatternKind::Claiming => {
                let other = board.units_holding(self.cover.0).next().unwrap_or(unit);
                format!("The {digits} of {unit} must go in {}, and so in {other}", or(cells))
            }
            PatternKind::Naked(size) => {
                let all = if size == 2 { "both" } else { "them all" };
                format!(
                    "{} can hold only {digits}, so they take {all} from the rest of {unit}",
                    and(cells)
                )
            }
            PatternKind::Hidden(_) => {
                format!("The {digits} of {unit} fit only in {}, and fill those cells", and(cells))
            }
            PatternKind::Fish(_) => {
                let [base, cover] = self.units(board).map(and);
                format!(
                    "The {digits}s of {base} must all go in {cover}, so those lines have no {digits} anywhere else"
                )
            }
        }
    }
}

fn outside<C: Capacity>(
    board: &Board<C>,
    (cells, digits): Selection<C>,
    (other_cells, other_digits): Selection<C>,
) -> impl Iterator<Item = Candidate> {
    board
        .among(cells - other_cells, digits)
        .chain(board.among(cells & other_cells, digits - other_digits))
}

type Stop<'a, C> = &'a mut dyn FnMut(&Locked<C>) -> bool;

/// Calls `stop` with each pattern of a kind, until it returns true.
pub fn visit<C: Capacity>(board: &Board<C>, kind: PatternKind, stop: Stop<C>) -> bool {
    let mut units = board.boxes_first();
    match kind {
        PatternKind::Pointing | PatternKind::Claiming => {
            units.filter(|unit| unit.is_box() == (kind == PatternKind::Pointing)).any(|unit| {
                let cells = board.cells_of(unit);
                board.digits().any(|digit| {
                    let (places, digits) = (board.places(digit) & cells, Digits::only(digit));
                    !places.has_at_most(1)
                        && board.units_holding(places).filter(|&other| other != unit).any(|other| {
                            let cover = (board.cells_of(other), digits);
                            stop(&Locked { kind, base: (cells, digits), cover, unit })
                        })
                })
            })
        }
        PatternKind::Naked(size) => units.any(|unit| {
            groups(board, unit, size, size, &mut |cells, digits| {
                let (base, cover) = ((cells, Digits::ANY), (board.cells_of(unit), digits));
                stop(&Locked { kind, base, cover, unit })
            })
        }),
        PatternKind::Hidden(size) => units.any(|unit| {
            let all = board.cells_of(unit);
            let items =
                board.digits().map(|digit| (Digits::only(digit), board.places(digit) & all));
            choose::<C, _, _>(items, size, size, &mut |digits, cells| {
                stop(&Locked { kind, base: (all, digits), cover: (cells, Digits::ANY), unit })
            })
        }),
        PatternKind::Fish(size) => CROSSINGS.into_iter().rev().any(|(along, across)| {
            board.digits().any(|digit| {
                // Lines are numbered from 1, as digits are.
                let mut crossings: ByDigit<C, Digits> = ByDigit::default();
                for cell in board.places(digit) {
                    let (line, crossing) =
                        (board.line_of(cell, along), board.line_of(cell, across));
                    crossings[line.number] |= Digits::only(crossing.number);
                }
                let items = board.digits().map(|line| (Digits::only(line), crossings[line]));
                choose::<C, _, _>(items, size, size, &mut |lines, crossings| {
                    let numbered = |kind, numbers: Digits| {
                        board
                            .units()
                            .filter(move |unit| unit.kind == kind && numbers.contains(unit.number))
                    };
                    let [base, cover] = [numbered(along, lines), numbered(across, crossings)]
                        .map(|units| (board.cells_of_all(units), Digits::only(digit)));
                    numbered(along, lines)
                        .next()
                        .is_some_and(|unit| stop(&Locked { kind, base, cover, unit }))
                })
            })
        }),
    }
}

/// Calls `stop` with each set of `size` cells in a unit that has `digits` digits in all.
pub fn groups<C: Capacity>(
    board: &Board<C>,
    unit: Unit,
    size: usize,
    digits: usize,
    stop: &mut dyn FnMut(Cells<C>, Digits) -> bool,
) -> bool {
    let cells = board.cells_of(unit) & board.empty();
    choose::<C, _, _>(cells.map(|cell| (cell.into(), board.candidates(cell))), size, digits, stop)
}

/// A set of cells, or of digits.
trait Set: Copy + Default + BitOr<Output = Self> {
    fn has_at_most(self, count: usize) -> bool;
}

impl Set for Digits {
    #[inline]
    fn has_at_most(self, count: usize) -> bool {
        (0..count).fold(self.0, |bits, _| bits & bits.wrapping_sub(1)) == 0
    }
}

impl<C: Capacity> Set for Cells<C> {
    #[inline]
    fn has_at_most(self, count: usize) -> bool {
        (0..count).fold(self, |cells, _| cells.without_first()).is_empty()
    }
}

/// Picks `count` items, each with two or more options, that have `options` options in all. An item
/// is a cell with its digits, a digit with its cells, or a line with the lines that cross it.
#[inline]
fn choose<C: Capacity, Item: Set, Options: Set>(
    items: impl Iterator<Item = (Item, Options)>,
    count: usize,
    options: usize,
    stop: &mut dyn FnMut(Item, Options) -> bool,
) -> bool {
    let (mut table, mut fitting) = (ByDigit::<C, (Item, Options)>::default(), 0);
    let kept = table.0.as_mut();
    for item @ (_, own) in items {
        kept[fitting] = item;
        fitting += usize::from(!own.has_at_most(1) & own.has_at_most(options));
    }
    fitting >= count && extend(&kept[..fitting], count, options, Default::default(), stop)
}

fn extend<Item: Set, Options: Set>(
    items: &[(Item, Options)],
    left: usize,
    options: usize,
    so_far: (Item, Options),
    stop: &mut dyn FnMut(Item, Options) -> bool,
) -> bool {
    if left == 0 {
        return !so_far.1.has_at_most(options - 1) && stop(so_far.0, so_far.1);
    }
    items.iter().enumerate().any(|(at, &(name, own))| {
        let with = (so_far.0 | name, so_far.1 | own);
        with.1.has_at_most(options) && extend(&items[at + 1..], left - 1, options, with, stop)
    })
}

pub fn find<C: Capacity>(board: &Board<C>, kind: PatternKind, out: &mut Collector) {
    offer(board, kind, out, |locked, eliminated| {
        let (technique, rating) = match kind {
            PatternKind::Pointing => (Technique::Pointing, 26),
            PatternKind::Claiming => (Technique::Claiming, 28),
            PatternKind::Naked(2) => (Technique::NakedPair, 30),
            PatternKind::Fish(2) => (Technique::XWing, 32),
            PatternKind::Hidden(2) => (Technique::HiddenPair, 34),
            PatternKind::Naked(3) => (Technique::NakedTriple, 36),
            PatternKind::Fish(3) => (Technique::Swordfish, 38),
            PatternKind::Hidden(3) => (Technique::HiddenTriple, 40),
            PatternKind::Naked(_) => (Technique::NakedQuad, 50),
            PatternKind::Fish(_) => (Technique::Jellyfish, 52),
            PatternKind::Hidden(_) => (Technique::HiddenQuad, 54),
        };
        let reason = locked.reason(board, locked.core(board));
        Some(Step::eliminating(technique, Rating(rating), reason, eliminated))
    })
}

/// Finds a pattern that at once leaves a hidden single, in the same kind of unit as its own.
pub fn direct<C: Capacity>(board: &Board<C>, kind: PatternKind, out: &mut Collector) {
    offer(board, kind, out, |locked, eliminated| {
        let (unit, placed) = eliminated.iter().find_map(|&Candidate { cell, digit }| {
            let unit = board.units_of(cell).find(|unit| unit.kind == locked.unit.kind)?;
            let gone = eliminated.iter().filter(|one| one.digit == digit).map(|one| one.cell);
            let cell = (board.places_in(unit, digit) - gone.collect()).single()?;
            Some((unit, Candidate { cell, digit }))
        })?;
        let (technique, rating) = match kind {
            PatternKind::Pointing => (Technique::DirectPointing, 17),
            PatternKind::Claiming => (Technique::DirectClaiming, 19),
            PatternKind::Hidden(2) => (Technique::DirectHiddenPair, 20),
            _ => (Technique::DirectHiddenTriple, 25),
        };
        let pattern = locked.reason(board, locked.core(board));
        let reason = format!("{pattern}. That leaves one place for {} in {unit}", placed.digit);
        Some(Step::placing(technique, Rating(rating), reason, placed).needing([unit]))
    })
}

fn offer<C: Capacity>(
    board: &Board<C>,
    kind: PatternKind,
    out: &mut Collector,
    step: impl Fn(&Locked<C>, Vec<Candidate>) -> Option<Step>,
) {
    visit(board, kind, &mut |locked| {
        let eliminated: Vec<Candidate> = locked.eliminations(board).collect();
        if let Some(step) = (!eliminated.is_empty()).then(|| step(locked, eliminated)).flatten() {
            let (cells, digits) = locked.core(board);
            let mut step = step.showing(board, cells, digits);
            match kind {
                PatternKind::Fish(_) => step = step.needing(locked.units(board).concat()),
                PatternKind::Naked(_) | PatternKind::Hidden(_) => step.unit = Some(locked.unit),
                PatternKind::Pointing | PatternKind::Claiming => {
                    let cover = board.units_holding(locked.cover.0).take(1);
                    step.uses = [locked.unit]
                        .into_iter()
                        .chain(cover)
                        .map(|unit| board.source_of(unit))
                        .collect();
                    step.unit = Some(locked.unit);
                }
            }
            out.offer(step);
        }
        out.has_enough()
    });
}
