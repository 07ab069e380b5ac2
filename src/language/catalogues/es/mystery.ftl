### The log, the rules and the screens of a mystery.

mystery-noun =
    { $own ->
        [yes]
            { $form ->
                [label] { $word }
               *[other]
                    { $kind ->
                        [suspect] personaje
                        [weapon] objeto
                       *[other] lugar
                    }
            }
       *[other]
            { $kind ->
                [suspect] sospechoso
                [weapon] objeto
               *[other] lugar
            }
    }
mystery-any = un { $noun }
mystery-nouns =
    { $kind ->
        [suspect] sospechosos
        [weapon] objetos
       *[other] lugares
    }
mystery-own-cards = cartas de { $noun }
mystery-theory = { $suspect }, { $weapon }, { $room }
mystery-dealt = Tres cartas van al sobre y las demás se reparten.
mystery-rolls = { $who } saca { $dice }.
mystery-enters = { $who } entra en «{ $room }».
mystery-walks = { $who } camina hasta { $pos }.
mystery-takes-door = { $who } cruza la puerta hacia «{ $room }».
mystery-takes-passage = { $who } toma el pasadizo secreto hacia «{ $room }».
mystery-called = { $who } tiene que acudir a «{ $room }».
mystery-retires = { $who } se retira a «{ $room }».
mystery-suggests = { $who } sospecha: { $theory }.
mystery-passes = { $who } pasa.
mystery-shows-seen = { $who } enseña una carta a { $other }: { $card }.
mystery-shows = { $who } enseña una carta a { $other }.
mystery-unrefuted = Nadie puede enseñar una carta.
mystery-accuses = { $who } acusa: { $theory }.
mystery-wrong-seen = { $who } se equivoca y queda fuera. La solución: { $theory }.
mystery-wrong = { $who } se equivoca y queda fuera.
mystery-wins = ¡Gana { $who }! La solución: { $theory }.
mystery-nobody-wins = No gana nadie. La solución: { $theory }.
heading-case = El caso
heading-moving = Moverse
heading-suggesting = Sospechar
heading-accusing = Acusar
mystery-cards = Hay { $suspects } ({ $who }), { $weapons } ({ $what }) y { $rooms } ({ $places }).
mystery-set-up = Para { $count } personas; cada una lleva { $a_suspect }. Todas las fichas van a su salida, jueguen o no, y cada { $weapon } va a { $a_room } al azar, sin repetir mientras se pueda. Se juega en el sentido de las agujas del reloj, siguiendo la lista de { $suspects }, y empieza el primero de la lista que esté en juego.
mystery-dealing = Una carta de cada tipo va al sobre sin que nadie la vea: averigua cuáles son. Las demás se barajan y se reparten en sentido contrario a las agujas del reloj, desde quien empieza, aunque alguien reciba una más. No enseñes las tuyas y táchalas en tu hoja de notas.
mystery-walking =
    Tira { $dice ->
        [1] un dado
       *[other] dos dados
    } y camina exactamente esos pasos: sin ir en diagonal, sin repetir casilla en el turno y sin pisar ni saltar otra ficha en un pasillo. Una puerta es un paso. Al entrar en { $a_room } termina el movimiento, aunque sobren pasos. Allí caben todas las fichas y se sale por cualquier puerta, pero no puedes volver en el mismo movimiento.
mystery-link = { $one } – { $other }
mystery-doors = En vez de tirar, puedes cruzar una puerta al { $room } de al lado, en cualquier sentido: { $doors }.
mystery-passages = En vez de tirar, puedes tomar un pasadizo secreto, en cualquier sentido: { $passages }.
mystery-hemmed-in = Si no puedes andar tanto ni llegar a { $a_room }, avanza lo que puedas. Si no puedes dar ni un paso, no tires.
mystery-staying = Si desde tu último turno la sospecha de otra persona te ha llevado a { $a_room }, puedes quedarte allí y lanzar la tuya.
mystery-suggesting = Al entrar en { $a_room } puedes lanzar una sospecha: nombra { $a_suspect } y { $a_weapon }, y los dos van a ese { $room }. Vale cualquiera, aunque tengas su carta. En el sentido de las agujas del reloj, la primera persona que tenga alguna de las tres cartas te enseña la que quiera, solo a ti. Todos ven quién ha pasado y quién ha enseñado.
mystery-once = Solo puedes sospechar una vez. Para repetir en ese { $room }, tienes que salir y volver.
mystery-accusing = En cualquier momento de tu turno puedes acusar: di en voz alta { $suspect }, { $weapon } y { $room }, y mira el sobre a solas. Si aciertas, enséñalo y ganas.
mystery-mistaken = Si fallas, no juegas más turnos ni puedes ganar, pero sigues enseñando cartas. Tu ficha va del pasillo al { $room } más cercano, contando los pasos como si no hubiera fichas; si hay empate, al primero de la lista.
mystery-last = La última persona que quede también tiene que acertar. Si todos fallan, no gana nadie.
mystery-it-was = La solución: { $theory }.
mystery-leads-to = Lleva a «{ $room }» sin tirar.
mystery-goal = Descubre las tres cartas: { $suspect }, { $weapon } y { $room }.
mystery-hand =
    { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }
mystery-solved = lo resolvió
mystery-looking = sigue buscando
mystery-accused-wrongly = falló al acusar
mystery-prompt-show = Enseña una carta.
mystery-prompt-called = Te han llamado aquí: tira, o quédate y sospecha.
mystery-prompt-blocked = Todas las salidas están bloqueadas.
mystery-prompt-walk = Elige adónde ir.
mystery-prompt-suggest = Lanza una sospecha.
mystery-prompt-end = Acusa o termina tu turno.
mystery-suggest-in = Tu sospecha en «{ $room }»
mystery-suggest-note = La primera persona que tenga una de las tres te la enseña.
button-suggest-more = Sospechar…
button-suggest = Sospechar
mystery-accuse-note = Si aciertas, ganas. Si no, quedas fuera.
button-accuse-more = Acusar…
mystery-accusation = Tu acusación
button-accuse = Acusar
button-end-turn = Terminar turno
button-door = Puerta: { $room }
button-passage = Pasadizo: { $room }
button-walk = Caminar hasta { $pos }
button-enter = Entrar: { $room }
button-show = Enseñar: { $card }
button-take-back = Deshacer el movimiento
known-in-hand = en tu mano
known-shown = te la han enseñado
known-ticked = tachada
odds-exact =
    Porcentajes exactos, sobre { $count ->
        [one] { $count } reparto posible
       *[other] { $count } repartos posibles
    }.
odds-estimated = Hay demasiadas cartas para contarlo todo, así que son estimaciones.
