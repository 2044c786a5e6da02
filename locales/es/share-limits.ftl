share-limit-same = Acabas de compartir eso aquí. Podrás repetirlo en { $wait }.
share-limit-reached = Puedes compartir hasta { $most } veces en { $time }. Inténtalo de nuevo en { $wait }.
share-limit-running = Una línea solo se puede compartir cuando termina la partida.
share-limit-waiting = Lo último que compartiste aún va camino de su hilo. Inténtalo en un momento.
