//! `baem-bindgen MODULE FOLDER` does the work of the `wasm-bindgen` command. That must have the very
//! version of the crate, and this way `Cargo.lock` sees to it and nobody has to install it.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, module, folder] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: baem-bindgen MODULE FOLDER".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("checker").web(true)?.typescript(true);
    Ok(bindgen.remove_name_section(true).omit_default_module_path(false).generate(folder)?)
}
