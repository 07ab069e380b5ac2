### Why a written action, as in a saved game, cannot be carried out. The words of actions stay English.

host-own-fault = Gridsmith ha jugado «{ $action }», y sus propias reglas lo rechazan. { $why }
host-no-randomness = El sistema no ha dado números aleatorios: { $cause }.
pairs-action-other-tiles = Un reparto debe tener las fichas fijas y las cantidades del nivel.
pairs-action-other-size = Las filas no tienen el tamaño del tablero.
pairs-action-other-shape = Las filas deben tener fichas en las mismas casillas que el tablero.
pairs-action-unknown = Esa acción no existe en las parejas.
mystery-action-holders = Un reparto indica quién tiene cada carta.
mystery-action-envelope = En el sobre va una carta de cada tipo.
mystery-action-hands = Las manos no tienen el tamaño que resulta al repartir en sentido antihorario.
mystery-action-pawns = Cada participante necesita su propia ficha, en el orden del diseño.
mystery-action-dice = Indica un número del 1 al 6 por cada dado.
mystery-action-weapons = Indica el número de un lugar por cada objeto.
mystery-action-number = «{ $word }» no es un número válido aquí.
mystery-action-no-room = No hay ningún lugar llamado «{ $name }».
mystery-action-no-card = No hay ninguna carta llamada «{ $name }».
mystery-action-suggest = Nombra cartas de este juego: suggest SOSPECHOSO with OBJETO.
mystery-action-accuse = Nombra cartas de este juego: accuse SOSPECHOSO with OBJETO in LUGAR.
mystery-action-unknown = Esa acción no existe en el misterio.
