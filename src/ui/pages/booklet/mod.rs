//! `/print`: a booklet of puzzles, with their answers at the back.

mod controller;

use leptos::{ev::MouseEvent, html::Input, prelude::*};

use crate::{
    api::TITLE_LIMIT,
    model::{
        booklet::{Action, Booklet, Design, MOST_PUZZLES, PER_PAGE, Paper, Sheet},
        loading::LoadFrom,
    },
    sudoku::PuzzleKind,
    ui::{
        browser,
        components::{
            buttons::{Button, FileButton, Toggle},
            collector_tabs::CollectorTabs,
            kind::KindChoice,
            level::LevelChoice,
            status::StatusLine,
            until_live::UntilLive,
        },
        intake::{self, Source},
    },
};
use controller::{Controller, Request, Wanted};

const USUAL_COUNT: usize = 12;

#[component]
pub fn BookletPage() -> impl IntoView {
    let page = Controller::new();
    let booklet = page.booklet;
    let (design, sheets) =
        (booklet.pick(|booklet| booklet.contents.design.clone()), booklet.pick(Booklet::sheets));
    let rules = booklet.pick(Booklet::rules);
    let sheet = move |place: usize| {
        let own: Memo<Option<Sheet>> = Memo::new(move |_| sheets.read().get(place).cloned());
        let html = move || own.read().as_ref().map(Sheet::html).unwrap_or_default();
        view! { <div class="leaf" inner_html=html></div> }
    };
    // The next puzzle takes a removed one's place, so a double tap's second tap is ignored.
    let remove = move |event: MouseEvent| {
        let button = browser::around(&event, "[data-remove]").filter(|_| event.detail() <= 1);
        if let Some(number) =
            button.and_then(|button| button.get_attribute("data-remove")?.parse().ok())
        {
            page.act(Action::Remove(number));
        }
    };
    let acting = move |action: fn() -> Action| move || page.act(action());
    view! {
        <UntilLive>
            <div class="booklet page">
                <div class="tabbed"><h1>"Print a booklet"</h1><CollectorTabs is_booklet=true /></div>
                <Sources page />
                <Layout page design />
                <div class="outcome">
                    <div class="controls">
                        <Button label="Print" class="primary" once=true enabled=booklet.pick(Booklet::is_ready) press=|| _ = window().print() />
                        <Button label="Clear" enabled=booklet.pick(|booklet| booklet.count() > 0) press=acting(|| Action::Clear) />
                        <Button label="Undo" once=true enabled=booklet.pick(Booklet::can_undo) press=acting(|| Action::Undo) />
                        <Button label="Cancel" press=acting(|| Action::Cancel) attr:hidden=booklet.pick(|booklet| booklet.pending.ticket().is_none()) />
                    </div>
                    <StatusLine notice=booklet.pick(Booklet::status) />
                </div>
                <div class="leaves" class:letter=move || design.read().paper == Paper::Letter on:click=remove>
                    <div class="rules" hidden=move || rules.read().is_empty() inner_html=rules></div>
                    <For each=move || 0..sheets.read().len() key=|&place| place children=sheet />
                </div>
            </div>
        </UntilLive>
    }
    .into_any()
}

#[component]
fn Sources(page: Controller) -> impl IntoView {
    let (kind, level) = (RwSignal::new(PuzzleKind::Classic), RwSignal::new(None));
    let [count, search] = [(); 2].map(|()| NodeRef::<Input>::new());
    // The browser itself reports an invalid count.
    let wanted = move || {
        let count = count.get_untracked().filter(|field| field.report_validity())?.value_as_number()
            as usize;
        Some(Wanted {
            count,
            kind: kind.get_untracked(),
            level: level.get_untracked(),
            search: search.get_untracked()?.value(),
        })
    };
    let read = move |sources: Vec<Source>| {
        wanted().into_iter().for_each(|all| page.add(Request::Read(sources.clone(), all)));
    };
    Effect::new(move || intake::listen(read));
    let is_busy_with =
        |own: LoadFrom| page.booklet.pick(move |booklet| booklet.pending.source() == Some(own));
    view! {
        <fieldset>
            <legend>"Add puzzles"</legend>
            <div class="controls">
                <span>"Take"</span>
                <input type="number" node_ref=count aria-label="How many" title="How many" required min="1" max=MOST_PUZZLES value=USUAL_COUNT />
                <LevelChoice level kind choose=move |own| level.set(own) />
                <KindChoice kind=Memo::new(move |_| kind.get()) offered=&PuzzleKind::ALL choose=Callback::new(move |(own,)| kind.set(own)) />
            </div>
            <div class="controls">
                <span>"New"</span>
                <Button label="Add new puzzles" once=true busy=is_busy_with(LoadFrom::Generator) press=move || wanted().into_iter().for_each(|all| page.add(Request::Generate(all))) />
            </div>
            <div class="controls">
                <span>"Library"</span>
                <Button label="Add from the library" once=true busy=is_busy_with(LoadFrom::Library) press=move || wanted().into_iter().for_each(|all| page.add(Request::Load(all))) />
                <input type="text" node_ref=search aria-label="Words to search the library for" placeholder="With words" maxlength=TITLE_LIMIT />
            </div>
            <div class="controls">
                <span>"Files"</span>
                <FileButton label="Add a file…" class="" multiple=true take={move |files: Vec<_>| read(files.into_iter().map(Source::File).collect())} />
                <span class="note">"Of any kind that it has"</span>
            </div>
        </fieldset>
    }
    .into_any()
}

#[component]
fn Layout(page: Controller, design: Memo<Design>) -> impl IntoView {
    let set = move |change: &dyn Fn(&mut Design)| {
        let mut design = design.get_untracked();
        change(&mut design);
        page.act(Action::Design(design));
    };
    let per_page = move |count: usize| {
        view! { <option value=count.to_string() selected=design.read_untracked().per_page == count>{format!("{count} to a page")}</option> }
    };
    view! {
        <fieldset>
            <legend>"Lay it out"</legend>
            <div class="controls">
                <select
                    aria-label="Puzzles to a page"
                    autocomplete="off"
                    prop:value=move || design.read().per_page.to_string()
                    on:change=move |event| set(&|design| design.per_page = event_target_value(&event).parse().unwrap_or(1))
                >
                    {PER_PAGE.map(per_page)}
                </select>
                <select
                    aria-label="Paper"
                    autocomplete="off"
                    prop:value=move || format!("{:?}", design.read().paper)
                    on:change=move |event| set(&|design| design.paper = if event_target_value(&event) == "A4" { Paper::A4 } else { Paper::Letter })
                >
                    <option>"A4"</option>
                    <option>"Letter"</option>
                </select>
                <Toggle label="Answers at the back" on=Signal::derive(move || design.read().has_answers) set=move |on| set(&|design| design.has_answers = on) />
            </div>
            <div class="controls">
                <input
                    type="text"
                    dir="auto"
                    aria-label="The booklet's title"
                    placeholder="A title for every page"
                    maxlength=TITLE_LIMIT
                    prop:value=move || design.read().title.clone()
                    on:input=move |event| set(&|design| design.title = event_target_value(&event))
                />
            </div>
        </fieldset>
    }
    .into_any()
}
