//! What the page can ask of a worker. Both ends come from one build, so this may change freely.

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

pub use super::call::Call;
use super::call::modules;
use crate::{
    picture::Slide,
    sudoku::{
        AnyPuzzle, CellDigit, PlayerPosition, PuzzleKind, TitledPuzzle,
        analysis::{Analysis, Answer},
        formats::{Format, Note, ReadError},
        logic::{self, Difficulty, HintRequest, Level, RatingProgress, Step},
        practice::{Drill, Exercise},
        search::{
            Landmark, Strategy,
            view::{Depths, Moment, Node, PlacedNode, Progress},
        },
        solutions::Solutions,
        survey::{
            Finding, Order, OutcomeCounts, RecordFilter, RecordOutcome, Study, Subject, Summary,
        },
        trace::TraceError,
        variant::formats::{FpuzzlesError, Site},
        words,
    },
    vision::{Known, Photo, Scan, ScanError},
};

modules! {
    /// One search: its recording, and questions about it.
    Search in search {
        /// Begins a run, with no move recorded yet. The puzzle is sent as one line of text, so that
        /// this module needs no code for deserialising a variant.
        Start { line: String, strategy: Strategy, guesses: Option<Vec<CellDigit>> } -> Result<(), TraceError>;
        /// Records for one slice of time. This and the others give `None` before a `Start`.
        Record {} -> Option<Progress>;
        Seek { at: u64 } -> Option<Box<Moment>>;
        /// This, `LayOut` and `Outline` give away nothing that happens after the move `until`.
        Plot { columns: usize, until: u64 } -> Option<Vec<Depths>>;
        Find { landmark: Landmark, from: u64, forwards: bool } -> Option<u64>;
        LayOut { at: u64, opened: Vec<u64>, until: u64 } -> Option<Vec<PlacedNode>>;
        /// As much of the whole tree as a small picture can hold.
        Outline { until: u64 } -> Option<Vec<Node>>;
    }

    /// Verdicts, counts, ratings, repairs, steps, hints and new puzzles. It answers the calls of
    /// `Search` too, for any puzzle but a classic.
    Analysis in analysis {
        /// Goes on with the verdict for one more slice of time.
        Solve { puzzle: AnyPuzzle } -> SolveStatus;
        /// Goes on with the count for one more slice of time, and gives its seconds so far. A job
        /// keeps to the puzzle of its first such call.
        Count { puzzle: AnyPuzzle } -> (Solutions, f64);
        /// Goes on from the verdict and the count to the rating, or to the diagnosis.
        Analyse { puzzle: AnyPuzzle, analysis: Box<Analysis> } -> Box<Analysis>;
        /// Goes on with a rating by nested chains for one more slice of time. A job keeps to the
        /// puzzle of its first such call.
        RateExactly { puzzle: AnyPuzzle } -> RatingProgress;
        /// The steps that one more slice of time finds, and that time in seconds. No steps is the
        /// end. A job keeps to the puzzle of its first such call.
        Explain { puzzle: AnyPuzzle, is_deep: bool } -> (Vec<Step>, f64);
        Hint { request: HintRequest } -> logic::Hint;
        /// A puzzle, or the number of the attempt to go on from.
        Generate { kind: PuzzleKind, level: Option<Level>, seed: u64, from: u64 } -> Result<AnyPuzzle, u64>;
        /// The same for an exercise.
        Practise { drill: Drill, from: u64 } -> Result<Box<Exercise>, u64>;
        /// Studies as many records as one slice of time allows, from the first.
        Examine { study: Study, records: Vec<Option<Subject>> } -> Vec<Finding>;
    }

    /// Reading and writing puzzles, and checking a batch of them.
    Files in files {
        /// The first puzzles in a paste or a small file. It is an error if there is none.
        Read { bytes: Vec<u8>, most: usize } -> Result<FileContents, Unread>;
        Write { titled: TitledPuzzle, form: Form } -> Result<Written, FpuzzlesError>;
        /// Gives the job's batch the next piece of a file. An empty piece ends that file.
        Feed { bytes: Vec<u8> } -> ();
        /// Solves what has been fed, for one slice of time, and in all no more than `most`. This
        /// and the others give `None` before a `Feed`.
        Work { most: Option<usize> } -> Option<Totals>;
        /// Gives the result for the variant that `Work` stopped at. `None` if the time ran out.
        Settle { answer: Option<Answer> } -> ();
        /// The records that pass a filter, or all, between two places among them.
        List { filter: Option<RecordFilter>, order: Order, from: usize, to: usize } -> Option<Vec<Listed>>;
        /// Takes a study's findings. Gives how many records it has covered, and the next ones.
        Advance { study: Study, findings: Vec<Finding> } -> Option<(usize, Vec<Option<Subject>>)>;
        Summarise {} -> Option<Summary>;
        /// The places of the records that pass a filter, or all, among the first `among`.
        Arrange { filter: Option<RecordFilter>, order: Order, among: usize } -> Option<Vec<usize>>;
        /// Some results as CSV. `names` are those of the files.
        Report { table: Table, has_header: bool, places: Vec<usize>, names: Vec<String> } -> Option<String>;
    }

    /// Pictures of a run's moves.
    Film in film {
        /// As SVG.
        DrawSlide { slide: Slide, scale: u32 } -> String;
        /// Adds a frame to the job's GIF, whose palette comes from the pictures drawn so far.
        AddFrame { width: u16, height: u16, rgba: ByteBuf, hundredths: u16 } -> Option<()>;
        Finish {} -> Option<ByteBuf>;
    }

    /// Reading a puzzle from a picture.
    Vision in vision {
        Look { photo: Photo, known: Known } -> Result<Scan, ScanError>;
    }
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Form {
    Text(Format),
    Svg,
    Link(Site),
}

#[derive(Serialize, Deserialize)]
pub struct Written {
    pub text: String,
    /// A clause on what the form shows in another way.
    pub caveat: Option<String>,
}

/// What a batch's CSV holds.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Table {
    Results,
    Moves,
}

#[derive(Serialize, Deserialize)]
pub enum SolveStatus {
    UnderWay { seconds: f64 },
    Solved(Answer),
}

/// What a paste or a small file holds.
#[derive(Serialize, Deserialize)]
pub struct FileContents {
    /// At least one, and no more than were asked for.
    pub first: Vec<TitledPuzzle>,
    /// How many puzzles it has in all.
    pub count: usize,
    pub unread: Option<Unread>,
    /// These three are about the first puzzle.
    pub position: Option<PlayerPosition>,
    pub notes: Vec<Note>,
    pub notes_beyond_position: Vec<Note>,
}

/// The first record that can't be read, and how many more there are.
#[derive(Clone, Debug, Serialize, Deserialize, thiserror::Error)]
pub struct Unread {
    /// `None` if the input as a whole is no puzzle.
    pub line: Option<u64>,
    pub cause: ReadError,
    pub others: usize,
}

impl std::fmt::Display for Unread {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let place = self.line.map_or("That".into(), |line| format!("Line {line}"));
        write!(f, "{place} can't be read: {}.", self.cause)?;
        match self.others {
            0 => Ok(()),
            others => write!(f, " Nor can {}.", words::count(others as u64, "later record")),
        }
    }
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Totals {
    pub counts: OutcomeCounts,
    pub wrong_solutions: usize,
    /// Records that are read but not yet solved.
    pub waiting: usize,
    /// The first of them, if it is a variant, which this module can't solve.
    pub variant: Option<AnyPuzzle>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Listed {
    /// Its place among all the records, and its file's among the files.
    pub place: usize,
    pub file: usize,
    pub line: u64,
    pub titled: Result<TitledPuzzle, ReadError>,
    pub notes: Vec<Note>,
    pub outcome: RecordOutcome,
    pub difficulty: Option<Difficulty>,
    /// The place of the first of its group of equivalents, if it is in one.
    pub group: Option<usize>,
    pub has_wrong_solution: bool,
    /// The start of its line, if it can't be read and has that line to itself.
    pub text: String,
}
