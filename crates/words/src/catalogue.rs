//! The message catalogue, in [Fluent](https://projectfluent.org).
//!
//! ```
//! assert_eq!(words::t!("ui-raise", name = "Health"), "Raise Health");
//! ```
//!
//! English is built in. A key starts with the name of its file in `locales/en/`, which is looked up
//! while compiling, so a program holds only the files that it uses.

use std::cell::{Cell, RefCell};

pub use fluent_bundle::FluentValue as Value;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use unic_langid::LanguageIdentifier;

/// The text of a message, with its named places filled in.
#[macro_export]
macro_rules! t {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::catalogue::format(
            const { &($crate::Message::new($key), &[$(stringify!($name)),*] as &[&str]) },
            &[$(&$value),*],
        )
    };
}

/// A [`Message`] to be put into words later, such as a label in a constant table.
#[macro_export]
macro_rules! message {
    ($key:literal) => {
        const { $crate::Message::new($key) }
    };
}

/// What can fill a named place.
pub trait Fill {
    fn value(&self) -> Value<'_>;
}

macro_rules! fill_from {
    ($($kind:ty)*) => {$(
        impl Fill for $kind {
            fn value(&self) -> Value<'_> {
                self.into()
            }
        }
    )*};
}

fill_from!(str String i32 i64 u32 u64 usize f64);

impl Fill for Value<'_> {
    fn value(&self) -> Value<'_> {
        self.clone()
    }
}

impl<T: Fill + ?Sized> Fill for &T {
    fn value(&self) -> Value<'_> {
        T::value(self)
    }
}

/// What [`t!`](crate::t) calls. It takes only references, since there are hundreds of such calls in
/// the download, and building each one's values in place would make it much larger.
#[doc(hidden)]
pub fn format((message, names): &(Message, &[&str]), values: &[&dyn Fill]) -> String {
    let values = names.iter().zip(values).map(|(name, value)| match value.value() {
        Value::String(text) if needs_isolating(&text) => (*name, isolated(&text).into()),
        value => (*name, value),
    });
    message.format_args(&values.collect())
}

/// From now on, on this thread, a right-to-left name is set off by invisible marks, or else it would
/// turn the "−1" after it into "1−". It is for a screen, since the marks are a nuisance in a file.
pub fn isolate_right_to_left() {
    ISOLATES.set(true);
}

/// `text` as it fills a named place.
pub fn isolated(text: &str) -> String {
    if needs_isolating(text) { format!("\u{2068}{text}\u{2069}") } else { text.to_owned() }
}

fn needs_isolating(text: &str) -> bool {
    let runs_leftward = |letter| {
        matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}'
            | '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}')
    };
    ISOLATES.get() && text.chars().any(runs_leftward)
}

/// One file of English messages.
struct File {
    prefix: &'static str,
    source: &'static str,
}

macro_rules! files {
    ($($name:literal)*) => {
        [$({
            static FILE: File = File {
                prefix: concat!($name, "-"),
                source: include_str!(concat!("../../../locales/en/", $name, ".ftl")),
            };
            &FILE
        }),*]
    };
}

const FILES: &[&File] = &files!(
    "balance" "csv" "episode" "finding" "form" "games" "import" "lab" "link" "log" "page" "play"
    "playtest" "print" "problem" "refusal" "result" "rules" "sheet" "studio" "together" "translation"
    "turn" "ui" "warning"
);

type Bundle = FluentBundle<FluentResource>;

thread_local! {
    /// The English files that have been used so far.
    static ENGLISH: RefCell<Bundle> = RefCell::new(bundle("en".parse().unwrap_or_default()));
    static TRANSLATION: RefCell<Option<Bundle>> = const { RefCell::new(None) };
    static ISOLATES: Cell<bool> = const { Cell::new(false) };
}

/// A message of the catalogue. [`message!`](crate::message) makes one.
#[derive(Clone, Copy)]
pub struct Message {
    key: &'static str,
    file: &'static File,
}

impl Message {
    #[doc(hidden)]
    pub const fn new(key: &'static str) -> Self {
        let mut index = 0;
        while index < FILES.len() {
            if starts_with(key, FILES[index].prefix) {
                return Self { key, file: FILES[index] };
            }
            index += 1;
        }
        panic!("a key must start with the name of a file in locales/en/")
    }

    /// The text of a message that has no named places.
    pub fn text(self) -> String {
        self.format(&[])
    }

    /// The text in the language in use, or in English where that lacks the message.
    pub fn format(self, values: &[(&str, Value)]) -> String {
        self.format_args(&values.iter().cloned().collect())
    }

    fn format_args(self, values: &FluentArgs) -> String {
        translated(self.key, values).unwrap_or_else(|| self.english(values))
    }

    fn english(self, values: &FluentArgs) -> String {
        ENGLISH.with_borrow_mut(|english| {
            if !english.has_message(self.key) {
                english.add_resource_overriding(parse(self.file.source));
            }
            let text = fill(english, self.key, values);
            debug_assert!(text.is_some(), "{} is missing, or lacks a value", self.key);
            text.unwrap_or_else(|| self.key.to_owned())
        })
    }
}

impl PartialEq for Message {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Eq for Message {}

impl std::fmt::Debug for Message {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.key)
    }
}

/// Speaks the language `tag` on this thread from now on. `source` is its Fluent files, joined.
pub fn set_language(tag: &str, source: &str) {
    let mut translation = bundle(tag.parse().unwrap_or_default());
    translation.add_resource_overriding(parse(source));
    TRANSLATION.set(Some(translation));
}

fn translated(key: &str, values: &FluentArgs) -> Option<String> {
    TRANSLATION.with_borrow(|bundle| fill(bundle.as_ref()?, key, values))
}

fn bundle(language: LanguageIdentifier) -> Bundle {
    let mut bundle = Bundle::new(vec![language]);
    // It would mark every value, and the marks would end up in spreadsheets and terminals.
    bundle.set_use_isolating(false);
    bundle
}

/// A message that does not parse is left out, and the rest are kept.
fn parse(source: &str) -> FluentResource {
    FluentResource::try_new(source.to_owned()).unwrap_or_else(|(rest, _)| rest)
}

fn fill(bundle: &Bundle, key: &str, values: &FluentArgs) -> Option<String> {
    let pattern = bundle.get_message(key)?.value()?;
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, Some(values), &mut errors);
    errors.is_empty().then(|| text.into_owned())
}

/// `str::starts_with`, which cannot yet run while compiling.
const fn starts_with(text: &str, prefix: &str) -> bool {
    let (text, prefix) = (text.as_bytes(), prefix.as_bytes());
    let mut index = 0;
    while index < prefix.len() && index < text.len() && text[index] == prefix[index] {
        index += 1;
    }
    index == prefix.len()
}
