//! The Lab's worker: the third bundle, built for speed. `public/js/lab-worker.js` runs it.

use engine::Rules;
use lab::job::Job;
use wasm_bindgen::prelude::*;

/// A pack, and perhaps an earlier version of it, checked once for many jobs.
#[wasm_bindgen]
pub struct Simulator {
    rules: Rules,
    before: Option<Rules>,
}

#[wasm_bindgen]
impl Simulator {
    /// The page has checked both packs, so an error here is a bug.
    #[wasm_bindgen(constructor)]
    pub fn new(pack: &str, before: Option<String>) -> Result<Simulator, JsError> {
        let read = |text: &str| Rules::read(text).map_err(|_| JsError::new("invalid pack"));
        Ok(Self { rules: read(pack)?, before: before.as_deref().map(read).transpose()? })
    }

    /// Takes a [`Job`] and gives its [`Answer`](lab::job::Answer), both as JSON.
    pub fn answer(&self, job: &str) -> Result<String, JsError> {
        let job: Job = serde_json::from_str(job)?;
        Ok(serde_json::to_string(&job.answer(&self.rules, self.before.as_ref()))?)
    }
}

fn main() {}
