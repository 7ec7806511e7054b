//! A position among some number of moves, and the pace at which time advances it.

/// The speed dial goes from 0, the slowest, to this, which is flat out.
pub const TOP_OF_DIAL: u8 = 100;

// Speeds, in moves or steps a second.
const USUAL_SPEED: f64 = 5.0;
const SLOWEST_SPEED: f64 = 1.0;
const READING_SPEED: f64 = 0.5;
const SLOWEST_READING_SPEED: f64 = 0.25;
/// Any faster, and pauses, motion and a move's causes would only flicker.
const FASTEST_READABLE: f64 = 15.0;
/// Flat out is the whole run in a second, and never less than a move on every frame.
const FRAMES_A_SECOND: f64 = 60.0;
/// Above this speed each redraw changes much of the board, so there is one only every so often.
const BLUR_SPEED: f64 = 120.0;
const BLUR_SECONDS: f64 = 0.08;

/// Unless the visitor sets a speed, no search plays for longer than this.
const LONGEST_SECONDS: f64 = 30.0;
/// A longer search plays at the usual speed for this long, so it can be followed, then speeds up.
const OPENING_SECONDS: f64 = 10.0;

/// How long the board rests, counted in moves: at a dead end, and while a backtrack unwinds.
const DEAD_END_BEATS: f64 = 4.0;
const UNWINDING_BEATS: f64 = 2.0;
/// It rests this much longer at the first backtrack, so that a newcomer can read why the guess failed.
const FIRST_BACKTRACK_BEATS: f64 = 18.0;

/// A speed that the visitor has set. It holds for runs of any length, as a place on the dial doesn't.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Speed {
    PerSecond(f64),
    FlatOut,
}

/// What the player's buttons and keys ask for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Transport {
    Toggle,
    Pause,
    /// Pauses at a move, or at the end if there are fewer.
    Seek(u64),
    Step(i64),
    Dial(u8),
}

/// What is played.
#[derive(Clone, Debug, PartialEq)]
pub enum RunKind {
    Moves {
        backtracks: u64,
    },
    /// Playback waits at each of `stops`, which are in order.
    Steps {
        stops: Vec<u64>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Pace {
    speed: f64,
    is_readable: bool,
}

impl Pace {
    fn of(speed: f64) -> Self {
        Self { speed, is_readable: speed <= FASTEST_READABLE }
    }

    /// The pace that fits these moves into `seconds`, with rests if it is slow enough to read.
    fn fitting(moves: u64, resting_beats: f64, seconds: f64) -> Self {
        match Self::of((moves as f64 + resting_beats) / seconds) {
            pace if pace.is_readable => Self::of(pace.speed.max(USUAL_SPEED)),
            _ => Self { speed: moves as f64 / seconds, is_readable: false },
        }
    }

    /// Below the usual speed, a rest lasts no longer than it does at that speed.
    fn seconds_of_rest(self, beats: f64) -> f64 {
        if self.is_readable { beats / self.speed.max(USUAL_SPEED) } else { 0.0 }
    }
}

/// The beats of rest in a run's first so many backtracks.
fn resting_beats(backtracks: u64) -> f64 {
    backtracks as f64 * (DEAD_END_BEATS + UNWINDING_BEATS)
        + f64::from(backtracks > 0) * FIRST_BACKTRACK_BEATS
}

#[derive(Clone, Debug, PartialEq)]
pub struct Playback {
    kind: RunKind,
    total: u64,
    position: u64,
    /// The furthest position that has been reached.
    furthest: u64,
    is_playing: bool,
    /// `None` until the visitor sets one.
    pub chosen_speed: Option<Speed>,
    /// The pace after the opening, once that is over.
    hurry: Option<Pace>,
    backtracks_shown: u64,
    /// Since the start, or the last seek.
    seconds_played: f64,
    seconds_to_rest: f64,
    seconds_since_move: f64,
    /// The moves that are due by the clock but haven't been made yet.
    owed: f64,
}

impl Playback {
    pub fn new(kind: RunKind, total: u64, chosen_speed: Option<Speed>) -> Self {
        Self {
            kind,
            total,
            position: 0,
            furthest: 0,
            is_playing: false,
            chosen_speed,
            hurry: None,
            backtracks_shown: 0,
            seconds_played: 0.0,
            seconds_to_rest: 0.0,
            seconds_since_move: 0.0,
            owed: 0.0,
        }
    }

    pub fn total(&self) -> u64 {
        self.total
    }

    pub fn position(&self) -> u64 {
        self.position
    }

    pub fn furthest(&self) -> u64 {
        self.furthest.max(self.position)
    }

    pub fn forget_furthest(&mut self) {
        self.furthest = 0;
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub fn is_paused_midway(&self) -> bool {
        !self.is_playing && self.position < self.total
    }

    /// Gives a steered run its new length. It plays on if it is longer, or else goes back to its end.
    pub fn resize(&mut self, kind: RunKind, total: u64) {
        let is_longer = total > self.total;
        (self.kind, self.total) = (kind, total);
        self.seek(if is_longer { self.position } else { total });
        self.furthest = self.furthest.min(total);
        // The person's guess is shown at once.
        (self.is_playing, self.owed) = (is_longer, is_longer.into());
    }

    /// Whether it stands at a step that a reader is given time for.
    pub fn is_waiting(&self) -> bool {
        !self.is_playing && self.stops().contains(&self.position)
    }

    /// Whether each move can be followed: it is paused, or slow enough.
    pub fn is_readable(&self) -> bool {
        !self.is_playing || self.pace().is_readable
    }

    /// Whether it speeds up by itself after the opening.
    pub fn hurries(&self) -> bool {
        self.may_hurry() && self.seconds() >= LONGEST_SECONDS
    }

    /// Moves a second.
    pub fn speed(&self) -> f64 {
        self.pace().speed
    }

    /// How long the whole run takes as the speed is now set, not counting waits for a reader.
    pub fn seconds(&self) -> f64 {
        let pace = self.pace_as_set();
        let seconds =
            self.total as f64 / pace.speed + pace.seconds_of_rest(resting_beats(self.backtracks()));
        if self.may_hurry() { seconds.min(LONGEST_SECONDS) } else { seconds }
    }

    pub fn dial(&self) -> u8 {
        let (slowest, range) = self.range();
        (f64::from(TOP_OF_DIAL) * (self.speed() / slowest).log(range)).round() as u8
    }

    /// The nearest stop after the present move, or before it.
    pub fn next_stop(&self, forwards: bool) -> Option<u64> {
        let mut stops = self.stops().iter().copied();
        if forwards {
            stops.find(|&at| at > self.position)
        } else {
            stops.rfind(|&at| at < self.position)
        }
    }

    pub fn stops(&self) -> &[u64] {
        match &self.kind {
            RunKind::Moves { .. } => &[],
            RunKind::Steps { stops } => stops,
        }
    }

    pub fn apply(&mut self, transport: Transport) {
        match transport {
            Transport::Toggle if !self.is_playing => self.play(),
            Transport::Toggle | Transport::Pause => self.is_playing = false,
            Transport::Seek(to) => self.seek(to),
            Transport::Step(moves) => self.seek(self.position.saturating_add_signed(moves)),
            Transport::Dial(TOP_OF_DIAL..) => self.chosen_speed = Some(Speed::FlatOut),
            Transport::Dial(dial) => {
                let (slowest, range) = self.range();
                let speed = slowest * range.powf(f64::from(dial) / f64::from(TOP_OF_DIAL));
                self.chosen_speed = Some(Speed::PerSecond(speed));
            }
        }
    }

    /// Lets time pass. It goes by the seconds, so that late ticks don't slow it down.
    pub fn tick(&mut self, seconds: f64) {
        if !self.is_playing {
            return;
        }
        let pace = self.pace();
        let rested = seconds.min(self.seconds_to_rest);
        self.seconds_to_rest -= rested;
        self.owed += (seconds - rested) * pace.speed;
        self.seconds_played += seconds;
        self.seconds_since_move += seconds;

        let next_stop = self.stops().iter().find(|&&stop| pace.is_readable && stop > self.position);
        let (limit, next) = (*next_stop.unwrap_or(&self.total), self.position + self.owed as u64);
        let is_due = pace.speed <= BLUR_SPEED || self.seconds_since_move >= BLUR_SECONDS;
        if next >= limit {
            self.seek(limit);
        } else if next > self.position && is_due {
            (self.position, self.owed, self.seconds_since_move) = (next, self.owed.fract(), 0.0);
        }
        if self.may_hurry() && self.hurry.is_none() && self.seconds_played >= OPENING_SECONDS {
            let beats = resting_beats(self.backtracks()) - resting_beats(self.backtracks_shown);
            let seconds = LONGEST_SECONDS - OPENING_SECONDS - self.seconds_to_rest;
            self.hurry = Some(Pace::fitting(self.total - self.position, beats, seconds));
        }
    }

    /// Notes what the board now shows, so that playback rests at a dead end or a backtrack.
    pub fn arrive(&mut self, backtracks: u64, is_dead_end: bool, is_backtrack: bool) {
        self.backtracks_shown = backtracks;
        let beats = f64::from(is_dead_end) * DEAD_END_BEATS
            + f64::from(is_backtrack) * UNWINDING_BEATS
            + f64::from(is_backtrack && backtracks == 1) * FIRST_BACKTRACK_BEATS;
        if self.is_playing {
            self.seconds_to_rest = self.pace().seconds_of_rest(beats);
        }
    }

    /// Plays on from here, or from the start if this is the end.
    fn play(&mut self) {
        if self.position == self.total {
            self.seek(0);
        }
        self.is_playing = self.total > 0;
        // A reader who presses Play has read this step, and wants the next.
        self.owed = f64::from(matches!(self.kind, RunKind::Steps { .. }));
    }

    fn seek(&mut self, to: u64) {
        self.furthest = self.furthest();
        (self.position, self.is_playing) = (to.min(self.total), false);
        (self.hurry, self.seconds_played, self.seconds_to_rest) = (None, 0.0, 0.0);
    }

    fn backtracks(&self) -> u64 {
        match self.kind {
            RunKind::Moves { backtracks } => backtracks,
            RunKind::Steps { .. } => 0,
        }
    }

    fn may_hurry(&self) -> bool {
        self.chosen_speed.is_none() && matches!(self.kind, RunKind::Moves { .. })
    }

    fn pace(&self) -> Pace {
        self.hurry.filter(|_| self.may_hurry()).unwrap_or_else(|| self.pace_as_set())
    }

    fn pace_as_set(&self) -> Pace {
        let (slowest, range) = self.range();
        Pace::of(match (self.chosen_speed, &self.kind) {
            (Some(Speed::PerSecond(speed)), _) => speed.min(slowest * range),
            (Some(Speed::FlatOut), _) => slowest * range,
            (None, RunKind::Moves { .. }) => USUAL_SPEED,
            (None, RunKind::Steps { .. }) => READING_SPEED,
        })
    }

    /// The dial's slowest speed, and how many times as fast its fastest is.
    fn range(&self) -> (f64, f64) {
        let slowest = match self.kind {
            RunKind::Moves { .. } => SLOWEST_SPEED,
            RunKind::Steps { .. } => SLOWEST_READING_SPEED,
        };
        (slowest, (self.total as f64).max(FRAMES_A_SECOND) / slowest)
    }
}
