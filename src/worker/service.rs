//! The worker's end: it decodes a call, has the job's state answer it, and encodes the reply.

use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use super::protocol::Call;

/// A job's state implements this for each call of its module.
pub trait Answer<C: Call> {
    fn answer(&mut self, call: C) -> C::Reply;
}

/// A module's `Request`, given a state that answers all of its calls.
pub trait Dispatch<State>: DeserializeOwned {
    fn dispatch(self, state: &mut State) -> postcard::Result<Vec<u8>>;
}

type Respond = dyn FnMut(&[u8]) -> postcard::Result<Vec<u8>>;

/// One job's state, as `worker.js` holds it.
#[wasm_bindgen]
pub struct Service(Box<Respond>);

impl Service {
    pub fn new<Request: Dispatch<State>, State: 'static>(mut state: State) -> Self {
        Self(Box::new(move |bytes| postcard::from_bytes::<Request>(bytes)?.dispatch(&mut state)))
    }
}

#[wasm_bindgen]
impl Service {
    /// Throws if the request is not one of this module's.
    pub fn respond(&mut self, request: &[u8]) -> Result<Vec<u8>, JsError> {
        (self.0)(request).map_err(|_| JsError::new("The worker can't read this call."))
    }
}
