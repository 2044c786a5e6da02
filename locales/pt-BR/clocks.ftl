deadline = O tempo acaba { $when }.
deadline-brief = ⏳ { $when }
deadline-each = O tempo acaba { $each }.
deadline-of = { $when } para { $name }
bank-days = { $days }d{ $hours }h
bank-hours = { $hours }h{ $minutes }min

vacation-not-away = Seus relógios estão correndo. Use `/vacation` com um número de dias para pará-los, nas partidas com relógio de um dia ou mais.
vacation-until = Seus relógios estão parados até { $until }, nas partidas com relógio de um dia ou mais.
vacation-unstopped =
    { $count ->
        [1] Você tem { $count } partida com relógio mais curto, que **continua correndo**. `/games` mostra seus prazos.
       *[other] Você tem { $count } partidas com relógio mais curto, que **continua correndo**. `/games` mostra seus prazos.
    }
vacation-how-to-end = Fazer um lance, começar uma partida ou usar `/vacation days:0` encerra as férias e devolve o tempo restante.
vacation-days-left =
    { $count ->
        [1] Você ainda tem { $count } dia de férias este ano.
       *[other] Você ainda tem { $count } dias de férias este ano.
    }
vacation-ask-move = Você está de férias, então isso **ainda não foi jogado**. Encerrar as férias e jogar?
vacation-ask-start = Você está de férias, então **nada começou ainda**. Encerrar as férias e continuar?
vacation-ask-note = Todos os seus relógios voltam a correr, e você fica com os dias que não usou.
vacation-end = Encerrar férias
vacation-stay = Seguir de férias
vacation-ended = Suas férias terminaram.
vacation-question-closed = Essa pergunta não está mais aberta, então o toque não fez nada. `/games` mostra como estão suas partidas.
vacation-away = Você está de férias. Se jogar, elas terminam.
vacation-too-long =
    { $left ->
        [1] Você tem { $left } dia de férias restante este ano. Escolha de 0 a { $left }.
       *[other] Você tem { $left } dias de férias restantes este ano. Escolha de 0 a { $left }.
    }
