log-stat-health = 体力
log-stat-full-health = 最大体力
log-stat-target-rate = 狙われ率
log-stat-tiredness = 疲労
log-stat-experience = 経験点
log-stat-attack-bonus = 攻撃ボーナス
log-stat-range-bonus = 射程ボーナス
log-stat-move-bonus = 移動ボーナス
log-slot-empty = 空き

log-scene-begins = 「{ $scene }」開始。
log-free-game-begins = フリープレイ開始。
log-restarted = シーンを最初のロールの前からリスタートした。
log-play-on = プレイを続行した。
log-tracks-enemies = 以後、アプリは敵だけを管理する。
log-tracks-heroes = 以後、アプリは敵とヒーローを管理する。
log-without-board = 以後はボードなしでプレイし、アプリがルールを管理する。
log-with-board = 以後はボードありでプレイする。
log-corrected = 卓の裁定を優先した。
log-overruled = 裁定で例外とした：{ $rule }
log-tracks-map = 以後、アプリがマップ上のマーカーを動かす。
log-cue = トリガー：{ $cue }。
log-cue-for = { $name }のトリガー：{ $cue }。

log-arrives = { $enemy }が登場した（マーカー{ $marker }）。
log-arrives-in = { $enemy }がエリア{ $section }に登場した（マーカー{ $marker }）。
log-joins = { $name }がパーティに加わった。
log-defeated = { $enemy }を撃破した。
log-fallen = { $name }が倒れた。
log-removed = { $name }が退場した。
log-withdrawn = この人数では{ $name }は登場しない。
log-returns = { $name }が場に戻った。
log-enemy-returns = { $enemy }が場に戻った（マーカー{ $marker }）。
log-renamed = { $from }の名前を{ $to }に変えた。
log-stat-rises = { $name }の{ $stat }が{ $from }から{ $to }に増えた。
log-stat-falls = { $name }の{ $stat }が{ $from }から{ $to }に減った。
log-stat-down = { $name }の{ $stat }が{ $from }から{ $to }に減り、ダウンした。
log-training-rises = { $name }の{ $stat }の訓練が{ $from }から{ $to }に上がった。
log-training-falls = { $name }の{ $stat }の訓練が{ $from }から{ $to }に下がった。
log-enemy-hit = { $enemy }に攻撃が命中した。
log-spawn-board-full = ボードが満員のため、{ $enemy }は登場しなかった。
log-spawn-section-full = エリア{ $section }が満員のため、{ $enemy }は登場しなかった。
log-condition = { $name }は{ $condition }状態になった。
log-condition-for = { $name }は{ $condition }状態になった（{ $count }ラウンド）。
log-condition-wanes = { $name }の{ $condition }状態は残り{ $count }ラウンド。
log-condition-lifted = { $name }の{ $condition }状態が解けた。
log-reordered = { $enemy }の行動順が{ $place }番目になった。
log-will-skip = { $enemy }は次のアクションをスキップする。
log-will-act = { $enemy }はスキップせず行動する。

log-move =
    { $how ->
        [stays] { $name }はとどまった：エリア{ $route }。
        [placed] { $name }を配置した：エリア{ $route }。
        [pushed] { $name }は押し戻された：{ $route }。
        [pulled] { $name }は引き寄せられた：{ $route }。
       *[moves] { $name }が移動した：{ $route }。
    }
log-move-toward =
    { $mark ->
        [hero] 最も近いヒーロー、{ $name }へ
        [npc] 最も近いNPC、{ $name }へ
        [enemy] 最も近い敵、{ $name }へ
        [section] エリア{ $name }へ
       *[figure] { $name }へ
    }
log-move-away =
    { $mark ->
        [hero] 最も近いヒーロー、{ $name }から離れる
        [npc] 最も近いNPC、{ $name }から離れる
        [enemy] 最も近い敵、{ $name }から離れる
        [section] エリア{ $name }から離れる
       *[figure] { $name }から離れる
    }
log-move-reasons = { $aim }。ただし{ $obstacle }
log-obstacle-full = エリア{ $section }は満員
log-obstacle-blocked = 通路{ $from }–{ $to }は封鎖中
log-obstacle-dead-end = 行き止まり
log-obstacle-held = 移動不能
log-link-blocked = 通路{ $from }–{ $to }が封鎖された（開通させるまで）。
log-link-blocked-for = 通路{ $from }–{ $to }が封鎖された（{ $count }ラウンド）。
log-link-opens = 通路{ $from }–{ $to }が開通した。

log-cube-added = { $enemy }のスロット{ $slot }に{ $cube }キューブを置いた。
log-cube-pushes = { $enemy }のスロット{ $slot }に{ $cube }キューブを置き、{ $old }キューブを押し出した。
log-cube-no-room = { $enemy }には{ $cube }キューブを置く空きがない。
log-cube-removed = { $enemy }のスロット{ $slot }から{ $cube }キューブを取り除いた。
log-slot-set = { $enemy }のスロット{ $slot }を{ $cube }にした。
log-slot-emptied = { $enemy }のスロット{ $slot }を空にした。

log-die = 出目は{ $face }。
log-own-die = 手元のダイスの出目は{ $face }。
log-action = { $enemy }の行動：{ $action }（{ $cube }）。
log-action-empty = { $enemy }の行動：{ $action }（空きスロット）。
log-action-out-of-range = { $enemy }の行動：{ $action }（{ $cube }）。射程内に誰もいないため、代わりに「{ $default }」を行う。
log-action-empty-out-of-range = { $enemy }の行動：{ $action }（空きスロット）。射程内に誰もいないため、代わりに「{ $default }」を行う。
log-skipped = { $enemy }をスキップした。
log-loses-action = { $enemy }は{ $condition }状態のため、アクションを失った。
log-give-item-by-hand = 任意のヒーローに{ $item }を渡す。

log-attack-number = { $attack }{ $number }
log-attack-number-modified = { $attack }{ $number }（{ $card }{ $modifier }）
log-defence-number = { $target }の{ $defence }{ $number }
log-attack =
    { $result ->
        [hit] { $attack } vs { $target }の{ $defence }{ $number }：命中。
       *[miss] { $attack } vs { $target }の{ $defence }{ $number }：外れ。
    }
log-attack-drawn = { $attack } vs { $defence }。
log-attack-answered =
    { $result ->
        [hit] { $enemy }の{ $attack }は命中した。
        [miss] { $enemy }の{ $attack }は外れた。
       *[none] { $enemy }の{ $attack }には対象がいない。
    }
log-attack-no-card = { $attack }で引くカードがない。
log-attack-no-target = { $attack }には対象がいないため、カードは引かない。
log-waits-for-target = { $enemy }の{ $attack }は対象の選択待ち。推奨：{ $suggested }。
log-waits-for-card = { $enemy }の{ $attack }は、引いたカードの入力待ち。
log-waits-for-verdict = { $enemy }の{ $attack }は、命中、外れ、対象なしの入力待ち。

log-card-drawn = ドロー：{ $deck }カード{ $card }。
log-own-card-drawn = 卓で{ $deck }カード{ $card }を引いた。
log-card-returned = { $deck }カード{ $card }を山札の上に戻した。
log-card-to-top = { $deck }カード{ $card }を山札の上に置いた。
log-card-to-deck = { $deck }カード{ $card }を山札に混ぜた。
log-card-to-bottom = { $deck }カード{ $card }を山札の底に置いた。
log-card-discarded = { $deck }カード{ $card }を捨て札にした。
log-card-removed = { $deck }カード{ $card }をゲームから除外した。
log-card-peeked = { $deck }デッキをのぞくと{ $card }だった。
log-deck-ran-out = { $deck }デッキが尽きたため、リシャッフルした。
log-deck-marked-card = カードの指示で{ $deck }デッキをリシャッフルした。
log-deck-reshuffled = { $deck }デッキに捨て札を戻してリシャッフルした。
log-deck-shuffled = { $deck }デッキを、捨て札を戻さずにシャッフルした。

log-do-return-card = そのカードを{ $deck }デッキの上に戻してください。
log-do-shuffle = { $deck }デッキに捨て札を戻してシャッフルしてください。
log-do-shuffle-rest = { $deck }デッキを、捨て札を戻さずにシャッフルしてください。
log-do-shuffle-all = すべてのデッキをシャッフルしてください。

log-table = { $table }：{ $row }（確率{ $count }/{ $total }）。
log-table-nothing = { $table }：何もなし。
log-chooses = { $name }は「{ $option }」を選んだ。
log-chooses-nothing = { $name }は何も選ばなかった。
log-chance-chooses = ランダムに「{ $option }」が選ばれた。
log-chance-chooses-nothing = 何も選ばれなかった。

log-uses = { $user }は「{ $ability }」（レベル{ $level }）を使った。
log-uses-on = { $user }は{ $targets }に「{ $ability }」（レベル{ $level }）を使った。
log-save =
    { $result ->
        [hit] { $target }の出目{ $roll }+{ $defence }{ $number } vs { $strength }：抵抗失敗。
       *[miss] { $target }の出目{ $roll }+{ $defence }{ $number } vs { $strength }：抵抗成功。
    }
log-test-plus =
    { $result ->
        [hit] 出目{ $roll }+{ $strength } vs { $target }の{ $defence }{ $number }：命中。
       *[miss] 出目{ $roll }+{ $strength } vs { $target }の{ $defence }{ $number }：外れ。
    }
log-test-minus =
    { $result ->
        [hit] 出目{ $roll }−{ $strength } vs { $target }の{ $defence }{ $number }：命中。
       *[miss] 出目{ $roll }−{ $strength } vs { $target }の{ $defence }{ $number }：外れ。
    }
log-learns = { $hero }は「{ $ability }」を習得した。
log-forgets = { $hero }は「{ $ability }」を忘れた。
log-rests = { $hero }は休息した。
log-item-used = { $hero }は{ $item }を使った。
log-item-does-nothing = { $hero }は{ $item }を使った。何も起きなかった。
log-item-gained = { $hero }は{ $item }を手に入れた。
log-item-no-room = { $hero }は{ $item }を持ちきれない。
log-item-given = { $hero }は{ $to }に{ $item }を渡した。
log-item-dropped = { $hero }は{ $item }を捨てた。
log-charges = { $item }：残り{ $count }回。
log-charges-unlimited = { $item }：無制限。

log-encounter = 遭遇：{ $encounter }。
log-encounter-for = 遭遇：{ $encounter }、残り{ $count }ラウンド。
log-encounter-over = 「{ $encounter }」が終わった。
log-barrier-over = 「{ $encounter }」が終わった。その障壁を取り除く。
log-attempt = { $heroes }が「{ $encounter }」（{ $grade }）に挑んだ。
log-check =
    { $result ->
        [passed] { $hero }の成功値{ $capability }に対して出目{ $roll }：成功。
       *[failed] { $hero }の成功値{ $capability }に対して出目{ $roll }：失敗。
    }
log-mastered = 「{ $encounter }」を突破した（成功{ $count }回、必要{ $needed }回）。
log-not-mastered = 「{ $encounter }」を突破できなかった（成功{ $count }回、必要{ $needed }回）。

log-note-amount = { $what }{ $by }
log-note-change = { $names }：{ $change }。
log-note-feeling = { $names }は{ $adjective }（{ $change }）。
log-note-own-feeling = { $adjective }（{ $change }）。
log-is-feeling = { $enemy }は{ $adjective }
log-has-feeling = { $enemy }の感情は{ $feeling }
log-has-cube = { $enemy }のキューブは{ $cube }
log-note-own-change = { $change }。
log-note-move =
    { $how ->
        [stays] 待機：エリア{ $route }。
        [placed] 配置：エリア{ $route }。
        [pushed] 押し戻し：{ $route }。
        [pulled] 引き寄せ：{ $route }。
       *[moves] 移動：{ $route }。
    }
log-note-down = { $name }はダウンした。
log-note-counter = { $counter }が{ $from }から{ $to }になった。
log-note-board-full = ボードの上限は{ $count }体のため、これ以上敵は登場しない。
log-note-range = 届くのは射程{ $range }まで。
log-note-no-card = 引くカードがない。
log-note-no-target = 対象なし。
log-note-out-of-range = { $action }：射程外。
log-note-condition = { $condition }状態。
log-note-skipped = スキップ。
log-note-nothing = 変化なし。
log-note-move-bonus = 移動{ $by }。
log-note-check = その後、{ $changes }。
log-note-check-gains = { $stat }+{ $count }
log-note-check-loses = { $stat }−{ $count }

log-summary-rounds = ラウンド数
log-summary-defeated = 撃破数
log-summary-hits = 被弾数
log-summary-misses = 外れた攻撃

log-step-set-up = 準備
log-step-roll = ラウンド{ $round }のロール
log-step-resolve = ラウンド{ $round }の解決
log-step-attack = { $enemy }の攻撃
log-step-card = { $enemy }のカード
log-step-answer = { $enemy }の命中・外れの入力
log-step-hit = { $enemy }への命中
log-step-blocked-move = { $enemy }の移動阻止
log-step-move = { $names }をエリア{ $section }へ移動
log-step-block = 通路{ $from }–{ $to }の封鎖
log-step-open = 通路{ $from }–{ $to }の開通
log-step-condition = { $name }の{ $condition }状態
log-step-end-scene = シーンの終了
log-step-play-on = プレイ続行
log-step-next-scene = 次のシーン
log-step-restart = シーンのリスタート
log-step-add = { $name }の追加
log-step-bring-back = { $name }の復帰
log-step-remove = { $name }の退場
log-step-rename = { $name }の名前変更
log-step-set-stat = { $name }の{ $stat }を{ $to }に変更
log-step-reorder = { $enemy }の行動順変更
log-step-skip = { $enemy }のスキップ
log-step-stop-skipping = { $enemy }のスキップ解除
log-step-set-slot = { $enemy }のスロット{ $slot }
log-step-without-board = ボードなしに変更
log-step-with-board = ボードありに変更
log-step-track = 管理範囲の変更
log-step-peek = { $deck }デッキののぞき見
log-step-move-card = { $deck }カードの移動
log-step-shuffle = { $deck }デッキのシャッフル
log-step-use = { $hero }の{ $source }
log-step-attempt = 「{ $encounter }」への挑戦
log-step-rest = { $heroes }の休息
log-step-train = { $hero }の{ $ability }の訓練
log-step-drop = { $item }の破棄
log-step-give = { $item }の受け渡し
log-step-trade = { $item }の交換
log-step-set-charges = { $item }の使用回数
log-step-start = 「{ $encounter }」の開始
log-step-dismiss = 「{ $encounter }」の取り下げ

log-difficulty = 難易度は{ $difficulty }。
log-counter = { $counter }が{ $from }から{ $to }になった（{ $why }）。
log-counter-by = { $counter }が{ $from }から{ $to }になった（{ $name }、{ $why }）。
log-counter-set = { $counter }を手動で{ $from }から{ $to }に変えた。
log-passage = 物語：{ $passage }。
log-option = 選択：{ $option }。
log-answer =
    { $answer ->
        [yes] { $question }はい。
       *[no] { $question }いいえ。
    }
log-table-drawn = { $table }の結果は{ $row }。
log-table-shuffled = { $table }が尽きたため、カードを戻してシャッフルした。
log-waits-for-choice = 「{ $passage }」は選択待ち。
log-step-choose = 「{ $option }」の選択
log-step-continue = 「{ $passage }」から続行
log-step-reply =
    { $answer ->
        [yes] 「はい」の回答
       *[no] 「いいえ」の回答
    }
log-step-counter = { $counter }を{ $to }に変更
log-step-difficulty = 難易度を{ $difficulty }に変更
