ui-close = Fermer
ui-dismiss = Masquer
ui-cancel = Annuler
ui-undo = Annuler
ui-redo = Rétablir
ui-back = Retour
ui-notice = Avis

ui-raise = Augmenter : { $name }
ui-lower = Diminuer : { $name }
ui-not-changed = Le champ « { $field } » n’a pas été modifié. { $why }

ui-card = Carte { $card }
ui-card-reshuffles = Carte { $card }, fait remélanger
ui-gauge = { $name } { $now } sur { $max }

ui-chance-about = environ { $chance }
ui-chance-samples =
    { $count ->
        [one] de { $low } à { $high } sur { $count } tirage
       *[other] de { $low } à { $high } sur { $count } tirages
    }

ui-file-too-large = Il dépasse { $megabytes } Mo.
ui-file-unreadable = Le navigateur n’a pas pu le lire.

ui-only-copy = Ce sont les seuls exemplaires. Ils n’existent que dans ce navigateur : exportez ce que vous voulez garder.
ui-safari-deletes = Safari supprime vos parties et vos packs après sept jours sans visite, sauf si vous installez Understudy.
ui-install = Installer
ui-download = Télécharger
ui-export-everything = Tout exporter
ui-exported = Dernier export : { $date }
ui-never-exported = Aucun export
