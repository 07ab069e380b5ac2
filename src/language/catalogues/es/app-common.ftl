### Words that many parts of the window use.

app-cancel = Cancelar
app-close = Cerrar
app-done = Listo
app-none = Nada
app-carry-on = Continuar
app-working = Un momento…
app-stop = Detener
app-remove = Quitar
app-title = Título
app-story = Historia
app-name = Nombre
app-players = Jugadores
app-colour = Color
app-board = Tablero
app-rules = Reglas
app-rows = Filas
app-columns = Columnas
app-playtest = Prueba
