ui-close = 閉じる
ui-dismiss = 閉じる
ui-cancel = キャンセル
ui-undo = 取り消し
ui-redo = やり直し
ui-back = 戻る
ui-notice = お知らせ

ui-raise = { $name }を増やす
ui-lower = { $name }を減らす
ui-not-changed = { $field }は変更されませんでした。{ $why }

ui-card = カード{ $card }
ui-card-reshuffles = カード{ $card }、リシャッフルあり
ui-gauge = { $name }は{ $max }のうち{ $now }

ui-chance-about = 約{ $chance }
ui-chance-samples = { $low }～{ $high }（サンプル{ $count }件）

ui-file-too-large = { $megabytes } MBを超えています。
ui-file-unreadable = ブラウザで読み取れませんでした。

ui-only-copy = データはこのブラウザにしかなく、ほかに控えはありません。残したいものは書き出してください。
ui-safari-deletes = Understudyをインストールしていない場合、7日間アクセスがないとSafariがゲームとパックを削除します。
ui-install = インストール
ui-download = ダウンロード
ui-export-everything = すべて書き出し
ui-exported = 最終書き出し：{ $date }
ui-never-exported = 書き出し履歴なし
