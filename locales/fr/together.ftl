together-title = Jouer ensemble
together-invite = Inviter
together-to-play = À jouer
together-to-watch = À regarder
together-to-play-detail = Vos amis scannent le code ou ouvrent le lien, puis appuient sur Rejoindre. Quiconque a ce lien peut jouer.
together-to-watch-detail = Ce lien ouvre le grand écran sur un téléviseur ou pour une diffusion. Il ne permet jamais de jouer.
together-who-is-here = Qui est là
together-this-device = vous
together-host = hôte
together-other-version = autre version
together-player = Joueur { $number }
together-newcomer = Un nouveau venu
together-watcher = Un grand écran
together-your-name = Votre nom
together-your-name-optional = Votre nom, si vous voulez
together-name-wanted = Un nom doit avoir au moins une lettre.
together-your-heroes = Vos héros
together-your-heroes-detail = Cet appareil s’ouvre sur les héros que vous réservez.
together-restrict = Me réserver lancers et corrections
together-restrict-detail = Tant que vous êtes là, les autres ne jouent que les héros qu’ils ont réservés.
together-big-screen = Grand écran
together-leave-big-screen = Quitter le grand écran
together-leave = Quitter la table
together-left = Vous avez quitté la table. « Jouer ensemble », dans le menu, vous y ramène.
together-left-elsewhere = { $player } a quitté la table.
together-listed = Jouée ensemble
together-listed-watching = Grand écran seulement
together-yet-to-act =
    { $count ->
        [one] { $players } peut encore agir dans cette manche. Si vous lancez maintenant, son action est perdue.
       *[other] { $players } peuvent encore agir dans cette manche. Si vous lancez maintenant, leurs actions sont perdues.
    }
together-has-left = Vous avez quitté la table de cette partie. Ici, elle se joue sur cet appareil seul.
together-join-again = Revenir à la table
together-join-again-detail = Si vous avez continué de votre côté et les autres du leur, les deux parties sont conservées.
together-new-link = Ouvrir une nouvelle table
together-new-link-detail = Elle a un nouveau lien, et l’ancien n’y mène pas.
together-no-randomness = Ce navigateur ne fournit pas de nombres aléatoires : il ne peut pas créer de lien secret.

together-broker-why = Les téléphones échangent des messages chiffrés par un serveur appelé broker MQTT, qui ne peut pas les lire. Saisissez l’adresse d’un broker ; cet appareil la retiendra.
together-broker-where = Tout broker MQTT avec WebSocket convient. Un ordinateur qui sert cette appli en intègre un, et le manuel explique comment installer le vôtre.
together-broker-address = Adresse du broker
together-start = Démarrer
together-change-broker = Changer de broker
together-broker-in-use = Les messages passent par { $broker }, qui ne peut pas les lire. Chaque appareil garde toute la partie.
together-unreachable = Le broker { $broker } ne répond pas. Vérifiez le réseau. Cet appareil continue d’essayer.
together-relay-unreadable = Ce n’est pas une adresse. Celle d’un broker ressemble à wss://broker.example:8884/mqtt.
together-relay-not-websocket = Un navigateur a besoin de l’adresse WebSocket du broker, qui commence par wss:// ou ws://.
together-relay-insecure = Une page reçue en https ne peut utiliser qu’un broker dont l’adresse commence par wss://.
together-relay-long = L’adresse d’un broker ne peut pas dépasser { $most } caractères.
together-bad-config = Le config.json de ce site contient une erreur. { $why }

together-join-title = Rejoindre une partie
together-join-about = On vous invite à jouer à cette partie sur votre appareil aussi.
together-watch-title = Regarder une partie
together-watch-about = Cet appareil affichera la partie sur grand écran, sans pouvoir y jouer.
together-join-adds = Elle s’ajoute à vos parties et n’en remplace aucune.
together-join-resumes = Vous l’avez déjà sous le nom « { $name } » ; elle reprend là où en est la table.
together-join-broker = Rejoindre vous connecte au broker { $broker }. Il voit votre adresse réseau, mais ne peut pas lire la partie.
together-join = Rejoindre
together-fetching = Réception de la partie : { $percent } %
together-nobody-answers = Personne ne répond encore à cette table. Demandez à qui vous invite de garder la partie ouverte sur son écran.
together-joined = Vous êtes à la table sous le nom « { $player } ». Pour réserver un héros, ouvrez « Jouer ensemble » dans le menu.
together-link-damaged = Cette invitation a été coupée ou altérée en route. Redemandez-la, ou scannez son code.
together-link-newer = Cette invitation vient d’une version plus récente de l’appli. Mettez celle-ci à jour, puis rouvrez le lien.

together-connecting = Connexion…
together-in-step = Synchronisé
together-catching-up = Rattrapage…
together-catching-up-far = Rattrapage : { $percent } %
together-out-of-touch = Contact perdu
together-alone = En solo, contact perdu
together-waiting = En attente d’un joueur
together-not-in-step = Désynchronisé
together-with = avec { $names }
together-nobody-else = sans autre joueur présent
together-watchers =
    { $count ->
        [one] un grand écran
       *[other] { $count } grands écrans
    }

together-notice-out-of-touch = Cet appareil a perdu le contact avec la table : il ne permet plus de jouer.
together-play-alone = Continuer en solo
together-apart-name = { $name } (jouée à part)
together-kept-apart = La table a continué pendant que cet appareil jouait à part. Voici la partie de la table ; la vôtre est conservée dans Parties sous le nom « { $name } ».
together-kept-elsewhere = { $player } avait continué à part, et garde cela comme une partie distincte.
together-update-this = { $player } a une version plus récente de l’appli. Cet appareil doit être mis à jour pour jouer.
together-update-that = { $player } a une version plus ancienne de l’appli, et doit la mettre à jour pour jouer.
together-full = La table est complète. Elle accueille { $players } joueurs et { $watchers } grands écrans.
together-too-large = Cette partie dépasse { $megabytes } Mo, c’est trop pour l’envoyer. Partagez-la par un lien, qui omet son historique, et jouez ensemble à cette partie-là.
together-unreadable = La partie de la table ne peut pas être ouverte ici. { $why }
together-undone = { $player } a annulé : { $step }.
together-redone = { $player } a rétabli : { $step }.

together-stale = { $player } a joué avant vous. Jetez un œil, et appuyez de nouveau si vous y tenez toujours.
together-stale-nameless = La partie vient d’avancer. Jetez un œil, et appuyez de nouveau si vous y tenez toujours.
together-restricted = À cette table, c’est l’hôte qui lance et qui corrige. Vous jouez les héros que vous réservez dans « Jouer ensemble ».
together-refused = Les règles ne le permettent pas pour l’instant.
together-tap-out-of-touch = Rien n’a été joué, car cet appareil a perdu le contact.
together-tap-other-version = Rien n’a été joué, car la table a une autre version de l’appli.
together-tap-too-soon = Cet appareil cherche encore sa table. Réessayez dans un instant.
together-tap-watching = Cet appareil ne fait que regarder.
together-tap-unanswered = La table n’a pas répondu. Si rien n’a changé, appuyez de nouveau.
