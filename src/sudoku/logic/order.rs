//! The functions that find each technique's steps, and the two orders in which they are tried.

use super::{
    Position, Rating,
    chains::{self, Forcing, Nesting},
    collector::Collector,
    pattern::PatternKind::{Claiming, Fish, Hidden, Naked, Pointing},
    techniques::{
        aligned, almost_locked, colouring, finned, locked, pairs, rectangle, singles, strong_links,
        sue_de_coq, uniqueness, wings,
    },
};

/// What a finder may know. It never sees the solution.
#[derive(Clone)]
pub struct State {
    pub position: Position,
    /// Whether techniques that rely on there being one solution may be used.
    pub is_unique: bool,
    /// The hardest step so far. A forcing chain no harder than this is taken as soon as found.
    pub hardest: Rating,
}

impl State {
    fn if_unique(&self, find: impl FnOnce(&Position)) {
        if self.is_unique {
            find(&self.position);
        }
    }
}

pub type Finder = fn(&State, &mut Collector);

/// Both orders start with these.
const BASIC: &[Finder] = &[
    |s, out| singles::hidden(&s.position, out),
    |s, out| locked::direct(&s.position, Pointing, out),
    |s, out| locked::direct(&s.position, Claiming, out),
    |s, out| locked::direct(&s.position, Hidden(2), out),
    |s, out| singles::naked(&s.position, out),
    |s, out| locked::direct(&s.position, Hidden(3), out),
    |s, out| locked::find(&s.position, Pointing, out),
    |s, out| locked::find(&s.position, Claiming, out),
    |s, out| locked::find(&s.position, Naked(2), out),
    |s, out| locked::find(&s.position, Fish(2), out),
    |s, out| locked::find(&s.position, Hidden(2), out),
    |s, out| locked::find(&s.position, Naked(3), out),
    |s, out| locked::find(&s.position, Fish(3), out),
    |s, out| locked::find(&s.position, Hidden(3), out),
];

const TWO_LINKS: Finder = |s, out| strong_links::find(&s.position, 2, true, out);
const XY_WINGS: Finder = |s, out| wings::find(&s.position, 2, out);
const UNIQUE_LOOPS: Finder = |s, out| s.if_unique(|position| uniqueness::loops(position, out));
const NAKED_QUADS: Finder = |s, out| locked::find(&s.position, Naked(4), out);
const JELLYFISH: Finder = |s, out| locked::find(&s.position, Fish(4), out);
const HIDDEN_QUADS: Finder = |s, out| locked::find(&s.position, Hidden(4), out);
const THREE_LINKS: Finder = |s, out| strong_links::find(&s.position, 3, true, out);
const WXYZ_WINGS: Finder = |s, out| wings::find(&s.position, 3, out);
const BUG: Finder = |s, out| {
    s.if_unique(|position| uniqueness::bug(position).into_iter().for_each(|step| out.offer(step)))
};
const VWXYZ_WINGS: Finder = |s, out| wings::find(&s.position, 4, out);
const ALIGNED_PAIRS: Finder = |s, out| aligned::find(&s.position, 2, out);

const SCALE: &[Finder] = &[
    TWO_LINKS,
    XY_WINGS,
    UNIQUE_LOOPS,
    NAKED_QUADS,
    JELLYFISH,
    HIDDEN_QUADS,
    THREE_LINKS,
    WXYZ_WINGS,
    BUG,
    VWXYZ_WINGS,
    ALIGNED_PAIRS,
];

/// The scale's patterns and those that people learn, each before any other that would hide it.
const FAMILIAR: &[Finder] = &[
    |s, out| pairs::remote(&s.position, out),
    |s, out| strong_links::find(&s.position, 2, false, out),
    |s, out| rectangle::find(&s.position, out),
    XY_WINGS,
    |s, out| pairs::w_wings(&s.position, out),
    |s, out| finned::find(&s.position, 2, out),
    UNIQUE_LOOPS,
    |s, out| colouring::find(&s.position, out),
    TWO_LINKS,
    NAKED_QUADS,
    JELLYFISH,
    HIDDEN_QUADS,
    |s, out| finned::find(&s.position, 3, out),
    BUG,
    |s, out| pairs::xy_chains(&s.position, out),
    THREE_LINKS,
    |s, out| finned::find(&s.position, 4, out),
    |s, out| sue_de_coq::find(&s.position, out),
    WXYZ_WINGS,
    |s, out| almost_locked::xz(&s.position, out),
    VWXYZ_WINGS,
    ALIGNED_PAIRS,
    |s, out| almost_locked::xy_wings(&s.position, out),
];

const UNBRANCHED: &[Finder] = &[|s, out| chains::unbranched(&s.position, out)];

const BRANCHING: &[Finder] = &[
    |s, out| aligned::find(&s.position, 3, out),
    |s, out| chains::forcing(&s.position, Forcing::Nishio, s.hardest, out),
    |s, out| chains::forcing(&s.position, Forcing::Static, s.hardest, out),
    |s, out| chains::forcing(&s.position, Forcing::Dynamic, s.hardest, out),
    |s, out| chains::forcing(&s.position, Forcing::Patterns, s.hardest, out),
];

/// These take up to seconds a step, so only a deep solver goes on to them.
pub const NESTED: &[Finder] = &[
    |s, out| chains::forcing(&s.position, Forcing::Nested(Nesting::Unbranched), s.hardest, out),
    |s, out| chains::forcing(&s.position, Forcing::Nested(Nesting::Cases), s.hardest, out),
    |s, out| chains::forcing(&s.position, Forcing::Nested(Nesting::Dynamic), s.hardest, out),
    |s, out| chains::forcing(&s.position, Forcing::Nested(Nesting::Patterns), s.hardest, out),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    /// The order of the rating scale. Ratings and seeds depend on it, so it must not change.
    Scale,
    Familiar,
}

impl Order {
    pub fn finders(self) -> impl Iterator<Item = &'static Finder> {
        self.up_to_unbranched().chain(BRANCHING)
    }

    pub fn up_to_unbranched(self) -> impl Iterator<Item = &'static Finder> {
        let patterns = if self == Self::Scale { SCALE } else { FAMILIAR };
        BASIC.iter().chain(patterns).chain(UNBRANCHED)
    }
}
