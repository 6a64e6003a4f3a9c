print-settings = Réglages d’impression
print-preview = Aperçu
print-print = Imprimer
print-nothing-chosen = Choisissez quelque chose à imprimer.
print-page-count =
    { $count ->
        [one] { $count } page
       *[other] { $count } pages
    }
print-icons-coming = Chargement des icônes…
print-icons-missing =
    { $count ->
        [one] { $count } icône n’a pas pu être chargée.
       *[other] { $count } icônes n’ont pas pu être chargées.
    }
print-without-icons = Imprimer sans les icônes manquantes
print-icon-credit = Icônes de game-icons.net par Lorc, Delapouite et d’autres, CC BY 3.0
print-batches = Imprimer par lots
print-batch = Pages { $first } à { $last }
print-scale = Imprimez sans marges, à l’échelle 100 % et sans « ajuster à la page ».
print-one-side = Imprimez en recto seul.
print-both-sides = Imprimez en recto verso, retourné sur le bord long.
print-both-sides-until = Imprimez les pages 1 à { $last } en recto verso, retourné sur le bord long, et le reste en recto seul.
print-paper = Papier
print-paper-a4 = A4
print-paper-letter = Lettre US
print-low-ink = Économie d’encre
print-low-ink-detail = Des contours au lieu d’aplats de couleur
print-scenes = Scènes

print-parts = Éléments
print-part-decks = Paquets
print-part-backs = Dos des cartes
print-part-enemies = Ennemis
print-part-people = Héros et PNJ
print-part-items = Objets
print-part-story = Paquet Histoire
print-part-set-up = Fiches de mise en place
print-part-maps = Plans
print-board = Tableau des ennemis
print-markers = Pions
print-reference = Aide de jeu

print-page = Page { $number } : { $name }
print-margin = { $number } · { $page } · { $pack }
print-ruler = 50 mm
print-page-decks = Paquets
print-page-backs = Dos
print-page-cards = Cartes
print-page-map = { $scene } : plan

print-lead-name = { $name }.
print-lead-label = { $label } :

print-hero = Héros
print-npc = PNJ
print-item = Objet
print-attack = Attaque
print-role-reference = Aide du rôle
print-kind-species = { $kind } · { $species }
print-continued = Suite
print-note = Note { $number } · hors paquet

print-card-number = { $number } sur { $count }
print-proficiencies = Maîtrise :
print-proficiency = { $ability } { $value }
print-carries = Porte :
print-item-power = Niveau { $level } · { $charges }
print-item-no-power = Rien ne se passe.

print-against = contre { $defence }
print-hit-instead = { $attack }, si elle touche, à la place :
print-miss-instead = { $attack }, si elle rate, à la place :
print-no-effects = Rien.
print-reshuffle = Remélangez à la fin de la phase.
print-see-note = Voir la carte « Note { $number } ».
print-note-for = { $role } { $card }
print-hit = Touché :
print-miss = Raté :
print-see-reference = Les autres effets sont sur la carte d’aide du rôle.
print-deck-borrowed = Ne prend que les valeurs du paquet { $deck }

print-health = Santé :
print-health-species = { $amount }, { $by } pour son espèce
print-condition-always = A toujours l’état { $condition }.
print-condition-carried = Son porteur a l’état { $condition }.

print-story = Histoire
print-story-spoken = Histoire · { $speaker }
print-story-now = Aussitôt :
print-story-option-first = Choisissez avant de lire la suite ou de terminer la scène.
print-story-choose = Choisissez une option
print-story-choose-if-open = Choisissez une option ouverte, s’il y en a
print-story-pointer = Rendez-vous au dénouement { $number }.
print-outcomes = Dénouements
print-outcomes-note = Ne lisez que le dénouement que vous avez choisi.
print-outcomes-who = Ici et sur les cartes Histoire, « cette figurine » est celle dont le déclencheur ou l’action a mené au passage, ou à défaut celle qui parle.
print-outcome-number = { $number }.
print-outcome-nothing = Continuez la partie.

print-counters = Compteurs
print-counters-note = Déplacez un cube ou une marque au crayon le long de chaque piste. Un compteur ne descend jamais sous 0 et ne dépasse jamais son maximum.
print-counters-scene = Réinitialisés à chaque scène
print-counters-episode = Conservés tout l’épisode
print-counter-starts = Il commence à { $start }.
print-counter-starts-on = En difficulté { $difficulty }, à { $start }.
print-counter-beyond = Notez toute valeur supérieure, jusqu’à { $max }.
print-flag-unmarked = Il commence non coché, à 0. À 1, il est coché.
print-flag-marked = Il commence coché, à 1. À 0, il est non coché.

print-cues = Déclencheurs
print-cue = { $when } : { $effects }
print-cue-once = { $when }, une seule fois : { $effects }
print-cue-if = { $when }, si { $proviso }
print-cue-called = Quand les joueurs l’annoncent
print-cue-for-hero = Avec { $hero } en jeu
print-cue-for-each = Pour chaque { $figure } en jeu

print-encounter-heading = Épreuve : { $encounter }
print-table-heading = Table : { $table }
print-table-roll = Tirez de 1 à { $total }
print-table-roll-again = Tirez de 1 à { $total }, et relancez si la ligne ne s’applique pas
print-table-draw =
    { $count ->
        [one] Piochez dans son paquet de { $count } carte
       *[other] Piochez dans son paquet de { $count } cartes
    }
print-table-deck = Une carte piochée reste de côté, même aux scènes suivantes. Quand il n’en reste plus, remélangez-les toutes.
print-table-deck-limited = Piochez jusqu’à une carte qui s’applique, et remélangez les autres. Cette carte reste de côté, même aux scènes suivantes. Quand plus aucune ne s’applique, remélangez-les toutes.
print-table-deck-rolled = Notez chaque nombre tiré, et relancez s’il ressort. Quand plus aucun nombre ne s’applique, repartez de zéro.
print-row-copies = { $count } × { $row }
print-card-only = Seulement { $when }
print-see-table = Voir « Table : { $table } » sur la fiche de mise en place ou l’aide de jeu.
print-table-empty = Rien
print-row-never = Jamais · { $row }
print-row-number = { $number } · { $row }
print-row-numbers = { $first }–{ $last } · { $row }
print-row-chance = ({ $chance }) { $effects }
print-row-only = (seulement { $when }) { $effects }

print-board-note =
    { $count ->
        [one] Lancez un seul dé à { $count } face pour tous. De haut en bas, chaque ennemi agit selon son cube dans cette case.
       *[other] Lancez un seul dé à { $count } faces pour tous. De haut en bas, chaque ennemi agit selon son cube dans cette case.
    }
print-board-enemy = Ennemi
print-board-health = Santé
print-markers-note = Collez sur du carton et découpez. Chaque lettre a un pion pour le tableau et un pour le plan.

print-map-note = Une zone accueille une figurine par cercle. Les zones qui ont une même pastille à lettre se voient.
print-map-part = Rangée { $row } sur { $rows }, colonne { $column } sur { $columns }. Coupez aux repères et assemblez bord à bord.
print-map-start = Départ
print-map-objective = Objectif

print-sight-red = R
print-sight-blue = B
print-sight-green = V
print-sight-yellow = J
print-sight-purple = M
print-sight-orange = O
print-sight-teal = T
print-sight-pink = Rs

print-set-up = Mise en place
print-set-up-in-episode = Mise en place · { $episode }, scène { $number } sur { $count }
print-stakes = Enjeux
print-on-the-table = Sur la table
print-heroes-start = Les héros commencent en { $sections }.
print-barrier = Une barrière sur la { $link }.
print-barrier-for =
    { $count ->
        [one] Une barrière sur la { $link } pour { $count } manche.
       *[other] Une barrière sur la { $link } pour { $count } manches.
    }
print-barrier-encounter = Une barrière sur la { $link } (l’épreuve { $encounter } l’ouvre).
print-barrier-for-encounter =
    { $count ->
        [one] Une barrière sur la { $link } pour { $count } manche (l’épreuve { $encounter } l’ouvre).
       *[other] Une barrière sur la { $link } pour { $count } manches (l’épreuve { $encounter } l’ouvre).
    }
print-map = Le plan :
print-section-name = { $number } { $name }
print-figure-in = { $figure } en zone { $section }
print-encounter = Épreuve :
print-enemies-always = Ennemis pour tout groupe
print-enemies-from = À { $count } héros ou plus, ajoutez
print-after-win = Après une victoire
print-after-loss = Après une défaite
print-last-round = En difficulté { $difficulty }, la dernière manche est la { $round }.
print-counters-label = Compteurs :
print-counters-start-all = Remettez-les tous à leur valeur de départ.
print-counters-start = Réinitialisez { $counters }. Les autres ne changent pas.
print-story-label = Cartes Histoire :
print-story-ready = À garder sous la main, sans lire : { $numbers }.
print-next = La suite
print-next-first = Prenez la première ligne qui correspond à la fin de la scène.
print-next-won = Si elle est gagnée
print-next-lost = Si elle est perdue
print-next-over = Si elle n’est ni gagnée ni perdue
print-next-not-lost = Sauf si elle est perdue
print-next-scene = Jouez « { $scene } ».
print-next-end = L’épisode se termine.
print-next-again = Réessayez, avec les compteurs tels qu’au début de la scène.

print-round = Une manche
print-round-start = Début.
print-round-start-text = Les déclencheurs s’activent et les jauges remontent.
print-round-heroes = Héros.
print-round-heroes-text =
    Chacun parcourt jusqu’à { $moves ->
        [one] { $moves } liaison
       *[other] { $moves } liaisons
    } et effectue { $actions ->
        [one] { $actions } action
       *[other] { $actions } actions
    }. Leur dé porte les faces { $faces }.
print-round-enemies = Ennemis.
print-round-enemies-text =
    Lancez un dé à { $count ->
        [one] { $count } face
       *[other] { $count } faces
    }. Dans l’ordre du tableau, chacun effectue l’action de son cube dans cette case, ou celle au carré pointillé si sa carte n’en indique pas.
print-round-cube-stays = Le cube reste.
print-round-cube-leaves = Le cube est ensuite retiré.
print-round-end = Fin.
print-round-end-text = La durée des états et des barrières diminue.
print-difficulty = Difficulté
print-difficulty-default = { $difficulty } (par défaut) :
print-difficulty-health = Santé de chaque ennemi { $by }, minimum 1.
print-difficulty-attack = Valeur de chaque attaque ennemie { $by }.
print-difficulty-rounds = Chaque fiche de mise en place indique sa dernière manche.
print-difficulty-counter = { $counter } commence à { $start }.
print-difficulty-plain = Rien ne change.
print-attacks = Attaques
print-attacks-tie-hits = Piochez une carte du paquet du rôle. L’attaque touche si sa valeur égale ou dépasse la défense de la cible.
print-attacks-tie-misses = Piochez une carte du paquet du rôle. L’attaque touche si sa valeur dépasse la défense de la cible.
print-attacks-margin = La marge est cette valeur moins la défense.
print-attacks-pick = La cible la plus faible est la plus basse dans cette défense, et la plus blessée celle qui a le moins de santé. À égalité, tirez au sort selon le taux de ciblage.
print-role-deck =
    { $count ->
        [one] Ce rôle pioche dans le paquet { $deck }, de { $count } carte.
       *[other] Ce rôle pioche dans le paquet { $deck }, de { $count } cartes.
    }
print-cubes = Cubes
print-cubes-push = Un nouveau cube prend la première case vide. S’il n’y en a pas, retirez le premier cube, décalez les autres et placez-le en dernier.
print-cubes-lost = Un nouveau cube prend la première case vide. S’il n’y en a pas, il est perdu.
print-tracks = Jauges
print-track = { $track } va de 0 à { $max }.
print-track-refills = { $track } va de 0 à { $max }, et remonte de { $count } par manche.
print-conditions = États
