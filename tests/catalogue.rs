//! The message catalogue and the code agree: no key is missing or unused, and every place is filled.

mod source;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{TokenStream, TokenTree};

type Places = BTreeSet<String>;

/// A `t!` or `message!` in the code.
struct Use {
    file: PathBuf,
    key: String,
    /// None for a `message!`, which is filled in later.
    places: Option<Places>,
}

#[derive(Default)]
struct Message {
    places: Places,
    /// The keys of the messages that it includes.
    includes: BTreeSet<String>,
}

fn catalogue(language: &Path) -> BTreeMap<String, Message> {
    let mut messages = BTreeMap::new();
    for file in source::files(language, "ftl") {
        let text = fs::read_to_string(&file).unwrap();
        let resource = fluent_syntax::parser::parse(text.as_str())
            .unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", file.display()));
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let (key, mut found) = (message.id.name, Message::default());
            let stem = file.file_stem().unwrap().to_string_lossy();
            assert!(key.starts_with(&format!("{stem}-")), "{key} is in {}", file.display());
            read_pattern(&message.value.expect(key), &mut found);
            assert!(messages.insert(key.to_owned(), found).is_none(), "{key} is there twice");
        }
    }
    messages
}

fn read_pattern(pattern: &Pattern<&str>, message: &mut Message) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        match inline {
            InlineExpression::VariableReference { id } => _ = message.places.insert(id.name.into()),
            InlineExpression::MessageReference { id, .. } => {
                message.includes.insert(id.name.into());
            }
            _ => {}
        }
        if let Expression::Select { variants, .. } = expression {
            variants.iter().for_each(|variant| read_pattern(&variant.value, message));
        }
    }
}

fn uses() -> Vec<Use> {
    let mut uses = Vec::new();
    for file in ["src", "crates"].into_iter().flat_map(|root| source::files(root.as_ref(), "rs")) {
        find_uses(source::tokens(&file), &file, &mut uses);
    }
    let page = fs::read_to_string("index.html").unwrap();
    // The build fills the page's menu of languages with this one.
    let rests = page.split("data-message=\"").skip(1).chain(["page-language-name"]);
    uses.extend(rests.map(|rest| Use {
        file: "index.html".into(),
        key: rest.split('"').next().unwrap().to_owned(),
        places: Some(Places::new()),
    }));
    uses
}

fn find_uses(tokens: TokenStream, file: &Path, uses: &mut Vec<Use>) {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        find_uses(group.stream(), file, uses);
        let [.., TokenTree::Ident(name), TokenTree::Punct(bang)] = &tokens[..index] else {
            continue;
        };
        let arguments: Vec<TokenTree> = group.stream().into_iter().collect();
        let Some(TokenTree::Literal(key)) = arguments.first() else { continue };
        if bang.as_char() == '!' && (name == "t" || name == "message") {
            let places = arguments.windows(3).filter_map(|three| match three {
                [TokenTree::Punct(comma), TokenTree::Ident(place), TokenTree::Punct(equals)]
                    if (comma.as_char(), equals.as_char()) == (',', '=') =>
                {
                    Some(place.to_string())
                }
                _ => None,
            });
            let key = key.to_string().trim_matches('"').to_owned();
            uses.push(Use {
                file: file.into(),
                key,
                places: (name == "t").then(|| places.collect()),
            });
        }
    }
}

fn english() -> BTreeMap<String, Message> {
    catalogue("locales/en".as_ref())
}

/// The places of a message and of those that it includes. None if any of them is missing.
fn places_of(key: &str, catalogue: &BTreeMap<String, Message>) -> Option<Places> {
    let message = catalogue.get(key)?;
    let mut places = message.places.clone();
    for included in &message.includes {
        places.extend(places_of(included, catalogue)?);
    }
    Some(places)
}

#[test]
fn every_key_in_the_code_is_in_the_catalogue_and_has_its_places_filled() {
    let english = english();
    let faults: Vec<String> = uses()
        .into_iter()
        .filter_map(|Use { file, key, places }| match (places_of(&key, &english), places) {
            (None, _) => Some(format!("{}: {key} is missing", file.display())),
            (Some(wanted), Some(given)) if !wanted.is_subset(&given) => {
                Some(format!("{}: {key} wants {wanted:?}, and gets {given:?}", file.display()))
            }
            _ => None,
        })
        .collect();
    assert_eq!(faults, [""; 0]);
}

#[test]
fn every_message_is_used() {
    let included = english().into_values().flat_map(|message| message.includes);
    let used: BTreeSet<String> = uses().into_iter().map(|used| used.key).chain(included).collect();
    let unused: Vec<String> = english().into_keys().filter(|key| !used.contains(key)).collect();
    assert_eq!(unused, [""; 0]);
}

#[test]
fn the_play_screens_leave_the_studios_messages_out_of_the_first_download() {
    let studio = [
        "balance-",
        "csv-",
        "episode-",
        "finding-",
        "form-",
        "import-",
        "lab-",
        "playtest-",
        "print-",
        "studio-",
        "translation-",
        "warning-",
    ];
    let first_bundle = ["src/play", "src/ui", "crates/words", "crates/design/src/link"];
    let strays: Vec<String> = uses()
        .into_iter()
        .filter(|used| first_bundle.iter().any(|folder| used.file.starts_with(folder)))
        .filter(|used| studio.iter().any(|prefix| used.key.starts_with(prefix)))
        .map(|used| used.key)
        .collect();
    assert_eq!(strays, [""; 0]);
}
