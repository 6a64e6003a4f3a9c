//! Short tones and vibration. The tones are made on the spot, so there is nothing to download.

use js_sys::Reflect;
use leptos::prelude::window;
use wasm_bindgen::JsValue;
use web_sys::AudioContext;
pub use web_sys::OscillatorType as Wave;

const LOUDEST: f32 = 0.16;
/// A fade cannot end on zero.
const SILENT: f32 = 0.001;

thread_local! {
    static AUDIO: Option<AudioContext> = AudioContext::new().ok();
}

/// A note that slides from one pitch to another as it fades.
#[derive(Clone, Copy)]
pub struct Tone {
    pub wave: Wave,
    pub hertz: (f32, f32),
    pub seconds: f64,
}

/// Plays the tones one after the other.
pub fn play(tones: &[Tone]) {
    AUDIO.with(|audio| _ = audio.as_ref().map(|audio| schedule(audio, tones)));
}

fn schedule(audio: &AudioContext, tones: &[Tone]) -> Result<(), JsValue> {
    // A phone suspends the sound of a page that was out of view.
    _ = audio.resume()?;
    let mut start = audio.current_time();
    for &Tone { wave, hertz: (from, to), seconds } in tones {
        let (note, volume, end) =
            (audio.create_oscillator()?, audio.create_gain()?, start + seconds);
        note.set_type(wave);
        note.frequency()
            .set_value_at_time(from, start)?
            .exponential_ramp_to_value_at_time(to, end)?;
        volume
            .gain()
            .set_value_at_time(LOUDEST, start)?
            .exponential_ramp_to_value_at_time(SILENT, end)?;
        note.connect_with_audio_node(&volume)?.connect_with_audio_node(&audio.destination())?;
        note.start_with_when(start)?;
        note.stop_with_when(end)?;
        start = end;
    }
    Ok(())
}

/// Safari and Firefox cannot.
pub fn can_vibrate() -> bool {
    Reflect::has(&window().navigator(), &"vibrate".into()) == Ok(true)
}

pub fn vibrate(milliseconds: u32) {
    if can_vibrate() {
        window().navigator().vibrate_with_duration(milliseconds);
    }
}
