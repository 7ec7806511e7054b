//! How each strategy chooses its next move. On a plain 9×9 they are the classic search's moves.

use super::{Board, CellId, Choice, DeadEnd, Digits, Reason, Strategy, Variant};

/// `None` if the board is full.
pub fn choose(strategy: Strategy, board: &Board) -> Option<Choice<Variant>> {
    let count = |cell: usize| board.candidates[cell].len();
    if strategy == Strategy::Backtracking {
        return board.empty().next().map(|cell| guess(board, cell));
    }
    let tightest = board.empty().min_by_key(|&cell| count(cell))?;
    if count(tightest) == 0 {
        return Some(guess(board, tightest));
    }
    let hidden_single =
        match (strategy == Strategy::HiddenSingles).then(|| first_hidden_single(board)) {
            Some(Err(dead_end)) => return Some(Choice::Fail(dead_end)),
            found => found.and_then(Result::ok).flatten(),
        };
    if count(tightest) == 1 {
        let reason = Reason::OnlyCandidate(board.causes[tightest]);
        let digit = board.candidates[tightest].lowest();
        return Some(Choice::Place(tightest as CellId, digit, reason));
    }
    hidden_single.or_else(|| {
        let cell = match strategy {
            Strategy::MostCrowded => most_crowded(board, board.empty())?,
            Strategy::HiddenSingles => {
                most_crowded(board, board.empty().filter(|&cell| count(cell) == count(tightest)))?
            }
            _ => tightest,
        };
        Some(guess(board, cell))
    })
}

fn guess(board: &Board, cell: usize) -> Choice<Variant> {
    match board.candidates[cell] {
        Digits::NONE => Choice::Fail(DeadEnd::NoCandidate(cell as CellId, board.causes[cell])),
        options => Choice::Place(cell as CellId, options.lowest(), Reason::OneOf(options)),
    }
}

/// The first digit with one place in a unit, unless some digit has none.
fn first_hidden_single(board: &Board) -> Result<Option<Choice<Variant>>, DeadEnd> {
    let mut first = None;
    for (unit, cells) in board.constraints.units() {
        let empty = || cells.iter().copied().filter(|&cell| board.digits[cell] == 0);
        let missing = board.constraints.size.digits()
            - cells.iter().map(|&cell| board.digits[cell]).collect();
        let (mut once, mut twice) = (Digits::NONE, Digits::NONE);
        for cell in empty() {
            twice |= once & board.candidates[cell];
            once |= board.candidates[cell];
        }
        if let Some(digit) = (missing - once).next() {
            return Err(DeadEnd::NoPlace(unit, digit));
        } else if let Some(digit) = (missing - twice).next().filter(|_| first.is_none()) {
            let cell = empty().find(|&cell| board.candidates[cell].contains(digit));
            first = cell.map(|cell| Choice::Place(cell as CellId, digit, Reason::OnlyPlace(unit)));
        }
    }
    Ok(first)
}

/// The first of `cells` with the lowest openness: the empty cells of each of its units, added up.
fn most_crowded(board: &Board, cells: impl Iterator<Item = usize>) -> Option<usize> {
    let mut openness = vec![0; board.digits.len()];
    for (_, cells) in board.constraints.units() {
        let empty = cells.iter().filter(|&&cell| board.digits[cell] == 0).count();
        cells.iter().for_each(|&cell| openness[cell] += empty);
    }
    cells.min_by_key(|&cell| openness[cell])
}
