//! The present move as a picture, and a range of moves as an animated one.

use js_sys::Uint8Array;
use leptos::{html::Input, prelude::*};
use web_sys::Blob;

use super::controller::Controller;
use crate::{
    model::{
        loading::Ticket,
        playback::film::{self, MOST_FRAMES},
        solver::SolverState,
    },
    picture::Slide,
    ui::{
        calls,
        components::{buttons::Button, dialog::Dialog, text},
        failure::Failure,
        files, tasks,
    },
    worker::{
        client::Job,
        protocol::{AddFrame, DrawSlide, Finish, Seek},
    },
};

/// The range that is offered has this many moves.
const USUAL_MOVES: u64 = 40;
/// A PNG has twice the pixels each way, to stay sharp on a projector.
const PNG_SCALE: u32 = 2;
/// How long a frame lasts, and the last one, in hundredths of a second.
const SPEEDS: [(u16, &str); 4] =
    [(50, "2 a second"), (200, "1 every 2 seconds"), (100, "1 a second"), (20, "5 a second")];
const LAST_FRAME: u16 = 300;

#[derive(Clone, PartialEq)]
enum Wanted {
    Svg,
    Png,
    Gif { frames: Vec<u64>, hundredths: u16 },
}

#[component]
pub fn FilmDialog(page: Controller, closed: Callback<()>) -> impl IntoView {
    let place = |solver: &SolverState| {
        Some((
            solver.watch()?.ticket,
            solver.watch()?.noun(),
            solver.playback()?.position(),
            solver.playback()?.total(),
        ))
    };
    let Some((ticket, noun, at, total)) = page.solver.peek(place) else { return ().into_any() };
    let (wanted, news) = (RwSignal::new(None), RwSignal::new(String::new()));
    tasks::run_latest(Memo::new(move |_| wanted.get()), move |own| async move {
        let name = |ending: String| {
            format!("{} {ending}", page.solver.peek(SolverState::titled).title_or("sudoku"))
        };
        let (name, file) = match own {
            Wanted::Svg => (name(format!("{noun} {at}.svg")), present_move(page, 1).await),
            Wanted::Png => (name(format!("{noun} {at}.png")), png(page).await),
            Wanted::Gif { frames, hundredths } => {
                let ending = format!("{noun}s {} to {}.gif", frames[0], frames[frames.len() - 1]);
                (name(ending), gif(page, ticket, &frames, hundredths, news).await)
            }
        };
        news.set(
            file.clone()
                .map_or_else(|failure| failure.to_string(), |_| format!("Saved as “{name}”.")),
        );
        files::download(&name, &file.ok());
        wanted.set(None);
    });
    let ([from, to], hundredths) =
        ([(); 2].map(|()| NodeRef::<Input>::new()), StoredValue::new(SPEEDS[0].0));
    let make_gif = move || {
        let [from, to] = [from, to]
            .map(|field| field.get_untracked().map(|field| field.value()).unwrap_or_default());
        match film::frames(&from, &to, total) {
            Ok(frames) => {
                wanted.set(Some(Wanted::Gif { frames, hundredths: hundredths.get_value() }))
            }
            Err(problem) => news.set(problem.to_string()),
        }
    };
    let cancel = move || {
        wanted.set(None);
        news.set("Cancelled.".into());
    };
    let is_filming = Signal::derive(move || matches!(*wanted.read(), Some(Wanted::Gif { .. })));
    let first = if at == total { 0 } else { at };
    view! {
        <Dialog heading="Pictures of the run" closed>
            <div class="controls">
                <span>{format!("This {noun}, as")}</span>
                <Button label="SVG" once=true press=move || wanted.set(Some(Wanted::Svg)) />
                <Button label="PNG" once=true press=move || wanted.set(Some(Wanted::Png)) />
            </div>
            <div class="controls range">
                <label>{format!("From {noun} ")}<input type="text" inputmode="numeric" node_ref=from value=first.to_string() /></label>
                <label>"to "<input type="text" inputmode="numeric" node_ref=to value=total.min(first + USUAL_MOVES).to_string() /></label>
                <select aria-label="Speed" on:change=move |event| hundredths.set_value(event_target_value(&event).parse().unwrap_or(SPEEDS[0].0))>
                    {SPEEDS.map(|(hundredths, label)| view! { <option value=hundredths.to_string()>{label}</option> })}
                </select>
            </div>
            <p class="note">{format!("Of a range of more than {MOST_FRAMES}, that many are shown at even steps.")}</p>
            <div class="buttons">
                <p aria-live=move || if is_filming.get() { "off" } else { "polite" }>{text::changing(move || news.get())}</p>
                <Button label="Cancel" press=cancel attr:hidden=move || !is_filming.get() />
                <Button label="Animated GIF" class="primary" once=true busy=is_filming press=make_gif />
            </div>
        </Dialog>
    }
    .into_any()
}

async fn painted(job: &Job, slide: Option<Slide>, scale: u32) -> Result<Blob, Failure> {
    let svg = job.ask(DrawSlide { slide: slide.ok_or(Failure::NoPicture)?, scale }).await?;
    files::blob("image/svg+xml", [svg.into()]).ok_or(Failure::NoPicture)
}

async fn present_move(page: Controller, scale: u32) -> Result<Blob, Failure> {
    painted(&Job::new(), page.solver.peek(SolverState::present_slide), scale).await
}

async fn png(page: Controller) -> Result<Blob, Failure> {
    files::png(&present_move(page, PNG_SCALE).await?).await.ok_or(Failure::NoPicture)
}

async fn gif(
    page: Controller,
    ticket: Ticket,
    frames: &[u64],
    hundredths: u16,
    news: RwSignal<String>,
) -> Result<Blob, Failure> {
    let (job, is_search) = (
        Job::new(),
        page.solver.peek(|solver| solver.watch().is_some_and(|watch| watch.search().is_some())),
    );
    for (number, &at) in (1..).zip(frames) {
        news.set(format!("Drawing {number} of {}…", frames.len()));
        let moment = if is_search {
            Some(calls::held(page.run.ask(ticket, Seek { at }).await)?)
        } else {
            None
        };
        let svg = painted(&job, page.solver.peek(|solver| solver.slide(at, moment.as_deref())), 1)
            .await?;
        let pixels = files::pixels(&svg).await.ok_or(Failure::NoPicture)?;
        let (width, height, rgba) =
            (pixels.width() as u16, pixels.height() as u16, pixels.data().0.into());
        let hundredths = if number == frames.len() { LAST_FRAME } else { hundredths };
        calls::held(job.ask(AddFrame { width, height, rgba, hundredths }).await)?;
    }
    let bytes = calls::held(job.ask(Finish {}).await)?;
    files::blob("image/gif", [Uint8Array::from(&bytes[..]).into()]).ok_or(Failure::NoPicture)
}
