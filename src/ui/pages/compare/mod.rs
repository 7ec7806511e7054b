//! `/compare`: strategies race on one puzzle.

mod controller;
mod results;

use leptos::prelude::*;

use crate::{
    model::{
        compare::{
            race::{Action, LANES, MIX_LANE, Race},
            standings,
        },
        link::Link,
        playback::Method,
    },
    picture::legend,
    sudoku::{TitledPuzzle, classics},
    ui::{
        components::{
            board::Drawing,
            buttons::{Button, Toggle},
            legend::Legend,
            rules::Rules,
            status::StatusLine,
            strategy::StrategyChoices,
            text,
            until_live::UntilLive,
        },
        files, storage,
    },
};
use controller::Controller;
use results::{Chart, Table, lane_label, lane_name};

#[component]
pub fn ComparePage() -> impl IntoView {
    let page = Controller::new();
    let race = page.race;
    let is_running = race.pick(Race::is_running);
    let export = move || {
        if let Some(results) = race.peek(Race::results) {
            files::download(
                "strategies.csv",
                &files::blob("text/csv", [standings::csv(&results).into()]),
            );
        }
    };
    let symbols = race.pick(move |race| legend::covering(&race.picture(0), &legend::SEARCH));
    view! {
        <UntilLive>
            <div class="compare page">
                <h1>"Compare strategies"</h1>
                <div class="controls">
                    <Picker page />
                    <Button label="Restart" class="primary" press=move || page.act(Action::Start) />
                    <Button label="Skip ahead" enabled=is_running press=move || page.act(Action::Skip) />
                    <Button label="Cancel" enabled=is_running press=move || page.act(Action::Cancel) />
                </div>
                <StatusLine notice=race.pick(Race::status) />
                <div class="lanes">{(0..LANES).map(|lane| track(page, lane)).collect_view()}</div>
                <div class="toggles" role="group" aria-label="Strategies">
                    {(0..LANES).map(|lane| entry_box(page, lane)).collect_view()}
                </div>
                <div class="selects" role="group" aria-label="Your mix" hidden=race.pick(|race| !race.lanes[MIX_LANE].is_entered)>
                    <StrategyChoices strategy=race.pick(|race| race.lanes[MIX_LANE].strategy) choose=move |mix| page.choose(Action::Mix(mix)) />
                </div>
                <Legend symbols />
                <Table race />
                <Rules titled=race.pick(|race| race.titled.clone()) analysis=race.pick(|race| race.analysis.clone()) />
                <div class="controls">
                    <Button label="Export CSV" enabled=race.pick(|race| race.results().is_some()) press=export />
                    <p>"The list of puzzles includes the one in " <a href="/">"the solver"</a> "."</p>
                </div>
                <Chart race />
            </div>
        </UntilLive>
    }
    .into_any()
}

/// Offers the famous puzzles, the solver's puzzle, and any other that has been raced here.
#[component]
fn Picker(page: Controller) -> impl IntoView {
    let entries = RwSignal::new(classics::ALL.iter().map(TitledPuzzle::from).collect::<Vec<_>>());
    let racing = page.race.pick(|race| race.titled.clone());
    let offer = move |titled: TitledPuzzle| {
        if entries.read_untracked().iter().all(|other| other.puzzle != titled.puzzle) {
            entries.write().push(titled);
        }
    };
    Effect::new(move || {
        offer(racing.get());
        if let Some(own) = storage::last_puzzle() {
            offer(TitledPuzzle { title: own.title_or("The solver's puzzle").into(), ..own });
        }
    });
    let option = move |titled: TitledPuzzle| {
        let clues = StoredValue::new(titled.puzzle.clone());
        let is_chosen = move || racing.read().puzzle == *clues.read_value();
        view! {
            <option value=titled.puzzle.to_string() selected=untrack(is_chosen) prop:selected=is_chosen>
                {titled.title_or("Your puzzle").to_owned()}
            </option>
        }
    };
    let choose = move |event| {
        let value = event_target_value(&event);
        let chosen =
            entries.get_untracked().into_iter().find(|titled| titled.puzzle.to_string() == value);
        chosen.into_iter().for_each(|titled| page.choose(Action::Open(titled)));
    };
    view! {
        <label class="picker">
            "Puzzle"
            <select autocomplete="off" on:change=choose>
                {move || entries.get().into_iter().map(option).collect_view()}
            </select>
        </label>
    }
    .into_any()
}

fn entry_box(page: Controller, lane: usize) -> AnyView {
    view! {
        <div data-strategy=lane_name(lane)>
            <Toggle
                label=lane_label(lane)
                on=page.race.pick(move |race| race.lanes[lane].is_entered)
                set=move |is_entered| page.choose(Action::Enter { lane, is_entered })
            />
        </div>
    }
    .into_any()
}

fn track(Controller { race }: Controller, lane: usize) -> AnyView {
    let watch = race.pick(move |race| {
        let method = Some(Method::Search(race.lanes[lane].strategy));
        Link { method, at: Some(0), ..race.titled.clone().into() }.to("/")
    });
    let caption = race.pick(move |race| race.caption(lane));
    view! {
        <section
            aria-label=lane_label(lane)
            data-strategy=lane_name(lane)
            hidden=race.pick(move |race| !race.lanes[lane].is_entered)
        >
            <h2><a href=watch title="Watch it in the solver">{lane_label(lane)}</a></h2>
            <Drawing picture=race.pick(move |race| race.picture(lane)) />
            <p class:finished=race.pick(move |race| race.lanes[lane].result().is_some())>
                {text::changing(move || caption.get())}
            </p>
        </section>
    }
    .into_any()
}
