### Play and hosting, in the window. What players read is said in the design's language.

play-fault-paused = { $fault } A partida está em pausa e pode ser salva.
play-job-dealing = A distribuição
play-job-computer = A jogada do computador
play-job-hint = A dica
play-which = Qual você escolhe?
play-has-won = ganhou!
play-is-playing = está jogando…
play-read-first = Primeiro leia o que aparece e depois feche.
play-seat-on-phone = Quem está nesse lugar joga no celular.
play-not-a-choice = Isso não é uma jogada.
play-no-testing = As ferramentas de teste não funcionam enquanto há celulares jogando.
play-log = O que aconteceu
play-log-empty = Nada ainda.
play-step-of = Passo { $step } de { $total }
play-previous-step = Passo anterior
play-at-start = Este é o começo.
play-step = Passo
play-next-step = Próximo passo
play-at-end = Este é o fim.
play-back-to-result = Voltar ao resultado
play-step-through = Passo a passo
play-seat-needed = O jogo precisa deste lugar.
play-seat = lugar { $number }
play-who-plays-seat = Quem joga no lugar { $number }
play-name-of-seat = Nome do lugar { $number }
play-as-teams = Jogar em times
play-name-needed = Todos precisam de um nome.
play-start = Começar
play-on-phones = Jogar com celulares
play-has-errors = O jogo tem erros. Eles aparecem em “Criar”, abaixo do tabuleiro.
play-earlier =
    { $count ->
        [1] Há outra partida sem terminar.
       *[other] Há outras { $count } partidas sem terminar.
    }
play-earlier-back =
    { $count ->
        [1] Voltar a ela
       *[other] Voltar à anterior
    }
play-earlier-let-go = Descartar…
play-earlier-kept = Esta partida também fica guardada.
play-earlier-discard = { play-earlier } A partida na tela fica guardada.
hosting-stop-first = Desconecte primeiro os celulares.
hosting-stop-title = Desconectar os celulares?
hosting-stop-loses-boards = Os celulares são desconectados, e seus tabuleiros e tempos se perdem. Os resultados ficam guardados.
hosting-stop-goes-on = Os celulares são desconectados. A partida pode continuar nesta tela.
hosting-keep = Manter conectados
hosting-rematch-title = Começar outra partida para todos?
hosting-rematch-text = Esta ainda não terminou. Todos continuam, no mesmo lugar.
hosting-play-on = Continuar jogando
hosting-address-changed = O endereço mudou, então todos precisam escanear o código de novo.
hosting-results-not-kept = Os resultados não estão sendo salvos. { $error }
hosting-phones =
    { $count } { $count ->
        [1] celular
       *[other] celulares
    } em { $address }, código { $code }.
hosting-phones-away = { hosting-phones } Sem conexão: { $away }.
hosting-lobby = Sala de espera
hosting-asleep-title = Esta partida era jogada em celulares
hosting-asleep-text = Convide de novo: cada celular com a página aberta volta sozinho ao seu lugar.
hosting-invite-again = Convidar de novo
hosting-go-on-without = Continuar sem eles
hosting-board-each = As mesmas peças, um tabuleiro para cada.
hosting-goes-on = Enquanto isso, a partida continua.
hosting-latecomers-watch = Quem entrar agora pode assistir.
hosting-free-seats-filled = Os lugares livres serão preenchidos.
hosting-one-fewer = Um a menos
hosting-a-phone = Um celular
hosting-this-screen = Esta tela
hosting-seat-waiting = { $name }: esperando um celular…
hosting-everyone-answers-note = Quem assiste também. Para um time, vale a resposta da maioria.
hosting-scan = Escaneie para entrar
hosting-or-open = ou abra este endereço e digite o código
hosting-several-networks = Este computador está em várias redes. Se os celulares não conectarem, tente outra.
hosting-qr-code = QR code
hosting-no-network = Só este computador alcança esse endereço. Conecte-o a um Wi-Fi ou ao roteador de um celular, e o endereço muda sozinho.
hosting-nobody-came = Ninguém se conectou ainda. Os celulares precisam estar no mesmo Wi-Fi deste computador, e não nos dados móveis. Redes de escola ou de visitantes costumam isolar os aparelhos: tente o roteador de um celular. Um firewall ou uma VPN também pode atrapalhar. Para o Windows, uma rede nova é pública, então permita o Gridsmith também em redes públicas. Em um notebook da escola, pode ser preciso chamar o administrador.
hosting-cannot-listen = Não foi possível abrir { $address }: { $cause }.
hosting-port-in-use = Não foi possível abrir { $address }: outro programa está usando essa porta.
hosting-foreign-address = Não foi possível abrir { $address }: não é um endereço deste computador.
hosting-port-forbidden = Não foi possível abrir { $address }: o sistema não permite.
hosting-answer-count =
    A resposta “{ $label }” está { $is_right ->
        [yes] certa
       *[other] errada
    } e foi dada { $count } { $count ->
        [1] vez
       *[other] vezes
    }.
hosting-joined =
    { $count } { $count ->
        [1] entrou
       *[other] entraram
    }
hosting-ticked =
    { $ticked } { $ticked ->
        [1] marcada
       *[other] marcadas
    }
hosting-move-to = Mover para…
hosting-not-connected = Este celular não está conectado. Ele mantém o lugar e volta sozinho.
play-tick = Marcar: { $name }
hosting-new-name = Novo nome
hosting-another-name = Outro nome
hosting-teams = Times…
hosting-open-door = Abrir a porta
hosting-door-note = Enquanto estiver fechada, ninguém novo entra.
hosting-finished =
    { $finished } de { $count } { $finished ->
        [1] terminou
       *[other] terminaram
    }
hosting-late = { $name } (com atraso)
hosting-rank = { ordinal }: { $name }, { $progress }
hosting-saved-stand-ins = os substitutos não correspondem aos lugares.
hosting-saved-code = o código precisa ter de 4 a 16 letras maiúsculas.
hosting-saved-asides = os avisos estão fora de ordem.
hosting-saved-person = a pessoa { $id } não tem lugar nesta partida.
hosting-saved-board = o tabuleiro da pessoa { $id }: { $why }
hosting-taken-back = { $error } A última jogada foi desfeita.
