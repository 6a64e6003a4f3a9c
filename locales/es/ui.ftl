ui-close = Cerrar
ui-dismiss = Ocultar
ui-cancel = Cancelar
ui-undo = Deshacer
ui-redo = Rehacer
ui-back = Atrás
ui-notice = Aviso

ui-raise = Aumentar { $name }
ui-lower = Reducir { $name }
ui-not-changed = No se cambió «{ $field }». { $why }

ui-card = Carta { $card }
ui-card-reshuffles = Carta { $card }, hace volver a barajar
ui-gauge = { $name } { $now } de { $max }

ui-chance-about = aprox. { $chance }
ui-chance-samples =
    { $count ->
        [one] de { $low } a { $high } con { $count } muestra
       *[other] de { $low } a { $high } con { $count } muestras
    }

ui-file-too-large = Ocupa más de { $megabytes } MB.
ui-file-unreadable = El navegador no pudo leerlo.

ui-only-copy = Estas son las únicas copias. Solo existen en este navegador, así que exporta lo que quieras conservar.
ui-safari-deletes = Safari borra tus partidas y paquetes tras siete días sin visitas, salvo que instales Understudy.
ui-install = Instalar
ui-download = Descargar
ui-export-everything = Exportar todo
ui-exported = Última exportación: { $date }
ui-never-exported = Sin exportar aún
