//! The verdict on the clues, and under it whatever is to be said of the player's entries.

use leptos::prelude::*;

use super::model::{Help, Play, Stage};
use crate::{
    sudoku::{Grid, engine::Verdict, words},
    ui::{components::step::technique_link, state::rating},
};

#[component]
pub fn Status(play: Play) -> impl IntoView {
    let verdict =
        Memo::new(move |_| (play.clues() != Grid::EMPTY).then(|| play.answer.get().verdict));
    let headline = move || match verdict.get() {
        None => "No puzzle is loaded yet.",
        Some(Verdict::Unique) => "The clues have one solution.",
        Some(Verdict::Multiple) => "The clues have more than one solution.",
        Some(Verdict::None) => "The clues have no solution.",
        Some(Verdict::Clash) => "The clues clash.",
    };
    let difficulty = rating::follow_difficulty(move || Some(play.clues()));
    let progress = Memo::new(move |_| {
        let board = play.games.game.read().board();
        match verdict.get() {
            None => "Press New puzzle, paste one, or choose Edit the clues to type one in.".into(),
            Some(Verdict::None | Verdict::Clash) => {
                "That isn't down to your entries. Edit the clues to find the mistyped one.".into()
            }
            _ if board.clashes().next().is_some() => {
                format!("Your entries clash: {}.", board.describe_clashes())
            }
            _ if board.is_full() => "Your entries complete it. Well done!".into(),
            _ => difficulty.get().map(rating::sentence).unwrap_or_default(),
        }
    });
    let help = Memo::new(move |_| play.help());
    view! {
        <div role="status" class="status" data-verdict=move || verdict.get().map(Verdict::name)>
            <p class="headline">{headline}</p>
            <p class="advice" tabindex=move || matches!(help.get(), Some(Help::Hint(_, Stage::Step))).then_some("0")>
                {move || help.get().map_or_else(|| progress.get().into_any(), told)}
            </p>
        </div>
    }
}

fn told(help: Help) -> AnyView {
    match help {
        Help::Thinking => "Looking for a step…".into_any(),
        Help::Remark(text, _) => text.into_any(),
        Help::Hint(step, stage) => {
            let place =
                step.unit.map_or_else(|| words::list(step.cells, "and"), |unit| unit.to_string());
            let text = if stage == Stage::Step { step.text } else { format!("Look at {place}.") };
            let technique =
                (stage != Stage::Where).then(|| view! { {technique_link(step.technique)} ". " });
            view! { {technique} {text} }.into_any()
        }
    }
}
