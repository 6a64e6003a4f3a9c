refusal-no-enemies = ボードが空です。先に敵を追加してください。
refusal-attack-waits = 未解決の攻撃があります。先に解決してください。
refusal-nothing-waits = その入力を待っている攻撃はありません。
refusal-card-wanted = 先に、引いたカードを入力してください。
refusal-not-a-target = 攻撃できるのは、倒れていないヒーローかNPCだけです。
refusal-one-target-only = この攻撃の対象は1人だけです。
refusal-no-unknown-cards = このデッキに伏せられたカードは残っていません。

refusal-scene-over = シーンは終了しています。
refusal-scene-not-over = シーンはまだ終わっていません。
refusal-no-next-scene = この結末に続くシーンはありません。

refusal-no-map = マップを使用していません。
refusal-no-such-section = その番号のエリアはマップにありません。
refusal-map-full = マップのエリアがすべて満員です。
refusal-section-full = エリア{ $section }は満員です。先にそこのコマを移動させるか、撃破してください。
refusal-no-room = エリア{ $section }には、あと{ $count }体しか入れません。
refusal-way-full = 通れる道がありません。エリア{ $section }が満員です。
refusal-way-blocked = 通れる道がありません。通路{ $from }–{ $to }が封鎖されています。
refusal-way-dead-end = 通れる道がありません。行き止まりです。
refusal-way-held = 通れる道がありません。このコマは移動できません。

refusal-board-full = ボードは満員です。上限は{ $count }体です。
refusal-party-full = パーティのヒーローは{ $count }人までです。
refusal-already-in-party = そのヒーローはすでにパーティにいます。
refusal-bad-name = 名前は1～{ $count }文字にしてください。
refusal-name-taken = その名前はほかのコマが使っています。

refusal-hero-down = { $hero }はダウンしていて行動できません。
refusal-hero-stopped = { $hero }は{ $condition }状態で行動できません。
refusal-forbidden = 「{ $ability }」は、{ $user }の種族（{ $species }）には禁止されています。
refusal-barred = { $user }は{ $condition }状態の間、「{ $ability }」を使えません。
refusal-cannot-pay = { $user }は「{ $ability }」のコスト（{ $track }{ $count }）を払えません。
refusal-no-target = 「{ $ability }」の対象がいません。
refusal-only-a-skill = 「{ $ability }」は技能です。遭遇でしか使いません。
refusal-item-empty = { $item }は使い切っています。
refusal-carries-too-much = { $hero }が持てるアイテムは{ $count }個までです。
refusal-wrong-target = { $target }には使えません。
refusal-no-such-face = ヒーローダイスの目は{ $faces }です。

refusal-empty-party = 遭遇には参加者が必要です。ヒーローを1人以上選んでください。
refusal-bad-difficulty = 難度は1～{ $most }の整数です。
refusal-encounter-closed = その遭遇は終了しています。
refusal-nobody-is-tired = 休息で取り除く疲労がありません。
refusal-no-experience = 訓練には経験点が1必要です。経験点は遭遇を突破すると得られます。
refusal-not-learnt = { $hero }は「{ $ability }」を習得していないため、訓練しても効果がありません。先に習得してください。
refusal-restricted = { $hero }の種族（{ $species }）では、「{ $ability }」は{ $cap }までに制限されています。
refusal-fully-trained = 「{ $ability }」は最高値の{ $cap }に達しています。

refusal-no-heroes = パックにシミュレートできるヒーローがいません。
refusal-party-size =
    { $most ->
        [1] { $heroes }人パーティでは遊べません。パックのヒーローは1人です。
       *[other] { $heroes }人パーティでは遊べません。1～{ $most }人にしてください。
    }
refusal-scene-not-in-both = 比較先のバージョンには、IDが「{ $id }」のシーンがありません。
refusal-circle = パラグラフ「{ $passage }」が繰り返され、プレイヤーが抜け出せません。
refusal-circle-told = パラグラフ「{ $passage }」で常に「{ $option }」を選ぶと、永久に循環します。別の選択肢にするか、ランダムに任せてください。

refusal-out-of-range = { $least }～{ $most }の整数にしてください。
refusal-no-change = それでは何も変わりません。
refusal-no-such-thing = それはこのゲームにありません。
refusal-loop = パックの効果がループするため、何も変更しませんでした。{ $names }：{ $effect }

refusal-players-asked = 物語が返答を待っています。先に答えてください。
refusal-nothing-asked = いま答える質問はありません。
refusal-option-closed = その選択肢は選べません。
refusal-option-wanted = 選択肢を1つ選んでください。
refusal-scene-under-way = 難易度を変えられるのは、シーンの最初のロールの前か、終了後です。

refusal-enemy-phase = 敵フェイズがまだ終わっていません。
refusal-moves-an-enemy = { $name }は自分のカードでしか移動しません。
refusal-down-cannot-move = { $name }はダウンしていて移動できません。
refusal-no-move-left = { $name }は、このラウンドの移動を使い切っています。
refusal-too-far = エリア{ $section }までは{ $links }歩ですが、{ $name }の残り移動は{ $left }歩です。
refusal-no-action-left = { $name }は、このラウンドのアクションを使い切っています。
refusal-beyond-range = { $target }は{ $name }から遠すぎます。
refusal-beyond-sight = { $name }から{ $target }へは視線が通りません。
refusal-not-there = { $name }はこの遭遇の場所にいません。
refusal-not-started = その遭遇は、このシーンではまだ始まっていません。
refusal-apart = { $name }と{ $other }は同じエリアにいません。
