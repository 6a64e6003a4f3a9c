warning-empty-deck = デッキが空のため、どの攻撃もカードを引けません
warning-weaker-attack = 後の攻撃ほど強いはずですが、「{ $attack }」は「{ $earlier }」より命中しにくくなっています
warning-idle-attack = 「{ $attack }」には、命中しても外れても効果がありません
warning-no-weight = どの行にも重みがないため、振っても何も出ません

warning-unreachable-section = 開始地点からエリア{ $section }への道がありません
warning-goal-at-start = エリア{ $section }は、目標であると同時にヒーローの開始エリアです
warning-goal-unreachable = この勝利条件は達成できません。エリア{ $section }への道がありません
warning-goal-enemy-absent = この勝利条件は達成できません。{ $enemy }はこのシーンに登場しません
warning-goal-no-enemies = この勝利条件は達成できません。このシーンには敵が登場しません

warning-cue-never-raised = このトリガーを誘発するものがありません
warning-cue-too-late = このラウンドより前にシーンが終わります
warning-option-outrated = 「{ $option }」は選ばれません。常に選べる「{ $best }」の優先度が{ $gap }以上高いためです
warning-option-round-zero = 「{ $option }」は選ばれません。ラウンド0は存在しません

warning-unused-cube = { $cube }のキューブを追加するものがなく、最初から持つ敵もいません
warning-unreachable-action = 「{ $action }」は起こりません。{ $enemy }に{ $cube }のキューブを与えるものがありません
warning-unreachable-shared-action = 「{ $action }」は起こりません。これを持つ敵に{ $cube }のキューブを与えるものがありません
warning-idle-condition = 「{ $condition }」は何も変えず、これを参照する能力や条件もありません

warning-counter-unread = 「{ $counter }」を参照するものがなく、公開もされていません
warning-counter-unchanged = 「{ $counter }」を変更するものがないため、常に{ $value }です
warning-counter-unused = 「{ $counter }」を参照するものも変更するものもありません
warning-cue-never-reached = このトリガーは誘発しません。「{ $counter }」は{ $value }まで上がりません
warning-never-holds = この条件は成立しません

warning-passage-untold = 「{ $passage }」はどこでも語られません
warning-passage-cut-off = 「{ $passage }」は語られません。語られないパラグラフか、選べない選択肢からしかつながっていません
warning-option-closed = 「{ $option }」は、条件が成立しないため選べません
warning-scene-unreached = 「{ $scene }」には到達しません。分岐でもエピソードの順番でも、最初のシーンからつながっていません
warning-scene-endless = 「{ $scene }」を終わらせるものがないため、物語がそこで止まります
warning-branch-closed = この分岐は、条件が成立しないため使われません
warning-branch-shadowed = この分岐は使われません。当てはまるときは、必ず前の分岐も当てはまります
warning-branch-no-such-ending = この分岐は使われません。このシーンは必ず勝利か敗北で終わります
warning-branch-endless = この分岐には終わりがありません。どう進んでも循環します

warning-unknown-icon = アイコン「{ $icon }」はないため、何も表示されません
warning-misspelt-icon = アイコン「{ $icon }」はありません。最も近いのは「{ $nearest }」です
