typing-letter-king = R
typing-letter-queen = D
typing-letter-rook = T
typing-letter-bishop = B
typing-letter-knight = C
typing-letter-pawn = P
typing-look-alikes = { "" }

typing-piece-king = rei, reis
typing-piece-queen = dama, damas, rainha
typing-piece-rook = torre, torres
typing-piece-bishop = bispo, bispos
typing-piece-knight = cavalo, cavalos, cavaleiro
typing-piece-pikeman = piqueiro, piqueiros, lanceiro
typing-piece-pawn = peão, peões, pião
typing-piece-militia = milícia, miliciano
typing-piece-wall = muro, muralha, parede
typing-by-piece = { "" }
typing-victim = { "" }

typing-take = captur*, toma, tomar, tomo, tome, come, comer, como, pega, pegar, ataca, atacar, ataco, ataque, por
typing-join = combin*, se combina, junt*, se junta, junta-se, une, unir, se une, une-se
typing-to = para, pra, pro, a, ao, em, na, no, até, vai, ir, anda, avança, avançar, se move
typing-from = de, do, da, desde
typing-with = com, usando
typing-and = e
typing-split = separ*, se separa, separa-se, divid*, se divide, sai, sozinho, sozinha
typing-whole = inteiro, inteira
typing-promote = promo*, é promovido, vira, viram, virar, virando, se torna, torna-se, coroa, coroar
typing-making = formando, formando um, e forma, e forma um, e formam, e formam um
typing-castle = roque, rocar, roca
typing-short = curto, pequeno, menor, ala do rei, lado do rei
typing-long = longo, grande, maior, ala da dama, lado da dama
typing-en-passant = de passagem, na passagem
typing-aside = xeque, xeque-mate, mate, com xeque, de longe, à distância
typing-pass = passar, passo, passa, passar a vez
typing-play = jogar, jogo, joga, jogue, jogarem, tente, respondo, responder
typing-filler = o, os, a, as, ao, de, do, da, um, uma, meu, minha, seu, sua, casa, coluna, mover, move, mova, movo,
    faz, fazer, faço, lance, ambos, os dois, por favor

typing-if = se, caso
typing-then = então, aí
typing-after-that = depois, e depois, depois disso, e depois disso, em seguida
typing-wins = vence, vencer, venceu, ganha, ganhar, ganhou
typing-holds = resiste, resistir, resistiu, segura, segurar, segurou, defendido
typing-loses = perde, perder, perdeu, falha, falhar
typing-take-back = recapturo, recaptura, recapturar, retomo, retomar, tomo de volta, capturo de volta
typing-people = eu = I, ele = they, ela = they, meu = my, minha = my, mas = but,
    venço = I win, ganho = I win, perco = I lose, resisto = I hold, seguro = I hold

typing-use = usar, use, usa, uso
typing-discard = descartar, descarte, descarta, descarto
typing-endings = a, as, o, os, s

typing-time-in = em, daqui a, daqui, dentro de
typing-time-at = às, à, ao
typing-time-today = hoje
typing-time-tomorrow = amanhã
typing-time-noon = meio-dia
typing-time-midnight = meia-noite
typing-time-morning = da manhã, de manhã, pela manhã, da madrugada
typing-time-afternoon = da tarde, de tarde, à tarde
typing-time-evening = da noite, de noite, à noite
typing-time-minutes = minuto, minutos
typing-time-hours = hora, horas
typing-time-days = dia, dias
typing-time-weeks = semana, semanas
typing-time-o-clock = hora, horas
typing-time-hour-mark = h, hs
typing-time-filler = de, do, no, na, o, e, no dia, neste, nesta, º
typing-time-next = próximo, próxima, que vem
typing-time-other = depois de amanhã = in 2 days, esta noite = today evening, meia hora = 30 minutes, um = 1, uma = 1, dois = 2, duas = 2, três = 3,
    brt = -3, de Brasília = -3, horário de Brasília = -3
tournament-time-span = Isso pode ser um horário ou uma duração.
