//! The Studio: the second bundle, with the editor and the print sheets.

mod app;
mod dialogs;
mod editor;
mod form;
mod frame;
mod host;
mod lab;
mod print;
mod route;
mod shelf;
mod work;

pub fn main() {
    std::panic::set_hook(Box::new(|panic| crate::web::device::crashed(&panic.to_string())));
    leptos::mount::mount_to_body(frame::Studio);
}
