//! Shares jobs among Web Workers, each of which runs `src/bin/simulator.rs`.

use std::cell::RefCell;
use std::sync::Arc;
use std::time::Duration;

use engine::Rules;
use futures::StreamExt;
use futures::channel::mpsc::{self, UnboundedSender};
use futures::future::{AbortHandle, abortable};
use gloo_net::http::Request;
use js_sys::{Array, Uint8Array, WebAssembly};
use lab::job::{Answer, Job};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{ErrorEvent, Event, MessageEvent, WorkerOptions, WorkerType};
use words::t;

const SCRIPT: &str = "js/lab-worker.js";
const WASM: &str = "simulator_bg.wasm";
/// Each has its own copy of the pack and the engine, so more would cost a phone its memory.
const MOST_WORKERS: usize = 8;
/// Answers are reported in batches, so that drawing them leaves the page time for taps.
const BATCH_TIME: Duration = Duration::from_millis(120);

thread_local! {
    /// The compiled simulator, which every worker shares.
    static MODULE: RefCell<Option<JsValue>> = const { RefCell::new(None) };
}

/// The simulator could not be started, or has stopped. It holds the browser's own explanation.
#[derive(Debug)]
pub struct WorkerError(String);

impl WorkerError {
    fn new(cause: impl ToString) -> Self {
        Self(cause.to_string())
    }

    pub fn text(&self) -> String {
        t!("lab-simulator-failed", cause = &self.0)
    }
}

impl From<JsValue> for WorkerError {
    fn from(thrown: JsValue) -> Self {
        Self(thrown.unchecked_into::<js_sys::Object>().to_string().into())
    }
}

/// Works on one list of jobs at a time. Its workers live only as long as that takes.
#[derive(Clone, Copy, Default)]
pub struct WorkerPool {
    task: StoredValue<Option<AbortHandle>>,
}

impl WorkerPool {
    /// Cancels what it was doing, and starts on `jobs`. Trials are also played on `before`.
    ///
    /// `report` gets the answers in batches and in any order. Nothing follows an error.
    pub fn start(
        self,
        rules: Arc<Rules>,
        before: Option<Arc<Rules>>,
        jobs: Vec<Job>,
        report: impl Fn(Result<Vec<Answer>, WorkerError>) + 'static,
    ) {
        self.cancel();
        if jobs.is_empty() {
            return;
        }
        let (task, handle) = abortable(async move {
            let result = work(&rules, before.as_deref(), &jobs, &|batch| report(Ok(batch))).await;
            report(result);
        });
        self.task.set_value(Some(handle));
        spawn_local(async move { _ = task.await });
    }

    /// Ends the workers. Nothing more is reported.
    pub fn cancel(self) {
        if let Some(task) = self.task.try_update_value(Option::take).flatten() {
            task.abort();
        }
    }
}

enum PoolEvent {
    Answered { worker: usize, json: String },
    Failed(WorkerError),
    BatchIsDue,
}

/// Does all of `jobs`. It returns the last batch of answers, and reports those before it.
async fn work(
    rules: &Rules,
    before: Option<&Rules>,
    jobs: &[Job],
    report: &dyn Fn(Vec<Answer>),
) -> Result<Vec<Answer>, WorkerError> {
    let before = JsValue::from(before.map(Rules::text));
    let set_up = Array::of3(&simulator().await?, &rules.text().into(), &before);
    let (sender, mut events) = mpsc::unbounded();
    let mut waiting = jobs.iter();
    let mut workers = Vec::new();
    for job in waiting.by_ref().take(worker_count()) {
        let worker = Worker::start(workers.len(), &set_up, sender.clone())?;
        worker.send(job)?;
        workers.push(worker);
    }

    let (mut batch, mut unanswered) = (Vec::new(), jobs.len());
    while unanswered > 0
        && let Some(event) = events.next().await
    {
        match event {
            PoolEvent::Answered { worker, json } => {
                if let Some(job) = waiting.next() {
                    workers[worker].send(job)?;
                }
                if batch.is_empty() {
                    let sender = sender.clone();
                    set_timeout(
                        move || _ = sender.unbounded_send(PoolEvent::BatchIsDue),
                        BATCH_TIME,
                    );
                }
                batch.push(serde_json::from_str(&json).map_err(WorkerError::new)?);
                unanswered -= 1;
            }
            PoolEvent::BatchIsDue => report(std::mem::take(&mut batch)),
            PoolEvent::Failed(error) => return Err(error),
        }
    }
    Ok(batch)
}

fn worker_count() -> usize {
    match window().navigator().hardware_concurrency() as usize {
        0 => 2,
        cores => cores.min(MOST_WORKERS),
    }
}

/// It is compiled from bytes, so that the type that the host sends does not matter.
async fn simulator() -> Result<JsValue, WorkerError> {
    if let Some(module) = MODULE.with_borrow(Clone::clone) {
        return Ok(module);
    }
    let response = Request::get(WASM).send().await.map_err(WorkerError::new)?;
    if !response.ok() {
        return Err(WorkerError(format!("{WASM}: {}", response.status())));
    }
    let bytes = Uint8Array::from(&response.binary().await.map_err(WorkerError::new)?[..]);
    let module = JsFuture::from(WebAssembly::compile(&bytes)).await?;
    MODULE.set(Some(module.clone()));
    Ok(module)
}

/// A Web Worker that ends when it is dropped.
struct Worker(web_sys::Worker);

impl Worker {
    fn start(
        index: usize,
        set_up: &JsValue,
        events: UnboundedSender<PoolEvent>,
    ) -> Result<Self, WorkerError> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = Self(web_sys::Worker::new_with_options(SCRIPT, &options)?);

        let answers = events.clone();
        let on_message = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
            let json = event.data().as_string().unwrap_or_default();
            _ = answers.unbounded_send(PoolEvent::Answered { worker: index, json });
        });
        let on_error = Closure::<dyn Fn(Event)>::new(move |event: Event| {
            // Or it would reach the page as an uncaught error.
            event.prevent_default();
            // A script that could not be downloaded gives an event with no message.
            let cause = event.dyn_ref().map_or_else(|| SCRIPT.to_owned(), ErrorEvent::message);
            _ = events.unbounded_send(PoolEvent::Failed(WorkerError(cause)));
        });
        worker.0.set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
        worker.0.set_onerror(Some(on_error.into_js_value().unchecked_ref()));
        worker.0.post_message(set_up)?;
        Ok(worker)
    }

    fn send(&self, job: &Job) -> Result<(), WorkerError> {
        let json = serde_json::to_string(job).map_err(WorkerError::new)?;
        Ok(self.0.post_message(&json.into())?)
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.0.terminate();
    }
}
