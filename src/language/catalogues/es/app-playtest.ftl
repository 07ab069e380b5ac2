### The panels that playtest, compare and tune a design, and what a comparison or a search comes to.

fair-shares =
    Los puestos ganan el { $shares } de las { $has_unfinished ->
        [yes] partidas terminadas
       *[other] partidas
    }, { $margin } puntos arriba o abajo; lo igualado sería el { $even }.
fair-gap-remains = { $figures } Un puesto sigue a { $gap } puntos de eso.
fair-already = Ya es justo, así que no se ha cambiado nada.
fair-nothing-fairer = Nada de lo probado es claramente más justo, así que no se ha cambiado nada.
fair-one-player = Un juego para una persona ya es justo.
fair-never-won = Nadie gana nunca este juego, así que no se pueden igualar los puestos.
fair-even = Todos los puestos están igualados, con 1 punto de margen.
fair-unsure = Los puestos están casi igualados, aunque quizá no con 1 punto de margen.
fair-uneven = No se han podido igualar los puestos con 1 punto de margen.
fair-start-moved = { $name } sale de { $new } en vez de { $old }.
fair-uneven-hands =
    Las cartas no se reparten por igual: { $seats ->
        [1] el puesto { $who } tiene
       *[other] los puestos { $who } tienen
    } una más que el resto. Con { $count } { $count ->
        [one] carta
       *[other] cartas
    } más, todos tendrían las mismas.
fair-starts-count-little =
    { $earlier_lead ->
        [yes] Los primeros puestos preguntan y acusan antes, y la salida
       *[other] La salida
    } solo cuenta hasta que la ficha llega a { $a_room } o la llaman a uno. Serviría más que el puesto { $seat } saliera de un pasillo más largo.
comparison-finishing =
    { $later } termina { $is_more ->
        [yes] más
       *[other] menos
    } veces: queda sin terminar { $is } de sus partidas, y no { $was }.
comparison-one-never-finishes = No se puede comparar la duración, porque en una de las versiones no termina ninguna partida.
comparison-same-games = Con la misma suerte, cada partida dura lo mismo y la gana la misma persona.
comparison-some-never-finish = No se puede comparar la duración mientras haya partidas que no terminan.
comparison-length =
    { $later } dura { $rounds } { $is_longer ->
        [yes] más
       *[other] menos
    }.
comparison-same-length = No hay una diferencia clara en la duración.
comparison-won =
    { $later } se gana { $is_more ->
        [yes] más
       *[other] menos
    } veces: { $won }.
comparison-same-chance = No hay una diferencia clara en cuántas veces se gana.
comparison-same-seats = La probabilidad de ganar no cambia claramente en ningún puesto.
comparison-swings = Victorias en 100 partidas: { $swings }.
comparison-other-winner = Con la misma suerte, gana otra persona en { $share } de las partidas.
comparison-same-figures = Ninguna cifra cambia claramente.
comparison-figures-differ = Las cifras cambian claramente para { $sections }.
difference-resized = { $what } medía { $was } y ahora mide { $is }.
difference-redrawn = { $what } cambia en { $cells }.
difference-changed = { $what }: antes { $old }, ahora { $new }.
difference-set = { $what }: ahora { $new }.
difference-unset = { $what }: antes { $old }, ahora lo habitual.
difference-other = { $what }: hay cambios.
difference-item =
    { $what }: se ha { $is_new ->
        [yes] añadido
       *[other] quitado
    } «{ $name }».
difference-order = { $what }: ha cambiado el orden.
difference-switch =
    { $is_on ->
        [yes] sí
       *[other] no
    }
difference-field-of = { $owner } – { $field }
difference-floor = El plano
difference-door =
    La puerta de { $cell } { $is_new ->
        [yes] es nueva
       *[other] ya no está
    }.
difference-passage =
    El pasadizo entre { $rooms } { $is_new ->
        [yes] es nuevo
       *[other] ya no está
    }.
difference-layout = La disposición
difference-stage-moved = { $name }: antes era el nivel { $number }.
difference-stage-new = { $name }: antes no estaba.
difference-tiles = Se reparten otras fichas.
difference-fewer-stages = Había { $had } niveles y ahora hay { $has }.
difference-field =
    { $key ->
        [title] Título
        [language] Idioma
        [story] Historia
        [columns] Columnas
        [rows] Filas
        [colours] Colores
        [theme] Ambiente
        [track_style] Estilo del recorrido
        [scenery] Paisaje
        [hide_title] Ocultar el título
        [hide_jumps] Ocultar escaleras y serpientes
        [pawn_emoji] Emojis de las fichas
        [money] Dinero
        [pictures] Imágenes
        [cities] Ciudades
        [marks] Marcas
        [tokens] Contadores
        [own_cards] Cartas propias
        [decks] Mazos
        [questions] Preguntas
        [topics] Temas de preguntas
        [seconds_per_turn] Segundos por turno
        [spaces] Posición de las casillas
        [cell_looks] Aspecto de las casillas
        [stickers] Pegatinas
        [name] Nombre
        [plural] Plural
        [emoji] Emoji
        [background] Fondo
        [logo] Logotipo
        [pawns] Fichas
        [players] Jugadores
        [starting_coins] Dinero inicial
        [recharge_every] Frecuencia del descanso
        [recharge_factor] Dinero del descanso
        [needs_coins] Mover solo con dinero
        [overshoot] Pasarse de la meta
        [numbering] Numeración
        [start] Salida
        [loop] Circuito
        [lap_coins] Dinero por vuelta
        [dice] Dados
        [faces] Caras
        [throws] Tiradas especiales
        [deck] Mazo
        [meeting] Cuando coinciden fichas
        [starts] Salidas
        [enter] Tirada para sacar ficha
        [must_enter] Sacar ficha es obligatorio
        [own_meeting] Cuando coinciden fichas propias
        [home_row] Fila de meta
        [together] Jugar en equipo
        [handicaps] Ventajas
        [bankrupt] Bancarrota
        [ends] Final
        [winner] Quién gana
        [finish_coins] Dinero en la meta
        [know] Respuestas sabidas
        [answer_seconds] Segundos para responder
        [laps] Vueltas
        [coins] Monedas
        [rounds] Rondas
        [home] Fichas en la meta
        [everyone] Todos
        [price] Precio
        [fee] Alquiler
        [colour] Color
        [group] Grupo
        [picture] Imagen
        [cells] Casillas
        [stop] Parada
        [shared] En común
        [most] Máximo
        [points] Puntos
        [pile] Montón
        [trail] Sendero
        [text] Texto
        [do] Lo que hace
        [refill] Reposición
        [cards] Cartas
        [tile_set] Colección
        [other_faces] Caras de la pareja
        [slide] Deslizamiento
        [outside] Caminos por fuera
        [join] Unión
        [face_down] Boca abajo
        [seconds] Segundos
        [hints] Pistas
        [shuffles] Mezclas
        [scene] Escena
        [words] Palabras
        [rooms] Lugares
        [suspects] Sospechosos
        [weapons] Objetos
        [room] Lugar
        [suspect] Sospechoso
        [weapon] Objeto
        [key] Letra
        [floor] Suelo
        [furniture] Muebles
        [icon] Icono
       *[other] { $spelt }
    }
difference-captions = El texto cambia en { $cells }.
difference-track-way = El recorrido va por otro sitio.
difference-track-length = El recorrido tenía { $old } casillas y ahora tiene { $new }.
difference-ending-new =
    Ahora { $wins ->
        [yes] ganas
       *[other] pierdes
    } si { $is }.
difference-ending-gone =
    Ya no { $wins ->
        [yes] ganas
       *[other] pierdes
    } si { $was }.
difference-ending-changed =
    { $wins ->
        [yes] Ganas
       *[other] Pierdes
    } si { $is }. Antes era: si { $was }.
difference-jump-lock =
    { $object } { $is_locked ->
        [yes] ya no
       *[other] ya
    } se puede mover.
difference-jump-end = { $object } lleva a la { $is }, no a la { $was }.
difference-cell-changed = Casilla { $number }. Antes: { $had }; ahora: { $has }.
difference-cell-emptied = Se ha quitado de la casilla { $number }: { $had }.
difference-cell-filled = Se ha añadido a la casilla { $number }: { $has }.
difference-jump = { editor-a-jump } hasta la { $to }
difference-card =
    carta «{ $name }»{ $has_values ->
        [yes] { " " }({ $values })
       *[other] { "" }
    }
difference-branch =
    { $branch } { $is_new ->
        [yes] es nuevo
       *[other] ya no está
    }.
difference-branch-left-from = { $branch } antes salía de la casilla { $cell }.
difference-branch-was-way-in = { $branch } antes era una entrada.
difference-branch-led-to = { $branch } antes llevaba a la casilla { $cell }.
difference-branch-had-finish = { $branch } antes acababa en una meta.
difference-branch-cells = { $branch } tenía { cells } y ahora tiene { $has }.
difference-branch-way = { $branch } va por otro sitio.
difference-branch-was-lane = { $branch } era el pasillo del puesto { $seat }.
difference-branch-was-open = { $branch } antes era para todos.
difference-gate-new = { $branch } tiene ahora una puerta, que se abre si { $is }.
difference-gate-gone = { $branch } ya no tiene puerta.
difference-gate-changed = { $branch } se abre si { $is }. Antes era: si { $was }.
fair-together = Todos ganan o pierden juntos, así que cada puesto tiene las mismas opciones.
fair-head-starts-removed = Se han quitado las ventajas de salida, porque no ayudaban.
fair-no-head-start-nearer = Ninguna de las ventajas probadas se acerca más. En un juego corto un paso cuenta mucho, así que puede ser más fácil igualar uno más largo o con menos jugadores.
tuning-chance-rivals = Solo un juego en el que todos ganan o pierden juntos tiene una única probabilidad de ganar.
tuning-chance-cannot-lose = En este juego no se puede perder. Dale antes una forma de perder o un número de rondas.
tuning-chance-no-dials = No hay ningún número que cambiar: ni contador que termine el juego, ni número de rondas, ni mazo.
tuning-mend-endless = Arregla antes lo que impide que terminen las partidas; la prueba te dice qué es.
tuning-chance-spent = La búsqueda agotó su tiempo o sus intentos; si ajustas otra vez el resultado, quizá se acerque más.
tuning-chance-no-nearer = Ninguno de los cambios probados, solos o de dos en dos, se acerca más.
tuning-token-start =
    { $names } { $count ->
        [one] empieza
       *[other] empiezan
    } en { $value }, no en { $was }.
tuning-token-goal =
    Para { $wins ->
        [yes] ganar
       *[other] perder
    }, { $names } { $count ->
        [one] debe
       *[other] deben
    } llegar a { $value }, no a { $was }.
tuning-last-round = El juego termina tras { rounds }, no tras { $was }.
tuning-copies = { $deck } tiene { $value } × { $card }, no { $was }.
tuning-card-taken-off = { $object } se quita.
tuning-none-finish = Ninguna partida termina.
tuning-none-in-time = Ninguna partida terminó a tiempo.
tuning-nothing-changed = No se ha cambiado nada.
tuning-skilled-win = Quienes juegan bien ganan el { $share } de las partidas, { $margin } puntos arriba o abajo.
tuning-not-reached = No se ha podido lograr { $wish }; esto es lo que más se acerca. { $why }
tuning-wish-chance = una probabilidad del { $share }
tuning-wish-rounds = una duración de { rounds }
tuning-wish-minutes = una duración de { finding-minutes }
tuning-wish-limit = un límite de { rounds } para las partidas más largas
tuning-wish-end = que el juego termine
tuning-some-never-finish = { $share } de las partidas no termina nunca; 99 de cada 100 duran como mucho { $longest }.
tuning-length =
    Una partida dura { $rounds }{ $is_rough ->
        [yes] { " " }({ $margin } arriba o abajo)
       *[other] { "" }
    }, más o menos { finding-minutes }; 99 de cada 100 duran como mucho { $longest }.
tuning-moved = Cambios en { $up } y { $down }: { $moved } de { $all }.
tuning-no-tidy-move = Ningún cambio probado que deje el tablero ordenado se acerca más.
tuning-out-of-effort = La búsqueda agotó sus intentos; si ajustas otra vez el resultado, quizá se acerque más.
tuning-out-of-time = La búsqueda se quedó sin tiempo, así que repetirla puede dar otro tablero.
tuning-head-starts-changed-length = Las ventajas de salida han cambiado la duración.
tuning-no-pawns = Un juego sin fichas no tiene escaleras ni serpientes que mover: cambia sus contadores o sus cartas.
tuning-set-rounds = Las reglas fijan el número de rondas: cámbialo allí.
tuning-all-locked = Hace falta una escalera o una serpiente que no esté fija. Dibuja una o desmarca «{ editor-locked }».
tuning-none-movable = Solo mueve escaleras y serpientes que no salen de un mismo camino, lejos de pasillos, cruces y paradas. Dibuja una.
tuning-mend-first = Corrige antes los errores.
tuning-no-track = Un juego sin fichas no tiene recorrido que llenar.
tuning-chance-heading = Ajustar la probabilidad
tuning-chance-help = Hace uno o dos cambios: en los contadores que terminan el juego, en las rondas o en las copias de una carta.
tuning-surprise-heading = Sorpréndeme
tuning-fill-track-help = Llena el recorrido al azar y lo ajusta a la duración que quieras. Los desvíos y tus propias cartas se quedan.
tuning-fill-board-help = Llena un tablero nuevo al azar y lo ajusta a la duración que quieras.
tuning-length-heading = Ajustar la duración
tuning-length-help = Mueve { $up } y { $down } lo menos posible. Lo fijo no se toca.
tuning-cut-heading = Acortar partidas largas
tuning-cut-help = Mueve { $up } y { $down } lo menos posible y mantiene la duración normal. Lo fijo no se toca.
tuning-minutes-note =
    Los minutos se cuentan como en la prueba, para { $count } { $count ->
        [one] jugador
       *[other] jugadores
    }.
tuning-try-another = Probar otro
tuning-make-board = Crear un tablero
tuning-go = Ajustar
tuning-failed = No se puede crear un tablero hasta corregir los errores de las reglas y las ciudades.
tuning-keep = Conservar
tuning-no-result = Aún no hay resultado.
tuning-wins = Victorias de 100
tuning-wins-note = Con jugadores que eligen bien, como en la prueba.
tuning-cards = Cartas
tuning-no-cards = Ninguna
tuning-mix-tricks = Monedas y trucos
tuning-mix-cities = Monedas y ciudades
tuning-mix-all = Las 15
tuning-mix-same = Las de ahora
tuning-unit = Medida en
tuning-longest = Las más largas
tuning-any-length = Sin límite
tuning-twice-usual = El doble de lo normal
tuning-times-usual = { $times } veces lo normal
tuning-longest-note = De cada 100 partidas, 99 no deben durar más.
fair-stopped = El juego ha cambiado, así que «{ menu-make-it-fair }» se ha detenido.
fair-help = Juega muchas partidas para encontrar el menor cambio que dé las mismas opciones a cada puesto.
fair-take-back = Deshacer
comparison-this-design = Esta versión
comparison-with =
    Con { $is_file ->
        [yes] { $file }
       *[other] lo guardado
    }, en { finding-games } de cada versión con la misma suerte.
comparison-board-of =
    El tablero { $is_file ->
        [yes] de { $file }
       *[other] guardado
    }:
comparison-progress = Progreso de la comparación
comparison-column-file = Archivo
comparison-column-saved = Antes
comparison-column-now = Ahora
comparison-column-change = Cambio
comparison-differences = Qué cambia
comparison-no-differences = Nada: las dos versiones son iguales.
comparison-note = Solo se muestra un cambio si es más que casualidad. Señala una cifra para ver su margen (confianza del 95 %).
comparison-other-has-errors = La otra versión tiene errores y no se puede jugar.
comparison-mend-first = Las cifras llegarán en cuanto se corrijan los errores que hay bajo el tablero.
playtest-compare = Comparar
playtest-mend-first = La prueba empezará en cuanto se corrijan los errores que hay bajo el tablero.
playtest-failed = La prueba ha fallado. Se intentará de nuevo tras el próximo cambio.
playtest-progress = Progreso de la prueba
playtest-pin = Fijar referencia
playtest-pin-hint = Muestra los cambios respecto al tablero de ahora, no respecto a la última edición.
playtest-seconds-a-turn =
    Seg. por { $turn ->
        [try] intento
       *[other] turno
    }
playtest-blank = El tablero aún está vacío. Las conclusiones llegarán cuando pongas cosas en él.
playtest-how-long = ¿Cuánto dura?
playtest-how-often = ¿Cuántas veces se gana?
playtest-most-worth-changing = Qué conviene cambiar
playtest-explaining = Averiguando qué importa…
playtest-no-concerns = Nada llama la atención.
playtest-more-findings = Más conclusiones
playtest-figures = Cifras
playtest-figures-note = ± es el margen (confianza del 95 %). Una flecha marca un cambio que es más que casualidad.
playtest-stale = El juego ha cambiado desde entonces.
playtest-mended = Hecho. { $keys } lo deshace.
playtest-unlisted = Y { $count } más.
chart-name = Gráfico: { $title }
chart-low = Mínimo (95 %)
chart-high = Máximo (95 %)
heat-reading = { $figure } { $what }
playtest-job = La prueba
comparison-job = La comparación
fair-job = Equilibrar
tuning-job = El ajuste
difference-value =
    { $key ->
        [colours]
            { $text ->
                [sand] { editor-palette-sand }
                [meadow] { editor-look-meadow }
                [ocean] { editor-palette-ocean }
                [candy] { editor-palette-candy }
                [night] { editor-palette-night }
                [paper] { editor-palette-paper }
               *[other] { $text }
            }
        [theme]
            { $text ->
                [space] { editor-look-space }
                [pirates] { editor-look-pirates }
                [jungle] { editor-look-jungle }
                [castle] { editor-look-castle }
                [sea] { editor-look-sea }
                [town] { editor-look-town }
                [winter] { editor-look-winter }
                [desert] { editor-look-desert }
                [farm] { editor-look-farm }
                [sweets] { editor-look-sweets }
                [plain] { editor-look-plain }
               *[other] { $text }
            }
        [track_style]
            { $text ->
                [squares] { editor-style-squares }
                [road] { editor-style-road }
                [stones] { editor-style-stones }
                [drawn] { editor-style-drawn }
               *[other] { $text }
            }
        [scenery]
            { $text ->
                [none] { app-none }
                [meadow] { editor-look-meadow }
                [farm] { editor-look-farm }
                [jungle] { editor-look-jungle }
                [desert] { editor-look-desert }
                [winter] { editor-look-winter }
                [sea] { editor-look-sea }
                [pirates] { editor-look-pirates }
                [castle] { editor-look-castle }
                [town] { editor-look-town }
                [space] { editor-look-space }
                [night] { editor-look-night-sky }
                [sweets] { editor-look-sweets }
                [party] { editor-look-party }
               *[other] { $text }
            }
        [overshoot]
            { $text ->
                [win] { editor-overshoot-wins }
                [stay] { editor-overshoot-stays }
                [bounce] { editor-overshoot-bounces }
               *[other] { $text }
            }
        [numbering]
            { $text ->
                [rows] { editor-numbering-rows }
                [zigzag] { editor-numbering-zigzag }
               *[other] { $text }
            }
        [start]
            { $text ->
                [first_cell] { editor-start-first-cell }
                [off_board] { editor-start-off-board }
               *[other] { $text }
            }
        [meeting]
            { $text ->
                [share] { editor-meeting-share }
                [bump] { editor-meeting-bump }
                [swap] { editor-meeting-swap }
                [back] { editor-meeting-back }
                [block] { editor-meeting-block }
               *[other] { $text }
            }
        [own_meeting]
            { $text ->
                [share] { editor-meeting-share }
                [block] { editor-meeting-block }
                [wall] { editor-meeting-wall }
               *[other] { $text }
            }
        [winner]
            { $text ->
                [first] { editor-winner-first }
                [richest] { editor-winner-richest }
                [points] { editor-winner-points }
               *[other] { $text }
            }
        [refill]
            { $text ->
                [empty] { decks-noun-deck }
                [always] { decks-noun-spinner }
               *[other] { $text }
            }
        [tile_set]
            { $text ->
                [letters] { pairs-set-letters }
                [animals] { pairs-set-animals }
                [food] { pairs-set-food }
                [things] { pairs-set-things }
               *[other] { $text }
            }
        [slide]
            { $text ->
                [none] { slide-none }
                [left] { slide-left }
                [right] { slide-right }
                [up] { slide-up }
                [down] { slide-down }
                [split_left_right] { slide-split-across }
                [split_up_down] { slide-split-upright }
                [join_left_right] { slide-join-across }
                [join_up_down] { slide-join-upright }
                [top_left_bottom_right] { slide-shear-across }
                [left_down_right_up] { slide-shear-upright }
                [outward] { slide-outward }
                [inward] { slide-inward }
               *[other] { $text }
            }
        [join]
            { $text ->
                [path] { pairs-join-path }
                [anywhere] { pairs-join-anywhere }
               *[other] { $text }
            }
        [scene]
            { $text ->
                [felt] { pairs-scene-felt }
                [meadow] { pairs-scene-meadow }
                [sea] { pairs-scene-sea }
                [space] { pairs-scene-space }
               *[other] { $text }
            }
        [floor]
            { $text ->
                [oak] { mystery-floor-oak }
                [marble] { mystery-floor-marble }
                [red_carpet] { mystery-floor-red-carpet }
                [walnut] { mystery-floor-walnut }
                [green_carpet] { mystery-floor-green-carpet }
                [garden] { mystery-floor-garden }
                [blue_carpet] { mystery-floor-blue-carpet }
                [tiles] { mystery-floor-tiles }
                [parquet] { mystery-floor-parquet }
                [steel] { mystery-floor-steel }
               *[other] { $text }
            }
        [furniture]
            { $text ->
                [library] { mystery-furniture-library }
                [hall] { mystery-furniture-hall }
                [lounge] { mystery-furniture-lounge }
                [study] { mystery-furniture-study }
                [games] { mystery-furniture-games }
                [garden] { mystery-furniture-garden }
                [dining] { mystery-furniture-dining }
                [kitchen] { mystery-furniture-kitchen }
                [music] { mystery-furniture-music }
                [workshop] { mystery-furniture-workshop }
                [bedroom] { mystery-furniture-bedroom }
                [bathroom] { mystery-furniture-bathroom }
                [laboratory] { mystery-furniture-science }
                [reactor] { mystery-furniture-reactor }
                [controls] { mystery-furniture-controls }
                [hangar] { mystery-furniture-hangar }
                [store] { mystery-furniture-store }
                [garage] { mystery-furniture-garage }
                [classroom] { mystery-furniture-classroom }
                [gym] { mystery-furniture-gym }
                [theatre] { mystery-furniture-theatre }
                [canteen] { mystery-furniture-canteen }
                [art] { mystery-furniture-art }
                [playground] { mystery-furniture-playground }
                [bare] { app-none }
               *[other] { $text }
            }
       *[other] { $text }
    }
