games-title = Gry
games-studio = Studio
games-menu = Menu

games-on-this-device = Na tym urządzeniu
games-none = Nie ma jeszcze gier.
games-unreadable = Nieczytelny zapis
games-progress = { $scene } · Runda { $round } · { $date }
games-progress-free = Runda { $round } · { $date }
games-more = { $name }: zmień nazwę, eksportuj lub usuń
games-import = Importuj plik
games-paste = Wklej link
games-show-all =
    { $count ->
        [one] Pokaż { $count } grę
        [few] Pokaż wszystkie { $count } gry
       *[many] Pokaż wszystkie { $count } gier
    }
games-show-latest = Pokaż tylko najnowsze
games-import-hint = Zaimportować można kopię zapasową lub pakiet. Import nigdy nie zastępuje gry.

games-new = Nowa gra
games-packs = Pakiety
games-starter = Science fiction
games-fantasy = Fantasy
games-fetching = Pobieranie pakietu…
games-broken = Nie da się w niego grać, dopóki go nie poprawisz. { $problem }
games-share = Udostępnij
games-export = Eksportuj
games-edit = Edytuj
games-edit-copy = Edytuj kopię
games-start-scene = Zacznij: { $scene }
games-share-scene = Udostępnij: { $scene }
games-scene-of-episode = Scena { $number } z { $count } · { $objective }
games-free = Gra swobodna
games-free-detail = Pusta planszetka. Dodawaj wrogów, gdy ich spotkasz.

games-unreached-endings = Nieodkryte sceny finałowe
games-record = Twoje osiągnięcia
games-endings-reached =
    { $count } { $count ->
        [one] odkryte zakończenie
        [few] odkryte zakończenia
       *[many] odkrytych zakończeń
    }
games-ending = { $scene }: { $way }
games-reached = Odkryta
games-lost = Przegrana
games-played = Rozegrana
games-won = Wygrana
games-result-at = { $result } · { $difficulty }

games-way = Jak grasz
games-without-board = Bez planszy
