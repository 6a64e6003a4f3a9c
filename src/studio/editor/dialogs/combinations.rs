//! The species × role grid, in which a tap on an empty cell makes that enemy.

use std::collections::BTreeMap;

use design::shape::Kind;
use design::{Draft, inheritance};
use engine::json::{Path, ValueExt};
use leptos::prelude::*;
use serde_json::Value;
use words::t;

use crate::studio::state::{Place, Studio};
use crate::ui::{Button, Icon, Sheet};

#[derive(Clone, Debug, PartialEq, Eq)]
struct Grid {
    roles: Vec<String>,
    rows: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Row {
    /// The position of the species. The last row is for enemies that have none.
    species: Option<usize>,
    name: String,
    /// For each role, the position and the name of each such enemy.
    cells: Vec<Vec<(usize, String)>>,
}

fn grid(pack: &Value) -> Grid {
    let mut enemies: BTreeMap<[&str; 2], Vec<(usize, String)>> = BTreeMap::new();
    for (index, enemy) in pack["enemies"].as_list().iter().enumerate() {
        let text = |field| inheritance::value(pack, enemy, field).map_or("", ValueExt::as_text);
        let cell = enemies.entry([text("species"), text("role")]).or_default();
        cell.push((index, text("name").to_owned()));
    }
    let (roles, name) =
        (pack["roles"].as_list(), |thing: &Value| thing["name"].as_text().to_owned());
    let species = pack["species"].as_list().iter().enumerate();
    let species =
        species.map(|(index, species)| (Some(index), species["id"].as_text(), name(species)));
    let rows =
        species.chain([(None, "", t!("studio-grid-no-species"))]).map(|(species, id, name)| {
            let cells = roles.iter().map(|role| enemies.get(&[id, role["id"].as_text()]));
            Row {
                species,
                name,
                cells: cells.map(|cell| cell.cloned().unwrap_or_default()).collect(),
            }
        });
    Grid { roles: roles.iter().map(name).collect(), rows: rows.collect() }
}

#[component]
pub fn CombinationsSheet() -> impl IntoView {
    let studio = Studio::get();
    let top = Place::new(studio, Path::default());
    let grid = top.settled_memo(|pack, _| grid(pack));
    let heads = move || {
        grid.get()
            .roles
            .into_iter()
            .map(|role| view! { <th scope="col">{role}</th> })
            .collect_view()
    };
    let rows = move || {
        let Grid { roles, rows } = grid.get();
        let row = |Row { species, name, cells }| {
            let cells =
                cells.into_iter().zip(&roles).enumerate().map(|(role, (enemies, title))| {
                    let label = t!("studio-grid-make", species = &name, role = title);
                    cell(studio, species, role, label, enemies)
                });
            let cells = cells.collect_view();
            view! { <tr><th scope="row">{name}</th>{cells}</tr> }
        };
        rows.into_iter().map(row).collect_view()
    };
    let adder = move |kind: Kind, key: &'static str| {
        let label = move || kind.noun().new_label();
        let add = move |_| top.field(key).create(&label(), Draft::add);
        view! { <Button icon="plus" label=label() on:click=add /> }
    };
    view! {
        <Sheet title=t!("studio-grid")>
            <p class="quiet">{t!("studio-grid-help")}</p>
            <div class="combinations">
                <table>
                    <thead><tr><td />{heads}</tr></thead>
                    <tbody>{rows}</tbody>
                </table>
            </div>
            <div class="buttons">{adder(Kind::Species, "species")} {adder(Kind::Role, "roles")}</div>
        </Sheet>
    }
}

/// The button that makes an enemy becomes the one that opens it, and so keeps the focus.
fn cell(
    studio: Studio,
    species: Option<usize>,
    role: usize,
    label: String,
    enemies: Vec<(usize, String)>,
) -> AnyView {
    let button = |enemy: Option<(usize, String)>| {
        let (index, name) = enemy.unzip();
        let tap = move |_| {
            let top = Path::default();
            let Some(index) = index else {
                let species = species.map(|index| top.field("species").item(index));
                return studio.edit(
                    &Kind::Enemy.noun().new_label(),
                    &top.field("enemies"),
                    |draft| {
                        draft.combine(species.as_ref(), &top.field("roles").item(role));
                    },
                );
            };
            studio.jump_to(top.field("enemies").item(index), false);
        };
        let (class, label) = match &name {
            Some(name) => ("button", name.clone()),
            None => ("button add", label.clone()),
        };
        view! {
            <button type="button" class=class aria-label=label on:click=tap>
                {index.is_none().then(|| view! { <Icon name="plus" /> })}
                {name}
            </button>
        }
    };
    let vacancy = enemies.is_empty().then_some(None);
    let buttons = enemies.into_iter().map(Some).chain(vacancy).map(button).collect_view();
    view! { <td>{buttons}</td> }.into_any()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn an_enemy_stands_under_the_species_and_the_role_that_it_has_or_inherits() {
        let pack = json!({
            "species": [{"id": "robot"}],
            "roles": [{"id": "mover"}, {"id": "blocker"}],
            "enemies": [
                {"id": "rat", "name": "Rat", "role": "blocker"},
                {"id": "tin", "name": "Tin rat", "based_on": "rat", "species": "robot"}
            ]
        });
        let cells: Vec<_> = grid(&pack).rows.into_iter().map(|row| row.cells).collect();
        let only = |index, name: &str| vec![vec![], vec![(index, name.to_owned())]];
        assert_eq!(cells, [only(1, "Tin rat"), only(0, "Rat")]);
    }
}
