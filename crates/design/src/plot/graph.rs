//! An episode as scenes and passages, with the ways between them.

use std::collections::{BTreeMap, HashMap, HashSet};

use engine::Rules;
use engine::json::Path;
use engine::pack::{Effect, Episode, Id, Outcome, Owner, Passage, Scene, ScriptId};
use words::{provisos, t};

use super::cast::{Cast, Depth};
use super::endings::{Endings, Exit};
use super::possible::Possible;
use super::{item, uses};

/// Its first node is where play starts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Graph {
    pub nodes: Vec<Node>,
    pub arrows: Vec<Arrow>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    pub kind: NodeKind,
    pub name: String,
    /// Where it is written.
    pub at: Path,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum NodeKind {
    Scene(Id<Scene>),
    /// A scene of another episode, which is not followed further.
    Elsewhere(Id<Scene>),
    Passage(Id<Passage>),
    /// The episode ends after this scene, by this branch or by its order.
    End(Id<Scene>, Option<usize>),
    AnyScene,
    /// By position among the heroes.
    Hero(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arrow {
    pub kind: ArrowKind,
    /// Positions in [`Graph::nodes`].
    pub from: usize,
    pub to: usize,
    pub label: String,
    /// Where it is written.
    pub at: Path,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArrowKind {
    /// A branch, or the episode's order.
    Onward,
    /// A branch for a loss.
    Loss,
    /// Something tells a passage.
    Tells,
    /// An option ends the scene, or settles which branch is taken.
    Decides,
}

impl Graph {
    /// The scenes of an episode and, if wanted, the passages that they tell.
    pub fn of_episode(rules: &Rules, episode: Id<Episode>, has_passages: bool) -> Self {
        let uses = uses::all(rules);
        let possible = Possible::new(rules, &uses);
        let (endings, mut builder) = (Endings::new(rules, &possible), Builder::new(rules));
        builder.episode = Some(episode);
        for scene in &rules.episodes[episode.index()].scenes {
            builder.node(NodeKind::Scene(scene.id()));
        }
        // A branch may add a scene that is in no episode.
        let (mut next, mut scenes) = (0, Vec::new());
        while let Some(node) = builder.graph.nodes.get(next) {
            if let NodeKind::Scene(scene) = node.kind {
                builder.add_exits(scene, &endings.exits(scene));
                scenes.push(scene);
            }
            next += 1;
        }
        if has_passages {
            for scene in &scenes {
                let cast = Cast::of_own(rules, *scene, Depth::UpToPassages);
                builder.add_tellings(NodeKind::Scene(*scene), &cast.passages);
            }
            builder.follow_passages();
            for scene in scenes {
                builder.add_decisions(scene, &possible, &endings);
            }
        }
        builder.graph
    }

    /// The passages that belong to no one scene: a graph for each hero who has a story, one for
    /// what the rest of the pack can tell in any scene, and one for those that nothing tells.
    pub fn outside_scenes(rules: &Rules) -> Vec<Self> {
        let (mut builder, mut graphs) = (Builder::new(rules), Vec::new());
        let mut by_hero: BTreeMap<Option<usize>, Vec<_>> = BTreeMap::new();
        for told in Cast::of_any_scene(rules, Vec::new(), Depth::UpToPassages).passages {
            let owner = builder.lists[&told.1].1;
            let hero = if let Owner::Hero(hero) = owner { Some(hero.index()) } else { None };
            by_hero.entry(hero).or_default().push(told);
        }
        for (hero, passages) in by_hero {
            builder.add_tellings(hero.map_or(NodeKind::AnyScene, NodeKind::Hero), &passages);
            graphs.push(builder.take_graph());
        }
        let told = |used: &uses::Use| match used.effect {
            Effect::Tell { passage } => Some(passage.id()),
            _ => None,
        };
        let told: HashSet<Id<Passage>> = uses::all(rules).iter().filter_map(told).collect();
        for (passage, _) in Id::each(&rules.passages).filter(|(id, _)| !told.contains(id)) {
            builder.node(NodeKind::Passage(passage));
        }
        graphs.push(builder.take_graph());
        graphs.retain(|graph| !graph.nodes.is_empty());
        graphs
    }
}

struct Builder<'a> {
    rules: &'a Rules,
    episode: Option<Id<Episode>>,
    graph: Graph,
    positions: HashMap<NodeKind, usize>,
    /// Where each list of effects is written, and what owns it.
    lists: HashMap<ScriptId, (Path, Owner)>,
}

impl<'a> Builder<'a> {
    fn new(rules: &'a Rules) -> Self {
        let entry = |list: uses::List| {
            (list.script, (rules.origins().of(&list.path).unwrap_or(list.path), list.owner))
        };
        let lists = uses::lists(rules).into_iter().map(entry).collect();
        Self { rules, episode: None, graph: Graph::default(), positions: HashMap::new(), lists }
    }

    /// Completes the graph so far, and starts another.
    fn take_graph(&mut self) -> Graph {
        self.follow_passages();
        self.positions.clear();
        std::mem::take(&mut self.graph)
    }

    /// Its position. It is added if it is new.
    fn node(&mut self, kind: NodeKind) -> usize {
        if let Some(position) = self.positions.get(&kind) {
            return *position;
        }
        let (name, at) = match kind {
            NodeKind::Scene(id) | NodeKind::Elsewhere(id) => {
                (self.rules[id].name.clone(), item("scenes", id.index()))
            }
            NodeKind::Passage(id) => (self.rules[id].name.clone(), item("passages", id.index())),
            NodeKind::End(scene, branch) => (t!("episode-end"), self.exit_path(scene, branch)),
            NodeKind::Hero(hero) => (self.rules.heroes[hero].name.clone(), item("heroes", hero)),
            NodeKind::AnyScene => (t!("episode-any-scene"), Path::default().field("cues")),
        };
        self.positions.insert(kind, self.graph.nodes.len());
        self.graph.nodes.push(Node { kind, name, at });
        self.graph.nodes.len() - 1
    }

    fn arrow(&mut self, kind: ArrowKind, ends: [NodeKind; 2], label: String, at: Path) {
        let [from, to] = ends.map(|end| self.node(end));
        self.graph.arrows.push(Arrow { kind, from, to, label, at });
    }

    fn exit_path(&self, scene: Id<Scene>, branch: Option<usize>) -> Path {
        let branches = item("scenes", scene.index()).field("next");
        match (branch, self.episode.zip(self.rules.episode_of(scene))) {
            (Some(branch), _) => branches.item(branch),
            (None, Some((episode, _))) => item("episodes", episode.index()).field("scenes"),
            (None, None) => branches,
        }
    }

    fn destination(&self, scene: Id<Scene>, exit: Exit) -> NodeKind {
        let Some(to) = exit.to else { return NodeKind::End(scene, exit.branch) };
        let is_listed = self.positions.contains_key(&NodeKind::Scene(to));
        if is_listed || self.rules.episode_of(to).is_none() {
            NodeKind::Scene(to)
        } else {
            NodeKind::Elsewhere(to)
        }
    }

    fn add_exits(&mut self, scene: Id<Scene>, exits: &[Exit]) {
        let branches = &self.rules[scene].next;
        let has_onward = branches.iter().any(|branch| branch.outcome != Some(Outcome::Lost));
        for exit in exits {
            let branch = exit.branch.map(|branch| &branches[branch]);
            let outcome = branch.and_then(|branch| branch.outcome);
            let ending = match (branch, outcome) {
                (_, Some(Outcome::Won)) => t!("episode-won"),
                (_, Some(Outcome::Lost)) => t!("episode-lost"),
                (_, Some(Outcome::Over)) => t!("episode-over"),
                (None, _) if has_onward => t!("episode-otherwise"),
                (_, None) => t!("episode-then"),
            };
            let label = match branch.and_then(|branch| branch.only_if.as_ref()) {
                Some(only_if) => {
                    let proviso = provisos::proviso(self.rules, only_if, false);
                    t!("episode-if", ending = ending, proviso = proviso)
                }
                None => ending,
            };
            let is_loss = outcome == Some(Outcome::Lost);
            let kind = if is_loss { ArrowKind::Loss } else { ArrowKind::Onward };
            let ends = [NodeKind::Scene(scene), self.destination(scene, *exit)];
            self.arrow(kind, ends, label, self.exit_path(scene, exit.branch));
        }
    }

    /// An arrow for each of `passages`, named after the cue or other part that tells it.
    fn add_tellings(&mut self, from: NodeKind, passages: &[(Id<Passage>, ScriptId)]) {
        for (passage, script) in passages {
            let (rules, (at, owner)) = (self.rules, self.lists[script].clone());
            let owner = match owner {
                Owner::Enemy(enemy) => Some(&rules[enemy].name),
                Owner::Species(species) => Some(&rules[species].name),
                Owner::Pack | Owner::Scene(_) | Owner::Hero(_) => None,
            };
            let label = match owner {
                Some(owner) => t!("episode-owned", owner = owner, part = rules.source(*script)),
                None => rules.source(*script).to_owned(),
            };
            self.arrow(ArrowKind::Tells, [from, NodeKind::Passage(*passage)], label, at);
        }
    }

    /// Adds what each passage tells, and what those tell in turn.
    fn follow_passages(&mut self) {
        let (rules, mut next) = (self.rules, 0);
        while let Some(node) = self.graph.nodes.get(next).cloned() {
            next += 1;
            let NodeKind::Passage(id) = node.kind else { continue };
            let options = rules[id].options.iter().enumerate().map(|(index, option)| {
                (option.effects.id(), option.name.clone(), node.at.field("options").item(index))
            });
            let own = (rules[id].effects.id(), t!("episode-then"), node.at.field("effects"));
            for (script, label, at) in options.chain([own]) {
                for (told, _) in Cast::of_script(rules, script).passages {
                    let ends = [node.kind, NodeKind::Passage(told)];
                    self.arrow(ArrowKind::Tells, ends, label.clone(), at.clone());
                }
            }
        }
    }

    /// Adds where the options of a scene's passages send the players.
    fn add_decisions(&mut self, scene: Id<Scene>, possible: &Possible, endings: &Endings) {
        let rules = self.rules;
        let usual = endings.exits_after(scene, Outcome::Won, &[]);
        for (id, _) in Cast::of_own(rules, scene, Depth::ThroughPassages).passages {
            let (passage, at) = (&rules[id], item("passages", id.index()));
            let mut ways: Vec<_> = (passage.options.iter().enumerate())
                .map(|(index, option)| {
                    (option.effects.id(), option.name.clone(), at.field("options").item(index))
                })
                .collect();
            if ways.is_empty() {
                ways.push((Id::new(0), t!("episode-then"), at.field("effects")));
            }
            for (script, label, at) in ways {
                let effects = rules.effects(passage.effects.id()).iter();
                let mut effects = effects.chain(rules.effects(script));
                let known = possible.after(effects.clone());
                let outcome = effects.find_map(|effect| match effect {
                    Effect::EndScene { outcome } => Some(*outcome),
                    _ => None,
                });
                let exits = endings.exits_after(scene, outcome.unwrap_or(Outcome::Won), &known);
                if outcome.is_some() || (exits.len() == 1 && usual.len() > 1) {
                    let mut drawn = HashSet::new();
                    for exit in exits {
                        let ends = [NodeKind::Passage(id), self.destination(scene, exit)];
                        if drawn.insert(ends[1]) {
                            self.arrow(ArrowKind::Decides, ends, label.clone(), at.clone());
                        }
                    }
                }
            }
        }
    }
}
