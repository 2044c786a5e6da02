choose-piece = Escolha uma peça para mover.
choose-piece-or-card = Escolha uma peça, ou leia e jogue uma carta.
choose-in-check = Você está **em xeque**. Escolha uma peça para sair do xeque.
choose-no-move = Você não tem lance legal.
choose-part = **{ $label }** ({ $parts }): mover inteiro ou separar uma parte?
choose-target = **{ $label }**: para onde?
choose-target-whole = **{ $label }**, inteiro: para onde?
choose-target-split = **Separando** { FORM($pair, "o") }: { FORM($stayer, "o") } fica em { $square }. Para onde vai **{ FORM($part, "o") }**?
choose-which-move = Isso pode ser mais de um lance. Qual você quer?
panel-own-king = **Seu rei pode ser atacado** { FORM($attackers, "pelo") }.
panel-other-king = Você pode atacar o rei inimigo com { $attackers }.
legend-attack = Cantos: atacar, com sua chance.
legend-take = Cantos: capturar.
legend-combine = Círculo com sinal de mais: combinar.
legend-split = Etiqueta violeta: separando.

label-whole = Mover inteiro
label-split-off = Separar { FORM($part, "o") }
label-castle = Roque { $to }
label-go = Para { $to }
label-combine = Combinar { $to }
label-take = Capturar { $victim } { $to }
label-attack = Atacar { $victim } { $to }
label-split-go = Separar para { $to }
label-split-combine = Separar, combinar { $to }
label-split-take = Separar, capturar { $victim } { $to }
label-split-attack = Separar, atacar { $victim } { $to }
label-promote = { $label }, virar { $promotion }
label-discard = Descartar { $card }

suggest-not-legal = Ilegal. { $why }
suggest-no-move = Você não tem lance legal: toque em Mover para passar a vez
suggest-no-card = Você não tem essa carta para jogar agora
suggest-no-target = Esse alvo não existe: deixe vazio
suggest-target-to = { $what } para { $square }

hint-move = Tente **{ $san }**, de { $from }: { $move }.
hint-card = **{ $play }**.
hint-card-targets = **{ $play }**: { $targets }.
hint-discard = Descarte **{ $card }**.
hint-pass = Passe a vez: você não tem lance legal.

hand-cards = Sua mão: { $cards }.
hand-empty = Sua mão está vazia. Destruir uma peça em batalha rende uma carta.
hand-stolen = O adversário pegou da sua mão: { $cards }.
hand-on-field = (no seu campo)
hand-choose = Escolha uma carta para jogar, ou faça um lance.
hand-unusable = Não dá para usar { $card } agora. { $why }
hand-not-now = Você não pode jogar cartas agora. { $why }
hand-alt = Suas cartas, citadas no texto.
hand-no-cards = { $variant } não tem cartas.
hand-not-yet = Você compra suas primeiras cartas quando o jogo começa.
hand-not-held = Essa carta não está na sua mão. `/hand` mostra as que estão.
hand-ambiguous = Isso pode ser { OR($cards) }. Digite mais do nome.

board-alt = Tabuleiro de { $variant }.
board-alt-setup = O tabuleiro durante a montagem.
status-waiting = Aguardando { $who }.
status-you = **você**
status-field = **{ $card }**, { FORM($color, "do") }: { $text }
status-deck =
    { $count ->
        [1] Baralho { FORM($color, "do") }: { $count } carta. Descarte: { $discards }.
       *[other] Baralho { FORM($color, "do") }: { $count } cartas. Descarte: { $discards }.
    }
status-no-discards = vazio
quit-resign = Desistir desta partida? O adversário vence, e não dá para desfazer.
quit-or-abort = Desistir dá a vitória ao adversário. Como ainda falta alguém fazer o primeiro lance, você pode abortar, sem resultado.
next-game-name = { $variant } contra { $opponent }, em { $thread }
next-game-waits =
    { $more ->
        [0] Esperando por você: { $game }.
        [1] Esperando por você: { $game } (e mais { $more } partida).
       *[other] Esperando por você: { $game } (e mais { $more } partidas).
    }
export-whole = A partida, como registro e como animação.
export-seed = Semente das rolagens: `{ $seed }`. Para conferir cada rolagem, rode `knook verify` neste registro: o código exibido deve ser o do 🔒 na primeira mensagem da partida.
export-so-far = A partida até agora. A semente e as cartas compradas entram quando ela terminar.

done-move = Você jogou **{ $san }**.
done-pass = Você passou a vez.
done-card = Você jogou **{ $card }**.
done-use = Você usou **{ $card }**.
done-discard = Você descartou **{ $card }**.
done-drew = Você comprou { $cards }.
done-took = Você pegou { $cards }.
done-first = Você joga primeiro.
done-second = Você joga em segundo.
done-resigned = Você desistiu.
done-aborted = A partida foi abortada.
done-closed = A partida foi encerrada.
done-nothing = Nada mudou.
done-agreed = Você aceitou.
done-declined = Você recusou.
done-agreed-draw = Você aceitou o empate.
done-offer-draw = Você propôs empate. A proposta vale até o adversário responder ou jogar.
done-offer-takeback = Você pediu para voltar o lance. O pedido vale até o adversário responder ou alguém jogar.

touch-note = **Meu tabuleiro web** abre esta partida no navegador, já na sua conta. Funciona uma vez, por { $minutes } minutos. Não compartilhe.
touch-sessions =
    { $count ->
        [0] Você não tem sessão do tabuleiro web em nenhum navegador.
        [1] Você tem sessão do tabuleiro web em { $count } navegador.
       *[other] Você tem sessão do tabuleiro web em { $count } navegadores.
    }
touch-sign-out = Encerrar sessões
touch-off = O tabuleiro web está desativado neste servidor. Os tabuleiros não têm link, e os links já publicados não abrem nada.
touch-on = O tabuleiro web está ativado neste servidor. Quem tiver o link de um tabuleiro pode assistir à partida, a menos que o canal seja privado. Os jogadores entram com `/board`.
touch-not-hosted = Este servidor permite o tabuleiro web, mas quem hospeda o Knook não o ativou.
