<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>Agent</name>
    <message>
        <source>The agent is in %1. Start with docs/agent/README.md there.</source>
        <translation>Der Agent liegt in %1. Beginnen Sie dort mit docs/agent/README.md.</translation>
    </message>
</context>
<context>
    <name>AxisDialog</name>
    <message>
        <source>such as 5000 or 2e6</source>
        <translation>z. B. 5000 oder 2e6</translation>
    </message>
    <message>
        <source>%1, %2, in percent</source>
        <translation>%1, %2, in Prozent</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>&amp;Top</source>
        <translation>&amp;Oben</translation>
    </message>
    <message>
        <source>&amp;Bottom</source>
        <translation>&amp;Unten</translation>
    </message>
    <message>
        <source>Fixed Axis</source>
        <translation>Feste Achse</translation>
    </message>
</context>
<context>
    <name>BookmarkFile</name>
    <message>
        <source>these bookmarks are damaged; repair or move the file</source>
        <translation>diese Lesezeichen sind beschädigt; reparieren oder verschieben Sie die Datei</translation>
    </message>
    <message>
        <source>these bookmarks are from a newer version of Counterpoint</source>
        <translation>diese Lesezeichen stammen von einer neueren Counterpoint-Version</translation>
    </message>
    <message>
        <source>another window is writing it</source>
        <translation>ein anderes Fenster schreibt gerade in die Datei</translation>
    </message>
    <message>
        <source>its folder cannot be written to</source>
        <translation>der Ordner ist nicht beschreibbar</translation>
    </message>
</context>
<context>
    <name>Causes</name>
    <message>
        <source>%1, at %2</source>
        <translation>%1, bei %2</translation>
    </message>
    <message>
        <source>The job lies between the dashed lines, and the dark line is its critical path. %1 Only the lanes that had a part in it are shown, with their loads and misses over %2.</source>
        <translation>Der Job liegt zwischen den gestrichelten Linien, die dunkle Linie ist sein kritischer Pfad. %1 Gezeigt sind nur die beteiligten Spuren, mit Last und Verfehlungen im Bereich %2.</translation>
    </message>
    <message>
        <source>No complete job lies in this range, so none can be explained.</source>
        <translation>In diesem Bereich liegt kein vollständiger Job, daher lässt sich keiner erklären.</translation>
    </message>
    <message>
        <source>No miss can be explained, so these are the longest jobs of the tasks that came nearest to a deadline or ran most.</source>
        <translation>Keine Verfehlung lässt sich erklären, daher sind dies die längsten Jobs der Tasks, die einer Deadline am nächsten kamen oder am meisten liefen.</translation>
    </message>
    <message>
        <source>The longest instance. Its line is solid where a step ran, and dotted where the data waited.</source>
        <translation>Die längste Instanz. Ihre Linie ist durchgezogen, wo ein Schritt lief, und gepunktet, wo die Daten warteten.</translation>
    </message>
    <message>
        <source>These are %1 of %2 groups. &quot;counterpoint misses&quot; has all.</source>
        <translation>Dies sind %1 von %2 Gruppen. „counterpoint misses“ zeigt alle.</translation>
    </message>
    <message>
        <source>These are the worst jobs of %1 of the %2 causes. &quot;counterpoint explain&quot; covers any other.</source>
        <translation>Dies sind die schlimmsten Jobs von %1 der %2 Ursachen. „counterpoint explain“ erklärt jeden anderen.</translation>
    </message>
    <message>
        <source>These are %1 of %2 chains. &quot;counterpoint chains&quot; has all.</source>
        <translation>Dies sind %1 von %2 Wirkketten. „counterpoint chains“ zeigt alle.</translation>
    </message>
</context>
<context>
    <name>ChainChart</name>
    <message>
        <source>No instance was measured.</source>
        <translation>Keine Instanz wurde gemessen.</translation>
    </message>
    <message>
        <source>Above %1, up to %2
Count: %3</source>
        <translation>Über %1, bis %2
Anzahl: %3</translation>
    </message>
    <message>
        <source>median %1</source>
        <translation>Median %1</translation>
    </message>
    <message>
        <source>limit %1</source>
        <translation>Grenzwert %1</translation>
    </message>
</context>
<context>
    <name>ChainCommand</name>
    <message>
        <source>Over %1.</source>
        <translation>Bereich: %1.</translation>
    </message>
    <message>
        <source>The config has no [[chain]], and the capture shows no data passing between tasks. Name a chain with --steps.</source>
        <translation>Die Konfiguration hat keine [[chain]], und die Aufzeichnung zeigt keinen Datenfluss zwischen Tasks. Geben Sie eine Wirkkette mit --steps an.</translation>
    </message>
    <message>
        <source>The config has no [[chain]], so these are the chains that the capture suggests.</source>
        <translation>Die Konfiguration hat keine [[chain]], daher sind dies die Wirkketten, die die Aufzeichnung nahelegt.</translation>
    </message>
    <message>
        <source>--steps explains one of them hop by hop. To keep one, and to give it a max_latency, add it to counterpoint.toml:</source>
        <translation>--steps erklärt eine davon Schritt für Schritt. Um eine zu behalten und ihr eine max_latency zu geben, tragen Sie sie in counterpoint.toml ein:</translation>
    </message>
    <message>
        <source>The capture has gaps. No instance is followed across one, so a longer one may be hidden.</source>
        <translation>Die Aufzeichnung hat Lücken. Keine Instanz wird über eine Lücke verfolgt, daher kann eine längere verborgen sein.</translation>
    </message>
</context>
<context>
    <name>ChainTeller</name>
    <message>
        <source>by LET</source>
        <translation>per LET</translation>
    </message>
    <message>
        <source>implicitly</source>
        <translation>implizit</translation>
    </message>
    <message>
        <source>by activation</source>
        <translation>per Aktivierung</translation>
    </message>
    <message>
        <source>others</source>
        <translation>weitere</translation>
    </message>
    <message>
        <source>through %1</source>
        <translation>über %1</translation>
    </message>
    <message>
        <source>Under LET, each job reads at its release and writes at its deadline.</source>
        <translation>Unter LET liest jeder Job bei seiner Aktivierung und schreibt bei seiner Deadline.</translation>
    </message>
    <message>
        <source>Each job is taken to read when it starts, and to write when it ends.</source>
        <translation>Es wird angenommen, dass jeder Job beim Start liest und am Ende schreibt.</translation>
    </message>
    <message>
        <source>%2 to %1</source>
        <translation>%2 zu %1</translation>
    </message>
    <message>
        <source>Counted from the activation of %1. The data goes %2.</source>
        <translation>Gezählt ab der Aktivierung von %1. Die Daten gehen %2.</translation>
    </message>
    <message>
        <source>Counted from the start of %1. The data goes %2.</source>
        <translation>Gezählt ab dem Start von %1. Die Daten gehen %2.</translation>
    </message>
    <message>
        <source>Counted from the first read of %1. The data goes %2.</source>
        <translation>Gezählt ab dem ersten Lesezugriff von %1. Die Daten gehen %2.</translation>
    </message>
    <message>
        <source>The capture does not show an implicit handover. It is assumed to go from a job&apos;s end to the next step&apos;s start.</source>
        <translation>Eine implizite Übergabe zeigt die Aufzeichnung nicht. Angenommen wird, dass sie vom Ende eines Jobs zum Start des nächsten Schritts geht.</translation>
    </message>
    <message>
        <source>Inputs that got through: %1. Lost on the way: %2. Used more than once: %3.</source>
        <translation>Durchgekommene Eingaben: %1. Unterwegs verloren: %2. Mehrfach verwendet: %3.</translation>
    </message>
    <message>
        <source>Not seen from end to end: %1.</source>
        <translation>Nicht von Anfang bis Ende gesehen: %1.</translation>
    </message>
    <message>
        <source>the data waited %2 for the next job of %1</source>
        <translation>die Daten warteten %2 auf den nächsten Job von %1</translation>
    </message>
    <message>
        <source>the start of %1 was delayed for %2</source>
        <translation>der Start von %1 verzögerte sich um %2</translation>
    </message>
    <message>
        <source>%1 was preempted for %2</source>
        <translation>%1 wurde für %2 verdrängt</translation>
    </message>
    <message>
        <source>%1 was blocked for %2</source>
        <translation>%1 war für %2 blockiert</translation>
    </message>
    <message>
        <source>%1 ran for %2</source>
        <translation>%1 lief %2</translation>
    </message>
    <message>
        <source>the output of %1 was held for %2</source>
        <translation>die Ausgabe von %1 wurde für %2 zurückgehalten</translation>
    </message>
    <message>
        <source>%1 (typically not at all)</source>
        <translation>%1 (typisch: gar nicht)</translation>
    </message>
    <message>
        <source>%1 (typically %2)</source>
        <translation>%1 (typisch: %2)</translation>
    </message>
    <message>
        <source>%1 of %2 from %3</source>
        <translation>%1 von %2 ab %3</translation>
    </message>
    <message>
        <source>%1, late by %2</source>
        <translation>%1, um %2 verspätet</translation>
    </message>
    <message>
        <source>%1, with %2 to spare</source>
        <translation>%1, mit %2 Reserve</translation>
    </message>
    <message>
        <source>%1, much like a typical instance.</source>
        <translation>%1, ähnlich einer typischen Instanz.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>That job of %1:</source>
        <translation>Dieser Job von %1:</translation>
    </message>
    <message>
        <source>The last handover is a guess: %1 writes an output, and shares the lock %2 with %3.</source>
        <translation>Die letzte Übergabe ist geraten: %1 schreibt eine Ausgabe und teilt die Sperre %2 mit %3.</translation>
    </message>
    <message>
        <source>Latency runs from an input to the first output that uses it (last-to-first).</source>
        <translation>Die Latenz reicht von einer Eingabe bis zur ersten Ausgabe, die sie verwendet (last-to-first).</translation>
    </message>
    <message>
        <source>Age runs from an input to the last output that uses it (last-to-last, MRDA).</source>
        <translation>Das Alter reicht von einer Eingabe bis zur letzten Ausgabe, die sie verwendet (last-to-last, MRDA).</translation>
    </message>
    <message>
        <source>Reaction runs from one input that gets through to the first output of the next (first-to-first, MRT).</source>
        <translation>Die Reaktion reicht von einer durchgekommenen Eingabe bis zur ersten Ausgabe der nächsten (first-to-first, MRT).</translation>
    </message>
    <message>
        <source>Only a job of %1 that writes %2 has an output.</source>
        <translation>Nur ein Job von %1, der %2 schreibt, hat eine Ausgabe.</translation>
    </message>
    <message>
        <source>%1 of at least %2 from %3 is over the limit, but is not seen whole.</source>
        <translation>%1 von mindestens %2 ab %3 überschreitet die Grenze, ist aber nicht ganz zu sehen.</translation>
    </message>
</context>
<context>
    <name>ChannelLane</name>
    <message>
        <source> (+%1)</source>
        <translation> (+%1)</translation>
    </message>
</context>
<context>
    <name>ChartAxes</name>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
</context>
<context>
    <name>ChartComparison</name>
    <message>
        <source>This capture has no &quot;%1&quot;.</source>
        <translation>Diese Aufzeichnung enthält „%1“ nicht.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
</context>
<context>
    <name>ChartDraft</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>%1 at %2
%3: %4</source>
        <translation>%1 bei %2
%3: %4</translation>
    </message>
    <message>
        <source>Missed its deadline</source>
        <translation>Deadline verfehlt</translation>
    </message>
    <message>
        <source>Doubtful: a count is inferred, or may be too low</source>
        <translation>Unsicher: Ein Zählwert ist erschlossen oder möglicherweise zu niedrig</translation>
    </message>
    <message>
        <source>Slices: %1</source>
        <translation>Abschnitte: %1</translation>
    </message>
    <message>
        <source>Jobs: %1</source>
        <translation>Jobs: %1</translation>
    </message>
    <message>
        <source>late: %1</source>
        <translation>verspätet: %1</translation>
    </message>
    <message>
        <source>left out: %1</source>
        <translation>ausgelassen: %1</translation>
    </message>
    <message>
        <source>with no value: %1</source>
        <translation>ohne Wert: %1</translation>
    </message>
    <message>
        <source>%1, zoomed in on a part of %2.</source>
        <translation>%1, vergrößerter Ausschnitt. Bereich: %2.</translation>
    </message>
    <message>
        <source>%1 over %2. %3.</source>
        <translation>%1, Bereich: %2. %3.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>thinned</source>
        <translation>ausgedünnt</translation>
    </message>
    <message>
        <source>Thinned: the extremes and the misses stay.</source>
        <translation>Ausgedünnt: Extremwerte und Verfehlungen bleiben erhalten.</translation>
    </message>
    <message>
        <source>This task has only slices, and none has a value for this. Choose another metric or counter.</source>
        <translation>Dieser Task hat nur Abschnitte, und keiner hat dafür einen Wert. Wählen Sie eine andere Metrik oder einen anderen Zähler.</translation>
    </message>
    <message>
        <source>No job has a value for this. Choose another metric or counter.</source>
        <translation>Kein Job hat dafür einen Wert. Wählen Sie eine andere Metrik oder einen anderen Zähler.</translation>
    </message>
    <message>
        <source>Nothing of this task lies wholly in the range. Choose another task, or a wider range.</source>
        <translation>Nichts von diesem Task liegt ganz im Bereich. Wählen Sie einen anderen Task oder einen größeren Bereich.</translation>
    </message>
    <message>
        <source>late</source>
        <translation>verspätet</translation>
    </message>
    <message>
        <source>doubtful</source>
        <translation>unsicher</translation>
    </message>
    <message>
        <source>deadline %1</source>
        <translation>Deadline %1</translation>
    </message>
    <message>
        <source>deadline %1, off the scale</source>
        <translation>Deadline %1, außerhalb der Skala</translation>
    </message>
    <message>
        <source>deadline</source>
        <translation>Deadline</translation>
    </message>
</context>
<context>
    <name>ChartPainter</name>
    <message>
        <source>%1–%2 of %3</source>
        <translation>%1–%2 von %3</translation>
    </message>
</context>
<context>
    <name>Charts</name>
    <message>
        <source>Job strip</source>
        <translation>Job-Folge</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>Zeitverlauf</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>Across tasks</source>
        <translation>Task-Vergleich</translation>
    </message>
    <message>
        <source>%1 over time</source>
        <translation>%1 im Zeitverlauf</translation>
    </message>
    <message>
        <source>%1 by slice</source>
        <translation>%1 je Abschnitt</translation>
    </message>
    <message>
        <source>%1 by job</source>
        <translation>%1 je Job</translation>
    </message>
    <message>
        <source>Slices by %1</source>
        <translation>Abschnitte nach %1</translation>
    </message>
    <message>
        <source>Jobs by %1</source>
        <translation>Jobs nach %1</translation>
    </message>
    <message>
        <source>From %1 to below %2
Count: %3</source>
        <translation>Von %1 bis unter %2
Anzahl: %3</translation>
    </message>
    <message>
        <source>Late: %1</source>
        <translation>Verspätet: %1</translation>
    </message>
    <message>
        <source>Greatest: %1</source>
        <translation>Höchstwert: %1</translation>
    </message>
    <message>
        <source>median %1</source>
        <translation>Median %1</translation>
    </message>
    <message>
        <source>p99 %1</source>
        <translation>p99 %1</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 über %2</translation>
    </message>
    <message>
        <source>Choose two different things to set against each other.</source>
        <translation>Wählen Sie zwei verschiedene Größen zum Gegenüberstellen.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Preempted</source>
        <translation>Verdrängt</translation>
    </message>
    <message>
        <source>preempted</source>
        <translation>verdrängt</translation>
    </message>
    <message>
        <source>not preempted</source>
        <translation>nicht verdrängt</translation>
    </message>
    <message>
        <source>%1 across tasks</source>
        <translation>%1 im Task-Vergleich</translation>
    </message>
    <message>
        <source>median, min to max; * by slice</source>
        <translation>Median, Min. bis Max.; * je Abschnitt</translation>
    </message>
    <message>
        <source>median, min to max</source>
        <translation>Median, Min. bis Max.</translation>
    </message>
    <message>
        <source>%1
Slices: %2</source>
        <translation>%1
Abschnitte: %2</translation>
    </message>
    <message>
        <source>%1
Jobs: %2</source>
        <translation>%1
Jobs: %2</translation>
    </message>
    <message>
        <source>Min: %1
Median: %2
p99: %3
Max: %4</source>
        <translation>Min.: %1
Median: %2
p99: %3
Max.: %4</translation>
    </message>
    <message>
        <source>Over %1. Tasks: %2 of %3, by median. Jobs left out: %4.</source>
        <translation>Bereich: %1. Tasks: %2 von %3, nach Median. Ausgelassene Jobs: %4.</translation>
    </message>
    <message>
        <source>No task has a value for this. Choose another, or a wider range.</source>
        <translation>Kein Task hat dafür einen Wert. Wählen Sie eine andere Größe oder einen größeren Bereich.</translation>
    </message>
    <message>
        <source>There is no such task in this capture.</source>
        <translation>Diesen Task gibt es in dieser Aufzeichnung nicht.</translation>
    </message>
</context>
<context>
    <name>CheckWords</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>höchstens %1</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>%1 Did you mean &quot;%2&quot;?</source>
        <translation>%1 Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>It went from %1 to %2, and must be %3.</source>
        <translation>Der Wert ging von %1 auf %2; gefordert: %3.</translation>
    </message>
    <message>
        <source>It is %1, and must be %2.</source>
        <translation>Der Wert beträgt %1; gefordert: %2.</translation>
    </message>
    <message>
        <source>The worst job has %1, and must have %2. Violations: %3, allowed: %4.</source>
        <translation>Der schlechteste Job hat %1; gefordert: %2. Verletzungen: %3, erlaubt: %4.</translation>
    </message>
    <message>
        <source>%1 others</source>
        <translation>%1 weitere</translation>
    </message>
    <message>
        <source>No figure changed.</source>
        <translation>Kein Wert hat sich geändert.</translation>
    </message>
    <message>
        <source>No change stands out from the spread.</source>
        <translation>Keine Änderung hebt sich von der Streuung ab.</translation>
    </message>
    <message>
        <source>The largest change is in %1: %2 went from %3 to %4%5.</source>
        <translation>Die größte Änderung betrifft %1: %2 ging von %3 auf %4%5.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>deadline</source>
        <translation>Deadline</translation>
    </message>
    <message>
        <source>Jobs measured: %1, left out: %2.</source>
        <translation>Gemessene Jobs: %1, ausgelassen: %2.</translation>
    </message>
    <message>
        <source>Passed: %1. Failed: %2. Not evaluated: %3.</source>
        <translation>Bestanden: %1. Verletzt: %2. Nicht ausgewertet: %3.</translation>
    </message>
    <message>
        <source>Every budget is kept.</source>
        <translation>Alle Budgets sind eingehalten.</translation>
    </message>
    <message>
        <source>A budget is broken by %1.</source>
        <translation>Ein Budget wird durch %1 verletzt.</translation>
    </message>
    <message>
        <source>A budget cannot be evaluated for %1.</source>
        <translation>Ein Budget ist für %1 nicht auswertbar.</translation>
    </message>
    <message>
        <source>Every limit is kept.</source>
        <translation>Alle Grenzwerte sind eingehalten.</translation>
    </message>
    <message>
        <source>A limit is broken by %1.</source>
        <translation>Ein Grenzwert wird durch %1 verletzt.</translation>
    </message>
    <message>
        <source>A limit cannot be evaluated for %1.</source>
        <translation>Ein Grenzwert ist für %1 nicht auswertbar.</translation>
    </message>
    <message>
        <source>Events are missing, so loads and totals are lower bounds.</source>
        <translation>Es fehlen Ereignisse, daher sind Lasten und Summen Untergrenzen.</translation>
    </message>
    <message>
        <source>Only one side has net times, so CET is not compared.</source>
        <translation>Nur eine Seite hat Nettozeiten, daher wird die CET nicht verglichen.</translation>
    </message>
    <message>
        <source>The baseline is simulated.</source>
        <translation>Die Referenz ist simuliert.</translation>
    </message>
    <message>
        <source>Only before: %1.</source>
        <translation>Nur vorher: %1.</translation>
    </message>
    <message>
        <source>Only after: %1.</source>
        <translation>Nur nachher: %1.</translation>
    </message>
    <message>
        <source>Deadlines and budgets</source>
        <translation>Deadlines und Budgets</translation>
    </message>
    <message>
        <source>There is no deadline and no budget.</source>
        <translation>Es gibt weder Deadlines noch Budgets.</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>bei %1</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>von %1 bis %2</translation>
    </message>
    <message>
        <source>%1 in the baseline</source>
        <translation>%1 in der Referenz</translation>
    </message>
    <message>
        <source>%1 A breach could lie hidden %2.</source>
        <translation>%1 Eine Verletzung könnte %2 verborgen sein.</translation>
    </message>
    <message>
        <source>unknown tasks</source>
        <translation>unbekannte Tasks</translation>
    </message>
    <message>
        <source>from %1 to %2 in %3</source>
        <translation>bei %3 von %1 auf %2</translation>
    </message>
    <message>
        <source>Deadline misses went %1.</source>
        <translation>Die Zahl verfehlter Deadlines ging %1.</translation>
    </message>
    <message>
        <source>That is only of what was seen: there is a gap %1.</source>
        <translation>Das gilt nur für das Beobachtete: Es gibt eine Lücke %1.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Over budget (%1 is %2, and must be %3)</source>
        <translation>Budget überschritten: %1 beträgt %2; gefordert: %3</translation>
    </message>
    <message>
        <source>Every deadline is met.</source>
        <translation>Alle Deadlines sind eingehalten.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln deadline(s) missed, by %1.</source>
        <translation>
            <numerusform>%Ln Deadline verfehlt, durch %1.</numerusform>
            <numerusform>%Ln Deadlines verfehlt, durch %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A deadline cannot be evaluated for %1.</source>
        <translation>Eine Deadline ist für %1 nicht auswertbar.</translation>
    </message>
    <message>
        <source>A clock stands still, so times are not compared.</source>
        <translation>Eine Uhr steht, daher werden Zeiten nicht verglichen.</translation>
    </message>
    <message>
        <source>Changes in misses come first. Others are ranked by their relative size × the task&apos;s load, and a figure that is tiny on both sides counts for little. Those that the spread of the jobs explains come last.</source>
        <translation>Änderungen bei verfehlten Deadlines stehen zuerst. Die übrigen sind nach relativer Größe × Last des Tasks geordnet, und ein Wert, der auf beiden Seiten winzig ist, zählt wenig. Was die Streuung der Jobs erklärt, steht zuletzt.</translation>
    </message>
    <message>
        <source>A rule passes only if the capture shows that it held. Jobs that are left out are judged by what was seen of them.</source>
        <translation>Eine Regel gilt nur als bestanden, wenn die Aufzeichnung zeigt, dass sie eingehalten wurde. Ausgelassene Jobs werden nach dem beurteilt, was von ihnen zu sehen war.</translation>
    </message>
    <message>
        <source>Activations that were refused or skipped: %1.</source>
        <translation>Abgelehnte oder übersprungene Aktivierungen: %1.</translation>
    </message>
    <message>
        <source>The worst instance has %1, and must have %2. Violations: %3.</source>
        <translation>Die schlimmste Instanz hat %1; gefordert: %2. Verletzungen: %3.</translation>
    </message>
    <message>
        <source>Step &quot;%1&quot;: %2</source>
        <translation>Schritt „%1“: %2</translation>
    </message>
    <message>
        <source>Instances measured: %1, left out: %2.</source>
        <translation>Gemessene Instanzen: %1, ausgelassen: %2.</translation>
    </message>
    <message>
        <source>Every chain keeps its limits.</source>
        <translation>Alle Wirkketten halten ihre Grenzwerte ein.</translation>
    </message>
    <message>
        <source>A limit is broken by the chain %1.</source>
        <translation>Ein Grenzwert wird durch die Wirkkette %1 verletzt.</translation>
    </message>
    <message>
        <source>A limit cannot be evaluated for the chain %1.</source>
        <translation>Ein Grenzwert ist für die Wirkkette %1 nicht auswertbar.</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Shows why a task was late. With no command, opens the window.</source>
        <translation>Zeigt, warum ein Task verspätet war. Ohne Befehl öffnet sich das Fenster.</translation>
    </message>
    <message>
        <source>Write a store</source>
        <translation>Einen Store schreiben</translation>
    </message>
    <message>
        <source>Show what a capture holds, and its problems</source>
        <translation>Inhalt und Probleme einer Aufzeichnung zeigen</translation>
    </message>
    <message>
        <source>Show timing and counters by task</source>
        <translation>Timing und Zähler je Task zeigen</translation>
    </message>
    <message>
        <source>Say why a job took so long</source>
        <translation>Erklären, warum ein Job so lange dauerte</translation>
    </message>
    <message>
        <source>Run read-only SQL</source>
        <translation>Lesendes SQL ausführen</translation>
    </message>
    <message>
        <source>One SELECT statement</source>
        <translation>Eine SELECT-Anweisung</translation>
    </message>
    <message>
        <source>Draw the timeline</source>
        <translation>Die Zeitleiste zeichnen</translation>
    </message>
    <message>
        <source>Write a report</source>
        <translation>Einen Bericht schreiben</translation>
    </message>
    <message>
        <source>Write the extracted model</source>
        <translation>Das extrahierte Modell schreiben</translation>
    </message>
    <message>
        <source>Hold a capture to its deadlines and budgets</source>
        <translation>Eine Aufzeichnung gegen ihre Deadlines und Budgets prüfen</translation>
    </message>
    <message>
        <source>Show what changed from one capture to another</source>
        <translation>Änderungen zwischen zwei Aufzeichnungen zeigen</translation>
    </message>
    <message>
        <source>The capture from before, and the one from after</source>
        <translation>Die frühere und die spätere Aufzeichnung</translation>
    </message>
    <message>
        <source>Write the data in another format</source>
        <translation>Die Daten in einem anderen Format schreiben</translation>
    </message>
    <message>
        <source>In CSV, a row for each job instead of each slice</source>
        <translation>In CSV eine Zeile je Job statt je Abschnitt</translation>
    </message>
    <message>
        <source>Write out the agent&apos;s sources</source>
        <translation>Die Quellen des Agenten ausgeben</translation>
    </message>
    <message>
        <source>The folder to write them to</source>
        <translation>Der Zielordner</translation>
    </message>
    <message>
        <source>must be later than --from</source>
        <translation>muss nach --from liegen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not %2</source>
        <translation>„%1“ ist ungültig; erwartet wird: %2</translation>
    </message>
    <message>
        <source>Also write the outcomes as JUnit XML</source>
        <translation>Die Ergebnisse auch als JUnit-XML schreiben</translation>
    </message>
    <message>
        <source>What follows the verdict: %1</source>
        <translation>Was auf das Fazit folgt: %1</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>einer der Werte %1</translation>
    </message>
    <message>
        <source>An earlier capture to compare with</source>
        <translation>Eine frühere Aufzeichnung zum Vergleich</translation>
    </message>
    <message>
        <source>This signal is a free-running counter; repeatable</source>
        <translation>Dieses Signal ist ein freilaufender Zähler; wiederholbar</translation>
    </message>
    <message>
        <source>a name with an optional width of 1 to 64 bits, such as cycles:32</source>
        <translation>ein Name mit optionaler Breite von 1 bis 64 Bit, etwa cycles:32</translation>
    </message>
    <message>
        <source>one of ps, ns, us, ms and s</source>
        <translation>ps, ns, us, ms oder s</translation>
    </message>
    <message>
        <source>Overrides detection: %1</source>
        <translation>Ersetzt die Erkennung: %1</translation>
    </message>
    <message>
        <source>Overhead rules and formulas from a Callisto tracing tool file</source>
        <translation>Overhead-Regeln und Formeln aus einer Datei des Callisto-Tracing-Tools</translation>
    </message>
    <message>
        <source>Settings; by default counterpoint.toml beside the capture</source>
        <translation>Einstellungen; standardmäßig counterpoint.toml neben der Aufzeichnung</translation>
    </message>
    <message>
        <source>A capture file or folder, a store, or - for standard input</source>
        <translation>Datei oder Ordner einer Aufzeichnung, ein Store oder - für die Standardeingabe</translation>
    </message>
    <message>
        <source>An ELF file or System.map with names for addresses; repeatable</source>
        <translation>Eine ELF-Datei oder System.map mit Namen für Adressen; wiederholbar</translation>
    </message>
    <message>
        <source>a file name</source>
        <translation>ein Dateiname</translation>
    </message>
    <message>
        <source>Decode only this source; repeatable</source>
        <translation>Nur diese Quelle dekodieren; wiederholbar</translation>
    </message>
    <message>
        <source>a trace id from 1 to 0x6f with an optional protocol, such as 0x20:stm</source>
        <translation>eine Trace-ID von 1 bis 0x6f mit optionalem Protokoll, etwa 0x20:stm</translation>
    </message>
    <message>
        <source>Names the STM masters of this board: %1</source>
        <translation>Benennt die STM-Master dieses Boards: %1</translation>
    </message>
    <message>
        <source>a board that is built in (%1)</source>
        <translation>ein eingebautes Board (%1)</translation>
    </message>
    <message>
        <source>The start of a range, on the capture&apos;s clock</source>
        <translation>Der Beginn eines Bereichs, nach der Uhr der Aufzeichnung</translation>
    </message>
    <message>
        <source>Its end</source>
        <translation>Sein Ende</translation>
    </message>
    <message>
        <source>Take the OS&apos;s overhead out of CET</source>
        <translation>Den OS-Overhead aus der CET herausrechnen</translation>
    </message>
    <message>
        <source>Leave it in, whatever the config says</source>
        <translation>Ihn unabhängig von der Konfiguration belassen</translation>
    </message>
    <message>
        <source>The colours to draw in</source>
        <translation>Die Farben der Darstellung</translation>
    </message>
    <message>
        <source>light or dark</source>
        <translation>light oder dark</translation>
    </message>
    <message>
        <source>How to print the result</source>
        <translation>Wie das Ergebnis ausgegeben wird</translation>
    </message>
    <message>
        <source>one of table, csv and json</source>
        <translation>table, csv oder json</translation>
    </message>
    <message>
        <source>The file to write (%1)</source>
        <translation>Die zu schreibende Datei (%1)</translation>
    </message>
    <message>
        <source>a name that ends in %1</source>
        <translation>ein Name mit der Endung %1</translation>
    </message>
    <message>
        <source>What to show; repeatable: %1</source>
        <translation>Was gezeigt wird; wiederholbar: %1</translation>
    </message>
    <message>
        <source>CSV holds only one table</source>
        <translation>CSV fasst nur eine Tabelle</translation>
    </message>
    <message>
        <source>A task, ISR or runnable</source>
        <translation>Ein Task, eine ISR oder ein Runnable</translation>
    </message>
    <message>
        <source>Its Nth complete job in the range; by default the longest</source>
        <translation>Sein n-ter vollständiger Job im Bereich; standardmäßig der längste</translation>
    </message>
    <message>
        <source>a whole number from 1</source>
        <translation>eine ganze Zahl ab 1</translation>
    </message>
    <message>
        <source>In pixels; by default 1600 wide, and as high as all lanes</source>
        <translation>In Pixeln; standardmäßig 1600 breit und so hoch wie alle Spuren</translation>
    </message>
    <message>
        <source>a size from 200x50 to 16000x16000</source>
        <translation>eine Größe von 200x50 bis 16000x16000</translation>
    </message>
    <message>
        <source>Show the hot functions</source>
        <translation>Die aufwendigsten Funktionen zeigen</translation>
    </message>
    <message>
        <source>Add this to the times of the input with that name or position; repeatable</source>
        <translation>Dies zu den Zeiten der Eingabe mit diesem Namen oder dieser Position addieren; wiederholbar</translation>
    </message>
    <message>
        <source>an input and a time, such as core1.bin=-1.5ms or 2=40us</source>
        <translation>eine Eingabe mit einer Zeit, etwa core1.bin=-1.5ms oder 2=40us</translation>
    </message>
    <message>
        <source>Only its Nth complete job in the range</source>
        <translation>Nur der N-te vollständige Job im Bereich</translation>
    </message>
    <message>
        <source>What to add up: a sampled event, a counter, or time</source>
        <translation>Was summiert wird: ein abgetastetes Ereignis, ein Zähler oder time</translation>
    </message>
    <message>
        <source>Use runnables, even if there are samples</source>
        <translation>Runnables verwenden, auch wenn es Stichproben gibt</translation>
    </message>
    <message>
        <source>Show this function&apos;s callers and callees</source>
        <translation>Aufrufer und Aufgerufene dieser Funktion zeigen</translation>
    </message>
    <message>
        <source>Show source lines</source>
        <translation>Quelltextzeilen zeigen</translation>
    </message>
    <message>
        <source>Print each call chain on a line, for flame graph tools</source>
        <translation>Jede Aufrufkette in einer Zeile ausgeben, für Flame-Graph-Werkzeuge</translation>
    </message>
    <message>
        <source>needs an output that ends in .csv</source>
        <translation>braucht eine Ausgabe, die auf .csv endet</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is ambiguous, since its comma may start a fraction or separate thousands. Write &quot;%2&quot; or &quot;%3&quot;.</source>
        <translation>„%1“ ist mehrdeutig, da das Komma Nachkommastellen einleiten oder Tausender trennen kann. Schreiben Sie „%2“ oder „%3“.</translation>
    </message>
    <message>
        <source>Judge what was seen, even if a loss or damage could hide a breach</source>
        <translation>Das Beobachtete beurteilen, auch wenn ein Verlust oder Schaden eine Verletzung verbergen könnte</translation>
    </message>
    <message>
        <source>only one of --clock-hz and --time-unit can hold for all inputs</source>
        <translation>nur eines von --clock-hz und --time-unit kann für alle Eingaben gelten</translation>
    </message>
    <message>
        <source>The rate of the timestamps, of all inputs or of one; repeatable</source>
        <translation>Die Taktrate der Zeitstempel, für alle Eingaben oder eine; wiederholbar</translation>
    </message>
    <message>
        <source>a whole number of hertz, such as 100e6, 100MHz or core1.bin=32768</source>
        <translation>eine ganze Zahl in Hertz, etwa 100e6, 100MHz oder core1.bin=32768</translation>
    </message>
    <message>
        <source>Or their unit</source>
        <translation>Oder ihre Einheit</translation>
    </message>
    <message>
        <source>a time with its unit, such as 1.5ms, or a whole number of ns or ticks</source>
        <translation>eine Zeit mit Einheit, etwa 1.5ms, oder eine ganze Zahl in ns oder Ticks</translation>
    </message>
    <message>
        <source>Record a Linux program</source>
        <translation>Ein Linux-Programm aufzeichnen</translation>
    </message>
    <message>
        <source>Group all late jobs by their causes</source>
        <translation>Alle verspäteten Jobs nach Ursachen gruppieren</translation>
    </message>
    <message>
        <source>Only this task, ISR or runnable</source>
        <translation>Nur dieser Task, diese ISR oder dieses Runnable</translation>
    </message>
    <message>
        <source>Its oldest job that is under way at this time</source>
        <translation>Sein ältester Job, der zu dieser Zeit im Gang ist</translation>
    </message>
    <message>
        <source>Measure latency from end to end</source>
        <translation>Die Ende-zu-Ende-Latenz messen</translation>
    </message>
    <message>
        <source>Only this chain of the config</source>
        <translation>Nur diese Wirkkette der Konfiguration</translation>
    </message>
    <message>
        <source>Measure this chain instead of the config&apos;s</source>
        <translation>Diese Wirkkette statt derer der Konfiguration messen</translation>
    </message>
    <message>
        <source>from 2 to %1 tasks, ISRs or runnables, such as Sensor,Filter,Actuator</source>
        <translation>eine Liste von 2 bis %1 Tasks, ISRs oder Runnables, z. B. Sensor,Filter,Actuator</translation>
    </message>
    <message>
        <source>How its data passes</source>
        <translation>Wie ihre Daten übergeben werden</translation>
    </message>
    <message>
        <source>The figure whose instance is explained</source>
        <translation>Die Kennzahl, deren Instanz erklärt wird</translation>
    </message>
    <message>
        <source>Explain the Nth longest instance; by default the longest</source>
        <translation>Die N-längste Instanz erklären; standardmäßig die längste</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Add the full tables to a PDF</source>
        <translation>Einem PDF die vollständigen Tabellen anhängen</translation>
    </message>
    <message>
        <source>The title, in place of the capture&apos;s name</source>
        <translation>Der Titel, anstelle des Namens der Aufzeichnung</translation>
    </message>
    <message>
        <source>Who wrote the report</source>
        <translation>Wer den Bericht verfasst hat</translation>
    </message>
    <message>
        <source>Your conclusion, for the first page</source>
        <translation>Ihr Fazit, für die erste Seite</translation>
    </message>
    <message>
        <source>Write times on the capture&apos;s clock, not from its start</source>
        <translation>Zeiten nach der Uhr der Aufzeichnung angeben, nicht ab ihrem Beginn</translation>
    </message>
</context>
<context>
    <name>CounterMenus</name>
    <message>
        <source>Colour Slices &amp;By</source>
        <translation>Abschnitte &amp;färben nach</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Task</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>%1 anzeigen</translation>
    </message>
    <message>
        <source>Per &amp;Slice</source>
        <translation>Pro &amp;Abschnitt</translation>
    </message>
    <message>
        <source>As a &amp;Rate</source>
        <translation>Als &amp;Rate</translation>
    </message>
    <message>
        <source>As a Running &amp;Total</source>
        <translation>Als laufende &amp;Summe</translation>
    </message>
    <message>
        <source>Axis Fitted to &amp;Each Lane</source>
        <translation>Achse &amp;je Spur angepasst</translation>
    </message>
    <message>
        <source>Axis Shared by &amp;All Lanes</source>
        <translation>&amp;Gemeinsame Achse für alle Spuren</translation>
    </message>
    <message>
        <source>&amp;Fixed Axis…</source>
        <translation>&amp;Feste Achse…</translation>
    </message>
    <message>
        <source>Over the &amp;Current Lane Too</source>
        <translation>Auch über der &amp;aktuellen Spur</translation>
    </message>
    <message>
        <source>Over &amp;Every Core</source>
        <translation>Über jedem &amp;Kern</translation>
    </message>
    <message>
        <source>Counters &amp;Over Every Task</source>
        <translation>&amp;Zähler über jedem Task</translation>
    </message>
    <message>
        <source>Counter&amp;s Over This Lane Too</source>
        <translation>Zähler auch über &amp;dieser Spur</translation>
    </message>
    <message>
        <source>Counter&amp;s Over Every Core</source>
        <translation>Zähler über je&amp;dem Kern</translation>
    </message>
    <message>
        <source>Per &amp;Job</source>
        <translation>Pro J&amp;ob</translation>
    </message>
</context>
<context>
    <name>CounterWords</name>
    <message>
        <source>per second</source>
        <translation>pro Sekunde</translation>
    </message>
    <message>
        <source>per tick</source>
        <translation>pro Tick</translation>
    </message>
    <message>
        <source>per packet</source>
        <translation>pro Paket</translation>
    </message>
    <message>
        <source>running total</source>
        <translation>laufende Summe</translation>
    </message>
    <message>
        <source>per job</source>
        <translation>pro Job</translation>
    </message>
    <message>
        <source>per slice</source>
        <translation>pro Abschnitt</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
</context>
<context>
    <name>EntityLane</name>
    <message>
        <source>late by %1</source>
        <translation>%1 zu spät</translation>
    </message>
</context>
<context>
    <name>EntryForms</name>
    <message>
        <source>&amp;Tasks</source>
        <translation>&amp;Tasks</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Task</translation>
    </message>
    <message>
        <source>a name, or a pattern with * and ?</source>
        <translation>ein Name oder ein Muster mit * und ?</translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation>Deadline</translation>
    </message>
    <message>
        <source>such as 1.5ms, from the activation</source>
        <translation>z. B. 1.5ms, ab Aktivierung</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periode</translation>
    </message>
    <message>
        <source>such as 10ms</source>
        <translation>z. B. 10ms</translation>
    </message>
    <message>
        <source>Shown as</source>
        <translation>Anzeigename</translation>
    </message>
    <message>
        <source>its own name</source>
        <translation>sein eigener Name</translation>
    </message>
    <message>
        <source>&amp;Budgets</source>
        <translation>&amp;Budgets</translation>
    </message>
    <message>
        <source>Add a budget to bound a time, a load or a counter. Jobs that break it are marked in red, and fail the check command.</source>
        <translation>Fügen Sie ein Budget hinzu, um eine Zeit, eine Last oder einen Zähler zu begrenzen. Jobs, die es verletzen, werden rot markiert und lassen den Befehl check fehlschlagen.</translation>
    </message>
    <message>
        <source>a name or a pattern</source>
        <translation>ein Name oder ein Muster</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>Kern</translation>
    </message>
    <message>
        <source>instead of a task</source>
        <translation>statt eines Tasks</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Metrik</translation>
    </message>
    <message>
        <source>cet, rt, load or a counter</source>
        <translation>cet, rt, load oder ein Zähler</translation>
    </message>
    <message>
        <source>Statistic</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>every job; or mean, p99…</source>
        <translation>jeder Job; oder mean, p99…</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>such as 800us, 70% or 1200</source>
        <translation>z. B. 800us, 70% oder 1200</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>no lower bound</source>
        <translation>keine Untergrenze</translation>
    </message>
    <message>
        <source>Exceptions</source>
        <translation>Ausnahmen</translation>
    </message>
    <message>
        <source>how many jobs may break it</source>
        <translation>wie viele Jobs es verletzen dürfen</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>for peak_load, such as 10ms</source>
        <translation>für peak_load, z. B. 10ms</translation>
    </message>
    <message>
        <source>&amp;Formulas</source>
        <translation>&amp;Formeln</translation>
    </message>
    <message>
        <source>Add a formula to compute a counter from others, such as cache misses for each thousand instructions.</source>
        <translation>Fügen Sie eine Formel hinzu, um einen Zähler aus anderen zu berechnen, etwa Cache-Misses pro tausend Instruktionen.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>such as mpki</source>
        <translation>z. B. mpki</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>such as 1000 * l1d_refill / instructions</source>
        <translation>z. B. 1000 * l1d_refill / instructions</translation>
    </message>
    <message>
        <source>Percent</source>
        <translation>Prozent</translation>
    </message>
    <message>
        <source>Show it as a percentage</source>
        <translation>In Prozent anzeigen</translation>
    </message>
    <message>
        <source>By task</source>
        <translation>Je Task</translation>
    </message>
    <message>
        <source>Also for single tasks</source>
        <translation>Auch für einzelne Tasks</translation>
    </message>
    <message>
        <source>&amp;Idle Tasks</source>
        <translation>&amp;Leerlauf-Tasks</translation>
    </message>
    <message>
        <source>Add a task whose time is idleness, so that it counts as no load. With ! before its name, a task counts as load though it is called idle.</source>
        <translation>Einen Task hinzufügen, dessen Zeit Leerlauf ist und daher nicht als Last zählt. Mit ! vor dem Namen zählt ein Task als Last, auch wenn sein Name auf Leerlauf deutet.</translation>
    </message>
    <message>
        <source>a name or a pattern; with ! before it, not idle</source>
        <translation>ein Name oder ein Muster; mit ! davor kein Leerlauf</translation>
    </message>
    <message>
        <source>Add an entry to give a task a deadline, a period, a job rule or another name. What the capture itself says holds until then.</source>
        <translation>Fügen Sie einen Eintrag hinzu, um einem Task eine Deadline, eine Periode, eine Job-Regel oder einen anderen Namen zu geben. Bis dahin gilt, was die Aufzeichnung selbst angibt.</translation>
    </message>
    <message>
        <source>Job rule</source>
        <translation>Job-Regel</translation>
    </message>
    <message>
        <source>auto; Down lists the rules</source>
        <translation>auto; Pfeil nach unten listet die Regeln auf</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorität</translation>
    </message>
    <message>
        <source>higher is more urgent</source>
        <translation>höher ist dringender</translation>
    </message>
    <message>
        <source>such as 5ms</source>
        <translation>z. B. 5ms</translation>
    </message>
    <message>
        <source>&amp;Chains</source>
        <translation>&amp;Wirkketten</translation>
    </message>
    <message>
        <source>Add a chain to measure the time from a sensor to an actuator, and to bound it.</source>
        <translation>Fügen Sie eine Wirkkette hinzu, um die Zeit von einem Sensor zu einem Aktor zu messen und zu begrenzen.</translation>
    </message>
    <message>
        <source>such as Brake</source>
        <translation>z. B. Bremse</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>such as Sensor, Filter, Actuator</source>
        <translation>z. B. Sensor, Filter, Actuator</translation>
    </message>
    <message>
        <source>Communication</source>
        <translation>Kommunikation</translation>
    </message>
    <message>
        <source>auto: what the capture shows</source>
        <translation>auto: was die Aufzeichnung zeigt</translation>
    </message>
    <message>
        <source>Max latency</source>
        <translation>Max. Latenz</translation>
    </message>
    <message>
        <source>Max age</source>
        <translation>Max. Alter</translation>
    </message>
    <message>
        <source>Max reaction</source>
        <translation>Max. Reaktion</translation>
    </message>
</context>
<context>
    <name>EntryValidator</name>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>Meinten Sie „%1“?</translation>
    </message>
    <message>
        <source>The formula is too long or too deep at ▸: %1</source>
        <translation>Die Formel ist bei ▸ zu lang oder zu tief verschachtelt: %1</translation>
    </message>
    <message>
        <source>This capture has no counter &quot;%1&quot;.</source>
        <translation>Diese Aufzeichnung hat keinen Zähler „%1“.</translation>
    </message>
    <message>
        <source>The capture has a counter of this name. Choose another.</source>
        <translation>Die Aufzeichnung hat einen Zähler dieses Namens. Wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>There are too many formulas, so this one is left out.</source>
        <translation>Es gibt zu viele Formeln, daher wird diese ausgelassen.</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>It has no value over this capture: a counter was never read, or a divisor is zero.</source>
        <translation>Für diese Aufzeichnung ergibt sich kein Wert: Ein Zähler wurde nie gelesen oder ein Divisor ist null.</translation>
    </message>
    <message>
        <source>Over the whole capture and all cores: %1</source>
        <translation>Über die gesamte Aufzeichnung und alle Kerne: %1</translation>
    </message>
    <message>
        <source>This capture has no metric &quot;%1&quot;.</source>
        <translation>Diese Aufzeichnung hat keine Metrik „%1“.</translation>
    </message>
    <message>
        <source>No core of this capture matches.</source>
        <translation>Kein Kern dieser Aufzeichnung passt.</translation>
    </message>
    <message>
        <source>Name a task.</source>
        <translation>Geben Sie einen Task an.</translation>
    </message>
    <message>
        <source>A change here imports the capture again.</source>
        <translation>Nach einer Änderung hier wird die Aufzeichnung neu importiert.</translation>
    </message>
    <message>
        <source>No task of this capture matches.</source>
        <translation>Kein Task dieser Aufzeichnung passt.</translation>
    </message>
    <message>
        <source>Applies to %1.</source>
        <translation>Gilt für %1.</translation>
    </message>
    <message>
        <source>Applies to %1 and %2 more.</source>
        <translation>Gilt für %1 und %2 weitere.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be used as it is. Write, for example, %2.</source>
        <translation>„%1“ ist so nicht verwendbar. Schreiben Sie zum Beispiel %2.</translation>
    </message>
    <message>
        <source>Fill in &quot;%1&quot;.</source>
        <translation>Füllen Sie „%1“ aus.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not go with this &quot;%2&quot;.</source>
        <translation>„%1“ passt nicht zur Angabe bei „%2“.</translation>
    </message>
    <message>
        <source>The formula needs a number, a name or a bracket at ▸: %1</source>
        <translation>Die Formel braucht bei ▸ eine Zahl, einen Namen oder eine Klammer: %1</translation>
    </message>
    <message>
        <source>The formula needs one of + - * / at ▸: %1</source>
        <translation>Die Formel braucht bei ▸ eines der Zeichen + - * /: %1</translation>
    </message>
    <message>
        <source>The formula never closes what it opens at ▸: %1</source>
        <translation>Die Formel schließt nicht, was sie bei ▸ öffnet: %1</translation>
    </message>
    <message>
        <source>The comma in &quot;%1&quot; may start a fraction or separate thousands. Write %2 or %3.</source>
        <translation>Das Komma in „%1“ kann Nachkommastellen einleiten oder Tausender trennen. Schreiben Sie %2 oder %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no timing parameter, so a time cannot bound it. Use one of: %2.</source>
        <translation>„%1“ ist kein Timing-Parameter und lässt sich daher nicht durch eine Zeit begrenzen. Verwenden Sie einen von diesen: %2.</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>Derzeit: %1</translation>
    </message>
    <message>
        <source>A job is due once a period, even if the task is still busy.</source>
        <translation>In jeder Periode wird ein Job fällig, auch wenn der Task noch arbeitet.</translation>
    </message>
    <message>
        <source>This capture has no object &quot;%1&quot;.</source>
        <translation>Diese Aufzeichnung hat kein Objekt „%1“.</translation>
    </message>
    <message>
        <source>This capture has no runnable &quot;%1&quot;.</source>
        <translation>Diese Aufzeichnung hat kein Runnable „%1“.</translation>
    </message>
    <message>
        <source>A job ends when %1 does.</source>
        <translation>Ein Job endet, wenn %1 endet.</translation>
    </message>
    <message>
        <source>Another chain has this name.</source>
        <translation>Eine andere Wirkkette hat diesen Namen.</translation>
    </message>
    <message>
        <source>Name from 2 to %1 steps, with commas between them.</source>
        <translation>Nennen Sie 2 bis %1 Schritte, durch Kommas getrennt.</translation>
    </message>
</context>
<context>
    <name>ErrorMessages</name>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2. Check its name and permissions.</source>
        <translation>%1 kann nicht gelesen werden: %2. Prüfen Sie Namen und Zugriffsrechte.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2. Check that the folder exists, can be written to and has room.</source>
        <translation>%1 kann nicht geschrieben werden: %2. Prüfen Sie, ob der Ordner existiert, beschreibbar ist und Platz hat.</translation>
    </message>
    <message>
        <source>%1 already exists with other contents, so nothing was written. Choose an empty folder.</source>
        <translation>%1 existiert bereits mit anderem Inhalt, daher wurde nichts geschrieben. Wählen Sie einen leeren Ordner.</translation>
    </message>
    <message>
        <source>%1 is empty. Check that the dump or the copy finished.</source>
        <translation>%1 ist leer. Prüfen Sie, ob der Dump oder das Kopieren abgeschlossen wurde.</translation>
    </message>
    <message>
        <source>There is no input format called &quot;%1&quot;. Use one of: %2.</source>
        <translation>Es gibt kein Eingabeformat „%1“. Verwenden Sie eines von diesen: %2.</translation>
    </message>
    <message>
        <source>%1 is not in the format &quot;%2&quot;. Leave out --input-format to have it detected.</source>
        <translation>%1 hat nicht das Format „%2“. Lassen Sie --input-format weg, damit es erkannt wird.</translation>
    </message>
    <message>
        <source>The snapshot %1 lacks %2. Copy the whole folder, or open its trace buffer alone.</source>
        <translation>Im Snapshot %1 fehlt %2. Kopieren Sie den ganzen Ordner oder öffnen Sie nur seinen Trace-Puffer.</translation>
    </message>
    <message>
        <source>%1 holds no events. %2</source>
        <translation>%1 enthält keine Ereignisse. %2</translation>
    </message>
    <message>
        <source>%1 was written by a newer agent (wire format %2). Update Counterpoint.</source>
        <translation>%1 stammt von einem neueren Agenten (Übertragungsformat %2). Aktualisieren Sie Counterpoint.</translation>
    </message>
    <message>
        <source>%1 was written by a newer Counterpoint (store version %2). Update, or import the capture again.</source>
        <translation>%1 stammt von einem neueren Counterpoint (Store-Version %2). Aktualisieren Sie das Programm oder importieren Sie die Aufzeichnung erneut.</translation>
    </message>
    <message>
        <source>The store %1 is damaged (%2). Import the capture again.</source>
        <translation>Der Store %1 ist beschädigt (%2). Importieren Sie die Aufzeichnung erneut.</translation>
    </message>
    <message>
        <source>The range holds none of the capture, which runs from %1 to %2. --from and --to are on the capture&apos;s own clock.</source>
        <translation>Der Bereich liegt außerhalb der Aufzeichnung, die von %1 bis %2 reicht. --from und --to beziehen sich auf die Uhr der Aufzeichnung.</translation>
    </message>
    <message>
        <source>The store %1 cannot be combined with other inputs. Give the captures themselves.</source>
        <translation>Der Store %1 lässt sich nicht mit anderen Eingaben kombinieren. Geben Sie die Aufzeichnungen selbst an.</translation>
    </message>
    <message>
        <source>The SQL failed: %1.</source>
        <translation>Das SQL ist fehlgeschlagen: %1.</translation>
    </message>
    <message>
        <source>The SQL must be one statement that only reads, such as a SELECT.</source>
        <translation>Das SQL muss eine einzelne, nur lesende Anweisung sein, etwa ein SELECT.</translation>
    </message>
    <message>
        <source>The capture names more than %1 cores. Check that each event&apos;s source is a core.</source>
        <translation>Die Aufzeichnung nennt mehr als %1 Kerne. Prüfen Sie, ob die Quelle jedes Ereignisses ein Kern ist.</translation>
    </message>
    <message>
        <source>The capture names more than %1 tasks, ISRs and runnables. Check that names hold no running number.</source>
        <translation>Die Aufzeichnung nennt mehr als %1 Tasks, ISRs und Runnables. Stellen Sie sicher, dass Namen keine laufende Nummer enthalten.</translation>
    </message>
    <message>
        <source>The capture has more than %1 signals and channels. Check that names hold no running number.</source>
        <translation>Die Aufzeichnung hat mehr als %1 Signale und Kanäle. Stellen Sie sicher, dass Namen keine laufende Nummer enthalten.</translation>
    </message>
    <message>
        <source>%1, line %2: the formula needs a number, a name or a bracket at ▸: %3</source>
        <translation>%1, Zeile %2: Die Formel braucht bei ▸ eine Zahl, einen Namen oder eine Klammer: %3</translation>
    </message>
    <message>
        <source>%1, line %2: the formula needs one of + - * / at ▸: %3</source>
        <translation>%1, Zeile %2: Die Formel braucht bei ▸ eines der Zeichen + - * /: %3</translation>
    </message>
    <message>
        <source>%1, line %2: the formula never closes what it opens at ▸: %3</source>
        <translation>%1, Zeile %2: Die Formel schließt nicht, was sie bei ▸ öffnet: %3</translation>
    </message>
    <message>
        <source>%1, line %2: the formula is too long or too deep at ▸: %3</source>
        <translation>%1, Zeile %2: Die Formel ist bei ▸ zu lang oder zu tief verschachtelt: %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could mean %2. Give one of those.</source>
        <translation>„%1“ kann für %2 stehen. Geben Sie eines davon an.</translation>
    </message>
    <message>
        <source>The capture has no counter or timing parameter called &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>Die Aufzeichnung hat keinen Zähler oder Timing-Parameter namens „%1“. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>%1 has no such job: its complete jobs in the range number %2.</source>
        <translation>%1 hat keinen solchen Job. Vollständige Jobs im Bereich: %2.</translation>
    </message>
    <message>
        <source>There is nothing to check: neither the capture nor %1 has a deadline or a budget.</source>
        <translation>Es gibt nichts zu prüfen: Weder die Aufzeichnung noch %1 enthält eine Deadline oder ein Budget.</translation>
    </message>
    <message>
        <source>%1 and %2 have no task of the same name. Rename tasks in the config to pair them.</source>
        <translation>%1 und %2 haben keinen gleichnamigen Task. Benennen Sie Tasks in der Konfiguration um, um sie einander zuzuordnen.</translation>
    </message>
    <message>
        <source>Only one of %1 and %2 has a known clock rate, so their times cannot be compared. Give the other&apos;s in its config.</source>
        <translation>Von %1 und %2 hat nur eine Aufzeichnung eine bekannte Taktrate, daher sind die Zeiten nicht vergleichbar. Geben Sie die der anderen in deren Konfiguration an.</translation>
    </message>
    <message>
        <source>%1, line %2: this is not as a Callisto tracing tool file should be (%3).</source>
        <translation>%1, Zeile %2: Dies entspricht nicht dem Dateiformat des Callisto-Tracing-Tools (%3).</translation>
    </message>
    <message>
        <source>%1 has no symbols. Give an ELF file that is not stripped, a System.map or a copy of /proc/kallsyms.</source>
        <translation>%1 enthält keine Symbole. Geben Sie eine nicht gestrippte ELF-Datei, eine System.map oder eine Kopie von /proc/kallsyms an.</translation>
    </message>
    <message>
        <source>%1, line %2: this is not TOML (%3).</source>
        <translation>%1, Zeile %2: Dies ist kein TOML (%3).</translation>
    </message>
    <message>
        <source>%1, line %2: the value of &quot;%3&quot; cannot be used. Write, for example, %4.</source>
        <translation>%1, Zeile %2: Der Wert von „%3“ ist nicht verwendbar. Schreiben Sie zum Beispiel %4.</translation>
    </message>
    <message>
        <source>%1, line %2: this entry needs &quot;%3&quot;.</source>
        <translation>%1, Zeile %2: Dieser Eintrag braucht „%3“.</translation>
    </message>
    <message>
        <source>%1, line %2: &quot;%3&quot; and &quot;%4&quot; exclude each other. Keep one.</source>
        <translation>%1, Zeile %2: „%3“ und „%4“ schließen einander aus. Behalten Sie nur eines.</translation>
    </message>
    <message>
        <source>%1, line %2: &quot;%3&quot; is written in a form that cannot be changed safely, so nothing was saved. Edit the file by hand.</source>
        <translation>%1, Zeile %2: „%3“ lässt sich in dieser Schreibweise nicht sicher ändern, daher wurde nichts gespeichert. Bearbeiten Sie die Datei von Hand.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht aus.</translation>
    </message>
    <message>
        <source>Unexpected error: %1.</source>
        <translation>Unerwarteter Fehler: %1.</translation>
    </message>
    <message>
        <source>The capture has no task, ISR or runnable called &quot;%1&quot;.</source>
        <translation>Die Aufzeichnung hat keinen Task, keine ISR und kein Runnable namens „%1“.</translation>
    </message>
    <message>
        <source>Did you mean &quot;%2&quot;?</source>
        <translation>Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>%1 is one of the inputs, which are never overwritten. Choose another name.</source>
        <translation>%1 ist eine der Eingaben, und diese werden nie überschrieben. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 is not a capture that Counterpoint recognises. It reads agent dumps and streams, CoreSight STM and ITM, BTF, ftrace, trace.dat, perf script, CTF, SystemView, hwpmc logs and its own stores; --input-format overrides detection.</source>
        <translation>%1 ist keine Aufzeichnung, die Counterpoint erkennt. Es liest Speicherabzüge und Ströme des Agenten, CoreSight STM und ITM, BTF, ftrace, trace.dat, perf script, CTF, SystemView, hwpmc-Protokolle und seine eigenen Datenbanken; --input-format ersetzt die Erkennung.</translation>
    </message>
    <message>
        <source>%1 holds several files, but neither a snapshot.ini nor CTF metadata. Open one of them instead.</source>
        <translation>%1 enthält mehrere Dateien, aber weder eine snapshot.ini noch CTF-Metadaten. Öffnen Sie stattdessen eine davon.</translation>
    </message>
    <message>
        <source>%1 was written for a newer Counterpoint (config version %2). Update.</source>
        <translation>%1 wurde für ein neueres Counterpoint geschrieben (Konfigurationsversion %2). Aktualisieren Sie es.</translation>
    </message>
    <message>
        <source>%1 is a perf.data file, which only perf itself reads well. Convert it with &quot;perf script --ns --show-switch-events -i %1 &gt; capture.txt&quot;, and open that.</source>
        <translation>%1 ist eine perf.data-Datei, die nur perf selbst gut liest. Wandeln Sie sie mit &quot;perf script --ns --show-switch-events -i %1 &gt; capture.txt&quot; um und öffnen Sie das Ergebnis.</translation>
    </message>
    <message>
        <source>%1 is a Perfetto protobuf trace, which Counterpoint does not read. Convert it with &quot;traceconv systrace %1 capture.txt&quot;, and open that.</source>
        <translation>%1 ist ein Protobuf-Trace von Perfetto, den Counterpoint nicht liest. Wandeln Sie ihn mit &quot;traceconv systrace %1 capture.txt&quot; um und öffnen Sie das Ergebnis.</translation>
    </message>
    <message>
        <source>%1 is a recording by Percepio&apos;s TraceRecorder, which Counterpoint does not read, and there is no converter. Add Counterpoint&apos;s agent to the firmware.</source>
        <translation>%1 ist eine Aufzeichnung von Percepios TraceRecorder, die Counterpoint nicht liest, und es gibt keinen Konverter. Fügen Sie der Firmware den Agenten von Counterpoint hinzu.</translation>
    </message>
    <message>
        <source>%1 is a ThreadX TraceX buffer, which Counterpoint does not read, and there is no converter. Add Counterpoint&apos;s agent to the firmware.</source>
        <translation>%1 ist ein TraceX-Puffer von ThreadX, den Counterpoint nicht liest, und es gibt keinen Konverter. Fügen Sie der Firmware den Agenten von Counterpoint hinzu.</translation>
    </message>
    <message>
        <source>This build cannot read %1, since it was made without %2. Install that library&apos;s development package and build again.</source>
        <translation>Dieser Build kann %1 nicht lesen, da er ohne %2 erstellt wurde. Installieren Sie das Entwicklungspaket dieser Bibliothek und bauen Sie neu.</translation>
    </message>
    <message>
        <source>%1 looks like %2, but its description cannot be read (%3). Check that it was copied whole.</source>
        <translation>%1 sieht aus wie %2, aber die Beschreibung ist nicht lesbar (%3). Prüfen Sie, ob alles kopiert wurde.</translation>
    </message>
    <message>
        <source>%1 is %2 of version %3, which this Counterpoint does not read. Update, or convert it to an older version.</source>
        <translation>%1 ist %2 der Version %3, die dieses Counterpoint nicht liest. Aktualisieren Sie es, oder wandeln Sie in eine ältere Version um.</translation>
    </message>
    <message>
        <source>%1 unpacks to more than %2 times its size, which no capture does. If it is one, unpack it yourself and open the result.</source>
        <translation>%1 wird beim Entpacken mehr als %2-mal so groß, was keine Aufzeichnung tut. Falls es doch eine ist, entpacken Sie sie selbst und öffnen Sie das Ergebnis.</translation>
    </message>
    <message>
        <source>%1 holds more than %2 files. Unpack it yourself and open the capture alone.</source>
        <translation>%1 enthält mehr als %2 Dateien. Entpacken Sie es selbst und öffnen Sie nur die Aufzeichnung.</translation>
    </message>
    <message>
        <source>The capture has neither samples nor runnables, so there is no profile. Record with sampling, or mark functions as runnables.</source>
        <translation>Die Aufzeichnung hat weder Stichproben noch Runnables, daher gibt es kein Profil. Zeichnen Sie mit Abtastung auf, oder markieren Sie Funktionen als Runnables.</translation>
    </message>
    <message>
        <source>The profile has no function called &quot;%1&quot;.</source>
        <translation>Das Profil hat keine Funktion namens &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>There is no event called &quot;%1&quot;. Use one of: %2.</source>
        <translation>Es gibt kein Ereignis namens &quot;%1&quot;. Verwenden Sie eines von: %2.</translation>
    </message>
    <message>
        <source>Cannot run %1: %2. Check its name and permissions.</source>
        <translation>%1 lässt sich nicht ausführen: %2. Prüfen Sie Namen und Rechte.</translation>
    </message>
    <message>
        <source>Programs can be recorded only on Linux.</source>
        <translation>Programme lassen sich nur unter Linux aufzeichnen.</translation>
    </message>
    <message>
        <source>%1 cannot be unpacked (%2). Copy the file again, or unpack it yourself.</source>
        <translation>%1 lässt sich nicht entpacken (%2). Kopieren Sie die Datei erneut oder entpacken Sie sie selbst.</translation>
    </message>
    <message>
        <source>%1 is a store, which opens only as a plain file. Unpack or save it first.</source>
        <translation>%1 ist ein Store, der sich nur als gewöhnliche Datei öffnen lässt. Entpacken oder speichern Sie ihn zuerst.</translation>
    </message>
    <message>
        <source>The rate in &quot;%1&quot; cannot be used. Write, for example, cycles/100000 or cpu-clock/1000Hz.</source>
        <translation>Die Rate in „%1“ ist nicht verwendbar. Schreiben Sie zum Beispiel cycles/100000 oder cpu-clock/1000Hz.</translation>
    </message>
    <message>
        <source>%1, line %2: there is no setting &quot;%3&quot;. Did you mean &quot;%4&quot;? General settings go above the first [heading].</source>
        <translation>%1, Zeile %2: Es gibt keine Einstellung „%3“. Meinten Sie „%4“? Allgemeine Einstellungen stehen über der ersten [Überschrift].</translation>
    </message>
    <message>
        <source>%1 may be a capture, a store or a config, and is no earlier output of this kind, so it was not replaced. Give the output another name, or delete the file.</source>
        <translation>%1 könnte eine Aufzeichnung, ein Store oder eine Konfiguration sein und ist keine frühere Ausgabe dieser Art, wurde also nicht ersetzt. Geben Sie der Ausgabe einen anderen Namen, oder löschen Sie die Datei.</translation>
    </message>
    <message>
        <source>%1 must be read a second time, but can be read only once. Save it to a file, and open that.</source>
        <translation>%1 muss ein zweites Mal gelesen werden, lässt sich aber nur einmal lesen. Speichern Sie es in einer Datei und öffnen Sie diese.</translation>
    </message>
    <message>
        <source>This format is read by the helper program %1, which cannot be started (%2). Install Counterpoint again, and keep its folders together.</source>
        <translation>Dieses Format liest das Hilfsprogramm %1, das sich nicht starten lässt (%2). Installieren Sie Counterpoint erneut und lassen Sie seine Ordner beisammen.</translation>
    </message>
    <message>
        <source>The process that reads this format could not run to its end (%1). Check that there is enough memory and that enough files may be open, and try again.</source>
        <translation>Der Prozess, der dieses Format liest, konnte nicht bis zum Ende laufen (%1). Prüfen Sie, ob genug Speicher frei ist und genug Dateien geöffnet sein dürfen, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1, line %2: &quot;%4&quot; is ambiguous, since its comma may start a fraction or separate thousands. Write &quot;%5&quot; or &quot;%6&quot;.</source>
        <translation>%1, Zeile %2: „%4“ ist mehrdeutig, da das Komma Nachkommastellen einleiten oder Tausender trennen kann. Schreiben Sie „%5“ oder „%6“.</translation>
    </message>
    <message>
        <source>%1, line %2: the metric &quot;%4&quot; is no timing parameter, so a time cannot bound it. Use one of: %5.</source>
        <translation>%1, Zeile %2: Die Metrik „%4“ ist kein Timing-Parameter und lässt sich daher nicht durch eine Zeit begrenzen. Verwenden Sie einen von diesen: %5.</translation>
    </message>
    <message>
        <source>%1, line %2: between double quotes, a backslash starts an escape. Write a Windows path with forward slashes, or between single quotes.</source>
        <translation>%1, Zeile %2: Zwischen doppelten Anführungszeichen leitet ein Backslash eine Escape-Sequenz ein. Schreiben Sie einen Windows-Pfad mit Schrägstrichen oder in einfachen Anführungszeichen.</translation>
    </message>
    <message>
        <source>%1, line %2: this value needs quotes. Write: %3</source>
        <translation>%1, Zeile %2: Dieser Wert braucht Anführungszeichen. Schreiben Sie: %3</translation>
    </message>
    <message>
        <source>%1, line %2: this line has curly quotes, as word processors write them. Type straight ones.</source>
        <translation>%1, Zeile %2: Diese Zeile enthält typografische Anführungszeichen, wie Textverarbeitungen sie setzen. Verwenden Sie gerade.</translation>
    </message>
    <message>
        <source>The inputs have different configs, %1 and %2, and one timeline can have only one. Name one with --config, or open each input alone.</source>
        <translation>Die Eingaben haben verschiedene Konfigurationen, %1 und %2, doch eine Zeitleiste kann nur eine haben. Geben Sie eine mit --config an, oder öffnen Sie jede Eingabe einzeln.</translation>
    </message>
    <message>
        <source>%1 is given as a time, but the capture has no known clock rate. Give the rate with --clock-hz, or write a number without a unit.</source>
        <translation>%1 ist als Zeit angegeben, doch die Taktrate der Aufzeichnung ist unbekannt. Geben Sie die Rate mit --clock-hz an, oder schreiben Sie eine Zahl ohne Einheit.</translation>
    </message>
    <message>
        <source>%1, line %2: the time %3 may have a fraction or a thousands separator, and no other row tells which. Save the file without thousands separators, or with other than three decimals.</source>
        <translation>%1, Zeile %2: Die Zeit %3 kann Nachkommastellen oder ein Tausendertrennzeichen enthalten, und keine andere Zeile klärt das. Speichern Sie die Datei ohne Tausendertrennzeichen oder mit mehr oder weniger als drei Nachkommastellen.</translation>
    </message>
    <message>
        <source>The kernel allows no recording (%1; kernel.perf_event_paranoid is %2). Record as root, or run &quot;sysctl kernel.perf_event_paranoid=1&quot;; above 2, CAP_PERFMON is not enough. In a container, allow perf_event_open.</source>
        <translation>Der Kernel erlaubt keine Aufzeichnung (%1; kernel.perf_event_paranoid ist %2). Zeichnen Sie als root auf, oder führen Sie &quot;sysctl kernel.perf_event_paranoid=1&quot; aus; über 2 genügt CAP_PERFMON nicht. Erlauben Sie in einem Container perf_event_open.</translation>
    </message>
    <message>
        <source>The capture has more than %1 kernel objects. Check that names hold no running number.</source>
        <translation>Die Aufzeichnung hat mehr als %1 Kernelobjekte. Prüfen Sie, ob Namen eine laufende Nummer enthalten.</translation>
    </message>
    <message>
        <source>Cannot attach to process %1: %2.</source>
        <translation>An den Prozess %1 lässt sich nicht anhängen: %2.</translation>
    </message>
    <message>
        <source>The whole system cannot be recorded (%1). Record as root, with tracefs mounted at /sys/kernel/tracing.</source>
        <translation>Das ganze System lässt sich nicht aufzeichnen (%1). Zeichnen Sie als root auf, mit tracefs unter /sys/kernel/tracing.</translation>
    </message>
    <message>
        <source>%1 is neither the program, one of its libraries nor the path of an ELF file. In FILE:NAME, give the file that holds the compiled function.</source>
        <translation>%1 ist weder das Programm noch eine seiner Bibliotheken noch der Pfad einer ELF-Datei. Geben Sie in FILE:NAME die Datei an, die die übersetzte Funktion enthält.</translation>
    </message>
    <message>
        <source>There is no function &quot;%1&quot; in %2. One that is inlined everywhere has no code of its own, and one in a plug-in needs FILE:NAME.</source>
        <translation>In %2 gibt es keine Funktion „%1“. Eine überall inline eingefügte hat keinen eigenen Code, und eine in einem Plug-in braucht FILE:NAME.</translation>
    </message>
    <message>
        <source>There is no function &quot;%1&quot; in %2, which is stripped. Use a build with symbols, or put this build&apos;s debug file beside it or under /usr/lib/debug.</source>
        <translation>In %2 gibt es keine Funktion „%1“; die Symbole der Datei wurden entfernt. Verwenden Sie einen Build mit Symbolen, oder legen Sie die Debug-Datei dieses Builds daneben oder unter /usr/lib/debug ab.</translation>
    </message>
    <message>
        <source>The symbol %1 in %2 only chooses the code for this CPU, so its calls cannot be recorded. Name that code, or a function that calls it.</source>
        <translation>Das Symbol %1 in %2 wählt nur den Code für diese CPU aus, daher lassen sich seine Aufrufe nicht aufzeichnen. Nennen Sie diesen Code oder eine Funktion, die ihn aufruft.</translation>
    </message>
    <message>
        <source>Recording %1 in %2 could crash the program, since the kernel would change its return address. Choose an ordinary function of C, C++ or Rust.</source>
        <translation>Das Aufzeichnen von %1 in %2 könnte das Programm abstürzen lassen, da der Kernel die Rücksprungadresse ändern würde. Wählen Sie eine gewöhnliche Funktion in C, C++ oder Rust.</translation>
    </message>
    <message>
        <source>The function %1 in %2 is Thumb code, which the kernel cannot probe. Build the program with -marm.</source>
        <translation>Die Funktion %1 in %2 ist Thumb-Code, in den der Kernel keine Probes setzen kann. Bauen Sie das Programm mit -marm.</translation>
    </message>
    <message>
        <source>The function %1 in %2 is 32-bit code, which a 64-bit Arm kernel cannot probe. Build the program for 64 bits, or leave out --function.</source>
        <translation>Die Funktion %1 in %2 ist 32-Bit-Code, in den ein 64-Bit-Arm-Kernel keine Probes setzen kann. Bauen Sie das Programm für 64 Bit, oder lassen Sie --function weg.</translation>
    </message>
    <message>
        <source>With &quot;%1&quot;, more than %2 functions would be recorded. Name fewer, or give the class or the parameters too.</source>
        <translation>Mit „%1“ würden mehr als %2 Funktionen aufgezeichnet. Nennen Sie weniger, oder geben Sie auch die Klasse oder die Parameter an.</translation>
    </message>
    <message>
        <source>The function %1 cannot be recorded (%2). That needs root, and a kernel with uprobes.</source>
        <translation>Die Funktion %1 lässt sich nicht aufzeichnen (%2). Dazu sind root und ein Kernel mit uprobes nötig.</translation>
    </message>
    <message>
        <source>The nearest name is &quot;%3&quot;.</source>
        <translation>Der ähnlichste Name ist „%3“.</translation>
    </message>
    <message>
        <source>No job of %1 that can be explained is under way at %2. The nearest was activated at %3. Times are on the capture&apos;s clock.</source>
        <translation>Bei %2 ist kein erklärbarer Job von %1 im Gang. Der nächstgelegene wurde bei %3 aktiviert. Die Zeiten gelten auf der Uhr der Aufzeichnung.</translation>
    </message>
    <message>
        <source>There is no chain called &quot;%1&quot;. The chains are: %2</source>
        <translation>Es gibt keine Wirkkette „%1“. Die Wirkketten sind: %2</translation>
    </message>
    <message>
        <source>%1 has no such instance: the longest %2 can be explained.</source>
        <translation>%1 hat keine solche Instanz: Die längsten %2 lassen sich erklären.</translation>
    </message>
    <message>
        <source>%1, line %2: a chain needs from 2 to %4 steps in &quot;%3&quot;.</source>
        <translation>%1, Zeile %2: Eine Wirkkette braucht 2 bis %4 Schritte in „%3“.</translation>
    </message>
    <message>
        <source>%1, line %2: an earlier chain is also called &quot;%4&quot;.</source>
        <translation>%1, Zeile %2: Eine frühere Wirkkette heißt ebenfalls „%4“.</translation>
    </message>
</context>
<context>
    <name>Exhibits</name>
    <message>
        <source>A view of %1</source>
        <translation>Ansicht: %1</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1, bei %2</translation>
    </message>
    <message>
        <source>Loads and misses are over %1.</source>
        <translation>Lasten und Verfehlungen gelten für: %1.</translation>
    </message>
</context>
<context>
    <name>Explain</name>
    <message>
        <source>This is job %1 of %2, which started at %3.</source>
        <translation>Dies ist Job %1 von %2, gestartet bei %3.</translation>
    </message>
    <message>
        <source>This job of %1 is seen from %2 to %3.</source>
        <translation>Dieser Job von %1 ist von %2 bis %3 zu sehen.</translation>
    </message>
</context>
<context>
    <name>FirstPage</name>
    <message>
        <source>The figures cover %1.</source>
        <translation>Die Zahlen gelten für: %1.</translation>
    </message>
    <message>
        <source>Times count from the capture&apos;s start, which is %1 on its own clock.</source>
        <translation>Zeiten zählen ab dem Beginn der Aufzeichnung, der nach ihrer eigenen Uhr bei %1 liegt.</translation>
    </message>
    <message>
        <source>This capture is simulated. Nothing in it was measured on real hardware.</source>
        <translation>Diese Aufzeichnung ist simuliert. Nichts darin wurde auf echter Hardware gemessen.</translation>
    </message>
    <message>
        <source>These are %1 of %2 groups. &quot;counterpoint misses&quot; has all.</source>
        <translation>Dies sind %1 von %2 Gruppen. „counterpoint misses“ zeigt alle.</translation>
    </message>
    <message>
        <source>A bar is solid up to the mean and pale up to the worst that was seen. The upright line is the deadline or the limit.</source>
        <translation>Ein Balken ist bis zum Mittelwert kräftig und bis zum schlechtesten beobachteten Wert blass. Die senkrechte Linie ist die Deadline oder Grenze.</translation>
    </message>
    <message>
        <source>These are the least %1 of %2 margins.</source>
        <translation>Dies sind die %1 kleinsten von %2 Reserven.</translation>
    </message>
    <message>
        <source>The author&apos;s conclusion</source>
        <translation>Fazit des Verfassers</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>The worst job</source>
        <translation>Der schlechteste Job</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>BTF</source>
        <translation>BTF</translation>
    </message>
    <message>
        <source>Linux ftrace text</source>
        <translation>ftrace-Text von Linux</translation>
    </message>
    <message>
        <source>Text of perf script or record</source>
        <translation>Text von perf script oder record</translation>
    </message>
    <message>
        <source>FreeBSD hwpmc log</source>
        <translation>hwpmc-Protokoll von FreeBSD</translation>
    </message>
    <message>
        <source>Linux trace.dat</source>
        <translation>trace.dat von Linux</translation>
    </message>
    <message>
        <source>Dump of the agent&apos;s ring</source>
        <translation>Dump des Agenten-Ringpuffers</translation>
    </message>
    <message>
        <source>CoreSight snapshot</source>
        <translation>CoreSight-Snapshot</translation>
    </message>
    <message>
        <source>CTF of Zephyr or LTTng</source>
        <translation>CTF von Zephyr oder LTTng</translation>
    </message>
    <message>
        <source>Stream from the agent</source>
        <translation>Stream des Agenten</translation>
    </message>
    <message>
        <source>STM trace</source>
        <translation>STM-Trace</translation>
    </message>
    <message>
        <source>ITM trace</source>
        <translation>ITM-Trace</translation>
    </message>
    <message>
        <source>ETF, ETB or ETR frames</source>
        <translation>ETF-, ETB- oder ETR-Frames</translation>
    </message>
    <message>
        <source>TPIU frames</source>
        <translation>TPIU-Frames</translation>
    </message>
    <message>
        <source>Unframed STPv2</source>
        <translation>STPv2 ohne Framing</translation>
    </message>
    <message>
        <source>Unframed ITM</source>
        <translation>ITM ohne Framing</translation>
    </message>
    <message>
        <source>SystemView recording</source>
        <translation>SystemView-Aufzeichnung</translation>
    </message>
</context>
<context>
    <name>GroupWords</name>
    <message numerus="yes">
        <source>%Ln thread(s)</source>
        <translation>
            <numerusform>%Ln Thread</numerusform>
            <numerusform>%Ln Threads</numerusform>
        </translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>pid %1</source>
        <translation>PID %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln process(es)</source>
        <translation>
            <numerusform>%Ln Prozess</numerusform>
            <numerusform>%Ln Prozesse</numerusform>
        </translation>
    </message>
    <message>
        <source>Interrupts</source>
        <translation>Interrupts</translation>
    </message>
    <message numerus="yes">
        <source>%Ln ISR(s)</source>
        <translation>
            <numerusform>%Ln ISR</numerusform>
            <numerusform>%Ln ISRs</numerusform>
        </translation>
    </message>
    <message>
        <source>process %1</source>
        <translation>Prozess %1</translation>
    </message>
    <message>
        <source>process %1 (%2)</source>
        <translation>Prozess %1 (%2)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s)</source>
        <translation>
            <numerusform>%Ln Task</numerusform>
            <numerusform>%Ln Tasks</numerusform>
        </translation>
    </message>
    <message>
        <source>Quiet</source>
        <translation>Wenig aktiv</translation>
    </message>
</context>
<context>
    <name>Header</name>
    <message>
        <source>Load</source>
        <translation>Last</translation>
    </message>
    <message>
        <source>Prio</source>
        <translation>Prio</translation>
    </message>
    <message>
        <source>%1 hidden, %2 filtered out: show all</source>
        <translation>%1 ausgeblendet, %2 ausgefiltert: alle zeigen</translation>
    </message>
    <message>
        <source>%1 hidden: show all</source>
        <translation>%1 ausgeblendet: alle zeigen</translation>
    </message>
    <message>
        <source>%1 filtered out: show all</source>
        <translation>%1 ausgefiltert: alle zeigen</translation>
    </message>
    <message>
        <source>%1, priority %2</source>
        <translation>%1, Priorität %2</translation>
    </message>
    <message>
        <source>Load over the whole capture: %1</source>
        <translation>Last über die gesamte Aufzeichnung: %1</translation>
    </message>
    <message>
        <source>Missed deadlines and broken budgets: %1</source>
        <translation>Verfehlte Deadlines und verletzte Budgets: %1</translation>
    </message>
    <message>
        <source>%1 hidden, %2 quiet: show all</source>
        <translation>%1 ausgeblendet, %2 wenig genutzt: alle zeigen</translation>
    </message>
    <message>
        <source>%1 quiet: show all</source>
        <translation>%1 wenig genutzt: alle zeigen</translation>
    </message>
    <message>
        <source>Thread %1 of %2</source>
        <translation>Thread %1 von %2</translation>
    </message>
    <message>
        <source>Drag to move, or drag the lower edge to resize; right-click for more</source>
        <translation>Ziehen verschiebt, Ziehen am unteren Rand ändert die Höhe; Rechtsklick für mehr</translation>
    </message>
</context>
<context>
    <name>ImportWording</name>
    <message>
        <source>What format is this?</source>
        <translation>Welches Format ist das?</translation>
    </message>
    <message>
        <source>No trace source decodes</source>
        <translation>Keine Trace-Quelle dekodierbar</translation>
    </message>
    <message>
        <source>16-bit masters cannot be read</source>
        <translation>16-Bit-Master sind nicht lesbar</translation>
    </message>
    <message>
        <source>How fast does its clock run?</source>
        <translation>Wie schnell läuft die Uhr?</translation>
    </message>
    <message>
        <source>This cannot be opened</source>
        <translation>Öffnen nicht möglich</translation>
    </message>
    <message>
        <source>Ready to open</source>
        <translation>Bereit zum Öffnen</translation>
    </message>
    <message>
        <source>Nothing decodes</source>
        <translation>Nichts dekodierbar</translation>
    </message>
    <message>
        <source>The format was not recognised. If this is hardware trace, try each framing until the preview makes sense.</source>
        <translation>Das Format wurde nicht erkannt. Falls es ein Hardware-Trace ist, probieren Sie die Framings durch, bis die Vorschau Sinn ergibt.</translation>
    </message>
    <message>
        <source>Try another framing, or give the source&apos;s trace id and protocol, as in 0x20:stm.</source>
        <translation>Versuchen Sie ein anderes Framing oder geben Sie Trace-ID und Protokoll der Quelle an, etwa 0x20:stm.</translation>
    </message>
    <message>
        <source>What follows a 16-bit master is lost. The rest can be opened.</source>
        <translation>Was auf einen 16-Bit-Master folgt, geht verloren. Der Rest lässt sich öffnen.</translation>
    </message>
    <message>
        <source>Everything in it follows a 16-bit master.</source>
        <translation>Der gesamte Inhalt folgt auf einen 16-Bit-Master.</translation>
    </message>
    <message>
        <source>The capture does not say. Give the rate to see times in seconds, or open it with times in ticks.</source>
        <translation>Die Aufzeichnung gibt es nicht an. Nennen Sie die Taktrate, um Zeiten in Sekunden zu sehen, oder öffnen Sie sie mit Zeiten in Ticks.</translation>
    </message>
    <message>
        <source>The preview follows each change.</source>
        <translation>Die Vorschau folgt jeder Änderung.</translation>
    </message>
    <message>
        <source>Try another format or other trace ids.</source>
        <translation>Versuchen Sie ein anderes Format oder andere Trace-IDs.</translation>
    </message>
    <message>
        <source>No known format</source>
        <translation>Kein bekanntes Format</translation>
    </message>
    <message>
        <source>unframed</source>
        <translation>ohne Framing</translation>
    </message>
    <message>
        <source>%1 with trace id %2, %3</source>
        <translation>%1 mit Trace-ID %2, %3</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Only the start has been read.</source>
        <translation>Nur der Anfang wurde gelesen.</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Folge</translation>
    </message>
    <message>
        <source>Time</source>
        <comment>an instant</comment>
        <translation>Zeitpunkt</translation>
    </message>
    <message>
        <source>Byte</source>
        <translation>Byte</translation>
    </message>
    <message>
        <source>Channel or core</source>
        <translation>Kanal oder Kern</translation>
    </message>
    <message>
        <source>Value or text</source>
        <translation>Wert oder Text</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>created</source>
        <translation>erzeugt</translation>
    </message>
    <message>
        <source>activated</source>
        <translation>aktiviert</translation>
    </message>
    <message>
        <source>activation refused</source>
        <translation>Aktivierung abgelehnt</translation>
    </message>
    <message>
        <source>woken</source>
        <translation>geweckt</translation>
    </message>
    <message>
        <source>runs</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>leaves</source>
        <translation>verlässt den Kern</translation>
    </message>
    <message>
        <source>job begins</source>
        <translation>Job beginnt</translation>
    </message>
    <message>
        <source>job ends</source>
        <translation>Job endet</translation>
    </message>
    <message>
        <source>data lost</source>
        <translation>Datenverlust</translation>
    </message>
    <message>
        <source>data resumes</source>
        <translation>Daten setzen wieder ein</translation>
    </message>
    <message>
        <source>recording ends</source>
        <translation>Aufzeichnung endet</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Agent records</source>
        <translation>Agenten-Datensätze</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Function calls</source>
        <translation>Funktionsaufrufe</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>Hardware events</source>
        <translation>Hardware-Ereignisse</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>Rohdaten</translation>
    </message>
    <message>
        <source>port %1</source>
        <translation>Port %1</translation>
    </message>
    <message>
        <source>something unknown runs</source>
        <translation>etwas Unbekanntes läuft</translation>
    </message>
    <message>
        <source>the ISR leaves</source>
        <translation>die ISR endet</translation>
    </message>
    <message>
        <source>sampled</source>
        <translation>abgetastet</translation>
    </message>
    <message>
        <source>target restarts</source>
        <translation>Ziel startet neu</translation>
    </message>
    <message>
        <source>suspended or ended</source>
        <translation>suspendiert oder beendet</translation>
    </message>
    <message>
        <source>uses an object</source>
        <translation>verwendet ein Objekt</translation>
    </message>
    <message>
        <source>sleeps</source>
        <translation>schläft</translation>
    </message>
</context>
<context>
    <name>Info</name>
    <message>
        <source>%1, in the format &quot;%2&quot;</source>
        <translation>%1, im Format „%2“</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>Von %1 bis %2</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Kerne</translation>
    </message>
    <message>
        <source>Tasks, ISRs and runnables</source>
        <translation>Tasks, ISRs und Runnables</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>Measured by the agent</source>
        <translation>Vom Agenten gemessen</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Job rules</source>
        <translation>Job-Regeln</translation>
    </message>
    <message>
        <source>Kernel objects</source>
        <translation>Kernel-Objekte</translation>
    </message>
</context>
<context>
    <name>JobRuleWords</name>
    <message>
        <source>A job ends when the task leaves its core to idleness or to a lower priority.</source>
        <translation>Ein Job endet, wenn der Task seinen Kern dem Leerlauf oder einer niedrigeren Priorität überlässt.</translation>
    </message>
    <message>
        <source>A job is due every %1, and ends where the capture marks it.</source>
        <translation>Alle %1 wird ein Job fällig; er endet, wo die Aufzeichnung es markiert.</translation>
    </message>
    <message>
        <source>A job begins and ends where the capture marks it.</source>
        <translation>Ein Job beginnt und endet, wo die Aufzeichnung es markiert.</translation>
    </message>
    <message>
        <source>A job is due every %1, and ends when %2 does.</source>
        <translation>Alle %1 wird ein Job fällig; er endet, wenn %2 endet.</translation>
    </message>
    <message>
        <source>A job runs from a wake-up to the end of %1.</source>
        <translation>Ein Job reicht vom Wecken bis zum Ende von %1.</translation>
    </message>
    <message>
        <source>Each message in %1 is a job.</source>
        <translation>Jede Nachricht in %1 ist ein Job.</translation>
    </message>
    <message>
        <source>Each input from %1 is a job.</source>
        <translation>Jede Eingabe über %1 ist ein Job.</translation>
    </message>
    <message>
        <source>A job is due every %1.</source>
        <translation>Alle %1 wird ein Job fällig.</translation>
    </message>
    <message>
        <source>A job runs from a wake-up to the next sleep.</source>
        <translation>Ein Job reicht vom Wecken bis zum nächsten Schlafen.</translation>
    </message>
    <message>
        <source>Each pass through its loop is a job.</source>
        <translation>Jeder Durchlauf seiner Schleife ist ein Job.</translation>
    </message>
</context>
<context>
    <name>Judging</name>
    <message>
        <source>In %1:</source>
        <translation>In %1:</translation>
    </message>
    <message>
        <source>Over %1. %2</source>
        <translation>Bereich: %1. %2</translation>
    </message>
    <message>
        <source>The config has no [[limit]], so the JUnit file has no test.</source>
        <translation>Die Konfiguration hat kein [[limit]], daher enthält die JUnit-Datei keinen Test.</translation>
    </message>
    <message>
        <source>To judge only what was seen, add --allow-gaps, or choose a range with --from and --to.</source>
        <translation>Um nur das Beobachtete zu beurteilen, fügen Sie --allow-gaps hinzu, oder wählen Sie mit --from und --to einen Bereich.</translation>
    </message>
</context>
<context>
    <name>KeySheet</name>
    <message>
        <source> or </source>
        <translation> oder </translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Maus</translation>
    </message>
    <message>
        <source>Keys and Mouse</source>
        <translation>Tastatur und Maus</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>data lost</source>
        <translation>Datenverlust</translation>
    </message>
    <message>
        <source>late or over budget</source>
        <translation>verspätet oder über Budget</translation>
    </message>
    <message>
        <source>late</source>
        <translation>verspätet</translation>
    </message>
    <message>
        <source>over budget</source>
        <translation>über Budget</translation>
    </message>
    <message>
        <source>who runs</source>
        <translation>wer läuft</translation>
    </message>
    <message>
        <source>running</source>
        <translation>laufend</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>bereit</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>blockiert</translation>
    </message>
    <message>
        <source>activation</source>
        <translation>Aktivierung</translation>
    </message>
    <message>
        <source>deadline</source>
        <translation>Deadline</translation>
    </message>
    <message>
        <source>packet</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>line of a log</source>
        <translation>Logzeile</translation>
    </message>
    <message>
        <source>mark</source>
        <translation>Marke</translation>
    </message>
    <message>
        <source>value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>a counter&apos;s rate</source>
        <translation>Rate eines Zählers</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>sample</source>
        <translation>Stichprobe</translation>
    </message>
    <message>
        <source>between jobs</source>
        <translation>zwischen Jobs</translation>
    </message>
    <message>
        <source>skipped period</source>
        <translation>ausgelassene Periode</translation>
    </message>
    <message>
        <source>merged jobs</source>
        <translation>verschmolzene Jobs</translation>
    </message>
    <message>
        <source>inferred job</source>
        <translation>abgeleiteter Job</translation>
    </message>
    <message>
        <source>start-up</source>
        <translation>Anlauf</translation>
    </message>
    <message>
        <source>holder</source>
        <translation>Halter</translation>
    </message>
    <message>
        <source>level</source>
        <translation>Füllstand</translation>
    </message>
    <message>
        <source>capacity</source>
        <translation>Kapazität</translation>
    </message>
    <message>
        <source>timed out</source>
        <translation>Zeitüberschreitung</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>send, give</source>
        <translation>senden, geben</translation>
    </message>
    <message>
        <source>receive, take</source>
        <translation>empfangen, nehmen</translation>
    </message>
    <message>
        <source>has to wait</source>
        <translation>muss warten</translation>
    </message>
    <message>
        <source>other</source>
        <translation>sonstige</translation>
    </message>
    <message>
        <source>zoomed out: height is load, colour is who ran most</source>
        <translation>verkleinert: Höhe ist Last, Farbe zeigt, wer am meisten lief</translation>
    </message>
    <message>
        <source>zoomed out: height is load</source>
        <translation>verkleinert: Höhe ist Last</translation>
    </message>
</context>
<context>
    <name>LoadGraph</name>
    <message>
        <source>others</source>
        <translation>weitere</translation>
    </message>
    <message>
        <source>100%</source>
        <translation>100 %</translation>
    </message>
    <message>
        <source>50%</source>
        <translation>50 %</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Events were lost here, so the load may be higher.</source>
        <translation>Hier gingen Ereignisse verloren, die Last kann also höher sein.</translation>
    </message>
    <message>
        <source>The capture does not show how long tasks ran here.</source>
        <translation>Die Aufzeichnung zeigt nicht, wie lange Tasks hier liefen.</translation>
    </message>
    <message>
        <source>Over %1, in steps of %2.</source>
        <translation>Bereich: %1, in Schritten von %2.</translation>
    </message>
    <message>
        <source>These are the busiest %1 of %2 cores.</source>
        <translation>Dies sind die %1 am stärksten belasteten von %2 Kernen.</translation>
    </message>
    <message>
        <source>Not shown: %1</source>
        <translation>Nicht ersichtlich: %1</translation>
    </message>
    <message>
        <source>Amber is time of which the capture shows nothing.</source>
        <translation>Gelb ist Zeit, von der die Aufzeichnung nichts zeigt.</translation>
    </message>
</context>
<context>
    <name>MarkerPainter</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>MissPrinter</name>
    <message>
        <source>The worst, at %1: %2</source>
        <translation>Der schlimmste, bei %1: %2</translation>
    </message>
    <message>
        <source>At %1: %2</source>
        <translation>Bei %1: %2</translation>
    </message>
    <message>
        <source>Over %1. %2</source>
        <translation>Bereich: %1. %2</translation>
    </message>
    <message>
        <source>Groups of outliers that are not shown: %1. --task shows those of one task, and --format json has all.</source>
        <translation>Nicht gezeigte Gruppen von Ausreißern: %1. --task zeigt die eines Tasks, --format json enthält alle.</translation>
    </message>
</context>
<context>
    <name>MissTeller</name>
    <message numerus="yes">
        <source>%Ln late job(s) of %1: %2</source>
        <translation>
            <numerusform>%Ln verspäteter Job von %1: %2</numerusform>
            <numerusform>%Ln verspätete Jobs von %1: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) of %1 over budget: %2</source>
        <translation>
            <numerusform>%Ln Job von %1 über dem Budget: %2</numerusform>
            <numerusform>%Ln Jobs von %1 über dem Budget: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln outlier(s) of %1: %2</source>
        <translation>
            <numerusform>%Ln Ausreißer von %1: %2</numerusform>
            <numerusform>%Ln Ausreißer von %1: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>These are the lesser of too many to explain. Choose a shorter range to see their causes.</source>
        <translation>Dies sind die geringeren von zu vielen, um alle zu erklären. Wählen Sie einen kürzeren Bereich, um ihre Ursachen zu sehen.</translation>
    </message>
    <message>
        <source>Evidence, not proof: %1.</source>
        <translation>Ein Indiz, kein Beweis: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln late job(s)</source>
        <translation>
            <numerusform>%Ln verspäteter Job</numerusform>
            <numerusform>%Ln verspätete Jobs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) over budget</source>
        <translation>
            <numerusform>%Ln Job über dem Budget</numerusform>
            <numerusform>%Ln Jobs über dem Budget</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln outlier(s)</source>
        <translation>
            <numerusform>%Ln Ausreißer</numerusform>
            <numerusform>%Ln Ausreißer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, with %Ln cause(s).</source>
        <translation>
            <numerusform>%1 mit %Ln Ursache.</numerusform>
            <numerusform>%1 mit %Ln Ursachen.</numerusform>
        </translation>
    </message>
    <message>
        <source>An outlier is far longer than the other jobs of a task that has no deadline.</source>
        <translation>Ein Ausreißer ist weit länger als die anderen Jobs eines Tasks ohne Deadline.</translation>
    </message>
    <message>
        <source>No job that was seen is late, over budget or an outlier.</source>
        <translation>Kein beobachteter Job ist verspätet, über dem Budget oder ein Ausreißer.</translation>
    </message>
    <message>
        <source>not explained</source>
        <translation>nicht erklärt</translation>
    </message>
    <message>
        <source>%1, root unknown</source>
        <translation>%1, Urheber unbekannt</translation>
    </message>
    <message>
        <source>%1, root %2</source>
        <translation>%1, Urheber %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>this job</source>
        <translation>dieser Job</translation>
    </message>
    <message>
        <source>both</source>
        <translation>beide</translation>
    </message>
    <message>
        <source>all %1</source>
        <translation>alle %1</translation>
    </message>
    <message>
        <source>%1 that were sampled</source>
        <translation>%1 der Stichprobe</translation>
    </message>
    <message>
        <source>%1 of %2 sampled on-time jobs did</source>
        <translation>so auch %1 von %2 rechtzeitigen Jobs der Stichprobe</translation>
    </message>
    <message>
        <source>%1 of %2 sampled usual jobs did</source>
        <translation>so auch %1 von %2 üblichen Jobs der Stichprobe</translation>
    </message>
    <message>
        <source>%1 of %2 on-time jobs did</source>
        <translation>so auch %1 von %2 rechtzeitigen Jobs</translation>
    </message>
    <message>
        <source>%1 of %2 usual jobs did</source>
        <translation>so auch %1 von %2 üblichen Jobs</translation>
    </message>
    <message>
        <source>%1 started on %2</source>
        <translation>Start auf %2 (%1)</translation>
    </message>
    <message>
        <source>%1 followed the event %2</source>
        <translation>nach dem Ereignis %2 (%1)</translation>
    </message>
    <message>
        <source>%1 followed %2</source>
        <translation>nach %2 (%1)</translation>
    </message>
    <message>
        <source>%1 followed over %3 of %2</source>
        <translation>nach über %3 von %2 (%1)</translation>
    </message>
    <message>
        <source>%1 ran for %2 or more</source>
        <translation>mindestens %2 Laufzeit (%1)</translation>
    </message>
    <message>
        <source>%1 waited for %2 or more</source>
        <translation>mindestens %2 Wartezeit (%1)</translation>
    </message>
    <message>
        <source>%1 lost %3 or more to %2</source>
        <translation>mindestens %3 an %2 verloren (%1)</translation>
    </message>
</context>
<context>
    <name>Narration</name>
    <message>
        <source>No job could be checked against a deadline.</source>
        <translation>Kein Job ließ sich gegen eine Deadline prüfen.</translation>
    </message>
    <message>
        <source>Events around this job are missing, so it is left out of statistics.</source>
        <translation>Um diesen Job fehlen Ereignisse, daher geht er nicht in die Statistik ein.</translation>
    </message>
    <message>
        <source>The capture does not show the end of this job.</source>
        <translation>Die Aufzeichnung zeigt das Ende dieses Jobs nicht.</translation>
    </message>
    <message>
        <source>The job took %1 from its start; its activation is not known.</source>
        <translation>Der Job dauerte %1 ab Start; seine Aktivierung ist unbekannt.</translation>
    </message>
    <message>
        <source>The job took %1 from its activation.</source>
        <translation>Der Job dauerte %1 ab Aktivierung.</translation>
    </message>
    <message>
        <source>Late by %1: the job took %2 against a deadline of %3.</source>
        <translation>Um %1 verspätet: Der Job dauerte %2 bei einer Deadline von %3.</translation>
    </message>
    <message>
        <source>On time with %1 to spare: the job took %2 against a deadline of %3.</source>
        <translation>Rechtzeitig mit %1 Reserve: Der Job dauerte %2 bei einer Deadline von %3.</translation>
    </message>
    <message>
        <source>Before start %1, running %2, preempted %3, waiting %4.</source>
        <translation>Vor Start %1, laufend %2, verdrängt %3, wartend %4.</translation>
    </message>
    <message>
        <source>This slice ran for %1 on %2, from %3.</source>
        <translation>Dieser Abschnitt lief %1 auf %2, ab %3.</translation>
    </message>
    <message>
        <source>Events are missing, so misses, loads and totals are lower bounds.</source>
        <translation>Es fehlen Ereignisse, daher sind Verfehlungen, Lasten und Summen Untergrenzen.</translation>
    </message>
    <message>
        <source>The capture gives only an order, so lengths and loads count packets, not time.</source>
        <translation>Die Aufzeichnung liefert nur eine Reihenfolge, daher zählen Längen und Lasten Pakete statt Zeit.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>%Ln Problem</numerusform>
            <numerusform>%Ln Probleme</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>%Ln Hinweis</numerusform>
            <numerusform>%Ln Hinweise</numerusform>
        </translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Keine Probleme</translation>
    </message>
    <message numerus="yes">
        <source>%Ln event(s)</source>
        <translation>
            <numerusform>%Ln Ereignis</numerusform>
            <numerusform>%Ln Ereignisse</numerusform>
        </translation>
    </message>
    <message>
        <source>order only</source>
        <translation>nur Reihenfolge</translation>
    </message>
    <message numerus="yes">
        <source>%Ln core(s)</source>
        <translation>
            <numerusform>%Ln Kern</numerusform>
            <numerusform>%Ln Kerne</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s)</source>
        <translation>
            <numerusform>%Ln Task</numerusform>
            <numerusform>%Ln Tasks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln ISR(s)</source>
        <translation>
            <numerusform>%Ln ISR</numerusform>
            <numerusform>%Ln ISRs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln counter(s)</source>
        <translation>
            <numerusform>%Ln Zähler</numerusform>
            <numerusform>%Ln Zähler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln channel(s)</source>
        <translation>
            <numerusform>%Ln Kanal</numerusform>
            <numerusform>%Ln Kanäle</numerusform>
        </translation>
    </message>
    <message>
        <source>The OS refused this activation, so the job never ran.</source>
        <translation>Das Betriebssystem hat diese Aktivierung abgelehnt, daher lief der Job nie.</translation>
    </message>
    <message>
        <source>Late by at least %1.</source>
        <translation>Um mindestens %1 verspätet.</translation>
    </message>
    <message>
        <source>The job took at least %1; the capture may show only a part of it.</source>
        <translation>Der Job dauerte mindestens %1; die Aufzeichnung zeigt möglicherweise nur einen Teil davon.</translation>
    </message>
    <message>
        <source>The rings have wrapped, so all cores are seen only from %1.</source>
        <translation>Die Ringpuffer sind übergelaufen, daher sind erst ab %1 alle Kerne zu sehen.</translation>
    </message>
    <message>
        <source>The task overran and skipped the period that was due at %1, so no job ran for it.</source>
        <translation>Der Task hat überzogen und die bei %1 fällige Periode ausgelassen, daher lief für sie kein Job.</translation>
    </message>
    <message>
        <source>This is the task&apos;s start-up or its way out of its loop. It was seen for %1, and is left out of statistics.</source>
        <translation>Dies ist der Anlauf des Tasks oder sein Weg aus seiner Schleife. Er war %1 lang zu sehen und geht nicht in die Statistik ein.</translation>
    </message>
    <message>
        <source>Several jobs ran with nothing in the capture to part them, so their figures are only bounds.</source>
        <translation>Mehrere Jobs liefen, ohne dass die Aufzeichnung sie trennt, daher sind ihre Werte nur Schranken.</translation>
    </message>
    <message>
        <source>The capture has only switches, so this job&apos;s start and end are inferred from what ran next.</source>
        <translation>Die Aufzeichnung enthält nur Wechsel, daher sind Start und Ende dieses Jobs aus dem abgeleitet, was danach lief.</translation>
    </message>
    <message numerus="yes">
        <source>It ran for %1 in %Ln slice(s), which is %2 of one core.</source>
        <translation>
            <numerusform>Die Laufzeit war %1 in %Ln Abschnitt, also %2 eines Kerns.</numerusform>
            <numerusform>Die Laufzeit war %1 in %Ln Abschnitten, also %2 eines Kerns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It moved to another core %Ln time(s).</source>
        <translation>
            <numerusform>Es gab %Ln Wechsel auf einen anderen Kern.</numerusform>
            <numerusform>Es gab %Ln Wechsel auf einen anderen Kern.</numerusform>
        </translation>
    </message>
    <message>
        <source>Complete jobs: %1. Left out: %2.</source>
        <translation>Vollständige Jobs: %1. Ausgelassen: %2.</translation>
    </message>
    <message>
        <source>Missed deadlines: %1.</source>
        <translation>Verfehlte Deadlines: %1.</translation>
    </message>
    <message>
        <source>The longest job started at %1.</source>
        <translation>Der längste Job begann bei %1.</translation>
    </message>
</context>
<context>
    <name>NetWording</name>
    <message>
        <source>CET is net of the OS&apos;s overhead; all other figures are as measured.</source>
        <translation>Die CET ist um den OS-Overhead bereinigt; alle anderen Werte sind wie gemessen.</translation>
    </message>
    <message>
        <source>No overhead rule applies, so all times are as measured.</source>
        <translation>Keine Overhead-Regel greift, daher sind alle Zeiten wie gemessen.</translation>
    </message>
    <message>
        <source>Not applied, as the capture has no such events: %1.</source>
        <translation>Nicht angewendet, da die Aufzeichnung keine solchen Ereignisse hat: %1.</translation>
    </message>
    <message>
        <source>Not applied, as the config gives no ISR that category: %1.</source>
        <translation>Nicht angewendet, da die Konfiguration keiner ISR diese Kategorie gibt: %1.</translation>
    </message>
    <message>
        <source>Not applied to ISRs with no category in the config: %1.</source>
        <translation>Nicht angewendet auf ISRs ohne Kategorie in der Konfiguration: %1.</translation>
    </message>
    <message>
        <source>The clock&apos;s rate is unknown, so the rules take a tick for a nanosecond.</source>
        <translation>Die Taktrate ist unbekannt, daher werten die Regeln einen Tick als Nanosekunde.</translation>
    </message>
</context>
<context>
    <name>Numbers</name>
    <message>
        <source>ticks</source>
        <translation>Ticks</translation>
    </message>
    <message>
        <source>packets</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>µs</source>
        <translation>µs</translation>
    </message>
    <message>
        <source>ns</source>
        <translation>ns</translation>
    </message>
    <message>
        <source>packet %1</source>
        <translation>Paket %1</translation>
    </message>
    <message>
        <source>the whole capture (%1)</source>
        <translation>die gesamte Aufzeichnung (%1)</translation>
    </message>
    <message>
        <source>%1 to %2 (%3)</source>
        <translation>%1 bis %2 (%3)</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
</context>
<context>
    <name>Pictures</name>
    <message>
        <source>These are %1 of %2 lanes: the late tasks, and the most active.</source>
        <translation>Dies sind %1 von %2 Spuren: die verspäteten und die aktivsten Tasks.</translation>
    </message>
    <message>
        <source>Left: %1 Right: %2</source>
        <translation>Links: %1 Rechts: %2</translation>
    </message>
    <message>
        <source>Over %1. Only the %2 tasks with the highest medians.</source>
        <translation>Bereich: %1. Nur die %2 Tasks mit den höchsten Medianen.</translation>
    </message>
    <message>
        <source>Dashed lines mark the bookmark. Loads and misses are over %1.</source>
        <translation>Gestrichelte Linien markieren das Lesezeichen. Lasten und Verfehlungen gelten für %1.</translation>
    </message>
    <message>
        <source>Over %1.</source>
        <translation>Bereich: %1.</translation>
    </message>
    <message>
        <source>A red badge counts a task&apos;s missed deadlines.</source>
        <translation>Eine rote Plakette zählt die verfehlten Deadlines eines Tasks.</translation>
    </message>
    <message>
        <source>Only %1 tasks have charts of their own: those that broke a rule or came nearest to a deadline, then the busiest.</source>
        <translation>Nur %1 Tasks haben eigene Diagramme: die, die eine Regel verletzten oder einer Deadline am nächsten kamen, dann die mit der höchsten Last.</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>Bei %1</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>Von %1 bis %2</translation>
    </message>
    <message>
        <source>This bookmark reaches beyond the capture.</source>
        <translation>Dieses Lesezeichen reicht über die Aufzeichnung hinaus.</translation>
    </message>
    <message>
        <source>Only the first %1 bookmarks have a picture.</source>
        <translation>Nur die ersten %1 Lesezeichen haben ein Bild.</translation>
    </message>
</context>
<context>
    <name>ProblemMessages</name>
    <message>
        <source>The counter %1 has readings that do not fit into %2 bits, so its counts there are only lower bounds. Give its real width.</source>
        <translation>Der Zähler %1 hat Messwerte, die nicht in %2 Bit passen, daher sind seine Zählwerte dort nur Untergrenzen. Geben Sie seine tatsächliche Breite an.</translation>
    </message>
    <message>
        <source>The instance numbers of %1 jump, so jobs of it are missing. Check that the trace was not filtered.</source>
        <translation>Die Instanznummern von %1 springen, daher fehlen Jobs. Prüfen Sie, ob der Trace gefiltert wurde.</translation>
    </message>
    <message>
        <source>Parts of %1 fail their checks and are shown as losses, first near byte %2. Stop the target and clean its data cache before dumping, or check the link.</source>
        <translation>Teile von %1 bestehen ihre Prüfung nicht und erscheinen als Verluste, zuerst nahe Byte %2. Halten Sie vor dem Dump das Target an und schreiben Sie seinen Daten-Cache zurück, oder prüfen Sie die Verbindung.</translation>
    </message>
    <message>
        <source>%1 has invalid packets, first at byte %2; decoding resumed after them. Check the trace port&apos;s wiring and clock.</source>
        <translation>%1 enthält ungültige Pakete, zuerst bei Byte %2; danach wurde weiter dekodiert. Prüfen Sie Verdrahtung und Takt des Trace-Ports.</translation>
    </message>
    <message>
        <source>%1 ends early. What is there was decoded; dump the whole buffer to see the rest.</source>
        <translation>%1 endet vorzeitig. Das Vorhandene wurde dekodiert; lesen Sie den ganzen Puffer aus, um den Rest zu sehen.</translation>
    </message>
    <message>
        <source>The snapshot names %1, which is not a file in its folder. Copy the whole folder.</source>
        <translation>Der Snapshot nennt %1, doch diese Datei fehlt in seinem Ordner. Kopieren Sie den ganzen Ordner.</translation>
    </message>
    <message>
        <source>The buffer wrapped, so the capture holds only the latest events. Give it more memory to see further back.</source>
        <translation>Der Puffer ist umgelaufen, daher enthält die Aufzeichnung nur die neuesten Ereignisse. Geben Sie ihm mehr Speicher, um weiter zurückzusehen.</translation>
    </message>
    <message>
        <source>The agent dropped events or was stopped for a while. The gaps are hatched and their jobs left out. Use a larger buffer or a faster link.</source>
        <translation>Der Agent hat Ereignisse verworfen oder war zeitweise angehalten. Die Lücken sind schraffiert, ihre Jobs ausgelassen. Verwenden Sie einen größeren Puffer oder eine schnellere Verbindung.</translation>
    </message>
    <message>
        <source>The trace hardware dropped data, first at byte %2 of %1. Use guaranteed delivery, a faster sink or fewer events.</source>
        <translation>Die Trace-Hardware hat Daten verworfen, zuerst bei Byte %2 von %1. Verwenden Sie garantierte Zustellung, eine schnellere Senke oder weniger Ereignisse.</translation>
    </message>
    <message>
        <source>Parts of the stream in %1 are missing or damaged, first before byte %2. Check the link&apos;s speed and flow control.</source>
        <translation>Teile des Streams in %1 fehlen oder sind beschädigt, zuerst vor Byte %2. Prüfen Sie Geschwindigkeit und Flusskontrolle der Verbindung.</translation>
    </message>
    <message>
        <source>The agent ran out of room for names, so some appear as numbers. Raise CPT_CATALOG_BYTES.</source>
        <translation>Dem Agenten ging der Platz für Namen aus, daher erscheinen einige als Zahlen. Erhöhen Sie CPT_CATALOG_BYTES.</translation>
    </message>
    <message>
        <source>%2 bytes of %1 come before a sync and cannot be decoded, as is usual when a buffer has wrapped or a stream was joined late. More frequent syncs lose less.</source>
        <translation>%2 Bytes von %1 liegen vor einem Sync und sind nicht dekodierbar, wie es bei einem umgelaufenen Puffer oder spätem Einstieg in einen Stream üblich ist. Mit häufigeren Syncs geht weniger verloren.</translation>
    </message>
    <message>
        <source>%1 has no STM sync packet, so none of it can be decoded (trace ids seen: %2). Check the trace id, and that SYNCEN is set in STMTCSR and STMSYNCR is not 0.</source>
        <translation>%1 enthält kein STM-Sync-Paket, daher ist nichts dekodierbar (gefundene Trace-IDs: %2). Prüfen Sie die Trace-ID und ob SYNCEN in STMTCSR gesetzt und STMSYNCR ungleich 0 ist.</translation>
    </message>
    <message>
        <source>Trace sources other than STM and ITM were skipped, first %1 (%2). Use an instruction-trace tool for those.</source>
        <translation>Andere Trace-Quellen als STM und ITM wurden übersprungen, zuerst %1 (%2). Verwenden Sie dafür ein Werkzeug für Instruktions-Traces.</translation>
    </message>
    <message>
        <source>%1 has STPv2 packets with 16-bit masters, first at byte %2, as Intel&apos;s Trace Hub writes them. OpenCSD cannot read those, so everything from each to the next sync is lost. Use a master below 256, or Intel&apos;s own decoder.</source>
        <translation>%1 enthält STPv2-Pakete mit 16-Bit-Mastern, wie Intels Trace Hub sie schreibt, zuerst bei Byte %2. OpenCSD kann sie nicht lesen, daher geht jeweils alles bis zum nächsten Sync verloren. Verwenden Sie einen Master unter 256 oder Intels eigenen Decoder.</translation>
    </message>
    <message>
        <source>%2 has nothing under the trace id %1. Check the id, or leave out --trace-id to have all tried.</source>
        <translation>%2 enthält nichts unter der Trace-ID %1. Prüfen Sie die ID oder lassen Sie --trace-id weg, damit alle versucht werden.</translation>
    </message>
    <message>
        <source>The config describes the channel %1, which has no packets in this capture. Check its master and number.</source>
        <translation>Die Konfiguration beschreibt den Kanal %1, der in dieser Aufzeichnung keine Pakete hat. Prüfen Sie seinen Master und seine Nummer.</translation>
    </message>
    <message>
        <source>Cycles are taken from the timestamps of %1, at %2 for each tick. If ITM_TCR sets a prescaler, give it as cycles_per_tick in the config.</source>
        <translation>Die Zyklen stammen aus den Zeitstempeln von %1, mit %2 pro Tick. Falls ITM_TCR einen Vorteiler setzt, geben Sie ihn in der Konfiguration als cycles_per_tick an.</translation>
    </message>
    <message>
        <source>Records of a kind that this version does not know were skipped. A newer Counterpoint may read them.</source>
        <translation>Datensätze einer Art, die diese Version nicht kennt, wurden übersprungen. Ein neueres Counterpoint kann sie möglicherweise lesen.</translation>
    </message>
    <message>
        <source>Events that the format does not define were skipped, first &quot;%3&quot; on line %2 of %1. Rename them if they are scheduling events.</source>
        <translation>Im Format nicht definierte Ereignisse wurden übersprungen, zuerst „%3“ in Zeile %2 von %1. Benennen Sie sie um, falls es Scheduling-Ereignisse sind.</translation>
    </message>
    <message>
        <source>Runnable entries and exits do not pair up, first for %1. Call the exit hook on every path.</source>
        <translation>Runnable-Eintritte und -Austritte passen nicht zusammen, zuerst bei %1. Rufen Sie den Exit-Hook auf jedem Pfad auf.</translation>
    </message>
    <message>
        <source>Jobs begin before the last has ended, first for %1. Mark the end on every path.</source>
        <translation>Jobs beginnen, bevor der vorherige beendet ist, zuerst bei %1. Markieren Sie das Ende auf jedem Pfad.</translation>
    </message>
    <message>
        <source>%1 was activated thousands of times without starting, so its response times are wrong. Check that its starts are traced.</source>
        <translation>%1 wurde tausendfach aktiviert, ohne zu starten, daher sind die Antwortzeiten falsch. Prüfen Sie, ob die Starts aufgezeichnet werden.</translation>
    </message>
    <message>
        <source>The OS refused activations, first of %1, because too many were queued. The task overruns its period.</source>
        <translation>Das OS hat Aktivierungen abgelehnt, zuerst von %1, weil zu viele anstanden. Der Task überschreitet seine Periode.</translation>
    </message>
    <message>
        <source>Time falls on %1. The events were sorted by time, and figures near each fall are in doubt. Check for a reset, or a timestamp that wraps.</source>
        <translation>Auf %1 springt die Zeit zurück. Die Ereignisse wurden nach Zeit sortiert; Werte nahe jedem Rücksprung sind unsicher. Suchen Sie nach einem Reset oder einem überlaufenden Zeitstempel.</translation>
    </message>
    <message>
        <source>The capture does not give its clock rate, so times are in ticks. Use --clock-hz.</source>
        <translation>Die Aufzeichnung gibt keine Taktrate an, daher sind Zeiten in Ticks angegeben. Verwenden Sie --clock-hz.</translation>
    </message>
    <message>
        <source>All events have the same timestamp, so nothing has a duration. Start the target&apos;s trace clock; some run only while a debugger is attached.</source>
        <translation>Alle Ereignisse haben denselben Zeitstempel, daher hat nichts eine Dauer. Starten Sie den Trace-Takt des Targets; manche laufen nur mit angeschlossenem Debugger.</translation>
    </message>
    <message>
        <source>The timestamps in %1 are absent or stand still, so its packets are shown in order only. Start the timestamp generator and set TSEN in STMTCSR or TSENA in ITM_TCR.</source>
        <translation>Die Zeitstempel in %1 fehlen oder stehen still, daher erscheinen die Pakete nur in ihrer Reihenfolge. Starten Sie den Zeitstempelgenerator und setzen Sie TSEN in STMTCSR oder TSENA in ITM_TCR.</translation>
    </message>
    <message>
        <source>The counter %1 never moves, so its zeros may mean that it is off. Check that it is enabled and that the core has its event.</source>
        <translation>Der Zähler %1 ändert sich nie; seine Nullen können bedeuten, dass er ausgeschaltet ist. Prüfen Sie, ob er aktiviert ist und der Kern sein Ereignis unterstützt.</translation>
    </message>
    <message>
        <source>The %2-bit counter %1 may have wrapped unseen in long slices, whose counts are marked ambiguous. Read it more often, or use a wider counter.</source>
        <translation>Der %2-Bit-Zähler %1 kann in langen Abschnitten unbemerkt übergelaufen sein; deren Zählwerte sind als mehrdeutig markiert. Lesen Sie ihn öfter aus oder verwenden Sie einen breiteren Zähler.</translation>
    </message>
    <message>
        <source>The capture has no reading of the counter %1. Check the name.</source>
        <translation>Die Aufzeichnung enthält keinen Messwert des Zählers %1. Prüfen Sie den Namen.</translation>
    </message>
    <message>
        <source>Readings of %1 were skipped because their source had not yet run on any core. Write the core as the source.</source>
        <translation>Messwerte von %1 wurden übersprungen, weil ihre Quelle noch auf keinem Kern gelaufen war. Geben Sie den Kern als Quelle an.</translation>
    </message>
    <message>
        <source>The description of some counters on %1 is not in the capture, so they are left out. Capture for longer, or raise CPT_CATALOG_BYTES.</source>
        <translation>Die Beschreibung einiger Zähler auf %1 fehlt in der Aufzeichnung, daher werden sie ausgelassen. Zeichnen Sie länger auf oder erhöhen Sie CPT_CATALOG_BYTES.</translation>
    </message>
    <message>
        <source>Counters past the first %2 are left out, first %1. Record fewer.</source>
        <translation>Zähler nach den ersten %2 werden ausgelassen, zuerst %1. Zeichnen Sie weniger auf.</translation>
    </message>
    <message>
        <source>%1, line %2: the formula &quot;%3&quot; is left out. Give it a name that no real counter has, and keep to 200 formulas of 1,024 steps.</source>
        <translation>%1, Zeile %2: Die Formel „%3“ wird ausgelassen. Geben Sie ihr einen Namen, den kein echter Zähler hat, und verwenden Sie höchstens 200 Formeln mit je 1.024 Schritten.</translation>
    </message>
    <message>
        <source>Idleness is never reported, so every core seems fully loaded. Call the idle hook, or give the idle task&apos;s name as idle_tasks in the config.</source>
        <translation>Leerlauf wird nie gemeldet, daher wirkt jeder Kern voll ausgelastet. Rufen Sie den Idle-Hook auf oder geben Sie den Namen des Leerlauf-Tasks in der Konfiguration als idle_tasks an.</translation>
    </message>
    <message>
        <source>%1, line %2: no task, ISR or runnable matches &quot;%3&quot;, so that entry does nothing.</source>
        <translation>%1, Zeile %2: Kein Task, keine ISR und kein Runnable passt zu „%3“, daher ist der Eintrag wirkungslos.</translation>
    </message>
    <message>
        <source>%1, line %2: the capture has no counter &quot;%3&quot;, so that entry is left out.</source>
        <translation>%1, Zeile %2: Die Aufzeichnung hat keinen Zähler „%3“, daher wird der Eintrag ausgelassen.</translation>
    </message>
    <message>
        <source>Did you mean &quot;%4&quot;?</source>
        <translation>Meinten Sie „%4“?</translation>
    </message>
    <message>
        <source>%1 has records that cannot be read, first at byte %2. What could be read is shown. Check that the file is whole and was copied as binary.</source>
        <translation>%1 hat unlesbare Datensätze, zuerst bei Byte %2. Was lesbar war, wird gezeigt. Prüfen Sie, ob die Datei vollständig ist und binär kopiert wurde.</translation>
    </message>
    <message>
        <source>The kernel dropped events while %1 was recorded. The gaps are hatched and their jobs left out. Record fewer events, or into a larger buffer.</source>
        <translation>Der Kernel hat beim Aufzeichnen von %1 Ereignisse verworfen. Die Lücken sind schraffiert, ihre Jobs ausgelassen. Zeichnen Sie weniger Ereignisse oder in einen größeren Puffer auf.</translation>
    </message>
    <message>
        <source>The target&apos;s recorder dropped events from %1. The gaps are hatched and their jobs left out. Use a larger buffer or a faster link.</source>
        <translation>Der Rekorder des Ziels hat Ereignisse aus %1 verworfen. Die Lücken sind schraffiert, ihre Jobs ausgelassen. Verwenden Sie einen größeren Puffer oder eine schnellere Verbindung.</translation>
    </message>
    <message>
        <source>Samples or records are missing from %1, so its totals are too low. Use a larger buffer or a longer sampling period.</source>
        <translation>In %1 fehlen Stichproben oder Datensätze, daher sind die Summen zu niedrig. Verwenden Sie einen größeren Puffer oder eine längere Abtastperiode.</translation>
    </message>
    <message>
        <source>The capture has more than %1 different call chains, so later ones are cut short. Record for less time, or with shallower chains.</source>
        <translation>Die Aufzeichnung hat mehr als %1 verschiedene Aufrufketten, daher sind spätere gekürzt. Zeichnen Sie kürzer oder mit flacheren Ketten auf.</translation>
    </message>
    <message>
        <source>Switches in and out do not pair up, first for %1. One at the very start is harmless; otherwise check that every switch is traced, with no filter.</source>
        <translation>Ein- und Auswechslungen passen nicht zusammen, zuerst bei %1. Eine ganz am Anfang ist harmlos; prüfen Sie sonst, ob jeder Wechsel ohne Filter aufgezeichnet wird.</translation>
    </message>
    <message>
        <source>ISR entries and exits do not pair up, first for %1, so the jobs around them are left out. Check that the exit is traced on every path.</source>
        <translation>Ein- und Austritte von ISRs passen nicht zusammen, zuerst bei %1, daher sind die Jobs ringsum ausgelassen. Prüfen Sie, ob der Austritt auf jedem Pfad aufgezeichnet wird.</translation>
    </message>
    <message>
        <source>%1 has events on the same cores as an earlier input, at the same times, so it is shown as a system of its own. If it is a later part, move it with --offset.</source>
        <translation>%1 hat Ereignisse auf denselben Kernen und zu denselben Zeiten wie eine frühere Eingabe und wird daher als eigenes System gezeigt. Ist es ein späterer Teil, verschieben Sie es mit --offset.</translation>
    </message>
    <message>
        <source>Counters could not be read at switches, since kernel.perf_event_paranoid was %1. Record as root or with CAP_PERFMON, or run &quot;sysctl kernel.perf_event_paranoid=1&quot;.</source>
        <translation>Die Zähler konnten bei Wechseln nicht gelesen werden, da kernel.perf_event_paranoid %1 war. Zeichnen Sie als root oder mit CAP_PERFMON auf, oder führen Sie &quot;sysctl kernel.perf_event_paranoid=1&quot; aus.</translation>
    </message>
    <message>
        <source>The event %1 was left out (%2). Virtual machines often have no hardware counters; choose others with --events.</source>
        <translation>Das Ereignis %1 wurde ausgelassen (%2). Virtuelle Maschinen haben oft keine Hardwarezähler; wählen Sie mit --events andere.</translation>
    </message>
    <message>
        <source>The kernel took the counters off the CPU for part of the time, so those counts are missing. Record fewer hardware events, and stop other profilers.</source>
        <translation>Der Kernel hat die Zähler zeitweise von der CPU genommen, daher fehlen diese Werte. Zeichnen Sie weniger Hardwareereignisse auf, und beenden Sie andere Profiler.</translation>
    </message>
    <message>
        <source>Only one program&apos;s threads were recorded, so what else the CPUs did is unknown.</source>
        <translation>Nur die Threads eines Programms wurden aufgezeichnet; was die CPUs sonst taten, ist unbekannt.</translation>
    </message>
    <message>
        <source>The capture names tasks but has no switches between them, so nothing is drawn on their lanes. Where the tracer can, record context switches as well.</source>
        <translation>Die Aufzeichnung nennt Tasks, hat aber keine Wechsel zwischen ihnen, daher bleiben ihre Spuren leer. Zeichnen Sie auch Kontextwechsel auf, wo der Tracer das kann.</translation>
    </message>
    <message>
        <source>The capture has no scheduling events, so there are no tasks to show. Record context switches, or add the agent to the firmware.</source>
        <translation>Die Aufzeichnung hat keine Scheduling-Ereignisse, daher gibt es keine Tasks zu zeigen. Zeichnen Sie Kontextwechsel auf, oder fügen Sie der Firmware den Agenten hinzu.</translation>
    </message>
    <message>
        <source>%1 is damaged or cut short (%2). What could be unpacked is shown, and may be wrong. Copy the file again.</source>
        <translation>%1 ist beschädigt oder abgeschnitten (%2). Was sich entpacken ließ, wird gezeigt und kann falsch sein. Kopieren Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>%1 cannot be read, so any events in it are missing. Check its permissions.</source>
        <translation>%1 ist nicht lesbar, daher fehlen etwaige Ereignisse darin. Prüfen Sie die Zugriffsrechte.</translation>
    </message>
    <message>
        <source>%1 gives no time unit that can be read, so nanoseconds were assumed. Add a line such as &quot;#timeScale us&quot;, or use --time-unit.</source>
        <translation>%1 gibt keine lesbare Zeiteinheit an, daher wurden Nanosekunden angenommen. Fügen Sie eine Zeile wie „#timeScale us“ hinzu oder verwenden Sie --time-unit.</translation>
    </message>
    <message>
        <source>%1 has no effect on %2, whose format needs no such option.</source>
        <translation>%1 hat keine Wirkung auf %2, dessen Format diese Option nicht braucht.</translation>
    </message>
    <message>
        <source>Lines of %1 are not rows of its format and were skipped, first line %2. Keep console output out of the trace, and check that the file is whole.</source>
        <translation>Zeilen von %1 entsprechen nicht dem Format und wurden übersprungen, zuerst Zeile %2. Halten Sie Konsolenausgaben aus dem Trace heraus, und prüfen Sie, ob die Datei vollständig ist.</translation>
    </message>
    <message>
        <source>%1 ends in the middle of a record. All before that was decoded.</source>
        <translation>%1 endet mitten in einem Datensatz. Alles davor wurde dekodiert.</translation>
    </message>
    <message>
        <source>%1 stops making sense before its end (%2). The events before that are shown, and later ones are missing. Check that the file is whole.</source>
        <translation>%1 wird vor dem Ende unlesbar (%2). Die Ereignisse davor werden gezeigt, spätere fehlen. Prüfen Sie, ob die Datei vollständig ist.</translation>
    </message>
    <message>
        <source>%1 goes on after its last event with bytes that hold no more. This is usual for a dump of a buffer that was not full.</source>
        <translation>In %1 folgen auf das letzte Ereignis Bytes, die keine weiteren enthalten. Das ist beim Dump eines nicht vollen Puffers üblich.</translation>
    </message>
    <message>
        <source>Threads could not be recorded, first %1 (%2). Raise the limits on open files and locked memory, or record on Linux 6.12 or later.</source>
        <translation>Threads konnten nicht aufgezeichnet werden, zuerst %1 (%2). Erhöhen Sie die Grenzen für offene Dateien und gesperrten Speicher, oder zeichnen Sie unter Linux 6.12 oder neuer auf.</translation>
    </message>
    <message>
        <source>The names and deadlines in %1 are damaged, so some may be missing. Halt the target, and dump it again.</source>
        <translation>Die Namen und Deadlines in %1 sind beschädigt, daher können einige fehlen. Halten Sie das Ziel an, und erstellen Sie den Dump erneut.</translation>
    </message>
    <message>
        <source>Rows that may be scheduling events were skipped, first &quot;%3&quot; on line %2 of %1. Check the spelling of the type and the event.</source>
        <translation>Zeilen, die Scheduling-Ereignisse sein könnten, wurden übersprungen, zuerst „%3“ in Zeile %2 von %1. Prüfen Sie die Schreibweise von Typ und Ereignis.</translation>
    </message>
    <message>
        <source>The text after the last row of %1, from line %2, was skipped.</source>
        <translation>Der Text nach der letzten Datenzeile von %1, ab Zeile %2, wurde übersprungen.</translation>
    </message>
    <message>
        <source>Values in %1 are not exact whole numbers, first &quot;%3&quot; on line %2. Such a write is only a mark, and is no reading of a counter.</source>
        <translation>Werte in %1 sind keine exakten ganzen Zahlen, zuerst „%3“ in Zeile %2. Ein solcher Schreibzugriff ist nur eine Marke und kein Messwert eines Zählers.</translation>
    </message>
    <message>
        <source>Times in %1 seem to have been rounded by a spreadsheet, first %3 on line %2, so durations there may be wrong. Use the original file, or have the spreadsheet read that column as text.</source>
        <translation>Zeiten in %1 wurden offenbar von einer Tabellenkalkulation gerundet, zuerst %3 in Zeile %2, daher können Dauern dort falsch sein. Verwenden Sie die Originaldatei, oder lassen Sie die Tabellenkalkulation diese Spalte als Text lesen.</translation>
    </message>
    <message>
        <source>The target started again, and so did its clock. Each run is laid after the one before, so the times of later runs are shifted.</source>
        <translation>Das Ziel wurde neu gestartet, und mit ihm seine Uhr. Jeder Lauf wird an den vorigen angefügt, daher sind die Zeiten späterer Läufe verschoben.</translation>
    </message>
    <message>
        <source>%1 has a period, but stops. Periods with no job: %2. If it is not periodic, take the period away.</source>
        <translation>%1 hat eine Periode, setzt aber aus. Perioden ohne Job: %2. Ist der Task nicht periodisch, entfernen Sie die Periode.</translation>
    </message>
    <message>
        <source>An earlier release made this store, and did not look for stopped clocks, counters or tasks. Import the capture again to have them found.</source>
        <translation>Eine frühere Version hat diesen Store erstellt und nicht nach stehen gebliebenen Uhren, Zählern oder Tasks gesucht. Importieren Sie die Aufzeichnung erneut, damit sie erkannt werden.</translation>
    </message>
    <message>
        <source>The clock of %1 stands still while jobs go on, so times there are too short. Check that the timer runs in every power state.</source>
        <translation>Die Uhr von %1 steht, während Jobs weiterlaufen, daher sind die Zeiten dort zu kurz. Prüfen Sie, ob der Timer in jedem Energiezustand läuft.</translation>
    </message>
    <message>
        <source>The counter %1 stands still while code runs, so its counts there are only lower bounds. Check that nothing else switches the counters off.</source>
        <translation>Der Zähler %1 steht still, während Code läuft, daher sind seine Werte dort nur Untergrenzen. Prüfen Sie, dass nichts anderes die Zähler abschaltet.</translation>
    </message>
    <message>
        <source>The counter %1 falls, or rises faster than it can, so its counts there are only lower bounds. It was reset or misread, or it has fewer than %2 bits: then give its width.</source>
        <translation>Der Zähler %1 fällt oder steigt schneller als möglich, daher sind seine Werte dort nur Untergrenzen. Er wurde zurückgesetzt oder falsch gelesen, oder er hat weniger als %2 Bit: Geben Sie dann seine Breite an.</translation>
    </message>
    <message>
        <source>The timestamps in %1 stop while its packets go on, so those have no time. Keep the trace clock running, and TSENA set in ITM_TCR.</source>
        <translation>Die Zeitstempel in %1 hören auf, während die Pakete weitergehen, daher haben diese keine Zeit. Lassen Sie den Trace-Takt laufen und TSENA in ITM_TCR gesetzt.</translation>
    </message>
    <message>
        <source>The 32-bit times of %1 may have wrapped unseen while nothing was logged, so a job or a pause may be far longer than it seems. Trace interrupts and run a periodic timer, or use 64-bit timestamps.</source>
        <translation>Die 32-Bit-Zeiten von %1 können unbemerkt übergelaufen sein, während nichts protokolliert wurde, daher kann ein Job oder eine Pause weit länger sein, als es scheint. Zeichnen Sie Interrupts auf und lassen Sie einen periodischen Timer laufen, oder verwenden Sie 64-Bit-Zeitstempel.</translation>
    </message>
    <message>
        <source>The target&apos;s clock may have lost time, so jobs can look shorter than they were. SysTick does so while interrupts are masked, in deep sleep, or with no hook in its handler. Name a free-running timer in CPT_CLOCK().</source>
        <translation>Die Uhr des Ziels kann Zeit verloren haben, daher können Jobs kürzer wirken, als sie waren. Bei SysTick geschieht das bei maskierten Interrupts, im Tiefschlaf oder ohne Hook in seinem Handler. Geben Sie in CPT_CLOCK() einen freilaufenden Timer an.</translation>
    </message>
    <message>
        <source>The kernel took the counter %1 off the CPU for part of the time, so some counts are short. Stop other profilers, and keep the thread on one kind of core.</source>
        <translation>Der Kernel hat den Zähler %1 zeitweise von der CPU genommen, daher sind manche Werte zu niedrig. Beenden Sie andere Profiler, und halten Sie den Thread auf einer Art von Kern.</translation>
    </message>
    <message>
        <source>Nothing gives the cycle rate, so unseen wraps of the %2-bit counter %1 are hard to rule out. Record a counter named &quot;cycles&quot; as well.</source>
        <translation>Die Zyklusrate ist nirgends angegeben, daher sind unbemerkte Überläufe des %2-Bit-Zählers %1 schwer auszuschließen. Zeichnen Sie zusätzlich einen Zähler namens &quot;cycles&quot; auf.</translation>
    </message>
    <message>
        <source>A clock&apos;s offset or rate is given for &quot;%1&quot;, which is none of the inputs, so it does nothing. Give the input&apos;s file name or its position.</source>
        <translation>Versatz oder Rate einer Uhr ist für „%1“ angegeben, doch das ist keine der Eingaben, daher bleibt die Angabe wirkungslos. Geben Sie den Dateinamen der Eingabe oder ihre Position an.</translation>
    </message>
    <message>
        <source>The config inside %1 was not read, since there is one beside that folder. To use it, name it with --config.</source>
        <translation>Die Konfiguration in %1 wurde nicht gelesen, da neben diesem Ordner eine liegt. Um sie zu verwenden, geben Sie sie mit --config an.</translation>
    </message>
    <message>
        <source>%1 says that its clock runs at %2, but it was read at the given %3, which changes all its times.</source>
        <translation>%1 gibt eine Taktrate von %2 an, wurde aber mit den vorgegebenen %3 gelesen, was alle Zeiten darin ändert.</translation>
    </message>
    <message>
        <source>%1 looks like &quot;%2&quot;, but it was read as &quot;%3&quot;, which --input-format or the config&apos;s input_format gives.</source>
        <translation>%1 sieht nach „%2“ aus, wurde aber als „%3“ gelesen, wie es --input-format oder input_format in der Konfiguration vorgibt.</translation>
    </message>
    <message>
        <source>%1, line %2: the capture gives %3 a deadline of %4, but it is held to the config&apos;s longer one of %5.</source>
        <translation>%1, Zeile %2: Die Aufzeichnung gibt %3 eine Deadline von %4, doch es gilt die längere der Konfiguration von %5.</translation>
    </message>
    <message>
        <source>%1, line %2: &quot;%6&quot; of %3 is %5 here, in place of the capture&apos;s %4.</source>
        <translation>%1, Zeile %2: &quot;%6&quot; von %3 ist hier %5, statt %4 wie in der Aufzeichnung.</translation>
    </message>
    <message>
        <source>The capture gives %1 a deadline, but idle_tasks makes it idleness, which has none.</source>
        <translation>Die Aufzeichnung gibt %1 eine Deadline, doch idle_tasks macht den Task zum Leerlauf, der keine hat.</translation>
    </message>
    <message>
        <source>Tasks were taken for idleness by their names alone, first %1, so their time is no load. If one does work, list it in the config&apos;s idle_tasks as &quot;!%1&quot;.</source>
        <translation>Tasks wurden allein wegen ihres Namens als Leerlauf gewertet, zuerst %1, daher zählt ihre Zeit nicht als Last. Leistet einer doch Arbeit, tragen Sie ihn in idle_tasks der Konfiguration als &quot;!%1&quot; ein.</translation>
    </message>
    <message>
        <source>%1 counts as load in spite of its name, since it has jobs, or nothing at all runs for much of the time. If it is idleness, list it in the config&apos;s idle_tasks.</source>
        <translation>%1 zählt trotz seines Namens als Last, da der Task Jobs hat oder über weite Strecken gar nichts läuft. Ist er Leerlauf, tragen Sie ihn in idle_tasks der Konfiguration ein.</translation>
    </message>
    <message>
        <source>%1 says that its clock runs at %2, so the config&apos;s %3 was not used. If the capture is wrong, name it in clock_rates or use --clock-hz.</source>
        <translation>%1 gibt eine Taktrate von %2 an, daher wurden die %3 der Konfiguration nicht verwendet. Ist die Angabe der Aufzeichnung falsch, nennen Sie die Aufzeichnung in clock_rates, oder verwenden Sie --clock-hz.</translation>
    </message>
    <message>
        <source>%2 is a store, so what acts on importing has no effect on it: %1. Import the capture itself again.</source>
        <translation>%2 ist ein Store, daher bleibt wirkungslos, was nur beim Import greift: %1. Importieren Sie die Aufzeichnung selbst erneut.</translation>
    </message>
    <message>
        <source>One clock rate was applied to inputs of several formats. If their clocks differ, give each its own, as in --clock-hz core1.bin=100MHz.</source>
        <translation>Eine Taktrate wurde auf Eingaben mehrerer Formate angewendet. Unterscheiden sich ihre Uhren, geben Sie jeder eine eigene Rate, etwa mit --clock-hz core1.bin=100MHz.</translation>
    </message>
    <message>
        <source>The recorded program was killed by signal %1, so its run is not whole. Record a run that ends well.</source>
        <translation>Das aufgezeichnete Programm wurde durch Signal %1 beendet, daher ist sein Lauf unvollständig. Zeichnen Sie einen Lauf auf, der fehlerfrei endet.</translation>
    </message>
    <message>
        <source>The recorded program exited with status %1, so its run may not be whole. Record a run that ends well.</source>
        <translation>Das aufgezeichnete Programm endete mit Status %1, daher ist sein Lauf möglicherweise unvollständig. Zeichnen Sie einen Lauf auf, der fehlerfrei endet.</translation>
    </message>
    <message>
        <source>The stream was already running when this capture began, so earlier events are missing. To see them, start listening before the target starts.</source>
        <translation>Der Datenstrom lief schon, als diese Aufzeichnung begann, daher fehlen frühere Ereignisse. Um sie zu sehen, starten Sie den Empfang vor dem Zielsystem.</translation>
    </message>
    <message>
        <source>%1 ran through several periods without sleeping, so its misses there are the least that it can have had. Record its wait for the period, or mark its jobs.</source>
        <translation>%1 lief mehrere Perioden lang, ohne zu schlafen. Die Zahl der Deadline-Verletzungen ist dort daher eine Untergrenze. Zeichnen Sie das Warten auf die Periode auf, oder markieren Sie die Jobs.</translation>
    </message>
    <message>
        <source>The rule jobs = &quot;%2&quot; does not fit %1, so the capture decides its jobs. The task must have marks, a period, a wait on that object or a call of that runnable.</source>
        <translation>Die Regel jobs = &quot;%2&quot; passt nicht zu %1, daher bestimmt die Aufzeichnung die Jobs. Der Task braucht Markierungen, eine Periode, ein Warten auf dieses Objekt oder einen Aufruf dieses Runnables.</translation>
    </message>
    <message>
        <source>The capture shows no task going to sleep, so jobs can only be inferred and response times are unknown. Record when tasks block and when they become ready.</source>
        <translation>Die Aufzeichnung zeigt keinen Task, der sich schlafen legt. Jobs lassen sich daher nur erschließen, und Antwortzeiten sind unbekannt. Zeichnen Sie auf, wann Tasks blockieren und wann sie bereit werden.</translation>
    </message>
    <message>
        <source>Samples lie in code whose functions have no names, such as %1. Give its ELF file with --elf.</source>
        <translation>Stichproben liegen in Code, dessen Funktionen keine Namen haben, etwa in %1. Geben Sie die ELF-Datei mit --elf an.</translation>
    </message>
    <message>
        <source>%1 is not from the recorded build of %2, so it was not used.</source>
        <translation>%1 stammt nicht aus dem aufgezeichneten Build von %2 und wurde daher nicht verwendet.</translation>
    </message>
    <message>
        <source>Wake-ups, priorities, due times and waits were not recorded, since the kernel&apos;s tracepoints could not be used (%1). Record as root, with tracefs mounted at /sys/kernel/tracing.</source>
        <translation>Weckereignisse, Prioritäten, Fälligkeiten und Wartezeiten wurden nicht aufgezeichnet, da die Tracepoints des Kernels nicht nutzbar waren (%1). Zeichnen Sie als root auf, mit tracefs unter /sys/kernel/tracing.</translation>
    </message>
    <message>
        <source>The kernel lacks the tracepoints %1, so some waits have no reason.</source>
        <translation>Dem Kernel fehlen die Tracepoints %1, daher haben manche Wartezeiten keinen Grund.</translation>
    </message>
    <message>
        <source>Only user code was sampled, so time in the kernel is missing from profiles.</source>
        <translation>Nur Benutzercode wurde abgetastet, daher fehlt in Profilen die Zeit im Kernel.</translation>
    </message>
    <message>
        <source>The kernel&apos;s switches were not recorded, so time off the CPU counts as execution.</source>
        <translation>Die Wechsel des Kernels wurden nicht aufgezeichnet, daher zählt Zeit ohne CPU als Ausführung.</translation>
    </message>
    <message>
        <source>The capture shows how long threads were off the CPU, but not when or why. CET leaves that time out, &quot;preempted&quot; may include blocking, and the lanes and loads count it as running. Record with the current agent, and with perf_event_paranoid at 2 or below.</source>
        <translation>Die Aufzeichnung zeigt, wie lange Threads nicht auf der CPU waren, aber nicht wann oder warum. Die CET lässt diese Zeit aus, „verdrängt“ kann Blockieren enthalten, und die Spuren und Lasten zählen sie als Laufzeit. Zeichnen Sie mit dem aktuellen Agenten und mit perf_event_paranoid von höchstens 2 auf.</translation>
    </message>
    <message>
        <source>The capture shows how long threads were preempted or blocked, but not when or by what. CET leaves that time out, but the lanes and loads count it as running. To record the kernel&apos;s switches, set perf_event_paranoid to 2 or below.</source>
        <translation>Die Aufzeichnung zeigt, wie lange Threads verdrängt oder blockiert waren, aber nicht wann oder wodurch. Die CET lässt diese Zeit aus, doch die Spuren und Lasten zählen sie als Laufzeit. Um die Kontextwechsel des Kernels aufzuzeichnen, setzen Sie perf_event_paranoid auf höchstens 2.</translation>
    </message>
    <message>
        <source>Tasks were activated only once their thread ran again, first %1, so a late start shows only against a period. Declare the period, or state each release with cpt_linux_sleep_until().</source>
        <translation>Tasks wurden erst aktiviert, als ihr Thread wieder lief, zuerst %1. Ein verspäteter Start zeigt sich daher nur anhand einer Periode. Geben Sie die Periode an, oder nennen Sie jeden Fälligkeitszeitpunkt mit cpt_linux_sleep_until().</translation>
    </message>
    <message>
        <source>System calls are missing, since the recorder and the program are not both 32-bit or both 64-bit. Some waits therefore have no reason. Use the recorder that matches the program.</source>
        <translation>Systemaufrufe fehlen, da Rekorder und Programm nicht beide 32-Bit oder beide 64-Bit sind. Manche Wartezeiten haben daher keinen Grund. Verwenden Sie den Rekorder, der zum Programm passt.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
</context>
<context>
    <name>Profile</name>
    <message>
        <source>These are %1 of %2 rows; --format csv gives all.</source>
        <translation>Dies sind %1 von %2 Zeilen; --format csv liefert alle.</translation>
    </message>
    <message>
        <source>Callers and callees of %1:</source>
        <translation>Aufrufer und Aufgerufene von %1:</translation>
    </message>
</context>
<context>
    <name>ProfileSection</name>
    <message>
        <source>Each box lies under its caller, and its width is its share. %1</source>
        <translation>Jeder Kasten liegt unter seinem Aufrufer, und seine Breite ist sein Anteil. %1</translation>
    </message>
    <message>
        <source>These are %1 of %2 functions. &quot;counterpoint profile&quot; lists all.</source>
        <translation>Dies sind %1 von %2 Funktionen. &quot;counterpoint profile&quot; listet alle auf.</translation>
    </message>
    <message>
        <source>The main callers and callees of %1:</source>
        <translation>Die wichtigsten Aufrufer und Aufgerufenen von %1:</translation>
    </message>
    <message>
        <source>The worst job of %1</source>
        <translation>Der schlechteste Job von %1</translation>
    </message>
    <message>
        <source>The kernel&apos;s functions are grey.</source>
        <translation>Die Funktionen des Kernels sind grau.</translation>
    </message>
</context>
<context>
    <name>ProfileWords</name>
    <message>
        <source>Time in runnables</source>
        <translation>Zeit in Runnables</translation>
    </message>
    <message>
        <source>%1 in runnables</source>
        <translation>%1 in Runnables</translation>
    </message>
    <message>
        <source>Samples of %1</source>
        <translation>Stichproben von %1</translation>
    </message>
    <message>
        <source>%1 between samples of %2</source>
        <translation>%1 zwischen Stichproben von %2</translation>
    </message>
    <message>
        <source>%1 samples</source>
        <translation>%1 Stichproben</translation>
    </message>
    <message>
        <source>No sample lies here.</source>
        <translation>Hier liegt keine Stichprobe.</translation>
    </message>
    <message>
        <source>Nothing was counted here.</source>
        <translation>Hier wurde nichts gezählt.</translation>
    </message>
    <message>
        <source>%1 in all, measured at each runnable&apos;s entry and exit.</source>
        <translation>Insgesamt %1, gemessen bei Eintritt und Austritt jedes Runnables.</translation>
    </message>
    <message>
        <source>Estimated from %1 samples, so shares are uncertain by about %2.</source>
        <translation>Geschätzt aus %1 Stichproben, daher sind Anteile um etwa %2 unsicher.</translation>
    </message>
    <message>
        <source>They stand for %1.</source>
        <translation>Sie stehen für %1.</translation>
    </message>
    <message>
        <source>Left out for want of a reading: %1.</source>
        <translation>Mangels Messwert ausgelassen: %1.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>The kernel was not sampled.</source>
        <translation>Der Kernel wurde nicht abgetastet.</translation>
    </message>
    <message>
        <source>The kernel&apos;s share is %1.</source>
        <translation>Der Anteil des Kernels beträgt %1.</translation>
    </message>
</context>
<context>
    <name>ProgressWords</name>
    <message>
        <source>about %1 s left</source>
        <translation>noch etwa %1 s</translation>
    </message>
    <message>
        <source>about %1 min left</source>
        <translation>noch etwa %1 min</translation>
    </message>
</context>
<context>
    <name>Provenance</name>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Import options</source>
        <translation>Importoptionen</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Execution times</source>
        <translation>Ausführungszeiten</translation>
    </message>
    <message>
        <source>Net: without the OS&apos;s overhead</source>
        <translation>Netto: ohne OS-Overhead</translation>
    </message>
    <message>
        <source>As measured</source>
        <translation>Wie gemessen</translation>
    </message>
    <message>
        <source>Callisto file</source>
        <translation>Callisto-Datei</translation>
    </message>
    <message>
        <source>Config</source>
        <translation>Konfiguration</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>Erstellt</translation>
    </message>
    <message>
        <source>Percentiles</source>
        <translation>Perzentile</translation>
    </message>
    <message>
        <source>By nearest rank, of the complete jobs that lie wholly in the range. Past 100,000 jobs they are right to 0.1%, and marked ≈.</source>
        <translation>Nach Nearest-Rank, über die vollständigen Jobs, die ganz im Bereich liegen. Bei über 100.000 Jobs sind sie auf 0,1 % genau und mit ≈ markiert.</translation>
    </message>
    <message>
        <source>The baseline</source>
        <translation>Die Referenz</translation>
    </message>
    <message>
        <source>The config&apos;s further settings, which these figures follow.</source>
        <translation>Die weiteren Einstellungen der Konfiguration, auf denen diese Werte beruhen.</translation>
    </message>
</context>
<context>
    <name>Readouts</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1, mean %2</source>
        <translation>%1, Mittel %2</translation>
    </message>
</context>
<context>
    <name>RecordFlags</name>
    <message>
        <source>&quot;%1&quot; is not %2</source>
        <translation>„%1“ ist ungültig; erwartet wird: %2</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>Die zu schreibende Datei</translation>
    </message>
    <message>
        <source>a file&apos;s name</source>
        <translation>ein Dateiname</translation>
    </message>
    <message>
        <source>Attach to this running process</source>
        <translation>An diesen laufenden Prozess anhängen</translation>
    </message>
    <message>
        <source>the number of one process</source>
        <translation>die Nummer eines einzelnen Prozesses</translation>
    </message>
    <message>
        <source>Stop after this long</source>
        <translation>Nach dieser Zeit aufhören</translation>
    </message>
    <message>
        <source>a time with its unit, such as 500ms, 10s, 5min or 1h</source>
        <translation>eine Zeit mit Einheit, etwa 500ms, 10s, 5min oder 1h</translation>
    </message>
    <message>
        <source>Also record the switches and interrupts of all CPUs</source>
        <translation>Auch die Wechsel und Interrupts aller CPUs aufzeichnen</translation>
    </message>
    <message>
        <source>Use no tracepoints: record only switches and counters</source>
        <translation>Keine Tracepoints verwenden: nur Wechsel und Zähler aufzeichnen</translation>
    </message>
    <message>
        <source>Record each call of this function as a runnable; repeatable</source>
        <translation>Jeden Aufruf dieser Funktion als Runnable aufzeichnen; wiederholbar</translation>
    </message>
    <message>
        <source>a function&apos;s name</source>
        <translation>ein Funktionsname</translation>
    </message>
    <message>
        <source>The counters to read at each switch, by perf&apos;s names</source>
        <translation>Die bei jedem Wechsel zu lesenden Zähler, mit den Namen von perf</translation>
    </message>
    <message>
        <source>Also sample call chains on this event; repeatable</source>
        <translation>Bei diesem Ereignis auch Aufrufketten abtasten; wiederholbar</translation>
    </message>
    <message>
        <source>After --, the program and its arguments</source>
        <translation>Nach -- das Programm und seine Argumente</translation>
    </message>
    <message>
        <source>Say what to record: a command after --, a running process with --pid, or --system.</source>
        <translation>Geben Sie an, was aufzuzeichnen ist: einen Befehl nach --, einen laufenden Prozess mit --pid oder --system.</translation>
    </message>
    <message>
        <source>takes one process, and excludes a command such as &quot;%1&quot;</source>
        <translation>nimmt einen Prozess und schließt einen Befehl wie „%1“ aus</translation>
    </message>
    <message>
        <source>needs a command or --pid</source>
        <translation>braucht einen Befehl oder --pid</translation>
    </message>
</context>
<context>
    <name>Recording</name>
    <message>
        <source>Calls of %1 in %2: %3.</source>
        <translation>Aufrufe von %1 in %2: %3.</translation>
    </message>
    <message>
        <source>No call of %1 in %2 was recorded. It did not run, or the compiler has inlined it into its callers.</source>
        <translation>Kein Aufruf von %1 in %2 wurde aufgezeichnet. Die Funktion lief nicht, oder der Compiler hat sie in ihre Aufrufer eingefügt.</translation>
    </message>
    <message>
        <source>Wake-ups, priorities, due times and waits were not recorded, as --switches-only asks.</source>
        <translation>Weckereignisse, Prioritäten, Fälligkeiten und Wartezeiten wurden nicht aufgezeichnet, wie es --switches-only verlangt.</translation>
    </message>
    <message>
        <source>A C++ exception that leaves a recorded function aborts the program. If one can throw, record a caller that catches instead.</source>
        <translation>Eine C++-Ausnahme, die eine aufgezeichnete Funktion verlässt, bricht das Programm ab. Kann eine davon werfen, zeichnen Sie stattdessen einen Aufrufer auf, der sie fängt.</translation>
    </message>
    <message>
        <source>The process ended, and its exit status is not known.</source>
        <translation>Der Prozess ist beendet, und sein Exit-Status ist nicht bekannt.</translation>
    </message>
    <message>
        <source>Wrote %1 (threads: %2, slices: %3, samples: %4).</source>
        <translation>%1 geschrieben (Threads: %2, Abschnitte: %3, Stichproben: %4).</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 geschrieben.</translation>
    </message>
    <message>
        <source>Open it with &quot;counterpoint %1&quot;.</source>
        <translation>Öffnen Sie die Datei mit &quot;counterpoint %1&quot;.</translation>
    </message>
    <message>
        <source>Copy it to your computer, and open it with &quot;counterpoint %1&quot;.</source>
        <translation>Kopieren Sie die Datei auf Ihren Rechner, und öffnen Sie sie mit &quot;counterpoint %1&quot;.</translation>
    </message>
    <message>
        <source>&quot;counterpoint stats %1&quot; lists the threads, and &quot;counterpoint explain %1 --task THREAD&quot; says why one&apos;s longest job took so long.</source>
        <translation>&quot;counterpoint stats %1&quot; listet die Threads auf, und &quot;counterpoint explain %1 --task THREAD&quot; sagt, warum der längste Job eines Threads so lange dauerte.</translation>
    </message>
</context>
<context>
    <name>Render</name>
    <message>
        <source>The lanes are laid out as they last were in the window.</source>
        <translation>Die Spuren sind so angeordnet wie zuletzt im Fenster.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln lane(s) did not fit. Give a taller --size.</source>
        <translation>
            <numerusform>%Ln Spur passte nicht ins Bild. Geben Sie mit --size mehr Höhe an.</numerusform>
            <numerusform>%Ln Spuren passten nicht ins Bild. Geben Sie mit --size mehr Höhe an.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>en</source>
        <comment>the report&apos;s language tag</comment>
        <translation>de</translation>
    </message>
    <message>
        <source>Capture health</source>
        <translation>Zustand der Aufzeichnung</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>The worst jobs</source>
        <translation>Die schlechtesten Jobs</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>Lesezeichen</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Begriffe</translation>
    </message>
    <message>
        <source>Compared with %1</source>
        <translation>Vergleich mit %1</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Fazit</translation>
    </message>
    <message>
        <source>Made by Counterpoint %1</source>
        <translation>Erstellt mit Counterpoint %1</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Simulated baseline</source>
        <translation>Simulierte Referenz</translation>
    </message>
    <message>
        <source>Net times</source>
        <translation>Nettozeiten</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Causes</source>
        <translation>Ursachen</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Wirkketten</translation>
    </message>
    <message>
        <source>Load by task</source>
        <translation>Last nach Task</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Alle Regeln</translation>
    </message>
    <message>
        <source>Across tasks</source>
        <translation>Task-Vergleich</translation>
    </message>
    <message>
        <source>Added by the author</source>
        <translation>Vom Verfasser ergänzt</translation>
    </message>
    <message>
        <source>Appendix: %1</source>
        <translation>Anhang: %1</translation>
    </message>
</context>
<context>
    <name>RootTeller</name>
    <message>
        <source>%1 (typically not at all)</source>
        <translation>%1 (typisch: gar nicht)</translation>
    </message>
    <message>
        <source>%1 (typically %2)</source>
        <translation>%1 (typisch: %2)</translation>
    </message>
    <message>
        <source>%1 (up to %2 in %3 of %4 on-time jobs)</source>
        <translation>%1 (bis zu %2 in %3 von %4 rechtzeitigen Jobs)</translation>
    </message>
    <message>
        <source>%1 (up to %2 in %3 of %4 usual jobs)</source>
        <translation>%1 (bis zu %2 in %3 von %4 üblichen Jobs)</translation>
    </message>
    <message>
        <source>%1 was suspended</source>
        <translation>%1 war suspendiert</translation>
    </message>
    <message>
        <source>%1 slept in a delay</source>
        <translation>%1 schlief in einer Verzögerung</translation>
    </message>
    <message>
        <source>%1 waited for its next period</source>
        <translation>%1 wartete auf die nächste Periode</translation>
    </message>
    <message>
        <source>%1 slept</source>
        <translation>%1 schlief</translation>
    </message>
    <message>
        <source>%1 waited for %2, held by %3</source>
        <translation>%1 wartete auf %2, gehalten von %3</translation>
    </message>
    <message>
        <source>%1 waited for %2, and timed out</source>
        <translation>%1 wartete bis zum Timeout auf %2</translation>
    </message>
    <message>
        <source>%1 waited for %2</source>
        <translation>%1 wartete auf %2</translation>
    </message>
    <message>
        <source>%1 was held up by something that the capture does not show</source>
        <translation>%1 wurde von etwas aufgehalten, das die Aufzeichnung nicht zeigt</translation>
    </message>
    <message>
        <source>%1 waited while events were lost</source>
        <translation>%1 wartete, während Ereignisse verloren gingen</translation>
    </message>
    <message>
        <source>%1 was ready while its core idled</source>
        <translation>%1 war bereit, während der Kern im Leerlauf war</translation>
    </message>
    <message>
        <source>%1 was still in an earlier job</source>
        <translation>%1 war noch in einem früheren Job</translation>
    </message>
    <message>
        <source>%1 waited for %2 to come</source>
        <translation>%1 wartete auf das Eintreffen von %2</translation>
    </message>
    <message>
        <source>%1 was kept off its core by %2</source>
        <translation>%1 wurde von %2 vom Kern ferngehalten</translation>
    </message>
    <message>
        <source>%1 spun on %2, held by %3</source>
        <translation>%1 wartete aktiv auf %2, gehalten von %3</translation>
    </message>
    <message>
        <source>%1 waited at %2 for %3</source>
        <translation>%1 wartete über %2 auf %3</translation>
    </message>
    <message>
        <source>Meanwhile %1, for %2.</source>
        <translation>Währenddessen: %1, für %2.</translation>
    </message>
    <message>
        <source>Events were lost meanwhile, so that is not followed further.</source>
        <translation>Währenddessen gingen Ereignisse verloren, daher wird das nicht weiter verfolgt.</translation>
    </message>
    <message>
        <source>There %1, for %2.</source>
        <translation>Dort: %1, für %2.</translation>
    </message>
    <message>
        <source>There %1 itself ran for %2</source>
        <translation>Dort lief %1 selbst %2</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1 ran for %2 instead of its usual %3</source>
        <translation>%1 lief %2 statt der üblichen %3</translation>
    </message>
    <message>
        <source>%1 came %2 times meanwhile, where its mean rate gives %3.</source>
        <translation>%1 kam währenddessen %2-mal, wo die mittlere Rate %3 ergibt.</translation>
    </message>
    <message>
        <source>%1 came late, since its job of %2 took %3 instead of %4.</source>
        <translation>%1 kam spät, weil der Job von %2 %3 statt %4 dauerte.</translation>
    </message>
    <message>
        <source>%1 came late, since the job of %5 at %2, which set it off, took %3 instead of %4.</source>
        <translation>%1 kam spät, weil der auslösende Job von %5 bei %2 %3 statt %4 dauerte.</translation>
    </message>
    <message>
        <source>Most of the backlog comes from the job of %1, which took %2.</source>
        <translation>Der Rückstau stammt vor allem vom Job von %1, der %2 dauerte.</translation>
    </message>
    <message>
        <source>Its jobs took no longer than usual, %1 each, but came every %2.</source>
        <translation>Die Jobs dauerten mit je %1 nicht länger als üblich, kamen aber alle %2.</translation>
    </message>
    <message>
        <source>%1 has too few jobs to tell what is usual for it.</source>
        <translation>%1 hat zu wenige Jobs, um zu sagen, was üblich ist.</translation>
    </message>
    <message>
        <source>Its jobs took no longer than usual, %1 each, but came all at once.</source>
        <translation>Die Jobs dauerten mit je %1 nicht länger als üblich, kamen aber alle auf einmal.</translation>
    </message>
    <message>
        <source>%1 ran about as long and as often as usual, but at a worse time.</source>
        <translation>%1 lief etwa so lange und so oft wie üblich, aber zu einer ungünstigeren Zeit.</translation>
    </message>
    <message>
        <source>%1 ran about as long and as often as usual.</source>
        <translation>%1 lief etwa so lange und so oft wie üblich.</translation>
    </message>
    <message>
        <source>So %1 ran into %2, which took another %3.</source>
        <translation>So traf %1 auf %2, was weitere %3 kostete.</translation>
    </message>
</context>
<context>
    <name>RowLayout</name>
    <message>
        <source>By core</source>
        <translation>Nach Kern</translation>
    </message>
    <message>
        <source>By task</source>
        <translation>Nach Task</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
</context>
<context>
    <name>Ruler</name>
    <message>
        <source>Order only, not time</source>
        <translation>Nur Reihenfolge, keine Zeit</translation>
    </message>
    <message>
        <source>Capture&apos;s clock</source>
        <translation>Uhr der Aufzeichnung</translation>
    </message>
    <message>
        <source>From the start</source>
        <translation>Ab Beginn</translation>
    </message>
</context>
<context>
    <name>SelectionWords</name>
    <message>
        <source>%1 more</source>
        <translation>%1 weitere</translation>
    </message>
    <message>
        <source>%1 by %2 at %3.</source>
        <translation>%1 durch %2 bei %3.</translation>
    </message>
    <message>
        <source>%1 by %2 at %3: it has to wait.</source>
        <translation>%1 durch %2 bei %3: Der Aufruf muss warten.</translation>
    </message>
    <message>
        <source>%1 by %2 at %3: it timed out.</source>
        <translation>%1 durch %2 bei %3: Zeitüberschreitung.</translation>
    </message>
    <message>
        <source>%1 by %2 at %3: it failed.</source>
        <translation>%1 durch %2 bei %3: fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Bits: %1.</source>
        <translation>Bits: %1.</translation>
    </message>
    <message>
        <source>Bytes: %1.</source>
        <translation>Bytes: %1.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>It was due at %1.</source>
        <translation>Fällig war es bei %1.</translation>
    </message>
    <message>
        <source>It came from %1, %2 earlier.</source>
        <translation>Es kam von %1, %2 früher.</translation>
    </message>
    <message>
        <source>It went to %1, %2 later.</source>
        <translation>Es ging an %1, %2 später.</translation>
    </message>
    <message>
        <source>It is not known who took it.</source>
        <translation>Wer es entnommen hat, ist nicht bekannt.</translation>
    </message>
    <message>
        <source>%1 held it for %2, from %3.</source>
        <translation>%1 hielt die Sperre %2 lang, ab %3.</translation>
    </message>
    <message>
        <source>%1 held it for at least %2, from %3.</source>
        <translation>%1 hielt die Sperre mindestens %2 lang, ab %3.</translation>
    </message>
    <message>
        <source>held by %1</source>
        <translation>gehalten von %1</translation>
    </message>
    <message>
        <source>no holder is seen</source>
        <translation>kein Halter zu sehen</translation>
    </message>
    <message>
        <source>level unknown</source>
        <translation>Füllstand unbekannt</translation>
    </message>
    <message>
        <source>level %1 of %2</source>
        <translation>Füllstand %1 von %2</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>Füllstand %1</translation>
    </message>
    <message>
        <source>awaited by %1</source>
        <translation>wartend: %1</translation>
    </message>
    <message>
        <source>no task is seen to wait</source>
        <translation>kein wartender Task zu sehen</translation>
    </message>
    <message>
        <source>Afterwards: %1.</source>
        <translation>Danach: %1.</translation>
    </message>
    <message>
        <source>At %1: %2.</source>
        <translation>Bei %1: %2.</translation>
    </message>
    <message>
        <source>It waited %1 for its next period, from %2.</source>
        <translation>Er wartete %1 auf seine nächste Periode, ab %2.</translation>
    </message>
    <message>
        <source>It slept for %1, from %2.</source>
        <translation>Er schlief %1 lang, ab %2.</translation>
    </message>
    <message>
        <source>It was blocked for %1, from %2; the capture does not say on what.</source>
        <translation>Er war %1 lang blockiert, ab %2; die Aufzeichnung sagt nicht, wodurch.</translation>
    </message>
    <message>
        <source>It waited %1 for room in %2, from %3.</source>
        <translation>Er wartete %1 auf Platz in %2, ab %3.</translation>
    </message>
    <message>
        <source>It waited %1 for %2, from %3.</source>
        <translation>Er wartete %1 auf %2, ab %3.</translation>
    </message>
    <message>
        <source>The wait timed out.</source>
        <translation>Das Warten endete mit einer Zeitüberschreitung.</translation>
    </message>
    <message>
        <source>%1 ended the wait.</source>
        <translation>%1 beendete das Warten.</translation>
    </message>
    <message>
        <source>The capture does not show how the wait ended.</source>
        <translation>Die Aufzeichnung zeigt nicht, wie das Warten endete.</translation>
    </message>
    <message>
        <source>This wait is not a part of any job.</source>
        <translation>Dieses Warten gehört zu keinem Job.</translation>
    </message>
    <message>
        <source>It was deleted at %1.</source>
        <translation>Er wurde bei %1 gelöscht.</translation>
    </message>
    <message>
        <source>It was seen suspended for %1, from %2.</source>
        <translation>Er war %1 lang als suspendiert zu sehen, ab %2.</translation>
    </message>
    <message>
        <source>period</source>
        <translation>Periode</translation>
    </message>
    <message>
        <source>delay</source>
        <translation>Verzögerung</translation>
    </message>
    <message>
        <source>room in %1</source>
        <translation>Platz in %1</translation>
    </message>
    <message>
        <source>%1, timed out</source>
        <translation>%1, Zeitüberschreitung</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>gelöscht</translation>
    </message>
    <message>
        <source>suspended</source>
        <translation>suspendiert</translation>
    </message>
    <message>
        <source>capacity %1</source>
        <translation>Kapazität %1</translation>
    </message>
    <message>
        <source>used as a lock</source>
        <translation>als Sperre genutzt</translation>
    </message>
    <message>
        <source>It may have locked it earlier, since the capture shows a hold only once another task waits.</source>
        <translation>Die Sperre kann schon früher begonnen haben, denn die Aufzeichnung zeigt sie erst, sobald ein anderer Task wartet.</translation>
    </message>
</context>
<context>
    <name>SignalChart</name>
    <message>
        <source>%1 over time</source>
        <translation>%1 im Zeitverlauf</translation>
    </message>
    <message>
        <source>%1 over %2.</source>
        <translation>%1, Bereich: %2.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>thinned</source>
        <translation>ausgedünnt</translation>
    </message>
    <message>
        <source>The signal has no value in this range.</source>
        <translation>Das Signal hat in diesem Bereich keinen Wert.</translation>
    </message>
</context>
<context>
    <name>SqlLibrary</name>
    <message>
        <source>The Longest Jobs</source>
        <translation>Die längsten Jobs</translation>
    </message>
    <message>
        <source>Time by Task</source>
        <translation>Zeit je Task</translation>
    </message>
    <message>
        <source>The Longest Waits</source>
        <translation>Die längsten Wartezeiten</translation>
    </message>
    <message>
        <source>Counters by Task</source>
        <translation>Zähler je Task</translation>
    </message>
    <message>
        <source>Each Task&apos;s Heaviest Job, by Counter</source>
        <translation>Aufwendigster Job je Task, nach Zähler</translation>
    </message>
    <message>
        <source>The Longest Holds of a Mutex</source>
        <translation>Die längsten Mutex-Haltezeiten</translation>
    </message>
    <message>
        <source>Points by Channel</source>
        <translation>Punkte je Kanal</translation>
    </message>
    <message>
        <source>About the Capture</source>
        <translation>Über die Aufzeichnung</translation>
    </message>
    <message>
        <source>What Each Task Waits For</source>
        <translation>Worauf jeder Task wartet</translation>
    </message>
    <message>
        <source>The Slowest Messages</source>
        <translation>Die langsamsten Nachrichten</translation>
    </message>
    <message>
        <source>Timeouts and Failures</source>
        <translation>Timeouts und Fehlschläge</translation>
    </message>
    <message>
        <source>Events by Task</source>
        <translation>Ereignisse je Task</translation>
    </message>
    <message>
        <source>The Fields of Each Event</source>
        <translation>Die Felder jedes Ereignisses</translation>
    </message>
</context>
<context>
    <name>SqlMistakes</name>
    <message>
        <source>See line %1, column %2.</source>
        <translation>Siehe Zeile %1, Spalte %2.</translation>
    </message>
    <message>
        <source>The nearest name is %1.</source>
        <translation>Der ähnlichste Name ist %1.</translation>
    </message>
</context>
<context>
    <name>Stats</name>
    <message>
        <source>Over %1. %2</source>
        <translation>Bereich: %1. %2</translation>
    </message>
</context>
<context>
    <name>SummaryLists</name>
    <message>
        <source>missed</source>
        <translation>verfehlt</translation>
    </message>
    <message>
        <source>not evaluated</source>
        <translation>nicht ausgewertet</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 over</source>
        <translation>%1 darüber</translation>
    </message>
    <message>
        <source>%1 to spare</source>
        <translation>%1 Reserve</translation>
    </message>
    <message>
        <source>Capture health: %1.</source>
        <translation>Zustand der Aufzeichnung: %1.</translation>
    </message>
    <message>
        <source>Worst response against the deadline</source>
        <translation>Längste Antwortzeit und Deadline</translation>
    </message>
    <message>
        <source>solid: mean</source>
        <translation>kräftig: Mittel</translation>
    </message>
    <message>
        <source>Worth a look</source>
        <translation>Einen Blick wert</translation>
    </message>
    <message>
        <source>Causes</source>
        <translation>Ursachen</translation>
    </message>
    <message>
        <source>%1 is busy for %2 of the time</source>
        <translation>%1 ist zu %2 ausgelastet</translation>
    </message>
    <message>
        <source>Whatever becomes ready there is likely to wait.</source>
        <translation>Was dort bereit wird, muss wahrscheinlich warten.</translation>
    </message>
    <message>
        <source>%1 waited %2 for a core</source>
        <translation>%1 wartete %2 auf einen Kern</translation>
    </message>
    <message>
        <source>That is the longest time from a wake-up until the task ran.</source>
        <translation>Das ist die längste Zeit vom Wecken bis zum Lauf eines Tasks.</translation>
    </message>
    <message>
        <source>Worst response</source>
        <translation>Längste Antwortzeit</translation>
    </message>
    <message>
        <source>Longest job, start to end</source>
        <translation>Längster Job, Start bis Ende</translation>
    </message>
    <message>
        <source>Busiest tasks</source>
        <translation>Tasks mit der höchsten Last</translation>
    </message>
    <message>
        <source>share of one core</source>
        <translation>Anteil eines Kerns</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Last</translation>
    </message>
    <message numerus="yes">
        <source>the busiest of %Ln core(s)</source>
        <translation>
            <numerusform>der am stärksten belastete von %Ln Kern</numerusform>
            <numerusform>die am stärksten belasteten von %Ln Kernen</numerusform>
        </translation>
    </message>
    <message>
        <source>Worst wake-up latency</source>
        <translation>Größte Weck-Latenz</translation>
    </message>
</context>
<context>
    <name>Tables</name>
    <message>
        <source>These are the first %1 of %2 rows. &quot;counterpoint %3&quot; has all.</source>
        <translation>Dies sind die ersten %1 von %2 Zeilen. „counterpoint %3“ zeigt alle.</translation>
    </message>
    <message>
        <source>These are %1 of %2 rows: the busiest cores. &quot;counterpoint %3&quot; has all.</source>
        <translation>Dies sind %1 von %2 Zeilen: die Kerne mit der höchsten Last. „counterpoint %3“ zeigt alle.</translation>
    </message>
    <message>
        <source>These are %1 of %2 rows: tasks that broke a rule or came nearest to a deadline, then the busiest. &quot;counterpoint %3&quot; has all.</source>
        <translation>Dies sind %1 von %2 Zeilen: Tasks, die eine Regel verletzten oder einer Deadline am nächsten kamen, dann die mit der höchsten Last. „counterpoint %3“ zeigt alle.</translation>
    </message>
    <message>
        <source>The first %1 are listed. &quot;counterpoint %2&quot; has all.</source>
        <translation>Die ersten %1 sind aufgelistet. „counterpoint %2“ zeigt alle.</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>&quot;Before&quot; is %1, over %2: %3. Capture health: %4.</source>
        <translation>„Vorher“ ist %1, für %2: %3. Zustand der Aufzeichnung: %4.</translation>
    </message>
    <message>
        <source>No problem was found in this capture.</source>
        <translation>In dieser Aufzeichnung wurde kein Problem gefunden.</translation>
    </message>
    <message>
        <source>What the agent itself costs</source>
        <translation>Was der Agent selbst kostet</translation>
    </message>
    <message>
        <source>Each slice includes about one hook.</source>
        <translation>Jeder Abschnitt enthält etwa einen Hook.</translation>
    </message>
    <message>
        <source>Points are counted over the whole capture.</source>
        <translation>Punkte werden über die gesamte Aufzeichnung gezählt.</translation>
    </message>
    <message>
        <source>These are the %1 foremost rows: tasks that broke a rule or came nearest to a deadline, then the busiest. &quot;counterpoint %2&quot; has all.</source>
        <translation>Dies sind die %1 wichtigsten Zeilen: Tasks, die eine Regel verletzt haben oder einer Deadline am nächsten kamen, dann die mit der höchsten Last. „counterpoint %2“ zeigt alle.</translation>
    </message>
</context>
<context>
    <name>Teller</name>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1 (typically not at all)</source>
        <translation>%1 (typisch: gar nicht)</translation>
    </message>
    <message>
        <source>%1 (typically %2)</source>
        <translation>%1 (typisch: %2)</translation>
    </message>
    <message>
        <source>something that the capture does not show</source>
        <translation>etwas (in der Aufzeichnung nicht sichtbar)</translation>
    </message>
    <message>
        <source>Late by %1</source>
        <translation>Um %1 verspätet</translation>
    </message>
    <message>
        <source>On time, but %1 slower than typical</source>
        <translation>Rechtzeitig, aber %1 langsamer als typisch</translation>
    </message>
    <message>
        <source>%1 slower than typical</source>
        <translation>%1 langsamer als typisch</translation>
    </message>
    <message>
        <source>On time with %1 to spare</source>
        <translation>Rechtzeitig mit %1 Reserve</translation>
    </message>
    <message>
        <source>The job took %1 from its activation</source>
        <translation>Der Job dauerte %1 ab Aktivierung</translation>
    </message>
    <message>
        <source>The job took %1 from its start</source>
        <translation>Der Job dauerte %1 ab Start</translation>
    </message>
    <message>
        <source>%1; this is the typical job</source>
        <translation>%1; dies ist der typische Job</translation>
    </message>
    <message>
        <source>%1, quicker than a typical job</source>
        <translation>%1, schneller als ein typischer Job</translation>
    </message>
    <message>
        <source>%1, much like a typical job</source>
        <translation>%1, ähnlich wie ein typischer Job</translation>
    </message>
    <message>
        <source>its start was delayed while the core idled for %1</source>
        <translation>Der Start verzögerte sich, während der Kern für %1 im Leerlauf war</translation>
    </message>
    <message>
        <source>its start was delayed while %1 held the core for %2</source>
        <translation>Der Start verzögerte sich, während %1 den Kern für %2 belegte</translation>
    </message>
    <message>
        <source>its start was delayed while its own earlier work held the core for %1</source>
        <translation>Der Start verzögerte sich, während eigene frühere Arbeit den Kern für %1 belegte</translation>
    </message>
    <message>
        <source>it was ready while its core idled for %1</source>
        <translation>Der Job war bereit, während sein Kern für %1 im Leerlauf war</translation>
    </message>
    <message>
        <source>%1 preempted it for %2</source>
        <translation>%1 verdrängte den Job für %2</translation>
    </message>
    <message>
        <source>the ISR %1 interrupted it for %2</source>
        <translation>Die ISR %1 unterbrach den Job für %2</translation>
    </message>
    <message>
        <source>it was blocked for %1</source>
        <translation>Der Job war für %1 blockiert</translation>
    </message>
    <message>
        <source>it was blocked for %1 until %2 released it</source>
        <translation>Der Job war für %1 blockiert, bis %2 ihn freigab</translation>
    </message>
    <message>
        <source>%1, mostly in %2</source>
        <translation>%1, überwiegend in %2</translation>
    </message>
    <message>
        <source>it was on the core for %1</source>
        <translation>Der Job war für %1 auf dem Kern</translation>
    </message>
    <message>
        <source>Priority inversion: %1, of lower priority, kept the mutex&apos;s holder off its core for %2.</source>
        <translation>Prioritätsinversion: %1 hielt mit niedrigerer Priorität den Halter des Mutex für %2 von seinem Kern fern.</translation>
    </message>
    <message>
        <source>Since the previous job, %1 had %2 refills, typically %3.</source>
        <translation>Seit dem vorigen Job hatte %1 %2 Refills, typisch sind %3.</translation>
    </message>
    <message>
        <source>%1 also preempted it for %2.</source>
        <translation>Außerdem verdrängte %1 ihn für %2.</translation>
    </message>
    <message numerus="yes">
        <source>No job is on time, so the typical one, at %1, is the median of %Ln late one(s).</source>
        <translation>
            <numerusform>Kein Job ist rechtzeitig, daher ist der typische (bei %1) der Median aus %Ln verspäteten Job.</numerusform>
            <numerusform>Kein Job ist rechtzeitig, daher ist der typische (bei %1) der Median aus %Ln verspäteten Jobs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The typical job, at %1, is the median of %Ln on-time job(s).</source>
        <translation>
            <numerusform>Der typische Job (bei %1) ist der Median aus %Ln rechtzeitigen Job.</numerusform>
            <numerusform>Der typische Job (bei %1) ist der Median aus %Ln rechtzeitigen Jobs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The typical job, at %1, is the median of %Ln job(s).</source>
        <translation>
            <numerusform>Der typische Job (bei %1) ist der Median aus %Ln Job.</numerusform>
            <numerusform>Der typische Job (bei %1) ist der Median aus %Ln Jobs.</numerusform>
        </translation>
    </message>
    <message>
        <source>No job is on time, so there is none to compare it with.</source>
        <translation>Kein Job ist rechtzeitig, daher gibt es keinen zum Vergleich.</translation>
    </message>
    <message>
        <source>There is no other complete job to compare it with.</source>
        <translation>Es gibt keinen anderen vollständigen Job zum Vergleich.</translation>
    </message>
    <message>
        <source>Its activation is not known, so lengths are from start to end (GET).</source>
        <translation>Seine Aktivierung ist unbekannt, daher zählt die Dauer von Start bis Ende (GET).</translation>
    </message>
    <message numerus="yes">
        <source>%Ln incomplete job(s) left out.</source>
        <translation>
            <numerusform>%Ln unvollständiger Job ausgelassen.</numerusform>
            <numerusform>%Ln unvollständige Jobs ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Late by at least %1</source>
        <translation>Um mindestens %1 verspätet</translation>
    </message>
    <message>
        <source>The job took at least %1</source>
        <translation>Der Job dauerte mindestens %1</translation>
    </message>
    <message>
        <source>It had not started when the capture lost sight of it.</source>
        <translation>Er hatte noch nicht begonnen, als die Aufzeichnung ihn aus dem Blick verlor.</translation>
    </message>
    <message>
        <source>It had not ended when the capture lost sight of it.</source>
        <translation>Er war noch nicht beendet, als die Aufzeichnung ihn aus dem Blick verlor.</translation>
    </message>
    <message>
        <source>The capture may show only a part of it.</source>
        <translation>Die Aufzeichnung zeigt möglicherweise nur einen Teil davon.</translation>
    </message>
    <message>
        <source>This work took %1</source>
        <translation>Diese Arbeit dauerte %1</translation>
    </message>
    <message>
        <source>it was suspended for %1 before it could start</source>
        <translation>Der Job war vor seinem Start für %1 suspendiert</translation>
    </message>
    <message>
        <source>its start was delayed while %1, of lower priority, held the core for %2</source>
        <translation>Der Start verzögerte sich, weil %1 mit niedrigerer Priorität den Kern für %2 belegte</translation>
    </message>
    <message>
        <source>its start was delayed for %1 behind earlier messages in %2 (%3 before it)</source>
        <translation>Der Start verzögerte sich um %1 durch frühere Nachrichten in %2 (%3 davor)</translation>
    </message>
    <message>
        <source>its start was delayed for %1 behind %2 earlier jobs of the task</source>
        <translation>Der Start verzögerte sich um %1 durch %2 frühere Jobs des Tasks</translation>
    </message>
    <message>
        <source>its start was delayed for %1 because the task&apos;s previous job had not ended</source>
        <translation>Der Start verzögerte sich um %1, weil der vorige Job des Tasks noch nicht beendet war</translation>
    </message>
    <message>
        <source>it spun for %1 on %2, held by %3</source>
        <translation>Der Job wartete %1 aktiv auf %2, gehalten von %3</translation>
    </message>
    <message>
        <source>it waited %1 for %2, held by %3</source>
        <translation>Der Job wartete %1 auf %2, gehalten von %3</translation>
    </message>
    <message>
        <source>%1, and timed out</source>
        <translation>%1, bis zum Timeout</translation>
    </message>
    <message>
        <source>it was suspended for %1 until %2 resumed it</source>
        <translation>Der Job war für %1 suspendiert, bis %2 ihn fortsetzte</translation>
    </message>
    <message>
        <source>it was suspended for %1</source>
        <translation>Der Job war für %1 suspendiert</translation>
    </message>
    <message>
        <source>it slept in a delay for %1</source>
        <translation>Der Job schlief für %1 in einer Verzögerung</translation>
    </message>
    <message>
        <source>it waited %1 for its next period</source>
        <translation>Der Job wartete %1 auf die nächste Periode</translation>
    </message>
    <message>
        <source>it waited %1 for room in %2</source>
        <translation>Der Job wartete %1 auf Platz in %2</translation>
    </message>
    <message>
        <source>it waited %1 for %2</source>
        <translation>Der Job wartete %1 auf %2</translation>
    </message>
    <message>
        <source>%1, until %2 ended the wait</source>
        <translation>%1, bis %2 das Warten beendete</translation>
    </message>
    <message>
        <source>Also, %1.</source>
        <translation>Außerdem: %1.</translation>
    </message>
    <message>
        <source>The kernel made it ready only %1 after it was due.</source>
        <translation>Der Kernel machte ihn erst %1 nach seiner Fälligkeit bereit.</translation>
    </message>
    <message>
        <source>%1 probably had the scheduler or interrupts locked.</source>
        <translation>%1 hatte vermutlich den Scheduler oder die Interrupts gesperrt.</translation>
    </message>
    <message>
        <source>%1 probably had the scheduler locked, or cannot be preempted.</source>
        <translation>%1 hatte vermutlich den Scheduler gesperrt oder ist nicht verdrängbar.</translation>
    </message>
    <message>
        <source>Priority inversion: %1, of lower priority, kept the semaphore&apos;s holder off its core for %2.</source>
        <translation>Prioritätsinversion: %1 hielt mit niedrigerer Priorität den Halter des Semaphors für %2 von seinem Kern fern.</translation>
    </message>
    <message numerus="yes">
        <source>The task skipped %Ln period(s) meanwhile.</source>
        <translation>
            <numerusform>Der Task ließ währenddessen %Ln Periode aus.</numerusform>
            <numerusform>Der Task ließ währenddessen %Ln Perioden aus.</numerusform>
        </translation>
    </message>
    <message>
        <source>The task was deleted before the job could end.</source>
        <translation>Der Task wurde gelöscht, bevor der Job enden konnte.</translation>
    </message>
    <message>
        <source>It is the task&apos;s start-up or its way out of its loop, so it is left out of statistics.</source>
        <translation>Sie ist der Anlauf des Tasks oder das Verlassen seiner Schleife und zählt daher in keiner Statistik.</translation>
    </message>
    <message>
        <source>it was off the CPU for %1, either preempted or blocked</source>
        <translation>Der Job war für %1 nicht auf der CPU, entweder verdrängt oder blockiert</translation>
    </message>
    <message>
        <source>it ran or was off the CPU for %1</source>
        <translation>Der Job lief oder war nicht auf der CPU, insgesamt %1</translation>
    </message>
    <message>
        <source>its start was delayed for %1 by something that the capture does not show</source>
        <translation>Sein Start wurde um %1 durch etwas verzögert, das die Aufzeichnung nicht zeigt</translation>
    </message>
    <message>
        <source>SCHED_DEADLINE throttled it for %1, after it had used up its runtime</source>
        <translation>SCHED_DEADLINE drosselte den Job für %1, nachdem er seine Laufzeit verbraucht hatte</translation>
    </message>
    <message>
        <source>Its CET may include time off the CPU.</source>
        <translation>Seine CET kann Zeit außerhalb der CPU enthalten.</translation>
    </message>
    <message>
        <source>It is the first job in the capture, so the caches may have been cold.</source>
        <translation>Es ist der erste Job der Aufzeichnung, daher waren die Caches womöglich kalt.</translation>
    </message>
</context>
<context>
    <name>Terminal</name>
    <message>
        <source>Importing…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Writing the report…</source>
        <translation>Bericht wird geschrieben…</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>%1 %2%</source>
        <translation>%1 %2 %</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>No config was read.</source>
        <translation>Es wurde keine Konfiguration gelesen.</translation>
    </message>
    <message>
        <source>Config: %1</source>
        <translation>Konfiguration: %1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Config before: %1; after: %2</source>
        <translation>Konfiguration vorher: %1; nachher: %2</translation>
    </message>
</context>
<context>
    <name>Titles</name>
    <message>
        <source>No complete job lies in this range. Jobs need a trace that says where they start and end.</source>
        <translation>In diesem Bereich liegt kein vollständiger Job. Jobs brauchen einen Trace, der ihren Start und ihr Ende angibt.</translation>
    </message>
    <message>
        <source>Percentiles are by nearest rank. Maxima are those observed, not worst-case bounds.</source>
        <translation>Perzentile nach dem Nearest-Rank-Verfahren. Maxima sind beobachtete Werte, keine Worst-Case-Schranken.</translation>
    </message>
    <message>
        <source>Timing by task</source>
        <translation>Timing je Task</translation>
    </message>
    <message>
        <source>CET is time on a core; RT runs from activation to end. Maxima are those observed, not worst-case bounds. A dash is unknown, not zero. A runnable&apos;s share is also part of its task&apos;s.</source>
        <translation>CET ist die Zeit auf einem Kern; RT reicht von der Aktivierung bis zum Ende. Maxima sind beobachtete Werte, keine Worst-Case-Schranken. Ein Strich bedeutet unbekannt, nicht null. Der Anteil eines Runnables zählt auch zu dem seines Tasks.</translation>
    </message>
    <message>
        <source>Timing parameters</source>
        <translation>Timing-Parameter</translation>
    </message>
    <message>
        <source>Overheads</source>
        <translation>Overheads</translation>
    </message>
    <message>
        <source>Net = measured − overhead, by the rules of the config. A runnable&apos;s share is also part of its task&apos;s.</source>
        <translation>Netto = gemessen − Overhead, nach den Regeln der Konfiguration. Der Anteil eines Runnables zählt auch zu dem seines Tasks.</translation>
    </message>
    <message>
        <source>Counters by task</source>
        <translation>Zähler je Task</translation>
    </message>
    <message>
        <source>Counters by job</source>
        <translation>Zähler je Job</translation>
    </message>
    <message>
        <source>Who preempts whom</source>
        <translation>Wer verdrängt wen</translation>
    </message>
    <message>
        <source>Each victim&apos;s rows add up to the preempted time of its complete jobs. Idle is time ready on an idle core.</source>
        <translation>Die Zeilen jedes Verdrängten ergeben zusammen die Verdrängungszeit seiner vollständigen Jobs. Leerlauf ist die Zeit, in der er auf einem untätigen Kern bereit war.</translation>
    </message>
    <message>
        <source>No complete job in this range was preempted.</source>
        <translation>In diesem Bereich wurde kein vollständiger Job verdrängt.</translation>
    </message>
    <message>
        <source>Cache cost of preemption</source>
        <translation>Cache-Kosten der Verdrängung</translation>
    </message>
    <message>
        <source>Means by job; a job that several preempted is in each of their rows. Longer jobs are preempted more often, so compare rates rather than counts.</source>
        <translation>Mittelwerte je Job; ein von mehreren verdrängter Job zählt in jeder ihrer Zeilen. Längere Jobs werden öfter verdrängt, vergleichen Sie daher Raten statt Anzahlen.</translation>
    </message>
    <message>
        <source>Load by core</source>
        <translation>Last je Kern</translation>
    </message>
    <message>
        <source>Load is the time in tasks and ISRs ÷ the length of the range or window; ≥ marks a core that lost events.</source>
        <translation>Last ist die Zeit in Tasks und ISRs ÷ die Länge des Bereichs oder Fensters; ≥ kennzeichnet einen Kern mit verlorenen Ereignissen.</translation>
    </message>
    <message>
        <source>Load over time</source>
        <translation>Lastverlauf</translation>
    </message>
    <message>
        <source>≥ marks a stretch in which the core lost events.</source>
        <translation>≥ kennzeichnet eine Zeitspanne, in der der Kern Ereignisse verlor.</translation>
    </message>
    <message>
        <source>Counters by core</source>
        <translation>Zähler je Kern</translation>
    </message>
    <message>
        <source>Idleness is included; * stands for all cores.</source>
        <translation>Leerlauf ist enthalten; * steht für alle Kerne.</translation>
    </message>
    <message>
        <source>There is nothing of the kind in this range.</source>
        <translation>In diesem Bereich gibt es nichts dergleichen.</translation>
    </message>
    <message>
        <source>%1, with net CET</source>
        <translation>%1, mit Netto-CET</translation>
    </message>
    <message>
        <source>No task in this range has jobs with counters that were preempted and never blocked.</source>
        <translation>Kein Task hat in diesem Bereich Jobs mit Zählern, die verdrängt wurden und nie blockierten.</translation>
    </message>
    <message>
        <source>Job rules</source>
        <translation>Job-Regeln</translation>
    </message>
    <message>
        <source>A task&apos;s rule says where its jobs begin and end, over the whole capture. To set one, give &quot;jobs&quot; in the config, or press Ctrl+D in the window.</source>
        <translation>Die Regel eines Tasks legt für die ganze Aufzeichnung fest, wo seine Jobs beginnen und enden. Setzen Sie sie mit „jobs“ in der Konfiguration oder mit Strg+D im Fenster.</translation>
    </message>
    <message>
        <source>Locks and priority inversion</source>
        <translation>Sperren und Prioritätsinversion</translation>
    </message>
    <message>
        <source>A lock is a mutex, or a semaphore that a task takes and gives back. Inversion is the time for which a task of lower priority held it, and either ran or was kept off its core by another such task.</source>
        <translation>Eine Sperre ist ein Mutex oder ein Semaphor, den ein Task nimmt und zurückgibt. Inversion ist die Zeit, in der ein Task niedrigerer Priorität sie hielt und dabei lief oder von einem anderen solchen Task vom Kern ferngehalten wurde.</translation>
    </message>
    <message>
        <source>No task waited for a lock in this range.</source>
        <translation>In diesem Bereich wartete kein Task auf eine Sperre.</translation>
    </message>
    <message>
        <source>Traffic by object</source>
        <translation>Verkehr nach Objekt</translation>
    </message>
    <message>
        <source>Blocking includes a task&apos;s idle wait for its next input. Timeouts and failures are those that the capture records.</source>
        <translation>Zum Blockieren zählt auch das untätige Warten eines Tasks auf seine nächste Eingabe. Timeouts und Fehlschläge sind die, die die Aufzeichnung enthält.</translation>
    </message>
    <message>
        <source>The capture shows no operation on an object in this range.</source>
        <translation>Die Aufzeichnung zeigt in diesem Bereich keine Operation auf einem Objekt.</translation>
    </message>
    <message>
        <source>Who talks to whom</source>
        <translation>Wer mit wem spricht</translation>
    </message>
    <message>
        <source>A flow runs from a send to the receive that takes it, and counts in the range where it ends. Locks have none.</source>
        <translation>Ein Fluss reicht vom Senden bis zum zugehörigen Empfang und zählt in dem Bereich, in dem er endet. Sperren haben keine Flüsse.</translation>
    </message>
    <message>
        <source>No receive in this range could be linked to a send.</source>
        <translation>In diesem Bereich ließ sich kein Empfang einem Senden zuordnen.</translation>
    </message>
    <message>
        <source>≥ marks a range in which events were lost, or an object of which the capture shows only some operations.</source>
        <translation>≥ kennzeichnet einen Bereich, in dem Ereignisse verloren gingen, oder ein Objekt, von dem die Aufzeichnung nur einen Teil der Operationen zeigt.</translation>
    </message>
    <message>
        <source>Wake-up latency</source>
        <translation>Weck-Latenz</translation>
    </message>
    <message>
        <source>The time from a wake-up until the task ran. A periodic job&apos;s IPT is longer, since it counts from when the job was due.</source>
        <translation>Die Zeit vom Wecken, bis die Task lief. Die IPT eines periodischen Jobs ist länger, da sie ab seiner Fälligkeit zählt.</translation>
    </message>
    <message>
        <source>The capture shows no wake-up in this range.</source>
        <translation>Die Aufzeichnung zeigt in diesem Bereich kein Wecken.</translation>
    </message>
</context>
<context>
    <name>TrailPainter</name>
    <message>
        <source>%1, waiting</source>
        <translation>%1, wartend</translation>
    </message>
    <message>
        <source>◂ job before: %1</source>
        <translation>◂ Job davor: %1</translation>
    </message>
</context>
<context>
    <name>Trails</name>
    <message>
        <source>Critical path</source>
        <translation>Kritischer Pfad</translation>
    </message>
    <message>
        <source>Chain %1</source>
        <translation>Wirkkette %1</translation>
    </message>
</context>
<context>
    <name>Typesetter</name>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
</context>
<context>
    <name>Vocabulary</name>
    <message>
        <source>CET, core execution time: time on a core between a job&apos;s start and its end.</source>
        <translation>CET, Kernausführungszeit: Zeit auf einem Kern zwischen Start und Ende eines Jobs.</translation>
    </message>
    <message>
        <source>RT, response time: end − activation = IPT + CET + preempted + waiting.</source>
        <translation>RT, Antwortzeit: Ende − Aktivierung = IPT + CET + verdrängt + wartend.</translation>
    </message>
    <message>
        <source>By nearest rank: the least value that this share of the jobs do not exceed. Past 100,000 jobs it is right to 0.1%.</source>
        <translation>Nach Nearest-Rank: der kleinste Wert, den dieser Anteil der Jobs nicht überschreitet. Bei über 100.000 Jobs auf 0,1 % genau.</translation>
    </message>
    <message>
        <source>This is the observed maximum, not a worst-case bound.</source>
        <translation>Dies ist das beobachtete Maximum, keine Worst-Case-Schranke.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>The target&apos;s own number.</source>
        <translation>Die vom Target vergebene Nummer.</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorität</translation>
    </message>
    <message>
        <source>Higher is more urgent.</source>
        <translation>Höher ist dringlicher.</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Last</translation>
    </message>
    <message>
        <source>Time on a core ÷ the length of the range. What runs on several cores at once can pass 100%.</source>
        <translation>Zeit auf einem Kern ÷ Länge des Bereichs. Was auf mehreren Kernen zugleich läuft, kann 100 % übersteigen.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Time on a core.</source>
        <translation>Zeit auf einem Kern.</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>Complete jobs that lie wholly in the range.</source>
        <translation>Vollständige Jobs, die ganz im Bereich liegen.</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>Jobs cut by a loss, by the capture&apos;s ends or by the range. They are not in the timing figures.</source>
        <translation>Jobs, die ein Verlust, die Enden der Aufzeichnung oder der Bereich abschneiden. Sie gehen nicht in die Timing-Werte ein.</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>Verfehlt</translation>
    </message>
    <message>
        <source>Jobs with end − (activation + deadline) above zero.</source>
        <translation>Jobs, bei denen Ende − (Aktivierung + Deadline) über null liegt.</translation>
    </message>
    <message>
        <source>Migrations</source>
        <translation>Migrationen</translation>
    </message>
    <message>
        <source>How often it ran next on another core.</source>
        <translation>Wie oft er auf einem anderen Kern weiterlief.</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>Min.</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>For a derived counter, its formula on the means: a ratio of sums.</source>
        <translation>Bei einem abgeleiteten Zähler seine Formel über die Mittelwerte: ein Verhältnis von Summen.</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>p90</source>
        <translation>p90</translation>
    </message>
    <message>
        <source>p99</source>
        <translation>p99</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>Max.</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Std.-Abw.</translation>
    </message>
    <message>
        <source>The standard deviation of these jobs.</source>
        <translation>Die Standardabweichung dieser Jobs.</translation>
    </message>
    <message>
        <source>Max at</source>
        <translation>Max. bei</translation>
    </message>
    <message>
        <source>The start of that job.</source>
        <translation>Der Start dieses Jobs.</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>Spitze</translation>
    </message>
    <message>
        <source>The load in the busiest window, wherever that lies.</source>
        <translation>Die Last im am stärksten ausgelasteten Fenster, wo immer es liegt.</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Set by load_window in the config.</source>
        <translation>Festgelegt durch load_window in der Konfiguration.</translation>
    </message>
    <message>
        <source>Peak at</source>
        <translation>Spitze bei</translation>
    </message>
    <message>
        <source>The start of that window.</source>
        <translation>Der Beginn dieses Fensters.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periode</translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation>Deadline</translation>
    </message>
    <message>
        <source>Counted from the activation.</source>
        <translation>Gerechnet ab der Aktivierung.</translation>
    </message>
    <message>
        <source>Uncounted</source>
        <translation>Ungezählt</translation>
    </message>
    <message>
        <source>Slices with no reading, which the totals leave out.</source>
        <translation>Abschnitte ohne Messwert, die in den Summen fehlen.</translation>
    </message>
    <message>
        <source>Preempted by</source>
        <translation>Verdrängt von</translation>
    </message>
    <message>
        <source>What held the core while the job was ready.</source>
        <translation>Was den Kern belegte, während der Job bereit war.</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Absences from the core in which it ran.</source>
        <translation>Abwesenheiten vom Kern, in denen der Verdrängende lief.</translation>
    </message>
    <message>
        <source>Jobs hit</source>
        <translation>Betr. Jobs</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Time ready but off the core.</source>
        <translation>Zeit, in der er bereit, aber nicht auf dem Kern war.</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Längste</translation>
    </message>
    <message>
        <source>Complete jobs with counters that never blocked.</source>
        <translation>Vollständige Jobs mit Zählern, die nie blockiert waren.</translation>
    </message>
    <message>
        <source>Against the jobs that nothing preempted.</source>
        <translation>Gegenüber den Jobs, die nicht verdrängt wurden.</translation>
    </message>
    <message>
        <source>Mutex</source>
        <translation>Mutex</translation>
    </message>
    <message>
        <source>Waiter</source>
        <translation>Wartender</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>Wartefälle</translation>
    </message>
    <message>
        <source>Waits cut by a loss, by the capture&apos;s end or by the range.</source>
        <translation>Wartefälle, die ein Verlust, das Ende der Aufzeichnung oder der Bereich abschneidet.</translation>
    </message>
    <message>
        <source>Time lost</source>
        <translation>Zeitverlust</translation>
    </message>
    <message>
        <source>Mostly held by</source>
        <translation>Meist gehalten von</translation>
    </message>
    <message>
        <source>Inversion: holder ran</source>
        <translation>Inversion: Halter lief</translation>
    </message>
    <message>
        <source>A holder of lower priority than the waiter was on a core.</source>
        <translation>Ein Halter mit niedrigerer Priorität als der Wartende war auf einem Kern.</translation>
    </message>
    <message>
        <source>Inversion: holder kept off</source>
        <translation>Inversion: Halter verdrängt</translation>
    </message>
    <message>
        <source>A holder of lower priority was ready, but another task that the waiter outranks had its core.</source>
        <translation>Ein Halter niedrigerer Priorität war bereit, doch seinen Kern belegte ein anderer Task, der dem Wartenden nachrangig ist.</translation>
    </message>
    <message>
        <source>Mostly by</source>
        <translation>Meist durch</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>This job</source>
        <translation>Dieser Job</translation>
    </message>
    <message>
        <source>Typical</source>
        <translation>Typisch</translation>
    </message>
    <message>
        <source>In the on-time job of median response time.</source>
        <translation>Im rechtzeitigen Job mit der medianen Antwortzeit.</translation>
    </message>
    <message>
        <source>Extra</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>This job − the typical job.</source>
        <translation>Dieser Job − der typische Job.</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Faktor</translation>
    </message>
    <message>
        <source>This job ÷ the typical job.</source>
        <translation>Dieser Job ÷ der typische Job.</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>Kern</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>Belegt</translation>
    </message>
    <message>
        <source>Time in tasks and ISRs.</source>
        <translation>Zeit in Tasks und ISRs.</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Leerlauf</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Time for which the capture does not say what ran.</source>
        <translation>Zeit, für die die Aufzeichnung nicht angibt, was lief.</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Time on a core, with the OS&apos;s overhead.</source>
        <translation>Zeit auf einem Kern, mit OS-Overhead.</translation>
    </message>
    <message>
        <source>Overhead</source>
        <translation>Overhead</translation>
    </message>
    <message>
        <source>What the overhead rules and glitches take.</source>
        <translation>Was Overhead-Regeln und Glitches abziehen.</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>Netto</translation>
    </message>
    <message>
        <source>Measured − overhead.</source>
        <translation>Gemessen − Overhead.</translation>
    </message>
    <message>
        <source>Glitches</source>
        <translation>Glitches</translation>
    </message>
    <message>
        <source>Slices between an ISR&apos;s exit and a switch that are shorter than the threshold. They are wholly the OS&apos;s.</source>
        <translation>Abschnitte zwischen einem ISR-Austritt und einem Taskwechsel, die kürzer als die Schwelle sind. Sie zählen ganz zum OS.</translation>
    </message>
    <message>
        <source>Clamps</source>
        <translation>Kappungen</translation>
    </message>
    <message>
        <source>Slices shorter than what the rules take from them. Many clamps mean that a rule is too long.</source>
        <translation>Abschnitte, die kürzer sind als der Abzug der Regeln. Viele Kappungen bedeuten, dass eine Regel zu viel abzieht.</translation>
    </message>
    <message>
        <source>Cost of a hook</source>
        <translation>Kosten je Hook</translation>
    </message>
    <message>
        <source>The mean of some switch hooks with a warm cache, without any link to the host.</source>
        <translation>Das Mittel einiger Taskwechsel-Hooks bei warmem Cache, ohne Verbindung zum Host.</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>Bits</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Schwere</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>First at</source>
        <translation>Zuerst bei</translation>
    </message>
    <message>
        <source>What it means, and what to do</source>
        <translation>Bedeutung und Abhilfe</translation>
    </message>
    <message>
        <source>Time</source>
        <comment>an instant</comment>
        <translation>Zeitpunkt</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Folge</translation>
    </message>
    <message>
        <source>The capture has no usable clock, so this is no time.</source>
        <translation>Die Aufzeichnung hat keine nutzbare Uhr, daher ist dies keine Zeit.</translation>
    </message>
    <message>
        <source>Byte offset</source>
        <translation>Byte-Offset</translation>
    </message>
    <message>
        <source>Where the packet lies in its file.</source>
        <translation>Wo das Paket in seiner Datei liegt.</translation>
    </message>
    <message>
        <source>Trace id</source>
        <translation>Trace-ID</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Master</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>Packet</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Data as ASCII, lowest byte first; or the exception or frequency meant.</source>
        <translation>Daten als ASCII, niedrigstes Byte zuerst; oder die gemeinte Exception oder Frequenz.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Marked</source>
        <translation>Markiert</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Durch</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Of the slice, wait or loss that begins here.</source>
        <translation>Des Abschnitts, Wartens oder Verlusts, der hier beginnt.</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>This slice</source>
        <translation>Abschnitt</translation>
    </message>
    <message>
        <source>Whole job</source>
        <translation>Ganzer Job</translation>
    </message>
    <message>
        <source>Initial pending time: start − activation.</source>
        <translation>Anfangswartezeit: Start − Aktivierung.</translation>
    </message>
    <message>
        <source>Core execution time: time on a core between start and end.</source>
        <translation>Kernausführungszeit: Zeit auf einem Kern zwischen Start und Ende.</translation>
    </message>
    <message>
        <source>Preempted</source>
        <translation>Verdrängt</translation>
    </message>
    <message>
        <source>Time ready but off the core between start and end.</source>
        <translation>Zeit zwischen Start und Ende, in der der Job bereit, aber nicht auf dem Kern war.</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartend</translation>
    </message>
    <message>
        <source>Time blocked between start and end.</source>
        <translation>Blockierte Zeit zwischen Start und Ende.</translation>
    </message>
    <message>
        <source>Gross execution time: end − start.</source>
        <translation>Bruttoausführungszeit: Ende − Start.</translation>
    </message>
    <message>
        <source>Response time: end − activation = IPT + CET + preempted + waiting.</source>
        <translation>Antwortzeit: Ende − Aktivierung = IPT + CET + verdrängt + wartend.</translation>
    </message>
    <message>
        <source>Delta time: next start − start.</source>
        <translation>Deltazeit: nächster Start − Start.</translation>
    </message>
    <message>
        <source>Period: next activation − activation.</source>
        <translation>Periode: nächste Aktivierung − Aktivierung.</translation>
    </message>
    <message>
        <source>Slack time: next activation − end.</source>
        <translation>Schlupfzeit: nächste Aktivierung − Ende.</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>Jitter</translation>
    </message>
    <message>
        <source>DT − the nominal period.</source>
        <translation>DT − Nennperiode.</translation>
    </message>
    <message>
        <source>Lateness</source>
        <translation>Verspätung</translation>
    </message>
    <message>
        <source>End − (activation + deadline). Above zero is a miss.</source>
        <translation>Ende − (Aktivierung + Deadline). Über null ist die Deadline verfehlt.</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Task</translation>
    </message>
    <message>
        <source>ISR</source>
        <translation>ISR</translation>
    </message>
    <message>
        <source>Runnable</source>
        <translation>Runnable</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Marke</translation>
    </message>
    <message>
        <source>Stimulus</source>
        <translation>Stimulus</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exakt</translation>
    </message>
    <message>
        <source>Inferred</source>
        <translation>Erschlossen</translation>
    </message>
    <message>
        <source>Ambiguous</source>
        <translation>Mehrdeutig</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>Transport</translation>
    </message>
    <message>
        <source>Activated</source>
        <translation>Aktiviert</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Gestartet</translation>
    </message>
    <message>
        <source>Preempted</source>
        <comment>an event</comment>
        <translation>Verdrängt</translation>
    </message>
    <message>
        <source>Resumed</source>
        <translation>Fortgesetzt</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>Released</source>
        <translation>Freigegeben</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>Switched in</source>
        <translation>Eingewechselt</translation>
    </message>
    <message>
        <source>Switched out</source>
        <translation>Ausgewechselt</translation>
    </message>
    <message>
        <source>Events lost</source>
        <translation>Ereignisse verloren</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>Before start</source>
        <translation>Vor Start</translation>
    </message>
    <message>
        <source>Released by</source>
        <translation>Freigegeben von</translation>
    </message>
    <message>
        <source>Inversion by</source>
        <translation>Inversion durch</translation>
    </message>
    <message>
        <source>Spun on</source>
        <translation>Aktiv gewartet auf</translation>
    </message>
    <message>
        <source>Other core</source>
        <translation>Anderer Kern</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Flag</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Trigger</translation>
    </message>
    <message>
        <source>Sync</source>
        <translation>Sync</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frequenz</translation>
    </message>
    <message>
        <source>Master error</source>
        <translation>Master-Fehler</translation>
    </message>
    <message>
        <source>Global error</source>
        <translation>Globaler Fehler</translation>
    </message>
    <message>
        <source>Invalid</source>
        <translation>Ungültig</translation>
    </message>
    <message>
        <source>Overflow</source>
        <translation>Überlauf</translation>
    </message>
    <message>
        <source>Exception</source>
        <translation>Exception</translation>
    </message>
    <message>
        <source>Exception entered</source>
        <translation>Exception-Eintritt</translation>
    </message>
    <message>
        <source>Exception exited</source>
        <translation>Exception-Austritt</translation>
    </message>
    <message>
        <source>Returned to</source>
        <translation>Rückkehr zu</translation>
    </message>
    <message>
        <source>Counter wrap</source>
        <translation>Zählerüberlauf</translation>
    </message>
    <message>
        <source>PC sample</source>
        <translation>PC-Sample</translation>
    </message>
    <message>
        <source>PMU overflow</source>
        <translation>PMU-Überlauf</translation>
    </message>
    <message>
        <source>Data watch</source>
        <translation>Daten-Watchpoint</translation>
    </message>
    <message>
        <source>%1, on the totals of the range.</source>
        <translation>%1, über die Summen des Bereichs.</translation>
    </message>
    <message>
        <source>The counter&apos;s advance over the slice that begins here.</source>
        <translation>Der Zuwachs des Zählers über den Abschnitt, der hier beginnt.</translation>
    </message>
    <message>
        <source>The counter&apos;s advance over all slices in the range.</source>
        <translation>Der Zuwachs des Zählers über alle Abschnitte im Bereich.</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(keine)</translation>
    </message>
    <message>
        <source>(unknown)</source>
        <translation>(unbekannt)</translation>
    </message>
    <message>
        <source>≈ marks an estimate, such as a count that was shared out by time; ≥ or ? a figure whose counter may have wrapped unseen.</source>
        <translation>≈ kennzeichnet eine Schätzung, etwa einen nach Zeit aufgeteilten Zählwert; ≥ oder ? einen Wert, dessen Zähler unbemerkt übergelaufen sein kann.</translation>
    </message>
    <message>
        <source>Simulated data</source>
        <translation>Simulierte Daten</translation>
    </message>
    <message>
        <source>The most at one time.</source>
        <translation>Das Maximum am Stück.</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Funktion</translation>
    </message>
    <message>
        <source>Self</source>
        <translation>Eigen</translation>
    </message>
    <message>
        <source>In the function itself, without what it calls.</source>
        <translation>In der Funktion selbst, ohne das, was sie aufruft.</translation>
    </message>
    <message>
        <source>Self %</source>
        <translation>Eigen %</translation>
    </message>
    <message>
        <source>Self ÷ the whole profile.</source>
        <translation>Eigen ÷ das ganze Profil.</translation>
    </message>
    <message>
        <source>In the function and all that it calls.</source>
        <translation>In der Funktion und allem, was sie aufruft.</translation>
    </message>
    <message>
        <source>Total %</source>
        <translation>Gesamt %</translation>
    </message>
    <message>
        <source>Total ÷ the whole profile.</source>
        <translation>Gesamt ÷ das ganze Profil.</translation>
    </message>
    <message>
        <source>Hottest line</source>
        <translation>Aufwendigste Zeile</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>Modul</translation>
    </message>
    <message>
        <source>Relation</source>
        <translation>Beziehung</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Stichproben</translation>
    </message>
    <message>
        <source>Called by</source>
        <translation>Aufgerufen von</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Ruft auf</translation>
    </message>
    <message>
        <source>The counter was not read at the edges of every job, so counts are shared out by time.</source>
        <translation>Der Zähler wurde nicht an den Grenzen jedes Jobs gelesen, daher sind die Zählwerte nach Zeit aufgeteilt.</translation>
    </message>
    <message>
        <source>The standard deviation of its jobs.</source>
        <translation>Die Standardabweichung seiner Jobs.</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>A rule that cannot be evaluated does not pass.</source>
        <translation>Eine nicht auswertbare Regel gilt als nicht bestanden.</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Metrik</translation>
    </message>
    <message>
        <source>Statistic</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>Beobachtet</translation>
    </message>
    <message>
        <source>For a rule on every job, the worst.</source>
        <translation>Bei einer Regel für jeden Job der schlechteste.</translation>
    </message>
    <message>
        <source>Violations</source>
        <translation>Verletzungen</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Erlaubt</translation>
    </message>
    <message>
        <source>How many violations still pass.</source>
        <translation>Wie viele Verletzungen noch zulässig sind.</translation>
    </message>
    <message>
        <source>Why not</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Did you mean</source>
        <translation>Meinten Sie</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>After − before.</source>
        <translation>Nachher − vorher.</translation>
    </message>
    <message>
        <source>Relative</source>
        <translation>Relativ</translation>
    </message>
    <message>
        <source>The change ÷ before.</source>
        <translation>Änderung ÷ vorher.</translation>
    </message>
    <message>
        <source>Against the spread</source>
        <translation>Zur Streuung</translation>
    </message>
    <message>
        <source>Jobs before</source>
        <translation>Jobs vorher</translation>
    </message>
    <message>
        <source>Jobs after</source>
        <translation>Jobs nachher</translation>
    </message>
    <message>
        <source>± before</source>
        <translation>± vorher</translation>
    </message>
    <message>
        <source>± after</source>
        <translation>± nachher</translation>
    </message>
    <message>
        <source>Max before</source>
        <translation>Max. vorher</translation>
    </message>
    <message>
        <source>Max after</source>
        <translation>Max. nachher</translation>
    </message>
    <message>
        <source>Only in</source>
        <translation>Nur in</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Verletzt</translation>
    </message>
    <message>
        <source>Not evaluated</source>
        <translation>Nicht ausgewertet</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Grenzwert</translation>
    </message>
    <message>
        <source>Peak load</source>
        <translation>Spitzenlast</translation>
    </message>
    <message>
        <source>every job</source>
        <translation>jeder Job</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>max</source>
        <translation>Max.</translation>
    </message>
    <message>
        <source>total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Beyond</source>
        <translation>Außerhalb</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>Innerhalb</translation>
    </message>
    <message>
        <source>No task, ISR or runnable matches.</source>
        <translation>Kein Task, keine ISR und kein Runnable passt.</translation>
    </message>
    <message>
        <source>No core matches.</source>
        <translation>Kein Kern passt.</translation>
    </message>
    <message>
        <source>There is no such counter or timing parameter.</source>
        <translation>Diesen Zähler oder Timing-Parameter gibt es nicht.</translation>
    </message>
    <message>
        <source>A share needs a percentage, and any other counter a number.</source>
        <translation>Ein Anteil braucht eine Prozentangabe, jeder andere Zähler eine Zahl.</translation>
    </message>
    <message>
        <source>No complete job lies in the range.</source>
        <translation>Im Bereich liegt kein vollständiger Job.</translation>
    </message>
    <message>
        <source>The capture does not show its activations.</source>
        <translation>Die Aufzeichnung zeigt seine Aktivierungen nicht.</translation>
    </message>
    <message>
        <source>The counter may have wrapped unseen.</source>
        <translation>Der Zähler kann unbemerkt übergelaufen sein.</translation>
    </message>
    <message>
        <source>Events or readings are missing, so the truth may be higher.</source>
        <translation>Es fehlen Ereignisse oder Messwerte, der wahre Wert kann also höher sein.</translation>
    </message>
    <message>
        <source>The percentile is too close to the bound to tell.</source>
        <translation>Das Perzentil liegt für eine Aussage zu nah an der Grenze.</translation>
    </message>
    <message>
        <source>Only one of the captures has this task or counter.</source>
        <translation>Nur eine der Aufzeichnungen hat diesen Task oder Zähler.</translation>
    </message>
    <message>
        <source>The capture&apos;s clock stands still, or its rate or unit is unknown. Give clock_hz or time_unit.</source>
        <translation>Die Uhr der Aufzeichnung steht, oder ihre Rate oder Einheit ist unbekannt. Geben Sie clock_hz oder time_unit an.</translation>
    </message>
    <message>
        <source>The range holds no value for it, or its counter never moves.</source>
        <translation>Der Bereich enthält keinen Wert dafür, oder der Zähler steht still.</translation>
    </message>
    <message>
        <source>In doubt from</source>
        <translation>Unsicher ab</translation>
    </message>
    <message>
        <source>The first stretch that could hide a breach.</source>
        <translation>Der erste Zeitraum, der eine Verletzung verbergen könnte.</translation>
    </message>
    <message>
        <source>In doubt until</source>
        <translation>Unsicher bis</translation>
    </message>
    <message>
        <source>Beyond: the change is more than the greater standard deviation, and more than chance explains with so many jobs.</source>
        <translation>Außerhalb: Die Änderung übersteigt die größere Standardabweichung und das, was der Zufall bei dieser Zahl von Jobs erklärt.</translation>
    </message>
    <message>
        <source>Deadline misses</source>
        <translation>Verfehlte Deadlines</translation>
    </message>
    <message>
        <source>A part of the capture is damaged or missing.</source>
        <translation>Ein Teil der Aufzeichnung ist beschädigt oder fehlt.</translation>
    </message>
    <message>
        <source>The events of a job do not pair up.</source>
        <translation>Die Ereignisse eines Jobs bilden keine Paare.</translation>
    </message>
    <message>
        <source>The clock stopped or lost time.</source>
        <translation>Die Uhr blieb stehen oder hat Zeit verloren.</translation>
    </message>
    <message>
        <source>The counter stopped or jumped.</source>
        <translation>Der Zähler blieb stehen oder ist gesprungen.</translation>
    </message>
    <message>
        <source>The target&apos;s deadlines did not all reach the capture.</source>
        <translation>Nicht alle Deadlines des Ziels sind in die Aufzeichnung gelangt.</translation>
    </message>
    <message>
        <source>The task has a period, but goes without jobs.</source>
        <translation>Der Task hat eine Periode, doch seine Jobs bleiben aus.</translation>
    </message>
    <message>
        <source>A job that never ends is already longer than any other.</source>
        <translation>Ein Job, der nie endet, ist bereits länger als jeder andere.</translation>
    </message>
    <message>
        <source>From a send until the receive that takes it.</source>
        <translation>Vom Senden bis zum zugehörigen Empfang.</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>Operation</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Füllstand</translation>
    </message>
    <message>
        <source>The object&apos;s messages, count, bits or bytes after the operation.</source>
        <translation>Nachrichten, Zählerstand, Bits oder Bytes des Objekts nach der Operation.</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Menge</translation>
    </message>
    <message>
        <source>The bytes or bits that the operation concerns.</source>
        <translation>Die Bytes oder Bits, die die Operation betrifft.</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Kapazität</translation>
    </message>
    <message>
        <source>The highest level that the object can have.</source>
        <translation>Der höchste Füllstand, den das Objekt haben kann.</translation>
    </message>
    <message>
        <source>Sender</source>
        <translation>Sender</translation>
    </message>
    <message>
        <source>Receiver</source>
        <translation>Empfänger</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latenz</translation>
    </message>
    <message>
        <source>Latency mean</source>
        <translation>Latenz Mittel</translation>
    </message>
    <message>
        <source>Latency max</source>
        <translation>Latenz max.</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>Operationen</translation>
    </message>
    <message>
        <source>Puts</source>
        <translation>Eingänge</translation>
    </message>
    <message>
        <source>Successful sends, gives, sets, writes, frees and timer starts.</source>
        <translation>Erfolgreiches Senden, Geben, Setzen, Schreiben und Freigeben sowie Timer-Starts.</translation>
    </message>
    <message>
        <source>Gets</source>
        <translation>Entnahmen</translation>
    </message>
    <message>
        <source>Successful receives, takes, waits, reads, allocations and timer expiries.</source>
        <translation>Erfolgreiches Empfangen, Nehmen, Warten, Lesen und Anfordern sowie Timer-Abläufe.</translation>
    </message>
    <message>
        <source>Peak level</source>
        <translation>Höchststand</translation>
    </message>
    <message>
        <source>The most messages, counts or bytes at once.</source>
        <translation>Die höchste Zahl an Nachrichten, Zählschritten oder Bytes zu einer Zeit.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllgrad</translation>
    </message>
    <message>
        <source>Peak level ÷ capacity.</source>
        <translation>Höchststand ÷ Kapazität.</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blockaden</translation>
    </message>
    <message>
        <source>How often a task had to wait for the object.</source>
        <translation>Wie oft ein Task auf das Objekt warten musste.</translation>
    </message>
    <message>
        <source>When full</source>
        <translation>Wenn voll</translation>
    </message>
    <message>
        <source>The blocks in which a task waited for room.</source>
        <translation>Die Blockaden, in denen ein Task auf Platz wartete.</translation>
    </message>
    <message>
        <source>Blocked for</source>
        <translation>Blockiert für</translation>
    </message>
    <message>
        <source>The sum of all tasks&apos; waits, as far as they lie in the range.</source>
        <translation>Die Summe der Wartezeiten aller Tasks, soweit sie im Bereich liegen.</translation>
    </message>
    <message>
        <source>Timeouts</source>
        <translation>Timeouts</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Fehlschläge</translation>
    </message>
    <message>
        <source>The object was full or empty and the caller would not wait, or the call was refused.</source>
        <translation>Das Objekt war voll oder leer und der Aufrufer wollte nicht warten, oder der Aufruf wurde abgelehnt.</translation>
    </message>
    <message>
        <source>Flows</source>
        <translation>Flüsse</translation>
    </message>
    <message>
        <source>Receives that are linked to their send.</source>
        <translation>Empfangsvorgänge, die ihrem Senden zugeordnet sind.</translation>
    </message>
    <message>
        <source>Job rule</source>
        <translation>Job-Regel</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Waited for</source>
        <translation>Wartete auf</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>Timeout</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Sperre</translation>
    </message>
    <message>
        <source>From asking for the lock until ready again.</source>
        <translation>Von der Anforderung der Sperre bis zur erneuten Bereitschaft.</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>What activated, released or preempted the task, sent what it took, or logged the event.</source>
        <translation>Was den Task aktiviert, freigegeben oder verdrängt, das Empfangene gesendet oder das Ereignis aufgezeichnet hat.</translation>
    </message>
    <message>
        <source>Semaphore</source>
        <translation>Semaphor</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Queue</translation>
    </message>
    <message>
        <source>Event group</source>
        <translation>Ereignisgruppe</translation>
    </message>
    <message>
        <source>Notification</source>
        <translation>Benachrichtigung</translation>
    </message>
    <message>
        <source>Stream buffer</source>
        <translation>Stream-Puffer</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Timer</translation>
    </message>
    <message>
        <source>Heap</source>
        <translation>Heap</translation>
    </message>
    <message>
        <source>Condition variable</source>
        <translation>Bedingungsvariable</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>Signal</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erzeugen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>Send to front</source>
        <translation>Vorn einreihen</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Überschreiben</translation>
    </message>
    <message>
        <source>Receive</source>
        <translation>Empfangen</translation>
    </message>
    <message>
        <source>Peek</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Give</source>
        <translation>Geben</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Nehmen</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Setzen</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stoppen</translation>
    </message>
    <message>
        <source>Expire</source>
        <translation>Ablaufen</translation>
    </message>
    <message>
        <source>Allocate</source>
        <translation>Anfordern</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Freigeben</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Schreiben</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>Failed</source>
        <comment>an operation</comment>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Waits for input</source>
        <translation>Wartet auf Eingabe</translation>
    </message>
    <message>
        <source>Waits for room</source>
        <translation>Wartet auf Platz</translation>
    </message>
    <message>
        <source>Sleeps</source>
        <translation>Schläft</translation>
    </message>
    <message>
        <source>Waits for its period</source>
        <translation>Wartet auf seine Periode</translation>
    </message>
    <message>
        <source>Suspended</source>
        <translation>Suspendiert</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Gelöscht</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Verzögerung</translation>
    </message>
    <message>
        <source>Resumption</source>
        <translation>Fortsetzung</translation>
    </message>
    <message>
        <source>As marked</source>
        <translation>Wie markiert</translation>
    </message>
    <message>
        <source>One job per period</source>
        <translation>Ein Job je Periode</translation>
    </message>
    <message>
        <source>One job per input</source>
        <translation>Ein Job je Eingabe</translation>
    </message>
    <message>
        <source>Until a runnable ends</source>
        <translation>Bis zum Ende eines Runnables</translation>
    </message>
    <message>
        <source>From wake-up to sleep</source>
        <translation>Vom Wecken bis zum Schlafen</translation>
    </message>
    <message>
        <source>The capture shows only its wake-ups and sleeps.</source>
        <translation>Die Aufzeichnung zeigt nur sein Wecken und Schlafen.</translation>
    </message>
    <message>
        <source>The config sets this rule.</source>
        <translation>Die Konfiguration legt diese Regel fest.</translation>
    </message>
    <message>
        <source>The task marks its jobs, or the OS activates and ends them.</source>
        <translation>Der Task markiert seine Jobs, oder das Betriebssystem aktiviert und beendet sie.</translation>
    </message>
    <message>
        <source>The kernel shows its wait for the period.</source>
        <translation>Der Kernel zeigt sein Warten auf die Periode.</translation>
    </message>
    <message>
        <source>The capture or the config declares its period.</source>
        <translation>Die Aufzeichnung oder die Konfiguration gibt seine Periode an.</translation>
    </message>
    <message>
        <source>Its wake-ups come at regular times.</source>
        <translation>Er wird in regelmäßigen Abständen geweckt.</translation>
    </message>
    <message>
        <source>Its loop comes back to a delay.</source>
        <translation>Seine Schleife kehrt zu einer Verzögerung zurück.</translation>
    </message>
    <message>
        <source>Its loop comes back to that object.</source>
        <translation>Seine Schleife kehrt zu diesem Objekt zurück.</translation>
    </message>
    <message>
        <source>Its loop comes back to a wait that the capture does not name.</source>
        <translation>Seine Schleife kehrt zu einem Warten zurück, das die Aufzeichnung nicht benennt.</translation>
    </message>
    <message>
        <source>The capture has only its switches, so its jobs are inferred.</source>
        <translation>Die Aufzeichnung enthält nur seine Wechsel, daher sind seine Jobs abgeleitet.</translation>
    </message>
    <message>
        <source>Lock held by</source>
        <translation>Sperre gehalten von</translation>
    </message>
    <message>
        <source>The task ran through several periods with nothing to part its jobs.</source>
        <translation>Der Task lief mehrere Perioden lang, ohne dass etwas seine Jobs trennt.</translation>
    </message>
    <message>
        <source>the mutex %1</source>
        <translation>Mutex %1</translation>
    </message>
    <message>
        <source>the semaphore %1</source>
        <translation>Semaphor %1</translation>
    </message>
    <message>
        <source>the queue %1</source>
        <translation>Queue %1</translation>
    </message>
    <message>
        <source>the event group %1</source>
        <translation>Ereignisgruppe %1</translation>
    </message>
    <message>
        <source>the notification %1</source>
        <translation>Benachrichtigung %1</translation>
    </message>
    <message>
        <source>the stream buffer %1</source>
        <translation>Stream-Puffer %1</translation>
    </message>
    <message>
        <source>the timer %1</source>
        <translation>Timer %1</translation>
    </message>
    <message>
        <source>the heap %1</source>
        <translation>Heap %1</translation>
    </message>
    <message>
        <source>the condition variable %1</source>
        <translation>Bedingungsvariable %1</translation>
    </message>
    <message>
        <source>the signal %1</source>
        <translation>Signal %1</translation>
    </message>
    <message>
        <source>PID</source>
        <translation>PID</translation>
    </message>
    <message>
        <source>The id of the thread&apos;s process.</source>
        <translation>Die ID des Prozesses, zu dem der Thread gehört.</translation>
    </message>
    <message>
        <source>Process</source>
        <translation>Prozess</translation>
    </message>
    <message>
        <source>Wake-ups</source>
        <translation>Weckvorgänge</translation>
    </message>
    <message>
        <source>The time of that wake-up.</source>
        <translation>Der Zeitpunkt dieses Weckens.</translation>
    </message>
    <message>
        <source>Futex</source>
        <translation>Futex</translation>
    </message>
    <message>
        <source>System call</source>
        <translation>Systemaufruf</translation>
    </message>
    <message>
        <source>The task&apos;s start-up or its way out of its loop lasts longer than the limit, and may hold a job.</source>
        <translation>Der Anlauf des Tasks oder sein Weg aus der Schleife dauert länger als die Grenze und kann einen Job enthalten.</translation>
    </message>
    <message>
        <source>The capture does not show when the thread was off the CPU.</source>
        <translation>Die Aufzeichnung zeigt nicht, wann der Thread nicht auf der CPU war.</translation>
    </message>
    <message>
        <source>The task was activated only once its thread ran, and has no period.</source>
        <translation>Der Task wurde erst aktiviert, als sein Thread lief, und hat keine Periode.</translation>
    </message>
    <message>
        <source>Some jobs may be one late cycle with a sleep inside it. Put a marker round the cycle, or record its function.</source>
        <translation>Einige Jobs können ein verspäteter Zyklus mit einer Schlafphase darin sein. Setzen Sie eine Markierung um den Zyklus, oder zeichnen Sie seine Funktion auf.</translation>
    </message>
    <message>
        <source>Doing</source>
        <translation>Tätigkeit</translation>
    </message>
    <message>
        <source>Through</source>
        <translation>Über</translation>
    </message>
    <message>
        <source>The tasks that the job waited for in between.</source>
        <translation>Die Tasks, auf die der Job dazwischen wartete.</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Üblich</translation>
    </message>
    <message>
        <source>The median of the jobs that break no rule.</source>
        <translation>Der Median der Jobs, die keine Regel verletzen.</translation>
    </message>
    <message>
        <source>Usual max</source>
        <translation>Üblich max.</translation>
    </message>
    <message>
        <source>The most in any job that breaks no rule.</source>
        <translation>Der höchste Wert in einem Job, der keine Regel verletzt.</translation>
    </message>
    <message>
        <source>In jobs</source>
        <translation>In Jobs</translation>
    </message>
    <message>
        <source>The share of those jobs that have any of it.</source>
        <translation>Der Anteil dieser Jobs, in denen es vorkommt.</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Verletzt</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Root</source>
        <translation>Urheber</translation>
    </message>
    <message>
        <source>The task or ISR at the end of the critical path that took the most extra time.</source>
        <translation>Der Task oder die ISR am Ende des kritischen Pfads mit der meisten zusätzlichen Zeit.</translation>
    </message>
    <message>
        <source>Culprit</source>
        <translation>Verursacher</translation>
    </message>
    <message>
        <source>How the culprit differed from its own usual ways.</source>
        <translation>Wie der Verursacher von seinem üblichen Verhalten abwich.</translation>
    </message>
    <message>
        <source>Late by</source>
        <translation>Verspätung</translation>
    </message>
    <message>
        <source>Worst at</source>
        <translation>Schlimmster bei</translation>
    </message>
    <message>
        <source>When the worst job was activated.</source>
        <translation>Wann der schlimmste Job aktiviert wurde.</translation>
    </message>
    <message>
        <source>Late</source>
        <translation>Verspätet</translation>
    </message>
    <message>
        <source>The instances that break the limit.</source>
        <translation>Die Instanzen, die den Grenzwert verletzen.</translation>
    </message>
    <message>
        <source>Why the worst was so long</source>
        <translation>Warum der schlimmste so lange dauerte</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Next job</source>
        <translation>Nächster Job</translation>
    </message>
    <message>
        <source>The data waited for the step&apos;s next activation.</source>
        <translation>Die Daten warteten auf die nächste Aktivierung des Schritts.</translation>
    </message>
    <message>
        <source>Start delay</source>
        <translation>Startverzug</translation>
    </message>
    <message>
        <source>The job was activated, and had not started.</source>
        <translation>Der Job war aktiviert und noch nicht gestartet.</translation>
    </message>
    <message>
        <source>Execution</source>
        <translation>Ausführung</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Zurückgehalten</translation>
    </message>
    <message>
        <source>The job had ended, and its output was not yet due.</source>
        <translation>Der Job war beendet und seine Ausgabe noch nicht fällig.</translation>
    </message>
    <message>
        <source>Hop</source>
        <translation>Etappe</translation>
    </message>
    <message>
        <source>From when the data was ready for the step until it passed it on.</source>
        <translation>Vom Bereitstehen der Daten für den Schritt bis zu ihrer Weitergabe.</translation>
    </message>
    <message>
        <source>The same hop in an instance of median length.</source>
        <translation>Dieselbe Etappe in einer Instanz mittlerer Länge.</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Wirkkette</translation>
    </message>
    <message>
        <source>late start</source>
        <translation>später Start</translation>
    </message>
    <message>
        <source>backlog</source>
        <translation>Rückstau</translation>
    </message>
    <message>
        <source>preemption</source>
        <translation>Verdrängung</translation>
    </message>
    <message>
        <source>interrupts</source>
        <translation>Interrupts</translation>
    </message>
    <message>
        <source>waiting for a lock</source>
        <translation>Warten auf eine Sperre</translation>
    </message>
    <message>
        <source>blocking</source>
        <translation>Blockierung</translation>
    </message>
    <message>
        <source>more work</source>
        <translation>mehr Arbeit</translation>
    </message>
    <message>
        <source>slower work</source>
        <translation>langsamere Arbeit</translation>
    </message>
    <message>
        <source>cache refills</source>
        <translation>Cache-Refills</translation>
    </message>
    <message>
        <source>page faults</source>
        <translation>Seitenfehler</translation>
    </message>
    <message>
        <source>time off the CPU</source>
        <translation>Zeit ohne CPU</translation>
    </message>
    <message>
        <source>longer execution</source>
        <translation>längere Ausführung</translation>
    </message>
    <message>
        <source>Outlier</source>
        <translation>Ausreißer</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Laufend</translation>
    </message>
    <message>
        <source>An earlier job</source>
        <translation>Ein früherer Job</translation>
    </message>
    <message>
        <source>Sleeping</source>
        <translation>Schlafend</translation>
    </message>
    <message>
        <source>Not yet come</source>
        <translation>Noch nicht eingetroffen</translation>
    </message>
    <message>
        <source>Ready, core idle</source>
        <translation>Bereit, Kern im Leerlauf</translation>
    </message>
    <message>
        <source>Not shown</source>
        <translation>Nicht sichtbar</translation>
    </message>
    <message>
        <source>Longer</source>
        <translation>Länger</translation>
    </message>
    <message>
        <source>More frequent</source>
        <translation>Häufiger</translation>
    </message>
    <message>
        <source>Delayed</source>
        <translation>Verzögert</translation>
    </message>
    <message>
        <source>Out of phase</source>
        <translation>Phasenverschoben</translation>
    </message>
    <message>
        <source>An overrun</source>
        <translation>Eine Überschreitung</translation>
    </message>
    <message>
        <source>Outpaced</source>
        <translation>Überholt</translation>
    </message>
    <message>
        <source>All steps</source>
        <translation>Alle Schritte</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Alter</translation>
    </message>
    <message>
        <source>Reaction</source>
        <translation>Reaktion</translation>
    </message>
    <message>
        <source>Several match. Add the id, as in &quot;Worker #12&quot;.</source>
        <translation>Mehrere passen. Fügen Sie die Id hinzu, wie in „Worker #12“.</translation>
    </message>
    <message>
        <source>The capture shows no such data from the step before. With &quot;implicit&quot; communication, none is needed.</source>
        <translation>Die Aufzeichnung zeigt keine solchen Daten vom vorigen Schritt. Bei der Kommunikation „implicit“ sind keine nötig.</translation>
    </message>
    <message>
        <source>LET needs a deadline or a period for each step.</source>
        <translation>LET braucht für jeden Schritt eine Deadline oder eine Periode.</translation>
    </message>
    <message>
        <source>No input is seen all the way to an output in the range.</source>
        <translation>Im Bereich ist keine Eingabe bis zu einer Ausgabe zu sehen.</translation>
    </message>
    <message>
        <source>No chain matches.</source>
        <translation>Keine Wirkkette passt.</translation>
    </message>
    <message>
        <source>For too long, no input of the chain reached an output.</source>
        <translation>Zu lange erreichte keine Eingabe der Wirkkette eine Ausgabe.</translation>
    </message>
    <message>
        <source>Some data may have gone to a step that was still awake, which wake-ups do not show.</source>
        <translation>Daten könnten an einen Schritt gegangen sein, der noch wach war; das zeigen Weckereignisse nicht.</translation>
    </message>
    <message>
        <source>Execution min</source>
        <translation>Ausführung min.</translation>
    </message>
    <message>
        <source>Execution mean</source>
        <translation>Ausführung Mittel</translation>
    </message>
    <message>
        <source>Execution max</source>
        <translation>Ausführung max.</translation>
    </message>
    <message>
        <source>Response min</source>
        <translation>Antwort min.</translation>
    </message>
    <message>
        <source>Response mean</source>
        <translation>Antwort Mittel</translation>
    </message>
    <message>
        <source>Response max</source>
        <translation>Antwort max.</translation>
    </message>
    <message>
        <source>Extra execution</source>
        <translation>Zusätzliche Ausführung</translation>
    </message>
    <message>
        <source>Response (RT)</source>
        <translation>Antwortzeit (RT)</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Waits for</source>
        <translation>Wartet auf</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>Bisher</translation>
    </message>
    <message>
        <source>How long it has been in this state.</source>
        <translation>Wie lange dieser Zustand schon andauert.</translation>
    </message>
    <message>
        <source>Held by</source>
        <translation>Gehalten von</translation>
    </message>
    <message>
        <source>Worst response</source>
        <translation>Längste Antwortzeit</translation>
    </message>
    <message>
        <source>Start delay (IPT)</source>
        <translation>Startverzögerung (IPT)</translation>
    </message>
    <message>
        <source>Execution (CET)</source>
        <translation>Ausführung (CET)</translation>
    </message>
    <message>
        <source>Start to end (GET)</source>
        <translation>Start bis Ende (GET)</translation>
    </message>
    <message>
        <source>Start to start (DT)</source>
        <translation>Start bis Start (DT)</translation>
    </message>
    <message>
        <source>Period (PER)</source>
        <translation>Periode (PER)</translation>
    </message>
    <message>
        <source>Slack (ST)</source>
        <translation>Schlupf (ST)</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Between jobs</source>
        <translation>Zwischen Jobs</translation>
    </message>
    <message>
        <source>A delay</source>
        <translation>Eine Verzögerung</translation>
    </message>
    <message>
        <source>Its period</source>
        <translation>Seine Periode</translation>
    </message>
</context>
<context>
    <name>WorkTeller</name>
    <message>
        <source>The faults are counted, but not timed. Memory that is locked with mlockall() and touched beforehand does not fault.</source>
        <translation>Die Seitenfehler werden gezählt, ihre Dauer wird aber nicht gemessen. Speicher, der mit mlockall() gesperrt und vorab berührt wurde, löst keine aus.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page fault(s)</source>
        <translation>
            <numerusform>%Ln Seitenfehler</numerusform>
            <numerusform>%Ln Seitenfehlern</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (typically none)</source>
        <translation>%1 (typisch: keine)</translation>
    </message>
    <message>
        <source>%1 (typically %2)</source>
        <translation>%1 (typisch: %2)</translation>
    </message>
    <message>
        <source>Cycles: %1 from more work and %2 from slower work (CPI %3, typically %4).</source>
        <translation>Zyklen: %1 durch mehr Arbeit und %2 durch langsamere Arbeit (CPI %3, typisch: %4).</translation>
    </message>
    <message>
        <source>%2 per 1,000 instructions: %1, typically %3 (a count, not a time).</source>
        <translation>%2 pro 1.000 Instruktionen: %1, typisch: %3 (eine Anzahl, keine Zeit).</translation>
    </message>
    <message>
        <source>Whether it did more work or slower work cannot be told: the counts of cycles or instructions are missing, or may have wrapped unseen.</source>
        <translation>Ob er mehr oder langsamer arbeitete, lässt sich nicht sagen: Die Zählwerte für Zyklen oder Instruktionen fehlen oder können unbemerkt übergelaufen sein.</translation>
    </message>
    <message>
        <source>Whether it did more work or slower work cannot be told without counters of cycles and instructions.</source>
        <translation>Ob er mehr oder langsamer arbeitete, lässt sich ohne Zähler für Zyklen und Instruktionen nicht sagen.</translation>
    </message>
    <message>
        <source>it ran %1 longer</source>
        <translation>Der Job lief %1 länger</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1, mit %2</translation>
    </message>
    <message>
        <source>%1, executing %2 more instructions</source>
        <translation>%1, mit %2 mehr Instruktionen</translation>
    </message>
    <message>
        <source>%1 with more cache refills</source>
        <translation>%1, mit mehr Cache-Refills</translation>
    </message>
    <message>
        <source>%1, at a slower pace</source>
        <translation>%1, in langsamerem Tempo</translation>
    </message>
    <message>
        <source>%1 %2 (usually at most %3)</source>
        <translation>%1 %2 (üblich: höchstens %3)</translation>
    </message>
    <message>
        <source>%1 had %2.</source>
        <translation>%1 lief mit %2.</translation>
    </message>
</context>
<context>
    <name>cpt::Arrows</name>
    <message>
        <source>Zoom in to see all arrows.</source>
        <translation>Vergrößern Sie, um alle Pfeile zu sehen.</translation>
    </message>
</context>
<context>
    <name>cpt::Banner</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>cpt::BookmarkList</name>
    <message>
        <source>No bookmarks yet. Press M on the timeline.</source>
        <translation>Noch keine Lesezeichen. Drücken Sie M in der Zeitleiste.</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>Lesezeichen</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>&amp;Go To</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>cpt::BookmarkSaver</name>
    <message>
        <source>The bookmark is not saved. %1</source>
        <translation>Das Lesezeichen ist nicht gespeichert. %1</translation>
    </message>
</context>
<context>
    <name>cpt::ChainSuggestions</name>
    <message>
        <source>The capture shows each handover.</source>
        <translation>Die Aufzeichnung zeigt jede Übergabe.</translation>
    </message>
    <message>
        <source>Name the steps…</source>
        <translation>Schritte nennen…</translation>
    </message>
    <message>
        <source>Any tasks, ISRs or runnables, also with implicit or LET communication.</source>
        <translation>Beliebige Tasks, ISRs oder Runnables, auch mit impliziter oder LET-Kommunikation.</translation>
    </message>
</context>
<context>
    <name>cpt::ChainsPanel</name>
    <message>
        <source>Chain</source>
        <translation>Wirkkette</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>Figures of the chain</source>
        <translation>Kennzahlen der Wirkkette</translation>
    </message>
    <message>
        <source>Longest instances</source>
        <translation>Längste Instanzen</translation>
    </message>
    <message>
        <source>Hops of the instance</source>
        <translation>Etappen der Instanz</translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation>Verteilung</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Kennzahlen</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Längste</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>Add a chain…</source>
        <translation>Wirkkette hinzufügen…</translation>
    </message>
    <message>
        <source>Over %1. %2</source>
        <translation>Bereich: %1. %2</translation>
    </message>
    <message>
        <source>%1: up to %2</source>
        <translation>%1: bis zu %2</translation>
    </message>
    <message>
        <source>A chain measures the time from a sensor to an actuator. This capture suggests no further chain.</source>
        <translation>Eine Wirkkette misst die Zeit von einem Sensor zu einem Aktor. Diese Aufzeichnung legt keine weitere nahe.</translation>
    </message>
    <message>
        <source>A chain measures the time from a sensor to an actuator. Click one to define it.</source>
        <translation>Eine Wirkkette misst die Zeit von einem Sensor zu einem Aktor. Ein Klick legt sie an.</translation>
    </message>
    <message>
        <source>Show on the Timeline</source>
        <translation>In der Zeitleiste zeigen</translation>
    </message>
</context>
<context>
    <name>cpt::ChartPane</name>
    <message>
        <source>Computing…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>Left: %1 Right: %2</source>
        <translation>Links: %1 Rechts: %2</translation>
    </message>
</context>
<context>
    <name>cpt::ChartStack</name>
    <message>
        <source>&amp;Tasks</source>
        <translation>&amp;Tasks</translation>
    </message>
    <message>
        <source>&amp;Counters and Times</source>
        <translation>&amp;Zähler und Zeiten</translation>
    </message>
    <message>
        <source>&amp;Signals</source>
        <translation>&amp;Signale</translation>
    </message>
    <message>
        <source>&amp;Remove All</source>
        <translation>Alle &amp;entfernen</translation>
    </message>
</context>
<context>
    <name>cpt::ChartsPanel</name>
    <message>
        <source>Task</source>
        <translation>Task</translation>
    </message>
    <message>
        <source>The task, ISR or runnable to chart.</source>
        <translation>Task, ISR oder Runnable für die Diagramme.</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Metrik</translation>
    </message>
    <message>
        <source>What the job strip and the histogram show, and the scatter&apos;s height.</source>
        <translation>Was Job-Folge und Histogramm zeigen, und die y-Achse des Streudiagramms.</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>What is shown over time, along the scatter and across tasks.</source>
        <translation>Was Zeitverlauf und Task-Vergleich zeigen, und die x-Achse des Streudiagramms.</translation>
    </message>
    <message>
        <source>Charts shown</source>
        <translation>Angezeigte Diagramme</translation>
    </message>
    <message>
        <source>All charts, or one at full width.</source>
        <translation>Alle Diagramme oder eines in voller Breite.</translation>
    </message>
    <message>
        <source>Reset Zoom</source>
        <translation>Zoom zurück</translation>
    </message>
    <message>
        <source>This capture has no tasks to chart. Its data is in the other tabs.</source>
        <translation>Diese Aufzeichnung hat keine Tasks für Diagramme. Ihre Daten stehen in den anderen Tabs.</translation>
    </message>
    <message>
        <source>All charts</source>
        <translation>Alle Diagramme</translation>
    </message>
    <message>
        <source>Drag or use the wheel in a chart to zoom. Double-click to go back.</source>
        <translation>Zoomen Sie im Diagramm durch Ziehen oder mit dem Mausrad. Ein Doppelklick führt zurück.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save a chart</source>
        <translation>Diagramm speichern</translation>
    </message>
    <message>
        <source>and</source>
        <translation>und</translation>
    </message>
    <message>
        <source>Save as &amp;PNG…</source>
        <translation>Als &amp;PNG speichern…</translation>
    </message>
    <message>
        <source>Save as &amp;SVG…</source>
        <translation>Als &amp;SVG speichern…</translation>
    </message>
    <message>
        <source>Save as &amp;CSV…</source>
        <translation>Als &amp;CSV speichern…</translation>
    </message>
    <message>
        <source>Save the Chart</source>
        <translation>Diagramm speichern</translation>
    </message>
    <message>
        <source>%1 files (*.%2)</source>
        <translation>%1-Dateien (*.%2)</translation>
    </message>
    <message>
        <source>Response or execution</source>
        <translation>Antwortzeit oder Ausführung</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Chart further tasks, counters or signals over time</source>
        <translation>Weitere Tasks, Zähler oder Signale im Zeitverlauf zeigen</translation>
    </message>
</context>
<context>
    <name>cpt::CommandPalette</name>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Type a command</source>
        <translation>Befehl eingeben</translation>
    </message>
</context>
<context>
    <name>cpt::ComparisonPanel</name>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Part of the comparison</source>
        <translation>Teil des Vergleichs</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>From %1 to this capture, over %2. %3 %4</source>
        <translation>Von %1 zu dieser Aufzeichnung, Bereich: %2. %3 %4</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Grenzwerte</translation>
    </message>
    <message>
        <source>On one side only</source>
        <translation>Nur auf einer Seite</translation>
    </message>
</context>
<context>
    <name>cpt::CursorPanel</name>
    <message>
        <source>States of the tasks</source>
        <translation>Zustände der Tasks</translation>
    </message>
    <message>
        <source>States of the objects</source>
        <translation>Zustände der Objekte</translation>
    </message>
    <message>
        <source>Values of the signals</source>
        <translation>Werte der Signale</translation>
    </message>
    <message>
        <source>Point at a time and press 1 to place a cursor.</source>
        <translation>Zeigen Sie auf einen Zeitpunkt und drücken Sie 1, um einen Cursor zu setzen.</translation>
    </message>
    <message>
        <source>At the cursor, %1.</source>
        <translation>Am Cursor, %1.</translation>
    </message>
    <message>
        <source>At the start of the selection, %1. Press 1 to place a cursor.</source>
        <translation>Am Beginn der Auswahl, %1. Drücken Sie 1, um einen Cursor zu setzen.</translation>
    </message>
</context>
<context>
    <name>cpt::DetailsPanel</name>
    <message>
        <source>Figures of the selection</source>
        <translation>Werte der Auswahl</translation>
    </message>
    <message>
        <source>Who had a part in the job&apos;s response time</source>
        <translation>Wer an der Antwortzeit des Jobs beteiligt war</translation>
    </message>
    <message>
        <source>Who had a part</source>
        <translation>Beteiligte</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>The table starts at the selected point and lists those after it.</source>
        <translation>Die Tabelle beginnt beim gewählten Punkt und listet die folgenden auf.</translation>
    </message>
    <message>
        <source>Nothing is selected</source>
        <translation>Nichts ausgewählt</translation>
    </message>
    <message>
        <source>Click in a lane to see its figures, or drag to measure a range. W and S zoom, A and D pan, and N finds the next missed deadline.</source>
        <translation>Klicken Sie in eine Spur, um ihre Werte zu sehen, oder ziehen Sie, um einen Bereich zu messen. W und S zoomen, A und D verschieben, N findet die nächste verfehlte Deadline.</translation>
    </message>
    <message>
        <source>priority %1</source>
        <translation>Priorität %1</translation>
    </message>
    <message>
        <source>period %1</source>
        <translation>Periode %1</translation>
    </message>
    <message>
        <source>deadline %1</source>
        <translation>Deadline %1</translation>
    </message>
    <message>
        <source>started at %1</source>
        <translation>gestartet bei %1</translation>
    </message>
    <message>
        <source>Click in its lane to see its state at that time, and who waits for it.</source>
        <translation>Klicken Sie in seine Spur, um seinen Zustand zu dieser Zeit zu sehen und wer darauf wartet.</translation>
    </message>
    <message>
        <source>The job&apos;s critical path</source>
        <translation>Der kritische Pfad des Jobs</translation>
    </message>
    <message>
        <source>Critical path</source>
        <translation>Kritischer Pfad</translation>
    </message>
</context>
<context>
    <name>cpt::Drawer</name>
    <message>
        <source>Drawer</source>
        <translation>Detailbereich</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>SQL</source>
        <translation>SQL</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>Packets</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>&amp;Details</source>
        <translation>&amp;Details</translation>
    </message>
    <message>
        <source>C&amp;harts</source>
        <translation>D&amp;iagramme</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>S&amp;tatistik</translation>
    </message>
    <message>
        <source>&amp;Events</source>
        <translation>&amp;Ereignisse</translation>
    </message>
    <message>
        <source>&amp;Problems</source>
        <translation>&amp;Probleme</translation>
    </message>
    <message>
        <source>S&amp;QL</source>
        <translation>S&amp;QL</translation>
    </message>
    <message>
        <source>Lo&amp;g</source>
        <translation>Lo&amp;g</translation>
    </message>
    <message>
        <source>Pac&amp;kets</source>
        <translation>Pa&amp;kete</translation>
    </message>
    <message>
        <source>Compa&amp;rison</source>
        <translation>&amp;Vergleich</translation>
    </message>
    <message>
        <source>Pro&amp;file</source>
        <translation>Pro&amp;fil</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Ob&amp;jects</source>
        <translation>Ob&amp;jekte</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>Verfehlungen</translation>
    </message>
    <message>
        <source>&amp;Misses</source>
        <translation>Verfehl&amp;ungen</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Wirkketten</translation>
    </message>
    <message>
        <source>Cha&amp;ins</source>
        <translation>&amp;Wirkketten</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>S&amp;ummary</source>
        <translation>Ü&amp;bersicht</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Last</translation>
    </message>
    <message>
        <source>Load by Task</source>
        <translation>Last nach Task</translation>
    </message>
    <message>
        <source>At Cursor</source>
        <translation>Am Cursor</translation>
    </message>
    <message>
        <source>At the Cursor</source>
        <translation>Am Cursor</translation>
    </message>
    <message>
        <source>Details Beside</source>
        <translation>Details daneben</translation>
    </message>
    <message>
        <source>Show Details beside the other tabs</source>
        <translation>Details neben den anderen Reitern zeigen</translation>
    </message>
</context>
<context>
    <name>cpt::EntryPage</name>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>(new)</source>
        <translation>(neu)</translation>
    </message>
    <message>
        <source>now %1</source>
        <translation>derzeit %1</translation>
    </message>
</context>
<context>
    <name>cpt::EventsPanel</name>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Task</translation>
    </message>
    <message>
        <source>All tasks</source>
        <translation>Alle Tasks</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>Kern</translation>
    </message>
    <message>
        <source>All cores</source>
        <translation>Alle Kerne</translation>
    </message>
</context>
<context>
    <name>cpt::ExportActions</name>
    <message>
        <source>Export &amp;Data…</source>
        <translation>&amp;Daten exportieren…</translation>
    </message>
    <message>
        <source>Save &amp;Picture…</source>
        <translation>Bi&amp;ld speichern…</translation>
    </message>
    <message>
        <source>Cop&amp;y Picture</source>
        <translation>Bild &amp;kopieren</translation>
    </message>
    <message>
        <source>Export Data</source>
        <translation>Daten exportieren</translation>
    </message>
    <message>
        <source>Save Picture</source>
        <translation>Bild speichern</translation>
    </message>
    <message>
        <source>PNG images</source>
        <translation>PNG-Bilder</translation>
    </message>
    <message>
        <source>SVG drawings</source>
        <translation>SVG-Grafiken</translation>
    </message>
    <message>
        <source>Copied a picture of the timeline.</source>
        <translation>Bild der Zeitleiste kopiert.</translation>
    </message>
    <message>
        <source>%1-export.%2</source>
        <translation>%1-export.%2</translation>
    </message>
    <message>
        <source>Nothing was written: the name %1 must end in .%2.</source>
        <translation>Es wurde nichts geschrieben: Der Name %1 muss auf .%2 enden.</translation>
    </message>
    <message>
        <source> or .</source>
        <translation> oder .</translation>
    </message>
    <message>
        <source>&amp;Export Report…</source>
        <translation>Be&amp;richt exportieren…</translation>
    </message>
    <message>
        <source>Export &amp;Model…</source>
        <translation>&amp;Modell exportieren…</translation>
    </message>
    <message>
        <source>Export the Model of the Selected Range</source>
        <translation>Modell des gewählten Bereichs exportieren</translation>
    </message>
    <message>
        <source>Export Model</source>
        <translation>Modell exportieren</translation>
    </message>
    <message>
        <source>JSON files (*.json)</source>
        <translation>JSON-Dateien (*.json)</translation>
    </message>
    <message>
        <source>Add the &amp;Job to the Report</source>
        <translation>&amp;Job zum Bericht hinzufügen</translation>
    </message>
    <message>
        <source>Add the &amp;View to the Report</source>
        <translation>Ansicht zum Bericht hin&amp;zufügen</translation>
    </message>
    <message>
        <source>Select a job first: click one of its slices.</source>
        <translation>Wählen Sie zuerst einen Job: Klicken Sie auf einen seiner Abschnitte.</translation>
    </message>
    <message>
        <source>Added to the report: %1. Ctrl+E exports it.</source>
        <translation>Zum Bericht hinzugefügt: %1. Strg+E exportiert ihn.</translation>
    </message>
</context>
<context>
    <name>cpt::ExportDialog</name>
    <message>
        <source>Export Data</source>
        <translation>Daten exportieren</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>&amp;Everything</source>
        <translation>&amp;Alles</translation>
    </message>
    <message>
        <source>The selected &amp;range</source>
        <translation>Gewählter &amp;Bereich</translation>
    </message>
    <message>
        <source>Drag on the timeline to select one</source>
        <translation>Ziehen Sie in der Zeitleiste, um einen zu wählen</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>BTF</source>
        <translation>BTF</translation>
    </message>
    <message>
        <source>For timing tools, and for Counterpoint</source>
        <translation>Für Timing-Werkzeuge und für Counterpoint</translation>
    </message>
    <message>
        <source>Trace Event JSON</source>
        <translation>Trace Event JSON</translation>
    </message>
    <message>
        <source>For Perfetto</source>
        <translation>Für Perfetto</translation>
    </message>
    <message>
        <source>CSV of slices</source>
        <translation>CSV der Abschnitte</translation>
    </message>
    <message>
        <source>A row for each slice, with counters</source>
        <translation>Eine Zeile je Abschnitt, mit Zählern</translation>
    </message>
    <message>
        <source>CSV of jobs</source>
        <translation>CSV der Jobs</translation>
    </message>
    <message>
        <source>A row for each job, with its timing</source>
        <translation>Eine Zeile je Job, mit seinem Timing</translation>
    </message>
    <message>
        <source>SQLite</source>
        <translation>SQLite</translation>
    </message>
    <message>
        <source>Plain tables for any SQL tool</source>
        <translation>Einfache Tabellen für jedes SQL-Werkzeug</translation>
    </message>
</context>
<context>
    <name>cpt::FilterBar</name>
    <message>
        <source>Active in the selected range</source>
        <translation>Im gewählten Bereich aktiv</translation>
    </message>
    <message>
        <source>With violations</source>
        <translation>Mit Verletzungen</translation>
    </message>
    <message>
        <source>Lane filter</source>
        <translation>Spurfilter</translation>
    </message>
    <message>
        <source>Names of lanes</source>
        <translation>Namen von Spuren</translation>
    </message>
    <message>
        <source>Kind of lane</source>
        <translation>Art der Spur</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>Alle Arten</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Kerne</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Tasks</translation>
    </message>
    <message>
        <source>ISRs</source>
        <translation>ISRs</translation>
    </message>
    <message>
        <source>Runnables</source>
        <translation>Runnables</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>In the whole capture, while no range is selected</source>
        <translation>In der gesamten Aufzeichnung, solange kein Bereich gewählt ist</translation>
    </message>
    <message>
        <source>With a missed deadline or a broken budget anywhere in the capture</source>
        <translation>Mit verfehlter Deadline oder verletztem Budget irgendwo in der Aufzeichnung</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Clear the filter (Esc)</source>
        <translation>Filter aufheben (Esc)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln lane(s) filtered out</source>
        <translation>
            <numerusform>%Ln Spur ausgefiltert</numerusform>
            <numerusform>%Ln Spuren ausgefiltert</numerusform>
        </translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Filter lanes and tables: motor, can*rx</source>
        <translation>Spuren und Tabellen filtern: motor, can*rx</translation>
    </message>
</context>
<context>
    <name>cpt::Finder</name>
    <message>
        <source>The search went on from the start.</source>
        <translation>Die Suche wurde am Anfang fortgesetzt.</translation>
    </message>
    <message>
        <source>The search went on from the end.</source>
        <translation>Die Suche wurde am Ende fortgesetzt.</translation>
    </message>
</context>
<context>
    <name>cpt::FlameView</name>
    <message>
        <source>Flame graph</source>
        <translation>Flame Graph</translation>
    </message>
    <message>
        <source>%1
Total: %2
Self: %3</source>
        <translation>%1
Gesamt: %2
Eigen: %3</translation>
    </message>
    <message>
        <source>Double-click to zoom.</source>
        <translation>Doppelklicken zum Zoomen.</translation>
    </message>
    <message>
        <source>%1, in the kernel</source>
        <translation>%1, im Kernel</translation>
    </message>
</context>
<context>
    <name>cpt::GraphView</name>
    <message>
        <source>Who talks to whom</source>
        <translation>Wer mit wem spricht</translation>
    </message>
</context>
<context>
    <name>cpt::HeaderInput</name>
    <message>
        <source>Unpin (P)</source>
        <translation>Lösen (P)</translation>
    </message>
    <message>
        <source>Pin above the other lanes (P)</source>
        <translation>Über den anderen Spuren anheften (P)</translation>
    </message>
    <message>
        <source>Hide, collapse, move, counters</source>
        <translation>Ausblenden, einklappen, verschieben, Zähler</translation>
    </message>
</context>
<context>
    <name>cpt::ImportDialog</name>
    <message>
        <source>Reading the start…</source>
        <translation>Anfang wird gelesen…</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>&amp;Remember in %1</source>
        <translation>In %1 &amp;merken</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>Öff&amp;nen</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Gefunden</translation>
    </message>
    <message>
        <source>It applies to every capture in its folder.</source>
        <translation>Gilt für jede Aufzeichnung in diesem Ordner.</translation>
    </message>
    <message>
        <source>&amp;Open with Ticks</source>
        <translation>Mit Ticks öff&amp;nen</translation>
    </message>
</context>
<context>
    <name>cpt::ImportOverviewView</name>
    <message>
        <source>Timeline, still loading</source>
        <translation>Zeitleiste, wird noch geladen</translation>
    </message>
    <message>
        <source>Still loading. This is a rough picture of the events read so far: %1.</source>
        <translation>Wird noch geladen. Dies ist ein grobes Bild der bisher gelesenen Ereignisse: %1.</translation>
    </message>
    <message>
        <source>Not read yet</source>
        <translation>Noch nicht gelesen</translation>
    </message>
</context>
<context>
    <name>cpt::LaneActions</name>
    <message>
        <source>L&amp;anes</source>
        <translation>&amp;Spuren</translation>
    </message>
    <message>
        <source>&amp;Next Lane</source>
        <translation>&amp;Nächste Spur</translation>
    </message>
    <message>
        <source>&amp;Pin or Unpin</source>
        <translation>An&amp;heften oder lösen</translation>
    </message>
    <message>
        <source>&amp;Hide</source>
        <translation>Aus&amp;blenden</translation>
    </message>
    <message>
        <source>&amp;Collapse</source>
        <translation>&amp;Einklappen</translation>
    </message>
    <message>
        <source>&amp;Expand</source>
        <translation>Auskla&amp;ppen</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>Nach &amp;oben</translation>
    </message>
    <message>
        <source>Move &amp;Down</source>
        <translation>Nach &amp;unten</translation>
    </message>
    <message>
        <source>By C&amp;ore</source>
        <translation>Nach &amp;Kern</translation>
    </message>
    <message>
        <source>By &amp;Task</source>
        <translation>Nach &amp;Task</translation>
    </message>
    <message>
        <source>Channe&amp;ls</source>
        <translation>Kanä&amp;le</translation>
    </message>
    <message>
        <source>Show &amp;All Lanes</source>
        <translation>&amp;Alle Spuren zeigen</translation>
    </message>
    <message>
        <source>Reset La&amp;yout</source>
        <translation>La&amp;yout zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Counters</source>
        <translation>Zä&amp;hler</translation>
    </message>
    <message>
        <source>&amp;Show a Hidden Lane (%1)</source>
        <translation>Ausgeblendete &amp;Spur zeigen (%1)</translation>
    </message>
    <message>
        <source>O&amp;bjects</source>
        <translation>O&amp;bjekte</translation>
    </message>
    <message>
        <source>&amp;Quiet Objects</source>
        <translation>&amp;Wenig genutzte Objekte</translation>
    </message>
    <message>
        <source>Pre&amp;vious Lane</source>
        <translation>&amp;Vorherige Spur</translation>
    </message>
    <message>
        <source>Talle&amp;r</source>
        <translation>Höhe&amp;r</translation>
    </message>
    <message>
        <source>Lo&amp;wer</source>
        <translation>N&amp;iedriger</translation>
    </message>
    <message>
        <source>&amp;Group Tasks and Threads</source>
        <translation>Tasks und Threads &amp;gruppieren</translation>
    </message>
    <message>
        <source>&amp;Filter Lanes and Tables…</source>
        <translation>Spuren und Tabellen &amp;filtern…</translation>
    </message>
    <message>
        <source>Filter Lanes and Tables (%1)</source>
        <translation>Spuren und Tabellen filtern (%1)</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>Choose the counters that are drawn over the tasks</source>
        <translation>Die Zähler wählen, die über den Tasks gezeichnet werden</translation>
    </message>
    <message>
        <source>Sort Tas&amp;ks</source>
        <translation>Tasks sortieren na&amp;ch</translation>
    </message>
    <message>
        <source>&amp;Late First, Then by Load</source>
        <translation>&amp;Verspätung, dann Last</translation>
    </message>
    <message>
        <source>By &amp;Priority</source>
        <translation>&amp;Priorität</translation>
    </message>
    <message>
        <source>By &amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>Counters: %1</source>
        <translation>Zähler: %1</translation>
    </message>
</context>
<context>
    <name>cpt::LaneEditor</name>
    <message>
        <source>%1 is hidden. Shift+H shows all lanes.</source>
        <translation>%1 ist ausgeblendet. Umschalt+H zeigt alle Spuren.</translation>
    </message>
    <message>
        <source>Choose a lane first, with a click or with Up and Down.</source>
        <translation>Wählen Sie zuerst eine Spur, per Klick oder mit Pfeil auf und ab.</translation>
    </message>
</context>
<context>
    <name>cpt::LayoutSaver</name>
    <message>
        <source>The layout was not saved. %1</source>
        <translation>Das Layout wurde nicht gespeichert. %1</translation>
    </message>
</context>
<context>
    <name>cpt::ListingPanel</name>
    <message>
        <source>All are listed, from %1 to %2.</source>
        <translation>Alle sind aufgelistet, von %1 bis %2.</translation>
    </message>
    <message>
        <source>Listed from %1 to %2; scroll for more.</source>
        <translation>Aufgelistet von %1 bis %2; scrollen Sie für mehr.</translation>
    </message>
    <message>
        <source>There is nothing to list.</source>
        <translation>Es gibt nichts aufzulisten.</translation>
    </message>
    <message>
        <source>Saving covers %1.</source>
        <translation>Gespeichert wird: %1.</translation>
    </message>
    <message>
        <source>This is only an order, not time.</source>
        <translation>Dies ist nur eine Reihenfolge, keine Zeit.</translation>
    </message>
</context>
<context>
    <name>cpt::LiveConfig</name>
    <message>
        <source>This capture has no folder of its own for a config.</source>
        <translation>Diese Aufzeichnung hat keinen eigenen Ordner für eine Konfiguration.</translation>
    </message>
</context>
<context>
    <name>cpt::LoadPanel</name>
    <message>
        <source>Load by task</source>
        <translation>Last nach Task</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Last</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>Wird berechnet…</translation>
    </message>
</context>
<context>
    <name>cpt::Loader</name>
    <message>
        <source>The capture is open, but your choices were not remembered. %1</source>
        <translation>Die Aufzeichnung ist geöffnet, doch Ihre Angaben wurden nicht gespeichert. %1</translation>
    </message>
</context>
<context>
    <name>cpt::LogPanel</name>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>Search the log</source>
        <translation>Log durchsuchen</translation>
    </message>
    <message>
        <source>Lines that match: %1.</source>
        <translation>Passende Zeilen: %1.</translation>
    </message>
</context>
<context>
    <name>cpt::Look</name>
    <message>
        <source>The&amp;me</source>
        <translation>Farbsche&amp;ma</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>&amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
</context>
<context>
    <name>cpt::MainWindow</name>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Einstellungen</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 wird geöffnet…</translation>
    </message>
    <message>
        <source>The capture has changed on disk. This is still the earlier one.</source>
        <translation>Die Aufzeichnung wurde auf dem Datenträger geändert. Dies ist noch der frühere Stand.</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>&amp;Neu laden</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Sample</source>
        <translation>Bei&amp;spiel öffnen</translation>
    </message>
    <message>
        <source>&amp;Import Options…</source>
        <translation>&amp;Importoptionen…</translation>
    </message>
    <message>
        <source>Compare &amp;With…</source>
        <translation>&amp;Vergleichen mit…</translation>
    </message>
    <message>
        <source>Write Out the &amp;Agent…</source>
        <translation>&amp;Agent-Quellen ausgeben…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Keys and Mouse</source>
        <translation>&amp;Tastatur und Maus</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>Ü&amp;ber</translation>
    </message>
    <message>
        <source>About Counterpoint</source>
        <translation>Über Counterpoint</translation>
    </message>
    <message>
        <source>Counterpoint %1, a trace visualizer for real-time systems.

Free software under the GNU GPL, version 3. The agent is under the MIT licence.</source>
        <translation>Counterpoint %1, ein Trace-Visualisierer für Echtzeitsysteme.

Freie Software unter der GNU GPL, Version 3. Der Agent steht unter der MIT-Lizenz.</translation>
    </message>
    <message>
        <source>Open a Capture</source>
        <translation>Aufzeichnung öffnen</translation>
    </message>
    <message>
        <source>Compare With an Earlier Capture</source>
        <translation>Mit früherer Aufzeichnung vergleichen</translation>
    </message>
    <message>
        <source>Choose Your Firmware&apos;s Folder</source>
        <translation>Ordner Ihrer Firmware wählen</translation>
    </message>
    <message>
        <source>Net times</source>
        <translation>Nettozeiten</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>&amp;Ordner öffnen…</translation>
    </message>
    <message>
        <source>Open a CoreSight Snapshot or a CTF Trace</source>
        <translation>CoreSight-Snapshot oder CTF-Trace öffnen</translation>
    </message>
    <message>
        <source>The window will close once its files are written.</source>
        <translation>Das Fenster wird geschlossen, sobald seine Dateien geschrieben sind.</translation>
    </message>
</context>
<context>
    <name>cpt::Minimap</name>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Whole capture</source>
        <translation>Gesamte Aufzeichnung</translation>
    </message>
    <message>
        <source>Whole capture, in order only</source>
        <translation>Gesamte Aufzeichnung, nur Reihenfolge</translation>
    </message>
    <message>
        <source>Mean load of all cores</source>
        <translation>Mittlere Last aller Kerne</translation>
    </message>
    <message>
        <source>100%</source>
        <translation>100 %</translation>
    </message>
    <message>
        <source>Mean load, at least</source>
        <translation>Mittlere Last, mindestens</translation>
    </message>
</context>
<context>
    <name>cpt::MissesPanel</name>
    <message>
        <source>Causes of the misses</source>
        <translation>Ursachen der Verfehlungen</translation>
    </message>
    <message>
        <source>Jobs with the chosen cause</source>
        <translation>Jobs mit der gewählten Ursache</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>Over %1. %2</source>
        <translation>Bereich: %1. %2</translation>
    </message>
</context>
<context>
    <name>cpt::NameEdit</name>
    <message>
        <source>List the choices</source>
        <translation>Auswahl auflisten</translation>
    </message>
</context>
<context>
    <name>cpt::NavigationActions</name>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>Fo&amp;rward</source>
        <translation>V&amp;orwärts</translation>
    </message>
    <message>
        <source>Go to &amp;Time…</source>
        <translation>Gehe zu Ze&amp;it…</translation>
    </message>
    <message>
        <source>&amp;Waker or Preemptor</source>
        <translation>&amp;Weckender oder Verdrängender</translation>
    </message>
    <message>
        <source>Wo&amp;ken or Preempted</source>
        <translation>Geweckter oder Ver&amp;drängter</translation>
    </message>
    <message>
        <source>C&amp;ommands…</source>
        <translation>&amp;Befehle…</translation>
    </message>
    <message>
        <source>&amp;Marks</source>
        <translation>&amp;Marken</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>Find Ne&amp;xt</source>
        <translation>&amp;Weitersuchen</translation>
    </message>
    <message>
        <source>Find Previo&amp;us</source>
        <translation>&amp;Rückwärts suchen</translation>
    </message>
    <message>
        <source>&amp;Add a Bookmark…</source>
        <translation>Lesezeichen &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Bookmarks…</source>
        <translation>&amp;Lesezeichen…</translation>
    </message>
    <message>
        <source>Place Cursor &amp;1</source>
        <translation>Cursor &amp;1 setzen</translation>
    </message>
    <message>
        <source>Place Cursor &amp;2</source>
        <translation>Cursor &amp;2 setzen</translation>
    </message>
    <message>
        <source>&amp;Select Between the Cursors</source>
        <translation>&amp;Zwischen den Cursorn auswählen</translation>
    </message>
    <message>
        <source>&amp;Remove the Cursors</source>
        <translation>Cursor &amp;entfernen</translation>
    </message>
    <message>
        <source>&amp;All Arrows</source>
        <translation>&amp;Alle Pfeile</translation>
    </message>
</context>
<context>
    <name>cpt::Navigator</name>
    <message>
        <source>Edit Bookmark</source>
        <translation>Lesezeichen bearbeiten</translation>
    </message>
    <message>
        <source>Add Bookmark</source>
        <translation>Lesezeichen hinzufügen</translation>
    </message>
    <message>
        <source>Note on the %1 from %2:</source>
        <translation>Notiz zum Bereich von %1 ab %2:</translation>
    </message>
    <message>
        <source>Note at %1:</source>
        <translation>Notiz bei %1:</translation>
    </message>
    <message>
        <source>That reaches beyond this capture.</source>
        <translation>Das reicht über diese Aufzeichnung hinaus.</translation>
    </message>
    <message>
        <source>Select a slice or a job first.</source>
        <translation>Wählen Sie zuerst einen Abschnitt oder Job.</translation>
    </message>
    <message>
        <source>The capture shows nothing that woke or preempted this.</source>
        <translation>Die Aufzeichnung zeigt nichts, was die Auswahl geweckt oder verdrängt hat.</translation>
    </message>
    <message>
        <source>The capture shows nothing that this woke or preempted.</source>
        <translation>Die Aufzeichnung zeigt nichts, was von der Auswahl geweckt oder verdrängt wurde.</translation>
    </message>
    <message>
        <source>%1 woke %2.</source>
        <translation>%1 weckte %2.</translation>
    </message>
    <message>
        <source>%1 preempted %2.</source>
        <translation>%1 verdrängte %2.</translation>
    </message>
    <message>
        <source>No flow is known to lead that way.</source>
        <translation>In diese Richtung ist kein Fluss bekannt.</translation>
    </message>
</context>
<context>
    <name>cpt::ObjectHistory</name>
    <message>
        <source>The object&apos;s history</source>
        <translation>Verlauf des Objekts</translation>
    </message>
</context>
<context>
    <name>cpt::ObjectsPanel</name>
    <message>
        <source>Around the selection</source>
        <translation>Um die Auswahl</translation>
    </message>
    <message>
        <source>Traffic by object</source>
        <translation>Verkehr nach Objekt</translation>
    </message>
    <message>
        <source>Views of the objects</source>
        <translation>Ansichten der Objekte</translation>
    </message>
    <message>
        <source>Who talks to whom</source>
        <translation>Wer mit wem spricht</translation>
    </message>
    <message>
        <source>%1 of %2 tasks, ISRs and objects are drawn.</source>
        <translation>%1 von %2 Tasks, ISRs und Objekten sind gezeichnet.</translation>
    </message>
    <message>
        <source>Over %1.</source>
        <translation>Bereich: %1.</translation>
    </message>
    <message>
        <source>Click an object for its history.</source>
        <translation>Klicken Sie auf ein Objekt, um seinen Verlauf zu sehen.</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>Wird berechnet…</translation>
    </message>
</context>
<context>
    <name>cpt::OptionForm</name>
    <message>
        <source>Detect</source>
        <translation>Erkennen</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keines</translation>
    </message>
    <message>
        <source>All, or such as 0x20:stm</source>
        <translation>Alle oder z. B. 0x20:stm</translation>
    </message>
    <message>
        <source>Such as 100 MHz</source>
        <translation>Z. B. 100 MHz</translation>
    </message>
    <message>
        <source>An ELF file or a System.map</source>
        <translation>Eine ELF-Datei oder System.map</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>&amp;Trace ids</source>
        <translation>&amp;Trace-IDs</translation>
    </message>
    <message>
        <source>C&amp;lock rate</source>
        <translation>T&amp;aktrate</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>&amp;Board</translation>
    </message>
    <message>
        <source>&amp;Symbols</source>
        <translation>&amp;Symbole</translation>
    </message>
    <message>
        <source>A trace id runs from 1 to 0x6f, and may have :stm or :itm after it.</source>
        <translation>Eine Trace-ID reicht von 1 bis 0x6f; dahinter kann :stm oder :itm stehen.</translation>
    </message>
    <message>
        <source>The clock rate is a whole number of hertz, such as 100 MHz or 32.768 kHz.</source>
        <translation>Die Taktrate muss eine ganze Zahl in Hertz ergeben, etwa 100 MHz oder 32768 Hz.</translation>
    </message>
    <message>
        <source>Choose Symbol Files</source>
        <translation>Symboldateien wählen</translation>
    </message>
    <message>
        <source>The comma may start a fraction or separate thousands. Write %1 or %2.</source>
        <translation>Das Komma kann Nachkommastellen einleiten oder Tausender trennen. Schreiben Sie %1 oder %2.</translation>
    </message>
</context>
<context>
    <name>cpt::PacketsPanel</name>
    <message>
        <source>Packets</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>All channels</source>
        <translation>Alle Kanäle</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
</context>
<context>
    <name>cpt::PortTable</name>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Packets</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Erstes</translation>
    </message>
    <message>
        <source>%1 (guessed)</source>
        <translation>%1 (vermutet)</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Name of %1</source>
        <translation>Name von %1</translation>
    </message>
    <message>
        <source>Kind of %1</source>
        <translation>Art von %1</translation>
    </message>
</context>
<context>
    <name>cpt::ProblemsPanel</name>
    <message>
        <source>Nothing is wrong with this capture.</source>
        <translation>Diese Aufzeichnung ist in Ordnung.</translation>
    </message>
    <message>
        <source>Problems in the capture</source>
        <translation>Probleme in der Aufzeichnung</translation>
    </message>
</context>
<context>
    <name>cpt::ProfilePanel</name>
    <message>
        <source>Hot functions</source>
        <translation>Aufwendigste Funktionen</translation>
    </message>
    <message>
        <source>Callers and callees</source>
        <translation>Aufrufer und Aufgerufene</translation>
    </message>
    <message>
        <source>Whose profile</source>
        <translation>Wessen Profil</translation>
    </message>
    <message>
        <source>All tasks</source>
        <translation>Alle Tasks</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>The selected task</source>
        <translation>Der gewählte Task</translation>
    </message>
    <message>
        <source>The selected job of %1</source>
        <translation>Der gewählte Job von %1</translation>
    </message>
    <message>
        <source>The selected job</source>
        <translation>Der gewählte Job</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>Over %1. %2</source>
        <translation>Bereich: %1. %2</translation>
    </message>
</context>
<context>
    <name>cpt::ReportDialog</name>
    <message>
        <source>&amp;PDF, in pages</source>
        <translation>&amp;PDF, in Seiten</translation>
    </message>
    <message>
        <source>&amp;HTML, in one file</source>
        <translation>&amp;HTML, in einer Datei</translation>
    </message>
    <message>
        <source>The s&amp;election: %1</source>
        <translation>&amp;Auswahl: %1</translation>
    </message>
    <message>
        <source>The selection (drag over the timeline to make one)</source>
        <translation>Auswahl (dazu über die Zeitleiste ziehen)</translation>
    </message>
    <message>
        <source>Export Report</source>
        <translation>Bericht exportieren</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Durchsuchen…</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>The &amp;whole capture</source>
        <translation>&amp;Gesamte Aufzeichnung</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Kapitel</translation>
    </message>
    <message>
        <source>%1 (long)</source>
        <translation>%1 (lang)</translation>
    </message>
    <message>
        <source>%1 exists. Replace it?</source>
        <translation>%1 existiert bereits. Ersetzen?</translation>
    </message>
    <message>
        <source>Reports (*.pdf *.html)</source>
        <translation>Berichte (*.pdf *.html)</translation>
    </message>
    <message>
        <source>With an appendi&amp;x of full tables</source>
        <translation>&amp;Mit einem Anhang der vollständigen Tabellen</translation>
    </message>
    <message>
        <source>What the reader should conclude, or do next</source>
        <translation>Was daraus folgt, oder was als Nächstes zu tun ist</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Titel</translation>
    </message>
    <message>
        <source>&amp;Author</source>
        <translation>&amp;Verfasser</translation>
    </message>
    <message>
        <source>C&amp;onclusion</source>
        <translation>&amp;Fazit</translation>
    </message>
    <message>
        <source>A&amp;dded</source>
        <translation>&amp;Ergänzt</translation>
    </message>
</context>
<context>
    <name>cpt::ReportExport</name>
    <message>
        <source>Saved the report as %1.</source>
        <translation>Bericht als %1 gespeichert.</translation>
    </message>
</context>
<context>
    <name>cpt::ResponseBar</name>
    <message>
        <source>Parts of the response time</source>
        <translation>Anteile der Antwortzeit</translation>
    </message>
    <message>
        <source>&lt;p&gt;RT = IPT + CET + preempted + waiting.&lt;/p&gt;&lt;p&gt;Before start (IPT): from the activation to the first start.&lt;br&gt;Running (CET): on a core.&lt;br&gt;Preempted: ready but off the core, ISRs included.&lt;br&gt;Waiting: blocked.&lt;/p&gt;&lt;p&gt;The upright line is the deadline. Signed figures are against the typical job.&lt;/p&gt;</source>
        <translation>&lt;p&gt;RT = IPT + CET + verdrängt + wartend.&lt;/p&gt;&lt;p&gt;Vor Start (IPT): von der Aktivierung bis zum ersten Start.&lt;br&gt;Laufend (CET): auf einem Kern.&lt;br&gt;Verdrängt: bereit, aber nicht auf dem Kern, ISRs eingeschlossen.&lt;br&gt;Wartend: blockiert.&lt;/p&gt;&lt;p&gt;Die senkrechte Linie ist die Deadline. Werte mit Vorzeichen beziehen sich auf den typischen Job.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>This job</source>
        <translation>Dieser Job</translation>
    </message>
    <message>
        <source>Typical</source>
        <translation>Typisch</translation>
    </message>
    <message>
        <source>Before start</source>
        <translation>Vor Start</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Laufend</translation>
    </message>
    <message>
        <source>Preempted</source>
        <translation>Verdrängt</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartend</translation>
    </message>
</context>
<context>
    <name>cpt::RowView</name>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>&amp;Save as CSV…</source>
        <translation>Als CSV &amp;speichern…</translation>
    </message>
</context>
<context>
    <name>cpt::Save</name>
    <message>
        <source>Writing %1…</source>
        <translation>%1 wird geschrieben…</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>No program could be started to show %1.</source>
        <translation>Zum Anzeigen von %1 ließ sich kein Programm starten.</translation>
    </message>
</context>
<context>
    <name>cpt::SearchBox</name>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Enter goes to the next match, and Shift+Enter to the previous</source>
        <translation>Eingabe springt zum nächsten Treffer, Umschalt+Eingabe zum vorherigen</translation>
    </message>
    <message>
        <source>none found</source>
        <translation>keine Treffer</translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation>%1 Treffer</translation>
    </message>
    <message>
        <source>Find a task, object, event or bookmark (/)</source>
        <translation>Task, Objekt, Ereignis oder Lesezeichen suchen (/)</translation>
    </message>
</context>
<context>
    <name>cpt::SettingsActions</name>
    <message>
        <source>&amp;Deadlines, Budgets and Formulas…</source>
        <translation>&amp;Deadlines, Budgets und Formeln…</translation>
    </message>
    <message>
        <source>Edit the Selected &amp;Task…</source>
        <translation>Gewählten &amp;Task bearbeiten…</translation>
    </message>
    <message>
        <source>Save Settings &amp;As…</source>
        <translation>Einstellungen speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Saved the settings in %1</source>
        <translation>Einstellungen in %1 gespeichert</translation>
    </message>
    <message>
        <source>Select a task first: click its name or one of its slices.</source>
        <translation>Wählen Sie zuerst einen Task: Klicken Sie auf seinen Namen oder einen seiner Abschnitte.</translation>
    </message>
    <message>
        <source>There are no settings to save yet.</source>
        <translation>Es gibt noch keine Einstellungen zum Speichern.</translation>
    </message>
    <message>
        <source>Save Settings As, or Add Them to a Config</source>
        <translation>Einstellungen speichern oder einer Konfiguration hinzufügen</translation>
    </message>
    <message>
        <source>Configs (*.toml)</source>
        <translation>Konfigurationen (*.toml)</translation>
    </message>
    <message>
        <source>Applied the changes to %1</source>
        <translation>Änderungen an %1 übernommen</translation>
    </message>
    <message>
        <source>Some of the changes hold only from the next import, and this capture cannot be imported again.</source>
        <translation>Einige Änderungen gelten erst ab dem nächsten Import, und diese Aufzeichnung lässt sich nicht erneut importieren.</translation>
    </message>
    <message>
        <source>The config now decodes the capture differently.</source>
        <translation>Die Konfiguration dekodiert die Aufzeichnung jetzt anders.</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>&amp;Neu laden</translation>
    </message>
    <message>
        <source>%1 The settings stay as they were.</source>
        <translation>%1 Die Einstellungen bleiben unverändert.</translation>
    </message>
    <message>
        <source>Your settings apply, but are not saved. %1</source>
        <translation>Ihre Einstellungen gelten, sind aber nicht gespeichert. %1</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>No config</source>
        <translation>Keine Konfiguration</translation>
    </message>
    <message>
        <source>Config: %1</source>
        <translation>Konfiguration: %1</translation>
    </message>
</context>
<context>
    <name>cpt::SettingsDialog</name>
    <message>
        <source>Deadlines, Budgets and Formulas</source>
        <translation>Deadlines, Budgets und Formeln</translation>
    </message>
    <message>
        <source>Kinds of settings</source>
        <translation>Arten von Einstellungen</translation>
    </message>
    <message>
        <source>A&amp;pply</source>
        <translation>&amp;Anwenden</translation>
    </message>
    <message>
        <source>Apply and &amp;Save</source>
        <translation>Anwenden und &amp;speichern</translation>
    </message>
    <message>
        <source>Finish or remove the marked entry first.</source>
        <translation>Vervollständigen oder entfernen Sie zuerst den markierten Eintrag.</translation>
    </message>
    <message>
        <source>This capture has no folder for a config. You can save the settings elsewhere afterwards.</source>
        <translation>Diese Aufzeichnung hat keinen Ordner für eine Konfiguration. Sie können die Einstellungen danach an anderer Stelle speichern.</translation>
    </message>
    <message>
        <source>Saved in %1, which the command line reads too.</source>
        <translation>Wird in %1 gespeichert und auch von der Kommandozeile gelesen.</translation>
    </message>
    <message>
        <source>New chain</source>
        <translation>Neue Wirkkette</translation>
    </message>
</context>
<context>
    <name>cpt::SqlEditor</name>
    <message>
        <source>SQL statement</source>
        <translation>SQL-Anweisung</translation>
    </message>
    <message>
        <source>Write a SELECT, or choose an example.</source>
        <translation>Schreiben Sie ein SELECT oder wählen Sie ein Beispiel.</translation>
    </message>
</context>
<context>
    <name>cpt::SqlPanel</name>
    <message>
        <source>Run</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Query result</source>
        <translation>Abfrageergebnis</translation>
    </message>
    <message>
        <source>Tables and columns</source>
        <translation>Tabellen und Spalten</translation>
    </message>
    <message>
        <source>Double-click a name to insert it.</source>
        <translation>Ein Doppelklick auf einen Namen fügt ihn ein.</translation>
    </message>
    <message>
        <source>Press Ctrl+Enter to run the statement. A row with an entity_id or a time, such as start_ns, leads to the timeline.</source>
        <translation>Strg+Eingabe führt die Anweisung aus. Eine Zeile mit einer entity_id oder einer Zeit wie start_ns führt zur Zeitleiste.</translation>
    </message>
    <message>
        <source>Run the statement (Ctrl+Enter)</source>
        <translation>Anweisung ausführen (Strg+Eingabe)</translation>
    </message>
    <message>
        <source>Stop the query (Esc)</source>
        <translation>Abfrage abbrechen (Esc)</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Nothing has been run yet</source>
        <translation>Noch nichts ausgeführt</translation>
    </message>
    <message>
        <source>Running over %1…</source>
        <translation>Abfrage läuft für %1…</translation>
    </message>
    <message>
        <source>The query was cancelled.</source>
        <translation>Die Abfrage wurde abgebrochen.</translation>
    </message>
    <message numerus="yes">
        <source>Only the first %Ln row(s), in %1, over %2. Save as CSV gives them all.</source>
        <translation>
            <numerusform>Nur %Ln Zeile, in %1, Bereich: %2. „Als CSV speichern“ liefert alle.</numerusform>
            <numerusform>Nur die ersten %Ln Zeilen, in %1, Bereich: %2. „Als CSV speichern“ liefert alle.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) in %1, over %2.</source>
        <translation>
            <numerusform>%Ln Zeile in %1, Bereich: %2.</numerusform>
            <numerusform>%Ln Zeilen in %1, Bereich: %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cpt::StartPage</name>
    <message>
        <source>Open a capture…</source>
        <translation>Aufzeichnung öffnen…</translation>
    </message>
    <message>
        <source>Why was this task late: preemption, more work or a cold cache?</source>
        <translation>Warum war dieser Task verspätet: Verdrängung, mehr Arbeit oder ein kalter Cache?</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Vehicle controller</source>
        <translation>Fahrzeugsteuergerät</translation>
    </message>
    <message>
        <source>FreeRTOS</source>
        <translation>FreeRTOS</translation>
    </message>
    <message>
        <source>Emulated: the real kernel under QEMU, with a contended mutex</source>
        <translation>Emuliert: der echte Kernel unter QEMU, mit umkämpftem Mutex</translation>
    </message>
    <message>
        <source>Example firmware</source>
        <translation>Beispiel-Firmware</translation>
    </message>
    <message>
        <source>Emulated: a small kernel on AArch64 under QEMU, with instruction counts</source>
        <translation>Emuliert: ein kleiner AArch64-Kernel unter QEMU, mit Instruktionszählern</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>or drop a file or a folder here</source>
        <translation>oder eine Datei oder einen Ordner hierher ziehen</translation>
    </message>
    <message>
        <source>Simulated: four cores, six missed deadlines and a late brake chain</source>
        <translation>Simuliert: vier Kerne, sechs verfehlte Deadlines und eine verspätete Bremskette</translation>
    </message>
</context>
<context>
    <name>cpt::StatisticsPanel</name>
    <message>
        <source>Computing…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>This capture has no tasks.</source>
        <translation>Diese Aufzeichnung hat keine Tasks.</translation>
    </message>
    <message>
        <source>Over %1. %2</source>
        <translation>Bereich: %1. %2</translation>
    </message>
</context>
<context>
    <name>cpt::StatusChips</name>
    <message>
        <source>Capture health. Click to list its problems.</source>
        <translation>Zustand der Aufzeichnung. Ein Klick listet ihre Probleme auf.</translation>
    </message>
    <message>
        <source>Checking deadlines…</source>
        <translation>Deadlines werden geprüft…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln deadline(s) missed</source>
        <translation>
            <numerusform>%Ln Deadline verfehlt</numerusform>
            <numerusform>%Ln Deadlines verfehlt</numerusform>
        </translation>
    </message>
    <message>
        <source>Deadlines met</source>
        <translation>Deadlines eingehalten</translation>
    </message>
    <message numerus="yes">
        <source>%Ln budget(s) broken</source>
        <translation>
            <numerusform>%Ln Budget verletzt</numerusform>
            <numerusform>%Ln Budgets verletzt</numerusform>
        </translation>
    </message>
    <message>
        <source>Budgets kept</source>
        <translation>Budgets eingehalten</translation>
    </message>
    <message>
        <source>Set deadlines…</source>
        <translation>Deadlines festlegen…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rule(s) not evaluated</source>
        <translation>
            <numerusform>%Ln Regel nicht ausgewertet</numerusform>
            <numerusform>%Ln Regeln nicht ausgewertet</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln chain(s) late</source>
        <translation>
            <numerusform>%Ln Wirkkette verspätet</numerusform>
            <numerusform>%Ln Wirkketten verspätet</numerusform>
        </translation>
    </message>
    <message>
        <source>Chains on time</source>
        <translation>Wirkketten rechtzeitig</translation>
    </message>
    <message>
        <source>Click to see the causes.</source>
        <translation>Ein Klick zeigt die Ursachen.</translation>
    </message>
    <message>
        <source>Capture intact</source>
        <translation>Aufzeichnung intakt</translation>
    </message>
</context>
<context>
    <name>cpt::SummaryPanel</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Causes</source>
        <translation>Ursachen</translation>
    </message>
    <message>
        <source>Busiest tasks</source>
        <translation>Tasks mit der höchsten Last</translation>
    </message>
    <message>
        <source>Margins</source>
        <translation>Reserven</translation>
    </message>
    <message>
        <source>Responses</source>
        <translation>Antwortzeiten</translation>
    </message>
    <message>
        <source>Loads</source>
        <translation>Lasten</translation>
    </message>
    <message>
        <source>Wake-up latencies</source>
        <translation>Weck-Latenzen</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>Over %1. %2</source>
        <translation>Bereich: %1. %2</translation>
    </message>
    <message>
        <source>No job that was seen is late, over budget or an outlier.</source>
        <translation>Kein beobachteter Job ist verspätet, über dem Budget oder ein Ausreißer.</translation>
    </message>
</context>
<context>
    <name>cpt::TimeDialog</name>
    <message>
        <source>Go to Time</source>
        <translation>Gehe zu Zeit</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>1.5 s, +200 us or -3 ms</source>
        <translation>1.5 s, +200 us oder -3 ms</translation>
    </message>
    <message>
        <source>1500, +200 or -3</source>
        <translation>1500, +200 oder -3</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Los</translation>
    </message>
    <message>
        <source>A time, or + or - a distance from %1:</source>
        <translation>Eine Zeit oder mit + oder - ein Abstand zu %1:</translation>
    </message>
    <message>
        <source>Goes to %1.</source>
        <translation>Springt zu %1.</translation>
    </message>
    <message>
        <source>The capture runs from %1 to %2.</source>
        <translation>Die Aufzeichnung reicht von %1 bis %2.</translation>
    </message>
    <message>
        <source>Type a number, and then s, ms, us or ns.</source>
        <translation>Geben Sie eine Zahl ein, gefolgt von s, ms, us oder ns.</translation>
    </message>
    <message>
        <source>Type a number without a unit.</source>
        <translation>Geben Sie eine Zahl ohne Einheit ein.</translation>
    </message>
</context>
<context>
    <name>cpt::TimelineInput</name>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Klick</translation>
    </message>
    <message>
        <source>Fit what is under the pointer</source>
        <translation>Element unter dem Zeiger einpassen</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>Doppelklick</translation>
    </message>
    <message>
        <source>Select a range</source>
        <translation>Bereich auswählen</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Move a cursor or a range&apos;s end</source>
        <translation>Cursor oder Bereichsende verschieben</translation>
    </message>
    <message>
        <source>Drag it</source>
        <translation>Daran ziehen</translation>
    </message>
    <message>
        <source>Drag without snapping</source>
        <translation>Ohne Einrasten ziehen</translation>
    </message>
    <message>
        <source>Ctrl+drag</source>
        <translation>Strg+Ziehen</translation>
    </message>
    <message>
        <source>Zoom at the pointer</source>
        <translation>Am Zeiger zoomen</translation>
    </message>
    <message>
        <source>Ctrl+wheel, pinch</source>
        <translation>Strg+Mausrad, Zoomgeste</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Shift+drag, right-drag</source>
        <translation>Umschalt+Ziehen, Ziehen mit rechter Taste</translation>
    </message>
    <message>
        <source>Edit a bookmark</source>
        <translation>Lesezeichen bearbeiten</translation>
    </message>
    <message>
        <source>Double-click its flag</source>
        <translation>Doppelklick auf seine Fahne</translation>
    </message>
    <message>
        <source>Open the menu of a slice</source>
        <translation>Das Menü eines Abschnitts öffnen</translation>
    </message>
    <message>
        <source>Right-click</source>
        <translation>Rechtsklick</translation>
    </message>
    <message>
        <source>Resize a lane</source>
        <translation>Die Höhe einer Spur ändern</translation>
    </message>
    <message>
        <source>Drag the lower edge of its header</source>
        <translation>Den unteren Rand ihres Kopfes ziehen</translation>
    </message>
</context>
<context>
    <name>cpt::TimelineView</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Select a slice or a lane first.</source>
        <translation>Wählen Sie zuerst einen Abschnitt oder eine Spur.</translation>
    </message>
    <message>
        <source>There is nothing further in this lane.</source>
        <translation>In dieser Spur folgt nichts mehr.</translation>
    </message>
    <message>
        <source>There is no further missed deadline or broken budget.</source>
        <translation>Es gibt keine weitere Deadline- oder Budgetverletzung.</translation>
    </message>
</context>
<context>
    <name>cpt::ViewActions</name>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>&amp;Net Times</source>
        <translation>&amp;Nettozeiten</translation>
    </message>
    <message>
        <source>Switch &amp;Between Timeline and Drawer</source>
        <translation>&amp;Zwischen Zeitleiste und Detailbereich wechseln</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>Pan &amp;Left</source>
        <translation>Nach &amp;links</translation>
    </message>
    <message>
        <source>Pan &amp;Right</source>
        <translation>Nach &amp;rechts</translation>
    </message>
    <message>
        <source>&amp;Fit the Selection</source>
        <translation>Auswahl &amp;einpassen</translation>
    </message>
    <message>
        <source>Fit the &amp;Whole Capture</source>
        <translation>Gesamte A&amp;ufzeichnung einpassen</translation>
    </message>
    <message>
        <source>&amp;Previous Slice</source>
        <translation>&amp;Vorheriger Abschnitt</translation>
    </message>
    <message>
        <source>&amp;Next Slice</source>
        <translation>&amp;Nächster Abschnitt</translation>
    </message>
    <message>
        <source>Previous V&amp;iolation</source>
        <translation>Vor&amp;herige Verletzung</translation>
    </message>
    <message>
        <source>Next &amp;Violation</source>
        <translation>Nä&amp;chste Verletzung</translation>
    </message>
    <message>
        <source>&amp;Clear the Selection</source>
        <translation>&amp;Auswahl aufheben</translation>
    </message>
    <message>
        <source>&amp;Search the Log</source>
        <translation>Log durch&amp;suchen</translation>
    </message>
    <message>
        <source>Times on the Capture&apos;s Clock</source>
        <translation>Zeiten nach der Uhr der Aufzeichnung</translation>
    </message>
    <message>
        <source>Details Beside the Other Tabs</source>
        <translation>Details neben den anderen Reitern</translation>
    </message>
</context>
<context>
    <name>cpt::Workbench</name>
    <message>
        <source>Opening the baseline…</source>
        <translation>Referenz wird geöffnet…</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>Als CSV speichern</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-Dateien (*.csv)</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>counterpoint: There is no display for the window. The commands need none; see --help.</source>
        <translation>counterpoint: Für das Fenster gibt es kein Display. Die Befehle brauchen keines; siehe --help.</translation>
    </message>
</context>
</TS>
