### The list of games and packs, and sharing them.
