page-tagline = L’appli joue les ennemis de votre jeu de plateau coopératif, pour que personne à la table n’ait à le faire.
page-with-board = Jouer avec plateau
page-with-board-detail = À vous les figurines, à l’appli les ennemis.
page-without-board = Jouer sans plateau
page-without-board-detail = Tout le jeu, sur cet écran.
page-how-it-works = Comment jouer
page-install = Installer
page-games = Autres parties
page-studio = Studio
page-loading = Mise en place…
page-overdue = Si rien ne bouge, vérifiez votre connexion, puis rechargez. Vos parties ne risquent rien.
page-no-script = Understudy a besoin de JavaScript, qui est désactivé.
page-too-old = Ce navigateur est trop ancien pour Understudy, qui demande Safari 16.4, Chrome 111 ou Firefox 121. Mettez-le à jour ou utilisez-en un autre.

page-crashed = Understudy ne répond plus
page-crashed-why = L’appli a rencontré un problème. Vos parties sont telles qu’après votre dernière étape.
page-not-downloaded = Une partie de l’appli n’a pas pu être téléchargée. Vos sauvegardes sont telles qu’après votre dernière étape. Vérifiez votre connexion, puis rechargez.
page-reload = Recharger
page-download = Télécharger mes sauvegardes
page-without-game = Démarrer sans la dernière partie
page-file-all-games = toutes les parties

page-language-name = Français
page-language = Langue
page-model-translated = Cette langue a été traduite par un modèle d’IA. Les réglages indiquent comment envoyer une correction.
page-language-missing = Cette langue n’a pas pu être téléchargée. Réessayez une fois en ligne.
