//! The bridge from the web page to the libraries. It converts and calls. The page's TypeScript types
//! are generated from the functions and structs here. It is private to the page, and promises nothing.

// The modules for pictures and lessons use only a few of the shared conversions.
#![cfg_attr(not(any(feature = "engine", feature = "documents")), allow(dead_code))]

#[cfg(feature = "documents")]
mod documents;
#[cfg(feature = "engine")]
mod engine;
#[cfg(any(feature = "engine", feature = "lessons"))]
mod game;
mod grid;
#[cfg(feature = "lessons")]
mod lessons;
#[cfg(feature = "pictures")]
mod pictures;
#[cfg(any(feature = "engine", feature = "documents"))]
mod read;
#[cfg(any(feature = "engine", feature = "documents"))]
mod wish;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
use wasm_bindgen::JsCast;
use wasm_bindgen::prelude::wasm_bindgen;

/// An error is a sentence for the user.
type Reply<T> = Result<T, String>;

/// The types that `ninefold` serialises itself.
#[wasm_bindgen(typescript_custom_section)]
const LIBRARY_TYPES: &str = "
export type Cell = `r${number}c${number}`;
export type Digit = number;
export type Candidate = { cell: Cell; digit: Digit };
export type Level = string;
export type Technique = string;
export type Variant = string;
";

fn from_page<T: Tsify<JsType: Clone> + DeserializeOwned>(value: Ts<T>) -> Reply<T> {
    value.to_rust().map_err(words)
}

fn to_page<T: Tsify<JsType: JsCast> + Serialize>(value: T) -> Reply<Ts<T>> {
    value.into_ts().map_err(words)
}

fn words(error: impl ToString) -> String {
    error.to_string()
}
