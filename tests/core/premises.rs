//! A checker for deductions, which shares no code with the finders. It supposes the opposite of a
//! conclusion, and tries every way to fill the cells concerned under the named premises alone.

use std::collections::BTreeSet;

use ninefold::sudoku::{
    AnyPuzzle,
    logic::{Candidate, Position, Step, Technique},
    variant::{Source, Unit},
};

use crate::variant::{checker::Plain, general};

/// A cell's index and a digit.
pub type Spot = (usize, u8);
pub type Spots = BTreeSet<Spot>;

/// An equation with more empty cells than this is left out, as no finder uses one.
const LONGEST_SUM: usize = 5;

/// A puzzle's rules by their plain definitions, and the digits on its grid.
pub struct Facts {
    plain: Plain,
    side: usize,
    digits: Vec<u8>,
    pub candidates: Spots,
}

/// Some units and rules, as the search needs them.
struct Premises<'a> {
    facts: &'a Facts,
    houses: Vec<Vec<usize>>,
    rules: Vec<usize>,
    /// Cells with their weights, and the total that they come to.
    sums: Vec<(Vec<(usize, i32)>, i32)>,
    /// Cells that count for and against, which hold each digit equally often.
    leftovers: Vec<(usize, i32)>,
}

impl Facts {
    pub fn of(puzzle: &AnyPuzzle, position: &Position) -> Self {
        let (plain, side) = (Plain::of(&general(puzzle).to_string()), puzzle.side());
        let spots = position
            .cells()
            .enumerate()
            .flat_map(|(at, cell)| position.candidates(cell).map(move |digit| (at, digit)));
        Self { plain, side, digits: position.digits().into(), candidates: spots.collect() }
    }

    pub fn spot(&self, Candidate { cell, digit }: Candidate) -> Spot {
        (cell.row as usize * self.side + cell.column as usize, digit)
    }

    /// The sets of cells in which a premise puts every digit once.
    pub fn houses(&self, source: Source) -> Vec<Vec<usize>> {
        let (side, all) = (self.side, 0..self.side * self.side);
        match source {
            Source::Unit(Unit::Row(row)) => {
                vec![all.filter(|cell| cell / side == usize::from(row)).collect()]
            }
            Source::Unit(Unit::Column(column)) => {
                vec![all.filter(|cell| cell % side == usize::from(column)).collect()]
            }
            Source::Unit(Unit::Box(at) | Unit::Region(at)) => {
                vec![self.plain.regions().remove(at.into())]
            }
            Source::Rule(rule) => {
                // A house is found by trying pairs of ones: `side` cells, of which no two allow them.
                let (key, _, cells) = self.plain.rule(rule.into());
                let is_barred = |one: usize, other: usize| {
                    let mut grid = vec![0; side * side];
                    (grid[one], grid[other]) = (1, 1);
                    !self.plain.may_keep(rule.into(), &grid)
                };
                let sets: BTreeSet<Vec<usize>> = match key {
                    "extra-region" | "killer" => [cells].into(),
                    "rising" => [(1..=side).map(|row| row * (side - 1)).collect()].into(),
                    "falling" => [(0..side).map(|row| row * (side + 1)).collect()].into(),
                    "windoku" | "disjoint-groups" => all
                        .clone()
                        .map(|one| {
                            all.clone()
                                .filter(|&other| other == one || is_barred(one, other))
                                .collect()
                        })
                        .collect(),
                    _ => [].into(),
                };
                sets.into_iter().filter(|set| set.len() == side).collect()
            }
        }
    }

    /// Whether `uses` show that a spot holds or that it doesn't, if only `open` candidates are left.
    /// The search fills `cells` and those of the rules, and puts `digits` in every house.
    pub fn follows(
        &self,
        open: &Spots,
        uses: &[Source],
        cells: &[usize],
        digits: &BTreeSet<u8>,
        (spot, holds): (Spot, bool),
    ) -> bool {
        let premises = Premises::new(self, uses);
        let mut open = open.clone();
        open.retain(|own| own.0 != spot.0 || (*own == spot) != holds);

        let mut wanted: BTreeSet<usize> = cells.iter().copied().chain([spot.0]).collect();
        wanted.extend(premises.sums.iter().flat_map(|(terms, _)| terms).map(|&(cell, _)| cell));
        for (at, &rule) in premises.rules.iter().enumerate() {
            let (key, _, cells) = self.plain.rule(rule);
            let is_first = at == 0 && matches!(uses[0], Source::Rule(_));
            let is_whole = is_first || !["killer", "extra-region"].contains(&key);
            wanted.extend(cells.into_iter().filter(|&cell| is_whole || self.digits[cell] != 0));
        }
        let shown = |cell: usize| if wanted.contains(&cell) { self.digits[cell] } else { 0 };
        let mut grid: Vec<u8> = (0..self.digits.len()).map(shown).collect();
        !premises.can_fill(&mut grid, &open, &wanted, digits)
    }

    /// Checks a step that has no proof. One that rests on uniqueness or on trial can't be checked.
    pub fn check(&self, step: &Step) -> Result<(), String> {
        use Technique::{Bug, Trial, UniqueLoop, UniqueRectangle};
        if matches!(step.technique, Bug | Trial | UniqueLoop | UniqueRectangle) {
            return Ok(());
        }
        let pattern: Spots = step.pattern.iter().map(|&one| self.spot(one)).collect();
        let placed = step.place.iter().map(|&one| (self.spot(one), true));
        let conclusions: Vec<_> =
            placed.chain(step.eliminate.iter().map(|&one| (self.spot(one), false))).collect();
        let digits = pattern
            .iter()
            .chain(conclusions.iter().map(|(spot, _)| spot))
            .map(|spot| spot.1)
            .collect();
        // A cell of the pattern must be filled only if all of its candidates matter.
        let matters = |&cell: &usize| {
            self.candidates.range((cell, 0)..(cell + 1, 0)).all(|spot| pattern.contains(spot))
        };
        let cells = step.cells.iter().map(|&cell| self.spot(Candidate { cell, digit: 0 }).0);
        let cells: Vec<usize> = cells.filter(matters).collect();

        // An elimination may rest on the digit that the same step places.
        let is_sound = |&conclusion: &(Spot, bool)| {
            let (mut open, mut cells) = (self.candidates.clone(), cells.clone());
            for placed in step.place.iter().map(|&one| self.spot(one)).filter(|_| !conclusion.1) {
                open.retain(|spot| spot.0 != placed.0 || *spot == placed);
                cells.push(placed.0);
            }
            self.candidates.contains(&conclusion.0)
                && self.follows(&open, &step.uses, &cells, &digits, conclusion)
        };
        match conclusions.iter().find(|conclusion| !is_sound(conclusion)) {
            _ if step.uses.is_empty() => Err("it names nothing that it rests on".into()),
            Some(conclusion) => Err(format!("{conclusion:?} doesn't follow")),
            None => Ok(()),
        }
    }
}

impl<'a> Premises<'a> {
    fn new(facts: &'a Facts, uses: &[Source]) -> Self {
        let rule_of = |source: &Source| {
            if let Source::Rule(rule) = source { Some(usize::from(*rule)) } else { None }
        };
        let houses = uses.iter().flat_map(|&source| facts.houses(source)).collect();
        let rules = uses.iter().filter_map(rule_of).collect();
        let mut premises = Self { facts, houses, rules, sums: Vec::new(), leftovers: Vec::new() };

        // The units that come first are added up. Any cages after them are taken away one by one.
        let units: Vec<&Source> =
            uses.iter().take_while(|source| rule_of(source).is_none()).collect();
        let weights_of = |sign: &dyn Fn(&Source) -> i32, units: &[&Source]| {
            let mut weights = vec![0; facts.digits.len()];
            for &&unit in units {
                facts
                    .houses(unit)
                    .concat()
                    .into_iter()
                    .for_each(|cell| weights[cell] += sign(&unit));
            }
            weights
        };
        let terms = |weights: &[i32]| -> Vec<(usize, i32)> {
            weights.iter().copied().enumerate().filter(|term| term.1 != 0).collect()
        };
        let mut weights = weights_of(&|_| 1, &units);
        let mut total = (units.len() * facts.side * (facts.side + 1) / 2) as i32;
        for rule in uses[units.len()..].iter().map_while(rule_of).filter(|_| !units.is_empty()) {
            let ("killer", Some(sum @ 1..), cells) = facts.plain.rule(rule) else { break };
            cells.into_iter().for_each(|cell| weights[cell] -= 1);
            total -= sum;
            if terms(&weights).iter().filter(|term| facts.digits[term.0] == 0).count()
                <= LONGEST_SUM
            {
                premises.sums.push((terms(&weights), total));
            }
        }

        // So many lines hold the same digits as the same number of regions.
        let is_region = |source: &Source| matches!(source, Source::Unit(Unit::Region(_)));
        let lines = units.iter().take_while(|unit| !is_region(unit)).count();
        if let Some(both) =
            units.get(..2 * lines).filter(|both| both[lines..].iter().all(|unit| is_region(unit)))
        {
            premises.leftovers =
                terms(&weights_of(&|unit| if is_region(unit) { -1 } else { 1 }, both));
        }
        premises
    }

    /// Whether the filled cells break nothing, with `cell` the latest.
    fn allow(&self, grid: &[u8], open: &Spots, cell: usize) -> bool {
        let differs = |house: &Vec<usize>| {
            !house.contains(&cell)
                || house.iter().all(|&other| other == cell || grid[other] != grid[cell])
        };
        let adds_up = |(terms, total): &(Vec<(usize, i32)>, i32)| {
            terms.iter().any(|term| grid[term.0] == 0)
                || terms.iter().map(|term| i32::from(grid[term.0]) * term.1).sum::<i32>() == *total
        };
        let can_balance = |digit: u8| {
            let (mut least, mut most) = (0, 0);
            for &(cell, weight) in &self.leftovers {
                let held = grid[cell].max(self.facts.digits[cell]);
                if held == digit {
                    (least, most) = (least + weight, most + weight);
                } else if held == 0 && self.may_place(grid, open, (cell, digit)) {
                    (least, most) = (least + weight.min(0), most + weight.max(0));
                }
            }
            (least..=most).contains(&0)
        };
        self.houses.iter().all(differs)
            && self.rules.iter().all(|&rule| self.facts.plain.may_keep(rule, grid))
            && self.sums.iter().all(adds_up)
            && (1..=self.facts.side as u8).all(can_balance)
    }

    /// Whether an empty cell has this candidate, and no repeat of it is barred.
    fn may_place(&self, grid: &[u8], open: &Spots, (cell, digit): Spot) -> bool {
        let mut with_it = grid.to_vec();
        with_it[cell] = digit;
        open.contains(&(cell, digit))
            && self.houses.iter().all(|house| {
                !house.contains(&cell) || house.iter().all(|&other| grid[other] != digit)
            })
            && self.rules.iter().all(|&rule| self.facts.plain.may_keep(rule, &with_it))
    }

    /// Takes the wanted cell with the fewest ways to fill it, or a digit that has no more than one
    /// place in a house. The other digits of the houses are placed last.
    fn can_fill(
        &self,
        grid: &mut [u8],
        open: &Spots,
        wanted: &BTreeSet<usize>,
        digits: &BTreeSet<u8>,
    ) -> bool {
        let in_cell =
            |&cell: &usize| open.range((cell, 0)..(cell + 1, 0)).copied().collect::<Vec<Spot>>();
        let mut needs: Vec<(bool, Vec<Spot>)> = wanted
            .iter()
            .filter(|&&cell| grid[cell] == 0)
            .map(|cell| (false, in_cell(cell)))
            .collect();
        for (house, &digit) in
            self.houses.iter().flat_map(|house| digits.iter().map(move |digit| (house, digit)))
        {
            if house.iter().all(|&cell| grid[cell] != digit && self.facts.digits[cell] != digit) {
                let places = house.iter().map(|&cell| (cell, digit));
                needs.push((
                    true,
                    places.filter(|spot| grid[spot.0] == 0 && open.contains(spot)).collect(),
                ));
            }
        }
        let mut is_allowed = |&(cell, digit): &Spot| {
            grid[cell] = digit;
            let is_allowed = self.allow(grid, open, cell);
            grid[cell] = 0;
            is_allowed
        };
        let mut best: Option<(bool, Vec<Spot>)> = None;
        for (is_of_house, mut ways) in needs {
            ways.retain(&mut is_allowed);
            if ways.is_empty() {
                return false;
            }
            let waits = is_of_house && ways.len() > 1;
            if best.as_ref().is_none_or(|best| (waits, ways.len()) < (best.0, best.1.len())) {
                best = Some((waits, ways));
            }
        }
        best.is_none_or(|(_, ways)| {
            ways.into_iter().any(|(cell, digit)| {
                grid[cell] = digit;
                let can_fill = self.can_fill(grid, open, wanted, digits);
                grid[cell] = 0;
                can_fill
            })
        })
    }
}
