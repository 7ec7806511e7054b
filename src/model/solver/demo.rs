//! The small search that plays beside an empty board.

use crate::{
    model::playback::scenes::{self, Aids},
    picture::Picture,
    sudoku::{
        Puzzle, classics,
        search::{BUDGET, Frame, Landmark, Strategy, Timeline},
    },
};

/// The beats that the board rests for at a dead end, and once it is full.
const DEAD_END_BEATS: u8 = 3;
const SOLVED_BEATS: u8 = 8;

pub struct Demo {
    puzzle: Puzzle,
    timeline: Timeline,
    frame: Frame,
    beats_rested: u8,
}

impl Demo {
    /// It starts at the first dead end, which tells the most if it is seen standing still.
    pub fn new() -> Self {
        let puzzle = classics::AI_ESCARGOT.clues().try_into().expect("no classic has a clash");
        // This strategy solves it in a couple of hundred moves.
        let mut timeline = Timeline::new(&puzzle, Strategy::FEWEST_CANDIDATES, BUDGET);
        timeline.record(BUDGET);
        let frame = timeline.frame(timeline.find(Landmark::DeadEnd, 0, true).unwrap_or(0));
        Self { puzzle, timeline, frame, beats_rested: 0 }
    }

    /// Rests, makes the next move, or starts again.
    pub fn beat(&mut self) {
        let at = self.frame.counts.moves();
        let (rest, next) = match self.frame.dead_end {
            _ if at == self.timeline.counts().moves() => (SOLVED_BEATS, 0),
            Some(_) => (DEAD_END_BEATS, at + 1),
            None => (0, at + 1),
        };
        self.beats_rested += 1;
        if self.beats_rested > rest {
            (self.frame, self.beats_rested) = (self.timeline.frame(next), 0);
        }
    }

    pub fn picture(&self) -> Picture {
        let moment = self.frame.moment(&self.puzzle);
        scenes::of_moment(Picture::of_clues(&self.puzzle), &moment, Aids::default()).numbered()
    }

    pub fn sentence(&self) -> String {
        self.frame.moment(&self.puzzle).sentence
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_opens_on_a_dead_end_solves_the_puzzle_and_starts_again() {
        let mut demo = Demo::new();
        assert!(demo.sentence().ends_with("a dead end."));
        let mut beats_until = |test: fn(&Demo) -> bool| {
            (0..1000).find(|_| {
                demo.beat();
                test(&demo)
            })
        };
        assert!(beats_until(|demo| demo.picture().digits().is_full()).is_some());
        assert_eq!(beats_until(|demo| demo.frame.last.is_none()), Some(SOLVED_BEATS.into()));
    }
}
