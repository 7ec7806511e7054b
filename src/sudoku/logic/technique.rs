//! The techniques' names.

use std::fmt;

use serde::{Deserialize, Serialize};

macro_rules! techniques {
    ($($technique:ident $name:literal,)*) => {
        /// First the rating scale's techniques, then others that people learn, then nested chains.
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
}

impl Technique {
    /// Whether the technique can decide a puzzle's rating.
    pub fn is_on_scale(self) -> bool {
        self as usize <= Self::Trial as usize || self.is_nested()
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
