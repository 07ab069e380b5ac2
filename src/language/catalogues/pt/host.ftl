### What a host tells the people of its game.

refused-stranger = Você não está nesta partida. Entre de novo.
refused-code = Esse não é o código desta partida.
refused-full = A partida está cheia.
refused-stale = A partida já avançou.
refused-watching = Você está assistindo e não tem lugar.
refused-not-begun = A partida ainda não começou.
refused-that = Você não pode fazer isso agora.
gone-left = Você saiu da partida.
gone-removed = Quem conduz a partida tirou você dela.
gone-replaced = Seu lugar agora está aberto em outro navegador.
host-took-back = Quem conduz a partida desfez uma jogada.
news-stand-in = Um computador joga por { $new }, que está ausente.
news-other-computer = Agora outro computador joga como { $new }.
news-computer = Um computador substitui { $old }.
news-computer-as = Um computador substitui { $old } e joga como { $new }.
news-at-screen = { $new } agora joga na tela grande.
news-takes-over-at-screen = { $new } substitui { $old }, na tela grande.
news-back = { $new } voltou.
news-team = { $new } agora é formado por { $people }.
news-takes-over = { $new } substitui { $old }.
host-endless = Os computadores não conseguem terminar esta partida, então ela foi pausada.
pawn-at = { $who }, em: { $place }
your-cards-are = Estas são as suas cartas. Não mostre a ninguém.
host-tiles-left =
    { $has_stages ->
        [yes] fase { $stage },{ " " }
       *[other] { "" }
    }{ $count ->
        [1] resta { $count } peça
       *[other] restam { $count } peças
    }
tile-face-down = Virada para baixo
tile-picture = Imagem { $alias }
card-on-cell = A carta da casa { $cell }
picture-of = A imagem de “{ $word }”
refused-minutes = Uma partida dura de 1 a 600 minutos.
refused-results-gone = Esses resultados não existem mais.
refused-no-misses = Não houve erros.
refused-no-practice = Não dá para fazer um jogo com isso.
refused-no-poll = Não há pergunta aberta.
refused-host-answers = Quem conduz a partida não responde.
refused-answered = Você já respondeu.
minutes =
    { $count ->
        [1] { $count } minuto
       *[other] { $count } minutos
    }
host-no-limit = Sem limite de tempo
host-time-ends = Quando o tempo acabar, a partida termina no fim da rodada.
host-time-pauses = Quando o tempo acabar, a partida será pausada.
host-time-up-paused = O tempo acabou, e a partida foi pausada.
host-last-round = Última rodada
host-time-up = O tempo acabou
host-minutes-left =
    { $count ->
        [1] Falta { $count } minuto
       *[other] Faltam { $count } minutos
    }
host-rank = { $place } de { $count }
refused-pace = O ritmo vai de 0 a 2.
refused-resize = O número de lugares só muda entre partidas.
refused-no-pawn-left = Todos os peões estão em jogo.
host-absent = A partida espera { $name }, que está ausente.
host-knock-connected = { $name } ainda está on-line, mas outra página pede esse lugar. É { $name }?
host-knock = Alguém pede para voltar como { $name }. É { $name }?
refused-key = Uma chave tem pelo menos 32 caracteres.
refused-removed-name = Quem conduz a partida tirou alguém com esse nome.
refused-door = A porta está fechada. Peça para abrirem.
refused-host-plays = Quem conduz a partida não joga.
refused-reserved = Esse nome é de um computador ou de um time. Acrescente uma letra ou escolha outro.
refused-no-name = Digite um nome.
refused-long-name = Um nome pode ter no máximo 40 caracteres.
host-team = Time { $name }
refused-given-name = Quem conduz a partida deu esse nome a você. Peça para mudar.
refused-namesake = Alguém já tem esse nome. Acrescente uma letra.
refused-not-away = Não falta ninguém nesse lugar.
refused-not-let-in = Sua entrada não foi aceita.
refused-other-knock = Outra pessoa está pedindo esse lugar. Avise quem conduz a partida.
knock-waiting = Esperando deixarem você entrar…
knock-open-elsewhere = Esse lugar ainda está aberto em outra página. Feche-a ou peça para deixarem você entrar.
knock-finding = Procurando seu lugar…
refused-no-knock = Ninguém mais está pedindo esse lugar.
refused-joined-since = Esse navegador já entrou com outro nome.
refused-person-gone = Essa pessoa saiu.
refused-own-boards = Cada pessoa tem o seu tabuleiro.
refused-no-seat = Esse lugar não existe.
refused-fill-seat = A partida já começou: ponha alguém nesse lugar.
refused-no-phone-seat = Ninguém está jogando no celular.
refused-teams-now = Os times só podem ser refeitos entre partidas.
refused-too-few = Ainda não entrou gente suficiente.
refused-few-pawns = Não há peões suficientes.
http-try = `Gridsmith-Try` deve ter dois números inteiros.
http-out-of-reach = A conexão com a partida falhou. Veja se deu certo.
host-fault = Algo deu errado no computador da partida: { $cause }.
http-too-large = Isso passa de 64 KiB.
http-cut-short = O pedido chegou incompleto.
http-unreadable = Não foi possível ler isso: { $cause }.
http-nothing = Não há nada aqui.
http-guesses = Muitos códigos errados. Espere dois minutos.
http-after = `after` deve ser o número de um passo.
http-host-only = Só quem conduz a partida pode fazer isso.
http-not-saved = Não foi possível salvar a partida. Tente de novo.
http-busy = O computador da partida está ocupado. Tente de novo.
host-panicked = Uma falha do Gridsmith pausou a partida: { $fault }.
refused-no-game = Nenhuma partida começou.
refused-has-errors = Este jogo tem erros. Quem o criou pode corrigi-los no Gridsmith e exportá-lo de novo.
refused-unreadable-save = Não foi possível continuar a última partida.
refused-no-result = Ainda não há resultado.
loading = Carregando o jogo…
needs-script = Se esta mensagem não sumir, recarregue a página. Ela precisa de JavaScript.
too-old = Este navegador é antigo demais para jogar
too-old-advice = O jogo precisa de iOS 15.4, Chrome 92 ou Firefox 98, ou mais novo. Atualize ou divida um aparelho com alguém.
needs-a-browser = Se esta mensagem não sumir, abra o arquivo em um navegador como Chrome, Edge ou Firefox, de 2023 ou mais novo. Uma pré-visualização não roda o jogo. Um iPad ou iPhone precisa de um link para o jogo e do iOS 16.4: peça a quem enviou.
