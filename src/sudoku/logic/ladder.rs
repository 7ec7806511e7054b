//! The finders, and the orders in which they are tried.

use super::{
    Solver, aligned,
    chains::{self, Inner, Strength},
    familiar::{almost_locked, colouring, finned, pairs, rectangle, sue_de_coq},
    finds::Finds,
    locked::{self, Kind},
    singles, strong_links, uniqueness, wings,
};

pub type Finder = fn(&Solver, &mut Finds);

/// Both orders start with these.
const BASIC: &[Finder] = &[
    |s, finds| singles::hidden(&s.position, finds),
    |s, finds| locked::direct(&s.position, Kind::Pointing, finds),
    |s, finds| locked::direct(&s.position, Kind::Claiming, finds),
    |s, finds| locked::direct(&s.position, Kind::Hidden(2), finds),
    |s, finds| singles::naked(&s.position, finds),
    |s, finds| locked::direct(&s.position, Kind::Hidden(3), finds),
    |s, finds| locked::find(&s.position, Kind::Pointing, finds),
    |s, finds| locked::find(&s.position, Kind::Claiming, finds),
    |s, finds| locked::find(&s.position, Kind::Naked(2), finds),
    |s, finds| locked::find(&s.position, Kind::Fish(2), finds),
    |s, finds| locked::find(&s.position, Kind::Hidden(2), finds),
    |s, finds| locked::find(&s.position, Kind::Naked(3), finds),
    |s, finds| locked::find(&s.position, Kind::Fish(3), finds),
    |s, finds| locked::find(&s.position, Kind::Hidden(3), finds),
];

const TWO_LINKS: Finder = |s, finds| strong_links::find(&s.position, 2, true, finds);
const XY_WINGS: Finder = |s, finds| wings::find(&s.position, 2, finds);
const UNIQUE_LOOPS: Finder = |s, finds| s.if_unique(|position| uniqueness::loops(position, finds));
const NAKED_QUADS: Finder = |s, finds| locked::find(&s.position, Kind::Naked(4), finds);
const JELLYFISH: Finder = |s, finds| locked::find(&s.position, Kind::Fish(4), finds);
const HIDDEN_QUADS: Finder = |s, finds| locked::find(&s.position, Kind::Hidden(4), finds);
const THREE_LINKS: Finder = |s, finds| strong_links::find(&s.position, 3, true, finds);
const WXYZ_WINGS: Finder = |s, finds| wings::find(&s.position, 3, finds);
const BUG: Finder = |s, finds| {
    s.if_unique(|position| {
        uniqueness::grave(position).into_iter().for_each(|step| finds.offer(step))
    })
};
const VWXYZ_WINGS: Finder = |s, finds| wings::find(&s.position, 4, finds);
const ALIGNED_PAIRS: Finder = |s, finds| aligned::find(&s.position, 2, finds);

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
    |s, finds| pairs::remote(&s.position, finds),
    |s, finds| strong_links::find(&s.position, 2, false, finds),
    |s, finds| rectangle::find(&s.position, finds),
    XY_WINGS,
    |s, finds| pairs::w_wings(&s.position, finds),
    |s, finds| finned::find(&s.position, 2, finds),
    UNIQUE_LOOPS,
    |s, finds| colouring::find(&s.position, finds),
    TWO_LINKS,
    NAKED_QUADS,
    JELLYFISH,
    HIDDEN_QUADS,
    |s, finds| finned::find(&s.position, 3, finds),
    BUG,
    |s, finds| pairs::xy_chains(&s.position, finds),
    THREE_LINKS,
    |s, finds| finned::find(&s.position, 4, finds),
    |s, finds| sue_de_coq::find(&s.position, finds),
    WXYZ_WINGS,
    |s, finds| almost_locked::xz(&s.position, finds),
    VWXYZ_WINGS,
    ALIGNED_PAIRS,
    |s, finds| almost_locked::xy_wings(&s.position, finds),
];

const UNBRANCHED: &[Finder] = &[|s, finds| chains::simple(&s.position, finds)];

const BRANCHING: &[Finder] = &[
    |s, finds| aligned::find(&s.position, 3, finds),
    |s, finds| chains::forcing(&s.position, Strength::Nishio, s.hardest, finds),
    |s, finds| chains::forcing(&s.position, Strength::Static, s.hardest, finds),
    |s, finds| chains::forcing(&s.position, Strength::Dynamic, s.hardest, finds),
    |s, finds| chains::forcing(&s.position, Strength::Patterns, s.hardest, finds),
];

/// These take up to seconds a step, so only a deep solver goes on to them.
pub const NESTED: &[Finder] = &[
    |s, finds| chains::forcing(&s.position, Strength::Nested(Inner::Unbranched), s.hardest, finds),
    |s, finds| chains::forcing(&s.position, Strength::Nested(Inner::Cases), s.hardest, finds),
    |s, finds| chains::forcing(&s.position, Strength::Nested(Inner::Dynamic), s.hardest, finds),
    |s, finds| chains::forcing(&s.position, Strength::Nested(Inner::Patterns), s.hardest, finds),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    /// That of the rating scale.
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
