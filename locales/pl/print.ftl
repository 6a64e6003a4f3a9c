print-settings = Ustawienia druku
print-preview = Podgląd
print-print = Drukuj
print-nothing-chosen = Wybierz coś do wydrukowania.
print-page-count =
    { $count } { $count ->
        [one] strona
        [few] strony
       *[many] stron
    }
print-icons-coming = Pobieranie ikon…
print-icons-missing =
    Nie udało się pobrać { $count } { $count ->
        [one] ikony
        [few] ikon
       *[many] ikon
    }.
print-without-icons = Drukuj bez brakujących ikon
print-icon-credit = Ikony z game-icons.net: Lorc, Delapouite i inni, CC BY 3.0
print-batches = Drukuj partiami
print-batch = Strony { $first }–{ $last }
print-scale = Drukuj bez marginesów, w skali 100%, bez „dopasowania do strony”.
print-one-side = Drukuj jednostronnie.
print-both-sides = Drukuj dwustronnie, z odwracaniem wzdłuż długiej krawędzi.
print-both-sides-until = Strony 1–{ $last } drukuj dwustronnie, z odwracaniem wzdłuż długiej krawędzi, a resztę jednostronnie.
print-paper = Papier
print-paper-a4 = A4
print-paper-letter = Letter
print-low-ink = Mniej tuszu
print-low-ink-detail = Kontury zamiast pełnych kolorów
print-scenes = Sceny

print-parts = Elementy
print-part-decks = Talie
print-part-backs = Rewersy talii
print-part-enemies = Wrogowie
print-part-people = Bohaterowie i NPC
print-part-items = Przedmioty
print-part-story = Talia fabuły
print-part-set-up = Arkusze przygotowania
print-part-maps = Mapy
print-board = Planszetka wrogów
print-markers = Znaczniki
print-reference = Skrót zasad

print-page = Strona { $number }: { $name }
print-margin = { $number } · { $page } · { $pack }
print-ruler = 50 mm
print-page-decks = Talie
print-page-backs = Rewersy
print-page-cards = Karty
print-page-map = { $scene }: mapa

print-lead-name = { $name }.
print-lead-label = { $label }:

print-hero = Bohater
print-npc = NPC
print-item = Przedmiot
print-attack = Atak
print-role-reference = Karta pomocy roli
print-kind-species = { $kind } · { $species }
print-continued = Ciąg dalszy
print-note = Przypis { $number } · nie do talii

print-card-number = { $number } z { $count }
print-proficiencies = Biegłość:
print-proficiency = { $ability } { $value }
print-carries = Ma przy sobie:
print-item-power = Poziom { $level } · { $charges }
print-item-no-power = Nic się nie dzieje.

print-against = kontra { $defence }
print-hit-instead = { $attack }, przy trafieniu zamiast tego:
print-miss-instead = { $attack }, przy pudle zamiast tego:
print-no-effects = Nic.
print-reshuffle = Przetasuj talię na koniec fazy.
print-see-note = Patrz karta „Przypis { $number }”.
print-note-for = { $role } { $card }
print-hit = Trafienie:
print-miss = Pudło:
print-see-reference = Pozostałe trafienia i pudła opisuje karta pomocy roli.
print-deck-borrowed = Z talii { $deck } bierze tylko wartości

print-health = Zdrowie:
print-health-species = { $amount }, { $by } za gatunek
print-condition-always = Stały stan: { $condition }.
print-condition-carried = Noszący ma stan „{ $condition }”.

print-story = Fabuła
print-story-spoken = Fabuła · { $speaker }
print-story-now = Teraz:
print-story-option-first = Wybierzcie, zanim przeczytacie dalej lub zakończycie scenę.
print-story-choose = Wybierzcie jedno
print-story-choose-if-open = Wybierzcie jedno, jeśli coś jest dostępne
print-story-pointer = Przejdź do skutku { $number }.
print-outcomes = Skutki wyborów
print-outcomes-note = Czytajcie tylko skutek swojego wyboru.
print-outcomes-who = Tutaj i na kartach fabuły „ta figurka” to ta, której wyzwalacz lub akcja prowadzi do paragrafu, a jeśli takiej nie ma, to ta, która mówi.
print-outcome-number = { $number }.
print-outcome-nothing = Grajcie dalej.

print-counters = Liczniki
print-counters-note = Na każdym torze przesuwaj kostkę lub zaznaczaj wartość ołówkiem. Licznik nie spada poniżej 0 ani nie przekracza maksimum.
print-counters-scene = Ustawiany od nowa w każdej scenie
print-counters-episode = Zachowywany przez cały epizod
print-counter-starts = Zaczyna od { $start }.
print-counter-starts-on = Przy trudności „{ $difficulty }” od { $start }.
print-counter-beyond = Wyższą wartość, do { $max }, zapisz.
print-flag-unmarked = Zaczyna niezaznaczony, od 0. Przy 1 jest zaznaczony.
print-flag-marked = Zaczyna zaznaczony, od 1. Przy 0 jest niezaznaczony.

print-cues = Wyzwalacze
print-cue = { $when }: { $effects }
print-cue-once = { $when }, jednorazowo: { $effects }
print-cue-if = { $when }, jeśli { $proviso }
print-cue-called = Gdy zdecydują gracze
print-cue-for-hero = Gdy { $hero } jest w grze
print-cue-for-each = Dla każdej figurki typu { $figure } w grze

print-encounter-heading = Wyzwanie: { $encounter }
print-table-heading = Tabela: { $table }
print-table-roll = Wylosuj od 1 do { $total }
print-table-roll-again = Wylosuj od 1 do { $total }; powtórz, jeśli wiersz nie ma zastosowania
print-table-draw =
    Dobierz z jej talii ({ $count } { $count ->
        [one] karta
        [few] karty
       *[many] kart
    })
print-table-deck = Dobrana karta nie wraca, także w kolejnych scenach. Gdy talia się wyczerpie, przetasuj wszystkie.
print-table-deck-limited = Dobieraj, aż trafisz na kartę, która ma zastosowanie, a resztę wtasuj z powrotem. Ta karta nie wraca, także w kolejnych scenach. Gdy nie zostanie żadna pasująca, przetasuj wszystkie.
print-table-deck-rolled = Zapisuj wylosowane liczby i losuj ponownie, gdy któraś się powtórzy. Gdy nie zostanie żadna pasująca, zacznij od nowa.
print-row-copies = { $count } × { $row }
print-card-only = Tylko { $when }
print-see-table = Patrz „Tabela: { $table }” na arkuszu przygotowania lub w skrócie zasad.
print-table-empty = Nic
print-row-never = Nigdy · { $row }
print-row-number = { $number } · { $row }
print-row-numbers = { $first }–{ $last } · { $row }
print-row-chance = ({ $chance }) { $effects }
print-row-only = (tylko { $when }) { $effects }

print-board-note = Rzuć jedną kością k{ $count } za wszystkich. Wrogowie, od góry, działają według kostek na tym polu.
print-board-enemy = Wróg
print-board-health = Zdrowie
print-markers-note = Naklej na karton i wytnij. Każda litera ma jeden znacznik na planszetkę i jeden na mapę.

print-map-note = Strefa mieści po jednej figurce na każde kółko. Strefy z taką samą kropką z literą widzą się nawzajem.
print-map-part = Wiersz { $row } z { $rows }, kolumna { $column } z { $columns }. Przytnij według znaków i ułóż części na styk.
print-map-start = Start
print-map-objective = Meta

print-sight-red = C
print-sight-blue = N
print-sight-green = Z
print-sight-yellow = Żó
print-sight-purple = F
print-sight-orange = P
print-sight-teal = T
print-sight-pink = R

print-set-up = Przygotowanie
print-set-up-in-episode = Przygotowanie · { $episode }, scena { $number } z { $count }
print-stakes = Stawka
print-on-the-table = Na stole
print-heroes-start = Start bohaterów: { $sections }.
print-barrier = Bariera blokuje { $link }.
print-barrier-for =
    Bariera blokuje { $link } na { $count } { $count ->
        [one] rundę
        [few] rundy
       *[many] rund
    }.
print-barrier-encounter = Bariera blokuje { $link } (otwiera je wyzwanie „{ $encounter }”).
print-barrier-for-encounter =
    Bariera blokuje { $link } na { $count } { $count ->
        [one] rundę
        [few] rundy
       *[many] rund
    } (otwiera je wyzwanie „{ $encounter }”).
print-map = Mapa:
print-section-name = { $number } { $name }
print-figure-in = { $figure } w strefie { $section }
print-encounter = Wyzwanie:
print-enemies-always = Wrogowie dla każdej drużyny
print-enemies-from = Dodatkowo przy co najmniej { $count } bohaterach
print-after-win = Po wygranej
print-after-loss = Po przegranej
print-last-round = Przy trudności „{ $difficulty }” ostatnia jest runda { $round }.
print-counters-label = Liczniki:
print-counters-start-all = Ustaw wszystkie na wartości początkowe.
print-counters-start = Ustaw od nowa: { $counters }. Pozostałych nie zmieniaj.
print-story-label = Karty fabuły:
print-story-ready = Miej pod ręką, bez czytania: { $numbers }.
print-next = Co dalej
print-next-first = Wybierz pierwszą pozycję pasującą do zakończenia sceny.
print-next-won = Po wygranej
print-next-lost = Po przegranej
print-next-over = Bez wygranej i przegranej
print-next-not-lost = O ile nie było przegranej
print-next-scene = Rozegrajcie scenę „{ $scene }”.
print-next-end = Epizod się kończy.
print-next-again = Spróbujcie ponownie, z licznikami jak na początku sceny.

print-round = Runda
print-round-start = Początek.
print-round-start-text = Działają wyzwalacze i odnawiają się tory.
print-round-heroes = Bohaterowie.
print-round-heroes-text =
    Każdy porusza się najwyżej o { $moves } { $moves ->
        [one] przejście
        [few] przejścia
       *[many] przejść
    } i wykonuje { $actions } { $actions ->
        [one] akcję
        [few] akcje
       *[many] akcji
    }. Ścianki kości bohaterów: { $faces }.
print-round-enemies = Wrogowie.
print-round-enemies-text = Rzuć jedną kością k{ $count }. Wrogowie w kolejności z planszetki wykonują akcję dla swojej kostki na tym polu, a jeśli karta jej nie podaje, akcję z przerywanym kwadratem.
print-round-cube-stays = Kostka zostaje.
print-round-cube-leaves = Potem kostka jest odrzucana.
print-round-end = Koniec.
print-round-end-text = Stanom i barierom ubywa po rundzie.
print-difficulty = Trudność
print-difficulty-default = { $difficulty } (domyślna):
print-difficulty-health = Zdrowie każdego wroga { $by }, ale co najmniej 1.
print-difficulty-attack = Wartość każdego ataku wrogów { $by }.
print-difficulty-rounds = Ostatnią rundę podaje arkusz przygotowania.
print-difficulty-counter = { $counter } zaczyna od { $start }.
print-difficulty-plain = Bez zmian.
print-attacks = Ataki
print-attacks-tie-hits = Dobierz kartę z talii roli. Atak trafia, jeśli jego wartość jest równa obronie celu lub wyższa.
print-attacks-tie-misses = Dobierz kartę z talii roli. Atak trafia, jeśli jego wartość jest wyższa od obrony celu.
print-attacks-margin = Przewaga to ta wartość minus obrona.
print-attacks-pick = Najsłabszy cel ma najniższą daną obronę, a najciężej ranny ma najmniej zdrowia. Przy remisie losuj, biorąc priorytet celu za wagę.
print-role-deck =
    Dobiera z talii { $deck } ({ $count } { $count ->
        [one] karta
        [few] karty
       *[many] kart
    }).
print-cubes = Kostki
print-cubes-push = Nowa kostka zajmuje puste pole o najniższym numerze. Gdy takiego nie ma, odrzuć pierwszą kostkę, przesuń resztę i połóż nową na końcu.
print-cubes-lost = Nowa kostka zajmuje puste pole o najniższym numerze. Gdy takiego nie ma, przepada.
print-tracks = Tory
print-track = { $track }: od 0 do { $max }.
print-track-refills = { $track }: od 0 do { $max }, odnawia się o { $count } co rundę.
print-conditions = Stany
