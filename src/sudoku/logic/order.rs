//! The finders, and the two orders in which they are tried.
//!
//! A finder for cages, regions or other rules does nothing in a puzzle that has none, so every kind
//! of puzzle goes by the same lists.

use super::{
    Level, Rating,
    board::Board,
    cells::Capacity,
    chains::{self, Forcing, Nesting},
    collector::Collector,
    techniques::{
        aligned, almost_locked, cages, clashes, colouring,
        combinations::Effort,
        finned, intersections, leftovers,
        locked::{
            self,
            PatternKind::{self, Claiming, Fish, Hidden, Naked, Pointing},
        },
        pairs, rectangle,
        rule_of_45::{self, Reach},
        rules, singles, strong_links, sue_de_coq, uniqueness, wings,
    },
};
use Finder::*;

/// With more candidates than this, the slow finders would take seconds and hundreds of megabytes.
/// A 9×9 has at most 729.
const MOST_CANDIDATES: usize = 1_200;

/// What a finder may know. It never sees the solution.
#[derive(Clone)]
pub struct State<C: Capacity> {
    pub board: Board<C>,
    /// Whether techniques that rely on there being one solution may be used.
    pub is_unique: bool,
    /// The hardest step so far. A forcing chain no harder than this is taken as soon as found.
    pub hardest: Rating,
}

/// A search for the steps of one technique, or of a few that are alike.
#[derive(Clone, Copy, PartialEq)]
pub enum Finder {
    HiddenSingles,
    NakedSingles,
    Direct(PatternKind),
    Locked(PatternKind),
    Intersections,
    Leftovers,
    LastInCage,
    Combinations(Effort),
    OnlyPlaceInCage,
    LockedInCage,
    ClashingCages,
    RuleOf45(Reach),
    HiddenCagesAmongOthers,
    OneRule(rules::Effort),
    StrongLinks { count: usize, with_groups: bool },
    Wings(usize),
    UniqueLoops,
    Bug,
    RemotePairs,
    EmptyRectangles,
    WWings,
    Finned(usize),
    Colouring,
    XyChains,
    SueDeCoq,
    AlsXz,
    AlsXyWings,
    Aligned(usize),
    Unbranched,
    Branching(Forcing),
}

impl Finder {
    pub fn find<C: Capacity>(self, state: &State<C>, out: &mut Collector) {
        let board = &state.board;
        match self {
            _ if self.is_slow() && board.candidate_count() > MOST_CANDIDATES => {}
            UniqueLoops | Bug if !state.is_unique => {}
            // With several solutions there may be nothing to find, and looking would take minutes.
            Branching(Forcing::Nested(_)) if !state.is_unique => {}
            Branching(_) if !state.is_unique && !board.constraints.is_empty() => {}

            HiddenSingles => singles::hidden(board, out),
            NakedSingles => singles::naked(board, out),
            Direct(kind) => locked::direct(board, kind, out),
            Locked(kind) => locked::find(board, kind, out),
            Intersections => intersections::find(board, out),
            Leftovers => leftovers::find(board, out),
            LastInCage => cages::last_cells(board, out),
            Combinations(effort) => cages::combinations(board, effort, out),
            OnlyPlaceInCage => cages::only_places(board, out),
            LockedInCage => clashes::locked_digits(board, out),
            ClashingCages => clashes::between_cages(board, out),
            RuleOf45(reach) => rule_of_45::find(board, reach, out),
            HiddenCagesAmongOthers => clashes::with_hidden_cages(board, out),
            OneRule(effort) => rules::find(board, effort, out),
            StrongLinks { count, with_groups } => {
                strong_links::find(board, count, with_groups, out)
            }
            Wings(size) => wings::find(board, size, out),
            UniqueLoops => uniqueness::loops(board, out),
            Bug => out.offer_in_turn(uniqueness::bug(board).into_iter()),
            RemotePairs => pairs::remote(board, out),
            EmptyRectangles => rectangle::find(board, out),
            WWings => pairs::w_wings(board, out),
            Finned(size) => finned::find(board, size, out),
            Colouring => colouring::find(board, out),
            XyChains => pairs::xy_chains(board, out),
            SueDeCoq => sue_de_coq::find(board, out),
            AlsXz => almost_locked::xz(board, out),
            AlsXyWings => almost_locked::xy_wings(board, out),
            Aligned(size) => aligned::find(board, size, out),
            Unbranched => chains::unbranched(board, out),
            Branching(kind) => chains::forcing(board, kind, state.hardest, out),
        }
    }

    /// Whether it is cheap to list all of its steps, which rate about the same.
    pub fn is_quick(self) -> bool {
        [EASY, MEDIUM, HARD, HARD_SUMS, EXPERT_SUMS].iter().any(|list| list.contains(&self))
    }

    /// Whether it searches among chains, or among many sets of cells.
    #[inline]
    pub fn is_slow(self) -> bool {
        matches!(
            self,
            XyChains | SueDeCoq | AlsXz | AlsXyWings | Aligned(_) | Unbranched | Branching(_)
        )
    }
}

// Both orders have these three lists, whose finders are in the order of their ratings.

const EASY: &[Finder] = &[
    HiddenSingles,
    LastInCage,
    Combinations(Effort::Sum),
    OneRule(rules::Effort::Limits),
    Direct(Pointing),
    Combinations(Effort::Partner),
    OneRule(rules::Effort::Pairs),
    RuleOf45(Reach::OneCellOfAUnit),
    Direct(Claiming),
];

const MEDIUM: &[Finder] = &[
    Direct(Hidden(2)),
    OnlyPlaceInCage,
    Combinations(Effort::Fit),
    NakedSingles,
    RuleOf45(Reach::OneCell),
    Direct(Hidden(3)),
    OneRule(rules::Effort::Bounds),
    Locked(Pointing),
    LockedInCage,
    OneRule(rules::Effort::LockedDigits),
    Locked(Claiming),
    Intersections,
    Combinations(Effort::Arrangement),
];

const HARD: &[Finder] = &[
    Locked(Naked(2)),
    RuleOf45(Reach::TwoCells),
    Locked(Fish(2)),
    Leftovers,
    Locked(Hidden(2)),
    Combinations(Effort::Exhaustive),
    OneRule(rules::Effort::Exhaustive),
    Locked(Naked(3)),
    RuleOf45(Reach::SplitCage),
    Locked(Fish(3)),
    ClashingCages,
    Locked(Hidden(3)),
];

const HARD_SUMS: &[Finder] = &[RuleOf45(Reach::ThreeCells), RuleOf45(Reach::DifferenceOfTwo)];
const EXPERT_SUMS: &[Finder] =
    &[RuleOf45(Reach::FourCells), HiddenCagesAmongOthers, RuleOf45(Reach::FiveCells)];

const TWO_LINKS: Finder = StrongLinks { count: 2, with_groups: true };
const THREE_LINKS: Finder = StrongLinks { count: 3, with_groups: true };

const SCALE_HARD: &[Finder] = &[TWO_LINKS, Wings(2), UniqueLoops];
const QUADS: &[Finder] = &[Locked(Naked(4)), Locked(Fish(4)), Locked(Hidden(4))];
const SCALE_EXPERT: &[Finder] = &[THREE_LINKS, Wings(3), Bug, Wings(4), Aligned(2), Unbranched];

/// The scale's patterns and those that people learn, each before any other that would hide it.
const FAMILIAR: &[Finder] = &[
    RemotePairs,
    StrongLinks { count: 2, with_groups: false },
    EmptyRectangles,
    Wings(2),
    WWings,
    Finned(2),
    UniqueLoops,
    Colouring,
    TWO_LINKS,
    Locked(Naked(4)),
    Locked(Fish(4)),
    Locked(Hidden(4)),
    Finned(3),
    Bug,
    XyChains,
    THREE_LINKS,
    Finned(4),
    SueDeCoq,
    Wings(3),
    AlsXz,
    Wings(4),
    Aligned(2),
    AlsXyWings,
    Unbranched,
];

const BRANCHING: &[Finder] = &[
    Branching(Forcing::Rules),
    Aligned(3),
    Branching(Forcing::Nishio),
    Branching(Forcing::Static),
    Branching(Forcing::Dynamic),
    Branching(Forcing::Patterns),
];

/// These take up to seconds a step, so only a deep solver goes on to them.
pub const NESTED: &[Finder] = &[
    Branching(Forcing::Nested(Nesting::Unbranched)),
    Branching(Forcing::Nested(Nesting::Cases)),
    Branching(Forcing::Nested(Nesting::Dynamic)),
    Branching(Forcing::Nested(Nesting::Patterns)),
];

/// Where rules allow many eliminations, a person takes any digit that is there for the taking.
pub const PLACING: &[Finder] =
    &[HiddenSingles, LastInCage, NakedSingles, RuleOf45(Reach::AtAGlance)];

#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    /// The order of the rating scale. Ratings and seeds depend on it, so it must not change.
    Scale,
    Familiar,
}

impl Order {
    /// The lists of finders, without those that are harder than `level`. Only the scale's order is
    /// divided by level, beyond the first three lists.
    pub fn finders(self, level: Level) -> impl Iterator<Item = Finder> + Clone {
        let lists: &[(Level, &[Finder])] = match self {
            Self::Scale => &[
                (Level::Easy, EASY),
                (Level::Medium, MEDIUM),
                (Level::Hard, HARD),
                (Level::Hard, HARD_SUMS),
                (Level::Hard, SCALE_HARD),
                (Level::Expert, QUADS),
                (Level::Expert, EXPERT_SUMS),
                (Level::Expert, SCALE_EXPERT),
                (Level::Extreme, BRANCHING),
            ],
            Self::Familiar => &[
                (Level::Easy, EASY),
                (Level::Medium, MEDIUM),
                (Level::Hard, HARD),
                (Level::Hard, HARD_SUMS),
                (Level::Expert, EXPERT_SUMS),
                (Level::Expert, FAMILIAR),
                (Level::Extreme, BRANCHING),
            ],
        };
        let wanted = lists.iter().take_while(move |&&(own, _)| own <= level);
        wanted.flat_map(|(_, list)| list.iter().copied())
    }
}
