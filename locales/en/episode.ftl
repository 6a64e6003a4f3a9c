### The picture of an episode, in the Studio.

episode-title = The ways through it
episode-shows = What the picture shows
episode-scenes-only = Scenes
episode-with-passages = With passages
episode-any-scene-title = Passages outside the scenes
episode-too-large = This is too large to draw.
episode-stale = This is the last version that had no errors.
episode-help = Each box and each label opens its form.

## Boxes

episode-start = First scene
episode-scene = Scene
episode-elsewhere = In another episode
# $number is the passage's in the printed story deck.
episode-passage = Passage { $number }
episode-hero = Hero
episode-end = The end
episode-any-scene = Any scene
episode-has-problem = Has a problem

## Arrows

episode-won = Won
episode-lost = Lost
episode-over = Over
episode-then = Then
episode-otherwise = Otherwise
# $ending is one of the messages above.
episode-if = { $ending }, if { $proviso }
# $part is a cue or an action of the enemy or species $owner.
episode-owned = { $owner }: { $part }
# What a screen reader calls an arrow.
episode-arrow = { $label }: from { $from } to { $to }
