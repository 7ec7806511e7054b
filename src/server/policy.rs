//! What every response tells the browser that it may do: load, embed, keep.

use axum::http::{HeaderValue, header};
use axum_helmet::{
    ContentSecurityPolicy, CrossOriginOpenerPolicy, CrossOriginResourcePolicy, Helmet, HelmetLayer,
    ReferrerPolicy, XContentTypeOptions, XFrameOptions,
};
use tower_http::set_header::SetResponseHeaderLayer;

const OURS: &str = "'self'";
const NONE: &str = "'none'";

/// Who may put a response in a frame.
#[derive(Clone, Copy)]
pub enum Framing {
    Never,
    /// Anyone may. No `frame-ancestors` is sent, because even `*` would shut out slides opened from
    /// a file.
    Anywhere,
}

pub fn security(framing: Framing) -> HelmetLayer {
    let helmet = Helmet::new()
        .add(ReferrerPolicy::same_origin())
        .add(XContentTypeOptions::nosniff())
        .add(CrossOriginOpenerPolicy::same_origin())
        .add(("permissions-policy", "camera=(), geolocation=(), microphone=()".to_owned()));
    let helmet = match framing {
        Framing::Never => helmet
            .add(CrossOriginResourcePolicy::same_origin())
            .add(XFrameOptions::deny())
            .add(content_security().form_action(vec![OURS]).frame_ancestors(vec![NONE])),
        Framing::Anywhere => helmet.add(content_security().form_action(vec![NONE])),
    };
    helmet.into_layer().expect("these are valid headers")
}

fn content_security() -> ContentSecurityPolicy<'static> {
    ContentSecurityPolicy::new()
        .default_src(vec![NONE])
        .script_src(vec![OURS, "'wasm-unsafe-eval'"])
        // A page holds its workers' script in memory, so that starting one needs no network.
        .worker_src(vec![OURS, "blob:"])
        .connect_src(vec![OURS])
        .style_src(vec![OURS])
        .img_src(vec![OURS, "blob:"])
        .manifest_src(vec![OURS])
        .base_uri(vec![NONE])
}

/// Unless a response says otherwise, only the browser keeps it, and asks before using it again.
pub fn caching() -> SetResponseHeaderLayer<HeaderValue> {
    let ask_first = HeaderValue::from_static("private, no-cache");
    SetResponseHeaderLayer::if_not_present(header::CACHE_CONTROL, ask_first)
}
