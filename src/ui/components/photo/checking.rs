//! The board that was read, beside the straightened picture, and the keys that mend it.

use leptos::{ev::KeyboardEvent, prelude::*};

use super::{canvas::Shown, review::Controller};
use crate::{
    model::{
        editor::{
            Gesture,
            keys::{Input, Pick},
            tools::{CAGE_TOOL, CLUE_TOOL, REGION_TOOL},
        },
        link,
        photo::{Action, Checking, KINDS, Mend, Place, overlay},
    },
    ui::{
        browser,
        components::{
            board::{self, Board},
            buttons::Button,
            icon::{self, IconButton},
            kind::KindChoice,
            pad,
            tools::{SizeChoice, ToolChoice},
        },
        intake::ReadScope,
    },
    vision::{LARGEST_SIDE, MARGIN, Photo, SMALLEST_SIDE},
};

impl Controller {
    fn pick<T: PartialEq + Send + Sync + 'static>(
        self,
        part: impl Fn(&Checking) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        self.review.pick(move |review| part(&review.checking))
    }

    fn make(self, gesture: Gesture) {
        self.act(Action::Mend(Mend::Make(gesture)));
    }
}

pub fn view(page: Controller, straightened: StoredValue<Photo>) -> AnyView {
    let (side, cursor) =
        (page.pick(|own| own.puzzle().side()), page.pick(|own| own.sketch.cursor()));
    let cells = side.get_untracked();
    let across = cells as f32 + 2.0 * MARGIN;
    let scale = straightened.read_value().width() as f32 / across;
    let shapes = page.pick(move |checking| {
        let shapes = overlay::shapes(checking);
        format!(r#"<g transform="scale({scale}) translate({MARGIN} {MARGIN})">{shapes}</g>"#)
    });
    let touch = move |place: Place, is_new: bool| {
        let [column, row] = place.map(|share| (share * across - MARGIN) as usize);
        if is_new && row.max(column) < cells {
            page.make(Gesture::Pick(row * cells + column, Pick::Tap));
        }
    };
    let type_in = move |event: KeyboardEvent| {
        if let Some(input) = board::typed(&browser::key_of(&event), cells) {
            event.prevent_default();
            page.make(Gesture::Input(input));
            board::focus();
        }
    };
    let depth = move || ((cursor.get() / cells) as f32 / (cells - 1) as f32).to_string();
    board::focus();
    view! {
        <div class="drawing-tools unhurried">
            <KindChoice kind=page.pick(Checking::kind) offered=&KINDS choose=Callback::new(move |(kind,)| page.act(Action::SayKind(kind))) />
            <SizeChoice side offered={SMALLEST_SIDE..=LARGEST_SIDE} choose=move |side| page.act(Action::SaySide(side)) />
            <ToolChoice
                tool=page.pick(|own| own.sketch.tool_number())
                offered={CLUE_TOOL..REGION_TOOL + 1}
                choose=Callback::new(move |(tool,)| page.act(Action::Mend(Mend::ChooseTool(tool))))
            />
        </div>
        <div class="pair" on:keydown=type_in>
            <Board
                picture=page.pick(Checking::picture)
                selection=page.pick(|own| own.sketch.selection())
                cursor
                is_drawing=page.pick(|own| own.sketch.is_drawing())
                pick=move |cell, how| page.make(Gesture::Pick(cell, how))
                id_prefix="read-"
            />
            <div class="window" style=("--depth", depth)>
                <Shown photo=straightened label="The grid in your picture, straightened" shapes touch />
            </div>
        </div>
        <div class="pad unhurried" role="group" aria-label="Mend the selected cell" on:keydown=type_in on:click=board::focus_after_click
            data-digits=pad::how_many(cells).filter(|_| cells > pad::NUMERALS.len())
        >
            {keys(page, side)}
        </div>
        <div class="buttons unhurried">
            <Button label="Corners…" class="quiet" press=move || page.act(Action::SetCorners) />
            {acceptance(page)}
        </div>
    }
    .into_any()
}

fn keys(page: Controller, side: Memo<usize>) -> AnyView {
    let tool = page.pick(|own| own.sketch.tool_number());
    let sending = move |input| move || page.make(Gesture::Input(input));
    // A double tap must not go on to write in the next marked cell, but a sum may be 11 or 22.
    let digits = move || {
        let (has_numerals, once) = (tool.get() == CAGE_TOOL, tool.get() != CAGE_TOOL);
        let key = |digit: u8| view! { <Button label=digit.to_string() class="digit" once press=sending(Input::Type(digit)) /> };
        pad::digits(side.get(), has_numerals).into_iter().map(key).collect_view()
    };
    let switch = page.pick(Checking::switch_label);
    let last = move || {
        match tool.get() {
        CLUE_TOOL => view! {
            <Button
                label=Signal::derive(move || switch.get().unwrap_or("I wrote this one").to_owned())
                class="kind"
                once=true
                enabled=Signal::derive(move || switch.get().is_some())
                press=move || page.act(Action::Mend(Mend::SwitchKind))
            />
        }
        .into_any(),
        _ => view! { <Button label="It's right" class="confirm" once=true press=sending(Input::Skip) /> }.into_any(),
    }
    };
    view! {
        {digits}
        <IconButton icon=icon::ERASE label="Empty" press=sending(Input::Erase) />
        <IconButton icon=icon::UNDO label="Undo" enabled=page.pick(Checking::can_undo) press=sending(Input::Undo) />
        {last}
    }
    .into_any()
}

/// The solver has no use for a person's own digits, so it offers to take them to Play.
fn acceptance(page: Controller) -> impl IntoView {
    let position = page.pick(move |checking| {
        let position = checking.position().filter(|_| page.request.scope == ReadScope::Clues)?;
        Some(
            link::Link { position: Some(position), ..checking.accepted().titled.into() }
                .to("/play"),
        )
    });
    move || match position.get() {
        Some(address) => view! {
            <Button label="Clues only" press=move || page.accept() />
            <a class="button primary" href=address>"Play on"</a>
        }
        .into_any(),
        None => {
            view! { <Button label="Use this puzzle" class="primary" press=move || page.accept() /> }
                .into_any()
        }
    }
}
