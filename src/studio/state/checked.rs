//! What the last check of the open draft found.

use std::sync::Arc;

use engine::Rules;
use engine::json::Path;
use serde_json::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Warning,
    Error,
}

impl Severity {
    pub fn class(self) -> &'static str {
        match self {
            Severity::Warning => "caution",
            Severity::Error => "error",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub at: Path,
    pub text: String,
    pub severity: Severity,
}

#[derive(Default)]
pub struct Checked {
    /// The last version that had no errors, for previews.
    pub rules: Option<Arc<Rules>>,
    /// The errors, and then the warnings.
    pub faults: Vec<Fault>,
}

impl Checked {
    pub fn check(&mut self, pack: &Value) {
        let (errors, warnings) = match Rules::check(pack) {
            Ok(rules) => (Vec::new(), design::warnings(self.rules.insert(Arc::new(rules)))),
            Err(faults) => {
                let errors = design::all_errors(pack, faults);
                let warnings = design::warnings_despite_errors(pack, &errors);
                (errors, warnings)
            }
        };
        let errors = errors.into_iter().map(|error| (error, Severity::Error));
        let warnings = warnings.into_iter().map(|warning| (warning, Severity::Warning));
        let faults = errors.chain(warnings).map(|(problem, severity)| Fault {
            at: Path::parse(&problem.place),
            text: words::sentence(problem.cause),
            severity,
        });
        self.faults = faults.collect();
    }

    pub fn errors(&self) -> usize {
        self.faults.iter().filter(|fault| fault.severity == Severity::Error).count()
    }

    /// How bad the faults at `at` or inside it are, if there are any.
    pub fn severity_within(&self, at: &Path) -> Option<Severity> {
        self.faults.iter().find(|fault| fault.at.is_within(at)).map(|fault| fault.severity)
    }
}

#[cfg(test)]
mod tests {
    use super::super::templates::TEMPLATES;
    use super::*;

    #[test]
    fn an_error_is_placed_and_the_last_sound_rules_are_kept() {
        let (mut pack, mut checked) = (TEMPLATES[0].pack(), Checked::default());
        checked.check(&pack);
        assert_eq!(checked.faults, []);

        pack["roles"][0]["cards"][0]["copies"] = "many".into();
        checked.check(&pack);
        assert_eq!(checked.errors(), 1);
        assert_eq!(checked.severity_within(&Path::parse("roles[0]")), Some(Severity::Error));
        assert_eq!(checked.severity_within(&Path::parse("roles[1]")), None);
        assert!(checked.rules.is_some());
    }
}
