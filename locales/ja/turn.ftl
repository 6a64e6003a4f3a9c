turn-left = 残り移動{ $moves }・行動{ $actions }
turn-hero-has = { $hero }：{ $left }。
turn-all-done = 全員の手番が終わりました。敵のダイスを振りましょう。
turn-actions = 能力とアクション
turn-cost = { $track }{ $amount }
turn-free = コストなし
turn-encounter = 遭遇
turn-scene-button = シーン限定
turn-tap-again = 再タップ
turn-tap-again-to-use = もう一度タップすると使います。
turn-tap-an-enemy = 敵をタップしてください。
turn-tap-a-figure = 対象をタップしてください。
turn-nobody-in-reach = 届く範囲に誰もいません。

turn-marker-letter = マーカー{ $letter }
turn-marker-done = 手番終了
turn-marker-target = { $ability }の射程内
turn-marker-target-chance = { $ability }の成功率{ $chance }
turn-danger = 被弾率{ $chance }

turn-overrule = 裁定
turn-do-it-anyway = このまま実行
turn-overrule-lead = 最後に決めるのはプレイヤーのみなさんです。コマをタップすると、移動や数値の変更ができます。裁定はすべてログに残ります。

turn-futures = 出目ごとの展開
turn-if-die-shows = 出目が…
turn-die-shows = 出目
turn-future = 出目が{ $face }なら
turn-future-sampled = 出目が{ $face }なら（推定）
turn-attacks =
    { $count ->
        [0] 攻撃なし
       *[other] 攻撃{ $count }
    }
turn-attacks-between = 攻撃{ $fewest }～{ $most }
turn-attacks-about = ≈{ $attacks }
turn-attacks-likely-none = ほぼなし
turn-name-and-chance = { $name } { $chance }
turn-future-dangers = 出目{ $face }の被弾率：{ $dangers }。
turn-future-safe = 出目が{ $face }なら、誰にも命中しません。
turn-future-likely-safe = 出目{ $face }では、どのサンプルでも命中はありませんでした。
turn-future-unmeasured = 出目が{ $face }なら、敵は表示どおりに行動します。マップがオフなので、射程はご自分で確認してください。
turn-section = エリア{ $section }
turn-intent-others = または{ $actions }。
turn-intent-moves = { $sections }へ移動。
turn-intent-attacks = { $targets }を攻撃。

turn-next = 次へ
turn-skip = スキップ
turn-pause = 一時停止
turn-replay = リプレイ
turn-die-lands = 出目は{ $face }
turn-die-picks = スロット{ $slot }がそれぞれの敵の行動を決めます。
turn-place = （{ $number }/{ $count }）

turn-hint-move = 移動：
turn-hint-move-text = 移動と行動は各1回、順番は自由です。光るエリアをタップ。
turn-hint-act = 行動：
turn-hint-act-text = 金枠の敵をタップして攻撃するか、下でほかの能力を選びます。
turn-hint-cubes = キューブ：
turn-hint-cubes-text = 出目が各敵のキューブを1つ選びます。上の出目をタップして確認。
turn-hint-cubes-no-odds = 出目が各敵のキューブを1つ選びます。意味は敵のカードにあります。
turn-hint-roll = ロール：
turn-hint-roll-text = 全員の手番が済んだら「ロール」をタップ。敵が行動します。
turn-no-more-hints = ヒント非表示

turn-nobody-has-acted = ヒーローの手番です
turn-roll-anyway = このままロール
turn-roll-anyway-why = このラウンドは、まだ誰も移動もアクションもしていません。いまロールすると手番を失います。
turn-take-turns = ヒーローの手番へ

turn-key = 凡例
turn-key-title = マップの凡例
turn-key-heroes = 丸いマーカーはヒーローです。ピンクの数字はこのラウンドの被弾率で、≈はサンプルからの推定を表します。
turn-key-enemies = 四角いマーカーは敵で、文字、体力、キューブが表示されます。出目がキューブを選び、キューブがアクションを決めます。「ボード」で敵の行をタップするとカードが開き、各キューブの意味がわかります。
turn-key-targets = 金枠は選択中の能力の対象で、金色の数字はその成功率です。
turn-key-sections = 光っているエリアにはヒーローが移動できます。点は空きの数です。旗は目標で、同じ文字の丸があるエリア同士は視線が通ります。
turn-key-arrows = 点線の矢印は移動、赤い矢印は攻撃です。停止標識は封鎖された通路で、数字は残りラウンド数です。
