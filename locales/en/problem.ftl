### What is wrong with a pack, a save or a backup.
