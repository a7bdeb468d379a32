<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja">
<context>
    <name>Agent</name>
    <message>
        <source>The agent is in %1. Start with docs/agent/README.md there.</source>
        <translation>エージェントは %1 にあります。まず、その中の docs/agent/README.md をお読みください。</translation>
    </message>
</context>
<context>
    <name>AxisDialog</name>
    <message>
        <source>such as 5000 or 2e6</source>
        <translation>例: 5000、2e6</translation>
    </message>
    <message>
        <source>%1, %2, in percent</source>
        <translation>%1、%2、パーセント単位</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>&amp;Top</source>
        <translation>上端(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Bottom</source>
        <translation>下端(&amp;B)</translation>
    </message>
    <message>
        <source>Fixed Axis</source>
        <translation>固定軸</translation>
    </message>
</context>
<context>
    <name>BookmarkFile</name>
    <message>
        <source>these bookmarks are damaged; repair or move the file</source>
        <translation>ブックマークが破損しています。ファイルを修復するか移動してください</translation>
    </message>
    <message>
        <source>these bookmarks are from a newer version of Counterpoint</source>
        <translation>ブックマークは新しいバージョンの Counterpoint で作成されています</translation>
    </message>
    <message>
        <source>another window is writing it</source>
        <translation>別のウィンドウが書き込み中です</translation>
    </message>
    <message>
        <source>its folder cannot be written to</source>
        <translation>保存先のフォルダに書き込めません</translation>
    </message>
</context>
<context>
    <name>Causes</name>
    <message>
        <source>%1, at %2</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The job lies between the dashed lines, and the dark line is its critical path. %1 Only the lanes that had a part in it are shown, with their loads and misses over %2.</source>
        <translation>ジョブは破線の間にあり、濃い線がそのクリティカルパスです。%1 関与したレーンのみを表示し、負荷とミスは %2 での値です。</translation>
    </message>
    <message>
        <source>No complete job lies in this range, so none can be explained.</source>
        <translation>この範囲には完全なジョブがないため、説明できません。</translation>
    </message>
    <message>
        <source>No miss can be explained, so these are the longest jobs of the tasks that came nearest to a deadline or ran most.</source>
        <translation>説明できるミスがないため、デッドラインに最も近づいたタスクまたは実行時間の長いタスクの最長ジョブを示します。</translation>
    </message>
    <message>
        <source>The longest instance. Its line is solid where a step ran, and dotted where the data waited.</source>
        <translation>最長のインスタンスです。ステップの実行中は実線、データの待機中は点線です。</translation>
    </message>
    <message>
        <source>These are %1 of %2 groups. &quot;counterpoint misses&quot; has all.</source>
        <translation>%2 グループのうち %1 件です。すべては「counterpoint misses」で表示できます。</translation>
    </message>
    <message>
        <source>These are the worst jobs of %1 of the %2 causes. &quot;counterpoint explain&quot; covers any other.</source>
        <translation>%2 件の原因のうち %1 件の最悪ジョブです。その他は「counterpoint explain」で説明できます。</translation>
    </message>
    <message>
        <source>These are %1 of %2 chains. &quot;counterpoint chains&quot; has all.</source>
        <translation>%2 チェーンのうち %1 件です。すべては「counterpoint chains」で表示できます。</translation>
    </message>
</context>
<context>
    <name>ChainChart</name>
    <message>
        <source>No instance was measured.</source>
        <translation>測定されたインスタンスはありません。</translation>
    </message>
    <message>
        <source>Above %1, up to %2
Count: %3</source>
        <translation>%1 超、%2 以下
件数: %3</translation>
    </message>
    <message>
        <source>median %1</source>
        <translation>中央値 %1</translation>
    </message>
    <message>
        <source>limit %1</source>
        <translation>制限 %1</translation>
    </message>
</context>
<context>
    <name>ChainCommand</name>
    <message>
        <source>Over %1.</source>
        <translation>範囲: %1。</translation>
    </message>
    <message>
        <source>The config has no [[chain]], and the capture shows no data passing between tasks. Name a chain with --steps.</source>
        <translation>設定に [[chain]] がなく、キャプチャにもタスク間のデータの受け渡しがありません。--steps でチェーンを指定してください。</translation>
    </message>
    <message>
        <source>The config has no [[chain]], so these are the chains that the capture suggests.</source>
        <translation>設定に [[chain]] がないため、キャプチャから推定したチェーンを示します。</translation>
    </message>
    <message>
        <source>--steps explains one of them hop by hop. To keep one, and to give it a max_latency, add it to counterpoint.toml:</source>
        <translation>--steps でホップごとの説明を表示します。チェーンを保存して max_latency を設定するには、counterpoint.toml に追加してください:</translation>
    </message>
    <message>
        <source>The capture has gaps. No instance is followed across one, so a longer one may be hidden.</source>
        <translation>キャプチャに欠落があります。欠落をまたぐインスタンスは追跡しないため、より長いものが隠れている可能性があります。</translation>
    </message>
</context>
<context>
    <name>ChainTeller</name>
    <message>
        <source>by LET</source>
        <translation>LET で</translation>
    </message>
    <message>
        <source>implicitly</source>
        <translation>暗黙的に</translation>
    </message>
    <message>
        <source>by activation</source>
        <translation>起動によって</translation>
    </message>
    <message>
        <source>others</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>through %1</source>
        <translation>%1 経由で</translation>
    </message>
    <message>
        <source>Under LET, each job reads at its release and writes at its deadline.</source>
        <translation>LET では、各ジョブはリリース時に読み取り、デッドラインで書き込みます。</translation>
    </message>
    <message>
        <source>Each job is taken to read when it starts, and to write when it ends.</source>
        <translation>各ジョブは開始時に読み取り、終了時に書き込むものとみなします。</translation>
    </message>
    <message>
        <source>%2 to %1</source>
        <translation>%2 %1 へ</translation>
    </message>
    <message>
        <source>Counted from the activation of %1. The data goes %2.</source>
        <translation>%1 の起動から計測します。データの経路: %2。</translation>
    </message>
    <message>
        <source>Counted from the start of %1. The data goes %2.</source>
        <translation>%1 の開始から計測します。データの経路: %2。</translation>
    </message>
    <message>
        <source>Counted from the first read of %1. The data goes %2.</source>
        <translation>%1 の最初の読み取りから計測します。データの経路: %2。</translation>
    </message>
    <message>
        <source>The capture does not show an implicit handover. It is assumed to go from a job&apos;s end to the next step&apos;s start.</source>
        <translation>暗黙的な受け渡しはキャプチャに記録されません。ジョブの終了から次のステップの開始へ渡るものと仮定します。</translation>
    </message>
    <message>
        <source>Inputs that got through: %1. Lost on the way: %2. Used more than once: %3.</source>
        <translation>到達した入力: %1。途中で失われた入力: %2。複数回使われた入力: %3。</translation>
    </message>
    <message>
        <source>Not seen from end to end: %1.</source>
        <translation>最初から最後まで観測できなかった入力: %1。</translation>
    </message>
    <message>
        <source>the data waited %2 for the next job of %1</source>
        <translation>データが %1 の次のジョブを %2 待ちました</translation>
    </message>
    <message>
        <source>the start of %1 was delayed for %2</source>
        <translation>%1 の開始が %2 遅れました</translation>
    </message>
    <message>
        <source>%1 was preempted for %2</source>
        <translation>%1 が %2 プリエンプトされました</translation>
    </message>
    <message>
        <source>%1 was blocked for %2</source>
        <translation>%1 が %2 ブロックされました</translation>
    </message>
    <message>
        <source>%1 ran for %2</source>
        <translation>%1 が %2 実行されました</translation>
    </message>
    <message>
        <source>the output of %1 was held for %2</source>
        <translation>%1 の出力が %2 保留されました</translation>
    </message>
    <message>
        <source>%1 (typically not at all)</source>
        <translation>%1 (通常はなし)</translation>
    </message>
    <message>
        <source>%1 (typically %2)</source>
        <translation>%1 (通常は %2)</translation>
    </message>
    <message>
        <source>%1 of %2 from %3</source>
        <translation>%3 からの%1 %2</translation>
    </message>
    <message>
        <source>%1, late by %2</source>
        <translation>%1、%2 の超過</translation>
    </message>
    <message>
        <source>%1, with %2 to spare</source>
        <translation>%1、%2 の余裕</translation>
    </message>
    <message>
        <source>%1, much like a typical instance.</source>
        <translation>%1。典型的なインスタンスとほぼ同じです。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2。</translation>
    </message>
    <message>
        <source>That job of %1:</source>
        <translation>%1 の当該ジョブ:</translation>
    </message>
    <message>
        <source>The last handover is a guess: %1 writes an output, and shares the lock %2 with %3.</source>
        <translation>最後の受け渡しは推測です。%1 は出力を書き込み、ロック %2 を %3 と共有しています。</translation>
    </message>
    <message>
        <source>Latency runs from an input to the first output that uses it (last-to-first).</source>
        <translation>レイテンシは、入力からそれを使う最初の出力までの時間です (last-to-first)。</translation>
    </message>
    <message>
        <source>Age runs from an input to the last output that uses it (last-to-last, MRDA).</source>
        <translation>データエイジは、入力からそれを使う最後の出力までの時間です (last-to-last、MRDA)。</translation>
    </message>
    <message>
        <source>Reaction runs from one input that gets through to the first output of the next (first-to-first, MRT).</source>
        <translation>反応時間は、到達した入力から、次に到達した入力の最初の出力までの時間です (first-to-first、MRT)。</translation>
    </message>
    <message>
        <source>Only a job of %1 that writes %2 has an output.</source>
        <translation>%2 に書き込む %1 のジョブだけが出力を持ちます。</translation>
    </message>
    <message>
        <source>%1 of at least %2 from %3 is over the limit, but is not seen whole.</source>
        <translation>%3 からの%1は %2 以上で上限を超えていますが、全体は記録されていません。</translation>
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
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>ChartComparison</name>
    <message>
        <source>This capture has no &quot;%1&quot;.</source>
        <translation>このキャプチャに「%1」はありません。</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2 の %1</translation>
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
        <translation>長さ</translation>
    </message>
    <message>
        <source>%1 at %2
%3: %4</source>
        <translation>%1 (時刻 %2)
%3: %4</translation>
    </message>
    <message>
        <source>Missed its deadline</source>
        <translation>デッドラインミス</translation>
    </message>
    <message>
        <source>Doubtful: a count is inferred, or may be too low</source>
        <translation>不確か: カウント値が推定値か、過小の可能性があります</translation>
    </message>
    <message>
        <source>Slices: %1</source>
        <translation>スライス: %1</translation>
    </message>
    <message>
        <source>Jobs: %1</source>
        <translation>ジョブ: %1</translation>
    </message>
    <message>
        <source>late: %1</source>
        <translation>遅れ: %1</translation>
    </message>
    <message>
        <source>left out: %1</source>
        <translation>除外: %1</translation>
    </message>
    <message>
        <source>with no value: %1</source>
        <translation>値なし: %1</translation>
    </message>
    <message>
        <source>%1, zoomed in on a part of %2.</source>
        <translation>%1、%2 の一部を拡大表示。</translation>
    </message>
    <message>
        <source>%1 over %2. %3.</source>
        <translation>%1、対象: %2。%3。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>thinned</source>
        <translation>間引き</translation>
    </message>
    <message>
        <source>Thinned: the extremes and the misses stay.</source>
        <translation>間引き表示: 極値とミスは残しています。</translation>
    </message>
    <message>
        <source>This task has only slices, and none has a value for this. Choose another metric or counter.</source>
        <translation>このタスクにはスライスしかなく、この値を持つものはありません。別の指標またはカウンタを選択してください。</translation>
    </message>
    <message>
        <source>No job has a value for this. Choose another metric or counter.</source>
        <translation>この値を持つジョブはありません。別の指標またはカウンタを選択してください。</translation>
    </message>
    <message>
        <source>Nothing of this task lies wholly in the range. Choose another task, or a wider range.</source>
        <translation>このタスクには、全体が範囲内に収まるものがありません。別のタスクを選択するか、範囲を広げてください。</translation>
    </message>
    <message>
        <source>late</source>
        <translation>遅れ</translation>
    </message>
    <message>
        <source>doubtful</source>
        <translation>不確か</translation>
    </message>
    <message>
        <source>deadline %1</source>
        <translation>デッドライン %1</translation>
    </message>
    <message>
        <source>deadline %1, off the scale</source>
        <translation>デッドライン %1 (目盛りの範囲外)</translation>
    </message>
    <message>
        <source>deadline</source>
        <translation>デッドライン</translation>
    </message>
</context>
<context>
    <name>ChartPainter</name>
    <message>
        <source>%1–%2 of %3</source>
        <translation>%1–%2 / %3</translation>
    </message>
</context>
<context>
    <name>Charts</name>
    <message>
        <source>Job strip</source>
        <translation>ジョブ列</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>ヒストグラム</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>時間推移</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>散布図</translation>
    </message>
    <message>
        <source>Across tasks</source>
        <translation>タスク間比較</translation>
    </message>
    <message>
        <source>%1 over time</source>
        <translation>%1 の時間推移</translation>
    </message>
    <message>
        <source>%1 by slice</source>
        <translation>スライス別の %1</translation>
    </message>
    <message>
        <source>%1 by job</source>
        <translation>ジョブ別の %1</translation>
    </message>
    <message>
        <source>Slices by %1</source>
        <translation>%1 別のスライス数</translation>
    </message>
    <message>
        <source>Jobs by %1</source>
        <translation>%1 別のジョブ数</translation>
    </message>
    <message>
        <source>From %1 to below %2
Count: %3</source>
        <translation>%1 以上 %2 未満
件数: %3</translation>
    </message>
    <message>
        <source>Late: %1</source>
        <translation>遅れ: %1</translation>
    </message>
    <message>
        <source>Greatest: %1</source>
        <translation>最大: %1</translation>
    </message>
    <message>
        <source>median %1</source>
        <translation>中央値 %1</translation>
    </message>
    <message>
        <source>p99 %1</source>
        <translation>p99 %1</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 対 %2</translation>
    </message>
    <message>
        <source>Choose two different things to set against each other.</source>
        <translation>対比する項目には、異なる 2 つを選択してください。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Preempted</source>
        <translation>プリエンプションあり</translation>
    </message>
    <message>
        <source>preempted</source>
        <translation>プリエンプションあり</translation>
    </message>
    <message>
        <source>not preempted</source>
        <translation>プリエンプションなし</translation>
    </message>
    <message>
        <source>%1 across tasks</source>
        <translation>%1 のタスク間比較</translation>
    </message>
    <message>
        <source>median, min to max; * by slice</source>
        <translation>中央値、最小～最大 (* はスライス単位)</translation>
    </message>
    <message>
        <source>median, min to max</source>
        <translation>中央値、最小～最大</translation>
    </message>
    <message>
        <source>%1
Slices: %2</source>
        <translation>%1
スライス: %2</translation>
    </message>
    <message>
        <source>%1
Jobs: %2</source>
        <translation>%1
ジョブ: %2</translation>
    </message>
    <message>
        <source>Min: %1
Median: %2
p99: %3
Max: %4</source>
        <translation>最小: %1
中央値: %2
p99: %3
最大: %4</translation>
    </message>
    <message>
        <source>Over %1. Tasks: %2 of %3, by median. Jobs left out: %4.</source>
        <translation>対象: %1。タスク: %3 件中 %2 件 (中央値順)。除外したジョブ: %4。</translation>
    </message>
    <message>
        <source>No task has a value for this. Choose another, or a wider range.</source>
        <translation>この値を持つタスクはありません。別の項目を選択するか、範囲を広げてください。</translation>
    </message>
    <message>
        <source>There is no such task in this capture.</source>
        <translation>このキャプチャに該当するタスクはありません。</translation>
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
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>%1 以下</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>%1 以上</translation>
    </message>
    <message>
        <source>%1 Did you mean &quot;%2&quot;?</source>
        <translation>%1「%2」の誤りではありませんか？</translation>
    </message>
    <message>
        <source>It went from %1 to %2, and must be %3.</source>
        <translation>値は %1 から %2 に変化しました (条件: %3)。</translation>
    </message>
    <message>
        <source>It is %1, and must be %2.</source>
        <translation>値は %1 です (条件: %2)。</translation>
    </message>
    <message>
        <source>The worst job has %1, and must have %2. Violations: %3, allowed: %4.</source>
        <translation>最悪のジョブの値は %1 です (条件: %2)。違反数: %3、許容数: %4。</translation>
    </message>
    <message>
        <source>%1 others</source>
        <translation>他 %1 件</translation>
    </message>
    <message>
        <source>No figure changed.</source>
        <translation>変化した数値はありません。</translation>
    </message>
    <message>
        <source>No change stands out from the spread.</source>
        <translation>ばらつきを超える変化はありません。</translation>
    </message>
    <message>
        <source>The largest change is in %1: %2 went from %3 to %4%5.</source>
        <translation>変化が最も大きいのは %1 で、%2 が %3 から %4%5 になりました。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>deadline</source>
        <translation>デッドライン</translation>
    </message>
    <message>
        <source>Jobs measured: %1, left out: %2.</source>
        <translation>測定したジョブ: %1、除外: %2。</translation>
    </message>
    <message>
        <source>Passed: %1. Failed: %2. Not evaluated: %3.</source>
        <translation>合格: %1、不合格: %2、未評価: %3。</translation>
    </message>
    <message>
        <source>Every budget is kept.</source>
        <translation>すべてのバジェットが守られています。</translation>
    </message>
    <message>
        <source>A budget is broken by %1.</source>
        <translation>%1 がバジェットに違反しています。</translation>
    </message>
    <message>
        <source>A budget cannot be evaluated for %1.</source>
        <translation>%1 のバジェットを評価できません。</translation>
    </message>
    <message>
        <source>Every limit is kept.</source>
        <translation>すべての制限が守られています。</translation>
    </message>
    <message>
        <source>A limit is broken by %1.</source>
        <translation>%1 が制限に違反しています。</translation>
    </message>
    <message>
        <source>A limit cannot be evaluated for %1.</source>
        <translation>%1 の制限を評価できません。</translation>
    </message>
    <message>
        <source>Events are missing, so loads and totals are lower bounds.</source>
        <translation>イベントが欠落しているため、負荷と合計は下限値です。</translation>
    </message>
    <message>
        <source>Only one side has net times, so CET is not compared.</source>
        <translation>正味時間が一方にしかないため、CET は比較しません。</translation>
    </message>
    <message>
        <source>The baseline is simulated.</source>
        <translation>ベースラインはシミュレーションデータです。</translation>
    </message>
    <message>
        <source>Only before: %1.</source>
        <translation>変更前のみ: %1。</translation>
    </message>
    <message>
        <source>Only after: %1.</source>
        <translation>変更後のみ: %1。</translation>
    </message>
    <message>
        <source>Deadlines and budgets</source>
        <translation>デッドラインとバジェット</translation>
    </message>
    <message>
        <source>There is no deadline and no budget.</source>
        <translation>デッドラインもバジェットもありません。</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>%1 の時点</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>%1～%2 の区間</translation>
    </message>
    <message>
        <source>%1 in the baseline</source>
        <translation>ベースラインの %1</translation>
    </message>
    <message>
        <source>%1 A breach could lie hidden %2.</source>
        <translation>%1違反が %2に隠れている可能性があります。</translation>
    </message>
    <message>
        <source>unknown tasks</source>
        <translation>不明なタスク</translation>
    </message>
    <message>
        <source>from %1 to %2 in %3</source>
        <translation>%3 で %1 から %2</translation>
    </message>
    <message>
        <source>Deadline misses went %1.</source>
        <translation>デッドラインミスの数が変化しました: %1。</translation>
    </message>
    <message>
        <source>That is only of what was seen: there is a gap %1.</source>
        <translation>これは観測できた範囲のみの結果です。%1に欠落があります。</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>Over budget (%1 is %2, and must be %3)</source>
        <translation>バジェット超過: %1 が %2 (条件: %3)</translation>
    </message>
    <message>
        <source>Every deadline is met.</source>
        <translation>すべてのデッドラインが守られています。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln deadline(s) missed, by %1.</source>
        <translation>
            <numerusform>%1 で、デッドラインミスが計 %Ln 件発生しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>A deadline cannot be evaluated for %1.</source>
        <translation>%1 のデッドラインを評価できません。</translation>
    </message>
    <message>
        <source>A clock stands still, so times are not compared.</source>
        <translation>クロックが止まっているため、時間は比較しません。</translation>
    </message>
    <message>
        <source>Changes in misses come first. Others are ranked by their relative size × the task&apos;s load, and a figure that is tiny on both sides counts for little. Those that the spread of the jobs explains come last.</source>
        <translation>デッドラインミスの変化を最初に示します。その他は変化率 × タスクの負荷の順に並べ、前後どちらでもごく小さい数値は重みを下げます。ジョブのばらつきで説明できる変化は最後に示します。</translation>
    </message>
    <message>
        <source>A rule passes only if the capture shows that it held. Jobs that are left out are judged by what was seen of them.</source>
        <translation>ルールは、守られたことをキャプチャで確認できる場合にのみ合格になります。除外されたジョブは、観測できた部分で判定します。</translation>
    </message>
    <message>
        <source>Activations that were refused or skipped: %1.</source>
        <translation>拒否またはスキップされた起動: %1。</translation>
    </message>
    <message>
        <source>The worst instance has %1, and must have %2. Violations: %3.</source>
        <translation>最悪のインスタンスは %1 です (条件: %2)。違反: %3。</translation>
    </message>
    <message>
        <source>Step &quot;%1&quot;: %2</source>
        <translation>ステップ「%1」: %2</translation>
    </message>
    <message>
        <source>Instances measured: %1, left out: %2.</source>
        <translation>測定したインスタンス: %1、除外: %2。</translation>
    </message>
    <message>
        <source>Every chain keeps its limits.</source>
        <translation>すべてのチェーンが制限を守っています。</translation>
    </message>
    <message>
        <source>A limit is broken by the chain %1.</source>
        <translation>チェーン %1 が制限に違反しています。</translation>
    </message>
    <message>
        <source>A limit cannot be evaluated for the chain %1.</source>
        <translation>チェーン %1 の制限を評価できません。</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Shows why a task was late. With no command, opens the window.</source>
        <translation>タスクが遅れた理由を示します。コマンドを省略するとウィンドウを開きます。</translation>
    </message>
    <message>
        <source>Write a store</source>
        <translation>ストアを書き出す</translation>
    </message>
    <message>
        <source>Show what a capture holds, and its problems</source>
        <translation>キャプチャの内容と問題を表示する</translation>
    </message>
    <message>
        <source>Show timing and counters by task</source>
        <translation>タスク別のタイミングとカウンタを表示する</translation>
    </message>
    <message>
        <source>Say why a job took so long</source>
        <translation>ジョブに時間がかかった理由を説明する</translation>
    </message>
    <message>
        <source>Run read-only SQL</source>
        <translation>読み取り専用の SQL を実行する</translation>
    </message>
    <message>
        <source>One SELECT statement</source>
        <translation>SELECT 文 (1 つ)</translation>
    </message>
    <message>
        <source>Draw the timeline</source>
        <translation>タイムラインを描画する</translation>
    </message>
    <message>
        <source>Write a report</source>
        <translation>レポートを書き出す</translation>
    </message>
    <message>
        <source>Write the extracted model</source>
        <translation>抽出したモデルを書き出す</translation>
    </message>
    <message>
        <source>Hold a capture to its deadlines and budgets</source>
        <translation>キャプチャをデッドラインとバジェットに照らしてチェックする</translation>
    </message>
    <message>
        <source>Show what changed from one capture to another</source>
        <translation>2 つのキャプチャ間の変化を表示する</translation>
    </message>
    <message>
        <source>The capture from before, and the one from after</source>
        <translation>変更前のキャプチャと変更後のキャプチャ</translation>
    </message>
    <message>
        <source>Write the data in another format</source>
        <translation>データを別の形式で書き出す</translation>
    </message>
    <message>
        <source>In CSV, a row for each job instead of each slice</source>
        <translation>CSV で、スライスごとではなくジョブごとに 1 行を出力する</translation>
    </message>
    <message>
        <source>Write out the agent&apos;s sources</source>
        <translation>エージェントのソースを書き出す</translation>
    </message>
    <message>
        <source>The folder to write them to</source>
        <translation>書き出し先のフォルダ</translation>
    </message>
    <message>
        <source>must be later than --from</source>
        <translation>--from より後の時刻を指定してください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not %2</source>
        <translation>「%1」は無効です。有効な値: %2</translation>
    </message>
    <message>
        <source>Also write the outcomes as JUnit XML</source>
        <translation>結果を JUnit XML にも書き出す</translation>
    </message>
    <message>
        <source>What follows the verdict: %1</source>
        <translation>判定の後に続く内容: %1</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 のいずれか</translation>
    </message>
    <message>
        <source>An earlier capture to compare with</source>
        <translation>比較対象とする以前のキャプチャ</translation>
    </message>
    <message>
        <source>This signal is a free-running counter; repeatable</source>
        <translation>この信号をフリーランカウンタとして扱う (複数指定可)</translation>
    </message>
    <message>
        <source>a name with an optional width of 1 to 64 bits, such as cycles:32</source>
        <translation>名前と、省略可能な 1～64 のビット幅 (例: cycles:32)</translation>
    </message>
    <message>
        <source>one of ps, ns, us, ms and s</source>
        <translation>ps、ns、us、ms、s のいずれか</translation>
    </message>
    <message>
        <source>Overrides detection: %1</source>
        <translation>自動検出の代わりに形式を指定する: %1</translation>
    </message>
    <message>
        <source>Overhead rules and formulas from a Callisto tracing tool file</source>
        <translation>Callisto トレースツールのファイルからオーバーヘッドルールと計算式を読み込む</translation>
    </message>
    <message>
        <source>Settings; by default counterpoint.toml beside the capture</source>
        <translation>設定ファイル (既定はキャプチャと同じ場所の counterpoint.toml)</translation>
    </message>
    <message>
        <source>A capture file or folder, a store, or - for standard input</source>
        <translation>キャプチャのファイルまたはフォルダ、ストア、あるいは - (標準入力)</translation>
    </message>
    <message>
        <source>An ELF file or System.map with names for addresses; repeatable</source>
        <translation>アドレスに対応する名前を含む ELF ファイルまたは System.map (複数指定可)</translation>
    </message>
    <message>
        <source>a file name</source>
        <translation>ファイル名</translation>
    </message>
    <message>
        <source>Decode only this source; repeatable</source>
        <translation>このソースのみデコードする (複数指定可)</translation>
    </message>
    <message>
        <source>a trace id from 1 to 0x6f with an optional protocol, such as 0x20:stm</source>
        <translation>1～0x6f のトレース ID と、省略可能なプロトコル (例: 0x20:stm)</translation>
    </message>
    <message>
        <source>Names the STM masters of this board: %1</source>
        <translation>このボードの STM マスタ名を使用する: %1</translation>
    </message>
    <message>
        <source>a board that is built in (%1)</source>
        <translation>定義済みのボード (%1)</translation>
    </message>
    <message>
        <source>The start of a range, on the capture&apos;s clock</source>
        <translation>範囲の開始時刻 (キャプチャのクロック基準)</translation>
    </message>
    <message>
        <source>Its end</source>
        <translation>範囲の終了時刻</translation>
    </message>
    <message>
        <source>Take the OS&apos;s overhead out of CET</source>
        <translation>CET から OS のオーバーヘッドを差し引く</translation>
    </message>
    <message>
        <source>Leave it in, whatever the config says</source>
        <translation>設定ファイルにかかわらず、オーバーヘッドを差し引かない</translation>
    </message>
    <message>
        <source>The colours to draw in</source>
        <translation>描画に使う配色</translation>
    </message>
    <message>
        <source>light or dark</source>
        <translation>light または dark</translation>
    </message>
    <message>
        <source>How to print the result</source>
        <translation>結果の出力形式</translation>
    </message>
    <message>
        <source>one of table, csv and json</source>
        <translation>table、csv、json のいずれか</translation>
    </message>
    <message>
        <source>The file to write (%1)</source>
        <translation>出力ファイル (%1)</translation>
    </message>
    <message>
        <source>a name that ends in %1</source>
        <translation>末尾が %1 の名前</translation>
    </message>
    <message>
        <source>What to show; repeatable: %1</source>
        <translation>表示する内容 (複数指定可): %1</translation>
    </message>
    <message>
        <source>CSV holds only one table</source>
        <translation>CSV に出力できる表は 1 つだけです</translation>
    </message>
    <message>
        <source>A task, ISR or runnable</source>
        <translation>タスク、ISR、またはランナブル</translation>
    </message>
    <message>
        <source>Its Nth complete job in the range; by default the longest</source>
        <translation>範囲内で N 番目の完全なジョブ (既定は最長のジョブ)</translation>
    </message>
    <message>
        <source>a whole number from 1</source>
        <translation>1 以上の整数</translation>
    </message>
    <message>
        <source>In pixels; by default 1600 wide, and as high as all lanes</source>
        <translation>ピクセル単位 (既定は幅 1600、高さは全レーン分)</translation>
    </message>
    <message>
        <source>a size from 200x50 to 16000x16000</source>
        <translation>200x50～16000x16000 のサイズ</translation>
    </message>
    <message>
        <source>Show the hot functions</source>
        <translation>負荷の高い関数を表示</translation>
    </message>
    <message>
        <source>Add this to the times of the input with that name or position; repeatable</source>
        <translation>その名前または位置の入力の時刻にこの値を加算（複数指定可）</translation>
    </message>
    <message>
        <source>an input and a time, such as core1.bin=-1.5ms or 2=40us</source>
        <translation>core1.bin=-1.5ms や 2=40us のような入力と時間</translation>
    </message>
    <message>
        <source>Only its Nth complete job in the range</source>
        <translation>範囲内の N 番目の完全なジョブのみ</translation>
    </message>
    <message>
        <source>What to add up: a sampled event, a counter, or time</source>
        <translation>集計する対象: サンプリングしたイベント、カウンタ、または time</translation>
    </message>
    <message>
        <source>Use runnables, even if there are samples</source>
        <translation>サンプルがあってもランナブルを使用</translation>
    </message>
    <message>
        <source>Show this function&apos;s callers and callees</source>
        <translation>この関数の呼び出し元と呼び出し先を表示</translation>
    </message>
    <message>
        <source>Show source lines</source>
        <translation>ソース行を表示</translation>
    </message>
    <message>
        <source>Print each call chain on a line, for flame graph tools</source>
        <translation>フレームグラフ用ツール向けに、呼び出しチェーンを 1 行ずつ出力</translation>
    </message>
    <message>
        <source>needs an output that ends in .csv</source>
        <translation>.csv で終わる出力が必要です</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is ambiguous, since its comma may start a fraction or separate thousands. Write &quot;%2&quot; or &quot;%3&quot;.</source>
        <translation>「%1」は、カンマが小数点とも桁区切りとも読めるため曖昧です。「%2」または「%3」と書いてください。</translation>
    </message>
    <message>
        <source>Judge what was seen, even if a loss or damage could hide a breach</source>
        <translation>欠落や破損に違反が隠れている可能性があっても、観測できた範囲で判定する</translation>
    </message>
    <message>
        <source>only one of --clock-hz and --time-unit can hold for all inputs</source>
        <translation>すべての入力に適用できるのは --clock-hz と --time-unit のどちらか一方だけです</translation>
    </message>
    <message>
        <source>The rate of the timestamps, of all inputs or of one; repeatable</source>
        <translation>すべての入力または 1 つの入力のタイムスタンプの周波数 (複数指定可)</translation>
    </message>
    <message>
        <source>a whole number of hertz, such as 100e6, 100MHz or core1.bin=32768</source>
        <translation>ヘルツ換算で整数になる値 (例: 100e6、100MHz、core1.bin=32768)</translation>
    </message>
    <message>
        <source>Or their unit</source>
        <translation>またはその単位</translation>
    </message>
    <message>
        <source>a time with its unit, such as 1.5ms, or a whole number of ns or ticks</source>
        <translation>単位付きの時間 (例: 1.5ms)、または ns かティック単位の整数</translation>
    </message>
    <message>
        <source>Record a Linux program</source>
        <translation>Linux プログラムを記録</translation>
    </message>
    <message>
        <source>Group all late jobs by their causes</source>
        <translation>遅れたすべてのジョブを原因別にまとめます</translation>
    </message>
    <message>
        <source>Only this task, ISR or runnable</source>
        <translation>このタスク、ISR、またはランナブルのみ</translation>
    </message>
    <message>
        <source>Its oldest job that is under way at this time</source>
        <translation>この時刻に進行中の最も古いジョブ</translation>
    </message>
    <message>
        <source>Measure latency from end to end</source>
        <translation>エンドツーエンドのレイテンシを測定します</translation>
    </message>
    <message>
        <source>Only this chain of the config</source>
        <translation>設定内のこのチェーンのみ</translation>
    </message>
    <message>
        <source>Measure this chain instead of the config&apos;s</source>
        <translation>設定のチェーンの代わりにこのチェーンを測定します</translation>
    </message>
    <message>
        <source>from 2 to %1 tasks, ISRs or runnables, such as Sensor,Filter,Actuator</source>
        <translation>2～%1 個のタスク、ISR、またはランナブル (例: Sensor,Filter,Actuator)</translation>
    </message>
    <message>
        <source>How its data passes</source>
        <translation>データの受け渡し方法</translation>
    </message>
    <message>
        <source>The figure whose instance is explained</source>
        <translation>インスタンスを説明する指標</translation>
    </message>
    <message>
        <source>Explain the Nth longest instance; by default the longest</source>
        <translation>N 番目に長いインスタンスを説明します (既定は最長)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Add the full tables to a PDF</source>
        <translation>PDF に完全な表を追加します</translation>
    </message>
    <message>
        <source>The title, in place of the capture&apos;s name</source>
        <translation>キャプチャ名の代わりに使うタイトル</translation>
    </message>
    <message>
        <source>Who wrote the report</source>
        <translation>レポートの作成者</translation>
    </message>
    <message>
        <source>Your conclusion, for the first page</source>
        <translation>1 ページ目に載せる結論</translation>
    </message>
    <message>
        <source>Write times on the capture&apos;s clock, not from its start</source>
        <translation>時刻を開始からではなくキャプチャのクロックで表記します</translation>
    </message>
</context>
<context>
    <name>CounterMenus</name>
    <message>
        <source>Colour Slices &amp;By</source>
        <translation>スライスの色分け(&amp;B)</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>タスク</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>%1 の表示</translation>
    </message>
    <message>
        <source>Per &amp;Slice</source>
        <translation>スライスあたり(&amp;S)</translation>
    </message>
    <message>
        <source>As a &amp;Rate</source>
        <translation>レート(&amp;R)</translation>
    </message>
    <message>
        <source>As a Running &amp;Total</source>
        <translation>累計(&amp;T)</translation>
    </message>
    <message>
        <source>Axis Fitted to &amp;Each Lane</source>
        <translation>軸をレーンごとに調整(&amp;E)</translation>
    </message>
    <message>
        <source>Axis Shared by &amp;All Lanes</source>
        <translation>軸を全レーンで共有(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Fixed Axis…</source>
        <translation>固定軸(&amp;F)…</translation>
    </message>
    <message>
        <source>Over the &amp;Current Lane Too</source>
        <translation>現在のレーンにも表示(&amp;C)</translation>
    </message>
    <message>
        <source>Over &amp;Every Core</source>
        <translation>すべてのコアに表示(&amp;E)</translation>
    </message>
    <message>
        <source>Counters &amp;Over Every Task</source>
        <translation>すべてのタスクに表示するカウンタ(&amp;O)</translation>
    </message>
    <message>
        <source>Counter&amp;s Over This Lane Too</source>
        <translation>このレーンにも表示するカウンタ(&amp;S)</translation>
    </message>
    <message>
        <source>Counter&amp;s Over Every Core</source>
        <translation>すべてのコアに表示するカウンタ(&amp;S)</translation>
    </message>
    <message>
        <source>Per &amp;Job</source>
        <translation>ジョブあたり(&amp;J)</translation>
    </message>
</context>
<context>
    <name>CounterWords</name>
    <message>
        <source>per second</source>
        <translation>1 秒あたり</translation>
    </message>
    <message>
        <source>per tick</source>
        <translation>ティックあたり</translation>
    </message>
    <message>
        <source>per packet</source>
        <translation>パケットあたり</translation>
    </message>
    <message>
        <source>running total</source>
        <translation>累計</translation>
    </message>
    <message>
        <source>per job</source>
        <translation>ジョブあたり</translation>
    </message>
    <message>
        <source>per slice</source>
        <translation>スライスあたり</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
</context>
<context>
    <name>EntityLane</name>
    <message>
        <source>late by %1</source>
        <translation>%1 遅れ</translation>
    </message>
</context>
<context>
    <name>EntryForms</name>
    <message>
        <source>&amp;Tasks</source>
        <translation>タスク(&amp;T)</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>タスク</translation>
    </message>
    <message>
        <source>a name, or a pattern with * and ?</source>
        <translation>名前、または * と ? を使ったパターン</translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation>デッドライン</translation>
    </message>
    <message>
        <source>such as 1.5ms, from the activation</source>
        <translation>例: 1.5ms (起動から)</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>such as 10ms</source>
        <translation>例: 10ms</translation>
    </message>
    <message>
        <source>Shown as</source>
        <translation>表示名</translation>
    </message>
    <message>
        <source>its own name</source>
        <translation>元の名前</translation>
    </message>
    <message>
        <source>&amp;Budgets</source>
        <translation>バジェット(&amp;B)</translation>
    </message>
    <message>
        <source>Add a budget to bound a time, a load or a counter. Jobs that break it are marked in red, and fail the check command.</source>
        <translation>バジェットを追加して、時間、負荷、またはカウンタの許容範囲を設定します。違反したジョブは赤で示され、check コマンドで不合格になります。</translation>
    </message>
    <message>
        <source>a name or a pattern</source>
        <translation>名前またはパターン</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>コア</translation>
    </message>
    <message>
        <source>instead of a task</source>
        <translation>タスクの代わりに指定</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>cet, rt, load or a counter</source>
        <translation>cet、rt、load、またはカウンタ</translation>
    </message>
    <message>
        <source>Statistic</source>
        <translation>統計量</translation>
    </message>
    <message>
        <source>every job; or mean, p99…</source>
        <translation>全ジョブ、または mean、p99…</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>such as 800us, 70% or 1200</source>
        <translation>例: 800us、70%、1200</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>no lower bound</source>
        <translation>下限なし</translation>
    </message>
    <message>
        <source>Exceptions</source>
        <translation>許容数</translation>
    </message>
    <message>
        <source>how many jobs may break it</source>
        <translation>違反を許容するジョブの数</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>ウィンドウ</translation>
    </message>
    <message>
        <source>for peak_load, such as 10ms</source>
        <translation>peak_load 用 (例: 10ms)</translation>
    </message>
    <message>
        <source>&amp;Formulas</source>
        <translation>計算式(&amp;F)</translation>
    </message>
    <message>
        <source>Add a formula to compute a counter from others, such as cache misses for each thousand instructions.</source>
        <translation>計算式を追加して、1,000 命令あたりのキャッシュミス数などのカウンタを他のカウンタから算出します。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>such as mpki</source>
        <translation>例: mpki</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>計算式</translation>
    </message>
    <message>
        <source>such as 1000 * l1d_refill / instructions</source>
        <translation>例: 1000 * l1d_refill / instructions</translation>
    </message>
    <message>
        <source>Percent</source>
        <translation>パーセント</translation>
    </message>
    <message>
        <source>Show it as a percentage</source>
        <translation>パーセントで表示</translation>
    </message>
    <message>
        <source>By task</source>
        <translation>タスク別</translation>
    </message>
    <message>
        <source>Also for single tasks</source>
        <translation>個々のタスクにも適用</translation>
    </message>
    <message>
        <source>&amp;Idle Tasks</source>
        <translation>アイドルタスク(&amp;I)</translation>
    </message>
    <message>
        <source>Add a task whose time is idleness, so that it counts as no load. With ! before its name, a task counts as load though it is called idle.</source>
        <translation>実行時間をアイドルとみなし、負荷に数えないタスクを追加します。名前の前に ! を付けると、アイドルを示す名前のタスクでも負荷に数えます。</translation>
    </message>
    <message>
        <source>a name or a pattern; with ! before it, not idle</source>
        <translation>名前またはパターン (先頭に ! を付けると非アイドル)</translation>
    </message>
    <message>
        <source>Add an entry to give a task a deadline, a period, a job rule or another name. What the capture itself says holds until then.</source>
        <translation>項目を追加すると、タスクにデッドライン、周期、ジョブ規則、別名を設定できます。それまではキャプチャ自体の内容が使われます。</translation>
    </message>
    <message>
        <source>Job rule</source>
        <translation>ジョブ規則</translation>
    </message>
    <message>
        <source>auto; Down lists the rules</source>
        <translation>auto (↓キーで規則を一覧表示)</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>優先度</translation>
    </message>
    <message>
        <source>higher is more urgent</source>
        <translation>大きいほど高優先</translation>
    </message>
    <message>
        <source>such as 5ms</source>
        <translation>例: 5ms</translation>
    </message>
    <message>
        <source>&amp;Chains</source>
        <translation>チェーン(&amp;C)</translation>
    </message>
    <message>
        <source>Add a chain to measure the time from a sensor to an actuator, and to bound it.</source>
        <translation>センサーからアクチュエーターまでの時間を測定して制限するには、チェーンを追加します。</translation>
    </message>
    <message>
        <source>such as Brake</source>
        <translation>例: Brake</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>such as Sensor, Filter, Actuator</source>
        <translation>例: Sensor, Filter, Actuator</translation>
    </message>
    <message>
        <source>Communication</source>
        <translation>通信方式</translation>
    </message>
    <message>
        <source>auto: what the capture shows</source>
        <translation>auto: キャプチャの記録に従う</translation>
    </message>
    <message>
        <source>Max latency</source>
        <translation>最大レイテンシ</translation>
    </message>
    <message>
        <source>Max age</source>
        <translation>最大データエイジ</translation>
    </message>
    <message>
        <source>Max reaction</source>
        <translation>最大反応時間</translation>
    </message>
</context>
<context>
    <name>EntryValidator</name>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>「%1」の誤りではありませんか？</translation>
    </message>
    <message>
        <source>The formula is too long or too deep at ▸: %1</source>
        <translation>計算式が ▸ の位置で長さまたは入れ子の上限を超えています: %1</translation>
    </message>
    <message>
        <source>This capture has no counter &quot;%1&quot;.</source>
        <translation>このキャプチャにカウンタ「%1」はありません。</translation>
    </message>
    <message>
        <source>The capture has a counter of this name. Choose another.</source>
        <translation>キャプチャに同名のカウンタがあります。別の名前を指定してください。</translation>
    </message>
    <message>
        <source>There are too many formulas, so this one is left out.</source>
        <translation>計算式が多すぎるため、この計算式は除外されます。</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>計算中…</translation>
    </message>
    <message>
        <source>It has no value over this capture: a counter was never read, or a divisor is zero.</source>
        <translation>このキャプチャでは値が得られません。一度も読み取られていないカウンタがあるか、除数がゼロです。</translation>
    </message>
    <message>
        <source>Over the whole capture and all cores: %1</source>
        <translation>キャプチャ全体、全コアでの値: %1</translation>
    </message>
    <message>
        <source>This capture has no metric &quot;%1&quot;.</source>
        <translation>このキャプチャに指標「%1」はありません。</translation>
    </message>
    <message>
        <source>No core of this capture matches.</source>
        <translation>このキャプチャに一致するコアはありません。</translation>
    </message>
    <message>
        <source>Name a task.</source>
        <translation>タスクを指定してください。</translation>
    </message>
    <message>
        <source>A change here imports the capture again.</source>
        <translation>ここを変更すると、キャプチャを再インポートします。</translation>
    </message>
    <message>
        <source>No task of this capture matches.</source>
        <translation>このキャプチャに一致するタスクはありません。</translation>
    </message>
    <message>
        <source>Applies to %1.</source>
        <translation>%1 に適用されます。</translation>
    </message>
    <message>
        <source>Applies to %1 and %2 more.</source>
        <translation>%1 と他 %2 件に適用されます。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be used as it is. Write, for example, %2.</source>
        <translation>「%1」はこのままでは使用できません。たとえば %2 のように入力してください。</translation>
    </message>
    <message>
        <source>Fill in &quot;%1&quot;.</source>
        <translation>「%1」を入力してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not go with this &quot;%2&quot;.</source>
        <translation>「%1」はこの「%2」と併用できません。</translation>
    </message>
    <message>
        <source>The formula needs a number, a name or a bracket at ▸: %1</source>
        <translation>計算式の ▸ の位置に数値、名前、または括弧が必要です: %1</translation>
    </message>
    <message>
        <source>The formula needs one of + - * / at ▸: %1</source>
        <translation>計算式の ▸ の位置に + - * / のいずれかが必要です: %1</translation>
    </message>
    <message>
        <source>The formula never closes what it opens at ▸: %1</source>
        <translation>計算式の ▸ の位置で開いた記号が閉じられていません: %1</translation>
    </message>
    <message>
        <source>The comma in &quot;%1&quot; may start a fraction or separate thousands. Write %2 or %3.</source>
        <translation>「%1」のカンマは小数点とも桁区切りとも読めます。%2 または %3 と書いてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no timing parameter, so a time cannot bound it. Use one of: %2.</source>
        <translation>「%1」はタイミングパラメータではないため、時間では制限できません。次のいずれかを使用してください: %2。</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>現在: %1</translation>
    </message>
    <message>
        <source>A job is due once a period, even if the task is still busy.</source>
        <translation>タスクが処理中でも、周期ごとにジョブが起動されます。</translation>
    </message>
    <message>
        <source>This capture has no object &quot;%1&quot;.</source>
        <translation>このキャプチャにオブジェクト「%1」はありません。</translation>
    </message>
    <message>
        <source>This capture has no runnable &quot;%1&quot;.</source>
        <translation>このキャプチャにランナブル「%1」はありません。</translation>
    </message>
    <message>
        <source>A job ends when %1 does.</source>
        <translation>%1 が終了するとジョブも終了します。</translation>
    </message>
    <message>
        <source>Another chain has this name.</source>
        <translation>同じ名前のチェーンがすでにあります。</translation>
    </message>
    <message>
        <source>Name from 2 to %1 steps, with commas between them.</source>
        <translation>2～%1 個のステップをカンマ区切りで指定してください。</translation>
    </message>
</context>
<context>
    <name>ErrorMessages</name>
    <message>
        <source>Cancelled.</source>
        <translation>キャンセルしました。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2. Check its name and permissions.</source>
        <translation>%1 を読み込めません: %2。名前とアクセス権を確認してください。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2. Check that the folder exists, can be written to and has room.</source>
        <translation>%1 に書き込めません: %2。フォルダが存在し、書き込み可能で、空き容量があることを確認してください。</translation>
    </message>
    <message>
        <source>%1 already exists with other contents, so nothing was written. Choose an empty folder.</source>
        <translation>内容の異なる %1 がすでに存在するため、何も書き出していません。空のフォルダを選択してください。</translation>
    </message>
    <message>
        <source>%1 is empty. Check that the dump or the copy finished.</source>
        <translation>%1 は空です。ダンプまたはコピーが完了しているか確認してください。</translation>
    </message>
    <message>
        <source>There is no input format called &quot;%1&quot;. Use one of: %2.</source>
        <translation>「%1」という入力形式はありません。次のいずれかを使用してください: %2。</translation>
    </message>
    <message>
        <source>%1 is not in the format &quot;%2&quot;. Leave out --input-format to have it detected.</source>
        <translation>%1 は「%2」形式ではありません。--input-format を省略すると自動検出します。</translation>
    </message>
    <message>
        <source>The snapshot %1 lacks %2. Copy the whole folder, or open its trace buffer alone.</source>
        <translation>スナップショット %1 に %2 がありません。フォルダ全体をコピーするか、トレースバッファを単独で開いてください。</translation>
    </message>
    <message>
        <source>%1 holds no events. %2</source>
        <translation>%1 にイベントがありません。%2</translation>
    </message>
    <message>
        <source>%1 was written by a newer agent (wire format %2). Update Counterpoint.</source>
        <translation>%1 は新しいバージョンのエージェントで作成されています (ワイヤフォーマット %2)。Counterpoint を更新してください。</translation>
    </message>
    <message>
        <source>%1 was written by a newer Counterpoint (store version %2). Update, or import the capture again.</source>
        <translation>%1 は新しいバージョンの Counterpoint で作成されています (ストアバージョン %2)。更新するか、キャプチャをインポートし直してください。</translation>
    </message>
    <message>
        <source>The store %1 is damaged (%2). Import the capture again.</source>
        <translation>ストア %1 は破損しています (%2)。キャプチャをインポートし直してください。</translation>
    </message>
    <message>
        <source>The range holds none of the capture, which runs from %1 to %2. --from and --to are on the capture&apos;s own clock.</source>
        <translation>指定範囲がキャプチャ (%1～%2) と重なっていません。--from と --to はキャプチャ自体のクロックが基準です。</translation>
    </message>
    <message>
        <source>The store %1 cannot be combined with other inputs. Give the captures themselves.</source>
        <translation>ストア %1 は他の入力と併用できません。元のキャプチャを指定してください。</translation>
    </message>
    <message>
        <source>The SQL failed: %1.</source>
        <translation>SQL の実行に失敗しました: %1。</translation>
    </message>
    <message>
        <source>The SQL must be one statement that only reads, such as a SELECT.</source>
        <translation>SQL は、SELECT など読み取りのみを行う 1 つの文にしてください。</translation>
    </message>
    <message>
        <source>The capture names more than %1 cores. Check that each event&apos;s source is a core.</source>
        <translation>キャプチャ内のコアが %1 個を超えています。各イベントのソースがコアであることを確認してください。</translation>
    </message>
    <message>
        <source>The capture names more than %1 tasks, ISRs and runnables. Check that names hold no running number.</source>
        <translation>キャプチャ内のタスク、ISR、ランナブルが %1 個を超えています。名前に連番が含まれていないか確認してください。</translation>
    </message>
    <message>
        <source>The capture has more than %1 signals and channels. Check that names hold no running number.</source>
        <translation>キャプチャ内の信号とチャネルが %1 個を超えています。名前に連番が含まれていないか確認してください。</translation>
    </message>
    <message>
        <source>%1, line %2: the formula needs a number, a name or a bracket at ▸: %3</source>
        <translation>%1、%2 行目: 計算式の ▸ の位置に数値、名前、または括弧が必要です: %3</translation>
    </message>
    <message>
        <source>%1, line %2: the formula needs one of + - * / at ▸: %3</source>
        <translation>%1、%2 行目: 計算式の ▸ の位置に + - * / のいずれかが必要です: %3</translation>
    </message>
    <message>
        <source>%1, line %2: the formula never closes what it opens at ▸: %3</source>
        <translation>%1、%2 行目: 計算式の ▸ の位置で開いた記号が閉じられていません: %3</translation>
    </message>
    <message>
        <source>%1, line %2: the formula is too long or too deep at ▸: %3</source>
        <translation>%1、%2 行目: 計算式が ▸ の位置で長さまたは入れ子の上限を超えています: %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could mean %2. Give one of those.</source>
        <translation>「%1」には複数の候補があります: %2。いずれかを指定してください。</translation>
    </message>
    <message>
        <source>The capture has no counter or timing parameter called &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>キャプチャに「%1」というカウンタやタイミングパラメータはありません。「%2」の誤りではありませんか？</translation>
    </message>
    <message>
        <source>%1 has no such job: its complete jobs in the range number %2.</source>
        <translation>%1 に該当するジョブはありません。範囲内の完全なジョブは %2 件です。</translation>
    </message>
    <message>
        <source>There is nothing to check: neither the capture nor %1 has a deadline or a budget.</source>
        <translation>チェック対象がありません。キャプチャにも %1 にも、デッドラインやバジェットがありません。</translation>
    </message>
    <message>
        <source>%1 and %2 have no task of the same name. Rename tasks in the config to pair them.</source>
        <translation>%1 と %2 に同名のタスクがありません。設定ファイルでタスク名を変更して対応付けてください。</translation>
    </message>
    <message>
        <source>Only one of %1 and %2 has a known clock rate, so their times cannot be compared. Give the other&apos;s in its config.</source>
        <translation>%1 と %2 の一方しかクロック周波数が分からないため、時間を比較できません。もう一方の周波数をその設定ファイルで指定してください。</translation>
    </message>
    <message>
        <source>%1, line %2: this is not as a Callisto tracing tool file should be (%3).</source>
        <translation>%1、%2 行目: Callisto トレースツールのファイルとして正しくありません (%3)。</translation>
    </message>
    <message>
        <source>%1 has no symbols. Give an ELF file that is not stripped, a System.map or a copy of /proc/kallsyms.</source>
        <translation>%1 にシンボルがありません。strip されていない ELF ファイル、System.map、または /proc/kallsyms のコピーを指定してください。</translation>
    </message>
    <message>
        <source>%1, line %2: this is not TOML (%3).</source>
        <translation>%1、%2 行目: TOML として正しくありません (%3)。</translation>
    </message>
    <message>
        <source>%1, line %2: the value of &quot;%3&quot; cannot be used. Write, for example, %4.</source>
        <translation>%1、%2 行目: 「%3」の値は使用できません。たとえば %4 のように記述してください。</translation>
    </message>
    <message>
        <source>%1, line %2: this entry needs &quot;%3&quot;.</source>
        <translation>%1、%2 行目: この項目には「%3」が必要です。</translation>
    </message>
    <message>
        <source>%1, line %2: &quot;%3&quot; and &quot;%4&quot; exclude each other. Keep one.</source>
        <translation>%1、%2 行目: 「%3」と「%4」は同時に指定できません。どちらか一方にしてください。</translation>
    </message>
    <message>
        <source>%1, line %2: &quot;%3&quot; is written in a form that cannot be changed safely, so nothing was saved. Edit the file by hand.</source>
        <translation>%1、%2 行目: 「%3」は安全に変更できない書式のため、何も保存していません。ファイルを手動で編集してください。</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>メモリが不足しています。</translation>
    </message>
    <message>
        <source>Unexpected error: %1.</source>
        <translation>予期しないエラー: %1。</translation>
    </message>
    <message>
        <source>The capture has no task, ISR or runnable called &quot;%1&quot;.</source>
        <translation>キャプチャに「%1」という名前のタスク、ISR、ランナブルはありません。</translation>
    </message>
    <message>
        <source>Did you mean &quot;%2&quot;?</source>
        <translation>「%2」の誤りではありませんか？</translation>
    </message>
    <message>
        <source>%1 is one of the inputs, which are never overwritten. Choose another name.</source>
        <translation>%1 は入力の一つであり、上書きされません。別の名前を選んでください。</translation>
    </message>
    <message>
        <source>%1 is not a capture that Counterpoint recognises. It reads agent dumps and streams, CoreSight STM and ITM, BTF, ftrace, trace.dat, perf script, CTF, SystemView, hwpmc logs and its own stores; --input-format overrides detection.</source>
        <translation>%1 は Counterpoint が認識できるキャプチャではありません。読めるのは、エージェントのダンプとストリーム、CoreSight STM と ITM、BTF、ftrace、trace.dat、perf script、CTF、SystemView、hwpmc ログ、および独自のストアです。--input-format で検出を上書きできます。</translation>
    </message>
    <message>
        <source>%1 holds several files, but neither a snapshot.ini nor CTF metadata. Open one of them instead.</source>
        <translation>%1 には複数のファイルがありますが、snapshot.ini も CTF メタデータもありません。いずれかのファイルを開いてください。</translation>
    </message>
    <message>
        <source>%1 was written for a newer Counterpoint (config version %2). Update.</source>
        <translation>%1 は新しい Counterpoint 用です（設定バージョン %2）。更新してください。</translation>
    </message>
    <message>
        <source>%1 is a perf.data file, which only perf itself reads well. Convert it with &quot;perf script --ns --show-switch-events -i %1 &gt; capture.txt&quot;, and open that.</source>
        <translation>%1 は perf.data ファイルで、正しく読めるのは perf だけです。&quot;perf script --ns --show-switch-events -i %1 &gt; capture.txt&quot; で変換して、それを開いてください。</translation>
    </message>
    <message>
        <source>%1 is a Perfetto protobuf trace, which Counterpoint does not read. Convert it with &quot;traceconv systrace %1 capture.txt&quot;, and open that.</source>
        <translation>%1 は Perfetto の protobuf トレースで、Counterpoint では読めません。&quot;traceconv systrace %1 capture.txt&quot; で変換して、それを開いてください。</translation>
    </message>
    <message>
        <source>%1 is a recording by Percepio&apos;s TraceRecorder, which Counterpoint does not read, and there is no converter. Add Counterpoint&apos;s agent to the firmware.</source>
        <translation>%1 は Percepio TraceRecorder の記録で、Counterpoint では読めず、変換ツールもありません。ファームウェアに Counterpoint のエージェントを追加してください。</translation>
    </message>
    <message>
        <source>%1 is a ThreadX TraceX buffer, which Counterpoint does not read, and there is no converter. Add Counterpoint&apos;s agent to the firmware.</source>
        <translation>%1 は ThreadX の TraceX バッファで、Counterpoint では読めず、変換ツールもありません。ファームウェアに Counterpoint のエージェントを追加してください。</translation>
    </message>
    <message>
        <source>This build cannot read %1, since it was made without %2. Install that library&apos;s development package and build again.</source>
        <translation>このビルドは %2 なしで作られたため、%1 を読めません。そのライブラリの開発パッケージを入れて、ビルドし直してください。</translation>
    </message>
    <message>
        <source>%1 looks like %2, but its description cannot be read (%3). Check that it was copied whole.</source>
        <translation>%1 は %2 のようですが、記述を読めません（%3）。全体がコピーされたか確認してください。</translation>
    </message>
    <message>
        <source>%1 is %2 of version %3, which this Counterpoint does not read. Update, or convert it to an older version.</source>
        <translation>%1 はバージョン %3 の %2 で、この Counterpoint では読めません。更新するか、古いバージョンに変換してください。</translation>
    </message>
    <message>
        <source>%1 unpacks to more than %2 times its size, which no capture does. If it is one, unpack it yourself and open the result.</source>
        <translation>%1 は展開すると %2 倍を超えます。通常のキャプチャではありえません。キャプチャであれば、自分で展開して結果を開いてください。</translation>
    </message>
    <message>
        <source>%1 holds more than %2 files. Unpack it yourself and open the capture alone.</source>
        <translation>%1 には %2 個を超えるファイルがあります。自分で展開して、キャプチャだけを開いてください。</translation>
    </message>
    <message>
        <source>The capture has neither samples nor runnables, so there is no profile. Record with sampling, or mark functions as runnables.</source>
        <translation>キャプチャにサンプルもランナブルもないため、プロファイルはありません。サンプリング付きで記録するか、関数をランナブルとしてマークしてください。</translation>
    </message>
    <message>
        <source>The profile has no function called &quot;%1&quot;.</source>
        <translation>プロファイルに &quot;%1&quot; という関数はありません。</translation>
    </message>
    <message>
        <source>There is no event called &quot;%1&quot;. Use one of: %2.</source>
        <translation>&quot;%1&quot; というイベントはありません。次のいずれかを使ってください: %2。</translation>
    </message>
    <message>
        <source>Cannot run %1: %2. Check its name and permissions.</source>
        <translation>%1 を実行できません: %2。名前と権限を確認してください。</translation>
    </message>
    <message>
        <source>Programs can be recorded only on Linux.</source>
        <translation>プログラムの記録は Linux でのみ可能です。</translation>
    </message>
    <message>
        <source>%1 cannot be unpacked (%2). Copy the file again, or unpack it yourself.</source>
        <translation>%1 を展開できません (%2)。ファイルをコピーし直すか、手動で展開してください。</translation>
    </message>
    <message>
        <source>%1 is a store, which opens only as a plain file. Unpack or save it first.</source>
        <translation>%1 はストアです。ストアは通常のファイルとしてのみ開けます。先に展開または保存してください。</translation>
    </message>
    <message>
        <source>The rate in &quot;%1&quot; cannot be used. Write, for example, cycles/100000 or cpu-clock/1000Hz.</source>
        <translation>「%1」のレートは使用できません。たとえば cycles/100000 や cpu-clock/1000Hz と書いてください。</translation>
    </message>
    <message>
        <source>%1, line %2: there is no setting &quot;%3&quot;. Did you mean &quot;%4&quot;? General settings go above the first [heading].</source>
        <translation>%1、%2 行目: 「%3」という設定はありません。「%4」の誤りではありませんか？全体の設定は最初の [見出し] より上に書きます。</translation>
    </message>
    <message>
        <source>%1 may be a capture, a store or a config, and is no earlier output of this kind, so it was not replaced. Give the output another name, or delete the file.</source>
        <translation>%1 はキャプチャ、ストア、設定ファイルのいずれかの可能性があり、同じ種類の以前の出力ではないため、置き換えませんでした。出力に別の名前を付けるか、このファイルを削除してください。</translation>
    </message>
    <message>
        <source>%1 must be read a second time, but can be read only once. Save it to a file, and open that.</source>
        <translation>%1 はもう一度読み込む必要がありますが、一度しか読み込めません。ファイルに保存してから開いてください。</translation>
    </message>
    <message>
        <source>This format is read by the helper program %1, which cannot be started (%2). Install Counterpoint again, and keep its folders together.</source>
        <translation>この形式は補助プログラム %1 が読み込みますが、起動できません (%2)。Counterpoint を再インストールし、そのフォルダー構成を保ってください。</translation>
    </message>
    <message>
        <source>The process that reads this format could not run to its end (%1). Check that there is enough memory and that enough files may be open, and try again.</source>
        <translation>この形式を読み込むプロセスを最後まで実行できませんでした (%1)。メモリと、開けるファイル数の上限が十分か確認して、やり直してください。</translation>
    </message>
    <message>
        <source>%1, line %2: &quot;%4&quot; is ambiguous, since its comma may start a fraction or separate thousands. Write &quot;%5&quot; or &quot;%6&quot;.</source>
        <translation>%1、%2 行目: 「%4」は、カンマが小数点とも桁区切りとも読めるため曖昧です。「%5」または「%6」と書いてください。</translation>
    </message>
    <message>
        <source>%1, line %2: the metric &quot;%4&quot; is no timing parameter, so a time cannot bound it. Use one of: %5.</source>
        <translation>%1、%2 行目: 指標「%4」はタイミングパラメータではないため、時間では制限できません。次のいずれかを使用してください: %5。</translation>
    </message>
    <message>
        <source>%1, line %2: between double quotes, a backslash starts an escape. Write a Windows path with forward slashes, or between single quotes.</source>
        <translation>%1、%2 行目: 二重引用符の中では、バックスラッシュはエスケープの開始になります。Windows のパスはスラッシュで書くか、一重引用符で囲んでください。</translation>
    </message>
    <message>
        <source>%1, line %2: this value needs quotes. Write: %3</source>
        <translation>%1、%2 行目: この値には引用符が必要です。次のように書いてください: %3</translation>
    </message>
    <message>
        <source>%1, line %2: this line has curly quotes, as word processors write them. Type straight ones.</source>
        <translation>%1、%2 行目: この行には、ワープロが入力するような曲がった引用符があります。まっすぐな半角の引用符を入力してください。</translation>
    </message>
    <message>
        <source>The inputs have different configs, %1 and %2, and one timeline can have only one. Name one with --config, or open each input alone.</source>
        <translation>入力ごとに設定ファイルが異なります (%1 と %2) が、1 つのタイムラインに使えるのは 1 つだけです。--config で 1 つを指定するか、入力を個別に開いてください。</translation>
    </message>
    <message>
        <source>%1 is given as a time, but the capture has no known clock rate. Give the rate with --clock-hz, or write a number without a unit.</source>
        <translation>%1 は時間で指定されていますが、キャプチャのクロック周波数が不明です。--clock-hz で周波数を指定するか、単位なしの数値を書いてください。</translation>
    </message>
    <message>
        <source>%1, line %2: the time %3 may have a fraction or a thousands separator, and no other row tells which. Save the file without thousands separators, or with other than three decimals.</source>
        <translation>%1、%2 行目: 時刻 %3 は小数とも桁区切り付きとも読め、他の行からも判別できません。桁区切りなしで、または小数部を 3 桁以外にして、ファイルを保存してください。</translation>
    </message>
    <message>
        <source>The kernel allows no recording (%1; kernel.perf_event_paranoid is %2). Record as root, or run &quot;sysctl kernel.perf_event_paranoid=1&quot;; above 2, CAP_PERFMON is not enough. In a container, allow perf_event_open.</source>
        <translation>カーネルが記録を許可していません (%1、kernel.perf_event_paranoid は %2)。root で記録するか、&quot;sysctl kernel.perf_event_paranoid=1&quot; を実行してください。値が 2 を超える場合、CAP_PERFMON では不十分です。コンテナでは perf_event_open を許可してください。</translation>
    </message>
    <message>
        <source>The capture has more than %1 kernel objects. Check that names hold no running number.</source>
        <translation>キャプチャに %1 個を超えるカーネルオブジェクトがあります。名前に連番が含まれていないか確認してください。</translation>
    </message>
    <message>
        <source>Cannot attach to process %1: %2.</source>
        <translation>プロセス %1 にアタッチできません: %2。</translation>
    </message>
    <message>
        <source>The whole system cannot be recorded (%1). Record as root, with tracefs mounted at /sys/kernel/tracing.</source>
        <translation>システム全体を記録できません（%1）。tracefs を /sys/kernel/tracing にマウントし、root で記録してください。</translation>
    </message>
    <message>
        <source>%1 is neither the program, one of its libraries nor the path of an ELF file. In FILE:NAME, give the file that holds the compiled function.</source>
        <translation>%1 はプログラムでも、そのライブラリでも、ELF ファイルのパスでもありません。FILE:NAME にはコンパイル済みの関数を含むファイルを指定してください。</translation>
    </message>
    <message>
        <source>There is no function &quot;%1&quot; in %2. One that is inlined everywhere has no code of its own, and one in a plug-in needs FILE:NAME.</source>
        <translation>%2 に関数「%1」はありません。すべての箇所でインライン展開された関数には固有のコードがなく、プラグイン内の関数には FILE:NAME が必要です。</translation>
    </message>
    <message>
        <source>There is no function &quot;%1&quot; in %2, which is stripped. Use a build with symbols, or put this build&apos;s debug file beside it or under /usr/lib/debug.</source>
        <translation>%2 はシンボルが除去されており、関数「%1」はありません。シンボル付きのビルドを使うか、このビルドのデバッグファイルを同じ場所か /usr/lib/debug の下に置いてください。</translation>
    </message>
    <message>
        <source>The symbol %1 in %2 only chooses the code for this CPU, so its calls cannot be recorded. Name that code, or a function that calls it.</source>
        <translation>%2 のシンボル %1 はこの CPU 用のコードを選ぶだけなので、呼び出しを記録できません。そのコードか、それを呼び出す関数を指定してください。</translation>
    </message>
    <message>
        <source>Recording %1 in %2 could crash the program, since the kernel would change its return address. Choose an ordinary function of C, C++ or Rust.</source>
        <translation>%2 の %1 を記録すると、カーネルが戻りアドレスを書き換えるため、プログラムがクラッシュするおそれがあります。C、C++、Rust の通常の関数を選んでください。</translation>
    </message>
    <message>
        <source>The function %1 in %2 is Thumb code, which the kernel cannot probe. Build the program with -marm.</source>
        <translation>%2 の関数 %1 は Thumb コードで、カーネルはプローブできません。-marm を付けてプログラムをビルドしてください。</translation>
    </message>
    <message>
        <source>The function %1 in %2 is 32-bit code, which a 64-bit Arm kernel cannot probe. Build the program for 64 bits, or leave out --function.</source>
        <translation>%2 の関数 %1 は 32 ビットコードで、64 ビットの Arm カーネルはプローブできません。64 ビット用にビルドするか、--function を外してください。</translation>
    </message>
    <message>
        <source>With &quot;%1&quot;, more than %2 functions would be recorded. Name fewer, or give the class or the parameters too.</source>
        <translation>「%1」を含めると、記録する関数が %2 個を超えます。数を減らすか、クラスや引数も指定してください。</translation>
    </message>
    <message>
        <source>The function %1 cannot be recorded (%2). That needs root, and a kernel with uprobes.</source>
        <translation>関数 %1 を記録できません（%2）。root 権限と uprobes 対応のカーネルが必要です。</translation>
    </message>
    <message>
        <source>The nearest name is &quot;%3&quot;.</source>
        <translation>最も近い名前は「%3」です。</translation>
    </message>
    <message>
        <source>No job of %1 that can be explained is under way at %2. The nearest was activated at %3. Times are on the capture&apos;s clock.</source>
        <translation>%2 の時点で進行中の、説明可能な %1 のジョブはありません。最も近いジョブの起動は %3 です。時刻はキャプチャのクロックに基づきます。</translation>
    </message>
    <message>
        <source>There is no chain called &quot;%1&quot;. The chains are: %2</source>
        <translation>「%1」というチェーンはありません。チェーン: %2</translation>
    </message>
    <message>
        <source>%1 has no such instance: the longest %2 can be explained.</source>
        <translation>%1 に該当するインスタンスはありません。説明できるのは長い順に %2 件です。</translation>
    </message>
    <message>
        <source>%1, line %2: a chain needs from 2 to %4 steps in &quot;%3&quot;.</source>
        <translation>%1 の %2 行目: チェーンの「%3」には 2～%4 個のステップが必要です。</translation>
    </message>
    <message>
        <source>%1, line %2: an earlier chain is also called &quot;%4&quot;.</source>
        <translation>%1 の %2 行目: 「%4」という名前のチェーンがすでにあります。</translation>
    </message>
</context>
<context>
    <name>Exhibits</name>
    <message>
        <source>A view of %1</source>
        <translation>%1 のビュー</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Loads and misses are over %1.</source>
        <translation>負荷とミスの対象は %1 です。</translation>
    </message>
</context>
<context>
    <name>Explain</name>
    <message>
        <source>This is job %1 of %2, which started at %3.</source>
        <translation>これは %2 の %1 番目のジョブで、開始時刻は %3 です。</translation>
    </message>
    <message>
        <source>This job of %1 is seen from %2 to %3.</source>
        <translation>%1 のこのジョブは %2 から %3 まで観測されています。</translation>
    </message>
</context>
<context>
    <name>FirstPage</name>
    <message>
        <source>The figures cover %1.</source>
        <translation>数値の対象は %1 です。</translation>
    </message>
    <message>
        <source>Times count from the capture&apos;s start, which is %1 on its own clock.</source>
        <translation>時刻はキャプチャの開始から数えます。開始はキャプチャ自身のクロックで %1 です。</translation>
    </message>
    <message>
        <source>This capture is simulated. Nothing in it was measured on real hardware.</source>
        <translation>このキャプチャはシミュレーションデータです。実機での測定値は含まれていません。</translation>
    </message>
    <message>
        <source>These are %1 of %2 groups. &quot;counterpoint misses&quot; has all.</source>
        <translation>%2 グループのうち %1 件です。すべては「counterpoint misses」で表示できます。</translation>
    </message>
    <message>
        <source>A bar is solid up to the mean and pale up to the worst that was seen. The upright line is the deadline or the limit.</source>
        <translation>バーは平均までが濃色、観測された最悪値までが淡色です。縦線はデッドラインまたは制限です。</translation>
    </message>
    <message>
        <source>These are the least %1 of %2 margins.</source>
        <translation>%2 件の余裕のうち、小さい順に %1 件です。</translation>
    </message>
    <message>
        <source>The author&apos;s conclusion</source>
        <translation>作成者の結論</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>The worst job</source>
        <translation>最悪のジョブ</translation>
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
        <translation>Linux ftrace テキスト</translation>
    </message>
    <message>
        <source>Text of perf script or record</source>
        <translation>perf script または record のテキスト</translation>
    </message>
    <message>
        <source>FreeBSD hwpmc log</source>
        <translation>FreeBSD hwpmc ログ</translation>
    </message>
    <message>
        <source>Linux trace.dat</source>
        <translation>Linux trace.dat</translation>
    </message>
    <message>
        <source>Dump of the agent&apos;s ring</source>
        <translation>エージェントのリングバッファのダンプ</translation>
    </message>
    <message>
        <source>CoreSight snapshot</source>
        <translation>CoreSight スナップショット</translation>
    </message>
    <message>
        <source>CTF of Zephyr or LTTng</source>
        <translation>Zephyr または LTTng の CTF</translation>
    </message>
    <message>
        <source>Stream from the agent</source>
        <translation>エージェントからのストリーム</translation>
    </message>
    <message>
        <source>STM trace</source>
        <translation>STM トレース</translation>
    </message>
    <message>
        <source>ITM trace</source>
        <translation>ITM トレース</translation>
    </message>
    <message>
        <source>ETF, ETB or ETR frames</source>
        <translation>ETF/ETB/ETR フレーム</translation>
    </message>
    <message>
        <source>TPIU frames</source>
        <translation>TPIU フレーム</translation>
    </message>
    <message>
        <source>Unframed STPv2</source>
        <translation>フレームなし STPv2</translation>
    </message>
    <message>
        <source>Unframed ITM</source>
        <translation>フレームなし ITM</translation>
    </message>
    <message>
        <source>SystemView recording</source>
        <translation>SystemView の記録</translation>
    </message>
</context>
<context>
    <name>GroupWords</name>
    <message numerus="yes">
        <source>%Ln thread(s)</source>
        <translation>
            <numerusform>%Ln スレッド</numerusform>
        </translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>カーネル</translation>
    </message>
    <message>
        <source>pid %1</source>
        <translation>PID %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln process(es)</source>
        <translation>
            <numerusform>%Ln プロセス</numerusform>
        </translation>
    </message>
    <message>
        <source>Interrupts</source>
        <translation>割り込み</translation>
    </message>
    <message numerus="yes">
        <source>%Ln ISR(s)</source>
        <translation>
            <numerusform>%Ln 個の ISR</numerusform>
        </translation>
    </message>
    <message>
        <source>process %1</source>
        <translation>プロセス %1</translation>
    </message>
    <message>
        <source>process %1 (%2)</source>
        <translation>プロセス %1 (%2)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s)</source>
        <translation>
            <numerusform>%Ln タスク</numerusform>
        </translation>
    </message>
    <message>
        <source>Quiet</source>
        <translation>低活動</translation>
    </message>
</context>
<context>
    <name>Header</name>
    <message>
        <source>Load</source>
        <translation>負荷</translation>
    </message>
    <message>
        <source>Prio</source>
        <translation>優先度</translation>
    </message>
    <message>
        <source>%1 hidden, %2 filtered out: show all</source>
        <translation>非表示 %1、フィルタで除外 %2: すべて表示</translation>
    </message>
    <message>
        <source>%1 hidden: show all</source>
        <translation>非表示 %1: すべて表示</translation>
    </message>
    <message>
        <source>%1 filtered out: show all</source>
        <translation>フィルタで除外 %1: すべて表示</translation>
    </message>
    <message>
        <source>%1, priority %2</source>
        <translation>%1、優先度 %2</translation>
    </message>
    <message>
        <source>Load over the whole capture: %1</source>
        <translation>キャプチャ全体の負荷: %1</translation>
    </message>
    <message>
        <source>Missed deadlines and broken budgets: %1</source>
        <translation>デッドラインミスとバジェット違反: %1</translation>
    </message>
    <message>
        <source>%1 hidden, %2 quiet: show all</source>
        <translation>非表示 %1、使用の少ないもの %2: すべて表示</translation>
    </message>
    <message>
        <source>%1 quiet: show all</source>
        <translation>使用の少ないもの %1: すべて表示</translation>
    </message>
    <message>
        <source>Thread %1 of %2</source>
        <translation>%2 のスレッド %1</translation>
    </message>
    <message>
        <source>Drag to move, or drag the lower edge to resize; right-click for more</source>
        <translation>ドラッグで移動、下端のドラッグで高さを変更、右クリックでその他の操作</translation>
    </message>
</context>
<context>
    <name>ImportWording</name>
    <message>
        <source>What format is this?</source>
        <translation>形式を指定してください</translation>
    </message>
    <message>
        <source>No trace source decodes</source>
        <translation>デコードできるトレースソースがありません</translation>
    </message>
    <message>
        <source>16-bit masters cannot be read</source>
        <translation>16 ビットのマスタは読み込めません</translation>
    </message>
    <message>
        <source>How fast does its clock run?</source>
        <translation>クロック周波数を指定してください</translation>
    </message>
    <message>
        <source>This cannot be opened</source>
        <translation>開けません</translation>
    </message>
    <message>
        <source>Ready to open</source>
        <translation>開く準備ができました</translation>
    </message>
    <message>
        <source>Nothing decodes</source>
        <translation>デコードできるデータがありません</translation>
    </message>
    <message>
        <source>The format was not recognised. If this is hardware trace, try each framing until the preview makes sense.</source>
        <translation>形式を認識できませんでした。ハードウェアトレースの場合は、プレビューが正しく表示されるまで各フレーミングを試してください。</translation>
    </message>
    <message>
        <source>Try another framing, or give the source&apos;s trace id and protocol, as in 0x20:stm.</source>
        <translation>別のフレーミングを試すか、ソースのトレース ID とプロトコルを 0x20:stm のように指定してください。</translation>
    </message>
    <message>
        <source>What follows a 16-bit master is lost. The rest can be opened.</source>
        <translation>16 ビットのマスタに続くデータは失われます。残りは開けます。</translation>
    </message>
    <message>
        <source>Everything in it follows a 16-bit master.</source>
        <translation>すべてのデータが 16 ビットのマスタの後にあります。</translation>
    </message>
    <message>
        <source>The capture does not say. Give the rate to see times in seconds, or open it with times in ticks.</source>
        <translation>キャプチャに記録がありません。周波数を指定して時間を秒で表示するか、ティック単位のまま開いてください。</translation>
    </message>
    <message>
        <source>The preview follows each change.</source>
        <translation>変更はすぐにプレビューに反映されます。</translation>
    </message>
    <message>
        <source>Try another format or other trace ids.</source>
        <translation>別の形式またはトレース ID を試してください。</translation>
    </message>
    <message>
        <source>No known format</source>
        <translation>不明な形式</translation>
    </message>
    <message>
        <source>unframed</source>
        <translation>フレームなし</translation>
    </message>
    <message>
        <source>%1 with trace id %2, %3</source>
        <translation>%1（トレース ID %2）、%3</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>Only the start has been read.</source>
        <translation>先頭部分のみ読み込みました。</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>順序</translation>
    </message>
    <message>
        <source>Time</source>
        <comment>an instant</comment>
        <translation>時刻</translation>
    </message>
    <message>
        <source>Byte</source>
        <translation>バイト</translation>
    </message>
    <message>
        <source>Channel or core</source>
        <translation>チャネル/コア</translation>
    </message>
    <message>
        <source>Value or text</source>
        <translation>値/テキスト</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>created</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>activated</source>
        <translation>起動</translation>
    </message>
    <message>
        <source>activation refused</source>
        <translation>起動拒否</translation>
    </message>
    <message>
        <source>woken</source>
        <translation>起床</translation>
    </message>
    <message>
        <source>runs</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>leaves</source>
        <translation>実行終了</translation>
    </message>
    <message>
        <source>job begins</source>
        <translation>ジョブ開始</translation>
    </message>
    <message>
        <source>job ends</source>
        <translation>ジョブ終了</translation>
    </message>
    <message>
        <source>data lost</source>
        <translation>データ欠落</translation>
    </message>
    <message>
        <source>data resumes</source>
        <translation>データ再開</translation>
    </message>
    <message>
        <source>recording ends</source>
        <translation>記録終了</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>自動推定</translation>
    </message>
    <message>
        <source>Agent records</source>
        <translation>エージェントのレコード</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>Function calls</source>
        <translation>関数呼び出し</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>カウンタ</translation>
    </message>
    <message>
        <source>Hardware events</source>
        <translation>ハードウェアイベント</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>生データ</translation>
    </message>
    <message>
        <source>port %1</source>
        <translation>ポート %1</translation>
    </message>
    <message>
        <source>something unknown runs</source>
        <translation>不明なものが実行</translation>
    </message>
    <message>
        <source>the ISR leaves</source>
        <translation>ISR が終了</translation>
    </message>
    <message>
        <source>sampled</source>
        <translation>サンプリング</translation>
    </message>
    <message>
        <source>target restarts</source>
        <translation>ターゲット再起動</translation>
    </message>
    <message>
        <source>suspended or ended</source>
        <translation>休止または終了</translation>
    </message>
    <message>
        <source>uses an object</source>
        <translation>オブジェクトを操作</translation>
    </message>
    <message>
        <source>sleeps</source>
        <translation>スリープ</translation>
    </message>
</context>
<context>
    <name>Info</name>
    <message>
        <source>%1, in the format &quot;%2&quot;</source>
        <translation>%1 (形式: %2)</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>コア</translation>
    </message>
    <message>
        <source>Tasks, ISRs and runnables</source>
        <translation>タスク、ISR、ランナブル</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>カウンタ</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>チャネル</translation>
    </message>
    <message>
        <source>Measured by the agent</source>
        <translation>エージェントによる測定値</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Job rules</source>
        <translation>ジョブ規則</translation>
    </message>
    <message>
        <source>Kernel objects</source>
        <translation>カーネルオブジェクト</translation>
    </message>
</context>
<context>
    <name>JobRuleWords</name>
    <message>
        <source>A job ends when the task leaves its core to idleness or to a lower priority.</source>
        <translation>タスクがコアをアイドルまたは低い優先度に譲るとジョブが終了します。</translation>
    </message>
    <message>
        <source>A job is due every %1, and ends where the capture marks it.</source>
        <translation>ジョブは %1 ごとに起動され、キャプチャのマーク位置で終了します。</translation>
    </message>
    <message>
        <source>A job begins and ends where the capture marks it.</source>
        <translation>ジョブはキャプチャのマーク位置で開始、終了します。</translation>
    </message>
    <message>
        <source>A job is due every %1, and ends when %2 does.</source>
        <translation>ジョブは %1 ごとに起動され、%2 が終了すると終了します。</translation>
    </message>
    <message>
        <source>A job runs from a wake-up to the end of %1.</source>
        <translation>ジョブは起床から %1 の終了までです。</translation>
    </message>
    <message>
        <source>Each message in %1 is a job.</source>
        <translation>%1 のメッセージ 1 件が 1 つのジョブです。</translation>
    </message>
    <message>
        <source>Each input from %1 is a job.</source>
        <translation>%1 からの入力 1 回が 1 つのジョブです。</translation>
    </message>
    <message>
        <source>A job is due every %1.</source>
        <translation>ジョブは %1 ごとに起動されます。</translation>
    </message>
    <message>
        <source>A job runs from a wake-up to the next sleep.</source>
        <translation>ジョブは起床から次のスリープまでです。</translation>
    </message>
    <message>
        <source>Each pass through its loop is a job.</source>
        <translation>ループの 1 周が 1 つのジョブです。</translation>
    </message>
</context>
<context>
    <name>Judging</name>
    <message>
        <source>In %1:</source>
        <translation>%1 について:</translation>
    </message>
    <message>
        <source>Over %1. %2</source>
        <translation>対象: %1。%2</translation>
    </message>
    <message>
        <source>The config has no [[limit]], so the JUnit file has no test.</source>
        <translation>設定ファイルに [[limit]] がないため、JUnit ファイルにテストは含まれません。</translation>
    </message>
    <message>
        <source>To judge only what was seen, add --allow-gaps, or choose a range with --from and --to.</source>
        <translation>観測できた範囲だけで判定するには、--allow-gaps を追加するか、--from と --to で範囲を選んでください。</translation>
    </message>
</context>
<context>
    <name>KeySheet</name>
    <message>
        <source> or </source>
        <translation> または </translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>マウス</translation>
    </message>
    <message>
        <source>Keys and Mouse</source>
        <translation>キーとマウスの操作</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>data lost</source>
        <translation>データ欠落</translation>
    </message>
    <message>
        <source>late or over budget</source>
        <translation>遅れ/バジェット違反</translation>
    </message>
    <message>
        <source>late</source>
        <translation>遅れ</translation>
    </message>
    <message>
        <source>over budget</source>
        <translation>バジェット違反</translation>
    </message>
    <message>
        <source>who runs</source>
        <translation>実行主体</translation>
    </message>
    <message>
        <source>running</source>
        <translation>実行中</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>実行可能</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>ブロック中</translation>
    </message>
    <message>
        <source>activation</source>
        <translation>起動</translation>
    </message>
    <message>
        <source>deadline</source>
        <translation>デッドライン</translation>
    </message>
    <message>
        <source>packet</source>
        <translation>パケット</translation>
    </message>
    <message>
        <source>line of a log</source>
        <translation>ログの行</translation>
    </message>
    <message>
        <source>mark</source>
        <translation>マーク</translation>
    </message>
    <message>
        <source>value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>a counter&apos;s rate</source>
        <translation>カウンタのレート</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>sample</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>between jobs</source>
        <translation>ジョブ間</translation>
    </message>
    <message>
        <source>skipped period</source>
        <translation>飛ばした周期</translation>
    </message>
    <message>
        <source>merged jobs</source>
        <translation>区切れないジョブ</translation>
    </message>
    <message>
        <source>inferred job</source>
        <translation>推定ジョブ</translation>
    </message>
    <message>
        <source>start-up</source>
        <translation>初期化</translation>
    </message>
    <message>
        <source>holder</source>
        <translation>保持者</translation>
    </message>
    <message>
        <source>level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>capacity</source>
        <translation>容量</translation>
    </message>
    <message>
        <source>timed out</source>
        <translation>タイムアウト</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>send, give</source>
        <translation>送信、解放</translation>
    </message>
    <message>
        <source>receive, take</source>
        <translation>受信、取得</translation>
    </message>
    <message>
        <source>has to wait</source>
        <translation>待ち発生</translation>
    </message>
    <message>
        <source>other</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>zoomed out: height is load, colour is who ran most</source>
        <translation>縮小時: 高さは負荷、色は最も長く実行されたもの</translation>
    </message>
    <message>
        <source>zoomed out: height is load</source>
        <translation>縮小時: 高さは負荷</translation>
    </message>
</context>
<context>
    <name>LoadGraph</name>
    <message>
        <source>others</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>100%</source>
        <translation>100%</translation>
    </message>
    <message>
        <source>50%</source>
        <translation>50%</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Events were lost here, so the load may be higher.</source>
        <translation>ここではイベントが失われたため、負荷はこれより高い可能性があります。</translation>
    </message>
    <message>
        <source>The capture does not show how long tasks ran here.</source>
        <translation>この範囲のタスクの実行時間はキャプチャから分かりません。</translation>
    </message>
    <message>
        <source>Over %1, in steps of %2.</source>
        <translation>対象は %1、刻みは %2 です。</translation>
    </message>
    <message>
        <source>These are the busiest %1 of %2 cores.</source>
        <translation>%2 コアのうち、負荷の高い %1 コアです。</translation>
    </message>
    <message>
        <source>Not shown: %1</source>
        <translation>不明: %1</translation>
    </message>
    <message>
        <source>Amber is time of which the capture shows nothing.</source>
        <translation>黄色はキャプチャから何も分からない時間です。</translation>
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
        <translation>最悪のジョブ (%1): %2</translation>
    </message>
    <message>
        <source>At %1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Over %1. %2</source>
        <translation>範囲: %1。%2</translation>
    </message>
    <message>
        <source>Groups of outliers that are not shown: %1. --task shows those of one task, and --format json has all.</source>
        <translation>表示していない外れ値のグループ: %1。--task でタスクごとに、--format json ですべてを表示します。</translation>
    </message>
</context>
<context>
    <name>MissTeller</name>
    <message numerus="yes">
        <source>%Ln late job(s) of %1: %2</source>
        <translation>
            <numerusform>%1 の遅れたジョブ %Ln 件: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) of %1 over budget: %2</source>
        <translation>
            <numerusform>%1 のバジェット超過ジョブ %Ln 件: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln outlier(s) of %1: %2</source>
        <translation>
            <numerusform>%1 の外れ値 %Ln 件: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>These are the lesser of too many to explain. Choose a shorter range to see their causes.</source>
        <translation>件数が多すぎるため、程度の小さいこれらのジョブは説明していません。原因を見るには範囲を狭めてください。</translation>
    </message>
    <message>
        <source>Evidence, not proof: %1.</source>
        <translation>傍証 (証明ではありません): %1。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln late job(s)</source>
        <translation>
            <numerusform>遅れたジョブ %Ln 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) over budget</source>
        <translation>
            <numerusform>バジェット超過ジョブ %Ln 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln outlier(s)</source>
        <translation>
            <numerusform>外れ値 %Ln 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, with %Ln cause(s).</source>
        <translation>
            <numerusform>%1、原因は %Ln 種類です。</numerusform>
        </translation>
    </message>
    <message>
        <source>An outlier is far longer than the other jobs of a task that has no deadline.</source>
        <translation>外れ値とは、デッドラインのないタスクで他のジョブより大幅に長いジョブです。</translation>
    </message>
    <message>
        <source>No job that was seen is late, over budget or an outlier.</source>
        <translation>観測したジョブに、遅れ、バジェット超過、外れ値はありません。</translation>
    </message>
    <message>
        <source>not explained</source>
        <translation>説明なし</translation>
    </message>
    <message>
        <source>%1, root unknown</source>
        <translation>%1、根本原因は不明</translation>
    </message>
    <message>
        <source>%1, root %2</source>
        <translation>%1、根本原因は %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 件中 %1 件</translation>
    </message>
    <message>
        <source>this job</source>
        <translation>このジョブ</translation>
    </message>
    <message>
        <source>both</source>
        <translation>2 件とも</translation>
    </message>
    <message>
        <source>all %1</source>
        <translation>%1 件すべて</translation>
    </message>
    <message>
        <source>%1 that were sampled</source>
        <translation>サンプルの%1</translation>
    </message>
    <message>
        <source>%1 of %2 sampled on-time jobs did</source>
        <translation>デッドライン内のサンプルジョブでは %2 件中 %1 件</translation>
    </message>
    <message>
        <source>%1 of %2 sampled usual jobs did</source>
        <translation>通常のサンプルジョブでは %2 件中 %1 件</translation>
    </message>
    <message>
        <source>%1 of %2 on-time jobs did</source>
        <translation>デッドライン内のジョブでは %2 件中 %1 件</translation>
    </message>
    <message>
        <source>%1 of %2 usual jobs did</source>
        <translation>通常のジョブでは %2 件中 %1 件</translation>
    </message>
    <message>
        <source>%1 started on %2</source>
        <translation>%1が %2 で開始</translation>
    </message>
    <message>
        <source>%1 followed the event %2</source>
        <translation>%1がイベント %2 の後</translation>
    </message>
    <message>
        <source>%1 followed %2</source>
        <translation>%1が %2 の後</translation>
    </message>
    <message>
        <source>%1 followed over %3 of %2</source>
        <translation>%1が、%2 の %3 を超える実行の後</translation>
    </message>
    <message>
        <source>%1 ran for %2 or more</source>
        <translation>%1が %2 以上実行</translation>
    </message>
    <message>
        <source>%1 waited for %2 or more</source>
        <translation>%1が %2 以上待機</translation>
    </message>
    <message>
        <source>%1 lost %3 or more to %2</source>
        <translation>%1が %2 により %3 以上遅延</translation>
    </message>
</context>
<context>
    <name>Narration</name>
    <message>
        <source>No job could be checked against a deadline.</source>
        <translation>デッドラインをチェックできるジョブはありませんでした。</translation>
    </message>
    <message>
        <source>Events around this job are missing, so it is left out of statistics.</source>
        <translation>このジョブの前後でイベントが欠落しているため、統計から除外しています。</translation>
    </message>
    <message>
        <source>The capture does not show the end of this job.</source>
        <translation>このジョブの終了はキャプチャに記録されていません。</translation>
    </message>
    <message>
        <source>The job took %1 from its start; its activation is not known.</source>
        <translation>ジョブは開始から %1 かかりました。起動時刻は不明です。</translation>
    </message>
    <message>
        <source>The job took %1 from its activation.</source>
        <translation>ジョブは起動から %1 かかりました。</translation>
    </message>
    <message>
        <source>Late by %1: the job took %2 against a deadline of %3.</source>
        <translation>%1 の遅れ: デッドライン %3 に対し、ジョブは %2 かかりました。</translation>
    </message>
    <message>
        <source>On time with %1 to spare: the job took %2 against a deadline of %3.</source>
        <translation>%1 の余裕で完了: デッドライン %3 に対し、ジョブは %2 かかりました。</translation>
    </message>
    <message>
        <source>Before start %1, running %2, preempted %3, waiting %4.</source>
        <translation>開始前 %1、実行 %2、プリエンプション %3、待ち %4。</translation>
    </message>
    <message>
        <source>This slice ran for %1 on %2, from %3.</source>
        <translation>このスライスは %2 上で %3 から %1 実行されました。</translation>
    </message>
    <message>
        <source>Events are missing, so misses, loads and totals are lower bounds.</source>
        <translation>イベントが欠落しているため、ミス数、負荷、合計は下限値です。</translation>
    </message>
    <message>
        <source>The capture gives only an order, so lengths and loads count packets, not time.</source>
        <translation>キャプチャには順序の情報しかないため、長さと負荷は時間ではなくパケット数に基づきます。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>問題 %Ln 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>注記 %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>問題なし</translation>
    </message>
    <message numerus="yes">
        <source>%Ln event(s)</source>
        <translation>
            <numerusform>%Ln イベント</numerusform>
        </translation>
    </message>
    <message>
        <source>order only</source>
        <translation>順序のみ</translation>
    </message>
    <message numerus="yes">
        <source>%Ln core(s)</source>
        <translation>
            <numerusform>%Ln コア</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s)</source>
        <translation>
            <numerusform>%Ln タスク</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln ISR(s)</source>
        <translation>
            <numerusform>%Ln ISR</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln counter(s)</source>
        <translation>
            <numerusform>%Ln カウンタ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln channel(s)</source>
        <translation>
            <numerusform>%Ln チャネル</numerusform>
        </translation>
    </message>
    <message>
        <source>The OS refused this activation, so the job never ran.</source>
        <translation>OS がこの起動を拒否したため、ジョブは実行されませんでした。</translation>
    </message>
    <message>
        <source>Late by at least %1.</source>
        <translation>少なくとも %1 遅れました。</translation>
    </message>
    <message>
        <source>The job took at least %1; the capture may show only a part of it.</source>
        <translation>ジョブは少なくとも %1 かかりました。キャプチャにはその一部しか記録されていない可能性があります。</translation>
    </message>
    <message>
        <source>The rings have wrapped, so all cores are seen only from %1.</source>
        <translation>リングバッファが一周したため、すべてのコアを観測できるのは %1 以降のみです。</translation>
    </message>
    <message>
        <source>The task overran and skipped the period that was due at %1, so no job ran for it.</source>
        <translation>タスクが超過して %1 に予定されていた周期を飛ばしたため、そのジョブは実行されませんでした。</translation>
    </message>
    <message>
        <source>This is the task&apos;s start-up or its way out of its loop. It was seen for %1, and is left out of statistics.</source>
        <translation>これはタスクの初期化、またはループを抜ける処理です。%1 の間観測され、統計からは除外しています。</translation>
    </message>
    <message>
        <source>Several jobs ran with nothing in the capture to part them, so their figures are only bounds.</source>
        <translation>複数のジョブを区切る情報がキャプチャにないため、数値は限界値にすぎません。</translation>
    </message>
    <message>
        <source>The capture has only switches, so this job&apos;s start and end are inferred from what ran next.</source>
        <translation>キャプチャには切り替えしかないため、このジョブの開始と終了は次に実行されたものから推定しています。</translation>
    </message>
    <message numerus="yes">
        <source>It ran for %1 in %Ln slice(s), which is %2 of one core.</source>
        <translation>
            <numerusform>%Ln スライスで %1 実行されました。これは 1 コアの %2 です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It moved to another core %Ln time(s).</source>
        <translation>
            <numerusform>別のコアへ %Ln 回移動しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Complete jobs: %1. Left out: %2.</source>
        <translation>完全なジョブ: %1。除外: %2。</translation>
    </message>
    <message>
        <source>Missed deadlines: %1.</source>
        <translation>デッドラインミス: %1。</translation>
    </message>
    <message>
        <source>The longest job started at %1.</source>
        <translation>最長のジョブは %1 に開始しました。</translation>
    </message>
</context>
<context>
    <name>NetWording</name>
    <message>
        <source>CET is net of the OS&apos;s overhead; all other figures are as measured.</source>
        <translation>CET は OS のオーバーヘッドを除いた正味の値です。その他の数値は測定値のままです。</translation>
    </message>
    <message>
        <source>No overhead rule applies, so all times are as measured.</source>
        <translation>該当するオーバーヘッドルールがないため、時間はすべて測定値のままです。</translation>
    </message>
    <message>
        <source>Not applied, as the capture has no such events: %1.</source>
        <translation>キャプチャに該当イベントがないため未適用: %1。</translation>
    </message>
    <message>
        <source>Not applied, as the config gives no ISR that category: %1.</source>
        <translation>設定ファイルに該当カテゴリの ISR がないため未適用: %1。</translation>
    </message>
    <message>
        <source>Not applied to ISRs with no category in the config: %1.</source>
        <translation>設定ファイルにカテゴリの指定がない ISR には未適用: %1。</translation>
    </message>
    <message>
        <source>The clock&apos;s rate is unknown, so the rules take a tick for a nanosecond.</source>
        <translation>クロック周波数が不明なため、ルールでは 1 ティックを 1 ナノ秒とみなします。</translation>
    </message>
</context>
<context>
    <name>Numbers</name>
    <message>
        <source>ticks</source>
        <translation>ティック</translation>
    </message>
    <message>
        <source>packets</source>
        <translation>パケット</translation>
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
        <translation>パケット %1</translation>
    </message>
    <message>
        <source>the whole capture (%1)</source>
        <translation>キャプチャ全体 (%1)</translation>
    </message>
    <message>
        <source>%1 to %2 (%3)</source>
        <translation>%1～%2 (%3)</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>Pictures</name>
    <message>
        <source>These are %1 of %2 lanes: the late tasks, and the most active.</source>
        <translation>%2 本中 %1 本のレーン (遅れたタスクと、動作の多いもの) を示します。</translation>
    </message>
    <message>
        <source>Left: %1 Right: %2</source>
        <translation>左: %1 右: %2</translation>
    </message>
    <message>
        <source>Over %1. Only the %2 tasks with the highest medians.</source>
        <translation>対象: %1。中央値の大きい上位 %2 タスクのみ。</translation>
    </message>
    <message>
        <source>Dashed lines mark the bookmark. Loads and misses are over %1.</source>
        <translation>破線はブックマークを示します。負荷とミス数の対象は %1 です。</translation>
    </message>
    <message>
        <source>Over %1.</source>
        <translation>対象: %1。</translation>
    </message>
    <message>
        <source>A red badge counts a task&apos;s missed deadlines.</source>
        <translation>赤いバッジはタスクのデッドラインミス数です。</translation>
    </message>
    <message>
        <source>Only %1 tasks have charts of their own: those that broke a rule or came nearest to a deadline, then the busiest.</source>
        <translation>個別のグラフは %1 タスクのみです。ルールに違反したタスクとデッドラインに最も近づいたタスクを優先し、次いで負荷の高いタスクを選んでいます。</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>時刻 %1</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>This bookmark reaches beyond the capture.</source>
        <translation>このブックマークはキャプチャの範囲を超えています。</translation>
    </message>
    <message>
        <source>Only the first %1 bookmarks have a picture.</source>
        <translation>画像があるのは最初の %1 件のブックマークのみです。</translation>
    </message>
</context>
<context>
    <name>ProblemMessages</name>
    <message>
        <source>The counter %1 has readings that do not fit into %2 bits, so its counts there are only lower bounds. Give its real width.</source>
        <translation>カウンタ %1 に %2 ビットに収まらない読み取り値があるため、該当箇所のカウントは下限値にすぎません。実際の幅を指定してください。</translation>
    </message>
    <message>
        <source>The instance numbers of %1 jump, so jobs of it are missing. Check that the trace was not filtered.</source>
        <translation>%1 のインスタンス番号が飛んでいるため、ジョブが欠落しています。トレースがフィルタされていないか確認してください。</translation>
    </message>
    <message>
        <source>Parts of %1 fail their checks and are shown as losses, first near byte %2. Stop the target and clean its data cache before dumping, or check the link.</source>
        <translation>%1 の一部が検査に失敗したため、欠落として表示します (最初は %2 バイト目付近)。ダンプの前にターゲットを停止してデータキャッシュをクリーンするか、リンクを確認してください。</translation>
    </message>
    <message>
        <source>%1 has invalid packets, first at byte %2; decoding resumed after them. Check the trace port&apos;s wiring and clock.</source>
        <translation>%1 に無効なパケットがあります (最初は %2 バイト目)。その後からデコードを再開しました。トレースポートの配線とクロックを確認してください。</translation>
    </message>
    <message>
        <source>%1 ends early. What is there was decoded; dump the whole buffer to see the rest.</source>
        <translation>%1 は途中で終わっています。存在する部分はデコードしました。残りを見るにはバッファ全体をダンプしてください。</translation>
    </message>
    <message>
        <source>The snapshot names %1, which is not a file in its folder. Copy the whole folder.</source>
        <translation>スナップショットが参照するファイル %1 がフォルダ内にありません。フォルダ全体をコピーしてください。</translation>
    </message>
    <message>
        <source>The buffer wrapped, so the capture holds only the latest events. Give it more memory to see further back.</source>
        <translation>バッファがラップしたため、キャプチャには直近のイベントしかありません。さらに遡るにはメモリの割り当てを増やしてください。</translation>
    </message>
    <message>
        <source>The agent dropped events or was stopped for a while. The gaps are hatched and their jobs left out. Use a larger buffer or a faster link.</source>
        <translation>エージェントがイベントを破棄したか、一時的に停止していました。欠落部分は斜線で示し、該当するジョブは除外しています。より大きなバッファか、より高速なリンクを使用してください。</translation>
    </message>
    <message>
        <source>The trace hardware dropped data, first at byte %2 of %1. Use guaranteed delivery, a faster sink or fewer events.</source>
        <translation>トレースハードウェアがデータを破棄しました (最初は %1 の %2 バイト目)。保証付き転送や高速なシンクを使用するか、イベントを減らしてください。</translation>
    </message>
    <message>
        <source>Parts of the stream in %1 are missing or damaged, first before byte %2. Check the link&apos;s speed and flow control.</source>
        <translation>%1 のストリームの一部が欠落または破損しています (最初は %2 バイト目の手前)。リンクの速度とフロー制御を確認してください。</translation>
    </message>
    <message>
        <source>The agent ran out of room for names, so some appear as numbers. Raise CPT_CATALOG_BYTES.</source>
        <translation>エージェントの名前用領域が不足したため、一部は番号で表示されます。CPT_CATALOG_BYTES を増やしてください。</translation>
    </message>
    <message>
        <source>%2 bytes of %1 come before a sync and cannot be decoded, as is usual when a buffer has wrapped or a stream was joined late. More frequent syncs lose less.</source>
        <translation>%1 のうち %2 バイトは同期より前にあるため、デコードできません。バッファがラップした場合や、ストリームを途中から受信した場合には通常起こることです。同期の頻度を上げると欠落が減ります。</translation>
    </message>
    <message>
        <source>%1 has no STM sync packet, so none of it can be decoded (trace ids seen: %2). Check the trace id, and that SYNCEN is set in STMTCSR and STMSYNCR is not 0.</source>
        <translation>%1 に STM 同期パケットがないため、まったくデコードできません (検出したトレース ID: %2)。トレース ID が正しいこと、STMTCSR の SYNCEN がセットされていること、STMSYNCR が 0 でないことを確認してください。</translation>
    </message>
    <message>
        <source>Trace sources other than STM and ITM were skipped, first %1 (%2). Use an instruction-trace tool for those.</source>
        <translation>STM と ITM 以外のトレースソースをスキップしました。最初は %1 (%2) です。これらには命令トレースツールを使用してください。</translation>
    </message>
    <message>
        <source>%1 has STPv2 packets with 16-bit masters, first at byte %2, as Intel&apos;s Trace Hub writes them. OpenCSD cannot read those, so everything from each to the next sync is lost. Use a master below 256, or Intel&apos;s own decoder.</source>
        <translation>%1 に、Intel Trace Hub が出力するような 16 ビットマスタの STPv2 パケットがあります (最初は %2 バイト目)。OpenCSD はこれを読み込めないため、各パケットから次の同期までのデータは失われます。256 未満のマスタか、Intel 製のデコーダを使用してください。</translation>
    </message>
    <message>
        <source>%2 has nothing under the trace id %1. Check the id, or leave out --trace-id to have all tried.</source>
        <translation>%2 にトレース ID %1 のデータはありません。ID を確認するか、--trace-id を省略してすべての ID を試してください。</translation>
    </message>
    <message>
        <source>The config describes the channel %1, which has no packets in this capture. Check its master and number.</source>
        <translation>設定ファイルに記述されたチャネル %1 のパケットが、このキャプチャにありません。マスタと番号を確認してください。</translation>
    </message>
    <message>
        <source>Cycles are taken from the timestamps of %1, at %2 for each tick. If ITM_TCR sets a prescaler, give it as cycles_per_tick in the config.</source>
        <translation>サイクル数は %1 のタイムスタンプから、1 ティックあたり %2 として算出しています。ITM_TCR でプリスケーラを設定している場合は、設定ファイルの cycles_per_tick で指定してください。</translation>
    </message>
    <message>
        <source>Records of a kind that this version does not know were skipped. A newer Counterpoint may read them.</source>
        <translation>このバージョンが対応していない種類のレコードをスキップしました。新しい Counterpoint では読み込める可能性があります。</translation>
    </message>
    <message>
        <source>Events that the format does not define were skipped, first &quot;%3&quot; on line %2 of %1. Rename them if they are scheduling events.</source>
        <translation>形式で定義されていないイベントをスキップしました (最初は %1 の %2 行目の「%3」)。スケジューリングイベントであれば、名前を変更してください。</translation>
    </message>
    <message>
        <source>Runnable entries and exits do not pair up, first for %1. Call the exit hook on every path.</source>
        <translation>ランナブルの入口と出口が対になっていません (最初は %1)。すべての経路で出口フックを呼び出してください。</translation>
    </message>
    <message>
        <source>Jobs begin before the last has ended, first for %1. Mark the end on every path.</source>
        <translation>前のジョブが終了する前に次のジョブが開始しています (最初は %1)。すべての経路で終了を記録してください。</translation>
    </message>
    <message>
        <source>%1 was activated thousands of times without starting, so its response times are wrong. Check that its starts are traced.</source>
        <translation>%1 は開始されないまま数千回起動されているため、応答時間が正しくありません。開始がトレースされているか確認してください。</translation>
    </message>
    <message>
        <source>The OS refused activations, first of %1, because too many were queued. The task overruns its period.</source>
        <translation>起動要求がたまりすぎたため、OS が起動を拒否しました (最初は %1)。タスクが周期を超過しています。</translation>
    </message>
    <message>
        <source>Time falls on %1. The events were sorted by time, and figures near each fall are in doubt. Check for a reset, or a timestamp that wraps.</source>
        <translation>%1 で時刻が逆行しています。イベントは時刻順に並べ替えましたが、逆行箇所付近の数値は不確かです。リセットやタイムスタンプのラップがないか確認してください。</translation>
    </message>
    <message>
        <source>The capture does not give its clock rate, so times are in ticks. Use --clock-hz.</source>
        <translation>キャプチャにクロック周波数の情報がないため、時間はティック単位です。--clock-hz を使用してください。</translation>
    </message>
    <message>
        <source>All events have the same timestamp, so nothing has a duration. Start the target&apos;s trace clock; some run only while a debugger is attached.</source>
        <translation>すべてのイベントのタイムスタンプが同じため、時間の長さを求められません。ターゲットのトレースクロックを開始してください。デバッガの接続中しか動作しないクロックもあります。</translation>
    </message>
    <message>
        <source>The timestamps in %1 are absent or stand still, so its packets are shown in order only. Start the timestamp generator and set TSEN in STMTCSR or TSENA in ITM_TCR.</source>
        <translation>%1 のタイムスタンプがないか停止しているため、パケットは順序のみで表示します。タイムスタンプジェネレータを開始し、STMTCSR の TSEN または ITM_TCR の TSENA をセットしてください。</translation>
    </message>
    <message>
        <source>The counter %1 never moves, so its zeros may mean that it is off. Check that it is enabled and that the core has its event.</source>
        <translation>カウンタ %1 がまったく変化しません。値がゼロなのは無効になっているためかもしれません。カウンタが有効で、コアがそのイベントに対応していることを確認してください。</translation>
    </message>
    <message>
        <source>The %2-bit counter %1 may have wrapped unseen in long slices, whose counts are marked ambiguous. Read it more often, or use a wider counter.</source>
        <translation>%2 ビットのカウンタ %1 は、長いスライスで検出されずにラップした可能性があります。該当するカウント値は不確定として示します。読み取り頻度を上げるか、ビット幅の大きいカウンタを使用してください。</translation>
    </message>
    <message>
        <source>The capture has no reading of the counter %1. Check the name.</source>
        <translation>キャプチャにカウンタ %1 の読み取り値がありません。名前を確認してください。</translation>
    </message>
    <message>
        <source>Readings of %1 were skipped because their source had not yet run on any core. Write the core as the source.</source>
        <translation>ソースがまだどのコアでも実行されていなかったため、%1 の読み取り値をスキップしました。ソースにはコアを記述してください。</translation>
    </message>
    <message>
        <source>The description of some counters on %1 is not in the capture, so they are left out. Capture for longer, or raise CPT_CATALOG_BYTES.</source>
        <translation>%1 の一部のカウンタは、定義がキャプチャにないため除外しています。キャプチャ時間を長くするか、CPT_CATALOG_BYTES を増やしてください。</translation>
    </message>
    <message>
        <source>Counters past the first %2 are left out, first %1. Record fewer.</source>
        <translation>%2 個を超えるカウンタは除外しています (最初は %1)。記録する数を減らしてください。</translation>
    </message>
    <message>
        <source>%1, line %2: the formula &quot;%3&quot; is left out. Give it a name that no real counter has, and keep to 200 formulas of 1,024 steps.</source>
        <translation>%1、%2 行目: 計算式「%3」は除外しています。実在のカウンタと重複しない名前を付け、計算式は 200 個以内、各 1,024 ステップ以内にしてください。</translation>
    </message>
    <message>
        <source>Idleness is never reported, so every core seems fully loaded. Call the idle hook, or give the idle task&apos;s name as idle_tasks in the config.</source>
        <translation>アイドル状態が一度も記録されていないため、全コアの負荷が 100% に見えます。アイドルフックを呼び出すか、設定ファイルの idle_tasks にアイドルタスクの名前を指定してください。</translation>
    </message>
    <message>
        <source>%1, line %2: no task, ISR or runnable matches &quot;%3&quot;, so that entry does nothing.</source>
        <translation>%1、%2 行目: 「%3」に一致するタスク、ISR、ランナブルがないため、この項目は効果がありません。</translation>
    </message>
    <message>
        <source>%1, line %2: the capture has no counter &quot;%3&quot;, so that entry is left out.</source>
        <translation>%1、%2 行目: キャプチャにカウンタ「%3」がないため、この項目は除外しています。</translation>
    </message>
    <message>
        <source>Did you mean &quot;%4&quot;?</source>
        <translation>「%4」の誤りではありませんか？</translation>
    </message>
    <message>
        <source>%1 has records that cannot be read, first at byte %2. What could be read is shown. Check that the file is whole and was copied as binary.</source>
        <translation>%1 に読めないレコードがあります（最初はバイト %2）。読めた部分を表示しています。ファイルが完全で、バイナリとしてコピーされたか確認してください。</translation>
    </message>
    <message>
        <source>The kernel dropped events while %1 was recorded. The gaps are hatched and their jobs left out. Record fewer events, or into a larger buffer.</source>
        <translation>%1 の記録中にカーネルがイベントを破棄しました。欠落部分は斜線で示し、そのジョブは除外しています。イベントを減らすか、バッファを大きくしてください。</translation>
    </message>
    <message>
        <source>The target&apos;s recorder dropped events from %1. The gaps are hatched and their jobs left out. Use a larger buffer or a faster link.</source>
        <translation>ターゲットのレコーダーが %1 のイベントを破棄しました。欠落部分は斜線で示し、そのジョブは除外しています。バッファを大きくするか、より速いリンクを使ってください。</translation>
    </message>
    <message>
        <source>Samples or records are missing from %1, so its totals are too low. Use a larger buffer or a longer sampling period.</source>
        <translation>%1 のサンプルまたはレコードが欠けているため、合計は実際より小さくなります。バッファを大きくするか、サンプリング周期を長くしてください。</translation>
    </message>
    <message>
        <source>The capture has more than %1 different call chains, so later ones are cut short. Record for less time, or with shallower chains.</source>
        <translation>キャプチャ内の呼び出しチェーンが %1 種類を超えたため、以降のものは切り詰められています。記録時間を短くするか、チェーンを浅くしてください。</translation>
    </message>
    <message>
        <source>Switches in and out do not pair up, first for %1. One at the very start is harmless; otherwise check that every switch is traced, with no filter.</source>
        <translation>スイッチインとスイッチアウトが対応していません（最初は %1）。冒頭の 1 件は問題ありません。それ以外は、すべての切り替えがフィルタなしで記録されているか確認してください。</translation>
    </message>
    <message>
        <source>ISR entries and exits do not pair up, first for %1, so the jobs around them are left out. Check that the exit is traced on every path.</source>
        <translation>ISR の開始と終了が対応していないため（最初は %1）、前後のジョブは除外しています。すべての経路で終了が記録されているか確認してください。</translation>
    </message>
    <message>
        <source>%1 has events on the same cores as an earlier input, at the same times, so it is shown as a system of its own. If it is a later part, move it with --offset.</source>
        <translation>%1 には、先の入力と同じコア・同じ時刻のイベントがあるため、別のシステムとして表示しています。続きの部分であれば --offset で移動してください。</translation>
    </message>
    <message>
        <source>Counters could not be read at switches, since kernel.perf_event_paranoid was %1. Record as root or with CAP_PERFMON, or run &quot;sysctl kernel.perf_event_paranoid=1&quot;.</source>
        <translation>kernel.perf_event_paranoid が %1 だったため、切り替え時にカウンタを読めませんでした。root または CAP_PERFMON で記録するか、&quot;sysctl kernel.perf_event_paranoid=1&quot; を実行してください。</translation>
    </message>
    <message>
        <source>The event %1 was left out (%2). Virtual machines often have no hardware counters; choose others with --events.</source>
        <translation>イベント %1 は除外されました（%2）。仮想マシンにはハードウェアカウンタがないことがよくあります。--events で別のものを選んでください。</translation>
    </message>
    <message>
        <source>The kernel took the counters off the CPU for part of the time, so those counts are missing. Record fewer hardware events, and stop other profilers.</source>
        <translation>カーネルが一時的にカウンタを CPU から外したため、その間のカウントは欠けています。ハードウェアイベントを減らし、他のプロファイラを止めてください。</translation>
    </message>
    <message>
        <source>Only one program&apos;s threads were recorded, so what else the CPUs did is unknown.</source>
        <translation>1 つのプログラムのスレッドだけを記録したため、CPU のそれ以外の動作は不明です。</translation>
    </message>
    <message>
        <source>The capture names tasks but has no switches between them, so nothing is drawn on their lanes. Where the tracer can, record context switches as well.</source>
        <translation>キャプチャにタスク名はありますが切り替えがないため、レーンには何も描かれません。トレーサーが対応していれば、コンテキストスイッチも記録してください。</translation>
    </message>
    <message>
        <source>The capture has no scheduling events, so there are no tasks to show. Record context switches, or add the agent to the firmware.</source>
        <translation>キャプチャにスケジューリングイベントがないため、表示するタスクはありません。コンテキストスイッチを記録するか、ファームウェアにエージェントを追加してください。</translation>
    </message>
    <message>
        <source>%1 is damaged or cut short (%2). What could be unpacked is shown, and may be wrong. Copy the file again.</source>
        <translation>%1 は破損しているか途中で切れています (%2)。展開できた部分を表示していますが、誤りを含む可能性があります。ファイルをコピーし直してください。</translation>
    </message>
    <message>
        <source>%1 cannot be read, so any events in it are missing. Check its permissions.</source>
        <translation>%1 を読み取れないため、そこに含まれるイベントは欠けています。アクセス権を確認してください。</translation>
    </message>
    <message>
        <source>%1 gives no time unit that can be read, so nanoseconds were assumed. Add a line such as &quot;#timeScale us&quot;, or use --time-unit.</source>
        <translation>%1 に読み取れる時間単位の指定がないため、ナノ秒とみなしました。「#timeScale us」のような行を追加するか、--time-unit を使用してください。</translation>
    </message>
    <message>
        <source>%1 has no effect on %2, whose format needs no such option.</source>
        <translation>%1 は %2 には効果がありません。この形式にはこのオプションは不要です。</translation>
    </message>
    <message>
        <source>Lines of %1 are not rows of its format and were skipped, first line %2. Keep console output out of the trace, and check that the file is whole.</source>
        <translation>%1 の形式に合わない行をスキップしました。最初は %2 行目です。コンソール出力がトレースに混ざらないようにし、ファイルが完全か確認してください。</translation>
    </message>
    <message>
        <source>%1 ends in the middle of a record. All before that was decoded.</source>
        <translation>%1 はレコードの途中で終わっています。それより前はすべてデコードしました。</translation>
    </message>
    <message>
        <source>%1 stops making sense before its end (%2). The events before that are shown, and later ones are missing. Check that the file is whole.</source>
        <translation>%1 は途中から解釈できません (%2)。それより前のイベントは表示していますが、以降は欠落しています。ファイルが完全か確認してください。</translation>
    </message>
    <message>
        <source>%1 goes on after its last event with bytes that hold no more. This is usual for a dump of a buffer that was not full.</source>
        <translation>%1 には、最後のイベントの後にイベントを含まないバイトが続いています。満杯でないバッファのダンプでは通常のことです。</translation>
    </message>
    <message>
        <source>Threads could not be recorded, first %1 (%2). Raise the limits on open files and locked memory, or record on Linux 6.12 or later.</source>
        <translation>記録できなかったスレッドがあります。最初は %1 (%2) です。開けるファイル数とロックできるメモリの上限を引き上げるか、Linux 6.12 以降で記録してください。</translation>
    </message>
    <message>
        <source>The names and deadlines in %1 are damaged, so some may be missing. Halt the target, and dump it again.</source>
        <translation>%1 内の名前とデッドラインが破損しているため、一部が欠落している可能性があります。ターゲットを停止して、ダンプし直してください。</translation>
    </message>
    <message>
        <source>Rows that may be scheduling events were skipped, first &quot;%3&quot; on line %2 of %1. Check the spelling of the type and the event.</source>
        <translation>スケジューリングイベントの可能性がある行をスキップしました。最初は %1 の %2 行目の「%3」です。タイプとイベントの綴りを確認してください。</translation>
    </message>
    <message>
        <source>The text after the last row of %1, from line %2, was skipped.</source>
        <translation>%1 の最後のデータ行に続くテキスト (%2 行目以降) をスキップしました。</translation>
    </message>
    <message>
        <source>Values in %1 are not exact whole numbers, first &quot;%3&quot; on line %2. Such a write is only a mark, and is no reading of a counter.</source>
        <translation>%1 に正確な整数でない値があります。最初は %2 行目の「%3」です。このような書き込みは単なるマークとして扱い、カウンタの読み取り値にはしません。</translation>
    </message>
    <message>
        <source>Times in %1 seem to have been rounded by a spreadsheet, first %3 on line %2, so durations there may be wrong. Use the original file, or have the spreadsheet read that column as text.</source>
        <translation>%1 の時刻は表計算ソフトで丸められたようです。最初は %2 行目の %3 で、該当箇所の所要時間は正しくない可能性があります。元のファイルを使用するか、表計算ソフトでその列をテキストとして読み込んでください。</translation>
    </message>
    <message>
        <source>The target started again, and so did its clock. Each run is laid after the one before, so the times of later runs are shifted.</source>
        <translation>ターゲットが再起動し、クロックも最初から始まりました。各実行を前の実行の後ろに並べているため、後の実行の時刻はずれています。</translation>
    </message>
    <message>
        <source>%1 has a period, but stops. Periods with no job: %2. If it is not periodic, take the period away.</source>
        <translation>%1 には周期がありますが、途中で止まっています。ジョブのない周期: %2。周期的でない場合は、周期の指定を削除してください。</translation>
    </message>
    <message>
        <source>An earlier release made this store, and did not look for stopped clocks, counters or tasks. Import the capture again to have them found.</source>
        <translation>このストアは以前のバージョンで作成されており、停止したクロック、カウンタ、タスクは調べられていません。検出するには、キャプチャをインポートし直してください。</translation>
    </message>
    <message>
        <source>The clock of %1 stands still while jobs go on, so times there are too short. Check that the timer runs in every power state.</source>
        <translation>ジョブが続いている間に %1 のクロックが止まっているため、該当箇所の時間は実際より短くなっています。タイマーがすべての電源状態で動作するか確認してください。</translation>
    </message>
    <message>
        <source>The counter %1 stands still while code runs, so its counts there are only lower bounds. Check that nothing else switches the counters off.</source>
        <translation>コードの実行中にカウンタ %1 が止まっているため、該当箇所のカウントは下限値にすぎません。他の処理がカウンタを無効にしていないか確認してください。</translation>
    </message>
    <message>
        <source>The counter %1 falls, or rises faster than it can, so its counts there are only lower bounds. It was reset or misread, or it has fewer than %2 bits: then give its width.</source>
        <translation>カウンタ %1 が減少しているか、あり得ない速さで増加しているため、該当箇所のカウントは下限値にすぎません。リセットされたか、読み取りを誤ったか、幅が %2 ビット未満です。幅が原因の場合は、その幅を指定してください。</translation>
    </message>
    <message>
        <source>The timestamps in %1 stop while its packets go on, so those have no time. Keep the trace clock running, and TSENA set in ITM_TCR.</source>
        <translation>%1 ではパケットが続いているのにタイムスタンプが止まっているため、それらのパケットには時刻がありません。トレースクロックを動作させ続け、ITM_TCR の TSENA をセットしたままにしてください。</translation>
    </message>
    <message>
        <source>The 32-bit times of %1 may have wrapped unseen while nothing was logged, so a job or a pause may be far longer than it seems. Trace interrupts and run a periodic timer, or use 64-bit timestamps.</source>
        <translation>何も記録されていない間に %1 の 32 ビット時刻が検出されずにラップした可能性があるため、ジョブや休止期間が見かけよりはるかに長いことがあります。割り込みをトレースして周期タイマーを動かすか、64 ビットのタイムスタンプを使用してください。</translation>
    </message>
    <message>
        <source>The target&apos;s clock may have lost time, so jobs can look shorter than they were. SysTick does so while interrupts are masked, in deep sleep, or with no hook in its handler. Name a free-running timer in CPT_CLOCK().</source>
        <translation>ターゲットのクロックが遅れた可能性があるため、ジョブが実際より短く見えることがあります。SysTick は、割り込みのマスク中、ディープスリープ中、またはハンドラにフックがない場合に遅れます。CPT_CLOCK() にフリーランニングタイマーを指定してください。</translation>
    </message>
    <message>
        <source>The kernel took the counter %1 off the CPU for part of the time, so some counts are short. Stop other profilers, and keep the thread on one kind of core.</source>
        <translation>カーネルがカウンタ %1 を一時的に CPU から外したため、一部のカウントが実際より少なくなっています。他のプロファイラを停止し、スレッドを同じ種類のコアに固定してください。</translation>
    </message>
    <message>
        <source>Nothing gives the cycle rate, so unseen wraps of the %2-bit counter %1 are hard to rule out. Record a counter named &quot;cycles&quot; as well.</source>
        <translation>サイクル周波数の情報がないため、%2 ビットのカウンタ %1 が検出されずにラップした可能性を排除しきれません。&quot;cycles&quot; という名前のカウンタも記録してください。</translation>
    </message>
    <message>
        <source>A clock&apos;s offset or rate is given for &quot;%1&quot;, which is none of the inputs, so it does nothing. Give the input&apos;s file name or its position.</source>
        <translation>クロックのオフセットまたは周波数が「%1」に指定されていますが、どの入力にも該当しないため効果がありません。入力のファイル名か、その順番を指定してください。</translation>
    </message>
    <message>
        <source>The config inside %1 was not read, since there is one beside that folder. To use it, name it with --config.</source>
        <translation>フォルダと同じ階層に設定ファイルがあるため、%1 内の設定ファイルは読み込みませんでした。使用するには --config で指定してください。</translation>
    </message>
    <message>
        <source>%1 says that its clock runs at %2, but it was read at the given %3, which changes all its times.</source>
        <translation>%1 に記録されたクロック周波数は %2 ですが、指定された %3 で読み込んだため、すべての時間が変わります。</translation>
    </message>
    <message>
        <source>%1 looks like &quot;%2&quot;, but it was read as &quot;%3&quot;, which --input-format or the config&apos;s input_format gives.</source>
        <translation>%1 は「%2」のようですが、--input-format または設定ファイルの input_format の指定に従い、「%3」として読み込みました。</translation>
    </message>
    <message>
        <source>%1, line %2: the capture gives %3 a deadline of %4, but it is held to the config&apos;s longer one of %5.</source>
        <translation>%1、%2 行目: キャプチャでは %3 のデッドラインは %4 ですが、設定ファイルのより長い %5 を適用します。</translation>
    </message>
    <message>
        <source>%1, line %2: &quot;%6&quot; of %3 is %5 here, in place of the capture&apos;s %4.</source>
        <translation>%1、%2 行目: %3 の &quot;%6&quot; は、キャプチャの %4 に代えて、ここでは %5 になっています。</translation>
    </message>
    <message>
        <source>The capture gives %1 a deadline, but idle_tasks makes it idleness, which has none.</source>
        <translation>キャプチャでは %1 にデッドラインがありますが、idle_tasks によりアイドルとして扱われるため、デッドラインは適用されません。</translation>
    </message>
    <message>
        <source>Tasks were taken for idleness by their names alone, first %1, so their time is no load. If one does work, list it in the config&apos;s idle_tasks as &quot;!%1&quot;.</source>
        <translation>名前だけからアイドルとみなしたタスクがあり、その時間は負荷に数えていません。最初は %1 です。実際に処理を行うタスクは、設定ファイルの idle_tasks に &quot;!%1&quot; のように記載してください。</translation>
    </message>
    <message>
        <source>%1 counts as load in spite of its name, since it has jobs, or nothing at all runs for much of the time. If it is idleness, list it in the config&apos;s idle_tasks.</source>
        <translation>%1 は、ジョブがあるか、何も実行されていない時間が長いため、名前にかかわらず負荷に数えています。アイドルであれば、設定ファイルの idle_tasks に記載してください。</translation>
    </message>
    <message>
        <source>%1 says that its clock runs at %2, so the config&apos;s %3 was not used. If the capture is wrong, name it in clock_rates or use --clock-hz.</source>
        <translation>%1 に記録されたクロック周波数は %2 のため、設定ファイルの %3 は使用しませんでした。キャプチャの値が誤っている場合は、clock_rates にそのキャプチャを記載するか、--clock-hz を使用してください。</translation>
    </message>
    <message>
        <source>%2 is a store, so what acts on importing has no effect on it: %1. Import the capture itself again.</source>
        <translation>%2 はストアのため、インポート時に働く次の指定は効果がありません: %1。元のキャプチャをインポートし直してください。</translation>
    </message>
    <message>
        <source>One clock rate was applied to inputs of several formats. If their clocks differ, give each its own, as in --clock-hz core1.bin=100MHz.</source>
        <translation>形式の異なる複数の入力に同じクロック周波数を適用しました。クロックが異なる場合は、--clock-hz core1.bin=100MHz のように個別に指定してください。</translation>
    </message>
    <message>
        <source>The recorded program was killed by signal %1, so its run is not whole. Record a run that ends well.</source>
        <translation>記録対象のプログラムがシグナル %1 で強制終了されたため、実行は不完全です。正常に終了する実行を記録してください。</translation>
    </message>
    <message>
        <source>The recorded program exited with status %1, so its run may not be whole. Record a run that ends well.</source>
        <translation>記録対象のプログラムがステータス %1 で終了したため、実行が不完全な可能性があります。正常に終了する実行を記録してください。</translation>
    </message>
    <message>
        <source>The stream was already running when this capture began, so earlier events are missing. To see them, start listening before the target starts.</source>
        <translation>このキャプチャの開始時にはストリームがすでに動作していたため、それ以前のイベントは含まれていません。確認するには、ターゲットの起動前に受信を開始してください。</translation>
    </message>
    <message>
        <source>%1 ran through several periods without sleeping, so its misses there are the least that it can have had. Record its wait for the period, or mark its jobs.</source>
        <translation>%1 はスリープせずに複数の周期を通して実行されたため、その区間のデッドラインミス数は下限値です。周期待ちを記録するか、ジョブをマークしてください。</translation>
    </message>
    <message>
        <source>The rule jobs = &quot;%2&quot; does not fit %1, so the capture decides its jobs. The task must have marks, a period, a wait on that object or a call of that runnable.</source>
        <translation>ルール jobs = &quot;%2&quot; は %1 に適合しないため、ジョブはキャプチャから決定されます。タスクにはマーク、周期、そのオブジェクトの待ち、またはそのランナブルの呼び出しが必要です。</translation>
    </message>
    <message>
        <source>The capture shows no task going to sleep, so jobs can only be inferred and response times are unknown. Record when tasks block and when they become ready.</source>
        <translation>キャプチャにタスクのスリープが記録されていないため、ジョブは推定しかできず、応答時間は不明です。タスクがブロックする時点とレディになる時点を記録してください。</translation>
    </message>
    <message>
        <source>Samples lie in code whose functions have no names, such as %1. Give its ELF file with --elf.</source>
        <translation>関数名のないコード（%1 など）にサンプルがあります。--elf で ELF ファイルを指定してください。</translation>
    </message>
    <message>
        <source>%1 is not from the recorded build of %2, so it was not used.</source>
        <translation>%1 は記録された %2 のビルドのものではないため、使用しませんでした。</translation>
    </message>
    <message>
        <source>Wake-ups, priorities, due times and waits were not recorded, since the kernel&apos;s tracepoints could not be used (%1). Record as root, with tracefs mounted at /sys/kernel/tracing.</source>
        <translation>カーネルのトレースポイントを使えなかったため（%1）、起床、優先度、予定時刻、待ちは記録されていません。tracefs を /sys/kernel/tracing にマウントし、root で記録してください。</translation>
    </message>
    <message>
        <source>The kernel lacks the tracepoints %1, so some waits have no reason.</source>
        <translation>カーネルにトレースポイント %1 がないため、理由の分からない待ちがあります。</translation>
    </message>
    <message>
        <source>Only user code was sampled, so time in the kernel is missing from profiles.</source>
        <translation>ユーザーコードだけをサンプリングしたため、プロファイルにカーネル内の時間は含まれません。</translation>
    </message>
    <message>
        <source>The kernel&apos;s switches were not recorded, so time off the CPU counts as execution.</source>
        <translation>カーネルの切り替えが記録されていないため、CPU を離れていた時間も実行時間に数えられます。</translation>
    </message>
    <message>
        <source>The capture shows how long threads were off the CPU, but not when or why. CET leaves that time out, &quot;preempted&quot; may include blocking, and the lanes and loads count it as running. Record with the current agent, and with perf_event_paranoid at 2 or below.</source>
        <translation>キャプチャにはスレッドが CPU を離れていた長さがありますが、その時刻と理由はありません。CET はその時間を含みませんが、「プリエンプト」にはブロックが含まれることがあり、レーンと負荷では実行中として数えられます。現行のエージェントを使い、perf_event_paranoid を 2 以下にして記録してください。</translation>
    </message>
    <message>
        <source>The capture shows how long threads were preempted or blocked, but not when or by what. CET leaves that time out, but the lanes and loads count it as running. To record the kernel&apos;s switches, set perf_event_paranoid to 2 or below.</source>
        <translation>キャプチャにはスレッドがプリエンプトまたはブロックされていた長さがありますが、その時刻と原因はありません。CET はその時間を含みませんが、レーンと負荷では実行中として数えられます。カーネルの切り替えを記録するには、perf_event_paranoid を 2 以下にしてください。</translation>
    </message>
    <message>
        <source>Tasks were activated only once their thread ran again, first %1, so a late start shows only against a period. Declare the period, or state each release with cpt_linux_sleep_until().</source>
        <translation>タスクはスレッドが再び動いてから起動されました (最初は %1)。そのため、開始の遅れは周期と比べたときにしか分かりません。周期を宣言するか、cpt_linux_sleep_until() で各リリース時刻を示してください。</translation>
    </message>
    <message>
        <source>System calls are missing, since the recorder and the program are not both 32-bit or both 64-bit. Some waits therefore have no reason. Use the recorder that matches the program.</source>
        <translation>レコーダとプログラムのビット幅（32 または 64）が異なるため、システムコールが欠けており、理由の分からない待ちがあります。プログラムに合ったレコーダを使ってください。</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>注記</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>エラー</translation>
    </message>
</context>
<context>
    <name>Profile</name>
    <message>
        <source>These are %1 of %2 rows; --format csv gives all.</source>
        <translation>%2 行中の %1 行です。--format csv ですべて出力できます。</translation>
    </message>
    <message>
        <source>Callers and callees of %1:</source>
        <translation>%1 の呼び出し元と呼び出し先:</translation>
    </message>
</context>
<context>
    <name>ProfileSection</name>
    <message>
        <source>Each box lies under its caller, and its width is its share. %1</source>
        <translation>各ボックスは呼び出し元の下にあり、幅が割合を表します。%1</translation>
    </message>
    <message>
        <source>These are %1 of %2 functions. &quot;counterpoint profile&quot; lists all.</source>
        <translation>%2 個中 %1 個の関数です。&quot;counterpoint profile&quot; ですべて表示できます。</translation>
    </message>
    <message>
        <source>The main callers and callees of %1:</source>
        <translation>%1 の主な呼び出し元と呼び出し先:</translation>
    </message>
    <message>
        <source>The worst job of %1</source>
        <translation>%1 の最悪のジョブ</translation>
    </message>
    <message>
        <source>The kernel&apos;s functions are grey.</source>
        <translation>カーネルの関数は灰色です。</translation>
    </message>
</context>
<context>
    <name>ProfileWords</name>
    <message>
        <source>Time in runnables</source>
        <translation>ランナブル内の時間</translation>
    </message>
    <message>
        <source>%1 in runnables</source>
        <translation>ランナブル内の %1</translation>
    </message>
    <message>
        <source>Samples of %1</source>
        <translation>%1 のサンプル</translation>
    </message>
    <message>
        <source>%1 between samples of %2</source>
        <translation>%2 のサンプル間の %1</translation>
    </message>
    <message>
        <source>%1 samples</source>
        <translation>%1 サンプル</translation>
    </message>
    <message>
        <source>No sample lies here.</source>
        <translation>ここにはサンプルがありません。</translation>
    </message>
    <message>
        <source>Nothing was counted here.</source>
        <translation>ここでは何もカウントされていません。</translation>
    </message>
    <message>
        <source>%1 in all, measured at each runnable&apos;s entry and exit.</source>
        <translation>合計 %1。各ランナブルの開始と終了で測定。</translation>
    </message>
    <message>
        <source>Estimated from %1 samples, so shares are uncertain by about %2.</source>
        <translation>%1 サンプルからの推定のため、割合には約 %2 の不確かさがあります。</translation>
    </message>
    <message>
        <source>They stand for %1.</source>
        <translation>これらは %1 に相当します。</translation>
    </message>
    <message>
        <source>Left out for want of a reading: %1.</source>
        <translation>読み取り値がないため除外: %1。</translation>
    </message>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>The kernel was not sampled.</source>
        <translation>カーネルはサンプリングされていません。</translation>
    </message>
    <message>
        <source>The kernel&apos;s share is %1.</source>
        <translation>カーネルの割合は %1 です。</translation>
    </message>
</context>
<context>
    <name>ProgressWords</name>
    <message>
        <source>about %1 s left</source>
        <translation>残り約 %1 秒</translation>
    </message>
    <message>
        <source>about %1 min left</source>
        <translation>残り約 %1 分</translation>
    </message>
</context>
<context>
    <name>Provenance</name>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Import options</source>
        <translation>インポートオプション</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>範囲</translation>
    </message>
    <message>
        <source>Execution times</source>
        <translation>実行時間</translation>
    </message>
    <message>
        <source>Net: without the OS&apos;s overhead</source>
        <translation>正味: OS のオーバーヘッドを除く</translation>
    </message>
    <message>
        <source>As measured</source>
        <translation>測定値のまま</translation>
    </message>
    <message>
        <source>Callisto file</source>
        <translation>Callisto ファイル</translation>
    </message>
    <message>
        <source>Config</source>
        <translation>設定ファイル</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>プログラム</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>作成日時</translation>
    </message>
    <message>
        <source>Percentiles</source>
        <translation>パーセンタイル</translation>
    </message>
    <message>
        <source>By nearest rank, of the complete jobs that lie wholly in the range. Past 100,000 jobs they are right to 0.1%, and marked ≈.</source>
        <translation>全体が範囲内にある完全なジョブを対象に、最近接順位法で求めています。ジョブが 100,000 件を超える場合の誤差は 0.1% 以内で、≈ を付けて示します。</translation>
    </message>
    <message>
        <source>The baseline</source>
        <translation>ベースライン</translation>
    </message>
    <message>
        <source>The config&apos;s further settings, which these figures follow.</source>
        <translation>これらの数値に適用されている、設定ファイルのその他の設定です。</translation>
    </message>
</context>
<context>
    <name>Readouts</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>%1, mean %2</source>
        <translation>%1、平均 %2</translation>
    </message>
</context>
<context>
    <name>RecordFlags</name>
    <message>
        <source>&quot;%1&quot; is not %2</source>
        <translation>「%1」は無効です。有効な値: %2</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>書き込むファイル</translation>
    </message>
    <message>
        <source>a file&apos;s name</source>
        <translation>ファイル名</translation>
    </message>
    <message>
        <source>Attach to this running process</source>
        <translation>実行中のこのプロセスにアタッチ</translation>
    </message>
    <message>
        <source>the number of one process</source>
        <translation>1 つのプロセスの番号</translation>
    </message>
    <message>
        <source>Stop after this long</source>
        <translation>この時間が経過したら停止</translation>
    </message>
    <message>
        <source>a time with its unit, such as 500ms, 10s, 5min or 1h</source>
        <translation>単位付きの時間（500ms、10s、5min、1h など）</translation>
    </message>
    <message>
        <source>Also record the switches and interrupts of all CPUs</source>
        <translation>すべての CPU の切り替えと割り込みも記録</translation>
    </message>
    <message>
        <source>Use no tracepoints: record only switches and counters</source>
        <translation>トレースポイントを使わず、切り替えとカウンタだけを記録</translation>
    </message>
    <message>
        <source>Record each call of this function as a runnable; repeatable</source>
        <translation>この関数の各呼び出しをランナブルとして記録（複数指定可）</translation>
    </message>
    <message>
        <source>a function&apos;s name</source>
        <translation>関数名</translation>
    </message>
    <message>
        <source>The counters to read at each switch, by perf&apos;s names</source>
        <translation>切り替えごとに読むカウンタ（perf での名前）</translation>
    </message>
    <message>
        <source>Also sample call chains on this event; repeatable</source>
        <translation>このイベントで呼び出しチェーンもサンプリング（複数指定可）</translation>
    </message>
    <message>
        <source>After --, the program and its arguments</source>
        <translation>-- の後にプログラムとその引数</translation>
    </message>
    <message>
        <source>Say what to record: a command after --, a running process with --pid, or --system.</source>
        <translation>記録する対象を指定してください: -- の後のコマンド、--pid による実行中のプロセス、または --system。</translation>
    </message>
    <message>
        <source>takes one process, and excludes a command such as &quot;%1&quot;</source>
        <translation>プロセスは 1 つだけ指定でき、「%1」のようなコマンドとは併用できません</translation>
    </message>
    <message>
        <source>needs a command or --pid</source>
        <translation>コマンドか --pid が必要です</translation>
    </message>
</context>
<context>
    <name>Recording</name>
    <message>
        <source>Calls of %1 in %2: %3.</source>
        <translation>%2 の %1 の呼び出し回数: %3。</translation>
    </message>
    <message>
        <source>No call of %1 in %2 was recorded. It did not run, or the compiler has inlined it into its callers.</source>
        <translation>%2 の %1 の呼び出しは記録されませんでした。実行されなかったか、コンパイラが呼び出し元にインライン展開しています。</translation>
    </message>
    <message>
        <source>Wake-ups, priorities, due times and waits were not recorded, as --switches-only asks.</source>
        <translation>--switches-only の指定により、起床、優先度、予定時刻、待ちは記録されていません。</translation>
    </message>
    <message>
        <source>A C++ exception that leaves a recorded function aborts the program. If one can throw, record a caller that catches instead.</source>
        <translation>記録中の関数から C++ 例外が出ると、プログラムは異常終了します。例外を投げうる場合は、それを捕捉する呼び出し元を記録してください。</translation>
    </message>
    <message>
        <source>The process ended, and its exit status is not known.</source>
        <translation>プロセスは終了しましたが、終了ステータスは不明です。</translation>
    </message>
    <message>
        <source>Wrote %1 (threads: %2, slices: %3, samples: %4).</source>
        <translation>%1 を書き込みました（スレッド: %2、スライス: %3、サンプル: %4）。</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 を書き込みました。</translation>
    </message>
    <message>
        <source>Open it with &quot;counterpoint %1&quot;.</source>
        <translation>&quot;counterpoint %1&quot; で開けます。</translation>
    </message>
    <message>
        <source>Copy it to your computer, and open it with &quot;counterpoint %1&quot;.</source>
        <translation>お使いのコンピュータにコピーし、&quot;counterpoint %1&quot; で開いてください。</translation>
    </message>
    <message>
        <source>&quot;counterpoint stats %1&quot; lists the threads, and &quot;counterpoint explain %1 --task THREAD&quot; says why one&apos;s longest job took so long.</source>
        <translation>&quot;counterpoint stats %1&quot; でスレッドを一覧でき、&quot;counterpoint explain %1 --task THREAD&quot; でそのスレッドの最長のジョブに時間がかかった理由が分かります。</translation>
    </message>
</context>
<context>
    <name>Render</name>
    <message>
        <source>The lanes are laid out as they last were in the window.</source>
        <translation>レーンは、前回ウィンドウで表示したときのレイアウトで配置されています。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln lane(s) did not fit. Give a taller --size.</source>
        <translation>
            <numerusform>%Ln 本のレーンが収まりませんでした。--size の高さを大きくしてください。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>en</source>
        <comment>the report&apos;s language tag</comment>
        <translation>ja</translation>
    </message>
    <message>
        <source>Capture health</source>
        <translation>キャプチャの状態</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>チャネル</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>The worst jobs</source>
        <translation>最悪のジョブ</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>ブックマーク</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>用語</translation>
    </message>
    <message>
        <source>Compared with %1</source>
        <translation>%1 との比較</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Made by Counterpoint %1</source>
        <translation>Counterpoint %1 で作成</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目次</translation>
    </message>
    <message>
        <source>Simulated baseline</source>
        <translation>ベースラインはシミュレーション</translation>
    </message>
    <message>
        <source>Net times</source>
        <translation>正味時間</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>プロファイル</translation>
    </message>
    <message>
        <source>Causes</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>チェーン</translation>
    </message>
    <message>
        <source>Load by task</source>
        <translation>タスク別の負荷</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>すべてのルール</translation>
    </message>
    <message>
        <source>Across tasks</source>
        <translation>タスク間比較</translation>
    </message>
    <message>
        <source>Added by the author</source>
        <translation>作成者による追加</translation>
    </message>
    <message>
        <source>Appendix: %1</source>
        <translation>付録: %1</translation>
    </message>
</context>
<context>
    <name>RootTeller</name>
    <message>
        <source>%1 (typically not at all)</source>
        <translation>%1 (通常はなし)</translation>
    </message>
    <message>
        <source>%1 (typically %2)</source>
        <translation>%1 (通常は %2)</translation>
    </message>
    <message>
        <source>%1 (up to %2 in %3 of %4 on-time jobs)</source>
        <translation>%1 (デッドライン内のジョブ %4 件中 %3 件で最大 %2)</translation>
    </message>
    <message>
        <source>%1 (up to %2 in %3 of %4 usual jobs)</source>
        <translation>%1 (通常のジョブ %4 件中 %3 件で最大 %2)</translation>
    </message>
    <message>
        <source>%1 was suspended</source>
        <translation>%1 はサスペンドされていました</translation>
    </message>
    <message>
        <source>%1 slept in a delay</source>
        <translation>%1 は遅延でスリープしていました</translation>
    </message>
    <message>
        <source>%1 waited for its next period</source>
        <translation>%1 は次の周期を待っていました</translation>
    </message>
    <message>
        <source>%1 slept</source>
        <translation>%1 はスリープしていました</translation>
    </message>
    <message>
        <source>%1 waited for %2, held by %3</source>
        <translation>%1 は %3 が保持する%2 を待っていました</translation>
    </message>
    <message>
        <source>%1 waited for %2, and timed out</source>
        <translation>%1 は %2 を待ち、タイムアウトしました</translation>
    </message>
    <message>
        <source>%1 waited for %2</source>
        <translation>%1 は %2 を待っていました</translation>
    </message>
    <message>
        <source>%1 was held up by something that the capture does not show</source>
        <translation>%1 はキャプチャに記録されていない何かに妨げられました</translation>
    </message>
    <message>
        <source>%1 waited while events were lost</source>
        <translation>%1 の待機中にイベントが欠落しました</translation>
    </message>
    <message>
        <source>%1 was ready while its core idled</source>
        <translation>%1 は実行可能でしたが、コアはアイドル状態でした</translation>
    </message>
    <message>
        <source>%1 was still in an earlier job</source>
        <translation>%1 はまだ先行ジョブを処理していました</translation>
    </message>
    <message>
        <source>%1 waited for %2 to come</source>
        <translation>%1 は %2 の発生を待っていました</translation>
    </message>
    <message>
        <source>%1 was kept off its core by %2</source>
        <translation>%1 は %2 に実行を妨げられました</translation>
    </message>
    <message>
        <source>%1 spun on %2, held by %3</source>
        <translation>%1 は %3 が保持する%2 でスピンしていました</translation>
    </message>
    <message>
        <source>%1 waited at %2 for %3</source>
        <translation>%1 は %2 で %3 を待っていました</translation>
    </message>
    <message>
        <source>Meanwhile %1, for %2.</source>
        <translation>その間、%1 (%2)。</translation>
    </message>
    <message>
        <source>Events were lost meanwhile, so that is not followed further.</source>
        <translation>その間にイベントが欠落したため、これ以上は追跡しません。</translation>
    </message>
    <message>
        <source>There %1, for %2.</source>
        <translation>そこでは、%1 (%2)。</translation>
    </message>
    <message>
        <source>There %1 itself ran for %2</source>
        <translation>そこでは %1 自身が %2 実行されました</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1 ran for %2 instead of its usual %3</source>
        <translation>%1 は通常の %3 に対して %2 実行されました</translation>
    </message>
    <message>
        <source>%1 came %2 times meanwhile, where its mean rate gives %3.</source>
        <translation>その間に %1 は %2 回発生しました (平均頻度では %3 回)。</translation>
    </message>
    <message>
        <source>%1 came late, since its job of %2 took %3 instead of %4.</source>
        <translation>%1 は、%2 のジョブに通常の %4 に対して %3 かかったため、遅れて実行されました。</translation>
    </message>
    <message>
        <source>%1 came late, since the job of %5 at %2, which set it off, took %3 instead of %4.</source>
        <translation>%1 は、起動元である %5 のジョブ (%2) に通常の %4 に対して %3 かかったため、遅れて実行されました。</translation>
    </message>
    <message>
        <source>Most of the backlog comes from the job of %1, which took %2.</source>
        <translation>滞留の主因は %1 のジョブで、%2 かかりました。</translation>
    </message>
    <message>
        <source>Its jobs took no longer than usual, %1 each, but came every %2.</source>
        <translation>各ジョブは %1 で通常より長くはありませんが、%2 ごとに到着しました。</translation>
    </message>
    <message>
        <source>%1 has too few jobs to tell what is usual for it.</source>
        <translation>%1 はジョブが少なすぎるため、通常の動作を判断できません。</translation>
    </message>
    <message>
        <source>Its jobs took no longer than usual, %1 each, but came all at once.</source>
        <translation>各ジョブは %1 で通常より長くはありませんが、一度に到着しました。</translation>
    </message>
    <message>
        <source>%1 ran about as long and as often as usual, but at a worse time.</source>
        <translation>%1 の実行時間と頻度はほぼ通常どおりですが、タイミングが悪く重なりました。</translation>
    </message>
    <message>
        <source>%1 ran about as long and as often as usual.</source>
        <translation>%1 の実行時間と頻度はほぼ通常どおりです。</translation>
    </message>
    <message>
        <source>So %1 ran into %2, which took another %3.</source>
        <translation>そのため %1 は %2 と重なり、さらに %3 かかりました。</translation>
    </message>
</context>
<context>
    <name>RowLayout</name>
    <message>
        <source>By core</source>
        <translation>コア別</translation>
    </message>
    <message>
        <source>By task</source>
        <translation>タスク別</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>チャネル</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>オブジェクト</translation>
    </message>
</context>
<context>
    <name>Ruler</name>
    <message>
        <source>Order only, not time</source>
        <translation>順序のみ (時間ではありません)</translation>
    </message>
    <message>
        <source>Capture&apos;s clock</source>
        <translation>キャプチャのクロック</translation>
    </message>
    <message>
        <source>From the start</source>
        <translation>開始から</translation>
    </message>
</context>
<context>
    <name>SelectionWords</name>
    <message>
        <source>%1 more</source>
        <translation>ほか %1 件</translation>
    </message>
    <message>
        <source>%1 by %2 at %3.</source>
        <translation>%3 に %2 が%1。</translation>
    </message>
    <message>
        <source>%1 by %2 at %3: it has to wait.</source>
        <translation>%3 に %2 が%1: 待ちが必要です。</translation>
    </message>
    <message>
        <source>%1 by %2 at %3: it timed out.</source>
        <translation>%3 に %2 が%1: タイムアウトしました。</translation>
    </message>
    <message>
        <source>%1 by %2 at %3: it failed.</source>
        <translation>%3 に %2 が%1: 失敗しました。</translation>
    </message>
    <message>
        <source>Bits: %1.</source>
        <translation>ビット: %1。</translation>
    </message>
    <message>
        <source>Bytes: %1.</source>
        <translation>バイト数: %1。</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>It was due at %1.</source>
        <translation>予定時刻は %1 でした。</translation>
    </message>
    <message>
        <source>It came from %1, %2 earlier.</source>
        <translation>%2 前に %1 から送られました。</translation>
    </message>
    <message>
        <source>It went to %1, %2 later.</source>
        <translation>%2 後に %1 が受け取りました。</translation>
    </message>
    <message>
        <source>It is not known who took it.</source>
        <translation>受け取った相手は不明です。</translation>
    </message>
    <message>
        <source>%1 held it for %2, from %3.</source>
        <translation>%1 が %3 から %2 保持しました。</translation>
    </message>
    <message>
        <source>%1 held it for at least %2, from %3.</source>
        <translation>%1 が %3 から少なくとも %2 保持しました。</translation>
    </message>
    <message>
        <source>held by %1</source>
        <translation>保持者 %1</translation>
    </message>
    <message>
        <source>no holder is seen</source>
        <translation>保持者は見当たりません</translation>
    </message>
    <message>
        <source>level unknown</source>
        <translation>レベル不明</translation>
    </message>
    <message>
        <source>level %1 of %2</source>
        <translation>レベル %1 / %2</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>レベル %1</translation>
    </message>
    <message>
        <source>awaited by %1</source>
        <translation>待機中 %1</translation>
    </message>
    <message>
        <source>no task is seen to wait</source>
        <translation>待機中のタスクは見当たりません</translation>
    </message>
    <message>
        <source>Afterwards: %1.</source>
        <translation>操作後: %1。</translation>
    </message>
    <message>
        <source>At %1: %2.</source>
        <translation>%1 の時点: %2。</translation>
    </message>
    <message>
        <source>It waited %1 for its next period, from %2.</source>
        <translation>%2 から %1、次の周期を待ちました。</translation>
    </message>
    <message>
        <source>It slept for %1, from %2.</source>
        <translation>%2 から %1 スリープしました。</translation>
    </message>
    <message>
        <source>It was blocked for %1, from %2; the capture does not say on what.</source>
        <translation>%2 から %1 ブロックされました。原因はキャプチャからは分かりません。</translation>
    </message>
    <message>
        <source>It waited %1 for room in %2, from %3.</source>
        <translation>%3 から %1、%2 の空きを待ちました。</translation>
    </message>
    <message>
        <source>It waited %1 for %2, from %3.</source>
        <translation>%3 から %1、%2 を待ちました。</translation>
    </message>
    <message>
        <source>The wait timed out.</source>
        <translation>待ちはタイムアウトしました。</translation>
    </message>
    <message>
        <source>%1 ended the wait.</source>
        <translation>%1 が待ちを解除しました。</translation>
    </message>
    <message>
        <source>The capture does not show how the wait ended.</source>
        <translation>待ちがどう終わったかはキャプチャからは分かりません。</translation>
    </message>
    <message>
        <source>This wait is not a part of any job.</source>
        <translation>この待ちはどのジョブにも含まれません。</translation>
    </message>
    <message>
        <source>It was deleted at %1.</source>
        <translation>%1 に削除されました。</translation>
    </message>
    <message>
        <source>It was seen suspended for %1, from %2.</source>
        <translation>%2 から %1 の間、サスペンド状態が観測されました。</translation>
    </message>
    <message>
        <source>period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>delay</source>
        <translation>遅延</translation>
    </message>
    <message>
        <source>room in %1</source>
        <translation>%1 の空き</translation>
    </message>
    <message>
        <source>%1, timed out</source>
        <translation>%1、タイムアウト</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>削除済み</translation>
    </message>
    <message>
        <source>suspended</source>
        <translation>サスペンド中</translation>
    </message>
    <message>
        <source>capacity %1</source>
        <translation>容量 %1</translation>
    </message>
    <message>
        <source>used as a lock</source>
        <translation>ロックとして使用</translation>
    </message>
    <message>
        <source>It may have locked it earlier, since the capture shows a hold only once another task waits.</source>
        <translation>キャプチャに保持が現れるのは別のタスクが待ち始めてからなので、それより前にロックした可能性があります。</translation>
    </message>
</context>
<context>
    <name>SignalChart</name>
    <message>
        <source>%1 over time</source>
        <translation>%1 の時間推移</translation>
    </message>
    <message>
        <source>%1 over %2.</source>
        <translation>%1、対象は %2 です。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>thinned</source>
        <translation>間引き</translation>
    </message>
    <message>
        <source>The signal has no value in this range.</source>
        <translation>この範囲に信号の値はありません。</translation>
    </message>
</context>
<context>
    <name>SqlLibrary</name>
    <message>
        <source>The Longest Jobs</source>
        <translation>最長のジョブ</translation>
    </message>
    <message>
        <source>Time by Task</source>
        <translation>タスク別の時間</translation>
    </message>
    <message>
        <source>The Longest Waits</source>
        <translation>最長の待ち</translation>
    </message>
    <message>
        <source>Counters by Task</source>
        <translation>タスク別カウンタ</translation>
    </message>
    <message>
        <source>Each Task&apos;s Heaviest Job, by Counter</source>
        <translation>各タスクで最も重いジョブ (カウンタ別)</translation>
    </message>
    <message>
        <source>The Longest Holds of a Mutex</source>
        <translation>最長のミューテックス保持</translation>
    </message>
    <message>
        <source>Points by Channel</source>
        <translation>チャネル別の点数</translation>
    </message>
    <message>
        <source>About the Capture</source>
        <translation>キャプチャの情報</translation>
    </message>
    <message>
        <source>What Each Task Waits For</source>
        <translation>各タスクの待ち対象</translation>
    </message>
    <message>
        <source>The Slowest Messages</source>
        <translation>最も遅いメッセージ</translation>
    </message>
    <message>
        <source>Timeouts and Failures</source>
        <translation>タイムアウトと失敗</translation>
    </message>
    <message>
        <source>Events by Task</source>
        <translation>タスク別のイベント</translation>
    </message>
    <message>
        <source>The Fields of Each Event</source>
        <translation>各イベントのフィールド</translation>
    </message>
</context>
<context>
    <name>SqlMistakes</name>
    <message>
        <source>See line %1, column %2.</source>
        <translation>%1 行 %2 列を確認してください。</translation>
    </message>
    <message>
        <source>The nearest name is %1.</source>
        <translation>最も近い名前は %1 です。</translation>
    </message>
</context>
<context>
    <name>Stats</name>
    <message>
        <source>Over %1. %2</source>
        <translation>対象: %1。%2</translation>
    </message>
</context>
<context>
    <name>SummaryLists</name>
    <message>
        <source>missed</source>
        <translation>ミス</translation>
    </message>
    <message>
        <source>not evaluated</source>
        <translation>未評価</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 件中 %1 件</translation>
    </message>
    <message>
        <source>%1 over</source>
        <translation>%1 超過</translation>
    </message>
    <message>
        <source>%1 to spare</source>
        <translation>余裕 %1</translation>
    </message>
    <message>
        <source>Capture health: %1.</source>
        <translation>キャプチャの状態: %1。</translation>
    </message>
    <message>
        <source>Worst response against the deadline</source>
        <translation>最悪応答時間とデッドライン</translation>
    </message>
    <message>
        <source>solid: mean</source>
        <translation>濃色: 平均</translation>
    </message>
    <message>
        <source>Worth a look</source>
        <translation>注目すべき点</translation>
    </message>
    <message>
        <source>Causes</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>%1 is busy for %2 of the time</source>
        <translation>%1 は時間の %2 がビジーです</translation>
    </message>
    <message>
        <source>Whatever becomes ready there is likely to wait.</source>
        <translation>そこで実行可能になったものは待たされる可能性が高くなります。</translation>
    </message>
    <message>
        <source>%1 waited %2 for a core</source>
        <translation>%1 はコアを %2 待ちました</translation>
    </message>
    <message>
        <source>That is the longest time from a wake-up until the task ran.</source>
        <translation>起床からタスクの実行までの最長時間です。</translation>
    </message>
    <message>
        <source>Worst response</source>
        <translation>最悪応答時間</translation>
    </message>
    <message>
        <source>Longest job, start to end</source>
        <translation>最長のジョブ (開始から終了)</translation>
    </message>
    <message>
        <source>Busiest tasks</source>
        <translation>負荷の高いタスク</translation>
    </message>
    <message>
        <source>share of one core</source>
        <translation>1 コアに対する割合</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>負荷</translation>
    </message>
    <message numerus="yes">
        <source>the busiest of %Ln core(s)</source>
        <translation>
            <numerusform>%Ln コア中の高負荷順</numerusform>
        </translation>
    </message>
    <message>
        <source>Worst wake-up latency</source>
        <translation>最悪の起床レイテンシ</translation>
    </message>
</context>
<context>
    <name>Tables</name>
    <message>
        <source>These are the first %1 of %2 rows. &quot;counterpoint %3&quot; has all.</source>
        <translation>%2 行中、先頭の %1 行を示します。全件は「counterpoint %3」で確認できます。</translation>
    </message>
    <message>
        <source>These are %1 of %2 rows: the busiest cores. &quot;counterpoint %3&quot; has all.</source>
        <translation>%2 行中 %1 行 (負荷の高いコア) を示します。全件は「counterpoint %3」で確認できます。</translation>
    </message>
    <message>
        <source>These are %1 of %2 rows: tasks that broke a rule or came nearest to a deadline, then the busiest. &quot;counterpoint %3&quot; has all.</source>
        <translation>%2 行中 %1 行 (ルールに違反したタスクとデッドラインに最も近づいたタスク、次いで負荷の高いタスク) を示します。全件は「counterpoint %3」で確認できます。</translation>
    </message>
    <message>
        <source>The first %1 are listed. &quot;counterpoint %2&quot; has all.</source>
        <translation>先頭の %1 件を示します。全件は「counterpoint %2」で確認できます。</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>所見</translation>
    </message>
    <message>
        <source>&quot;Before&quot; is %1, over %2: %3. Capture health: %4.</source>
        <translation>「変更前」は %1 (対象: %2) です: %3。キャプチャの状態: %4。</translation>
    </message>
    <message>
        <source>No problem was found in this capture.</source>
        <translation>このキャプチャに問題は見つかりませんでした。</translation>
    </message>
    <message>
        <source>What the agent itself costs</source>
        <translation>エージェント自体のコスト</translation>
    </message>
    <message>
        <source>Each slice includes about one hook.</source>
        <translation>各スライスにはフック約 1 回分が含まれます。</translation>
    </message>
    <message>
        <source>Points are counted over the whole capture.</source>
        <translation>点数はキャプチャ全体で集計しています。</translation>
    </message>
    <message>
        <source>These are the %1 foremost rows: tasks that broke a rule or came nearest to a deadline, then the busiest. &quot;counterpoint %2&quot; has all.</source>
        <translation>上位 %1 行を示しています。ルールに違反したタスクやデッドラインに最も近づいたタスク、次に負荷の高いタスクの順です。すべての行は「counterpoint %2」で表示できます。</translation>
    </message>
</context>
<context>
    <name>Teller</name>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1。%2。</translation>
    </message>
    <message>
        <source>%1 (typically not at all)</source>
        <translation>%1 (通常はなし)</translation>
    </message>
    <message>
        <source>%1 (typically %2)</source>
        <translation>%1 (通常は %2)</translation>
    </message>
    <message>
        <source>something that the capture does not show</source>
        <translation>キャプチャに記録されていない何か</translation>
    </message>
    <message>
        <source>Late by %1</source>
        <translation>%1 遅れました</translation>
    </message>
    <message>
        <source>On time, but %1 slower than typical</source>
        <translation>デッドライン内ですが、通常より %1 長くかかりました</translation>
    </message>
    <message>
        <source>%1 slower than typical</source>
        <translation>通常より %1 長くかかりました</translation>
    </message>
    <message>
        <source>On time with %1 to spare</source>
        <translation>%1 の余裕を残して完了しました</translation>
    </message>
    <message>
        <source>The job took %1 from its activation</source>
        <translation>ジョブは起動から %1 かかりました</translation>
    </message>
    <message>
        <source>The job took %1 from its start</source>
        <translation>ジョブは開始から %1 かかりました</translation>
    </message>
    <message>
        <source>%1; this is the typical job</source>
        <translation>%1。これが典型ジョブです</translation>
    </message>
    <message>
        <source>%1, quicker than a typical job</source>
        <translation>%1。典型ジョブより短時間です</translation>
    </message>
    <message>
        <source>%1, much like a typical job</source>
        <translation>%1。典型ジョブとほぼ同じです</translation>
    </message>
    <message>
        <source>its start was delayed while the core idled for %1</source>
        <translation>コアが %1 アイドル状態のまま、開始が遅れました</translation>
    </message>
    <message>
        <source>its start was delayed while %1 held the core for %2</source>
        <translation>%1 がコアを %2 占有し、開始が遅れました</translation>
    </message>
    <message>
        <source>its start was delayed while its own earlier work held the core for %1</source>
        <translation>自身の先行する処理がコアを %1 占有し、開始が遅れました</translation>
    </message>
    <message>
        <source>it was ready while its core idled for %1</source>
        <translation>実行可能状態でしたが、コアは %1 アイドル状態でした</translation>
    </message>
    <message>
        <source>%1 preempted it for %2</source>
        <translation>%1 に %2 プリエンプトされました</translation>
    </message>
    <message>
        <source>the ISR %1 interrupted it for %2</source>
        <translation>ISR %1 に %2 割り込まれました</translation>
    </message>
    <message>
        <source>it was blocked for %1</source>
        <translation>%1 ブロックされました</translation>
    </message>
    <message>
        <source>it was blocked for %1 until %2 released it</source>
        <translation>%2 に待ち解除されるまで %1 ブロックされました</translation>
    </message>
    <message>
        <source>%1, mostly in %2</source>
        <translation>%1 (主に %2 内)</translation>
    </message>
    <message>
        <source>it was on the core for %1</source>
        <translation>コア上で %1 実行されました</translation>
    </message>
    <message>
        <source>Priority inversion: %1, of lower priority, kept the mutex&apos;s holder off its core for %2.</source>
        <translation>優先度逆転: 優先度の低い %1 が、ミューテックス保持者の実行を %2 妨げました。</translation>
    </message>
    <message>
        <source>Since the previous job, %1 had %2 refills, typically %3.</source>
        <translation>前回のジョブ以降、%1 のリフィルは %2 回でした（通常は %3 回）。</translation>
    </message>
    <message>
        <source>%1 also preempted it for %2.</source>
        <translation>また、%1 に %2 プリエンプトされました。</translation>
    </message>
    <message numerus="yes">
        <source>No job is on time, so the typical one, at %1, is the median of %Ln late one(s).</source>
        <translation>
            <numerusform>デッドライン内のジョブがないため、典型ジョブ (%1) は遅れたジョブ %Ln 件の中央値です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The typical job, at %1, is the median of %Ln on-time job(s).</source>
        <translation>
            <numerusform>典型ジョブ (%1) は、デッドライン内のジョブ %Ln 件の中央値です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The typical job, at %1, is the median of %Ln job(s).</source>
        <translation>
            <numerusform>典型ジョブ (%1) は、ジョブ %Ln 件の中央値です。</numerusform>
        </translation>
    </message>
    <message>
        <source>No job is on time, so there is none to compare it with.</source>
        <translation>デッドライン内のジョブがないため、比較対象がありません。</translation>
    </message>
    <message>
        <source>There is no other complete job to compare it with.</source>
        <translation>比較できる完全なジョブが他にありません。</translation>
    </message>
    <message>
        <source>Its activation is not known, so lengths are from start to end (GET).</source>
        <translation>起動時刻が不明なため、長さは開始から終了まで (GET) です。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln incomplete job(s) left out.</source>
        <translation>
            <numerusform>不完全なジョブ %Ln 件を除外しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Late by at least %1</source>
        <translation>少なくとも %1 遅れました</translation>
    </message>
    <message>
        <source>The job took at least %1</source>
        <translation>ジョブは少なくとも %1 かかりました</translation>
    </message>
    <message>
        <source>It had not started when the capture lost sight of it.</source>
        <translation>キャプチャで追跡できなくなった時点で、まだ開始していませんでした。</translation>
    </message>
    <message>
        <source>It had not ended when the capture lost sight of it.</source>
        <translation>キャプチャで追跡できなくなった時点で、まだ終了していませんでした。</translation>
    </message>
    <message>
        <source>The capture may show only a part of it.</source>
        <translation>キャプチャにはその一部しか記録されていない可能性があります。</translation>
    </message>
    <message>
        <source>This work took %1</source>
        <translation>この処理は %1 かかりました</translation>
    </message>
    <message>
        <source>it was suspended for %1 before it could start</source>
        <translation>開始前に %1 サスペンドされていました</translation>
    </message>
    <message>
        <source>its start was delayed while %1, of lower priority, held the core for %2</source>
        <translation>優先度の低い %1 がコアを %2 占有したため、開始が遅れました</translation>
    </message>
    <message>
        <source>its start was delayed for %1 behind earlier messages in %2 (%3 before it)</source>
        <translation>%2 の先行メッセージ (%3 件) のため、開始が %1 遅れました</translation>
    </message>
    <message>
        <source>its start was delayed for %1 behind %2 earlier jobs of the task</source>
        <translation>同じタスクの先行ジョブ %2 件のため、開始が %1 遅れました</translation>
    </message>
    <message>
        <source>its start was delayed for %1 because the task&apos;s previous job had not ended</source>
        <translation>同じタスクの前のジョブが終了していなかったため、開始が %1 遅れました</translation>
    </message>
    <message>
        <source>it spun for %1 on %2, held by %3</source>
        <translation>%3 が保持する%2 で %1 スピンしました</translation>
    </message>
    <message>
        <source>it waited %1 for %2, held by %3</source>
        <translation>%3 が保持する%2 を %1 待ちました</translation>
    </message>
    <message>
        <source>%1, and timed out</source>
        <translation>%1 (タイムアウト)</translation>
    </message>
    <message>
        <source>it was suspended for %1 until %2 resumed it</source>
        <translation>%2 に再開されるまで %1 サスペンドされました</translation>
    </message>
    <message>
        <source>it was suspended for %1</source>
        <translation>%1 サスペンドされました</translation>
    </message>
    <message>
        <source>it slept in a delay for %1</source>
        <translation>遅延で %1 スリープしました</translation>
    </message>
    <message>
        <source>it waited %1 for its next period</source>
        <translation>次の周期を %1 待ちました</translation>
    </message>
    <message>
        <source>it waited %1 for room in %2</source>
        <translation>%2 の空きを %1 待ちました</translation>
    </message>
    <message>
        <source>it waited %1 for %2</source>
        <translation>%2 を %1 待ちました</translation>
    </message>
    <message>
        <source>%1, until %2 ended the wait</source>
        <translation>%1 (%2 が待ちを解除)</translation>
    </message>
    <message>
        <source>Also, %1.</source>
        <translation>また、%1。</translation>
    </message>
    <message>
        <source>The kernel made it ready only %1 after it was due.</source>
        <translation>カーネルが実行可能にしたのは、予定時刻の %1 後でした。</translation>
    </message>
    <message>
        <source>%1 probably had the scheduler or interrupts locked.</source>
        <translation>%1 がスケジューラまたは割り込みをロックしていたと考えられます。</translation>
    </message>
    <message>
        <source>%1 probably had the scheduler locked, or cannot be preempted.</source>
        <translation>%1 がスケジューラをロックしていたか、プリエンプト不可であると考えられます。</translation>
    </message>
    <message>
        <source>Priority inversion: %1, of lower priority, kept the semaphore&apos;s holder off its core for %2.</source>
        <translation>優先度逆転: 優先度の低い %1 が、セマフォ保持者の実行を %2 妨げました。</translation>
    </message>
    <message numerus="yes">
        <source>The task skipped %Ln period(s) meanwhile.</source>
        <translation>
            <numerusform>その間にタスクは %Ln 周期をスキップしました。</numerusform>
        </translation>
    </message>
    <message>
        <source>The task was deleted before the job could end.</source>
        <translation>ジョブが終了する前にタスクが削除されました。</translation>
    </message>
    <message>
        <source>It is the task&apos;s start-up or its way out of its loop, so it is left out of statistics.</source>
        <translation>これはタスクの初期化処理またはループを抜ける処理のため、統計には含まれません。</translation>
    </message>
    <message>
        <source>it was off the CPU for %1, either preempted or blocked</source>
        <translation>プリエンプトまたはブロックにより %1 の間 CPU を離れていました</translation>
    </message>
    <message>
        <source>it ran or was off the CPU for %1</source>
        <translation>実行中または CPU を離れていた時間が %1 でした</translation>
    </message>
    <message>
        <source>its start was delayed for %1 by something that the capture does not show</source>
        <translation>キャプチャにない何かによって開始が %1 遅れました</translation>
    </message>
    <message>
        <source>SCHED_DEADLINE throttled it for %1, after it had used up its runtime</source>
        <translation>ランタイムを使い切ったため、SCHED_DEADLINE により %1 スロットリングされました</translation>
    </message>
    <message>
        <source>Its CET may include time off the CPU.</source>
        <translation>この CET には CPU を離れていた時間が含まれている可能性があります。</translation>
    </message>
    <message>
        <source>It is the first job in the capture, so the caches may have been cold.</source>
        <translation>キャプチャ内の最初のジョブのため、キャッシュが冷えていた可能性があります。</translation>
    </message>
</context>
<context>
    <name>Terminal</name>
    <message>
        <source>Importing…</source>
        <translation>インポート中…</translation>
    </message>
    <message>
        <source>Writing the report…</source>
        <translation>レポートを書き込み中…</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>エクスポート中…</translation>
    </message>
    <message>
        <source>%1 %2%</source>
        <translation>%1 %2%</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>No config was read.</source>
        <translation>設定ファイルは読み込まれていません。</translation>
    </message>
    <message>
        <source>Config: %1</source>
        <translation>設定ファイル: %1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Config before: %1; after: %2</source>
        <translation>変更前の設定ファイル: %1、変更後: %2</translation>
    </message>
</context>
<context>
    <name>Titles</name>
    <message>
        <source>No complete job lies in this range. Jobs need a trace that says where they start and end.</source>
        <translation>この範囲に完全なジョブはありません。ジョブの解析には、開始と終了を記録したトレースが必要です。</translation>
    </message>
    <message>
        <source>Percentiles are by nearest rank. Maxima are those observed, not worst-case bounds.</source>
        <translation>パーセンタイルは最近接順位法によります。最大値は観測値であり、最悪ケースの上界ではありません。</translation>
    </message>
    <message>
        <source>Timing by task</source>
        <translation>タスク別タイミング</translation>
    </message>
    <message>
        <source>CET is time on a core; RT runs from activation to end. Maxima are those observed, not worst-case bounds. A dash is unknown, not zero. A runnable&apos;s share is also part of its task&apos;s.</source>
        <translation>CET はコア上の時間、RT は起動から終了までの時間です。最大値は観測値であり、最悪ケースの上界ではありません。ダッシュはゼロではなく不明を表します。ランナブルの分は、そのタスクにも含まれます。</translation>
    </message>
    <message>
        <source>Timing parameters</source>
        <translation>タイミングパラメータ</translation>
    </message>
    <message>
        <source>Overheads</source>
        <translation>オーバーヘッド</translation>
    </message>
    <message>
        <source>Net = measured − overhead, by the rules of the config. A runnable&apos;s share is also part of its task&apos;s.</source>
        <translation>正味 = 測定値 − オーバーヘッド (設定ファイルのルールによる)。ランナブルの分は、そのタスクにも含まれます。</translation>
    </message>
    <message>
        <source>Counters by task</source>
        <translation>タスク別カウンタ</translation>
    </message>
    <message>
        <source>Counters by job</source>
        <translation>ジョブ別カウンタ</translation>
    </message>
    <message>
        <source>Who preempts whom</source>
        <translation>プリエンプションの関係</translation>
    </message>
    <message>
        <source>Each victim&apos;s rows add up to the preempted time of its complete jobs. Idle is time ready on an idle core.</source>
        <translation>プリエンプトされた側ごとに行を合計すると、その完全なジョブのプリエンプション時間になります。アイドルは、アイドル状態のコアで実行可能だった時間です。</translation>
    </message>
    <message>
        <source>No complete job in this range was preempted.</source>
        <translation>この範囲にプリエンプトされた完全なジョブはありません。</translation>
    </message>
    <message>
        <source>Cache cost of preemption</source>
        <translation>プリエンプションのキャッシュコスト</translation>
    </message>
    <message>
        <source>Means by job; a job that several preempted is in each of their rows. Longer jobs are preempted more often, so compare rates rather than counts.</source>
        <translation>ジョブあたりの平均です。複数の相手にプリエンプトされたジョブは、それぞれの行に含まれます。長いジョブほどプリエンプトされやすいため、回数ではなくレートで比較してください。</translation>
    </message>
    <message>
        <source>Load by core</source>
        <translation>コア別負荷</translation>
    </message>
    <message>
        <source>Load is the time in tasks and ISRs ÷ the length of the range or window; ≥ marks a core that lost events.</source>
        <translation>負荷は、タスクと ISR の時間 ÷ 範囲またはウィンドウの長さです。≥ はイベントが欠落したコアを示します。</translation>
    </message>
    <message>
        <source>Load over time</source>
        <translation>負荷の推移</translation>
    </message>
    <message>
        <source>≥ marks a stretch in which the core lost events.</source>
        <translation>≥ はコアのイベントが欠落した区間を示します。</translation>
    </message>
    <message>
        <source>Counters by core</source>
        <translation>コア別カウンタ</translation>
    </message>
    <message>
        <source>Idleness is included; * stands for all cores.</source>
        <translation>アイドル時間を含みます。* は全コアを表します。</translation>
    </message>
    <message>
        <source>There is nothing of the kind in this range.</source>
        <translation>この範囲に該当するものはありません。</translation>
    </message>
    <message>
        <source>%1, with net CET</source>
        <translation>%1 (正味 CET)</translation>
    </message>
    <message>
        <source>No task in this range has jobs with counters that were preempted and never blocked.</source>
        <translation>この範囲には、プリエンプトされ、かつブロックしなかったカウンタ付きのジョブがありません。</translation>
    </message>
    <message>
        <source>Job rules</source>
        <translation>ジョブ規則</translation>
    </message>
    <message>
        <source>A task&apos;s rule says where its jobs begin and end, over the whole capture. To set one, give &quot;jobs&quot; in the config, or press Ctrl+D in the window.</source>
        <translation>タスクの規則は、キャプチャ全体でジョブの開始と終了の位置を決めます。設定ファイルの「jobs」、またはウィンドウの Ctrl+D で指定できます。</translation>
    </message>
    <message>
        <source>Locks and priority inversion</source>
        <translation>ロックと優先度逆転</translation>
    </message>
    <message>
        <source>A lock is a mutex, or a semaphore that a task takes and gives back. Inversion is the time for which a task of lower priority held it, and either ran or was kept off its core by another such task.</source>
        <translation>ロックとは、ミューテックス、またはタスクが獲得して返却するセマフォです。逆転とは、優先度の低いタスクがそれを保持し、実行していたか、同様の別のタスクに実行を妨げられていた時間です。</translation>
    </message>
    <message>
        <source>No task waited for a lock in this range.</source>
        <translation>この範囲でロックを待ったタスクはありません。</translation>
    </message>
    <message>
        <source>Traffic by object</source>
        <translation>オブジェクト別の通信量</translation>
    </message>
    <message>
        <source>Blocking includes a task&apos;s idle wait for its next input. Timeouts and failures are those that the capture records.</source>
        <translation>ブロックには、タスクが次の入力を待つだけの時間も含まれます。タイムアウトと失敗は、キャプチャに記録されたものだけです。</translation>
    </message>
    <message>
        <source>The capture shows no operation on an object in this range.</source>
        <translation>この範囲には、オブジェクトへの操作が記録されていません。</translation>
    </message>
    <message>
        <source>Who talks to whom</source>
        <translation>通信の相手</translation>
    </message>
    <message>
        <source>A flow runs from a send to the receive that takes it, and counts in the range where it ends. Locks have none.</source>
        <translation>フローは送信からそれを受け取る受信までで、終了した範囲で数えます。ロックにフローはありません。</translation>
    </message>
    <message>
        <source>No receive in this range could be linked to a send.</source>
        <translation>この範囲には、送信と対応付けできる受信がありません。</translation>
    </message>
    <message>
        <source>≥ marks a range in which events were lost, or an object of which the capture shows only some operations.</source>
        <translation>≥ は、イベントが失われた範囲、またはキャプチャに一部の操作しか現れないオブジェクトを示します。</translation>
    </message>
    <message>
        <source>Wake-up latency</source>
        <translation>起床レイテンシ</translation>
    </message>
    <message>
        <source>The time from a wake-up until the task ran. A periodic job&apos;s IPT is longer, since it counts from when the job was due.</source>
        <translation>起床からタスクが実行されるまでの時間です。周期ジョブの IPT は予定時刻から数えるため、これより長くなります。</translation>
    </message>
    <message>
        <source>The capture shows no wake-up in this range.</source>
        <translation>この範囲には起床が記録されていません。</translation>
    </message>
</context>
<context>
    <name>TrailPainter</name>
    <message>
        <source>%1, waiting</source>
        <translation>%1 (待機)</translation>
    </message>
    <message>
        <source>◂ job before: %1</source>
        <translation>◂ 前のジョブ: %1</translation>
    </message>
</context>
<context>
    <name>Trails</name>
    <message>
        <source>Critical path</source>
        <translation>クリティカルパス</translation>
    </message>
    <message>
        <source>Chain %1</source>
        <translation>チェーン %1</translation>
    </message>
</context>
<context>
    <name>Typesetter</name>
    <message>
        <source>Page %1 of %2</source>
        <translation>%1 / %2 ページ</translation>
    </message>
</context>
<context>
    <name>Vocabulary</name>
    <message>
        <source>CET, core execution time: time on a core between a job&apos;s start and its end.</source>
        <translation>CET (コア実行時間): ジョブの開始から終了までの間にコア上にあった時間です。</translation>
    </message>
    <message>
        <source>RT, response time: end − activation = IPT + CET + preempted + waiting.</source>
        <translation>RT (応答時間): 終了 − 起動 = IPT + CET + プリエンプション + 待ち。</translation>
    </message>
    <message>
        <source>By nearest rank: the least value that this share of the jobs do not exceed. Past 100,000 jobs it is right to 0.1%.</source>
        <translation>最近接順位法: この割合のジョブがその値以下に収まる最小の値です。ジョブが 100,000 件を超える場合の誤差は 0.1% 以内です。</translation>
    </message>
    <message>
        <source>This is the observed maximum, not a worst-case bound.</source>
        <translation>観測された最大値であり、最悪ケースの上界ではありません。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>The target&apos;s own number.</source>
        <translation>ターゲット側の番号です。</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>優先度</translation>
    </message>
    <message>
        <source>Higher is more urgent.</source>
        <translation>大きいほど優先されます。</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>負荷</translation>
    </message>
    <message>
        <source>Time on a core ÷ the length of the range. What runs on several cores at once can pass 100%.</source>
        <translation>コア上の時間 ÷ 範囲の長さ。複数のコアで同時に実行されるものは 100% を超えることがあります。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Time on a core.</source>
        <translation>コア上の時間です。</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>ジョブ数</translation>
    </message>
    <message>
        <source>Complete jobs that lie wholly in the range.</source>
        <translation>全体が範囲内にある完全なジョブです。</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>除外</translation>
    </message>
    <message>
        <source>Jobs cut by a loss, by the capture&apos;s ends or by the range. They are not in the timing figures.</source>
        <translation>欠落、キャプチャの端、または範囲によって途切れたジョブです。タイミングの数値には含まれません。</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>ミス数</translation>
    </message>
    <message>
        <source>Jobs with end − (activation + deadline) above zero.</source>
        <translation>終了 − (起動 + デッドライン) が正のジョブです。</translation>
    </message>
    <message>
        <source>Migrations</source>
        <translation>コア間移動</translation>
    </message>
    <message>
        <source>How often it ran next on another core.</source>
        <translation>前回と異なるコアで実行された回数です。</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>パラメータ</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>計算式</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>For a derived counter, its formula on the means: a ratio of sums.</source>
        <translation>派生カウンタでは、平均値に計算式を適用した値 (合計どうしの比) です。</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中央値</translation>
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
        <translation>最大</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>標準偏差</translation>
    </message>
    <message>
        <source>The standard deviation of these jobs.</source>
        <translation>これらのジョブの標準偏差です。</translation>
    </message>
    <message>
        <source>Max at</source>
        <translation>最大の時刻</translation>
    </message>
    <message>
        <source>The start of that job.</source>
        <translation>そのジョブの開始時刻です。</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>品質</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>ピーク</translation>
    </message>
    <message>
        <source>The load in the busiest window, wherever that lies.</source>
        <translation>位置を問わず、最も負荷の高いウィンドウでの負荷です。</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>ウィンドウ</translation>
    </message>
    <message>
        <source>Set by load_window in the config.</source>
        <translation>設定ファイルの load_window で指定します。</translation>
    </message>
    <message>
        <source>Peak at</source>
        <translation>ピーク時刻</translation>
    </message>
    <message>
        <source>The start of that window.</source>
        <translation>そのウィンドウの開始時刻です。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>To</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation>デッドライン</translation>
    </message>
    <message>
        <source>Counted from the activation.</source>
        <translation>起動からの時間です。</translation>
    </message>
    <message>
        <source>Uncounted</source>
        <translation>未計数</translation>
    </message>
    <message>
        <source>Slices with no reading, which the totals leave out.</source>
        <translation>読み取り値がなく、合計から除外されたスライスです。</translation>
    </message>
    <message>
        <source>Preempted by</source>
        <translation>プリエンプト元</translation>
    </message>
    <message>
        <source>What held the core while the job was ready.</source>
        <translation>ジョブが実行可能な間にコアを占有していたものです。</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>回数</translation>
    </message>
    <message>
        <source>Absences from the core in which it ran.</source>
        <translation>ジョブがコアを離れた回数のうち、これが実行されていた回数です。</translation>
    </message>
    <message>
        <source>Jobs hit</source>
        <translation>影響ジョブ数</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>Time ready but off the core.</source>
        <translation>実行可能でありながらコアを離れていた時間です。</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>最長</translation>
    </message>
    <message>
        <source>Complete jobs with counters that never blocked.</source>
        <translation>カウンタ値があり、一度もブロックされなかった完全なジョブです。</translation>
    </message>
    <message>
        <source>Against the jobs that nothing preempted.</source>
        <translation>プリエンプトされなかったジョブとの比較です。</translation>
    </message>
    <message>
        <source>Mutex</source>
        <translation>ミューテックス</translation>
    </message>
    <message>
        <source>Waiter</source>
        <translation>待ち側</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>待ち回数</translation>
    </message>
    <message>
        <source>Waits cut by a loss, by the capture&apos;s end or by the range.</source>
        <translation>欠落、キャプチャの末尾、または範囲によって途切れた待ちです。</translation>
    </message>
    <message>
        <source>Time lost</source>
        <translation>損失時間</translation>
    </message>
    <message>
        <source>Mostly held by</source>
        <translation>主な保持者</translation>
    </message>
    <message>
        <source>Inversion: holder ran</source>
        <translation>逆転: 保持者が実行</translation>
    </message>
    <message>
        <source>A holder of lower priority than the waiter was on a core.</source>
        <translation>待ち側より優先度の低い保持者がコア上にありました。</translation>
    </message>
    <message>
        <source>Inversion: holder kept off</source>
        <translation>逆転: 保持者が実行待ち</translation>
    </message>
    <message>
        <source>A holder of lower priority was ready, but another task that the waiter outranks had its core.</source>
        <translation>優先度の低い保持者は実行可能でしたが、待ち側より優先度の低い別のタスクがそのコアを占有していました。</translation>
    </message>
    <message>
        <source>Mostly by</source>
        <translation>主な原因</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>内訳</translation>
    </message>
    <message>
        <source>This job</source>
        <translation>このジョブ</translation>
    </message>
    <message>
        <source>Typical</source>
        <translation>典型</translation>
    </message>
    <message>
        <source>In the on-time job of median response time.</source>
        <translation>デッドライン内のジョブのうち、応答時間が中央値のジョブでの値です。</translation>
    </message>
    <message>
        <source>Extra</source>
        <translation>増分</translation>
    </message>
    <message>
        <source>This job − the typical job.</source>
        <translation>このジョブ − 典型ジョブ。</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>比</translation>
    </message>
    <message>
        <source>This job ÷ the typical job.</source>
        <translation>このジョブ ÷ 典型ジョブ。</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>コア</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>ビジー</translation>
    </message>
    <message>
        <source>Time in tasks and ISRs.</source>
        <translation>タスクと ISR の時間です。</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>アイドル</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>Time for which the capture does not say what ran.</source>
        <translation>何が実行されていたかキャプチャから分からない時間です。</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>測定値</translation>
    </message>
    <message>
        <source>Time on a core, with the OS&apos;s overhead.</source>
        <translation>OS のオーバーヘッドを含む、コア上の時間です。</translation>
    </message>
    <message>
        <source>Overhead</source>
        <translation>オーバーヘッド</translation>
    </message>
    <message>
        <source>What the overhead rules and glitches take.</source>
        <translation>オーバーヘッドルールとグリッチによって差し引かれる時間です。</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>正味</translation>
    </message>
    <message>
        <source>Measured − overhead.</source>
        <translation>測定値 − オーバーヘッド。</translation>
    </message>
    <message>
        <source>Glitches</source>
        <translation>グリッチ</translation>
    </message>
    <message>
        <source>Slices between an ISR&apos;s exit and a switch that are shorter than the threshold. They are wholly the OS&apos;s.</source>
        <translation>ISR の出口からスイッチまでの、しきい値より短いスライスです。全体を OS の時間とみなします。</translation>
    </message>
    <message>
        <source>Clamps</source>
        <translation>クランプ</translation>
    </message>
    <message>
        <source>Slices shorter than what the rules take from them. Many clamps mean that a rule is too long.</source>
        <translation>ルールで差し引く時間より短いスライスです。クランプが多い場合は、ルールの時間が長すぎます。</translation>
    </message>
    <message>
        <source>Cost of a hook</source>
        <translation>フックのコスト</translation>
    </message>
    <message>
        <source>The mean of some switch hooks with a warm cache, without any link to the host.</source>
        <translation>キャッシュがウォームな状態でのスイッチフック数回の平均です。ホストへのリンクの分は含みません。</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>ビット数</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点数</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>重大度</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>コード</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>件数</translation>
    </message>
    <message>
        <source>First at</source>
        <translation>初出時刻</translation>
    </message>
    <message>
        <source>What it means, and what to do</source>
        <translation>意味と対処方法</translation>
    </message>
    <message>
        <source>Time</source>
        <comment>an instant</comment>
        <translation>時刻</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>順序</translation>
    </message>
    <message>
        <source>The capture has no usable clock, so this is no time.</source>
        <translation>キャプチャに使用できるクロックがないため、これは時刻ではありません。</translation>
    </message>
    <message>
        <source>Byte offset</source>
        <translation>バイトオフセット</translation>
    </message>
    <message>
        <source>Where the packet lies in its file.</source>
        <translation>ファイル内のパケットの位置です。</translation>
    </message>
    <message>
        <source>Trace id</source>
        <translation>トレース ID</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>マスタ</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>チャネル</translation>
    </message>
    <message>
        <source>Packet</source>
        <translation>パケット</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Data as ASCII, lowest byte first; or the exception or frequency meant.</source>
        <translation>データの ASCII 表示 (下位バイトから)、またはデータが表す例外や周波数です。</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Marked</source>
        <translation>マーク付き</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>By</source>
        <translation>要因</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>Of the slice, wait or loss that begins here.</source>
        <translation>ここから始まるスライス、待ち、または欠落の長さです。</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>カウンタ</translation>
    </message>
    <message>
        <source>This slice</source>
        <translation>このスライス</translation>
    </message>
    <message>
        <source>Whole job</source>
        <translation>ジョブ全体</translation>
    </message>
    <message>
        <source>Initial pending time: start − activation.</source>
        <translation>初期保留時間: 開始 − 起動。</translation>
    </message>
    <message>
        <source>Core execution time: time on a core between start and end.</source>
        <translation>コア実行時間: 開始から終了までの間にコア上にあった時間です。</translation>
    </message>
    <message>
        <source>Preempted</source>
        <translation>プリエンプション</translation>
    </message>
    <message>
        <source>Time ready but off the core between start and end.</source>
        <translation>開始から終了までの間に、実行可能でありながらコアを離れていた時間です。</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>待ち</translation>
    </message>
    <message>
        <source>Time blocked between start and end.</source>
        <translation>開始から終了までの間にブロックされていた時間です。</translation>
    </message>
    <message>
        <source>Gross execution time: end − start.</source>
        <translation>総実行時間: 終了 − 開始。</translation>
    </message>
    <message>
        <source>Response time: end − activation = IPT + CET + preempted + waiting.</source>
        <translation>応答時間: 終了 − 起動 = IPT + CET + プリエンプション + 待ち。</translation>
    </message>
    <message>
        <source>Delta time: next start − start.</source>
        <translation>デルタ時間: 次の開始 − 開始。</translation>
    </message>
    <message>
        <source>Period: next activation − activation.</source>
        <translation>周期: 次の起動 − 起動。</translation>
    </message>
    <message>
        <source>Slack time: next activation − end.</source>
        <translation>スラック時間: 次の起動 − 終了。</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>ジッタ</translation>
    </message>
    <message>
        <source>DT − the nominal period.</source>
        <translation>DT − 公称周期。</translation>
    </message>
    <message>
        <source>Lateness</source>
        <translation>遅れ</translation>
    </message>
    <message>
        <source>End − (activation + deadline). Above zero is a miss.</source>
        <translation>終了 − (起動 + デッドライン)。正の値はデッドラインミスです。</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>タスク</translation>
    </message>
    <message>
        <source>ISR</source>
        <translation>ISR</translation>
    </message>
    <message>
        <source>Runnable</source>
        <translation>ランナブル</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>注記</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>マーク</translation>
    </message>
    <message>
        <source>Stimulus</source>
        <translation>スティミュラス</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>ログ</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>正確</translation>
    </message>
    <message>
        <source>Inferred</source>
        <translation>推定</translation>
    </message>
    <message>
        <source>Ambiguous</source>
        <translation>不確定</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>転送</translation>
    </message>
    <message>
        <source>Activated</source>
        <translation>起動</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Preempted</source>
        <comment>an event</comment>
        <translation>プリエンプト</translation>
    </message>
    <message>
        <source>Resumed</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>Released</source>
        <translation>待ち解除</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Switched in</source>
        <translation>スイッチイン</translation>
    </message>
    <message>
        <source>Switched out</source>
        <translation>スイッチアウト</translation>
    </message>
    <message>
        <source>Events lost</source>
        <translation>イベント欠落</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>Before start</source>
        <translation>開始前</translation>
    </message>
    <message>
        <source>Released by</source>
        <translation>待ち解除元</translation>
    </message>
    <message>
        <source>Inversion by</source>
        <translation>逆転の原因</translation>
    </message>
    <message>
        <source>Spun on</source>
        <translation>スピン対象</translation>
    </message>
    <message>
        <source>Other core</source>
        <translation>他のコア</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>データ</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>フラグ</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>トリガ</translation>
    </message>
    <message>
        <source>Sync</source>
        <translation>同期</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>周波数</translation>
    </message>
    <message>
        <source>Master error</source>
        <translation>マスタエラー</translation>
    </message>
    <message>
        <source>Global error</source>
        <translation>グローバルエラー</translation>
    </message>
    <message>
        <source>Invalid</source>
        <translation>無効</translation>
    </message>
    <message>
        <source>Overflow</source>
        <translation>オーバーフロー</translation>
    </message>
    <message>
        <source>Exception</source>
        <translation>例外</translation>
    </message>
    <message>
        <source>Exception entered</source>
        <translation>例外開始</translation>
    </message>
    <message>
        <source>Exception exited</source>
        <translation>例外終了</translation>
    </message>
    <message>
        <source>Returned to</source>
        <translation>復帰先</translation>
    </message>
    <message>
        <source>Counter wrap</source>
        <translation>カウンタのラップ</translation>
    </message>
    <message>
        <source>PC sample</source>
        <translation>PC サンプル</translation>
    </message>
    <message>
        <source>PMU overflow</source>
        <translation>PMU オーバーフロー</translation>
    </message>
    <message>
        <source>Data watch</source>
        <translation>データウォッチ</translation>
    </message>
    <message>
        <source>%1, on the totals of the range.</source>
        <translation>%1 (範囲内の合計値から算出)。</translation>
    </message>
    <message>
        <source>The counter&apos;s advance over the slice that begins here.</source>
        <translation>ここから始まるスライスでのカウンタの増分です。</translation>
    </message>
    <message>
        <source>The counter&apos;s advance over all slices in the range.</source>
        <translation>範囲内の全スライスでのカウンタの増分です。</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(なし)</translation>
    </message>
    <message>
        <source>(unknown)</source>
        <translation>(不明)</translation>
    </message>
    <message>
        <source>≈ marks an estimate, such as a count that was shared out by time; ≥ or ? a figure whose counter may have wrapped unseen.</source>
        <translation>≈ は時間で按分したカウント値などの推定値を、≥ と ? はカウンタが検出されずにラップした可能性のある数値を示します。</translation>
    </message>
    <message>
        <source>Simulated data</source>
        <translation>シミュレーションデータ</translation>
    </message>
    <message>
        <source>The most at one time.</source>
        <translation>1 回あたりの最大値。</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>関数</translation>
    </message>
    <message>
        <source>Self</source>
        <translation>自身</translation>
    </message>
    <message>
        <source>In the function itself, without what it calls.</source>
        <translation>呼び出し先を除いた、関数自身の分。</translation>
    </message>
    <message>
        <source>Self %</source>
        <translation>自身 %</translation>
    </message>
    <message>
        <source>Self ÷ the whole profile.</source>
        <translation>自身 ÷ プロファイル全体。</translation>
    </message>
    <message>
        <source>In the function and all that it calls.</source>
        <translation>関数とそのすべての呼び出し先の分。</translation>
    </message>
    <message>
        <source>Total %</source>
        <translation>合計 %</translation>
    </message>
    <message>
        <source>Total ÷ the whole profile.</source>
        <translation>合計 ÷ プロファイル全体。</translation>
    </message>
    <message>
        <source>Hottest line</source>
        <translation>最も重い行</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>モジュール</translation>
    </message>
    <message>
        <source>Relation</source>
        <translation>関係</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>Called by</source>
        <translation>呼び出し元</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>呼び出し先</translation>
    </message>
    <message>
        <source>The counter was not read at the edges of every job, so counts are shared out by time.</source>
        <translation>カウンタがすべてのジョブの境界で読み取られていないため、カウントは時間に応じて按分されています。</translation>
    </message>
    <message>
        <source>The standard deviation of its jobs.</source>
        <translation>ジョブの標準偏差です。</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>A rule that cannot be evaluated does not pass.</source>
        <translation>評価できないルールは合格になりません。</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>Statistic</source>
        <translation>統計量</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>観測値</translation>
    </message>
    <message>
        <source>For a rule on every job, the worst.</source>
        <translation>全ジョブが対象のルールでは最悪値です。</translation>
    </message>
    <message>
        <source>Violations</source>
        <translation>違反数</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>許容数</translation>
    </message>
    <message>
        <source>How many violations still pass.</source>
        <translation>合格とみなす違反の最大数です。</translation>
    </message>
    <message>
        <source>Why not</source>
        <translation>未評価の理由</translation>
    </message>
    <message>
        <source>Did you mean</source>
        <translation>候補</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>変更前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>変更後</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変化</translation>
    </message>
    <message>
        <source>After − before.</source>
        <translation>変更後 − 変更前。</translation>
    </message>
    <message>
        <source>Relative</source>
        <translation>変化率</translation>
    </message>
    <message>
        <source>The change ÷ before.</source>
        <translation>変化 ÷ 変更前。</translation>
    </message>
    <message>
        <source>Against the spread</source>
        <translation>ばらつきとの比較</translation>
    </message>
    <message>
        <source>Jobs before</source>
        <translation>ジョブ数 (前)</translation>
    </message>
    <message>
        <source>Jobs after</source>
        <translation>ジョブ数 (後)</translation>
    </message>
    <message>
        <source>± before</source>
        <translation>± (前)</translation>
    </message>
    <message>
        <source>± after</source>
        <translation>± (後)</translation>
    </message>
    <message>
        <source>Max before</source>
        <translation>最大 (前)</translation>
    </message>
    <message>
        <source>Max after</source>
        <translation>最大 (後)</translation>
    </message>
    <message>
        <source>Only in</source>
        <translation>存在する側</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>合格</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>不合格</translation>
    </message>
    <message>
        <source>Not evaluated</source>
        <translation>未評価</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>バジェット</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>制限</translation>
    </message>
    <message>
        <source>Peak load</source>
        <translation>ピーク負荷</translation>
    </message>
    <message>
        <source>every job</source>
        <translation>全ジョブ</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>median</source>
        <translation>中央値</translation>
    </message>
    <message>
        <source>max</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>total</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>Beyond</source>
        <translation>範囲外</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>範囲内</translation>
    </message>
    <message>
        <source>No task, ISR or runnable matches.</source>
        <translation>一致するタスク、ISR、ランナブルがありません。</translation>
    </message>
    <message>
        <source>No core matches.</source>
        <translation>一致するコアがありません。</translation>
    </message>
    <message>
        <source>There is no such counter or timing parameter.</source>
        <translation>該当するカウンタやタイミングパラメータがありません。</translation>
    </message>
    <message>
        <source>A share needs a percentage, and any other counter a number.</source>
        <translation>割合にはパーセント値を、それ以外のカウンタには数値を指定してください。</translation>
    </message>
    <message>
        <source>No complete job lies in the range.</source>
        <translation>範囲内に完全なジョブがありません。</translation>
    </message>
    <message>
        <source>The capture does not show its activations.</source>
        <translation>キャプチャに起動が記録されていません。</translation>
    </message>
    <message>
        <source>The counter may have wrapped unseen.</source>
        <translation>カウンタが検出されずにラップした可能性があります。</translation>
    </message>
    <message>
        <source>Events or readings are missing, so the truth may be higher.</source>
        <translation>イベントまたは読み取り値が欠落しているため、実際の値はより大きい可能性があります。</translation>
    </message>
    <message>
        <source>The percentile is too close to the bound to tell.</source>
        <translation>パーセンタイルが境界値に近すぎて判定できません。</translation>
    </message>
    <message>
        <source>Only one of the captures has this task or counter.</source>
        <translation>このタスクまたはカウンタは、一方のキャプチャにしかありません。</translation>
    </message>
    <message>
        <source>The capture&apos;s clock stands still, or its rate or unit is unknown. Give clock_hz or time_unit.</source>
        <translation>キャプチャのクロックが止まっているか、周波数または単位が不明です。clock_hz または time_unit を指定してください。</translation>
    </message>
    <message>
        <source>The range holds no value for it, or its counter never moves.</source>
        <translation>範囲内に値がないか、カウンタがまったく変化していません。</translation>
    </message>
    <message>
        <source>In doubt from</source>
        <translation>不確かな区間の開始</translation>
    </message>
    <message>
        <source>The first stretch that could hide a breach.</source>
        <translation>違反が隠れている可能性のある最初の区間です。</translation>
    </message>
    <message>
        <source>In doubt until</source>
        <translation>不確かな区間の終了</translation>
    </message>
    <message>
        <source>Beyond: the change is more than the greater standard deviation, and more than chance explains with so many jobs.</source>
        <translation>範囲外: 変化が、大きい方の標準偏差を超え、このジョブ数では偶然で説明できない大きさです。</translation>
    </message>
    <message>
        <source>Deadline misses</source>
        <translation>デッドラインミス</translation>
    </message>
    <message>
        <source>A part of the capture is damaged or missing.</source>
        <translation>キャプチャの一部が破損または欠落しています。</translation>
    </message>
    <message>
        <source>The events of a job do not pair up.</source>
        <translation>ジョブのイベントが対になっていません。</translation>
    </message>
    <message>
        <source>The clock stopped or lost time.</source>
        <translation>クロックが停止したか、遅れました。</translation>
    </message>
    <message>
        <source>The counter stopped or jumped.</source>
        <translation>カウンタが停止したか、値が飛びました。</translation>
    </message>
    <message>
        <source>The target&apos;s deadlines did not all reach the capture.</source>
        <translation>ターゲットのデッドラインの一部がキャプチャに届いていません。</translation>
    </message>
    <message>
        <source>The task has a period, but goes without jobs.</source>
        <translation>タスクに周期がありますが、ジョブのない期間があります。</translation>
    </message>
    <message>
        <source>A job that never ends is already longer than any other.</source>
        <translation>終了しないジョブが、すでに他のどのジョブよりも長くなっています。</translation>
    </message>
    <message>
        <source>From a send until the receive that takes it.</source>
        <translation>送信から、それを受け取る受信までの時間です。</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>オブジェクト</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>The object&apos;s messages, count, bits or bytes after the operation.</source>
        <translation>操作後のオブジェクトのメッセージ数、カウント、ビット、またはバイト数です。</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>量</translation>
    </message>
    <message>
        <source>The bytes or bits that the operation concerns.</source>
        <translation>操作の対象となるバイト数またはビットです。</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>容量</translation>
    </message>
    <message>
        <source>The highest level that the object can have.</source>
        <translation>オブジェクトが取り得る最大のレベルです。</translation>
    </message>
    <message>
        <source>Sender</source>
        <translation>送信元</translation>
    </message>
    <message>
        <source>Receiver</source>
        <translation>受信先</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>レイテンシ</translation>
    </message>
    <message>
        <source>Latency mean</source>
        <translation>レイテンシ平均</translation>
    </message>
    <message>
        <source>Latency max</source>
        <translation>レイテンシ最大</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>操作数</translation>
    </message>
    <message>
        <source>Puts</source>
        <translation>投入</translation>
    </message>
    <message>
        <source>Successful sends, gives, sets, writes, frees and timer starts.</source>
        <translation>成功した送信、返却、セット、書き込み、解放、およびタイマの開始です。</translation>
    </message>
    <message>
        <source>Gets</source>
        <translation>取得</translation>
    </message>
    <message>
        <source>Successful receives, takes, waits, reads, allocations and timer expiries.</source>
        <translation>成功した受信、獲得、待ち、読み取り、割り当て、およびタイマの満了です。</translation>
    </message>
    <message>
        <source>Peak level</source>
        <translation>最大レベル</translation>
    </message>
    <message>
        <source>The most messages, counts or bytes at once.</source>
        <translation>同時に保持されたメッセージ数、カウント、またはバイト数の最大値です。</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>使用率</translation>
    </message>
    <message>
        <source>Peak level ÷ capacity.</source>
        <translation>最大レベル ÷ 容量。</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>ブロック回数</translation>
    </message>
    <message>
        <source>How often a task had to wait for the object.</source>
        <translation>タスクがオブジェクトを待った回数です。</translation>
    </message>
    <message>
        <source>When full</source>
        <translation>満杯時</translation>
    </message>
    <message>
        <source>The blocks in which a task waited for room.</source>
        <translation>タスクが空きを待ったブロックの回数です。</translation>
    </message>
    <message>
        <source>Blocked for</source>
        <translation>ブロック時間</translation>
    </message>
    <message>
        <source>The sum of all tasks&apos; waits, as far as they lie in the range.</source>
        <translation>範囲内にある、全タスクの待ち時間の合計です。</translation>
    </message>
    <message>
        <source>Timeouts</source>
        <translation>タイムアウト</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>The object was full or empty and the caller would not wait, or the call was refused.</source>
        <translation>オブジェクトが満杯または空で呼び出し側が待たなかったか、呼び出しが拒否されました。</translation>
    </message>
    <message>
        <source>Flows</source>
        <translation>フロー</translation>
    </message>
    <message>
        <source>Receives that are linked to their send.</source>
        <translation>送信と対応付けられた受信です。</translation>
    </message>
    <message>
        <source>Job rule</source>
        <translation>ジョブ規則</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Waited for</source>
        <translation>待ちの対象</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>タイムアウト</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>ロック</translation>
    </message>
    <message>
        <source>From asking for the lock until ready again.</source>
        <translation>ロックを要求してから、再び実行可能になるまでの時間です。</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>フィールド</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>フィールド</translation>
    </message>
    <message>
        <source>What activated, released or preempted the task, sent what it took, or logged the event.</source>
        <translation>タスクを起動、待ち解除、プリエンプトしたもの、受け取った内容の送信元、またはイベントを記録したものです。</translation>
    </message>
    <message>
        <source>Semaphore</source>
        <translation>セマフォ</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>キュー</translation>
    </message>
    <message>
        <source>Event group</source>
        <translation>イベントグループ</translation>
    </message>
    <message>
        <source>Notification</source>
        <translation>通知</translation>
    </message>
    <message>
        <source>Stream buffer</source>
        <translation>ストリームバッファ</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>タイマ</translation>
    </message>
    <message>
        <source>Heap</source>
        <translation>ヒープ</translation>
    </message>
    <message>
        <source>Condition variable</source>
        <translation>条件変数</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>シグナル</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>リセット</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>送信</translation>
    </message>
    <message>
        <source>Send to front</source>
        <translation>先頭へ送信</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>上書き</translation>
    </message>
    <message>
        <source>Receive</source>
        <translation>受信</translation>
    </message>
    <message>
        <source>Peek</source>
        <translation>参照</translation>
    </message>
    <message>
        <source>Give</source>
        <translation>返却</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>獲得</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>セット</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>待ち</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Expire</source>
        <translation>満了</translation>
    </message>
    <message>
        <source>Allocate</source>
        <translation>割り当て</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>解放</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>読み取り</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>書き込み</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Failed</source>
        <comment>an operation</comment>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Waits for input</source>
        <translation>入力待ち</translation>
    </message>
    <message>
        <source>Waits for room</source>
        <translation>空き待ち</translation>
    </message>
    <message>
        <source>Sleeps</source>
        <translation>スリープ</translation>
    </message>
    <message>
        <source>Waits for its period</source>
        <translation>周期待ち</translation>
    </message>
    <message>
        <source>Suspended</source>
        <translation>サスペンド</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>削除済み</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>空き</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>遅延</translation>
    </message>
    <message>
        <source>Resumption</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>As marked</source>
        <translation>マークどおり</translation>
    </message>
    <message>
        <source>One job per period</source>
        <translation>周期ごとに 1 ジョブ</translation>
    </message>
    <message>
        <source>One job per input</source>
        <translation>入力ごとに 1 ジョブ</translation>
    </message>
    <message>
        <source>Until a runnable ends</source>
        <translation>ランナブルの終了まで</translation>
    </message>
    <message>
        <source>From wake-up to sleep</source>
        <translation>起床からスリープまで</translation>
    </message>
    <message>
        <source>The capture shows only its wake-ups and sleeps.</source>
        <translation>キャプチャには起床とスリープしかありません。</translation>
    </message>
    <message>
        <source>The config sets this rule.</source>
        <translation>設定ファイルでこの規則が指定されています。</translation>
    </message>
    <message>
        <source>The task marks its jobs, or the OS activates and ends them.</source>
        <translation>タスクがジョブをマークしているか、OS がジョブを起動、終了しています。</translation>
    </message>
    <message>
        <source>The kernel shows its wait for the period.</source>
        <translation>カーネルが周期待ちを記録しています。</translation>
    </message>
    <message>
        <source>The capture or the config declares its period.</source>
        <translation>キャプチャまたは設定ファイルで周期が宣言されています。</translation>
    </message>
    <message>
        <source>Its wake-ups come at regular times.</source>
        <translation>一定の間隔で起床しています。</translation>
    </message>
    <message>
        <source>Its loop comes back to a delay.</source>
        <translation>ループが毎回遅延に戻ります。</translation>
    </message>
    <message>
        <source>Its loop comes back to that object.</source>
        <translation>ループが毎回そのオブジェクトに戻ります。</translation>
    </message>
    <message>
        <source>Its loop comes back to a wait that the capture does not name.</source>
        <translation>ループが毎回、キャプチャでは対象が分からない待ちに戻ります。</translation>
    </message>
    <message>
        <source>The capture has only its switches, so its jobs are inferred.</source>
        <translation>キャプチャには切り替えしかないため、ジョブは推定です。</translation>
    </message>
    <message>
        <source>Lock held by</source>
        <translation>ロック保持者</translation>
    </message>
    <message>
        <source>The task ran through several periods with nothing to part its jobs.</source>
        <translation>タスクはジョブの区切りがないまま複数の周期を通して実行されました。</translation>
    </message>
    <message>
        <source>the mutex %1</source>
        <translation>ミューテックス %1</translation>
    </message>
    <message>
        <source>the semaphore %1</source>
        <translation>セマフォ %1</translation>
    </message>
    <message>
        <source>the queue %1</source>
        <translation>キュー %1</translation>
    </message>
    <message>
        <source>the event group %1</source>
        <translation>イベントグループ %1</translation>
    </message>
    <message>
        <source>the notification %1</source>
        <translation>通知 %1</translation>
    </message>
    <message>
        <source>the stream buffer %1</source>
        <translation>ストリームバッファ %1</translation>
    </message>
    <message>
        <source>the timer %1</source>
        <translation>タイマ %1</translation>
    </message>
    <message>
        <source>the heap %1</source>
        <translation>ヒープ %1</translation>
    </message>
    <message>
        <source>the condition variable %1</source>
        <translation>条件変数 %1</translation>
    </message>
    <message>
        <source>the signal %1</source>
        <translation>シグナル %1</translation>
    </message>
    <message>
        <source>PID</source>
        <translation>PID</translation>
    </message>
    <message>
        <source>The id of the thread&apos;s process.</source>
        <translation>スレッドが属するプロセスの ID です。</translation>
    </message>
    <message>
        <source>Process</source>
        <translation>プロセス</translation>
    </message>
    <message>
        <source>Wake-ups</source>
        <translation>起床回数</translation>
    </message>
    <message>
        <source>The time of that wake-up.</source>
        <translation>その起床の時刻です。</translation>
    </message>
    <message>
        <source>Futex</source>
        <translation>Futex</translation>
    </message>
    <message>
        <source>System call</source>
        <translation>システムコール</translation>
    </message>
    <message>
        <source>The task&apos;s start-up or its way out of its loop lasts longer than the limit, and may hold a job.</source>
        <translation>タスクの起動処理またはループの終了処理が上限より長く、ジョブを含む可能性があります。</translation>
    </message>
    <message>
        <source>The capture does not show when the thread was off the CPU.</source>
        <translation>キャプチャには、スレッドがいつ CPU を離れていたかがありません。</translation>
    </message>
    <message>
        <source>The task was activated only once its thread ran, and has no period.</source>
        <translation>タスクはスレッドが動いてから起動されており、周期もありません。</translation>
    </message>
    <message>
        <source>Some jobs may be one late cycle with a sleep inside it. Put a marker round the cycle, or record its function.</source>
        <translation>一部のジョブは、途中にスリープを含む 1 つの遅延したサイクルである可能性があります。サイクルをマーカーで囲むか、その関数を記録してください。</translation>
    </message>
    <message>
        <source>Doing</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Through</source>
        <translation>経由</translation>
    </message>
    <message>
        <source>The tasks that the job waited for in between.</source>
        <translation>ジョブが間接的に待っていたタスクです。</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>通常</translation>
    </message>
    <message>
        <source>The median of the jobs that break no rule.</source>
        <translation>ルールに違反していないジョブの中央値です。</translation>
    </message>
    <message>
        <source>Usual max</source>
        <translation>通常の最大</translation>
    </message>
    <message>
        <source>The most in any job that breaks no rule.</source>
        <translation>ルールに違反していないジョブでの最大値です。</translation>
    </message>
    <message>
        <source>In jobs</source>
        <translation>該当ジョブ</translation>
    </message>
    <message>
        <source>The share of those jobs that have any of it.</source>
        <translation>それらのジョブのうち、これを含むものの割合です。</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>違反</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Root</source>
        <translation>根本原因</translation>
    </message>
    <message>
        <source>The task or ISR at the end of the critical path that took the most extra time.</source>
        <translation>クリティカルパスの末端で、最も多くの追加時間を要したタスクまたは ISR です。</translation>
    </message>
    <message>
        <source>Culprit</source>
        <translation>要因</translation>
    </message>
    <message>
        <source>How the culprit differed from its own usual ways.</source>
        <translation>要因が自身の通常の動作とどう異なったかを示します。</translation>
    </message>
    <message>
        <source>Late by</source>
        <translation>超過時間</translation>
    </message>
    <message>
        <source>Worst at</source>
        <translation>最悪の時刻</translation>
    </message>
    <message>
        <source>When the worst job was activated.</source>
        <translation>最悪のジョブが起動された時刻です。</translation>
    </message>
    <message>
        <source>Late</source>
        <translation>超過</translation>
    </message>
    <message>
        <source>The instances that break the limit.</source>
        <translation>制限に違反したインスタンスです。</translation>
    </message>
    <message>
        <source>Why the worst was so long</source>
        <translation>最悪のジョブが長くなった理由</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Next job</source>
        <translation>次のジョブ待ち</translation>
    </message>
    <message>
        <source>The data waited for the step&apos;s next activation.</source>
        <translation>データがステップの次の起動を待っていた時間です。</translation>
    </message>
    <message>
        <source>Start delay</source>
        <translation>開始遅延</translation>
    </message>
    <message>
        <source>The job was activated, and had not started.</source>
        <translation>ジョブが起動済みで未開始だった時間です。</translation>
    </message>
    <message>
        <source>Execution</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>The job had ended, and its output was not yet due.</source>
        <translation>ジョブが終了し、出力時刻を待っていた時間です。</translation>
    </message>
    <message>
        <source>Hop</source>
        <translation>ホップ</translation>
    </message>
    <message>
        <source>From when the data was ready for the step until it passed it on.</source>
        <translation>データがステップに届いてから、次へ渡されるまでの時間です。</translation>
    </message>
    <message>
        <source>The same hop in an instance of median length.</source>
        <translation>長さが中央値のインスタンスにおける同じホップです。</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>チェーン</translation>
    </message>
    <message>
        <source>late start</source>
        <translation>開始の遅れ</translation>
    </message>
    <message>
        <source>backlog</source>
        <translation>滞留</translation>
    </message>
    <message>
        <source>preemption</source>
        <translation>プリエンプション</translation>
    </message>
    <message>
        <source>interrupts</source>
        <translation>割り込み</translation>
    </message>
    <message>
        <source>waiting for a lock</source>
        <translation>ロック待ち</translation>
    </message>
    <message>
        <source>blocking</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>more work</source>
        <translation>処理量の増加</translation>
    </message>
    <message>
        <source>slower work</source>
        <translation>処理速度の低下</translation>
    </message>
    <message>
        <source>cache refills</source>
        <translation>キャッシュリフィル</translation>
    </message>
    <message>
        <source>page faults</source>
        <translation>ページフォールト</translation>
    </message>
    <message>
        <source>time off the CPU</source>
        <translation>CPU を離れた時間</translation>
    </message>
    <message>
        <source>longer execution</source>
        <translation>実行時間の増加</translation>
    </message>
    <message>
        <source>Outlier</source>
        <translation>外れ値</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>実行中</translation>
    </message>
    <message>
        <source>An earlier job</source>
        <translation>先行ジョブ</translation>
    </message>
    <message>
        <source>Sleeping</source>
        <translation>スリープ中</translation>
    </message>
    <message>
        <source>Not yet come</source>
        <translation>未発生</translation>
    </message>
    <message>
        <source>Ready, core idle</source>
        <translation>実行可能、コアはアイドル</translation>
    </message>
    <message>
        <source>Not shown</source>
        <translation>記録なし</translation>
    </message>
    <message>
        <source>Longer</source>
        <translation>長い</translation>
    </message>
    <message>
        <source>More frequent</source>
        <translation>高頻度</translation>
    </message>
    <message>
        <source>Delayed</source>
        <translation>遅延</translation>
    </message>
    <message>
        <source>Out of phase</source>
        <translation>位相のずれ</translation>
    </message>
    <message>
        <source>An overrun</source>
        <translation>オーバーラン</translation>
    </message>
    <message>
        <source>Outpaced</source>
        <translation>到着過多</translation>
    </message>
    <message>
        <source>All steps</source>
        <translation>全ステップ</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>データエイジ</translation>
    </message>
    <message>
        <source>Reaction</source>
        <translation>反応時間</translation>
    </message>
    <message>
        <source>Several match. Add the id, as in &quot;Worker #12&quot;.</source>
        <translation>複数が一致します。「Worker #12」のように ID を付けてください。</translation>
    </message>
    <message>
        <source>The capture shows no such data from the step before. With &quot;implicit&quot; communication, none is needed.</source>
        <translation>前のステップからのそのようなデータはキャプチャにありません。通信方式が「implicit」であれば不要です。</translation>
    </message>
    <message>
        <source>LET needs a deadline or a period for each step.</source>
        <translation>LET には各ステップのデッドラインまたは周期が必要です。</translation>
    </message>
    <message>
        <source>No input is seen all the way to an output in the range.</source>
        <translation>範囲内で出力まで観測できた入力はありません。</translation>
    </message>
    <message>
        <source>No chain matches.</source>
        <translation>一致するチェーンがありません。</translation>
    </message>
    <message>
        <source>For too long, no input of the chain reached an output.</source>
        <translation>チェーンの入力が長時間にわたって出力に届いていません。</translation>
    </message>
    <message>
        <source>Some data may have gone to a step that was still awake, which wake-ups do not show.</source>
        <translation>まだ起床中のステップにデータが渡った可能性がありますが、起床イベントには現れません。</translation>
    </message>
    <message>
        <source>Execution min</source>
        <translation>実行 最小</translation>
    </message>
    <message>
        <source>Execution mean</source>
        <translation>実行 平均</translation>
    </message>
    <message>
        <source>Execution max</source>
        <translation>実行 最大</translation>
    </message>
    <message>
        <source>Response min</source>
        <translation>応答 最小</translation>
    </message>
    <message>
        <source>Response mean</source>
        <translation>応答 平均</translation>
    </message>
    <message>
        <source>Response max</source>
        <translation>応答 最大</translation>
    </message>
    <message>
        <source>Extra execution</source>
        <translation>追加の実行時間</translation>
    </message>
    <message>
        <source>Response (RT)</source>
        <translation>応答時間 (RT)</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Waits for</source>
        <translation>待ち対象</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>経過時間</translation>
    </message>
    <message>
        <source>How long it has been in this state.</source>
        <translation>この状態が続いている時間です。</translation>
    </message>
    <message>
        <source>Held by</source>
        <translation>保持者</translation>
    </message>
    <message>
        <source>Worst response</source>
        <translation>最悪応答時間</translation>
    </message>
    <message>
        <source>Start delay (IPT)</source>
        <translation>開始遅延 (IPT)</translation>
    </message>
    <message>
        <source>Execution (CET)</source>
        <translation>実行時間 (CET)</translation>
    </message>
    <message>
        <source>Start to end (GET)</source>
        <translation>開始から終了 (GET)</translation>
    </message>
    <message>
        <source>Start to start (DT)</source>
        <translation>開始から次の開始 (DT)</translation>
    </message>
    <message>
        <source>Period (PER)</source>
        <translation>周期 (PER)</translation>
    </message>
    <message>
        <source>Slack (ST)</source>
        <translation>スラック (ST)</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>実行可能</translation>
    </message>
    <message>
        <source>Between jobs</source>
        <translation>ジョブ間</translation>
    </message>
    <message>
        <source>A delay</source>
        <translation>遅延</translation>
    </message>
    <message>
        <source>Its period</source>
        <translation>自身の周期</translation>
    </message>
</context>
<context>
    <name>WorkTeller</name>
    <message>
        <source>The faults are counted, but not timed. Memory that is locked with mlockall() and touched beforehand does not fault.</source>
        <translation>ページフォールトは回数のみ計測され、時間は計測されません。mlockall() でロックし事前にアクセスしたメモリではフォールトは起きません。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page fault(s)</source>
        <translation>
            <numerusform>%Ln 回のページフォールト</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (typically none)</source>
        <translation>%1 (通常はなし)</translation>
    </message>
    <message>
        <source>%1 (typically %2)</source>
        <translation>%1 (通常は %2)</translation>
    </message>
    <message>
        <source>Cycles: %1 from more work and %2 from slower work (CPI %3, typically %4).</source>
        <translation>サイクル数: 処理量の増加分が %1、処理速度の低下分が %2 です (CPI %3、通常は %4)。</translation>
    </message>
    <message>
        <source>%2 per 1,000 instructions: %1, typically %3 (a count, not a time).</source>
        <translation>1,000 命令あたりの %2 は %1、通常は %3 です (時間ではなく回数)。</translation>
    </message>
    <message>
        <source>Whether it did more work or slower work cannot be told: the counts of cycles or instructions are missing, or may have wrapped unseen.</source>
        <translation>処理量の増加か処理速度の低下かは判別できません。サイクル数または命令数が欠落しているか、検出されずにラップした可能性があります。</translation>
    </message>
    <message>
        <source>Whether it did more work or slower work cannot be told without counters of cycles and instructions.</source>
        <translation>サイクル数と命令数のカウンタがないため、処理量の増加か処理速度の低下かは判別できません。</translation>
    </message>
    <message>
        <source>it ran %1 longer</source>
        <translation>実行時間が %1 延びました</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1, executing %2 more instructions</source>
        <translation>%1 (命令数が %2 増加)</translation>
    </message>
    <message>
        <source>%1 with more cache refills</source>
        <translation>%1 (キャッシュリフィルが増加)</translation>
    </message>
    <message>
        <source>%1, at a slower pace</source>
        <translation>%1 (処理速度が低下)</translation>
    </message>
    <message>
        <source>%1 %2 (usually at most %3)</source>
        <translation>%2 %1 (通常は最大 %3)</translation>
    </message>
    <message>
        <source>%1 had %2.</source>
        <translation>%1 の計測値: %2。</translation>
    </message>
</context>
<context>
    <name>cpt::Arrows</name>
    <message>
        <source>Zoom in to see all arrows.</source>
        <translation>すべての矢印を表示するには拡大してください。</translation>
    </message>
</context>
<context>
    <name>cpt::Banner</name>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>cpt::BookmarkList</name>
    <message>
        <source>No bookmarks yet. Press M on the timeline.</source>
        <translation>ブックマークはまだありません。タイムラインで M を押してください。</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>ブックマーク</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>&amp;Go To</source>
        <translation>移動(&amp;G)</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>編集…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
</context>
<context>
    <name>cpt::BookmarkSaver</name>
    <message>
        <source>The bookmark is not saved. %1</source>
        <translation>ブックマークは保存されていません。%1</translation>
    </message>
</context>
<context>
    <name>cpt::ChainSuggestions</name>
    <message>
        <source>The capture shows each handover.</source>
        <translation>すべての受け渡しがキャプチャに記録されています。</translation>
    </message>
    <message>
        <source>Name the steps…</source>
        <translation>ステップを指定…</translation>
    </message>
    <message>
        <source>Any tasks, ISRs or runnables, also with implicit or LET communication.</source>
        <translation>任意のタスク、ISR、ランナブルを指定できます。暗黙的通信や LET も使えます。</translation>
    </message>
</context>
<context>
    <name>cpt::ChainsPanel</name>
    <message>
        <source>Chain</source>
        <translation>チェーン</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>Figures of the chain</source>
        <translation>チェーンの指標</translation>
    </message>
    <message>
        <source>Longest instances</source>
        <translation>長いインスタンス</translation>
    </message>
    <message>
        <source>Hops of the instance</source>
        <translation>インスタンスのホップ</translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation>分布</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>最長</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>計算中…</translation>
    </message>
    <message>
        <source>Add a chain…</source>
        <translation>チェーンを追加…</translation>
    </message>
    <message>
        <source>Over %1. %2</source>
        <translation>範囲: %1。%2</translation>
    </message>
    <message>
        <source>%1: up to %2</source>
        <translation>%1: 最大 %2</translation>
    </message>
    <message>
        <source>A chain measures the time from a sensor to an actuator. This capture suggests no further chain.</source>
        <translation>チェーンはセンサーからアクチュエーターまでの時間を測定します。このキャプチャから推定できるチェーンはこれ以上ありません。</translation>
    </message>
    <message>
        <source>A chain measures the time from a sensor to an actuator. Click one to define it.</source>
        <translation>チェーンはセンサーからアクチュエーターまでの時間を測定します。クリックすると定義されます。</translation>
    </message>
    <message>
        <source>Show on the Timeline</source>
        <translation>タイムラインに表示</translation>
    </message>
</context>
<context>
    <name>cpt::ChartPane</name>
    <message>
        <source>Computing…</source>
        <translation>計算中…</translation>
    </message>
    <message>
        <source>Left: %1 Right: %2</source>
        <translation>左: %1 右: %2</translation>
    </message>
</context>
<context>
    <name>cpt::ChartStack</name>
    <message>
        <source>&amp;Tasks</source>
        <translation>タスク(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Counters and Times</source>
        <translation>カウンタと時間(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Signals</source>
        <translation>信号(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Remove All</source>
        <translation>すべて削除(&amp;R)</translation>
    </message>
</context>
<context>
    <name>cpt::ChartsPanel</name>
    <message>
        <source>Task</source>
        <translation>タスク</translation>
    </message>
    <message>
        <source>The task, ISR or runnable to chart.</source>
        <translation>グラフに表示するタスク、ISR、またはランナブルです。</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>What the job strip and the histogram show, and the scatter&apos;s height.</source>
        <translation>ジョブ列、ヒストグラム、散布図の縦軸に表示する値です。</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>カウンタ</translation>
    </message>
    <message>
        <source>What is shown over time, along the scatter and across tasks.</source>
        <translation>時間推移、散布図の横軸、タスク間比較に表示する値です。</translation>
    </message>
    <message>
        <source>Charts shown</source>
        <translation>表示するグラフ</translation>
    </message>
    <message>
        <source>All charts, or one at full width.</source>
        <translation>すべてのグラフを表示するか、1 つを全幅で表示します。</translation>
    </message>
    <message>
        <source>Reset Zoom</source>
        <translation>ズームをリセット</translation>
    </message>
    <message>
        <source>This capture has no tasks to chart. Its data is in the other tabs.</source>
        <translation>このキャプチャにはグラフにできるタスクがありません。データは他のタブにあります。</translation>
    </message>
    <message>
        <source>All charts</source>
        <translation>すべてのグラフ</translation>
    </message>
    <message>
        <source>Drag or use the wheel in a chart to zoom. Double-click to go back.</source>
        <translation>グラフ内のドラッグまたはホイールでズームします。ダブルクリックで元に戻ります。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save a chart</source>
        <translation>グラフを保存</translation>
    </message>
    <message>
        <source>and</source>
        <translation>と</translation>
    </message>
    <message>
        <source>Save as &amp;PNG…</source>
        <translation>PNG として保存(&amp;P)…</translation>
    </message>
    <message>
        <source>Save as &amp;SVG…</source>
        <translation>SVG として保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Save as &amp;CSV…</source>
        <translation>CSV として保存(&amp;C)…</translation>
    </message>
    <message>
        <source>Save the Chart</source>
        <translation>グラフを保存</translation>
    </message>
    <message>
        <source>%1 files (*.%2)</source>
        <translation>%1 ファイル (*.%2)</translation>
    </message>
    <message>
        <source>Response or execution</source>
        <translation>応答時間または実行時間</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Chart further tasks, counters or signals over time</source>
        <translation>他のタスク、カウンタ、信号の時間変化を表示します</translation>
    </message>
</context>
<context>
    <name>cpt::CommandPalette</name>
    <message>
        <source>Commands</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Type a command</source>
        <translation>コマンドを入力</translation>
    </message>
</context>
<context>
    <name>cpt::ComparisonPanel</name>
    <message>
        <source>Comparison</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Part of the comparison</source>
        <translation>比較の項目</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>計算中…</translation>
    </message>
    <message>
        <source>From %1 to this capture, over %2. %3 %4</source>
        <translation>%1 からこのキャプチャへの変化 (対象: %2)。%3 %4</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>変化</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>制限</translation>
    </message>
    <message>
        <source>On one side only</source>
        <translation>一方のみ</translation>
    </message>
</context>
<context>
    <name>cpt::CursorPanel</name>
    <message>
        <source>States of the tasks</source>
        <translation>タスクの状態</translation>
    </message>
    <message>
        <source>States of the objects</source>
        <translation>オブジェクトの状態</translation>
    </message>
    <message>
        <source>Values of the signals</source>
        <translation>信号の値</translation>
    </message>
    <message>
        <source>Point at a time and press 1 to place a cursor.</source>
        <translation>時刻をポイントして 1 を押すとカーソルを置けます。</translation>
    </message>
    <message>
        <source>At the cursor, %1.</source>
        <translation>カーソル位置、%1。</translation>
    </message>
    <message>
        <source>At the start of the selection, %1. Press 1 to place a cursor.</source>
        <translation>選択対象の開始位置、%1。1 を押すとカーソルを置けます。</translation>
    </message>
</context>
<context>
    <name>cpt::DetailsPanel</name>
    <message>
        <source>Figures of the selection</source>
        <translation>選択対象の数値</translation>
    </message>
    <message>
        <source>Who had a part in the job&apos;s response time</source>
        <translation>ジョブの応答時間に関与した要因</translation>
    </message>
    <message>
        <source>Who had a part</source>
        <translation>関与した要因</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>カウンタ</translation>
    </message>
    <message>
        <source>The table starts at the selected point and lists those after it.</source>
        <translation>表には、選択した点とそれ以降の点を表示します。</translation>
    </message>
    <message>
        <source>Nothing is selected</source>
        <translation>何も選択されていません</translation>
    </message>
    <message>
        <source>Click in a lane to see its figures, or drag to measure a range. W and S zoom, A and D pan, and N finds the next missed deadline.</source>
        <translation>レーン内をクリックすると数値を表示し、ドラッグすると範囲を測定します。W と S でズーム、A と D でパン、N で次のデッドラインミスに移動します。</translation>
    </message>
    <message>
        <source>priority %1</source>
        <translation>優先度 %1</translation>
    </message>
    <message>
        <source>period %1</source>
        <translation>周期 %1</translation>
    </message>
    <message>
        <source>deadline %1</source>
        <translation>デッドライン %1</translation>
    </message>
    <message>
        <source>started at %1</source>
        <translation>開始 %1</translation>
    </message>
    <message>
        <source>Click in its lane to see its state at that time, and who waits for it.</source>
        <translation>レーンをクリックすると、その時点の状態と待機中のタスクを表示します。</translation>
    </message>
    <message>
        <source>The job&apos;s critical path</source>
        <translation>ジョブのクリティカルパス</translation>
    </message>
    <message>
        <source>Critical path</source>
        <translation>クリティカルパス</translation>
    </message>
</context>
<context>
    <name>cpt::Drawer</name>
    <message>
        <source>Drawer</source>
        <translation>ドロワー</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>統計</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>SQL</source>
        <translation>SQL</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>ログ</translation>
    </message>
    <message>
        <source>Packets</source>
        <translation>パケット</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>プロファイル</translation>
    </message>
    <message>
        <source>&amp;Details</source>
        <translation>詳細(&amp;D)</translation>
    </message>
    <message>
        <source>C&amp;harts</source>
        <translation>グラフ(&amp;H)</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>統計(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Events</source>
        <translation>イベント(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Problems</source>
        <translation>問題(&amp;P)</translation>
    </message>
    <message>
        <source>S&amp;QL</source>
        <translation>SQL(&amp;Q)</translation>
    </message>
    <message>
        <source>Lo&amp;g</source>
        <translation>ログ(&amp;G)</translation>
    </message>
    <message>
        <source>Pac&amp;kets</source>
        <translation>パケット(&amp;K)</translation>
    </message>
    <message>
        <source>Compa&amp;rison</source>
        <translation>比較(&amp;R)</translation>
    </message>
    <message>
        <source>Pro&amp;file</source>
        <translation>プロファイル(&amp;F)</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>オブジェクト</translation>
    </message>
    <message>
        <source>Ob&amp;jects</source>
        <translation>オブジェクト(&amp;J)</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>ミス</translation>
    </message>
    <message>
        <source>&amp;Misses</source>
        <translation>ミス(&amp;M)</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>チェーン</translation>
    </message>
    <message>
        <source>Cha&amp;ins</source>
        <translation>チェーン(&amp;I)</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>S&amp;ummary</source>
        <translation>概要(&amp;U)</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>負荷</translation>
    </message>
    <message>
        <source>Load by Task</source>
        <translation>タスク別の負荷</translation>
    </message>
    <message>
        <source>At Cursor</source>
        <translation>カーソル位置</translation>
    </message>
    <message>
        <source>At the Cursor</source>
        <translation>カーソル位置</translation>
    </message>
    <message>
        <source>Details Beside</source>
        <translation>詳細を並べる</translation>
    </message>
    <message>
        <source>Show Details beside the other tabs</source>
        <translation>詳細を他のタブの横に表示します</translation>
    </message>
</context>
<context>
    <name>cpt::EntryPage</name>
    <message>
        <source>&amp;Remove</source>
        <translation>削除(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>追加(&amp;A)</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>no</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>(new)</source>
        <translation>(新規)</translation>
    </message>
    <message>
        <source>now %1</source>
        <translation>現在 %1</translation>
    </message>
</context>
<context>
    <name>cpt::EventsPanel</name>
    <message>
        <source>Events</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>タスク</translation>
    </message>
    <message>
        <source>All tasks</source>
        <translation>すべてのタスク</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>コア</translation>
    </message>
    <message>
        <source>All cores</source>
        <translation>すべてのコア</translation>
    </message>
</context>
<context>
    <name>cpt::ExportActions</name>
    <message>
        <source>Export &amp;Data…</source>
        <translation>データをエクスポート(&amp;D)…</translation>
    </message>
    <message>
        <source>Save &amp;Picture…</source>
        <translation>画像を保存(&amp;P)…</translation>
    </message>
    <message>
        <source>Cop&amp;y Picture</source>
        <translation>画像をコピー(&amp;Y)</translation>
    </message>
    <message>
        <source>Export Data</source>
        <translation>データをエクスポート</translation>
    </message>
    <message>
        <source>Save Picture</source>
        <translation>画像を保存</translation>
    </message>
    <message>
        <source>PNG images</source>
        <translation>PNG 画像</translation>
    </message>
    <message>
        <source>SVG drawings</source>
        <translation>SVG 画像</translation>
    </message>
    <message>
        <source>Copied a picture of the timeline.</source>
        <translation>タイムラインの画像をコピーしました。</translation>
    </message>
    <message>
        <source>%1-export.%2</source>
        <translation>%1-export.%2</translation>
    </message>
    <message>
        <source>Nothing was written: the name %1 must end in .%2.</source>
        <translation>書き出しませんでした。ファイル名 %1 の末尾は .%2 にしてください。</translation>
    </message>
    <message>
        <source> or .</source>
        <translation> または .</translation>
    </message>
    <message>
        <source>&amp;Export Report…</source>
        <translation>レポートをエクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>Export &amp;Model…</source>
        <translation>モデルをエクスポート(&amp;M)…</translation>
    </message>
    <message>
        <source>Export the Model of the Selected Range</source>
        <translation>選択範囲のモデルをエクスポート</translation>
    </message>
    <message>
        <source>Export Model</source>
        <translation>モデルをエクスポート</translation>
    </message>
    <message>
        <source>JSON files (*.json)</source>
        <translation>JSON ファイル (*.json)</translation>
    </message>
    <message>
        <source>Add the &amp;Job to the Report</source>
        <translation>ジョブをレポートに追加(&amp;J)</translation>
    </message>
    <message>
        <source>Add the &amp;View to the Report</source>
        <translation>ビューをレポートに追加(&amp;V)</translation>
    </message>
    <message>
        <source>Select a job first: click one of its slices.</source>
        <translation>先にジョブを選択してください。そのスライスをクリックします。</translation>
    </message>
    <message>
        <source>Added to the report: %1. Ctrl+E exports it.</source>
        <translation>レポートに追加しました: %1。Ctrl+E でエクスポートします。</translation>
    </message>
</context>
<context>
    <name>cpt::ExportDialog</name>
    <message>
        <source>Export Data</source>
        <translation>データをエクスポート</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>範囲</translation>
    </message>
    <message>
        <source>&amp;Everything</source>
        <translation>すべて(&amp;E)</translation>
    </message>
    <message>
        <source>The selected &amp;range</source>
        <translation>選択範囲(&amp;R)</translation>
    </message>
    <message>
        <source>Drag on the timeline to select one</source>
        <translation>タイムラインをドラッグして範囲を選択</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>BTF</source>
        <translation>BTF</translation>
    </message>
    <message>
        <source>For timing tools, and for Counterpoint</source>
        <translation>タイミングツールおよび Counterpoint 向け</translation>
    </message>
    <message>
        <source>Trace Event JSON</source>
        <translation>Trace Event JSON</translation>
    </message>
    <message>
        <source>For Perfetto</source>
        <translation>Perfetto 向け</translation>
    </message>
    <message>
        <source>CSV of slices</source>
        <translation>スライスの CSV</translation>
    </message>
    <message>
        <source>A row for each slice, with counters</source>
        <translation>スライスごとに 1 行 (カウンタ付き)</translation>
    </message>
    <message>
        <source>CSV of jobs</source>
        <translation>ジョブの CSV</translation>
    </message>
    <message>
        <source>A row for each job, with its timing</source>
        <translation>ジョブごとに 1 行 (タイミング付き)</translation>
    </message>
    <message>
        <source>SQLite</source>
        <translation>SQLite</translation>
    </message>
    <message>
        <source>Plain tables for any SQL tool</source>
        <translation>任意の SQL ツールで使える単純なテーブル</translation>
    </message>
</context>
<context>
    <name>cpt::FilterBar</name>
    <message>
        <source>Active in the selected range</source>
        <translation>選択範囲内で動作</translation>
    </message>
    <message>
        <source>With violations</source>
        <translation>違反あり</translation>
    </message>
    <message>
        <source>Lane filter</source>
        <translation>レーンフィルタ</translation>
    </message>
    <message>
        <source>Names of lanes</source>
        <translation>レーン名</translation>
    </message>
    <message>
        <source>Kind of lane</source>
        <translation>レーンの種類</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>すべての種類</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>コア</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>タスク</translation>
    </message>
    <message>
        <source>ISRs</source>
        <translation>ISR</translation>
    </message>
    <message>
        <source>Runnables</source>
        <translation>ランナブル</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>チャネル</translation>
    </message>
    <message>
        <source>In the whole capture, while no range is selected</source>
        <translation>範囲が未選択の場合はキャプチャ全体が対象</translation>
    </message>
    <message>
        <source>With a missed deadline or a broken budget anywhere in the capture</source>
        <translation>キャプチャ内にデッドラインミスまたはバジェット違反があるレーン</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Clear the filter (Esc)</source>
        <translation>フィルタをクリア (Esc)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln lane(s) filtered out</source>
        <translation>
            <numerusform>%Ln 本のレーンを除外中</numerusform>
        </translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>オブジェクト</translation>
    </message>
    <message>
        <source>Filter lanes and tables: motor, can*rx</source>
        <translation>レーンと表を絞り込み: motor, can*rx</translation>
    </message>
</context>
<context>
    <name>cpt::Finder</name>
    <message>
        <source>The search went on from the start.</source>
        <translation>先頭に戻って検索を続けました。</translation>
    </message>
    <message>
        <source>The search went on from the end.</source>
        <translation>末尾に戻って検索を続けました。</translation>
    </message>
</context>
<context>
    <name>cpt::FlameView</name>
    <message>
        <source>Flame graph</source>
        <translation>フレームグラフ</translation>
    </message>
    <message>
        <source>%1
Total: %2
Self: %3</source>
        <translation>%1
合計: %2
自身: %3</translation>
    </message>
    <message>
        <source>Double-click to zoom.</source>
        <translation>ダブルクリックでズーム。</translation>
    </message>
    <message>
        <source>%1, in the kernel</source>
        <translation>%1（カーネル内）</translation>
    </message>
</context>
<context>
    <name>cpt::GraphView</name>
    <message>
        <source>Who talks to whom</source>
        <translation>通信の相手</translation>
    </message>
</context>
<context>
    <name>cpt::HeaderInput</name>
    <message>
        <source>Unpin (P)</source>
        <translation>固定を解除 (P)</translation>
    </message>
    <message>
        <source>Pin above the other lanes (P)</source>
        <translation>他のレーンの上に固定 (P)</translation>
    </message>
    <message>
        <source>Hide, collapse, move, counters</source>
        <translation>非表示、折りたたみ、移動、カウンタ</translation>
    </message>
</context>
<context>
    <name>cpt::ImportDialog</name>
    <message>
        <source>Reading the start…</source>
        <translation>先頭部分を読み込み中…</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 のインポート</translation>
    </message>
    <message>
        <source>&amp;Remember in %1</source>
        <translation>%1 に保存(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>開く(&amp;O)</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>検出結果</translation>
    </message>
    <message>
        <source>It applies to every capture in its folder.</source>
        <translation>同じフォルダ内のすべてのキャプチャに適用されます。</translation>
    </message>
    <message>
        <source>&amp;Open with Ticks</source>
        <translation>ティック単位で開く(&amp;O)</translation>
    </message>
</context>
<context>
    <name>cpt::ImportOverviewView</name>
    <message>
        <source>Timeline, still loading</source>
        <translation>タイムライン（読み込み中）</translation>
    </message>
    <message>
        <source>Still loading. This is a rough picture of the events read so far: %1.</source>
        <translation>読み込み中です。これまでに読んだイベントの概略です: %1。</translation>
    </message>
    <message>
        <source>Not read yet</source>
        <translation>未読み込み</translation>
    </message>
</context>
<context>
    <name>cpt::LaneActions</name>
    <message>
        <source>L&amp;anes</source>
        <translation>レーン(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Next Lane</source>
        <translation>次のレーン(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Pin or Unpin</source>
        <translation>固定/固定解除(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Hide</source>
        <translation>非表示(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Collapse</source>
        <translation>折りたたむ(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Expand</source>
        <translation>展開(&amp;E)</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>上へ移動(&amp;U)</translation>
    </message>
    <message>
        <source>Move &amp;Down</source>
        <translation>下へ移動(&amp;D)</translation>
    </message>
    <message>
        <source>By C&amp;ore</source>
        <translation>コア別(&amp;O)</translation>
    </message>
    <message>
        <source>By &amp;Task</source>
        <translation>タスク別(&amp;T)</translation>
    </message>
    <message>
        <source>Channe&amp;ls</source>
        <translation>チャネル(&amp;L)</translation>
    </message>
    <message>
        <source>Show &amp;All Lanes</source>
        <translation>すべてのレーンを表示(&amp;A)</translation>
    </message>
    <message>
        <source>Reset La&amp;yout</source>
        <translation>レイアウトをリセット(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Counters</source>
        <translation>カウンタ(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Show a Hidden Lane (%1)</source>
        <translation>非表示のレーン (%1) を再表示(&amp;S)</translation>
    </message>
    <message>
        <source>O&amp;bjects</source>
        <translation>オブジェクト(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Quiet Objects</source>
        <translation>使用の少ないオブジェクト(&amp;Q)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Lane</source>
        <translation>前のレーン(&amp;V)</translation>
    </message>
    <message>
        <source>Talle&amp;r</source>
        <translation>高くする(&amp;R)</translation>
    </message>
    <message>
        <source>Lo&amp;wer</source>
        <translation>低くする(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Group Tasks and Threads</source>
        <translation>タスクとスレッドをグループ化(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Filter Lanes and Tables…</source>
        <translation>レーンと表を絞り込み(&amp;F)…</translation>
    </message>
    <message>
        <source>Filter Lanes and Tables (%1)</source>
        <translation>レーンと表を絞り込み (%1)</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>カウンタ</translation>
    </message>
    <message>
        <source>Choose the counters that are drawn over the tasks</source>
        <translation>タスクの上に描くカウンタを選びます</translation>
    </message>
    <message>
        <source>Sort Tas&amp;ks</source>
        <translation>タスクの並べ替え(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Late First, Then by Load</source>
        <translation>遅れたもの、次に負荷順(&amp;L)</translation>
    </message>
    <message>
        <source>By &amp;Priority</source>
        <translation>優先度順(&amp;P)</translation>
    </message>
    <message>
        <source>By &amp;Name</source>
        <translation>名前順(&amp;N)</translation>
    </message>
    <message>
        <source>Counters: %1</source>
        <translation>カウンタ: %1</translation>
    </message>
</context>
<context>
    <name>cpt::LaneEditor</name>
    <message>
        <source>%1 is hidden. Shift+H shows all lanes.</source>
        <translation>%1 を非表示にしました。Shift+H ですべてのレーンを表示します。</translation>
    </message>
    <message>
        <source>Choose a lane first, with a click or with Up and Down.</source>
        <translation>先にクリックまたは上下キーでレーンを選択してください。</translation>
    </message>
</context>
<context>
    <name>cpt::LayoutSaver</name>
    <message>
        <source>The layout was not saved. %1</source>
        <translation>レイアウトは保存されませんでした。%1</translation>
    </message>
</context>
<context>
    <name>cpt::ListingPanel</name>
    <message>
        <source>All are listed, from %1 to %2.</source>
        <translation>%1 から %2 まで、すべて表示しています。</translation>
    </message>
    <message>
        <source>Listed from %1 to %2; scroll for more.</source>
        <translation>%1 から %2 まで表示しています。続きはスクロールしてください。</translation>
    </message>
    <message>
        <source>There is nothing to list.</source>
        <translation>表示する項目がありません。</translation>
    </message>
    <message>
        <source>Saving covers %1.</source>
        <translation>保存の対象は %1 です。</translation>
    </message>
    <message>
        <source>This is only an order, not time.</source>
        <translation>これは順序のみで、時間ではありません。</translation>
    </message>
</context>
<context>
    <name>cpt::LiveConfig</name>
    <message>
        <source>This capture has no folder of its own for a config.</source>
        <translation>このキャプチャには、設定ファイルを置くフォルダがありません。</translation>
    </message>
</context>
<context>
    <name>cpt::LoadPanel</name>
    <message>
        <source>Load by task</source>
        <translation>タスク別の負荷</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>負荷</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>計算中…</translation>
    </message>
</context>
<context>
    <name>cpt::Loader</name>
    <message>
        <source>The capture is open, but your choices were not remembered. %1</source>
        <translation>キャプチャは開きましたが、選択内容は保存されませんでした。%1</translation>
    </message>
</context>
<context>
    <name>cpt::LogPanel</name>
    <message>
        <source>Log</source>
        <translation>ログ</translation>
    </message>
    <message>
        <source>Search the log</source>
        <translation>ログを検索</translation>
    </message>
    <message>
        <source>Lines that match: %1.</source>
        <translation>一致する行: %1。</translation>
    </message>
</context>
<context>
    <name>cpt::Look</name>
    <message>
        <source>The&amp;me</source>
        <translation>テーマ(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>システム(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>ライト(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>ダーク(&amp;D)</translation>
    </message>
</context>
<context>
    <name>cpt::MainWindow</name>
    <message>
        <source>Tools</source>
        <translation>ツール</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>設定(&amp;S)</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 を開いています…</translation>
    </message>
    <message>
        <source>The capture has changed on disk. This is still the earlier one.</source>
        <translation>ディスク上のキャプチャが変更されました。表示中の内容は変更前のものです。</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>再読み込み(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Sample</source>
        <translation>サンプルを開く(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Import Options…</source>
        <translation>インポートオプション(&amp;I)…</translation>
    </message>
    <message>
        <source>Compare &amp;With…</source>
        <translation>比較(&amp;W)…</translation>
    </message>
    <message>
        <source>Write Out the &amp;Agent…</source>
        <translation>エージェントを書き出す(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keys and Mouse</source>
        <translation>キーとマウスの操作(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>バージョン情報(&amp;A)</translation>
    </message>
    <message>
        <source>About Counterpoint</source>
        <translation>Counterpoint について</translation>
    </message>
    <message>
        <source>Counterpoint %1, a trace visualizer for real-time systems.

Free software under the GNU GPL, version 3. The agent is under the MIT licence.</source>
        <translation>Counterpoint %1 は、リアルタイムシステム向けのトレース可視化ツールです。

GNU GPL バージョン 3 に基づくフリーソフトウェアです。エージェントには MIT ライセンスが適用されます。</translation>
    </message>
    <message>
        <source>Open a Capture</source>
        <translation>キャプチャを開く</translation>
    </message>
    <message>
        <source>Compare With an Earlier Capture</source>
        <translation>以前のキャプチャと比較</translation>
    </message>
    <message>
        <source>Choose Your Firmware&apos;s Folder</source>
        <translation>ファームウェアのフォルダを選択</translation>
    </message>
    <message>
        <source>Net times</source>
        <translation>正味時間</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>フォルダを開く(&amp;F)…</translation>
    </message>
    <message>
        <source>Open a CoreSight Snapshot or a CTF Trace</source>
        <translation>CoreSight スナップショットまたは CTF トレースを開く</translation>
    </message>
    <message>
        <source>The window will close once its files are written.</source>
        <translation>ファイルの書き出しが終わると、ウィンドウを閉じます。</translation>
    </message>
</context>
<context>
    <name>cpt::Minimap</name>
    <message>
        <source>Overview</source>
        <translation>概観</translation>
    </message>
    <message>
        <source>Whole capture</source>
        <translation>キャプチャ全体</translation>
    </message>
    <message>
        <source>Whole capture, in order only</source>
        <translation>キャプチャ全体 (順序のみ)</translation>
    </message>
    <message>
        <source>Mean load of all cores</source>
        <translation>全コアの平均負荷</translation>
    </message>
    <message>
        <source>100%</source>
        <translation>100%</translation>
    </message>
    <message>
        <source>Mean load, at least</source>
        <translation>平均負荷 (下限)</translation>
    </message>
</context>
<context>
    <name>cpt::MissesPanel</name>
    <message>
        <source>Causes of the misses</source>
        <translation>ミスの原因</translation>
    </message>
    <message>
        <source>Jobs with the chosen cause</source>
        <translation>選択した原因のジョブ</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>計算中…</translation>
    </message>
    <message>
        <source>Over %1. %2</source>
        <translation>範囲: %1。%2</translation>
    </message>
</context>
<context>
    <name>cpt::NameEdit</name>
    <message>
        <source>List the choices</source>
        <translation>選択肢を表示</translation>
    </message>
</context>
<context>
    <name>cpt::NavigationActions</name>
    <message>
        <source>&amp;Back</source>
        <translation>戻る(&amp;B)</translation>
    </message>
    <message>
        <source>Fo&amp;rward</source>
        <translation>進む(&amp;R)</translation>
    </message>
    <message>
        <source>Go to &amp;Time…</source>
        <translation>指定時刻へ移動(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Waker or Preemptor</source>
        <translation>起床元/プリエンプト元(&amp;W)</translation>
    </message>
    <message>
        <source>Wo&amp;ken or Preempted</source>
        <translation>起床先/プリエンプト先(&amp;K)</translation>
    </message>
    <message>
        <source>C&amp;ommands…</source>
        <translation>コマンド(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Marks</source>
        <translation>マーク(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>検索(&amp;F)</translation>
    </message>
    <message>
        <source>Find Ne&amp;xt</source>
        <translation>次を検索(&amp;X)</translation>
    </message>
    <message>
        <source>Find Previo&amp;us</source>
        <translation>前を検索(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Add a Bookmark…</source>
        <translation>ブックマークを追加(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Bookmarks…</source>
        <translation>ブックマーク(&amp;B)…</translation>
    </message>
    <message>
        <source>Place Cursor &amp;1</source>
        <translation>カーソル 1 を配置(&amp;1)</translation>
    </message>
    <message>
        <source>Place Cursor &amp;2</source>
        <translation>カーソル 2 を配置(&amp;2)</translation>
    </message>
    <message>
        <source>&amp;Select Between the Cursors</source>
        <translation>カーソル間を選択(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Remove the Cursors</source>
        <translation>カーソルを削除(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;All Arrows</source>
        <translation>すべての矢印(&amp;A)</translation>
    </message>
</context>
<context>
    <name>cpt::Navigator</name>
    <message>
        <source>Edit Bookmark</source>
        <translation>ブックマークを編集</translation>
    </message>
    <message>
        <source>Add Bookmark</source>
        <translation>ブックマークを追加</translation>
    </message>
    <message>
        <source>Note on the %1 from %2:</source>
        <translation>%2 から %1 の区間のメモ:</translation>
    </message>
    <message>
        <source>Note at %1:</source>
        <translation>%1 のメモ:</translation>
    </message>
    <message>
        <source>That reaches beyond this capture.</source>
        <translation>このキャプチャの範囲を超えています。</translation>
    </message>
    <message>
        <source>Select a slice or a job first.</source>
        <translation>先にスライスまたはジョブを選択してください。</translation>
    </message>
    <message>
        <source>The capture shows nothing that woke or preempted this.</source>
        <translation>これを起床させたものやプリエンプトしたものは、キャプチャに記録されていません。</translation>
    </message>
    <message>
        <source>The capture shows nothing that this woke or preempted.</source>
        <translation>これが起床させたものやプリエンプトしたものは、キャプチャに記録されていません。</translation>
    </message>
    <message>
        <source>%1 woke %2.</source>
        <translation>%1 が %2 を起床させました。</translation>
    </message>
    <message>
        <source>%1 preempted %2.</source>
        <translation>%1 が %2 をプリエンプトしました。</translation>
    </message>
    <message>
        <source>No flow is known to lead that way.</source>
        <translation>その方向へのフローは見つかりません。</translation>
    </message>
</context>
<context>
    <name>cpt::ObjectHistory</name>
    <message>
        <source>The object&apos;s history</source>
        <translation>オブジェクトの履歴</translation>
    </message>
</context>
<context>
    <name>cpt::ObjectsPanel</name>
    <message>
        <source>Around the selection</source>
        <translation>選択の周辺のみ</translation>
    </message>
    <message>
        <source>Traffic by object</source>
        <translation>オブジェクト別の通信量</translation>
    </message>
    <message>
        <source>Views of the objects</source>
        <translation>オブジェクトの表示方法</translation>
    </message>
    <message>
        <source>Who talks to whom</source>
        <translation>通信の相手</translation>
    </message>
    <message>
        <source>%1 of %2 tasks, ISRs and objects are drawn.</source>
        <translation>タスク、ISR、オブジェクト %2 個のうち %1 個を表示しています。</translation>
    </message>
    <message>
        <source>Over %1.</source>
        <translation>対象: %1。</translation>
    </message>
    <message>
        <source>Click an object for its history.</source>
        <translation>オブジェクトをクリックすると履歴を表示します。</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>計算中…</translation>
    </message>
</context>
<context>
    <name>cpt::OptionForm</name>
    <message>
        <source>Detect</source>
        <translation>自動検出</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>All, or such as 0x20:stm</source>
        <translation>すべて (指定例: 0x20:stm)</translation>
    </message>
    <message>
        <source>Such as 100 MHz</source>
        <translation>例: 100 MHz</translation>
    </message>
    <message>
        <source>An ELF file or a System.map</source>
        <translation>ELF ファイルまたは System.map</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>参照…</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>形式(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Trace ids</source>
        <translation>トレース ID(&amp;T)</translation>
    </message>
    <message>
        <source>C&amp;lock rate</source>
        <translation>クロック周波数(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>ボード(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Symbols</source>
        <translation>シンボル(&amp;S)</translation>
    </message>
    <message>
        <source>A trace id runs from 1 to 0x6f, and may have :stm or :itm after it.</source>
        <translation>トレース ID は 1～0x6f で、後ろに :stm または :itm を付けられます。</translation>
    </message>
    <message>
        <source>The clock rate is a whole number of hertz, such as 100 MHz or 32.768 kHz.</source>
        <translation>クロック周波数は、100 MHz や 32.768 kHz のように、ヘルツ換算で整数になる値を指定します。</translation>
    </message>
    <message>
        <source>Choose Symbol Files</source>
        <translation>シンボルファイルを選択</translation>
    </message>
    <message>
        <source>The comma may start a fraction or separate thousands. Write %1 or %2.</source>
        <translation>カンマは小数点とも桁区切りとも読めます。%1 または %2 と書いてください。</translation>
    </message>
</context>
<context>
    <name>cpt::PacketsPanel</name>
    <message>
        <source>Packets</source>
        <translation>パケット</translation>
    </message>
    <message>
        <source>All channels</source>
        <translation>すべてのチャネル</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>チャネル</translation>
    </message>
</context>
<context>
    <name>cpt::PortTable</name>
    <message>
        <source>Channels</source>
        <translation>チャネル</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>チャネル</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Packets</source>
        <translation>パケット数</translation>
    </message>
    <message>
        <source>First</source>
        <translation>先頭</translation>
    </message>
    <message>
        <source>%1 (guessed)</source>
        <translation>%1 (推定)</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>名前なし</translation>
    </message>
    <message>
        <source>Name of %1</source>
        <translation>%1 の名前</translation>
    </message>
    <message>
        <source>Kind of %1</source>
        <translation>%1 の種類</translation>
    </message>
</context>
<context>
    <name>cpt::ProblemsPanel</name>
    <message>
        <source>Nothing is wrong with this capture.</source>
        <translation>このキャプチャに問題はありません。</translation>
    </message>
    <message>
        <source>Problems in the capture</source>
        <translation>キャプチャの問題</translation>
    </message>
</context>
<context>
    <name>cpt::ProfilePanel</name>
    <message>
        <source>Hot functions</source>
        <translation>負荷の高い関数</translation>
    </message>
    <message>
        <source>Callers and callees</source>
        <translation>呼び出し元と呼び出し先</translation>
    </message>
    <message>
        <source>Whose profile</source>
        <translation>プロファイルの対象</translation>
    </message>
    <message>
        <source>All tasks</source>
        <translation>すべてのタスク</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>重み</translation>
    </message>
    <message>
        <source>The selected task</source>
        <translation>選択したタスク</translation>
    </message>
    <message>
        <source>The selected job of %1</source>
        <translation>%1 の選択したジョブ</translation>
    </message>
    <message>
        <source>The selected job</source>
        <translation>選択したジョブ</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>計算中…</translation>
    </message>
    <message>
        <source>Over %1. %2</source>
        <translation>対象: %1。%2</translation>
    </message>
</context>
<context>
    <name>cpt::ReportDialog</name>
    <message>
        <source>&amp;PDF, in pages</source>
        <translation>PDF、ページ分割(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;HTML, in one file</source>
        <translation>HTML、単一ファイル(&amp;H)</translation>
    </message>
    <message>
        <source>The s&amp;election: %1</source>
        <translation>選択範囲(&amp;E): %1</translation>
    </message>
    <message>
        <source>The selection (drag over the timeline to make one)</source>
        <translation>選択範囲 (タイムラインをドラッグして選択)</translation>
    </message>
    <message>
        <source>Export Report</source>
        <translation>レポートをエクスポート</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>参照(&amp;B)…</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>範囲</translation>
    </message>
    <message>
        <source>The &amp;whole capture</source>
        <translation>キャプチャ全体(&amp;W)</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>セクション</translation>
    </message>
    <message>
        <source>%1 (long)</source>
        <translation>%1 (分量多め)</translation>
    </message>
    <message>
        <source>%1 exists. Replace it?</source>
        <translation>%1 はすでに存在します。置き換えますか？</translation>
    </message>
    <message>
        <source>Reports (*.pdf *.html)</source>
        <translation>レポート (*.pdf *.html)</translation>
    </message>
    <message>
        <source>With an appendi&amp;x of full tables</source>
        <translation>完全な表の付録を付ける(&amp;X)</translation>
    </message>
    <message>
        <source>What the reader should conclude, or do next</source>
        <translation>読み手に伝える結論や次にすべきこと</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>タイトル(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Author</source>
        <translation>作成者(&amp;A)</translation>
    </message>
    <message>
        <source>C&amp;onclusion</source>
        <translation>結論(&amp;O)</translation>
    </message>
    <message>
        <source>A&amp;dded</source>
        <translation>追加分(&amp;D)</translation>
    </message>
</context>
<context>
    <name>cpt::ReportExport</name>
    <message>
        <source>Saved the report as %1.</source>
        <translation>レポートを %1 として保存しました。</translation>
    </message>
</context>
<context>
    <name>cpt::ResponseBar</name>
    <message>
        <source>Parts of the response time</source>
        <translation>応答時間の内訳</translation>
    </message>
    <message>
        <source>&lt;p&gt;RT = IPT + CET + preempted + waiting.&lt;/p&gt;&lt;p&gt;Before start (IPT): from the activation to the first start.&lt;br&gt;Running (CET): on a core.&lt;br&gt;Preempted: ready but off the core, ISRs included.&lt;br&gt;Waiting: blocked.&lt;/p&gt;&lt;p&gt;The upright line is the deadline. Signed figures are against the typical job.&lt;/p&gt;</source>
        <translation>&lt;p&gt;RT = IPT + CET + プリエンプション + 待ち。&lt;/p&gt;&lt;p&gt;開始前 (IPT): 起動から最初の開始まで。&lt;br&gt;実行 (CET): コア上にある時間。&lt;br&gt;プリエンプション: 実行可能でありながらコアを離れている時間 (ISR を含む)。&lt;br&gt;待ち: ブロックされている時間。&lt;/p&gt;&lt;p&gt;縦線はデッドラインです。符号付きの数値は典型ジョブとの差です。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>This job</source>
        <translation>このジョブ</translation>
    </message>
    <message>
        <source>Typical</source>
        <translation>典型</translation>
    </message>
    <message>
        <source>Before start</source>
        <translation>開始前</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>Preempted</source>
        <translation>プリエンプション</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>待ち</translation>
    </message>
</context>
<context>
    <name>cpt::RowView</name>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>すべて選択(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Save as CSV…</source>
        <translation>CSV として保存(&amp;S)…</translation>
    </message>
</context>
<context>
    <name>cpt::Save</name>
    <message>
        <source>Writing %1…</source>
        <translation>%1 を書き出し中…</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 を書き出しました</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>No program could be started to show %1.</source>
        <translation>%1 を表示するプログラムを起動できませんでした。</translation>
    </message>
</context>
<context>
    <name>cpt::SearchBox</name>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Enter goes to the next match, and Shift+Enter to the previous</source>
        <translation>Enter で次の一致、Shift+Enter で前の一致に移動</translation>
    </message>
    <message>
        <source>none found</source>
        <translation>該当なし</translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation>%1 件</translation>
    </message>
    <message>
        <source>Find a task, object, event or bookmark (/)</source>
        <translation>タスク、オブジェクト、イベント、ブックマークを検索 (/)</translation>
    </message>
</context>
<context>
    <name>cpt::SettingsActions</name>
    <message>
        <source>&amp;Deadlines, Budgets and Formulas…</source>
        <translation>デッドライン、バジェット、計算式(&amp;D)…</translation>
    </message>
    <message>
        <source>Edit the Selected &amp;Task…</source>
        <translation>選択したタスクを編集(&amp;T)…</translation>
    </message>
    <message>
        <source>Save Settings &amp;As…</source>
        <translation>設定に名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>Saved the settings in %1</source>
        <translation>設定を %1 に保存しました</translation>
    </message>
    <message>
        <source>Select a task first: click its name or one of its slices.</source>
        <translation>先にタスクの名前かスライスをクリックして、タスクを選択してください。</translation>
    </message>
    <message>
        <source>There are no settings to save yet.</source>
        <translation>保存する設定はまだありません。</translation>
    </message>
    <message>
        <source>Save Settings As, or Add Them to a Config</source>
        <translation>設定に名前を付けて保存、または設定ファイルに追加</translation>
    </message>
    <message>
        <source>Configs (*.toml)</source>
        <translation>設定ファイル (*.toml)</translation>
    </message>
    <message>
        <source>Applied the changes to %1</source>
        <translation>%1 の変更を適用しました</translation>
    </message>
    <message>
        <source>Some of the changes hold only from the next import, and this capture cannot be imported again.</source>
        <translation>一部の変更は次回のインポートから有効になりますが、このキャプチャは再インポートできません。</translation>
    </message>
    <message>
        <source>The config now decodes the capture differently.</source>
        <translation>設定ファイルの変更により、キャプチャのデコード方法が変わりました。</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>再読み込み(&amp;R)</translation>
    </message>
    <message>
        <source>%1 The settings stay as they were.</source>
        <translation>%1 設定は変更されていません。</translation>
    </message>
    <message>
        <source>Your settings apply, but are not saved. %1</source>
        <translation>設定は適用されましたが、保存されていません。%1</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>No config</source>
        <translation>設定ファイルなし</translation>
    </message>
    <message>
        <source>Config: %1</source>
        <translation>設定ファイル: %1</translation>
    </message>
</context>
<context>
    <name>cpt::SettingsDialog</name>
    <message>
        <source>Deadlines, Budgets and Formulas</source>
        <translation>デッドライン、バジェット、計算式</translation>
    </message>
    <message>
        <source>Kinds of settings</source>
        <translation>設定の種類</translation>
    </message>
    <message>
        <source>A&amp;pply</source>
        <translation>適用(&amp;P)</translation>
    </message>
    <message>
        <source>Apply and &amp;Save</source>
        <translation>適用して保存(&amp;S)</translation>
    </message>
    <message>
        <source>Finish or remove the marked entry first.</source>
        <translation>先に、印の付いた項目の入力を完了するか、削除してください。</translation>
    </message>
    <message>
        <source>This capture has no folder for a config. You can save the settings elsewhere afterwards.</source>
        <translation>このキャプチャには設定ファイルを置くフォルダがありません。設定は後で別の場所に保存できます。</translation>
    </message>
    <message>
        <source>Saved in %1, which the command line reads too.</source>
        <translation>保存先は %1 です。コマンドラインもこのファイルを読み込みます。</translation>
    </message>
    <message>
        <source>New chain</source>
        <translation>新しいチェーン</translation>
    </message>
</context>
<context>
    <name>cpt::SqlEditor</name>
    <message>
        <source>SQL statement</source>
        <translation>SQL 文</translation>
    </message>
    <message>
        <source>Write a SELECT, or choose an example.</source>
        <translation>SELECT 文を入力するか、例を選択してください。</translation>
    </message>
</context>
<context>
    <name>cpt::SqlPanel</name>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Query result</source>
        <translation>クエリ結果</translation>
    </message>
    <message>
        <source>Tables and columns</source>
        <translation>テーブルと列</translation>
    </message>
    <message>
        <source>Double-click a name to insert it.</source>
        <translation>名前をダブルクリックすると挿入します。</translation>
    </message>
    <message>
        <source>Press Ctrl+Enter to run the statement. A row with an entity_id or a time, such as start_ns, leads to the timeline.</source>
        <translation>Ctrl+Enter で文を実行します。entity_id や時刻 (start_ns など) を含む行からは、タイムラインに移動できます。</translation>
    </message>
    <message>
        <source>Run the statement (Ctrl+Enter)</source>
        <translation>文を実行 (Ctrl+Enter)</translation>
    </message>
    <message>
        <source>Stop the query (Esc)</source>
        <translation>クエリを停止 (Esc)</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>例</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Nothing has been run yet</source>
        <translation>実行履歴はありません</translation>
    </message>
    <message>
        <source>Running over %1…</source>
        <translation>%1 を対象に実行中…</translation>
    </message>
    <message>
        <source>The query was cancelled.</source>
        <translation>クエリをキャンセルしました。</translation>
    </message>
    <message numerus="yes">
        <source>Only the first %Ln row(s), in %1, over %2. Save as CSV gives them all.</source>
        <translation>
            <numerusform>先頭の %Ln 行のみ (所要時間 %1、対象: %2)。「CSV として保存」で全行を出力できます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) in %1, over %2.</source>
        <translation>
            <numerusform>%Ln 行 (所要時間 %1、対象: %2)。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cpt::StartPage</name>
    <message>
        <source>Open a capture…</source>
        <translation>キャプチャを開く…</translation>
    </message>
    <message>
        <source>Why was this task late: preemption, more work or a cold cache?</source>
        <translation>タスクが遅れた原因は、プリエンプションか、処理量の増加か、コールドキャッシュか？</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>Vehicle controller</source>
        <translation>車両コントローラ</translation>
    </message>
    <message>
        <source>FreeRTOS</source>
        <translation>FreeRTOS</translation>
    </message>
    <message>
        <source>Emulated: the real kernel under QEMU, with a contended mutex</source>
        <translation>エミュレーション: QEMU 上の実際のカーネル、ミューテックスの競合あり</translation>
    </message>
    <message>
        <source>Example firmware</source>
        <translation>サンプルファームウェア</translation>
    </message>
    <message>
        <source>Emulated: a small kernel on AArch64 under QEMU, with instruction counts</source>
        <translation>エミュレーション: QEMU の AArch64 上の小型カーネル、命令数付き</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近使った項目</translation>
    </message>
    <message>
        <source>or drop a file or a folder here</source>
        <translation>またはファイルかフォルダをここにドロップ</translation>
    </message>
    <message>
        <source>Simulated: four cores, six missed deadlines and a late brake chain</source>
        <translation>シミュレーション: 4 コア、6 件のデッドラインミス、遅れるブレーキチェーン</translation>
    </message>
</context>
<context>
    <name>cpt::StatisticsPanel</name>
    <message>
        <source>Computing…</source>
        <translation>計算中…</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>統計</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>解析</translation>
    </message>
    <message>
        <source>This capture has no tasks.</source>
        <translation>このキャプチャにタスクはありません。</translation>
    </message>
    <message>
        <source>Over %1. %2</source>
        <translation>対象: %1。%2</translation>
    </message>
</context>
<context>
    <name>cpt::StatusChips</name>
    <message>
        <source>Capture health. Click to list its problems.</source>
        <translation>キャプチャの状態です。クリックすると問題を一覧表示します。</translation>
    </message>
    <message>
        <source>Checking deadlines…</source>
        <translation>デッドラインをチェック中…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln deadline(s) missed</source>
        <translation>
            <numerusform>デッドラインミス %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Deadlines met</source>
        <translation>デッドライン遵守</translation>
    </message>
    <message numerus="yes">
        <source>%Ln budget(s) broken</source>
        <translation>
            <numerusform>バジェット違反 %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Budgets kept</source>
        <translation>バジェット遵守</translation>
    </message>
    <message>
        <source>Set deadlines…</source>
        <translation>デッドラインを設定…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rule(s) not evaluated</source>
        <translation>
            <numerusform>未評価のルール %Ln 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln chain(s) late</source>
        <translation>
            <numerusform>チェーン超過 %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Chains on time</source>
        <translation>チェーン遵守</translation>
    </message>
    <message>
        <source>Click to see the causes.</source>
        <translation>クリックすると原因を表示します。</translation>
    </message>
    <message>
        <source>Capture intact</source>
        <translation>キャプチャ正常</translation>
    </message>
</context>
<context>
    <name>cpt::SummaryPanel</name>
    <message>
        <source>%1 of %2</source>
        <translation>%2 件中 %1 件</translation>
    </message>
    <message>
        <source>Causes</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Busiest tasks</source>
        <translation>負荷の高いタスク</translation>
    </message>
    <message>
        <source>Margins</source>
        <translation>余裕</translation>
    </message>
    <message>
        <source>Responses</source>
        <translation>応答時間</translation>
    </message>
    <message>
        <source>Loads</source>
        <translation>負荷</translation>
    </message>
    <message>
        <source>Wake-up latencies</source>
        <translation>起床レイテンシ</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>計算中…</translation>
    </message>
    <message>
        <source>Over %1. %2</source>
        <translation>対象は %1 です。%2</translation>
    </message>
    <message>
        <source>No job that was seen is late, over budget or an outlier.</source>
        <translation>観測したジョブに、遅れ、バジェット超過、外れ値はありません。</translation>
    </message>
</context>
<context>
    <name>cpt::TimeDialog</name>
    <message>
        <source>Go to Time</source>
        <translation>指定時刻へ移動</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>1.5 s, +200 us or -3 ms</source>
        <translation>例: 1.5 s、+200 us、-3 ms</translation>
    </message>
    <message>
        <source>1500, +200 or -3</source>
        <translation>例: 1500、+200、-3</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>A time, or + or - a distance from %1:</source>
        <translation>時刻、または %1 からの差 (+ か - を付けて入力):</translation>
    </message>
    <message>
        <source>Goes to %1.</source>
        <translation>%1 に移動します。</translation>
    </message>
    <message>
        <source>The capture runs from %1 to %2.</source>
        <translation>キャプチャの範囲は %1～%2 です。</translation>
    </message>
    <message>
        <source>Type a number, and then s, ms, us or ns.</source>
        <translation>数値に続けて s、ms、us、ns のいずれかを入力してください。</translation>
    </message>
    <message>
        <source>Type a number without a unit.</source>
        <translation>単位を付けずに数値を入力してください。</translation>
    </message>
</context>
<context>
    <name>cpt::TimelineInput</name>
    <message>
        <source>Select</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>クリック</translation>
    </message>
    <message>
        <source>Fit what is under the pointer</source>
        <translation>ポインタ位置の対象に合わせる</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>ダブルクリック</translation>
    </message>
    <message>
        <source>Select a range</source>
        <translation>範囲を選択</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>ドラッグ</translation>
    </message>
    <message>
        <source>Move a cursor or a range&apos;s end</source>
        <translation>カーソルまたは範囲の端を移動</translation>
    </message>
    <message>
        <source>Drag it</source>
        <translation>対象をドラッグ</translation>
    </message>
    <message>
        <source>Drag without snapping</source>
        <translation>スナップせずにドラッグ</translation>
    </message>
    <message>
        <source>Ctrl+drag</source>
        <translation>Ctrl+ドラッグ</translation>
    </message>
    <message>
        <source>Zoom at the pointer</source>
        <translation>ポインタ位置でズーム</translation>
    </message>
    <message>
        <source>Ctrl+wheel, pinch</source>
        <translation>Ctrl+ホイール、ピンチ</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>パン</translation>
    </message>
    <message>
        <source>Shift+drag, right-drag</source>
        <translation>Shift+ドラッグ、右ドラッグ</translation>
    </message>
    <message>
        <source>Edit a bookmark</source>
        <translation>ブックマークを編集</translation>
    </message>
    <message>
        <source>Double-click its flag</source>
        <translation>フラグをダブルクリック</translation>
    </message>
    <message>
        <source>Open the menu of a slice</source>
        <translation>スライスのメニューを開く</translation>
    </message>
    <message>
        <source>Right-click</source>
        <translation>右クリック</translation>
    </message>
    <message>
        <source>Resize a lane</source>
        <translation>レーンの高さを変更</translation>
    </message>
    <message>
        <source>Drag the lower edge of its header</source>
        <translation>ヘッダーの下端をドラッグ</translation>
    </message>
</context>
<context>
    <name>cpt::TimelineView</name>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Select a slice or a lane first.</source>
        <translation>先にスライスまたはレーンを選択してください。</translation>
    </message>
    <message>
        <source>There is nothing further in this lane.</source>
        <translation>このレーンにはこれ以上ありません。</translation>
    </message>
    <message>
        <source>There is no further missed deadline or broken budget.</source>
        <translation>デッドラインミスやバジェット違反はこれ以上ありません。</translation>
    </message>
</context>
<context>
    <name>cpt::ViewActions</name>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>移動(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Net Times</source>
        <translation>正味時間(&amp;N)</translation>
    </message>
    <message>
        <source>Switch &amp;Between Timeline and Drawer</source>
        <translation>タイムラインとドロワーを切り替え(&amp;B)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>拡大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>Pan &amp;Left</source>
        <translation>左へパン(&amp;L)</translation>
    </message>
    <message>
        <source>Pan &amp;Right</source>
        <translation>右へパン(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Fit the Selection</source>
        <translation>選択対象に合わせる(&amp;F)</translation>
    </message>
    <message>
        <source>Fit the &amp;Whole Capture</source>
        <translation>キャプチャ全体に合わせる(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Previous Slice</source>
        <translation>前のスライス(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next Slice</source>
        <translation>次のスライス(&amp;N)</translation>
    </message>
    <message>
        <source>Previous V&amp;iolation</source>
        <translation>前の違反(&amp;I)</translation>
    </message>
    <message>
        <source>Next &amp;Violation</source>
        <translation>次の違反(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Clear the Selection</source>
        <translation>選択を解除(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Search the Log</source>
        <translation>ログを検索(&amp;S)</translation>
    </message>
    <message>
        <source>Times on the Capture&apos;s Clock</source>
        <translation>時刻をキャプチャのクロックで表示</translation>
    </message>
    <message>
        <source>Details Beside the Other Tabs</source>
        <translation>詳細を他のタブの横に表示</translation>
    </message>
</context>
<context>
    <name>cpt::Workbench</name>
    <message>
        <source>Opening the baseline…</source>
        <translation>ベースラインを開いています…</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>CSV として保存</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV ファイル (*.csv)</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>counterpoint: There is no display for the window. The commands need none; see --help.</source>
        <translation>counterpoint: ウィンドウを表示するディスプレイがありません。コマンドはディスプレイなしで使用できます。--help を参照してください。</translation>
    </message>
</context>
</TS>
