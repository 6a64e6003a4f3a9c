//! Reads the files, and the bundled packs, that a command names.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use design::text::{decode, doubt};
use engine::Rules;
use engine::json;
use engine::pack::LARGEST_FILE;
use serde_json::Value;

use crate::cli::output::{self, Failure};

const BUNDLED: [(&str, &str); 2] = [
    ("starter", include_str!("../../public/packs/starter.json")),
    ("fantasy", include_str!("../../public/packs/fantasy.json")),
];

/// The largest file that can hold 2 MB of text: UTF-16, with its mark.
const MOST_BYTES: usize = 2 * LARGEST_FILE + 2;

/// The text of a pack, not yet checked.
pub struct Source {
    pub name: String,
    pub text: String,
    pub is_file: bool,
}

impl Source {
    /// A file goes before a bundled pack of the same name.
    pub fn open(name: &str) -> Result<Self, Failure> {
        let path = Path::new(name);
        let (text, is_file) = match BUNDLED.iter().find(|(bundled, _)| *bundled == name) {
            Some((_, text)) if !path.is_file() => ((*text).to_owned(), false),
            None if name != "-" && !path.exists() => {
                let bundled = BUNDLED.map(|(name, _)| name).join(" and ");
                return Err(Failure::new(
                    name,
                    format!("there is no such file; the bundled packs are {bundled}"),
                ));
            }
            _ => (text(name)?, name != "-"),
        };
        Ok(Self { name: name.to_owned(), text, is_file })
    }

    pub fn rules(&self) -> Result<Rules, Failure> {
        Rules::read(&self.text).map_err(|faults| Failure::faults(&self.name, faults))
    }

    pub fn tree(&self) -> Result<Value, Failure> {
        json::parse(&self.text)
            .map_err(|fault| Failure::new(&self.name, words::Problem::from(fault)))
    }
}

/// The text of a file, or of standard input for `-`.
pub fn text(name: &str) -> Result<String, Failure> {
    decoded(name, &bytes(name, MOST_BYTES)?)
}

/// A file, or standard input for `-`. Of one that is too large, it reads one byte more than `most`.
pub fn bytes(name: &str, most: usize) -> Result<Vec<u8>, Failure> {
    let source: Box<dyn Read> = match name {
        "-" => Box::new(io::stdin()),
        _ => Box::new(File::open(name).map_err(|error| Failure::new(name, error))?),
    };
    let mut bytes = Vec::new();
    source
        .take(most as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| Failure::new(name, error))?;
    Ok(bytes)
}

/// The text in the `bytes` of the file `name`.
pub fn decoded(name: &str, bytes: &[u8]) -> Result<String, Failure> {
    if bytes.len() > MOST_BYTES {
        return Err(Failure::new(name, "the file is larger than 2 MB"));
    }
    doubt(bytes).inspect(|note| output::print_error(&output::line(name, note)));
    Ok(decode(bytes))
}
