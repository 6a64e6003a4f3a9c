# A game's result, as the players send it.
