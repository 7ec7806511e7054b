//! Which moves of a run go into an animated picture.

use crate::sudoku::words;

/// Of a longer range, this many moves are taken at even steps.
pub const MOST_FRAMES: u64 = 300;

/// The moves to draw, given the text of the two fields.
pub fn frames(from: &str, to: &str, total: u64) -> Result<Vec<u64>, RangeError> {
    let number =
        |text: &str| text.trim().replace(',', "").parse().ok().filter(|&at: &u64| at <= total);
    match (number(from), number(to)) {
        (Some(from), Some(to)) if from < to => {
            let steps = (to - from).min(MOST_FRAMES - 1);
            Ok((0..=steps).map(|step| from + (to - from) * step / steps).collect())
        }
        (Some(_), Some(_)) => Err(RangeError::Backwards),
        _ => Err(RangeError::NotUpTo(total)),
    }
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum RangeError {
    #[error("The range must end after it starts.")]
    Backwards,
    #[error("Give two whole numbers from 0 to {}.", words::number(*.0))]
    NotUpTo(u64),
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_range_has_every_move_and_a_long_one_keeps_its_ends() {
        assert_eq!(frames("3", " 6", 10), Ok(vec![3, 4, 5, 6]));
        let long = frames("0", "138,350,568", 138_350_568).unwrap();
        assert_eq!((long.len(), long[0], long[299]), (300, 0, 138_350_568));
        assert_eq!(frames("4", "4", 10), Err(RangeError::Backwards));
        assert_eq!(frames("-1", "11", 10), Err(RangeError::NotUpTo(10)));
    }
}
