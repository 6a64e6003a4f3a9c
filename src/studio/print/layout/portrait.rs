//! What stands for a figure, an item or a passage on its card and its marker.

use design::icons;
use engine::pack::{Enemy, Person};

use super::shape::{Ink, Point, Shape};

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Portrait {
    #[default]
    None,
    /// A `data:` address.
    Picture(String),
    /// With the colour of its disc, if it has one.
    Icon(String, Option<String>),
}

impl Portrait {
    /// The picture if there is one, or else the icon if the set has it.
    pub fn new(picture: &str, icon: &str) -> Self {
        if !picture.is_empty() {
            Self::Picture(picture.to_owned())
        } else if icons::exists(icon) {
            Self::Icon(icon.to_owned(), None)
        } else {
            Self::None
        }
    }

    pub fn of_enemy(enemy: &Enemy) -> Self {
        Self::new(&enemy.picture, &enemy.icon)
    }

    pub fn of_person(person: &Person) -> Self {
        match Self::new(&person.picture, &person.icon) {
            Self::Icon(name, _) if !person.colour.is_empty() => {
                Self::Icon(name, Some(person.colour.clone()))
            }
            other => other,
        }
    }

    /// As it is drawn on a band.
    pub fn shape(&self, centre: Point, side: f32) -> Option<Shape> {
        match self.clone() {
            Self::None => None,
            Self::Picture(address) => {
                let at = (centre.0 - side / 2.0, centre.1 - side / 2.0);
                Some(Shape::Picture { address, at, side })
            }
            Self::Icon(name, colour) => {
                Some(Shape::Icon { ink: Ink::OnBand, name, colour, centre, side })
            }
        }
    }
}
