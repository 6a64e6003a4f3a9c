### What happened in a game: events, steps and reports.
