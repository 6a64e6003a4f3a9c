### Controls and phrases that every screen shares.

ui-raise = Raise { $name }
