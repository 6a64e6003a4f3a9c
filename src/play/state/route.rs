//! Which screen is up. `docs/compatibility.md` lists the addresses.

/// A screen with an address of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Route {
    #[default]
    Play,
    Games,
    /// With the game's id, so that it can stay open beside a tab that plays.
    BigScreen,
    /// Any of its addresses. The second bundle reads the rest.
    Studio,
}

impl Route {
    pub fn of(fragment: &str) -> Self {
        if fragment.starts_with(design::playtest::PREFIX) {
            return Route::Studio;
        }
        [Route::Games, Route::BigScreen, Route::Studio]
            .into_iter()
            .find(|route| fragment.starts_with(route.fragment()))
            .unwrap_or_default()
    }

    pub fn fragment(self) -> &'static str {
        match self {
            Route::Play => "#/",
            Route::Games => "#/games",
            Route::BigScreen => "#/big-screen",
            Route::Studio => "#/studio",
        }
    }
}

/// The address at which the game with this id is on the big screen.
pub fn big_screen_address(game: &str) -> String {
    format!("{}/{game}", Route::BigScreen.fragment())
}

/// The address at which the Studio edits the pack with this key.
pub fn studio_address(key: &str) -> String {
    format!("{}/{key}", Route::Studio.fragment())
}

/// The address at which the Studio prints the pack of the game with this id.
pub fn print_address(game: &str) -> String {
    format!("{}/print-game/{game}", Route::Studio.fragment())
}

/// An address that asks for something to be done, and not only for a screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeepLink<'a> {
    /// A shared pack, scene or game.
    Open,
    /// `scene` is empty for a free game.
    Try {
        pack: &'a str,
        scene: &'a str,
    },
    /// `scene` is empty for the whole pack.
    Share {
        pack: &'a str,
        scene: &'a str,
    },
    Game(&'a str),
    /// A game that is being played together.
    Join,
    BigScreen(&'a str),
    Import,
    Install,
    /// The crash screen's way to start without the last game.
    WithoutGame,
}

impl<'a> DeepLink<'a> {
    pub fn of(fragment: &'a str) -> Option<Self> {
        let mut parts = fragment.split('/').skip(1);
        let [verb, key, scene] = [(); 3].map(|()| parts.next().unwrap_or_default());
        match verb {
            "open" => Some(Self::Open),
            "try" => Some(Self::Try { pack: key, scene }),
            "share" => Some(Self::Share { pack: key, scene }),
            "game" => Some(Self::Game(key)),
            "join" | "watch" => Some(Self::Join),
            "big-screen" if !key.is_empty() => Some(Self::BigScreen(key)),
            "import" => Some(Self::Import),
            "install" => Some(Self::Install),
            "without-game" => Some(Self::WithoutGame),
            _ => None,
        }
    }
}

/// A pane of the play screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Board,
    Party,
    Map,
    Decks,
    Log,
}

impl Tab {
    /// Where the game is played.
    pub fn home(game: &engine::Game) -> Self {
        if game.is_refereed { Tab::Map } else { Tab::Board }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_picks_its_screen() {
        assert_eq!(Route::of(""), Route::Play);
        assert_eq!(Route::of("#/games"), Route::Games);
        assert_eq!(Route::of("#/game/7"), Route::Play);
        assert_eq!(Route::of("#/studio/abc/lab"), Route::Studio);
        assert_eq!(Route::of("#/result/2.1.0"), Route::Studio);
    }

    #[test]
    fn a_deep_link_may_leave_out_its_scene() {
        assert_eq!(DeepLink::of("#/try/abc"), Some(DeepLink::Try { pack: "abc", scene: "" }));
        assert_eq!(
            DeepLink::of("#/share/abc/den"),
            Some(DeepLink::Share { pack: "abc", scene: "den" })
        );
        assert_eq!(DeepLink::of("#/games"), None);
        assert_eq!(DeepLink::of("#/"), None);
    }
}
