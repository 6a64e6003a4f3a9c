playtest-in-file = { $file }：{ $why }
playtest-in-link = リンク{ $number }（「{ $start }」の行）：{ $why }
playtest-no-result = 結果も、結果へのリンクも含まれていません。
playtest-shared-link = パックかゲームへのリンクはありますが、結果へのリンクがありません。
playtest-too-large = 結果やリンク一覧の上限（{ $megabytes } MB）を超えています。
playtest-too-many-links = リンクが{ $count }件あります。一度に開けるのは{ $most }件までです。
playtest-link-too-large = 結果の上限（{ $kilobytes } kB）を超えています。
playtest-full = この端末に保存できる結果は{ $most }件までのため、一部は追加されませんでした。古い結果を削除するか、コマンドラインを使ってください。
playtest-without-history = 結果は集計しますが、履歴は除外しました（{ $why }）。
playtest-cannot-replay = 履歴を開けません（{ $why }）。
playtest-history-changed = 途中で切れたか書き換わっています
playtest-history-too-large = { $megabytes } MBを超えています
playtest-history-differs = 結末が結果と一致しません
playtest-not-a-hash = 小文字の16進数16桁にしてください
playtest-not-a-time = 「2027-01-31T19:30:00.000Z」のような日時にしてください
playtest-out-of-range = { $least }～{ $most }にしてください
playtest-too-long = 長さが{ $length }ですが、上限は{ $most }です

playtest-title = テストプレイ
playtest-back = スタジオへ
playtest-on-device = この端末に{ $count }ゲーム
playtest-invitation-title = テストプレイの結果はまだ届いていません
playtest-invitation = テスターにシーンを共有しましょう。終了後に「結果を送信」をタップしてもらうと、リンクかファイルを受け取れます。ここでまとめて開けます。
playtest-open = 結果の読み込み
playtest-open-files = ファイル選択
playtest-stop-reading = キャンセル（{ $done }/{ $count }件読み込み済み）
playtest-paste = またはリンクを貼り付け（ほかの文が混じっても可）
playtest-open-links = リンク読み込み
playtest-added =
    { $count ->
        [0] 新しいゲームはありません。
       *[other] 新しいゲームが{ $count }件あります。
    }
playtest-again = { $count }件の結果は、登録済みのゲームのものでした。
playtest-other-ending = { $count }件のゲームは2通りの結末で送られたため、後のほうを採用しました。
playtest-more-faults = ほかに{ $count }件の誤りがあります。
playtest-remove = このゲームを削除
playtest-remove-version = このバージョンのゲームを削除
playtest-removed = { $count }件のゲームを削除しました。
playtest-put-back = 復元
playtest-of-other-packs = ほかのパックのゲーム{ $count }件
playtest-file-name = テストプレイ

playtest-arrived =
    { $count ->
        [0] この結果は開けません
        [1] ゲームの結果
       *[other] { $count }ゲームの結果
    }
playtest-more-games = ほか{ $count }件。
playtest-goes-to = 「{ $pack }」のラボで確認できます。
playtest-goes-nowhere = 対応するパックがこの端末にありません。このゲームをプレイした方は、リンクかファイルをデザイナーに送ってください。
playtest-add = テストプレイに追加
playtest-leave = あとで

playtest-version-title = { $scene }、バージョン{ $version }、{ $days }
playtest-of-the-draft = 現在の下書きのゲーム{ $count }件
playtest-not-the-draft = 下書きとは別バージョンのゲーム{ $count }件
playtest-of-pack = 「{ $pack }」のゲーム{ $count }件

playtest-comparison = シミュレーション
playtest-policy = シミュレートするヒーローの方針
playtest-progress = シミュレートしたゲーム数
playtest-simulating = シミュレートしています…
playtest-so-far = { $played }/{ $games }
playtest-simulated-games = { $games }ゲームをシミュレートしました。
playtest-cancelled = { $games }ゲーム中{ $played }ゲームで中止しました。
playtest-cancel = キャンセル
playtest-simulate = 再シミュレート
playtest-wins = 勝率
playtest-real = 実プレイ
playtest-really-won = 実際の勝利
playtest-simulated = シミュレーション
playtest-verdict = 所見
playtest-all = 全ゲーム
playtest-all-simulated = シミュレート対象すべて
playtest-heroes =
    { $count ->
        [0] パーティ未入力
       *[other] { $count }人
    }
playtest-group = { $party }、{ $difficulty }
playtest-rate = { $games }戦{ $won }勝
playtest-range = { $low }～{ $high }
playtest-estimate = { $rate }（{ $low }～{ $high }）
playtest-easier = シミュレーションより勝率が高い
playtest-harder = シミュレーションより勝率が低い
playtest-alike = シミュレーションと一致
playtest-too-few = ゲーム数が少なく判断できない
playtest-no-party = シミュレートなし：パーティ人数が不明です
playtest-no-difficulty = シミュレートなし：パックにその難易度がありません
playtest-refused = シミュレートなし：{ $why }
playtest-none-finished = { $rounds }ラウンド以内に終わった試行がありません。別の方針を試すか、シーンにラウンド制限を付けてください
playtest-no-way-to-win = シーンに勝利条件がないため、どの試行も終わりませんでした。勝利条件かラウンド制限を付けてください
playtest-looped = 効果がループしたため、どの試行も終わりませんでした。次を修正してください：{ $why }
playtest-intervals = 範囲はいずれも95%信頼区間です。
playtest-basis = パーティ人数と難易度の組ごとに、パックのヒーローを使い、方針「{ $policy }」で{ $trials }回シミュレートします。
playtest-other-version = このシーンの内容が当時から変わっているため、このバージョンはシミュレートできません。
playtest-other-pack = 別のパック（{ $pack }）のものなので、このバージョンはシミュレートできません。
playtest-no-pack = パックがないとシミュレートできません。
playtest-carried-on = 実プレイ{ $count }件は前のシーンからの継続ですが、シミュレーションは初期状態から始まります。
playtest-own-heroes = 実プレイ{ $count }件で自作のヒーローが使われました。
playtest-overruled = 実プレイ{ $count }件で裁定がありました。

playtest-blank = –
playtest-lengths = かかった時間
playtest-lengths-note = 中央値と、最小値、最大値です。
playtest-untimed = { $count }件のゲームは所要時間が不明です。
playtest-spread = { $median }（{ $least }～{ $most }）
playtest-rounds = ラウンド数
playtest-option = 選択肢
playtest-choices-note = 各選択肢を選んだゲームでの勝利数です。
playtest-overruled-what = 変更されたもの
playtest-overrules-note = プレイヤーが手で変えたものです。わかりにくいルールや、面白くないルールの手がかりになります。
playtest-times = 回数
playtest-rating = 評価
playtest-ratings = 評価
playtest-ratings-note =
    { $count ->
        [1] 評価は1件です。
       *[other] { $count }件の評価の平均は{ $mean }です。
    }

playtest-game = ゲーム
playtest-games = ゲーム
playtest-heroes-column = ヒーロー
playtest-minutes = { $count }分
playtest-overrules = 裁定{ $count }回
playtest-rated = 評価{ $rating }/{ $best }
playtest-details = 詳細
playtest-show-more = さらに表示（残り{ $count }件）
playtest-step-through = 1手ずつ再生
playtest-game-name = テストプレイ{ $game }：{ $outcome }
