//! Questions about one puzzle, which leave nothing behind.

use super::{Answer, Service};
use crate::{
    sudoku::{
        Grid, formats,
        repair::{self, Diagnosis},
    },
    worker::protocol::{Diagnose, NthSolution, Read, Reading, Write},
};

impl Answer for Read {
    fn answer(self, _: &mut Service) -> Reading {
        let records = formats::read(&self.bytes);
        let readable = || records.iter().filter(|record| record.clues.is_ok());
        Reading {
            first: readable().next().cloned(),
            first_refused: records.iter().find(|record| record.clues.is_err()).cloned(),
            puzzles: readable().count(),
        }
    }
}

impl Answer for Write {
    fn answer(self, _: &mut Service) -> String {
        let Self { clues, title, credit, format } = self;
        match format {
            Some(format) => format.header().to_owned() + &format.write(&clues, &title, &credit),
            None => formats::svg(&clues, &title, &credit),
        }
    }
}

impl Answer for Diagnose {
    fn answer(self, _: &mut Service) -> Diagnosis {
        repair::diagnose(&self.clues)
    }
}

impl Answer for NthSolution {
    fn answer(self, _: &mut Service) -> Option<Grid> {
        repair::nth_solution(&self.clues, self.place)
    }
}
