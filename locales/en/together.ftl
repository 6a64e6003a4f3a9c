## One game on several devices. A broker is the server that passes their messages on.

together-title = Play together
together-invite = Invite
together-to-play = To play
together-to-watch = To watch
together-to-play-detail = Friends scan the code, or open the link, and tap Join. Anyone who has this link can play.
together-to-watch-detail = This link opens the big screen on a television or for a stream. It can never play.
together-who-is-here = Who is here
together-this-device = you
together-host = host
together-other-version = another version
together-player = Player { $number }
together-newcomer = A newcomer
together-watcher = A big screen
together-your-name = Your name
together-your-name-optional = Your name, if you like
together-name-wanted = A name needs at least one letter.
together-your-heroes = Your heroes
together-your-heroes-detail = This device opens on the heroes that you claim.
together-restrict = Only I roll and correct
together-restrict-detail = While you are here, the others play only the heroes that they have claimed.
together-big-screen = Big screen
together-leave-big-screen = Leave the big screen
together-leave = Leave the table
together-left = You have left the table. Play together, in the menu, leads back to it.
together-left-elsewhere = { $player } has left the table.
# Labels in the list of games.
together-listed = Played together
together-listed-watching = Big screen only
# The variants are alike in English, and differ in other languages.
together-yet-to-act =
    { $count ->
        [one] { $players } can still act in this round. If you roll now, they lose that action.
       *[other] { $players } can still act in this round. If you roll now, they lose that action.
    }
together-has-left = You have left this game’s table. The game is on this device alone.
together-join-again = Join again
together-join-again-detail = If both you and the others have played on, both games are kept.
together-new-link = Start a new table
together-new-link-detail = It has a new link, and the old one does not lead to it.
together-no-randomness = This browser gives no random numbers, so it cannot make a secret link.

## The broker

together-broker-why = The phones pass sealed messages through a server called an MQTT broker, which cannot read them. Enter the address of one, and this device will remember it.
together-broker-where = Any MQTT broker with WebSocket will do. A laptop that serves this app has one built in, and the manual says how to set up your own.
together-broker-address = Broker’s address
together-start = Start
together-change-broker = Use another broker
together-broker-in-use = Messages go through { $broker }, which cannot read them. Every device keeps the whole game.
together-unreachable = The broker { $broker } does not answer. Check the network. This device keeps trying.
together-relay-unreadable = That is not an address. A broker’s looks like wss://broker.example:8884/mqtt.
together-relay-not-websocket = A browser needs the broker’s WebSocket address, which starts with wss:// or ws://.
together-relay-insecure = A page that came by https can only use a broker whose address starts with wss://.
together-relay-long = A broker’s address can have at most { $most } characters.
together-bad-config = This site’s config.json has a fault. { $why }

## Joining

together-join-title = Join a game
together-join-about = A friend invites you to play their game on this device too.
together-watch-title = Watch a game
together-watch-about = This device will show the game on the big screen, and cannot play it.
together-join-adds = It is added to your games, and replaces none.
together-join-resumes = You have it already as “{ $name }”, which goes on from where the table is.
together-join-broker = Joining connects to the broker { $broker }. It sees your network address, but cannot read the game.
together-join = Join
together-fetching = Fetching the game: { $percent }%
together-nobody-answers = Nobody at this table answers yet. Ask your friend to keep the game open on their screen.
together-joined = You are at the table as { $player }. To claim a hero, open Play together in the menu.
together-link-damaged = This invitation was cut short or changed on its way. Ask for it again, or scan its code.
together-link-newer = This invitation comes from a newer version of the app. Update this one, and open the link again.

## The sign

together-connecting = Connecting…
together-in-step = In step
together-catching-up = Catching up…
together-catching-up-far = Catching up: { $percent }%
together-out-of-touch = Out of touch
together-alone = Playing alone, out of touch
together-waiting = Waiting for a player
together-not-in-step = Not in step
# It follows one of the above.
together-with = with { $names }
together-nobody-else = with no other player here
together-watchers =
    { $count ->
        [one] a big screen
       *[other] { $count } big screens
    }

## Notices

together-notice-out-of-touch = This device is out of touch with the table, so it takes no taps.
together-play-alone = Play on alone
together-apart-name = { $name } (played apart)
together-kept-apart = The table played on while this device played apart. This is the table’s game, and yours is kept in Games as “{ $name }”.
together-kept-elsewhere = { $player } had played on apart, and keeps that as a separate game.
together-update-this = { $player } has a newer version of the app. This device must update to play along.
together-update-that = { $player } has an older version of the app, and must update to play along.
together-full = The table is full. It has room for { $players } players and { $watchers } big screens.
together-too-large = This game is larger than { $megabytes } MB, which is too much to send. Share it as a link, which leaves out its history, and play that game together.
together-unreadable = The table’s game cannot be opened here. { $why }
together-undone = { $player } took back: { $step }.
together-redone = { $player } played again: { $step }.

## Why a tap did nothing

together-stale = { $player } got there first. Have a look, and tap again if you still want to.
together-stale-nameless = The game has just moved on. Have a look, and tap again if you still want to.
together-restricted = The host rolls and corrects at this table. You play the heroes that you claim under Play together.
together-refused = The rules do not allow that now.
together-tap-out-of-touch = Nothing was played, since this device is out of touch.
together-tap-other-version = Nothing was played, since the table has another version of the app.
together-tap-too-soon = This device is still finding its table. Tap again in a moment.
together-tap-watching = This device only watches.
together-tap-unanswered = The table did not answer that tap. If nothing has changed, tap again.
