<sheetData><row r="1"><c t="inlineStr"><is><t>From</t></is></c><c t="inlineStr"><is><t>Port</t></is></c><c t="inlineStr"><is><t>To</t></is></c><c t="inlineStr"><is><t>Port</t></is></c><c t="inlineStr"><is><t>Length</t></is></c></row>
<row r="2"><c t="inlineStr"><is><t>gpu2</t></is></c><c t="inlineStr"><is><t>eth0</t></is></c><c t="s"><v>0</v></c><c><v>2</v></c><c s="2"><f>5+5</f><v>10</v></c></row>
<row r="3"><c r="B3" s="3"><v>45661</v></c><c s="4"><v>2</v></c><c t="inlineStr"><is><t>swp1</t></is></c></row>
<row r="4"><c s="1" t="str"><v>gpu3</v></c><c t="inlineStr"><is><t>eth0</t></is></c><c t="inlineStr"><is><t>leaf1</t></is></c><c t="inlineStr"><is><t>3</t></is></c></row></sheetData>
<mergeCells><mergeCell ref="A2:A3"/></mergeCells>
