studio-title = Studio
studio-back-to-play = Retour au jeu
studio-your-packs = Vos packs
studio-no-packs = Un pack réunit les ennemis, les héros et les scènes d’un jeu. Créez-en un ici, puis jouez-y, partagez-le et imprimez-le.
studio-pack-size = { $kilobytes } ko
studio-new-pack = Nouveau pack
studio-import-pack = Importer un fichier ou un lien
studio-template-small = Petit modèle
studio-template-small-summary = Deux héros, un ennemi et une scène. Jouable tel quel.
studio-template-starter = Copier Le Long Silence
studio-template-starter-summary = Le pack de science-fiction : huit scènes avec plans, dans une histoire à embranchements.
studio-template-fantasy = Copier le pack de fantasy
studio-template-fantasy-summary = Des héros avec santé, sorts et objets.
studio-remix-name = { $name } (remix)
studio-copy-name = { $name } (copie)

studio-storage-blocked = Le stockage est bloqué : ce brouillon risque de ne pas être enregistré. Exportez-le avant de partir.
studio-storage-full = Le stockage est plein : vos dernières modifications risquent de ne pas être enregistrées. Exportez le pack, puis supprimez d’anciennes parties ou d’anciens packs.
studio-changed-elsewhere = Ce pack a été modifié ailleurs et s’affiche tel qu’il est maintenant. Annuler ramène votre version.
studio-not-on-device = Ce pack n’est pas sur cet appareil.
studio-file-refused = Impossible d’ouvrir ce fichier. { $why }
studio-damaged-title = Ce pack est illisible
studio-damaged-help =
    { $length ->
        [one] Son texte enregistré, de { $length } caractère, est endommagé ({ $problem }). Téléchargez-le, corrigez cet endroit dans un éditeur de texte, puis réimportez-le.
       *[other] Son texte enregistré, de { $length } caractères, est endommagé ({ $problem }). Téléchargez-le, corrigez cet endroit dans un éditeur de texte, puis réimportez-le.
    }
studio-damaged-download = Le télécharger
studio-damaged-delete = Le supprimer
studio-damaged-file-name = pack endommagé
studio-all-packs = Tous les packs

studio-try-scene = Essayer la scène
studio-try-enemy = Essayer l’ennemi
studio-try-enemy-detail = L’ajoute à une scène
studio-no-scene-has-room = Aucune scène n’a de place pour cet ennemi. Ajoutez une scène, ou retirez un ennemi de l’une d’elles.
studio-try-pack = Essayer
studio-empty-board = Un tableau vide
studio-back-to-game = Retour à la partie
studio-no-problems = Aucun problème
studio-warning-count =
    { $count ->
        [one] { $count } alerte
       *[other] { $count } alertes
    }
studio-error-count =
    { $count ->
        [one] { $count } erreur
       *[other] { $count } erreurs
    }

studio-parts = Éléments du pack
studio-settings = Nom et réglages
studio-lab = Labo
studio-print = Imprimer
studio-share = Partager
studio-export = Exporter
studio-copy = Copier
studio-mend-first = Corrigez d’abord les erreurs du pack.
studio-pick-one = Choisissez un élément, ou ajoutez-en un.
studio-guide-title = De l’idée à la table
studio-guide-start = Commencer par les ennemis
studio-guide-keys = Raccourcis : N ajoute à une liste, / recherche, P liste les problèmes, Ctrl+Z et Ctrl+Y annulent et rétablissent, Ctrl+Entrée essaie la scène, et Entrée ou les flèches descendent dans une grille.
studio-step-enemy = Créez un ennemi.
studio-step-enemy-help = Dans Ennemis, donnez-lui un rôle et une action par cube.
studio-step-scene = Placez-le dans une scène.
studio-step-scene-help = Sa page liste vos scènes.
studio-step-try = Essayez.
studio-step-try-help = Le brouillon s’enregistre au fil de la saisie et se joue aussitôt.
studio-step-balance = Équilibrez.
studio-step-balance-help = Le Labo calcule ses probabilités et le joue des milliers de fois.
studio-step-share = Distribuez.
studio-step-share-help = Partager envoie un lien à vos testeurs, et Imprimer fabrique les cartes.

studio-preview = Aperçu
studio-preview-stale = Tel qu’avant les erreurs du pack.
studio-preview-level = Niveau { $level } : { $text }
studio-preview-stake = { $caption } : { $text }
studio-share-scene = Partager cette scène
studio-in-scenes = Dans les scènes
studio-not-in-scene = absent
studio-may-arrive-in-scene = peut arriver en cours de jeu
studio-copies-in-scene = ×{ $count }
studio-add-to-scene = Ajouter à « { $scene } »
studio-not-added = Ajout à « { $scene } » impossible : { $why }.

studio-add = Ajouter
studio-remove = Retirer
studio-remove-it = Retirer
studio-remove-named = Retirer : { $name }
studio-clear = Effacer
studio-clear-named = Effacer : { $name }
studio-change = Modifier
studio-change-named = { $name } : { $meaning }. Modifier
studio-the-usual = Par défaut
studio-draw-map = Dessiner un plan
studio-more = Plus
studio-duplicate = Dupliquer
studio-delete = Supprimer
studio-move-earlier = Monter
studio-move-later = Descendre
studio-effect = Effet
studio-add-effect = Ajouter un effet
studio-add-effect-prompt = + Ajouter un effet
studio-add-action = Ajouter une action pour { $cube }
studio-pair-first = { $name }, première valeur
studio-pair-second = { $name }, seconde valeur
studio-slot = Case { $number }
studio-choose = Choisir…
studio-none-yet = Le pack n’en a pas encore
studio-missing = Introuvable : { $id }
studio-unknown = Inconnu : { $value }
studio-proviso-reads = C’est vrai si { $proviso }.
studio-amount-reads = Cela donne { $amount }.
studio-amount-basis = { $name } : de quoi cela dépend
studio-amount-fixed = Fixe
studio-amount-level = Croît avec le niveau
studio-amount-counter = { $name } : le compteur
studio-amount-times = { $name } : multiplié par
studio-new-name = Nom du nouvel élément
studio-new-open = L’ouvrir
studio-growth-label = { $name } : un de plus tous les N niveaux
studio-growth-before = +1 tous les
studio-growth-after = niveaux
studio-attack-swapped = { $old } devient { $new }
studio-attacks-swapped = { $swaps }. Annuler ramène les anciennes attaques.
studio-picture = Son image
studio-picture-choose = Choisir une image
studio-picture-remove = Retirer l’image
studio-picture-help = Recadrée en carré et ramenée à { $pixels } pixels, { $kilobytes } ko au plus.
studio-picture-unreadable = Ce navigateur ne sait pas lire cette image. Essayez un PNG ou un JPEG.

studio-icon-none = Aucune icône
studio-icon-named = { $label } : { $name }
studio-icon-choose = Choisir une icône
studio-icon-search = Chercher une icône
studio-icon-placeholder = { $count } icônes, en anglais : sword, wolf, door…
studio-icon-suggested = Suggestions
studio-icon-found =
    { $count ->
        [0] Aucun nom d’icône ne contient cela. Essayez un mot anglais plus simple.
        [one] { $count } icône
       *[other] { $count } icônes
    }
studio-icon-grid = Icônes
studio-icon-more = Voir plus
studio-icon-credit = Icônes de game-icons.net par Lorc, Delapouite et d’autres, CC BY 3.0
studio-colour-none = Par défaut

studio-game-missing = Cette partie n’est pas sur cet appareil.
studio-game-unreadable = Cette partie est illisible. Ouvrez-la depuis la liste des parties pour savoir pourquoi.

studio-grid = Espèce × rôle
studio-grid-help = Appuyez sur une cellule vide pour créer cet ennemi, prêt à jouer, ou sur un ennemi pour l’ouvrir.
studio-grid-no-species = Sans espèce
studio-grid-make = Créer un ennemi : { $species }, { $role }
studio-add-heir = Créer une variante
studio-inherited-from = Hérité de « { $owner } »
studio-override = Redéfinir
studio-override-named = Redéfinir : { $name }
studio-restore = Restaurer
studio-restore-from = Restaurer depuis { $owner }
studio-restore-named = { $name } : Restaurer depuis { $owner }
studio-species-adds = { $bonus } pour l’espèce { $species }

studio-told = Quand il est lu
studio-told-never = Rien ne le fait lire pour l’instant. Choisissez une scène : il sera lu à son début.
studio-told-in = Dans « { $scene } »
studio-told-when = Quand il est lu dans « { $scene } »
studio-told-remove = Ne pas le lire dans « { $scene } »
studio-tell = Le lire dans une scène
studio-tell-prompt = + Le lire dans une scène
studio-leads-to = Mène à
studio-leads-nowhere = La scène continue
studio-leads-by-effects = Là où mènent ses propres effets
studio-leads-at-once = Terminer aussitôt cette scène
studio-leads-help = Un compteur retient le choix, et un embranchement le suit, dans « La suite » de la scène.
studio-leads-missed = Ce passage est aussi lu dans une scène qui n’a pas cet embranchement.
studio-leads-mend = Ajouter l’embranchement

studio-problems = Problèmes
studio-problems-none = Aucun. Le pack est prêt à jouer.
studio-problems-warnings = Ce sont des alertes. Le pack est jouable tel quel.
studio-problems-errors = Les erreurs doivent être corrigées avant de jouer, de simuler, de partager ou d’imprimer le pack. Les alertes viennent ensuite. Appuyez sur l’une d’elles pour y aller.
studio-has-error = a une erreur
studio-has-warning = a une alerte
studio-not-a-list = Ceci devrait être une liste.
studio-wrong-kind = Ceci contient une valeur du mauvais type.
studio-stray-field = Le champ « { $key } » n’a pas sa place ici.

studio-undone = Annulé : { $edit }.
studio-redone = Rétabli : { $edit }.
studio-edit-add-action = Ajouter une action
studio-edit-add-section = Ajouter une zone
studio-edit-add-to-scene = Ajouter à une scène
studio-edit-delete = Supprimer { $name }
studio-edit-id = Changer un identifiant
studio-edit-move-section = Déplacer une zone
studio-edit-picture = Image
studio-edit-elsewhere = Les modifications d’un autre onglet
studio-edit-reorder = Réordonner
studio-edit-switch = Activer ou désactiver

studio-search = Rechercher
studio-search-label = Nom ou texte
studio-search-placeholder = Un nom, ou n’importe quel texte
studio-search-nothing = Rien ne contient cela.

studio-keep-it = Garder
studio-deleted = Suppression de « { $name } ». Annuler permet d’y revenir.
studio-delete-uses-title = Supprimer aussi ses utilisations ?
studio-delete-uses-help = L’élément « { $name } » est utilisé ici. Tout cela disparaît avec lui, et Annuler ramène l’ensemble tant que la page n’est pas rechargée.
studio-delete-uses = Tout supprimer
studio-delete-pack = Supprimer ce pack
studio-delete-pack-title = Supprimer ce pack ?
studio-delete-pack-help = Il disparaîtra de cet appareil, et Annuler ne le ramènera pas. Les parties commencées avec lui continuent.
studio-export-first = L’exporter d’abord
studio-delete-for-good = Supprimer pour de bon

studio-deck-borrowed = Ce rôle pioche dans le paquet d’un autre.
studio-card-count =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
studio-copies = Qté
studio-no-attack = Aucune attaque
studio-card-cell = Carte { $number }, { $attack }
studio-card-copies = Carte { $number }, quantité
studio-card-more = Détails de la carte { $number }
studio-histogram = { $attack } : { $bars }
studio-histogram-bar = { $count } de valeur { $number }
studio-histogram-mean = moyenne { $mean }

studio-tune = Régler le paquet
studio-tune-help = Indiquez à quelle fréquence chaque attaque doit toucher une défense. Chaque carte reçoit de nouvelles valeurs, réparties en cloche. Les barres pleines touchent.
studio-tune-cards = Cartes
studio-tune-against = Contre { $defence }
studio-tune-against-unknown = Contre la défense
studio-tune-hits = Touches, %
studio-tune-achieves = Donne { $percent } ({ $hits } sur { $cards }).
studio-tune-achieves-now = Donne { $percent } ({ $hits } sur { $cards }). Actuellement { $now } %.
studio-tune-out-of-range = « { $name } » doit être un nombre entier de { $least } à { $most }.
studio-tune-apply = Appliquer
studio-tune-done = Le paquet est réglé. Annuler ramène l’ancien.

studio-row-name = Ligne { $number }, nom
studio-row-weight = Ligne { $number }, poids
studio-row-more = Effets et limites de la ligne { $number }
studio-rows-limited = Ce sont les probabilités quand toutes les lignes peuvent sortir.

studio-paste-or-import = Coller ou importer
studio-export-csv = Exporter en CSV

studio-map-tool = Outil
studio-map-place = Placer
studio-map-move = Déplacer
studio-map-link = Relier
studio-map-sight = Vue
studio-map-hint-place = Appuyez sur un emplacement vide pour ajouter une zone, ou sur une zone pour la modifier.
studio-map-hint-move-from = Appuyez sur la zone à déplacer.
studio-map-hint-move-to = Choisissez-lui un emplacement vide.
studio-map-hint-link-from = Appuyez sur une zone, puis sur une autre, pour les relier ou les séparer.
studio-map-hint-link-to = Appuyez sur l’autre bout, ou de nouveau sur la même zone pour arrêter.
studio-map-hint-sight = Appuyez sur des zones pour leur donner ou leur ôter cette couleur. Celles qui en partagent une se voient.
studio-map-sections = Zones
studio-map-vacancy = Emplacement vide, colonne { $column }, rangée { $row }
studio-map-section = Zone { $number }
studio-map-start = départ
studio-map-goal = objectif
studio-map-no-links = isolée
studio-map-linked = reliée à { $sections }
studio-map-delete-section = Supprimer la zone
