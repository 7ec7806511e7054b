//! What is worked out on request for a whole batch: ratings, equivalents and the strategies' moves.

use leptos::prelude::*;

use super::controller::Controller;
use crate::{
    model::batch::{
        Action, Batch,
        charts::{self, Chart, SPREAD_HEADINGS},
    },
    sudoku::{
        search::Strategy,
        survey::{Study, Summary},
    },
    ui::components::{buttons::Button, text::escaped},
    worker::protocol::Table,
};

#[component]
pub fn Studies(page: Controller) -> impl IntoView {
    let batch = page.batch;
    let summary = batch.pick(|batch| batch.summary.clone());
    let button = move |label: &'static str, study: Study| {
        view! {
            <Button
                label
                enabled=batch.pick(move |batch| batch.can_study(study))
                busy=batch.pick(move |batch| batch.wanted_study().is_some_and(|(_, own)| own == study))
                press=move || page.act(Action::Study(study))
            />
        }
    };
    let findings = move |study: Study, html: fn(&Summary) -> String| {
        let coverage = batch.pick(move |batch| batch.coverage(study));
        let html = move || {
            coverage
                .get()
                .map(|note| format!("{}<p class=\"note\">{note}</p>", html(&summary.read())))
        };
        view! { <div class="findings" hidden=move || coverage.read().is_none() inner_html=move || html().unwrap_or_default()></div> }
    };
    view! {
        <section class="studies" aria-label="Studies" hidden=batch.pick(Batch::is_working)>
            <div class="controls">
                {button("Rate them", Study::Ratings)}
                {button("Find equivalents", Study::Equivalents)}
                {button("Compare strategies", Study::Strategies)}
            </div>
            {findings(Study::Ratings, |summary| paragraph(&charts::levels(summary)) + &figures(&charts::of_ratings(summary)))}
            {findings(Study::Equivalents, |summary| paragraph(&charts::equivalents(summary)))}
            {findings(Study::Strategies, strategies)}
            <div hidden=move || summary.read().spreads.is_empty()>
                <Button label="Download the moves" once=true press=move || page.download(Table::Moves) />
            </div>
        </section>
    }
    .into_any()
}

fn paragraph(text: &str) -> String {
    format!("<p>{}</p>", escaped(text))
}

fn figures(charts: &[Chart]) -> String {
    let figure = |chart: &Chart| {
        let strategy =
            chart.strategy.map(|name| format!(" data-strategy=\"{name}\"")).unwrap_or_default();
        format!(
            "<figure{strategy}><figcaption>{}</figcaption>{}</figure>",
            escaped(&chart.title),
            chart.svg()
        )
    };
    format!("<div class=\"spread\">{}</div>", charts.iter().map(figure).collect::<String>())
}

fn strategies(summary: &Summary) -> String {
    let sentence = paragraph(&charts::best_strategy(summary));
    if summary.spreads.is_empty() {
        return sentence;
    }
    let headings =
        SPREAD_HEADINGS.map(|heading| format!("<th scope=\"col\">{heading}</th>")).concat();
    let row = |(strategy, spread): (Strategy, _)| {
        let cells =
            charts::spread_figures(spread).map(|figure| format!("<td>{figure}</td>")).concat();
        format!("<tr><th scope=\"row\">{}</th>{cells}</tr>", strategy.label())
    };
    let rows: String = Strategy::ALL.into_iter().zip(&summary.spreads).map(row).collect();
    format!(
        "{sentence}{}<p class=\"note\">Puzzles by the moves that they took. Each label is ten times the one before.</p>\
         <div class=\"table\" role=\"region\" aria-label=\"Moves\" tabindex=\"0\"><table>\
         <thead><tr><th scope=\"col\">Moves</th>{headings}</tr></thead><tbody>{rows}</tbody></table></div>",
        figures(&charts::of_moves(summary)),
    )
}
