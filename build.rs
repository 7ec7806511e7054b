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
    use std::{env, path::PathBuf, sync::mpsc, thread};

    for input in ["src", "style", "public", "Cargo.toml", "Cargo.lock"] {
        println!("cargo::rerun-if-changed={input}");
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let release = env::var("PROFILE")? == "release";

    wasm::require_target()?;
    let pack = |folders: Vec<bundle::Folder>| bundle::pack(&folders, &out, release);
    // The page's own crate is the longest step and uses one core, so the workers are built beside
    // it. Started sooner, they would only hold up the crates that it waits for.
    let (has_spare_cores, spare_cores) = mpsc::channel();
    let (page, workers) = thread::scope(|scope| {
        let workers = scope.spawn(|| {
            _ = { spare_cores }.recv();
            pack(workers::build(&out)?)
        });
        let page = page::build(&out, release, has_spare_cores);
        (page.and_then(|page| pack(vec![page])), workers.join())
    });
    let workers = workers.map_err(|_| "The workers' build panicked.")?;
    bundle::write_table(&[pack(bundle::static_folders()?)?, page?, workers?].concat(), &out)
}
