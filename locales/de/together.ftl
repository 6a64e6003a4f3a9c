together-title = Gemeinsam spielen
together-invite = Einladen
together-to-play = Mitspielen
together-to-watch = Zuschauen
together-to-play-detail = Die anderen scannen den Code oder öffnen den Link und tippen auf „Beitreten“. Wer diesen Link hat, kann mitspielen.
together-to-watch-detail = Dieser Link öffnet die Großansicht für einen Fernseher oder Stream. Mitspielen kann man damit nie.
together-who-is-here = Wer ist da?
together-this-device = du
together-host = Gastgeber
together-other-version = andere Version
together-player = Spieler { $number }
together-newcomer = Jemand Neues
together-watcher = Eine Großansicht
together-your-name = Dein Name
together-your-name-optional = Dein Name, wenn du magst
together-name-wanted = Ein Name braucht mindestens einen Buchstaben.
together-your-heroes = Deine Helden
together-your-heroes-detail = Dieses Gerät zeigt zuerst die Helden, die du übernimmst.
together-restrict = Nur ich würfle und korrigiere
together-restrict-detail = Solange du da bist, spielen die anderen nur die Helden, die sie übernommen haben.
together-big-screen = Großansicht
together-leave-big-screen = Großansicht verlassen
together-leave = Tisch verlassen
together-left = Du hast den Tisch verlassen. „Gemeinsam spielen“ im Menü führt zurück.
together-left-elsewhere = { $player } hat den Tisch verlassen.
together-listed = Gemeinsam gespielt
together-listed-watching = Nur Großansicht
together-yet-to-act =
    { $count ->
        [one] { $players } kann in dieser Runde noch handeln. Wenn du jetzt würfelst, verfällt diese Aktion.
       *[other] { $players } können in dieser Runde noch handeln. Wenn du jetzt würfelst, verfallen diese Aktionen.
    }
together-has-left = Du hast den Tisch dieser Partie verlassen. Sie läuft nur noch auf diesem Gerät.
together-join-again = Wieder beitreten
together-join-again-detail = Haben sowohl du als auch die anderen weitergespielt, bleiben beide Partien erhalten.
together-new-link = Neuen Tisch eröffnen
together-new-link-detail = Er hat einen neuen Link, und der alte führt nicht dorthin.
together-no-randomness = Dieser Browser liefert keine Zufallszahlen und kann daher keinen geheimen Link erstellen.

together-broker-why = Die Handys tauschen verschlüsselte Nachrichten über einen Server aus, einen MQTT-Broker, der sie nicht lesen kann. Gib die Adresse eines Brokers ein; dieses Gerät merkt sie sich.
together-broker-where = Jeder MQTT-Broker mit WebSocket genügt. Ein Laptop, der diese App bereitstellt, hat einen eingebaut, und im Handbuch steht, wie du einen eigenen einrichtest.
together-broker-address = Adresse des Brokers
together-start = Starten
together-change-broker = Anderen Broker nutzen
together-broker-in-use = Die Nachrichten laufen über { $broker } und sind dort nicht lesbar. Jedes Gerät speichert die ganze Partie.
together-unreachable = Der Broker { $broker } antwortet nicht. Prüfe das Netzwerk. Dieses Gerät versucht es weiter.
together-relay-unreadable = Das ist keine Adresse. Die eines Brokers sieht so aus: wss://broker.example:8884/mqtt.
together-relay-not-websocket = Ein Browser braucht die WebSocket-Adresse des Brokers. Sie beginnt mit wss:// oder ws://.
together-relay-insecure = Eine über https geladene Seite kann nur Broker nutzen, deren Adresse mit wss:// beginnt.
together-relay-long = Die Adresse eines Brokers darf höchstens { $most } Zeichen haben.
together-bad-config = Die config.json dieser Website ist fehlerhaft. { $why }

together-join-title = Einer Partie beitreten
together-join-about = Jemand lädt dich ein, auf diesem Gerät mitzuspielen.
together-watch-title = Bei einer Partie zuschauen
together-watch-about = Dieses Gerät zeigt die Partie in der Großansicht und kann nicht mitspielen.
together-join-adds = Sie kommt zu deinen Partien und ersetzt keine.
together-join-resumes = Du hast sie schon als „{ $name }“. Es geht dort weiter, wo der Tisch gerade ist.
together-join-broker = Beim Beitreten verbindest du dich mit dem Broker { $broker }. Er sieht deine Netzwerkadresse, kann die Partie aber nicht lesen.
together-join = Beitreten
together-fetching = Partie wird geladen: { $percent } %
together-nobody-answers = An diesem Tisch antwortet noch niemand. Wer dich eingeladen hat, muss die Partie auf dem Bildschirm offen lassen.
together-joined = Du sitzt als { $player } am Tisch. Um einen Helden zu übernehmen, öffne „Gemeinsam spielen“ im Menü.
together-link-damaged = Diese Einladung wurde unterwegs gekürzt oder verändert. Lass sie dir noch einmal schicken oder scanne ihren Code.
together-link-newer = Diese Einladung stammt aus einer neueren Version der App. Aktualisiere deine und öffne den Link erneut.

together-connecting = Verbinden …
together-in-step = Synchron
together-catching-up = Aufholen …
together-catching-up-far = Aufholen: { $percent } %
together-out-of-touch = Kein Kontakt
together-alone = Allein, ohne Kontakt
together-waiting = Warten auf Mitspieler
together-not-in-step = Nicht synchron
together-with = mit { $names }
together-nobody-else = ohne Mitspieler
together-watchers =
    { $count ->
        [one] einer Großansicht
       *[other] { $count } Großansichten
    }

together-notice-out-of-touch = Dieses Gerät hat keinen Kontakt zum Tisch und nimmt daher keine Eingaben an.
together-play-alone = Allein weiterspielen
together-apart-name = { $name } (getrennt gespielt)
together-kept-apart = Der Tisch hat weitergespielt, während dieses Gerät getrennt spielte. Dies ist die Partie des Tischs; deine liegt unter „Partien“ als „{ $name }“.
together-kept-elsewhere = { $player } hatte getrennt weitergespielt und behält das als eigene Partie.
together-update-this = { $player } hat eine neuere Version der App. Zum Mitspielen braucht dieses Gerät ein Update.
together-update-that = { $player } hat eine ältere Version der App und braucht zum Mitspielen ein Update.
together-full = Der Tisch ist voll. Er hat Platz für { $players } Spieler und { $watchers } Großansichten.
together-too-large = Diese Partie ist größer als { $megabytes } MB und damit zu groß zum Senden. Teile sie als Link, der den Verlauf weglässt, und spielt dann jene Partie gemeinsam.
together-unreadable = Der Spielstand des Tischs lässt sich hier nicht öffnen. { $why }
together-undone = { $player } hat zurückgenommen: { $step }.
together-redone = { $player } hat wiederholt: { $step }.

together-stale = { $player } war schneller. Sieh nach und tippe erneut, wenn du noch willst.
together-stale-nameless = Die Partie ist gerade weitergegangen. Sieh nach und tippe erneut, wenn du noch willst.
together-restricted = An diesem Tisch würfelt und korrigiert der Gastgeber. Du spielst die Helden, die du unter „Gemeinsam spielen“ übernimmst.
together-refused = Das erlauben die Regeln gerade nicht.
together-tap-out-of-touch = Nichts wurde gespielt, da dieses Gerät keinen Kontakt hat.
together-tap-other-version = Nichts wurde gespielt, da der Tisch eine andere Version der App hat.
together-tap-too-soon = Dieses Gerät sucht noch seinen Tisch. Tippe gleich noch einmal.
together-tap-watching = Dieses Gerät schaut nur zu.
together-tap-unanswered = Der Tisch hat darauf nicht geantwortet. Wenn sich nichts geändert hat, tippe erneut.
