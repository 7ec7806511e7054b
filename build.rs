//! Puts everything that the browser needs inside the `ninefold` binary.

#[cfg(feature = "ssr")]
#[path = "build/bundle.rs"]
mod bundle;
#[cfg(feature = "ssr")]
#[path = "build/page.rs"]
mod page;
#[cfg(feature = "ssr")]
#[path = "build/style.rs"]
mod style;
#[cfg(feature = "ssr")]
#[path = "build/wasm.rs"]
mod wasm;
#[cfg(feature = "ssr")]
#[path = "build/workers.rs"]
mod workers;

#[cfg(feature = "ssr")]
type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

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
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let release = env::var("PROFILE")? == "release";

    wasm::require_target()?;
    // Side by side, since most of the page's build keeps only one core busy.
    let (page, workers) = rayon::join(|| page::build(&out, release), || workers::build(&out));
    let files = [bundle::static_files()?, page?, workers?].into_iter().flatten().collect();
    bundle::write(files, &out, release)
}
