### The rules in the designer's own words.

rewrite-open =
    { $is_rewritten ->
        [yes] Editar suas regras…
       *[other] Reescrever as regras…
    }
rewrite-title = As regras com suas palavras
rewrite-field = Texto das regras
rewrite-note = Este texto aparece na tela e no papel. Escreva em qualquer idioma. Cada linha é um parágrafo; um título começa com # e um espaço.
rewrite-blank = Enquanto estiver vazio, vale o texto do Gridsmith.
rewrite-full = Cabem { $most } caracteres; o que vem depois fica de fora.
rewrite-outdated = O jogo mudou desde que você escreveu as regras com suas palavras.
rewrite-unchecked = As regras com suas palavras ainda não foram conferidas com este jogo.
rewrite-was = Antes
rewrite-now = Agora
rewrite-still-right = Minhas regras ainda valem
rewrite-go-back = Voltar ao texto do Gridsmith
rewrite-gone-back = O Gridsmith volta a escrever as regras. “Desfazer” traz as suas de volta.
loses-rewritten-rules = As regras com suas palavras ficam de fora.
