//! The techniques' names.

use std::fmt;

use serde::{Deserialize, Serialize};

macro_rules! techniques {
    ($($technique:ident $name:literal,)*) => {
        /// First the rating scale's techniques, then others that people learn, then nested chains,
        /// and last those that a classic has no use for.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[serde(rename = $name)] $technique,)*
        }

        impl Technique {
            pub const ALL: &[Self] = &[$(Self::$technique,)*];

            pub fn name(self) -> &'static str {
                [$($name,)*][self as usize]
            }
        }
    };
}

techniques! {
    LastCell "Last empty cell",
    HiddenSingle "Hidden single",
    DirectPointing "Direct pointing",
    DirectClaiming "Direct claiming",
    DirectHiddenPair "Direct hidden pair",
    NakedSingle "Naked single",
    DirectHiddenTriple "Direct hidden triple",
    Pointing "Pointing",
    Claiming "Claiming",
    NakedPair "Naked pair",
    XWing "X-Wing",
    HiddenPair "Hidden pair",
    NakedTriple "Naked triple",
    Swordfish "Swordfish",
    HiddenTriple "Hidden triple",
    Skyscraper "Skyscraper",
    Kite "Two-string Kite",
    TurbotCrane "Turbot Crane",
    GroupedLinks "Grouped strong links",
    XyWing "XY-Wing",
    XyzWing "XYZ-Wing",
    UniqueRectangle "Unique rectangle",
    UniqueLoop "Unique loop",
    NakedQuad "Naked quad",
    Jellyfish "Jellyfish",
    HiddenQuad "Hidden quad",
    ThreeLinks "Three strong links",
    WxyzWing "WXYZ-Wing",
    Bug "BUG",
    VwxyzWing "VWXYZ-Wing",
    AlignedPair "Aligned pair exclusion",
    Cycle "Cycle",
    XChain "X-Chain",
    Chain "Forcing chain",
    AlignedTriplet "Aligned triplet exclusion",
    Nishio "Nishio",
    CellForcing "Cell forcing chains",
    UnitForcing "Region forcing chains",
    Dynamic "Dynamic forcing chains",
    DynamicPatterns "Dynamic forcing chains with patterns",
    Trial "Trial and error",
    RemotePairs "Remote pairs",
    EmptyRectangle "Empty Rectangle",
    WWing "W-Wing",
    FinnedXWing "Finned X-Wing",
    SashimiXWing "Sashimi X-Wing",
    Colouring "Simple colouring",
    FinnedSwordfish "Finned Swordfish",
    SashimiSwordfish "Sashimi Swordfish",
    XyChain "XY-Chain",
    FinnedJellyfish "Finned Jellyfish",
    SashimiJellyfish "Sashimi Jellyfish",
    SueDeCoq "Sue de Coq",
    AlsXz "ALS-XZ",
    AlsXyWing "ALS-XY-Wing",
    NestedChains "Nested forcing chains",
    NestedCases "Nested cell and region chains",
    NestedDynamic "Nested dynamic chains",

    LastInCage "Last cell of a cage",
    CageCombinations "Cage combinations",
    RuleOf45 "Rule of 45",
    InniesAndOuties "Innies and outies",
    InnieOutieDifference "Innie-outie difference",
    CageSplitting "Cage splitting",
    LockedInCage "Locked in a cage",
    ClashingCages "Clashing cages",
    Leftovers "Law of leftovers",
    Intersection "Generalised intersection",
    OneRule "One rule",
    RuleChain "Chain through rules",
}

/// The puzzles in which a technique can be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// It needs only units, so every puzzle has it.
    General,
    Killer,
    Jigsaw,
    OtherRules,
}

impl Technique {
    /// Whether the technique can decide a puzzle's rating.
    pub fn is_on_scale(self) -> bool {
        self as usize <= Self::Trial as usize || self.is_nested() || self.is_of_a_rule()
    }

    pub fn family(self) -> Family {
        match self {
            Self::LastInCage
            | Self::CageCombinations
            | Self::RuleOf45
            | Self::InniesAndOuties
            | Self::InnieOutieDifference
            | Self::CageSplitting
            | Self::LockedInCage
            | Self::ClashingCages => Family::Killer,
            Self::Leftovers | Self::Intersection => Family::Jigsaw,
            Self::OneRule | Self::RuleChain => Family::OtherRules,
            _ => Family::General,
        }
    }

    /// Whether it needs more than rows, columns and boxes.
    pub(crate) fn is_of_a_rule(self) -> bool {
        self.family() != Family::General
    }

    /// Whether it is the rule of 45, or follows from that.
    pub fn adds_up_an_area(self) -> bool {
        matches!(
            self,
            Self::RuleOf45
                | Self::InniesAndOuties
                | Self::CageSplitting
                | Self::InnieOutieDifference
        )
    }

    /// Whether hints never come to it, because one that they try first is open too. That held for
    /// all of a million generated puzzles.
    pub fn is_always_hidden(self) -> bool {
        matches!(self, Self::DirectClaiming | Self::VwxyzWing)
    }

    /// Whether only a deep solver tries it.
    pub(crate) fn is_nested(self) -> bool {
        matches!(self, Self::NestedChains | Self::NestedCases | Self::NestedDynamic)
    }

    /// Whether it is a pattern whose eliminations at once leave a hidden single.
    pub(super) fn is_direct(self) -> bool {
        matches!(
            self,
            Self::DirectPointing
                | Self::DirectClaiming
                | Self::DirectHiddenPair
                | Self::DirectHiddenTriple
        )
    }

    pub(crate) fn with_slug(slug: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|technique| technique.slug() == slug)
    }

    /// The name in links and commands, such as `hidden-single`.
    pub fn slug(self) -> String {
        self.name().to_ascii_lowercase().replace(' ', "-")
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}
