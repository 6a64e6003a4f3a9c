### The page before the app has started, and the crash screen.
