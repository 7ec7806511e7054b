//! What the dialog holds: the corners to drag, or the board beside the straightened picture.

use leptos::{ev::KeyboardEvent, prelude::*};

use super::{
    Request,
    canvas::{self, Shown},
};
use crate::{
    model::{
        editor::keys::{Input, Pick},
        link,
        photo::{Action, Corners, Place, Review, ScannedPuzzle, Stage},
    },
    sudoku::{Cell, Digit},
    ui::{
        browser,
        components::{
            board::{self, Board},
            buttons::Button,
            dialog,
            icon::{self, IconButton},
            text,
        },
        failure::Failure,
        intake::ReadScope,
        store::Store,
        tasks,
    },
    vision::{self, Photo, Scan, point},
    worker::{
        client::{self, ask},
        protocol::{Look, Module},
    },
};

const CELLS_ACROSS: f32 = 9.0;
/// How far an arrow key moves a corner, and a corner's radius, as shares of the picture.
const NUDGE: f32 = 0.01;
const HANDLE: f32 = 0.03;

type Kept = StoredValue<Photo>;

#[derive(Clone, Copy)]
struct Controller {
    review: Store<Review>,
    request: Request,
    photo: Kept,
    straightened: StoredValue<Option<Photo>>,
}

impl Controller {
    fn act(self, action: Action) {
        self.review.change(|review| review.apply(action));
    }

    fn size(self) -> [f32; 2] {
        self.photo.with_value(|photo| [photo.width() as f32, photo.height() as f32])
    }

    async fn read(self, corners: Option<Corners>) {
        let [width, height] = self.size();
        let corners = corners.map(|corners| corners.map(|[x, y]| point(x * width, y * height)));
        self.act(match ask(Look { photo: self.photo.get_value(), corners }).await {
            Ok(Some(Scan { board, straightened, outline, has_second_puzzle, .. })) => {
                self.straightened.set_value(Some(straightened));
                let vision::Board { clues, entries, unsure, corrected } = board;
                let corners = outline.0.map(|corner| {
                    [corner.x / width, corner.y / height].map(|share| share.clamp(0.0, 1.0))
                });
                Action::Found {
                    scanned: Box::new(ScannedPuzzle { clues, entries, unsure, corrected }),
                    corners,
                    has_second_puzzle,
                }
            }
            Ok(None) => Action::FoundNothing,
            Err(error) => Action::Failed(error.to_string()),
        });
    }

    fn accept(self) {
        let loaded = self.review.peek(Review::accepted);
        dialog::close();
        self.request.bring.run((loaded,));
    }
}

pub fn contents(request: Request) -> AnyView {
    client::warm(Module::Vision);
    let decoded = RwSignal::new(None::<Result<Photo, Failure>>);
    tasks::run_latest(Memo::new(|_| Some(())), move |()| async move {
        decoded.set(Some(canvas::decode(&request.file.get_value()).await));
    });
    let view = move || match decoded.get() {
        Some(Ok(photo)) => reviewing(request, photo),
        Some(Err(problem)) => {
            view! { <p class="alarm" role="alert">{problem.to_string()}</p> }.into_any()
        }
        None => view! { <p>"Opening the picture…"</p> }.into_any(),
    };
    view.into_any()
}

fn reviewing(request: Request, photo: Photo) -> AnyView {
    let review = Store::new(Review::new());
    let page = Controller {
        review,
        request,
        photo: StoredValue::new(photo),
        straightened: StoredValue::new(None),
    };
    tasks::run_latest(review.pick(Review::wanted_reading), move |corners| page.read(corners));
    let (message, stage) = (review.pick(Review::message), review.pick(Review::stage));
    let is_checking = Memo::new(move |_| stage.get() == Stage::Checking);
    view! {
        <div class="review" class:checking=is_checking>
            <p role="alert" class:alarm=move || message.read().is_problem>
                {text::changing(move || message.read().text.clone())}
            </p>
            {move || match is_checking.get().then(|| page.straightened.get_value()).flatten() {
                Some(straightened) => checking(page, StoredValue::new(straightened)),
                None => cornering(page),
            }}
        </div>
    }
    .into_any()
}

fn cornering(page: Controller) -> AnyView {
    let [width, height] = page.size();
    let is_reading = page.review.pick(|review| review.wanted_reading().is_some());
    let can_go_back =
        page.review.pick(|review| review.has_reading() && review.stage() == Stage::Cornering);
    let shapes = page.review.pick(move |review| {
        let corners = review.corners().map(|[x, y]| (x * width, y * height));
        let radius = HANDLE * width.max(height);
        let handles =
            corners.map(|(x, y)| format!(r#"<circle cx="{x:.0}" cy="{y:.0}" r="{radius:.0}"/>"#));
        let points = corners.map(|(x, y)| format!("{x:.0},{y:.0}")).join(" ");
        let outline = format!(r#"<polygon points="{points}"/>{}"#, handles.concat());
        if review.stage() == Stage::Reading(None) { String::new() } else { outline }
    });
    let touch = move |place: Place, is_new: bool| {
        if !is_reading.get_untracked() {
            page.act(if is_new { Action::Grab(place) } else { Action::Drag(place) });
        }
    };
    let handle = move |at: usize| {
        let nudge = move |event: KeyboardEvent| {
            let step = match event.key().as_str() {
                "ArrowLeft" => [-NUDGE, 0.0],
                "ArrowRight" => [NUDGE, 0.0],
                "ArrowUp" => [0.0, -NUDGE],
                "ArrowDown" => [0.0, NUDGE],
                _ => return,
            };
            event.prevent_default();
            page.act(Action::Nudge(at, step));
        };
        view! { <button type="button" class="corner" on:keydown=nudge>{format!("Corner {}: use the arrow keys", at + 1)}</button> }
    };
    view! {
        <Shown photo=page.photo label="Your picture" shapes touch />
        <div class="buttons">
            {[0, 1, 2, 3].map(handle)}
            {move || can_go_back.get().then(|| view! { <Button label="Back" class="quiet" press=move || page.act(Action::KeepReading) /> })}
            <Button label="Read this grid" class="primary unhurried" busy=is_reading press=move || {
                if !is_reading.get_untracked() {
                    page.act(Action::ReadWithin);
                }
            } />
        </div>
    }
    .into_any()
}

fn checking(page: Controller, straightened: Kept) -> AnyView {
    let review = page.review;
    let cell_side = straightened.read_value().width() as f32 / CELLS_ACROSS;
    let shapes = review.pick(move |review| {
        let square = |cell: Cell, class: &str| {
            let [x, y] = [cell.column(), cell.row()].map(|at| at as f32 * cell_side);
            format!(r#"<rect class="{class}" x="{x:.0}" y="{y:.0}" width="{cell_side:.0}" height="{cell_side:.0}"/>"#)
        };
        review.unsure().map(|cell| square(cell, "unsure")).chain([square(review.selected(), "chosen")]).collect()
    });
    let touch = move |place: Place, _: bool| {
        let [column, row] = place.map(|share| (share * CELLS_ACROSS) as usize);
        Cell::at(row, column).into_iter().for_each(|cell| page.act(Action::Select(cell)));
    };
    let type_in = move |event: KeyboardEvent| {
        match browser::key_of(&event).input() {
            Some(Input::Type(digit)) => page.act(Action::Type(Digit::new(digit))),
            Some(Input::Skip | Input::Erase | Input::Backspace) => page.act(Action::Type(None)),
            Some(Input::Undo) => page.act(Action::Undo),
            _ => return,
        }
        event.prevent_default();
        board::focus();
    };
    board::focus();
    view! {
        <div class="pair" on:keydown=type_in>
            <Board
                picture=review.pick(Review::picture)
                selection=review.pick(|review| vec![review.selected().index()])
                cursor=review.pick(|review| review.selected().index())
                pick=move |cell, _: Pick| Cell::new(cell).into_iter().for_each(|cell| page.act(Action::Select(cell)))
                id_prefix="read-"
            />
            <Shown photo=straightened label="The grid in your picture, straightened" shapes touch />
        </div>
        <div class="pad unhurried" role="group" aria-label="Mend the selected cell" on:keydown=type_in on:click=board::focus_after_click>{keys(page)}</div>
        <div class="buttons unhurried">
            <Button label="Corners…" class="quiet" press=move || page.act(Action::SetCorners) />
            {acceptance(page)}
        </div>
    }
    .into_any()
}

fn keys(page: Controller) -> AnyView {
    // A double tap must not go on to write in the next marked cell.
    let key = move |digit: Digit| {
        view! { <Button label=digit.to_string() class="digit" once=true press=move || page.act(Action::Type(Some(digit))) /> }
    };
    let switch = page.review.pick(Review::switch_label);
    view! {
        {Digit::all().map(key).collect_view()}
        <IconButton icon=icon::ERASE label="Empty" press=move || page.act(Action::Type(None)) />
        <IconButton icon=icon::UNDO label="Undo" enabled=page.review.pick(Review::can_undo) press=move || page.act(Action::Undo) />
        <Button
            label=Signal::derive(move || switch.get().unwrap_or("I wrote this one").to_owned())
            class="kind"
            once=true
            enabled=Signal::derive(move || switch.get().is_some())
            press=move || page.act(Action::SwitchKind)
        />
    }
    .into_any()
}

/// The solver has no use for a person's own digits, so it offers to take them to Play.
fn acceptance(page: Controller) -> impl IntoView {
    let position = page.review.pick(move |review| {
        let position = review.position().filter(|_| page.request.scope == ReadScope::Clues)?;
        Some(link::Link { position: Some(position), ..review.accepted().titled.into() }.to("/play"))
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
