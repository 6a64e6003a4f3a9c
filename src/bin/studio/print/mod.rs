//! Print-and-play sheets.

use std::sync::Arc;

use understudy::Rules;

use crate::web::markup::{El, says};

#[derive(Clone, Default)]
pub struct Options {}

pub fn screen(rules: &Rules, _: &Options, _: Arc<dyn Fn(Options) + Send + Sync>) -> El {
    says("p", &rules.name)
}
