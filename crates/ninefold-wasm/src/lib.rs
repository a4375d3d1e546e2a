//! The bridge from the web page to the engine. Requests and replies are JSON, whose types are
//! written out in `web/src/engine/api.ts`. It is private to the page, and promises nothing.

#[cfg(feature = "documents")]
mod documents;
mod generate;
mod grid;
mod play;
mod rules;
mod solve;
mod text;
mod watch;

use serde::de::DeserializeOwned;
use serde_json::Value;
use wasm_bindgen::prelude::wasm_bindgen;

/// An error is a sentence for the user.
type Reply<T = Value> = Result<T, String>;

/// Answers one request. `bytes` is the file, for the one that reads.
#[wasm_bindgen]
pub fn call(name: &str, request: &str, bytes: &[u8]) -> Reply<String> {
    let reply = match name {
        "read" => text::read(bytes),
        // The second module leaves the rest to the first, and is smaller for it.
        _ if cfg!(feature = "documents") => Err(format!("{name} is for the first module")),
        "shapes" => Ok(grid::shapes()),
        "kinds" => Ok(generate::kinds()),
        "illustrate" => rules::illustrate(&parse(request)?),
        "inspect" => play::inspect(&parse(request)?),
        "judge" => solve::judge(&parse(request)?),
        "repair" => solve::repair(&parse(request)?),
        "line" => text::line(&parse(request)?),
        "generate" => generate::generate(&parse(request)?),
        "mistakes" => play::mistakes(&parse(request)?),
        "hint" => play::hint(&parse(request)?),
        "explain" => play::explain(&parse(request)?),
        "startWatch" => watch::start(&parse(request)?),
        "advanceWatch" => watch::advance(parse(request)?),
        _ => Err(format!("there is no request {name}")),
    };
    reply.map(|value| value.to_string())
}

fn parse<T: DeserializeOwned>(request: &str) -> Reply<T> {
    serde_json::from_str(request).map_err(words)
}

fn words(error: impl ToString) -> String {
    error.to_string()
}
