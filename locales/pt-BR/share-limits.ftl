share-limit-same = Você acabou de compartilhar isso aqui. Pode repetir em { $wait }.
share-limit-reached = Você pode compartilhar { $most } itens em { $time }. Tente de novo em { $wait }.
share-limit-running = Uma linha só pode ser compartilhada depois que a partida terminar.
share-limit-waiting = O que você compartilhou por último ainda está a caminho do tópico. Tente de novo daqui a pouco.
