### A game's result, as the players send it.

## The sheet

result-send = Send the result
result-lead = For the game’s designer. Nothing leaves this device unless you send it.
result-rate = How much did you enjoy it?
result-rating = { $rating } of { $best }
result-note = A note, if you like
result-contents = What is sent
result-history = Put the history in the file
result-history-detail = Every step of this scene, any names that the players entered, and the pack. A link never has it.
result-history-too-large = This history is too large for a file, so the result was saved without it.
result-qr-code = Show a QR code
result-file-name = result { $scene } { $game }

## What a result holds

result-scene = Scene
result-pack = Pack
result-version = { $pack }, version { $version }
result-party = Party
result-own-hero = a hero of the players’ own
result-no-party = Not entered
result-difficulty = Difficulty
result-outcome = Outcome
result-won = Won in round { $round }
result-lost = Lost in round { $round }
result-over = Over in round { $round }
# $outcome is one of the three above, and $why one of the seven below.
result-why = { $outcome }: { $why }
result-by-goal = a goal was met
result-by-proviso = a way to lose came true
result-by-rounds = the rounds ran out
result-by-npc = a vital NPC fell
result-by-heroes = every hero was down
result-by-effect = an effect ended it
result-by-players = the players said so
result-minutes = Minutes
result-unknown = Not known
result-breaks =
    { $count ->
        [one] { $minutes }, not counting a break of over { $wait } minutes
       *[other] { $minutes }, not counting { $count } breaks of over { $wait } minutes
    }
result-played = Played
result-with-board = With a board
result-without-board = Without a board
result-carried-on = on from an earlier scene
result-restarts =
    { $count ->
        [one] after one restart
       *[other] after { $count } restarts
    }
result-choices = Choices
result-choice = { $option } ({ $passage })
result-overrules = Overrules
result-count = { $name } × { $count }
result-overruled-turns = A turn’s limits
result-overruled-endings = The ending
result-overruled-targets = A target
result-overruled-enemies = An enemy
result-overruled-party = The party
result-overruled-decks = A deck
result-overruled-scene = The scene
result-none = None
result-partial = { $known }, as far as is known
result-game = Game code
result-sent = Date
result-time = { $date } { $time } UTC
