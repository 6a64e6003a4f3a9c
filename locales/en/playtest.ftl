### Playtests that have come back, in the Lab and on the command line.
### A result is what the players send. A game is what it tells of, and several results may tell of one.

## Why a result cannot be read. The file's name or the link's number comes before each.

playtest-in-file = { $file }: { $why }
playtest-in-link = Link { $number }, in the line "{ $start }": { $why }
playtest-no-result = There is no result in it, and no link to one.
playtest-shared-link = It has a link to a pack or a game, and none to a result.
playtest-too-large = It is larger than a result or a list of links may be ({ $megabytes } MB).
playtest-too-many-links = It has { $count } links. Open at most { $most } at a time.
playtest-link-too-large = It holds more than a result may ({ $kilobytes } kB).
playtest-full = This device keeps at most { $most } results, so some were not added. Remove old ones, or use the command line.
playtest-without-history = The result counts, but its history is left out ({ $why }).
playtest-cannot-replay = Its history cannot be opened ({ $why }).
playtest-history-changed = it was cut short or changed
playtest-history-too-large = it holds over { $megabytes } MB
playtest-history-differs = it does not end as the result says
playtest-not-a-hash = this must be 16 hex digits, in lower case
playtest-not-a-time = this must be a time such as "2027-01-31T19:30:00.000Z"
playtest-out-of-range = this must be from { $least } to { $most }
playtest-too-long = its length is { $length }, and the most is { $most }

## Opening and removing

playtest-title = Playtests
playtest-back = Back to the Studio
playtest-on-device =
    { $count ->
        [one] 1 game on this device
       *[other] { $count } games on this device
    }
playtest-invitation-title = No playtest has come back yet
playtest-invitation = Share a scene with your testers. When it ends, they can tap Send the result and give you a link or a file. Open those here, as many at once as you like.
playtest-open = Open results
playtest-open-files = Open files
playtest-stop-reading = Cancel ({ $done } of { $count } read)
playtest-paste = Or paste links, with any other text
playtest-open-links = Open the links
playtest-added =
    { $count ->
        [0] No new game.
        [one] 1 new game.
       *[other] { $count } new games.
    }
playtest-again =
    { $count ->
        [one] 1 result was of a game that is here already.
       *[other] { $count } results were of games that are here already.
    }
playtest-other-ending =
    { $count ->
        [one] 1 game was sent with two endings, and the later counts.
       *[other] { $count } games were sent with two endings, and the later counts.
    }
playtest-more-faults =
    { $count ->
        [one] And 1 more fault.
       *[other] And { $count } more faults.
    }
playtest-remove = Remove this game
playtest-remove-version = Remove this version’s games
playtest-removed =
    { $count ->
        [one] Removed 1 game.
       *[other] Removed { $count } games.
    }
playtest-put-back = Put back
playtest-of-other-packs =
    { $count ->
        [one] 1 game of another pack
       *[other] { $count } games of other packs
    }
playtest-file-name = playtests

## The preview

playtest-arrived =
    { $count ->
        [0] This result cannot be opened
        [one] The result of a game
       *[other] The results of { $count } games
    }
playtest-more-games = And { $count } more.
playtest-goes-to = You will find it in the Lab of { $pack }.
playtest-goes-nowhere = Its pack is not on this device. If you played this game, send the link or the file to its designer.
playtest-add = Add to my playtests
playtest-leave = Not now

## A version

# $days is the day on which its results were sent, or the first and the last.
playtest-version-title = { $scene }, version { $version }, { $days }
playtest-of-the-draft =
    { $count ->
        [one] 1 game of the draft as it is now
       *[other] { $count } games of the draft as it is now
    }
playtest-not-the-draft =
    { $count ->
        [one] 1 game of another version than the draft
       *[other] { $count } games of another version than the draft
    }
playtest-of-pack =
    { $count ->
        [one] 1 game of { $pack }
       *[other] { $count } games of { $pack }
    }

## Real against simulated

playtest-comparison = Simulated games
playtest-policy = Policy of the simulated heroes
playtest-progress = Games simulated
playtest-simulating = Simulating…
playtest-so-far = { $played } of { $games }
playtest-simulated-games = Simulated { $games } games.
playtest-cancelled = Cancelled after { $played } of { $games } games.
playtest-cancel = Cancel
playtest-simulate = Simulate again
playtest-wins = How often it was won
playtest-real = Real
playtest-really-won = Really won
playtest-simulated = Simulated
playtest-verdict = Verdict
playtest-all = All games
playtest-all-simulated = All that are simulated
playtest-heroes =
    { $count ->
        [0] Party not entered
        [one] 1 hero
       *[other] { $count } heroes
    }
playtest-group = { $party }, { $difficulty }
playtest-rate = { $won } of { $games }
playtest-range = { $low } to { $high }
playtest-estimate = { $rate } ({ $low } to { $high })
playtest-easier = Won more often than simulated
playtest-harder = Won less often than simulated
playtest-alike = Fits the simulation
playtest-too-few = Too few games to tell
playtest-no-party = Not simulated: the party’s size is not known
playtest-no-difficulty = Not simulated: the pack has no such difficulty
playtest-refused = Not simulated: { $why }
playtest-none-finished = No simulated game finished in { $rounds } rounds. Try another policy, or give the scene a limit of rounds
playtest-no-way-to-win = No simulated game finished, since the scene has no way to win. Give it one, or a limit of rounds
playtest-looped = No simulated game finished, since effects went round in a loop. Mend this: { $why }
playtest-intervals = Each range is a 95% interval.
playtest-basis = Each party size and difficulty is simulated { $trials } times under the { $policy } policy, with the pack’s own heroes.
playtest-other-version = This version cannot be simulated, because the pack no longer plays this scene as it did.
playtest-other-pack = This version cannot be simulated, because it is of another pack, { $pack }.
playtest-no-pack = Nothing is simulated without the pack.
playtest-carried-on =
    { $count ->
        [one] In 1 real game the party came from an earlier scene, while a simulated one starts fresh.
       *[other] In { $count } real games the party came from an earlier scene, while a simulated one starts fresh.
    }
playtest-own-heroes =
    { $count ->
        [one] 1 real game had heroes of the players’ own.
       *[other] { $count } real games had heroes of the players’ own.
    }
playtest-overruled =
    { $count ->
        [one] 1 real game had overrules.
       *[other] { $count } real games had overrules.
    }

## The other tables

# It stands for a figure that is not known.
playtest-blank = –
playtest-lengths = How long it took
playtest-lengths-note = The median, with the least and the most.
playtest-untimed =
    { $count ->
        [one] The minutes of 1 game are not known.
       *[other] The minutes of { $count } games are not known.
    }
playtest-spread = { $median } ({ $least } to { $most })
playtest-rounds = Rounds
playtest-option = Option
playtest-choices-note = The wins among the games in which each option was taken.
playtest-overruled-what = What was changed
playtest-overrules-note = What players changed by hand. It often shows a rule that is unclear or no fun.
playtest-times = Times
playtest-rating = Rating
playtest-ratings = Ratings
playtest-ratings-note =
    { $count ->
        [one] 1 game was rated.
       *[other] The mean of { $count } ratings is { $mean }.
    }

## The games

playtest-game = Game
playtest-games = Games
playtest-heroes-column = Heroes
playtest-minutes =
    { $count ->
        [one] 1 minute
       *[other] { $count } minutes
    }
playtest-overrules =
    { $count ->
        [one] 1 overrule
       *[other] { $count } overrules
    }
playtest-rated = Rated { $rating } of { $best }
playtest-details = Details
playtest-show-more = Show more ({ $count } left)
playtest-step-through = Step through
playtest-game-name = Playtest { $game }: { $outcome }
