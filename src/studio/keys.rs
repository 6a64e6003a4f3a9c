//! The keys that work while a field has the focus. Elsewhere, buttons answer to their
//! `aria-keyshortcuts`.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, HtmlInputElement, KeyboardEvent};

use super::focus;
use super::state::{Dialog, Page, Route, Studio};
use crate::ui::browser::dom;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Undo,
    Redo,
    Search,
    Try,
    /// Focuses the control this many places down the column.
    Step(isize),
    /// Opens the first result of a search.
    OpenNext,
}

#[derive(Clone, Copy, Default)]
struct Press<'a> {
    key: &'a str,
    /// Control, or Command on a Mac.
    has_control: bool,
    has_shift: bool,
    is_in_dialog: bool,
    is_in_input: bool,
}

impl Press<'_> {
    fn action(self) -> Option<Action> {
        let is_command = self.has_control && !self.is_in_dialog;
        Some(match self.key.to_lowercase().as_str() {
            "z" if is_command && self.has_shift => Action::Redo,
            "z" if is_command => Action::Undo,
            "y" if is_command => Action::Redo,
            "k" if is_command => Action::Search,
            "enter" if is_command => Action::Try,
            "enter" if self.is_in_input && self.is_in_dialog => Action::OpenNext,
            "enter" if self.is_in_input => Action::Step(1),
            "arrowdown" => Action::Step(1),
            "arrowup" => Action::Step(-1),
            _ => return None,
        })
    }
}

pub fn handle(studio: Studio, event: &KeyboardEvent) {
    // Autofill sends a `keydown` that has no key.
    if !event.is_instance_of::<KeyboardEvent>() || event.default_prevented() {
        return;
    }
    let Some(target) = dom::target(event) else { return };
    let press = Press {
        key: &event.key(),
        has_control: event.ctrl_key() || event.meta_key(),
        has_shift: event.shift_key(),
        is_in_dialog: studio.dialog.read_untracked().is_some(),
        is_in_input: target.is_instance_of::<HtmlInputElement>(),
    };
    if press.action().and_then(|action| perform(studio, action, &target)).is_some() {
        event.prevent_default();
        event.stop_propagation();
    }
}

/// Gives none where the action does not apply, so that the key keeps its usual meaning.
fn perform(studio: Studio, action: Action, target: &Element) -> Option<()> {
    let Route::Pack { page, .. } = studio.route.get_untracked() else { return None };
    if !studio.draft.read_untracked().is_editable() {
        return None;
    }
    match action {
        Action::Undo => studio.undo(),
        Action::Redo => studio.redo(),
        Action::Search => studio.open_dialog(Dialog::Search),
        Action::Try if matches!(page, Page::Print | Page::Lab) => return None,
        Action::Try => studio.try_scene(),
        Action::Step(by) => focus::enter(&neighbour(target, by)?),
        Action::OpenNext => neighbour(target, 1)?.dyn_ref::<HtmlElement>()?.click(),
    }
    Some(())
}

/// Controls with the same `data-column` form a column.
fn neighbour(control: &Element, by: isize) -> Option<Element> {
    let selector = format!("[data-column='{}']", control.get_attribute("data-column")?);
    let root = control.closest(".studio").ok()??;
    let column = dom::find_all(&root, &selector);
    let position = column.iter().position(|other| other == control)?;
    column.get(position.checked_add_signed(by)?).cloned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commands_need_control_and_no_dialog() {
        let undo = Press { key: "z", has_control: true, ..Press::default() };
        assert_eq!(undo.action(), Some(Action::Undo));
        assert_eq!(Press { key: "Z", has_shift: true, ..undo }.action(), Some(Action::Redo));
        assert_eq!(Press { has_control: false, ..undo }.action(), None);
        assert_eq!(Press { is_in_dialog: true, ..undo }.action(), None);
    }

    #[test]
    fn enter_goes_down_a_grid_opens_a_result_and_leaves_buttons_alone() {
        let enter = Press { key: "Enter", is_in_input: true, ..Press::default() };
        assert_eq!(enter.action(), Some(Action::Step(1)));
        assert_eq!(Press { is_in_dialog: true, ..enter }.action(), Some(Action::OpenNext));
        assert_eq!(Press { has_control: true, ..enter }.action(), Some(Action::Try));
        assert_eq!(Press { is_in_input: false, ..enter }.action(), None);
    }
}
