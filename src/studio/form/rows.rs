//! Lists: rows that fold, and the buttons that add, order, copy and delete them.

use design::shape::{Absent, Noun, Shape};
use design::{fresh, outline};
use engine::json::{Path, ValueExt};

use super::Form;
use crate::web::markup::{El, el, nothing, says};
use crate::web::widgets::{bare_button, icon, icon_button};

impl Form<'_> {
    pub fn list(self, at: &Path, item: Shape, noun: Noun) -> El {
        let mut rows = el(".rows");
        for index in 0..self.work.value(at).as_list().len() {
            let (place, label) = (at.item(index), noun.item_label(index + 1));
            rows.push(match item {
                Shape::Record(_) | Shape::Tagged(_) => self.row(&place, item, nothing()),
                _ => {
                    let is_ordered = at.last_name() == "scenes" && index > 0;
                    let line = el(".line-item")
                        .child(self.input(&place, item, &label, Absent::Required))
                        .child_if(is_ordered, self.shifts(&place, false));
                    el("div")
                        .attr("data-at", &place.to_string())
                        .child(line.child(
                            self.deletes(
                                bare_button("close", &noun.remove_label(index + 1)),
                                &place,
                            ),
                        ))
                        .child(self.faults(&place, true))
                }
            });
        }
        el(".stack").child(rows).child(self.adder(at, item))
    }

    /// A record as one line, which unfolds into its form.
    pub fn row(self, at: &Path, shape: Shape, mark: El) -> El {
        let (title, about) = outline::caption(self.work.pack(), shape, self.work.value(at), at);
        let words = el("span").child(says("b", &title)).child(says("small", &about));
        let opener = el("button.opener")
            .child(mark)
            .child(words)
            .child(self.flag(at))
            .child(icon("chevron"));
        el(".fold")
            .attr("data-at", &at.to_string())
            .child(self.folds(opener, at))
            .child(self.unfolded(at, shape, &[]))
    }

    /// The form of a row and its buttons, if it is unfolded.
    pub fn unfolded(self, at: &Path, shape: Shape, except: &[&str]) -> El {
        if !self.work.unfolded.contains(at) {
            return nothing();
        }
        let form = if except.is_empty() {
            self.group(at, shape, "")
        } else {
            self.record(at, shape, except)
        };
        el(".unfolded").child(form).child(self.tools(at))
    }

    /// A mark for a row with a problem somewhere inside.
    pub fn flag(self, at: &Path) -> El {
        let fault = self.work.faults.iter().find(|it| it.at.is_within(at));
        fault.map_or_else(nothing, |it| {
            let (class, label) =
                if it.is_error { ("error", "has an error") } else { ("caution", "has a warning") };
            el("span.flag").class(class).attr("role", "img").label(label).child(icon("warning"))
        })
    }

    pub fn tools(self, at: &Path) -> El {
        let (is_item, place) = (at.index().is_some(), at.clone());
        let copy = self.app.does(bare_button("decks", "Duplicate"), move |state| {
            state.create("Duplicate", &place, &|draft| draft.duplicate(&place))
        });
        el(".tools")
            .child_if(is_item, self.shifts(at, false))
            .child_if(is_item, self.shifts(at, true))
            .child_if(is_item, copy)
            .child(self.deletes(bare_button("trash", "Delete").class("why"), at))
    }

    pub fn adder(self, list: &Path, item: Shape) -> El {
        let Some(Shape::List(_, noun)) = design::references::shape_at(self.work.pack(), list)
        else {
            return nothing();
        };
        let (app, list) = (self.app, list.clone());
        let Shape::Tagged(effects) = item else {
            let name = noun.add_label();
            return app.does(icon_button("plus", &name).class("add"), move |state| {
                state.create(&name, &list, &|draft| draft.add(&list))
            });
        };
        let mut kinds = el("select.adder")
            .label("Add an effect")
            .attr("value", "")
            .child(says("option", "+ Add an effect").attr("value", ""));
        effects
            .iter()
            .for_each(|it| kinds.push(says("option", &it.label.text()).attr("value", it.word)));
        kinds.on("change", move |word| {
            let Some(effect) = effects.iter().find(|it| it.word == word) else { return };
            app.change(|state| {
                state.create("Add an effect", &list, &|draft| {
                    let at = list.item(draft.pack().at(&list).map_or(0, |it| it.as_list().len()));
                    draft.insert(&at, fresh::variant(draft.pack(), item, effect, &at));
                    at
                });
            });
        })
    }

    fn shifts(self, at: &Path, is_later: bool) -> El {
        let (index, count, place) =
            (at.index().unwrap_or(0), self.work.value(&at.parent()).as_list().len(), at.clone());
        let (other, button) = if is_later {
            (index + 1, bare_button("down", "Move later"))
        } else {
            (index.wrapping_sub(1), bare_button("up", "Move earlier"))
        };
        if other >= count {
            return button.state("aria-disabled", true);
        }
        self.app.does(button, move |state| {
            state.edit("Reorder", &place, false, &mut |draft| draft.swap(&place, other));
            state
                .work
                .iter_mut()
                .for_each(|work| work.unfolded.retain(|row| !row.is_within(&place)));
            state.jump(&place.parent().item(other), false);
        })
    }

    pub fn deletes(self, button: El, at: &Path) -> El {
        let at = at.clone();
        self.app.does(button, move |state| state.ask_to_delete(&at))
    }
}
