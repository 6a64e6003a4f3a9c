page-tagline = Steruje wrogami w waszej kooperacyjnej planszówce, żeby nikt przy stole nie musiał tego robić.
page-with-board = Graj z planszą
page-with-board-detail = Ty przesuwasz figurki. Aplikacja steruje wrogami.
page-without-board = Graj bez planszy
page-without-board-detail = Cała gra na tym ekranie.
page-how-it-works = Jak to działa
page-install = Zainstaluj
page-games = Inne gry
page-studio = Studio
page-loading = Rozkładamy grę…
page-overdue = Jeśli nic się nie zmienia, sprawdź połączenie i odśwież stronę. Twoje gry są bezpieczne.
page-no-script = Understudy wymaga JavaScriptu, który jest wyłączony.
page-too-old = Ta przeglądarka jest za stara. Understudy wymaga Safari 16.4, Chrome 111 lub Firefoksa 121. Zaktualizuj ją albo użyj innej.

page-crashed = Understudy przestało działać
page-crashed-why = W aplikacji coś poszło nie tak. Twoje gry są w stanie po ostatnim kroku.
page-not-downloaded = Nie udało się pobrać części aplikacji. Twoje gry są w stanie po ostatnim kroku. Sprawdź połączenie i odśwież stronę.
page-reload = Odśwież
page-download = Pobierz moje zapisy
page-without-game = Uruchom bez ostatniej gry
page-file-all-games = wszystkie gry

page-language-name = Polski
page-language = Język
page-model-translated = Tę wersję językową przetłumaczył model AI. W ustawieniach sprawdzisz, jak zgłosić poprawkę.
page-language-missing = Nie udało się pobrać tego języka. Spróbuj ponownie, gdy będziesz online.
