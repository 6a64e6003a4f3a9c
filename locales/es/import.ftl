import-title = Importar de una hoja de cálculo
import-deck-hint = Una fila por carta y una columna por ataque. Pega celdas o elige un archivo CSV, .xlsx o .ods.
import-table-hint = Una fila por resultado, con un peso, un porcentaje o un rango del dado. Pega celdas o elige un archivo CSV, .xlsx o .ods.
import-enemies-hint = Una fila por enemigo, bajo una fila de encabezados. Pega celdas o elige un archivo CSV, .xlsx o .ods.
import-cells = Celdas
import-placeholder = Pega aquí las celdas
import-choose = Elegir archivo
import-confirm = Importar
import-sheet = Hoja
import-hidden-sheet = { $name } (oculta)
import-forget-file = Cerrar { $name }

import-grid = Cómo se lee cada columna
import-line = Línea
import-column = Columna { $number }
import-leave-out = Omitir
import-unknown = Elegir…
import-size = Columnas: { $columns }. Filas: { $rows }.
import-size-cut = Columnas: { $columns }. Filas: { $rows }, de las que se muestran las { $shown } primeras.
import-has-header = La primera fila es un encabezado
import-role = Rol de los enemigos nuevos que no indiquen uno

import-added = Se añade
import-changed = Cambia
import-removed = Se quita
import-assumed = Se supone
import-more = y { $count } más
import-faults =
    { $count ->
        [one] { $count } cosa por resolver
       *[other] { $count } cosas por resolver
    }

import-workbook = Libro de cálculo
import-workbook-hint = Los enemigos y todos los mazos y tablas, cada uno en una hoja de un mismo libro. Expórtalo, edítalo en cualquier hoja de cálculo y tráelo de vuelta como .xlsx o .ods.
import-export-workbook = Exportar libro
import-list = Va a
import-list-deck = Mazo de { $name }
import-list-table = Tabla { $name }
import-list-enemies = Enemigos
import-left-out = Se omite
import-left-out-because = Se omite. { $advice }.
import-adds = añade { $what }
import-changes = cambia { $what }
import-removes = quita { $what }
import-tab = { $list }: { $summary }
import-workbook-done =
    { $count ->
        [0] Nada cambia.
        [one] Cambia { $count } lista.
       *[other] Cambian { $count } listas.
    }
import-not-exported = No se exportó nada: { $why }.

import-paste = Pegar celdas
import-not-pasted = No se pegó nada: { $why }.
import-cut =
    { $count ->
        [one] { $count } carta tiene 0 copias y se omite.
       *[other] { $count } cartas tienen 0 copias y se omiten.
    }
