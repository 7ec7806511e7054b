//! The variables in a heap, with the one that was most in recent conflicts on top.

/// Each conflict counts for this much more than the one before.
const GROWTH: f64 = 1.02;
/// Scores are scaled down by this when they reach it.
const HUGE: f64 = 1e100;
const ABSENT: usize = usize::MAX;

pub struct Order {
    scores: Vec<f64>,
    heap: Vec<u32>,
    /// For each variable, where it is in the heap.
    places: Vec<usize>,
    bump: f64,
}

impl Default for Order {
    fn default() -> Self {
        Self { scores: Vec::new(), heap: Vec::new(), places: Vec::new(), bump: 1.0 }
    }
}

impl Order {
    pub fn add_variable(&mut self, score: f64) {
        self.scores.push(score);
        self.places.push(ABSENT);
        self.put_back(self.scores.len() as u32 - 1);
    }

    #[inline]
    pub fn put_back(&mut self, variable: u32) {
        if self.places[variable as usize] == ABSENT {
            self.heap.push(variable);
            self.rise(variable, self.heap.len() - 1);
        }
    }

    pub fn take(&mut self) -> Option<u32> {
        let last = self.heap.pop()?;
        let top = self.heap.first().copied().unwrap_or(last);
        if top != last {
            self.sink(last);
        }
        self.places[top as usize] = ABSENT;
        Some(top)
    }

    #[inline]
    pub fn blame(&mut self, variable: u32) {
        self.scores[variable as usize] += self.bump;
        if self.places[variable as usize] != ABSENT {
            self.rise(variable, self.places[variable as usize]);
        }
    }

    pub fn end_conflict(&mut self) {
        self.bump *= GROWTH;
        if self.bump > HUGE {
            self.scores.iter_mut().for_each(|score| *score /= HUGE);
            self.bump /= HUGE;
        }
    }

    fn score_at(&self, place: usize) -> f64 {
        self.heap.get(place).map_or(-1.0, |&variable| self.scores[variable as usize])
    }

    fn put(&mut self, variable: u32, place: usize) {
        self.heap[place] = variable;
        self.places[variable as usize] = place;
    }

    fn rise(&mut self, variable: u32, mut place: usize) {
        while place > 0 && self.score_at((place - 1) / 2) < self.scores[variable as usize] {
            self.put(self.heap[(place - 1) / 2], place);
            place = (place - 1) / 2;
        }
        self.put(variable, place);
    }

    /// From the top.
    fn sink(&mut self, variable: u32) {
        let mut place = 0;
        loop {
            let left = 2 * place + 1;
            let child = left + usize::from(self.score_at(left + 1) > self.score_at(left));
            if self.score_at(child) <= self.scores[variable as usize] {
                return self.put(variable, place);
            }
            self.put(self.heap[child], place);
            place = child;
        }
    }
}
