use ninefold::sudoku::{Grid, Random, canon::canonical, classics, generate};

use crate::support::*;

/// Tries all 3,359,232 arrangements, and shares nothing with the real one.
fn least_by_brute_force(grid: &Grid) -> Grid {
    const ORDERS: [[usize; 3]; 6] =
        [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let order = |number: usize| -> [usize; 9] {
        let pick = |place: u32| ORDERS[number / 6_usize.pow(place) % 6];
        std::array::from_fn(|line| pick(3)[line / 3] * 3 + pick(line as u32 / 3)[line % 3])
    };
    let orders: Vec<_> = (0..1296).map(order).collect();
    let digits = &grid.to_string().into_bytes();
    let mut least = [9; 81];
    for (down, across) in [(9, 1), (1, 9)] {
        for (rows, columns) in
            orders.iter().flat_map(|rows| orders.iter().map(move |columns| (rows, columns)))
        {
            let arranged = || {
                let (mut names, mut named) = ([0; 10], 0);
                (0..81).map(move |at| {
                    let digit =
                        usize::from(digits[rows[at / 9] * down + columns[at % 9] * across] - b'0');
                    if digit != 0 && names[digit] == 0 {
                        named += 1;
                        names[digit] = named;
                    }
                    names[digit]
                })
            };
            if arranged().lt(least) {
                least = arranged().collect::<Vec<u8>>().try_into().unwrap();
            }
        }
    }
    of_numbers(&least)
}

#[test]
fn the_form_is_the_least_of_all_arrangements() {
    let mut random = Random::new(18);
    let mut grids = vec![
        classics::WIKIPEDIA.clues(),
        classics::ANTI_BACKTRACKING.clues(),
        generate::full_grid(&mut random),
    ];
    grids.extend((0..8).map(|_| sparse(&mut random)));
    // These have clashes, and lines that are alike.
    for digits in [2, 3] {
        let mut numbers: [u8; 81] = std::array::from_fn(|_| random.below(digits) as u8);
        numbers.copy_within(0..9, 9);
        (0..9).for_each(|row| numbers[row * 9 + 5] = numbers[row * 9 + 3]);
        grids.push(of_numbers(&numbers));
    }
    for grid in grids {
        assert_eq!(canonical(&grid), least_by_brute_force(&grid), "{grid}");
    }
}

#[test]
fn every_disguise_gives_one_form() {
    let mut random = Random::new(19);
    let sparse: Vec<Grid> = (0..500).map(|_| sparse(&mut random)).collect();
    for grid in sparse.into_iter().chain(patterned().into_iter().step_by(7)) {
        let form = canonical(&grid);
        assert_eq!(canonical(&disguised(&grid, &mut random)), form, "{grid}");
        assert_eq!(form.filled().len(), grid.filled().len());
    }
}
