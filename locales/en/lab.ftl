### The Lab's screens.
