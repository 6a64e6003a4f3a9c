//! `understudy schema`.

use design::schema::json_schema;
use engine::json::ValueExt;

use crate::cli::output::{self, Failure};

pub fn run() -> Result<(), Failure> {
    output::print(&json_schema().laid_out())
}
