command-admin = Administra Knook en este servidor
command-admin-bar = Veta a alguien en Knook aquí, mira los vetos o quita uno
command-admin-bar-player = A quién vetar. Déjalo vacío para ver la lista o quitar un veto
command-admin-channel = Permite partidas en un canal. Si la lista está vacía, valen todos
command-admin-channel-allowed = False lo quita de la lista
command-admin-channel-channel = Un canal de texto, un foro o un canal multimedia
command-admin-defaults = Mira o cambia la variante y el reloj por defecto
command-admin-defaults-language = El idioma de los mensajes que leen todos
command-admin-defaults-clock = El tiempo por jugada o el tiempo total por defecto
command-admin-defaults-variant = El juego por defecto
command-admin-end = Termina la partida de este hilo sin resultado
command-admin-links = Activa o desactiva los enlaces al tablero táctil (una página web)
command-admin-links-allowed = False también cierra los enlaces ya publicados
command-admin-news = Mira o elige dónde se publican los resultados y el resumen semanal
command-admin-news-digest = El canal para el resumen de las partidas de cada semana
command-admin-news-results = El canal para el resultado de cada partida
command-admin-panel = Publica aquí los botones de /help para todos. Puedes fijarlos
command-admin-puzzle = Mira o configura el problema diario
command-admin-puzzle-channel = Lo activa en este canal
command-admin-puzzle-hour = A qué hora publicarlo, en UTC (por defecto, a esta hora)
command-admin-puzzle-variant = Qué juego (por defecto, el de este servidor)
command-admin-rule = Invalida una partida, fija su resultado, reábrela o añade tiempo
command-admin-rule-game = Un enlace al hilo de la partida, si no es este
command-admin-rule-player = Elige entre las partidas de esta persona, si no es la de este hilo
command-admin-rule-reason = El motivo. Se publica en el hilo de la partida
command-admin-stats = Mira los jugadores, partidas y jugadas de este servidor por semana

command-board = Mira el tablero en privado
command-board-side = El bando que va abajo

command-card = Juega o descarta una carta
command-card-card = Qué carta
command-card-target = Su objetivo. Déjalo vacío para elegir en el tablero

command-challenge = Empieza una partida con alguien, con cualquiera o con Knook
command-challenge-casual = No cambiar las puntuaciones
command-challenge-clock = El tiempo por jugada, o un tiempo total para la partida
command-challenge-color = Tu color (por defecto, al azar)
command-challenge-fatigue = Con dados: una pieza pierde 1 DEF cada vez que resiste
command-challenge-fen = Empieza una partida amistosa desde esta posición
command-challenge-level = Juega contra la máquina en este nivel (por defecto, { $level })
command-challenge-max-rating = La puntuación máxima para aceptar, si el desafío es abierto
command-challenge-min-rating = La puntuación mínima para aceptar, si el desafío es abierto
command-challenge-opponent = Déjalo vacío para desafiar a cualquiera. Elige a Knook para jugar contra la máquina
command-challenge-variant = Qué juego

command-deck = Elige, crea o comparte tu mazo de cartas, en privado
command-deck-code = El código de un mazo que compartieron contigo

command-draw = Ofrece tablas o acéptalas

command-export = Descarga esta partida en PGN y como GIF animado

command-forget = Elimina todo lo que Knook guarda sobre ti

command-games = Mira tus partidas, tus desafíos y partidas para observar
command-games-player = Mira las partidas terminadas de esta persona

command-hand = Mira y juega tus cartas en privado

command-help = Empieza aquí: aprende un juego, juega con alguien o con Knook, tus partidas y las reglas

command-leaderboard = Mira los mejores jugadores de este servidor
command-leaderboard-variant = Qué juego

command-learn = Aprende un juego en cinco minutos, con lecciones cortas
command-learn-variant = Qué juego

command-move = Haz tu jugada
command-move-move = Como Nf3, e2 e4 o caballo a f3. Déjalo vacío para elegir con botones

command-premove = Prepara una respuesta a la próxima jugada de tu rival
command-premove-line = Por ejemplo: si Nf3, entonces d5

command-profile = Mira las puntuaciones de alguien y tus resultados contra esa persona
command-profile-player = Por defecto, tú
command-profile-variant = Qué puntuación mostrar en el gráfico

command-puzzle = Resuelve un problema de tu nivel, en privado
command-puzzle-variant = Qué juego (por defecto, el de tu último problema)

command-resign = Ríndete en esta partida, o anúlala antes de que ambos hayan movido

command-rules = Aprende las variantes, los dados y las cartas
command-rules-topic = Qué quieres leer

command-settings = Elige el tema del tablero, los recordatorios y más

command-setup = Despliega tu ejército en secreto
command-setup-formation = Tu primera fila, como `RNMBQKBMNR`, o casillas, como Ra1. M es el piquero
command-setup-name = Un ejército guardado para abrir, o un nombre para guardar esta formación

command-takeback = Pide deshacer tu última jugada

command-terms-decks = Con cartas: el mazo estándar, o el tuyo de /deck
command-terms-lives = Con dados: cuántas defensas perdidas destruyen a un rey

command-tournament = Juega una liga, un suizo o una eliminatoria
command-tournament-create = Abre un torneo aquí. Necesitas Gestionar servidor o Crear eventos
command-tournament-create-casual = No cambiar las puntuaciones
command-tournament-create-clock = El tiempo por jugada, o un tiempo total para la partida
command-tournament-create-double = En una liga: todos se enfrentan dos veces
command-tournament-create-format = Cómo se emparejan los jugadores
command-tournament-create-name = Cómo se llamará
command-tournament-create-repeat = Abrir la siguiente temporada al terminar cada una
command-tournament-create-rounds = En un suizo: cuántas rondas. Déjalo vacío y elijo yo
command-tournament-create-start = Como "en 3 días" o "18:00 CET" (por defecto, UTC). Déjalo vacío para pulsar Empezar
command-tournament-create-variant = Qué juego
command-tournament-remove = Saca a alguien de un torneo. Para quien lo organiza o un administrador
command-tournament-remove-player = A quién sacar
command-tournament-show = Mira la clasificación de un torneo y tus partidas, o adminístralo

command-vacation = Detén tus relojes de un día o más, hasta { $days } días al año
command-vacation-days = Cuántos días desde ahora. 0 termina las vacaciones

option-number = { $value }
option-titled = { CAPITAL($name) }
option-variant = { $variant }: { $tagline }
option-side-white = blancas
option-side-black = negras
option-side-random = al azar
option-decks-standard = estándar
option-decks-own = propios
option-format-league = Liga: todos contra todos, hasta 16 jugadores
option-format-swiss = Suizo: unas rondas contra rivales con puntos parecidos, hasta 128 jugadores
option-format-knockout = Eliminatoria: si pierdes quedas fuera, hasta 128 jugadores
option-level-1 = 1: principiante
option-level-2 = 2: fácil
option-level-3 = 3: medio
option-level-4 = 4: fuerte
option-level-5 = 5: máximo
option-topic-pieces = Cómo se mueven las piezas
option-topic-dice = Batallas de dados
option-topic-actions = Cartas de acción
option-topic-equips = Cartas de equipo
option-topic-fields = Cartas de campo
