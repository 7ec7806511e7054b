//! The settings: those for every game, and the two that belong to this one.

use leptos::prelude::*;

use super::controller::Controller;
use crate::{
    model::{
        editor::keys::value_of_letter,
        play::{
            Action, Play, Tool,
            settings::{SWITCHES, Switch},
        },
    },
    sudoku::words,
    ui::components::{buttons::Toggle, dialog::Dialog},
};

#[component]
pub fn SettingsDialog(page: Controller, closed: Callback<()>) -> impl IntoView {
    let play = page.play;
    let switch = move |(label, field): Switch| {
        let set = move |on| {
            let mut settings = play.peek(Play::settings);
            *field(&mut settings) = on;
            page.act(Action::ChooseSettings(settings));
        };
        view! { <Toggle label on=play.pick(move |play| *field(&mut play.settings())) set /> }
    };
    let side = play.peek(|play| play.puzzle().side());
    let letters = words::list(Tool::ALL.map(|tool| tool.letter(side).to_ascii_uppercase()), "and");
    let others = [('h', ", H asks for a hint"), ('p', ", P pauses the timer")];
    let others: String = others
        .into_iter()
        .filter(|own| value_of_letter(own.0, side).is_none())
        .map(|own| own.1)
        .collect();
    view! {
        <Dialog heading="Settings" closed>
            <div class="switches unhurried">{SWITCHES.map(switch)}</div>
            <h3>"In this game"</h3>
            <div class="switches unhurried">
                <Toggle
                    label="Automatic pencil marks"
                    on=play.pick(|play| play.game().sheet().is_automatic)
                    set=move |on| page.act(Action::SetAutomatic(on))
                />
                <Toggle
                    label="My marks are complete"
                    on=play.pick(Play::marks_are_complete)
                    set=move |on| page.act(Action::SayMarksAreComplete(on))
                />
            </div>
            <p class="note keyboard">
                {format!("On the board, {letters} choose a tool{others}, and Shift with a digit writes a corner mark. Drag, or hold Shift, to select several cells.")}
            </p>
        </Dialog>
    }
    .into_any()
}
