//! The `vision` module: reading a puzzle from a picture.

#![no_main]

use ninefold::{
    vision::{self, Scan, ScanError},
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
    fn handle(&mut self, Look { photo, known }: Look) -> Result<Scan, ScanError> {
        vision::scan_with(&photo, known)
    }
}
