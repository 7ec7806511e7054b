//! Pixels in and out of the browser: decoding a picture, and showing one with shapes over it.

use leptos::{ev::PointerEvent, html, prelude::*};
use wasm_bindgen::{Clamped, JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, File, HtmlCanvasElement, ImageBitmap, ImageData};

use crate::{
    model::photo::Place,
    ui::failure::Failure,
    vision::{LONGEST_SIDE, Photo, ScanError},
};

/// A canvas's sides are at most this many times the photo's, since a phone refuses a larger one.
const MOST_EXCESS: f64 = 2.0;

/// Decodes a picture, turned as its orientation tag says and no larger than is needed.
pub async fn decode(file: &File) -> Result<Photo, Failure> {
    ScanError::check_file(file.size() as u64)?;
    let bytes = gloo_file::futures::read_as_bytes(&gloo_file::File::from(file.clone())).await;
    ScanError::check_is_whole(&bytes.map_err(|_| Failure::UnreadableFile)?)?;
    let decoding =
        window().create_image_bitmap_with_blob(file).map_err(|_| Failure::UndecodedPicture)?;
    let bitmap: ImageBitmap =
        JsFuture::from(decoding).await.map_err(|_| Failure::UndecodedPicture)?.unchecked_into();
    let photo = ScanError::check_picture(bitmap.width(), bitmap.height()).map(|()| shrunk(&bitmap));
    bitmap.close();
    photo?.ok().flatten().ok_or(Failure::UndecodedPicture)
}

/// A browser blends only neighbouring pixels as it shrinks a picture, so thin strokes could vanish.
/// Shrinking by no more than half at a time keeps them.
fn shrunk(bitmap: &ImageBitmap) -> Result<Option<Photo>, JsValue> {
    let scale = (f64::from(LONGEST_SIDE) / f64::from(bitmap.width().max(bitmap.height()))).min(1.0);
    let [width, height] =
        [bitmap.width(), bitmap.height()].map(|side| (f64::from(side) * scale).round().max(1.0));
    let mut excess = f64::from((0.5 / scale).ceil() as u32).log2().ceil().exp2().min(MOST_EXCESS);
    let canvas = document().create_element("canvas")?.unchecked_into();
    let context = sized(&canvas, (width * excess) as u32, (height * excess) as u32)?;
    // A canvas that is drawn on itself must replace its old pixels, and not blend with them.
    context.set_global_composite_operation("copy")?;
    context.draw_image_with_image_bitmap_and_dw_and_dh(
        bitmap,
        0.0,
        0.0,
        width * excess,
        height * excess,
    )?;
    while excess > 1.0 {
        context.draw_image_with_html_canvas_element_and_dw_and_dh(
            &canvas,
            0.0,
            0.0,
            f64::from(canvas.width()) / 2.0,
            f64::from(canvas.height()) / 2.0,
        )?;
        excess /= 2.0;
    }
    Ok(Photo::new(width as usize, context.get_image_data(0.0, 0.0, width, height)?.data().0))
}

fn sized(
    canvas: &HtmlCanvasElement,
    width: u32,
    height: u32,
) -> Result<CanvasRenderingContext2d, JsValue> {
    canvas.set_width(width);
    canvas.set_height(height);
    Ok(canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into())
}

fn paint(canvas: &HtmlCanvasElement, photo: &Photo) -> Result<(), JsValue> {
    let (width, height) = (photo.width() as u32, photo.height() as u32);
    let pixels = ImageData::new_with_u8_clamped_array(Clamped(photo.rgba()), width)?;
    sized(canvas, width, height)?.put_image_data(&pixels, 0.0, 0.0)
}

/// Shows a photo as large as there is room for.
#[component]
pub fn Shown(
    photo: StoredValue<Photo>,
    label: &'static str,
    /// SVG, in the photo's pixels.
    shapes: Memo<String>,
    /// Takes where a finger or the mouse is, and whether it has just come down.
    #[prop(into)]
    touch: Callback<(Place, bool)>,
) -> impl IntoView {
    let canvas = NodeRef::<html::Canvas>::new();
    Effect::new(move || _ = canvas.get().map(|canvas| paint(&canvas, &photo.read_value())));
    let [width, height] =
        photo.with_value(|photo| [photo.width(), photo.height()].map(|side| side as f64));
    let tell = move |event: PointerEvent, is_new: bool| {
        let Some(canvas) = canvas.get_untracked().filter(|_| event.buttons() == 1) else { return };
        let room = canvas.get_bounding_client_rect();
        let scale = (room.width() / width).min(room.height() / height);
        let x = (f64::from(event.client_x()) - room.x() - room.width() / 2.0) / (width * scale);
        let y = (f64::from(event.client_y()) - room.y() - room.height() / 2.0) / (height * scale);
        _ = canvas.set_pointer_capture(event.pointer_id());
        touch.run(([x, y].map(|from_middle| from_middle as f32 + 0.5), is_new));
    };
    let svg = move || format!(r#"<svg viewBox="0 0 {width} {height}">{}</svg>"#, shapes.read());
    view! {
        <div class="shown">
            <canvas
                node_ref=canvas
                role="img"
                aria-label=label
                on:pointerdown=move |event| tell(event, true)
                on:pointermove=move |event| tell(event, false)
            ></canvas>
            <div aria-hidden="true" inner_html=svg></div>
        </div>
    }
    .into_any()
}
