silence-button =
    { $mode ->
        [always] Avisos de turno: en silencio
        [hours] Avisos de turno: horas de silencio
       *[never] Avisos de turno: con sonido
    }
silence-never = Con sonido
silence-always = Siempre en silencio
silence-hours = Horas de silencio
silence-is-never = Los avisos de turno llegan **con sonido**.
silence-is-always = Los avisos de turno llegan **siempre en silencio**. Los recordatorios siguen sonando.
silence-is-hours = Los avisos de turno y los recordatorios llegan **en silencio de { $from } a { $until }**.
silence-wrong-hours = ¿Las horas están mal o hubo cambio de hora? Toca **Horas de silencio** otra vez.
silence-explained = Un aviso en silencio marca el hilo, pero no envía notificación. Una partida en vivo siempre te notifica al empezar y cuando queda poco tiempo.
silence-from = Desde las { $time }
silence-until = Hasta las { $time }
silence-clock-question = **¿Qué hora es ahora donde estás?** Elige la más cercana a las { $now }.
silence-before-noon = Antes del mediodía (AM)
silence-after-noon = Después del mediodía (PM)
