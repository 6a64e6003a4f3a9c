games-title = ゲーム一覧
games-studio = スタジオ
games-menu = メニュー

games-on-this-device = この端末のゲーム
games-none = まだゲームはありません。
games-unreadable = 読み取れないセーブ
games-progress = { $scene }・ラウンド{ $round }・{ $date }
games-progress-free = ラウンド{ $round }・{ $date }
games-more = { $name }の名前変更、書き出し、削除
games-import = ファイル読み込み
games-paste = リンク貼り付け
games-show-all = 全{ $count }件を表示
games-show-latest = 最新のみ表示
games-import-hint = バックアップかパックを読み込めます。既存のゲームは上書きされません。

games-new = 新しいゲーム
games-packs = パック
games-starter = SF
games-fantasy = ファンタジー
games-fetching = パックを取得しています…
games-broken = 修正するまで遊べません。{ $problem }
games-share = 共有
games-export = 書き出し
games-edit = 編集
games-edit-copy = コピーを編集
games-start-scene = 「{ $scene }」を開始
games-share-scene = 「{ $scene }」を共有
games-scene-of-episode = シーン{ $number }/{ $count }・{ $objective }
games-free = フリープレイ
games-free-detail = 空のボードで始めます。敵は出会うたびに追加します。

games-unreached-endings = 未到達の最終シーン
games-record = プレイ記録
games-endings-reached = 到達したエンディング：{ $count }
games-ending = { $scene }：{ $way }
games-reached = 到達
games-lost = 敗北
games-played = プレイ済み
games-won = 勝利
games-result-at = { $result }・{ $difficulty }

games-way = プレイ方法
games-without-board = ボードなし
