link-code-dense = Este código es denso. Si no se puede escanear, envía el enlace.
link-code-dense-long = Este código es denso. Si no se puede escanear, envía el enlace. En Discord, que admite { $most } caracteres, envía un archivo.
link-no-code = Este enlace es demasiado largo para un código QR y para los { $most } caracteres de Discord. Allí, envía un archivo.
link-no-code-long = Este enlace es demasiado largo para un código QR y para los { $most } caracteres de Discord, y otras apps de mensajería pueden cortarlo. Un archivo es más seguro.

link-not-a-link = Ese enlace no viene del botón Compartir de Understudy.
link-cut = Se cortó por el camino, como pasa con los enlaces largos en las apps de mensajería. Pídelo de nuevo o pide un archivo.
link-changed = Se alteró por el camino. Pídelo de nuevo o pide un archivo.
link-newer = Se creó con una versión más reciente de Understudy. Actualiza la app para abrirlo.
link-too-large = Contiene más de lo que admite un enlace ({ $megabytes } MB). Pide un archivo.
link-no-base = No se pudo descargar una parte de la app. Revisa tu conexión y vuelve a abrir el enlace.
link-faulty = Su contenido tiene errores ({ $problem }).
link-no-such-scene = el paquete no tiene esa escena
