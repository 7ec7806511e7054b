//! What the dialog holds: the picture while it is read, and the corners to drag.

use leptos::{ev::KeyboardEvent, prelude::*};

use super::{
    Request,
    canvas::{self, Shown},
    checking,
};
use crate::{
    model::{
        analysis::Detail,
        photo::{Action, Mend, Place, Review, ScannedPuzzle, Stage, Told},
    },
    sudoku::words,
    ui::{
        calls,
        components::{buttons::Button, dialog, text},
        failure::Failure,
        store::Store,
        tasks,
    },
    vision::{Board, Known, Photo, Scan, ScanError, point},
    worker::{
        client::{self, ask},
        protocol::{Look, Module},
    },
};

/// How far an arrow key moves a corner, and a corner's radius, as shares of the picture.
const NUDGE: f32 = 0.01;
const HANDLE: f32 = 0.03;

#[derive(Clone, Copy)]
pub struct Controller {
    pub review: Store<Review>,
    pub request: Request,
    photo: StoredValue<Photo>,
    straightened: StoredValue<Option<Photo>>,
}

impl Controller {
    pub fn act(self, action: Action) {
        self.review.change(|review| review.apply(action));
    }

    fn size(self) -> [f32; 2] {
        self.photo.with_value(|photo| [photo.width() as f32, photo.height() as f32])
    }

    async fn read(self, Told { corners, side, kind }: Told) {
        let [width, height] = self.size();
        let corners = corners.map(|corners| corners.map(|[x, y]| point(x * width, y * height)));
        let look = Look { photo: self.photo.get_value(), known: Known { corners, side, kind } };
        self.act(match ask(look).await {
            Ok(Ok(Scan { board, straightened, outline, has_second_puzzle, unread, .. })) => {
                self.straightened.set_value(Some(straightened));
                let Board { puzzle, entries, unsure_digits, unsure_rules, corrected } = board;
                let unread = unread.map(|unread| words::sentence(&unread.to_string()));
                let scanned = ScannedPuzzle {
                    puzzle,
                    entries,
                    unsure_digits,
                    unsure_rules,
                    corrected,
                    unread,
                };
                let corners = outline.0.map(|corner| {
                    [corner.x / width, corner.y / height].map(|share| share.clamp(0.0, 1.0))
                });
                Action::Found { scanned: Box::new(scanned), corners, has_second_puzzle }
            }
            Ok(Err(ScanError::NoGrid)) => Action::FoundNothing,
            Ok(Err(error)) => Action::Failed(words::sentence(&error.to_string())),
            Err(error) => Action::Failed(error.to_string()),
        });
    }

    pub fn accept(self) {
        self.request
            .accepted
            .set_value(Some(self.review.peek(|review| review.checking.accepted())));
        dialog::close();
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
    tasks::run_latest(review.pick(Review::wanted_reading), move |told| page.read(told));
    let wanted = review.pick(|review| {
        let analysis = &review.checking.analysis;
        analysis.wanted(Detail::Verdict).filter(|_| analysis.verdict().is_none())
    });
    tasks::run_latest(wanted, move |request| async move {
        // Without a verdict the puzzle can still be compared with the picture.
        _ = calls::analyse(request, |puzzle, reply| {
            page.act(Action::Mend(Mend::Analysed(puzzle, reply)))
        })
        .await;
    });
    let (message, stage) = (review.pick(Review::message), review.pick(Review::stage));
    let is_checking = Memo::new(move |_| stage.get() == Stage::Checking);
    view! {
        <div class="review" class:checking=is_checking>
            <p role="alert" class:alarm=move || message.read().is_problem>
                {text::changing(move || message.read().text.clone())}
            </p>
            {move || match is_checking.get().then(|| page.straightened.get_value()).flatten() {
                Some(straightened) => checking::view(page, StoredValue::new(straightened)),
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
        let Some(corners) = review.corners() else { return String::new() };
        let corners = corners.map(|[x, y]| (x * width, y * height));
        let radius = HANDLE * width.max(height);
        let handles =
            corners.map(|(x, y)| format!(r#"<circle cx="{x:.0}" cy="{y:.0}" r="{radius:.0}"/>"#));
        let points = corners.map(|(x, y)| format!("{x:.0},{y:.0}")).join(" ");
        format!(r#"<polygon points="{points}"/>{}"#, handles.concat())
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
