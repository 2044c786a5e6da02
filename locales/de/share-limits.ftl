share-limit-same = Das hast du hier gerade geteilt. In { FORM($wait, "dat") } geht es wieder.
share-limit-reached = Du kannst in { FORM($time, "dat") } { $most }-mal etwas teilen. Versuch es in { FORM($wait, "dat") } wieder.
share-limit-running = Eine Zugfolge lässt sich erst nach der Partie teilen.
share-limit-waiting = Was du zuletzt geteilt hast, ist noch unterwegs zum Thread. Versuch es gleich noch einmal.
