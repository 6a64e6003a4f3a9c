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
#[path = "../../web/mod.rs"]
#[expect(dead_code, reason = "each bundle uses its own share of it")]
mod web;
mod work;

fn main() {
    std::panic::set_hook(Box::new(|panic| web::device::crashed(&panic.to_string())));
    leptos::mount::mount_to_body(frame::Studio);
}
