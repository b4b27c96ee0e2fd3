<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP" sourcelanguage="en_GB">
<context>
    <name>core/analysis</name>
    <message>
        <source>option %1 has nothing of that name.</source>
        <translation>案%1にその名前のものはありません。</translation>
    </message>
    <message>
        <source>there is no such device: the group counts from 0 to %1.</source>
        <translation>そのデバイスはありません。グループの番号は0～%1です。</translation>
    </message>
    <message>
        <source>option %1 has nothing of that name. %2</source>
        <translation>案%1にその名前のものはありません。%2</translation>
    </message>
</context>
<context>
    <name>core/base</name>
    <message>
        <source>needs a value.</source>
        <translation>値が必要です。</translation>
    </message>
    <message>
        <source>has %1 samples, and the limit is %2.</source>
        <translation>サンプルが%1個ありますが、上限は%2個です。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>on</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>%1, peak %2</source>
        <translation>%1、ピーク%2</translation>
    </message>
    <message>
        <source>US dollar</source>
        <translation>米ドル</translation>
    </message>
    <message>
        <source>Euro</source>
        <translation>ユーロ</translation>
    </message>
    <message>
        <source>Pound sterling</source>
        <translation>英ポンド</translation>
    </message>
    <message>
        <source>Japanese yen</source>
        <translation>日本円</translation>
    </message>
    <message>
        <source>Chinese yuan</source>
        <translation>中国人民元</translation>
    </message>
    <message>
        <source>UAE dirham</source>
        <translation>UAEディルハム</translation>
    </message>
    <message>
        <source>Australian dollar</source>
        <translation>オーストラリアドル</translation>
    </message>
    <message>
        <source>Brazilian real</source>
        <translation>ブラジルレアル</translation>
    </message>
    <message>
        <source>Canadian dollar</source>
        <translation>カナダドル</translation>
    </message>
    <message>
        <source>Swiss franc</source>
        <translation>スイスフラン</translation>
    </message>
    <message>
        <source>Danish krone</source>
        <translation>デンマーククローネ</translation>
    </message>
    <message>
        <source>Hong Kong dollar</source>
        <translation>香港ドル</translation>
    </message>
    <message>
        <source>Israeli shekel</source>
        <translation>イスラエルシェケル</translation>
    </message>
    <message>
        <source>Indian rupee</source>
        <translation>インドルピー</translation>
    </message>
    <message>
        <source>South Korean won</source>
        <translation>韓国ウォン</translation>
    </message>
    <message>
        <source>Norwegian krone</source>
        <translation>ノルウェークローネ</translation>
    </message>
    <message>
        <source>New Zealand dollar</source>
        <translation>ニュージーランドドル</translation>
    </message>
    <message>
        <source>Polish złoty</source>
        <translation>ポーランドズウォティ</translation>
    </message>
    <message>
        <source>Saudi riyal</source>
        <translation>サウジアラビアリヤル</translation>
    </message>
    <message>
        <source>Swedish krona</source>
        <translation>スウェーデンクローナ</translation>
    </message>
    <message>
        <source>Singapore dollar</source>
        <translation>シンガポールドル</translation>
    </message>
    <message>
        <source>New Taiwan dollar</source>
        <translation>新台湾ドル</translation>
    </message>
    <message>
        <source>South African rand</source>
        <translation>南アフリカランド</translation>
    </message>
    <message>
        <source>there is not enough memory. Close other programs, or use a machine with more.</source>
        <translation>メモリが足りません。他のプログラムを閉じるか、メモリの多いマシンを使ってください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not say which members are meant. Write a name alone, or as in A[even], B[odd], C[0-3, 7] or R[each 4].</source>
        <translation>「%1」では対象のメンバーが分かりません。名前だけを書くか、A[even], B[odd], C[0-3, 7]やR[each 4]のように書いてください。</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1%2bn</source>
        <translation>%1%2bn</translation>
    </message>
    <message>
        <source>%1%2M</source>
        <translation>%1%2M</translation>
    </message>
    <message>
        <source>%1%2</source>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>「%1」は数値ではありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can be read in two ways. Write %2 or %3.</source>
        <translation>「%1」は2通りに解釈できます。%2または%3と書いてください。</translation>
    </message>
    <message>
        <source>the number is too large.</source>
        <translation>数値が大きすぎます。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an amount in %2, which this price is in.</source>
        <translation>「%1」は、この価格の通貨である%2の金額ではありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a unit of this value. Choose from: %2.</source>
        <translation>「%1」はこの値の単位ではありません。次から選択してください: %2。</translation>
    </message>
    <message>
        <source>%1 GPU-hours</source>
        <translation>%1 GPU時間</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of its values. %2</source>
        <translation>「%1」は有効な値ではありません。%2</translation>
    </message>
    <message>
        <source>must be from %1 to %2, and is %3.</source>
        <translation>%1～%2である必要がありますが、%3です。</translation>
    </message>
    <message>
        <source>must be a whole number, and is %1.</source>
        <translation>整数である必要がありますが、%1です。</translation>
    </message>
    <message>
        <source>must be true or false, and is &quot;%1&quot;.</source>
        <translation>trueまたはfalseである必要がありますが、「%1」です。</translation>
    </message>
    <message>
        <source>must be pairs of device numbers, such as 0-0, 1-1.</source>
        <translation>0-0, 1-1のようなデバイス番号のペアである必要があります。</translation>
    </message>
    <message>
        <source>a name needs from 1 to %1 characters.</source>
        <translation>名前は1～%1文字にする必要があります。</translation>
    </message>
    <message>
        <source>nothing here is called &quot;%1&quot;. %2</source>
        <translation>ここに「%1」という名前のものはありません。%2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>「%1」のことですか？</translation>
    </message>
    <message>
        <source>There are none to choose from.</source>
        <translation>選択できるものがありません。</translation>
    </message>
    <message>
        <source>Choose from: %1.</source>
        <translation>次から選択してください: %1。</translation>
    </message>
    <message>
        <source>On the canvas, in pixels.</source>
        <translation>キャンバス上の値（ピクセル）。</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>注記</translation>
    </message>
    <message>
        <source>Your own words. The report prints them.</source>
        <translation>自由記述。レポートに印刷されます。</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>注記</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>仮定</translation>
    </message>
    <message>
        <source>The keys of the values here that are assumed, not known. The report lists them.</source>
        <translation>ここにある値のうち、確認済みではなく仮定であるもののキー。レポートに一覧されます。</translation>
    </message>
    <message>
        <source>Shared risk</source>
        <translation>共有リスク</translation>
    </message>
    <message>
        <source>A power feed or fibre route. Everything with the same name here fails together.</source>
        <translation>給電系統または敷設ルート。ここで同じ名前を持つものは、すべて同時に停止します。</translation>
    </message>
    <message numerus="yes">
        <source>%n sample</source>
        <comment>%n samples</comment>
        <translation>
            <numerusform>%nサンプル</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cable</source>
        <comment>%n cables</comment>
        <translation>
            <numerusform>ケーブル%n本</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>core/catalog</name>
    <message>
        <source>RoCEv2</source>
        <translation>RoCEv2</translation>
    </message>
    <message>
        <source>InfiniBand</source>
        <translation>InfiniBand</translation>
    </message>
    <message>
        <source>ECMP</source>
        <translation>ECMP</translation>
    </message>
    <message>
        <source>Flowlet</source>
        <translation>フローレット</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>アダプティブ</translation>
    </message>
    <message>
        <source>Spray</source>
        <translation>スプレー</translation>
    </message>
    <message>
        <source>From the H100 on</source>
        <translation>H100以降</translation>
    </message>
    <message>
        <source>On</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>is not a catalog file, which starts with &quot;fabricast_catalog&quot;: %1.</source>
        <translation>カタログファイルではありません。カタログファイルは &quot;fabricast_catalog&quot;: %1 で始まります。</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>In one server.</source>
        <translation>サーバー1台あたりの数。</translation>
    </message>
    <message>
        <source>NVLink</source>
        <translation>NVLink</translation>
    </message>
    <message>
        <source>For each GPU and direction. At 0, GPUs talk over PCIe.</source>
        <translation>GPU 1基の片方向あたり。0の場合、GPUはPCIe経由で通信します。</translation>
    </message>
    <message>
        <source>Servers in a domain</source>
        <translation>ドメイン内サーバー数</translation>
    </message>
    <message>
        <source>How many servers in a row of one group share NVLink switches: 18 in an NVL72 rack.</source>
        <translation>1つのグループ内で、NVLinkスイッチを共有する連続したサーバーの数。NVL72ラックでは18です。</translation>
    </message>
    <message>
        <source>NVLink reduction</source>
        <translation>NVLinkリダクション</translation>
    </message>
    <message>
        <source>Whether the NVLink switches can sum (NVLS). Automatic takes them to from 450 GB/s on.</source>
        <translation>NVLinkスイッチが集計（NVLS）できるかどうか。自動では、450 GB/s以上なら可能と見なします。</translation>
    </message>
    <message>
        <source>PCIe</source>
        <translation>PCIe</translation>
    </message>
    <message>
        <source>For each GPU and direction. NCCL counts on 12 GB/s from PCIe 3.0 ×16, and twice that from each later one.</source>
        <translation>GPU 1基の片方向あたり。NCCLはPCIe 3.0 ×16で12 GB/s、以降は世代ごとにその2倍を見込みます。</translation>
    </message>
    <message>
        <source>to suit the NICs</source>
        <translation>NICに合わせる</translation>
    </message>
    <message>
        <source>Between CPUs</source>
        <translation>CPU間</translation>
    </message>
    <message>
        <source>What NICs on the wrong PCIe root share.</source>
        <translation>誤ったPCIeルートにあるNICが共有する帯域。</translation>
    </message>
    <message>
        <source>TFLOP/s</source>
        <translation>TFLOP/s</translation>
    </message>
    <message>
        <source>One GPU&apos;s peak in dense 16-bit arithmetic. It times jobs that name a model.</source>
        <translation>GPU 1基の、密な16ビット演算のピーク性能。モデルを指定したジョブの時間の算出に使います。</translation>
    </message>
    <message>
        <source>GPU memory</source>
        <translation>GPUメモリ</translation>
    </message>
    <message>
        <source>Of one GPU. The review holds jobs that name a model to it.</source>
        <translation>GPU 1基あたり。レビューは、モデルを指定したジョブがこれに収まるかを確認します。</translation>
    </message>
    <message>
        <source>not stated</source>
        <translation>指定なし</translation>
    </message>
    <message>
        <source>NICs</source>
        <translation>NIC</translation>
    </message>
    <message>
        <source>Those on the GPU fabric.</source>
        <translation>GPUファブリックにつながるものの数。</translation>
    </message>
    <message>
        <source>NIC rate</source>
        <translation>NIC速度</translation>
    </message>
    <message>
        <source>For each NIC and direction, over all of its cables.</source>
        <translation>NIC 1個の片方向あたり（そのすべてのケーブルの合計）。</translation>
    </message>
    <message>
        <source>Takes packets out of order</source>
        <translation>順不同のパケットを受信可能</translation>
    </message>
    <message>
        <source>Whether its NICs can place packets that arrive out of order, as spraying and adaptive routing need.</source>
        <translation>順不同で届くパケットを NIC が配置できるかどうかです。スプレーとアダプティブルーティングに必要です。</translation>
    </message>
    <message>
        <source>taken to, if the design needs it</source>
        <translation>設計に必要なら対応とみなす</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>ポート</translation>
    </message>
    <message>
        <source>At the full rate. Slower cables share a port by breakout: up to eight on Ethernet, two on InfiniBand, and none at its 800G.</source>
        <translation>フルレートでの数。低速なケーブルはブレイクアウトで1つのポートを共有します。Ethernetでは最大8本、InfiniBandでは2本で、InfiniBandの800Gでは共有できません。</translation>
    </message>
    <message>
        <source>Port rate</source>
        <translation>ポート速度</translation>
    </message>
    <message>
        <source>For each port and direction.</source>
        <translation>1ポートの片方向あたり。</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>バッファ</translation>
    </message>
    <message>
        <source>The packet buffer that all ports share.</source>
        <translation>すべてのポートが共有するパケットバッファ。</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>トランスポート</translation>
    </message>
    <message>
        <source>What its ports speak. The review holds the fabric to it.</source>
        <translation>ポートが対応するプロトコル。レビューでファブリックと照合されます。</translation>
    </message>
    <message>
        <source>Balancing offered</source>
        <translation>対応する負荷分散</translation>
    </message>
    <message>
        <source>The ways of balancing load that it has. On InfiniBand, ECMP stands for fat-tree tables.</source>
        <translation>対応している負荷分散の方式。InfiniBandでは、ECMPはファットツリーテーブルを表します。</translation>
    </message>
    <message>
        <source>as the built-in model, or else as needed</source>
        <translation>組み込みモデルと同じ、なければ必要に応じて</translation>
    </message>
    <message>
        <source>Can sum</source>
        <translation>集約演算に対応</translation>
    </message>
    <message>
        <source>Whether it reduces in the network, as with SHARP.</source>
        <translation>SHARP のように、ネットワーク内で集約演算を行えるかどうかです。</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>遅延</translation>
    </message>
    <message>
        <source>From port to port, with no queue.</source>
        <translation>キューがないときの、ポートからポートまでの時間です。</translation>
    </message>
    <message>
        <source>1 µs on Ethernet, 0.45 µs on InfiniBand</source>
        <translation>Ethernet では 1 µs、InfiniBand では 0.45 µs</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>The fastest cable that it can drive.</source>
        <translation>駆動できるケーブルの最高速度。</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>到達範囲</translation>
    </message>
    <message>
        <source>The longest cable that it can drive.</source>
        <translation>駆動できるケーブルの最大長。</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>価格</translation>
    </message>
    <message>
        <source>For one end, in US dollars: a transceiver, or half of a copper or active cable.</source>
        <translation>片端あたりの価格（米ドル）。トランシーバー1個、またはカッパーケーブルやアクティブケーブルの半分です。</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>コスト</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>電力</translation>
    </message>
    <message>
        <source>What one end draws.</source>
        <translation>片端の消費電力。</translation>
    </message>
    <message>
        <source>Includes the cable</source>
        <translation>ケーブル一体型</translation>
    </message>
    <message>
        <source>A copper or active cable. Where it is chosen for a bundle, no fibre is added.</source>
        <translation>カッパーケーブルまたはアクティブケーブル。バンドルにこれが選ばれた場合、ファイバーは加算されません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is already taken.</source>
        <translation>「%1」はすでに使われています。</translation>
    </message>
    <message>
        <source>Full name</source>
        <translation>正式名称</translation>
    </message>
    <message>
        <source>The maker&apos;s name for it.</source>
        <translation>メーカーによる名称。</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>ハードウェア</translation>
    </message>
    <message>
        <source>For one device without cables, in US dollars.</source>
        <translation>ケーブルを除くデバイス1台の価格（米ドル）。</translation>
    </message>
    <message>
        <source>What one device draws.</source>
        <translation>デバイス1台の消費電力。</translation>
    </message>
    <message>
        <source>Rack units</source>
        <translation>ラックユニット</translation>
    </message>
    <message>
        <source>The height of one device. At 0 it is not counted.</source>
        <translation>デバイス1台の高さ。0の場合は計上しません。</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>出典</translation>
    </message>
    <message>
        <source>Where these figures come from.</source>
        <translation>これらの数値の出どころ。</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>注記</translation>
    </message>
</context>
<context>
    <name>core/lab</name>
    <message>
        <source>Incast</source>
        <translation>インキャスト</translation>
    </message>
    <message>
        <source>Stuck NIC</source>
        <translation>NICのスタック</translation>
    </message>
    <message>
        <source>Slow receiver</source>
        <translation>低速な受信側</translation>
    </message>
    <message>
        <source>Storage burst</source>
        <translation>ストレージバースト</translation>
    </message>
    <message>
        <source>Canary job</source>
        <translation>カナリアジョブ</translation>
    </message>
    <message>
        <source>Inference beside training</source>
        <translation>学習と推論の同居</translation>
    </message>
    <message>
        <source>NCCL gather</source>
        <translation>NCCLのgather</translation>
    </message>
    <message>
        <source>As drawn</source>
        <translation>現在の構成</translation>
    </message>
    <message>
        <source>PFC alone</source>
        <translation>PFCのみ</translation>
    </message>
    <message>
        <source>PFC with static limits</source>
        <translation>PFCと固定レート制限</translation>
    </message>
    <message>
        <source>ECN that is ignored</source>
        <translation>ECN（反応なし）</translation>
    </message>
    <message>
        <source>ECN with slow start</source>
        <translation>ECNとスロースタート</translation>
    </message>
    <message>
        <source>ECN with DCQCN</source>
        <translation>ECNとDCQCN</translation>
    </message>
    <message>
        <source>give a whole number from %1 to %2.</source>
        <translation>%1～%2の整数を指定してください。</translation>
    </message>
    <message>
        <source>give from %1 to %2.</source>
        <translation>%1～%2の値を指定してください。</translation>
    </message>
    <message>
        <source>this experiment has no such setting.</source>
        <translation>この実験にその設定はありません。</translation>
    </message>
    <message>
        <source>Some of the experiment&apos;s NICs cannot reach each other.</source>
        <translation>実験のNICの一部が互いに到達できません。</translation>
    </message>
    <message>
        <source>InfiniBand has credits in place of PFC and ECN.</source>
        <translation>InfiniBandはPFCとECNの代わりにクレジットを使います。</translation>
    </message>
    <message>
        <source>the last server of %1 is %2.</source>
        <translation>%1の最後のサーバーは%2です。</translation>
    </message>
    <message>
        <source>no group of servers is called &quot;%1&quot;. %2</source>
        <translation>「%1」という名前のサーバーグループはありません。%2</translation>
    </message>
    <message>
        <source>no other server can reach %1.</source>
        <translation>%1に到達できる他のサーバーがありません。</translation>
    </message>
    <message>
        <source>The lab needs two servers that can reach each other through a switch.</source>
        <translation>ラボには、スイッチ経由で互いに到達できる2台のサーバーが必要です。</translation>
    </message>
    <message>
        <source>only %1 servers can reach one another.</source>
        <translation>互いに到達できるサーバーは%1台だけです。</translation>
    </message>
    <message>
        <source>No rail joins all of the canary&apos;s servers.</source>
        <translation>カナリアのすべてのサーバーをつなぐレールがありません。</translation>
    </message>
    <message>
        <source>The experiment is too large to run. Try fewer senders.</source>
        <translation>実験が大きすぎて実行できません。送信側を減らしてみてください。</translation>
    </message>
    <message numerus="yes">
        <source>only %n NIC can reach the receiver.</source>
        <comment>only %n NICs can reach the receiver.</comment>
        <translation>
            <numerusform>受信側に到達できるNICは%n個だけです。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>core/measure</name>
    <message>
        <source>The run was split into %1 groups, and there is no model of that.</source>
        <translation>この実行は%1個のグループに分割されていますが、それに対応するモデルはありません。</translation>
    </message>
    <message>
        <source>The run has one rank, so it measures no link.</source>
        <translation>この実行はランクが1つだけのため、どのリンクも測定していません。</translation>
    </message>
    <message>
        <source>The run has %1 ranks on one host, and the servers of %2 have only %3.</source>
        <translation>この実行は1ホストに%1ランクありますが、%2のサーバーには%3しかありません。</translation>
    </message>
    <message numerus="yes">
        <source>%n GPU</source>
        <comment>%n GPUs</comment>
        <translation>
            <numerusform>GPU %n基</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>core/model</name>
    <message>
        <source>Untitled study</source>
        <translation>無題のスタディ</translation>
    </message>
    <message>
        <source>Option 1</source>
        <translation>案1</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>レター</translation>
    </message>
</context>
<context>
    <name>core/present</name>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>%1 [%2]: %3 %4</source>
        <translation>%1 [%2]: %3 %4</translation>
    </message>
    <message>
        <source>waived</source>
        <translation>容認済み</translation>
    </message>
    <message>
        <source>Option %1</source>
        <translation>案%1</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Payback</source>
        <translation>投資回収</translation>
    </message>
    <message>
        <source>Recommended: %1</source>
        <translation>推奨: %1</translation>
    </message>
    <message>
        <source>Not %1. %2</source>
        <translation>%1は不採用。%2</translation>
    </message>
    <message>
        <source>Break-even</source>
        <translation>損益分岐点</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Bus bandwidth</source>
        <translation>バス帯域幅</translation>
    </message>
    <message>
        <source>Predicted time</source>
        <translation>予測時間</translation>
    </message>
    <message>
        <source>Predicted bandwidth</source>
        <translation>予測帯域幅</translation>
    </message>
    <message>
        <source>Measured ÷ predicted time</source>
        <translation>実測時間 ÷ 予測時間</translation>
    </message>
    <message>
        <source>To calibrate a job to this run: calibration.transfer_ratio %1, calibration.latency_ratio %2.</source>
        <translation>ジョブをこの実行に合わせて較正するには: calibration.transfer_ratio %1、calibration.latency_ratio %2。</translation>
    </message>
    <message>
        <source>That would build whatever slows this run into every prediction.</source>
        <translation>この実行を遅くしている要因が、すべての予測に織り込まれてしまいます。</translation>
    </message>
    <message>
        <source>This is run %1 of %2. Choose another with --run:</source>
        <translation>これは%2件中%1件目の実行です。別の実行は--runで選択してください:</translation>
    </message>
    <message>
        <source>  %1  %2</source>
        <translation>  %1  %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1: %2 differs</source>
        <translation>%1: %2が異なる</translation>
    </message>
    <message>
        <source>%1: %2 is now %3, and was left out</source>
        <translation>%1: %2 は %3 になりました（以前は未指定）</translation>
    </message>
    <message>
        <source>%1: %2 is now %3, and was %4</source>
        <translation>%1: %2 は %3 になりました（以前は %4）</translation>
    </message>
    <message>
        <source>Models added: %1. Replaced: %2. Already in the project: %3.</source>
        <translation>追加したモデル: %1。置換: %2。プロジェクトに既存: %3。</translation>
    </message>
    <message>
        <source>%1 is added</source>
        <translation>%1を追加</translation>
    </message>
    <message>
        <source>No price</source>
        <translation>価格なし</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>概算</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>指定値</translation>
    </message>
    <message>
        <source>Bill of materials</source>
        <translation>部品表</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>案</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>For</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>品目</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Each</source>
        <translation>単価</translation>
    </message>
    <message>
        <source>Up front</source>
        <translation>初期費用</translation>
    </message>
    <message>
        <source>Monthly</source>
        <translation>月額</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>価格</translation>
    </message>
    <message>
        <source>Power (W)</source>
        <translation>電力（W）</translation>
    </message>
    <message>
        <source>Rack units</source>
        <translation>ラックユニット</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>注記</translation>
    </message>
    <message>
        <source>The cheapest that fits the rate and the length</source>
        <translation>速度と長さに合う最も安いもの</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>セクション</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>単位</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>比較対象</translation>
    </message>
    <message>
        <source>Extra up front</source>
        <translation>追加の初期費用</translation>
    </message>
    <message>
        <source>Saved a year, estimated</source>
        <translation>年間削減額（概算）</translation>
    </message>
    <message>
        <source>Gain over the term, estimated</source>
        <translation>期間中の効果（概算）</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>月数</translation>
    </message>
    <message>
        <source>Payback against %1</source>
        <translation>%1に対する投資回収</translation>
    </message>
    <message>
        <source>months</source>
        <translation>か月</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>検討課題</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>検討課題</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>推奨</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>ポート</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>スイッチ</translation>
    </message>
    <message>
        <source>Ports used</source>
        <translation>使用ポート</translation>
    </message>
    <message>
        <source>Ports free</source>
        <translation>空きポート</translation>
    </message>
    <message>
        <source>Racks</source>
        <translation>ラック</translation>
    </message>
    <message>
        <source>Hall</source>
        <translation>ホール</translation>
    </message>
    <message>
        <source>Racks, at least</source>
        <translation>最小ラック数</translation>
    </message>
    <message>
        <source>%1%2</source>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%2以上は%1</translation>
    </message>
    <message>
        <source>%1, %2 packets a second</source>
        <translation>%1、毎秒%2パケット</translation>
    </message>
    <message>
        <source>Hosted port, an hour</source>
        <translation>ホスト接続ポート（1時間）</translation>
    </message>
    <message>
        <source>Dedicated port, an hour</source>
        <translation>専用接続ポート（1時間）</translation>
    </message>
    <message>
        <source>A GB out by Direct Connect</source>
        <translation>Direct Connectでのアウト1 GB</translation>
    </message>
    <message>
        <source>A GB out to the Internet</source>
        <translation>インターネットへのアウト1 GB</translation>
    </message>
    <message>
        <source>A GB in</source>
        <translation>イン1 GB</translation>
    </message>
    <message>
        <source>Free, or %1 through a transit gateway</source>
        <translation>無料、Transit Gateway経由では%1</translation>
    </message>
    <message>
        <source>VPN connection, an hour</source>
        <translation>VPN接続（1時間）</translation>
    </message>
    <message>
        <source>%1, or %2 with large tunnels; %3 for each attachment to a transit gateway</source>
        <translation>%1、大容量トンネルでは%2。Transit Gatewayのアタッチメントごとに%3</translation>
    </message>
    <message>
        <source>Standard IPsec tunnel</source>
        <translation>標準IPsecトンネル</translation>
    </message>
    <message>
        <source>Large IPsec tunnel</source>
        <translation>大容量IPsecトンネル</translation>
    </message>
    <message>
        <source>Tunnel MTU</source>
        <translation>トンネルMTU</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1バイト</translation>
    </message>
    <message>
        <source>One flow</source>
        <translation>1フロー</translation>
    </message>
    <message>
        <source>Direct Connect MTU</source>
        <translation>Direct ConnectのMTU</translation>
    </message>
    <message>
        <source>Up to %1 bytes</source>
        <translation>最大%1バイト</translation>
    </message>
    <message>
        <source>MACsec</source>
        <translation>MACsec</translation>
    </message>
    <message>
        <source>Dedicated ports from %1</source>
        <translation>%1以上の専用接続ポート</translation>
    </message>
    <message>
        <source>BGP hold time</source>
        <translation>BGPホールドタイム</translation>
    </message>
    <message>
        <source>BFD</source>
        <translation>BFD</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>SLA, hosted</source>
        <translation>SLA（ホスト接続）</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>SLA, dedicated</source>
        <translation>SLA（専用接続）</translation>
    </message>
    <message>
        <source>%1; %2 at two locations; %3 with two at each</source>
        <translation>%1、2ロケーションでは%2、それぞれに2本では%3</translation>
    </message>
    <message>
        <source>SLA, VPN</source>
        <translation>SLA（VPN）</translation>
    </message>
    <message>
        <source>%1, for AWS&apos;s end alone</source>
        <translation>%1（AWS側のみ）</translation>
    </message>
</context>
<context>
    <name>decision/metrics</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>n/a</source>
        <translation>該当なし</translation>
    </message>
    <message>
        <source>there is no figure called &quot;%1&quot;. %2</source>
        <translation>「%1」という指標はありません。%2</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>The GPUs in the design.</source>
        <translation>設計内のGPU。</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>サーバー</translation>
    </message>
    <message>
        <source>The servers that hold the GPUs.</source>
        <translation>GPUを搭載するサーバー。</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>スイッチ</translation>
    </message>
    <message>
        <source>The switches of every tier.</source>
        <translation>すべての階層のスイッチ。</translation>
    </message>
    <message>
        <source>Cables</source>
        <translation>ケーブル</translation>
    </message>
    <message>
        <source>The cables, those held in reserve included.</source>
        <translation>ケーブル（予備として待機中のものを含む）。</translation>
    </message>
    <message>
        <source>Oversubscription</source>
        <translation>オーバーサブスクリプション</translation>
    </message>
    <message>
        <source>How much more the servers of the worst leaf or pod can send than its uplinks carry. Cables between the spines of two halls are not counted.</source>
        <translation>最も条件の悪いリーフまたはポッドのサーバーが、アップリンク容量の何倍を送信できるか。ホール間のスパイン同士のケーブルは含みません。</translation>
    </message>
    <message>
        <source>Servers in one flood domain</source>
        <translation>同一フラッディングドメインのサーバー</translation>
    </message>
    <message>
        <source>The most servers that one broadcast reaches.</source>
        <translation>1つのブロードキャストが届くサーバーの最大数。</translation>
    </message>
    <message>
        <source>Collective time</source>
        <translation>集合通信時間</translation>
    </message>
    <message>
        <source>How long the GPUs take to exchange their results at the end of a step.</source>
        <translation>ステップの最後に、GPUが結果を交換するのにかかる時間。</translation>
    </message>
    <message>
        <source>cannot run</source>
        <translation>実行不可</translation>
    </message>
    <message>
        <source>Collective time, unlucky</source>
        <translation>集合通信時間（不運な場合）</translation>
    </message>
    <message>
        <source>The time that only 1 job in 20 exceeds, when its flows happen to land on the same cables.</source>
        <translation>フローがたまたま同じケーブルに重なったときに、20ジョブに1つだけが超える時間。</translation>
    </message>
    <message>
        <source>Algorithm bandwidth</source>
        <translation>アルゴリズム帯域幅</translation>
    </message>
    <message>
        <source>The size of the exchange divided by its time.</source>
        <translation>交換のサイズをその時間で割った値。</translation>
    </message>
    <message>
        <source>Bus bandwidth</source>
        <translation>バス帯域幅</translation>
    </message>
    <message>
        <source>The speed of the exchange, as the standard benchmark reports it.</source>
        <translation>標準ベンチマークの報告形式で表した、交換の速度。</translation>
    </message>
    <message>
        <source>Step time</source>
        <translation>ステップ時間</translation>
    </message>
    <message>
        <source>One step of training: computing, and waiting for data.</source>
        <translation>学習の1ステップ（計算とデータ待ち）。</translation>
    </message>
    <message>
        <source>Largest exposed exchange</source>
        <translation>隠蔽されない最大の交換</translation>
    </message>
    <message>
        <source>The time in a step for which GPUs wait on the one exchange that holds them up most.</source>
        <translation>1ステップのうち、GPUを最も長く待たせる交換を待つ時間。</translation>
    </message>
    <message>
        <source>Straggler time</source>
        <translation>ストラグラー時間</translation>
    </message>
    <message>
        <source>The share of training time that a perfect network would give back.</source>
        <translation>完全なネットワークであれば取り戻せる、学習時間の割合。</translation>
    </message>
    <message>
        <source>Exposed communication</source>
        <translation>隠蔽されない通信時間</translation>
    </message>
    <message>
        <source>The part of a step in which GPUs wait for data, over all collectives.</source>
        <translation>ステップのうち、GPUがデータを待つ部分（すべての集合通信の合計）。</translation>
    </message>
    <message>
        <source>GPU utilisation</source>
        <translation>GPU利用率</translation>
    </message>
    <message>
        <source>The model&apos;s arithmetic, as a share of the GPUs&apos; peak (MFU).</source>
        <translation>GPUのピーク性能に対する、モデルの演算量の割合（MFU）。</translation>
    </message>
    <message>
        <source>Days to train</source>
        <translation>学習日数</translation>
    </message>
    <message>
        <source>To see every token once, without faults or checkpoints.</source>
        <translation>障害やチェックポイントなしで、全トークンを1回処理するまでの日数。</translation>
    </message>
    <message>
        <source>GPUs a storm can reach</source>
        <translation>ストームが波及しうるGPU</translation>
    </message>
    <message>
        <source>The GPUs that one stuck server can freeze, as switches tell each other to pause.</source>
        <translation>スイッチが互いにポーズを伝えることで、スタックしたサーバー1台が停止させうるGPU。</translation>
    </message>
    <message>
        <source>GPUs stalled</source>
        <translation>停止するGPU</translation>
    </message>
    <message>
        <source>The GPUs of every job that has to wait during a storm.</source>
        <translation>ストーム中に待たされる全ジョブのGPU。</translation>
    </message>
    <message>
        <source>Bystander GPUs</source>
        <translation>巻き添えのGPU</translation>
    </message>
    <message>
        <source>Stalled GPUs whose job does not use the stuck server.</source>
        <translation>停止するGPUのうち、ジョブがスタックしたサーバーを使っていないもの。</translation>
    </message>
    <message>
        <source>Storm duration</source>
        <translation>ストーム継続時間</translation>
    </message>
    <message>
        <source>How long the freeze lasts before the switches cut it off.</source>
        <translation>スイッチが遮断するまで停止が続く時間。</translation>
    </message>
    <message>
        <source>no end</source>
        <translation>終わらない</translation>
    </message>
    <message>
        <source>Time that a job loses</source>
        <translation>ジョブが失う時間</translation>
    </message>
    <message>
        <source>What the costliest storm sets a job back by: its wait, its restart and the work that it repeats.</source>
        <translation>最悪のストームによるジョブの遅れ: 待ち時間、再起動、やり直す作業の合計。</translation>
    </message>
    <message>
        <source>GPUs restarted</source>
        <translation>再起動するGPU</translation>
    </message>
    <message>
        <source>The GPUs of the jobs that do not outlast the costliest storm.</source>
        <translation>最悪のストームに耐えられないジョブのGPU。</translation>
    </message>
    <message>
        <source>Lost to the costliest storm</source>
        <translation>最悪のストームによる損失</translation>
    </message>
    <message>
        <source>The GPU-hours that all the jobs lose to it.</source>
        <translation>そのストームで全ジョブが失うGPU時間。</translation>
    </message>
    <message>
        <source>Lost to the mean storm</source>
        <translation>平均的なストームによる損失</translation>
    </message>
    <message>
        <source>The GPU-hours that the jobs lose to one storm, if any GPU server is as likely to start it as another.</source>
        <translation>どのGPUサーバーも同じ確率で起点になる場合に、1回のストームでジョブが失うGPU時間。</translation>
    </message>
    <message>
        <source>Time frozen while stuck</source>
        <translation>スタック中の停止時間率</translation>
    </message>
    <message>
        <source>The share of the time that the storm goes on, in the long run, if nobody mends the stuck server.</source>
        <translation>スタックしたサーバーを誰も修復しない場合に、長期的に見てストームが続く時間の割合。</translation>
    </message>
    <message>
        <source>Slow receiver</source>
        <translation>低速な受信側</translation>
    </message>
    <message>
        <source>How many times as long a step takes, for the job worst hit, if the server is slow and not stuck.</source>
        <translation>サーバーがスタックではなく低速な場合に、最も影響を受けるジョブのステップ時間が何倍になるか。</translation>
    </message>
    <message>
        <source>GPUs a broadcast reaches</source>
        <translation>ブロードキャストが届くGPU</translation>
    </message>
    <message>
        <source>The GPUs whose NICs share a flood domain with the stuck server.</source>
        <translation>スタックしたサーバーとNICがフラッディングドメインを共有するGPU。</translation>
    </message>
    <message>
        <source>GPUs flooded</source>
        <translation>フラッディングを受けるGPU</translation>
    </message>
    <message>
        <source>The GPUs whose NICs get a copy of the traffic for a silent server, once switches have forgotten its address.</source>
        <translation>無応答のサーバーのアドレスをスイッチが忘れた後、そのサーバー宛てトラフィックのコピーをNICが受け取るGPU。</translation>
    </message>
    <message>
        <source>Worst slowdown</source>
        <translation>最悪の速度低下</translation>
    </message>
    <message>
        <source>The exchange after the worst single failure that jobs survive, against the same option when healthy.</source>
        <translation>ジョブが耐えられる最悪の単一障害後の交換時間を、同じ案の正常時と比べた値。</translation>
    </message>
    <message>
        <source>Mean step after a failure</source>
        <translation>障害後の平均ステップ</translation>
    </message>
    <message>
        <source>The step after the worst failure of one switch or cable that jobs survive. Several jobs weigh by their GPUs.</source>
        <translation>ジョブが継続できる、スイッチまたはケーブル1つの最悪の故障後のステップ。複数のジョブはGPU数で重み付けします。</translation>
    </message>
    <message>
        <source>a job stops</source>
        <translation>ジョブ停止</translation>
    </message>
    <message>
        <source>Step time added by a failure</source>
        <translation>障害によるステップ時間の増加</translation>
    </message>
    <message>
        <source>The most that one failed switch or cable adds to a step, if jobs survive it. Several jobs weigh by their GPUs.</source>
        <translation>ジョブが継続できる場合に、スイッチまたはケーブル1つの故障でステップが延びる最大の時間。複数のジョブはGPU数で重み付けします。</translation>
    </message>
    <message>
        <source>GPUs cut off by one failure</source>
        <translation>単一障害で孤立するGPU</translation>
    </message>
    <message>
        <source>The most GPUs that lose their connection, or are split off from the rest, when one switch or cable fails.</source>
        <translation>1台のスイッチまたは1本のケーブルの故障で、接続を失うか他から分断されるGPUの最大数。</translation>
    </message>
    <message>
        <source>GPUs out of use after one failure</source>
        <translation>単一障害で使えなくなるGPU</translation>
    </message>
    <message>
        <source>The same, with all GPUs of each server that has one cut off: a job cannot use part of a server.</source>
        <translation>同じ値で、切り離されたGPUがあるサーバーの全GPUを数えます。ジョブはサーバーの一部だけを使うことはできません。</translation>
    </message>
    <message>
        <source>GPUs stopped by one failure</source>
        <translation>1件の故障で停止するGPU</translation>
    </message>
    <message>
        <source>The GPUs of all the jobs that the worst failure of one switch or cable stops. A rail leaf cuts off few GPUs, but touches many servers.</source>
        <translation>スイッチまたはケーブル1件の最悪の故障で停止する全ジョブのGPU数。レールのリーフは切り離すGPUは少ないものの、多くのサーバーに影響します。</translation>
    </message>
    <message>
        <source>Parts that stop a job</source>
        <translation>ジョブを止める要素</translation>
    </message>
    <message>
        <source>The switches and cables whose failure alone stops a job.</source>
        <translation>単独の障害でジョブを停止させるスイッチとケーブル。</translation>
    </message>
    <message>
        <source>Parts that split the fabric</source>
        <translation>ファブリックを分断する要素</translation>
    </message>
    <message>
        <source>The switches and cables whose failure alone leaves two parts that cannot talk.</source>
        <translation>単独の障害で、互いに通信できない2つの部分を生じさせるスイッチとケーブル。</translation>
    </message>
    <message>
        <source>Switches that cannot be drained</source>
        <translation>ドレインできないスイッチ</translation>
    </message>
    <message>
        <source>The switches that cannot be taken out for maintenance without stopping a job or cutting off GPUs.</source>
        <translation>ジョブの停止やGPUの孤立なしには、保守のために切り離せないスイッチ。</translation>
    </message>
    <message>
        <source>Longest black hole</source>
        <translation>最長ブラックホール</translation>
    </message>
    <message>
        <source>How long traffic is lost after one switch or cable fails, until the network has routed round it.</source>
        <translation>スイッチまたはケーブル1つの障害後、ネットワークが迂回するまでトラフィックが失われる時間。</translation>
    </message>
    <message>
        <source>Longest stall</source>
        <translation>最長の一時停止</translation>
    </message>
    <message>
        <source>How long a job stands still after one failure that it survives.</source>
        <translation>ジョブが耐えられる単一障害の後に、ジョブが足踏みする時間。</translation>
    </message>
    <message>
        <source>GPUs cut off by one shared risk</source>
        <translation>共有リスク1件で孤立するGPU</translation>
    </message>
    <message>
        <source>The most GPUs that are lost or split off with one power feed, rack, fibre route or other named risk.</source>
        <translation>1つの電源系統、ラック、光ファイバー経路などの名前付きリスクで失われる、または分断されるGPUの最大数。</translation>
    </message>
    <message>
        <source>Time between interruptions</source>
        <translation>中断間隔</translation>
    </message>
    <message>
        <source>How long the largest job runs before a fault stops it.</source>
        <translation>最大のジョブが障害で停止するまでの稼働時間。</translation>
    </message>
    <message>
        <source>Interruptions a year</source>
        <translation>年間中断回数</translation>
    </message>
    <message>
        <source>How often the largest job must restart, if it runs all year.</source>
        <translation>最大のジョブが1年中動く場合に、再起動が必要になる回数。</translation>
    </message>
    <message>
        <source>Checkpoint time</source>
        <translation>チェックポイント時間</translation>
    </message>
    <message>
        <source>How long the job stands still to save its state.</source>
        <translation>状態を保存するためにジョブが止まる時間。</translation>
    </message>
    <message>
        <source>Best checkpoint interval</source>
        <translation>最適チェックポイント間隔</translation>
    </message>
    <message>
        <source>How often the job should save its state.</source>
        <translation>ジョブが状態を保存すべき頻度。</translation>
    </message>
    <message>
        <source>Work at risk</source>
        <translation>失われうる作業量</translation>
    </message>
    <message>
        <source>The work lost by a fault just before a checkpoint.</source>
        <translation>チェックポイント直前の障害で失われる作業量。</translation>
    </message>
    <message>
        <source>Time to restart</source>
        <translation>再起動時間</translation>
    </message>
    <message>
        <source>From a fault until the job runs again.</source>
        <translation>障害からジョブが再び動くまでの時間。</translation>
    </message>
    <message>
        <source>Goodput</source>
        <translation>グッドプット</translation>
    </message>
    <message>
        <source>The share of time left for training after faults and checkpoints.</source>
        <translation>障害とチェックポイントを除いて、学習に残る時間の割合。</translation>
    </message>
    <message>
        <source>Goodput, simulated</source>
        <translation>グッドプット（シミュレーション）</translation>
    </message>
    <message>
        <source>The mean over years of random failures.</source>
        <translation>ランダムな障害を複数年分シミュレートした平均。</translation>
    </message>
    <message>
        <source>Goodput in a bad year</source>
        <translation>悪い年のグッドプット</translation>
    </message>
    <message>
        <source>Only 1 simulated year in 20 is worse.</source>
        <translation>これより悪い年は、シミュレートした20年に1年だけです。</translation>
    </message>
    <message>
        <source>Lost to failures a year</source>
        <translation>障害による年間損失</translation>
    </message>
    <message>
        <source>What faults and checkpoints take from all the jobs, in the part of the year in which there is work.</source>
        <translation>1年のうち稼働している期間に、障害とチェックポイントで全ジョブが失う量。</translation>
    </message>
    <message>
        <source>Data lost with the site (RPO)</source>
        <translation>サイト喪失時のデータ損失（RPO）</translation>
    </message>
    <message>
        <source>How old the newest safe copy of the data can be when the whole site is lost.</source>
        <translation>サイト全体を失ったときに、データの最新の安全なコピーがどれだけ古くなりうるか。</translation>
    </message>
    <message>
        <source>all of it</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Time down after it (RTO)</source>
        <translation>喪失後の停止時間（RTO）</translation>
    </message>
    <message>
        <source>From the loss of the whole site until work runs again.</source>
        <translation>サイト全体を失ってから、業務が再開するまでの時間。</translation>
    </message>
    <message>
        <source>Replication lag</source>
        <translation>レプリケーション遅延</translation>
    </message>
    <message>
        <source>How long a copy takes to reach the standby.</source>
        <translation>コピーがスタンバイに届くまでの時間。</translation>
    </message>
    <message>
        <source>no copy</source>
        <translation>コピーなし</translation>
    </message>
    <message>
        <source>First full copy</source>
        <translation>初回フルコピー</translation>
    </message>
    <message>
        <source>How long a new standby takes to catch up. Until then it protects nothing.</source>
        <translation>新しいスタンバイが追いつくまでの時間。それまでは何も保護されません。</translation>
    </message>
    <message>
        <source>never</source>
        <translation>無期限</translation>
    </message>
    <message>
        <source>Time to copy back</source>
        <translation>書き戻し時間</translation>
    </message>
    <message>
        <source>How long all of the data takes to return to the rebuilt site.</source>
        <translation>再構築したサイトに全データを戻すのにかかる時間。</translation>
    </message>
    <message>
        <source>Egress fee to copy back</source>
        <translation>書き戻しのエグレス料金</translation>
    </message>
    <message>
        <source>What the cloud charges to return the data, as an estimate.</source>
        <translation>データを戻す際のクラウドの料金（概算）。</translation>
    </message>
    <message>
        <source>Cost of one disaster</source>
        <translation>災害1回のコスト</translation>
    </message>
    <message>
        <source>An estimate of the hours down, the cloud&apos;s GPUs and its egress fee. Rebuilding and lost data are not in it.</source>
        <translation>停止時間、クラウドのGPU、エグレス料金の概算。再構築と失われたデータは含みません。</translation>
    </message>
    <message>
        <source>Copies outside allowed regions</source>
        <translation>許可リージョン外のコピー</translation>
    </message>
    <message>
        <source>Copies of the data that are not known to be kept where they may be.</source>
        <translation>許可された場所に保管されていると確認できないデータのコピー。</translation>
    </message>
    <message>
        <source>GPUs for inference</source>
        <translation>推論用GPU</translation>
    </message>
    <message>
        <source>The GPUs of the servers that no job takes, in whole replicas.</source>
        <translation>どのジョブも使わないサーバーのGPU（レプリカ単位）。</translation>
    </message>
    <message>
        <source>Peak served, a server down</source>
        <translation>ピーク処理率（サーバー1台停止）</translation>
    </message>
    <message>
        <source>The share of the inference peak that still fits after the loss of one server.</source>
        <translation>サーバー1台を失っても処理できる、推論ピークの割合。</translation>
    </message>
    <message>
        <source>Peak served, a leaf down</source>
        <translation>ピーク処理率（リーフ1台停止）</translation>
    </message>
    <message>
        <source>The share of the inference peak that still fits without the leaf switch that matters most.</source>
        <translation>最も重要なリーフスイッチを失っても処理できる、推論ピークの割合。</translation>
    </message>
    <message>
        <source>Peak served, a hall down</source>
        <translation>ピーク処理率（ホール1か所停止）</translation>
    </message>
    <message>
        <source>The share of the inference peak that still fits without the hall that matters most.</source>
        <translation>最も重要なホールを失っても処理できる、推論ピークの割合。</translation>
    </message>
    <message>
        <source>Inference not served a year</source>
        <translation>年間の処理できない推論</translation>
    </message>
    <message>
        <source>The GPU-hours of the peak that find no GPU, while servers, leaves, cables or halls are down.</source>
        <translation>サーバー、リーフ、ケーブル、ホールの停止中に、ピークのうちGPUを確保できないGPU時間。</translation>
    </message>
    <message>
        <source>Peak demand</source>
        <translation>ピーク需要</translation>
    </message>
    <message>
        <source>The most traffic that the burst sends to the cloud.</source>
        <translation>バーストがクラウドに送る最大のトラフィック。</translation>
    </message>
    <message>
        <source>Usable rate</source>
        <translation>実効速度</translation>
    </message>
    <message>
        <source>What the active circuits really carry, after headers and limits.</source>
        <translation>ヘッダーと各種制限を差し引いて、アクティブな回線が実際に運べる量。</translation>
    </message>
    <message>
        <source>Peak demand back</source>
        <translation>ピーク需要（戻り）</translation>
    </message>
    <message>
        <source>The most traffic that comes back from the cloud.</source>
        <translation>クラウドから戻る最大のトラフィック。</translation>
    </message>
    <message>
        <source>Usable rate back</source>
        <translation>実効速度（戻り）</translation>
    </message>
    <message>
        <source>What the active circuits really carry from the cloud.</source>
        <translation>アクティブな回線がクラウドから実際に運べる量。</translation>
    </message>
    <message>
        <source>Circuit load at peak</source>
        <translation>ピーク時の回線負荷</translation>
    </message>
    <message>
        <source>How full the circuits are at the busiest moment.</source>
        <translation>最も混雑する時点での回線の使用率。</translation>
    </message>
    <message>
        <source>Demand served</source>
        <translation>需要の処理率</translation>
    </message>
    <message>
        <source>The share of the cloud traffic that the circuits have room for.</source>
        <translation>クラウド向けトラフィックのうち、回線の容量に収まる割合。</translation>
    </message>
    <message>
        <source>Served with a circuit down</source>
        <translation>回線1本停止時の処理率</translation>
    </message>
    <message>
        <source>The share of the cloud traffic that gets through without the circuit that matters most.</source>
        <translation>最も重要な回線がない状態で届く、クラウド向けトラフィックの割合。</translation>
    </message>
    <message>
        <source>Time over capacity</source>
        <translation>容量超過時間</translation>
    </message>
    <message>
        <source>How long, in one burst, the demand is more than the circuits carry.</source>
        <translation>1回のバーストで、需要が回線の容量を上回る時間。</translation>
    </message>
    <message>
        <source>Longest wait</source>
        <translation>最長待ち時間</translation>
    </message>
    <message>
        <source>How long traffic queues when the circuits are full.</source>
        <translation>回線が満杯のときに、トラフィックがキューで待つ時間。</translation>
    </message>
    <message>
        <source>Idle round trip, 99th percentile</source>
        <translation>無負荷時の往復時間（99パーセンタイル）</translation>
    </message>
    <message>
        <source>The delay to the cloud and back that 99 packets in 100 stay under, with no queue.</source>
        <translation>キューがないとき、100パケット中99パケットが下回る、クラウドとの往復遅延。</translation>
    </message>
    <message>
        <source>Median round trip</source>
        <translation>往復時間の中央値</translation>
    </message>
    <message>
        <source>The delay to the cloud and back that half of a burst&apos;s requests stay under.</source>
        <translation>バーストのリクエストの半数が下回る、クラウドとの往復遅延。</translation>
    </message>
    <message>
        <source>Round trip, 95th percentile</source>
        <translation>往復時間（95パーセンタイル）</translation>
    </message>
    <message>
        <source>The delay that 95 requests in 100 stay under during a burst, queues included.</source>
        <translation>バースト中に100件中95件のリクエストが下回る遅延（キュー待ちを含む）。</translation>
    </message>
    <message>
        <source>Round trip, 99th percentile</source>
        <translation>往復時間（99パーセンタイル）</translation>
    </message>
    <message>
        <source>The delay that 99 requests in 100 stay under during a burst, queues included.</source>
        <translation>バースト中に100件中99件のリクエストが下回る遅延（キュー待ちを含む）。</translation>
    </message>
    <message>
        <source>Within the target</source>
        <translation>目標達成率</translation>
    </message>
    <message>
        <source>The share of requests that reach the cloud and return as quickly as the service needs.</source>
        <translation>サービスが必要とする時間内にクラウドと往復できるリクエストの割合。</translation>
    </message>
    <message>
        <source>Requests missed</source>
        <translation>目標未達リクエスト</translation>
    </message>
    <message>
        <source>The requests of an average burst that are answered late, or lost to an outage.</source>
        <translation>平均的なバーストのうち、応答が遅れるか、停止により失われるリクエスト。</translation>
    </message>
    <message>
        <source>Cloud availability</source>
        <translation>クラウドの可用性</translation>
    </message>
    <message>
        <source>The share of time that the cloud can be reached. A circuit that is left counts for the part of the demand that it carries.</source>
        <translation>クラウドに到達できる時間の割合。残った回線は、需要のうち運べる分だけ数えます。</translation>
    </message>
    <message>
        <source>Cloud downtime a year</source>
        <translation>クラウドの年間停止時間</translation>
    </message>
    <message>
        <source>How long the cloud is out of reach in a year, failovers included.</source>
        <translation>1年間でクラウドに到達できない時間（フェイルオーバーを含む）。</translation>
    </message>
    <message>
        <source>Failover time</source>
        <translation>フェイルオーバー時間</translation>
    </message>
    <message>
        <source>How long traffic is lost before it moves from a dead circuit to another.</source>
        <translation>停止した回線から別の回線に切り替わるまで、トラフィックが失われる時間。</translation>
    </message>
    <message>
        <source>Promised uptime</source>
        <translation>保証稼働率</translation>
    </message>
    <message>
        <source>The best that any contract promises for the way to the cloud.</source>
        <translation>クラウドへの経路について、契約が保証する最良の値。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Preload time</source>
        <translation>プリロード時間</translation>
    </message>
    <message>
        <source>How long it takes to copy the model to the cloud.</source>
        <translation>モデルをクラウドにコピーするのにかかる時間。</translation>
    </message>
    <message>
        <source>Transfer a month</source>
        <translation>月額転送料金</translation>
    </message>
    <message>
        <source>What the cloud charges for the bursts&apos; data, in both directions.</source>
        <translation>バーストのデータに対するクラウドの料金（双方向）。</translation>
    </message>
    <message>
        <source>Design errors</source>
        <translation>設計エラー</translation>
    </message>
    <message>
        <source>Mistakes in the design that need mending before it is used.</source>
        <translation>使用前に修正が必要な設計上の誤り。</translation>
    </message>
    <message>
        <source>Design warnings</source>
        <translation>設計の警告</translation>
    </message>
    <message>
        <source>Weaknesses in the design that someone should accept or mend.</source>
        <translation>容認するか修正すべき設計上の弱点。</translation>
    </message>
    <message>
        <source>Waived findings</source>
        <translation>容認済みの指摘</translation>
    </message>
    <message>
        <source>Findings that someone has accepted, with a reason. They count as neither errors nor warnings.</source>
        <translation>理由を付けて容認された指摘。エラーにも警告にも数えません。</translation>
    </message>
    <message>
        <source>Capital cost</source>
        <translation>初期費用</translation>
    </message>
    <message>
        <source>The price of the servers and their spares, switches, cables and optics, one-off work, and an owned standby.</source>
        <translation>サーバーとその予備、スイッチ、ケーブル、光モジュール、一時作業、自社保有のスタンバイの価格。</translation>
    </message>
    <message>
        <source>Network capital cost</source>
        <translation>ネットワーク初期費用</translation>
    </message>
    <message>
        <source>The price of switches, cables and optics, and one-off work.</source>
        <translation>スイッチ、ケーブル、光モジュール、一時的な作業の価格。</translation>
    </message>
    <message>
        <source>Monthly cost</source>
        <translation>月額費用</translation>
    </message>
    <message>
        <source>Circuits, leased fibre, a standby, and the cloud&apos;s charge for data.</source>
        <translation>回線、賃借ファイバー、スタンバイ、クラウドのデータ料金。</translation>
    </message>
    <message>
        <source>Capital that is an estimate</source>
        <translation>初期費用の概算比率</translation>
    </message>
    <message>
        <source>The share of the capital cost whose prices are estimates, and not quotes.</source>
        <translation>初期費用のうち、価格が見積書ではなく概算に基づく割合。</translation>
    </message>
    <message>
        <source>Spare servers bought</source>
        <translation>購入する予備サーバー</translation>
    </message>
    <message>
        <source>The servers that are bought, beside those drawn, to stand in for ones that fail.</source>
        <translation>故障したサーバーの代わりとして、図のサーバーとは別に購入するサーバー。</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>電力</translation>
    </message>
    <message>
        <source>What servers, switches and the optics in the bill draw, without cooling.</source>
        <translation>部品表にあるサーバー、スイッチ、光モジュールの消費電力（冷却を除く）。</translation>
    </message>
    <message>
        <source>Rack units</source>
        <translation>ラックユニット</translation>
    </message>
    <message>
        <source>The height of the servers and switches whose models give one.</source>
        <translation>モデルに高さの記載があるサーバーとスイッチの高さ。</translation>
    </message>
    <message>
        <source>Racks</source>
        <translation>ラック</translation>
    </message>
    <message>
        <source>The fewest racks that have the height and the power, hall by hall.</source>
        <translation>高さと電力を満たす、ホールごとの最小のラック数。</translation>
    </message>
    <message>
        <source>Switch ports used</source>
        <translation>使用スイッチポート</translation>
    </message>
    <message>
        <source>The switch ports that hold a cable.</source>
        <translation>ケーブルが接続されているスイッチポート。</translation>
    </message>
    <message>
        <source>Switch ports free</source>
        <translation>空きスイッチポート</translation>
    </message>
    <message>
        <source>The switch ports that are left for growth.</source>
        <translation>拡張用に残っているスイッチポート。</translation>
    </message>
    <message>
        <source>Total cost, estimated</source>
        <translation>総コスト（概算）</translation>
    </message>
    <message>
        <source>All that is paid over the study&apos;s term, and the value of the work that is lost in it.</source>
        <translation>スタディの評価期間中のすべての支払いと、その間に失われる作業の価値。</translation>
    </message>
    <message>
        <source>Paid over the term</source>
        <translation>期間中の支払い</translation>
    </message>
    <message>
        <source>Capital, monthly bills, electricity and support.</source>
        <translation>初期費用、月額料金、電気料金、サポート。</translation>
    </message>
    <message>
        <source>Electricity</source>
        <translation>電気料金</translation>
    </message>
    <message>
        <source>For the equipment and its cooling, over the term.</source>
        <translation>評価期間中の、機器とその冷却の分。</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>サポート</translation>
    </message>
    <message>
        <source>The makers&apos; contracts for the hardware, over the term.</source>
        <translation>評価期間中の、ハードウェアのメーカー保守契約。</translation>
    </message>
    <message>
        <source>Lost over the term</source>
        <translation>期間中の損失</translation>
    </message>
    <message>
        <source>The value of the GPU-hours that jobs and inference lose, and the expected cost of outages and of losing the site.</source>
        <translation>ジョブと推論が失うGPU時間の価値と、サービス停止およびサイト喪失の期待コスト。</translation>
    </message>
    <message>
        <source>Lost a year, all causes</source>
        <translation>年間損失（全原因）</translation>
    </message>
    <message>
        <source>The GPU-hours lost in a year to failures, storms, waiting for the network and the loss of the site, each counted once.</source>
        <translation>障害、ストーム、ネットワーク待ち、サイト喪失で1年に失われるGPU時間。重複しては数えません。</translation>
    </message>
</context>
<context>
    <name>decision/questions</name>
    <message>
        <source>neither more nor less of &quot;%1&quot; is better, so it cannot rank options.</source>
        <translation>「%1」は大小どちらが良いとも言えないため、案の順位付けには使えません。</translation>
    </message>
</context>
<context>
    <name>decision/search</name>
    <message>
        <source>is needed, because option %1 has no GPUs.</source>
        <translation>案%1にGPUがないため、指定が必要です。</translation>
    </message>
    <message>
        <source>no server is called &quot;%1&quot;. %2</source>
        <translation>「%1」という名前のサーバーはありません。%2</translation>
    </message>
    <message>
        <source>no switch is called &quot;%1&quot;. %2</source>
        <translation>「%1」という名前のスイッチはありません。%2</translation>
    </message>
    <message>
        <source>no switch is left to try. Name some, or allow InfiniBand.</source>
        <translation>試せるスイッチが残っていません。スイッチを指定するか、InfiniBandを許可してください。</translation>
    </message>
    <message>
        <source>At the cloud&apos;s price for the port, with the carrier&apos;s fee of the study&apos;s dearest quote.</source>
        <translation>クラウドのポート料金に、スタディ内で最も高い見積もりの通信事業者料金を加えた価格です。</translation>
    </message>
    <message>
        <source>At the cloud&apos;s price for the port, with an estimate of the carrier&apos;s fee.</source>
        <translation>クラウドのポート料金に、通信事業者の料金の概算を加えています。</translation>
    </message>
    <message>
        <source>first location</source>
        <translation>第1拠点</translation>
    </message>
    <message>
        <source>second location</source>
        <translation>第2拠点</translation>
    </message>
    <message>
        <source>job %1 uses storage, and the search draws none. Search without that traffic, and add the storage to the design that you take.</source>
        <translation>ジョブ%1はストレージを使いますが、探索はストレージを描きません。そのトラフィックなしで探索し、採用した設計にストレージを追加してください。</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>探索結果</translation>
    </message>
    <message>
        <source>the choices make more than %1 fabrics. Narrow them.</source>
        <translation>この選択ではファブリックが%1通りを超えます。絞り込んでください。</translation>
    </message>
    <message>
        <source>no switch can build this fabric. %1</source>
        <translation>このファブリックを構築できるスイッチはありません。%1</translation>
    </message>
</context>
<context>
    <name>decision/uncertainty</name>
    <message>
        <source>&quot;%1&quot; holds no number, so it cannot have a range.</source>
        <translation>「%1」は数値ではないため、範囲を設定できません。</translation>
    </message>
    <message>
        <source>must be above the lowest value.</source>
        <translation>最小値より大きくする必要があります。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a range already.</source>
        <translation>「%1」にはすでに範囲があります。</translation>
    </message>
    <message>
        <source>is no number, so it takes no range.</source>
        <translation>数値ではないため、範囲を指定できません。</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>ステップ数</translation>
    </message>
    <message>
        <source>give a whole number from 2 to %1.</source>
        <translation>2～%1の整数を指定してください。</translation>
    </message>
    <message>
        <source>must run upwards, between %1 and %2.</source>
        <translation>%1～%2の間で、昇順にする必要があります。</translation>
    </message>
    <message>
        <source>holds no number, choice or flag, so it cannot be swept.</source>
        <translation>数値、選択肢、フラグのいずれでもないため、スイープできません。</translation>
    </message>
    <message>
        <source>a sweep varies one setting or two.</source>
        <translation>スイープで変化させる設定は1つまたは2つです。</translation>
    </message>
    <message>
        <source>is on both axes.</source>
        <translation>両方の軸に指定されています。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
</context>
<context>
    <name>formats/export</name>
    <message>
        <source>The faulty cables of %1 are written as sound ones.</source>
        <translation>%1の不良ケーブルは、正常なものとして書き出されます。</translation>
    </message>
    <message>
        <source>The file does not say which prices are estimates, so an import takes them as quoted.</source>
        <translation>ファイルにはどの価格が推定値かが記録されないため、インポートすると見積書の価格として扱われます。</translation>
    </message>
    <message>
        <source>This cannot be built as drawn: switches of %1 need %2 ports, and have %3.</source>
        <translation>構成図どおりには構築できません。%1のスイッチには%2ポートが必要ですが、%3ポートしかありません。</translation>
    </message>
    <message>
        <source>Cabling plan</source>
        <translation>配線計画</translation>
    </message>
    <message>
        <source>Graphviz DOT</source>
        <translation>Graphviz DOT</translation>
    </message>
    <message>
        <source>Containerlab topology</source>
        <translation>Containerlabトポロジ</translation>
    </message>
    <message>
        <source>Slurm topology</source>
        <translation>Slurmのトポロジー</translation>
    </message>
    <message>
        <source>draw.io diagram</source>
        <translation>draw.io図</translation>
    </message>
    <message>
        <source>SimAI topology</source>
        <translation>SimAIトポロジ</translation>
    </message>
    <message>
        <source>ns-3 RDMA topology</source>
        <translation>ns-3 RDMAトポロジ</translation>
    </message>
    <message>
        <source>Flow case of a job</source>
        <translation>ジョブのフローケース</translation>
    </message>
    <message>
        <source>NX-OS QoS, for review</source>
        <translation>NX-OS QoS（レビュー用）</translation>
    </message>
    <message>
        <source>SONiC QoS, for review</source>
        <translation>SONiC QoS（レビュー用）</translation>
    </message>
    <message>
        <source>NCCL variables, for review</source>
        <translation>NCCL変数（レビュー用）</translation>
    </message>
    <message>
        <source>Bill of materials</source>
        <translation>部品表</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>nothing is drawn yet.</source>
        <translation>まだ何も配置されていません。</translation>
    </message>
    <message>
        <source>it has %1 cables, and an export can hold %2.</source>
        <translation>ケーブルが%1本ありますが、エクスポートできるのは%2本までです。</translation>
    </message>
    <message>
        <source>A CSV file holds one sheet, so the others are beside it, in %1.</source>
        <translation>CSVファイルには1シートしか入らないため、他のシートは同じ場所の%1にあります。</translation>
    </message>
    <message>
        <source>A Linux bridge takes %1 nodes for management. Deploy a part of these %2 at a time, with --node-filter.</source>
        <translation>Linuxブリッジに管理用として接続できるのは%1ノードまでです。--node-filterを使い、%2ノードを一部ずつデプロイしてください。</translation>
    </message>
    <message>
        <source>The page of single devices is left out above %1 cables or devices.</source>
        <translation>ケーブルまたはデバイスが%1個を超える場合、個々のデバイスのページは省かれます。</translation>
    </message>
    <message>
        <source>the study has no job.</source>
        <translation>スタディにジョブがありません。</translation>
    </message>
    <message>
        <source>A flow case cannot add up data in switches, so the job is written as a ring.</source>
        <translation>フローケースではスイッチ内でデータを集計できないため、ジョブはリングとして書き出されます。</translation>
    </message>
    <message>
        <source>It holds the all-reduce of the gradients, and none of the step&apos;s other collectives.</source>
        <translation>含まれるのは勾配のAll-Reduceだけで、ステップ内の他の集合通信は含まれません。</translation>
    </message>
    <message>
        <source>this job sends nothing over the network.</source>
        <translation>このジョブはネットワークに何も送信しません。</translation>
    </message>
    <message>
        <source>this job connects about %1 pairs of NICs, and a flow case is limited to %2. Give it fewer GPUs.</source>
        <translation>このジョブは約%1組のNICを接続しますが、フローケースの上限は%2組です。GPUを減らしてください。</translation>
    </message>
    <message>
        <source>some of this job&apos;s servers have no path to each other.</source>
        <translation>このジョブのサーバーの一部に、互いへの経路がありません。</translation>
    </message>
    <message>
        <source>To keep the file readable, a pair of NICs has fewer flows than it has queue pairs.</source>
        <translation>ファイルを読みやすく保つため、NICの組あたりのフローはキューペアより少なくしています。</translation>
    </message>
    <message>
        <source>Parallel cables that carry flows share them evenly, so hashes collide less than in the analysis.</source>
        <translation>フローを運ぶ並列ケーブルはフローを均等に分担するため、ハッシュの衝突は解析時より少なくなります。</translation>
    </message>
    <message>
        <source>it has no GPUs.</source>
        <translation>GPUがありません。</translation>
    </message>
    <message>
        <source>Not all servers and jobs need the same variables. The first set is in force, and the others are comments.</source>
        <translation>必要な変数はサーバーやジョブによって異なります。最初の組が有効で、残りはコメントです。</translation>
    </message>
    <message>
        <source>No variable makes NCCL reduce inside each hall first. The program of job %1 must do that itself.</source>
        <translation>NCCLに各ホール内で先に集約させる変数はありません。ジョブ%1のプログラム自身で行う必要があります。</translation>
    </message>
    <message>
        <source>it has no Ethernet switch with a cable.</source>
        <translation>ケーブルがつながったイーサネットスイッチがありません。</translation>
    </message>
    <message>
        <source>SimAI needs the same number of GPUs in every server, and %1 and %2 differ.</source>
        <translation>SimAIではすべてのサーバーのGPU数が同じである必要がありますが、%1と%2で異なります。</translation>
    </message>
    <message>
        <source>SimAI knows only the A100, A800, H100 and H800, so the GPUs are written as H100.</source>
        <translation>SimAIが扱えるのはA100、A800、H100、H800だけのため、GPUはH100として書き出されます。</translation>
    </message>
    <message>
        <source>SimAI gives each GPU its own NIC, so GPUs that share one each get a part of its rate.</source>
        <translation>SimAIは各GPUに専用のNICを割り当てるため、NICを共有するGPUにはその速度を分割して割り当てます。</translation>
    </message>
    <message>
        <source>SimAI has no hosts without GPUs, so those and their cables are left out.</source>
        <translation>SimAIにはGPUのないホストがないため、それらのホストとケーブルは省かれます。</translation>
    </message>
    <message>
        <source>NVLink between servers is left out.</source>
        <translation>サーバー間のNVLinkは除外されます。</translation>
    </message>
    <message>
        <source>no server is wired to a switch.</source>
        <translation>スイッチに配線されたサーバーがありません。</translation>
    </message>
    <message>
        <source>Not all servers are in NVLink racks, so the tree is the default. Give the racks a partition with Topology=nvlink.</source>
        <translation>NVLinkラックに属さないサーバーがあるため、ツリーが既定になります。ラックにはTopology=nvlinkのパーティションを割り当ててください。</translation>
    </message>
    <message>
        <source>The file lists the NVLink racks, for TopologyPlugin=topology/block. Export topology.yaml to have the switches too.</source>
        <translation>このファイルはTopologyPlugin=topology/block用にNVLinkラックを列挙します。スイッチも含めるにはtopology.yamlをエクスポートしてください。</translation>
    </message>
    <message>
        <source>Parallel cables are one link of their summed rate, so flows cannot collide among them.</source>
        <translation>並列ケーブルは速度を合算した1つのリンクになるため、その間でフローは衝突しません。</translation>
    </message>
    <message>
        <source>The simulator&apos;s KMIN_MAP, KMAX_MAP and PMAX_MAP need an entry for each rate: %1.</source>
        <translation>シミュレーターのKMIN_MAP、KMAX_MAP、PMAX_MAPには、速度ごとのエントリが必要です: %1。</translation>
    </message>
    <message>
        <source>HPCC, which is CC_MODE 3, does not know links of %1. Use CC_MODE 1 (DCQCN), 7 (TIMELY) or 8 (DCTCP).</source>
        <translation>HPCC（CC_MODE 3）は%1のリンクに対応していません。CC_MODE 1（DCQCN）、7（TIMELY）、8（DCTCP）のいずれかを使ってください。</translation>
    </message>
    <message>
        <source>The simulator gives the slowest links too little headroom for its usual packets. Set PACKET_PAYLOAD_SIZE to at most %1.</source>
        <translation>シミュレーターが最も遅いリンクに与えるヘッドルームは、通常のパケットには不足します。PACKET_PAYLOAD_SIZEを%1以下にしてください。</translation>
    </message>
    <message>
        <source>The simulator sets aside more headroom than its usual buffer holds. Set BUFFER_SIZE well above %1.</source>
        <translation>シミュレーターが確保するヘッドルームは通常のバッファーを超えます。BUFFER_SIZEを%1より十分大きくしてください。</translation>
    </message>
    <message>
        <source>A switch has %1 links, and the simulator takes %2. Raise pCnt in its switch-node.h and switch-mmu.h.</source>
        <translation>リンクが%1本のスイッチがありますが、シミュレーターの上限は%2本です。switch-node.hとswitch-mmu.hのpCntを増やしてください。</translation>
    </message>
    <message>
        <source>A lossless cable of %1 is longer than SONiC&apos;s usual buffer profiles. It gets no headroom until you add one, or use the dynamic buffer model.</source>
        <translation>%1のロスレスケーブルは、SONiCの通常のバッファープロファイルより長いです。プロファイルを追加するか動的バッファーモデルを使うまで、ヘッドルームは確保されません。</translation>
    </message>
    <message>
        <source>SONiC does not reopen a stuck port on a timer, as the design does. It waits until the pauses have ceased for that time.</source>
        <translation>設計とは異なり、SONiCはスタックしたポートをタイマーで再開しません。その時間ポーズが途絶えるまで待ちます。</translation>
    </message>
    <message numerus="yes">
        <source>%n server is in no NVLink rack, and is left out.</source>
        <comment>%n servers are in no NVLink rack, and are left out.</comment>
        <translation>
            <numerusform>サーバー%n台はどのNVLinkラックにも属さないため、除外されます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n NVLink rack is not full, so its block is below the block size.</source>
        <comment>%n NVLink racks are not full, so their blocks are below the block size.</comment>
        <translation>
            <numerusform>NVLinkラック%n台は満杯でないため、そのブロックはブロックサイズを下回ります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n server is wired to no switch, and is left out of the tree.</source>
        <comment>%n servers are wired to no switch, and are left out of the tree.</comment>
        <translation>
            <numerusform>サーバー%n台はどのスイッチにも配線されていないため、ツリーから除外されます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cable that is held in reserve is left out.</source>
        <comment>%n cables that are held in reserve are left out.</comment>
        <translation>
            <numerusform>予備として待機中のケーブル%n本は除外されます。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>formats/flows</name>
    <message>
        <source>is a project, not a flow case. Use &quot;fabricast analyze&quot; for it.</source>
        <translation>フローケースではなくプロジェクトです。「fabricast analyze」を使ってください。</translation>
    </message>
    <message>
        <source>The case has no flows.</source>
        <translation>このケースにはフローがありません。</translation>
    </message>
    <message>
        <source>Never finished: %1 of %2.</source>
        <translation>完了せず: %2のうち%1。</translation>
    </message>
    <message>
        <source>Unfinished after %1: %2 of %3.</source>
        <translation>%1の時点で未完了: %3のうち%2。</translation>
    </message>
    <message>
        <source>The last flow finishes at %1.</source>
        <translation>最後のフローは%1の時点で完了します。</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>リンク</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>クラス</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>ポーズ</translation>
    </message>
    <message>
        <source>Peak queue</source>
        <translation>最大キュー</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>破棄量</translation>
    </message>
    <message>
        <source>Watchdog at</source>
        <translation>ウォッチドッグ作動</translation>
    </message>
    <message>
        <source>Dropped: %1. Marked: %2.</source>
        <translation>破棄: %1。マーク: %2。</translation>
    </message>
    <message>
        <source>Deadlock at %1: %2 wait for each other.</source>
        <translation>%1の時点でデッドロック: %2が互いを待っています。</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>未完了</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>フロー</translation>
    </message>
    <message>
        <source>From</source>
        <translation>始点</translation>
    </message>
    <message>
        <source>To</source>
        <translation>終点</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Finish (µs)</source>
        <translation>完了（µs）</translation>
    </message>
    <message>
        <source>endless</source>
        <translation>無期限</translation>
    </message>
    <message>
        <source>%1 Solved in %2.</source>
        <translation>%1計算時間は%2です。</translation>
    </message>
    <message>
        <source>must be a host, and &quot;%1&quot; is a switch.</source>
        <translation>ホストである必要がありますが、「%1」はスイッチです。</translation>
    </message>
    <message>
        <source>joins &quot;%1&quot; to itself.</source>
        <translation>「%1」をそれ自身に接続しています。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; are already joined. A link carries both directions; for parallel cables, give one link with the sum of their rates.</source>
        <translation>「%1」と「%2」はすでに接続されています。リンクは双方向です。並列ケーブルは、速度を合計した1つのリンクとして指定してください。</translation>
    </message>
    <message>
        <source>must be left out, because the flow is endless.</source>
        <translation>フローが無期限のため、省略する必要があります。</translation>
    </message>
    <message>
        <source>needs on_us too.</source>
        <translation>on_usも必要です。</translation>
    </message>
    <message>
        <source>must not be before from_us.</source>
        <translation>from_usより前にはできません。</translation>
    </message>
    <message>
        <source>flow</source>
        <translation>フロー</translation>
    </message>
    <message>
        <source>must differ from &quot;from&quot;, and both are &quot;%1&quot;.</source>
        <translation>「from」と異なる必要がありますが、どちらも「%1」です。</translation>
    </message>
    <message>
        <source>no path through switches leads from &quot;%1&quot; to &quot;%2&quot;.</source>
        <translation>「%1」から「%2」への、スイッチを通る経路がありません。</translation>
    </message>
    <message>
        <source>these flows wait for each other in a circle, so none can start.</source>
        <translation>これらのフローは循環して互いを待つため、どれも開始できません。</translation>
    </message>
    <message>
        <source>must start at &quot;%1&quot; and end at &quot;%2&quot;.</source>
        <translation>「%1」で始まり、「%2」で終わる必要があります。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a host, and hosts forward nothing.</source>
        <translation>「%1」はホストで、ホストは転送を行いません。</translation>
    </message>
    <message>
        <source>host or switch</source>
        <translation>ホストまたはスイッチ</translation>
    </message>
    <message>
        <source>class</source>
        <translation>クラス</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of the choices. %2</source>
        <translation>「%1」は選択肢にありません。%2</translation>
    </message>
    <message>
        <source>kmin_bytes (%1) must not be above kmax_bytes (%2).</source>
        <translation>kmin_bytes（%1）はkmax_bytes（%2）以下である必要があります。</translation>
    </message>
    <message>
        <source>no link joins &quot;%1&quot; to &quot;%2&quot;.</source>
        <translation>「%1」と「%2」を結ぶリンクがありません。</translation>
    </message>
    <message>
        <source>xon_bytes (%1) must not be above xoff_bytes (%2).</source>
        <translation>xon_bytes（%1）はxoff_bytes（%2）以下である必要があります。</translation>
    </message>
    <message>
        <source>another %1 is already called &quot;%2&quot;.</source>
        <translation>「%2」という名前の%1がすでにあります。</translation>
    </message>
    <message>
        <source>no %1 is called &quot;%2&quot;. %3</source>
        <translation>「%2」という名前の%1はありません。%3</translation>
    </message>
    <message numerus="yes">
        <source>%n flow</source>
        <comment>%n flows</comment>
        <translation>
            <numerusform>フロー%n本</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n flow ran out of retries.</source>
        <comment>%n flows ran out of retries.</comment>
        <translation>
            <numerusform>フロー%n本が再試行を使い切りました。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>formats/json</name>
    <message>
        <source>is missing.</source>
        <translation>指定されていません。</translation>
    </message>
    <message>
        <source>has %1 entries, and the limit is %2.</source>
        <translation>項目が%1個ありますが、上限は%2個です。</translation>
    </message>
    <message>
        <source>must be a name in quotes, and is %1.</source>
        <translation>引用符で囲んだ名前である必要がありますが、%1です。</translation>
    </message>
    <message>
        <source>must be a name of 1 to %1 characters.</source>
        <translation>1～%1文字の名前である必要があります。</translation>
    </message>
    <message>
        <source>must be true or false, and is %1.</source>
        <translation>trueまたはfalseである必要がありますが、%1です。</translation>
    </message>
    <message>
        <source>must be a number, and is %1.</source>
        <translation>数値である必要がありますが、%1です。</translation>
    </message>
    <message>
        <source>must be %1, and is %2.</source>
        <translation>%1である必要がありますが、%2です。</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>引用符で囲んだテキスト</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>each entry must be two device numbers, as in [0, 3].</source>
        <translation>各項目は、[0, 3]のように2つのデバイス番号である必要があります。</translation>
    </message>
    <message>
        <source>the file has format version %1, and this Fabricast reads version %2.</source>
        <translation>ファイルの形式はバージョン%1ですが、このFabricastが読めるのはバージョン%2です。</translation>
    </message>
    <message>
        <source>is not valid JSON in UTF-8: %1</source>
        <translation>UTF-8の有効なJSONではありません: %1</translation>
    </message>
    <message>
        <source>unknown key. %1</source>
        <translation>不明なキーです。%1</translation>
    </message>
    <message>
        <source>must be an object in { }, and is %1.</source>
        <translation>{ }で囲んだオブジェクトである必要がありますが、%1です。</translation>
    </message>
    <message>
        <source>must be a list in [ ], and is %1.</source>
        <translation>[ ]で囲んだリストである必要がありますが、%1です。</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>リスト</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>オブジェクト</translation>
    </message>
    <message>
        <source>this key is given twice in one object.</source>
        <translation>このキーは1つのオブジェクト内で2回指定されています。</translation>
    </message>
    <message>
        <source>is nested more than %1 levels deep.</source>
        <translation>入れ子が%1段を超えています。</translation>
    </message>
</context>
<context>
    <name>formats/project</name>
    <message>
        <source>needs Qt&apos;s SQLite driver, which is not installed (libqt6sql6-sqlite on Debian).</source>
        <translation>QtのSQLiteドライバーが必要ですが、インストールされていません（Debianではlibqt6sql6-sqlite）。</translation>
    </message>
    <message>
        <source>is locked by another program. Close it there, and try again.</source>
        <translation>別のプログラムによってロックされています。そちらで閉じてから、もう一度試してください。</translation>
    </message>
    <message>
        <source>is not a Fabricast project: it is neither an SQLite database nor JSON.</source>
        <translation>Fabricastのプロジェクトではありません。SQLiteデータベースでもJSONでもありません。</translation>
    </message>
    <message>
        <source>has unfinished changes from another program, in %1. Close it there, or save under another name.</source>
        <translation>別のプログラムによる未完了の変更が%1にあります。そちらで閉じるか、別の名前で保存してください。</translation>
    </message>
    <message>
        <source>would be larger than the limit of %1.</source>
        <translation>上限の%1を超えてしまいます。</translation>
    </message>
    <message>
        <source>cannot be written: %1.</source>
        <translation>書き込めません: %1。</translation>
    </message>
    <message>
        <source>cannot be read: %1.</source>
        <translation>読み取れません: %1。</translation>
    </message>
    <message>
        <source>is larger than the limit of %1.</source>
        <translation>上限の%1を超えています。</translation>
    </message>
    <message>
        <source>is empty.</source>
        <translation>空です。</translation>
    </message>
    <message>
        <source>is read-only. Save under another name.</source>
        <translation>読み取り専用です。別の名前で保存してください。</translation>
    </message>
    <message>
        <source>the project has no models of its own to export.</source>
        <translation>このプロジェクトにはエクスポートできるモデルがありません。</translation>
    </message>
    <message>
        <source>was saved by a newer Fabricast: it has format version %1, and this one reads up to version %2.</source>
        <translation>新しいFabricastで保存されています。形式はバージョン%1ですが、このFabricastが読めるのはバージョン%2までです。</translation>
    </message>
    <message>
        <source>has format version %1, and this Fabricast reads versions 1 to %2.</source>
        <translation>形式はバージョン%1ですが、このFabricastが読めるのはバージョン1～%2です。</translation>
    </message>
    <message>
        <source>is missing, and there are several halls.</source>
        <translation>ホールが複数ありますが、指定されていません。</translation>
    </message>
    <message>
        <source>this device is given twice.</source>
        <translation>このデバイスは2回指定されています。</translation>
    </message>
    <message>
        <source>the limit is %1 options.</source>
        <translation>案の上限は%1件です。</translation>
    </message>
    <message>
        <source>no earlier option is called &quot;%1&quot;. %2</source>
        <translation>「%1」という名前の先行する案はありません。%2</translation>
    </message>
    <message>
        <source>the limit is %1 jobs.</source>
        <translation>ジョブの上限は%1件です。</translation>
    </message>
    <message>
        <source>the format version is missing. A project starts with &quot;fabricast&quot;: %1.</source>
        <translation>形式のバージョンがありません。プロジェクトは&quot;fabricast&quot;: %1で始まります。</translation>
    </message>
    <message>
        <source>is damaged: %1.</source>
        <translation>破損しています: %1。</translation>
    </message>
    <message>
        <source>is cut short: it has only %1.</source>
        <translation>途中で切れています。%1しかありません。</translation>
    </message>
    <message>
        <source>is cut short: it has %1 of its %2 bytes.</source>
        <translation>途中で切れています。%2バイトのうち%1バイトしかありません。</translation>
    </message>
    <message>
        <source>is an SQLite database, but not a Fabricast project.</source>
        <translation>SQLiteデータベースですが、Fabricastのプロジェクトではありません。</translation>
    </message>
    <message>
        <source>a row of table %1 refers to something that is not there</source>
        <translation>テーブル%1の行が、存在しないものを参照しています</translation>
    </message>
    <message>
        <source>must be %1, and is &quot;%2&quot;.</source>
        <translation>%1である必要がありますが、「%2」です。</translation>
    </message>
    <message>
        <source>0 or 1</source>
        <translation>0または1</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>cannot be written, as its scratch file in the temporary folder failed: %1. That disk may be full.</source>
        <translation>一時フォルダーの作業ファイルでエラーが発生したため、書き込めません: %1。そのディスクがいっぱいの可能性があります。</translation>
    </message>
    <message>
        <source>cannot be written, as no scratch file can be made in %1: %2.</source>
        <translation>%1に作業ファイルを作成できないため、書き込めません: %2。</translation>
    </message>
    <message>
        <source>it has %1 columns, and format version %2 has %3</source>
        <translation>列が %1 個ありますが、形式バージョン %2 では %3 個です</translation>
    </message>
    <message>
        <source>table %1 has %2 rows where one belongs</source>
        <translation>テーブル%1は1行のはずですが、%2行あります</translation>
    </message>
    <message>
        <source>table %1 is missing</source>
        <translation>テーブル%1がありません</translation>
    </message>
    <message>
        <source>table %1 lacks the column %2</source>
        <translation>テーブル%1に列%2がありません</translation>
    </message>
    <message>
        <source>table %1 has an unknown column, %2</source>
        <translation>テーブル%1に不明な列%2があります</translation>
    </message>
    <message>
        <source>table %1 has text that is not valid UTF-8 in the column %2</source>
        <translation>テーブル%1の列%2に有効なUTF-8でないテキストがあります</translation>
    </message>
    <message>
        <source>is %1, but the list has %2.</source>
        <translation>%1ですが、リストには%2あります。</translation>
    </message>
    <message>
        <source>an item %1</source>
        <translation>いずれかの項目: %1</translation>
    </message>
    <message>
        <source>table %1, id %2, column %3</source>
        <translation>テーブル%1、ID %2、列%3</translation>
    </message>
    <message numerus="yes">
        <source>%n byte</source>
        <comment>%n bytes</comment>
        <translation>
            <numerusform>%nバイト</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n item</source>
        <comment>%n items</comment>
        <translation>
            <numerusform>%n項目</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>formats/tables</name>
    <message>
        <source>this archive is no XLSX workbook. Unpack it, or save the cables as XLSX or CSV.</source>
        <translation>このアーカイブはXLSXブックではありません。展開するか、ケーブルをXLSXまたはCSVで保存してください。</translation>
    </message>
    <message>
        <source>has more than %1 cells.</source>
        <translation>セルが%1個を超えています。</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>%1がありません</translation>
    </message>
    <message>
        <source>the workbook unpacks to more than %1, the limit for a file of its size. Save the sheet of cables as CSV.</source>
        <translation>ブックを展開すると、このサイズのファイルの上限である%1を超えます。ケーブルのシートをCSVで保存してください。</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>%1行目</translation>
    </message>
    <message>
        <source>a quotation mark is never closed.</source>
        <translation>引用符が閉じられていません。</translation>
    </message>
    <message>
        <source>there is no encoding &quot;%1&quot;. %2</source>
        <translation>エンコーディング「%1」はありません。%2</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>西ヨーロッパ言語</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>中央ヨーロッパ言語</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>キリル文字</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>ギリシャ語</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>トルコ語</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>ヘブライ語</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>アラビア語</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>バルト言語</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>ベトナム語</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>タイ語</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日本語</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>簡体字中国語</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>繁体字中国語</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韓国語</translation>
    </message>
    <message>
        <source>the text is not valid %1 (byte %2). Choose the file&apos;s encoding in the window or with --encoding, such as windows-1252 or Shift_JIS, or save the file as UTF-8.</source>
        <translation>テキストが有効な%1ではありません（バイト%2）。ウィンドウまたは--encodingでwindows-1252やShift_JISなどのエンコーディングを選ぶか、ファイルをUTF-8で保存してください。</translation>
    </message>
    <message>
        <source>1 = 100%</source>
        <translation>1 = 100%</translation>
    </message>
    <message>
        <source>the name must end in .xlsx or .csv.</source>
        <translation>名前の末尾は.xlsxまたは.csvにする必要があります。</translation>
    </message>
    <message>
        <source>cannot be written, as no scratch file can be made in %1: %2.</source>
        <translation>%1に作業ファイルを作成できないため、書き込めません: %2。</translation>
    </message>
    <message>
        <source>cannot be written, as there is no room for its scratch files in %1. Free some, or name another folder in TMPDIR.</source>
        <translation>%1に作業ファイル用の空きがないため、書き込めません。空きを作るか、TMPDIRで別のフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>this is an .xls file, or a workbook with a password. Save it as XLSX with no password, or as CSV.</source>
        <translation>これは.xlsファイルか、パスワード付きのブックです。パスワードなしのXLSXまたはCSVで保存してください。</translation>
    </message>
    <message>
        <source>the workbook is damaged or cut short: %1.</source>
        <translation>ブックが破損しているか、途中で切れています: %1。</translation>
    </message>
    <message>
        <source>the workbook is damaged at row %1.</source>
        <translation>ブックの%1行目が破損しています。</translation>
    </message>
    <message>
        <source>has more than %1 sheets.</source>
        <translation>シートが%1枚を超えています。</translation>
    </message>
    <message>
        <source>a sheet cannot be called &quot;%1&quot;.</source>
        <translation>シート名に「%1」は使えません。</translation>
    </message>
    <message>
        <source>row %1 cannot be written: %2</source>
        <translation>%1行目を書き込めません: %2</translation>
    </message>
    <message>
        <source>%1 has a value of more than %2</source>
        <translation>%1に%2を超える値があります</translation>
    </message>
    <message>
        <source>is nested more than %1 levels deep.</source>
        <translation>入れ子が%1段を超えています。</translation>
    </message>
</context>
<context>
    <name>formats/telemetry</name>
    <message>
        <source>line %1</source>
        <translation>%1行目</translation>
    </message>
    <message>
        <source>this counter has come before, and the file does not name both its device and its port. Keep the prompt and the command above each output.</source>
        <translation>このカウンターは既出ですが、ファイルにデバイスとポートの両方が記載されていません。各出力の上にプロンプトとコマンドを残してください。</translation>
    </message>
    <message>
        <source>Every counter was read more than once, so the figures are what was added in between.</source>
        <translation>すべてのカウンターが複数回読み取られているため、値はその間の増分です。</translation>
    </message>
    <message>
        <source>Only some counters were read more than once, so the figures are the last readings.</source>
        <translation>複数回読み取られたのは一部のカウンターだけのため、値は最後の読み取り値です。</translation>
    </message>
    <message>
        <source>A counter that fell is taken to have been cleared.</source>
        <translation>値が減少したカウンターは、クリアされたものと見なします。</translation>
    </message>
    <message>
        <source>After a command that clears counters, all that changed are counted from zero.</source>
        <translation>カウンターをクリアするコマンドの後は、変化したカウンターをすべて0から数えます。</translation>
    </message>
    <message>
        <source>Port channels, management ports and internal ports are left out.</source>
        <translation>ポートチャネル、管理ポート、内部ポートは除外しています。</translation>
    </message>
    <message>
        <source>An unnamed test</source>
        <translation>名前のないテスト</translation>
    </message>
    <message>
        <source>%1 on %2 in %3</source>
        <translation>%1（%2、%3）</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>has more than %1 series.</source>
        <translation>系列が%1個を超えています。</translation>
    </message>
    <message>
        <source>Cut short:</source>
        <translation>途中で切れています:</translation>
    </message>
    <message>
        <source>The peak is %1 requests a second.</source>
        <translation>ピークは毎秒%1リクエストです。</translation>
    </message>
    <message>
        <source>The peak is %1 to the cloud.</source>
        <translation>ピークはクラウドへ%1です。</translation>
    </message>
    <message>
        <source>The peak is %1 to the cloud, and %2 from it.</source>
        <translation>ピークはクラウドへ%1、クラウドから%2です。</translation>
    </message>
    <message>
        <source>is larger than the limit of %1 for counters.</source>
        <translation>カウンターの上限である%1を超えています。</translation>
    </message>
    <message>
        <source>has no pause, ECN or discard counters. Give the text that NX-OS, SONiC or ethtool -S printed, headings included, or a table with a port in each row.</source>
        <translation>ポーズ、ECN、破棄のカウンターがありません。NX-OS、SONiC、ethtool -Sが出力したテキスト（見出しを含む）か、1行に1ポートの表を指定してください。</translation>
    </message>
    <message>
        <source>is a study, not a log of nccl-tests.</source>
        <translation>nccl-testsのログではなく、スタディです。</translation>
    </message>
    <message>
        <source>the row has no time, algbw and busbw that agree with its size. Give the log as nccl-tests printed it.</source>
        <translation>この行には、サイズと整合するtime、algbw、busbwがありません。nccl-testsが出力したままのログを指定してください。</translation>
    </message>
    <message>
        <source>has no results: nccl-tests started, but timed no message.</source>
        <translation>結果がありません。nccl-testsは起動しましたが、どのメッセージも計測していません。</translation>
    </message>
    <message>
        <source>has no table of nccl-tests, whose rows give size, count, type, time, algbw and busbw.</source>
        <translation>各行にsize、count、type、time、algbw、busbwがあるnccl-testsの表がありません。</translation>
    </message>
    <message>
        <source>Each process ran the test alone, so nothing crossed the network. Build nccl-tests with MPI=1, and start it with the launcher of that MPI.</source>
        <translation>各プロセスが単独でテストを実行したため、ネットワークには何も流れていません。nccl-testsをMPI=1でビルドし、そのMPIのランチャーで起動してください。</translation>
    </message>
    <message>
        <source>has several values for most times. Give each series a column or a name of its own, and each row its time of day.</source>
        <translation>ほとんどの時刻に複数の値があります。系列ごとに列または名前を分け、各行に時刻を付けてください。</translation>
    </message>
    <message>
        <source>Where %1 has two values for one time, the higher is kept.</source>
        <translation>%1で同じ時刻に値が2つある場合は、大きいほうを採用します。</translation>
    </message>
    <message>
        <source>%1 is named like a running count, but its values often fall.</source>
        <translation>%1は累計値のような名前ですが、値がたびたび減少します。</translation>
    </message>
    <message>
        <source>%1 never falls, so it may be a running count or the amount in each sample.</source>
        <translation>%1は減少しないため、累計値の可能性も、サンプルごとの量の可能性もあります。</translation>
    </message>
    <message>
        <source>%1 seldom falls, so it may be a running count that was reset, or the amount in each sample.</source>
        <translation>%1はほとんど減少しないため、リセットされた累計値の可能性も、サンプルごとの量の可能性もあります。</translation>
    </message>
    <message>
        <source>%1 can be read in two ways, and no other number shows the decimal mark.</source>
        <translation>%1は2通りに解釈でき、小数点記号を判別できる数値がほかにありません。</translation>
    </message>
    <message>
        <source>Nothing says for certain what %1 is measured in.</source>
        <translation>%1の単位を確定できる情報がありません。</translation>
    </message>
    <message>
        <source>%1 is a percentage, not a rate. It takes the rate of its link to make one.</source>
        <translation>%1は割合であり、レートではありません。レートにするにはリンクの速度が必要です。</translation>
    </message>
    <message>
        <source>The file has no times, so the length of a sample is not known.</source>
        <translation>ファイルに時刻がないため、サンプルの長さが分かりません。</translation>
    </message>
    <message>
        <source>value %1 is below zero.</source>
        <translation>値%1が0未満です。</translation>
    </message>
    <message>
        <source>%1 goes above 100%, so it may be no percentage of this link.</source>
        <translation>%1は100%を超えており、このリンクの使用率ではない可能性があります。</translation>
    </message>
    <message>
        <source>%1 never goes above 1%. If its values are fractions of 1, the demand is 100 times as high.</source>
        <translation>%1は1%を超えません。値が1を全体とする割合なら、需要は100倍になります。</translation>
    </message>
    <message>
        <source>has one reading, and a running count needs two.</source>
        <translation>読み取り値が1つしかありませんが、累計値には2つ必要です。</translation>
    </message>
    <message>
        <source>only falls, so it is no running count.</source>
        <translation>減少する一方のため、累計値ではありません。</translation>
    </message>
    <message>
        <source>In that unit, %1 is far more than any site sends.</source>
        <translation>その単位では、%1はどのサイトの送信量もはるかに超えます。</translation>
    </message>
    <message>
        <source>The times of %1 are uneven. Where several fall in one sample, the highest is kept.</source>
        <translation>%1の時刻は不等間隔です。1つのサンプルに複数ある場合は、最大値を採用します。</translation>
    </message>
    <message>
        <source>Short gaps in %1 are bridged by straight lines: %2 of %3 samples.</source>
        <translation>%1の短い欠損は直線で補間します: %3サンプル中%2サンプル。</translation>
    </message>
    <message>
        <source>Long gaps in %1 count as no traffic: %2 of %3 samples.</source>
        <translation>%1の長い欠損はトラフィックなしと見なします: %3サンプル中%2サンプル。</translation>
    </message>
    <message>
        <source>The file has one time only, so the length of a sample is not known.</source>
        <translation>ファイルに時刻が1つしかないため、サンプルの長さが分かりません。</translation>
    </message>
    <message>
        <source>has samples of %1. They must be from 1 ms to %2.</source>
        <translation>サンプルの長さが%1です。1 ms～%2にする必要があります。</translation>
    </message>
    <message>
        <source>spans %1 in samples of %2, which is more than %3 of them.</source>
        <translation>%2のサンプルで%1にわたっており、サンプルが%3個を超えます。</translation>
    </message>
    <message>
        <source>percent of %1</source>
        <translation>%1に対する割合（パーセント）</translation>
    </message>
    <message>
        <source>the unit that the file gives</source>
        <translation>ファイルに記載の単位</translation>
    </message>
    <message>
        <source>%1 is read as %2.</source>
        <translation>%1は%2として読み取ります。</translation>
    </message>
    <message>
        <source>%1 is read as traffic to the cloud, in %2.</source>
        <translation>%1はクラウドへのトラフィックとして読み取ります（単位: %2）。</translation>
    </message>
    <message>
        <source>%1 is read as traffic from the cloud, in %2.</source>
        <translation>%1はクラウドからのトラフィックとして読み取ります（単位: %2）。</translation>
    </message>
    <message>
        <source>has no series of numbers. Export the traffic over time as CSV or JSON.</source>
        <translation>数値の系列がありません。トラフィックの時系列をCSVまたはJSONでエクスポートしてください。</translation>
    </message>
    <message>
        <source>The file has %1 series, and their names do not say which one goes to the cloud.</source>
        <translation>ファイルには系列が%1個ありますが、どれがクラウド向けか名前からは分かりません。</translation>
    </message>
    <message>
        <source>The file is cut short, so the true peak may be higher.</source>
        <translation>ファイルが途中で切れているため、実際のピークはもっと高い可能性があります。</translation>
    </message>
    <message>
        <source>No series goes to the cloud, so that direction is taken as idle.</source>
        <translation>クラウドへの系列がないため、その方向はトラフィックなしと見なします。</translation>
    </message>
    <message>
        <source>Requests have no direction, so choose them alone.</source>
        <translation>リクエストには方向がないため、単独で選択してください。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>bit/s</source>
        <translation>bit/s</translation>
    </message>
    <message>
        <source>kbit/s</source>
        <translation>kbit/s</translation>
    </message>
    <message>
        <source>Mbit/s</source>
        <translation>Mbit/s</translation>
    </message>
    <message>
        <source>Gbit/s</source>
        <translation>Gbit/s</translation>
    </message>
    <message>
        <source>bytes a second</source>
        <translation>バイト/秒</translation>
    </message>
    <message>
        <source>kB a second</source>
        <translation>kB/秒</translation>
    </message>
    <message>
        <source>KiB a second</source>
        <translation>KiB/秒</translation>
    </message>
    <message>
        <source>MB a second</source>
        <translation>MB/秒</translation>
    </message>
    <message>
        <source>GB a second</source>
        <translation>GB/秒</translation>
    </message>
    <message>
        <source>bytes a minute</source>
        <translation>バイト/分</translation>
    </message>
    <message>
        <source>bytes in each sample</source>
        <translation>バイト/サンプル</translation>
    </message>
    <message>
        <source>GB in each sample</source>
        <translation>GB/サンプル</translation>
    </message>
    <message>
        <source>a running count of bytes</source>
        <translation>バイトの累計</translation>
    </message>
    <message>
        <source>percent of a link&apos;s rate</source>
        <translation>リンク速度に対する割合（パーセント）</translation>
    </message>
    <message>
        <source>requests a second</source>
        <translation>リクエスト/秒</translation>
    </message>
    <message>
        <source>requests in each sample</source>
        <translation>リクエスト/サンプル</translation>
    </message>
    <message>
        <source>a running count of requests</source>
        <translation>リクエストの累計</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a count. Give whole numbers, and not rates.</source>
        <translation>「%1」はカウント値ではありません。レートではなく整数を指定してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can be read in two ways. Save the counts without separators.</source>
        <translation>「%1」は2通りに解釈できます。カウント値は区切り記号なしで保存してください。</translation>
    </message>
    <message>
        <source>say whether these pauses were received or sent, as in rx_pause.</source>
        <translation>rx_pauseのように、これらのポーズが受信か送信かを明記してください。</translation>
    </message>
    <message>
        <source>%1 is less than this port&apos;s count in an earlier row. Give one row for each port, or running totals with the oldest first.</source>
        <translation>%1は、前の行にあるこのポートのカウント値より小さい値です。ポートごとに1行にするか、累計値を古い順に並べてください。</translation>
    </message>
    <message>
        <source>Rows that do not fit their headings are left out: %1 in all, the first in line %2.</source>
        <translation>見出しに合わない行は除外しています。合計%1行で、最初は%2行目です。</translation>
    </message>
    <message>
        <source>looks like the JSON of nccl-tests, but is cut short or damaged: %1.</source>
        <translation>nccl-testsのJSONのようですが、途中で切れているか破損しています: %1。</translation>
    </message>
    <message>
        <source>The columns fit no test of nccl-tests, so they could not be checked.</source>
        <translation>列がnccl-testsのどのテストにも合わないため、検証できませんでした。</translation>
    </message>
    <message>
        <source>The log does not name its test, and its columns suit %1 alike. Include the command line that ran it.</source>
        <translation>ログにテスト名がなく、列は%1のどれにも当てはまります。実行時のコマンドラインを含めてください。</translation>
    </message>
    <message>
        <source>There is no model of the %1 test.</source>
        <translation>%1テストに対応するモデルはありません。</translation>
    </message>
    <message>
        <source>The heading says %1, but the columns are those of %2.</source>
        <translation>見出しは%1ですが、列は%2のものです。</translation>
    </message>
    <message>
        <source>The Rank lines list %1 ranks, but the columns are those of %2, which is taken.</source>
        <translation>Rank行には%1ランクありますが、列は%2ランクのものであり、こちらを採用します。</translation>
    </message>
    <message>
        <source>There are no Rank lines. The number of ranks comes from the columns.</source>
        <translation>Rank行がありません。ランク数は列から求めます。</translation>
    </message>
    <message>
        <source>The Rank lines are missing or cut short, and busbw ÷ algbw suits any number of ranks from %1 to %2. Include every Rank line.</source>
        <translation>Rank行がないか途中で切れており、busbw ÷ algbwは%1～%2のどのランク数にも当てはまります。すべてのRank行を含めてください。</translation>
    </message>
    <message>
        <source>The Rank lines are missing or cut short, and the columns do not fix the number of ranks. Include every Rank line.</source>
        <translation>Rank行がないか途中で切れており、列からもランク数を特定できません。すべてのRank行を含めてください。</translation>
    </message>
    <message>
        <source>Some Rank lines are missing. Each server is taken to have %1, as the first has.</source>
        <translation>一部のRank行がありません。各サーバーには最初のサーバーと同じく%1があるものとみなします。</translation>
    </message>
    <message>
        <source>The test failed before its end. Its last lines say why.</source>
        <translation>テストは終了前に失敗しました。理由は最後の数行にあります。</translation>
    </message>
    <message>
        <source>The log ends at %1, though the test was to go on to %2.</source>
        <translation>テストは%2まで続くはずでしたが、ログは%1で終わっています。</translation>
    </message>
    <message>
        <source>Several servers have the same name. They are told apart by their GPUs, which come again.</source>
        <translation>複数のサーバーが同じ名前です。同じGPUが繰り返し現れることから区別しています。</translation>
    </message>
    <message>
        <source>The rows of %1 runs are interleaved. Those of each size are dealt out in the order in which they came.</source>
        <translation>%1回分の実行の行が混在しています。各サイズの行は、現れた順に振り分けています。</translation>
    </message>
    <message>
        <source>%1 groups of ranks ran at once. The figures are those of one group.</source>
        <translation>%1個のランクグループが同時に実行されました。値は1グループのものです。</translation>
    </message>
    <message>
        <source>The log gives the CPU&apos;s time, so each time here is size ÷ algbw.</source>
        <translation>ログはCPU時間を示しているため、ここでの時間はsize ÷ algbwです。</translation>
    </message>
    <message>
        <source>Left out: %1 whose figures are cut short, too coarse or do not agree, from line %2.</source>
        <translation>除外: 値が途中で切れている、粗すぎる、または整合しない%1（%2行目以降）。</translation>
    </message>
    <message>
        <source>nccl-tests found wrong values in its results.</source>
        <translation>nccl-testsが結果に誤った値を検出しました。</translation>
    </message>
    <message>
        <source>CloudWatch gives its status as %1, and no later page follows. Fetch the rest into the same file.</source>
        <translation>CloudWatchのステータスは%1で、後続のページがありません。残りを同じファイルに取得してください。</translation>
    </message>
    <message>
        <source>It ends in the middle of a row, which is left out. Export or copy it again.</source>
        <translation>行の途中で終わっているため、その行は除外しました。もう一度エクスポートまたはコピーしてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time.</source>
        <translation>「%1」は時刻ではありません。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>the file is cut short, in the middle of its JSON. Export or copy it again.</source>
        <translation>ファイルがJSONの途中で切れています。もう一度エクスポートまたはコピーしてください。</translation>
    </message>
    <message>
        <source>is not valid JSON: %1.</source>
        <translation>有効なJSONではありません: %1。</translation>
    </message>
    <message>
        <source>has more than %1 series. If its columns are times, put each on a row of its own.</source>
        <translation>系列が%1個を超えています。列が時刻の場合は、時刻ごとに1行にしてください。</translation>
    </message>
    <message>
        <source>has more cells than the header. If a comma is its decimal mark, save it with points, or with semicolons between the cells.</source>
        <translation>セルがヘッダーより多くあります。小数点がコンマの場合は、ピリオドにするか、セルをセミコロンで区切って保存してください。</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>列%1</translation>
    </message>
    <message>
        <source>starts more than %1 series.</source>
        <translation>系列が%1個を超えます。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time like those above it. Give one table, with a time on each row.</source>
        <translation>「%1」は、上の行と同じ形式の時刻ではありません。各行に時刻のある表を1つ指定してください。</translation>
    </message>
    <message>
        <source>Dates are read with the day first, which keeps the samples closest together.</source>
        <translation>サンプルの間隔が最も狭くなるため、日付は日が先の形式として読み取ります。</translation>
    </message>
    <message>
        <source>Dates are read with the month first, which keeps the samples closest together.</source>
        <translation>サンプルの間隔が最も狭くなるため、日付は月が先の形式として読み取ります。</translation>
    </message>
    <message>
        <source>Its last page has a NextToken, so CloudWatch has more. Fetch the rest into the same file.</source>
        <translation>最後のページにNextTokenがあり、CloudWatchに続きがあります。残りを同じファイルに取得してください。</translation>
    </message>
    <message>
        <source>has %1 times and %2 values.</source>
        <translation>時刻が%1個、値が%2個あります。</translation>
    </message>
    <message>
        <source>has more than %1 cells.</source>
        <translation>セルが%1個を超えています。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number like the others of &quot;%2&quot;.</source>
        <translation>「%1」は、「%2」の他の値と同じ形式の数値ではありません。</translation>
    </message>
    <message numerus="yes">
        <source>%n GPU</source>
        <comment>%n GPUs</comment>
        <translation>
            <numerusform>GPU %n基</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n server</source>
        <comment>%n servers</comment>
        <translation>
            <numerusform>サーバー%n台</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sample of %1, over %2.</source>
        <comment>%n samples of %1, over %2.</comment>
        <translation>
            <numerusform>%1のサンプルが%n個、合計%2です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other series is left out.</source>
        <comment>%n other series are left out.</comment>
        <translation>
            <numerusform>ほかの%n系列は除外しています。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rank</source>
        <comment>%n ranks</comment>
        <translation>
            <numerusform>%nランク</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row</source>
        <comment>%n rows</comment>
        <translation>
            <numerusform>%n行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row of totals or remarks is left out.</source>
        <comment>%n rows of totals or remarks are left out.</comment>
        <translation>
            <numerusform>合計または備考の%n行を除外しています。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>formats/topology</name>
    <message>
        <source>Cables in the file: %1. Imported: %2. Skipped: %3.</source>
        <translation>ファイル内のケーブル: %1。インポート: %2。スキップ: %3。</translation>
    </message>
    <message>
        <source>Rows in the file: %1. Imported: %2. Skipped: %3.</source>
        <translation>ファイル内の行: %1。インポート: %2。スキップ: %3。</translation>
    </message>
    <message>
        <source>the name &quot;%1…&quot; has more than %2 characters.</source>
        <translation>名前「%1…」が%2文字を超えています。</translation>
    </message>
    <message>
        <source>has more than %1 devices.</source>
        <translation>デバイスが%1台を超えています。</translation>
    </message>
    <message>
        <source>Rates such as %1, which name no unit, are read as Mbit/s.</source>
        <translation>%1のように単位のない速度は、Mbit/sとして読み取ります。</translation>
    </message>
    <message>
        <source>is larger than %1.</source>
        <translation>%1を超えています。</translation>
    </message>
    <message>
        <source>this is no topology in a known format. Those are: ibnetdiscover, iblinkinfo, LLDP neighbours, Graphviz DOT, containerlab, NVIDIA Air, Hedgehog, Slurm, NetBox, and lists of cables. If it is one of them, choose its format.</source>
        <translation>既知の形式のトポロジーではありません。対応形式は、ibnetdiscover、iblinkinfo、LLDPネイバー、Graphviz DOT、containerlab、NVIDIA Air、Hedgehog、Slurm、NetBox、ケーブルリストです。いずれかに該当する場合は、形式を選んでください。</translation>
    </message>
    <message>
        <source>it holds no cables.</source>
        <translation>ケーブルが含まれていません。</translation>
    </message>
    <message>
        <source>it holds no cables of a fabric. %1</source>
        <translation>ファブリックのケーブルが含まれていません。%1</translation>
    </message>
    <message>
        <source>Output of ibnetdiscover</source>
        <translation>ibnetdiscoverの出力</translation>
    </message>
    <message>
        <source>Graphviz DOT</source>
        <translation>Graphviz DOT</translation>
    </message>
    <message>
        <source>containerlab topology</source>
        <translation>containerlabトポロジ</translation>
    </message>
    <message>
        <source>NetBox cable export</source>
        <translation>NetBoxのケーブルエクスポート</translation>
    </message>
    <message>
        <source>Cable list (CSV or XLSX)</source>
        <translation>ケーブルリスト（CSVまたはXLSX）</translation>
    </message>
    <message>
        <source>Slurm topology</source>
        <translation>Slurmのトポロジー</translation>
    </message>
    <message>
        <source>Output of iblinkinfo</source>
        <translation>iblinkinfoの出力</translation>
    </message>
    <message>
        <source>LLDP neighbours</source>
        <translation>LLDPネイバー</translation>
    </message>
    <message>
        <source>NVIDIA Air topology</source>
        <translation>NVIDIA Airのトポロジー</translation>
    </message>
    <message>
        <source>Hedgehog wiring</source>
        <translation>Hedgehogの配線図</translation>
    </message>
    <message>
        <source>From device</source>
        <translation>接続元デバイス</translation>
    </message>
    <message>
        <source>From port</source>
        <translation>接続元ポート</translation>
    </message>
    <message>
        <source>From role</source>
        <translation>接続元の役割</translation>
    </message>
    <message>
        <source>From model</source>
        <translation>接続元モデル</translation>
    </message>
    <message>
        <source>From hall</source>
        <translation>接続元ホール</translation>
    </message>
    <message>
        <source>From rack</source>
        <translation>接続元ラック</translation>
    </message>
    <message>
        <source>To device</source>
        <translation>接続先デバイス</translation>
    </message>
    <message>
        <source>To port</source>
        <translation>接続先ポート</translation>
    </message>
    <message>
        <source>To role</source>
        <translation>接続先の役割</translation>
    </message>
    <message>
        <source>To model</source>
        <translation>接続先モデル</translation>
    </message>
    <message>
        <source>To hall</source>
        <translation>接続先ホール</translation>
    </message>
    <message>
        <source>To rack</source>
        <translation>接続先ラック</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>本数</translation>
    </message>
    <message>
        <source>Check before you rely on this</source>
        <translation>利用する前に確認してください</translation>
    </message>
    <message>
        <source>Missing cables</source>
        <translation>不足ケーブル</translation>
    </message>
    <message>
        <source>Miswired cables</source>
        <translation>誤配線ケーブル</translation>
    </message>
    <message>
        <source>Slow cables</source>
        <translation>低速ケーブル</translation>
    </message>
    <message>
        <source>Guessed</source>
        <translation>推定</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>GPU server</source>
        <translation>GPUサーバー</translation>
    </message>
    <message>
        <source>Host without GPUs</source>
        <translation>GPUなしのホスト</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>ストレージ</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>リーフ</translation>
    </message>
    <message>
        <source>Spine</source>
        <translation>スパイン</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>コア</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>ボーダー</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>除外</translation>
    </message>
    <message>
        <source>Your choice</source>
        <translation>ユーザーの選択</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Wiring</source>
        <translation>配線</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>No evidence</source>
        <translation>根拠なし</translation>
    </message>
    <message>
        <source>the catalog has no model &quot;%1&quot;. %2</source>
        <translation>カタログにモデル「%1」がありません。%2</translation>
    </message>
    <message>
        <source>The transport is taken to be %1.</source>
        <translation>トランスポートは%1と見なします。</translation>
    </message>
    <message>
        <source>A topology holds no settings. Balancing is %1, and the job and all else have their defaults.</source>
        <translation>トポロジには設定が含まれません。負荷分散は%1とし、ジョブとその他はすべて既定値です。</translation>
    </message>
    <message>
        <source>Nothing joins some parts of the fabric. The job runs on the largest, with %1 of the %2 servers.</source>
        <translation>ファブリックに、互いにつながっていない部分があります。ジョブは最大の部分（サーバー%2台中%1台）で実行されます。</translation>
    </message>
    <message>
        <source>The import listed more.</source>
        <translation>インポート時には、ほかにも報告がありました。</translation>
    </message>
    <message>
        <source>As built</source>
        <translation>現状</translation>
    </message>
    <message>
        <source>In a fabric this large and irregular, the search for the worst failure may try only one of the parts that are cabled alike.</source>
        <translation>これほど大規模で不規則なファブリックでは、最悪の障害の探索で、同じように配線された要素のうち1つしか試さない場合があります。</translation>
    </message>
    <message>
        <source>its devices fall into more than %1 groups, since their halls or models all differ.</source>
        <translation>ホールやモデルがそれぞれ異なるため、デバイスが%1個を超えるグループに分かれます。</translation>
    </message>
    <message>
        <source>The halls are read from the devices&apos; names: %1.</source>
        <translation>ホールはデバイス名から読み取ります: %1。</translation>
    </message>
    <message>
        <source>The site is taken for %1 halls, which only cables of %2 or more join.</source>
        <translation>サイトは、%2以上のケーブルだけで結ばれた%1か所のホールと見なします。</translation>
    </message>
    <message>
        <source>These are put in the hall of a neighbour: %1.</source>
        <translation>次のものは、隣接デバイスのホールに配置します: %1。</translation>
    </message>
    <message>
        <source>The file gives this role.</source>
        <translation>ファイルにこの役割が書かれています。</translation>
    </message>
    <message>
        <source>The file gives its GPUs, or a model that has some.</source>
        <translation>ファイルにGPU数、またはGPUを持つモデルが書かれています。</translation>
    </message>
    <message>
        <source>The file gives it no GPUs.</source>
        <translation>ファイルによればGPUはありません。</translation>
    </message>
    <message>
        <source>The file puts it in an NVLink domain.</source>
        <translation>ファイルでNVLinkドメインに属しています。</translation>
    </message>
    <message>
        <source>It has a NIC on each of eight rails or more.</source>
        <translation>8本以上のレールのそれぞれにNICがあります。</translation>
    </message>
    <message>
        <source>Its name or model suggests storage.</source>
        <translation>名前またはモデルからストレージと推定されます。</translation>
    </message>
    <message>
        <source>Its name suggests a login, management or CPU node.</source>
        <translation>名前からログイン、管理またはCPUノードと推定されます。</translation>
    </message>
    <message>
        <source>It has four NICs or more on the fabric.</source>
        <translation>ファブリックに4つ以上のNICがあります。</translation>
    </message>
    <message>
        <source>Its name suggests GPUs.</source>
        <translation>名前からGPUがあると推定されます。</translation>
    </message>
    <message>
        <source>Its adapters are numbered as in a server with eight or more.</source>
        <translation>アダプターの番号が、8つ以上を持つサーバーのものです。</translation>
    </message>
    <message>
        <source>Nothing shows that it has GPUs.</source>
        <translation>GPUを持つ根拠がありません。</translation>
    </message>
    <message>
        <source>It has at most half the bandwidth of the GPU servers.</source>
        <translation>帯域幅がGPUサーバーの半分以下です。</translation>
    </message>
    <message>
        <source>These hosts have several NICs, but at most half the bandwidth of the GPU servers, so they get no GPUs. Choose the role of any that have some: %1.</source>
        <translation>次のホストには複数のNICがありますが、帯域幅がGPUサーバーの半分以下のため、GPUなしとします。GPUを持つものは役割を選んでください: %1。</translation>
    </message>
    <message>
        <source>Only the count of their NICs, whose rate is not given, says that these hosts have GPUs. Choose their role to be sure: %1.</source>
        <translation>次のホストにGPUがあるという根拠は、速度が不明なNICの数だけです。確実にするには役割を選んでください: %1。</translation>
    </message>
    <message>
        <source>You gave the servers&apos; model or GPUs.</source>
        <translation>サーバーのモデルまたはGPU数が指定されました。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may count lanes or links. Write 4x400G for four links, and 400G or 4xNDR for one.</source>
        <translation>「%1」はレーン数ともリンク数とも読めます。4 本のリンクは 4x400G、1 本は 400G または 4xNDR と書いてください。</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1ほか%2件</translation>
    </message>
    <message>
        <source>Its name suggests a host.</source>
        <translation>名前からホストと推定されます。</translation>
    </message>
    <message>
        <source>Its name suggests a switch.</source>
        <translation>名前からスイッチと推定されます。</translation>
    </message>
    <message>
        <source>Its name suggests a patch panel.</source>
        <translation>名前からパッチパネルと推定されます。</translation>
    </message>
    <message>
        <source>Its name suggests management or other equipment.</source>
        <translation>名前から管理用またはその他の機器と推定されます。</translation>
    </message>
    <message>
        <source>The file says that it is a host.</source>
        <translation>ファイルによればホストです。</translation>
    </message>
    <message>
        <source>The file says that it is a switch.</source>
        <translation>ファイルによればスイッチです。</translation>
    </message>
    <message>
        <source>The file says that it is a patch panel.</source>
        <translation>ファイルによればパッチパネルです。</translation>
    </message>
    <message>
        <source>The file says that it is for management, or lies outside the fabric.</source>
        <translation>ファイルによれば管理用、またはファブリックの外にあります。</translation>
    </message>
    <message>
        <source>Its ports are those of a host.</source>
        <translation>ポートがホストのものです。</translation>
    </message>
    <message>
        <source>Its ports are those of a switch.</source>
        <translation>ポートがスイッチのものです。</translation>
    </message>
    <message>
        <source>The file describes it as a computer.</source>
        <translation>ファイルではコンピューターとして記述されています。</translation>
    </message>
    <message>
        <source>The file describes it as a switch.</source>
        <translation>ファイルではスイッチとして記述されています。</translation>
    </message>
    <message>
        <source>Its cables lead to the console, power or management ports of others.</source>
        <translation>ケーブルが他の機器のコンソール、電源または管理ポートにつながっています。</translation>
    </message>
    <message>
        <source>The NVLink domains of %1 are read from the servers&apos; names. Give each server&apos;s rack to be sure.</source>
        <translation>%1のNVLinkドメインはサーバー名から読み取っています。確実にするには各サーバーのラックを指定してください。</translation>
    </message>
    <message>
        <source>Some NVLink domains of %1 have fewer than %2 servers in the file, and each of those is a group of its own.</source>
        <translation>%1のNVLinkドメインの一部はファイル内のサーバーが%2台未満のため、それぞれ別のグループになります。</translation>
    </message>
    <message>
        <source>its servers fall into more than %1 groups, since so many NVLink domains are short.</source>
        <translation>不完全なNVLinkドメインが多いため、サーバーが%1を超えるグループに分かれます。</translation>
    </message>
    <message>
        <source>Cannot be followed through a patch panel</source>
        <translation>パッチパネルの先をたどれない</translation>
    </message>
    <message>
        <source>Cables are followed through these patch panels, front and rear by their numbers: %1.</source>
        <translation>次のパッチパネルでは、前面と背面を番号で対応付けてケーブルをたどります: %1。</translation>
    </message>
    <message>
        <source>The cables from these ports cannot be followed beyond a patch panel, and are left out: %1.</source>
        <translation>次のポートからのケーブルは、パッチパネルの先をたどれないため除外します: %1。</translation>
    </message>
    <message>
        <source>Repeats another, as from its far end</source>
        <translation>重複（反対側からの記載など）</translation>
    </message>
    <message>
        <source>These ports have more than one cable, and all are kept: %1. That is right only for breakouts.</source>
        <translation>次のポートには複数のケーブルがあり、すべて残します: %1。これが正しいのはブレイクアウトの場合だけです。</translation>
    </message>
    <message>
        <source>On a storage or front-end network</source>
        <translation>ストレージまたはフロントエンドのネットワーク上</translation>
    </message>
    <message>
        <source>These switches are kept for their own hosts, but the servers&apos; cables to them are no part of the GPU fabric: %1.</source>
        <translation>次のスイッチは配下のホストのために残しますが、サーバーからのケーブルはGPUファブリックに含めません: %1。</translation>
    </message>
    <message>
        <source>It is in a storage or front-end network beside the GPU fabric.</source>
        <translation>GPUファブリックとは別の、ストレージまたはフロントエンドのネットワークにあります。</translation>
    </message>
    <message>
        <source>These switches form a storage or front-end network beside the GPU fabric: %1.</source>
        <translation>次のスイッチは、GPUファブリックとは別のストレージまたはフロントエンドのネットワークを構成しています: %1。</translation>
    </message>
    <message>
        <source>It carries hosts.</source>
        <translation>ホストを収容しています。</translation>
    </message>
    <message>
        <source>The cables from these ports are for storage or the front end, and carry no collectives: %1.</source>
        <translation>次のポートのケーブルはストレージまたはフロントエンド用で、集合通信には使いません: %1。</translation>
    </message>
    <message>
        <source>Names a device that has no cable into the fabric</source>
        <translation>ファブリックへのケーブルがないデバイス</translation>
    </message>
    <message>
        <source>It has no cable into the fabric.</source>
        <translation>ファブリックへのケーブルがありません。</translation>
    </message>
    <message>
        <source>These devices have no cable into the fabric: %1.</source>
        <translation>次のデバイスには、ファブリックへのケーブルがありません: %1。</translation>
    </message>
    <message>
        <source>Leads to a device that you left out</source>
        <translation>除外したデバイスにつながる</translation>
    </message>
    <message>
        <source>You left out these devices: %1.</source>
        <translation>次のデバイスは除外されました: %1。</translation>
    </message>
    <message>
        <source>Leads to a device for management, or outside the fabric</source>
        <translation>管理用またはファブリック外のデバイスにつながる</translation>
    </message>
    <message>
        <source>These devices are for management or lie outside the fabric: %1.</source>
        <translation>次のデバイスは管理用か、ファブリックの外にあります: %1。</translation>
    </message>
    <message>
        <source>For management, a console or power</source>
        <translation>管理、コンソールまたは電源用</translation>
    </message>
    <message>
        <source>The cables from these ports are for management, consoles or power: %1.</source>
        <translation>次のポートからのケーブルは、管理、コンソール、または電源用です: %1。</translation>
    </message>
    <message>
        <source>Leads back into the same device</source>
        <translation>同じデバイスに戻る</translation>
    </message>
    <message>
        <source>The cables from these ports lead back into the same device: %1.</source>
        <translation>次のポートからのケーブルは、同じデバイスに戻っています: %1。</translation>
    </message>
    <message>
        <source>You chose this.</source>
        <translation>ユーザーが選択しました。</translation>
    </message>
    <message>
        <source>Sheet &quot;%1&quot;: %2</source>
        <translation>シート「%1」: %2</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>%1行目</translation>
    </message>
    <message>
        <source>has more than %1 cables.</source>
        <translation>ケーブルが%1本を超えています。</translation>
    </message>
    <message>
        <source>You asked for servers on each leaf.</source>
        <translation>各リーフへのサーバー追加が指定されました。</translation>
    </message>
    <message>
        <source>its cables fall into more than %1 bundles.</source>
        <translation>ケーブルが%1個を超えるバンドルに分かれます。</translation>
    </message>
    <message>
        <source>The file gives no rate for %1, so it is that of the ports: %2.</source>
        <translation>ファイルに%1の速度がないため、ポートの速度の%2とします。</translation>
    </message>
    <message>
        <source>The file gives no length for %1, so it is taken as %2.</source>
        <translation>ファイルに%1の長さがないため、%2と見なします。</translation>
    </message>
    <message>
        <source>The cables of %1 differ in length, and all are given the longest.</source>
        <translation>%1のケーブルは長さが異なるため、すべて最長のものに合わせます。</translation>
    </message>
    <message>
        <source>The cable from %1 to %2 runs at %3, and others like it at %4.</source>
        <translation>%1から%2へのケーブルは%3で動作しますが、同種の他のケーブルは%4です。</translation>
    </message>
    <message>
        <source>The few faster cables of %1 are given the rate of the rest.</source>
        <translation>%1の少数の高速なケーブルは、残りのケーブルの速度に合わせます。</translation>
    </message>
    <message>
        <source>The slow cables of %1 are all given the slowest rate.</source>
        <translation>%1の低速なケーブルは、すべて最も遅い速度に合わせます。</translation>
    </message>
    <message>
        <source>The catalog has no optic &quot;%1&quot;, so %2 names none.</source>
        <translation>カタログに光モジュール「%1」がないため、%2では指定なしとします。</translation>
    </message>
    <message>
        <source>a role is chosen for &quot;%1&quot;, but the file has no such device. Did you mean &quot;%2&quot;?</source>
        <translation>「%1」の役割が選ばれていますが、ファイルにそのデバイスはありません。「%2」のことですか?</translation>
    </message>
    <message>
        <source>a role is chosen for &quot;%1&quot;, but the file has no such device.</source>
        <translation>「%1」の役割が選ばれていますが、ファイルにそのデバイスはありません。</translation>
    </message>
    <message>
        <source>There are no GPUs, because the file holds only switches. Give a number of servers for each leaf, or choose the role of any that are servers.</source>
        <translation>ファイルにスイッチしかないため、GPUがありません。リーフあたりのサーバー数を指定するか、サーバーであるデバイスの役割を選んでください。</translation>
    </message>
    <message>
        <source>There are no GPUs, because nothing shows that any host has some. Choose the role of those that do, or give the servers&apos; model: %1.</source>
        <translation>GPUを持つことを示す根拠がどのホストにもないため、GPUがありません。GPUを持つホストの役割を選ぶか、サーバーのモデルを指定してください: %1。</translation>
    </message>
    <message>
        <source>Nothing shows whether these hosts have GPUs, so they get none. Choose the role of any that do: %1.</source>
        <translation>次のホストはGPUの有無が分からないため、GPUなしとします。GPUを持つものは役割を選んでください: %1。</translation>
    </message>
    <message>
        <source>Only the shape of the wiring says that these are GPU servers and not switches. Choose their role to be sure: %1.</source>
        <translation>次のものがスイッチではなくGPUサーバーである根拠は、配線の形だけです。確実にするには役割を選んでください: %1。</translation>
    </message>
    <message>
        <source>These GPU servers number their adapters far beyond their cables, so the file may hold their storage network and not the one that their GPUs use: %1.</source>
        <translation>次のGPUサーバーはアダプターの番号がケーブル数を大きく超えています。ファイルはGPU用ではなくストレージ用のネットワークかもしれません: %1。</translation>
    </message>
    <message>
        <source>There are no switches: every device is taken for a host.</source>
        <translation>スイッチがありません。すべてのデバイスをホストと見なしています。</translation>
    </message>
    <message>
        <source>These hosts are cabled to other hosts, and a host forwards nothing. Some may be switches: %1.</source>
        <translation>次のホストは他のホストに接続されていますが、ホストは転送を行いません。一部はスイッチかもしれません: %1。</translation>
    </message>
    <message>
        <source>These are spines or core switches, but only hosts are cabled to them: %1.</source>
        <translation>次のものはスパインまたはコアスイッチですが、ホストしか接続されていません: %1。</translation>
    </message>
    <message>
        <source>These are spines or core switches, but no switch of a lower tier is cabled to them: %1.</source>
        <translation>次のものはスパインまたはコアスイッチですが、下位の階層のスイッチが接続されていません: %1。</translation>
    </message>
    <message>
        <source>These are spines or core switches, but GPU servers are cabled to them: %1.</source>
        <translation>次のものはスパインまたはコアスイッチですが、GPUサーバーが接続されています: %1。</translation>
    </message>
    <message>
        <source>Most of the file is skipped. %1</source>
        <translation>ファイルの大部分がスキップされています。%1</translation>
    </message>
    <message>
        <source>These are leaves, but they have no hosts and join other leaves, as spines do: %1.</source>
        <translation>次のものはリーフですが、ホストがなく、スパインのように他のリーフをつないでいます: %1。</translation>
    </message>
    <message>
        <source>A cable from %1 goes to %2. On its peers, that cable goes to %3.</source>
        <translation>%1からのケーブルが%2につながっています。同種のデバイスでは、そのケーブルは%3につながっています。</translation>
    </message>
    <message>
        <source>%1 has a cable to %2 that its peers do not have.</source>
        <translation>%1には、同種のデバイスにはない%2へのケーブルがあります。</translation>
    </message>
    <message>
        <source>%1 has no cable to %2, but its peers have.</source>
        <translation>%1には%2へのケーブルがありませんが、同種のデバイスにはあります。</translation>
    </message>
    <message>
        <source>%1 has %2 to %3, and its peers have %4.</source>
        <translation>%1から%3へは%2ですが、同種のデバイスでは%4本です。</translation>
    </message>
    <message>
        <source>Servers of this kind have %1, and these have fewer: %2.</source>
        <translation>この種のサーバーには%1がありますが、次のサーバーではそれより少なくなっています: %2。</translation>
    </message>
    <message>
        <source>For %1, the server is taken to be like %2, with %3 and %4 of %5.</source>
        <translation>%1のサーバーは%2相当と見なし、%3と%5の%4を持つものとします。</translation>
    </message>
    <message>
        <source>For %1, the switch is taken to be %2, with an assumed buffer and price.</source>
        <translation>%1のスイッチは%2と見なし、バッファと価格は仮定値とします。</translation>
    </message>
    <message>
        <source>The servers of %1 come 18 to a rack, so they are taken for the trays of NVL72 racks. If they are not, choose their model.</source>
        <translation>%1のサーバーは1ラックに18台あるため、NVL72ラックのトレイと見なします。違う場合はモデルを選んでください。</translation>
    </message>
    <message>
        <source>The servers of %1 have two cables for each NIC of their model, which is taken for dual homing.</source>
        <translation>%1のサーバーには、モデルのNIC 1個につきケーブルが2本あるため、デュアルホーミングと見なします。</translation>
    </message>
    <message>
        <source>A stand-in with the NICs that were imported. The rest is from: %1.</source>
        <translation>インポートしたNICを持つ代用モデルです。その他の値の出典: %1。</translation>
    </message>
    <message>
        <source>A stand-in with the ports that were imported. The rest is scaled from: %1.</source>
        <translation>インポートしたポートを持つ代用モデルです。その他の値の換算元: %1。</translation>
    </message>
    <message>
        <source>It is one step above the leaves.</source>
        <translation>リーフの1段上にあります。</translation>
    </message>
    <message>
        <source>It is above the spines.</source>
        <translation>スパインの上にあります。</translation>
    </message>
    <message>
        <source>It has no hosts, but is cabled as a leaf is.</source>
        <translation>ホストはありませんが、リーフのように配線されています。</translation>
    </message>
    <message>
        <source>Its name gives its tier.</source>
        <translation>名前が階層を示しています。</translation>
    </message>
    <message>
        <source>That outweighs the tier in its name.</source>
        <translation>これは名前が示す階層より優先されます。</translation>
    </message>
    <message>
        <source>Hosts are cabled to it.</source>
        <translation>ホストが接続されています。</translation>
    </message>
    <message>
        <source>It is cabled as a host is.</source>
        <translation>ホストのように配線されています。</translation>
    </message>
    <message>
        <source>It is cabled as a switch is.</source>
        <translation>スイッチのように配線されています。</translation>
    </message>
    <message numerus="yes">
        <source>%n GPU</source>
        <comment>%n GPUs</comment>
        <translation>
            <numerusform>GPU %n基</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n host</source>
        <comment>%n hosts</comment>
        <translation>
            <numerusform>ホスト%n台</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n switch</source>
        <comment>%n switches</comment>
        <translation>
            <numerusform>スイッチ%n台</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cable</source>
        <comment>%n cables</comment>
        <translation>
            <numerusform>ケーブル%n本</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is %n more of this kind.</source>
        <comment>There are %n more of this kind.</comment>
        <translation>
            <numerusform>同種のものがほかに%n件あります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cable is listed twice, and counts once.</source>
        <comment>%n cables are listed twice, and count once.</comment>
        <translation>
            <numerusform>ケーブル%n本が重複して記載されており、それぞれ1回だけ数えます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n NIC</source>
        <comment>%n NICs</comment>
        <translation>
            <numerusform>NIC %n個</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>model/design</name>
    <message>
        <source>Internet</source>
        <translation>インターネット</translation>
    </message>
    <message>
        <source>Hosted Direct Connect</source>
        <translation>Direct Connectホスト接続</translation>
    </message>
    <message>
        <source>Dedicated Direct Connect</source>
        <translation>Direct Connect専用接続</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>アクティブ</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>バックアップ</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>IPsec</source>
        <translation>IPsec</translation>
    </message>
    <message>
        <source>MACsec</source>
        <translation>MACsec</translation>
    </message>
    <message>
        <source>BFD if the fabric has it</source>
        <translation>ファブリックにあればBFD</translation>
    </message>
    <message>
        <source>BFD</source>
        <translation>BFD</translation>
    </message>
    <message>
        <source>BGP hold timer</source>
        <translation>BGPホールドタイマー</translation>
    </message>
    <message>
        <source>Adaptive where offered</source>
        <translation>対応していればアダプティブ</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>アダプティブ</translation>
    </message>
    <message>
        <source>Fat-tree tables</source>
        <translation>ファットツリーテーブル</translation>
    </message>
    <message>
        <source>Addresses and ports</source>
        <translation>アドレスとポート</translation>
    </message>
    <message>
        <source>Addresses only</source>
        <translation>アドレスのみ</translation>
    </message>
    <message>
        <source>DCQCN</source>
        <translation>DCQCN</translation>
    </message>
    <message>
        <source>Static limits</source>
        <translation>固定レート制限</translation>
    </message>
    <message>
        <source>TCP-style slow start</source>
        <translation>TCP式スロースタート</translation>
    </message>
    <message>
        <source>Go-back-N</source>
        <translation>Go-Back-N</translation>
    </message>
    <message>
        <source>Selective repeat</source>
        <translation>選択的再送</translation>
    </message>
    <message>
        <source>Link down</source>
        <translation>リンクダウン</translation>
    </message>
    <message>
        <source>IPv4</source>
        <translation>IPv4</translation>
    </message>
    <message>
        <source>IPv6</source>
        <translation>IPv6</translation>
    </message>
    <message>
        <source>IPv4 and IPv6</source>
        <translation>IPv4とIPv6</translation>
    </message>
    <message>
        <source>DSCP</source>
        <translation>DSCP</translation>
    </message>
    <message>
        <source>CoS</source>
        <translation>CoS</translation>
    </message>
    <message>
        <source>Not stated</source>
        <translation>指定なし</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>On</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>On every leaf</source>
        <translation>すべてのリーフ</translation>
    </message>
    <message>
        <source>One VRRP pair</source>
        <translation>VRRPペア1組</translation>
    </message>
    <message>
        <source>One router</source>
        <translation>ルーター1台</translation>
    </message>
    <message>
        <source>Out of band</source>
        <translation>アウトオブバンド</translation>
    </message>
    <message>
        <source>In band</source>
        <translation>インバンド</translation>
    </message>
    <message>
        <source>PTP</source>
        <translation>PTP</translation>
    </message>
    <message>
        <source>NTP</source>
        <translation>NTP</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>帯域幅</translation>
    </message>
    <message>
        <source>Ping only</source>
        <translation>pingのみ</translation>
    </message>
    <message>
        <source>Pauses and discards</source>
        <translation>ポーズと破棄</translation>
    </message>
    <message>
        <source>Pauses only</source>
        <translation>ポーズのみ</translation>
    </message>
    <message>
        <source>Discards only</source>
        <translation>破棄のみ</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>どちらもなし</translation>
    </message>
    <message>
        <source>GPU server</source>
        <translation>GPUサーバー</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>ストレージ</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>リーフ</translation>
    </message>
    <message>
        <source>Spine</source>
        <translation>スパイン</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>コア</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>ボーダー</translation>
    </message>
    <message>
        <source>Rail</source>
        <translation>レール</translation>
    </message>
    <message>
        <source>Top of rack</source>
        <translation>トップオブラック</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>メッシュ</translation>
    </message>
    <message>
        <source>Listed cables</source>
        <translation>ケーブルを列挙</translation>
    </message>
    <message>
        <source>Routed</source>
        <translation>ルーティング</translation>
    </message>
    <message>
        <source>VLAN</source>
        <translation>VLAN</translation>
    </message>
    <message>
        <source>VXLAN EVPN</source>
        <translation>VXLAN EVPN</translation>
    </message>
    <message>
        <source>OTV</source>
        <translation>OTV</translation>
    </message>
    <message>
        <source>Compact</source>
        <translation>コンパクト</translation>
    </message>
    <message>
        <source>Scattered</source>
        <translation>分散</translation>
    </message>
    <message>
        <source>An owned site</source>
        <translation>自社サイト</translation>
    </message>
    <message>
        <source>In the cloud</source>
        <translation>クラウド</translation>
    </message>
    <message>
        <source>&quot;%1&quot; makes a list of more than %2 names.</source>
        <translation>「%1」を展開すると、名前が%2個を超えます。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no list of names. Write it as in gpu[001-016,020].</source>
        <translation>「%1」は名前のリストではありません。gpu[001-016,020]のように記述してください。</translation>
    </message>
</context>
<context>
    <name>model/editing</name>
    <message>
        <source>%1: %2 at its peak</source>
        <translation>%1: %2のピーク</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 is added</source>
        <translation>%1を追加</translation>
    </message>
    <message>
        <source>%1 is added: %2</source>
        <translation>%1を追加: %2</translation>
    </message>
    <message>
        <source>The model does not say, so it is taken to offer what the design asks.</source>
        <translation>モデルに記載がないため、設計が求める機能に対応しているものとみなします。</translation>
    </message>
    <message>
        <source>%1: %2 differs</source>
        <translation>%1: %2が異なる</translation>
    </message>
    <message>
        <source>%1 has %2, not %3</source>
        <translation>%1は%3ではなく%2</translation>
    </message>
    <message>
        <source>%1: %2 is %3, not %4</source>
        <translation>%1: %2は%4ではなく%3</translation>
    </message>
    <message>
        <source>%1 is removed</source>
        <translation>%1を削除</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>スタディ</translation>
    </message>
    <message>
        <source>Server model %1</source>
        <translation>サーバーモデル%1</translation>
    </message>
    <message>
        <source>Switch model %1</source>
        <translation>スイッチモデル%1</translation>
    </message>
    <message>
        <source>Optic %1</source>
        <translation>光モジュール%1</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>試行</translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation>ジョブ%1</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>検討課題%1</translation>
    </message>
    <message>
        <source>Requirement %1 of question %2</source>
        <translation>検討課題%2の要件%1</translation>
    </message>
    <message>
        <source>Preference %1 of question %2</source>
        <translation>検討課題%2の評価項目%1</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>案</translation>
    </message>
    <message>
        <source>Fabric</source>
        <translation>ファブリック</translation>
    </message>
    <message>
        <source>Hall %1</source>
        <translation>ホール%1</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>グループ%1</translation>
    </message>
    <message>
        <source>Bundle %1</source>
        <translation>バンドル%1</translation>
    </message>
    <message>
        <source>Circuit %1</source>
        <translation>回線%1</translation>
    </message>
    <message>
        <source>Note %1</source>
        <translation>注記%1</translation>
    </message>
    <message>
        <source>Settings of %1</source>
        <translation>%1の設定</translation>
    </message>
    <message>
        <source>has no field &quot;%1&quot; to change.</source>
        <translation>変更できるフィールド「%1」がありません。</translation>
    </message>
    <message>
        <source>no longer exists.</source>
        <translation>すでに存在しません。</translation>
    </message>
    <message>
        <source>there is no setting &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>設定「%1」はありません。「%2」のことですか？</translation>
    </message>
    <message>
        <source>there is no setting &quot;%1&quot;. A path reads like study.jobs.NAME.bytes, fabric.pfc.xoff_kb or bundles.NAME.length_m.</source>
        <translation>設定「%1」はありません。パスはstudy.jobs.NAME.bytes、fabric.pfc.xoff_kb、bundles.NAME.length_mのように書きます。</translation>
    </message>
    <message>
        <source>Choose two different groups to wire.</source>
        <translation>配線する2つの異なるグループを選んでください。</translation>
    </message>
    <message>
        <source>Servers and storage forward nothing. Wire each of them to switches.</source>
        <translation>サーバーとストレージは転送を行いません。それぞれをスイッチに配線してください。</translation>
    </message>
    <message>
        <source>Bundle %1 already joins these. Select it to change its cables.</source>
        <translation>これらはバンドル%1ですでに接続されています。ケーブルを変更するには、そのバンドルを選択してください。</translation>
    </message>
    <message>
        <source>a project needs at least one option.</source>
        <translation>プロジェクトには少なくとも1つの案が必要です。</translation>
    </message>
    <message>
        <source>Option %1</source>
        <translation>案%1</translation>
    </message>
    <message>
        <source>is what the budget of the question &quot;%1&quot; comes on top of. Change that first.</source>
        <translation>検討課題「%1」の予算の増分の基準になっています。先にそれを変更してください。</translation>
    </message>
    <message>
        <source>is the only option of the question &quot;%1&quot;. Change or remove that question first.</source>
        <translation>検討課題「%1」の唯一の案です。先にその検討課題を変更または削除してください。</translation>
    </message>
    <message>
        <source>is used by bundle %1 of option %2.</source>
        <translation>案%2のバンドル%1で使われています。</translation>
    </message>
    <message>
        <source>is used by group %1 of option %2.</source>
        <translation>案%2のグループ%1で使われています。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>needs a value.</source>
        <translation>値が必要です。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is already taken.</source>
        <translation>「%1」はすでに使われています。</translation>
    </message>
    <message>
        <source>options</source>
        <translation>案</translation>
    </message>
    <message>
        <source>jobs</source>
        <translation>ジョブ</translation>
    </message>
    <message>
        <source>the count of %1 is %2, and the limit is %3.</source>
        <translation>%1の数は%2ですが、上限は%3です。</translation>
    </message>
    <message>
        <source>no earlier option is called &quot;%1&quot;. %2</source>
        <translation>「%1」という名前の先行する案はありません。%2</translation>
    </message>
    <message>
        <source>cables</source>
        <translation>ケーブル</translation>
    </message>
    <message>
        <source>a group&apos;s name cannot end in [number], which names one of its devices, or in a space.</source>
        <translation>グループ名の末尾には、デバイスを指す[番号]や空白は使えません。</translation>
    </message>
    <message>
        <source>no server model is called &quot;%1&quot;. %2</source>
        <translation>「%1」という名前のサーバーモデルはありません。%2</translation>
    </message>
    <message>
        <source>no switch model is called &quot;%1&quot;. %2</source>
        <translation>「%1」という名前のスイッチモデルはありません。%2</translation>
    </message>
    <message>
        <source>servers</source>
        <translation>サーバー</translation>
    </message>
    <message>
        <source>switches</source>
        <translation>スイッチ</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>NICs</source>
        <translation>NIC</translation>
    </message>
    <message>
        <source>there is no %1: the group counts from 0 to %2.</source>
        <translation>%1はありません。グループの番号は0～%2です。</translation>
    </message>
    <message>
        <source>no optic is called &quot;%1&quot;. %2</source>
        <translation>「%1」という名前の光モジュールはありません。%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; joins servers or storage to switches. Use mesh or list here.</source>
        <translation>「%1」はサーバーまたはストレージをスイッチに接続するものです。ここではmeshかlistを使ってください。</translation>
    </message>
    <message>
        <source>a cable cannot join %1 to itself.</source>
        <translation>%1をそれ自身にケーブルで接続することはできません。</translation>
    </message>
</context>
<context>
    <name>model/generate</name>
    <message>
        <source>give a number from 1 to %1.</source>
        <translation>1～%1の数値を指定してください。</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Halls</source>
        <translation>ホール</translation>
    </message>
    <message>
        <source>Cables between halls</source>
        <translation>ホール間ケーブル</translation>
    </message>
    <message>
        <source>Oversubscription</source>
        <translation>オーバーサブスクリプション</translation>
    </message>
    <message>
        <source>must be 1 or more.</source>
        <translation>1以上である必要があります。</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>サーバー</translation>
    </message>
    <message>
        <source>no server with GPUs is called &quot;%1&quot;.</source>
        <translation>「%1」という名前のGPU搭載サーバーはありません。</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>スイッチ</translation>
    </message>
    <message>
        <source>no switch is called &quot;%1&quot;.</source>
        <translation>「%1」という名前のスイッチはありません。</translation>
    </message>
    <message>
        <source>this takes %1 %2, and a design can hold %3.</source>
        <translation>必要な%2の数は%1ですが、1つの設計に含められるのは%3までです。</translation>
    </message>
    <message>
        <source>these GPUs take only %1, so some hall would be empty. Choose fewer halls.</source>
        <translation>このGPU数では%1しか使わないため、空のホールができます。ホールを減らしてください。</translation>
    </message>
    <message>
        <source>servers</source>
        <translation>サーバー</translation>
    </message>
    <message>
        <source>NICs</source>
        <translation>NIC</translation>
    </message>
    <message>
        <source>switches</source>
        <translation>スイッチ</translation>
    </message>
    <message>
        <source>cables</source>
        <translation>ケーブル</translation>
    </message>
    <message>
        <source>Rail hall, 256 GPUs</source>
        <translation>レール構成ホール、256 GPU</translation>
    </message>
    <message>
        <source>32 servers on 8 rail leaves, with no oversubscription.</source>
        <translation>レールのリーフ8台にサーバー32台。オーバーサブスクリプションなし。</translation>
    </message>
    <message>
        <source>Top-of-rack hall, 256 GPUs</source>
        <translation>トップオブラック構成ホール、256 GPU</translation>
    </message>
    <message>
        <source>4 servers on each of 8 leaves, with no oversubscription.</source>
        <translation>リーフ8台のそれぞれにサーバー4台。オーバーサブスクリプションなし。</translation>
    </message>
    <message>
        <source>Rail hall, 1,024 GPUs</source>
        <translation>レール構成ホール、1,024 GPU</translation>
    </message>
    <message>
        <source>128 servers on 32 rail leaves, with no oversubscription.</source>
        <translation>レールのリーフ32台にサーバー128台。オーバーサブスクリプションなし。</translation>
    </message>
    <message>
        <source>they would take all %1 ports of each top switch. Choose fewer cables or fewer halls.</source>
        <translation>各最上位スイッチの%1ポートをすべて使ってしまいます。ケーブルかホールを減らしてください。</translation>
    </message>
    <message>
        <source>%1 ports are too few for one server and its uplinks. Choose a switch with more ports, or allow more oversubscription.</source>
        <translation>%1ポートでは、サーバー1台とそのアップリンクに足りません。ポート数の多いスイッチを選ぶか、オーバーサブスクリプションを大きくしてください。</translation>
    </message>
    <message>
        <source>Tiers</source>
        <translation>階層</translation>
    </message>
    <message>
        <source>a hall needs %1 leaves, and a spine has ports for %2. Choose three tiers, more halls or a switch with more ports.</source>
        <translation>1ホールにリーフが%1台必要ですが、スパインのポートは%2台分です。3階層にするか、ホールを増やすか、ポート数の多いスイッチを選んでください。</translation>
    </message>
    <message>
        <source>three tiers need at least two servers in a hall. Choose two tiers.</source>
        <translation>3階層には、1ホールに少なくとも2台のサーバーが必要です。2階層を選んでください。</translation>
    </message>
    <message>
        <source>a hall needs %1 leaves, which is more than three tiers of %2-port switches can join. Choose more halls, more oversubscription or a switch with more ports.</source>
        <translation>1ホールにリーフが%1台必要ですが、%2ポートのスイッチの3階層では接続しきれません。ホールを増やすか、オーバーサブスクリプションを大きくするか、ポート数の多いスイッチを選んでください。</translation>
    </message>
    <message>
        <source>one tier needs one hall, and a port on each leaf for every server.</source>
        <translation>1階層にはホールが1つで、各リーフに全サーバー分のポートが必要です。</translation>
    </message>
    <message numerus="yes">
        <source>%n server</source>
        <comment>%n servers</comment>
        <translation>
            <numerusform>サーバー%n台</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>model/properties</name>
    <message>
        <source>Given as</source>
        <translation>指定方法</translation>
    </message>
    <message>
        <source>Traffic as measured or drawn, or derived from the requests that local GPUs cannot take.</source>
        <translation>実測または手描きのトラフィックか、ローカルのGPUが処理できないリクエストから導いたトラフィック。</translation>
    </message>
    <message>
        <source>Demand</source>
        <translation>需要</translation>
    </message>
    <message>
        <source>To the cloud</source>
        <translation>クラウドへ</translation>
    </message>
    <message>
        <source>The traffic to the cloud in each sample of one burst.</source>
        <translation>1回のバーストの各サンプルでの、クラウドへのトラフィック。</translation>
    </message>
    <message>
        <source>From the cloud</source>
        <translation>クラウドから</translation>
    </message>
    <message>
        <source>The traffic back in each sample. With no samples, it is a share of what is sent.</source>
        <translation>各サンプルでの戻りのトラフィック。サンプルがない場合は、送信量に対する割合で求めます。</translation>
    </message>
    <message>
        <source>Data returned</source>
        <translation>戻りデータ</translation>
    </message>
    <message>
        <source>Bytes that come back from the cloud for each byte sent. The cloud charges for these.</source>
        <translation>送信1バイトあたりにクラウドから戻るバイト数。クラウドはこれに課金します。</translation>
    </message>
    <message>
        <source>Requests a second</source>
        <translation>毎秒リクエスト数</translation>
    </message>
    <message>
        <source>All that reach the service in each sample, wherever they are answered.</source>
        <translation>各サンプルでサービスに届くすべてのリクエスト（どこで応答するかは問いません）。</translation>
    </message>
    <message>
        <source>Spare local GPUs</source>
        <translation>ローカルの予備GPU</translation>
    </message>
    <message>
        <source>These answer first. Only the requests that they cannot take go to the cloud.</source>
        <translation>これらが先に応答します。処理しきれないリクエストだけがクラウドに送られます。</translation>
    </message>
    <message>
        <source>Requests per GPU</source>
        <translation>GPUあたりリクエスト</translation>
    </message>
    <message>
        <source>What one local GPU answers in a second.</source>
        <translation>ローカルのGPU 1基が1秒間に応答する数。</translation>
    </message>
    <message>
        <source>Sample length</source>
        <translation>サンプルの長さ</translation>
    </message>
    <message>
        <source>How long each sample lasts.</source>
        <translation>各サンプルが続く時間。</translation>
    </message>
    <message>
        <source>Bursts a month</source>
        <translation>月間バースト回数</translation>
    </message>
    <message>
        <source>How often the demand repeats. The cloud charges for the data each time.</source>
        <translation>需要が繰り返される回数。クラウドは毎回データ転送に課金します。</translation>
    </message>
    <message>
        <source>one a day</source>
        <translation>1日1回</translation>
    </message>
    <message>
        <source>Request size</source>
        <translation>リクエストサイズ</translation>
    </message>
    <message>
        <source>The mean payload sent. Larger requests queue for longer behind one another.</source>
        <translation>送信するペイロードの平均。リクエストが大きいほど、互いの後ろで待つ時間が長くなります。</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>トラフィック</translation>
    </message>
    <message>
        <source>Response size</source>
        <translation>レスポンスサイズ</translation>
    </message>
    <message>
        <source>The mean payload that comes back.</source>
        <translation>戻ってくるペイロードの平均。</translation>
    </message>
    <message>
        <source>Mean packet</source>
        <translation>平均パケット長</translation>
    </message>
    <message>
        <source>In bytes, with its IP and TCP headers. Small packets waste more, and fill a tunnel sooner.</source>
        <translation>IPとTCPのヘッダーを含むバイト数。パケットが小さいほど無駄が多く、トンネルが早く埋まります。</translation>
    </message>
    <message>
        <source>as large as fits</source>
        <translation>収まる最大長</translation>
    </message>
    <message>
        <source>Parallel flows</source>
        <translation>並列フロー数</translation>
    </message>
    <message>
        <source>TCP connections that share the demand. With few of them, loss limits the rate.</source>
        <translation>需要を分担するTCP接続の数。少ないと、ロスによって速度が制限されます。</translation>
    </message>
    <message>
        <source>Weights to preload</source>
        <translation>プリロードする重み</translation>
    </message>
    <message>
        <source>Copied to the cloud before it can serve.</source>
        <translation>クラウドが処理を始める前にコピーします。</translation>
    </message>
    <message>
        <source>Flows that copy them</source>
        <translation>コピーのフロー数</translation>
    </message>
    <message>
        <source>The connections that the copying tool opens.</source>
        <translation>コピーツールが開く接続の数。</translation>
    </message>
    <message>
        <source>as many as the burst&apos;s</source>
        <translation>バーストと同数</translation>
    </message>
    <message>
        <source>Round-trip target</source>
        <translation>往復時間の目標</translation>
    </message>
    <message>
        <source>What the service can spare for the network, queues included. A request that takes longer is late.</source>
        <translation>サービスがネットワークに割ける時間（キュー待ちを含む）。これより長くかかるリクエストは遅延と見なします。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>サービス</translation>
    </message>
    <message>
        <source>Fits up to</source>
        <translation>「収まる」の上限</translation>
    </message>
    <message>
        <source>A peak above this share of the usable rate is marginal.</source>
        <translation>ピークが実効速度のこの割合を超えると「余裕なし」になります。</translation>
    </message>
    <message>
        <source>Outages in common</source>
        <translation>共通の停止</translation>
    </message>
    <message>
        <source>Of a circuit&apos;s downtime, the part that also hits the circuits with which it shares a risk, a route or a cloud location. A hall alone counts half.</source>
        <translation>回線の停止時間のうち、リスク、経路、クラウド拠点を共有する回線にも及ぶ割合。ホールだけの共有は半分と数えます。</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>AWS&apos;s SLA and MACsec cover dedicated connections, and not hosted ones.</source>
        <translation>AWSのSLAとMACsecは専用接続が対象で、ホスト接続は対象外です。</translation>
    </message>
    <message>
        <source>Circuit</source>
        <translation>回線</translation>
    </message>
    <message>
        <source>Hall</source>
        <translation>ホール</translation>
    </message>
    <message>
        <source>Where the circuit enters the site. It fails with that hall.</source>
        <translation>回線がサイトに入る場所。そのホールとともに停止します。</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>The line rate, before headers.</source>
        <translation>ヘッダーを差し引く前の回線速度。</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>役割</translation>
    </message>
    <message>
        <source>A backup carries traffic only after an active circuit has failed.</source>
        <translation>バックアップは、アクティブな回線に障害が起きた後にだけトラフィックを運びます。</translation>
    </message>
    <message>
        <source>Encryption</source>
        <translation>暗号化</translation>
    </message>
    <message>
        <source>IPsec adds headers and a limit for each tunnel. MACsec adds headers only.</source>
        <translation>IPsecではヘッダーとトンネルごとの上限が加わります。MACsecではヘッダーだけが加わります。</translation>
    </message>
    <message>
        <source>Tunnels</source>
        <translation>トンネル数</translation>
    </message>
    <message>
        <source>IPsec tunnels that share the traffic.</source>
        <translation>トラフィックを分担するIPsecトンネル。</translation>
    </message>
    <message>
        <source>Rate per tunnel</source>
        <translation>トンネルあたり速度</translation>
    </message>
    <message>
        <source>AWS allows 1.25 Gbit/s on a standard tunnel, and 5 Gbit/s on a large one.</source>
        <translation>AWSの上限は、標準トンネルで1.25 Gbit/s、大容量トンネルで5 Gbit/sです。</translation>
    </message>
    <message>
        <source>Packets a second</source>
        <translation>毎秒パケット数</translation>
    </message>
    <message>
        <source>The most that one tunnel passes in each direction. Small packets meet this limit first.</source>
        <translation>1本のトンネルが各方向に通せる上限。小さなパケットは先にこの上限に達します。</translation>
    </message>
    <message>
        <source>140,000; large 400,000; no limit above 5 Gbit/s</source>
        <translation>140,000、大容量は400,000、5 Gbit/s超は無制限</translation>
    </message>
    <message>
        <source>Tunnel MTU</source>
        <translation>トンネルMTU</translation>
    </message>
    <message>
        <source>What IPsec&apos;s headers leave of a packet of 1,500 bytes.</source>
        <translation>1,500バイトのパケットからIPsecのヘッダーを除いた残り。</translation>
    </message>
    <message>
        <source>MTU</source>
        <translation>MTU</translation>
    </message>
    <message>
        <source>The largest packet, in bytes. Larger ones waste less on headers.</source>
        <translation>最大パケット長（バイト）。大きいほどヘッダーの無駄が減ります。</translation>
    </message>
    <message>
        <source>Rate per flow</source>
        <translation>フローあたり速度</translation>
    </message>
    <message>
        <source>The most that the cloud allows one connection. EC2 allows 5 Gbit/s.</source>
        <translation>クラウドが1つの接続に許す上限。EC2では5 Gbit/sです。</translation>
    </message>
    <message>
        <source>Going out</source>
        <translation>送信方向</translation>
    </message>
    <message>
        <source>What else leaves the site on this circuit during a burst, headers included.</source>
        <translation>バースト中にこの回線でサイトから出る他のトラフィック（ヘッダーを含む）。</translation>
    </message>
    <message>
        <source>Other traffic</source>
        <translation>他のトラフィック</translation>
    </message>
    <message>
        <source>Coming in</source>
        <translation>受信方向</translation>
    </message>
    <message>
        <source>What else enters the site on this circuit during a burst, headers included.</source>
        <translation>バースト中にこの回線でサイトに入る他のトラフィック（ヘッダーを含む）。</translation>
    </message>
    <message>
        <source>Round trip</source>
        <translation>往復</translation>
    </message>
    <message>
        <source>The mean delay to the cloud and back.</source>
        <translation>クラウドとの往復の平均遅延。</translation>
    </message>
    <message>
        <source>25 ms; direct 15 ms</source>
        <translation>25 ms、直接接続は15 ms</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>品質</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>ジッター</translation>
    </message>
    <message>
        <source>The standard deviation of the round trip.</source>
        <translation>往復時間の標準偏差。</translation>
    </message>
    <message>
        <source>8 ms; direct 0.5 ms</source>
        <translation>8 ms、直接接続は0.5 ms</translation>
    </message>
    <message>
        <source>Packet loss</source>
        <translation>パケットロス</translation>
    </message>
    <message>
        <source>Loss limits the rate of each TCP flow.</source>
        <translation>ロスは各TCPフローの速度を制限します。</translation>
    </message>
    <message>
        <source>0.1%; direct 0.0001%</source>
        <translation>0.1%、直接接続は0.0001%</translation>
    </message>
    <message>
        <source>Availability</source>
        <translation>可用性</translation>
    </message>
    <message>
        <source>The share of time that the circuit is up, whatever its SLA says.</source>
        <translation>SLAの記載にかかわらず、回線が稼働している時間の割合。</translation>
    </message>
    <message>
        <source>99.5%; direct 99.9%</source>
        <translation>99.5%、直接接続は99.9%</translation>
    </message>
    <message>
        <source>Outages</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Length of an outage</source>
        <translation>1回の停止時間</translation>
    </message>
    <message>
        <source>The mean time to repair. With the availability, it gives the number of failures.</source>
        <translation>平均修復時間。可用性と合わせて、障害の回数が求まります。</translation>
    </message>
    <message>
        <source>Failover by</source>
        <translation>フェイルオーバー方式</translation>
    </message>
    <message>
        <source>How BGP learns that the circuit is dead. A fault inside a carrier&apos;s network leaves your own link up, so without BFD it takes the hold time.</source>
        <translation>BGPが回線の停止を知る方法。通信事業者の網内の障害では自社側のリンクはアップしたままのため、BFDがないとホールドタイムの分だけかかります。</translation>
    </message>
    <message>
        <source>BGP hold time</source>
        <translation>BGPホールドタイム</translation>
    </message>
    <message>
        <source>The lower of the two routers&apos; values. AWS offers 90 s, and accepts down to 3 s.</source>
        <translation>2台のルーターの値のうち小さいほう。AWSは90 sを提示し、3 sまで受け付けます。</translation>
    </message>
    <message>
        <source>BFD interval</source>
        <translation>BFD間隔</translation>
    </message>
    <message>
        <source>Three missed in a row end the session. AWS accepts 300 ms or more.</source>
        <translation>3回連続で欠落するとセッションが切れます。AWSは300 ms以上を受け付けます。</translation>
    </message>
    <message>
        <source>Promised uptime</source>
        <translation>保証稼働率</translation>
    </message>
    <message>
        <source>What your contract for this circuit promises, from end to end.</source>
        <translation>この回線の契約がエンドツーエンドで保証する値。</translation>
    </message>
    <message>
        <source>the cloud&apos;s own SLA, if any</source>
        <translation>クラウド自身のSLA（あれば）</translation>
    </message>
    <message>
        <source>Cloud location</source>
        <translation>クラウドロケーション</translation>
    </message>
    <message>
        <source>Where the circuit meets the cloud. Circuits at one location can fail together, and AWS&apos;s better SLAs need two.</source>
        <translation>回線がクラウドに接続する場所。同じロケーションの回線は同時に停止することがあり、AWSの上位のSLAには2か所が必要です。</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>Monthly price</source>
        <translation>月額料金</translation>
    </message>
    <message>
        <source>Port hours and the carrier&apos;s fee, without transfer.</source>
        <translation>ポート時間料金と通信事業者の料金（転送料金を除く）。</translation>
    </message>
    <message>
        <source>an estimate by rate</source>
        <translation>速度からの概算</translation>
    </message>
    <message>
        <source>Cost and risk</source>
        <translation>コストとリスク</translation>
    </message>
    <message>
        <source>Price per GB out</source>
        <translation>アウトのGB単価</translation>
    </message>
    <message>
        <source>What the cloud charges for data that leaves it.</source>
        <translation>クラウドから出るデータに対するクラウドの料金。</translation>
    </message>
    <message>
        <source>$0.09, falling to $0.05 with volume; direct $0.02</source>
        <translation>$0.09（量に応じて$0.05まで低下）、直接接続は$0.02</translation>
    </message>
    <message>
        <source>Price per GB in</source>
        <translation>インのGB単価</translation>
    </message>
    <message>
        <source>What the cloud charges for data that enters it. AWS charges nothing, unless it passes a transit gateway.</source>
        <translation>クラウドに入るデータに対するクラウドの料金。AWSでは、Transit Gatewayを通らない限り無料です。</translation>
    </message>
    <message>
        <source>free; $0.02 with several tunnels</source>
        <translation>無料、複数トンネルでは$0.02</translation>
    </message>
    <message>
        <source>Fibre route</source>
        <translation>敷設ルート</translation>
    </message>
    <message>
        <source>The ducts that it runs through, parted by commas. All that runs through one is cut with it.</source>
        <translation>通過する管路（半角コンマ区切り）。管路が切断されると、そこを通るものはすべて切断されます。</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>通貨</translation>
    </message>
    <message>
        <source>Of every figure. Catalog and cloud prices are typed in US dollars.</source>
        <translation>すべての指標の通貨。カタログとクラウドの価格は米ドルで入力します。</translation>
    </message>
    <message>
        <source>Currency and term</source>
        <translation>通貨と評価期間</translation>
    </message>
    <message>
        <source>One US dollar buys</source>
        <translation>1米ドルあたり</translation>
    </message>
    <message>
        <source>The one rate at which prices in US dollars are converted.</source>
        <translation>米ドルの価格を換算する単一のレート。</translation>
    </message>
    <message>
        <source>no rate yet</source>
        <translation>レート未設定</translation>
    </message>
    <message>
        <source>Own prices in dollars</source>
        <translation>独自の価格もドル建て</translation>
    </message>
    <message>
        <source>Off, budgets, limits and the prices of cables, circuits, work and power are in the study&apos;s currency. They keep their numbers when that changes, so turn this on for a study that was priced in dollars.</source>
        <translation>オフの場合、予算、上限、およびケーブル、回線、作業、電力の価格はスタディの通貨建てです。通貨を変えても数値はそのままなので、ドルで価格を入力したスタディではオンにしてください。</translation>
    </message>
    <message>
        <source>Term in months</source>
        <translation>評価期間（月）</translation>
    </message>
    <message>
        <source>How long costs are added up for.</source>
        <translation>コストを合計する期間。</translation>
    </message>
    <message>
        <source>Support a year</source>
        <translation>年間サポート</translation>
    </message>
    <message>
        <source>As a share of the hardware&apos;s price.</source>
        <translation>ハードウェア価格に対する割合。</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>運用費</translation>
    </message>
    <message>
        <source>Price of a kWh</source>
        <translation>kWh単価</translation>
    </message>
    <message>
        <source>What electricity costs.</source>
        <translation>電気の料金。</translation>
    </message>
    <message>
        <source>$0.12</source>
        <translation>$0.12</translation>
    </message>
    <message>
        <source>Mean draw</source>
        <translation>平均負荷率</translation>
    </message>
    <message>
        <source>As a share of the power in the catalog.</source>
        <translation>カタログの電力に対する割合。</translation>
    </message>
    <message>
        <source>PUE</source>
        <translation>PUE</translation>
    </message>
    <message>
        <source>The building&apos;s power, cooling included, for each watt of equipment.</source>
        <translation>機器1ワットあたりの建物全体の電力（冷却を含む）。</translation>
    </message>
    <message>
        <source>Value of a GPU-hour</source>
        <translation>1 GPU時間の価値</translation>
    </message>
    <message>
        <source>What it would cost to replace a lost one.</source>
        <translation>失われた1 GPU時間を補うのにかかる費用。</translation>
    </message>
    <message>
        <source>what it costs to own</source>
        <translation>保有コスト</translation>
    </message>
    <message>
        <source>Lost GPU-hours</source>
        <translation>失われるGPU時間</translation>
    </message>
    <message>
        <source>Jobs run for</source>
        <translation>ジョブの稼働率</translation>
    </message>
    <message>
        <source>The share of the year in which there is work.</source>
        <translation>1年のうち、処理する作業がある割合。</translation>
    </message>
    <message>
        <source>Pause storms a year</source>
        <translation>年間ポーズストーム回数</translation>
    </message>
    <message>
        <source>Each starts on a GPU server, and any one is as likely as another.</source>
        <translation>いずれかのGPUサーバーから、どのサーバーも同じ確率で始まるものとします。</translation>
    </message>
    <message>
        <source>Until someone acts</source>
        <translation>対処までの時間</translation>
    </message>
    <message>
        <source>How long a storm lasts where no watchdog ends it.</source>
        <translation>ウォッチドッグが解除しない場合にストームが続く時間。</translation>
    </message>
    <message>
        <source>Choose optics</source>
        <translation>光モジュールを自動選択</translation>
    </message>
    <message>
        <source>A bundle that has neither optics nor a price gets the cheapest in the catalog that fit its rate and length.</source>
        <translation>光モジュールも価格も指定のないバンドルには、速度と長さに合うカタログ内で最も安いものを使います。</translation>
    </message>
    <message>
        <source>Bill of materials</source>
        <translation>部品表</translation>
    </message>
    <message>
        <source>Fibre, per metre</source>
        <translation>ファイバーのm単価</translation>
    </message>
    <message>
        <source>For a cable between optics that has no price of its own.</source>
        <translation>光モジュール間の、価格が未入力のケーブルに使います。</translation>
    </message>
    <message>
        <source>$1</source>
        <translation>$1</translation>
    </message>
    <message>
        <source>Units in a rack</source>
        <translation>ラックのユニット数</translation>
    </message>
    <message>
        <source>The height that equipment can use.</source>
        <translation>機器が使える高さ。</translation>
    </message>
    <message>
        <source>Power for a rack</source>
        <translation>ラックあたり電力</translation>
    </message>
    <message>
        <source>What one rack can be fed and cooled for.</source>
        <translation>1ラックで給電と冷却ができる電力。</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>トランスポート</translation>
    </message>
    <message>
        <source>InfiniBand has shorter headers, and is always lossless.</source>
        <translation>InfiniBandはヘッダーが短く、常にロスレスです。</translation>
    </message>
    <message>
        <source>The Ethernet MTU. RDMA uses the largest payload from 256 to 4,096 bytes that fits it.</source>
        <translation>イーサネットのMTU。RDMAは、これに収まる256～4,096バイトの最大のペイロードを使います。</translation>
    </message>
    <message>
        <source>VLAN</source>
        <translation>VLAN</translation>
    </message>
    <message>
        <source>The VLAN that RoCE is in. A NIC must agree with its leaf, and so must the ends of a VLAN or OTV cable.</source>
        <translation>RoCEが属するVLAN。NICとそのリーフの間、およびVLANやOTVのケーブルの両端で一致している必要があります。</translation>
    </message>
    <message>
        <source>not stated</source>
        <translation>指定なし</translation>
    </message>
    <message>
        <source>Loss recovery</source>
        <translation>ロス回復</translation>
    </message>
    <message>
        <source>Go-back-N sends again all that followed a lost packet. Selective repeat sends only that packet.</source>
        <translation>Go-Back-Nは、失われたパケット以降をすべて再送します。選択的再送は、そのパケットだけを再送します。</translation>
    </message>
    <message>
        <source>Adaptive retransmission</source>
        <translation>適応型再送</translation>
    </message>
    <message>
        <source>A NIC that hears nothing tries again after a short time of its own, before the job&apos;s timeout is up.</source>
        <translation>応答のない NIC は、ジョブのタイムアウトを待たず、独自の短い時間で再送します。</translation>
    </message>
    <message>
        <source>Balancing</source>
        <translation>負荷分散</translation>
    </message>
    <message>
        <source>ECMP hashes each queue pair onto one path. Flowlet hashes it again at gaps. Spray shares equally. Adaptive follows spare capacity.</source>
        <translation>ECMPは各キューペアを1つの経路にハッシュします。フローレットは切れ目ごとにハッシュし直します。スプレーは均等に分けます。アダプティブは空き容量に従います。</translation>
    </message>
    <message>
        <source>Load balancing</source>
        <translation>負荷分散</translation>
    </message>
    <message>
        <source>Routing</source>
        <translation>ルーティング</translation>
    </message>
    <message>
        <source>Fat-tree tables give each destination one planned path. Adaptive routing follows spare capacity.</source>
        <translation>ファットツリーテーブルは宛先ごとに 1 本の経路を決めます。アダプティブルーティングは空き容量に従います。</translation>
    </message>
    <message>
        <source>Hash on</source>
        <translation>ハッシュ対象</translation>
    </message>
    <message>
        <source>With addresses only, all queue pairs between two NICs take the same path.</source>
        <translation>アドレスのみの場合、2つのNIC間のすべてのキューペアが同じ経路を通ります。</translation>
    </message>
    <message>
        <source>Queue pairs</source>
        <translation>キューペア数</translation>
    </message>
    <message>
        <source>For each connection. More of them even out hash collisions.</source>
        <translation>接続あたりの数。多いほどハッシュ衝突が平準化されます。</translation>
    </message>
    <message>
        <source>Flowlets</source>
        <translation>フローレット数</translation>
    </message>
    <message>
        <source>How many separately hashed bursts a queue pair sends in one step of a collective.</source>
        <translation>集合通信の1ステップでキューペアが送る、個別にハッシュされるバーストの数。</translation>
    </message>
    <message>
        <source>Channels for each NIC</source>
        <translation>NIC あたりのチャネル数</translation>
    </message>
    <message>
        <source>Each of NCCL&apos;s channels has a buffer and queue pairs of its own.</source>
        <translation>NCCL の各チャネルは、専用のバッファーとキューペアを持ちます。</translation>
    </message>
    <message>
        <source>as NCCL chooses</source>
        <translation>NCCL の選択どおり</translation>
    </message>
    <message>
        <source>NCCL</source>
        <translation>NCCL</translation>
    </message>
    <message>
        <source>Channel buffer</source>
        <translation>チャネルバッファー</translation>
    </message>
    <message>
        <source>NCCL_BUFFSIZE. A channel sends at most this much in a round trip.</source>
        <translation>NCCL_BUFFSIZE。1 つのチャネルが 1 往復の間に送れる上限です。</translation>
    </message>
    <message>
        <source>Sum in the switches</source>
        <translation>スイッチで集約</translation>
    </message>
    <message>
        <source>NCCL_COLLNET_ENABLE. NCCL may then choose SHARP for an all-reduce.</source>
        <translation>NCCL_COLLNET_ENABLE。NCCLがAll-ReduceにSHARPを選べるようになります。</translation>
    </message>
    <message>
        <source>PFC</source>
        <translation>PFC</translation>
    </message>
    <message>
        <source>Priority flow control: a full buffer pauses the sender instead of dropping packets.</source>
        <translation>優先度ベースのフロー制御。バッファが満杯になると、パケットを破棄せずに送信側をポーズします。</translation>
    </message>
    <message>
        <source>Pauses</source>
        <translation>ポーズ</translation>
    </message>
    <message>
        <source>Lossless priority</source>
        <translation>ロスレス優先度</translation>
    </message>
    <message>
        <source>The priority that RoCE uses. Both ends of a cable must agree.</source>
        <translation>RoCEが使う優先度。ケーブルの両端で一致している必要があります。</translation>
    </message>
    <message>
        <source>Pause at (XOFF)</source>
        <translation>ポーズ開始（XOFF）</translation>
    </message>
    <message>
        <source>A port pauses its sender once it holds this much. InfiniBand has no pauses: there it is what a lane holds before its credits run out, unless they are entered.</source>
        <translation>ポートはこの量を保持すると送信側をポーズします。InfiniBandにポーズはなく、クレジットが未入力の場合に、クレジットが尽きるまでにレーンが保持する量を表します。</translation>
    </message>
    <message>
        <source>Headroom</source>
        <translation>ヘッドルーム</translation>
    </message>
    <message>
        <source>Room for what is still in flight when a port pauses its sender.</source>
        <translation>ポートが送信側をポーズした時点で、まだ伝送中のデータのための領域。</translation>
    </message>
    <message>
        <source>sized for each cable</source>
        <translation>ケーブルごとに算出</translation>
    </message>
    <message>
        <source>Watchdog</source>
        <translation>ウォッチドッグ</translation>
    </message>
    <message>
        <source>Drops the traffic of a port that stays paused for this long. 0 turns it off.</source>
        <translation>この時間ポーズされ続けたポートのトラフィックを破棄します。0で無効になります。</translation>
    </message>
    <message>
        <source>Restore after</source>
        <translation>再開までの時間</translation>
    </message>
    <message>
        <source>Some watchdogs reopen the queue after a fixed time. If the port is still stuck, the storm then starts again.</source>
        <translation>ウォッチドッグによっては、一定時間後にキューを再開します。ポートがスタックしたままなら、ストームが再発します。</translation>
    </message>
    <message>
        <source>once the pauses cease</source>
        <translation>ポーズが止んだとき</translation>
    </message>
    <message>
        <source>Slow receiver</source>
        <translation>低速な受信側</translation>
    </message>
    <message>
        <source>For the storm analysis: the share of its cables&apos; rate that the origin still takes if it is slow and not stuck.</source>
        <translation>ストーム解析用。発生源がスタックではなく低速な場合に、ケーブル速度のうち受信できる割合。</translation>
    </message>
    <message>
        <source>ECN</source>
        <translation>ECN</translation>
    </message>
    <message>
        <source>Switches mark packets as queues grow, so that senders slow down before a pause.</source>
        <translation>キューが伸びるとスイッチがパケットをマーキングし、ポーズの前に送信側を減速させます。</translation>
    </message>
    <message>
        <source>Congestion</source>
        <translation>輻輳</translation>
    </message>
    <message>
        <source>Mark from (Kmin)</source>
        <translation>マーク開始（Kmin）</translation>
    </message>
    <message>
        <source>The queue depth at which marking starts.</source>
        <translation>マーキングを始めるキューの深さ。</translation>
    </message>
    <message>
        <source>Mark all from (Kmax)</source>
        <translation>全マーク（Kmax）</translation>
    </message>
    <message>
        <source>The queue depth above which every packet is marked.</source>
        <translation>これを超えるとすべてのパケットをマーキングするキューの深さ。</translation>
    </message>
    <message>
        <source>Marked at Kmax</source>
        <translation>Kmaxでのマーク率</translation>
    </message>
    <message>
        <source>The share of packets marked just below Kmax.</source>
        <translation>Kmaxの直前でマーキングされるパケットの割合。</translation>
    </message>
    <message>
        <source>Senders&apos; reaction</source>
        <translation>送信側の反応</translation>
    </message>
    <message>
        <source>DCQCN and slow start slow down when packets are marked. Static limits do not.</source>
        <translation>DCQCNとスロースタートは、パケットがマーキングされると減速します。固定レート制限は減速しません。</translation>
    </message>
    <message>
        <source>Static limit</source>
        <translation>固定レート制限</translation>
    </message>
    <message>
        <source>The share of its own rate that a NIC may send at, congested or not.</source>
        <translation>輻輳の有無にかかわらず、NICが自身の速度のうち送信に使える割合。</translation>
    </message>
    <message>
        <source>Speed up by</source>
        <translation>増速幅</translation>
    </message>
    <message>
        <source>DCQCN&apos;s additive step. After a quiet spell its steps are ten times as large.</source>
        <translation>DCQCNの加算ステップ。輻輳のない状態が続くと、ステップは10倍になります。</translation>
    </message>
    <message>
        <source>0.02% of the NIC&apos;s rate</source>
        <translation>NIC速度の0.02%</translation>
    </message>
    <message>
        <source>Speed up every</source>
        <translation>増速間隔</translation>
    </message>
    <message>
        <source>How long a sender must go without a cut before each step up.</source>
        <translation>1段増速するたびに、送信側が減速なしで過ごす必要のある時間。</translation>
    </message>
    <message>
        <source>Slow down every</source>
        <translation>減速間隔</translation>
    </message>
    <message>
        <source>A sender cuts its rate at most once in this time.</source>
        <translation>送信側が減速するのは、この時間内に最大1回です。</translation>
    </message>
    <message>
        <source>Gain (g)</source>
        <translation>ゲイン（g）</translation>
    </message>
    <message>
        <source>How quickly the depth of a cut follows the marks. The first cuts halve the rate.</source>
        <translation>減速の幅がマークに追従する速さ。最初の減速ではレートが半分になります。</translation>
    </message>
    <message>
        <source>Clamp the target</source>
        <translation>目標レートのクランプ</translation>
    </message>
    <message>
        <source>Every cut also lowers the rate that the sender recovers to, so a run of cuts takes much longer to undo.</source>
        <translation>減速のたびに回復先のレートも下がるため、減速が続くと回復にはるかに長くかかります。</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>信頼</translation>
    </message>
    <message>
        <source>The marking by which a switch puts a packet into the lossless class.</source>
        <translation>スイッチがパケットをロスレスクラスに入れる際に参照するマーキング。</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>クラス</translation>
    </message>
    <message>
        <source>Storage priority</source>
        <translation>ストレージの優先度</translation>
    </message>
    <message>
        <source>Keep it apart from the lossless priority.</source>
        <translation>ロスレス優先度とは分けてください。</translation>
    </message>
    <message>
        <source>RoCE&apos;s ETS share</source>
        <translation>RoCEのETS配分</translation>
    </message>
    <message>
        <source>The share of a full link that RoCE&apos;s class is sure of. What a class leaves unused goes to the others.</source>
        <translation>満杯のリンクでRoCEのクラスに保証される割合。クラスが使わない分は他のクラスに回ります。</translation>
    </message>
    <message>
        <source>no ETS: senders share alike</source>
        <translation>ETSなし: 送信側で均等</translation>
    </message>
    <message>
        <source>Storage&apos;s ETS share</source>
        <translation>ストレージのETS配分</translation>
    </message>
    <message>
        <source>The share of a full link that the storage class is sure of.</source>
        <translation>満杯のリンクでストレージのクラスに保証される割合。</translation>
    </message>
    <message>
        <source>the rest</source>
        <translation>残り</translation>
    </message>
    <message>
        <source>Floods are lossless</source>
        <translation>フラッディングもロスレス</translation>
    </message>
    <message>
        <source>Packets for an address that the switch has forgotten are flooded in RoCE&apos;s class, and are not dropped.</source>
        <translation>スイッチが忘れたアドレス宛てのパケットはRoCEのクラスでフラッディングされ、破棄されません。</translation>
    </message>
    <message>
        <source>Failure detection</source>
        <translation>障害検出</translation>
    </message>
    <message>
        <source>Traffic is black-holed until a failure is noticed by this means.</source>
        <translation>この方法で障害が検出されるまで、トラフィックはブラックホールに落ちます。</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>障害</translation>
    </message>
    <message>
        <source>Link debounce</source>
        <translation>リンクデバウンス</translation>
    </message>
    <message>
        <source>How long a port waits before it reports that its link is down.</source>
        <translation>ポートがリンクダウンを通知するまで待つ時間。</translation>
    </message>
    <message>
        <source>The time between two BFD packets.</source>
        <translation>BFDパケットの送信間隔。</translation>
    </message>
    <message>
        <source>BFD multiplier</source>
        <translation>BFD乗数</translation>
    </message>
    <message>
        <source>A neighbour is down once this many packets are missed.</source>
        <translation>この数のパケットが欠落すると、ネイバーをダウンと見なします。</translation>
    </message>
    <message>
        <source>BFD watches</source>
        <translation>BFDの監視対象</translation>
    </message>
    <message>
        <source>An IP version that BFD does not watch waits for the hold timer.</source>
        <translation>BFDが監視しないIPバージョンは、ホールドタイマーを待ちます。</translation>
    </message>
    <message>
        <source>Traffic uses</source>
        <translation>使用するIP</translation>
    </message>
    <message>
        <source>With both IP versions, a job is taken to need both, and waits for the slower.</source>
        <translation>両方のIPバージョンの場合、ジョブは両方を必要とし、遅いほうを待つものとします。</translation>
    </message>
    <message>
        <source>A silent neighbour is down after this long.</source>
        <translation>この時間応答のないネイバーをダウンと見なします。</translation>
    </message>
    <message>
        <source>Rerouting takes</source>
        <translation>経路切り替え時間</translation>
    </message>
    <message>
        <source>From noticing a failure until every switch avoids it. At 0 the hardware does it at once, but InfiniBand&apos;s fat-tree tables wait an assumed 10 s for the subnet manager.</source>
        <translation>障害の検出から、すべてのスイッチがそれを迂回するまでの時間。0ではハードウェアが即座に行いますが、InfiniBandのファットツリーテーブルはサブネットマネージャーを10秒（仮定）待ちます。</translation>
    </message>
    <message>
        <source>Election takes</source>
        <translation>再選出時間</translation>
    </message>
    <message>
        <source>For spanning tree or OTV to bring in a reserve. Classic spanning tree takes 30 to 50 s.</source>
        <translation>スパニングツリーやOTVが予備に切り替えるまでの時間。従来のスパニングツリーでは30～50 sかかります。</translation>
    </message>
    <message>
        <source>Give up after</source>
        <translation>再試行の制限時間</translation>
    </message>
    <message>
        <source>How long a NIC retries before the job gets a network error.</source>
        <translation>ジョブがネットワークエラーになるまでにNICが再試行する時間。</translation>
    </message>
    <message>
        <source>Retries</source>
        <translation>再試行回数</translation>
    </message>
    <message>
        <source>A NIC that hears nothing tries again this many times, evenly spaced, before it gives up.</source>
        <translation>応答のないNICは、あきらめるまでに等間隔でこの回数だけ再試行します。</translation>
    </message>
    <message>
        <source>GPUDirect</source>
        <translation>GPUDirect</translation>
    </message>
    <message>
        <source>Off, data is staged in host memory and crosses each PCIe link twice.</source>
        <translation>オフの場合、データはホストメモリを経由し、各PCIeリンクを2回通ります。</translation>
    </message>
    <message>
        <source>Inside servers</source>
        <translation>サーバー内部</translation>
    </message>
    <message>
        <source>NICs on the wrong root</source>
        <translation>NICのPCIeルート誤り</translation>
    </message>
    <message>
        <source>These reach their GPUs only over the link between the CPUs.</source>
        <translation>これらは、CPU間のリンクを経由しないとGPUに到達できません。</translation>
    </message>
    <message>
        <source>Slowest NIC</source>
        <translation>最も遅いNIC</translation>
    </message>
    <message>
        <source>The speed of a server&apos;s first NIC. Set it on one device to try one slow NIC.</source>
        <translation>サーバーの最初のNICの速度。1台のデバイスに設定すると、NICが1個だけ遅い場合を試せます。</translation>
    </message>
    <message>
        <source>Slowest GPU</source>
        <translation>最も遅いGPU</translation>
    </message>
    <message>
        <source>The speed of a server&apos;s slowest GPU, which its whole job waits for.</source>
        <translation>サーバーで最も遅いGPUの速度。ジョブ全体がこれを待ちます。</translation>
    </message>
    <message>
        <source>Subnet manager</source>
        <translation>サブネットマネージャー</translation>
    </message>
    <message>
        <source>Whether a device runs one. Turn it off for the fabric, and on for the two devices that do.</source>
        <translation>デバイスで動作させるかどうか。ファブリックではオフにし、動作させる2台のデバイスでオンにしてください。</translation>
    </message>
    <message>
        <source>InfiniBand</source>
        <translation>InfiniBand</translation>
    </message>
    <message>
        <source>Manager&apos;s priority</source>
        <translation>マネージャーの優先度</translation>
    </message>
    <message>
        <source>Of the devices that run one, the highest becomes the master, and the others stand by.</source>
        <translation>動作しているデバイスのうち、最も高いものがマスターになり、ほかはスタンバイになります。</translation>
    </message>
    <message>
        <source>Partition key</source>
        <translation>パーティションキー</translation>
    </message>
    <message>
        <source>The P_Key that a server&apos;s jobs use, such as 0x7fff. Only its low 15 bits count.</source>
        <translation>サーバーのジョブが使うP_Key（例: 0x7fff）。下位15ビットだけが有効です。</translation>
    </message>
    <message>
        <source>the default, 0x7fff</source>
        <translation>既定値の0x7fff</translation>
    </message>
    <message>
        <source>Full member</source>
        <translation>フルメンバー</translation>
    </message>
    <message>
        <source>Two limited members of a partition cannot talk to each other.</source>
        <translation>パーティションの制限メンバー同士は通信できません。</translation>
    </message>
    <message>
        <source>Training&apos;s lane</source>
        <translation>学習のレーン</translation>
    </message>
    <message>
        <source>The virtual lane to which the SL to VL map sends training&apos;s service level. Lane 15 drops it.</source>
        <translation>SLからVLへのマップで、学習のサービスレベルが割り当てられる仮想レーン。レーン15では破棄されます。</translation>
    </message>
    <message>
        <source>Storage&apos;s lane</source>
        <translation>ストレージのレーン</translation>
    </message>
    <message>
        <source>The same for storage. Each lane has credits of its own, so keep the two apart.</source>
        <translation>ストレージについての同じ設定。クレジットはレーンごとに独立しているため、2つは分けてください。</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>クレジット</translation>
    </message>
    <message>
        <source>The receive buffer of one lane. It must hold a cable&apos;s round trip, or the cable stands idle.</source>
        <translation>1レーンの受信バッファ。ケーブルの往復分を保持できないと、ケーブルに空き時間が生じます。</translation>
    </message>
    <message>
        <source>the port&apos;s share of the buffer</source>
        <translation>バッファのうちそのポートの割り当て分</translation>
    </message>
    <message>
        <source>Head-of-queue lifetime</source>
        <translation>キュー先頭の寿命</translation>
    </message>
    <message>
        <source>A switch discards packets that wait this long for credits. 0 keeps them for ever.</source>
        <translation>スイッチは、この時間クレジットを待ったパケットを破棄します。0 では無期限に保持します。</translation>
    </message>
    <message>
        <source>Gateway</source>
        <translation>ゲートウェイ</translation>
    </message>
    <message>
        <source>How the servers&apos; NICs reach other subnets.</source>
        <translation>サーバーのNICが他のサブネットに到達する方法。</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>運用</translation>
    </message>
    <message>
        <source>Management</source>
        <translation>管理</translation>
    </message>
    <message>
        <source>How people reach the devices. In band, they share the cables of the traffic that they are trying to mend.</source>
        <translation>担当者がデバイスにアクセスする方法。インバンドでは、修復対象のトラフィックと同じケーブルを使います。</translation>
    </message>
    <message>
        <source>Time sync</source>
        <translation>時刻同期</translation>
    </message>
    <message>
        <source>Logs and counters of different devices can be compared only as closely as their clocks agree.</source>
        <translation>異なるデバイスのログやカウンターは、時刻が一致している精度でしか比較できません。</translation>
    </message>
    <message>
        <source>Acceptance test</source>
        <translation>受け入れテスト</translation>
    </message>
    <message>
        <source>What the fabric must pass before jobs run on it.</source>
        <translation>ジョブを実行する前に、ファブリックが合格すべきテスト。</translation>
    </message>
    <message>
        <source>Counters watched</source>
        <translation>監視するカウンター</translation>
    </message>
    <message>
        <source>What is collected for each port. On InfiniBand, waits for credits count as pauses.</source>
        <translation>ポートごとに収集する内容。InfiniBandでは、クレジット待ちをポーズとして数えます。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>What the tabs, the comparison and the report call this option.</source>
        <translation>タブ、比較、レポートでのこの案の呼び名。</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>案</translation>
    </message>
    <message>
        <source>Based on</source>
        <translation>ベース</translation>
    </message>
    <message>
        <source>An earlier option. This one follows it wherever the two agree.</source>
        <translation>先行する案。両者で一致している部分は、その案に追従します。</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Job placement</source>
        <translation>ジョブの配置</translation>
    </message>
    <message>
        <source>Compact keeps a job&apos;s servers next to each other. Scattered shuffles them, as a busy scheduler does.</source>
        <translation>「コンパクト」はジョブのサーバーを隣接させます。「分散」は、混雑したスケジューラーのようにばらばらに配置します。</translation>
    </message>
    <message>
        <source>One-off cost</source>
        <translation>一時費用</translation>
    </message>
    <message>
        <source>Migration work and licences, added to the capital cost.</source>
        <translation>移行作業とライセンス。初期費用に加算されます。</translation>
    </message>
    <message>
        <source>Standby</source>
        <translation>スタンバイ</translation>
    </message>
    <message>
        <source>Where work goes on if the whole site is lost. The study says what data it needs.</source>
        <translation>サイト全体を失った場合に業務を続ける場所。必要なデータはスタディで指定します。</translation>
    </message>
    <message>
        <source>Disaster recovery</source>
        <translation>災害復旧</translation>
    </message>
    <message>
        <source>Standby region</source>
        <translation>スタンバイのリージョン</translation>
    </message>
    <message>
        <source>Where the copy is kept. It is checked against the study&apos;s allowed regions.</source>
        <translation>コピーの保管場所。スタディの許可リージョンと照合されます。</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>Standby GPUs</source>
        <translation>スタンバイのGPU</translation>
    </message>
    <message>
        <source>The GPUs that run there after a disaster.</source>
        <translation>災害後にそこで稼働するGPU。</translation>
    </message>
    <message>
        <source>as many as here</source>
        <translation>このサイトと同数</translation>
    </message>
    <message>
        <source>Takeover time</source>
        <translation>引き継ぎ時間</translation>
    </message>
    <message>
        <source>To declare the disaster, get the GPUs and start the software.</source>
        <translation>災害を宣言し、GPUを確保して、ソフトウェアを起動するまでの時間。</translation>
    </message>
    <message>
        <source>Restore rate</source>
        <translation>復元速度</translation>
    </message>
    <message>
        <source>From the cloud&apos;s object store to the storage that its GPUs read.</source>
        <translation>クラウドのオブジェクトストアから、そのGPUが読むストレージへの速度。</translation>
    </message>
    <message>
        <source>Copy every</source>
        <translation>コピー間隔</translation>
    </message>
    <message>
        <source>The time between copies of what has changed. At 0, changes stream.</source>
        <translation>変更分をコピーする間隔。0では変更をストリーミングします。</translation>
    </message>
    <message>
        <source>Share of circuits</source>
        <translation>回線の配分</translation>
    </message>
    <message>
        <source>The share of the active circuits&apos; usable rate that replication may take.</source>
        <translation>アクティブな回線の実効速度のうち、レプリケーションが使える割合。</translation>
    </message>
    <message>
        <source>Over GPU fabric</source>
        <translation>GPUファブリック経由</translation>
    </message>
    <message>
        <source>Replication reaches the circuits through the switches that jobs use.</source>
        <translation>レプリケーションは、ジョブが使うスイッチを通って回線に到達します。</translation>
    </message>
    <message>
        <source>Standby price</source>
        <translation>スタンバイの価格</translation>
    </message>
    <message>
        <source>Its hardware. Left out, each GPU costs what one does here, with its network.</source>
        <translation>そのハードウェアの価格。省略すると、GPU 1基あたりの価格はネットワークを含めてこのサイトと同じになります。</translation>
    </message>
    <message>
        <source>pro rata</source>
        <translation>比例計算</translation>
    </message>
    <message>
        <source>Standby rent</source>
        <translation>スタンバイの月額</translation>
    </message>
    <message>
        <source>Each month: space, power and staff for an owned site, or reserved cloud capacity.</source>
        <translation>自社サイトのスペース、電力、人員、または予約したクラウド容量の月額。</translation>
    </message>
    <message>
        <source>Price per GB kept</source>
        <translation>保管のGB単価</translation>
    </message>
    <message>
        <source>What the cloud charges each month to keep the copy, in US dollars.</source>
        <translation>コピーの保管に対するクラウドの月額料金（米ドル）。</translation>
    </message>
    <message>
        <source>Cloud GPU-hour</source>
        <translation>クラウドGPU時間単価</translation>
    </message>
    <message>
        <source>What the cloud charges after a disaster, in US dollars.</source>
        <translation>災害後のクラウドの料金（米ドル）。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Servers and storage have NICs. The other roles are tiers of switches.</source>
        <translation>サーバーとストレージにはNICがあります。その他の役割はスイッチの階層です。</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>デバイス</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>An entry of the project&apos;s catalog, or of the built-in one.</source>
        <translation>プロジェクトのカタログまたは組み込みカタログの項目。</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>How many devices the group holds.</source>
        <translation>グループに含まれるデバイスの数。</translation>
    </message>
    <message>
        <source>Where the devices stand. A file with one hall may leave it out.</source>
        <translation>デバイスの設置場所。ホールが1つだけのファイルでは省略できます。</translation>
    </message>
    <message>
        <source>Power feed</source>
        <translation>給電系統</translation>
    </message>
    <message>
        <source>A name, or A[even], B[odd] for part of the group. A device on A, B runs until it has lost both.</source>
        <translation>名前、またはグループの一部ならA[even], B[odd]。A, Bにつながるデバイスは、両方を失うまで動作します。</translation>
    </message>
    <message>
        <source>Shared risks</source>
        <translation>共有リスク</translation>
    </message>
    <message>
        <source>Rack</source>
        <translation>ラック</translation>
    </message>
    <message>
        <source>A name, or R1[0-3], R2[4-7], or R[each 4]. All with the same name fails together, in any group.</source>
        <translation>名前、R1[0-3], R2[4-7]、またはR[each 4]。同じ名前のものは、グループを問わず同時に停止します。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>始点</translation>
    </message>
    <message>
        <source>The group at one end.</source>
        <translation>一方の端のグループ。</translation>
    </message>
    <message>
        <source>Wiring</source>
        <translation>配線</translation>
    </message>
    <message>
        <source>To</source>
        <translation>終点</translation>
    </message>
    <message>
        <source>The group at the other end.</source>
        <translation>もう一方の端のグループ。</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>パターン</translation>
    </message>
    <message>
        <source>Rail gives each NIC position a leaf of its own. Top of rack puts all of a server&apos;s NICs on one leaf. Mesh joins every member to every member.</source>
        <translation>「レール」はNICの位置ごとに専用のリーフを割り当てます。「トップオブラック」はサーバーの全NICを1台のリーフに接続します。「メッシュ」はすべてのメンバー同士を接続します。</translation>
    </message>
    <message>
        <source>Cables per pair</source>
        <translation>ペアあたり本数</translation>
    </message>
    <message>
        <source>Parallel cables between each two joined devices.</source>
        <translation>接続する2台のデバイス間の並列ケーブルの本数。</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>ブロック数</translation>
    </message>
    <message>
        <source>Cuts both groups into this many runs, and joins only like with like: pods.</source>
        <translation>両方のグループをこの数の区間に分け、対応する区間同士だけを接続します（ポッド）。</translation>
    </message>
    <message>
        <source>Planes</source>
        <translation>プレーン数</translation>
    </message>
    <message>
        <source>Joins two devices only if their numbers are equal modulo this.</source>
        <translation>番号をこの数で割った余りが等しいデバイス同士だけを接続します。</translation>
    </message>
    <message>
        <source>Leaves per NIC</source>
        <translation>NICあたりリーフ数</translation>
    </message>
    <message>
        <source>With 2, leaves work in pairs and each NIC has a cable to both.</source>
        <translation>2の場合、リーフはペアで動作し、各NICは両方にケーブルを持ちます。</translation>
    </message>
    <message>
        <source>Cables</source>
        <translation>ケーブル</translation>
    </message>
    <message>
        <source>One cable for each pair of device numbers, counted from 0.</source>
        <translation>デバイス番号（0始まり）のペアごとにケーブル1本。</translation>
    </message>
    <message>
        <source>The rate of each cable, in each direction.</source>
        <translation>各ケーブルの片方向あたりの速度。</translation>
    </message>
    <message>
        <source>the slower port; a NIC&apos;s ports share its rate</source>
        <translation>遅い方のポート（NIC の各ポートは速度を分け合う）</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>Light takes 4.9 µs for each kilometre of fibre.</source>
        <translation>光はファイバー1 kmあたり4.9 µsかかります。</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>オーバーレイ</translation>
    </message>
    <message>
        <source>Routed and EVPN use every cable. A VLAN or OTV forwards on one, and all three overlays join flood domains.</source>
        <translation>ルーティングとEVPNはすべてのケーブルを使います。VLANやOTVは1本だけで転送し、3種類のオーバーレイはいずれもフラッディングドメインを結合します。</translation>
    </message>
    <message>
        <source>Forwarding</source>
        <translation>転送</translation>
    </message>
    <message>
        <source>Depolarised</source>
        <translation>デポラライズ</translation>
    </message>
    <message>
        <source>Spreads OTV&apos;s tunnel over all cables between the two elected edge devices.</source>
        <translation>選出された2台のエッジデバイス間の全ケーブルに、OTVのトンネルを分散します。</translation>
    </message>
    <message>
        <source>Aggregated</source>
        <translation>リンク集約</translation>
    </message>
    <message>
        <source>Parallel cables form one link (LAG): spanning tree blocks none of them, and flows are always hashed onto them.</source>
        <translation>並列ケーブルを1つのリンク（LAG）にします。スパニングツリーはどれもブロックせず、フローは常にハッシュで振り分けられます。</translation>
    </message>
    <message>
        <source>Lossless</source>
        <translation>ロスレス</translation>
    </message>
    <message>
        <source>Pauses cross a lossless cable. A lossy one stops them, and drops packets instead.</source>
        <translation>ポーズはロスレスのケーブルを越えて伝わります。ロッシーなケーブルはポーズを止め、代わりにパケットを破棄します。</translation>
    </message>
    <message>
        <source>The share of packets lost on each cable, which must be sent again.</source>
        <translation>各ケーブルで失われ、再送が必要になるパケットの割合。</translation>
    </message>
    <message>
        <source>Optics</source>
        <translation>光モジュール</translation>
    </message>
    <message>
        <source>One at each end of each cable. They add their price and power, and their reach and rate are checked.</source>
        <translation>各ケーブルの両端に1個ずつ。価格と電力が加算され、伝送距離と速度がチェックされます。</translation>
    </message>
    <message>
        <source>chosen, or in the price</source>
        <translation>自動選択、または価格に含む</translation>
    </message>
    <message>
        <source>Price per cable</source>
        <translation>ケーブル単価</translation>
    </message>
    <message>
        <source>One cable. Include the optics at both ends only if the bundle names none.</source>
        <translation>ケーブル1本の価格。バンドルで光モジュールを指定しない場合に限り、両端の光モジュールを含めてください。</translation>
    </message>
    <message>
        <source>Monthly lease</source>
        <translation>月額賃借料</translation>
    </message>
    <message>
        <source>Rent for the whole bundle, such as dark fibre.</source>
        <translation>ダークファイバーなど、バンドル全体の賃借料。</translation>
    </message>
    <message>
        <source>The ducts that the cables run through, or east[0-3], west[4-7] for part of the bundle. A cut of any of its ducts takes a cable down.</source>
        <translation>ケーブルが通る管路。バンドルの一部ならeast[0-3], west[4-7]。通る管路のどれかが切断されると、ケーブルは停止します。</translation>
    </message>
    <message>
        <source>Faulty cables</source>
        <translation>不良ケーブル</translation>
    </message>
    <message>
        <source>One cable for each pair of device numbers, counted from 0. They stay in use.</source>
        <translation>デバイス番号（0始まり）のペアごとにケーブル1本。使用されたままになります。</translation>
    </message>
    <message>
        <source>Their speed</source>
        <translation>不良時の速度</translation>
    </message>
    <message>
        <source>What a faulty cable keeps of its rate.</source>
        <translation>不良ケーブルが維持する速度の割合。</translation>
    </message>
    <message>
        <source>Their packet loss</source>
        <translation>不良時のパケットロス</translation>
    </message>
    <message>
        <source>The share of packets that a faulty cable loses, if that is more than the rest do.</source>
        <translation>不良ケーブルが失うパケットの割合（他のケーブルより大きい場合に適用）。</translation>
    </message>
    <message>
        <source>Their flaps a day</source>
        <translation>1日のフラップ回数</translation>
    </message>
    <message>
        <source>How often a faulty cable goes down and comes back. Reliability says for how long.</source>
        <translation>不良ケーブルがダウンして復帰する頻度。その長さは「信頼性」で指定します。</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>Shown on the canvas and in drawings.</source>
        <translation>キャンバスと構成図に表示されます。</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>注記</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>The title of the study and of its report.</source>
        <translation>スタディとそのレポートのタイトル。</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>スタディ</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作成者</translation>
    </message>
    <message>
        <source>Printed under the report&apos;s title.</source>
        <translation>レポートのタイトルの下に印刷されます。</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>用紙</translation>
    </message>
    <message>
        <source>The report&apos;s page size.</source>
        <translation>レポートのページサイズ。</translation>
    </message>
    <message>
        <source>Prepared for</source>
        <translation>提出先</translation>
    </message>
    <message>
        <source>Notes for the reader</source>
        <translation>読者への注記</translation>
    </message>
    <message>
        <source>A chapter of your own in the report.</source>
        <translation>レポートに加える独自の章。</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>ロゴ</translation>
    </message>
    <message>
        <source>A PNG file in Base64, printed beside the report&apos;s title.</source>
        <translation>Base64形式のPNGファイル。レポートのタイトルの横に印刷されます。</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>省略</translation>
    </message>
    <message>
        <source>Sections that the report goes without.</source>
        <translation>レポートに含めないセクション。</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>検討課題</translation>
    </message>
    <message>
        <source>As the decision page should put it.</source>
        <translation>意思決定のページに載せる文言。</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>案</translation>
    </message>
    <message>
        <source>The options to choose among.</source>
        <translation>選択の対象とする案。</translation>
    </message>
    <message>
        <source>all</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Prefer the best</source>
        <translation>優先する指標</translation>
    </message>
    <message>
        <source>The figure that ranks the options which meet every requirement.</source>
        <translation>すべての要件を満たす案の順位を決める指標。</translation>
    </message>
    <message>
        <source>the first listed</source>
        <translation>一覧の先頭</translation>
    </message>
    <message>
        <source>Too close to call</source>
        <translation>僅差の基準</translation>
    </message>
    <message>
        <source>A lead smaller than this is reported as no lead.</source>
        <translation>これより小さい差は、差なしとして報告されます。</translation>
    </message>
    <message>
        <source>Up front</source>
        <translation>初期費用</translation>
    </message>
    <message>
        <source>The most capital that may be spent. An option that needs more is ruled out.</source>
        <translation>支出できる初期費用の上限。これを超える案は除外されます。</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>上限なし</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>予算</translation>
    </message>
    <message>
        <source>Each month</source>
        <translation>月額</translation>
    </message>
    <message>
        <source>The most that may be spent on circuits, leases and transfer.</source>
        <translation>回線、賃借、転送に支出できる上限。</translation>
    </message>
    <message>
        <source>On top of</source>
        <translation>増分の基準</translation>
    </message>
    <message>
        <source>An option that is paid for already, such as today&apos;s. Only what an option costs beyond it counts.</source>
        <translation>現行の構成など、すでに支払い済みの案。各案のコストは、これを超える分だけを数えます。</translation>
    </message>
    <message>
        <source>Only one of</source>
        <translation>排他的な案</translation>
    </message>
    <message>
        <source>Options whose changes exclude each other. No design may hold two of them, and no later question may pick a second.</source>
        <translation>変更内容が互いに排他的な案。1つの設計に2つは含められず、後の検討課題で2つ目を選ぶこともできません。</translation>
    </message>
    <message>
        <source>no such choice</source>
        <translation>排他なし</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>One of the figures that rank the options together.</source>
        <translation>総合的に案の順位を決める指標の1つ。</translation>
    </message>
    <message>
        <source>Preference</source>
        <translation>評価項目</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>重み</translation>
    </message>
    <message>
        <source>How much it counts. The preferred figure counts 1, unless it is listed too.</source>
        <translation>重視する度合い。優先する指標は、ここにも挙げない限り1として数えます。</translation>
    </message>
    <message>
        <source>Assumption</source>
        <translation>仮定</translation>
    </message>
    <message>
        <source>A number&apos;s path, such as study.jobs.train.bytes or bundles.between.length_m. For a series, its peak.</source>
        <translation>数値のパス（例: study.jobs.train.bytes、bundles.between.length_m）。系列の場合はそのピーク。</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>範囲</translation>
    </message>
    <message>
        <source>As in</source>
        <translation>対象の案</translation>
    </message>
    <message>
        <source>The option whose value is meant. It varies in every option that shares that value.</source>
        <translation>どの案の値を指すか。その値を共有するすべての案で変化します。</translation>
    </message>
    <message>
        <source>the first that has it</source>
        <translation>その値を持つ最初の案</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>The least that is plausible, in the unit that the key ends in.</source>
        <translation>ありうる最小値（キーの末尾が示す単位）。</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>The most that is plausible, in the unit that the key ends in.</source>
        <translation>ありうる最大値（キーの末尾が示す単位）。</translation>
    </message>
    <message>
        <source>How to measure it</source>
        <translation>測定方法</translation>
    </message>
    <message>
        <source>Your own method. The report prints it in place of the usual one.</source>
        <translation>独自の方法。レポートには、通常の方法の代わりにこれが印刷されます。</translation>
    </message>
    <message>
        <source>A figure&apos;s path in the result, such as pause.worst_case_gpus.</source>
        <translation>結果内の指標のパス（例: pause.worst_case_gpus）。</translation>
    </message>
    <message>
        <source>Requirement</source>
        <translation>要件</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>In the unit that the figure&apos;s key ends in.</source>
        <translation>指標のキーの末尾が示す単位で指定します。</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>never</source>
        <translation>無期限</translation>
    </message>
    <message>
        <source>Server MTBF</source>
        <translation>サーバーのMTBF</translation>
    </message>
    <message>
        <source>The mean time between faults of one server that stop its job.</source>
        <translation>サーバー1台での、ジョブを停止させる障害の平均間隔。</translation>
    </message>
    <message>
        <source>6,900 h for 8 GPUs</source>
        <translation>GPU 8基で6,900時間</translation>
    </message>
    <message>
        <source>Failure rates</source>
        <translation>故障率</translation>
    </message>
    <message>
        <source>Switch MTBF</source>
        <translation>スイッチのMTBF</translation>
    </message>
    <message>
        <source>The mean time between failures of one switch.</source>
        <translation>スイッチ1台の平均故障間隔。</translation>
    </message>
    <message>
        <source>Cable MTBF</source>
        <translation>ケーブルのMTBF</translation>
    </message>
    <message>
        <source>The mean time between failures of one cable or its optics.</source>
        <translation>ケーブル1本またはその光モジュールの平均故障間隔。</translation>
    </message>
    <message>
        <source>Checkpoint time from</source>
        <translation>チェックポイント時間の根拠</translation>
    </message>
    <message>
        <source>With the storage path, the job&apos;s state is written over the cables that are drawn, and read back at each restart.</source>
        <translation>ストレージ経路の場合、ジョブの状態は構成図のケーブル経由で書き込まれ、再起動のたびに読み戻されます。</translation>
    </message>
    <message>
        <source>Checkpoints</source>
        <translation>チェックポイント</translation>
    </message>
    <message>
        <source>Checkpoint time</source>
        <translation>チェックポイント時間</translation>
    </message>
    <message>
        <source>How long a job stands still to save its state. It also stands in where an option has no path to storage.</source>
        <translation>状態を保存するためにジョブが止まる時間。案にストレージへの経路がない場合の代用にもなります。</translation>
    </message>
    <message>
        <source>Checkpoint size</source>
        <translation>チェックポイントサイズ</translation>
    </message>
    <message>
        <source>Weights and optimiser state. A job with no model is taken to have a parameter for every 2 bytes of its message.</source>
        <translation>重みとオプティマイザーの状態。モデルのないジョブは、メッセージ2バイトにつきパラメーター1個と見なします。</translation>
    </message>
    <message>
        <source>14 bytes a parameter</source>
        <translation>パラメーターあたり14バイト</translation>
    </message>
    <message>
        <source>Disk rate</source>
        <translation>ディスク速度</translation>
    </message>
    <message>
        <source>What one storage server can write or read.</source>
        <translation>ストレージサーバー1台が書き込みまたは読み込みできる速度。</translation>
    </message>
    <message>
        <source>as fast as its NICs</source>
        <translation>NICと同じ速度</translation>
    </message>
    <message>
        <source>Checkpoint every</source>
        <translation>チェックポイント間隔</translation>
    </message>
    <message>
        <source>The training time between two checkpoints.</source>
        <translation>2つのチェックポイント間の学習時間。</translation>
    </message>
    <message>
        <source>the best interval</source>
        <translation>最適な間隔</translation>
    </message>
    <message>
        <source>Restart time</source>
        <translation>再起動時間</translation>
    </message>
    <message>
        <source>From a failure until the job runs again from its last checkpoint.</source>
        <translation>障害から、ジョブが直前のチェックポイントで再開するまでの時間。</translation>
    </message>
    <message>
        <source>Spare servers</source>
        <translation>予備サーバー</translation>
    </message>
    <message>
        <source>Bought beside those that are drawn and idle. With none free, a job waits for a repair.</source>
        <translation>図にある未使用のサーバーとは別に購入します。空きがなければ、ジョブは修理を待ちます。</translation>
    </message>
    <message>
        <source>as many as pay for themselves</source>
        <translation>採算が合う台数</translation>
    </message>
    <message>
        <source>Spares and repairs</source>
        <translation>予備機と修理</translation>
    </message>
    <message>
        <source>Server repair</source>
        <translation>サーバーの修理時間</translation>
    </message>
    <message>
        <source>The mean time until a failed server is fit for use again.</source>
        <translation>故障したサーバーが再び使えるようになるまでの平均時間。</translation>
    </message>
    <message>
        <source>Tray swap</source>
        <translation>トレイの交換時間</translation>
    </message>
    <message>
        <source>Where NVLink spans a rack that has no idle tray, a job waits this long for a spare to be fitted.</source>
        <translation>NVLinkがラック全体にまたがり、未使用のトレイがない場合、ジョブは予備の取り付けをこの時間だけ待ちます。</translation>
    </message>
    <message>
        <source>Switch repair</source>
        <translation>スイッチの修理時間</translation>
    </message>
    <message>
        <source>A job that needs the switch waits this long. One that does not runs on what is left.</source>
        <translation>そのスイッチを必要とするジョブは、この時間待ちます。必要としないジョブは、残りの構成で動作します。</translation>
    </message>
    <message>
        <source>Cable repair</source>
        <translation>ケーブルの修理時間</translation>
    </message>
    <message>
        <source>A job that needs the cable waits this long. One that does not runs on what is left.</source>
        <translation>そのケーブルを必要とするジョブは、この時間待ちます。必要としないジョブは、残りの構成で動作します。</translation>
    </message>
    <message>
        <source>Age of the hardware</source>
        <translation>ハードウェアの経年</translation>
    </message>
    <message>
        <source>At the start of the year that is studied.</source>
        <translation>対象とする年の初めの時点での値。</translation>
    </message>
    <message>
        <source>Early life and wear</source>
        <translation>初期故障と摩耗</translation>
    </message>
    <message>
        <source>Failure rate when new</source>
        <translation>新品時の故障率</translation>
    </message>
    <message>
        <source>How many times as often new servers, switches and cables fail as settled ones.</source>
        <translation>新品のサーバー、スイッチ、ケーブルが、安定期のものの何倍の頻度で故障するか。</translation>
    </message>
    <message>
        <source>Settling time</source>
        <translation>安定化時間</translation>
    </message>
    <message>
        <source>The extra failures of new hardware fall by 63% in each such time.</source>
        <translation>この時間が経つごとに、新しいハードウェアの余分な故障が63%減ります。</translation>
    </message>
    <message>
        <source>Burn-in</source>
        <translation>バーンイン</translation>
    </message>
    <message>
        <source>New hardware is tested for this long before it trains. The time counts as lost.</source>
        <translation>新しいハードウェアを、学習の前にこの時間テストします。この時間は損失として数えます。</translation>
    </message>
    <message>
        <source>Burn-in stress</source>
        <translation>バーンインの加速係数</translation>
    </message>
    <message>
        <source>How many hours of service one hour of burn-in is worth in finding weak parts.</source>
        <translation>弱い部品を見つけるうえで、バーンイン1時間が通常稼働の何時間に相当するか。</translation>
    </message>
    <message>
        <source>Life of optics</source>
        <translation>光モジュールの寿命</translation>
    </message>
    <message>
        <source>The age by which 63% of cables have lost an optic to wear.</source>
        <translation>ケーブルの63%が摩耗で光モジュールを失うまでの使用期間。</translation>
    </message>
    <message>
        <source>no wear</source>
        <translation>摩耗なし</translation>
    </message>
    <message>
        <source>Steepness of wear</source>
        <translation>摩耗の急峻さ</translation>
    </message>
    <message>
        <source>Weibull&apos;s shape. The higher it is, the closer together the optics wear out.</source>
        <translation>ワイブル分布の形状パラメーター。大きいほど、光モジュールの寿命が同じ時期に集中します。</translation>
    </message>
    <message>
        <source>Silent corruption every</source>
        <translation>サイレント破損の間隔</translation>
    </message>
    <message>
        <source>For one server. Llama 3 saw 6 cases on 2,048 servers in 54 days: one in 442,000 hours.</source>
        <translation>サーバー1台あたり。Llama 3では、2,048台のサーバーで54日間に6件（442,000時間に1件）発生しました。</translation>
    </message>
    <message>
        <source>Corruption and flaps</source>
        <translation>データ破損とフラップ</translation>
    </message>
    <message>
        <source>Found after</source>
        <translation>発見までの時間</translation>
    </message>
    <message>
        <source>All that was trained since the wrong result is rolled back.</source>
        <translation>誤った計算結果以降の学習は、すべてロールバックされます。</translation>
    </message>
    <message>
        <source>A cable flaps every</source>
        <translation>ケーブルのフラップ間隔</translation>
    </message>
    <message>
        <source>For any one cable. A bundle can name cables that flap more often.</source>
        <translation>ケーブル1本あたり。より頻繁にフラップするケーブルは、バンドルで指定できます。</translation>
    </message>
    <message>
        <source>Down for</source>
        <translation>ダウン時間</translation>
    </message>
    <message>
        <source>How long a cable stays down in one flap.</source>
        <translation>1回のフラップでケーブルがダウンしている時間。</translation>
    </message>
    <message>
        <source>Power feed MTBF</source>
        <translation>給電系統のMTBF</translation>
    </message>
    <message>
        <source>The mean time between losses of one feed, or one other shared risk, that the design names.</source>
        <translation>設計で名前を付けた給電系統、またはその他の共有リスク1つあたりの平均故障間隔。</translation>
    </message>
    <message>
        <source>5 years</source>
        <translation>5年</translation>
    </message>
    <message>
        <source>Feed repair</source>
        <translation>給電の復旧時間</translation>
    </message>
    <message>
        <source>Until the power is back.</source>
        <translation>電力が戻るまでの時間。</translation>
    </message>
    <message>
        <source>Rack MTBF</source>
        <translation>ラックのMTBF</translation>
    </message>
    <message>
        <source>The mean time between losses of one rack that a group names.</source>
        <translation>グループで指定したラック1台が失われる平均間隔。</translation>
    </message>
    <message>
        <source>25 years</source>
        <translation>25年</translation>
    </message>
    <message>
        <source>Rack repair</source>
        <translation>ラックの復旧時間</translation>
    </message>
    <message>
        <source>Until the rack is back.</source>
        <translation>ラックが復旧するまでの時間。</translation>
    </message>
    <message>
        <source>Fibre route MTBF</source>
        <translation>敷設ルートのMTBF</translation>
    </message>
    <message>
        <source>The mean time between cuts of one route that a bundle names.</source>
        <translation>バンドルで指定した敷設ルート1つが切断される平均間隔。</translation>
    </message>
    <message>
        <source>Route repair</source>
        <translation>ルートの復旧時間</translation>
    </message>
    <message>
        <source>Until the fibres are spliced.</source>
        <translation>ファイバーが融着接続されるまでの時間。</translation>
    </message>
    <message>
        <source>Hall MTBF</source>
        <translation>ホールのMTBF</translation>
    </message>
    <message>
        <source>The mean time between losses of the power or cooling of one hall.</source>
        <translation>1つのホールで電源または冷却が失われる平均間隔。</translation>
    </message>
    <message>
        <source>Hall repair</source>
        <translation>ホールの復旧時間</translation>
    </message>
    <message>
        <source>Until the hall is back.</source>
        <translation>ホールが復旧するまでの時間。</translation>
    </message>
    <message>
        <source>Years to simulate</source>
        <translation>シミュレートする年数</translation>
    </message>
    <message>
        <source>Years of random failures show how far one year can stray.</source>
        <translation>ランダムな障害を何年分も試し、1年の結果がどれだけぶれるかを示します。</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>シミュレーション</translation>
    </message>
    <message>
        <source>Data to protect</source>
        <translation>保護するデータ</translation>
    </message>
    <message>
        <source>Data sets, weights and checkpoints. At 0, the loss of the site is not studied.</source>
        <translation>データセット、重み、チェックポイント。0の場合、サイトの喪失は検討しません。</translation>
    </message>
    <message>
        <source>Loss of the site</source>
        <translation>サイトの喪失</translation>
    </message>
    <message>
        <source>Written each day</source>
        <translation>1日の書き込み量</translation>
    </message>
    <message>
        <source>New and changed data that a standby must be sent, spread evenly over the day.</source>
        <translation>スタンバイに送る必要のある新規データと変更データ。1日を通して均等に発生するものとします。</translation>
    </message>
    <message>
        <source>Allowed regions</source>
        <translation>許可リージョン</translation>
    </message>
    <message>
        <source>Where the data may be kept, parted by commas: eu-central-1, Hamburg. eu-* allows every name that starts so.</source>
        <translation>データを保管できる場所（半角コンマ区切り）。例: eu-central-1, Hamburg。eu-*は、そのように始まるすべての名前を許可します。</translation>
    </message>
    <message>
        <source>anywhere</source>
        <translation>制限なし</translation>
    </message>
    <message>
        <source>Years between losses</source>
        <translation>喪失の間隔（年）</translation>
    </message>
    <message>
        <source>How rare a fire or flood that takes the site is. It weighs the cost.</source>
        <translation>サイトを失う火災や水害がどれほどまれか。コストの重み付けに使います。</translation>
    </message>
    <message>
        <source>Time to rebuild</source>
        <translation>再構築期間</translation>
    </message>
    <message>
        <source>Until the site runs again.</source>
        <translation>サイトが再び稼働するまでの時間。</translation>
    </message>
    <message>
        <source>Cost of an hour down</source>
        <translation>停止1時間のコスト</translation>
    </message>
    <message>
        <source>Lost revenue and penalties, on top of the value of the idle GPUs.</source>
        <translation>遊休GPUの価値とは別に生じる、逸失収益と違約金。</translation>
    </message>
    <message>
        <source>GPUs at the peak</source>
        <translation>ピーク時のGPU数</translation>
    </message>
    <message>
        <source>What the service needs of the servers that no job takes. At 0, there is none.</source>
        <translation>どのジョブも使わないサーバーのうち、サービスが必要とする量。0の場合、サービスはありません。</translation>
    </message>
    <message>
        <source>Inference</source>
        <translation>推論</translation>
    </message>
    <message>
        <source>GPUs in a replica</source>
        <translation>レプリカあたりGPU数</translation>
    </message>
    <message>
        <source>One copy of the model. Only whole replicas serve.</source>
        <translation>モデルのコピー1つ分。完全なレプリカだけが処理できます。</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Rounded up to whole servers, the same number in each hall.</source>
        <translation>サーバー単位に切り上げ、各ホールで同じ台数にします。</translation>
    </message>
    <message>
        <source>as drawn</source>
        <translation>構成図どおり</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>サイト</translation>
    </message>
    <message>
        <source>Halls</source>
        <translation>ホール</translation>
    </message>
    <message>
        <source>Every two halls are joined directly.</source>
        <translation>すべてのホール同士を直接接続します。</translation>
    </message>
    <message>
        <source>Between halls</source>
        <translation>ホール間</translation>
    </message>
    <message>
        <source>The length of the fibre between any two halls.</source>
        <translation>任意の2つのホール間のファイバーの長さ。</translation>
    </message>
    <message>
        <source>as drawn, or 500 m</source>
        <translation>構成図どおり、または500 m</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>サーバー</translation>
    </message>
    <message>
        <source>Network budget</source>
        <translation>ネットワーク予算</translation>
    </message>
    <message>
        <source>The most that switches, cables and optics may cost.</source>
        <translation>スイッチ、ケーブル、光モジュールのコストの上限。</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>制限</translation>
    </message>
    <message>
        <source>Monthly budget</source>
        <translation>月額予算</translation>
    </message>
    <message>
        <source>The most that circuits and transfer may cost.</source>
        <translation>回線と転送のコストの上限。</translation>
    </message>
    <message>
        <source>Meet the requirements</source>
        <translation>要件を満たす</translation>
    </message>
    <message>
        <source>A design must meet the requirements of all of the study&apos;s questions.</source>
        <translation>設計は、スタディのすべての検討課題の要件を満たす必要があります。</translation>
    </message>
    <message>
        <source>Switch models</source>
        <translation>スイッチモデル</translation>
    </message>
    <message>
        <source>Entries of the project&apos;s catalog, or of the built-in one.</source>
        <translation>プロジェクトのカタログまたは組み込みカタログの項目。</translation>
    </message>
    <message>
        <source>all that are fast enough</source>
        <translation>十分に高速なものすべて</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>選択肢</translation>
    </message>
    <message>
        <source>Whether InfiniBand switches are tried too.</source>
        <translation>InfiniBandスイッチも試すかどうか。</translation>
    </message>
    <message>
        <source>Three tiers</source>
        <translation>3階層</translation>
    </message>
    <message>
        <source>Whether three tiers are tried where two would do.</source>
        <translation>2階層で足りる場合にも3階層を試すかどうか。</translation>
    </message>
    <message>
        <source>Oversubscription up to</source>
        <translation>オーバーサブスクリプションの上限</translation>
    </message>
    <message>
        <source>Each whole ratio from 1 to this is tried.</source>
        <translation>1からこの値までの整数比をすべて試します。</translation>
    </message>
    <message>
        <source>Cables between halls up to</source>
        <translation>ホール間ケーブルの上限</translation>
    </message>
    <message>
        <source>From each top switch to each other hall: 1, 2, 4 and so on.</source>
        <translation>各最上位スイッチから他の各ホールへの本数。1、2、4のように増やします。</translation>
    </message>
    <message>
        <source>Flowlet balancing</source>
        <translation>フローレット負荷分散</translation>
    </message>
    <message>
        <source>Tried where the switches offer it.</source>
        <translation>スイッチが対応している場合に試します。</translation>
    </message>
    <message>
        <source>Spraying</source>
        <translation>スプレー</translation>
    </message>
    <message>
        <source>Tried where the switches and NICs offer it.</source>
        <translation>スイッチとNICが対応している場合に試します。</translation>
    </message>
    <message>
        <source>Adaptive routing</source>
        <translation>アダプティブルーティング</translation>
    </message>
    <message>
        <source>Least trials</source>
        <translation>最小試行回数</translation>
    </message>
    <message>
        <source>Hashes and scattered placements are luck. They are drawn at least this often, and until the mean settles.</source>
        <translation>ハッシュと分散配置は偶然に左右されます。少なくともこの回数、平均が落ち着くまで抽選します。</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>試行</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Chooses the draws after the first trials. It moves a figure by about 1% at most.</source>
        <translation>最初の試行より後の抽選を決めます。数値の変化は最大でも約 1% です。</translation>
    </message>
    <message>
        <source>Names the job&apos;s figures, as in jobs.train.step_s.</source>
        <translation>jobs.train.step_sのように、ジョブの指標の名前に使われます。</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>ジョブ</translation>
    </message>
    <message>
        <source>Jobs take whole free servers, in the order listed.</source>
        <translation>ジョブは一覧の順に、空いているサーバーを1台単位で使います。</translation>
    </message>
    <message>
        <source>all that are free</source>
        <translation>空きすべて</translation>
    </message>
    <message>
        <source>Keeps the job inside one hall.</source>
        <translation>ジョブを1つのホール内に収めます。</translation>
    </message>
    <message>
        <source>any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>サーバー</translation>
    </message>
    <message>
        <source>Places the job by hand, in the order of its ring: gpu-a[0-15], gpu-b[3], gpu-c.</source>
        <translation>ジョブをリングの順に手動で配置します。例: gpu-a[0-15], gpu-b[3], gpu-c。</translation>
    </message>
    <message>
        <source>as the option places it</source>
        <translation>案の配置に従う</translation>
    </message>
    <message>
        <source>With a model, the job&apos;s collectives and compute time are worked out from it.</source>
        <translation>モデルを指定すると、ジョブの集合通信と計算時間はそこから算出されます。</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>ワークロード</translation>
    </message>
    <message>
        <source>Collective</source>
        <translation>集合通信</translation>
    </message>
    <message>
        <source>The exchange that ends each step.</source>
        <translation>各ステップの最後に行う交換。</translation>
    </message>
    <message>
        <source>Message size</source>
        <translation>メッセージサイズ</translation>
    </message>
    <message>
        <source>The size as nccl-tests counts it.</source>
        <translation>nccl-testsの数え方によるサイズ。</translation>
    </message>
    <message>
        <source>Compute per step</source>
        <translation>ステップの計算時間</translation>
    </message>
    <message>
        <source>The time that a step takes with no communication.</source>
        <translation>通信がない場合の1ステップの時間。</translation>
    </message>
    <message>
        <source>Billions of parameters</source>
        <translation>パラメーター数（10億）</translation>
    </message>
    <message>
        <source>All of the model&apos;s parameters.</source>
        <translation>モデルの全パラメーター。</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>レイヤー数</translation>
    </message>
    <message>
        <source>The transformer&apos;s layers.</source>
        <translation>Transformerのレイヤー数。</translation>
    </message>
    <message>
        <source>Hidden size</source>
        <translation>隠れ層サイズ</translation>
    </message>
    <message>
        <source>The width of a layer.</source>
        <translation>レイヤーの幅。</translation>
    </message>
    <message>
        <source>Experts</source>
        <translation>エキスパート数</translation>
    </message>
    <message>
        <source>In each layer; 1 for a dense model.</source>
        <translation>レイヤーあたりの数。密なモデルでは1です。</translation>
    </message>
    <message>
        <source>Experts per token</source>
        <translation>トークンあたりエキスパート</translation>
    </message>
    <message>
        <source>How many of them each token visits.</source>
        <translation>各トークンが通るエキスパートの数。</translation>
    </message>
    <message>
        <source>Billions active</source>
        <translation>アクティブ数（10億）</translation>
    </message>
    <message>
        <source>The parameters that one token uses.</source>
        <translation>1トークンが使うパラメーター。</translation>
    </message>
    <message>
        <source>Sequence length</source>
        <translation>シーケンス長</translation>
    </message>
    <message>
        <source>Tokens in one sequence.</source>
        <translation>1シーケンスのトークン数。</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>バッチ</translation>
    </message>
    <message>
        <source>Sequences in one step, over the whole job.</source>
        <translation>ジョブ全体での、1ステップのシーケンス数。</translation>
    </message>
    <message>
        <source>Billions of tokens</source>
        <translation>トークン数（10億）</translation>
    </message>
    <message>
        <source>How many tokens the whole run trains on.</source>
        <translation>実行全体で学習するトークンの数。</translation>
    </message>
    <message>
        <source>Kernel efficiency</source>
        <translation>カーネル効率</translation>
    </message>
    <message>
        <source>The share of their peak that the GPUs reach while they compute.</source>
        <translation>計算中にGPUが達する、ピーク性能に対する割合。</translation>
    </message>
    <message>
        <source>Tensor parallel</source>
        <translation>テンソル並列</translation>
    </message>
    <message>
        <source>Neighbouring GPUs that share each layer.</source>
        <translation>各レイヤーを分担する隣接GPUの数。</translation>
    </message>
    <message>
        <source>Pipeline parallel</source>
        <translation>パイプライン並列</translation>
    </message>
    <message>
        <source>Stages that the layers are cut into. Data parallelism takes the rest of the GPUs.</source>
        <translation>レイヤーを分割するステージの数。残りのGPUはデータ並列に使われます。</translation>
    </message>
    <message>
        <source>Expert parallel</source>
        <translation>エキスパート並列</translation>
    </message>
    <message>
        <source>Data-parallel ranks that share out a layer&apos;s experts.</source>
        <translation>1レイヤーのエキスパートを分担するデータ並列ランクの数。</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>アルゴリズム</translation>
    </message>
    <message>
        <source>Automatic picks ring or tree without seeing the fabric, as NCCL does. Hierarchical reduces inside each hall first.</source>
        <translation>「自動」はNCCLと同様、ファブリックを見ずにリングかツリーを選びます。「階層型」は、まず各ホール内で集約します。</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>オーバーラップ</translation>
    </message>
    <message>
        <source>The share of the collective that can run behind compute. With a model, that is the gradients&apos; all-reduce.</source>
        <translation>集合通信のうち、計算の裏で実行できる割合。モデルを指定した場合は、勾配のAll-Reduceが対象です。</translation>
    </message>
    <message>
        <source>Reads from storage</source>
        <translation>ストレージ読み込み</translation>
    </message>
    <message>
        <source>What the whole job reads, all the time, from the option&apos;s storage groups.</source>
        <translation>ジョブ全体が、案のストレージグループから常時読み込む量。</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>ストレージ</translation>
    </message>
    <message>
        <source>Checkpoint writes</source>
        <translation>チェックポイント書き込み</translation>
    </message>
    <message>
        <source>What it writes to them in the background. Steps are timed while it does.</source>
        <translation>バックグラウンドでそこに書き込む量。ステップ時間は書き込み中の状態で算出します。</translation>
    </message>
    <message>
        <source>Transfer time factor</source>
        <translation>転送時間の係数</translation>
    </message>
    <message>
        <source>Multiplies the time that grows with size. At 1 the prediction is unchanged.</source>
        <translation>サイズとともに増える時間に掛けます。1の場合、予測は変わりません。</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>較正</translation>
    </message>
    <message>
        <source>Latency factor</source>
        <translation>レイテンシの係数</translation>
    </message>
    <message>
        <source>Multiplies the latency of the steps. At 1 the prediction is unchanged.</source>
        <translation>各ステップのレイテンシに掛けます。1の場合、予測は変わりません。</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>The rule whose finding is accepted.</source>
        <translation>指摘を容認するルール。</translation>
    </message>
    <message>
        <source>Waiver</source>
        <translation>容認</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Why it is accepted. The report prints this.</source>
        <translation>容認する理由。レポートに印刷されます。</translation>
    </message>
    <message>
        <source>Accepted by</source>
        <translation>容認者</translation>
    </message>
    <message>
        <source>Who answers for it. The report prints this.</source>
        <translation>責任を負う人。レポートに印刷されます。</translation>
    </message>
    <message>
        <source>The options in which the finding is accepted.</source>
        <translation>指摘を容認する案。</translation>
    </message>
    <message>
        <source>all options</source>
        <translation>すべての案</translation>
    </message>
    <message>
        <source>What it covers</source>
        <translation>適用範囲</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>箇所</translation>
    </message>
    <message>
        <source>Such as bundles.between, groups.leaf-a[2], jobs.train or fabric. A finding that names any other place is not waived.</source>
        <translation>例: bundles.between、groups.leaf-a[2]、jobs.train、fabric。これ以外の箇所を含む指摘は容認されません。</translation>
    </message>
    <message>
        <source>Up to</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>A finding that grows graver than this is no longer waived.</source>
        <translation>これより重大になった指摘は、容認されなくなります。</translation>
    </message>
</context>
<context>
    <name>model/study</name>
    <message>
        <source>Traffic</source>
        <translation>トラフィック</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>リクエスト</translation>
    </message>
    <message>
        <source>None: one collective</source>
        <translation>なし: 集合通信1回</translation>
    </message>
    <message>
        <source>Another model</source>
        <translation>その他のモデル</translation>
    </message>
    <message>
        <source>All-reduce</source>
        <translation>All-Reduce</translation>
    </message>
    <message>
        <source>All-gather</source>
        <translation>All-Gather</translation>
    </message>
    <message>
        <source>Reduce-scatter</source>
        <translation>Reduce-Scatter</translation>
    </message>
    <message>
        <source>All-to-all</source>
        <translation>All-to-All</translation>
    </message>
    <message>
        <source>Broadcast</source>
        <translation>ブロードキャスト</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>リング</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>ツリー</translation>
    </message>
    <message>
        <source>Hierarchical</source>
        <translation>階層型</translation>
    </message>
    <message>
        <source>In-network</source>
        <translation>ネットワーク内</translation>
    </message>
    <message>
        <source>The time typed here</source>
        <translation>ここに入力した時間</translation>
    </message>
    <message>
        <source>The storage path as drawn</source>
        <translation>構成図のストレージ経路</translation>
    </message>
    <message>
        <source>the report has no section called &quot;%1&quot;. %2</source>
        <translation>レポートに「%1」というセクションはありません。%2</translation>
    </message>
    <message>
        <source>this is not a PNG file in Base64. Choose the logo in the Report view.</source>
        <translation>Base64形式のPNGファイルではありません。ロゴは「レポート」ビューで選択してください。</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>案</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>根拠</translation>
    </message>
    <message>
        <source>How firm the answers are</source>
        <translation>回答の確かさ</translation>
    </message>
    <message>
        <source>Total cost</source>
        <translation>総コスト</translation>
    </message>
    <message>
        <source>What to measure first</source>
        <translation>最初に測定すべきこと</translation>
    </message>
    <message>
        <source>Migration steps</source>
        <translation>移行手順</translation>
    </message>
    <message>
        <source>Acceptance tests</source>
        <translation>受け入れテスト</translation>
    </message>
    <message>
        <source>Cloud burst</source>
        <translation>クラウドバースト</translation>
    </message>
    <message>
        <source>Resilience</source>
        <translation>耐障害性</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>障害</translation>
    </message>
    <message>
        <source>Congestion in the lab</source>
        <translation>ラボでの輻輳</translation>
    </message>
    <message>
        <source>All figures</source>
        <translation>すべての指標</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>指摘</translation>
    </message>
    <message>
        <source>Bill of materials</source>
        <translation>部品表</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>仮定</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>手法</translation>
    </message>
    <message>
        <source>Too few ports</source>
        <translation>ポート不足</translation>
    </message>
    <message>
        <source>The hardware does not offer this</source>
        <translation>ハードウェアが対応していない</translation>
    </message>
    <message>
        <source>RoCE with neither PFC nor DCQCN</source>
        <translation>PFC も DCQCN もない RoCE</translation>
    </message>
    <message>
        <source>GPUs cannot reach each other</source>
        <translation>GPUが互いに到達不能</translation>
    </message>
    <message>
        <source>Single point of failure</source>
        <translation>単一障害点</translation>
    </message>
    <message>
        <source>Oversubscribed leaves</source>
        <translation>リーフのオーバーサブスクリプション</translation>
    </message>
    <message>
        <source>Layer 2 spans halls</source>
        <translation>レイヤー2がホールをまたぐ</translation>
    </message>
    <message>
        <source>MTU too small</source>
        <translation>MTUが小さすぎる</translation>
    </message>
    <message>
        <source>PFC settings disagree</source>
        <translation>PFC設定の不一致</translation>
    </message>
    <message>
        <source>Pauses come before marks</source>
        <translation>マークより先にポーズ</translation>
    </message>
    <message>
        <source>Marks are ignored</source>
        <translation>マークが無視される</translation>
    </message>
    <message>
        <source>Headroom too small</source>
        <translation>ヘッドルーム不足</translation>
    </message>
    <message>
        <source>No pause watchdog</source>
        <translation>ポーズのウォッチドッグなし</translation>
    </message>
    <message>
        <source>Storage in the lossless class</source>
        <translation>ストレージがロスレスクラスにある</translation>
    </message>
    <message>
        <source>Markings not trusted</source>
        <translation>マーキングが信頼されない</translation>
    </message>
    <message>
        <source>Weak ECMP hash</source>
        <translation>ECMPハッシュが弱い</translation>
    </message>
    <message>
        <source>Slow failure detection</source>
        <translation>障害検出が遅い</translation>
    </message>
    <message>
        <source>No second way to the cloud</source>
        <translation>クラウドへの代替経路なし</translation>
    </message>
    <message>
        <source>Job does not fit</source>
        <translation>ジョブが収まらない</translation>
    </message>
    <message>
        <source>Devices left unwired</source>
        <translation>未配線のデバイス</translation>
    </message>
    <message>
        <source>Cables faster than their ports</source>
        <translation>ケーブルがポートより高速</translation>
    </message>
    <message>
        <source>Optics cannot drive the cables</source>
        <translation>光モジュールがケーブルを駆動できない</translation>
    </message>
    <message>
        <source>InfiniBand wired to Ethernet</source>
        <translation>InfiniBandとイーサネットの接続</translation>
    </message>
    <message>
        <source>Buffer too small</source>
        <translation>バッファ不足</translation>
    </message>
    <message>
        <source>Too little marking</source>
        <translation>マーキング不足</translation>
    </message>
    <message>
        <source>Pauses can deadlock</source>
        <translation>ポーズによるデッドロックのおそれ</translation>
    </message>
    <message>
        <source>Jobs cross lossy cables</source>
        <translation>ジョブがロッシーなケーブルを通る</translation>
    </message>
    <message>
        <source>Long link needs larger buffers</source>
        <translation>長距離リンクにバッファの増量が必要</translation>
    </message>
    <message>
        <source>MACsec is not offered</source>
        <translation>MACsecの提供なし</translation>
    </message>
    <message>
        <source>Algorithm not available</source>
        <translation>アルゴリズムが使用不可</translation>
    </message>
    <message>
        <source>Missing prices</source>
        <translation>価格の欠落</translation>
    </message>
    <message>
        <source>Servers hang on one leaf</source>
        <translation>サーバーがリーフ1台に依存</translation>
    </message>
    <message>
        <source>Only one spine forwards</source>
        <translation>転送するスパインが1台のみ</translation>
    </message>
    <message>
        <source>Parallel cables are used badly</source>
        <translation>並列ケーブルを生かせていない</translation>
    </message>
    <message>
        <source>Job is scattered</source>
        <translation>ジョブが分散している</translation>
    </message>
    <message>
        <source>GPUDirect is off</source>
        <translation>GPUDirectが無効</translation>
    </message>
    <message>
        <source>NICs on the wrong PCIe root</source>
        <translation>NICが誤ったPCIeルートにある</translation>
    </message>
    <message>
        <source>PCIe slower than the NICs</source>
        <translation>PCIeがNICより低速</translation>
    </message>
    <message>
        <source>Traffic that belongs on NVLink</source>
        <translation>NVLinkに載せるべきトラフィック</translation>
    </message>
    <message>
        <source>The model does not fit in memory</source>
        <translation>モデルがメモリに収まらない</translation>
    </message>
    <message>
        <source>A slow NIC or GPU</source>
        <translation>遅いNICまたはGPU</translation>
    </message>
    <message>
        <source>NICs that a job cannot use</source>
        <translation>ジョブが使えない NIC</translation>
    </message>
    <message>
        <source>Hashes collide</source>
        <translation>ハッシュの衝突</translation>
    </message>
    <message>
        <source>Fixed routes collide</source>
        <translation>固定経路の衝突</translation>
    </message>
    <message>
        <source>Spraying over unequal paths</source>
        <translation>不均等な経路へのスプレー</translation>
    </message>
    <message>
        <source>Packets arrive out of order</source>
        <translation>パケットの順序の乱れ</translation>
    </message>
    <message>
        <source>Static rate limits</source>
        <translation>固定レート制限</translation>
    </message>
    <message>
        <source>Senders use slow start</source>
        <translation>送信側がスロースタートを使用</translation>
    </message>
    <message>
        <source>A switch unlike its peers</source>
        <translation>他と設定が異なるスイッチ</translation>
    </message>
    <message>
        <source>Unsound ETS shares</source>
        <translation>不適切なETS配分</translation>
    </message>
    <message>
        <source>VLANs disagree</source>
        <translation>VLANの不一致</translation>
    </message>
    <message>
        <source>Tunnel overhead</source>
        <translation>トンネルのオーバーヘッド</translation>
    </message>
    <message>
        <source>Switch of the wrong transport</source>
        <translation>トランスポートが異なるスイッチ</translation>
    </message>
    <message>
        <source>No subnet manager</source>
        <translation>サブネットマネージャーなし</translation>
    </message>
    <message>
        <source>No standby subnet manager</source>
        <translation>スタンバイのサブネットマネージャーなし</translation>
    </message>
    <message>
        <source>Subnet managers tie for master</source>
        <translation>サブネットマネージャーの優先度が同点</translation>
    </message>
    <message>
        <source>Partition keys keep servers apart</source>
        <translation>パーティションキーによるサーバーの分断</translation>
    </message>
    <message>
        <source>Faulty SL to VL map</source>
        <translation>SLからVLへのマップの誤り</translation>
    </message>
    <message>
        <source>No head-of-queue lifetime</source>
        <translation>キュー先頭の寿命なし</translation>
    </message>
    <message>
        <source>InfiniBand below its rate</source>
        <translation>InfiniBandが本来の速度未満</translation>
    </message>
    <message>
        <source>Too few credits for the cable</source>
        <translation>ケーブルに対するクレジット不足</translation>
    </message>
    <message>
        <source>No out-of-band management</source>
        <translation>アウトオブバンド管理なし</translation>
    </message>
    <message>
        <source>Clocks too far apart</source>
        <translation>時刻のずれが大きい</translation>
    </message>
    <message>
        <source>Weak or missing gateway</source>
        <translation>ゲートウェイが脆弱または欠落</translation>
    </message>
    <message>
        <source>No bandwidth acceptance test</source>
        <translation>帯域幅の受け入れテストなし</translation>
    </message>
    <message>
        <source>Pauses or discards not watched</source>
        <translation>ポーズまたは破棄が未監視</translation>
    </message>
    <message>
        <source>Circuit is not sold that way</source>
        <translation>提供されていない回線仕様</translation>
    </message>
    <message>
        <source>Slow failover to another circuit</source>
        <translation>別の回線へのフェイルオーバーが遅い</translation>
    </message>
    <message>
        <source>Tunnels hold a circuit back</source>
        <translation>トンネルが回線を制限</translation>
    </message>
    <message>
        <source>Transit gateway has no price</source>
        <translation>Transit Gatewayの料金なし</translation>
    </message>
    <message>
        <source>Bursts exceed the month</source>
        <translation>バーストが1か月を超える</translation>
    </message>
    <message>
        <source>The circuits do not serve the burst</source>
        <translation>回線がバーストを処理できない</translation>
    </message>
    <message>
        <source>Redundancy shares its fate</source>
        <translation>冗長構成が共倒れする</translation>
    </message>
    <message>
        <source>BFD misses an IP version</source>
        <translation>BFDが監視しないIPバージョン</translation>
    </message>
    <message>
        <source>Faulty cables in use</source>
        <translation>不良ケーブルを使用中</translation>
    </message>
    <message>
        <source>No path for checkpoints</source>
        <translation>チェックポイントの経路なし</translation>
    </message>
    <message>
        <source>No standby</source>
        <translation>スタンバイなし</translation>
    </message>
    <message>
        <source>The standby gets no copy</source>
        <translation>スタンバイにコピーが届かない</translation>
    </message>
    <message>
        <source>Replication rides the GPU fabric</source>
        <translation>レプリケーションがGPUファブリックを通る</translation>
    </message>
    <message>
        <source>Replication crowds the burst</source>
        <translation>レプリケーションがバーストを圧迫</translation>
    </message>
    <message>
        <source>Data may leave its region</source>
        <translation>データがリージョン外に出るおそれ</translation>
    </message>
    <message>
        <source>Standby is too small</source>
        <translation>スタンバイが小さすぎる</translation>
    </message>
    <message>
        <source>No spare capacity for inference</source>
        <translation>推論の予備容量なし</translation>
    </message>
    <message>
        <source>No exchange rate</source>
        <translation>為替レートなし</translation>
    </message>
    <message>
        <source>Go-back-N on cables that lose packets</source>
        <translation>ロスのあるケーブルでのGo-Back-N</translation>
    </message>
    <message>
        <source>Checkpoints too rare or too frequent</source>
        <translation>チェックポイントが過少または過多</translation>
    </message>
    <message>
        <source>New hardware is not burnt in</source>
        <translation>新しいハードウェアのバーンインなし</translation>
    </message>
    <message>
        <source>Optics wear out</source>
        <translation>光モジュールの摩耗</translation>
    </message>
    <message>
        <source>Silent corruption is found late</source>
        <translation>サイレントデータ破損の発見が遅い</translation>
    </message>
    <message>
        <source>The hardware is taken to offer this</source>
        <translation>ハードウェアの対応を仮定</translation>
    </message>
    <message>
        <source>An old default gives a wrong figure</source>
        <translation>古い既定値が誤った数値を生む</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>注記</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a place. Write its kind and its name, as in bundles.between, groups.leaf-a[2], circuits.isp or jobs.train, or write fabric.</source>
        <translation>「%1」は箇所ではありません。bundles.between、groups.leaf-a[2]、circuits.isp、jobs.trainのように種類と名前を書くか、fabricと書いてください。</translation>
    </message>
    <message>
        <source>Reliability</source>
        <translation>信頼性</translation>
    </message>
    <message>
        <source>Economics</source>
        <translation>経済性</translation>
    </message>
    <message>
        <source>Waiver %1</source>
        <translation>容認%1</translation>
    </message>
    <message>
        <source>Range %1</source>
        <translation>範囲%1</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>探索</translation>
    </message>
</context>
<context>
    <name>panels/fields</name>
    <message>
        <source>Reset %1</source>
        <translation>%1をリセット</translation>
    </message>
    <message>
        <source>%1 is assumed</source>
        <translation>%1は仮定値</translation>
    </message>
    <message>
        <source>Mark %1 as assumed</source>
        <translation>%1を仮定値にする</translation>
    </message>
    <message>
        <source>Mark %1 as known</source>
        <translation>%1を確認済みにする</translation>
    </message>
    <message>
        <source>%1 Click to go back to that (%2).</source>
        <translation>%1クリックするとその値に戻ります（%2）。</translation>
    </message>
    <message>
        <source>This value is assumed, and the report says so. Click if it is known (%1).</source>
        <translation>この値は仮定値で、レポートにもそう記載されます。確認済みの場合はクリックしてください（%1）。</translation>
    </message>
    <message>
        <source>Click to mark this value as assumed, for the report to list (%1).</source>
        <translation>クリックするとこの値を仮定値とし、レポートに一覧します（%1）。</translation>
    </message>
    <message>
        <source>Assumed.</source>
        <translation>仮定値です。</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1の名前を変更</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1を変更</translation>
    </message>
    <message>
        <source>Type values as you would say them: 400G, 1.8 km, 16 GiB. Click ≈ to mark a value as assumed.</source>
        <translation>値は400G、1.8 km、16 GiBのように単位付きで入力できます。≈をクリックすると仮定値になります。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>ほか%1件</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Everything that refers to it follows a new name, in every option.</source>
        <translation>名前を変えると、すべての案で、これを参照するものが追従します。</translation>
    </message>
    <message>
        <source>This no longer exists.</source>
        <translation>これはすでに存在しません。</translation>
    </message>
    <message>
        <source>On</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>A limit on the figure, such as %1. An option beyond it is ruled out.</source>
        <translation>指標の限度（例: %1）。これを満たさない案は除外されます。</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>混在</translation>
    </message>
    <message>
        <source>The inherited value is %1.</source>
        <translation>継承される値は%1です。</translation>
    </message>
    <message>
        <source>%1 (inherited)</source>
        <translation>%1（継承）</translation>
    </message>
    <message>
        <source>In %1 this is %2.</source>
        <translation>%1では%2です。</translation>
    </message>
    <message>
        <source>Some of these differ from %1.</source>
        <translation>一部が%1と異なります。</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>All that are fast enough</source>
        <translation>十分に高速なものすべて</translation>
    </message>
    <message>
        <source>Not stated: as the built-in model, or else as needed</source>
        <translation>未記載: 組み込みモデルと同じ、なければ必要に応じて</translation>
    </message>
    <message>
        <source>All, and any that are added later</source>
        <translation>すべて（今後追加されるものを含む）</translation>
    </message>
    <message>
        <source>%1, %2 × %3</source>
        <translation>%1、%2 × %3</translation>
    </message>
    <message>
        <source>%1 × %2, %3 buffer</source>
        <translation>%1 × %2、バッファ%3</translation>
    </message>
    <message>
        <source>%1, up to %2</source>
        <translation>%1、最大%2</translation>
    </message>
    <message>
        <source>The number that is uncertain. A series, such as the burst&apos;s demand, is scaled by its peak.</source>
        <translation>不確かな数値。バーストの需要などの系列は、ピークを基準に拡大縮小されます。</translation>
    </message>
    <message>
        <source>The least that is plausible.</source>
        <translation>ありうる最小値。</translation>
    </message>
    <message>
        <source>The most that is plausible.</source>
        <translation>ありうる最大値。</translation>
    </message>
    <message>
        <source>%1: too many to show. Paste a list to replace them.</source>
        <translation>%1: 多すぎて表示できません。置き換えるにはリストを貼り付けてください。</translation>
    </message>
    <message>
        <source>Type the samples, or paste them from a spreadsheet: 2; 6; 9; 4</source>
        <translation>サンプルを入力するか、スプレッドシートから貼り付け: 2; 6; 9; 4</translation>
    </message>
    <message>
        <source>0-0, 1-1, 2-1</source>
        <translation>0-0, 1-1, 2-1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>In this project</source>
        <translation>このプロジェクト</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>組み込み</translation>
    </message>
    <message numerus="yes">
        <source>%n GPU</source>
        <comment>%n GPUs</comment>
        <translation>
            <numerusform>GPU %n基</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>panels/pages</name>
    <message>
        <source>Demand curve</source>
        <translation>需要曲線</translation>
    </message>
    <message>
        <source>Drag a point up or down, or double-click to add one. ← and → choose a point, ↑ and ↓ move it, Insert adds one and Delete removes it.</source>
        <translation>点を上下にドラッグするか、ダブルクリックで追加します。←と→で点を選択、↑と↓で移動、Insertで追加、Deleteで削除します。</translation>
    </message>
    <message>
        <source>Sample %1 of %2, from %3: %4</source>
        <translation>サンプル%1/%2（%3から）: %4</translation>
    </message>
    <message>
        <source>Change the demand</source>
        <translation>需要を変更</translation>
    </message>
    <message>
        <source>Add a sample</source>
        <translation>サンプルを追加</translation>
    </message>
    <message>
        <source>Remove a sample</source>
        <translation>サンプルを削除</translation>
    </message>
    <message>
        <source>To the cloud</source>
        <translation>クラウドへ</translation>
    </message>
    <message>
        <source>From the cloud</source>
        <translation>クラウドから</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>単位</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数点記号</translation>
    </message>
    <message>
        <source>Sample length</source>
        <translation>サンプルの長さ</translation>
    </message>
    <message>
        <source>Link rate</source>
        <translation>リンク速度</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Import demand</source>
        <translation>需要をインポート</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>文字コード</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>As the file says</source>
        <translation>ファイルの記載どおり</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>Point: 1,234.5</source>
        <translation>ピリオド: 1,234.5</translation>
    </message>
    <message>
        <source>Comma: 1.234,5</source>
        <translation>コンマ: 1.234,5</translation>
    </message>
    <message>
        <source>&quot;In&quot; and &quot;out&quot; depend on the end that measured, so they are not guessed.</source>
        <translation>「in」と「out」はどちら側で測定したかによって変わるため、推測しません。</translation>
    </message>
    <message>
        <source>Demand</source>
        <translation>需要</translation>
    </message>
    <message>
        <source>Nothing to show yet.</source>
        <translation>表示するものはまだありません。</translation>
    </message>
    <message>
        <source>Bursts a month will fall to %1, since no more of this length fit.</source>
        <translation>この長さではそれ以上収まらないため、月間バースト回数は%1に減ります。</translation>
    </message>
    <message>
        <source>The cloud&apos;s charge for data is left out until you set the bursts a month.</source>
        <translation>月間バースト回数を設定するまで、クラウドのデータ料金は含まれません。</translation>
    </message>
    <message>
        <source>To the cloud, Gbit/s</source>
        <translation>クラウドへ（Gbit/s）</translation>
    </message>
    <message>
        <source>From the cloud, Gbit/s</source>
        <translation>クラウドから（Gbit/s）</translation>
    </message>
    <message>
        <source>Requests a second</source>
        <translation>毎秒リクエスト数</translation>
    </message>
    <message>
        <source>Usable: %1</source>
        <translation>実効速度: %1</translation>
    </message>
    <message>
        <source>Marginal above %1</source>
        <translation>%1超は余裕なし</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1を削除</translation>
    </message>
    <message>
        <source>Working it out for %1…</source>
        <translation>%1について計算中…</translation>
    </message>
    <message>
        <source>Add requirement</source>
        <translation>要件を追加</translation>
    </message>
    <message>
        <source>Weigh another figure</source>
        <translation>評価する指標を追加</translation>
    </message>
    <message>
        <source>Requirements</source>
        <translation>要件</translation>
    </message>
    <message>
        <source>Weighed preferences</source>
        <translation>重み付きの評価項目</translation>
    </message>
    <message>
        <source>A limit on one figure. An option that misses it is ruled out.</source>
        <translation>1つの指標に対する限度。これを満たさない案は除外されます。</translation>
    </message>
    <message>
        <source>Rank the options on several figures together. The preferred figure has a weight of 1.</source>
        <translation>複数の指標を総合して案の順位を決めます。優先する指標の重みは1です。</translation>
    </message>
    <message>
        <source>Add a requirement</source>
        <translation>要件を追加</translation>
    </message>
    <message>
        <source>Add a preference</source>
        <translation>評価項目を追加</translation>
    </message>
    <message>
        <source>Remove this requirement</source>
        <translation>この要件を削除</translation>
    </message>
    <message>
        <source>Remove this preference</source>
        <translation>この評価項目を削除</translation>
    </message>
    <message>
        <source>Remove a requirement</source>
        <translation>要件を削除</translation>
    </message>
    <message>
        <source>Remove a preference</source>
        <translation>評価項目を削除</translation>
    </message>
    <message>
        <source>Used by %1.</source>
        <translation>%1で使用中。</translation>
    </message>
    <message>
        <source>No bundle uses this optic yet. Choose it as a bundle&apos;s Optics in the inspector.</source>
        <translation>この光モジュールを使うバンドルはまだありません。インスペクターで、バンドルの「光モジュール」に選んでください。</translation>
    </message>
    <message>
        <source>No group uses this model yet. Choose it as a group&apos;s Model in the inspector.</source>
        <translation>このモデルを使うグループはまだありません。インスペクターで、グループの「モデル」に選んでください。</translation>
    </message>
    <message>
        <source>The file %1</source>
        <translation>ファイル%1</translation>
    </message>
    <message>
        <source>Choose above which series goes which way.</source>
        <translation>どの系列がどちらの方向かを上で選んでください。</translation>
    </message>
    <message>
        <source>Choose the unit above.</source>
        <translation>上で単位を選んでください。</translation>
    </message>
    <message>
        <source>Type the sample length above, as in &quot;5 min&quot;.</source>
        <translation>上でサンプルの長さを「5 min」のように入力してください。</translation>
    </message>
    <message>
        <source>Choose the decimal mark above.</source>
        <translation>上で小数点記号を選んでください。</translation>
    </message>
    <message>
        <source>Type the link&apos;s rate above, as in &quot;10G&quot;.</source>
        <translation>上にリンクの速度を「10G」のように入力してください。</translation>
    </message>
    <message>
        <source>Hours into the burst</source>
        <translation>バースト開始からの時間（時間）</translation>
    </message>
    <message>
        <source>Minutes into the burst</source>
        <translation>バースト開始からの時間（分）</translation>
    </message>
    <message>
        <source>Seconds into the burst</source>
        <translation>バースト開始からの時間（秒）</translation>
    </message>
    <message>
        <source>%1 requests a second</source>
        <translation>毎秒%1リクエスト</translation>
    </message>
    <message>
        <source>%1: no data to protect yet</source>
        <translation>%1: 保護するデータが未設定</translation>
    </message>
    <message>
        <source>%1: RPO %2, RTO %3</source>
        <translation>%1: RPO %2、RTO %3</translation>
    </message>
    <message>
        <source>%1: all data is lost with the site</source>
        <translation>%1: サイトとともに全データを喪失</translation>
    </message>
    <message>
        <source>%1: an estimated %2 paid and %3 lost</source>
        <translation>%1: 概算で支払い%2、損失%3</translation>
    </message>
    <message>
        <source>%1: an estimated %2 paid, and a job cannot run</source>
        <translation>%1: 概算で支払い%2、実行できないジョブあり</translation>
    </message>
    <message>
        <source>Resilience</source>
        <translation>耐障害性</translation>
    </message>
    <message>
        <source>What must outlive the site, and what inference needs. Each option has its own standby: set it in the inspector, with nothing selected.</source>
        <translation>サイトを失っても残すべきものと、推論に必要なもの。スタンバイは案ごとに異なり、何も選択していない状態のインスペクターで設定します。</translation>
    </message>
    <message>
        <source>Standby</source>
        <translation>スタンバイ</translation>
    </message>
    <message>
        <source>Spare</source>
        <translation>予備</translation>
    </message>
    <message>
        <source>Economics</source>
        <translation>経済性</translation>
    </message>
    <message>
        <source>How costs are added up, and what lost work is worth. Every default is an assumption.</source>
        <translation>コストの集計方法と、失われる作業の価値。既定値はすべて仮定です。</translation>
    </message>
    <message>
        <source>By part</source>
        <translation>内訳別</translation>
    </message>
    <message>
        <source>By option</source>
        <translation>案別</translation>
    </message>
    <message>
        <source>%1: goodput %2, and %3 lost a year</source>
        <translation>%1: グッドプット%2、年間損失%3</translation>
    </message>
    <message>
        <source>No job runs in %1</source>
        <translation>%1では実行されるジョブがありません</translation>
    </message>
    <message>
        <source>Use a published fleet&apos;s rates</source>
        <translation>公開されている故障率を使用</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Use the failure rates of %1</source>
        <translation>%1の故障率を使用</translation>
    </message>
    <message>
        <source>Reliability</source>
        <translation>信頼性</translation>
    </message>
    <message>
        <source>How often parts fail and how long a job takes to recover. These set the work that is lost.</source>
        <translation>各要素の故障頻度と、ジョブの復旧にかかる時間。これらが失われる作業量を決めます。</translation>
    </message>
    <message>
        <source>By cause</source>
        <translation>原因別</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>間隔</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>日別</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>シミュレーション</translation>
    </message>
    <message>
        <source>General</source>
        <translation>全般</translation>
    </message>
    <message>
        <source>The report&apos;s title page, and the number of trials behind each figure.</source>
        <translation>レポートの表紙と、各指標の算出に使う試行回数。</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>The designs that Explore tries. What is left out is as in the option that it starts from.</source>
        <translation>「分析」で試す設計。省略した項目は、出発点の案と同じになります。</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>Answer, but too close to call</source>
        <translation>回答（ただし僅差）</translation>
    </message>
    <message>
        <source>No recommendation</source>
        <translation>推奨なし</translation>
    </message>
    <message>
        <source>Out of date: working it out again…</source>
        <translation>最新ではありません: 再計算中…</translation>
    </message>
    <message>
        <source>Working out the answer…</source>
        <translation>回答を計算中…</translation>
    </message>
    <message>
        <source>Cloud burst</source>
        <translation>クラウドバースト</translation>
    </message>
    <message>
        <source>The traffic that overflows to the cloud at peak. Each option&apos;s circuits must carry it.</source>
        <translation>ピーク時にクラウドへあふれるトラフィック。各案の回線は、これを運べる必要があります。</translation>
    </message>
    <message>
        <source>%1 has no circuit to the cloud</source>
        <translation>%1にはクラウドへの回線がありません</translation>
    </message>
    <message>
        <source>%1 in %2: %3 served</source>
        <translation>%2では%1: %3を処理</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>インポート…</translation>
    </message>
    <message>
        <source>Read a CSV or JSON export of Grafana, Prometheus, CloudWatch or a spreadsheet. You can also drop it on this page.</source>
        <translation>Grafana、Prometheus、CloudWatch、スプレッドシートからエクスポートしたCSVまたはJSONを読み込みます。このページにドロップすることもできます。</translation>
    </message>
    <message>
        <source>Monitoring exports (*.csv *.tsv *.txt *.json);;All files (*)</source>
        <translation>監視データのエクスポート (*.csv *.tsv *.txt *.json);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>AWS&apos;s limits and prices</source>
        <translation>AWSの制限と料金</translation>
    </message>
    <message>
        <source>Each circuit can set its own</source>
        <translation>回線ごとに個別に設定できます</translation>
    </message>
    <message>
        <source>%1, %2, at second hand. Field: %3.</source>
        <translation>%1、%2（二次資料による）。フィールド: %3。</translation>
    </message>
    <message>
        <source>%1, %2. Field: %3.</source>
        <translation>%1、%2。フィールド: %3。</translation>
    </message>
    <message>
        <source>No burst to study yet</source>
        <translation>検討するバーストがまだありません</translation>
    </message>
    <message>
        <source>Start from a typical curve and drag its points, import a monitoring export, or drop one on this page.</source>
        <translation>典型的な曲線から始めて点をドラッグするか、監視データのエクスポートをインポート、またはこのページにドロップしてください。</translation>
    </message>
    <message>
        <source>Start a curve</source>
        <translation>曲線を作成</translation>
    </message>
    <message>
        <source>Add a sample after this one</source>
        <translation>この後にサンプルを追加</translation>
    </message>
    <message>
        <source>Remove this sample</source>
        <translation>このサンプルを削除</translation>
    </message>
    <message>
        <source>Start a demand curve</source>
        <translation>需要曲線を作成</translation>
    </message>
    <message>
        <source>Catalog</source>
        <translation>カタログ</translation>
    </message>
    <message>
        <source>Servers, switches and optics. The project keeps its own copy of each model that it uses.</source>
        <translation>サーバー、スイッチ、光モジュール。プロジェクトは、使用する各モデルのコピーを自身で保持します。</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>サーバー</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>スイッチ</translation>
    </message>
    <message>
        <source>Optic or cable</source>
        <translation>光モジュールまたはケーブル</translation>
    </message>
    <message>
        <source>Add model</source>
        <translation>モデルを追加</translation>
    </message>
    <message>
        <source>Copy this model</source>
        <translation>このモデルをコピー</translation>
    </message>
    <message>
        <source>Remove this model from the project</source>
        <translation>このモデルをプロジェクトから削除</translation>
    </message>
    <message>
        <source>Import a catalog file…</source>
        <translation>カタログファイルをインポート…</translation>
    </message>
    <message>
        <source>Import a catalog file</source>
        <translation>カタログファイルをインポート</translation>
    </message>
    <message>
        <source>Export this project&apos;s models…</source>
        <translation>このプロジェクトのモデルをエクスポート…</translation>
    </message>
    <message>
        <source>Export this project&apos;s models</source>
        <translation>このプロジェクトのモデルをエクスポート</translation>
    </message>
    <message>
        <source>Built-in models cannot be changed. A copy in the project can.</source>
        <translation>組み込みのモデルは変更できません。プロジェクト内のコピーは変更できます。</translation>
    </message>
    <message>
        <source>In this project</source>
        <translation>このプロジェクト</translation>
    </message>
    <message>
        <source>Built-in servers</source>
        <translation>組み込みのサーバー</translation>
    </message>
    <message>
        <source>Built-in switches</source>
        <translation>組み込みのスイッチ</translation>
    </message>
    <message>
        <source>Built-in optics and cables</source>
        <translation>組み込みの光モジュールとケーブル</translation>
    </message>
    <message>
        <source>Catalog files (*.json);;All files (*)</source>
        <translation>カタログファイル (*.json);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 をインポート</translation>
    </message>
    <message>
        <source>is the study itself. Choose another name.</source>
        <translation>はスタディ自体のファイルです。別の名前を選んでください。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1を保存しました</translation>
    </message>
    <message>
        <source>Copy into the project to edit</source>
        <translation>プロジェクトにコピーして編集</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1（コピー）</translation>
    </message>
    <message>
        <source>Add model %1</source>
        <translation>モデル%1を追加</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>ジョブ</translation>
    </message>
    <message>
        <source>The training jobs that run at the same time. Those that name their servers or a hall are placed first, and larger ones before smaller.</source>
        <translation>同時に実行される学習ジョブ。サーバーまたはホールを指定したジョブが先に、また大きいジョブが小さいジョブより先に配置されます。</translation>
    </message>
    <message>
        <source>Add job</source>
        <translation>ジョブを追加</translation>
    </message>
    <message>
        <source>Copy this job</source>
        <translation>このジョブをコピー</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上へ移動</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下へ移動</translation>
    </message>
    <message>
        <source>Remove this job, and the requirements on it</source>
        <translation>このジョブと、それに対する要件を削除</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>all free GPUs</source>
        <translation>空きGPUすべて</translation>
    </message>
    <message>
        <source>the servers that it lists</source>
        <translation>指定したサーバー</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>In option %1</source>
        <translation>案%1の場合</translation>
    </message>
    <message>
        <source>Add job %1</source>
        <translation>ジョブ%1を追加</translation>
    </message>
    <message>
        <source>Reorder the jobs</source>
        <translation>ジョブを並べ替え</translation>
    </message>
    <message>
        <source>There are no jobs, so there is no step time to compare. Add one.</source>
        <translation>ジョブがないため、比較するステップ時間がありません。ジョブを追加してください。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>%1 (assumed)</source>
        <translation>%1（仮定値）</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>検討課題</translation>
    </message>
    <message>
        <source>What the report must decide. Of the options that meet every requirement and the budget, the preferred figures pick one.</source>
        <translation>レポートで決めるべきこと。すべての要件と予算を満たす案の中から、優先する指標で1つを選びます。</translation>
    </message>
    <message>
        <source>Add question</source>
        <translation>検討課題を追加</translation>
    </message>
    <message>
        <source>Remove this question</source>
        <translation>この検討課題を削除</translation>
    </message>
    <message>
        <source>All options</source>
        <translation>すべての案</translation>
    </message>
    <message>
        <source>Which option should we choose?</source>
        <translation>どの案を選ぶべきか？</translation>
    </message>
    <message>
        <source>Add a question</source>
        <translation>検討課題を追加</translation>
    </message>
    <message>
        <source>Reorder the questions</source>
        <translation>検討課題を並べ替え</translation>
    </message>
    <message>
        <source>There are no questions yet. Add one, such as &quot;Which path to the cloud should be funded?&quot;, and the report&apos;s first page will answer it.</source>
        <translation>検討課題はまだありません。「クラウドへのどの経路に投資すべきか？」のような課題を追加すると、レポートの1ページ目にその回答が載ります。</translation>
    </message>
    <message>
        <source>Ranges</source>
        <translation>範囲</translation>
    </message>
    <message>
        <source>How far each assumption may be from the truth. Explore and the report show which of them can change an answer.</source>
        <translation>各仮定が実際からどれだけずれうるか。どれが回答を変えうるかは、「分析」とレポートに表示されます。</translation>
    </message>
    <message>
        <source>Add range</source>
        <translation>範囲を追加</translation>
    </message>
    <message>
        <source>Remove this range</source>
        <translation>この範囲を削除</translation>
    </message>
    <message>
        <source>There are no ranges yet. Add one, or click ≈ beside any value to list it here.</source>
        <translation>範囲はまだありません。追加するか、任意の値の横の≈をクリックしてここに載せてください。</translation>
    </message>
    <message>
        <source>It has no range, so it is taken as exact.</source>
        <translation>範囲がないため、正確な値として扱います。</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Assumed, with no range</source>
        <translation>仮定値（範囲なし）</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>No such setting</source>
        <translation>該当する設定なし</translation>
    </message>
    <message>
        <source>As assumed: %1.</source>
        <translation>仮定値: %1。</translation>
    </message>
    <message>
        <source>The usual way to measure it: %1</source>
        <translation>通常の測定方法: %1</translation>
    </message>
    <message>
        <source>Add a range</source>
        <translation>範囲を追加</translation>
    </message>
    <message>
        <source>Give it a range</source>
        <translation>範囲を設定</translation>
    </message>
    <message>
        <source>Waivers</source>
        <translation>容認</translation>
    </message>
    <message>
        <source>Findings that someone has accepted. They no longer count, and the report prints each with its reason.</source>
        <translation>容認された指摘。件数には数えられず、レポートにはそれぞれ理由とともに印刷されます。</translation>
    </message>
    <message>
        <source>Take this waiver back</source>
        <translation>この容認を取り消す</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>計算中…</translation>
    </message>
    <message>
        <source>Nothing. The finding has been mended, or it has spread or grown graver and counts again.</source>
        <translation>ありません。指摘は解消されたか、範囲が広がるかより重大になって再び数えられています。</translation>
    </message>
    <message>
        <source>Nothing is waived. To accept a finding, choose it under the Findings card and press Waive.</source>
        <translation>容認済みのものはありません。指摘を容認するには、「指摘」カードの下で選んで「容認」を押してください。</translation>
    </message>
    <message>
        <source>What it accepts now</source>
        <translation>現在容認している内容</translation>
    </message>
    <message numerus="yes">
        <source>%n GPU</source>
        <comment>%n GPUs</comment>
        <translation>
            <numerusform>GPU %n基</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n option</source>
        <comment>%n options</comment>
        <translation>
            <numerusform>%n案</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n requirement</source>
        <comment>%n requirements</comment>
        <translation>
            <numerusform>要件%n件</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>present/decision</name>
    <message>
        <source>At %1 and just above, no option qualifies.</source>
        <translation>%1とそのすぐ上では、適格な案はありません。</translation>
    </message>
    <message>
        <source>At %1 and just below, no option qualifies.</source>
        <translation>%1とそのすぐ下では、適格な案はありません。</translation>
    </message>
    <message>
        <source>At %1 and just above, the answer is %2.</source>
        <translation>%1とそのすぐ上では、回答は%2です。</translation>
    </message>
    <message>
        <source>At %1 and just below, the answer is %2.</source>
        <translation>%1とそのすぐ下では、回答は%2です。</translation>
    </message>
    <message>
        <source>Expect %1, within %2 to %3.</source>
        <translation>想定値は%1、範囲は%2～%3です。</translation>
    </message>
    <message>
        <source>Expect %1 to %2.</source>
        <translation>想定範囲は%1～%2です。</translation>
    </message>
    <message>
        <source>The answers hold below %1.</source>
        <translation>%1未満であれば回答は変わりません。</translation>
    </message>
    <message>
        <source>The answers hold above %1.</source>
        <translation>%1を超えていれば回答は変わりません。</translation>
    </message>
    <message>
        <source>The answers hold between %1 and %2.</source>
        <translation>%1～%2の間であれば回答は変わりません。</translation>
    </message>
    <message>
        <source>%1 (as in %2)</source>
        <translation>%1（%2での値）</translation>
    </message>
    <message>
        <source>%1 is the answer in %2 of %3 samples of the ranges (%4).</source>
        <translation>範囲から抽出した%3サンプルのうち%2サンプル（%4）で、回答は%1です。</translation>
    </message>
    <message>
        <source>No option qualifies in %1 of %2 samples of the ranges (%3).</source>
        <translation>範囲から抽出した%2サンプルのうち%1サンプル（%3）で、適格な案がありません。</translation>
    </message>
    <message>
        <source>%1 wins in %2.</source>
        <translation>%1が最良となるのは%2サンプルです。</translation>
    </message>
    <message>
        <source>No option qualifies in %1.</source>
        <translation>%1サンプルでは適格な案がありません。</translation>
    </message>
    <message>
        <source>Not varied, because the study does not use the setting: %1.</source>
        <translation>スタディで使われていない設定のため、変動させていません: %1。</translation>
    </message>
    <message>
        <source>%1, assumed to be %2.</source>
        <translation>%1（仮定値は%2）。</translation>
    </message>
    <message>
        <source>%1, which is not known.</source>
        <translation>%1（値は不明）。</translation>
    </message>
    <message>
        <source>No single assumption changes the answer within its range.</source>
        <translation>どの仮定も、単独ではその範囲内で回答を変えません。</translation>
    </message>
    <message>
        <source>It can change the answer to question %1. %2</source>
        <translation>検討課題%1の回答を変える可能性があります。%2</translation>
    </message>
    <message>
        <source>On its own it changes no answer. %1 of %2: from %3 to %4 over its range.</source>
        <translation>これ単独では、どの回答も変わりません。%2の%1は、この範囲で%3から%4まで変化します。</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>%1以下</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>%1以上</translation>
    </message>
    <message>
        <source>any value</source>
        <translation>任意の値</translation>
    </message>
    <message>
        <source>%1%2</source>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>%1 on top of %2</source>
        <translation>%1（%2からの増分）</translation>
    </message>
    <message>
        <source>n/a</source>
        <translation>該当なし</translation>
    </message>
    <message>
        <source>%1: %2, which is over the budget of %3.</source>
        <translation>%1: %2で、予算の%3を超えています。</translation>
    </message>
    <message>
        <source>%1: %2, and it must be %3.</source>
        <translation>%1: %2ですが、%3である必要があります。</translation>
    </message>
    <message>
        <source>One failure can stop a job in %1, and none can in %2.</source>
        <translation>%1では1つの障害でジョブが停止することがありますが、%2では停止しません。</translation>
    </message>
    <message>
        <source>%1 survives failures that stop a job in %2.</source>
        <translation>%1 は、%2 ではジョブを止める障害に耐えます。</translation>
    </message>
    <message>
        <source>%1 and %2 exclude each other, and the answer to &quot;%3&quot; takes %2.</source>
        <translation>%1と%2は互いに排他的で、「%3」の回答は%2を採用しています。</translation>
    </message>
    <message>
        <source>It makes the changes of both %1 and %2, which exclude each other.</source>
        <translation>互いに排他的な%1と%2の両方の変更を含んでいます。</translation>
    </message>
    <message>
        <source>%1: %2, so it cannot be ranked.</source>
        <translation>%1: %2のため、順位を付けられません。</translation>
    </message>
    <message>
        <source>It keeps no copy of the data, so its recovery cannot be ranked beside one that does.</source>
        <translation>データのコピーを持たないため、コピーを持つ案と復旧を比較できません。</translation>
    </message>
    <message>
        <source>%1: %2, but that leaves out the failures that stop a job.</source>
        <translation>%1: %2。ただし、ジョブを止める障害は含まれていません。</translation>
    </message>
    <message>
        <source>%1 costs less for the same work.</source>
        <translation>同じ仕事量では%1のほうが安価です。</translation>
    </message>
    <message>
        <source>%1 costs less.</source>
        <translation>%1のほうが安価です。</translation>
    </message>
    <message>
        <source>%1 has the shorter step.</source>
        <translation>%1のほうがステップが短くなります。</translation>
    </message>
    <message>
        <source>%1 has fewer warnings.</source>
        <translation>%1のほうが警告が少なくなっています。</translation>
    </message>
    <message>
        <source>Nothing else tells them apart, and %1 is listed first.</source>
        <translation>ほかに違いはなく、%1が先に記載されています。</translation>
    </message>
    <message>
        <source>%1, for the same work</source>
        <translation>%1（同じ仕事量に換算）</translation>
    </message>
    <message>
        <source>So %1 scores nothing on figures that leave those failures out.</source>
        <translation>そのため、これらの障害を含まない指標では %1 は得点しません。</translation>
    </message>
    <message>
        <source>So its %1 counts as %1 ÷ %2 = %3.</source>
        <translation>そのため、%1は%1 ÷ %2 = %3として扱います。</translation>
    </message>
    <message>
        <source>%1 gets %3 of the work done for %2, so it counts as %2 ÷ %3 = %4.</source>
        <translation>%1 は %2 で作業の %3 をこなすため、%2 ÷ %3 = %4 として扱います。</translation>
    </message>
    <message>
        <source>Lost hours count here as work not done, against what is paid and the expected cost of outages.</source>
        <translation>ここでは失われた時間を未完了の作業とみなし、支払額と停止の予想コストに対して比べます。</translation>
    </message>
    <message>
        <source>It qualifies, and ties with %1. %2</source>
        <translation>適格で、%1と同点です。%2</translation>
    </message>
    <message>
        <source>It qualifies, but ranks lower. %1: %2, against %3.</source>
        <translation>適格ですが、順位は下です。%1: %3に対して%2。</translation>
    </message>
    <message>
        <source>It qualifies, but scores %1 against %2. It loses most on one figure. %3: %4, against %5.</source>
        <translation>適格ですが、スコアは%2点に対して%1点です。最も差が付いた指標は%3で、%5に対して%4です。</translation>
    </message>
    <message>
        <source>The question prefers no figure.</source>
        <translation>この問いには優先する指標がありません。</translation>
    </message>
    <message>
        <source>Weighed together, it scores %1 out of 100, against %2 for %3, the next best.</source>
        <translation>重み付けした総合スコアは100点中%1点で、次点の%3は%2点です。</translation>
    </message>
    <message>
        <source>%1, with %2 of the weight: %3 against %4.</source>
        <translation>%1（重み%2）: %4に対して%3。</translation>
    </message>
    <message>
        <source>%1: %2, against %3 for %4, the next best.</source>
        <translation>%1: %2。次点の%4は%3です。</translation>
    </message>
    <message>
        <source>%1: %2, the same as %3.</source>
        <translation>%1: %2で、%3と同じです。</translation>
    </message>
    <message>
        <source>The difference is inside the noise of the draws, so it is a tie.</source>
        <translation>差は抽選のばらつきの範囲内なので、同点です。</translation>
    </message>
    <message>
        <source>That lead is under %1, so the two are too close to call: let other things decide.</source>
        <translation>その差は%1未満で、優劣を付けられません。他の要素で判断してください。</translation>
    </message>
    <message>
        <source>No errors</source>
        <translation>エラーなし</translation>
    </message>
    <message>
        <source>Has errors</source>
        <translation>エラーあり</translation>
    </message>
    <message>
        <source>Cannot run</source>
        <translation>実行不可</translation>
    </message>
    <message>
        <source>Cannot be built</source>
        <translation>構築不可</translation>
    </message>
    <message>
        <source>It cannot be built, and a waiver does not change that. %1</source>
        <translation>構築できません。容認してもこれは変わりません。%1</translation>
    </message>
    <message>
        <source>It cannot be built. %1</source>
        <translation>構築できません。%1</translation>
    </message>
    <message>
        <source>It has design errors: %1.</source>
        <translation>設計エラーがあります: %1。</translation>
    </message>
    <message>
        <source>%1: a budget of %2</source>
        <translation>%1: 予算%2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Ruled out</source>
        <translation>除外</translation>
    </message>
    <message>
        <source>Qualifies</source>
        <translation>適格</translation>
    </message>
    <message>
        <source>Before any hour is lost, %1 does only %2 of the work of %3.</source>
        <translation>損失時間を差し引く前でも、%1の仕事量は%3の%2にすぎません。</translation>
    </message>
    <message>
        <source>No option meets every requirement.</source>
        <translation>すべての要件を満たす案はありません。</translation>
    </message>
    <message>
        <source>No option qualifies.</source>
        <translation>適格な案はありません。</translation>
    </message>
    <message>
        <source>%1: %2, where %3 is required.</source>
        <translation>%1: %2（要件は%3）。</translation>
    </message>
    <message>
        <source>%1, of which it takes %2.</source>
        <translation>%1のうち、%2を使います。</translation>
    </message>
    <message>
        <source>It is the only option that qualifies without design errors.</source>
        <translation>設計エラーがなく適格な案はこれだけです。</translation>
    </message>
    <message>
        <source>Of the options that qualify, it serves the cloud burst best.</source>
        <translation>要件を満たす案のうち、クラウドバーストを最もよく処理します。</translation>
    </message>
    <message>
        <source>It is the only option asked about.</source>
        <translation>検討対象の案はこれだけです。</translation>
    </message>
    <message>
        <source>It is the only option that qualifies.</source>
        <translation>適格な案はこれだけです。</translation>
    </message>
    <message>
        <source>Job %1 has no compute time, so its work is its collective alone. Give it one to weigh the network fairly.</source>
        <translation>ジョブ%1には計算時間がないため、仕事は集合通信だけになります。ネットワークを公平に評価するには計算時間を設定してください。</translation>
    </message>
    <message>
        <source>The cost of %1 leaves out %2, for want of a price, so its lead may not be real.</source>
        <translation>%1のコストには価格のない%2が含まれていないため、この差は実際とは異なる可能性があります。</translation>
    </message>
    <message>
        <source>No option without errors qualifies, so %1 is recommended. %2</source>
        <translation>エラーのない案で条件を満たすものがないため、%1を推奨します。%2</translation>
    </message>
    <message>
        <source>It qualifies, but ranks below every option without errors. %1</source>
        <translation>適格ですが、エラーのないどの案よりも下位です。%1</translation>
    </message>
    <message>
        <source>It qualifies, but %1 serves the cloud burst better.</source>
        <translation>要件は満たしますが、%1のほうがクラウドバーストをよく処理します。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>Above %1</source>
        <translation>%1超</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>%1以下</translation>
    </message>
    <message>
        <source>Any size</source>
        <translation>すべての規模</translation>
    </message>
    <message>
        <source>Above %1, %2 is ruled out.</source>
        <translation>%1を超えると、%2は除外されます。</translation>
    </message>
    <message>
        <source>Above %1, %2 misses %3.</source>
        <translation>%1を超えると、%2は%3を満たしません。</translation>
    </message>
    <message>
        <source>Above %1, %2 meets every requirement.</source>
        <translation>%1を超えると、%2はすべての要件を満たします。</translation>
    </message>
    <message>
        <source>Above %1, the burst does not fit the circuits of %2.</source>
        <translation>%1を超えると、バーストは%2の回線に収まりません。</translation>
    </message>
    <message>
        <source>Above %1, %2 ranks ahead of %3 on &quot;%4&quot;.</source>
        <translation>%1を超えると、「%4」で%2が%3を上回ります。</translation>
    </message>
    <message>
        <source>Above %1, %2 ranks ahead of %3.</source>
        <translation>%1を超えると、%2が%3を上回ります。</translation>
    </message>
    <message>
        <source>%1 is the answer for a burst of any size up to %2, the largest tried.</source>
        <translation>試した最大値の%2まで、どの規模のバーストでも回答は%1です。</translation>
    </message>
    <message>
        <source>No option qualifies for a burst of any size.</source>
        <translation>どの規模のバーストでも、適格な案はありません。</translation>
    </message>
    <message>
        <source>The burst peaks at %1.</source>
        <translation>バーストのピークは%1です。</translation>
    </message>
    <message>
        <source>Up to %1, the answer is %2.</source>
        <translation>%1以下では、回答は%2です。</translation>
    </message>
    <message>
        <source>Above %1, the answer is %2.</source>
        <translation>%1を超えると、回答は%2です。</translation>
    </message>
    <message>
        <source>Up to %1, no option qualifies.</source>
        <translation>%1以下では、適格な案はありません。</translation>
    </message>
    <message>
        <source>Above %1, no option qualifies.</source>
        <translation>%1を超えると、適格な案はありません。</translation>
    </message>
    <message>
        <source>No option&apos;s active circuits carry a peak above %1.</source>
        <translation>どの案のアクティブな回線も、%1を超えるピークは運べません。</translation>
    </message>
    <message>
        <source>No option has an active circuit with room for a burst.</source>
        <translation>バーストを流す余裕のあるアクティブな回線を持つ案はありません。</translation>
    </message>
    <message>
        <source>Run the real job with NCCL_DEBUG=INFO and NCCL_DEBUG_SUBSYS=COLL, and add up the collectives of one step.</source>
        <translation>NCCL_DEBUG=INFOとNCCL_DEBUG_SUBSYS=COLLを指定して実際のジョブを実行し、1ステップの集合通信を合計してください。</translation>
    </message>
    <message>
        <source>Profile ten steps of the real job, and read the time in compute kernels and how much of the collective runs behind them.</source>
        <translation>実際のジョブを10ステップ分プロファイルし、計算カーネルの時間と、集合通信がその裏でどれだけ実行されるかを読み取ってください。</translation>
    </message>
    <message>
        <source>Read the storage system&apos;s throughput while the job loads data and while it saves a checkpoint.</source>
        <translation>ジョブがデータを読み込む間とチェックポイントを保存する間の、ストレージシステムのスループットを読み取ってください。</translation>
    </message>
    <message>
        <source>Run nccl-tests over all sizes on the job&apos;s GPUs, and set the log beside the prediction.</source>
        <translation>ジョブのGPUで全サイズのnccl-testsを実行し、ログを予測と比較してください。</translation>
    </message>
    <message>
        <source>Take it from the job&apos;s configuration and the scheduler&apos;s log.</source>
        <translation>ジョブの設定とスケジューラーのログから取得してください。</translation>
    </message>
    <message>
        <source>Ask the service&apos;s owner how much of its latency target the network may take.</source>
        <translation>レイテンシ目標のうちネットワークに使える分を、サービスの責任者に確認してください。</translation>
    </message>
    <message>
        <source>Ask the carrier for two years of outages on this route.</source>
        <translation>このルートの過去2年間の停止実績を通信事業者に問い合わせてください。</translation>
    </message>
    <message>
        <source>Confirm it with whoever runs the service.</source>
        <translation>サービスの運用担当者に確認してください。</translation>
    </message>
    <message>
        <source>Export a month of the service&apos;s requests and traffic from monitoring, and look at its busiest days.</source>
        <translation>監視システムからサービスの1か月分のリクエストとトラフィックをエクスポートし、最も混雑する日を確認してください。</translation>
    </message>
    <message>
        <source>Time a checkpoint and a restart of the real job at its full size.</source>
        <translation>実際のジョブのチェックポイントと再起動の時間を、本番の規模で計測してください。</translation>
    </message>
    <message>
        <source>Count a year&apos;s faults in the scheduler&apos;s log and the repair tickets, or ask the vendor for its fleet&apos;s figures.</source>
        <translation>スケジューラーのログと修理チケットから1年分の障害を数えるか、ベンダーに稼働実績の数値を問い合わせてください。</translation>
    </message>
    <message>
        <source>Count last year&apos;s freezes in the incident log, and how long each lasted.</source>
        <translation>インシデントログから、昨年の停止の回数とそれぞれの継続時間を調べてください。</translation>
    </message>
    <message>
        <source>Read the halls&apos; power meters over a busy week.</source>
        <translation>繁忙な1週間、ホールの電力計を読み取ってください。</translation>
    </message>
    <message>
        <source>Read a quarter&apos;s GPU allocation from the scheduler.</source>
        <translation>スケジューラーから四半期分のGPU割り当てを読み取ってください。</translation>
    </message>
    <message>
        <source>Ask the finance office for the figure that it plans with.</source>
        <translation>計画に使っている数値を財務部門に確認してください。</translation>
    </message>
    <message>
        <source>Take the fibre&apos;s length from an OTDR trace, not from the map.</source>
        <translation>ファイバーの長さは、地図ではなくOTDRの測定結果から取得してください。</translation>
    </message>
    <message>
        <source>Read the ports&apos; error, discard and link-down counters before and after a day under load.</source>
        <translation>1日負荷をかける前後で、ポートのエラー、破棄、リンクダウンのカウンターを読み取ってください。</translation>
    </message>
    <message>
        <source>Probe the cloud region over this path once a second for a week, busy hours included.</source>
        <translation>この経路でクラウドリージョンへのプローブを、繁忙時間帯を含めて1週間、毎秒1回行ってください。</translation>
    </message>
    <message>
        <source>Read the edge router&apos;s counters for the circuit at the hours of the burst.</source>
        <translation>バーストの時間帯に、エッジルーターでその回線のカウンターを読み取ってください。</translation>
    </message>
    <message>
        <source>Check it in the carrier&apos;s offer and the cloud&apos;s quotas.</source>
        <translation>通信事業者の提案書とクラウドのクォータで確認してください。</translation>
    </message>
    <message>
        <source>Read it from the running configuration of the switches and the NICs.</source>
        <translation>スイッチとNICの稼働中の設定から読み取ってください。</translation>
    </message>
    <message>
        <source>Read it from the running configuration of these devices.</source>
        <translation>これらのデバイスの稼働中の設定から読み取ってください。</translation>
    </message>
    <message>
        <source>Check the maker&apos;s data sheet for the configuration on order.</source>
        <translation>発注する構成について、メーカーのデータシートを確認してください。</translation>
    </message>
    <message>
        <source>Count them on site, or in the inventory.</source>
        <translation>現地または資産台帳で数えてください。</translation>
    </message>
    <message>
        <source>Check it against the cabling records and the switches&apos; LLDP neighbours.</source>
        <translation>配線の記録とスイッチのLLDPネイバーと照合してください。</translation>
    </message>
    <message>
        <source>Get a written quote.</source>
        <translation>書面の見積もりを取得してください。</translation>
    </message>
    <message>
        <source>%1 months</source>
        <translation>%1か月</translation>
    </message>
    <message>
        <source>%1 years</source>
        <translation>%1年</translation>
    </message>
    <message>
        <source>It is ahead from the start.</source>
        <translation>最初から有利です。</translation>
    </message>
    <message>
        <source>It pays back in %1.</source>
        <translation>%1で回収できます。</translation>
    </message>
    <message>
        <source>It would pay back in %1, which is past the term.</source>
        <translation>回収には%1かかり、評価期間を超えます。</translation>
    </message>
    <message>
        <source>It is the cheaper one for %1.</source>
        <translation>最初の%1はこちらのほうが安価です。</translation>
    </message>
    <message>
        <source>It never pays back in these figures.</source>
        <translation>この計算では回収できません。</translation>
    </message>
    <message>
        <source>Other work</source>
        <translation>作業内容が異なる</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>変化なし</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>即時</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>回収不可</translation>
    </message>
    <message>
        <source>Cheaper for %1</source>
        <translation>最初の%1は安価</translation>
    </message>
    <message>
        <source>%1 has no payback against %2, because one of them cannot be built.</source>
        <translation>どちらかが構築できないため、%2に対する%1の投資回収は算出できません。</translation>
    </message>
    <message>
        <source>%1 has no payback against %2, because a job cannot run in one of them.</source>
        <translation>どちらかで実行できないジョブがあるため、%2に対する%1の投資回収は算出できません。</translation>
    </message>
    <message>
        <source>%1 has no payback against %2: even on an ideal network, they would not do the same work.</source>
        <translation>%2に対する%1の投資回収は算出できません。理想的なネットワークでも、両者がこなす作業は同じになりません。</translation>
    </message>
    <message>
        <source>%1 costs and loses the same as %2.</source>
        <translation>%1のコストと損失は%2と同じです。</translation>
    </message>
    <message>
        <source>%1 costs the same up front as %2.</source>
        <translation>%1の初期費用は%2と同じです。</translation>
    </message>
    <message>
        <source>%1 costs %2 more up front than %3.</source>
        <translation>%1の初期費用は%3より%2高くなります。</translation>
    </message>
    <message>
        <source>%1 costs %2 less up front than %3.</source>
        <translation>%1の初期費用は%3より%2安くなります。</translation>
    </message>
    <message>
        <source>Its bills and expected losses are the same.</source>
        <translation>料金と期待損失は同じです。</translation>
    </message>
    <message>
        <source>In bills and expected losses together, it saves an estimated %1 a year.</source>
        <translation>料金と期待損失を合わせると、概算で年間%1の削減になります。</translation>
    </message>
    <message>
        <source>In bills and expected losses together, it costs an estimated %1 more a year.</source>
        <translation>料金と期待損失を合わせると、概算で年間%1の増加になります。</translation>
    </message>
    <message>
        <source>Set up management and monitoring</source>
        <translation>管理と監視を整える</translation>
    </message>
    <message>
        <source>This comes first, so that each later step can be seen to work.</source>
        <translation>以降の各手順の効果を確認できるよう、これを最初に行います。</translation>
    </message>
    <message>
        <source>Put servers and cables in order</source>
        <translation>サーバーとケーブルを整備する</translation>
    </message>
    <message>
        <source>Faults hide the effect of every later step. Drain each server or cable before you touch it.</source>
        <translation>不具合があると、以降のどの手順の効果も見えなくなります。サーバーやケーブルは、作業前にドレインしてください。</translation>
    </message>
    <message>
        <source>Install and cable the hardware</source>
        <translation>ハードウェアを設置して配線する</translation>
    </message>
    <message>
        <source>Test new parts under load before jobs use them. Change one switch at a time where its peers can carry the traffic, and keep the old parts until the acceptance tests pass.</source>
        <translation>新しい機器は、ジョブで使う前に負荷をかけてテストしてください。他のスイッチがトラフィックを運べる箇所では1台ずつ交換し、受け入れテストに合格するまで古い機器を残してください。</translation>
    </message>
    <message>
        <source>Set the switches&apos; and NICs&apos; safeguards</source>
        <translation>スイッチとNICの保護機能を設定する</translation>
    </message>
    <message>
        <source>These limit the harm of a fault, so they go in before any traffic moves. Try them on one leaf and its servers first. To go back, restore the saved configuration.</source>
        <translation>これらは障害の被害を抑えるものなので、トラフィックを移す前に設定します。まず1台のリーフとその配下のサーバーで試してください。切り戻すには、保存した設定を復元します。</translation>
    </message>
    <message>
        <source>Change how traffic is spread</source>
        <translation>トラフィックの分散方法を変更する</translation>
    </message>
    <message>
        <source>Try it with one small job, and then with the others as they restart. To go back, restore the old values.</source>
        <translation>まず小さなジョブ1つで試し、他のジョブには再起動の際に適用してください。切り戻すには、元の値に戻します。</translation>
    </message>
    <message>
        <source>Change the routing</source>
        <translation>ルーティングを変更する</translation>
    </message>
    <message>
        <source>This interrupts traffic: checkpoint the jobs and take a maintenance window. First list the hosts that rely on a shared subnet, and keep the old configuration at hand until the jobs run again.</source>
        <translation>トラフィックが中断します。ジョブのチェックポイントを取り、メンテナンス時間を確保してください。事前に共有サブネットに依存するホストを洗い出し、ジョブが再び動くまで古い設定を手元に残してください。</translation>
    </message>
    <message>
        <source>Change where pauses may travel</source>
        <translation>ポーズが伝わる範囲を変更する</translation>
    </message>
    <message>
        <source>A link without PFC drops what its buffer cannot hold, so this waits until congestion control and routing are settled. Change both ends together and watch the discards. To go back, restore PFC as it was.</source>
        <translation>PFCのないリンクはバッファに収まらない分を破棄するため、これは輻輳制御とルーティングが安定してから行います。両端を同時に変更し、破棄を監視してください。切り戻すには、PFCを元の設定に戻します。</translation>
    </message>
    <message>
        <source>Bring up the cloud circuits</source>
        <translation>クラウド回線を開通する</translation>
    </message>
    <message>
        <source>Order them before the first step, because carriers take time. Test each circuit under load while the present ones still carry the service.</source>
        <translation>通信事業者の手配には時間がかかるため、最初の手順より前に発注してください。現行の回線でサービスを続けながら、各回線に負荷をかけてテストしてください。</translation>
    </message>
    <message>
        <source>Move the cloud traffic</source>
        <translation>クラウド向けトラフィックを移す</translation>
    </message>
    <message>
        <source>Change the routes&apos; preference at a quiet hour, and rehearse a failover at once. To go back, restore the preference.</source>
        <translation>閑散時間帯に経路の優先度を変更し、直後にフェイルオーバーの訓練を行ってください。切り戻すには、優先度を元に戻します。</translation>
    </message>
    <message>
        <source>Set up the standby</source>
        <translation>スタンバイを構築する</translation>
    </message>
    <message>
        <source>It protects nothing until the first full copy has arrived. Rehearse a takeover after that.</source>
        <translation>初回のフルコピーが届くまでは何も保護されません。その後に引き継ぎの訓練を行ってください。</translation>
    </message>
    <message>
        <source>Remove what is no longer needed</source>
        <translation>不要になったものを撤去する</translation>
    </message>
    <message>
        <source>This is the hardest step to undo. Drain each part first, and wait for a week of normal work before you take it out or end its contract.</source>
        <translation>最も元に戻しにくい手順です。まず各要素をドレインし、通常の運用を1週間続けてから撤去または解約してください。</translation>
    </message>
    <message>
        <source>%1 at %2 as a backup</source>
        <translation>%1（%2、バックアップ）</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>The network costs more than the budget.</source>
        <translation>ネットワークのコストが予算を超えています。</translation>
    </message>
    <message>
        <source>The circuits cost more than the monthly budget.</source>
        <translation>回線のコストが月額予算を超えています。</translation>
    </message>
    <message>
        <source>The cloud burst does not fit.</source>
        <translation>クラウドバーストが収まりません。</translation>
    </message>
    <message>
        <source>It cannot be built: %1.</source>
        <translation>構築できません: %1。</translation>
    </message>
    <message>
        <source>The requirement &quot;%1&quot; is missed.</source>
        <translation>要件「%1」を満たしていません。</translation>
    </message>
    <message>
        <source>The study has no job, so no time is lost.</source>
        <translation>スタディにジョブがないため、失われる時間はありません。</translation>
    </message>
    <message>
        <source>3 tiers</source>
        <translation>3階層</translation>
    </message>
    <message>
        <source>2 tiers</source>
        <translation>2階層</translation>
    </message>
    <message>
        <source>1 tier</source>
        <translation>1階層</translation>
    </message>
    <message>
        <source>%1:1</source>
        <translation>%1:1</translation>
    </message>
    <message>
        <source>sums in the switches</source>
        <translation>スイッチで集約</translation>
    </message>
    <message>
        <source>NCCL buffers of %1</source>
        <translation>NCCLバッファ%1</translation>
    </message>
    <message>
        <source>Found by a search: %1.</source>
        <translation>探索で発見: %1。</translation>
    </message>
    <message>
        <source>%1; and %2 more</source>
        <translation>%1、ほか%2件</translation>
    </message>
    <message>
        <source>Designs tried: %1. Qualifying: %2. Beaten by no other: %3.</source>
        <translation>試した設計: %1件。適格: %2件。他のどれにも劣らないもの: %3件。</translation>
    </message>
    <message>
        <source>Each has the cheapest circuits that qualify, of %1 sets: %2.</source>
        <translation>いずれも、%1通りの組のうち適格で最も安い回線を使用します: %2。</translation>
    </message>
    <message>
        <source>No design without errors qualifies. The cheapest is listed first. %1</source>
        <translation>エラーのない設計で適格なものはありません。最も安い設計を先頭に示します。%1</translation>
    </message>
    <message>
        <source>%1 ruled out. %2</source>
        <translation>%1件を除外。%2</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>設計</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>コスト</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Pause reach</source>
        <translation>ポーズ波及範囲</translation>
    </message>
    <message>
        <source>Stranded</source>
        <translation>孤立</translation>
    </message>
    <message>
        <source>After a failure</source>
        <translation>障害後</translation>
    </message>
    <message>
        <source>%1, as drawn (ruled out)</source>
        <translation>%1（現在の構成、除外）</translation>
    </message>
    <message>
        <source>%1, as drawn</source>
        <translation>%1（現在の構成）</translation>
    </message>
    <message>
        <source>No change can be valued. %1</source>
        <translation>どの変更も評価できません。%1</translation>
    </message>
    <message>
        <source>%1 Each change below lets every job run.</source>
        <translation>%1 以下のどの変更でも、すべてのジョブが実行できるようになります。</translation>
    </message>
    <message>
        <source>As drawn, a step takes %1, and GPU-hours worth %2 are lost in %3 months.</source>
        <translation>現在の構成では1ステップに%1かかり、%3か月で%2相当のGPU時間が失われます。</translation>
    </message>
    <message>
        <source>Single changes tried: %1. None gives any of them back without a new error.</source>
        <translation>試した単一の変更: %1件。新たなエラーを生じずに損失を取り戻せるものはありません。</translation>
    </message>
    <message>
        <source>Single changes tried: %1. Each gain stands alone, so gains do not add up, and the work of making a change is not priced.</source>
        <translation>試した単一の変更: %1件。効果はそれぞれ単独での値のため合算できず、変更作業の費用は含みません。</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>効果</translation>
    </message>
    <message>
        <source>Added cost</source>
        <translation>追加コスト</translation>
    </message>
    <message>
        <source>Gain ÷ cost</source>
        <translation>効果 ÷ コスト</translation>
    </message>
    <message>
        <source>Errors mended</source>
        <translation>解消エラー数</translation>
    </message>
    <message>
        <source>no cost</source>
        <translation>費用なし</translation>
    </message>
    <message>
        <source>Cost is the network and %1 months of circuits. Pause reach and Stranded count GPUs, after the worst storm and the worst single failure. The last column is the slowest step that a failure leaves. With several jobs, a step is their mean, weighted by GPUs.</source>
        <translation>コストは、ネットワークと回線%1か月分の合計です。「ポーズ波及範囲」と「孤立」は、それぞれ最悪のストームと最悪の単一障害でのGPU数です。最後の列は、障害後の最も遅いステップです。ジョブが複数ある場合、ステップはGPU数による加重平均です。</translation>
    </message>
    <message>
        <source>New errors in the review: %1.</source>
        <translation>レビューでの新たなエラー: %1。</translation>
    </message>
    <message>
        <source>%1 of %2. As drawn: %3.</source>
        <translation>%2の%1。現在の構成: %3。</translation>
    </message>
    <message>
        <source>Across: %1</source>
        <translation>横方向: %1</translation>
    </message>
    <message>
        <source>No assumption has a range. Add some to study.ranges.</source>
        <translation>範囲を持つ仮定がありません。study.rangesに追加してください。</translation>
    </message>
    <message>
        <source>The study asks no questions, so the ranges have no answer to change.</source>
        <translation>スタディに検討課題がないため、範囲によって変わる回答はありません。</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>No range moves a figure that the questions read.</source>
        <translation>検討課題が参照する指標を動かす範囲はありません。</translation>
    </message>
    <message>
        <source>Measure before you commit</source>
        <translation>決定前に測定すべきこと</translation>
    </message>
    <message numerus="yes">
        <source>%n day</source>
        <comment>%n days</comment>
        <translation>
            <numerusform>%n日</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lossless cable between halls</source>
        <comment>%n lossless cables between halls</comment>
        <translation>
            <numerusform>ホール間にロスレスケーブル%n本</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lossy cable between halls</source>
        <comment>%n lossy cables between halls</comment>
        <translation>
            <numerusform>ホール間にロッシーケーブル%n本</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n design was tried, and it does not qualify.</source>
        <comment>%n designs were tried, and none qualifies.</comment>
        <translation>
            <numerusform>%n件の設計を試しましたが、適格なものはありません。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>present/figures</name>
    <message>
        <source>Its neighbours notice after %1 on IPv4 and %2 on IPv6: BFD watches only one of the two.</source>
        <translation>隣接機器はIPv4では%1後、IPv6では%2後に検出します。BFDは一方しか監視していません。</translation>
    </message>
    <message>
        <source>Its neighbours see the link go down after %1.</source>
        <translation>隣接機器は%1後にリンクダウンを検出します。</translation>
    </message>
    <message>
        <source>Its neighbours notice by BFD after %1.</source>
        <translation>隣接機器は%1後にBFDで検出します。</translation>
    </message>
    <message>
        <source>Its neighbours notice only when BGP&apos;s hold timer ends, after %1.</source>
        <translation>隣接機器は、%1後にBGPのホールドタイマーが切れて初めて検出します。</translation>
    </message>
    <message>
        <source>The subnet manager is taken to need %1 to work out and load new tables.</source>
        <translation>サブネットマネージャーが新しいテーブルを計算して読み込むのに%1かかるものとします。</translation>
    </message>
    <message>
        <source>Rerouting takes %1.</source>
        <translation>経路の切り替えに%1かかります。</translation>
    </message>
    <message>
        <source>A new election takes %1, and the reserve %2 takes over.</source>
        <translation>再選出に%1かかり、予備の%2が引き継ぎます。</translation>
    </message>
    <message>
        <source>A new election takes %1, and %2 reserves take over, among them %3.</source>
        <translation>再選出に%1かかり、%3など%2個の予備が引き継ぎます。</translation>
    </message>
    <message>
        <source>In all, the black hole lasts %1.</source>
        <translation>ブラックホールは合計%1続きます。</translation>
    </message>
    <message>
        <source>Meanwhile %1 of a connection&apos;s packets are lost. Go-back-N sends again all that followed each, so job %2 moves at %3 of its rate and loses %4.</source>
        <translation>その間、接続のパケットの%1が失われます。Go-Back-Nは失われたパケット以降をすべて再送するため、ジョブ%2は速度が%3になり、%4を失います。</translation>
    </message>
    <message>
        <source>Meanwhile %1 of a connection&apos;s packets are lost. Selective repeat sends only those again, so job %2 moves at %3 of its rate and loses %4.</source>
        <translation>その間、接続のパケットの%1が失われます。選択的再送は失われた分だけを再送するため、ジョブ%2は速度が%3になり、%4を失います。</translation>
    </message>
    <message>
        <source>A connection on that path loses every packet, so its NIC tries again after %1, and waits twice as long each time. Job %2 stands still for %3, and would have stopped after %4.</source>
        <translation>その経路上の接続はすべてのパケットを失うため、NICは%1後に再試行し、そのたびに待ち時間を2倍にします。ジョブ%2は%3足踏みします。%4続いた場合は停止していました。</translation>
    </message>
    <message>
        <source>A connection on that path loses every packet, so its NIC tries again only every %1. Job %2 stands still for %3, and would have stopped after %4.</source>
        <translation>その経路上の接続はすべてのパケットを失うため、NICは%1ごとにしか再試行しません。ジョブ%2は%3足踏みします。%4続いた場合は停止していました。</translation>
    </message>
    <message>
        <source>With all that was in flight lost, go-back-N and selective repeat both send it again, in %1.</source>
        <translation>伝送中のデータはすべて失われるため、Go-Back-Nでも選択的再送でも、%1かけて再送します。</translation>
    </message>
    <message>
        <source>%1: training goes on, and %2 of the burst is served.</source>
        <translation>%1: 学習は継続し、バーストの%2が処理されます。</translation>
    </message>
    <message>
        <source>%1: nothing in the study uses it.</source>
        <translation>%1: スタディ内では使われていません。</translation>
    </message>
    <message>
        <source>%1: traffic is lost for %2, longer than NICs retry, which stops %3.</source>
        <translation>%1: トラフィックがNICの再試行時間より長い%2失われ、%3が停止します。</translation>
    </message>
    <message>
        <source>%1: no GPU is cut off.</source>
        <translation>%1: 孤立するGPUはありません。</translation>
    </message>
    <message>
        <source>the fabric splits</source>
        <translation>ファブリックの分断</translation>
    </message>
    <message>
        <source>%1 cut off</source>
        <translation>%1の孤立</translation>
    </message>
    <message>
        <source>%1: %2, which stops %3.</source>
        <translation>%1: %2が起き、%3が停止します。</translation>
    </message>
    <message>
        <source>%1: %2, but the jobs do not need the paths that are lost.</source>
        <translation>%1: %2が起きますが、失われる経路をジョブは必要としません。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2が起きます。</translation>
    </message>
    <message>
        <source>%1: a leaf loses up to %2 of its uplinks, and the collectives are no slower.</source>
        <translation>%1: リーフがアップリンクの最大%2を失いますが、集合通信は遅くなりません。</translation>
    </message>
    <message>
        <source>%1: a leaf loses up to %2 of its uplinks, and the collectives take %3 as long.</source>
        <translation>%1: リーフがアップリンクの最大%2を失い、集合通信の時間は%3になります。</translation>
    </message>
    <message>
        <source>%1 That is more than the share lost, because the traffic does not spread evenly over what is left.</source>
        <translation>%1残った経路にトラフィックが均等に分散しないため、失われた割合以上に遅くなります。</translation>
    </message>
    <message>
        <source>No other path is left, so the NICs retry in vain and job %1 stops after %2.</source>
        <translation>他の経路が残らないため、NICの再試行は実らず、ジョブ%1は%2後に停止します。</translation>
    </message>
    <message>
        <source>The NICs give up after %1, so job %2 stops though other paths are there.</source>
        <translation>NICは%1で再試行をやめるため、他の経路があってもジョブ%2は停止します。</translation>
    </message>
    <message>
        <source>The job survives, and its collectives take %1 as long until the repair.</source>
        <translation>ジョブは継続し、修理までの間、集合通信の時間は%1になります。</translation>
    </message>
    <message>
        <source>The job survives, and is no slower on the new paths.</source>
        <translation>ジョブは継続し、新しい経路でも遅くなりません。</translation>
    </message>
    <message>
        <source>The fabric is split.</source>
        <translation>ファブリックは分断されます。</translation>
    </message>
    <message>
        <source>Job %1 must be stopped or moved first.</source>
        <translation>先にジョブ%1を停止または移動する必要があります。</translation>
    </message>
    <message>
        <source>Job %1 runs on: its collectives take %2 as long, and its steps %3.</source>
        <translation>ジョブ%1は継続します。集合通信の時間は%2、ステップの時間は%3になります。</translation>
    </message>
    <message>
        <source>Job %1 runs on, no slower.</source>
        <translation>ジョブ%1は速度を落とさずに継続します。</translation>
    </message>
    <message>
        <source>%1 of the cloud burst is still served.</source>
        <translation>クラウドバーストの%1は引き続き処理されます。</translation>
    </message>
    <message>
        <source>No GPU is out of service.</source>
        <translation>使用不能になるGPUはありません。</translation>
    </message>
    <message>
        <source>Nothing is left to fail.</source>
        <translation>障害の対象となるものは残っていません。</translation>
    </message>
    <message>
        <source>Of the %1 parts left, %2 would stop a job by failing and %3 would split the fabric.</source>
        <translation>残る%1個の要素のうち、%2個は故障するとジョブを停止させ、%3個はファブリックを分断します。</translation>
    </message>
    <message>
        <source>%1 Another could make the collectives take %2 as long as when healthy.</source>
        <translation>%1そのほかの障害では、集合通信の時間が正常時の%2になる可能性があります。</translation>
    </message>
    <message>
        <source>There are no two parts whose failures jobs survive one at a time.</source>
        <translation>単独の障害ならジョブが耐えられる要素の組はありません。</translation>
    </message>
    <message>
        <source>Of the %1 pairs of parts whose failures jobs survive one at a time, %2 stop a job together.</source>
        <translation>単独の障害ならジョブが耐えられる要素の組%1組のうち、%2組は同時に故障するとジョブを停止させます。</translation>
    </message>
    <message>
        <source>There are %1 pairs of parts whose failures jobs survive one at a time. To save time only the %2 that look gravest were solved, and %3 of those stop a job together.</source>
        <translation>単独の障害ならジョブが耐えられる要素の組は%1組あります。時間短縮のため、最も深刻と見られる%2組だけを計算し、そのうち%3組は同時に故障するとジョブを停止させます。</translation>
    </message>
    <message>
        <source>The wiring is too irregular to fail every part that differs, so a worse failure or a buffer loop may have been missed.</source>
        <translation>配線が不規則すぎて、異なるすべての要素の障害は試せないため、より深刻な障害やバッファのループを見落としている可能性があります。</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1ポイント</translation>
    </message>
    <message>
        <source>%1 higher</source>
        <translation>%1高い</translation>
    </message>
    <message>
        <source>%1 lower</source>
        <translation>%1低い</translation>
    </message>
    <message>
        <source>Pauses until someone acts</source>
        <translation>対処するまでポーズが継続</translation>
    </message>
    <message>
        <source>Pauses nothing</source>
        <translation>ポーズなし</translation>
    </message>
    <message>
        <source>Caught in %1, and back after %2</source>
        <translation>%1で検出、%2後に再発</translation>
    </message>
    <message>
        <source>Caught in %1</source>
        <translation>%1で検出</translation>
    </message>
    <message>
        <source>Stuck port</source>
        <translation>ポートのスタック</translation>
    </message>
    <message>
        <source>%1; a job loses %2</source>
        <translation>%1、ジョブの損失は%2</translation>
    </message>
    <message>
        <source>Slow receiver</source>
        <translation>低速な受信側</translation>
    </message>
    <message>
        <source>Slows no job</source>
        <translation>遅くなるジョブなし</translation>
    </message>
    <message>
        <source>Not tried</source>
        <translation>未試行</translation>
    </message>
    <message>
        <source>Its traffic is slower already</source>
        <translation>トラフィックはすでにそれより低速</translation>
    </message>
    <message>
        <source>Caught; steps %1 as long</source>
        <translation>検出あり、ステップ時間%1</translation>
    </message>
    <message>
        <source>Not caught; steps %1 as long</source>
        <translation>検出なし、ステップ時間%1</translation>
    </message>
    <message>
        <source>Headroom</source>
        <translation>ヘッドルーム</translation>
    </message>
    <message>
        <source>Not needed</source>
        <translation>不要</translation>
    </message>
    <message>
        <source>A sender sends only what it has credits for.</source>
        <translation>送信側はクレジットがある分だけ送信します。</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>十分</translation>
    </message>
    <message>
        <source>Every port that pauses has room for what is still in flight.</source>
        <translation>ポーズするすべてのポートに、伝送中のデータを受け止める空きがあります。</translation>
    </message>
    <message>
        <source>Drops %1 on each cable of bundle %2</source>
        <translation>バンドル%2の各ケーブルで%1を破棄</translation>
    </message>
    <message>
        <source>Flooding</source>
        <translation>フラッディング</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Broadcasts and unknown unicast cross halls</source>
        <translation>ブロードキャストと不明ユニキャストがホールを越える</translation>
    </message>
    <message>
        <source>Broadcasts cross halls</source>
        <translation>ブロードキャストがホールを越える</translation>
    </message>
    <message>
        <source>Stays in its hall</source>
        <translation>ホール内にとどまる</translation>
    </message>
    <message>
        <source>Deadlock</source>
        <translation>デッドロック</translation>
    </message>
    <message>
        <source>No loop</source>
        <translation>ループなし</translation>
    </message>
    <message>
        <source>Shortest paths form no loop of lossless buffers, as drawn or after any one failure.</source>
        <translation>現在の構成でも、どの単一障害の後でも、最短経路はロスレスバッファのループを形成しません。</translation>
    </message>
    <message>
        <source>Loop of %1 switches if %2 fails</source>
        <translation>%2の障害時にスイッチ%1台のループ</translation>
    </message>
    <message>
        <source>Loop of %1 switches, by flooding</source>
        <translation>フラッディングによるスイッチ%1台のループ</translation>
    </message>
    <message>
        <source>Loop of %1 switches</source>
        <translation>スイッチ%1台のループ</translation>
    </message>
    <message>
        <source>The origin&apos;s switch ports have no head-of-queue lifetime, so the storm lasts until someone acts.</source>
        <translation>発生元のスイッチポートにはキュー先頭の寿命がないため、誰かが対処するまでストームが続きます。</translation>
    </message>
    <message>
        <source>No switch port waits for the origin&apos;s credits.</source>
        <translation>発生元のクレジットを待つスイッチポートはありません。</translation>
    </message>
    <message>
        <source>A packet is discarded after waiting %1 for credits. After %2 in a row, the switch drops all traffic for the stuck port: %3 in all.</source>
        <translation>クレジットを%1待ったパケットは破棄されます。これが%2回続くと、スイッチは固着したポート宛ての全トラフィックを破棄します。合計で%3です。</translation>
    </message>
    <message>
        <source>It tries the port again after %1. While that is stuck and has senders, the storm returns, for up to %2 of the time.</source>
        <translation>%1後にそのポートを再試行します。ポートが固着したままで送信元がある限りストームは再発し、最大で時間の%2を占めます。</translation>
    </message>
    <message>
        <source>That frees the other jobs. A job on the stuck server waits until the server recovers, or its retries run out.</source>
        <translation>これで他のジョブは解放されます。スタックしたサーバー上のジョブは、サーバーが回復するか再試行が尽きるまで待ちます。</translation>
    </message>
    <message>
        <source>No job&apos;s traffic is held up.</source>
        <translation>トラフィックが滞るジョブはありません。</translation>
    </message>
    <message>
        <source>A storm from %1 costs the jobs %2.</source>
        <translation>%1からのストームでジョブは%2を失います。</translation>
    </message>
    <message>
        <source>Job %1 loses %2: it waits %3, takes %4 to restart, and repeats the %5 since its last checkpoint.</source>
        <translation>ジョブ%1は%2を失います: %3待ち、再起動に%4かかり、最後のチェックポイント以降の%5をやり直します。</translation>
    </message>
    <message>
        <source>Job %1 waits %2, and runs on.</source>
        <translation>ジョブ%1は%2待ってから続行します。</translation>
    </message>
    <message>
        <source>Jobs on %1 must restart, which costs them up to %2.</source>
        <translation>%1上のジョブは再起動が必要で、最大%2を失います。</translation>
    </message>
    <message>
        <source>No watchdog guards the origin&apos;s ports, so the storm lasts until someone acts.</source>
        <translation>発生源のポートを守るウォッチドッグがないため、誰かが対処するまでストームが続きます。</translation>
    </message>
    <message>
        <source>With no pause, there is nothing for a watchdog to end.</source>
        <translation>ポーズがないため、ウォッチドッグが解除するものはありません。</translation>
    </message>
    <message>
        <source>The watchdog waits %1, and may poll once more before it drops the stuck queue: %2 at most.</source>
        <translation>ウォッチドッグは%1待機し、スタックしたキューを破棄する前にもう1回ポーリングする場合があるため、最長で%2です。</translation>
    </message>
    <message>
        <source>It reopens the queue after %1. If the port is still stuck, the storm returns and is caught again, so it goes on for up to %2 of the time.</source>
        <translation>キューは%1後に再開されます。ポートがスタックしたままならストームが再発して再び検出されるため、時間の最大%2はストームが続きます。</translation>
    </message>
    <message>
        <source>The queue stays shut until the pauses cease, so the storm does not return.</source>
        <translation>ポーズが止むまでキューは閉じたままのため、ストームは再発しません。</translation>
    </message>
    <message>
        <source>No job sends to %1, so it is not tried as a slow receiver.</source>
        <translation>%1に送信するジョブがないため、低速な受信側としては試しません。</translation>
    </message>
    <message>
        <source>If %1 is only slow, and takes %2 of its cables&apos; rate, it pauses nothing, because something else already holds its traffic below that.</source>
        <translation>%1が単に低速で、ケーブル速度の%2を受信する場合、別の要因ですでにトラフィックがそれ未満に抑えられているため、ポーズは起きません。</translation>
    </message>
    <message>
        <source>If %1 is only slow, and takes %2 of its cables&apos; rate, they wait for credits for %3 of the time.</source>
        <translation>%1が遅いだけで、ケーブル速度の%2で受信する場合、ケーブルは時間の%3をクレジット待ちに費やします。</translation>
    </message>
    <message>
        <source>If %1 is only slow, and takes %2 of its cables&apos; rate, it pauses them for %3 of the time, and the watchdog drops its traffic.</source>
        <translation>%1が単に低速で、ケーブル速度の%2を受信する場合、時間の%3ケーブルをポーズし、ウォッチドッグがそのトラフィックを破棄します。</translation>
    </message>
    <message>
        <source>If %1 is only slow, and takes %2 of its cables&apos; rate, it pauses them for %3 of the time. Each pause is short, so no watchdog acts.</source>
        <translation>%1が単に低速で、ケーブル速度の%2を受信する場合、時間の%3ケーブルをポーズします。個々のポーズは短いため、ウォッチドッグは作動しません。</translation>
    </message>
    <message>
        <source>If %1 is only slow, and takes %2 of its cables&apos; rate, it pauses nothing, and what it cannot take is lost and sent again.</source>
        <translation>%1が単に低速で、ケーブル速度の%2を受信する場合、ポーズは発生せず、受信しきれない分は失われて再送されます。</translation>
    </message>
    <message>
        <source>Job %1 does not use it, and its steps take %2 as long.</source>
        <translation>ジョブ%1はこれを使っていませんが、ステップ時間は%2になります。</translation>
    </message>
    <message>
        <source>Steps of job %1 take %2 as long.</source>
        <translation>ジョブ%1のステップ時間は%2になります。</translation>
    </message>
    <message>
        <source>No job&apos;s step gets longer.</source>
        <translation>ステップが長くなるジョブはありません。</translation>
    </message>
    <message>
        <source>InfiniBand floods nothing: the subnet manager gives every address a route.</source>
        <translation>InfiniBandはフラッディングしません。サブネットマネージャーがすべてのアドレスに経路を与えます。</translation>
    </message>
    <message>
        <source>Broadcasts from %1 reach the NICs of %2 GPUs. If it falls silent and the switches forget its addresses, its traffic is flooded to those of %3.</source>
        <translation>%1からのブロードキャストは、GPU %2基のNICに届きます。これが無応答になり、スイッチがそのアドレスを忘れると、そのトラフィックは%3基のNICにフラッディングされます。</translation>
    </message>
    <message>
        <source>Its VLAN is not stretched to another hall.</source>
        <translation>そのVLANは他のホールに延伸されていません。</translation>
    </message>
    <message>
        <source>A stretched VLAN carries both kinds of flood between the halls.</source>
        <translation>延伸されたVLANは、両方の種類のフラッディングをホール間で運びます。</translation>
    </message>
    <message>
        <source>OTV passes broadcasts between the halls, and holds back unknown unicast.</source>
        <translation>OTVはブロードキャストをホール間で通し、不明ユニキャストは止めます。</translation>
    </message>
    <message>
        <source>EVPN answers known ARP requests itself and floods no unknown unicast. Other broadcasts still cross between the halls.</source>
        <translation>EVPNは既知のARP要求に自ら応答し、不明ユニキャストをフラッディングしません。その他のブロードキャストは引き続きホール間を渡ります。</translation>
    </message>
    <message>
        <source>The flooded copies are lossless, so they hold buffers and pass on pauses.</source>
        <translation>フラッディングされたコピーはロスレスのため、バッファを占有し、ポーズを伝えます。</translation>
    </message>
    <message>
        <source>The headroom overflows on the way: each cable of bundle %1 drops %2 as it is paused.</source>
        <translation>途中でヘッドルームがあふれます。バンドル%1の各ケーブルは、ポーズされる際に%2を破棄します。</translation>
    </message>
    <message>
        <source>Once those buffers are full, none drains until the head-of-queue lifetime discards their packets.</source>
        <translation>これらのバッファーが満杯になると、キュー先頭の寿命でパケットが破棄されるまで、どれも空きません。</translation>
    </message>
    <message>
        <source>Once those buffers are full, none drains, even after the cause has gone. Only a watchdog on the loop, or a restart, breaks it.</source>
        <translation>これらのバッファがいったん満杯になると、原因がなくなっても排出されません。解消できるのは、ループ上のウォッチドッグか再起動だけです。</translation>
    </message>
    <message>
        <source>Other traffic fills the active circuits, and leaves nothing for the burst.</source>
        <translation>他のトラフィックがアクティブな回線を埋めており、バーストに使える帯域が残っていません。</translation>
    </message>
    <message>
        <source>The demand peaks at %1, and no circuit is active to carry it.</source>
        <translation>需要のピークは%1ですが、それを運ぶアクティブな回線がありません。</translation>
    </message>
    <message>
        <source>%1: the peak of %2 from the cloud ÷ %3 usable = %4. Up to %5 fits, and up to 100% is marginal.</source>
        <translation>%1: クラウドからのピーク%2 ÷ 実効速度%3 = %4。%5までは「収まる」、100%までは「余裕なし」です。</translation>
    </message>
    <message>
        <source>%1: the peak of %2 to the cloud ÷ %3 usable = %4. Up to %5 fits, and up to 100% is marginal.</source>
        <translation>%1: クラウドへのピーク%2 ÷ 実効速度%3 = %4。%5までは「収まる」、100%までは「余裕なし」です。</translation>
    </message>
    <message>
        <source>The other direction peaks at %1, with %2 usable.</source>
        <translation>逆方向のピークは%1で、実効速度は%2です。</translation>
    </message>
    <message>
        <source>%1 carries %2: %3.</source>
        <translation>%1は%2を運びます（%3）。</translation>
    </message>
    <message>
        <source>%1 is a backup for %2: %3.</source>
        <translation>%1は%2のバックアップです（%3）。</translation>
    </message>
    <message>
        <source>From the cloud, %1 has room for %2: %3.</source>
        <translation>クラウドからの方向では、%1の容量は%2です（%3）。</translation>
    </message>
    <message>
        <source>No traffic goes to the cloud and back, so there is no round trip to time.</source>
        <translation>クラウドと往復するトラフィックがないため、往復時間は算出されません。</translation>
    </message>
    <message>
        <source>Half of the round trips take under %1, 95% under %2 and 99% under %3.</source>
        <translation>往復時間は、半数が%1未満、95%が%2未満、99%が%3未満です。</translation>
    </message>
    <message>
        <source>%1 are within the target of %2.</source>
        <translation>%1が目標の%2以内です。</translation>
    </message>
    <message>
        <source>The study sets no round-trip target.</source>
        <translation>スタディに往復時間の目標が設定されていません。</translation>
    </message>
    <message>
        <source>%1 takes %2, with %3 of jitter, and twice that for the %4 of packets that it loses each way.</source>
        <translation>%1の所要時間は%2、ジッターは%3で、各方向で失われる%4のパケットではその2倍かかります。</translation>
    </message>
    <message>
        <source>Queues add %1 on average, and most where the circuits are fullest.</source>
        <translation>キューにより平均%1が加わり、回線が最も混むときに最大になります。</translation>
    </message>
    <message>
        <source>Set a round-trip target for the burst, and the requests that miss it are counted.</source>
        <translation>バーストに往復時間の目標を設定すると、目標を満たさないリクエストが集計されます。</translation>
    </message>
    <message>
        <source>A burst sends %1 requests to the cloud. Of those, %2 are late, and on average %3 more meet an outage.</source>
        <translation>1回のバーストで%1件のリクエストをクラウドに送ります。そのうち%2件が遅れ、さらに平均%3件が停止の影響を受けます。</translation>
    </message>
    <message>
        <source>%1 is up %2 of the time, and fails %3 times a year.</source>
        <translation>%1の稼働率は%2で、障害は年%3回です。</translation>
    </message>
    <message>
        <source>%1 share %2, so they are down together for at least %3 of the time.</source>
        <translation>%1は%2を共有しているため、少なくとも時間の%3は同時に停止します。</translation>
    </message>
    <message>
        <source>The circuits share no hall, risk, route or cloud location, so they fail independently.</source>
        <translation>回線はホール、リスク、敷設ルート、クラウドロケーションのいずれも共有していないため、障害は独立に起きます。</translation>
    </message>
    <message>
        <source>While a circuit is down, the demand that the others cannot carry counts as having no cloud.</source>
        <translation>回線の停止中、他の回線で運べない需要はクラウドに到達できないものとして数えます。</translation>
    </message>
    <message>
        <source>The cloud is within reach %1 of the time. With failovers, it is lost for %2 a year.</source>
        <translation>クラウドに到達できる時間の割合は%1です。フェイルオーバーを含めると、年間%2到達できません。</translation>
    </message>
    <message>
        <source>No active circuit has another to fail over to.</source>
        <translation>フェイルオーバー先のあるアクティブな回線はありません。</translation>
    </message>
    <message>
        <source>BFD notices the loss of %1 after three missed packets: %2.</source>
        <translation>BFDはパケットが3回欠落した時点で%1の障害を検出します: %2。</translation>
    </message>
    <message>
        <source>Without BFD, the loss of %1 is noticed when BGP&apos;s hold time runs out: %2.</source>
        <translation>BFDがないため、%1の障害はBGPのホールドタイムが切れた時点で検出されます: %2。</translation>
    </message>
    <message>
        <source>The cloud&apos;s SLA refunds part of its own port charges. It covers neither delay nor loss, nor the carrier&apos;s line to the cloud.</source>
        <translation>クラウドのSLAで返金されるのは、クラウド自身のポート料金の一部です。遅延やロス、クラウドまでの通信事業者の回線は対象外です。</translation>
    </message>
    <message>
        <source>The study has no bursts a month, so the transfer is not priced.</source>
        <translation>スタディに月あたりのバースト回数がないため、転送料金は算出されません。</translation>
    </message>
    <message>
        <source>The burst is taken to come %1 times a month.</source>
        <translation>バーストは月%1回発生するものとします。</translation>
    </message>
    <message>
        <source>Each month, %1 come out of the cloud for %2, and %3 go in for %4.</source>
        <translation>毎月、クラウドからの%1に%2、クラウドへの%3に%4かかります。</translation>
    </message>
    <message>
        <source>Without %1, there is no way to the cloud.</source>
        <translation>%1がないと、クラウドへの経路はありません。</translation>
    </message>
    <message>
        <source>Without %1, which matters most, the other circuits serve %2 of the demand.</source>
        <translation>最も重要な%1がない場合、他の回線で処理できるのは需要の%2です。</translation>
    </message>
    <message>
        <source>%1 of weights ÷ %2 = %3. What sets that rate: %4.</source>
        <translation>重み%1 ÷ %2 = %3。この速度を決める要因: %4。</translation>
    </message>
    <message>
        <source>The study has no weights to preload.</source>
        <translation>スタディにプリロードする重みがありません。</translation>
    </message>
    <message>
        <source>The round trip plus 2.33 times the jitter, on the slowest active circuit. Queues come on top.</source>
        <translation>最も遅いアクティブな回線での、往復時間にジッターの2.33倍を加えた値です。キュー待ちはこれに加算されます。</translation>
    </message>
    <message>
        <source>Of the burst&apos;s %1, the demand is over capacity for %2, and over %3 of it for %4.</source>
        <translation>バーストの%1のうち、需要が容量を超えるのは%2、容量の%3を超えるのは%4です。</translation>
    </message>
    <message>
        <source>Every sample is within the usable rate, so nothing is held back.</source>
        <translation>すべてのサンプルが実効速度以内のため、待たされるものはありません。</translation>
    </message>
    <message>
        <source>Each sample is served up to the usable rate, which covers %1 of the demand in the worse direction. The rest waits, for up to %2.</source>
        <translation>各サンプルは実効速度まで処理され、厳しいほうの方向で需要の%1をまかないます。残りは最大%2待ちます。</translation>
    </message>
    <message>
        <source>The study has no demand for the cloud.</source>
        <translation>スタディにクラウドへの需要がありません。</translation>
    </message>
    <message>
        <source>Cloud burst</source>
        <translation>クラウドバースト</translation>
    </message>
    <message>
        <source>No finding is waived.</source>
        <translation>容認済みの指摘はありません。</translation>
    </message>
    <message>
        <source>The design review has none open.</source>
        <translation>設計レビューに未解決のものはありません。</translation>
    </message>
    <message>
        <source>Design review</source>
        <translation>設計レビュー</translation>
    </message>
    <message>
        <source>%1 (estimate)</source>
        <translation>%1（概算）</translation>
    </message>
    <message>
        <source>%1, %2 × %3: %4.</source>
        <translation>%1、%2 × %3: %4。</translation>
    </message>
    <message>
        <source>The cost leaves out %1, for want of a price.</source>
        <translation>価格がないため、コストには%1が含まれていません。</translation>
    </message>
    <message>
        <source>Transfer out of the cloud is left out until the study says how many bursts a month there are.</source>
        <translation>スタディに月あたりのバースト回数が指定されるまで、クラウドからの転送は含まれません。</translation>
    </message>
    <message>
        <source>Of the jobs&apos; %1 servers, %2 are in repair on average. With no spare, the jobs would wait for %3 of the time.</source>
        <translation>ジョブが使う%1のうち、平均%2台が修理中です。予備がなければ、ジョブは時間の%3を待つことになります。</translation>
    </message>
    <message>
        <source>Drawn, idle and within the jobs&apos; reach: %1. Bought, as the study says: %2. The jobs then wait for %3.</source>
        <translation>図にありジョブから届く未使用: %1。スタディの指定で購入: %2。ジョブの待ち時間は%3になります。</translation>
    </message>
    <message>
        <source>Drawn, idle and within the jobs&apos; reach: %1. Bought, because each saves more than it costs: %2. The jobs then wait for %3.</source>
        <translation>図にありジョブから届く未使用: %1。費用以上の効果があるため購入: %2。ジョブの待ち時間は%3になります。</translation>
    </message>
    <message>
        <source>One more would cost %1 over the term, and save %2.</source>
        <translation>もう1台増やすと、期間全体で%1かかり、%2を節約します。</translation>
    </message>
    <message>
        <source>A spare that no job needs stands in for a failed inference server of its model, and what it saves includes that.</source>
        <translation>ジョブが必要としない予備サーバーは、同じモデルの故障した推論サーバーの代わりになり、その分も節約額に含まれます。</translation>
    </message>
    <message>
        <source>Hall %1 holds %2 and draws %3, so it needs at least %4.</source>
        <translation>ホール%1は%2を収容し、%3を消費するため、少なくとも%4が必要です。</translation>
    </message>
    <message>
        <source>The height of %1 is left out: the catalog gives none.</source>
        <translation>%1の高さは、カタログに記載がないため含まれていません。</translation>
    </message>
    <message>
        <source>%1: %2 used and %3 free.</source>
        <translation>%1: 使用%2、空き%3。</translation>
    </message>
    <message>
        <source>Nothing that is drawn has a figure for this.</source>
        <translation>構成図の中に、この値を持つものはありません。</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>コスト</translation>
    </message>
    <message>
        <source>Name a power feed or a rack for a group, or a fibre route for a bundle.</source>
        <translation>グループに給電系統かラックを、またはバンドルに敷設ルートを指定してください。</translation>
    </message>
    <message>
        <source>%1, one of %2 alike: %3</source>
        <translation>%1（同種%2件の1つ）: %3</translation>
    </message>
    <message>
        <source>Any one switch can be drained with every job running.</source>
        <translation>どのスイッチも、1台ならすべてのジョブを動かしたままドレインできます。</translation>
    </message>
    <message>
        <source>A step of job %1 then takes %2, against %3 when healthy.</source>
        <translation>このときジョブ%1の1ステップは%2かかります。正常時は%3です。</translation>
    </message>
    <message>
        <source>Weighted by their GPUs, the jobs&apos; mean step is then %1, which is %2 more than when healthy.</source>
        <translation>GPU数で重み付けしたジョブの平均ステップは%1となり、正常時より%2長くなります。</translation>
    </message>
    <message>
        <source>What fails: %1.</source>
        <translation>障害箇所: %1。</translation>
    </message>
    <message>
        <source>No job loses a packet when one part fails.</source>
        <translation>1つの要素に障害が起きても、パケットを失うジョブはありません。</translation>
    </message>
    <message>
        <source>%1: the network takes %2 to route round it.</source>
        <translation>%1: ネットワークが迂回するまで%2かかります。</translation>
    </message>
    <message>
        <source>There is no switch, cable or circuit to fail.</source>
        <translation>障害の対象となるスイッチ、ケーブル、回線がありません。</translation>
    </message>
    <message>
        <source>Each of the %1 switches, cables and circuits fails in turn. Of those, %2 stop a job and %3 split the fabric.</source>
        <translation>%1個のスイッチ、ケーブル、回線に1つずつ障害を起こします。そのうち%2個がジョブを停止させ、%3個がファブリックを分断します。</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>障害</translation>
    </message>
    <message>
        <source>Job %1 stops if any of %2 servers, %3 switches or %4 cables fails. With every cause counted, that is once in %5 of running.</source>
        <translation>ジョブ%1は、サーバー%2台、スイッチ%3台、ケーブル%4本のいずれかに障害が起きると停止します。すべての原因を含めると、稼働%5に1回です。</translation>
    </message>
    <message>
        <source>%1: %2 a year.</source>
        <translation>%1: 年%2回。</translation>
    </message>
    <message>
        <source>The path to storage takes a checkpoint of %1 at %2, in %3.</source>
        <translation>ストレージへの経路は、%1のチェックポイントを%2で転送し、%3かかります。</translation>
    </message>
    <message>
        <source>The checkpoint time of %1 is the one typed under Reliability.</source>
        <translation>チェックポイント時間%1は、「信頼性」で入力された値です。</translation>
    </message>
    <message>
        <source>The best interval is close to √(2 × %1 × %2) = %3.</source>
        <translation>最適な間隔は、√(2 × %1 × %2) = %3に近い値です。</translation>
    </message>
    <message>
        <source>Checkpoints of %1 are so slow that the interval is held to the %2 between faults.</source>
        <translation>チェックポイントが%1と非常に遅いため、間隔は障害間隔の%2までに抑えられます。</translation>
    </message>
    <message>
        <source>That would give a goodput of %1. The study saves every %2, which gives %3.</source>
        <translation>その場合のグッドプットは%1です。スタディでは%2ごとに保存するため、%3になります。</translation>
    </message>
    <message>
        <source>A fault just before a checkpoint loses %1 GPUs × %2 = %3.</source>
        <translation>チェックポイント直前の障害では、GPU %1基 × %2 = %3が失われます。</translation>
    </message>
    <message>
        <source>The restart itself takes %1.</source>
        <translation>再起動自体に%1かかります。</translation>
    </message>
    <message>
        <source>Reading the checkpoint back takes %1.</source>
        <translation>チェックポイントの読み戻しに%1かかります。</translation>
    </message>
    <message>
        <source>Waiting for a spare or a repair adds %1 to the mean interruption.</source>
        <translation>予備機または修理の待ち時間により、平均中断時間が%1延びます。</translation>
    </message>
    <message>
        <source>No year was simulated: the study asks for none, or one has too many faults.</source>
        <translation>シミュレートした年はありません。スタディで指定されていないか、1年あたりの障害が多すぎます。</translation>
    </message>
    <message>
        <source>Over %1 of random failures, goodput runs from %2 to %3.</source>
        <translation>ランダムな障害を%1分試すと、グッドプットは%2から%3の範囲です。</translation>
    </message>
    <message>
        <source>The mean is %1 with %2 interruptions. The closed form gives %3 with %4.</source>
        <translation>平均は%1で、中断は%2回です。解析式では%3、%4回です。</translation>
    </message>
    <message>
        <source>No job runs.</source>
        <translation>実行されるジョブはありません。</translation>
    </message>
    <message>
        <source>The jobs hold %1 in a year, and lose %2 of them.</source>
        <translation>ジョブは年間%1を確保し、そのうち%2を失います。</translation>
    </message>
    <message>
        <source>Job %1 saves for %2 after each %3 of training, and is interrupted %4 times a year.</source>
        <translation>ジョブ%1は学習%3ごとに%2かけて保存し、年%4回中断されます。</translation>
    </message>
    <message>
        <source>Each time, it loses the work since its last checkpoint and takes %1 to restart.</source>
        <translation>そのたびに直前のチェックポイント以降の作業を失い、再起動に%1かかります。</translation>
    </message>
    <message>
        <source>With every cause counted, %1 of the year is left for training.</source>
        <translation>すべての原因を含めると、学習に残るのは1年の%1です。</translation>
    </message>
    <message>
        <source>Goodput</source>
        <translation>グッドプット</translation>
    </message>
    <message>
        <source>Routed, each leaf is a flood domain of its own. An overlay joins them, and the largest here holds %1 of the %2 servers.</source>
        <translation>ルーティング構成では、各リーフが独立したフラッディングドメインです。オーバーレイはそれらを結合します。ここで最大のものには、サーバー%2台のうち%1台が含まれます。</translation>
    </message>
    <message>
        <source>The design has %1 GPUs in %2 servers, %3 switches and %4 cables.</source>
        <translation>この設計には、サーバー%2台にGPU %1基、スイッチ%3台、ケーブル%4本があります。</translation>
    </message>
    <message>
        <source>At worst, the servers below %1 can send %2 as much as its uplinks carry.</source>
        <translation>最悪の場合、%1配下のサーバーはアップリンク容量の%2を送信できます。</translation>
    </message>
    <message>
        <source>No leaf has an uplink.</source>
        <translation>アップリンクを持つリーフはありません。</translation>
    </message>
    <message>
        <source>Inventory</source>
        <translation>機器構成</translation>
    </message>
    <message>
        <source>%1 is offered %2 what it can carry, by %3. The queue engine ran them for %4, and the queue reached %5.</source>
        <translation>%1には、%3から容量の%2の負荷がかかります。キューエンジンで%4実行したところ、キューは%5に達しました。</translation>
    </message>
    <message>
        <source>The job shares %1 with traffic for %2, which is offered %3 what it can carry. The queue engine ran both for %4.</source>
        <translation>ジョブは%1を、%2に向かうトラフィックと共有しており、後者には容量の%3の負荷がかかります。キューエンジンで両方を%4実行しました。</translation>
    </message>
    <message>
        <source>Switches marked %1 of the data and dropped %2, and the most paused link on the way stood still for %3 of the time.</source>
        <translation>スイッチはデータの%1をマーキングし、%2を破棄しました。経路上で最も長くポーズされたリンクは、時間の%3止まっていました。</translation>
    </message>
    <message>
        <source>The senders settled at %1 of their fair rate. In all, the transfer takes %2 as long.</source>
        <translation>送信側は公平なレートの%1に落ち着きました。全体として、転送時間は%2になります。</translation>
    </message>
    <message>
        <source>That costs nothing: the link stays full, and the job&apos;s other flows wait for this one anyway.</source>
        <translation>これによる損失はありません。リンクは満杯のままで、ジョブの他のフローはいずれにせよこのフローを待ちます。</translation>
    </message>
    <message>
        <source>That costs nothing: the job keeps its fair rate.</source>
        <translation>これによる損失はありません。ジョブは公平なレートを維持します。</translation>
    </message>
    <message>
        <source>Losses this heavy feed on themselves, so read that as an order of magnitude.</source>
        <translation>これほど大きなロスは連鎖的に増えるため、この値は桁の目安と考えてください。</translation>
    </message>
    <message>
        <source>Lost packets cost %1 of each step. That counts bursts that overflow a buffer on their way to one NIC, faulty cables and reordering, and not the drops at an overloaded link.</source>
        <translation>パケット損失により各ステップで%1を失います。1つのNICへ向かう途中でバッファをあふれさせるバースト、不良ケーブル、順序の乱れを含み、過負荷のリンクでの破棄は含みません。</translation>
    </message>
    <message>
        <source>The model finds no queue that builds up in a switch on this job&apos;s paths, so its congestion settings cost it nothing.</source>
        <translation>このジョブの経路上のスイッチにはキューが滞留しないため、輻輳設定による損失はありません。</translation>
    </message>
    <message>
        <source>%1 of %2 on %3, with the %4 algorithm and the %5 protocol.</source>
        <translation>%3での%2の%1です。アルゴリズムは%4、プロトコルは%5です。</translation>
    </message>
    <message>
        <source>The fullest link is %1. It carries %2 for this job at %3, which takes %4.</source>
        <translation>最も混雑するリンクは%1です。このジョブの%2を%3で運び、%4かかります。</translation>
    </message>
    <message>
        <source>Moving the data takes %1 in all, and waiting for steps that it does not hide %2: together %3.</source>
        <translation>データの転送に合計%1、転送に隠れないステップの待ちに%2、合わせて%3かかります。</translation>
    </message>
    <message>
        <source>Queues account for %1 of that.</source>
        <translation>そのうち%1はキューによるものです。</translation>
    </message>
    <message>
        <source>The senders cannot fill the links, because a channel sends at most one window in each round trip. Distance costs %1 of each step.</source>
        <translation>チャネルは1往復につき最大1ウィンドウしか送れないため、送信側はリンクを使い切れません。距離により各ステップで%1を失います。</translation>
    </message>
    <message>
        <source>The job&apos;s calibration factors are applied to both parts.</source>
        <translation>どちらにもジョブの較正係数を適用しています。</translation>
    </message>
    <message>
        <source>Paths and placement are luck, so that is the mean. One job in 20 draws %1 or worse.</source>
        <translation>経路と配置は偶然に左右されるため、これは平均です。20 回に 1 回は %1 以上かかります。</translation>
    </message>
    <message>
        <source>Data-parallel replicas: %1. Each runs %2 in a step. That is %3 of compute, of which the pipeline&apos;s bubble is %4.</source>
        <translation>%1個のデータ並列レプリカが、それぞれ1ステップで%2を処理します。計算時間は%3で、そのうちパイプラインのバブルは%4です。</translation>
    </message>
    <message>
        <source>A slow GPU stretches that to %1.</source>
        <translation>遅いGPUにより、これは%1に延びます。</translation>
    </message>
    <message>
        <source>%1: %2 × %3 take %4.</source>
        <translation>%1: %2 × %3で%4。</translation>
    </message>
    <message>
        <source>The bubble stretches the exchanges between layers too, by %1.</source>
        <translation>バブルにより、レイヤー間の通信も%1延びます。</translation>
    </message>
    <message>
        <source>Of the gradients&apos; time, %1 is hidden behind compute.</source>
        <translation>勾配の通信時間のうち%1は計算の裏に隠れます。</translation>
    </message>
    <message>
        <source>Compute %1 + exposed communication %2 = %3 a step.</source>
        <translation>計算%1 + 隠蔽されない通信%2 = 1ステップ%3。</translation>
    </message>
    <message>
        <source>Compute %1 + collective %2 − %3 hidden behind compute = %4 a step.</source>
        <translation>計算%1 + 集合通信%2 − 計算に隠れる分%3 = 1ステップ%4。</translation>
    </message>
    <message>
        <source>Compute %1 + collective %2 = %3 a step.</source>
        <translation>計算%1 + 集合通信%2 = 1ステップ%3。</translation>
    </message>
    <message>
        <source>With healthy servers on an ideal fabric a step takes %1 less, so %1 ÷ %2 = %3 of the time is lost.</source>
        <translation>正常なサーバーと理想的なファブリックなら1ステップは%1短くなるので、時間の%1 ÷ %2 = %3が失われています。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>By cause: %1.</source>
        <translation>原因別: %1。</translation>
    </message>
    <message>
        <source>%1 keeps the GPUs waiting longest: %2 of each step.</source>
        <translation>GPUを最も長く待たせるのは%1で、各ステップで%2です。</translation>
    </message>
    <message>
        <source>%1 steps × %2 = %3 days.</source>
        <translation>%1ステップ × %2 = %3日。</translation>
    </message>
    <message>
        <source>At the GPUs&apos; peak a step&apos;s arithmetic would take %1, and the step takes %2.</source>
        <translation>GPUのピーク性能なら1ステップの演算は%1ですが、ステップには%2かかります。</translation>
    </message>
    <message>
        <source>The model has one replica, so no gradients are exchanged. The time is only that of a call that moves nothing.</source>
        <translation>モデルのレプリカは1個なので、勾配は交換されません。この時間は、何も転送しない呼び出しの時間にすぎません。</translation>
    </message>
    <message>
        <source>%1 ÷ %2 = %3. Bus bandwidth is %4 that, for what each GPU must send: %5.</source>
        <translation>%1 ÷ %2 = %3。各GPUが送信すべき量を考慮したバス帯域幅は、その%4の%5です。</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>学習</translation>
    </message>
    <message>
        <source>There is no GPU server to start a storm.</source>
        <translation>ストームの発生源となるGPUサーバーがありません。</translation>
    </message>
    <message>
        <source>%1 stops taking data. None of its cables is lossless, so no pause spreads.</source>
        <translation>%1がデータの受信を止めます。そのケーブルにロスレスのものはないため、ポーズは広がりません。</translation>
    </message>
    <message>
        <source>%1 stops taking data. Within %2 its pauses can cross %3 and reach %4 of the %5 GPUs, in %6 %7.</source>
        <translation>%1がデータの受信を止めます。そのポーズは%2以内に%3を越え、%6%7にある、GPU %5基中%4基に波及する可能性があります。</translation>
    </message>
    <message>
        <source>Every InfiniBand cable waits for credits, so none stops it.</source>
        <translation>InfiniBandのケーブルはすべてクレジットを待つため、どのケーブルでも止まりません。</translation>
    </message>
    <message>
        <source>No lossy cable stands in its way. Routing ends flooding, but not pauses.</source>
        <translation>途中にロッシーなケーブルはありません。ルーティングでフラッディングは止まりますが、ポーズは止まりません。</translation>
    </message>
    <message>
        <source>It stops at the lossy cables of bundle %1, where packets are dropped instead.</source>
        <translation>バンドル%1のロッシーなケーブルで止まり、そこでは代わりにパケットが破棄されます。</translation>
    </message>
    <message>
        <source>A job waits for its slowest GPU, so all %1 GPUs of %2 stall. %3 of them are in jobs that do not use the origin.</source>
        <translation>ジョブは最も遅いGPUを待つため、%2のGPU %1基すべてが停止します。そのうち%3基は、発生源を使っていないジョブのものです。</translation>
    </message>
    <message>
        <source>The mean over the servers that can start a storm is %1. This is the costliest.</source>
        <translation>ストームの起点になりうるサーバーでの平均は%1です。以下は最悪の場合です。</translation>
    </message>
    <message>
        <source>Pause storm</source>
        <translation>ポーズストーム</translation>
    </message>
    <message>
        <source>There is no standby, so all %1 are lost with the site.</source>
        <translation>スタンバイがないため、サイトとともに%1のすべてが失われます。</translation>
    </message>
    <message>
        <source>Other traffic fills the active circuits, so nothing reaches the standby.</source>
        <translation>他のトラフィックがアクティブな回線を埋めているため、スタンバイには何も届きません。</translation>
    </message>
    <message>
        <source>No circuit is active, so nothing reaches the standby.</source>
        <translation>アクティブな回線がないため、スタンバイには何も届きません。</translation>
    </message>
    <message>
        <source>%1 are written each day, which is %2. Replication may take %3 of the circuits&apos; usable %4, which is %5.</source>
        <translation>1日の書き込みは%1で、%2に相当します。レプリケーションが使えるのは回線の実効速度%4の%3、つまり%5です。</translation>
    </message>
    <message>
        <source>The copy falls ever further behind, so it is counted as no copy.</source>
        <translation>コピーは遅れる一方のため、コピーなしとして扱います。</translation>
    </message>
    <message>
        <source>Changes stream, so the standby is behind by the %1 that they travel.</source>
        <translation>変更はストリーミングされるため、スタンバイの遅れは伝送時間の%1です。</translation>
    </message>
    <message>
        <source>A copy of %1 leaves every %2 and takes %3 to arrive. The two times add up to the RPO.</source>
        <translation>%1のコピーが%2ごとに送られ、到着まで%3かかります。この2つの時間の合計がRPOです。</translation>
    </message>
    <message>
        <source>Nothing can take over, so work waits the %1 that the site takes to rebuild.</source>
        <translation>引き継げるものがないため、サイトの再構築にかかる%1の間、業務は止まります。</translation>
    </message>
    <message>
        <source>No standby GPU runs before the site is back: %1 to rebuild, and %2 to copy the data back.</source>
        <translation>サイトが復旧するまで、稼働するスタンバイのGPUはありません。再構築に%1、データの書き戻しに%2かかります。</translation>
    </message>
    <message>
        <source>The standby has too few GPUs for one replica of any job or of inference.</source>
        <translation>スタンバイの GPU は、どのジョブや推論のレプリカ 1 つにも足りません。</translation>
    </message>
    <message>
        <source>Taking over needs %1, and restoring %2 at %3 needs %4.</source>
        <translation>引き継ぎに%1、%2を%3で復元するのに%4かかります。</translation>
    </message>
    <message>
        <source>Taking over needs %1. The data is already on the standby&apos;s storage.</source>
        <translation>引き継ぎに%1かかります。データはすでにスタンバイのストレージにあります。</translation>
    </message>
    <message>
        <source>Work then has %1 GPUs, where the site has %2.</source>
        <translation>その後に使えるGPUは、サイトの%2基に対して%1基です。</translation>
    </message>
    <message>
        <source>The study has no data to protect.</source>
        <translation>スタディに保護対象のデータがありません。</translation>
    </message>
    <message>
        <source>Hours down: %1. Cloud GPUs until the site is back: %2. Egress: %3.</source>
        <translation>停止時間: %1。サイト復旧までのクラウドGPU: %2。エグレス: %3。</translation>
    </message>
    <message>
        <source>The total cost counts this once in %1 years.</source>
        <translation>総コストでは、これを%1年に1回として計上します。</translation>
    </message>
    <message>
        <source>The study allows every region.</source>
        <translation>スタディはすべてのリージョンを許可しています。</translation>
    </message>
    <message>
        <source>No copy leaves the site.</source>
        <translation>サイト外に出るコピーはありません。</translation>
    </message>
    <message>
        <source>The standby names no region, and the study allows only %1.</source>
        <translation>スタンバイのリージョンが指定されておらず、スタディが許可するのは%1だけです。</translation>
    </message>
    <message>
        <source>The copy is in %1, and the study allows %2.</source>
        <translation>コピーは%1にあり、スタディが許可するのは%2です。</translation>
    </message>
    <message>
        <source>%1 come back at %2, which takes %3.</source>
        <translation>%1を%2で戻すのに、%3かかります。</translation>
    </message>
    <message>
        <source>At the circuits&apos; prices for data out of the cloud, that costs %1.</source>
        <translation>クラウドからのデータに対する回線の料金では、%1かかります。</translation>
    </message>
    <message>
        <source>An owned standby charges nothing for it.</source>
        <translation>自社所有のスタンバイでは、料金はかかりません。</translation>
    </message>
    <message>
        <source>%1 go over what the changes leave of %2, which takes %3.</source>
        <translation>%2から変更分を除いた残りの帯域で%1を送るのに、%3かかります。</translation>
    </message>
    <message>
        <source>The study has no inference service.</source>
        <translation>スタディに推論サービスがありません。</translation>
    </message>
    <message>
        <source>The servers that no job takes, %1 of them, hold %2 GPUs in whole replicas of %3. The peak needs %4.</source>
        <translation>どのジョブも使わないサーバー%1台には、%3基単位のレプリカでGPUが%2基あります。ピークには%4基が必要です。</translation>
    </message>
    <message>
        <source>Each part that fails takes what the peak then lacks, until its repair. Servers: %1. Leaves and cables: %2. Halls and shared risks: %3. Short with nothing down: %4.</source>
        <translation>故障した部品ごとに、修理までの間ピークに不足する分を数えます。サーバー: %1。リーフとケーブル: %2。ホールと共有リスク: %3。障害なしでの不足: %4。</translation>
    </message>
    <message>
        <source>No one loss of this kind takes a replica away.</source>
        <translation>この種の単一の障害では、レプリカは失われません。</translation>
    </message>
    <message>
        <source>Without hall %1, %2 GPUs are left.</source>
        <translation>ホール%1を失うと、残るGPUは%2基です。</translation>
    </message>
    <message>
        <source>Without %1, %2 GPUs are left.</source>
        <translation>%1を失うと、残るGPUは%2基です。</translation>
    </message>
    <message>
        <source>Disaster recovery</source>
        <translation>災害復旧</translation>
    </message>
    <message>
        <source>Spare capacity for inference</source>
        <translation>推論の予備容量</translation>
    </message>
    <message>
        <source>Electricity: %1 × %2 mean draw × a PUE of %3, at %4 for a kWh, is %5.</source>
        <translation>電気料金: %1 × 平均負荷率%2 × PUE %3で、1 kWhあたり%4とすると%5です。</translation>
    </message>
    <message>
        <source>Support: %1 a year of %2 of hardware is %3.</source>
        <translation>サポート: ハードウェア%2の年%1で、%3です。</translation>
    </message>
    <message>
        <source>Capital: %1. Monthly bills: %2.</source>
        <translation>初期費用: %1。月額料金: %2。</translation>
    </message>
    <message>
        <source>A job cannot run, so the work that is lost has no figure.</source>
        <translation>実行できないジョブがあるため、失われる作業は算出できません。</translation>
    </message>
    <message>
        <source>The jobs want %1 a year, running for %2 of it, and an hour is worth %3. Each cause below takes its share of what the others have left.</source>
        <translation>ジョブは1年の%2稼働して年間%1を必要とし、1時間の価値は%3です。以下の各原因は、他の原因を差し引いた残りに対して割合を適用します。</translation>
    </message>
    <message>
        <source>The study gives no value for an hour, so it is what the servers cost to own, or to rent if that is less.</source>
        <translation>1時間の価値が未入力のため、サーバーの保有コストとレンタル料の低いほうを使います。</translation>
    </message>
    <message>
        <source>Failures and checkpoints: %1 a year, or %2 over the term.</source>
        <translation>障害とチェックポイント: 年間%1、期間全体で%2。</translation>
    </message>
    <message>
        <source>Loss of the site: %1 a year on average. With its other costs, that is %2 over the term.</source>
        <translation>サイトの喪失: 年平均%1。その他のコストを含めると、期間全体で%2です。</translation>
    </message>
    <message>
        <source>Pause storms: %1 a year. That is %2 a year, or %3 over the term.</source>
        <translation>ポーズストーム: 年%1回。年間%2、期間全体で%3です。</translation>
    </message>
    <message>
        <source>Stragglers: %1 a year, or %2 over the term.</source>
        <translation>ストラグラー: 年間%1、期間全体で%2。</translation>
    </message>
    <message>
        <source>Communication that even an ideal network would not hide: %1 a year, or %2 over the term.</source>
        <translation>理想的なネットワークでも隠れない通信: 年間%1、期間全体で%2。</translation>
    </message>
    <message>
        <source>Inference that is not served: %1 a year. With the cost of the hours down, that is %2 over the term.</source>
        <translation>処理できない推論: 年間%1。停止時間のコストを含め、期間全体で%2です。</translation>
    </message>
    <message>
        <source>Total cost</source>
        <translation>総コスト</translation>
    </message>
    <message numerus="yes">
        <source>%n GPU is</source>
        <comment>%n GPUs are</comment>
        <translation>
            <numerusform>GPU %n基</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n GPU is out of service.</source>
        <comment>%n GPUs are out of service.</comment>
        <translation>
            <numerusform>GPU %n基が使用不能になります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more job is stalled.</source>
        <comment>%n more jobs are stalled.</comment>
        <translation>
            <numerusform>ほかに%n件のジョブが停止します。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n GPU</source>
        <comment>%n GPUs</comment>
        <translation>
            <numerusform>GPU %n基</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more job is slowed.</source>
        <comment>%n more jobs are slowed.</comment>
        <translation>
            <numerusform>ほかに%n件のジョブが遅くなります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rack unit</source>
        <comment>%n rack units</comment>
        <translation>
            <numerusform>%nラックユニット</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rack</source>
        <comment>%n racks</comment>
        <translation>
            <numerusform>%nラック</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n year</source>
        <comment>%n years</comment>
        <translation>
            <numerusform>%n年</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n queue pair</source>
        <comment>%n queue pairs</comment>
        <translation>
            <numerusform>キューペア%n個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sequence</source>
        <comment>%n sequences</comment>
        <translation>
            <numerusform>%nシーケンス</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n switch</source>
        <comment>%n switches</comment>
        <translation>
            <numerusform>スイッチ%n台</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>hall</source>
        <comment>halls</comment>
        <translation>
            <numerusform>ホール</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The term is %n month, with no discounting.</source>
        <comment>The term is %n months, with no discounting.</comment>
        <translation>
            <numerusform>評価期間は%nか月で、現在価値への割引は行いません。</numerusform>
        </translation>
    </message>
    <message>
        <source>The standby serves only %1 of the inference peak, so the service counts as down until the site is back.</source>
        <translation>スタンバイは推論ピークの%1しか処理できないため、サイトが復旧するまでサービスは停止中とみなします。</translation>
    </message>
</context>
<context>
    <name>present/findings</name>
    <message>
        <source>Waived: %1</source>
        <translation>容認済み: %1</translation>
    </message>
    <message>
        <source>Waived by %1: %2</source>
        <translation>%1が容認: %2</translation>
    </message>
    <message>
        <source>the whole fabric</source>
        <translation>ファブリック全体</translation>
    </message>
    <message>
        <source>In all, job %1 loses %2 of each step (%3) to %4.</source>
        <translation>合計で、ジョブ%1は%4により各ステップで%2（%3）を失います。</translation>
    </message>
    <message>
        <source>Pauses from there can reach %1 of the %2 GPUs.</source>
        <translation>そこからのポーズは、GPU %2基のうち%1基に波及する可能性があります。</translation>
    </message>
    <message>
        <source>Balancing on %1 is set to &quot;%2&quot;.</source>
        <translation>%1の負荷分散は「%2」に設定されています。</translation>
    </message>
    <message>
        <source>Job %1 counts on %2 to sum its data.</source>
        <translation>ジョブ%1は、%2がデータを合計することを前提としています。</translation>
    </message>
    <message>
        <source>The NICs of %1 must place packets that arrive out of order.</source>
        <translation>%1のNICは、順序が入れ替わって届いたパケットを配置できる必要があります。</translation>
    </message>
    <message>
        <source>The figures are for hardware that cannot be bought.</source>
        <translation>これらの指標は、購入できないハードウェアのものです。</translation>
    </message>
    <message>
        <source>The slowest NIC of %1 moves %2 of its %3.</source>
        <translation>%1で最も遅いNICの転送速度は、%3のうち%2です。</translation>
    </message>
    <message>
        <source>Model %1 does not say whether it can, so it is taken to.</source>
        <translation>モデル%1には対応の有無が記載されていないため、対応しているものとみなします。</translation>
    </message>
    <message>
        <source>Check that with the maker, and state it in the catalog.</source>
        <translation>メーカーに確認して、カタログに記載してください。</translation>
    </message>
    <message>
        <source>If it cannot, the design cannot be built.</source>
        <translation>対応していない場合、この設計は構築できません。</translation>
    </message>
    <message>
        <source>Balance in a way that the switches have, or choose another model.</source>
        <translation>スイッチが対応している方式で負荷分散するか、別のモデルを選んでください。</translation>
    </message>
    <message>
        <source>Let the algorithm be chosen automatically, or choose switches that can sum.</source>
        <translation>アルゴリズムを自動選択にするか、合計できるスイッチを選んでください。</translation>
    </message>
    <message>
        <source>Keep each flow on one path and use go-back-N, or choose other NICs.</source>
        <translation>各フローを1つの経路に固定してGo-back-Nを使うか、別のNICを選んでください。</translation>
    </message>
    <message>
        <source>Fix sets balancing to &quot;%1&quot;.</source>
        <translation>「修正」は負荷分散を「%1」に設定します。</translation>
    </message>
    <message>
        <source>Fix lets the routing follow what the hardware offers.</source>
        <translation>「修正」はルーティングをハードウェアの対応に合わせます。</translation>
    </message>
    <message>
        <source>Model %1 does not offer that.</source>
        <translation>モデル%1はこれに対応していません。</translation>
    </message>
    <message>
        <source>The project&apos;s copy of %1 does not say what it offers, so the review goes by the built-in model.</source>
        <translation>プロジェクト内の%1のコピーには対応機能の記載がないため、レビューは組み込みモデルに従います。</translation>
    </message>
    <message>
        <source>Bring the copy up to date.</source>
        <translation>コピーを更新してください。</translation>
    </message>
    <message>
        <source>Until then, the figures count on something that it lacks.</source>
        <translation>それまでは、備わっていない機能を前提に指標が計算されます。</translation>
    </message>
    <message>
        <source>The project&apos;s copy of %1 gives no latency, and the built-in model has %2.</source>
        <translation>プロジェクト内の%1のコピーには遅延の記載がありません。組み込みモデルでは%2です。</translation>
    </message>
    <message>
        <source>The figures count %1 for each hop through it.</source>
        <translation>指標では、これを通る1ホップを%1としています。</translation>
    </message>
    <message>
        <source>The NICs of %1 are set to TCP&apos;s slow start, which no RoCE NIC offers.</source>
        <translation>%1のNICはTCPのスロースタートに設定されていますが、これに対応するRoCE NICはありません。</translation>
    </message>
    <message>
        <source>Run DCQCN on the NICs.</source>
        <translation>NICでDCQCNを動作させてください。</translation>
    </message>
    <message>
        <source>Bundle %1 has an overlay or aggregated cables, and InfiniBand has neither.</source>
        <translation>バンドル%1にはオーバーレイまたは集約されたケーブルがありますが、InfiniBandにはどちらもありません。</translation>
    </message>
    <message>
        <source>Let the subnet manager route over each cable.</source>
        <translation>サブネットマネージャーにケーブルごとにルーティングさせてください。</translation>
    </message>
    <message>
        <source>GPUDirect is off on %1, so data is staged in host memory and crosses PCIe twice.</source>
        <translation>%1でGPUDirectが無効なため、データはホストメモリを経由し、PCIeを2回通ります。</translation>
    </message>
    <message>
        <source>Turn GPUDirect RDMA on, and check that NCCL&apos;s log says GDRDMA.</source>
        <translation>GPUDirect RDMAを有効にし、NCCLのログにGDRDMAと表示されることを確認してください。</translation>
    </message>
    <message>
        <source>On %1, some NICs reach their GPUs only over the link between the CPUs.</source>
        <translation>%1では、一部のNICがCPU間のリンクを経由しないとGPUに到達できません。</translation>
    </message>
    <message>
        <source>Move each NIC under the PCIe switch of its GPU. nvidia-smi topo -m shows where they are.</source>
        <translation>各NICを、対応するGPUのPCIeスイッチの配下に移してください。配置はnvidia-smi topo -mで確認できます。</translation>
    </message>
    <message>
        <source>A NIC is slow on %1, and a ring goes at the pace of its slowest NIC.</source>
        <translation>%1に遅いNICがあり、リングは最も遅いNICの速度で進みます。</translation>
    </message>
    <message>
        <source>Mend or replace the NIC and its cable.</source>
        <translation>NICとそのケーブルを修理または交換してください。</translation>
    </message>
    <message>
        <source>A GPU is slow on %1, and a job that runs there waits for it at each step.</source>
        <translation>%1に遅いGPUがあり、そこで動くジョブは各ステップでそれを待ちます。</translation>
    </message>
    <message>
        <source>Check its cooling and clocks, or replace it.</source>
        <translation>冷却とクロックを確認するか、交換してください。</translation>
    </message>
    <message>
        <source>Computing takes %1 as long there.</source>
        <translation>そこでは計算時間が%1になります。</translation>
    </message>
    <message>
        <source>In %1, PCIe feeds each NIC with %2, and the NICs run at %3.</source>
        <translation>%1では、PCIeが各NICに供給するのは%2ですが、NICは%3で動作します。</translation>
    </message>
    <message>
        <source>Choose servers with a faster PCIe, or save on slower NICs and cables.</source>
        <translation>より高速なPCIeを備えたサーバーを選ぶか、低速なNICとケーブルにして節約してください。</translation>
    </message>
    <message>
        <source>%1 of each NIC, and of the fabric behind it, goes unused.</source>
        <translation>各NICとその先のファブリックの%1が使われません。</translation>
    </message>
    <message>
        <source>Job %1 splits each layer over %2 GPUs, which are not all in one server or NVLink domain. They exchange data over the network at every layer.</source>
        <translation>ジョブ%1は各レイヤーをGPU %2基に分割しますが、それらは1台のサーバーや1つのNVLinkドメインに収まっていません。レイヤーごとにネットワーク経由でデータを交換します。</translation>
    </message>
    <message>
        <source>Job %1 splits each layer over %2 GPUs that have no NVLink. They exchange data over PCIe at every layer.</source>
        <translation>ジョブ%1は各レイヤーをNVLinkのないGPU %2基に分割します。レイヤーごとにPCIe経由でデータを交換します。</translation>
    </message>
    <message>
        <source>Keep tensor parallelism within an NVLink domain, and split the model further by pipeline stages.</source>
        <translation>テンソル並列はNVLinkドメイン内に収め、それ以上はパイプラインのステージでモデルを分割してください。</translation>
    </message>
    <message>
        <source>That takes %1 of each step (%2).</source>
        <translation>これに各ステップの%1（%2）がかかります。</translation>
    </message>
    <message>
        <source>Job %1 puts %2 of weights, gradients and optimiser state on a GPU that has %3.</source>
        <translation>ジョブ%1は、メモリが%3のGPUに、重み、勾配、オプティマイザーの状態を%2載せます。</translation>
    </message>
    <message>
        <source>Split the model over more GPUs by tensor, pipeline or expert parallelism, or choose GPUs with more memory.</source>
        <translation>テンソル並列、パイプライン並列、またはエキスパート並列でモデルをより多くのGPUに分割するか、メモリの大きいGPUを選んでください。</translation>
    </message>
    <message>
        <source>It cannot run as described. Sharded parameters (FSDP) or offloading would add traffic that no figure includes.</source>
        <translation>この設定のままでは実行できません。パラメーターのシャーディング（FSDP）やオフロードを使うと、どの数値にも含まれないトラフィックが加わります。</translation>
    </message>
    <message>
        <source>Over %1, a round trip takes %2. Each channel of job %3 sends %4 in that time, which is %5 of what its NIC could.</source>
        <translation>%1 では 1 往復に %2 かかります。ジョブ %3 の各チャネルがその間に送るのは %4 で、NIC の能力の %5 です。</translation>
    </message>
    <message>
        <source>Set NCCL_IB_QPS_PER_CONNECTION to %1 and NCCL_BUFFSIZE to %2 (%3), or keep each job on one side.</source>
        <translation>NCCL_IB_QPS_PER_CONNECTIONを%1に、NCCL_BUFFSIZEを%2（%3）に設定するか、各ジョブを片側に収めてください。</translation>
    </message>
    <message>
        <source>Some NICs of %1 have no cable, and a job goes at the pace of its poorest server.</source>
        <translation>%1 の一部の NIC にケーブルがなく、ジョブは最も弱いサーバーの速さで進みます。</translation>
    </message>
    <message>
        <source>Cable every NIC, or give the server model only those NICs that are on this fabric.</source>
        <translation>すべての NIC を配線するか、サーバーモデルの NIC をこのファブリックにつながるものだけにしてください。</translation>
    </message>
    <message>
        <source>Some ports of %1 are slower than the others, so NCCL leaves them out.</source>
        <translation>%1 の一部のポートは他より遅いため、NCCL はそれらを使いません。</translation>
    </message>
    <message>
        <source>Mend or replace their cables and optics.</source>
        <translation>そのケーブルと光モジュールを修理または交換してください。</translation>
    </message>
    <message>
        <source>That costs %1 in the year, or %2 of what the jobs hold.</source>
        <translation>これによる損失は年間%1で、ジョブが確保している量の%2にあたります。</translation>
    </message>
    <message>
        <source>The standby protects nothing: losing the site costs all %1 and %2 of rebuilding.</source>
        <translation>スタンバイは何も保護していません。サイトを失うと%1のすべてが失われ、再構築に%2かかります。</translation>
    </message>
    <message>
        <source>So it is with %1 more.</source>
        <translation>ほかの%1件も同様です。</translation>
    </message>
    <message>
        <source>Spread the parts that stand in for each other over two feeds, racks, routes or halls.</source>
        <translation>互いを代替する要素を、2つの給電系統、ラック、敷設ルート、またはホールに分散してください。</translation>
    </message>
    <message>
        <source>%1 holds all the redundant paths from some servers into the fabric, so they stay up but are cut off when it fails.</source>
        <translation>一部のサーバーからファブリックへの冗長経路がすべて%1に含まれているため、その障害時にサーバーは稼働したまま切り離されます。</translation>
    </message>
    <message>
        <source>%1 holds every path between two parts of the fabric.</source>
        <translation>ファブリックの2つの部分を結ぶ経路が、すべて%1に含まれています。</translation>
    </message>
    <message>
        <source>Its loss splits the fabric and stops each job that spans the two, though no single switch or cable in it would.</source>
        <translation>これを失うとファブリックが分断され、両側にまたがるジョブはすべて停止します。その中のスイッチやケーブルの単一障害では、そうはなりません。</translation>
    </message>
    <message>
        <source>%1 holds every circuit to the cloud.</source>
        <translation>クラウドへの回線が、すべて%1に含まれています。</translation>
    </message>
    <message>
        <source>Bring one circuit in by another route, or into another hall.</source>
        <translation>回線の1本を別の敷設ルートで、または別のホールに引き込んでください。</translation>
    </message>
    <message>
        <source>Its loss takes down the %1 circuits at once, so none is a backup for it.</source>
        <translation>これを失うと%1本の回線が同時に停止するため、どの回線もバックアップになりません。</translation>
    </message>
    <message>
        <source>BFD on %1 watches %2 only, so %3 routes wait for the hold timer.</source>
        <translation>%1のBFDは%2だけを監視するため、%3の経路はホールドタイマーを待ちます。</translation>
    </message>
    <message>
        <source>Run BFD for the BGP sessions of both IP versions.</source>
        <translation>両方のIPバージョンのBGPセッションでBFDを動作させてください。</translation>
    </message>
    <message>
        <source>%1 traffic is lost for %2 after a failure. NICs give up after %3, so a job dies though other paths are there.</source>
        <translation>障害後、%1のトラフィックは%2失われます。NICは%3で再試行をやめるため、他の経路があってもジョブは異常終了します。</translation>
    </message>
    <message>
        <source>%1 traffic is lost for %2 after a failure.</source>
        <translation>障害後、%1のトラフィックは%2失われます。</translation>
    </message>
    <message>
        <source>Bundle %1 lists more faulty cables between some devices than it has there.</source>
        <translation>バンドル%1では、一部のデバイス間で、実際の本数より多くの不良ケーブルが指定されています。</translation>
    </message>
    <message>
        <source>Give each as its device&apos;s number in %1, then in %2.</source>
        <translation>それぞれ、%1でのデバイス番号、%2でのデバイス番号の順に指定してください。</translation>
    </message>
    <message>
        <source>%1 of the %2 listed are left out of the figures.</source>
        <translation>指定された%2本のうち%1本は計算結果に含まれません。</translation>
    </message>
    <message>
        <source>Bundle %1 has faulty cables in use: %2.</source>
        <translation>バンドル%1で不良ケーブルが使用されています: %2。</translation>
    </message>
    <message>
        <source>Bundle %1 has faulty cables in reserve, which a failure would bring into use: %2.</source>
        <translation>バンドル%1には予備の不良ケーブルがあり、障害時に使用されます: %2。</translation>
    </message>
    <message>
        <source>Replace them. Until then, see whether draining them costs less than using them.</source>
        <translation>交換してください。それまでの間は、使い続けるよりドレインするほうが損失が小さいかどうかを確認してください。</translation>
    </message>
    <message>
        <source>Each runs at %1, loses %2 of its packets and flaps %3 times a day. A collective waits for its slowest flow.</source>
        <translation>それぞれ%1で動作し、パケットの%2を失い、1日に%3回フラップします。集合通信は最も遅いフローを待ちます。</translation>
    </message>
    <message>
        <source>Checkpoints are timed over the storage path, but job %1 has none that all of its servers reach.</source>
        <translation>チェックポイントの時間はストレージへの経路から算出しますが、ジョブ%1には全サーバーから到達できるストレージがありません。</translation>
    </message>
    <message>
        <source>Draw a storage group, and wire it to the fabric.</source>
        <translation>ストレージのグループを配置し、ファブリックに配線してください。</translation>
    </message>
    <message>
        <source>The typed checkpoint time of %1 stands in, and no time is counted for reading it back.</source>
        <translation>代わりに入力済みのチェックポイント時間%1を使用し、読み戻しの時間は計上しません。</translation>
    </message>
    <message>
        <source>Job %1 saves every %2 and fails every %3, so each failure undoes much work.</source>
        <translation>ジョブ%1は%2ごとに保存し、%3ごとに障害が起きるため、障害のたびに多くの作業が失われます。</translation>
    </message>
    <message>
        <source>Job %1 stops for %2 to save every %3, and fails only every %4.</source>
        <translation>ジョブ%1は%3ごとに保存のため%2停止しますが、障害は%4ごとにしか起きません。</translation>
    </message>
    <message>
        <source>Save every %1, which is the best interval.</source>
        <translation>最適な間隔である%1ごとに保存してください。</translation>
    </message>
    <message>
        <source>Its goodput is %1, and would be %2.</source>
        <translation>グッドプットは現在%1で、変更後は%2になります。</translation>
    </message>
    <message>
        <source>New hardware fails %1 as often as settled hardware, and trains with no burn-in.</source>
        <translation>新しいハードウェアの故障頻度は安定期のハードウェアの%1ですが、バーンインなしで学習に使われます。</translation>
    </message>
    <message>
        <source>Have the supplier run it in, or burn it in under stress. The time of a burn-in is lost too, so compare the goodput.</source>
        <translation>サプライヤーに慣らし運転をさせるか、負荷をかけてバーンインしてください。バーンインの時間も損失になるため、グッドプットを比較してください。</translation>
    </message>
    <message>
        <source>The optics are %1 old at the start of the year, and most wear out by %2.</source>
        <translation>光モジュールは年初の時点で%1経過しており、大半は%2までに寿命を迎えます。</translation>
    </message>
    <message>
        <source>Replace them on a schedule, or when their light levels fall.</source>
        <translation>計画的に、または光レベルが低下した時点で交換してください。</translation>
    </message>
    <message>
        <source>A wrong result goes unnoticed for %1, and all that was trained since is rolled back.</source>
        <translation>誤った計算結果が%1気付かれず、その間の学習はすべてロールバックされます。</translation>
    </message>
    <message>
        <source>Check for it more often, as by repeating a step on other GPUs and comparing.</source>
        <translation>別のGPUでステップを再実行して比較するなどして、検査の頻度を上げてください。</translation>
    </message>
    <message>
        <source>The option has a standby, and the study has no data for it to protect.</source>
        <translation>この案にはスタンバイがありますが、スタディに保護対象のデータがありません。</translation>
    </message>
    <message>
        <source>Enter the data to protect, to see the standby&apos;s lag, RPO and RTO.</source>
        <translation>スタンバイの遅延、RPO、RTOを確認するには、保護するデータを入力してください。</translation>
    </message>
    <message>
        <source>No copy of the data is kept away from the site.</source>
        <translation>サイト外にデータのコピーがありません。</translation>
    </message>
    <message>
        <source>Add an owned standby or one in the cloud, or accept the risk.</source>
        <translation>自社所有またはクラウドのスタンバイを追加するか、リスクを受け入れてください。</translation>
    </message>
    <message>
        <source>Losing the site costs all %1, and stops work for %2.</source>
        <translation>サイトを失うと%1のすべてが失われ、業務が%2停止します。</translation>
    </message>
    <message>
        <source>Other traffic fills the active circuits, so nothing reaches the standby.</source>
        <translation>他のトラフィックがアクティブな回線を埋めているため、スタンバイには何も届きません。</translation>
    </message>
    <message>
        <source>Order faster circuits, or move the other traffic.</source>
        <translation>より高速な回線を発注するか、他のトラフィックを移してください。</translation>
    </message>
    <message>
        <source>No circuit is active, so nothing reaches the standby.</source>
        <translation>アクティブな回線がないため、スタンバイには何も届きません。</translation>
    </message>
    <message>
        <source>Add a circuit, or make one active.</source>
        <translation>回線を追加するか、いずれかをアクティブにしてください。</translation>
    </message>
    <message>
        <source>Data changes at %1, and replication gets %2 of the circuits&apos; usable %3.</source>
        <translation>データは%1で変化しますが、レプリケーションが使えるのは回線の実効速度%3のうち%2です。</translation>
    </message>
    <message>
        <source>Give replication %1 of the circuits, or protect less data.</source>
        <translation>レプリケーションに回線の%1を割り当てるか、保護するデータを減らしてください。</translation>
    </message>
    <message>
        <source>Order faster circuits, or protect less data.</source>
        <translation>より高速な回線を発注するか、保護するデータを減らしてください。</translation>
    </message>
    <message>
        <source>The first copy of %1 takes %2.</source>
        <translation>%1の初回コピーに%2かかります。</translation>
    </message>
    <message>
        <source>The changes leave no room for the first copy of %1.</source>
        <translation>変更分だけで帯域が埋まり、%1の初回コピーを送れません。</translation>
    </message>
    <message>
        <source>For %1 of the term, the standby protects nothing.</source>
        <translation>期間の%1の間、スタンバイは何も保護しません。</translation>
    </message>
    <message>
        <source>Replication crosses the GPU fabric. Its copies compete with the jobs, and a pause storm stops them.</source>
        <translation>レプリケーションがGPUファブリックを通ります。コピーはジョブと競合し、ポーズストームが起きると停止します。</translation>
    </message>
    <message>
        <source>Give storage a network of its own to the circuits.</source>
        <translation>ストレージから回線まで、専用のネットワークを設けてください。</translation>
    </message>
    <message>
        <source>Up to %1 shares the jobs&apos; links. Neither the step time nor the RPO allows for it.</source>
        <translation>最大%1がジョブのリンクを共有します。ステップ時間にもRPOにも、これは考慮されていません。</translation>
    </message>
    <message>
        <source>The burst peaks at %1 and replication sends at %2, on circuits that carry %3.</source>
        <translation>容量%3の回線上で、バーストのピークは%1、レプリケーションの送信は%2です。</translation>
    </message>
    <message>
        <source>Give replication a smaller share, or order faster circuits.</source>
        <translation>レプリケーションの配分を減らすか、より高速な回線を発注してください。</translation>
    </message>
    <message>
        <source>The circuits are %1 short at the peak. The burst&apos;s figures allow for replication at its mean rate.</source>
        <translation>ピーク時に回線が%1不足します。バーストの数値は、レプリケーションを平均レートで見込んでいます。</translation>
    </message>
    <message>
        <source>The data may be kept only in %1, and the standby names no region.</source>
        <translation>データを保管できるのは%1だけですが、スタンバイのリージョンが指定されていません。</translation>
    </message>
    <message>
        <source>The data may be kept only in %1, and the standby is in %2.</source>
        <translation>データを保管できるのは%1だけですが、スタンバイは%2にあります。</translation>
    </message>
    <message>
        <source>Put the standby in an allowed region, and name it.</source>
        <translation>許可されたリージョンにスタンバイを置き、そのリージョンを指定してください。</translation>
    </message>
    <message>
        <source>All %1 are copied there.</source>
        <translation>%1のすべてがそこにコピーされます。</translation>
    </message>
    <message>
        <source>The standby has %1 GPUs, and the inference service needs %2 at its peak.</source>
        <translation>スタンバイのGPUは%1基ですが、推論サービスはピーク時に%2基を必要とします。</translation>
    </message>
    <message>
        <source>Give the standby %1 GPUs.</source>
        <translation>スタンバイのGPUを%1基にしてください。</translation>
    </message>
    <message>
        <source>Until the site is rebuilt, it serves %1 of the peak.</source>
        <translation>サイトが再構築されるまで、処理できるのはピークの%1です。</translation>
    </message>
    <message>
        <source>The servers that no job takes give inference %1 GPUs, and its peak needs %2.</source>
        <translation>どのジョブも使わないサーバーから推論に回せるGPUは%1基ですが、ピークには%2基が必要です。</translation>
    </message>
    <message>
        <source>Add servers, or give the jobs fewer.</source>
        <translation>サーバーを追加するか、ジョブへの割り当てを減らしてください。</translation>
    </message>
    <message>
        <source>It serves %1 of the peak.</source>
        <translation>処理できるのはピークの%1です。</translation>
    </message>
    <message>
        <source>It then serves %1 of the peak.</source>
        <translation>その場合、処理できるのはピークの%1です。</translation>
    </message>
    <message>
        <source>Without hall %1, inference has %2 GPUs, and its peak needs %3.</source>
        <translation>ホール%1を失うと推論用のGPUは%2基になりますが、ピークには%3基が必要です。</translation>
    </message>
    <message>
        <source>Keep the whole peak&apos;s servers in each of two halls, or accept the risk.</source>
        <translation>2つのホールのそれぞれにピーク全体をまかなうサーバーを置くか、リスクを受け入れてください。</translation>
    </message>
    <message>
        <source>Without %1, inference has %2 GPUs, and its peak needs %3.</source>
        <translation>%1を失うと推論用のGPUは%2基になりますが、ピークには%3基が必要です。</translation>
    </message>
    <message>
        <source>Add a spare server.</source>
        <translation>予備サーバーを追加してください。</translation>
    </message>
    <message>
        <source>Wire each server to two leaves, or add spare servers on another leaf.</source>
        <translation>各サーバーを2台のリーフに配線するか、別のリーフに予備サーバーを追加してください。</translation>
    </message>
    <message>
        <source>The MTU on %1 is %2 bytes, and the servers&apos; packets are up to %3 there. %4</source>
        <translation>%1のMTUは%2バイトですが、サーバーのパケットはそこで最大%3バイトになります。%4</translation>
    </message>
    <message>
        <source>Raise that MTU to %1 or more, or lower the servers&apos;.</source>
        <translation>そのMTUを%1以上に上げるか、サーバーのMTUを下げてください。</translation>
    </message>
    <message>
        <source>RoCE does not discover the MTU of a path, so its packets are dropped.</source>
        <translation>RoCE は経路の MTU を検出しないため、そのパケットは破棄されます。</translation>
    </message>
    <message>
        <source>Connections to them fall back to payloads of %1 bytes.</source>
        <translation>これらへの接続は %1 バイトのペイロードに下がります。</translation>
    </message>
    <message>
        <source>Headers then take %1 of the wire, and not %2.</source>
        <translation>その場合、ヘッダーが帯域に占める割合は%2ではなく%1になります。</translation>
    </message>
    <message>
        <source>RDMA&apos;s own packets fit, but other full-size ones are dropped.</source>
        <translation>RDMA自体のパケットは収まりますが、他のフルサイズのパケットは破棄されます。</translation>
    </message>
    <message>
        <source>Other traffic must keep its packets %1 bytes below the servers&apos; MTU.</source>
        <translation>他のトラフィックは、パケットをサーバーのMTUより%1バイト小さく保つ必要があります。</translation>
    </message>
    <message>
        <source>%1 runs InfiniBand and %2 runs Ethernet, so the cable does not come up.</source>
        <translation>%1はInfiniBand、%2はイーサネットのため、ケーブルはリンクアップしません。</translation>
    </message>
    <message>
        <source>Use one transport on both ends.</source>
        <translation>両端で同じトランスポートを使用してください。</translation>
    </message>
    <message>
        <source>%1 has RoCE in VLAN %2, and %3 in VLAN %4. The cable comes up, and its frames are dropped.</source>
        <translation>RoCEは、%1ではVLAN %2に、%3ではVLAN %4にあります。ケーブルはリンクアップしますが、フレームは破棄されます。</translation>
    </message>
    <message>
        <source>Use VLAN %1 everywhere.</source>
        <translation>すべての箇所でVLAN %1を使用してください。</translation>
    </message>
    <message>
        <source>Jobs cross bundle %1, where %2 adds %3 bytes to each packet. The figures assume that the tunnel copies DSCP and ECN marks in and out.</source>
        <translation>ジョブはバンドル%1を通り、そこで%2が各パケットに%3バイトを付加します。計算結果は、トンネルがDSCPとECNのマークを入口と出口でコピーすると仮定しています。</translation>
    </message>
    <message>
        <source>Route these cables if nothing needs layer 2 across them.</source>
        <translation>これらのケーブルをまたぐレイヤー2が不要なら、ルーティングにしてください。</translation>
    </message>
    <message>
        <source>Each cable carries %1 less data than it would if routed.</source>
        <translation>各ケーブルが運ぶデータは、ルーティングの場合より%1少なくなります。</translation>
    </message>
    <message>
        <source>On %1, &quot;%2&quot; is %3, while its group has %4.</source>
        <translation>%1では「%2」が%3ですが、そのグループでは%4です。</translation>
    </message>
    <message>
        <source>That is one of %1 such differences.</source>
        <translation>このような相違は、これを含めて%1件あります。</translation>
    </message>
    <message>
        <source>Give every switch of %1 the same settings.</source>
        <translation>%1のすべてのスイッチを同じ設定にしてください。</translation>
    </message>
    <message>
        <source>Traffic through %1 of these %2 switches is treated differently, and a job goes at the pace of its slowest flow.</source>
        <translation>これら%2台のスイッチのうち%1台を通るトラフィックは扱いが異なり、ジョブは最も遅いフローの速度で進みます。</translation>
    </message>
    <message>
        <source>A failure next to %1 goes unnoticed for %2, and NICs give up after %3. A job dies though other paths are there.</source>
        <translation>%1に隣接する障害は%2検出されず、NICは%3で再試行をやめます。他の経路があってもジョブは異常終了します。</translation>
    </message>
    <message>
        <source>Run BFD on every routed cable.</source>
        <translation>ルーティングされるすべてのケーブルでBFDを動作させてください。</translation>
    </message>
    <message>
        <source>Let the NICs retry for longer.</source>
        <translation>NICの再試行時間を長くしてください。</translation>
    </message>
    <message>
        <source>Each such failure costs a restart of %1, and the work since the last checkpoint.</source>
        <translation>このような障害のたびに、%1の再起動と、直前のチェックポイント以降の作業が損失になります。</translation>
    </message>
    <message>
        <source>Management of %1 is in band, so the fault that cuts a device off also shuts out the people who could mend it.</source>
        <translation>%1の管理はインバンドのため、デバイスを孤立させる障害が起きると、修復する担当者もアクセスできなくなります。</translation>
    </message>
    <message>
        <source>Wire each management port and console to a small network of its own.</source>
        <translation>各管理ポートとコンソールを、専用の小さなネットワークに配線してください。</translation>
    </message>
    <message>
        <source>A pause storm can cross a hop in %1, so clocks must agree more closely than that to show where it began.</source>
        <translation>ポーズストームは%1で1ホップ進むことがあるため、発生源を特定するには、時刻がそれより高い精度で一致している必要があります。</translation>
    </message>
    <message>
        <source>Nothing sets the clocks of %1, so logs and counters cannot be put in order.</source>
        <translation>%1の時刻が同期されていないため、ログやカウンターを時系列に並べられません。</translation>
    </message>
    <message>
        <source>Run PTP, or at the least NTP.</source>
        <translation>PTPを、少なくともNTPを動作させてください。</translation>
    </message>
    <message>
        <source>NTP sets the clocks of %1. That is enough for logs, and seldom for tracing pauses.</source>
        <translation>%1の時刻はNTPで同期されています。ログには十分ですが、ポーズの追跡に足りることはまれです。</translation>
    </message>
    <message>
        <source>Run PTP.</source>
        <translation>PTPを動作させてください。</translation>
    </message>
    <message>
        <source>Put the gateway on every leaf, and give each NIC a route through its own.</source>
        <translation>すべてのリーフにゲートウェイを置き、各NICに自身のリーフを通る経路を設定してください。</translation>
    </message>
    <message>
        <source>The NICs of %1 have no gateway, and their job needs other subnets.</source>
        <translation>%1のNICにはゲートウェイがありませんが、そのジョブは他のサブネットを必要とします。</translation>
    </message>
    <message>
        <source>One router is the gateway of %1, so its loss cuts them off from every other subnet. The failure cases do not include it.</source>
        <translation>%1のゲートウェイはルーター1台のため、これを失うと他のすべてのサブネットから孤立します。障害ケースにはこれは含まれていません。</translation>
    </message>
    <message>
        <source>A switch fails about every %1.</source>
        <translation>スイッチ1台の故障間隔は約%1です。</translation>
    </message>
    <message>
        <source>The VLAN of %1 spans halls and has one active gateway, so traffic between subnets of the other hall crosses to it and back.</source>
        <translation>%1のVLANは複数のホールにまたがり、アクティブなゲートウェイが1つのため、もう一方のホールのサブネット間トラフィックはそこまで往復します。</translation>
    </message>
    <message>
        <source>That adds %1 each way, and loads the cables between the halls in both directions.</source>
        <translation>片道ごとに%1が加わり、ホール間のケーブルに双方向の負荷がかかります。</translation>
    </message>
    <message>
        <source>Bandwidth is not tested on %1 before use. A slow link or a misplaced NIC passes a ping, and sets the pace of its whole job.</source>
        <translation>%1では使用前に帯域幅がテストされません。遅いリンクや誤配置のNICはpingには通り、ジョブ全体の速度を決めてしまいます。</translation>
    </message>
    <message>
        <source>Run nccl-tests across all servers before acceptance, and hold the log against this design.</source>
        <translation>受け入れ前に全サーバーでnccl-testsを実行し、ログをこの設計と照合してください。</translation>
    </message>
    <message>
        <source>Nobody will know whether job %1 gets the bus bandwidth of %2 that this design predicts.</source>
        <translation>この設計が予測するバス帯域幅%2をジョブ%1が得られるかどうか、誰にも分かりません。</translation>
    </message>
    <message>
        <source>Waits for credits and discards are not both watched on %1, so congestion or a bad cable shows only as a slow job.</source>
        <translation>%1ではクレジット待ちと破棄の両方は監視されていないため、輻輳や不良ケーブルはジョブの遅さとしてしか現れません。</translation>
    </message>
    <message>
        <source>Collect PortXmitWait and PortXmitDiscards for each port, and alert when they rise.</source>
        <translation>ポートごとにPortXmitWaitとPortXmitDiscardsを収集し、増加したら通知してください。</translation>
    </message>
    <message>
        <source>Nobody watches the discards of %1, so short headroom or a bad cable shows only as a slow job.</source>
        <translation>%1の破棄が監視されていないため、ヘッドルーム不足や不良ケーブルは、ジョブの遅さとしてしか現れません。</translation>
    </message>
    <message>
        <source>Nobody watches the pauses of %1, so a slow receiver, which no watchdog catches, shows only as a slow job.</source>
        <translation>%1のポーズが監視されていないため、ウォッチドッグでは検出できない低速な受信側は、ジョブの遅さとしてしか現れません。</translation>
    </message>
    <message>
        <source>Nobody watches the pauses or discards of %1, so congestion shows only as a slow job.</source>
        <translation>%1のポーズも破棄も監視されていないため、輻輳はジョブの遅さとしてしか現れません。</translation>
    </message>
    <message>
        <source>Collect pause and discard counters for each port and priority, and alert when they rise.</source>
        <translation>ポートと優先度ごとにポーズと破棄のカウンターを収集し、増加したらアラートを出してください。</translation>
    </message>
    <message>
        <source>The fabric runs RoCE on %1, whose model, %2, is an InfiniBand switch.</source>
        <translation>ファブリックは%1でRoCEを使用しますが、そのモデル%2はInfiniBandスイッチです。</translation>
    </message>
    <message>
        <source>The fabric runs InfiniBand on %1, whose model, %2, is an Ethernet switch.</source>
        <translation>ファブリックは%1でInfiniBandを使用しますが、そのモデル%2はイーサネットスイッチです。</translation>
    </message>
    <message>
        <source>Choose another model, or change the transport to %1.</source>
        <translation>別のモデルを選ぶか、トランスポートを%1に変更してください。</translation>
    </message>
    <message>
        <source>To keep RoCE, choose an Ethernet model. Fix keeps the model and changes the whole fabric to %1.</source>
        <translation>RoCEのままにするには、イーサネットのモデルを選んでください。「修正」はモデルを変えずに、ファブリック全体を%1に変更します。</translation>
    </message>
    <message>
        <source>To keep InfiniBand, choose an InfiniBand model. Fix keeps the model and changes the whole fabric to %1.</source>
        <translation>InfiniBandのままにするには、InfiniBandのモデルを選んでください。「修正」はモデルを変えずに、ファブリック全体を%1に変更します。</translation>
    </message>
    <message>
        <source>The figures and prices are for a switch that cannot be bought.</source>
        <translation>計算結果と価格は、購入できないスイッチを前提としています。</translation>
    </message>
    <message>
        <source>%1 and %2 are both limited members of partition %3, so each drops the other&apos;s packets.</source>
        <translation>%1と%2はどちらもパーティション%3の制限メンバーのため、互いのパケットを破棄します。</translation>
    </message>
    <message>
        <source>%1 is in partition %2 and %3 in %4, so each drops the other&apos;s packets.</source>
        <translation>%1はパーティション%2に、%3は%4にあるため、互いのパケットを破棄します。</translation>
    </message>
    <message>
        <source>Make all the servers of job %1 full members of one partition.</source>
        <translation>ジョブ%1のすべてのサーバーを、1つのパーティションのフルメンバーにしてください。</translation>
    </message>
    <message>
        <source>Map training and storage to data lanes of their own, on every port.</source>
        <translation>すべてのポートで、学習とストレージをそれぞれ専用のデータレーンに割り当ててください。</translation>
    </message>
    <message>
        <source>On %1, training&apos;s service level is mapped to lane 15, which drops it.</source>
        <translation>%1では、学習のサービスレベルがレーン15に割り当てられているため、破棄されます。</translation>
    </message>
    <message>
        <source>On %1, storage&apos;s service level is mapped to lane 15, which drops it. The figures still count storage traffic.</source>
        <translation>%1では、ストレージのサービスレベルがレーン15に割り当てられているため、破棄されます。計算結果にはストレージトラフィックが含まれたままです。</translation>
    </message>
    <message>
        <source>No data set is read and no checkpoint is written through there.</source>
        <translation>そこを通るデータセットの読み込みもチェックポイントの書き込みもできません。</translation>
    </message>
    <message>
        <source>On %1, storage shares training&apos;s lane and so its credits. A slow disk can hold up training.</source>
        <translation>%1では、ストレージが学習とレーンを共有するため、クレジットも共有します。遅いディスクが学習を滞らせる可能性があります。</translation>
    </message>
    <message>
        <source>Packets wait for credits for ever on %1, so a stuck port there holds up its senders until someone acts.</source>
        <translation>%1ではパケットがクレジットを無期限に待つため、ポートが固着すると、誰かが対処するまで送信側が止まります。</translation>
    </message>
    <message>
        <source>Have the subnet manager set a head-of-queue lifetime.</source>
        <translation>サブネットマネージャーでキュー先頭の寿命を設定してください。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>The cables of %1 run at %2, and the NICs could run at %3.</source>
        <translation>%1のケーブルは%2で動作していますが、NICは%3で動作できます。</translation>
    </message>
    <message>
        <source>The cables of %1 run at %2, and both ends could run at %3.</source>
        <translation>%1のケーブルは%2で動作していますが、両端とも%3で動作できます。</translation>
    </message>
    <message>
        <source>Use cables of %1, and check with ibstat that each link comes up at that rate.</source>
        <translation>%1のケーブルを使用し、各リンクがその速度でリンクアップすることをibstatで確認してください。</translation>
    </message>
    <message>
        <source>Choose switches with enough ports of %1.</source>
        <translation>%1のポートを十分に備えたスイッチを選んでください。</translation>
    </message>
    <message>
        <source>Each cable carries %1 of what it could.</source>
        <translation>各ケーブルは本来の%1しか伝送しません。</translation>
    </message>
    <message>
        <source>To fill %1 of cable at %2, a lane needs %3 of credits, and %4 offers %5.</source>
        <translation>%1のケーブルを%2で使い切るには、レーンに%3のクレジットが必要ですが、%4が提供するのは%5です。</translation>
    </message>
    <message>
        <source>Put long-haul equipment at both ends and enter its credits, or give the lane more of the port&apos;s buffer.</source>
        <translation>両端に長距離伝送装置を設置してそのクレジットを入力するか、ポートのバッファをそのレーンに多く割り当ててください。</translation>
    </message>
    <message>
        <source>Each cable carries at most %1.</source>
        <translation>各ケーブルの伝送速度は最大%1です。</translation>
    </message>
    <message>
        <source>To fill %1 of cable at %2, a lane needs %3 of credits. None are entered for the ends of %4, so they may have too few. The figures assume enough.</source>
        <translation>%1のケーブルを%2で使い切るには、レーンに%3のクレジットが必要です。%4の両端には入力がないため、不足している可能性があります。計算結果は足りていると仮定しています。</translation>
    </message>
    <message>
        <source>Check what the switches offer and enter it as their credits, or put long-haul equipment at both ends.</source>
        <translation>スイッチが提供する量を確認してクレジットとして入力するか、両端に長距離伝送装置を設置してください。</translation>
    </message>
    <message>
        <source>With only %1, each cable would carry %2.</source>
        <translation>%1しかない場合、各ケーブルの伝送量は%2になります。</translation>
    </message>
    <message>
        <source>Nothing runs a subnet manager for %1, so no port there gets an address or a route.</source>
        <translation>%1のサブネットマネージャーがどこでも動作していないため、どのポートにもアドレスや経路が割り当てられません。</translation>
    </message>
    <message>
        <source>Run one on two devices of each subnet, with different priorities.</source>
        <translation>各サブネットの2台のデバイスで、優先度を変えて動作させてください。</translation>
    </message>
    <message>
        <source>The subnet manager on %1 has no standby. While it is down, routes stay as they are, and a port that comes up gets none.</source>
        <translation>%1のサブネットマネージャーにはスタンバイがありません。停止中は経路がそのまま残り、新たにリンクアップしたポートには経路が割り当てられません。</translation>
    </message>
    <message>
        <source>Run a second one on another device, with a lower priority.</source>
        <translation>別のデバイスで、2つ目を低い優先度で動作させてください。</translation>
    </message>
    <message>
        <source>Its device fails about every %1.</source>
        <translation>そのデバイスの故障間隔は約%1です。</translation>
    </message>
    <message>
        <source>The subnet managers on %1 share the highest priority, so the lowest GUID becomes the master, and its partitions and routing replace those of the others.</source>
        <translation>%1のサブネットマネージャーは同じ最高優先度を持つため、GUIDが最小のものがマスターになり、そのパーティションとルーティングが他の設定を置き換えます。</translation>
    </message>
    <message>
        <source>Give the master the highest priority and its standby the next, and turn off those that nobody meant to run.</source>
        <translation>マスターに最高の優先度を、スタンバイにその次の優先度を与え、意図せず動作しているものは無効にしてください。</translation>
    </message>
    <message>
        <source>Any of %1 managers may be the one that configures a subnet.</source>
        <translation>%1個のマネージャーのどれがサブネットを設定してもおかしくありません。</translation>
    </message>
    <message>
        <source>Job %1 uses storage, and not all of its servers reach some. The figures leave that traffic out.</source>
        <translation>ジョブ%1はストレージを使用しますが、ストレージに到達できないサーバーがあります。計算結果にそのトラフィックは含まれていません。</translation>
    </message>
    <message>
        <source>Wire a storage group to the fabric, or set the job&apos;s storage traffic to 0 if it has a network of its own.</source>
        <translation>ストレージのグループをファブリックに配線するか、専用のネットワークがある場合はジョブのストレージトラフィックを0にしてください。</translation>
    </message>
    <message>
        <source>The way to storage carries only %1 of what job %2 asks of it, and its GPUs compute only that fast.</source>
        <translation>ストレージへの経路はジョブ %2 の要求の %1 しか運べず、GPU もその速さでしか計算できません。</translation>
    </message>
    <message>
        <source>Add storage servers, or cables on the way to them.</source>
        <translation>ストレージサーバーか、そこまでのケーブルを増やしてください。</translation>
    </message>
    <message>
        <source>Change the job, or add GPU servers.</source>
        <translation>ジョブを変更するか、GPUサーバーを追加してください。</translation>
    </message>
    <message>
        <source>It does not run, and no figure includes it.</source>
        <translation>このジョブは実行されず、どの指標にも含まれません。</translation>
    </message>
    <message>
        <source>Wire the servers to leaves, the leaves to spines, and the halls to each other.</source>
        <translation>サーバーをリーフに、リーフをスパインに配線し、ホール同士も配線してください。</translation>
    </message>
    <message>
        <source>%1 has no %2 algorithm, so job %3 uses %4.</source>
        <translation>%1には%2アルゴリズムがないため、ジョブ%3は%4を使用します。</translation>
    </message>
    <message>
        <source>Let the algorithm be chosen automatically.</source>
        <translation>アルゴリズムを自動選択にしてください。</translation>
    </message>
    <message>
        <source>Jobs cross lossy cables (%1), where a full buffer drops packets and does not pause their sender.</source>
        <translation>ジョブがロッシーなケーブル（%1）を通ります。そこではバッファが満杯になると、送信側をポーズせずにパケットを破棄します。</translation>
    </message>
    <message>
        <source>Make the cables lossless, or accept this as the edge of a pause domain and count the discards under load.</source>
        <translation>ケーブルをロスレスにするか、ここをポーズドメインの境界として受け入れ、負荷時の破棄数を計測してください。</translation>
    </message>
    <message>
        <source>The model finds no time that these jobs lose to it.</source>
        <translation>モデル上、これらのジョブがそのために失う時間はありません。</translation>
    </message>
    <message>
        <source>AWS offers MACsec only on dedicated connections of 10 Gbit/s or more, which %1 is not.</source>
        <translation>AWSがMACsecを提供するのは10 Gbit/s以上の専用接続だけで、%1は該当しません。</translation>
    </message>
    <message>
        <source>Encrypt with TLS or with several IPsec tunnels, or order a dedicated connection.</source>
        <translation>TLSまたは複数のIPsecトンネルで暗号化するか、専用接続を発注してください。</translation>
    </message>
    <message>
        <source>Up to %1 would cross it unencrypted.</source>
        <translation>最大%1が暗号化されずに通ることになります。</translation>
    </message>
    <message>
        <source>The study bursts to the cloud, and no circuit is active.</source>
        <translation>スタディはクラウドにバーストしますが、アクティブな回線がありません。</translation>
    </message>
    <message>
        <source>None of the demand is served.</source>
        <translation>需要はまったく処理されません。</translation>
    </message>
    <message>
        <source>The burst depends on %1 alone. While it is down, nothing reaches the cloud.</source>
        <translation>バーストは%1だけに依存しています。その停止中は、クラウドに何も届きません。</translation>
    </message>
    <message>
        <source>Add a second circuit, by another route.</source>
        <translation>別の敷設ルートで2本目の回線を追加してください。</translation>
    </message>
    <message>
        <source>At its availability, that is %1 a year.</source>
        <translation>その可用性では、年間%1になります。</translation>
    </message>
    <message>
        <source>Every circuit shares the risk &quot;%1&quot;, so they can fail together.</source>
        <translation>すべての回線がリスク「%1」を共有しているため、同時に停止する可能性があります。</translation>
    </message>
    <message>
        <source>Bring one circuit in by another route.</source>
        <translation>回線の1本を別の敷設ルートで引き込んでください。</translation>
    </message>
    <message>
        <source>AWS sells no %1 of %2, which %3 is.</source>
        <translation>%3は%2の%1ですが、AWSはこれを提供していません。</translation>
    </message>
    <message>
        <source>Choose %1, or draw several circuits.</source>
        <translation>%1を選ぶか、複数の回線を配置してください。</translation>
    </message>
    <message>
        <source>The figures are for a circuit of %1 that cannot be ordered.</source>
        <translation>計算結果は、発注できない%1の回線を前提としています。</translation>
    </message>
    <message>
        <source>%1 has an MTU of %2 bytes, and its path carries at most %3.</source>
        <translation>%1のMTUは%2バイトですが、その経路で運べるのは最大%3バイトです。</translation>
    </message>
    <message>
        <source>Set its MTU to %1.</source>
        <translation>MTUを%1に設定してください。</translation>
    </message>
    <message>
        <source>Packets above %1 bytes would be split or dropped, so the usable rate is too high.</source>
        <translation>%1バイトを超えるパケットは分割または破棄されるため、実効速度は過大です。</translation>
    </message>
    <message>
        <source>%1 sends BFD every %2, and AWS accepts no less than %3.</source>
        <translation>%1はBFDを%2ごとに送信しますが、AWSは%3未満の間隔を受け付けません。</translation>
    </message>
    <message>
        <source>Set the interval to %1.</source>
        <translation>間隔を%1に設定してください。</translation>
    </message>
    <message>
        <source>A failover will take %1.</source>
        <translation>フェイルオーバーには%1かかります。</translation>
    </message>
    <message>
        <source>If %1 fails beyond your own link, traffic stays on it until BGP&apos;s hold time runs out.</source>
        <translation>%1で自社側のリンクより先に障害が起きると、BGPのホールドタイムが切れるまでトラフィックはその回線に流れ続けます。</translation>
    </message>
    <message>
        <source>Run BFD with the carrier.</source>
        <translation>通信事業者との間でBFDを動作させてください。</translation>
    </message>
    <message>
        <source>Turn BFD on at your router. AWS has it on already.</source>
        <translation>自社のルーターでBFDを有効にしてください。AWS側はすでに有効です。</translation>
    </message>
    <message>
        <source>Each failure loses its traffic for %1, against %2 with BFD.</source>
        <translation>障害のたびにトラフィックが%1失われます。BFDがあれば%2です。</translation>
    </message>
    <message>
        <source>%1 is held below its line rate by IPsec: %2.</source>
        <translation>%1はIPsecにより回線速度未満に制限されています: %2。</translation>
    </message>
    <message>
        <source>Spread the traffic over %1 tunnels with a transit gateway and ECMP, or encrypt with TLS.</source>
        <translation>Transit GatewayとECMPでトラフィックを%1本のトンネルに分散するか、TLSで暗号化してください。</translation>
    </message>
    <message>
        <source>It carries %1, and would carry %2.</source>
        <translation>現在の伝送量は%1で、変更後は%2になります。</translation>
    </message>
    <message>
        <source>On AWS, several tunnels or a large one need a transit gateway, and %1 has no price for it.</source>
        <translation>AWSでは複数のトンネルや大容量のトンネルにTransit Gatewayが必要ですが、%1にはその料金が入っていません。</translation>
    </message>
    <message>
        <source>Clear its price for data in, unless the tunnels end on your own gateway.</source>
        <translation>トンネルを自前のゲートウェイで終端しない場合は、受信データの単価を空欄にしてください。</translation>
    </message>
    <message>
        <source>The cost leaves out %1 for each TB that goes to the cloud.</source>
        <translation>クラウドへ送る1 TBあたり%1がコストに含まれていません。</translation>
    </message>
    <message>
        <source>%1 bursts of %2 each do not fit in a month.</source>
        <translation>1回%2のバースト%1回は1か月に収まりません。</translation>
    </message>
    <message>
        <source>Set the bursts a month to %1 or fewer.</source>
        <translation>月あたりのバースト回数を%1以下にしてください。</translation>
    </message>
    <message>
        <source>The transfer is counted at least %1 over.</source>
        <translation>転送量が少なくとも%1に過大計上されています。</translation>
    </message>
    <message>
        <source>The burst&apos;s answers peak at %1, and the active circuits bring back %2.</source>
        <translation>バーストの応答のピークは%1で、アクティブな回線の戻り方向の容量は%2です。</translation>
    </message>
    <message>
        <source>The burst peaks at %1, and the active circuits carry %2.</source>
        <translation>バーストのピークは%1で、アクティブな回線の容量は%2です。</translation>
    </message>
    <message>
        <source>Order faster circuits or more of them, or waive this if the rest can wait.</source>
        <translation>より高速な回線を発注するか回線を増やしてください。残りが待てる場合は、この指摘を免除してください。</translation>
    </message>
    <message>
        <source>%1 of the demand is served as it comes.</source>
        <translation>需要の%1が待たずに処理されます。</translation>
    </message>
    <message>
        <source>With no queue at all, a round trip over %1 takes longer than the target of %2.</source>
        <translation>キューがまったくなくても、%1経由の往復時間は目標の%2を超えます。</translation>
    </message>
    <message>
        <source>Choose a nearer region or a more direct circuit, or allow more time.</source>
        <translation>より近いリージョンかより直接的な回線を選ぶか、許容時間を延ばしてください。</translation>
    </message>
    <message>
        <source>%1 of the requests go that way.</source>
        <translation>リクエストの%1がその経路を通ります。</translation>
    </message>
    <message>
        <source>The study&apos;s currency is %1, and it has no rate, so all of its prices and figures are still in US dollars.</source>
        <translation>スタディの通貨は%1ですが、為替レートがないため、価格と計算結果はすべて米ドルのままです。</translation>
    </message>
    <message>
        <source>Enter what one US dollar buys.</source>
        <translation>1米ドルあたりの金額を入力してください。</translation>
    </message>
    <message>
        <source>The cost leaves out %1, for want of a price.</source>
        <translation>価格がないため、コストには%1が含まれていません。</translation>
    </message>
    <message>
        <source>Enter prices for the models, the cables and the circuits.</source>
        <translation>モデル、ケーブル、回線の価格を入力してください。</translation>
    </message>
    <message>
        <source>The study does not choose optics, so cables with no price count as free.</source>
        <translation>光モジュールを自動選択しないため、価格のないケーブルは無料として扱われます。</translation>
    </message>
    <message>
        <source>Let the study choose optics by rate and length, or enter the cables&apos; prices.</source>
        <translation>速度と長さから光モジュールを自動で選ばせるか、ケーブルの価格を入力してください。</translation>
    </message>
    <message>
        <source>The capital cost is about %1 too low.</source>
        <translation>初期費用が約%1過小です。</translation>
    </message>
    <message>
        <source>The burst comes 0 times a month, so the cloud&apos;s charge for its data is left out.</source>
        <translation>バーストが月0回のため、クラウドのデータ転送料金が含まれていません。</translation>
    </message>
    <message>
        <source>Enter how often it comes, or clear the number for one burst a day.</source>
        <translation>発生回数を入力するか、空欄にして1日1回としてください。</translation>
    </message>
    <message>
        <source>At %1 bursts a month, the monthly cost is %2 too low.</source>
        <translation>月%1回のバーストでは、月額費用が%2過小です。</translation>
    </message>
    <message>
        <source>The servers&apos; MTBF of %1 was measured with 8 GPUs in each, and those of %2 have %3.</source>
        <translation>サーバーのMTBF %1はGPU 8基の構成での測定値ですが、%2のGPUは%3基です。</translation>
    </message>
    <message>
        <source>Clear it, so that a server fails in proportion to its GPUs, or enter your own.</source>
        <translation>値を消去して故障率をGPU数に比例させるか、独自の値を入力してください。</translation>
    </message>
    <message>
        <source>They would then fail once in %1.</source>
        <translation>その場合、故障は%1に1回となります。</translation>
    </message>
    <message>
        <source>A switch that fails is taken to be replaced in no time.</source>
        <translation>故障したスイッチは即座に交換されるものとしています。</translation>
    </message>
    <message>
        <source>A cable that fails is taken to be replaced in no time.</source>
        <translation>故障したケーブルは即座に交換されるものとしています。</translation>
    </message>
    <message>
        <source>Enter your own repair time, or take %1.</source>
        <translation>実際の修理時間を入力するか、%1としてください。</translation>
    </message>
    <message>
        <source>Goodput and the total cost leave out about %1 a year in which one is down.</source>
        <translation>グッドプットと総コストに、いずれかが停止している年間約%1が含まれていません。</translation>
    </message>
    <message>
        <source>With the fabric to itself, job %1 is %2 quicker a step without DCQCN, as Meta also found.</source>
        <translation>ファブリックを独占する場合、ジョブ%1はDCQCNなしの方が1ステップあたり%2速くなります。Metaも同じ結果を報告しています。</translation>
    </message>
    <message>
        <source>In the lab&apos;s incast of %1 senders, a flow that only shares a sender&apos;s cable gets %2, and %3 with DCQCN.</source>
        <translation>送信側%1台によるラボのインキャストでは、送信側のケーブルを共有するだけのフローは%2となり、DCQCNありでは%3です。</translation>
    </message>
    <message>
        <source>ECMP on %1 hashes addresses only, so all queue pairs between two NICs collide on one path.</source>
        <translation>%1のECMPはアドレスだけをハッシュするため、2つのNIC間のすべてのキューペアが1つの経路で衝突します。</translation>
    </message>
    <message>
        <source>Hash on the UDP ports too.</source>
        <translation>UDPポートもハッシュの対象にしてください。</translation>
    </message>
    <message>
        <source>The %1 queue pairs of a connection spread no better than 1.</source>
        <translation>接続あたり%1個のキューペアがあっても、分散の効果は1個の場合と変わりません。</translation>
    </message>
    <message>
        <source>A connection has 1 queue pair now, and more would gain nothing.</source>
        <translation>現在は接続あたりキューペアが1個で、増やしても効果はありません。</translation>
    </message>
    <message>
        <source>The tables of %1 give each destination one path, so some flows share a cable while others have one to spare.</source>
        <translation>%1のテーブルは宛先ごとに経路を1つだけ割り当てるため、ケーブルを共有するフローがある一方で、空いているケーブルもあります。</translation>
    </message>
    <message>
        <source>Route adaptively if the switches and NICs can, or keep each job on neighbouring servers.</source>
        <translation>スイッチとNICが対応していればアダプティブルーティングを使うか、各ジョブを隣接するサーバーに配置してください。</translation>
    </message>
    <message>
        <source>RDMA leaves few gaps at which %1 can move a flow, so flowlets still collide.</source>
        <translation>RDMAには%1がフローを移せる切れ目がほとんどないため、フローレットでも衝突します。</translation>
    </message>
    <message>
        <source>ECMP on %1 hashes a few large flows, so some share a cable while others have one to spare.</source>
        <translation>%1のECMPは少数の大きなフローをハッシュするため、ケーブルを共有するフローがある一方で、余るケーブルも生じます。</translation>
    </message>
    <message>
        <source>Use more queue pairs for each connection, or switches and NICs that route adaptively.</source>
        <translation>接続あたりのキューペアを増やすか、アダプティブルーティング対応のスイッチとNICを使用してください。</translation>
    </message>
    <message>
        <source>Packets are sprayed equally by %1 over paths that are not equal, so the thinnest holds them all back.</source>
        <translation>%1が均等でない経路にパケットを均等にスプレーするため、最も細い経路が全体を遅らせます。</translation>
    </message>
    <message>
        <source>Route adaptively, or make the paths alike.</source>
        <translation>アダプティブルーティングを使用するか、経路を均等にしてください。</translation>
    </message>
    <message>
        <source>Jobs cross cables that lose packets (%1), and with go-back-N, the NICs of %2 repeat all that followed a lost one.</source>
        <translation>ジョブがパケットロスのあるケーブル（%1）を通り、Go-Back-Nでは%2のNICが失われたパケット以降をすべて再送します。</translation>
    </message>
    <message>
        <source>Turn selective repeat on, if the NICs have it.</source>
        <translation>NICが対応していれば、選択的再送を有効にしてください。</translation>
    </message>
    <message>
        <source>Each time, a NIC stops for as long as %1 packets take.</source>
        <translation>そのたびに、NICは%1パケット分の時間だけ停止します。</translation>
    </message>
    <message>
        <source>The packets of one flow take different paths, and the NICs of %1 take each that is late for a loss.</source>
        <translation>1つのフローのパケットが別々の経路を通り、%1のNICは遅れたパケットをすべてロスと見なします。</translation>
    </message>
    <message>
        <source>Keep each flow on one path, or use NICs that place packets out of order.</source>
        <translation>各フローを1つの経路に保つか、順序の乱れたパケットを受け取れるNICを使ってください。</translation>
    </message>
    <message>
        <source>Such a connection keeps %1 of its rate.</source>
        <translation>そのような接続の速度は本来の%1になります。</translation>
    </message>
    <message>
        <source>On %1, a port pauses at %2 and marking starts only at %3. Senders are paused before they are told to slow down.</source>
        <translation>%1では、ポートが%2でポーズする一方、マーキングは%3でようやく始まります。送信側は減速を通知される前にポーズされます。</translation>
    </message>
    <message>
        <source>Mark well below the pause threshold.</source>
        <translation>ポーズのしきい値より十分低い位置でマーキングしてください。</translation>
    </message>
    <message>
        <source>Nothing is marked until %1 inputs feed one queue.</source>
        <translation>%1個の入力が1つのキューに集まるまで、何もマーキングされません。</translation>
    </message>
    <message>
        <source>On %1, only %2 of packets are marked by the time that a queue holds %3.</source>
        <translation>%1では、キューが%3に達した時点でもパケットの%2しかマーキングされません。</translation>
    </message>
    <message>
        <source>ECN is off on %1, so only pauses or drops hold senders back, and they hit other flows too.</source>
        <translation>%1でECNが無効なため、送信側を抑えるのはポーズか破棄だけで、他のフローにも影響します。</translation>
    </message>
    <message>
        <source>Mark with ECN, and reach full marking before the pause threshold.</source>
        <translation>ECNでマーキングし、ポーズのしきい値より手前で全パケットがマーキングされるようにしてください。</translation>
    </message>
    <message>
        <source>Switches mark congestion, but the NICs of %1 keep to static limits, which cannot follow it.</source>
        <translation>スイッチは輻輳をマーキングしますが、%1のNICは固定のレート制限に従うため、輻輳に追従できません。</translation>
    </message>
    <message>
        <source>Switches mark congestion, but the NICs of %1 do not slow down, so congestion ends in pauses or drops.</source>
        <translation>スイッチは輻輳をマーキングしますが、%1のNICが減速しないため、輻輳はポーズか破棄に至ります。</translation>
    </message>
    <message>
        <source>Two of them that send to one port are paused after %1.</source>
        <translation>そのうち2つが1つのポートに送信すると、%1後にポーズされます。</translation>
    </message>
    <message>
        <source>The NICs of %1 start slowly and halve their rate at a mark, as TCP does. Collectives come in bursts that need the full rate at once.</source>
        <translation>%1のNICはTCPと同様に低速で始め、マークを受けるとレートを半減します。集合通信はバースト的で、すぐにフルレートを必要とします。</translation>
    </message>
    <message>
        <source>One mark takes %1 from a NIC at full rate.</source>
        <translation>マーク1つで、フルレートのNICから%1が失われます。</translation>
    </message>
    <message>
        <source>The NICs of %1 are held to %2 of their rate, even on an idle fabric.</source>
        <translation>%1のNICは、ファブリックが空いていてもレートの%2に制限されます。</translation>
    </message>
    <message>
        <source>%1 of each NIC goes unused, and %2 senders to one port still overload it.</source>
        <translation>各NICの%1が使われず、それでも%2台の送信側が1つのポートに集中すると過負荷になります。</translation>
    </message>
    <message>
        <source>The ETS shares on %1 add up to %2, so a link cannot honour them all.</source>
        <translation>%1のETS配分は合計%2で、リンクはすべてを満たせません。</translation>
    </message>
    <message>
        <source>Give storage what RoCE leaves.</source>
        <translation>ストレージにはRoCEの残りを割り当ててください。</translation>
    </message>
    <message>
        <source>Scaled to fit, RoCE is sure of %1 of a link, and not %2.</source>
        <translation>収まるように縮小すると、RoCEに保証されるのはリンクの%2ではなく%1です。</translation>
    </message>
    <message>
        <source>On %1, ETS gives storage more of a full link than RoCE, for which every GPU waits.</source>
        <translation>%1では、リンクが満杯のとき、ETSはすべてのGPUが待つRoCEよりもストレージに多くを割り当てます。</translation>
    </message>
    <message>
        <source>Give RoCE the larger share, such as %1.</source>
        <translation>RoCEの配分を大きくしてください（例: %1）。</translation>
    </message>
    <message>
        <source>While storage fills a link, RoCE gets %1 of it, and takes %2 as long there.</source>
        <translation>ストレージがリンクを埋めている間、RoCEが得るのはその%1で、そこでの所要時間は%2になります。</translation>
    </message>
    <message>
        <source>%1 pauses priority %2, and %3 priority %4.</source>
        <translation>%1は優先度%2を、%3は優先度%4をポーズします。</translation>
    </message>
    <message>
        <source>%1 pauses priority %2, and %3 has PFC off.</source>
        <translation>%1は優先度%2をポーズしますが、%3ではPFCが無効です。</translation>
    </message>
    <message>
        <source>The cable is lossy, so congestion drops packets there.</source>
        <translation>このケーブルはロッシーなため、輻輳するとパケットが破棄されます。</translation>
    </message>
    <message>
        <source>Turn PFC on for priority %1 on every NIC and switch.</source>
        <translation>すべてのNICとスイッチで、優先度%1のPFCを有効にしてください。</translation>
    </message>
    <message>
        <source>That holds for %1 of the bundle&apos;s %2 cables.</source>
        <translation>バンドルのケーブル%2本のうち%1本が該当します。</translation>
    </message>
    <message>
        <source>After a pause, %1 still arrives over %2 at %3, and %4 has room for %5. The rest is dropped.</source>
        <translation>ポーズ後も、%3では%2のケーブルから%1が届きますが、%4の空きは%5です。残りは破棄されます。</translation>
    </message>
    <message>
        <source>Size the headroom for each cable.</source>
        <translation>ケーブルごとにヘッドルームのサイズを決めてください。</translation>
    </message>
    <message>
        <source>The buffer cannot hold the headroom of all its ports. Choose a switch with a deeper one, or make the long cables lossy.</source>
        <translation>バッファに全ポートのヘッドルームが収まりません。バッファの深いスイッチを選ぶか、長いケーブルをロッシーにしてください。</translation>
    </message>
    <message>
        <source>Each pause drops up to %1 on a cable.</source>
        <translation>ポーズのたびに、ケーブル1本あたり最大%1が破棄されます。</translation>
    </message>
    <message>
        <source>If all its ports pause at once, %1 must hold %2, and its buffer is %3.</source>
        <translation>全ポートが同時にポーズすると、%1は%2を保持する必要がありますが、バッファは%3です。</translation>
    </message>
    <message>
        <source>Pause earlier (a lower XOFF), make the long cables lossy, or choose a switch with a deeper buffer.</source>
        <translation>早めにポーズする（XOFFを下げる）か、長いケーブルをロッシーにするか、バッファの大きいスイッチを選んでください。</translation>
    </message>
    <message>
        <source>The buffer covers %1 of what its ports may ask for. Beyond that, packets are dropped.</source>
        <translation>バッファでまかなえるのは、ポートが要求しうる量の%1です。それを超えるとパケットが破棄されます。</translation>
    </message>
    <message>
        <source>There is no watchdog on %1. A stuck port there holds its pause until someone acts.</source>
        <translation>%1にはウォッチドッグがありません。そこでポートがスタックすると、誰かが対処するまでポーズが続きます。</translation>
    </message>
    <message>
        <source>Turn the PFC watchdog on. It catches a port that is stuck, but not one that is merely slow.</source>
        <translation>PFCウォッチドッグを有効にしてください。スタックしたポートは検出できますが、単に遅いだけのポートは検出できません。</translation>
    </message>
    <message>
        <source>RoCE crosses %1 with neither PFC nor DCQCN, so only lost packets hold its senders back.</source>
        <translation>RoCEがPFCもDCQCNもなしで%1を通るため、送信側を抑えるのはパケットロスだけです。</translation>
    </message>
    <message>
        <source>Mark with ECN and run DCQCN on the NICs, or turn PFC on.</source>
        <translation>ECNでマーキングしてNICでDCQCNを動作させるか、PFCを有効にしてください。</translation>
    </message>
    <message>
        <source>Any two senders that meet at one port overflow its buffer.</source>
        <translation>2つの送信元が1つのポートで合流するだけで、バッファーがあふれます。</translation>
    </message>
    <message>
        <source>%1 Once they are full, none of them drains.</source>
        <translation>%1いったん満杯になると、どれも排出されません。</translation>
    </message>
    <message>
        <source>Wire the switches so that no path goes down and then up again, or have the subnet manager route up and down only.</source>
        <translation>下ってから再び上る経路ができないようにスイッチを配線するか、サブネットマネージャーにUp/Downルーティングのみを使わせてください。</translation>
    </message>
    <message>
        <source>Wire the switches so that no path goes down and then up again, or make one cable of the loop lossy.</source>
        <translation>いったん下ってから再び上る経路がないようにスイッチを配線するか、ループ内のケーブル1本をロッシーにしてください。</translation>
    </message>
    <message>
        <source>The traffic of %1 shares the lossless priority, so a slow disk can pause training.</source>
        <translation>%1のトラフィックがロスレスの優先度を共有しているため、遅いディスクが学習をポーズさせる可能性があります。</translation>
    </message>
    <message>
        <source>Give storage a priority of its own.</source>
        <translation>ストレージに専用の優先度を割り当ててください。</translation>
    </message>
    <message>
        <source>No marking is trusted on %1, so RoCE falls into a lossy class there.</source>
        <translation>%1ではどのマーキングも信頼されないため、RoCEはそこでロッシーなクラスに入ります。</translation>
    </message>
    <message>
        <source>Trust DSCP on every hop.</source>
        <translation>すべてのホップでDSCPを信頼してください。</translation>
    </message>
    <message>
        <source>CoS is trusted on %1, but it lives in the VLAN tag, which routed cables do not carry.</source>
        <translation>%1ではCoSを信頼していますが、CoSはVLANタグ内にあり、ルーティングされるケーブルはタグを運びません。</translation>
    </message>
    <message>
        <source>Traffic takes %1 of the %2 cables.</source>
        <translation>トラフィックが使うのは、ケーブル%2本のうち%1本です。</translation>
    </message>
    <message>
        <source>Without %1, the largest part that is left joins %2 of the %3 GPUs.</source>
        <translation>%1を失うと、残る最大の部分がつなぐのはGPU %3基のうち%2基です。</translation>
    </message>
    <message>
        <source>That costs it no time here, but a ring leaves a leaf %1 times, and takes uplinks from other traffic.</source>
        <translation>ここでは時間の損失はありませんが、リングはリーフの外に%1回出て、他のトラフィックのアップリンクを奪います。</translation>
    </message>
    <message>
        <source>%1 needs %2 ports and has %3, so this cannot be built as drawn.</source>
        <translation>%1には%2ポートが必要ですが%3ポートしかないため、構成図どおりには構築できません。</translation>
    </message>
    <message>
        <source>Add switches to %1, use fewer cables, or choose a model with more ports.</source>
        <translation>%1にスイッチを追加するか、ケーブルを減らすか、ポート数の多いモデルを選んでください。</translation>
    </message>
    <message>
        <source>The figures count on %1 more ports than it has.</source>
        <translation>計算結果は、実際より%1個多いポートを前提としています。</translation>
    </message>
    <message>
        <source>The cables of %1 would fill %2 NICs, and it has %3. Each NIC still sends at most %4.</source>
        <translation>%1のケーブルはNIC %2個分の容量ですが、NICは%3個です。各NICが送信できるのは最大%4のままです。</translation>
    </message>
    <message>
        <source>Use slower or fewer cables, unless the spare ones are for redundancy.</source>
        <translation>余分なケーブルが冗長化のためでなければ、ケーブルの速度か本数を減らしてください。</translation>
    </message>
    <message>
        <source>At most %1 of those cables&apos; capacity can be used.</source>
        <translation>これらのケーブルの容量のうち、使えるのは最大%1です。</translation>
    </message>
    <message>
        <source>The cables of %1 are given as %2, and the ports of %3 run at only %4, so this cannot be built as drawn.</source>
        <translation>%1のケーブルは%2と指定されていますが、%3のポートは%4でしか動作しないため、図のとおりには構築できません。</translation>
    </message>
    <message>
        <source>The cables of %1 run at %2, and the NICs of %3 at only %4, which sets the pace.</source>
        <translation>%1のケーブルは%2で動作しますが、%3のNICは%4しかなく、これが速度を決めます。</translation>
    </message>
    <message>
        <source>Let the cables run at %1, or choose a faster model.</source>
        <translation>ケーブルを%1で動作させるか、より高速なモデルを選んでください。</translation>
    </message>
    <message>
        <source>Each cable carries %1 of its stated rate.</source>
        <translation>各ケーブルが伝送するのは、公称速度の%1です。</translation>
    </message>
    <message>
        <source>The cables of %1 are %2 long, and their optics, %3, reach only %4.</source>
        <translation>%1のケーブルは長さ%2ですが、その光モジュール%3は%4しか届きません。</translation>
    </message>
    <message>
        <source>Choose optics with a longer reach. Where a carrier&apos;s equipment covers the distance, name none and put them in the cable&apos;s price.</source>
        <translation>伝送距離の長い光モジュールを選んでください。通信事業者の装置がその距離をカバーする場合は、光モジュールを指定せず、ケーブルの価格に含めてください。</translation>
    </message>
    <message>
        <source>They fall %1 short, so the cables may stay dark. The figures count all %2.</source>
        <translation>%1足りないため、ケーブルがリンクアップしない可能性があります。計算結果には%2本すべてが含まれています。</translation>
    </message>
    <message>
        <source>The cables of %1 run at %2, and their optics, %3, at only %4. The figures take the cables&apos; rate.</source>
        <translation>%1のケーブルは%2で動作しますが、その光モジュール%3は%4しかありません。計算結果はケーブルの速度を使っています。</translation>
    </message>
    <message>
        <source>Choose faster optics, or let the cables run at %1.</source>
        <translation>より高速な光モジュールを選ぶか、ケーブルを%1で動作させてください。</translation>
    </message>
    <message>
        <source>No cable reaches %1.</source>
        <translation>%1にはケーブルが接続されていません。</translation>
    </message>
    <message>
        <source>Wire them, or remove them.</source>
        <translation>配線するか、削除してください。</translation>
    </message>
    <message>
        <source>No server is wired to %1.</source>
        <translation>%1にはサーバーが配線されていません。</translation>
    </message>
    <message>
        <source>A rail bundle uses leaves in sets of one for each NIC, and dual homing uses them in pairs.</source>
        <translation>レールのバンドルはNICごとに1台ずつのリーフを1組として使い、デュアルホーミングは2台1組で使います。</translation>
    </message>
    <message>
        <source>The loss of any one switch of %1 cuts some leaves off from the rest.</source>
        <translation>%1のスイッチをどれか1台でも失うと、一部のリーフが孤立します。</translation>
    </message>
    <message>
        <source>The loss of one switch, %1, cuts some leaves off from the rest.</source>
        <translation>スイッチ%1の1台を失うと、一部のリーフが孤立します。</translation>
    </message>
    <message>
        <source>Add a second switch beside it, and wire it the same way.</source>
        <translation>隣に2台目のスイッチを追加し、同じように配線してください。</translation>
    </message>
    <message>
        <source>Add a second cable, to another switch and by another route if you can.</source>
        <translation>2本目のケーブルを、できれば別のスイッチへ別の敷設ルートで追加してください。</translation>
    </message>
    <message>
        <source>The pod of %1 has %2 down and %3 forwarding up to the core.</source>
        <translation>%1のポッドは下りが%2、コアへの転送中の上りが%3です。</translation>
    </message>
    <message>
        <source>Add cables to the core, or accept it where jobs mostly stay in their pod.</source>
        <translation>コアへのケーブルを追加するか、ジョブがほぼポッド内に収まるなら、このまま受け入れてください。</translation>
    </message>
    <message>
        <source>Traffic that all leaves the pod gets %1 of its downlinks&apos; rate.</source>
        <translation>すべてがポッド外へ出るトラフィックは、ダウンリンク速度の%1になります。</translation>
    </message>
    <message>
        <source>%1 has %2 down and %3 forwarding up.</source>
        <translation>%1は下りが%2、転送中の上りが%3です。</translation>
    </message>
    <message>
        <source>Add uplinks, or accept it where jobs are compact rings that mostly stay on their leaf.</source>
        <translation>アップリンクを追加するか、ジョブがほぼリーフ内に収まるコンパクトなリングであれば、このまま受け入れてください。</translation>
    </message>
    <message>
        <source>Traffic that all leaves the leaf gets %1 of its downlinks&apos; rate.</source>
        <translation>すべてがリーフの外に出るトラフィックでは、ダウンリンクの速度の%1しか得られません。</translation>
    </message>
    <message>
        <source>One VLAN holds %1 servers in halls %2. EVPN suppresses most of its flooding.</source>
        <translation>1つのVLANに、ホール%2のサーバー%1台が含まれています。フラッディングの大半はEVPNが抑制します。</translation>
    </message>
    <message>
        <source>One flood domain holds %1 servers in halls %2. Broadcasts reach them all, and the VLAN crosses on one path only.</source>
        <translation>1つのフラッディングドメインに、ホール%2のサーバー%1台が含まれています。ブロードキャストはそのすべてに届き、VLANは1つの経路でしかホール間を渡りません。</translation>
    </message>
    <message>
        <source>Route between the halls if nothing needs layer 2 in both.</source>
        <translation>両方にまたがるレイヤー2が不要なら、ホール間をルーティングにしてください。</translation>
    </message>
    <message>
        <source>Route between the halls, or use VXLAN EVPN where something needs layer 2 in both.</source>
        <translation>ホール間をルーティングにするか、両方にまたがるレイヤー2が必要な箇所ではVXLAN EVPNを使用してください。</translation>
    </message>
    <message>
        <source>Job %1 has dual-homed servers, but the NICs of %2 have one leaf each, and a job stops when any of its NICs does.</source>
        <translation>ジョブ%1にはデュアルホームのサーバーがありますが、%2のNICはそれぞれリーフ1台にしかつながっておらず、NICが1つでも止まるとジョブは停止します。</translation>
    </message>
    <message>
        <source>Job %1 runs on %2, whose NICs have one leaf each, and a job stops when any of its NICs does.</source>
        <translation>ジョブ%1は%2で動作しますが、そのNICはそれぞれリーフ1台にしかつながっておらず、NICが1つでも止まるとジョブは停止します。</translation>
    </message>
    <message>
        <source>Give each NIC a cable to two leaves (homing 2), or plan on the restarts.</source>
        <translation>各NICを2台のリーフに接続する（ホーミング2）か、再起動を見込んで計画してください。</translation>
    </message>
    <message>
        <source>Spanning tree leaves %1 with one spine, %2. The others wait in reserve.</source>
        <translation>スパニングツリーにより、%1が使えるスパインは%2の1台だけです。ほかは予備として待機します。</translation>
    </message>
    <message>
        <source>Route between leaves and spines, with VXLAN EVPN on top where something needs layer 2.</source>
        <translation>リーフとスパインの間はルーティングにし、レイヤー2が必要な箇所ではその上でVXLAN EVPNを使用してください。</translation>
    </message>
    <message>
        <source>%1 and %2 have parallel cables, and OTV&apos;s tunnel hashes onto one of them.</source>
        <translation>%1と%2の間には並列のケーブルがありますが、OTVのトンネルはそのうち1本にハッシュされます。</translation>
    </message>
    <message>
        <source>%1 and %2 have parallel cables, and spanning tree blocks all but one.</source>
        <translation>%1と%2の間には並列のケーブルがありますが、スパニングツリーが1本を残してすべてブロックします。</translation>
    </message>
    <message>
        <source>Depolarise the tunnel.</source>
        <translation>トンネルのデポラライズ（偏り解消）を有効にしてください。</translation>
    </message>
    <message>
        <source>Aggregate the cables into one link.</source>
        <translation>ケーブルを1つのリンクに集約してください。</translation>
    </message>
    <message>
        <source>The cables of %1 are aggregated, so %2 hashes onto them, although its balancing is &quot;%3&quot;.</source>
        <translation>%1のケーブルは集約されているため、%2は負荷分散が「%3」であってもハッシュで振り分けます。</translation>
    </message>
    <message>
        <source>Route over each cable by itself.</source>
        <translation>ケーブルごとに個別にルーティングしてください。</translation>
    </message>
    <message>
        <source>In the order of its ranks, job %1 changes hall %2 times, where %3 would do.</source>
        <translation>ランク順にたどると、ジョブ%1はホールを%2回移りますが、%3回で足ります。</translation>
    </message>
    <message>
        <source>In the order of its ranks, job %1 changes leaf %2 times, where %3 would do.</source>
        <translation>ランク順にたどると、ジョブ%1はリーフを%2回移りますが、%3回で足ります。</translation>
    </message>
    <message>
        <source>List the job&apos;s servers hall by hall and leaf by leaf.</source>
        <translation>ジョブのサーバーをホールごと、リーフごとに並べてください。</translation>
    </message>
    <message>
        <source>Have the scheduler give a job servers that are next to each other, and rank them in that order.</source>
        <translation>スケジューラーが隣接するサーバーをジョブに割り当て、その順にランクを付けるようにしてください。</translation>
    </message>
    <message>
        <source>Job %1 spans %2 halls, and hall %3 has room for all of it.</source>
        <translation>ジョブ%1は%2か所のホールにまたがっていますが、ホール%3に全体を収容できます。</translation>
    </message>
    <message>
        <source>Keep the job in hall %1.</source>
        <translation>ジョブをホール%1内に収めてください。</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>ほか%1件</translation>
    </message>
    <message numerus="yes">
        <source>Job %1 cannot run, so %2 GPUs stand idle.</source>
        <comment>Jobs %1 cannot run, so %2 GPUs stand idle.</comment>
        <translation>
            <numerusform>ジョブ%1を実行できないため、GPU %2基が遊休状態になります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its loss cuts off %n GPU that no single switch or cable in it would.</source>
        <comment>Its loss cuts off %n GPUs that no single switch or cable in it would.</comment>
        <translation>
            <numerusform>これを失うと、その中のスイッチやケーブルの単一障害では孤立しないGPU %n基が孤立します。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n port can drop packets unseen.</source>
        <comment>%n ports can drop packets unseen.</comment>
        <translation>
            <numerusform>%n個のポートで、気付かれずにパケットが破棄される可能性があります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its %n GPU stands idle.</source>
        <comment>Its %n GPUs stand idle.</comment>
        <translation>
            <numerusform>そのGPU %n基が遊休状態になります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Congestion would drop packets on %n cable.</source>
        <comment>Congestion would drop packets on %n cables.</comment>
        <translation>
            <numerusform>輻輳が起きると、ケーブル%n本でパケットが破棄されます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Congestion drops packets on %n cable.</source>
        <comment>Congestion drops packets on %n cables.</comment>
        <translation>
            <numerusform>ケーブル%n本で、輻輳時にパケットが破棄されます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>RoCE loses its class on %n cable. The figures assume that it keeps it.</source>
        <comment>RoCE loses its class on %n cables. The figures assume that it keeps it.</comment>
        <translation>
            <numerusform>RoCEはケーブル%n本でクラスを失います。計算結果はクラスが維持されると仮定しています。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n device is paid for and not put to use in the fabric.</source>
        <comment>%n devices are paid for and not put to use in the fabric.</comment>
        <translation>
            <numerusform>デバイス%n台が、費用はかかるのにファブリックで使われていません。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1, one cable has no alternative: its loss cuts some leaves off from the rest.</source>
        <comment>In %1, %n cables have no alternative: the loss of one cuts some leaves off from the rest.</comment>
        <translation>
            <numerusform>%1には代替のないケーブルが%n本あり、1本でも失うと一部のリーフが孤立します。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The loss of %n leaf stops its %1 GPUs, about every %2.</source>
        <comment>The loss of any of %n leaves stops its %1 GPUs, about every %2.</comment>
        <translation>
            <numerusform>リーフ%n台のいずれかを失うと、ジョブのGPU %1基が停止します。これは約%2ごとに起きます。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>present/lab</name>
    <message>
        <source>99th percentile, by buffer and ETS share</source>
        <translation>バッファとETS配分別の99パーセンタイル</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>未完了</translation>
    </message>
    <message>
        <source>At %1, each sender starts to send %2 to one NIC of %3.</source>
        <translation>%1の時点で、各送信側が%3の1つのNICに%2の送信を始めます。</translation>
    </message>
    <message>
        <source>From %1 on, each sender sends all it can to one NIC of %2.</source>
        <translation>%1以降、各送信側が%2の1つのNICに全力で送信します。</translation>
    </message>
    <message>
        <source>At %1, NCCL starts to gather %2 from each sender at one NIC of %3.</source>
        <translation>%1の時点で、NCCLが各送信側から%2を%3の1つのNICに集め始めます。</translation>
    </message>
    <message>
        <source>From %1 on, NCCL gathers from each sender at one NIC of %2.</source>
        <translation>%1以降、NCCLが各送信側から%2の1つのNICにデータを集めます。</translation>
    </message>
    <message>
        <source>One NIC of %1 is loaded to 80%, and stops taking data at %2.</source>
        <translation>%1の1つのNICに80%の負荷がかかり、%2の時点でデータの受信を止めます。</translation>
    </message>
    <message>
        <source>One NIC of %1 is loaded to 80%, and slows to %2 of its rate at %3.</source>
        <translation>%1の1つのNICに80%の負荷がかかり、%3の時点で速度が%2に低下します。</translation>
    </message>
    <message>
        <source>At %1, each sender starts to send %2 of storage traffic to one NIC of %3.</source>
        <translation>%1の時点で、各送信側が%3の1つのNICに%2のストレージトラフィックの送信を始めます。</translation>
    </message>
    <message>
        <source>A ring all-reduce of %1 runs on %2 servers, from %3 on.</source>
        <translation>%1のリングAll-Reduceを、%3を先頭とする%2台のサーバーで実行します。</translation>
    </message>
    <message>
        <source>One NIC of %1 gets %2 requests of %3, which take %4 of its link. Training adds %5 bursts that take %6.</source>
        <translation>%1の1つのNICに%3のリクエストが%2件届き、リンクの%4を使います。これに、%6を使う学習のバーストが%5回加わります。</translation>
    </message>
    <message>
        <source>They are in %1 halls.</source>
        <translation>これらは%1か所のホールにあります。</translation>
    </message>
    <message>
        <source>There are %1 senders, in %2 halls.</source>
        <translation>送信側は%1台で、%2か所のホールにあります。</translation>
    </message>
    <message>
        <source>It takes %1, which is %2 the time at the NICs&apos; full rate. Its bus bandwidth is %3.</source>
        <translation>所要時間は%1で、NICがフルレートの場合の%2です。バス帯域幅は%3です。</translation>
    </message>
    <message>
        <source>All of it arrives in %1, at %2.</source>
        <translation>すべてが%1で届き、速度は%2です。</translation>
    </message>
    <message>
        <source>It has not finished after %1, and arrives at %2.</source>
        <translation>%1経っても完了せず、受信速度は%2です。</translation>
    </message>
    <message>
        <source>The receiver takes %1 on its link of %2.</source>
        <translation>受信側は%2のリンクで%1を受信します。</translation>
    </message>
    <message>
        <source>No port is paused.</source>
        <translation>ポーズされるポートはありません。</translation>
    </message>
    <message>
        <source>One port is paused, first at %1, for %2 in all.</source>
        <translation>1つのポートが、%1の時点から合計%2ポーズされます。</translation>
    </message>
    <message>
        <source>Pauses start at %1 and reach %2 ports, all on switches; the worst is paused for %3.</source>
        <translation>ポーズは%1の時点で始まり、%2個のポート（すべてスイッチ）に波及します。最長のものは%3ポーズされます。</translation>
    </message>
    <message>
        <source>Pauses start at %1 and reach %2 ports, %3 of them on NICs; the worst is paused for %4.</source>
        <translation>ポーズは%1の時点で始まり、%2個のポート（うち%3個はNIC）に波及します。最長のものは%4ポーズされます。</translation>
    </message>
    <message>
        <source>The victim is not slowed, and gets %1.</source>
        <translation>被害フローは遅くならず、%1を得ます。</translation>
    </message>
    <message>
        <source>The victim falls from %1 to a standstill.</source>
        <translation>被害フローは%1から完全な停止に陥ります。</translation>
    </message>
    <message>
        <source>The victim falls from %1 to a mean of %2, and has recovered by the end.</source>
        <translation>被害フローは%1から平均%2に低下し、終了までに回復します。</translation>
    </message>
    <message>
        <source>The victim falls from %1 to a mean of %2.</source>
        <translation>被害フローは%1から平均%2に低下します。</translation>
    </message>
    <message>
        <source>At %1, packets have outlived the head-of-queue lifetime so often that the switch drops them all.</source>
        <translation>%1の時点で、パケットがキュー先頭の寿命を繰り返し超えたため、スイッチはすべて破棄します。</translation>
    </message>
    <message>
        <source>The receiver&apos;s switch has no head-of-queue lifetime, so packets wait until someone acts.</source>
        <translation>受信側のスイッチにはキュー先頭の寿命がないため、誰かが対処するまでパケットは待ち続けます。</translation>
    </message>
    <message>
        <source>The run ends before the %1 after which the switch drops all that waits.</source>
        <translation>スイッチが待機中のパケットをすべて破棄するまでの%1が経過する前に、実行が終わります。</translation>
    </message>
    <message>
        <source>The watchdog acts at %1.</source>
        <translation>ウォッチドッグは%1の時点で作動します。</translation>
    </message>
    <message>
        <source>A watchdog does not catch a receiver that is merely slow.</source>
        <translation>単に遅いだけの受信側は、ウォッチドッグでは検出できません。</translation>
    </message>
    <message>
        <source>The receiver&apos;s switch has no watchdog, so the pauses last until someone acts.</source>
        <translation>受信側のスイッチにはウォッチドッグがないため、誰かが対処するまでポーズが続きます。</translation>
    </message>
    <message>
        <source>The run ends before the watchdog&apos;s %1 are up.</source>
        <translation>ウォッチドッグの%1が経過する前に実行が終了します。</translation>
    </message>
    <message>
        <source>Nothing is dropped.</source>
        <translation>破棄はありません。</translation>
    </message>
    <message>
        <source>Drops come to %1, with what the watchdog discards.</source>
        <translation>破棄量は、ウォッチドッグによる分を含めて%1です。</translation>
    </message>
    <message>
        <source>Drops come to %1, most of all at %2, where the headroom runs out.</source>
        <translation>破棄量は%1で、ヘッドルームが尽きる%2で最も多くなります。</translation>
    </message>
    <message>
        <source>Drops come to %1, most of all at %2.</source>
        <translation>破棄量は%1で、%2で最も多くなります。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>%1 NIC %2</source>
        <translation>%1 NIC %2</translation>
    </message>
    <message>
        <source>First server</source>
        <translation>最初のサーバー</translation>
    </message>
    <message>
        <source>Receiver</source>
        <translation>受信側</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>サーバー</translation>
    </message>
    <message>
        <source>Senders</source>
        <translation>送信側</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>メッセージ</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>リクエスト</translation>
    </message>
    <message>
        <source>Each sends</source>
        <translation>各送信量</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>制限時間</translation>
    </message>
    <message>
        <source>Run for</source>
        <translation>実行時間</translation>
    </message>
    <message>
        <source>Still takes</source>
        <translation>残る受信速度</translation>
    </message>
    <message>
        <source>Many NICs send to one at once, beside a flow that goes elsewhere.</source>
        <translation>多数のNICが1つのNICに同時に送信し、その横を別の宛先へのフローが流れます。</translation>
    </message>
    <message>
        <source>A NIC stops taking data in the middle of steady traffic.</source>
        <translation>定常的なトラフィックの最中に、NICがデータの受信を止めます。</translation>
    </message>
    <message>
        <source>A NIC takes only a part of its rate, as behind a poor PCIe link.</source>
        <translation>PCIeリンクが不調なときのように、NICが速度の一部しか受信しません。</translation>
    </message>
    <message>
        <source>Storage sends a burst to a server that is receiving training traffic.</source>
        <translation>学習トラフィックを受信中のサーバーに、ストレージがバーストを送信します。</translation>
    </message>
    <message>
        <source>A small all-reduce spans the quiet fabric, on every rail.</source>
        <translation>小さなAll-Reduceを、空いたファブリック全体の全レールで実行します。</translation>
    </message>
    <message>
        <source>Small requests reach a server that also takes bursts of training traffic.</source>
        <translation>学習トラフィックのバーストも受けるサーバーに、小さなリクエストが届きます。</translation>
    </message>
    <message>
        <source>An incast in which each sender keeps to NCCL&apos;s buffers.</source>
        <translation>各送信側がNCCLのバッファの範囲内で送信するインキャストです。</translation>
    </message>
    <message>
        <source>%1 → %2 #%3</source>
        <translation>%1 → %2 #%3</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>No storage reaches the receiver, so servers stand in.</source>
        <translation>受信側に到達できるストレージがないため、サーバーで代用します。</translation>
    </message>
    <message>
        <source>A port that is out of credits counts as paused.</source>
        <translation>クレジットが尽きたポートはポーズ中として数えます。</translation>
    </message>
    <message>
        <source>The victim is training traffic, %1.</source>
        <translation>被害フローは学習トラフィック（%1）です。</translation>
    </message>
    <message>
        <source>The victim, %1, shares a sender&apos;s cable.</source>
        <translation>被害フロー（%1）は、送信側の1つとケーブルを共有します。</translation>
    </message>
    <message>
        <source>The deepest queue is %1, at %2.</source>
        <translation>最も深いキューは%2の%1です。</translation>
    </message>
    <message>
        <source>The buffers deadlock at %1.</source>
        <translation>バッファは%1の時点でデッドロックします。</translation>
    </message>
    <message>
        <source>The run was too large to finish: these figures cover %1.</source>
        <translation>実行が大きすぎて完了できませんでした。これらの結果の対象は%1です。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>制御</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>実験</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>所要時間</translation>
    </message>
    <message>
        <source>Bus bandwidth</source>
        <translation>バス帯域幅</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>スループット</translation>
    </message>
    <message>
        <source>Victim&apos;s rate</source>
        <translation>被害フロー速度</translation>
    </message>
    <message>
        <source>Longest paused</source>
        <translation>最長ポーズ</translation>
    </message>
    <message>
        <source>Ports paused</source>
        <translation>ポーズポート数</translation>
    </message>
    <message>
        <source>Peak queue</source>
        <translation>最大キュー</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>破棄量</translation>
    </message>
    <message>
        <source>over %1</source>
        <translation>%1超</translation>
    </message>
    <message>
        <source>As drawn (%1)</source>
        <translation>現在の構成（%1）</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>クラスなし</translation>
    </message>
    <message>
        <source>longer than the run</source>
        <translation>実行時間超</translation>
    </message>
    <message>
        <source>On the quiet fabric a request takes %1.</source>
        <translation>空いたファブリックでは、リクエストは%1かかります。</translation>
    </message>
    <message>
        <source>In training&apos;s own class, the 99th percentile is %1 with the buffers as drawn, %2 with the shallowest and %3 with the deepest.</source>
        <translation>学習と同じクラスでは、99パーセンタイルは現在のバッファで%1、最も浅いバッファで%2、最も深いバッファで%3です。</translation>
    </message>
    <message>
        <source>In a class of its own it is %1 with an ETS share of %2, and %3 with %4.</source>
        <translation>専用のクラスでは、ETS配分が%2のとき%1、%4のとき%3です。</translation>
    </message>
    <message>
        <source>Training&apos;s slowest burst takes %1 without that class, and %2 when it has %3.</source>
        <translation>学習の最も遅いバーストの所要時間は、そのクラスがない場合は%1、そのクラスの配分が%3の場合は%2です。</translation>
    </message>
    <message>
        <source>Packets are dropped in %1 of the %2 cases. A transfer that loses its last ones waits for the NIC&apos;s retry timer, and may not finish.</source>
        <translation>%2ケースのうち%1ケースでパケットが破棄されます。末尾のパケットを失った転送はNICの再試行タイマーを待つため、完了しない場合があります。</translation>
    </message>
    <message>
        <source>The buffer of the %1 cannot hold it: %2 needs %3 of headroom and at least %4 for each of %5 queues, which is %6, and has %7.</source>
        <translation>%1のバッファには収まりません。%2にはヘッドルーム%3と、%5個のキューそれぞれに少なくとも%4、合計%6が必要ですが、あるのは%7です。</translation>
    </message>
    <message>
        <source>Its ports of %1 on %2 take %3 of that. Make those cables lossy, use fewer of them on one switch, or choose a switch with a deeper buffer.</source>
        <translation>そのうち%3を、%2のケーブルにつながる%1のポートが占めます。それらのケーブルをロッシーにするか、スイッチ1台あたりの本数を減らすか、バッファの大きいスイッチを選んでください。</translation>
    </message>
    <message>
        <source>A stuck NIC&apos;s pause lasts %1 now, and %2 with the proposal.</source>
        <translation>スタックしたNICのポーズは、現在は%1、提案では%2続きます。</translation>
    </message>
    <message>
        <source>A stuck NIC now holds its pause to the end of the run. With the proposal, the watchdog ends it after %1 and discards that NIC&apos;s traffic.</source>
        <translation>現在は、スタックしたNICのポーズが実行の最後まで続きます。提案では、ウォッチドッグが%1後にポーズを解除し、そのNICのトラフィックを破棄します。</translation>
    </message>
    <message>
        <source>The watchdog still ends a stuck NIC&apos;s pause after %1.</source>
        <translation>ウォッチドッグは引き続き、スタックしたNICのポーズを%1後に解除します。</translation>
    </message>
    <message>
        <source>The watchdog ends a stuck NIC&apos;s pause after %1 now, and after %2 with the proposal.</source>
        <translation>ウォッチドッグがスタックしたNICのポーズを解除するのは、現在は%1後、提案では%2後です。</translation>
    </message>
    <message>
        <source>In an incast, throughput goes from %1 to %2, the longest time paused from %3 to %4, and the peak queue from %5 to %6.</source>
        <translation>インキャストでは、スループットは%1から%2に、最長ポーズ時間は%3から%4に、最大キューは%5から%6になります。</translation>
    </message>
    <message>
        <source>Drops go from %1 to %2.</source>
        <translation>破棄量は%1から%2になります。</translation>
    </message>
    <message>
        <source>Drops go from %1 to none.</source>
        <translation>破棄量は%1からゼロになります。</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1: no port of %2 is lossless, so it needs no headroom.</source>
        <translation>%1: %2にはロスレスのポートがないため、ヘッドルームは不要です。</translation>
    </message>
    <message>
        <source>%1: %2 has the least room. Its headroom is %3 = %4.</source>
        <translation>%1: 最も余裕がないのは%2です。ヘッドルームは%3 = %4です。</translation>
    </message>
    <message>
        <source>With %1 of the rest kept for lossy classes, which is an assumption, each queue may hold (%2 − %3) × %4 ÷ %5 = %6.</source>
        <translation>残りの%1をロッシーなクラス用に確保すると仮定すると、各キューが保持できるのは(%2 − %3) × %4 ÷ %5 = %6です。</translation>
    </message>
    <message>
        <source>Marking needs at least %1, so the lossy classes get less.</source>
        <translation>マーキングには少なくとも%1が必要なため、ロッシーなクラスの取り分は減ります。</translation>
    </message>
    <message>
        <source>Queues beyond %1 would only add delay, so that is the limit.</source>
        <translation>%1を超えるキューは遅延を増やすだけなので、これを上限とします。</translation>
    </message>
    <message>
        <source>%1: ports pause at %2, and marking runs from %3 to %4. With every queue full, the switch holds %5 of its %6.</source>
        <translation>%1: ポートは%2でポーズし、マーキングの範囲は%3～%4です。すべてのキューが満杯のとき、スイッチは%6のうち%5を保持します。</translation>
    </message>
    <message>
        <source>One input that feeds all %1 queues at once could still be paused before any mark. To rule that out, Kmin would have to be below %2 ÷ %1 = %3.</source>
        <translation>1つの入力が%1個のキューすべてに同時に流れ込む場合は、マーキングの前にポーズされる可能性が残ります。これを防ぐには、Kminを%2 ÷ %1 = %3未満にする必要があります。</translation>
    </message>
    <message>
        <source>The incast was run with %1 pairs of XOFF and Kmax. Each wastes a share of the receiver&apos;s link and pauses a port for a share of the time, which add up to between %2 and %3. Of those that drop least, the best has XOFF at %4 of its limit, and Kmax at %5 of XOFF.</source>
        <translation>XOFFとKmaxの%1通りの組でインキャストを実行しました。どの組でも受信側リンクの一部が無駄になり、ポートが一定の割合の時間ポーズされ、両者の合計は%2～%3です。破棄が最も少ない組のうち最良のものは、XOFFが上限の%4、KmaxがXOFFの%5です。</translation>
    </message>
    <message>
        <source>The watchdog must outlast twice the time in which a full switch drains by its slowest port, %1. That is more than one of the NICs&apos; retries, %2, so give the NICs longer.</source>
        <translation>ウォッチドッグの時間は、満杯のスイッチが最も遅いポートから排出し終える時間の2倍（%1）より長くする必要があります。これはNICの再試行の1回分（%2）を超えるため、NICの時間を長くしてください。</translation>
    </message>
    <message>
        <source>The watchdog must outlast twice the time in which a full switch drains by its slowest port, %1, and act within one of the NICs&apos; retries, %2. The fabric&apos;s %3 does.</source>
        <translation>ウォッチドッグの時間は、満杯のスイッチが最も遅いポートから排出し終える時間の2倍（%1）より長く、NICの再試行の1回分（%2）以内である必要があります。ファブリックの%3はこれを満たします。</translation>
    </message>
    <message>
        <source>The watchdog must outlast twice the time in which a full switch drains by its slowest port, %1, and act within one of the NICs&apos; retries, %2. In that range, %3 is nearest to SONiC&apos;s default.</source>
        <translation>ウォッチドッグの時間は、満杯のスイッチが最も遅いポートから排出し終える時間の2倍（%1）より長く、NICの再試行の1回分（%2）以内である必要があります。この範囲では、%3がSONiCの既定値に最も近い値です。</translation>
    </message>
    <message>
        <source>There is nothing to tune: the option has no Ethernet switch with a cable.</source>
        <translation>調整するものがありません。この案には、ケーブルがつながったイーサネットスイッチがありません。</translation>
    </message>
    <message>
        <source>The option already has the proposed settings, and they fit every switch&apos;s buffer.</source>
        <translation>この案はすでに提案どおりの設定で、すべてのスイッチのバッファに収まります。</translation>
    </message>
    <message>
        <source>The proposed settings fit every switch&apos;s buffer.</source>
        <translation>提案の設定は、すべてのスイッチのバッファに収まります。</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>Proposed</source>
        <translation>提案</translation>
    </message>
    <message>
        <source>off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>ポート</translation>
    </message>
    <message>
        <source>Round trip</source>
        <translation>往復</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Response</source>
        <translation>応答</translation>
    </message>
    <message>
        <source>Headroom</source>
        <translation>ヘッドルーム</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1, before</source>
        <translation>%1（変更前）</translation>
    </message>
    <message>
        <source>%1, after</source>
        <translation>%1（変更後）</translation>
    </message>
    <message>
        <source>Headroom is the delay budget of IEEE 802.1Qbb, with the terms and response times of SONiC&apos;s headroom script. It assumes full-sized packets: small ones waste buffer cells, for which SONiC allows twice as much or more. The bounds on XOFF and Kmin are those of the DCQCN paper (Zhu and others, 2015), and the shape of the marking is the HPCC simulator&apos;s.</source>
        <translation>ヘッドルームはIEEE 802.1Qbbの遅延バジェットで、各項と応答時間はSONiCのヘッドルーム計算スクリプトに従います。フルサイズのパケットを仮定しています。小さなパケットはバッファセルを無駄にするため、SONiCは2倍以上を見込んでいます。XOFFとKminの限界値はDCQCNの論文（Zhuほか、2015年）に、マーキングの曲線はHPCCシミュレーターに従います。</translation>
    </message>
    <message numerus="yes">
        <source>There is %n sender.</source>
        <comment>There are %n senders.</comment>
        <translation>
            <numerusform>送信側は%n台です。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>present/measure</name>
    <message>
        <source>not matched</source>
        <translation>対応なし</translation>
    </message>
    <message>
        <source>%1M</source>
        <translation>%1M</translation>
    </message>
    <message>
        <source>%1G</source>
        <translation>%1G</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1ほか%2件</translation>
    </message>
    <message>
        <source>The counters differ from the prediction on %1.</source>
        <translation>%1で、カウンターが予測と異なります。</translation>
    </message>
    <message>
        <source>No counter on a cable contradicts the prediction.</source>
        <translation>予測と矛盾するケーブルのカウンターはありません。</translation>
    </message>
    <message>
        <source>Ports on a cable of the design: %1 of %2.</source>
        <translation>設計上のケーブルにつながるポート: %2個中%1個。</translation>
    </message>
    <message>
        <source>Some counters are left out, because the file does not say which device they are from.</source>
        <translation>どのデバイスのものかファイルに記載がないため、一部のカウンターを除外しました。</translation>
    </message>
    <message>
        <source>Left out, because no device of %1 has the name: %2.</source>
        <translation>%1に該当する名前のデバイスがないため除外: %2。</translation>
    </message>
    <message>
        <source>Counted for the device alone, because the cabling plan has no such port: %1.</source>
        <translation>配線計画に該当するポートがないため、デバイス単位でのみ集計: %1。</translation>
    </message>
    <message>
        <source>Give --device NAME=DEVICE for each, as in --device &quot;sw12=leaf[0]&quot;.</source>
        <translation>それぞれに --device NAME=DEVICE を指定してください（例：--device &quot;sw12=leaf[0]&quot;）。</translation>
    </message>
    <message>
        <source>Of the servers, %1 sent the most pause frames on one port: %2. A storm starts at a NIC that cannot keep up.</source>
        <translation>サーバーのうち、1つのポートで最も多くのポーズフレームを送信したのは%1です（%2）。ストームは、処理が追いつかないNICから始まります。</translation>
    </message>
    <message>
        <source>pauses %1</source>
        <translation>ポーズ%1</translation>
    </message>
    <message>
        <source>marks %1</source>
        <translation>マーク%1</translation>
    </message>
    <message>
        <source>discards %1</source>
        <translation>破棄%1</translation>
    </message>
    <message>
        <source>none counted</source>
        <translation>カウントなし</translation>
    </message>
    <message>
        <source>As expected</source>
        <translation>想定どおり</translation>
    </message>
    <message>
        <source>Unexpected</source>
        <translation>想定外</translation>
    </message>
    <message>
        <source>Queue not seen</source>
        <translation>キュー未検出</translation>
    </message>
    <message>
        <source>Cannot tell</source>
        <translation>判定不能</translation>
    </message>
    <message>
        <source>No job runs, so there is no prediction.</source>
        <translation>実行されるジョブがないため、予測はありません。</translation>
    </message>
    <message>
        <source>The model drops nothing here. Check the headroom, the MTU, and that both ends keep RoCE in the lossless class.</source>
        <translation>モデルではここで破棄は起きません。ヘッドルーム、MTU、および両端がRoCEをロスレスクラスに保っていることを確認してください。</translation>
    </message>
    <message>
        <source>The design has PFC off here, and yet there are pause frames.</source>
        <translation>設計ではここのPFCは無効ですが、ポーズフレームが出ています。</translation>
    </message>
    <message>
        <source>The model has no queue here. Look for traffic that the study lacks, uneven hashing, or a slow receiver further on.</source>
        <translation>モデルではここにキューはできません。スタディにないトラフィック、ハッシュの偏り、またはこの先の低速な受信側を調べてください。</translation>
    </message>
    <message>
        <source>The model has a queue here too.</source>
        <translation>モデルでもここにキューができます。</translation>
    </message>
    <message>
        <source>The model loses packets here too.</source>
        <translation>モデルでもここでパケットが失われます。</translation>
    </message>
    <message>
        <source>The model has these cables nearly full, or pauses that can reach them.</source>
        <translation>モデルでは、これらのケーブルはほぼ満杯か、ポーズが波及しうる状態です。</translation>
    </message>
    <message>
        <source>The model has a queue here. Either the jobs did not run, the queue is on a cable that was not read, or ECN and PFC are off.</source>
        <translation>モデルではここにキューができます。ジョブが実行されなかったか、読み取っていないケーブルにキューがあるか、ECNとPFCが無効です。</translation>
    </message>
    <message>
        <source>The model has a queue here. Read both pauses and marks to check it.</source>
        <translation>モデルではここにキューができます。確認するには、ポーズとマークの両方を読み取ってください。</translation>
    </message>
    <message>
        <source>The model has no queue here either.</source>
        <translation>モデルでもここにキューはできません。</translation>
    </message>
    <message>
        <source>The host names of %1 count from 1, so number 1 is the drawing&apos;s [0].</source>
        <translation>%1のホスト名は1から始まるため、1番が構成図の[0]にあたります。</translation>
    </message>
    <message>
        <source>The host names of %1 are taken to count from 0, as the drawing does. If they count from 1, each is placed one device too far.</source>
        <translation>%1のホスト名は、構成図と同じく0から始まるものとします。1から始まる場合は、それぞれ1台ずつ後ろにずれて対応付けられます。</translation>
    </message>
    <message>
        <source>A server&apos;s interfaces are taken to be its NICs in the order of their names.</source>
        <translation>サーバーのインターフェイスは、名前の順にそのNICに対応するものとします。</translation>
    </message>
    <message>
        <source>SONiC&apos;s port names step by fewer lanes than is usual at this rate, and are read so.</source>
        <translation>SONiCのポート名は、この速度での通常より少ないレーン数刻みになっており、そのように解釈します。</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>デバイス</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>ポート</translation>
    </message>
    <message>
        <source>Pauses received</source>
        <translation>ポーズ受信</translation>
    </message>
    <message>
        <source>Pauses sent</source>
        <translation>ポーズ送信</translation>
    </message>
    <message>
        <source>ECN marks</source>
        <translation>ECNマーク</translation>
    </message>
    <message>
        <source>Discards</source>
        <translation>破棄</translation>
    </message>
    <message>
        <source>In the design</source>
        <translation>設計上の対応</translation>
    </message>
    <message>
        <source>Cable</source>
        <translation>ケーブル</translation>
    </message>
    <message>
        <source>Ports that counted something: %1 of %2.</source>
        <translation>カウントのあったポート: %2個中%1個。</translation>
    </message>
    <message>
        <source>Bundle</source>
        <translation>バンドル</translation>
    </message>
    <message>
        <source>Cables read</source>
        <translation>読み取り本数</translation>
    </message>
    <message>
        <source>Counted</source>
        <translation>カウント</translation>
    </message>
    <message>
        <source>Predicted load</source>
        <translation>予測負荷</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Processes that ran alone</source>
        <translation>単独で実行されたプロセス</translation>
    </message>
    <message>
        <source>processes that ran alone</source>
        <translation>単独で実行されたプロセス</translation>
    </message>
    <message>
        <source>These times say nothing of the network.</source>
        <translation>この時間からネットワークについて分かることはありません。</translation>
    </message>
    <message>
        <source>Servers that are not the option&apos;s</source>
        <translation>案とは異なるサーバー</translation>
    </message>
    <message>
        <source>servers that are not the option&apos;s</source>
        <translation>案とは異なるサーバー</translation>
    </message>
    <message>
        <source>Compare the run with an option that has its servers before you look for a fault.</source>
        <translation>障害を探す前に、この実行と同じサーバーを持つ案と比較してください。</translation>
    </message>
    <message>
        <source>The job&apos;s own setting</source>
        <translation>ジョブ自身の設定</translation>
    </message>
    <message>
        <source>the job&apos;s own setting</source>
        <translation>ジョブ自身の設定</translation>
    </message>
    <message>
        <source>Give the run the variables that the option assumes, which the export of nccl.conf lists.</source>
        <translation>この案が前提とする変数を指定して実行してください。変数はnccl.confのエクスポートに記載されています。</translation>
    </message>
    <message>
        <source>NCCL&apos;s choice of algorithm</source>
        <translation>NCCLによるアルゴリズムの選択</translation>
    </message>
    <message>
        <source>To settle it, run again with NCCL_ALGO=Ring, and keep the command in the log.</source>
        <translation>確かめるには、NCCL_ALGO=Ringで再実行し、コマンドをログに残してください。</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>Test servers of one site alone. Over a long link, raise NCCL_IB_QPS_PER_CONNECTION and NCCL_BUFFSIZE.</source>
        <translation>1つのサイトのサーバーだけでテストしてください。長距離リンクではNCCL_IB_QPS_PER_CONNECTIONとNCCL_BUFFSIZEを増やしてください。</translation>
    </message>
    <message>
        <source>The servers&apos; placement</source>
        <translation>サーバーの配置</translation>
    </message>
    <message>
        <source>the servers&apos; placement</source>
        <translation>サーバーの配置</translation>
    </message>
    <message>
        <source>See which leaves the run&apos;s servers are on, or test servers on the same leaves.</source>
        <translation>実行に使ったサーバーがどのリーフにあるか確認するか、同じリーフのサーバーでテストしてください。</translation>
    </message>
    <message>
        <source>A collapse above some size</source>
        <translation>あるサイズ以上での急落</translation>
    </message>
    <message>
        <source>a collapse above some size</source>
        <translation>あるサイズ以上での急落</translation>
    </message>
    <message>
        <source>Between servers, that is usually loss or pauses under load. Read the switches&apos; and NICs&apos; counters before and after a run, and check that PFC and ECN cover NCCL&apos;s traffic class.</source>
        <translation>サーバー間では、通常は負荷時の損失かポーズが原因です。実行の前後にスイッチとNICのカウンターを読み、PFCとECNがNCCLのトラフィッククラスに適用されているか確認してください。</translation>
    </message>
    <message>
        <source>Hash collisions</source>
        <translation>ハッシュ衝突</translation>
    </message>
    <message>
        <source>hash collisions</source>
        <translation>ハッシュ衝突</translation>
    </message>
    <message>
        <source>Collisions differ from run to run, and vanish between servers on the same leaves.</source>
        <translation>衝突は実行ごとに異なり、同じリーフにつながるサーバー間では起きません。</translation>
    </message>
    <message>
        <source>TCP fallback</source>
        <translation>TCPへのフォールバック</translation>
    </message>
    <message>
        <source>With NCCL_DEBUG=INFO, “Using network Socket” means that NCCL is not using RDMA.</source>
        <translation>NCCL_DEBUG=INFOで「Using network Socket」と表示される場合、NCCLはRDMAを使用していません。</translation>
    </message>
    <message>
        <source>GPUDirect off</source>
        <translation>GPUDirect無効</translation>
    </message>
    <message>
        <source>With NCCL_DEBUG=INFO, connections that have it end in GDRDMA.</source>
        <translation>NCCL_DEBUG=INFOでは、有効な接続は末尾がGDRDMAになります。</translation>
    </message>
    <message>
        <source>ACS on the PCIe switches</source>
        <translation>PCIeスイッチのACS</translation>
    </message>
    <message>
        <source>On bare metal, lspci -vvv should show no ACSCtl with SrcValid+. A virtual machine needs ACS, and then ATS on its NICs.</source>
        <translation>ベアメタルでは、lspci -vvvにSrcValid+のACSCtlが出ないようにしてください。仮想マシンにはACSが必要で、その場合はNICのATSも必要です。</translation>
    </message>
    <message>
        <source>NICs on the wrong root</source>
        <translation>NICのPCIeルート誤り</translation>
    </message>
    <message>
        <source>In nvidia-smi topo -m, no GPU should reach its NIC by SYS.</source>
        <translation>nvidia-smi topo -mで、GPUとそのNICの間がSYSになっていてはいけません。</translation>
    </message>
    <message>
        <source>A slow NIC</source>
        <translation>遅いNIC</translation>
    </message>
    <message>
        <source>a slow NIC</source>
        <translation>遅いNIC</translation>
    </message>
    <message>
        <source>Check each NIC&apos;s link rate and PCIe width, or test servers in pairs.</source>
        <translation>各NICのリンク速度とPCIeのレーン幅を確認するか、サーバーを2台ずつテストしてください。</translation>
    </message>
    <message>
        <source>A dead rail</source>
        <translation>レールの停止</translation>
    </message>
    <message>
        <source>a dead rail</source>
        <translation>レールの停止</translation>
    </message>
    <message>
        <source>See that every port is up, and that NCCL_IB_HCA names them all.</source>
        <translation>すべてのポートがアップしていること、NCCL_IB_HCAにすべて指定されていることを確認してください。</translation>
    </message>
    <message>
        <source>NVLink not in use</source>
        <translation>NVLink未使用</translation>
    </message>
    <message>
        <source>Check nvidia-smi nvlink -s, and that NCCL_P2P_DISABLE is not set.</source>
        <translation>nvidia-smi nvlink -sの出力と、NCCL_P2P_DISABLEが設定されていないことを確認してください。</translation>
    </message>
    <message>
        <source>a flag sent with every 4 bytes of data</source>
        <translation>データ4バイトごとにフラグを送信</translation>
    </message>
    <message>
        <source>each channel carrying %1</source>
        <translation>各チャネルが%1を転送</translation>
    </message>
    <message>
        <source>one interface of each server carrying %1</source>
        <translation>各サーバーの1つのインターフェイスが%1を運ぶ場合</translation>
    </message>
    <message>
        <source>NVLink of %1</source>
        <translation>%1のNVLink</translation>
    </message>
    <message>
        <source>only PCIe between the GPUs of a server</source>
        <translation>サーバー内のGPU間がPCIeのみ</translation>
    </message>
    <message>
        <source>NICs of %1</source>
        <translation>%1のNIC</translation>
    </message>
    <message>
        <source>%1 of each server&apos;s %2 behind the other CPU</source>
        <translation>各サーバーの%2のうち%1個がもう一方のCPUの配下</translation>
    </message>
    <message>
        <source>data staged in host memory</source>
        <translation>データがホストメモリを経由</translation>
    </message>
    <message>
        <source>GPUDirect&apos;s traffic sent through the CPU</source>
        <translation>GPUDirectのトラフィックがCPUを経由</translation>
    </message>
    <message>
        <source>%1 NICs sharing one way through the CPU</source>
        <translation>%1個のNICがCPU経由の1経路を共有</translation>
    </message>
    <message>
        <source>a NIC at %1 of its speed</source>
        <translation>NIC 1個の速度が%1</translation>
    </message>
    <message>
        <source>%1 of the %2 rails unused</source>
        <translation>レール%2本のうち%1本が未使用</translation>
    </message>
    <message>
        <source>flows on fixed routes</source>
        <translation>固定経路上のフロー</translation>
    </message>
    <message>
        <source>flows on fixed routes between servers scattered over the fabric</source>
        <translation>ファブリック全体に分散したサーバー間の、固定経路上のフロー</translation>
    </message>
    <message>
        <source>flows hashed as drawn</source>
        <translation>フローを構成図どおりにハッシュ</translation>
    </message>
    <message>
        <source>flows hashed, and not balanced as drawn</source>
        <translation>フローを構成図どおりに負荷分散せずハッシュ</translation>
    </message>
    <message>
        <source>flows hashed between servers scattered over the fabric</source>
        <translation>ファブリック全体に散らばったサーバー間でフローをハッシュ</translation>
    </message>
    <message>
        <source>the servers scattered over the fabric</source>
        <translation>サーバーがファブリック全体に分散</translation>
    </message>
    <message>
        <source>%1 in flight on each channel</source>
        <translation>チャネルあたり%1が転送中</translation>
    </message>
    <message>
        <source>NCCL&apos;s default queue pairs and buffer in place of the option&apos;s</source>
        <translation>この案の値ではなくNCCL既定のキューペア数とバッファー</translation>
    </message>
    <message>
        <source>the servers split between halls %1 and %2</source>
        <translation>サーバーがホール%1と%2に分散</translation>
    </message>
    <message>
        <source>the servers %1 further apart than drawn, as the time of small messages suggests</source>
        <translation>小さいメッセージの時間が示すとおり、サーバー間が図より%1遠い</translation>
    </message>
    <message>
        <source>a ring for the largest messages</source>
        <translation>最大のメッセージにリングを使用</translation>
    </message>
    <message>
        <source>a tree for the largest messages</source>
        <translation>最大のメッセージにツリーを使用</translation>
    </message>
    <message>
        <source>switches that sum (SHARP)</source>
        <translation>スイッチで集約（SHARP）</translation>
    </message>
    <message>
        <source>the time that was measured</source>
        <translation>実測と同じ時間</translation>
    </message>
    <message>
        <source>%1 less time than was measured</source>
        <translation>実測より%1短い時間</translation>
    </message>
    <message>
        <source>%1 more time than was measured</source>
        <translation>実測より%1長い時間</translation>
    </message>
    <message>
        <source>At %1 the run reached %2, and %3 should reach %4.</source>
        <translation>%1での実測は%2でしたが、%3では%4に達するはずです。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>For the largest messages the model gives %1. Anything from %2 less to %3 more counts as agreeing.</source>
        <translation>最大のメッセージでは、モデルの予測は%1です。%2短い値から%3長い値までを一致と見なします。</translation>
    </message>
    <message>
        <source>No fault makes a cluster quicker. Check that the option has the NICs, NVLink and placement of the cluster that was measured.</source>
        <translation>クラスターを速くする障害はありません。この案のNIC、NVLink、配置が、測定したクラスターと同じであることを確認してください。</translation>
    </message>
    <message>
        <source>No single fault that was tried gives these times. There may be several, or congestion or other traffic, or the option may not be the cluster that was measured.</source>
        <translation>試した単一の障害のどれも、この時間にはなりません。複数の障害、輻輳、他のトラフィックがあるか、この案が測定したクラスターと異なる可能性があります。</translation>
    </message>
    <message>
        <source>Small messages measure latency, which tells no fault from another. Run the test again with -e 8G.</source>
        <translation>小さなメッセージで測れるのはレイテンシで、障害の区別には使えません。-e 8Gを付けてテストを再実行してください。</translation>
    </message>
    <message>
        <source>Rule that out before you look for a fault.</source>
        <translation>故障を探す前に、まずこれを除外してください。</translation>
    </message>
    <message>
        <source>Times alone cannot tell these apart.</source>
        <translation>時間だけでは、これらを区別できません。</translation>
    </message>
    <message>
        <source>The run sets %1.</source>
        <translation>この実行では%1が設定されています。</translation>
    </message>
    <message>
        <source>NCCL&apos;s own messages show %1.</source>
        <translation>NCCL自身のメッセージが%1を示しています。</translation>
    </message>
    <message>
        <source>The run may have had settings that its log does not show.</source>
        <translation>ログに現れていない設定で実行された可能性があります。</translation>
    </message>
    <message>
        <source>That error could hide %1.</source>
        <translation>この誤差に%1が隠れている可能性があります。</translation>
    </message>
    <message>
        <source>Less likely: %1.</source>
        <translation>可能性の低い原因: %1。</translation>
    </message>
    <message>
        <source>Only then: %1.</source>
        <translation>その後で確認: %1。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>The rate falls from %1, which no steady fault does.</source>
        <translation>レートが%1に低下しています。定常的な故障ではこうなりません。</translation>
    </message>
    <message>
        <source>The times are about those of %1.</source>
        <translation>時間は、%1とほぼ同じです。</translation>
    </message>
    <message>
        <source>With %1, the model gives %2.</source>
        <translation>「%1」の条件では、モデルの予測は%2です。</translation>
    </message>
    <message>
        <source>Something else may slow the run as well.</source>
        <translation>ほかにも実行を遅くしている要因があるかもしれません。</translation>
    </message>
    <message>
        <source>Run again without it before you look at the hardware.</source>
        <translation>ハードウェアを調べる前に、この変数なしで再実行してください。</translation>
    </message>
    <message>
        <source>Look for other work on the GPUs, and for clocks that drop under load.</source>
        <translation>GPU上のほかの処理や、負荷時のクロック低下がないか確認してください。</translation>
    </message>
    <message>
        <source>Smaller messages ran too quickly for %1.</source>
        <translation>小さいメッセージが速すぎるため、%1は除外されます。</translation>
    </message>
    <message>
        <source>The prediction follows %1.</source>
        <translation>予測は%1に従っています。</translation>
    </message>
    <message>
        <source>The model does not follow %1, which can slow a run. Try NCCL&apos;s defaults first.</source>
        <translation>%1は実行を遅くすることがありますが、モデルには反映されません。まずNCCLの既定値で試してください。</translation>
    </message>
    <message>
        <source>Healthy hardware can give these times: %1</source>
        <translation>正常なハードウェアでもこの時間になりえます: %1</translation>
    </message>
    <message>
        <source>Within the model&apos;s known error</source>
        <translation>モデルの既知の誤差の範囲内</translation>
    </message>
    <message>
        <source>Faster than predicted</source>
        <translation>予測より高速</translation>
    </message>
    <message>
        <source>Likely cause: %1</source>
        <translation>推定原因: %1</translation>
    </message>
    <message>
        <source>Causes that fit equally: %1</source>
        <translation>同程度に当てはまる原因: %1</translation>
    </message>
    <message>
        <source>Slower than predicted, and no one cause fits</source>
        <translation>予測より低速で、単一の原因では説明できません</translation>
    </message>
    <message>
        <source>The messages are too small to judge by</source>
        <translation>メッセージが小さすぎて判断できません</translation>
    </message>
    <message>
        <source>Option %1 cannot hold this run. %2</source>
        <translation>案%1にはこの実行を収容できません。%2</translation>
    </message>
    <message>
        <source>%1 at %2 to %3 at %4</source>
        <translation>%2での%1から%4での%3</translation>
    </message>
    <message>
        <source>%1, in a ring</source>
        <translation>%1（リング）</translation>
    </message>
    <message>
        <source>%1, in a tree</source>
        <translation>%1（ツリー）</translation>
    </message>
    <message>
        <source>%1, in a draw as bad as one in 20</source>
        <translation>%1（20回に1回程度の悪い組み合わせ）</translation>
    </message>
    <message>
        <source>the placement of job %1</source>
        <translation>ジョブ%1の配置</translation>
    </message>
    <message>
        <source>the algorithm of job %1</source>
        <translation>ジョブ%1のアルゴリズム</translation>
    </message>
    <message>
        <source>The log stops before the test&apos;s end</source>
        <translation>ログがテストの終了前に途切れています</translation>
    </message>
    <message>
        <source>The test found wrong values</source>
        <translation>テストで誤った値が見つかりました</translation>
    </message>
    <message>
        <source>The test failed before its end</source>
        <translation>テストは終了前に失敗しました</translation>
    </message>
    <message>
        <source>The log&apos;s GPUs (%1) are not those of %2, whose servers have NVLink of %3.</source>
        <translation>ログのGPU（%1）は%2のものではありません。そのサーバーのNVLinkは%3です。</translation>
    </message>
    <message>
        <source>The log does not count its servers, so they are taken as full. A run with fewer ranks on each is slower with no fault. Include every Rank line.</source>
        <translation>ログからサーバー数が分からないため、各サーバーのGPUをすべて使ったものとみなします。サーバーあたりのランクが少ない実行は、障害がなくても遅くなります。すべてのRank行を含めてください。</translation>
    </message>
    <message>
        <source>Data was corrupted, so the cluster is not healthy, whatever its times. Test servers alone and then in pairs, and look for Xid and ECC errors.</source>
        <translation>データが破損したため、時間にかかわらずクラスターは正常ではありません。サーバーを単独で、次に2台ずつテストし、XidエラーとECCエラーを確認してください。</translation>
    </message>
    <message>
        <source>The test failed or was stopped after %1, so its times do not show a healthy cluster.</source>
        <translation>テストは%1の後に失敗したか停止されたため、その時間はクラスターが正常であることを示しません。</translation>
    </message>
    <message>
        <source>The test hung or was stopped after %1, unless the log was copied in part. Give the log up to its closing lines.</source>
        <translation>ログが一部だけコピーされたのでなければ、テストは%1の後にハングしたか停止されました。最後の行までのログを指定してください。</translation>
    </message>
    <message>
        <source>The run stops at %1, where the model is less sure. Run it again with -e 8G.</source>
        <translation>この実行は%1で終わっており、そのサイズではモデルの確度が下がります。-e 8Gを付けて再実行してください。</translation>
    </message>
    <message>
        <source>job %1 (transfer time × %2, latency × %3)</source>
        <translation>ジョブ%1（転送時間 × %2、レイテンシ × %3）</translation>
    </message>
    <message>
        <source>Times are calibrated, in every option, for %1.</source>
        <translation>すべての案で、%1の時間は較正済みです。</translation>
    </message>
    <message numerus="yes">
        <source>%n device is not matched.</source>
        <comment>%n devices are not matched.</comment>
        <translation>
            <numerusform>デバイス%n台が対応付けられていません。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n port that is not in the cabling plan counted nothing.</source>
        <comment>%n ports that are not in the cabling plan counted nothing.</comment>
        <translation>
            <numerusform>配線計画にないポート%n個は、何もカウントしていません。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n NIC</source>
        <comment>%n NICs</comment>
        <translation>
            <numerusform>NIC %n個</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>present/results</name>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>95th percentile</source>
        <translation>95パーセンタイル</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>ピーク</translation>
    </message>
    <message>
        <source>To the cloud</source>
        <translation>クラウドへ</translation>
    </message>
    <message>
        <source>From the cloud</source>
        <translation>クラウドから</translation>
    </message>
    <message>
        <source>Requests a second</source>
        <translation>毎秒リクエスト数</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>収まる</translation>
    </message>
    <message>
        <source>Marginal</source>
        <translation>余裕なし</translation>
    </message>
    <message>
        <source>Does not fit</source>
        <translation>収まらない</translation>
    </message>
    <message>
        <source>a cloud location, since they name none</source>
        <translation>クラウド拠点（指定がないため）</translation>
    </message>
    <message>
        <source>hall %1</source>
        <translation>ホール%1</translation>
    </message>
    <message>
        <source>the cloud location &quot;%1&quot;</source>
        <translation>クラウドロケーション「%1」</translation>
    </message>
    <message>
        <source>the risk &quot;%1&quot;</source>
        <translation>リスク「%1」</translation>
    </message>
    <message>
        <source>the route &quot;%1&quot;</source>
        <translation>敷設ルート「%1」</translation>
    </message>
    <message>
        <source>the site&apos;s entrance</source>
        <translation>サイトの引き込み口</translation>
    </message>
    <message>
        <source>flows for only %1 of %2</source>
        <translation>%2（フローが流れるのは%1本のみ）</translation>
    </message>
    <message>
        <source>other traffic fills it</source>
        <translation>他のトラフィックが帯域を占有</translation>
    </message>
    <message>
        <source>the cloud holds each flow to %1</source>
        <translation>クラウドが各フローを%1に制限</translation>
    </message>
    <message>
        <source>%1 loss holds each TCP flow to %2</source>
        <translation>%1のロスが各TCPフローを%2に制限</translation>
    </message>
    <message>
        <source>%1 of %2, less headers</source>
        <translation>%1、各%2からヘッダー分を除く</translation>
    </message>
    <message>
        <source>%1 of %2 packets a second</source>
        <translation>%1、各毎秒%2パケット</translation>
    </message>
    <message>
        <source>other traffic takes %1, and headers leave %2 of the rest</source>
        <translation>他のトラフィックが%1を使用し、ヘッダーを除くと残りの%2</translation>
    </message>
    <message>
        <source>headers leave %1 of the line rate</source>
        <translation>ヘッダーを除くと回線速度の%1</translation>
    </message>
    <message>
        <source>its contract promises %1</source>
        <translation>契約で%1を保証</translation>
    </message>
    <message>
        <source>AWS&apos;s SLA excludes hosted connections</source>
        <translation>ホスト接続はAWSのSLAの対象外</translation>
    </message>
    <message>
        <source>AWS promises %1 for its end of the VPN, and nothing for the Internet between</source>
        <translation>AWSはVPNのAWS側について%1を保証するが、途中のインターネットは保証なし</translation>
    </message>
    <message>
        <source>AWS promises only %1 until there are connections at two locations</source>
        <translation>2か所のロケーションに接続を設けるまで、AWSの保証は%1のみ</translation>
    </message>
    <message>
        <source>AWS promises %1 for connections at two locations, given Enterprise Support</source>
        <translation>AWSは、エンタープライズサポートを条件に、2か所のロケーションに接続がある場合に%1を保証</translation>
    </message>
    <message>
        <source>AWS promises %1 for two connections at each of two locations, given Enterprise Support and a review of the design</source>
        <translation>AWSは、エンタープライズサポートと設計のレビューを条件に、2か所のロケーションに各2本の接続がある場合に%1を保証</translation>
    </message>
    <message>
        <source>no SLA from the cloud</source>
        <translation>クラウド側のSLAなし</translation>
    </message>
    <message>
        <source>At the peak, %1 requests arrive each second. Local GPUs answer them all, so nothing goes to the cloud.</source>
        <translation>ピーク時には毎秒%1件のリクエストが届きます。すべてローカルGPUが応答するため、クラウドには何も送られません。</translation>
    </message>
    <message>
        <source>At the peak, %1 requests arrive each second and local GPUs answer %2. The other %3 send %4 each, or %5, and get %6 back, or %7.</source>
        <translation>ピーク時には毎秒%1件のリクエストが届き、ローカルのGPUが%2件に応答します。残りの%3件は1件あたり%4（合計%5）を送信し、%6（合計%7）を受信します。</translation>
    </message>
    <message>
        <source>Servers and storage</source>
        <translation>サーバーとストレージ</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>スイッチ</translation>
    </message>
    <message>
        <source>Cables</source>
        <translation>ケーブル</translation>
    </message>
    <message>
        <source>Optics</source>
        <translation>光モジュール</translation>
    </message>
    <message>
        <source>Circuits and transfer</source>
        <translation>回線と転送</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>作業</translation>
    </message>
    <message>
        <source>Standby</source>
        <translation>スタンバイ</translation>
    </message>
    <message>
        <source>Spare servers</source>
        <translation>予備サーバー</translation>
    </message>
    <message>
        <source>Capital</source>
        <translation>初期費用</translation>
    </message>
    <message>
        <source>Monthly bills</source>
        <translation>月額料金</translation>
    </message>
    <message>
        <source>Electricity</source>
        <translation>電気料金</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>サポート</translation>
    </message>
    <message>
        <source>Stragglers</source>
        <translation>ストラグラー</translation>
    </message>
    <message>
        <source>Pause storms</source>
        <translation>ポーズストーム</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>障害</translation>
    </message>
    <message>
        <source>Communication</source>
        <translation>通信</translation>
    </message>
    <message>
        <source>Inference not served</source>
        <translation>処理できない推論</translation>
    </message>
    <message>
        <source>Loss of the site</source>
        <translation>サイトの喪失</translation>
    </message>
    <message>
        <source>the optics of %1</source>
        <translation>%1の光モジュール</translation>
    </message>
    <message>
        <source>the standby</source>
        <translation>スタンバイ</translation>
    </message>
    <message>
        <source>%1, two ends to a cable</source>
        <translation>%1（ケーブル1本につき両端の2個）</translation>
    </message>
    <message>
        <source>Spare %1</source>
        <translation>予備の%1</translation>
    </message>
    <message>
        <source>%1 cable, %2</source>
        <translation>%1ケーブル、%2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>The cloud&apos;s fees for IPsec tunnels</source>
        <translation>クラウドのIPsecトンネル料金</translation>
    </message>
    <message>
        <source>Transfer out of the cloud, %1</source>
        <translation>クラウドからの転送、%1</translation>
    </message>
    <message>
        <source>Transfer, %1 to the cloud and %2 back</source>
        <translation>転送、クラウドへ%1、クラウドから%2</translation>
    </message>
    <message>
        <source>Standby capacity in the cloud</source>
        <translation>クラウドのスタンバイ容量</translation>
    </message>
    <message>
        <source>Copy in the cloud, %1</source>
        <translation>クラウド上のコピー、%1</translation>
    </message>
    <message>
        <source>One-off work</source>
        <translation>一時的な作業</translation>
    </message>
    <message>
        <source>A job with no compute time is a benchmark, and its time on the network has no price. Give %1 a compute time or a model to price a slower network.</source>
        <translation>計算時間のないジョブはベンチマークであり、その通信時間は金額に換算しません。遅いネットワークのコストを求めるには、%1に計算時間かモデルを指定してください。</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>none run</source>
        <translation>実行なし</translation>
    </message>
    <message>
        <source>go on</source>
        <translation>継続</translation>
    </message>
    <message>
        <source>Fails</source>
        <translation>障害箇所</translation>
    </message>
    <message>
        <source>Like it</source>
        <translation>同種</translation>
    </message>
    <message>
        <source>Uplinks lost</source>
        <translation>アップリンク喪失</translation>
    </message>
    <message>
        <source>Stranded GPUs</source>
        <translation>孤立GPU</translation>
    </message>
    <message>
        <source>Slowdown</source>
        <translation>速度低下</translation>
    </message>
    <message>
        <source>Outage</source>
        <translation>停止時間</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>ジョブ</translation>
    </message>
    <message>
        <source>Burst served</source>
        <translation>バースト処理率</translation>
    </message>
    <message>
        <source>Drained: %1.</source>
        <translation>ドレイン済み: %1。</translation>
    </message>
    <message>
        <source>The figures above and the cases below are for one more failure.</source>
        <translation>上の指標と下のケースは、さらに1件の障害が起きた場合のものです。</translation>
    </message>
    <message>
        <source>What fails: %1.</source>
        <translation>障害箇所: %1。</translation>
    </message>
    <message>
        <source>Meta, Llama 3 (H100)</source>
        <translation>Meta、Llama 3（H100）</translation>
    </message>
    <message>
        <source>384 of 419 unexpected interruptions in 54 days were not from a switch or a cable, on up to 2,048 servers. The Llama 3 Herd of Models, 2024, table 5. The default comes from this.</source>
        <translation>最大2,048台のサーバーで、54日間に起きた予期しない中断419件のうち384件は、スイッチやケーブル以外が原因でした。The Llama 3 Herd of Models、2024年、表5。既定値はこれに基づきます。</translation>
    </message>
    <message>
        <source>Meta, RSC-1 (A100)</source>
        <translation>Meta、RSC-1（A100）</translation>
    </message>
    <message>
        <source>6.50 failures in 1,000 server-days, network faults included. Kokolis and others, HPCA 2025, at second hand.</source>
        <translation>1,000サーバー日あたり6.50件の障害（ネットワーク障害を含む）。Kokolisほか、HPCA 2025（二次資料による）。</translation>
    </message>
    <message>
        <source>Meta, RSC-2 (A100)</source>
        <translation>Meta、RSC-2（A100）</translation>
    </message>
    <message>
        <source>2.34 failures in 1,000 server-days, network faults included. Kokolis and others, HPCA 2025, at second hand.</source>
        <translation>1,000サーバー日あたり2.34件の障害（ネットワーク障害を含む）。Kokolisほか、HPCA 2025（二次資料による）。</translation>
    </message>
    <message>
        <source>Alibaba Cloud</source>
        <translation>Alibaba Cloud</translation>
    </message>
    <message>
        <source>Each month 0.057% of the links from NIC to leaf fail, and 0.051% of leaves crash. Alibaba HPN, SIGCOMM 2024.</source>
        <translation>毎月、NICとリーフ間のリンクの0.057%に障害が起き、リーフの0.051%がクラッシュします。Alibaba HPN、SIGCOMM 2024。</translation>
    </message>
    <message>
        <source>Microsoft Azure</source>
        <translation>Microsoft Azure</translation>
    </message>
    <message>
        <source>A switch has a 2% chance of failing in three months, among 180,000. Singh and others, SIGCOMM CCR, 2021.</source>
        <translation>18万台の調査で、スイッチが3か月間に故障する確率は2%です。Singhほか、SIGCOMM CCR、2021年。</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>ヘッダー</translation>
    </message>
    <message>
        <source>Thin links</source>
        <translation>細いリンク</translation>
    </message>
    <message>
        <source>Other traffic</source>
        <translation>他のトラフィック</translation>
    </message>
    <message>
        <source>Uneven balancing</source>
        <translation>負荷分散の偏り</translation>
    </message>
    <message>
        <source>Lost packets</source>
        <translation>パケットロス</translation>
    </message>
    <message>
        <source>Slow NIC or PCIe</source>
        <translation>遅いNICやPCIe</translation>
    </message>
    <message>
        <source>Slow GPU</source>
        <translation>遅いGPU</translation>
    </message>
    <message>
        <source>Throttled senders</source>
        <translation>送信側の抑制</translation>
    </message>
    <message>
        <source>Pauses</source>
        <translation>ポーズ</translation>
    </message>
    <message>
        <source>Buffer overflow</source>
        <translation>バッファあふれ</translation>
    </message>
    <message>
        <source>Job %1 cannot run: the cable from %2 to %3 joins InfiniBand to Ethernet.</source>
        <translation>ジョブ%1は実行できません: %2から%3へのケーブルがInfiniBandとイーサネットをつないでいます。</translation>
    </message>
    <message>
        <source>Job %1 cannot run: the packets from %2 are too large for the MTU of %3.</source>
        <translation>ジョブ %1 は実行できません。%2 からのパケットが %3 の MTU を超えています。</translation>
    </message>
    <message>
        <source>Job %1 cannot run: %2 and %3 are in different VLANs.</source>
        <translation>ジョブ%1は実行できません: %2と%3は別のVLANにあります。</translation>
    </message>
    <message>
        <source>Job %1 cannot run: no subnet manager brings up the link from %2 to %3.</source>
        <translation>ジョブ%1は実行できません: %2から%3へのリンクを立ち上げるサブネットマネージャーがありません。</translation>
    </message>
    <message>
        <source>Job %1 cannot run: %2 drops its service level on the way to %3.</source>
        <translation>ジョブ%1は実行できません: %3への途中で、%2がそのサービスレベルを破棄します。</translation>
    </message>
    <message>
        <source>Job %1 cannot run: their partitions keep %2 and %3 apart.</source>
        <translation>ジョブ%1は実行できません: %2と%3はパーティションで隔てられています。</translation>
    </message>
    <message>
        <source>Job %1 cannot run: %2 has no gateway to the subnet of %3.</source>
        <translation>ジョブ%1は実行できません: %2には%3のサブネットへのゲートウェイがありません。</translation>
    </message>
    <message>
        <source>the fabric</source>
        <translation>ファブリック</translation>
    </message>
    <message>
        <source>a larger scale than was measured</source>
        <translation>実測より大きい規模</translation>
    </message>
    <message>
        <source>broadcast</source>
        <translation>ブロードキャスト</translation>
    </message>
    <message>
        <source>hierarchical rings</source>
        <translation>階層型リング</translation>
    </message>
    <message>
        <source>switches that sum between racks</source>
        <translation>ラック間で集約するスイッチ</translation>
    </message>
    <message>
        <source>a model&apos;s compute time</source>
        <translation>モデルの計算時間</translation>
    </message>
    <message>
        <source>Job %1 finds no free GPUs.</source>
        <translation>ジョブ%1に使える空きGPUがありません。</translation>
    </message>
    <message>
        <source>Job %1 finds no free GPUs in hall %2.</source>
        <translation>ホール%2には、ジョブ%1に使える空きGPUがありません。</translation>
    </message>
    <message>
        <source>Job %1 needs %2 GPUs, and %3 are free.</source>
        <translation>ジョブ%1にはGPUが%2基必要ですが、空きは%3基です。</translation>
    </message>
    <message>
        <source>Job %1 needs %2 GPUs, and %3 are free in hall %4.</source>
        <translation>ジョブ%1にはGPUが%2基必要ですが、ホール%4の空きは%3基です。</translation>
    </message>
    <message>
        <source>Job %1 needs %2 GPUs, and the servers that it lists have %3.</source>
        <translation>ジョブ%1にはGPUが%2基必要ですが、指定したサーバーにあるのは%3基です。</translation>
    </message>
    <message>
        <source>Job %1 asks for &quot;%2&quot;, and this option has no such GPU servers.</source>
        <translation>ジョブ%1は「%2」を要求していますが、この案にそのようなGPUサーバーはありません。</translation>
    </message>
    <message>
        <source>Job %1 asks for %2, which is already taken.</source>
        <translation>ジョブ%1が要求する%2は、すでに使われています。</translation>
    </message>
    <message>
        <source>Job %1 cannot run: %2 has no cable.</source>
        <translation>ジョブ%1は実行できません: %2にケーブルがありません。</translation>
    </message>
    <message>
        <source>Job %1 cannot run: there is no path from %2 to %3.</source>
        <translation>ジョブ%1は実行できません: %2から%3への経路がありません。</translation>
    </message>
    <message>
        <source>The model of job %1 uses more parameters or experts for one token than it has.</source>
        <translation>ジョブ%1のモデルは、1トークンに使うパラメーターまたはエキスパートが総数を超えています。</translation>
    </message>
    <message>
        <source>Job %1 has %2 GPUs, which is no multiple of tensor × pipeline = %3.</source>
        <translation>ジョブ%1のGPUは%2基で、テンソル × パイプライン = %3の倍数ではありません。</translation>
    </message>
    <message>
        <source>Job %1 has %2 pipeline stages for %3 layers.</source>
        <translation>ジョブ%1は、%3レイヤーに対してパイプラインのステージが%2個あります。</translation>
    </message>
    <message>
        <source>Job %1 has %2 data-parallel ranks for a batch of only %3.</source>
        <translation>ジョブ%1は、バッチが%3しかないのにデータ並列ランクが%2個あります。</translation>
    </message>
    <message>
        <source>The expert parallelism of job %1, %2, must divide both its %3 data-parallel ranks and its %4.</source>
        <translation>ジョブ%1のエキスパート並列数%2は、データ並列ランク数%3と%4の両方を割り切れる必要があります。</translation>
    </message>
    <message>
        <source>Data parallel</source>
        <translation>データ並列</translation>
    </message>
    <message>
        <source>Dense gradients</source>
        <translation>密な部分の勾配</translation>
    </message>
    <message>
        <source>Tensor parallel</source>
        <translation>テンソル並列</translation>
    </message>
    <message>
        <source>Expert parallel</source>
        <translation>エキスパート並列</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>パイプライン</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>headers</source>
        <translation>ヘッダー</translation>
    </message>
    <message>
        <source>thin links</source>
        <translation>細いリンク</translation>
    </message>
    <message>
        <source>other traffic</source>
        <translation>他のトラフィック</translation>
    </message>
    <message>
        <source>uneven balancing</source>
        <translation>負荷分散の偏り</translation>
    </message>
    <message>
        <source>lost packets</source>
        <translation>パケットロス</translation>
    </message>
    <message>
        <source>slow NIC or PCIe</source>
        <translation>遅いNICやPCIe</translation>
    </message>
    <message>
        <source>slow GPU</source>
        <translation>遅いGPU</translation>
    </message>
    <message>
        <source>throttled senders</source>
        <translation>送信側の抑制</translation>
    </message>
    <message>
        <source>pauses</source>
        <translation>ポーズ</translation>
    </message>
    <message>
        <source>buffer overflow</source>
        <translation>バッファあふれ</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>+%1%</source>
        <translation>+%1%</translation>
    </message>
    <message>
        <source>−%1%</source>
        <translation>−%1%</translation>
    </message>
    <message>
        <source>%1 to %2 servers</source>
        <translation>サーバー%1～%2台</translation>
    </message>
    <message>
        <source>%1 in NVL72 racks</source>
        <translation>NVL72ラックの%1</translation>
    </message>
    <message>
        <source>All-to-all on %1</source>
        <translation>%1でのAll-to-All</translation>
    </message>
    <message>
        <source>SHARP on %1</source>
        <translation>%1でのSHARP</translation>
    </message>
    <message>
        <source>Rings and trees on %1</source>
        <translation>%1でのリングとツリー</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>The error of this figure is not known, because no published run checks what decides it: %1.</source>
        <translation>この数値を左右する要因を検証した公開済みの実行結果がないため、誤差は不明です: %1。</translation>
    </message>
    <message>
        <source>Error not known. No run checks: %1</source>
        <translation>誤差は不明。未検証: %1</translation>
    </message>
    <message>
        <source>Known error: typically %1 (%2)</source>
        <translation>既知の誤差: 通常%1（%2）</translation>
    </message>
    <message>
        <source>Not validated for small messages at this scale</source>
        <translation>この規模の小さなメッセージは未検証</translation>
    </message>
    <message>
        <source>%1: against %2 published runs, times for messages from %3 were off by a median of %4, and ranged from %5 (minus is too quick). Some constants were fitted to these runs.</source>
        <translation>%1: 公開済みの実行結果%2件と比べると、%3以上のメッセージの時間は、誤差の中央値が%4、範囲が%5でした（マイナスは予測が速すぎることを示します）。一部の定数は、これらの実行結果に合わせて決めています。</translation>
    </message>
    <message>
        <source>%1: against published runs, times for messages below %2 were off by a median of %3. Some constants were fitted to these runs.</source>
        <translation>%1: 公開済みの実行結果と比べると、%2未満のメッセージの時間は、誤差の中央値が%3でした。一部の定数は、これらの実行結果に合わせて決めています。</translation>
    </message>
    <message>
        <source>%1: no published run has a message below %2.</source>
        <translation>%1: 公開済みの実行結果には、%2未満のメッセージがありません。</translation>
    </message>
    <message>
        <source>Checkpoints</source>
        <translation>チェックポイント</translation>
    </message>
    <message>
        <source>Server faults</source>
        <translation>サーバー障害</translation>
    </message>
    <message>
        <source>Switch failures</source>
        <translation>スイッチ障害</translation>
    </message>
    <message>
        <source>Cable failures</source>
        <translation>ケーブル障害</translation>
    </message>
    <message>
        <source>Halls and shared risks</source>
        <translation>ホールと共有リスク</translation>
    </message>
    <message>
        <source>Flapping cables</source>
        <translation>ケーブルのフラップ</translation>
    </message>
    <message>
        <source>Silent corruption</source>
        <translation>サイレントデータ破損</translation>
    </message>
    <message>
        <source>Early-life failures</source>
        <translation>初期故障</translation>
    </message>
    <message>
        <source>Worn optics</source>
        <translation>光モジュールの劣化</translation>
    </message>
    <message>
        <source>Waiting for a spare</source>
        <translation>予備機待ち</translation>
    </message>
    <message>
        <source>Burn-in</source>
        <translation>バーンイン</translation>
    </message>
    <message>
        <source>Power feed %1</source>
        <translation>給電系統%1</translation>
    </message>
    <message>
        <source>Rack %1</source>
        <translation>ラック%1</translation>
    </message>
    <message>
        <source>Fibre route %1</source>
        <translation>敷設ルート%1</translation>
    </message>
    <message>
        <source>Switches %1 and %2</source>
        <translation>スイッチ%1と%2</translation>
    </message>
    <message>
        <source>Two cables %1</source>
        <translation>%1のケーブル2本</translation>
    </message>
    <message>
        <source>Cables %1 and %2</source>
        <translation>ケーブル%1と%2</translation>
    </message>
    <message>
        <source>Switch %1 and cable %2</source>
        <translation>スイッチ%1とケーブル%2</translation>
    </message>
    <message>
        <source>Circuits %1 and %2</source>
        <translation>回線%1と%2</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>Server %1</source>
        <translation>サーバー%1</translation>
    </message>
    <message>
        <source>Switch %1</source>
        <translation>スイッチ%1</translation>
    </message>
    <message>
        <source>All of %1</source>
        <translation>%1の全体</translation>
    </message>
    <message>
        <source>Cable %1</source>
        <translation>ケーブル%1</translation>
    </message>
    <message>
        <source>All cables of %1</source>
        <translation>%1の全ケーブル</translation>
    </message>
    <message>
        <source>Circuit %1</source>
        <translation>回線%1</translation>
    </message>
    <message>
        <source>Hall %1</source>
        <translation>ホール%1</translation>
    </message>
    <message>
        <source>Shared risk %1</source>
        <translation>共有リスク%1</translation>
    </message>
    <message>
        <source>If %1 fails, the detours form a loop of lossless buffers through %2.</source>
        <translation>%1に障害が起きると、迂回経路が%2を通るロスレスバッファのループを形成します。</translation>
    </message>
    <message>
        <source>Flooded packets can form a loop of lossless buffers through %1.</source>
        <translation>フラッディングされたパケットが、%1を通るロスレスバッファのループを形成する可能性があります。</translation>
    </message>
    <message>
        <source>Shortest paths form a loop of lossless buffers through %1.</source>
        <translation>最短経路が、%1を通るロスレスバッファのループを形成します。</translation>
    </message>
    <message numerus="yes">
        <source>%n IPsec tunnel</source>
        <comment>%n IPsec tunnels</comment>
        <translation>
            <numerusform>IPsecトンネル%n本</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Standby site with %n GPU</source>
        <comment>Standby site with %n GPUs</comment>
        <translation>
            <numerusform>GPU %n基のスタンバイサイト</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n expert</source>
        <comment>%n experts</comment>
        <translation>
            <numerusform>エキスパート%n個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n server</source>
        <comment>%n servers</comment>
        <translation>
            <numerusform>サーバー%n台</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more switch</source>
        <comment>%n more switches</comment>
        <translation>
            <numerusform>ほかスイッチ%n台</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>report/chapters</name>
    <message>
        <source>%1 others</source>
        <translation>ほか%1案</translation>
    </message>
    <message>
        <source>All options</source>
        <translation>すべての案</translation>
    </message>
    <message>
        <source>All but %1</source>
        <translation>%1以外のすべて</translation>
    </message>
    <message>
        <source>Canary job: run %1_perf -b %2 -e %2 from nccl-tests on the job&apos;s GPUs, several times.</source>
        <translation>カナリアジョブ: ジョブのGPUで、nccl-testsの%1_perf -b %2 -e %2を数回実行してください。</translation>
    </message>
    <message>
        <source>Keep the other jobs running.</source>
        <translation>他のジョブは動かしたままにしてください。</translation>
    </message>
    <message>
        <source>Work it out from the profile of the real job.</source>
        <translation>実際のジョブのプロファイルから算出してください。</translation>
    </message>
    <message>
        <source>Read it in the test with a stalled server.</source>
        <translation>サーバーを停止させるテストで読み取ってください。</translation>
    </message>
    <message>
        <source>Take down in turn each kind of switch or cable, and repeat the benchmark.</source>
        <translation>スイッチとケーブルを種類ごとに順に停止し、ベンチマークを繰り返してください。</translation>
    </message>
    <message>
        <source>Work it out from the scheduler&apos;s log, after the first months.</source>
        <translation>最初の数か月が過ぎてから、スケジューラーのログで算出してください。</translation>
    </message>
    <message>
        <source>Replay a recorded burst, with all circuits up and with each one down.</source>
        <translation>記録したバーストを、全回線が稼働した状態と、各回線を停止した状態で再生してください。</translation>
    </message>
    <message>
        <source>Read it in the rehearsal on the standby.</source>
        <translation>スタンバイでの訓練で読み取ってください。</translation>
    </message>
    <message>
        <source>Replay the peak&apos;s requests with that part turned off.</source>
        <translation>その要素を停止した状態で、ピークのリクエストを再生してください。</translation>
    </message>
    <message>
        <source>Check it against the quotations and the bills.</source>
        <translation>見積書と請求書に照らして確認してください。</translation>
    </message>
    <message>
        <source>Enter the design as built, and analyse it again.</source>
        <translation>構築したとおりの設計を入力し、もう一度解析してください。</translation>
    </message>
    <message>
        <source>Profile the real job, and add up the time for which it waits on each kind of exchange.</source>
        <translation>実際のジョブをプロファイルし、交換の種類ごとに待ち時間を合計してください。</translation>
    </message>
    <message>
        <source>Take it from the same profile. The study assumes that kernels reach %1 of the GPUs&apos; peak.</source>
        <translation>同じプロファイルから取得してください。スタディでは、カーネルがGPUのピーク性能の%1に達すると仮定しています。</translation>
    </message>
    <message>
        <source>Profile the real job. The study takes %1 of each step to be compute.</source>
        <translation>実際のジョブをプロファイルしてください。スタディでは、各ステップのうち%1を計算時間としています。</translation>
    </message>
    <message>
        <source>Count the servers in the switches&apos; address tables for the largest VLAN.</source>
        <translation>最大のVLANについて、スイッチのアドレステーブルにあるサーバーを数えてください。</translation>
    </message>
    <message>
        <source>In a maintenance window, stall one server&apos;s NICs under load and read the pause counters of every port. Expect no more than this.</source>
        <translation>メンテナンス時間中に、負荷をかけた状態でサーバー1台のNICを停止させ、全ポートのポーズカウンターを読み取ってください。この値以下になるはずです。</translation>
    </message>
    <message>
        <source>In the same test, keep the server stalled and time how long its neighbours stay paused.</source>
        <translation>同じテストでサーバーを停止させたままにし、隣接機器がポーズされ続ける時間を計測してください。</translation>
    </message>
    <message>
        <source>Take down in turn each kind of switch or cable that jobs survive, and time a step. Of several jobs, take the mean weighted by their GPUs.</source>
        <translation>ジョブが耐えられるスイッチとケーブルを種類ごとに順に停止し、ステップ時間を測ってください。ジョブが複数ある場合は、GPU数で重み付けした平均を取ります。</translation>
    </message>
    <message>
        <source>Watch the age of the standby&apos;s newest copy through a busy week.</source>
        <translation>繁忙な1週間、スタンバイの最新コピーの古さを監視してください。</translation>
    </message>
    <message>
        <source>Rehearse it: take over on the standby with all of the data, and time it.</source>
        <translation>訓練を行ってください。全データを使ってスタンバイに引き継ぎ、その時間を計測します。</translation>
    </message>
    <message>
        <source>Replay the peak&apos;s requests with the leaf that matters most turned off.</source>
        <translation>最も重要なリーフを停止した状態で、ピークのリクエストを再生してください。</translation>
    </message>
    <message>
        <source>Fill the active circuits with many parallel flows, with encryption as planned.</source>
        <translation>計画どおりに暗号化した状態で、多数の並列フローでアクティブな回線を埋めてください。</translation>
    </message>
    <message>
        <source>Time round trips to the cloud region for a day, and take the 99th percentile.</source>
        <translation>クラウドリージョンとの往復時間を1日計測し、99パーセンタイルを求めてください。</translation>
    </message>
    <message>
        <source>Cut an active circuit beyond your own link, and time the gap in a stream of pings.</source>
        <translation>アクティブな回線を自社側のリンクより先で切断し、連続pingが途切れる時間を計測してください。</translation>
    </message>
    <message>
        <source>pass from %1 to %2</source>
        <translation>%1～%2で合格</translation>
    </message>
    <message>
        <source>pass at %1 or less</source>
        <translation>%1以下で合格</translation>
    </message>
    <message>
        <source>pass at %1 or more</source>
        <translation>%1以上で合格</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>テスト</translation>
    </message>
    <message>
        <source>Expected: %1</source>
        <translation>想定値: %1</translation>
    </message>
    <message>
        <source>Read it in the same test.</source>
        <translation>同じテストで読み取ってください。</translation>
    </message>
    <message>
        <source>Incast test: make many servers send to one, and read each port&apos;s PortXmitWait and PortXmitDiscards.</source>
        <translation>インキャスト試験: 多数のサーバーから1台へ送信し、各ポートのPortXmitWaitとPortXmitDiscardsを読み取ってください。</translation>
    </message>
    <message>
        <source>Incast test: make many servers send to one, and read each port&apos;s pause, ECN mark and discard counters.</source>
        <translation>インキャストテスト: 多数のサーバーから1台に送信し、各ポートのポーズ、ECNマーク、破棄のカウンターを読み取ってください。</translation>
    </message>
    <message>
        <source>If %1 is built, run the tests on it first: a large gap from its column means that the inputs need correcting. Run them again before you accept the work. The pass marks are the study&apos;s own requirements.</source>
        <translation>%1が構築済みであれば、まずそこでテストを実行してください。その列の値と大きく異なる場合は、入力の修正が必要です。工事を検収する前に、もう一度実行してください。合格基準は、スタディ自身の要件です。</translation>
    </message>
    <message>
        <source>The model expects these values of %1. A large gap means that the inputs need correcting, or that it is not built as drawn.</source>
        <translation>%1についてのモデルの想定値です。大きく異なる場合は、入力の修正が必要か、構成図どおりに構築されていません。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>As the first</source>
        <translation>最初と同じ</translation>
    </message>
    <message>
        <source>As the first, except %1</source>
        <translation>%1以外は最初と同じ</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>要素</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Holds in</source>
        <translation>適用される案</translation>
    </message>
    <message>
        <source>The inputs of the study, element by element.</source>
        <translation>スタディの入力を要素ごとに示します。</translation>
    </message>
    <message>
        <source>Assumed values</source>
        <translation>仮定値</translation>
    </message>
    <message>
        <source>%1: %2 (%3)</source>
        <translation>%1: %2（%3）</translation>
    </message>
    <message>
        <source>These inputs are marked as assumed. Each holds in every option unless it names some.</source>
        <translation>これらの入力は仮定値とされています。案の指定がない限り、すべての案に適用されます。</translation>
    </message>
    <message>
        <source>%1 also stands for %2, with the same circuits.</source>
        <translation>%1は、回線が同じ%2も代表しています。</translation>
    </message>
    <message>
        <source>A burst lasts %1, and peaks at %2 to the cloud and %3 back. Each direction has its own capacity.</source>
        <translation>バーストは%1続き、ピークはクラウドへ%2、戻りが%3です。容量は方向ごとに独立しています。</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Circuit</source>
        <translation>回線</translation>
    </message>
    <message>
        <source>Usable</source>
        <translation>実効速度</translation>
    </message>
    <message>
        <source>Limited by</source>
        <translation>制限要因</translation>
    </message>
    <message>
        <source>Service level</source>
        <translation>サービスレベル</translation>
    </message>
    <message>
        <source>%1, active</source>
        <translation>%1、アクティブ</translation>
    </message>
    <message>
        <source>%1, backup</source>
        <translation>%1、バックアップ</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>%1 back</source>
        <translation>戻り%1</translation>
    </message>
    <message>
        <source>In %1, %2 circuits share %3.</source>
        <translation>%1では、%2本の回線が%3を共有しています。</translation>
    </message>
    <message>
        <source>Such circuits are taken to have %1 of their downtime in common, or half of that if they share only their way into the site.</source>
        <translation>これらの回線は停止時間の%1が共通であり、サイトへの引き込みだけを共有する場合はその半分と仮定します。</translation>
    </message>
    <message>
        <source>Peak of the burst</source>
        <translation>バーストのピーク</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>変わる点</translation>
    </message>
    <message>
        <source>this study: %1</source>
        <translation>このスタディ: %1</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Break-even of question %1</source>
        <translation>検討課題%1の損益分岐点</translation>
    </message>
    <message>
        <source>Here the same question is asked of smaller and larger bursts of the same shape, with all else unchanged.</source>
        <translation>ここでは他の条件を変えずに、同じ形でより小さいバーストとより大きいバーストについて、同じ課題を検討します。</translation>
    </message>
    <message>
        <source>Limit or price</source>
        <translation>制限または料金</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>出典</translation>
    </message>
    <message>
        <source>%1, %2, at second hand</source>
        <translation>%1、%2（二次資料による）</translation>
    </message>
    <message>
        <source>The cloud&apos;s limits and prices</source>
        <translation>クラウドの制限と料金</translation>
    </message>
    <message>
        <source>These are AWS&apos;s, for its US regions and in US dollars. They apply wherever a circuit gives no value of its own. Check them before you sign.</source>
        <translation>これらはAWSの米国リージョンの値で、米ドル建てです。回線に独自の値がない場合に適用されます。契約前に確認してください。</translation>
    </message>
    <message>
        <source>What the circuits carry</source>
        <translation>回線が運べる量</translation>
    </message>
    <message>
        <source>A service level agreement (SLA) from the cloud refunds part of its own port charges. It covers neither delay nor loss, nor the carrier&apos;s line to the cloud.</source>
        <translation>クラウドのサービスレベルアグリーメント（SLA）で返金されるのは、クラウド自身のポート料金の一部です。遅延やロス、クラウドまでの通信事業者の回線は対象外です。</translation>
    </message>
    <message>
        <source>Delay and outages</source>
        <translation>遅延と停止</translation>
    </message>
    <message>
        <source>A round trip is the network&apos;s part of a request&apos;s time.</source>
        <translation>往復時間は、リクエストの所要時間のうちネットワークが占める部分です。</translation>
    </message>
    <message>
        <source>With %1, a step loses %2 against an ideal network. The largest cause, %3, accounts for %4.</source>
        <translation>%1では、理想的なネットワークに比べて1ステップで%2を失います。最大の原因は%3で、%4を占めます。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>With %1, the collectives of one step take %2.</source>
        <translation>%1では、1ステップの集合通信に%2かかります。</translation>
    </message>
    <message>
        <source>This is the all-reduce of the gradients: with %1, %2 among each %3 GPUs.</source>
        <translation>これは勾配のAll-Reduceです。%1では、GPU %3基ごとに%2を交換します。</translation>
    </message>
    <message>
        <source>The job&apos;s own message size is %1, and the figures that follow are for that size.</source>
        <translation>ジョブ自体のメッセージサイズは%1で、以降の指標はこのサイズでの値です。</translation>
    </message>
    <message>
        <source>Demand peaks at %1 to the cloud, and %2 back.</source>
        <translation>需要のピークは、クラウドへ%1、戻りが%2です。</translation>
    </message>
    <message>
        <source>It fits in %1.</source>
        <translation>%1では収まります。</translation>
    </message>
    <message>
        <source>It is marginal, at over %1 of the usable rate, in %2.</source>
        <translation>%2では実効速度の%1を超え、余裕がありません。</translation>
    </message>
    <message>
        <source>It does not fit in %1.</source>
        <translation>%1では収まりません。</translation>
    </message>
    <message>
        <source>A curve can dip where NCCL changes algorithm.</source>
        <translation>NCCLがアルゴリズムを切り替える箇所で、曲線が落ち込むことがあります。</translation>
    </message>
    <message>
        <source>The lines show the worst case, from the moment that one server stops taking data.</source>
        <translation>線は、サーバー1台がデータの受信を止めた時点からの最悪のケースを示します。</translation>
    </message>
    <message>
        <source>What to measure, and how</source>
        <translation>測定対象と方法</translation>
    </message>
    <message>
        <source>Value to expect</source>
        <translation>想定される値</translation>
    </message>
    <message>
        <source>Why it matters</source>
        <translation>重要な理由</translation>
    </message>
    <message>
        <source>These assumptions matter most, and are in order of that. Enter what you measure, and read the answers again before you order anything.</source>
        <translation>これらは最も重要な仮定で、重要な順に並んでいます。何かを発注する前に、測定値を入力して回答を確認し直してください。</translation>
    </message>
    <message>
        <source>%1: from %2 to %3</source>
        <translation>%1: %2から%3へ</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Expect afterwards</source>
        <translation>実施後の想定</translation>
    </message>
    <message>
        <source>These go together, in one maintenance window: the first alone would leave a design that does not work. Checkpoint the jobs, and keep the old parts and configuration at hand.</source>
        <translation>これらは1回のメンテナンス時間でまとめて行います。最初の変更だけでは、動作しない設計になります。ジョブのチェックポイントを取り、古い機器と設定を手元に残してください。</translation>
    </message>
    <message>
        <source>Much the same figures.</source>
        <translation>指標はほぼ同じです。</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>%1から%2へ</translation>
    </message>
    <message>
        <source>%1 are separate designs. Model them together before you build more than one.</source>
        <translation>%1は別々の設計です。複数を構築する前に、まとめてモデル化してください。</translation>
    </message>
    <message>
        <source>These steps apply if %1 is what runs now. The model has run the design that each step leaves: none adds a kind of design error or stops a job, unless the last design does. It has not run the moment of change itself.</source>
        <translation>これらの手順は、現在稼働しているのが%1の場合に当てはまります。各手順の後の設計はモデルで計算済みです。最終的な設計自体がそうである場合を除き、新たな種類の設計エラーを生じたり、ジョブを停止させたりする手順はありません。変更作業の最中の状態は計算していません。</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>役割</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>署名</translation>
    </message>
    <message>
        <source>Technical review</source>
        <translation>技術レビュー</translation>
    </message>
    <message>
        <source>The inputs describe the site</source>
        <translation>入力がサイトの実態と合っていること</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>意思決定</translation>
    </message>
    <message>
        <source>The answers on page 1</source>
        <translation>1ページ目の回答</translation>
    </message>
    <message>
        <source>Approval</source>
        <translation>承認</translation>
    </message>
    <message>
        <source>GPU network study</source>
        <translation>GPUネットワークスタディ</translation>
    </message>
    <message>
        <source>Prepared for %1</source>
        <translation>提出先: %1</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>Model-translated</source>
        <translation>モデルによる翻訳</translation>
    </message>
    <message>
        <source>Untitled study</source>
        <translation>無題のスタディ</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Notes for the reader</source>
        <translation>読者への注記</translation>
    </message>
    <message>
        <source>Before you commit</source>
        <translation>決定の前に</translation>
    </message>
    <message>
        <source>They are in %1, at %2 to the US dollar.</source>
        <translation>通貨は%1で、1米ドル = %2で換算しています。</translation>
    </message>
    <message>
        <source>Electricity is taken at %1 for a kWh, and support at %2 of the hardware&apos;s price each year.</source>
        <translation>電気料金は1 kWhあたり%1、サポートは毎年ハードウェア価格の%2としています。</translation>
    </message>
    <message>
        <source>Losses are not bills: they are GPU-hours in which jobs make no progress, valued at %1 each.</source>
        <translation>損失は請求額ではありません。ジョブが進まないGPU時間を、1時間あたり%1で評価したものです。</translation>
    </message>
    <message>
        <source>They include the cost of losing the site, spread over the %1 years in which it is taken to happen once.</source>
        <translation>損失には、サイトの喪失が%1年に1回起きるものとして、そのコストを按分した額が含まれます。</translation>
    </message>
    <message>
        <source>n/a</source>
        <translation>該当なし</translation>
    </message>
    <message>
        <source>Capital</source>
        <translation>初期費用</translation>
    </message>
    <message>
        <source>Monthly bills</source>
        <translation>月額料金</translation>
    </message>
    <message>
        <source>Electricity</source>
        <translation>電気料金</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>サポート</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>損失</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>All</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>Of those wanted</source>
        <translation>必要量に対する割合</translation>
    </message>
    <message>
        <source>GPU-hours lost in a year</source>
        <translation>1年間に失われるGPU時間</translation>
    </message>
    <message>
        <source>Jobs are taken to run for %1 of the year. Pause storms are taken to come %2 times a year, and to last %3 where the switches do not end them. No hour is counted under two causes.</source>
        <translation>ジョブは1年の%1の間稼働するものとします。ポーズストームは年に%2回発生し、スイッチが終息させない場合は%3続くものとします。同じ時間を2つの原因に数えることはありません。</translation>
    </message>
    <message>
        <source>Communication is what compute would not hide even on an ideal network.</source>
        <translation>通信とは、理想的なネットワークでも計算に隠れない時間です。</translation>
    </message>
    <message>
        <source>Jobs that a standby has no GPUs for also wait while the data is copied back. With no standby there is none to copy, and its worth is not counted.</source>
        <translation>スタンバイにGPUがないジョブは、データの書き戻し中も待ちます。スタンバイがない場合は書き戻すデータがなく、その価値は計上していません。</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>案</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>比較対象</translation>
    </message>
    <message>
        <source>Extra up front</source>
        <translation>追加の初期費用</translation>
    </message>
    <message>
        <source>Bills saved a year</source>
        <translation>年間の料金削減</translation>
    </message>
    <message>
        <source>Losses saved a year</source>
        <translation>年間の損失削減</translation>
    </message>
    <message>
        <source>Gain over the term</source>
        <translation>期間中の効果</translation>
    </message>
    <message>
        <source>Pays back</source>
        <translation>投資回収</translation>
    </message>
    <message>
        <source>Payback</source>
        <translation>投資回収</translation>
    </message>
    <message>
        <source>Each option is set against the first, and against the one that it is based on. One that never pays back may still be needed to meet a requirement.</source>
        <translation>各案を、最初の案およびそのベースの案と比較します。投資を回収できない案でも、要件を満たすために必要な場合があります。</translation>
    </message>
    <message>
        <source>“Other work” marks two that would differ even on an ideal network, so that their lost hours are not alike.</source>
        <translation>「作業内容が異なる」は、理想的なネットワークでも差が出るため、失われる時間を同列に比較できない2案を示します。</translation>
    </message>
    <message>
        <source>These options pay back against %1 within the term, each where its line passes below that one. A line is what an option has cost beyond what they all do.</source>
        <translation>これらの案は、評価期間内に%1に対して投資を回収します。回収時点は、各案の線がその案の線を下回る点です。線は、全案に共通するコストを超えて各案にかかった額を示します。</translation>
    </message>
    <message>
        <source>%1 (chosen by reach)</source>
        <translation>%1（伝送距離で選択）</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>品目</translation>
    </message>
    <message>
        <source>For</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Up front</source>
        <translation>初期費用</translation>
    </message>
    <message>
        <source>Monthly</source>
        <translation>月額</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>電力</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>ユニット</translation>
    </message>
    <message>
        <source>also %1</source>
        <translation>%1も同じ</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1ほか%2件</translation>
    </message>
    <message>
        <source>Bill of materials</source>
        <translation>部品表</translation>
    </message>
    <message>
        <source>Each line covers its whole count. An option&apos;s bill is every group whose heading includes it. “Est.” marks a price that is an estimate, and units are rack units.</source>
        <translation>各行は、その数量全体の値です。案の部品表は、見出しにその案を含むすべてのグループです。「概算」は価格が概算であることを示し、ユニットはラックユニットです。</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1:</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>スイッチ</translation>
    </message>
    <message>
        <source>Ports used</source>
        <translation>使用ポート</translation>
    </message>
    <message>
        <source>Ports free</source>
        <translation>空きポート</translation>
    </message>
    <message>
        <source>Hall</source>
        <translation>ホール</translation>
    </message>
    <message>
        <source>Rack units</source>
        <translation>ラックユニット</translation>
    </message>
    <message>
        <source>Fewest racks</source>
        <translation>最小ラック数</translation>
    </message>
    <message>
        <source>Counting the losses that it avoids, it pays back in about %1.</source>
        <translation>回避できる損失を含めると、約%1で回収できます。</translation>
    </message>
    <message>
        <source>It pays back in about %1.</source>
        <translation>約%1で回収できます。</translation>
    </message>
    <message>
        <source>%1, of which it takes %2.</source>
        <translation>%1のうち、%2を使います。</translation>
    </message>
    <message>
        <source>It needs none of the %1 a month budgeted on top of %2.</source>
        <translation>%2からの増分として確保した月額%1の予算は使いません。</translation>
    </message>
    <message>
        <source>It needs none of the %1 budgeted on top of %2.</source>
        <translation>%2からの増分として確保した%1の予算は使いません。</translation>
    </message>
    <message>
        <source>The whole design costs %1 up front and %2 a month.</source>
        <translation>設計全体のコストは、初期費用%1、月額%2です。</translation>
    </message>
    <message>
        <source>No option qualifies</source>
        <translation>適格な案なし</translation>
    </message>
    <message>
        <source>%1 ranks first, but cannot run every job</source>
        <translation>%1が1位ですが、実行できないジョブがあります</translation>
    </message>
    <message>
        <source>Too close to call: %1 or %2</source>
        <translation>僅差で判定不能: %1または%2</translation>
    </message>
    <message>
        <source>Choose %1</source>
        <translation>%1を推奨</translation>
    </message>
    <message>
        <source>The figures are for %1.</source>
        <translation>指標は%1のものです。</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>コスト</translation>
    </message>
    <message>
        <source>Main risk</source>
        <translation>主なリスク</translation>
    </message>
    <message>
        <source>The figures are for %1, which comes nearest.</source>
        <translation>指標は、最も要件に近い%1のものです。</translation>
    </message>
    <message>
        <source>Why not</source>
        <translation>不採用の理由</translation>
    </message>
    <message>
        <source>How firm</source>
        <translation>確かさ</translation>
    </message>
    <message>
        <source>What would change it</source>
        <translation>回答が変わる条件</translation>
    </message>
    <message>
        <source>Author&apos;s note</source>
        <translation>作成者の注記</translation>
    </message>
    <message>
        <source>No option qualifies for %1 of the %2 questions.</source>
        <translation>%2件の検討課題のうち%1件で、適格な案がありません。</translation>
    </message>
    <message>
        <source>None of the options recommended below meets the requirements of all %1 questions, so each answer stands alone. Model them together before you combine them.</source>
        <translation>以下で推奨する案には、%1件すべての検討課題の要件を満たすものがないため、各回答はそれぞれ単独のものです。組み合わせる前に、まとめてモデル化してください。</translation>
    </message>
    <message>
        <source>%1 meets the requirements of all %2 questions.</source>
        <translation>%1は、%2件すべての検討課題の要件を満たします。</translation>
    </message>
    <message>
        <source>%1 meets the requirements of all %2 questions, and includes the changes of %3.</source>
        <translation>%1は、%2件すべての検討課題の要件を満たし、%3の変更を含んでいます。</translation>
    </message>
    <message>
        <source>It does not include all the changes of %1.</source>
        <translation>%1の変更をすべて含んでいるわけではありません。</translation>
    </message>
    <message>
        <source>Before you sign, measure “%1”: it can change an answer.</source>
        <translation>契約の前に「%1」を測定してください。回答が変わる可能性があります。</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>検討課題</translation>
    </message>
    <message>
        <source>in %1 of %2 samples</source>
        <translation>%2サンプル中%1</translation>
    </message>
    <message>
        <source>Some things have no price, so the costs are too low.</source>
        <translation>価格のないものがあるため、コストは過小です。</translation>
    </message>
    <message>
        <source>Prices are estimates.</source>
        <translation>価格は概算です。</translation>
    </message>
    <message>
        <source>A range is faulty, so the answers were not tested against other assumptions.</source>
        <translation>範囲に誤りがあるため、他の仮定での回答は検証していません。</translation>
    </message>
    <message>
        <source>No input has a range, so the answers were not tested against other assumptions.</source>
        <translation>範囲を持つ入力がないため、他の仮定での回答は検証していません。</translation>
    </message>
    <message>
        <source>No GPUs are drawn yet, so there is nothing to decide.</source>
        <translation>GPUがまだ配置されていないため、決定することはありません。</translation>
    </message>
    <message>
        <source>This study asks no questions, so it recommends nothing. These are its chief figures.</source>
        <translation>このスタディには検討課題がないため、推奨はありません。以下は主な指標です。</translation>
    </message>
    <message>
        <source>These figures come from a model: measure before you commit.</source>
        <translation>これらの指標はモデルによるものです。決定の前に測定してください。</translation>
    </message>
    <message>
        <source>met</source>
        <translation>達成</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>未達</translation>
    </message>
    <message>
        <source>met exactly</source>
        <translation>ちょうど達成</translation>
    </message>
    <message>
        <source>%1 point</source>
        <translation>%1ポイント</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1ポイント</translation>
    </message>
    <message>
        <source>met by %1</source>
        <translation>%1の差で達成</translation>
    </message>
    <message>
        <source>missed by %1</source>
        <translation>%1の差で未達</translation>
    </message>
    <message>
        <source>Too close to call</source>
        <translation>僅差の基準</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>選択中</translation>
    </message>
    <message>
        <source>Requirement</source>
        <translation>要件</translation>
    </message>
    <message>
        <source>Lower is better.</source>
        <translation>小さいほど良い指標です。</translation>
    </message>
    <message>
        <source>Higher is better.</source>
        <translation>大きいほど良い指標です。</translation>
    </message>
    <message>
        <source>within budget</source>
        <translation>予算内</translation>
    </message>
    <message>
        <source>over budget</source>
        <translation>予算超過</translation>
    </message>
    <message>
        <source>It has %1 of the weight.</source>
        <translation>重みは全体の%1です。</translation>
    </message>
    <message>
        <source>Score out of 100</source>
        <translation>スコア（100点満点）</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>%1 ranks first.</source>
        <translation>%1が1位です。</translation>
    </message>
    <message>
        <source>The answer is %1.</source>
        <translation>回答は%1です。</translation>
    </message>
    <message>
        <source>Not chosen</source>
        <translation>不採用</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Author&apos;s note: %1</source>
        <translation>作成者の注記: %1</translation>
    </message>
    <message>
        <source>What the questions do not ask</source>
        <translation>検討課題の対象外の事項</translation>
    </message>
    <message>
        <source>Stops a year</source>
        <translation>年間停止回数</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>チェックポイント</translation>
    </message>
    <message>
        <source>Best interval</source>
        <translation>最適な間隔</translation>
    </message>
    <message>
        <source>RPO, in GPU-hours</source>
        <translation>RPO（GPU時間）</translation>
    </message>
    <message>
        <source>RTO</source>
        <translation>RTO</translation>
    </message>
    <message>
        <source>Goodput</source>
        <translation>グッドプット</translation>
    </message>
    <message>
        <source>In a bad year</source>
        <translation>悪い年</translation>
    </message>
    <message>
        <source>This is %1.</source>
        <translation>これは%1の結果です。</translation>
    </message>
    <message>
        <source>A year of failures</source>
        <translation>1年間の障害</translation>
    </message>
    <message>
        <source>A job stops when one of its servers fails, or a part of the network that it cannot do without, and starts again from its last checkpoint. Goodput is the share of the year left for training. The table is for the largest job. Its RPO is the work lost by a failure just before a checkpoint, and its RTO the mean time until it runs again. Only one year in 20 is worse than a bad year.</source>
        <translation>ジョブは、そのサーバーの1台か、欠かせないネットワークの要素に障害が起きると停止し、直前のチェックポイントから再開します。グッドプットは、1年のうち学習に残る割合です。表は最大のジョブについてのものです。そのRPOはチェックポイント直前の障害で失われる作業量、RTOは再び動くまでの平均時間です。「悪い年」より悪い年は、20年に1年だけです。</translation>
    </message>
    <message>
        <source>This is %1, week by week, at the rates of early failure and wear that the study assumes.</source>
        <translation>これは、スタディが仮定する初期故障率と摩耗率での、%1の週ごとの推移です。</translation>
    </message>
    <message>
        <source>A black hole is the time in which traffic is sent to a part that has failed.</source>
        <translation>ブラックホールとは、障害が起きた要素にトラフィックが送られ続ける時間です。</translation>
    </message>
    <message>
        <source>This is the slowest recovery in %1. %2 fails in the middle of a collective.</source>
        <translation>これは%1で最も遅い復旧です。集合通信の最中に、%2に障害が起きます。</translation>
    </message>
    <message>
        <source>One failure, second by second</source>
        <translation>単一障害の秒単位の経過</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>影響</translation>
    </message>
    <message>
        <source>GPUs cut off</source>
        <translation>孤立GPU</translation>
    </message>
    <message>
        <source>Alike</source>
        <translation>同種</translation>
    </message>
    <message>
        <source>splits the fabric</source>
        <translation>ファブリックを分断</translation>
    </message>
    <message>
        <source>Drained</source>
        <translation>ドレイン対象</translation>
    </message>
    <message>
        <source>Meanwhile</source>
        <translation>その間の状態</translation>
    </message>
    <message>
        <source>Maintenance in %1</source>
        <translation>%1での保守</translation>
    </message>
    <message>
        <source>A drain moves traffic away before the work starts, so no packet is lost. The gravest come first.</source>
        <translation>ドレインでは作業の開始前にトラフィックを迂回させるため、パケットは失われません。深刻な順に示します。</translation>
    </message>
    <message>
        <source>What fails together in %1</source>
        <translation>%1で同時に故障するもの</translation>
    </message>
    <message>
        <source>Each of these takes down all that is in it. The gravest come first.</source>
        <translation>いずれも、そこに含まれるすべてを停止させます。深刻な順に示します。</translation>
    </message>
    <message>
        <source>No power feed, rack or fibre route is named, so none is tested.</source>
        <translation>給電系統、ラック、敷設ルートが指定されていないため、どれも検証していません。</translation>
    </message>
    <message>
        <source>Hall or shared risk</source>
        <translation>ホールまたは共有リスク</translation>
    </message>
    <message>
        <source>A pair is also what one failure does while the other part is drained for maintenance. The gravest come first.</source>
        <translation>二重障害は、一方を保守のためにドレインしている間に、もう一方に障害が起きた場合にも相当します。深刻な順に示します。</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>組み合わせ</translation>
    </message>
    <message>
        <source>Mean time between failures</source>
        <translation>平均故障間隔</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>サーバー</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>スイッチ</translation>
    </message>
    <message>
        <source>Cable</source>
        <translation>ケーブル</translation>
    </message>
    <message>
        <source>This study</source>
        <translation>このスタディ</translation>
    </message>
    <message>
        <source>Failure rates</source>
        <translation>故障率</translation>
    </message>
    <message>
        <source>Published fleets differ by a factor of 3 for servers and 13 for switches, so the site&apos;s own records are worth more than any of them.</source>
        <translation>公開されている運用実績には、サーバーで3倍、スイッチで13倍の開きがあるため、どの値よりもサイト自身の記録のほうが有用です。</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>waived</source>
        <translation>容認済み</translation>
    </message>
    <message>
        <source>A waiver of &quot;%1&quot; matches no finding now. Its reason was: %2</source>
        <translation>「%1」の容認は、現在どの指摘にも該当しません。その理由は次のとおりでした: %2</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>重大度</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>指摘</translation>
    </message>
    <message>
        <source>Found in</source>
        <translation>該当する案</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Waived in</source>
        <translation>容認した案</translation>
    </message>
    <message>
        <source>Accepted by %1</source>
        <translation>容認者: %1</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>対策: %1</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>指摘</translation>
    </message>
    <message>
        <source>What the design checks found. Options that share a finding share its row.</source>
        <translation>設計チェックによる指摘です。同じ指摘を持つ案は、同じ行にまとめています。</translation>
    </message>
    <message>
        <source>Waived findings</source>
        <translation>容認済みの指摘</translation>
    </message>
    <message>
        <source>These were found and accepted. The counts of errors and warnings in this report leave them out, and no other figure changes.</source>
        <translation>これらは指摘されたうえで容認されたものです。このレポートのエラーと警告の件数には含まれず、他の指標は変わりません。</translation>
    </message>
    <message>
        <source>An incast on %1</source>
        <translation>%1でのインキャスト</translation>
    </message>
    <message>
        <source>An incast is many senders meeting at one receiver.</source>
        <translation>インキャストとは、多数の送信側が1つの受信側に集中することです。</translation>
    </message>
    <message>
        <source>The same incast, with each way of holding senders back:</source>
        <translation>同じインキャストを、送信側を抑える方式ごとに示します:</translation>
    </message>
    <message>
        <source>Buffer settings for %1</source>
        <translation>%1のバッファ設定</translation>
    </message>
    <message>
        <source>The headroom to configure on each kind of lossless port:</source>
        <translation>ロスレスポートの種類ごとに設定するヘッドルーム:</translation>
    </message>
    <message>
        <source>Two experiments, before and after:</source>
        <translation>2つの実験の変更前と変更後:</translation>
    </message>
    <message>
        <source>Congestion in the lab</source>
        <translation>ラボでの輻輳</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>実行数</translation>
    </message>
    <message>
        <source>Median, from %1</source>
        <translation>中央値（%1以上）</translation>
    </message>
    <message>
        <source>Range, from %1</source>
        <translation>範囲（%1以上）</translation>
    </message>
    <message>
        <source>Median, smaller</source>
        <translation>中央値（それ未満）</translation>
    </message>
    <message>
        <source>Not measured</source>
        <translation>未測定</translation>
    </message>
    <message>
        <source>Known error</source>
        <translation>既知の誤差</translation>
    </message>
    <message>
        <source>The table gives the error in collective time against published benchmark runs, by message size. Eight of the model&apos;s constants were fitted to these runs. Minus means that the prediction was too quick. Thin links, uneven balancing, distance, training steps, pause storms, failures and the cloud have not been checked against a measurement.</source>
        <translation>表は、公開されているベンチマークの実行結果に対する集合通信時間の誤差を、メッセージサイズ別に示します。モデルの定数のうち8個は、これらの実行結果に合わせて決めています。マイナスは、予測が速すぎたことを意味します。細いリンク、負荷分散の偏り、距離、学習ステップ、ポーズストーム、障害、クラウドは、実測と照合していません。</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>How it is worked out</source>
        <translation>算出方法</translation>
    </message>
    <message>
        <source>Each design is expanded to single devices and cables, and routed on shortest paths. A job&apos;s exchange becomes flows that share each link fairly, with every job running. Where hashes or placement are luck, the figure is the mean over enough draws to settle it to about 1%. Where a link is overloaded, a model of buffers, marks and pauses adds what the congestion settings cost.</source>
        <translation>各設計を個々の機器とケーブルに展開し、最短経路でルーティングします。ジョブの通信はフローとなり、すべてのジョブが動いている状態で各リンクを公平に分け合います。ハッシュや配置が偶然に左右される場合、数値は約 1% に収まるまで抽選した平均です。リンクが過負荷の場合は、バッファー、マーキング、ポーズのモデルで輻輳設定のコストを加えます。</translation>
    </message>
    <message>
        <source>One server stops taking data. Pauses spread upstream over lossless links, and stop at a lossy one. The reach is the worst case under any traffic. A job stalls whole if one of its GPUs does.</source>
        <translation>サーバー1台がデータの受信を止めます。ポーズはロスレスのリンクを通って上流に広がり、ロッシーなリンクで止まります。波及範囲は、あらゆるトラフィックを通じた最悪のケースです。GPUが1基でも停止すると、そのジョブ全体が停止します。</translation>
    </message>
    <message>
        <source>Switches, cables, circuits, halls and shared risks fail in turn, one case for each set of like parts, and the traffic is routed again. Recovery follows the detection timers and the NICs&apos; retries.</source>
        <translation>スイッチ、ケーブル、回線、ホール、共有リスクに、同種の要素ごとに1ケースずつ順に障害を起こし、トラフィックを再ルーティングします。復旧は、検出タイマーとNICの再試行に従います。</translation>
    </message>
    <message>
        <source>Failures come at random, at the study&apos;s rates. The formulas of Young and Daly give the checkpoint interval and the time left for training, and seeded years of failures show the spread.</source>
        <translation>障害は、スタディの故障率でランダムに発生します。YoungとDalyの式でチェックポイント間隔と学習に残る時間を求め、シード固定の障害を複数年分試してばらつきを示します。</translation>
    </message>
    <message>
        <source>Each direction runs through the active circuits as a queue, at the rate that other traffic, headers, tunnels and loss leave. It fits up to %1 of that rate, and is marginal up to all of it. Round trips take jitter as normal and requests as arriving at random, and real tails can be longer.</source>
        <translation>各方向は、他のトラフィック、ヘッダー、トンネル、ロスを除いた速度で、アクティブな回線をキューとして通ります。その速度の%1までは「収まる」、100%までは「余裕なし」です。往復時間では、ジッターは正規分布に従い、リクエストはランダムに到着するものとしており、実際の裾はより長くなることがあります。</translation>
    </message>
    <message>
        <source>Counts are multiplied by the study&apos;s prices. Built-in prices are estimates, so get quotations.</source>
        <translation>数量にスタディの価格を掛けます。組み込みの価格は概算のため、見積書を取得してください。</translation>
    </message>
    <message>
        <source>Capital, bills, electricity and support over the term, and the value of the GPU-hours lost. Each cause of loss takes its share of the hours that the others have left.</source>
        <translation>評価期間中の初期費用、料金、電気料金、サポートと、失われるGPU時間の価値です。損失の各原因は、他の原因を差し引いた残りの時間に対して割合を適用します。</translation>
    </message>
    <message>
        <source>Changes go to the standby over a share of the active circuits. The RPO is the time between copies and the time that one takes. The RTO is the time to take over and to restore.</source>
        <translation>変更は、アクティブな回線の一部を使ってスタンバイに送られます。RPOは、コピーの間隔と1回のコピーにかかる時間の合計です。RTOは、引き継ぎと復元にかかる時間です。</translation>
    </message>
    <message>
        <source>The servers that no job takes are counted in whole replicas, without the server, leaf or hall that matters most.</source>
        <translation>どのジョブも使わないサーバーを、最も重要なサーバー、リーフ、またはホールを除いて、レプリカ単位で数えます。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>手法</translation>
    </message>
    <message>
        <source>What is not modelled</source>
        <translation>モデル化していないもの</translation>
    </message>
    <message>
        <source>Congestion that passes through a third job, and short bursts between switches or from several jobs at once.</source>
        <translation>第三のジョブを経由する輻輳と、スイッチ間または複数ジョブから同時に生じる短いバースト。</translation>
    </message>
    <message>
        <source>NICs that lower their rate after a loss. Loss from constant overflow is only an order of magnitude.</source>
        <translation>損失後にレートを下げる NIC。バッファが常にあふれる場合、損失は桁の目安にすぎません。</translation>
    </message>
    <message>
        <source>In training: the memory of activations, recomputation, sharded parameters and uneven experts.</source>
        <translation>学習について: アクティベーションのメモリ、再計算、パラメーターのシャーディング、エキスパートの偏り。</translation>
    </message>
    <message>
        <source>How likely a deadlock is. The model says only whether one is possible.</source>
        <translation>デッドロックの起こりやすさ。モデルが示すのは、起こりうるかどうかだけです。</translation>
    </message>
    <message>
        <source>Failures that cause others. Goodput leaves out a second failure before the first is repaired.</source>
        <translation>他の障害を引き起こす障害。グッドプットには、最初の障害が修理される前の2件目の障害は含まれません。</translation>
    </message>
    <message>
        <source>In the costs: discounting, tax, staff, buildings, resale, and the cloud&apos;s compute during a burst.</source>
        <translation>コストについて: 現在価値への割引、税、人件費、建物、売却、バースト中のクラウドの計算資源。</translation>
    </message>
    <message>
        <source>%1 has %2 in %3, with %4 and %5.</source>
        <translation>%1には、%3に%2があり、%4と%5を備えます。</translation>
    </message>
    <message>
        <source>Its settings are those of %1.</source>
        <translation>設定は%1と同じです。</translation>
    </message>
    <message>
        <source>Against %1:</source>
        <translation>%1との比較:</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>意味</translation>
    </message>
    <message>
        <source>The study compares %1 options. The first, %2, is the one that the others are set against.</source>
        <translation>このスタディは%1案を比較します。最初の%2が、他の案の比較基準です。</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>並べて表示</translation>
    </message>
    <message>
        <source>Chief figures</source>
        <translation>主な指標</translation>
    </message>
    <message>
        <source>Where options differ, the best figure among the soundest is in green.</source>
        <translation>案によって異なる場合、最も健全な案の中で最良の指標を緑で示します。</translation>
    </message>
    <message>
        <source>An appendix has all the other figures, and says what each means.</source>
        <translation>その他すべての指標とその意味は、付録に記載しています。</translation>
    </message>
    <message>
        <source>What the figures mean</source>
        <translation>指標の意味</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>%1 costs the same as %2.</source>
        <translation>%1のコストは%2と同じです。</translation>
    </message>
    <message>
        <source>%1 costs %3 more up front than %2, and the same each month.</source>
        <translation>%1は%2より初期費用が%3高く、月額は同じです。</translation>
    </message>
    <message>
        <source>%1 costs %3 less up front than %2, and the same each month.</source>
        <translation>%1は%2より初期費用が%3安く、月額は同じです。</translation>
    </message>
    <message>
        <source>%1 costs %3 more a month than %2, and the same up front.</source>
        <translation>%1は%2より月額が%3高く、初期費用は同じです。</translation>
    </message>
    <message>
        <source>%1 costs %3 less a month than %2, and the same up front.</source>
        <translation>%1は%2より月額が%3安く、初期費用は同じです。</translation>
    </message>
    <message>
        <source>%1 costs %3 more up front and %4 more a month than %2.</source>
        <translation>%1は%2より初期費用が%3高く、月額も%4高くなります。</translation>
    </message>
    <message>
        <source>%1 costs %3 more up front and %4 less a month than %2.</source>
        <translation>%1は%2より初期費用が%3高く、月額は%4安くなります。</translation>
    </message>
    <message>
        <source>%1 costs %3 less up front and %4 more a month than %2.</source>
        <translation>%1は%2より初期費用が%3安く、月額は%4高くなります。</translation>
    </message>
    <message>
        <source>%1 costs %3 less up front and %4 less a month than %2.</source>
        <translation>%1は%2より初期費用が%3安く、月額も%4安くなります。</translation>
    </message>
    <message>
        <source>Q%1</source>
        <translation>課題%1</translation>
    </message>
    <message>
        <source>and %1 more changes</source>
        <translation>ほか%1件の変更</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2が起きます。</translation>
    </message>
    <message>
        <source>For %1: %2.</source>
        <translation>%1の場合: %2。</translation>
    </message>
    <message>
        <source>%1: from %2 (%3) to %4 (%5).</source>
        <translation>%1: %2（%3）～%4（%5）。</translation>
    </message>
    <message>
        <source>%1: %2 in each option shown.</source>
        <translation>%1: 表示したどの案でも%2。</translation>
    </message>
    <message>
        <source>%1: %2 for %3.</source>
        <translation>%1: %3では%2。</translation>
    </message>
    <message>
        <source>The halls share one flat network, so a flood of traffic in one reaches the other</source>
        <translation>ホールが1つのフラットなネットワークを共有しているため、一方でのトラフィックの氾濫がもう一方に及びます</translation>
    </message>
    <message>
        <source>Devices disagree on which traffic to protect, so congestion drops data</source>
        <translation>保護すべきトラフィックがデバイス間で一致していないため、輻輳時にデータが破棄されます</translation>
    </message>
    <message>
        <source>Switches halt their senders before asking them to slow down</source>
        <translation>スイッチが、減速を求める前に送信側を停止させます</translation>
    </message>
    <message>
        <source>Servers do not react when switches warn of congestion</source>
        <translation>スイッチが輻輳を警告しても、サーバーが反応しません</translation>
    </message>
    <message>
        <source>Switches give servers too little warning of congestion</source>
        <translation>スイッチからサーバーへの輻輳の警告が少なすぎます</translation>
    </message>
    <message>
        <source>Too little memory is set aside for data that is already on its way, so congestion drops it</source>
        <translation>伝送中のデータのために確保されたメモリが少なすぎるため、輻輳時にそのデータが破棄されます</translation>
    </message>
    <message>
        <source>A stuck port can freeze traffic until someone steps in</source>
        <translation>ポートがスタックすると、誰かが対処するまでトラフィックが止まるおそれがあります</translation>
    </message>
    <message>
        <source>Nothing holds senders back, so congestion drops data</source>
        <translation>送信側を抑える仕組みがないため、輻輳でデータが破棄されます</translation>
    </message>
    <message>
        <source>A slow disk can pause training</source>
        <translation>遅いディスクが学習をポーズさせるおそれがあります</translation>
    </message>
    <message>
        <source>Training traffic can lose its protection from drops on the way</source>
        <translation>学習トラフィックが、途中で破棄からの保護を失うおそれがあります</translation>
    </message>
    <message>
        <source>A switch has too little memory for all of its ports to pause at once</source>
        <translation>スイッチのメモリが、全ポートの同時ポーズには足りません</translation>
    </message>
    <message>
        <source>Switches can end up waiting for each other in a circle</source>
        <translation>スイッチが循環して互いを待つ状態に陥るおそれがあります</translation>
    </message>
    <message>
        <source>Part of the network cannot take the servers&apos; largest packets</source>
        <translation>ネットワークの一部が、サーバーの最大のパケットを通せません</translation>
    </message>
    <message>
        <source>Traffic crowds onto fewer paths than it could use</source>
        <translation>トラフィックが、使えるはずの経路の一部に集中します</translation>
    </message>
    <message>
        <source>Some servers can send more than their switch can pass on</source>
        <translation>一部のサーバーは、スイッチが転送できる以上の量を送信できます</translation>
    </message>
    <message>
        <source>The loss of one switch or cable can split the network</source>
        <translation>スイッチまたはケーブルを1つ失うと、ネットワークが分断されるおそれがあります</translation>
    </message>
    <message>
        <source>A failure can go unnoticed for long enough to end a job</source>
        <translation>ジョブが終了してしまうほど長く、障害が検出されないおそれがあります</translation>
    </message>
    <message>
        <source>The planned encryption is not offered on one of the circuits</source>
        <translation>計画している暗号化が、回線の1つでは提供されていません</translation>
    </message>
    <message>
        <source>%1 (finding: %2).</source>
        <translation>%1（指摘: %2）。</translation>
    </message>
    <message>
        <source>This does not arise in %1.</source>
        <translation>%1では、これは生じません。</translation>
    </message>
    <message>
        <source>A design error was waived and not mended (finding: %1).</source>
        <translation>設計エラーが、修正されずに容認されています（指摘: %1）。</translation>
    </message>
    <message>
        <source>A design warning was waived (finding: %1).</source>
        <translation>設計の警告が容認されています（指摘: %1）。</translation>
    </message>
    <message>
        <source>The appendix gives the reason.</source>
        <translation>理由は付録に記載しています。</translation>
    </message>
    <message>
        <source>A storm reaches at most %1 GPUs but still stalls %2, because a job waits for every one of its GPUs. Only jobs that stay out of its reach are spared.</source>
        <translation>ストームが波及するGPUは最大%1基ですが、ジョブはそのすべてのGPUを待つため、%2基が停止します。影響を免れるのは、波及範囲の外にあるジョブだけです。</translation>
    </message>
    <message>
        <source>No circuit carries the cloud burst, which peaks at %1.</source>
        <translation>ピークが%1のクラウドバーストを運ぶ回線がありません。</translation>
    </message>
    <message>
        <source>The cloud burst does not fit: it peaks at %1, and the active circuits carry %2.</source>
        <translation>クラウドバーストは収まりません。ピークは%1ですが、アクティブな回線が運べるのは%2です。</translation>
    </message>
    <message>
        <source>The cloud burst is marginal: its peak of %1 takes %2 of the %3 that the active circuits carry. A peak above that rate would queue.</source>
        <translation>クラウドバーストには余裕がありません。ピークの%1は、アクティブな回線が運べる%3の%2を占めます。ピークがその速度を超えると、キュー待ちが生じます。</translation>
    </message>
    <message>
        <source>Of %1 switches, cables and circuits, %2 would split the network by failing alone.</source>
        <translation>%1個のスイッチ、ケーブル、回線のうち%2個は、単独の障害でネットワークを分断します。</translation>
    </message>
    <message>
        <source>Of %1 switches, cables and circuits, %2 would stop a job by failing alone.</source>
        <translation>%1個のスイッチ、ケーブル、回線のうち%2個は、単独の障害でジョブを停止させます。</translation>
    </message>
    <message>
        <source>%1 would be ruled out if %2 rose at all.</source>
        <translation>%2が少しでも増えると、%1は除外されます。</translation>
    </message>
    <message>
        <source>%1 would be ruled out if %2 fell at all.</source>
        <translation>%2が少しでも減ると、%1は除外されます。</translation>
    </message>
    <message>
        <source>%1 would be ruled out if %2 rose from %3 to over %4.</source>
        <translation>%2が%3から増えて%4を超えると、%1は除外されます。</translation>
    </message>
    <message>
        <source>%1 would be ruled out if %2 fell from %3 to under %4.</source>
        <translation>%2が%3から減って%4を下回ると、%1は除外されます。</translation>
    </message>
    <message>
        <source>%1 scores within %2 of it.</source>
        <translation>%1とのスコアの差は%2以内です。</translation>
    </message>
    <message>
        <source>%1 qualifies too.</source>
        <translation>%1も適格です。</translation>
    </message>
    <message>
        <source>%1, for the same work</source>
        <translation>%1（同じ仕事量に換算）</translation>
    </message>
    <message>
        <source>%1 ties with it on %2.</source>
        <translation>%1は%2で同点です。</translation>
    </message>
    <message>
        <source>%1 is within %2 of it on %3.</source>
        <translation>%3について、%1との差は%2以内です。</translation>
    </message>
    <message>
        <source>%1 qualifies too, and is next on %2: %3 against %4.</source>
        <translation>%1も適格で、%2では次点です（%4に対して%3）。</translation>
    </message>
    <message>
        <source>If “%1” is as high as %2, the answer is %3.</source>
        <translation>「%1」が%2まで上がると、回答は%3になります。</translation>
    </message>
    <message>
        <source>If “%1” is as low as %2, the answer is %3.</source>
        <translation>「%1」が%2まで下がると、回答は%3になります。</translation>
    </message>
    <message>
        <source>If “%1” is as high as %2, no option qualifies.</source>
        <translation>「%1」が%2まで上がると、適格な案はなくなります。</translation>
    </message>
    <message>
        <source>If “%1” is as low as %2, no option qualifies.</source>
        <translation>「%1」が%2まで下がると、適格な案はなくなります。</translation>
    </message>
    <message>
        <source>Work resumes in %1 only if the cloud has %2 to rent on the day.</source>
        <translation>%1で業務を再開できるのは、当日クラウドで%2を借りられる場合だけです。</translation>
    </message>
    <message>
        <source>Without hall %1, inference serves %2 of its peak.</source>
        <translation>ホール%1を失うと、推論が処理できるのはピークの%2です。</translation>
    </message>
    <message>
        <source>The design checks raise no error or warning. The figures still rest on inputs that only a measurement can confirm.</source>
        <translation>設計チェックでエラーや警告はありません。ただし指標は、測定でしか確認できない入力に基づいています。</translation>
    </message>
    <message>
        <source>Without the limit on %1, %2 (%3) would be chosen.</source>
        <translation>%1の限度がなければ、%2（%3）が選ばれます。</translation>
    </message>
    <message>
        <source>Without the budget, %1 would be chosen.</source>
        <translation>予算の制約がなければ、%1が選ばれます。</translation>
    </message>
    <message>
        <source>%1 would be chosen if its design errors were waived.</source>
        <translation>設計エラーを容認すれば、%1が選ばれます。</translation>
    </message>
    <message>
        <source>Only another design would.</source>
        <translation>別の設計によってのみ変わります。</translation>
    </message>
    <message>
        <source>Dropping any one requirement would not be enough: this question needs another design.</source>
        <translation>どの要件を1つ外しても足りません。この検討課題には別の設計が必要です。</translation>
    </message>
    <message>
        <source>No published run checks what decides some job times here: %1.</source>
        <translation>ここでの一部のジョブ時間を左右する要因は、公開済みの実行結果で検証されていません: %1。</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1, but the circuits cannot keep up</source>
        <translation>%1、ただし回線が追いつきません</translation>
    </message>
    <message>
        <source>%1, but no circuit is active</source>
        <translation>%1、ただしアクティブな回線がありません</translation>
    </message>
    <message>
        <source>%1, in no known region</source>
        <translation>%1、リージョン不明</translation>
    </message>
    <message>
        <source>%1, which is not allowed</source>
        <translation>%1、許可されていません</translation>
    </message>
    <message>
        <source>Standby</source>
        <translation>スタンバイ</translation>
    </message>
    <message>
        <source>Lag</source>
        <translation>遅延</translation>
    </message>
    <message>
        <source>RPO</source>
        <translation>RPO</translation>
    </message>
    <message>
        <source>Egress fee, est.</source>
        <translation>エグレス料金（概算）</translation>
    </message>
    <message>
        <source>One disaster, est.</source>
        <translation>災害1回（概算）</translation>
    </message>
    <message>
        <source>%1 must outlive the site, and %2 are written each day.</source>
        <translation>サイトを失っても%1を残す必要があり、1日に%2が書き込まれます。</translation>
    </message>
    <message>
        <source>They may be kept only in %1.</source>
        <translation>これらを保管できるのは%1だけです。</translation>
    </message>
    <message>
        <source>The RPO is how much recent data is lost with the site, and the RTO how long work stops. The egress fee is the cloud&apos;s charge for bringing the data back. One disaster&apos;s cost is that fee, the hours down and the cloud&apos;s GPUs, without rebuilding or the worth of lost data.</source>
        <translation>RPOはサイトとともに失われる直近のデータの量、RTOは業務が止まる時間です。エグレス料金は、データを戻す際のクラウドの料金です。災害1回のコストは、この料金、停止時間、クラウドのGPUの合計で、再構築や失われたデータの価値は含みません。</translation>
    </message>
    <message>
        <source>Losing the site</source>
        <translation>サイトの喪失</translation>
    </message>
    <message>
        <source>%1, fits</source>
        <translation>%1、充足</translation>
    </message>
    <message>
        <source>%1, too few</source>
        <translation>%1、不足</translation>
    </message>
    <message>
        <source>All is well</source>
        <translation>正常時</translation>
    </message>
    <message>
        <source>A server down</source>
        <translation>サーバー1台停止</translation>
    </message>
    <message>
        <source>A leaf down</source>
        <translation>リーフ1台停止</translation>
    </message>
    <message>
        <source>A hall down</source>
        <translation>ホール1か所停止</translation>
    </message>
    <message>
        <source>Spare capacity for inference</source>
        <translation>推論の予備容量</translation>
    </message>
    <message>
        <source>The service needs %1 at its peak, in replicas of %2. These are the GPUs that it has left after the worst loss of each kind, with the part that is lost.</source>
        <translation>サービスはピーク時に、%2基単位のレプリカで%1を必要とします。以下は、種類ごとの最悪の喪失の後に残るGPUと、失われる要素です。</translation>
    </message>
    <message>
        <source>The price is packets dropped from full buffers, which cost job %1 %2 in each step.</source>
        <translation>その代償は満杯のバッファでのパケット破棄で、ジョブ%1は各ステップで%2を失います。</translation>
    </message>
    <message>
        <source>In the model, no overflow there costs a job time.</source>
        <translation>モデルでは、そこでのあふれによって時間を失うジョブはありません。</translation>
    </message>
    <message>
        <source>%1: %2 stops taking data, and within %3 its pauses can reach %4 of the %5 GPUs.</source>
        <translation>%1: %2がデータの受信を止めると、そのポーズは%3以内にGPU %5基中%4基に波及する可能性があります。</translation>
    </message>
    <message>
        <source>The watchdog ends it within %1.</source>
        <translation>ウォッチドッグが%1以内に解除します。</translation>
    </message>
    <message>
        <source>The storm stops at the lossy cables of bundle %1.</source>
        <translation>ストームは、バンドル%1のロッシーなケーブルで止まります。</translation>
    </message>
    <message>
        <source>A job waits for its slowest GPU, so %1 GPUs still stall while it lasts.</source>
        <translation>ジョブは最も遅いGPUを待つため、ストームが続く間は、それでもGPU %1基が停止します。</translation>
    </message>
    <message>
        <source>Hazard</source>
        <translation>危険要因</translation>
    </message>
    <message>
        <source>The storm and its cure</source>
        <translation>ストームとその対策</translation>
    </message>
    <message>
        <source>The storm</source>
        <translation>ストーム</translation>
    </message>
    <message>
        <source>Other ways in which pauses do harm</source>
        <translation>ポーズによるその他の悪影響</translation>
    </message>
    <message>
        <source>%1 depends most on “%2”: it is %3 at the low end of that range, and %4 at the high end.</source>
        <translation>%1を最も左右するのは「%2」です。その範囲の下端では%3、上端では%4になります。</translation>
    </message>
    <message>
        <source>Assumption</source>
        <translation>仮定</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>Assumed</source>
        <translation>仮定値</translation>
    </message>
    <message>
        <source>High</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>The ranges of the assumptions could not be tried. %1</source>
        <translation>仮定の範囲を試行できませんでした。%1</translation>
    </message>
    <message>
        <source>These inputs are not known exactly, so each has a range. The questions were asked again with one input at a time moved across its range, and then for %1 samples that draw all of them at once, independently. Other inputs, and the model&apos;s own error, were not varied.</source>
        <translation>これらの入力は正確には分からないため、それぞれに範囲があります。まず入力を1つずつ範囲内で動かし、次にすべてを独立に同時に抽出した%1個のサンプルで、検討課題を再評価しました。その他の入力とモデル自体の誤差は変化させていません。</translation>
    </message>
    <message numerus="yes">
        <source>Costs are added up over %n month, with no discounting, and are estimates.</source>
        <comment>Costs are added up over %n months, with no discounting, and are estimates.</comment>
        <translation>
            <numerusform>コストは%nか月分の合計で、現在価値への割引は行っておらず、概算です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each sample draws %n uncertain input from its range.</source>
        <comment>Each sample draws %n uncertain inputs from their ranges.</comment>
        <translation>
            <numerusform>各サンプルは、不確かな入力%n個をそれぞれの範囲から抽出します。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n input is assumed.</source>
        <comment>%n inputs are assumed.</comment>
        <translation>
            <numerusform>%n個の入力が仮定値です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n GPU</source>
        <comment>%n GPUs</comment>
        <translation>
            <numerusform>GPU %n基</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n server</source>
        <comment>%n servers</comment>
        <translation>
            <numerusform>サーバー%n台</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n switch</source>
        <comment>%n switches</comment>
        <translation>
            <numerusform>スイッチ%n台</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cable</source>
        <comment>%n cables</comment>
        <translation>
            <numerusform>ケーブル%n本</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>report/typeset</name>
    <message>
        <source>Appendices</source>
        <translation>付録</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目次</translation>
    </message>
    <message>
        <source>cannot be read as a picture: %1</source>
        <translation>画像として読み取れません: %1</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>%1 / %2ページ</translation>
    </message>
</context>
<context>
    <name>report/view</name>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>レポート</translation>
    </message>
    <message>
        <source>Untitled study</source>
        <translation>無題のスタディ</translation>
    </message>
    <message>
        <source>The background to the decision. It opens page one if there is room.</source>
        <translation>意思決定の背景。余白があれば1ページ目の冒頭に載ります。</translation>
    </message>
    <message>
        <source>A chapter of your own, after page one.</source>
        <translation>1ページ目の後に加える独自の章。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>Choose a logo</source>
        <translation>ロゴを選択</translation>
    </message>
    <message>
        <source>Remove the logo</source>
        <translation>ロゴを削除</translation>
    </message>
    <message>
        <source>Sections after page one</source>
        <translation>2ページ目以降のセクション</translation>
    </message>
    <message>
        <source>Change the report: %1</source>
        <translation>レポートを変更: %1</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>破損</translation>
    </message>
    <message>
        <source>Pages of the report</source>
        <translation>レポートのページ</translation>
    </message>
    <message>
        <source>Comparison…</source>
        <translation>比較…</translation>
    </message>
    <message>
        <source>Export the comparison as XLSX or CSV</source>
        <translation>比較をXLSXまたはCSVでエクスポート</translation>
    </message>
    <message>
        <source>Bill of materials…</source>
        <translation>部品表…</translation>
    </message>
    <message>
        <source>Export the bill of materials as XLSX or CSV</source>
        <translation>部品表をXLSXまたはCSVでエクスポート</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Fit the page&apos;s width</source>
        <translation>ページ幅に合わせる</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>%1 / %2ページ</translation>
    </message>
    <message>
        <source>The report cannot be written, because the analysis failed: %1</source>
        <translation>解析に失敗したため、レポートを作成できません: %1</translation>
    </message>
    <message>
        <source>Trying the ranges of the assumptions… %1%</source>
        <translation>仮定の範囲を試行中… %1%</translation>
    </message>
    <message>
        <source>Waiting for the answers…</source>
        <translation>回答を待機中…</translation>
    </message>
    <message>
        <source>Laying out the pages…</source>
        <translation>ページをレイアウト中…</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>画像 (%1)</translation>
    </message>
</context>
<context>
    <name>resources/catalog</name>
    <message>
        <source>Llama 3 8B</source>
        <translation>Llama 3 8B</translation>
    </message>
    <message>
        <source>Llama 3 70B</source>
        <translation>Llama 3 70B</translation>
    </message>
    <message>
        <source>Llama 3 405B</source>
        <translation>Llama 3 405B</translation>
    </message>
    <message>
        <source>Mixtral 8x7B</source>
        <translation>Mixtral 8x7B</translation>
    </message>
    <message>
        <source>DeepSeek-V3</source>
        <translation>DeepSeek-V3</translation>
    </message>
    <message>
        <source>AWS&apos;s price page, as quoted in github.com/0-draft/cross-connect</source>
        <translation>AWSの料金ページ（github.com/0-draft/cross-connectでの引用による）</translation>
    </message>
    <message>
        <source>September 2026</source>
        <translation>2026年9月</translation>
    </message>
    <message>
        <source>AWS&apos;s price list, as quoted in public repositories</source>
        <translation>AWSの料金表（公開リポジトリでの引用による）</translation>
    </message>
    <message>
        <source>read in December 2026</source>
        <translation>2026年12月に閲覧</translation>
    </message>
    <message>
        <source>November 2026</source>
        <translation>2026年11月</translation>
    </message>
    <message>
        <source>AWS&apos;s networking blog</source>
        <translation>AWSのネットワーキングブログ</translation>
    </message>
    <message>
        <source>AWS&apos;s agent toolkit for the rate; summaries of the VPN quotas for the packets</source>
        <translation>速度はAWSのエージェントツールキット、パケット数はVPNクォータの要約による</translation>
    </message>
    <message>
        <source>Site-to-Site VPN User Guide</source>
        <translation>Site-to-Site VPNユーザーガイド</translation>
    </message>
    <message>
        <source>2023</source>
        <translation>2023年</translation>
    </message>
    <message>
        <source>EC2 User Guide</source>
        <translation>EC2ユーザーガイド</translation>
    </message>
    <message>
        <source>Direct Connect User Guide</source>
        <translation>Direct Connectユーザーガイド</translation>
    </message>
    <message>
        <source>June 2023</source>
        <translation>2023年6月</translation>
    </message>
    <message>
        <source>Direct Connect SLA (a later summary shows no change)</source>
        <translation>Direct Connect SLA（後の要約でも変更なし）</translation>
    </message>
    <message>
        <source>January 2019</source>
        <translation>2019年1月</translation>
    </message>
    <message>
        <source>Direct Connect SLA, as summarised in github.com/0-draft/cross-connect</source>
        <translation>Direct Connect SLA（github.com/0-draft/cross-connectでの要約による）</translation>
    </message>
    <message>
        <source>July 2026</source>
        <translation>2026年7月</translation>
    </message>
    <message>
        <source>Site-to-Site VPN SLA</source>
        <translation>Site-to-Site VPN SLA</translation>
    </message>
    <message>
        <source>May 2022</source>
        <translation>2022年5月</translation>
    </message>
</context>
<context>
    <name>topology/cable_list</name>
    <message>
        <source>the formula was saved without its result. Open the workbook in a spreadsheet, and save it again.</source>
        <translation>数式が計算結果なしで保存されています。ブックを表計算ソフトで開いて保存し直してください。</translation>
    </message>
    <message>
        <source>the formula gave the error %1.</source>
        <translation>数式の結果がエラー%1です。</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>%1行目</translation>
    </message>
    <message>
        <source>sheet &quot;%1&quot;, row %2</source>
        <translation>シート「%1」の%2行目</translation>
    </message>
    <message>
        <source>there is no column &quot;%1&quot;. %2</source>
        <translation>列「%1」がありません。%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no plain number of cables. Correct it, or choose no column for the quantity.</source>
        <translation>「%1」はケーブルの本数として読めません。修正するか、本数の列を「なし」にしてください。</translation>
    </message>
    <message>
        <source>it is not clear which columns name the two devices of a cable. Choose them (from_device and to_device) from: %1.</source>
        <translation>ケーブル両端のデバイスを示す列が分かりません。次の中から選択してください（from_deviceとto_device）: %1。</translation>
    </message>
    <message>
        <source>several columns are headed &quot;%1&quot;. Put lists that stand side by side below each other, or choose the columns (from_device and to_device) by their numbers.</source>
        <translation>見出しが「%1」の列が複数あります。横に並んだリストを縦に並べ直すか、列（from_deviceとto_device）を番号で選んでください。</translation>
    </message>
    <message>
        <source>the sheet&apos;s name</source>
        <translation>シート名</translation>
    </message>
    <message>
        <source>sheet &quot;%1&quot;</source>
        <translation>シート「%1」</translation>
    </message>
    <message>
        <source>These sheets are read as one list: %1.</source>
        <translation>次のシートを1つのリストとして読み込みます: %1。</translation>
    </message>
    <message>
        <source>These sheets are not read, though they have many rows: %1. If they list cables, choose them and map their columns.</source>
        <translation>次のシートは行が多いものの読み込まれていません: %1。ケーブルの一覧であれば、シートを選んで列を対応付けてください。</translation>
    </message>
    <message>
        <source>These sheets do not name the two devices of any cable: %1.</source>
        <translation>次のシートにはケーブル両端のデバイスが記載されていません: %1。</translation>
    </message>
    <message>
        <source>These sheets list the plan&apos;s cables again: %1.</source>
        <translation>次のシートは配線計画のケーブルを再掲したものです: %1。</translation>
    </message>
    <message>
        <source>By their names these sheets hold cables that are not in use, and are read only if you choose them: %1.</source>
        <translation>次のシートは名前から未使用のケーブルと判断したため、選択した場合にのみ読み取ります: %1。</translation>
    </message>
    <message>
        <source>These sheets are hidden, and are read only if you choose them: %1.</source>
        <translation>次のシートは非表示のため、選択した場合にのみ読み込みます: %1。</translation>
    </message>
    <message>
        <source>These sheets are not chosen: %1.</source>
        <translation>次のシートは選択されていません: %1。</translation>
    </message>
    <message>
        <source>this is no workbook, so it has no sheets to choose from.</source>
        <translation>これはブックではないため、選べるシートはありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may be short for &quot;%2&quot; or for &quot;%3&quot;. Write it in full.</source>
        <translation>「%1」は「%2」と「%3」のどちらの略か分かりません。完全な名前で記載してください。</translation>
    </message>
    <message>
        <source>These devices are written both with and without a domain: %1.</source>
        <translation>次のデバイスはドメイン付きとドメインなしの両方で記載されています: %1。</translation>
    </message>
    <message>
        <source>These devices are spelled in several ways, such as with 01 and with 1: %1.</source>
        <translation>次の機器には、01 と 1 のように複数の書き方があります: %1。</translation>
    </message>
    <message>
        <source>These names are read as a different device in each hall or site: %1.</source>
        <translation>次の名前はホールまたはサイトごとに別のデバイスとして読み取ります: %1。</translation>
    </message>
    <message>
        <source>These names are read as a different device in each rack: %1.</source>
        <translation>次の名前はラックごとに別の機器として読み取ります: %1。</translation>
    </message>
    <message>
        <source>%1 pairs of devices have as many cables listed from each end, so those count once.</source>
        <translation>%1組のデバイスで両端から同数のケーブルが記載されているため、1回だけ数えます。</translation>
    </message>
    <message>
        <source>a cell stands for more than %1 names.</source>
        <translation>1つのセルが%1個を超える名前を表しています。</translation>
    </message>
    <message>
        <source>The columns are read by their headings: %1.</source>
        <translation>列は見出しに基づいて読み取ります: %1。</translation>
    </message>
    <message>
        <source>Another row or sheet lists it too</source>
        <translation>別の行またはシートにも記載されています</translation>
    </message>
    <message>
        <source>These columns are not read: %1.</source>
        <translation>次の列は読み取りません: %1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can be read in two ways. Write it with no mark between the thousands, or with fewer decimals.</source>
        <translation>「%1」は2通りに解釈できます。桁区切りを付けずに書くか、小数の桁数を減らしてください。</translation>
    </message>
    <message>
        <source>a row goes through several tiers, and with no ports the cables between &quot;%1&quot; and &quot;%2&quot; cannot be counted. List them in rows of their own, or choose the columns (from_device and to_device).</source>
        <translation>1 行が複数の階層にまたがっており、ポートがないため「%1」と「%2」の間のケーブルを数えられません。別の行に記載するか、列 (from_device と to_device) を選んでください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the name of a device in each of several halls or racks, and this row does not say which it means.</source>
        <translation>「%1」という機器が複数のホールまたはラックにあり、この行ではどれを指すのか分かりません。</translation>
    </message>
    <message>
        <source>These statuses are not known, and are taken as in use: %1.</source>
        <translation>次の状態は不明なため、使用中とみなします: %1。</translation>
    </message>
    <message>
        <source>No cable is in use yet, so those with these statuses all count: %1.</source>
        <translation>使用中のケーブルがまだないため、次の状態のケーブルをすべて数えます: %1。</translation>
    </message>
    <message>
        <source>Names such as &quot;%1&quot; are read as a device and its port.</source>
        <translation>「%1」のような名前は、機器とそのポートとして読み取ります。</translation>
    </message>
    <message>
        <source>These rates are read as one link and its lanes: %1.</source>
        <translation>次の速度は 1 本のリンクとそのレーンとして読み取ります: %1。</translation>
    </message>
    <message>
        <source>These are read as ranges: %1.</source>
        <translation>次の値は範囲として読み取ります: %1。</translation>
    </message>
    <message>
        <source>These rates are read as several links for each cable: %1.</source>
        <translation>次の速度はケーブル1本あたり複数のリンクとして読み取ります: %1。</translation>
    </message>
    <message>
        <source>These rates are read as one link where a row is one leg of a breakout: %1.</source>
        <translation>行がブレイクアウトの1分岐である場合、次の速度は1本のリンクとして読み取ります: %1。</translation>
    </message>
    <message>
        <source>The spreadsheet has turned these ports into dates, and each is read as one port: %1. Format the column as text, and type ranges again.</source>
        <translation>表計算ソフトが次のポートを日付に変換したため、それぞれ1つのポートとして読み取ります: %1。列の書式を文字列にして、範囲を入力し直してください。</translation>
    </message>
    <message>
        <source>has more than %1 characters.</source>
        <translation>%1文字を超えています。</translation>
    </message>
    <message>
        <source>the name &quot;%1…&quot; has more than %2 characters.</source>
        <translation>名前「%1…」が%2文字を超えています。</translation>
    </message>
    <message>
        <source>The status is &quot;%1&quot;</source>
        <translation>状態が「%1」です</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be counted, since two of its numbers change. List the ports, or give their quantity.</source>
        <translation>「%1」は2つの番号が変わるため数えられません。ポートを列挙するか、本数を指定してください。</translation>
    </message>
    <message>
        <source>both ends name several devices, so it is not clear which is cabled to which. Write a row for each device of one end.</source>
        <translation>両端に複数のデバイスがあるため、どれとどれを接続するか分かりません。片方の端のデバイスごとに行を分けてください。</translation>
    </message>
    <message>
        <source>one end has %1 ports and the other %2. For a breakout, give a rate such as 2x400G.</source>
        <translation>片方の端は%1ポート、もう一方は%2ポートです。ブレイクアウトの場合は2x400Gのように速度を指定してください。</translation>
    </message>
    <message>
        <source>the quantity is %1, but the row names %2 ports or devices.</source>
        <translation>本数は%1ですが、この行には%2個のポートまたはデバイスがあります。</translation>
    </message>
    <message>
        <source>The quantity is &quot;%1&quot;</source>
        <translation>本数が「%1」です</translation>
    </message>
    <message>
        <source>A header</source>
        <translation>見出し行</translation>
    </message>
    <message>
        <source>A comment</source>
        <translation>コメント</translation>
    </message>
    <message>
        <source>Struck through</source>
        <translation>取り消し線付き</translation>
    </message>
    <message>
        <source>A total</source>
        <translation>合計行</translation>
    </message>
    <message>
        <source>It does not name two devices</source>
        <translation>2台のデバイスが記載されていません</translation>
    </message>
    <message>
        <source>A placeholder, such as SPARE or TBD</source>
        <translation>SPAREやTBDなどの仮の名前</translation>
    </message>
    <message>
        <source>there is no sheet &quot;%1&quot;. %2</source>
        <translation>シート「%1」はありません。%2</translation>
    </message>
    <message>
        <source>it holds no cables.</source>
        <translation>ケーブルが含まれていません。</translation>
    </message>
    <message>
        <source>the sheets &quot;%1&quot; and &quot;%2&quot; look like two versions of one list, and differ at %3. Choose the sheets to read.</source>
        <translation>シート「%1」と「%2」は同じリストの別の版のようで、%3が異なります。読み込むシートを選んでください。</translation>
    </message>
    <message numerus="yes">
        <source>%n row has a blank device, which is read as the one above it.</source>
        <comment>%n rows have a blank device, which is read as the one above it.</comment>
        <translation>
            <numerusform>%n行でデバイスが空欄のため、上の行のデバイスとして読み取ります。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>topology/readers</name>
    <message>
        <source>&quot;%1&quot; is defined twice.</source>
        <translation>「%1」が2回定義されています。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is in the block &quot;%2&quot; already.</source>
        <translation>「%1」はすでにブロック「%2」に含まれています。</translation>
    </message>
    <message>
        <source>no line defines the switch &quot;%1&quot;.</source>
        <translation>スイッチ「%1」を定義する行がありません。</translation>
    </message>
    <message>
        <source>the switches form a loop at or below &quot;%1&quot;.</source>
        <translation>「%1」またはその配下で、スイッチがループを形成しています。</translation>
    </message>
    <message>
        <source>Slurm lists no cables. Each node is given %1, shared among the switches that list it.</source>
        <translation>Slurmにはケーブルの記載がありません。各ノードに%1を割り当て、そのノードを記載するスイッチに振り分けます。</translation>
    </message>
    <message>
        <source>Each switch is given as many cables up as it has down. If the real fabric is oversubscribed, the predicted times are too short.</source>
        <translation>各スイッチには、下りと同じ本数の上りケーブルを割り当てます。実際のファブリックにオーバーサブスクリプションがある場合、予測時間は短すぎます。</translation>
    </message>
    <message>
        <source>A switch in this file often stands for several real ones, so single points of failure and prices may not be the site&apos;s.</source>
        <translation>このファイルのスイッチ1台は実際の複数台を表すことが多いため、単一障害点や価格は実際のサイトと異なる場合があります。</translation>
    </message>
    <message>
        <source>Each block is drawn as one leaf, and one switch joins them. If the blocks are NVLink domains, choose a server model that has them.</source>
        <translation>各ブロックを1台のリーフとして配置し、1台のスイッチで結びます。ブロックがNVLinkドメインの場合は、それに対応するサーバーモデルを選んでください。</translation>
    </message>
    <message>
        <source>the file ends before the graph&apos;s closing brace.</source>
        <translation>グラフの閉じ中かっこの前でファイルが終わっています。</translation>
    </message>
    <message>
        <source>Graphviz takes only straight double quotation marks (&quot;), and no single or curly ones.</source>
        <translation>Graphvizで使えるのは半角の二重引用符（&quot;）だけで、一重引用符や曲がった引用符は使えません。</translation>
    </message>
    <message>
        <source>Graphviz cannot read this, near &quot;%1&quot;. A name with a dash or a slash needs quotation marks.</source>
        <translation>Graphvizは「%1」付近を読み取れません。ハイフンやスラッシュを含む名前には引用符が必要です。</translation>
    </message>
    <message>
        <source>a quotation mark is never closed.</source>
        <translation>引用符が閉じられていません。</translation>
    </message>
    <message>
        <source>this is not valid YAML (%1).</source>
        <translation>有効なYAMLではありません（%1）。</translation>
    </message>
    <message>
        <source>this is not valid JSON (%1).</source>
        <translation>有効なJSONではありません（%1）。</translation>
    </message>
    <message>
        <source>has more than %1 different attributes.</source>
        <translation>属性が%1種類を超えています。</translation>
    </message>
    <message>
        <source>values are nested more than %1 deep.</source>
        <translation>値の入れ子が%1段を超えています。</translation>
    </message>
    <message>
        <source>it has no &quot;nodes&quot;.</source>
        <translation>「nodes」がありません。</translation>
    </message>
    <message>
        <source>The links from these ports lead out of the simulation: %1.</source>
        <translation>次のポートのリンクは、シミュレーションの外につながっています: %1。</translation>
    </message>
    <message>
        <source>the link names &quot;%1&quot;, which is not among the nodes.</source>
        <translation>リンクが指す「%1」は、ノードの中にありません。</translation>
    </message>
    <message>
        <source>a link needs two endpoints.</source>
        <translation>リンクには2つのエンドポイントが必要です。</translation>
    </message>
    <message>
        <source>it has no nodes under &quot;topology&quot;.</source>
        <translation>「topology」の下にノードがありません。</translation>
    </message>
    <message>
        <source>Leads out of the lab</source>
        <translation>ラボの外につながる</translation>
    </message>
    <message>
        <source>Only the first graph of the file is read.</source>
        <translation>ファイルの最初のグラフだけを読み取ります。</translation>
    </message>
    <message>
        <source>These labels of edges give no rate or length: %1.</source>
        <translation>次のエッジのラベルには速度も長さもありません: %1。</translation>
    </message>
    <message>
        <source>Names such as &quot;%1&quot; are read as a device and its port.</source>
        <translation>「%1」のような名前は、機器とそのポートとして読み取ります。</translation>
    </message>
    <message>
        <source>These are taken for devices whose names differ only in letter case: %1.</source>
        <translation>次の名前は、大文字と小文字だけが異なる名前の機器と同じものとみなします: %1。</translation>
    </message>
    <message>
        <source>it has no object of the kind &quot;Connection&quot;.</source>
        <translation>kindが「Connection」のオブジェクトがありません。</translation>
    </message>
    <message>
        <source>an object with links must be of the kind &quot;Connection&quot;.</source>
        <translation>リンクを持つオブジェクトのkindは「Connection」でなければなりません。</translation>
    </message>
    <message>
        <source>the object has no name.</source>
        <translation>オブジェクトに名前がありません。</translation>
    </message>
    <message>
        <source>the connection has no links.</source>
        <translation>この接続にはリンクがありません。</translation>
    </message>
    <message>
        <source>Leads out of the fabric</source>
        <translation>ファブリックの外につながっています</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no port. Write it as in leaf-01/E1/1.</source>
        <translation>「%1」はポートではありません。leaf-01/E1/1のように記述してください。</translation>
    </message>
    <message>
        <source>These lines are not as iblinkinfo writes them: %1.</source>
        <translation>次の行はiblinkinfoの出力形式と異なります: %1。</translation>
    </message>
    <message>
        <source>The links at these lines are up, but their far ends did not answer, so they are left out: %1.</source>
        <translation>次の行のリンクはアップしていますが、対向側が応答しなかったため除外します: %1。</translation>
    </message>
    <message>
        <source>several nodes have the LID %1 and the description &quot;%2&quot;. Run iblinkinfo with --line, which gives their GUIDs.</source>
        <translation>複数のノードがLID %1と説明「%2」を持っています。GUIDが出力されるよう、iblinkinfoを--line付きで実行してください。</translation>
    </message>
    <message>
        <source>These lines are not as ibnetdiscover writes them: %1.</source>
        <translation>次の行はibnetdiscoverの出力形式と異なります: %1。</translation>
    </message>
    <message>
        <source>Nothing says whose table this is, so the switch is called &quot;%1&quot;.</source>
        <translation>どのスイッチのテーブルか記載がないため、スイッチ名を「%1」とします。</translation>
    </message>
    <message>
        <source>nothing says which switch this table is from. Keep the prompt above it, or put the switch&apos;s name there on a line of its own.</source>
        <translation>このテーブルがどのスイッチのものか記載がありません。上のプロンプトを残すか、スイッチ名だけの行をそこに追加してください。</translation>
    </message>
    <message>
        <source>devices in several domains are called &quot;%1&quot;. Put this one&apos;s full name above its table, in the place of the prompt.</source>
        <translation>複数のドメインに「%1」という名前のデバイスがあります。プロンプトの代わりに、このデバイスの完全な名前をテーブルの上に記載してください。</translation>
    </message>
    <message>
        <source>Not a whole entry</source>
        <translation>エントリが不完全です</translation>
    </message>
    <message>
        <source>Names no local port</source>
        <translation>ローカルポートの記載がありません</translation>
    </message>
    <message>
        <source>Another entry tells of the same cable</source>
        <translation>別のエントリが同じケーブルを示しています</translation>
    </message>
    <message>
        <source>These neighbours do not name their host, so each stands as a device of its own: %1. To join them, run an LLDP agent on the hosts.</source>
        <translation>次のネイバーにはホスト名がないため、それぞれを独立したデバイスとして扱います: %1。まとめるには、ホストでLLDPエージェントを実行してください。</translation>
    </message>
    <message>
        <source>The file has no table of these switches, so they get only the cables that others list: %1.</source>
        <translation>次のスイッチのテーブルがファイルにないため、他のスイッチが記載するケーブルだけを割り当てます: %1。</translation>
    </message>
    <message>
        <source>These names fill their column, so each may be the start of several: %1. The detailed table has them whole.</source>
        <translation>次の名前は列幅いっぱいのため、複数の名前の先頭部分かもしれません: %1。詳細形式のテーブルには完全な名前があります。</translation>
    </message>
    <message>
        <source>The tables of these switches have entries that are lost or cannot be read: %1.</source>
        <translation>次のスイッチのテーブルには、欠けているか読み取れないエントリがあります: %1。</translation>
    </message>
    <message>
        <source>LinkSpeed is not read, because Slurm gives it no unit.</source>
        <translation>Slurmでは単位が定められていないため、LinkSpeedは読み取りません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not followed. Join the files to import both.</source>
        <translation>「%1」の参照先は読み込みません。両方をインポートするには、ファイルを結合してください。</translation>
    </message>
    <message>
        <source>rings and toruses cannot be imported, only trees and blocks.</source>
        <translation>リングとトーラスはインポートできません。ツリーとブロックのみ対応しています。</translation>
    </message>
    <message>
        <source>a line must start with SwitchName= or BlockName=.</source>
        <translation>行はSwitchName=またはBlockName=で始める必要があります。</translation>
    </message>
    <message>
        <source>the line is cut short: a switch of this level needs Switches=.</source>
        <translation>行が途中で切れています。このレベルのスイッチにはSwitches=が必要です。</translation>
    </message>
    <message>
        <source>it has no tree and no blocks with nodes in them.</source>
        <translation>ノードを含むツリーもブロックもありません。</translation>
    </message>
    <message>
        <source>These topologies are neither trees nor blocks: %1.</source>
        <translation>次のトポロジーはツリーでもブロックでもありません: %1。</translation>
    </message>
    <message>
        <source>These topologies are left out, because another of their kind has some of their nodes: %1. The default one counts first.</source>
        <translation>次のトポロジーは、同じ種類の別のトポロジーとノードが重複するため除外します: %1。デフォルトのものを優先します。</translation>
    </message>
    <message>
        <source>the entry needs a name under &quot;%1&quot;.</source>
        <translation>エントリの「%1」に名前が必要です。</translation>
    </message>
    <message>
        <source>The links are single lanes of XDR, so the file seems to hold one plane of several. Each cable has only that plane&apos;s rate.</source>
        <translation>リンクがXDRの単一レーンのため、ファイルには複数のプレーンのうち1つしか含まれていないようです。各ケーブルの速度はそのプレーンの分だけになります。</translation>
    </message>
    <message>
        <source>The file may be cut short: cables lead to %1, which have no record of their own.</source>
        <translation>ファイルが途中で切れている可能性があります。ケーブルの接続先の%1には、自身のレコードがありません。</translation>
    </message>
    <message>
        <source>These hosts are made of adapters that give no name, but sit on the rails as those of the named hosts beside them do: %1.</source>
        <translation>次のホストは、名前がないものの、隣の名前付きホストと同じようにレールに接続されたアダプターをまとめたものです: %1。</translation>
    </message>
    <message>
        <source>These adapters do not name their host, so each stands as a host of its own: %1. To join them, set their node descriptions to &quot;host adapter&quot;.</source>
        <translation>次のアダプターにはホスト名がないため、それぞれを独立したホストとして扱います: %1。まとめるには、ノードの説明を「ホスト名 アダプター名」に設定してください。</translation>
    </message>
    <message>
        <source>an alias refers to the value that holds it.</source>
        <translation>エイリアスが、自身を含む値を参照しています。</translation>
    </message>
    <message>
        <source>with its aliases written out, it has more than %1 values.</source>
        <translation>エイリアスを展開すると、値が%1個を超えます。</translation>
    </message>
    <message>
        <source>Graphviz finds no graph in it.</source>
        <translation>Graphvizはグラフを検出できません。</translation>
    </message>
    <message>
        <source>subgraphs are nested more than %1 deep.</source>
        <translation>サブグラフの入れ子が%1段を超えています。</translation>
    </message>
    <message>
        <source>its edges have more than %1 attributes in all.</source>
        <translation>エッジの属性が合計%1個を超えています。</translation>
    </message>
    <message numerus="yes">
        <source>%n NIC</source>
        <comment>%n NICs</comment>
        <translation>
            <numerusform>NIC %n個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n edge is invisible, and no cable.</source>
        <comment>%n edges are invisible, and no cables.</comment>
        <translation>
            <numerusform>%n本のエッジは非表示のため、ケーブルではありません。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The planes of %n switch are joined, and the lanes of each port are one cable.</source>
        <comment>The planes of %n switches are joined, and the lanes of each port are one cable.</comment>
        <translation>
            <numerusform>%n台のスイッチのプレーンをまとめ、各ポートのレーンを1本のケーブルとします。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n SHARP aggregation node is part of its switch, and no host.</source>
        <comment>%n SHARP aggregation nodes are part of their switches, and no hosts.</comment>
        <translation>
            <numerusform>SHARP集約ノード%n個はスイッチの一部で、ホストではありません。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ui/answers</name>
    <message>
        <source>%1: %2 %3</source>
        <translation>%1: %2 %3</translation>
    </message>
    <message>
        <source>Being worked out again</source>
        <translation>再計算中</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>ジョブ</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>Progress of the analysis</source>
        <translation>解析の進行状況</translation>
    </message>
    <message>
        <source>The analysis could not finish: %1</source>
        <translation>解析を完了できませんでした: %1</translation>
    </message>
    <message>
        <source>Show only the cards</source>
        <translation>カードのみ表示</translation>
    </message>
    <message>
        <source>Show the details</source>
        <translation>詳細を表示</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>Show the worst</source>
        <translation>最悪を表示</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Storm from %1</source>
        <translation>%1からのストーム</translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <translation>障害中: %1</translation>
    </message>
    <message>
        <source>Drained: %1</source>
        <translation>ドレイン済み: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>修正</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>指摘</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>対策: %1</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>取り消す</translation>
    </message>
    <message>
        <source>Waive…</source>
        <translation>容認…</translation>
    </message>
    <message>
        <source>Removes the waiver, in every option in which it holds. The finding counts again.</source>
        <translation>適用されているすべての案から容認を削除します。指摘は再び数えられます。</translation>
    </message>
    <message>
        <source>Accepts this finding, with a reason that the report prints.</source>
        <translation>この指摘を容認します。理由はレポートに印刷されます。</translation>
    </message>
    <message>
        <source>The fix could not be made</source>
        <translation>修正できませんでした</translation>
    </message>
    <message>
        <source>The run of the log</source>
        <translation>ログ内の実行</translation>
    </message>
    <message>
        <source>Measured against predicted</source>
        <translation>実測と予測の比較</translation>
    </message>
    <message>
        <source>Open a log…</source>
        <translation>ログを開く…</translation>
    </message>
    <message>
        <source>Paste a log</source>
        <translation>ログを貼り付け</translation>
    </message>
    <message>
        <source>Calibrate</source>
        <translation>較正</translation>
    </message>
    <message>
        <source>Calibrate %1</source>
        <translation>%1を較正</translation>
    </message>
    <message>
        <source>Remove calibration</source>
        <translation>較正を解除</translation>
    </message>
    <message>
        <source>Remove the calibration of %1</source>
        <translation>%1の較正を解除</translation>
    </message>
    <message>
        <source>Open a log of nccl-tests</source>
        <translation>nccl-testsのログを開く</translation>
    </message>
    <message>
        <source>The job cannot be calibrated</source>
        <translation>ジョブを較正できません</translation>
    </message>
    <message>
        <source>Calibrating multiplies the transfer time of job %1 by %2 and its latency by %3, in every option.</source>
        <translation>較正すると、すべての案で、ジョブ%1の転送時間に%2、レイテンシに%3を掛けます。</translation>
    </message>
    <message>
        <source>That would build whatever slows this run into all of them.</source>
        <translation>この実行を遅くしている要因が、すべての案に織り込まれてしまいます。</translation>
    </message>
    <message>
        <source>The job&apos;s collective is not the one that was measured.</source>
        <translation>ジョブの集合通信は、測定されたものと異なります。</translation>
    </message>
    <message>
        <source>Run %1 of %2: %3</source>
        <translation>実行%1/%2: %3</translation>
    </message>
    <message>
        <source>Calibrate anyway</source>
        <translation>このまま較正</translation>
    </message>
    <message>
        <source>Comparing with %1…</source>
        <translation>%1と比較中…</translation>
    </message>
    <message>
        <source>Reading the log…</source>
        <translation>ログを読み込み中…</translation>
    </message>
    <message>
        <source>This run cannot be compared</source>
        <translation>この実行は比較できません</translation>
    </message>
    <message>
        <source>That cannot be read as a log</source>
        <translation>ログとして読み取れません</translation>
    </message>
    <message>
        <source>Check the model against your cluster</source>
        <translation>モデルを実際のクラスターと照合</translation>
    </message>
    <message>
        <source>Drop a log of nccl-tests on the plot, or paste or open one. It is set beside the prediction for this option, with the likely cause of any gap.</source>
        <translation>nccl-testsのログをグラフにドロップするか、貼り付けるか、開いてください。この案の予測と並べて、差があればその推定原因とともに表示します。</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>説明</translation>
    </message>
    <message>
        <source>Hazard</source>
        <translation>危険要因</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>起きること</translation>
    </message>
    <message>
        <source>By cause</source>
        <translation>原因別</translation>
    </message>
    <message>
        <source>By size</source>
        <translation>サイズ別</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>リンク</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>実測</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>波及</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>到達範囲</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>時間推移</translation>
    </message>
    <message>
        <source>Hazards</source>
        <translation>危険要因</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>ケース</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>二重障害</translation>
    </message>
    <message>
        <source>Lost work</source>
        <translation>損失作業</translation>
    </message>
    <message>
        <source>Standby</source>
        <translation>スタンバイ</translation>
    </message>
    <message>
        <source>Spare</source>
        <translation>予備</translation>
    </message>
    <message>
        <source>Demand</source>
        <translation>需要</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>戻り</translation>
    </message>
    <message>
        <source>Round trips</source>
        <translation>往復時間</translation>
    </message>
    <message>
        <source>Circuits</source>
        <translation>回線</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>品目</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>Payback</source>
        <translation>投資回収</translation>
    </message>
    <message>
        <source>Capital</source>
        <translation>初期費用</translation>
    </message>
    <message>
        <source>Monthly</source>
        <translation>月額</translation>
    </message>
    <message>
        <source>What fails together</source>
        <translation>同時に故障するもの</translation>
    </message>
    <message>
        <source>Trying each two parts together…</source>
        <translation>要素を2つずつ組み合わせて試行中…</translation>
    </message>
    <message>
        <source>Jobs that run on</source>
        <translation>継続するジョブ</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Traffic is moved away before the work starts, so none is lost.</source>
        <translation>作業の開始前にトラフィックを迂回させるため、失われるものはありません。</translation>
    </message>
    <message>
        <source>Slowdown while drained</source>
        <translation>ドレイン中の速度低下</translation>
    </message>
    <message>
        <source>The collectives of the worst-hit job that runs on, against the healthy fabric.</source>
        <translation>継続するジョブのうち最も影響を受けるものの集合通信を、正常なファブリックと比べた値。</translation>
    </message>
    <message>
        <source>GPUs out of service</source>
        <translation>使用不能のGPU</translation>
    </message>
    <message>
        <source>The figures below, and the cases, are for one more failure during the work.</source>
        <translation>以下の指標とケースは、作業中にさらに1件の障害が起きた場合のものです。</translation>
    </message>
    <message>
        <source>%1 in %2: %3</source>
        <translation>%2では%1: %3</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>影響</translation>
    </message>
    <message>
        <source>What this failure does to the work that is running.</source>
        <translation>この障害が実行中の作業に与える影響。</translation>
    </message>
    <message>
        <source>GPUs cut off</source>
        <translation>孤立GPU</translation>
    </message>
    <message>
        <source>The GPUs that are left with no working way into the fabric.</source>
        <translation>ファブリックへの有効な経路がなくなるGPU。</translation>
    </message>
    <message>
        <source>Uplinks lost</source>
        <translation>アップリンク喪失</translation>
    </message>
    <message>
        <source>The largest share of its uplink capacity that a surviving leaf loses.</source>
        <translation>残ったリーフが失うアップリンク容量の割合の最大値。</translation>
    </message>
    <message>
        <source>Outage</source>
        <translation>停止時間</translation>
    </message>
    <message>
        <source>How long traffic is lost until it is routed round the failure.</source>
        <translation>障害を迂回するまでトラフィックが失われる時間。</translation>
    </message>
    <message>
        <source>Stall</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>The time that the worst-hit job loses before it runs again.</source>
        <translation>最も影響を受けるジョブが、再び動くまでに失う時間。</translation>
    </message>
    <message>
        <source>Burst served</source>
        <translation>バースト処理率</translation>
    </message>
    <message>
        <source>The share of the cloud traffic that the remaining circuits carry on time.</source>
        <translation>クラウド向けトラフィックのうち、残りの回線が遅れずに運ぶ割合。</translation>
    </message>
    <message>
        <source>Fullest links</source>
        <translation>最も混雑するリンク</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Carries</source>
        <translation>伝送量</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>使用率</translation>
    </message>
    <message>
        <source>The job sends nothing over any link.</source>
        <translation>ジョブはどのリンクにも何も送信しません。</translation>
    </message>
    <message>
        <source>What fails</source>
        <translation>障害箇所</translation>
    </message>
    <message>
        <source>Alike</source>
        <translation>同種</translation>
    </message>
    <message>
        <source>Splits the fabric</source>
        <translation>ファブリックを分断</translation>
    </message>
    <message>
        <source>%1
%2
Click to see it on the drawing.</source>
        <translation>%1
%2
クリックすると構成図に表示します。</translation>
    </message>
    <message>
        <source>Circuit</source>
        <translation>回線</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>役割</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>回線速度</translation>
    </message>
    <message>
        <source>Usable</source>
        <translation>実効速度</translation>
    </message>
    <message>
        <source>Limited by</source>
        <translation>制限要因</translation>
    </message>
    <message>
        <source>Drag a circuit from the palette to give the burst a way to the cloud.</source>
        <translation>パレットから回線をドラッグして、バーストにクラウドへの経路を用意してください。</translation>
    </message>
    <message>
        <source>Limited by: %1
Service level: %2</source>
        <translation>制限要因: %1
サービスレベル: %2</translation>
    </message>
    <message>
        <source>Waived</source>
        <translation>容認済み</translation>
    </message>
    <message>
        <source>The cheapest optics in the catalog that fit the bundle&apos;s rate and length.</source>
        <translation>バンドルの速度と長さに合う、カタログ内で最も安い光モジュール。</translation>
    </message>
    <message>
        <source>The price is an estimate. Enter a quotation, and take off its mark as an assumption.</source>
        <translation>この価格は概算です。見積書の金額を入力し、仮定の印を外してください。</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>品目</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>電力</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>%1との比較</translation>
    </message>
    <message>
        <source>Extra capital</source>
        <translation>追加の初期費用</translation>
    </message>
    <message>
        <source>Saves a year, est.</source>
        <translation>年間削減額（概算）</translation>
    </message>
    <message>
        <source>Pays back</source>
        <translation>投資回収</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>計算中…</translation>
    </message>
    <message>
        <source>Add an option with a fix, to see when it pays for itself.</source>
        <translation>対策を施した案を追加すると、いつ回収できるかが分かります。</translation>
    </message>
    <message>
        <source>No job</source>
        <translation>ジョブなし</translation>
    </message>
    <message>
        <source>Add a job to see how long its GPUs take to exchange their results.</source>
        <translation>ジョブを追加すると、GPUが結果の交換にかかる時間が分かります。</translation>
    </message>
    <message>
        <source>Add a job…</source>
        <translation>ジョブを追加…</translation>
    </message>
    <message>
        <source>No GPUs</source>
        <translation>GPUなし</translation>
    </message>
    <message>
        <source>Drag servers and switches from the palette and wire them, to time a job.</source>
        <translation>ジョブの時間を求めるには、パレットからサーバーとスイッチをドラッグして配線してください。</translation>
    </message>
    <message>
        <source>Cannot run</source>
        <translation>実行不可</translation>
    </message>
    <message>
        <source>Edit the job…</source>
        <translation>ジョブを編集…</translation>
    </message>
    <message>
        <source>No servers</source>
        <translation>サーバーなし</translation>
    </message>
    <message>
        <source>Drag servers from the palette and wire them to switches, to see how far a pause storm would spread.</source>
        <translation>パレットからサーバーをドラッグしてスイッチに配線すると、ポーズストームの波及範囲が分かります。</translation>
    </message>
    <message>
        <source>Nothing to fail</source>
        <translation>障害の対象なし</translation>
    </message>
    <message>
        <source>Draw switches and cables, and each one is failed in turn here.</source>
        <translation>スイッチとケーブルを配置すると、ここで1つずつ障害を試します。</translation>
    </message>
    <message>
        <source>No demand</source>
        <translation>需要なし</translation>
    </message>
    <message>
        <source>Say how much traffic overflows to the cloud, to see whether it fits.</source>
        <translation>クラウドにあふれるトラフィック量を指定すると、収まるかどうかが分かります。</translation>
    </message>
    <message>
        <source>Enter the demand…</source>
        <translation>需要を入力…</translation>
    </message>
    <message>
        <source>Nothing to price</source>
        <translation>価格の対象なし</translation>
    </message>
    <message>
        <source>Servers, switches, cables and circuits are priced as you draw them.</source>
        <translation>サーバー、スイッチ、ケーブル、回線は、配置すると同時に価格が算出されます。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>The design checks found nothing. They run again after every edit.</source>
        <translation>設計チェックで指摘はありませんでした。チェックは編集のたびに再実行されます。</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>注記</translation>
    </message>
    <message>
        <source>Training step</source>
        <translation>学習ステップ</translation>
    </message>
    <message>
        <source>%1 (calibrated)</source>
        <translation>%1（較正済み）</translation>
    </message>
    <message>
        <source>Pause reach</source>
        <translation>ポーズ波及範囲</translation>
    </message>
    <message>
        <source>Worst failure found</source>
        <translation>見つかった最悪の障害</translation>
    </message>
    <message>
        <source>Worst single failure</source>
        <translation>最悪の単一障害</translation>
    </message>
    <message>
        <source>Cloud burst</source>
        <translation>クラウドバースト</translation>
    </message>
    <message>
        <source>Cost, estimated</source>
        <translation>コスト（概算）</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>コスト</translation>
    </message>
    <message>
        <source>%1 a step</source>
        <translation>1ステップ%1</translation>
    </message>
    <message>
        <source>%1 of a step lost to stragglers</source>
        <translation>ストラグラーでステップの%1を損失</translation>
    </message>
    <message>
        <source>Lasts %1</source>
        <translation>%1継続</translation>
    </message>
    <message>
        <source>Lasts until someone acts</source>
        <translation>対処するまで継続</translation>
    </message>
    <message>
        <source>%1; a job loses %2</source>
        <translation>%1、ジョブの損失は%2</translation>
    </message>
    <message>
        <source>+ %1/mo</source>
        <translation>+ %1/月</translation>
    </message>
    <message>
        <source>%1 of it for the network</source>
        <translation>うちネットワーク%1</translation>
    </message>
    <message>
        <source>Strands up to %1 GPUs</source>
        <translation>最大でGPU %1基が孤立</translation>
    </message>
    <message>
        <source>Strands 1 GPU</source>
        <translation>GPU 1基が孤立</translation>
    </message>
    <message>
        <source>Strands no GPU</source>
        <translation>孤立するGPUなし</translation>
    </message>
    <message>
        <source>Fabric splits</source>
        <translation>ファブリック分断</translation>
    </message>
    <message>
        <source>A job stops</source>
        <translation>ジョブ停止</translation>
    </message>
    <message>
        <source>No job runs</source>
        <translation>実行ジョブなし</translation>
    </message>
    <message>
        <source>slowdown</source>
        <translation>速度低下</translation>
    </message>
    <message>
        <source>%1 load</source>
        <translation>負荷%1</translation>
    </message>
    <message>
        <source>no room</source>
        <translation>空きなし</translation>
    </message>
    <message>
        <source>no circuit</source>
        <translation>回線なし</translation>
    </message>
    <message>
        <source>%1 served with one circuit down</source>
        <translation>回線1本停止時は%1を処理</translation>
    </message>
    <message>
        <source>%1 can be fixed with a click</source>
        <translation>%1件はクリックで修正可能</translation>
    </message>
    <message>
        <source>%1 waived</source>
        <translation>容認済み%1件</translation>
    </message>
    <message>
        <source>Exchange</source>
        <translation>交換</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>継続時間</translation>
    </message>
    <message>
        <source>Stalled</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Splitting parts</source>
        <translation>分断する要素</translation>
    </message>
    <message>
        <source>Fatal parts</source>
        <translation>致命的な要素</translation>
    </message>
    <message>
        <source>Mean step</source>
        <translation>平均ステップ</translation>
    </message>
    <message>
        <source>Stranded</source>
        <translation>孤立</translation>
    </message>
    <message>
        <source>One down</source>
        <translation>1本停止時</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>負荷</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>ネットワーク</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>%1, %2 than %3</source>
        <translation>%1、%3より%2</translation>
    </message>
    <message>
        <source>%1 %2 in %3</source>
        <translation>%1 %3では%2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>Same as %1</source>
        <translation>%1と同じ</translation>
    </message>
    <message>
        <source>(%1 in %2)</source>
        <translation>（%2では%1）</translation>
    </message>
    <message numerus="yes">
        <source>of %n GPU</source>
        <comment>of %n GPUs</comment>
        <translation>
            <numerusform>/ %n GPU</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n part</source>
        <comment>%n parts</comment>
        <translation>
            <numerusform>%n要素</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n error</source>
        <comment>%n errors</comment>
        <translation>
            <numerusform>エラー%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning</source>
        <comment>%n warnings</comment>
        <translation>
            <numerusform>警告%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note</source>
        <comment>%n notes</comment>
        <translation>
            <numerusform>注記%n件</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ui/canvas</name>
    <message>
        <source>Restore this</source>
        <translation>これを復元</translation>
    </message>
    <message>
        <source>Fail this</source>
        <translation>これに障害を起こす</translation>
    </message>
    <message>
        <source>Return to service</source>
        <translation>運用に戻す</translation>
    </message>
    <message>
        <source>Drain for maintenance</source>
        <translation>保守のためドレイン</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>切り取り</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前の変更</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>すべて選択</translation>
    </message>
    <message>
        <source>Select next</source>
        <translation>次を選択</translation>
    </message>
    <message>
        <source>Select previous</source>
        <translation>前を選択</translation>
    </message>
    <message>
        <source>Select next as well</source>
        <translation>次も追加で選択</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Fit the drawing</source>
        <translation>全体を表示</translation>
    </message>
    <message>
        <source>Look inside</source>
        <translation>内部を表示</translation>
    </message>
    <message>
        <source>Wire the two selected groups</source>
        <translation>選択した2つのグループを配線</translation>
    </message>
    <message>
        <source>Lay out automatically</source>
        <translation>自動レイアウト</translation>
    </message>
    <message>
        <source>Align left edges</source>
        <translation>左揃え</translation>
    </message>
    <message>
        <source>Align centres</source>
        <translation>左右中央揃え</translation>
    </message>
    <message>
        <source>Align right edges</source>
        <translation>右揃え</translation>
    </message>
    <message>
        <source>Align top edges</source>
        <translation>上揃え</translation>
    </message>
    <message>
        <source>Align middles</source>
        <translation>上下中央揃え</translation>
    </message>
    <message>
        <source>Align bottom edges</source>
        <translation>下揃え</translation>
    </message>
    <message>
        <source>Distribute across</source>
        <translation>左右に等間隔</translation>
    </message>
    <message>
        <source>Distribute down</source>
        <translation>上下に等間隔</translation>
    </message>
    <message>
        <source>Start a pause storm here</source>
        <translation>ここでポーズストームを起こす</translation>
    </message>
    <message>
        <source>Mark this cable as faulty</source>
        <translation>このケーブルを不良に指定</translation>
    </message>
    <message>
        <source>Restore all</source>
        <translation>すべて復元</translation>
    </message>
    <message>
        <source>Align and distribute</source>
        <translation>整列と等間隔配置</translation>
    </message>
    <message>
        <source>Add here</source>
        <translation>ここに追加</translation>
    </message>
    <message>
        <source>Paste here</source>
        <translation>ここに貼り付け</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>移動先</translation>
    </message>
    <message>
        <source>Mark a cable of %1 as faulty</source>
        <translation>%1のケーブルを不良に指定</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Show wiring</source>
        <translation>配線を表示</translation>
    </message>
    <message>
        <source>Wiring</source>
        <translation>配線</translation>
    </message>
    <message>
        <source>How things are wired</source>
        <translation>どのように配線されているか</translation>
    </message>
    <message>
        <source>Show load</source>
        <translation>負荷を表示</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>負荷</translation>
    </message>
    <message>
        <source>How full each cable is while jobs communicate</source>
        <translation>ジョブの通信中の各ケーブルの使用率</translation>
    </message>
    <message>
        <source>Show pause storm</source>
        <translation>ポーズストームを表示</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>ポーズ</translation>
    </message>
    <message>
        <source>How far a pause storm spreads</source>
        <translation>ポーズストームがどこまで広がるか</translation>
    </message>
    <message>
        <source>Show failure</source>
        <translation>障害を表示</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>障害</translation>
    </message>
    <message>
        <source>What a failure cuts off</source>
        <translation>障害で何が孤立するか</translation>
    </message>
    <message>
        <source>Show counters</source>
        <translation>カウンターを表示</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>カウンター</translation>
    </message>
    <message>
        <source>Pauses, marks and discards that real devices have counted</source>
        <translation>実機がカウントしたポーズ、マーク、破棄</translation>
    </message>
    <message>
        <source>Find on the drawing</source>
        <translation>構成図内を検索</translation>
    </message>
    <message>
        <source>Find, e.g. leaf-a[3]</source>
        <translation>検索（例: leaf-a[3]）</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>一致なし</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>構成図</translation>
    </message>
    <message>
        <source>Nothing is selected. Press N to select the next thing.</source>
        <translation>何も選択されていません。Nキーで次の要素を選択します。</translation>
    </message>
    <message>
        <source>Selected: %1</source>
        <translation>選択中: %1</translation>
    </message>
    <message>
        <source>Too many cables to draw them all. Point at a device to see its own.</source>
        <translation>ケーブルが多すぎて、すべては描画できません。デバイスをポイントすると、そのケーブルが表示されます。</translation>
    </message>
    <message>
        <source>To wire two groups, drag from a round handle on one to the other.</source>
        <translation>2つのグループを配線するには、一方の丸いハンドルからもう一方へドラッグしてください。</translation>
    </message>
    <message>
        <source>Bundles</source>
        <translation>バンドル</translation>
    </message>
    <message>
        <source>Bundle</source>
        <translation>バンドル</translation>
    </message>
    <message>
        <source>Cables read</source>
        <translation>読み取り本数</translation>
    </message>
    <message>
        <source>Counted</source>
        <translation>カウント</translation>
    </message>
    <message>
        <source>Predicted load</source>
        <translation>予測負荷</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>デバイス</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>ファイル内の名前</translation>
    </message>
    <message>
        <source>In the design</source>
        <translation>設計上の対応</translation>
    </message>
    <message>
        <source>Ports on a cable</source>
        <translation>ケーブル接続ポート</translation>
    </message>
    <message>
        <source>Counters beside the prediction</source>
        <translation>カウンターと予測の比較</translation>
    </message>
    <message>
        <source>How host names count</source>
        <translation>ホスト名の番号の数え方</translation>
    </message>
    <message>
        <source>Host names count as the file suggests</source>
        <translation>ホスト名の番号はファイルから推定</translation>
    </message>
    <message>
        <source>Host names count from 0</source>
        <translation>ホスト名の番号は0始まり</translation>
    </message>
    <message>
        <source>Host names count from 1</source>
        <translation>ホスト名の番号は1始まり</translation>
    </message>
    <message>
        <source>Double-click a name, and type which device it is, such as leaf[0].</source>
        <translation>名前をダブルクリックし、leaf[0]のように対応するデバイスを入力してください。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>(no name)</source>
        <translation>（名前なし）</translation>
    </message>
    <message>
        <source>not matched</source>
        <translation>対応なし</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1を追加</translation>
    </message>
    <message>
        <source>Wire %1 to %2</source>
        <translation>%1を%2に配線</translation>
    </message>
    <message>
        <source>Connect %1</source>
        <translation>%1を接続</translation>
    </message>
    <message>
        <source>Edit note</source>
        <translation>注記を編集</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1の名前を変更</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy something from a drawing first.</source>
        <translation>貼り付けるものがありません。先に構成図から何かをコピーしてください。</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1を削除</translation>
    </message>
    <message>
        <source>Delete %1 things</source>
        <translation>%1個の要素を削除</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>整列</translation>
    </message>
    <message>
        <source>Distribute</source>
        <translation>等間隔に配置</translation>
    </message>
    <message>
        <source>this would move something to another hall.</source>
        <translation>この操作では、要素が別のホールに移動してしまいます。</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>%1に移動</translation>
    </message>
    <message>
        <source>Text of the note</source>
        <translation>注記のテキスト</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>凡例</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>アイドル</translation>
    </message>
    <message>
        <source>Not read</source>
        <translation>未読み取り</translation>
    </message>
    <message>
        <source>Own settings</source>
        <translation>個別設定</translation>
    </message>
    <message>
        <source>Counted: %1</source>
        <translation>カウント: %1</translation>
    </message>
    <message>
        <source>%1 · predicted load %2</source>
        <translation>%1 · 予測負荷%2</translation>
    </message>
    <message>
        <source>Cables read: %1 of %2. %3</source>
        <translation>読み取ったケーブル: %2本中%1本。%3</translation>
    </message>
    <message>
        <source>%1 of %2 read</source>
        <translation>%2本中%1本を読み取り</translation>
    </message>
    <message>
        <source>busiest %1</source>
        <translation>最大%1</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>アイドル</translation>
    </message>
    <message>
        <source>Bottleneck %1</source>
        <translation>ボトルネック%1</translation>
    </message>
    <message>
        <source>Bottleneck inside</source>
        <translation>内部にボトルネック</translation>
    </message>
    <message>
        <source>%1 of %2 paused</source>
        <translation>%2中%1がポーズ</translation>
    </message>
    <message>
        <source>Headroom overflows</source>
        <translation>ヘッドルームあふれ</translation>
    </message>
    <message>
        <source>Storm stops here</source>
        <translation>ストームはここで止まる</translation>
    </message>
    <message>
        <source>Deadlock loop</source>
        <translation>デッドロックのループ</translation>
    </message>
    <message>
        <source>Loop if [%1] fails</source>
        <translation>[%1]の障害時にループ</translation>
    </message>
    <message>
        <source>If [%1] fails</source>
        <translation>[%1]の障害時</translation>
    </message>
    <message>
        <source>Out of service</source>
        <translation>使用不能</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>障害中</translation>
    </message>
    <message>
        <source>%1 of %2 out</source>
        <translation>%2中%1が使用不能</translation>
    </message>
    <message>
        <source>%1 of %2 failed</source>
        <translation>%2中%1が障害</translation>
    </message>
    <message>
        <source>%1 of %2 stranded</source>
        <translation>%2中%1が孤立</translation>
    </message>
    <message>
        <source>%1 down; a reserve can take over</source>
        <translation>%1がダウン、予備が引き継ぎ可能</translation>
    </message>
    <message>
        <source>%1 down</source>
        <translation>%1がダウン</translation>
    </message>
    <message>
        <source>Overview of the drawing</source>
        <translation>構成図の全体図</translation>
    </message>
    <message>
        <source>Hops that the storm has gone</source>
        <translation>ストームが進んだホップ数</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>詳細…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>Open counters</source>
        <translation>カウンターを開く</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Play the storm</source>
        <translation>ストームを再生</translation>
    </message>
    <message>
        <source>Worst origin</source>
        <translation>最悪の発生源</translation>
    </message>
    <message>
        <source>Drop or paste counters from NX-OS, SONiC, ethtool -S or a CSV file.</source>
        <translation>NX-OS、SONiC、ethtool -S、またはCSVファイルのカウンターをドロップするか貼り付けてください。</translation>
    </message>
    <message>
        <source>Add servers to see how far a pause storm reaches.</source>
        <translation>サーバーを追加すると、ポーズストームの波及範囲が分かります。</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>開始時</translation>
    </message>
    <message>
        <source>Hop %1 · %2</source>
        <translation>ホップ%1 · %2</translation>
    </message>
    <message>
        <source>During the drain. %1</source>
        <translation>ドレイン中。%1</translation>
    </message>
    <message>
        <source>Right-click anything and choose &quot;Fail this&quot;.</source>
        <translation>任意の要素を右クリックし、「これに障害を起こす」を選んでください。</translation>
    </message>
    <message>
        <source>Search the palette</source>
        <translation>パレットを検索</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>a drawing&apos;s name must end in .svg or .png.</source>
        <translation>図の名前の末尾は.svgまたは.pngにする必要があります。</translation>
    </message>
    <message>
        <source>Its own %1: %2</source>
        <translation>個別設定の%1: %2</translation>
    </message>
    <message>
        <source>Cable %1 of %2: %3 to %4</source>
        <translation>%2のケーブル%1: %3から%4</translation>
    </message>
    <message>
        <source>Rail %1</source>
        <translation>レール%1</translation>
    </message>
    <message>
        <source>NIC %1</source>
        <translation>NIC %1</translation>
    </message>
    <message>
        <source>%1: %2, %3</source>
        <translation>%1: %2、%3</translation>
    </message>
    <message>
        <source>%1: %2 to %3</source>
        <translation>%1: %2から%3</translation>
    </message>
    <message>
        <source>%1, %2, %3</source>
        <translation>%1、%2、%3</translation>
    </message>
    <message>
        <source>%1: %2 %3</source>
        <translation>%1: %2 %3</translation>
    </message>
    <message>
        <source>Drag to resize the hall.</source>
        <translation>ドラッグしてホールのサイズを変更します。</translation>
    </message>
    <message>
        <source>Drag to another group to wire the two.</source>
        <translation>別のグループへドラッグすると、2つを配線します。</translation>
    </message>
    <message>
        <source>Drag to the hall that this circuit leaves from.</source>
        <translation>この回線の起点となるホールへドラッグしてください。</translation>
    </message>
    <message>
        <source>Needs %1 NICs, has %2</source>
        <translation>NICが%1個必要（現在%2個）</translation>
    </message>
    <message>
        <source>Needs %1 ports, has %2</source>
        <translation>%1ポート必要（現在%2）</translation>
    </message>
    <message>
        <source>%1 of %2 NICs free</source>
        <translation>NIC %2個中%1個が空き</translation>
    </message>
    <message>
        <source>%1 of %2 ports free</source>
        <translation>%2ポート中%1が空き</translation>
    </message>
    <message>
        <source>In reserve</source>
        <translation>予備</translation>
    </message>
    <message>
        <source>Forwarding</source>
        <translation>転送</translation>
    </message>
    <message>
        <source>Under %1</source>
        <translation>%1未満</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1以上</translation>
    </message>
    <message>
        <source>Bottleneck</source>
        <translation>ボトルネック</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>ポーズ</translation>
    </message>
    <message>
        <source>Just reached</source>
        <translation>新たに波及</translation>
    </message>
    <message>
        <source>Storm&apos;s origin</source>
        <translation>ストームの発生源</translation>
    </message>
    <message>
        <source>Cut off</source>
        <translation>孤立</translation>
    </message>
    <message>
        <source>GPUs stranded</source>
        <translation>孤立したGPU</translation>
    </message>
    <message>
        <source>Nothing counted</source>
        <translation>カウントなし</translation>
    </message>
    <message>
        <source>ECN marks</source>
        <translation>ECNマーク</translation>
    </message>
    <message>
        <source>Pause frames</source>
        <translation>ポーズフレーム</translation>
    </message>
    <message>
        <source>Discards</source>
        <translation>破棄</translation>
    </message>
    <message>
        <source>Hall %1</source>
        <translation>ホール%1</translation>
    </message>
    <message>
        <source>Drag a hall here from the palette</source>
        <translation>パレットからホールをここにドラッグ</translation>
    </message>
    <message>
        <source>Then drop servers, leaves and spines into it,
and drag from one to another to wire them.</source>
        <translation>その中にサーバー、リーフ、スパインをドロップし、
一方からもう一方へドラッグして配線します。</translation>
    </message>
    <message>
        <source>Or size a fabric from a GPU count…</source>
        <translation>またはGPU数からファブリックをサイジング…</translation>
    </message>
    <message>
        <source>no PFC</source>
        <translation>PFCなし</translation>
    </message>
    <message>
        <source>%1 of %2 forwarding</source>
        <translation>%2本中%1本が転送中</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1 blocks</source>
        <translation>%1ブロック</translation>
    </message>
    <message>
        <source>%1 planes</source>
        <translation>%1プレーン</translation>
    </message>
    <message>
        <source>%1 cables per pair</source>
        <translation>ペアあたり%1本</translation>
    </message>
    <message>
        <source>down:up %1:1</source>
        <translation>下り:上り %1:1</translation>
    </message>
    <message>
        <source>down:up 1:%1</source>
        <translation>下り:上り 1:%1</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>計算中…</translation>
    </message>
    <message>
        <source>%1 things</source>
        <translation>%1個の要素</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>With nothing failed, the fullest link for the gradients of job %1 is %2, at %3 of %4.</source>
        <translation>障害がないとき、ジョブ%1の勾配で最も混雑するリンクは%2で、使用率は%4の%3です。</translation>
    </message>
    <message>
        <source>With nothing failed, the fullest link of job %1 is %2, at %3 of %4.</source>
        <translation>障害がないとき、ジョブ%1で最も混雑するリンクは%2で、使用率は%4の%3です。</translation>
    </message>
    <message>
        <source>No job sends anything over these cables.</source>
        <translation>これらのケーブルに送信するジョブはありません。</translation>
    </message>
    <message>
        <source>From %1, at worst: %2 of %3 GPUs paused</source>
        <translation>%1から、最悪の場合: GPU %3基中%2基がポーズ</translation>
    </message>
    <message>
        <source>Worst origin %1: %2 of %3 GPUs paused</source>
        <translation>最悪の発生源%1: GPU %3基中%2基がポーズ</translation>
    </message>
    <message>
        <source>%1 so far.</source>
        <translation>%1（この時点まで）。</translation>
    </message>
    <message>
        <source>%1 until someone acts.</source>
        <translation>%1（対処するまで継続）。</translation>
    </message>
    <message>
        <source>%1. The storm lasts %2, and returns after %3.</source>
        <translation>%1。ストームは%2続き、%3後に再発します。</translation>
    </message>
    <message>
        <source>%1. The storm lasts %2.</source>
        <translation>%1。ストームは%2続きます。</translation>
    </message>
    <message>
        <source>With %1 down:</source>
        <translation>%1の停止時:</translation>
    </message>
    <message>
        <source>The worst single failure is %1:</source>
        <translation>最悪の単一障害は%1:</translation>
    </message>
    <message>
        <source>no GPU is stranded.</source>
        <translation>孤立するGPUはありません。</translation>
    </message>
    <message>
        <source>The fabric splits.</source>
        <translation>ファブリックが分断されます。</translation>
    </message>
    <message>
        <source>The collective takes %1 as long.</source>
        <translation>集合通信の時間は%1になります。</translation>
    </message>
    <message>
        <source>There is no slowdown.</source>
        <translation>速度低下はありません。</translation>
    </message>
    <message>
        <source>%1 of the cloud burst is still served.</source>
        <translation>クラウドバーストの%1は引き続き処理されます。</translation>
    </message>
    <message>
        <source>Drained: %1. %2</source>
        <translation>ドレイン済み: %1。%2</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 Internet</source>
        <translation>%1インターネット</translation>
    </message>
    <message>
        <source>%1 direct</source>
        <translation>%1直接接続</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>クラウド</translation>
    </message>
    <message>
        <source>Drop servers and switches here</source>
        <translation>サーバーとスイッチをここにドロップ</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>サイト</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>スイッチ</translation>
    </message>
    <message>
        <source>Circuits to the cloud</source>
        <translation>クラウドへの回線</translation>
    </message>
    <message>
        <source>Hall</source>
        <translation>ホール</translation>
    </message>
    <message>
        <source>A room or a building that holds servers and switches.</source>
        <translation>サーバーとスイッチを収容する部屋または建物。</translation>
    </message>
    <message>
        <source>GPU servers</source>
        <translation>GPUサーバー</translation>
    </message>
    <message>
        <source>32 DGX H100 servers: 256 GPUs.</source>
        <translation>DGX H100サーバー32台（GPU 256基）。</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>ストレージ</translation>
    </message>
    <message>
        <source>4 storage servers, each with two 200G NICs.</source>
        <translation>200G NICを2個ずつ備えたストレージサーバー4台。</translation>
    </message>
    <message>
        <source>Leaf switches</source>
        <translation>リーフスイッチ</translation>
    </message>
    <message>
        <source>8 switches that servers plug into.</source>
        <translation>サーバーを接続するスイッチ8台。</translation>
    </message>
    <message>
        <source>Spine switches</source>
        <translation>スパインスイッチ</translation>
    </message>
    <message>
        <source>8 switches that join the leaves.</source>
        <translation>リーフを結ぶスイッチ8台。</translation>
    </message>
    <message>
        <source>Core switches</source>
        <translation>コアスイッチ</translation>
    </message>
    <message>
        <source>8 switches that join the spines, as a third tier.</source>
        <translation>第3階層としてスパインを結ぶスイッチ8台。</translation>
    </message>
    <message>
        <source>Border switches</source>
        <translation>ボーダースイッチ</translation>
    </message>
    <message>
        <source>2 switches at the edge of a hall.</source>
        <translation>ホールの境界に置くスイッチ2台。</translation>
    </message>
    <message>
        <source>A 10G WAN circuit over the public Internet.</source>
        <translation>公衆インターネット経由の10G WAN回線。</translation>
    </message>
    <message>
        <source>A private 10G WAN circuit, on a partner&apos;s port.</source>
        <translation>パートナーのポートを使う、プライベートな10G WAN回線。</translation>
    </message>
    <message>
        <source>A private 10G WAN circuit, on a port of your own.</source>
        <translation>自社専用のポートを使う、プライベートな10G WAN回線。</translation>
    </message>
    <message>
        <source>Ready-wired halls</source>
        <translation>配線済みのホール</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>備考</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>注記</translation>
    </message>
    <message>
        <source>Free text on the drawing.</source>
        <translation>構成図上の自由なテキスト。</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>パレット</translation>
    </message>
    <message>
        <source>Drag an entry onto the drawing, or press Enter to add it.</source>
        <translation>項目を構成図にドラッグするか、Enterキーで追加します。</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>一致するものはありません</translation>
    </message>
    <message>
        <source>Resize hall</source>
        <translation>ホールのサイズ変更</translation>
    </message>
    <message>
        <source>Release on another group</source>
        <translation>別のグループの上で離してください</translation>
    </message>
    <message>
        <source>Release on a hall</source>
        <translation>ホールの上で離してください</translation>
    </message>
    <message>
        <source>Leaves from %1</source>
        <translation>%1を起点にします</translation>
    </message>
    <message>
        <source>This needs more ports than are free.</source>
        <translation>空きポートが足りません。</translation>
    </message>
    <message numerus="yes">
        <source>%n server</source>
        <comment>%n servers</comment>
        <translation>
            <numerusform>サーバー%n台</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n storage server</source>
        <comment>%n storage servers</comment>
        <translation>
            <numerusform>ストレージサーバー%n台</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n leaf</source>
        <comment>%n leaves</comment>
        <translation>
            <numerusform>リーフ%n台</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n spine</source>
        <comment>%n spines</comment>
        <translation>
            <numerusform>スパイン%n台</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n core switch</source>
        <comment>%n core switches</comment>
        <translation>
            <numerusform>コアスイッチ%n台</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n border switch</source>
        <comment>%n border switches</comment>
        <translation>
            <numerusform>ボーダースイッチ%n台</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n GPU is stranded.</source>
        <comment>%n GPUs are stranded.</comment>
        <translation>
            <numerusform>GPU %n基が孤立します。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Job %1 stops.</source>
        <comment>Jobs %1 stop.</comment>
        <translation>
            <numerusform>ジョブ%1が停止します。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n GPU</source>
        <comment>%n GPUs</comment>
        <translation>
            <numerusform>GPU %n基</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ui/compare</name>
    <message>
        <source>Working it out…</source>
        <translation>計算中…</translation>
    </message>
    <message>
        <source>This question does not turn on the cloud burst.</source>
        <translation>この検討課題はクラウドバーストに左右されません。</translation>
    </message>
    <message>
        <source>Ask a question with a figure of the cloud burst, to see at which size its answer changes.</source>
        <translation>クラウドバーストの指標を使う検討課題を設定すると、回答が変わる規模が分かります。</translation>
    </message>
    <message>
        <source>The burst has no traffic to scale.</source>
        <translation>バーストに、拡大縮小するトラフィックがありません。</translation>
    </message>
    <message>
        <source>The options side by side</source>
        <translation>案の並列比較</translation>
    </message>
    <message>
        <source>Open %1 in Design</source>
        <translation>%1を「設計」で開く</translation>
    </message>
    <message>
        <source>Use as the baseline</source>
        <translation>基準案にする</translation>
    </message>
    <message>
        <source>Show every option, or those of one question</source>
        <translation>すべての案、または1つの検討課題の案を表示</translation>
    </message>
    <message>
        <source>The option that changes are measured against</source>
        <translation>変化を測る基準となる案</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>ジョブ</translation>
    </message>
    <message>
        <source>All figures</source>
        <translation>すべての指標</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全画面表示</translation>
    </message>
    <message>
        <source>Edit questions</source>
        <translation>検討課題を編集</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>並べて表示</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基準案</translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <translation>全画面表示を終了</translation>
    </message>
    <message>
        <source>All options</source>
        <translation>すべての案</translation>
    </message>
    <message>
        <source>Working: %1 of %2 options done</source>
        <translation>計算中: %2案中%1案が完了</translation>
    </message>
    <message>
        <source>The analysis could not finish.</source>
        <translation>解析を完了できませんでした。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最良</translation>
    </message>
    <message>
        <source>Double-click to open it in Design.</source>
        <translation>ダブルクリックすると「設計」で開きます。</translation>
    </message>
    <message>
        <source>No question has been asked yet</source>
        <translation>検討課題がまだありません</translation>
    </message>
    <message>
        <source>Choose “Edit questions” and say what an option must achieve, to get a recommendation.</source>
        <translation>推奨を得るには、「検討課題を編集」を選び、案が満たすべき条件を指定してください。</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>意思決定</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>An option that cannot be built or cannot run is ruled out, and one with errors ranks below every option without.</source>
        <translation>構築できない案や実行できない案は除外され、エラーのある案はエラーのないどの案よりも下位になります。</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>較正</translation>
    </message>
    <message>
        <source>These figures are calibrated</source>
        <translation>これらの指標は較正済みです</translation>
    </message>
    <message>
        <source>This is the baseline.</source>
        <translation>これが基準案です。</translation>
    </message>
    <message>
        <source>Add an option in Design, to compare it with this one.</source>
        <translation>この案と比較するには、「設計」で案を追加してください。</translation>
    </message>
    <message>
        <source>…and %1 more</source>
        <translation>…ほか%1件</translation>
    </message>
    <message>
        <source>No setting differs.</source>
        <translation>異なる設定はありません。</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>設計</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>%1との比較</translation>
    </message>
    <message>
        <source>What differs</source>
        <translation>相違点</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>%1との比較</translation>
    </message>
    <message>
        <source>gains %1</source>
        <translation>%1の得</translation>
    </message>
    <message>
        <source>loses %1</source>
        <translation>%1の損</translation>
    </message>
    <message>
        <source>How long lower bills and the losses that it avoids take to repay the extra capital. It is an estimate, and gains and losses are over the term.</source>
        <translation>料金の削減と回避できる損失で、追加の初期費用を回収するまでの期間。概算であり、損得は評価期間全体の値です。</translation>
    </message>
    <message>
        <source>Payback against %1</source>
        <translation>%1に対する投資回収</translation>
    </message>
    <message>
        <source>Payback against its base</source>
        <translation>ベースに対する投資回収</translation>
    </message>
    <message>
        <source>No option qualifies</source>
        <translation>適格な案なし</translation>
    </message>
    <message>
        <source>Recommended: %1, but too close to call</source>
        <translation>推奨: %1（ただし僅差）</translation>
    </message>
    <message>
        <source>Recommended: %1</source>
        <translation>推奨: %1</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>推奨</translation>
    </message>
    <message>
        <source>Too close to call</source>
        <translation>僅差の基準</translation>
    </message>
    <message>
        <source>%1: %2 of the weight</source>
        <translation>%1: 重み%2</translation>
    </message>
    <message>
        <source>Score, out of 100</source>
        <translation>スコア（100点満点）</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>達成</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>未達</translation>
    </message>
    <message>
        <source>This question does not weigh this option.</source>
        <translation>この案は、この検討課題の対象外です。</translation>
    </message>
</context>
<context>
    <name>ui/document</name>
    <message>
        <source>The pasted text</source>
        <translation>貼り付けたテキスト</translation>
    </message>
    <message>
        <source>cannot be written to. It may be read-only, or its disk full.</source>
        <translation>書き込めません。読み取り専用か、ディスクがいっぱいの可能性があります。</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>文字コード</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>テキスト</translation>
    </message>
</context>
<context>
    <name>ui/explore</name>
    <message>
        <source>From</source>
        <translation>始点</translation>
    </message>
    <message>
        <source>To</source>
        <translation>終点</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>ステップ数</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>In this option</source>
        <translation>この案</translation>
    </message>
    <message>
        <source>In the study</source>
        <translation>スタディ全体</translation>
    </message>
    <message>
        <source>As drawn: %1.</source>
        <translation>現在の構成: %1。</translation>
    </message>
    <message>
        <source>The option to start from</source>
        <translation>出発点とする案</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>案</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>Uncertainty</source>
        <translation>不確実性</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>スイープ</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>Suggest fixes</source>
        <translation>対策の提案</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Work it out</source>
        <translation>計算</translation>
    </message>
    <message>
        <source>Working: %1</source>
        <translation>計算中: %1</translation>
    </message>
    <message>
        <source>Not up to date.</source>
        <translation>最新ではありません。</translation>
    </message>
    <message>
        <source>Single changes, the best for the money first</source>
        <translation>単一の変更（費用対効果の高い順）</translation>
    </message>
    <message>
        <source>One step, which Undo takes back. Options that are based on this one follow it.</source>
        <translation>1回の操作として「元に戻す」で取り消せます。この案をベースとする案も追従します。</translation>
    </message>
    <message>
        <source>Apply a suggested fix</source>
        <translation>提案された対策を適用</translation>
    </message>
    <message>
        <source>Apply this change</source>
        <translation>この変更を適用</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>探索中…</translation>
    </message>
    <message>
        <source>Press Search to try every switch model, shape, balancing and set of circuits that the settings allow.
It keeps the designs that no other beats on cost, step time, pause reach and the worst failure.</source>
        <translation>「探索」を押すと、設定が許すすべてのスイッチモデル、構成、負荷分散、回線の組を試します。
コスト、ステップ時間、ポーズの波及範囲、最悪の障害の点で、他のどれにも劣らない設計を残します。</translation>
    </message>
    <message>
        <source>The designs that no other beats</source>
        <translation>他のどれにも劣らない設計</translation>
    </message>
    <message>
        <source>Choose a design, in the chart or the table.</source>
        <translation>グラフまたは表で設計を選んでください。</translation>
    </message>
    <message>
        <source>%1. Switches: %2. Cables: %3. Network: %4. Each month: %5.</source>
        <translation>%1。スイッチ: %2。ケーブル: %3。ネットワーク: %4。月額: %5。</translation>
    </message>
    <message>
        <source>Opening it has optics chosen and priced in every option, as they were here.</source>
        <translation>これを開くと、ここでの計算と同様に、すべての案で光モジュールが自動選択され、価格に計上されます。</translation>
    </message>
    <message>
        <source>Add a design from the search</source>
        <translation>探索結果から設計を追加</translation>
    </message>
    <message>
        <source>What is plotted against the cost</source>
        <translation>コストに対してプロットする指標</translation>
    </message>
    <message>
        <source>Open as an option</source>
        <translation>案として開く</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>The points of the sweep</source>
        <translation>スイープの各点</translation>
    </message>
    <message>
        <source>Against as drawn</source>
        <translation>現在の構成との比較</translation>
    </message>
    <message>
        <source>Use in the study</source>
        <translation>スタディに適用</translation>
    </message>
    <message>
        <source>Make it an option</source>
        <translation>案にする</translation>
    </message>
    <message>
        <source>Click a point to choose it.</source>
        <translation>点をクリックして選択してください。</translation>
    </message>
    <message>
        <source>At the chosen point: %1.</source>
        <translation>選択した点: %1。</translation>
    </message>
    <message>
        <source>A setting of the study changes for every option.</source>
        <translation>スタディの設定は、すべての案で変更されます。</translation>
    </message>
    <message>
        <source>Take a point of a sweep</source>
        <translation>スイープの点を採用</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Second setting</source>
        <translation>2つ目の設定</translation>
    </message>
    <message>
        <source>The study asks no question yet. Ask one, and this page shows how firm its answer is.</source>
        <translation>スタディにはまだ検討課題がありません。設定すると、その回答の確かさがこのページに表示されます。</translation>
    </message>
    <message>
        <source>No assumption has a range yet. Say how far each may be from the truth, and this page shows which of them can change an answer, and what to measure.</source>
        <translation>範囲を持つ仮定がまだありません。各仮定が実際からどれだけずれうるかを指定すると、どれが回答を変えうるか、何を測定すべきかがこのページに表示されます。</translation>
    </message>
    <message>
        <source>Trying each range on its own, and then all of them together…</source>
        <translation>各範囲を単独で、次にすべてを同時に試行中…</translation>
    </message>
    <message>
        <source>Edit questions</source>
        <translation>検討課題を編集</translation>
    </message>
    <message>
        <source>Edit ranges</source>
        <translation>範囲を編集</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>検討課題</translation>
    </message>
    <message>
        <source>Each bar moves one assumption to an end of its range. The samples move all of them at once, independently. Their share is a statement about your ranges: the model&apos;s own error is not in it.</source>
        <translation>各バーは、1つの仮定を範囲の端まで動かします。サンプルは、すべての仮定を独立に、同時に動かします。その割合は指定した範囲についての結果であり、モデル自体の誤差は含みません。</translation>
    </message>
    <message>
        <source>No range applies to the study as it stands.</source>
        <translation>現在のスタディに当てはまる範囲はありません。</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>The question whose answer is shown</source>
        <translation>回答を表示する検討課題</translation>
    </message>
    <message>
        <source>The figure that the tornado shows</source>
        <translation>トルネード図に表示する指標</translation>
    </message>
    <message>
        <source>No range moves a figure that the questions read.</source>
        <translation>検討課題が参照する指標を動かす範囲はありません。</translation>
    </message>
    <message>
        <source>Measure before you commit</source>
        <translation>決定前に測定すべきこと</translation>
    </message>
</context>
<context>
    <name>ui/lab</name>
    <message>
        <source>Experiment</source>
        <translation>実験</translation>
    </message>
    <message>
        <source>Place and size</source>
        <translation>場所とサイズ</translation>
    </message>
    <message>
        <source>Leave it empty for a value that suits the design.</source>
        <translation>空欄にすると、設計に合った値になります。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>without end</source>
        <translation>無期限</translation>
    </message>
    <message>
        <source>The controls side by side. Choose one to plot it.</source>
        <translation>制御方式の比較。選ぶとグラフに表示します。</translation>
    </message>
    <message>
        <source>The option to run on</source>
        <translation>実行対象の案</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>実験</translation>
    </message>
    <message>
        <source>Tuner</source>
        <translation>チューナー</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>案</translation>
    </message>
    <message>
        <source>Running the queue engine…</source>
        <translation>キューエンジンを実行中…</translation>
    </message>
    <message>
        <source>Apply the proposal</source>
        <translation>提案を適用</translation>
    </message>
    <message>
        <source>Settings now and as proposed</source>
        <translation>現在の設定と提案</translation>
    </message>
    <message>
        <source>Headroom for each port speed and cable length</source>
        <translation>ポート速度とケーブル長ごとのヘッドルーム</translation>
    </message>
    <message>
        <source>How it is worked out</source>
        <translation>算出方法</translation>
    </message>
    <message>
        <source>Before and after. Choose a run to plot it.</source>
        <translation>変更前と変更後。実行を選ぶとグラフに表示します。</translation>
    </message>
    <message>
        <source>The tuner did not finish: %1</source>
        <translation>チューナーは完了しませんでした: %1</translation>
    </message>
    <message>
        <source>One step, which Undo takes back. Options that are based on this one follow it.</source>
        <translation>1回の操作として「元に戻す」で取り消せます。この案をベースとする案も追従します。</translation>
    </message>
    <message>
        <source>There is no before and after to show.</source>
        <translation>表示できる変更前後の結果はありません。</translation>
    </message>
    <message>
        <source>Tune the buffers</source>
        <translation>バッファを調整</translation>
    </message>
    <message>
        <source>The proposal cannot be applied: %1</source>
        <translation>提案を適用できません: %1</translation>
    </message>
</context>
<context>
    <name>ui/manual</name>
    <message>
        <source>No page has all of these words.</source>
        <translation>これらの語をすべて含むページはありません。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>進む</translation>
    </message>
    <message>
        <source>Fabricast manual</source>
        <translation>Fabricastマニュアル</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>マニュアルを検索</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目次</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概要</translation>
    </message>
</context>
<context>
    <name>ui/panels</name>
    <message>
        <source>Fix: %1</source>
        <translation>対策: %1</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>インスペクター</translation>
    </message>
    <message>
        <source>Which of the selected things to edit</source>
        <translation>選択した要素のうち、どれを編集するか</translation>
    </message>
    <message>
        <source>The selection holds things of several kinds. Choose which to edit.</source>
        <translation>複数の種類の要素が選択されています。編集するものを選んでください。</translation>
    </message>
    <message>
        <source>Fabric settings in which this group differs from the rest.</source>
        <translation>このグループで他と異なるファブリック設定。</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1を編集</translation>
    </message>
    <message>
        <source>%1 things selected</source>
        <translation>%1個の要素を選択中</translation>
    </message>
    <message>
        <source>Optics…</source>
        <translation>光モジュール…</translation>
    </message>
    <message>
        <source>Model…</source>
        <translation>モデル…</translation>
    </message>
    <message>
        <source>Study…</source>
        <translation>スタディ…</translation>
    </message>
    <message>
        <source>Open this model in the catalog</source>
        <translation>このモデルをカタログで開く</translation>
    </message>
    <message>
        <source>Edit the jobs, the cloud burst, the questions and the catalog</source>
        <translation>ジョブ、クラウドバースト、検討課題、カタログを編集</translation>
    </message>
    <message>
        <source>Fabric overrides</source>
        <translation>ファブリックの個別設定</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>混在</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Overrides in this option</source>
        <translation>この案の個別設定</translation>
    </message>
    <message>
        <source>Remove the overrides of %1</source>
        <translation>%1の個別設定を削除</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>スタディ</translation>
    </message>
    <message>
        <source>Parts of the study</source>
        <translation>スタディの構成要素</translation>
    </message>
    <message>
        <source>Edits take effect at once, in every option.</source>
        <translation>編集は、すべての案に即座に反映されます。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>NICs used</source>
        <translation>使用NIC</translation>
    </message>
    <message>
        <source>ports used</source>
        <translation>使用ポート</translation>
    </message>
    <message>
        <source>too many</source>
        <translation>超過</translation>
    </message>
    <message>
        <source>free</source>
        <translation>空き</translation>
    </message>
    <message>
        <source>free on fullest</source>
        <translation>空き（最少の機器）</translation>
    </message>
    <message>
        <source>installed</source>
        <translation>設置済み</translation>
    </message>
    <message>
        <source>line rate</source>
        <translation>回線速度</translation>
    </message>
    <message>
        <source>a month</source>
        <translation>月額</translation>
    </message>
    <message>
        <source>%1:1</source>
        <translation>%1:1</translation>
    </message>
    <message>
        <source>down to up</source>
        <translation>下り対上り</translation>
    </message>
    <message>
        <source>forwarding</source>
        <translation>転送中</translation>
    </message>
    <message>
        <source>usable</source>
        <translation>実効速度</translation>
    </message>
    <message>
        <source>Waived</source>
        <translation>容認済み</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>取り消す</translation>
    </message>
    <message>
        <source>Waive…</source>
        <translation>容認…</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>修正</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>案</translation>
    </message>
    <message>
        <source>Based on %1</source>
        <translation>ベース: %1</translation>
    </message>
    <message>
        <source>Hall</source>
        <translation>ホール</translation>
    </message>
    <message>
        <source>Note on the canvas</source>
        <translation>キャンバス上の注記</translation>
    </message>
    <message>
        <source>Cables from %1 to %2</source>
        <translation>%1から%2へのケーブル</translation>
    </message>
    <message>
        <source>%1 × %2 in hall %3</source>
        <translation>%1 × %2（ホール%3）</translation>
    </message>
    <message>
        <source>Settings of this device</source>
        <translation>このデバイスの設定</translation>
    </message>
    <message>
        <source>Settings of this group</source>
        <translation>このグループの設定</translation>
    </message>
    <message>
        <source>Of %1</source>
        <translation>対象: %1</translation>
    </message>
    <message>
        <source>The same in every option</source>
        <translation>すべての案で共通</translation>
    </message>
    <message>
        <source>Remove these overrides</source>
        <translation>これらの個別設定を削除</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>General</source>
        <translation>全般</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>ジョブ</translation>
    </message>
    <message>
        <source>Cloud burst</source>
        <translation>クラウドバースト</translation>
    </message>
    <message>
        <source>Reliability</source>
        <translation>信頼性</translation>
    </message>
    <message>
        <source>Resilience</source>
        <translation>耐障害性</translation>
    </message>
    <message>
        <source>Economics</source>
        <translation>経済性</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>検討課題</translation>
    </message>
    <message>
        <source>Ranges</source>
        <translation>範囲</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>Waivers</source>
        <translation>容認</translation>
    </message>
    <message>
        <source>Catalog</source>
        <translation>カタログ</translation>
    </message>
    <message>
        <source>Take back the waiver: %1</source>
        <translation>容認を取り消す: %1</translation>
    </message>
    <message>
        <source>Waive a finding</source>
        <translation>指摘の容認</translation>
    </message>
    <message>
        <source>The finding stays in the list and in the report, with your reason, and no longer counts. It comes back if it spreads to other places or grows graver. No figure of the design changes.</source>
        <translation>指摘は理由とともに一覧とレポートに残りますが、件数には数えられなくなります。他の箇所に広がるか、より重大になると復活します。設計の指標は何も変わりません。</translation>
    </message>
    <message>
        <source>Waive: %1</source>
        <translation>容認: %1</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Why this is acceptable</source>
        <translation>許容できる理由</translation>
    </message>
    <message>
        <source>Accepted by</source>
        <translation>容認者</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>省略可</translation>
    </message>
    <message>
        <source>&amp;Reason</source>
        <translation>理由(&amp;R)</translation>
    </message>
    <message>
        <source>Accepted &amp;by</source>
        <translation>容認者(&amp;B)</translation>
    </message>
    <message>
        <source>Waive</source>
        <translation>容認</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>In &amp;every option, not only this one</source>
        <translation>この案だけでなく、すべての案に適用(&amp;E)</translation>
    </message>
    <message numerus="yes">
        <source>cable</source>
        <comment>cables</comment>
        <translation>
            <numerusform>ケーブル</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hall</source>
        <comment>%n halls</comment>
        <translation>
            <numerusform>ホール%nか所</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n group</source>
        <comment>%n groups</comment>
        <translation>
            <numerusform>グループ%n個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n bundle</source>
        <comment>%n bundles</comment>
        <translation>
            <numerusform>バンドル%n個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n circuit</source>
        <comment>%n circuits</comment>
        <translation>
            <numerusform>回線%n本</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note</source>
        <comment>%n notes</comment>
        <translation>
            <numerusform>注記%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n device</source>
        <comment>%n devices</comment>
        <translation>
            <numerusform>デバイス%n台</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n item of the study</source>
        <comment>%n items of the study</comment>
        <translation>
            <numerusform>スタディの項目%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>GPU</source>
        <comment>GPUs</comment>
        <translation>
            <numerusform>GPU</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>server</source>
        <comment>servers</comment>
        <translation>
            <numerusform>サーバー</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>switch</source>
        <comment>switches</comment>
        <translation>
            <numerusform>スイッチ</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ui/plots</name>
    <message>
        <source>Rows of the chart</source>
        <translation>グラフの行</translation>
    </message>
    <message>
        <source>Copy as image</source>
        <translation>画像としてコピー</translation>
    </message>
    <message>
        <source>Copy as CSV</source>
        <translation>CSVとしてコピー</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Reset zoom</source>
        <translation>ズームをリセット</translation>
    </message>
    <message>
        <source>Copy or zoom the chart</source>
        <translation>グラフのコピーまたはズーム</translation>
    </message>
    <message>
        <source>Copy or zoom. You can also drag across the chart, or hold Ctrl and scroll.</source>
        <translation>コピーまたはズーム。グラフ上のドラッグや、Ctrlキーを押しながらのスクロールでもズームできます。</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>The study has no burst demand.</source>
        <translation>スタディにバーストの需要がありません。</translation>
    </message>
    <message>
        <source>No traffic goes to the cloud and back.</source>
        <translation>クラウドと往復するトラフィックはありません。</translation>
    </message>
    <message>
        <source>Share done</source>
        <translation>完了した割合</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>リクエスト</translation>
    </message>
    <message>
        <source>Half take under %1, 95% under %2 and 99% under %3.</source>
        <translation>半数が%1未満、95%が%2未満、99%が%3未満です。</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>%1 are within the target of %2.</source>
        <translation>%1が目標の%2以内です。</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中央値</translation>
    </message>
    <message>
        <source>To 95%</source>
        <translation>95%まで</translation>
    </message>
    <message>
        <source>To 99%</source>
        <translation>99%まで</translation>
    </message>
    <message>
        <source>no round trips</source>
        <translation>往復なし</translation>
    </message>
    <message>
        <source>%1, %2 in time</source>
        <translation>%1、%2が目標内</translation>
    </message>
    <message>
        <source>Each bar ends at the 99th percentile. The target is %1.</source>
        <translation>各バーの終端は99パーセンタイルです。目標は%1です。</translation>
    </message>
    <message>
        <source>Round trips in a burst</source>
        <translation>バースト中の往復時間</translation>
    </message>
    <message>
        <source>Round trip, queues included</source>
        <translation>往復時間（キュー待ちを含む）</translation>
    </message>
    <message>
        <source>Cloud out of reach</source>
        <translation>クラウドに到達不能</translation>
    </message>
    <message>
        <source>Time in a year</source>
        <translation>1年あたりの時間</translation>
    </message>
    <message>
        <source>Circuits down</source>
        <translation>回線の停止</translation>
    </message>
    <message>
        <source>Failing over</source>
        <translation>フェイルオーバー中</translation>
    </message>
    <message>
        <source>%1, %2 up</source>
        <translation>%1、稼働率%2</translation>
    </message>
    <message>
        <source>no way to the cloud</source>
        <translation>クラウドへの経路なし</translation>
    </message>
    <message>
        <source>Break-even</source>
        <translation>損益分岐点</translation>
    </message>
    <message>
        <source>Peak of the burst</source>
        <translation>バーストのピーク</translation>
    </message>
    <message>
        <source>The answer changes</source>
        <translation>回答が変わる点</translation>
    </message>
    <message>
        <source>A line ends where its option misses a requirement.</source>
        <translation>線は、その案が要件を満たさなくなる点で終わります。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>注記</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>系列</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>計算中…</translation>
    </message>
    <message>
        <source>The lines of %1 overlap.</source>
        <translation>%1の線は重なっています。</translation>
    </message>
    <message>
        <source>There is no figure for %1.</source>
        <translation>%1の値はありません。</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>品目</translation>
    </message>
    <message>
        <source>%1 (network %2)</source>
        <translation>%1（ネットワーク%2）</translation>
    </message>
    <message>
        <source>%1 est.</source>
        <translation>概算%1</translation>
    </message>
    <message>
        <source>Capital cost</source>
        <translation>初期費用</translation>
    </message>
    <message>
        <source>Monthly cost</source>
        <translation>月額費用</translation>
    </message>
    <message>
        <source>Paid once</source>
        <translation>一括払い</translation>
    </message>
    <message>
        <source>Paid each month</source>
        <translation>月払い</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>案</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>ネットワーク</translation>
    </message>
    <message>
        <source>All else</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Nothing that is drawn has a price.</source>
        <translation>構成図の中に、価格のあるものはありません。</translation>
    </message>
    <message>
        <source>Nothing is paid for by the month.</source>
        <translation>月払いのものはありません。</translation>
    </message>
    <message>
        <source>Demand from the cloud against capacity</source>
        <translation>クラウドからの需要と容量</translation>
    </message>
    <message>
        <source>Demand against capacity</source>
        <translation>需要と容量</translation>
    </message>
    <message>
        <source>Time into the burst</source>
        <translation>バースト開始からの時間</translation>
    </message>
    <message>
        <source>From the cloud</source>
        <translation>クラウドから</translation>
    </message>
    <message>
        <source>To the cloud</source>
        <translation>クラウドへ</translation>
    </message>
    <message>
        <source>Demand</source>
        <translation>需要</translation>
    </message>
    <message>
        <source>Carried</source>
        <translation>伝送分</translation>
    </message>
    <message>
        <source>Usable</source>
        <translation>実効速度</translation>
    </message>
    <message>
        <source>Fits up to %1</source>
        <translation>%1まで収まる</translation>
    </message>
    <message>
        <source>Each line is the usable rate of an option&apos;s active circuits.</source>
        <translation>各線は、その案のアクティブな回線の実効速度です。</translation>
    </message>
    <message>
        <source>Time from the first sample</source>
        <translation>最初のサンプルからの時間</translation>
    </message>
    <message>
        <source>Requests a second</source>
        <translation>毎秒リクエスト数</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Down: %1.</source>
        <translation>縦方向: %1。</translation>
    </message>
    <message>
        <source>A * marks a design with a new error.</source>
        <translation>*は新たなエラーのある設計を示します。</translation>
    </message>
    <message>
        <source>%1, with a new error</source>
        <translation>%1（新たなエラーあり）</translation>
    </message>
    <message>
        <source>With a new error</source>
        <translation>新たなエラーあり</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>選択中</translation>
    </message>
    <message>
        <source>How often each option is the answer</source>
        <translation>各案が回答となる頻度</translation>
    </message>
    <message>
        <source>Share of the samples</source>
        <translation>サンプルの割合</translation>
    </message>
    <message>
        <source>None qualifies</source>
        <translation>適格なし</translation>
    </message>
    <message>
        <source>None of these values gives this figure.</source>
        <translation>どの値でも、この指標は得られません。</translation>
    </message>
    <message>
        <source>Step time</source>
        <translation>ステップ時間</translation>
    </message>
    <message>
        <source>GPUs a storm can reach</source>
        <translation>ストームが波及しうるGPU</translation>
    </message>
    <message>
        <source>GPUs the worst failure strands</source>
        <translation>最悪の障害で孤立するGPU</translation>
    </message>
    <message>
        <source>Step time after a failure</source>
        <translation>障害後のステップ時間</translation>
    </message>
    <message>
        <source>Designs by cost</source>
        <translation>コスト別の設計</translation>
    </message>
    <message>
        <source>Network and circuits, over the term</source>
        <translation>ネットワークと回線（評価期間全体）</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>他に劣る</translation>
    </message>
    <message>
        <source>Pareto front</source>
        <translation>パレートフロント</translation>
    </message>
    <message>
        <source>%1, as drawn</source>
        <translation>%1（現在の構成）</translation>
    </message>
    <message>
        <source>No design qualifies. Raise the budget, allow more choices, or ease a requirement.</source>
        <translation>適格な設計はありません。予算を増やすか、選択肢を広げるか、要件を緩めてください。</translation>
    </message>
    <message>
        <source>Checkpoints</source>
        <translation>チェックポイント</translation>
    </message>
    <message>
        <source>Server faults</source>
        <translation>サーバー障害</translation>
    </message>
    <message>
        <source>Switches and cables</source>
        <translation>スイッチとケーブル</translation>
    </message>
    <message>
        <source>Halls and shared risks</source>
        <translation>ホールと共有リスク</translation>
    </message>
    <message>
        <source>Silent corruption</source>
        <translation>サイレントデータ破損</translation>
    </message>
    <message>
        <source>Early life and burn-in</source>
        <translation>初期故障とバーンイン</translation>
    </message>
    <message>
        <source>Waiting for a spare</source>
        <translation>予備機待ち</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>No job runs</source>
        <translation>実行ジョブなし</translation>
    </message>
    <message>
        <source>Lost to failures a year</source>
        <translation>障害による年間損失</translation>
    </message>
    <message>
        <source>GPU-hours</source>
        <translation>GPU時間</translation>
    </message>
    <message>
        <source>No job runs.</source>
        <translation>実行されるジョブはありません。</translation>
    </message>
    <message>
        <source>Training between two checkpoints, in minutes</source>
        <translation>チェックポイント間の学習時間（分）</translation>
    </message>
    <message>
        <source>How often to checkpoint</source>
        <translation>チェックポイントの頻度</translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation>ジョブ%1</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>最適: %1</translation>
    </message>
    <message>
        <source>In use: %1</source>
        <translation>現在: %1</translation>
    </message>
    <message>
        <source>Through the year</source>
        <translation>1年間の推移</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>日</translation>
    </message>
    <message>
        <source>Nothing trains during the burn-in, in the first %1 days.</source>
        <translation>最初の%1日間のバーンイン中は、学習は行われません。</translation>
    </message>
    <message>
        <source>With no early-life failures and no wear, all days are alike.</source>
        <translation>初期故障も摩耗もないため、どの日も同じです。</translation>
    </message>
    <message>
        <source>Simulated years, from the best to the worst</source>
        <translation>シミュレートした年（良い順）</translation>
    </message>
    <message>
        <source>How far one year can stray</source>
        <translation>年ごとのばらつき</translation>
    </message>
    <message>
        <source>No year was simulated.</source>
        <translation>シミュレートした年はありません。</translation>
    </message>
    <message>
        <source>Closed form</source>
        <translation>解析式</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Queue depth</source>
        <translation>キューの深さ</translation>
    </message>
    <message>
        <source>No queue forms</source>
        <translation>キューは生じません</translation>
    </message>
    <message>
        <source>A sender, on average</source>
        <translation>送信側（平均）</translation>
    </message>
    <message>
        <source>The last to finish</source>
        <translation>最後に完了するもの</translation>
    </message>
    <message>
        <source>Received from all</source>
        <translation>受信の合計</translation>
    </message>
    <message>
        <source>Victim</source>
        <translation>被害フロー</translation>
    </message>
    <message>
        <source>Marks and pauses</source>
        <translation>マークとポーズ</translation>
    </message>
    <message>
        <source>Time paused, worst port</source>
        <translation>ポーズ時間（最悪のポート）</translation>
    </message>
    <message>
        <source>Packets marked, worst port</source>
        <translation>マーク率（最悪のポート）</translation>
    </message>
    <message>
        <source>Pauses by port</source>
        <translation>ポート別のポーズ</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>ポート</translation>
    </message>
    <message>
        <source>Time paused</source>
        <translation>ポーズ時間</translation>
    </message>
    <message>
        <source>Every port</source>
        <translation>すべてのポート</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>These are the first %1 of %2 ports to be paused.</source>
        <translation>ポーズされる%2個のポートのうち、最初の%1個です。</translation>
    </message>
    <message>
        <source>Inference&apos;s ETS share</source>
        <translation>推論のETS配分</translation>
    </message>
    <message>
        <source>Buffer depth</source>
        <translation>バッファの深さ</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>未完了</translation>
    </message>
    <message>
        <source>Inference&apos;s tail latency</source>
        <translation>推論のテールレイテンシ</translation>
    </message>
    <message>
        <source>99th percentile</source>
        <translation>99パーセンタイル</translation>
    </message>
    <message>
        <source>Each row scales the buffers and their thresholds, and gives XOFF. The design as drawn is framed.</source>
        <translation>各行はバッファとそのしきい値を拡大縮小したもので、XOFFを示します。枠付きが現在の構成です。</translation>
    </message>
    <message>
        <source>What it costs training</source>
        <translation>学習への影響</translation>
    </message>
    <message>
        <source>Slowest burst</source>
        <translation>最も遅いバースト</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>実測</translation>
    </message>
    <message>
        <source>Message size</source>
        <translation>メッセージサイズ</translation>
    </message>
    <message>
        <source>Bus bandwidth</source>
        <translation>バス帯域幅</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>予測</translation>
    </message>
    <message>
        <source>Calibrated</source>
        <translation>較正済み</translation>
    </message>
    <message>
        <source>A job cannot run</source>
        <translation>実行できないジョブあり</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>内訳</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>支払い</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>損失</translation>
    </message>
    <message>
        <source>All is well</source>
        <translation>正常時</translation>
    </message>
    <message>
        <source>A server down</source>
        <translation>サーバー1台停止</translation>
    </message>
    <message>
        <source>A leaf down</source>
        <translation>リーフ1台停止</translation>
    </message>
    <message>
        <source>A hall down</source>
        <translation>ホール1か所停止</translation>
    </message>
    <message>
        <source>All data lost, down %1</source>
        <translation>全データ喪失、%1停止</translation>
    </message>
    <message>
        <source>RPO %1, RTO %2</source>
        <translation>RPO %1、RTO %2</translation>
    </message>
    <message>
        <source>Total cost, estimated</source>
        <translation>総コスト（概算）</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>運用費</translation>
    </message>
    <message>
        <source>There is nothing to add up yet.</source>
        <translation>集計するものはまだありません。</translation>
    </message>
    <message>
        <source>Payback, estimated</source>
        <translation>投資回収（概算）</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>月数</translation>
    </message>
    <message>
        <source>A payback needs two options that do the same work.</source>
        <translation>投資回収の算出には、同じ作業を行う2つの案が必要です。</translation>
    </message>
    <message>
        <source>Extra cost so far</source>
        <translation>累積の追加コスト</translation>
    </message>
    <message>
        <source>Losing the site</source>
        <translation>サイトの喪失</translation>
    </message>
    <message>
        <source>Time that is lost</source>
        <translation>失われる時間</translation>
    </message>
    <message>
        <source>Data not yet copied</source>
        <translation>未コピーのデータ</translation>
    </message>
    <message>
        <source>Taking over</source>
        <translation>引き継ぎ</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Enter the data to protect, on the study&apos;s Resilience page.</source>
        <translation>スタディの「耐障害性」ページで、保護するデータを入力してください。</translation>
    </message>
    <message>
        <source>Inference peak that still fits</source>
        <translation>処理できる推論ピーク</translation>
    </message>
    <message>
        <source>Of the peak</source>
        <translation>ピークに対する割合</translation>
    </message>
    <message>
        <source>Enter the GPUs that inference needs at its peak, on the study&apos;s Resilience page.</source>
        <translation>スタディの「耐障害性」ページで、推論がピーク時に必要とするGPU数を入力してください。</translation>
    </message>
    <message>
        <source>Rows %1–%2 of %3</source>
        <translation>%3行中%1～%2行</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>%1から</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>no figure</source>
        <translation>値なし</translation>
    </message>
    <message>
        <source>%1: up to %2</source>
        <translation>%1: 最大%2</translation>
    </message>
    <message>
        <source>There are no servers for a pause storm to start from.</source>
        <translation>ポーズストームの発生源となるサーバーがありません。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Failure cases, worst first</source>
        <translation>障害ケース（悪い順）</translation>
    </message>
    <message>
        <source>Extra communication time</source>
        <translation>通信時間の増加</translation>
    </message>
    <message>
        <source>What fails</source>
        <translation>障害箇所</translation>
    </message>
    <message>
        <source>%1 stop, %2 slow (up to %3)</source>
        <translation>停止%1件、低下%2件（最大%3）</translation>
    </message>
    <message>
        <source>%1 stop, none slow</source>
        <translation>停止%1件、低下なし</translation>
    </message>
    <message>
        <source>Stops job %1</source>
        <translation>ジョブ%1が停止</translation>
    </message>
    <message>
        <source>Stops a job</source>
        <translation>ジョブが停止</translation>
    </message>
    <message>
        <source>Stops %1 jobs</source>
        <translation>%1件のジョブが停止</translation>
    </message>
    <message>
        <source>%1 as long</source>
        <translation>時間%1</translation>
    </message>
    <message>
        <source>%1 of the burst served</source>
        <translation>バーストの%1を処理</translation>
    </message>
    <message>
        <source>Jobs go on</source>
        <translation>ジョブは継続</translation>
    </message>
    <message>
        <source>No slowdown</source>
        <translation>速度低下なし</translation>
    </message>
    <message>
        <source>No job to slow</source>
        <translation>影響するジョブなし</translation>
    </message>
    <message>
        <source>GPUs that a pause storm reaches</source>
        <translation>ポーズストームが波及するGPU</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>No servers</source>
        <translation>サーバーなし</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>影響</translation>
    </message>
    <message>
        <source>Can be paused</source>
        <translation>ポーズされうる</translation>
    </message>
    <message>
        <source>Stall with their job</source>
        <translation>ジョブとともに停止</translation>
    </message>
    <message>
        <source>Stall as bystanders</source>
        <translation>巻き添えで停止</translation>
    </message>
    <message>
        <source>%1; %2 stall for %3</source>
        <translation>%1、%2基が%3停止</translation>
    </message>
    <message>
        <source>%1; %2 stall until someone acts</source>
        <translation>%1、%2基が対処まで停止</translation>
    </message>
    <message>
        <source>How a pause storm spreads</source>
        <translation>ポーズストームの広がり方</translation>
    </message>
    <message>
        <source>Time since the storm began</source>
        <translation>ストーム開始からの時間</translation>
    </message>
    <message>
        <source>GPUs paused</source>
        <translation>ポーズされたGPU</translation>
    </message>
    <message>
        <source>What one failure does</source>
        <translation>単一障害の影響</translation>
    </message>
    <message>
        <source>Switches, cables and circuits</source>
        <translation>スイッチ、ケーブル、回線</translation>
    </message>
    <message>
        <source>There are no switches, cables or circuits to fail.</source>
        <translation>障害の対象となるスイッチ、ケーブル、回線がありません。</translation>
    </message>
    <message>
        <source>Slows a job</source>
        <translation>ジョブが低速化</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>どちらもなし</translation>
    </message>
    <message>
        <source>While the server stays stuck</source>
        <translation>サーバーがスタックしている間</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>Not yet noticed</source>
        <translation>未検出</translation>
    </message>
    <message>
        <source>Rerouting</source>
        <translation>経路切り替え</translation>
    </message>
    <message>
        <source>Electing a reserve</source>
        <translation>予備の選出</translation>
    </message>
    <message>
        <source>Waiting for the NIC&apos;s retry</source>
        <translation>NICの再試行待ち</translation>
    </message>
    <message>
        <source>Retrying in vain</source>
        <translation>実らない再試行</translation>
    </message>
    <message>
        <source>Noticed on IPv4, not on IPv6</source>
        <translation>IPv4で検出、IPv6で未検出</translation>
    </message>
    <message>
        <source>Noticed on IPv6, not on IPv4</source>
        <translation>IPv6で検出、IPv4で未検出</translation>
    </message>
    <message>
        <source>Survives, and loses %1</source>
        <translation>継続、損失%1</translation>
    </message>
    <message>
        <source>Lasts %1; the job stops at %2</source>
        <translation>%1継続、ジョブは%2で停止</translation>
    </message>
    <message>
        <source>Stops after %1</source>
        <translation>%1後に停止</translation>
    </message>
    <message>
        <source>Recovery from one failure</source>
        <translation>単一障害からの復旧</translation>
    </message>
    <message>
        <source>Time since the failure</source>
        <translation>障害発生からの時間</translation>
    </message>
    <message>
        <source>Job&apos;s rate</source>
        <translation>ジョブの速度</translation>
    </message>
    <message>
        <source>No job loses a packet, so there is nothing to recover from.</source>
        <translation>パケットを失うジョブがないため、復旧するものはありません。</translation>
    </message>
    <message>
        <source>Failure: %1</source>
        <translation>障害: %1</translation>
    </message>
    <message>
        <source>Job %1 survives, and loses %2.</source>
        <translation>ジョブ%1は継続し、%2を失います。</translation>
    </message>
    <message>
        <source>Job %1 stops after %2, when its NICs give up.</source>
        <translation>ジョブ%1は、NICが再試行をやめる%2後に停止します。</translation>
    </message>
    <message>
        <source>Slowest recovery from one failure</source>
        <translation>単一障害からの最も遅い復旧</translation>
    </message>
    <message>
        <source>No packet is lost</source>
        <translation>パケットロスなし</translation>
    </message>
    <message>
        <source>No job loses a packet when one part fails.</source>
        <translation>1つの要素に障害が起きても、パケットを失うジョブはありません。</translation>
    </message>
    <message>
        <source>Flips at %1 and %2</source>
        <translation>%1と%2で逆転</translation>
    </message>
    <message>
        <source>Flips at %1</source>
        <translation>%1で逆転</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>What moves the answer</source>
        <translation>回答を左右するもの</translation>
    </message>
    <message>
        <source>This question reads no figure.</source>
        <translation>この検討課題は指標を参照していません。</translation>
    </message>
    <message>
        <source>Assumption</source>
        <translation>仮定</translation>
    </message>
    <message>
        <source>At its lowest</source>
        <translation>最小値のとき</translation>
    </message>
    <message>
        <source>At its highest</source>
        <translation>最大値のとき</translation>
    </message>
    <message>
        <source>With the assumed values, %1 has no such figure.</source>
        <translation>仮定値では、%1にこの指標はありません。</translation>
    </message>
    <message>
        <source>As assumed: %1</source>
        <translation>仮定値のとき: %1</translation>
    </message>
    <message>
        <source>No range moves this figure or changes the answer.</source>
        <translation>この指標を動かす範囲も、回答を変える範囲もありません。</translation>
    </message>
    <message>
        <source>The figure cannot be computed at an end of these ranges: %1.</source>
        <translation>次の範囲の端では、指標を計算できません: %1。</translation>
    </message>
    <message>
        <source>The study has no job to time.</source>
        <translation>スタディに時間を求めるジョブがありません。</translation>
    </message>
    <message>
        <source>%1 cannot run in any of these options.</source>
        <translation>%1は、どの案でも実行できません。</translation>
    </message>
    <message>
        <source>%1 (calibrated)</source>
        <translation>%1（較正済み）</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>計算</translation>
    </message>
    <message>
        <source>Ideal communication</source>
        <translation>理想的な通信</translation>
    </message>
    <message>
        <source>Part of the step</source>
        <translation>ステップの内訳</translation>
    </message>
    <message>
        <source>The job has no compute time and nothing to exchange.</source>
        <translation>このジョブには計算時間も、交換するデータもありません。</translation>
    </message>
    <message>
        <source>Bandwidth by message size</source>
        <translation>メッセージサイズ別の帯域幅</translation>
    </message>
    <message>
        <source>Step time by cause</source>
        <translation>原因別のステップ時間</translation>
    </message>
    <message>
        <source>Time in each step</source>
        <translation>1ステップあたりの時間</translation>
    </message>
    <message>
        <source>Cannot run</source>
        <translation>実行不可</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>変更前%1</translation>
    </message>
    <message>
        <source>better</source>
        <translation>良い</translation>
    </message>
    <message>
        <source>worse</source>
        <translation>悪い</translation>
    </message>
    <message>
        <source>Time lost</source>
        <translation>損失時間</translation>
    </message>
    <message numerus="yes">
        <source>%1 qualifies at no size.</source>
        <comment>%1 qualify at no size.</comment>
        <translation>
            <numerusform>%1はどの規模でも適格ではありません。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n value has no figure, and is left out.</source>
        <comment>%n values have no figure, and are left out.</comment>
        <translation>
            <numerusform>%n個の値は結果がないため、除外しています。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n simulated year</source>
        <comment>%n simulated years</comment>
        <translation>
            <numerusform>シミュレーション%n年分</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Over %n month</source>
        <comment>Over %n months</comment>
        <translation>
            <numerusform>%nか月間</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ui/report</name>
    <message>
        <source>cannot be written: the PDF could not be started.</source>
        <translation>書き込めません: PDFの作成を開始できませんでした。</translation>
    </message>
</context>
<context>
    <name>ui/shell</name>
    <message>
        <source>Palette panel</source>
        <translation>パレットパネル</translation>
    </message>
    <message>
        <source>Inspector panel</source>
        <translation>インスペクターパネル</translation>
    </message>
    <message>
        <source>Answers panel</source>
        <translation>回答パネル</translation>
    </message>
    <message>
        <source>Go to the next panel</source>
        <translation>次のパネルへ移動</translation>
    </message>
    <message>
        <source>Go to the inspector</source>
        <translation>インスペクターへ移動</translation>
    </message>
    <message>
        <source>Reset the panels</source>
        <translation>パネルをリセット</translation>
    </message>
    <message>
        <source>Export the report</source>
        <translation>レポートをエクスポート</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>%1を書き込み中…</translation>
    </message>
    <message>
        <source>Export the drawing</source>
        <translation>構成図をエクスポート</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG図</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG画像</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>案</translation>
    </message>
    <message>
        <source>nothing is called &quot;%1&quot; any longer.</source>
        <translation>「%1」という名前のものはすでにありません。</translation>
    </message>
    <message>
        <source>Export the bill of materials</source>
        <translation>部品表をエクスポート</translation>
    </message>
    <message>
        <source>Bill of materials</source>
        <translation>部品表</translation>
    </message>
    <message>
        <source>Export the comparison</source>
        <translation>比較をエクスポート</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Excelブック</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV表</translation>
    </message>
    <message>
        <source>%1 will be written as soon as every answer is up to date.</source>
        <translation>すべての回答が最新になり次第、%1を書き込みます。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>何もエクスポートされませんでした</translation>
    </message>
    <message>
        <source>The analysis did not finish, so some figures are out of date.</source>
        <translation>解析が完了しなかったため、一部の指標が最新ではありません。</translation>
    </message>
    <message>
        <source>%1 was not exported</source>
        <translation>%1はエクスポートされませんでした</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1をエクスポートしました</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Exported %1. %2</source>
        <translation>%1をエクスポートしました。%2</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>エクスポートはキャンセルされました。</translation>
    </message>
    <message>
        <source>exists, and one of the sheets would replace it. Choose another name.</source>
        <translation>既に存在し、シートの1つで置き換えられてしまいます。別の名前を選んでください。</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Flow case of a job</source>
        <translation>ジョブのフローケース</translation>
    </message>
    <message>
        <source>The job to export:</source>
        <translation>エクスポートするジョブ:</translation>
    </message>
    <message>
        <source>Export: %1</source>
        <translation>エクスポート: %1</translation>
    </message>
    <message>
        <source>is the study itself.</source>
        <translation>スタディ自体のファイルです。</translation>
    </message>
    <message>
        <source>Undo my choices</source>
        <translation>選択を元に戻す</translation>
    </message>
    <message>
        <source>Find devices by name</source>
        <translation>名前でデバイスを検索</translation>
    </message>
    <message>
        <source>Role of the selected devices</source>
        <translation>選択したデバイスの役割</translation>
    </message>
    <message>
        <source>Change the role…</source>
        <translation>役割を変更…</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>デバイス</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>役割</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Select devices in the list first.</source>
        <translation>先に一覧でデバイスを選択してください。</translation>
    </message>
    <message>
        <source>What was guessed and skipped</source>
        <translation>推定した内容とスキップした内容</translation>
    </message>
    <message>
        <source>What became of each row</source>
        <translation>各行の処理結果</translation>
    </message>
    <message>
        <source>Import as a new study</source>
        <translation>新しいスタディとしてインポート</translation>
    </message>
    <message>
        <source>Add to this study as an option</source>
        <translation>このスタディに案として追加</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 をインポート</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>役割</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>推定</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>Choose the columns that name the device at each end of a cable.</source>
        <translation>ケーブル両端のデバイスを示す列を選んでください。</translation>
    </message>
    <message>
        <source>This cannot be imported as it is</source>
        <translation>このままではインポートできません</translation>
    </message>
    <message>
        <source>They fold into %1 and %2.</source>
        <translation>これらは%1と%2にまとめられます。</translation>
    </message>
    <message>
        <source>Every cable follows a pattern.</source>
        <translation>すべてのケーブルがパターンに従っています。</translation>
    </message>
    <message>
        <source>Nothing was guessed, and nothing was skipped.</source>
        <translation>推定したものも、スキップしたものもありません。</translation>
    </message>
    <message>
        <source>Faults (%1) and guesses</source>
        <translation>不具合（%1）と推定</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Skipped cables (%1)</source>
        <translation>スキップしたケーブル（%1）</translation>
    </message>
    <message>
        <source>Skipped rows (%1)</source>
        <translation>スキップした行（%1）</translation>
    </message>
    <message>
        <source>Import as a new study anyway</source>
        <translation>このまま新しいスタディとしてインポート</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>文字コード</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>シート</translation>
    </message>
    <message>
        <source>All that list cables</source>
        <translation>ケーブルを記載したすべて</translation>
    </message>
    <message>
        <source>Those that are ticked</source>
        <translation>チェックしたシート</translation>
    </message>
    <message>
        <source>Where the file is silent</source>
        <translation>ファイルに記載がない場合</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>サーバー</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>推定</translation>
    </message>
    <message>
        <source>GPUs in each</source>
        <translation>1台あたりGPU数</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>スイッチ</translation>
    </message>
    <message>
        <source>Cable rate</source>
        <translation>ケーブル速度</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>トランスポート</translation>
    </message>
    <message>
        <source>Oversubscription</source>
        <translation>オーバーサブスクリプション</translation>
    </message>
    <message>
        <source>%1:1</source>
        <translation>%1:1</translation>
    </message>
    <message>
        <source>Servers per leaf</source>
        <translation>リーフあたりサーバー数</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Keep management and storage networks</source>
        <translation>管理用とストレージのネットワークを残す</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>One end</source>
        <translation>一方の端</translation>
    </message>
    <message>
        <source>Other end</source>
        <translation>もう一方の端</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>デバイス</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>ポート</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Hall</source>
        <translation>ホール</translation>
    </message>
    <message>
        <source>Rack</source>
        <translation>ラック</translation>
    </message>
    <message>
        <source>Automatic: %1</source>
        <translation>自動: %1</translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation>列%1: %2</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>例: %1</translation>
    </message>
    <message>
        <source>The analysis did not finish: %1</source>
        <translation>解析が完了しませんでした: %1</translation>
    </message>
    <message>
        <source>Added the option %1.</source>
        <translation>案%1を追加しました。</translation>
    </message>
    <message>
        <source>Press Esc to leave full screen.</source>
        <translation>全画面表示を終了するには、Escキーを押してください。</translation>
    </message>
    <message>
        <source>Size a fabric</source>
        <translation>ファブリックのサイジング</translation>
    </message>
    <message>
        <source>These are counters. Open the study of their site first, and drop them on its drawing.</source>
        <translation>これはカウンターです。先に該当サイトのスタディを開き、その構成図にドロップしてください。</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Design</source>
        <translation>設計(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>解析(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;New study</source>
        <translation>新しいスタディ(&amp;N)</translation>
    </message>
    <message>
        <source>New &amp;window</source>
        <translation>新しいウィンドウ(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近使ったスタディ(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Import a topology…</source>
        <translation>トポロジをインポート(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>Export &amp;PDF…</source>
        <translation>PDFをエクスポート(&amp;P)…</translation>
    </message>
    <message>
        <source>Export &amp;drawing as SVG or PNG…</source>
        <translation>構成図をSVGまたはPNGでエクスポート(&amp;D)…</translation>
    </message>
    <message>
        <source>Export bill of &amp;materials as XLSX or CSV…</source>
        <translation>部品表をXLSXまたはCSVでエクスポート(&amp;M)…</translation>
    </message>
    <message>
        <source>Export compar&amp;ison as XLSX or CSV…</source>
        <translation>比較をXLSXまたはCSVでエクスポート(&amp;I)…</translation>
    </message>
    <message>
        <source>Export for other &amp;tools</source>
        <translation>他のツール向けにエクスポート(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Close study</source>
        <translation>スタディを閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>元に戻す(&amp;U): %1</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>やり直し(&amp;R): %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直し(&amp;R)</translation>
    </message>
    <message>
        <source>Command &amp;palette…</source>
        <translation>コマンドパレット(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>比較(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Report</source>
        <translation>レポート(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Lab</source>
        <translation>ラボ(&amp;L)</translation>
    </message>
    <message>
        <source>E&amp;xplore</source>
        <translation>分析(&amp;X)</translation>
    </message>
    <message>
        <source>Compare in &amp;full screen</source>
        <translation>全画面で比較(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>パネル(&amp;P)</translation>
    </message>
    <message>
        <source>Dark &amp;theme</source>
        <translation>ダークテーマ(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Size a fabric…</source>
        <translation>ファブリックのサイジング(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Jobs…</source>
        <translation>ジョブ(&amp;J)…</translation>
    </message>
    <message>
        <source>Edit the jobs, the cloud burst, the questions and the hardware</source>
        <translation>ジョブ、クラウドバースト、検討課題、ハードウェアを編集</translation>
    </message>
    <message>
        <source>Cloud &amp;burst…</source>
        <translation>クラウドバースト(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Reliability…</source>
        <translation>信頼性(&amp;R)…</translation>
    </message>
    <message>
        <source>Re&amp;silience…</source>
        <translation>耐障害性(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Economics…</source>
        <translation>経済性(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Questions…</source>
        <translation>検討課題(&amp;Q)…</translation>
    </message>
    <message>
        <source>R&amp;anges…</source>
        <translation>範囲(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Hardware catalog…</source>
        <translation>ハードウェアカタログ(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Title and notes…</source>
        <translation>タイトルと注記(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>マニュアル(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>チュートリアル(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>キーボードショートカット(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Fabricast</source>
        <translation>Fabricastについて(&amp;A)</translation>
    </message>
    <message>
        <source>Menus</source>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>スタディ</translation>
    </message>
    <message>
        <source>Export PDF</source>
        <translation>PDFをエクスポート</translation>
    </message>
    <message>
        <source>In this option</source>
        <translation>この案</translation>
    </message>
    <message>
        <source>In the study</source>
        <translation>スタディ全体</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>案</translation>
    </message>
    <message>
        <source>Name of the option</source>
        <translation>案の名前</translation>
    </message>
    <message>
        <source>Duplicate this option</source>
        <translation>この案を複製</translation>
    </message>
    <message>
        <source>Try a change in a copy of this option</source>
        <translation>この案のコピーで変更を試す</translation>
    </message>
    <message>
        <source>All options</source>
        <translation>すべての案</translation>
    </message>
    <message>
        <source>Duplicate option</source>
        <translation>案を複製</translation>
    </message>
    <message>
        <source>Rename option</source>
        <translation>案の名前を変更</translation>
    </message>
    <message>
        <source>Make option the baseline</source>
        <translation>案を基準案にする</translation>
    </message>
    <message>
        <source>Delete option</source>
        <translation>案を削除</translation>
    </message>
    <message>
        <source>Next option</source>
        <translation>次の案</translation>
    </message>
    <message>
        <source>Previous option</source>
        <translation>前の案</translation>
    </message>
    <message>
        <source>%1, the baseline</source>
        <translation>%1（基準案）</translation>
    </message>
    <message>
        <source>Option %1</source>
        <translation>案%1</translation>
    </message>
    <message>
        <source>Delete option %1</source>
        <translation>案%1を削除</translation>
    </message>
    <message>
        <source>Autosave is not working. %1</source>
        <translation>自動保存が機能していません。%1</translation>
    </message>
    <message>
        <source>Save now</source>
        <translation>今すぐ保存</translation>
    </message>
    <message>
        <source>Another window or program has changed %1.</source>
        <translation>別のウィンドウまたはプログラムが%1を変更しました。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>再読み込み</translation>
    </message>
    <message>
        <source>%1 has been moved or deleted.</source>
        <translation>%1は移動または削除されました。</translation>
    </message>
    <message>
        <source>%1 cannot be opened</source>
        <translation>%1を開けません</translation>
    </message>
    <message>
        <source>%1 is brought up to date for this release.</source>
        <translation>%1 をこのリリースに合わせて更新しました。</translation>
    </message>
    <message>
        <source>Show what changed</source>
        <translation>変更点を表示</translation>
    </message>
    <message>
        <source>What changed on opening</source>
        <translation>開くときに変更された内容</translation>
    </message>
    <message>
        <source>%1 is read-only. You can edit it, and save under another name.</source>
        <translation>%1は読み取り専用です。編集して、別の名前で保存できます。</translation>
    </message>
    <message>
        <source>%1 is open in another window too. Neither saves over the other&apos;s changes without asking.</source>
        <translation>%1は別のウィンドウでも開かれています。どちらも、確認なしに相手の変更を上書きすることはありません。</translation>
    </message>
    <message>
        <source>Save the study</source>
        <translation>スタディを保存</translation>
    </message>
    <message>
        <source>Fabricast study</source>
        <translation>Fabricastスタディ</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>The study was not saved, and is still open</source>
        <translation>スタディは保存されておらず、開いたままです</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1を保存しました</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>「%1」への変更を保存しますか？</translation>
    </message>
    <message>
        <source>Changes that you discard cannot be brought back.</source>
        <translation>破棄した変更は元に戻せません。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Fabricast stopped while “%1” had unsaved changes. They were last kept at %2.</source>
        <translation>「%1」に未保存の変更がある状態でFabricastが終了しました。最後に退避されたのは%2です。</translation>
    </message>
    <message>
        <source>%1 stays as it is until you save.</source>
        <translation>保存するまで、%1はそのままです。</translation>
    </message>
    <message>
        <source>Fabricast stopped with unsaved changes, and their copy cannot be read. %1</source>
        <translation>未保存の変更がある状態でFabricastが終了しましたが、そのコピーを読み取れません。%1</translation>
    </message>
    <message>
        <source>Recover unsaved work?</source>
        <translation>未保存の作業を復元しますか？</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Ask me next time</source>
        <translation>次回確認する</translation>
    </message>
    <message>
        <source>The work cannot be recovered</source>
        <translation>作業を復元できません</translation>
    </message>
    <message>
        <source>%1 cannot be imported</source>
        <translation>%1をインポートできません</translation>
    </message>
    <message>
        <source>Import a topology</source>
        <translation>トポロジをインポート</translation>
    </message>
    <message>
        <source>That could not be finished</source>
        <translation>処理を完了できませんでした</translation>
    </message>
    <message>
        <source>Size a fabric…</source>
        <translation>ファブリックのサイジング…</translation>
    </message>
    <message>
        <source>Blank study</source>
        <translation>空のスタディ</translation>
    </message>
    <message>
        <source>Open a study…</source>
        <translation>スタディを開く…</translation>
    </message>
    <message>
        <source>Import a topology…</source>
        <translation>トポロジをインポート…</translation>
    </message>
    <message>
        <source>From a cable list, ibnetdiscover, LLDP, NetBox, Slurm and other tools.</source>
        <translation>ケーブルリスト、ibnetdiscover、LLDP、NetBox、Slurmなどのツールから。</translation>
    </message>
    <message>
        <source>Draw a GPU cluster&apos;s network, and see what it does to training time, pause storms, failures and cloud bursts before you build it.</source>
        <translation>GPUクラスターのネットワークを描き、学習時間、ポーズストーム、障害、クラウドバーストへの影響を構築前に確認できます。</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近使ったスタディ</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>作成例</translation>
    </message>
    <message>
        <source>Finished studies, with options to compare and a report to export.</source>
        <translation>比較できる案とエクスポートできるレポートを備えた、完成済みのスタディ。</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>テンプレート</translation>
    </message>
    <message>
        <source>One hall, ready wired. Add more halls from the palette.</source>
        <translation>配線済みのホール1つ。ホールはパレットから追加できます。</translation>
    </message>
    <message>
        <source>Studies that you open or save appear here. You can also drop a file on the window.</source>
        <translation>開いたり保存したりしたスタディがここに表示されます。ファイルをウィンドウにドロップすることもできます。</translation>
    </message>
    <message>
        <source>Draw this fabric</source>
        <translation>このファブリックを作成</translation>
    </message>
    <message>
        <source> for each top switch</source>
        <translation> 本（最上位スイッチごと）</translation>
    </message>
    <message>
        <source>Two: leaf and spine</source>
        <translation>2階層: リーフとスパイン</translation>
    </message>
    <message>
        <source>Three: leaf, spine and core</source>
        <translation>3階層: リーフ、スパイン、コア</translation>
    </message>
    <message>
        <source>None (1:1)</source>
        <translation>なし（1:1）</translation>
    </message>
    <message>
        <source>At most %1:1</source>
        <translation>最大%1:1</translation>
    </message>
    <message>
        <source>How many GPUs do you need?</source>
        <translation>GPUは何基必要ですか？</translation>
    </message>
    <message>
        <source>All of this can be changed on the canvas afterwards.</source>
        <translation>これらはすべて、後からキャンバスで変更できます。</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>In all. It is rounded up so that each hall has the same servers.</source>
        <translation>合計の数です。各ホールのサーバーが同数になるように切り上げます。</translation>
    </message>
    <message>
        <source>Each of its NICs gets one cable.</source>
        <translation>各NICにケーブルを1本ずつ接続します。</translation>
    </message>
    <message>
        <source>Every tier uses this model.</source>
        <translation>すべての階層でこのモデルを使います。</translation>
    </message>
    <message>
        <source>Choose the one that the switch model carries.</source>
        <translation>スイッチモデルが対応するものを選んでください。</translation>
    </message>
    <message>
        <source>Server wiring</source>
        <translation>サーバーの配線</translation>
    </message>
    <message>
        <source>Rails put the same NIC of many servers on one leaf. Top-of-rack puts all of a server&apos;s NICs on one.</source>
        <translation>レールは、多数のサーバーの同じ位置のNICを1台のリーフに接続します。トップオブラックは、サーバーの全NICを1台に接続します。</translation>
    </message>
    <message>
        <source>Tiers</source>
        <translation>階層</translation>
    </message>
    <message>
        <source>Automatic takes two tiers wherever the spines have ports enough.</source>
        <translation>「自動」は、スパインのポートが足りる限り2階層にします。</translation>
    </message>
    <message>
        <source>A leaf&apos;s capacity down to the servers, against its capacity up to the spines.</source>
        <translation>リーフの、スパインへの上り容量に対するサーバーへの下り容量の比。</translation>
    </message>
    <message>
        <source>Halls</source>
        <translation>ホール</translation>
    </message>
    <message>
        <source>The servers are shared evenly among them.</source>
        <translation>サーバーは各ホールに均等に配分されます。</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>The length of the fibre between any two halls.</source>
        <translation>任意の2つのホール間のファイバーの長さ。</translation>
    </message>
    <message>
        <source>Cables between halls</source>
        <translation>ホール間ケーブル</translation>
    </message>
    <message>
        <source>Each switch of the top tier has this many cables to its twin in each other hall.</source>
        <translation>最上位の各スイッチは、他の各ホールの対応するスイッチに、この本数のケーブルで接続されます。</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>The fullest leaf is oversubscribed %1:1.</source>
        <translation>最も混雑するリーフのオーバーサブスクリプションは%1:1です。</translation>
    </message>
    <message>
        <source>No leaf is oversubscribed.</source>
        <translation>オーバーサブスクリプションのあるリーフはありません。</translation>
    </message>
    <message>
        <source>Each pair of halls is joined by %1, routed: %2 in each direction.</source>
        <translation>ホールの各組は%1で結ばれ（ルーティング）、帯域は各方向%2です。</translation>
    </message>
    <message>
        <source>This cannot be built</source>
        <translation>この構成は構築できません</translation>
    </message>
    <message>
        <source>%1, continued</source>
        <translation>%1（続き）</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>キーボードショートカット</translation>
    </message>
    <message>
        <source>The baseline: changes are shown against this option.</source>
        <translation>基準案: 変化はこの案との比較で表示されます。</translation>
    </message>
    <message>
        <source>Based on %1, and follows its edits wherever the two agree.</source>
        <translation>%1をベースとし、両者で一致している部分はその編集に追従します。</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>give a whole number from 1 to %1.</source>
        <translation>1～%1の整数を指定してください。</translation>
    </message>
    <message>
        <source>needs a value.</source>
        <translation>値が必要です。</translation>
    </message>
    <message>
        <source>No command, option or part of the design has that name.</source>
        <translation>その名前のコマンド、案、設計の要素はありません。</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Type a command, an option or a part of the design</source>
        <translation>コマンド、案、または設計の要素を入力</translation>
    </message>
    <message>
        <source>Matching commands</source>
        <translation>一致するコマンド</translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation>変更を破棄</translation>
    </message>
    <message>
        <source>Save under another name to keep both versions. Replacing the file loses the changes that were made elsewhere.</source>
        <translation>両方のバージョンを残すには、別の名前で保存してください。ファイルを置き換えると、他で行われた変更は失われます。</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>名前を付けて保存…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換え</translation>
    </message>
    <message>
        <source>Open a study</source>
        <translation>スタディを開く</translation>
    </message>
    <message>
        <source>Studies</source>
        <translation>スタディ</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
    <message>
        <source>Topologies</source>
        <translation>トポロジ</translation>
    </message>
    <message>
        <source>Fabricast %1</source>
        <translation>Fabricast %1</translation>
    </message>
    <message>
        <source>A what-if studio for GPU cluster networks.

Fabricast is free software under the GNU General Public License, version 3 or later (GPL-3.0-or-later), and comes with no warranty. The licence is in the file LICENSE, and at gnu.org/licenses.

It is built on Qt %1, Qt Charts, QCustomPlot, SQLite, Boost.Graph and nlohmann/json.</source>
        <translation>GPUクラスターネットワークのためのWhat-ifスタジオ。

Fabricastは、GNU General Public Licenseバージョン3以降（GPL-3.0-or-later）に基づく自由ソフトウェアで、無保証です。ライセンスはLICENSEファイルとgnu.org/licensesにあります。

Qt %1、Qt Charts、QCustomPlot、SQLite、Boost.Graph、nlohmann/jsonを使用しています。</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>言語(&amp;G)</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1（モデルによる翻訳）</translation>
    </message>
    <message>
        <source>The language changes when you next start Fabricast.</source>
        <translation>言語は、次回Fabricastを起動したときに切り替わります。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message numerus="yes">
        <source>%n group</source>
        <comment>%n groups</comment>
        <translation>
            <numerusform>グループ%n個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n bundle</source>
        <comment>%n bundles</comment>
        <translation>
            <numerusform>バンドル%n個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cable follows no pattern, and is listed as it is.</source>
        <comment>%n cables are in bundles that follow no pattern, and are listed as they are.</comment>
        <translation>
            <numerusform>ケーブル%n本はパターンに従わないバンドルに含まれるため、そのまま列挙します。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>line %1</source>
        <comment>lines %1</comment>
        <translation>
            <numerusform>%1行目</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is %n more of this kind.</source>
        <comment>There are %n more of this kind.</comment>
        <translation>
            <numerusform>同種のものがほかに%n件あります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n GPU</source>
        <comment>%n GPUs</comment>
        <translation>
            <numerusform>GPU %n基</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hall</source>
        <comment>%n halls</comment>
        <translation>
            <numerusform>ホール%nか所</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n server</source>
        <comment>%n servers</comment>
        <translation>
            <numerusform>サーバー%n台</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n leaf</source>
        <comment>%n leaves</comment>
        <translation>
            <numerusform>リーフ%n台</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n spine</source>
        <comment>%n spines</comment>
        <translation>
            <numerusform>スパイン%n台</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n core switch</source>
        <comment>%n core switches</comment>
        <translation>
            <numerusform>コアスイッチ%n台</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cable</source>
        <comment>%n cables</comment>
        <translation>
            <numerusform>ケーブル%n本</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n option</source>
        <comment>%n options</comment>
        <translation>
            <numerusform>%n案</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n question</source>
        <comment>%n questions</comment>
        <translation>
            <numerusform>検討課題%n件</numerusform>
        </translation>
    </message>
</context>
</TS>
