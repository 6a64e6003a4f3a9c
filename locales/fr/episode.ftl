episode-title = Les chemins possibles
episode-shows = Ce que montre le diagramme
episode-scenes-only = Scènes
episode-with-passages = Avec passages
episode-any-scene-title = Passages hors des scènes
episode-too-large = C’est trop grand pour être dessiné.
episode-stale = Ceci est la dernière version sans erreur.
episode-help = Chaque cadre et chaque étiquette ouvre son formulaire.

episode-start = Première scène
episode-scene = Scène
episode-elsewhere = Dans un autre épisode
episode-passage = Passage { $number }
episode-hero = Héros
episode-end = Fin
episode-any-scene = Toute scène
episode-has-problem = A un problème

episode-won = Gagnée
episode-lost = Perdue
episode-over = Terminée
episode-then = Ensuite
episode-otherwise = Sinon
episode-if = { $ending }, si { $proviso }
episode-owned = { $owner } : { $part }
episode-arrow = { $label } : de « { $from } » à « { $to } »
