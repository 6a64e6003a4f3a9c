//! The Studio's addresses.

use design::shape::{PACK, Shape};
use engine::json::Path;

const ROOT: &str = "#/studio";

#[derive(Clone, Default, PartialEq, Eq)]
pub enum Route {
    /// The address is the play screens'.
    #[default]
    Away,
    Shelf,
    /// Makes a draft of the bundled pack with this name.
    Copy(String),
    Pack {
        key: String,
        page: Page,
    },
}

#[derive(Clone, PartialEq, Eq)]
pub enum Page {
    Home,
    /// The pack's own fields if the path is empty, or else a top-level list, or one thing of it.
    Edit(Path),
    Print,
    Lab,
}

impl Route {
    pub fn of(fragment: &str) -> Self {
        let Some(rest) = fragment.strip_prefix(ROOT) else { return Route::Away };
        let parts: Vec<&str> = rest.split('/').filter(|part| !part.is_empty()).collect();
        let page = match parts[..] {
            [] => return Route::Shelf,
            ["copy", name] => return Route::Copy(name.to_owned()),
            [_, "print"] => Page::Print,
            [_, "lab"] => Page::Lab,
            [_, "settings"] => Page::Edit(Path::default()),
            [_, list] => Page::showing(&Path::default().field(list)),
            [_, list, index] => Page::showing(&Path::parse(&format!("{list}[{index}]"))),
            _ => Page::Home,
        };
        Route::Pack { key: parts[0].to_owned(), page }
    }

    /// The name of the top-level list that it shows.
    pub fn list(&self) -> Option<&str> {
        let Route::Pack { page: Page::Edit(at), .. } = self else { return None };
        Some(at.name(0))
    }

    pub fn fragment(&self) -> String {
        let Route::Pack { key, page } = self else { return ROOT.to_owned() };
        let rest = match page {
            Page::Home => String::new(),
            Page::Lab => "/lab".to_owned(),
            Page::Print => "/print".to_owned(),
            Page::Edit(at) if at.0.is_empty() => "/settings".to_owned(),
            Page::Edit(at) => format!(
                "/{}{}",
                at.name(0),
                at.index().map(|it| format!("/{it}")).unwrap_or_default()
            ),
        };
        format!("{ROOT}/{key}{rest}")
    }
}

impl Page {
    /// The page that has the field at `at`.
    pub fn showing(at: &Path) -> Self {
        let is_list = PACK
            .fields()
            .iter()
            .any(|it| it.key == at.name(0) && matches!(it.shape, Shape::List(..)));
        Page::Edit(at.prefix(if !is_list {
            0
        } else if at.prefix(2).index().is_some() {
            2
        } else {
            1
        }))
    }
}
