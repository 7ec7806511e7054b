//! `/techniques`, and an entry for each. They aren't interactive, so none of it is in the wasm.

mod descriptions;

use leptos::prelude::*;

use crate::{
    model::{
        link::{self, Link},
        playback::{
            proof::{ProofPlace, ProofReader},
            scenes,
        },
    },
    picture::{Origin, Picture, legend},
    sudoku::{
        Grid,
        logic::{Level, Position, Step, Technique},
        practice::Drill,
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

impl Example {
    /// The board before the step, without its candidates.
    fn board(&self) -> Picture {
        let mut picture = Picture::of_clues(&self.clues);
        picture.fill(self.position.grid(), Origin::Forced);
        picture
    }
}

#[component]
pub fn Index(examples: Vec<Example>) -> impl IntoView {
    let entry = |technique: Technique| {
        let description = describe(technique);
        let example = examples.iter().find(|example| example.step.technique == technique);
        let sketch = example.map(|example| {
            let mut picture = example.board();
            scenes::sketch_step(&mut picture, &example.position, &example.step);
            view! { <a href=path(technique) tabindex="-1" aria-hidden="true"><Drawing picture /></a> }
        });
        view! {
            <li>
                {sketch}
                <h3><a href=path(technique)>{technique.name()}</a> " " <small>{rated(technique)}</small></h3>
                <p>{description.what} " " <i>{description.spotting}</i> " " {practice_link(technique)}</p>
            </li>
        }
    };
    let group = |level: Level| {
        let mut techniques: Vec<Technique> = Technique::ALL.to_vec();
        techniques.retain(|&technique| describe(technique).level() == level);
        techniques.sort_by_key(|&technique| describe(technique).least);
        view! {
            <h2 id=level.to_string()>{level.label()}</h2>
            <ul class="techniques">{techniques.into_iter().map(entry).collect_view()}</ul>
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
                share one. Each name leads to an example, and Practise opens a new puzzle at the moment that needs it."
            </p>
            {Level::ALL.map(group)}
        </article>
    }
}

fn practice_link(technique: Technique) -> Option<impl IntoView> {
    let name = format!("Practise: {technique}");
    Drill::is_possible(technique)
        .then(|| view! { <a href=link::to_practice(technique) aria-label=name>"Practise"</a> })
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
    let (step, description) = (&example.step, describe(example.step.technique));
    let picture = |reading| {
        let mut picture = example.board().numbered();
        scenes::show_step(&mut picture, &example.position, reading, true);
        picture
    };
    let symbols = ProofReader::all(step)
        .fold(Vec::new(), |symbols, reading| legend::covering(&picture(reading), &symbols));
    let frames =
        ProofReader::all(step).map(|reading| frame(reading, picture(reading))).collect_view();
    view! {
        <article class="prose">
            <h1>{step.technique.name()}</h1>
            <p class="lead">{description.what}</p>
            <p>{description.spotting} " It rates " {rated(step.technique)} ". " {practice_link(step.technique)}</p>
            <h2>"An example"</h2>
            <figure class="example">
                {frames}
                <figcaption><Legend symbols /></figcaption>
            </figure>
            <p>
                <a href=Link::from(example.clues).to("/play")>"Play this puzzle"</a> ", or see "
                <a href="/techniques">"all the techniques"</a> "."
            </p>
        </article>
    }
}

/// One moment of a proof. A radio button shows it, so that the page needs no script.
fn frame(reading: ProofReader, picture: Picture) -> AnyView {
    let (told, id) = (reading.told, |ProofPlace { outer, inner }| format!("told-{outer}-{inner}"));
    let sentence = reading.sentence();
    let Some(mark) = reading.bookmark() else {
        return view! { <p>{sentence}</p><Drawing picture /> }.into_any();
    };
    let turn = |to: Option<ProofPlace>, label: &'static str| {
        view! { <label class="button" class:off=to.is_none() for=to.map(id) aria-hidden="true">{label}</label> }
    };
    view! {
        <input type="radio" name="told" id=id(told) checked=told == ProofPlace::NOTHING aria-label=format!("{}. {sentence}", mark.words) />
        <div class="frame">
            <div class="stepper proof">
                <p>{mark.words}</p>
                {mark.aside.map(|(to, label)| turn(Some(to), label))}
                {turn(mark.back, "Back")}
                {turn(mark.next, mark.next_label)}
            </div>
            <p>{sentence}</p>
            <Drawing picture />
        </div>
    }
    .into_any()
}
