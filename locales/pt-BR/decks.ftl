deck-ready-standard = Padrão
deck-ready-standard-plan = Um pouco de tudo. É o das partidas sem baralhos próprios.
deck-ready-onslaught = Investida
deck-ready-onslaught-plan = Fortaleça suas peças, rompa a linha de peões e ataque cedo.
deck-ready-bulwark = Baluarte
deck-ready-bulwark-plan = Defenda com piques e escudos, e lucre com cada ataque que falhar.
deck-ready-gravedigger = Coveiro
deck-ready-gravedigger-plan = Troque peças à vontade e depois traga as suas de volta do cemitério.
deck-cannot-save = O baralho não foi salvo. { $fault }
deck-cannot-choose = Esse baralho não pode ser escolhido. { $fault } Toque em **Editar** para corrigir.
deck-cannot-play = Seu baralho escolhido não pode ser usado. { $fault } Corrija-o ou escolha outro com `/deck`.
deck-is-deleted = Esse baralho foi excluído. `/deck` mostra seus baralhos.
deck-not-own = Você só pode alterar um baralho que salvou.
deck-name-length =
    { $act ->
        [rename] O baralho não foi renomeado. O nome precisa ter de 1 a { $most } caracteres.
       *[save] O baralho não foi salvo. O nome precisa ter de 1 a { $most } caracteres.
    }
deck-name-taken =
    { $act ->
        [rename] O baralho não foi renomeado. Outro já tem esse nome. Tente um diferente.
       *[save] O baralho não foi salvo. Outro já tem esse nome. Tente um diferente.
    }
deck-save-changed = O baralho não foi salvo. O antigo foi alterado depois que você abriu isto. **Salvar como novo** guarda seu trabalho.
deck-save-deleted = O baralho não foi salvo. O antigo foi excluído depois que você abriu isto. **Salvar como novo** guarda seu trabalho.
deck-delete-changed = O baralho não foi excluído. Ele foi alterado depois que você abriu isto. `/deck` mostra como ele está agora.
deck-no-room = O baralho não foi salvo. Você tem { $most } baralhos, que é o limite.
deck-name-used = O baralho não foi salvo. Você já tem um com esse nome.
deck-house-term = **Baralhos próprios**: cada pessoa traz o baralho que escolheu com `/deck`, ou então o padrão. A lista é secreta até o fim da partida.
deck-mine = Meu baralho
deck-both = Baralhos
deck-knook-standard = O Knook joga com o baralho padrão.
deck-list-secret = Esta lista é secreta até o fim da partida.
deck-yours =
    { $occasion ->
        [challenge] Seu baralho é **{ $name }**. Você pode trocá-lo com `/deck` até seu desafio ser aceito.
        [tournament] Seu baralho é **{ $name }**. Cada partida usa o baralho que estiver escolhido quando ela começar. `/deck` muda sua escolha.
       *[game] Seu baralho é **{ $name }**. Esta partida fica com ele, e `/deck` escolhe o das próximas.
    }
deck-stand-in = { CAPITAL(FORM($color, "o")) } jogam com o baralho padrão, pois o delas viola um limite. `/deck` diz qual.
deck-list-ready = O baralho **{ $name }**: { $cards }.
deck-list-code = `/deck` o carrega com o código `{ $code }`
deck-name-label = Nome, com até { $most } caracteres
deck-limits-changed = Os limites mudaram, então ele não pode ser usado. { $fault } Toque em **Editar** para corrigir.
deck-load-title = Carregar um baralho
deck-load-label = Cole o código
deck-edit = Editar
deck-rename = Renomear
deck-delete = Excluir
deck-read-cards = Ler as cartas
deck-share = Compartilhar
deck-is-chosen = Seu baralho escolhido
deck-build = Montar seu baralho
deck-start-empty = Começar sem cartas
deck-load = Carregar código
deck-choose = Escolher
deck-back = Voltar
deck-delete-yes = Excluir
deck-delete-no = Manter
deck-needs-fixing = Precisa de ajuste
deck-chosen = Seu baralho escolhido é { $name }.
deck-how-to-play = Para jogar com ele, use `/challenge` com `decks:own` e, em `variant`, { OR($variants) }. Ou entre em um torneio com baralhos próprios.
deck-small-print = Toque em um baralho para escolhê-lo. Sua lista é secreta até uma partida com ele terminar. Uma partida em andamento mantém o baralho com que começou.
deck-open-saved = Abrir um baralho salvo ({ $count } de { $most })
deck-start-from = Começar com o baralho { $name }
deck-this-is = Este é o baralho { $name }.
deck-share-note = Envie este código a alguém, que o carrega com `/deck`. Ele mostra todas as cartas do baralho, mas não o nome. Não o publiquei em lugar nenhum.
deck-delete-question = Excluir { $name }? As partidas em andamento continuam com ele.
deck-delete-chosen = É o seu baralho escolhido, então as novas partidas usariam o padrão.
deck-copies =
    { $extra ->
        [true] extra, você tem { $copies }, limite { $limit }
       *[false] você tem { $copies }, limite { $limit }
    }
deck-step-excess =
    { $spare ->
        [1] remova { $spare } cópia de { $card } (limite { $limit })
       *[other] remova { $spare } cópias de { $card } (limite { $limit })
    }
deck-step-add =
    { $count ->
        [1] adicione { $count } carta
       *[other] adicione { $count } cartas
    }
deck-step-remove =
    { $count ->
        [1] remova { $count } carta
       *[other] remova { $count } cartas
    }
deck-status-steps = **{ $count } de { $size } cartas.** Para salvar, { $steps }.
deck-status-ready = **{ $count } de { $size } cartas.** Pronto para salvar.
deck-menu-add =
    { $what ->
        [action] Adicionar carta de ação
       *[lasting] Adicionar equipamento ou campo
    }
deck-menu-remove =
    { $what ->
        [action] Remover carta de ação
        [lasting] Remover equipamento ou campo
       *[any] Remover uma carta
    }
deck-editing = Editando { $name }.
deck-unsaved = Ainda não foi salvo. Para continuar outro dia, carregue { $code }.
deck-building = Montando um baralho novo.
deck-new = Novo baralho
deck-save = Salvar
deck-save-new = Salvar como novo
deck-close = Fechar
deck-replace = Substituir as cartas de um baralho salvo
deck-all-mine = Meus baralhos
deck-replace-how =
    { $full ->
        [true] Seu trabalho está seguro aqui. Escolha um baralho para receber estas cartas. Ou exclua um em um novo `/deck` e depois salve este como novo.
       *[false] Seu trabalho está seguro aqui. Escolha um baralho para receber estas cartas, ou tente outro nome.
    }
deck-its-code = O código dele é { $code }.
deck-loaded-illegal = O baralho desse código não pode ser usado. { $fault }
deck-fix = Corrigir no editor
deck-page-previous = Anterior
deck-page-next = Próxima
deck-page-action = Ações
deck-page-equip = Equipamentos
deck-page-field = Campos
deck-done = Pronto
deck-page-title = **{ $title }**, página { $page } de { $pages }
deck-page-note =
    { $extras ->
        [true] Todas as cartas são criação do Knook. As extras não estão no baralho padrão.
       *[false] Todas as cartas são criação do Knook.
    }
deck-at-limit = Não cabe mais **{ $card }**: o limite é { $limit }.
deck-too-full = Remova uma carta antes de adicionar **{ $card }**.
deck-none-to-remove = Não há **{ $card }** para remover.
deck-added = Carta **{ $card }** adicionada: você tem { $copies }, limite { $limit }.
deck-removed = Carta **{ $card }** removida: você tem { $copies }, limite { $limit }.
deck-picture-title = Seu baralho
deck-picture-alt =
    { $count ->
        [0] Um baralho de 0 cartas.
        [1] Um baralho de { $count } carta: { $list }.
       *[other] Um baralho de { $count } cartas: { $list }.
    }
deck-loaded = Carregado do código. **Salvar** o guarda e o escolhe.
deck-form-late = Demorei demais para abrir o formulário. Toque naquele botão de novo.
deck-rename-title = Renomear este baralho
deck-renamed = Renomeado.
deck-unknown = Não conheço esse baralho. `/deck` mostra seus baralhos.
deck-deleted = Baralho { $name } excluído. O código dele, { $code }, o traz de volta.
deck-panel-unknown = Não consigo ler esse painel. `/deck` abre um novo.
deck-draft-closed = Seu rascunho não foi salvo. **Reabrir rascunho** volta a ele.
deck-reopen = Reabrir rascunho
deck-save-title = Salvar este baralho
deck-saved-new = Baralho { $name } salvo e escolhido.
deck-saved =
    { $chosen ->
        [true] Baralho { $name } salvo. Suas próximas partidas com baralhos próprios usam estas cartas.
       *[false] Baralho { $name } salvo.
    }
deck-old-code = O código da lista antiga é { $code }.
deck-picture-size = { $count } de { $size }
deck-picture-kind =
    { $kind ->
        [equip] { $count } equip.
        [field]
            { $count ->
                [1] { $count } campo
               *[other] { $count } campos
            }
       *[action]
            { $count ->
                [1] { $count } ação
               *[other] { $count } ações
            }
    }
deck-picture-extra = Carta extra
deck-card-kind =
    { $kind ->
        [equip] EQUIP.
        [field] CAMPO
       *[action] AÇÃO
    }
