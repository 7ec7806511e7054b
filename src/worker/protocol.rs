//! What the page can ask of a worker. Both ends come from one build, so this may change freely.

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

pub use super::call::Call;
use super::call::modules;
use crate::sudoku::{
    Clues, Grid,
    formats::{self, Format, Still},
    generate::Recipe,
    logic::{
        Candidate, Difficulty, Sounding, Step,
        question::{Question, Reply},
    },
    practice::{Drill, Exercise},
    repair::Diagnosis,
    search::{
        Landmark, Strategy,
        shown::{Depths, Moment, Node, Placed, Progress},
    },
    survey::{Finding, Order, Study, Summary},
    variant::{
        Genre,
        judging::{Judging, Leads, Ruling},
    },
};
use crate::vision::{Photo, Point, Scan};

modules! {
    /// One search: its recording, and questions about it.
    Search in search {
        /// Begins a run, with no move recorded yet. The error is why it can't, in lower case.
        Start { clues: Clues, strategy: Strategy } -> Result<(), String>;
        /// Records for one slice of time. This and the others give `None` before a `Start`.
        Record {} -> Option<Progress>;
        Seek { at: u64 } -> Option<Box<Moment>>;
        Plot { columns: usize } -> Option<Vec<Depths>>;
        Find { landmark: Landmark, from: u64, forwards: bool } -> Option<u64>;
        LayOut { at: u64, opened: Vec<u64> } -> Option<Vec<Placed>>;
        /// As much of the whole tree as a small picture can hold.
        Outline {} -> Option<Vec<Node>>;
    }

    /// Ratings, steps, hints, new puzzles and repairs.
    Logic in logic {
        Rate { clues: Grid } -> Option<Difficulty>;
        /// Goes on with a deep rating for one more slice of time. A job keeps to the clues of its
        /// first such call.
        RateDeep { clues: Grid } -> Sounding;
        /// The steps that one more slice of time finds, and that time in seconds. No steps is the
        /// end. A job keeps to the clues of its first such call.
        Reason { clues: Grid, is_deep: bool } -> (Vec<Step>, f64);
        Advise { clues: Grid, entries: Grid, struck: Vec<Candidate>, question: Question } -> Reply;
        /// A puzzle, or the number of the attempt to go on from.
        Generate { recipe: Recipe, from: u64 } -> Result<Grid, u64>;
        /// The same for an exercise.
        Practise { drill: Drill, from: u64 } -> Result<Box<Exercise>, u64>;
        /// Of as many records as one slice of time allows, from the first.
        Examine { study: Study, classics: Vec<Option<Grid>> } -> Vec<Finding>;
        Diagnose { clues: Grid } -> Diagnosis;
        NthSolution { clues: Grid, place: usize } -> Option<Grid>;
    }

    /// Other sizes and rules. For those, it answers the calls of `Search` too.
    Variants in variants {
        /// Goes on with the verdict on these clues for a moment. `None` if they are malformed.
        Judge { clues: Clues } -> Option<Judging>;
        FindLeads { clues: Clues } -> Leads;
        ForceMove { board: Clues } -> Option<Box<Moment>>;
        MakeVariant { genre: Genre, seed: u64 } -> Result<Clues, String>;
    }

    /// Reading and writing puzzles, and checking a batch of them.
    Files in files {
        Read { bytes: Vec<u8>, most: usize } -> Reading;
        Write { clues: Clues, title: String, credit: String, form: Form } -> Result<String, String>;
        /// Gives the job's batch the next piece of a file. An empty piece ends that file.
        Feed { bytes: Vec<u8> } -> ();
        /// Solves what has been fed, for one slice of time, and in all no more than `most`. This and
        /// the others give `None` before a `Feed`.
        Work { most: Option<usize> } -> Option<Totals>;
        /// Gives the result for the variant that `Work` stopped at. `None` if the time ran out.
        Settle { ruling: Option<Ruling> } -> ();
        /// The results of one kind, or of all, between two places among them.
        List { kind: Option<usize>, order: Order, from: usize, to: usize } -> Option<Vec<Listed>>;
        /// Takes a study's findings, and gives how many records it has been through and the next ones.
        Advance { study: Study, findings: Vec<Finding> } -> Option<(usize, Vec<Option<Grid>>)>;
        Summarise {} -> Option<Summary>;
        /// The places of the results of one kind, or of all, among so many records.
        Arrange { kind: Option<usize>, order: Order, among: usize } -> Option<Vec<usize>>;
        /// Some results as CSV. `names` are those of the files.
        Report { table: Table, has_header: bool, places: Vec<usize>, names: Vec<String> } -> Option<String>;
    }

    /// Pictures of a run's moves.
    Film in film {
        /// As SVG.
        Paint { still: Still, scale: u32 } -> String;
        /// Adds a frame to the job's GIF, in the colours of what it has painted.
        Shoot { width: u16, height: u16, rgba: ByteBuf, hundredths: u16 } -> Option<()>;
        Develop {} -> Option<ByteBuf>;
    }

    /// Reading a puzzle from a picture.
    Vision in vision {
        /// The largest puzzle, or the one with these corners.
        Look { photo: Photo, corners: Option<[Point; 4]> } -> Option<Scan>;
    }
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Form {
    Text(Format),
    Svg,
    FpuzzlesLink,
    SudokupadLink,
}

/// What a batch's CSV holds.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Table {
    Results,
    Moves,
}

/// What a paste or a small file holds.
#[derive(Serialize, Deserialize)]
pub struct Reading {
    /// No more than were asked for.
    pub first: Vec<(Clues, formats::Record)>,
    pub first_refused: Option<formats::Record>,
    pub puzzles: usize,
    pub refused: usize,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Totals {
    /// The results of each kind: the four verdicts in order, then unreadable and unchecked ones.
    pub kinds: [usize; 6],
    /// Records that are read but not yet solved.
    pub waiting: usize,
    /// The first of them, if it is a variant, which this module can't solve.
    pub variant: Option<Clues>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Listed {
    /// Its place among all the records, and its file's among the files.
    pub place: usize,
    pub file: usize,
    pub record: formats::Record,
    /// `None` if it is unreadable.
    pub clues: Option<Clues>,
    /// As in [`Totals::kinds`].
    pub kind: usize,
    pub difficulty: Option<Difficulty>,
    /// The file and the line of the first of its group of equivalents, if it is in one.
    pub group: Option<(usize, u64)>,
}
