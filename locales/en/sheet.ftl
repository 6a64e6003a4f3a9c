### The sheets that open over the play screen.
