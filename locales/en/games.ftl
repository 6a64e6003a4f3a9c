### The Games screen.

games-title = Games
games-studio = Studio
games-menu = Menu

## Saved games

games-on-this-device = On this device
games-none = No games yet.
# In place of the name of a game that cannot be read.
games-unreadable = Unreadable save
games-progress = { $scene } · Round { $round } · { $date }
games-progress-free = Round { $round } · { $date }
games-more = Rename, export or delete { $name }
games-import = Import a file
games-paste = Paste link
games-show-all =
    { $count ->
        [one] Show the { $count } game
       *[other] Show all { $count } games
    }
games-show-latest = Show only the latest
games-import-hint = Import takes a backup or a pack. It never replaces a game.

## Starting a game

games-new = New game
games-packs = Packs
games-starter = Science fiction
games-fantasy = Fantasy
games-fetching = Fetching the pack…
# $problem is the pack's first fault, as a sentence.
games-broken = It cannot be played until it is mended. { $problem }
games-share = Share
games-export = Export
games-edit = Edit
games-edit-copy = Edit a copy
games-start-scene = Start { $scene }
games-share-scene = Share { $scene }
games-scene-of-episode = Scene { $number } of { $count } · { $objective }
# A game with no scene.
games-free = Free game
games-free-detail = An empty board. Add enemies as you meet them.

## The record of what was reached in a pack

games-unreached-endings = Last scenes that you have not reached
games-record = Your record
games-endings-reached =
    { $count ->
        [one] { $count } ending reached
       *[other] { $count } endings reached
    }
# $way is the passage or the option that ended the story.
games-ending = { $scene }: { $way }
games-reached = Reached
games-lost = Lost
games-played = Played
games-won = Won
# $result is one of the four above.
games-result-at = { $result } · { $difficulty }

## The two ways to play

games-way = How you play
games-without-board = Without a board
