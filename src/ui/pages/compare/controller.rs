//! Ties a race to the address, the clock and a worker job for each strategy.

use leptos::{ev, prelude::*};

use crate::{
    model::{
        compare::race::{Action, Race},
        link::Link,
    },
    sudoku::{TitledPuzzle, search::Strategy},
    ui::{
        browser, calls, storage,
        store::Store,
        tasks::{self, Holder},
    },
};

const TICK_MS: u32 = 50;

pub const LANES: usize = Strategy::ALL.len();

#[derive(Clone, Copy)]
pub struct Controller {
    pub race: Store<Race>,
}

impl Controller {
    pub fn new() -> Self {
        let page = Self { race: Store::new(Race::new()) };
        Effect::new(move || {
            page.act(Action::SetReducedMotion(browser::prefers_reduced_motion()));
            page.follow_link();
            window_event_listener(ev::hashchange, move |_| page.follow_link());
        });

        (0..LANES).for_each(|lane| page.drive(lane));
        let needs_ticks = page.race.pick(Race::needs_ticks);
        tasks::keep_time(needs_ticks, || TICK_MS, move |seconds| page.act(Action::Tick(seconds)));
        page
    }

    pub fn act(self, action: Action) {
        self.race.change(|race| race.apply(action));
    }

    pub fn choose(self, titled: TitledPuzzle) {
        browser::show_address(&Link::from(titled.untitled()).to("/compare"));
        self.act(Action::Open(titled));
    }

    fn follow_link(self) {
        self.act(match Link::parse(&browser::fragment()) {
            Some(Ok(link)) => match link.titled_like(storage::last_puzzle().as_ref()) {
                titled if titled.title.is_empty() => Action::Open(Race::named(titled)),
                titled => Action::Open(titled),
            },
            Some(Err(broken)) => Action::Fail(broken.into()),
            None => Action::Open(Race::usual_puzzle()),
        });
    }

    fn drive(self, lane: usize) {
        let ticket = move |race: &Race| race.run(lane).map(|(ticket, ..)| ticket);
        let holder = Holder::new(self.race.pick(ticket));
        let wanted_moves = self.race.pick(move |race| race.run(lane).zip(race.wanted_moves(lane)));
        tasks::run_in_turn(wanted_moves, move |(run, moves)| async move {
            let (race, report) = (run.0, calls::record(holder, run, moves).await);
            self.act(Action::Reported { race, lane, report });
        });
        let wanted_frame = self.race.pick(move |race| ticket(race).zip(race.wanted_frame(lane)));
        tasks::run_in_turn(wanted_frame, move |(race, at)| async move {
            let report = calls::frame(holder, race, at).await;
            self.act(Action::Reported { race, lane, report });
        });
    }
}
