//! Turns a picture from the device into one that a pack can hold.

use design::Draft;
use engine::json::ValueExt;
use engine::pack::LONGEST_PICTURE;
use gloo_file::File;
use js_sys::Reflect;
use leptos::prelude::*;
use leptos::task::spawn_local;
use serde_json::Value;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageBitmap};
use words::t;

use crate::studio::state::Place;
use crate::ui::Button;
use crate::ui::browser::files;

/// Enough for a printed card's window at about 200 dots an inch.
const SIDE: u32 = 192;
const LARGEST_MEGABYTES: u64 = 40;
const QUALITIES: [f64; 5] = [0.8, 0.6, 0.4, 0.2, 0.05];

#[component]
pub fn PictureInput(place: Place) -> impl IntoView {
    // Any other address would be fetched.
    let source = place.memo(|value| {
        Some(value.as_text()).filter(|text| text.starts_with("data:image/")).map(str::to_owned)
    });
    let is_set = place.pack_memo(|pack, at| pack.at(at).is_some());
    // Base64 spends four characters on three bytes.
    let help = t!("studio-picture-help", pixels = SIDE, kilobytes = LONGEST_PICTURE * 3 / 4 / 1000);
    view! {
        <div class="absent">
            {move || source.get().map(|source| view! {
                <img class="portrait" src=source alt=t!("studio-picture") />
            })}
            <Button
                icon="upload"
                label=t!("studio-picture-choose")
                on:click=move |_| choose(place)
            />
            <Show when=move || is_set.get()>
                <Button
                    label=t!("studio-remove")
                    attr:aria-label=t!("studio-picture-remove")
                    on:click=move |_| place.edit(&t!("studio-picture-remove"), Draft::remove)
                />
            </Show>
            <small>{help}</small>
        </div>
    }
}

fn choose(place: Place) {
    let chosen = files::pick("image/*");
    spawn_local(async move {
        let Some(file) = chosen.await else { return };
        match to_address(&file).await {
            _ if place.is_gone() => {}
            Ok(address) => place.edit(&t!("studio-edit-picture"), |draft, at| {
                draft.set(at, Value::from(address.as_str()));
            }),
            Err(why) => place.studio.messages.toast(t!("studio-file-refused", why = why)),
        }
    });
}

async fn to_address(file: &File) -> Result<String, String> {
    if file.size() > LARGEST_MEGABYTES * 1_000_000 {
        return Err(t!("ui-file-too-large", megabytes = LARGEST_MEGABYTES));
    }
    decode(file)
        .await
        .and_then(|picture| shrink(&picture))
        .ok_or_else(|| t!("studio-picture-unreadable"))
}

async fn decode(file: &File) -> Option<ImageBitmap> {
    let decoding = window().create_image_bitmap_with_blob(file.as_ref()).ok()?;
    JsFuture::from(decoding).await.ok()?.dyn_into().ok()
}

/// The middle square, at the best quality that fits.
fn shrink(picture: &ImageBitmap) -> Option<String> {
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.dyn_into().ok()?;
    canvas.set_width(SIDE);
    canvas.set_height(SIDE);
    let pen: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.dyn_into().ok()?;
    let side = f64::from(SIDE);

    // Safari cannot write WebP, and a JPEG turns what is clear black.
    let has_webp = canvas.to_data_url_with_type("image/webp").ok()?.starts_with("data:image/webp");
    if !has_webp {
        pen.set_fill_style_str("#fff");
        pen.fill_rect(0.0, 0.0, side, side);
    }
    // web-sys has no setter for this.
    Reflect::set(&pen, &"imageSmoothingQuality".into(), &"high".into()).ok()?;
    let (width, height) = (f64::from(picture.width()), f64::from(picture.height()));
    let crop = width.min(height);
    let (left, top) = ((width - crop) / 2.0, (height - crop) / 2.0);
    pen.draw_image_with_image_bitmap_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
        picture, left, top, crop, crop, 0.0, 0.0, side, side,
    )
    .ok()?;

    let format = if has_webp { "image/webp" } else { "image/jpeg" };
    let encode = |quality: f64| {
        canvas.to_data_url_with_type_and_encoder_options(format, &quality.into()).ok()
    };
    QUALITIES.into_iter().filter_map(encode).find(|address| address.len() <= LONGEST_PICTURE)
}
