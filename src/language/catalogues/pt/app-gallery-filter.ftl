### Narrowing the gallery.

gallery-by-age = Idade do mais novo
gallery-any-age = Qualquer idade
gallery-age =
    { $is_oldest ->
        [yes] { $age } anos ou mais
       *[other] { $age } anos
    }
gallery-by-time = Duração
gallery-any-time = Qualquer duração
gallery-time = Até { $minutes } min
gallery-by-kind = Tipo de jogo
gallery-any-kind = Qualquer tipo
gallery-show-all = Mostrar todos
gallery-nothing-fits = Nenhum jogo atende a tudo isso. Tente outra idade, mais tempo ou outro tipo.
