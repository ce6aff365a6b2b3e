//! Writes the JavaScript side of the engine's bindings: bindgen WASM FOLDER.
//!
//! This is the one step of wasm-bindgen's command that the site needs, and far quicker to build.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, wasm, folder] = std::env::args().collect::<Vec<_>>().try_into().map_err(|_| "bindgen WASM FOLDER")?;
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(wasm).out_name("engine").web(true)?.typescript(true).remove_name_section(true);
    Ok(bindgen.omit_default_module_path(true).generate(folder)?)
}
