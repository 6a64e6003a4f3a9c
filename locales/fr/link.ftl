link-code-dense = Ce code est dense. S’il ne se scanne pas, envoyez le lien.
link-code-dense-long = Ce code est dense. S’il ne se scanne pas, envoyez le lien. Sur Discord, limité à { $most } caractères, envoyez un fichier.
link-no-code = Ce lien est trop long pour un code QR et pour les { $most } caractères de Discord. Envoyez-y un fichier.
link-no-code-long = Ce lien est trop long pour un code QR et pour les { $most } caractères de Discord, et d’autres messageries risquent de le couper. Un fichier est plus sûr.

link-not-a-link = Ce lien ne vient pas du bouton Partager d’Understudy.
link-cut = Il a été coupé en route, comme le font les messageries avec les liens longs. Redemandez-le, ou demandez un fichier.
link-changed = Il a été altéré en route. Redemandez-le, ou demandez un fichier.
link-newer = Il vient d’une version plus récente d’Understudy. Mettez l’appli à jour pour l’ouvrir.
link-too-large = Son contenu dépasse la limite d’un lien ({ $megabytes } Mo). Demandez un fichier.
link-no-base = Une partie de l’appli n’a pas pu être téléchargée. Vérifiez votre connexion, puis rouvrez le lien.
link-faulty = Son contenu est incorrect ({ $problem }).
link-no-such-scene = cette scène n’existe pas dans le pack
