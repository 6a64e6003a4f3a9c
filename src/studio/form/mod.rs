//! Forms for any part of a pack, drawn from the format's own description.

mod inputs;
mod rows;

use design::outline;
use design::references::choices;
use design::shape::{Absent, Field, Kind, Shape};
use engine::json::{self, Path, ValueExt};
use serde_json::Value;
use words::sentence;

pub use inputs::swatch;

use crate::studio::app::App;
use crate::studio::editor;
use crate::studio::work::{Work, more};
use crate::web::markup::{El, el, nothing, says};
use crate::web::widgets::{button, icon};

/// What every form reads.
#[derive(Clone, Copy)]
pub struct Form<'a> {
    pub app: App,
    pub work: &'a Work,
}

impl Form<'_> {
    /// The fields of the record or the effect at `at`, but for those that the caller draws itself.
    pub fn record(self, at: &Path, shape: Shape, except: &[&str]) -> El {
        let value = self.work.value(at);
        let fields = shape.fields_of(value);
        let (mut usual, mut rare, mut has_rare) = (el(".fields"), el(".fields"), false);
        if let Shape::Tagged(_) = shape {
            usual.push(self.labelled(
                &at.field("do"),
                "Effect",
                "",
                self.variants(at, shape, "Effect", Absent::Required),
            ));
        }
        let is_open = self.work.unfolded.contains(&more(at));
        for field in fields.iter().filter(|field| !except.contains(&field.key)) {
            let inner = at.field(field.key);
            let is_in_use =
                !["id", "format"].contains(&field.key) && value.get(field.key).is_some();
            // While the fold is open nothing leaves it, or a field would move as it is typed in.
            let wants_showing =
                is_in_use || self.work.faults.iter().any(|it| it.at.is_within(&inner));
            if !field.is_rare || (wants_showing && !is_open) {
                usual.push(self.field(&inner, field));
            } else {
                has_rare = true;
                rare.push(if is_open { self.field(&inner, field) } else { nothing() });
            }
        }
        let is_known =
            |key: &str| fields.iter().any(|it| it.key == key) || ["do", "$schema"].contains(&key);
        for key in value.as_fields().keys() {
            if !is_known(key) {
                usual.push(
                    self.misfit(&at.field(key), &format!("The field “{key}” has no place here.")),
                );
            }
        }
        let fold = self.folds(el("button.more").child(icon("chevron")).text("More"), &more(at));
        el(".record")
            .child(self.faults(at, false))
            .child(usual)
            .child_if(has_rare, fold)
            .child_if(is_open && has_rare, rare)
    }

    pub fn field(self, at: &Path, field: &Field) -> El {
        let (label, help) =
            (field.label.text(), field.help.map(words::Message::text).unwrap_or_default());
        let (label, help) = (label.as_str(), help.as_str());
        let value = self.work.value(at);
        let is_group = matches!(
            field.shape,
            Shape::List(..) | Shape::Keyed(..) | Shape::Record(_) | Shape::Pair(_)
        );
        if !is_group {
            let control = self.input(at, field.shape, label, field.absent);
            return match field.shape {
                Shape::Flag => el(".cell.wide")
                    .attr("data-at", &at.to_string())
                    .child(control)
                    .child(self.faults(at, true)),
                Shape::Text | Shape::Picture => {
                    self.labelled(at, label, help, control).class("wide")
                }
                shape => self
                    .labelled(at, label, help, control)
                    .class_if("small", matches!(shape, Shape::Number(..))),
            };
        }
        let is_optional = matches!(field.absent, Absent::Means(_) | Absent::Default(_));
        let mut head = el("header").child(says("h3", label));
        let body = if is_optional && *value == Value::Null {
            let (default, meaning) = (
                field.default(),
                if let Absent::Means(words) = field.absent {
                    words.text()
                } else {
                    "The usual".to_owned()
                },
            );
            let begin = button(if field.key == "map" { "Draw a map" } else { "Change" })
                .label(&format!("{}: {meaning}. Change", label));
            let begin = self.app.edits(begin, "Add", at, move |draft, at| match &default {
                Some(default) => draft.set(at, default.clone()),
                None => draft.begin(at),
            });
            el(".absent").child(says("span.quiet", &meaning)).child(begin)
        } else {
            let (clear, place) =
                (says("button.link", "Clear").label(&["Clear ", label].concat()), at.clone());
            head = head.child_if(
                is_optional,
                self.app.does(clear, move |state| state.ask_to_delete(&place)),
            );
            self.group(at, field.shape, label)
        };

        el(".group")
            .attr("role", "group")
            .label(label)
            .attr("data-at", &at.to_string())
            .child(head)
            .child_if(!help.is_empty(), says("small", help))
            .child(body)
    }

    /// The inside of a list, a record or the like.
    pub fn group(self, at: &Path, shape: Shape, label: &str) -> El {
        let is_list = matches!(shape, Shape::List(..) | Shape::Pair(_));
        match (self.work.value(at), is_list) {
            (Value::Null, _) | (Value::Array(_), true) | (Value::Object(_), false) => {}
            _ => return self.misfit(at, "This holds the wrong kind of value."),
        }
        let body = editor::special(self, at, shape).unwrap_or_else(|| match shape {
            Shape::List(Shape::Slot, _) => self.slots(at),
            Shape::List(item, word) => self.list(at, *item, word),
            Shape::Pair(item) => {
                let end = |index, word| {
                    self.input(
                        &at.item(index),
                        *item,
                        &format!("{label}, {word}"),
                        Absent::Required,
                    )
                };
                el(".pair").child(end(0, "first")).child(end(1, "second"))
            }
            Shape::Keyed(kind, entry) => self.keyed(at, kind, *entry),
            _ => self.record(at, shape, &[]),
        });
        let faults = self.faults(at, matches!(shape, Shape::Pair(_) | Shape::List(Shape::Slot, _)));
        el(".stack").child_if(is_list || matches!(shape, Shape::Keyed(..)), faults).child(body)
    }

    fn keyed(self, at: &Path, kind: Kind, entry: Shape) -> El {
        let (known, is_number) =
            (choices(self.work.pack(), kind, at), matches!(entry, Shape::Number(..)));
        let mut entries = el(if is_number { ".fields.keyed" } else { ".rows" });
        for (id, name) in &known {
            let place = at.field(id.as_text());
            let cube = swatch(self.work, id);
            entries.push(match self.work.value(&place) {
                _ if is_number => self
                    .labelled(&place, name, "", self.input(&place, entry, name, Absent::NO_NUMBER))
                    .class("small"),
                Value::Null => {
                    let add = el("button.opener.vacancy")
                        .child(cube)
                        .child(says("span", &["Add an action for ", name].concat()));
                    self.app.does(add, move |state| {
                        state.create("Add an action", &place, &|draft| {
                            draft.begin(&place);
                            place.clone()
                        })
                    })
                }
                _ => self.row(&place, entry, cube),
            });
        }
        for (key, _) in self
            .work
            .value(at)
            .as_fields()
            .iter()
            .filter(|(key, _)| known.iter().all(|(id, _)| id.as_text() != *key))
        {
            entries.push(self.misfit(&at.field(key), &kind.unknown(key)));
        }
        entries.child_if(known.is_empty(), says("p.quiet.wide", &kind.none_yet()))
    }

    pub fn labelled(self, at: &Path, label: &str, help: &str, control: El) -> El {
        el(".cell.field")
            .attr("data-at", &at.to_string())
            .child(says("span", label).state("aria-hidden", true))
            .child(control)
            .child_if(!help.is_empty(), says("small", help))
            .child(self.faults(at, true))
    }

    /// The problems at `at`, and perhaps those inside it.
    pub fn faults(self, at: &Path, with_inner: bool) -> El {
        let mut list = el(".faults");
        for fault in
            self.work.faults.iter().filter(|it| it.at == *at || (with_inner && it.at.is_within(at)))
        {
            list.push(says("p", &sentence(fault.cause.clone())).class(if fault.is_error {
                "error"
            } else {
                "caution"
            }));
        }
        list
    }

    /// Makes a tap on `element` fold or unfold what `key` stands for.
    pub fn folds(self, element: El, key: &Path) -> El {
        let (is_open, key) = (self.work.unfolded.contains(key), key.clone());
        self.app.does(element.state("aria-expanded", is_open), move |state| {
            let Some(work) = &mut state.work else { return };
            work.unfolded.retain(|other| *other != key);
            work.unfolded.extend((!is_open).then(|| key.clone()));
        })
    }

    /// Something from a file that no field can show. It is kept until the designer removes it.
    pub fn misfit(self, at: &Path, why: &str) -> El {
        let held: String = self.work.value(at).compact().chars().take(120).collect();
        let remove =
            button("Remove it").label(&["Remove ", &outline::trail(self.work.pack(), at)].concat());
        let remove = self.app.edits(remove, "Remove", at, |draft, at| {
            if at.0.is_empty() { draft.set(at, json::object([])) } else { draft.remove(at) }
        });
        el(".absent.wide")
            .attr("data-at", &at.to_string())
            .child(says("p.error", why).text(" ").child(says("small", &held)))
            .child(remove)
            .child(self.faults(at, false))
    }
}
