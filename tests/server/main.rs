//! What a host relies on, tried on the `ninefold` binary over loopback.
#![cfg(all(feature = "ssr", unix))]

mod credit;
mod durability;
mod guards;
mod http;
mod loading;
mod sharing;
mod startup;
mod support;
mod variants;
