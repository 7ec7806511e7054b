//! Files in and out of the browser. None of them leaves the device.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Promise, Uint8Array};
use leptos::{ev, prelude::*};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, BlobPropertyBag, CanvasRenderingContext2d, File, FileList, HtmlAnchorElement,
    HtmlCanvasElement, HtmlImageElement, ImageData, Url,
};

/// How long a download's URL lasts, which is ample for the download to start.
const URL_LIFETIME_MS: u32 = 60_000;

/// Takes the files, at least one, that are dropped anywhere on the page.
pub fn on_drop(take: impl Fn(Vec<File>) + 'static) {
    window_event_listener(ev::dragover, |event| event.prevent_default());
    window_event_listener(ev::drop, move |event| {
        if let Some(files) = listed(event.data_transfer().and_then(|data| data.files())) {
            event.prevent_default();
            take(files);
        }
    });
}

/// `None` if there are none.
pub fn listed(files: Option<FileList>) -> Option<Vec<File>> {
    let files = files.filter(|files| files.length() > 0)?;
    (0..files.length()).map(|place| files.get(place)).collect()
}

/// Up to `length` bytes, and none past the end.
pub async fn read(file: &Blob, from: usize, length: usize) -> Option<Vec<u8>> {
    let part = file.slice_with_f64_and_f64(from as f64, (from + length) as f64).ok()?;
    Some(Uint8Array::new(&JsFuture::from(part.array_buffer()).await.ok()?).to_vec())
}

pub fn blob(media_type: &str, parts: impl IntoIterator<Item = JsValue>) -> Option<Blob> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    Blob::new_with_str_sequence_and_options(&parts.into_iter().collect::<Array>(), &options).ok()
}

/// CSV with a byte-order mark, without which Excel misreads accents.
pub fn spreadsheet(parts: impl IntoIterator<Item = JsValue>) -> Option<Blob> {
    blob("text/csv", ["\u{feff}".into()].into_iter().chain(parts))
}

/// Offers a file to keep.
pub fn download(name: &str, blob: &Option<Blob>) {
    if let (Some(url), Ok(link)) = (blob.as_ref().and_then(address), document().create_element("a"))
    {
        let link: HtmlAnchorElement = link.unchecked_into();
        link.set_href(&url);
        link.set_download(name);
        link.click();
    }
}

pub async fn png(svg: &Blob) -> Option<Blob> {
    let (canvas, _) = drawn(svg).await?;
    let encoded = Promise::new(&mut |done, _| _ = canvas.to_blob(&done));
    JsFuture::from(encoded).await.ok()?.dyn_into().ok()
}

pub async fn pixels(svg: &Blob) -> Option<ImageData> {
    let (canvas, context) = drawn(svg).await?;
    context.get_image_data(0.0, 0.0, canvas.width().into(), canvas.height().into()).ok()
}

async fn drawn(svg: &Blob) -> Option<(HtmlCanvasElement, CanvasRenderingContext2d)> {
    let image = HtmlImageElement::new().ok()?;
    image.set_src(&address(svg)?);
    JsFuture::from(image.decode()).await.ok()?;
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(image.natural_width());
    canvas.set_height(image.natural_height());
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    context.draw_image_with_html_image_element(&image, 0.0, 0.0).ok()?;
    Some((canvas, context))
}

fn address(blob: &Blob) -> Option<String> {
    let url = Url::create_object_url_with_blob(blob).ok()?;
    let expiring = url.clone();
    Timeout::new(URL_LIFETIME_MS, move || _ = Url::revoke_object_url(&expiring)).forget();
    Some(url)
}
