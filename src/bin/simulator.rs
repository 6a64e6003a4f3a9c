//! The Lab's worker: the third bundle, built for speed. `public/js/lab-worker.js` runs it.

use engine::Rules;
use lab::job::{Answer, Job};
use wasm_bindgen::prelude::*;

/// A pack, and perhaps an earlier version of it, checked once for many jobs.
#[wasm_bindgen]
pub struct Simulator {
    rules: Rules,
    before: Option<Rules>,
}

#[wasm_bindgen]
impl Simulator {
    /// `before` is empty if nothing is compared.
    #[wasm_bindgen(constructor)]
    pub fn new(pack: &str, before: &str) -> Result<Simulator, String> {
        let read =
            |text| Rules::read(text).map_err(|faults| words::Problem::from(&faults[0]).to_string());
        let before = (!before.is_empty()).then(|| read(before)).transpose()?;
        Ok(Self { rules: read(pack)?, before })
    }

    /// A [`Job`] in, and its [`Answer`] out, each as one line of JSON.
    pub fn answer(&self, job: &str) -> Result<String, String> {
        let job: Job = serde_json::from_str(job).map_err(|why| why.to_string())?;
        let answer: Answer = job.answer(&self.rules, self.before.as_ref());
        serde_json::to_string(&answer).map_err(|why| why.to_string())
    }
}

fn main() {}
