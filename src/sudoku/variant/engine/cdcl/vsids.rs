//! VSIDS: a heap of the variables, with the one that was most active in recent conflicts on top.

/// Each conflict counts for this much more than the one before.
const GROWTH: f64 = 1.02;
/// When the increment reaches this, every activity is divided by it, so that none overflows.
const HUGE: f64 = 1e100;
const ABSENT: usize = usize::MAX;

pub struct Vsids {
    activities: Vec<f64>,
    heap: Vec<u32>,
    /// For each variable, where it is in the heap.
    positions: Vec<usize>,
    increment: f64,
}

impl Default for Vsids {
    fn default() -> Self {
        Self { activities: Vec::new(), heap: Vec::new(), positions: Vec::new(), increment: 1.0 }
    }
}

impl Vsids {
    pub fn add_variable(&mut self, activity: f64) {
        self.activities.push(activity);
        self.positions.push(ABSENT);
        self.insert(self.activities.len() as u32 - 1);
    }

    #[inline]
    pub fn insert(&mut self, variable: u32) {
        if self.positions[variable as usize] == ABSENT {
            self.heap.push(variable);
            self.sift_up(variable, self.heap.len() - 1);
        }
    }

    pub fn pop(&mut self) -> Option<u32> {
        let last = self.heap.pop()?;
        let top = self.heap.first().copied().unwrap_or(last);
        if top != last {
            self.sift_down(last);
        }
        self.positions[top as usize] = ABSENT;
        Some(top)
    }

    #[inline]
    pub fn bump(&mut self, variable: u32) {
        self.activities[variable as usize] += self.increment;
        if self.positions[variable as usize] != ABSENT {
            self.sift_up(variable, self.positions[variable as usize]);
        }
    }

    pub fn decay(&mut self) {
        self.increment *= GROWTH;
        if self.increment > HUGE {
            self.activities.iter_mut().for_each(|activity| *activity /= HUGE);
            self.increment /= HUGE;
        }
    }

    fn activity_at(&self, at: usize) -> f64 {
        self.heap.get(at).map_or(-1.0, |&variable| self.activities[variable as usize])
    }

    fn put(&mut self, variable: u32, at: usize) {
        self.heap[at] = variable;
        self.positions[variable as usize] = at;
    }

    fn sift_up(&mut self, variable: u32, mut at: usize) {
        while at > 0 && self.activity_at((at - 1) / 2) < self.activities[variable as usize] {
            self.put(self.heap[(at - 1) / 2], at);
            at = (at - 1) / 2;
        }
        self.put(variable, at);
    }

    /// Puts the variable on top of the heap, and moves it down to where it belongs.
    fn sift_down(&mut self, variable: u32) {
        let mut at = 0;
        loop {
            let left = 2 * at + 1;
            let child = left + usize::from(self.activity_at(left + 1) > self.activity_at(left));
            if self.activity_at(child) <= self.activities[variable as usize] {
                return self.put(variable, at);
            }
            self.put(self.heap[child], at);
            at = child;
        }
    }
}
