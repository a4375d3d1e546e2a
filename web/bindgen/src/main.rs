//! Writes a WebAssembly module's JavaScript bindings: `ninefold-bindgen MODULE FOLDER NAME`.
//! It builds in a fraction of the time that installing `wasm-bindgen-cli` takes.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let [module, folder, name] = &Vec::from_iter(std::env::args().skip(1))[..] else {
        bail!("expected a module, a folder and a name");
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name(name).web(true)?.typescript(true);
    bindgen.remove_name_section(true).remove_producers_section(true).generate(folder)?;
    // The page imports the module's address, to which these types do not apply.
    Ok(std::fs::remove_file(format!("{folder}/{name}_bg.wasm.d.ts"))?)
}
