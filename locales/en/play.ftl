### The play screen: the board, the dock, the map, the party and the decks.
