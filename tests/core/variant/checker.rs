//! Reads our one-line form, and checks a full grid by each rule's definition. It shares no code
//! with the product.

pub type At = (i32, i32);

pub struct Plain {
    pub side: i32,
    pub clues: Vec<u8>,
    /// For each cell. Those in no region have `None`.
    regions: Vec<Option<i32>>,
    rules: Vec<Rule>,
}

struct Rule {
    key: String,
    numbers: Vec<i32>,
    cells: Vec<At>,
}

fn all_differ(digits: &[i32]) -> bool {
    (0..digits.len()).all(|at| !digits[..at].contains(&digits[at]))
}

fn box_height(side: i32) -> i32 {
    (1..=side).filter(|rows| rows * rows <= side && side % rows == 0).max().unwrap()
}

fn once(cells: &[At]) -> Vec<At> {
    (0..cells.len()).filter(|&at| !cells[..at].contains(&cells[at])).map(|at| cells[at]).collect()
}

impl Plain {
    pub fn of(line: &str) -> Self {
        let mut parts = line.split('/');
        let (side, clues) = parts.next().unwrap()["sudoku".len()..].split_once(':').unwrap();
        let side: i32 = side.parse().unwrap();
        let values = |text: &str| -> Vec<Option<i32>> {
            text.chars().map(|c| c.to_digit(36).map(|d| d as i32)).collect()
        };
        let (high, wide) = (box_height(side), side / box_height(side));
        let usual = |at: i32| (high > 1).then_some(at / side / high * side + at % side / wide);
        let mut plain = Self {
            side,
            clues: values(clues).iter().map(|clue| clue.unwrap_or(0) as u8).collect(),
            regions: (0..side * side).map(usual).collect(),
            rules: Vec::new(),
        };
        for part in parts {
            let fields: Vec<&str> = part.split(':').collect();
            if fields[0] == "regions" {
                plain.regions = values(fields[1]);
                continue;
            }
            let names = fields[1..]
                .iter()
                .filter_map(|field| field.strip_prefix('r'))
                .flat_map(|all| all.split('r'));
            let number = |text: &str| text.parse::<i32>().unwrap() - 1;
            plain.rules.push(Rule {
                key: fields[0].into(),
                numbers: fields[1..].iter().filter_map(|field| field.parse().ok()).collect(),
                cells: names
                    .map(|name| name.split_once('c').map(|(r, c)| (number(r), number(c))).unwrap())
                    .collect(),
            });
        }
        plain
    }

    pub fn cells(&self) -> impl Iterator<Item = At> + use<> {
        let side = self.side;
        (0..side * side).map(move |at| (at / side, at % side))
    }

    fn index(&self, (row, column): At) -> usize {
        (row * self.side + column) as usize
    }

    fn share_unit(&self, a: At, b: At) -> bool {
        let region = |cell| self.regions[self.index(cell)];
        a.0 == b.0 || a.1 == b.1 || region(a).is_some() && region(a) == region(b)
    }

    pub fn is_solved_by(&self, grid: &[u8]) -> bool {
        let fits = |(&digit, &clue): (&u8, &u8)| {
            (1..=self.side as u8).contains(&digit) && (clue == 0 || clue == digit)
        };
        grid.len() == self.clues.len()
            && grid.iter().zip(&self.clues).all(fits)
            && self.every_two(grid, |a, b| self.share_unit(a, b), |x, y| x != y)
            && self.obeys_rules(grid)
    }

    pub fn obeys_rules(&self, grid: &[u8]) -> bool {
        self.rules.iter().all(|rule| self.holds(rule, grid))
    }

    /// The key of the rule with this index, its first number, and its cells.
    pub fn rule(&self, index: usize) -> (&str, Option<i32>, Vec<usize>) {
        let Rule { key, numbers, cells } = &self.rules[index];
        (
            key,
            numbers.first().copied(),
            once(cells).into_iter().map(|cell| self.index(cell)).collect(),
        )
    }

    /// Whether a partly filled grid could still keep one rule, as far as its filled cells show.
    pub fn may_keep(&self, index: usize, grid: &[u8]) -> bool {
        let rule = &self.rules[index];
        let digits = once(&rule.cells).into_iter().map(|cell| i32::from(grid[self.index(cell)]));
        let (filled, empty): (Vec<i32>, Vec<i32>) = digits.partition(|&digit| digit != 0);
        let keeps_apart =
            ["killer", "extra-region", "renban", "sandwich"].contains(&rule.key.as_str());
        (!keeps_apart || all_differ(&filled)) && (!empty.is_empty() || self.holds(rule, grid))
    }

    /// The cells of each region, in the order of their first cells.
    pub fn regions(&self) -> Vec<Vec<usize>> {
        let all = 0..self.regions.len();
        let firsts = all.clone().filter(|&at| {
            self.regions[at].is_some() && !self.regions[..at].contains(&self.regions[at])
        });
        firsts
            .map(|first| {
                all.clone().filter(|&at| self.regions[at] == self.regions[first]).collect()
            })
            .collect()
    }

    /// Every grid that fits the clues and the units, whatever the rules say.
    pub fn fillings(&self) -> Vec<Vec<u8>> {
        let mut grids = vec![self.clues.clone()];
        for cell in self.cells() {
            let (at, mut longer) = (self.index(cell), Vec::new());
            let peers: Vec<At> = self
                .cells()
                .filter(|&other| other != cell && self.share_unit(cell, other))
                .collect();
            for grid in grids {
                for digit in
                    (1..=self.side as u8).filter(|&digit| grid[at] == 0 || grid[at] == digit)
                {
                    if peers.iter().all(|&peer| grid[self.index(peer)] != digit) {
                        longer.push([&grid[..at], &[digit], &grid[at + 1..]].concat());
                    }
                }
            }
            grids = longer;
        }
        grids
    }

    fn every_two(
        &self,
        grid: &[u8],
        are_tied: impl Fn(At, At) -> bool,
        test: impl Fn(i32, i32) -> bool,
    ) -> bool {
        let digit = |cell| i32::from(grid[self.index(cell)]);
        let filled: Vec<At> = self.cells().filter(|&cell| digit(cell) != 0).collect();
        filled
            .iter()
            .all(|&a| filled.iter().all(|&b| a == b || !are_tied(a, b) || test(digit(a), digit(b))))
    }

    fn is_marked(&self, keys: &[&str], cells: &[At]) -> bool {
        let covers = |rule: &Rule| cells.iter().all(|cell| rule.cells.contains(cell));
        self.rules.iter().any(|rule| keys.contains(&rule.key.as_str()) && covers(rule))
    }

    fn holds(&self, Rule { key, numbers, cells }: &Rule, grid: &[u8]) -> bool {
        let of = |cells: &[At]| -> Vec<i32> {
            cells.iter().map(|&cell| grid[self.index(cell)].into()).collect()
        };
        let (digits, number, side) = (of(cells), numbers.first().copied(), self.side);
        let sum = |digits: &[i32]| digits.iter().sum::<i32>();
        let apart = |a: At, b: At| ((a.0 - b.0).abs(), (a.1 - b.1).abs());
        let beside = |a, b| [(0, 1), (1, 0)].contains(&apart(a, b));
        let differ =
            |are_tied: &dyn Fn(At, At) -> bool| self.every_two(grid, are_tied, |x, y| x != y);
        let undotted = |a, b| beside(a, b) && !self.is_marked(&["white", "black"], &[a, b]);
        let (high, wide) = (box_height(side), side / box_height(side));
        match key.as_str() {
            "killer" => {
                let digits = of(&once(cells));
                all_differ(&digits)
                    && number.is_none_or(|total| total == 0 || total == sum(&digits))
            }
            "extra-region" => all_differ(&of(&once(cells))),
            "white" => (digits[0] - digits[1]).abs() == number.unwrap_or(1),
            "black" => digits[0].max(digits[1]) == digits[0].min(digits[1]) * number.unwrap_or(2),
            "all-white" => self.every_two(grid, undotted, |x, y| x != y + 1),
            "all-black" => {
                let dots = self.rules.iter().filter(|rule| rule.key == "black");
                let ratios: Vec<i32> = dots.map(|dot| *dot.numbers.first().unwrap_or(&2)).collect();
                let ratios = if ratios.is_empty() { vec![2] } else { ratios };
                self.every_two(grid, undotted, |x, y| ratios.iter().all(|ratio| x != y * ratio))
            }
            "non-consecutive" => self.every_two(grid, beside, |x, y| x != y + 1),
            "xv" | "little-killer" => Some(sum(&digits)) == number,
            "all-xv" => {
                let bare = |a, b| beside(a, b) && !self.is_marked(&["xv"], &[a, b]);
                self.every_two(grid, bare, |x, y| x + y != 5 && x + y != 10)
            }
            "arrow" | "pill-arrow" => {
                let (pill, shaft) = digits.split_at(number.unwrap_or(1) as usize);
                pill.iter().fold(0, |total, digit| 10 * total + digit) == sum(shaft)
            }
            "whisper" => digits.windows(2).all(|two| (two[0] - two[1]).abs() >= numbers[0]),
            "thermo" => digits.windows(2).all(|two| two[0] < two[1]),
            "greater-than" => digits[0] > digits[1],
            "renban" => {
                let mut digits = of(&once(cells));
                digits.sort();
                digits.windows(2).all(|two| two[0] + 1 == two[1])
            }
            "odd" => digits[0] % 2 == 1,
            "even" => digits[0] % 2 == 0,
            "candidates" => numbers.contains(&digits[0]),
            "region-sum" => {
                let region = |cell: &At| self.regions[self.index(*cell)];
                let is_loop = cells.len() > 1 && cells.first() == cells.last();
                let open = &cells[..cells.len() - usize::from(is_loop)];
                let mut sums: Vec<i32> = open
                    .chunk_by(|a, b| region(a) == region(b))
                    .map(|part| sum(&of(part)))
                    .collect();
                if is_loop && sums.len() > 1 && region(&open[0]) == region(&open[open.len() - 1]) {
                    sums[0] += sums.pop().unwrap();
                }
                sums.iter().all(|&part| part == sums[0])
            }
            "anti-knight" => differ(&|a, b| [(1, 2), (2, 1)].contains(&apart(a, b))),
            "anti-king" => differ(&|a, b| apart(a, b) == (1, 1)),
            "falling" => differ(&|a, b| a.0 == a.1 && b.0 == b.1),
            "rising" => differ(&|a, b| a.0 + a.1 == side - 1 && b.0 + b.1 == side - 1),
            "disjoint-groups" => {
                differ(&|a, b| (a.0 % high, a.1 % wide) == (b.0 % high, b.1 % wide))
            }
            "windoku" => {
                let band = |at: i32, length: i32| {
                    let (band, is_gap) = (at / (length + 1), at % (length + 1) == 0);
                    (!is_gap && (band + 1) * (length + 1) < side).then_some(band)
                };
                let window = |cell: At| band(cell.0, high).zip(band(cell.1, wide));
                differ(&|a, b| window(a).is_some() && window(a) == window(b))
            }
            "palindrome" | "clone" => digits.iter().eq(digits.iter().rev()),
            "quadruple" => {
                let count = |all: &[i32], digit| all.iter().filter(|&other| other == digit).count();
                numbers.iter().all(|digit| count(&digits, digit) >= count(numbers, digit))
            }
            "sandwich" => {
                let crusts: Vec<usize> =
                    (0..digits.len()).filter(|&at| [1, side].contains(&digits[at])).collect();
                crusts.len() == 2 && Some(sum(&digits[crusts[0] + 1..crusts[1]])) == number
            }
            "minimum" | "maximum" => {
                let is_tied = |a, b| a == cells[0] && beside(a, b) && !self.is_marked(&[key], &[b]);
                self.every_two(grid, is_tied, |own, other| {
                    if key == "minimum" { own < other } else { own > other }
                })
            }
            "between" => {
                let (first, last) = (digits[0], digits[digits.len() - 1]);
                digits[1..digits.len() - 1]
                    .iter()
                    .all(|&digit| first.min(last) < digit && digit < first.max(last))
            }
            _ => panic!("no such rule: {key}"),
        }
    }
}
