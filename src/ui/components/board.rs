//! The live board: a drawn picture, under a grid of cells for fingers, keys and screen readers.

use std::cell::RefCell;

use leptos::{
    ev::{self, KeyboardEvent, MouseEvent, PointerEvent},
    html::Div,
    prelude::*,
};
use web_sys::{Element, Event};

use super::cells;
use crate::{
    model::editor::keys::{Input, Key, Pick, Typist},
    picture::{Picture, draw, names::Name},
    ui::browser,
};

/// Selects the board's cursor cell. While a dialog is open, it looks only inside that.
const CURSOR: &str =
    ":is(dialog[open], body:not(:has(dialog[open]))) [role=gridcell][tabindex='0']";

/// A drag enters a cell within this Manhattan distance of its centre, in cells. So a diagonal drag
/// doesn't catch the corners of the cells beside it.
const REACH: f64 = 0.68;
const SMALLEST_ZOOMED: usize = 11;

/// A finger or a mouse button that is down on a cell.
#[derive(Clone, Copy)]
struct Press {
    cell: usize,
    /// The pick that it will make if it doesn't turn into a drag, unless that has been made.
    pending: Option<Pick>,
}

/// A picture that is only to be looked at.
#[component]
pub fn Drawing(#[prop(into)] picture: Signal<Picture>) -> impl IntoView {
    view! { <div class="drawing" translate="no" inner_html=move || draw::svg(&picture.read())></div> }
        .into_any()
}

/// `picture` must be numbered, since the cells are laid over it inside that margin.
#[component]
pub fn Board(
    picture: Memo<Picture>,
    selection: Memo<Vec<usize>>,
    /// The cell that has the keyboard.
    cursor: Memo<usize>,
    #[prop(into)] pick: Callback<(usize, Pick)>,
    /// A zoomed board is larger than its frame, and scrolls.
    #[prop(into, default = Signal::stored(false))]
    is_zoomed: Signal<bool>,
    /// The cells that a zoomed board scrolls to. With none, it follows the cursor.
    #[prop(into, default = Signal::stored(Vec::new()))]
    followed: Signal<Vec<usize>>,
    /// A tap and the start of a drag then do different things, so a tap counts only when it lifts.
    #[prop(into, default = Signal::stored(false))]
    is_drawing: Signal<bool>,
    /// A finger's drag selects cells, even when it isn't drawing, and doesn't scroll the page.
    #[prop(optional)]
    selects_by_drag: bool,
    /// For a second board on a page, whose cells need ids of their own.
    #[prop(optional)]
    id_prefix: &'static str,
) -> impl IntoView {
    let side = Memo::new(move |_| picture.read().layout.size());
    let is_zoomed = Memo::new(move |_| is_zoomed.get() && may_zoom(side.get()));
    // A finger on a zoomed board may be panning it, so only the click that a tap ends with counts.
    let (down, may_be_panning) = (StoredValue::new(None::<Press>), StoredValue::new(false));
    Effect::new(move || {
        window_event_listener(ev::pointerup, move |_| {
            if let Some(Press { cell, pending: Some(how) }) =
                down.try_update_value(Option::take).flatten()
            {
                pick.run((cell, how));
            }
        });
        window_event_listener(ev::pointercancel, move |_| down.set_value(None));
    });
    let press = move |event: PointerEvent| {
        may_be_panning.set_value(is_zoomed.get_untracked() && event.pointer_type() != "mouse");
        let Some(cell) =
            cell_of(&event).filter(|_| event.button() == 0 && !may_be_panning.get_value())
        else {
            return;
        };
        // A finger's events would otherwise all go to the cell where it landed.
        _ = event_target::<Element>(&event).release_pointer_capture(event.pointer_id());
        let toggles = event.ctrl_key() || event.meta_key() || event.shift_key();
        let (how, waits) =
            (if toggles { Pick::Toggle } else { Pick::Tap }, is_drawing.get_untracked());
        // A second finger is a pinch, which must draw nothing.
        down.set_value(event.is_primary().then_some(Press { cell, pending: waits.then_some(how) }));
        if !waits {
            pick.run((cell, how));
        }
    };
    let drag = move |event: PointerEvent| {
        let (Some(press), Some(cell)) = (down.get_value(), cell_of(&event)) else { return };
        if cell != press.cell && is_well_inside(&event) {
            if press.pending.is_some() {
                pick.run((press.cell, Pick::Move));
            }
            down.set_value(Some(Press { cell, pending: None }));
            pick.run((cell, Pick::Extend));
        }
    };
    // Chromium would take a quick drag for a fling, and spend the next tap on stopping it.
    let stop_fling = move |event: ev::TouchEvent| {
        if down.get_value().is_some() && (selects_by_drag || is_drawing.get_untracked()) {
            event.prevent_default();
        }
    };
    // A click that no pointer made is a screen reader's.
    let activate = move |event: MouseEvent| {
        if let Some(cell) =
            cell_of(&event).filter(|_| event.detail() == 0 || may_be_panning.get_value())
        {
            pick.run((cell, Pick::Tap));
        }
    };
    let arrive = move |event: ev::FocusEvent| {
        if let Some(cell) = cell_of(&event).filter(|&cell| cell != cursor.get_untracked()) {
            pick.run((cell, Pick::Move));
        }
    };
    let steer = move |event: KeyboardEvent| {
        let (key, from) = (browser::key_of(&event), cursor.get_untracked());
        let picked = match key.movement(from, side.get_untracked()) {
            Some(movement) => movement,
            None if key.plain() == Some("Enter") && !event.repeat() => (from, Pick::Tap),
            None => return,
        };
        event.prevent_default();
        pick.run(picked);
        focus();
    };
    let (lit, frame) = (name_pointed_at(), NodeRef::<Div>::new());
    Effect::new(move |earlier: Option<(usize, bool)>| {
        let (cursor, followed, is_zoomed) = (cursor.get(), followed.get(), is_zoomed.get());
        // When a hint ends, the board stays where the player is looking.
        let is_wanted = !followed.is_empty() || earlier != Some((cursor, is_zoomed));
        if let Some(frame) = frame.get().filter(|_| is_zoomed && is_wanted) {
            let (cells, side) =
                (if followed.is_empty() { vec![cursor] } else { followed }, side.get_untracked());
            request_animation_frame(move || {
                cells.iter().rev().for_each(|&cell| scroll_to(&frame, cell, side))
            });
        }
        (cursor, is_zoomed)
    });
    let grid = NodeRef::<Div>::new();
    let rows = cells::follow(grid, move || {
        cells::describe(&picture.read(), &selection.read(), cursor.get(), lit.get(), id_prefix)
    });
    view! {
        <div class="board" node_ref=frame class:zoomed=is_zoomed class:is-drawing=is_drawing class:margined=move || picture.read().layout.has_clues_outside()>
          <div>
            <Drawing picture />
            <div
                role="grid"
                aria-label="Sudoku board"
                aria-multiselectable=move || (selection.get().len() > 1).then_some("true")
                on:keydown=steer
                on:pointerdown=press
                on:pointermove=drag
                on:touchmove=stop_fling
                on:click=activate
                on:focusin=arrive
                node_ref=grid
                inner_html=rows
            ></div>
          </div>
        </div>
    }
    .into_any()
}

/// Only a large grid can be zoomed.
pub fn may_zoom(side: usize) -> bool {
    side >= SMALLEST_ZOOMED
}

fn cell_of(event: &Event) -> Option<usize> {
    browser::around(event, "[role=gridcell]")?.get_attribute("data-index")?.parse().ok()
}

fn is_well_inside(event: &PointerEvent) -> bool {
    let cell = event_target::<Element>(event).get_bounding_client_rect();
    let off_centre = |at: i32, start: f64| ((f64::from(at) - start) / cell.width() - 0.5).abs();
    off_centre(event.client_x(), cell.left()) + off_centre(event.client_y(), cell.top()) < REACH
}

/// Scrolls just enough to bring the cell and its neighbours into the frame.
fn scroll_to(frame: &Element, cell: usize, size: usize) {
    let (pitch, room) = (frame.scroll_width() / size as i32, frame.client_width());
    let moved = |scroll: i32, place: usize| {
        scroll.max((place as i32 + 2) * pitch - room).min((place as i32 - 1) * pitch)
    };
    frame.set_scroll_left(moved(frame.scroll_left(), cell % size));
    frame.set_scroll_top(moved(frame.scroll_top(), cell / size));
}

/// The name, anywhere on the page, that is under the pointer or was tapped last.
fn name_pointed_at() -> Memo<Option<Name>> {
    let pointed_at = RwSignal::new(None);
    Effect::new(move || {
        window_event_listener(ev::pointerover, move |event| {
            let name = browser::around(&event, "[data-name]");
            pointed_at.set(name.and_then(|name| Name::parse(&name.get_attribute("data-name")?)));
        });
    });
    Memo::new(move |_| pointed_at.get())
}

/// Gives the keyboard's focus to the board.
pub fn focus() {
    browser::focus(CURSOR);
}

/// Moves the focus from a clicked pad to the board, or Space would press the pad's key again.
pub fn focus_after_click(event: MouseEvent) {
    // A click that no pointer made is the keyboard's or a screen reader's, which stays where it is.
    if event.detail() > 0 {
        focus();
    }
}

/// Where an arrow key takes the cursor, when it is pressed outside the board. With the board out
/// of sight, the key scrolls the page.
pub fn move_of(event: &KeyboardEvent, cursor: usize, side: usize) -> Option<(usize, Pick)> {
    let key = key_for_page(event).filter(|key| key.name.starts_with("Arrow"))?;
    let is_free = !browser::is_within(event, "select, input, .popup:has([aria-expanded=true])");
    key.movement(cursor, side).filter(|_| is_free && browser::is_in_view(CURSOR))
}

/// The key, unless a control has used it or takes text.
pub fn key_for_page(event: &KeyboardEvent) -> Option<Key> {
    (!event.default_prevented() && !browser::is_for_a_field(event)).then(|| browser::key_of(event))
}

/// What a key types on a board with this many rows.
pub fn typed(key: &Key, side: usize) -> Option<Input> {
    thread_local!(static TYPIST: RefCell<Typist> = RefCell::default());
    TYPIST.with_borrow_mut(|typist| typist.read(key, side, browser::seconds_now()))
}

/// What a key pressed anywhere on the page means for a board with this many rows.
pub fn input_of(event: &KeyboardEvent, side: usize) -> Option<Input> {
    let key = key_for_page(event)?;
    // Space presses a control that has the focus, and scrolls while the board is out of sight.
    let is_free = || {
        !browser::is_within(event, "a, button, select, input, summary")
            && browser::is_in_view(CURSOR)
    };
    let skips = key.plain() == Some(" ") && (browser::is_within(event, ".board") || is_free());
    let input = typed(&key, side);
    // A letter in a list of choices goes to a choice.
    let is_for_a_list =
        key.plain().and(key.letter()).is_some() && browser::is_within(event, "select");
    input.filter(|_| !is_for_a_list).or(skips.then_some(Input::Skip))
}
