game-against-rules = Das erlauben die Regeln nicht.

trouble-lacking-there =
    Ich brauche in { $channel } { $count ->
        [one] diese Berechtigung
       *[other] diese Berechtigungen
    }: { $permissions }. Bitte einen Admin dieses Servers, sie mir zu geben.
trouble-lacking =
    Ich brauche hier { $count ->
        [one] diese Berechtigung
       *[other] diese Berechtigungen
    }: { $permissions }. Bitte einen Admin dieses Servers, sie mir zu geben.

pause-then-command = Nutze danach hier einen beliebigen Befehl.
pause-running-here = ⏸️ Diese Partie ist pausiert. Ihre Uhr steht, und jeder Zug ist gespeichert.
pause-over-here = ⏸️ Diese Partie ist vorbei, aber ihr Ergebnis ist noch nicht gepostet.
pause-running-elsewhere = ⏸️ Deine Partie { $variant } ist pausiert. Ihre Uhr steht, und jeder Zug ist gespeichert.
pause-over-elsewhere = ⏸️ Deine Partie { $variant } ist vorbei, aber ihr Ergebnis ist noch nicht gepostet.
pause-deleted = Ihr Thread oder Kanal wurde gelöscht. Gib ihr in einem beliebigen Kanal über `/games` einen neuen Thread.
pause-locked = Ihr Thread ist gesperrt. Bitte die Moderation, ihn zu entsperren, oder gib der Partie über `/games` einen neuen Thread.
pause-permission = Ich darf dort nicht posten. Bitte darum, dass ich meine Berechtigungen zurückbekomme ({ $permissions }), und drücke „Erneut versuchen“ in `/games`. Oder gib der Partie über `/games` einen neuen Thread.
pause-thread-limit = Dieser Server hat so viele aktive Threads, wie Discord erlaubt. Bitte die Moderation, einige zu schließen, und drücke dann „Erneut versuchen“ in `/games`.
pause-automod = AutoMod blockiert auf diesem Server meine Beiträge. Bitte die Moderation, meine Rolle auszunehmen, und drücke dann „Erneut versuchen“ in `/games`.
pause-removed = Ich wurde von diesem Server entfernt. Drücke „Erneut versuchen“ in `/games`.
pause-outage = Meine Beiträge kommen gerade nicht durch. Ich versuche es weiter, und du musst nichts tun.
pause-unavailable = Discord meldet einen Ausfall dieses Servers. Danach geht die Partie von selbst weiter.
pause-refused = Discord lehnt meine Beiträge dort ab und sagt nicht, warum. Ich versuche es weiter. Bleibt es so, gib der Partie über `/games` einen neuen Thread.

trouble-unreadable = Ich kann meinen Datensatz `{ $key }` nicht lesen. Er bleibt unverändert, und andere Partien sind nicht betroffen. Bitte sag es der Person, die diesen Bot betreibt.
trouble-already-done = Das ist schon erledigt.
trouble-unknown = Bei mir ist etwas schiefgegangen. Sieh mit `/board` nach, wie die Partie steht, und sag es der Person, die diesen Bot betreibt.
trouble-not-saved = Mein Speicher ist ausgefallen oder voll, daher wurde das **nicht gespeichert**. Deine Partien sind sicher, und verlorene Zeit bekommst du zurück. Versuch es in ein paar Minuten wieder.
trouble-maybe-saved = Mein Speicher antwortet nicht mehr, daher ist **unklar**, ob das gespeichert wurde. Sieh in einer Minute mit `/board` nach und wiederhole es, falls es fehlt.

place-private-thread = Dieser Thread ist privat, aber eine Partie muss der ganze Kanal sehen. Mach das im Kanal selbst oder in einem privaten Kanal.
place-no-threads = Eine Partie braucht einen Thread, und diese Art Kanal hat keine. Nimm einen Textkanal oder ein Forum.
place-you-may-not = Gespielt wird in einem Thread, und dafür brauchst du hier die Berechtigung **Nachrichten in Threads senden**. Frag einen Admin dieses Servers oder nimm einen anderen Kanal.
place-they-may-not = Gespielt wird in einem Thread, und { $name } kann die Threads dieses Kanals nicht sehen oder darin nicht schreiben. Frag einen Admin dieses Servers oder nimm einen anderen Kanal.
place-direct-message = Gespielt wird auf einem Server, nicht in Direktnachrichten.

trouble-unknown-control = Diesen Befehl oder Button kenne ich nicht. `/board` zeigt den Stand der Partie.

reply-done = Erledigt.
reply-no-storage = Mein Speicher ist ausgefallen oder voll, daher kann ich das gerade nicht erstellen. Versuch es in ein paar Minuten wieder.
reply-no-picture = Das Bild ließ sich gerade nicht erstellen.
reply-no-files = Discord lässt mich auf diesem Server gerade keine Bilder oder Dateien senden.
reply-menu-part = { $menu } ({ $first } bis { $last })
reply-too-many = Es warten schon zu viele Anfragen. Frag wieder, wenn einige beantwortet sind.

game-gone = Diese Partie gibt es nicht mehr. `/games` zeigt deine.
game-spectator = Du spielst in dieser Partie nicht mit. `/challenge` startet deine eigene.
game-not-here = Nutze das im Thread einer Partie. `/games` führt zu deinen, und `/challenge` startet eine.
game-stale = Das galt für eine frühere Stellung. Drücke „Ziehen“, um die aktuelle zu sehen.
game-over = Diese Partie ist vorbei.
game-too-late = Die Frist war schon abgelaufen. Die Partie endet daher auf Zeit, außer ich stelle fest, dass ihr Thread nicht erreichbar war.
game-abort-tournament = Eine Turnierpartie lässt sich nicht abbrechen. Mit `/resign` gibst du sie auf.
game-abort-too-late = Ihr habt beide gezogen, zum Abbrechen ist es also zu spät. Nutze stattdessen `/resign` oder `/draw`.
game-out-of-sight = Diese Partie wurde in einem Kanal gespielt, den du nicht sehen kannst. `/games` zeigt die, die du sehen kannst.
game-has-thread = Diese Partie hat einen funktionierenden Thread oder bekommt gerade einen. `/games` führt dich hin.
game-no-past = Ich kann die früheren Stellungen dieser Partie nicht nachspielen. `/board` zeigt die aktuelle.

watch-no-game = Unter dieser Adresse gibt es keine Partie. Vielleicht wurde sie gelöscht, oder der Link ist abgeschnitten. In Discord zeigt `/games` deine.
watch-removed = Knook wurde vom Server dieser Partie entfernt, daher ist sie pausiert.
watch-off = Dieser Server hat das Touch-Brett ausgeschaltet. Die Partie geht in ihrem Thread weiter.
watch-no-position = Diese Stellung gibt es in der Partie nicht. Vielleicht wurde ein Zug zurückgenommen.

permission-send-messages-in-threads = Nachrichten in Threads senden
permission-view-channel = Kanal anzeigen
permission-send-messages = Nachrichten senden
permission-create-public-threads = Öffentliche Threads erstellen
permission-attach-files = Dateien anhängen
permission-read-message-history = Nachrichtenverlauf anzeigen
