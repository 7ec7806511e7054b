//! What each technique is, and how to spot it.

use crate::sudoku::logic::{Level, Rating, Technique};

pub struct Description {
    /// Its least rating, and what to put after that.
    pub least: Rating,
    more: &'static str,
    pub what: &'static str,
    pub spotting: &'static str,
}

impl Description {
    pub fn level(&self) -> Level {
        self.least.level()
    }

    pub fn ratings(&self) -> String {
        format!("{} {}", self.least, self.more).trim_end().into()
    }
}

const SUBSETS: &str = "Look along a unit for cells with few candidates, and the same few.";
const HIDDEN: &str =
    "Count each digit's places in a unit, and look for digits that share the same few.";
const FISH: &str = "Take one digit, and compare the lines in which it has few places.";
const FINS: &str = "Look for a fish that is spoiled only by extra places in one box.";
const LINKS: &str = "Take one digit, and mark each unit in which it has just two places.";
const PAIRS: &str = "Look only at the cells that have two candidates.";
const BIG_WINGS: &str =
    "Start from a cell with two candidates, and look for a nearly full set in a unit beside it.";
const SETS: &str =
    "Look for groups of cells in a unit that have one digit more than they have cells.";
const ALIGNED: &str = "Look for cells that several cells with few candidates all see.";
const CHAINS: &str =
    "Start from a cell with two candidates or a digit with two places, and follow one choice.";
const NETS: &str =
    "There is no pattern to see. Try a candidate that sets off many singles, and keep notes.";

const NESTED: &str = "These are for checking, not for finding by hand.";

#[rustfmt::skip]
pub fn describe(technique: Technique) -> Description {
    use Technique::*;
    let (tenths, more, what, spotting) = match technique {
        LastCell => (10, "", "A unit with one empty cell takes its missing digit there.", "Look for a unit that is nearly full."),
        HiddenSingle => (12, "or 1.5", "A digit has only one place left in a box, a row or a column.", "Take one digit, and follow its rows and columns into a box that lacks it."),
        DirectPointing => (17, "", "Pointing, after which the digit has one place left in another box.", "When a digit is confined to a line of a box, follow that line as if the digit were placed."),
        DirectClaiming => (19, "", "Claiming, after which the digit has one place left in another line.", "When a line must have its digit in one box, look at the box's other two lines."),
        DirectHiddenPair => (20, "", "A hidden pair fills two cells, and then a third digit has one place left in the unit.", HIDDEN),
        NakedSingle => (23, "", "A cell has only one candidate left.", "Look where a crowded row, column and box meet."),
        DirectHiddenTriple => (25, "", "A hidden triple fills three cells, and then a fourth digit has one place left in the unit.", HIDDEN),
        Pointing => (26, "", "A digit's places in a box all lie on one line. Remove it from the rest of that line.", "Take one digit, and look for a box in which its marks line up."),
        Claiming => (28, "", "A digit's places on a line all lie in one box. Remove it from the rest of that box.", "Take one digit, and look for a line in which its marks bunch together."),
        NakedPair => (30, "", "Two cells of a unit have the same two candidates. Remove those from its other cells.", SUBSETS),
        XWing => (32, "", "Two rows have a digit only in the same two columns. Remove it from the other cells of those columns. It works with rows and columns exchanged, too.", FISH),
        HiddenPair => (34, "", "Two digits fit only in the same two cells of a unit. Remove those cells' other candidates.", HIDDEN),
        NakedTriple => (36, "", "Three cells of a unit have three candidates between them. Remove those from its other cells.", SUBSETS),
        Swordfish => (38, "", "An X-Wing with three rows and three columns.", FISH),
        HiddenTriple => (40, "", "Three digits fit only in three cells of a unit. Remove those cells' other candidates.", HIDDEN),
        Skyscraper => (40, "", "A digit has two places in each of two parallel lines, and one of each are in line. One of the other two is the digit, so remove it from the cells that see both.", LINKS),
        Kite => (41, "", "A Skyscraper made of a row and a column, whose near ends share a box.", LINKS),
        TurbotCrane => (42, "", "A Skyscraper in which a box takes the place of a line.", LINKS),
        GroupedLinks => (43, "", "A Skyscraper, Kite or Crane in which an end is two or three cells in a line within one box.", LINKS),
        XyWing => (42, "", "A cell, the pivot, is x or y. It sees a cell that is x or z, and one that is y or z. One of those two is z, so remove z from the cells that see both.", PAIRS),
        XyzWing => (44, "", "An XY-Wing whose pivot can also be z. Remove z only from the cells that see all three.", "Look for a cell with three candidates that sees two cells with two of them."),
        UniqueRectangle => (45, "to 4.8", "Four cells in two rows, two columns and two boxes can't hold just two digits, which could swap and make a second solution. So one of their other candidates is true.", "Look for the same pair of candidates at two or three corners of a rectangle."),
        UniqueLoop => (46, "to 5.3", "A unique rectangle that runs through six or more cells.", "Look for the same pair of candidates in many cells, two to a unit."),
        NakedQuad => (50, "", "Four cells of a unit have four candidates between them. Remove those from its other cells.", SUBSETS),
        Jellyfish => (52, "", "An X-Wing with four rows and four columns.", FISH),
        HiddenQuad => (54, "", "Four digits fit only in four cells of a unit. Remove those cells' other candidates.", HIDDEN),
        ThreeLinks => (54, "to 5.7", "Three units with two places each for a digit, joined end to end. Remove the digit from the cells that see both free ends.", LINKS),
        WxyzWing => (55, "or 5.6", "Three cells of a unit share four candidates, and a fourth cell has two of them. Whichever it takes, one digit is somewhere among the four. Remove that from the cells that see all its places.", BIG_WINGS),
        Bug => (56, "to 6.1", "The bivalue universal grave: if every empty cell had two candidates, each twice in every unit, there couldn't be just one solution. So one of the few extra candidates is true.", "Near the end, look for a board on which nearly every empty cell has two candidates."),
        VwxyzWing => (62, "to 6.4", "A WXYZ-Wing with five cells and five digits.", BIG_WINGS),
        AlignedPair => (62, "", "List the ways to fill two cells, and drop those that would empty a cell that sees both. A candidate in none of the rest is false.", ALIGNED),
        Cycle => (65, "or more", "A loop of candidates that are true and false in turn, one way round or the other. Whatever is ruled out both ways is false.", CHAINS),
        XChain => (66, "or more", "Put a digit in a cell, and follow where that digit is forced next, until it rules out the first cell.", LINKS),
        Chain => (70, "or more", "An X-Chain that may change digits, through a cell's candidates.", CHAINS),
        AlignedTriplet => (75, "", "Aligned pair exclusion with three cells.", ALIGNED),
        Nishio => (75, "or more", "Try a digit in a cell, and follow all that this means for that digit alone, until it contradicts itself.", "Take a digit with few places left, and try to put in all nine of it."),
        CellForcing => (80, "or more", "Follow a chain from each candidate of a cell. Whatever they all lead to is true.", NETS),
        UnitForcing => (80, "or more", "Follow a chain from each place for a digit in a unit. Whatever they all lead to is true.", NETS),
        Dynamic => (85, "or more", "Forcing chains in which several earlier consequences may combine to give the next.", NETS),
        DynamicPatterns => (90, "or more", "Dynamic forcing chains that also use pointing, claiming, pairs and X-Wings on the way.", NETS),
        NestedChains => (95, "or more", "Dynamic forcing chains that, each time they stall, look for a forcing chain in the position that they have reached.", NESTED),
        NestedCases => (100, "or more", "Nested forcing chains whose inner chains may also start from each candidate of a cell, or each place in a unit.", NESTED),
        NestedDynamic => (105, "or more", "Dynamic forcing chains with other dynamic chains inside them. The hardest puzzles known need these.", NESTED),
        Trial => (95, "or more", "When nothing else finds a step, or nested chains weren't asked for, a search settles one cell. The rating is then only a lower bound.", "Choose a cell with two candidates, and be ready to go back."),
        RemotePairs => (41, "", "Cells with the same two candidates take turns along a chain. Remove both from any cell that sees two with opposite turns.", PAIRS),
        EmptyRectangle => (43, "", "A digit's places in a box lie on one row and one column, and another line has it in two places, one of them on that row. Remove it where the other one's row meets that column.", "Take one digit, and look for a box in which its marks make an L, a T or a cross."),
        WWing => (44, "", "Two cells are each x or y, and can't both be x, as some unit would then have no place for it. Remove y from the cells that see both.", PAIRS),
        FinnedXWing => (43, "", "An X-Wing with extra places, the fin, in the box of one corner. Remove the digit only from the cells that the X-Wing would clear and that are in that box.", FINS),
        SashimiXWing => (43, "", "A finned X-Wing that lacks the corner beside its fin.", FINS),
        Colouring => (54, "", "Join each two cells that are a digit's only places in a unit, and colour the ends differently. One colour is true. So a colour that sees itself is false, and so is any cell that sees both.", LINKS),
        FinnedSwordfish => (57, "", "A finned X-Wing with three rows and three columns.", FINS),
        SashimiSwordfish => (57, "", "A finned Swordfish with a line that has only one place besides the fin.", FINS),
        XyChain => (65, "or more", "Cells with two candidates, each forcing the next. One end or the other holds a certain digit, so remove it from the cells that see both ends.", PAIRS),
        FinnedJellyfish => (66, "", "A finned X-Wing with four rows and four columns.", FINS),
        SashimiJellyfish => (66, "", "A finned Jellyfish with a line that has only one place besides the fin.", FINS),
        SueDeCoq => (62, "", "Cells where a line crosses a box have two digits too many. A cell of the line takes up two of them, and a cell of the box two others. Together they need every one, so remove those from the rest of the line and the box.", "Look for two or three cells with many candidates where a line crosses a box."),
        AlsXz => (66, "", "An almost locked set is some cells of a unit with one digit too many. If only one of two such sets can have x, the other holds all its digits. So a digit z that both have is in one of them.", SETS),
        LastInCage => (15, "", "A cage with one empty cell takes what is left of its sum there.", "Look for a cage that is nearly full."),
        CageCombinations => (16, "to 3.5", "Only some sets of different digits make a cage's sum: 4 in two cells is 1+3, and 23 in three is 6+8+9. Drop the sets that no longer fit, and keep only the digits of the rest.", "Start with small cages whose sums are very low or very high."),
        RuleOf45 => (19, "to 3.1", "A row, a column or a box totals 45, and so does each of several together. If the cages cover all but one of their cells, or stick out by just one, subtraction gives that cell.", "Look along the edges of boxes and lines for a border that only one cage crosses."),
        InniesAndOuties => (31, "to 6.0", "The rule of 45, with several cells left inside (innies) or sticking out (outies). They make a hidden cage, whose digits may repeat where they don't see each other.", "Look for two or three such cells with a very low or very high sum."),
        InnieOutieDifference => (42, "to 6.0", "The rule of 45, with some cells left inside and others sticking out. It gives the difference between them, which limits both.", "Look for an area with one innie and one outie, and a large difference."),
        CageSplitting => (31, "to 6.0", "If the innies are all in one cage, their sum leaves a sum for the rest of that cage. Each part is then a small cage of its own.", "Look for a border that one large cage crosses."),
        LockedInCage => (21, "to 5.5", "If every combination of a cage has a digit, remove it from the cells that see all its places there. And if a unit's places for a digit are all in one cage, its combination must have it.", "Look for a cage with one or two combinations that lies along a line or in a box."),
        ClashingCages => (39, "or 5.5", "A combination is impossible if it would leave nothing for a cell or a cage that sees it. Beside a cage of 5, which is 1+4 or 2+3, a cage of 6 can't be 2+4.", "Compare cages in one unit that compete for the same low or high digits."),
        Leftovers => (33, "", "Draw a line between two rows or columns of a jigsaw. The cells by which regions stick out over it hold the same digits as the cells that stick in.", "Look for a line that the regions cross by only two or three cells."),
        Intersection => (29, "", "Pointing, for any shape or rule. Remove a digit from a cell that sees all its places in a unit, by a line, a region, a diagonal, a cage or a chess move.", "Take a digit with two places in a unit, and look for a cell that sees both."),
        OneRule => (16, "to 3.5", "What a single thermometer, arrow, dot, line or sandwich leaves in its own cells: room for the steps, a least and a greatest sum, a digit's partners.", "Start with the longest lines, and with any rule that has a filled cell."),
        RuleChain => (70, "or more", "Try a digit in a cell, and follow what that means through cages, lines, dots and units, until something is impossible.", "Start from a cell with two candidates that is on a rule."),
        AlsXyWing => (72, "", "An XY-Wing made of three almost locked sets in place of three cells.", SETS),
    };
    Description { least: Rating(tenths), more, what, spotting }
}
