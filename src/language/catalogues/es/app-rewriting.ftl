### The rules in the designer's own words.

rewrite-open =
    { $is_rewritten ->
        [yes] Editar tus reglas…
       *[other] Reescribir las reglas…
    }
rewrite-title = Las reglas con tus palabras
rewrite-field = Texto de las reglas
rewrite-note = Esto se lee en pantalla y en papel. Escribe en cualquier idioma. Cada línea es un párrafo; un título empieza por # y un espacio.
rewrite-blank = Mientras esté vacío, se lee el texto de Gridsmith.
rewrite-full = Caben { $most } caracteres; lo que sigue se omite.
rewrite-outdated = El juego ha cambiado desde que escribiste las reglas con tus palabras.
rewrite-unchecked = Las reglas con tus palabras aún no se han cotejado con este juego.
rewrite-was = Antes
rewrite-now = Ahora
rewrite-still-right = Mis reglas siguen valiendo
rewrite-go-back = Volver al texto de Gridsmith
rewrite-gone-back = Gridsmith vuelve a escribir las reglas. «Deshacer» recupera las tuyas.
loses-rewritten-rules = Se omiten las reglas con tus palabras.
