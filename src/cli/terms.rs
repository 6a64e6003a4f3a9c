//! The options that `odds` and `simulate` share.

use engine::Rules;
use lab::Terms;

#[derive(clap::Args)]
pub struct TermsArgs {
    /// The difficulty's id [default: the pack's own default]
    #[arg(long, value_name = "ID")]
    difficulty: Option<String>,
    /// Take this option of a passage whenever it is open. Repeat it for other passages
    /// [default: the open options evenly]
    #[arg(long, value_name = "PASSAGE=OPTION", value_parser = choice)]
    choose: Vec<(String, String)>,
}

impl TermsArgs {
    /// The terms, or the id among them that the pack lacks.
    pub fn read(&self, rules: &Rules) -> Result<Terms, String> {
        let terms = Terms { difficulty: self.difficulty.clone(), choices: self.choose.clone() };
        terms.check(rules).map(|()| terms)
    }
}

fn choice(typed: &str) -> Result<(String, String), &'static str> {
    let ids = typed.split_once('=');
    ids.filter(|(passage, option)| !passage.is_empty() && !option.is_empty())
        .map(|(passage, option)| (passage.to_owned(), option.to_owned()))
        .ok_or("write a passage's id, then \"=\", then the id of one of its options")
}
