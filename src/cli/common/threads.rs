//! The `--threads` flag, and sharing records out among them.

use std::io::{self, Write};

use rayon::prelude::*;

use super::{
    exit::{Exit, Failure},
    input::Questions,
};
use crate::sudoku::formats::Record;

/// How many shares each thread gets of a piece. With several, no thread is left to finish alone,
/// and a share's memory is small enough for the allocator to reuse.
const SHARES: usize = 7;
const MOST_THREADS: i64 = 1024;
/// More threads than this don't make a piece any larger, so that memory stays small.
const MOST_PIECES: usize = 16;

#[derive(clap::Args)]
pub struct Threaded {
    #[command(flatten)]
    pub questions: Questions,
    /// How many threads to work on [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=MOST_THREADS))]
    threads: Option<u16>,
}

impl Threaded {
    /// Has `work` write the output for some records at a time, and prints it in input order.
    /// `piece` is the bytes to read for each thread, and a share is a multiple of `fewest` records.
    pub fn run(
        &self,
        piece: usize,
        fewest: usize,
        work: impl Fn(&[Record], &mut Vec<u8>) -> io::Result<Exit> + Sync,
    ) -> Result<Exit, Failure> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.map_or(0, usize::from));
        let pool = pool.use_current_thread().build()?;
        let threads = pool.current_num_threads();
        // The buffers are reused, because getting fresh memory from the system costs as much as
        // solving.
        let mut texts: Vec<Vec<u8>> = vec![Vec::new(); threads * SHARES];
        self.questions.inputs.batches(piece * threads.min(MOST_PIECES), |records, out| {
            let size = records.len().div_ceil(texts.len()).max(1).next_multiple_of(fewest);
            let shares = records.par_chunks(size).zip(&mut texts).with_max_len(1);
            let exits: io::Result<Vec<Exit>> =
                pool.install(|| shares.map(|(records, text)| work(records, text)).collect());
            for text in &mut texts {
                out.write_all(text)?;
                text.clear();
            }
            Ok(exits?.into_iter().max().unwrap_or_default())
        })
    }
}
