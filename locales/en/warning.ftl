### What can be played in a pack, but is probably not meant.
