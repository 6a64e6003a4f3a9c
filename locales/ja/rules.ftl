rules-list = { $most }、{ $last }
rules-comma = 、
rules-between-sentences = { "" }
rules-full-stop = { $text }。
rules-with-note = { $text }（{ $note }）
rules-modified = { $name }{ $modifier }
rules-decimal = { $whole }.{ $tenths }
rules-percent = { $number }%
rules-chance-about = 約{ $chance }
rules-chance-about-short = ≈{ $chance }
rules-percent-nearly-none = <0.1%
rules-percent-nearly-all = >99.9%
rules-growing = { $base }（{ $levels }レベルごとに+1）

rules-unnamed-pack = 名前のないパック

rules-link = 通路{ $from }–{ $to }
rules-sections = エリア{ $sections }

rules-subject = { rules-object }
rules-object =
    { $who ->
        [it] このコマ
        [target] 対象
        [user] 使用者
        [roller] 表を振ったコマ
        [hero] そのヒーロー
        [any-hero] いずれかのヒーロー
        [each-member] 各参加者
        [one-member] 参加者1人
        [other-enemies] ほかのすべての敵
        [enemies] すべての敵
        [heroes] すべてのヒーロー
        [npcs] すべてのNPC
        [section] エリア{ $name }の全員
        [beside] { $name }と同じエリアのほかの全員
        [role] すべての{ $name }
       *[named] { $name }
    }
rules-who-beside = { rules-object }
rules-who-mark = { rules-object }
rules-who-in-text = { rules-object }

rules-gains = { rules-subject }は{ $what }を{ $amount }得る。
rules-loses = { rules-subject }は{ $what }を{ $amount }失う。
rules-loses-cubes = { rules-subject }はキューブを{ $amount }個失う。
rules-gains-health = { rules-subject }は体力を{ $amount }回復する。
rules-loses-health = { rules-subject }は体力を{ $amount }失う。
rules-gains-tiredness = { rules-subject }の疲労が{ $amount }増える。
rules-loses-tiredness = { rules-subject }の疲労が{ $amount }減る。
rules-gains-experience = { rules-subject }は経験点を{ $amount }得る。
rules-loses-experience = { rules-subject }は経験点を{ $amount }失う。
rules-give-condition = { rules-subject }は{ $condition }状態になる。
rules-give-condition-for = { rules-subject }は{ $amount }ラウンドの間、{ $condition }状態になる。
rules-lift-condition = { rules-subject }の{ $condition }状態を解除する。
rules-remove = { rules-subject }は退場する。
rules-give-item = { rules-subject }は{ $item }を得る。
rules-use = { rules-subject }は「{ $ability }」を使う。
rules-use-at-level = { rules-subject }は「{ $ability }」をレベル{ $level }で使う。

rules-mark =
    { $mark ->
        [hero] 最も近いヒーロー
        [npc] 最も近いNPC
        [enemy] 最も近い敵
        [objective] 目標
        [section] エリア{ $spot }
       *[target] { $spot }
    }
rules-move-toward =
    { $range ->
        [0] { rules-mark }へ{ $amount }歩近づく。
       *[other] { rules-mark }へ{ $amount }歩近づく（距離{ $range }まで）。
    }
rules-move-away =
    { $range ->
        [0] { rules-mark }から{ $amount }歩離れる。
       *[other] { rules-mark }から{ $amount }歩離れる（距離{ $range }まで）。
    }
rules-move-others-toward =
    { $range ->
        [0] { rules-object }を{ rules-mark }へ{ $amount }歩近づける。
       *[other] { rules-object }を{ rules-mark }へ{ $amount }歩近づける（距離{ $range }まで）。
    }
rules-move-others-away =
    { $range ->
        [0] { rules-object }を{ rules-mark }から{ $amount }歩遠ざける。
       *[other] { rules-object }を{ rules-mark }から{ $amount }歩遠ざける（距離{ $range }まで）。
    }
rules-push = { rules-object }を{ $amount }歩押し戻す。
rules-pull = { rules-object }を{ $amount }歩引き寄せる。
rules-place = { rules-object }をエリア{ $section }に置く。
rules-link-to-block =
    { $from ->
        [0] このコマからヒーロー側への通路
       *[other] 通路{ $from }–{ $to }
    }
rules-block = { rules-link-to-block }を封鎖する。
rules-block-for = { rules-link-to-block }を{ $amount }ラウンドの間、封鎖する。
rules-block-with-encounter = { rules-link-to-block }を封鎖する（「{ $encounter }」の突破で開通）。
rules-block-for-with-encounter = { rules-link-to-block }を{ $amount }ラウンドの間、封鎖する（「{ $encounter }」の突破で開通）。
rules-open = 通路{ $from }–{ $to }を開通させる。
rules-open-own = このコマのエリアの通路をすべて開通させる。

rules-nothing = 何も起きない。
rules-spawn =
    { $heroes ->
        [1] 新たな{ $enemy }が登場する。
       *[other] ヒーローが{ $heroes }人以上なら、新たな{ $enemy }が登場する。
    }
rules-spawn-in =
    { $heroes ->
        [1] エリア{ $section }に新たな{ $enemy }が登場する。
       *[other] ヒーローが{ $heroes }人以上なら、エリア{ $section }に新たな{ $enemy }が登場する。
    }
rules-spawn-cubes = その{ $enemy }の初期配置：{ $cubes }。
rules-raise-cue = トリガー：{ $cue }。
rules-roll-table = ランダム表「{ $table }」を振る。
rules-pattern = { $options }のいずれか。
rules-start-encounter = 「{ $encounter }」を開始する。
rules-start-encounter-in = エリア{ $section }で「{ $encounter }」を開始する。

rules-attack = 「{ $attack }」で攻撃する（対{ $defence }）。
rules-attack-details = 「{ $attack }」で攻撃する（対{ $defence }、{ $details }）。
rules-pick-nearest = 最も近い相手
rules-pick-farthest = 最も遠い相手
rules-pick-weakest = 最も弱い相手
rules-pick-most-hurt = 最も重傷の相手
rules-range = 射程{ $range }
rules-in-sight = 視線内
rules-on-all = 全員
rules-npcs-only = NPCのみ
rules-npcs-too = NPCも対象
rules-times = { $count }回
rules-hit = 命中：{ $hit }
rules-hit-and-miss = 命中：{ $hit }外れ：{ $miss }

rules-condition-moves = 移動{ $by }
rules-condition-target-rate = 狙われ率{ $percent }%
rules-condition-capability = 成功値{ $by }
rules-condition-no-action = アクション不可

rules-skill = 遭遇で使う技能。
rules-aim-one-foe = 相手1体
rules-aim-every-foe = 相手全員
rules-aim-one-ally = 味方1体
rules-aim-every-ally = 味方全員
rules-aim-anyone = 任意の1体
rules-aim-everyone = 全員
rules-cost = コスト：{ $track }{ $count }。
rules-test = 命中判定：出目 vs { $defence }。
rules-test-plus = 命中判定：出目+{ $strength } vs { $defence }。
rules-test-minus = 命中判定：出目−{ $strength } vs { $defence }。
rules-on-a-miss = 外れ：{ $effects }
rules-save = 対象は、出目+{ $defence }が{ $strength }以上なら抵抗に成功する。
rules-no-save = 抵抗失敗：{ $effects }
rules-saved = 抵抗成功：{ $effects }
rules-barred = { $conditions }状態では使えない。
rules-charges = 使用回数{ $count }
rules-unlimited = 無制限

rules-category-primary = 得意
rules-category-secondary = 普通
rules-category-restricted = 制限
rules-category-forbidden = 禁止

rules-encounter-in = エリア{ $section }の{ $encounter }
rules-encounter-barrier = { $encounter }{ $number }
rules-encounter-barrier-by = { $encounter }{ $number }（{ $marker }が設置）
rules-encounter-at = 通路{ $from }–{ $to }の{ $encounter }
rules-grade-very-easy = とても簡単
rules-grade-easy = 簡単
rules-grade-medium = 普通
rules-grade-hard = 困難
rules-grade-very-hard = とても困難
rules-demand = { $abilities }／{ $grade }：判定{ $checks }回中{ $count }回の成功が必要
rules-weighted = { $ability }×{ $weight }
rules-proficiency = { $ability }{ $value }
rules-proficiency-bonus = { $ability }{ $value }（{ $species }+{ $bonus }）
rules-proficiency-capped = { $ability }{ $value }（上限{ $cap }）
rules-proficiency-forbidden = { $ability }{ $value }（{ $species }には禁止）
rules-capability-average = { $abilities }の平均
rules-capability-tiredness = 疲労{ $by }
rules-capability-conditions = 状態{ $by }
rules-stakes-each-pass = 判定成功ごと
rules-stakes-each-failure = 判定失敗ごと
rules-stakes-mastered = 突破
rules-stakes-failed = 突破失敗
rules-stakes-experience = 各参加者は経験点を{ $count }得る。
rules-stakes-retry = 再挑戦できる。
rules-stakes-no-retry = 再挑戦はできない。

rules-never = 出ない
rules-always = 必ず出る
rules-as-likely = { $row }と同じ確率
rules-half-as-likely = { $row }の半分の確率
rules-times-as-likely = { $row }の{ $count }倍の確率
rules-fraction-as-likely = { $row }の{ $fraction }の確率
rules-decimal-as-likely = { $row }の{ $times }倍の確率
rules-about-as-likely = { $row }の約{ $times }倍の確率

rules-option = { $option }（優先度{ $rating }）：{ $effects }
rules-option-when = { $option }（優先度{ $rating }、条件：{ $when }）：{ $effects }
rules-when-sections = エリア{ $sections }
rules-when-rounds = ラウンド{ $rounds }
rules-when-health = 体力{ $health }
rules-when-party = パーティ人数{ $heroes }
rules-when-every = ラウンド{ $first }とその後{ $count }ラウンドごと
rules-when-condition = { $condition }状態
rules-when-cue = 「{ $cue }」の誘発後
rules-when-if = { $proviso }
rules-span-any = 任意の値
rules-span = { $from }～{ $to }
rules-span-from = { $from }以上
rules-span-to = { $to }以下

rules-win-reach =
    { $count ->
        [0] 勝利：ヒーロー全員がエリア{ $section }にいる
       *[other] 勝利：ヒーロー全員と{ $npcs }がエリア{ $section }にいる
    }
rules-win-any-reach = 勝利：いずれかのヒーローがエリア{ $section }にいる
rules-win-defeat = 勝利：すべての{ $enemy }を撃破する
rules-win-master = 勝利：「{ $encounter }」を突破する
rules-win-defeat-all = 勝利：すべての敵を撃破する
rules-win-last = 勝利：{ $count }ラウンド耐え抜く
rules-win-when = 勝利：{ $proviso }
rules-win-all = 次をすべて満たせば勝利：{ $met }
rules-lose-when = 敗北：{ $proviso }。
rules-lose-after = 敗北：ラウンド{ $round }が終わる。
rules-lose-npc = 敗北：{ $npc }が倒れる。
rules-lose-heroes = 敗北：ヒーロー全員がダウンする。
rules-ends-after = 終了：ラウンド{ $round }が終わる。

rules-scene-won = シーン勝利
rules-scene-lost = シーン敗北
rules-scene-over = シーン終了
rules-scene-is-won = シーンは勝利で終了。
rules-scene-is-lost = シーンは敗北で終了。
rules-scene-is-over = シーン終了。
rules-met-reach =
    { $count ->
        [0] ヒーロー全員がエリア{ $section }にいる。
       *[other] ヒーロー全員と{ $npcs }がエリア{ $section }にいる。
    }
rules-met-reach-standing =
    { $count ->
        [0] ダウンしていないヒーロー全員がエリア{ $section }にいる。
       *[other] ダウンしていないヒーロー全員と{ $npcs }がエリア{ $section }にいる。
    }
rules-met-reach-full = エリア{ $section }がパーティで満員になった。
rules-met-any-reach = ヒーローがエリア{ $section }にいる。
rules-met-defeat = すべての{ $enemy }を撃破した。
rules-met-master = 「{ $encounter }」を突破した。
rules-met-defeat-all = すべての敵を撃破した。
rules-met-last = { $count }ラウンド耐え抜いた。
rules-met-parts = { $met }
rules-ended-rounds = 最終ラウンドが終わった。
rules-ended-npc = { $npc }が倒れた。
rules-ended-heroes = ヒーロー全員がダウンした。
rules-ended-scene = こうして「{ $scene }」は幕を閉じた。
rules-ended-game = こうしてゲームは幕を閉じた。

rules-trigger-button = プレイヤーがタップしたとき
rules-trigger-raised = 効果で誘発されたとき
rules-trigger-hit = 攻撃を当てられたとき
rules-trigger-defeated = 撃破されたとき
rules-trigger-ally-defeated = 味方が撃破されたとき
rules-trigger-attack-hits = 自分の攻撃が命中したとき
rules-trigger-attack-misses = 自分の攻撃が外れたとき
rules-trigger-move-blocked = 移動を阻まれたとき
rules-trigger-round = ラウンド{ $round }の開始時
rules-trigger-every =
    { $count ->
        [1] 毎ラウンド
       *[other] { $count }ラウンドごと
    }
rules-trigger-reaches = 「{ $counter }」が{ $value }に達したとき
rules-trigger-enters = ヒーローがエリア{ $section }に入ったとき

rules-set-up-party-in = エリア{ $section }に{ $names }。
rules-set-up-enemies =
    { $count ->
        [1] { $names }（{ $cubes }）。
       *[other] { $names }（それぞれ{ $cubes }）。
    }
rules-set-up-enemies-in =
    { $count ->
        [1] エリア{ $section }に{ $names }（{ $cubes }）。
       *[other] エリア{ $section }に{ $names }（それぞれ{ $cubes }）。
    }
rules-set-up-cube = スロット{ $slots }に{ $cube }
rules-set-up-no-cubes = キューブなし
rules-set-up-barrier = 通路{ $from }–{ $to }に障壁。
rules-set-up-wounded = { $name }の体力は{ $now }（最大{ $max }）。

rules-count-up = 「{ $counter }」を{ $amount }上げる。
rules-count-down = 「{ $counter }」を{ $amount }下げる。
rules-count-set = 「{ $counter }」を{ $value }にする。
rules-if = { $proviso }なら：{ $effects }
rules-if-else = { $proviso }なら：{ $effects }そうでなければ：{ $otherwise }
rules-only-if = 条件：{ $proviso }。
rules-tell = 物語{ $number }「{ $passage }」を読む。
rules-join = { $npc }が加わる。
rules-join-in = エリア{ $section }で{ $npc }が加わる。

rules-of-heroes = ヒーローの人数
rules-of-number = カードの数値
rules-of-margin = 差分
rules-product = { $times }×{ $quantity }
rules-sum = { $base }+{ $term }
rules-difference = { $base }−{ $term }
rules-brackets = （{ $text }）

rules-or = { $one }、または{ $other }
rules-all = { $most }、かつ{ $last }
rules-flag-set = オン
rules-flag-clear = オフ
rules-if-round =
    { $holds ->
        [no] 現在がラウンド{ $round }でない
       *[yes] 現在がラウンド{ $round }
    }
rules-if-every =
    { $holds ->
        [no] 現在がラウンド{ $round }でも、その後{ $every }ラウンドごとのラウンドでもない
       *[yes] 現在がラウンド{ $round }か、その後{ $every }ラウンドごとのラウンド
    }
rules-if-stat =
    { $holds ->
        [no] { rules-object }の{ $what }が{ $span }でない
       *[yes] { rules-object }の{ $what }が{ $span }
    }
rules-if-health-percent =
    { $holds ->
        [no] { rules-object }の残り体力の割合（%）が{ $span }でない
       *[yes] { rules-object }の残り体力の割合（%）が{ $span }
    }
rules-if-condition =
    { $holds ->
        [no] { rules-object }が{ $what }状態でない
       *[yes] { rules-object }が{ $what }状態
    }
rules-if-party =
    { $holds ->
        [no] パーティ人数が{ $span }でない
       *[yes] パーティ人数が{ $span }
    }
rules-if-cue =
    { $holds ->
        [no] 「{ $what }」がまだ誘発していない
       *[yes] 「{ $what }」が誘発済み
    }
rules-if-counter =
    { $holds ->
        [no] 「{ $what }」が{ $span }でない
       *[yes] 「{ $what }」が{ $span }
    }
rules-if-species =
    { $holds ->
        [no]
            { $who ->
                [any-hero] どのヒーローも{ $what }でない
               *[other] { rules-object }が{ $what }でない
            }
       *[yes] { rules-object }が{ $what }
    }
rules-if-item =
    { $holds ->
        [no]
            { $who ->
                [any-hero] どのヒーローも{ $what }を持っていない
               *[other] { rules-object }が{ $what }を持っていない
            }
       *[yes] { rules-object }が{ $what }を持っている
    }
rules-if-section =
    { $holds ->
        [no]
            { $who ->
                [any-hero] どのヒーローもエリア{ $section }にいない
               *[other] { rules-object }がエリア{ $section }にいない
            }
       *[yes] { rules-object }がエリア{ $section }にいる
    }
rules-if-near =
    { $holds ->
        [no] { rules-object }から距離{ $range }以内に相手がいない
       *[yes] { rules-object }から距離{ $range }以内に相手がいる
    }
rules-if-occupied =
    { $holds ->
        [no] エリア{ $section }に誰もいない
       *[yes] エリア{ $section }に誰かいる
    }
rules-if-accompanied =
    { $holds ->
        [no] { rules-object }と同じエリアに誰もいない
       *[yes] { rules-object }と同じエリアに誰かいる
    }
rules-if-in-play =
    { $holds ->
        [no] { rules-any-of }が場にいない
       *[yes] { rules-any-of }が場にいる
    }
rules-any-of =
    { $who ->
        [other-enemies] ほかの敵
        [enemies] 敵
        [heroes] ヒーロー
        [npcs] NPC
        [role] { $name }
       *[other] { rules-object }
    }
rules-if-difficulty =
    { $holds ->
        [no] 難易度が{ $what }でない
       *[yes] 難易度が{ $what }
    }

rules-ask-in-section = { $name }はエリア{ $section }にいますか？
rules-ask-hero-in-section = エリア{ $section }にヒーローはいますか？
rules-ask-foe-near =
    { $count ->
        [0] { $name }と同じエリアに、敵対するコマはいますか？
       *[other] { $name }から距離{ $count }以内に、敵対するコマはいますか？
    }
rules-ask-occupied = エリア{ $section }に誰かいますか？
rules-ask-accompanied = { $name }と同じエリアに誰かいますか？

rules-difficulty-health = 敵の体力{ $by }
rules-difficulty-attack = 敵の攻撃{ $by }
rules-difficulty-rounds = ラウンド数{ $by }
rules-difficulty-counter = { $counter }の初期値{ $start }
rules-difficulty-plain = 基本ルールのまま
