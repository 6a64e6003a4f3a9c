//! The play screens: the first bundle.

mod app;
mod frame;
mod games;
mod library;
mod notices;
mod picking;
mod planning;
mod play;
mod preferences;
mod sharing;
mod sheets;
mod shelf;
mod trial;
mod ui;
mod welcome;

pub fn main() {
    // A panic cannot be caught, and leaves a page that looks alive. Plain JS takes over.
    std::panic::set_hook(Box::new(|panic| crate::web::device::crashed(&panic.to_string())));
    leptos::mount::mount_to_body(frame::Understudy);
}
