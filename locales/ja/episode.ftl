episode-title = ルート図
episode-shows = 図に表示する内容
episode-scenes-only = シーン
episode-with-passages = パラグラフ込み
episode-any-scene-title = シーン外のパラグラフ
episode-too-large = 大きすぎて描画できません。
episode-stale = エラーがなかった最後のバージョンです。
episode-help = 枠やラベルをタップすると、そのフォームが開きます。

episode-start = 最初のシーン
episode-scene = シーン
episode-elsewhere = 別のエピソード
episode-passage = パラグラフ{ $number }
episode-hero = ヒーロー
episode-end = 終幕
episode-any-scene = 任意のシーン
episode-has-problem = 問題あり

episode-won = 勝利
episode-lost = 敗北
episode-over = 終了
episode-then = 次へ
episode-otherwise = それ以外
episode-if = { $ending }（{ $proviso }なら）
episode-owned = { $owner }：{ $part }
episode-arrow = { $label }：{ $from }から{ $to }へ
