//! A position among some number of moves, and the timer that advances it.

use gloo_timers::callback::Interval;
use leptos::prelude::*;

use crate::ui::browser;

const TICK_MS: u32 = 16;
/// With reduced motion, the board changes no more often than this.
const CALM_TICK_MS: u32 = 500;
/// Above this speed moves are skipped anyway, and each redraw changes much of the board.
const BLUR_SPEED: f64 = 120.0;
/// So the board is then redrawn only this often, which leaves the browser time for smooth frames.
const BLUR_SECONDS: f64 = 0.08;
/// Unless the visitor sets a speed, no run takes longer than this.
const USUAL_SECONDS: f64 = 30.0;
/// The speed dial goes from 0, one move a second, to this, which is flat out.
pub const TOP_OF_DIAL: u8 = 100;

#[derive(Clone, Copy)]
pub struct Playback {
    pub total: Memo<u64>,
    /// Moves a second, unless the visitor sets a speed or the run is long.
    usual_speed: Signal<f64>,
    position: RwSignal<u64>,
    playing: RwSignal<bool>,
    /// Where the visitor has put the dial, if anywhere.
    dial: RwSignal<Option<u8>>,
    /// Dropping the timer stops it.
    timer: StoredValue<Option<Interval>, LocalStorage>,
}

impl Playback {
    pub fn new(total: Memo<u64>, usual_speed: Signal<f64>) -> Self {
        Self {
            total,
            usual_speed,
            position: RwSignal::new(0),
            playing: RwSignal::new(false),
            dial: RwSignal::new(None),
            timer: StoredValue::new_local(None),
        }
    }

    pub fn position(self) -> u64 {
        self.position.get()
    }

    pub fn is_playing(self) -> bool {
        self.playing.get()
    }

    /// Moves a second.
    pub fn speed(self) -> f64 {
        match self.dial.get() {
            Some(dial) => self.flat_out().powf(f64::from(dial) / f64::from(TOP_OF_DIAL)),
            None => self.usual_speed.get().max(self.total.get() as f64 / USUAL_SECONDS),
        }
    }

    /// The whole run in a second, or a move on every frame if that is faster.
    fn flat_out(self) -> f64 {
        (self.total.get() as f64).max(60.0)
    }

    /// How long all the moves take at the present speed.
    pub fn seconds(self) -> f64 {
        self.total.get() as f64 / self.speed()
    }

    pub fn dial(self) -> u8 {
        (f64::from(TOP_OF_DIAL) * self.speed().log(self.flat_out())).round() as u8
    }

    pub fn set_dial(self, dial: u8) {
        self.dial.set(Some(dial));
    }

    /// Plays on from here, or from the start if this is the end.
    pub fn play(self) {
        if self.position.get_untracked() >= self.total.get_untracked() {
            self.position.set(0);
        }
        let (mut last_tick, mut last_move, mut owed) = (browser::seconds_now(), 0.0, 0.0);
        // Driven by the time that has passed, so that late ticks don't slow it down.
        let tick = move || {
            let now = browser::seconds_now();
            let speed = untrack(|| self.speed());
            owed += (now - last_tick) * speed;
            last_tick = now;
            let total = self.total.get_untracked();
            let next = self.position.get_untracked() + owed as u64;
            if next >= total {
                self.seek(total);
            } else if owed >= 1.0 && (speed <= BLUR_SPEED || now - last_move >= BLUR_SECONDS) {
                self.position.set(next);
                (last_move, owed) = (now, owed.fract());
            }
        };
        let period = if browser::prefers_reduced_motion() { CALM_TICK_MS } else { TICK_MS };
        self.timer.set_value(Some(Interval::new(period, tick)));
        self.playing.set(true);
    }

    pub fn pause(self) {
        self.timer.set_value(None);
        self.playing.set(false);
    }

    pub fn toggle(self) {
        if self.playing.get_untracked() { self.pause() } else { self.play() }
    }

    /// Pauses at a move, or at the end if there are fewer.
    pub fn seek(self, to: u64) {
        self.pause();
        self.position.set(to.min(self.total.get_untracked()));
    }

    pub fn step(self, moves: i64) {
        self.seek(self.position.get_untracked().saturating_add_signed(moves));
    }
}
