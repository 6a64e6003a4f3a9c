page-tagline = 協力型ボードゲームの敵役は、アプリにおまかせ。全員がヒーローとして遊べます。
page-with-board = ボードありでプレイ
page-with-board-detail = コマを動かすのはあなた。敵の行動はアプリが決めます。
page-without-board = ボードなしでプレイ
page-without-board-detail = この画面だけで最後まで遊べます。
page-how-it-works = 遊び方
page-install = インストール
page-games = ほかのゲーム
page-studio = スタジオ
page-loading = ゲームを準備しています…
page-overdue = この画面のままの場合は、接続を確認して再読み込みしてください。ゲームのデータは無事です。
page-no-script = UnderstudyにはJavaScriptが必要ですが、無効になっています。
page-too-old = このブラウザは古いため、Understudyを使えません。Safari 16.4、Chrome 111、Firefox 121以降が必要です。更新するか、別のブラウザをお使いください。

page-crashed = Understudyが停止しました
page-crashed-why = アプリで問題が起きました。ゲームは最後の操作の直後の状態で残っています。
page-not-downloaded = アプリの一部をダウンロードできませんでした。ゲームは最後の操作の直後の状態で残っています。接続を確認して再読み込みしてください。
page-reload = 再読み込み
page-download = セーブをダウンロード
page-without-game = 前回のゲームを開かずに起動
page-file-all-games = 全ゲーム

page-language-name = 日本語
page-language = 言語
page-model-translated = この言語はAIモデルが翻訳しました。訂正の送り方は設定をご覧ください。
page-language-missing = その言語をダウンロードできませんでした。オンラインのときにもう一度お試しください。
