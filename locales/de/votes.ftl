command-vote = Als Team spielen und über jeden Zug abstimmen
command-vote-start = Eine Partie des ganzen Servers gegen Knook starten
command-vote-start-clock = Wie lange jede Abstimmung offen bleibt (Standard: 1 Tag)
command-vote-start-color = Die Farbe des Teams (Standard: zufällig)
command-vote-start-level = Wie stark Knook spielt (Standard: { $level })
command-vote-start-role = Nur wer diese Rolle hat, stimmt ab
command-vote-start-against = Eine zweite Rolle, die statt Knook spielt
command-vote-show = Die Stimmen in dieser Partie oder alle Abstimmungspartien ansehen

vote-button-votes = Stimmen
vote-button-back = Dafür: { $turn } ({ $votes })
vote-button-try = Testen
vote-button-ping = Bei jedem Zug pingen
vote-button-unping = Pings stoppen
vote-button-refresh = Aktualisieren
vote-button-start-over = Karten zurück
vote-button-resign = Fürs Aufgeben stimmen
vote-button-again = Nochmal spielen
vote-button-retry = Nr. { $number } erneut versuchen
vote-button-rethread = Neuer Thread für Nr. { $number }

vote-plan-resign = Aufgeben
vote-plan-discard = { $card } abwerfen
vote-plan-army = Armee { $number }

vote-counted = Deine Stimme zählt. Du kannst sie ändern, bis die Abstimmung endet.
vote-counted-last = Deine Stimme zählt.
vote-own = Du stimmst für **{ $turn }**.
vote-line =
    { $votes ->
        [one] **{ $turn }**: { $votes } Stimme
       *[other] **{ $turn }**: { $votes } Stimmen
    }
vote-more =
    { $count ->
        [one] Und { $count } weiterer Vorschlag.
       *[other] Und { $count } weitere Vorschläge.
    }
vote-none = Noch hat niemand abgestimmt.
vote-closes = Die Abstimmung endet { $when }.
vote-closing = Die Abstimmung endet gerade.
vote-next-decides = Die nächste Stimme entscheidet diesen Zug.
vote-proposal-gone = Dafür stimmt niemand mehr, daher bleibt deine Stimme, wie sie war.
vote-draft = Dein Vorschlag bisher: **{ $turn }**. Er zählt als Stimme, sobald du den Zug beendest.
vote-resign-question = Fürs Aufgeben stimmen? Dazu braucht es mehr als die Hälfte aller, die jetzt abstimmen oder es regelmäßig tun.
vote-trying = Das ist dein privates Brett. Nichts hier zählt als Stimme.
vote-trying-battle = Hier gelingt der Angriff. Mach ihn rückgängig, um das Standhalten zu testen.

vote-how-anyone = 🗳️ Alle dürfen abstimmen. Spiele einen Zug, um ihn vorzuschlagen, oder unterstütze einen unter **Stimmen**.
vote-how-role = 🗳️ Wer die Rolle einer Seite hat, stimmt für sie ab. Spiele einen Zug, um ihn vorzuschlagen, oder unterstütze einen unter **Stimmen**.
vote-how-played = Gespielt wird der Zug mit den meisten Stimmen, bei Gleichstand der zuerst vorgeschlagene.
vote-tally =
    { $color } entschied mit { $votes } von { $voters } { $voters ->
        [one] Stimme.
       *[other] Stimmen.
    }
vote-tally-tied = Es gab Gleichstand, daher gilt der früheste Vorschlag.
vote-tally-others = Auch vorgeschlagen: { $others }.
vote-tally-other = { $turn } ({ $votes })
vote-overtime = { $name } hat keinen Zug gewählt, daher entscheidet die nächste Stimme. Kommt keine, endet die Partie { $when }.
vote-helpers = Am hilfreichsten für { $color }: { $people }.
vote-helper =
    { $points ->
        [one] { $person } ({ $points } Punkt)
       *[other] { $person } ({ $points } Punkte)
    }
vote-restored = Neuere Stimmen sind vielleicht verloren. **Stimmen** zeigt, ob deine noch zählt.
vote-paused = Ich kann im Thread der Partie nicht posten. Mit `/vote show` kannst du es erneut versuchen oder ihr einen neuen Thread geben.

vote-list-empty = Es läuft keine Abstimmungspartie. `/vote start` beginnt eine.
vote-list-entry = { $number }) { $variant }: { $white } vs. { $black }

vote-no-role = Du hast die Rolle keiner der beiden Seiten und kannst daher nur zuschauen.
vote-both-roles = Du hast die Rollen beider Seiten und kannst daher nur zuschauen. Um abzustimmen, bitte die Moderation, eine zu entfernen.
vote-other-side = Du hast diese Partie von der anderen Seite gesehen und kannst daher nicht für diese Seite abstimmen.
vote-full = Diese Abstimmung ist voll, daher kannst du nur zuschauen.
vote-may-not-write = Zum Abstimmen brauchst du hier die Berechtigung **Nachrichten in Threads senden**. Frag einen Admin dieses Servers.
vote-cannot-try = Dieser Vorschlag steht nicht mehr zur Wahl. **Stimmen** zeigt die übrigen.
vote-not-here = Das ist keine Abstimmungspartie. `/vote start` beginnt eine.
vote-only-votes = In einer Abstimmungspartie gibt es keine Remisangebote, Zugrücknahmen oder Vorauszüge.
vote-closed = Diese Abstimmung ist beendet, daher zählt das nicht. **Stimmen** zeigt die aktuelle.
vote-not-your-turn = Deine Seite hat gerade nichts abzustimmen.
vote-too-many-cards = In einen Vorschlag passen nicht mehr Karten. Beende ihn mit einem Zug.
vote-pings-full = Ich pinge schon { $most } Personen deiner Seite, mehr passen nicht in einen Beitrag. Folge stattdessen dem Thread.
vote-too-many = Dieser Server hat schon { $most } Abstimmungspartien. `/vote show` zeigt sie.
vote-again-begun = Die nächste Partie hat schon begonnen. `/vote show` findet sie.
vote-needs-two-roles = Wähle mit `role` und `against` zwei verschiedene Rollen. Keine darf @everyone sein.
vote-level-with-role = `level` ist für eine Partie gegen Knook. Lass `level` oder `against` weg.
