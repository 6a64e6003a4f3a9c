//! What stands beside a thing's form: its card as it would be printed, and the scenes it is in.

use engine::Rules;
use engine::json::{Path, ValueExt};
use words::{abilities, encounters, scenes};

use crate::studio::form::Form;
use crate::web::markup::{El, el, nothing, says};
use crate::web::widgets::button;

pub fn beside(form: Form, at: &Path) -> El {
    let preview = form.work.rules.as_ref().and_then(|rules| preview(form, rules, at));
    let stale = says("small", "As it was before the pack had errors.");
    let preview = preview.map_or_else(nothing, |it| {
        el(".stack").child(says("h3", "Preview")).child(it).child_if(form.work.errors() > 0, stale)
    });
    let extra = match (at.name(0), at.index()) {
        ("enemies", _) => casting(form, at),
        ("scenes", scene) => {
            form.app.does(button("Share this scene"), move |state| state.hand_over("share", scene))
        }
        _ => nothing(),
    };
    el(".beside.stack").child(extra).child(preview)
}

fn preview(form: Form, rules: &Rules, at: &Path) -> Option<El> {
    let id = form.work.value(at)["id"].as_text();
    let lines = |lines: Vec<String>| {
        lines.iter().fold(el("ul.lines.panel"), |list, line| list.child(says("li", line)))
    };
    Some(match at.name(0) {
        "abilities" => {
            let ability = rules.abilities.iter().find(|it| it.id == id)?;
            let mut levels = [1, 5, 11]
                .map(|level| (level, abilities::ability(rules, ability, Some(level))))
                .to_vec();
            levels.dedup_by(|one, other| one.1 == other.1);
            let is_flat = levels.len() == 1;
            lines(
                levels
                    .into_iter()
                    .map(
                        |(level, words)| {
                            if is_flat { words } else { format!("Level {level}: {words}") }
                        },
                    )
                    .collect(),
            )
        }
        "conditions" => lines(vec![
            Some(words::condition(rules, rules.conditions.iter().find(|it| it.id == id)?))
                .filter(|it| !it.is_empty())?,
        ]),
        "encounters" => {
            let stakes = encounters::stakes(rules, rules.encounters.iter().find(|it| it.id == id)?);
            lines(
                stakes.into_iter().map(|(caption, words)| format!("{caption}: {words}")).collect(),
            )
        }
        "scenes" => lines(
            Some(scenes::stakes(rules, rules.scenes.iter().find(|it| it.id == id)?))
                .filter(|it| !it.is_empty())?,
        ),
        _ => return None,
    })
}

/// Each scene, with how many of this enemy it has.
fn casting(form: Form, enemy: &Path) -> El {
    let id = &form.work.value(enemy)["id"];
    let mut list = el(".stack").child(says("h3", "In scenes"));
    for (index, scene) in form.work.pack()["scenes"].as_list().iter().enumerate() {
        let (name, enemy) = (scene["name"].as_text(), enemy.clone());
        let copies = scene["enemies"].as_list().iter().filter(|it| &it["enemy"] == id).count();
        let add = form.app.does(button("Add").label(&["Add to ", name].concat()), move |state| {
            state.save();
            let Some(work) = &mut state.work else { return };
            let (id, scene) =
                (work.value(&enemy)["id"].clone(), Path::default().field("scenes").item(index));
            work.scene = index;
            state.edit("Add to a scene", &scene.field("enemies"), false, &mut |draft| {
                draft.cast(&scene, id.clone())
            });
        });
        let count = if copies == 0 { "not in it".to_owned() } else { format!("×{copies}") };
        list.push(
            el(".absent")
                .child(says("span", name).text(" ").child(says("small", &count)))
                .child(add),
        );
    }
    list
}
