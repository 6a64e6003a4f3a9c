//! The controls for single values.

use std::sync::Arc;

use design::references::{choices, choices_for};
use design::shape::{Absent, Kind, Shape};
use design::{Draft, fresh, outline};
use engine::json::{self, Path, ValueExt};
use engine::pack::{Id, LONGEST_PICTURE, Settings};
use serde_json::Value;

use super::Form;
use crate::studio::app::State;
use crate::studio::host;
use crate::studio::work::Work;
use crate::web::markup::{El, el, nothing, says};
use crate::web::widgets::{self, button, icon_button, switch};

type Setter = Arc<dyn Fn(&mut Draft, &Path, &str) + Send + Sync>;

impl Form<'_> {
    pub fn input(self, at: &Path, shape: Shape, label: &str, absent: Absent) -> El {
        let value = self.work.value(at);
        let has_error = self.work.faults.iter().any(|it| it.is_error && it.at == *at);
        let words = move |draft: &mut Draft, at: &Path, typed: &str| match absent {
            Absent::Empty if typed.is_empty() => draft.remove(at),
            _ => draft.set(at, typed.into()),
        };
        let control = match shape {
            Shape::Id(kind) => self.id(at, kind),
            Shape::Name => self.typed(el("input").attr("maxlength", "60"), at, Arc::new(words)),
            Shape::Text => {
                let rows =
                    (value.as_text().len() / 48 + value.as_text().lines().count()).clamp(1, 10);
                self.typed(el("textarea").attr("rows", &rows.to_string()), at, Arc::new(words))
            }
            Shape::Colour => self.typed(el("input").attr("type", "color"), at, Arc::new(words)),
            Shape::Number(least, _) => self.number(at, least, absent),
            Shape::Amount(least, _) => return self.amount(at, least, label, absent),
            Shape::Flag => {
                let is_on = *value == Value::Bool(true);
                return self.app.edits(switch(label, "", is_on), "Switch", at, move |draft, at| {
                    if is_on { draft.remove(at) } else { draft.set(at, Value::Bool(true)) }
                });
            }
            Shape::Picture => return self.picture(at),
            Shape::Ref(Kind::Section) if choices_for(self.work.pack(), shape, at).is_empty() => {
                self.number(at, 1, absent)
            }
            Shape::Ref(_) | Shape::Gauge | Shape::Slot => {
                self.pick(at, choices_for(self.work.pack(), shape, at), absent)
            }
            Shape::Union(_) => return self.union(at, shape, label, absent),
            _ => return self.group(at, shape, label),
        };
        control.label(label).state("aria-invalid", has_error)
    }

    /// The list of a union's choices, or of the effects.
    pub fn variants(self, at: &Path, shape: Shape, label: &str, absent: Absent) -> El {
        let (Shape::Union(variants) | Shape::Tagged(variants)) = shape else { return nothing() };
        let (value, default) = (
            self.work.value(at),
            if let Absent::Default(text) = absent { json::parse(text).ok() } else { None },
        );
        let chosen =
            shape.variant(default.as_ref().filter(|_| *value == Value::Null).unwrap_or(value));
        let mut list = el("select").attr("value", chosen.map_or("", |it| it.word));
        list.push(match absent {
            Absent::Means(meaning) if chosen.is_some() || *value == Value::Null => {
                option("", &meaning.text())
            }
            _ if chosen.is_none() => option(
                "",
                &["Unknown: ", &value.compact().chars().take(40).collect::<String>()].concat(),
            ),
            _ => nothing(),
        });
        variants.iter().for_each(|it| list.push(option(it.word, &it.label.text())));
        let set = move |draft: &mut Draft, at: &Path, word: &str| {
            let Some(variant) = variants.iter().find(|it| it.word == word) else {
                return draft.remove(at);
            };
            draft.set(at, fresh::variant(draft.pack(), shape, variant, at));
            // A move is one or the other.
            for (one, other) in [("toward", "away"), ("away", "toward")] {
                if at.last_name() == one {
                    draft.remove(&at.parent().field(other));
                }
            }
        };
        self.listen(list.label(label), "change", at, Arc::new(set))
    }

    /// A cube for each slot, over a list to pick another from.
    pub fn slots(self, at: &Path) -> El {
        let pack = self.work.pack();
        let count =
            pack["rules"]["slots"].as_whole().unwrap_or(Settings::default().slots).clamp(2, 12)
                as usize;
        let mut slots = el(".slot-picker");
        for slot in 0..count.max(self.work.value(at).as_list().len().min(24)) {
            let (place, cubes) = (at.item(slot), choices(pack, Kind::Cube, at));
            let list =
                self.pick(&place, cubes, Absent::EMPTY_SLOT).label(&format!("Slot {}", slot + 1));
            slots.push(el("span").child(swatch(self.work, self.work.value(&place))).child(list));
        }
        slots
    }

    fn union(self, at: &Path, shape: Shape, label: &str, absent: Absent) -> El {
        let chosen = shape.variant(self.work.value(at)).and_then(|it| Some((it, it.content?)));
        let content = chosen.map_or_else(nothing, |(it, content)| {
            self.input(&at.field(it.word), content, &it.label.text(), Absent::Required)
        });
        el(".union").child(self.variants(at, shape, label, absent)).child(content)
    }

    fn pick(self, at: &Path, choices: Vec<(Value, String)>, absent: Absent) -> El {
        let value = self.work.value(at);
        let chosen = choices.iter().position(|(id, _)| id == value);
        let mut list = el("select").attr(
            "value",
            &chosen.map_or(if *value == Value::Null { "" } else { "?" }.to_owned(), |it| {
                it.to_string()
            }),
        );
        list.push(match absent {
            Absent::Means(meaning) => option("", &meaning.text()),
            _ => {
                if *value == Value::Null {
                    option("", "Choose…")
                } else {
                    nothing()
                }
            }
        });
        let missing = if choices.is_empty() {
            "The pack has none yet".to_owned()
        } else {
            ["Missing: ", &shown(value)].concat()
        };
        list = list.child_if(chosen.is_none() && *value != Value::Null, option("?", &missing));
        choices
            .iter()
            .enumerate()
            .for_each(|(index, (_, name))| list.push(option(&index.to_string(), name)));
        if (at.name(0), at.name(2), at.0.len()) == ("enemies", "role", 3) {
            let (app, at) = (self.app, at.clone());
            return list.on("change", move |picked| {
                let role = picked.parse().ok().and_then(|it: usize| choices.get(it));
                app.change(|state| state.change_role(&at, role.map(|(id, _)| id)));
            });
        }
        let set = move |draft: &mut Draft, at: &Path, picked: &str| match picked
            .parse()
            .ok()
            .and_then(|it: usize| choices.get(it))
        {
            Some((id, _)) => draft.set(at, id.clone()),
            None if at.index().is_none() => draft.remove(at),
            None => empty_slot(draft, at),
        };
        self.listen(list, "change", at, Arc::new(set))
    }

    fn number(self, at: &Path, least: i32, absent: Absent) -> El {
        let set = |draft: &mut Draft, at: &Path, typed: &str| match typed.trim() {
            "" if at.index().is_none() => draft.remove(at),
            typed => draft.set(at, number(typed)),
        };
        self.typed(number_field(least, absent), at, Arc::new(set))
    }

    /// A number and, where an ability can run it, how it grows.
    fn amount(self, at: &Path, least: i32, label: &str, absent: Absent) -> El {
        let value = self.work.value(at);
        let grows = matches!(value, Value::Object(_));
        let base = self
            .number(&if grows { at.field("base") } else { at.clone() }, least, absent)
            .label(label);
        if !grows && !["abilities", "tables"].contains(&at.name(0)) {
            return base;
        }
        let set = move |draft: &mut Draft, at: &Path, typed: &str| {
            let now = draft.pack().at(at).map(|it| it.get("base").unwrap_or(it).clone());
            let base = now.unwrap_or(least.max(0).into());
            draft.set(
                at,
                if typed.trim().is_empty() {
                    base
                } else {
                    json::object([("base", base), ("per", number(typed.trim()))])
                },
            );
        };
        let per = number_field(1, Absent::NO_NUMBER)
            .attr("value", &shown(&value["per"]))
            .label(&[label, ": one more per so many levels"].concat());
        el(".amount")
            .child(base)
            .child(says("small", "+1 per"))
            .child(self.listen(per, "input", at, Arc::new(set)))
            .child(says("small", "levels"))
    }

    /// It changes when the typing is done, since every reference changes with it.
    fn id(self, at: &Path, kind: Option<Kind>) -> El {
        let (app, place) = (self.app, at.clone());
        let field = el("input")
            .attr("maxlength", "60")
            .attr("autocapitalize", "off")
            .attr("data-keeps-typing", "");
        field.attr("value", &shown(self.work.value(at))).on("change", move |typed| {
            app.change(|state| state.change_id(&place, kind, typed.trim()))
        })
    }

    fn picture(self, at: &Path) -> El {
        let (address, place) = (self.work.value(at).as_text(), at.clone());
        let is_image = address.starts_with("data:image/");
        let choose = self.app.does(icon_button("upload", "Choose a picture"), move |state| {
            state.picture_for = place.clone();
            host::pick_picture(LONGEST_PICTURE);
        });
        let remove = self.app.edits(
            button("Remove").label("Remove the picture"),
            "Remove the picture",
            at,
            Draft::remove,
        );
        el(".absent")
            .child_if(
                is_image,
                el("img.portrait")
                    .attr("src", if is_image { address } else { "" })
                    .attr("alt", "Its picture"),
            )
            .child(choose)
            .child_if(self.work.pack().at(at).is_some(), remove)
            .child(says("small", "Cut square and scaled to 192 pixels, 18 kB at most."))
    }

    fn typed(self, field: El, at: &Path, set: Setter) -> El {
        self.listen(
            field.attr("autocomplete", "off").attr("value", &shown(self.work.value(at))),
            "input",
            at,
            set,
        )
    }

    fn listen(self, control: El, event: &'static str, at: &Path, set: Setter) -> El {
        let (app, at) = (self.app, at.clone());
        control.on(event, move |text| {
            app.change(|state| {
                let name = state
                    .work
                    .as_ref()
                    .map(|work| outline::trail(work.pack(), &at))
                    .unwrap_or_default();
                state.edit(&name, &at, event == "input", &mut |draft| set(draft, &at, text));
            });
        })
    }
}

impl State {
    fn change_role(&mut self, at: &Path, role: Option<&Value>) {
        let Some(work) = &self.work else { return };
        let (name, mut swaps) = (outline::trail(work.pack(), at), Vec::new());
        self.edit(&name, at, false, &mut |draft| match role {
            Some(role) => swaps = draft.change_role(&at.parent(), role.clone()),
            None => draft.remove(at),
        });
        if !swaps.is_empty() {
            let swaps: Vec<String> = swaps.iter().map(|swap| swap.join(" is now ")).collect();
            self.toast = swaps.join(", ") + ". Undo brings the old attacks back.";
        }
    }

    fn change_id(&mut self, at: &Path, kind: Option<Kind>, typed: &str) {
        let id = if kind == Some(Kind::Section) { number(typed) } else { typed.into() };
        let Some((kind, work)) = kind.zip(self.work.as_ref()) else {
            return self.edit("Change the id", at, false, &mut |draft| draft.set(at, id.clone()));
        };
        // References would then mean the other thing, and no edit could tell them apart again.
        if kind != Kind::Cue
            && *work.value(at) != id
            && choices(work.pack(), kind, at).iter().any(|(other, _)| *other == id)
        {
            self.toast = kind.id_taken();
        } else {
            self.edit("Change an id", at, false, &mut |draft| {
                draft.change_id(&at.parent(), id.clone())
            });
        }
    }
}

/// The cube with this id as the last sound version has it, or an empty slot.
pub fn swatch(work: &Work, id: &Value) -> El {
    let mut cubes = work
        .rules
        .iter()
        .flat_map(|rules| Id::each(&rules.cubes).map(move |(at, cube)| (rules, at, cube)));
    cubes.find(|(.., cube)| cube.id == id.as_text()).map_or_else(
        || {
            if *id == Value::Null {
                el("span.cube.empty")
            } else {
                says("span.cube.empty", "?").state("aria-hidden", true)
            }
        },
        |(rules, at, _)| widgets::cube(rules, Some(at)),
    )
}

/// Empty slots at the end are left out, so that a list shortens when the pack has fewer slots.
fn empty_slot(draft: &mut Draft, at: &Path) {
    draft.set(at, Value::Null);
    while let Some([kept @ .., Value::Null]) = draft.pack().at(&at.parent()).map(Value::as_list) {
        draft.remove(&at.parent().item(kept.len()));
    }
}

/// What is not a number stays as text, for checking to point at.
fn number(typed: &str) -> Value {
    let plain = typed.replace('−', "-");
    let whole = plain.strip_suffix(".0").or(plain.strip_suffix(",0")).unwrap_or(&plain);
    whole.parse::<i32>().ok().filter(|_| whole != "-0").map_or(typed.into(), Value::from)
}

fn number_field(least: i32, absent: Absent) -> El {
    let hint = &match absent {
        Absent::Default(json) => json.to_owned(),
        Absent::Means(meaning) => meaning.text(),
        _ => String::new(),
    };
    // A phone's number pad has no minus.
    el("input.number").attr_if("inputmode", "numeric", least >= 0).attr("placeholder", hint)
}

fn shown(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        other => other.compact(),
    }
}

fn option(value: &str, label: &str) -> El {
    says("option", label).attr("value", value)
}
