import-title = スプレッドシートから読み込み
import-deck-hint = カードごとに1行、攻撃ごとに1列です。セルを貼り付けるか、CSV、.xlsx、.odsのファイルを選んでください。
import-table-hint = 結果ごとに1行で、重み、パーセント、出目の範囲のいずれかを付けます。セルを貼り付けるか、CSV、.xlsx、.odsのファイルを選んでください。
import-enemies-hint = 見出し行の下に、敵ごとに1行です。セルを貼り付けるか、CSV、.xlsx、.odsのファイルを選んでください。
import-cells = セル
import-placeholder = ここにセルを貼り付け
import-choose = ファイル選択
import-confirm = 読み込み
import-sheet = シート
import-hidden-sheet = { $name }（非表示）
import-forget-file = { $name }の選択を解除

import-grid = 各列の読み取り方
import-line = 行
import-column = { $number }列目
import-leave-out = 除外
import-unknown = 選択…
import-size = { $columns }列、{ $rows }行。
import-size-cut = { $columns }列、{ $rows }行のうち、最初の{ $shown }行を表示しています。
import-has-header = 1行目は見出し
import-role = 指定のない新しい敵の役割

import-added = 追加
import-changed = 変更
import-removed = 削除
import-assumed = 推定
import-more = ほか{ $count }件
import-faults = 要確認{ $count }件

import-workbook = ブック
import-workbook-hint = 敵と、すべてのデッキとランダム表を、1つのブックの各シートにまとめます。書き出して表計算ソフトで編集し、.xlsxか.odsで読み込み直せます。
import-export-workbook = ブック書き出し
import-list = 読み込み先
import-list-deck = { $name }のデッキ
import-list-table = ランダム表「{ $name }」
import-list-enemies = 敵
import-left-out = 除外
import-left-out-because = 除外しました。{ $advice }。
import-adds = 追加（{ $what }）
import-changes = 変更（{ $what }）
import-removes = 削除（{ $what }）
import-tab = { $list }：{ $summary }
import-workbook-done =
    { $count ->
        [0] 変更はありません。
       *[other] { $count }件のリストを変更しました。
    }
import-not-exported = 書き出せませんでした：{ $why }。

import-paste = セル貼り付け
import-not-pasted = 貼り付けできませんでした：{ $why }。
import-cut = 枚数が0のカード{ $count }種を除外しました。
