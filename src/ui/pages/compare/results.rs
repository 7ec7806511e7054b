//! The race's table and chart.

use leptos::prelude::*;

use crate::{
    model::compare::race::{self, LANES, Lane, Race},
    sudoku::words,
    ui::{components::text, store::Store},
};

/// A column of the table, and a panel of the chart.
#[derive(Clone, Copy)]
struct Measure {
    name: &'static str,
    value: fn(&Lane) -> Option<f64>,
    written: fn(f64) -> String,
    /// The powers of ten at the two ends of its axis, and their labels.
    axis: [(i32, &'static str); 2],
}

const COUNT_AXIS: [(i32, &str); 2] = [(0, "1"), (9, "1 billion")];

fn whole(value: f64) -> String {
    words::number(value as u64)
}

const MEASURES: [Measure; 4] = [
    Measure {
        name: "Moves",
        value: |lane| Some(lane.counts().moves() as f64),
        written: whole,
        axis: COUNT_AXIS,
    },
    Measure {
        name: "Guesses",
        value: |lane| Some(lane.counts().guesses as f64),
        written: whole,
        axis: COUNT_AXIS,
    },
    Measure {
        name: "Depth",
        value: |lane| Some(lane.counts().depth.into()),
        written: whole,
        axis: [(0, "1"), (2, "100")],
    },
    Measure {
        name: "Time",
        value: |lane| Some(lane.result()?.seconds),
        written: words::duration,
        axis: [(-7, "100 ns"), (2, "100 s")],
    },
];

impl Measure {
    fn of(self, race: Store<Race>, lane: usize) -> Memo<Option<f64>> {
        race.pick(move |race| (self.value)(&race.lanes[lane]))
    }

    fn text(self, value: Memo<Option<f64>>) -> AnyView {
        text::changing(move || value.get().map_or("–".into(), self.written))
    }

    /// How far along the axis a power of ten lies.
    fn share(self, power: f64) -> String {
        let [(low, _), (high, _)] = self.axis;
        let thousandths =
            ((power - f64::from(low)) / f64::from(high - low) * 1000.0).clamp(0.0, 1000.0) as u32;
        format!("{}.{}%", thousandths / 10, thousandths % 10)
    }
}

pub fn lane_name(lane: usize) -> &'static str {
    race::usual_strategy(lane).name()
}

pub fn lane_label(lane: usize) -> &'static str {
    race::usual_strategy(lane).label()
}

fn is_left_out(race: Store<Race>, lane: usize) -> Memo<bool> {
    race.pick(move |race| !race.lanes[lane].is_entered)
}

#[component]
pub fn Table(race: Store<Race>) -> impl IntoView {
    let row = |lane: usize| {
        view! {
            <tr data-strategy=lane_name(lane) hidden=is_left_out(race, lane)>
                <th scope="row">{lane_label(lane)}</th>
                {MEASURES.map(|measure| view! { <td>{measure.text(measure.of(race, lane))}</td> })}
            </tr>
        }
        .into_any()
    };
    view! {
        <div class="table" role="region" aria-label="Figures" tabindex="0">
            <table>
                <thead>
                    <tr>
                        <th scope="col">"Strategy"</th>
                        {MEASURES.map(|measure| view! { <th scope="col">{measure.name}</th> })}
                    </tr>
                </thead>
                <tbody>{(0..LANES).map(row).collect_view()}</tbody>
            </table>
        </div>
    }
    .into_any()
}

#[component]
pub fn Chart(race: Store<Race>) -> impl IntoView {
    let panel = move |measure: Measure| {
        let [(_, from), (_, to)] = measure.axis;
        view! {
            <div>
                <h3>{measure.name}</h3>
                {(0..LANES).map(|lane| bar(race, lane, measure)).collect_view()}
                <p class="axis"><span>{from}</span> <span>{to}</span></p>
            </div>
        }
        .into_any()
    };
    view! {
        <figure>
            <div class="chart" aria-hidden="true">{MEASURES.map(panel)}</div>
            <figcaption>"The same figures on a log scale: each tick is ten times the one before."</figcaption>
        </figure>
    }
    .into_any()
}

fn bar(race: Store<Race>, lane: usize, measure: Measure) -> AnyView {
    let (value, [(low, _), (high, _)]) = (measure.of(race, lane), measure.axis);
    let ticks: String = (0..=high - low).map(|tick| format!("M{tick} 0v1")).collect();
    view! {
        <div data-strategy=lane_name(lane) hidden=is_left_out(race, lane)>
            <p><span>{lane_label(lane)}</span> {measure.text(value)}</p>
            <svg viewBox=format!("0 0 {} 1", high - low) preserveAspectRatio="none">
                <path d=ticks />
                <rect y="15%" height="70%" width=move || measure.share(value.get().unwrap_or(0.0).log10()) />
            </svg>
        </div>
    }
    .into_any()
}
