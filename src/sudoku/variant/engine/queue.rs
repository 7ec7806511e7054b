//! Which propagators have yet to be run.
//!
//! Some are redundant: the others would reach the same verdict without them, in more moves. One
//! that has long eliminated nothing is put to sleep, and is tried again only now and then.

use super::{board::CellId, propagators::Propagator};

/// A redundant propagator earns this many runs each time that it eliminates something.
const RUNS_EARNED: u32 = 20;
/// It starts with this many runs, and can't save up more.
const MOST_RUNS: u32 = 200;
/// All are woken after this many steps of the search.
const STEPS_ASLEEP: u32 = 32;

/// A set of propagators has a bit for each, in words of this type.
type Word = u64;
pub const WORD: usize = Word::BITS as usize;

#[derive(Clone, Default)]
pub struct Queue {
    /// For each cell, the set of propagators that watch it.
    watchers: Vec<Word>,
    queued: Vec<Word>,
    awake: Vec<Word>,
    /// The essential propagators fill this many words, and the redundant ones start a new word.
    pub essential_words: usize,
    /// How many propagators are essential, and how many runs each redundant one has left.
    essential: usize,
    runs_left: Vec<u32>,
    steps: u32,
}

impl Queue {
    /// The first `essential` propagators are the essential ones.
    pub fn new(area: usize, propagators: &[Propagator], essential: usize) -> Self {
        let (essential_words, redundant) =
            (essential.div_ceil(WORD), propagators.len() - essential);
        let words = essential_words + redundant.div_ceil(WORD);
        let mut watchers = vec![0; area * words];
        let bits = (0..essential).chain(essential_words * WORD..);
        for (bit, propagator) in bits.zip(propagators) {
            for &cell in propagator.cells() {
                watchers[usize::from(cell) * words + bit / WORD] |= 1 << (bit % WORD);
            }
        }
        let (queued, awake) = (vec![0; words], vec![Word::MAX; words]);
        let runs_left = vec![MOST_RUNS; redundant];
        Self { watchers, queued, awake, essential_words, essential, runs_left, steps: 0 }
    }

    pub fn begin_step(&mut self) {
        self.queued.fill(0);
        self.steps = (self.steps + 1) % STEPS_ASLEEP;
        if self.steps == 0 {
            self.awake.fill(Word::MAX);
        }
    }

    #[inline(always)]
    pub fn add_watchers_of(&mut self, cell: CellId) {
        match &mut self.queued[..] {
            // Most puzzles have one word of each kind.
            [first, second] => {
                let watchers = &self.watchers[usize::from(cell) * 2..][..2];
                (*first, *second) = (*first | watchers[0], *second | watchers[1]);
            }
            words => {
                let watchers = &self.watchers[usize::from(cell) * words.len()..];
                words.iter_mut().zip(watchers).for_each(|(queued, watchers)| *queued |= watchers);
            }
        }
    }

    /// Takes some waiting propagators of one word out of the queue, and returns them.
    #[inline(always)]
    pub fn take_among(&mut self, at: usize, among: Word) -> Word {
        let taken = self.queued[at] & among;
        self.queued[at] ^= taken;
        taken
    }

    #[inline(always)]
    pub fn has_essential(&self) -> bool {
        self.queued[..self.essential_words].iter().any(|&word| word != 0)
    }

    /// Takes the first redundant propagator that is waiting and awake out of the queue.
    #[inline(always)]
    pub fn take_redundant(&mut self) -> Option<usize> {
        for at in self.essential_words..self.queued.len() {
            let waiting = self.queued[at] & self.awake[at];
            if waiting != 0 {
                self.queued[at] ^= waiting & waiting.wrapping_neg();
                return Some(
                    self.essential
                        + (at - self.essential_words) * WORD
                        + waiting.trailing_zeros() as usize,
                );
            }
        }
        None
    }

    #[inline(always)]
    pub fn note_run(&mut self, number: usize, was_useful: bool) {
        let place = number - self.essential;
        let left = &mut self.runs_left[place];
        *left =
            if was_useful { MOST_RUNS.min(*left + RUNS_EARNED) } else { left.saturating_sub(1) };
        if *left == 0 {
            self.awake[self.essential_words + place / WORD] &= !(1 << (place % WORD));
        }
    }
}
