//! What a card or a sheet says, before it has a width or a size of type.

use words::t;

use super::font::Font;
use super::shape::Run;
use crate::ui::pieces::CubeView;

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    Heading(String),
    /// A designer's own paragraphs.
    Prose(Font, String),
    Entry(Bullet, Vec<Run>),
    /// A paragraph that stands close below the last.
    Line(Vec<Run>),
    /// More about the entry before, indented.
    Detail(Vec<Run>),
    /// A short phrase on a tinted strip.
    Banner(String),
    /// A line across the column, unless it would come first.
    Rule,
    /// No column may end here.
    KeepTogether,
    Stats(Vec<Stat>),
    /// Numbered places for real cubes, showing those that they start with.
    Slots(Vec<Option<CubeView>>),
    /// This many boxes to cross off.
    Ticks(usize),
    /// Numbered boxes from 0, for a cube to move along.
    Track {
        last: usize,
        start: usize,
    },
}

/// What stands before an entry.
#[derive(Clone, Debug, PartialEq)]
pub enum Bullet {
    None,
    Cubes(Vec<Option<CubeView>>),
    Symbol(&'static str),
    Icon(String),
    Number(usize),
}

impl Bullet {
    /// The icon with this name, or this bullet if the set has none.
    pub fn or_icon(self, name: &str) -> Self {
        if design::icons::exists(name) { Self::Icon(name.to_owned()) } else { self }
    }
}

/// A named number in a box.
#[derive(Clone, Debug, PartialEq)]
pub struct Stat {
    pub name: String,
    pub value: String,
}

impl Block {
    pub fn italic(text: &str) -> Self {
        Self::Prose(Font::Italic, text.to_owned())
    }

    /// An entry that opens with a label in bold.
    pub fn labelled(bullet: Bullet, label: &str, text: &str) -> Self {
        Self::Entry(bullet, labelled(label, text))
    }

    /// An entry that opens with a designer's name for something, and goes on in sentences.
    pub fn named(bullet: Bullet, name: &str, text: &str) -> Self {
        // A name such as "Charge!" brings its own stop.
        if text.is_empty() || !name.ends_with(char::is_alphanumeric) {
            return Self::labelled(bullet, name, text);
        }
        Self::labelled(bullet, &t!("print-lead-name", name = name), text)
    }

    /// An entry with `value` in bold, wherever the language of `text` has put that place.
    pub fn highlighting(bullet: Bullet, value: &str, text: &str) -> Self {
        let Some((before, after)) = text.split_once(value) else {
            return Self::named(bullet, value, text);
        };
        let runs = [(Font::Plain, before), (Font::Bold, value), (Font::Plain, after)];
        Self::Entry(bullet, runs.map(|(font, text)| Run::new(font, text)).to_vec())
    }

    pub fn detail(text: String) -> Self {
        Self::Detail(vec![Run::new(Font::Plain, text)])
    }
}

/// A label in bold, and the text that it introduces.
pub fn labelled(label: &str, text: &str) -> Vec<Run> {
    vec![Run::new(Font::Bold, label), Run::new(Font::Plain, format!(" {text}"))]
}

/// The text of each block that has any, with what is bold between stars.
#[cfg(test)]
pub fn texts(blocks: &[Block]) -> Vec<String> {
    let starred = |Run { font, text }: &Run| {
        if *font == Font::Bold { format!("*{text}*") } else { text.clone() }
    };
    let text = |block: &Block| match block {
        Block::Heading(text) | Block::Prose(_, text) | Block::Banner(text) => Some(text.clone()),
        Block::Entry(_, runs) | Block::Line(runs) | Block::Detail(runs) => {
            Some(runs.iter().map(starred).collect::<String>().trim_end().to_owned())
        }
        Block::Stats(stats) => {
            let stats = stats.iter().map(|Stat { name, value }| format!("{value} {name}"));
            Some(stats.collect::<Vec<_>>().join(" | "))
        }
        Block::Rule
        | Block::KeepTogether
        | Block::Slots(_)
        | Block::Ticks(_)
        | Block::Track { .. } => None,
    };
    blocks.iter().filter_map(text).filter(|text| !text.is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_gets_a_stop_only_if_it_has_none_and_more_follows() {
        let named = |name, text| Block::named(Bullet::None, name, text);
        assert_eq!(
            texts(&[named("Bite", "It hurts."), named("Charge!", "It runs."), named("Wait", "")]),
            ["*Bite.* It hurts.", "*Charge!* It runs.", "*Wait*"]
        );
    }

    #[test]
    fn a_value_is_bold_wherever_it_stands_and_is_never_lost() {
        let highlighted = |text| Block::highlighting(Bullet::None, "Jab", text);
        assert_eq!(
            texts(&["Jab against Will.", "Gegen Wille: Jab.", "It waits."].map(highlighted)),
            ["*Jab* against Will.", "Gegen Wille: *Jab*.", "*Jab.* It waits."]
        );
    }
}
