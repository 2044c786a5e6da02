silence-button =
    { $mode ->
        [always] Avisos de turno: sem som
        [hours] Avisos de turno: horário silencioso
       *[never] Avisos de turno: com som
    }
silence-never = Com som
silence-always = Sempre sem som
silence-hours = Horário silencioso
silence-is-never = Os avisos de turno chegam **com som**.
silence-is-always = Os avisos de turno chegam **sempre sem som**. Os lembretes continuam com som.
silence-is-hours = Os avisos de turno e os lembretes ficam **sem som entre { $from } e { $until }**.
silence-wrong-hours = Horários errados, ou seu fuso mudou? Toque de novo em **Horário silencioso**.
silence-explained = Um aviso sem som marca o tópico, mas não envia notificação. Uma partida ao vivo sempre notifica você quando começa e quando o tempo está acabando.
silence-from = Início: { $time }
silence-until = Fim: { $time }
silence-clock-question = **Que horas são aí agora?** Escolha a mais próxima de { $now }.
silence-before-noon = Antes do meio-dia
silence-after-noon = Depois do meio-dia
