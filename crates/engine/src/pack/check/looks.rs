//! Checks pictures, icons and colours. They go into the page, so none may name a host or hold a script.

use super::checker::{Checker, Place};
use crate::pack::{LONGEST_NAME, LONGEST_PICTURE, Mood};
use crate::problem::Cause;

impl Checker {
    pub fn colour(&mut self, at: &Place, field: &'static str, colour: &str) {
        let digits = colour.strip_prefix('#').unwrap_or_default();
        let is_hex = digits.len() == 6 && digits.bytes().all(|byte| byte.is_ascii_hexdigit());
        self.require(is_hex, at, field, Cause::BadColour);
    }

    pub fn optional_colour(&mut self, at: &Place, field: &'static str, colour: &str) {
        if !colour.is_empty() {
            self.colour(at, field, colour);
        }
    }

    pub fn mood(&mut self, at: &Place, Mood { ground, floor, glow }: &Mood) {
        for (field, colour) in [("ground", ground), ("floor", floor), ("glow", glow)] {
            self.optional_colour(&at.field("mood"), field, colour);
        }
    }

    /// A name that the set lacks is only a warning, so that a pack outlives a change of the set.
    pub fn icon(&mut self, at: &Place, icon: &str) {
        let is_plain = |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-');
        let is_name = icon.len() <= LONGEST_NAME && icon.bytes().all(is_plain);
        self.require(is_name, at, "icon", Cause::BadIcon);
    }

    pub fn picture(&mut self, at: &Place, picture: &str) {
        let kind = |kind| {
            picture.strip_prefix("data:image/")?.strip_prefix(kind)?.strip_prefix(";base64,")
        };
        let is_base64 = |data: &str| {
            data.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"+/=".contains(&byte))
        };
        let is_image = picture.is_empty()
            || ["png", "jpeg", "webp"].into_iter().find_map(kind).is_some_and(is_base64);
        self.require(is_image, at, "picture", Cause::BadPicture);
        self.require(picture.len() <= LONGEST_PICTURE, at, "picture", Cause::PictureTooLong);
    }
}
