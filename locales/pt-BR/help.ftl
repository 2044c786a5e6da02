help-intro =
    { "**" }Knook** joga xadrez e jogos parecidos, ao longo de horas ou dias.
    Cada partida tem um tópico, com uma imagem a cada lance. Dá para jogar tudo por toques.
help-decks = Nos jogos com cartas, `/deck` escolhe ou monta um baralho seu.
help-play-someone = Jogar com alguém
help-play-knook = Jogar com o Knook
help-play-vote = Jogar em equipe
help-vote-intro = Todos aqui podem jogar juntos e votar a cada turno. `/vote start` tem mais opções.
help-learn = Aprender
help-games = Minhas partidas
help-rules = Regras
help-puzzle = Problema
help-review = Análise
help-back = Voltar
help-someone-else = Escolher outra pessoa
help-choose-knook = Escolha um jogo, e a partida começa na hora, em um tópico aqui.
help-levels = Nível do Knook
help-choose-person = Ou escolha antes com quem jogar
help-choose-for = Escolha um jogo, e eu publico aqui um desafio para { $person }.
help-choose-open = Escolha um jogo, e eu publico aqui um desafio que qualquer pessoa pode aceitar.
help-rated = Valendo rating, { $clock }. `/challenge` tem mais opções.
help-not-rated = Sem valer rating, { $clock }.
help-level = Nível { $level }
help-other-bot = Você não pode jogar com outro bot. Escolha outra pessoa ou o próprio Knook.
help-unknown-game = Não conheço esse jogo. `/help` lista meus jogos.
rules-pair-parts = { $pair } é { $parts }
rules-pikeman = O piqueiro { $way }.
rules-combining-title = Combinar e separar
rules-combining = Cada um é um lance completo. Um par também pode andar inteiro, como qualquer uma das partes.
rules-combining-alt = Uma torre vai à casa de um cavalo e forma um Knook. Depois o cavalo salta para fora e a torre fica.
rules-pairs-title = Os pares
rules-pairs = Um par aparece como suas duas partes sobre uma base dourada. Você nunca precisa digitar o nome dele.
rules-pikeman-title = O piqueiro
rules-pair-limit = Cabem no máximo duas peças em uma casa. Os peões se combinam andando para a frente. A parte que se separa pode capturar ou se combinar de novo.
rules-pair-destroyed = Um par destruído perde as duas partes. Um par que leva um peão à última fileira vira uma dama.
rules-pair-typing = O que você escreve é o que se move: `B&e2` combina, `RNf3` move um Knook inteiro e `Nf3` separa o cavalo dele.
rules-dice = O atacante rola seus dados de ATK, e o defensor, os de DEF. Os bônus das cartas se somam aos totais.
rules-dice-highest = Se todos os dados de defesa derem o valor máximo, o defensor **resiste**, sejam quais forem os totais.
rules-dice-higher = Ele também resiste com o total maior. Nada se move, e o turno é gasto.
rules-dice-equal = Com totais iguais, rola-se de novo. Senão, o defensor é **destruído**, e o atacante compra uma carta, a menos que tenha vencido uma ficha.
rules-extra-cards = Estas não estão no baralho padrão. Com `/deck`, você as põe em um baralho seu.
rules-choose = Escolha um assunto.
rules-more = Mais regras
rules-pairs-alt = Os pares. { $pairs }.
rules-setup = Você posiciona { FORM($pieces, "plural") } em segredo, com peças iguais em casas de cores diferentes.
rules-roll-off =
    { $cards ->
        [true] Cada lado rola um d6, e quem vence escolhe jogar primeiro ou em segundo. Então cada lado compra duas cartas.
       *[false] Cada lado rola um d6, e quem vence escolhe jogar primeiro ou em segundo.
    }
rules-promotion = O peão é promovido a { OR($pieces) }. Não há roque.
rules-how-to-move = Para jogar, toque em **Mover** abaixo do tabuleiro, depois em uma peça e no destino.
rules-cards-there = Suas cartas também ficam lá.
rules-danger-and-typing = **Perigo** marca suas peças que podem ser capturadas. Você também pode digitar `/move Nf3` ou `/move g1 f3`.
rules-piece =
    { $token ->
        [true] **{ CAPITAL($piece) }** (uma ficha, criada por carta): { $way }.
       *[false] **{ CAPITAL($piece) }**: { $way }.
    }
rules-leapers = { CAPITAL(FORM($pieces, "plural")) } saltam por cima de outras peças. As demais param na primeira peça do caminho.
rules-lives =
    { $inPlay ->
        [true] Nesta partida, cada rei tem **duas vidas**: a primeira defesa perdida só o **fere**. Nada se move, e ninguém compra carta.
       *[false] Com a opção `lives:2`, cada rei tem duas vidas: a primeira defesa perdida só o **fere**. Nada se move, e ninguém compra carta.
    }
rules-dice-table = ATK e DEF
rules-dice-of = **{ CAPITAL($piece) }**: { $attack } e { $defence }
rules-dice-note = Os dados do rei e da dama são os publicados. Os demais são criação do Knook. Com a opção de fadiga, a peça perde 1 DEF cada vez que resiste.
rules-kind-action = Uma ação é usada uma vez e descartada.
rules-kind-equip = Um equipamento fica em uma peça e é descartado se ela sair do tabuleiro.
rules-kind-field = Uma carta de campo funciona enquanto estiver aberta ao lado do tabuleiro.
rules-extra-page =
    { $pages ->
        [1] Cartas extras
       *[other] Cartas extras { $page }
    }
rules-page = Página { $page }
rules-cards-title =
    { $pages ->
        [1] { $title }
       *[other] { $title }, página { $page } de { $pages }
    }
rules-extra-title =
    { $kind ->
        [equip] Cartas extras de equipamento
        [field] Cartas extras de campo
       *[action] Cartas extras de ação
    }
rules-playing-cards = Jogue as cartas que quiser antes do lance. Se começar um turno com mais de { $most }, descarte primeiro.
rules-piece-not-king = Nas cartas, "peça" nunca inclui o rei.
rules-card-limits = O que uma carta coloca ou move para você não pode se mover nesse turno. Nenhuma carta abre um ataque ao rei no turno em que é jogada.
rules-cards-source = Estas cartas são criação do Knook. Quem criou o Chess 2 descreveu os tipos de carta, mas não achamos uma lista delas.
rules-cards-alt =
    { $kind ->
        [equip] As cartas de equipamento, como no texto.
        [field] As cartas de campo, como no texto.
       *[action] As cartas de ação, como no texto.
    }
