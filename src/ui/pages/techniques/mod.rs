//! `/techniques`, and an entry for each. They aren't interactive, so none of it is in the wasm.

mod descriptions;

use leptos::prelude::*;

use crate::{
    model::{
        link::{self, Link},
        playback::{
            proof::{ProofPlace, ProofReader},
            step_scenes,
        },
    },
    picture::{Origin, Picture, legend},
    sudoku::{
        AnyPuzzle,
        logic::{Family, Level, Position, Step, Technique},
        practice::Drill,
    },
    ui::components::{board::Drawing, legend::Legend, step::path},
};
use descriptions::describe;

#[derive(Clone)]
pub struct Example {
    pub puzzle: AnyPuzzle,
    pub position: Position,
    pub step: Step,
}

impl Example {
    /// The board before the step, without its candidates.
    fn board(&self) -> Picture {
        Picture::of(&self.puzzle).with_digits(self.position.digits(), Origin::Forced)
    }
}

/// The kinds of puzzle, each with its heading and the id of that.
const FAMILIES: [(Family, &str, &str); 4] = [
    (Family::General, "Every puzzle", "general"),
    (Family::Killer, "Killers", "killer"),
    (Family::Jigsaw, "Jigsaws and diagonals", "jigsaw"),
    (Family::OtherRules, "Lines, dots and other rules", "rules"),
];

/// A family's techniques by level, the easiest first. A level with none is left out.
fn by_level(family: Family) -> Vec<(Level, Vec<Technique>)> {
    let mut all: Vec<Technique> =
        Technique::ALL.iter().copied().filter(|own| own.family() == family).collect();
    all.sort_by_key(|&technique| describe(technique).least);
    let level = |technique: &Technique| describe(*technique).level();
    all.chunk_by(|one, next| level(one) == level(next))
        .map(|own| (level(&own[0]), own.to_vec()))
        .collect()
}

/// Every technique's name, by kind and level, as a link to its entry further down.
fn contents() -> impl IntoView {
    let link = |technique: Technique| view! { <a href=format!("#{}", technique.slug())>{technique.name()}</a> };
    let row = move |(level, all): (Level, Vec<Technique>)| {
        view! { <dt>{level.label()}</dt><dd>{all.into_iter().map(link).collect_view()}</dd> }
    };
    let family = move |(family, heading, _): (Family, &'static str, &'static str)| {
        view! { <details><summary>{heading}</summary><dl>{by_level(family).into_iter().map(row).collect_view()}</dl></details> }
    };
    view! { <nav id="index" class="contents" aria-label="Index of techniques">{FAMILIES.map(family)}</nav> }
}

#[component]
pub fn Index(examples: Vec<Example>) -> impl IntoView {
    let entry = |technique: Technique| {
        let description = describe(technique);
        let example = examples.iter().find(|example| example.step.technique == technique);
        let sketch = example.map(|example| {
            let mut picture = example.board();
            step_scenes::sketch_step(&mut picture, &example.position, &example.step);
            view! { <a href=path(technique) tabindex="-1" aria-hidden="true"><Drawing picture /></a> }
        });
        view! {
            <li id=technique.slug()>
                {sketch}
                <h3><a href=path(technique)>{technique.name()}</a> " " <small>{rated(technique)}</small></h3>
                <p>{description.what} " " <i>{description.spotting}</i> " " {practice_link(technique)}</p>
            </li>
        }
    };
    let section = |heading: &'static str, id: String, all: Vec<Technique>| {
        view! {
            <h2 id=id>{heading} " " <a class="to-index" href="#index">"Index"</a></h2>
            <ul class="techniques">{all.into_iter().map(entry).collect_view()}</ul>
        }
    };
    let general = by_level(Family::General)
        .into_iter()
        .map(|(level, all)| section(level.label(), level.to_string(), all));
    let of_rules = FAMILIES.into_iter().skip(1).map(|(family, heading, id)| {
        section(heading, id.into(), by_level(family).into_iter().flat_map(|(_, all)| all).collect())
    });
    view! {
        <article class="prose">
            <h1>"Techniques"</h1>
            <p class="lead">
                "Hints, and the solver's " <i>"Like a person"</i> ", go by these. Each has an example, and Practise
                opens a new puzzle at the moment that needs it."
            </p>
            {contents()}
            <p>
                "A " <i>"unit"</i> " is a row, a column, a box or any other set of cells that holds every digit. Two cells "
                <i>"see"</i> " each other if they can't hold the same digit. A puzzle's rating is its hardest step on the scale of
                Sukaku Explainer 1.15.10, among whose techniques we have set those of other rules. A technique that is rated
                “about” something plays no part in it."
            </p>
            {general.chain(of_rules).collect_view()}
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
        step_scenes::show_step(&mut picture, &example.position, reading, true);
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
                <a href=Link::from(example.puzzle).to("/play")>"Play this puzzle"</a> ", or see "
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
