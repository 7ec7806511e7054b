//! Carrying Mine to another device: showing this one's code, and joining another's.

use leptos::{ev, html::Input, prelude::*, task::spawn_local};

use super::controller::Controller;
use crate::{
    api::{self, ApiError, Merge},
    sudoku::words,
    ui::{
        browser,
        calls::answered,
        components::{
            buttons::Button,
            dialog::{self, Dialog},
            text,
        },
    },
};

/// A code comes after the `#` of a link, which a browser puts in no request and no referrer.
const FRAGMENT: &str = "device=";
const LINK: &str = "/puzzles?mine=true#";
/// A code is shown in groups of this many symbols.
const GROUP: usize = 4;

#[derive(Clone, PartialEq)]
enum Step {
    Choosing,
    Showing(String),
    /// The code that was given, and what joining would bring together.
    Asking(String, Merge),
}

#[derive(Clone, Copy)]
struct Devices {
    page: Controller,
    /// `None` while the dialog is closed.
    step: RwSignal<Option<Step>>,
    news: RwSignal<String>,
    is_busy: RwSignal<bool>,
}

impl Devices {
    /// Makes a call, and goes on to the step that its reply leads to.
    fn ask<T: 'static>(
        self,
        call: impl Future<Output = Result<T, ApiError>> + 'static,
        then: impl FnOnce(T) -> Option<Step> + 'static,
    ) {
        if self.is_busy.get_untracked() {
            return;
        }
        self.is_busy.set(true);
        self.news.set(String::new());
        spawn_local(async move {
            let reply = answered(call).await;
            self.is_busy.set(false);
            match reply.map(then) {
                Ok(Some(next)) => self.step.update(|step| *step = step.take().map(|_| next)),
                Ok(None) => dialog::close(),
                Err(error) => self.news.set(error.message),
            }
        });
    }

    fn show_code(self, replace: bool) {
        self.ask(api::device_code(Some(replace)), move |code| {
            if replace {
                self.news.set(
                    "The old code no longer works. Devices that have joined stay joined.".into(),
                );
            }
            Some(Step::Showing(code))
        });
    }

    /// A whole link will do for a code.
    fn look_up(self, typed: &str) {
        let code = typed.rsplit(FRAGMENT).next().unwrap_or_default().to_owned();
        self.ask(api::preview_merge(code.clone()), |merge| Some(Step::Asking(code, merge)));
    }

    fn join(self, code: String) {
        self.ask(api::merge_mine(code), move |()| {
            self.page.refresh();
            None
        });
    }

    /// The code leaves the address at once, so that it stays out of bookmarks.
    fn follow_link(self) {
        if let Some(code) = browser::fragment().strip_prefix(FRAGMENT) {
            browser::show_address(LINK.trim_end_matches('#'));
            self.step.set(Some(Step::Choosing));
            self.look_up(code);
        }
    }
}

#[component]
pub fn OtherDevices(page: Controller) -> impl IntoView {
    let (step, news, is_busy) = Default::default();
    let devices = Devices { page, step, news, is_busy };
    Effect::new(move || {
        devices.follow_link();
        window_event_listener(ev::hashchange, move |_| devices.follow_link());
    });
    let is_open = Memo::new(move |_| step.read().is_some());
    let open = move || {
        news.set(String::new());
        step.set(Some(Step::Choosing));
    };
    let dialog = move || {
        view! {
            <Dialog heading="Mine on other devices" closed=move || step.set(None)>
                {move || step.get().map(|step| contents(devices, step))}
                <p class="news" role="alert">{text::changing(move || news.get())}</p>
            </Dialog>
        }
    };
    view! {
        <Button label="Other devices…" class="quiet" press=open attr:hidden=move || !page.shown.read().0.mine />
        {move || is_open.get().then(dialog)}
    }
    .into_any()
}

fn contents(devices: Devices, step: Step) -> AnyView {
    match step {
        Step::Choosing => choosing(devices),
        Step::Showing(code) => showing(devices, &code),
        Step::Asking(_, Merge { is_joined: true, .. }) => {
            view! { <p>"This device has those puzzles already. Use the code on your other device."</p> }.into_any()
        }
        Step::Asking(code, merge) => asking(devices, code, merge),
    }
}

fn choosing(devices: Devices) -> AnyView {
    let field = NodeRef::<Input>::new();
    let look_up = move |event: ev::SubmitEvent| {
        event.prevent_default();
        devices.look_up(&field.get_untracked().map(|field| field.value()).unwrap_or_default());
    };
    view! {
        <p>"Show a code on one device, and enter it on the other. Both then have the puzzles of both."</p>
        <div class="controls">
            <Button label="Show my code" class="primary" busy=devices.is_busy press=move || devices.show_code(false) />
        </div>
        <form class="controls" on:submit=look_up>
            <input type="text" node_ref=field required aria-label="The other device's code" placeholder="The other's code" autocomplete="off" autocapitalize="none" spellcheck="false" />
            <button>"Use this code"</button>
        </form>
    }
    .into_any()
}

fn showing(devices: Devices, code: &str) -> AnyView {
    let groups = code.as_bytes().chunks(GROUP).map(String::from_utf8_lossy);
    let (shown, link) = (
        groups.collect::<Vec<_>>().join("-"),
        format!("{}{LINK}{FRAGMENT}{code}", browser::origin()),
    );
    let address = link.clone();
    let copy = move || {
        let link = link.clone();
        spawn_local(async move { devices.news.set(browser::copy_shown(&link).await.into()) });
    };
    view! {
        <p>"On your other device, open this link, or enter this code under Library, Mine, Other devices."</p>
        <p class="device-code" translate="no">{shown}</p>
        <input type="text" class="address" aria-label="The link for your other device" readonly prop:value=address />
        <p class="note">"Keep it to yourself: whoever has it can see, change and delete your puzzles. To send a puzzle to others, use its own Share."</p>
        <div class="buttons unhurried">
            <Button label="Replace the code" once=true busy=devices.is_busy press=move || devices.show_code(true) />
            <Button label="Copy the link" class="primary" press=copy />
        </div>
    }
    .into_any()
}

fn asking(devices: Devices, code: String, Merge { here, there, .. }: Merge) -> AnyView {
    let count = |puzzles: u32| words::count(puzzles.into(), "puzzle");
    view! {
        <p>{format!(
            "Join this device to the one that showed the code? That one has {}, and this one has {}.",
            count(there),
            count(here),
        )}</p>
        <p class="note">"Nothing is dropped: both will have them all, and whatever you save later. So join only a device of your own."</p>
        <div class="buttons unhurried">
            <Button label="Not now" press=dialog::close />
            <Button label="Join" class="primary" busy=devices.is_busy press=move || devices.join(code.clone()) />
        </div>
    }
    .into_any()
}
