//! What a call is, and the macro that declares the modules and their calls.

use serde::{Serialize, de::DeserializeOwned};

use super::protocol::Module;

/// A request, and the type of its reply.
pub trait Call: Sized {
    /// The module that answers it.
    const MODULE: Module;
    /// Any call of that module, which is what is sent.
    type Request: From<Self> + Serialize;
    type Reply: Serialize + DeserializeOwned;
}

/// `Search in search { … }` declares `Module::Search`, a struct for each call, and
/// `search::Request`, which `modules/search.rs` answers.
macro_rules! modules {
    ($(
        $(#[$module_doc:meta])*
        $module:ident in $file:ident {
            $($(#[$doc:meta])* $call:ident { $($field:ident: $type:ty),* } -> $reply:ty;)*
        }
    )*) => {
        /// One wasm module that a worker can run.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Module {
            $($(#[$module_doc])* $module,)*
        }

        impl Module {
            pub const ALL: &[Self] = &[$(Self::$module,)*];

            /// As in `modules/NAME.rs`.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$module => stringify!($file),)*
                }
            }
        }

        $(
            pub mod $file {
                #[derive(serde::Serialize, serde::Deserialize)]
                pub enum Request {
                    $($call(super::$call),)*
                }
            }

            #[cfg(feature = "worker")]
            impl<State> $crate::worker::service::Dispatch<State> for $file::Request
            where
                $(State: $crate::worker::service::Handle<$call>,)*
            {
                const MODULE: Module = Module::$module;

                fn dispatch(self, state: &mut State) -> postcard::Result<Vec<u8>> {
                    match self {
                        $(Self::$call(call) => postcard::to_allocvec(&state.handle(call)),)*
                    }
                }
            }

            $(
                $(#[$doc])*
                #[derive(Clone, PartialEq, serde::Serialize, serde::Deserialize)]
                pub struct $call { $(pub $field: $type),* }

                impl Call for $call {
                    const MODULE: Module = Module::$module;
                    type Request = $file::Request;
                    type Reply = $reply;
                }

                impl From<$call> for $file::Request {
                    fn from(call: $call) -> Self {
                        Self::$call(call)
                    }
                }
            )*
        )*
    };
}

pub(super) use modules;
