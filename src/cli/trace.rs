//! `ninefold trace`

use std::{
    io::{self, Write},
    time::Instant,
};

use serde::{Serialize, Serializer};

use super::{
    Exit, Failure,
    input::{Questions, Subject},
    output::write_json,
    variant::Named,
};
use crate::sudoku::{
    Grid, Puzzle,
    search::{
        self, MoveKind, Outcome, Strategy,
        shared::{Classic, Counts, Domain, Move, Search},
    },
    variant::{self, formats::Symbols, search::Variant},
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
    /// Stop after N moves [default: 500 million, or 20 million for a variant or another size]
    #[arg(long, value_name = "N")]
    max_moves: Option<u64>,
}

/// What differs between tracing a classic and tracing any other puzzle.
trait Traced {
    type Domain: Domain;
    type Fields: Serialize;
    const BUDGET: u64;

    fn fields(&self) -> Self::Fields;
    /// The error says why no search can start.
    fn start(&self, strategy: Strategy) -> Result<Search<Self::Domain>, String>;
    /// With no search, that is the clues.
    fn board(&self, search: Option<&Search<Self::Domain>>) -> String;
    fn sentence(&self, made: Move<Self::Domain>) -> String;
    fn listed(&self, made: Move<Self::Domain>) -> ListedMove;
}

#[derive(Serialize)]
#[serde(bound = "")]
struct Trace<'a, P: Traced> {
    #[serde(flatten)]
    fields: P::Fields,
    strategy: Strategy,
    solved: bool,
    /// `None` when the clues break a rule, so that no search can start.
    outcome: Option<Outcome>,
    #[serde(flatten)]
    counts: Counts<P::Domain>,
    moves: u64,
    seconds: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    move_list: Option<MoveList<'a, P>>,
    #[serde(skip)]
    clash: String,
}

/// Replays the search while it is written, so that no list is held in memory.
struct MoveList<'a, P: Traced> {
    puzzle: &'a P,
    start: Option<Search<P::Domain>>,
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
    args.questions.each_subject(|subject, _, out| {
        match subject {
            Subject::Classic(clues) => Trace::of(clues, &args).write(out, args.questions.json),
            Subject::Variant(published) => {
                Trace::of(&published.puzzle, &args).write(out, args.questions.json)
            }
        }?;
        Ok(Exit::Success)
    })
}

impl<'a, P: Traced> Trace<'a, P> {
    fn of(puzzle: &'a P, args: &Args) -> Self {
        let (start, budget) = (puzzle.start(args.strategy), args.max_moves.unwrap_or(P::BUDGET));
        let (mut counts, mut outcome, mut board) = (Counts::default(), None, puzzle.board(None));
        let clock = Instant::now();
        if let Ok(mut search) = start.clone() {
            search.run_to(args.at.unwrap_or(0).min(budget));
            board = puzzle.board(Some(&search));
            search.run_to(budget);
            (counts, outcome) = (search.counts(), search.outcome(budget));
        }
        Self {
            seconds: clock.elapsed().as_secs_f64(),
            fields: puzzle.fields(),
            strategy: args.strategy,
            solved: outcome == Some(Outcome::Solved),
            outcome,
            counts,
            moves: counts.moves(),
            board: args.at.map(|_| board),
            clash: start.as_ref().err().cloned().unwrap_or_default(),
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
        } else if let Some(list) = &self.move_list {
            for (number, made) in (1_u64..).zip(list.replay()) {
                writeln!(out, "{number:>6}. {}", list.puzzle.sentence(made))?;
            }
        }
        let ending = match self.outcome {
            Some(Outcome::Solved) => "solved in",
            Some(Outcome::NoSolution) => "no solution after",
            Some(Outcome::OverBudget) => "stopped at the limit of",
            None => return writeln!(out, "clash: {}", self.clash),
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

impl<P: Traced> MoveList<'_, P> {
    fn replay(&self) -> impl Iterator<Item = Move<P::Domain>> {
        self.start.clone().into_iter().flatten().take(self.moves as usize)
    }
}

impl<P: Traced> Serialize for MoveList<'_, P> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.replay().map(|made| self.puzzle.listed(made)))
    }
}

#[derive(Serialize)]
struct ClassicFields {
    puzzle: Grid,
}

impl Traced for Grid {
    type Domain = Classic;
    type Fields = ClassicFields;
    const BUDGET: u64 = search::BUDGET;

    fn fields(&self) -> ClassicFields {
        ClassicFields { puzzle: *self }
    }

    fn start(&self, strategy: Strategy) -> Result<search::Search, String> {
        let puzzle = Puzzle::try_from(*self).map_err(|_| self.describe_clashes())?;
        Ok(search::Search::new(&puzzle, strategy))
    }

    fn board(&self, search: Option<&search::Search>) -> String {
        search.map_or(*self, search::Search::grid).to_string()
    }

    fn sentence(&self, made: search::Move) -> String {
        made.to_string()
    }

    fn listed(&self, made: search::Move) -> ListedMove {
        let (cell, digit) = (made.cell.to_string(), made.digit.get());
        ListedMove { kind: made.kind(), cell, digit, depth: made.depth.into(), rule: None }
    }
}

impl Traced for variant::Puzzle {
    type Domain = Variant;
    type Fields = Named;
    const BUDGET: u64 = variant::search::BUDGET;

    fn fields(&self) -> Named {
        Named::new(self)
    }

    fn start(&self, strategy: Strategy) -> Result<variant::search::Search, String> {
        variant::search::Search::new(self, strategy)
    }

    fn board(&self, search: Option<&variant::search::Search>) -> String {
        Symbols::USUAL.write(search.map_or(self.clues(), variant::search::Search::digits))
    }

    fn sentence(&self, made: variant::search::Move) -> String {
        made.sentence(self)
    }

    fn listed(&self, made: variant::search::Move) -> ListedMove {
        let (cell, rule) = (made.cell_name(self), made.rule(self));
        ListedMove { kind: made.kind(), cell, digit: made.digit, depth: made.depth, rule }
    }
}
