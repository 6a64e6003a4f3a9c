problem-at-place = { $place }：{ $cause }
problem-at-line = { $line }行目：{ $cause }
problem-at-line-place = { $line }行目、{ $place }：{ $cause }
problem-at-column = { $line }行{ $column }列：{ $cause }
problem-at-column-place = { $line }行{ $column }列、{ $place }：{ $cause }
problem-thousands = { $thousands },{ $rest }

problem-empty-file = ファイルが空です
problem-ends-too-soon = テキストが途中で終わっています
problem-too-deep = リストとオブジェクトの入れ子は{ $most }段までです

problem-missing-field = フィールド「{ $field }」がありません
problem-repeated-field = フィールド「{ $field }」が重複しています

problem-file-too-large = ファイルがパックの上限（{ $megabytes } MB）を超えています
problem-not-a-pack = パックではありません。パックは{"{ }"}で囲んだ1つのJSONオブジェクトです
problem-newer-pack = 新しいバージョンのUnderstudy用のパックです。開くにはアプリを更新してください
problem-wrong-format = フォーマットは1～{ $format }にしてください
problem-die-faces = ヒーローダイスの面は1～{ $most }個です
problem-too-many-cues = トリガーはパック全体で{ $most }個までです

problem-too-many = これは{ $most }個までです
problem-bad-id = IDは半角英数字、-、_で1～{ $most }文字にしてください
problem-id-taken = 「{ $id }」はすでに項目[{ $index }]のIDです
problem-bad-language = 言語は、deやpt-BRのようなコードで指定してください
problem-same-language = この言語は「{ $tag }」としてすでにパックにあります
problem-listed-twice = 「{ $id }」が重複しています
problem-repeated = 重複しています
problem-empty-name = 名前が空です
problem-name-too-long = { $most }文字までです
problem-text-too-long = テキストは{ $most }文字までです
problem-line-break = 改行が含まれています。1行にしてください
problem-tab = タブが含まれています。スペースを使ってください
problem-control-character = 見えない制御文字が含まれています
problem-out-of-range = { $number }は{ $least }～{ $most }の範囲外です

problem-bad-colour = 色は#f2647fのように、#と16進数6桁で指定します
problem-built-in-track = このIDは組み込みです。トラックには別のIDを付けてください
problem-too-many-cubes = キューブ{ $cubes }個は{ $slots }個のスロットに入りません
problem-bad-icon = アイコン名は「dragon-head」のように、英小文字、数字、ハイフンで指定します
problem-bad-picture = 画像はPNG、JPEG、WebPを、base64のdata:アドレスで指定します
problem-picture-too-long = 画像は{ $most }文字までです
problem-only-for-heroes = これを持てるのはヒーローだけです
problem-too-many-starting-items = ヒーローの初期アイテムは{ $most }個までです

problem-no-attacks = 役割には攻撃が1つ以上必要です
problem-cards-and-deck = 役割が使えるのは、専用のカードかほかの役割のデッキのどちらか一方です
problem-borrows-own-deck = 専用のデッキを使う場合は省略してください
problem-borrows-borrowed-deck = その役割もデッキを借りています。カードを持つ役割を指定してください
problem-deck-lacks-numbers = そのデッキの数値の個数が、この役割の攻撃の数より少なくなっています
problem-too-many-cards = デッキは{ $most }枚までですが、{ $cards }枚あります
problem-wrong-number-count = 役割の攻撃{ $attacks }個に対して、数値が{ $numbers }個あります

problem-otherwise-without-test = 命中判定がないため、これは起こりません
problem-too-many-item-abilities = アイテムの能力は{ $most }個までです
problem-too-many-rows = ランダム表は{ $most }行までです
problem-no-abilities = 遭遇には能力が1つ以上必要です

problem-nothing-to-say = 表示する文がありません
problem-only-enemies-attack = 攻撃カードを引くのは敵だけです
problem-ambiguous-attack = このIDの攻撃を持つ役割が複数あります
problem-move-direction = 移動には「toward」か「away」のどちらか一方を指定します
problem-only-heroes-carry = アイテムを持てるのはヒーローだけです
problem-only-enemies-hold-cubes = キューブを持てるのは敵だけです
problem-no-level = レベルに応じて増やせるのは能力の中だけです
problem-no-actor = 行動する敵が必要ですが、このトリガーには該当する敵がいません
problem-no-target = ここには対象がいません。「self」など、誰のことかを指定してください
problem-option-count = 行動パターンの選択肢は1～{ $most }個です

problem-section-count = マップのエリアは1～{ $most }個です
problem-section-number-taken = この番号はほかのエリアが使っています
problem-cell-taken = この位置にはほかのエリアがあります
problem-section-without-map = エリア{ $section }はありません。このシーンにはマップがありません
problem-section-not-on-map = エリア{ $section }はマップにありません
problem-section-out-of-range = エリア{ $section }はありません。エリアの番号は1～{ $most }です
problem-repeated-link = この通路は重複しています
problem-link-to-itself = 通路は異なる2つのエリアを結びます
problem-no-such-link = マップには{ $one }と{ $other }を結ぶ通路がありません

problem-goal-too-small = エリア{ $section }の定員は{ $room }ですが、{ $needed }人の到達が必要です
problem-goal-too-late = その前にシーンのラウンドが尽きます
problem-too-many-enemies = 敵{ $enemies }体は、上限{ $room }体のボードに入りません
problem-too-many-npcs = シーンのNPCは{ $most }人までです
problem-needs-section = マップがある場合、各コマにエリアが必要です
problem-section-overfull = エリア{ $section }の定員は{ $room }ですが、これでコマが{ $figures }体になります
problem-no-room-for-heroes = ここにはヒーロー{ $party }人のうち{ $room }人しか入れません
problem-empty-episode = エピソードにはシーンが必要です
problem-scene-in-two-places = 1つのシーンは、全エピソードの中で1か所にしか置けません

problem-part-missing = この部分がありません
problem-part-changed = この部分は途中で切れたか書き換わっています
problem-part-not-packed = この部分を展開できません
problem-part-length = この部分の長さが正しくありません
problem-game-too-long = ゲームとしてありえない長さです
problem-stray-checkpoint = どの操作にも続いていません
problem-impossible-position = ゲームとしてありえない局面です
problem-impossible-step = この操作は前の操作に続けられません
problem-steps-miss-checkpoint = 別の局面に行き着きます
problem-no-such-step = その操作はありません
problem-bad-copies = テキストを持つオブジェクトのリストが必要です

problem-save-missing = この端末にはもうありません。
problem-save-newer = 新しいバージョンのUnderstudyで保存されています。開くにはアプリを更新してください。
problem-save-damaged = 破損しています（{ $problem }）。

problem-part-pack = パック
problem-part-checkpoint = チェックポイント
problem-part-steps = { $first }番以降の操作

problem-nearest = { $problem }。最も近いのは「{ $nearest }」です
problem-nothing-near = { $problem }。ほかの候補もありません
problem-unknown-field = フィールド「{ $word }」はありません
problem-unknown-choice = 「{ $word }」という候補はありません
problem-unknown-effect = 効果「{ $word }」はありません
problem-unknown-column = 列「{ $word }」はありません
problem-unknown-cube = キューブ「{ $word }」はありません
problem-unknown-defence = 防御値「{ $word }」はありません
problem-unknown-track = トラック「{ $word }」はありません
problem-unknown-species = 種族「{ $word }」はありません
problem-unknown-role = 役割「{ $word }」はありません
problem-unknown-attack = 攻撃「{ $word }」はありません
problem-unknown-enemy = 敵「{ $word }」はありません
problem-unknown-hero = ヒーロー「{ $word }」はありません
problem-unknown-npc = NPC「{ $word }」はありません
problem-unknown-role-attack = この役割に攻撃「{ $word }」はありません
problem-unknown-scene = シーン「{ $word }」はありません
problem-unknown-episode = エピソード「{ $word }」はありません
problem-unknown-condition = 状態「{ $word }」はありません
problem-unknown-cue = トリガー「{ $word }」はありません
problem-unknown-ability = 能力「{ $word }」はありません
problem-unknown-item = アイテム「{ $word }」はありません
problem-unknown-table = ランダム表「{ $word }」はありません
problem-unknown-counter = カウンター「{ $word }」はありません
problem-unknown-passage = パラグラフ「{ $word }」はありません
problem-unknown-difficulty = 難易度「{ $word }」はありません
problem-unknown-figure = 「{ $word }」というヒーロー、NPC、敵はありません
problem-unknown-encounter = 遭遇「{ $word }」はありません

problem-not-json = 「{ $found }」の箇所がJSONとして正しくありません：{ $reason }
problem-syntax-quotes = テキストは半角の二重引用符（"）で囲みます
problem-syntax-open-comment = このコメントが閉じられていません
problem-syntax-comma = `,`か`{ $bracket }`が必要です
problem-syntax-colon = `:`が必要です
problem-syntax-key = キーは文字列にしてください
problem-syntax-value = 値が必要です
problem-syntax-number = 数値が正しくありません
problem-syntax-escape = エスケープが正しくありません
problem-syntax-control-character = 引用符の中に改行、タブ、制御文字のいずれかがあります
problem-syntax-trailing = 末尾に余分な文字があります

problem-expected-whole = 整数が必要ですが、{ $found }になっています
problem-expected-between = { $least }～{ $most }の数値が必要ですが、{ $found }になっています
problem-expected-flag = trueかfalseが必要ですが、{ $found }になっています
problem-expected-text = 引用符で囲んだテキストが必要ですが、{ $found }になっています
problem-expected-list = [ ]で囲んだリストが必要ですが、{ $found }になっています
problem-expected-pair = 要素がちょうど2つのリストが必要ですが、{ $found }になっています
problem-expected-object = {"{ }"}で囲んだオブジェクトが必要ですが、{ $found }になっています
problem-expected-effect = {"{"}"do": "say", …{"}"}のような効果が必要ですが、{ $found }になっています
problem-expected-nothing = nullが必要ですが、{ $found }になっています
problem-expected-one-of = { $choices }のいずれかが必要ですが、{ $found }になっています
problem-found-fraction = 小数
problem-found-huge = 大きすぎる数値
problem-found-text = テキスト「{ $text }」
problem-found-list = リスト
problem-found-object = オブジェクト

problem-based-on-itself = 敵の継承が循環し、「{ $id }」が自分自身をベースにしています
problem-inherits-too-much = 敵が継承する内容が合計{ $megabytes } MBを超えています
problem-count-or-set = 「by」か「set」のどちらか一方を指定してください
problem-per-and-of = 量の増え方は、「per」（レベル）か「of」（参照する値）のどちらか一方です
problem-no-card = カードの数値と差分を使えるのは、命中時か外れたときだけです
problem-provisos-too-deep = 入れ子が{ $most }段を超えています
problem-no-parts = このリストには項目が1つ以上必要です
problem-endless-passage = このパラグラフは、何を選んでも永久に自分自身へ戻ります
problem-two-defaults = 既定にできる難易度は1つだけです
