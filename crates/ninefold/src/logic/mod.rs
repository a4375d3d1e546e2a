#![allow(dead_code, unused_imports)]
pub(crate) mod forcing;
pub(crate) mod patterns;
pub(crate) mod position;
mod technique;
pub use technique::Technique;
