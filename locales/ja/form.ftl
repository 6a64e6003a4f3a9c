form-id = ID
form-id-help = ファイル内での呼び名です。変更しても参照はすべて保たれます。
form-name = 名前
form-about = 説明
form-min-heroes = 登場する最少人数
form-range = 射程（通路の数）
form-range-absent = 無制限
form-sight = 視線が必要
form-slot-absent = 空き
form-number-absent = –
form-species = 種族
form-species-absent = なし
form-defences = 防御値
form-defences-help = 空欄は0になります。
form-picture = 画像
form-icon = アイコン
form-person-colour = 色
form-mood = 雰囲気
form-mood-ground = 背景
form-mood-floor = 床
form-mood-glow = 光
form-pack-mood-help = マップとパラグラフの色合いです。エリア間の背景、エリアの床、縁とアイコンの光を指定します。中くらいの明るさの鮮やかな色が向いています。
form-scene-mood-help = このシーンでは、各色がパックの色の代わりに使われます。
form-ability = 能力
form-area = 届く全員が対象
form-health = 体力
form-health-absent = なし
form-target-rate = 狙われ率
form-target-rate-help = 対象に選ばれるときの重みです。
form-tracks-start = トラックの初期値
form-to = 誰に
form-count = 個数
form-steps = 歩数
form-rounds = ラウンド数
form-condition = 状態
form-cues = トリガー
form-cues-help = 何かが起きたときに、効果を適用します。
form-counter = カウンター
form-only-if = 条件
form-only-if-absent = 常に

form-settings-board-size = ボード上の敵の上限
form-settings-slots = スロット数（ダイスの面数）
form-settings-after-acting = 行動後のキューブ
form-settings-after-acting-keep = 残す
form-settings-after-acting-discard = 捨てる
form-settings-when-full = 空きがないときの新しいキューブ
form-settings-when-full-push = 先頭を押し出す
form-settings-when-full-ignore = 置かない
form-settings-ties = 同値の勝者
form-settings-ties-attacker = 攻撃側
form-settings-ties-defender = 防御側
form-settings-hero-moves = 1手番の移動歩数
form-settings-hero-actions = 1手番のアクション数
form-settings-tiredness-per-check = 判定ごとの疲労
form-settings-fatigue-step = 成功値−1あたりの疲労
form-settings-fatigue-step-help = 0で無効になります。
form-settings-restricted-cap = 制限された能力の上限
form-settings-hero-die = ヒーローダイスの目

form-cube-colour = 色
form-cube-shape = マーク
form-cube-shape-triangle = 三角
form-cube-shape-circle = 丸
form-cube-shape-diamond = ひし形
form-cube-shape-cross = 十字
form-cube-shape-square = 四角
form-cube-shape-star = 星
form-cube-shape-hexagon = 六角形
form-cube-shape-moon = 月
form-cube-shape-bolt = 稲妻
form-cube-shape-drop = しずく
form-cube-shape-ring = 輪
form-cube-shape-heart = ハート
form-cube-shape-absent = 未使用の最初のマーク
form-cube-feeling = 感情
form-cube-adjective = 様子
form-cube-adjective-help = 「ゴブリンは怒っている」の「怒っている」に当たる言葉です。

form-track-max = 最大値
form-track-start = 初期値
form-track-start-absent = 最大
form-track-refill = 毎ラウンドの回復量

form-condition-rounds = ラウンド数
form-condition-rounds-absent = 無期限
form-condition-moves = 移動の修正
form-condition-capability = 成功値の修正
form-condition-target-rate-percent = 狙われ率（%）
form-condition-no-action = アクションを失う
form-condition-defences = 防御値の修正

form-attack-against = 比べる防御値
form-attack-targets = 対象
form-attack-targets-heroes = ヒーロー
form-attack-targets-npcs = NPC
form-attack-targets-both = 両方
form-attack-pick = 狙い方
form-attack-pick-rate = 狙われ率に従う
form-attack-pick-nearest = 最も近い相手
form-attack-pick-farthest = 最も遠い相手
form-attack-pick-weakest = 防御値が最低の相手
form-attack-pick-most-hurt = 体力が最低の相手
form-attack-hit = 命中時
form-attack-miss = 外れたとき

form-card-numbers = 数値
form-card-copies = 枚数
form-card-name = 名前
form-card-reshuffle = デッキをリシャッフル
form-card-instead = 固有の効果
form-card-instead-attack = 適用する攻撃
form-card-instead-hit = 命中時
form-card-instead-hit-absent = 攻撃本来の効果
form-card-instead-miss = 外れたとき
form-card-instead-miss-absent = 攻撃本来の効果

form-role-attacks = 攻撃
form-role-attacks-help = 弱い順に並べます。
form-role-deck = 使うデッキ
form-role-deck-absent = 専用
form-role-cards = デッキ
form-role-actions-help = この役割の敵は、固有のアクションがなければこれを行います。
form-role-default-absent = 敵ごとに指定

form-action-effects = 効果

form-enemy-role = 役割
form-enemy-based-on = ベース
form-enemy-based-on-absent = なし
form-enemy-health = 体力
form-enemy-cubes = 登場時のキューブ
form-enemy-actions = キューブ別アクション
form-enemy-default = 空きスロットやほかのキューブの場合
form-enemy-default-effects = 効果
form-enemy-tracks = トラック
form-enemy-tracks-help = 数値を入れたものだけを持ちます。

form-hero-abilities = 習得済み
form-hero-training = 訓練
form-hero-training-help = 種族のボーナスに加算されます。
form-hero-items = 初期アイテム
form-hero-cues-help = このヒーロー固有の物語です。パーティにいる間だけ有効です。

form-species-abilities = 能力
form-species-abilities-category = 適性
form-species-abilities-category-primary = 得意
form-species-abilities-category-secondary = 普通
form-species-abilities-category-restricted = 制限
form-species-abilities-category-forbidden = 禁止
form-species-abilities-bonus = 初期ボーナス
form-species-health = 体力の修正
form-species-defences = 防御値の修正
form-species-conditions = 常に持つ状態
form-species-cues-help = この種族のコマは、固有のトリガーに加えてこれらも持ちます。

form-ability-targets = 対象
form-ability-targets-self = 使用者
form-ability-targets-foe = 相手
form-ability-targets-ally = 味方
form-ability-targets-anyone = 誰でも
form-ability-cost = コスト
form-ability-cost-track = トラック
form-ability-cost-amount = 量
form-ability-cost-absent = なし
form-ability-test = 命中判定
form-ability-test-against = 比べる防御値
form-ability-test-strength = 強度
form-ability-test-saving-throw = 対象が抵抗のダイスを振る
form-ability-test-absent = 必ず成功
form-ability-effects = 効果
form-ability-effects-help = 効果がなければ、遭遇用の技能になります。
form-ability-otherwise = 命中判定の失敗時
form-ability-message = メッセージ
form-ability-message-help = {"{"}self{"}"}と{"{"}target{"}"}は名前に置き換わります。
form-ability-barred-by = 使えなくなる状態

form-item-charges = 使用回数
form-item-charges-help = −1で無制限です。
form-item-abilities = 能力
form-item-abilities-level = レベル
form-item-abilities-charges = 使用回数
form-item-abilities-charges-absent = 共通
form-item-abilities-help = 使うとすべて発動します。
form-item-conditions = 所持者が得る状態

form-row-weight = 重み
form-row-effects = 効果
form-row-sections = エリアの限定
form-row-rounds = ラウンドの限定
form-row-rounds-from = 最初
form-row-rounds-from-absent = 任意
form-row-rounds-to = 最後
form-row-rounds-to-absent = 任意
form-row-heroes = パーティ人数の限定

form-table-rows = 行
form-table-draw = 引き方
form-table-draw-weights = 毎回、重みに応じて抽選
form-table-draw-deck = デッキ式（重みが枚数）

form-encounter-difficulty = 難度
form-encounter-difficulty-help = 5回の判定のうち、必要な成功数です。
form-encounter-retry = 再挑戦可能
form-encounter-abilities = 各能力の重み
form-encounter-success = 突破時
form-encounter-success-once = 1回だけ
form-encounter-success-each = 参加者ごと
form-encounter-failure = 突破失敗時
form-encounter-failure-once = 1回だけ
form-encounter-failure-each = 参加者ごと
form-encounter-passed = 判定成功ごと
form-encounter-failed = 判定失敗ごと

form-pack-id = ID
form-pack-id-help = 端末内のほかのパックと区別するために使います。
form-pack-format = フォーマット
form-pack-rules = 設定
form-pack-enemies = 敵
form-pack-enemies-help = キューブをアクションに変えるカードを、それぞれが持ちます。
form-pack-scenes = シーン
form-pack-scenes-help = 初期配置と1つの目標の組です。
form-pack-roles = 役割とデッキ
form-pack-roles-help = 敵の役どころです。役割ごとに攻撃とデッキがあります。
form-pack-heroes = ヒーロー
form-pack-heroes-help = ゲームは先頭の6人で始まります。
form-pack-npcs = NPC
form-pack-npcs-help = ヒーローが守るコマです。
form-pack-species = 種族
form-pack-species-help = コマの生まれつきの得手不得手です。
form-pack-abilities = 能力
form-pack-abilities-help = ヒーロー、敵、アイテムにできることです。
form-pack-items = アイテム
form-pack-items-help = 持ち運べる能力で、使用回数があります。
form-pack-encounters = 遭遇
form-pack-encounters-help = 罠、錠前、交渉などを5回の判定で解決します。
form-pack-tables = ランダム表
form-pack-tables-help = 戦利品、増援、イベント用の重み付きの表です。
form-pack-episodes = エピソード
form-pack-episodes-help = 同じパーティで遊ぶ一連のシーンです。
form-pack-cubes = キューブ
form-pack-cubes-help = 敵の感情です。
form-pack-defences = 防御値
form-pack-defences-help = 攻撃と比べる値です。
form-pack-tracks = トラック
form-pack-tracks-help = 能力ポイントなど、コマが持つ数値です。
form-pack-conditions = 状態
form-pack-conditions-help = しばらく続く変化です。
form-pack-passages = パラグラフ
form-pack-passages-help = 読み上げる物語と、プレイヤーの選択肢です。
form-pack-counters = カウンター
form-pack-counters-help = 警報、時計、約束など、卓が覚えておくことです。
form-pack-difficulties = 難易度
form-pack-difficulties-help = プレイヤーがゲームごとに1つ選びます。

form-who-self = 行動するコマ
form-who-target = 対象
form-who-others = ほかの敵
form-who-enemies = すべての敵
form-who-heroes = すべてのヒーロー
form-who-npcs = すべてのNPC
form-who-here = 同じエリアのほかの全員
form-who-role = 特定の役割の敵すべて
form-who-enemy = 特定の敵すべて
form-who-hero = 特定のヒーロー
form-who-species = 特定の種族の全員
form-who-section = 特定のエリアの全員

form-destination-hero = 最も近いヒーロー
form-destination-npc = 最も近いNPC
form-destination-enemy = 最も近い敵
form-destination-target = 対象
form-destination-objective = 目標
form-destination-section = 特定のエリア

form-span-from = 下限
form-span-to = 上限
form-span-absent = 任意

form-proviso-counter = カウンターの値
form-proviso-round = 特定のラウンド
form-proviso-round-first = 最初のラウンド
form-proviso-round-every = 以後の間隔（0：なし）
form-proviso-cue = トリガーの誘発後
form-proviso-heroes = パーティ人数
form-proviso-difficulty = 特定の難易度
form-proviso-in-play = 誰かが場にいる
form-proviso-health = 体力の値
form-proviso-health-percent = 体力の割合
form-proviso-track = コマの数値
form-proviso-track-id = 数値
form-proviso-condition = 特定の状態
form-proviso-species = 特定の種族
form-proviso-item = アイテムを所持
form-proviso-section = 特定のエリアにいる
form-proviso-near = 指定の距離内に相手がいる
form-proviso-target = 対象について…
form-proviso-all = 次のすべて…
form-proviso-any = 次のいずれか…
form-proviso-not = 次の否定…

form-amount-base = 基本値
form-amount-per = +1に必要なレベル数
form-amount-times = 倍率
form-amount-of = 参照する値
form-quantity-heroes = パーティ人数を加算
form-quantity-counter = カウンターを加算
form-quantity-number = カードの数値を加算
form-quantity-margin = 差分を加算

form-counter-start = 初期値
form-counter-max = 最大値
form-counter-max-help = 1にするとフラグになります。
form-counter-lasts = 値の保持期間
form-counter-lasts-scene = シーンの間
form-counter-lasts-episode = エピソードの間
form-counter-shown = プレイヤーに公開

form-passage-text = 本文
form-passage-text-help = 空行で段落を分けます。
form-passage-speaker = 話し手
form-passage-speaker-absent = 語り手
form-passage-options = 選択肢
form-passage-options-help = プレイヤーは必ず1つ選びます。選択肢がなければ、そのまま進みます。
form-passage-effects = 選択前の効果
form-passage-option-hint = ヒント
form-passage-option-hint-help = プレイヤーには、効果ではなくこちらが見えます。
form-passage-option-effects = 効果

form-difficulty-default = 既定の難易度にする
form-difficulty-health = 敵の体力の修正
form-difficulty-attack = 敵の攻撃の修正
form-difficulty-rounds = 最終ラウンドの修正
form-difficulty-counters = カウンターの初期値
form-difficulty-counters-help = 空欄のものは本来の初期値になります。

form-branch-scene = 行き先
form-branch-end = エピソードの終わり
form-branch-outcome = シーンの結果
form-branch-outcome-absent = 敗北以外

form-option-rating = 優先度
form-option-rating-help = 最高値より3以上低いものは選ばれません。
form-option-when = 条件
form-option-when-absent = 常に
form-option-effects = 効果

form-effect-say = 文を表示
form-effect-say-text = テキスト
form-effect-say-text-help = {"{"}self{"}"}と{"{"}target{"}"}は名前に置き換わります。
form-effect-attack = 攻撃
form-effect-attack-attack = 攻撃
form-effect-attack-modifier = 修正値
form-effect-add-cube = キューブを追加
form-effect-add-cube-cube = キューブ
form-effect-remove-cube = キューブを除去
form-effect-remove-cube-cube = キューブ
form-effect-remove-cube-cube-absent = どれでも
form-effect-change = 数値を変更
form-effect-change-track = 数値
form-effect-change-by = 増減
form-effect-give-condition = 状態を付与
form-effect-give-condition-rounds-absent = 既定
form-effect-lift-condition = 状態を解除
form-effect-move = 移動
form-effect-move-toward = 近づく先
form-effect-move-toward-absent = なし
form-effect-move-away = 離れる元
form-effect-move-away-absent = なし
form-effect-move-within = 止まる距離
form-effect-push = 押し戻し
form-effect-pull = 引き寄せ
form-effect-place = 配置
form-effect-place-section = エリア
form-effect-block = 通路を封鎖
form-effect-block-link = 通路
form-effect-block-link-absent = 現在地からヒーロー側
form-effect-block-rounds-absent = 無期限
form-effect-block-encounter = 開通させる遭遇
form-effect-block-encounter-absent = 遭遇なし
form-effect-open = 通路を開通
form-effect-open-link = 通路
form-effect-open-link-absent = 現在地の通路すべて
form-effect-spawn = 敵の登場
form-effect-spawn-enemy = 敵
form-effect-spawn-section = エリア
form-effect-spawn-section-absent = 現在地
form-effect-spawn-cubes = キューブ
form-effect-spawn-cubes-absent = カードのとおり
form-effect-remove = 場から除外
form-effect-give-item = アイテムを付与
form-effect-give-item-item = アイテム
form-effect-use-ability = 能力を使用
form-effect-use-ability-ability = 能力
form-effect-use-ability-level = レベル
form-effect-use-ability-level-absent = 既定
form-effect-roll-table = ランダム表をロール
form-effect-roll-table-table = ランダム表
form-effect-pattern = 行動パターンで選択
form-effect-pattern-options = 選択肢
form-effect-start-encounter = 遭遇を開始
form-effect-start-encounter-encounter = 遭遇
form-effect-start-encounter-section = エリア
form-effect-start-encounter-section-absent = どこでも
form-effect-raise-cue = トリガーを誘発
form-effect-raise-cue-cue = トリガー
form-effect-end-scene = シーンを終了
form-effect-end-scene-outcome = 結果
form-effect-end-scene-outcome-won = 勝利
form-effect-end-scene-outcome-lost = 敗北
form-effect-end-scene-outcome-over = 終了
form-effect-tell = パラグラフを表示
form-effect-tell-passage = パラグラフ
form-effect-count = カウンターを変更
form-effect-count-by = 増減
form-effect-count-set = 設定値
form-effect-if = 条件分岐
form-effect-if-when = 条件
form-effect-if-then = 満たすとき
form-effect-if-else = それ以外
form-effect-join = NPCの登場
form-effect-join-npc = NPC
form-effect-join-section = エリア
form-effect-join-section-absent = ヒーローと同じ

form-trigger-button = プレイヤーがタップした
form-trigger-hit = 敵が攻撃を当てられた
form-trigger-defeated = 敵が撃破された
form-trigger-ally-defeated = 味方が撃破された
form-trigger-attack-hits = 敵の攻撃が命中した
form-trigger-attack-misses = 敵の攻撃が外れた
form-trigger-move-blocked = 移動を阻まれた
form-trigger-round = ラウンドが始まった
form-trigger-every = 一定のラウンドごと
form-trigger-enters = ヒーローがエリアに入った
form-trigger-reaches = カウンターが値に達した
form-trigger-reaches-value = 値
form-trigger-raised = 効果で誘発された

form-cue-when = タイミング
form-cue-once = 1シーンに1回だけ
form-cue-effects = 効果

form-sight-colour-red = 赤
form-sight-colour-blue = 青
form-sight-colour-green = 緑
form-sight-colour-yellow = 黄
form-sight-colour-purple = 紫
form-sight-colour-orange = 橙
form-sight-colour-teal = 碧（青緑）
form-sight-colour-pink = 桃

form-map-sections = エリア
form-map-sections-number = 番号
form-map-sections-name = 名前
form-map-sections-capacity = 定員
form-map-sections-sight = 視線の色
form-map-sections-sight-help = 同じ色を持つエリア同士は視線が通ります。
form-map-sections-at = 列と行
form-map-sections-at-absent = 次の空き位置
form-map-links = 通路
form-map-start = ヒーローの開始エリア
form-map-objective = ヒーローの目標エリア
form-map-objective-absent = 到達すべきエリア、なければ最後のエリア
form-map-blocks = 開始時の封鎖
form-map-blocks-link = 通路
form-map-blocks-rounds = ラウンド数
form-map-blocks-rounds-absent = 無期限
form-map-blocks-encounter = 開通させる遭遇
form-map-blocks-encounter-absent = 遭遇なし

form-goal-defeat-all = すべての敵を撃破
form-goal-defeat = 特定の敵をすべて撃破
form-goal-reach = 全員がエリアに到達
form-goal-any-reach = ヒーロー1人がエリアに到達
form-goal-last = 指定ラウンドを耐え抜く
form-goal-master = 遭遇を突破
form-goal-when = 条件が成立…
form-goal-all = 次のすべてを同時に…

form-scene-objective = 目標
form-scene-story = 物語
form-scene-rounds = 最終ラウンド
form-scene-rounds-absent = 無制限
form-scene-win = 勝利条件
form-scene-win-help = どれか1つで勝利です。1つもなければ、シーンは勝敗なしで終わります。
form-scene-lose = 敗北条件
form-scene-lose-help = ラウンド切れと全員のダウンのほか、どれか1つで敗北です。
form-scene-enemies = 敵
form-scene-enemies-enemy = 敵
form-scene-enemies-section = エリア
form-scene-enemies-section-absent = なし
form-scene-enemies-cubes = キューブ
form-scene-enemies-cubes-absent = カードのとおり
form-scene-enemies-help = この順に行動します。
form-scene-map = マップ
form-scene-map-absent = マップなし
form-scene-npcs = NPC
form-scene-npcs-npc = NPC
form-scene-npcs-section = エリア
form-scene-npcs-section-absent = なし
form-scene-npcs-vital = 倒れたらシーンは敗北
form-scene-encounters = 最初から発生している遭遇
form-scene-encounters-encounter = 遭遇
form-scene-encounters-section = エリア
form-scene-encounters-section-absent = どこでも
form-scene-won = 勝利後の物語
form-scene-lost = 敗北後の物語
form-scene-next = 次の展開
form-scene-next-help = 最初に当てはまる分岐へ進みます。どれも当てはまらなければ、エピソードの順番に従います。

form-episode-story = 物語
form-episode-scenes = シーン（順番どおり）

form-noun-add =
    { $noun ->
        [ability] 能力を追加
        [attack] 攻撃を追加
        [block] 封鎖を追加
        [branch] 分岐を追加
        [card] カードを追加
        [colour] 色を追加
        [condition] 状態を追加
        [counter] カウンターを追加
        [cube] キューブを追加
        [cue] トリガーを追加
        [defence] 防御値を追加
        [difficulty] 難易度を追加
        [effect] 効果を追加
        [encounter] 遭遇を追加
        [enemy] 敵を追加
        [episode] エピソードを追加
        [face] 面を追加
        [hero] ヒーローを追加
        [item] アイテムを追加
        [link] 通路を追加
        [npc] NPCを追加
        [number] 数値を追加
        [option] 選択肢を追加
        [passage] パラグラフを追加
        [proviso] 条件を追加
        [replacement] 差し替え効果を追加
        [role] 役割を追加
        [row] 行を追加
        [scene] シーンを追加
        [section] エリアを追加
        [slot] スロットを追加
        [species] 種族を追加
        [starting-section] 開始エリアを追加
        [table] ランダム表を追加
        [track] トラックを追加
        [way-to-lose] 敗北条件を追加
        [way-to-win] 勝利条件を追加
       *[other] 追加
    }
form-noun-new =
    { $noun ->
        [ability] 新しい能力
        [action] 新しいアクション
        [attack] 新しい攻撃
        [condition] 新しい状態
        [counter] 新しいカウンター
        [cube] 新しいキューブ
        [cue] 新しいトリガー
        [defence] 新しい防御値
        [difficulty] 新しい難易度
        [encounter] 新しい遭遇
        [enemy] 新しい敵
        [episode] 新しいエピソード
        [hero] 新しいヒーロー
        [item] 新しいアイテム
        [npc] 新しいNPC
        [option] 新しい選択肢
        [passage] 新しいパラグラフ
        [role] 新しい役割
        [row] 新しい行
        [scene] 新しいシーン
        [section] 新しいエリア
        [species] 新しい種族
        [table] 新しいランダム表
        [track] 新しいトラック
       *[other] 新規
    }
form-noun-item =
    { $noun ->
        [ability] { $number }番目の能力
        [colour] { $number }番目の色
        [condition] { $number }番目の状態
        [face] { $number }番目の面
        [item] { $number }番目のアイテム
        [link] { $number }番目の通路
        [number] { $number }番目の数値
        [proviso] { $number }番目の条件
        [scene] { $number }番目のシーン
        [section] { $number }番目のエリア
        [starting-section] { $number }番目の開始エリア
        [way-to-lose] { $number }番目の敗北条件
        [way-to-win] { $number }番目の勝利条件
       *[other] { $number }番目
    }
form-noun-remove =
    { $noun ->
        [ability] { $number }番目の能力を削除
        [colour] { $number }番目の色を削除
        [condition] { $number }番目の状態を削除
        [face] { $number }番目の面を削除
        [item] { $number }番目のアイテムを削除
        [link] { $number }番目の通路を削除
        [number] { $number }番目の数値を削除
        [proviso] { $number }番目の条件を削除
        [scene] { $number }番目のシーンを削除
        [section] { $number }番目のエリアを削除
        [starting-section] { $number }番目の開始エリアを削除
        [way-to-lose] { $number }番目の敗北条件を削除
        [way-to-win] { $number }番目の勝利条件を削除
       *[other] { $number }番目を削除
    }

form-kind-new = { $new }…
form-kind-unknown =
    { $kind ->
        [ability] 能力「{ $id }」はありません。
        [counter] カウンター「{ $id }」はありません。
        [cube] キューブ「{ $id }」はありません。
        [defence] 防御値「{ $id }」はありません。
        [track] トラック「{ $id }」はありません。
       *[other] 「{ $id }」はありません。
    }
form-kind-none-yet =
    { $kind ->
        [ability] パックにはまだ能力がありません。
        [counter] パックにはまだカウンターがありません。
        [cube] パックにはまだキューブがありません。
        [defence] パックにはまだ防御値がありません。
        [track] パックにはまだトラックがありません。
       *[other] パックにはまだありません。
    }
form-kind-id-taken =
    { $kind ->
        [ability] ほかの能力がすでに使っています。
        [attack] ほかの攻撃がすでに使っています。
        [condition] ほかの状態がすでに使っています。
        [counter] ほかのカウンターがすでに使っています。
        [cube] ほかのキューブがすでに使っています。
        [cue] ほかのトリガーがすでに使っています。
        [defence] ほかの防御値がすでに使っています。
        [difficulty] ほかの難易度がすでに使っています。
        [encounter] ほかの遭遇がすでに使っています。
        [enemy] ほかの敵がすでに使っています。
        [episode] ほかのエピソードがすでに使っています。
        [hero] ほかのヒーローがすでに使っています。
        [item] ほかのアイテムがすでに使っています。
        [npc] ほかのNPCがすでに使っています。
        [option] ほかの選択肢がすでに使っています。
        [passage] ほかのパラグラフがすでに使っています。
        [role] ほかの役割がすでに使っています。
        [scene] ほかのシーンがすでに使っています。
        [section] ほかのエリアがすでに使っています。
        [species] ほかの種族がすでに使っています。
        [table] ほかのランダム表がすでに使っています。
        [track] ほかのトラックがすでに使っています。
       *[other] すでに使われています。
    }
form-kind-not-chosen =
    { $kind ->
        [ability] 能力が未選択です。パックに追加してから、ここで選んでください
        [attack] 攻撃が未選択です。パックに追加してから、ここで選んでください
        [condition] 状態が未選択です。パックに追加してから、ここで選んでください
        [counter] カウンターが未選択です。パックに追加してから、ここで選んでください
        [cube] キューブが未選択です。パックに追加してから、ここで選んでください
        [cue] トリガーが未選択です。パックに追加してから、ここで選んでください
        [defence] 防御値が未選択です。パックに追加してから、ここで選んでください
        [difficulty] 難易度が未選択です。パックに追加してから、ここで選んでください
        [encounter] 遭遇が未選択です。パックに追加してから、ここで選んでください
        [enemy] 敵が未選択です。パックに追加してから、ここで選んでください
        [hero] ヒーローが未選択です。パックに追加してから、ここで選んでください
        [item] アイテムが未選択です。パックに追加してから、ここで選んでください
        [npc] NPCが未選択です。パックに追加してから、ここで選んでください
        [passage] パラグラフが未選択です。パックに追加してから、ここで選んでください
        [role] 役割が未選択です。パックに追加してから、ここで選んでください
        [scene] シーンが未選択です。パックに追加してから、ここで選んでください
        [section] エリアが未選択です。パックに追加してから、ここで選んでください
        [species] 種族が未選択です。パックに追加してから、ここで選んでください
        [table] ランダム表が未選択です。パックに追加してから、ここで選んでください
        [track] トラックが未選択です。パックに追加してから、ここで選んでください
       *[other] 何も選択されていません
    }

form-fault-number = { $least }～{ $most }の整数にしてください
form-fault-empty = 空欄にはできません

form-gauge-health = 体力
form-gauge-tiredness = 疲労
form-gauge-experience = 経験点

form-fresh-text = 何かが起きる。
form-fresh-action = 前進
form-fresh-copy = { $name }のコピー
form-fresh-heir = { $name }の亜種
form-fresh-combined = { $species }・{ $role }
form-fresh-flag = 「{ $option }」を選択

form-caption-unnamed = 名前なし
form-caption-yes = はい
form-caption-empty-slot = 空き
form-caption-field = { $label } { $value }
form-caption-choice = { $label }：{ $value }
form-caption-toward =
    { $destination ->
        [hero] 最も近いヒーローへ
        [npc] 最も近いNPCへ
        [enemy] 最も近い敵へ
        [target] 対象へ
        [objective] 目標へ
       *[section] エリアへ：{ $section }
    }
form-caption-away =
    { $destination ->
        [hero] 最も近いヒーローから離れる
        [npc] 最も近いNPCから離れる
        [enemy] 最も近い敵から離れる
        [target] 対象から離れる
        [objective] 目標から離れる
       *[section] エリアから離れる：{ $section }
    }
form-trail-pack = パック
form-trail-card = カード{ $number }
form-trail-column = { $number }列目

form-schema-optional = { $help }省略時：{ $meaning }。
