# Kp and the second K are Latin, as typed on an English keyboard.
typing-letter-king = Кр, Kp
typing-letter-queen = Ф
typing-letter-rook = Л
typing-letter-bishop = С
typing-letter-knight = К, K
typing-letter-pawn = П
typing-look-alikes = а = a, б = b, в = b, с = c, ц = c, д = d, е = e, ф = f, г = g, ж = g, н = h, х# = h, и = i, й = j,
    х = x, м = m, р = p

typing-piece-king = король, короля, королю, королём, короле
typing-piece-queen = ферзь, ферзя, ферзю, ферзём, ферзе, королева, королеву, королевы, королеве, королевой
typing-piece-rook = ладья, ладьи, ладье, ладью, ладьёй, тура, туру, турой
typing-piece-bishop = слон, слона, слону, слоном, слоне, офицер, офицера, офицером
typing-piece-knight = конь, коня, коню, конём, коне, лошадь, лошадью
typing-piece-pikeman = пикинёр, пикинёра, пикинёру, пикинёром, пикинёре
typing-piece-pawn = пешка, пешки, пешке, пешку, пешкой
typing-piece-militia = ополченец, ополченца, ополченцу, ополченцем, ополченце
typing-piece-wall = стена, стены, стене, стену, стеной
typing-by-piece = королём, ферзём, королевой, ладьёй, турой, слоном, офицером, конём, лошадью, пикинёром, пешкой, ополченцем
typing-victim = ферзя, королеву, ладью, туру, слона, офицера, коня, пикинёра, пешку, ополченца, стену, короля

typing-take = бьёт, бью, бить, бей, побить, берёт, беру, брать, взять, возьми, взятие, ест, съесть, рубит, забира*, атак*
typing-join = объедин*, соедин*, присоедин*
typing-to = на, в, во, к, идёт, ходит
typing-from = с, со, из, от
typing-with = с, со
typing-and = и
typing-split = отдел*, раздел*
typing-whole = целиком
typing-promote = превра*, стано*, стать
typing-making = образуя, образуя пару, получается
typing-castle = рокир*
typing-short = коротк*, королевский фланг, королевском фланге
typing-long = длинн*, ферзевый фланг, ферзевом фланге
typing-en-passant = на проходе
typing-aside = шах, мат, шах и мат, с шахом, издалека, издали
typing-pass = пас, пропустить, пропустить ход
typing-play = сыграть, сыграй, играть, играю, играет, попробуйте, отвечаю
typing-filler = мой, моя, мою, моим, моей, свой, свою, своим, своей, ваш*, пара, пары, паре, пару, поле, клетка, клетку, клетки,
    ход, хожу, ходи, пойти, делает, сделать, сторону, оба, обе, пожалуйста

typing-if = если
typing-then = то, тогда
typing-after-that = затем, потом, а затем, а потом, после этого, а после этого
typing-wins = побеждает, выигрывает, победа
typing-holds = отбивается, отбита, отбито, отбит
typing-loses = проигрывает
typing-take-back = бью в ответ, беру в ответ, отыгрываю
typing-people = я = I, он = they, она = they, соперник = they, мой = my, моя = my, его = their, её = their, но = but,
    побеждаю = I win, выигрываю = I win, проигрываю = I lose, отбиваюсь = I hold

typing-use = использовать, используй, применить
typing-discard = сбросить, сбрось, сбрасываю, сброс
typing-endings = а, я, у, ю, ы, и, е, о, ь, ой, ей, ом, ем, ый, ий, ая, яя, ую, ые, ых, ого, ому, ым, им, ам, ами, ов, ия, ию, ие, ием

typing-time-in = через
typing-time-at = в, во
typing-time-today = сегодня
typing-time-tomorrow = завтра
typing-time-noon = полдень
typing-time-midnight = полночь
typing-time-morning = утра, утром
typing-time-afternoon = дня, днём
typing-time-evening = вечера, вечером, ночи
typing-time-minutes = минута, минуту, минуты, минут, мин
typing-time-hours = час, часа, часов, ч
typing-time-days = день, дня, дней, сутки, суток, д
typing-time-weeks = неделя, неделю, недели, недель
typing-time-o-clock = час, часа, часов
typing-time-hour-mark = { "" }
typing-time-filler = и, г, года, го, эту, этот, это
typing-time-next = ближайш*
typing-time-other = послезавтра = in 2 days, полчаса = 30 minutes, следующ* = next,
    два = 2, две = 2, три = 3, мск = +3, по мск = +3, по Москве = +3
tournament-time-span = Это может быть и время суток, и промежуток времени.
