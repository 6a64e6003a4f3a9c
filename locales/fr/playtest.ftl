playtest-in-file = { $file } : { $why }
playtest-in-link = Lien { $number }, à la ligne « { $start } » : { $why }
playtest-no-result = Il ne contient ni résultat ni lien vers un résultat.
playtest-shared-link = Il contient un lien vers un pack ou une partie, mais aucun vers un résultat.
playtest-too-large = Il dépasse la taille permise pour un résultat ou une liste de liens ({ $megabytes } Mo).
playtest-too-many-links = Il contient { $count } liens. Ouvrez-en au plus { $most } à la fois.
playtest-link-too-large = Son contenu dépasse la limite d’un résultat ({ $kilobytes } ko).
playtest-full = Cet appareil garde au plus { $most } résultats : certains n’ont pas été ajoutés. Retirez-en d’anciens, ou utilisez la ligne de commande.
playtest-without-history = Le résultat compte, mais son historique est ignoré ({ $why }).
playtest-cannot-replay = Impossible d’ouvrir son historique ({ $why }).
playtest-history-changed = il a été tronqué ou altéré
playtest-history-too-large = il dépasse { $megabytes } Mo
playtest-history-differs = il ne finit pas comme l’indique le résultat
playtest-not-a-hash = il faut 16 chiffres hexadécimaux, en minuscules
playtest-not-a-time = il faut une date telle que "2027-01-31T19:30:00.000Z"
playtest-out-of-range = il faut une valeur de { $least } à { $most }
playtest-too-long = sa longueur est de { $length }, pour un maximum de { $most }

playtest-title = Playtests
playtest-back = Retour au Studio
playtest-on-device =
    { $count ->
        [one] { $count } partie sur cet appareil
       *[other] { $count } parties sur cet appareil
    }
playtest-invitation-title = Aucun retour de playtest pour l’instant
playtest-invitation = Partagez une scène avec vos testeurs. À la fin, ils peuvent appuyer sur « Envoyer le résultat » et vous donner un lien ou un fichier. Ouvrez-les ici, autant à la fois que vous voulez.
playtest-open = Ouvrir des résultats
playtest-open-files = Ouvrir des fichiers
playtest-stop-reading = Annuler (lecture : { $done } sur { $count })
playtest-paste = Ou collez des liens, même au milieu d’un texte
playtest-open-links = Ouvrir les liens
playtest-added =
    { $count ->
        [0] Aucune nouvelle partie.
        [one] { $count } nouvelle partie.
       *[other] { $count } nouvelles parties.
    }
playtest-again =
    { $count ->
        [one] { $count } résultat concernait une partie déjà présente.
       *[other] { $count } résultats concernaient des parties déjà présentes.
    }
playtest-other-ending =
    { $count ->
        [one] { $count } partie a été envoyée avec deux fins ; la plus récente compte.
       *[other] { $count } parties ont été envoyées avec deux fins ; la plus récente compte.
    }
playtest-more-faults =
    { $count ->
        [one] Et { $count } autre erreur.
       *[other] Et { $count } autres erreurs.
    }
playtest-remove = Retirer cette partie
playtest-remove-version = Retirer les parties de cette version
playtest-removed =
    { $count ->
        [one] { $count } partie retirée.
       *[other] { $count } parties retirées.
    }
playtest-put-back = Remettre
playtest-of-other-packs =
    { $count ->
        [one] { $count } partie d’un autre pack
       *[other] { $count } parties d’autres packs
    }
playtest-file-name = playtests

playtest-arrived =
    { $count ->
        [0] Impossible d’ouvrir ce résultat
        [one] Le résultat d’une partie
       *[other] Les résultats de { $count } parties
    }
playtest-more-games = Et { $count } de plus.
playtest-goes-to = Vous le trouverez dans le Labo du pack « { $pack } ».
playtest-goes-nowhere = Son pack n’est pas sur cet appareil. Si vous avez joué cette partie, envoyez le lien ou le fichier à l’auteur du jeu.
playtest-add = Ajouter à mes playtests
playtest-leave = Pas maintenant

playtest-version-title = { $scene }, version { $version }, { $days }
playtest-of-the-draft =
    { $count ->
        [one] { $count } partie du brouillon actuel
       *[other] { $count } parties du brouillon actuel
    }
playtest-not-the-draft =
    { $count ->
        [one] { $count } partie d’une autre version que le brouillon
       *[other] { $count } parties d’une autre version que le brouillon
    }
playtest-of-pack =
    { $count ->
        [one] { $count } partie du pack « { $pack } »
       *[other] { $count } parties du pack « { $pack } »
    }

playtest-comparison = Parties simulées
playtest-policy = Stratégie des héros simulés
playtest-progress = Parties simulées
playtest-simulating = Simulation…
playtest-so-far = { $played } sur { $games }
playtest-simulated-games = Parties simulées : { $games }.
playtest-cancelled = Annulé à { $played } sur { $games } parties.
playtest-cancel = Annuler
playtest-simulate = Simuler de nouveau
playtest-wins = Fréquence des victoires
playtest-real = Réel
playtest-really-won = Victoires réelles
playtest-simulated = Simulé
playtest-verdict = Verdict
playtest-all = Toutes les parties
playtest-all-simulated = Toutes celles qui sont simulées
playtest-heroes =
    { $count ->
        [0] Groupe non saisi
       *[other] { $count } héros
    }
playtest-group = { $party }, { $difficulty }
playtest-rate = { $won } sur { $games }
playtest-range = { $low } à { $high }
playtest-estimate = { $rate } ({ $low } à { $high })
playtest-easier = Gagnée plus souvent qu’en simulation
playtest-harder = Gagnée moins souvent qu’en simulation
playtest-alike = Conforme à la simulation
playtest-too-few = Trop peu de parties pour conclure
playtest-no-party = Pas de simulation : la taille du groupe est inconnue
playtest-no-difficulty = Pas de simulation : le pack n’a pas cette difficulté
playtest-refused = Pas de simulation : { $why }
playtest-none-finished = Aucune partie simulée n’a fini en { $rounds } manches. Essayez une autre stratégie, ou donnez à la scène une limite de manches
playtest-no-way-to-win = Aucune partie simulée n’a fini, car la scène n’a pas de condition de victoire. Donnez-lui-en une, ou une limite de manches
playtest-looped = Aucune partie simulée n’a fini, car des effets ont tourné en boucle. À corriger : { $why }
playtest-intervals = Chaque plage est un intervalle à 95 %.
playtest-basis = Chaque taille de groupe et chaque difficulté sont simulées { $trials } fois avec la stratégie { $policy } et les héros du pack.
playtest-other-version = Cette version ne peut pas être simulée, car le pack ne joue plus cette scène comme avant.
playtest-other-pack = Cette version ne peut pas être simulée, car elle vient d’un autre pack, « { $pack } ».
playtest-no-pack = Rien n’est simulé sans le pack.
playtest-carried-on =
    { $count ->
        [one] Dans { $count } partie réelle, le groupe venait d’une scène précédente, alors qu’un groupe simulé part de zéro.
       *[other] Dans { $count } parties réelles, le groupe venait d’une scène précédente, alors qu’un groupe simulé part de zéro.
    }
playtest-own-heroes =
    { $count ->
        [one] { $count } partie réelle avait des héros créés par les joueurs.
       *[other] { $count } parties réelles avaient des héros créés par les joueurs.
    }
playtest-overruled =
    { $count ->
        [one] { $count } partie réelle a connu des dérogations.
       *[other] { $count } parties réelles ont connu des dérogations.
    }

playtest-blank = –
playtest-lengths = Durée
playtest-lengths-note = La médiane, avec le minimum et le maximum.
playtest-untimed =
    { $count ->
        [one] La durée en minutes de { $count } partie est inconnue.
       *[other] La durée en minutes de { $count } parties est inconnue.
    }
playtest-spread = { $median } ({ $least } à { $most })
playtest-rounds = Manches
playtest-option = Option
playtest-choices-note = Les victoires parmi les parties où chaque option a été prise.
playtest-overruled-what = Ce qui a été changé
playtest-overrules-note = Ce que les joueurs ont changé eux-mêmes. Cela trahit souvent une règle obscure ou peu amusante.
playtest-times = Fois
playtest-rating = Note
playtest-ratings = Notes
playtest-ratings-note =
    { $count ->
        [one] { $count } partie a été notée.
       *[other] La moyenne des { $count } notes est de { $mean }.
    }

playtest-game = Partie
playtest-games = Parties
playtest-heroes-column = Héros
playtest-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
playtest-overrules =
    { $count ->
        [one] { $count } dérogation
       *[other] { $count } dérogations
    }
playtest-rated = Notée { $rating } sur { $best }
playtest-details = Détails
playtest-show-more = Voir plus (encore { $count })
playtest-step-through = Étape par étape
playtest-game-name = Playtest { $game } : { $outcome }
