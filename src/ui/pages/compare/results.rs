//! The race's table and chart.

use leptos::prelude::*;

use super::race::{Lane, Race};
use crate::sudoku::words;

/// A column of the table, and a panel of the chart.
#[derive(Clone, Copy)]
struct Measure {
    name: &'static str,
    value: fn(Lane) -> Option<f64>,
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
    fn text(self, lane: Lane) -> String {
        (self.value)(lane).map_or("–".into(), self.written)
    }

    /// How far along the axis a power of ten lies.
    fn share(self, power: f64) -> String {
        let [(low, _), (high, _)] = self.axis;
        let thousandths =
            ((power - f64::from(low)) / f64::from(high - low) * 1000.0).clamp(0.0, 1000.0) as u32;
        format!("{}.{}%", thousandths / 10, thousandths % 10)
    }
}

#[component]
pub fn Table(race: Race) -> impl IntoView {
    let row = |lane: Lane| {
        view! {
            <tr hidden=move || !lane.entered.get()>
                <th scope="row">{lane.strategy.label()}</th>
                {MEASURES.map(|measure| view! { <td>{move || measure.text(lane)}</td> })}
            </tr>
        }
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
                <tbody>{race.lanes.map(row)}</tbody>
            </table>
        </div>
    }
}

#[component]
pub fn Chart(race: Race) -> impl IntoView {
    let panel = move |measure: Measure| {
        let [(low, from), (high, to)] = measure.axis;
        let bar = move |lane: Lane| {
            let width = move || measure.share((measure.value)(lane).unwrap_or(0.0).log10());
            let ticks = (low..=high).map(|power| measure.share(power.into()));
            view! {
                <div hidden=move || !lane.entered.get()>
                    <p><span>{lane.strategy.label()}</span> <span>{move || measure.text(lane)}</span></p>
                    <svg>
                        {ticks.map(|x| view! { <line x1=x.clone() x2=x y2="100%" /> }).collect_view()}
                        <rect y="2" height="10" width=width />
                    </svg>
                </div>
            }
        };
        view! {
            <div>
                <h3>{measure.name}</h3>
                {race.lanes.map(bar)}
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
}
