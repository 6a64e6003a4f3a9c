link-code-dense = Dieser Code ist sehr fein. Lässt er sich nicht scannen, sende den Link.
link-code-dense-long = Dieser Code ist sehr fein. Lässt er sich nicht scannen, sende den Link. Discord erlaubt nur { $most } Zeichen, sende dort eine Datei.
link-no-code = Dieser Link ist zu lang für einen QR-Code und für die { $most } Zeichen von Discord. Sende dort eine Datei.
link-no-code-long = Dieser Link ist zu lang für einen QR-Code und für die { $most } Zeichen von Discord, und andere Messenger kürzen ihn vielleicht. Eine Datei ist sicherer.

link-not-a-link = Dieser Link stammt nicht von „Teilen“ in Understudy.
link-cut = Er wurde unterwegs gekürzt, wie es Messenger bei langen Links tun. Bitte noch einmal darum oder um eine Datei.
link-changed = Er wurde unterwegs verändert. Bitte noch einmal darum oder um eine Datei.
link-newer = Er stammt aus einem neueren Understudy. Aktualisiere die App, um ihn zu öffnen.
link-too-large = Er enthält mehr, als ein Link darf ({ $megabytes } MB). Bitte um eine Datei.
link-no-base = Ein Teil der App konnte nicht geladen werden. Prüfe deine Verbindung und öffne den Link erneut.
link-faulty = Sein Inhalt ist fehlerhaft ({ $problem }).
link-no-such-scene = das Paket hat keine solche Szene
