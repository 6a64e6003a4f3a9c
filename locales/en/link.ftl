### Links on their way out and in.

## How long a link is. $most is a number of characters.

link-code-dense = This code is dense. If it does not scan, send the link.
link-code-dense-long = This code is dense. If it does not scan, send the link. On Discord, which takes { $most } characters, send a file.
link-no-code = This link is too long for a QR code, and for Discord’s { $most } characters. Send a file there.
link-no-code-long = This link is too long for a QR code and for Discord’s { $most } characters, and other messengers may cut it. A file is safer.

## Why a link cannot be opened. "It" is the link.

# "Share" is the name of a button.
link-not-a-link = That is not a link from Understudy’s Share.
link-cut = It was cut short on the way, as messengers do to long links. Ask for it again, or for a file.
link-changed = It was changed on the way. Ask for it again, or for a file.
link-newer = It was made by a newer Understudy. Update the app to open it.
link-too-large = It holds more than a link may ({ $megabytes } MB). Ask for a file.
link-no-base = Part of the app could not be downloaded. Check your connection, then open the link again.
# $problem is a message from problem.ftl, or the one below.
link-faulty = What it holds is faulty ({ $problem }).
link-no-such-scene = the pack has no such scene
