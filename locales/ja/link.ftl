link-code-dense = 細かいコードです。読み取れない場合はリンクを送ってください。
link-code-dense-long = 細かいコードです。読み取れない場合はリンクを送ってください。Discordは{ $most }文字までなので、ファイルを送ってください。
link-no-code = このリンクは長すぎて、QRコードにもDiscordの{ $most }文字にも収まりません。Discordではファイルを送ってください。
link-no-code-long = このリンクは長すぎて、QRコードにもDiscordの{ $most }文字にも収まりません。ほかのメッセージアプリでも切れるおそれがあるため、ファイルのほうが確実です。

link-not-a-link = Understudyの「共有」で作られたリンクではありません。
link-cut = リンクが途中で切れています。長いリンクはメッセージアプリで切れることがあります。送り直してもらうか、ファイルをもらってください。
link-changed = リンクが途中で書き換わっています。送り直してもらうか、ファイルをもらってください。
link-newer = 新しいバージョンのUnderstudyで作られています。開くにはアプリを更新してください。
link-too-large = リンクの上限（{ $megabytes } MB）を超えています。ファイルをもらってください。
link-no-base = アプリの一部をダウンロードできませんでした。接続を確認して、もう一度リンクを開いてください。
link-faulty = 内容に誤りがあります（{ $problem }）。
link-no-such-scene = パックにそのシーンがありません
