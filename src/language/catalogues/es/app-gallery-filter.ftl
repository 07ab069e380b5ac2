### Narrowing the gallery.

gallery-by-age = Edad del más pequeño
gallery-any-age = Cualquier edad
gallery-age =
    { $is_oldest ->
        [yes] { $age } años o más
       *[other] { $age } años
    }
gallery-by-time = Duración
gallery-any-time = Cualquier duración
gallery-time = Hasta { $minutes } min
gallery-by-kind = Tipo de juego
gallery-any-kind = Cualquier tipo
gallery-show-all = Mostrar todos
gallery-nothing-fits = Ningún juego cumple todo eso. Prueba con otra edad, más tiempo u otro tipo.
