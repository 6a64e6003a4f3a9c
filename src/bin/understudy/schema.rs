//! `understudy schema`.

use understudy::internal::design::schema::json_schema;

use crate::output::{self, Failure};

pub fn run() -> Result<(), Failure> {
    output::print(&json_schema().laid_out())
}
