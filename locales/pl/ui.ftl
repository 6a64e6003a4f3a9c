ui-close = Zamknij
ui-dismiss = Ukryj
ui-cancel = Anuluj
ui-undo = Cofnij
ui-redo = Ponów
ui-back = Wstecz
ui-notice = Komunikat

ui-raise = Zwiększ: { $name }
ui-lower = Zmniejsz: { $name }
ui-not-changed = Nie zmieniono pola „{ $field }”. { $why }

ui-card = Karta { $card }
ui-card-reshuffles = Karta { $card }, z przetasowaniem
ui-gauge = { $name } { $now } z { $max }

ui-chance-about = ok. { $chance }
ui-chance-samples =
    od { $low } do { $high } na podstawie { $count } { $count ->
        [one] próbki
        [few] próbek
       *[many] próbek
    }

ui-file-too-large = Ma więcej niż { $megabytes } MB.
ui-file-unreadable = Przeglądarka nie mogła go odczytać.

ui-only-copy = To jedyne kopie. Są tylko w tej przeglądarce, więc wyeksportuj to, co chcesz zachować.
ui-safari-deletes = Safari usuwa gry i pakiety po siedmiu dniach bez odwiedzin, chyba że zainstalujesz Understudy.
ui-install = Zainstaluj
ui-download = Pobierz
ui-export-everything = Eksportuj wszystko
ui-exported = Ostatni eksport: { $date }
ui-never-exported = Jeszcze nie eksportowano
