//! `/techniques`, and an entry for each. They don't respond to anything, so none of it is in the wasm.

mod descriptions;

use leptos::prelude::*;

use crate::{
    model::{legend, link::Link, reading::Reading, scenes},
    sudoku::{
        Grid,
        logic::{Level, Position, Step, Technique},
        picture::{Kind, Picture},
    },
    ui::components::{board::Drawing, legend::Legend, step::path},
};
use descriptions::describe;

#[derive(Clone)]
pub struct Example {
    pub clues: Grid,
    pub position: Position,
    pub step: Step,
}

#[component]
pub fn Index() -> impl IntoView {
    let entry = |technique: Technique| {
        let description = describe(technique);
        view! {
            <dt><a href=path(technique)>{technique.name()}</a> " " <small>{rated(technique)}</small></dt>
            <dd>{description.what} " " <i>{description.spotting}</i></dd>
        }
    };
    let group = |level: Level| {
        let mut techniques: Vec<Technique> = Technique::ALL.to_vec();
        techniques.retain(|&technique| describe(technique).level() == level);
        techniques.sort_by_key(|&technique| describe(technique).ratings());
        view! {
            <h2 id=level.to_string()>{level.label()}</h2>
            <dl class="techniques">{techniques.into_iter().map(entry).collect_view()}</dl>
        }
    };
    view! {
        <article class="prose">
            <h1>"Techniques"</h1>
            <p class="lead">
                "Hints, and the solver's " <i>"Like a person"</i> ", go by these. A puzzle's rating is its hardest
                step on the scale of Sukaku Explainer 1.15.10. A technique that is rated “about” something isn't on
                that scale, and plays no part in it."
            </p>
            <p>
                "A " <i>"unit"</i> " is a row, a column or a box, and two cells " <i>"see"</i> " each other if they
                share one. Each name leads to an example."
            </p>
            {Level::ALL.map(group)}
        </article>
    }
}

fn rated(technique: Technique) -> String {
    format!(
        "{}{}",
        if technique.is_on_scale() { "" } else { "about " },
        describe(technique).ratings()
    )
}

#[component]
pub fn Entry(example: Example) -> impl IntoView {
    let Example { clues, position, step } = example;
    let (description, statements) =
        (describe(step.technique), step.proof.as_ref().map_or(0, |proof| proof.statements().len()));
    let picture = |told| {
        let mut picture = Picture::of_clues(&clues).numbered();
        picture.fill(position.grid(), Kind::Forced);
        scenes::show_step(&mut picture, &position, Reading { step: &step, told }, true);
        picture
    };
    let symbols = (0..=statements)
        .fold(Vec::new(), |symbols, told| legend::covering(&picture(told), &symbols));
    let frames = (0..=statements)
        .map(|told| frame(Reading { step: &step, told }, picture(told)))
        .collect_view();
    view! {
        <article class="prose">
            <h1>{step.technique.name()}</h1>
            <p class="lead">{description.what}</p>
            <p>{description.spotting} " It rates " {rated(step.technique)} "."</p>
            <h2>"An example"</h2>
            <figure class="example">
                {frames}
                <figcaption><Legend symbols /></figcaption>
            </figure>
            <p>
                <a href=Link::from(clues).to("/play")>"Play this puzzle"</a> ", or see "
                <a href="/techniques">"all the techniques"</a> "."
            </p>
        </article>
    }
}

/// One moment of a proof. A radio button shows it, so that the page needs no script.
fn frame(reading: Reading, picture: Picture) -> AnyView {
    let (told, id) = (reading.told, |told: usize| format!("told-{told}"));
    let sentence = reading.sentence();
    let Some(mark) = reading.bookmark() else {
        return view! { <p>{sentence}</p><Drawing picture /> }.into_any();
    };
    let turn = |to: Option<usize>, label: &'static str| {
        view! { <label class="button" class:off=to.is_none() for=to.map(id) aria-hidden="true">{label}</label> }
    };
    view! {
        <input type="radio" name="told" id=id(told) checked=told == 0 aria-label=format!("{}. {sentence}", mark.words) />
        <div class="frame">
            <div class="stepper proof">
                <p>{mark.words}</p>
                {turn(told.checked_sub(1), "Back")}
                {turn((told < mark.statements).then_some(told + 1), if told == 0 { "Why?" } else { "Next" })}
            </div>
            <Drawing picture />
            <p>{sentence}</p>
        </div>
    }
    .into_any()
}
