//! The worker's end: it decodes a call, has the job's state answer it, and encodes the reply.

use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use super::protocol::{Call, Module};

/// A job's state implements this for each call of its module.
pub trait Handle<C: Call> {
    fn handle(&mut self, call: C) -> C::Reply;
}

/// A module's `Request`, given a state that answers all of its calls.
pub trait Dispatch<State>: DeserializeOwned {
    const MODULE: Module;

    fn dispatch(self, state: &mut State) -> postcard::Result<Vec<u8>>;
}

type Respond = dyn FnMut(&[u8]) -> postcard::Result<Vec<u8>>;

/// One job's state, as `worker.js` holds it.
#[wasm_bindgen]
pub struct Service(Vec<(Module, Box<Respond>)>);

impl Service {
    pub fn new<Request: Dispatch<State>, State: 'static>(state: State) -> Self {
        Self(Vec::new()).and::<Request, State>(state)
    }

    /// It answers the calls of another module too.
    #[must_use]
    pub fn and<Request: Dispatch<State>, State: 'static>(mut self, mut state: State) -> Self {
        let respond =
            move |bytes: &[u8]| postcard::from_bytes::<Request>(bytes)?.dispatch(&mut state);
        self.0.push((Request::MODULE, Box::new(respond)));
        self
    }
}

#[wasm_bindgen]
impl Service {
    /// A request's first byte names its module. Throws if this worker doesn't answer for that one.
    pub fn respond(&mut self, request: &[u8]) -> Result<Vec<u8>, JsError> {
        let own = self.0.iter_mut().find(|(module, _)| request.first() == Some(&(*module as u8)));
        let reply = own.and_then(|(_, respond)| respond(&request[1..]).ok());
        reply.ok_or_else(|| JsError::new("The worker can't read this call."))
    }
}
