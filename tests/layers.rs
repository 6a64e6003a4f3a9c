//! The compiler keeps the crates in layers. This keeps the folders inside each crate so.

mod source;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};

/// A module's path from the root of its crate.
type Module = Vec<String>;
type Imports = BTreeMap<Module, BTreeSet<Module>>;

/// Every path in `tokens` that goes on from `start`, with `{…}` lists spread out.
fn paths_from(start: Module, tokens: &[TokenTree]) -> Vec<Module> {
    match tokens {
        [TokenTree::Ident(name), rest @ ..] => {
            let mut path = start;
            match name.to_string().as_str() {
                "crate" => path.clear(),
                "super" => drop(path.pop()),
                name => path.push(name.to_owned()),
            }
            match rest {
                [TokenTree::Punct(one), TokenTree::Punct(two), rest @ ..]
                    if [one.as_char(), two.as_char()] == [':', ':'] =>
                {
                    paths_from(path, rest)
                }
                _ => vec![path],
            }
        }
        [TokenTree::Group(list), ..] => {
            let items: Vec<TokenTree> = list.stream().into_iter().collect();
            let items = items.split(|token| token.to_string() == ",");
            items.flat_map(|item| paths_from(start.clone(), item)).collect()
        }
        _ => vec![start],
    }
}

/// What the `use crate::…` and `use super::…` at the top of a module name.
fn used_by(module: &Module, tokens: TokenStream) -> Vec<Module> {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    let is_own = |at: &usize| {
        tokens[at - 1].to_string() == "use"
            && ["crate", "super"].contains(&tokens[*at].to_string().as_str())
    };
    let starts = (1..tokens.len()).filter(is_own);
    starts.flat_map(|at| paths_from(module.clone(), &tokens[at..])).collect()
}

/// For each folder, the folders beside it that it imports.
fn imports(root: &Path) -> Imports {
    let is_folder = |module: &[String]| root.join(module.join("/")).is_dir();
    let mut imports = Imports::new();
    for file in source::files(root, "rs") {
        let path = file.strip_prefix(root).unwrap().with_extension("");
        let mut module: Module = path.iter().map(|part| part.to_string_lossy().into()).collect();
        module.pop_if(|last| last == "mod" || last == "lib");
        for used in used_by(&module, source::tokens(&file)) {
            let shared = module.iter().zip(&used).take_while(|(one, other)| one == other).count();
            if let (Some(from), Some(to)) = (module.get(..=shared), used.get(..=shared))
                && is_folder(from)
                && is_folder(to)
            {
                imports.entry(from.to_vec()).or_default().insert(to.to_vec());
            }
        }
    }
    imports
}

/// The folders that are in a circle, or lead to one.
fn circling(mut imports: Imports) -> Vec<String> {
    let is_leaf = |imports: &Imports, folder: &Module| {
        imports[folder].iter().all(|used| !imports.contains_key(used))
    };
    while let Some(leaf) = imports.keys().find(|folder| is_leaf(&imports, folder)).cloned() {
        imports.remove(&leaf);
    }
    imports.into_keys().map(|folder| folder.join("/")).collect()
}

#[test]
fn no_folders_import_each_other() {
    let crates = ["design", "engine", "lab", "words"].map(|name| format!("crates/{name}/src"));
    for root in crates.iter().map(String::as_str).chain(["src"]) {
        assert_eq!(circling(imports(root.as_ref())), [""; 0], "in {root}");
    }
}

#[test]
fn state_imports_no_screen() {
    let imports = imports("src".as_ref());
    for bundle in ["play", "studio"] {
        let state = vec![bundle.to_owned(), "state".to_owned()];
        assert!(imports.values().any(|used| used.contains(&state)), "nothing uses {state:?}");
        assert_eq!(imports.get(&state), None);
    }
}

#[test]
fn a_circle_of_three_is_found() {
    let folder = |name: &str| vec![name.to_owned()];
    let edges = [("a", "b"), ("b", "c"), ("c", "a"), ("d", "e")];
    let imports = edges.map(|(from, to)| (folder(from), BTreeSet::from([folder(to)])));
    assert_eq!(circling(imports.into()), ["a", "b", "c"]);
}
