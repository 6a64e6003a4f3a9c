episode-title = Możliwe ścieżki
episode-shows = Co pokazuje schemat
episode-scenes-only = Sceny
episode-with-passages = Z paragrafami
episode-any-scene-title = Paragrafy spoza scen
episode-too-large = To za dużo, żeby narysować.
episode-stale = To ostatnia wersja bez błędów.
episode-help = Każda ramka i etykieta otwiera swój formularz.

episode-start = Pierwsza scena
episode-scene = Scena
episode-elsewhere = W innym epizodzie
episode-passage = Paragraf { $number }
episode-hero = Bohater
episode-end = Koniec
episode-any-scene = Dowolna scena
episode-has-problem = Ma problem

episode-won = Wygrana
episode-lost = Przegrana
episode-over = Koniec
episode-then = Potem
episode-otherwise = Inaczej
episode-if = { $ending }, jeśli { $proviso }
episode-owned = { $owner }: { $part }
episode-arrow = { $label }: od „{ $from }” do „{ $to }”
