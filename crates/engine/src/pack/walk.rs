//! The one walk through effects that are written inside other effects.

use super::{Effect, Inner, Rules, ScriptId};
use crate::json::Path;

/// Where an effect is written, within the list that a walk began with.
#[derive(Clone, Copy, Debug)]
pub struct Nesting<'a> {
    /// The effect around it, and the list of that effect which it is in.
    outer: Option<(&'a Nesting<'a>, Inner)>,
    index: usize,
}

impl Nesting<'_> {
    /// Its path in the file, if the walk began with the list at `list`.
    pub fn path(&self, list: &Path) -> Path {
        let Some((outer, inner)) = self.outer else { return list.item(self.index) };
        let outer = outer.path(list);
        let list = match inner {
            Inner::Option(option) => outer.field("options").item(option).field("effects"),
            Inner::Then => outer.field("then"),
            Inner::Else => outer.field("else"),
        };
        list.item(self.index)
    }
}

impl Rules {
    /// Visits each effect of a list and, straight after it, those that are written inside it.
    pub fn walk<'a>(&'a self, script: ScriptId, visit: &mut dyn FnMut(&'a Effect, &Nesting)) {
        self.walk_within(None, script, visit);
    }

    /// Whether a list holds such an effect, at any depth.
    pub fn any_effect(&self, script: ScriptId, is_meant: impl Fn(&Effect) -> bool) -> bool {
        let mut is_found = false;
        self.walk(script, &mut |effect, _| is_found = is_found || is_meant(effect));
        is_found
    }

    fn walk_within<'a>(
        &'a self,
        outer: Option<(&Nesting, Inner)>,
        script: ScriptId,
        visit: &mut dyn FnMut(&'a Effect, &Nesting),
    ) {
        for (index, effect) in self.effects(script).iter().enumerate() {
            let nesting = Nesting { outer, index };
            visit(effect, &nesting);
            for (inner, list) in effect.lists() {
                self.walk_within(Some((&nesting, inner)), list, visit);
            }
        }
    }
}
