//! A call that fails before it reaches the library, told as the library's own error.

use leptos::server_fn::{
    codec::JsonEncoding,
    error::{FromServerFnError, ServerFnErrorErr},
};

use super::{ApiError, ErrorKind};

impl FromServerFnError for ApiError {
    type Encoder = JsonEncoding;

    fn from_server_fn_error(error: ServerFnErrorErr) -> Self {
        use ServerFnErrorErr::{Args, Deserialization, MissingArg};
        match error {
            // In the browser, these mean a reply that isn't ours, such as a proxy's error page.
            Args(cause) | MissingArg(cause) | Deserialization(cause) if cfg!(feature = "ssr") => {
                ErrorKind::BadRequest.saying(format!("The arguments can't be read: {cause}."))
            }
            _ => ErrorKind::Unavailable
                .saying("That needs the server, which can't be reached. Try again in a moment."),
        }
    }
}
