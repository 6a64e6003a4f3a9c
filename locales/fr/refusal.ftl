refusal-no-enemies = Le tableau est vide. Ajoutez d’abord un ennemi.
refusal-attack-waits = Une attaque est en attente. Résolvez-la d’abord.
refusal-nothing-waits = Aucune attaque n’attend cela.
refusal-card-wanted = Saisissez d’abord la carte que vous avez piochée.
refusal-not-a-target = Seul un héros ou un PNJ debout peut être attaqué.
refusal-one-target-only = Cette attaque n’a qu’une cible.
refusal-no-unknown-cards = Plus aucune carte de ce paquet n’est face cachée.

refusal-scene-over = La scène est terminée.
refusal-scene-not-over = La scène n’est pas encore terminée.
refusal-no-next-scene = Aucune scène ne suit cette fin.

refusal-no-map = Le plan n’est pas utilisé.
refusal-no-such-section = Aucune zone du plan ne porte ce numéro.
refusal-map-full = Toutes les zones du plan sont pleines.
refusal-section-full = La zone { $section } est pleine. Déplacez ou éliminez d’abord une de ses figurines.
refusal-no-room =
    { $count ->
        [one] La zone { $section } n’a plus de place que pour { $count } figurine.
       *[other] La zone { $section } n’a plus de place que pour { $count } figurines.
    }
refusal-way-full = Aucun chemin libre : la zone { $section } est pleine.
refusal-way-blocked = Aucun chemin libre : la liaison { $from }–{ $to } est bloquée.
refusal-way-dead-end = Aucun chemin libre : aucune liaison ne mène plus loin.
refusal-way-held = Aucun chemin libre : cette figurine ne peut pas bouger.

refusal-board-full =
    { $count ->
        [one] Le tableau est plein : il a { $count } place.
       *[other] Le tableau est plein : il a { $count } places.
    }
refusal-party-full = Un groupe compte au plus { $count } héros.
refusal-already-in-party = Ce héros est déjà dans le groupe.
refusal-bad-name = Un nom compte de 1 à { $count } caractères.
refusal-name-taken = Une autre figurine porte ce nom.

refusal-hero-down = { $hero } est à terre et ne peut pas agir.
refusal-hero-stopped = { $hero } a l’état { $condition } et ne peut pas agir.
refusal-forbidden = { $user } ne peut pas utiliser { $ability } : son espèce ({ $species }) l’interdit.
refusal-barred = { $user } ne peut pas utiliser { $ability } avec l’état { $condition }.
refusal-cannot-pay = { $user } n’a pas de quoi payer { $ability } : il faut { $count } { $track }.
refusal-no-target = { $ability } n’a pas de cible.
refusal-only-a-skill = { $ability } est une compétence. Elle ne sert que dans les épreuves.
refusal-item-empty = { $item } n’a plus de charge.
refusal-carries-too-much = { $hero } ne peut pas porter plus de { $count } objets.
refusal-wrong-target = Impossible d’utiliser cela sur { $target }.
refusal-no-such-face = Le dé des héros a les faces { $faces }.

refusal-empty-party = Une épreuve demande un groupe. Choisissez au moins un héros.
refusal-bad-difficulty = Une difficulté est un nombre entier de 1 à { $most }.
refusal-encounter-closed = Cette épreuve est close.
refusal-nobody-is-tired = Il n’y a aucune fatigue à récupérer.
refusal-no-experience = S’entraîner coûte 1 Expérience. On en gagne en surmontant une épreuve.
refusal-not-learnt = { $hero } ne connaît pas { $ability } : l’entraînement ne servirait à rien. Il faut d’abord l’apprendre.
refusal-restricted = { $hero } ne peut pas dépasser { $cap } en { $ability } à cause de son espèce ({ $species }).
refusal-fully-trained = { $ability } est à { $cap }, le maximum possible.

refusal-no-heroes = Le pack n’a aucun héros à simuler.
refusal-party-size =
    { $most ->
        [1] Impossible de jouer un groupe de { $heroes } : le pack n’a qu’un héros.
       *[other] Impossible de jouer un groupe de { $heroes } : il faut de 1 à { $most } héros.
    }
refusal-scene-not-in-both = L’autre version n’a aucune scène d’identifiant « { $id } ».
refusal-circle = Le passage « { $passage } » revient sans cesse, et les joueurs ne trouvent pas d’issue.
refusal-circle-told = Toujours choisir « { $option } » dans le passage « { $passage } » fait tourner en rond sans fin. Choisissez-y une autre option, ou laissez faire le hasard.

refusal-out-of-range = Il faut un nombre entier de { $least } à { $most }.
refusal-no-change = Cela ne changerait rien.
refusal-no-such-thing = Cela n’existe pas dans cette partie.
refusal-loop = Les effets du pack tournent en boucle ; rien n’a donc été modifié. { $names } : { $effect }

refusal-players-asked = L’histoire attend. Répondez d’abord.
refusal-nothing-asked = Aucune question n’est posée.
refusal-option-closed = Cette option ne vous est pas ouverte.
refusal-option-wanted = Choisissez l’une des options.
refusal-scene-under-way = La difficulté se change avant le premier lancer d’une scène, ou après sa fin.

refusal-enemy-phase = Les ennemis n’ont pas fini leur phase.
refusal-moves-an-enemy = { $name } ne se déplace que selon sa carte.
refusal-down-cannot-move = { $name } est à terre et ne peut pas se déplacer.
refusal-no-move-left = { $name } n’a plus de déplacement dans cette manche.
refusal-too-far = La zone { $section } est à { $links } déplacements, et { $name } n’en a plus que { $left }.
refusal-no-action-left = { $name } n’a plus d’action dans cette manche.
refusal-beyond-range = { $target } est trop loin pour { $name }.
refusal-beyond-sight = { $name } ne voit pas { $target }.
refusal-not-there = { $name } n’est pas sur le lieu de cette épreuve.
refusal-not-started = Rien dans cette scène n’a lancé cette épreuve.
refusal-apart = { $name } et { $other } ne sont pas dans la même zone.
