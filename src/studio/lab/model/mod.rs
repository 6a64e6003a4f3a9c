//! The Lab's choices and results as plain data, with no browser and no signals.

pub mod baseline;
#[cfg(test)]
pub mod fixtures;
pub mod inquiry;
pub mod odds;
pub mod plan;
pub mod run;
pub mod terms;
pub mod tools;
