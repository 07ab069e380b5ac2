### Words that many parts of the window use.

app-cancel = Cancelar
app-close = Fechar
app-done = Pronto
app-none = Nenhum
app-carry-on = Continuar
app-working = Um momento…
app-stop = Parar
app-remove = Remover
app-title = Título
app-story = História
app-name = Nome
app-players = Jogadores
app-colour = Cor
app-board = Tabuleiro
app-rules = Regras
app-rows = Linhas
app-columns = Colunas
app-playtest = Teste
