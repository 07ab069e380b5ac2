### Why a written action, as in a saved game, cannot be carried out. The words of actions stay English.

host-own-fault = O Gridsmith jogou “{ $action }”, o que suas próprias regras recusam. { $why }
host-no-randomness = O sistema não forneceu números aleatórios: { $cause }.
pairs-action-other-tiles = A distribuição precisa ter as peças fixas e as quantidades da fase.
pairs-action-other-size = As linhas não têm o tamanho do tabuleiro.
pairs-action-other-shape = As linhas precisam ter peças nas mesmas casas que o tabuleiro.
pairs-action-unknown = Essa ação não existe no jogo de pares.
mystery-action-holders = A distribuição indica quem fica com cada carta.
mystery-action-envelope = No envelope vai uma carta de cada tipo.
mystery-action-hands = As mãos não têm o tamanho que resulta de distribuir no sentido anti-horário.
mystery-action-pawns = Cada participante precisa do próprio peão, na ordem do jogo.
mystery-action-dice = Informe um número de 1 a 6 para cada dado.
mystery-action-weapons = Informe o número de um local para cada objeto.
mystery-action-number = “{ $word }” não é um número válido aqui.
mystery-action-no-room = Não há local chamado “{ $name }”.
mystery-action-no-card = Não há carta chamada “{ $name }”.
mystery-action-suggest = Cite cartas deste jogo: suggest SUSPEITO with OBJETO.
mystery-action-accuse = Cite cartas deste jogo: accuse SUSPEITO with OBJETO in LOCAL.
mystery-action-unknown = Essa ação não existe no mistério.
