link-code-dense = Ten kod jest gęsty. Jeśli nie da się go zeskanować, wyślij link.
link-code-dense-long = Ten kod jest gęsty. Jeśli nie da się go zeskanować, wyślij link. Na Discordzie (limit znaków: { $most }) wyślij plik.
link-no-code = Ten link jest za długi na kod QR i na Discorda (limit znaków: { $most }). Tam wyślij plik.
link-no-code-long = Ten link jest za długi na kod QR i na Discorda (limit znaków: { $most }), a inne komunikatory mogą go uciąć. Plik jest pewniejszy.

link-not-a-link = To nie jest link z przycisku „Udostępnij” w Understudy.
link-cut = Został po drodze ucięty, jak to bywa z długimi linkami w komunikatorach. Poproś o niego ponownie albo o plik.
link-changed = Został po drodze zmieniony. Poproś o niego ponownie albo o plik.
link-newer = Pochodzi z nowszej wersji Understudy. Zaktualizuj aplikację, aby go otworzyć.
link-too-large = Zawiera więcej, niż może pomieścić link ({ $megabytes } MB). Poproś o plik.
link-no-base = Nie udało się pobrać części aplikacji. Sprawdź połączenie i otwórz link ponownie.
link-faulty = Jego zawartość jest błędna ({ $problem }).
link-no-such-scene = w pakiecie nie ma takiej sceny
