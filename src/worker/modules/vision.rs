//! The `vision` module: reading a puzzle from a picture.

#![no_main]

use ninefold::{
    vision::{self, Scan},
    worker::{
        protocol::{self, Look},
        service::{Answer, Service},
    },
};
use wasm_bindgen::prelude::*;

/// Called by `worker.js` for each new job.
#[wasm_bindgen]
pub fn begin() -> Service {
    Service::new::<protocol::vision::Request, _>(Looking)
}

struct Looking;

impl Answer<Look> for Looking {
    fn answer(&mut self, Look { photo, corners }: Look) -> Option<Scan> {
        match corners {
            Some(corners) => vision::scan_within(&photo, corners),
            None => vision::scan(&photo),
        }
    }
}
