silence-button =
    { $mode ->
        [always] Zug-Pings: stumm
        [hours] Zug-Pings: Ruhezeit
       *[never] Zug-Pings: mit Ton
    }
silence-never = Mit Ton
silence-always = Immer stumm
silence-hours = Ruhezeit
silence-is-never = Zug-Pings kommen **mit Ton**.
silence-is-always = Zug-Pings sind **immer stumm**. Erinnerungen haben weiter Ton.
silence-is-hours = Zug-Pings und Erinnerungen sind **von { $from } bis { $until } stumm**.
silence-wrong-hours = Falsche Zeiten, oder wurde die Uhr umgestellt? Tippe noch einmal auf **Ruhezeit**.
silence-explained = Ein stummer Ping markiert den Thread, sendet aber keine Benachrichtigung. Eine Live-Partie benachrichtigt dich immer zum Start und wenn die Zeit knapp wird.
silence-from = Ab { $time }
silence-until = Bis { $time }
silence-clock-question = **Wie spät ist es jetzt bei dir?** Wähle die Zeit, die { $now } am nächsten kommt.
silence-before-noon = Vor 12 Uhr
silence-after-noon = Ab 12 Uhr
