### The Studio's screens.
