//! The browser's storage, as the models see it.

use serde::{Serialize, de::DeserializeOwned};

use super::status::Notice;

pub trait Storage {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, value: &str) -> Result<(), Fault>;
    fn remove(&self, key: &str);
}

/// Why something could not be stored.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    Full,
    Forbidden,
}

impl Fault {
    /// `remedy` says how to keep the work by other means.
    pub fn warning(self, remedy: &str) -> Notice {
        let cause = match self {
            Self::Full => "This browser's storage is full",
            Self::Forbidden => "This browser forbids storage",
        };
        Notice::problem(format!(
            "{cause}, so your work will be lost when you leave this page. {remedy}"
        ))
    }
}

#[derive(Clone, Copy)]
pub struct Storages<'a> {
    /// `localStorage`, which every tab shares and which lasts between visits.
    pub shared: &'a dyn Storage,
    /// `sessionStorage`, which belongs to this tab and survives a reload.
    pub tab: &'a dyn Storage,
}

pub fn read<T: DeserializeOwned>(storage: &dyn Storage, key: &str) -> Option<T> {
    serde_json::from_str(&storage.get(key)?).ok()
}

pub fn write(storage: &dyn Storage, key: &str, value: &impl Serialize) -> Result<(), Fault> {
    storage.set(key, &serde_json::to_string(value).expect("what is stored is plain data"))
}
