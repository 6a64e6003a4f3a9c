//! The words of the Studio's forms.

use design::outline::caption;
use design::shape::{EFFECT, Kind, PACK, Shape};
use engine::json::Path;
use engine::pack::translation::{LABEL_FIELDS, TEXT_FIELDS};
use serde_json::{Value, json};

/// Every shape within `shape`, with those of effects only at the top, since effects nest.
fn shapes_in(shape: Shape) -> Vec<Shape> {
    let inner: Vec<Shape> = match shape {
        Shape::List(Shape::Tagged(_), _) => Vec::new(),
        Shape::List(item, _) | Shape::Pair(item) | Shape::Keyed(_, item) => vec![*item],
        Shape::Union(variants) | Shape::Tagged(variants) => {
            variants.iter().filter_map(|variant| variant.content).collect()
        }
        _ => shape.fields().iter().map(|field| field.shape).collect(),
    };
    inner.into_iter().flat_map(shapes_in).chain([shape]).collect()
}

/// A selector that lacks a noun falls back on words that name nothing.
#[test]
fn every_list_and_kind_has_labels_of_its_own() {
    let nested = [Shape::Proviso, Shape::Goal].map(|shape| Shape::Union(shape.variants()));
    for shape in [PACK, EFFECT].into_iter().chain(nested).flat_map(shapes_in) {
        match shape {
            Shape::List(item, noun) => {
                assert_ne!(noun.add_label(), "Add", "{noun:?}");
                if item.fields().iter().any(|field| matches!(field.shape, Shape::Id(_))) {
                    assert_ne!(noun.new_label(), "New", "{noun:?}");
                }
                if !matches!(item, Shape::Record(_) | Shape::Tagged(_) | Shape::Slot) {
                    assert_ne!(noun.item_label(2), "2", "{noun:?}");
                    assert_eq!(noun.remove_label(2), format!("Remove {}", noun.item_label(2)));
                }
            }
            Shape::Keyed(kind, _) => {
                assert_ne!(kind.unknown("x"), "There is no “x”.", "{kind:?}");
                assert_ne!(kind.none_yet(), "The pack has none yet.", "{kind:?}");
            }
            Shape::Id(Some(kind)) => assert!(kind.id_taken().starts_with("Another"), "{kind:?}"),
            _ => {}
        }
    }
}

#[test]
fn a_moves_caption_says_where_it_goes() {
    let about = |effect: Value| caption(&json!({}), EFFECT, &effect, &Path::default()).1;
    assert_eq!(about(json!({ "do": "move", "toward": "npc" })), "Toward the nearest NPC");
    assert_eq!(
        about(json!({ "do": "move", "away": { "section": 3 }, "steps": 2 })),
        "Away from a section: 3 · Links 2"
    );
}

/// The engine finds the texts of a pack by the names of their fields.
#[test]
fn exactly_the_fields_that_hold_words_can_be_translated() {
    let nested = [Shape::Proviso, Shape::Goal].map(|shape| Shape::Union(shape.variants()));
    let shapes = [PACK, EFFECT].into_iter().chain(nested).flat_map(shapes_in);
    for field in shapes.flat_map(Shape::fields) {
        let found = [&LABEL_FIELDS[..], &TEXT_FIELDS].map(|names| names.contains(&field.key));
        match field.shape {
            Shape::Name => assert_eq!(found, [true, false], "{}", field.key),
            Shape::Text => assert_eq!(found, [false, true], "{}", field.key),
            // A map's `objective` is a section's number, and only texts are gathered.
            Shape::List(..) | Shape::Record(_) | Shape::Ref(Kind::Section) => {}
            _ => assert_eq!(found, [false, false], "{}", field.key),
        }
    }
}
