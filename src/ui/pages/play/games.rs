//! The list of games, and the file that carries them to another device.

use leptos::prelude::*;

use super::controller::Controller;
use crate::{
    model::play::{Action, Listed, Play, Standing},
    ui::components::{
        buttons::{Button, FileButton},
        icon::{self, Icon},
        text,
        thumbnail::Thumbnail,
    },
};

/// Each list shows this many, until it is asked for more.
const SHOWN_AT_A_TIME: usize = 6;

#[component]
pub fn GameList(page: Controller) -> impl IntoView {
    let has_games = page.play.pick(|play| !play.games().all().is_empty());
    let removed = page.play.pick(Play::last_removed);
    view! {
        {list(page, "Under way", Standing::UnderWay)}
        {list(page, "Finished", Standing::Finished)}
        {move || removed.get().map(|name| view! {
            <Button label=format!("Put back “{name}”") class="quiet restore unhurried" press=page.acting(|| Action::Restore) />
        })}
        <section aria-label="A file of your games">
            <p class="note">"Your games are kept in this browser. A file keeps them safe from it being cleared, and takes them to another device."</p>
            <div class="controls">
                <Button label="Save games to a file" class="quiet" enabled=has_games press=move || page.save_games() />
                <FileButton label="Bring games from a file…" class="quiet" take={move |mut files: Vec<_>| page.open_games(files.remove(0))} />
            </div>
        </section>
    }
    .into_any()
}

fn list(page: Controller, heading: &'static str, standing: Standing) -> AnyView {
    let (games, shown) =
        (page.play.pick(move |play| play.listed(standing)), RwSignal::new(SHOWN_AT_A_TIME));
    let ids = move || {
        games.read().iter().take(shown.get()).map(|game| game.id.clone()).collect::<Vec<_>>()
    };
    let has_more = move || games.read().len() > shown.get();
    view! {
        <section aria-label=heading hidden=move || games.read().is_empty()>
            <h2>{heading}</h2>
            <ul class="listing">
                <For each=ids key=String::clone children=move |id| row(page, games, id) />
            </ul>
            <div hidden=move || !has_more()>
                <Button label="Show more" class="quiet" press=move || *shown.write() *= 2 />
            </div>
        </section>
    }
    .into_any()
}

fn row(page: Controller, games: Memo<Vec<Listed>>, id: String) -> AnyView {
    let puzzle = page.play.pick({
        let id = id.clone();
        move |play| play.thumbnail(&id)
    });
    let id = StoredValue::new(id);
    let game =
        Memo::new(move |_| games.read().iter().find(|game| game.id == *id.read_value()).cloned());
    let fact = move |of: fn(Listed) -> String| {
        text::changing(move || game.get().map(of).unwrap_or_default())
    };
    // The next row takes a removed one's place, so a double tap's second tap is ignored.
    let remove = move |event: leptos::ev::MouseEvent| {
        if event.detail() <= 1 {
            page.act(Action::Remove(id.get_value()));
        }
    };
    view! {
        <li>
            <button
                type="button"
                class="listed"
                aria-current=move || game.get().is_some_and(|game| game.is_on_board).then_some("true")
                on:click=move |_| page.open(Action::Resume(id.get_value()))
            >
                <Thumbnail puzzle />
                <b dir="auto">{fact(|game| game.name)}</b>
                {fact(|game| game.progress)}
            </button>
            <button type="button" class="icon remove" aria-label="Remove" title="Remove" on:click=remove>
                <Icon path=icon::CROSS />
            </button>
        </li>
    }
    .into_any()
}
