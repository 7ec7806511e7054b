//! Fish with fins: a few more places for the digit, all in one box.

use super::{
    Board, CROSSINGS, Capacity, Cells, Collector, Digits, Rating, Step, Technique, Unit, and, each,
    or,
};

/// For sizes 2, 3 and 4: the finned form, the sashimi form, and their rating.
const KINDS: [(Technique, Technique, Rating); 3] = [
    (Technique::FinnedXWing, Technique::SashimiXWing, Rating(43)),
    (Technique::FinnedSwordfish, Technique::SashimiSwordfish, Rating(57)),
    (Technique::FinnedJellyfish, Technique::SashimiJellyfish, Rating(66)),
];

/// The fins may add this many crossing lines, which is all that a classic's box has room for.
const LINES_OF_FINS: usize = 2;

pub fn find<C: Capacity>(board: &Board<C>, size: usize, out: &mut Collector) {
    for (digit, (along, across)) in
        board.digits().flat_map(|digit| CROSSINGS.map(|crossing| (digit, crossing)))
    {
        let meeting = |kind, cells: Cells<C>| -> Vec<Unit> {
            board
                .units()
                .filter(|&unit| unit.kind == kind && board.cells_of(unit).intersects(cells))
                .collect()
        };
        let mut lines = meeting(along, board.places(digit));
        lines.retain(|&line| board.places_in(line, digit).len() <= size + LINES_OF_FINS);
        for base in choices(&lines, size) {
            let crossing =
                meeting(across, board.places(digit) & board.cells_of_all(base.iter().copied()));
            if crossing.len() <= size + LINES_OF_FINS {
                let covers = choices(&crossing, size).into_iter();
                out.offer_in_turn(covers.filter_map(|cover| fish(board, digit, &base, &cover)));
            }
        }
    }
}

fn fish<C: Capacity>(board: &Board<C>, digit: u8, base: &[Unit], cover: &[Unit]) -> Option<Step> {
    let [in_base, in_cover] = [base, cover].map(|lines| board.cells_of_all(lines.iter().copied()));
    let places = board.places(digit) & in_base;
    let (body, fins) = (places & in_cover, places - in_cover);
    let block = board.units_holding(fins).find(|unit| unit.is_box())?;
    let targets = (board.places_in(block, digit) & in_cover) - places;
    let fewest = base
        .iter()
        .map(|&line| (board.cells_of(line) & body).len())
        .min()
        .filter(|&fewest| fewest > 0)?;
    targets.first()?;
    let (finned, sashimi, rating) = KINDS[base.len() - 2];
    let reason = format!(
        "Either {digit} is in {}, the fin, or the {digit}s of {} all lie in {}, and no other cell there can have one. \
         A cell of those lines in {block} loses either way",
        or(fins),
        and(base),
        and(cover),
    );
    let technique = if fewest > 1 { finned } else { sashimi };
    let step = Step::eliminating(technique, rating, reason, each(targets, digit).collect());
    Some(step.showing(board, places, Digits::only(digit)).needing([base, cover, &[block]].concat()))
}

/// Every way to choose `count` of the units, ordered by the last one chosen.
fn choices(units: &[Unit], count: usize) -> Vec<Vec<Unit>> {
    if count == 0 {
        return vec![Vec::new()];
    }
    let ending_at = |last: usize| {
        choices(&units[..last], count - 1)
            .into_iter()
            .map(move |earlier| [&earlier[..], &[units[last]]].concat())
    };
    (0..units.len()).flat_map(ending_at).collect()
}
