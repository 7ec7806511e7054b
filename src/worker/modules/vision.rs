//! The `vision` module: reading a puzzle from a picture.

#![no_main]

use ninefold::{
    vision::{self, Scan},
    worker::{
        protocol::{self, Look},
        service::{Handle, Service},
    },
};
use wasm_bindgen::prelude::*;

/// Called by `worker.js` for each new job.
#[wasm_bindgen]
pub fn begin() -> Service {
    Service::new::<protocol::vision::Request, _>(Scanner)
}

struct Scanner;

impl Handle<Look> for Scanner {
    fn handle(&mut self, Look { photo, corners }: Look) -> Option<Scan> {
        match corners {
            Some(corners) => vision::scan_within(&photo, corners),
            None => vision::scan(&photo),
        }
    }
}
