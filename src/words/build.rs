//! Lists `languages/`, so that a new language takes one file and no code.

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=languages");
    let mut codes = Vec::new();
    for file in fs::read_dir("languages")? {
        codes.extend(file?.file_name().to_string_lossy().strip_suffix(".ftl").map(str::to_owned));
    }
    codes.sort();
    let sources = codes.iter().map(|code| {
        format!(r#"include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/languages/{code}.ftl")),"#)
    });
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::write(out.join("codes.rs"), format!("{codes:?}"))?;
    fs::write(out.join("sources.rs"), format!("[{}]", String::from_iter(sources)))
}
