//! A player's digits and marks on a grid of any size, as a link holds them.

use crate::sudoku::{Candidates, Clues, Digit, Grid, formats::Jottings, picture::Values};

/// A variant's link spells digits and marks in this base.
const BASE: u32 = 32;

/// Each has an item for every cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Jotted {
    pub entries: Vec<u8>,
    pub marks: Vec<Values>,
}

impl From<&Jottings> for Jotted {
    fn from(Jottings { entries, marks }: &Jottings) -> Self {
        Self {
            entries: entries.to_numbers().into(),
            marks: marks.iter().map(|&marks| marks.into()).collect(),
        }
    }
}

impl Jotted {
    /// Reads a link's `e` and `m`, or gives the cause in lower case.
    pub fn from_link(
        clues: &Clues,
        entries: Option<&str>,
        marks: Option<&str>,
    ) -> Result<Self, String> {
        if clues.is_classic() {
            return Ok((&Jottings::from_link(entries, marks)?).into());
        }
        let (side, area) = (clues.side() as u32, clues.digits().len());
        let layer = |text: Option<&str>, width: usize, most: u32, name: &str| {
            let Some(text) = text else { return Ok(vec![0; area]) };
            let number = |cell: usize| {
                let number = u32::from_str_radix(text.get(cell * width..(cell + 1) * width)?, BASE);
                number.ok().filter(|&number| number <= most && text.len() == area * width)
            };
            (0..area).map(number).collect::<Option<_>>().ok_or(format!("its {name} are damaged"))
        };
        let entries: Vec<u32> = layer(entries, 1, side, "player's digits")?;
        let marks = layer(marks, width_of_marks(clues), (1 << side) - 1, "pencil marks")?;
        Ok(Self {
            entries: entries.into_iter().map(|digit| digit as u8).collect(),
            marks: marks.into_iter().map(Values).collect(),
        })
    }

    /// A link's `e` and `m`, each `None` if that layer is empty.
    pub fn to_link(&self, clues: &Clues) -> [Option<String>; 2] {
        if clues.is_classic() {
            let entries = Grid::from_fn(|cell| Digit::new(self.entries[cell.index()]));
            let marks = self.marks.iter().map(|marks| Candidates::from(marks.0 as u16)).collect();
            return Jottings { entries, marks }.to_link();
        }
        let layer = |numbers: Vec<u32>, width: usize| {
            let spelled = |&number: &u32| {
                (0..width as u32).rev().filter_map(move |place| {
                    char::from_digit(number / BASE.pow(place) % BASE, BASE)
                })
            };
            numbers
                .iter()
                .any(|&number| number != 0)
                .then(|| numbers.iter().flat_map(spelled).collect())
        };
        [
            layer(self.entries.iter().map(|&digit| digit.into()).collect(), 1),
            layer(self.marks.iter().map(|marks| marks.0).collect(), width_of_marks(clues)),
        ]
    }
}

/// The characters that hold one bit for each digit.
fn width_of_marks(clues: &Clues) -> usize {
    clues.side().div_ceil(BASE.ilog2() as usize)
}
