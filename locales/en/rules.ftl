### What a pack's parts do: effects, abilities, encounters, tables and scenes.
