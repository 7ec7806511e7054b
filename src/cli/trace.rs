//! `ninefold trace`

use std::{
    io::{self, Write},
    time::Instant,
};

use serde::{Serialize, Serializer};

use super::{Exit, Failure, input::Questions, output::write_json};
use crate::sudoku::{
    Digit, Grid, Puzzle,
    search::{BUDGET, Counts, Move, MoveKind, Outcome, Search, Strategy},
    words,
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    questions: Questions,
    /// backtracking, fewest-candidates, most-crowded or hidden-singles
    #[arg(long, default_value_t, value_name = "S")]
    strategy: Strategy,
    /// List every move
    #[arg(long)]
    moves: bool,
    /// Give the board after N moves, or the last board if there are fewer
    #[arg(long, value_name = "N")]
    at: Option<u64>,
    /// Stop after N moves
    #[arg(long, default_value_t = BUDGET, value_name = "N")]
    max_moves: u64,
}

#[derive(Serialize)]
struct Trace {
    puzzle: Grid,
    strategy: Strategy,
    solved: bool,
    /// `None` when the clues clash, so that no search can start.
    outcome: Option<Outcome>,
    #[serde(flatten)]
    counts: Counts,
    moves: u64,
    seconds: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<Grid>,
    #[serde(skip_serializing_if = "Option::is_none")]
    move_list: Option<MoveList>,
}

/// Replays the search while it is written, so that no list is held in memory.
struct MoveList {
    start: Option<Search>,
    moves: u64,
}

#[derive(Serialize)]
struct ListedMove {
    kind: MoveKind,
    cell: String,
    digit: Digit,
    depth: u8,
}

pub fn run(args: Args) -> Result<Exit, Failure> {
    args.questions.each(|clues, out| {
        let trace = Trace::of(*clues, &args);
        if args.questions.json { write_json(out, &trace) } else { trace.write(out) }?;
        Ok(Exit::Success)
    })
}

impl Trace {
    fn of(grid: Grid, args: &Args) -> Self {
        let start = Puzzle::try_from(grid).ok().map(|puzzle| Search::new(&puzzle, args.strategy));
        let (mut counts, mut outcome, mut board) = (Counts::default(), None, grid);
        let clock = Instant::now();
        if let Some(mut search) = start.clone() {
            search.run_to(args.at.unwrap_or(0).min(args.max_moves));
            board = search.grid();
            search.run_to(args.max_moves);
            (counts, outcome) = (search.counts(), search.outcome(args.max_moves));
        }
        Self {
            puzzle: grid,
            strategy: args.strategy,
            solved: outcome == Some(Outcome::Solved),
            outcome,
            counts,
            moves: counts.moves(),
            seconds: clock.elapsed().as_secs_f64(),
            board: args.at.map(|_| board),
            move_list: args.moves.then_some(MoveList { start, moves: counts.moves() }),
        }
    }

    fn write(&self, out: &mut impl Write) -> io::Result<()> {
        for (number, made) in (1_u64..).zip(self.move_list.iter().flat_map(MoveList::replay)) {
            writeln!(out, "{number:>6}. {made}")?;
        }
        let ending = match self.outcome {
            Some(Outcome::Solved) => "solved in",
            Some(Outcome::NoSolution) => "no solution after",
            Some(Outcome::OverBudget) => "stopped at the limit of",
            None => return writeln!(out, "clash: {}", self.puzzle.describe_clashes()),
        };
        writeln!(
            out,
            "{}: {ending} {} ({} forced, {}, {}, depth {}), {}",
            self.strategy,
            words::count(self.moves, "move"),
            words::number(self.counts.forced),
            words::count(self.counts.guesses, "guess"),
            words::count(self.counts.backtracks, "backtrack"),
            self.counts.depth,
            words::duration(self.seconds),
        )?;
        self.board.map_or(Ok(()), |board| writeln!(out, "board: {board}"))
    }
}

impl MoveList {
    fn replay(&self) -> impl Iterator<Item = Move> {
        self.start.clone().into_iter().flatten().take(self.moves as usize)
    }
}

impl Serialize for MoveList {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.replay().map(|made| ListedMove {
            kind: made.kind(),
            cell: made.cell.to_string(),
            digit: made.digit,
            depth: made.depth,
        }))
    }
}
