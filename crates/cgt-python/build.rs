//! Lets plain Cargo link the module on macOS, where the interpreter supplies its symbols.

fn main() {
    pyo3_build_config::add_extension_module_link_args();
}
