//! The Web Workers, as `public/js/lab-crew.js` offers them.

use engine::Rules;
use lab::job::{Answer, Job};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./js/lab-crew.js")]
extern "C" {
    #[wasm_bindgen(js_name = listen)]
    fn listen_with(listener: JsValue);
    fn hire(name: &str, pack: &str, before: &str, jobs: Vec<String>);
    fn dismiss(name: &str);
}

/// There are two, so that odds can be read during a run.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Crew {
    Trials,
    Odds,
}

impl Crew {
    fn name(self) -> &'static str {
        match self {
            Crew::Trials => "trials",
            Crew::Odds => "odds",
        }
    }

    /// Drops what it was doing, and starts on `jobs`.
    pub fn hire(self, rules: &Rules, before: Option<&Rules>, jobs: &[Job]) {
        let jobs = jobs.iter().filter_map(|job| serde_json::to_string(job).ok()).collect();
        hire(self.name(), rules.text(), before.map_or("", Rules::text), jobs);
    }

    pub fn dismiss(self) {
        dismiss(self.name());
    }
}

/// Hears answers for as long as the page lives. A worker's failure comes as a refusal.
pub fn listen(listener: impl Fn(Crew, Vec<Answer>) + 'static) {
    let failed = |why: &str| {
        Answer::Refused(format!(
            "The simulator could not be downloaded, or has stopped. Check your connection and try again, or reload. ({why})"
        ))
    };
    let hear = move |name: String, kind: String, text: String| {
        let read = |line| serde_json::from_str(line).unwrap_or_else(|why| failed(&why.to_string()));
        listener(
            if name == Crew::Odds.name() { Crew::Odds } else { Crew::Trials },
            if kind == "answers" { text.lines().map(read).collect() } else { vec![failed(&text)] },
        );
    };
    listen_with(Closure::<dyn Fn(String, String, String)>::new(hear).into_js_value());
}
