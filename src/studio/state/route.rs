//! The Studio's addresses.

use design::shape::{Field, PACK, Shape};
use design::{playtest, translations};
use engine::json::{Path, ValueExt};
use engine::pack::translation::is_tag;
use serde_json::Value;

use crate::ui::browser::storage::NO_DRAFT;

const ROOT: &str = "#/studio";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Route {
    /// The address is the play screens'.
    #[default]
    Away,
    Drafts,
    /// Makes a draft of the bundled pack with this name.
    Copy(String),
    /// Print, for the pack in the saved game with this id.
    PrintGame(String),
    /// Every result on this device.
    Playtests,
    /// The preview of the result in this link.
    Result(String),
    Pack {
        key: String,
        page: Page,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Page {
    Home,
    /// The pack's own fields if the path is empty, or else a part, or one thing of a part. The
    /// translations are such a part, and its things are languages.
    Edit(Path),
    Print,
    Lab,
}

/// The pack's top-level lists, each of which has pages of its own.
pub fn parts() -> impl Iterator<Item = &'static Field> {
    PACK.fields().iter().filter(|field| matches!(field.shape, Shape::List(..)))
}

impl Route {
    pub fn parse(fragment: &str) -> Self {
        if fragment.starts_with(playtest::PREFIX) {
            return Route::Result(fragment.to_owned());
        }
        let Some(rest) = fragment.strip_prefix(ROOT) else { return Route::Away };
        let segments: Vec<&str> = rest.split('/').filter(|segment| !segment.is_empty()).collect();
        let page = match segments[..] {
            [] => return Route::Drafts,
            [NO_DRAFT, ..] => return Route::Playtests,
            ["copy", name] => return Route::Copy(name.to_owned()),
            ["print-game", id] => return Route::PrintGame(id.to_owned()),
            [_, "print"] => Page::Print,
            [_, "lab"] => Page::Lab,
            [_, "settings"] => Page::Edit(Path::default()),
            [_, "translations", tag] => Page::showing(&translations::language_path(tag)),
            [_, part] => Page::showing(&Path::default().field(part)),
            [_, part, index] => Page::showing(&Path::parse(&format!("{part}[{index}]"))),
            _ => Page::Home,
        };
        Route::Pack { key: segments[0].to_owned(), page }
    }

    pub fn fragment(&self) -> String {
        let (key, page) = match self {
            Route::Pack { key, page } => (key, page),
            Route::PrintGame(id) => return format!("{ROOT}/print-game/{id}"),
            Route::Playtests => return format!("{ROOT}/{NO_DRAFT}"),
            Route::Result(link) => return link.clone(),
            Route::Away | Route::Drafts | Route::Copy(_) => return ROOT.to_owned(),
        };
        match page {
            Page::Home => format!("{ROOT}/{key}"),
            Page::Lab => format!("{ROOT}/{key}/lab"),
            Page::Print => format!("{ROOT}/{key}/print"),
            Page::Edit(at) => match (at.name(0), at.index()) {
                ("", _) => format!("{ROOT}/{key}/settings"),
                ("translations", _) if at.0.len() > 1 => {
                    format!("{ROOT}/{key}/translations/{}", at.last_name())
                }
                (part, None) => format!("{ROOT}/{key}/{part}"),
                (part, Some(index)) => format!("{ROOT}/{key}/{part}/{index}"),
            },
        }
    }

    /// The page to show. A thing that `pack` no longer has leaves its list in view.
    pub fn page_in(&self, pack: &Value) -> Page {
        match self {
            Route::Pack { page: Page::Edit(at), .. } if at.0.len() > 1 && pack.at(at).is_none() => {
                Page::Edit(at.parent())
            }
            Route::Pack { page, .. } => page.clone(),
            _ => Page::Home,
        }
    }
}

impl Page {
    /// The page that has the field at `at`.
    pub fn showing(at: &Path) -> Self {
        let is_in_part = parts().any(|part| part.key == at.name(0));
        let depth = match (is_in_part, at.prefix(2).index()) {
            // Only a sound tag can be part of an address.
            _ if at.name(0) == "translations" => 1 + usize::from(is_tag(at.name(1))),
            (false, _) => 0,
            (true, None) => 1,
            (true, Some(_)) => 2,
        };
        Page::Edit(at.prefix(depth))
    }

    /// What it edits.
    pub fn path(&self) -> Option<&Path> {
        if let Page::Edit(at) = self { Some(at) } else { None }
    }

    /// Where Back leads, unless that is out of the pack.
    pub fn parent(&self) -> Option<Page> {
        match self {
            Page::Home => None,
            Page::Edit(at) if at.0.len() > 1 => Some(Page::Edit(at.parent())),
            Page::Edit(_) | Page::Print | Page::Lab => Some(Page::Home),
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn edit(at: &str) -> Page {
        Page::Edit(Path::parse(at))
    }

    #[test]
    fn each_address_is_written_as_it_is_read() {
        for rest in ["", "/a", "/a/lab", "/a/print", "/a/settings", "/a/roles", "/a/roles/2"] {
            let fragment = format!("#/studio{rest}");
            assert_eq!(Route::parse(&fragment).fragment(), fragment);
        }
        let print_game = Route::PrintGame("0f".to_owned());
        assert_eq!(Route::parse("#/studio/print-game/0f"), print_game);
        assert_eq!(print_game.fragment(), "#/studio/print-game/0f");
        assert_eq!(Route::parse("#/studio/playtests/lab").fragment(), "#/studio/playtests");
        assert_eq!(Route::parse("#/result/2.0"), Route::Result("#/result/2.0".to_owned()));
        assert_eq!(Route::parse("#/games"), Route::Away);
        assert_eq!(Route::parse("#/studio/copy/starter"), Route::Copy("starter".to_owned()));
    }

    #[test]
    fn a_field_is_on_the_page_of_its_thing_or_in_the_settings() {
        assert_eq!(Page::showing(&Path::parse("roles[1].cards[0].name")), edit("roles[1]"));
        assert_eq!(Page::showing(&Path::parse("rules.slots")), edit(""));
    }

    #[test]
    fn a_language_has_a_page_if_the_pack_has_it_under_a_sound_tag() {
        let (german, pack) = (edit("translations.de"), json!({"translations": {"de": {}}}));
        let route = Route::parse("#/studio/a/translations/de");
        assert_eq!(route.fragment(), "#/studio/a/translations/de");
        assert_eq!(route.page_in(&pack), german);
        assert_eq!(route.page_in(&json!({})), edit("translations"));
        assert_eq!(Page::showing(&Path::parse(r#"translations.de["cubes.a.name"].text"#)), german);
        assert_eq!(Page::showing(&Path::parse("translations.de/fr")), edit("translations"));
        assert_eq!(german.parent(), Some(edit("translations")));
    }

    #[test]
    fn a_thing_that_is_gone_leaves_its_list() {
        let pack = json!({"roles": [{}]});
        assert_eq!(Route::parse("#/studio/a/roles/0").page_in(&pack), edit("roles[0]"));
        assert_eq!(Route::parse("#/studio/a/roles/1").page_in(&pack), edit("roles"));
    }

    #[test]
    fn back_leads_up_one_level() {
        assert_eq!(edit("roles[1]").parent(), Some(edit("roles")));
        assert_eq!(edit("roles").parent(), Some(Page::Home));
        assert_eq!(Page::Home.parent(), None);
    }
}
