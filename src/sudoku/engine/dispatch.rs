//! Chooses the instruction set that the engine runs on.

#[cfg(not(target_feature = "simd128"))]
use super::portable::Portable as Four;
#[cfg(target_feature = "simd128")]
use super::simd128::Simd128 as Four;
use super::{
    answer::{Answer, ENOUGH_FOR_A_VERDICT},
    batch,
    lanes::{Lanes, Task},
    single,
};
#[cfg(target_arch = "x86_64")]
use super::{avx2, avx512};
use crate::sudoku::Grid;

/// The widest instructions that the engine may use. It takes narrower ones if the processor lacks
/// them. Every choice gives the same answers, so this is only for testing and timing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum InstructionSet {
    Avx512,
    Avx2,
    /// Four lanes: simd128 in the browser, and plain Rust elsewhere.
    Portable,
}

impl InstructionSet {
    pub(super) const WIDEST: Self = Self::Avx512;

    /// The instruction sets that this processor has, the widest first.
    pub fn available() -> Vec<Self> {
        let dispatch = [
            #[cfg(target_arch = "x86_64")]
            avx512::is_present().then_some(Self::Avx512),
            #[cfg(target_arch = "x86_64")]
            avx2::is_present().then_some(Self::Avx2),
            Some(Self::Portable),
        ];
        dispatch.into_iter().flatten().collect()
    }

    pub fn solve(self, grid: &Grid) -> Answer {
        Answer::of(grid, &self.solutions(grid, ENOUGH_FOR_A_VERDICT))
    }

    pub fn solutions(self, grid: &Grid, limit: usize) -> Vec<Grid> {
        self.run(&One { grid, limit })
    }

    pub fn solve_all(self, grids: &[Grid]) -> Vec<Answer> {
        self.run(&All(grids))
    }

    fn run<T: Task>(self, task: &T) -> T::Output {
        let wide = match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => avx512::run(task).or_else(|| avx2::run(task)),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => avx2::run(task),
            _ => None,
        };
        wide.unwrap_or_else(|| task.run::<Four, 3>())
    }
}

struct One<'a> {
    grid: &'a Grid,
    limit: usize,
}

impl Task for One<'_> {
    type Output = Vec<Grid>;

    #[inline(always)]
    fn run<V: Lanes, const GROUPS: usize>(&self) -> Vec<Grid> {
        single::solutions::<V, GROUPS>(self.grid, self.limit)
    }
}

struct All<'a>(&'a [Grid]);

impl Task for All<'_> {
    type Output = Vec<Answer>;

    #[inline(always)]
    fn run<V: Lanes, const GROUPS: usize>(&self) -> Vec<Answer> {
        batch::solve_all::<V>(self.0)
    }
}
