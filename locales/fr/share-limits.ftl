share-limit-same = Vous venez de partager cela ici. Vous pourrez recommencer dans { $wait }.
share-limit-reached = Vous pouvez faire { $most } partages en { $time }. Réessayez dans { $wait }.
share-limit-running = Une ligne ne se partage qu'une fois la partie terminée.
share-limit-waiting = Votre dernier partage est encore en route vers son fil. Réessayez dans un instant.
