//! Everything that a board can show: its name, its meaning and a sample of it.

use super::{Decoration, HOTTEST, Layout, Look, Mark, Origin, Picture, Shade, Stress, draw};
use crate::sudoku::CellDigit;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Symbol {
    Fixed,
    Forced,
    Guessed,
    Answer,
    Entered,
    Hinted,
    Latest,
    Cause,
    Rule,
    DeadEnd,
    TakenBack,
    Clash,
    Wrong,
    Suspect,
    Differs,
    Heat,
    Candidates,
    Undecided,
    CentreMarks,
    CornerMarks,
    Pattern,
    Struck,
    True,
    False,
    Strong,
    Weak,
}

/// The three kinds of digit, which the solver's legend always has.
pub const DIGITS: [Symbol; 3] = [Symbol::Fixed, Symbol::Forced, Symbol::Guessed];
/// All that the picture of a search's move shows, without its causes.
pub const SEARCH: [Symbol; 6] = [
    Symbol::Fixed,
    Symbol::Forced,
    Symbol::Guessed,
    Symbol::Latest,
    Symbol::DeadEnd,
    Symbol::TakenBack,
];

/// How much of a cell a swatch shows, to fit one candidate or a link between two.
const ONE_CANDIDATE: i32 = 40;
const TWO_CANDIDATES: i32 = 100;

/// All that `picture` shows and all of `besides`, each once and in the legend's order.
pub fn covering(picture: &Picture, besides: &[Symbol]) -> Vec<Symbol> {
    let in_cells = picture.looks.iter().flat_map(|&look| of_look(look)).flatten();
    let over_cells = picture.decorations.iter().map(of_decoration);
    let has_suspect_rule = picture.stressed.iter().any(|&(_, stress)| stress == Stress::Suspect);
    let over_cells = over_cells.chain(has_suspect_rule.then_some(Symbol::Suspect));
    let mut symbols: Vec<Symbol> = Vec::new();
    for symbol in in_cells.chain(over_cells).chain(besides.iter().copied()) {
        if let Err(place) = symbols.binary_search(&symbol) {
            symbols.insert(place, symbol);
        }
    }
    symbols
}

fn of_look(look: Look) -> [Option<Symbol>; 8] {
    let origin = match look.origin {
        Origin::Empty => None,
        Origin::Fixed => Some(Symbol::Fixed),
        Origin::Forced => Some(Symbol::Forced),
        Origin::Guessed { .. } => Some(Symbol::Guessed),
        Origin::Answer => Some(Symbol::Answer),
        Origin::Entered => Some(Symbol::Entered),
        Origin::Hinted => Some(Symbol::Hinted),
    };
    let mark = look.mark.map(|mark| match mark {
        Mark::Latest => Symbol::Latest,
        Mark::Cause => Symbol::Cause,
        Mark::TakenBack(_) | Mark::Unwound { .. } => Symbol::TakenBack,
        Mark::DeadEnd => Symbol::DeadEnd,
        Mark::Clash => Symbol::Clash,
        Mark::Suspect => Symbol::Suspect,
        Mark::Differs => Symbol::Differs,
        Mark::Wrong => Symbol::Wrong,
    });
    let candidates = (!look.candidates.is_empty()).then_some(Symbol::Candidates);
    let centre = (!look.centre_marks.is_empty()).then_some(Symbol::CentreMarks);
    let corner = (!look.corner_marks.is_empty()).then_some(Symbol::CornerMarks);
    let rule = (look.shade == Some(Shade::Rule)).then_some(Symbol::Rule);
    let undecided = (!look.undecided.is_empty()).then_some(Symbol::Undecided);
    [
        origin,
        mark,
        rule,
        candidates,
        undecided,
        centre,
        corner,
        (look.heat > 0).then_some(Symbol::Heat),
    ]
}

fn of_decoration(decoration: &Decoration) -> Symbol {
    match decoration {
        Decoration::Ring(_) | Decoration::Letter { .. } => Symbol::Pattern,
        Decoration::Strike(_) => Symbol::Struck,
        Decoration::Claim { is_true: true, .. } => Symbol::True,
        Decoration::Claim { is_true: false, .. } => Symbol::False,
        Decoration::Arrow { is_strong: true, .. } => Symbol::Strong,
        Decoration::Arrow { is_strong: false, .. } => Symbol::Weak,
        Decoration::Caption { .. } => Symbol::Heat,
    }
}

impl Symbol {
    /// Its name, and what it means.
    pub fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Fixed => ("Fixed", "a clue, as given"),
            Self::Forced => ("Forced", "nothing else fits"),
            Self::Guessed => ("Guessed", "a try, and its depth"),
            Self::Answer => ("Answer", "from the solution"),
            Self::Entered => ("Yours", "a digit that you entered"),
            Self::Hinted => ("From a hint", "a digit that a hint gave"),
            Self::CentreMarks => ("Centre marks", "the digits that a cell could be"),
            Self::CornerMarks => ("Corner marks", "where a digit could go"),
            Self::Latest => ("This move", "the cell that just changed"),
            Self::Cause => ("Its cause", "a cell that gives the reason"),
            Self::Rule => ("Its rule", "the rule, row, column or box behind it"),
            Self::DeadEnd => ("Dead end", "nothing works here"),
            Self::TakenBack => ("Taken back", "a failed guess; faint digits followed from it"),
            Self::Clash => ("Clash", "a digit that repeats, or breaks a rule"),
            Self::Wrong => ("Wrong", "not part of the solution"),
            Self::Suspect => ("Suspect", "the mistake may be here"),
            Self::Differs => ("Differs", "not the same in every solution"),
            Self::Heat => ("Rewritten", "deeper the more often, with the count"),
            Self::Candidates => ("Candidates", "the digits that still fit"),
            Self::Undecided => ("Undecided", "not yet found in a solution, or ruled out"),
            Self::Pattern => ("Pattern", "the candidates that make the step"),
            Self::Struck => ("Struck out", "a candidate that the step removes"),
            Self::True => ("True", "in this case, the cell is that digit"),
            Self::False => ("False", "in this case, it isn't"),
            Self::Strong => ("If not, then", "if not this candidate, then that one"),
            Self::Weak => ("If so, then not", "if this candidate, then not that one"),
        }
    }

    /// A sample, as SVG.
    pub fn swatch(self) -> String {
        let (picture, span) = self.sample();
        draw::swatch(&picture, span)
    }

    /// One cell that shows it, and how much of that cell to show.
    fn sample(self) -> (Picture, i32) {
        let (empty, clue) = (Look::default(), Look::of(5, Origin::Fixed));
        let listing =
            |values: &[u8]| Look { candidates: values.iter().copied().collect(), ..empty };
        let [first, last] = [1, 9].map(|digit| CellDigit { cell: 0, digit });
        let arrow =
            |is_strong| Decoration::Arrow { from: first, to: last, is_strong, is_faint: false };
        let whole = |look| (look, None, draw::CELL);
        let (look, decoration, span) = match self {
            Self::Fixed => whole(clue),
            Self::Forced => whole(Look::of(7, Origin::Forced)),
            Self::Guessed => whole(Look::of(3, Origin::Guessed { depth: 2 })),
            Self::Answer => whole(Look::of(4, Origin::Answer)),
            Self::Entered => whole(Look::of(4, Origin::Entered)),
            Self::Hinted => whole(Look::of(4, Origin::Hinted)),
            Self::CentreMarks => {
                whole(Look { centre_marks: [2, 6].into_iter().collect(), ..empty })
            }
            Self::CornerMarks => {
                whole(Look { corner_marks: [2, 6].into_iter().collect(), ..empty })
            }
            Self::Latest => whole(Look::of(7, Origin::Forced).marked(Mark::Latest)),
            Self::Cause => whole(clue.marked(Mark::Cause)),
            Self::Rule => whole(Look { shade: Some(Shade::Rule), ..empty }),
            Self::DeadEnd => whole(empty.marked(Mark::DeadEnd)),
            Self::TakenBack => whole(empty.marked(Mark::TakenBack(3))),
            Self::Clash => whole(clue.marked(Mark::Clash)),
            Self::Wrong => whole(Look::of(4, Origin::Entered).marked(Mark::Wrong)),
            Self::Suspect => whole(clue.marked(Mark::Suspect)),
            Self::Differs => whole(empty.marked(Mark::Differs)),
            Self::Heat => whole(Look { heat: HOTTEST, ..empty }),
            Self::Candidates => whole(listing(&[1, 3, 5, 8])),
            Self::Undecided => {
                whole(Look { undecided: [1, 3, 5, 8].into_iter().collect(), ..empty })
            }
            Self::Pattern => (listing(&[1]), Some(Decoration::Ring(first)), ONE_CANDIDATE),
            Self::Struck => (listing(&[1]), Some(Decoration::Strike(first)), ONE_CANDIDATE),
            Self::True | Self::False => {
                let claim = Decoration::Claim { spot: first, is_true: self == Self::True };
                (listing(&[1]), Some(claim), ONE_CANDIDATE)
            }
            Self::Strong => (empty, Some(arrow(true)), TWO_CANDIDATES),
            Self::Weak => (empty, Some(arrow(false)), TWO_CANDIDATES),
        };
        let mut picture = Picture::blank(Layout::boxed(1, 1));
        picture.looks[0] = look;
        picture.decorations.extend(decoration);
        (picture, span)
    }
}
