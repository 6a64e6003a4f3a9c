balance-playing = プレイしています…
balance-too-many-games = { $games }ゲームになりますが、上限は{ $most }です。試行回数を減らしてください。
balance-assumptions = 方針：{ $policy }。各数値につき{ $trials }試行、シード{ $seed }。
balance-heroes = { $heroes }人
balance-heroes-at = { $heroes }人、{ $difficulty }
balance-unfinished = { $games }ゲームは終わらなかったため、勝利に数えていません。
balance-column-scene = シーン

balance-no-episode = パックに、シーンを含むエピソードがありません。
balance-episode = 「{ $episode }」の結末
balance-episode-note = 各シーンに{ $tries }回まで挑戦する場合、{ $heroes }人パーティの勝率は{ $rate }です（95%信頼区間：{ $interval }）。
balance-finish-won = 「{ $scene }」で勝利
balance-finish-over = 「{ $scene }」の後に終了
balance-finish-lost = 「{ $scene }」の敗北で終了
balance-finish-gave-up = 「{ $scene }」で挑戦回数切れ
balance-finish-unfinished = 「{ $scene }」で未決着
balance-column-episodes = エピソード数
balance-scenes = シーン
balance-scenes-note = 棒は、全エピソードのうちそのシーンに到達した割合です。
balance-column-reached = 到達
balance-column-won-at-once = 初回で勝利
balance-carried = パーティの持ち越し
balance-carried-note = そのシーンに初めて着いた時点での、パーティ全体の平均です。訓練は増えた分を示します。
balance-column-wounds = 負傷
balance-column-items = アイテム
balance-column-training = 訓練
balance-column-spent = { $track }の消費
balance-choices-note = 棒は、その選択肢を選んだエピソードの勝率です。ボタンは、押せた場合だけを数えます。
balance-column-episode-won = エピソード勝利
balance-column-scene-won = シーン勝利

balance-grid = 全シーンの勝率
balance-grid-note = ▲と▼は、その難易度の中央値から{ $points }ポイントを超えて離れ、誤差では説明できない勝率です。
balance-grid-row = { $scene }、{ $difficulty }
balance-outliers = 外れ値
balance-outlier-easy = ほかより易しい
balance-outlier-hard = ほかより難しい

balance-skill = 腕前の影響
balance-skill-note = 差は、慎重なプレイヤーの勝率がどれだけ高いかを示します。差が小さければ、運で決まるか、シーンが易しすぎたり難しすぎたりして腕前が表れないということです。{ $heroes }人パーティ、各方針につき{ $trials }試行、シード{ $seed }。
balance-column-gap = 差
balance-gap-noise = { $interval }：誤差の範囲内
balance-gap-real = { $interval }：誤差を超える差

balance-sweep = 「{ $scene }」の勝率（{ $heroes }人）
balance-sweep-note = { $number }（現在{ $value }）の値ごとの結果です。勝率は全試行に対する割合です。
balance-sweep-out-of-range = この数値の範囲は{ $least }～{ $most }です。
balance-sweep-backward = 範囲の終わりは、始まり以上にしてください。
balance-sweep-too-many = スイープの値は{ $most }個までです。刻みを大きくするか、範囲を狭めてください。
balance-sweep-refused = パックに設定できない値
balance-column-value = 値
balance-column-reason = 理由

balance-no-levers = 変更の種類を1つ以上許可してください。
balance-lever-health = 体力
balance-lever-counts = 敵の数
balance-lever-rounds = ラウンド数
balance-lever-cards = カード
balance-lever-cubes = 初期キューブ
balance-measuring = 現状のシーンをプレイしています…
balance-screening = { $changes }通りの変更を1つずつ試しています…
balance-screening-again = まだ届きません。最も近い案に{ $changes }通りの変更を重ねて試しています…
balance-trying = 有望な案をさらにプレイしています（{ $round }巡目、最大{ $rounds }巡）…
balance-confirming = 新しいシードで確認しています…
balance-already = シーンはすでに目標どおりです
balance-found = 目標に届く修正案
balance-found-note = 小さい修正から順に並んでいます。どれも、探索に使わなかったシードで確認済みです。
balance-not-found = 試した修正案はどれも目標に届きません
balance-no-changes = このシーンには、変更を許可された種類のものがありません。
balance-not-found-note = 可能な{ $changes }通りの変更では、目標に近づきませんでした。ほかの数値をスイープすると、勝敗の決め手がわかるかもしれません。
balance-nearest-note = 可能な{ $changes }通りの変更のうち、最も近い案です。許容幅を広げるか、変更の数や種類を増やせば届くかもしれません。
balance-other-difficulties = 修正は指定していない難易度にも影響しますが、そちらは測定していません。
balance-result = 勝率は{ $rates }です。
balance-rate-for = { $rate }（{ $party }）
balance-result-miss = 目標から最も遠い勝率は、{ $points }ポイント離れています。
balance-rates-note = 方針：{ $policy }。探索に使わなかったシードで、各数値につき{ $trials }試行。勝率は全試行に対する割合です。
balance-target-within = { $rate }±{ $points }
balance-column-target = 目標
balance-column-now = 現在
balance-column-offer = 修正案{ $number }

balance-figure = { $enemy }
balance-figure-in = エリア{ $section }の{ $enemy }
balance-figure-listed = シーンのリストで{ $place }番目の{ $enemy }
balance-figure-brought = 「{ $cue }」で登場する{ $enemy }
balance-figure-brought-to = 「{ $cue }」でエリア{ $section }に登場する{ $enemy }
balance-change-health = { $enemy }の体力を{ $from }から{ $to }に変更
balance-change-health-base = { $enemy }の体力の固定部分を{ $from }から{ $to }に変更
balance-change-heirs = { $change }（継承により{ $heirs }にも適用）
balance-change-rounds = 制限ラウンド数を{ $from }から{ $to }に変更
balance-change-last = 耐え抜くラウンド数を{ $from }から{ $to }に変更
balance-change-cards = すべての{ $role }カードで{ $attack }を{ $by }
balance-change-cube = { $figure }のスロット{ $slot }の初期キューブを{ $old }から{ $new }に変更
balance-change-no-cube = { $figure }のスロット{ $slot }の初期キューブ（{ $old }）を除去
balance-change-new-cube = { $figure }の空きスロット{ $slot }に初期キューブとして{ $new }を追加
balance-change-remove = { $figure }を除外
balance-change-left-out = 難易度{ $difficulty }では{ $figure }を除外
balance-change-also-for = { $sizes }人パーティでも{ $figure }を使用
balance-change-not-for = { $sizes }人パーティでは{ $figure }を除外
balance-change-add = { $enemy }を1体追加
balance-change-add-in = エリア{ $section }に{ $enemy }を1体追加
balance-change-from-heroes = { $change }（{ $heroes }人以上の場合）
balance-change-up-to-heroes =
    { $heroes ->
        [1] { $change }（1人の場合）
       *[other] { $change }（{ $heroes }人以下の場合）
    }
balance-change-at-difficulty = { $change }（難易度{ $difficulty }の場合）
balance-change-shared = { $change }（ほかのシーンにも影響）

balance-counting = 各シーンの手間を数えています…
balance-pricing = ルールを1つずつ外してプレイしています…
balance-work = 実物で遊ぶときの1ラウンドの手間
balance-work-note = { $heroes }人パーティの平均的な1ラウンドで、カードを引く回数、キューブを動かす回数、カードを参照する回数です。
balance-work-by-enemy = 「{ $scene }」の1ラウンド（敵別）
balance-work-by-rule = 「{ $scene }」の1ラウンド（ルール別）
balance-column-enemy = 敵
balance-column-rule = ルール
balance-column-all = 合計
balance-column-draws = ドロー
balance-column-cube-moves = キューブ操作
balance-column-look-ups = 参照
balance-rule-cue = トリガー：{ $name }
balance-rule-ability = 能力：{ $name }
balance-rule-table = ランダム表：{ $name }
balance-rule-passage = パラグラフ：{ $name }
balance-rule-other = 遭遇・その他
balance-components = 「{ $scene }」のコンポーネント
balance-components-note = 全ゲームを通じて、同時に卓上にあった最大数です。
balance-column-needed = 必要数
balance-need-enemy = { $name }のマーカーとカード
balance-need-cube = { $name }のキューブ
balance-need-deck = { $name }デッキのカード
balance-need-token = { $name }トークン
balance-need-barrier = 障壁
balance-suggestions = 「{ $scene }」から省けそうなもの
balance-suggestions-note = 勝率の変化が誤差の範囲内のものから並んでいます。区間が広い場合は試行を増やしてください。それぞれ単独で、このシーンだけで試したもので、ほかのシーンにも影響する可能性があります。ルールが生む楽しさは、どの数値にも表れません。
balance-cut-cube = { $cube }のキューブなし
balance-cut-decks = 全役割で{ $role }デッキを共用
balance-cut-some-decks = 数値の個数が足りる役割すべてで{ $role }デッキを共用
balance-cut-action = { $owner }のアクション「{ $action }」なし
balance-cut-cue = トリガー「{ $cue }」なし
balance-saves =
    { $kind ->
        [draws] ドロー{ $share }減
        [moves] キューブ操作{ $share }減
       *[looks] 参照{ $share }減
    }
balance-costs =
    { $kind ->
        [draws] ドロー{ $share }増
        [moves] キューブ操作{ $share }増
       *[looks] 参照{ $share }増
    }
balance-saves-cards = 印刷するカード{ $cards }枚減
balance-same-work = 手間は同じ
balance-price-noise = { $work }。勝率の変化は誤差の範囲内です（{ $low }～{ $high }ポイント）。
balance-price = { $work }。勝率は{ $change }ポイント変化します（{ $low }～{ $high }）。
