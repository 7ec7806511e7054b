//! The daily puzzles, and the days done.

use leptos::prelude::*;

use super::controller::Controller;
use crate::{
    model::play::{
        Standing,
        daily::{Daily, Day},
    },
    sudoku::words,
    ui::components::text,
};

#[component]
pub fn Dailies(page: Controller, today: Day) -> impl IntoView {
    let (chosen, calendar) =
        (RwSignal::new(today), page.play.pick(move |play| play.calendar(today)));
    let summary = move || {
        let calendar = calendar.read();
        match (calendar.days_done, calendar.streak) {
            (0, _) => "The same for everyone, each day.".into(),
            (done, 0 | 1) => format!("{} done.", words::count(done as u64, "day")),
            (done, streak) => format!("{done} days done, {streak} in a row."),
        }
    };
    let daily_button = move |daily: Daily| {
        let standing = page.play.pick(move |play| play.standing_of(daily));
        let state = move || match standing.get() {
            None => "new",
            Some(Standing::UnderWay) => "under way",
            Some(Standing::Finished) => "done",
        };
        view! {
            <button type="button" data-standing=state on:click=move |_| page.play_daily(daily)>
                {daily.label()} " " <small inner_html=state></small>
            </button>
        }
        .into_any()
    };
    let day_button = move |(day, done): (Day, usize)| {
        view! {
            <button
                type="button"
                data-weekday=day.of_week()
                class:done={done > 0}
                aria-label=format!("{}: {done} done", day.written())
                aria-pressed=move || if chosen.get() == day { "true" } else { "false" }
                inner_html=day.of_month().to_string()
                on:click=move |_| chosen.set(day)
            ></button>
        }
        .into_any()
    };
    view! {
        <section class="dailies" aria-label="Daily puzzles">
            <header>
                <h2>{text::changing(move || format!("Daily, {}", chosen.get().written()))}</h2>
                <p class="note">{text::changing(summary)}</p>
            </header>
            <div class="levels">{move || Daily::all_of(chosen.get()).map(daily_button).collect_view()}</div>
            <div class="days" role="group" aria-label="Days">
                {move || calendar.get().days.into_iter().map(day_button).collect_view()}
            </div>
        </section>
    }
    .into_any()
}
