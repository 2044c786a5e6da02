puzzle-title = **Problema de { $variant }**: { $task }.
puzzle-name = { $color }: { $task }
puzzle-card-on = { $card } ({ $piece })
puzzle-field-card = { $card } { FORM($color, "do") }
puzzle-in-play = Em jogo: { $cards }.
puzzle-play-cards = Jogue as cartas que ajudam e depois ataque.
puzzle-reply = ✅ **{ $san }** está certo. A resposta é **{ $reply }**: { $move }.
puzzle-not-mate = ❌ **{ $san }** não é xeque-mate. Tente de novo.
puzzle-slow-mate = ❌ **{ $san }** não força o mate a tempo. Tente de novo.
puzzle-no-gain = ❌ **{ $san }** não é o lance que ganha. Tente de novo.
puzzle-poor-odds = ❌ **{ $san }** vence { $chance } das vezes, e dá para fazer melhor. Tente de novo desde o início.
puzzle-other-move = ❌ **{ $san }** encerra seu turno sem atacar { $square }. Tente de novo desde o início.
puzzle-no-attack = ❌ Isso encerra seu turno sem atacar { $square }. Tente de novo desde o início.
puzzle-hint = 💡 Observe { $piece }.
puzzle-hint-cards =
    { $count ->
        [1] 💡 Jogue { $count } carta e ataque com { $piece }.
       *[other] 💡 Jogue { $count } cartas e ataque com { $piece }.
    }
puzzle-answer = **A resposta**:
puzzle-answer-attack = **A resposta**, que vence { $chance } das vezes:
puzzle-step = **{ $san }** ({ $color }): { $move }.
puzzle-solved = ✅ **Resolvido!** { $line }
puzzle-solved-attack = ✅ **Resolvido!** { $line } vence { $chance } das vezes, o melhor possível. O tabuleiro mostra o ataque vencendo.
puzzle-difficulty = Dificuldade de cerca de { $difficulty }, pela nossa estimativa.
puzzle-motifs = A solução usa { $motifs }.
puzzle-button-next = Próximo problema
puzzle-button-replay = Jogar a solução
puzzle-gone = Não tenho mais esse problema. `/puzzle` traz outro.
puzzle-changed = Esse problema não serve para as regras desta versão. `/puzzle` traz outro.
puzzle-none = Não tenho problemas de { $variant }. Escolha outra variante.

puzzle-rating = Seu rating de problemas é { $rating }, e sua sequência, { $streak }.
puzzle-rating-best = Seu rating de problemas é { $rating }, e sua sequência, { $streak } (recorde: { $best }).
puzzle-all-tried = Você já tentou todos os { $count } problemas de { $variant }, então este é repetido e não vale rating.
puzzle-tried-before = Você já tentou este antes, então ele não vale rating.
puzzle-hinted = Com dica, vale metade.
puzzle-first-try = Só a primeira tentativa vale rating.
puzzle-not-counted = Você viu a resposta, então não entra na contagem da mensagem.
puzzle-resumed = Você não tinha terminado este.
puzzle-help-costs = Com dica, vale metade. Ver a resposta conta como erro.

daily-heading = **Problema do dia, { $date }**
daily-task = { $variant }, vez { FORM($color, "do") }: { $task }.
daily-unsolved = Ninguém resolveu ainda.
daily-solvers =
    { $count ->
        [1] Resolvido por { $count } pessoa.
       *[other] Resolvido por { $count } pessoas.
    }
daily-button-solve = Resolver em particular
daily-button-off = Desativar
daily-off = O problema do dia está desativado. Para ativar, use `/admin puzzle` com `channel`.
daily-plan = Um problema de { $variant } é publicado em { $channel } todo dia ({ $hour }:00 UTC).
daily-next = Próximo: { $next }.
daily-on-its-way = O de hoje está a caminho. Próximo: { $next }.
daily-needs-channel = O problema do dia está desativado. Informe `channel` para ativar.
daily-unknown-variant = Não conheço essa variante. Escolha uma da lista.
daily-bad-hour = A hora vai de 0 a 23.
