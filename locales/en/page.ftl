### The page before the app has started, and the crash screen. The build writes these into the HTML.

page-tagline = It plays the enemies in your co-op board game, so that nobody at the table has to.
page-with-board = Play with a board
page-with-board-detail = You move the figures. It runs the enemies.
page-without-board = Play without a board
page-without-board-detail = The whole game, on this screen.
page-how-it-works = How it works
page-install = Install
page-games = Other games
page-studio = Studio
page-loading = Setting the table…
page-overdue = If this stays, check your connection, then reload. Your games are safe.
page-no-script = Understudy needs JavaScript, which is switched off.
page-too-old = This browser is too old for Understudy, which needs Safari 16.4, Chrome 111 or Firefox 121. Update it, or use another one.

## The crash screen

page-crashed = Understudy has stopped
page-crashed-why = Something went wrong in the app. Your games are as they were after your last step.
page-not-downloaded = Part of the app could not be downloaded. Your games are as they were after your last step. Check your connection, then reload.
page-reload = Reload
page-download = Download my saves
page-without-game = Start without the last game
# Part of a file's name.
page-file-all-games = all games

## Languages

# The name of this language in itself, as the menu of languages lists it.
page-language-name = English
page-language = Language
page-model-translated = This language is model-translated. The settings say how to send a correction.
page-language-missing = That language could not be downloaded. Try again when you are online.
