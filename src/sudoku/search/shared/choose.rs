//! How a strategy chooses its next move, on any kind of board.

use super::{Choice, Domain, Propagation, Strategy, ValueOrder};

impl Strategy {
    /// The next move, or `None` on a full board.
    #[inline(always)]
    pub(super) fn choose<K: Domain>(self, board: &K::Board) -> Option<Choice<K>> {
        if self.propagation != Propagation::None
            && let Some(choice) = K::propagate(self.propagation, board)
        {
            return Some(choice);
        }
        let cell = K::cell_to_guess(self.cell_order, board)?;
        let options = K::candidates(board, cell);
        let first = match self.value_order {
            ValueOrder::LowFirst => { options }.next(),
            ValueOrder::LeastConstraining => self.untried::<K>(board, cell, None).first().copied(),
        };
        Some(match first {
            Some(digit) => Choice::Place(cell, digit, K::one_of(options)),
            None => Choice::Fail(K::no_candidate(board, cell)),
        })
    }

    /// The next move after a guess was taken back.
    #[inline(always)]
    pub(super) fn retry<K: Domain>(
        self,
        board: &K::Board,
        cell: K::Cell,
        failed: K::Digit,
    ) -> Choice<K> {
        let options = K::candidates(board, cell);
        let next = match self.value_order {
            ValueOrder::LowFirst => K::above(options, failed).next(),
            ValueOrder::LeastConstraining => {
                self.untried::<K>(board, cell, Some(failed)).first().copied()
            }
        };
        match next {
            Some(digit) => Choice::Place(cell, digit, K::one_of(options)),
            None => Choice::Fail(K::all_tried(cell)),
        }
    }

    /// The candidates of an empty cell that come after `latest`, in the order that they are tried.
    pub(super) fn untried<K: Domain>(
        self,
        board: &K::Board,
        cell: K::Cell,
        latest: Option<K::Digit>,
    ) -> Vec<K::Digit> {
        let mut digits: Vec<K::Digit> = K::candidates(board, cell).collect();
        if self.value_order == ValueOrder::LeastConstraining {
            digits.sort_by_cached_key(|&digit| K::eliminations(board, cell, digit));
        }
        let tried = digits.iter().position(|&digit| Some(digit) == latest).map_or(0, |at| at + 1);
        digits.drain(..tried);
        digits
    }
}
