game-against-rules = Las reglas no lo permiten.

trouble-lacking-there =
    { $count ->
        [one] Necesito el permiso { $permissions } en { $channel }. Pide a un administrador del servidor que me lo dé.
       *[other] Necesito los permisos { $permissions } en { $channel }. Pide a un administrador del servidor que me los dé.
    }
trouble-lacking =
    { $count ->
        [one] Necesito aquí el permiso { $permissions }. Pide a un administrador del servidor que me lo dé.
       *[other] Necesito aquí los permisos { $permissions }. Pide a un administrador del servidor que me los dé.
    }

pause-then-command = Luego usa cualquier comando aquí.
pause-running-here = ⏸️ Esta partida está en pausa. Su reloj está detenido y todas las jugadas están guardadas.
pause-over-here = ⏸️ Esta partida terminó, pero su resultado aún no se publicó.
pause-running-elsewhere = ⏸️ Tu partida de { $variant } está en pausa. Su reloj está detenido y todas las jugadas están guardadas.
pause-over-elsewhere = ⏸️ Tu partida de { $variant } terminó, pero su resultado aún no se publicó.
pause-deleted = Su hilo o canal fue eliminado. En cualquier canal, dale un hilo nuevo desde `/games`.
pause-locked = Su hilo está bloqueado. Pide a un moderador que lo desbloquee, o dale a la partida un hilo nuevo desde `/games`.
pause-permission = No puedo publicar allí. Pide que me devuelvan los permisos ({ $permissions }) y pulsa Reintentar en `/games`. O dale a la partida un hilo nuevo desde `/games`.
pause-thread-limit = Este servidor tiene el máximo de hilos activos que permite Discord. Pide a un moderador que cierre algunos, y pulsa Reintentar en `/games`.
pause-automod = El AutoMod de este servidor bloquea mis mensajes. Pide a un moderador que deje exento mi rol, y pulsa Reintentar en `/games`.
pause-removed = Me sacaron de este servidor. Pulsa Reintentar en `/games`.
pause-outage = Ahora mis mensajes no están llegando. Sigo intentándolo, y no tienes que hacer nada.
pause-unavailable = Discord informa de una caída de este servidor. La partida seguirá sola cuando pase.
pause-refused = Discord rechaza mis mensajes allí y no dice por qué. Sigo intentándolo. Si esto dura, dale a la partida un hilo nuevo desde `/games`.

trouble-unreadable = No puedo leer mi registro `{ $key }`. Se conserva tal cual, y las demás partidas no se ven afectadas. Avisa a quien aloja este bot.
trouble-already-done = Eso ya está hecho.
trouble-unknown = Algo falló por mi parte. Mira en `/board` cómo va la partida, y avisa a quien aloja este bot.
trouble-not-saved = Mi almacenamiento está caído o lleno, así que eso **no se guardó**. Tus partidas están a salvo, y el tiempo perdido se devuelve. Inténtalo en unos minutos.
trouble-maybe-saved = Mi almacenamiento dejó de responder, así que **no se sabe** si eso se guardó. Compruébalo con `/board` en un minuto, y repítelo si no aparece.

place-private-thread = Este hilo es privado, pero todo el canal debe ver la partida. Hazlo en el propio canal, o en un canal privado.
place-no-threads = Una partida necesita un hilo, y este tipo de canal no los admite. Usa un canal de texto o un foro.
place-you-may-not = Las partidas se juegan en hilos, y aquí necesitas el permiso **Enviar mensajes en hilos**. Habla con un administrador del servidor, o usa otro canal.
place-they-may-not = Las partidas se juegan en hilos, y { $name } no puede ver los de este canal o escribir en ellos. Habla con un administrador del servidor, o usa otro canal.
place-direct-message = Las partidas se juegan en un servidor, no por mensaje directo.

trouble-unknown-control = No conozco ese comando o botón. `/board` muestra cómo va la partida.

reply-done = Listo.
reply-no-storage = Mi almacenamiento está caído o lleno, así que ahora no puedo hacer eso. Inténtalo en unos minutos.
reply-no-picture = Ahora no se pudo crear la imagen.
reply-no-files = Ahora Discord no me deja enviar imágenes ni archivos en este servidor.
reply-menu-part = { $menu } ({ $first } a { $last })
reply-too-many = Ya hay demasiadas solicitudes en espera. Pídelo de nuevo cuando se respondan algunas.

game-gone = Esa partida ya no existe. `/games` muestra las tuyas.
game-spectator = No juegas en esta partida. Empieza la tuya con `/challenge`.
game-not-here = Usa esto en el hilo de una partida. `/games` enlaza a las tuyas, y `/challenge` empieza una.
game-stale = Eso era para una posición anterior. Pulsa Mover para ver la actual.
game-over = Esta partida terminó.
game-too-late = El plazo ya había vencido, así que la partida termina por tiempo, salvo que yo vea que su hilo estaba inaccesible.
game-abort-tournament = Una partida de torneo no se puede anular. Usa `/resign` para rendirte.
game-abort-too-late = Ya movieron ambos bandos, así que es tarde para anular. Usa `/resign` o `/draw`.
game-out-of-sight = Esa partida se jugó en un canal que no puedes ver. `/games` muestra las que sí puedes.
game-has-thread = Esta partida tiene un hilo que funciona, o está por tenerlo. El enlace está en `/games`.
game-no-past = No puedo reproducir las posiciones anteriores de esta partida. `/board` muestra la actual.

watch-no-game = No hay ninguna partida en esta dirección. Quizá se eliminó, o el enlace está cortado. En Discord, `/games` muestra las tuyas.
watch-removed = Sacaron a Knook del servidor de esta partida, así que está en pausa.
watch-off = Este servidor desactivó el tablero táctil. La partida sigue en su hilo.
watch-no-position = La partida no tiene esa posición. Quizá se deshizo una jugada.

permission-send-messages-in-threads = Enviar mensajes en hilos
permission-view-channel = Ver canal
permission-send-messages = Enviar mensajes
permission-create-public-threads = Crear hilos públicos
permission-attach-files = Adjuntar archivos
permission-read-message-history = Leer el historial de mensajes
