<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en_GB">
<context>
    <name>core/analysis</name>
    <message>
        <source>option %1 has nothing of that name.</source>
        <translation>方案 %1 中没有该名称的对象。</translation>
    </message>
    <message>
        <source>there is no such device: the group counts from 0 to %1.</source>
        <translation>没有该设备：该组的编号为 0 至 %1。</translation>
    </message>
    <message>
        <source>option %1 has nothing of that name. %2</source>
        <translation>方案 %1 中没有该名称的对象。%2</translation>
    </message>
</context>
<context>
    <name>core/base</name>
    <message>
        <source>needs a value.</source>
        <translation>需要一个值。</translation>
    </message>
    <message>
        <source>has %1 samples, and the limit is %2.</source>
        <translation>有 %1 个采样点，上限为 %2 个。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>on</source>
        <translation>开</translation>
    </message>
    <message>
        <source>off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>%1, peak %2</source>
        <translation>%1，峰值 %2</translation>
    </message>
    <message>
        <source>US dollar</source>
        <translation>美元</translation>
    </message>
    <message>
        <source>Euro</source>
        <translation>欧元</translation>
    </message>
    <message>
        <source>Pound sterling</source>
        <translation>英镑</translation>
    </message>
    <message>
        <source>Japanese yen</source>
        <translation>日元</translation>
    </message>
    <message>
        <source>Chinese yuan</source>
        <translation>人民币</translation>
    </message>
    <message>
        <source>UAE dirham</source>
        <translation>阿联酋迪拉姆</translation>
    </message>
    <message>
        <source>Australian dollar</source>
        <translation>澳大利亚元</translation>
    </message>
    <message>
        <source>Brazilian real</source>
        <translation>巴西雷亚尔</translation>
    </message>
    <message>
        <source>Canadian dollar</source>
        <translation>加拿大元</translation>
    </message>
    <message>
        <source>Swiss franc</source>
        <translation>瑞士法郎</translation>
    </message>
    <message>
        <source>Danish krone</source>
        <translation>丹麦克朗</translation>
    </message>
    <message>
        <source>Hong Kong dollar</source>
        <translation>港元</translation>
    </message>
    <message>
        <source>Israeli shekel</source>
        <translation>以色列新谢克尔</translation>
    </message>
    <message>
        <source>Indian rupee</source>
        <translation>印度卢比</translation>
    </message>
    <message>
        <source>South Korean won</source>
        <translation>韩元</translation>
    </message>
    <message>
        <source>Norwegian krone</source>
        <translation>挪威克朗</translation>
    </message>
    <message>
        <source>New Zealand dollar</source>
        <translation>新西兰元</translation>
    </message>
    <message>
        <source>Polish złoty</source>
        <translation>波兰兹罗提</translation>
    </message>
    <message>
        <source>Saudi riyal</source>
        <translation>沙特里亚尔</translation>
    </message>
    <message>
        <source>Swedish krona</source>
        <translation>瑞典克朗</translation>
    </message>
    <message>
        <source>Singapore dollar</source>
        <translation>新加坡元</translation>
    </message>
    <message>
        <source>New Taiwan dollar</source>
        <translation>新台币</translation>
    </message>
    <message>
        <source>South African rand</source>
        <translation>南非兰特</translation>
    </message>
    <message>
        <source>there is not enough memory. Close other programs, or use a machine with more.</source>
        <translation>内存不足。请关闭其他程序，或使用内存更大的机器。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not say which members are meant. Write a name alone, or as in A[even], B[odd], C[0-3, 7] or R[each 4].</source>
        <translation>“%1”未说明指的是哪些成员。请只写名称，或按 A[even], B[odd], C[0-3, 7] 或 R[each 4] 的形式书写。</translation>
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
        <translation>“%1”不是数字。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can be read in two ways. Write %2 or %3.</source>
        <translation>“%1”有两种读法。请写成 %2 或 %3。</translation>
    </message>
    <message>
        <source>the number is too large.</source>
        <translation>数值过大。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an amount in %2, which this price is in.</source>
        <translation>“%1”不是以 %2 计的金额，而此价格以该货币计。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a unit of this value. Choose from: %2.</source>
        <translation>“%1”不是此值的单位。可选：%2。</translation>
    </message>
    <message>
        <source>%1 GPU-hours</source>
        <translation>%1 GPU 小时</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of its values. %2</source>
        <translation>“%1”不是其可选值。%2</translation>
    </message>
    <message>
        <source>must be from %1 to %2, and is %3.</source>
        <translation>必须在 %1 至 %2 之间，实际为 %3。</translation>
    </message>
    <message>
        <source>must be a whole number, and is %1.</source>
        <translation>必须是整数，实际为 %1。</translation>
    </message>
    <message>
        <source>must be true or false, and is &quot;%1&quot;.</source>
        <translation>必须是 true 或 false，实际为“%1”。</translation>
    </message>
    <message>
        <source>must be pairs of device numbers, such as 0-0, 1-1.</source>
        <translation>必须是成对的设备编号，例如 0-0, 1-1。</translation>
    </message>
    <message>
        <source>a name needs from 1 to %1 characters.</source>
        <translation>名称长度须为 1 至 %1 个字符。</translation>
    </message>
    <message>
        <source>nothing here is called &quot;%1&quot;. %2</source>
        <translation>此处没有名为“%1”的对象。%2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>是否指“%1”？</translation>
    </message>
    <message>
        <source>There are none to choose from.</source>
        <translation>没有可选项。</translation>
    </message>
    <message>
        <source>Choose from: %1.</source>
        <translation>可选：%1。</translation>
    </message>
    <message>
        <source>On the canvas, in pixels.</source>
        <translation>在画布上，以像素计。</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Your own words. The report prints them.</source>
        <translation>您自己的说明。报告会将其印出。</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>The keys of the values here that are assumed, not known. The report lists them.</source>
        <translation>此处属于假设而非已知的值的键名。报告会将其列出。</translation>
    </message>
    <message>
        <source>Shared risk</source>
        <translation>共享风险</translation>
    </message>
    <message>
        <source>A power feed or fibre route. Everything with the same name here fails together.</source>
        <translation>供电回路或光缆路由。此处同名的所有对象会同时故障。</translation>
    </message>
    <message numerus="yes">
        <source>%n sample</source>
        <comment>%n samples</comment>
        <translation>
            <numerusform>%n 个采样点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cable</source>
        <comment>%n cables</comment>
        <translation>
            <numerusform>%n 根线缆</numerusform>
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
        <translation>Flowlet</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>自适应路由</translation>
    </message>
    <message>
        <source>Spray</source>
        <translation>逐包喷洒</translation>
    </message>
    <message>
        <source>From the H100 on</source>
        <translation>H100 及以后</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>is not a catalog file, which starts with &quot;fabricast_catalog&quot;: %1.</source>
        <translation>不是目录文件。目录文件以 &quot;fabricast_catalog&quot;: %1 开头。</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU 数</translation>
    </message>
    <message>
        <source>In one server.</source>
        <translation>单台服务器中的数量。</translation>
    </message>
    <message>
        <source>NVLink</source>
        <translation>NVLink</translation>
    </message>
    <message>
        <source>For each GPU and direction. At 0, GPUs talk over PCIe.</source>
        <translation>每个 GPU、每个方向。为 0 时，GPU 经 PCIe 通信。</translation>
    </message>
    <message>
        <source>Servers in a domain</source>
        <translation>每域服务器数</translation>
    </message>
    <message>
        <source>How many servers in a row of one group share NVLink switches: 18 in an NVL72 rack.</source>
        <translation>同一组中连续多少台服务器共用 NVLink 交换机：NVL72 机柜中为 18 台。</translation>
    </message>
    <message>
        <source>NVLink reduction</source>
        <translation>NVLink 归约</translation>
    </message>
    <message>
        <source>Whether the NVLink switches can sum (NVLS). Automatic takes them to from 450 GB/s on.</source>
        <translation>NVLink 交换机能否求和（NVLS）。“自动”假定 450 GB/s 及以上时可以。</translation>
    </message>
    <message>
        <source>PCIe</source>
        <translation>PCIe</translation>
    </message>
    <message>
        <source>For each GPU and direction. NCCL counts on 12 GB/s from PCIe 3.0 ×16, and twice that from each later one.</source>
        <translation>每个 GPU、每个方向。NCCL 对 PCIe 3.0 ×16 按 12 GB/s 计，此后每代翻倍。</translation>
    </message>
    <message>
        <source>to suit the NICs</source>
        <translation>与网卡匹配</translation>
    </message>
    <message>
        <source>Between CPUs</source>
        <translation>CPU 之间</translation>
    </message>
    <message>
        <source>What NICs on the wrong PCIe root share.</source>
        <translation>挂错 PCIe 根的网卡所共用的带宽。</translation>
    </message>
    <message>
        <source>TFLOP/s</source>
        <translation>TFLOP/s</translation>
    </message>
    <message>
        <source>One GPU&apos;s peak in dense 16-bit arithmetic. It times jobs that name a model.</source>
        <translation>单个 GPU 的稠密 16 位运算峰值。用于计算指定了模型的作业的耗时。</translation>
    </message>
    <message>
        <source>GPU memory</source>
        <translation>GPU 显存</translation>
    </message>
    <message>
        <source>Of one GPU. The review holds jobs that name a model to it.</source>
        <translation>单个 GPU 的显存。评审据此检查指定了模型的作业。</translation>
    </message>
    <message>
        <source>not stated</source>
        <translation>未说明</translation>
    </message>
    <message>
        <source>NICs</source>
        <translation>网卡</translation>
    </message>
    <message>
        <source>Those on the GPU fabric.</source>
        <translation>接入 GPU 网络的网卡。</translation>
    </message>
    <message>
        <source>NIC rate</source>
        <translation>网卡速率</translation>
    </message>
    <message>
        <source>For each NIC and direction, over all of its cables.</source>
        <translation>每块网卡、每个方向，其所有线缆合计。</translation>
    </message>
    <message>
        <source>Takes packets out of order</source>
        <translation>可接收乱序报文</translation>
    </message>
    <message>
        <source>Whether its NICs can place packets that arrive out of order, as spraying and adaptive routing need.</source>
        <translation>其网卡能否放置乱序到达的报文；喷洒和自适应路由需要此能力。</translation>
    </message>
    <message>
        <source>taken to, if the design needs it</source>
        <translation>设计需要时视为支持</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>At the full rate. Slower cables share a port by breakout: up to eight on Ethernet, two on InfiniBand, and none at its 800G.</source>
        <translation>按全速计。较慢的线缆可通过端口拆分共用一个端口：以太网最多八根，InfiniBand 两根，其 800G 端口不可拆分。</translation>
    </message>
    <message>
        <source>Port rate</source>
        <translation>端口速率</translation>
    </message>
    <message>
        <source>For each port and direction.</source>
        <translation>每个端口、每个方向。</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>缓存</translation>
    </message>
    <message>
        <source>The packet buffer that all ports share.</source>
        <translation>所有端口共享的报文缓存。</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>传输协议</translation>
    </message>
    <message>
        <source>What its ports speak. The review holds the fabric to it.</source>
        <translation>其端口支持的协议。评审会据此检查网络。</translation>
    </message>
    <message>
        <source>Balancing offered</source>
        <translation>支持的负载均衡</translation>
    </message>
    <message>
        <source>The ways of balancing load that it has. On InfiniBand, ECMP stands for fat-tree tables.</source>
        <translation>它支持的负载均衡方式。在 InfiniBand 上，ECMP 表示胖树转发表。</translation>
    </message>
    <message>
        <source>as the built-in model, or else as needed</source>
        <translation>同内置型号，否则按需</translation>
    </message>
    <message>
        <source>Can sum</source>
        <translation>支持网内求和</translation>
    </message>
    <message>
        <source>Whether it reduces in the network, as with SHARP.</source>
        <translation>是否能像 SHARP 那样在网内归约。</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>时延</translation>
    </message>
    <message>
        <source>From port to port, with no queue.</source>
        <translation>无排队时从端口到端口的时间。</translation>
    </message>
    <message>
        <source>1 µs on Ethernet, 0.45 µs on InfiniBand</source>
        <translation>以太网为 1 µs，InfiniBand 为 0.45 µs</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>The fastest cable that it can drive.</source>
        <translation>它能驱动的最快线缆。</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>可达范围</translation>
    </message>
    <message>
        <source>The longest cable that it can drive.</source>
        <translation>它能驱动的最长线缆。</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>价格</translation>
    </message>
    <message>
        <source>For one end, in US dollars: a transceiver, or half of a copper or active cable.</source>
        <translation>单端价格，以美元计：一个光模块，或半根铜缆或有源线缆。</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>成本</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>功率</translation>
    </message>
    <message>
        <source>What one end draws.</source>
        <translation>单端的功耗。</translation>
    </message>
    <message>
        <source>Includes the cable</source>
        <translation>含线缆</translation>
    </message>
    <message>
        <source>A copper or active cable. Where it is chosen for a bundle, no fibre is added.</source>
        <translation>铜缆或有源线缆。线缆束选用它时，不再另加光纤。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is already taken.</source>
        <translation>“%1”已被占用。</translation>
    </message>
    <message>
        <source>Full name</source>
        <translation>全称</translation>
    </message>
    <message>
        <source>The maker&apos;s name for it.</source>
        <translation>厂商对它的命名。</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>硬件</translation>
    </message>
    <message>
        <source>For one device without cables, in US dollars.</source>
        <translation>单台设备的价格，不含线缆，以美元计。</translation>
    </message>
    <message>
        <source>What one device draws.</source>
        <translation>单台设备的功耗。</translation>
    </message>
    <message>
        <source>Rack units</source>
        <translation>机柜 U 数</translation>
    </message>
    <message>
        <source>The height of one device. At 0 it is not counted.</source>
        <translation>单台设备的高度。为 0 时不计入。</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Where these figures come from.</source>
        <translation>这些数据的出处。</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
</context>
<context>
    <name>core/lab</name>
    <message>
        <source>Incast</source>
        <translation>Incast</translation>
    </message>
    <message>
        <source>Stuck NIC</source>
        <translation>网卡卡死</translation>
    </message>
    <message>
        <source>Slow receiver</source>
        <translation>慢接收端</translation>
    </message>
    <message>
        <source>Storage burst</source>
        <translation>存储突发</translation>
    </message>
    <message>
        <source>Canary job</source>
        <translation>金丝雀作业</translation>
    </message>
    <message>
        <source>Inference beside training</source>
        <translation>推理与训练混跑</translation>
    </message>
    <message>
        <source>NCCL gather</source>
        <translation>NCCL gather</translation>
    </message>
    <message>
        <source>As drawn</source>
        <translation>当前设计</translation>
    </message>
    <message>
        <source>PFC alone</source>
        <translation>仅 PFC</translation>
    </message>
    <message>
        <source>PFC with static limits</source>
        <translation>PFC 加静态限速</translation>
    </message>
    <message>
        <source>ECN that is ignored</source>
        <translation>ECN 被忽略</translation>
    </message>
    <message>
        <source>ECN with slow start</source>
        <translation>ECN 加慢启动</translation>
    </message>
    <message>
        <source>ECN with DCQCN</source>
        <translation>ECN 加 DCQCN</translation>
    </message>
    <message>
        <source>give a whole number from %1 to %2.</source>
        <translation>请输入 %1 至 %2 之间的整数。</translation>
    </message>
    <message>
        <source>give from %1 to %2.</source>
        <translation>请输入 %1 至 %2 之间的值。</translation>
    </message>
    <message>
        <source>this experiment has no such setting.</source>
        <translation>此实验没有该设置。</translation>
    </message>
    <message>
        <source>Some of the experiment&apos;s NICs cannot reach each other.</source>
        <translation>实验中的部分网卡彼此不可达。</translation>
    </message>
    <message>
        <source>InfiniBand has credits in place of PFC and ECN.</source>
        <translation>InfiniBand 使用信用机制，而非 PFC 和 ECN。</translation>
    </message>
    <message>
        <source>the last server of %1 is %2.</source>
        <translation>%1 的最后一台服务器是 %2。</translation>
    </message>
    <message>
        <source>no group of servers is called &quot;%1&quot;. %2</source>
        <translation>没有名为“%1”的服务器组。%2</translation>
    </message>
    <message>
        <source>no other server can reach %1.</source>
        <translation>没有其他服务器能到达 %1。</translation>
    </message>
    <message>
        <source>The lab needs two servers that can reach each other through a switch.</source>
        <translation>实验室需要两台可经交换机互通的服务器。</translation>
    </message>
    <message>
        <source>only %1 servers can reach one another.</source>
        <translation>只有 %1 台服务器彼此可达。</translation>
    </message>
    <message>
        <source>No rail joins all of the canary&apos;s servers.</source>
        <translation>没有一条轨道能连通金丝雀作业的所有服务器。</translation>
    </message>
    <message>
        <source>The experiment is too large to run. Try fewer senders.</source>
        <translation>实验规模过大，无法运行。请尝试减少发送端。</translation>
    </message>
    <message numerus="yes">
        <source>only %n NIC can reach the receiver.</source>
        <comment>only %n NICs can reach the receiver.</comment>
        <translation>
            <numerusform>只有 %n 块网卡能到达接收端。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>core/measure</name>
    <message>
        <source>The run was split into %1 groups, and there is no model of that.</source>
        <translation>该运行被拆分为 %1 组，模型不支持这种情况。</translation>
    </message>
    <message>
        <source>The run has one rank, so it measures no link.</source>
        <translation>该运行只有一个 rank，因此没有测到任何链路。</translation>
    </message>
    <message>
        <source>The run has %1 ranks on one host, and the servers of %2 have only %3.</source>
        <translation>该运行在一台主机上有 %1 个 rank，而 %2 的服务器只有 %3。</translation>
    </message>
    <message numerus="yes">
        <source>%n GPU</source>
        <comment>%n GPUs</comment>
        <translation>
            <numerusform>%n 个 GPU</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>core/model</name>
    <message>
        <source>Untitled study</source>
        <translation>未命名研究</translation>
    </message>
    <message>
        <source>Option 1</source>
        <translation>方案 1</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letter</translation>
    </message>
</context>
<context>
    <name>core/present</name>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>%1 [%2]: %3 %4</source>
        <translation>%1 [%2]：%3%4</translation>
    </message>
    <message>
        <source>waived</source>
        <translation>已豁免</translation>
    </message>
    <message>
        <source>Option %1</source>
        <translation>方案 %1</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Payback</source>
        <translation>回收期</translation>
    </message>
    <message>
        <source>Recommended: %1</source>
        <translation>推荐：%1</translation>
    </message>
    <message>
        <source>Not %1. %2</source>
        <translation>不选 %1。%2</translation>
    </message>
    <message>
        <source>Break-even</source>
        <translation>盈亏平衡点</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Bus bandwidth</source>
        <translation>总线带宽</translation>
    </message>
    <message>
        <source>Predicted time</source>
        <translation>预测耗时</translation>
    </message>
    <message>
        <source>Predicted bandwidth</source>
        <translation>预测带宽</translation>
    </message>
    <message>
        <source>Measured ÷ predicted time</source>
        <translation>实测 ÷ 预测耗时</translation>
    </message>
    <message>
        <source>To calibrate a job to this run: calibration.transfer_ratio %1, calibration.latency_ratio %2.</source>
        <translation>要按此运行校准作业：calibration.transfer_ratio %1，calibration.latency_ratio %2。</translation>
    </message>
    <message>
        <source>That would build whatever slows this run into every prediction.</source>
        <translation>这会把拖慢此次运行的因素带入所有预测。</translation>
    </message>
    <message>
        <source>This is run %1 of %2. Choose another with --run:</source>
        <translation>这是 %2 次运行中的第 %1 次。可用 --run 选择其他运行：</translation>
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
        <translation>%1：%2不同</translation>
    </message>
    <message>
        <source>%1: %2 is now %3, and was left out</source>
        <translation>%1：%2现为 %3，原先未填写</translation>
    </message>
    <message>
        <source>%1: %2 is now %3, and was %4</source>
        <translation>%1：%2现为 %3，原为 %4</translation>
    </message>
    <message>
        <source>Models added: %1. Replaced: %2. Already in the project: %3.</source>
        <translation>新增型号：%1。已替换：%2。项目中已有：%3。</translation>
    </message>
    <message>
        <source>%1 is added</source>
        <translation>新增 %1</translation>
    </message>
    <message>
        <source>No price</source>
        <translation>无价格</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>估算</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>已给定</translation>
    </message>
    <message>
        <source>Bill of materials</source>
        <translation>物料清单</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>For</source>
        <translation>用于</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Each</source>
        <translation>单价</translation>
    </message>
    <message>
        <source>Up front</source>
        <translation>前期投入</translation>
    </message>
    <message>
        <source>Monthly</source>
        <translation>每月</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>价格</translation>
    </message>
    <message>
        <source>Power (W)</source>
        <translation>功率（W）</translation>
    </message>
    <message>
        <source>Rack units</source>
        <translation>机柜 U 数</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>The cheapest that fits the rate and the length</source>
        <translation>满足速率和长度的最便宜型号</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>章节</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>对比对象</translation>
    </message>
    <message>
        <source>Extra up front</source>
        <translation>额外前期投入</translation>
    </message>
    <message>
        <source>Saved a year, estimated</source>
        <translation>每年节省（估算）</translation>
    </message>
    <message>
        <source>Gain over the term, estimated</source>
        <translation>期限内收益（估算）</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>月数</translation>
    </message>
    <message>
        <source>Payback against %1</source>
        <translation>相对 %1 的回收期</translation>
    </message>
    <message>
        <source>months</source>
        <translation>个月</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>推荐</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>交换机</translation>
    </message>
    <message>
        <source>Ports used</source>
        <translation>已用端口</translation>
    </message>
    <message>
        <source>Ports free</source>
        <translation>空闲端口</translation>
    </message>
    <message>
        <source>Racks</source>
        <translation>机柜</translation>
    </message>
    <message>
        <source>Hall</source>
        <translation>机房</translation>
    </message>
    <message>
        <source>Racks, at least</source>
        <translation>最少机柜数</translation>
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
        <translation>%2 起 %1</translation>
    </message>
    <message>
        <source>%1, %2 packets a second</source>
        <translation>%1，每秒 %2 个报文</translation>
    </message>
    <message>
        <source>Hosted port, an hour</source>
        <translation>托管端口，每小时</translation>
    </message>
    <message>
        <source>Dedicated port, an hour</source>
        <translation>专用端口，每小时</translation>
    </message>
    <message>
        <source>A GB out by Direct Connect</source>
        <translation>经 Direct Connect 出站，每 GB</translation>
    </message>
    <message>
        <source>A GB out to the Internet</source>
        <translation>出站至互联网，每 GB</translation>
    </message>
    <message>
        <source>A GB in</source>
        <translation>入站，每 GB</translation>
    </message>
    <message>
        <source>Free, or %1 through a transit gateway</source>
        <translation>免费；经中转网关为 %1</translation>
    </message>
    <message>
        <source>VPN connection, an hour</source>
        <translation>VPN 连接，每小时</translation>
    </message>
    <message>
        <source>%1, or %2 with large tunnels; %3 for each attachment to a transit gateway</source>
        <translation>%1，大带宽隧道为 %2；每个中转网关连接 %3</translation>
    </message>
    <message>
        <source>Standard IPsec tunnel</source>
        <translation>标准 IPsec 隧道</translation>
    </message>
    <message>
        <source>Large IPsec tunnel</source>
        <translation>大带宽 IPsec 隧道</translation>
    </message>
    <message>
        <source>Tunnel MTU</source>
        <translation>隧道 MTU</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 字节</translation>
    </message>
    <message>
        <source>One flow</source>
        <translation>单条流</translation>
    </message>
    <message>
        <source>Direct Connect MTU</source>
        <translation>Direct Connect MTU</translation>
    </message>
    <message>
        <source>Up to %1 bytes</source>
        <translation>最大 %1 字节</translation>
    </message>
    <message>
        <source>MACsec</source>
        <translation>MACsec</translation>
    </message>
    <message>
        <source>Dedicated ports from %1</source>
        <translation>%1 及以上的专用端口</translation>
    </message>
    <message>
        <source>BGP hold time</source>
        <translation>BGP 保持时间</translation>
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
        <translation>SLA，托管</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>SLA, dedicated</source>
        <translation>SLA，专用</translation>
    </message>
    <message>
        <source>%1; %2 at two locations; %3 with two at each</source>
        <translation>%1；两个接入点时 %2；每处各两条时 %3</translation>
    </message>
    <message>
        <source>SLA, VPN</source>
        <translation>SLA，VPN</translation>
    </message>
    <message>
        <source>%1, for AWS&apos;s end alone</source>
        <translation>%1，仅限 AWS 一端</translation>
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
        <translation>不适用</translation>
    </message>
    <message>
        <source>there is no figure called &quot;%1&quot;. %2</source>
        <translation>没有名为“%1”的指标。%2</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU 数</translation>
    </message>
    <message>
        <source>The GPUs in the design.</source>
        <translation>设计中的 GPU。</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>The servers that hold the GPUs.</source>
        <translation>装有 GPU 的服务器。</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>交换机</translation>
    </message>
    <message>
        <source>The switches of every tier.</source>
        <translation>各层的交换机。</translation>
    </message>
    <message>
        <source>Cables</source>
        <translation>线缆</translation>
    </message>
    <message>
        <source>The cables, those held in reserve included.</source>
        <translation>线缆，含备用线缆。</translation>
    </message>
    <message>
        <source>Oversubscription</source>
        <translation>收敛比</translation>
    </message>
    <message>
        <source>How much more the servers of the worst leaf or pod can send than its uplinks carry. Cables between the spines of two halls are not counted.</source>
        <translation>最差的 Leaf 或 Pod 中，服务器可发送的流量是其上行链路容量的多少倍。两个机房的 Spine 之间的线缆不计在内。</translation>
    </message>
    <message>
        <source>Servers in one flood domain</source>
        <translation>单个泛洪域内的服务器</translation>
    </message>
    <message>
        <source>The most servers that one broadcast reaches.</source>
        <translation>一次广播可到达的最大服务器数。</translation>
    </message>
    <message>
        <source>Collective time</source>
        <translation>集合通信耗时</translation>
    </message>
    <message>
        <source>How long the GPUs take to exchange their results at the end of a step.</source>
        <translation>每步结束时各 GPU 交换结果所需的时间。</translation>
    </message>
    <message>
        <source>cannot run</source>
        <translation>无法运行</translation>
    </message>
    <message>
        <source>Collective time, unlucky</source>
        <translation>集合通信耗时（不利情形）</translation>
    </message>
    <message>
        <source>The time that only 1 job in 20 exceeds, when its flows happen to land on the same cables.</source>
        <translation>每 20 个作业中只有 1 个会超过的耗时，即其各条流恰好落在相同线缆上时。</translation>
    </message>
    <message>
        <source>Algorithm bandwidth</source>
        <translation>算法带宽</translation>
    </message>
    <message>
        <source>The size of the exchange divided by its time.</source>
        <translation>交换的数据量除以其耗时。</translation>
    </message>
    <message>
        <source>Bus bandwidth</source>
        <translation>总线带宽</translation>
    </message>
    <message>
        <source>The speed of the exchange, as the standard benchmark reports it.</source>
        <translation>标准基准测试所报告的数据交换速度。</translation>
    </message>
    <message>
        <source>Step time</source>
        <translation>单步耗时</translation>
    </message>
    <message>
        <source>One step of training: computing, and waiting for data.</source>
        <translation>一个训练步：计算加等待数据。</translation>
    </message>
    <message>
        <source>Largest exposed exchange</source>
        <translation>最大的未隐藏交换</translation>
    </message>
    <message>
        <source>The time in a step for which GPUs wait on the one exchange that holds them up most.</source>
        <translation>一步之中，GPU 等待拖延最久的那种交换的时间。</translation>
    </message>
    <message>
        <source>Straggler time</source>
        <translation>拖尾时间</translation>
    </message>
    <message>
        <source>The share of training time that a perfect network would give back.</source>
        <translation>完美网络可挽回的训练时间比例。</translation>
    </message>
    <message>
        <source>Exposed communication</source>
        <translation>未隐藏的通信</translation>
    </message>
    <message>
        <source>The part of a step in which GPUs wait for data, over all collectives.</source>
        <translation>一步之中 GPU 等待数据的部分，涵盖所有集合通信。</translation>
    </message>
    <message>
        <source>GPU utilisation</source>
        <translation>GPU 利用率</translation>
    </message>
    <message>
        <source>The model&apos;s arithmetic, as a share of the GPUs&apos; peak (MFU).</source>
        <translation>模型的运算量占 GPU 峰值算力的比例（MFU）。</translation>
    </message>
    <message>
        <source>Days to train</source>
        <translation>训练天数</translation>
    </message>
    <message>
        <source>To see every token once, without faults or checkpoints.</source>
        <translation>将每个 token 训练一遍所需的时间，不计故障和检查点。</translation>
    </message>
    <message>
        <source>GPUs a storm can reach</source>
        <translation>风暴可波及的 GPU</translation>
    </message>
    <message>
        <source>The GPUs that one stuck server can freeze, as switches tell each other to pause.</source>
        <translation>随着交换机相互通知暂停，一台卡死的服务器可冻结的 GPU。</translation>
    </message>
    <message>
        <source>GPUs stalled</source>
        <translation>停滞的 GPU</translation>
    </message>
    <message>
        <source>The GPUs of every job that has to wait during a storm.</source>
        <translation>风暴期间不得不等待的所有作业的 GPU。</translation>
    </message>
    <message>
        <source>Bystander GPUs</source>
        <translation>受牵连的 GPU</translation>
    </message>
    <message>
        <source>Stalled GPUs whose job does not use the stuck server.</source>
        <translation>所属作业并未使用卡死服务器却停滞的 GPU。</translation>
    </message>
    <message>
        <source>Storm duration</source>
        <translation>风暴持续时间</translation>
    </message>
    <message>
        <source>How long the freeze lasts before the switches cut it off.</source>
        <translation>在交换机将其切断之前，冻结持续的时长。</translation>
    </message>
    <message>
        <source>no end</source>
        <translation>不会结束</translation>
    </message>
    <message>
        <source>Time that a job loses</source>
        <translation>作业损失的时间</translation>
    </message>
    <message>
        <source>What the costliest storm sets a job back by: its wait, its restart and the work that it repeats.</source>
        <translation>代价最高的风暴使作业延误的时间：等待、重启和重做的工作。</translation>
    </message>
    <message>
        <source>GPUs restarted</source>
        <translation>重启的 GPU</translation>
    </message>
    <message>
        <source>The GPUs of the jobs that do not outlast the costliest storm.</source>
        <translation>撑不过代价最高的风暴的作业所用的 GPU。</translation>
    </message>
    <message>
        <source>Lost to the costliest storm</source>
        <translation>代价最高的风暴的损失</translation>
    </message>
    <message>
        <source>The GPU-hours that all the jobs lose to it.</source>
        <translation>所有作业因其损失的 GPU 小时。</translation>
    </message>
    <message>
        <source>Lost to the mean storm</source>
        <translation>平均每次风暴的损失</translation>
    </message>
    <message>
        <source>The GPU-hours that the jobs lose to one storm, if any GPU server is as likely to start it as another.</source>
        <translation>各 GPU 服务器引发风暴的可能性相同时，作业在一次风暴中损失的 GPU 小时。</translation>
    </message>
    <message>
        <source>Time frozen while stuck</source>
        <translation>卡死期间的冻结时间占比</translation>
    </message>
    <message>
        <source>The share of the time that the storm goes on, in the long run, if nobody mends the stuck server.</source>
        <translation>若无人修复卡死的服务器，从长期看风暴持续的时间比例。</translation>
    </message>
    <message>
        <source>Slow receiver</source>
        <translation>慢接收端</translation>
    </message>
    <message>
        <source>How many times as long a step takes, for the job worst hit, if the server is slow and not stuck.</source>
        <translation>若服务器只是变慢而非卡死，受影响最大的作业的单步耗时是原来的多少倍。</translation>
    </message>
    <message>
        <source>GPUs a broadcast reaches</source>
        <translation>广播可到达的 GPU</translation>
    </message>
    <message>
        <source>The GPUs whose NICs share a flood domain with the stuck server.</source>
        <translation>其网卡与卡死服务器同处一个泛洪域的 GPU。</translation>
    </message>
    <message>
        <source>GPUs flooded</source>
        <translation>被泛洪的 GPU</translation>
    </message>
    <message>
        <source>The GPUs whose NICs get a copy of the traffic for a silent server, once switches have forgotten its address.</source>
        <translation>交换机老化掉静默服务器的地址后，其网卡会收到发往该服务器的流量副本的 GPU。</translation>
    </message>
    <message>
        <source>Worst slowdown</source>
        <translation>最严重减速</translation>
    </message>
    <message>
        <source>The exchange after the worst single failure that jobs survive, against the same option when healthy.</source>
        <translation>作业能承受的最严重单点故障后的数据交换耗时，与同一方案正常时相比。</translation>
    </message>
    <message>
        <source>Mean step after a failure</source>
        <translation>故障后的平均单步耗时</translation>
    </message>
    <message>
        <source>The step after the worst failure of one switch or cable that jobs survive. Several jobs weigh by their GPUs.</source>
        <translation>作业能够承受的最严重的单台交换机或单根线缆故障后的单步耗时。多个作业按 GPU 数加权。</translation>
    </message>
    <message>
        <source>a job stops</source>
        <translation>有作业停止</translation>
    </message>
    <message>
        <source>Step time added by a failure</source>
        <translation>故障增加的单步耗时</translation>
    </message>
    <message>
        <source>The most that one failed switch or cable adds to a step, if jobs survive it. Several jobs weigh by their GPUs.</source>
        <translation>在作业能够承受的前提下，一台交换机或一根线缆故障使一步增加的最长时间。多个作业按 GPU 数加权。</translation>
    </message>
    <message>
        <source>GPUs cut off by one failure</source>
        <translation>单点故障导致失联的 GPU</translation>
    </message>
    <message>
        <source>The most GPUs that lose their connection, or are split off from the rest, when one switch or cable fails.</source>
        <translation>一台交换机或一根线缆故障时，失去连接或与其余部分隔开的最多 GPU 数。</translation>
    </message>
    <message>
        <source>GPUs out of use after one failure</source>
        <translation>单点故障后无法使用的 GPU</translation>
    </message>
    <message>
        <source>The same, with all GPUs of each server that has one cut off: a job cannot use part of a server.</source>
        <translation>同上，但计入有 GPU 被切断的服务器的全部 GPU：作业无法只使用服务器的一部分。</translation>
    </message>
    <message>
        <source>GPUs stopped by one failure</source>
        <translation>单次故障导致停止的 GPU</translation>
    </message>
    <message>
        <source>The GPUs of all the jobs that the worst failure of one switch or cable stops. A rail leaf cuts off few GPUs, but touches many servers.</source>
        <translation>一台交换机或一根线缆的最严重故障所停止的全部作业的 GPU 数。轨道 Leaf 切断的 GPU 不多，但会波及许多服务器。</translation>
    </message>
    <message>
        <source>Parts that stop a job</source>
        <translation>会使作业停止的部件</translation>
    </message>
    <message>
        <source>The switches and cables whose failure alone stops a job.</source>
        <translation>单独故障即会使作业停止的交换机和线缆。</translation>
    </message>
    <message>
        <source>Parts that split the fabric</source>
        <translation>会使网络分裂的部件</translation>
    </message>
    <message>
        <source>The switches and cables whose failure alone leaves two parts that cannot talk.</source>
        <translation>单独故障即会使网络分成互不相通的两部分的交换机和线缆。</translation>
    </message>
    <message>
        <source>Switches that cannot be drained</source>
        <translation>无法排空的交换机</translation>
    </message>
    <message>
        <source>The switches that cannot be taken out for maintenance without stopping a job or cutting off GPUs.</source>
        <translation>一旦下线维护就会使作业停止或 GPU 失联的交换机。</translation>
    </message>
    <message>
        <source>Longest black hole</source>
        <translation>最长黑洞</translation>
    </message>
    <message>
        <source>How long traffic is lost after one switch or cable fails, until the network has routed round it.</source>
        <translation>一台交换机或一根线缆故障后，在网络绕开它之前流量丢失的时长。</translation>
    </message>
    <message>
        <source>Longest stall</source>
        <translation>最长停滞</translation>
    </message>
    <message>
        <source>How long a job stands still after one failure that it survives.</source>
        <translation>作业在一次能承受的故障后停滞的时长。</translation>
    </message>
    <message>
        <source>GPUs cut off by one shared risk</source>
        <translation>单项共享风险导致失联的 GPU</translation>
    </message>
    <message>
        <source>The most GPUs that are lost or split off with one power feed, rack, fibre route or other named risk.</source>
        <translation>因一路供电、一个机架、一条光缆路由或其他已命名风险而失去或被隔开的最多 GPU 数。</translation>
    </message>
    <message>
        <source>Time between interruptions</source>
        <translation>中断间隔</translation>
    </message>
    <message>
        <source>How long the largest job runs before a fault stops it.</source>
        <translation>最大的作业在因故障停止之前能运行多久。</translation>
    </message>
    <message>
        <source>Interruptions a year</source>
        <translation>每年中断次数</translation>
    </message>
    <message>
        <source>How often the largest job must restart, if it runs all year.</source>
        <translation>最大的作业全年运行时必须重启的次数。</translation>
    </message>
    <message>
        <source>Checkpoint time</source>
        <translation>检查点耗时</translation>
    </message>
    <message>
        <source>How long the job stands still to save its state.</source>
        <translation>作业为保存状态而停顿的时长。</translation>
    </message>
    <message>
        <source>Best checkpoint interval</source>
        <translation>最佳检查点间隔</translation>
    </message>
    <message>
        <source>How often the job should save its state.</source>
        <translation>作业应多久保存一次状态。</translation>
    </message>
    <message>
        <source>Work at risk</source>
        <translation>面临损失的工作量</translation>
    </message>
    <message>
        <source>The work lost by a fault just before a checkpoint.</source>
        <translation>恰在检查点之前发生故障时损失的工作量。</translation>
    </message>
    <message>
        <source>Time to restart</source>
        <translation>重启耗时</translation>
    </message>
    <message>
        <source>From a fault until the job runs again.</source>
        <translation>从故障发生到作业再次运行。</translation>
    </message>
    <message>
        <source>Goodput</source>
        <translation>有效产出率</translation>
    </message>
    <message>
        <source>The share of time left for training after faults and checkpoints.</source>
        <translation>扣除故障和检查点后，可用于训练的时间比例。</translation>
    </message>
    <message>
        <source>Goodput, simulated</source>
        <translation>有效产出率（模拟）</translation>
    </message>
    <message>
        <source>The mean over years of random failures.</source>
        <translation>多年随机故障的平均值。</translation>
    </message>
    <message>
        <source>Goodput in a bad year</source>
        <translation>较差年份的有效产出率</translation>
    </message>
    <message>
        <source>Only 1 simulated year in 20 is worse.</source>
        <translation>每 20 个模拟年份中只有 1 个比它更差。</translation>
    </message>
    <message>
        <source>Lost to failures a year</source>
        <translation>每年因故障损失</translation>
    </message>
    <message>
        <source>What faults and checkpoints take from all the jobs, in the part of the year in which there is work.</source>
        <translation>在一年中有任务的时段内，故障和检查点使所有作业损失的量。</translation>
    </message>
    <message>
        <source>Data lost with the site (RPO)</source>
        <translation>站点损毁时丢失的数据（RPO）</translation>
    </message>
    <message>
        <source>How old the newest safe copy of the data can be when the whole site is lost.</source>
        <translation>整个站点损毁时，最新的安全数据副本最多可能有多旧。</translation>
    </message>
    <message>
        <source>all of it</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Time down after it (RTO)</source>
        <translation>此后的停机时间（RTO）</translation>
    </message>
    <message>
        <source>From the loss of the whole site until work runs again.</source>
        <translation>从整个站点损毁到业务恢复运行。</translation>
    </message>
    <message>
        <source>Replication lag</source>
        <translation>复制滞后</translation>
    </message>
    <message>
        <source>How long a copy takes to reach the standby.</source>
        <translation>副本到达灾备站点所需的时间。</translation>
    </message>
    <message>
        <source>no copy</source>
        <translation>无副本</translation>
    </message>
    <message>
        <source>First full copy</source>
        <translation>首次全量复制</translation>
    </message>
    <message>
        <source>How long a new standby takes to catch up. Until then it protects nothing.</source>
        <translation>新灾备站点追平数据所需的时间。在此之前它起不到保护作用。</translation>
    </message>
    <message>
        <source>never</source>
        <translation>永不</translation>
    </message>
    <message>
        <source>Time to copy back</source>
        <translation>回迁耗时</translation>
    </message>
    <message>
        <source>How long all of the data takes to return to the rebuilt site.</source>
        <translation>全部数据回到重建后的站点所需的时间。</translation>
    </message>
    <message>
        <source>Egress fee to copy back</source>
        <translation>回迁出站流量费</translation>
    </message>
    <message>
        <source>What the cloud charges to return the data, as an estimate.</source>
        <translation>云服务商对传回数据收取的费用（估算）。</translation>
    </message>
    <message>
        <source>Cost of one disaster</source>
        <translation>一次灾难的成本</translation>
    </message>
    <message>
        <source>An estimate of the hours down, the cloud&apos;s GPUs and its egress fee. Rebuilding and lost data are not in it.</source>
        <translation>对停机时间、云上 GPU 及出站流量费的估算。不含重建和丢失的数据。</translation>
    </message>
    <message>
        <source>Copies outside allowed regions</source>
        <translation>允许区域之外的副本</translation>
    </message>
    <message>
        <source>Copies of the data that are not known to be kept where they may be.</source>
        <translation>无法确认保存在允许位置的数据副本。</translation>
    </message>
    <message>
        <source>GPUs for inference</source>
        <translation>推理可用的 GPU</translation>
    </message>
    <message>
        <source>The GPUs of the servers that no job takes, in whole replicas.</source>
        <translation>未被作业占用的服务器上的 GPU，按完整副本计。</translation>
    </message>
    <message>
        <source>Peak served, a server down</source>
        <translation>峰值承接率（一台服务器故障）</translation>
    </message>
    <message>
        <source>The share of the inference peak that still fits after the loss of one server.</source>
        <translation>失去一台服务器后仍可承载的推理峰值比例。</translation>
    </message>
    <message>
        <source>Peak served, a leaf down</source>
        <translation>峰值承接率（一台 Leaf 故障）</translation>
    </message>
    <message>
        <source>The share of the inference peak that still fits without the leaf switch that matters most.</source>
        <translation>失去最关键的 Leaf 交换机后仍可承载的推理峰值比例。</translation>
    </message>
    <message>
        <source>Peak served, a hall down</source>
        <translation>峰值承接率（一个机房故障）</translation>
    </message>
    <message>
        <source>The share of the inference peak that still fits without the hall that matters most.</source>
        <translation>失去最关键的机房后仍可承载的推理峰值比例。</translation>
    </message>
    <message>
        <source>Inference not served a year</source>
        <translation>每年未承接的推理</translation>
    </message>
    <message>
        <source>The GPU-hours of the peak that find no GPU, while servers, leaves, cables or halls are down.</source>
        <translation>服务器、Leaf、线缆或机房故障期间，峰值中没有 GPU 可用的 GPU 小时。</translation>
    </message>
    <message>
        <source>Peak demand</source>
        <translation>峰值需求</translation>
    </message>
    <message>
        <source>The most traffic that the burst sends to the cloud.</source>
        <translation>突发发往云端的最大流量。</translation>
    </message>
    <message>
        <source>Usable rate</source>
        <translation>可用速率</translation>
    </message>
    <message>
        <source>What the active circuits really carry, after headers and limits.</source>
        <translation>扣除报文头和各项限制后，活动线路实际可承载的速率。</translation>
    </message>
    <message>
        <source>Peak demand back</source>
        <translation>返回峰值需求</translation>
    </message>
    <message>
        <source>The most traffic that comes back from the cloud.</source>
        <translation>从云端返回的最大流量。</translation>
    </message>
    <message>
        <source>Usable rate back</source>
        <translation>返回可用速率</translation>
    </message>
    <message>
        <source>What the active circuits really carry from the cloud.</source>
        <translation>活动线路在云端返回方向上实际可承载的速率。</translation>
    </message>
    <message>
        <source>Circuit load at peak</source>
        <translation>峰值线路负载</translation>
    </message>
    <message>
        <source>How full the circuits are at the busiest moment.</source>
        <translation>最繁忙时刻线路的占用程度。</translation>
    </message>
    <message>
        <source>Demand served</source>
        <translation>需求承接率</translation>
    </message>
    <message>
        <source>The share of the cloud traffic that the circuits have room for.</source>
        <translation>云流量中线路容量能够承载的比例。</translation>
    </message>
    <message>
        <source>Served with a circuit down</source>
        <translation>一条线路中断时的承接率</translation>
    </message>
    <message>
        <source>The share of the cloud traffic that gets through without the circuit that matters most.</source>
        <translation>失去最关键的线路后，云流量中仍能送达的比例。</translation>
    </message>
    <message>
        <source>Time over capacity</source>
        <translation>超容量时长</translation>
    </message>
    <message>
        <source>How long, in one burst, the demand is more than the circuits carry.</source>
        <translation>一次突发中，需求超过线路承载能力的时长。</translation>
    </message>
    <message>
        <source>Longest wait</source>
        <translation>最长等待</translation>
    </message>
    <message>
        <source>How long traffic queues when the circuits are full.</source>
        <translation>线路满载时流量排队的时长。</translation>
    </message>
    <message>
        <source>Idle round trip, 99th percentile</source>
        <translation>空载往返时延（第 99 百分位）</translation>
    </message>
    <message>
        <source>The delay to the cloud and back that 99 packets in 100 stay under, with no queue.</source>
        <translation>无排队时，100 个报文中有 99 个不超过的云端往返时延。</translation>
    </message>
    <message>
        <source>Median round trip</source>
        <translation>往返时延中位数</translation>
    </message>
    <message>
        <source>The delay to the cloud and back that half of a burst&apos;s requests stay under.</source>
        <translation>一次突发中半数请求不超过的云端往返时延。</translation>
    </message>
    <message>
        <source>Round trip, 95th percentile</source>
        <translation>往返时延，第 95 百分位</translation>
    </message>
    <message>
        <source>The delay that 95 requests in 100 stay under during a burst, queues included.</source>
        <translation>突发期间 100 个请求中有 95 个不超过的时延，含排队。</translation>
    </message>
    <message>
        <source>Round trip, 99th percentile</source>
        <translation>往返时延，第 99 百分位</translation>
    </message>
    <message>
        <source>The delay that 99 requests in 100 stay under during a burst, queues included.</source>
        <translation>突发期间 100 个请求中有 99 个不超过的时延，含排队。</translation>
    </message>
    <message>
        <source>Within the target</source>
        <translation>达标率</translation>
    </message>
    <message>
        <source>The share of requests that reach the cloud and return as quickly as the service needs.</source>
        <translation>能在服务所需时间内到达云端并返回的请求比例。</translation>
    </message>
    <message>
        <source>Requests missed</source>
        <translation>未达标请求数</translation>
    </message>
    <message>
        <source>The requests of an average burst that are answered late, or lost to an outage.</source>
        <translation>平均每次突发中，响应超时或因中断而丢失的请求。</translation>
    </message>
    <message>
        <source>Cloud availability</source>
        <translation>云连接可用性</translation>
    </message>
    <message>
        <source>The share of time that the cloud can be reached. A circuit that is left counts for the part of the demand that it carries.</source>
        <translation>可以连通云的时间占比。剩余线路只按其承载的需求比例计入。</translation>
    </message>
    <message>
        <source>Cloud downtime a year</source>
        <translation>每年云连接中断时长</translation>
    </message>
    <message>
        <source>How long the cloud is out of reach in a year, failovers included.</source>
        <translation>一年中无法访问云端的时长，含故障切换。</translation>
    </message>
    <message>
        <source>Failover time</source>
        <translation>故障切换时间</translation>
    </message>
    <message>
        <source>How long traffic is lost before it moves from a dead circuit to another.</source>
        <translation>流量从故障线路切换到另一条线路之前的丢失时长。</translation>
    </message>
    <message>
        <source>Promised uptime</source>
        <translation>承诺可用性</translation>
    </message>
    <message>
        <source>The best that any contract promises for the way to the cloud.</source>
        <translation>各合同对上云路径作出的最高承诺。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Preload time</source>
        <translation>预加载时间</translation>
    </message>
    <message>
        <source>How long it takes to copy the model to the cloud.</source>
        <translation>将模型复制到云端所需的时间。</translation>
    </message>
    <message>
        <source>Transfer a month</source>
        <translation>每月传输费</translation>
    </message>
    <message>
        <source>What the cloud charges for the bursts&apos; data, in both directions.</source>
        <translation>云服务商对突发的双向数据收取的费用。</translation>
    </message>
    <message>
        <source>Design errors</source>
        <translation>设计错误</translation>
    </message>
    <message>
        <source>Mistakes in the design that need mending before it is used.</source>
        <translation>设计中须在投入使用前修复的错误。</translation>
    </message>
    <message>
        <source>Design warnings</source>
        <translation>设计警告</translation>
    </message>
    <message>
        <source>Weaknesses in the design that someone should accept or mend.</source>
        <translation>设计中应由相关人员接受或修复的薄弱之处。</translation>
    </message>
    <message>
        <source>Waived findings</source>
        <translation>已豁免的发现项</translation>
    </message>
    <message>
        <source>Findings that someone has accepted, with a reason. They count as neither errors nor warnings.</source>
        <translation>已有人说明理由并接受的发现项。它们既不计为错误，也不计为警告。</translation>
    </message>
    <message>
        <source>Capital cost</source>
        <translation>资本支出</translation>
    </message>
    <message>
        <source>The price of the servers and their spares, switches, cables and optics, one-off work, and an owned standby.</source>
        <translation>服务器及其备用机、交换机、线缆和光模块、一次性工作以及自有灾备的价格。</translation>
    </message>
    <message>
        <source>Network capital cost</source>
        <translation>网络资本支出</translation>
    </message>
    <message>
        <source>The price of switches, cables and optics, and one-off work.</source>
        <translation>交换机、线缆和光模块的价格，以及一次性工程的费用。</translation>
    </message>
    <message>
        <source>Monthly cost</source>
        <translation>月度成本</translation>
    </message>
    <message>
        <source>Circuits, leased fibre, a standby, and the cloud&apos;s charge for data.</source>
        <translation>线路、租用光纤、灾备站点，以及云服务商的数据费用。</translation>
    </message>
    <message>
        <source>Capital that is an estimate</source>
        <translation>资本支出中的估算占比</translation>
    </message>
    <message>
        <source>The share of the capital cost whose prices are estimates, and not quotes.</source>
        <translation>资本支出中价格为估算而非报价的比例。</translation>
    </message>
    <message>
        <source>Spare servers bought</source>
        <translation>购买的备用服务器</translation>
    </message>
    <message>
        <source>The servers that are bought, beside those drawn, to stand in for ones that fail.</source>
        <translation>在已绘制的服务器之外购买、用来顶替故障服务器的服务器。</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>功率</translation>
    </message>
    <message>
        <source>What servers, switches and the optics in the bill draw, without cooling.</source>
        <translation>物料清单中服务器、交换机和光模块的功耗，不含制冷。</translation>
    </message>
    <message>
        <source>Rack units</source>
        <translation>机柜 U 数</translation>
    </message>
    <message>
        <source>The height of the servers and switches whose models give one.</source>
        <translation>型号标有高度的服务器和交换机的总高度。</translation>
    </message>
    <message>
        <source>Racks</source>
        <translation>机柜</translation>
    </message>
    <message>
        <source>The fewest racks that have the height and the power, hall by hall.</source>
        <translation>逐机房计算，满足高度和功率所需的最少机柜数。</translation>
    </message>
    <message>
        <source>Switch ports used</source>
        <translation>已用交换机端口</translation>
    </message>
    <message>
        <source>The switch ports that hold a cable.</source>
        <translation>接有线缆的交换机端口。</translation>
    </message>
    <message>
        <source>Switch ports free</source>
        <translation>空闲交换机端口</translation>
    </message>
    <message>
        <source>The switch ports that are left for growth.</source>
        <translation>留作扩容的交换机端口。</translation>
    </message>
    <message>
        <source>Total cost, estimated</source>
        <translation>总成本（估算）</translation>
    </message>
    <message>
        <source>All that is paid over the study&apos;s term, and the value of the work that is lost in it.</source>
        <translation>研究期限内的全部支出，加上此间损失的工作的价值。</translation>
    </message>
    <message>
        <source>Paid over the term</source>
        <translation>期限内支出</translation>
    </message>
    <message>
        <source>Capital, monthly bills, electricity and support.</source>
        <translation>资本支出、月度账单、电费和维保。</translation>
    </message>
    <message>
        <source>Electricity</source>
        <translation>电费</translation>
    </message>
    <message>
        <source>For the equipment and its cooling, over the term.</source>
        <translation>期限内设备及其制冷的用电费用。</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>维保</translation>
    </message>
    <message>
        <source>The makers&apos; contracts for the hardware, over the term.</source>
        <translation>期限内硬件的厂商维保合同费用。</translation>
    </message>
    <message>
        <source>Lost over the term</source>
        <translation>期限内损失</translation>
    </message>
    <message>
        <source>The value of the GPU-hours that jobs and inference lose, and the expected cost of outages and of losing the site.</source>
        <translation>作业和推理损失的 GPU 小时的价值，加上停机和站点损毁的期望成本。</translation>
    </message>
    <message>
        <source>Lost a year, all causes</source>
        <translation>每年损失（所有原因）</translation>
    </message>
    <message>
        <source>The GPU-hours lost in a year to failures, storms, waiting for the network and the loss of the site, each counted once.</source>
        <translation>一年中因故障、风暴、等待网络和站点损毁而损失的 GPU 小时，每小时只计一次。</translation>
    </message>
</context>
<context>
    <name>decision/questions</name>
    <message>
        <source>neither more nor less of &quot;%1&quot; is better, so it cannot rank options.</source>
        <translation>“%1”既非越大越好，也非越小越好，因此不能用于方案排名。</translation>
    </message>
</context>
<context>
    <name>decision/search</name>
    <message>
        <source>is needed, because option %1 has no GPUs.</source>
        <translation>为必填项，因为方案 %1 没有 GPU。</translation>
    </message>
    <message>
        <source>no server is called &quot;%1&quot;. %2</source>
        <translation>没有名为“%1”的服务器。%2</translation>
    </message>
    <message>
        <source>no switch is called &quot;%1&quot;. %2</source>
        <translation>没有名为“%1”的交换机。%2</translation>
    </message>
    <message>
        <source>no switch is left to try. Name some, or allow InfiniBand.</source>
        <translation>没有可尝试的交换机。请指定一些，或允许 InfiniBand。</translation>
    </message>
    <message>
        <source>At the cloud&apos;s price for the port, with the carrier&apos;s fee of the study&apos;s dearest quote.</source>
        <translation>按云服务商的端口价格，加上研究中最贵报价的运营商费用。</translation>
    </message>
    <message>
        <source>At the cloud&apos;s price for the port, with an estimate of the carrier&apos;s fee.</source>
        <translation>按云的端口价格，加上运营商费用的估算值。</translation>
    </message>
    <message>
        <source>first location</source>
        <translation>第一接入点</translation>
    </message>
    <message>
        <source>second location</source>
        <translation>第二接入点</translation>
    </message>
    <message>
        <source>job %1 uses storage, and the search draws none. Search without that traffic, and add the storage to the design that you take.</source>
        <translation>作业 %1 使用存储，而搜索不会绘制存储。请在不含该流量的情况下搜索，再把存储添加到所选设计中。</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>搜索结果</translation>
    </message>
    <message>
        <source>the choices make more than %1 fabrics. Narrow them.</source>
        <translation>这些选择会产生超过 %1 种网络。请缩小范围。</translation>
    </message>
    <message>
        <source>no switch can build this fabric. %1</source>
        <translation>没有交换机能构建此网络。%1</translation>
    </message>
</context>
<context>
    <name>decision/uncertainty</name>
    <message>
        <source>&quot;%1&quot; holds no number, so it cannot have a range.</source>
        <translation>“%1”不是数字，因此不能设定范围。</translation>
    </message>
    <message>
        <source>must be above the lowest value.</source>
        <translation>必须大于最小值。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a range already.</source>
        <translation>“%1”已设有范围。</translation>
    </message>
    <message>
        <source>is no number, so it takes no range.</source>
        <translation>不是数字，因此不能设定范围。</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>give a whole number from 2 to %1.</source>
        <translation>请输入 2 至 %1 之间的整数。</translation>
    </message>
    <message>
        <source>must run upwards, between %1 and %2.</source>
        <translation>必须从小到大，且介于 %1 至 %2 之间。</translation>
    </message>
    <message>
        <source>holds no number, choice or flag, so it cannot be swept.</source>
        <translation>不是数字、选项或开关，因此无法扫描。</translation>
    </message>
    <message>
        <source>a sweep varies one setting or two.</source>
        <translation>一次扫描只能改变一项或两项设置。</translation>
    </message>
    <message>
        <source>is on both axes.</source>
        <translation>同时出现在两个轴上。</translation>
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
        <translation>%1 中有缺陷的线缆按正常线缆写出。</translation>
    </message>
    <message>
        <source>The file does not say which prices are estimates, so an import takes them as quoted.</source>
        <translation>文件不会标明哪些价格是估算值，因此导入时会将其视为报价。</translation>
    </message>
    <message>
        <source>This cannot be built as drawn: switches of %1 need %2 ports, and have %3.</source>
        <translation>无法按图建设：%1 的交换机需要 %2 个端口，但只有 %3 个。</translation>
    </message>
    <message>
        <source>Cabling plan</source>
        <translation>布线表</translation>
    </message>
    <message>
        <source>Graphviz DOT</source>
        <translation>Graphviz DOT</translation>
    </message>
    <message>
        <source>Containerlab topology</source>
        <translation>Containerlab 拓扑</translation>
    </message>
    <message>
        <source>Slurm topology</source>
        <translation>Slurm 拓扑</translation>
    </message>
    <message>
        <source>draw.io diagram</source>
        <translation>draw.io 图</translation>
    </message>
    <message>
        <source>SimAI topology</source>
        <translation>SimAI 拓扑</translation>
    </message>
    <message>
        <source>ns-3 RDMA topology</source>
        <translation>ns-3 RDMA 拓扑</translation>
    </message>
    <message>
        <source>Flow case of a job</source>
        <translation>作业的流算例</translation>
    </message>
    <message>
        <source>NX-OS QoS, for review</source>
        <translation>NX-OS QoS（供审核）</translation>
    </message>
    <message>
        <source>SONiC QoS, for review</source>
        <translation>SONiC QoS（供审核）</translation>
    </message>
    <message>
        <source>NCCL variables, for review</source>
        <translation>NCCL 变量（供审核）</translation>
    </message>
    <message>
        <source>Bill of materials</source>
        <translation>物料清单</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>nothing is drawn yet.</source>
        <translation>尚未绘制任何内容。</translation>
    </message>
    <message>
        <source>it has %1 cables, and an export can hold %2.</source>
        <translation>它有 %1 根线缆，而导出最多容纳 %2 根。</translation>
    </message>
    <message>
        <source>A CSV file holds one sheet, so the others are beside it, in %1.</source>
        <translation>一个 CSV 文件只能容纳一个工作表，其余工作表在同一位置的 %1 中。</translation>
    </message>
    <message>
        <source>A Linux bridge takes %1 nodes for management. Deploy a part of these %2 at a time, with --node-filter.</source>
        <translation>一个 Linux 网桥最多可接入 %1 个管理节点。请用 --node-filter 分批部署这 %2 个节点。</translation>
    </message>
    <message>
        <source>The page of single devices is left out above %1 cables or devices.</source>
        <translation>线缆或设备超过 %1 个时，不生成逐台设备的页面。</translation>
    </message>
    <message>
        <source>the study has no job.</source>
        <translation>研究中没有作业。</translation>
    </message>
    <message>
        <source>A flow case cannot add up data in switches, so the job is written as a ring.</source>
        <translation>流算例无法在交换机中对数据求和，因此该作业按环写出。</translation>
    </message>
    <message>
        <source>It holds the all-reduce of the gradients, and none of the step&apos;s other collectives.</source>
        <translation>其中包含梯度的 AllReduce，不含该步的其他集合通信。</translation>
    </message>
    <message>
        <source>this job sends nothing over the network.</source>
        <translation>此作业不经网络发送任何数据。</translation>
    </message>
    <message>
        <source>this job connects about %1 pairs of NICs, and a flow case is limited to %2. Give it fewer GPUs.</source>
        <translation>此作业连接约 %1 对网卡，而流算例的上限为 %2 对。请减少其 GPU 数。</translation>
    </message>
    <message>
        <source>some of this job&apos;s servers have no path to each other.</source>
        <translation>此作业的部分服务器之间没有路径。</translation>
    </message>
    <message>
        <source>To keep the file readable, a pair of NICs has fewer flows than it has queue pairs.</source>
        <translation>为保持文件易读，每对网卡的流数少于其队列对数。</translation>
    </message>
    <message>
        <source>Parallel cables that carry flows share them evenly, so hashes collide less than in the analysis.</source>
        <translation>承载流的并行线缆平均分担这些流，因此哈希冲突比分析中少。</translation>
    </message>
    <message>
        <source>it has no GPUs.</source>
        <translation>其中没有 GPU。</translation>
    </message>
    <message>
        <source>Not all servers and jobs need the same variables. The first set is in force, and the others are comments.</source>
        <translation>并非所有服务器和作业都需要相同的变量。第一组生效，其余为注释。</translation>
    </message>
    <message>
        <source>No variable makes NCCL reduce inside each hall first. The program of job %1 must do that itself.</source>
        <translation>没有变量能让 NCCL 先在各机房内归约。作业 %1 的程序必须自行完成。</translation>
    </message>
    <message>
        <source>it has no Ethernet switch with a cable.</source>
        <translation>其中没有接有线缆的以太网交换机。</translation>
    </message>
    <message>
        <source>SimAI needs the same number of GPUs in every server, and %1 and %2 differ.</source>
        <translation>SimAI 要求每台服务器的 GPU 数相同，而 %1 与 %2 不同。</translation>
    </message>
    <message>
        <source>SimAI knows only the A100, A800, H100 and H800, so the GPUs are written as H100.</source>
        <translation>SimAI 只支持 A100、A800、H100 和 H800，因此 GPU 按 H100 写出。</translation>
    </message>
    <message>
        <source>SimAI gives each GPU its own NIC, so GPUs that share one each get a part of its rate.</source>
        <translation>SimAI 为每个 GPU 配一块独立网卡，因此共用网卡的 GPU 各分得其部分速率。</translation>
    </message>
    <message>
        <source>SimAI has no hosts without GPUs, so those and their cables are left out.</source>
        <translation>SimAI 不支持没有 GPU 的主机，因此略去这些主机及其线缆。</translation>
    </message>
    <message>
        <source>NVLink between servers is left out.</source>
        <translation>服务器之间的 NVLink 未计入。</translation>
    </message>
    <message>
        <source>no server is wired to a switch.</source>
        <translation>没有服务器连接到交换机。</translation>
    </message>
    <message>
        <source>Not all servers are in NVLink racks, so the tree is the default. Give the racks a partition with Topology=nvlink.</source>
        <translation>并非所有服务器都在 NVLink 机架中，因此默认使用树。请为这些机架设置带 Topology=nvlink 的分区。</translation>
    </message>
    <message>
        <source>The file lists the NVLink racks, for TopologyPlugin=topology/block. Export topology.yaml to have the switches too.</source>
        <translation>该文件列出 NVLink 机架，用于 TopologyPlugin=topology/block。如需同时包含交换机，请导出 topology.yaml。</translation>
    </message>
    <message>
        <source>Parallel cables are one link of their summed rate, so flows cannot collide among them.</source>
        <translation>并行线缆合为一条速率为其总和的链路，因此流不会在它们之间发生冲突。</translation>
    </message>
    <message>
        <source>The simulator&apos;s KMIN_MAP, KMAX_MAP and PMAX_MAP need an entry for each rate: %1.</source>
        <translation>仿真器的 KMIN_MAP、KMAX_MAP 和 PMAX_MAP 需要为每种速率各设一项：%1。</translation>
    </message>
    <message>
        <source>HPCC, which is CC_MODE 3, does not know links of %1. Use CC_MODE 1 (DCQCN), 7 (TIMELY) or 8 (DCTCP).</source>
        <translation>HPCC（即 CC_MODE 3）不支持 %1 的链路。请使用 CC_MODE 1（DCQCN）、7（TIMELY）或 8（DCTCP）。</translation>
    </message>
    <message>
        <source>The simulator gives the slowest links too little headroom for its usual packets. Set PACKET_PAYLOAD_SIZE to at most %1.</source>
        <translation>仿真器给最慢链路的 Headroom 不足以容纳其常用数据包。请将 PACKET_PAYLOAD_SIZE 设为不超过 %1。</translation>
    </message>
    <message>
        <source>The simulator sets aside more headroom than its usual buffer holds. Set BUFFER_SIZE well above %1.</source>
        <translation>仿真器预留的 Headroom 超出了其常用缓冲区。请将 BUFFER_SIZE 设为远大于 %1。</translation>
    </message>
    <message>
        <source>A switch has %1 links, and the simulator takes %2. Raise pCnt in its switch-node.h and switch-mmu.h.</source>
        <translation>有交换机带 %1 条链路，而仿真器最多支持 %2 条。请增大其 switch-node.h 和 switch-mmu.h 中的 pCnt。</translation>
    </message>
    <message>
        <source>A lossless cable of %1 is longer than SONiC&apos;s usual buffer profiles. It gets no headroom until you add one, or use the dynamic buffer model.</source>
        <translation>%1 的无损线缆超出了 SONiC 常用缓冲区配置的长度。在添加配置或改用动态缓冲区模型之前，它没有 Headroom。</translation>
    </message>
    <message>
        <source>SONiC does not reopen a stuck port on a timer, as the design does. It waits until the pauses have ceased for that time.</source>
        <translation>与设计不同，SONiC 不会按定时器重新打开卡住的端口，而是等到暂停停止达该时长。</translation>
    </message>
    <message numerus="yes">
        <source>%n server is in no NVLink rack, and is left out.</source>
        <comment>%n servers are in no NVLink rack, and are left out.</comment>
        <translation>
            <numerusform>%n 台服务器不在任何 NVLink 机架中，未予计入。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n NVLink rack is not full, so its block is below the block size.</source>
        <comment>%n NVLink racks are not full, so their blocks are below the block size.</comment>
        <translation>
            <numerusform>%n 个 NVLink 机架未装满，因此其块小于块大小。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n server is wired to no switch, and is left out of the tree.</source>
        <comment>%n servers are wired to no switch, and are left out of the tree.</comment>
        <translation>
            <numerusform>%n 台服务器未连接任何交换机，未列入树中。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cable that is held in reserve is left out.</source>
        <comment>%n cables that are held in reserve are left out.</comment>
        <translation>
            <numerusform>%n 根备用线缆未计入。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>formats/flows</name>
    <message>
        <source>is a project, not a flow case. Use &quot;fabricast analyze&quot; for it.</source>
        <translation>是项目，而非流算例。请对其使用“fabricast analyze”。</translation>
    </message>
    <message>
        <source>The case has no flows.</source>
        <translation>算例中没有流。</translation>
    </message>
    <message>
        <source>Never finished: %1 of %2.</source>
        <translation>始终未完成：%2中的 %1 条。</translation>
    </message>
    <message>
        <source>Unfinished after %1: %2 of %3.</source>
        <translation>%1 后仍未完成：%3中的 %2 条。</translation>
    </message>
    <message>
        <source>The last flow finishes at %1.</source>
        <translation>最后一条流在 %1 时完成。</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>链路</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Peak queue</source>
        <translation>队列峰值</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>丢包量</translation>
    </message>
    <message>
        <source>Watchdog at</source>
        <translation>看门狗触发时刻</translation>
    </message>
    <message>
        <source>Dropped: %1. Marked: %2.</source>
        <translation>丢弃：%1。标记：%2。</translation>
    </message>
    <message>
        <source>Deadlock at %1: %2 wait for each other.</source>
        <translation>%1 时发生死锁：%2 相互等待。</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>流</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>To</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Finish (µs)</source>
        <translation>完成时刻（µs）</translation>
    </message>
    <message>
        <source>endless</source>
        <translation>永不结束</translation>
    </message>
    <message>
        <source>%1 Solved in %2.</source>
        <translation>%1求解用时 %2。</translation>
    </message>
    <message>
        <source>must be a host, and &quot;%1&quot; is a switch.</source>
        <translation>必须是主机，而“%1”是交换机。</translation>
    </message>
    <message>
        <source>joins &quot;%1&quot; to itself.</source>
        <translation>将“%1”连接到了其自身。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; are already joined. A link carries both directions; for parallel cables, give one link with the sum of their rates.</source>
        <translation>“%1”与“%2”已相连。一条链路承载两个方向；对于并行线缆，请给出一条速率为其总和的链路。</translation>
    </message>
    <message>
        <source>must be left out, because the flow is endless.</source>
        <translation>必须省略，因为该流永不结束。</translation>
    </message>
    <message>
        <source>needs on_us too.</source>
        <translation>还需要 on_us。</translation>
    </message>
    <message>
        <source>must not be before from_us.</source>
        <translation>不得早于 from_us。</translation>
    </message>
    <message>
        <source>flow</source>
        <translation>流</translation>
    </message>
    <message>
        <source>must differ from &quot;from&quot;, and both are &quot;%1&quot;.</source>
        <translation>必须与“from”不同，而两者都是“%1”。</translation>
    </message>
    <message>
        <source>no path through switches leads from &quot;%1&quot; to &quot;%2&quot;.</source>
        <translation>从“%1”到“%2”没有经由交换机的路径。</translation>
    </message>
    <message>
        <source>these flows wait for each other in a circle, so none can start.</source>
        <translation>这些流循环等待，因此都无法开始。</translation>
    </message>
    <message>
        <source>must start at &quot;%1&quot; and end at &quot;%2&quot;.</source>
        <translation>必须始于“%1”并止于“%2”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a host, and hosts forward nothing.</source>
        <translation>“%1”是主机，而主机不转发流量。</translation>
    </message>
    <message>
        <source>host or switch</source>
        <translation>主机或交换机</translation>
    </message>
    <message>
        <source>class</source>
        <translation>类</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of the choices. %2</source>
        <translation>“%1”不是可选值。%2</translation>
    </message>
    <message>
        <source>kmin_bytes (%1) must not be above kmax_bytes (%2).</source>
        <translation>kmin_bytes（%1）不得大于 kmax_bytes（%2）。</translation>
    </message>
    <message>
        <source>no link joins &quot;%1&quot; to &quot;%2&quot;.</source>
        <translation>没有连接“%1”与“%2”的链路。</translation>
    </message>
    <message>
        <source>xon_bytes (%1) must not be above xoff_bytes (%2).</source>
        <translation>xon_bytes（%1）不得大于 xoff_bytes（%2）。</translation>
    </message>
    <message>
        <source>another %1 is already called &quot;%2&quot;.</source>
        <translation>已有另一个%1名为“%2”。</translation>
    </message>
    <message>
        <source>no %1 is called &quot;%2&quot;. %3</source>
        <translation>没有名为“%2”的%1。%3</translation>
    </message>
    <message numerus="yes">
        <source>%n flow</source>
        <comment>%n flows</comment>
        <translation>
            <numerusform>%n 条流</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n flow ran out of retries.</source>
        <comment>%n flows ran out of retries.</comment>
        <translation>
            <numerusform>%n 条流的重试次数已耗尽。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>formats/json</name>
    <message>
        <source>is missing.</source>
        <translation>缺失。</translation>
    </message>
    <message>
        <source>has %1 entries, and the limit is %2.</source>
        <translation>有 %1 个条目，上限为 %2 个。</translation>
    </message>
    <message>
        <source>must be a name in quotes, and is %1.</source>
        <translation>必须是带引号的名称，实际为 %1。</translation>
    </message>
    <message>
        <source>must be a name of 1 to %1 characters.</source>
        <translation>必须是 1 至 %1 个字符的名称。</translation>
    </message>
    <message>
        <source>must be true or false, and is %1.</source>
        <translation>必须是 true 或 false，实际为 %1。</translation>
    </message>
    <message>
        <source>must be a number, and is %1.</source>
        <translation>必须是数字，实际为 %1。</translation>
    </message>
    <message>
        <source>must be %1, and is %2.</source>
        <translation>必须是%1，实际为 %2。</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>带引号的文本</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>each entry must be two device numbers, as in [0, 3].</source>
        <translation>每个条目必须是两个设备编号，如 [0, 3]。</translation>
    </message>
    <message>
        <source>the file has format version %1, and this Fabricast reads version %2.</source>
        <translation>文件的格式版本为 %1，而此 Fabricast 读取版本 %2。</translation>
    </message>
    <message>
        <source>is not valid JSON in UTF-8: %1</source>
        <translation>不是有效的 UTF-8 JSON：%1</translation>
    </message>
    <message>
        <source>unknown key. %1</source>
        <translation>未知的键。%1</translation>
    </message>
    <message>
        <source>must be an object in { }, and is %1.</source>
        <translation>必须是用 { } 括起的对象，实际为 %1。</translation>
    </message>
    <message>
        <source>must be a list in [ ], and is %1.</source>
        <translation>必须是用 [ ] 括起的列表，实际为 %1。</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>this key is given twice in one object.</source>
        <translation>此键在同一对象中出现了两次。</translation>
    </message>
    <message>
        <source>is nested more than %1 levels deep.</source>
        <translation>嵌套超过 %1 层。</translation>
    </message>
</context>
<context>
    <name>formats/project</name>
    <message>
        <source>needs Qt&apos;s SQLite driver, which is not installed (libqt6sql6-sqlite on Debian).</source>
        <translation>需要 Qt 的 SQLite 驱动，但尚未安装（Debian 上为 libqt6sql6-sqlite）。</translation>
    </message>
    <message>
        <source>is locked by another program. Close it there, and try again.</source>
        <translation>已被另一个程序锁定。请在该程序中将其关闭后重试。</translation>
    </message>
    <message>
        <source>is not a Fabricast project: it is neither an SQLite database nor JSON.</source>
        <translation>不是 Fabricast 项目：既不是 SQLite 数据库，也不是 JSON。</translation>
    </message>
    <message>
        <source>has unfinished changes from another program, in %1. Close it there, or save under another name.</source>
        <translation>有另一个程序尚未完成的更改，位于 %1。请在该程序中将其关闭，或以其他名称保存。</translation>
    </message>
    <message>
        <source>would be larger than the limit of %1.</source>
        <translation>将超过 %1 的上限。</translation>
    </message>
    <message>
        <source>cannot be written: %1.</source>
        <translation>无法写入：%1。</translation>
    </message>
    <message>
        <source>cannot be read: %1.</source>
        <translation>无法读取：%1。</translation>
    </message>
    <message>
        <source>is larger than the limit of %1.</source>
        <translation>超过了 %1 的上限。</translation>
    </message>
    <message>
        <source>is empty.</source>
        <translation>为空。</translation>
    </message>
    <message>
        <source>is read-only. Save under another name.</source>
        <translation>为只读。请以其他名称保存。</translation>
    </message>
    <message>
        <source>the project has no models of its own to export.</source>
        <translation>该项目没有可导出的型号。</translation>
    </message>
    <message>
        <source>was saved by a newer Fabricast: it has format version %1, and this one reads up to version %2.</source>
        <translation>由更新版本的 Fabricast 保存：其格式版本为 %1，而此版本最高只能读取版本 %2。</translation>
    </message>
    <message>
        <source>has format version %1, and this Fabricast reads versions 1 to %2.</source>
        <translation>格式版本为 %1，而此 Fabricast 读取版本 1 至 %2。</translation>
    </message>
    <message>
        <source>is missing, and there are several halls.</source>
        <translation>缺失，而机房不止一个。</translation>
    </message>
    <message>
        <source>this device is given twice.</source>
        <translation>此设备出现了两次。</translation>
    </message>
    <message>
        <source>the limit is %1 options.</source>
        <translation>上限为 %1 个方案。</translation>
    </message>
    <message>
        <source>no earlier option is called &quot;%1&quot;. %2</source>
        <translation>靠前的方案中没有名为“%1”的。%2</translation>
    </message>
    <message>
        <source>the limit is %1 jobs.</source>
        <translation>上限为 %1 个作业。</translation>
    </message>
    <message>
        <source>the format version is missing. A project starts with &quot;fabricast&quot;: %1.</source>
        <translation>缺少格式版本。项目应以 &quot;fabricast&quot;: %1 开头。</translation>
    </message>
    <message>
        <source>is damaged: %1.</source>
        <translation>已损坏：%1。</translation>
    </message>
    <message>
        <source>is cut short: it has only %1.</source>
        <translation>不完整：只有 %1。</translation>
    </message>
    <message>
        <source>is cut short: it has %1 of its %2 bytes.</source>
        <translation>不完整：应有 %2 字节，实有 %1。</translation>
    </message>
    <message>
        <source>is an SQLite database, but not a Fabricast project.</source>
        <translation>是 SQLite 数据库，但不是 Fabricast 项目。</translation>
    </message>
    <message>
        <source>a row of table %1 refers to something that is not there</source>
        <translation>表 %1 的某一行引用了不存在的对象</translation>
    </message>
    <message>
        <source>must be %1, and is &quot;%2&quot;.</source>
        <translation>必须是%1，实际为“%2”。</translation>
    </message>
    <message>
        <source>0 or 1</source>
        <translation>0 或 1</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>cannot be written, as its scratch file in the temporary folder failed: %1. That disk may be full.</source>
        <translation>无法写入，因为临时文件夹中的临时文件出错：%1。该磁盘可能已满。</translation>
    </message>
    <message>
        <source>cannot be written, as no scratch file can be made in %1: %2.</source>
        <translation>无法写入，因为无法在 %1 中创建临时文件：%2。</translation>
    </message>
    <message>
        <source>it has %1 columns, and format version %2 has %3</source>
        <translation>它有 %1 列，而格式版本 %2 应有 %3 列</translation>
    </message>
    <message>
        <source>table %1 has %2 rows where one belongs</source>
        <translation>表 %1 应有一行，实有 %2 行</translation>
    </message>
    <message>
        <source>table %1 is missing</source>
        <translation>缺少表 %1</translation>
    </message>
    <message>
        <source>table %1 lacks the column %2</source>
        <translation>表 %1 缺少列 %2</translation>
    </message>
    <message>
        <source>table %1 has an unknown column, %2</source>
        <translation>表 %1 有未知的列 %2</translation>
    </message>
    <message>
        <source>table %1 has text that is not valid UTF-8 in the column %2</source>
        <translation>表 %1 的列 %2 中有不是有效 UTF-8 的文本</translation>
    </message>
    <message>
        <source>is %1, but the list has %2.</source>
        <translation>为 %1，但列表有 %2。</translation>
    </message>
    <message>
        <source>an item %1</source>
        <translation>某一项%1</translation>
    </message>
    <message>
        <source>table %1, id %2, column %3</source>
        <translation>表 %1，id %2，列 %3</translation>
    </message>
    <message numerus="yes">
        <source>%n byte</source>
        <comment>%n bytes</comment>
        <translation>
            <numerusform>%n 字节</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n item</source>
        <comment>%n items</comment>
        <translation>
            <numerusform>%n 项</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>formats/tables</name>
    <message>
        <source>this archive is no XLSX workbook. Unpack it, or save the cables as XLSX or CSV.</source>
        <translation>此压缩包不是 XLSX 工作簿。请解压，或将线缆另存为 XLSX 或 CSV。</translation>
    </message>
    <message>
        <source>has more than %1 cells.</source>
        <translation>单元格超过 %1 个。</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>缺少 %1</translation>
    </message>
    <message>
        <source>the workbook unpacks to more than %1, the limit for a file of its size. Save the sheet of cables as CSV.</source>
        <translation>工作簿解压后超过 %1，这是此大小文件的上限。请将线缆工作表另存为 CSV。</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>a quotation mark is never closed.</source>
        <translation>有一个引号未闭合。</translation>
    </message>
    <message>
        <source>there is no encoding &quot;%1&quot;. %2</source>
        <translation>没有编码“%1”。%2</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>西欧</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>中欧</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>西里尔文</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>希腊语</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>土耳其语</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>希伯来语</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>阿拉伯语</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>波罗的海语</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>越南语</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>泰语</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日语</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>简体中文</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>繁体中文</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韩语</translation>
    </message>
    <message>
        <source>the text is not valid %1 (byte %2). Choose the file&apos;s encoding in the window or with --encoding, such as windows-1252 or Shift_JIS, or save the file as UTF-8.</source>
        <translation>文本不是有效的 %1（字节 %2）。请在窗口中或用 --encoding 选择文件的编码，如 windows-1252 或 Shift_JIS，或将文件另存为 UTF-8。</translation>
    </message>
    <message>
        <source>1 = 100%</source>
        <translation>1 = 100%</translation>
    </message>
    <message>
        <source>the name must end in .xlsx or .csv.</source>
        <translation>名称必须以 .xlsx 或 .csv 结尾。</translation>
    </message>
    <message>
        <source>cannot be written, as no scratch file can be made in %1: %2.</source>
        <translation>无法写入，因为无法在 %1 中创建临时文件：%2。</translation>
    </message>
    <message>
        <source>cannot be written, as there is no room for its scratch files in %1. Free some, or name another folder in TMPDIR.</source>
        <translation>无法写入，因为 %1 中没有存放临时文件的空间。请释放空间，或在 TMPDIR 中指定其他文件夹。</translation>
    </message>
    <message>
        <source>this is an .xls file, or a workbook with a password. Save it as XLSX with no password, or as CSV.</source>
        <translation>这是 .xls 文件或带密码的工作簿。请另存为无密码的 XLSX 或 CSV。</translation>
    </message>
    <message>
        <source>the workbook is damaged or cut short: %1.</source>
        <translation>工作簿已损坏或被截断：%1。</translation>
    </message>
    <message>
        <source>the workbook is damaged at row %1.</source>
        <translation>工作簿在第 %1 行处已损坏。</translation>
    </message>
    <message>
        <source>has more than %1 sheets.</source>
        <translation>工作表超过 %1 个。</translation>
    </message>
    <message>
        <source>a sheet cannot be called &quot;%1&quot;.</source>
        <translation>工作表不能命名为“%1”。</translation>
    </message>
    <message>
        <source>row %1 cannot be written: %2</source>
        <translation>无法写入第 %1 行：%2</translation>
    </message>
    <message>
        <source>%1 has a value of more than %2</source>
        <translation>%1 中有超过 %2 的值</translation>
    </message>
    <message>
        <source>is nested more than %1 levels deep.</source>
        <translation>嵌套超过 %1 层。</translation>
    </message>
</context>
<context>
    <name>formats/telemetry</name>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>this counter has come before, and the file does not name both its device and its port. Keep the prompt and the command above each output.</source>
        <translation>此计数器之前已出现过，而文件没有同时注明其设备和端口。请保留每段输出上方的提示符和命令。</translation>
    </message>
    <message>
        <source>Every counter was read more than once, so the figures are what was added in between.</source>
        <translation>每个计数器都读取了不止一次，因此结果是其间的增量。</translation>
    </message>
    <message>
        <source>Only some counters were read more than once, so the figures are the last readings.</source>
        <translation>只有部分计数器读取了不止一次，因此结果是最后一次的读数。</translation>
    </message>
    <message>
        <source>A counter that fell is taken to have been cleared.</source>
        <translation>数值下降的计数器视为已被清零。</translation>
    </message>
    <message>
        <source>After a command that clears counters, all that changed are counted from zero.</source>
        <translation>在清除计数器的命令之后，所有发生变化的计数器都从零算起。</translation>
    </message>
    <message>
        <source>Port channels, management ports and internal ports are left out.</source>
        <translation>聚合端口、管理端口和内部端口未计入。</translation>
    </message>
    <message>
        <source>An unnamed test</source>
        <translation>未命名的测试</translation>
    </message>
    <message>
        <source>%1 on %2 in %3</source>
        <translation>%1（%3，%2）</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>has more than %1 series.</source>
        <translation>序列超过 %1 个。</translation>
    </message>
    <message>
        <source>Cut short:</source>
        <translation>已截断：</translation>
    </message>
    <message>
        <source>The peak is %1 requests a second.</source>
        <translation>峰值为每秒 %1 个请求。</translation>
    </message>
    <message>
        <source>The peak is %1 to the cloud.</source>
        <translation>上云峰值为 %1。</translation>
    </message>
    <message>
        <source>The peak is %1 to the cloud, and %2 from it.</source>
        <translation>上云峰值为 %1，云端返回峰值为 %2。</translation>
    </message>
    <message>
        <source>is larger than the limit of %1 for counters.</source>
        <translation>超过了计数器文件 %1 的上限。</translation>
    </message>
    <message>
        <source>has no pause, ECN or discard counters. Give the text that NX-OS, SONiC or ethtool -S printed, headings included, or a table with a port in each row.</source>
        <translation>没有暂停、ECN 或丢弃计数器。请提供 NX-OS、SONiC 或 ethtool -S 输出的文本（含表头），或每行一个端口的表格。</translation>
    </message>
    <message>
        <source>is a study, not a log of nccl-tests.</source>
        <translation>是研究文件，而非 nccl-tests 日志。</translation>
    </message>
    <message>
        <source>the row has no time, algbw and busbw that agree with its size. Give the log as nccl-tests printed it.</source>
        <translation>该行没有与其 size 相符的 time、algbw 和 busbw。请提供 nccl-tests 输出的原始日志。</translation>
    </message>
    <message>
        <source>has no results: nccl-tests started, but timed no message.</source>
        <translation>没有结果：nccl-tests 已启动，但未对任何消息计时。</translation>
    </message>
    <message>
        <source>has no table of nccl-tests, whose rows give size, count, type, time, algbw and busbw.</source>
        <translation>没有 nccl-tests 表格，该表格的各行应给出 size、count、type、time、algbw 和 busbw。</translation>
    </message>
    <message>
        <source>Each process ran the test alone, so nothing crossed the network. Build nccl-tests with MPI=1, and start it with the launcher of that MPI.</source>
        <translation>每个进程都单独运行了测试，因此没有数据经过网络。请使用 MPI=1 构建 nccl-tests，并用该 MPI 的启动器启动。</translation>
    </message>
    <message>
        <source>has several values for most times. Give each series a column or a name of its own, and each row its time of day.</source>
        <translation>大多数时间都有多个值。请为每个序列提供单独的列或名称，并为每行注明具体时刻。</translation>
    </message>
    <message>
        <source>Where %1 has two values for one time, the higher is kept.</source>
        <translation>%1 在同一时间有两个值时，保留较大者。</translation>
    </message>
    <message>
        <source>%1 is named like a running count, but its values often fall.</source>
        <translation>%1 的名称像是累计值，但其数值经常下降。</translation>
    </message>
    <message>
        <source>%1 never falls, so it may be a running count or the amount in each sample.</source>
        <translation>%1 从不下降，因此可能是累计值，也可能是每个采样点的量。</translation>
    </message>
    <message>
        <source>%1 seldom falls, so it may be a running count that was reset, or the amount in each sample.</source>
        <translation>%1 很少下降，因此可能是被重置过的累计值，也可能是每个采样点的量。</translation>
    </message>
    <message>
        <source>%1 can be read in two ways, and no other number shows the decimal mark.</source>
        <translation>%1 有两种读法，且没有其他数字能表明小数点符号。</translation>
    </message>
    <message>
        <source>Nothing says for certain what %1 is measured in.</source>
        <translation>无法确定 %1 的单位。</translation>
    </message>
    <message>
        <source>%1 is a percentage, not a rate. It takes the rate of its link to make one.</source>
        <translation>%1 是百分比，不是速率。需要链路速率才能换算。</translation>
    </message>
    <message>
        <source>The file has no times, so the length of a sample is not known.</source>
        <translation>文件中没有时间，因此采样间隔未知。</translation>
    </message>
    <message>
        <source>value %1 is below zero.</source>
        <translation>第 %1 个值小于零。</translation>
    </message>
    <message>
        <source>%1 goes above 100%, so it may be no percentage of this link.</source>
        <translation>%1 超过了 100%，因此可能不是该链路的百分比。</translation>
    </message>
    <message>
        <source>%1 never goes above 1%. If its values are fractions of 1, the demand is 100 times as high.</source>
        <translation>%1 从未超过 1%。如果其数值是以 1 为整体的比例，则需求应为 100 倍。</translation>
    </message>
    <message>
        <source>has one reading, and a running count needs two.</source>
        <translation>只有一个读数，而累计值需要两个。</translation>
    </message>
    <message>
        <source>only falls, so it is no running count.</source>
        <translation>只降不升，因此不是累计值。</translation>
    </message>
    <message>
        <source>In that unit, %1 is far more than any site sends.</source>
        <translation>按该单位，%1 远超任何站点的发送量。</translation>
    </message>
    <message>
        <source>The times of %1 are uneven. Where several fall in one sample, the highest is kept.</source>
        <translation>%1 的时间间隔不均匀。多个值落入同一采样点时，保留最大者。</translation>
    </message>
    <message>
        <source>Short gaps in %1 are bridged by straight lines: %2 of %3 samples.</source>
        <translation>%1 中的短缺口以直线插值补齐：%3 个采样点中的 %2 个。</translation>
    </message>
    <message>
        <source>Long gaps in %1 count as no traffic: %2 of %3 samples.</source>
        <translation>%1 中的长缺口按无流量计：%3 个采样点中的 %2 个。</translation>
    </message>
    <message>
        <source>The file has one time only, so the length of a sample is not known.</source>
        <translation>文件中只有一个时间，因此采样间隔未知。</translation>
    </message>
    <message>
        <source>has samples of %1. They must be from 1 ms to %2.</source>
        <translation>采样间隔为 %1，必须在 1 ms 至 %2 之间。</translation>
    </message>
    <message>
        <source>spans %1 in samples of %2, which is more than %3 of them.</source>
        <translation>跨度为 %1，采样间隔为 %2，采样点超过 %3 个。</translation>
    </message>
    <message>
        <source>percent of %1</source>
        <translation>%1 的百分比</translation>
    </message>
    <message>
        <source>the unit that the file gives</source>
        <translation>文件给出的单位</translation>
    </message>
    <message>
        <source>%1 is read as %2.</source>
        <translation>%1 按“%2”读取。</translation>
    </message>
    <message>
        <source>%1 is read as traffic to the cloud, in %2.</source>
        <translation>%1 按上云流量读取，单位：%2。</translation>
    </message>
    <message>
        <source>%1 is read as traffic from the cloud, in %2.</source>
        <translation>%1 按云端返回流量读取，单位：%2。</translation>
    </message>
    <message>
        <source>has no series of numbers. Export the traffic over time as CSV or JSON.</source>
        <translation>没有数值序列。请将流量的时间序列导出为 CSV 或 JSON。</translation>
    </message>
    <message>
        <source>The file has %1 series, and their names do not say which one goes to the cloud.</source>
        <translation>文件中有 %1 个序列，从名称看不出哪个是上云流量。</translation>
    </message>
    <message>
        <source>The file is cut short, so the true peak may be higher.</source>
        <translation>文件被截断，因此真实峰值可能更高。</translation>
    </message>
    <message>
        <source>No series goes to the cloud, so that direction is taken as idle.</source>
        <translation>没有上云序列，因此该方向视为空闲。</translation>
    </message>
    <message>
        <source>Requests have no direction, so choose them alone.</source>
        <translation>请求没有方向，因此请单独选择。</translation>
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
        <translation>字节/秒</translation>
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
        <translation>字节/分钟</translation>
    </message>
    <message>
        <source>bytes in each sample</source>
        <translation>每个采样点的字节数</translation>
    </message>
    <message>
        <source>GB in each sample</source>
        <translation>每个采样点的 GB 数</translation>
    </message>
    <message>
        <source>a running count of bytes</source>
        <translation>累计字节数</translation>
    </message>
    <message>
        <source>percent of a link&apos;s rate</source>
        <translation>链路速率的百分比</translation>
    </message>
    <message>
        <source>requests a second</source>
        <translation>请求/秒</translation>
    </message>
    <message>
        <source>requests in each sample</source>
        <translation>每个采样点的请求数</translation>
    </message>
    <message>
        <source>a running count of requests</source>
        <translation>累计请求数</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a count. Give whole numbers, and not rates.</source>
        <translation>“%1”不是计数。请提供整数，而非速率。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can be read in two ways. Save the counts without separators.</source>
        <translation>“%1”有两种读法。请保存为不带分隔符的计数。</translation>
    </message>
    <message>
        <source>say whether these pauses were received or sent, as in rx_pause.</source>
        <translation>请注明这些暂停帧是收到的还是发出的，例如 rx_pause。</translation>
    </message>
    <message>
        <source>%1 is less than this port&apos;s count in an earlier row. Give one row for each port, or running totals with the oldest first.</source>
        <translation>%1 小于此端口在前面某行中的计数。请为每个端口提供一行，或按从旧到新的顺序提供累计值。</translation>
    </message>
    <message>
        <source>Rows that do not fit their headings are left out: %1 in all, the first in line %2.</source>
        <translation>与表头不符的行未计入：共 %1 行，首次出现在第 %2 行。</translation>
    </message>
    <message>
        <source>looks like the JSON of nccl-tests, but is cut short or damaged: %1.</source>
        <translation>看起来是 nccl-tests 的 JSON，但不完整或已损坏：%1。</translation>
    </message>
    <message>
        <source>The columns fit no test of nccl-tests, so they could not be checked.</source>
        <translation>各列与 nccl-tests 的任何测试都不符，因此无法核对。</translation>
    </message>
    <message>
        <source>The log does not name its test, and its columns suit %1 alike. Include the command line that ran it.</source>
        <translation>日志未注明测试名称，且其各列同样符合 %1。请附上运行它的命令行。</translation>
    </message>
    <message>
        <source>There is no model of the %1 test.</source>
        <translation>模型不支持 %1 测试。</translation>
    </message>
    <message>
        <source>The heading says %1, but the columns are those of %2.</source>
        <translation>标题写的是 %1，但各列属于 %2。</translation>
    </message>
    <message>
        <source>The Rank lines list %1 ranks, but the columns are those of %2, which is taken.</source>
        <translation>Rank 行列出了 %1 个 rank，但各列对应 %2 个，以后者为准。</translation>
    </message>
    <message>
        <source>There are no Rank lines. The number of ranks comes from the columns.</source>
        <translation>没有 Rank 行。rank 数根据各列推算。</translation>
    </message>
    <message>
        <source>The Rank lines are missing or cut short, and busbw ÷ algbw suits any number of ranks from %1 to %2. Include every Rank line.</source>
        <translation>Rank 行缺失或不完整，而 busbw ÷ algbw 符合 %1 至 %2 之间的任意 rank 数。请附上所有 Rank 行。</translation>
    </message>
    <message>
        <source>The Rank lines are missing or cut short, and the columns do not fix the number of ranks. Include every Rank line.</source>
        <translation>Rank 行缺失或不完整，且无法根据各列确定 rank 数。请附上所有 Rank 行。</translation>
    </message>
    <message>
        <source>Some Rank lines are missing. Each server is taken to have %1, as the first has.</source>
        <translation>缺少部分 Rank 行。按每台服务器与第一台相同，各有 %1 计算。</translation>
    </message>
    <message>
        <source>The test failed before its end. Its last lines say why.</source>
        <translation>测试在结束前失败。原因见其最后几行。</translation>
    </message>
    <message>
        <source>The log ends at %1, though the test was to go on to %2.</source>
        <translation>日志在 %1 处结束，但测试本应进行到 %2。</translation>
    </message>
    <message>
        <source>Several servers have the same name. They are told apart by their GPUs, which come again.</source>
        <translation>多台服务器同名。已根据重复出现的 GPU 加以区分。</translation>
    </message>
    <message>
        <source>The rows of %1 runs are interleaved. Those of each size are dealt out in the order in which they came.</source>
        <translation>%1 次运行的行相互交错。每种大小的行按出现顺序分配。</translation>
    </message>
    <message>
        <source>%1 groups of ranks ran at once. The figures are those of one group.</source>
        <translation>%1 组 rank 同时运行。这些数据是其中一组的。</translation>
    </message>
    <message>
        <source>The log gives the CPU&apos;s time, so each time here is size ÷ algbw.</source>
        <translation>日志给出的是 CPU 时间，因此这里的每个耗时均为 size ÷ algbw。</translation>
    </message>
    <message>
        <source>Left out: %1 whose figures are cut short, too coarse or do not agree, from line %2.</source>
        <translation>未计入：数据不完整、过于粗略或相互矛盾的 %1，始于第 %2 行。</translation>
    </message>
    <message>
        <source>nccl-tests found wrong values in its results.</source>
        <translation>nccl-tests 在其结果中发现了错误值。</translation>
    </message>
    <message>
        <source>CloudWatch gives its status as %1, and no later page follows. Fetch the rest into the same file.</source>
        <translation>CloudWatch 给出的状态为 %1，且后面没有更多页。请把其余部分获取到同一文件中。</translation>
    </message>
    <message>
        <source>It ends in the middle of a row, which is left out. Export or copy it again.</source>
        <translation>文件在某一行的中间结束，该行已略去。请重新导出或复制。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time.</source>
        <translation>“%1”不是时间。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>the file is cut short, in the middle of its JSON. Export or copy it again.</source>
        <translation>文件在 JSON 中间被截断。请重新导出或复制。</translation>
    </message>
    <message>
        <source>is not valid JSON: %1.</source>
        <translation>不是有效的 JSON：%1。</translation>
    </message>
    <message>
        <source>has more than %1 series. If its columns are times, put each on a row of its own.</source>
        <translation>超过 %1 个序列。如果各列是时间，请将每个时间单独放在一行。</translation>
    </message>
    <message>
        <source>has more cells than the header. If a comma is its decimal mark, save it with points, or with semicolons between the cells.</source>
        <translation>单元格数多于表头。如果其小数点是逗号，请改用句点保存，或用分号分隔单元格。</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>starts more than %1 series.</source>
        <translation>使序列超过 %1 个。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time like those above it. Give one table, with a time on each row.</source>
        <translation>“%1”不是与上方各行一样的时间。请提供单个表格，每行一个时间。</translation>
    </message>
    <message>
        <source>Dates are read with the day first, which keeps the samples closest together.</source>
        <translation>日期按日在前读取，这样各采样点最为紧凑。</translation>
    </message>
    <message>
        <source>Dates are read with the month first, which keeps the samples closest together.</source>
        <translation>日期按月在前读取，这样各采样点最为紧凑。</translation>
    </message>
    <message>
        <source>Its last page has a NextToken, so CloudWatch has more. Fetch the rest into the same file.</source>
        <translation>最后一页带有 NextToken，说明 CloudWatch 还有更多数据。请把其余部分获取到同一文件中。</translation>
    </message>
    <message>
        <source>has %1 times and %2 values.</source>
        <translation>有 %1 个时间和 %2 个值。</translation>
    </message>
    <message>
        <source>has more than %1 cells.</source>
        <translation>单元格超过 %1 个。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number like the others of &quot;%2&quot;.</source>
        <translation>“%1”不是与“%2”中其他值一样的数字。</translation>
    </message>
    <message numerus="yes">
        <source>%n GPU</source>
        <comment>%n GPUs</comment>
        <translation>
            <numerusform>%n 个 GPU</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n server</source>
        <comment>%n servers</comment>
        <translation>
            <numerusform>%n 台服务器</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sample of %1, over %2.</source>
        <comment>%n samples of %1, over %2.</comment>
        <translation>
            <numerusform>%n 个采样点，间隔 %1，共 %2。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other series is left out.</source>
        <comment>%n other series are left out.</comment>
        <translation>
            <numerusform>另有 %n 个序列未计入。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rank</source>
        <comment>%n ranks</comment>
        <translation>
            <numerusform>%n 个 rank</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row</source>
        <comment>%n rows</comment>
        <translation>
            <numerusform>%n 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row of totals or remarks is left out.</source>
        <comment>%n rows of totals or remarks are left out.</comment>
        <translation>
            <numerusform>%n 行合计或备注未计入。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>formats/topology</name>
    <message>
        <source>Cables in the file: %1. Imported: %2. Skipped: %3.</source>
        <translation>文件中的线缆：%1。已导入：%2。已跳过：%3。</translation>
    </message>
    <message>
        <source>Rows in the file: %1. Imported: %2. Skipped: %3.</source>
        <translation>文件中的行：%1。已导入：%2。已跳过：%3。</translation>
    </message>
    <message>
        <source>the name &quot;%1…&quot; has more than %2 characters.</source>
        <translation>名称“%1…”超过 %2 个字符。</translation>
    </message>
    <message>
        <source>has more than %1 devices.</source>
        <translation>设备超过 %1 台。</translation>
    </message>
    <message>
        <source>Rates such as %1, which name no unit, are read as Mbit/s.</source>
        <translation>%1 这类未注明单位的速率按 Mbit/s 读取。</translation>
    </message>
    <message>
        <source>is larger than %1.</source>
        <translation>大于 %1。</translation>
    </message>
    <message>
        <source>this is no topology in a known format. Those are: ibnetdiscover, iblinkinfo, LLDP neighbours, Graphviz DOT, containerlab, NVIDIA Air, Hedgehog, Slurm, NetBox, and lists of cables. If it is one of them, choose its format.</source>
        <translation>这不是已知格式的拓扑。已知格式有：ibnetdiscover、iblinkinfo、LLDP 邻居、Graphviz DOT、containerlab、NVIDIA Air、Hedgehog、Slurm、NetBox 和线缆列表。如果属于其中之一，请选择其格式。</translation>
    </message>
    <message>
        <source>it holds no cables.</source>
        <translation>其中没有线缆。</translation>
    </message>
    <message>
        <source>it holds no cables of a fabric. %1</source>
        <translation>其中没有属于网络的线缆。%1</translation>
    </message>
    <message>
        <source>Output of ibnetdiscover</source>
        <translation>ibnetdiscover 输出</translation>
    </message>
    <message>
        <source>Graphviz DOT</source>
        <translation>Graphviz DOT</translation>
    </message>
    <message>
        <source>containerlab topology</source>
        <translation>containerlab 拓扑</translation>
    </message>
    <message>
        <source>NetBox cable export</source>
        <translation>NetBox 线缆导出</translation>
    </message>
    <message>
        <source>Cable list (CSV or XLSX)</source>
        <translation>线缆列表（CSV 或 XLSX）</translation>
    </message>
    <message>
        <source>Slurm topology</source>
        <translation>Slurm 拓扑</translation>
    </message>
    <message>
        <source>Output of iblinkinfo</source>
        <translation>iblinkinfo 输出</translation>
    </message>
    <message>
        <source>LLDP neighbours</source>
        <translation>LLDP 邻居</translation>
    </message>
    <message>
        <source>NVIDIA Air topology</source>
        <translation>NVIDIA Air 拓扑</translation>
    </message>
    <message>
        <source>Hedgehog wiring</source>
        <translation>Hedgehog 布线图</translation>
    </message>
    <message>
        <source>From device</source>
        <translation>本端设备</translation>
    </message>
    <message>
        <source>From port</source>
        <translation>本端端口</translation>
    </message>
    <message>
        <source>From role</source>
        <translation>本端角色</translation>
    </message>
    <message>
        <source>From model</source>
        <translation>本端型号</translation>
    </message>
    <message>
        <source>From hall</source>
        <translation>本端机房</translation>
    </message>
    <message>
        <source>From rack</source>
        <translation>本端机柜</translation>
    </message>
    <message>
        <source>To device</source>
        <translation>对端设备</translation>
    </message>
    <message>
        <source>To port</source>
        <translation>对端端口</translation>
    </message>
    <message>
        <source>To role</source>
        <translation>对端角色</translation>
    </message>
    <message>
        <source>To model</source>
        <translation>对端型号</translation>
    </message>
    <message>
        <source>To hall</source>
        <translation>对端机房</translation>
    </message>
    <message>
        <source>To rack</source>
        <translation>对端机柜</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Check before you rely on this</source>
        <translation>采用前请核对</translation>
    </message>
    <message>
        <source>Missing cables</source>
        <translation>缺失的线缆</translation>
    </message>
    <message>
        <source>Miswired cables</source>
        <translation>接错的线缆</translation>
    </message>
    <message>
        <source>Slow cables</source>
        <translation>慢速线缆</translation>
    </message>
    <message>
        <source>Guessed</source>
        <translation>推测</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>GPU server</source>
        <translation>GPU 服务器</translation>
    </message>
    <message>
        <source>Host without GPUs</source>
        <translation>无 GPU 的主机</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>存储</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>Leaf</translation>
    </message>
    <message>
        <source>Spine</source>
        <translation>Spine</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>核心</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>边界</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Your choice</source>
        <translation>您的选择</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Wiring</source>
        <translation>布线</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>No evidence</source>
        <translation>无依据</translation>
    </message>
    <message>
        <source>the catalog has no model &quot;%1&quot;. %2</source>
        <translation>产品目录中没有型号“%1”。%2</translation>
    </message>
    <message>
        <source>The transport is taken to be %1.</source>
        <translation>传输协议假定为 %1。</translation>
    </message>
    <message>
        <source>A topology holds no settings. Balancing is %1, and the job and all else have their defaults.</source>
        <translation>拓扑不含设置。负载均衡为 %1，作业及其他各项均使用默认值。</translation>
    </message>
    <message>
        <source>Nothing joins some parts of the fabric. The job runs on the largest, with %1 of the %2 servers.</source>
        <translation>网络的某些部分互不连通。作业在最大的部分上运行，使用 %2 台服务器中的 %1 台。</translation>
    </message>
    <message>
        <source>The import listed more.</source>
        <translation>导入时还列出了更多。</translation>
    </message>
    <message>
        <source>As built</source>
        <translation>实际建成</translation>
    </message>
    <message>
        <source>In a fabric this large and irregular, the search for the worst failure may try only one of the parts that are cabled alike.</source>
        <translation>在如此庞大且不规则的网络中，搜索最严重故障时，对布线相同的部件可能只尝试其中一个。</translation>
    </message>
    <message>
        <source>its devices fall into more than %1 groups, since their halls or models all differ.</source>
        <translation>其设备分属的组超过 %1 个，因为它们的机房或型号各不相同。</translation>
    </message>
    <message>
        <source>The halls are read from the devices&apos; names: %1.</source>
        <translation>机房根据设备名称识别：%1。</translation>
    </message>
    <message>
        <source>The site is taken for %1 halls, which only cables of %2 or more join.</source>
        <translation>站点被视为 %1 个机房，它们之间只有长 %2 或以上的线缆相连。</translation>
    </message>
    <message>
        <source>These are put in the hall of a neighbour: %1.</source>
        <translation>以下设备被归入其邻居所在的机房：%1。</translation>
    </message>
    <message>
        <source>The file gives this role.</source>
        <translation>文件给出了此角色。</translation>
    </message>
    <message>
        <source>The file gives its GPUs, or a model that has some.</source>
        <translation>文件给出了其 GPU 数或带 GPU 的型号。</translation>
    </message>
    <message>
        <source>The file gives it no GPUs.</source>
        <translation>文件表明它没有 GPU。</translation>
    </message>
    <message>
        <source>The file puts it in an NVLink domain.</source>
        <translation>文件将其归入一个 NVLink 域。</translation>
    </message>
    <message>
        <source>It has a NIC on each of eight rails or more.</source>
        <translation>它在八条或更多轨道上各有一块网卡。</translation>
    </message>
    <message>
        <source>Its name or model suggests storage.</source>
        <translation>其名称或型号表明它是存储。</translation>
    </message>
    <message>
        <source>Its name suggests a login, management or CPU node.</source>
        <translation>其名称表明它是登录、管理或 CPU 节点。</translation>
    </message>
    <message>
        <source>It has four NICs or more on the fabric.</source>
        <translation>它有四块或更多网卡接入该网络。</translation>
    </message>
    <message>
        <source>Its name suggests GPUs.</source>
        <translation>其名称表明它带有 GPU。</translation>
    </message>
    <message>
        <source>Its adapters are numbered as in a server with eight or more.</source>
        <translation>其适配器编号与装有八块或更多适配器的服务器一致。</translation>
    </message>
    <message>
        <source>Nothing shows that it has GPUs.</source>
        <translation>没有依据表明它带有 GPU。</translation>
    </message>
    <message>
        <source>It has at most half the bandwidth of the GPU servers.</source>
        <translation>它的带宽至多为 GPU 服务器的一半。</translation>
    </message>
    <message>
        <source>These hosts have several NICs, but at most half the bandwidth of the GPU servers, so they get no GPUs. Choose the role of any that have some: %1.</source>
        <translation>以下主机有多块网卡，但带宽至多为 GPU 服务器的一半，因此不为其分配 GPU。请为带 GPU 的主机选择角色：%1。</translation>
    </message>
    <message>
        <source>Only the count of their NICs, whose rate is not given, says that these hosts have GPUs. Choose their role to be sure: %1.</source>
        <translation>仅凭速率未知的网卡数量判断以下主机带有 GPU。为确保无误，请选择它们的角色：%1。</translation>
    </message>
    <message>
        <source>You gave the servers&apos; model or GPUs.</source>
        <translation>您给出了服务器的型号或 GPU 数。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may count lanes or links. Write 4x400G for four links, and 400G or 4xNDR for one.</source>
        <translation>“%1”可能指通道数，也可能指链路数。四条链路请写 4x400G，一条请写 400G 或 4xNDR。</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>Its name suggests a host.</source>
        <translation>其名称表明它是主机。</translation>
    </message>
    <message>
        <source>Its name suggests a switch.</source>
        <translation>其名称表明它是交换机。</translation>
    </message>
    <message>
        <source>Its name suggests a patch panel.</source>
        <translation>其名称表明它是配线架。</translation>
    </message>
    <message>
        <source>Its name suggests management or other equipment.</source>
        <translation>其名称表明它是管理设备或其他设备。</translation>
    </message>
    <message>
        <source>The file says that it is a host.</source>
        <translation>文件表明它是主机。</translation>
    </message>
    <message>
        <source>The file says that it is a switch.</source>
        <translation>文件表明它是交换机。</translation>
    </message>
    <message>
        <source>The file says that it is a patch panel.</source>
        <translation>文件表明它是配线架。</translation>
    </message>
    <message>
        <source>The file says that it is for management, or lies outside the fabric.</source>
        <translation>文件表明它用于管理，或位于该网络之外。</translation>
    </message>
    <message>
        <source>Its ports are those of a host.</source>
        <translation>其端口是主机的端口。</translation>
    </message>
    <message>
        <source>Its ports are those of a switch.</source>
        <translation>其端口是交换机的端口。</translation>
    </message>
    <message>
        <source>The file describes it as a computer.</source>
        <translation>文件将其描述为计算机。</translation>
    </message>
    <message>
        <source>The file describes it as a switch.</source>
        <translation>文件将其描述为交换机。</translation>
    </message>
    <message>
        <source>Its cables lead to the console, power or management ports of others.</source>
        <translation>其线缆连到其他设备的控制台、电源或管理端口。</translation>
    </message>
    <message>
        <source>The NVLink domains of %1 are read from the servers&apos; names. Give each server&apos;s rack to be sure.</source>
        <translation>%1 的 NVLink 域取自服务器名称。请给出每台服务器的机架加以确认。</translation>
    </message>
    <message>
        <source>Some NVLink domains of %1 have fewer than %2 servers in the file, and each of those is a group of its own.</source>
        <translation>%1 的部分 NVLink 域在文件中不足 %2 台服务器，这些域各自成组。</translation>
    </message>
    <message>
        <source>its servers fall into more than %1 groups, since so many NVLink domains are short.</source>
        <translation>不完整的 NVLink 域太多，服务器分成了超过 %1 个组。</translation>
    </message>
    <message>
        <source>Cannot be followed through a patch panel</source>
        <translation>无法穿过配线架继续追踪</translation>
    </message>
    <message>
        <source>Cables are followed through these patch panels, front and rear by their numbers: %1.</source>
        <translation>线缆穿过以下配线架继续追踪，前后端口按编号对应：%1。</translation>
    </message>
    <message>
        <source>The cables from these ports cannot be followed beyond a patch panel, and are left out: %1.</source>
        <translation>以下端口的线缆在配线架之后无法继续追踪，未予计入：%1。</translation>
    </message>
    <message>
        <source>Repeats another, as from its far end</source>
        <translation>重复（如从对端再次列出）</translation>
    </message>
    <message>
        <source>These ports have more than one cable, and all are kept: %1. That is right only for breakouts.</source>
        <translation>以下端口有不止一根线缆，已全部保留：%1。只有分支线缆才应如此。</translation>
    </message>
    <message>
        <source>On a storage or front-end network</source>
        <translation>位于存储或前端网络</translation>
    </message>
    <message>
        <source>These switches are kept for their own hosts, but the servers&apos; cables to them are no part of the GPU fabric: %1.</source>
        <translation>以下交换机因有自己的主机而保留，但服务器连到它们的线缆不属于 GPU 网络：%1。</translation>
    </message>
    <message>
        <source>It is in a storage or front-end network beside the GPU fabric.</source>
        <translation>它位于 GPU 网络之外的存储或前端网络中。</translation>
    </message>
    <message>
        <source>These switches form a storage or front-end network beside the GPU fabric: %1.</source>
        <translation>以下交换机构成 GPU 网络之外的存储网或前端网：%1。</translation>
    </message>
    <message>
        <source>It carries hosts.</source>
        <translation>它接有主机。</translation>
    </message>
    <message>
        <source>The cables from these ports are for storage or the front end, and carry no collectives: %1.</source>
        <translation>以下端口的线缆用于存储或前端网络，不承载集合通信：%1。</translation>
    </message>
    <message>
        <source>Names a device that has no cable into the fabric</source>
        <translation>所列设备没有接入网络的线缆</translation>
    </message>
    <message>
        <source>It has no cable into the fabric.</source>
        <translation>它没有接入网络的线缆。</translation>
    </message>
    <message>
        <source>These devices have no cable into the fabric: %1.</source>
        <translation>以下设备没有接入网络的线缆：%1。</translation>
    </message>
    <message>
        <source>Leads to a device that you left out</source>
        <translation>连到您已排除的设备</translation>
    </message>
    <message>
        <source>You left out these devices: %1.</source>
        <translation>您排除了以下设备：%1。</translation>
    </message>
    <message>
        <source>Leads to a device for management, or outside the fabric</source>
        <translation>连到管理设备或网络之外的设备</translation>
    </message>
    <message>
        <source>These devices are for management or lie outside the fabric: %1.</source>
        <translation>以下设备用于管理或位于网络之外：%1。</translation>
    </message>
    <message>
        <source>For management, a console or power</source>
        <translation>用于管理、控制台或电源</translation>
    </message>
    <message>
        <source>The cables from these ports are for management, consoles or power: %1.</source>
        <translation>以下端口的线缆用于管理、Console 或供电：%1。</translation>
    </message>
    <message>
        <source>Leads back into the same device</source>
        <translation>连回同一设备</translation>
    </message>
    <message>
        <source>The cables from these ports lead back into the same device: %1.</source>
        <translation>以下端口的线缆连回同一台设备：%1。</translation>
    </message>
    <message>
        <source>You chose this.</source>
        <translation>这是您的选择。</translation>
    </message>
    <message>
        <source>Sheet &quot;%1&quot;: %2</source>
        <translation>工作表“%1”：%2</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>has more than %1 cables.</source>
        <translation>线缆超过 %1 根。</translation>
    </message>
    <message>
        <source>You asked for servers on each leaf.</source>
        <translation>您要求在每台 Leaf 上添加服务器。</translation>
    </message>
    <message>
        <source>its cables fall into more than %1 bundles.</source>
        <translation>其线缆分属的线缆束超过 %1 个。</translation>
    </message>
    <message>
        <source>The file gives no rate for %1, so it is that of the ports: %2.</source>
        <translation>文件未给出 %1 的速率，因此采用端口速率：%2。</translation>
    </message>
    <message>
        <source>The file gives no length for %1, so it is taken as %2.</source>
        <translation>文件未给出 %1 的长度，因此假定为 %2。</translation>
    </message>
    <message>
        <source>The cables of %1 differ in length, and all are given the longest.</source>
        <translation>%1 的线缆长度不一，全部按最长者计。</translation>
    </message>
    <message>
        <source>The cable from %1 to %2 runs at %3, and others like it at %4.</source>
        <translation>从 %1 到 %2 的线缆以 %3 运行，而同类线缆为 %4。</translation>
    </message>
    <message>
        <source>The few faster cables of %1 are given the rate of the rest.</source>
        <translation>%1 中少数较快的线缆按其余线缆的速率计。</translation>
    </message>
    <message>
        <source>The slow cables of %1 are all given the slowest rate.</source>
        <translation>%1 中的慢速线缆全部按最慢速率计。</translation>
    </message>
    <message>
        <source>The catalog has no optic &quot;%1&quot;, so %2 names none.</source>
        <translation>产品目录中没有光模块“%1”，因此 %2 未指定光模块。</translation>
    </message>
    <message>
        <source>a role is chosen for &quot;%1&quot;, but the file has no such device. Did you mean &quot;%2&quot;?</source>
        <translation>已为“%1”选择角色，但文件中没有此设备。您是指“%2”吗？</translation>
    </message>
    <message>
        <source>a role is chosen for &quot;%1&quot;, but the file has no such device.</source>
        <translation>已为“%1”选择角色，但文件中没有此设备。</translation>
    </message>
    <message>
        <source>There are no GPUs, because the file holds only switches. Give a number of servers for each leaf, or choose the role of any that are servers.</source>
        <translation>文件中只有交换机，因此没有 GPU。请给出每台 Leaf 的服务器数，或为其中的服务器选择角色。</translation>
    </message>
    <message>
        <source>There are no GPUs, because nothing shows that any host has some. Choose the role of those that do, or give the servers&apos; model: %1.</source>
        <translation>没有依据表明任何主机带有 GPU，因此没有 GPU。请为带 GPU 的主机选择角色，或给出服务器型号：%1。</translation>
    </message>
    <message>
        <source>Nothing shows whether these hosts have GPUs, so they get none. Choose the role of any that do: %1.</source>
        <translation>无法判断以下主机是否带有 GPU，因此不为其分配 GPU。请为带 GPU 的主机选择角色：%1。</translation>
    </message>
    <message>
        <source>Only the shape of the wiring says that these are GPU servers and not switches. Choose their role to be sure: %1.</source>
        <translation>仅凭布线形态判断以下设备是 GPU 服务器而非交换机。请选择其角色加以确认：%1。</translation>
    </message>
    <message>
        <source>These GPU servers number their adapters far beyond their cables, so the file may hold their storage network and not the one that their GPUs use: %1.</source>
        <translation>以下 GPU 服务器的适配器编号远超其线缆数，文件描述的可能是其存储网络，而非 GPU 所用的网络：%1。</translation>
    </message>
    <message>
        <source>There are no switches: every device is taken for a host.</source>
        <translation>没有交换机：所有设备都被视为主机。</translation>
    </message>
    <message>
        <source>These hosts are cabled to other hosts, and a host forwards nothing. Some may be switches: %1.</source>
        <translation>以下主机与其他主机相连，而主机不转发流量。其中一些可能是交换机：%1。</translation>
    </message>
    <message>
        <source>These are spines or core switches, but only hosts are cabled to them: %1.</source>
        <translation>以下是 Spine 或核心交换机，但只连接了主机：%1。</translation>
    </message>
    <message>
        <source>These are spines or core switches, but no switch of a lower tier is cabled to them: %1.</source>
        <translation>以下是 Spine 或核心交换机，但没有连接更低层级的交换机：%1。</translation>
    </message>
    <message>
        <source>These are spines or core switches, but GPU servers are cabled to them: %1.</source>
        <translation>以下是 Spine 或核心交换机，却连接了 GPU 服务器：%1。</translation>
    </message>
    <message>
        <source>Most of the file is skipped. %1</source>
        <translation>文件的大部分内容被跳过。%1</translation>
    </message>
    <message>
        <source>These are leaves, but they have no hosts and join other leaves, as spines do: %1.</source>
        <translation>以下是 Leaf，但没有主机，且像 Spine 一样连接其他 Leaf：%1。</translation>
    </message>
    <message>
        <source>A cable from %1 goes to %2. On its peers, that cable goes to %3.</source>
        <translation>%1 的一根线缆连到了 %2。在其同级设备上，该线缆连到 %3。</translation>
    </message>
    <message>
        <source>%1 has a cable to %2 that its peers do not have.</source>
        <translation>%1 有一根连到 %2 的线缆，而其同级设备没有。</translation>
    </message>
    <message>
        <source>%1 has no cable to %2, but its peers have.</source>
        <translation>%1 没有连到 %2 的线缆，而其同级设备有。</translation>
    </message>
    <message>
        <source>%1 has %2 to %3, and its peers have %4.</source>
        <translation>%1 有 %2连到 %3，而其同级设备有 %4 根。</translation>
    </message>
    <message>
        <source>Servers of this kind have %1, and these have fewer: %2.</source>
        <translation>此类服务器有 %1，而以下服务器少于此数：%2。</translation>
    </message>
    <message>
        <source>For %1, the server is taken to be like %2, with %3 and %4 of %5.</source>
        <translation>对于 %1，假定服务器与 %2 类似，配有 %3 和 %4（%5）。</translation>
    </message>
    <message>
        <source>For %1, the switch is taken to be %2, with an assumed buffer and price.</source>
        <translation>对于 %1，假定交换机为 %2，其缓存和价格为假设值。</translation>
    </message>
    <message>
        <source>The servers of %1 come 18 to a rack, so they are taken for the trays of NVL72 racks. If they are not, choose their model.</source>
        <translation>%1 的服务器每机架 18 台，因此被视为 NVL72 机架的托盘。如果不是，请选择其型号。</translation>
    </message>
    <message>
        <source>The servers of %1 have two cables for each NIC of their model, which is taken for dual homing.</source>
        <translation>%1 的服务器按其型号的每块网卡都有两根线缆，视为双归。</translation>
    </message>
    <message>
        <source>A stand-in with the NICs that were imported. The rest is from: %1.</source>
        <translation>替代型号，网卡取自导入数据。其余参数取自：%1。</translation>
    </message>
    <message>
        <source>A stand-in with the ports that were imported. The rest is scaled from: %1.</source>
        <translation>替代型号，端口取自导入数据。其余参数按比例折算自：%1。</translation>
    </message>
    <message>
        <source>It is one step above the leaves.</source>
        <translation>它位于 Leaf 的上一层。</translation>
    </message>
    <message>
        <source>It is above the spines.</source>
        <translation>它位于 Spine 之上。</translation>
    </message>
    <message>
        <source>It has no hosts, but is cabled as a leaf is.</source>
        <translation>它没有主机，但布线方式与 Leaf 相同。</translation>
    </message>
    <message>
        <source>Its name gives its tier.</source>
        <translation>其名称给出了层级。</translation>
    </message>
    <message>
        <source>That outweighs the tier in its name.</source>
        <translation>这优先于其名称中的层级。</translation>
    </message>
    <message>
        <source>Hosts are cabled to it.</source>
        <translation>有主机与它相连。</translation>
    </message>
    <message>
        <source>It is cabled as a host is.</source>
        <translation>其布线方式与主机相同。</translation>
    </message>
    <message>
        <source>It is cabled as a switch is.</source>
        <translation>其布线方式与交换机相同。</translation>
    </message>
    <message numerus="yes">
        <source>%n GPU</source>
        <comment>%n GPUs</comment>
        <translation>
            <numerusform>%n 个 GPU</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n host</source>
        <comment>%n hosts</comment>
        <translation>
            <numerusform>%n 台主机</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n switch</source>
        <comment>%n switches</comment>
        <translation>
            <numerusform>%n 台交换机</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cable</source>
        <comment>%n cables</comment>
        <translation>
            <numerusform>%n 根线缆</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is %n more of this kind.</source>
        <comment>There are %n more of this kind.</comment>
        <translation>
            <numerusform>还有 %n 项同类情况。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cable is listed twice, and counts once.</source>
        <comment>%n cables are listed twice, and count once.</comment>
        <translation>
            <numerusform>%n 根线缆列出了两次，只计一次。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n NIC</source>
        <comment>%n NICs</comment>
        <translation>
            <numerusform>%n 块网卡</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>model/design</name>
    <message>
        <source>Internet</source>
        <translation>互联网</translation>
    </message>
    <message>
        <source>Hosted Direct Connect</source>
        <translation>托管 Direct Connect</translation>
    </message>
    <message>
        <source>Dedicated Direct Connect</source>
        <translation>专用 Direct Connect</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>活动</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>备用</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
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
        <translation>网络启用 BFD 时使用 BFD</translation>
    </message>
    <message>
        <source>BFD</source>
        <translation>BFD</translation>
    </message>
    <message>
        <source>BGP hold timer</source>
        <translation>BGP 保持定时器</translation>
    </message>
    <message>
        <source>Adaptive where offered</source>
        <translation>支持时用自适应</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>自适应路由</translation>
    </message>
    <message>
        <source>Fat-tree tables</source>
        <translation>胖树路由表</translation>
    </message>
    <message>
        <source>Addresses and ports</source>
        <translation>地址和端口</translation>
    </message>
    <message>
        <source>Addresses only</source>
        <translation>仅地址</translation>
    </message>
    <message>
        <source>DCQCN</source>
        <translation>DCQCN</translation>
    </message>
    <message>
        <source>Static limits</source>
        <translation>静态限速</translation>
    </message>
    <message>
        <source>TCP-style slow start</source>
        <translation>TCP 式慢启动</translation>
    </message>
    <message>
        <source>Go-back-N</source>
        <translation>Go-Back-N</translation>
    </message>
    <message>
        <source>Selective repeat</source>
        <translation>选择性重传</translation>
    </message>
    <message>
        <source>Link down</source>
        <translation>链路断开</translation>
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
        <translation>IPv4 和 IPv6</translation>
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
        <translation>未说明</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开</translation>
    </message>
    <message>
        <source>On every leaf</source>
        <translation>每台 Leaf 上</translation>
    </message>
    <message>
        <source>One VRRP pair</source>
        <translation>一对 VRRP</translation>
    </message>
    <message>
        <source>One router</source>
        <translation>一台路由器</translation>
    </message>
    <message>
        <source>Out of band</source>
        <translation>带外</translation>
    </message>
    <message>
        <source>In band</source>
        <translation>带内</translation>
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
        <translation>带宽</translation>
    </message>
    <message>
        <source>Ping only</source>
        <translation>仅 ping</translation>
    </message>
    <message>
        <source>Pauses and discards</source>
        <translation>暂停和丢弃</translation>
    </message>
    <message>
        <source>Pauses only</source>
        <translation>仅暂停</translation>
    </message>
    <message>
        <source>Discards only</source>
        <translation>仅丢弃</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>均无</translation>
    </message>
    <message>
        <source>GPU server</source>
        <translation>GPU 服务器</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>存储</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>Leaf</translation>
    </message>
    <message>
        <source>Spine</source>
        <translation>Spine</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>核心</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>边界</translation>
    </message>
    <message>
        <source>Rail</source>
        <translation>轨道</translation>
    </message>
    <message>
        <source>Top of rack</source>
        <translation>柜顶（ToR）</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>全互连</translation>
    </message>
    <message>
        <source>Listed cables</source>
        <translation>逐根列出</translation>
    </message>
    <message>
        <source>Routed</source>
        <translation>三层路由</translation>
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
        <translation>紧凑</translation>
    </message>
    <message>
        <source>Scattered</source>
        <translation>分散</translation>
    </message>
    <message>
        <source>An owned site</source>
        <translation>自建站点</translation>
    </message>
    <message>
        <source>In the cloud</source>
        <translation>云上</translation>
    </message>
    <message>
        <source>&quot;%1&quot; makes a list of more than %2 names.</source>
        <translation>“%1”展开后的名称超过 %2 个。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no list of names. Write it as in gpu[001-016,020].</source>
        <translation>“%1”不是名称列表。请按 gpu[001-016,020] 的形式书写。</translation>
    </message>
</context>
<context>
    <name>model/editing</name>
    <message>
        <source>%1: %2 at its peak</source>
        <translation>%1：%2的峰值</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 is added</source>
        <translation>新增 %1</translation>
    </message>
    <message>
        <source>%1 is added: %2</source>
        <translation>新增 %1：%2</translation>
    </message>
    <message>
        <source>The model does not say, so it is taken to offer what the design asks.</source>
        <translation>该型号未作说明，因此假定它支持设计所需的功能。</translation>
    </message>
    <message>
        <source>%1: %2 differs</source>
        <translation>%1：%2不同</translation>
    </message>
    <message>
        <source>%1 has %2, not %3</source>
        <translation>%1 有 %2，而非 %3</translation>
    </message>
    <message>
        <source>%1: %2 is %3, not %4</source>
        <translation>%1：%2为 %3，而非 %4</translation>
    </message>
    <message>
        <source>%1 is removed</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>研究</translation>
    </message>
    <message>
        <source>Server model %1</source>
        <translation>服务器型号 %1</translation>
    </message>
    <message>
        <source>Switch model %1</source>
        <translation>交换机型号 %1</translation>
    </message>
    <message>
        <source>Optic %1</source>
        <translation>光模块 %1</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>试验次数</translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation>作业 %1</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>问题 %1</translation>
    </message>
    <message>
        <source>Requirement %1 of question %2</source>
        <translation>问题 %2 的要求 %1</translation>
    </message>
    <message>
        <source>Preference %1 of question %2</source>
        <translation>问题 %2 的偏好 %1</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Fabric</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Hall %1</source>
        <translation>机房 %1</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>设备组 %1</translation>
    </message>
    <message>
        <source>Bundle %1</source>
        <translation>线缆束 %1</translation>
    </message>
    <message>
        <source>Circuit %1</source>
        <translation>线路 %1</translation>
    </message>
    <message>
        <source>Note %1</source>
        <translation>备注 %1</translation>
    </message>
    <message>
        <source>Settings of %1</source>
        <translation>%1 的设置</translation>
    </message>
    <message>
        <source>has no field &quot;%1&quot; to change.</source>
        <translation>没有可更改的字段“%1”。</translation>
    </message>
    <message>
        <source>no longer exists.</source>
        <translation>已不存在。</translation>
    </message>
    <message>
        <source>there is no setting &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>没有设置“%1”。是否指“%2”？</translation>
    </message>
    <message>
        <source>there is no setting &quot;%1&quot;. A path reads like study.jobs.NAME.bytes, fabric.pfc.xoff_kb or bundles.NAME.length_m.</source>
        <translation>没有设置“%1”。路径形如 study.jobs.NAME.bytes、fabric.pfc.xoff_kb 或 bundles.NAME.length_m。</translation>
    </message>
    <message>
        <source>Choose two different groups to wire.</source>
        <translation>请选择两个不同的设备组进行连接。</translation>
    </message>
    <message>
        <source>Servers and storage forward nothing. Wire each of them to switches.</source>
        <translation>服务器和存储不转发流量。请将它们各自连接到交换机。</translation>
    </message>
    <message>
        <source>Bundle %1 already joins these. Select it to change its cables.</source>
        <translation>线缆束 %1 已连接这两者。选中它即可更改其线缆。</translation>
    </message>
    <message>
        <source>a project needs at least one option.</source>
        <translation>项目至少需要一个方案。</translation>
    </message>
    <message>
        <source>Option %1</source>
        <translation>方案 %1</translation>
    </message>
    <message>
        <source>is what the budget of the question &quot;%1&quot; comes on top of. Change that first.</source>
        <translation>是问题“%1”的预算的增量基准。请先更改该设置。</translation>
    </message>
    <message>
        <source>is the only option of the question &quot;%1&quot;. Change or remove that question first.</source>
        <translation>是问题“%1”的唯一方案。请先更改或移除该问题。</translation>
    </message>
    <message>
        <source>is used by bundle %1 of option %2.</source>
        <translation>正被方案 %2 的线缆束 %1 使用。</translation>
    </message>
    <message>
        <source>is used by group %1 of option %2.</source>
        <translation>正被方案 %2 的设备组 %1 使用。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>needs a value.</source>
        <translation>需要一个值。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is already taken.</source>
        <translation>“%1”已被占用。</translation>
    </message>
    <message>
        <source>options</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>jobs</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>the count of %1 is %2, and the limit is %3.</source>
        <translation>%1的数量为 %2，上限为 %3。</translation>
    </message>
    <message>
        <source>no earlier option is called &quot;%1&quot;. %2</source>
        <translation>靠前的方案中没有名为“%1”的。%2</translation>
    </message>
    <message>
        <source>cables</source>
        <translation>线缆</translation>
    </message>
    <message>
        <source>a group&apos;s name cannot end in [number], which names one of its devices, or in a space.</source>
        <translation>设备组的名称不能以 [数字]（用于指代其中的设备）或空格结尾。</translation>
    </message>
    <message>
        <source>no server model is called &quot;%1&quot;. %2</source>
        <translation>没有名为“%1”的服务器型号。%2</translation>
    </message>
    <message>
        <source>no switch model is called &quot;%1&quot;. %2</source>
        <translation>没有名为“%1”的交换机型号。%2</translation>
    </message>
    <message>
        <source>servers</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>switches</source>
        <translation>交换机</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU 数</translation>
    </message>
    <message>
        <source>NICs</source>
        <translation>网卡</translation>
    </message>
    <message>
        <source>there is no %1: the group counts from 0 to %2.</source>
        <translation>没有 %1：该组的编号为 0 至 %2。</translation>
    </message>
    <message>
        <source>no optic is called &quot;%1&quot;. %2</source>
        <translation>没有名为“%1”的光模块。%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; joins servers or storage to switches. Use mesh or list here.</source>
        <translation>“%1”用于将服务器或存储连接到交换机。此处请使用 mesh 或 list。</translation>
    </message>
    <message>
        <source>a cable cannot join %1 to itself.</source>
        <translation>线缆不能将 %1 连接到其自身。</translation>
    </message>
</context>
<context>
    <name>model/generate</name>
    <message>
        <source>give a number from 1 to %1.</source>
        <translation>请输入 1 至 %1 之间的数。</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU 数</translation>
    </message>
    <message>
        <source>Halls</source>
        <translation>机房数</translation>
    </message>
    <message>
        <source>Cables between halls</source>
        <translation>机房间线缆</translation>
    </message>
    <message>
        <source>Oversubscription</source>
        <translation>收敛比</translation>
    </message>
    <message>
        <source>must be 1 or more.</source>
        <translation>必须大于或等于 1。</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>no server with GPUs is called &quot;%1&quot;.</source>
        <translation>没有名为“%1”的 GPU 服务器。</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>交换机</translation>
    </message>
    <message>
        <source>no switch is called &quot;%1&quot;.</source>
        <translation>没有名为“%1”的交换机。</translation>
    </message>
    <message>
        <source>this takes %1 %2, and a design can hold %3.</source>
        <translation>这需要的%2数量为 %1，而一个设计最多容纳 %3。</translation>
    </message>
    <message>
        <source>these GPUs take only %1, so some hall would be empty. Choose fewer halls.</source>
        <translation>这些 GPU 只需 %1，因此会有机房空置。请减少机房。</translation>
    </message>
    <message>
        <source>servers</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>NICs</source>
        <translation>网卡</translation>
    </message>
    <message>
        <source>switches</source>
        <translation>交换机</translation>
    </message>
    <message>
        <source>cables</source>
        <translation>线缆</translation>
    </message>
    <message>
        <source>Rail hall, 256 GPUs</source>
        <translation>轨道式机房，256 个 GPU</translation>
    </message>
    <message>
        <source>32 servers on 8 rail leaves, with no oversubscription.</source>
        <translation>32 台服务器接入 8 台轨道 Leaf，无收敛。</translation>
    </message>
    <message>
        <source>Top-of-rack hall, 256 GPUs</source>
        <translation>柜顶式机房，256 个 GPU</translation>
    </message>
    <message>
        <source>4 servers on each of 8 leaves, with no oversubscription.</source>
        <translation>8 台 Leaf 各接 4 台服务器，无收敛。</translation>
    </message>
    <message>
        <source>Rail hall, 1,024 GPUs</source>
        <translation>轨道式机房，1,024 个 GPU</translation>
    </message>
    <message>
        <source>128 servers on 32 rail leaves, with no oversubscription.</source>
        <translation>128 台服务器接入 32 台轨道 Leaf，无收敛。</translation>
    </message>
    <message>
        <source>they would take all %1 ports of each top switch. Choose fewer cables or fewer halls.</source>
        <translation>它们会占用每台顶层交换机的全部 %1 个端口。请减少线缆或机房。</translation>
    </message>
    <message>
        <source>%1 ports are too few for one server and its uplinks. Choose a switch with more ports, or allow more oversubscription.</source>
        <translation>%1 个端口不足以连接一台服务器及其上行链路。请选择端口更多的交换机，或允许更高的收敛比。</translation>
    </message>
    <message>
        <source>Tiers</source>
        <translation>层数</translation>
    </message>
    <message>
        <source>a hall needs %1 leaves, and a spine has ports for %2. Choose three tiers, more halls or a switch with more ports.</source>
        <translation>一个机房需要 %1 台 Leaf，而一台 Spine 的端口只够接 %2 台。请选择三层组网、更多机房或端口更多的交换机。</translation>
    </message>
    <message>
        <source>three tiers need at least two servers in a hall. Choose two tiers.</source>
        <translation>三层组网要求每个机房至少有两台服务器。请选择两层。</translation>
    </message>
    <message>
        <source>a hall needs %1 leaves, which is more than three tiers of %2-port switches can join. Choose more halls, more oversubscription or a switch with more ports.</source>
        <translation>一个机房需要 %1 台 Leaf，超出了 %2 端口交换机三层组网的连接能力。请选择更多机房、更高的收敛比或端口更多的交换机。</translation>
    </message>
    <message>
        <source>one tier needs one hall, and a port on each leaf for every server.</source>
        <translation>单层网络要求只有一个机房，且每台 Leaf 都有供每台服务器使用的端口。</translation>
    </message>
    <message numerus="yes">
        <source>%n server</source>
        <comment>%n servers</comment>
        <translation>
            <numerusform>%n 台服务器</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>model/properties</name>
    <message>
        <source>Given as</source>
        <translation>给定方式</translation>
    </message>
    <message>
        <source>Traffic as measured or drawn, or derived from the requests that local GPUs cannot take.</source>
        <translation>实测或绘制的流量，或根据本地 GPU 无法承接的请求推算。</translation>
    </message>
    <message>
        <source>Demand</source>
        <translation>需求</translation>
    </message>
    <message>
        <source>To the cloud</source>
        <translation>上云</translation>
    </message>
    <message>
        <source>The traffic to the cloud in each sample of one burst.</source>
        <translation>一次突发中每个采样点的上云流量。</translation>
    </message>
    <message>
        <source>From the cloud</source>
        <translation>从云端返回</translation>
    </message>
    <message>
        <source>The traffic back in each sample. With no samples, it is a share of what is sent.</source>
        <translation>每个采样点的返回流量。没有采样点时，按发送量的一定比例计。</translation>
    </message>
    <message>
        <source>Data returned</source>
        <translation>返回数据比例</translation>
    </message>
    <message>
        <source>Bytes that come back from the cloud for each byte sent. The cloud charges for these.</source>
        <translation>每发送一个字节，从云端返回的字节数。云服务商对此收费。</translation>
    </message>
    <message>
        <source>Requests a second</source>
        <translation>每秒请求数</translation>
    </message>
    <message>
        <source>All that reach the service in each sample, wherever they are answered.</source>
        <translation>每个采样点到达服务的全部请求，无论在何处处理。</translation>
    </message>
    <message>
        <source>Spare local GPUs</source>
        <translation>本地空闲 GPU</translation>
    </message>
    <message>
        <source>These answer first. Only the requests that they cannot take go to the cloud.</source>
        <translation>它们优先处理请求。只有它们无法承接的请求才发往云端。</translation>
    </message>
    <message>
        <source>Requests per GPU</source>
        <translation>每 GPU 请求数</translation>
    </message>
    <message>
        <source>What one local GPU answers in a second.</source>
        <translation>一个本地 GPU 每秒处理的请求数。</translation>
    </message>
    <message>
        <source>Sample length</source>
        <translation>采样间隔</translation>
    </message>
    <message>
        <source>How long each sample lasts.</source>
        <translation>每个采样点持续的时长。</translation>
    </message>
    <message>
        <source>Bursts a month</source>
        <translation>每月突发次数</translation>
    </message>
    <message>
        <source>How often the demand repeats. The cloud charges for the data each time.</source>
        <translation>需求重复的次数。云每次都对数据收费。</translation>
    </message>
    <message>
        <source>one a day</source>
        <translation>每天一次</translation>
    </message>
    <message>
        <source>Request size</source>
        <translation>请求大小</translation>
    </message>
    <message>
        <source>The mean payload sent. Larger requests queue for longer behind one another.</source>
        <translation>发送的平均载荷。请求越大，相互排队的时间越长。</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>流量</translation>
    </message>
    <message>
        <source>Response size</source>
        <translation>响应大小</translation>
    </message>
    <message>
        <source>The mean payload that comes back.</source>
        <translation>返回的平均载荷。</translation>
    </message>
    <message>
        <source>Mean packet</source>
        <translation>平均包长</translation>
    </message>
    <message>
        <source>In bytes, with its IP and TCP headers. Small packets waste more, and fill a tunnel sooner.</source>
        <translation>以字节计，含 IP 和 TCP 报文头。小报文浪费更多，也更快占满隧道。</translation>
    </message>
    <message>
        <source>as large as fits</source>
        <translation>取可容纳的最大值</translation>
    </message>
    <message>
        <source>Parallel flows</source>
        <translation>并行流数</translation>
    </message>
    <message>
        <source>TCP connections that share the demand. With few of them, loss limits the rate.</source>
        <translation>分担需求的 TCP 连接。连接较少时，速率受丢包限制。</translation>
    </message>
    <message>
        <source>Weights to preload</source>
        <translation>要预加载的权重</translation>
    </message>
    <message>
        <source>Copied to the cloud before it can serve.</source>
        <translation>须先复制到云端，云端才能提供服务。</translation>
    </message>
    <message>
        <source>Flows that copy them</source>
        <translation>复制所用流数</translation>
    </message>
    <message>
        <source>The connections that the copying tool opens.</source>
        <translation>复制工具打开的连接。</translation>
    </message>
    <message>
        <source>as many as the burst&apos;s</source>
        <translation>与突发的流数相同</translation>
    </message>
    <message>
        <source>Round-trip target</source>
        <translation>往返时延目标</translation>
    </message>
    <message>
        <source>What the service can spare for the network, queues included. A request that takes longer is late.</source>
        <translation>服务可留给网络的时间，含排队。耗时更长的请求即为超时。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>服务</translation>
    </message>
    <message>
        <source>Fits up to</source>
        <translation>可承载上限</translation>
    </message>
    <message>
        <source>A peak above this share of the usable rate is marginal.</source>
        <translation>峰值超过可用速率的这一比例即为勉强。</translation>
    </message>
    <message>
        <source>Outages in common</source>
        <translation>共同中断比例</translation>
    </message>
    <message>
        <source>Of a circuit&apos;s downtime, the part that also hits the circuits with which it shares a risk, a route or a cloud location. A hall alone counts half.</source>
        <translation>一条线路的中断时间中，同时影响与其共用风险、路由或云接入点的线路的比例。仅共用机房时按一半计。</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>AWS&apos;s SLA and MACsec cover dedicated connections, and not hosted ones.</source>
        <translation>AWS 的 SLA 和 MACsec 适用于专用连接，不适用于托管连接。</translation>
    </message>
    <message>
        <source>Circuit</source>
        <translation>线路</translation>
    </message>
    <message>
        <source>Hall</source>
        <translation>机房</translation>
    </message>
    <message>
        <source>Where the circuit enters the site. It fails with that hall.</source>
        <translation>线路接入站点的位置。该机房故障时线路随之中断。</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>The line rate, before headers.</source>
        <translation>线速，未扣除报文头。</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>A backup carries traffic only after an active circuit has failed.</source>
        <translation>备用线路仅在活动线路故障后才承载流量。</translation>
    </message>
    <message>
        <source>Encryption</source>
        <translation>加密</translation>
    </message>
    <message>
        <source>IPsec adds headers and a limit for each tunnel. MACsec adds headers only.</source>
        <translation>IPsec 会增加报文头，且每条隧道有限速。MACsec 只增加报文头。</translation>
    </message>
    <message>
        <source>Tunnels</source>
        <translation>隧道数</translation>
    </message>
    <message>
        <source>IPsec tunnels that share the traffic.</source>
        <translation>分担流量的 IPsec 隧道。</translation>
    </message>
    <message>
        <source>Rate per tunnel</source>
        <translation>单隧道速率</translation>
    </message>
    <message>
        <source>AWS allows 1.25 Gbit/s on a standard tunnel, and 5 Gbit/s on a large one.</source>
        <translation>AWS 允许标准隧道 1.25 Gbit/s，大带宽隧道 5 Gbit/s。</translation>
    </message>
    <message>
        <source>Packets a second</source>
        <translation>每秒报文数</translation>
    </message>
    <message>
        <source>The most that one tunnel passes in each direction. Small packets meet this limit first.</source>
        <translation>一条隧道在每个方向上可通过的最大值。小报文会先达到此限制。</translation>
    </message>
    <message>
        <source>140,000; large 400,000; no limit above 5 Gbit/s</source>
        <translation>140,000；大带宽 400,000；5 Gbit/s 以上不限</translation>
    </message>
    <message>
        <source>Tunnel MTU</source>
        <translation>隧道 MTU</translation>
    </message>
    <message>
        <source>What IPsec&apos;s headers leave of a packet of 1,500 bytes.</source>
        <translation>1,500 字节的报文扣除 IPsec 报文头后剩余的大小。</translation>
    </message>
    <message>
        <source>MTU</source>
        <translation>MTU</translation>
    </message>
    <message>
        <source>The largest packet, in bytes. Larger ones waste less on headers.</source>
        <translation>最大报文，以字节计。报文越大，报文头浪费越少。</translation>
    </message>
    <message>
        <source>Rate per flow</source>
        <translation>单流速率</translation>
    </message>
    <message>
        <source>The most that the cloud allows one connection. EC2 allows 5 Gbit/s.</source>
        <translation>云端允许单个连接达到的最大速率。EC2 允许 5 Gbit/s。</translation>
    </message>
    <message>
        <source>Going out</source>
        <translation>出方向</translation>
    </message>
    <message>
        <source>What else leaves the site on this circuit during a burst, headers included.</source>
        <translation>突发期间经此线路离开站点的其他流量，含报文头。</translation>
    </message>
    <message>
        <source>Other traffic</source>
        <translation>其他流量</translation>
    </message>
    <message>
        <source>Coming in</source>
        <translation>入方向</translation>
    </message>
    <message>
        <source>What else enters the site on this circuit during a burst, headers included.</source>
        <translation>突发期间经此线路进入站点的其他流量，含报文头。</translation>
    </message>
    <message>
        <source>Round trip</source>
        <translation>往返</translation>
    </message>
    <message>
        <source>The mean delay to the cloud and back.</source>
        <translation>往返云端的平均时延。</translation>
    </message>
    <message>
        <source>25 ms; direct 15 ms</source>
        <translation>25 ms；专线 15 ms</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>抖动</translation>
    </message>
    <message>
        <source>The standard deviation of the round trip.</source>
        <translation>往返时延的标准差。</translation>
    </message>
    <message>
        <source>8 ms; direct 0.5 ms</source>
        <translation>8 ms；专线 0.5 ms</translation>
    </message>
    <message>
        <source>Packet loss</source>
        <translation>丢包率</translation>
    </message>
    <message>
        <source>Loss limits the rate of each TCP flow.</source>
        <translation>丢包会限制每条 TCP 流的速率。</translation>
    </message>
    <message>
        <source>0.1%; direct 0.0001%</source>
        <translation>0.1%；专线 0.0001%</translation>
    </message>
    <message>
        <source>Availability</source>
        <translation>可用性</translation>
    </message>
    <message>
        <source>The share of time that the circuit is up, whatever its SLA says.</source>
        <translation>线路正常的时间比例，与其 SLA 的承诺无关。</translation>
    </message>
    <message>
        <source>99.5%; direct 99.9%</source>
        <translation>99.5%；专线 99.9%</translation>
    </message>
    <message>
        <source>Outages</source>
        <translation>中断</translation>
    </message>
    <message>
        <source>Length of an outage</source>
        <translation>单次中断时长</translation>
    </message>
    <message>
        <source>The mean time to repair. With the availability, it gives the number of failures.</source>
        <translation>平均修复时间。结合可用性可得出故障次数。</translation>
    </message>
    <message>
        <source>Failover by</source>
        <translation>故障切换方式</translation>
    </message>
    <message>
        <source>How BGP learns that the circuit is dead. A fault inside a carrier&apos;s network leaves your own link up, so without BFD it takes the hold time.</source>
        <translation>BGP 如何得知线路已中断。运营商网络内部故障时，己方链路仍保持连通，因此没有 BFD 就要等到保持时间超时。</translation>
    </message>
    <message>
        <source>BGP hold time</source>
        <translation>BGP 保持时间</translation>
    </message>
    <message>
        <source>The lower of the two routers&apos; values. AWS offers 90 s, and accepts down to 3 s.</source>
        <translation>取两台路由器中的较小值。AWS 提供 90 s，最低接受 3 s。</translation>
    </message>
    <message>
        <source>BFD interval</source>
        <translation>BFD 间隔</translation>
    </message>
    <message>
        <source>Three missed in a row end the session. AWS accepts 300 ms or more.</source>
        <translation>连续丢失三个即结束会话。AWS 接受 300 ms 及以上。</translation>
    </message>
    <message>
        <source>Promised uptime</source>
        <translation>承诺可用性</translation>
    </message>
    <message>
        <source>What your contract for this circuit promises, from end to end.</source>
        <translation>此线路的合同所作的端到端承诺。</translation>
    </message>
    <message>
        <source>the cloud&apos;s own SLA, if any</source>
        <translation>云服务商自身的 SLA（如有）</translation>
    </message>
    <message>
        <source>Cloud location</source>
        <translation>云接入点</translation>
    </message>
    <message>
        <source>Where the circuit meets the cloud. Circuits at one location can fail together, and AWS&apos;s better SLAs need two.</source>
        <translation>线路接入云的位置。同一接入点的线路可能同时故障，且 AWS 更高的 SLA 要求两个接入点。</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Monthly price</source>
        <translation>月费</translation>
    </message>
    <message>
        <source>Port hours and the carrier&apos;s fee, without transfer.</source>
        <translation>端口小时费和运营商费用，不含传输费。</translation>
    </message>
    <message>
        <source>an estimate by rate</source>
        <translation>按速率估算</translation>
    </message>
    <message>
        <source>Cost and risk</source>
        <translation>成本和风险</translation>
    </message>
    <message>
        <source>Price per GB out</source>
        <translation>出站每 GB 价格</translation>
    </message>
    <message>
        <source>What the cloud charges for data that leaves it.</source>
        <translation>云服务商对传出云端的数据收取的费用。</translation>
    </message>
    <message>
        <source>$0.09, falling to $0.05 with volume; direct $0.02</source>
        <translation>$0.09，随用量降至 $0.05；专线 $0.02</translation>
    </message>
    <message>
        <source>Price per GB in</source>
        <translation>入站每 GB 价格</translation>
    </message>
    <message>
        <source>What the cloud charges for data that enters it. AWS charges nothing, unless it passes a transit gateway.</source>
        <translation>云服务商对传入云端的数据收取的费用。AWS 不收费，除非数据经过中转网关。</translation>
    </message>
    <message>
        <source>free; $0.02 with several tunnels</source>
        <translation>免费；多条隧道时 $0.02</translation>
    </message>
    <message>
        <source>Fibre route</source>
        <translation>光缆路由</translation>
    </message>
    <message>
        <source>The ducts that it runs through, parted by commas. All that runs through one is cut with it.</source>
        <translation>所经过的管道，以英文逗号分隔。管道被挖断时，经过它的一切都会中断。</translation>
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
        <translation>货币</translation>
    </message>
    <message>
        <source>Of every figure. Catalog and cloud prices are typed in US dollars.</source>
        <translation>用于所有指标。产品目录和云的价格以美元输入。</translation>
    </message>
    <message>
        <source>Currency and term</source>
        <translation>货币和期限</translation>
    </message>
    <message>
        <source>One US dollar buys</source>
        <translation>1 美元可兑换</translation>
    </message>
    <message>
        <source>The one rate at which prices in US dollars are converted.</source>
        <translation>换算美元价格所用的唯一汇率。</translation>
    </message>
    <message>
        <source>no rate yet</source>
        <translation>尚无汇率</translation>
    </message>
    <message>
        <source>Own prices in dollars</source>
        <translation>自填价格以美元计</translation>
    </message>
    <message>
        <source>Off, budgets, limits and the prices of cables, circuits, work and power are in the study&apos;s currency. They keep their numbers when that changes, so turn this on for a study that was priced in dollars.</source>
        <translation>关闭时，预算、限值以及线缆、线路、工程和电力的价格以研究的货币计。更改货币时其数值不变，因此对于原先以美元定价的研究，请开启此项。</translation>
    </message>
    <message>
        <source>Term in months</source>
        <translation>期限（月）</translation>
    </message>
    <message>
        <source>How long costs are added up for.</source>
        <translation>成本累计的时长。</translation>
    </message>
    <message>
        <source>Support a year</source>
        <translation>每年维保</translation>
    </message>
    <message>
        <source>As a share of the hardware&apos;s price.</source>
        <translation>占硬件价格的比例。</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Price of a kWh</source>
        <translation>每 kWh 电价</translation>
    </message>
    <message>
        <source>What electricity costs.</source>
        <translation>电力的价格。</translation>
    </message>
    <message>
        <source>$0.12</source>
        <translation>$0.12</translation>
    </message>
    <message>
        <source>Mean draw</source>
        <translation>平均功耗</translation>
    </message>
    <message>
        <source>As a share of the power in the catalog.</source>
        <translation>占产品目录所列功率的比例。</translation>
    </message>
    <message>
        <source>PUE</source>
        <translation>PUE</translation>
    </message>
    <message>
        <source>The building&apos;s power, cooling included, for each watt of equipment.</source>
        <translation>设备每消耗一瓦，整栋建筑（含制冷）消耗的功率。</translation>
    </message>
    <message>
        <source>Value of a GPU-hour</source>
        <translation>每 GPU 小时价值</translation>
    </message>
    <message>
        <source>What it would cost to replace a lost one.</source>
        <translation>补回损失的一个 GPU 小时所需的成本。</translation>
    </message>
    <message>
        <source>what it costs to own</source>
        <translation>拥有成本</translation>
    </message>
    <message>
        <source>Lost GPU-hours</source>
        <translation>损失的 GPU 小时</translation>
    </message>
    <message>
        <source>Jobs run for</source>
        <translation>作业运行占比</translation>
    </message>
    <message>
        <source>The share of the year in which there is work.</source>
        <translation>一年中有工作负载的时间比例。</translation>
    </message>
    <message>
        <source>Pause storms a year</source>
        <translation>每年暂停帧风暴次数</translation>
    </message>
    <message>
        <source>Each starts on a GPU server, and any one is as likely as another.</source>
        <translation>每次风暴始于一台 GPU 服务器，各台的可能性相同。</translation>
    </message>
    <message>
        <source>Until someone acts</source>
        <translation>人工介入前时长</translation>
    </message>
    <message>
        <source>How long a storm lasts where no watchdog ends it.</source>
        <translation>没有看门狗终止时，风暴持续的时长。</translation>
    </message>
    <message>
        <source>Choose optics</source>
        <translation>自动选择光模块</translation>
    </message>
    <message>
        <source>A bundle that has neither optics nor a price gets the cheapest in the catalog that fit its rate and length.</source>
        <translation>既未指定光模块也没有价格的线缆束，采用产品目录中满足其速率和长度的最便宜型号。</translation>
    </message>
    <message>
        <source>Bill of materials</source>
        <translation>物料清单</translation>
    </message>
    <message>
        <source>Fibre, per metre</source>
        <translation>光纤每米价格</translation>
    </message>
    <message>
        <source>For a cable between optics that has no price of its own.</source>
        <translation>用于光模块之间没有单独价格的线缆。</translation>
    </message>
    <message>
        <source>$1</source>
        <translation>$1</translation>
    </message>
    <message>
        <source>Units in a rack</source>
        <translation>单机柜 U 数</translation>
    </message>
    <message>
        <source>The height that equipment can use.</source>
        <translation>设备可用的高度。</translation>
    </message>
    <message>
        <source>Power for a rack</source>
        <translation>单机柜功率</translation>
    </message>
    <message>
        <source>What one rack can be fed and cooled for.</source>
        <translation>一个机柜的供电和制冷能力。</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>传输协议</translation>
    </message>
    <message>
        <source>InfiniBand has shorter headers, and is always lossless.</source>
        <translation>InfiniBand 的报文头更短，且始终无损。</translation>
    </message>
    <message>
        <source>The Ethernet MTU. RDMA uses the largest payload from 256 to 4,096 bytes that fits it.</source>
        <translation>以太网 MTU。RDMA 在 256 至 4,096 字节中选用它能容纳的最大载荷。</translation>
    </message>
    <message>
        <source>VLAN</source>
        <translation>VLAN</translation>
    </message>
    <message>
        <source>The VLAN that RoCE is in. A NIC must agree with its leaf, and so must the ends of a VLAN or OTV cable.</source>
        <translation>RoCE 所在的 VLAN。网卡必须与其 Leaf 一致，VLAN 或 OTV 线缆的两端也必须一致。</translation>
    </message>
    <message>
        <source>not stated</source>
        <translation>未说明</translation>
    </message>
    <message>
        <source>Loss recovery</source>
        <translation>丢包恢复</translation>
    </message>
    <message>
        <source>Go-back-N sends again all that followed a lost packet. Selective repeat sends only that packet.</source>
        <translation>Go-Back-N 重传丢失报文之后的所有报文。选择性重传只重传该报文。</translation>
    </message>
    <message>
        <source>Adaptive retransmission</source>
        <translation>自适应重传</translation>
    </message>
    <message>
        <source>A NIC that hears nothing tries again after a short time of its own, before the job&apos;s timeout is up.</source>
        <translation>网卡收不到应答时，不等作业超时，而是按自身较短的时间重试。</translation>
    </message>
    <message>
        <source>Balancing</source>
        <translation>均衡方式</translation>
    </message>
    <message>
        <source>ECMP hashes each queue pair onto one path. Flowlet hashes it again at gaps. Spray shares equally. Adaptive follows spare capacity.</source>
        <translation>ECMP 将每个队列对哈希到一条路径。Flowlet 在间隙处重新哈希。逐包喷洒平均分担。自适应路由按空闲容量选路。</translation>
    </message>
    <message>
        <source>Load balancing</source>
        <translation>负载均衡</translation>
    </message>
    <message>
        <source>Routing</source>
        <translation>路由</translation>
    </message>
    <message>
        <source>Fat-tree tables give each destination one planned path. Adaptive routing follows spare capacity.</source>
        <translation>胖树路由表为每个目的地规划一条路径。自适应路由则跟随空闲容量。</translation>
    </message>
    <message>
        <source>Hash on</source>
        <translation>哈希因子</translation>
    </message>
    <message>
        <source>With addresses only, all queue pairs between two NICs take the same path.</source>
        <translation>仅用地址时，两块网卡之间的所有队列对都走同一条路径。</translation>
    </message>
    <message>
        <source>Queue pairs</source>
        <translation>队列对</translation>
    </message>
    <message>
        <source>For each connection. More of them even out hash collisions.</source>
        <translation>每个连接的数量。数量越多，越能摊平哈希冲突。</translation>
    </message>
    <message>
        <source>Flowlets</source>
        <translation>Flowlet 数</translation>
    </message>
    <message>
        <source>How many separately hashed bursts a queue pair sends in one step of a collective.</source>
        <translation>在集合通信的一个步骤中，一个队列对发送多少个单独哈希的突发。</translation>
    </message>
    <message>
        <source>Channels for each NIC</source>
        <translation>每块网卡的通道数</translation>
    </message>
    <message>
        <source>Each of NCCL&apos;s channels has a buffer and queue pairs of its own.</source>
        <translation>NCCL 的每个通道都有自己的缓冲区和队列对。</translation>
    </message>
    <message>
        <source>as NCCL chooses</source>
        <translation>由 NCCL 选择</translation>
    </message>
    <message>
        <source>NCCL</source>
        <translation>NCCL</translation>
    </message>
    <message>
        <source>Channel buffer</source>
        <translation>通道缓冲区</translation>
    </message>
    <message>
        <source>NCCL_BUFFSIZE. A channel sends at most this much in a round trip.</source>
        <translation>NCCL_BUFFSIZE。一个通道在一次往返内最多发送这么多。</translation>
    </message>
    <message>
        <source>Sum in the switches</source>
        <translation>在交换机中求和</translation>
    </message>
    <message>
        <source>NCCL_COLLNET_ENABLE. NCCL may then choose SHARP for an all-reduce.</source>
        <translation>NCCL_COLLNET_ENABLE。NCCL 可为 All-Reduce 选用 SHARP。</translation>
    </message>
    <message>
        <source>PFC</source>
        <translation>PFC</translation>
    </message>
    <message>
        <source>Priority flow control: a full buffer pauses the sender instead of dropping packets.</source>
        <translation>基于优先级的流量控制：缓存满时暂停发送端，而不是丢包。</translation>
    </message>
    <message>
        <source>Pauses</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Lossless priority</source>
        <translation>无损优先级</translation>
    </message>
    <message>
        <source>The priority that RoCE uses. Both ends of a cable must agree.</source>
        <translation>RoCE 使用的优先级。线缆两端必须一致。</translation>
    </message>
    <message>
        <source>Pause at (XOFF)</source>
        <translation>暂停阈值（XOFF）</translation>
    </message>
    <message>
        <source>A port pauses its sender once it holds this much. InfiniBand has no pauses: there it is what a lane holds before its credits run out, unless they are entered.</source>
        <translation>端口缓存达到此量时暂停发送方。InfiniBand 没有暂停：未填写信用时，它表示通道在信用耗尽前缓存的量。</translation>
    </message>
    <message>
        <source>Headroom</source>
        <translation>Headroom</translation>
    </message>
    <message>
        <source>Room for what is still in flight when a port pauses its sender.</source>
        <translation>端口暂停其发送端时，为仍在途的数据预留的空间。</translation>
    </message>
    <message>
        <source>sized for each cable</source>
        <translation>按每根线缆设定</translation>
    </message>
    <message>
        <source>Watchdog</source>
        <translation>看门狗</translation>
    </message>
    <message>
        <source>Drops the traffic of a port that stays paused for this long. 0 turns it off.</source>
        <translation>端口持续暂停达到此时长后，丢弃其流量。0 表示关闭。</translation>
    </message>
    <message>
        <source>Restore after</source>
        <translation>恢复时间</translation>
    </message>
    <message>
        <source>Some watchdogs reopen the queue after a fixed time. If the port is still stuck, the storm then starts again.</source>
        <translation>有些看门狗在固定时间后重新开放队列。如果端口仍然卡死，风暴随即再起。</translation>
    </message>
    <message>
        <source>once the pauses cease</source>
        <translation>暂停消失后</translation>
    </message>
    <message>
        <source>Slow receiver</source>
        <translation>慢接收端</translation>
    </message>
    <message>
        <source>For the storm analysis: the share of its cables&apos; rate that the origin still takes if it is slow and not stuck.</source>
        <translation>用于风暴分析：风暴源若只是变慢而非卡死，仍能接收其线缆速率的多大比例。</translation>
    </message>
    <message>
        <source>ECN</source>
        <translation>ECN</translation>
    </message>
    <message>
        <source>Switches mark packets as queues grow, so that senders slow down before a pause.</source>
        <translation>交换机在队列增长时标记报文，使发送端在暂停发生之前降速。</translation>
    </message>
    <message>
        <source>Congestion</source>
        <translation>拥塞</translation>
    </message>
    <message>
        <source>Mark from (Kmin)</source>
        <translation>开始标记（Kmin）</translation>
    </message>
    <message>
        <source>The queue depth at which marking starts.</source>
        <translation>开始标记的队列深度。</translation>
    </message>
    <message>
        <source>Mark all from (Kmax)</source>
        <translation>全部标记（Kmax）</translation>
    </message>
    <message>
        <source>The queue depth above which every packet is marked.</source>
        <translation>超过此队列深度后，每个报文都被标记。</translation>
    </message>
    <message>
        <source>Marked at Kmax</source>
        <translation>Kmax 处标记概率</translation>
    </message>
    <message>
        <source>The share of packets marked just below Kmax.</source>
        <translation>略低于 Kmax 时被标记的报文比例。</translation>
    </message>
    <message>
        <source>Senders&apos; reaction</source>
        <translation>发送端的反应</translation>
    </message>
    <message>
        <source>DCQCN and slow start slow down when packets are marked. Static limits do not.</source>
        <translation>DCQCN 和慢启动在报文被标记时降速，静态限速则不会。</translation>
    </message>
    <message>
        <source>Static limit</source>
        <translation>静态限速值</translation>
    </message>
    <message>
        <source>The share of its own rate that a NIC may send at, congested or not.</source>
        <translation>无论是否拥塞，网卡可用于发送的速率占其自身速率的比例。</translation>
    </message>
    <message>
        <source>Speed up by</source>
        <translation>增速步长</translation>
    </message>
    <message>
        <source>DCQCN&apos;s additive step. After a quiet spell its steps are ten times as large.</source>
        <translation>DCQCN 的加性步长。平稳一段时间后，步长增至十倍。</translation>
    </message>
    <message>
        <source>0.02% of the NIC&apos;s rate</source>
        <translation>网卡速率的 0.02%</translation>
    </message>
    <message>
        <source>Speed up every</source>
        <translation>增速间隔</translation>
    </message>
    <message>
        <source>How long a sender must go without a cut before each step up.</source>
        <translation>每次增速之前，发送端必须保持多久未降速。</translation>
    </message>
    <message>
        <source>Slow down every</source>
        <translation>降速间隔</translation>
    </message>
    <message>
        <source>A sender cuts its rate at most once in this time.</source>
        <translation>发送端在此时间内最多降速一次。</translation>
    </message>
    <message>
        <source>Gain (g)</source>
        <translation>增益（g）</translation>
    </message>
    <message>
        <source>How quickly the depth of a cut follows the marks. The first cuts halve the rate.</source>
        <translation>降速幅度跟随标记变化的快慢。最初几次降速会使速率减半。</translation>
    </message>
    <message>
        <source>Clamp the target</source>
        <translation>钳制目标速率</translation>
    </message>
    <message>
        <source>Every cut also lowers the rate that the sender recovers to, so a run of cuts takes much longer to undo.</source>
        <translation>每次降速也会降低发送端要恢复到的速率，因此连续降速后的恢复要慢得多。</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>信任</translation>
    </message>
    <message>
        <source>The marking by which a switch puts a packet into the lossless class.</source>
        <translation>交换机据以将报文归入无损类别的标记。</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Storage priority</source>
        <translation>存储优先级</translation>
    </message>
    <message>
        <source>Keep it apart from the lossless priority.</source>
        <translation>应与无损优先级分开。</translation>
    </message>
    <message>
        <source>RoCE&apos;s ETS share</source>
        <translation>RoCE 的 ETS 份额</translation>
    </message>
    <message>
        <source>The share of a full link that RoCE&apos;s class is sure of. What a class leaves unused goes to the others.</source>
        <translation>链路满载时 RoCE 类别可保证获得的份额。一个类别未用完的部分归其他类别。</translation>
    </message>
    <message>
        <source>no ETS: senders share alike</source>
        <translation>无 ETS：各发送端均分</translation>
    </message>
    <message>
        <source>Storage&apos;s ETS share</source>
        <translation>存储的 ETS 份额</translation>
    </message>
    <message>
        <source>The share of a full link that the storage class is sure of.</source>
        <translation>链路满载时存储类别可保证获得的份额。</translation>
    </message>
    <message>
        <source>the rest</source>
        <translation>其余部分</translation>
    </message>
    <message>
        <source>Floods are lossless</source>
        <translation>泛洪报文无损</translation>
    </message>
    <message>
        <source>Packets for an address that the switch has forgotten are flooded in RoCE&apos;s class, and are not dropped.</source>
        <translation>发往交换机已老化地址的报文在 RoCE 的类别中泛洪，且不会被丢弃。</translation>
    </message>
    <message>
        <source>Failure detection</source>
        <translation>故障检测</translation>
    </message>
    <message>
        <source>Traffic is black-holed until a failure is noticed by this means.</source>
        <translation>在以此方式发现故障之前，流量会落入黑洞。</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Link debounce</source>
        <translation>链路防抖</translation>
    </message>
    <message>
        <source>How long a port waits before it reports that its link is down.</source>
        <translation>端口在报告链路断开之前等待的时长。</translation>
    </message>
    <message>
        <source>The time between two BFD packets.</source>
        <translation>两个 BFD 报文之间的时间。</translation>
    </message>
    <message>
        <source>BFD multiplier</source>
        <translation>BFD 检测倍数</translation>
    </message>
    <message>
        <source>A neighbour is down once this many packets are missed.</source>
        <translation>丢失这么多报文后，即判定邻居已断开。</translation>
    </message>
    <message>
        <source>BFD watches</source>
        <translation>BFD 监测</translation>
    </message>
    <message>
        <source>An IP version that BFD does not watch waits for the hold timer.</source>
        <translation>未被 BFD 监测的 IP 版本要等待保持定时器超时。</translation>
    </message>
    <message>
        <source>Traffic uses</source>
        <translation>流量使用</translation>
    </message>
    <message>
        <source>With both IP versions, a job is taken to need both, and waits for the slower.</source>
        <translation>同时使用两种 IP 版本时，假定作业两者都需要，并等待较慢者。</translation>
    </message>
    <message>
        <source>A silent neighbour is down after this long.</source>
        <translation>邻居静默达到此时长后即判定为断开。</translation>
    </message>
    <message>
        <source>Rerouting takes</source>
        <translation>重路由耗时</translation>
    </message>
    <message>
        <source>From noticing a failure until every switch avoids it. At 0 the hardware does it at once, but InfiniBand&apos;s fat-tree tables wait an assumed 10 s for the subnet manager.</source>
        <translation>从发现故障到每台交换机都避开它。为 0 时由硬件立即完成，但 InfiniBand 的胖树路由表要等待子网管理器，假定为 10 秒。</translation>
    </message>
    <message>
        <source>Election takes</source>
        <translation>选举耗时</translation>
    </message>
    <message>
        <source>For spanning tree or OTV to bring in a reserve. Classic spanning tree takes 30 to 50 s.</source>
        <translation>生成树或 OTV 启用备用项所需的时间。传统生成树需要 30 至 50 s。</translation>
    </message>
    <message>
        <source>Give up after</source>
        <translation>放弃时间</translation>
    </message>
    <message>
        <source>How long a NIC retries before the job gets a network error.</source>
        <translation>作业收到网络错误之前，网卡重试的时长。</translation>
    </message>
    <message>
        <source>Retries</source>
        <translation>重试次数</translation>
    </message>
    <message>
        <source>A NIC that hears nothing tries again this many times, evenly spaced, before it gives up.</source>
        <translation>网卡收不到回应时，在放弃之前以均匀间隔重试这么多次。</translation>
    </message>
    <message>
        <source>GPUDirect</source>
        <translation>GPUDirect</translation>
    </message>
    <message>
        <source>Off, data is staged in host memory and crosses each PCIe link twice.</source>
        <translation>关闭时，数据经主机内存中转，两次经过每条 PCIe 链路。</translation>
    </message>
    <message>
        <source>Inside servers</source>
        <translation>服务器内部</translation>
    </message>
    <message>
        <source>NICs on the wrong root</source>
        <translation>网卡挂错 PCIe 根</translation>
    </message>
    <message>
        <source>These reach their GPUs only over the link between the CPUs.</source>
        <translation>这些网卡只能经 CPU 之间的链路到达其 GPU。</translation>
    </message>
    <message>
        <source>Slowest NIC</source>
        <translation>最慢的网卡</translation>
    </message>
    <message>
        <source>The speed of a server&apos;s first NIC. Set it on one device to try one slow NIC.</source>
        <translation>服务器第一块网卡的速度。在单台设备上设置即可模拟一块慢网卡。</translation>
    </message>
    <message>
        <source>Slowest GPU</source>
        <translation>最慢的 GPU</translation>
    </message>
    <message>
        <source>The speed of a server&apos;s slowest GPU, which its whole job waits for.</source>
        <translation>服务器中最慢 GPU 的速度，整个作业都要等它。</translation>
    </message>
    <message>
        <source>Subnet manager</source>
        <translation>子网管理器</translation>
    </message>
    <message>
        <source>Whether a device runs one. Turn it off for the fabric, and on for the two devices that do.</source>
        <translation>设备是否运行子网管理器。请对整个网络关闭，再对实际运行的两台设备开启。</translation>
    </message>
    <message>
        <source>InfiniBand</source>
        <translation>InfiniBand</translation>
    </message>
    <message>
        <source>Manager&apos;s priority</source>
        <translation>管理器优先级</translation>
    </message>
    <message>
        <source>Of the devices that run one, the highest becomes the master, and the others stand by.</source>
        <translation>在运行管理器的设备中，优先级最高者成为主管理器，其余为备用。</translation>
    </message>
    <message>
        <source>Partition key</source>
        <translation>分区键</translation>
    </message>
    <message>
        <source>The P_Key that a server&apos;s jobs use, such as 0x7fff. Only its low 15 bits count.</source>
        <translation>服务器上的作业使用的 P_Key，例如 0x7fff。只有低 15 位有效。</translation>
    </message>
    <message>
        <source>the default, 0x7fff</source>
        <translation>默认值 0x7fff</translation>
    </message>
    <message>
        <source>Full member</source>
        <translation>完全成员</translation>
    </message>
    <message>
        <source>Two limited members of a partition cannot talk to each other.</source>
        <translation>同一分区的两个受限成员不能互相通信。</translation>
    </message>
    <message>
        <source>Training&apos;s lane</source>
        <translation>训练的通道</translation>
    </message>
    <message>
        <source>The virtual lane to which the SL to VL map sends training&apos;s service level. Lane 15 drops it.</source>
        <translation>SL 到 VL 的映射将训练的服务级别送入的虚拟通道。通道 15 会将其丢弃。</translation>
    </message>
    <message>
        <source>Storage&apos;s lane</source>
        <translation>存储的通道</translation>
    </message>
    <message>
        <source>The same for storage. Each lane has credits of its own, so keep the two apart.</source>
        <translation>同上，用于存储。每个通道有各自的信用，因此应将两者分开。</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>信用</translation>
    </message>
    <message>
        <source>The receive buffer of one lane. It must hold a cable&apos;s round trip, or the cable stands idle.</source>
        <translation>一个通道的接收缓存。它必须容纳线缆一个往返的数据，否则线缆会空闲。</translation>
    </message>
    <message>
        <source>the port&apos;s share of the buffer</source>
        <translation>该端口分得的缓存</translation>
    </message>
    <message>
        <source>Head-of-queue lifetime</source>
        <translation>队首生存时间</translation>
    </message>
    <message>
        <source>A switch discards packets that wait this long for credits. 0 keeps them for ever.</source>
        <translation>交换机丢弃等待信用达到此时长的报文。0 表示永不丢弃。</translation>
    </message>
    <message>
        <source>Gateway</source>
        <translation>网关</translation>
    </message>
    <message>
        <source>How the servers&apos; NICs reach other subnets.</source>
        <translation>服务器的网卡如何访问其他子网。</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>运维</translation>
    </message>
    <message>
        <source>Management</source>
        <translation>管理</translation>
    </message>
    <message>
        <source>How people reach the devices. In band, they share the cables of the traffic that they are trying to mend.</source>
        <translation>人员如何访问设备。带内管理与待修复的流量共用线缆。</translation>
    </message>
    <message>
        <source>Time sync</source>
        <translation>时间同步</translation>
    </message>
    <message>
        <source>Logs and counters of different devices can be compared only as closely as their clocks agree.</source>
        <translation>不同设备的日志和计数器能比对到多精确，取决于其时钟有多一致。</translation>
    </message>
    <message>
        <source>Acceptance test</source>
        <translation>验收测试</translation>
    </message>
    <message>
        <source>What the fabric must pass before jobs run on it.</source>
        <translation>网络在运行作业之前必须通过的测试。</translation>
    </message>
    <message>
        <source>Counters watched</source>
        <translation>监控的计数器</translation>
    </message>
    <message>
        <source>What is collected for each port. On InfiniBand, waits for credits count as pauses.</source>
        <translation>为每个端口采集的内容。在 InfiniBand 上，等待信用计为暂停。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>What the tabs, the comparison and the report call this option.</source>
        <translation>此方案在标签页、对比和报告中的名称。</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Based on</source>
        <translation>基于</translation>
    </message>
    <message>
        <source>An earlier option. This one follows it wherever the two agree.</source>
        <translation>一个靠前的方案。两者一致之处，此方案会随其变化。</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Job placement</source>
        <translation>作业放置</translation>
    </message>
    <message>
        <source>Compact keeps a job&apos;s servers next to each other. Scattered shuffles them, as a busy scheduler does.</source>
        <translation>“紧凑”使作业的服务器彼此相邻。“分散”将其打乱，如同繁忙的调度器那样。</translation>
    </message>
    <message>
        <source>One-off cost</source>
        <translation>一次性成本</translation>
    </message>
    <message>
        <source>Migration work and licences, added to the capital cost.</source>
        <translation>迁移工程和许可证费用，计入资本支出。</translation>
    </message>
    <message>
        <source>Standby</source>
        <translation>灾备</translation>
    </message>
    <message>
        <source>Where work goes on if the whole site is lost. The study says what data it needs.</source>
        <translation>整个站点损毁时业务在何处继续。所需的数据由研究指定。</translation>
    </message>
    <message>
        <source>Disaster recovery</source>
        <translation>容灾</translation>
    </message>
    <message>
        <source>Standby region</source>
        <translation>灾备区域</translation>
    </message>
    <message>
        <source>Where the copy is kept. It is checked against the study&apos;s allowed regions.</source>
        <translation>副本的保存位置。将对照研究允许的区域进行检查。</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Standby GPUs</source>
        <translation>灾备 GPU</translation>
    </message>
    <message>
        <source>The GPUs that run there after a disaster.</source>
        <translation>灾难发生后在该处运行的 GPU。</translation>
    </message>
    <message>
        <source>as many as here</source>
        <translation>与本站点相同</translation>
    </message>
    <message>
        <source>Takeover time</source>
        <translation>接管时间</translation>
    </message>
    <message>
        <source>To declare the disaster, get the GPUs and start the software.</source>
        <translation>宣布灾难、获取 GPU 并启动软件所需的时间。</translation>
    </message>
    <message>
        <source>Restore rate</source>
        <translation>恢复速率</translation>
    </message>
    <message>
        <source>From the cloud&apos;s object store to the storage that its GPUs read.</source>
        <translation>从云对象存储到云上 GPU 所读取的存储。</translation>
    </message>
    <message>
        <source>Copy every</source>
        <translation>复制间隔</translation>
    </message>
    <message>
        <source>The time between copies of what has changed. At 0, changes stream.</source>
        <translation>两次复制变更数据之间的时间。为 0 时以流式复制变更。</translation>
    </message>
    <message>
        <source>Share of circuits</source>
        <translation>线路份额</translation>
    </message>
    <message>
        <source>The share of the active circuits&apos; usable rate that replication may take.</source>
        <translation>复制可占用的活动线路可用速率的比例。</translation>
    </message>
    <message>
        <source>Over GPU fabric</source>
        <translation>经 GPU 网络</translation>
    </message>
    <message>
        <source>Replication reaches the circuits through the switches that jobs use.</source>
        <translation>复制流量经作业所用的交换机到达线路。</translation>
    </message>
    <message>
        <source>Standby price</source>
        <translation>灾备站点价格</translation>
    </message>
    <message>
        <source>Its hardware. Left out, each GPU costs what one does here, with its network.</source>
        <translation>其硬件价格。留空时，每个 GPU 连同其网络按本站点的成本计。</translation>
    </message>
    <message>
        <source>pro rata</source>
        <translation>按比例</translation>
    </message>
    <message>
        <source>Standby rent</source>
        <translation>灾备站点租金</translation>
    </message>
    <message>
        <source>Each month: space, power and staff for an owned site, or reserved cloud capacity.</source>
        <translation>每月费用：自建站点的场地、电力和人员，或预留的云容量。</translation>
    </message>
    <message>
        <source>Price per GB kept</source>
        <translation>存储每 GB 价格</translation>
    </message>
    <message>
        <source>What the cloud charges each month to keep the copy, in US dollars.</source>
        <translation>云服务商每月对保存副本收取的费用，以美元计。</translation>
    </message>
    <message>
        <source>Cloud GPU-hour</source>
        <translation>云上 GPU 小时价格</translation>
    </message>
    <message>
        <source>What the cloud charges after a disaster, in US dollars.</source>
        <translation>灾难发生后云服务商收取的费用，以美元计。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Servers and storage have NICs. The other roles are tiers of switches.</source>
        <translation>服务器和存储带有网卡。其他角色是交换机的各层。</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>型号/模型</translation>
    </message>
    <message>
        <source>An entry of the project&apos;s catalog, or of the built-in one.</source>
        <translation>项目产品目录或内置产品目录中的条目。</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>How many devices the group holds.</source>
        <translation>该组包含的设备数。</translation>
    </message>
    <message>
        <source>Where the devices stand. A file with one hall may leave it out.</source>
        <translation>设备所在的位置。只有一个机房的文件可省略。</translation>
    </message>
    <message>
        <source>Power feed</source>
        <translation>供电回路</translation>
    </message>
    <message>
        <source>A name, or A[even], B[odd] for part of the group. A device on A, B runs until it has lost both.</source>
        <translation>填一个名称，或用 A[even], B[odd] 指定组内的一部分。接在 A, B 上的设备要两路都断电才会停止。</translation>
    </message>
    <message>
        <source>Shared risks</source>
        <translation>共享风险</translation>
    </message>
    <message>
        <source>Rack</source>
        <translation>机柜</translation>
    </message>
    <message>
        <source>A name, or R1[0-3], R2[4-7], or R[each 4]. All with the same name fails together, in any group.</source>
        <translation>填一个名称，或 R1[0-3], R2[4-7]，或 R[each 4]。同名者无论属于哪个组都会同时故障。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>The group at one end.</source>
        <translation>一端的设备组。</translation>
    </message>
    <message>
        <source>Wiring</source>
        <translation>布线</translation>
    </message>
    <message>
        <source>To</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>The group at the other end.</source>
        <translation>另一端的设备组。</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>连接方式</translation>
    </message>
    <message>
        <source>Rail gives each NIC position a leaf of its own. Top of rack puts all of a server&apos;s NICs on one leaf. Mesh joins every member to every member.</source>
        <translation>“轨道”为每个网卡位置分配独立的 Leaf。“柜顶”将一台服务器的所有网卡接到同一台 Leaf。“全互连”将每个成员与每个成员相连。</translation>
    </message>
    <message>
        <source>Cables per pair</source>
        <translation>每对线缆数</translation>
    </message>
    <message>
        <source>Parallel cables between each two joined devices.</source>
        <translation>每两台相连设备之间的并行线缆。</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>分块数</translation>
    </message>
    <message>
        <source>Cuts both groups into this many runs, and joins only like with like: pods.</source>
        <translation>将两个组各切成这么多段，只连接对应的段，即 Pod。</translation>
    </message>
    <message>
        <source>Planes</source>
        <translation>平面数</translation>
    </message>
    <message>
        <source>Joins two devices only if their numbers are equal modulo this.</source>
        <translation>仅当两台设备的编号对此值取模相等时才连接。</translation>
    </message>
    <message>
        <source>Leaves per NIC</source>
        <translation>每网卡 Leaf 数</translation>
    </message>
    <message>
        <source>With 2, leaves work in pairs and each NIC has a cable to both.</source>
        <translation>为 2 时，Leaf 成对工作，每块网卡与两者各连一根线缆。</translation>
    </message>
    <message>
        <source>Cables</source>
        <translation>线缆</translation>
    </message>
    <message>
        <source>One cable for each pair of device numbers, counted from 0.</source>
        <translation>每对设备编号对应一根线缆，编号从 0 开始。</translation>
    </message>
    <message>
        <source>The rate of each cable, in each direction.</source>
        <translation>每根线缆在每个方向上的速率。</translation>
    </message>
    <message>
        <source>the slower port; a NIC&apos;s ports share its rate</source>
        <translation>较慢的端口；网卡的各端口分享其速率</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Light takes 4.9 µs for each kilometre of fibre.</source>
        <translation>光每经过一公里光纤需要 4.9 µs。</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Overlay</translation>
    </message>
    <message>
        <source>Routed and EVPN use every cable. A VLAN or OTV forwards on one, and all three overlays join flood domains.</source>
        <translation>三层路由和 EVPN 使用每根线缆。VLAN 或 OTV 只在一根上转发，且三种 Overlay 都会连通泛洪域。</translation>
    </message>
    <message>
        <source>Forwarding</source>
        <translation>转发</translation>
    </message>
    <message>
        <source>Depolarised</source>
        <translation>去极化</translation>
    </message>
    <message>
        <source>Spreads OTV&apos;s tunnel over all cables between the two elected edge devices.</source>
        <translation>将 OTV 隧道分散到两台当选边缘设备之间的所有线缆上。</translation>
    </message>
    <message>
        <source>Aggregated</source>
        <translation>聚合</translation>
    </message>
    <message>
        <source>Parallel cables form one link (LAG): spanning tree blocks none of them, and flows are always hashed onto them.</source>
        <translation>并行线缆组成一条链路（LAG）：生成树不会阻塞其中任何一根，且流始终按哈希分配到各线缆。</translation>
    </message>
    <message>
        <source>Lossless</source>
        <translation>无损</translation>
    </message>
    <message>
        <source>Pauses cross a lossless cable. A lossy one stops them, and drops packets instead.</source>
        <translation>暂停可跨越无损线缆。有损线缆会阻断暂停，改为丢包。</translation>
    </message>
    <message>
        <source>The share of packets lost on each cable, which must be sent again.</source>
        <translation>每根线缆上丢失并须重传的报文比例。</translation>
    </message>
    <message>
        <source>Optics</source>
        <translation>光模块</translation>
    </message>
    <message>
        <source>One at each end of each cable. They add their price and power, and their reach and rate are checked.</source>
        <translation>每根线缆两端各一个。计入其价格和功率，并检查其传输距离和速率。</translation>
    </message>
    <message>
        <source>chosen, or in the price</source>
        <translation>自动选择，或已含在价格中</translation>
    </message>
    <message>
        <source>Price per cable</source>
        <translation>每根线缆价格</translation>
    </message>
    <message>
        <source>One cable. Include the optics at both ends only if the bundle names none.</source>
        <translation>一根线缆的价格。仅当线缆束未指定光模块时，才将两端的光模块计入。</translation>
    </message>
    <message>
        <source>Monthly lease</source>
        <translation>月租</translation>
    </message>
    <message>
        <source>Rent for the whole bundle, such as dark fibre.</source>
        <translation>整个线缆束的租金，例如裸光纤。</translation>
    </message>
    <message>
        <source>The ducts that the cables run through, or east[0-3], west[4-7] for part of the bundle. A cut of any of its ducts takes a cable down.</source>
        <translation>线缆所经过的管道，或用 east[0-3], west[4-7] 指定线缆束的一部分。线缆所经的任一管道被挖断，它都会中断。</translation>
    </message>
    <message>
        <source>Faulty cables</source>
        <translation>有缺陷的线缆</translation>
    </message>
    <message>
        <source>One cable for each pair of device numbers, counted from 0. They stay in use.</source>
        <translation>每对设备编号对应一根线缆，编号从 0 开始。它们仍在使用。</translation>
    </message>
    <message>
        <source>Their speed</source>
        <translation>其速度</translation>
    </message>
    <message>
        <source>What a faulty cable keeps of its rate.</source>
        <translation>有缺陷的线缆仍保有的速率比例。</translation>
    </message>
    <message>
        <source>Their packet loss</source>
        <translation>其丢包率</translation>
    </message>
    <message>
        <source>The share of packets that a faulty cable loses, if that is more than the rest do.</source>
        <translation>有缺陷的线缆丢失的报文比例（高于其余线缆时适用）。</translation>
    </message>
    <message>
        <source>Their flaps a day</source>
        <translation>其每天闪断次数</translation>
    </message>
    <message>
        <source>How often a faulty cable goes down and comes back. Reliability says for how long.</source>
        <translation>有缺陷的线缆断开又恢复的频率。时长在“可靠性”中设定。</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Shown on the canvas and in drawings.</source>
        <translation>显示在画布和拓扑图中。</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>The title of the study and of its report.</source>
        <translation>研究及其报告的标题。</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>研究</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Printed under the report&apos;s title.</source>
        <translation>印在报告标题下方。</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>The report&apos;s page size.</source>
        <translation>报告的页面大小。</translation>
    </message>
    <message>
        <source>Prepared for</source>
        <translation>呈送</translation>
    </message>
    <message>
        <source>Notes for the reader</source>
        <translation>致读者</translation>
    </message>
    <message>
        <source>A chapter of your own in the report.</source>
        <translation>报告中由您自己撰写的一章。</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>徽标</translation>
    </message>
    <message>
        <source>A PNG file in Base64, printed beside the report&apos;s title.</source>
        <translation>Base64 编码的 PNG 文件，印在报告标题旁。</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>省略</translation>
    </message>
    <message>
        <source>Sections that the report goes without.</source>
        <translation>报告中不包含的章节。</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>As the decision page should put it.</source>
        <translation>按决策页上应有的措辞填写。</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>The options to choose among.</source>
        <translation>供选择的方案。</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Prefer the best</source>
        <translation>优选指标</translation>
    </message>
    <message>
        <source>The figure that ranks the options which meet every requirement.</source>
        <translation>用于对满足所有要求的方案排名的指标。</translation>
    </message>
    <message>
        <source>the first listed</source>
        <translation>列在最前者</translation>
    </message>
    <message>
        <source>Too close to call</source>
        <translation>难分高下</translation>
    </message>
    <message>
        <source>A lead smaller than this is reported as no lead.</source>
        <translation>小于此值的领先按无领先报告。</translation>
    </message>
    <message>
        <source>Up front</source>
        <translation>前期投入</translation>
    </message>
    <message>
        <source>The most capital that may be spent. An option that needs more is ruled out.</source>
        <translation>资本支出的上限。需要更多的方案会被排除。</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>预算</translation>
    </message>
    <message>
        <source>Each month</source>
        <translation>每月</translation>
    </message>
    <message>
        <source>The most that may be spent on circuits, leases and transfer.</source>
        <translation>线路、租赁和传输支出的上限。</translation>
    </message>
    <message>
        <source>On top of</source>
        <translation>增量基准</translation>
    </message>
    <message>
        <source>An option that is paid for already, such as today&apos;s. Only what an option costs beyond it counts.</source>
        <translation>已付费的方案，例如现状。只计算各方案超出它的成本。</translation>
    </message>
    <message>
        <source>Only one of</source>
        <translation>只能选其一</translation>
    </message>
    <message>
        <source>Options whose changes exclude each other. No design may hold two of them, and no later question may pick a second.</source>
        <translation>变更互斥的方案。任何设计都不能同时包含其中两个，后续问题也不能再选第二个。</translation>
    </message>
    <message>
        <source>no such choice</source>
        <translation>无此类选择</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>One of the figures that rank the options together.</source>
        <translation>共同决定方案排名的指标之一。</translation>
    </message>
    <message>
        <source>Preference</source>
        <translation>偏好</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>How much it counts. The preferred figure counts 1, unless it is listed too.</source>
        <translation>它所占的分量。优选指标的权重为 1，除非它也列在此处。</translation>
    </message>
    <message>
        <source>Assumption</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>A number&apos;s path, such as study.jobs.train.bytes or bundles.between.length_m. For a series, its peak.</source>
        <translation>数值的路径，例如 study.jobs.train.bytes 或 bundles.between.length_m。对于序列，指其峰值。</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>As in</source>
        <translation>所属方案</translation>
    </message>
    <message>
        <source>The option whose value is meant. It varies in every option that shares that value.</source>
        <translation>指哪个方案中的值。共用该值的每个方案都会随之变化。</translation>
    </message>
    <message>
        <source>the first that has it</source>
        <translation>第一个含有它的方案</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>The least that is plausible, in the unit that the key ends in.</source>
        <translation>合理的最小值，单位以键名后缀为准。</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>The most that is plausible, in the unit that the key ends in.</source>
        <translation>合理的最大值，单位以键名后缀为准。</translation>
    </message>
    <message>
        <source>How to measure it</source>
        <translation>测量方法</translation>
    </message>
    <message>
        <source>Your own method. The report prints it in place of the usual one.</source>
        <translation>您自己的方法。报告会以它代替常规方法。</translation>
    </message>
    <message>
        <source>A figure&apos;s path in the result, such as pause.worst_case_gpus.</source>
        <translation>指标在结果中的路径，例如 pause.worst_case_gpus。</translation>
    </message>
    <message>
        <source>Requirement</source>
        <translation>要求</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>不超过</translation>
    </message>
    <message>
        <source>In the unit that the figure&apos;s key ends in.</source>
        <translation>单位以指标的键名后缀为准。</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>不低于</translation>
    </message>
    <message>
        <source>never</source>
        <translation>永不</translation>
    </message>
    <message>
        <source>Server MTBF</source>
        <translation>服务器 MTBF</translation>
    </message>
    <message>
        <source>The mean time between faults of one server that stop its job.</source>
        <translation>单台服务器发生会使其作业停止的故障的平均间隔。</translation>
    </message>
    <message>
        <source>6,900 h for 8 GPUs</source>
        <translation>8 个 GPU 时为 6,900 小时</translation>
    </message>
    <message>
        <source>Failure rates</source>
        <translation>故障率</translation>
    </message>
    <message>
        <source>Switch MTBF</source>
        <translation>交换机 MTBF</translation>
    </message>
    <message>
        <source>The mean time between failures of one switch.</source>
        <translation>单台交换机的平均故障间隔。</translation>
    </message>
    <message>
        <source>Cable MTBF</source>
        <translation>线缆 MTBF</translation>
    </message>
    <message>
        <source>The mean time between failures of one cable or its optics.</source>
        <translation>单根线缆或其光模块的平均故障间隔。</translation>
    </message>
    <message>
        <source>Checkpoint time from</source>
        <translation>检查点耗时来源</translation>
    </message>
    <message>
        <source>With the storage path, the job&apos;s state is written over the cables that are drawn, and read back at each restart.</source>
        <translation>使用存储路径时，作业状态经所绘制的线缆写入，并在每次重启时回读。</translation>
    </message>
    <message>
        <source>Checkpoints</source>
        <translation>检查点</translation>
    </message>
    <message>
        <source>Checkpoint time</source>
        <translation>检查点耗时</translation>
    </message>
    <message>
        <source>How long a job stands still to save its state. It also stands in where an option has no path to storage.</source>
        <translation>作业为保存状态而停顿的时长。方案没有存储路径时也使用此值。</translation>
    </message>
    <message>
        <source>Checkpoint size</source>
        <translation>检查点大小</translation>
    </message>
    <message>
        <source>Weights and optimiser state. A job with no model is taken to have a parameter for every 2 bytes of its message.</source>
        <translation>权重和优化器状态。未指定模型的作业，假定其消息每 2 字节对应一个参数。</translation>
    </message>
    <message>
        <source>14 bytes a parameter</source>
        <translation>每参数 14 字节</translation>
    </message>
    <message>
        <source>Disk rate</source>
        <translation>磁盘速率</translation>
    </message>
    <message>
        <source>What one storage server can write or read.</source>
        <translation>一台存储服务器的写入或读取速率。</translation>
    </message>
    <message>
        <source>as fast as its NICs</source>
        <translation>与其网卡同速</translation>
    </message>
    <message>
        <source>Checkpoint every</source>
        <translation>检查点间隔</translation>
    </message>
    <message>
        <source>The training time between two checkpoints.</source>
        <translation>两个检查点之间的训练时间。</translation>
    </message>
    <message>
        <source>the best interval</source>
        <translation>最佳间隔</translation>
    </message>
    <message>
        <source>Restart time</source>
        <translation>重启时间</translation>
    </message>
    <message>
        <source>From a failure until the job runs again from its last checkpoint.</source>
        <translation>从故障发生到作业从上一个检查点恢复运行。</translation>
    </message>
    <message>
        <source>Spare servers</source>
        <translation>备用服务器</translation>
    </message>
    <message>
        <source>Bought beside those that are drawn and idle. With none free, a job waits for a repair.</source>
        <translation>在已绘制的空闲服务器之外另行购买。没有空闲的时，作业要等待维修。</translation>
    </message>
    <message>
        <source>as many as pay for themselves</source>
        <translation>以收回成本为限</translation>
    </message>
    <message>
        <source>Spares and repairs</source>
        <translation>备件和维修</translation>
    </message>
    <message>
        <source>Server repair</source>
        <translation>服务器维修</translation>
    </message>
    <message>
        <source>The mean time until a failed server is fit for use again.</source>
        <translation>故障服务器恢复可用所需的平均时间。</translation>
    </message>
    <message>
        <source>Tray swap</source>
        <translation>托盘更换</translation>
    </message>
    <message>
        <source>Where NVLink spans a rack that has no idle tray, a job waits this long for a spare to be fitted.</source>
        <translation>NVLink 覆盖整个机柜且没有空闲托盘时，作业要等这么久才能装上备用托盘。</translation>
    </message>
    <message>
        <source>Switch repair</source>
        <translation>交换机维修</translation>
    </message>
    <message>
        <source>A job that needs the switch waits this long. One that does not runs on what is left.</source>
        <translation>需要该交换机的作业要等待这么久。不需要它的作业在剩余网络上运行。</translation>
    </message>
    <message>
        <source>Cable repair</source>
        <translation>线缆维修</translation>
    </message>
    <message>
        <source>A job that needs the cable waits this long. One that does not runs on what is left.</source>
        <translation>需要该线缆的作业要等待这么久。不需要它的作业在剩余网络上运行。</translation>
    </message>
    <message>
        <source>Age of the hardware</source>
        <translation>硬件已用时长</translation>
    </message>
    <message>
        <source>At the start of the year that is studied.</source>
        <translation>在所研究年份的年初。</translation>
    </message>
    <message>
        <source>Early life and wear</source>
        <translation>早期失效和耗损</translation>
    </message>
    <message>
        <source>Failure rate when new</source>
        <translation>全新时的故障率</translation>
    </message>
    <message>
        <source>How many times as often new servers, switches and cables fail as settled ones.</source>
        <translation>新服务器、交换机和线缆的故障率是稳定期的多少倍。</translation>
    </message>
    <message>
        <source>Settling time</source>
        <translation>稳定时间</translation>
    </message>
    <message>
        <source>The extra failures of new hardware fall by 63% in each such time.</source>
        <translation>每经过这么长时间，新硬件的额外故障减少 63%。</translation>
    </message>
    <message>
        <source>Burn-in</source>
        <translation>老化测试</translation>
    </message>
    <message>
        <source>New hardware is tested for this long before it trains. The time counts as lost.</source>
        <translation>新硬件在投入训练前先测试这么久。这段时间计为损失。</translation>
    </message>
    <message>
        <source>Burn-in stress</source>
        <translation>老化测试强度</translation>
    </message>
    <message>
        <source>How many hours of service one hour of burn-in is worth in finding weak parts.</source>
        <translation>就发现薄弱部件而言，一小时老化测试相当于多少小时的正常运行。</translation>
    </message>
    <message>
        <source>Life of optics</source>
        <translation>光模块寿命</translation>
    </message>
    <message>
        <source>The age by which 63% of cables have lost an optic to wear.</source>
        <translation>63% 的线缆已有光模块因耗损而失效时的使用时长。</translation>
    </message>
    <message>
        <source>no wear</source>
        <translation>无耗损</translation>
    </message>
    <message>
        <source>Steepness of wear</source>
        <translation>耗损陡度</translation>
    </message>
    <message>
        <source>Weibull&apos;s shape. The higher it is, the closer together the optics wear out.</source>
        <translation>威布尔分布的形状参数。值越大，各光模块耗损失效的时间越集中。</translation>
    </message>
    <message>
        <source>Silent corruption every</source>
        <translation>静默数据损坏间隔</translation>
    </message>
    <message>
        <source>For one server. Llama 3 saw 6 cases on 2,048 servers in 54 days: one in 442,000 hours.</source>
        <translation>针对单台服务器。Llama 3 在 2,048 台服务器上 54 天内出现 6 例，即每 442,000 小时一例。</translation>
    </message>
    <message>
        <source>Corruption and flaps</source>
        <translation>数据损坏和闪断</translation>
    </message>
    <message>
        <source>Found after</source>
        <translation>发现用时</translation>
    </message>
    <message>
        <source>All that was trained since the wrong result is rolled back.</source>
        <translation>错误结果之后训练的内容全部回滚。</translation>
    </message>
    <message>
        <source>A cable flaps every</source>
        <translation>线缆闪断间隔</translation>
    </message>
    <message>
        <source>For any one cable. A bundle can name cables that flap more often.</source>
        <translation>针对任意一根线缆。线缆束可指定闪断更频繁的线缆。</translation>
    </message>
    <message>
        <source>Down for</source>
        <translation>断开时长</translation>
    </message>
    <message>
        <source>How long a cable stays down in one flap.</source>
        <translation>一次闪断中线缆保持断开的时长。</translation>
    </message>
    <message>
        <source>Power feed MTBF</source>
        <translation>供电回路 MTBF</translation>
    </message>
    <message>
        <source>The mean time between losses of one feed, or one other shared risk, that the design names.</source>
        <translation>设计中指明的一条供电回路或一项其他共享风险的平均故障间隔。</translation>
    </message>
    <message>
        <source>5 years</source>
        <translation>5 年</translation>
    </message>
    <message>
        <source>Feed repair</source>
        <translation>供电回路维修</translation>
    </message>
    <message>
        <source>Until the power is back.</source>
        <translation>直到恢复供电。</translation>
    </message>
    <message>
        <source>Rack MTBF</source>
        <translation>机柜 MTBF</translation>
    </message>
    <message>
        <source>The mean time between losses of one rack that a group names.</source>
        <translation>设备组所指定的单个机柜的平均故障间隔。</translation>
    </message>
    <message>
        <source>25 years</source>
        <translation>25 年</translation>
    </message>
    <message>
        <source>Rack repair</source>
        <translation>机柜维修</translation>
    </message>
    <message>
        <source>Until the rack is back.</source>
        <translation>直到机柜恢复。</translation>
    </message>
    <message>
        <source>Fibre route MTBF</source>
        <translation>光缆路由 MTBF</translation>
    </message>
    <message>
        <source>The mean time between cuts of one route that a bundle names.</source>
        <translation>线缆束所指定的单条路由的平均断缆间隔。</translation>
    </message>
    <message>
        <source>Route repair</source>
        <translation>路由维修</translation>
    </message>
    <message>
        <source>Until the fibres are spliced.</source>
        <translation>直到光纤熔接完成。</translation>
    </message>
    <message>
        <source>Hall MTBF</source>
        <translation>机房 MTBF</translation>
    </message>
    <message>
        <source>The mean time between losses of the power or cooling of one hall.</source>
        <translation>一个机房失去供电或制冷的平均间隔。</translation>
    </message>
    <message>
        <source>Hall repair</source>
        <translation>机房维修</translation>
    </message>
    <message>
        <source>Until the hall is back.</source>
        <translation>直到机房恢复。</translation>
    </message>
    <message>
        <source>Years to simulate</source>
        <translation>模拟年数</translation>
    </message>
    <message>
        <source>Years of random failures show how far one year can stray.</source>
        <translation>多年的随机故障显示单个年份可能偏离多远。</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>Data to protect</source>
        <translation>要保护的数据</translation>
    </message>
    <message>
        <source>Data sets, weights and checkpoints. At 0, the loss of the site is not studied.</source>
        <translation>数据集、权重和检查点。为 0 时不研究站点损毁。</translation>
    </message>
    <message>
        <source>Loss of the site</source>
        <translation>站点损毁</translation>
    </message>
    <message>
        <source>Written each day</source>
        <translation>每天写入量</translation>
    </message>
    <message>
        <source>New and changed data that a standby must be sent, spread evenly over the day.</source>
        <translation>须发往灾备站点的新增和变更数据，在一天内均匀分布。</translation>
    </message>
    <message>
        <source>Allowed regions</source>
        <translation>允许的区域</translation>
    </message>
    <message>
        <source>Where the data may be kept, parted by commas: eu-central-1, Hamburg. eu-* allows every name that starts so.</source>
        <translation>数据可保存的位置，以英文逗号分隔：eu-central-1, Hamburg。eu-* 允许所有以此开头的名称。</translation>
    </message>
    <message>
        <source>anywhere</source>
        <translation>任何地方</translation>
    </message>
    <message>
        <source>Years between losses</source>
        <translation>损毁间隔年数</translation>
    </message>
    <message>
        <source>How rare a fire or flood that takes the site is. It weighs the cost.</source>
        <translation>摧毁站点的火灾或水灾有多罕见。用于对成本加权。</translation>
    </message>
    <message>
        <source>Time to rebuild</source>
        <translation>重建时间</translation>
    </message>
    <message>
        <source>Until the site runs again.</source>
        <translation>直到站点恢复运行。</translation>
    </message>
    <message>
        <source>Cost of an hour down</source>
        <translation>每小时停机成本</translation>
    </message>
    <message>
        <source>Lost revenue and penalties, on top of the value of the idle GPUs.</source>
        <translation>闲置 GPU 的价值之外的收入损失和违约金。</translation>
    </message>
    <message>
        <source>GPUs at the peak</source>
        <translation>峰值所需 GPU</translation>
    </message>
    <message>
        <source>What the service needs of the servers that no job takes. At 0, there is none.</source>
        <translation>服务需要从未被作业占用的服务器获得的数量。为 0 时表示没有该服务。</translation>
    </message>
    <message>
        <source>Inference</source>
        <translation>推理</translation>
    </message>
    <message>
        <source>GPUs in a replica</source>
        <translation>每副本 GPU 数</translation>
    </message>
    <message>
        <source>One copy of the model. Only whole replicas serve.</source>
        <translation>副本即模型的一份拷贝。只有完整的副本才能提供服务。</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU 数</translation>
    </message>
    <message>
        <source>Rounded up to whole servers, the same number in each hall.</source>
        <translation>向上取整为整台服务器，各机房数量相同。</translation>
    </message>
    <message>
        <source>as drawn</source>
        <translation>同当前设计</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>站点</translation>
    </message>
    <message>
        <source>Halls</source>
        <translation>机房数</translation>
    </message>
    <message>
        <source>Every two halls are joined directly.</source>
        <translation>每两个机房之间都直接相连。</translation>
    </message>
    <message>
        <source>Between halls</source>
        <translation>机房之间</translation>
    </message>
    <message>
        <source>The length of the fibre between any two halls.</source>
        <translation>任意两个机房之间的光纤长度。</translation>
    </message>
    <message>
        <source>as drawn, or 500 m</source>
        <translation>同当前设计，或 500 m</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Network budget</source>
        <translation>网络预算</translation>
    </message>
    <message>
        <source>The most that switches, cables and optics may cost.</source>
        <translation>交换机、线缆和光模块的成本上限。</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>限制</translation>
    </message>
    <message>
        <source>Monthly budget</source>
        <translation>月度预算</translation>
    </message>
    <message>
        <source>The most that circuits and transfer may cost.</source>
        <translation>线路和传输的成本上限。</translation>
    </message>
    <message>
        <source>Meet the requirements</source>
        <translation>满足要求</translation>
    </message>
    <message>
        <source>A design must meet the requirements of all of the study&apos;s questions.</source>
        <translation>设计必须满足研究中所有问题的要求。</translation>
    </message>
    <message>
        <source>Switch models</source>
        <translation>交换机型号</translation>
    </message>
    <message>
        <source>Entries of the project&apos;s catalog, or of the built-in one.</source>
        <translation>项目产品目录或内置产品目录中的条目。</translation>
    </message>
    <message>
        <source>all that are fast enough</source>
        <translation>所有足够快的型号</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>可选项</translation>
    </message>
    <message>
        <source>Whether InfiniBand switches are tried too.</source>
        <translation>是否同时尝试 InfiniBand 交换机。</translation>
    </message>
    <message>
        <source>Three tiers</source>
        <translation>三层组网</translation>
    </message>
    <message>
        <source>Whether three tiers are tried where two would do.</source>
        <translation>两层即可时，是否仍尝试三层。</translation>
    </message>
    <message>
        <source>Oversubscription up to</source>
        <translation>收敛比上限</translation>
    </message>
    <message>
        <source>Each whole ratio from 1 to this is tried.</source>
        <translation>尝试从 1 到此值的每个整数比。</translation>
    </message>
    <message>
        <source>Cables between halls up to</source>
        <translation>机房间线缆数上限</translation>
    </message>
    <message>
        <source>From each top switch to each other hall: 1, 2, 4 and so on.</source>
        <translation>从每台顶层交换机到其他每个机房：1、2、4，依此类推。</translation>
    </message>
    <message>
        <source>Flowlet balancing</source>
        <translation>Flowlet 均衡</translation>
    </message>
    <message>
        <source>Tried where the switches offer it.</source>
        <translation>在交换机支持时尝试。</translation>
    </message>
    <message>
        <source>Spraying</source>
        <translation>逐包喷洒</translation>
    </message>
    <message>
        <source>Tried where the switches and NICs offer it.</source>
        <translation>在交换机和网卡支持时尝试。</translation>
    </message>
    <message>
        <source>Adaptive routing</source>
        <translation>自适应路由</translation>
    </message>
    <message>
        <source>Least trials</source>
        <translation>最少试验次数</translation>
    </message>
    <message>
        <source>Hashes and scattered placements are luck. They are drawn at least this often, and until the mean settles.</source>
        <translation>哈希和分散放置取决于运气。至少抽样这么多次，直到平均值稳定。</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>试验次数</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Chooses the draws after the first trials. It moves a figure by about 1% at most.</source>
        <translation>决定最初几次试验之后的抽样。对数值的影响至多约 1%。</translation>
    </message>
    <message>
        <source>Names the job&apos;s figures, as in jobs.train.step_s.</source>
        <translation>用于命名作业的指标，如 jobs.train.step_s。</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Jobs take whole free servers, in the order listed.</source>
        <translation>作业按列出的顺序占用整台空闲服务器。</translation>
    </message>
    <message>
        <source>all that are free</source>
        <translation>所有空闲的</translation>
    </message>
    <message>
        <source>Keeps the job inside one hall.</source>
        <translation>将作业限制在一个机房内。</translation>
    </message>
    <message>
        <source>any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Places the job by hand, in the order of its ring: gpu-a[0-15], gpu-b[3], gpu-c.</source>
        <translation>按环的顺序手动放置作业：gpu-a[0-15], gpu-b[3], gpu-c。</translation>
    </message>
    <message>
        <source>as the option places it</source>
        <translation>按方案的放置方式</translation>
    </message>
    <message>
        <source>With a model, the job&apos;s collectives and compute time are worked out from it.</source>
        <translation>指定模型后，作业的集合通信和计算时间由模型推算。</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>工作负载</translation>
    </message>
    <message>
        <source>Collective</source>
        <translation>集合通信</translation>
    </message>
    <message>
        <source>The exchange that ends each step.</source>
        <translation>每步结束时的数据交换。</translation>
    </message>
    <message>
        <source>Message size</source>
        <translation>消息大小</translation>
    </message>
    <message>
        <source>The size as nccl-tests counts it.</source>
        <translation>按 nccl-tests 的口径计算的大小。</translation>
    </message>
    <message>
        <source>Compute per step</source>
        <translation>每步计算时间</translation>
    </message>
    <message>
        <source>The time that a step takes with no communication.</source>
        <translation>不含通信时一步所需的时间。</translation>
    </message>
    <message>
        <source>Billions of parameters</source>
        <translation>参数量（十亿）</translation>
    </message>
    <message>
        <source>All of the model&apos;s parameters.</source>
        <translation>模型的全部参数。</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>层数</translation>
    </message>
    <message>
        <source>The transformer&apos;s layers.</source>
        <translation>Transformer 的层数。</translation>
    </message>
    <message>
        <source>Hidden size</source>
        <translation>隐藏层维度</translation>
    </message>
    <message>
        <source>The width of a layer.</source>
        <translation>一层的宽度。</translation>
    </message>
    <message>
        <source>Experts</source>
        <translation>专家数</translation>
    </message>
    <message>
        <source>In each layer; 1 for a dense model.</source>
        <translation>每层的数量；稠密模型为 1。</translation>
    </message>
    <message>
        <source>Experts per token</source>
        <translation>每 token 专家数</translation>
    </message>
    <message>
        <source>How many of them each token visits.</source>
        <translation>每个 token 访问的专家数。</translation>
    </message>
    <message>
        <source>Billions active</source>
        <translation>激活参数量（十亿）</translation>
    </message>
    <message>
        <source>The parameters that one token uses.</source>
        <translation>一个 token 用到的参数。</translation>
    </message>
    <message>
        <source>Sequence length</source>
        <translation>序列长度</translation>
    </message>
    <message>
        <source>Tokens in one sequence.</source>
        <translation>一个序列中的 token 数。</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>批大小</translation>
    </message>
    <message>
        <source>Sequences in one step, over the whole job.</source>
        <translation>整个作业一步处理的序列数。</translation>
    </message>
    <message>
        <source>Billions of tokens</source>
        <translation>token 数（十亿）</translation>
    </message>
    <message>
        <source>How many tokens the whole run trains on.</source>
        <translation>整个训练过程使用的 token 数。</translation>
    </message>
    <message>
        <source>Kernel efficiency</source>
        <translation>内核效率</translation>
    </message>
    <message>
        <source>The share of their peak that the GPUs reach while they compute.</source>
        <translation>GPU 计算时达到其峰值的比例。</translation>
    </message>
    <message>
        <source>Tensor parallel</source>
        <translation>张量并行</translation>
    </message>
    <message>
        <source>Neighbouring GPUs that share each layer.</source>
        <translation>共同分担每一层的相邻 GPU。</translation>
    </message>
    <message>
        <source>Pipeline parallel</source>
        <translation>流水线并行</translation>
    </message>
    <message>
        <source>Stages that the layers are cut into. Data parallelism takes the rest of the GPUs.</source>
        <translation>各层被切分成的阶段数。其余 GPU 用于数据并行。</translation>
    </message>
    <message>
        <source>Expert parallel</source>
        <translation>专家并行</translation>
    </message>
    <message>
        <source>Data-parallel ranks that share out a layer&apos;s experts.</source>
        <translation>共同分担一层中各专家的数据并行 rank。</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>算法</translation>
    </message>
    <message>
        <source>Automatic picks ring or tree without seeing the fabric, as NCCL does. Hierarchical reduces inside each hall first.</source>
        <translation>“自动”与 NCCL 一样，不考虑网络而在环和树之间选择。“分层”先在每个机房内归约。</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>重叠</translation>
    </message>
    <message>
        <source>The share of the collective that can run behind compute. With a model, that is the gradients&apos; all-reduce.</source>
        <translation>集合通信中可被计算隐藏的比例。指定模型时，指梯度的 AllReduce。</translation>
    </message>
    <message>
        <source>Reads from storage</source>
        <translation>存储读取</translation>
    </message>
    <message>
        <source>What the whole job reads, all the time, from the option&apos;s storage groups.</source>
        <translation>整个作业持续从方案的存储组读取的速率。</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>存储</translation>
    </message>
    <message>
        <source>Checkpoint writes</source>
        <translation>检查点写入</translation>
    </message>
    <message>
        <source>What it writes to them in the background. Steps are timed while it does.</source>
        <translation>作业在后台向存储组写入的速率。单步耗时按写入进行时计算。</translation>
    </message>
    <message>
        <source>Transfer time factor</source>
        <translation>传输时间系数</translation>
    </message>
    <message>
        <source>Multiplies the time that grows with size. At 1 the prediction is unchanged.</source>
        <translation>与随大小增长的那部分时间相乘。为 1 时预测不变。</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>校准</translation>
    </message>
    <message>
        <source>Latency factor</source>
        <translation>时延系数</translation>
    </message>
    <message>
        <source>Multiplies the latency of the steps. At 1 the prediction is unchanged.</source>
        <translation>与各步骤的时延相乘。为 1 时预测不变。</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>The rule whose finding is accepted.</source>
        <translation>其发现项被接受的规则。</translation>
    </message>
    <message>
        <source>Waiver</source>
        <translation>豁免</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Why it is accepted. The report prints this.</source>
        <translation>接受它的原因。报告会将其印出。</translation>
    </message>
    <message>
        <source>Accepted by</source>
        <translation>接受人</translation>
    </message>
    <message>
        <source>Who answers for it. The report prints this.</source>
        <translation>对此负责的人。报告会将其印出。</translation>
    </message>
    <message>
        <source>The options in which the finding is accepted.</source>
        <translation>在哪些方案中接受该发现项。</translation>
    </message>
    <message>
        <source>all options</source>
        <translation>所有方案</translation>
    </message>
    <message>
        <source>What it covers</source>
        <translation>适用范围</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Such as bundles.between, groups.leaf-a[2], jobs.train or fabric. A finding that names any other place is not waived.</source>
        <translation>例如 bundles.between、groups.leaf-a[2]、jobs.train 或 fabric。涉及任何其他位置的发现项不予豁免。</translation>
    </message>
    <message>
        <source>Up to</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>A finding that grows graver than this is no longer waived.</source>
        <translation>发现项的严重程度超过此级别后不再豁免。</translation>
    </message>
</context>
<context>
    <name>model/study</name>
    <message>
        <source>Traffic</source>
        <translation>流量</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>None: one collective</source>
        <translation>无：单次集合通信</translation>
    </message>
    <message>
        <source>Another model</source>
        <translation>其他模型</translation>
    </message>
    <message>
        <source>All-reduce</source>
        <translation>AllReduce</translation>
    </message>
    <message>
        <source>All-gather</source>
        <translation>AllGather</translation>
    </message>
    <message>
        <source>Reduce-scatter</source>
        <translation>ReduceScatter</translation>
    </message>
    <message>
        <source>All-to-all</source>
        <translation>AllToAll</translation>
    </message>
    <message>
        <source>Broadcast</source>
        <translation>广播</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>环</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>树</translation>
    </message>
    <message>
        <source>Hierarchical</source>
        <translation>分层</translation>
    </message>
    <message>
        <source>In-network</source>
        <translation>在网计算</translation>
    </message>
    <message>
        <source>The time typed here</source>
        <translation>此处输入的时间</translation>
    </message>
    <message>
        <source>The storage path as drawn</source>
        <translation>所绘制的存储路径</translation>
    </message>
    <message>
        <source>the report has no section called &quot;%1&quot;. %2</source>
        <translation>报告中没有名为“%1”的章节。%2</translation>
    </message>
    <message>
        <source>this is not a PNG file in Base64. Choose the logo in the Report view.</source>
        <translation>这不是 Base64 编码的 PNG 文件。请在“报告”视图中选择徽标。</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>How firm the answers are</source>
        <translation>答案的可靠程度</translation>
    </message>
    <message>
        <source>Total cost</source>
        <translation>总成本</translation>
    </message>
    <message>
        <source>What to measure first</source>
        <translation>应先测量什么</translation>
    </message>
    <message>
        <source>Migration steps</source>
        <translation>迁移步骤</translation>
    </message>
    <message>
        <source>Acceptance tests</source>
        <translation>验收测试</translation>
    </message>
    <message>
        <source>Cloud burst</source>
        <translation>云突发</translation>
    </message>
    <message>
        <source>Resilience</source>
        <translation>韧性</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Congestion in the lab</source>
        <translation>实验室中的拥塞</translation>
    </message>
    <message>
        <source>All figures</source>
        <translation>全部指标</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>发现项</translation>
    </message>
    <message>
        <source>Bill of materials</source>
        <translation>物料清单</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Too few ports</source>
        <translation>端口不足</translation>
    </message>
    <message>
        <source>The hardware does not offer this</source>
        <translation>硬件不支持此功能</translation>
    </message>
    <message>
        <source>RoCE with neither PFC nor DCQCN</source>
        <translation>RoCE 既无 PFC 也无 DCQCN</translation>
    </message>
    <message>
        <source>GPUs cannot reach each other</source>
        <translation>GPU 彼此不可达</translation>
    </message>
    <message>
        <source>Single point of failure</source>
        <translation>单点故障</translation>
    </message>
    <message>
        <source>Oversubscribed leaves</source>
        <translation>Leaf 存在带宽收敛</translation>
    </message>
    <message>
        <source>Layer 2 spans halls</source>
        <translation>二层跨机房</translation>
    </message>
    <message>
        <source>MTU too small</source>
        <translation>MTU 过小</translation>
    </message>
    <message>
        <source>PFC settings disagree</source>
        <translation>PFC 设置不一致</translation>
    </message>
    <message>
        <source>Pauses come before marks</source>
        <translation>暂停先于标记</translation>
    </message>
    <message>
        <source>Marks are ignored</source>
        <translation>标记被忽略</translation>
    </message>
    <message>
        <source>Headroom too small</source>
        <translation>Headroom 过小</translation>
    </message>
    <message>
        <source>No pause watchdog</source>
        <translation>没有暂停看门狗</translation>
    </message>
    <message>
        <source>Storage in the lossless class</source>
        <translation>存储位于无损类别</translation>
    </message>
    <message>
        <source>Markings not trusted</source>
        <translation>标记不被信任</translation>
    </message>
    <message>
        <source>Weak ECMP hash</source>
        <translation>ECMP 哈希过弱</translation>
    </message>
    <message>
        <source>Slow failure detection</source>
        <translation>故障检测过慢</translation>
    </message>
    <message>
        <source>No second way to the cloud</source>
        <translation>没有第二条上云路径</translation>
    </message>
    <message>
        <source>Job does not fit</source>
        <translation>作业容纳不下</translation>
    </message>
    <message>
        <source>Devices left unwired</source>
        <translation>设备未接线</translation>
    </message>
    <message>
        <source>Cables faster than their ports</source>
        <translation>线缆快于端口</translation>
    </message>
    <message>
        <source>Optics cannot drive the cables</source>
        <translation>光模块无法驱动线缆</translation>
    </message>
    <message>
        <source>InfiniBand wired to Ethernet</source>
        <translation>InfiniBand 接到以太网</translation>
    </message>
    <message>
        <source>Buffer too small</source>
        <translation>缓存过小</translation>
    </message>
    <message>
        <source>Too little marking</source>
        <translation>标记不足</translation>
    </message>
    <message>
        <source>Pauses can deadlock</source>
        <translation>暂停可能死锁</translation>
    </message>
    <message>
        <source>Jobs cross lossy cables</source>
        <translation>作业经过有损线缆</translation>
    </message>
    <message>
        <source>Long link needs larger buffers</source>
        <translation>长链路需要更大缓存</translation>
    </message>
    <message>
        <source>MACsec is not offered</source>
        <translation>不提供 MACsec</translation>
    </message>
    <message>
        <source>Algorithm not available</source>
        <translation>算法不可用</translation>
    </message>
    <message>
        <source>Missing prices</source>
        <translation>缺少价格</translation>
    </message>
    <message>
        <source>Servers hang on one leaf</source>
        <translation>服务器单归一台 Leaf</translation>
    </message>
    <message>
        <source>Only one spine forwards</source>
        <translation>只有一台 Spine 转发</translation>
    </message>
    <message>
        <source>Parallel cables are used badly</source>
        <translation>并行线缆使用不当</translation>
    </message>
    <message>
        <source>Job is scattered</source>
        <translation>作业分散</translation>
    </message>
    <message>
        <source>GPUDirect is off</source>
        <translation>GPUDirect 已关闭</translation>
    </message>
    <message>
        <source>NICs on the wrong PCIe root</source>
        <translation>网卡挂错 PCIe 根</translation>
    </message>
    <message>
        <source>PCIe slower than the NICs</source>
        <translation>PCIe 慢于网卡</translation>
    </message>
    <message>
        <source>Traffic that belongs on NVLink</source>
        <translation>本应走 NVLink 的流量</translation>
    </message>
    <message>
        <source>The model does not fit in memory</source>
        <translation>显存容纳不下模型</translation>
    </message>
    <message>
        <source>A slow NIC or GPU</source>
        <translation>慢网卡或慢 GPU</translation>
    </message>
    <message>
        <source>NICs that a job cannot use</source>
        <translation>作业无法使用的网卡</translation>
    </message>
    <message>
        <source>Hashes collide</source>
        <translation>哈希冲突</translation>
    </message>
    <message>
        <source>Fixed routes collide</source>
        <translation>固定路由冲突</translation>
    </message>
    <message>
        <source>Spraying over unequal paths</source>
        <translation>在不均等路径上喷洒</translation>
    </message>
    <message>
        <source>Packets arrive out of order</source>
        <translation>报文乱序到达</translation>
    </message>
    <message>
        <source>Static rate limits</source>
        <translation>静态限速</translation>
    </message>
    <message>
        <source>Senders use slow start</source>
        <translation>发送端使用慢启动</translation>
    </message>
    <message>
        <source>A switch unlike its peers</source>
        <translation>交换机与同级设备不一致</translation>
    </message>
    <message>
        <source>Unsound ETS shares</source>
        <translation>ETS 份额不合理</translation>
    </message>
    <message>
        <source>VLANs disagree</source>
        <translation>VLAN 不一致</translation>
    </message>
    <message>
        <source>Tunnel overhead</source>
        <translation>隧道开销</translation>
    </message>
    <message>
        <source>Switch of the wrong transport</source>
        <translation>交换机传输协议不符</translation>
    </message>
    <message>
        <source>No subnet manager</source>
        <translation>没有子网管理器</translation>
    </message>
    <message>
        <source>No standby subnet manager</source>
        <translation>没有备用子网管理器</translation>
    </message>
    <message>
        <source>Subnet managers tie for master</source>
        <translation>子网管理器主优先级并列</translation>
    </message>
    <message>
        <source>Partition keys keep servers apart</source>
        <translation>分区键使服务器隔离</translation>
    </message>
    <message>
        <source>Faulty SL to VL map</source>
        <translation>SL 到 VL 映射有误</translation>
    </message>
    <message>
        <source>No head-of-queue lifetime</source>
        <translation>没有队首生存时间</translation>
    </message>
    <message>
        <source>InfiniBand below its rate</source>
        <translation>InfiniBand 未达速率</translation>
    </message>
    <message>
        <source>Too few credits for the cable</source>
        <translation>信用不足以跑满线缆</translation>
    </message>
    <message>
        <source>No out-of-band management</source>
        <translation>没有带外管理</translation>
    </message>
    <message>
        <source>Clocks too far apart</source>
        <translation>时钟偏差过大</translation>
    </message>
    <message>
        <source>Weak or missing gateway</source>
        <translation>网关薄弱或缺失</translation>
    </message>
    <message>
        <source>No bandwidth acceptance test</source>
        <translation>没有带宽验收测试</translation>
    </message>
    <message>
        <source>Pauses or discards not watched</source>
        <translation>未监控暂停或丢弃</translation>
    </message>
    <message>
        <source>Circuit is not sold that way</source>
        <translation>线路无此规格在售</translation>
    </message>
    <message>
        <source>Slow failover to another circuit</source>
        <translation>线路故障切换过慢</translation>
    </message>
    <message>
        <source>Tunnels hold a circuit back</source>
        <translation>隧道限制了线路</translation>
    </message>
    <message>
        <source>Transit gateway has no price</source>
        <translation>中转网关未计价</translation>
    </message>
    <message>
        <source>Bursts exceed the month</source>
        <translation>突发总时长超过一个月</translation>
    </message>
    <message>
        <source>The circuits do not serve the burst</source>
        <translation>线路无法满足突发需求</translation>
    </message>
    <message>
        <source>Redundancy shares its fate</source>
        <translation>冗余部件共担风险</translation>
    </message>
    <message>
        <source>BFD misses an IP version</source>
        <translation>BFD 遗漏一种 IP 版本</translation>
    </message>
    <message>
        <source>Faulty cables in use</source>
        <translation>有缺陷的线缆仍在使用</translation>
    </message>
    <message>
        <source>No path for checkpoints</source>
        <translation>没有检查点路径</translation>
    </message>
    <message>
        <source>No standby</source>
        <translation>没有灾备站点</translation>
    </message>
    <message>
        <source>The standby gets no copy</source>
        <translation>灾备站点得不到副本</translation>
    </message>
    <message>
        <source>Replication rides the GPU fabric</source>
        <translation>复制流量走 GPU 网络</translation>
    </message>
    <message>
        <source>Replication crowds the burst</source>
        <translation>复制挤占突发带宽</translation>
    </message>
    <message>
        <source>Data may leave its region</source>
        <translation>数据可能离开其区域</translation>
    </message>
    <message>
        <source>Standby is too small</source>
        <translation>灾备站点过小</translation>
    </message>
    <message>
        <source>No spare capacity for inference</source>
        <translation>推理没有备用容量</translation>
    </message>
    <message>
        <source>No exchange rate</source>
        <translation>没有汇率</translation>
    </message>
    <message>
        <source>Go-back-N on cables that lose packets</source>
        <translation>在丢包线缆上使用 Go-Back-N</translation>
    </message>
    <message>
        <source>Checkpoints too rare or too frequent</source>
        <translation>检查点过疏或过密</translation>
    </message>
    <message>
        <source>New hardware is not burnt in</source>
        <translation>新硬件未经老化测试</translation>
    </message>
    <message>
        <source>Optics wear out</source>
        <translation>光模块耗损</translation>
    </message>
    <message>
        <source>Silent corruption is found late</source>
        <translation>静默数据损坏发现过晚</translation>
    </message>
    <message>
        <source>The hardware is taken to offer this</source>
        <translation>假定硬件支持此功能</translation>
    </message>
    <message>
        <source>An old default gives a wrong figure</source>
        <translation>旧的默认值导致数值错误</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a place. Write its kind and its name, as in bundles.between, groups.leaf-a[2], circuits.isp or jobs.train, or write fabric.</source>
        <translation>“%1”不是位置。请写出其类型和名称，如 bundles.between、groups.leaf-a[2]、circuits.isp 或 jobs.train，或写 fabric。</translation>
    </message>
    <message>
        <source>Reliability</source>
        <translation>可靠性</translation>
    </message>
    <message>
        <source>Economics</source>
        <translation>经济性</translation>
    </message>
    <message>
        <source>Waiver %1</source>
        <translation>豁免 %1</translation>
    </message>
    <message>
        <source>Range %1</source>
        <translation>范围 %1</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
</context>
<context>
    <name>panels/fields</name>
    <message>
        <source>Reset %1</source>
        <translation>重置%1</translation>
    </message>
    <message>
        <source>%1 is assumed</source>
        <translation>%1为假设值</translation>
    </message>
    <message>
        <source>Mark %1 as assumed</source>
        <translation>将%1标记为假设</translation>
    </message>
    <message>
        <source>Mark %1 as known</source>
        <translation>将%1标记为已知</translation>
    </message>
    <message>
        <source>%1 Click to go back to that (%2).</source>
        <translation>%1点击可恢复为该值（%2）。</translation>
    </message>
    <message>
        <source>This value is assumed, and the report says so. Click if it is known (%1).</source>
        <translation>此值为假设，报告中会注明。若为已知值，请点击（%1）。</translation>
    </message>
    <message>
        <source>Click to mark this value as assumed, for the report to list (%1).</source>
        <translation>点击可将此值标记为假设，以便在报告中列出（%1）。</translation>
    </message>
    <message>
        <source>Assumed.</source>
        <translation>假设值。</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>重命名 %1</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改%1</translation>
    </message>
    <message>
        <source>Type values as you would say them: 400G, 1.8 km, 16 GiB. Click ≈ to mark a value as assumed.</source>
        <translation>按日常写法输入值即可：400G、1.8 km、16 GiB。点击 ≈ 可将值标记为假设。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>及另外 %1 项</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Everything that refers to it follows a new name, in every option.</source>
        <translation>在所有方案中，引用它的对象都会随之使用新名称。</translation>
    </message>
    <message>
        <source>This no longer exists.</source>
        <translation>此项已不存在。</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>A limit on the figure, such as %1. An option beyond it is ruled out.</source>
        <translation>对该指标的限值，例如 %1。超出限值的方案会被排除。</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>多个值</translation>
    </message>
    <message>
        <source>The inherited value is %1.</source>
        <translation>继承的值为 %1。</translation>
    </message>
    <message>
        <source>%1 (inherited)</source>
        <translation>%1（继承）</translation>
    </message>
    <message>
        <source>In %1 this is %2.</source>
        <translation>在 %1 中此值为 %2。</translation>
    </message>
    <message>
        <source>Some of these differ from %1.</source>
        <translation>其中部分与 %1 不同。</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>All that are fast enough</source>
        <translation>所有足够快的型号</translation>
    </message>
    <message>
        <source>Not stated: as the built-in model, or else as needed</source>
        <translation>未说明：同内置型号，否则按需</translation>
    </message>
    <message>
        <source>All, and any that are added later</source>
        <translation>全部，包括以后添加的</translation>
    </message>
    <message>
        <source>%1, %2 × %3</source>
        <translation>%1，%2 × %3</translation>
    </message>
    <message>
        <source>%1 × %2, %3 buffer</source>
        <translation>%1 × %2，缓存 %3</translation>
    </message>
    <message>
        <source>%1, up to %2</source>
        <translation>%1，最远 %2</translation>
    </message>
    <message>
        <source>The number that is uncertain. A series, such as the burst&apos;s demand, is scaled by its peak.</source>
        <translation>不确定的数值。序列（如突发的需求）按其峰值缩放。</translation>
    </message>
    <message>
        <source>The least that is plausible.</source>
        <translation>合理的最小值。</translation>
    </message>
    <message>
        <source>The most that is plausible.</source>
        <translation>合理的最大值。</translation>
    </message>
    <message>
        <source>%1: too many to show. Paste a list to replace them.</source>
        <translation>%1：过多，无法显示。粘贴列表即可替换。</translation>
    </message>
    <message>
        <source>Type the samples, or paste them from a spreadsheet: 2; 6; 9; 4</source>
        <translation>输入采样值，或从电子表格粘贴：2; 6; 9; 4</translation>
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
        <translation>此项目中</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>内置</translation>
    </message>
    <message numerus="yes">
        <source>%n GPU</source>
        <comment>%n GPUs</comment>
        <translation>
            <numerusform>%n 个 GPU</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>panels/pages</name>
    <message>
        <source>Demand curve</source>
        <translation>需求曲线</translation>
    </message>
    <message>
        <source>Drag a point up or down, or double-click to add one. ← and → choose a point, ↑ and ↓ move it, Insert adds one and Delete removes it.</source>
        <translation>上下拖动一个点，或双击添加一个点。← 和 → 选择点，↑ 和 ↓ 移动点，Insert 添加点，Delete 删除点。</translation>
    </message>
    <message>
        <source>Sample %1 of %2, from %3: %4</source>
        <translation>第 %1 个采样点（共 %2 个），自 %3 起：%4</translation>
    </message>
    <message>
        <source>Change the demand</source>
        <translation>更改需求</translation>
    </message>
    <message>
        <source>Add a sample</source>
        <translation>添加采样点</translation>
    </message>
    <message>
        <source>Remove a sample</source>
        <translation>移除采样点</translation>
    </message>
    <message>
        <source>To the cloud</source>
        <translation>上云</translation>
    </message>
    <message>
        <source>From the cloud</source>
        <translation>从云端返回</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数点符号</translation>
    </message>
    <message>
        <source>Sample length</source>
        <translation>采样间隔</translation>
    </message>
    <message>
        <source>Link rate</source>
        <translation>链路速率</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Import demand</source>
        <translation>导入需求</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>As the file says</source>
        <translation>以文件为准</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Point: 1,234.5</source>
        <translation>句点：1,234.5</translation>
    </message>
    <message>
        <source>Comma: 1.234,5</source>
        <translation>逗号：1.234,5</translation>
    </message>
    <message>
        <source>&quot;In&quot; and &quot;out&quot; depend on the end that measured, so they are not guessed.</source>
        <translation>“入”和“出”取决于在哪一端测量，因此不作推测。</translation>
    </message>
    <message>
        <source>Demand</source>
        <translation>需求</translation>
    </message>
    <message>
        <source>Nothing to show yet.</source>
        <translation>尚无可显示的内容。</translation>
    </message>
    <message>
        <source>Bursts a month will fall to %1, since no more of this length fit.</source>
        <translation>每月突发次数将降至 %1，因为容纳不下更多这种时长的突发。</translation>
    </message>
    <message>
        <source>The cloud&apos;s charge for data is left out until you set the bursts a month.</source>
        <translation>在设定每月突发次数之前，不计入云服务商的数据费用。</translation>
    </message>
    <message>
        <source>To the cloud, Gbit/s</source>
        <translation>上云，Gbit/s</translation>
    </message>
    <message>
        <source>From the cloud, Gbit/s</source>
        <translation>从云端返回，Gbit/s</translation>
    </message>
    <message>
        <source>Requests a second</source>
        <translation>每秒请求数</translation>
    </message>
    <message>
        <source>Usable: %1</source>
        <translation>可用：%1</translation>
    </message>
    <message>
        <source>Marginal above %1</source>
        <translation>高于 %1 为勉强</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除%1</translation>
    </message>
    <message>
        <source>Working it out for %1…</source>
        <translation>正在为 %1 计算…</translation>
    </message>
    <message>
        <source>Add requirement</source>
        <translation>添加要求</translation>
    </message>
    <message>
        <source>Weigh another figure</source>
        <translation>加入另一项加权指标</translation>
    </message>
    <message>
        <source>Requirements</source>
        <translation>要求</translation>
    </message>
    <message>
        <source>Weighed preferences</source>
        <translation>加权偏好</translation>
    </message>
    <message>
        <source>A limit on one figure. An option that misses it is ruled out.</source>
        <translation>对某项指标的限值。不满足的方案会被排除。</translation>
    </message>
    <message>
        <source>Rank the options on several figures together. The preferred figure has a weight of 1.</source>
        <translation>综合多项指标对方案排名。优选指标的权重为 1。</translation>
    </message>
    <message>
        <source>Add a requirement</source>
        <translation>添加要求</translation>
    </message>
    <message>
        <source>Add a preference</source>
        <translation>添加偏好</translation>
    </message>
    <message>
        <source>Remove this requirement</source>
        <translation>移除此要求</translation>
    </message>
    <message>
        <source>Remove this preference</source>
        <translation>移除此偏好</translation>
    </message>
    <message>
        <source>Remove a requirement</source>
        <translation>移除要求</translation>
    </message>
    <message>
        <source>Remove a preference</source>
        <translation>移除偏好</translation>
    </message>
    <message>
        <source>Used by %1.</source>
        <translation>由 %1 使用。</translation>
    </message>
    <message>
        <source>No bundle uses this optic yet. Choose it as a bundle&apos;s Optics in the inspector.</source>
        <translation>尚无线缆束使用此光模块。请在属性面板中将其选为线缆束的“光模块”。</translation>
    </message>
    <message>
        <source>No group uses this model yet. Choose it as a group&apos;s Model in the inspector.</source>
        <translation>尚无设备组使用此型号。请在属性面板中将其选为设备组的“型号”。</translation>
    </message>
    <message>
        <source>The file %1</source>
        <translation>该文件%1</translation>
    </message>
    <message>
        <source>Choose above which series goes which way.</source>
        <translation>请在上方选择各序列的方向。</translation>
    </message>
    <message>
        <source>Choose the unit above.</source>
        <translation>请在上方选择单位。</translation>
    </message>
    <message>
        <source>Type the sample length above, as in &quot;5 min&quot;.</source>
        <translation>请在上方输入采样间隔，如“5 min”。</translation>
    </message>
    <message>
        <source>Choose the decimal mark above.</source>
        <translation>请在上方选择小数点符号。</translation>
    </message>
    <message>
        <source>Type the link&apos;s rate above, as in &quot;10G&quot;.</source>
        <translation>请在上方输入链路速率，例如“10G”。</translation>
    </message>
    <message>
        <source>Hours into the burst</source>
        <translation>突发开始后的小时数</translation>
    </message>
    <message>
        <source>Minutes into the burst</source>
        <translation>突发开始后的分钟数</translation>
    </message>
    <message>
        <source>Seconds into the burst</source>
        <translation>突发开始后的秒数</translation>
    </message>
    <message>
        <source>%1 requests a second</source>
        <translation>每秒 %1 个请求</translation>
    </message>
    <message>
        <source>%1: no data to protect yet</source>
        <translation>%1：尚无要保护的数据</translation>
    </message>
    <message>
        <source>%1: RPO %2, RTO %3</source>
        <translation>%1：RPO %2，RTO %3</translation>
    </message>
    <message>
        <source>%1: all data is lost with the site</source>
        <translation>%1：所有数据随站点一同丢失</translation>
    </message>
    <message>
        <source>%1: an estimated %2 paid and %3 lost</source>
        <translation>%1：估计支出 %2，损失 %3</translation>
    </message>
    <message>
        <source>%1: an estimated %2 paid, and a job cannot run</source>
        <translation>%1：估计支出 %2，且有作业无法运行</translation>
    </message>
    <message>
        <source>Resilience</source>
        <translation>韧性</translation>
    </message>
    <message>
        <source>What must outlive the site, and what inference needs. Each option has its own standby: set it in the inspector, with nothing selected.</source>
        <translation>站点损毁后必须留存的内容，以及推理的需求。每个方案有各自的灾备站点：在未选择任何对象时于属性面板中设置。</translation>
    </message>
    <message>
        <source>Standby</source>
        <translation>灾备</translation>
    </message>
    <message>
        <source>Spare</source>
        <translation>备用</translation>
    </message>
    <message>
        <source>Economics</source>
        <translation>经济性</translation>
    </message>
    <message>
        <source>How costs are added up, and what lost work is worth. Every default is an assumption.</source>
        <translation>成本如何累计，以及损失的工作价值多少。每个默认值都是假设。</translation>
    </message>
    <message>
        <source>By part</source>
        <translation>按组成</translation>
    </message>
    <message>
        <source>By option</source>
        <translation>按方案</translation>
    </message>
    <message>
        <source>%1: goodput %2, and %3 lost a year</source>
        <translation>%1：有效产出率 %2，每年损失 %3</translation>
    </message>
    <message>
        <source>No job runs in %1</source>
        <translation>%1 中没有作业运行</translation>
    </message>
    <message>
        <source>Use a published fleet&apos;s rates</source>
        <translation>使用公开集群的故障率</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Use the failure rates of %1</source>
        <translation>使用 %1 的故障率</translation>
    </message>
    <message>
        <source>Reliability</source>
        <translation>可靠性</translation>
    </message>
    <message>
        <source>How often parts fail and how long a job takes to recover. These set the work that is lost.</source>
        <translation>部件的故障频率，以及作业恢复所需的时间。它们决定损失的工作量。</translation>
    </message>
    <message>
        <source>By cause</source>
        <translation>按原因</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>按天</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>General</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>The report&apos;s title page, and the number of trials behind each figure.</source>
        <translation>报告的标题页，以及每项指标所依据的试验次数。</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>The designs that Explore tries. What is left out is as in the option that it starts from.</source>
        <translation>“探索”所尝试的设计。未填写的项与作为起点的方案相同。</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Answer, but too close to call</source>
        <translation>答案（但难分高下）</translation>
    </message>
    <message>
        <source>No recommendation</source>
        <translation>无推荐</translation>
    </message>
    <message>
        <source>Out of date: working it out again…</source>
        <translation>已过时：正在重新计算…</translation>
    </message>
    <message>
        <source>Working out the answer…</source>
        <translation>正在计算答案…</translation>
    </message>
    <message>
        <source>Cloud burst</source>
        <translation>云突发</translation>
    </message>
    <message>
        <source>The traffic that overflows to the cloud at peak. Each option&apos;s circuits must carry it.</source>
        <translation>峰值时溢出到云端的流量。每个方案的线路都必须能承载它。</translation>
    </message>
    <message>
        <source>%1 has no circuit to the cloud</source>
        <translation>%1 没有上云线路</translation>
    </message>
    <message>
        <source>%1 in %2: %3 served</source>
        <translation>%2：%1，承接 %3</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Read a CSV or JSON export of Grafana, Prometheus, CloudWatch or a spreadsheet. You can also drop it on this page.</source>
        <translation>读取 Grafana、Prometheus、CloudWatch 或电子表格导出的 CSV 或 JSON。也可将其拖放到此页。</translation>
    </message>
    <message>
        <source>Monitoring exports (*.csv *.tsv *.txt *.json);;All files (*)</source>
        <translation>监控导出文件 (*.csv *.tsv *.txt *.json);;所有文件 (*)</translation>
    </message>
    <message>
        <source>AWS&apos;s limits and prices</source>
        <translation>AWS 的限制和价格</translation>
    </message>
    <message>
        <source>Each circuit can set its own</source>
        <translation>每条线路可单独设置</translation>
    </message>
    <message>
        <source>%1, %2, at second hand. Field: %3.</source>
        <translation>%1，%2，转引。字段：%3。</translation>
    </message>
    <message>
        <source>%1, %2. Field: %3.</source>
        <translation>%1，%2。字段：%3。</translation>
    </message>
    <message>
        <source>No burst to study yet</source>
        <translation>尚无可研究的突发</translation>
    </message>
    <message>
        <source>Start from a typical curve and drag its points, import a monitoring export, or drop one on this page.</source>
        <translation>从典型曲线开始并拖动其各点，或导入监控导出文件，也可将文件拖放到此页。</translation>
    </message>
    <message>
        <source>Start a curve</source>
        <translation>新建曲线</translation>
    </message>
    <message>
        <source>Add a sample after this one</source>
        <translation>在其后添加采样点</translation>
    </message>
    <message>
        <source>Remove this sample</source>
        <translation>移除此采样点</translation>
    </message>
    <message>
        <source>Start a demand curve</source>
        <translation>新建需求曲线</translation>
    </message>
    <message>
        <source>Catalog</source>
        <translation>产品目录</translation>
    </message>
    <message>
        <source>Servers, switches and optics. The project keeps its own copy of each model that it uses.</source>
        <translation>服务器、交换机和光模块。项目会为所用的每个型号保留自己的副本。</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>型号</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>交换机</translation>
    </message>
    <message>
        <source>Optic or cable</source>
        <translation>光模块或线缆</translation>
    </message>
    <message>
        <source>Add model</source>
        <translation>添加型号</translation>
    </message>
    <message>
        <source>Copy this model</source>
        <translation>复制此型号</translation>
    </message>
    <message>
        <source>Remove this model from the project</source>
        <translation>从项目中移除此型号</translation>
    </message>
    <message>
        <source>Import a catalog file…</source>
        <translation>导入目录文件…</translation>
    </message>
    <message>
        <source>Import a catalog file</source>
        <translation>导入目录文件</translation>
    </message>
    <message>
        <source>Export this project&apos;s models…</source>
        <translation>导出此项目的型号…</translation>
    </message>
    <message>
        <source>Export this project&apos;s models</source>
        <translation>导出此项目的型号</translation>
    </message>
    <message>
        <source>Built-in models cannot be changed. A copy in the project can.</source>
        <translation>内置型号不能更改，但其在项目中的副本可以。</translation>
    </message>
    <message>
        <source>In this project</source>
        <translation>此项目中</translation>
    </message>
    <message>
        <source>Built-in servers</source>
        <translation>内置服务器</translation>
    </message>
    <message>
        <source>Built-in switches</source>
        <translation>内置交换机</translation>
    </message>
    <message>
        <source>Built-in optics and cables</source>
        <translation>内置光模块和线缆</translation>
    </message>
    <message>
        <source>Catalog files (*.json);;All files (*)</source>
        <translation>目录文件 (*.json);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>is the study itself. Choose another name.</source>
        <translation>是研究文件本身。请另选名称。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Copy into the project to edit</source>
        <translation>复制到项目中以便编辑</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1（副本）</translation>
    </message>
    <message>
        <source>Add model %1</source>
        <translation>添加型号 %1</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>The training jobs that run at the same time. Those that name their servers or a hall are placed first, and larger ones before smaller.</source>
        <translation>同时运行的训练作业。指定了服务器或机房的作业先放置，较大的先于较小的。</translation>
    </message>
    <message>
        <source>Add job</source>
        <translation>添加作业</translation>
    </message>
    <message>
        <source>Copy this job</source>
        <translation>复制此作业</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Remove this job, and the requirements on it</source>
        <translation>移除此作业及针对它的要求</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>all free GPUs</source>
        <translation>所有空闲 GPU</translation>
    </message>
    <message>
        <source>the servers that it lists</source>
        <translation>所列服务器</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU 数</translation>
    </message>
    <message>
        <source>In option %1</source>
        <translation>在方案 %1 中</translation>
    </message>
    <message>
        <source>Add job %1</source>
        <translation>添加作业 %1</translation>
    </message>
    <message>
        <source>Reorder the jobs</source>
        <translation>调整作业顺序</translation>
    </message>
    <message>
        <source>There are no jobs, so there is no step time to compare. Add one.</source>
        <translation>没有作业，因此没有可对比的单步耗时。请添加一个。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>%1 (assumed)</source>
        <translation>%1（假设）</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>What the report must decide. Of the options that meet every requirement and the budget, the preferred figures pick one.</source>
        <translation>报告须作出的决策。在满足所有要求和预算的方案中，由优选指标选出一个。</translation>
    </message>
    <message>
        <source>Add question</source>
        <translation>添加问题</translation>
    </message>
    <message>
        <source>Remove this question</source>
        <translation>移除此问题</translation>
    </message>
    <message>
        <source>All options</source>
        <translation>所有方案</translation>
    </message>
    <message>
        <source>Which option should we choose?</source>
        <translation>我们应选择哪个方案？</translation>
    </message>
    <message>
        <source>Add a question</source>
        <translation>添加问题</translation>
    </message>
    <message>
        <source>Reorder the questions</source>
        <translation>调整问题顺序</translation>
    </message>
    <message>
        <source>There are no questions yet. Add one, such as &quot;Which path to the cloud should be funded?&quot;, and the report&apos;s first page will answer it.</source>
        <translation>尚无问题。添加一个问题，例如“应投资哪条上云路径？”，报告首页就会给出答案。</translation>
    </message>
    <message>
        <source>Ranges</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>How far each assumption may be from the truth. Explore and the report show which of them can change an answer.</source>
        <translation>每项假设可能偏离实际多远。“探索”和报告会显示其中哪些可能改变答案。</translation>
    </message>
    <message>
        <source>Add range</source>
        <translation>添加范围</translation>
    </message>
    <message>
        <source>Remove this range</source>
        <translation>移除此范围</translation>
    </message>
    <message>
        <source>There are no ranges yet. Add one, or click ≈ beside any value to list it here.</source>
        <translation>尚无范围。请添加一个，或点击任意值旁的 ≈ 将其列在此处。</translation>
    </message>
    <message>
        <source>It has no range, so it is taken as exact.</source>
        <translation>它没有范围，因此视为精确值。</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Assumed, with no range</source>
        <translation>假设值，无范围</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>No such setting</source>
        <translation>没有该设置</translation>
    </message>
    <message>
        <source>As assumed: %1.</source>
        <translation>假设值：%1。</translation>
    </message>
    <message>
        <source>The usual way to measure it: %1</source>
        <translation>常规测量方法：%1</translation>
    </message>
    <message>
        <source>Add a range</source>
        <translation>添加范围</translation>
    </message>
    <message>
        <source>Give it a range</source>
        <translation>为其设定范围</translation>
    </message>
    <message>
        <source>Waivers</source>
        <translation>豁免</translation>
    </message>
    <message>
        <source>Findings that someone has accepted. They no longer count, and the report prints each with its reason.</source>
        <translation>已有人接受的发现项。它们不再计入，报告会印出每一项及其理由。</translation>
    </message>
    <message>
        <source>Take this waiver back</source>
        <translation>撤回此豁免</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>Nothing. The finding has been mended, or it has spread or grown graver and counts again.</source>
        <translation>无。该发现项已修复，或已因扩散或加重而重新计入。</translation>
    </message>
    <message>
        <source>Nothing is waived. To accept a finding, choose it under the Findings card and press Waive.</source>
        <translation>没有豁免项。要接受某个发现项，请在“发现项”卡片下选中它并点击“豁免”。</translation>
    </message>
    <message>
        <source>What it accepts now</source>
        <translation>目前接受的内容</translation>
    </message>
    <message numerus="yes">
        <source>%n GPU</source>
        <comment>%n GPUs</comment>
        <translation>
            <numerusform>%n 个 GPU</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n option</source>
        <comment>%n options</comment>
        <translation>
            <numerusform>%n 个方案</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n requirement</source>
        <comment>%n requirements</comment>
        <translation>
            <numerusform>%n 项要求</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>present/decision</name>
    <message>
        <source>At %1 and just above, no option qualifies.</source>
        <translation>在 %1 及略高于该值时，没有方案合格。</translation>
    </message>
    <message>
        <source>At %1 and just below, no option qualifies.</source>
        <translation>在 %1 及略低于该值时，没有方案合格。</translation>
    </message>
    <message>
        <source>At %1 and just above, the answer is %2.</source>
        <translation>在 %1 及略高于该值时，答案是 %2。</translation>
    </message>
    <message>
        <source>At %1 and just below, the answer is %2.</source>
        <translation>在 %1 及略低于该值时，答案是 %2。</translation>
    </message>
    <message>
        <source>Expect %1, within %2 to %3.</source>
        <translation>预计为 %1，范围 %2 至 %3。</translation>
    </message>
    <message>
        <source>Expect %1 to %2.</source>
        <translation>预计为 %1 至 %2。</translation>
    </message>
    <message>
        <source>The answers hold below %1.</source>
        <translation>低于 %1 时答案成立。</translation>
    </message>
    <message>
        <source>The answers hold above %1.</source>
        <translation>高于 %1 时答案成立。</translation>
    </message>
    <message>
        <source>The answers hold between %1 and %2.</source>
        <translation>在 %1 至 %2 之间答案成立。</translation>
    </message>
    <message>
        <source>%1 (as in %2)</source>
        <translation>%1（以 %2 为准）</translation>
    </message>
    <message>
        <source>%1 is the answer in %2 of %3 samples of the ranges (%4).</source>
        <translation>在各范围的 %3 个样本中，有 %2 个的答案是 %1（%4）。</translation>
    </message>
    <message>
        <source>No option qualifies in %1 of %2 samples of the ranges (%3).</source>
        <translation>在各范围的 %2 个样本中，有 %1 个没有方案合格（%3）。</translation>
    </message>
    <message>
        <source>%1 wins in %2.</source>
        <translation>%1 在 %2 个样本中胜出。</translation>
    </message>
    <message>
        <source>No option qualifies in %1.</source>
        <translation>有 %1 个样本没有方案合格。</translation>
    </message>
    <message>
        <source>Not varied, because the study does not use the setting: %1.</source>
        <translation>研究未使用该设置，因此未作变动：%1。</translation>
    </message>
    <message>
        <source>%1, assumed to be %2.</source>
        <translation>%1，假设为 %2。</translation>
    </message>
    <message>
        <source>%1, which is not known.</source>
        <translation>%1，其值未知。</translation>
    </message>
    <message>
        <source>No single assumption changes the answer within its range.</source>
        <translation>任何单项假设在其范围内都不会改变答案。</translation>
    </message>
    <message>
        <source>It can change the answer to question %1. %2</source>
        <translation>它可能改变问题 %1 的答案。%2</translation>
    </message>
    <message>
        <source>On its own it changes no answer. %1 of %2: from %3 to %4 over its range.</source>
        <translation>单凭它不会改变任何答案。%2 的%1：在其范围内从 %3 变为 %4。</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>介于 %1 至 %2</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>不超过 %1</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>不低于 %1</translation>
    </message>
    <message>
        <source>any value</source>
        <translation>任意值</translation>
    </message>
    <message>
        <source>%1%2</source>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>%1 on top of %2</source>
        <translation>相对 %2 增加的%1</translation>
    </message>
    <message>
        <source>n/a</source>
        <translation>不适用</translation>
    </message>
    <message>
        <source>%1: %2, which is over the budget of %3.</source>
        <translation>%1：%2，超出 %3 的预算。</translation>
    </message>
    <message>
        <source>%1: %2, and it must be %3.</source>
        <translation>%1：%2，而要求为%3。</translation>
    </message>
    <message>
        <source>One failure can stop a job in %1, and none can in %2.</source>
        <translation>在 %1 中单个故障就可能使作业停止，而在 %2 中不会。</translation>
    </message>
    <message>
        <source>%1 survives failures that stop a job in %2.</source>
        <translation>%1 能承受在 %2 中会使作业停止的故障。</translation>
    </message>
    <message>
        <source>%1 and %2 exclude each other, and the answer to &quot;%3&quot; takes %2.</source>
        <translation>%1 与 %2 互斥，而“%3”的答案采用了 %2。</translation>
    </message>
    <message>
        <source>It makes the changes of both %1 and %2, which exclude each other.</source>
        <translation>它同时包含 %1 和 %2 的变更，而两者互斥。</translation>
    </message>
    <message>
        <source>%1: %2, so it cannot be ranked.</source>
        <translation>%1：%2，因此无法排名。</translation>
    </message>
    <message>
        <source>It keeps no copy of the data, so its recovery cannot be ranked beside one that does.</source>
        <translation>它不保留数据副本，因此无法与保留副本的方案比较恢复能力。</translation>
    </message>
    <message>
        <source>%1: %2, but that leaves out the failures that stop a job.</source>
        <translation>%1：%2，但这不包括会使作业停止的故障。</translation>
    </message>
    <message>
        <source>%1 costs less for the same work.</source>
        <translation>在工作量相同时，%1 的成本更低。</translation>
    </message>
    <message>
        <source>%1 costs less.</source>
        <translation>%1 的成本更低。</translation>
    </message>
    <message>
        <source>%1 has the shorter step.</source>
        <translation>%1 的单步耗时更短。</translation>
    </message>
    <message>
        <source>%1 has fewer warnings.</source>
        <translation>%1 的警告更少。</translation>
    </message>
    <message>
        <source>Nothing else tells them apart, and %1 is listed first.</source>
        <translation>其他方面没有区别，而 %1 列在前面。</translation>
    </message>
    <message>
        <source>%1, for the same work</source>
        <translation>%1（按相同工作量折算）</translation>
    </message>
    <message>
        <source>So %1 scores nothing on figures that leave those failures out.</source>
        <translation>因此，%1 在不包括这些故障的指标上不得分。</translation>
    </message>
    <message>
        <source>So its %1 counts as %1 ÷ %2 = %3.</source>
        <translation>因此其 %1 按 %1 ÷ %2 = %3 计。</translation>
    </message>
    <message>
        <source>%1 gets %3 of the work done for %2, so it counts as %2 ÷ %3 = %4.</source>
        <translation>%1 以 %2 完成 %3 的工作，因此计为 %2 ÷ %3 = %4。</translation>
    </message>
    <message>
        <source>Lost hours count here as work not done, against what is paid and the expected cost of outages.</source>
        <translation>此处将损失的小时数计为未完成的工作，并与支付的费用和预期停机成本相比。</translation>
    </message>
    <message>
        <source>It qualifies, and ties with %1. %2</source>
        <translation>它合格，并与 %1 打平。%2</translation>
    </message>
    <message>
        <source>It qualifies, but ranks lower. %1: %2, against %3.</source>
        <translation>它合格，但排名较低。%1：%2，对比 %3。</translation>
    </message>
    <message>
        <source>It qualifies, but scores %1 against %2. It loses most on one figure. %3: %4, against %5.</source>
        <translation>它合格，但得分为 %1，对比 %2。失分最多的是以下指标。%3：%4，对比 %5。</translation>
    </message>
    <message>
        <source>The question prefers no figure.</source>
        <translation>该问题没有优先的指标。</translation>
    </message>
    <message>
        <source>Weighed together, it scores %1 out of 100, against %2 for %3, the next best.</source>
        <translation>加权后它得 %1 分（满分 100），次优的 %3 得 %2 分。</translation>
    </message>
    <message>
        <source>%1, with %2 of the weight: %3 against %4.</source>
        <translation>%1，权重占 %2：%3 对 %4。</translation>
    </message>
    <message>
        <source>%1: %2, against %3 for %4, the next best.</source>
        <translation>%1：%2，次优的 %4 为 %3。</translation>
    </message>
    <message>
        <source>%1: %2, the same as %3.</source>
        <translation>%1：%2，与 %3 相同。</translation>
    </message>
    <message>
        <source>The difference is inside the noise of the draws, so it is a tie.</source>
        <translation>差异在抽样噪声之内，因此是平局。</translation>
    </message>
    <message>
        <source>That lead is under %1, so the two are too close to call: let other things decide.</source>
        <translation>领先幅度不足 %1，两者难分高下：请依据其他因素决定。</translation>
    </message>
    <message>
        <source>No errors</source>
        <translation>无错误</translation>
    </message>
    <message>
        <source>Has errors</source>
        <translation>有错误</translation>
    </message>
    <message>
        <source>Cannot run</source>
        <translation>无法运行</translation>
    </message>
    <message>
        <source>Cannot be built</source>
        <translation>无法建造</translation>
    </message>
    <message>
        <source>It cannot be built, and a waiver does not change that. %1</source>
        <translation>它无法建造，豁免也改变不了这一点。%1</translation>
    </message>
    <message>
        <source>It cannot be built. %1</source>
        <translation>它无法建造。%1</translation>
    </message>
    <message>
        <source>It has design errors: %1.</source>
        <translation>它有设计错误：%1。</translation>
    </message>
    <message>
        <source>%1: a budget of %2</source>
        <translation>%1：预算为 %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Ruled out</source>
        <translation>被排除</translation>
    </message>
    <message>
        <source>Qualifies</source>
        <translation>合格</translation>
    </message>
    <message>
        <source>Before any hour is lost, %1 does only %2 of the work of %3.</source>
        <translation>在计入任何损失的时间之前，%1 的工作量只有 %3 的 %2。</translation>
    </message>
    <message>
        <source>No option meets every requirement.</source>
        <translation>没有方案满足所有要求。</translation>
    </message>
    <message>
        <source>No option qualifies.</source>
        <translation>没有方案合格。</translation>
    </message>
    <message>
        <source>%1: %2, where %3 is required.</source>
        <translation>%1：%2，要求为%3。</translation>
    </message>
    <message>
        <source>%1, of which it takes %2.</source>
        <translation>%1，它占用其中的 %2。</translation>
    </message>
    <message>
        <source>It is the only option that qualifies without design errors.</source>
        <translation>它是唯一合格且没有设计错误的方案。</translation>
    </message>
    <message>
        <source>Of the options that qualify, it serves the cloud burst best.</source>
        <translation>在符合要求的方案中，它最能满足云突发需求。</translation>
    </message>
    <message>
        <source>It is the only option asked about.</source>
        <translation>它是此问题涉及的唯一方案。</translation>
    </message>
    <message>
        <source>It is the only option that qualifies.</source>
        <translation>它是唯一合格的方案。</translation>
    </message>
    <message>
        <source>Job %1 has no compute time, so its work is its collective alone. Give it one to weigh the network fairly.</source>
        <translation>作业 %1 没有计算时间，因此其工作只有集合通信。请为其设置计算时间，以合理衡量网络的作用。</translation>
    </message>
    <message>
        <source>The cost of %1 leaves out %2, for want of a price, so its lead may not be real.</source>
        <translation>%1 的成本因缺少价格而未计入 %2，因此其领先可能并不属实。</translation>
    </message>
    <message>
        <source>No option without errors qualifies, so %1 is recommended. %2</source>
        <translation>没有无错误的方案符合条件，因此推荐 %1。%2</translation>
    </message>
    <message>
        <source>It qualifies, but ranks below every option without errors. %1</source>
        <translation>它合格，但排在所有无错误的方案之后。%1</translation>
    </message>
    <message>
        <source>It qualifies, but %1 serves the cloud burst better.</source>
        <translation>它符合要求，但 %1 更能满足云突发需求。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>Above %1</source>
        <translation>高于 %1</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>不超过 %1</translation>
    </message>
    <message>
        <source>Any size</source>
        <translation>任意规模</translation>
    </message>
    <message>
        <source>Above %1, %2 is ruled out.</source>
        <translation>高于 %1 时，%2 被排除。</translation>
    </message>
    <message>
        <source>Above %1, %2 misses %3.</source>
        <translation>高于 %1 时，%2 不满足 %3。</translation>
    </message>
    <message>
        <source>Above %1, %2 meets every requirement.</source>
        <translation>高于 %1 时，%2 满足所有要求。</translation>
    </message>
    <message>
        <source>Above %1, the burst does not fit the circuits of %2.</source>
        <translation>超过 %1 时，%2 的线路容纳不下突发流量。</translation>
    </message>
    <message>
        <source>Above %1, %2 ranks ahead of %3 on &quot;%4&quot;.</source>
        <translation>高于 %1 时，%2 在“%4”上排在 %3 之前。</translation>
    </message>
    <message>
        <source>Above %1, %2 ranks ahead of %3.</source>
        <translation>高于 %1 时，%2 排在 %3 之前。</translation>
    </message>
    <message>
        <source>%1 is the answer for a burst of any size up to %2, the largest tried.</source>
        <translation>对于不超过 %2（已尝试的最大值）的任意规模的突发，答案都是 %1。</translation>
    </message>
    <message>
        <source>No option qualifies for a burst of any size.</source>
        <translation>无论突发规模多大，都没有方案合格。</translation>
    </message>
    <message>
        <source>The burst peaks at %1.</source>
        <translation>突发峰值为 %1。</translation>
    </message>
    <message>
        <source>Up to %1, the answer is %2.</source>
        <translation>不超过 %1 时，答案是 %2。</translation>
    </message>
    <message>
        <source>Above %1, the answer is %2.</source>
        <translation>高于 %1 时，答案是 %2。</translation>
    </message>
    <message>
        <source>Up to %1, no option qualifies.</source>
        <translation>不超过 %1 时，没有方案合格。</translation>
    </message>
    <message>
        <source>Above %1, no option qualifies.</source>
        <translation>高于 %1 时，没有方案合格。</translation>
    </message>
    <message>
        <source>No option&apos;s active circuits carry a peak above %1.</source>
        <translation>没有任何方案的活动线路能承载高于 %1 的峰值。</translation>
    </message>
    <message>
        <source>No option has an active circuit with room for a burst.</source>
        <translation>没有任何方案拥有尚有余量承载突发的活动线路。</translation>
    </message>
    <message>
        <source>Run the real job with NCCL_DEBUG=INFO and NCCL_DEBUG_SUBSYS=COLL, and add up the collectives of one step.</source>
        <translation>设置 NCCL_DEBUG=INFO 和 NCCL_DEBUG_SUBSYS=COLL 运行实际作业，并累加一步之中的集合通信。</translation>
    </message>
    <message>
        <source>Profile ten steps of the real job, and read the time in compute kernels and how much of the collective runs behind them.</source>
        <translation>对实际作业的十个训练步做性能分析，读取计算内核的耗时，以及集合通信有多少被其隐藏。</translation>
    </message>
    <message>
        <source>Read the storage system&apos;s throughput while the job loads data and while it saves a checkpoint.</source>
        <translation>在作业加载数据时和保存检查点时，读取存储系统的吞吐量。</translation>
    </message>
    <message>
        <source>Run nccl-tests over all sizes on the job&apos;s GPUs, and set the log beside the prediction.</source>
        <translation>在作业的 GPU 上对所有消息大小运行 nccl-tests，并将日志与预测对照。</translation>
    </message>
    <message>
        <source>Take it from the job&apos;s configuration and the scheduler&apos;s log.</source>
        <translation>从作业配置和调度器日志中获取。</translation>
    </message>
    <message>
        <source>Ask the service&apos;s owner how much of its latency target the network may take.</source>
        <translation>向服务负责人询问其时延目标中有多少可留给网络。</translation>
    </message>
    <message>
        <source>Ask the carrier for two years of outages on this route.</source>
        <translation>向运营商索取此路由两年的中断记录。</translation>
    </message>
    <message>
        <source>Confirm it with whoever runs the service.</source>
        <translation>向服务的运营人员确认。</translation>
    </message>
    <message>
        <source>Export a month of the service&apos;s requests and traffic from monitoring, and look at its busiest days.</source>
        <translation>从监控系统导出该服务一个月的请求和流量，查看最繁忙的几天。</translation>
    </message>
    <message>
        <source>Time a checkpoint and a restart of the real job at its full size.</source>
        <translation>对全规模实际作业的一次检查点和一次重启计时。</translation>
    </message>
    <message>
        <source>Count a year&apos;s faults in the scheduler&apos;s log and the repair tickets, or ask the vendor for its fleet&apos;s figures.</source>
        <translation>根据调度器日志和维修工单统计一年的故障，或向厂商索取其设备群的数据。</translation>
    </message>
    <message>
        <source>Count last year&apos;s freezes in the incident log, and how long each lasted.</source>
        <translation>根据事件日志统计去年的冻结次数及每次的时长。</translation>
    </message>
    <message>
        <source>Read the halls&apos; power meters over a busy week.</source>
        <translation>读取繁忙的一周内各机房的电表。</translation>
    </message>
    <message>
        <source>Read a quarter&apos;s GPU allocation from the scheduler.</source>
        <translation>从调度器读取一个季度的 GPU 分配情况。</translation>
    </message>
    <message>
        <source>Ask the finance office for the figure that it plans with.</source>
        <translation>向财务部门索取其规划所用的数字。</translation>
    </message>
    <message>
        <source>Take the fibre&apos;s length from an OTDR trace, not from the map.</source>
        <translation>从 OTDR 曲线而非地图获取光纤长度。</translation>
    </message>
    <message>
        <source>Read the ports&apos; error, discard and link-down counters before and after a day under load.</source>
        <translation>在带负载运行一天的前后，读取端口的错误、丢弃和链路断开计数器。</translation>
    </message>
    <message>
        <source>Probe the cloud region over this path once a second for a week, busy hours included.</source>
        <translation>经此路径每秒探测一次云区域，持续一周，包括繁忙时段。</translation>
    </message>
    <message>
        <source>Read the edge router&apos;s counters for the circuit at the hours of the burst.</source>
        <translation>在突发时段读取边界路由器上该线路的计数器。</translation>
    </message>
    <message>
        <source>Check it in the carrier&apos;s offer and the cloud&apos;s quotas.</source>
        <translation>对照运营商的报价和云服务商的配额核实。</translation>
    </message>
    <message>
        <source>Read it from the running configuration of the switches and the NICs.</source>
        <translation>从交换机和网卡的运行配置中读取。</translation>
    </message>
    <message>
        <source>Read it from the running configuration of these devices.</source>
        <translation>从这些设备的运行配置中读取。</translation>
    </message>
    <message>
        <source>Check the maker&apos;s data sheet for the configuration on order.</source>
        <translation>查阅厂商数据表中所订购配置的参数。</translation>
    </message>
    <message>
        <source>Count them on site, or in the inventory.</source>
        <translation>在现场或资产清单中清点。</translation>
    </message>
    <message>
        <source>Check it against the cabling records and the switches&apos; LLDP neighbours.</source>
        <translation>对照布线记录和交换机的 LLDP 邻居核实。</translation>
    </message>
    <message>
        <source>Get a written quote.</source>
        <translation>获取书面报价。</translation>
    </message>
    <message>
        <source>%1 months</source>
        <translation>%1 个月</translation>
    </message>
    <message>
        <source>%1 years</source>
        <translation>%1 年</translation>
    </message>
    <message>
        <source>It is ahead from the start.</source>
        <translation>它从一开始就更划算。</translation>
    </message>
    <message>
        <source>It pays back in %1.</source>
        <translation>它可在 %1内收回投资。</translation>
    </message>
    <message>
        <source>It would pay back in %1, which is past the term.</source>
        <translation>它需要 %1才能收回投资，已超出期限。</translation>
    </message>
    <message>
        <source>It is the cheaper one for %1.</source>
        <translation>它在前 %1内更便宜。</translation>
    </message>
    <message>
        <source>It never pays back in these figures.</source>
        <translation>按这些数据，它永远无法收回投资。</translation>
    </message>
    <message>
        <source>Other work</source>
        <translation>工作内容不同</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>无变化</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>立即</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>永不</translation>
    </message>
    <message>
        <source>Cheaper for %1</source>
        <translation>前 %1更便宜</translation>
    </message>
    <message>
        <source>%1 has no payback against %2, because one of them cannot be built.</source>
        <translation>无法计算 %1 相对 %2 的回收期，因为其中一个方案无法建造。</translation>
    </message>
    <message>
        <source>%1 has no payback against %2, because a job cannot run in one of them.</source>
        <translation>无法计算 %1 相对 %2 的回收期，因为其中一个方案有作业无法运行。</translation>
    </message>
    <message>
        <source>%1 has no payback against %2: even on an ideal network, they would not do the same work.</source>
        <translation>无法计算 %1 相对 %2 的回收期：即使在理想网络上，两者完成的工作也不相同。</translation>
    </message>
    <message>
        <source>%1 costs and loses the same as %2.</source>
        <translation>%1 的成本和损失与 %2 相同。</translation>
    </message>
    <message>
        <source>%1 costs the same up front as %2.</source>
        <translation>%1 的前期投入与 %2 相同。</translation>
    </message>
    <message>
        <source>%1 costs %2 more up front than %3.</source>
        <translation>%1 的前期投入比 %3 多 %2。</translation>
    </message>
    <message>
        <source>%1 costs %2 less up front than %3.</source>
        <translation>%1 的前期投入比 %3 少 %2。</translation>
    </message>
    <message>
        <source>Its bills and expected losses are the same.</source>
        <translation>其账单和预期损失相同。</translation>
    </message>
    <message>
        <source>In bills and expected losses together, it saves an estimated %1 a year.</source>
        <translation>账单与预期损失合计，估计每年节省 %1。</translation>
    </message>
    <message>
        <source>In bills and expected losses together, it costs an estimated %1 more a year.</source>
        <translation>账单与预期损失合计，估计每年多花 %1。</translation>
    </message>
    <message>
        <source>Set up management and monitoring</source>
        <translation>建立管理和监控</translation>
    </message>
    <message>
        <source>This comes first, so that each later step can be seen to work.</source>
        <translation>此步最先进行，以便能观察到后续每一步是否奏效。</translation>
    </message>
    <message>
        <source>Put servers and cables in order</source>
        <translation>整治服务器和线缆</translation>
    </message>
    <message>
        <source>Faults hide the effect of every later step. Drain each server or cable before you touch it.</source>
        <translation>故障会掩盖后续每一步的效果。操作每台服务器或每根线缆之前，先将其排空。</translation>
    </message>
    <message>
        <source>Install and cable the hardware</source>
        <translation>安装硬件并布线</translation>
    </message>
    <message>
        <source>Test new parts under load before jobs use them. Change one switch at a time where its peers can carry the traffic, and keep the old parts until the acceptance tests pass.</source>
        <translation>新部件供作业使用前，先做负载测试。在同级设备能承接流量的前提下，每次更换一台交换机，并保留旧部件直至验收测试通过。</translation>
    </message>
    <message>
        <source>Set the switches&apos; and NICs&apos; safeguards</source>
        <translation>设置交换机和网卡的保护措施</translation>
    </message>
    <message>
        <source>These limit the harm of a fault, so they go in before any traffic moves. Try them on one leaf and its servers first. To go back, restore the saved configuration.</source>
        <translation>这些措施可限制故障的危害，因此应在迁移任何流量之前部署。先在一台 Leaf 及其服务器上试用。如需回退，恢复已保存的配置。</translation>
    </message>
    <message>
        <source>Change how traffic is spread</source>
        <translation>改变流量分担方式</translation>
    </message>
    <message>
        <source>Try it with one small job, and then with the others as they restart. To go back, restore the old values.</source>
        <translation>先用一个小作业试用，再在其他作业重启时逐一应用。如需回退，恢复原值。</translation>
    </message>
    <message>
        <source>Change the routing</source>
        <translation>更改路由</translation>
    </message>
    <message>
        <source>This interrupts traffic: checkpoint the jobs and take a maintenance window. First list the hosts that rely on a shared subnet, and keep the old configuration at hand until the jobs run again.</source>
        <translation>此步会中断流量：请为作业保存检查点并安排维护窗口。先列出依赖共享子网的主机，并保留旧配置备用，直至作业恢复运行。</translation>
    </message>
    <message>
        <source>Change where pauses may travel</source>
        <translation>更改暂停可传播的范围</translation>
    </message>
    <message>
        <source>A link without PFC drops what its buffer cannot hold, so this waits until congestion control and routing are settled. Change both ends together and watch the discards. To go back, restore PFC as it was.</source>
        <translation>没有 PFC 的链路会丢弃缓存容纳不下的报文，因此此步要等拥塞控制和路由稳定后再做。两端同时更改，并观察丢弃计数。如需回退，将 PFC 恢复原状。</translation>
    </message>
    <message>
        <source>Bring up the cloud circuits</source>
        <translation>开通上云线路</translation>
    </message>
    <message>
        <source>Order them before the first step, because carriers take time. Test each circuit under load while the present ones still carry the service.</source>
        <translation>运营商交付需要时间，因此应在第一步之前订购。在现有线路仍承载业务时，对每条线路做负载测试。</translation>
    </message>
    <message>
        <source>Move the cloud traffic</source>
        <translation>迁移云流量</translation>
    </message>
    <message>
        <source>Change the routes&apos; preference at a quiet hour, and rehearse a failover at once. To go back, restore the preference.</source>
        <translation>在业务低峰时更改路由优先级，并立即演练一次故障切换。如需回退，恢复原优先级。</translation>
    </message>
    <message>
        <source>Set up the standby</source>
        <translation>建立灾备站点</translation>
    </message>
    <message>
        <source>It protects nothing until the first full copy has arrived. Rehearse a takeover after that.</source>
        <translation>在首次全量复制完成之前，它起不到保护作用。完成后演练一次接管。</translation>
    </message>
    <message>
        <source>Remove what is no longer needed</source>
        <translation>移除不再需要的部分</translation>
    </message>
    <message>
        <source>This is the hardest step to undo. Drain each part first, and wait for a week of normal work before you take it out or end its contract.</source>
        <translation>这是最难撤销的一步。先排空每个部件，等业务正常运行一周后，再将其拆除或终止其合同。</translation>
    </message>
    <message>
        <source>%1 at %2 as a backup</source>
        <translation>%1（%2，备用）</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>The network costs more than the budget.</source>
        <translation>网络成本超出预算。</translation>
    </message>
    <message>
        <source>The circuits cost more than the monthly budget.</source>
        <translation>线路成本超出月度预算。</translation>
    </message>
    <message>
        <source>The cloud burst does not fit.</source>
        <translation>无法承载云突发。</translation>
    </message>
    <message>
        <source>It cannot be built: %1.</source>
        <translation>无法建造：%1。</translation>
    </message>
    <message>
        <source>The requirement &quot;%1&quot; is missed.</source>
        <translation>未满足要求“%1”。</translation>
    </message>
    <message>
        <source>The study has no job, so no time is lost.</source>
        <translation>研究中没有作业，因此没有时间损失。</translation>
    </message>
    <message>
        <source>3 tiers</source>
        <translation>3 层</translation>
    </message>
    <message>
        <source>2 tiers</source>
        <translation>2 层</translation>
    </message>
    <message>
        <source>1 tier</source>
        <translation>1 层</translation>
    </message>
    <message>
        <source>%1:1</source>
        <translation>%1:1</translation>
    </message>
    <message>
        <source>sums in the switches</source>
        <translation>在交换机中求和</translation>
    </message>
    <message>
        <source>NCCL buffers of %1</source>
        <translation>NCCL 缓冲区 %1</translation>
    </message>
    <message>
        <source>Found by a search: %1.</source>
        <translation>由搜索得出：%1。</translation>
    </message>
    <message>
        <source>%1; and %2 more</source>
        <translation>%1；及另外 %2 项</translation>
    </message>
    <message>
        <source>Designs tried: %1. Qualifying: %2. Beaten by no other: %3.</source>
        <translation>已尝试的设计：%1 个。合格：%2 个。未被其他设计超越：%3 个。</translation>
    </message>
    <message>
        <source>Each has the cheapest circuits that qualify, of %1 sets: %2.</source>
        <translation>每个设计都采用 %1 种组合中最便宜的合格线路：%2。</translation>
    </message>
    <message>
        <source>No design without errors qualifies. The cheapest is listed first. %1</source>
        <translation>没有无错误的设计合格。最便宜的排在最前。%1</translation>
    </message>
    <message>
        <source>%1 ruled out. %2</source>
        <translation>%1 个被排除。%2</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>设计</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>成本</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步</translation>
    </message>
    <message>
        <source>Pause reach</source>
        <translation>暂停波及范围</translation>
    </message>
    <message>
        <source>Stranded</source>
        <translation>失联</translation>
    </message>
    <message>
        <source>After a failure</source>
        <translation>故障后</translation>
    </message>
    <message>
        <source>%1, as drawn (ruled out)</source>
        <translation>%1（当前设计，已排除）</translation>
    </message>
    <message>
        <source>%1, as drawn</source>
        <translation>%1（当前设计）</translation>
    </message>
    <message>
        <source>No change can be valued. %1</source>
        <translation>无法评估任何变更的价值。%1</translation>
    </message>
    <message>
        <source>%1 Each change below lets every job run.</source>
        <translation>%1 以下每项更改都能让所有作业运行。</translation>
    </message>
    <message>
        <source>As drawn, a step takes %1, and GPU-hours worth %2 are lost in %3 months.</source>
        <translation>按当前设计，每步耗时 %1，%3 个月内损失价值 %2 的 GPU 小时。</translation>
    </message>
    <message>
        <source>Single changes tried: %1. None gives any of them back without a new error.</source>
        <translation>已尝试的单项变更：%1 项。没有一项能在不引入新错误的前提下挽回任何损失。</translation>
    </message>
    <message>
        <source>Single changes tried: %1. Each gain stands alone, so gains do not add up, and the work of making a change is not priced.</source>
        <translation>已尝试的单项变更：%1 项。各项收益单独计算，不可相加，且实施变更的工作量未计价。</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变更</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>收益</translation>
    </message>
    <message>
        <source>Added cost</source>
        <translation>新增成本</translation>
    </message>
    <message>
        <source>Gain ÷ cost</source>
        <translation>收益 ÷ 成本</translation>
    </message>
    <message>
        <source>Errors mended</source>
        <translation>修复的错误</translation>
    </message>
    <message>
        <source>no cost</source>
        <translation>无需费用</translation>
    </message>
    <message>
        <source>Cost is the network and %1 months of circuits. Pause reach and Stranded count GPUs, after the worst storm and the worst single failure. The last column is the slowest step that a failure leaves. With several jobs, a step is their mean, weighted by GPUs.</source>
        <translation>成本为网络加 %1 个月的线路费用。“暂停波及范围”和“失联”分别是最严重风暴和最严重单点故障后的 GPU 数。最后一列是故障后最慢的单步耗时。有多个作业时，单步耗时为按 GPU 数加权的平均值。</translation>
    </message>
    <message>
        <source>New errors in the review: %1.</source>
        <translation>评审中的新错误：%1。</translation>
    </message>
    <message>
        <source>%1 of %2. As drawn: %3.</source>
        <translation>%2 的%1。当前设计：%3。</translation>
    </message>
    <message>
        <source>Across: %1</source>
        <translation>横向：%1</translation>
    </message>
    <message>
        <source>No assumption has a range. Add some to study.ranges.</source>
        <translation>没有任何假设设有范围。请在 study.ranges 中添加。</translation>
    </message>
    <message>
        <source>The study asks no questions, so the ranges have no answer to change.</source>
        <translation>研究没有提出问题，因此没有可被范围改变的答案。</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>No range moves a figure that the questions read.</source>
        <translation>没有任何范围会影响问题所用的指标。</translation>
    </message>
    <message>
        <source>Measure before you commit</source>
        <translation>决策前先测量</translation>
    </message>
    <message numerus="yes">
        <source>%n day</source>
        <comment>%n days</comment>
        <translation>
            <numerusform>%n 天</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lossless cable between halls</source>
        <comment>%n lossless cables between halls</comment>
        <translation>
            <numerusform>机房间 %n 根无损线缆</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lossy cable between halls</source>
        <comment>%n lossy cables between halls</comment>
        <translation>
            <numerusform>机房间 %n 根有损线缆</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n design was tried, and it does not qualify.</source>
        <comment>%n designs were tried, and none qualifies.</comment>
        <translation>
            <numerusform>已尝试 %n 个设计，均不合格。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>present/figures</name>
    <message>
        <source>Its neighbours notice after %1 on IPv4 and %2 on IPv6: BFD watches only one of the two.</source>
        <translation>其邻居在 IPv4 上 %1 后察觉，在 IPv6 上 %2 后察觉：BFD 只监测两者之一。</translation>
    </message>
    <message>
        <source>Its neighbours see the link go down after %1.</source>
        <translation>其邻居在 %1 后发现链路断开。</translation>
    </message>
    <message>
        <source>Its neighbours notice by BFD after %1.</source>
        <translation>其邻居在 %1 后通过 BFD 察觉。</translation>
    </message>
    <message>
        <source>Its neighbours notice only when BGP&apos;s hold timer ends, after %1.</source>
        <translation>其邻居要到 %1 后 BGP 保持定时器超时才会察觉。</translation>
    </message>
    <message>
        <source>The subnet manager is taken to need %1 to work out and load new tables.</source>
        <translation>假定子网管理器需要 %1 来计算并加载新的转发表。</translation>
    </message>
    <message>
        <source>Rerouting takes %1.</source>
        <translation>重路由耗时 %1。</translation>
    </message>
    <message>
        <source>A new election takes %1, and the reserve %2 takes over.</source>
        <translation>重新选举耗时 %1，由备用的 %2 接替。</translation>
    </message>
    <message>
        <source>A new election takes %1, and %2 reserves take over, among them %3.</source>
        <translation>重新选举耗时 %1，由 %2 个备用项接替，其中包括 %3。</translation>
    </message>
    <message>
        <source>In all, the black hole lasts %1.</source>
        <translation>黑洞共持续 %1。</translation>
    </message>
    <message>
        <source>Meanwhile %1 of a connection&apos;s packets are lost. Go-back-N sends again all that followed each, so job %2 moves at %3 of its rate and loses %4.</source>
        <translation>在此期间，一个连接有 %1 的报文丢失。Go-Back-N 会重传每个丢失报文之后的所有报文，因此作业 %2 以其速率的 %3 推进，损失 %4。</translation>
    </message>
    <message>
        <source>Meanwhile %1 of a connection&apos;s packets are lost. Selective repeat sends only those again, so job %2 moves at %3 of its rate and loses %4.</source>
        <translation>在此期间，一个连接有 %1 的报文丢失。选择性重传只重传这些报文，因此作业 %2 以其速率的 %3 推进，损失 %4。</translation>
    </message>
    <message>
        <source>A connection on that path loses every packet, so its NIC tries again after %1, and waits twice as long each time. Job %2 stands still for %3, and would have stopped after %4.</source>
        <translation>该路径上的连接会丢失所有报文，因此其网卡在 %1 后重试，且每次等待时间加倍。作业 %2 停滞 %3，若达到 %4 则会终止。</translation>
    </message>
    <message>
        <source>A connection on that path loses every packet, so its NIC tries again only every %1. Job %2 stands still for %3, and would have stopped after %4.</source>
        <translation>该路径上的连接会丢失所有报文，因此其网卡每 %1 才重试一次。作业 %2 停滞 %3，若达到 %4 则会终止。</translation>
    </message>
    <message>
        <source>With all that was in flight lost, go-back-N and selective repeat both send it again, in %1.</source>
        <translation>在途数据全部丢失时，Go-Back-N 和选择性重传都会将其重传，耗时 %1。</translation>
    </message>
    <message>
        <source>%1: training goes on, and %2 of the burst is served.</source>
        <translation>%1：训练继续，突发的承接率为 %2。</translation>
    </message>
    <message>
        <source>%1: nothing in the study uses it.</source>
        <translation>%1：研究中没有任何对象使用它。</translation>
    </message>
    <message>
        <source>%1: traffic is lost for %2, longer than NICs retry, which stops %3.</source>
        <translation>%1：流量丢失持续 %2，超过网卡的重试时间，导致 %3 停止。</translation>
    </message>
    <message>
        <source>%1: no GPU is cut off.</source>
        <translation>%1：没有 GPU 失联。</translation>
    </message>
    <message>
        <source>the fabric splits</source>
        <translation>网络分裂</translation>
    </message>
    <message>
        <source>%1 cut off</source>
        <translation>%1 失联</translation>
    </message>
    <message>
        <source>%1: %2, which stops %3.</source>
        <translation>%1：%2，导致 %3 停止。</translation>
    </message>
    <message>
        <source>%1: %2, but the jobs do not need the paths that are lost.</source>
        <translation>%1：%2，但作业不需要失去的那些路径。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>%1: a leaf loses up to %2 of its uplinks, and the collectives are no slower.</source>
        <translation>%1：一台 Leaf 最多损失 %2 的上行链路，集合通信并未变慢。</translation>
    </message>
    <message>
        <source>%1: a leaf loses up to %2 of its uplinks, and the collectives take %3 as long.</source>
        <translation>%1：一台 Leaf 最多损失 %2 的上行链路，集合通信耗时为原来的 %3。</translation>
    </message>
    <message>
        <source>%1 That is more than the share lost, because the traffic does not spread evenly over what is left.</source>
        <translation>%1这超过了损失的比例，因为流量并未均匀分布在剩余链路上。</translation>
    </message>
    <message>
        <source>No other path is left, so the NICs retry in vain and job %1 stops after %2.</source>
        <translation>没有其他路径可用，因此网卡重试无果，作业 %1 在 %2 后停止。</translation>
    </message>
    <message>
        <source>The NICs give up after %1, so job %2 stops though other paths are there.</source>
        <translation>网卡在 %1 后放弃重试，因此即使还有其他路径，作业 %2 也会停止。</translation>
    </message>
    <message>
        <source>The job survives, and its collectives take %1 as long until the repair.</source>
        <translation>作业得以继续，在修复之前其集合通信耗时为原来的 %1。</translation>
    </message>
    <message>
        <source>The job survives, and is no slower on the new paths.</source>
        <translation>作业得以继续，在新路径上并未变慢。</translation>
    </message>
    <message>
        <source>The fabric is split.</source>
        <translation>网络已分裂。</translation>
    </message>
    <message>
        <source>Job %1 must be stopped or moved first.</source>
        <translation>必须先停止或迁移作业 %1。</translation>
    </message>
    <message>
        <source>Job %1 runs on: its collectives take %2 as long, and its steps %3.</source>
        <translation>作业 %1 继续运行：其集合通信耗时为原来的 %2，单步耗时为原来的 %3。</translation>
    </message>
    <message>
        <source>Job %1 runs on, no slower.</source>
        <translation>作业 %1 继续运行，并未变慢。</translation>
    </message>
    <message>
        <source>%1 of the cloud burst is still served.</source>
        <translation>云突发仍有 %1 得到承接。</translation>
    </message>
    <message>
        <source>No GPU is out of service.</source>
        <translation>没有 GPU 停止服务。</translation>
    </message>
    <message>
        <source>Nothing is left to fail.</source>
        <translation>已没有可发生故障的部件。</translation>
    </message>
    <message>
        <source>Of the %1 parts left, %2 would stop a job by failing and %3 would split the fabric.</source>
        <translation>在剩余的 %1 个部件中，%2 个一旦故障会使作业停止，%3 个会使网络分裂。</translation>
    </message>
    <message>
        <source>%1 Another could make the collectives take %2 as long as when healthy.</source>
        <translation>%1另一个部件故障可能使集合通信耗时达到正常时的 %2。</translation>
    </message>
    <message>
        <source>There are no two parts whose failures jobs survive one at a time.</source>
        <translation>单独故障时作业仍能继续的部件不足两个。</translation>
    </message>
    <message>
        <source>Of the %1 pairs of parts whose failures jobs survive one at a time, %2 stop a job together.</source>
        <translation>在单独故障时作业仍能继续的 %1 对部件中，有 %2 对同时故障会使作业停止。</translation>
    </message>
    <message>
        <source>There are %1 pairs of parts whose failures jobs survive one at a time. To save time only the %2 that look gravest were solved, and %3 of those stop a job together.</source>
        <translation>单独故障时作业仍能继续的部件共有 %1 对。为节省时间，只求解了看起来最严重的 %2 对，其中 %3 对同时故障会使作业停止。</translation>
    </message>
    <message>
        <source>The wiring is too irregular to fail every part that differs, so a worse failure or a buffer loop may have been missed.</source>
        <translation>布线过于不规则，无法让每个不同的部件都逐一故障，因此可能遗漏了更严重的故障或缓存环路。</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 个百分点</translation>
    </message>
    <message>
        <source>%1 higher</source>
        <translation>增至 %1</translation>
    </message>
    <message>
        <source>%1 lower</source>
        <translation>缩小 %1</translation>
    </message>
    <message>
        <source>Pauses until someone acts</source>
        <translation>持续暂停，直到有人处理</translation>
    </message>
    <message>
        <source>Pauses nothing</source>
        <translation>不引发暂停</translation>
    </message>
    <message>
        <source>Caught in %1, and back after %2</source>
        <translation>%1 内被发现，%2 后再现</translation>
    </message>
    <message>
        <source>Caught in %1</source>
        <translation>%1 内被发现</translation>
    </message>
    <message>
        <source>Stuck port</source>
        <translation>端口卡死</translation>
    </message>
    <message>
        <source>%1; a job loses %2</source>
        <translation>%1；作业损失 %2</translation>
    </message>
    <message>
        <source>Slow receiver</source>
        <translation>慢接收端</translation>
    </message>
    <message>
        <source>Slows no job</source>
        <translation>不拖慢任何作业</translation>
    </message>
    <message>
        <source>Not tried</source>
        <translation>未尝试</translation>
    </message>
    <message>
        <source>Its traffic is slower already</source>
        <translation>其流量本来就更慢</translation>
    </message>
    <message>
        <source>Caught; steps %1 as long</source>
        <translation>被发现；单步耗时为原来的 %1</translation>
    </message>
    <message>
        <source>Not caught; steps %1 as long</source>
        <translation>未被发现；单步耗时为原来的 %1</translation>
    </message>
    <message>
        <source>Headroom</source>
        <translation>Headroom</translation>
    </message>
    <message>
        <source>Not needed</source>
        <translation>不需要</translation>
    </message>
    <message>
        <source>A sender sends only what it has credits for.</source>
        <translation>发送方只发送有信用的数据。</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>足够</translation>
    </message>
    <message>
        <source>Every port that pauses has room for what is still in flight.</source>
        <translation>每个会暂停的端口都容纳得下仍在途的数据。</translation>
    </message>
    <message>
        <source>Drops %1 on each cable of bundle %2</source>
        <translation>线缆束 %2 的每根线缆丢弃 %1</translation>
    </message>
    <message>
        <source>Flooding</source>
        <translation>泛洪</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Broadcasts and unknown unicast cross halls</source>
        <translation>广播和未知单播跨越机房</translation>
    </message>
    <message>
        <source>Broadcasts cross halls</source>
        <translation>广播跨越机房</translation>
    </message>
    <message>
        <source>Stays in its hall</source>
        <translation>限于本机房</translation>
    </message>
    <message>
        <source>Deadlock</source>
        <translation>死锁</translation>
    </message>
    <message>
        <source>No loop</source>
        <translation>无环路</translation>
    </message>
    <message>
        <source>Shortest paths form no loop of lossless buffers, as drawn or after any one failure.</source>
        <translation>无论是当前设计还是任一单点故障之后，最短路径都不会形成无损缓存环路。</translation>
    </message>
    <message>
        <source>Loop of %1 switches if %2 fails</source>
        <translation>%2 故障时，%1 台交换机成环</translation>
    </message>
    <message>
        <source>Loop of %1 switches, by flooding</source>
        <translation>%1 台交换机因泛洪成环</translation>
    </message>
    <message>
        <source>Loop of %1 switches</source>
        <translation>%1 台交换机成环</translation>
    </message>
    <message>
        <source>The origin&apos;s switch ports have no head-of-queue lifetime, so the storm lasts until someone acts.</source>
        <translation>源头所连的交换机端口没有队首生存时间，因此风暴会一直持续到有人处理。</translation>
    </message>
    <message>
        <source>No switch port waits for the origin&apos;s credits.</source>
        <translation>没有交换机端口在等待源头的信用。</translation>
    </message>
    <message>
        <source>A packet is discarded after waiting %1 for credits. After %2 in a row, the switch drops all traffic for the stuck port: %3 in all.</source>
        <translation>数据包等待信用 %1 后即被丢弃。连续 %2 个之后，交换机会丢弃发往卡死端口的全部流量：共计 %3。</translation>
    </message>
    <message>
        <source>It tries the port again after %1. While that is stuck and has senders, the storm returns, for up to %2 of the time.</source>
        <translation>%1 之后它会重试该端口。只要端口仍然卡死且有发送方，风暴就会重现，最多占 %2 的时间。</translation>
    </message>
    <message>
        <source>That frees the other jobs. A job on the stuck server waits until the server recovers, or its retries run out.</source>
        <translation>其他作业由此恢复。卡死服务器上的作业则要等到服务器恢复，或其重试次数耗尽。</translation>
    </message>
    <message>
        <source>No job&apos;s traffic is held up.</source>
        <translation>没有作业的流量受阻。</translation>
    </message>
    <message>
        <source>A storm from %1 costs the jobs %2.</source>
        <translation>源自 %1 的风暴使作业损失 %2。</translation>
    </message>
    <message>
        <source>Job %1 loses %2: it waits %3, takes %4 to restart, and repeats the %5 since its last checkpoint.</source>
        <translation>作业 %1 损失 %2：等待 %3，重启用时 %4，并重做上一个检查点之后的 %5。</translation>
    </message>
    <message>
        <source>Job %1 waits %2, and runs on.</source>
        <translation>作业 %1 等待 %2 后继续运行。</translation>
    </message>
    <message>
        <source>Jobs on %1 must restart, which costs them up to %2.</source>
        <translation>%1 上的作业必须重启，最多损失 %2。</translation>
    </message>
    <message>
        <source>No watchdog guards the origin&apos;s ports, so the storm lasts until someone acts.</source>
        <translation>风暴源的端口没有看门狗保护，因此风暴会持续到有人处理为止。</translation>
    </message>
    <message>
        <source>With no pause, there is nothing for a watchdog to end.</source>
        <translation>没有暂停，也就无需看门狗来终止。</translation>
    </message>
    <message>
        <source>The watchdog waits %1, and may poll once more before it drops the stuck queue: %2 at most.</source>
        <translation>看门狗等待 %1，并可能再轮询一次才丢弃卡死的队列：最长 %2。</translation>
    </message>
    <message>
        <source>It reopens the queue after %1. If the port is still stuck, the storm returns and is caught again, so it goes on for up to %2 of the time.</source>
        <translation>它在 %1 后重新开放队列。如果端口仍然卡死，风暴会再现并再次被发现，因此最多有 %2 的时间处于风暴中。</translation>
    </message>
    <message>
        <source>The queue stays shut until the pauses cease, so the storm does not return.</source>
        <translation>队列保持关闭直到暂停消失，因此风暴不会再现。</translation>
    </message>
    <message>
        <source>No job sends to %1, so it is not tried as a slow receiver.</source>
        <translation>没有作业向 %1 发送数据，因此不将其作为慢速接收方测试。</translation>
    </message>
    <message>
        <source>If %1 is only slow, and takes %2 of its cables&apos; rate, it pauses nothing, because something else already holds its traffic below that.</source>
        <translation>如果 %1 只是变慢，以其线缆速率的 %2 接收，则不会引发暂停，因为其他因素已将其流量限制在该值以下。</translation>
    </message>
    <message>
        <source>If %1 is only slow, and takes %2 of its cables&apos; rate, they wait for credits for %3 of the time.</source>
        <translation>如果 %1 只是变慢，以线缆速率的 %2 接收，这些线缆会有 %3 的时间在等待信用。</translation>
    </message>
    <message>
        <source>If %1 is only slow, and takes %2 of its cables&apos; rate, it pauses them for %3 of the time, and the watchdog drops its traffic.</source>
        <translation>如果 %1 只是变慢，以其线缆速率的 %2 接收，则会使这些线缆有 %3 的时间暂停，看门狗会丢弃其流量。</translation>
    </message>
    <message>
        <source>If %1 is only slow, and takes %2 of its cables&apos; rate, it pauses them for %3 of the time. Each pause is short, so no watchdog acts.</source>
        <translation>如果 %1 只是变慢，以其线缆速率的 %2 接收，则会使这些线缆有 %3 的时间暂停。每次暂停都很短，因此看门狗不会触发。</translation>
    </message>
    <message>
        <source>If %1 is only slow, and takes %2 of its cables&apos; rate, it pauses nothing, and what it cannot take is lost and sent again.</source>
        <translation>如果 %1 只是变慢，以其线缆速率的 %2 接收，则不会触发暂停，来不及接收的数据会丢失并重传。</translation>
    </message>
    <message>
        <source>Job %1 does not use it, and its steps take %2 as long.</source>
        <translation>作业 %1 并未使用它，单步耗时却为原来的 %2。</translation>
    </message>
    <message>
        <source>Steps of job %1 take %2 as long.</source>
        <translation>作业 %1 的单步耗时为原来的 %2。</translation>
    </message>
    <message>
        <source>No job&apos;s step gets longer.</source>
        <translation>没有作业的单步耗时变长。</translation>
    </message>
    <message>
        <source>InfiniBand floods nothing: the subnet manager gives every address a route.</source>
        <translation>InfiniBand 不会泛洪：子网管理器为每个地址都指定路由。</translation>
    </message>
    <message>
        <source>Broadcasts from %1 reach the NICs of %2 GPUs. If it falls silent and the switches forget its addresses, its traffic is flooded to those of %3.</source>
        <translation>来自 %1 的广播可到达 %2 个 GPU 的网卡。如果它陷入静默且交换机老化掉其地址，发往它的流量会泛洪到 %3 个 GPU 的网卡。</translation>
    </message>
    <message>
        <source>Its VLAN is not stretched to another hall.</source>
        <translation>其 VLAN 未延伸到其他机房。</translation>
    </message>
    <message>
        <source>A stretched VLAN carries both kinds of flood between the halls.</source>
        <translation>延伸的 VLAN 会在机房间传递这两种泛洪。</translation>
    </message>
    <message>
        <source>OTV passes broadcasts between the halls, and holds back unknown unicast.</source>
        <translation>OTV 在机房间传递广播，但拦截未知单播。</translation>
    </message>
    <message>
        <source>EVPN answers known ARP requests itself and floods no unknown unicast. Other broadcasts still cross between the halls.</source>
        <translation>EVPN 自行应答已知的 ARP 请求，且不泛洪未知单播。其他广播仍会跨越机房。</translation>
    </message>
    <message>
        <source>The flooded copies are lossless, so they hold buffers and pass on pauses.</source>
        <translation>泛洪副本是无损的，因此会占用缓存并传递暂停。</translation>
    </message>
    <message>
        <source>The headroom overflows on the way: each cable of bundle %1 drops %2 as it is paused.</source>
        <translation>沿途 Headroom 溢出：线缆束 %1 的每根线缆在被暂停时丢弃 %2。</translation>
    </message>
    <message>
        <source>Once those buffers are full, none drains until the head-of-queue lifetime discards their packets.</source>
        <translation>这些缓冲区一旦填满，在队首生存时间丢弃其数据包之前都不会排空。</translation>
    </message>
    <message>
        <source>Once those buffers are full, none drains, even after the cause has gone. Only a watchdog on the loop, or a restart, breaks it.</source>
        <translation>这些缓存一旦填满就都无法排空，即使起因已消失。只有环路上的看门狗或重启才能打破死锁。</translation>
    </message>
    <message>
        <source>Other traffic fills the active circuits, and leaves nothing for the burst.</source>
        <translation>其他流量已占满活动线路，没有为突发留下任何带宽。</translation>
    </message>
    <message>
        <source>The demand peaks at %1, and no circuit is active to carry it.</source>
        <translation>需求峰值为 %1，但没有活动线路来承载。</translation>
    </message>
    <message>
        <source>%1: the peak of %2 from the cloud ÷ %3 usable = %4. Up to %5 fits, and up to 100% is marginal.</source>
        <translation>%1：云端返回峰值 %2 ÷ 可用 %3 = %4。不超过 %5 为可承载，不超过 100% 为勉强。</translation>
    </message>
    <message>
        <source>%1: the peak of %2 to the cloud ÷ %3 usable = %4. Up to %5 fits, and up to 100% is marginal.</source>
        <translation>%1：上云峰值 %2 ÷ 可用 %3 = %4。不超过 %5 为可承载，不超过 100% 为勉强。</translation>
    </message>
    <message>
        <source>The other direction peaks at %1, with %2 usable.</source>
        <translation>另一方向的峰值为 %1，可用 %2。</translation>
    </message>
    <message>
        <source>%1 carries %2: %3.</source>
        <translation>%1 可承载 %2：%3。</translation>
    </message>
    <message>
        <source>%1 is a backup for %2: %3.</source>
        <translation>%1 是备用线路，可承载 %2：%3。</translation>
    </message>
    <message>
        <source>From the cloud, %1 has room for %2: %3.</source>
        <translation>在云端返回方向上，%1 可承载 %2：%3。</translation>
    </message>
    <message>
        <source>No traffic goes to the cloud and back, so there is no round trip to time.</source>
        <translation>没有往返云端的流量，因此没有可计算的往返时延。</translation>
    </message>
    <message>
        <source>Half of the round trips take under %1, 95% under %2 and 99% under %3.</source>
        <translation>半数往返时延低于 %1，95% 低于 %2，99% 低于 %3。</translation>
    </message>
    <message>
        <source>%1 are within the target of %2.</source>
        <translation>%1 在 %2 的目标之内。</translation>
    </message>
    <message>
        <source>The study sets no round-trip target.</source>
        <translation>研究未设定往返时延目标。</translation>
    </message>
    <message>
        <source>%1 takes %2, with %3 of jitter, and twice that for the %4 of packets that it loses each way.</source>
        <translation>%1 耗时 %2，抖动为 %3；每个方向丢失 %4 的报文，这些报文的耗时加倍。</translation>
    </message>
    <message>
        <source>Queues add %1 on average, and most where the circuits are fullest.</source>
        <translation>排队平均增加 %1，线路最满时增加最多。</translation>
    </message>
    <message>
        <source>Set a round-trip target for the burst, and the requests that miss it are counted.</source>
        <translation>为突发设定往返时延目标后，即可统计未达标的请求。</translation>
    </message>
    <message>
        <source>A burst sends %1 requests to the cloud. Of those, %2 are late, and on average %3 more meet an outage.</source>
        <translation>一次突发向云端发送 %1 个请求。其中 %2 个超时，平均另有 %3 个遇到中断。</translation>
    </message>
    <message>
        <source>%1 is up %2 of the time, and fails %3 times a year.</source>
        <translation>%1 有 %2 的时间正常，每年故障 %3 次。</translation>
    </message>
    <message>
        <source>%1 share %2, so they are down together for at least %3 of the time.</source>
        <translation>%1 共享%2，因此至少有 %3 的时间同时中断。</translation>
    </message>
    <message>
        <source>The circuits share no hall, risk, route or cloud location, so they fail independently.</source>
        <translation>各线路不共享任何机房、风险、路由或云接入点，因此其故障相互独立。</translation>
    </message>
    <message>
        <source>While a circuit is down, the demand that the others cannot carry counts as having no cloud.</source>
        <translation>线路中断期间，其他线路无法承载的需求计为无法连通云。</translation>
    </message>
    <message>
        <source>The cloud is within reach %1 of the time. With failovers, it is lost for %2 a year.</source>
        <translation>云端有 %1 的时间可达。计入故障切换，每年中断 %2。</translation>
    </message>
    <message>
        <source>No active circuit has another to fail over to.</source>
        <translation>没有任何活动线路有可供切换的其他线路。</translation>
    </message>
    <message>
        <source>BFD notices the loss of %1 after three missed packets: %2.</source>
        <translation>BFD 在连续丢失三个报文后察觉 %1 中断：%2。</translation>
    </message>
    <message>
        <source>Without BFD, the loss of %1 is noticed when BGP&apos;s hold time runs out: %2.</source>
        <translation>没有 BFD 时，要到 BGP 保持时间超时才会察觉 %1 中断：%2。</translation>
    </message>
    <message>
        <source>The cloud&apos;s SLA refunds part of its own port charges. It covers neither delay nor loss, nor the carrier&apos;s line to the cloud.</source>
        <translation>云服务商的 SLA 只退还其自身端口费的一部分，不涵盖时延和丢包，也不涵盖运营商的上云线路。</translation>
    </message>
    <message>
        <source>The study has no bursts a month, so the transfer is not priced.</source>
        <translation>研究未设定每月突发次数，因此传输未计价。</translation>
    </message>
    <message>
        <source>The burst is taken to come %1 times a month.</source>
        <translation>按每月发生 %1 次突发计。</translation>
    </message>
    <message>
        <source>Each month, %1 come out of the cloud for %2, and %3 go in for %4.</source>
        <translation>每月从云端传出 %1，费用 %2；传入 %3，费用 %4。</translation>
    </message>
    <message>
        <source>Without %1, there is no way to the cloud.</source>
        <translation>失去 %1 后，没有任何上云路径。</translation>
    </message>
    <message>
        <source>Without %1, which matters most, the other circuits serve %2 of the demand.</source>
        <translation>失去最关键的 %1 后，其他线路可承接需求的 %2。</translation>
    </message>
    <message>
        <source>%1 of weights ÷ %2 = %3. What sets that rate: %4.</source>
        <translation>权重 %1 ÷ %2 = %3。决定该速率的因素：%4。</translation>
    </message>
    <message>
        <source>The study has no weights to preload.</source>
        <translation>研究中没有要预加载的权重。</translation>
    </message>
    <message>
        <source>The round trip plus 2.33 times the jitter, on the slowest active circuit. Queues come on top.</source>
        <translation>最慢活动线路上的往返时延加 2.33 倍抖动。排队另计。</translation>
    </message>
    <message>
        <source>Of the burst&apos;s %1, the demand is over capacity for %2, and over %3 of it for %4.</source>
        <translation>在突发的 %1 中，需求有 %2 超过容量，有 %4 超过容量的 %3。</translation>
    </message>
    <message>
        <source>Every sample is within the usable rate, so nothing is held back.</source>
        <translation>每个采样点都在可用速率之内，因此没有积压。</translation>
    </message>
    <message>
        <source>Each sample is served up to the usable rate, which covers %1 of the demand in the worse direction. The rest waits, for up to %2.</source>
        <translation>每个采样点最多按可用速率承接，在较差的方向上可满足需求的 %1。其余需要等待，最长 %2。</translation>
    </message>
    <message>
        <source>The study has no demand for the cloud.</source>
        <translation>研究中没有对云的需求。</translation>
    </message>
    <message>
        <source>Cloud burst</source>
        <translation>云突发</translation>
    </message>
    <message>
        <source>No finding is waived.</source>
        <translation>没有已豁免的发现项。</translation>
    </message>
    <message>
        <source>The design review has none open.</source>
        <translation>设计评审中没有此类未决项。</translation>
    </message>
    <message>
        <source>Design review</source>
        <translation>设计评审</translation>
    </message>
    <message>
        <source>%1 (estimate)</source>
        <translation>%1（估算）</translation>
    </message>
    <message>
        <source>%1, %2 × %3: %4.</source>
        <translation>%1，%2 × %3：%4。</translation>
    </message>
    <message>
        <source>The cost leaves out %1, for want of a price.</source>
        <translation>由于缺少价格，成本未计入 %1。</translation>
    </message>
    <message>
        <source>Transfer out of the cloud is left out until the study says how many bursts a month there are.</source>
        <translation>在研究给出每月突发次数之前，不计入云出站传输。</translation>
    </message>
    <message>
        <source>Of the jobs&apos; %1 servers, %2 are in repair on average. With no spare, the jobs would wait for %3 of the time.</source>
        <translation>作业所用的 %1 服务器中，平均有 %2 台在维修。没有备用服务器时，作业将有 %3 的时间在等待。</translation>
    </message>
    <message>
        <source>Drawn, idle and within the jobs&apos; reach: %1. Bought, as the study says: %2. The jobs then wait for %3.</source>
        <translation>已绘制、空闲且作业可达：%1。按研究的设定购买：%2。作业的等待时间随之为 %3。</translation>
    </message>
    <message>
        <source>Drawn, idle and within the jobs&apos; reach: %1. Bought, because each saves more than it costs: %2. The jobs then wait for %3.</source>
        <translation>已绘制、空闲且作业可达：%1。因每台的收益大于成本而购买：%2。作业的等待时间随之为 %3。</translation>
    </message>
    <message>
        <source>One more would cost %1 over the term, and save %2.</source>
        <translation>再加一台在整个期限内要花费 %1，可节省 %2。</translation>
    </message>
    <message>
        <source>A spare that no job needs stands in for a failed inference server of its model, and what it saves includes that.</source>
        <translation>作业不需要的备用服务器会顶替同型号的故障推理服务器，其节省额已包含这一点。</translation>
    </message>
    <message>
        <source>Hall %1 holds %2 and draws %3, so it needs at least %4.</source>
        <translation>机房 %1 的设备占 %2，功耗 %3，因此至少需要 %4。</translation>
    </message>
    <message>
        <source>The height of %1 is left out: the catalog gives none.</source>
        <translation>未计入 %1 的高度：产品目录中没有给出。</translation>
    </message>
    <message>
        <source>%1: %2 used and %3 free.</source>
        <translation>%1：已用 %2 个，空闲 %3 个。</translation>
    </message>
    <message>
        <source>Nothing that is drawn has a figure for this.</source>
        <translation>已绘制的对象都没有这项数据。</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>成本</translation>
    </message>
    <message>
        <source>Name a power feed or a rack for a group, or a fibre route for a bundle.</source>
        <translation>为设备组指定供电回路或机柜，或为线缆束指定光缆路由。</translation>
    </message>
    <message>
        <source>%1, one of %2 alike: %3</source>
        <translation>%1（%2 个同类之一）：%3</translation>
    </message>
    <message>
        <source>Any one switch can be drained with every job running.</source>
        <translation>任何一台交换机都可在所有作业保持运行的情况下排空。</translation>
    </message>
    <message>
        <source>A step of job %1 then takes %2, against %3 when healthy.</source>
        <translation>此时作业 %1 的一步需要 %2，而正常时为 %3。</translation>
    </message>
    <message>
        <source>Weighted by their GPUs, the jobs&apos; mean step is then %1, which is %2 more than when healthy.</source>
        <translation>按 GPU 数加权，此时各作业的平均单步耗时为 %1，比正常时多 %2。</translation>
    </message>
    <message>
        <source>What fails: %1.</source>
        <translation>故障对象：%1。</translation>
    </message>
    <message>
        <source>No job loses a packet when one part fails.</source>
        <translation>单个部件故障时，没有作业会丢包。</translation>
    </message>
    <message>
        <source>%1: the network takes %2 to route round it.</source>
        <translation>%1：网络需要 %2 才能绕开它。</translation>
    </message>
    <message>
        <source>There is no switch, cable or circuit to fail.</source>
        <translation>没有可发生故障的交换机、线缆或线路。</translation>
    </message>
    <message>
        <source>Each of the %1 switches, cables and circuits fails in turn. Of those, %2 stop a job and %3 split the fabric.</source>
        <translation>让 %1 个交换机、线缆和线路依次故障。其中 %2 个会使作业停止，%3 个会使网络分裂。</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Job %1 stops if any of %2 servers, %3 switches or %4 cables fails. With every cause counted, that is once in %5 of running.</source>
        <translation>%2 台服务器、%3 台交换机或 %4 根线缆中任何一个故障，作业 %1 都会停止。计入所有原因，即每运行 %5 一次。</translation>
    </message>
    <message>
        <source>%1: %2 a year.</source>
        <translation>%1：每年 %2 次。</translation>
    </message>
    <message>
        <source>The path to storage takes a checkpoint of %1 at %2, in %3.</source>
        <translation>存储路径以 %2 写入 %1 的检查点，耗时 %3。</translation>
    </message>
    <message>
        <source>The checkpoint time of %1 is the one typed under Reliability.</source>
        <translation>检查点耗时 %1 是在“可靠性”中输入的值。</translation>
    </message>
    <message>
        <source>The best interval is close to √(2 × %1 × %2) = %3.</source>
        <translation>最佳间隔接近 √(2 × %1 × %2) = %3。</translation>
    </message>
    <message>
        <source>Checkpoints of %1 are so slow that the interval is held to the %2 between faults.</source>
        <translation>耗时 %1 的检查点过慢，因此间隔被限定为故障间隔 %2。</translation>
    </message>
    <message>
        <source>That would give a goodput of %1. The study saves every %2, which gives %3.</source>
        <translation>这样有效产出率可达 %1。研究中每 %2 保存一次，结果为 %3。</translation>
    </message>
    <message>
        <source>A fault just before a checkpoint loses %1 GPUs × %2 = %3.</source>
        <translation>恰在检查点之前发生的故障会损失 %1 个 GPU × %2 = %3。</translation>
    </message>
    <message>
        <source>The restart itself takes %1.</source>
        <translation>重启本身耗时 %1。</translation>
    </message>
    <message>
        <source>Reading the checkpoint back takes %1.</source>
        <translation>回读检查点耗时 %1。</translation>
    </message>
    <message>
        <source>Waiting for a spare or a repair adds %1 to the mean interruption.</source>
        <translation>等待备件或维修使平均中断时长增加 %1。</translation>
    </message>
    <message>
        <source>No year was simulated: the study asks for none, or one has too many faults.</source>
        <translation>未模拟任何年份：研究未要求模拟，或一年中的故障过多。</translation>
    </message>
    <message>
        <source>Over %1 of random failures, goodput runs from %2 to %3.</source>
        <translation>在 %1 的随机故障中，有效产出率介于 %2 到 %3。</translation>
    </message>
    <message>
        <source>The mean is %1 with %2 interruptions. The closed form gives %3 with %4.</source>
        <translation>平均值为 %1，中断 %2 次。解析公式的结果为 %3，中断 %4 次。</translation>
    </message>
    <message>
        <source>No job runs.</source>
        <translation>没有作业运行。</translation>
    </message>
    <message>
        <source>The jobs hold %1 in a year, and lose %2 of them.</source>
        <translation>各作业一年占用 %1，损失其中的 %2。</translation>
    </message>
    <message>
        <source>Job %1 saves for %2 after each %3 of training, and is interrupted %4 times a year.</source>
        <translation>作业 %1 每训练 %3 就花 %2 保存，每年中断 %4 次。</translation>
    </message>
    <message>
        <source>Each time, it loses the work since its last checkpoint and takes %1 to restart.</source>
        <translation>每次都会损失上一个检查点之后的工作，并花 %1 重启。</translation>
    </message>
    <message>
        <source>With every cause counted, %1 of the year is left for training.</source>
        <translation>计入所有原因，全年有 %1 可用于训练。</translation>
    </message>
    <message>
        <source>Goodput</source>
        <translation>有效产出率</translation>
    </message>
    <message>
        <source>Routed, each leaf is a flood domain of its own. An overlay joins them, and the largest here holds %1 of the %2 servers.</source>
        <translation>使用三层路由时，每台 Leaf 自成一个泛洪域。Overlay 会将它们连在一起，此处最大的泛洪域包含 %2 台服务器中的 %1 台。</translation>
    </message>
    <message>
        <source>The design has %1 GPUs in %2 servers, %3 switches and %4 cables.</source>
        <translation>该设计有 %1 个 GPU（位于 %2 台服务器中）、%3 台交换机和 %4 根线缆。</translation>
    </message>
    <message>
        <source>At worst, the servers below %1 can send %2 as much as its uplinks carry.</source>
        <translation>最坏情况下，%1 下方的服务器可发送的流量是其上行链路容量的 %2。</translation>
    </message>
    <message>
        <source>No leaf has an uplink.</source>
        <translation>没有 Leaf 具有上行链路。</translation>
    </message>
    <message>
        <source>Inventory</source>
        <translation>设备清单</translation>
    </message>
    <message>
        <source>%1 is offered %2 what it can carry, by %3. The queue engine ran them for %4, and the queue reached %5.</source>
        <translation>%3向 %1 施加的负载为其承载能力的 %2。队列引擎将其运行了 %4，队列达到 %5。</translation>
    </message>
    <message>
        <source>The job shares %1 with traffic for %2, which is offered %3 what it can carry. The queue engine ran both for %4.</source>
        <translation>该作业与发往 %2 的流量共用 %1，该目的链路的负载为其承载能力的 %3。队列引擎将两者运行了 %4。</translation>
    </message>
    <message>
        <source>Switches marked %1 of the data and dropped %2, and the most paused link on the way stood still for %3 of the time.</source>
        <translation>交换机标记了 %1 的数据，丢弃了 %2，沿途暂停最多的链路有 %3 的时间处于停滞。</translation>
    </message>
    <message>
        <source>The senders settled at %1 of their fair rate. In all, the transfer takes %2 as long.</source>
        <translation>发送端稳定在其公平速率的 %1。总体而言，传输耗时为原来的 %2。</translation>
    </message>
    <message>
        <source>That costs nothing: the link stays full, and the job&apos;s other flows wait for this one anyway.</source>
        <translation>这没有代价：链路始终满载，且作业的其他流本来就要等待这条流。</translation>
    </message>
    <message>
        <source>That costs nothing: the job keeps its fair rate.</source>
        <translation>这没有代价：作业保持其公平速率。</translation>
    </message>
    <message>
        <source>Losses this heavy feed on themselves, so read that as an order of magnitude.</source>
        <translation>如此严重的丢包会自我加剧，因此该值只应视为数量级。</translation>
    </message>
    <message>
        <source>Lost packets cost %1 of each step. That counts bursts that overflow a buffer on their way to one NIC, faulty cables and reordering, and not the drops at an overloaded link.</source>
        <translation>丢包使每步损失 %1。其中包括发往同一网卡途中使缓冲区溢出的突发、故障线缆和乱序，不包括过载链路上的丢包。</translation>
    </message>
    <message>
        <source>The model finds no queue that builds up in a switch on this job&apos;s paths, so its congestion settings cost it nothing.</source>
        <translation>模型未在该作业路径上的交换机中发现队列积压，因此拥塞设置不会给它带来损失。</translation>
    </message>
    <message>
        <source>%1 of %2 on %3, with the %4 algorithm and the %5 protocol.</source>
        <translation>在 %3 上执行 %2 的 %1，使用 %4 算法和 %5 协议。</translation>
    </message>
    <message>
        <source>The fullest link is %1. It carries %2 for this job at %3, which takes %4.</source>
        <translation>最满的链路是 %1。它以 %3 为此作业传输 %2，耗时 %4。</translation>
    </message>
    <message>
        <source>Moving the data takes %1 in all, and waiting for steps that it does not hide %2: together %3.</source>
        <translation>传输数据共耗时 %1，等待未被其掩盖的步骤耗时 %2：合计 %3。</translation>
    </message>
    <message>
        <source>Queues account for %1 of that.</source>
        <translation>其中排队占 %1。</translation>
    </message>
    <message>
        <source>The senders cannot fill the links, because a channel sends at most one window in each round trip. Distance costs %1 of each step.</source>
        <translation>每个通道在一次往返中最多发送一个窗口，因此发送方无法跑满链路。距离使每步损失 %1。</translation>
    </message>
    <message>
        <source>The job&apos;s calibration factors are applied to both parts.</source>
        <translation>两部分均已应用该作业的校准系数。</translation>
    </message>
    <message>
        <source>Paths and placement are luck, so that is the mean. One job in 20 draws %1 or worse.</source>
        <translation>路径和放置取决于运气，因此这是平均值。每 20 个作业中有 1 个需要 %1 或更久。</translation>
    </message>
    <message>
        <source>Data-parallel replicas: %1. Each runs %2 in a step. That is %3 of compute, of which the pipeline&apos;s bubble is %4.</source>
        <translation>%1 个数据并行副本每步各运行 %2。计算耗时为 %3，其中流水线气泡占 %4。</translation>
    </message>
    <message>
        <source>A slow GPU stretches that to %1.</source>
        <translation>较慢的 GPU 将其拉长到 %1。</translation>
    </message>
    <message>
        <source>%1: %2 × %3 take %4.</source>
        <translation>%1：%2 × %3，耗时 %4。</translation>
    </message>
    <message>
        <source>The bubble stretches the exchanges between layers too, by %1.</source>
        <translation>气泡也使层间通信延长 %1。</translation>
    </message>
    <message>
        <source>Of the gradients&apos; time, %1 is hidden behind compute.</source>
        <translation>梯度通信时间中有 %1 被计算掩盖。</translation>
    </message>
    <message>
        <source>Compute %1 + exposed communication %2 = %3 a step.</source>
        <translation>计算 %1 + 未隐藏的通信 %2 = 每步 %3。</translation>
    </message>
    <message>
        <source>Compute %1 + collective %2 − %3 hidden behind compute = %4 a step.</source>
        <translation>计算 %1 + 集合通信 %2 − 被计算隐藏的 %3 = 每步 %4。</translation>
    </message>
    <message>
        <source>Compute %1 + collective %2 = %3 a step.</source>
        <translation>计算 %1 + 集合通信 %2 = 每步 %3。</translation>
    </message>
    <message>
        <source>With healthy servers on an ideal fabric a step takes %1 less, so %1 ÷ %2 = %3 of the time is lost.</source>
        <translation>若服务器正常且网络理想，每步可少用 %1，因此损失的时间占 %1 ÷ %2 = %3。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>By cause: %1.</source>
        <translation>按原因：%1。</translation>
    </message>
    <message>
        <source>%1 keeps the GPUs waiting longest: %2 of each step.</source>
        <translation>%1 让 GPU 等待最久：每步 %2。</translation>
    </message>
    <message>
        <source>%1 steps × %2 = %3 days.</source>
        <translation>%1 步 × %2 = %3 天。</translation>
    </message>
    <message>
        <source>At the GPUs&apos; peak a step&apos;s arithmetic would take %1, and the step takes %2.</source>
        <translation>按 GPU 峰值算力，一步的运算需要 %1，而该步实际耗时 %2。</translation>
    </message>
    <message>
        <source>The model has one replica, so no gradients are exchanged. The time is only that of a call that moves nothing.</source>
        <translation>模型只有一个副本，因此不交换梯度。该时间只是一次不传输任何数据的调用所需的时间。</translation>
    </message>
    <message>
        <source>%1 ÷ %2 = %3. Bus bandwidth is %4 that, for what each GPU must send: %5.</source>
        <translation>%1 ÷ %2 = %3。按每个 GPU 须发送的数据量计，总线带宽为该值的 %4：%5。</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>There is no GPU server to start a storm.</source>
        <translation>没有可引发风暴的 GPU 服务器。</translation>
    </message>
    <message>
        <source>%1 stops taking data. None of its cables is lossless, so no pause spreads.</source>
        <translation>%1 停止接收数据。它的线缆都不是无损的，因此暂停不会扩散。</translation>
    </message>
    <message>
        <source>%1 stops taking data. Within %2 its pauses can cross %3 and reach %4 of the %5 GPUs, in %6 %7.</source>
        <translation>%1 停止接收数据。在 %2 内，其暂停可跨越 %3，波及 %5 个 GPU 中的 %4 个，涉及%6 %7。</translation>
    </message>
    <message>
        <source>Every InfiniBand cable waits for credits, so none stops it.</source>
        <translation>每根 InfiniBand 线缆都会等待信用，因此没有线缆能阻止它。</translation>
    </message>
    <message>
        <source>No lossy cable stands in its way. Routing ends flooding, but not pauses.</source>
        <translation>沿途没有有损线缆阻挡。三层路由能终止泛洪，但不能终止暂停。</translation>
    </message>
    <message>
        <source>It stops at the lossy cables of bundle %1, where packets are dropped instead.</source>
        <translation>它止于线缆束 %1 的有损线缆，在该处改为丢包。</translation>
    </message>
    <message>
        <source>A job waits for its slowest GPU, so all %1 GPUs of %2 stall. %3 of them are in jobs that do not use the origin.</source>
        <translation>作业要等待其最慢的 GPU，因此 %2 的全部 %1 个 GPU 都会停滞。其中 %3 个属于未使用风暴源的作业。</translation>
    </message>
    <message>
        <source>The mean over the servers that can start a storm is %1. This is the costliest.</source>
        <translation>对可能引发风暴的各服务器取平均为 %1。以下是代价最高的一种。</translation>
    </message>
    <message>
        <source>Pause storm</source>
        <translation>暂停帧风暴</translation>
    </message>
    <message>
        <source>There is no standby, so all %1 are lost with the site.</source>
        <translation>没有灾备站点，因此全部 %1 数据将随站点一同丢失。</translation>
    </message>
    <message>
        <source>Other traffic fills the active circuits, so nothing reaches the standby.</source>
        <translation>其他流量已占满活动线路，因此没有数据能到达灾备站点。</translation>
    </message>
    <message>
        <source>No circuit is active, so nothing reaches the standby.</source>
        <translation>没有处于活动状态的线路，因此没有数据能到达灾备站点。</translation>
    </message>
    <message>
        <source>%1 are written each day, which is %2. Replication may take %3 of the circuits&apos; usable %4, which is %5.</source>
        <translation>每天写入 %1，即 %2。复制可占用线路可用带宽 %4 的 %3，即 %5。</translation>
    </message>
    <message>
        <source>The copy falls ever further behind, so it is counted as no copy.</source>
        <translation>副本会越来越滞后，因此视同没有副本。</translation>
    </message>
    <message>
        <source>Changes stream, so the standby is behind by the %1 that they travel.</source>
        <translation>变更以流式复制，因此灾备站点的滞后等于其传输时间 %1。</translation>
    </message>
    <message>
        <source>A copy of %1 leaves every %2 and takes %3 to arrive. The two times add up to the RPO.</source>
        <translation>每 %2 发出一份 %1 的副本，需 %3 到达。两段时间之和即为 RPO。</translation>
    </message>
    <message>
        <source>Nothing can take over, so work waits the %1 that the site takes to rebuild.</source>
        <translation>没有可接管的站点，因此业务要等待站点重建所需的 %1。</translation>
    </message>
    <message>
        <source>No standby GPU runs before the site is back: %1 to rebuild, and %2 to copy the data back.</source>
        <translation>站点恢复之前没有灾备 GPU 运行：重建需 %1，回迁数据需 %2。</translation>
    </message>
    <message>
        <source>The standby has too few GPUs for one replica of any job or of inference.</source>
        <translation>备用站点的 GPU 不足以运行任何作业或推理的一个副本。</translation>
    </message>
    <message>
        <source>Taking over needs %1, and restoring %2 at %3 needs %4.</source>
        <translation>接管需要 %1，以 %3 恢复 %2 需要 %4。</translation>
    </message>
    <message>
        <source>Taking over needs %1. The data is already on the standby&apos;s storage.</source>
        <translation>接管需要 %1。数据已在灾备站点的存储上。</translation>
    </message>
    <message>
        <source>Work then has %1 GPUs, where the site has %2.</source>
        <translation>此时业务有 %1 个 GPU，而原站点有 %2 个。</translation>
    </message>
    <message>
        <source>The study has no data to protect.</source>
        <translation>研究中没有要保护的数据。</translation>
    </message>
    <message>
        <source>Hours down: %1. Cloud GPUs until the site is back: %2. Egress: %3.</source>
        <translation>停机时间：%1。站点恢复前的云上 GPU：%2。出站流量：%3。</translation>
    </message>
    <message>
        <source>The total cost counts this once in %1 years.</source>
        <translation>总成本按每 %1 年发生一次计入此项。</translation>
    </message>
    <message>
        <source>The study allows every region.</source>
        <translation>研究允许所有区域。</translation>
    </message>
    <message>
        <source>No copy leaves the site.</source>
        <translation>没有副本离开站点。</translation>
    </message>
    <message>
        <source>The standby names no region, and the study allows only %1.</source>
        <translation>灾备站点未指明区域，而研究只允许 %1。</translation>
    </message>
    <message>
        <source>The copy is in %1, and the study allows %2.</source>
        <translation>副本位于 %1，研究允许 %2。</translation>
    </message>
    <message>
        <source>%1 come back at %2, which takes %3.</source>
        <translation>%1 以 %2 传回，耗时 %3。</translation>
    </message>
    <message>
        <source>At the circuits&apos; prices for data out of the cloud, that costs %1.</source>
        <translation>按线路的云出站数据价格，费用为 %1。</translation>
    </message>
    <message>
        <source>An owned standby charges nothing for it.</source>
        <translation>自建灾备站点不对此收费。</translation>
    </message>
    <message>
        <source>%1 go over what the changes leave of %2, which takes %3.</source>
        <translation>%1 使用 %2 中扣除变更流量后的剩余带宽传输，耗时 %3。</translation>
    </message>
    <message>
        <source>The study has no inference service.</source>
        <translation>研究中没有推理服务。</translation>
    </message>
    <message>
        <source>The servers that no job takes, %1 of them, hold %2 GPUs in whole replicas of %3. The peak needs %4.</source>
        <translation>未被作业占用的 %1 台服务器，按每个完整副本 %3 个 GPU 计，共有 %2 个 GPU。峰值需要 %4 个。</translation>
    </message>
    <message>
        <source>Each part that fails takes what the peak then lacks, until its repair. Servers: %1. Leaves and cables: %2. Halls and shared risks: %3. Short with nothing down: %4.</source>
        <translation>每个故障部件在修复前造成的峰值缺口都计入。服务器：%1。Leaf 和线缆：%2。机房和共享风险：%3。无故障时的缺口：%4。</translation>
    </message>
    <message>
        <source>No one loss of this kind takes a replica away.</source>
        <translation>任何单次此类故障都不会导致副本减少。</translation>
    </message>
    <message>
        <source>Without hall %1, %2 GPUs are left.</source>
        <translation>失去机房 %1 后，剩余 %2 个 GPU。</translation>
    </message>
    <message>
        <source>Without %1, %2 GPUs are left.</source>
        <translation>失去 %1 后，剩余 %2 个 GPU。</translation>
    </message>
    <message>
        <source>Disaster recovery</source>
        <translation>容灾</translation>
    </message>
    <message>
        <source>Spare capacity for inference</source>
        <translation>推理备用容量</translation>
    </message>
    <message>
        <source>Electricity: %1 × %2 mean draw × a PUE of %3, at %4 for a kWh, is %5.</source>
        <translation>电费：%1 × 平均功耗比例 %2 × PUE %3，按每 kWh %4 计，为 %5。</translation>
    </message>
    <message>
        <source>Support: %1 a year of %2 of hardware is %3.</source>
        <translation>维保：硬件价值 %2，按每年 %1 计，为 %3。</translation>
    </message>
    <message>
        <source>Capital: %1. Monthly bills: %2.</source>
        <translation>资本支出：%1。月度账单：%2。</translation>
    </message>
    <message>
        <source>A job cannot run, so the work that is lost has no figure.</source>
        <translation>有作业无法运行，因此无法计算损失的工作量。</translation>
    </message>
    <message>
        <source>The jobs want %1 a year, running for %2 of it, and an hour is worth %3. Each cause below takes its share of what the others have left.</source>
        <translation>各作业全年有 %2 的时间运行，每年需要 %1，每小时价值 %3。以下每项原因都从其他原因扣除后的剩余部分中按比例扣除。</translation>
    </message>
    <message>
        <source>The study gives no value for an hour, so it is what the servers cost to own, or to rent if that is less.</source>
        <translation>研究未给出每小时的价值，因此取服务器的拥有成本与租用成本中的较低者。</translation>
    </message>
    <message>
        <source>Failures and checkpoints: %1 a year, or %2 over the term.</source>
        <translation>故障和检查点：每年 %1，期限内折合 %2。</translation>
    </message>
    <message>
        <source>Loss of the site: %1 a year on average. With its other costs, that is %2 over the term.</source>
        <translation>站点损毁：平均每年 %1。连同其他成本，期限内为 %2。</translation>
    </message>
    <message>
        <source>Pause storms: %1 a year. That is %2 a year, or %3 over the term.</source>
        <translation>暂停帧风暴：每年 %1 次。即每年 %2，整个期限内 %3。</translation>
    </message>
    <message>
        <source>Stragglers: %1 a year, or %2 over the term.</source>
        <translation>拖尾：每年 %1，期限内折合 %2。</translation>
    </message>
    <message>
        <source>Communication that even an ideal network would not hide: %1 a year, or %2 over the term.</source>
        <translation>即使在理想网络上也无法掩盖的通信：每年 %1，整个期限内 %2。</translation>
    </message>
    <message>
        <source>Inference that is not served: %1 a year. With the cost of the hours down, that is %2 over the term.</source>
        <translation>未承接的推理：每年 %1。加上停机时间的成本，整个期限内为 %2。</translation>
    </message>
    <message>
        <source>Total cost</source>
        <translation>总成本</translation>
    </message>
    <message numerus="yes">
        <source>%n GPU is</source>
        <comment>%n GPUs are</comment>
        <translation>
            <numerusform>%n 个 GPU</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n GPU is out of service.</source>
        <comment>%n GPUs are out of service.</comment>
        <translation>
            <numerusform>%n 个 GPU 停止服务。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more job is stalled.</source>
        <comment>%n more jobs are stalled.</comment>
        <translation>
            <numerusform>另有 %n 个作业停滞。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n GPU</source>
        <comment>%n GPUs</comment>
        <translation>
            <numerusform>%n 个 GPU</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more job is slowed.</source>
        <comment>%n more jobs are slowed.</comment>
        <translation>
            <numerusform>另有 %n 个作业被拖慢。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rack unit</source>
        <comment>%n rack units</comment>
        <translation>
            <numerusform>%n U</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rack</source>
        <comment>%n racks</comment>
        <translation>
            <numerusform>%n 个机柜</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n year</source>
        <comment>%n years</comment>
        <translation>
            <numerusform>%n 年</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n queue pair</source>
        <comment>%n queue pairs</comment>
        <translation>
            <numerusform>%n 个队列对</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sequence</source>
        <comment>%n sequences</comment>
        <translation>
            <numerusform>%n 个序列</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n switch</source>
        <comment>%n switches</comment>
        <translation>
            <numerusform>%n 台交换机</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>hall</source>
        <comment>halls</comment>
        <translation>
            <numerusform>机房</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The term is %n month, with no discounting.</source>
        <comment>The term is %n months, with no discounting.</comment>
        <translation>
            <numerusform>期限为 %n 个月，不折现。</numerusform>
        </translation>
    </message>
    <message>
        <source>The standby serves only %1 of the inference peak, so the service counts as down until the site is back.</source>
        <translation>备用站点只能承担推理峰值的 %1，因此在站点恢复之前，服务视为中断。</translation>
    </message>
</context>
<context>
    <name>present/findings</name>
    <message>
        <source>Waived: %1</source>
        <translation>已豁免：%1</translation>
    </message>
    <message>
        <source>Waived by %1: %2</source>
        <translation>已由 %1 豁免：%2</translation>
    </message>
    <message>
        <source>the whole fabric</source>
        <translation>整个网络</translation>
    </message>
    <message>
        <source>In all, job %1 loses %2 of each step (%3) to %4.</source>
        <translation>总计，作业 %1 每步因%4损失 %2（%3）。</translation>
    </message>
    <message>
        <source>Pauses from there can reach %1 of the %2 GPUs.</source>
        <translation>来自该处的暂停可波及 %2 个 GPU 中的 %1 个。</translation>
    </message>
    <message>
        <source>Balancing on %1 is set to &quot;%2&quot;.</source>
        <translation>%1 的均衡方式设为“%2”。</translation>
    </message>
    <message>
        <source>Job %1 counts on %2 to sum its data.</source>
        <translation>作业 %1 依赖 %2 对其数据求和。</translation>
    </message>
    <message>
        <source>The NICs of %1 must place packets that arrive out of order.</source>
        <translation>%1 的网卡必须能放置乱序到达的数据包。</translation>
    </message>
    <message>
        <source>The figures are for hardware that cannot be bought.</source>
        <translation>这些指标对应的是买不到的硬件。</translation>
    </message>
    <message>
        <source>The slowest NIC of %1 moves %2 of its %3.</source>
        <translation>%1 中最慢的网卡只达到其 %3 中的 %2。</translation>
    </message>
    <message>
        <source>Model %1 does not say whether it can, so it is taken to.</source>
        <translation>型号 %1 未说明是否支持，因此假定支持。</translation>
    </message>
    <message>
        <source>Check that with the maker, and state it in the catalog.</source>
        <translation>请向厂商确认，并在产品目录中注明。</translation>
    </message>
    <message>
        <source>If it cannot, the design cannot be built.</source>
        <translation>如果不支持，该设计就无法建造。</translation>
    </message>
    <message>
        <source>Balance in a way that the switches have, or choose another model.</source>
        <translation>请使用交换机支持的均衡方式，或选择其他型号。</translation>
    </message>
    <message>
        <source>Let the algorithm be chosen automatically, or choose switches that can sum.</source>
        <translation>请让算法自动选择，或选择能求和的交换机。</translation>
    </message>
    <message>
        <source>Keep each flow on one path and use go-back-N, or choose other NICs.</source>
        <translation>请让每条流只走一条路径并使用 Go-back-N，或选择其他网卡。</translation>
    </message>
    <message>
        <source>Fix sets balancing to &quot;%1&quot;.</source>
        <translation>“修复”会将均衡方式设为“%1”。</translation>
    </message>
    <message>
        <source>Fix lets the routing follow what the hardware offers.</source>
        <translation>“修复”会让路由方式跟随硬件所支持的功能。</translation>
    </message>
    <message>
        <source>Model %1 does not offer that.</source>
        <translation>型号 %1 不支持此功能。</translation>
    </message>
    <message>
        <source>The project&apos;s copy of %1 does not say what it offers, so the review goes by the built-in model.</source>
        <translation>项目中的 %1 副本未说明其支持的功能，因此评审以内置型号为准。</translation>
    </message>
    <message>
        <source>Bring the copy up to date.</source>
        <translation>请更新该副本。</translation>
    </message>
    <message>
        <source>Until then, the figures count on something that it lacks.</source>
        <translation>在此之前，指标依赖的是它并不具备的功能。</translation>
    </message>
    <message>
        <source>The project&apos;s copy of %1 gives no latency, and the built-in model has %2.</source>
        <translation>项目中的 %1 副本未给出时延，而内置型号为 %2。</translation>
    </message>
    <message>
        <source>The figures count %1 for each hop through it.</source>
        <translation>指标按每经过它一跳 %1 计算。</translation>
    </message>
    <message>
        <source>The NICs of %1 are set to TCP&apos;s slow start, which no RoCE NIC offers.</source>
        <translation>%1 的网卡设为 TCP 慢启动，而没有任何 RoCE 网卡支持它。</translation>
    </message>
    <message>
        <source>Run DCQCN on the NICs.</source>
        <translation>在网卡上运行 DCQCN。</translation>
    </message>
    <message>
        <source>Bundle %1 has an overlay or aggregated cables, and InfiniBand has neither.</source>
        <translation>线缆束 %1 使用了 Overlay 或链路聚合，而 InfiniBand 两者都没有。</translation>
    </message>
    <message>
        <source>Let the subnet manager route over each cable.</source>
        <translation>请让子网管理器在每根线缆上路由。</translation>
    </message>
    <message>
        <source>GPUDirect is off on %1, so data is staged in host memory and crosses PCIe twice.</source>
        <translation>%1 上的 GPUDirect 已关闭，因此数据要经主机内存中转，两次经过 PCIe。</translation>
    </message>
    <message>
        <source>Turn GPUDirect RDMA on, and check that NCCL&apos;s log says GDRDMA.</source>
        <translation>开启 GPUDirect RDMA，并检查 NCCL 日志中是否出现 GDRDMA。</translation>
    </message>
    <message>
        <source>On %1, some NICs reach their GPUs only over the link between the CPUs.</source>
        <translation>在 %1 上，部分网卡只能经 CPU 之间的链路到达其 GPU。</translation>
    </message>
    <message>
        <source>Move each NIC under the PCIe switch of its GPU. nvidia-smi topo -m shows where they are.</source>
        <translation>将每块网卡移到其 GPU 所在的 PCIe 交换芯片下。nvidia-smi topo -m 可显示它们的位置。</translation>
    </message>
    <message>
        <source>A NIC is slow on %1, and a ring goes at the pace of its slowest NIC.</source>
        <translation>%1 上有一块网卡较慢，而环的速度取决于最慢的网卡。</translation>
    </message>
    <message>
        <source>Mend or replace the NIC and its cable.</source>
        <translation>修理或更换该网卡及其线缆。</translation>
    </message>
    <message>
        <source>A GPU is slow on %1, and a job that runs there waits for it at each step.</source>
        <translation>%1 上有一个 GPU 较慢，在那里运行的作业每一步都要等它。</translation>
    </message>
    <message>
        <source>Check its cooling and clocks, or replace it.</source>
        <translation>检查其散热和时钟频率，或将其更换。</translation>
    </message>
    <message>
        <source>Computing takes %1 as long there.</source>
        <translation>该处的计算耗时为原来的 %1。</translation>
    </message>
    <message>
        <source>In %1, PCIe feeds each NIC with %2, and the NICs run at %3.</source>
        <translation>在 %1 中，PCIe 为每块网卡提供 %2，而网卡以 %3 运行。</translation>
    </message>
    <message>
        <source>Choose servers with a faster PCIe, or save on slower NICs and cables.</source>
        <translation>选择 PCIe 更快的服务器，或改用较慢的网卡和线缆以节省成本。</translation>
    </message>
    <message>
        <source>%1 of each NIC, and of the fabric behind it, goes unused.</source>
        <translation>每块网卡及其后方网络有 %1 闲置。</translation>
    </message>
    <message>
        <source>Job %1 splits each layer over %2 GPUs, which are not all in one server or NVLink domain. They exchange data over the network at every layer.</source>
        <translation>作业 %1 将每层切分到 %2 个 GPU 上，而它们不全在同一台服务器或同一 NVLink 域内。它们在每一层都要经网络交换数据。</translation>
    </message>
    <message>
        <source>Job %1 splits each layer over %2 GPUs that have no NVLink. They exchange data over PCIe at every layer.</source>
        <translation>作业 %1 将每层切分到 %2 个没有 NVLink 的 GPU 上。它们在每一层都要经 PCIe 交换数据。</translation>
    </message>
    <message>
        <source>Keep tensor parallelism within an NVLink domain, and split the model further by pipeline stages.</source>
        <translation>将张量并行限制在一个 NVLink 域内，再按流水线阶段进一步切分模型。</translation>
    </message>
    <message>
        <source>That takes %1 of each step (%2).</source>
        <translation>这在每步中占用 %1（%2）。</translation>
    </message>
    <message>
        <source>Job %1 puts %2 of weights, gradients and optimiser state on a GPU that has %3.</source>
        <translation>作业 %1 要把 %2 的权重、梯度和优化器状态放到显存只有 %3 的 GPU 上。</translation>
    </message>
    <message>
        <source>Split the model over more GPUs by tensor, pipeline or expert parallelism, or choose GPUs with more memory.</source>
        <translation>用张量并行、流水线并行或专家并行把模型切分到更多 GPU 上，或选用显存更大的 GPU。</translation>
    </message>
    <message>
        <source>It cannot run as described. Sharded parameters (FSDP) or offloading would add traffic that no figure includes.</source>
        <translation>按此配置它无法运行。参数分片（FSDP）或卸载会带来各项数值均未计入的流量。</translation>
    </message>
    <message>
        <source>Over %1, a round trip takes %2. Each channel of job %3 sends %4 in that time, which is %5 of what its NIC could.</source>
        <translation>经过 %1 的一次往返需要 %2。作业 %3 的每个通道在这段时间内发送 %4，只有其网卡能力的 %5。</translation>
    </message>
    <message>
        <source>Set NCCL_IB_QPS_PER_CONNECTION to %1 and NCCL_BUFFSIZE to %2 (%3), or keep each job on one side.</source>
        <translation>将 NCCL_IB_QPS_PER_CONNECTION 设为 %1、NCCL_BUFFSIZE 设为 %2（%3），或让每个作业只在一侧运行。</translation>
    </message>
    <message>
        <source>Some NICs of %1 have no cable, and a job goes at the pace of its poorest server.</source>
        <translation>%1 的部分网卡没有线缆，而作业按最弱的服务器的速度运行。</translation>
    </message>
    <message>
        <source>Cable every NIC, or give the server model only those NICs that are on this fabric.</source>
        <translation>请为每块网卡接线，或在服务器型号中只填写接入此网络的网卡。</translation>
    </message>
    <message>
        <source>Some ports of %1 are slower than the others, so NCCL leaves them out.</source>
        <translation>%1 的部分端口比其他端口慢，因此 NCCL 不使用它们。</translation>
    </message>
    <message>
        <source>Mend or replace their cables and optics.</source>
        <translation>请修复或更换它们的线缆和光模块。</translation>
    </message>
    <message>
        <source>That costs %1 in the year, or %2 of what the jobs hold.</source>
        <translation>这在一年中损失 %1，即作业所占资源的 %2。</translation>
    </message>
    <message>
        <source>The standby protects nothing: losing the site costs all %1 and %2 of rebuilding.</source>
        <translation>灾备站点起不到保护作用：失去站点将丢失全部 %1 数据，并需 %2 重建。</translation>
    </message>
    <message>
        <source>So it is with %1 more.</source>
        <translation>另有 %1 处也是如此。</translation>
    </message>
    <message>
        <source>Spread the parts that stand in for each other over two feeds, racks, routes or halls.</source>
        <translation>将互为备份的部件分散到两路供电、两个机柜、两条光缆路由或两个机房。</translation>
    </message>
    <message>
        <source>%1 holds all the redundant paths from some servers into the fabric, so they stay up but are cut off when it fails.</source>
        <translation>部分服务器接入网络的冗余路径全部集中在 %1，因此它发生故障时，这些服务器仍在运行却被切断。</translation>
    </message>
    <message>
        <source>%1 holds every path between two parts of the fabric.</source>
        <translation>网络两部分之间的所有路径都集中在 %1。</translation>
    </message>
    <message>
        <source>Its loss splits the fabric and stops each job that spans the two, though no single switch or cable in it would.</source>
        <translation>失去它会使网络分裂，并使所有横跨两部分的作业停止，而其中任何单台交换机或单根线缆故障都不会如此。</translation>
    </message>
    <message>
        <source>%1 holds every circuit to the cloud.</source>
        <translation>所有上云线路都集中在 %1。</translation>
    </message>
    <message>
        <source>Bring one circuit in by another route, or into another hall.</source>
        <translation>让一条线路经另一条路由接入，或接入另一个机房。</translation>
    </message>
    <message>
        <source>Its loss takes down the %1 circuits at once, so none is a backup for it.</source>
        <translation>失去它会使 %1 条线路同时中断，因此没有一条能作为备份。</translation>
    </message>
    <message>
        <source>BFD on %1 watches %2 only, so %3 routes wait for the hold timer.</source>
        <translation>%1 上的 BFD 仅监测 %2，因此 %3 路由要等待保持定时器超时。</translation>
    </message>
    <message>
        <source>Run BFD for the BGP sessions of both IP versions.</source>
        <translation>为两种 IP 版本的 BGP 会话都运行 BFD。</translation>
    </message>
    <message>
        <source>%1 traffic is lost for %2 after a failure. NICs give up after %3, so a job dies though other paths are there.</source>
        <translation>故障后 %1 流量丢失持续 %2。网卡在 %3 后放弃重试，因此即使还有其他路径，作业也会终止。</translation>
    </message>
    <message>
        <source>%1 traffic is lost for %2 after a failure.</source>
        <translation>故障后 %1 流量丢失持续 %2。</translation>
    </message>
    <message>
        <source>Bundle %1 lists more faulty cables between some devices than it has there.</source>
        <translation>线缆束 %1 在某些设备之间列出的有缺陷线缆多于该处实有的线缆。</translation>
    </message>
    <message>
        <source>Give each as its device&apos;s number in %1, then in %2.</source>
        <translation>每根线缆先写其设备在 %1 中的编号，再写在 %2 中的编号。</translation>
    </message>
    <message>
        <source>%1 of the %2 listed are left out of the figures.</source>
        <translation>所列 %2 根中有 %1 根未计入计算结果。</translation>
    </message>
    <message>
        <source>Bundle %1 has faulty cables in use: %2.</source>
        <translation>线缆束 %1 中有缺陷的线缆仍在使用：%2。</translation>
    </message>
    <message>
        <source>Bundle %1 has faulty cables in reserve, which a failure would bring into use: %2.</source>
        <translation>线缆束 %1 中有处于备用状态的缺陷线缆，发生故障时会被启用：%2。</translation>
    </message>
    <message>
        <source>Replace them. Until then, see whether draining them costs less than using them.</source>
        <translation>更换这些线缆。在此之前，看看排空它们的代价是否低于继续使用。</translation>
    </message>
    <message>
        <source>Each runs at %1, loses %2 of its packets and flaps %3 times a day. A collective waits for its slowest flow.</source>
        <translation>每根以 %1 运行，丢失 %2 的报文，每天闪断 %3 次。集合通信要等待其最慢的流。</translation>
    </message>
    <message>
        <source>Checkpoints are timed over the storage path, but job %1 has none that all of its servers reach.</source>
        <translation>检查点耗时按存储路径计算，但作业 %1 没有其所有服务器都可达的存储。</translation>
    </message>
    <message>
        <source>Draw a storage group, and wire it to the fabric.</source>
        <translation>绘制一个存储组，并将其接入网络。</translation>
    </message>
    <message>
        <source>The typed checkpoint time of %1 stands in, and no time is counted for reading it back.</source>
        <translation>改用输入的检查点耗时 %1，且未计入回读时间。</translation>
    </message>
    <message>
        <source>Job %1 saves every %2 and fails every %3, so each failure undoes much work.</source>
        <translation>作业 %1 每 %2 保存一次，每 %3 故障一次，因此每次故障都会损失大量工作。</translation>
    </message>
    <message>
        <source>Job %1 stops for %2 to save every %3, and fails only every %4.</source>
        <translation>作业 %1 每 %3 就停顿 %2 来保存，而每 %4 才故障一次。</translation>
    </message>
    <message>
        <source>Save every %1, which is the best interval.</source>
        <translation>每 %1 保存一次，这是最佳间隔。</translation>
    </message>
    <message>
        <source>Its goodput is %1, and would be %2.</source>
        <translation>其有效产出率为 %1，改后为 %2。</translation>
    </message>
    <message>
        <source>New hardware fails %1 as often as settled hardware, and trains with no burn-in.</source>
        <translation>新硬件的故障率是稳定期硬件的 %1，且未经老化测试就投入训练。</translation>
    </message>
    <message>
        <source>Have the supplier run it in, or burn it in under stress. The time of a burn-in is lost too, so compare the goodput.</source>
        <translation>让供应商先行磨合，或在压力下做老化测试。老化测试的时间同样是损失，因此请比较有效产出率。</translation>
    </message>
    <message>
        <source>The optics are %1 old at the start of the year, and most wear out by %2.</source>
        <translation>光模块在年初已使用 %1，而大多数在 %2 之前就会耗损失效。</translation>
    </message>
    <message>
        <source>Replace them on a schedule, or when their light levels fall.</source>
        <translation>定期更换，或在光功率下降时更换。</translation>
    </message>
    <message>
        <source>A wrong result goes unnoticed for %1, and all that was trained since is rolled back.</source>
        <translation>错误结果要过 %1 才被发现，此间训练的内容全部回滚。</translation>
    </message>
    <message>
        <source>Check for it more often, as by repeating a step on other GPUs and comparing.</source>
        <translation>更频繁地检查，例如在其他 GPU 上重复某一步并比较结果。</translation>
    </message>
    <message>
        <source>The option has a standby, and the study has no data for it to protect.</source>
        <translation>该方案有灾备站点，但研究中没有需要它保护的数据。</translation>
    </message>
    <message>
        <source>Enter the data to protect, to see the standby&apos;s lag, RPO and RTO.</source>
        <translation>输入要保护的数据，即可查看灾备站点的复制滞后、RPO 和 RTO。</translation>
    </message>
    <message>
        <source>No copy of the data is kept away from the site.</source>
        <translation>站点之外没有保存任何数据副本。</translation>
    </message>
    <message>
        <source>Add an owned standby or one in the cloud, or accept the risk.</source>
        <translation>添加自建或云上灾备站点，或接受该风险。</translation>
    </message>
    <message>
        <source>Losing the site costs all %1, and stops work for %2.</source>
        <translation>失去站点将丢失全部 %1 数据，并停工 %2。</translation>
    </message>
    <message>
        <source>Other traffic fills the active circuits, so nothing reaches the standby.</source>
        <translation>其他流量已占满活动线路，因此没有数据能到达灾备站点。</translation>
    </message>
    <message>
        <source>Order faster circuits, or move the other traffic.</source>
        <translation>订购更快的线路，或迁走其他流量。</translation>
    </message>
    <message>
        <source>No circuit is active, so nothing reaches the standby.</source>
        <translation>没有处于活动状态的线路，因此没有数据能到达灾备站点。</translation>
    </message>
    <message>
        <source>Add a circuit, or make one active.</source>
        <translation>添加一条线路，或将一条线路设为活动。</translation>
    </message>
    <message>
        <source>Data changes at %1, and replication gets %2 of the circuits&apos; usable %3.</source>
        <translation>数据以 %1 的速率变化，而复制只获得线路可用带宽 %3 中的 %2。</translation>
    </message>
    <message>
        <source>Give replication %1 of the circuits, or protect less data.</source>
        <translation>将线路的 %1 分给复制，或减少受保护的数据。</translation>
    </message>
    <message>
        <source>Order faster circuits, or protect less data.</source>
        <translation>订购更快的线路，或减少受保护的数据。</translation>
    </message>
    <message>
        <source>The first copy of %1 takes %2.</source>
        <translation>%1 的首次复制需要 %2。</translation>
    </message>
    <message>
        <source>The changes leave no room for the first copy of %1.</source>
        <translation>变更数据占满了带宽，无法完成 %1 的首次复制。</translation>
    </message>
    <message>
        <source>For %1 of the term, the standby protects nothing.</source>
        <translation>在期限的 %1 内，灾备站点起不到保护作用。</translation>
    </message>
    <message>
        <source>Replication crosses the GPU fabric. Its copies compete with the jobs, and a pause storm stops them.</source>
        <translation>复制流量经过 GPU 网络。它与作业争用带宽，且暂停帧风暴会使其中断。</translation>
    </message>
    <message>
        <source>Give storage a network of its own to the circuits.</source>
        <translation>为存储提供通往线路的独立网络。</translation>
    </message>
    <message>
        <source>Up to %1 shares the jobs&apos; links. Neither the step time nor the RPO allows for it.</source>
        <translation>最多有 %1 与作业共用链路。单步耗时和 RPO 均未考虑这一点。</translation>
    </message>
    <message>
        <source>The burst peaks at %1 and replication sends at %2, on circuits that carry %3.</source>
        <translation>突发峰值为 %1，复制以 %2 发送，而线路可承载 %3。</translation>
    </message>
    <message>
        <source>Give replication a smaller share, or order faster circuits.</source>
        <translation>减小复制的份额，或订购更快的线路。</translation>
    </message>
    <message>
        <source>The circuits are %1 short at the peak. The burst&apos;s figures allow for replication at its mean rate.</source>
        <translation>峰值时线路缺少 %1。突发的各项数值已按平均速率计入复制流量。</translation>
    </message>
    <message>
        <source>The data may be kept only in %1, and the standby names no region.</source>
        <translation>数据只能保存在 %1，而灾备站点未指明区域。</translation>
    </message>
    <message>
        <source>The data may be kept only in %1, and the standby is in %2.</source>
        <translation>数据只能保存在 %1，而灾备站点位于 %2。</translation>
    </message>
    <message>
        <source>Put the standby in an allowed region, and name it.</source>
        <translation>将灾备站点设在允许的区域，并指明该区域。</translation>
    </message>
    <message>
        <source>All %1 are copied there.</source>
        <translation>全部 %1 数据都会复制到那里。</translation>
    </message>
    <message>
        <source>The standby has %1 GPUs, and the inference service needs %2 at its peak.</source>
        <translation>灾备站点有 %1 个 GPU，而推理服务在峰值时需要 %2 个。</translation>
    </message>
    <message>
        <source>Give the standby %1 GPUs.</source>
        <translation>为灾备站点配置 %1 个 GPU。</translation>
    </message>
    <message>
        <source>Until the site is rebuilt, it serves %1 of the peak.</source>
        <translation>在站点重建完成之前，它可承接峰值的 %1。</translation>
    </message>
    <message>
        <source>The servers that no job takes give inference %1 GPUs, and its peak needs %2.</source>
        <translation>未被作业占用的服务器为推理提供 %1 个 GPU，而其峰值需要 %2 个。</translation>
    </message>
    <message>
        <source>Add servers, or give the jobs fewer.</source>
        <translation>增加服务器，或减少分给作业的服务器。</translation>
    </message>
    <message>
        <source>It serves %1 of the peak.</source>
        <translation>可承接峰值的 %1。</translation>
    </message>
    <message>
        <source>It then serves %1 of the peak.</source>
        <translation>此时可承接峰值的 %1。</translation>
    </message>
    <message>
        <source>Without hall %1, inference has %2 GPUs, and its peak needs %3.</source>
        <translation>失去机房 %1 后，推理有 %2 个 GPU，而其峰值需要 %3 个。</translation>
    </message>
    <message>
        <source>Keep the whole peak&apos;s servers in each of two halls, or accept the risk.</source>
        <translation>在两个机房中各部署足以承接全部峰值的服务器，或接受该风险。</translation>
    </message>
    <message>
        <source>Without %1, inference has %2 GPUs, and its peak needs %3.</source>
        <translation>失去 %1 后，推理有 %2 个 GPU，而其峰值需要 %3 个。</translation>
    </message>
    <message>
        <source>Add a spare server.</source>
        <translation>添加一台备用服务器。</translation>
    </message>
    <message>
        <source>Wire each server to two leaves, or add spare servers on another leaf.</source>
        <translation>将每台服务器连接到两台 Leaf，或在另一台 Leaf 下添加备用服务器。</translation>
    </message>
    <message>
        <source>The MTU on %1 is %2 bytes, and the servers&apos; packets are up to %3 there. %4</source>
        <translation>%1 上的 MTU 为 %2 字节，而服务器的报文在该处最大为 %3。%4</translation>
    </message>
    <message>
        <source>Raise that MTU to %1 or more, or lower the servers&apos;.</source>
        <translation>将该 MTU 提高到 %1 或以上，或降低服务器的 MTU。</translation>
    </message>
    <message>
        <source>RoCE does not discover the MTU of a path, so its packets are dropped.</source>
        <translation>RoCE 不会探测路径 MTU，因此其报文会被丢弃。</translation>
    </message>
    <message>
        <source>Connections to them fall back to payloads of %1 bytes.</source>
        <translation>与它们的连接会退回到 %1 字节的载荷。</translation>
    </message>
    <message>
        <source>Headers then take %1 of the wire, and not %2.</source>
        <translation>此时报文头占用线路带宽的 %1，而不是 %2。</translation>
    </message>
    <message>
        <source>RDMA&apos;s own packets fit, but other full-size ones are dropped.</source>
        <translation>RDMA 自身的报文可以通过，但其他满长报文会被丢弃。</translation>
    </message>
    <message>
        <source>Other traffic must keep its packets %1 bytes below the servers&apos; MTU.</source>
        <translation>其他流量的报文必须比服务器的 MTU 小 %1 字节。</translation>
    </message>
    <message>
        <source>%1 runs InfiniBand and %2 runs Ethernet, so the cable does not come up.</source>
        <translation>%1 运行 InfiniBand，而 %2 运行以太网，因此该线缆无法连通。</translation>
    </message>
    <message>
        <source>Use one transport on both ends.</source>
        <translation>两端使用同一种传输协议。</translation>
    </message>
    <message>
        <source>%1 has RoCE in VLAN %2, and %3 in VLAN %4. The cable comes up, and its frames are dropped.</source>
        <translation>%1 的 RoCE 位于 VLAN %2，而 %3 的位于 VLAN %4。线缆可以连通，但其上的帧会被丢弃。</translation>
    </message>
    <message>
        <source>Use VLAN %1 everywhere.</source>
        <translation>统一使用 VLAN %1。</translation>
    </message>
    <message>
        <source>Jobs cross bundle %1, where %2 adds %3 bytes to each packet. The figures assume that the tunnel copies DSCP and ECN marks in and out.</source>
        <translation>作业经过线缆束 %1，%2 在该处为每个报文增加 %3 字节。计算结果假设隧道在进出时都会复制 DSCP 和 ECN 标记。</translation>
    </message>
    <message>
        <source>Route these cables if nothing needs layer 2 across them.</source>
        <translation>如果没有业务需要跨这些线缆的二层连通，请改用三层路由。</translation>
    </message>
    <message>
        <source>Each cable carries %1 less data than it would if routed.</source>
        <translation>每根线缆承载的数据比三层路由时少 %1。</translation>
    </message>
    <message>
        <source>On %1, &quot;%2&quot; is %3, while its group has %4.</source>
        <translation>在 %1 上，“%2”为 %3，而其所在组为 %4。</translation>
    </message>
    <message>
        <source>That is one of %1 such differences.</source>
        <translation>此类差异共有 %1 处，这是其中之一。</translation>
    </message>
    <message>
        <source>Give every switch of %1 the same settings.</source>
        <translation>为 %1 的每台交换机使用相同的设置。</translation>
    </message>
    <message>
        <source>Traffic through %1 of these %2 switches is treated differently, and a job goes at the pace of its slowest flow.</source>
        <translation>这 %2 台交换机中有 %1 台对流量的处理不同，而作业的速度取决于其最慢的流。</translation>
    </message>
    <message>
        <source>A failure next to %1 goes unnoticed for %2, and NICs give up after %3. A job dies though other paths are there.</source>
        <translation>%1 附近的故障要过 %2 才被发现，而网卡在 %3 后放弃重试。即使还有其他路径，作业也会终止。</translation>
    </message>
    <message>
        <source>Run BFD on every routed cable.</source>
        <translation>在每根三层路由线缆上运行 BFD。</translation>
    </message>
    <message>
        <source>Let the NICs retry for longer.</source>
        <translation>延长网卡的重试时间。</translation>
    </message>
    <message>
        <source>Each such failure costs a restart of %1, and the work since the last checkpoint.</source>
        <translation>每次此类故障都要花 %1 重启，并损失上一个检查点之后的工作。</translation>
    </message>
    <message>
        <source>Management of %1 is in band, so the fault that cuts a device off also shuts out the people who could mend it.</source>
        <translation>%1 采用带内管理，因此使设备失联的故障也会把能修复它的人挡在外面。</translation>
    </message>
    <message>
        <source>Wire each management port and console to a small network of its own.</source>
        <translation>将每个管理口和 Console 口接入一个独立的小型网络。</translation>
    </message>
    <message>
        <source>A pause storm can cross a hop in %1, so clocks must agree more closely than that to show where it began.</source>
        <translation>暂停帧风暴可在 %1 内跨过一跳，因此时钟偏差必须小于该值，才能看出风暴的起点。</translation>
    </message>
    <message>
        <source>Nothing sets the clocks of %1, so logs and counters cannot be put in order.</source>
        <translation>%1 的时钟没有同步，因此日志和计数器无法按时间排序。</translation>
    </message>
    <message>
        <source>Run PTP, or at the least NTP.</source>
        <translation>运行 PTP，或至少运行 NTP。</translation>
    </message>
    <message>
        <source>NTP sets the clocks of %1. That is enough for logs, and seldom for tracing pauses.</source>
        <translation>%1 的时钟由 NTP 同步。这对日志够用，但对追踪暂停很少够用。</translation>
    </message>
    <message>
        <source>Run PTP.</source>
        <translation>运行 PTP。</translation>
    </message>
    <message>
        <source>Put the gateway on every leaf, and give each NIC a route through its own.</source>
        <translation>在每台 Leaf 上部署网关，并为每块网卡配置经其所连 Leaf 的路由。</translation>
    </message>
    <message>
        <source>The NICs of %1 have no gateway, and their job needs other subnets.</source>
        <translation>%1 的网卡没有网关，而其作业需要访问其他子网。</translation>
    </message>
    <message>
        <source>One router is the gateway of %1, so its loss cuts them off from every other subnet. The failure cases do not include it.</source>
        <translation>%1 的网关只有一台路由器，失去它就会与所有其他子网失联。故障场景未包含这一情况。</translation>
    </message>
    <message>
        <source>A switch fails about every %1.</source>
        <translation>一台交换机大约每 %1 故障一次。</translation>
    </message>
    <message>
        <source>The VLAN of %1 spans halls and has one active gateway, so traffic between subnets of the other hall crosses to it and back.</source>
        <translation>%1 的 VLAN 跨越机房且只有一个活动网关，因此另一机房内各子网之间的流量要绕到该网关再返回。</translation>
    </message>
    <message>
        <source>That adds %1 each way, and loads the cables between the halls in both directions.</source>
        <translation>这使每个方向增加 %1，并双向占用机房间的线缆。</translation>
    </message>
    <message>
        <source>Bandwidth is not tested on %1 before use. A slow link or a misplaced NIC passes a ping, and sets the pace of its whole job.</source>
        <translation>%1 在投入使用前未测试带宽。慢速链路或插错位置的网卡能通过 ping，却会拖慢整个作业。</translation>
    </message>
    <message>
        <source>Run nccl-tests across all servers before acceptance, and hold the log against this design.</source>
        <translation>验收前在所有服务器上运行 nccl-tests，并将日志与此设计对照。</translation>
    </message>
    <message>
        <source>Nobody will know whether job %1 gets the bus bandwidth of %2 that this design predicts.</source>
        <translation>将无人知道作业 %1 是否达到此设计预测的总线带宽 %2。</translation>
    </message>
    <message>
        <source>Waits for credits and discards are not both watched on %1, so congestion or a bad cable shows only as a slow job.</source>
        <translation>%1 上未同时监控信用等待和丢弃，因此拥塞或坏线缆只会表现为作业变慢。</translation>
    </message>
    <message>
        <source>Collect PortXmitWait and PortXmitDiscards for each port, and alert when they rise.</source>
        <translation>请采集每个端口的 PortXmitWait 和 PortXmitDiscards，并在其上升时告警。</translation>
    </message>
    <message>
        <source>Nobody watches the discards of %1, so short headroom or a bad cable shows only as a slow job.</source>
        <translation>无人监控 %1 的丢弃计数，因此 Headroom 不足或线缆不良只会表现为作业变慢。</translation>
    </message>
    <message>
        <source>Nobody watches the pauses of %1, so a slow receiver, which no watchdog catches, shows only as a slow job.</source>
        <translation>无人监控 %1 的暂停计数，因此看门狗发现不了的慢接收端只会表现为作业变慢。</translation>
    </message>
    <message>
        <source>Nobody watches the pauses or discards of %1, so congestion shows only as a slow job.</source>
        <translation>无人监控 %1 的暂停或丢弃计数，因此拥塞只会表现为作业变慢。</translation>
    </message>
    <message>
        <source>Collect pause and discard counters for each port and priority, and alert when they rise.</source>
        <translation>按端口和优先级采集暂停和丢弃计数器，并在其上升时告警。</translation>
    </message>
    <message>
        <source>The fabric runs RoCE on %1, whose model, %2, is an InfiniBand switch.</source>
        <translation>网络在 %1 上运行 RoCE，而其型号 %2 是 InfiniBand 交换机。</translation>
    </message>
    <message>
        <source>The fabric runs InfiniBand on %1, whose model, %2, is an Ethernet switch.</source>
        <translation>网络在 %1 上运行 InfiniBand，而其型号 %2 是以太网交换机。</translation>
    </message>
    <message>
        <source>Choose another model, or change the transport to %1.</source>
        <translation>选择其他型号，或将传输协议改为 %1。</translation>
    </message>
    <message>
        <source>To keep RoCE, choose an Ethernet model. Fix keeps the model and changes the whole fabric to %1.</source>
        <translation>要保留 RoCE，请选择 以太网 型号。“修复”会保留型号，并将整个网络改为 %1。</translation>
    </message>
    <message>
        <source>To keep InfiniBand, choose an InfiniBand model. Fix keeps the model and changes the whole fabric to %1.</source>
        <translation>要保留 InfiniBand，请选择 InfiniBand 型号。“修复”会保留型号，并将整个网络改为 %1。</translation>
    </message>
    <message>
        <source>The figures and prices are for a switch that cannot be bought.</source>
        <translation>计算结果和价格基于一款买不到的交换机。</translation>
    </message>
    <message>
        <source>%1 and %2 are both limited members of partition %3, so each drops the other&apos;s packets.</source>
        <translation>%1 和 %2 都是分区 %3 的受限成员，因此会互相丢弃对方的报文。</translation>
    </message>
    <message>
        <source>%1 is in partition %2 and %3 in %4, so each drops the other&apos;s packets.</source>
        <translation>%1 位于分区 %2，%3 位于分区 %4，因此会互相丢弃对方的报文。</translation>
    </message>
    <message>
        <source>Make all the servers of job %1 full members of one partition.</source>
        <translation>将作业 %1 的所有服务器设为同一分区的完全成员。</translation>
    </message>
    <message>
        <source>Map training and storage to data lanes of their own, on every port.</source>
        <translation>在每个端口上，将训练和存储映射到各自独立的数据通道。</translation>
    </message>
    <message>
        <source>On %1, training&apos;s service level is mapped to lane 15, which drops it.</source>
        <translation>在 %1 上，训练的服务级别被映射到通道 15，其流量会被丢弃。</translation>
    </message>
    <message>
        <source>On %1, storage&apos;s service level is mapped to lane 15, which drops it. The figures still count storage traffic.</source>
        <translation>在 %1 上，存储的服务级别被映射到通道 15，其流量会被丢弃。计算结果仍计入了存储流量。</translation>
    </message>
    <message>
        <source>No data set is read and no checkpoint is written through there.</source>
        <translation>经该处既无法读取数据集，也无法写入检查点。</translation>
    </message>
    <message>
        <source>On %1, storage shares training&apos;s lane and so its credits. A slow disk can hold up training.</source>
        <translation>在 %1 上，存储与训练共用通道，因而也共用信用。一块慢盘就可能拖住训练。</translation>
    </message>
    <message>
        <source>Packets wait for credits for ever on %1, so a stuck port there holds up its senders until someone acts.</source>
        <translation>在 %1 上，数据包会无限期等待信用，因此卡死的端口会一直阻塞其发送方，直到有人处理。</translation>
    </message>
    <message>
        <source>Have the subnet manager set a head-of-queue lifetime.</source>
        <translation>请让子网管理器设置队首生存时间。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>The cables of %1 run at %2, and the NICs could run at %3.</source>
        <translation>%1 的线缆以 %2 运行，而网卡可达 %3。</translation>
    </message>
    <message>
        <source>The cables of %1 run at %2, and both ends could run at %3.</source>
        <translation>%1 的线缆以 %2 运行，而两端均可达 %3。</translation>
    </message>
    <message>
        <source>Use cables of %1, and check with ibstat that each link comes up at that rate.</source>
        <translation>使用 %1 线缆，并用 ibstat 检查每条链路是否以该速率激活。</translation>
    </message>
    <message>
        <source>Choose switches with enough ports of %1.</source>
        <translation>选择具有足够 %1 端口的交换机。</translation>
    </message>
    <message>
        <source>Each cable carries %1 of what it could.</source>
        <translation>每根线缆只承载了可达速率的 %1。</translation>
    </message>
    <message>
        <source>To fill %1 of cable at %2, a lane needs %3 of credits, and %4 offers %5.</source>
        <translation>要以 %2 跑满 %1 长的线缆，一个通道需要 %3 的信用，而 %4 提供 %5。</translation>
    </message>
    <message>
        <source>Put long-haul equipment at both ends and enter its credits, or give the lane more of the port&apos;s buffer.</source>
        <translation>在两端部署长距设备并输入其信用量，或为该通道分配更多端口缓存。</translation>
    </message>
    <message>
        <source>Each cable carries at most %1.</source>
        <translation>每根线缆最多承载 %1。</translation>
    </message>
    <message>
        <source>To fill %1 of cable at %2, a lane needs %3 of credits. None are entered for the ends of %4, so they may have too few. The figures assume enough.</source>
        <translation>要以 %2 跑满 %1 长的线缆，一个通道需要 %3 的信用。%4 的两端未填写信用，因此可能不足。计算结果假设信用足够。</translation>
    </message>
    <message>
        <source>Check what the switches offer and enter it as their credits, or put long-haul equipment at both ends.</source>
        <translation>查明交换机提供的信用量并填入，或在两端部署长距设备。</translation>
    </message>
    <message>
        <source>With only %1, each cable would carry %2.</source>
        <translation>若只有 %1，每根线缆可承载 %2。</translation>
    </message>
    <message>
        <source>Nothing runs a subnet manager for %1, so no port there gets an address or a route.</source>
        <translation>%1 没有运行子网管理器，因此该处的端口都得不到地址或路由。</translation>
    </message>
    <message>
        <source>Run one on two devices of each subnet, with different priorities.</source>
        <translation>在每个子网的两台设备上各运行一个，并使用不同的优先级。</translation>
    </message>
    <message>
        <source>The subnet manager on %1 has no standby. While it is down, routes stay as they are, and a port that comes up gets none.</source>
        <translation>%1 上的子网管理器没有备用。它停机期间，路由保持不变，新激活的端口得不到路由。</translation>
    </message>
    <message>
        <source>Run a second one on another device, with a lower priority.</source>
        <translation>在另一台设备上以较低优先级运行第二个。</translation>
    </message>
    <message>
        <source>Its device fails about every %1.</source>
        <translation>其所在设备大约每 %1 故障一次。</translation>
    </message>
    <message>
        <source>The subnet managers on %1 share the highest priority, so the lowest GUID becomes the master, and its partitions and routing replace those of the others.</source>
        <translation>%1 上的子网管理器同为最高优先级，因此 GUID 最小者成为主管理器，其分区和路由会取代其他管理器的配置。</translation>
    </message>
    <message>
        <source>Give the master the highest priority and its standby the next, and turn off those that nobody meant to run.</source>
        <translation>为主管理器设置最高优先级，备用管理器次之，并关闭无意运行的管理器。</translation>
    </message>
    <message>
        <source>Any of %1 managers may be the one that configures a subnet.</source>
        <translation>%1 个管理器中的任何一个都可能成为配置子网的那个。</translation>
    </message>
    <message>
        <source>Job %1 uses storage, and not all of its servers reach some. The figures leave that traffic out.</source>
        <translation>作业 %1 使用存储，但并非其所有服务器都能到达存储。计算结果未计入这部分流量。</translation>
    </message>
    <message>
        <source>Wire a storage group to the fabric, or set the job&apos;s storage traffic to 0 if it has a network of its own.</source>
        <translation>将一个存储组接入网络；如果存储有独立网络，则将作业的存储流量设为 0。</translation>
    </message>
    <message>
        <source>The way to storage carries only %1 of what job %2 asks of it, and its GPUs compute only that fast.</source>
        <translation>通往存储的路径只能承载作业 %2 所需的 %1，其 GPU 也只能以这个速度计算。</translation>
    </message>
    <message>
        <source>Add storage servers, or cables on the way to them.</source>
        <translation>请增加存储服务器，或增加通往它们的线缆。</translation>
    </message>
    <message>
        <source>Change the job, or add GPU servers.</source>
        <translation>修改作业，或添加 GPU 服务器。</translation>
    </message>
    <message>
        <source>It does not run, and no figure includes it.</source>
        <translation>它不会运行，也未计入任何指标。</translation>
    </message>
    <message>
        <source>Wire the servers to leaves, the leaves to spines, and the halls to each other.</source>
        <translation>将服务器连接到 Leaf，Leaf 连接到 Spine，并将各机房互连。</translation>
    </message>
    <message>
        <source>%1 has no %2 algorithm, so job %3 uses %4.</source>
        <translation>%1 没有 %2 算法，因此作业 %3 使用 %4。</translation>
    </message>
    <message>
        <source>Let the algorithm be chosen automatically.</source>
        <translation>改为自动选择算法。</translation>
    </message>
    <message>
        <source>Jobs cross lossy cables (%1), where a full buffer drops packets and does not pause their sender.</source>
        <translation>作业经过有损线缆（%1），该处缓存满时会丢包，而不会暂停发送端。</translation>
    </message>
    <message>
        <source>Make the cables lossless, or accept this as the edge of a pause domain and count the discards under load.</source>
        <translation>将这些线缆设为无损，或接受此处作为暂停域的边界，并统计负载下的丢弃数。</translation>
    </message>
    <message>
        <source>The model finds no time that these jobs lose to it.</source>
        <translation>模型未发现这些作业因此损失时间。</translation>
    </message>
    <message>
        <source>AWS offers MACsec only on dedicated connections of 10 Gbit/s or more, which %1 is not.</source>
        <translation>AWS 仅在 10 Gbit/s 及以上的专用连接上提供 MACsec，而 %1 不属于此类。</translation>
    </message>
    <message>
        <source>Encrypt with TLS or with several IPsec tunnels, or order a dedicated connection.</source>
        <translation>使用 TLS 或多条 IPsec 隧道加密，或订购专用连接。</translation>
    </message>
    <message>
        <source>Up to %1 would cross it unencrypted.</source>
        <translation>最多将有 %1 未经加密地通过它。</translation>
    </message>
    <message>
        <source>The study bursts to the cloud, and no circuit is active.</source>
        <translation>研究中有云突发，但没有处于活动状态的线路。</translation>
    </message>
    <message>
        <source>None of the demand is served.</source>
        <translation>需求完全得不到承接。</translation>
    </message>
    <message>
        <source>The burst depends on %1 alone. While it is down, nothing reaches the cloud.</source>
        <translation>突发仅依赖 %1。它中断期间，没有流量能到达云端。</translation>
    </message>
    <message>
        <source>Add a second circuit, by another route.</source>
        <translation>经另一条路由添加第二条线路。</translation>
    </message>
    <message>
        <source>At its availability, that is %1 a year.</source>
        <translation>按其可用性计算，每年中断 %1。</translation>
    </message>
    <message>
        <source>Every circuit shares the risk &quot;%1&quot;, so they can fail together.</source>
        <translation>所有线路共享风险“%1”，因此可能同时故障。</translation>
    </message>
    <message>
        <source>Bring one circuit in by another route.</source>
        <translation>让一条线路经另一条路由接入。</translation>
    </message>
    <message>
        <source>AWS sells no %1 of %2, which %3 is.</source>
        <translation>AWS 不提供 %2 的%1，而 %3 正是这种规格。</translation>
    </message>
    <message>
        <source>Choose %1, or draw several circuits.</source>
        <translation>选择 %1，或绘制多条线路。</translation>
    </message>
    <message>
        <source>The figures are for a circuit of %1 that cannot be ordered.</source>
        <translation>计算结果基于一条无法订购的 %1 线路。</translation>
    </message>
    <message>
        <source>%1 has an MTU of %2 bytes, and its path carries at most %3.</source>
        <translation>%1 的 MTU 为 %2 字节，而其路径最多支持 %3。</translation>
    </message>
    <message>
        <source>Set its MTU to %1.</source>
        <translation>将其 MTU 设为 %1。</translation>
    </message>
    <message>
        <source>Packets above %1 bytes would be split or dropped, so the usable rate is too high.</source>
        <translation>超过 %1 字节的报文会被分片或丢弃，因此可用速率被高估。</translation>
    </message>
    <message>
        <source>%1 sends BFD every %2, and AWS accepts no less than %3.</source>
        <translation>%1 每 %2 发送一次 BFD，而 AWS 接受的间隔不低于 %3。</translation>
    </message>
    <message>
        <source>Set the interval to %1.</source>
        <translation>将间隔设为 %1。</translation>
    </message>
    <message>
        <source>A failover will take %1.</source>
        <translation>故障切换将耗时 %1。</translation>
    </message>
    <message>
        <source>If %1 fails beyond your own link, traffic stays on it until BGP&apos;s hold time runs out.</source>
        <translation>如果 %1 在己方链路之外发生故障，流量会一直留在其上，直到 BGP 保持时间超时。</translation>
    </message>
    <message>
        <source>Run BFD with the carrier.</source>
        <translation>与运营商之间运行 BFD。</translation>
    </message>
    <message>
        <source>Turn BFD on at your router. AWS has it on already.</source>
        <translation>在己方路由器上开启 BFD。AWS 一侧已开启。</translation>
    </message>
    <message>
        <source>Each failure loses its traffic for %1, against %2 with BFD.</source>
        <translation>每次故障的流量丢失持续 %1，而启用 BFD 时为 %2。</translation>
    </message>
    <message>
        <source>%1 is held below its line rate by IPsec: %2.</source>
        <translation>%1 受 IPsec 限制而达不到线速：%2。</translation>
    </message>
    <message>
        <source>Spread the traffic over %1 tunnels with a transit gateway and ECMP, or encrypt with TLS.</source>
        <translation>借助中转网关和 ECMP 将流量分散到 %1 条隧道，或改用 TLS 加密。</translation>
    </message>
    <message>
        <source>It carries %1, and would carry %2.</source>
        <translation>目前可承载 %1，改后可承载 %2。</translation>
    </message>
    <message>
        <source>On AWS, several tunnels or a large one need a transit gateway, and %1 has no price for it.</source>
        <translation>在 AWS 上，多条隧道或大带宽隧道需要中转网关，而 %1 未计入其价格。</translation>
    </message>
    <message>
        <source>Clear its price for data in, unless the tunnels end on your own gateway.</source>
        <translation>除非隧道终结在您自己的网关上，否则请清空入站数据的价格。</translation>
    </message>
    <message>
        <source>The cost leaves out %1 for each TB that goes to the cloud.</source>
        <translation>成本中漏算了发往云的每 TB %1。</translation>
    </message>
    <message>
        <source>%1 bursts of %2 each do not fit in a month.</source>
        <translation>一个月容纳不下 %1 次各持续 %2 的突发。</translation>
    </message>
    <message>
        <source>Set the bursts a month to %1 or fewer.</source>
        <translation>将每月突发次数设为 %1 或更少。</translation>
    </message>
    <message>
        <source>The transfer is counted at least %1 over.</source>
        <translation>计入的传输量至少是实际的 %1。</translation>
    </message>
    <message>
        <source>The burst&apos;s answers peak at %1, and the active circuits bring back %2.</source>
        <translation>突发的响应峰值为 %1，而活动线路的回程可承载 %2。</translation>
    </message>
    <message>
        <source>The burst peaks at %1, and the active circuits carry %2.</source>
        <translation>突发峰值为 %1，而活动线路可承载 %2。</translation>
    </message>
    <message>
        <source>Order faster circuits or more of them, or waive this if the rest can wait.</source>
        <translation>订购更快或更多的线路；若其余流量可以等待，则豁免此项。</translation>
    </message>
    <message>
        <source>%1 of the demand is served as it comes.</source>
        <translation>%1 的需求能即时得到满足。</translation>
    </message>
    <message>
        <source>With no queue at all, a round trip over %1 takes longer than the target of %2.</source>
        <translation>即使完全不排队，经 %1 的往返时间也超过 %2 的目标。</translation>
    </message>
    <message>
        <source>Choose a nearer region or a more direct circuit, or allow more time.</source>
        <translation>选择更近的区域或更直接的线路，或放宽时间要求。</translation>
    </message>
    <message>
        <source>%1 of the requests go that way.</source>
        <translation>%1 的请求走这条路径。</translation>
    </message>
    <message>
        <source>The study&apos;s currency is %1, and it has no rate, so all of its prices and figures are still in US dollars.</source>
        <translation>研究的货币为 %1，但没有汇率，因此所有价格和指标仍以美元计。</translation>
    </message>
    <message>
        <source>Enter what one US dollar buys.</source>
        <translation>输入 1 美元可兑换的金额。</translation>
    </message>
    <message>
        <source>The cost leaves out %1, for want of a price.</source>
        <translation>由于缺少价格，成本未计入 %1。</translation>
    </message>
    <message>
        <source>Enter prices for the models, the cables and the circuits.</source>
        <translation>输入各型号、线缆和线路的价格。</translation>
    </message>
    <message>
        <source>The study does not choose optics, so cables with no price count as free.</source>
        <translation>研究未自动选择光模块，因此没有价格的线缆按免费计。</translation>
    </message>
    <message>
        <source>Let the study choose optics by rate and length, or enter the cables&apos; prices.</source>
        <translation>让研究按速率和长度选择光模块，或输入线缆的价格。</translation>
    </message>
    <message>
        <source>The capital cost is about %1 too low.</source>
        <translation>资本支出少算了约 %1。</translation>
    </message>
    <message>
        <source>The burst comes 0 times a month, so the cloud&apos;s charge for its data is left out.</source>
        <translation>突发每月发生 0 次，因此未计入云对其数据的收费。</translation>
    </message>
    <message>
        <source>Enter how often it comes, or clear the number for one burst a day.</source>
        <translation>请输入发生次数，或清空该数值以按每天一次计。</translation>
    </message>
    <message>
        <source>At %1 bursts a month, the monthly cost is %2 too low.</source>
        <translation>按每月 %1 次突发计，月度成本少算了 %2。</translation>
    </message>
    <message>
        <source>The servers&apos; MTBF of %1 was measured with 8 GPUs in each, and those of %2 have %3.</source>
        <translation>%1 的服务器 MTBF 是在每台 8 个 GPU 时测得的，而 %2 每台有 %3 个。</translation>
    </message>
    <message>
        <source>Clear it, so that a server fails in proportion to its GPUs, or enter your own.</source>
        <translation>清除该值，使服务器故障率与其 GPU 数成正比，或输入您自己的值。</translation>
    </message>
    <message>
        <source>They would then fail once in %1.</source>
        <translation>届时它们每 %1 故障一次。</translation>
    </message>
    <message>
        <source>A switch that fails is taken to be replaced in no time.</source>
        <translation>故障交换机被视为立即更换。</translation>
    </message>
    <message>
        <source>A cable that fails is taken to be replaced in no time.</source>
        <translation>故障线缆被视为立即更换。</translation>
    </message>
    <message>
        <source>Enter your own repair time, or take %1.</source>
        <translation>请输入您自己的维修时间，或采用 %1。</translation>
    </message>
    <message>
        <source>Goodput and the total cost leave out about %1 a year in which one is down.</source>
        <translation>有效产出率和总成本漏算了每年约 %1 的此类故障时间。</translation>
    </message>
    <message>
        <source>With the fabric to itself, job %1 is %2 quicker a step without DCQCN, as Meta also found.</source>
        <translation>独占网络时，作业 %1 不用 DCQCN 每步快 %2，Meta 也有同样的发现。</translation>
    </message>
    <message>
        <source>In the lab&apos;s incast of %1 senders, a flow that only shares a sender&apos;s cable gets %2, and %3 with DCQCN.</source>
        <translation>在实验室 %1 个发送端的 Incast 中，仅与某个发送端共用线缆的流得到 %2，使用 DCQCN 时为 %3。</translation>
    </message>
    <message>
        <source>ECMP on %1 hashes addresses only, so all queue pairs between two NICs collide on one path.</source>
        <translation>%1 上的 ECMP 仅对地址做哈希，因此两块网卡之间的所有队列对都挤在同一条路径上。</translation>
    </message>
    <message>
        <source>Hash on the UDP ports too.</source>
        <translation>将 UDP 端口也纳入哈希。</translation>
    </message>
    <message>
        <source>The %1 queue pairs of a connection spread no better than 1.</source>
        <translation>一个连接的 %1 个队列对，分散效果并不比 1 个好。</translation>
    </message>
    <message>
        <source>A connection has 1 queue pair now, and more would gain nothing.</source>
        <translation>目前每个连接有 1 个队列对，再增加也无收益。</translation>
    </message>
    <message>
        <source>The tables of %1 give each destination one path, so some flows share a cable while others have one to spare.</source>
        <translation>%1 的转发表为每个目的地只指定一条路径，因此有些流共用一根线缆，而另一些线缆空闲。</translation>
    </message>
    <message>
        <source>Route adaptively if the switches and NICs can, or keep each job on neighbouring servers.</source>
        <translation>如果交换机和网卡支持，请使用自适应路由，或将每个作业放在相邻的服务器上。</translation>
    </message>
    <message>
        <source>RDMA leaves few gaps at which %1 can move a flow, so flowlets still collide.</source>
        <translation>RDMA 留给 %1 切换流路径的间隙很少，因此 Flowlet 仍会冲突。</translation>
    </message>
    <message>
        <source>ECMP on %1 hashes a few large flows, so some share a cable while others have one to spare.</source>
        <translation>%1 上的 ECMP 对少量大流做哈希，因此有些流共用一根线缆，而另一些线缆却空闲。</translation>
    </message>
    <message>
        <source>Use more queue pairs for each connection, or switches and NICs that route adaptively.</source>
        <translation>为每个连接使用更多队列对，或改用支持自适应路由的交换机和网卡。</translation>
    </message>
    <message>
        <source>Packets are sprayed equally by %1 over paths that are not equal, so the thinnest holds them all back.</source>
        <translation>%1 将报文均匀喷洒到并不均等的路径上，因此最窄的路径拖慢了所有路径。</translation>
    </message>
    <message>
        <source>Route adaptively, or make the paths alike.</source>
        <translation>使用自适应路由，或使各路径一致。</translation>
    </message>
    <message>
        <source>Jobs cross cables that lose packets (%1), and with go-back-N, the NICs of %2 repeat all that followed a lost one.</source>
        <translation>作业经过会丢包的线缆（%1），而在 Go-Back-N 机制下，%2 的网卡会重传丢失报文之后的所有报文。</translation>
    </message>
    <message>
        <source>Turn selective repeat on, if the NICs have it.</source>
        <translation>如果网卡支持，请开启选择性重传。</translation>
    </message>
    <message>
        <source>Each time, a NIC stops for as long as %1 packets take.</source>
        <translation>每次网卡都会停顿相当于发送 %1 个报文的时间。</translation>
    </message>
    <message>
        <source>The packets of one flow take different paths, and the NICs of %1 take each that is late for a loss.</source>
        <translation>同一条流的报文经不同路径传输，而 %1 的网卡会把每个迟到的报文当作丢包。</translation>
    </message>
    <message>
        <source>Keep each flow on one path, or use NICs that place packets out of order.</source>
        <translation>让每条流只走一条路径，或使用能接收乱序报文的网卡。</translation>
    </message>
    <message>
        <source>Such a connection keeps %1 of its rate.</source>
        <translation>这样的连接只能保持其速率的 %1。</translation>
    </message>
    <message>
        <source>On %1, a port pauses at %2 and marking starts only at %3. Senders are paused before they are told to slow down.</source>
        <translation>在 %1 上，端口达到 %2 即暂停，而标记要到 %3 才开始。发送端尚未收到降速通知就已被暂停。</translation>
    </message>
    <message>
        <source>Mark well below the pause threshold.</source>
        <translation>将标记阈值设得远低于暂停阈值。</translation>
    </message>
    <message>
        <source>Nothing is marked until %1 inputs feed one queue.</source>
        <translation>要有 %1 个入端口同时汇入一个队列，才会出现标记。</translation>
    </message>
    <message>
        <source>On %1, only %2 of packets are marked by the time that a queue holds %3.</source>
        <translation>在 %1 上，队列达到 %3 时只有 %2 的报文被标记。</translation>
    </message>
    <message>
        <source>ECN is off on %1, so only pauses or drops hold senders back, and they hit other flows too.</source>
        <translation>%1 上的 ECN 已关闭，只能靠暂停或丢包抑制发送端，这也会殃及其他流。</translation>
    </message>
    <message>
        <source>Mark with ECN, and reach full marking before the pause threshold.</source>
        <translation>启用 ECN 标记，并在暂停阈值之前达到全部标记。</translation>
    </message>
    <message>
        <source>Switches mark congestion, but the NICs of %1 keep to static limits, which cannot follow it.</source>
        <translation>交换机会标记拥塞，但 %1 的网卡采用静态限速，无法随拥塞调整。</translation>
    </message>
    <message>
        <source>Switches mark congestion, but the NICs of %1 do not slow down, so congestion ends in pauses or drops.</source>
        <translation>交换机会标记拥塞，但 %1 的网卡不会降速，因此拥塞最终导致暂停或丢包。</translation>
    </message>
    <message>
        <source>Two of them that send to one port are paused after %1.</source>
        <translation>其中两个向同一端口发送时，%1 后即被暂停。</translation>
    </message>
    <message>
        <source>The NICs of %1 start slowly and halve their rate at a mark, as TCP does. Collectives come in bursts that need the full rate at once.</source>
        <translation>%1 的网卡像 TCP 一样慢启动，遇到标记就将速率减半。而集合通信是突发的，需要立即达到满速。</translation>
    </message>
    <message>
        <source>One mark takes %1 from a NIC at full rate.</source>
        <translation>一次标记就使满速的网卡降低 %1。</translation>
    </message>
    <message>
        <source>The NICs of %1 are held to %2 of their rate, even on an idle fabric.</source>
        <translation>即使网络空闲，%1 的网卡也被限制在其速率的 %2。</translation>
    </message>
    <message>
        <source>%1 of each NIC goes unused, and %2 senders to one port still overload it.</source>
        <translation>每块网卡有 %1 闲置，而 %2 个发送端发往同一端口时仍会使其过载。</translation>
    </message>
    <message>
        <source>The ETS shares on %1 add up to %2, so a link cannot honour them all.</source>
        <translation>%1 上的 ETS 份额合计为 %2，链路无法全部满足。</translation>
    </message>
    <message>
        <source>Give storage what RoCE leaves.</source>
        <translation>将 RoCE 剩下的份额分给存储。</translation>
    </message>
    <message>
        <source>Scaled to fit, RoCE is sure of %1 of a link, and not %2.</source>
        <translation>按比例缩减后，RoCE 可保证获得链路的 %1，而不是 %2。</translation>
    </message>
    <message>
        <source>On %1, ETS gives storage more of a full link than RoCE, for which every GPU waits.</source>
        <translation>在 %1 上，链路满载时 ETS 分给存储的份额多于 RoCE，而每个 GPU 都在等待 RoCE。</translation>
    </message>
    <message>
        <source>Give RoCE the larger share, such as %1.</source>
        <translation>给 RoCE 更大的份额，例如 %1。</translation>
    </message>
    <message>
        <source>While storage fills a link, RoCE gets %1 of it, and takes %2 as long there.</source>
        <translation>存储占满链路时，RoCE 只获得其中的 %1，在该处的耗时为原来的 %2。</translation>
    </message>
    <message>
        <source>%1 pauses priority %2, and %3 priority %4.</source>
        <translation>%1 对优先级 %2 启用暂停，而 %3 对优先级 %4 启用。</translation>
    </message>
    <message>
        <source>%1 pauses priority %2, and %3 has PFC off.</source>
        <translation>%1 对优先级 %2 启用暂停，而 %3 的 PFC 已关闭。</translation>
    </message>
    <message>
        <source>The cable is lossy, so congestion drops packets there.</source>
        <translation>该线缆是有损的，因此拥塞时会在该处丢包。</translation>
    </message>
    <message>
        <source>Turn PFC on for priority %1 on every NIC and switch.</source>
        <translation>在每块网卡和每台交换机上为优先级 %1 开启 PFC。</translation>
    </message>
    <message>
        <source>That holds for %1 of the bundle&apos;s %2 cables.</source>
        <translation>线缆束的 %2 根线缆中有 %1 根如此。</translation>
    </message>
    <message>
        <source>After a pause, %1 still arrives over %2 at %3, and %4 has room for %5. The rest is dropped.</source>
        <translation>暂停之后，%2 长、速率 %3 的线缆上仍有 %1 到达，而 %4 只能容纳 %5。其余被丢弃。</translation>
    </message>
    <message>
        <source>Size the headroom for each cable.</source>
        <translation>按每根线缆设定 Headroom。</translation>
    </message>
    <message>
        <source>The buffer cannot hold the headroom of all its ports. Choose a switch with a deeper one, or make the long cables lossy.</source>
        <translation>缓冲区容纳不下所有端口的 Headroom。请选择缓冲区更深的交换机，或将长线缆设为有损。</translation>
    </message>
    <message>
        <source>Each pause drops up to %1 on a cable.</source>
        <translation>每次暂停在一根线缆上最多丢弃 %1。</translation>
    </message>
    <message>
        <source>If all its ports pause at once, %1 must hold %2, and its buffer is %3.</source>
        <translation>如果所有端口同时暂停，%1 必须容纳 %2，而其缓存为 %3。</translation>
    </message>
    <message>
        <source>Pause earlier (a lower XOFF), make the long cables lossy, or choose a switch with a deeper buffer.</source>
        <translation>更早暂停（降低 XOFF）、将长线缆设为有损，或选择缓存更大的交换机。</translation>
    </message>
    <message>
        <source>The buffer covers %1 of what its ports may ask for. Beyond that, packets are dropped.</source>
        <translation>缓存只能满足其端口可能需求的 %1。超出部分会丢包。</translation>
    </message>
    <message>
        <source>There is no watchdog on %1. A stuck port there holds its pause until someone acts.</source>
        <translation>%1 上没有看门狗。该处卡死的端口会一直保持暂停，直到有人处理。</translation>
    </message>
    <message>
        <source>Turn the PFC watchdog on. It catches a port that is stuck, but not one that is merely slow.</source>
        <translation>开启 PFC 看门狗。它能发现卡死的端口，但发现不了只是变慢的端口。</translation>
    </message>
    <message>
        <source>RoCE crosses %1 with neither PFC nor DCQCN, so only lost packets hold its senders back.</source>
        <translation>RoCE 经过 %1 时既没有 PFC 也没有 DCQCN，因此只有丢包才能抑制发送方。</translation>
    </message>
    <message>
        <source>Mark with ECN and run DCQCN on the NICs, or turn PFC on.</source>
        <translation>请使用 ECN 标记并在网卡上运行 DCQCN，或开启 PFC。</translation>
    </message>
    <message>
        <source>Any two senders that meet at one port overflow its buffer.</source>
        <translation>任意两个发送方在同一端口汇聚，就会使其缓冲区溢出。</translation>
    </message>
    <message>
        <source>%1 Once they are full, none of them drains.</source>
        <translation>%1一旦它们被填满，就都无法排空。</translation>
    </message>
    <message>
        <source>Wire the switches so that no path goes down and then up again, or have the subnet manager route up and down only.</source>
        <translation>请调整交换机布线，使任何路径都不会先下行再上行，或让子网管理器只使用 Up/Down 路由。</translation>
    </message>
    <message>
        <source>Wire the switches so that no path goes down and then up again, or make one cable of the loop lossy.</source>
        <translation>调整交换机布线，使任何路径都不会先下行再上行，或将环路中的一根线缆设为有损。</translation>
    </message>
    <message>
        <source>The traffic of %1 shares the lossless priority, so a slow disk can pause training.</source>
        <translation>%1 的流量共用无损优先级，因此一块慢盘就可能使训练暂停。</translation>
    </message>
    <message>
        <source>Give storage a priority of its own.</source>
        <translation>为存储分配独立的优先级。</translation>
    </message>
    <message>
        <source>No marking is trusted on %1, so RoCE falls into a lossy class there.</source>
        <translation>%1 上不信任任何标记，因此 RoCE 在该处落入有损类别。</translation>
    </message>
    <message>
        <source>Trust DSCP on every hop.</source>
        <translation>在每一跳上信任 DSCP。</translation>
    </message>
    <message>
        <source>CoS is trusted on %1, but it lives in the VLAN tag, which routed cables do not carry.</source>
        <translation>%1 上信任 CoS，但 CoS 位于 VLAN 标签中，而三层路由线缆不携带该标签。</translation>
    </message>
    <message>
        <source>Traffic takes %1 of the %2 cables.</source>
        <translation>流量只使用 %2 根线缆中的 %1 根。</translation>
    </message>
    <message>
        <source>Without %1, the largest part that is left joins %2 of the %3 GPUs.</source>
        <translation>失去 %1 后，剩余的最大部分连通 %3 个 GPU 中的 %2 个。</translation>
    </message>
    <message>
        <source>That costs it no time here, but a ring leaves a leaf %1 times, and takes uplinks from other traffic.</source>
        <translation>这在此处不增加其耗时，但环要离开 Leaf %1 次，会挤占其他流量的上行链路。</translation>
    </message>
    <message>
        <source>%1 needs %2 ports and has %3, so this cannot be built as drawn.</source>
        <translation>%1 需要 %2 个端口，但只有 %3 个，因此无法按图建设。</translation>
    </message>
    <message>
        <source>Add switches to %1, use fewer cables, or choose a model with more ports.</source>
        <translation>向 %1 添加交换机、减少线缆，或选择端口更多的型号。</translation>
    </message>
    <message>
        <source>The figures count on %1 more ports than it has.</source>
        <translation>计算结果所依据的端口比实有端口多 %1 个。</translation>
    </message>
    <message>
        <source>The cables of %1 would fill %2 NICs, and it has %3. Each NIC still sends at most %4.</source>
        <translation>%1 的线缆可跑满 %2 块网卡，而它只有 %3 块。每块网卡最多仍只能发送 %4。</translation>
    </message>
    <message>
        <source>Use slower or fewer cables, unless the spare ones are for redundancy.</source>
        <translation>使用更慢或更少的线缆，除非多出的线缆用于冗余。</translation>
    </message>
    <message>
        <source>At most %1 of those cables&apos; capacity can be used.</source>
        <translation>这些线缆的容量最多只能用到 %1。</translation>
    </message>
    <message>
        <source>The cables of %1 are given as %2, and the ports of %3 run at only %4, so this cannot be built as drawn.</source>
        <translation>%1 的线缆标为 %2，而 %3 的端口只有 %4，因此无法按图建造。</translation>
    </message>
    <message>
        <source>The cables of %1 run at %2, and the NICs of %3 at only %4, which sets the pace.</source>
        <translation>%1 的线缆以 %2 运行，而 %3 的网卡只有 %4，速度以后者为准。</translation>
    </message>
    <message>
        <source>Let the cables run at %1, or choose a faster model.</source>
        <translation>让线缆以 %1 运行，或选择更快的型号。</translation>
    </message>
    <message>
        <source>Each cable carries %1 of its stated rate.</source>
        <translation>每根线缆只承载其标称速率的 %1。</translation>
    </message>
    <message>
        <source>The cables of %1 are %2 long, and their optics, %3, reach only %4.</source>
        <translation>%1 的线缆长 %2，而其光模块 %3 的传输距离只有 %4。</translation>
    </message>
    <message>
        <source>Choose optics with a longer reach. Where a carrier&apos;s equipment covers the distance, name none and put them in the cable&apos;s price.</source>
        <translation>选择传输距离更长的光模块。若该距离由运营商设备覆盖，则不指定光模块，并将其计入线缆价格。</translation>
    </message>
    <message>
        <source>They fall %1 short, so the cables may stay dark. The figures count all %2.</source>
        <translation>距离还差 %1，因此线缆可能无法点亮。计算结果计入了全部 %2 根。</translation>
    </message>
    <message>
        <source>The cables of %1 run at %2, and their optics, %3, at only %4. The figures take the cables&apos; rate.</source>
        <translation>%1 的线缆以 %2 运行，而其光模块 %3 只有 %4。计算结果采用线缆速率。</translation>
    </message>
    <message>
        <source>Choose faster optics, or let the cables run at %1.</source>
        <translation>选择更快的光模块，或让线缆以 %1 运行。</translation>
    </message>
    <message>
        <source>No cable reaches %1.</source>
        <translation>没有线缆连接到 %1。</translation>
    </message>
    <message>
        <source>Wire them, or remove them.</source>
        <translation>将其接入，或将其移除。</translation>
    </message>
    <message>
        <source>No server is wired to %1.</source>
        <translation>没有服务器连接到 %1。</translation>
    </message>
    <message>
        <source>A rail bundle uses leaves in sets of one for each NIC, and dual homing uses them in pairs.</source>
        <translation>轨道线缆束按每块网卡一台 Leaf 成组使用，双归则成对使用 Leaf。</translation>
    </message>
    <message>
        <source>The loss of any one switch of %1 cuts some leaves off from the rest.</source>
        <translation>失去 %1 中的任何一台交换机，都会使部分 Leaf 与其余部分失联。</translation>
    </message>
    <message>
        <source>The loss of one switch, %1, cuts some leaves off from the rest.</source>
        <translation>仅失去 %1 这一台交换机，就会使部分 Leaf 与其余部分失联。</translation>
    </message>
    <message>
        <source>Add a second switch beside it, and wire it the same way.</source>
        <translation>在其旁添加第二台交换机，并以相同方式布线。</translation>
    </message>
    <message>
        <source>Add a second cable, to another switch and by another route if you can.</source>
        <translation>添加第二根线缆，尽可能连接到另一台交换机并走另一条路由。</translation>
    </message>
    <message>
        <source>The pod of %1 has %2 down and %3 forwarding up to the core.</source>
        <translation>%1 所在 Pod 的下行带宽为 %2，通往核心层且参与转发的上行带宽为 %3。</translation>
    </message>
    <message>
        <source>Add cables to the core, or accept it where jobs mostly stay in their pod.</source>
        <translation>添加通往核心层的线缆；如果作业大多不出本 Pod，也可以接受现状。</translation>
    </message>
    <message>
        <source>Traffic that all leaves the pod gets %1 of its downlinks&apos; rate.</source>
        <translation>全部离开 Pod 的流量只能获得其下行链路速率的 %1。</translation>
    </message>
    <message>
        <source>%1 has %2 down and %3 forwarding up.</source>
        <translation>%1 的下行带宽为 %2，参与转发的上行带宽为 %3。</translation>
    </message>
    <message>
        <source>Add uplinks, or accept it where jobs are compact rings that mostly stay on their leaf.</source>
        <translation>添加上行链路；如果作业是大多不出本 Leaf 的紧凑环，也可以接受现状。</translation>
    </message>
    <message>
        <source>Traffic that all leaves the leaf gets %1 of its downlinks&apos; rate.</source>
        <translation>流量全部离开该 Leaf 时，只能达到其下行链路速率的 %1。</translation>
    </message>
    <message>
        <source>One VLAN holds %1 servers in halls %2. EVPN suppresses most of its flooding.</source>
        <translation>一个 VLAN 包含机房 %2 中的 %1 台服务器。EVPN 抑制了其大部分泛洪。</translation>
    </message>
    <message>
        <source>One flood domain holds %1 servers in halls %2. Broadcasts reach them all, and the VLAN crosses on one path only.</source>
        <translation>一个泛洪域包含机房 %2 中的 %1 台服务器。广播会到达所有这些服务器，且 VLAN 只经一条路径跨越机房。</translation>
    </message>
    <message>
        <source>Route between the halls if nothing needs layer 2 in both.</source>
        <translation>如果没有业务需要两个机房二层互通，请在机房间使用三层路由。</translation>
    </message>
    <message>
        <source>Route between the halls, or use VXLAN EVPN where something needs layer 2 in both.</source>
        <translation>在机房间使用三层路由；若有业务需要两个机房二层互通，则使用 VXLAN EVPN。</translation>
    </message>
    <message>
        <source>Job %1 has dual-homed servers, but the NICs of %2 have one leaf each, and a job stops when any of its NICs does.</source>
        <translation>作业 %1 有双归服务器，但 %2 的网卡各只连一台 Leaf，而任何一块网卡停止都会使作业停止。</translation>
    </message>
    <message>
        <source>Job %1 runs on %2, whose NICs have one leaf each, and a job stops when any of its NICs does.</source>
        <translation>作业 %1 运行在 %2 上，其网卡各只连一台 Leaf，而任何一块网卡停止都会使作业停止。</translation>
    </message>
    <message>
        <source>Give each NIC a cable to two leaves (homing 2), or plan on the restarts.</source>
        <translation>将每块网卡连接到两台 Leaf（归属数为 2），或在规划中计入重启。</translation>
    </message>
    <message>
        <source>Spanning tree leaves %1 with one spine, %2. The others wait in reserve.</source>
        <translation>生成树只给 %1 留下一台 Spine，即 %2。其余处于备用状态。</translation>
    </message>
    <message>
        <source>Route between leaves and spines, with VXLAN EVPN on top where something needs layer 2.</source>
        <translation>在 Leaf 与 Spine 之间使用三层路由，需要二层之处再叠加 VXLAN EVPN。</translation>
    </message>
    <message>
        <source>%1 and %2 have parallel cables, and OTV&apos;s tunnel hashes onto one of them.</source>
        <translation>%1 与 %2 之间有并行线缆，而 OTV 隧道只哈希到其中一根。</translation>
    </message>
    <message>
        <source>%1 and %2 have parallel cables, and spanning tree blocks all but one.</source>
        <translation>%1 与 %2 之间有并行线缆，而生成树只保留一根，其余全部阻塞。</translation>
    </message>
    <message>
        <source>Depolarise the tunnel.</source>
        <translation>对隧道去极化。</translation>
    </message>
    <message>
        <source>Aggregate the cables into one link.</source>
        <translation>将这些线缆聚合为一条链路。</translation>
    </message>
    <message>
        <source>The cables of %1 are aggregated, so %2 hashes onto them, although its balancing is &quot;%3&quot;.</source>
        <translation>%1 的线缆已聚合，因此 %2 按哈希在其上分配流量，尽管其负载均衡方式为“%3”。</translation>
    </message>
    <message>
        <source>Route over each cable by itself.</source>
        <translation>在每根线缆上单独路由。</translation>
    </message>
    <message>
        <source>In the order of its ranks, job %1 changes hall %2 times, where %3 would do.</source>
        <translation>按 rank 顺序，作业 %1 跨机房 %2 次，而 %3 次即可。</translation>
    </message>
    <message>
        <source>In the order of its ranks, job %1 changes leaf %2 times, where %3 would do.</source>
        <translation>按 rank 顺序，作业 %1 跨 Leaf %2 次，而 %3 次即可。</translation>
    </message>
    <message>
        <source>List the job&apos;s servers hall by hall and leaf by leaf.</source>
        <translation>逐机房、逐 Leaf 地列出作业的服务器。</translation>
    </message>
    <message>
        <source>Have the scheduler give a job servers that are next to each other, and rank them in that order.</source>
        <translation>让调度器为作业分配彼此相邻的服务器，并按该顺序排定 rank。</translation>
    </message>
    <message>
        <source>Job %1 spans %2 halls, and hall %3 has room for all of it.</source>
        <translation>作业 %1 横跨 %2 个机房，而机房 %3 就能容纳整个作业。</translation>
    </message>
    <message>
        <source>Keep the job in hall %1.</source>
        <translation>将作业放在机房 %1 内。</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另外 %1 项</translation>
    </message>
    <message numerus="yes">
        <source>Job %1 cannot run, so %2 GPUs stand idle.</source>
        <comment>Jobs %1 cannot run, so %2 GPUs stand idle.</comment>
        <translation>
            <numerusform>作业 %1 无法运行，因此 %2 个 GPU 闲置。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its loss cuts off %n GPU that no single switch or cable in it would.</source>
        <comment>Its loss cuts off %n GPUs that no single switch or cable in it would.</comment>
        <translation>
            <numerusform>失去它会使 %n 个 GPU 失联，而其中任何单台交换机或单根线缆故障都不会如此。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n port can drop packets unseen.</source>
        <comment>%n ports can drop packets unseen.</comment>
        <translation>
            <numerusform>%n 个端口可能丢包而无人察觉。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its %n GPU stands idle.</source>
        <comment>Its %n GPUs stand idle.</comment>
        <translation>
            <numerusform>其 %n 个 GPU 闲置。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Congestion would drop packets on %n cable.</source>
        <comment>Congestion would drop packets on %n cables.</comment>
        <translation>
            <numerusform>一旦拥塞，%n 根线缆上就会丢包。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Congestion drops packets on %n cable.</source>
        <comment>Congestion drops packets on %n cables.</comment>
        <translation>
            <numerusform>拥塞时 %n 根线缆上会丢包。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>RoCE loses its class on %n cable. The figures assume that it keeps it.</source>
        <comment>RoCE loses its class on %n cables. The figures assume that it keeps it.</comment>
        <translation>
            <numerusform>RoCE 在 %n 根线缆上失去其类别。计算结果假设其类别得以保留。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n device is paid for and not put to use in the fabric.</source>
        <comment>%n devices are paid for and not put to use in the fabric.</comment>
        <translation>
            <numerusform>有 %n 台设备已计入成本，却未在网络中使用。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1, one cable has no alternative: its loss cuts some leaves off from the rest.</source>
        <comment>In %1, %n cables have no alternative: the loss of one cuts some leaves off from the rest.</comment>
        <translation>
            <numerusform>在 %1 中，有 %n 根线缆没有替代路径：失去其中一根就会使部分 Leaf 与其余部分失联。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The loss of %n leaf stops its %1 GPUs, about every %2.</source>
        <comment>The loss of any of %n leaves stops its %1 GPUs, about every %2.</comment>
        <translation>
            <numerusform>失去 %n 台 Leaf 中的任何一台都会使其 %1 个 GPU 停止，大约每 %2 一次。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>present/lab</name>
    <message>
        <source>99th percentile, by buffer and ETS share</source>
        <translation>第 99 百分位，按缓存和 ETS 份额</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>At %1, each sender starts to send %2 to one NIC of %3.</source>
        <translation>在 %1 时，每个发送端开始向 %3 的一块网卡发送 %2。</translation>
    </message>
    <message>
        <source>From %1 on, each sender sends all it can to one NIC of %2.</source>
        <translation>从 %1 起，每个发送端向 %2 的一块网卡全力发送。</translation>
    </message>
    <message>
        <source>At %1, NCCL starts to gather %2 from each sender at one NIC of %3.</source>
        <translation>在 %1 时，NCCL 开始从每个发送端收集 %2 到 %3 的一块网卡。</translation>
    </message>
    <message>
        <source>From %1 on, NCCL gathers from each sender at one NIC of %2.</source>
        <translation>从 %1 起，NCCL 从每个发送端收集数据到 %2 的一块网卡。</translation>
    </message>
    <message>
        <source>One NIC of %1 is loaded to 80%, and stops taking data at %2.</source>
        <translation>%1 的一块网卡负载为 80%，并在 %2 时停止接收数据。</translation>
    </message>
    <message>
        <source>One NIC of %1 is loaded to 80%, and slows to %2 of its rate at %3.</source>
        <translation>%1 的一块网卡负载为 80%，并在 %3 时降至其速率的 %2。</translation>
    </message>
    <message>
        <source>At %1, each sender starts to send %2 of storage traffic to one NIC of %3.</source>
        <translation>在 %1 时，每个发送端开始向 %3 的一块网卡发送 %2 的存储流量。</translation>
    </message>
    <message>
        <source>A ring all-reduce of %1 runs on %2 servers, from %3 on.</source>
        <translation>从 %3 起，在 %2 台服务器上运行 %1 的环形 AllReduce。</translation>
    </message>
    <message>
        <source>One NIC of %1 gets %2 requests of %3, which take %4 of its link. Training adds %5 bursts that take %6.</source>
        <translation>%1 的一块网卡收到 %2 个大小为 %3 的请求，占其链路的 %4。训练另外带来 %5 次突发，占 %6。</translation>
    </message>
    <message>
        <source>They are in %1 halls.</source>
        <translation>它们位于 %1 个机房。</translation>
    </message>
    <message>
        <source>There are %1 senders, in %2 halls.</source>
        <translation>共有 %1 个发送端，位于 %2 个机房。</translation>
    </message>
    <message>
        <source>It takes %1, which is %2 the time at the NICs&apos; full rate. Its bus bandwidth is %3.</source>
        <translation>耗时 %1，是网卡满速时耗时的 %2。其总线带宽为 %3。</translation>
    </message>
    <message>
        <source>All of it arrives in %1, at %2.</source>
        <translation>全部数据在 %1 内到达，速率为 %2。</translation>
    </message>
    <message>
        <source>It has not finished after %1, and arrives at %2.</source>
        <translation>经过 %1 仍未完成，到达速率为 %2。</translation>
    </message>
    <message>
        <source>The receiver takes %1 on its link of %2.</source>
        <translation>接收端在其 %2 的链路上以 %1 接收。</translation>
    </message>
    <message>
        <source>No port is paused.</source>
        <translation>没有端口被暂停。</translation>
    </message>
    <message>
        <source>One port is paused, first at %1, for %2 in all.</source>
        <translation>一个端口被暂停，首次在 %1，共计 %2。</translation>
    </message>
    <message>
        <source>Pauses start at %1 and reach %2 ports, all on switches; the worst is paused for %3.</source>
        <translation>暂停始于 %1，波及 %2 个端口，均在交换机上；最严重的被暂停 %3。</translation>
    </message>
    <message>
        <source>Pauses start at %1 and reach %2 ports, %3 of them on NICs; the worst is paused for %4.</source>
        <translation>暂停始于 %1，波及 %2 个端口，其中 %3 个在网卡上；最严重的被暂停 %4。</translation>
    </message>
    <message>
        <source>The victim is not slowed, and gets %1.</source>
        <translation>受害流未被拖慢，速率为 %1。</translation>
    </message>
    <message>
        <source>The victim falls from %1 to a standstill.</source>
        <translation>受害流从 %1 降至完全停滞。</translation>
    </message>
    <message>
        <source>The victim falls from %1 to a mean of %2, and has recovered by the end.</source>
        <translation>受害流从 %1 降至平均 %2，结束前已恢复。</translation>
    </message>
    <message>
        <source>The victim falls from %1 to a mean of %2.</source>
        <translation>受害流从 %1 降至平均 %2。</translation>
    </message>
    <message>
        <source>At %1, packets have outlived the head-of-queue lifetime so often that the switch drops them all.</source>
        <translation>在 %1 时，报文已多次超过队首生存期，交换机将其全部丢弃。</translation>
    </message>
    <message>
        <source>The receiver&apos;s switch has no head-of-queue lifetime, so packets wait until someone acts.</source>
        <translation>接收端的交换机没有队首生存期，因此报文会一直等到有人处理。</translation>
    </message>
    <message>
        <source>The run ends before the %1 after which the switch drops all that waits.</source>
        <translation>运行在交换机丢弃全部等待报文所需的 %1 之前结束。</translation>
    </message>
    <message>
        <source>The watchdog acts at %1.</source>
        <translation>看门狗在 %1 时触发。</translation>
    </message>
    <message>
        <source>A watchdog does not catch a receiver that is merely slow.</source>
        <translation>看门狗发现不了只是变慢的接收端。</translation>
    </message>
    <message>
        <source>The receiver&apos;s switch has no watchdog, so the pauses last until someone acts.</source>
        <translation>接收端的交换机没有看门狗，因此暂停会持续到有人处理为止。</translation>
    </message>
    <message>
        <source>The run ends before the watchdog&apos;s %1 are up.</source>
        <translation>看门狗的 %1 尚未到期，运行就已结束。</translation>
    </message>
    <message>
        <source>Nothing is dropped.</source>
        <translation>没有丢包。</translation>
    </message>
    <message>
        <source>Drops come to %1, with what the watchdog discards.</source>
        <translation>丢包量为 %1，含看门狗丢弃的部分。</translation>
    </message>
    <message>
        <source>Drops come to %1, most of all at %2, where the headroom runs out.</source>
        <translation>丢包量为 %1，以 %2 处最多，该处 Headroom 已耗尽。</translation>
    </message>
    <message>
        <source>Drops come to %1, most of all at %2.</source>
        <translation>丢包量为 %1，以 %2 处最多。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 NIC %2</source>
        <translation>%1 网卡 %2</translation>
    </message>
    <message>
        <source>First server</source>
        <translation>首台服务器</translation>
    </message>
    <message>
        <source>Receiver</source>
        <translation>接收端</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Senders</source>
        <translation>发送端</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Each sends</source>
        <translation>各发送</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>时间上限</translation>
    </message>
    <message>
        <source>Run for</source>
        <translation>运行时长</translation>
    </message>
    <message>
        <source>Still takes</source>
        <translation>仍可接收</translation>
    </message>
    <message>
        <source>Many NICs send to one at once, beside a flow that goes elsewhere.</source>
        <translation>多块网卡同时向一块网卡发送，旁边还有一条发往别处的流。</translation>
    </message>
    <message>
        <source>A NIC stops taking data in the middle of steady traffic.</source>
        <translation>一块网卡在稳定流量中途停止接收数据。</translation>
    </message>
    <message>
        <source>A NIC takes only a part of its rate, as behind a poor PCIe link.</source>
        <translation>一块网卡只能以部分速率接收，如同受限于不良的 PCIe 链路。</translation>
    </message>
    <message>
        <source>Storage sends a burst to a server that is receiving training traffic.</source>
        <translation>存储向一台正在接收训练流量的服务器发送突发流量。</translation>
    </message>
    <message>
        <source>A small all-reduce spans the quiet fabric, on every rail.</source>
        <translation>一个小型 AllReduce 在每条轨道上横跨空闲的网络。</translation>
    </message>
    <message>
        <source>Small requests reach a server that also takes bursts of training traffic.</source>
        <translation>小请求到达一台同时接收突发训练流量的服务器。</translation>
    </message>
    <message>
        <source>An incast in which each sender keeps to NCCL&apos;s buffers.</source>
        <translation>每个发送端都受 NCCL 缓冲区限制的 Incast。</translation>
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
        <translation>没有存储能到达接收端，因此由服务器代替。</translation>
    </message>
    <message>
        <source>A port that is out of credits counts as paused.</source>
        <translation>信用耗尽的端口计为暂停。</translation>
    </message>
    <message>
        <source>The victim is training traffic, %1.</source>
        <translation>受害流是训练流量 %1。</translation>
    </message>
    <message>
        <source>The victim, %1, shares a sender&apos;s cable.</source>
        <translation>受害流 %1 与一个发送端共用线缆。</translation>
    </message>
    <message>
        <source>The deepest queue is %1, at %2.</source>
        <translation>最深的队列为 %1，位于 %2。</translation>
    </message>
    <message>
        <source>The buffers deadlock at %1.</source>
        <translation>缓存在 %1 时发生死锁。</translation>
    </message>
    <message>
        <source>The run was too large to finish: these figures cover %1.</source>
        <translation>运行规模过大，未能完成：这些结果只涵盖 %1。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>拥塞控制</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Bus bandwidth</source>
        <translation>总线带宽</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>吞吐量</translation>
    </message>
    <message>
        <source>Victim&apos;s rate</source>
        <translation>受害流速率</translation>
    </message>
    <message>
        <source>Longest paused</source>
        <translation>最长暂停</translation>
    </message>
    <message>
        <source>Ports paused</source>
        <translation>暂停端口数</translation>
    </message>
    <message>
        <source>Peak queue</source>
        <translation>队列峰值</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>丢包量</translation>
    </message>
    <message>
        <source>over %1</source>
        <translation>超过 %1</translation>
    </message>
    <message>
        <source>As drawn (%1)</source>
        <translation>当前设计（%1）</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>无独立类别</translation>
    </message>
    <message>
        <source>longer than the run</source>
        <translation>超过运行时长</translation>
    </message>
    <message>
        <source>On the quiet fabric a request takes %1.</source>
        <translation>网络空闲时，一个请求耗时 %1。</translation>
    </message>
    <message>
        <source>In training&apos;s own class, the 99th percentile is %1 with the buffers as drawn, %2 with the shallowest and %3 with the deepest.</source>
        <translation>与训练同属一个类别时，第 99 百分位在当前设计的缓存下为 %1，最浅缓存下为 %2，最深缓存下为 %3。</translation>
    </message>
    <message>
        <source>In a class of its own it is %1 with an ETS share of %2, and %3 with %4.</source>
        <translation>使用独立类别时，ETS 份额为 %2 时该值为 %1，份额为 %4 时为 %3。</translation>
    </message>
    <message>
        <source>Training&apos;s slowest burst takes %1 without that class, and %2 when it has %3.</source>
        <translation>训练最慢的一次突发在没有该类别时耗时 %1，在该类别占 %3 时耗时 %2。</translation>
    </message>
    <message>
        <source>Packets are dropped in %1 of the %2 cases. A transfer that loses its last ones waits for the NIC&apos;s retry timer, and may not finish.</source>
        <translation>%2 种情形中有 %1 种出现丢包。丢失末尾报文的传输要等待网卡的重试定时器，且可能无法完成。</translation>
    </message>
    <message>
        <source>The buffer of the %1 cannot hold it: %2 needs %3 of headroom and at least %4 for each of %5 queues, which is %6, and has %7.</source>
        <translation>%1 的缓存容纳不下：%2 需要 %3 的 Headroom，且 %5 个队列各需至少 %4，合计 %6，而它只有 %7。</translation>
    </message>
    <message>
        <source>Its ports of %1 on %2 take %3 of that. Make those cables lossy, use fewer of them on one switch, or choose a switch with a deeper buffer.</source>
        <translation>其中 %3 被线缆长 %2 的 %1 端口占用。请将这些线缆设为有损、减少单台交换机上此类线缆的数量，或选择缓存更大的交换机。</translation>
    </message>
    <message>
        <source>A stuck NIC&apos;s pause lasts %1 now, and %2 with the proposal.</source>
        <translation>卡死网卡的暂停目前持续 %1，采用建议值后为 %2。</translation>
    </message>
    <message>
        <source>A stuck NIC now holds its pause to the end of the run. With the proposal, the watchdog ends it after %1 and discards that NIC&apos;s traffic.</source>
        <translation>目前卡死的网卡会一直保持暂停，直到运行结束。采用建议值后，看门狗会在 %1 后终止暂停，并丢弃该网卡的流量。</translation>
    </message>
    <message>
        <source>The watchdog still ends a stuck NIC&apos;s pause after %1.</source>
        <translation>看门狗仍会在 %1 后终止卡死网卡的暂停。</translation>
    </message>
    <message>
        <source>The watchdog ends a stuck NIC&apos;s pause after %1 now, and after %2 with the proposal.</source>
        <translation>看门狗目前在 %1 后终止卡死网卡的暂停，采用建议值后为 %2。</translation>
    </message>
    <message>
        <source>In an incast, throughput goes from %1 to %2, the longest time paused from %3 to %4, and the peak queue from %5 to %6.</source>
        <translation>在 Incast 中，吞吐量从 %1 变为 %2，最长暂停时间从 %3 变为 %4，队列峰值从 %5 变为 %6。</translation>
    </message>
    <message>
        <source>Drops go from %1 to %2.</source>
        <translation>丢包量从 %1 变为 %2。</translation>
    </message>
    <message>
        <source>Drops go from %1 to none.</source>
        <translation>丢包量从 %1 降为零。</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1: no port of %2 is lossless, so it needs no headroom.</source>
        <translation>%1：%2 没有无损端口，因此不需要 Headroom。</translation>
    </message>
    <message>
        <source>%1: %2 has the least room. Its headroom is %3 = %4.</source>
        <translation>%1：%2 的余量最少。其 Headroom 为 %3 = %4。</translation>
    </message>
    <message>
        <source>With %1 of the rest kept for lossy classes, which is an assumption, each queue may hold (%2 − %3) × %4 ÷ %5 = %6.</source>
        <translation>若将其余缓存的 %1 留给有损类别（这是一项假设），每个队列可容纳 (%2 − %3) × %4 ÷ %5 = %6。</translation>
    </message>
    <message>
        <source>Marking needs at least %1, so the lossy classes get less.</source>
        <translation>标记至少需要 %1，因此有损类别分得的更少。</translation>
    </message>
    <message>
        <source>Queues beyond %1 would only add delay, so that is the limit.</source>
        <translation>队列超过 %1 只会增加时延，因此以此为上限。</translation>
    </message>
    <message>
        <source>%1: ports pause at %2, and marking runs from %3 to %4. With every queue full, the switch holds %5 of its %6.</source>
        <translation>%1：端口在 %2 时暂停，标记区间为 %3 至 %4。所有队列全满时，交换机占用其 %6 中的 %5。</translation>
    </message>
    <message>
        <source>One input that feeds all %1 queues at once could still be paused before any mark. To rule that out, Kmin would have to be below %2 ÷ %1 = %3.</source>
        <translation>一个入端口若同时向全部 %1 个队列发送，仍可能在出现任何标记之前被暂停。要排除这种情况，Kmin 须低于 %2 ÷ %1 = %3。</translation>
    </message>
    <message>
        <source>The incast was run with %1 pairs of XOFF and Kmax. Each wastes a share of the receiver&apos;s link and pauses a port for a share of the time, which add up to between %2 and %3. Of those that drop least, the best has XOFF at %4 of its limit, and Kmax at %5 of XOFF.</source>
        <translation>Incast 以 %1 组 XOFF 和 Kmax 运行。每组都会浪费接收端链路的一部分带宽，并使端口暂停一部分时间，两项比例之和在 %2 至 %3 之间。在丢包最少的各组中，最佳一组的 XOFF 为其上限的 %4，Kmax 为 XOFF 的 %5。</translation>
    </message>
    <message>
        <source>The watchdog must outlast twice the time in which a full switch drains by its slowest port, %1. That is more than one of the NICs&apos; retries, %2, so give the NICs longer.</source>
        <translation>看门狗时间必须长于缓存已满的交换机经最慢端口排空所需时间的两倍，即 %1。这超过了网卡各次重试中一次的时长（%2），因此请延长网卡的重试时间。</translation>
    </message>
    <message>
        <source>The watchdog must outlast twice the time in which a full switch drains by its slowest port, %1, and act within one of the NICs&apos; retries, %2. The fabric&apos;s %3 does.</source>
        <translation>看门狗时间必须长于缓存已满的交换机经最慢端口排空所需时间的两倍，即 %1，并须在网卡各次重试中一次的时长（%2）内触发。网络当前的 %3 满足要求。</translation>
    </message>
    <message>
        <source>The watchdog must outlast twice the time in which a full switch drains by its slowest port, %1, and act within one of the NICs&apos; retries, %2. In that range, %3 is nearest to SONiC&apos;s default.</source>
        <translation>看门狗时间必须长于缓存已满的交换机经最慢端口排空所需时间的两倍，即 %1，并须在网卡各次重试中一次的时长（%2）内触发。在此范围内，%3 最接近 SONiC 的默认值。</translation>
    </message>
    <message>
        <source>There is nothing to tune: the option has no Ethernet switch with a cable.</source>
        <translation>没有可调优的内容：该方案中没有接有线缆的以太网交换机。</translation>
    </message>
    <message>
        <source>The option already has the proposed settings, and they fit every switch&apos;s buffer.</source>
        <translation>该方案已采用建议的设置，且每台交换机的缓存都容纳得下。</translation>
    </message>
    <message>
        <source>The proposed settings fit every switch&apos;s buffer.</source>
        <translation>每台交换机的缓存都容纳得下建议的设置。</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Proposed</source>
        <translation>建议值</translation>
    </message>
    <message>
        <source>off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Round trip</source>
        <translation>往返</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Response</source>
        <translation>响应</translation>
    </message>
    <message>
        <source>Headroom</source>
        <translation>Headroom</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1, before</source>
        <translation>%1，调整前</translation>
    </message>
    <message>
        <source>%1, after</source>
        <translation>%1，调整后</translation>
    </message>
    <message>
        <source>Headroom is the delay budget of IEEE 802.1Qbb, with the terms and response times of SONiC&apos;s headroom script. It assumes full-sized packets: small ones waste buffer cells, for which SONiC allows twice as much or more. The bounds on XOFF and Kmin are those of the DCQCN paper (Zhu and others, 2015), and the shape of the marking is the HPCC simulator&apos;s.</source>
        <translation>Headroom 按 IEEE 802.1Qbb 的时延预算计算，各项及响应时间取自 SONiC 的 Headroom 脚本。计算假设报文为满长：小报文会浪费缓存单元，SONiC 为此预留两倍或更多。XOFF 和 Kmin 的界限取自 DCQCN 论文（Zhu 等，2015），标记曲线的形状取自 HPCC 仿真器。</translation>
    </message>
    <message numerus="yes">
        <source>There is %n sender.</source>
        <comment>There are %n senders.</comment>
        <translation>
            <numerusform>共有 %n 个发送端。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>present/measure</name>
    <message>
        <source>not matched</source>
        <translation>未匹配</translation>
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
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>The counters differ from the prediction on %1.</source>
        <translation>%1 上的计数器与预测不符。</translation>
    </message>
    <message>
        <source>No counter on a cable contradicts the prediction.</source>
        <translation>线缆上没有任何计数器与预测矛盾。</translation>
    </message>
    <message>
        <source>Ports on a cable of the design: %1 of %2.</source>
        <translation>位于设计中线缆上的端口：%2 个中的 %1 个。</translation>
    </message>
    <message>
        <source>Some counters are left out, because the file does not say which device they are from.</source>
        <translation>部分计数器未计入，因为文件未说明它们来自哪台设备。</translation>
    </message>
    <message>
        <source>Left out, because no device of %1 has the name: %2.</source>
        <translation>以下名称未计入，因为 %1 中没有同名设备：%2。</translation>
    </message>
    <message>
        <source>Counted for the device alone, because the cabling plan has no such port: %1.</source>
        <translation>以下端口仅计入设备，因为布线表中没有这些端口：%1。</translation>
    </message>
    <message>
        <source>Give --device NAME=DEVICE for each, as in --device &quot;sw12=leaf[0]&quot;.</source>
        <translation>请为每台设备给出 --device NAME=DEVICE，例如 --device &quot;sw12=leaf[0]&quot;。</translation>
    </message>
    <message>
        <source>Of the servers, %1 sent the most pause frames on one port: %2. A storm starts at a NIC that cannot keep up.</source>
        <translation>在各服务器中，%1 在单个端口上发送的暂停帧最多：%2。风暴始于处理不过来的网卡。</translation>
    </message>
    <message>
        <source>pauses %1</source>
        <translation>暂停 %1</translation>
    </message>
    <message>
        <source>marks %1</source>
        <translation>标记 %1</translation>
    </message>
    <message>
        <source>discards %1</source>
        <translation>丢弃 %1</translation>
    </message>
    <message>
        <source>none counted</source>
        <translation>无计数</translation>
    </message>
    <message>
        <source>As expected</source>
        <translation>符合预期</translation>
    </message>
    <message>
        <source>Unexpected</source>
        <translation>不符预期</translation>
    </message>
    <message>
        <source>Queue not seen</source>
        <translation>未见排队</translation>
    </message>
    <message>
        <source>Cannot tell</source>
        <translation>无法判断</translation>
    </message>
    <message>
        <source>No job runs, so there is no prediction.</source>
        <translation>没有作业运行，因此没有预测。</translation>
    </message>
    <message>
        <source>The model drops nothing here. Check the headroom, the MTU, and that both ends keep RoCE in the lossless class.</source>
        <translation>模型在此处没有丢包。请检查 Headroom、MTU，以及两端是否都将 RoCE 保持在无损类别中。</translation>
    </message>
    <message>
        <source>The design has PFC off here, and yet there are pause frames.</source>
        <translation>设计中此处的 PFC 已关闭，却出现了暂停帧。</translation>
    </message>
    <message>
        <source>The model has no queue here. Look for traffic that the study lacks, uneven hashing, or a slow receiver further on.</source>
        <translation>模型在此处没有排队。请排查研究中未包含的流量、哈希不均，或下游的慢接收端。</translation>
    </message>
    <message>
        <source>The model has a queue here too.</source>
        <translation>模型在此处同样有排队。</translation>
    </message>
    <message>
        <source>The model loses packets here too.</source>
        <translation>模型在此处同样有丢包。</translation>
    </message>
    <message>
        <source>The model has these cables nearly full, or pauses that can reach them.</source>
        <translation>模型中这些线缆接近满载，或有暂停可波及它们。</translation>
    </message>
    <message>
        <source>The model has a queue here. Either the jobs did not run, the queue is on a cable that was not read, or ECN and PFC are off.</source>
        <translation>模型在此处有排队。可能是作业未运行、排队发生在未读取的线缆上，或 ECN 和 PFC 均已关闭。</translation>
    </message>
    <message>
        <source>The model has a queue here. Read both pauses and marks to check it.</source>
        <translation>模型在此处有排队。请同时读取暂停和标记计数加以核实。</translation>
    </message>
    <message>
        <source>The model has no queue here either.</source>
        <translation>模型在此处同样没有排队。</translation>
    </message>
    <message>
        <source>The host names of %1 count from 1, so number 1 is the drawing&apos;s [0].</source>
        <translation>%1 的主机名从 1 开始编号，因此 1 号对应拓扑图中的 [0]。</translation>
    </message>
    <message>
        <source>The host names of %1 are taken to count from 0, as the drawing does. If they count from 1, each is placed one device too far.</source>
        <translation>假定 %1 的主机名与拓扑图一样从 0 开始编号。若实际从 1 开始，则每台都会向后错位一台设备。</translation>
    </message>
    <message>
        <source>A server&apos;s interfaces are taken to be its NICs in the order of their names.</source>
        <translation>假定服务器的各接口按名称顺序依次对应其网卡。</translation>
    </message>
    <message>
        <source>SONiC&apos;s port names step by fewer lanes than is usual at this rate, and are read so.</source>
        <translation>SONiC 端口名的通道步长小于该速率下的常见值，已按此解读。</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Pauses received</source>
        <translation>收到的暂停帧</translation>
    </message>
    <message>
        <source>Pauses sent</source>
        <translation>发出的暂停帧</translation>
    </message>
    <message>
        <source>ECN marks</source>
        <translation>ECN 标记</translation>
    </message>
    <message>
        <source>Discards</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>In the design</source>
        <translation>设计中对应</translation>
    </message>
    <message>
        <source>Cable</source>
        <translation>线缆</translation>
    </message>
    <message>
        <source>Ports that counted something: %1 of %2.</source>
        <translation>有计数的端口：%2 个中的 %1 个。</translation>
    </message>
    <message>
        <source>Bundle</source>
        <translation>线缆束</translation>
    </message>
    <message>
        <source>Cables read</source>
        <translation>已读线缆</translation>
    </message>
    <message>
        <source>Counted</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>Predicted load</source>
        <translation>预测负载</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Processes that ran alone</source>
        <translation>各自单独运行的进程</translation>
    </message>
    <message>
        <source>processes that ran alone</source>
        <translation>各自单独运行的进程</translation>
    </message>
    <message>
        <source>These times say nothing of the network.</source>
        <translation>这些时间不能说明网络的任何情况。</translation>
    </message>
    <message>
        <source>Servers that are not the option&apos;s</source>
        <translation>与方案不同的服务器</translation>
    </message>
    <message>
        <source>servers that are not the option&apos;s</source>
        <translation>与方案不同的服务器</translation>
    </message>
    <message>
        <source>Compare the run with an option that has its servers before you look for a fault.</source>
        <translation>在查找故障之前，请先将这次运行与使用相同服务器的方案比较。</translation>
    </message>
    <message>
        <source>The job&apos;s own setting</source>
        <translation>作业自身的设置</translation>
    </message>
    <message>
        <source>the job&apos;s own setting</source>
        <translation>作业自身的设置</translation>
    </message>
    <message>
        <source>Give the run the variables that the option assumes, which the export of nccl.conf lists.</source>
        <translation>请使用该方案所假定的变量运行；导出的 nccl.conf 中列出了这些变量。</translation>
    </message>
    <message>
        <source>NCCL&apos;s choice of algorithm</source>
        <translation>NCCL 对算法的选择</translation>
    </message>
    <message>
        <source>To settle it, run again with NCCL_ALGO=Ring, and keep the command in the log.</source>
        <translation>要确认这一点，请用 NCCL_ALGO=Ring 重新运行，并把命令保留在日志中。</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Test servers of one site alone. Over a long link, raise NCCL_IB_QPS_PER_CONNECTION and NCCL_BUFFSIZE.</source>
        <translation>请只测试同一站点的服务器。在长距离链路上，请调高 NCCL_IB_QPS_PER_CONNECTION 和 NCCL_BUFFSIZE。</translation>
    </message>
    <message>
        <source>The servers&apos; placement</source>
        <translation>服务器的放置</translation>
    </message>
    <message>
        <source>the servers&apos; placement</source>
        <translation>服务器的放置</translation>
    </message>
    <message>
        <source>See which leaves the run&apos;s servers are on, or test servers on the same leaves.</source>
        <translation>请查看本次运行的服务器接在哪些 Leaf 上，或测试同一组 Leaf 下的服务器。</translation>
    </message>
    <message>
        <source>A collapse above some size</source>
        <translation>超过某个大小后速率骤降</translation>
    </message>
    <message>
        <source>a collapse above some size</source>
        <translation>超过某个大小后速率骤降</translation>
    </message>
    <message>
        <source>Between servers, that is usually loss or pauses under load. Read the switches&apos; and NICs&apos; counters before and after a run, and check that PFC and ECN cover NCCL&apos;s traffic class.</source>
        <translation>在服务器之间，这通常是负载下的丢包或暂停所致。请在运行前后读取交换机和网卡的计数器，并检查 PFC 和 ECN 是否覆盖 NCCL 的流量类别。</translation>
    </message>
    <message>
        <source>Hash collisions</source>
        <translation>哈希冲突</translation>
    </message>
    <message>
        <source>hash collisions</source>
        <translation>哈希冲突</translation>
    </message>
    <message>
        <source>Collisions differ from run to run, and vanish between servers on the same leaves.</source>
        <translation>冲突在每次运行中各不相同，在相同 Leaf 下的服务器之间则会消失。</translation>
    </message>
    <message>
        <source>TCP fallback</source>
        <translation>回退到 TCP</translation>
    </message>
    <message>
        <source>With NCCL_DEBUG=INFO, “Using network Socket” means that NCCL is not using RDMA.</source>
        <translation>设置 NCCL_DEBUG=INFO 后，“Using network Socket”表示 NCCL 未使用 RDMA。</translation>
    </message>
    <message>
        <source>GPUDirect off</source>
        <translation>GPUDirect 关闭</translation>
    </message>
    <message>
        <source>With NCCL_DEBUG=INFO, connections that have it end in GDRDMA.</source>
        <translation>设置 NCCL_DEBUG=INFO 后，启用了该功能的连接以 GDRDMA 结尾。</translation>
    </message>
    <message>
        <source>ACS on the PCIe switches</source>
        <translation>PCIe 交换机上的 ACS</translation>
    </message>
    <message>
        <source>On bare metal, lspci -vvv should show no ACSCtl with SrcValid+. A virtual machine needs ACS, and then ATS on its NICs.</source>
        <translation>在裸金属上，lspci -vvv 不应显示带 SrcValid+ 的 ACSCtl。虚拟机需要 ACS，此时其网卡还需要启用 ATS。</translation>
    </message>
    <message>
        <source>NICs on the wrong root</source>
        <translation>网卡挂错 PCIe 根</translation>
    </message>
    <message>
        <source>In nvidia-smi topo -m, no GPU should reach its NIC by SYS.</source>
        <translation>在 nvidia-smi topo -m 中，不应有 GPU 经 SYS 到达其网卡。</translation>
    </message>
    <message>
        <source>A slow NIC</source>
        <translation>某块网卡较慢</translation>
    </message>
    <message>
        <source>a slow NIC</source>
        <translation>某块网卡较慢</translation>
    </message>
    <message>
        <source>Check each NIC&apos;s link rate and PCIe width, or test servers in pairs.</source>
        <translation>检查每块网卡的链路速率和 PCIe 宽度，或对服务器两两测试。</translation>
    </message>
    <message>
        <source>A dead rail</source>
        <translation>某条轨道失效</translation>
    </message>
    <message>
        <source>a dead rail</source>
        <translation>某条轨道失效</translation>
    </message>
    <message>
        <source>See that every port is up, and that NCCL_IB_HCA names them all.</source>
        <translation>确认每个端口都已激活，且 NCCL_IB_HCA 列出了所有端口。</translation>
    </message>
    <message>
        <source>NVLink not in use</source>
        <translation>未使用 NVLink</translation>
    </message>
    <message>
        <source>Check nvidia-smi nvlink -s, and that NCCL_P2P_DISABLE is not set.</source>
        <translation>检查 nvidia-smi nvlink -s，并确认未设置 NCCL_P2P_DISABLE。</translation>
    </message>
    <message>
        <source>a flag sent with every 4 bytes of data</source>
        <translation>每 4 字节数据附带一个标志</translation>
    </message>
    <message>
        <source>each channel carrying %1</source>
        <translation>每个通道传输 %1</translation>
    </message>
    <message>
        <source>one interface of each server carrying %1</source>
        <translation>每台服务器用一个接口承载 %1</translation>
    </message>
    <message>
        <source>NVLink of %1</source>
        <translation>%1 的 NVLink</translation>
    </message>
    <message>
        <source>only PCIe between the GPUs of a server</source>
        <translation>服务器内的 GPU 之间仅用 PCIe</translation>
    </message>
    <message>
        <source>NICs of %1</source>
        <translation>%1 的网卡</translation>
    </message>
    <message>
        <source>%1 of each server&apos;s %2 behind the other CPU</source>
        <translation>每台服务器的 %2中有 %1 块挂在另一颗 CPU 下</translation>
    </message>
    <message>
        <source>data staged in host memory</source>
        <translation>数据经主机内存中转</translation>
    </message>
    <message>
        <source>GPUDirect&apos;s traffic sent through the CPU</source>
        <translation>GPUDirect 的流量绕经 CPU</translation>
    </message>
    <message>
        <source>%1 NICs sharing one way through the CPU</source>
        <translation>%1 块网卡共用一条经过 CPU 的通路</translation>
    </message>
    <message>
        <source>a NIC at %1 of its speed</source>
        <translation>一块网卡只有其速率的 %1</translation>
    </message>
    <message>
        <source>%1 of the %2 rails unused</source>
        <translation>%2 条轨道中有 %1 条未使用</translation>
    </message>
    <message>
        <source>flows on fixed routes</source>
        <translation>流走固定路由</translation>
    </message>
    <message>
        <source>flows on fixed routes between servers scattered over the fabric</source>
        <translation>流在分散于网络各处的服务器之间走固定路由</translation>
    </message>
    <message>
        <source>flows hashed as drawn</source>
        <translation>流按当前设计哈希</translation>
    </message>
    <message>
        <source>flows hashed, and not balanced as drawn</source>
        <translation>流按哈希分配，而未按当前设计均衡</translation>
    </message>
    <message>
        <source>flows hashed between servers scattered over the fabric</source>
        <translation>流在分散于网络各处的服务器之间哈希</translation>
    </message>
    <message>
        <source>the servers scattered over the fabric</source>
        <translation>服务器分散于网络各处</translation>
    </message>
    <message>
        <source>%1 in flight on each channel</source>
        <translation>每个通道有 %1 在途</translation>
    </message>
    <message>
        <source>NCCL&apos;s default queue pairs and buffer in place of the option&apos;s</source>
        <translation>使用 NCCL 默认的队列对和缓冲区而非方案中的值</translation>
    </message>
    <message>
        <source>the servers split between halls %1 and %2</source>
        <translation>服务器分布在机房 %1 和 %2</translation>
    </message>
    <message>
        <source>the servers %1 further apart than drawn, as the time of small messages suggests</source>
        <translation>服务器间距比图中远 %1（小消息的时间表明如此）</translation>
    </message>
    <message>
        <source>a ring for the largest messages</source>
        <translation>最大的消息使用环</translation>
    </message>
    <message>
        <source>a tree for the largest messages</source>
        <translation>最大的消息使用树</translation>
    </message>
    <message>
        <source>switches that sum (SHARP)</source>
        <translation>由交换机求和（SHARP）</translation>
    </message>
    <message>
        <source>the time that was measured</source>
        <translation>与实测相同的耗时</translation>
    </message>
    <message>
        <source>%1 less time than was measured</source>
        <translation>比实测少 %1 的耗时</translation>
    </message>
    <message>
        <source>%1 more time than was measured</source>
        <translation>比实测多 %1 的耗时</translation>
    </message>
    <message>
        <source>At %1 the run reached %2, and %3 should reach %4.</source>
        <translation>在 %1 时，该运行达到 %2，而 %3 应达到 %4。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>For the largest messages the model gives %1. Anything from %2 less to %3 more counts as agreeing.</source>
        <translation>对于最大的消息，模型给出%1。从少 %2 到多 %3 均视为吻合。</translation>
    </message>
    <message>
        <source>No fault makes a cluster quicker. Check that the option has the NICs, NVLink and placement of the cluster that was measured.</source>
        <translation>故障不会让集群变快。请检查该方案的网卡、NVLink 和放置方式是否与实测集群一致。</translation>
    </message>
    <message>
        <source>No single fault that was tried gives these times. There may be several, or congestion or other traffic, or the option may not be the cluster that was measured.</source>
        <translation>已尝试的单一故障都得不出这些耗时。可能存在多个故障、拥塞或其他流量，也可能该方案并非实测的集群。</translation>
    </message>
    <message>
        <source>Small messages measure latency, which tells no fault from another. Run the test again with -e 8G.</source>
        <translation>小消息测的是时延，无法区分各种故障。请使用 -e 8G 重新测试。</translation>
    </message>
    <message>
        <source>Rule that out before you look for a fault.</source>
        <translation>请先排除这一点，再查找故障。</translation>
    </message>
    <message>
        <source>Times alone cannot tell these apart.</source>
        <translation>仅凭耗时无法区分这些原因。</translation>
    </message>
    <message>
        <source>The run sets %1.</source>
        <translation>本次运行设置了 %1。</translation>
    </message>
    <message>
        <source>NCCL&apos;s own messages show %1.</source>
        <translation>NCCL 自身的消息显示：%1。</translation>
    </message>
    <message>
        <source>The run may have had settings that its log does not show.</source>
        <translation>本次运行可能带有日志中未显示的设置。</translation>
    </message>
    <message>
        <source>That error could hide %1.</source>
        <translation>该误差可能掩盖以下问题：%1。</translation>
    </message>
    <message>
        <source>Less likely: %1.</source>
        <translation>可能性较低：%1。</translation>
    </message>
    <message>
        <source>Only then: %1.</source>
        <translation>之后再查：%1。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>The rate falls from %1, which no steady fault does.</source>
        <translation>速率从 %1，持续性故障不会如此。</translation>
    </message>
    <message>
        <source>The times are about those of %1.</source>
        <translation>耗时与以下情况大致相当：%1。</translation>
    </message>
    <message>
        <source>With %1, the model gives %2.</source>
        <translation>若为%1，模型给出%2。</translation>
    </message>
    <message>
        <source>Something else may slow the run as well.</source>
        <translation>可能还有其他因素拖慢了本次运行。</translation>
    </message>
    <message>
        <source>Run again without it before you look at the hardware.</source>
        <translation>检查硬件之前，请先去掉该变量重新运行。</translation>
    </message>
    <message>
        <source>Look for other work on the GPUs, and for clocks that drop under load.</source>
        <translation>请查看 GPU 上是否有其他任务，以及时钟是否在负载下降低。</translation>
    </message>
    <message>
        <source>Smaller messages ran too quickly for %1.</source>
        <translation>较小的消息运行得太快，可排除：%1。</translation>
    </message>
    <message>
        <source>The prediction follows %1.</source>
        <translation>预测遵循%1。</translation>
    </message>
    <message>
        <source>The model does not follow %1, which can slow a run. Try NCCL&apos;s defaults first.</source>
        <translation>模型未考虑 %1，而它可能拖慢运行。请先尝试 NCCL 的默认值。</translation>
    </message>
    <message>
        <source>Healthy hardware can give these times: %1</source>
        <translation>正常的硬件也可能得到这些时间：%1</translation>
    </message>
    <message>
        <source>Within the model&apos;s known error</source>
        <translation>在模型的已知误差之内</translation>
    </message>
    <message>
        <source>Faster than predicted</source>
        <translation>快于预测</translation>
    </message>
    <message>
        <source>Likely cause: %1</source>
        <translation>可能的原因：%1</translation>
    </message>
    <message>
        <source>Causes that fit equally: %1</source>
        <translation>同样吻合的原因：%1</translation>
    </message>
    <message>
        <source>Slower than predicted, and no one cause fits</source>
        <translation>慢于预测，且没有单一原因能吻合</translation>
    </message>
    <message>
        <source>The messages are too small to judge by</source>
        <translation>消息太小，无法据此判断</translation>
    </message>
    <message>
        <source>Option %1 cannot hold this run. %2</source>
        <translation>方案 %1 无法容纳此运行。%2</translation>
    </message>
    <message>
        <source>%1 at %2 to %3 at %4</source>
        <translation>%2 时的 %1 降至 %4 时的 %3</translation>
    </message>
    <message>
        <source>%1, in a ring</source>
        <translation>%1（环）</translation>
    </message>
    <message>
        <source>%1, in a tree</source>
        <translation>%1（树）</translation>
    </message>
    <message>
        <source>%1, in a draw as bad as one in 20</source>
        <translation>%1，且抽样结果差到 20 次一遇的程度</translation>
    </message>
    <message>
        <source>the placement of job %1</source>
        <translation>作业 %1 的放置</translation>
    </message>
    <message>
        <source>the algorithm of job %1</source>
        <translation>作业 %1 的算法</translation>
    </message>
    <message>
        <source>The log stops before the test&apos;s end</source>
        <translation>日志在测试结束前中断</translation>
    </message>
    <message>
        <source>The test found wrong values</source>
        <translation>测试发现了错误的值</translation>
    </message>
    <message>
        <source>The test failed before its end</source>
        <translation>测试在结束前失败</translation>
    </message>
    <message>
        <source>The log&apos;s GPUs (%1) are not those of %2, whose servers have NVLink of %3.</source>
        <translation>日志中的 GPU（%1）不是 %2 的 GPU，后者服务器的 NVLink 为 %3。</translation>
    </message>
    <message>
        <source>The log does not count its servers, so they are taken as full. A run with fewer ranks on each is slower with no fault. Include every Rank line.</source>
        <translation>日志未给出服务器数量，因此按每台服务器满载计算。每台服务器的 rank 较少时，即使没有故障也会更慢。请包含所有 Rank 行。</translation>
    </message>
    <message>
        <source>Data was corrupted, so the cluster is not healthy, whatever its times. Test servers alone and then in pairs, and look for Xid and ECC errors.</source>
        <translation>数据已损坏，因此无论耗时如何，集群都不健康。请先单独测试各服务器，再成对测试，并查找 Xid 和 ECC 错误。</translation>
    </message>
    <message>
        <source>The test failed or was stopped after %1, so its times do not show a healthy cluster.</source>
        <translation>测试在 %1 之后失败或被终止，因此其耗时不能说明集群健康。</translation>
    </message>
    <message>
        <source>The test hung or was stopped after %1, unless the log was copied in part. Give the log up to its closing lines.</source>
        <translation>除非日志只复制了一部分，否则测试在 %1 之后挂起或被终止。请提供直到结尾几行的完整日志。</translation>
    </message>
    <message>
        <source>The run stops at %1, where the model is less sure. Run it again with -e 8G.</source>
        <translation>该运行止于 %1，模型在此处的把握较低。请使用 -e 8G 重新运行。</translation>
    </message>
    <message>
        <source>job %1 (transfer time × %2, latency × %3)</source>
        <translation>作业 %1（传输时间 × %2，时延 × %3）</translation>
    </message>
    <message>
        <source>Times are calibrated, in every option, for %1.</source>
        <translation>在所有方案中，以下作业的耗时已校准：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%n device is not matched.</source>
        <comment>%n devices are not matched.</comment>
        <translation>
            <numerusform>%n 台设备未匹配。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n port that is not in the cabling plan counted nothing.</source>
        <comment>%n ports that are not in the cabling plan counted nothing.</comment>
        <translation>
            <numerusform>%n 个不在布线表中的端口没有任何计数。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n NIC</source>
        <comment>%n NICs</comment>
        <translation>
            <numerusform>%n 块网卡</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>present/results</name>
    <message>
        <source>Mean</source>
        <translation>平均值</translation>
    </message>
    <message>
        <source>95th percentile</source>
        <translation>第 95 百分位</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>峰值</translation>
    </message>
    <message>
        <source>To the cloud</source>
        <translation>上云</translation>
    </message>
    <message>
        <source>From the cloud</source>
        <translation>从云端返回</translation>
    </message>
    <message>
        <source>Requests a second</source>
        <translation>每秒请求数</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>可承载</translation>
    </message>
    <message>
        <source>Marginal</source>
        <translation>勉强</translation>
    </message>
    <message>
        <source>Does not fit</source>
        <translation>无法承载</translation>
    </message>
    <message>
        <source>a cloud location, since they name none</source>
        <translation>一个云接入点（因为未指定）</translation>
    </message>
    <message>
        <source>hall %1</source>
        <translation>机房 %1</translation>
    </message>
    <message>
        <source>the cloud location &quot;%1&quot;</source>
        <translation>云接入点“%1”</translation>
    </message>
    <message>
        <source>the risk &quot;%1&quot;</source>
        <translation>风险“%1”</translation>
    </message>
    <message>
        <source>the route &quot;%1&quot;</source>
        <translation>路由“%1”</translation>
    </message>
    <message>
        <source>the site&apos;s entrance</source>
        <translation>站点入口</translation>
    </message>
    <message>
        <source>flows for only %1 of %2</source>
        <translation>%2（流的数量只够用上其中 %1 条）</translation>
    </message>
    <message>
        <source>other traffic fills it</source>
        <translation>已被其他流量占满</translation>
    </message>
    <message>
        <source>the cloud holds each flow to %1</source>
        <translation>云端将每条流限制在 %1</translation>
    </message>
    <message>
        <source>%1 loss holds each TCP flow to %2</source>
        <translation>%1 的丢包率将每条 TCP 流限制在 %2</translation>
    </message>
    <message>
        <source>%1 of %2, less headers</source>
        <translation>%1，每条 %2，再扣除报文头</translation>
    </message>
    <message>
        <source>%1 of %2 packets a second</source>
        <translation>%1，每条每秒 %2 个报文</translation>
    </message>
    <message>
        <source>other traffic takes %1, and headers leave %2 of the rest</source>
        <translation>其他流量占用 %1，余下部分扣除报文头后剩 %2</translation>
    </message>
    <message>
        <source>headers leave %1 of the line rate</source>
        <translation>扣除报文头后剩线速的 %1</translation>
    </message>
    <message>
        <source>its contract promises %1</source>
        <translation>其合同承诺 %1</translation>
    </message>
    <message>
        <source>AWS&apos;s SLA excludes hosted connections</source>
        <translation>AWS 的 SLA 不涵盖托管连接</translation>
    </message>
    <message>
        <source>AWS promises %1 for its end of the VPN, and nothing for the Internet between</source>
        <translation>AWS 对 VPN 的己方一端承诺 %1，对中间的互联网不作承诺</translation>
    </message>
    <message>
        <source>AWS promises only %1 until there are connections at two locations</source>
        <translation>在两个接入点均有连接之前，AWS 仅承诺 %1</translation>
    </message>
    <message>
        <source>AWS promises %1 for connections at two locations, given Enterprise Support</source>
        <translation>若在两个接入点均有连接，且购买 Enterprise Support，AWS 承诺 %1</translation>
    </message>
    <message>
        <source>AWS promises %1 for two connections at each of two locations, given Enterprise Support and a review of the design</source>
        <translation>若在两个接入点各有两条连接，且购买 Enterprise Support 并通过设计评审，AWS 承诺 %1</translation>
    </message>
    <message>
        <source>no SLA from the cloud</source>
        <translation>云服务商不提供 SLA</translation>
    </message>
    <message>
        <source>At the peak, %1 requests arrive each second. Local GPUs answer them all, so nothing goes to the cloud.</source>
        <translation>峰值时每秒有 %1 个请求到达。本地 GPU 可全部应答，因此没有流量发往云端。</translation>
    </message>
    <message>
        <source>At the peak, %1 requests arrive each second and local GPUs answer %2. The other %3 send %4 each, or %5, and get %6 back, or %7.</source>
        <translation>峰值时每秒到达 %1 个请求，本地 GPU 处理 %2 个。其余 %3 个各发送 %4（合计 %5），各收回 %6（合计 %7）。</translation>
    </message>
    <message>
        <source>Servers and storage</source>
        <translation>服务器和存储</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>交换机</translation>
    </message>
    <message>
        <source>Cables</source>
        <translation>线缆</translation>
    </message>
    <message>
        <source>Optics</source>
        <translation>光模块</translation>
    </message>
    <message>
        <source>Circuits and transfer</source>
        <translation>线路和传输</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>人工</translation>
    </message>
    <message>
        <source>Standby</source>
        <translation>灾备</translation>
    </message>
    <message>
        <source>Spare servers</source>
        <translation>备用服务器</translation>
    </message>
    <message>
        <source>Capital</source>
        <translation>资本支出</translation>
    </message>
    <message>
        <source>Monthly bills</source>
        <translation>月度账单</translation>
    </message>
    <message>
        <source>Electricity</source>
        <translation>电费</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>维保</translation>
    </message>
    <message>
        <source>Stragglers</source>
        <translation>拖尾</translation>
    </message>
    <message>
        <source>Pause storms</source>
        <translation>暂停帧风暴</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Communication</source>
        <translation>通信</translation>
    </message>
    <message>
        <source>Inference not served</source>
        <translation>未承接的推理</translation>
    </message>
    <message>
        <source>Loss of the site</source>
        <translation>站点损毁</translation>
    </message>
    <message>
        <source>the optics of %1</source>
        <translation>%1 的光模块</translation>
    </message>
    <message>
        <source>the standby</source>
        <translation>灾备站点</translation>
    </message>
    <message>
        <source>%1, two ends to a cable</source>
        <translation>%1（每根线缆两端）</translation>
    </message>
    <message>
        <source>Spare %1</source>
        <translation>备用 %1</translation>
    </message>
    <message>
        <source>%1 cable, %2</source>
        <translation>%1 线缆，%2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>The cloud&apos;s fees for IPsec tunnels</source>
        <translation>云的 IPsec 隧道费用</translation>
    </message>
    <message>
        <source>Transfer out of the cloud, %1</source>
        <translation>云出站传输，%1</translation>
    </message>
    <message>
        <source>Transfer, %1 to the cloud and %2 back</source>
        <translation>传输，上云 %1，返回 %2</translation>
    </message>
    <message>
        <source>Standby capacity in the cloud</source>
        <translation>云上灾备容量</translation>
    </message>
    <message>
        <source>Copy in the cloud, %1</source>
        <translation>云上副本，%1</translation>
    </message>
    <message>
        <source>One-off work</source>
        <translation>一次性工程</translation>
    </message>
    <message>
        <source>A job with no compute time is a benchmark, and its time on the network has no price. Give %1 a compute time or a model to price a slower network.</source>
        <translation>没有计算时间的作业是基准测试，其网络耗时不计价。要为较慢的网络计价，请为 %1 指定计算时间或模型。</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>none run</source>
        <translation>无作业</translation>
    </message>
    <message>
        <source>go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Fails</source>
        <translation>故障对象</translation>
    </message>
    <message>
        <source>Like it</source>
        <translation>同类数</translation>
    </message>
    <message>
        <source>Uplinks lost</source>
        <translation>损失的上行链路</translation>
    </message>
    <message>
        <source>Stranded GPUs</source>
        <translation>失联 GPU</translation>
    </message>
    <message>
        <source>Slowdown</source>
        <translation>减速</translation>
    </message>
    <message>
        <source>Outage</source>
        <translation>中断</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Burst served</source>
        <translation>突发承接率</translation>
    </message>
    <message>
        <source>Drained: %1.</source>
        <translation>已排空：%1。</translation>
    </message>
    <message>
        <source>The figures above and the cases below are for one more failure.</source>
        <translation>上面的指标和下面的场景均针对再发生一次故障的情况。</translation>
    </message>
    <message>
        <source>What fails: %1.</source>
        <translation>故障对象：%1。</translation>
    </message>
    <message>
        <source>Meta, Llama 3 (H100)</source>
        <translation>Meta，Llama 3（H100）</translation>
    </message>
    <message>
        <source>384 of 419 unexpected interruptions in 54 days were not from a switch or a cable, on up to 2,048 servers. The Llama 3 Herd of Models, 2024, table 5. The default comes from this.</source>
        <translation>在多达 2,048 台服务器上，54 天内的 419 次意外中断中有 384 次并非由交换机或线缆引起。The Llama 3 Herd of Models，2024，表 5。默认值取自此处。</translation>
    </message>
    <message>
        <source>Meta, RSC-1 (A100)</source>
        <translation>Meta，RSC-1（A100）</translation>
    </message>
    <message>
        <source>6.50 failures in 1,000 server-days, network faults included. Kokolis and others, HPCA 2025, at second hand.</source>
        <translation>每 1,000 服务器·天 6.50 次故障，含网络故障。Kokolis 等，HPCA 2025，转引。</translation>
    </message>
    <message>
        <source>Meta, RSC-2 (A100)</source>
        <translation>Meta，RSC-2（A100）</translation>
    </message>
    <message>
        <source>2.34 failures in 1,000 server-days, network faults included. Kokolis and others, HPCA 2025, at second hand.</source>
        <translation>每 1,000 服务器·天 2.34 次故障，含网络故障。Kokolis 等，HPCA 2025，转引。</translation>
    </message>
    <message>
        <source>Alibaba Cloud</source>
        <translation>阿里云</translation>
    </message>
    <message>
        <source>Each month 0.057% of the links from NIC to leaf fail, and 0.051% of leaves crash. Alibaba HPN, SIGCOMM 2024.</source>
        <translation>每月有 0.057% 的网卡至 Leaf 链路故障，0.051% 的 Leaf 宕机。Alibaba HPN，SIGCOMM 2024。</translation>
    </message>
    <message>
        <source>Microsoft Azure</source>
        <translation>Microsoft Azure</translation>
    </message>
    <message>
        <source>A switch has a 2% chance of failing in three months, among 180,000. Singh and others, SIGCOMM CCR, 2021.</source>
        <translation>在 180,000 台交换机中，每台在三个月内发生故障的概率为 2%。Singh 等，SIGCOMM CCR，2021。</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>报文头</translation>
    </message>
    <message>
        <source>Thin links</source>
        <translation>窄链路</translation>
    </message>
    <message>
        <source>Other traffic</source>
        <translation>其他流量</translation>
    </message>
    <message>
        <source>Uneven balancing</source>
        <translation>负载不均</translation>
    </message>
    <message>
        <source>Lost packets</source>
        <translation>丢包</translation>
    </message>
    <message>
        <source>Slow NIC or PCIe</source>
        <translation>慢网卡或 PCIe</translation>
    </message>
    <message>
        <source>Slow GPU</source>
        <translation>慢 GPU</translation>
    </message>
    <message>
        <source>Throttled senders</source>
        <translation>发送端降速</translation>
    </message>
    <message>
        <source>Pauses</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Buffer overflow</source>
        <translation>缓存溢出</translation>
    </message>
    <message>
        <source>Job %1 cannot run: the cable from %2 to %3 joins InfiniBand to Ethernet.</source>
        <translation>作业 %1 无法运行：从 %2 到 %3 的线缆一端是 InfiniBand，另一端是以太网。</translation>
    </message>
    <message>
        <source>Job %1 cannot run: the packets from %2 are too large for the MTU of %3.</source>
        <translation>作业 %1 无法运行：来自 %2 的报文超过了 %3 的 MTU。</translation>
    </message>
    <message>
        <source>Job %1 cannot run: %2 and %3 are in different VLANs.</source>
        <translation>作业 %1 无法运行：%2 与 %3 位于不同的 VLAN。</translation>
    </message>
    <message>
        <source>Job %1 cannot run: no subnet manager brings up the link from %2 to %3.</source>
        <translation>作业 %1 无法运行：没有子网管理器来激活从 %2 到 %3 的链路。</translation>
    </message>
    <message>
        <source>Job %1 cannot run: %2 drops its service level on the way to %3.</source>
        <translation>作业 %1 无法运行：在通往 %3 的途中，%2 会丢弃其服务级别的流量。</translation>
    </message>
    <message>
        <source>Job %1 cannot run: their partitions keep %2 and %3 apart.</source>
        <translation>作业 %1 无法运行：%2 与 %3 被各自的分区隔离。</translation>
    </message>
    <message>
        <source>Job %1 cannot run: %2 has no gateway to the subnet of %3.</source>
        <translation>作业 %1 无法运行：%2 没有通往 %3 所在子网的网关。</translation>
    </message>
    <message>
        <source>the fabric</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>a larger scale than was measured</source>
        <translation>超出实测范围的规模</translation>
    </message>
    <message>
        <source>broadcast</source>
        <translation>广播</translation>
    </message>
    <message>
        <source>hierarchical rings</source>
        <translation>分层环</translation>
    </message>
    <message>
        <source>switches that sum between racks</source>
        <translation>在机柜之间求和的交换机</translation>
    </message>
    <message>
        <source>a model&apos;s compute time</source>
        <translation>模型的计算时间</translation>
    </message>
    <message>
        <source>Job %1 finds no free GPUs.</source>
        <translation>作业 %1 找不到空闲 GPU。</translation>
    </message>
    <message>
        <source>Job %1 finds no free GPUs in hall %2.</source>
        <translation>作业 %1 在机房 %2 中找不到空闲 GPU。</translation>
    </message>
    <message>
        <source>Job %1 needs %2 GPUs, and %3 are free.</source>
        <translation>作业 %1 需要 %2 个 GPU，而空闲的有 %3 个。</translation>
    </message>
    <message>
        <source>Job %1 needs %2 GPUs, and %3 are free in hall %4.</source>
        <translation>作业 %1 需要 %2 个 GPU，而机房 %4 中空闲的有 %3 个。</translation>
    </message>
    <message>
        <source>Job %1 needs %2 GPUs, and the servers that it lists have %3.</source>
        <translation>作业 %1 需要 %2 个 GPU，而它列出的服务器只有 %3 个。</translation>
    </message>
    <message>
        <source>Job %1 asks for &quot;%2&quot;, and this option has no such GPU servers.</source>
        <translation>作业 %1 请求“%2”，而此方案中没有这样的 GPU 服务器。</translation>
    </message>
    <message>
        <source>Job %1 asks for %2, which is already taken.</source>
        <translation>作业 %1 请求的 %2 已被占用。</translation>
    </message>
    <message>
        <source>Job %1 cannot run: %2 has no cable.</source>
        <translation>作业 %1 无法运行：%2 没有线缆。</translation>
    </message>
    <message>
        <source>Job %1 cannot run: there is no path from %2 to %3.</source>
        <translation>作业 %1 无法运行：从 %2 到 %3 没有路径。</translation>
    </message>
    <message>
        <source>The model of job %1 uses more parameters or experts for one token than it has.</source>
        <translation>作业 %1 的模型中，一个 token 使用的参数或专家多于模型的总数。</translation>
    </message>
    <message>
        <source>Job %1 has %2 GPUs, which is no multiple of tensor × pipeline = %3.</source>
        <translation>作业 %1 有 %2 个 GPU，不是张量并行 × 流水线并行 = %3 的倍数。</translation>
    </message>
    <message>
        <source>Job %1 has %2 pipeline stages for %3 layers.</source>
        <translation>作业 %1 有 %2 个流水线阶段，却只有 %3 层。</translation>
    </message>
    <message>
        <source>Job %1 has %2 data-parallel ranks for a batch of only %3.</source>
        <translation>作业 %1 有 %2 个数据并行 rank，而批大小只有 %3。</translation>
    </message>
    <message>
        <source>The expert parallelism of job %1, %2, must divide both its %3 data-parallel ranks and its %4.</source>
        <translation>作业 %1 的专家并行度 %2 必须能同时整除其 %3 个数据并行 rank 和 %4。</translation>
    </message>
    <message>
        <source>Data parallel</source>
        <translation>数据并行</translation>
    </message>
    <message>
        <source>Dense gradients</source>
        <translation>稠密部分的梯度</translation>
    </message>
    <message>
        <source>Tensor parallel</source>
        <translation>张量并行</translation>
    </message>
    <message>
        <source>Expert parallel</source>
        <translation>专家并行</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>流水线</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>headers</source>
        <translation>报文头</translation>
    </message>
    <message>
        <source>thin links</source>
        <translation>窄链路</translation>
    </message>
    <message>
        <source>other traffic</source>
        <translation>其他流量</translation>
    </message>
    <message>
        <source>uneven balancing</source>
        <translation>负载不均</translation>
    </message>
    <message>
        <source>lost packets</source>
        <translation>丢包</translation>
    </message>
    <message>
        <source>slow NIC or PCIe</source>
        <translation>慢网卡或 PCIe</translation>
    </message>
    <message>
        <source>slow GPU</source>
        <translation>慢 GPU</translation>
    </message>
    <message>
        <source>throttled senders</source>
        <translation>发送端降速</translation>
    </message>
    <message>
        <source>pauses</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>buffer overflow</source>
        <translation>缓存溢出</translation>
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
        <translation>%1 至 %2 台服务器</translation>
    </message>
    <message>
        <source>%1 in NVL72 racks</source>
        <translation>NVL72 机柜中的 %1</translation>
    </message>
    <message>
        <source>All-to-all on %1</source>
        <translation>%1上的 AllToAll</translation>
    </message>
    <message>
        <source>SHARP on %1</source>
        <translation>%1上的 SHARP</translation>
    </message>
    <message>
        <source>Rings and trees on %1</source>
        <translation>%1上的环和树</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>The error of this figure is not known, because no published run checks what decides it: %1.</source>
        <translation>此数值的误差未知，因为没有公开发布的运行验证过其决定因素：%1。</translation>
    </message>
    <message>
        <source>Error not known. No run checks: %1</source>
        <translation>误差未知。未经运行验证：%1</translation>
    </message>
    <message>
        <source>Known error: typically %1 (%2)</source>
        <translation>已知误差：通常为 %1（%2）</translation>
    </message>
    <message>
        <source>Not validated for small messages at this scale</source>
        <translation>此规模下的小消息未经验证</translation>
    </message>
    <message>
        <source>%1: against %2 published runs, times for messages from %3 were off by a median of %4, and ranged from %5 (minus is too quick). Some constants were fitted to these runs.</source>
        <translation>%1：与 %2 次公开发布的运行相比，%3 及以上消息的耗时误差中位数为 %4，范围为 %5（负值表示预测偏快）。部分常数是根据这些运行拟合的。</translation>
    </message>
    <message>
        <source>%1: against published runs, times for messages below %2 were off by a median of %3. Some constants were fitted to these runs.</source>
        <translation>%1：与公开发布的运行相比，小于 %2 的消息的耗时误差中位数为 %3。部分常数是根据这些运行拟合的。</translation>
    </message>
    <message>
        <source>%1: no published run has a message below %2.</source>
        <translation>%1：公开发布的运行中没有小于 %2 的消息。</translation>
    </message>
    <message>
        <source>Checkpoints</source>
        <translation>检查点</translation>
    </message>
    <message>
        <source>Server faults</source>
        <translation>服务器故障</translation>
    </message>
    <message>
        <source>Switch failures</source>
        <translation>交换机故障</translation>
    </message>
    <message>
        <source>Cable failures</source>
        <translation>线缆故障</translation>
    </message>
    <message>
        <source>Halls and shared risks</source>
        <translation>机房和共享风险</translation>
    </message>
    <message>
        <source>Flapping cables</source>
        <translation>线缆闪断</translation>
    </message>
    <message>
        <source>Silent corruption</source>
        <translation>静默数据损坏</translation>
    </message>
    <message>
        <source>Early-life failures</source>
        <translation>早期失效</translation>
    </message>
    <message>
        <source>Worn optics</source>
        <translation>光模块耗损</translation>
    </message>
    <message>
        <source>Waiting for a spare</source>
        <translation>等待备件</translation>
    </message>
    <message>
        <source>Burn-in</source>
        <translation>老化测试</translation>
    </message>
    <message>
        <source>Power feed %1</source>
        <translation>供电回路 %1</translation>
    </message>
    <message>
        <source>Rack %1</source>
        <translation>机柜 %1</translation>
    </message>
    <message>
        <source>Fibre route %1</source>
        <translation>光缆路由 %1</translation>
    </message>
    <message>
        <source>Switches %1 and %2</source>
        <translation>交换机 %1 和 %2</translation>
    </message>
    <message>
        <source>Two cables %1</source>
        <translation>两根线缆 %1</translation>
    </message>
    <message>
        <source>Cables %1 and %2</source>
        <translation>线缆 %1 和 %2</translation>
    </message>
    <message>
        <source>Switch %1 and cable %2</source>
        <translation>交换机 %1 和线缆 %2</translation>
    </message>
    <message>
        <source>Circuits %1 and %2</source>
        <translation>线路 %1 和 %2</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>Server %1</source>
        <translation>服务器 %1</translation>
    </message>
    <message>
        <source>Switch %1</source>
        <translation>交换机 %1</translation>
    </message>
    <message>
        <source>All of %1</source>
        <translation>整个 %1</translation>
    </message>
    <message>
        <source>Cable %1</source>
        <translation>线缆 %1</translation>
    </message>
    <message>
        <source>All cables of %1</source>
        <translation>%1 的所有线缆</translation>
    </message>
    <message>
        <source>Circuit %1</source>
        <translation>线路 %1</translation>
    </message>
    <message>
        <source>Hall %1</source>
        <translation>机房 %1</translation>
    </message>
    <message>
        <source>Shared risk %1</source>
        <translation>共享风险 %1</translation>
    </message>
    <message>
        <source>If %1 fails, the detours form a loop of lossless buffers through %2.</source>
        <translation>如果 %1 故障，绕行路径会形成经过 %2 的无损缓存环路。</translation>
    </message>
    <message>
        <source>Flooded packets can form a loop of lossless buffers through %1.</source>
        <translation>泛洪报文可能形成经过 %1 的无损缓存环路。</translation>
    </message>
    <message>
        <source>Shortest paths form a loop of lossless buffers through %1.</source>
        <translation>最短路径形成了经过 %1 的无损缓存环路。</translation>
    </message>
    <message numerus="yes">
        <source>%n IPsec tunnel</source>
        <comment>%n IPsec tunnels</comment>
        <translation>
            <numerusform>%n 条 IPsec 隧道</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Standby site with %n GPU</source>
        <comment>Standby site with %n GPUs</comment>
        <translation>
            <numerusform>含 %n 个 GPU 的灾备站点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n expert</source>
        <comment>%n experts</comment>
        <translation>
            <numerusform>%n 个专家</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n server</source>
        <comment>%n servers</comment>
        <translation>
            <numerusform>%n 台服务器</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more switch</source>
        <comment>%n more switches</comment>
        <translation>
            <numerusform>另外 %n 台交换机</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>report/chapters</name>
    <message>
        <source>%1 others</source>
        <translation>另外 %1 个</translation>
    </message>
    <message>
        <source>All options</source>
        <translation>所有方案</translation>
    </message>
    <message>
        <source>All but %1</source>
        <translation>除 %1 外的全部</translation>
    </message>
    <message>
        <source>Canary job: run %1_perf -b %2 -e %2 from nccl-tests on the job&apos;s GPUs, several times.</source>
        <translation>金丝雀作业：在作业的 GPU 上多次运行 nccl-tests 的 %1_perf -b %2 -e %2。</translation>
    </message>
    <message>
        <source>Keep the other jobs running.</source>
        <translation>保持其他作业运行。</translation>
    </message>
    <message>
        <source>Work it out from the profile of the real job.</source>
        <translation>根据实际作业的性能分析结果推算。</translation>
    </message>
    <message>
        <source>Read it in the test with a stalled server.</source>
        <translation>在服务器停滞测试中读取。</translation>
    </message>
    <message>
        <source>Take down in turn each kind of switch or cable, and repeat the benchmark.</source>
        <translation>依次关停每类交换机或线缆，并重复基准测试。</translation>
    </message>
    <message>
        <source>Work it out from the scheduler&apos;s log, after the first months.</source>
        <translation>运行最初几个月后，根据调度器日志推算。</translation>
    </message>
    <message>
        <source>Replay a recorded burst, with all circuits up and with each one down.</source>
        <translation>分别在所有线路正常和每条线路中断的情况下，回放一次已记录的突发。</translation>
    </message>
    <message>
        <source>Read it in the rehearsal on the standby.</source>
        <translation>在灾备站点的演练中读取。</translation>
    </message>
    <message>
        <source>Replay the peak&apos;s requests with that part turned off.</source>
        <translation>关闭该部件后回放峰值请求。</translation>
    </message>
    <message>
        <source>Check it against the quotations and the bills.</source>
        <translation>对照报价和账单核实。</translation>
    </message>
    <message>
        <source>Enter the design as built, and analyse it again.</source>
        <translation>输入实际建成的设计，并重新分析。</translation>
    </message>
    <message>
        <source>Profile the real job, and add up the time for which it waits on each kind of exchange.</source>
        <translation>对真实作业做性能分析，并按交换类型累计其等待时间。</translation>
    </message>
    <message>
        <source>Take it from the same profile. The study assumes that kernels reach %1 of the GPUs&apos; peak.</source>
        <translation>从同一份性能分析结果中获取。研究假设内核达到 GPU 峰值的 %1。</translation>
    </message>
    <message>
        <source>Profile the real job. The study takes %1 of each step to be compute.</source>
        <translation>对实际作业做性能分析。研究假定每步中有 %1 用于计算。</translation>
    </message>
    <message>
        <source>Count the servers in the switches&apos; address tables for the largest VLAN.</source>
        <translation>在交换机的地址表中统计最大 VLAN 的服务器数。</translation>
    </message>
    <message>
        <source>In a maintenance window, stall one server&apos;s NICs under load and read the pause counters of every port. Expect no more than this.</source>
        <translation>在维护窗口内，使一台服务器的网卡在负载下停滞，并读取每个端口的暂停计数器。预计不超过此值。</translation>
    </message>
    <message>
        <source>In the same test, keep the server stalled and time how long its neighbours stay paused.</source>
        <translation>在同一测试中，保持该服务器停滞，并对其邻居持续被暂停的时长计时。</translation>
    </message>
    <message>
        <source>Take down in turn each kind of switch or cable that jobs survive, and time a step. Of several jobs, take the mean weighted by their GPUs.</source>
        <translation>依次关停作业能承受其故障的每类交换机或线缆，并测量单步耗时。有多个作业时，取按 GPU 数加权的平均值。</translation>
    </message>
    <message>
        <source>Watch the age of the standby&apos;s newest copy through a busy week.</source>
        <translation>在繁忙的一周内，观察灾备站点最新副本距当时有多久。</translation>
    </message>
    <message>
        <source>Rehearse it: take over on the standby with all of the data, and time it.</source>
        <translation>进行演练：在灾备站点上以全部数据接管，并计时。</translation>
    </message>
    <message>
        <source>Replay the peak&apos;s requests with the leaf that matters most turned off.</source>
        <translation>关闭最关键的 Leaf 后回放峰值请求。</translation>
    </message>
    <message>
        <source>Fill the active circuits with many parallel flows, with encryption as planned.</source>
        <translation>按计划启用加密，用大量并行流跑满活动线路。</translation>
    </message>
    <message>
        <source>Time round trips to the cloud region for a day, and take the 99th percentile.</source>
        <translation>用一天时间测量到云区域的往返时延，并取第 99 百分位。</translation>
    </message>
    <message>
        <source>Cut an active circuit beyond your own link, and time the gap in a stream of pings.</source>
        <translation>在己方链路之外切断一条活动线路，并测量连续 ping 的中断时长。</translation>
    </message>
    <message>
        <source>pass from %1 to %2</source>
        <translation>%1 至 %2 为通过</translation>
    </message>
    <message>
        <source>pass at %1 or less</source>
        <translation>不超过 %1 为通过</translation>
    </message>
    <message>
        <source>pass at %1 or more</source>
        <translation>不低于 %1 为通过</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Expected: %1</source>
        <translation>预期：%1</translation>
    </message>
    <message>
        <source>Read it in the same test.</source>
        <translation>在同一测试中读取。</translation>
    </message>
    <message>
        <source>Incast test: make many servers send to one, and read each port&apos;s PortXmitWait and PortXmitDiscards.</source>
        <translation>Incast 测试：让多台服务器向一台发送，并读取每个端口的 PortXmitWait 和 PortXmitDiscards。</translation>
    </message>
    <message>
        <source>Incast test: make many servers send to one, and read each port&apos;s pause, ECN mark and discard counters.</source>
        <translation>Incast 测试：让多台服务器向一台发送，并读取每个端口的暂停、ECN 标记和丢弃计数器。</translation>
    </message>
    <message>
        <source>If %1 is built, run the tests on it first: a large gap from its column means that the inputs need correcting. Run them again before you accept the work. The pass marks are the study&apos;s own requirements.</source>
        <translation>如果 %1 已建成，请先在其上运行这些测试：若与其所在列差距较大，说明输入需要修正。验收工程之前再运行一次。通过标准即研究自身的要求。</translation>
    </message>
    <message>
        <source>The model expects these values of %1. A large gap means that the inputs need correcting, or that it is not built as drawn.</source>
        <translation>这些是模型对 %1 的预期值。若差距较大，说明输入需要修正，或未按图建设。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>As the first</source>
        <translation>同第一个</translation>
    </message>
    <message>
        <source>As the first, except %1</source>
        <translation>同第一个，不同之处：%1</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Holds in</source>
        <translation>适用于</translation>
    </message>
    <message>
        <source>The inputs of the study, element by element.</source>
        <translation>研究的各项输入，按对象逐一列出。</translation>
    </message>
    <message>
        <source>Assumed values</source>
        <translation>假设值</translation>
    </message>
    <message>
        <source>%1: %2 (%3)</source>
        <translation>%1：%2（%3）</translation>
    </message>
    <message>
        <source>These inputs are marked as assumed. Each holds in every option unless it names some.</source>
        <translation>这些输入被标记为假设。除非注明了方案，否则每项均适用于所有方案。</translation>
    </message>
    <message>
        <source>%1 also stands for %2, with the same circuits.</source>
        <translation>%1 也代表线路相同的 %2。</translation>
    </message>
    <message>
        <source>A burst lasts %1, and peaks at %2 to the cloud and %3 back. Each direction has its own capacity.</source>
        <translation>一次突发持续 %1，上云峰值为 %2，返回峰值为 %3。两个方向的容量相互独立。</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Circuit</source>
        <translation>线路</translation>
    </message>
    <message>
        <source>Usable</source>
        <translation>可用</translation>
    </message>
    <message>
        <source>Limited by</source>
        <translation>受限于</translation>
    </message>
    <message>
        <source>Service level</source>
        <translation>服务等级</translation>
    </message>
    <message>
        <source>%1, active</source>
        <translation>%1，活动</translation>
    </message>
    <message>
        <source>%1, backup</source>
        <translation>%1，备用</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>%1 back</source>
        <translation>返回 %1</translation>
    </message>
    <message>
        <source>In %1, %2 circuits share %3.</source>
        <translation>在 %1 中，%2 条线路共享%3。</translation>
    </message>
    <message>
        <source>Such circuits are taken to have %1 of their downtime in common, or half of that if they share only their way into the site.</source>
        <translation>假定这类线路有 %1 的中断时间是共同的；若仅共用站点入口，则为其一半。</translation>
    </message>
    <message>
        <source>Peak of the burst</source>
        <translation>突发峰值</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>变化内容</translation>
    </message>
    <message>
        <source>this study: %1</source>
        <translation>本研究：%1</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Break-even of question %1</source>
        <translation>问题 %1 的盈亏平衡点</translation>
    </message>
    <message>
        <source>Here the same question is asked of smaller and larger bursts of the same shape, with all else unchanged.</source>
        <translation>此处在其他条件不变的情况下，针对形状相同但更小和更大的突发提出同一问题。</translation>
    </message>
    <message>
        <source>Limit or price</source>
        <translation>限制或价格</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>%1, %2, at second hand</source>
        <translation>%1，%2，转引</translation>
    </message>
    <message>
        <source>The cloud&apos;s limits and prices</source>
        <translation>云服务商的限制和价格</translation>
    </message>
    <message>
        <source>These are AWS&apos;s, for its US regions and in US dollars. They apply wherever a circuit gives no value of its own. Check them before you sign.</source>
        <translation>这些是 AWS 美国区域的数据，以美元计。线路未给出自己的值时即采用这些值。签约前请核实。</translation>
    </message>
    <message>
        <source>What the circuits carry</source>
        <translation>线路的承载能力</translation>
    </message>
    <message>
        <source>A service level agreement (SLA) from the cloud refunds part of its own port charges. It covers neither delay nor loss, nor the carrier&apos;s line to the cloud.</source>
        <translation>云服务商的服务等级协议（SLA）只退还其自身端口费的一部分，不涵盖时延和丢包，也不涵盖运营商的上云线路。</translation>
    </message>
    <message>
        <source>Delay and outages</source>
        <translation>时延和中断</translation>
    </message>
    <message>
        <source>A round trip is the network&apos;s part of a request&apos;s time.</source>
        <translation>往返时延是请求耗时中属于网络的部分。</translation>
    </message>
    <message>
        <source>With %1, a step loses %2 against an ideal network. The largest cause, %3, accounts for %4.</source>
        <translation>采用 %1 时，与理想网络相比每步损失 %2。最大的原因是%3，占 %4。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>With %1, the collectives of one step take %2.</source>
        <translation>采用 %1 时，一步的集合通信耗时 %2。</translation>
    </message>
    <message>
        <source>This is the all-reduce of the gradients: with %1, %2 among each %3 GPUs.</source>
        <translation>这是梯度的 AllReduce：采用 %1 时，每 %3 个 GPU 之间交换 %2。</translation>
    </message>
    <message>
        <source>The job&apos;s own message size is %1, and the figures that follow are for that size.</source>
        <translation>该作业自身的消息大小为 %1，以下指标均针对该大小。</translation>
    </message>
    <message>
        <source>Demand peaks at %1 to the cloud, and %2 back.</source>
        <translation>上云需求峰值为 %1，返回峰值为 %2。</translation>
    </message>
    <message>
        <source>It fits in %1.</source>
        <translation>在 %1 中可承载。</translation>
    </message>
    <message>
        <source>It is marginal, at over %1 of the usable rate, in %2.</source>
        <translation>在 %2 中为勉强，超过可用速率的 %1。</translation>
    </message>
    <message>
        <source>It does not fit in %1.</source>
        <translation>在 %1 中无法承载。</translation>
    </message>
    <message>
        <source>A curve can dip where NCCL changes algorithm.</source>
        <translation>曲线在 NCCL 切换算法处可能下凹。</translation>
    </message>
    <message>
        <source>The lines show the worst case, from the moment that one server stops taking data.</source>
        <translation>各曲线显示最坏情况，从一台服务器停止接收数据的时刻算起。</translation>
    </message>
    <message>
        <source>What to measure, and how</source>
        <translation>测量内容和方法</translation>
    </message>
    <message>
        <source>Value to expect</source>
        <translation>预期值</translation>
    </message>
    <message>
        <source>Why it matters</source>
        <translation>为何重要</translation>
    </message>
    <message>
        <source>These assumptions matter most, and are in order of that. Enter what you measure, and read the answers again before you order anything.</source>
        <translation>这些假设最为重要，并按重要性排序。订购任何东西之前，请输入实测值并重新查看答案。</translation>
    </message>
    <message>
        <source>%1: from %2 to %3</source>
        <translation>%1：从 %2 变为 %3</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步</translation>
    </message>
    <message>
        <source>Expect afterwards</source>
        <translation>完成后的预期</translation>
    </message>
    <message>
        <source>These go together, in one maintenance window: the first alone would leave a design that does not work. Checkpoint the jobs, and keep the old parts and configuration at hand.</source>
        <translation>这些步骤须在同一维护窗口内一并完成：只做第一项会留下无法工作的设计。请为作业保存检查点，并保留旧部件和旧配置备用。</translation>
    </message>
    <message>
        <source>Much the same figures.</source>
        <translation>指标基本不变。</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>从 %1 到 %2</translation>
    </message>
    <message>
        <source>%1 are separate designs. Model them together before you build more than one.</source>
        <translation>%1 是相互独立的设计。若要建设其中不止一个，请先将它们合并建模。</translation>
    </message>
    <message>
        <source>These steps apply if %1 is what runs now. The model has run the design that each step leaves: none adds a kind of design error or stops a job, unless the last design does. It has not run the moment of change itself.</source>
        <translation>这些步骤适用于当前运行的是 %1 的情况。模型已运行每一步完成后的设计：没有一步会新增某类设计错误或使作业停止，除非最终设计本身如此。模型未运行变更发生的那一刻。</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>签名</translation>
    </message>
    <message>
        <source>Technical review</source>
        <translation>技术评审</translation>
    </message>
    <message>
        <source>The inputs describe the site</source>
        <translation>输入与站点实情相符</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>决策</translation>
    </message>
    <message>
        <source>The answers on page 1</source>
        <translation>第 1 页的答案</translation>
    </message>
    <message>
        <source>Approval</source>
        <translation>审批</translation>
    </message>
    <message>
        <source>GPU network study</source>
        <translation>GPU 网络研究</translation>
    </message>
    <message>
        <source>Prepared for %1</source>
        <translation>呈送：%1</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>Model-translated</source>
        <translation>由模型翻译</translation>
    </message>
    <message>
        <source>Untitled study</source>
        <translation>未命名研究</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Notes for the reader</source>
        <translation>致读者</translation>
    </message>
    <message>
        <source>Before you commit</source>
        <translation>决策之前</translation>
    </message>
    <message>
        <source>They are in %1, at %2 to the US dollar.</source>
        <translation>以 %1 计，汇率为 1 美元兑 %2。</translation>
    </message>
    <message>
        <source>Electricity is taken at %1 for a kWh, and support at %2 of the hardware&apos;s price each year.</source>
        <translation>电价按每 kWh %1 计，维保按每年硬件价格的 %2 计。</translation>
    </message>
    <message>
        <source>Losses are not bills: they are GPU-hours in which jobs make no progress, valued at %1 each.</source>
        <translation>损失不是账单，而是作业没有进展的 GPU 小时，每小时按 %1 估值。</translation>
    </message>
    <message>
        <source>They include the cost of losing the site, spread over the %1 years in which it is taken to happen once.</source>
        <translation>其中包括站点损毁的成本，假定每 %1 年发生一次并按此分摊。</translation>
    </message>
    <message>
        <source>n/a</source>
        <translation>不适用</translation>
    </message>
    <message>
        <source>Capital</source>
        <translation>资本支出</translation>
    </message>
    <message>
        <source>Monthly bills</source>
        <translation>月度账单</translation>
    </message>
    <message>
        <source>Electricity</source>
        <translation>电费</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>维保</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Of those wanted</source>
        <translation>占所需比例</translation>
    </message>
    <message>
        <source>GPU-hours lost in a year</source>
        <translation>一年损失的 GPU 小时</translation>
    </message>
    <message>
        <source>Jobs are taken to run for %1 of the year. Pause storms are taken to come %2 times a year, and to last %3 where the switches do not end them. No hour is counted under two causes.</source>
        <translation>假定作业在一年中运行 %1 的时间。假定暂停帧风暴每年发生 %2 次，在交换机不能终止它们时持续 %3。同一小时不会计入两个原因。</translation>
    </message>
    <message>
        <source>Communication is what compute would not hide even on an ideal network.</source>
        <translation>通信是指即使在理想网络上也无法被计算掩盖的时间。</translation>
    </message>
    <message>
        <source>Jobs that a standby has no GPUs for also wait while the data is copied back. With no standby there is none to copy, and its worth is not counted.</source>
        <translation>灾备站点没有 GPU 可供其运行的作业，在数据回迁期间也要等待。没有灾备站点时则无数据可回迁，且数据的价值未计入。</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>对比对象</translation>
    </message>
    <message>
        <source>Extra up front</source>
        <translation>额外前期投入</translation>
    </message>
    <message>
        <source>Bills saved a year</source>
        <translation>每年节省的账单</translation>
    </message>
    <message>
        <source>Losses saved a year</source>
        <translation>每年减少的损失</translation>
    </message>
    <message>
        <source>Gain over the term</source>
        <translation>期限内收益</translation>
    </message>
    <message>
        <source>Pays back</source>
        <translation>回收期</translation>
    </message>
    <message>
        <source>Payback</source>
        <translation>回收期</translation>
    </message>
    <message>
        <source>Each option is set against the first, and against the one that it is based on. One that never pays back may still be needed to meet a requirement.</source>
        <translation>每个方案都与第一个方案及其基础方案对比。永远无法收回投资的方案，仍可能是满足某项要求所必需的。</translation>
    </message>
    <message>
        <source>“Other work” marks two that would differ even on an ideal network, so that their lost hours are not alike.</source>
        <translation>“工作内容不同”表示两个方案即使在理想网络上也有差异，因此其损失的小时数不可比。</translation>
    </message>
    <message>
        <source>These options pay back against %1 within the term, each where its line passes below that one. A line is what an option has cost beyond what they all do.</source>
        <translation>这些方案相对 %1 可在期限内收回投资，时点即各自曲线降到该方案曲线以下之处。每条曲线表示一个方案超出各方案共有成本的累计成本。</translation>
    </message>
    <message>
        <source>%1 (chosen by reach)</source>
        <translation>%1（按传输距离选择）</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>For</source>
        <translation>用于</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Up front</source>
        <translation>前期投入</translation>
    </message>
    <message>
        <source>Monthly</source>
        <translation>每月</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>功率</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>U 数</translation>
    </message>
    <message>
        <source>also %1</source>
        <translation>另有 %1</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>Bill of materials</source>
        <translation>物料清单</translation>
    </message>
    <message>
        <source>Each line covers its whole count. An option&apos;s bill is every group whose heading includes it. “Est.” marks a price that is an estimate, and units are rack units.</source>
        <translation>每行涵盖其全部数量。一个方案的清单由标题中包含该方案的所有分组构成。“估”表示价格为估算，U 数指机柜单位。</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1：</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>交换机</translation>
    </message>
    <message>
        <source>Ports used</source>
        <translation>已用端口</translation>
    </message>
    <message>
        <source>Ports free</source>
        <translation>空闲端口</translation>
    </message>
    <message>
        <source>Hall</source>
        <translation>机房</translation>
    </message>
    <message>
        <source>Rack units</source>
        <translation>机柜 U 数</translation>
    </message>
    <message>
        <source>Fewest racks</source>
        <translation>最少机柜数</translation>
    </message>
    <message>
        <source>Counting the losses that it avoids, it pays back in about %1.</source>
        <translation>计入其避免的损失，约 %1可收回投资。</translation>
    </message>
    <message>
        <source>It pays back in about %1.</source>
        <translation>约 %1可收回投资。</translation>
    </message>
    <message>
        <source>%1, of which it takes %2.</source>
        <translation>%1，它占用其中的 %2。</translation>
    </message>
    <message>
        <source>It needs none of the %1 a month budgeted on top of %2.</source>
        <translation>在 %2 之外每月预留的 %1 预算完全无需动用。</translation>
    </message>
    <message>
        <source>It needs none of the %1 budgeted on top of %2.</source>
        <translation>在 %2 之外预留的 %1 预算完全无需动用。</translation>
    </message>
    <message>
        <source>The whole design costs %1 up front and %2 a month.</source>
        <translation>整个设计的前期投入为 %1，每月 %2。</translation>
    </message>
    <message>
        <source>No option qualifies</source>
        <translation>没有方案合格</translation>
    </message>
    <message>
        <source>%1 ranks first, but cannot run every job</source>
        <translation>%1 排名第一，但无法运行所有作业</translation>
    </message>
    <message>
        <source>Too close to call: %1 or %2</source>
        <translation>难分高下：%1 或 %2</translation>
    </message>
    <message>
        <source>Choose %1</source>
        <translation>选择 %1</translation>
    </message>
    <message>
        <source>The figures are for %1.</source>
        <translation>这些指标针对 %1。</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>成本</translation>
    </message>
    <message>
        <source>Main risk</source>
        <translation>主要风险</translation>
    </message>
    <message>
        <source>The figures are for %1, which comes nearest.</source>
        <translation>这些指标针对最接近要求的 %1。</translation>
    </message>
    <message>
        <source>Why not</source>
        <translation>为何不选</translation>
    </message>
    <message>
        <source>How firm</source>
        <translation>可靠程度</translation>
    </message>
    <message>
        <source>What would change it</source>
        <translation>什么会改变答案</translation>
    </message>
    <message>
        <source>Author&apos;s note</source>
        <translation>作者备注</translation>
    </message>
    <message>
        <source>No option qualifies for %1 of the %2 questions.</source>
        <translation>%2 个问题中有 %1 个没有方案合格。</translation>
    </message>
    <message>
        <source>None of the options recommended below meets the requirements of all %1 questions, so each answer stands alone. Model them together before you combine them.</source>
        <translation>下面推荐的方案中，没有一个满足全部 %1 个问题的要求，因此各答案相互独立。组合采用之前，请先将它们合并建模。</translation>
    </message>
    <message>
        <source>%1 meets the requirements of all %2 questions.</source>
        <translation>%1 满足全部 %2 个问题的要求。</translation>
    </message>
    <message>
        <source>%1 meets the requirements of all %2 questions, and includes the changes of %3.</source>
        <translation>%1 满足全部 %2 个问题的要求，并包含 %3 的变更。</translation>
    </message>
    <message>
        <source>It does not include all the changes of %1.</source>
        <translation>它未包含 %1 的全部变更。</translation>
    </message>
    <message>
        <source>Before you sign, measure “%1”: it can change an answer.</source>
        <translation>签约前请测量“%1”：它可能改变答案。</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>in %1 of %2 samples</source>
        <translation>%2 个样本中的 %1 个</translation>
    </message>
    <message>
        <source>Some things have no price, so the costs are too low.</source>
        <translation>部分项目没有价格，因此成本偏低。</translation>
    </message>
    <message>
        <source>Prices are estimates.</source>
        <translation>价格为估算。</translation>
    </message>
    <message>
        <source>A range is faulty, so the answers were not tested against other assumptions.</source>
        <translation>有一个范围有误，因此未在其他假设下检验答案。</translation>
    </message>
    <message>
        <source>No input has a range, so the answers were not tested against other assumptions.</source>
        <translation>没有任何输入设有范围，因此未在其他假设下检验答案。</translation>
    </message>
    <message>
        <source>No GPUs are drawn yet, so there is nothing to decide.</source>
        <translation>尚未绘制 GPU，因此没有可决策的内容。</translation>
    </message>
    <message>
        <source>This study asks no questions, so it recommends nothing. These are its chief figures.</source>
        <translation>本研究未提出问题，因此不作推荐。以下是其主要指标。</translation>
    </message>
    <message>
        <source>These figures come from a model: measure before you commit.</source>
        <translation>这些指标来自模型：决策前请先测量。</translation>
    </message>
    <message>
        <source>met</source>
        <translation>满足</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>未满足</translation>
    </message>
    <message>
        <source>met exactly</source>
        <translation>恰好满足</translation>
    </message>
    <message>
        <source>%1 point</source>
        <translation>%1 个百分点</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 个百分点</translation>
    </message>
    <message>
        <source>met by %1</source>
        <translation>满足，余量 %1</translation>
    </message>
    <message>
        <source>missed by %1</source>
        <translation>未满足，差 %1</translation>
    </message>
    <message>
        <source>Too close to call</source>
        <translation>难分高下</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>已选</translation>
    </message>
    <message>
        <source>Requirement</source>
        <translation>要求</translation>
    </message>
    <message>
        <source>Lower is better.</source>
        <translation>越低越好。</translation>
    </message>
    <message>
        <source>Higher is better.</source>
        <translation>越高越好。</translation>
    </message>
    <message>
        <source>within budget</source>
        <translation>预算之内</translation>
    </message>
    <message>
        <source>over budget</source>
        <translation>超出预算</translation>
    </message>
    <message>
        <source>It has %1 of the weight.</source>
        <translation>其权重占 %1。</translation>
    </message>
    <message>
        <source>Score out of 100</source>
        <translation>得分（满分 100）</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>%1 ranks first.</source>
        <translation>%1 排名第一。</translation>
    </message>
    <message>
        <source>The answer is %1.</source>
        <translation>答案是 %1。</translation>
    </message>
    <message>
        <source>Not chosen</source>
        <translation>未选中</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Author&apos;s note: %1</source>
        <translation>作者备注：%1</translation>
    </message>
    <message>
        <source>What the questions do not ask</source>
        <translation>问题未涉及的方面</translation>
    </message>
    <message>
        <source>Stops a year</source>
        <translation>每年停止次数</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>检查点</translation>
    </message>
    <message>
        <source>Best interval</source>
        <translation>最佳间隔</translation>
    </message>
    <message>
        <source>RPO, in GPU-hours</source>
        <translation>RPO（GPU 小时）</translation>
    </message>
    <message>
        <source>RTO</source>
        <translation>RTO</translation>
    </message>
    <message>
        <source>Goodput</source>
        <translation>有效产出率</translation>
    </message>
    <message>
        <source>In a bad year</source>
        <translation>较差年份</translation>
    </message>
    <message>
        <source>This is %1.</source>
        <translation>此处为 %1。</translation>
    </message>
    <message>
        <source>A year of failures</source>
        <translation>一年中的故障</translation>
    </message>
    <message>
        <source>A job stops when one of its servers fails, or a part of the network that it cannot do without, and starts again from its last checkpoint. Goodput is the share of the year left for training. The table is for the largest job. Its RPO is the work lost by a failure just before a checkpoint, and its RTO the mean time until it runs again. Only one year in 20 is worse than a bad year.</source>
        <translation>作业的某台服务器或其必需的某个网络部件故障时，作业会停止，并从上一个检查点重新开始。有效产出率是全年可用于训练的时间比例。表中数据针对最大的作业。其 RPO 是恰在检查点之前发生故障时损失的工作量，RTO 是恢复运行所需的平均时间。每 20 年中只有一年比“较差年份”更差。</translation>
    </message>
    <message>
        <source>This is %1, week by week, at the rates of early failure and wear that the study assumes.</source>
        <translation>此处为 %1 的逐周情况，按研究假设的早期失效率和耗损率计算。</translation>
    </message>
    <message>
        <source>A black hole is the time in which traffic is sent to a part that has failed.</source>
        <translation>黑洞是指流量仍被发往已故障部件的那段时间。</translation>
    </message>
    <message>
        <source>This is the slowest recovery in %1. %2 fails in the middle of a collective.</source>
        <translation>这是 %1 中最慢的恢复。%2 在集合通信中途发生故障。</translation>
    </message>
    <message>
        <source>One failure, second by second</source>
        <translation>一次故障的逐秒过程</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>影响</translation>
    </message>
    <message>
        <source>GPUs cut off</source>
        <translation>失联的 GPU</translation>
    </message>
    <message>
        <source>Alike</source>
        <translation>同类数</translation>
    </message>
    <message>
        <source>splits the fabric</source>
        <translation>使网络分裂</translation>
    </message>
    <message>
        <source>Drained</source>
        <translation>排空对象</translation>
    </message>
    <message>
        <source>Meanwhile</source>
        <translation>在此期间</translation>
    </message>
    <message>
        <source>Maintenance in %1</source>
        <translation>%1 中的维护</translation>
    </message>
    <message>
        <source>A drain moves traffic away before the work starts, so no packet is lost. The gravest come first.</source>
        <translation>排空会在施工开始前迁走流量，因此不会丢包。最严重的排在最前。</translation>
    </message>
    <message>
        <source>What fails together in %1</source>
        <translation>%1 中会同时故障的对象</translation>
    </message>
    <message>
        <source>Each of these takes down all that is in it. The gravest come first.</source>
        <translation>其中每一项都会使其包含的全部对象中断。最严重的排在最前。</translation>
    </message>
    <message>
        <source>No power feed, rack or fibre route is named, so none is tested.</source>
        <translation>未指定任何供电回路、机柜或光缆路由，因此均未测试。</translation>
    </message>
    <message>
        <source>Hall or shared risk</source>
        <translation>机房或共享风险</translation>
    </message>
    <message>
        <source>A pair is also what one failure does while the other part is drained for maintenance. The gravest come first.</source>
        <translation>双故障也相当于一个部件已排空维护时另一个部件发生故障。最严重的排在最前。</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>双故障</translation>
    </message>
    <message>
        <source>Mean time between failures</source>
        <translation>平均故障间隔</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>交换机</translation>
    </message>
    <message>
        <source>Cable</source>
        <translation>线缆</translation>
    </message>
    <message>
        <source>This study</source>
        <translation>本研究</translation>
    </message>
    <message>
        <source>Failure rates</source>
        <translation>故障率</translation>
    </message>
    <message>
        <source>Published fleets differ by a factor of 3 for servers and 13 for switches, so the site&apos;s own records are worth more than any of them.</source>
        <translation>各公开集群的数据在服务器上相差 3 倍，在交换机上相差 13 倍，因此站点自身的记录比其中任何一个都更有价值。</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>waived</source>
        <translation>已豁免</translation>
    </message>
    <message>
        <source>A waiver of &quot;%1&quot; matches no finding now. Its reason was: %2</source>
        <translation>对“%1”的一项豁免目前不匹配任何发现项。其理由为：%2</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>严重程度</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>发现项</translation>
    </message>
    <message>
        <source>Found in</source>
        <translation>所在方案</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Waived in</source>
        <translation>豁免于</translation>
    </message>
    <message>
        <source>Accepted by %1</source>
        <translation>接受人：%1</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>修复：%1</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>发现项</translation>
    </message>
    <message>
        <source>What the design checks found. Options that share a finding share its row.</source>
        <translation>设计检查的结果。具有同一发现项的方案共用一行。</translation>
    </message>
    <message>
        <source>Waived findings</source>
        <translation>已豁免的发现项</translation>
    </message>
    <message>
        <source>These were found and accepted. The counts of errors and warnings in this report leave them out, and no other figure changes.</source>
        <translation>这些是已发现并被接受的问题。本报告中的错误数和警告数不含它们，其他指标均不变。</translation>
    </message>
    <message>
        <source>An incast on %1</source>
        <translation>%1 上的 Incast</translation>
    </message>
    <message>
        <source>An incast is many senders meeting at one receiver.</source>
        <translation>Incast 是指多个发送端同时汇聚到一个接收端。</translation>
    </message>
    <message>
        <source>The same incast, with each way of holding senders back:</source>
        <translation>同一 Incast 在各种发送端抑制方式下的表现：</translation>
    </message>
    <message>
        <source>Buffer settings for %1</source>
        <translation>%1 的缓存设置</translation>
    </message>
    <message>
        <source>The headroom to configure on each kind of lossless port:</source>
        <translation>每类无损端口应配置的 Headroom：</translation>
    </message>
    <message>
        <source>Two experiments, before and after:</source>
        <translation>两项实验的前后对比：</translation>
    </message>
    <message>
        <source>Congestion in the lab</source>
        <translation>实验室中的拥塞</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行次数</translation>
    </message>
    <message>
        <source>Median, from %1</source>
        <translation>中位数，%1 起</translation>
    </message>
    <message>
        <source>Range, from %1</source>
        <translation>范围，%1 起</translation>
    </message>
    <message>
        <source>Median, smaller</source>
        <translation>中位数，更小消息</translation>
    </message>
    <message>
        <source>Not measured</source>
        <translation>未测量</translation>
    </message>
    <message>
        <source>Known error</source>
        <translation>已知误差</translation>
    </message>
    <message>
        <source>The table gives the error in collective time against published benchmark runs, by message size. Eight of the model&apos;s constants were fitted to these runs. Minus means that the prediction was too quick. Thin links, uneven balancing, distance, training steps, pause storms, failures and the cloud have not been checked against a measurement.</source>
        <translation>表中按消息大小列出集合通信耗时相对于公开基准测试的误差。模型中有八个常数是根据这些运行拟合的。负值表示预测偏快。窄链路、负载不均、距离、训练步、暂停帧风暴、故障和云均未经实测验证。</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>How it is worked out</source>
        <translation>计算方法</translation>
    </message>
    <message>
        <source>Each design is expanded to single devices and cables, and routed on shortest paths. A job&apos;s exchange becomes flows that share each link fairly, with every job running. Where hashes or placement are luck, the figure is the mean over enough draws to settle it to about 1%. Where a link is overloaded, a model of buffers, marks and pauses adds what the congestion settings cost.</source>
        <translation>每个设计都展开为单个设备和线缆，并按最短路径路由。作业的通信化为流，在所有作业都运行时公平分享每条链路。哈希或放置取决于运气时，数值取足够多次抽样的平均值，精确到约 1%。链路过载时，由缓冲、标记和暂停的模型加上拥塞设置的代价。</translation>
    </message>
    <message>
        <source>One server stops taking data. Pauses spread upstream over lossless links, and stop at a lossy one. The reach is the worst case under any traffic. A job stalls whole if one of its GPUs does.</source>
        <translation>一台服务器停止接收数据。暂停沿无损链路向上游扩散，止于有损链路。波及范围是任意流量下的最坏情况。作业只要有一个 GPU 停滞，就会整体停滞。</translation>
    </message>
    <message>
        <source>Switches, cables, circuits, halls and shared risks fail in turn, one case for each set of like parts, and the traffic is routed again. Recovery follows the detection timers and the NICs&apos; retries.</source>
        <translation>让交换机、线缆、线路、机房和共享风险依次故障，每组同类部件取一个场景，并对流量重新路由。恢复过程取决于检测定时器和网卡的重试。</translation>
    </message>
    <message>
        <source>Failures come at random, at the study&apos;s rates. The formulas of Young and Daly give the checkpoint interval and the time left for training, and seeded years of failures show the spread.</source>
        <translation>故障按研究给定的故障率随机发生。检查点间隔和可用于训练的时间由 Young 和 Daly 公式得出，并以固定种子模拟多年故障来显示离散程度。</translation>
    </message>
    <message>
        <source>Each direction runs through the active circuits as a queue, at the rate that other traffic, headers, tunnels and loss leave. It fits up to %1 of that rate, and is marginal up to all of it. Round trips take jitter as normal and requests as arriving at random, and real tails can be longer.</source>
        <translation>每个方向都按队列方式通过活动线路，速率为扣除其他流量、报文头、隧道和丢包影响后的余量。不超过该速率的 %1 为可承载，不超过该速率为勉强。往返时延假定抖动服从正态分布、请求随机到达，实际的尾时延可能更长。</translation>
    </message>
    <message>
        <source>Counts are multiplied by the study&apos;s prices. Built-in prices are estimates, so get quotations.</source>
        <translation>以数量乘以研究中的价格。内置价格为估算，请获取报价。</translation>
    </message>
    <message>
        <source>Capital, bills, electricity and support over the term, and the value of the GPU-hours lost. Each cause of loss takes its share of the hours that the others have left.</source>
        <translation>期限内的资本支出、账单、电费和维保，加上损失的 GPU 小时的价值。每项损失原因都从其他原因扣除后剩余的小时数中按比例扣除。</translation>
    </message>
    <message>
        <source>Changes go to the standby over a share of the active circuits. The RPO is the time between copies and the time that one takes. The RTO is the time to take over and to restore.</source>
        <translation>变更数据使用活动线路的一部分带宽发往灾备站点。RPO 是复制间隔加一次复制的耗时。RTO 是接管加恢复的时间。</translation>
    </message>
    <message>
        <source>The servers that no job takes are counted in whole replicas, without the server, leaf or hall that matters most.</source>
        <translation>在去掉最关键的服务器、Leaf 或机房后，按完整副本统计未被作业占用的服务器。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>What is not modelled</source>
        <translation>未建模的内容</translation>
    </message>
    <message>
        <source>Congestion that passes through a third job, and short bursts between switches or from several jobs at once.</source>
        <translation>经由第三个作业传递的拥塞，以及交换机之间或多个作业同时产生的短时突发。</translation>
    </message>
    <message>
        <source>NICs that lower their rate after a loss. Loss from constant overflow is only an order of magnitude.</source>
        <translation>丢包后降低速率的网卡。在缓冲区持续溢出时，损失仅为数量级估计。</translation>
    </message>
    <message>
        <source>In training: the memory of activations, recomputation, sharded parameters and uneven experts.</source>
        <translation>训练方面：激活值占用的显存、重计算、参数分片和专家负载不均。</translation>
    </message>
    <message>
        <source>How likely a deadlock is. The model says only whether one is possible.</source>
        <translation>死锁的概率。模型只判断是否可能发生死锁。</translation>
    </message>
    <message>
        <source>Failures that cause others. Goodput leaves out a second failure before the first is repaired.</source>
        <translation>引发其他故障的故障。有效产出率未计入第一个故障修复之前发生的第二个故障。</translation>
    </message>
    <message>
        <source>In the costs: discounting, tax, staff, buildings, resale, and the cloud&apos;s compute during a burst.</source>
        <translation>成本方面：折现、税费、人员、建筑、转售，以及突发期间的云上算力。</translation>
    </message>
    <message>
        <source>%1 has %2 in %3, with %4 and %5.</source>
        <translation>%1 有 %2（位于 %3中），以及 %4和 %5。</translation>
    </message>
    <message>
        <source>Its settings are those of %1.</source>
        <translation>其设置与 %1 相同。</translation>
    </message>
    <message>
        <source>Against %1:</source>
        <translation>与 %1 相比：</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>含义</translation>
    </message>
    <message>
        <source>The study compares %1 options. The first, %2, is the one that the others are set against.</source>
        <translation>本研究对比 %1 个方案。第一个方案 %2 是其他方案的对比基准。</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并列对比</translation>
    </message>
    <message>
        <source>Chief figures</source>
        <translation>主要指标</translation>
    </message>
    <message>
        <source>Where options differ, the best figure among the soundest is in green.</source>
        <translation>各方案不同之处，最健全的方案中最优的指标以绿色显示。</translation>
    </message>
    <message>
        <source>An appendix has all the other figures, and says what each means.</source>
        <translation>其他所有指标及各自的含义见附录。</translation>
    </message>
    <message>
        <source>What the figures mean</source>
        <translation>指标的含义</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>%1 costs the same as %2.</source>
        <translation>%1 的成本与 %2 相同。</translation>
    </message>
    <message>
        <source>%1 costs %3 more up front than %2, and the same each month.</source>
        <translation>%1 的前期投入比 %2 多 %3，每月成本相同。</translation>
    </message>
    <message>
        <source>%1 costs %3 less up front than %2, and the same each month.</source>
        <translation>%1 的前期投入比 %2 少 %3，每月成本相同。</translation>
    </message>
    <message>
        <source>%1 costs %3 more a month than %2, and the same up front.</source>
        <translation>%1 的每月成本比 %2 多 %3，前期投入相同。</translation>
    </message>
    <message>
        <source>%1 costs %3 less a month than %2, and the same up front.</source>
        <translation>%1 的每月成本比 %2 少 %3，前期投入相同。</translation>
    </message>
    <message>
        <source>%1 costs %3 more up front and %4 more a month than %2.</source>
        <translation>与 %2 相比，%1 的前期投入多 %3，每月成本多 %4。</translation>
    </message>
    <message>
        <source>%1 costs %3 more up front and %4 less a month than %2.</source>
        <translation>与 %2 相比，%1 的前期投入多 %3，每月成本少 %4。</translation>
    </message>
    <message>
        <source>%1 costs %3 less up front and %4 more a month than %2.</source>
        <translation>与 %2 相比，%1 的前期投入少 %3，每月成本多 %4。</translation>
    </message>
    <message>
        <source>%1 costs %3 less up front and %4 less a month than %2.</source>
        <translation>与 %2 相比，%1 的前期投入少 %3，每月成本少 %4。</translation>
    </message>
    <message>
        <source>Q%1</source>
        <translation>问%1</translation>
    </message>
    <message>
        <source>and %1 more changes</source>
        <translation>及另外 %1 项变更</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>For %1: %2.</source>
        <translation>对于 %1：%2。</translation>
    </message>
    <message>
        <source>%1: from %2 (%3) to %4 (%5).</source>
        <translation>%1：从 %2（%3）到 %4（%5）。</translation>
    </message>
    <message>
        <source>%1: %2 in each option shown.</source>
        <translation>%1：所示各方案均为 %2。</translation>
    </message>
    <message>
        <source>%1: %2 for %3.</source>
        <translation>%1：%3 为 %2。</translation>
    </message>
    <message>
        <source>The halls share one flat network, so a flood of traffic in one reaches the other</source>
        <translation>各机房共用一个扁平网络，因此一个机房的流量泛洪会波及另一个机房</translation>
    </message>
    <message>
        <source>Devices disagree on which traffic to protect, so congestion drops data</source>
        <translation>各设备对应保护哪些流量的设置不一致，因此拥塞时会丢失数据</translation>
    </message>
    <message>
        <source>Switches halt their senders before asking them to slow down</source>
        <translation>交换机尚未要求发送端降速，就先将其叫停</translation>
    </message>
    <message>
        <source>Servers do not react when switches warn of congestion</source>
        <translation>交换机发出拥塞警告时，服务器不作反应</translation>
    </message>
    <message>
        <source>Switches give servers too little warning of congestion</source>
        <translation>交换机给服务器的拥塞警告太少</translation>
    </message>
    <message>
        <source>Too little memory is set aside for data that is already on its way, so congestion drops it</source>
        <translation>为在途数据预留的内存太少，因此拥塞时这些数据会被丢弃</translation>
    </message>
    <message>
        <source>A stuck port can freeze traffic until someone steps in</source>
        <translation>卡死的端口可能冻结流量，直到有人介入</translation>
    </message>
    <message>
        <source>Nothing holds senders back, so congestion drops data</source>
        <translation>没有任何机制抑制发送方，因此拥塞会丢弃数据</translation>
    </message>
    <message>
        <source>A slow disk can pause training</source>
        <translation>一块慢盘就可能使训练暂停</translation>
    </message>
    <message>
        <source>Training traffic can lose its protection from drops on the way</source>
        <translation>训练流量可能在途中失去防丢包保护</translation>
    </message>
    <message>
        <source>A switch has too little memory for all of its ports to pause at once</source>
        <translation>有交换机的内存不足以支持所有端口同时暂停</translation>
    </message>
    <message>
        <source>Switches can end up waiting for each other in a circle</source>
        <translation>交换机可能陷入循环等待</translation>
    </message>
    <message>
        <source>Part of the network cannot take the servers&apos; largest packets</source>
        <translation>部分网络无法通过服务器的最大报文</translation>
    </message>
    <message>
        <source>Traffic crowds onto fewer paths than it could use</source>
        <translation>流量挤在少数路径上，未用上全部可用路径</translation>
    </message>
    <message>
        <source>Some servers can send more than their switch can pass on</source>
        <translation>部分服务器可发送的流量超过其交换机的转发能力</translation>
    </message>
    <message>
        <source>The loss of one switch or cable can split the network</source>
        <translation>失去一台交换机或一根线缆就可能使网络分裂</translation>
    </message>
    <message>
        <source>A failure can go unnoticed for long enough to end a job</source>
        <translation>故障可能长时间未被察觉，足以使作业终止</translation>
    </message>
    <message>
        <source>The planned encryption is not offered on one of the circuits</source>
        <translation>其中一条线路不提供计划采用的加密方式</translation>
    </message>
    <message>
        <source>%1 (finding: %2).</source>
        <translation>%1（发现项：%2）。</translation>
    </message>
    <message>
        <source>This does not arise in %1.</source>
        <translation>%1 中不存在此问题。</translation>
    </message>
    <message>
        <source>A design error was waived and not mended (finding: %1).</source>
        <translation>有一个设计错误被豁免而未修复（发现项：%1）。</translation>
    </message>
    <message>
        <source>A design warning was waived (finding: %1).</source>
        <translation>有一个设计警告被豁免（发现项：%1）。</translation>
    </message>
    <message>
        <source>The appendix gives the reason.</source>
        <translation>理由见附录。</translation>
    </message>
    <message>
        <source>A storm reaches at most %1 GPUs but still stalls %2, because a job waits for every one of its GPUs. Only jobs that stay out of its reach are spared.</source>
        <translation>风暴最多波及 %1 个 GPU，但仍会使 %2 个停滞，因为作业要等待它的每一个 GPU。只有完全位于波及范围之外的作业才能幸免。</translation>
    </message>
    <message>
        <source>No circuit carries the cloud burst, which peaks at %1.</source>
        <translation>没有线路承载云突发，其峰值为 %1。</translation>
    </message>
    <message>
        <source>The cloud burst does not fit: it peaks at %1, and the active circuits carry %2.</source>
        <translation>无法承载云突发：其峰值为 %1，而活动线路可承载 %2。</translation>
    </message>
    <message>
        <source>The cloud burst is marginal: its peak of %1 takes %2 of the %3 that the active circuits carry. A peak above that rate would queue.</source>
        <translation>云突发只能勉强承载：其峰值 %1 占活动线路可承载的 %3 的 %2。峰值高于该速率就会排队。</translation>
    </message>
    <message>
        <source>Of %1 switches, cables and circuits, %2 would split the network by failing alone.</source>
        <translation>在 %1 个交换机、线缆和线路中，有 %2 个单独故障即会使网络分裂。</translation>
    </message>
    <message>
        <source>Of %1 switches, cables and circuits, %2 would stop a job by failing alone.</source>
        <translation>在 %1 个交换机、线缆和线路中，有 %2 个单独故障即会使作业停止。</translation>
    </message>
    <message>
        <source>%1 would be ruled out if %2 rose at all.</source>
        <translation>%2只要有任何上升，%1 就将被排除。</translation>
    </message>
    <message>
        <source>%1 would be ruled out if %2 fell at all.</source>
        <translation>%2只要有任何下降，%1 就将被排除。</translation>
    </message>
    <message>
        <source>%1 would be ruled out if %2 rose from %3 to over %4.</source>
        <translation>如果%2从 %3 升至 %4 以上，%1 将被排除。</translation>
    </message>
    <message>
        <source>%1 would be ruled out if %2 fell from %3 to under %4.</source>
        <translation>如果%2从 %3 降至 %4 以下，%1 将被排除。</translation>
    </message>
    <message>
        <source>%1 scores within %2 of it.</source>
        <translation>%1 的得分与它相差不到 %2。</translation>
    </message>
    <message>
        <source>%1 qualifies too.</source>
        <translation>%1 也合格。</translation>
    </message>
    <message>
        <source>%1, for the same work</source>
        <translation>%1（按相同工作量折算）</translation>
    </message>
    <message>
        <source>%1 ties with it on %2.</source>
        <translation>%1 在%2上与它打平。</translation>
    </message>
    <message>
        <source>%1 is within %2 of it on %3.</source>
        <translation>%1 在%3上与它相差不到 %2。</translation>
    </message>
    <message>
        <source>%1 qualifies too, and is next on %2: %3 against %4.</source>
        <translation>%1 也合格，且在%2上位居其次：%3 对 %4。</translation>
    </message>
    <message>
        <source>If “%1” is as high as %2, the answer is %3.</source>
        <translation>如果“%1”高达 %2，答案是 %3。</translation>
    </message>
    <message>
        <source>If “%1” is as low as %2, the answer is %3.</source>
        <translation>如果“%1”低至 %2，答案是 %3。</translation>
    </message>
    <message>
        <source>If “%1” is as high as %2, no option qualifies.</source>
        <translation>如果“%1”高达 %2，则没有方案合格。</translation>
    </message>
    <message>
        <source>If “%1” is as low as %2, no option qualifies.</source>
        <translation>如果“%1”低至 %2，则没有方案合格。</translation>
    </message>
    <message>
        <source>Work resumes in %1 only if the cloud has %2 to rent on the day.</source>
        <translation>只有云端当天有 %2 可供租用，业务才能在 %1 内恢复。</translation>
    </message>
    <message>
        <source>Without hall %1, inference serves %2 of its peak.</source>
        <translation>失去机房 %1 后，推理可承接其峰值的 %2。</translation>
    </message>
    <message>
        <source>The design checks raise no error or warning. The figures still rest on inputs that only a measurement can confirm.</source>
        <translation>设计检查未发现错误或警告。但这些指标所依据的输入仍只有通过实测才能确认。</translation>
    </message>
    <message>
        <source>Without the limit on %1, %2 (%3) would be chosen.</source>
        <translation>若没有对%1的限制，将选择 %2（%3）。</translation>
    </message>
    <message>
        <source>Without the budget, %1 would be chosen.</source>
        <translation>若没有预算限制，将选择 %1。</translation>
    </message>
    <message>
        <source>%1 would be chosen if its design errors were waived.</source>
        <translation>如果豁免其设计错误，就会选择 %1。</translation>
    </message>
    <message>
        <source>Only another design would.</source>
        <translation>只有另一种设计才会改变答案。</translation>
    </message>
    <message>
        <source>Dropping any one requirement would not be enough: this question needs another design.</source>
        <translation>放弃任何单项要求都不够：此问题需要另一种设计。</translation>
    </message>
    <message>
        <source>No published run checks what decides some job times here: %1.</source>
        <translation>此处部分作业耗时的决定因素未经公开发布的运行验证：%1。</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1, but the circuits cannot keep up</source>
        <translation>%1，但线路带宽跟不上</translation>
    </message>
    <message>
        <source>%1, but no circuit is active</source>
        <translation>%1，但没有处于活动状态的线路</translation>
    </message>
    <message>
        <source>%1, in no known region</source>
        <translation>%1，区域未知</translation>
    </message>
    <message>
        <source>%1, which is not allowed</source>
        <translation>%1，该区域不被允许</translation>
    </message>
    <message>
        <source>Standby</source>
        <translation>灾备</translation>
    </message>
    <message>
        <source>Lag</source>
        <translation>滞后</translation>
    </message>
    <message>
        <source>RPO</source>
        <translation>RPO</translation>
    </message>
    <message>
        <source>Egress fee, est.</source>
        <translation>出站流量费（估）</translation>
    </message>
    <message>
        <source>One disaster, est.</source>
        <translation>一次灾难（估）</translation>
    </message>
    <message>
        <source>%1 must outlive the site, and %2 are written each day.</source>
        <translation>站点损毁后必须留存 %1 数据，每天写入 %2。</translation>
    </message>
    <message>
        <source>They may be kept only in %1.</source>
        <translation>这些数据只能保存在 %1。</translation>
    </message>
    <message>
        <source>The RPO is how much recent data is lost with the site, and the RTO how long work stops. The egress fee is the cloud&apos;s charge for bringing the data back. One disaster&apos;s cost is that fee, the hours down and the cloud&apos;s GPUs, without rebuilding or the worth of lost data.</source>
        <translation>RPO 是随站点一同丢失的近期数据量，RTO 是业务停止的时长。出站流量费是云服务商对传回数据收取的费用。一次灾难的成本包括该费用、停机时间和云上 GPU，不含重建费用和丢失数据的价值。</translation>
    </message>
    <message>
        <source>Losing the site</source>
        <translation>站点损毁</translation>
    </message>
    <message>
        <source>%1, fits</source>
        <translation>%1，足够</translation>
    </message>
    <message>
        <source>%1, too few</source>
        <translation>%1，不足</translation>
    </message>
    <message>
        <source>All is well</source>
        <translation>一切正常</translation>
    </message>
    <message>
        <source>A server down</source>
        <translation>一台服务器故障</translation>
    </message>
    <message>
        <source>A leaf down</source>
        <translation>一台 Leaf 故障</translation>
    </message>
    <message>
        <source>A hall down</source>
        <translation>一个机房故障</translation>
    </message>
    <message>
        <source>Spare capacity for inference</source>
        <translation>推理备用容量</translation>
    </message>
    <message>
        <source>The service needs %1 at its peak, in replicas of %2. These are the GPUs that it has left after the worst loss of each kind, with the part that is lost.</source>
        <translation>服务在峰值时需要 %1，每个副本 %2 个。以下是每类最严重故障后它剩余的 GPU 数，以及失去的部件。</translation>
    </message>
    <message>
        <source>The price is packets dropped from full buffers, which cost job %1 %2 in each step.</source>
        <translation>代价是缓存满时的丢包，这使作业 %1 每步损失 %2。</translation>
    </message>
    <message>
        <source>In the model, no overflow there costs a job time.</source>
        <translation>在模型中，该处没有会使作业损失时间的溢出。</translation>
    </message>
    <message>
        <source>%1: %2 stops taking data, and within %3 its pauses can reach %4 of the %5 GPUs.</source>
        <translation>%1：%2 停止接收数据，在 %3 内其暂停可波及 %5 个 GPU 中的 %4 个。</translation>
    </message>
    <message>
        <source>The watchdog ends it within %1.</source>
        <translation>看门狗会在 %1 内将其终止。</translation>
    </message>
    <message>
        <source>The storm stops at the lossy cables of bundle %1.</source>
        <translation>风暴止于线缆束 %1 的有损线缆。</translation>
    </message>
    <message>
        <source>A job waits for its slowest GPU, so %1 GPUs still stall while it lasts.</source>
        <translation>作业要等待其最慢的 GPU，因此风暴持续期间仍有 %1 个 GPU 停滞。</translation>
    </message>
    <message>
        <source>Hazard</source>
        <translation>隐患</translation>
    </message>
    <message>
        <source>The storm and its cure</source>
        <translation>风暴及其对策</translation>
    </message>
    <message>
        <source>The storm</source>
        <translation>风暴</translation>
    </message>
    <message>
        <source>Other ways in which pauses do harm</source>
        <translation>暂停的其他危害</translation>
    </message>
    <message>
        <source>%1 depends most on “%2”: it is %3 at the low end of that range, and %4 at the high end.</source>
        <translation>%1受“%2”的影响最大：在该范围的低端为 %3，高端为 %4。</translation>
    </message>
    <message>
        <source>Assumption</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>低</translation>
    </message>
    <message>
        <source>Assumed</source>
        <translation>假设值</translation>
    </message>
    <message>
        <source>High</source>
        <translation>高</translation>
    </message>
    <message>
        <source>The ranges of the assumptions could not be tried. %1</source>
        <translation>无法尝试各假设的范围。%1</translation>
    </message>
    <message>
        <source>These inputs are not known exactly, so each has a range. The questions were asked again with one input at a time moved across its range, and then for %1 samples that draw all of them at once, independently. Other inputs, and the model&apos;s own error, were not varied.</source>
        <translation>这些输入无法确知，因此各设有一个范围。先每次让一项输入在其范围内变动并重新求解各问题，再对同时且独立抽取所有这些输入的 %1 个样本求解。其他输入及模型自身的误差未作变动。</translation>
    </message>
    <message numerus="yes">
        <source>Costs are added up over %n month, with no discounting, and are estimates.</source>
        <comment>Costs are added up over %n months, with no discounting, and are estimates.</comment>
        <translation>
            <numerusform>成本按 %n 个月累计，不折现，且均为估算。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each sample draws %n uncertain input from its range.</source>
        <comment>Each sample draws %n uncertain inputs from their ranges.</comment>
        <translation>
            <numerusform>每个样本从相应范围中抽取 %n 项不确定的输入。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n input is assumed.</source>
        <comment>%n inputs are assumed.</comment>
        <translation>
            <numerusform>%n 项输入为假设。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n GPU</source>
        <comment>%n GPUs</comment>
        <translation>
            <numerusform>%n 个 GPU</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n server</source>
        <comment>%n servers</comment>
        <translation>
            <numerusform>%n 台服务器</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n switch</source>
        <comment>%n switches</comment>
        <translation>
            <numerusform>%n 台交换机</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cable</source>
        <comment>%n cables</comment>
        <translation>
            <numerusform>%n 根线缆</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>report/typeset</name>
    <message>
        <source>Appendices</source>
        <translation>附录</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>cannot be read as a picture: %1</source>
        <translation>无法作为图片读取：%1</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
</context>
<context>
    <name>report/view</name>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Untitled study</source>
        <translation>未命名研究</translation>
    </message>
    <message>
        <source>The background to the decision. It opens page one if there is room.</source>
        <translation>决策的背景。如有空间，将放在第一页开头。</translation>
    </message>
    <message>
        <source>A chapter of your own, after page one.</source>
        <translation>您自己撰写的一章，位于第一页之后。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Choose a logo</source>
        <translation>选择徽标</translation>
    </message>
    <message>
        <source>Remove the logo</source>
        <translation>移除徽标</translation>
    </message>
    <message>
        <source>Sections after page one</source>
        <translation>第一页之后的章节</translation>
    </message>
    <message>
        <source>Change the report: %1</source>
        <translation>更改报告：%1</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>已损坏</translation>
    </message>
    <message>
        <source>Pages of the report</source>
        <translation>报告页面</translation>
    </message>
    <message>
        <source>Comparison…</source>
        <translation>对比…</translation>
    </message>
    <message>
        <source>Export the comparison as XLSX or CSV</source>
        <translation>将对比导出为 XLSX 或 CSV</translation>
    </message>
    <message>
        <source>Bill of materials…</source>
        <translation>物料清单…</translation>
    </message>
    <message>
        <source>Export the bill of materials as XLSX or CSV</source>
        <translation>将物料清单导出为 XLSX 或 CSV</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Fit the page&apos;s width</source>
        <translation>适应页宽</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>The report cannot be written, because the analysis failed: %1</source>
        <translation>分析失败，无法生成报告：%1</translation>
    </message>
    <message>
        <source>Trying the ranges of the assumptions… %1%</source>
        <translation>正在尝试各假设的范围… %1%</translation>
    </message>
    <message>
        <source>Waiting for the answers…</source>
        <translation>正在等待答案…</translation>
    </message>
    <message>
        <source>Laying out the pages…</source>
        <translation>正在排版…</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>图片 (%1)</translation>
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
        <translation>AWS 价格页面，转引自 github.com/0-draft/cross-connect</translation>
    </message>
    <message>
        <source>September 2026</source>
        <translation>2026 年 9 月</translation>
    </message>
    <message>
        <source>AWS&apos;s price list, as quoted in public repositories</source>
        <translation>AWS 价目表，转引自公开代码仓库</translation>
    </message>
    <message>
        <source>read in December 2026</source>
        <translation>查阅于 2026 年 12 月</translation>
    </message>
    <message>
        <source>November 2026</source>
        <translation>2026 年 11 月</translation>
    </message>
    <message>
        <source>AWS&apos;s networking blog</source>
        <translation>AWS 网络博客</translation>
    </message>
    <message>
        <source>AWS&apos;s agent toolkit for the rate; summaries of the VPN quotas for the packets</source>
        <translation>速率取自 AWS 的智能体工具包；报文数取自 VPN 配额的摘要</translation>
    </message>
    <message>
        <source>Site-to-Site VPN User Guide</source>
        <translation>Site-to-Site VPN 用户指南</translation>
    </message>
    <message>
        <source>2023</source>
        <translation>2023年</translation>
    </message>
    <message>
        <source>EC2 User Guide</source>
        <translation>EC2 用户指南</translation>
    </message>
    <message>
        <source>Direct Connect User Guide</source>
        <translation>Direct Connect 用户指南</translation>
    </message>
    <message>
        <source>June 2023</source>
        <translation>2023 年 6 月</translation>
    </message>
    <message>
        <source>Direct Connect SLA (a later summary shows no change)</source>
        <translation>Direct Connect SLA（较新的摘要显示没有变化）</translation>
    </message>
    <message>
        <source>January 2019</source>
        <translation>2019 年 1 月</translation>
    </message>
    <message>
        <source>Direct Connect SLA, as summarised in github.com/0-draft/cross-connect</source>
        <translation>Direct Connect SLA，依据 github.com/0-draft/cross-connect 中的摘要</translation>
    </message>
    <message>
        <source>July 2026</source>
        <translation>2026 年 7 月</translation>
    </message>
    <message>
        <source>Site-to-Site VPN SLA</source>
        <translation>Site-to-Site VPN SLA</translation>
    </message>
    <message>
        <source>May 2022</source>
        <translation>2022 年 5 月</translation>
    </message>
</context>
<context>
    <name>topology/cable_list</name>
    <message>
        <source>the formula was saved without its result. Open the workbook in a spreadsheet, and save it again.</source>
        <translation>公式保存时没有结果。请用电子表格软件打开工作簿并重新保存。</translation>
    </message>
    <message>
        <source>the formula gave the error %1.</source>
        <translation>公式的结果是错误 %1。</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>sheet &quot;%1&quot;, row %2</source>
        <translation>工作表“%1”第 %2 行</translation>
    </message>
    <message>
        <source>there is no column &quot;%1&quot;. %2</source>
        <translation>没有“%1”列。%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no plain number of cables. Correct it, or choose no column for the quantity.</source>
        <translation>“%1”不是明确的线缆数量。请更正，或不为数量选择任何列。</translation>
    </message>
    <message>
        <source>it is not clear which columns name the two devices of a cable. Choose them (from_device and to_device) from: %1.</source>
        <translation>无法确定哪些列是线缆两端的设备。请从以下各列中选择（from_device 和 to_device）：%1。</translation>
    </message>
    <message>
        <source>several columns are headed &quot;%1&quot;. Put lists that stand side by side below each other, or choose the columns (from_device and to_device) by their numbers.</source>
        <translation>有多列的标题为“%1”。请将并排的列表改为上下排列，或按列号选择列（from_device 和 to_device）。</translation>
    </message>
    <message>
        <source>the sheet&apos;s name</source>
        <translation>工作表名称</translation>
    </message>
    <message>
        <source>sheet &quot;%1&quot;</source>
        <translation>工作表“%1”</translation>
    </message>
    <message>
        <source>These sheets are read as one list: %1.</source>
        <translation>以下工作表作为一个列表读取：%1。</translation>
    </message>
    <message>
        <source>These sheets are not read, though they have many rows: %1. If they list cables, choose them and map their columns.</source>
        <translation>以下工作表有很多行，但未被读取：%1。如果其中列出了线缆，请选择它们并映射各列。</translation>
    </message>
    <message>
        <source>These sheets do not name the two devices of any cable: %1.</source>
        <translation>以下工作表没有给出任何线缆两端的设备：%1。</translation>
    </message>
    <message>
        <source>These sheets list the plan&apos;s cables again: %1.</source>
        <translation>以下工作表重复列出了布线方案中的线缆：%1。</translation>
    </message>
    <message>
        <source>By their names these sheets hold cables that are not in use, and are read only if you choose them: %1.</source>
        <translation>从名称看，这些工作表列出的是未使用的线缆，仅在您选择时才读取：%1。</translation>
    </message>
    <message>
        <source>These sheets are hidden, and are read only if you choose them: %1.</source>
        <translation>以下工作表已隐藏，仅在选中时读取：%1。</translation>
    </message>
    <message>
        <source>These sheets are not chosen: %1.</source>
        <translation>以下工作表未选中：%1。</translation>
    </message>
    <message>
        <source>this is no workbook, so it has no sheets to choose from.</source>
        <translation>这不是工作簿，没有可选的工作表。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may be short for &quot;%2&quot; or for &quot;%3&quot;. Write it in full.</source>
        <translation>“%1”可能是“%2”或“%3”的简称。请写出全名。</translation>
    </message>
    <message>
        <source>These devices are written both with and without a domain: %1.</source>
        <translation>以下设备既有带域名的写法，也有不带域名的写法：%1。</translation>
    </message>
    <message>
        <source>These devices are spelled in several ways, such as with 01 and with 1: %1.</source>
        <translation>这些设备有多种写法，例如 01 和 1：%1。</translation>
    </message>
    <message>
        <source>These names are read as a different device in each hall or site: %1.</source>
        <translation>以下名称在每个机房或站点按不同设备读取：%1。</translation>
    </message>
    <message>
        <source>These names are read as a different device in each rack: %1.</source>
        <translation>这些名称在每个机架中被视为不同的设备：%1。</translation>
    </message>
    <message>
        <source>%1 pairs of devices have as many cables listed from each end, so those count once.</source>
        <translation>有 %1 对设备从两端列出的线缆数量相同，因此只计一次。</translation>
    </message>
    <message>
        <source>a cell stands for more than %1 names.</source>
        <translation>一个单元格表示的名称超过 %1 个。</translation>
    </message>
    <message>
        <source>The columns are read by their headings: %1.</source>
        <translation>各列按表头识别：%1。</translation>
    </message>
    <message>
        <source>Another row or sheet lists it too</source>
        <translation>另一行或另一工作表中也已列出</translation>
    </message>
    <message>
        <source>These columns are not read: %1.</source>
        <translation>不读取这些列：%1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can be read in two ways. Write it with no mark between the thousands, or with fewer decimals.</source>
        <translation>“%1”有两种读法。请去掉千位分隔符，或减少小数位数。</translation>
    </message>
    <message>
        <source>a row goes through several tiers, and with no ports the cables between &quot;%1&quot; and &quot;%2&quot; cannot be counted. List them in rows of their own, or choose the columns (from_device and to_device).</source>
        <translation>一行跨越多个层级，没有端口就无法统计“%1”与“%2”之间的线缆。请将其单独成行，或选择列（from_device 和 to_device）。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the name of a device in each of several halls or racks, and this row does not say which it means.</source>
        <translation>多个机房或机架中都有名为“%1”的设备，而此行未说明指的是哪一台。</translation>
    </message>
    <message>
        <source>These statuses are not known, and are taken as in use: %1.</source>
        <translation>以下状态无法识别，视为在用：%1。</translation>
    </message>
    <message>
        <source>No cable is in use yet, so those with these statuses all count: %1.</source>
        <translation>尚无线缆在用，因此以下状态的线缆全部计入：%1。</translation>
    </message>
    <message>
        <source>Names such as &quot;%1&quot; are read as a device and its port.</source>
        <translation>“%1”之类的名称按设备及其端口读取。</translation>
    </message>
    <message>
        <source>These rates are read as one link and its lanes: %1.</source>
        <translation>这些速率被视为一条链路及其通道：%1。</translation>
    </message>
    <message>
        <source>These are read as ranges: %1.</source>
        <translation>以下内容按范围读取：%1。</translation>
    </message>
    <message>
        <source>These rates are read as several links for each cable: %1.</source>
        <translation>以下速率按每根线缆多条链路读取：%1。</translation>
    </message>
    <message>
        <source>These rates are read as one link where a row is one leg of a breakout: %1.</source>
        <translation>当一行是分支线缆的一个分支时，以下速率按一条链路读取：%1。</translation>
    </message>
    <message>
        <source>The spreadsheet has turned these ports into dates, and each is read as one port: %1. Format the column as text, and type ranges again.</source>
        <translation>电子表格已将以下端口变成日期，每个按一个端口读取：%1。请将该列设为文本格式，并重新输入范围。</translation>
    </message>
    <message>
        <source>has more than %1 characters.</source>
        <translation>超过 %1 个字符。</translation>
    </message>
    <message>
        <source>the name &quot;%1…&quot; has more than %2 characters.</source>
        <translation>名称“%1…”超过 %2 个字符。</translation>
    </message>
    <message>
        <source>The status is &quot;%1&quot;</source>
        <translation>状态为“%1”</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be counted, since two of its numbers change. List the ports, or give their quantity.</source>
        <translation>“%1”中有两个数字在变化，无法计数。请逐个列出端口，或给出数量。</translation>
    </message>
    <message>
        <source>both ends name several devices, so it is not clear which is cabled to which. Write a row for each device of one end.</source>
        <translation>两端都给出了多台设备，无法确定对应关系。请为其中一端的每台设备各写一行。</translation>
    </message>
    <message>
        <source>one end has %1 ports and the other %2. For a breakout, give a rate such as 2x400G.</source>
        <translation>一端有 %1 个端口，另一端有 %2 个。若为分支线缆，请给出 2x400G 这样的速率。</translation>
    </message>
    <message>
        <source>the quantity is %1, but the row names %2 ports or devices.</source>
        <translation>数量为 %1，但该行给出了 %2 个端口或设备。</translation>
    </message>
    <message>
        <source>The quantity is &quot;%1&quot;</source>
        <translation>数量为“%1”</translation>
    </message>
    <message>
        <source>A header</source>
        <translation>表头</translation>
    </message>
    <message>
        <source>A comment</source>
        <translation>注释</translation>
    </message>
    <message>
        <source>Struck through</source>
        <translation>带删除线</translation>
    </message>
    <message>
        <source>A total</source>
        <translation>合计行</translation>
    </message>
    <message>
        <source>It does not name two devices</source>
        <translation>没有给出两台设备</translation>
    </message>
    <message>
        <source>A placeholder, such as SPARE or TBD</source>
        <translation>占位符，如 SPARE 或 TBD</translation>
    </message>
    <message>
        <source>there is no sheet &quot;%1&quot;. %2</source>
        <translation>没有工作表“%1”。%2</translation>
    </message>
    <message>
        <source>it holds no cables.</source>
        <translation>其中没有线缆。</translation>
    </message>
    <message>
        <source>the sheets &quot;%1&quot; and &quot;%2&quot; look like two versions of one list, and differ at %3. Choose the sheets to read.</source>
        <translation>工作表“%1”和“%2”像是同一列表的两个版本，且在 %3 处不同。请选择要读取的工作表。</translation>
    </message>
    <message numerus="yes">
        <source>%n row has a blank device, which is read as the one above it.</source>
        <comment>%n rows have a blank device, which is read as the one above it.</comment>
        <translation>
            <numerusform>有 %n 行的设备为空，按其上方的设备读取。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>topology/readers</name>
    <message>
        <source>&quot;%1&quot; is defined twice.</source>
        <translation>“%1”被定义了两次。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is in the block &quot;%2&quot; already.</source>
        <translation>“%1”已在 Block“%2”中。</translation>
    </message>
    <message>
        <source>no line defines the switch &quot;%1&quot;.</source>
        <translation>没有任何一行定义交换机“%1”。</translation>
    </message>
    <message>
        <source>the switches form a loop at or below &quot;%1&quot;.</source>
        <translation>交换机在“%1”处或其下方形成环路。</translation>
    </message>
    <message>
        <source>Slurm lists no cables. Each node is given %1, shared among the switches that list it.</source>
        <translation>Slurm 不列出线缆。每个节点按 %1计，由列出该节点的各交换机分摊。</translation>
    </message>
    <message>
        <source>Each switch is given as many cables up as it has down. If the real fabric is oversubscribed, the predicted times are too short.</source>
        <translation>每台交换机的上行线缆数按与下行相同计。如果实际网络有收敛，预测耗时会偏短。</translation>
    </message>
    <message>
        <source>A switch in this file often stands for several real ones, so single points of failure and prices may not be the site&apos;s.</source>
        <translation>此文件中的一台交换机常代表多台实际交换机，因此单点故障和价格可能与站点实情不符。</translation>
    </message>
    <message>
        <source>Each block is drawn as one leaf, and one switch joins them. If the blocks are NVLink domains, choose a server model that has them.</source>
        <translation>每个 Block 绘制为一台 Leaf，并由一台交换机将它们连接。如果这些 Block 是 NVLink 域，请选择具有 NVLink 域的服务器型号。</translation>
    </message>
    <message>
        <source>the file ends before the graph&apos;s closing brace.</source>
        <translation>文件在图的右花括号之前就已结束。</translation>
    </message>
    <message>
        <source>Graphviz takes only straight double quotation marks (&quot;), and no single or curly ones.</source>
        <translation>Graphviz 只接受直双引号（&quot;），不接受单引号或弯引号。</translation>
    </message>
    <message>
        <source>Graphviz cannot read this, near &quot;%1&quot;. A name with a dash or a slash needs quotation marks.</source>
        <translation>Graphviz 无法解析“%1”附近的内容。含连字符或斜杠的名称需要加引号。</translation>
    </message>
    <message>
        <source>a quotation mark is never closed.</source>
        <translation>有一个引号未闭合。</translation>
    </message>
    <message>
        <source>this is not valid YAML (%1).</source>
        <translation>这不是有效的 YAML（%1）。</translation>
    </message>
    <message>
        <source>this is not valid JSON (%1).</source>
        <translation>这不是有效的 JSON（%1）。</translation>
    </message>
    <message>
        <source>has more than %1 different attributes.</source>
        <translation>不同的属性超过 %1 种。</translation>
    </message>
    <message>
        <source>values are nested more than %1 deep.</source>
        <translation>值嵌套超过 %1 层。</translation>
    </message>
    <message>
        <source>it has no &quot;nodes&quot;.</source>
        <translation>其中没有“nodes”。</translation>
    </message>
    <message>
        <source>The links from these ports lead out of the simulation: %1.</source>
        <translation>以下端口的链路通往仿真环境之外：%1。</translation>
    </message>
    <message>
        <source>the link names &quot;%1&quot;, which is not among the nodes.</source>
        <translation>链路引用了“%1”，但它不在节点之列。</translation>
    </message>
    <message>
        <source>a link needs two endpoints.</source>
        <translation>链路需要两个端点。</translation>
    </message>
    <message>
        <source>it has no nodes under &quot;topology&quot;.</source>
        <translation>“topology”下没有节点。</translation>
    </message>
    <message>
        <source>Leads out of the lab</source>
        <translation>连到实验环境之外</translation>
    </message>
    <message>
        <source>Only the first graph of the file is read.</source>
        <translation>只读取文件中的第一个图。</translation>
    </message>
    <message>
        <source>These labels of edges give no rate or length: %1.</source>
        <translation>以下边的标签未给出速率或长度：%1。</translation>
    </message>
    <message>
        <source>Names such as &quot;%1&quot; are read as a device and its port.</source>
        <translation>“%1”之类的名称按设备及其端口读取。</translation>
    </message>
    <message>
        <source>These are taken for devices whose names differ only in letter case: %1.</source>
        <translation>以下名称与仅大小写不同的设备视为同一设备：%1。</translation>
    </message>
    <message>
        <source>it has no object of the kind &quot;Connection&quot;.</source>
        <translation>其中没有 kind 为“Connection”的对象。</translation>
    </message>
    <message>
        <source>an object with links must be of the kind &quot;Connection&quot;.</source>
        <translation>带有链路的对象，其 kind 必须是“Connection”。</translation>
    </message>
    <message>
        <source>the object has no name.</source>
        <translation>该对象没有名称。</translation>
    </message>
    <message>
        <source>the connection has no links.</source>
        <translation>该连接没有链路。</translation>
    </message>
    <message>
        <source>Leads out of the fabric</source>
        <translation>通往 Fabric 之外</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no port. Write it as in leaf-01/E1/1.</source>
        <translation>“%1”不是端口。请按 leaf-01/E1/1 的形式书写。</translation>
    </message>
    <message>
        <source>These lines are not as iblinkinfo writes them: %1.</source>
        <translation>以下各行不符合 iblinkinfo 的输出格式：%1。</translation>
    </message>
    <message>
        <source>The links at these lines are up, but their far ends did not answer, so they are left out: %1.</source>
        <translation>以下各行的链路已连通，但对端没有响应，因此被略去：%1。</translation>
    </message>
    <message>
        <source>several nodes have the LID %1 and the description &quot;%2&quot;. Run iblinkinfo with --line, which gives their GUIDs.</source>
        <translation>多个节点的 LID 均为 %1，描述均为“%2”。请带 --line 运行 iblinkinfo，以给出它们的 GUID。</translation>
    </message>
    <message>
        <source>These lines are not as ibnetdiscover writes them: %1.</source>
        <translation>以下各行不符合 ibnetdiscover 的输出格式：%1。</translation>
    </message>
    <message>
        <source>Nothing says whose table this is, so the switch is called &quot;%1&quot;.</source>
        <translation>未注明此表属于哪台交换机，因此将其命名为“%1”。</translation>
    </message>
    <message>
        <source>nothing says which switch this table is from. Keep the prompt above it, or put the switch&apos;s name there on a line of its own.</source>
        <translation>未注明此表来自哪台交换机。请保留其上方的提示符，或在那里单独用一行写上交换机名称。</translation>
    </message>
    <message>
        <source>devices in several domains are called &quot;%1&quot;. Put this one&apos;s full name above its table, in the place of the prompt.</source>
        <translation>多个域中都有名为“%1”的设备。请在其表的上方用该设备的全名替换提示符。</translation>
    </message>
    <message>
        <source>Not a whole entry</source>
        <translation>条目不完整</translation>
    </message>
    <message>
        <source>Names no local port</source>
        <translation>未注明本地端口</translation>
    </message>
    <message>
        <source>Another entry tells of the same cable</source>
        <translation>另一条目描述的是同一根线缆</translation>
    </message>
    <message>
        <source>These neighbours do not name their host, so each stands as a device of its own: %1. To join them, run an LLDP agent on the hosts.</source>
        <translation>以下邻居未注明所属主机，因此各自算作一台设备：%1。要将它们合并，请在主机上运行 LLDP 代理。</translation>
    </message>
    <message>
        <source>The file has no table of these switches, so they get only the cables that others list: %1.</source>
        <translation>文件中没有以下交换机的表，因此它们只有其他交换机列出的线缆：%1。</translation>
    </message>
    <message>
        <source>These names fill their column, so each may be the start of several: %1. The detailed table has them whole.</source>
        <translation>以下名称占满了整列，因此可能是多个名称的开头：%1。详细表中有完整名称。</translation>
    </message>
    <message>
        <source>The tables of these switches have entries that are lost or cannot be read: %1.</source>
        <translation>以下交换机的表中有条目丢失或无法读取：%1。</translation>
    </message>
    <message>
        <source>LinkSpeed is not read, because Slurm gives it no unit.</source>
        <translation>未读取 LinkSpeed，因为 Slurm 没有为其规定单位。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not followed. Join the files to import both.</source>
        <translation>不会读取“%1”引用的文件。要同时导入，请合并这些文件。</translation>
    </message>
    <message>
        <source>rings and toruses cannot be imported, only trees and blocks.</source>
        <translation>无法导入环和环面，只能导入树和 Block。</translation>
    </message>
    <message>
        <source>a line must start with SwitchName= or BlockName=.</source>
        <translation>每行必须以 SwitchName= 或 BlockName= 开头。</translation>
    </message>
    <message>
        <source>the line is cut short: a switch of this level needs Switches=.</source>
        <translation>该行被截断：此层级的交换机需要 Switches=。</translation>
    </message>
    <message>
        <source>it has no tree and no blocks with nodes in them.</source>
        <translation>其中没有包含节点的树或 Block。</translation>
    </message>
    <message>
        <source>These topologies are neither trees nor blocks: %1.</source>
        <translation>以下拓扑既不是树也不是 Block：%1。</translation>
    </message>
    <message>
        <source>These topologies are left out, because another of their kind has some of their nodes: %1. The default one counts first.</source>
        <translation>以下拓扑被略去，因为另一个同类拓扑含有它们的部分节点：%1。默认拓扑优先。</translation>
    </message>
    <message>
        <source>the entry needs a name under &quot;%1&quot;.</source>
        <translation>该条目需要在“%1”下给出名称。</translation>
    </message>
    <message>
        <source>The links are single lanes of XDR, so the file seems to hold one plane of several. Each cable has only that plane&apos;s rate.</source>
        <translation>各链路均为 XDR 的单条通道，文件似乎只包含多个平面中的一个。每根线缆只有该平面的速率。</translation>
    </message>
    <message>
        <source>The file may be cut short: cables lead to %1, which have no record of their own.</source>
        <translation>文件可能不完整：有线缆连到 %1，但它们没有自己的记录。</translation>
    </message>
    <message>
        <source>These hosts are made of adapters that give no name, but sit on the rails as those of the named hosts beside them do: %1.</source>
        <translation>以下主机由未注明名称的适配器合并而成，它们接入轨道的方式与相邻的具名主机相同：%1。</translation>
    </message>
    <message>
        <source>These adapters do not name their host, so each stands as a host of its own: %1. To join them, set their node descriptions to &quot;host adapter&quot;.</source>
        <translation>以下适配器未注明所属主机，因此各自算作一台主机：%1。要将它们合并，请将其节点描述设为“主机名 适配器名”。</translation>
    </message>
    <message>
        <source>an alias refers to the value that holds it.</source>
        <translation>别名引用了包含它自身的值。</translation>
    </message>
    <message>
        <source>with its aliases written out, it has more than %1 values.</source>
        <translation>展开别名后，值超过 %1 个。</translation>
    </message>
    <message>
        <source>Graphviz finds no graph in it.</source>
        <translation>Graphviz 未在其中找到图。</translation>
    </message>
    <message>
        <source>subgraphs are nested more than %1 deep.</source>
        <translation>子图嵌套超过 %1 层。</translation>
    </message>
    <message>
        <source>its edges have more than %1 attributes in all.</source>
        <translation>其各边的属性总数超过 %1 个。</translation>
    </message>
    <message numerus="yes">
        <source>%n NIC</source>
        <comment>%n NICs</comment>
        <translation>
            <numerusform>%n 块网卡</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n edge is invisible, and no cable.</source>
        <comment>%n edges are invisible, and no cables.</comment>
        <translation>
            <numerusform>%n 条边不可见，不算线缆。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The planes of %n switch are joined, and the lanes of each port are one cable.</source>
        <comment>The planes of %n switches are joined, and the lanes of each port are one cable.</comment>
        <translation>
            <numerusform>已合并 %n 台交换机的各平面，每个端口的各通道算作一根线缆。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n SHARP aggregation node is part of its switch, and no host.</source>
        <comment>%n SHARP aggregation nodes are part of their switches, and no hosts.</comment>
        <translation>
            <numerusform>%n 个 SHARP 聚合节点是其交换机的一部分，而非主机。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ui/answers</name>
    <message>
        <source>%1: %2 %3</source>
        <translation>%1：%2 %3</translation>
    </message>
    <message>
        <source>Being worked out again</source>
        <translation>正在重新计算</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Progress of the analysis</source>
        <translation>分析进度</translation>
    </message>
    <message>
        <source>The analysis could not finish: %1</source>
        <translation>分析未能完成：%1</translation>
    </message>
    <message>
        <source>Show only the cards</source>
        <translation>仅显示卡片</translation>
    </message>
    <message>
        <source>Show the details</source>
        <translation>显示详情</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Show the worst</source>
        <translation>显示最严重情形</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Storm from %1</source>
        <translation>源自 %1 的风暴</translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <translation>已故障：%1</translation>
    </message>
    <message>
        <source>Drained: %1</source>
        <translation>已排空：%1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>定位</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>发现项</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>修复：%1</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>撤回</translation>
    </message>
    <message>
        <source>Waive…</source>
        <translation>豁免…</translation>
    </message>
    <message>
        <source>Removes the waiver, in every option in which it holds. The finding counts again.</source>
        <translation>在适用该豁免的所有方案中将其移除。该发现项将重新计入。</translation>
    </message>
    <message>
        <source>Accepts this finding, with a reason that the report prints.</source>
        <translation>接受此发现项，所填理由会印在报告中。</translation>
    </message>
    <message>
        <source>The fix could not be made</source>
        <translation>无法完成修复</translation>
    </message>
    <message>
        <source>The run of the log</source>
        <translation>日志中的运行</translation>
    </message>
    <message>
        <source>Measured against predicted</source>
        <translation>实测与预测对比</translation>
    </message>
    <message>
        <source>Open a log…</source>
        <translation>打开日志…</translation>
    </message>
    <message>
        <source>Paste a log</source>
        <translation>粘贴日志</translation>
    </message>
    <message>
        <source>Calibrate</source>
        <translation>校准</translation>
    </message>
    <message>
        <source>Calibrate %1</source>
        <translation>校准 %1</translation>
    </message>
    <message>
        <source>Remove calibration</source>
        <translation>移除校准</translation>
    </message>
    <message>
        <source>Remove the calibration of %1</source>
        <translation>移除 %1 的校准</translation>
    </message>
    <message>
        <source>Open a log of nccl-tests</source>
        <translation>打开 nccl-tests 日志</translation>
    </message>
    <message>
        <source>The job cannot be calibrated</source>
        <translation>无法校准该作业</translation>
    </message>
    <message>
        <source>Calibrating multiplies the transfer time of job %1 by %2 and its latency by %3, in every option.</source>
        <translation>校准会在所有方案中将作业 %1 的传输时间乘以 %2，时延乘以 %3。</translation>
    </message>
    <message>
        <source>That would build whatever slows this run into all of them.</source>
        <translation>这会把拖慢此次运行的因素带入所有方案。</translation>
    </message>
    <message>
        <source>The job&apos;s collective is not the one that was measured.</source>
        <translation>该作业的集合通信与实测的不是同一种。</translation>
    </message>
    <message>
        <source>Run %1 of %2: %3</source>
        <translation>第 %1 次运行（共 %2 次）：%3</translation>
    </message>
    <message>
        <source>Calibrate anyway</source>
        <translation>仍然校准</translation>
    </message>
    <message>
        <source>Comparing with %1…</source>
        <translation>正在与 %1 对比…</translation>
    </message>
    <message>
        <source>Reading the log…</source>
        <translation>正在读取日志…</translation>
    </message>
    <message>
        <source>This run cannot be compared</source>
        <translation>无法对比此次运行</translation>
    </message>
    <message>
        <source>That cannot be read as a log</source>
        <translation>无法将其作为日志读取</translation>
    </message>
    <message>
        <source>Check the model against your cluster</source>
        <translation>用您的集群检验模型</translation>
    </message>
    <message>
        <source>Drop a log of nccl-tests on the plot, or paste or open one. It is set beside the prediction for this option, with the likely cause of any gap.</source>
        <translation>将 nccl-tests 日志拖放到图上，或粘贴、打开一份日志。它会与此方案的预测并列显示，并给出差距的可能原因。</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Hazard</source>
        <translation>隐患</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>后果</translation>
    </message>
    <message>
        <source>By cause</source>
        <translation>按原因</translation>
    </message>
    <message>
        <source>By size</source>
        <translation>按大小</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>链路</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>扩散</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>可达范围</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>随时间</translation>
    </message>
    <message>
        <source>Hazards</source>
        <translation>隐患</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>双故障</translation>
    </message>
    <message>
        <source>Lost work</source>
        <translation>损失的工作</translation>
    </message>
    <message>
        <source>Standby</source>
        <translation>灾备</translation>
    </message>
    <message>
        <source>Spare</source>
        <translation>备用</translation>
    </message>
    <message>
        <source>Demand</source>
        <translation>需求</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>回程</translation>
    </message>
    <message>
        <source>Round trips</source>
        <translation>往返时延</translation>
    </message>
    <message>
        <source>Circuits</source>
        <translation>线路</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>明细</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Payback</source>
        <translation>回收期</translation>
    </message>
    <message>
        <source>Capital</source>
        <translation>资本支出</translation>
    </message>
    <message>
        <source>Monthly</source>
        <translation>每月</translation>
    </message>
    <message>
        <source>What fails together</source>
        <translation>同时故障的对象</translation>
    </message>
    <message>
        <source>Trying each two parts together…</source>
        <translation>正在尝试每两个部件同时故障…</translation>
    </message>
    <message>
        <source>Jobs that run on</source>
        <translation>继续运行的作业</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Traffic is moved away before the work starts, so none is lost.</source>
        <translation>施工开始前流量已迁走，因此不会丢失。</translation>
    </message>
    <message>
        <source>Slowdown while drained</source>
        <translation>排空期间的减速</translation>
    </message>
    <message>
        <source>The collectives of the worst-hit job that runs on, against the healthy fabric.</source>
        <translation>继续运行且受影响最大的作业的集合通信耗时，与网络正常时相比。</translation>
    </message>
    <message>
        <source>GPUs out of service</source>
        <translation>停止服务的 GPU</translation>
    </message>
    <message>
        <source>The figures below, and the cases, are for one more failure during the work.</source>
        <translation>下面的指标和场景均针对施工期间再发生一次故障的情况。</translation>
    </message>
    <message>
        <source>%1 in %2: %3</source>
        <translation>%2 中为 %1：%3</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>影响</translation>
    </message>
    <message>
        <source>What this failure does to the work that is running.</source>
        <translation>此故障对正在运行的工作的影响。</translation>
    </message>
    <message>
        <source>GPUs cut off</source>
        <translation>失联的 GPU</translation>
    </message>
    <message>
        <source>The GPUs that are left with no working way into the fabric.</source>
        <translation>已没有可用路径接入网络的 GPU。</translation>
    </message>
    <message>
        <source>Uplinks lost</source>
        <translation>损失的上行链路</translation>
    </message>
    <message>
        <source>The largest share of its uplink capacity that a surviving leaf loses.</source>
        <translation>仍正常的 Leaf 所损失的上行容量的最大比例。</translation>
    </message>
    <message>
        <source>Outage</source>
        <translation>中断</translation>
    </message>
    <message>
        <source>How long traffic is lost until it is routed round the failure.</source>
        <translation>在绕开故障之前流量丢失的时长。</translation>
    </message>
    <message>
        <source>Stall</source>
        <translation>停滞</translation>
    </message>
    <message>
        <source>The time that the worst-hit job loses before it runs again.</source>
        <translation>受影响最大的作业在恢复运行前损失的时间。</translation>
    </message>
    <message>
        <source>Burst served</source>
        <translation>突发承接率</translation>
    </message>
    <message>
        <source>The share of the cloud traffic that the remaining circuits carry on time.</source>
        <translation>剩余线路能按时承载的云流量比例。</translation>
    </message>
    <message>
        <source>Fullest links</source>
        <translation>最满的链路</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Carries</source>
        <translation>承载</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>占用率</translation>
    </message>
    <message>
        <source>The job sends nothing over any link.</source>
        <translation>该作业不经任何链路发送数据。</translation>
    </message>
    <message>
        <source>What fails</source>
        <translation>故障对象</translation>
    </message>
    <message>
        <source>Alike</source>
        <translation>同类数</translation>
    </message>
    <message>
        <source>Splits the fabric</source>
        <translation>使网络分裂</translation>
    </message>
    <message>
        <source>%1
%2
Click to see it on the drawing.</source>
        <translation>%1
%2
点击可在拓扑图中查看。</translation>
    </message>
    <message>
        <source>Circuit</source>
        <translation>线路</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>线速</translation>
    </message>
    <message>
        <source>Usable</source>
        <translation>可用</translation>
    </message>
    <message>
        <source>Limited by</source>
        <translation>受限于</translation>
    </message>
    <message>
        <source>Drag a circuit from the palette to give the burst a way to the cloud.</source>
        <translation>从组件面板拖入一条线路，为突发提供上云路径。</translation>
    </message>
    <message>
        <source>Limited by: %1
Service level: %2</source>
        <translation>受限于：%1
服务等级：%2</translation>
    </message>
    <message>
        <source>Waived</source>
        <translation>已豁免</translation>
    </message>
    <message>
        <source>The cheapest optics in the catalog that fit the bundle&apos;s rate and length.</source>
        <translation>产品目录中满足该线缆束速率和长度的最便宜光模块。</translation>
    </message>
    <message>
        <source>The price is an estimate. Enter a quotation, and take off its mark as an assumption.</source>
        <translation>此价格为估算。请输入报价，并取消其假设标记。</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>功率</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>相对 %1</translation>
    </message>
    <message>
        <source>Extra capital</source>
        <translation>额外资本支出</translation>
    </message>
    <message>
        <source>Saves a year, est.</source>
        <translation>每年节省（估）</translation>
    </message>
    <message>
        <source>Pays back</source>
        <translation>回收期</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>Add an option with a fix, to see when it pays for itself.</source>
        <translation>添加一个包含修复的方案，即可查看它何时收回投资。</translation>
    </message>
    <message>
        <source>No job</source>
        <translation>没有作业</translation>
    </message>
    <message>
        <source>Add a job to see how long its GPUs take to exchange their results.</source>
        <translation>添加作业，即可查看其 GPU 交换结果需要多久。</translation>
    </message>
    <message>
        <source>Add a job…</source>
        <translation>添加作业…</translation>
    </message>
    <message>
        <source>No GPUs</source>
        <translation>没有 GPU</translation>
    </message>
    <message>
        <source>Drag servers and switches from the palette and wire them, to time a job.</source>
        <translation>从组件面板拖入服务器和交换机并连线，即可计算作业耗时。</translation>
    </message>
    <message>
        <source>Cannot run</source>
        <translation>无法运行</translation>
    </message>
    <message>
        <source>Edit the job…</source>
        <translation>编辑作业…</translation>
    </message>
    <message>
        <source>No servers</source>
        <translation>没有服务器</translation>
    </message>
    <message>
        <source>Drag servers from the palette and wire them to switches, to see how far a pause storm would spread.</source>
        <translation>从组件面板拖入服务器并连接到交换机，即可查看暂停帧风暴会扩散多远。</translation>
    </message>
    <message>
        <source>Nothing to fail</source>
        <translation>没有可故障的对象</translation>
    </message>
    <message>
        <source>Draw switches and cables, and each one is failed in turn here.</source>
        <translation>绘制交换机和线缆后，此处会让它们逐一故障。</translation>
    </message>
    <message>
        <source>No demand</source>
        <translation>没有需求</translation>
    </message>
    <message>
        <source>Say how much traffic overflows to the cloud, to see whether it fits.</source>
        <translation>给出溢出到云端的流量，即可查看能否承载。</translation>
    </message>
    <message>
        <source>Enter the demand…</source>
        <translation>输入需求…</translation>
    </message>
    <message>
        <source>Nothing to price</source>
        <translation>没有可计价的对象</translation>
    </message>
    <message>
        <source>Servers, switches, cables and circuits are priced as you draw them.</source>
        <translation>服务器、交换机、线缆和线路会随绘制即时计价。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>The design checks found nothing. They run again after every edit.</source>
        <translation>设计检查未发现问题。每次编辑后都会重新检查。</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Training step</source>
        <translation>训练单步</translation>
    </message>
    <message>
        <source>%1 (calibrated)</source>
        <translation>%1（已校准）</translation>
    </message>
    <message>
        <source>Pause reach</source>
        <translation>暂停波及范围</translation>
    </message>
    <message>
        <source>Worst failure found</source>
        <translation>已发现的最严重故障</translation>
    </message>
    <message>
        <source>Worst single failure</source>
        <translation>最严重单点故障</translation>
    </message>
    <message>
        <source>Cloud burst</source>
        <translation>云突发</translation>
    </message>
    <message>
        <source>Cost, estimated</source>
        <translation>成本（估算）</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>成本</translation>
    </message>
    <message>
        <source>%1 a step</source>
        <translation>每步 %1</translation>
    </message>
    <message>
        <source>%1 of a step lost to stragglers</source>
        <translation>每步有 %1 损失于拖尾</translation>
    </message>
    <message>
        <source>Lasts %1</source>
        <translation>持续 %1</translation>
    </message>
    <message>
        <source>Lasts until someone acts</source>
        <translation>持续到有人处理</translation>
    </message>
    <message>
        <source>%1; a job loses %2</source>
        <translation>%1；作业损失 %2</translation>
    </message>
    <message>
        <source>+ %1/mo</source>
        <translation>+ %1/月</translation>
    </message>
    <message>
        <source>%1 of it for the network</source>
        <translation>其中网络占 %1</translation>
    </message>
    <message>
        <source>Strands up to %1 GPUs</source>
        <translation>最多 %1 个 GPU 失联</translation>
    </message>
    <message>
        <source>Strands 1 GPU</source>
        <translation>1 个 GPU 失联</translation>
    </message>
    <message>
        <source>Strands no GPU</source>
        <translation>没有 GPU 失联</translation>
    </message>
    <message>
        <source>Fabric splits</source>
        <translation>网络分裂</translation>
    </message>
    <message>
        <source>A job stops</source>
        <translation>有作业停止</translation>
    </message>
    <message>
        <source>No job runs</source>
        <translation>没有作业运行</translation>
    </message>
    <message>
        <source>slowdown</source>
        <translation>减速</translation>
    </message>
    <message>
        <source>%1 load</source>
        <translation>负载 %1</translation>
    </message>
    <message>
        <source>no room</source>
        <translation>无余量</translation>
    </message>
    <message>
        <source>no circuit</source>
        <translation>无线路</translation>
    </message>
    <message>
        <source>%1 served with one circuit down</source>
        <translation>一条线路中断时承接 %1</translation>
    </message>
    <message>
        <source>%1 can be fixed with a click</source>
        <translation>%1 个可一键修复</translation>
    </message>
    <message>
        <source>%1 waived</source>
        <translation>%1 个已豁免</translation>
    </message>
    <message>
        <source>Exchange</source>
        <translation>交换</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>持续时间</translation>
    </message>
    <message>
        <source>Stalled</source>
        <translation>停滞</translation>
    </message>
    <message>
        <source>Splitting parts</source>
        <translation>致分裂部件</translation>
    </message>
    <message>
        <source>Fatal parts</source>
        <translation>致命部件</translation>
    </message>
    <message>
        <source>Mean step</source>
        <translation>平均单步耗时</translation>
    </message>
    <message>
        <source>Stranded</source>
        <translation>失联</translation>
    </message>
    <message>
        <source>One down</source>
        <translation>一条中断</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>%1, %2 than %3</source>
        <translation>%1，比 %3 %2</translation>
    </message>
    <message>
        <source>%1 %2 in %3</source>
        <translation>%1 %2（%3）</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>Same as %1</source>
        <translation>与 %1 相同</translation>
    </message>
    <message>
        <source>(%1 in %2)</source>
        <translation>（%2 中为 %1）</translation>
    </message>
    <message numerus="yes">
        <source>of %n GPU</source>
        <comment>of %n GPUs</comment>
        <translation>
            <numerusform>/ %n 个 GPU</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n part</source>
        <comment>%n parts</comment>
        <translation>
            <numerusform>%n 个部件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n error</source>
        <comment>%n errors</comment>
        <translation>
            <numerusform>%n 个错误</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning</source>
        <comment>%n warnings</comment>
        <translation>
            <numerusform>%n 个警告</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note</source>
        <comment>%n notes</comment>
        <translation>
            <numerusform>%n 条备注</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ui/canvas</name>
    <message>
        <source>Restore this</source>
        <translation>恢复此项</translation>
    </message>
    <message>
        <source>Fail this</source>
        <translation>使此项故障</translation>
    </message>
    <message>
        <source>Return to service</source>
        <translation>恢复服务</translation>
    </message>
    <message>
        <source>Drain for maintenance</source>
        <translation>排空以便维护</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Select next</source>
        <translation>选择下一个</translation>
    </message>
    <message>
        <source>Select previous</source>
        <translation>选择上一个</translation>
    </message>
    <message>
        <source>Select next as well</source>
        <translation>加选下一个</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Fit the drawing</source>
        <translation>适应窗口</translation>
    </message>
    <message>
        <source>Look inside</source>
        <translation>查看内部</translation>
    </message>
    <message>
        <source>Wire the two selected groups</source>
        <translation>连接所选的两个组</translation>
    </message>
    <message>
        <source>Lay out automatically</source>
        <translation>自动布局</translation>
    </message>
    <message>
        <source>Align left edges</source>
        <translation>左对齐</translation>
    </message>
    <message>
        <source>Align centres</source>
        <translation>水平居中对齐</translation>
    </message>
    <message>
        <source>Align right edges</source>
        <translation>右对齐</translation>
    </message>
    <message>
        <source>Align top edges</source>
        <translation>顶端对齐</translation>
    </message>
    <message>
        <source>Align middles</source>
        <translation>垂直居中对齐</translation>
    </message>
    <message>
        <source>Align bottom edges</source>
        <translation>底端对齐</translation>
    </message>
    <message>
        <source>Distribute across</source>
        <translation>横向分布</translation>
    </message>
    <message>
        <source>Distribute down</source>
        <translation>纵向分布</translation>
    </message>
    <message>
        <source>Start a pause storm here</source>
        <translation>在此引发暂停帧风暴</translation>
    </message>
    <message>
        <source>Mark this cable as faulty</source>
        <translation>将此线缆标记为有缺陷</translation>
    </message>
    <message>
        <source>Restore all</source>
        <translation>全部恢复</translation>
    </message>
    <message>
        <source>Align and distribute</source>
        <translation>对齐和分布</translation>
    </message>
    <message>
        <source>Add here</source>
        <translation>在此添加</translation>
    </message>
    <message>
        <source>Paste here</source>
        <translation>粘贴到此处</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>移动到</translation>
    </message>
    <message>
        <source>Mark a cable of %1 as faulty</source>
        <translation>将 %1 的一根线缆标记为有缺陷</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Show wiring</source>
        <translation>显示布线</translation>
    </message>
    <message>
        <source>Wiring</source>
        <translation>布线</translation>
    </message>
    <message>
        <source>How things are wired</source>
        <translation>各对象如何连接</translation>
    </message>
    <message>
        <source>Show load</source>
        <translation>显示负载</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>How full each cable is while jobs communicate</source>
        <translation>作业通信时每根线缆的占用程度</translation>
    </message>
    <message>
        <source>Show pause storm</source>
        <translation>显示暂停帧风暴</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>How far a pause storm spreads</source>
        <translation>暂停帧风暴扩散多远</translation>
    </message>
    <message>
        <source>Show failure</source>
        <translation>显示故障</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>What a failure cuts off</source>
        <translation>故障会使哪些对象失联</translation>
    </message>
    <message>
        <source>Show counters</source>
        <translation>显示计数器</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>Pauses, marks and discards that real devices have counted</source>
        <translation>实际设备统计到的暂停、标记和丢弃</translation>
    </message>
    <message>
        <source>Find on the drawing</source>
        <translation>在拓扑图中查找</translation>
    </message>
    <message>
        <source>Find, e.g. leaf-a[3]</source>
        <translation>查找，如 leaf-a[3]</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>无匹配项</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>拓扑图</translation>
    </message>
    <message>
        <source>Nothing is selected. Press N to select the next thing.</source>
        <translation>未选择任何对象。按 N 选择下一个对象。</translation>
    </message>
    <message>
        <source>Selected: %1</source>
        <translation>已选择：%1</translation>
    </message>
    <message>
        <source>Too many cables to draw them all. Point at a device to see its own.</source>
        <translation>线缆过多，无法全部绘出。将指针移到设备上可查看其线缆。</translation>
    </message>
    <message>
        <source>To wire two groups, drag from a round handle on one to the other.</source>
        <translation>要连接两个设备组，请从一个组的圆形手柄拖到另一个组。</translation>
    </message>
    <message>
        <source>Bundles</source>
        <translation>线缆束</translation>
    </message>
    <message>
        <source>Bundle</source>
        <translation>线缆束</translation>
    </message>
    <message>
        <source>Cables read</source>
        <translation>已读线缆</translation>
    </message>
    <message>
        <source>Counted</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>Predicted load</source>
        <translation>预测负载</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>文件中</translation>
    </message>
    <message>
        <source>In the design</source>
        <translation>设计中对应</translation>
    </message>
    <message>
        <source>Ports on a cable</source>
        <translation>接有线缆的端口</translation>
    </message>
    <message>
        <source>Counters beside the prediction</source>
        <translation>计数器与预测对照</translation>
    </message>
    <message>
        <source>How host names count</source>
        <translation>主机名的编号方式</translation>
    </message>
    <message>
        <source>Host names count as the file suggests</source>
        <translation>主机名编号按文件推断</translation>
    </message>
    <message>
        <source>Host names count from 0</source>
        <translation>主机名从 0 开始编号</translation>
    </message>
    <message>
        <source>Host names count from 1</source>
        <translation>主机名从 1 开始编号</translation>
    </message>
    <message>
        <source>Double-click a name, and type which device it is, such as leaf[0].</source>
        <translation>双击名称并输入它对应的设备，例如 leaf[0]。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>(no name)</source>
        <translation>（无名称）</translation>
    </message>
    <message>
        <source>not matched</source>
        <translation>未匹配</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加 %1</translation>
    </message>
    <message>
        <source>Wire %1 to %2</source>
        <translation>将 %1 连接到 %2</translation>
    </message>
    <message>
        <source>Connect %1</source>
        <translation>连接 %1</translation>
    </message>
    <message>
        <source>Edit note</source>
        <translation>编辑备注</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>重命名 %1</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy something from a drawing first.</source>
        <translation>没有可粘贴的内容。请先从拓扑图中复制对象。</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>删除 %1</translation>
    </message>
    <message>
        <source>Delete %1 things</source>
        <translation>删除 %1 个对象</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>对齐</translation>
    </message>
    <message>
        <source>Distribute</source>
        <translation>分布</translation>
    </message>
    <message>
        <source>this would move something to another hall.</source>
        <translation>这会把某些对象移到另一个机房。</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>移动到 %1</translation>
    </message>
    <message>
        <source>Text of the note</source>
        <translation>备注文本</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>Not read</source>
        <translation>未读取</translation>
    </message>
    <message>
        <source>Own settings</source>
        <translation>单独设置</translation>
    </message>
    <message>
        <source>Counted: %1</source>
        <translation>计数：%1</translation>
    </message>
    <message>
        <source>%1 · predicted load %2</source>
        <translation>%1 · 预测负载 %2</translation>
    </message>
    <message>
        <source>Cables read: %1 of %2. %3</source>
        <translation>已读线缆：%2 根中的 %1 根。%3</translation>
    </message>
    <message>
        <source>%1 of %2 read</source>
        <translation>已读 %1/%2</translation>
    </message>
    <message>
        <source>busiest %1</source>
        <translation>最忙 %1</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>Bottleneck %1</source>
        <translation>瓶颈 %1</translation>
    </message>
    <message>
        <source>Bottleneck inside</source>
        <translation>瓶颈在内部</translation>
    </message>
    <message>
        <source>%1 of %2 paused</source>
        <translation>%1/%2 被暂停</translation>
    </message>
    <message>
        <source>Headroom overflows</source>
        <translation>Headroom 溢出</translation>
    </message>
    <message>
        <source>Storm stops here</source>
        <translation>风暴止于此处</translation>
    </message>
    <message>
        <source>Deadlock loop</source>
        <translation>死锁环路</translation>
    </message>
    <message>
        <source>Loop if [%1] fails</source>
        <translation>[%1] 故障时成环</translation>
    </message>
    <message>
        <source>If [%1] fails</source>
        <translation>若 [%1] 故障</translation>
    </message>
    <message>
        <source>Out of service</source>
        <translation>停止服务</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>已故障</translation>
    </message>
    <message>
        <source>%1 of %2 out</source>
        <translation>%1/%2 停止服务</translation>
    </message>
    <message>
        <source>%1 of %2 failed</source>
        <translation>%1/%2 故障</translation>
    </message>
    <message>
        <source>%1 of %2 stranded</source>
        <translation>%1/%2 失联</translation>
    </message>
    <message>
        <source>%1 down; a reserve can take over</source>
        <translation>%1 根中断；备用线缆可接替</translation>
    </message>
    <message>
        <source>%1 down</source>
        <translation>%1 根中断</translation>
    </message>
    <message>
        <source>Overview of the drawing</source>
        <translation>拓扑图概览</translation>
    </message>
    <message>
        <source>Hops that the storm has gone</source>
        <translation>风暴已经过的跳数</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>详情…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Open counters</source>
        <translation>打开计数器</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Play the storm</source>
        <translation>播放风暴</translation>
    </message>
    <message>
        <source>Worst origin</source>
        <translation>最严重的风暴源</translation>
    </message>
    <message>
        <source>Drop or paste counters from NX-OS, SONiC, ethtool -S or a CSV file.</source>
        <translation>拖放或粘贴来自 NX-OS、SONiC、ethtool -S 或 CSV 文件的计数器。</translation>
    </message>
    <message>
        <source>Add servers to see how far a pause storm reaches.</source>
        <translation>添加服务器，即可查看暂停帧风暴波及多远。</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Hop %1 · %2</source>
        <translation>第 %1 跳 · %2</translation>
    </message>
    <message>
        <source>During the drain. %1</source>
        <translation>排空期间。%1</translation>
    </message>
    <message>
        <source>Right-click anything and choose &quot;Fail this&quot;.</source>
        <translation>右键单击任意对象，选择“使此项故障”。</translation>
    </message>
    <message>
        <source>Search the palette</source>
        <translation>搜索组件面板</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>a drawing&apos;s name must end in .svg or .png.</source>
        <translation>拓扑图的名称必须以 .svg 或 .png 结尾。</translation>
    </message>
    <message>
        <source>Its own %1: %2</source>
        <translation>单独设置的%1：%2</translation>
    </message>
    <message>
        <source>Cable %1 of %2: %3 to %4</source>
        <translation>%2 的线缆 %1：%3 至 %4</translation>
    </message>
    <message>
        <source>Rail %1</source>
        <translation>轨道 %1</translation>
    </message>
    <message>
        <source>NIC %1</source>
        <translation>网卡 %1</translation>
    </message>
    <message>
        <source>%1: %2, %3</source>
        <translation>%1：%2，%3</translation>
    </message>
    <message>
        <source>%1: %2 to %3</source>
        <translation>%1：%2 至 %3</translation>
    </message>
    <message>
        <source>%1, %2, %3</source>
        <translation>%1，%2，%3</translation>
    </message>
    <message>
        <source>%1: %2 %3</source>
        <translation>%1：%2 %3</translation>
    </message>
    <message>
        <source>Drag to resize the hall.</source>
        <translation>拖动以调整机房大小。</translation>
    </message>
    <message>
        <source>Drag to another group to wire the two.</source>
        <translation>拖到另一个设备组以连接两者。</translation>
    </message>
    <message>
        <source>Drag to the hall that this circuit leaves from.</source>
        <translation>拖到此线路的起点机房。</translation>
    </message>
    <message>
        <source>Needs %1 NICs, has %2</source>
        <translation>需要 %1 块网卡，现有 %2 块</translation>
    </message>
    <message>
        <source>Needs %1 ports, has %2</source>
        <translation>需要 %1 个端口，现有 %2 个</translation>
    </message>
    <message>
        <source>%1 of %2 NICs free</source>
        <translation>空闲网卡 %1/%2</translation>
    </message>
    <message>
        <source>%1 of %2 ports free</source>
        <translation>空闲端口 %1/%2</translation>
    </message>
    <message>
        <source>In reserve</source>
        <translation>备用</translation>
    </message>
    <message>
        <source>Forwarding</source>
        <translation>转发</translation>
    </message>
    <message>
        <source>Under %1</source>
        <translation>低于 %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 及以上</translation>
    </message>
    <message>
        <source>Bottleneck</source>
        <translation>瓶颈</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Just reached</source>
        <translation>刚被波及</translation>
    </message>
    <message>
        <source>Storm&apos;s origin</source>
        <translation>风暴源</translation>
    </message>
    <message>
        <source>Cut off</source>
        <translation>失联</translation>
    </message>
    <message>
        <source>GPUs stranded</source>
        <translation>失联的 GPU</translation>
    </message>
    <message>
        <source>Nothing counted</source>
        <translation>无计数</translation>
    </message>
    <message>
        <source>ECN marks</source>
        <translation>ECN 标记</translation>
    </message>
    <message>
        <source>Pause frames</source>
        <translation>暂停帧</translation>
    </message>
    <message>
        <source>Discards</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Hall %1</source>
        <translation>机房 %1</translation>
    </message>
    <message>
        <source>Drag a hall here from the palette</source>
        <translation>从组件面板将机房拖到此处</translation>
    </message>
    <message>
        <source>Then drop servers, leaves and spines into it,
and drag from one to another to wire them.</source>
        <translation>然后将服务器、Leaf 和 Spine 放入其中，
再从一个拖到另一个进行连线。</translation>
    </message>
    <message>
        <source>Or size a fabric from a GPU count…</source>
        <translation>或按 GPU 数量规划网络…</translation>
    </message>
    <message>
        <source>no PFC</source>
        <translation>无 PFC</translation>
    </message>
    <message>
        <source>%1 of %2 forwarding</source>
        <translation>%1/%2 转发</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1 blocks</source>
        <translation>%1 个分块</translation>
    </message>
    <message>
        <source>%1 planes</source>
        <translation>%1 个平面</translation>
    </message>
    <message>
        <source>%1 cables per pair</source>
        <translation>每对 %1 根线缆</translation>
    </message>
    <message>
        <source>down:up %1:1</source>
        <translation>下行:上行 %1:1</translation>
    </message>
    <message>
        <source>down:up 1:%1</source>
        <translation>下行:上行 1:%1</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>%1 things</source>
        <translation>%1 个对象</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>With nothing failed, the fullest link for the gradients of job %1 is %2, at %3 of %4.</source>
        <translation>无故障时，作业 %1 传输梯度的最满链路是 %2，占用 %4 的 %3。</translation>
    </message>
    <message>
        <source>With nothing failed, the fullest link of job %1 is %2, at %3 of %4.</source>
        <translation>无故障时，作业 %1 的最满链路是 %2，占用 %4 的 %3。</translation>
    </message>
    <message>
        <source>No job sends anything over these cables.</source>
        <translation>没有作业经这些线缆发送数据。</translation>
    </message>
    <message>
        <source>From %1, at worst: %2 of %3 GPUs paused</source>
        <translation>源自 %1，最坏情况：%3 个 GPU 中有 %2 个被暂停</translation>
    </message>
    <message>
        <source>Worst origin %1: %2 of %3 GPUs paused</source>
        <translation>最严重的风暴源 %1：%3 个 GPU 中有 %2 个被暂停</translation>
    </message>
    <message>
        <source>%1 so far.</source>
        <translation>%1（截至目前）。</translation>
    </message>
    <message>
        <source>%1 until someone acts.</source>
        <translation>%1，直到有人处理。</translation>
    </message>
    <message>
        <source>%1. The storm lasts %2, and returns after %3.</source>
        <translation>%1。风暴持续 %2，并在 %3 后再现。</translation>
    </message>
    <message>
        <source>%1. The storm lasts %2.</source>
        <translation>%1。风暴持续 %2。</translation>
    </message>
    <message>
        <source>With %1 down:</source>
        <translation>%1 故障时：</translation>
    </message>
    <message>
        <source>The worst single failure is %1:</source>
        <translation>最严重的单点故障是 %1：</translation>
    </message>
    <message>
        <source>no GPU is stranded.</source>
        <translation>没有 GPU 失联。</translation>
    </message>
    <message>
        <source>The fabric splits.</source>
        <translation>网络分裂。</translation>
    </message>
    <message>
        <source>The collective takes %1 as long.</source>
        <translation>集合通信耗时为原来的 %1。</translation>
    </message>
    <message>
        <source>There is no slowdown.</source>
        <translation>没有减速。</translation>
    </message>
    <message>
        <source>%1 of the cloud burst is still served.</source>
        <translation>云突发仍有 %1 得到承接。</translation>
    </message>
    <message>
        <source>Drained: %1. %2</source>
        <translation>已排空：%1。%2</translation>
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
        <translation>%1 互联网</translation>
    </message>
    <message>
        <source>%1 direct</source>
        <translation>%1 专线</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>云</translation>
    </message>
    <message>
        <source>Drop servers and switches here</source>
        <translation>将服务器和交换机放到此处</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>站点</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>交换机</translation>
    </message>
    <message>
        <source>Circuits to the cloud</source>
        <translation>上云线路</translation>
    </message>
    <message>
        <source>Hall</source>
        <translation>机房</translation>
    </message>
    <message>
        <source>A room or a building that holds servers and switches.</source>
        <translation>容纳服务器和交换机的房间或建筑。</translation>
    </message>
    <message>
        <source>GPU servers</source>
        <translation>GPU 服务器</translation>
    </message>
    <message>
        <source>32 DGX H100 servers: 256 GPUs.</source>
        <translation>32 台 DGX H100 服务器：256 个 GPU。</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>存储</translation>
    </message>
    <message>
        <source>4 storage servers, each with two 200G NICs.</source>
        <translation>4 台存储服务器，每台配两块 200G 网卡。</translation>
    </message>
    <message>
        <source>Leaf switches</source>
        <translation>Leaf 交换机</translation>
    </message>
    <message>
        <source>8 switches that servers plug into.</source>
        <translation>8 台供服务器接入的交换机。</translation>
    </message>
    <message>
        <source>Spine switches</source>
        <translation>Spine 交换机</translation>
    </message>
    <message>
        <source>8 switches that join the leaves.</source>
        <translation>8 台连接各 Leaf 的交换机。</translation>
    </message>
    <message>
        <source>Core switches</source>
        <translation>核心交换机</translation>
    </message>
    <message>
        <source>8 switches that join the spines, as a third tier.</source>
        <translation>8 台连接各 Spine 的交换机，作为第三层。</translation>
    </message>
    <message>
        <source>Border switches</source>
        <translation>边界交换机</translation>
    </message>
    <message>
        <source>2 switches at the edge of a hall.</source>
        <translation>2 台位于机房边界的交换机。</translation>
    </message>
    <message>
        <source>A 10G WAN circuit over the public Internet.</source>
        <translation>经公共互联网的 10G 广域网线路。</translation>
    </message>
    <message>
        <source>A private 10G WAN circuit, on a partner&apos;s port.</source>
        <translation>使用合作伙伴端口的 10G 广域网专线。</translation>
    </message>
    <message>
        <source>A private 10G WAN circuit, on a port of your own.</source>
        <translation>使用自有端口的 10G 广域网专线。</translation>
    </message>
    <message>
        <source>Ready-wired halls</source>
        <translation>预布线机房</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>注释</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Free text on the drawing.</source>
        <translation>拓扑图上的自由文本。</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>组件面板</translation>
    </message>
    <message>
        <source>Drag an entry onto the drawing, or press Enter to add it.</source>
        <translation>将条目拖到拓扑图上，或按 Enter 添加。</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>无匹配项</translation>
    </message>
    <message>
        <source>Resize hall</source>
        <translation>调整机房大小</translation>
    </message>
    <message>
        <source>Release on another group</source>
        <translation>在另一个设备组上松开</translation>
    </message>
    <message>
        <source>Release on a hall</source>
        <translation>在机房上松开</translation>
    </message>
    <message>
        <source>Leaves from %1</source>
        <translation>从 %1 引出</translation>
    </message>
    <message>
        <source>This needs more ports than are free.</source>
        <translation>所需端口多于空闲端口。</translation>
    </message>
    <message numerus="yes">
        <source>%n server</source>
        <comment>%n servers</comment>
        <translation>
            <numerusform>%n 台服务器</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n storage server</source>
        <comment>%n storage servers</comment>
        <translation>
            <numerusform>%n 台存储服务器</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n leaf</source>
        <comment>%n leaves</comment>
        <translation>
            <numerusform>%n 台 Leaf</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n spine</source>
        <comment>%n spines</comment>
        <translation>
            <numerusform>%n 台 Spine</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n core switch</source>
        <comment>%n core switches</comment>
        <translation>
            <numerusform>%n 台核心交换机</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n border switch</source>
        <comment>%n border switches</comment>
        <translation>
            <numerusform>%n 台边界交换机</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n GPU is stranded.</source>
        <comment>%n GPUs are stranded.</comment>
        <translation>
            <numerusform>%n 个 GPU 失联。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Job %1 stops.</source>
        <comment>Jobs %1 stop.</comment>
        <translation>
            <numerusform>作业 %1 停止。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n GPU</source>
        <comment>%n GPUs</comment>
        <translation>
            <numerusform>%n 个 GPU</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ui/compare</name>
    <message>
        <source>Working it out…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>This question does not turn on the cloud burst.</source>
        <translation>此问题与云突发无关。</translation>
    </message>
    <message>
        <source>Ask a question with a figure of the cloud burst, to see at which size its answer changes.</source>
        <translation>提出一个涉及云突发指标的问题，即可查看其答案在多大规模时改变。</translation>
    </message>
    <message>
        <source>The burst has no traffic to scale.</source>
        <translation>突发没有可缩放的流量。</translation>
    </message>
    <message>
        <source>The options side by side</source>
        <translation>各方案并列对比</translation>
    </message>
    <message>
        <source>Open %1 in Design</source>
        <translation>在“设计”中打开 %1</translation>
    </message>
    <message>
        <source>Use as the baseline</source>
        <translation>设为基线</translation>
    </message>
    <message>
        <source>Show every option, or those of one question</source>
        <translation>显示所有方案，或某个问题的方案</translation>
    </message>
    <message>
        <source>The option that changes are measured against</source>
        <translation>用于衡量变化的参照方案</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>All figures</source>
        <translation>全部指标</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>Edit questions</source>
        <translation>编辑问题</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并列对比</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <translation>退出全屏</translation>
    </message>
    <message>
        <source>All options</source>
        <translation>所有方案</translation>
    </message>
    <message>
        <source>Working: %1 of %2 options done</source>
        <translation>正在计算：已完成 %1/%2 个方案</translation>
    </message>
    <message>
        <source>The analysis could not finish.</source>
        <translation>分析未能完成。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Double-click to open it in Design.</source>
        <translation>双击可在“设计”中打开。</translation>
    </message>
    <message>
        <source>No question has been asked yet</source>
        <translation>尚未提出问题</translation>
    </message>
    <message>
        <source>Choose “Edit questions” and say what an option must achieve, to get a recommendation.</source>
        <translation>选择“编辑问题”并说明方案必须达到什么目标，即可获得推荐。</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>决策</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>An option that cannot be built or cannot run is ruled out, and one with errors ranks below every option without.</source>
        <translation>无法建造或无法运行的方案被排除，有错误的方案排在所有无错误的方案之后。</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>校准</translation>
    </message>
    <message>
        <source>These figures are calibrated</source>
        <translation>这些指标已校准</translation>
    </message>
    <message>
        <source>This is the baseline.</source>
        <translation>这是基线。</translation>
    </message>
    <message>
        <source>Add an option in Design, to compare it with this one.</source>
        <translation>在“设计”中添加方案，以便与此方案对比。</translation>
    </message>
    <message>
        <source>…and %1 more</source>
        <translation>…及另外 %1 项</translation>
    </message>
    <message>
        <source>No setting differs.</source>
        <translation>没有不同的设置。</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>设计</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>相对 %1</translation>
    </message>
    <message>
        <source>What differs</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>相对 %1</translation>
    </message>
    <message>
        <source>gains %1</source>
        <translation>获益 %1</translation>
    </message>
    <message>
        <source>loses %1</source>
        <translation>亏损 %1</translation>
    </message>
    <message>
        <source>How long lower bills and the losses that it avoids take to repay the extra capital. It is an estimate, and gains and losses are over the term.</source>
        <translation>减少的账单和避免的损失需要多久才能抵偿额外的资本支出。这是估算值，获益和亏损均按整个期限计。</translation>
    </message>
    <message>
        <source>Payback against %1</source>
        <translation>相对 %1 的回收期</translation>
    </message>
    <message>
        <source>Payback against its base</source>
        <translation>相对其基础方案的回收期</translation>
    </message>
    <message>
        <source>No option qualifies</source>
        <translation>没有方案合格</translation>
    </message>
    <message>
        <source>Recommended: %1, but too close to call</source>
        <translation>推荐：%1，但难分高下</translation>
    </message>
    <message>
        <source>Recommended: %1</source>
        <translation>推荐：%1</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>推荐</translation>
    </message>
    <message>
        <source>Too close to call</source>
        <translation>难分高下</translation>
    </message>
    <message>
        <source>%1: %2 of the weight</source>
        <translation>%1：权重占 %2</translation>
    </message>
    <message>
        <source>Score, out of 100</source>
        <translation>得分（满分 100）</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>满足</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>未满足</translation>
    </message>
    <message>
        <source>This question does not weigh this option.</source>
        <translation>此问题不考虑此方案。</translation>
    </message>
</context>
<context>
    <name>ui/document</name>
    <message>
        <source>The pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
    <message>
        <source>cannot be written to. It may be read-only, or its disk full.</source>
        <translation>无法写入。它可能是只读的，或其磁盘已满。</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>该文本</translation>
    </message>
</context>
<context>
    <name>ui/explore</name>
    <message>
        <source>From</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>To</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>In this option</source>
        <translation>此方案中</translation>
    </message>
    <message>
        <source>In the study</source>
        <translation>研究中</translation>
    </message>
    <message>
        <source>As drawn: %1.</source>
        <translation>当前设计：%1。</translation>
    </message>
    <message>
        <source>The option to start from</source>
        <translation>作为起点的方案</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Uncertainty</source>
        <translation>不确定性</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>扫描</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Suggest fixes</source>
        <translation>修复建议</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Work it out</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>Working: %1</source>
        <translation>正在计算：%1</translation>
    </message>
    <message>
        <source>Not up to date.</source>
        <translation>不是最新结果。</translation>
    </message>
    <message>
        <source>Single changes, the best for the money first</source>
        <translation>单项变更，按性价比从高到低排列</translation>
    </message>
    <message>
        <source>One step, which Undo takes back. Options that are based on this one follow it.</source>
        <translation>作为一步操作，可用“撤销”还原。基于此方案的方案会随之变化。</translation>
    </message>
    <message>
        <source>Apply a suggested fix</source>
        <translation>应用建议的修复</translation>
    </message>
    <message>
        <source>Apply this change</source>
        <translation>应用此变更</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>Press Search to try every switch model, shape, balancing and set of circuits that the settings allow.
It keeps the designs that no other beats on cost, step time, pause reach and the worst failure.</source>
        <translation>点击“搜索”，尝试设置所允许的每种交换机型号、组网形态、负载均衡方式和线路组合。
将保留在成本、单步耗时、暂停波及范围和最严重故障上未被其他设计超越的设计。</translation>
    </message>
    <message>
        <source>The designs that no other beats</source>
        <translation>未被其他设计超越的设计</translation>
    </message>
    <message>
        <source>Choose a design, in the chart or the table.</source>
        <translation>在图表或表格中选择一个设计。</translation>
    </message>
    <message>
        <source>%1. Switches: %2. Cables: %3. Network: %4. Each month: %5.</source>
        <translation>%1。交换机：%2。线缆：%3。网络：%4。每月：%5。</translation>
    </message>
    <message>
        <source>Opening it has optics chosen and priced in every option, as they were here.</source>
        <translation>打开它后，每个方案都会像此处一样自动选择光模块并计价。</translation>
    </message>
    <message>
        <source>Add a design from the search</source>
        <translation>添加搜索得出的设计</translation>
    </message>
    <message>
        <source>What is plotted against the cost</source>
        <translation>与成本对照绘制的指标</translation>
    </message>
    <message>
        <source>Open as an option</source>
        <translation>作为方案打开</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>The points of the sweep</source>
        <translation>扫描的各点</translation>
    </message>
    <message>
        <source>Against as drawn</source>
        <translation>相对当前设计</translation>
    </message>
    <message>
        <source>Use in the study</source>
        <translation>用于研究</translation>
    </message>
    <message>
        <source>Make it an option</source>
        <translation>设为方案</translation>
    </message>
    <message>
        <source>Click a point to choose it.</source>
        <translation>点击一个点以选择它。</translation>
    </message>
    <message>
        <source>At the chosen point: %1.</source>
        <translation>所选点处：%1。</translation>
    </message>
    <message>
        <source>A setting of the study changes for every option.</source>
        <translation>研究的设置更改后对所有方案生效。</translation>
    </message>
    <message>
        <source>Take a point of a sweep</source>
        <translation>采用扫描中的点</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Second setting</source>
        <translation>第二项设置</translation>
    </message>
    <message>
        <source>The study asks no question yet. Ask one, and this page shows how firm its answer is.</source>
        <translation>研究尚未提出问题。提出问题后，此页会显示其答案的可靠程度。</translation>
    </message>
    <message>
        <source>No assumption has a range yet. Say how far each may be from the truth, and this page shows which of them can change an answer, and what to measure.</source>
        <translation>尚无假设设有范围。给出每项假设可能偏离实际多远，此页就会显示哪些假设可能改变答案，以及应测量什么。</translation>
    </message>
    <message>
        <source>Trying each range on its own, and then all of them together…</source>
        <translation>正在逐一尝试各范围，再同时尝试所有范围…</translation>
    </message>
    <message>
        <source>Edit questions</source>
        <translation>编辑问题</translation>
    </message>
    <message>
        <source>Edit ranges</source>
        <translation>编辑范围</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Each bar moves one assumption to an end of its range. The samples move all of them at once, independently. Their share is a statement about your ranges: the model&apos;s own error is not in it.</source>
        <translation>每个条形将一项假设移到其范围的一端。样本则同时且独立地改变所有假设。样本占比只反映您给出的范围，不含模型自身的误差。</translation>
    </message>
    <message>
        <source>No range applies to the study as it stands.</source>
        <translation>没有适用于当前研究的范围。</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>The question whose answer is shown</source>
        <translation>要显示其答案的问题</translation>
    </message>
    <message>
        <source>The figure that the tornado shows</source>
        <translation>龙卷风图显示的指标</translation>
    </message>
    <message>
        <source>No range moves a figure that the questions read.</source>
        <translation>没有任何范围会影响问题所用的指标。</translation>
    </message>
    <message>
        <source>Measure before you commit</source>
        <translation>决策前先测量</translation>
    </message>
</context>
<context>
    <name>ui/lab</name>
    <message>
        <source>Experiment</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Place and size</source>
        <translation>位置和规模</translation>
    </message>
    <message>
        <source>Leave it empty for a value that suits the design.</source>
        <translation>留空则使用适合该设计的值。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>without end</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>The controls side by side. Choose one to plot it.</source>
        <translation>各拥塞控制方式并列对比。选择一项以绘图。</translation>
    </message>
    <message>
        <source>The option to run on</source>
        <translation>用于运行的方案</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Tuner</source>
        <translation>调优器</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Running the queue engine…</source>
        <translation>正在运行队列引擎…</translation>
    </message>
    <message>
        <source>Apply the proposal</source>
        <translation>应用建议值</translation>
    </message>
    <message>
        <source>Settings now and as proposed</source>
        <translation>当前设置与建议值</translation>
    </message>
    <message>
        <source>Headroom for each port speed and cable length</source>
        <translation>各端口速率和线缆长度所需的 Headroom</translation>
    </message>
    <message>
        <source>How it is worked out</source>
        <translation>计算方法</translation>
    </message>
    <message>
        <source>Before and after. Choose a run to plot it.</source>
        <translation>调整前后对比。选择一次运行以绘图。</translation>
    </message>
    <message>
        <source>The tuner did not finish: %1</source>
        <translation>调优器未能完成：%1</translation>
    </message>
    <message>
        <source>One step, which Undo takes back. Options that are based on this one follow it.</source>
        <translation>作为一步操作，可用“撤销”还原。基于此方案的方案会随之变化。</translation>
    </message>
    <message>
        <source>There is no before and after to show.</source>
        <translation>没有可显示的前后对比。</translation>
    </message>
    <message>
        <source>Tune the buffers</source>
        <translation>调优缓存</translation>
    </message>
    <message>
        <source>The proposal cannot be applied: %1</source>
        <translation>无法应用建议值：%1</translation>
    </message>
</context>
<context>
    <name>ui/manual</name>
    <message>
        <source>No page has all of these words.</source>
        <translation>没有页面包含所有这些词。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前进</translation>
    </message>
    <message>
        <source>Fabricast manual</source>
        <translation>Fabricast 手册</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>搜索手册</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概述</translation>
    </message>
</context>
<context>
    <name>ui/panels</name>
    <message>
        <source>Fix: %1</source>
        <translation>修复：%1</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>属性面板</translation>
    </message>
    <message>
        <source>Which of the selected things to edit</source>
        <translation>要编辑所选对象中的哪一类</translation>
    </message>
    <message>
        <source>The selection holds things of several kinds. Choose which to edit.</source>
        <translation>所选内容包含多类对象。请选择要编辑的一类。</translation>
    </message>
    <message>
        <source>Fabric settings in which this group differs from the rest.</source>
        <translation>此设备组与其余部分不同的网络设置。</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>编辑 %1</translation>
    </message>
    <message>
        <source>%1 things selected</source>
        <translation>已选择 %1 个对象</translation>
    </message>
    <message>
        <source>Optics…</source>
        <translation>光模块…</translation>
    </message>
    <message>
        <source>Model…</source>
        <translation>型号…</translation>
    </message>
    <message>
        <source>Study…</source>
        <translation>研究…</translation>
    </message>
    <message>
        <source>Open this model in the catalog</source>
        <translation>在产品目录中打开此型号</translation>
    </message>
    <message>
        <source>Edit the jobs, the cloud burst, the questions and the catalog</source>
        <translation>编辑作业、云突发、问题和产品目录</translation>
    </message>
    <message>
        <source>Fabric overrides</source>
        <translation>单独的网络设置</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>多个值</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Overrides in this option</source>
        <translation>此方案中的单独设置</translation>
    </message>
    <message>
        <source>Remove the overrides of %1</source>
        <translation>移除 %1 的单独设置</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>研究</translation>
    </message>
    <message>
        <source>Parts of the study</source>
        <translation>研究的各部分</translation>
    </message>
    <message>
        <source>Edits take effect at once, in every option.</source>
        <translation>编辑立即在所有方案中生效。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>NICs used</source>
        <translation>已用网卡</translation>
    </message>
    <message>
        <source>ports used</source>
        <translation>已用端口</translation>
    </message>
    <message>
        <source>too many</source>
        <translation>超出</translation>
    </message>
    <message>
        <source>free</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>free on fullest</source>
        <translation>最满设备空闲数</translation>
    </message>
    <message>
        <source>installed</source>
        <translation>已安装</translation>
    </message>
    <message>
        <source>line rate</source>
        <translation>线速</translation>
    </message>
    <message>
        <source>a month</source>
        <translation>每月</translation>
    </message>
    <message>
        <source>%1:1</source>
        <translation>%1:1</translation>
    </message>
    <message>
        <source>down to up</source>
        <translation>下行比上行</translation>
    </message>
    <message>
        <source>forwarding</source>
        <translation>参与转发</translation>
    </message>
    <message>
        <source>usable</source>
        <translation>可用</translation>
    </message>
    <message>
        <source>Waived</source>
        <translation>已豁免</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>撤回</translation>
    </message>
    <message>
        <source>Waive…</source>
        <translation>豁免…</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Based on %1</source>
        <translation>基于 %1</translation>
    </message>
    <message>
        <source>Hall</source>
        <translation>机房</translation>
    </message>
    <message>
        <source>Note on the canvas</source>
        <translation>画布上的备注</translation>
    </message>
    <message>
        <source>Cables from %1 to %2</source>
        <translation>从 %1 到 %2 的线缆</translation>
    </message>
    <message>
        <source>%1 × %2 in hall %3</source>
        <translation>机房 %3 中的 %1 × %2</translation>
    </message>
    <message>
        <source>Settings of this device</source>
        <translation>此设备的设置</translation>
    </message>
    <message>
        <source>Settings of this group</source>
        <translation>此设备组的设置</translation>
    </message>
    <message>
        <source>Of %1</source>
        <translation>属于 %1</translation>
    </message>
    <message>
        <source>The same in every option</source>
        <translation>在所有方案中相同</translation>
    </message>
    <message>
        <source>Remove these overrides</source>
        <translation>移除这些单独设置</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>General</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Cloud burst</source>
        <translation>云突发</translation>
    </message>
    <message>
        <source>Reliability</source>
        <translation>可靠性</translation>
    </message>
    <message>
        <source>Resilience</source>
        <translation>韧性</translation>
    </message>
    <message>
        <source>Economics</source>
        <translation>经济性</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Ranges</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Waivers</source>
        <translation>豁免</translation>
    </message>
    <message>
        <source>Catalog</source>
        <translation>产品目录</translation>
    </message>
    <message>
        <source>Take back the waiver: %1</source>
        <translation>撤回豁免：%1</translation>
    </message>
    <message>
        <source>Waive a finding</source>
        <translation>豁免发现项</translation>
    </message>
    <message>
        <source>The finding stays in the list and in the report, with your reason, and no longer counts. It comes back if it spreads to other places or grows graver. No figure of the design changes.</source>
        <translation>该发现项连同您的理由仍保留在列表和报告中，但不再计入。若它扩散到其他位置或变得更严重，则会重新计入。设计的各项指标均不变。</translation>
    </message>
    <message>
        <source>Waive: %1</source>
        <translation>豁免：%1</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Why this is acceptable</source>
        <translation>为何可以接受</translation>
    </message>
    <message>
        <source>Accepted by</source>
        <translation>接受人</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>&amp;Reason</source>
        <translation>理由(&amp;R)</translation>
    </message>
    <message>
        <source>Accepted &amp;by</source>
        <translation>接受人(&amp;B)</translation>
    </message>
    <message>
        <source>Waive</source>
        <translation>豁免</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>In &amp;every option, not only this one</source>
        <translation>用于所有方案，而不仅是此方案(&amp;E)</translation>
    </message>
    <message numerus="yes">
        <source>cable</source>
        <comment>cables</comment>
        <translation>
            <numerusform>线缆</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hall</source>
        <comment>%n halls</comment>
        <translation>
            <numerusform>%n 个机房</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n group</source>
        <comment>%n groups</comment>
        <translation>
            <numerusform>%n 个设备组</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n bundle</source>
        <comment>%n bundles</comment>
        <translation>
            <numerusform>%n 个线缆束</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n circuit</source>
        <comment>%n circuits</comment>
        <translation>
            <numerusform>%n 条线路</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note</source>
        <comment>%n notes</comment>
        <translation>
            <numerusform>%n 条备注</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n device</source>
        <comment>%n devices</comment>
        <translation>
            <numerusform>%n 台设备</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n item of the study</source>
        <comment>%n items of the study</comment>
        <translation>
            <numerusform>%n 个研究条目</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>GPU</source>
        <comment>GPUs</comment>
        <translation>
            <numerusform>GPU 数</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>server</source>
        <comment>servers</comment>
        <translation>
            <numerusform>服务器</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>switch</source>
        <comment>switches</comment>
        <translation>
            <numerusform>交换机</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ui/plots</name>
    <message>
        <source>Rows of the chart</source>
        <translation>图表的各行</translation>
    </message>
    <message>
        <source>Copy as image</source>
        <translation>复制为图像</translation>
    </message>
    <message>
        <source>Copy as CSV</source>
        <translation>复制为 CSV</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Reset zoom</source>
        <translation>重置缩放</translation>
    </message>
    <message>
        <source>Copy or zoom the chart</source>
        <translation>复制或缩放图表</translation>
    </message>
    <message>
        <source>Copy or zoom. You can also drag across the chart, or hold Ctrl and scroll.</source>
        <translation>复制或缩放。也可以在图表上拖动，或按住 Ctrl 滚动。</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>The study has no burst demand.</source>
        <translation>研究中没有突发需求。</translation>
    </message>
    <message>
        <source>No traffic goes to the cloud and back.</source>
        <translation>没有往返云端的流量。</translation>
    </message>
    <message>
        <source>Share done</source>
        <translation>完成比例</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Half take under %1, 95% under %2 and 99% under %3.</source>
        <translation>半数低于 %1，95% 低于 %2，99% 低于 %3。</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>%1 are within the target of %2.</source>
        <translation>%1 在 %2 的目标之内。</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>To 95%</source>
        <translation>至 95%</translation>
    </message>
    <message>
        <source>To 99%</source>
        <translation>至 99%</translation>
    </message>
    <message>
        <source>no round trips</source>
        <translation>无往返</translation>
    </message>
    <message>
        <source>%1, %2 in time</source>
        <translation>%1，%2 按时</translation>
    </message>
    <message>
        <source>Each bar ends at the 99th percentile. The target is %1.</source>
        <translation>每个条形止于第 99 百分位。目标为 %1。</translation>
    </message>
    <message>
        <source>Round trips in a burst</source>
        <translation>突发中的往返时延</translation>
    </message>
    <message>
        <source>Round trip, queues included</source>
        <translation>往返时延（含排队）</translation>
    </message>
    <message>
        <source>Cloud out of reach</source>
        <translation>云端不可达</translation>
    </message>
    <message>
        <source>Time in a year</source>
        <translation>一年中的时长</translation>
    </message>
    <message>
        <source>Circuits down</source>
        <translation>线路中断</translation>
    </message>
    <message>
        <source>Failing over</source>
        <translation>故障切换中</translation>
    </message>
    <message>
        <source>%1, %2 up</source>
        <translation>%1，可用性 %2</translation>
    </message>
    <message>
        <source>no way to the cloud</source>
        <translation>无上云路径</translation>
    </message>
    <message>
        <source>Break-even</source>
        <translation>盈亏平衡点</translation>
    </message>
    <message>
        <source>Peak of the burst</source>
        <translation>突发峰值</translation>
    </message>
    <message>
        <source>The answer changes</source>
        <translation>答案改变</translation>
    </message>
    <message>
        <source>A line ends where its option misses a requirement.</source>
        <translation>方案不满足某项要求时，其曲线即终止。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>序列</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>The lines of %1 overlap.</source>
        <translation>%1 的曲线相互重叠。</translation>
    </message>
    <message>
        <source>There is no figure for %1.</source>
        <translation>%1 没有数据。</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>%1 (network %2)</source>
        <translation>%1（网络 %2）</translation>
    </message>
    <message>
        <source>%1 est.</source>
        <translation>%1（估）</translation>
    </message>
    <message>
        <source>Capital cost</source>
        <translation>资本支出</translation>
    </message>
    <message>
        <source>Monthly cost</source>
        <translation>月度成本</translation>
    </message>
    <message>
        <source>Paid once</source>
        <translation>一次性支出</translation>
    </message>
    <message>
        <source>Paid each month</source>
        <translation>每月支出</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>All else</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Nothing that is drawn has a price.</source>
        <translation>已绘制的对象都没有价格。</translation>
    </message>
    <message>
        <source>Nothing is paid for by the month.</source>
        <translation>没有按月付费的项目。</translation>
    </message>
    <message>
        <source>Demand from the cloud against capacity</source>
        <translation>云端返回需求与容量对比</translation>
    </message>
    <message>
        <source>Demand against capacity</source>
        <translation>需求与容量对比</translation>
    </message>
    <message>
        <source>Time into the burst</source>
        <translation>突发开始后的时间</translation>
    </message>
    <message>
        <source>From the cloud</source>
        <translation>从云端返回</translation>
    </message>
    <message>
        <source>To the cloud</source>
        <translation>上云</translation>
    </message>
    <message>
        <source>Demand</source>
        <translation>需求</translation>
    </message>
    <message>
        <source>Carried</source>
        <translation>已承载</translation>
    </message>
    <message>
        <source>Usable</source>
        <translation>可用</translation>
    </message>
    <message>
        <source>Fits up to %1</source>
        <translation>不超过 %1 可承载</translation>
    </message>
    <message>
        <source>Each line is the usable rate of an option&apos;s active circuits.</source>
        <translation>每条线表示一个方案的活动线路的可用速率。</translation>
    </message>
    <message>
        <source>Time from the first sample</source>
        <translation>距第一个采样点的时间</translation>
    </message>
    <message>
        <source>Requests a second</source>
        <translation>每秒请求数</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Down: %1.</source>
        <translation>纵向：%1。</translation>
    </message>
    <message>
        <source>A * marks a design with a new error.</source>
        <translation>* 表示该设计有新错误。</translation>
    </message>
    <message>
        <source>%1, with a new error</source>
        <translation>%1，有新错误</translation>
    </message>
    <message>
        <source>With a new error</source>
        <translation>有新错误</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>已选</translation>
    </message>
    <message>
        <source>How often each option is the answer</source>
        <translation>各方案成为答案的频率</translation>
    </message>
    <message>
        <source>Share of the samples</source>
        <translation>样本占比</translation>
    </message>
    <message>
        <source>None qualifies</source>
        <translation>均不合格</translation>
    </message>
    <message>
        <source>None of these values gives this figure.</source>
        <translation>这些值都得不出此指标。</translation>
    </message>
    <message>
        <source>Step time</source>
        <translation>单步耗时</translation>
    </message>
    <message>
        <source>GPUs a storm can reach</source>
        <translation>风暴可波及的 GPU</translation>
    </message>
    <message>
        <source>GPUs the worst failure strands</source>
        <translation>最严重故障导致失联的 GPU</translation>
    </message>
    <message>
        <source>Step time after a failure</source>
        <translation>故障后的单步耗时</translation>
    </message>
    <message>
        <source>Designs by cost</source>
        <translation>各设计按成本分布</translation>
    </message>
    <message>
        <source>Network and circuits, over the term</source>
        <translation>期限内的网络和线路成本</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>被超越</translation>
    </message>
    <message>
        <source>Pareto front</source>
        <translation>帕累托前沿</translation>
    </message>
    <message>
        <source>%1, as drawn</source>
        <translation>%1（当前设计）</translation>
    </message>
    <message>
        <source>No design qualifies. Raise the budget, allow more choices, or ease a requirement.</source>
        <translation>没有设计合格。请提高预算、允许更多选择，或放宽某项要求。</translation>
    </message>
    <message>
        <source>Checkpoints</source>
        <translation>检查点</translation>
    </message>
    <message>
        <source>Server faults</source>
        <translation>服务器故障</translation>
    </message>
    <message>
        <source>Switches and cables</source>
        <translation>交换机和线缆</translation>
    </message>
    <message>
        <source>Halls and shared risks</source>
        <translation>机房和共享风险</translation>
    </message>
    <message>
        <source>Silent corruption</source>
        <translation>静默数据损坏</translation>
    </message>
    <message>
        <source>Early life and burn-in</source>
        <translation>早期失效和老化测试</translation>
    </message>
    <message>
        <source>Waiting for a spare</source>
        <translation>等待备件</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>No job runs</source>
        <translation>没有作业运行</translation>
    </message>
    <message>
        <source>Lost to failures a year</source>
        <translation>每年因故障损失</translation>
    </message>
    <message>
        <source>GPU-hours</source>
        <translation>GPU 小时</translation>
    </message>
    <message>
        <source>No job runs.</source>
        <translation>没有作业运行。</translation>
    </message>
    <message>
        <source>Training between two checkpoints, in minutes</source>
        <translation>两个检查点之间的训练时间（分钟）</translation>
    </message>
    <message>
        <source>How often to checkpoint</source>
        <translation>多久保存一次检查点</translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation>作业 %1</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>最佳：%1</translation>
    </message>
    <message>
        <source>In use: %1</source>
        <translation>当前：%1</translation>
    </message>
    <message>
        <source>Through the year</source>
        <translation>全年走势</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>天</translation>
    </message>
    <message>
        <source>Nothing trains during the burn-in, in the first %1 days.</source>
        <translation>前 %1 天为老化测试期，不进行训练。</translation>
    </message>
    <message>
        <source>With no early-life failures and no wear, all days are alike.</source>
        <translation>没有早期失效和耗损时，每天都一样。</translation>
    </message>
    <message>
        <source>Simulated years, from the best to the worst</source>
        <translation>各模拟年份，从最好到最差</translation>
    </message>
    <message>
        <source>How far one year can stray</source>
        <translation>单个年份可能偏离多远</translation>
    </message>
    <message>
        <source>No year was simulated.</source>
        <translation>未模拟任何年份。</translation>
    </message>
    <message>
        <source>Closed form</source>
        <translation>解析公式</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Queue depth</source>
        <translation>队列深度</translation>
    </message>
    <message>
        <source>No queue forms</source>
        <translation>未形成队列</translation>
    </message>
    <message>
        <source>A sender, on average</source>
        <translation>单个发送端（平均）</translation>
    </message>
    <message>
        <source>The last to finish</source>
        <translation>最后完成者</translation>
    </message>
    <message>
        <source>Received from all</source>
        <translation>总接收</translation>
    </message>
    <message>
        <source>Victim</source>
        <translation>受害流</translation>
    </message>
    <message>
        <source>Marks and pauses</source>
        <translation>标记和暂停</translation>
    </message>
    <message>
        <source>Time paused, worst port</source>
        <translation>暂停时间（最差端口）</translation>
    </message>
    <message>
        <source>Packets marked, worst port</source>
        <translation>标记的报文（最差端口）</translation>
    </message>
    <message>
        <source>Pauses by port</source>
        <translation>各端口的暂停</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Time paused</source>
        <translation>暂停时间</translation>
    </message>
    <message>
        <source>Every port</source>
        <translation>所有端口</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>These are the first %1 of %2 ports to be paused.</source>
        <translation>这是 %2 个被暂停端口中最早的 %1 个。</translation>
    </message>
    <message>
        <source>Inference&apos;s ETS share</source>
        <translation>推理的 ETS 份额</translation>
    </message>
    <message>
        <source>Buffer depth</source>
        <translation>缓存深度</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Inference&apos;s tail latency</source>
        <translation>推理的尾时延</translation>
    </message>
    <message>
        <source>99th percentile</source>
        <translation>第 99 百分位</translation>
    </message>
    <message>
        <source>Each row scales the buffers and their thresholds, and gives XOFF. The design as drawn is framed.</source>
        <translation>每行按比例缩放缓存及其阈值，并给出 XOFF。当前设计以方框标出。</translation>
    </message>
    <message>
        <source>What it costs training</source>
        <translation>训练付出的代价</translation>
    </message>
    <message>
        <source>Slowest burst</source>
        <translation>最慢的突发</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>Message size</source>
        <translation>消息大小</translation>
    </message>
    <message>
        <source>Bus bandwidth</source>
        <translation>总线带宽</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Calibrated</source>
        <translation>已校准</translation>
    </message>
    <message>
        <source>A job cannot run</source>
        <translation>有作业无法运行</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>组成</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>支出</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>All is well</source>
        <translation>一切正常</translation>
    </message>
    <message>
        <source>A server down</source>
        <translation>一台服务器故障</translation>
    </message>
    <message>
        <source>A leaf down</source>
        <translation>一台 Leaf 故障</translation>
    </message>
    <message>
        <source>A hall down</source>
        <translation>一个机房故障</translation>
    </message>
    <message>
        <source>All data lost, down %1</source>
        <translation>数据全部丢失，停机 %1</translation>
    </message>
    <message>
        <source>RPO %1, RTO %2</source>
        <translation>RPO %1，RTO %2</translation>
    </message>
    <message>
        <source>Total cost, estimated</source>
        <translation>总成本（估算）</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>There is nothing to add up yet.</source>
        <translation>尚无可累计的内容。</translation>
    </message>
    <message>
        <source>Payback, estimated</source>
        <translation>回收期（估算）</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>月数</translation>
    </message>
    <message>
        <source>A payback needs two options that do the same work.</source>
        <translation>计算回收期需要两个完成相同工作的方案。</translation>
    </message>
    <message>
        <source>Extra cost so far</source>
        <translation>累计额外成本</translation>
    </message>
    <message>
        <source>Losing the site</source>
        <translation>站点损毁</translation>
    </message>
    <message>
        <source>Time that is lost</source>
        <translation>损失的时间</translation>
    </message>
    <message>
        <source>Data not yet copied</source>
        <translation>尚未复制的数据</translation>
    </message>
    <message>
        <source>Taking over</source>
        <translation>接管</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Enter the data to protect, on the study&apos;s Resilience page.</source>
        <translation>请在研究的“韧性”页输入要保护的数据。</translation>
    </message>
    <message>
        <source>Inference peak that still fits</source>
        <translation>仍可承载的推理峰值</translation>
    </message>
    <message>
        <source>Of the peak</source>
        <translation>占峰值比例</translation>
    </message>
    <message>
        <source>Enter the GPUs that inference needs at its peak, on the study&apos;s Resilience page.</source>
        <translation>请在研究的“韧性”页输入推理在峰值时所需的 GPU 数。</translation>
    </message>
    <message>
        <source>Rows %1–%2 of %3</source>
        <translation>第 %1–%2 行，共 %3 行</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>自 %1 起</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>no figure</source>
        <translation>无数据</translation>
    </message>
    <message>
        <source>%1: up to %2</source>
        <translation>%1：最高 %2</translation>
    </message>
    <message>
        <source>There are no servers for a pause storm to start from.</source>
        <translation>没有可引发暂停帧风暴的服务器。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Failure cases, worst first</source>
        <translation>故障场景，按严重程度排列</translation>
    </message>
    <message>
        <source>Extra communication time</source>
        <translation>额外通信时间</translation>
    </message>
    <message>
        <source>What fails</source>
        <translation>故障对象</translation>
    </message>
    <message>
        <source>%1 stop, %2 slow (up to %3)</source>
        <translation>%1 个致停，%2 个致慢（最多 %3）</translation>
    </message>
    <message>
        <source>%1 stop, none slow</source>
        <translation>%1 个致停，无致慢</translation>
    </message>
    <message>
        <source>Stops job %1</source>
        <translation>使作业 %1 停止</translation>
    </message>
    <message>
        <source>Stops a job</source>
        <translation>使作业停止</translation>
    </message>
    <message>
        <source>Stops %1 jobs</source>
        <translation>使 %1 个作业停止</translation>
    </message>
    <message>
        <source>%1 as long</source>
        <translation>耗时 %1</translation>
    </message>
    <message>
        <source>%1 of the burst served</source>
        <translation>突发承接 %1</translation>
    </message>
    <message>
        <source>Jobs go on</source>
        <translation>作业继续</translation>
    </message>
    <message>
        <source>No slowdown</source>
        <translation>无减速</translation>
    </message>
    <message>
        <source>No job to slow</source>
        <translation>没有可拖慢的作业</translation>
    </message>
    <message>
        <source>GPUs that a pause storm reaches</source>
        <translation>暂停帧风暴波及的 GPU</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU 数</translation>
    </message>
    <message>
        <source>No servers</source>
        <translation>没有服务器</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>影响</translation>
    </message>
    <message>
        <source>Can be paused</source>
        <translation>可被暂停</translation>
    </message>
    <message>
        <source>Stall with their job</source>
        <translation>随其作业停滞</translation>
    </message>
    <message>
        <source>Stall as bystanders</source>
        <translation>受牵连而停滞</translation>
    </message>
    <message>
        <source>%1; %2 stall for %3</source>
        <translation>%1；%2 个停滞 %3</translation>
    </message>
    <message>
        <source>%1; %2 stall until someone acts</source>
        <translation>%1；%2 个停滞，直到有人处理</translation>
    </message>
    <message>
        <source>How a pause storm spreads</source>
        <translation>暂停帧风暴如何扩散</translation>
    </message>
    <message>
        <source>Time since the storm began</source>
        <translation>风暴开始后的时间</translation>
    </message>
    <message>
        <source>GPUs paused</source>
        <translation>被暂停的 GPU</translation>
    </message>
    <message>
        <source>What one failure does</source>
        <translation>单点故障的后果</translation>
    </message>
    <message>
        <source>Switches, cables and circuits</source>
        <translation>交换机、线缆和线路</translation>
    </message>
    <message>
        <source>There are no switches, cables or circuits to fail.</source>
        <translation>没有可发生故障的交换机、线缆或线路。</translation>
    </message>
    <message>
        <source>Slows a job</source>
        <translation>拖慢作业</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>均无</translation>
    </message>
    <message>
        <source>While the server stays stuck</source>
        <translation>服务器持续卡死期间</translation>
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
        <translation>尚未察觉</translation>
    </message>
    <message>
        <source>Rerouting</source>
        <translation>重路由</translation>
    </message>
    <message>
        <source>Electing a reserve</source>
        <translation>选举备用项</translation>
    </message>
    <message>
        <source>Waiting for the NIC&apos;s retry</source>
        <translation>等待网卡重试</translation>
    </message>
    <message>
        <source>Retrying in vain</source>
        <translation>重试无果</translation>
    </message>
    <message>
        <source>Noticed on IPv4, not on IPv6</source>
        <translation>IPv4 已察觉，IPv6 未察觉</translation>
    </message>
    <message>
        <source>Noticed on IPv6, not on IPv4</source>
        <translation>IPv6 已察觉，IPv4 未察觉</translation>
    </message>
    <message>
        <source>Survives, and loses %1</source>
        <translation>得以继续，损失 %1</translation>
    </message>
    <message>
        <source>Lasts %1; the job stops at %2</source>
        <translation>持续 %1；作业在 %2 时停止</translation>
    </message>
    <message>
        <source>Stops after %1</source>
        <translation>%1 后停止</translation>
    </message>
    <message>
        <source>Recovery from one failure</source>
        <translation>单点故障的恢复</translation>
    </message>
    <message>
        <source>Time since the failure</source>
        <translation>故障后的时间</translation>
    </message>
    <message>
        <source>Job&apos;s rate</source>
        <translation>作业速率</translation>
    </message>
    <message>
        <source>No job loses a packet, so there is nothing to recover from.</source>
        <translation>没有作业丢包，因此无需恢复。</translation>
    </message>
    <message>
        <source>Failure: %1</source>
        <translation>故障：%1</translation>
    </message>
    <message>
        <source>Job %1 survives, and loses %2.</source>
        <translation>作业 %1 得以继续，损失 %2。</translation>
    </message>
    <message>
        <source>Job %1 stops after %2, when its NICs give up.</source>
        <translation>作业 %1 在 %2 后因网卡放弃重试而停止。</translation>
    </message>
    <message>
        <source>Slowest recovery from one failure</source>
        <translation>单点故障中最慢的恢复</translation>
    </message>
    <message>
        <source>No packet is lost</source>
        <translation>没有丢包</translation>
    </message>
    <message>
        <source>No job loses a packet when one part fails.</source>
        <translation>单个部件故障时，没有作业会丢包。</translation>
    </message>
    <message>
        <source>Flips at %1 and %2</source>
        <translation>在 %1 和 %2 处反转</translation>
    </message>
    <message>
        <source>Flips at %1</source>
        <translation>在 %1 处反转</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>What moves the answer</source>
        <translation>哪些因素影响答案</translation>
    </message>
    <message>
        <source>This question reads no figure.</source>
        <translation>此问题未使用任何指标。</translation>
    </message>
    <message>
        <source>Assumption</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>At its lowest</source>
        <translation>取最小值时</translation>
    </message>
    <message>
        <source>At its highest</source>
        <translation>取最大值时</translation>
    </message>
    <message>
        <source>With the assumed values, %1 has no such figure.</source>
        <translation>按假设值，%1 没有该指标。</translation>
    </message>
    <message>
        <source>As assumed: %1</source>
        <translation>按假设值：%1</translation>
    </message>
    <message>
        <source>No range moves this figure or changes the answer.</source>
        <translation>没有任何范围会影响此指标或改变答案。</translation>
    </message>
    <message>
        <source>The figure cannot be computed at an end of these ranges: %1.</source>
        <translation>在以下范围的某一端无法计算该指标：%1。</translation>
    </message>
    <message>
        <source>The study has no job to time.</source>
        <translation>研究中没有可计算耗时的作业。</translation>
    </message>
    <message>
        <source>%1 cannot run in any of these options.</source>
        <translation>%1 在这些方案中均无法运行。</translation>
    </message>
    <message>
        <source>%1 (calibrated)</source>
        <translation>%1（已校准）</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>Ideal communication</source>
        <translation>理想通信</translation>
    </message>
    <message>
        <source>Part of the step</source>
        <translation>单步的组成</translation>
    </message>
    <message>
        <source>The job has no compute time and nothing to exchange.</source>
        <translation>该作业既没有计算时间，也没有要交换的数据。</translation>
    </message>
    <message>
        <source>Bandwidth by message size</source>
        <translation>各消息大小的带宽</translation>
    </message>
    <message>
        <source>Step time by cause</source>
        <translation>单步耗时按原因分解</translation>
    </message>
    <message>
        <source>Time in each step</source>
        <translation>每步中的时间</translation>
    </message>
    <message>
        <source>Cannot run</source>
        <translation>无法运行</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>原为 %1</translation>
    </message>
    <message>
        <source>better</source>
        <translation>更好</translation>
    </message>
    <message>
        <source>worse</source>
        <translation>更差</translation>
    </message>
    <message>
        <source>Time lost</source>
        <translation>损失的时间</translation>
    </message>
    <message numerus="yes">
        <source>%1 qualifies at no size.</source>
        <comment>%1 qualify at no size.</comment>
        <translation>
            <numerusform>%1 在任何规模下都不合格。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n value has no figure, and is left out.</source>
        <comment>%n values have no figure, and are left out.</comment>
        <translation>
            <numerusform>%n 个值没有结果，未予显示。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n simulated year</source>
        <comment>%n simulated years</comment>
        <translation>
            <numerusform>%n 个模拟年份</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Over %n month</source>
        <comment>Over %n months</comment>
        <translation>
            <numerusform>%n 个月内</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ui/report</name>
    <message>
        <source>cannot be written: the PDF could not be started.</source>
        <translation>无法写入：无法开始生成 PDF。</translation>
    </message>
</context>
<context>
    <name>ui/shell</name>
    <message>
        <source>Palette panel</source>
        <translation>组件面板</translation>
    </message>
    <message>
        <source>Inspector panel</source>
        <translation>属性面板</translation>
    </message>
    <message>
        <source>Answers panel</source>
        <translation>答案面板</translation>
    </message>
    <message>
        <source>Go to the next panel</source>
        <translation>转到下一个面板</translation>
    </message>
    <message>
        <source>Go to the inspector</source>
        <translation>转到属性面板</translation>
    </message>
    <message>
        <source>Reset the panels</source>
        <translation>重置面板</translation>
    </message>
    <message>
        <source>Export the report</source>
        <translation>导出报告</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>正在写入 %1…</translation>
    </message>
    <message>
        <source>Export the drawing</source>
        <translation>导出拓扑图</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 图形</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG 图像</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>nothing is called &quot;%1&quot; any longer.</source>
        <translation>已没有名为“%1”的对象。</translation>
    </message>
    <message>
        <source>Export the bill of materials</source>
        <translation>导出物料清单</translation>
    </message>
    <message>
        <source>Bill of materials</source>
        <translation>物料清单</translation>
    </message>
    <message>
        <source>Export the comparison</source>
        <translation>导出对比</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Excel 工作簿</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV 表格</translation>
    </message>
    <message>
        <source>%1 will be written as soon as every answer is up to date.</source>
        <translation>所有答案更新完毕后即写入 %1。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>未导出任何内容</translation>
    </message>
    <message>
        <source>The analysis did not finish, so some figures are out of date.</source>
        <translation>分析未完成，因此部分指标已过时。</translation>
    </message>
    <message>
        <source>%1 was not exported</source>
        <translation>未导出 %1</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>已导出 %1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Exported %1. %2</source>
        <translation>已导出 %1。%2</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>导出已取消。</translation>
    </message>
    <message>
        <source>exists, and one of the sheets would replace it. Choose another name.</source>
        <translation>已存在，且会被其中一个工作表替换。请选择其他名称。</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Flow case of a job</source>
        <translation>作业的流算例</translation>
    </message>
    <message>
        <source>The job to export:</source>
        <translation>要导出的作业：</translation>
    </message>
    <message>
        <source>Export: %1</source>
        <translation>导出：%1</translation>
    </message>
    <message>
        <source>is the study itself.</source>
        <translation>是研究文件本身。</translation>
    </message>
    <message>
        <source>Undo my choices</source>
        <translation>撤销我的选择</translation>
    </message>
    <message>
        <source>Find devices by name</source>
        <translation>按名称查找设备</translation>
    </message>
    <message>
        <source>Role of the selected devices</source>
        <translation>所选设备的角色</translation>
    </message>
    <message>
        <source>Change the role…</source>
        <translation>更改角色…</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Select devices in the list first.</source>
        <translation>请先在列表中选择设备。</translation>
    </message>
    <message>
        <source>What was guessed and skipped</source>
        <translation>推测和跳过的内容</translation>
    </message>
    <message>
        <source>What became of each row</source>
        <translation>各行的处理结果</translation>
    </message>
    <message>
        <source>Import as a new study</source>
        <translation>导入为新研究</translation>
    </message>
    <message>
        <source>Add to this study as an option</source>
        <translation>作为方案添加到此研究</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>推测</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Choose the columns that name the device at each end of a cable.</source>
        <translation>请选择线缆两端设备所在的列。</translation>
    </message>
    <message>
        <source>This cannot be imported as it is</source>
        <translation>无法按现状导入</translation>
    </message>
    <message>
        <source>They fold into %1 and %2.</source>
        <translation>它们归并为 %1和 %2。</translation>
    </message>
    <message>
        <source>Every cable follows a pattern.</source>
        <translation>每根线缆都符合某种连接方式。</translation>
    </message>
    <message>
        <source>Nothing was guessed, and nothing was skipped.</source>
        <translation>没有任何推测或跳过的内容。</translation>
    </message>
    <message>
        <source>Faults (%1) and guesses</source>
        <translation>故障（%1）与推测</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Skipped cables (%1)</source>
        <translation>已跳过的线缆（%1）</translation>
    </message>
    <message>
        <source>Skipped rows (%1)</source>
        <translation>已跳过的行（%1）</translation>
    </message>
    <message>
        <source>Import as a new study anyway</source>
        <translation>仍导入为新研究</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>All that list cables</source>
        <translation>所有列出线缆的工作表</translation>
    </message>
    <message>
        <source>Those that are ticked</source>
        <translation>已勾选的工作表</translation>
    </message>
    <message>
        <source>Where the file is silent</source>
        <translation>文件未说明时</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>推测</translation>
    </message>
    <message>
        <source>GPUs in each</source>
        <translation>每台 GPU 数</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>交换机</translation>
    </message>
    <message>
        <source>Cable rate</source>
        <translation>线缆速率</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>传输协议</translation>
    </message>
    <message>
        <source>Oversubscription</source>
        <translation>收敛比</translation>
    </message>
    <message>
        <source>%1:1</source>
        <translation>%1:1</translation>
    </message>
    <message>
        <source>Servers per leaf</source>
        <translation>每台 Leaf 的服务器数</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Keep management and storage networks</source>
        <translation>保留管理网和存储网</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>One end</source>
        <translation>本端</translation>
    </message>
    <message>
        <source>Other end</source>
        <translation>对端</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>型号/模型</translation>
    </message>
    <message>
        <source>Hall</source>
        <translation>机房</translation>
    </message>
    <message>
        <source>Rack</source>
        <translation>机柜</translation>
    </message>
    <message>
        <source>Automatic: %1</source>
        <translation>自动：%1</translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation>第 %1 列：%2</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>例如：%1</translation>
    </message>
    <message>
        <source>The analysis did not finish: %1</source>
        <translation>分析未完成：%1</translation>
    </message>
    <message>
        <source>Added the option %1.</source>
        <translation>已添加方案 %1。</translation>
    </message>
    <message>
        <source>Press Esc to leave full screen.</source>
        <translation>按 Esc 退出全屏。</translation>
    </message>
    <message>
        <source>Size a fabric</source>
        <translation>规划网络</translation>
    </message>
    <message>
        <source>These are counters. Open the study of their site first, and drop them on its drawing.</source>
        <translation>这些是计数器。请先打开其所属站点的研究，再将它们拖放到拓扑图上。</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Design</source>
        <translation>设计(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>分析(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;New study</source>
        <translation>新建研究(&amp;N)</translation>
    </message>
    <message>
        <source>New &amp;window</source>
        <translation>新建窗口(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Import a topology…</source>
        <translation>导入拓扑(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Export &amp;PDF…</source>
        <translation>导出 PDF(&amp;P)…</translation>
    </message>
    <message>
        <source>Export &amp;drawing as SVG or PNG…</source>
        <translation>将拓扑图导出为 SVG 或 PNG(&amp;D)…</translation>
    </message>
    <message>
        <source>Export bill of &amp;materials as XLSX or CSV…</source>
        <translation>将物料清单导出为 XLSX 或 CSV(&amp;M)…</translation>
    </message>
    <message>
        <source>Export compar&amp;ison as XLSX or CSV…</source>
        <translation>将对比导出为 XLSX 或 CSV(&amp;I)…</translation>
    </message>
    <message>
        <source>Export for other &amp;tools</source>
        <translation>导出供其他工具使用(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Close study</source>
        <translation>关闭研究(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>撤销(&amp;U)：%1</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>重做(&amp;R)：%1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Command &amp;palette…</source>
        <translation>命令面板(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>对比(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Report</source>
        <translation>报告(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Lab</source>
        <translation>实验室(&amp;L)</translation>
    </message>
    <message>
        <source>E&amp;xplore</source>
        <translation>探索(&amp;X)</translation>
    </message>
    <message>
        <source>Compare in &amp;full screen</source>
        <translation>全屏对比(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>面板(&amp;P)</translation>
    </message>
    <message>
        <source>Dark &amp;theme</source>
        <translation>深色主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Size a fabric…</source>
        <translation>规划网络(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Jobs…</source>
        <translation>作业(&amp;J)…</translation>
    </message>
    <message>
        <source>Edit the jobs, the cloud burst, the questions and the hardware</source>
        <translation>编辑作业、云突发、问题和硬件</translation>
    </message>
    <message>
        <source>Cloud &amp;burst…</source>
        <translation>云突发(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Reliability…</source>
        <translation>可靠性(&amp;R)…</translation>
    </message>
    <message>
        <source>Re&amp;silience…</source>
        <translation>韧性(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Economics…</source>
        <translation>经济性(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Questions…</source>
        <translation>问题(&amp;Q)…</translation>
    </message>
    <message>
        <source>R&amp;anges…</source>
        <translation>范围(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Hardware catalog…</source>
        <translation>硬件产品目录(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Title and notes…</source>
        <translation>标题和备注(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>教程(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>键盘快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Fabricast</source>
        <translation>关于 Fabricast(&amp;A)</translation>
    </message>
    <message>
        <source>Menus</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>研究</translation>
    </message>
    <message>
        <source>Export PDF</source>
        <translation>导出 PDF</translation>
    </message>
    <message>
        <source>In this option</source>
        <translation>此方案中</translation>
    </message>
    <message>
        <source>In the study</source>
        <translation>研究中</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Name of the option</source>
        <translation>方案名称</translation>
    </message>
    <message>
        <source>Duplicate this option</source>
        <translation>创建此方案的副本</translation>
    </message>
    <message>
        <source>Try a change in a copy of this option</source>
        <translation>在此方案的副本中尝试变更</translation>
    </message>
    <message>
        <source>All options</source>
        <translation>所有方案</translation>
    </message>
    <message>
        <source>Duplicate option</source>
        <translation>创建方案副本</translation>
    </message>
    <message>
        <source>Rename option</source>
        <translation>重命名方案</translation>
    </message>
    <message>
        <source>Make option the baseline</source>
        <translation>将方案设为基线</translation>
    </message>
    <message>
        <source>Delete option</source>
        <translation>删除方案</translation>
    </message>
    <message>
        <source>Next option</source>
        <translation>下一个方案</translation>
    </message>
    <message>
        <source>Previous option</source>
        <translation>上一个方案</translation>
    </message>
    <message>
        <source>%1, the baseline</source>
        <translation>%1，基线</translation>
    </message>
    <message>
        <source>Option %1</source>
        <translation>方案 %1</translation>
    </message>
    <message>
        <source>Delete option %1</source>
        <translation>删除方案 %1</translation>
    </message>
    <message>
        <source>Autosave is not working. %1</source>
        <translation>自动保存无法工作。%1</translation>
    </message>
    <message>
        <source>Save now</source>
        <translation>立即保存</translation>
    </message>
    <message>
        <source>Another window or program has changed %1.</source>
        <translation>另一个窗口或程序已更改 %1。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>%1 has been moved or deleted.</source>
        <translation>%1 已被移动或删除。</translation>
    </message>
    <message>
        <source>%1 cannot be opened</source>
        <translation>无法打开 %1</translation>
    </message>
    <message>
        <source>%1 is brought up to date for this release.</source>
        <translation>%1 已更新以适应此版本。</translation>
    </message>
    <message>
        <source>Show what changed</source>
        <translation>显示更改内容</translation>
    </message>
    <message>
        <source>What changed on opening</source>
        <translation>打开时更改的内容</translation>
    </message>
    <message>
        <source>%1 is read-only. You can edit it, and save under another name.</source>
        <translation>%1 为只读。您可以编辑它，并以其他名称保存。</translation>
    </message>
    <message>
        <source>%1 is open in another window too. Neither saves over the other&apos;s changes without asking.</source>
        <translation>%1 也在另一个窗口中打开。任何一方都不会未经询问就覆盖对方的更改。</translation>
    </message>
    <message>
        <source>Save the study</source>
        <translation>保存研究</translation>
    </message>
    <message>
        <source>Fabricast study</source>
        <translation>Fabricast 研究</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>The study was not saved, and is still open</source>
        <translation>研究未保存，仍处于打开状态</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>是否保存对“%1”的更改？</translation>
    </message>
    <message>
        <source>Changes that you discard cannot be brought back.</source>
        <translation>放弃的更改无法找回。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Fabricast stopped while “%1” had unsaved changes. They were last kept at %2.</source>
        <translation>Fabricast 停止时，“%1”有未保存的更改。这些更改最后一次留存于 %2。</translation>
    </message>
    <message>
        <source>%1 stays as it is until you save.</source>
        <translation>在您保存之前，%1 保持不变。</translation>
    </message>
    <message>
        <source>Fabricast stopped with unsaved changes, and their copy cannot be read. %1</source>
        <translation>Fabricast 停止时有未保存的更改，且其副本无法读取。%1</translation>
    </message>
    <message>
        <source>Recover unsaved work?</source>
        <translation>是否恢复未保存的工作？</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Ask me next time</source>
        <translation>下次再问</translation>
    </message>
    <message>
        <source>The work cannot be recovered</source>
        <translation>无法恢复这些工作</translation>
    </message>
    <message>
        <source>%1 cannot be imported</source>
        <translation>无法导入 %1</translation>
    </message>
    <message>
        <source>Import a topology</source>
        <translation>导入拓扑</translation>
    </message>
    <message>
        <source>That could not be finished</source>
        <translation>无法完成该操作</translation>
    </message>
    <message>
        <source>Size a fabric…</source>
        <translation>规划网络…</translation>
    </message>
    <message>
        <source>Blank study</source>
        <translation>空白研究</translation>
    </message>
    <message>
        <source>Open a study…</source>
        <translation>打开研究…</translation>
    </message>
    <message>
        <source>Import a topology…</source>
        <translation>导入拓扑…</translation>
    </message>
    <message>
        <source>From a cable list, ibnetdiscover, LLDP, NetBox, Slurm and other tools.</source>
        <translation>来自线缆列表、ibnetdiscover、LLDP、NetBox、Slurm 及其他工具。</translation>
    </message>
    <message>
        <source>Draw a GPU cluster&apos;s network, and see what it does to training time, pause storms, failures and cloud bursts before you build it.</source>
        <translation>绘制 GPU 集群的网络，在建设之前就看清它对训练时间、暂停帧风暴、故障和云突发的影响。</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近使用</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Finished studies, with options to compare and a report to export.</source>
        <translation>已完成的研究，含可对比的方案和可导出的报告。</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>One hall, ready wired. Add more halls from the palette.</source>
        <translation>一个已布好线的机房。可从组件面板添加更多机房。</translation>
    </message>
    <message>
        <source>Studies that you open or save appear here. You can also drop a file on the window.</source>
        <translation>您打开或保存的研究会显示在此处。也可以将文件拖放到窗口上。</translation>
    </message>
    <message>
        <source>Draw this fabric</source>
        <translation>绘制此网络</translation>
    </message>
    <message>
        <source> for each top switch</source>
        <translation> 根/每台顶层交换机</translation>
    </message>
    <message>
        <source>Two: leaf and spine</source>
        <translation>两层：Leaf 和 Spine</translation>
    </message>
    <message>
        <source>Three: leaf, spine and core</source>
        <translation>三层：Leaf、Spine 和核心</translation>
    </message>
    <message>
        <source>None (1:1)</source>
        <translation>无收敛（1:1）</translation>
    </message>
    <message>
        <source>At most %1:1</source>
        <translation>不超过 %1:1</translation>
    </message>
    <message>
        <source>How many GPUs do you need?</source>
        <translation>您需要多少个 GPU？</translation>
    </message>
    <message>
        <source>All of this can be changed on the canvas afterwards.</source>
        <translation>所有这些之后都可以在画布上更改。</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU 数</translation>
    </message>
    <message>
        <source>In all. It is rounded up so that each hall has the same servers.</source>
        <translation>总数。将向上取整，使每个机房的服务器相同。</translation>
    </message>
    <message>
        <source>Each of its NICs gets one cable.</source>
        <translation>其每块网卡接一根线缆。</translation>
    </message>
    <message>
        <source>Every tier uses this model.</source>
        <translation>每一层都使用此型号。</translation>
    </message>
    <message>
        <source>Choose the one that the switch model carries.</source>
        <translation>请选择该交换机型号支持的协议。</translation>
    </message>
    <message>
        <source>Server wiring</source>
        <translation>服务器布线</translation>
    </message>
    <message>
        <source>Rails put the same NIC of many servers on one leaf. Top-of-rack puts all of a server&apos;s NICs on one.</source>
        <translation>轨道式将多台服务器的同位网卡接到同一台 Leaf。柜顶式将一台服务器的所有网卡接到同一台 Leaf。</translation>
    </message>
    <message>
        <source>Tiers</source>
        <translation>层数</translation>
    </message>
    <message>
        <source>Automatic takes two tiers wherever the spines have ports enough.</source>
        <translation>只要 Spine 的端口足够，“自动”就采用两层。</translation>
    </message>
    <message>
        <source>A leaf&apos;s capacity down to the servers, against its capacity up to the spines.</source>
        <translation>Leaf 连向服务器的下行容量与连向 Spine 的上行容量之比。</translation>
    </message>
    <message>
        <source>Halls</source>
        <translation>机房数</translation>
    </message>
    <message>
        <source>The servers are shared evenly among them.</source>
        <translation>服务器在各机房间平均分配。</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>The length of the fibre between any two halls.</source>
        <translation>任意两个机房之间的光纤长度。</translation>
    </message>
    <message>
        <source>Cables between halls</source>
        <translation>机房间线缆</translation>
    </message>
    <message>
        <source>Each switch of the top tier has this many cables to its twin in each other hall.</source>
        <translation>每台顶层交换机与其他每个机房中的对应交换机之间有这么多根线缆。</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>The fullest leaf is oversubscribed %1:1.</source>
        <translation>最满的 Leaf 收敛比为 %1:1。</translation>
    </message>
    <message>
        <source>No leaf is oversubscribed.</source>
        <translation>所有 Leaf 均无收敛。</translation>
    </message>
    <message>
        <source>Each pair of halls is joined by %1, routed: %2 in each direction.</source>
        <translation>每两个机房之间以 %1相连，三层路由：每个方向 %2。</translation>
    </message>
    <message>
        <source>This cannot be built</source>
        <translation>无法建设</translation>
    </message>
    <message>
        <source>%1, continued</source>
        <translation>%1（续）</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>The baseline: changes are shown against this option.</source>
        <translation>基线：各项变化均相对此方案显示。</translation>
    </message>
    <message>
        <source>Based on %1, and follows its edits wherever the two agree.</source>
        <translation>基于 %1，两者一致之处会随其编辑而变化。</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>give a whole number from 1 to %1.</source>
        <translation>请输入 1 至 %1 之间的整数。</translation>
    </message>
    <message>
        <source>needs a value.</source>
        <translation>需要一个值。</translation>
    </message>
    <message>
        <source>No command, option or part of the design has that name.</source>
        <translation>没有该名称的命令、方案或设计对象。</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Type a command, an option or a part of the design</source>
        <translation>输入命令、方案或设计对象</translation>
    </message>
    <message>
        <source>Matching commands</source>
        <translation>匹配的命令</translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation>放弃更改</translation>
    </message>
    <message>
        <source>Save under another name to keep both versions. Replacing the file loses the changes that were made elsewhere.</source>
        <translation>以其他名称保存可保留两个版本。替换该文件会丢失在别处所做的更改。</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Open a study</source>
        <translation>打开研究</translation>
    </message>
    <message>
        <source>Studies</source>
        <translation>研究</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Topologies</source>
        <translation>拓扑</translation>
    </message>
    <message>
        <source>Fabricast %1</source>
        <translation>Fabricast %1</translation>
    </message>
    <message>
        <source>A what-if studio for GPU cluster networks.

Fabricast is free software under the GNU General Public License, version 3 or later (GPL-3.0-or-later), and comes with no warranty. The licence is in the file LICENSE, and at gnu.org/licenses.

It is built on Qt %1, Qt Charts, QCustomPlot, SQLite, Boost.Graph and nlohmann/json.</source>
        <translation>面向 GPU 集群网络的假设分析工作室。

Fabricast 是自由软件，依据 GNU 通用公共许可证第 3 版或更高版本（GPL-3.0-or-later）发布，不提供任何担保。许可证见 LICENSE 文件及 gnu.org/licenses。

它基于 Qt %1、Qt Charts、QCustomPlot、SQLite、Boost.Graph 和 nlohmann/json 构建。</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>语言(&amp;G)</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1（模型翻译）</translation>
    </message>
    <message>
        <source>The language changes when you next start Fabricast.</source>
        <translation>语言将在下次启动 Fabricast 时更改。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message numerus="yes">
        <source>%n group</source>
        <comment>%n groups</comment>
        <translation>
            <numerusform>%n 个设备组</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n bundle</source>
        <comment>%n bundles</comment>
        <translation>
            <numerusform>%n 个线缆束</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cable follows no pattern, and is listed as it is.</source>
        <comment>%n cables are in bundles that follow no pattern, and are listed as they are.</comment>
        <translation>
            <numerusform>%n 根线缆所在的线缆束不符合任何连接方式，已按原样列出。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>line %1</source>
        <comment>lines %1</comment>
        <translation>
            <numerusform>第 %1 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is %n more of this kind.</source>
        <comment>There are %n more of this kind.</comment>
        <translation>
            <numerusform>还有 %n 项同类情况。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n GPU</source>
        <comment>%n GPUs</comment>
        <translation>
            <numerusform>%n 个 GPU</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hall</source>
        <comment>%n halls</comment>
        <translation>
            <numerusform>%n 个机房</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n server</source>
        <comment>%n servers</comment>
        <translation>
            <numerusform>%n 台服务器</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n leaf</source>
        <comment>%n leaves</comment>
        <translation>
            <numerusform>%n 台 Leaf</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n spine</source>
        <comment>%n spines</comment>
        <translation>
            <numerusform>%n 台 Spine</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n core switch</source>
        <comment>%n core switches</comment>
        <translation>
            <numerusform>%n 台核心交换机</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cable</source>
        <comment>%n cables</comment>
        <translation>
            <numerusform>%n 根线缆</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n option</source>
        <comment>%n options</comment>
        <translation>
            <numerusform>%n 个方案</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n question</source>
        <comment>%n questions</comment>
        <translation>
            <numerusform>%n 个问题</numerusform>
        </translation>
    </message>
</context>
</TS>
