//! `ninefold trace`

use std::{
    io::{self, Write},
    time::{Duration, Instant},
};

use serde::{Serialize, Serializer};

use super::common::{
    exit::{Exit, Failure},
    input::Questions,
    output::write_json,
    solved::{PuzzleFields, broken_by_clues},
    time_limit,
};
use crate::sudoku::{
    AnyPuzzle, Grid,
    formats::Record,
    search::{
        self, CellOrder, Classic, MoveKind, Outcome, Propagation, Strategy, ValueOrder,
        shared::{Counts, Move, Search},
    },
    trace::{Searchable, TraceError},
    variant::{self, formats::Symbols, search::Variant},
    words,
};

/// The slowest variants take about a millisecond for this many moves.
const MOVES_BETWEEN_CLOCK_READS: u64 = 64;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    questions: Questions,
    /// backtracking, fewest-candidates, most-crowded or hidden-singles
    #[arg(long, default_value_t, value_name = "S")]
    strategy: Strategy,
    /// In place of the strategy's: none, forward-checking, naked-singles or hidden-singles
    #[arg(long, value_name = "P")]
    propagation: Option<Propagation>,
    /// In place of the strategy's: first, fewest-candidates, most-crowded, fewest-then-crowded or highest-degree
    #[arg(long, value_name = "C")]
    cell_order: Option<CellOrder>,
    /// In place of the strategy's: low-first or least-constraining
    #[arg(long, value_name = "V")]
    value_order: Option<ValueOrder>,
    /// List every move
    #[arg(long)]
    moves: bool,
    /// Give the board after N moves, or the last board if there are fewer
    #[arg(long, value_name = "N")]
    at: Option<u64>,
    /// Stop after N moves [default: 500 million, or 20 million for a variant or another size]
    #[arg(long, value_name = "N")]
    max_moves: Option<u64>,
    /// Stop each search after this long [default: no limit]
    #[arg(long, value_name = "SECONDS", value_parser = time_limit::seconds)]
    time_limit: Option<Duration>,
}

impl Args {
    /// Goes on until `moves` have been made in all, the search ends, or its time is up.
    fn run_to<K: Printable>(&self, search: &mut Search<K>, moves: u64, began: Instant) {
        let Some(limit) = self.time_limit else { return search.run_to(moves) };
        while search.outcome(moves).is_none() && began.elapsed() < limit {
            search.run_to(moves.min(search.counts().moves() + MOVES_BETWEEN_CLOCK_READS));
        }
    }
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Ending {
    OutOfTime,
    #[serde(untagged)]
    Reached(Outcome),
}

/// How the boards and the moves of each of the two searches are printed.
trait Printable: Searchable {
    fn digits(search: &Search<Self>) -> Vec<u8>;
    /// Makes the next move, and puts it in words.
    fn next_sentence(puzzle: &Self::Puzzle, search: &mut Search<Self>) -> Option<String>;
    fn listed(puzzle: &Self::Puzzle, made: Move<Self>) -> ListedMove;
}

#[derive(Serialize)]
#[serde(bound = "")]
struct Trace<'a, K: Printable> {
    #[serde(flatten)]
    fields: PuzzleFields<'a>,
    strategy: &'static str,
    #[serde(flatten)]
    choices: Strategy,
    solved: bool,
    /// `None` when the clues break a rule, so that no search can start.
    outcome: Option<Ending>,
    #[serde(flatten)]
    counts: Counts<K>,
    moves: u64,
    seconds: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    move_list: Option<MoveList<'a, K>>,
    #[serde(skip)]
    clash: Option<String>,
}

/// Replays the search while it is written, so that no list is held in memory.
struct MoveList<'a, K: Printable> {
    puzzle: &'a K::Puzzle,
    start: Option<Search<K>>,
    moves: u64,
}

#[derive(Serialize)]
struct ListedMove {
    kind: MoveKind,
    cell: String,
    digit: u8,
    depth: u16,
    #[serde(skip_serializing_if = "Option::is_none")]
    rule: Option<String>,
}

pub fn run(args: Args) -> Result<Exit, Failure> {
    args.questions.each_puzzle(|puzzle, record, out| {
        let json = args.questions.json;
        match puzzle {
            AnyPuzzle::Classic(clues) => {
                Trace::<Classic>::of(puzzle, clues, record, &args).write(out, json)
            }
            AnyPuzzle::Variant(variant) => {
                Trace::<Variant>::of(puzzle, variant, record, &args).write(out, json)
            }
        }?;
        Ok(Exit::Success)
    })
}

impl<'a, K: Printable> Trace<'a, K> {
    /// `puzzle` is `any` in the form that this search takes.
    fn of(any: &'a AnyPuzzle, puzzle: &'a K::Puzzle, record: &Record, args: &Args) -> Self {
        let mut fields = PuzzleFields::new(any);
        fields.warn(record, None, args.questions.json);
        let strategy = args.strategy.with(args.propagation, args.cell_order, args.value_order);
        let began = Instant::now();
        let (start, budget) = (K::begin(puzzle, strategy), args.max_moves.unwrap_or(K::BUDGET));
        let (mut counts, mut outcome, mut digits) = (Counts::default(), None, any.clues());
        let clock = Instant::now();
        if let Ok(mut search) = start.clone() {
            args.run_to(&mut search, args.at.unwrap_or(0).min(budget), began);
            digits = K::digits(&search);
            args.run_to(&mut search, budget, began);
            counts = search.counts();
            outcome = Some(search.outcome(budget).map_or(Ending::OutOfTime, Ending::Reached));
        }
        Self {
            seconds: clock.elapsed().as_secs_f64(),
            fields,
            strategy: strategy.name(),
            choices: strategy,
            solved: outcome == Some(Ending::Reached(Outcome::Solved)),
            outcome,
            counts,
            moves: counts.moves(),
            board: args.at.map(|_| board(any, digits)),
            clash: match &start {
                Err(TraceError::Clash(_)) => broken_by_clues(any),
                other => other.as_ref().err().map(TraceError::to_string),
            },
            move_list: args.moves.then_some(MoveList {
                puzzle,
                start: start.ok(),
                moves: counts.moves(),
            }),
        }
    }

    fn write(&self, out: &mut impl Write, json: bool) -> io::Result<()> {
        if json {
            return write_json(out, self);
        } else if let Some(list) = &self.move_list
            && let Some(mut search) = list.start.clone()
        {
            let sentences = std::iter::from_fn(|| K::next_sentence(list.puzzle, &mut search));
            for (number, sentence) in (1..=list.moves).zip(sentences) {
                writeln!(out, "{number:>6}. {sentence}")?;
            }
        }
        let ending = match self.outcome {
            Some(Ending::Reached(Outcome::Solved)) => "solved in",
            Some(Ending::Reached(Outcome::NoSolution)) => "no solution after",
            Some(Ending::Reached(_)) => "stopped at the limit of",
            Some(Ending::OutOfTime) => "out of time after",
            None => return writeln!(out, "clash: {}", self.clash.as_deref().unwrap_or_default()),
        };
        writeln!(
            out,
            "{}: {ending} {} ({} forced, {}, {}, depth {}), {}",
            self.strategy,
            words::count(self.moves, "move"),
            words::number(self.counts.forced),
            words::count(self.counts.guesses, "guess"),
            words::count(self.counts.backtracks, "backtrack"),
            self.counts.depth.into(),
            words::duration(self.seconds),
        )?;
        self.board.as_ref().map_or(Ok(()), |board| writeln!(out, "board: {board}"))
    }
}

impl<K: Printable> Serialize for MoveList<'_, K> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let replayed = self.start.clone().into_iter().flatten().take(self.moves as usize);
        serializer.collect_seq(replayed.map(|made| K::listed(self.puzzle, made)))
    }
}

/// A classic's board has `0` for an empty cell, and a variant's has a dot.
fn board(puzzle: &AnyPuzzle, digits: Vec<u8>) -> String {
    match puzzle {
        AnyPuzzle::Classic(_) => puzzle.with_clues(digits).to_string(),
        AnyPuzzle::Variant(_) => Symbols::USUAL.write(&digits),
    }
}

impl Printable for Classic {
    fn digits(search: &search::Search) -> Vec<u8> {
        search.grid().to_numbers().into()
    }

    fn next_sentence(_: &Grid, search: &mut search::Search) -> Option<String> {
        Some(search.next()?.to_string())
    }

    fn listed(_: &Grid, made: search::Move) -> ListedMove {
        let (cell, digit) = (made.cell.to_string(), made.digit.get());
        ListedMove { kind: made.kind(), cell, digit, depth: made.depth.into(), rule: None }
    }
}

impl Printable for Variant {
    fn digits(search: &variant::search::Search) -> Vec<u8> {
        search.digits().into()
    }

    fn next_sentence(
        puzzle: &variant::Puzzle,
        search: &mut variant::search::Search,
    ) -> Option<String> {
        search.next_sentence(puzzle)
    }

    fn listed(puzzle: &variant::Puzzle, made: variant::search::Move) -> ListedMove {
        let (cell, rule) = (made.cell_name(puzzle), made.rule(puzzle));
        ListedMove { kind: made.kind(), cell, digit: made.digit, depth: made.depth, rule }
    }
}
