//! One view type for every element inside a screen.
//!
//! `view!` gives each element a type, and so code, of its own. The frame of the app can afford
//! that; its many rows and sheets cannot. `docs/architecture.md` has the measurement.

use std::sync::Arc;

/// Is given the value of the field that the event came from, if it has one.
pub type Handler = Arc<dyn Fn(&str) + Send + Sync>;

/// An element or a piece of text. Text is only ever text: nothing here parses markup.
#[derive(Default)]
pub struct El(pub(super) Box<Parts>);

#[derive(Default)]
pub(super) struct Parts {
    /// Empty for text.
    pub tag: &'static str,
    /// The text itself, or the key of an element.
    pub text: String,
    pub attributes: Vec<(&'static str, String)>,
    pub children: Vec<El>,
    pub listener: Option<(&'static str, Handler)>,
}

/// An element from a selector such as `button.primary.wide`, or `.row` for a `div`.
pub fn el(selector: &'static str) -> El {
    let mut parts = selector.split('.');
    let mut element = El::default();
    element.0.tag = parts.next().filter(|tag| !tag.is_empty()).unwrap_or("div");
    parts.fold(element, El::class)
}

/// An element that holds only `text`.
pub fn says(selector: &'static str, text: &str) -> El {
    el(selector).text(text)
}

/// Holds a place, so that what comes after is not rebuilt when something appears there.
pub fn nothing() -> El {
    El::default()
}

impl El {
    pub fn attr(mut self, name: &'static str, value: &str) -> Self {
        self.0.attributes.push((name, value.to_owned()));
        self
    }

    pub fn attr_if(self, name: &'static str, value: &str, holds: bool) -> Self {
        if holds { self.attr(name, value) } else { self }
    }

    /// An ARIA state, which must be spelt out either way.
    pub fn state(self, name: &'static str, holds: bool) -> Self {
        self.attr(name, if holds { "true" } else { "false" })
    }

    /// The name that a screen reader gives it.
    pub fn label(self, label: &str) -> Self {
        self.attr("aria-label", label)
    }

    pub fn class(mut self, class: &str) -> Self {
        match self.0.attributes.iter_mut().find(|(name, _)| *name == "class") {
            Some((_, classes)) => classes.extend([" ", class]),
            None => return self.attr("class", class),
        }
        self
    }

    pub fn has_class(&self, class: &str) -> bool {
        self.0
            .attributes
            .iter()
            .any(|(name, value)| *name == "class" && value.split(' ').any(|it| it == class))
    }

    pub fn class_if(self, class: &str, holds: bool) -> Self {
        if holds { self.class(class) } else { self }
    }

    /// An element whose key changes is built anew, which replays its entrance.
    pub fn key(mut self, key: &str) -> Self {
        key.clone_into(&mut self.0.text);
        self
    }

    pub fn child(mut self, child: El) -> Self {
        self.push(child);
        self
    }

    pub fn child_if(self, holds: bool, child: El) -> Self {
        self.child(if holds { child } else { nothing() })
    }

    pub fn text(self, text: &str) -> Self {
        self.child(nothing().key(text))
    }

    pub fn push(&mut self, child: El) {
        self.0.children.push(child);
    }

    /// Listens for one kind of event. An element has one listener at most.
    pub fn on(self, event: &'static str, handler: impl Fn(&str) + Send + Sync + 'static) -> Self {
        self.listen(event, Arc::new(handler))
    }

    pub fn on_tap(self, handler: impl Fn() + Send + Sync + 'static) -> Self {
        self.on("click", move |_| handler())
    }

    fn listen(mut self, event: &'static str, handler: Handler) -> Self {
        self.0.listener = Some((event, handler));
        self
    }
}
