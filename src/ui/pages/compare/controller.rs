//! Ties a race to the address, the clock and a worker job for each strategy.

use leptos::{ev, prelude::*};

use crate::{
    model::{
        compare::race::{Action, LANES, Race},
        link::Link,
    },
    ui::{
        browser, calls, storage,
        store::Store,
        tasks::{self, Holder},
    },
};

const TICK_MS: u32 = 50;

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

    /// Like `act`, for a choice that a reload should keep.
    pub fn choose(self, action: Action) {
        self.act(action);
        browser::show_address(&self.race.peek(Race::link).to("/compare"));
    }

    fn follow_link(self) {
        let link = Link::parse(&browser::fragment());
        let strategy = link.iter().flatten().find_map(|link| link.method?.strategy());
        if let Some(mix) = strategy.filter(|strategy| strategy.is_custom()) {
            self.act(Action::Mix(mix));
        }
        self.act(match link {
            Some(Ok(link)) => match link.titled_like(storage::last_puzzle().as_ref()) {
                titled if titled.title.is_empty() => Action::Open(Race::named(titled)),
                titled => Action::Open(titled),
            },
            Some(Err(broken)) => Action::Fail(broken.into()),
            None => Action::Open(Race::usual_puzzle()),
        });
    }

    fn drive(self, lane: usize) {
        let ticket = move |race: &Race| race.ticket_of(lane);
        let holder = Holder::new(self.race.pick(ticket));
        tasks::run_in_turn(
            self.race.pick(move |race| race.wanted_search(lane)),
            move |request| async move {
                let (race, report) = (request.ticket, calls::record(holder, request).await);
                self.act(Action::Reported { race, lane, report });
            },
        );
        let wanted_frame = self.race.pick(move |race| ticket(race).zip(race.wanted_frame(lane)));
        tasks::run_in_turn(wanted_frame, move |(race, at)| async move {
            let report = calls::frame(holder, race, at).await;
            self.act(Action::Reported { race, lane, report });
        });
    }
}
