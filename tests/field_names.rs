//! The Studio reads a draft as a JSON tree, where a wrong name gives null and no error. So each
//! word in its source is checked against the format here.

mod source;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use design::shape::{PACK, Shape, TRANSLATED};
use proc_macro2::{Delimiter, TokenStream, TokenTree};

const FOLDERS: [&str; 5] = [
    "src/studio",
    "crates/design/src",
    "src/play/state/trials.rs",
    "src/play/state/pack_library.rs",
    "crates/engine/src/save/packs.rs",
];
/// These define the format, or spell words of other formats.
const EXEMPT: [&str; 5] = ["shape/", "schema.rs", "csv/numbers.rs", "csv/totals.rs", "route.rs"];
/// Code that names none of these cannot reach into a tree.
const TREE_TYPES: [&str; 6] = ["Value", "ValueExt", "Path", "Place", "Shape", "Draft"];
/// Their first argument is the name of a field.
const LOOK_UPS: [&str; 5] = ["get", "field", "set", "contains_key", "pointer"];
/// Their arguments are no part of a pack.
const OTHER_CALLS: &str = "t message format Noun cfg expect then_some download hand_over \
    create_element get_data query_selector";
/// Classes, icons and words of spreadsheets, in code that also reads trees. None may be looked up.
const OTHER_WORDS: &str = "calm caution down error high list more parts small thing up vacancy warning \
    wide decks help shuffle json template starter fantasy scene tiredness experience \
    defence hp qty quantity howmany indeck action weapon no nr num workbooks xlsx yes \
    csv quiet sound xx missing done key";

/// For each name that a record goes by, as a field or as an item of a list, the fields in it.
#[derive(Default)]
struct Format {
    fields: BTreeMap<&'static str, BTreeSet<&'static str>>,
    words: BTreeSet<&'static str>,
}

impl Format {
    fn new() -> Self {
        let mut format = Self::default();
        format.words.extend(["do", "$schema"]);
        format.learn("pack", PACK, 0);
        for (name, shape) in [("proviso", Shape::Proviso), ("goal", Shape::Goal)] {
            format.learn(name, Shape::Union(shape.variants()), 1);
        }
        format
    }

    fn learn(&mut self, name: &'static str, shape: Shape, effects: usize) {
        match shape {
            Shape::List(item, noun) => {
                self.learn(name, *item, effects);
                self.learn(noun.0, *item, effects);
            }
            Shape::Keyed(_, entry) => self.learn(name, *entry, effects),
            Shape::Translations => self.learn("translated", TRANSLATED, effects),
            Shape::Amount(..) => {
                self.learn(name, Shape::Record(shape.fields_of(&serde_json::json!({}))), effects);
            }
            // These hold their own kind, so what is inside them is learnt once, at the start.
            Shape::Proviso | Shape::Goal => {
                shape.variants().iter().for_each(|variant| self.add(name, variant.word));
            }
            Shape::Record(fields) => {
                for field in fields {
                    self.add(name, field.key);
                    self.learn(field.key, field.shape, effects);
                }
            }
            Shape::Union(variants) => {
                for variant in variants {
                    self.add(name, variant.word);
                    variant.content.inspect(|content| self.learn(variant.word, *content, effects));
                }
            }
            // Effects hold effects without end.
            Shape::Tagged(variants) if effects == 0 => {
                self.add(name, "do");
                for variant in variants {
                    self.words.insert(variant.word);
                    variant.content.inspect(|content| self.learn(name, *content, 1));
                }
            }
            _ => {}
        }
    }

    fn add(&mut self, record: &'static str, field: &'static str) {
        self.fields.entry(record).or_default().insert(field);
        self.words.insert(field);
    }

    /// Each word in `code` that the format lacks, or lacks in the record that it is looked up in.
    fn misfits(&self, code: TokenStream, found: &mut Vec<String>) {
        let tokens: Vec<TokenTree> = code.into_iter().collect();
        let text = |at: usize| match tokens.get(at) {
            None | Some(TokenTree::Group(_)) => String::new(),
            Some(token) => token.to_string(),
        };
        // What the expression so far stands for: a variable, or the field that was last looked up.
        let mut record = String::new();
        for (at, token) in tokens.iter().enumerate() {
            let before = |steps: usize| text(at.wrapping_sub(steps));
            match token {
                TokenTree::Ident(name) if name == "mod" && text(at + 1) == "tests" => return,
                TokenTree::Ident(name) if name == "default" && before(3) == "Path" => {
                    record = "pack".to_owned();
                }
                TokenTree::Ident(name) => {
                    let name = name.to_string();
                    if name != "item" && !LOOK_UPS.contains(&&*name) {
                        record = name;
                    }
                }
                TokenTree::Punct(sign) if !".?".contains(sign.as_char()) => record.clear(),
                TokenTree::Punct(_) => {}
                // In markup, `name="word"` is an attribute.
                TokenTree::Literal(_) if before(1) == "=" && is_attribute(&tokens[..at]) => {}
                TokenTree::Literal(_) => found.extend(word(token).filter(|word| {
                    !self.words.contains(&**word)
                        && !OTHER_WORDS.split(' ').any(|other| other == word)
                })),
                TokenTree::Group(group) => {
                    let call = if before(1) == "!" { before(2) } else { before(1) };
                    if call == "#" || OTHER_CALLS.split(' ').any(|other| other == call) {
                        // Their later arguments may read a pack.
                        self.misfits(group.stream().into_iter().skip(1).collect(), found);
                        continue;
                    }
                    let inner: Vec<TokenTree> = group.stream().into_iter().collect();
                    let is_look_up = match group.delimiter() {
                        Delimiter::Bracket => inner.len() == 1 && !record.is_empty(),
                        _ => before(2) == "." && LOOK_UPS.contains(&&*call),
                    };
                    let Some(field) = inner.first().and_then(string).filter(|_| is_look_up) else {
                        if is_look_up && group.delimiter() != Delimiter::Bracket {
                            record.clear();
                        }
                        self.misfits(group.stream(), found);
                        continue;
                    };
                    if !self.fields.get(&*record).unwrap_or(&self.words).contains(&*field) {
                        found.push(format!("{record}.{field}"));
                    }
                    self.misfits(inner.into_iter().skip(1).collect(), found);
                    record = field;
                }
            }
        }
    }
}

/// Whether `tokens` end in `name=`, with no `let` before it.
fn is_attribute(tokens: &[TokenTree]) -> bool {
    matches!(tokens, [.., before, TokenTree::Ident(_), _] if before.to_string() != "let")
}

fn string(token: &TokenTree) -> Option<String> {
    let TokenTree::Literal(literal) = token else { return None };
    Some(literal.to_string().strip_prefix('"')?.strip_suffix('"')?.to_owned())
}

/// A string that could be the name of a field.
fn word(token: &TokenTree) -> Option<String> {
    string(token).filter(|text| {
        text.len() > 1 && text.chars().all(|letter| letter.is_ascii_lowercase() || letter == '_')
    })
}

#[test]
fn every_name_by_which_the_studio_reads_a_pack_is_in_the_format() {
    let (format, mut wrong) = (Format::new(), Vec::new());
    let files = FOLDERS.map(Path::new).into_iter().flat_map(|path| {
        if path.is_dir() { source::files(path, "rs") } else { vec![path.to_owned()] }
    });
    for file in files {
        let (name, code) = (file.to_string_lossy().replace('\\', "/"), source::tokens(&file));
        let text = code.to_string();
        let is_exempt = EXEMPT.iter().any(|exempt| name.contains(exempt));
        let reads_trees = text
            .split(|letter: char| !letter.is_alphanumeric())
            .any(|word| TREE_TYPES.contains(&word));
        let mut found = Vec::new();
        format.misfits(code, &mut found);
        // Look-ups, which have a dot, are checked everywhere.
        found.retain(|misfit| misfit.contains('.') || (reads_trees && !is_exempt));
        if !found.is_empty() && !name.ends_with("schema.rs") {
            wrong.push(format!("{name}: {}", found.join(" ")));
        }
    }
    assert!(wrong.is_empty(), "Mend these, or list them in OTHER_WORDS:\n{}", wrong.join("\n"));
}

#[test]
fn a_name_that_is_unknown_or_in_the_wrong_record_is_found() {
    let format = Format::new();
    for (code, expected) in [
        (r#"pack["rules"]["ties"]; role.field("cards").item(0).field("copies")"#, ""),
        (r#"pack["settings"]["ties"]"#, "pack.settings"),
        (r#"draft.pack()["ties"]"#, "pack.ties"),
        (r#"pack["scenes"][0]["health"]"#, "scenes.health"),
        (r#"t!("lab-run", name = card.get("weight"))"#, "card.weight"),
        (r#"match at.name(0) { "enemys" => 1, "scenes" => 2 }"#, "enemys"),
        (r#"["name", "reshufle"].contains(&key) && key == "wieght""#, "reshufle wieght"),
    ] {
        let mut found = Vec::new();
        format.misfits(code.parse().unwrap(), &mut found);
        assert_eq!(found.join(" "), expected, "{code}");
    }
}
