//! Puts everything that the browser needs inside the `ninefold` binary.

#[cfg(feature = "ssr")]
#[path = "build/bundle.rs"]
mod bundle;
#[cfg(feature = "ssr")]
#[path = "build/wasm.rs"]
mod wasm;

#[cfg(feature = "ssr")]
type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "ssr")]
    if let Err(error) = embed_assets() {
        for line in error.to_string().lines() {
            println!("cargo::error={line}");
        }
    }
}

#[cfg(feature = "ssr")]
fn embed_assets() -> Result<()> {
    use std::{env, path::PathBuf};

    for input in ["src", "style", "public", "migrations", "Cargo.toml", "Cargo.lock"] {
        println!("cargo::rerun-if-changed={input}");
    }
    println!("cargo::rerun-if-env-changed=LEPTOS_OUTPUT_NAME");

    let out = PathBuf::from(env::var("OUT_DIR")?);
    let release = env::var("PROFILE")? == "release";
    let mut files = bundle::static_files()?;

    wasm::require_target()?;
    files.extend(wasm::build(&wasm::WORKER, &out)?);
    // cargo-leptos sets this variable, and builds the page's wasm itself.
    if env::var_os("LEPTOS_OUTPUT_NAME").is_none() {
        files.extend(wasm::build(&wasm::page(release), &out)?);
    }
    bundle::write(&files, &out, release)
}
