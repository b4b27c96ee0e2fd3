<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en_GB">
<context>
    <name>core/analysis</name>
    <message>
        <source>option %1 has nothing of that name.</source>
        <translation>Variante %1 enthält nichts mit diesem Namen.</translation>
    </message>
    <message>
        <source>there is no such device: the group counts from 0 to %1.</source>
        <translation>dieses Gerät gibt es nicht: Die Gruppe zählt von 0 bis %1.</translation>
    </message>
    <message>
        <source>option %1 has nothing of that name. %2</source>
        <translation>Variante %1 enthält nichts mit diesem Namen. %2</translation>
    </message>
</context>
<context>
    <name>core/base</name>
    <message>
        <source>needs a value.</source>
        <translation>braucht einen Wert.</translation>
    </message>
    <message>
        <source>has %1 samples, and the limit is %2.</source>
        <translation>hat %1 Intervalle, und die Grenze ist %2.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>on</source>
        <translation>ein</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>%1, peak %2</source>
        <translation>%1, Spitze %2</translation>
    </message>
    <message>
        <source>US dollar</source>
        <translation>US-Dollar</translation>
    </message>
    <message>
        <source>Euro</source>
        <translation>Euro</translation>
    </message>
    <message>
        <source>Pound sterling</source>
        <translation>Pfund Sterling</translation>
    </message>
    <message>
        <source>Japanese yen</source>
        <translation>Japanischer Yen</translation>
    </message>
    <message>
        <source>Chinese yuan</source>
        <translation>Chinesischer Yuan</translation>
    </message>
    <message>
        <source>UAE dirham</source>
        <translation>VAE-Dirham</translation>
    </message>
    <message>
        <source>Australian dollar</source>
        <translation>Australischer Dollar</translation>
    </message>
    <message>
        <source>Brazilian real</source>
        <translation>Brasilianischer Real</translation>
    </message>
    <message>
        <source>Canadian dollar</source>
        <translation>Kanadischer Dollar</translation>
    </message>
    <message>
        <source>Swiss franc</source>
        <translation>Schweizer Franken</translation>
    </message>
    <message>
        <source>Danish krone</source>
        <translation>Dänische Krone</translation>
    </message>
    <message>
        <source>Hong Kong dollar</source>
        <translation>Hongkong-Dollar</translation>
    </message>
    <message>
        <source>Israeli shekel</source>
        <translation>Israelischer Schekel</translation>
    </message>
    <message>
        <source>Indian rupee</source>
        <translation>Indische Rupie</translation>
    </message>
    <message>
        <source>South Korean won</source>
        <translation>Südkoreanischer Won</translation>
    </message>
    <message>
        <source>Norwegian krone</source>
        <translation>Norwegische Krone</translation>
    </message>
    <message>
        <source>New Zealand dollar</source>
        <translation>Neuseeland-Dollar</translation>
    </message>
    <message>
        <source>Polish złoty</source>
        <translation>Polnischer Złoty</translation>
    </message>
    <message>
        <source>Saudi riyal</source>
        <translation>Saudi-Riyal</translation>
    </message>
    <message>
        <source>Swedish krona</source>
        <translation>Schwedische Krone</translation>
    </message>
    <message>
        <source>Singapore dollar</source>
        <translation>Singapur-Dollar</translation>
    </message>
    <message>
        <source>New Taiwan dollar</source>
        <translation>Neuer Taiwan-Dollar</translation>
    </message>
    <message>
        <source>South African rand</source>
        <translation>Südafrikanischer Rand</translation>
    </message>
    <message>
        <source>there is not enough memory. Close other programs, or use a machine with more.</source>
        <translation>der Arbeitsspeicher reicht nicht aus. Schließen Sie andere Programme, oder verwenden Sie einen Rechner mit mehr Speicher.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not say which members are meant. Write a name alone, or as in A[even], B[odd], C[0-3, 7] or R[each 4].</source>
        <translation>„%1“ besagt nicht, welche Mitglieder gemeint sind. Schreiben Sie nur einen Namen oder etwa A[even], B[odd], C[0-3, 7] oder R[each 4].</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1%2bn</source>
        <translation>%2&#xa0;Mrd.&#xa0;%1</translation>
    </message>
    <message>
        <source>%1%2M</source>
        <translation>%2&#xa0;Mio.&#xa0;%1</translation>
    </message>
    <message>
        <source>%1%2</source>
        <translation>%2&#xa0;%1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can be read in two ways. Write %2 or %3.</source>
        <translation>„%1“ lässt sich auf zwei Arten lesen. Schreiben Sie %2 oder %3.</translation>
    </message>
    <message>
        <source>the number is too large.</source>
        <translation>die Zahl ist zu groß.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an amount in %2, which this price is in.</source>
        <translation>„%1“ ist kein Betrag in %2, der Währung dieses Preises.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a unit of this value. Choose from: %2.</source>
        <translation>„%1“ ist keine Einheit dieses Werts. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>%1 GPU-hours</source>
        <translation>%1 GPU-Stunden</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of its values. %2</source>
        <translation>„%1“ gehört nicht zu den möglichen Werten. %2</translation>
    </message>
    <message>
        <source>must be from %1 to %2, and is %3.</source>
        <translation>muss zwischen %1 und %2 liegen und ist %3.</translation>
    </message>
    <message>
        <source>must be a whole number, and is %1.</source>
        <translation>muss eine ganze Zahl sein und ist %1.</translation>
    </message>
    <message>
        <source>must be true or false, and is &quot;%1&quot;.</source>
        <translation>muss true oder false sein und ist „%1“.</translation>
    </message>
    <message>
        <source>must be pairs of device numbers, such as 0-0, 1-1.</source>
        <translation>muss aus Paaren von Gerätenummern bestehen, etwa 0-0, 1-1.</translation>
    </message>
    <message>
        <source>a name needs from 1 to %1 characters.</source>
        <translation>ein Name braucht 1 bis %1 Zeichen.</translation>
    </message>
    <message>
        <source>nothing here is called &quot;%1&quot;. %2</source>
        <translation>nichts hier heißt „%1“. %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>Meinten Sie „%1“?</translation>
    </message>
    <message>
        <source>There are none to choose from.</source>
        <translation>Es steht nichts zur Wahl.</translation>
    </message>
    <message>
        <source>Choose from: %1.</source>
        <translation>Zur Wahl stehen: %1.</translation>
    </message>
    <message>
        <source>On the canvas, in pixels.</source>
        <translation>Auf der Zeichenfläche, in Pixeln.</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automatisch</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Your own words. The report prints them.</source>
        <translation>Ihre eigenen Worte. Der Bericht gibt sie wieder.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>Annahmen</translation>
    </message>
    <message>
        <source>The keys of the values here that are assumed, not known. The report lists them.</source>
        <translation>Die Schlüssel der Werte hier, die angenommen und nicht bekannt sind. Der Bericht führt sie auf.</translation>
    </message>
    <message>
        <source>Shared risk</source>
        <translation>Gemeinsames Risiko</translation>
    </message>
    <message>
        <source>A power feed or fibre route. Everything with the same name here fails together.</source>
        <translation>Eine Einspeisung oder Trasse. Alles, was hier denselben Namen hat, fällt gemeinsam aus.</translation>
    </message>
    <message numerus="yes">
        <source>%n sample</source>
        <comment>%n samples</comment>
        <translation>
            <numerusform>%n Intervall</numerusform>
            <numerusform>%n Intervalle</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cable</source>
        <comment>%n cables</comment>
        <translation>
            <numerusform>%n Kabel</numerusform>
            <numerusform>%n Kabel</numerusform>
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
        <translation>Adaptiv</translation>
    </message>
    <message>
        <source>Spray</source>
        <translation>Spray</translation>
    </message>
    <message>
        <source>From the H100 on</source>
        <translation>Ab der H100</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Ein</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>is not a catalog file, which starts with &quot;fabricast_catalog&quot;: %1.</source>
        <translation>ist keine Katalogdatei. Eine solche beginnt mit &quot;fabricast_catalog&quot;: %1.</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>In one server.</source>
        <translation>In einem Server.</translation>
    </message>
    <message>
        <source>NVLink</source>
        <translation>NVLink</translation>
    </message>
    <message>
        <source>For each GPU and direction. At 0, GPUs talk over PCIe.</source>
        <translation>Je GPU und Richtung. Bei 0 kommunizieren GPUs über PCIe.</translation>
    </message>
    <message>
        <source>Servers in a domain</source>
        <translation>Server je Domäne</translation>
    </message>
    <message>
        <source>How many servers in a row of one group share NVLink switches: 18 in an NVL72 rack.</source>
        <translation>Wie viele aufeinanderfolgende Server einer Gruppe sich NVLink-Switches teilen: 18 in einem NVL72-Rack.</translation>
    </message>
    <message>
        <source>NVLink reduction</source>
        <translation>NVLink-Reduktion</translation>
    </message>
    <message>
        <source>Whether the NVLink switches can sum (NVLS). Automatic takes them to from 450 GB/s on.</source>
        <translation>Ob die NVLink-Switches summieren können (NVLS). „Automatisch“ nimmt das ab 450 GB/s an.</translation>
    </message>
    <message>
        <source>PCIe</source>
        <translation>PCIe</translation>
    </message>
    <message>
        <source>For each GPU and direction. NCCL counts on 12 GB/s from PCIe 3.0 ×16, and twice that from each later one.</source>
        <translation>Je GPU und Richtung. NCCL rechnet bei PCIe 3.0 ×16 mit 12 GB/s und bei jeder späteren Generation mit dem Doppelten.</translation>
    </message>
    <message>
        <source>to suit the NICs</source>
        <translation>passend zu den NICs</translation>
    </message>
    <message>
        <source>Between CPUs</source>
        <translation>Zwischen CPUs</translation>
    </message>
    <message>
        <source>What NICs on the wrong PCIe root share.</source>
        <translation>Was sich NICs am falschen PCIe Root Complex teilen.</translation>
    </message>
    <message>
        <source>TFLOP/s</source>
        <translation>TFLOP/s</translation>
    </message>
    <message>
        <source>One GPU&apos;s peak in dense 16-bit arithmetic. It times jobs that name a model.</source>
        <translation>Die Spitzenleistung einer GPU bei dichter 16-Bit-Arithmetik. Sie bestimmt die Dauer von Jobs, die ein Modell nennen.</translation>
    </message>
    <message>
        <source>GPU memory</source>
        <translation>GPU-Speicher</translation>
    </message>
    <message>
        <source>Of one GPU. The review holds jobs that name a model to it.</source>
        <translation>Einer GPU. Die Prüfung misst daran Jobs, die ein Modell nennen.</translation>
    </message>
    <message>
        <source>not stated</source>
        <translation>nicht angegeben</translation>
    </message>
    <message>
        <source>NICs</source>
        <translation>NICs</translation>
    </message>
    <message>
        <source>Those on the GPU fabric.</source>
        <translation>Die an der GPU-Fabric.</translation>
    </message>
    <message>
        <source>NIC rate</source>
        <translation>NIC-Rate</translation>
    </message>
    <message>
        <source>For each NIC and direction, over all of its cables.</source>
        <translation>Je NIC und Richtung, über alle ihre Kabel.</translation>
    </message>
    <message>
        <source>Takes packets out of order</source>
        <translation>Nimmt Pakete außer der Reihe an</translation>
    </message>
    <message>
        <source>Whether its NICs can place packets that arrive out of order, as spraying and adaptive routing need.</source>
        <translation>Ob seine NICs Pakete einordnen können, die außer der Reihe ankommen, wie es Spraying und adaptives Routing verlangen.</translation>
    </message>
    <message>
        <source>taken to, if the design needs it</source>
        <translation>angenommen, wenn der Entwurf es braucht</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>Ports</translation>
    </message>
    <message>
        <source>At the full rate. Slower cables share a port by breakout: up to eight on Ethernet, two on InfiniBand, and none at its 800G.</source>
        <translation>Bei voller Rate. Langsamere Kabel teilen sich einen Port per Breakout: bis zu acht bei Ethernet, zwei bei InfiniBand und keine bei dessen 800G.</translation>
    </message>
    <message>
        <source>Port rate</source>
        <translation>Portrate</translation>
    </message>
    <message>
        <source>For each port and direction.</source>
        <translation>Je Port und Richtung.</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>Puffer</translation>
    </message>
    <message>
        <source>The packet buffer that all ports share.</source>
        <translation>Der Paketpuffer, den sich alle Ports teilen.</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>Transport</translation>
    </message>
    <message>
        <source>What its ports speak. The review holds the fabric to it.</source>
        <translation>Was seine Ports sprechen. Die Prüfung misst die Fabric daran.</translation>
    </message>
    <message>
        <source>Balancing offered</source>
        <translation>Angebotene Lastverteilung</translation>
    </message>
    <message>
        <source>The ways of balancing load that it has. On InfiniBand, ECMP stands for fat-tree tables.</source>
        <translation>Die Arten der Lastverteilung, die er beherrscht. Bei InfiniBand steht ECMP für Fat-Tree-Tabellen.</translation>
    </message>
    <message>
        <source>as the built-in model, or else as needed</source>
        <translation>wie das eingebaute Modell, sonst nach Bedarf</translation>
    </message>
    <message>
        <source>Can sum</source>
        <translation>Kann summieren</translation>
    </message>
    <message>
        <source>Whether it reduces in the network, as with SHARP.</source>
        <translation>Ob er im Netz reduziert, wie bei SHARP.</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latenz</translation>
    </message>
    <message>
        <source>From port to port, with no queue.</source>
        <translation>Von Port zu Port, ohne Warteschlange.</translation>
    </message>
    <message>
        <source>1 µs on Ethernet, 0.45 µs on InfiniBand</source>
        <translation>1 µs bei Ethernet, 0,45 µs bei InfiniBand</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Rate</translation>
    </message>
    <message>
        <source>The fastest cable that it can drive.</source>
        <translation>Das schnellste Kabel, das sie betreiben kann.</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>The longest cable that it can drive.</source>
        <translation>Das längste Kabel, das sie betreiben kann.</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Preis</translation>
    </message>
    <message>
        <source>For one end, in US dollars: a transceiver, or half of a copper or active cable.</source>
        <translation>Für ein Ende, in US-Dollar: ein Transceiver oder die Hälfte eines Kupfer- oder Aktivkabels.</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>What one end draws.</source>
        <translation>Was ein Ende aufnimmt.</translation>
    </message>
    <message>
        <source>Includes the cable</source>
        <translation>Enthält das Kabel</translation>
    </message>
    <message>
        <source>A copper or active cable. Where it is chosen for a bundle, no fibre is added.</source>
        <translation>Ein Kupfer- oder Aktivkabel. Wird es für ein Bündel gewählt, kommt keine Glasfaser hinzu.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is already taken.</source>
        <translation>„%1“ ist bereits vergeben.</translation>
    </message>
    <message>
        <source>Full name</source>
        <translation>Voller Name</translation>
    </message>
    <message>
        <source>The maker&apos;s name for it.</source>
        <translation>Die Bezeichnung des Herstellers.</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>Hardware</translation>
    </message>
    <message>
        <source>For one device without cables, in US dollars.</source>
        <translation>Für ein Gerät ohne Kabel, in US-Dollar.</translation>
    </message>
    <message>
        <source>What one device draws.</source>
        <translation>Was ein Gerät aufnimmt.</translation>
    </message>
    <message>
        <source>Rack units</source>
        <translation>Höheneinheiten</translation>
    </message>
    <message>
        <source>The height of one device. At 0 it is not counted.</source>
        <translation>Die Höhe eines Geräts. Bei 0 wird es nicht gezählt.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Where these figures come from.</source>
        <translation>Woher diese Zahlen stammen.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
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
        <translation>Hängende NIC</translation>
    </message>
    <message>
        <source>Slow receiver</source>
        <translation>Langsamer Empfänger</translation>
    </message>
    <message>
        <source>Storage burst</source>
        <translation>Storage-Burst</translation>
    </message>
    <message>
        <source>Canary job</source>
        <translation>Canary-Job</translation>
    </message>
    <message>
        <source>Inference beside training</source>
        <translation>Inferenz neben Training</translation>
    </message>
    <message>
        <source>NCCL gather</source>
        <translation>NCCL-Gather</translation>
    </message>
    <message>
        <source>As drawn</source>
        <translation>Wie gezeichnet</translation>
    </message>
    <message>
        <source>PFC alone</source>
        <translation>Nur PFC</translation>
    </message>
    <message>
        <source>PFC with static limits</source>
        <translation>PFC mit statischen Limits</translation>
    </message>
    <message>
        <source>ECN that is ignored</source>
        <translation>Ignoriertes ECN</translation>
    </message>
    <message>
        <source>ECN with slow start</source>
        <translation>ECN mit Slow Start</translation>
    </message>
    <message>
        <source>ECN with DCQCN</source>
        <translation>ECN mit DCQCN</translation>
    </message>
    <message>
        <source>give a whole number from %1 to %2.</source>
        <translation>geben Sie eine ganze Zahl von %1 bis %2 an.</translation>
    </message>
    <message>
        <source>give from %1 to %2.</source>
        <translation>geben Sie %1 bis %2 an.</translation>
    </message>
    <message>
        <source>this experiment has no such setting.</source>
        <translation>dieses Experiment hat keine solche Einstellung.</translation>
    </message>
    <message>
        <source>Some of the experiment&apos;s NICs cannot reach each other.</source>
        <translation>Einige NICs des Experiments können einander nicht erreichen.</translation>
    </message>
    <message>
        <source>InfiniBand has credits in place of PFC and ECN.</source>
        <translation>InfiniBand hat Credits anstelle von PFC und ECN.</translation>
    </message>
    <message>
        <source>the last server of %1 is %2.</source>
        <translation>der letzte Server von %1 ist %2.</translation>
    </message>
    <message>
        <source>no group of servers is called &quot;%1&quot;. %2</source>
        <translation>keine Servergruppe heißt „%1“. %2</translation>
    </message>
    <message>
        <source>no other server can reach %1.</source>
        <translation>kein anderer Server kann %1 erreichen.</translation>
    </message>
    <message>
        <source>The lab needs two servers that can reach each other through a switch.</source>
        <translation>Das Labor braucht zwei Server, die einander über einen Switch erreichen.</translation>
    </message>
    <message>
        <source>only %1 servers can reach one another.</source>
        <translation>nur %1 Server können einander erreichen.</translation>
    </message>
    <message>
        <source>No rail joins all of the canary&apos;s servers.</source>
        <translation>Keine Rail verbindet alle Server des Canary-Jobs.</translation>
    </message>
    <message>
        <source>The experiment is too large to run. Try fewer senders.</source>
        <translation>Das Experiment ist zu groß, um es auszuführen. Versuchen Sie es mit weniger Sendern.</translation>
    </message>
    <message numerus="yes">
        <source>only %n NIC can reach the receiver.</source>
        <comment>only %n NICs can reach the receiver.</comment>
        <translation>
            <numerusform>nur %n NIC kann den Empfänger erreichen.</numerusform>
            <numerusform>nur %n NICs können den Empfänger erreichen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>core/measure</name>
    <message>
        <source>The run was split into %1 groups, and there is no model of that.</source>
        <translation>Der Lauf war in %1 Gruppen aufgeteilt, und dafür gibt es kein Modell.</translation>
    </message>
    <message>
        <source>The run has one rank, so it measures no link.</source>
        <translation>Der Lauf hat nur einen Rank und misst daher keinen Link.</translation>
    </message>
    <message>
        <source>The run has %1 ranks on one host, and the servers of %2 have only %3.</source>
        <translation>Der Lauf hat %1 Ranks auf einem Host, und die Server von %2 haben nur %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n GPU</source>
        <comment>%n GPUs</comment>
        <translation>
            <numerusform>%n GPU</numerusform>
            <numerusform>%n GPUs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>core/model</name>
    <message>
        <source>Untitled study</source>
        <translation>Unbenannte Studie</translation>
    </message>
    <message>
        <source>Option 1</source>
        <translation>Variante 1</translation>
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
        <translation>Urteil</translation>
    </message>
    <message>
        <source>%1 [%2]: %3 %4</source>
        <translation>%1 [%2]: %3 %4</translation>
    </message>
    <message>
        <source>waived</source>
        <translation>akzeptiert</translation>
    </message>
    <message>
        <source>Option %1</source>
        <translation>Variante %1</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Payback</source>
        <translation>Amortisation</translation>
    </message>
    <message>
        <source>Recommended: %1</source>
        <translation>Empfohlen: %1</translation>
    </message>
    <message>
        <source>Not %1. %2</source>
        <translation>Nicht %1. %2</translation>
    </message>
    <message>
        <source>Break-even</source>
        <translation>Break-even</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Bus bandwidth</source>
        <translation>Busbandbreite</translation>
    </message>
    <message>
        <source>Predicted time</source>
        <translation>Zeit laut Prognose</translation>
    </message>
    <message>
        <source>Predicted bandwidth</source>
        <translation>Bandbreite laut Prognose</translation>
    </message>
    <message>
        <source>Measured ÷ predicted time</source>
        <translation>Gemessene ÷ prognostizierte Zeit</translation>
    </message>
    <message>
        <source>To calibrate a job to this run: calibration.transfer_ratio %1, calibration.latency_ratio %2.</source>
        <translation>So kalibrieren Sie einen Job auf diesen Lauf: calibration.transfer_ratio %1, calibration.latency_ratio %2.</translation>
    </message>
    <message>
        <source>That would build whatever slows this run into every prediction.</source>
        <translation>Damit würde alles, was diesen Lauf bremst, in jede Vorhersage eingebaut.</translation>
    </message>
    <message>
        <source>This is run %1 of %2. Choose another with --run:</source>
        <translation>Dies ist Lauf %1 von %2. Wählen Sie mit --run einen anderen:</translation>
    </message>
    <message>
        <source>  %1  %2</source>
        <translation>  %1  %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1: %2 differs</source>
        <translation>%1: %2 weicht ab</translation>
    </message>
    <message>
        <source>%1: %2 is now %3, and was left out</source>
        <translation>%1: %2 ist jetzt %3 und war nicht angegeben</translation>
    </message>
    <message>
        <source>%1: %2 is now %3, and was %4</source>
        <translation>%1: %2 ist jetzt %3 und war %4</translation>
    </message>
    <message>
        <source>Models added: %1. Replaced: %2. Already in the project: %3.</source>
        <translation>Modelle hinzugefügt: %1. Ersetzt: %2. Schon im Projekt: %3.</translation>
    </message>
    <message>
        <source>%1 is added</source>
        <translation>%1 kommt hinzu</translation>
    </message>
    <message>
        <source>No price</source>
        <translation>Kein Preis</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Schätzung</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>Angegeben</translation>
    </message>
    <message>
        <source>Bill of materials</source>
        <translation>Stückliste</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Posten</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Each</source>
        <translation>Je Stück</translation>
    </message>
    <message>
        <source>Up front</source>
        <translation>Einmalig</translation>
    </message>
    <message>
        <source>Monthly</source>
        <translation>Monatlich</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Preis</translation>
    </message>
    <message>
        <source>Power (W)</source>
        <translation>Leistung (W)</translation>
    </message>
    <message>
        <source>Rack units</source>
        <translation>Höheneinheiten</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>The cheapest that fits the rate and the length</source>
        <translation>Die günstigste, die zu Rate und Länge passt</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Kennzahlen</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Abschnitt</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegenüber</translation>
    </message>
    <message>
        <source>Extra up front</source>
        <translation>Einmalig mehr</translation>
    </message>
    <message>
        <source>Saved a year, estimated</source>
        <translation>Ersparnis pro Jahr, geschätzt</translation>
    </message>
    <message>
        <source>Gain over the term, estimated</source>
        <translation>Gewinn über die Laufzeit, geschätzt</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>Monate</translation>
    </message>
    <message>
        <source>Payback against %1</source>
        <translation>Amortisation gegenüber %1</translation>
    </message>
    <message>
        <source>months</source>
        <translation>Monate</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>Empfohlen</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>Ports</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Switches</translation>
    </message>
    <message>
        <source>Ports used</source>
        <translation>Belegte Ports</translation>
    </message>
    <message>
        <source>Ports free</source>
        <translation>Freie Ports</translation>
    </message>
    <message>
        <source>Racks</source>
        <translation>Racks</translation>
    </message>
    <message>
        <source>Hall</source>
        <translation>Halle</translation>
    </message>
    <message>
        <source>Racks, at least</source>
        <translation>Racks, mindestens</translation>
    </message>
    <message>
        <source>%1%2</source>
        <translation>%2&#xa0;%1</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1 ab %2</translation>
    </message>
    <message>
        <source>%1, %2 packets a second</source>
        <translation>%1, %2 Pakete pro Sekunde</translation>
    </message>
    <message>
        <source>Hosted port, an hour</source>
        <translation>Gehosteter Port, je Stunde</translation>
    </message>
    <message>
        <source>Dedicated port, an hour</source>
        <translation>Dedizierter Port, je Stunde</translation>
    </message>
    <message>
        <source>A GB out by Direct Connect</source>
        <translation>Ein GB ausgehend über Direct Connect</translation>
    </message>
    <message>
        <source>A GB out to the Internet</source>
        <translation>Ein GB ausgehend ins Internet</translation>
    </message>
    <message>
        <source>A GB in</source>
        <translation>Ein GB eingehend</translation>
    </message>
    <message>
        <source>Free, or %1 through a transit gateway</source>
        <translation>Kostenlos, oder %1 über ein Transit Gateway</translation>
    </message>
    <message>
        <source>VPN connection, an hour</source>
        <translation>VPN-Verbindung, pro Stunde</translation>
    </message>
    <message>
        <source>%1, or %2 with large tunnels; %3 for each attachment to a transit gateway</source>
        <translation>%1, mit großen Tunneln %2; %3 je Anbindung an ein Transit Gateway</translation>
    </message>
    <message>
        <source>Standard IPsec tunnel</source>
        <translation>Standard-IPsec-Tunnel</translation>
    </message>
    <message>
        <source>Large IPsec tunnel</source>
        <translation>Großer IPsec-Tunnel</translation>
    </message>
    <message>
        <source>Tunnel MTU</source>
        <translation>Tunnel-MTU</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 Byte</translation>
    </message>
    <message>
        <source>One flow</source>
        <translation>Ein Flow</translation>
    </message>
    <message>
        <source>Direct Connect MTU</source>
        <translation>Direct-Connect-MTU</translation>
    </message>
    <message>
        <source>Up to %1 bytes</source>
        <translation>Bis zu %1 Byte</translation>
    </message>
    <message>
        <source>MACsec</source>
        <translation>MACsec</translation>
    </message>
    <message>
        <source>Dedicated ports from %1</source>
        <translation>Dedizierte Ports ab %1</translation>
    </message>
    <message>
        <source>BGP hold time</source>
        <translation>BGP-Hold-Zeit</translation>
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
        <translation>SLA, gehostet</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>SLA, dedicated</source>
        <translation>SLA, dediziert</translation>
    </message>
    <message>
        <source>%1; %2 at two locations; %3 with two at each</source>
        <translation>%1; %2 an zwei Standorten; %3 mit je zwei pro Standort</translation>
    </message>
    <message>
        <source>SLA, VPN</source>
        <translation>SLA, VPN</translation>
    </message>
    <message>
        <source>%1, for AWS&apos;s end alone</source>
        <translation>%1, nur für das Ende von AWS</translation>
    </message>
</context>
<context>
    <name>decision/metrics</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>n/a</source>
        <translation>k. A.</translation>
    </message>
    <message>
        <source>there is no figure called &quot;%1&quot;. %2</source>
        <translation>es gibt keine Kennzahl namens „%1“. %2</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>The GPUs in the design.</source>
        <translation>Die GPUs im Entwurf.</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>The servers that hold the GPUs.</source>
        <translation>Die Server, die die GPUs enthalten.</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Switches</translation>
    </message>
    <message>
        <source>The switches of every tier.</source>
        <translation>Die Switches aller Ebenen.</translation>
    </message>
    <message>
        <source>Cables</source>
        <translation>Kabel</translation>
    </message>
    <message>
        <source>The cables, those held in reserve included.</source>
        <translation>Die Kabel, einschließlich der in Reserve gehaltenen.</translation>
    </message>
    <message>
        <source>Oversubscription</source>
        <translation>Überbuchung</translation>
    </message>
    <message>
        <source>How much more the servers of the worst leaf or pod can send than its uplinks carry. Cables between the spines of two halls are not counted.</source>
        <translation>Wie viel mehr die Server des ungünstigsten Leafs oder Pods senden können, als seine Uplinks tragen. Kabel zwischen den Spines zweier Hallen zählen nicht.</translation>
    </message>
    <message>
        <source>Servers in one flood domain</source>
        <translation>Server in einer Flooding-Domäne</translation>
    </message>
    <message>
        <source>The most servers that one broadcast reaches.</source>
        <translation>Die größte Zahl von Servern, die ein Broadcast erreicht.</translation>
    </message>
    <message>
        <source>Collective time</source>
        <translation>Kollektivzeit</translation>
    </message>
    <message>
        <source>How long the GPUs take to exchange their results at the end of a step.</source>
        <translation>Wie lange die GPUs brauchen, um am Ende eines Schritts ihre Ergebnisse auszutauschen.</translation>
    </message>
    <message>
        <source>cannot run</source>
        <translation>läuft nicht</translation>
    </message>
    <message>
        <source>Collective time, unlucky</source>
        <translation>Kollektivzeit, mit Pech</translation>
    </message>
    <message>
        <source>The time that only 1 job in 20 exceeds, when its flows happen to land on the same cables.</source>
        <translation>Die Zeit, die nur 1 von 20 Jobs überschreitet, wenn seine Flows zufällig auf denselben Kabeln landen.</translation>
    </message>
    <message>
        <source>Algorithm bandwidth</source>
        <translation>Algorithmusbandbreite</translation>
    </message>
    <message>
        <source>The size of the exchange divided by its time.</source>
        <translation>Die Größe des Austauschs geteilt durch seine Dauer.</translation>
    </message>
    <message>
        <source>Bus bandwidth</source>
        <translation>Busbandbreite</translation>
    </message>
    <message>
        <source>The speed of the exchange, as the standard benchmark reports it.</source>
        <translation>Die Geschwindigkeit des Austauschs, wie der Standard-Benchmark sie meldet.</translation>
    </message>
    <message>
        <source>Step time</source>
        <translation>Schrittzeit</translation>
    </message>
    <message>
        <source>One step of training: computing, and waiting for data.</source>
        <translation>Ein Trainingsschritt: Rechnen und Warten auf Daten.</translation>
    </message>
    <message>
        <source>Largest exposed exchange</source>
        <translation>Größter unverdeckter Austausch</translation>
    </message>
    <message>
        <source>The time in a step for which GPUs wait on the one exchange that holds them up most.</source>
        <translation>Die Zeit in einem Schritt, die GPUs auf den Austausch warten, der sie am längsten aufhält.</translation>
    </message>
    <message>
        <source>Straggler time</source>
        <translation>Nachzüglerzeit</translation>
    </message>
    <message>
        <source>The share of training time that a perfect network would give back.</source>
        <translation>Der Anteil der Trainingszeit, den ein perfektes Netz zurückgäbe.</translation>
    </message>
    <message>
        <source>Exposed communication</source>
        <translation>Unverdeckte Kommunikation</translation>
    </message>
    <message>
        <source>The part of a step in which GPUs wait for data, over all collectives.</source>
        <translation>Der Teil eines Schritts, in dem GPUs auf Daten warten, über alle Kollektivoperationen.</translation>
    </message>
    <message>
        <source>GPU utilisation</source>
        <translation>GPU-Auslastung</translation>
    </message>
    <message>
        <source>The model&apos;s arithmetic, as a share of the GPUs&apos; peak (MFU).</source>
        <translation>Die Rechenarbeit des Modells als Anteil der Spitzenleistung der GPUs (MFU).</translation>
    </message>
    <message>
        <source>Days to train</source>
        <translation>Trainingstage</translation>
    </message>
    <message>
        <source>To see every token once, without faults or checkpoints.</source>
        <translation>Um jedes Token einmal zu sehen, ohne Fehler und Checkpoints.</translation>
    </message>
    <message>
        <source>GPUs a storm can reach</source>
        <translation>GPUs in Sturmreichweite</translation>
    </message>
    <message>
        <source>The GPUs that one stuck server can freeze, as switches tell each other to pause.</source>
        <translation>Die GPUs, die ein hängender Server einfrieren kann, weil Switches einander zum Pausieren auffordern.</translation>
    </message>
    <message>
        <source>GPUs stalled</source>
        <translation>Blockierte GPUs</translation>
    </message>
    <message>
        <source>The GPUs of every job that has to wait during a storm.</source>
        <translation>Die GPUs aller Jobs, die während eines Sturms warten müssen.</translation>
    </message>
    <message>
        <source>Bystander GPUs</source>
        <translation>Unbeteiligte GPUs</translation>
    </message>
    <message>
        <source>Stalled GPUs whose job does not use the stuck server.</source>
        <translation>Blockierte GPUs, deren Job den hängenden Server nicht nutzt.</translation>
    </message>
    <message>
        <source>Storm duration</source>
        <translation>Sturmdauer</translation>
    </message>
    <message>
        <source>How long the freeze lasts before the switches cut it off.</source>
        <translation>Wie lange das Einfrieren dauert, bis die Switches es beenden.</translation>
    </message>
    <message>
        <source>no end</source>
        <translation>kein Ende</translation>
    </message>
    <message>
        <source>Time that a job loses</source>
        <translation>Zeitverlust eines Jobs</translation>
    </message>
    <message>
        <source>What the costliest storm sets a job back by: its wait, its restart and the work that it repeats.</source>
        <translation>Wie weit der teuerste Sturm einen Job zurückwirft: Wartezeit, Neustart und wiederholte Arbeit.</translation>
    </message>
    <message>
        <source>GPUs restarted</source>
        <translation>Neu gestartete GPUs</translation>
    </message>
    <message>
        <source>The GPUs of the jobs that do not outlast the costliest storm.</source>
        <translation>Die GPUs der Jobs, die den teuersten Sturm nicht überstehen.</translation>
    </message>
    <message>
        <source>Lost to the costliest storm</source>
        <translation>Verlust im teuersten Sturm</translation>
    </message>
    <message>
        <source>The GPU-hours that all the jobs lose to it.</source>
        <translation>Die GPU-Stunden, die alle Jobs durch ihn verlieren.</translation>
    </message>
    <message>
        <source>Lost to the mean storm</source>
        <translation>Verlust im mittleren Sturm</translation>
    </message>
    <message>
        <source>The GPU-hours that the jobs lose to one storm, if any GPU server is as likely to start it as another.</source>
        <translation>Die GPU-Stunden, die die Jobs durch einen Sturm verlieren, wenn ihn jeder GPU-Server gleich wahrscheinlich auslöst.</translation>
    </message>
    <message>
        <source>Time frozen while stuck</source>
        <translation>Eingefroren während des Hängens</translation>
    </message>
    <message>
        <source>The share of the time that the storm goes on, in the long run, if nobody mends the stuck server.</source>
        <translation>Der Anteil der Zeit, in der der Sturm auf Dauer anhält, wenn niemand den hängenden Server repariert.</translation>
    </message>
    <message>
        <source>Slow receiver</source>
        <translation>Langsamer Empfänger</translation>
    </message>
    <message>
        <source>How many times as long a step takes, for the job worst hit, if the server is slow and not stuck.</source>
        <translation>Wievielmal so lange ein Schritt beim am stärksten betroffenen Job dauert, wenn der Server langsam ist und nicht hängt.</translation>
    </message>
    <message>
        <source>GPUs a broadcast reaches</source>
        <translation>GPUs in Broadcast-Reichweite</translation>
    </message>
    <message>
        <source>The GPUs whose NICs share a flood domain with the stuck server.</source>
        <translation>Die GPUs, deren NICs mit dem hängenden Server eine Flooding-Domäne teilen.</translation>
    </message>
    <message>
        <source>GPUs flooded</source>
        <translation>Geflutete GPUs</translation>
    </message>
    <message>
        <source>The GPUs whose NICs get a copy of the traffic for a silent server, once switches have forgotten its address.</source>
        <translation>Die GPUs, deren NICs eine Kopie des Verkehrs für einen stummen Server erhalten, sobald die Switches seine Adresse vergessen haben.</translation>
    </message>
    <message>
        <source>Worst slowdown</source>
        <translation>Stärkste Verlangsamung</translation>
    </message>
    <message>
        <source>The exchange after the worst single failure that jobs survive, against the same option when healthy.</source>
        <translation>Der Austausch nach dem schlimmsten Einzelausfall, den Jobs überstehen, gegenüber derselben Variante im intakten Zustand.</translation>
    </message>
    <message>
        <source>Mean step after a failure</source>
        <translation>Mittlerer Schritt nach einem Ausfall</translation>
    </message>
    <message>
        <source>The step after the worst failure of one switch or cable that jobs survive. Several jobs weigh by their GPUs.</source>
        <translation>Der Schritt nach dem schlimmsten Ausfall eines Switches oder Kabels, den die Jobs überstehen. Mehrere Jobs zählen nach ihren GPUs.</translation>
    </message>
    <message>
        <source>a job stops</source>
        <translation>ein Job stoppt</translation>
    </message>
    <message>
        <source>Step time added by a failure</source>
        <translation>Zusätzliche Schrittzeit durch einen Ausfall</translation>
    </message>
    <message>
        <source>The most that one failed switch or cable adds to a step, if jobs survive it. Several jobs weigh by their GPUs.</source>
        <translation>Das Meiste, was ein ausgefallener Switch oder ein ausgefallenes Kabel einem Schritt hinzufügt, sofern die Jobs es überstehen. Mehrere Jobs zählen nach ihren GPUs.</translation>
    </message>
    <message>
        <source>GPUs cut off by one failure</source>
        <translation>Durch einen Ausfall abgeschnittene GPUs</translation>
    </message>
    <message>
        <source>The most GPUs that lose their connection, or are split off from the rest, when one switch or cable fails.</source>
        <translation>Die meisten GPUs, die beim Ausfall eines Switches oder Kabels ihre Verbindung verlieren oder vom Rest abgetrennt werden.</translation>
    </message>
    <message>
        <source>GPUs out of use after one failure</source>
        <translation>Nach einem Ausfall unbrauchbare GPUs</translation>
    </message>
    <message>
        <source>The same, with all GPUs of each server that has one cut off: a job cannot use part of a server.</source>
        <translation>Dasselbe, mit allen GPUs jedes Servers, von dem eine abgeschnitten ist: Ein Job kann keinen Teil eines Servers nutzen.</translation>
    </message>
    <message>
        <source>GPUs stopped by one failure</source>
        <translation>Durch einen Ausfall gestoppte GPUs</translation>
    </message>
    <message>
        <source>The GPUs of all the jobs that the worst failure of one switch or cable stops. A rail leaf cuts off few GPUs, but touches many servers.</source>
        <translation>Die GPUs aller Jobs, die der schlimmste Ausfall eines Switches oder Kabels stoppt. Ein Rail-Leaf trennt wenige GPUs ab, berührt aber viele Server.</translation>
    </message>
    <message>
        <source>Parts that stop a job</source>
        <translation>Teile, die einen Job stoppen</translation>
    </message>
    <message>
        <source>The switches and cables whose failure alone stops a job.</source>
        <translation>Die Switches und Kabel, deren Ausfall allein einen Job stoppt.</translation>
    </message>
    <message>
        <source>Parts that split the fabric</source>
        <translation>Teile, die die Fabric teilen</translation>
    </message>
    <message>
        <source>The switches and cables whose failure alone leaves two parts that cannot talk.</source>
        <translation>Die Switches und Kabel, deren Ausfall allein zwei Teile hinterlässt, die nicht kommunizieren können.</translation>
    </message>
    <message>
        <source>Switches that cannot be drained</source>
        <translation>Nicht räumbare Switches</translation>
    </message>
    <message>
        <source>The switches that cannot be taken out for maintenance without stopping a job or cutting off GPUs.</source>
        <translation>Die Switches, die sich nicht zur Wartung herausnehmen lassen, ohne einen Job zu stoppen oder GPUs abzuschneiden.</translation>
    </message>
    <message>
        <source>Longest black hole</source>
        <translation>Längstes Blackhole</translation>
    </message>
    <message>
        <source>How long traffic is lost after one switch or cable fails, until the network has routed round it.</source>
        <translation>Wie lange nach dem Ausfall eines Switches oder Kabels Verkehr verloren geht, bis das Netz darum herum routet.</translation>
    </message>
    <message>
        <source>Longest stall</source>
        <translation>Längster Stillstand</translation>
    </message>
    <message>
        <source>How long a job stands still after one failure that it survives.</source>
        <translation>Wie lange ein Job nach einem Ausfall, den er übersteht, stillsteht.</translation>
    </message>
    <message>
        <source>GPUs cut off by one shared risk</source>
        <translation>Durch ein gemeinsames Risiko abgeschnittene GPUs</translation>
    </message>
    <message>
        <source>The most GPUs that are lost or split off with one power feed, rack, fibre route or other named risk.</source>
        <translation>Die meisten GPUs, die mit einer Stromzuführung, einem Rack, einer Fasertrasse oder einem anderen benannten Risiko ausfallen oder abgetrennt werden.</translation>
    </message>
    <message>
        <source>Time between interruptions</source>
        <translation>Zeit zwischen Unterbrechungen</translation>
    </message>
    <message>
        <source>How long the largest job runs before a fault stops it.</source>
        <translation>Wie lange der größte Job läuft, bevor ein Fehler ihn stoppt.</translation>
    </message>
    <message>
        <source>Interruptions a year</source>
        <translation>Unterbrechungen pro Jahr</translation>
    </message>
    <message>
        <source>How often the largest job must restart, if it runs all year.</source>
        <translation>Wie oft der größte Job neu starten muss, wenn er das ganze Jahr läuft.</translation>
    </message>
    <message>
        <source>Checkpoint time</source>
        <translation>Checkpoint-Dauer</translation>
    </message>
    <message>
        <source>How long the job stands still to save its state.</source>
        <translation>Wie lange der Job stillsteht, um seinen Zustand zu speichern.</translation>
    </message>
    <message>
        <source>Best checkpoint interval</source>
        <translation>Bestes Checkpoint-Intervall</translation>
    </message>
    <message>
        <source>How often the job should save its state.</source>
        <translation>Wie oft der Job seinen Zustand speichern sollte.</translation>
    </message>
    <message>
        <source>Work at risk</source>
        <translation>Gefährdete Arbeit</translation>
    </message>
    <message>
        <source>The work lost by a fault just before a checkpoint.</source>
        <translation>Die Arbeit, die durch einen Fehler kurz vor einem Checkpoint verloren geht.</translation>
    </message>
    <message>
        <source>Time to restart</source>
        <translation>Zeit bis zum Neustart</translation>
    </message>
    <message>
        <source>From a fault until the job runs again.</source>
        <translation>Von einem Fehler, bis der Job wieder läuft.</translation>
    </message>
    <message>
        <source>Goodput</source>
        <translation>Goodput</translation>
    </message>
    <message>
        <source>The share of time left for training after faults and checkpoints.</source>
        <translation>Der Anteil der Zeit, der nach Fehlern und Checkpoints für das Training bleibt.</translation>
    </message>
    <message>
        <source>Goodput, simulated</source>
        <translation>Goodput, simuliert</translation>
    </message>
    <message>
        <source>The mean over years of random failures.</source>
        <translation>Das Mittel über Jahre mit zufälligen Ausfällen.</translation>
    </message>
    <message>
        <source>Goodput in a bad year</source>
        <translation>Goodput im schlechten Jahr</translation>
    </message>
    <message>
        <source>Only 1 simulated year in 20 is worse.</source>
        <translation>Nur 1 von 20 simulierten Jahren ist schlechter.</translation>
    </message>
    <message>
        <source>Lost to failures a year</source>
        <translation>Verlust durch Ausfälle pro Jahr</translation>
    </message>
    <message>
        <source>What faults and checkpoints take from all the jobs, in the part of the year in which there is work.</source>
        <translation>Was Ausfälle und Checkpoints allen Jobs in dem Teil des Jahres nehmen, in dem es Arbeit gibt.</translation>
    </message>
    <message>
        <source>Data lost with the site (RPO)</source>
        <translation>Datenverlust mit dem Standort (RPO)</translation>
    </message>
    <message>
        <source>How old the newest safe copy of the data can be when the whole site is lost.</source>
        <translation>Wie alt die neueste sichere Kopie der Daten sein kann, wenn der ganze Standort verloren geht.</translation>
    </message>
    <message>
        <source>all of it</source>
        <translation>alles</translation>
    </message>
    <message>
        <source>Time down after it (RTO)</source>
        <translation>Ausfallzeit danach (RTO)</translation>
    </message>
    <message>
        <source>From the loss of the whole site until work runs again.</source>
        <translation>Vom Verlust des ganzen Standorts, bis die Arbeit wieder läuft.</translation>
    </message>
    <message>
        <source>Replication lag</source>
        <translation>Replikationsrückstand</translation>
    </message>
    <message>
        <source>How long a copy takes to reach the standby.</source>
        <translation>Wie lange eine Kopie bis zum Standby braucht.</translation>
    </message>
    <message>
        <source>no copy</source>
        <translation>keine Kopie</translation>
    </message>
    <message>
        <source>First full copy</source>
        <translation>Erste Vollkopie</translation>
    </message>
    <message>
        <source>How long a new standby takes to catch up. Until then it protects nothing.</source>
        <translation>Wie lange ein neuer Standby zum Aufholen braucht. Bis dahin schützt er nichts.</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>Time to copy back</source>
        <translation>Dauer des Zurückkopierens</translation>
    </message>
    <message>
        <source>How long all of the data takes to return to the rebuilt site.</source>
        <translation>Wie lange alle Daten brauchen, um an den wieder aufgebauten Standort zurückzukehren.</translation>
    </message>
    <message>
        <source>Egress fee to copy back</source>
        <translation>Egress-Gebühr fürs Zurückkopieren</translation>
    </message>
    <message>
        <source>What the cloud charges to return the data, as an estimate.</source>
        <translation>Was die Cloud für die Rückgabe der Daten berechnet, als Schätzung.</translation>
    </message>
    <message>
        <source>Cost of one disaster</source>
        <translation>Kosten einer Katastrophe</translation>
    </message>
    <message>
        <source>An estimate of the hours down, the cloud&apos;s GPUs and its egress fee. Rebuilding and lost data are not in it.</source>
        <translation>Eine Schätzung der Ausfallstunden, der Cloud-GPUs und der Egress-Gebühr. Wiederaufbau und verlorene Daten sind nicht enthalten.</translation>
    </message>
    <message>
        <source>Copies outside allowed regions</source>
        <translation>Kopien außerhalb erlaubter Regionen</translation>
    </message>
    <message>
        <source>Copies of the data that are not known to be kept where they may be.</source>
        <translation>Kopien der Daten, von denen nicht bekannt ist, dass sie an einem erlaubten Ort liegen.</translation>
    </message>
    <message>
        <source>GPUs for inference</source>
        <translation>GPUs für Inferenz</translation>
    </message>
    <message>
        <source>The GPUs of the servers that no job takes, in whole replicas.</source>
        <translation>Die GPUs der Server, die kein Job belegt, in ganzen Replikaten.</translation>
    </message>
    <message>
        <source>Peak served, a server down</source>
        <translation>Spitze bedient, Serverausfall</translation>
    </message>
    <message>
        <source>The share of the inference peak that still fits after the loss of one server.</source>
        <translation>Der Anteil der Inferenzspitze, der nach dem Ausfall eines Servers noch Platz findet.</translation>
    </message>
    <message>
        <source>Peak served, a leaf down</source>
        <translation>Spitze bedient, Leaf-Ausfall</translation>
    </message>
    <message>
        <source>The share of the inference peak that still fits without the leaf switch that matters most.</source>
        <translation>Der Anteil der Inferenzspitze, der ohne den wichtigsten Leaf-Switch noch Platz findet.</translation>
    </message>
    <message>
        <source>Peak served, a hall down</source>
        <translation>Spitze bedient, Hallenausfall</translation>
    </message>
    <message>
        <source>The share of the inference peak that still fits without the hall that matters most.</source>
        <translation>Der Anteil der Inferenzspitze, der ohne die wichtigste Halle noch Platz findet.</translation>
    </message>
    <message>
        <source>Inference not served a year</source>
        <translation>Nicht bediente Inferenz pro Jahr</translation>
    </message>
    <message>
        <source>The GPU-hours of the peak that find no GPU, while servers, leaves, cables or halls are down.</source>
        <translation>Die GPU-Stunden der Spitze, die keine GPU finden, während Server, Leaves, Kabel oder Hallen ausgefallen sind.</translation>
    </message>
    <message>
        <source>Peak demand</source>
        <translation>Spitzenbedarf</translation>
    </message>
    <message>
        <source>The most traffic that the burst sends to the cloud.</source>
        <translation>Der höchste Verkehr, den der Burst in die Cloud sendet.</translation>
    </message>
    <message>
        <source>Usable rate</source>
        <translation>Nutzbare Rate</translation>
    </message>
    <message>
        <source>What the active circuits really carry, after headers and limits.</source>
        <translation>Was die aktiven Leitungen nach Abzug von Headern und Limits wirklich übertragen.</translation>
    </message>
    <message>
        <source>Peak demand back</source>
        <translation>Spitzenbedarf zurück</translation>
    </message>
    <message>
        <source>The most traffic that comes back from the cloud.</source>
        <translation>Der höchste Verkehr, der aus der Cloud zurückkommt.</translation>
    </message>
    <message>
        <source>Usable rate back</source>
        <translation>Nutzbare Rate zurück</translation>
    </message>
    <message>
        <source>What the active circuits really carry from the cloud.</source>
        <translation>Was die aktiven Leitungen aus der Cloud wirklich übertragen.</translation>
    </message>
    <message>
        <source>Circuit load at peak</source>
        <translation>Leitungslast in der Spitze</translation>
    </message>
    <message>
        <source>How full the circuits are at the busiest moment.</source>
        <translation>Wie voll die Leitungen im Moment der höchsten Last sind.</translation>
    </message>
    <message>
        <source>Demand served</source>
        <translation>Bedienter Bedarf</translation>
    </message>
    <message>
        <source>The share of the cloud traffic that the circuits have room for.</source>
        <translation>Der Anteil des Cloud-Verkehrs, für den die Leitungen Platz haben.</translation>
    </message>
    <message>
        <source>Served with a circuit down</source>
        <translation>Bedient bei Leitungsausfall</translation>
    </message>
    <message>
        <source>The share of the cloud traffic that gets through without the circuit that matters most.</source>
        <translation>Der Anteil des Cloud-Verkehrs, der ohne die wichtigste Leitung durchkommt.</translation>
    </message>
    <message>
        <source>Time over capacity</source>
        <translation>Zeit über Kapazität</translation>
    </message>
    <message>
        <source>How long, in one burst, the demand is more than the circuits carry.</source>
        <translation>Wie lange der Bedarf in einem Burst übersteigt, was die Leitungen übertragen.</translation>
    </message>
    <message>
        <source>Longest wait</source>
        <translation>Längste Wartezeit</translation>
    </message>
    <message>
        <source>How long traffic queues when the circuits are full.</source>
        <translation>Wie lange Verkehr wartet, wenn die Leitungen voll sind.</translation>
    </message>
    <message>
        <source>Idle round trip, 99th percentile</source>
        <translation>Roundtrip ohne Last, 99. Perzentil</translation>
    </message>
    <message>
        <source>The delay to the cloud and back that 99 packets in 100 stay under, with no queue.</source>
        <translation>Die Verzögerung zur Cloud und zurück, unter der 99 von 100 Paketen bleiben, ohne Queue.</translation>
    </message>
    <message>
        <source>Median round trip</source>
        <translation>Roundtrip, Median</translation>
    </message>
    <message>
        <source>The delay to the cloud and back that half of a burst&apos;s requests stay under.</source>
        <translation>Die Verzögerung zur Cloud und zurück, unter der die Hälfte der Anfragen eines Bursts bleibt.</translation>
    </message>
    <message>
        <source>Round trip, 95th percentile</source>
        <translation>Roundtrip, 95. Perzentil</translation>
    </message>
    <message>
        <source>The delay that 95 requests in 100 stay under during a burst, queues included.</source>
        <translation>Die Verzögerung, unter der 95 von 100 Anfragen während eines Bursts bleiben, Queues eingeschlossen.</translation>
    </message>
    <message>
        <source>Round trip, 99th percentile</source>
        <translation>Roundtrip, 99. Perzentil</translation>
    </message>
    <message>
        <source>The delay that 99 requests in 100 stay under during a burst, queues included.</source>
        <translation>Die Verzögerung, unter der 99 von 100 Anfragen während eines Bursts bleiben, Queues eingeschlossen.</translation>
    </message>
    <message>
        <source>Within the target</source>
        <translation>Innerhalb des Ziels</translation>
    </message>
    <message>
        <source>The share of requests that reach the cloud and return as quickly as the service needs.</source>
        <translation>Der Anteil der Anfragen, die so schnell zur Cloud und zurück gelangen, wie der Dienst es braucht.</translation>
    </message>
    <message>
        <source>Requests missed</source>
        <translation>Verfehlte Anfragen</translation>
    </message>
    <message>
        <source>The requests of an average burst that are answered late, or lost to an outage.</source>
        <translation>Die Anfragen eines mittleren Bursts, die zu spät beantwortet werden oder durch einen Ausfall verloren gehen.</translation>
    </message>
    <message>
        <source>Cloud availability</source>
        <translation>Cloud-Verfügbarkeit</translation>
    </message>
    <message>
        <source>The share of time that the cloud can be reached. A circuit that is left counts for the part of the demand that it carries.</source>
        <translation>Der Anteil der Zeit, in dem die Cloud erreichbar ist. Eine verbleibende Leitung zählt für den Teil des Bedarfs, den sie trägt.</translation>
    </message>
    <message>
        <source>Cloud downtime a year</source>
        <translation>Cloud-Ausfallzeit pro Jahr</translation>
    </message>
    <message>
        <source>How long the cloud is out of reach in a year, failovers included.</source>
        <translation>Wie lange die Cloud in einem Jahr unerreichbar ist, Failover eingeschlossen.</translation>
    </message>
    <message>
        <source>Failover time</source>
        <translation>Failover-Zeit</translation>
    </message>
    <message>
        <source>How long traffic is lost before it moves from a dead circuit to another.</source>
        <translation>Wie lange Verkehr verloren geht, bevor er von einer toten Leitung auf eine andere wechselt.</translation>
    </message>
    <message>
        <source>Promised uptime</source>
        <translation>Zugesagte Verfügbarkeit</translation>
    </message>
    <message>
        <source>The best that any contract promises for the way to the cloud.</source>
        <translation>Das Beste, was ein Vertrag für den Weg zur Cloud zusagt.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Preload time</source>
        <translation>Vorladezeit</translation>
    </message>
    <message>
        <source>How long it takes to copy the model to the cloud.</source>
        <translation>Wie lange es dauert, das Modell in die Cloud zu kopieren.</translation>
    </message>
    <message>
        <source>Transfer a month</source>
        <translation>Übertragung pro Monat</translation>
    </message>
    <message>
        <source>What the cloud charges for the bursts&apos; data, in both directions.</source>
        <translation>Was die Cloud für die Daten der Bursts berechnet, in beiden Richtungen.</translation>
    </message>
    <message>
        <source>Design errors</source>
        <translation>Entwurfsfehler</translation>
    </message>
    <message>
        <source>Mistakes in the design that need mending before it is used.</source>
        <translation>Fehler im Entwurf, die vor dem Einsatz behoben werden müssen.</translation>
    </message>
    <message>
        <source>Design warnings</source>
        <translation>Entwurfswarnungen</translation>
    </message>
    <message>
        <source>Weaknesses in the design that someone should accept or mend.</source>
        <translation>Schwächen des Entwurfs, die jemand akzeptieren oder beheben sollte.</translation>
    </message>
    <message>
        <source>Waived findings</source>
        <translation>Akzeptierte Befunde</translation>
    </message>
    <message>
        <source>Findings that someone has accepted, with a reason. They count as neither errors nor warnings.</source>
        <translation>Befunde, die jemand mit Begründung akzeptiert hat. Sie zählen weder als Fehler noch als Warnungen.</translation>
    </message>
    <message>
        <source>Capital cost</source>
        <translation>Investitionskosten</translation>
    </message>
    <message>
        <source>The price of the servers and their spares, switches, cables and optics, one-off work, and an owned standby.</source>
        <translation>Der Preis der Server und ihrer Reserve, der Switches, Kabel und Optiken, einmaliger Arbeiten und eines eigenen Standby.</translation>
    </message>
    <message>
        <source>Network capital cost</source>
        <translation>Investitionskosten Netz</translation>
    </message>
    <message>
        <source>The price of switches, cables and optics, and one-off work.</source>
        <translation>Der Preis der Switches, Kabel und Optiken sowie der einmaligen Arbeiten.</translation>
    </message>
    <message>
        <source>Monthly cost</source>
        <translation>Monatliche Kosten</translation>
    </message>
    <message>
        <source>Circuits, leased fibre, a standby, and the cloud&apos;s charge for data.</source>
        <translation>Leitungen, gemietete Glasfaser, ein Standby und die Datengebühr der Cloud.</translation>
    </message>
    <message>
        <source>Capital that is an estimate</source>
        <translation>Geschätzter Teil der Investition</translation>
    </message>
    <message>
        <source>The share of the capital cost whose prices are estimates, and not quotes.</source>
        <translation>Der Anteil der Investitionskosten, dessen Preise Schätzungen und keine Angebote sind.</translation>
    </message>
    <message>
        <source>Spare servers bought</source>
        <translation>Gekaufte Reserveserver</translation>
    </message>
    <message>
        <source>The servers that are bought, beside those drawn, to stand in for ones that fail.</source>
        <translation>Die Server, die zusätzlich zu den gezeichneten gekauft werden, um ausgefallene zu ersetzen.</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>What servers, switches and the optics in the bill draw, without cooling.</source>
        <translation>Was Server, Switches und die Optiken der Stückliste aufnehmen, ohne Kühlung.</translation>
    </message>
    <message>
        <source>Rack units</source>
        <translation>Höheneinheiten</translation>
    </message>
    <message>
        <source>The height of the servers and switches whose models give one.</source>
        <translation>Die Höhe der Server und Switches, deren Modelle eine angeben.</translation>
    </message>
    <message>
        <source>Racks</source>
        <translation>Racks</translation>
    </message>
    <message>
        <source>The fewest racks that have the height and the power, hall by hall.</source>
        <translation>Die kleinste Zahl von Racks, die Höhe und Leistung bieten, Halle für Halle.</translation>
    </message>
    <message>
        <source>Switch ports used</source>
        <translation>Belegte Switch-Ports</translation>
    </message>
    <message>
        <source>The switch ports that hold a cable.</source>
        <translation>Die Switch-Ports, in denen ein Kabel steckt.</translation>
    </message>
    <message>
        <source>Switch ports free</source>
        <translation>Freie Switch-Ports</translation>
    </message>
    <message>
        <source>The switch ports that are left for growth.</source>
        <translation>Die Switch-Ports, die für Wachstum bleiben.</translation>
    </message>
    <message>
        <source>Total cost, estimated</source>
        <translation>Gesamtkosten, geschätzt</translation>
    </message>
    <message>
        <source>All that is paid over the study&apos;s term, and the value of the work that is lost in it.</source>
        <translation>Alles, was über die Laufzeit der Studie gezahlt wird, und der Wert der Arbeit, die darin verloren geht.</translation>
    </message>
    <message>
        <source>Paid over the term</source>
        <translation>Über die Laufzeit gezahlt</translation>
    </message>
    <message>
        <source>Capital, monthly bills, electricity and support.</source>
        <translation>Investition, monatliche Rechnungen, Strom und Support.</translation>
    </message>
    <message>
        <source>Electricity</source>
        <translation>Strom</translation>
    </message>
    <message>
        <source>For the equipment and its cooling, over the term.</source>
        <translation>Für die Geräte und ihre Kühlung, über die Laufzeit.</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>Support</translation>
    </message>
    <message>
        <source>The makers&apos; contracts for the hardware, over the term.</source>
        <translation>Die Herstellerverträge für die Hardware, über die Laufzeit.</translation>
    </message>
    <message>
        <source>Lost over the term</source>
        <translation>Über die Laufzeit verloren</translation>
    </message>
    <message>
        <source>The value of the GPU-hours that jobs and inference lose, and the expected cost of outages and of losing the site.</source>
        <translation>Der Wert der GPU-Stunden, die Jobs und Inferenz verlieren, und die erwarteten Kosten von Ausfallzeiten und eines Standortverlusts.</translation>
    </message>
    <message>
        <source>Lost a year, all causes</source>
        <translation>Verlust pro Jahr, alle Ursachen</translation>
    </message>
    <message>
        <source>The GPU-hours lost in a year to failures, storms, waiting for the network and the loss of the site, each counted once.</source>
        <translation>Die GPU-Stunden, die pro Jahr durch Ausfälle, Stürme, Warten auf das Netz und den Standortverlust verloren gehen, jede einmal gezählt.</translation>
    </message>
</context>
<context>
    <name>decision/questions</name>
    <message>
        <source>neither more nor less of &quot;%1&quot; is better, so it cannot rank options.</source>
        <translation>von „%1“ ist weder mehr noch weniger besser, daher lassen sich Varianten damit nicht ordnen.</translation>
    </message>
</context>
<context>
    <name>decision/search</name>
    <message>
        <source>is needed, because option %1 has no GPUs.</source>
        <translation>ist nötig, weil Variante %1 keine GPUs hat.</translation>
    </message>
    <message>
        <source>no server is called &quot;%1&quot;. %2</source>
        <translation>kein Server heißt „%1“. %2</translation>
    </message>
    <message>
        <source>no switch is called &quot;%1&quot;. %2</source>
        <translation>kein Switch heißt „%1“. %2</translation>
    </message>
    <message>
        <source>no switch is left to try. Name some, or allow InfiniBand.</source>
        <translation>es bleibt kein Switch zum Prüfen. Nennen Sie welche, oder erlauben Sie InfiniBand.</translation>
    </message>
    <message>
        <source>At the cloud&apos;s price for the port, with the carrier&apos;s fee of the study&apos;s dearest quote.</source>
        <translation>Zum Portpreis der Cloud, mit der Carrier-Gebühr aus dem teuersten Angebot der Studie.</translation>
    </message>
    <message>
        <source>At the cloud&apos;s price for the port, with an estimate of the carrier&apos;s fee.</source>
        <translation>Zum Portpreis der Cloud, mit einer Schätzung der Carrier-Gebühr.</translation>
    </message>
    <message>
        <source>first location</source>
        <translation>erster Standort</translation>
    </message>
    <message>
        <source>second location</source>
        <translation>zweiter Standort</translation>
    </message>
    <message>
        <source>job %1 uses storage, and the search draws none. Search without that traffic, and add the storage to the design that you take.</source>
        <translation>Job %1 nutzt Speicher, und die Suche zeichnet keinen. Suchen Sie ohne diesen Verkehr, und ergänzen Sie den Speicher im übernommenen Entwurf.</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Gefunden</translation>
    </message>
    <message>
        <source>the choices make more than %1 fabrics. Narrow them.</source>
        <translation>die Auswahl ergibt mehr als %1 Fabrics. Grenzen Sie sie ein.</translation>
    </message>
    <message>
        <source>no switch can build this fabric. %1</source>
        <translation>mit keinem Switch lässt sich diese Fabric bauen. %1</translation>
    </message>
</context>
<context>
    <name>decision/uncertainty</name>
    <message>
        <source>&quot;%1&quot; holds no number, so it cannot have a range.</source>
        <translation>„%1“ enthält keine Zahl und kann daher keine Spanne haben.</translation>
    </message>
    <message>
        <source>must be above the lowest value.</source>
        <translation>muss über dem niedrigsten Wert liegen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a range already.</source>
        <translation>„%1“ hat bereits eine Spanne.</translation>
    </message>
    <message>
        <source>is no number, so it takes no range.</source>
        <translation>ist keine Zahl und kann daher keine Spanne haben.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>give a whole number from 2 to %1.</source>
        <translation>geben Sie eine ganze Zahl von 2 bis %1 an.</translation>
    </message>
    <message>
        <source>must run upwards, between %1 and %2.</source>
        <translation>muss aufsteigend verlaufen, zwischen %1 und %2.</translation>
    </message>
    <message>
        <source>holds no number, choice or flag, so it cannot be swept.</source>
        <translation>enthält weder Zahl noch Auswahl noch Schalter und eignet sich daher nicht für einen Sweep.</translation>
    </message>
    <message>
        <source>a sweep varies one setting or two.</source>
        <translation>ein Sweep variiert eine oder zwei Einstellungen.</translation>
    </message>
    <message>
        <source>is on both axes.</source>
        <translation>liegt auf beiden Achsen.</translation>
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
        <translation>Die defekten Kabel von %1 werden als intakte geschrieben.</translation>
    </message>
    <message>
        <source>The file does not say which prices are estimates, so an import takes them as quoted.</source>
        <translation>Die Datei sagt nicht, welche Preise geschätzt sind, daher nimmt ein Import sie als Angebotspreise.</translation>
    </message>
    <message>
        <source>This cannot be built as drawn: switches of %1 need %2 ports, and have %3.</source>
        <translation>Dies lässt sich nicht wie gezeichnet bauen: Die Switches von %1 brauchen %2 Ports und haben %3.</translation>
    </message>
    <message>
        <source>Cabling plan</source>
        <translation>Verkabelungsplan</translation>
    </message>
    <message>
        <source>Graphviz DOT</source>
        <translation>Graphviz DOT</translation>
    </message>
    <message>
        <source>Containerlab topology</source>
        <translation>Containerlab-Topologie</translation>
    </message>
    <message>
        <source>Slurm topology</source>
        <translation>Slurm-Topologie</translation>
    </message>
    <message>
        <source>draw.io diagram</source>
        <translation>draw.io-Diagramm</translation>
    </message>
    <message>
        <source>SimAI topology</source>
        <translation>SimAI-Topologie</translation>
    </message>
    <message>
        <source>ns-3 RDMA topology</source>
        <translation>ns-3-RDMA-Topologie</translation>
    </message>
    <message>
        <source>Flow case of a job</source>
        <translation>Flow-Fall eines Jobs</translation>
    </message>
    <message>
        <source>NX-OS QoS, for review</source>
        <translation>NX-OS-QoS, zur Prüfung</translation>
    </message>
    <message>
        <source>SONiC QoS, for review</source>
        <translation>SONiC-QoS, zur Prüfung</translation>
    </message>
    <message>
        <source>NCCL variables, for review</source>
        <translation>NCCL-Variablen, zur Prüfung</translation>
    </message>
    <message>
        <source>Bill of materials</source>
        <translation>Stückliste</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>nothing is drawn yet.</source>
        <translation>es ist noch nichts gezeichnet.</translation>
    </message>
    <message>
        <source>it has %1 cables, and an export can hold %2.</source>
        <translation>sie hat %1 Kabel, und ein Export fasst %2.</translation>
    </message>
    <message>
        <source>A CSV file holds one sheet, so the others are beside it, in %1.</source>
        <translation>Eine CSV-Datei fasst ein Blatt, daher liegen die übrigen daneben, in %1.</translation>
    </message>
    <message>
        <source>A Linux bridge takes %1 nodes for management. Deploy a part of these %2 at a time, with --node-filter.</source>
        <translation>Eine Linux-Bridge fasst %1 Knoten für das Management. Starten Sie mit --node-filter jeweils einen Teil dieser %2.</translation>
    </message>
    <message>
        <source>The page of single devices is left out above %1 cables or devices.</source>
        <translation>Die Seite der Einzelgeräte entfällt bei mehr als %1 Kabeln oder Geräten.</translation>
    </message>
    <message>
        <source>the study has no job.</source>
        <translation>die Studie hat keinen Job.</translation>
    </message>
    <message>
        <source>A flow case cannot add up data in switches, so the job is written as a ring.</source>
        <translation>Ein Flow-Fall kann keine Daten in Switches summieren, daher wird der Job als Ring geschrieben.</translation>
    </message>
    <message>
        <source>It holds the all-reduce of the gradients, and none of the step&apos;s other collectives.</source>
        <translation>Er enthält das All-Reduce der Gradienten und keine der anderen Kollektivoperationen des Schritts.</translation>
    </message>
    <message>
        <source>this job sends nothing over the network.</source>
        <translation>dieser Job sendet nichts über das Netz.</translation>
    </message>
    <message>
        <source>this job connects about %1 pairs of NICs, and a flow case is limited to %2. Give it fewer GPUs.</source>
        <translation>dieser Job verbindet etwa %1 NIC-Paare, und ein Flow-Fall ist auf %2 begrenzt. Geben Sie ihm weniger GPUs.</translation>
    </message>
    <message>
        <source>some of this job&apos;s servers have no path to each other.</source>
        <translation>einige Server dieses Jobs haben keinen Pfad zueinander.</translation>
    </message>
    <message>
        <source>To keep the file readable, a pair of NICs has fewer flows than it has queue pairs.</source>
        <translation>Damit die Datei lesbar bleibt, hat ein NIC-Paar weniger Flows als Queue Pairs.</translation>
    </message>
    <message>
        <source>Parallel cables that carry flows share them evenly, so hashes collide less than in the analysis.</source>
        <translation>Parallele Kabel, die Flows tragen, teilen sie gleichmäßig, daher kollidieren Hashes weniger als in der Analyse.</translation>
    </message>
    <message>
        <source>it has no GPUs.</source>
        <translation>sie hat keine GPUs.</translation>
    </message>
    <message>
        <source>Not all servers and jobs need the same variables. The first set is in force, and the others are comments.</source>
        <translation>Nicht alle Server und Jobs brauchen dieselben Variablen. Der erste Satz gilt, die übrigen sind Kommentare.</translation>
    </message>
    <message>
        <source>No variable makes NCCL reduce inside each hall first. The program of job %1 must do that itself.</source>
        <translation>Keine Variable lässt NCCL zuerst in jeder Halle reduzieren. Das Programm von Job %1 muss das selbst tun.</translation>
    </message>
    <message>
        <source>it has no Ethernet switch with a cable.</source>
        <translation>sie hat keinen Ethernet-Switch mit einem Kabel.</translation>
    </message>
    <message>
        <source>SimAI needs the same number of GPUs in every server, and %1 and %2 differ.</source>
        <translation>SimAI braucht in jedem Server dieselbe Zahl von GPUs, und %1 und %2 unterscheiden sich.</translation>
    </message>
    <message>
        <source>SimAI knows only the A100, A800, H100 and H800, so the GPUs are written as H100.</source>
        <translation>SimAI kennt nur A100, A800, H100 und H800, daher werden die GPUs als H100 geschrieben.</translation>
    </message>
    <message>
        <source>SimAI gives each GPU its own NIC, so GPUs that share one each get a part of its rate.</source>
        <translation>SimAI gibt jeder GPU eine eigene NIC, daher erhalten GPUs, die sich eine teilen, je einen Teil ihrer Rate.</translation>
    </message>
    <message>
        <source>SimAI has no hosts without GPUs, so those and their cables are left out.</source>
        <translation>SimAI kennt keine Hosts ohne GPUs, daher entfallen diese samt ihren Kabeln.</translation>
    </message>
    <message>
        <source>NVLink between servers is left out.</source>
        <translation>NVLink zwischen Servern wird ausgelassen.</translation>
    </message>
    <message>
        <source>no server is wired to a switch.</source>
        <translation>kein Server ist mit einem Switch verkabelt.</translation>
    </message>
    <message>
        <source>Not all servers are in NVLink racks, so the tree is the default. Give the racks a partition with Topology=nvlink.</source>
        <translation>Nicht alle Server stehen in NVLink-Racks, daher ist der Baum der Standard. Geben Sie den Racks eine Partition mit Topology=nvlink.</translation>
    </message>
    <message>
        <source>The file lists the NVLink racks, for TopologyPlugin=topology/block. Export topology.yaml to have the switches too.</source>
        <translation>Die Datei nennt die NVLink-Racks, für TopologyPlugin=topology/block. Exportieren Sie topology.yaml, um auch die Switches zu erhalten.</translation>
    </message>
    <message>
        <source>Parallel cables are one link of their summed rate, so flows cannot collide among them.</source>
        <translation>Parallele Kabel sind ein Link mit ihrer Summenrate, daher können Flows zwischen ihnen nicht kollidieren.</translation>
    </message>
    <message>
        <source>The simulator&apos;s KMIN_MAP, KMAX_MAP and PMAX_MAP need an entry for each rate: %1.</source>
        <translation>KMIN_MAP, KMAX_MAP und PMAX_MAP des Simulators brauchen einen Eintrag für jede Rate: %1.</translation>
    </message>
    <message>
        <source>HPCC, which is CC_MODE 3, does not know links of %1. Use CC_MODE 1 (DCQCN), 7 (TIMELY) or 8 (DCTCP).</source>
        <translation>HPCC, also CC_MODE 3, kennt keine Links mit %1. Verwenden Sie CC_MODE 1 (DCQCN), 7 (TIMELY) oder 8 (DCTCP).</translation>
    </message>
    <message>
        <source>The simulator gives the slowest links too little headroom for its usual packets. Set PACKET_PAYLOAD_SIZE to at most %1.</source>
        <translation>Der Simulator gibt den langsamsten Links zu wenig Headroom für seine üblichen Pakete. Setzen Sie PACKET_PAYLOAD_SIZE auf höchstens %1.</translation>
    </message>
    <message>
        <source>The simulator sets aside more headroom than its usual buffer holds. Set BUFFER_SIZE well above %1.</source>
        <translation>Der Simulator reserviert mehr Headroom, als sein üblicher Puffer fasst. Setzen Sie BUFFER_SIZE deutlich über %1.</translation>
    </message>
    <message>
        <source>A switch has %1 links, and the simulator takes %2. Raise pCnt in its switch-node.h and switch-mmu.h.</source>
        <translation>Ein Switch hat %1 Links, und der Simulator fasst %2. Erhöhen Sie pCnt in dessen switch-node.h und switch-mmu.h.</translation>
    </message>
    <message>
        <source>A lossless cable of %1 is longer than SONiC&apos;s usual buffer profiles. It gets no headroom until you add one, or use the dynamic buffer model.</source>
        <translation>Ein verlustfreies Kabel von %1 ist länger als SONiCs übliche Pufferprofile. Es erhält keinen Headroom, bis Sie ein Profil ergänzen oder das dynamische Puffermodell verwenden.</translation>
    </message>
    <message>
        <source>SONiC does not reopen a stuck port on a timer, as the design does. It waits until the pauses have ceased for that time.</source>
        <translation>Anders als der Entwurf öffnet SONiC einen hängenden Port nicht per Timer. Es wartet, bis die Pausen so lange ausgeblieben sind.</translation>
    </message>
    <message numerus="yes">
        <source>%n server is in no NVLink rack, and is left out.</source>
        <comment>%n servers are in no NVLink rack, and are left out.</comment>
        <translation>
            <numerusform>%n Server steht in keinem NVLink-Rack und wird ausgelassen.</numerusform>
            <numerusform>%n Server stehen in keinem NVLink-Rack und werden ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n NVLink rack is not full, so its block is below the block size.</source>
        <comment>%n NVLink racks are not full, so their blocks are below the block size.</comment>
        <translation>
            <numerusform>%n NVLink-Rack ist nicht voll, daher liegt sein Block unter der Blockgröße.</numerusform>
            <numerusform>%n NVLink-Racks sind nicht voll, daher liegen ihre Blöcke unter der Blockgröße.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n server is wired to no switch, and is left out of the tree.</source>
        <comment>%n servers are wired to no switch, and are left out of the tree.</comment>
        <translation>
            <numerusform>%n Server ist mit keinem Switch verkabelt und fehlt im Baum.</numerusform>
            <numerusform>%n Server sind mit keinem Switch verkabelt und fehlen im Baum.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cable that is held in reserve is left out.</source>
        <comment>%n cables that are held in reserve are left out.</comment>
        <translation>
            <numerusform>%n in Reserve gehaltenes Kabel wird ausgelassen.</numerusform>
            <numerusform>%n in Reserve gehaltene Kabel werden ausgelassen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>formats/flows</name>
    <message>
        <source>is a project, not a flow case. Use &quot;fabricast analyze&quot; for it.</source>
        <translation>ist ein Projekt, kein Flow-Fall. Verwenden Sie dafür „fabricast analyze“.</translation>
    </message>
    <message>
        <source>The case has no flows.</source>
        <translation>Der Fall hat keine Flows.</translation>
    </message>
    <message>
        <source>Never finished: %1 of %2.</source>
        <translation>Nie fertig geworden: %1 von %2.</translation>
    </message>
    <message>
        <source>Unfinished after %1: %2 of %3.</source>
        <translation>Nach %1 nicht fertig: %2 von %3.</translation>
    </message>
    <message>
        <source>The last flow finishes at %1.</source>
        <translation>Der letzte Flow endet bei %1.</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Link</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Peak queue</source>
        <translation>Max. Queue</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Verworfen</translation>
    </message>
    <message>
        <source>Watchdog at</source>
        <translation>Watchdog bei</translation>
    </message>
    <message>
        <source>Dropped: %1. Marked: %2.</source>
        <translation>Verworfen: %1. Markiert: %2.</translation>
    </message>
    <message>
        <source>Deadlock at %1: %2 wait for each other.</source>
        <translation>Deadlock bei %1: %2 warten aufeinander.</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>nicht fertig</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Flow</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Finish (µs)</source>
        <translation>Ende (µs)</translation>
    </message>
    <message>
        <source>endless</source>
        <translation>endlos</translation>
    </message>
    <message>
        <source>%1 Solved in %2.</source>
        <translation>%1 Berechnet in %2.</translation>
    </message>
    <message>
        <source>must be a host, and &quot;%1&quot; is a switch.</source>
        <translation>muss ein Host sein, und „%1“ ist ein Switch.</translation>
    </message>
    <message>
        <source>joins &quot;%1&quot; to itself.</source>
        <translation>verbindet „%1“ mit sich selbst.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; are already joined. A link carries both directions; for parallel cables, give one link with the sum of their rates.</source>
        <translation>„%1“ und „%2“ sind bereits verbunden. Ein Link trägt beide Richtungen; geben Sie für parallele Kabel einen Link mit der Summe ihrer Raten an.</translation>
    </message>
    <message>
        <source>must be left out, because the flow is endless.</source>
        <translation>muss entfallen, weil der Flow endlos ist.</translation>
    </message>
    <message>
        <source>needs on_us too.</source>
        <translation>braucht auch on_us.</translation>
    </message>
    <message>
        <source>must not be before from_us.</source>
        <translation>darf nicht vor from_us liegen.</translation>
    </message>
    <message>
        <source>flow</source>
        <translation>Flow</translation>
    </message>
    <message>
        <source>must differ from &quot;from&quot;, and both are &quot;%1&quot;.</source>
        <translation>muss sich von „from“ unterscheiden, und beide sind „%1“.</translation>
    </message>
    <message>
        <source>no path through switches leads from &quot;%1&quot; to &quot;%2&quot;.</source>
        <translation>kein Pfad über Switches führt von „%1“ zu „%2“.</translation>
    </message>
    <message>
        <source>these flows wait for each other in a circle, so none can start.</source>
        <translation>diese Flows warten im Kreis aufeinander, daher kann keiner starten.</translation>
    </message>
    <message>
        <source>must start at &quot;%1&quot; and end at &quot;%2&quot;.</source>
        <translation>muss bei „%1“ beginnen und bei „%2“ enden.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a host, and hosts forward nothing.</source>
        <translation>„%1“ ist ein Host, und Hosts leiten nichts weiter.</translation>
    </message>
    <message>
        <source>host or switch</source>
        <translation>Host oder Switch</translation>
    </message>
    <message>
        <source>class</source>
        <translation>Klasseneintrag</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of the choices. %2</source>
        <translation>„%1“ steht nicht zur Wahl. %2</translation>
    </message>
    <message>
        <source>kmin_bytes (%1) must not be above kmax_bytes (%2).</source>
        <translation>kmin_bytes (%1) darf nicht über kmax_bytes (%2) liegen.</translation>
    </message>
    <message>
        <source>no link joins &quot;%1&quot; to &quot;%2&quot;.</source>
        <translation>kein Link verbindet „%1“ mit „%2“.</translation>
    </message>
    <message>
        <source>xon_bytes (%1) must not be above xoff_bytes (%2).</source>
        <translation>xon_bytes (%1) darf nicht über xoff_bytes (%2) liegen.</translation>
    </message>
    <message>
        <source>another %1 is already called &quot;%2&quot;.</source>
        <translation>ein anderer %1 heißt bereits „%2“.</translation>
    </message>
    <message>
        <source>no %1 is called &quot;%2&quot;. %3</source>
        <translation>kein %1 heißt „%2“. %3</translation>
    </message>
    <message numerus="yes">
        <source>%n flow</source>
        <comment>%n flows</comment>
        <translation>
            <numerusform>%n Flow</numerusform>
            <numerusform>%n Flows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n flow ran out of retries.</source>
        <comment>%n flows ran out of retries.</comment>
        <translation>
            <numerusform>%n Flow hat seine Wiederholungen aufgebraucht.</numerusform>
            <numerusform>%n Flows haben ihre Wiederholungen aufgebraucht.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>formats/json</name>
    <message>
        <source>is missing.</source>
        <translation>fehlt.</translation>
    </message>
    <message>
        <source>has %1 entries, and the limit is %2.</source>
        <translation>hat %1 Einträge, und die Grenze ist %2.</translation>
    </message>
    <message>
        <source>must be a name in quotes, and is %1.</source>
        <translation>muss ein Name in Anführungszeichen sein und ist %1.</translation>
    </message>
    <message>
        <source>must be a name of 1 to %1 characters.</source>
        <translation>muss ein Name mit 1 bis %1 Zeichen sein.</translation>
    </message>
    <message>
        <source>must be true or false, and is %1.</source>
        <translation>muss true oder false sein und ist %1.</translation>
    </message>
    <message>
        <source>must be a number, and is %1.</source>
        <translation>muss eine Zahl sein und ist %1.</translation>
    </message>
    <message>
        <source>must be %1, and is %2.</source>
        <translation>muss %1 sein und ist %2.</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>Text in Anführungszeichen</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>each entry must be two device numbers, as in [0, 3].</source>
        <translation>jeder Eintrag muss aus zwei Gerätenummern bestehen, wie in [0, 3].</translation>
    </message>
    <message>
        <source>the file has format version %1, and this Fabricast reads version %2.</source>
        <translation>die Datei hat Formatversion %1, und dieses Fabricast liest Version %2.</translation>
    </message>
    <message>
        <source>is not valid JSON in UTF-8: %1</source>
        <translation>ist kein gültiges JSON in UTF-8: %1</translation>
    </message>
    <message>
        <source>unknown key. %1</source>
        <translation>unbekannter Schlüssel. %1</translation>
    </message>
    <message>
        <source>must be an object in { }, and is %1.</source>
        <translation>muss ein Objekt in { } sein und ist %1.</translation>
    </message>
    <message>
        <source>must be a list in [ ], and is %1.</source>
        <translation>muss eine Liste in [ ] sein und ist %1.</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>eine Liste</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>ein Objekt</translation>
    </message>
    <message>
        <source>this key is given twice in one object.</source>
        <translation>dieser Schlüssel kommt in einem Objekt zweimal vor.</translation>
    </message>
    <message>
        <source>is nested more than %1 levels deep.</source>
        <translation>ist mehr als %1 Ebenen tief verschachtelt.</translation>
    </message>
</context>
<context>
    <name>formats/project</name>
    <message>
        <source>needs Qt&apos;s SQLite driver, which is not installed (libqt6sql6-sqlite on Debian).</source>
        <translation>braucht den SQLite-Treiber von Qt, der nicht installiert ist (libqt6sql6-sqlite unter Debian).</translation>
    </message>
    <message>
        <source>is locked by another program. Close it there, and try again.</source>
        <translation>ist durch ein anderes Programm gesperrt. Schließen Sie die Datei dort, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>is not a Fabricast project: it is neither an SQLite database nor JSON.</source>
        <translation>ist kein Fabricast-Projekt: weder eine SQLite-Datenbank noch JSON.</translation>
    </message>
    <message>
        <source>has unfinished changes from another program, in %1. Close it there, or save under another name.</source>
        <translation>hat unfertige Änderungen eines anderen Programms, in %1. Schließen Sie die Datei dort, oder speichern Sie unter einem anderen Namen.</translation>
    </message>
    <message>
        <source>would be larger than the limit of %1.</source>
        <translation>würde die Grenze von %1 überschreiten.</translation>
    </message>
    <message>
        <source>cannot be written: %1.</source>
        <translation>kann nicht geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>cannot be read: %1.</source>
        <translation>kann nicht gelesen werden: %1.</translation>
    </message>
    <message>
        <source>is larger than the limit of %1.</source>
        <translation>überschreitet die Grenze von %1.</translation>
    </message>
    <message>
        <source>is empty.</source>
        <translation>ist leer.</translation>
    </message>
    <message>
        <source>is read-only. Save under another name.</source>
        <translation>ist schreibgeschützt. Speichern Sie unter einem anderen Namen.</translation>
    </message>
    <message>
        <source>the project has no models of its own to export.</source>
        <translation>das Projekt hat keine eigenen Modelle zum Exportieren.</translation>
    </message>
    <message>
        <source>was saved by a newer Fabricast: it has format version %1, and this one reads up to version %2.</source>
        <translation>wurde von einem neueren Fabricast gespeichert: Die Datei hat Formatversion %1, und dieses liest bis Version %2.</translation>
    </message>
    <message>
        <source>has format version %1, and this Fabricast reads versions 1 to %2.</source>
        <translation>hat Formatversion %1, und dieses Fabricast liest die Versionen 1 bis %2.</translation>
    </message>
    <message>
        <source>is missing, and there are several halls.</source>
        <translation>fehlt, und es gibt mehrere Hallen.</translation>
    </message>
    <message>
        <source>this device is given twice.</source>
        <translation>dieses Gerät ist zweimal angegeben.</translation>
    </message>
    <message>
        <source>the limit is %1 options.</source>
        <translation>die Grenze liegt bei %1 Varianten.</translation>
    </message>
    <message>
        <source>no earlier option is called &quot;%1&quot;. %2</source>
        <translation>keine frühere Variante heißt „%1“. %2</translation>
    </message>
    <message>
        <source>the limit is %1 jobs.</source>
        <translation>die Grenze liegt bei %1 Jobs.</translation>
    </message>
    <message>
        <source>the format version is missing. A project starts with &quot;fabricast&quot;: %1.</source>
        <translation>die Formatversion fehlt. Ein Projekt beginnt mit &quot;fabricast&quot;: %1.</translation>
    </message>
    <message>
        <source>is damaged: %1.</source>
        <translation>ist beschädigt: %1.</translation>
    </message>
    <message>
        <source>is cut short: it has only %1.</source>
        <translation>ist abgeschnitten: Die Datei hat nur %1.</translation>
    </message>
    <message>
        <source>is cut short: it has %1 of its %2 bytes.</source>
        <translation>ist abgeschnitten: Die Datei hat %1 ihrer %2 Byte.</translation>
    </message>
    <message>
        <source>is an SQLite database, but not a Fabricast project.</source>
        <translation>ist eine SQLite-Datenbank, aber kein Fabricast-Projekt.</translation>
    </message>
    <message>
        <source>a row of table %1 refers to something that is not there</source>
        <translation>eine Zeile der Tabelle %1 verweist auf etwas, das nicht vorhanden ist</translation>
    </message>
    <message>
        <source>must be %1, and is &quot;%2&quot;.</source>
        <translation>muss %1 sein und ist „%2“.</translation>
    </message>
    <message>
        <source>0 or 1</source>
        <translation>0 oder 1</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>cannot be written, as its scratch file in the temporary folder failed: %1. That disk may be full.</source>
        <translation>kann nicht geschrieben werden, da die Arbeitsdatei im temporären Ordner fehlschlug: %1. Vielleicht ist dieser Datenträger voll.</translation>
    </message>
    <message>
        <source>cannot be written, as no scratch file can be made in %1: %2.</source>
        <translation>kann nicht geschrieben werden, da sich in %1 keine Arbeitsdatei anlegen lässt: %2.</translation>
    </message>
    <message>
        <source>it has %1 columns, and format version %2 has %3</source>
        <translation>sie hat %1 Spalten, Formatversion %2 hat aber %3</translation>
    </message>
    <message>
        <source>table %1 has %2 rows where one belongs</source>
        <translation>Tabelle %1 hat %2 Zeilen, wo eine hingehört</translation>
    </message>
    <message>
        <source>table %1 is missing</source>
        <translation>Tabelle %1 fehlt</translation>
    </message>
    <message>
        <source>table %1 lacks the column %2</source>
        <translation>der Tabelle %1 fehlt die Spalte %2</translation>
    </message>
    <message>
        <source>table %1 has an unknown column, %2</source>
        <translation>Tabelle %1 hat eine unbekannte Spalte, %2</translation>
    </message>
    <message>
        <source>table %1 has text that is not valid UTF-8 in the column %2</source>
        <translation>Tabelle %1 enthält in der Spalte %2 Text, der kein gültiges UTF-8 ist</translation>
    </message>
    <message>
        <source>is %1, but the list has %2.</source>
        <translation>ist %1, aber die Liste hat %2.</translation>
    </message>
    <message>
        <source>an item %1</source>
        <translation>ein Element %1</translation>
    </message>
    <message>
        <source>table %1, id %2, column %3</source>
        <translation>Tabelle %1, ID %2, Spalte %3</translation>
    </message>
    <message numerus="yes">
        <source>%n byte</source>
        <comment>%n bytes</comment>
        <translation>
            <numerusform>%n Byte</numerusform>
            <numerusform>%n Byte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n item</source>
        <comment>%n items</comment>
        <translation>
            <numerusform>%n Element</numerusform>
            <numerusform>%n Elemente</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>formats/tables</name>
    <message>
        <source>this archive is no XLSX workbook. Unpack it, or save the cables as XLSX or CSV.</source>
        <translation>dieses Archiv ist keine XLSX-Arbeitsmappe. Entpacken Sie es oder speichern Sie die Kabel als XLSX oder CSV.</translation>
    </message>
    <message>
        <source>has more than %1 cells.</source>
        <translation>hat mehr als %1 Zellen.</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>%1 fehlt</translation>
    </message>
    <message>
        <source>the workbook unpacks to more than %1, the limit for a file of its size. Save the sheet of cables as CSV.</source>
        <translation>die Arbeitsmappe ergibt entpackt mehr als %1, die Grenze für eine Datei dieser Größe. Speichern Sie das Blatt mit den Kabeln als CSV.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>a quotation mark is never closed.</source>
        <translation>ein Anführungszeichen wird nie geschlossen.</translation>
    </message>
    <message>
        <source>there is no encoding &quot;%1&quot;. %2</source>
        <translation>es gibt keine Kodierung „%1“. %2</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Westeuropäisch</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Mitteleuropäisch</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Kyrillisch</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griechisch</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Türkisch</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hebräisch</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Arabisch</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Baltisch</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>Vietnamesisch</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>Thailändisch</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japanisch</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Vereinfachtes Chinesisch</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Traditionelles Chinesisch</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Koreanisch</translation>
    </message>
    <message>
        <source>the text is not valid %1 (byte %2). Choose the file&apos;s encoding in the window or with --encoding, such as windows-1252 or Shift_JIS, or save the file as UTF-8.</source>
        <translation>der Text ist kein gültiges %1 (Byte %2). Wählen Sie die Kodierung der Datei im Fenster oder mit --encoding, etwa windows-1252 oder Shift_JIS, oder speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>1 = 100%</source>
        <translation>1 = 100&#xa0;%</translation>
    </message>
    <message>
        <source>the name must end in .xlsx or .csv.</source>
        <translation>der Name muss auf .xlsx oder .csv enden.</translation>
    </message>
    <message>
        <source>cannot be written, as no scratch file can be made in %1: %2.</source>
        <translation>kann nicht geschrieben werden, da sich in %1 keine Arbeitsdatei anlegen lässt: %2.</translation>
    </message>
    <message>
        <source>cannot be written, as there is no room for its scratch files in %1. Free some, or name another folder in TMPDIR.</source>
        <translation>kann nicht geschrieben werden, da in %1 kein Platz für die Arbeitsdateien ist. Schaffen Sie Platz, oder nennen Sie in TMPDIR einen anderen Ordner.</translation>
    </message>
    <message>
        <source>this is an .xls file, or a workbook with a password. Save it as XLSX with no password, or as CSV.</source>
        <translation>dies ist eine .xls-Datei oder eine Arbeitsmappe mit Kennwort. Speichern Sie sie als XLSX ohne Kennwort oder als CSV.</translation>
    </message>
    <message>
        <source>the workbook is damaged or cut short: %1.</source>
        <translation>die Arbeitsmappe ist beschädigt oder abgeschnitten: %1.</translation>
    </message>
    <message>
        <source>the workbook is damaged at row %1.</source>
        <translation>die Arbeitsmappe ist in Zeile %1 beschädigt.</translation>
    </message>
    <message>
        <source>has more than %1 sheets.</source>
        <translation>hat mehr als %1 Blätter.</translation>
    </message>
    <message>
        <source>a sheet cannot be called &quot;%1&quot;.</source>
        <translation>ein Blatt kann nicht „%1“ heißen.</translation>
    </message>
    <message>
        <source>row %1 cannot be written: %2</source>
        <translation>Zeile %1 kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>%1 has a value of more than %2</source>
        <translation>%1 enthält einen Wert von mehr als %2</translation>
    </message>
    <message>
        <source>is nested more than %1 levels deep.</source>
        <translation>ist mehr als %1 Ebenen tief verschachtelt.</translation>
    </message>
</context>
<context>
    <name>formats/telemetry</name>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>this counter has come before, and the file does not name both its device and its port. Keep the prompt and the command above each output.</source>
        <translation>dieser Zähler kam schon vor, und die Datei nennt nicht sowohl sein Gerät als auch seinen Port. Lassen Sie Prompt und Befehl über jeder Ausgabe stehen.</translation>
    </message>
    <message>
        <source>Every counter was read more than once, so the figures are what was added in between.</source>
        <translation>Jeder Zähler wurde mehr als einmal ausgelesen, daher zeigen die Zahlen den Zuwachs dazwischen.</translation>
    </message>
    <message>
        <source>Only some counters were read more than once, so the figures are the last readings.</source>
        <translation>Nur einige Zähler wurden mehr als einmal ausgelesen, daher zeigen die Zahlen die letzten Stände.</translation>
    </message>
    <message>
        <source>A counter that fell is taken to have been cleared.</source>
        <translation>Ein gesunkener Zähler gilt als zurückgesetzt.</translation>
    </message>
    <message>
        <source>After a command that clears counters, all that changed are counted from zero.</source>
        <translation>Nach einem Befehl, der Zähler zurücksetzt, werden alle veränderten ab null gezählt.</translation>
    </message>
    <message>
        <source>Port channels, management ports and internal ports are left out.</source>
        <translation>Port-Channels, Management-Ports und interne Ports bleiben unberücksichtigt.</translation>
    </message>
    <message>
        <source>An unnamed test</source>
        <translation>Ein unbenannter Test</translation>
    </message>
    <message>
        <source>%1 on %2 in %3</source>
        <translation>%1 auf %2 (%3)</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>has more than %1 series.</source>
        <translation>hat mehr als %1 Reihen.</translation>
    </message>
    <message>
        <source>Cut short:</source>
        <translation>Unvollständig:</translation>
    </message>
    <message>
        <source>The peak is %1 requests a second.</source>
        <translation>Die Spitze beträgt %1 Anfragen pro Sekunde.</translation>
    </message>
    <message>
        <source>The peak is %1 to the cloud.</source>
        <translation>Die Spitze beträgt %1 in die Cloud.</translation>
    </message>
    <message>
        <source>The peak is %1 to the cloud, and %2 from it.</source>
        <translation>Die Spitze beträgt %1 in die Cloud und %2 aus der Cloud.</translation>
    </message>
    <message>
        <source>is larger than the limit of %1 for counters.</source>
        <translation>überschreitet die Grenze von %1 für Zähler.</translation>
    </message>
    <message>
        <source>has no pause, ECN or discard counters. Give the text that NX-OS, SONiC or ethtool -S printed, headings included, or a table with a port in each row.</source>
        <translation>enthält keine Pause-, ECN- oder Discard-Zähler. Geben Sie den Text an, den NX-OS, SONiC oder ethtool -S ausgegeben hat, samt Überschriften, oder eine Tabelle mit einem Port je Zeile.</translation>
    </message>
    <message>
        <source>is a study, not a log of nccl-tests.</source>
        <translation>ist eine Studie, kein Log von nccl-tests.</translation>
    </message>
    <message>
        <source>the row has no time, algbw and busbw that agree with its size. Give the log as nccl-tests printed it.</source>
        <translation>die Zeile hat keine Werte für time, algbw und busbw, die zu ihrer Größe passen. Geben Sie das Log so an, wie nccl-tests es ausgegeben hat.</translation>
    </message>
    <message>
        <source>has no results: nccl-tests started, but timed no message.</source>
        <translation>enthält keine Ergebnisse: nccl-tests ist gestartet, hat aber keine Nachricht gemessen.</translation>
    </message>
    <message>
        <source>has no table of nccl-tests, whose rows give size, count, type, time, algbw and busbw.</source>
        <translation>enthält keine Tabelle von nccl-tests, deren Zeilen size, count, type, time, algbw und busbw angeben.</translation>
    </message>
    <message>
        <source>Each process ran the test alone, so nothing crossed the network. Build nccl-tests with MPI=1, and start it with the launcher of that MPI.</source>
        <translation>Jeder Prozess hat den Test allein ausgeführt, also lief nichts über das Netz. Bauen Sie nccl-tests mit MPI=1, und starten Sie es mit dem Launcher dieses MPI.</translation>
    </message>
    <message>
        <source>has several values for most times. Give each series a column or a name of its own, and each row its time of day.</source>
        <translation>hat für die meisten Zeitpunkte mehrere Werte. Geben Sie jeder Reihe eine eigene Spalte oder einen eigenen Namen und jeder Zeile ihre Uhrzeit.</translation>
    </message>
    <message>
        <source>Where %1 has two values for one time, the higher is kept.</source>
        <translation>Wo %1 zwei Werte für einen Zeitpunkt hat, wird der höhere behalten.</translation>
    </message>
    <message>
        <source>%1 is named like a running count, but its values often fall.</source>
        <translation>%1 ist wie ein laufender Zähler benannt, aber die Werte sinken oft.</translation>
    </message>
    <message>
        <source>%1 never falls, so it may be a running count or the amount in each sample.</source>
        <translation>%1 sinkt nie und kann daher ein laufender Zähler oder die Menge je Intervall sein.</translation>
    </message>
    <message>
        <source>%1 seldom falls, so it may be a running count that was reset, or the amount in each sample.</source>
        <translation>%1 sinkt selten und kann daher ein zurückgesetzter laufender Zähler oder die Menge je Intervall sein.</translation>
    </message>
    <message>
        <source>%1 can be read in two ways, and no other number shows the decimal mark.</source>
        <translation>%1 lässt sich auf zwei Arten lesen, und keine andere Zahl zeigt das Dezimalzeichen.</translation>
    </message>
    <message>
        <source>Nothing says for certain what %1 is measured in.</source>
        <translation>Nichts besagt sicher, in welcher Einheit %1 gemessen ist.</translation>
    </message>
    <message>
        <source>%1 is a percentage, not a rate. It takes the rate of its link to make one.</source>
        <translation>%1 ist ein Prozentwert, keine Rate. Dafür braucht es die Rate der Leitung.</translation>
    </message>
    <message>
        <source>The file has no times, so the length of a sample is not known.</source>
        <translation>Die Datei enthält keine Zeitpunkte, daher ist die Länge eines Intervalls nicht bekannt.</translation>
    </message>
    <message>
        <source>value %1 is below zero.</source>
        <translation>Wert %1 liegt unter null.</translation>
    </message>
    <message>
        <source>%1 goes above 100%, so it may be no percentage of this link.</source>
        <translation>%1 steigt über 100 %, ist also vielleicht kein Prozentsatz dieser Leitung.</translation>
    </message>
    <message>
        <source>%1 never goes above 1%. If its values are fractions of 1, the demand is 100 times as high.</source>
        <translation>%1 steigt nie über 1 %. Sind die Werte Bruchteile von 1, ist der Bedarf 100-mal so hoch.</translation>
    </message>
    <message>
        <source>has one reading, and a running count needs two.</source>
        <translation>hat nur einen Stand, und ein laufender Zähler braucht zwei.</translation>
    </message>
    <message>
        <source>only falls, so it is no running count.</source>
        <translation>sinkt nur und ist daher kein laufender Zähler.</translation>
    </message>
    <message>
        <source>In that unit, %1 is far more than any site sends.</source>
        <translation>In dieser Einheit ist %1 weit mehr, als irgendein Standort sendet.</translation>
    </message>
    <message>
        <source>The times of %1 are uneven. Where several fall in one sample, the highest is kept.</source>
        <translation>Die Zeitpunkte von %1 sind ungleichmäßig. Wo mehrere in ein Intervall fallen, wird der höchste Wert behalten.</translation>
    </message>
    <message>
        <source>Short gaps in %1 are bridged by straight lines: %2 of %3 samples.</source>
        <translation>Kurze Lücken in %1 werden linear überbrückt: %2 von %3 Intervallen.</translation>
    </message>
    <message>
        <source>Long gaps in %1 count as no traffic: %2 of %3 samples.</source>
        <translation>Lange Lücken in %1 zählen als kein Verkehr: %2 von %3 Intervallen.</translation>
    </message>
    <message>
        <source>The file has one time only, so the length of a sample is not known.</source>
        <translation>Die Datei enthält nur einen Zeitpunkt, daher ist die Länge eines Intervalls nicht bekannt.</translation>
    </message>
    <message>
        <source>has samples of %1. They must be from 1 ms to %2.</source>
        <translation>hat Intervalle von %1. Sie müssen zwischen 1 ms und %2 liegen.</translation>
    </message>
    <message>
        <source>spans %1 in samples of %2, which is more than %3 of them.</source>
        <translation>umfasst %1 in Intervallen von %2, und das sind mehr als %3.</translation>
    </message>
    <message>
        <source>percent of %1</source>
        <translation>Prozent von %1</translation>
    </message>
    <message>
        <source>the unit that the file gives</source>
        <translation>Einheit laut Datei</translation>
    </message>
    <message>
        <source>%1 is read as %2.</source>
        <translation>%1 wird gelesen als: %2.</translation>
    </message>
    <message>
        <source>%1 is read as traffic to the cloud, in %2.</source>
        <translation>%1 wird als Verkehr in die Cloud gelesen, Einheit: %2.</translation>
    </message>
    <message>
        <source>%1 is read as traffic from the cloud, in %2.</source>
        <translation>%1 wird als Verkehr aus der Cloud gelesen, Einheit: %2.</translation>
    </message>
    <message>
        <source>has no series of numbers. Export the traffic over time as CSV or JSON.</source>
        <translation>enthält keine Zahlenreihe. Exportieren Sie den Verkehrsverlauf als CSV oder JSON.</translation>
    </message>
    <message>
        <source>The file has %1 series, and their names do not say which one goes to the cloud.</source>
        <translation>Die Datei hat %1 Reihen, und ihre Namen sagen nicht, welche in die Cloud geht.</translation>
    </message>
    <message>
        <source>The file is cut short, so the true peak may be higher.</source>
        <translation>Die Datei ist unvollständig, die wahre Spitze kann also höher liegen.</translation>
    </message>
    <message>
        <source>No series goes to the cloud, so that direction is taken as idle.</source>
        <translation>Keine Reihe geht in die Cloud, daher gilt diese Richtung als ungenutzt.</translation>
    </message>
    <message>
        <source>Requests have no direction, so choose them alone.</source>
        <translation>Anfragen haben keine Richtung, wählen Sie sie daher allein.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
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
        <translation>Byte pro Sekunde</translation>
    </message>
    <message>
        <source>kB a second</source>
        <translation>kB pro Sekunde</translation>
    </message>
    <message>
        <source>KiB a second</source>
        <translation>KiB pro Sekunde</translation>
    </message>
    <message>
        <source>MB a second</source>
        <translation>MB pro Sekunde</translation>
    </message>
    <message>
        <source>GB a second</source>
        <translation>GB pro Sekunde</translation>
    </message>
    <message>
        <source>bytes a minute</source>
        <translation>Byte pro Minute</translation>
    </message>
    <message>
        <source>bytes in each sample</source>
        <translation>Byte je Intervall</translation>
    </message>
    <message>
        <source>GB in each sample</source>
        <translation>GB je Intervall</translation>
    </message>
    <message>
        <source>a running count of bytes</source>
        <translation>laufender Byte-Zähler</translation>
    </message>
    <message>
        <source>percent of a link&apos;s rate</source>
        <translation>Prozent der Leitungsrate</translation>
    </message>
    <message>
        <source>requests a second</source>
        <translation>Anfragen pro Sekunde</translation>
    </message>
    <message>
        <source>requests in each sample</source>
        <translation>Anfragen je Intervall</translation>
    </message>
    <message>
        <source>a running count of requests</source>
        <translation>laufender Anfragenzähler</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a count. Give whole numbers, and not rates.</source>
        <translation>„%1“ ist kein Zählerstand. Geben Sie ganze Zahlen an, keine Raten.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can be read in two ways. Save the counts without separators.</source>
        <translation>„%1“ lässt sich auf zwei Arten lesen. Speichern Sie die Zählerstände ohne Trennzeichen.</translation>
    </message>
    <message>
        <source>say whether these pauses were received or sent, as in rx_pause.</source>
        <translation>geben Sie an, ob diese Pausen empfangen oder gesendet wurden, wie in rx_pause.</translation>
    </message>
    <message>
        <source>%1 is less than this port&apos;s count in an earlier row. Give one row for each port, or running totals with the oldest first.</source>
        <translation>%1 ist kleiner als der Zählerstand dieses Ports in einer früheren Zeile. Geben Sie eine Zeile je Port an oder laufende Summen, die älteste zuerst.</translation>
    </message>
    <message>
        <source>Rows that do not fit their headings are left out: %1 in all, the first in line %2.</source>
        <translation>Zeilen, die nicht zu ihren Überschriften passen, werden ausgelassen: insgesamt %1, die erste in Zeile %2.</translation>
    </message>
    <message>
        <source>looks like the JSON of nccl-tests, but is cut short or damaged: %1.</source>
        <translation>sieht aus wie das JSON von nccl-tests, ist aber abgeschnitten oder beschädigt: %1.</translation>
    </message>
    <message>
        <source>The columns fit no test of nccl-tests, so they could not be checked.</source>
        <translation>Die Spalten passen zu keinem Test von nccl-tests und konnten daher nicht geprüft werden.</translation>
    </message>
    <message>
        <source>The log does not name its test, and its columns suit %1 alike. Include the command line that ran it.</source>
        <translation>Das Log nennt seinen Test nicht, und seine Spalten passen gleichermaßen zu %1. Nehmen Sie die Befehlszeile mit auf, die ihn gestartet hat.</translation>
    </message>
    <message>
        <source>There is no model of the %1 test.</source>
        <translation>Für den Test %1 gibt es kein Modell.</translation>
    </message>
    <message>
        <source>The heading says %1, but the columns are those of %2.</source>
        <translation>Die Überschrift nennt %1, aber die Spalten sind die von %2.</translation>
    </message>
    <message>
        <source>The Rank lines list %1 ranks, but the columns are those of %2, which is taken.</source>
        <translation>Die Rank-Zeilen führen %1 Ranks auf, aber die Spalten entsprechen %2, und dieser Wert wird verwendet.</translation>
    </message>
    <message>
        <source>There are no Rank lines. The number of ranks comes from the columns.</source>
        <translation>Es gibt keine Rank-Zeilen. Die Zahl der Ranks ergibt sich aus den Spalten.</translation>
    </message>
    <message>
        <source>The Rank lines are missing or cut short, and busbw ÷ algbw suits any number of ranks from %1 to %2. Include every Rank line.</source>
        <translation>Die Rank-Zeilen fehlen oder sind abgeschnitten, und busbw ÷ algbw passt zu jeder Zahl von Ranks von %1 bis %2. Nehmen Sie jede Rank-Zeile mit auf.</translation>
    </message>
    <message>
        <source>The Rank lines are missing or cut short, and the columns do not fix the number of ranks. Include every Rank line.</source>
        <translation>Die Rank-Zeilen fehlen oder sind abgeschnitten, und die Spalten legen die Zahl der Ranks nicht fest. Nehmen Sie jede Rank-Zeile mit auf.</translation>
    </message>
    <message>
        <source>Some Rank lines are missing. Each server is taken to have %1, as the first has.</source>
        <translation>Einige Rank-Zeilen fehlen. Für jeden Server wird wie beim ersten angenommen: %1.</translation>
    </message>
    <message>
        <source>The test failed before its end. Its last lines say why.</source>
        <translation>Der Test ist vor seinem Ende fehlgeschlagen. Seine letzten Zeilen nennen den Grund.</translation>
    </message>
    <message>
        <source>The log ends at %1, though the test was to go on to %2.</source>
        <translation>Das Protokoll endet bei %1, obwohl der Test bis %2 laufen sollte.</translation>
    </message>
    <message>
        <source>Several servers have the same name. They are told apart by their GPUs, which come again.</source>
        <translation>Mehrere Server haben denselben Namen. Sie werden an ihren wiederkehrenden GPUs unterschieden.</translation>
    </message>
    <message>
        <source>The rows of %1 runs are interleaved. Those of each size are dealt out in the order in which they came.</source>
        <translation>Die Zeilen von %1 Läufen sind ineinander verschränkt. Die Zeilen jeder Größe werden in der Reihenfolge ihres Eintreffens verteilt.</translation>
    </message>
    <message>
        <source>%1 groups of ranks ran at once. The figures are those of one group.</source>
        <translation>%1 Gruppen von Ranks liefen zugleich. Die Zahlen sind die einer Gruppe.</translation>
    </message>
    <message>
        <source>The log gives the CPU&apos;s time, so each time here is size ÷ algbw.</source>
        <translation>Das Log nennt die CPU-Zeit, daher ist jede Zeit hier Größe ÷ algbw.</translation>
    </message>
    <message>
        <source>Left out: %1 whose figures are cut short, too coarse or do not agree, from line %2.</source>
        <translation>Ausgelassen: %1 mit abgeschnittenen, zu groben oder widersprüchlichen Zahlen, ab Zeile %2.</translation>
    </message>
    <message>
        <source>nccl-tests found wrong values in its results.</source>
        <translation>nccl-tests hat in seinen Ergebnissen falsche Werte gefunden.</translation>
    </message>
    <message>
        <source>CloudWatch gives its status as %1, and no later page follows. Fetch the rest into the same file.</source>
        <translation>CloudWatch meldet den Status %1, und es folgt keine weitere Seite. Holen Sie den Rest in dieselbe Datei.</translation>
    </message>
    <message>
        <source>It ends in the middle of a row, which is left out. Export or copy it again.</source>
        <translation>Sie endet mitten in einer Zeile, die ausgelassen wird. Exportieren oder kopieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time.</source>
        <translation>„%1“ ist keine Zeitangabe.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>the file is cut short, in the middle of its JSON. Export or copy it again.</source>
        <translation>die Datei bricht mitten im JSON ab. Exportieren oder kopieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>is not valid JSON: %1.</source>
        <translation>ist kein gültiges JSON: %1.</translation>
    </message>
    <message>
        <source>has more than %1 series. If its columns are times, put each on a row of its own.</source>
        <translation>hat mehr als %1 Reihen. Wenn die Spalten Zeitpunkte sind, setzen Sie jeden in eine eigene Zeile.</translation>
    </message>
    <message>
        <source>has more cells than the header. If a comma is its decimal mark, save it with points, or with semicolons between the cells.</source>
        <translation>hat mehr Zellen als die Kopfzeile. Ist das Komma das Dezimalzeichen, speichern Sie die Datei mit Punkten oder mit Semikolons zwischen den Zellen.</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>starts more than %1 series.</source>
        <translation>beginnt mehr als %1 Reihen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time like those above it. Give one table, with a time on each row.</source>
        <translation>„%1“ ist keine Zeitangabe wie die darüber. Geben Sie eine einzige Tabelle an, mit einer Zeitangabe in jeder Zeile.</translation>
    </message>
    <message>
        <source>Dates are read with the day first, which keeps the samples closest together.</source>
        <translation>Datumsangaben werden mit dem Tag zuerst gelesen, weil die Intervalle so am dichtesten beieinanderliegen.</translation>
    </message>
    <message>
        <source>Dates are read with the month first, which keeps the samples closest together.</source>
        <translation>Datumsangaben werden mit dem Monat zuerst gelesen, weil die Intervalle so am dichtesten beieinanderliegen.</translation>
    </message>
    <message>
        <source>Its last page has a NextToken, so CloudWatch has more. Fetch the rest into the same file.</source>
        <translation>Ihre letzte Seite hat ein NextToken, also hat CloudWatch mehr. Holen Sie den Rest in dieselbe Datei.</translation>
    </message>
    <message>
        <source>has %1 times and %2 values.</source>
        <translation>hat %1 Zeitpunkte und %2 Werte.</translation>
    </message>
    <message>
        <source>has more than %1 cells.</source>
        <translation>hat mehr als %1 Zellen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number like the others of &quot;%2&quot;.</source>
        <translation>„%1“ ist keine Zahl wie die anderen von „%2“.</translation>
    </message>
    <message numerus="yes">
        <source>%n GPU</source>
        <comment>%n GPUs</comment>
        <translation>
            <numerusform>%n GPU</numerusform>
            <numerusform>%n GPUs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n server</source>
        <comment>%n servers</comment>
        <translation>
            <numerusform>%n Server</numerusform>
            <numerusform>%n Server</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sample of %1, over %2.</source>
        <comment>%n samples of %1, over %2.</comment>
        <translation>
            <numerusform>%n Intervall von %1, über %2.</numerusform>
            <numerusform>%n Intervalle von %1, über %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other series is left out.</source>
        <comment>%n other series are left out.</comment>
        <translation>
            <numerusform>%n weitere Reihe wird ausgelassen.</numerusform>
            <numerusform>%n weitere Reihen werden ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rank</source>
        <comment>%n ranks</comment>
        <translation>
            <numerusform>%n Rank</numerusform>
            <numerusform>%n Ranks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row</source>
        <comment>%n rows</comment>
        <translation>
            <numerusform>%n Zeile</numerusform>
            <numerusform>%n Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row of totals or remarks is left out.</source>
        <comment>%n rows of totals or remarks are left out.</comment>
        <translation>
            <numerusform>%n Zeile mit Summen oder Anmerkungen wird ausgelassen.</numerusform>
            <numerusform>%n Zeilen mit Summen oder Anmerkungen werden ausgelassen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>formats/topology</name>
    <message>
        <source>Cables in the file: %1. Imported: %2. Skipped: %3.</source>
        <translation>Kabel in der Datei: %1. Importiert: %2. Übersprungen: %3.</translation>
    </message>
    <message>
        <source>Rows in the file: %1. Imported: %2. Skipped: %3.</source>
        <translation>Zeilen in der Datei: %1. Importiert: %2. Übersprungen: %3.</translation>
    </message>
    <message>
        <source>the name &quot;%1…&quot; has more than %2 characters.</source>
        <translation>der Name „%1…“ hat mehr als %2 Zeichen.</translation>
    </message>
    <message>
        <source>has more than %1 devices.</source>
        <translation>hat mehr als %1 Geräte.</translation>
    </message>
    <message>
        <source>Rates such as %1, which name no unit, are read as Mbit/s.</source>
        <translation>Raten wie %1, die keine Einheit nennen, werden als Mbit/s gelesen.</translation>
    </message>
    <message>
        <source>is larger than %1.</source>
        <translation>ist größer als %1.</translation>
    </message>
    <message>
        <source>this is no topology in a known format. Those are: ibnetdiscover, iblinkinfo, LLDP neighbours, Graphviz DOT, containerlab, NVIDIA Air, Hedgehog, Slurm, NetBox, and lists of cables. If it is one of them, choose its format.</source>
        <translation>dies ist keine Topologie in einem bekannten Format. Bekannt sind: ibnetdiscover, iblinkinfo, LLDP-Nachbarn, Graphviz DOT, containerlab, NVIDIA Air, Hedgehog, Slurm, NetBox und Kabellisten. Ist es eines davon, wählen Sie das Format.</translation>
    </message>
    <message>
        <source>it holds no cables.</source>
        <translation>sie enthält keine Kabel.</translation>
    </message>
    <message>
        <source>it holds no cables of a fabric. %1</source>
        <translation>sie enthält keine Kabel einer Fabric. %1</translation>
    </message>
    <message>
        <source>Output of ibnetdiscover</source>
        <translation>Ausgabe von ibnetdiscover</translation>
    </message>
    <message>
        <source>Graphviz DOT</source>
        <translation>Graphviz DOT</translation>
    </message>
    <message>
        <source>containerlab topology</source>
        <translation>containerlab-Topologie</translation>
    </message>
    <message>
        <source>NetBox cable export</source>
        <translation>NetBox-Kabelexport</translation>
    </message>
    <message>
        <source>Cable list (CSV or XLSX)</source>
        <translation>Kabelliste (CSV oder XLSX)</translation>
    </message>
    <message>
        <source>Slurm topology</source>
        <translation>Slurm-Topologie</translation>
    </message>
    <message>
        <source>Output of iblinkinfo</source>
        <translation>Ausgabe von iblinkinfo</translation>
    </message>
    <message>
        <source>LLDP neighbours</source>
        <translation>LLDP-Nachbarn</translation>
    </message>
    <message>
        <source>NVIDIA Air topology</source>
        <translation>NVIDIA-Air-Topologie</translation>
    </message>
    <message>
        <source>Hedgehog wiring</source>
        <translation>Hedgehog-Verkabelung</translation>
    </message>
    <message>
        <source>From device</source>
        <translation>Von Gerät</translation>
    </message>
    <message>
        <source>From port</source>
        <translation>Von Port</translation>
    </message>
    <message>
        <source>From role</source>
        <translation>Von Rolle</translation>
    </message>
    <message>
        <source>From model</source>
        <translation>Von Modell</translation>
    </message>
    <message>
        <source>From hall</source>
        <translation>Von Halle</translation>
    </message>
    <message>
        <source>From rack</source>
        <translation>Von Rack</translation>
    </message>
    <message>
        <source>To device</source>
        <translation>Zu Gerät</translation>
    </message>
    <message>
        <source>To port</source>
        <translation>Zu Port</translation>
    </message>
    <message>
        <source>To role</source>
        <translation>Zu Rolle</translation>
    </message>
    <message>
        <source>To model</source>
        <translation>Zu Modell</translation>
    </message>
    <message>
        <source>To hall</source>
        <translation>Zu Halle</translation>
    </message>
    <message>
        <source>To rack</source>
        <translation>Zu Rack</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Rate</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Check before you rely on this</source>
        <translation>Vor der Verwendung prüfen</translation>
    </message>
    <message>
        <source>Missing cables</source>
        <translation>Fehlende Kabel</translation>
    </message>
    <message>
        <source>Miswired cables</source>
        <translation>Falsch gesteckte Kabel</translation>
    </message>
    <message>
        <source>Slow cables</source>
        <translation>Langsame Kabel</translation>
    </message>
    <message>
        <source>Guessed</source>
        <translation>Vermutet</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>GPU server</source>
        <translation>GPU-Server</translation>
    </message>
    <message>
        <source>Host without GPUs</source>
        <translation>Host ohne GPUs</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Storage</translation>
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
        <translation>Core</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>Border</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>Your choice</source>
        <translation>Ihre Wahl</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>Die Datei</translation>
    </message>
    <message>
        <source>Wiring</source>
        <translation>Verkabelung</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>No evidence</source>
        <translation>Kein Anhaltspunkt</translation>
    </message>
    <message>
        <source>the catalog has no model &quot;%1&quot;. %2</source>
        <translation>der Katalog hat kein Modell „%1“. %2</translation>
    </message>
    <message>
        <source>The transport is taken to be %1.</source>
        <translation>Als Transport wird %1 angenommen.</translation>
    </message>
    <message>
        <source>A topology holds no settings. Balancing is %1, and the job and all else have their defaults.</source>
        <translation>Eine Topologie enthält keine Einstellungen. Die Lastverteilung ist %1, und der Job und alles andere haben ihre Standardwerte.</translation>
    </message>
    <message>
        <source>Nothing joins some parts of the fabric. The job runs on the largest, with %1 of the %2 servers.</source>
        <translation>Einige Teile der Fabric sind nicht miteinander verbunden. Der Job läuft auf dem größten, mit %1 der %2 Server.</translation>
    </message>
    <message>
        <source>The import listed more.</source>
        <translation>Der Import hat weitere aufgeführt.</translation>
    </message>
    <message>
        <source>As built</source>
        <translation>Wie gebaut</translation>
    </message>
    <message>
        <source>In a fabric this large and irregular, the search for the worst failure may try only one of the parts that are cabled alike.</source>
        <translation>In einer so großen und unregelmäßigen Fabric prüft die Suche nach dem schlimmsten Ausfall womöglich nur eines der gleich verkabelten Teile.</translation>
    </message>
    <message>
        <source>its devices fall into more than %1 groups, since their halls or models all differ.</source>
        <translation>die Geräte zerfallen in mehr als %1 Gruppen, da sich ihre Hallen oder Modelle alle unterscheiden.</translation>
    </message>
    <message>
        <source>The halls are read from the devices&apos; names: %1.</source>
        <translation>Die Hallen werden aus den Gerätenamen gelesen: %1.</translation>
    </message>
    <message>
        <source>The site is taken for %1 halls, which only cables of %2 or more join.</source>
        <translation>Der Standort wird als %1 Hallen aufgefasst, die nur Kabel ab %2 verbinden.</translation>
    </message>
    <message>
        <source>These are put in the hall of a neighbour: %1.</source>
        <translation>Diese werden der Halle eines Nachbarn zugeordnet: %1.</translation>
    </message>
    <message>
        <source>The file gives this role.</source>
        <translation>Die Datei nennt diese Rolle.</translation>
    </message>
    <message>
        <source>The file gives its GPUs, or a model that has some.</source>
        <translation>Die Datei nennt seine GPUs oder ein Modell, das welche hat.</translation>
    </message>
    <message>
        <source>The file gives it no GPUs.</source>
        <translation>Laut Datei hat es keine GPUs.</translation>
    </message>
    <message>
        <source>The file puts it in an NVLink domain.</source>
        <translation>Die Datei ordnet es einer NVLink-Domäne zu.</translation>
    </message>
    <message>
        <source>It has a NIC on each of eight rails or more.</source>
        <translation>Es hat je eine NIC an acht oder mehr Rails.</translation>
    </message>
    <message>
        <source>Its name or model suggests storage.</source>
        <translation>Name oder Modell deuten auf Storage hin.</translation>
    </message>
    <message>
        <source>Its name suggests a login, management or CPU node.</source>
        <translation>Der Name deutet auf einen Login-, Management- oder CPU-Knoten hin.</translation>
    </message>
    <message>
        <source>It has four NICs or more on the fabric.</source>
        <translation>Es hat vier oder mehr NICs an der Fabric.</translation>
    </message>
    <message>
        <source>Its name suggests GPUs.</source>
        <translation>Der Name deutet auf GPUs hin.</translation>
    </message>
    <message>
        <source>Its adapters are numbered as in a server with eight or more.</source>
        <translation>Seine Adapter sind nummeriert wie in einem Server mit acht oder mehr.</translation>
    </message>
    <message>
        <source>Nothing shows that it has GPUs.</source>
        <translation>Nichts weist auf GPUs hin.</translation>
    </message>
    <message>
        <source>It has at most half the bandwidth of the GPU servers.</source>
        <translation>Es hat höchstens die halbe Bandbreite der GPU-Server.</translation>
    </message>
    <message>
        <source>These hosts have several NICs, but at most half the bandwidth of the GPU servers, so they get no GPUs. Choose the role of any that have some: %1.</source>
        <translation>Diese Hosts haben mehrere NICs, aber höchstens die halbe Bandbreite der GPU-Server, daher erhalten sie keine GPUs. Wählen Sie die Rolle derer, die welche haben: %1.</translation>
    </message>
    <message>
        <source>Only the count of their NICs, whose rate is not given, says that these hosts have GPUs. Choose their role to be sure: %1.</source>
        <translation>Nur die Zahl ihrer NICs, deren Rate nicht angegeben ist, spricht dafür, dass diese Hosts GPUs haben. Wählen Sie ihre Rolle, um sicherzugehen: %1.</translation>
    </message>
    <message>
        <source>You gave the servers&apos; model or GPUs.</source>
        <translation>Sie haben Modell oder GPUs der Server angegeben.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may count lanes or links. Write 4x400G for four links, and 400G or 4xNDR for one.</source>
        <translation>„%1“ kann Lanes oder Links zählen. Schreiben Sie 4x400G für vier Links und 400G oder 4xNDR für einen.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>Its name suggests a host.</source>
        <translation>Der Name deutet auf einen Host hin.</translation>
    </message>
    <message>
        <source>Its name suggests a switch.</source>
        <translation>Der Name deutet auf einen Switch hin.</translation>
    </message>
    <message>
        <source>Its name suggests a patch panel.</source>
        <translation>Der Name deutet auf ein Patchfeld hin.</translation>
    </message>
    <message>
        <source>Its name suggests management or other equipment.</source>
        <translation>Der Name deutet auf Management oder andere Technik hin.</translation>
    </message>
    <message>
        <source>The file says that it is a host.</source>
        <translation>Laut Datei ist es ein Host.</translation>
    </message>
    <message>
        <source>The file says that it is a switch.</source>
        <translation>Laut Datei ist es ein Switch.</translation>
    </message>
    <message>
        <source>The file says that it is a patch panel.</source>
        <translation>Laut Datei ist es ein Patchfeld.</translation>
    </message>
    <message>
        <source>The file says that it is for management, or lies outside the fabric.</source>
        <translation>Laut Datei dient es dem Management oder liegt außerhalb der Fabric.</translation>
    </message>
    <message>
        <source>Its ports are those of a host.</source>
        <translation>Seine Ports sind die eines Hosts.</translation>
    </message>
    <message>
        <source>Its ports are those of a switch.</source>
        <translation>Seine Ports sind die eines Switches.</translation>
    </message>
    <message>
        <source>The file describes it as a computer.</source>
        <translation>Die Datei beschreibt es als Rechner.</translation>
    </message>
    <message>
        <source>The file describes it as a switch.</source>
        <translation>Die Datei beschreibt es als Switch.</translation>
    </message>
    <message>
        <source>Its cables lead to the console, power or management ports of others.</source>
        <translation>Seine Kabel führen zu den Konsolen-, Strom- oder Management-Ports anderer Geräte.</translation>
    </message>
    <message>
        <source>The NVLink domains of %1 are read from the servers&apos; names. Give each server&apos;s rack to be sure.</source>
        <translation>Die NVLink-Domänen von %1 werden aus den Servernamen gelesen. Geben Sie zur Sicherheit das Rack jedes Servers an.</translation>
    </message>
    <message>
        <source>Some NVLink domains of %1 have fewer than %2 servers in the file, and each of those is a group of its own.</source>
        <translation>Manche NVLink-Domänen von %1 haben in der Datei weniger als %2 Server, und jede davon ist eine eigene Gruppe.</translation>
    </message>
    <message>
        <source>its servers fall into more than %1 groups, since so many NVLink domains are short.</source>
        <translation>die Server zerfallen in mehr als %1 Gruppen, weil so viele NVLink-Domänen unvollständig sind.</translation>
    </message>
    <message>
        <source>Cannot be followed through a patch panel</source>
        <translation>Lässt sich nicht durch ein Patchfeld verfolgen</translation>
    </message>
    <message>
        <source>Cables are followed through these patch panels, front and rear by their numbers: %1.</source>
        <translation>Kabel werden durch diese Patchfelder verfolgt, Vorder- und Rückseite nach ihren Nummern: %1.</translation>
    </message>
    <message>
        <source>The cables from these ports cannot be followed beyond a patch panel, and are left out: %1.</source>
        <translation>Die Kabel von diesen Ports lassen sich nicht über ein Patchfeld hinaus verfolgen und werden ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Repeats another, as from its far end</source>
        <translation>Wiederholung, etwa vom anderen Ende aus</translation>
    </message>
    <message>
        <source>These ports have more than one cable, and all are kept: %1. That is right only for breakouts.</source>
        <translation>Diese Ports haben mehr als ein Kabel, und alle werden übernommen: %1. Das stimmt nur bei Breakouts.</translation>
    </message>
    <message>
        <source>On a storage or front-end network</source>
        <translation>In einem Storage- oder Frontend-Netz</translation>
    </message>
    <message>
        <source>These switches are kept for their own hosts, but the servers&apos; cables to them are no part of the GPU fabric: %1.</source>
        <translation>Diese Switches bleiben für ihre eigenen Hosts erhalten, aber die Kabel der Server zu ihnen gehören nicht zur GPU-Fabric: %1.</translation>
    </message>
    <message>
        <source>It is in a storage or front-end network beside the GPU fabric.</source>
        <translation>Es liegt in einem Storage- oder Frontend-Netz neben der GPU-Fabric.</translation>
    </message>
    <message>
        <source>These switches form a storage or front-end network beside the GPU fabric: %1.</source>
        <translation>Diese Switches bilden ein Storage- oder Frontend-Netz neben der GPU-Fabric: %1.</translation>
    </message>
    <message>
        <source>It carries hosts.</source>
        <translation>An ihm hängen Hosts.</translation>
    </message>
    <message>
        <source>The cables from these ports are for storage or the front end, and carry no collectives: %1.</source>
        <translation>Die Kabel von diesen Ports dienen dem Speicher oder dem Frontend und tragen keine Kollektive: %1.</translation>
    </message>
    <message>
        <source>Names a device that has no cable into the fabric</source>
        <translation>Nennt ein Gerät ohne Kabel in die Fabric</translation>
    </message>
    <message>
        <source>It has no cable into the fabric.</source>
        <translation>Es hat kein Kabel in die Fabric.</translation>
    </message>
    <message>
        <source>These devices have no cable into the fabric: %1.</source>
        <translation>Diese Geräte haben kein Kabel in die Fabric: %1.</translation>
    </message>
    <message>
        <source>Leads to a device that you left out</source>
        <translation>Führt zu einem Gerät, das Sie ausgelassen haben</translation>
    </message>
    <message>
        <source>You left out these devices: %1.</source>
        <translation>Diese Geräte haben Sie ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Leads to a device for management, or outside the fabric</source>
        <translation>Führt zu einem Gerät für das Management oder außerhalb der Fabric</translation>
    </message>
    <message>
        <source>These devices are for management or lie outside the fabric: %1.</source>
        <translation>Diese Geräte dienen dem Management oder liegen außerhalb der Fabric: %1.</translation>
    </message>
    <message>
        <source>For management, a console or power</source>
        <translation>Für Management, Konsole oder Strom</translation>
    </message>
    <message>
        <source>The cables from these ports are for management, consoles or power: %1.</source>
        <translation>Die Kabel von diesen Ports dienen Management, Konsolen oder Strom: %1.</translation>
    </message>
    <message>
        <source>Leads back into the same device</source>
        <translation>Führt in dasselbe Gerät zurück</translation>
    </message>
    <message>
        <source>The cables from these ports lead back into the same device: %1.</source>
        <translation>Die Kabel von diesen Ports führen in dasselbe Gerät zurück: %1.</translation>
    </message>
    <message>
        <source>You chose this.</source>
        <translation>Das haben Sie gewählt.</translation>
    </message>
    <message>
        <source>Sheet &quot;%1&quot;: %2</source>
        <translation>Blatt „%1“: %2</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>has more than %1 cables.</source>
        <translation>hat mehr als %1 Kabel.</translation>
    </message>
    <message>
        <source>You asked for servers on each leaf.</source>
        <translation>Sie haben Server an jedem Leaf verlangt.</translation>
    </message>
    <message>
        <source>its cables fall into more than %1 bundles.</source>
        <translation>die Kabel zerfallen in mehr als %1 Bündel.</translation>
    </message>
    <message>
        <source>The file gives no rate for %1, so it is that of the ports: %2.</source>
        <translation>Die Datei nennt für %1 keine Rate, daher gilt die der Ports: %2.</translation>
    </message>
    <message>
        <source>The file gives no length for %1, so it is taken as %2.</source>
        <translation>Die Datei nennt für %1 keine Länge, daher wird %2 angenommen.</translation>
    </message>
    <message>
        <source>The cables of %1 differ in length, and all are given the longest.</source>
        <translation>Die Kabel von %1 sind verschieden lang, und alle erhalten die größte Länge.</translation>
    </message>
    <message>
        <source>The cable from %1 to %2 runs at %3, and others like it at %4.</source>
        <translation>Das Kabel von %1 zu %2 läuft mit %3, gleichartige dagegen mit %4.</translation>
    </message>
    <message>
        <source>The few faster cables of %1 are given the rate of the rest.</source>
        <translation>Die wenigen schnelleren Kabel von %1 erhalten die Rate der übrigen.</translation>
    </message>
    <message>
        <source>The slow cables of %1 are all given the slowest rate.</source>
        <translation>Die langsamen Kabel von %1 erhalten alle die niedrigste Rate.</translation>
    </message>
    <message>
        <source>The catalog has no optic &quot;%1&quot;, so %2 names none.</source>
        <translation>Der Katalog hat keine Optik „%1“, daher nennt %2 keine.</translation>
    </message>
    <message>
        <source>a role is chosen for &quot;%1&quot;, but the file has no such device. Did you mean &quot;%2&quot;?</source>
        <translation>für „%1“ ist eine Rolle gewählt, aber die Datei enthält kein solches Gerät. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>a role is chosen for &quot;%1&quot;, but the file has no such device.</source>
        <translation>für „%1“ ist eine Rolle gewählt, aber die Datei enthält kein solches Gerät.</translation>
    </message>
    <message>
        <source>There are no GPUs, because the file holds only switches. Give a number of servers for each leaf, or choose the role of any that are servers.</source>
        <translation>Es gibt keine GPUs, weil die Datei nur Switches enthält. Geben Sie eine Serverzahl je Leaf an, oder wählen Sie die Rolle der Geräte, die Server sind.</translation>
    </message>
    <message>
        <source>There are no GPUs, because nothing shows that any host has some. Choose the role of those that do, or give the servers&apos; model: %1.</source>
        <translation>Es gibt keine GPUs, weil nichts darauf hinweist, dass ein Host welche hat. Wählen Sie die Rolle der Hosts mit GPUs, oder geben Sie das Servermodell an: %1.</translation>
    </message>
    <message>
        <source>Nothing shows whether these hosts have GPUs, so they get none. Choose the role of any that do: %1.</source>
        <translation>Nichts zeigt, ob diese Hosts GPUs haben, daher erhalten sie keine. Wählen Sie die Rolle derer, die welche haben: %1.</translation>
    </message>
    <message>
        <source>Only the shape of the wiring says that these are GPU servers and not switches. Choose their role to be sure: %1.</source>
        <translation>Nur die Form der Verkabelung spricht dafür, dass dies GPU-Server und keine Switches sind. Wählen Sie zur Sicherheit ihre Rolle: %1.</translation>
    </message>
    <message>
        <source>These GPU servers number their adapters far beyond their cables, so the file may hold their storage network and not the one that their GPUs use: %1.</source>
        <translation>Die Adapternummern dieser GPU-Server gehen weit über ihre Kabel hinaus. Die Datei enthält also womöglich ihr Storage-Netz und nicht das ihrer GPUs: %1.</translation>
    </message>
    <message>
        <source>There are no switches: every device is taken for a host.</source>
        <translation>Es gibt keine Switches: Jedes Gerät gilt als Host.</translation>
    </message>
    <message>
        <source>These hosts are cabled to other hosts, and a host forwards nothing. Some may be switches: %1.</source>
        <translation>Diese Hosts sind mit anderen Hosts verkabelt, und ein Host leitet nichts weiter. Manche sind vielleicht Switches: %1.</translation>
    </message>
    <message>
        <source>These are spines or core switches, but only hosts are cabled to them: %1.</source>
        <translation>Dies sind Spines oder Core-Switches, aber nur Hosts sind mit ihnen verkabelt: %1.</translation>
    </message>
    <message>
        <source>These are spines or core switches, but no switch of a lower tier is cabled to them: %1.</source>
        <translation>Dies sind Spines oder Core-Switches, aber kein Switch einer tieferen Ebene ist mit ihnen verkabelt: %1.</translation>
    </message>
    <message>
        <source>These are spines or core switches, but GPU servers are cabled to them: %1.</source>
        <translation>Dies sind Spines oder Core-Switches, aber GPU-Server sind mit ihnen verkabelt: %1.</translation>
    </message>
    <message>
        <source>Most of the file is skipped. %1</source>
        <translation>Der größte Teil der Datei wird übersprungen. %1</translation>
    </message>
    <message>
        <source>These are leaves, but they have no hosts and join other leaves, as spines do: %1.</source>
        <translation>Dies sind Leaves, aber sie haben keine Hosts und verbinden andere Leaves, wie es Spines tun: %1.</translation>
    </message>
    <message>
        <source>A cable from %1 goes to %2. On its peers, that cable goes to %3.</source>
        <translation>Ein Kabel von %1 führt zu %2. Bei gleichartigen Geräten führt dieses Kabel zu %3.</translation>
    </message>
    <message>
        <source>%1 has a cable to %2 that its peers do not have.</source>
        <translation>%1 hat ein Kabel zu %2, das gleichartige Geräte nicht haben.</translation>
    </message>
    <message>
        <source>%1 has no cable to %2, but its peers have.</source>
        <translation>%1 hat kein Kabel zu %2, gleichartige Geräte dagegen schon.</translation>
    </message>
    <message>
        <source>%1 has %2 to %3, and its peers have %4.</source>
        <translation>%1 hat %2 zu %3, und gleichartige Geräte haben %4.</translation>
    </message>
    <message>
        <source>Servers of this kind have %1, and these have fewer: %2.</source>
        <translation>Server dieser Art haben %1, und diese haben weniger: %2.</translation>
    </message>
    <message>
        <source>For %1, the server is taken to be like %2, with %3 and %4 of %5.</source>
        <translation>Für %1 wird ein Server wie %2 angenommen, mit %3 und %4 zu %5.</translation>
    </message>
    <message>
        <source>For %1, the switch is taken to be %2, with an assumed buffer and price.</source>
        <translation>Für %1 wird der Switch %2 angenommen, mit angenommenem Puffer und Preis.</translation>
    </message>
    <message>
        <source>The servers of %1 come 18 to a rack, so they are taken for the trays of NVL72 racks. If they are not, choose their model.</source>
        <translation>Die Server von %1 stehen zu 18 in einem Rack und gelten daher als Trays von NVL72-Racks. Falls nicht, wählen Sie ihr Modell.</translation>
    </message>
    <message>
        <source>The servers of %1 have two cables for each NIC of their model, which is taken for dual homing.</source>
        <translation>Die Server von %1 haben zwei Kabel je NIC ihres Modells, was als doppelte Anbindung aufgefasst wird.</translation>
    </message>
    <message>
        <source>A stand-in with the NICs that were imported. The rest is from: %1.</source>
        <translation>Ein Platzhalter mit den importierten NICs. Der Rest stammt von: %1.</translation>
    </message>
    <message>
        <source>A stand-in with the ports that were imported. The rest is scaled from: %1.</source>
        <translation>Ein Platzhalter mit den importierten Ports. Der Rest ist skaliert nach: %1.</translation>
    </message>
    <message>
        <source>It is one step above the leaves.</source>
        <translation>Es liegt eine Stufe über den Leaves.</translation>
    </message>
    <message>
        <source>It is above the spines.</source>
        <translation>Es liegt über den Spines.</translation>
    </message>
    <message>
        <source>It has no hosts, but is cabled as a leaf is.</source>
        <translation>Es hat keine Hosts, ist aber wie ein Leaf verkabelt.</translation>
    </message>
    <message>
        <source>Its name gives its tier.</source>
        <translation>Der Name nennt seine Ebene.</translation>
    </message>
    <message>
        <source>That outweighs the tier in its name.</source>
        <translation>Das wiegt schwerer als die Ebene im Namen.</translation>
    </message>
    <message>
        <source>Hosts are cabled to it.</source>
        <translation>Hosts sind mit ihm verkabelt.</translation>
    </message>
    <message>
        <source>It is cabled as a host is.</source>
        <translation>Es ist wie ein Host verkabelt.</translation>
    </message>
    <message>
        <source>It is cabled as a switch is.</source>
        <translation>Es ist wie ein Switch verkabelt.</translation>
    </message>
    <message numerus="yes">
        <source>%n GPU</source>
        <comment>%n GPUs</comment>
        <translation>
            <numerusform>%n GPU</numerusform>
            <numerusform>%n GPUs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n host</source>
        <comment>%n hosts</comment>
        <translation>
            <numerusform>%n Host</numerusform>
            <numerusform>%n Hosts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n switch</source>
        <comment>%n switches</comment>
        <translation>
            <numerusform>%n Switch</numerusform>
            <numerusform>%n Switches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cable</source>
        <comment>%n cables</comment>
        <translation>
            <numerusform>%n Kabel</numerusform>
            <numerusform>%n Kabel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is %n more of this kind.</source>
        <comment>There are %n more of this kind.</comment>
        <translation>
            <numerusform>Es gibt %n weiteren Fall dieser Art.</numerusform>
            <numerusform>Es gibt %n weitere Fälle dieser Art.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cable is listed twice, and counts once.</source>
        <comment>%n cables are listed twice, and count once.</comment>
        <translation>
            <numerusform>%n Kabel ist doppelt aufgeführt und zählt einmal.</numerusform>
            <numerusform>%n Kabel sind doppelt aufgeführt und zählen einmal.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n NIC</source>
        <comment>%n NICs</comment>
        <translation>
            <numerusform>%n NIC</numerusform>
            <numerusform>%n NICs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>model/design</name>
    <message>
        <source>Internet</source>
        <translation>Internet</translation>
    </message>
    <message>
        <source>Hosted Direct Connect</source>
        <translation>Direct Connect, gehostet</translation>
    </message>
    <message>
        <source>Dedicated Direct Connect</source>
        <translation>Direct Connect, dediziert</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Backup</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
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
        <translation>BFD, falls die Fabric es hat</translation>
    </message>
    <message>
        <source>BFD</source>
        <translation>BFD</translation>
    </message>
    <message>
        <source>BGP hold timer</source>
        <translation>BGP-Hold-Timer</translation>
    </message>
    <message>
        <source>Adaptive where offered</source>
        <translation>Adaptiv, wo verfügbar</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>Adaptiv</translation>
    </message>
    <message>
        <source>Fat-tree tables</source>
        <translation>Fat-Tree-Tabellen</translation>
    </message>
    <message>
        <source>Addresses and ports</source>
        <translation>Adressen und Ports</translation>
    </message>
    <message>
        <source>Addresses only</source>
        <translation>Nur Adressen</translation>
    </message>
    <message>
        <source>DCQCN</source>
        <translation>DCQCN</translation>
    </message>
    <message>
        <source>Static limits</source>
        <translation>Statische Limits</translation>
    </message>
    <message>
        <source>TCP-style slow start</source>
        <translation>Slow Start wie bei TCP</translation>
    </message>
    <message>
        <source>Go-back-N</source>
        <translation>Go-Back-N</translation>
    </message>
    <message>
        <source>Selective repeat</source>
        <translation>Selective Repeat</translation>
    </message>
    <message>
        <source>Link down</source>
        <translation>Link-down</translation>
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
        <translation>IPv4 und IPv6</translation>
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
        <translation>Nicht angegeben</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Ein</translation>
    </message>
    <message>
        <source>On every leaf</source>
        <translation>Auf jedem Leaf</translation>
    </message>
    <message>
        <source>One VRRP pair</source>
        <translation>Ein VRRP-Paar</translation>
    </message>
    <message>
        <source>One router</source>
        <translation>Ein Router</translation>
    </message>
    <message>
        <source>Out of band</source>
        <translation>Out-of-Band</translation>
    </message>
    <message>
        <source>In band</source>
        <translation>In-Band</translation>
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
        <translation>Bandbreite</translation>
    </message>
    <message>
        <source>Ping only</source>
        <translation>Nur Ping</translation>
    </message>
    <message>
        <source>Pauses and discards</source>
        <translation>Pausen und Discards</translation>
    </message>
    <message>
        <source>Pauses only</source>
        <translation>Nur Pausen</translation>
    </message>
    <message>
        <source>Discards only</source>
        <translation>Nur Discards</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>Keines von beiden</translation>
    </message>
    <message>
        <source>GPU server</source>
        <translation>GPU-Server</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Storage</translation>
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
        <translation>Core</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>Border</translation>
    </message>
    <message>
        <source>Rail</source>
        <translation>Rail</translation>
    </message>
    <message>
        <source>Top of rack</source>
        <translation>Top of Rack</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>Mesh</translation>
    </message>
    <message>
        <source>Listed cables</source>
        <translation>Kabelliste</translation>
    </message>
    <message>
        <source>Routed</source>
        <translation>Geroutet</translation>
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
        <translation>Kompakt</translation>
    </message>
    <message>
        <source>Scattered</source>
        <translation>Verstreut</translation>
    </message>
    <message>
        <source>An owned site</source>
        <translation>Eigener Standort</translation>
    </message>
    <message>
        <source>In the cloud</source>
        <translation>In der Cloud</translation>
    </message>
    <message>
        <source>&quot;%1&quot; makes a list of more than %2 names.</source>
        <translation>„%1“ ergibt eine Liste mit mehr als %2 Namen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no list of names. Write it as in gpu[001-016,020].</source>
        <translation>„%1“ ist keine Namensliste. Schreiben Sie sie wie gpu[001-016,020].</translation>
    </message>
</context>
<context>
    <name>model/editing</name>
    <message>
        <source>%1: %2 at its peak</source>
        <translation>%1: %2 in der Spitze</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 is added</source>
        <translation>%1 kommt hinzu</translation>
    </message>
    <message>
        <source>%1 is added: %2</source>
        <translation>%1 kommt hinzu: %2</translation>
    </message>
    <message>
        <source>The model does not say, so it is taken to offer what the design asks.</source>
        <translation>Das Modell gibt es nicht an; daher wird angenommen, dass es bietet, was der Entwurf verlangt.</translation>
    </message>
    <message>
        <source>%1: %2 differs</source>
        <translation>%1: %2 weicht ab</translation>
    </message>
    <message>
        <source>%1 has %2, not %3</source>
        <translation>%1 hat %2 statt %3</translation>
    </message>
    <message>
        <source>%1: %2 is %3, not %4</source>
        <translation>%1: %2 ist %3 statt %4</translation>
    </message>
    <message>
        <source>%1 is removed</source>
        <translation>%1 entfällt</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Studie</translation>
    </message>
    <message>
        <source>Server model %1</source>
        <translation>Servermodell %1</translation>
    </message>
    <message>
        <source>Switch model %1</source>
        <translation>Switch-Modell %1</translation>
    </message>
    <message>
        <source>Optic %1</source>
        <translation>Optik %1</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Durchläufe</translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation>Job %1</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Frage %1</translation>
    </message>
    <message>
        <source>Requirement %1 of question %2</source>
        <translation>Anforderung %1 von Frage %2</translation>
    </message>
    <message>
        <source>Preference %1 of question %2</source>
        <translation>Präferenz %1 von Frage %2</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Fabric</source>
        <translation>Fabric</translation>
    </message>
    <message>
        <source>Hall %1</source>
        <translation>Halle %1</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Gruppe %1</translation>
    </message>
    <message>
        <source>Bundle %1</source>
        <translation>Bündel %1</translation>
    </message>
    <message>
        <source>Circuit %1</source>
        <translation>Leitung %1</translation>
    </message>
    <message>
        <source>Note %1</source>
        <translation>Hinweis %1</translation>
    </message>
    <message>
        <source>Settings of %1</source>
        <translation>Einstellungen von %1</translation>
    </message>
    <message>
        <source>has no field &quot;%1&quot; to change.</source>
        <translation>hat kein Feld „%1“, das sich ändern ließe.</translation>
    </message>
    <message>
        <source>no longer exists.</source>
        <translation>existiert nicht mehr.</translation>
    </message>
    <message>
        <source>there is no setting &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>es gibt keine Einstellung „%1“. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>there is no setting &quot;%1&quot;. A path reads like study.jobs.NAME.bytes, fabric.pfc.xoff_kb or bundles.NAME.length_m.</source>
        <translation>es gibt keine Einstellung „%1“. Ein Pfad lautet etwa study.jobs.NAME.bytes, fabric.pfc.xoff_kb oder bundles.NAME.length_m.</translation>
    </message>
    <message>
        <source>Choose two different groups to wire.</source>
        <translation>Wählen Sie zum Verkabeln zwei verschiedene Gruppen.</translation>
    </message>
    <message>
        <source>Servers and storage forward nothing. Wire each of them to switches.</source>
        <translation>Server und Storage leiten nichts weiter. Verkabeln Sie beide jeweils mit Switches.</translation>
    </message>
    <message>
        <source>Bundle %1 already joins these. Select it to change its cables.</source>
        <translation>Bündel %1 verbindet diese bereits. Wählen Sie es aus, um seine Kabel zu ändern.</translation>
    </message>
    <message>
        <source>a project needs at least one option.</source>
        <translation>ein Projekt braucht mindestens eine Variante.</translation>
    </message>
    <message>
        <source>Option %1</source>
        <translation>Variante %1</translation>
    </message>
    <message>
        <source>is what the budget of the question &quot;%1&quot; comes on top of. Change that first.</source>
        <translation>ist die Variante, zu der das Budget der Frage „%1“ hinzukommt. Ändern Sie zuerst das.</translation>
    </message>
    <message>
        <source>is the only option of the question &quot;%1&quot;. Change or remove that question first.</source>
        <translation>ist die einzige Variante der Frage „%1“. Ändern oder entfernen Sie zuerst diese Frage.</translation>
    </message>
    <message>
        <source>is used by bundle %1 of option %2.</source>
        <translation>wird von Bündel %1 der Variante %2 verwendet.</translation>
    </message>
    <message>
        <source>is used by group %1 of option %2.</source>
        <translation>wird von Gruppe %1 der Variante %2 verwendet.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>needs a value.</source>
        <translation>braucht einen Wert.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is already taken.</source>
        <translation>„%1“ ist bereits vergeben.</translation>
    </message>
    <message>
        <source>options</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>jobs</source>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>the count of %1 is %2, and the limit is %3.</source>
        <translation>die Zahl der %1 beträgt %2, und die Grenze ist %3.</translation>
    </message>
    <message>
        <source>no earlier option is called &quot;%1&quot;. %2</source>
        <translation>keine frühere Variante heißt „%1“. %2</translation>
    </message>
    <message>
        <source>cables</source>
        <translation>Kabel</translation>
    </message>
    <message>
        <source>a group&apos;s name cannot end in [number], which names one of its devices, or in a space.</source>
        <translation>der Name einer Gruppe darf weder auf [Zahl] enden, was eines ihrer Geräte bezeichnet, noch auf ein Leerzeichen.</translation>
    </message>
    <message>
        <source>no server model is called &quot;%1&quot;. %2</source>
        <translation>kein Servermodell heißt „%1“. %2</translation>
    </message>
    <message>
        <source>no switch model is called &quot;%1&quot;. %2</source>
        <translation>kein Switch-Modell heißt „%1“. %2</translation>
    </message>
    <message>
        <source>servers</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>switches</source>
        <translation>Switches</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>NICs</source>
        <translation>NICs</translation>
    </message>
    <message>
        <source>there is no %1: the group counts from 0 to %2.</source>
        <translation>%1 gibt es nicht: Die Gruppe zählt von 0 bis %2.</translation>
    </message>
    <message>
        <source>no optic is called &quot;%1&quot;. %2</source>
        <translation>keine Optik heißt „%1“. %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; joins servers or storage to switches. Use mesh or list here.</source>
        <translation>„%1“ verbindet Server oder Storage mit Switches. Verwenden Sie hier mesh oder list.</translation>
    </message>
    <message>
        <source>a cable cannot join %1 to itself.</source>
        <translation>ein Kabel kann %1 nicht mit sich selbst verbinden.</translation>
    </message>
</context>
<context>
    <name>model/generate</name>
    <message>
        <source>give a number from 1 to %1.</source>
        <translation>geben Sie eine Zahl von 1 bis %1 an.</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>Halls</source>
        <translation>Hallen</translation>
    </message>
    <message>
        <source>Cables between halls</source>
        <translation>Kabel zwischen Hallen</translation>
    </message>
    <message>
        <source>Oversubscription</source>
        <translation>Überbuchung</translation>
    </message>
    <message>
        <source>must be 1 or more.</source>
        <translation>muss mindestens 1 sein.</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>no server with GPUs is called &quot;%1&quot;.</source>
        <translation>kein Server mit GPUs heißt „%1“.</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Switch</translation>
    </message>
    <message>
        <source>no switch is called &quot;%1&quot;.</source>
        <translation>kein Switch heißt „%1“.</translation>
    </message>
    <message>
        <source>this takes %1 %2, and a design can hold %3.</source>
        <translation>dies erfordert %1 %2, und ein Entwurf fasst %3.</translation>
    </message>
    <message>
        <source>these GPUs take only %1, so some hall would be empty. Choose fewer halls.</source>
        <translation>diese GPUs belegen nur %1, daher bliebe eine Halle leer. Wählen Sie weniger Hallen.</translation>
    </message>
    <message>
        <source>servers</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>NICs</source>
        <translation>NICs</translation>
    </message>
    <message>
        <source>switches</source>
        <translation>Switches</translation>
    </message>
    <message>
        <source>cables</source>
        <translation>Kabel</translation>
    </message>
    <message>
        <source>Rail hall, 256 GPUs</source>
        <translation>Rail-Halle, 256 GPUs</translation>
    </message>
    <message>
        <source>32 servers on 8 rail leaves, with no oversubscription.</source>
        <translation>32 Server an 8 Rail-Leafs, ohne Überbuchung.</translation>
    </message>
    <message>
        <source>Top-of-rack hall, 256 GPUs</source>
        <translation>Top-of-Rack-Halle, 256 GPUs</translation>
    </message>
    <message>
        <source>4 servers on each of 8 leaves, with no oversubscription.</source>
        <translation>Je 4 Server an 8 Leafs, ohne Überbuchung.</translation>
    </message>
    <message>
        <source>Rail hall, 1,024 GPUs</source>
        <translation>Rail-Halle, 1.024 GPUs</translation>
    </message>
    <message>
        <source>128 servers on 32 rail leaves, with no oversubscription.</source>
        <translation>128 Server an 32 Rail-Leafs, ohne Überbuchung.</translation>
    </message>
    <message>
        <source>they would take all %1 ports of each top switch. Choose fewer cables or fewer halls.</source>
        <translation>sie würden alle %1 Ports jedes obersten Switches belegen. Wählen Sie weniger Kabel oder weniger Hallen.</translation>
    </message>
    <message>
        <source>%1 ports are too few for one server and its uplinks. Choose a switch with more ports, or allow more oversubscription.</source>
        <translation>%1 Ports sind zu wenig für einen Server und seine Uplinks. Wählen Sie einen Switch mit mehr Ports, oder erlauben Sie mehr Überbuchung.</translation>
    </message>
    <message>
        <source>Tiers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>a hall needs %1 leaves, and a spine has ports for %2. Choose three tiers, more halls or a switch with more ports.</source>
        <translation>eine Halle braucht %1 Leafs, und ein Spine hat Ports für %2. Wählen Sie drei Ebenen, mehr Hallen oder einen Switch mit mehr Ports.</translation>
    </message>
    <message>
        <source>three tiers need at least two servers in a hall. Choose two tiers.</source>
        <translation>drei Ebenen brauchen mindestens zwei Server in einer Halle. Wählen Sie zwei Ebenen.</translation>
    </message>
    <message>
        <source>a hall needs %1 leaves, which is more than three tiers of %2-port switches can join. Choose more halls, more oversubscription or a switch with more ports.</source>
        <translation>eine Halle braucht %1 Leafs, und das ist mehr, als drei Ebenen von Switches mit %2 Ports verbinden können. Wählen Sie mehr Hallen, mehr Überbuchung oder einen Switch mit mehr Ports.</translation>
    </message>
    <message>
        <source>one tier needs one hall, and a port on each leaf for every server.</source>
        <translation>eine Ebene braucht eine einzige Halle und an jedem Leaf einen Port für jeden Server.</translation>
    </message>
    <message numerus="yes">
        <source>%n server</source>
        <comment>%n servers</comment>
        <translation>
            <numerusform>%n Server</numerusform>
            <numerusform>%n Server</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>model/properties</name>
    <message>
        <source>Given as</source>
        <translation>Angegeben als</translation>
    </message>
    <message>
        <source>Traffic as measured or drawn, or derived from the requests that local GPUs cannot take.</source>
        <translation>Verkehr wie gemessen oder gezeichnet oder abgeleitet aus den Anfragen, die lokale GPUs nicht übernehmen können.</translation>
    </message>
    <message>
        <source>Demand</source>
        <translation>Bedarf</translation>
    </message>
    <message>
        <source>To the cloud</source>
        <translation>In die Cloud</translation>
    </message>
    <message>
        <source>The traffic to the cloud in each sample of one burst.</source>
        <translation>Der Verkehr in die Cloud in jedem Intervall eines Bursts.</translation>
    </message>
    <message>
        <source>From the cloud</source>
        <translation>Aus der Cloud</translation>
    </message>
    <message>
        <source>The traffic back in each sample. With no samples, it is a share of what is sent.</source>
        <translation>Der Rückverkehr in jedem Intervall. Ohne Werte ist er ein Anteil des Gesendeten.</translation>
    </message>
    <message>
        <source>Data returned</source>
        <translation>Daten zurück</translation>
    </message>
    <message>
        <source>Bytes that come back from the cloud for each byte sent. The cloud charges for these.</source>
        <translation>Bytes, die je gesendetem Byte aus der Cloud zurückkommen. Diese berechnet die Cloud.</translation>
    </message>
    <message>
        <source>Requests a second</source>
        <translation>Anfragen pro Sekunde</translation>
    </message>
    <message>
        <source>All that reach the service in each sample, wherever they are answered.</source>
        <translation>Alle, die den Dienst in jedem Intervall erreichen, gleich wo sie beantwortet werden.</translation>
    </message>
    <message>
        <source>Spare local GPUs</source>
        <translation>Freie lokale GPUs</translation>
    </message>
    <message>
        <source>These answer first. Only the requests that they cannot take go to the cloud.</source>
        <translation>Diese antworten zuerst. Nur die Anfragen, die sie nicht übernehmen können, gehen in die Cloud.</translation>
    </message>
    <message>
        <source>Requests per GPU</source>
        <translation>Anfragen je GPU</translation>
    </message>
    <message>
        <source>What one local GPU answers in a second.</source>
        <translation>Was eine lokale GPU in einer Sekunde beantwortet.</translation>
    </message>
    <message>
        <source>Sample length</source>
        <translation>Intervalllänge</translation>
    </message>
    <message>
        <source>How long each sample lasts.</source>
        <translation>Wie lange jedes Intervall dauert.</translation>
    </message>
    <message>
        <source>Bursts a month</source>
        <translation>Bursts pro Monat</translation>
    </message>
    <message>
        <source>How often the demand repeats. The cloud charges for the data each time.</source>
        <translation>Wie oft sich der Bedarf wiederholt. Die Cloud berechnet die Daten jedes Mal.</translation>
    </message>
    <message>
        <source>one a day</source>
        <translation>einer pro Tag</translation>
    </message>
    <message>
        <source>Request size</source>
        <translation>Anfragegröße</translation>
    </message>
    <message>
        <source>The mean payload sent. Larger requests queue for longer behind one another.</source>
        <translation>Die mittlere gesendete Nutzlast. Größere Anfragen warten länger hintereinander.</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Verkehr</translation>
    </message>
    <message>
        <source>Response size</source>
        <translation>Antwortgröße</translation>
    </message>
    <message>
        <source>The mean payload that comes back.</source>
        <translation>Die mittlere Nutzlast, die zurückkommt.</translation>
    </message>
    <message>
        <source>Mean packet</source>
        <translation>Mittleres Paket</translation>
    </message>
    <message>
        <source>In bytes, with its IP and TCP headers. Small packets waste more, and fill a tunnel sooner.</source>
        <translation>In Byte, mit IP- und TCP-Header. Kleine Pakete verschwenden mehr und füllen einen Tunnel früher.</translation>
    </message>
    <message>
        <source>as large as fits</source>
        <translation>so groß wie möglich</translation>
    </message>
    <message>
        <source>Parallel flows</source>
        <translation>Parallele Flows</translation>
    </message>
    <message>
        <source>TCP connections that share the demand. With few of them, loss limits the rate.</source>
        <translation>TCP-Verbindungen, die sich den Bedarf teilen. Bei wenigen begrenzt Verlust die Rate.</translation>
    </message>
    <message>
        <source>Weights to preload</source>
        <translation>Vorzuladende Gewichte</translation>
    </message>
    <message>
        <source>Copied to the cloud before it can serve.</source>
        <translation>Werden in die Cloud kopiert, bevor sie Anfragen bedienen kann.</translation>
    </message>
    <message>
        <source>Flows that copy them</source>
        <translation>Flows zum Kopieren</translation>
    </message>
    <message>
        <source>The connections that the copying tool opens.</source>
        <translation>Die Verbindungen, die das Kopierwerkzeug öffnet.</translation>
    </message>
    <message>
        <source>as many as the burst&apos;s</source>
        <translation>so viele wie beim Burst</translation>
    </message>
    <message>
        <source>Round-trip target</source>
        <translation>Roundtrip-Ziel</translation>
    </message>
    <message>
        <source>What the service can spare for the network, queues included. A request that takes longer is late.</source>
        <translation>Was der Dienst für das Netz erübrigen kann, Queues eingeschlossen. Eine Anfrage, die länger dauert, ist verspätet.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Dienst</translation>
    </message>
    <message>
        <source>Fits up to</source>
        <translation>Passt bis</translation>
    </message>
    <message>
        <source>A peak above this share of the usable rate is marginal.</source>
        <translation>Eine Spitze über diesem Anteil der nutzbaren Rate ist knapp.</translation>
    </message>
    <message>
        <source>Outages in common</source>
        <translation>Gemeinsame Ausfälle</translation>
    </message>
    <message>
        <source>Of a circuit&apos;s downtime, the part that also hits the circuits with which it shares a risk, a route or a cloud location. A hall alone counts half.</source>
        <translation>Der Teil der Ausfallzeit einer Leitung, der auch die Leitungen trifft, mit denen sie ein Risiko, eine Trasse oder einen Cloud-Standort teilt. Eine Halle allein zählt halb.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>AWS&apos;s SLA and MACsec cover dedicated connections, and not hosted ones.</source>
        <translation>Das SLA von AWS und MACsec gelten für dedizierte Verbindungen, nicht für gehostete.</translation>
    </message>
    <message>
        <source>Circuit</source>
        <translation>Leitung</translation>
    </message>
    <message>
        <source>Hall</source>
        <translation>Halle</translation>
    </message>
    <message>
        <source>Where the circuit enters the site. It fails with that hall.</source>
        <translation>Wo die Leitung in den Standort führt. Sie fällt mit dieser Halle aus.</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Rate</translation>
    </message>
    <message>
        <source>The line rate, before headers.</source>
        <translation>Die Leitungsrate, vor Abzug der Header.</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>A backup carries traffic only after an active circuit has failed.</source>
        <translation>Ein Backup trägt erst dann Verkehr, wenn eine aktive Leitung ausgefallen ist.</translation>
    </message>
    <message>
        <source>Encryption</source>
        <translation>Verschlüsselung</translation>
    </message>
    <message>
        <source>IPsec adds headers and a limit for each tunnel. MACsec adds headers only.</source>
        <translation>IPsec bringt Header und ein Limit je Tunnel mit sich, MACsec nur Header.</translation>
    </message>
    <message>
        <source>Tunnels</source>
        <translation>Tunnel</translation>
    </message>
    <message>
        <source>IPsec tunnels that share the traffic.</source>
        <translation>IPsec-Tunnel, die sich den Verkehr teilen.</translation>
    </message>
    <message>
        <source>Rate per tunnel</source>
        <translation>Rate je Tunnel</translation>
    </message>
    <message>
        <source>AWS allows 1.25 Gbit/s on a standard tunnel, and 5 Gbit/s on a large one.</source>
        <translation>AWS erlaubt 1,25 Gbit/s auf einem Standardtunnel und 5 Gbit/s auf einem großen.</translation>
    </message>
    <message>
        <source>Packets a second</source>
        <translation>Pakete pro Sekunde</translation>
    </message>
    <message>
        <source>The most that one tunnel passes in each direction. Small packets meet this limit first.</source>
        <translation>Das Maximum, das ein Tunnel je Richtung durchlässt. Kleine Pakete stoßen zuerst an diese Grenze.</translation>
    </message>
    <message>
        <source>140,000; large 400,000; no limit above 5 Gbit/s</source>
        <translation>140.000; groß 400.000; kein Limit über 5 Gbit/s</translation>
    </message>
    <message>
        <source>Tunnel MTU</source>
        <translation>Tunnel-MTU</translation>
    </message>
    <message>
        <source>What IPsec&apos;s headers leave of a packet of 1,500 bytes.</source>
        <translation>Was die IPsec-Header von einem Paket mit 1.500 Byte übrig lassen.</translation>
    </message>
    <message>
        <source>MTU</source>
        <translation>MTU</translation>
    </message>
    <message>
        <source>The largest packet, in bytes. Larger ones waste less on headers.</source>
        <translation>Das größte Paket, in Byte. Größere verschwenden weniger für Header.</translation>
    </message>
    <message>
        <source>Rate per flow</source>
        <translation>Rate je Flow</translation>
    </message>
    <message>
        <source>The most that the cloud allows one connection. EC2 allows 5 Gbit/s.</source>
        <translation>Das Maximum, das die Cloud einer Verbindung erlaubt. EC2 erlaubt 5 Gbit/s.</translation>
    </message>
    <message>
        <source>Going out</source>
        <translation>Ausgehend</translation>
    </message>
    <message>
        <source>What else leaves the site on this circuit during a burst, headers included.</source>
        <translation>Was während eines Bursts sonst noch auf dieser Leitung den Standort verlässt, samt Headern.</translation>
    </message>
    <message>
        <source>Other traffic</source>
        <translation>Anderer Verkehr</translation>
    </message>
    <message>
        <source>Coming in</source>
        <translation>Eingehend</translation>
    </message>
    <message>
        <source>What else enters the site on this circuit during a burst, headers included.</source>
        <translation>Was während eines Bursts sonst noch auf dieser Leitung in den Standort kommt, samt Headern.</translation>
    </message>
    <message>
        <source>Round trip</source>
        <translation>Roundtrip</translation>
    </message>
    <message>
        <source>The mean delay to the cloud and back.</source>
        <translation>Die mittlere Verzögerung zur Cloud und zurück.</translation>
    </message>
    <message>
        <source>25 ms; direct 15 ms</source>
        <translation>25 ms; direkt 15 ms</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>Jitter</translation>
    </message>
    <message>
        <source>The standard deviation of the round trip.</source>
        <translation>Die Standardabweichung des Roundtrips.</translation>
    </message>
    <message>
        <source>8 ms; direct 0.5 ms</source>
        <translation>8 ms; direkt 0,5 ms</translation>
    </message>
    <message>
        <source>Packet loss</source>
        <translation>Paketverlust</translation>
    </message>
    <message>
        <source>Loss limits the rate of each TCP flow.</source>
        <translation>Verlust begrenzt die Rate jedes TCP-Flows.</translation>
    </message>
    <message>
        <source>0.1%; direct 0.0001%</source>
        <translation>0,1&#xa0;%; direkt 0,0001&#xa0;%</translation>
    </message>
    <message>
        <source>Availability</source>
        <translation>Verfügbarkeit</translation>
    </message>
    <message>
        <source>The share of time that the circuit is up, whatever its SLA says.</source>
        <translation>Der Anteil der Zeit, in der die Leitung in Betrieb ist, unabhängig von ihrem SLA.</translation>
    </message>
    <message>
        <source>99.5%; direct 99.9%</source>
        <translation>99,5&#xa0;%; direkt 99,9&#xa0;%</translation>
    </message>
    <message>
        <source>Outages</source>
        <translation>Ausfälle</translation>
    </message>
    <message>
        <source>Length of an outage</source>
        <translation>Dauer eines Ausfalls</translation>
    </message>
    <message>
        <source>The mean time to repair. With the availability, it gives the number of failures.</source>
        <translation>Die mittlere Reparaturzeit. Mit der Verfügbarkeit ergibt sie die Zahl der Ausfälle.</translation>
    </message>
    <message>
        <source>Failover by</source>
        <translation>Failover durch</translation>
    </message>
    <message>
        <source>How BGP learns that the circuit is dead. A fault inside a carrier&apos;s network leaves your own link up, so without BFD it takes the hold time.</source>
        <translation>Wie BGP erfährt, dass die Leitung tot ist. Bei einem Fehler im Netz des Carriers bleibt Ihr eigener Link aktiv, daher dauert es ohne BFD die Hold-Zeit.</translation>
    </message>
    <message>
        <source>BGP hold time</source>
        <translation>BGP-Hold-Zeit</translation>
    </message>
    <message>
        <source>The lower of the two routers&apos; values. AWS offers 90 s, and accepts down to 3 s.</source>
        <translation>Der niedrigere der Werte beider Router. AWS bietet 90 s an und akzeptiert bis hinab zu 3 s.</translation>
    </message>
    <message>
        <source>BFD interval</source>
        <translation>BFD-Intervall</translation>
    </message>
    <message>
        <source>Three missed in a row end the session. AWS accepts 300 ms or more.</source>
        <translation>Bleiben drei in Folge aus, endet die Sitzung. AWS akzeptiert 300 ms oder mehr.</translation>
    </message>
    <message>
        <source>Promised uptime</source>
        <translation>Zugesagte Verfügbarkeit</translation>
    </message>
    <message>
        <source>What your contract for this circuit promises, from end to end.</source>
        <translation>Was Ihr Vertrag für diese Leitung zusagt, Ende zu Ende.</translation>
    </message>
    <message>
        <source>the cloud&apos;s own SLA, if any</source>
        <translation>das SLA der Cloud, falls vorhanden</translation>
    </message>
    <message>
        <source>Cloud location</source>
        <translation>Cloud-Standort</translation>
    </message>
    <message>
        <source>Where the circuit meets the cloud. Circuits at one location can fail together, and AWS&apos;s better SLAs need two.</source>
        <translation>Wo die Leitung auf die Cloud trifft. Leitungen an einem Standort können gemeinsam ausfallen, und die besseren SLAs von AWS verlangen zwei.</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>nicht bekannt</translation>
    </message>
    <message>
        <source>Monthly price</source>
        <translation>Monatspreis</translation>
    </message>
    <message>
        <source>Port hours and the carrier&apos;s fee, without transfer.</source>
        <translation>Portstunden und Carrier-Gebühr, ohne Übertragung.</translation>
    </message>
    <message>
        <source>an estimate by rate</source>
        <translation>eine Schätzung nach Rate</translation>
    </message>
    <message>
        <source>Cost and risk</source>
        <translation>Kosten und Risiko</translation>
    </message>
    <message>
        <source>Price per GB out</source>
        <translation>Preis je GB ausgehend</translation>
    </message>
    <message>
        <source>What the cloud charges for data that leaves it.</source>
        <translation>Was die Cloud für Daten berechnet, die sie verlassen.</translation>
    </message>
    <message>
        <source>$0.09, falling to $0.05 with volume; direct $0.02</source>
        <translation>0,09&#xa0;$, mit dem Volumen sinkend auf 0,05&#xa0;$; direkt 0,02&#xa0;$</translation>
    </message>
    <message>
        <source>Price per GB in</source>
        <translation>Preis je GB eingehend</translation>
    </message>
    <message>
        <source>What the cloud charges for data that enters it. AWS charges nothing, unless it passes a transit gateway.</source>
        <translation>Was die Cloud für Daten berechnet, die in sie gelangen. AWS berechnet nichts, außer sie passieren ein Transit Gateway.</translation>
    </message>
    <message>
        <source>free; $0.02 with several tunnels</source>
        <translation>kostenlos; 0,02 $ bei mehreren Tunneln</translation>
    </message>
    <message>
        <source>Fibre route</source>
        <translation>Trasse</translation>
    </message>
    <message>
        <source>The ducts that it runs through, parted by commas. All that runs through one is cut with it.</source>
        <translation>Die Kabelkanäle, durch die sie verläuft, durch Kommas getrennt. Alles, was durch einen verläuft, wird mit ihm durchtrennt.</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Währung</translation>
    </message>
    <message>
        <source>Of every figure. Catalog and cloud prices are typed in US dollars.</source>
        <translation>Für jede Kennzahl. Katalog- und Cloud-Preise werden in US-Dollar eingegeben.</translation>
    </message>
    <message>
        <source>Currency and term</source>
        <translation>Währung und Laufzeit</translation>
    </message>
    <message>
        <source>One US dollar buys</source>
        <translation>Ein US-Dollar ergibt</translation>
    </message>
    <message>
        <source>The one rate at which prices in US dollars are converted.</source>
        <translation>Der einzige Kurs, zu dem Preise in US-Dollar umgerechnet werden.</translation>
    </message>
    <message>
        <source>no rate yet</source>
        <translation>noch kein Kurs</translation>
    </message>
    <message>
        <source>Own prices in dollars</source>
        <translation>Eigene Preise in Dollar</translation>
    </message>
    <message>
        <source>Off, budgets, limits and the prices of cables, circuits, work and power are in the study&apos;s currency. They keep their numbers when that changes, so turn this on for a study that was priced in dollars.</source>
        <translation>Ist dies aus, gelten Budgets, Grenzen und die Preise für Kabel, Leitungen, Arbeit und Strom in der Währung der Studie. Sie behalten ihre Zahlenwerte, wenn diese wechselt; schalten Sie dies daher für eine Studie ein, die in Dollar kalkuliert wurde.</translation>
    </message>
    <message>
        <source>Term in months</source>
        <translation>Laufzeit in Monaten</translation>
    </message>
    <message>
        <source>How long costs are added up for.</source>
        <translation>Über welchen Zeitraum die Kosten summiert werden.</translation>
    </message>
    <message>
        <source>Support a year</source>
        <translation>Support pro Jahr</translation>
    </message>
    <message>
        <source>As a share of the hardware&apos;s price.</source>
        <translation>Als Anteil am Preis der Hardware.</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Betrieb</translation>
    </message>
    <message>
        <source>Price of a kWh</source>
        <translation>Preis einer kWh</translation>
    </message>
    <message>
        <source>What electricity costs.</source>
        <translation>Was Strom kostet.</translation>
    </message>
    <message>
        <source>$0.12</source>
        <translation>0,12&#xa0;$</translation>
    </message>
    <message>
        <source>Mean draw</source>
        <translation>Mittlere Aufnahme</translation>
    </message>
    <message>
        <source>As a share of the power in the catalog.</source>
        <translation>Als Anteil der Leistung im Katalog.</translation>
    </message>
    <message>
        <source>PUE</source>
        <translation>PUE</translation>
    </message>
    <message>
        <source>The building&apos;s power, cooling included, for each watt of equipment.</source>
        <translation>Die Leistung des Gebäudes samt Kühlung je Watt der Geräte.</translation>
    </message>
    <message>
        <source>Value of a GPU-hour</source>
        <translation>Wert einer GPU-Stunde</translation>
    </message>
    <message>
        <source>What it would cost to replace a lost one.</source>
        <translation>Was es kosten würde, eine verlorene zu ersetzen.</translation>
    </message>
    <message>
        <source>what it costs to own</source>
        <translation>was der Besitz kostet</translation>
    </message>
    <message>
        <source>Lost GPU-hours</source>
        <translation>Verlorene GPU-Stunden</translation>
    </message>
    <message>
        <source>Jobs run for</source>
        <translation>Jobs laufen zu</translation>
    </message>
    <message>
        <source>The share of the year in which there is work.</source>
        <translation>Der Anteil des Jahres, in dem es Arbeit gibt.</translation>
    </message>
    <message>
        <source>Pause storms a year</source>
        <translation>Pause-Stürme pro Jahr</translation>
    </message>
    <message>
        <source>Each starts on a GPU server, and any one is as likely as another.</source>
        <translation>Jeder beginnt auf einem GPU-Server, und jeder Server ist gleich wahrscheinlich.</translation>
    </message>
    <message>
        <source>Until someone acts</source>
        <translation>Bis jemand eingreift</translation>
    </message>
    <message>
        <source>How long a storm lasts where no watchdog ends it.</source>
        <translation>Wie lange ein Sturm dauert, wenn kein Watchdog ihn beendet.</translation>
    </message>
    <message>
        <source>Choose optics</source>
        <translation>Optiken wählen</translation>
    </message>
    <message>
        <source>A bundle that has neither optics nor a price gets the cheapest in the catalog that fit its rate and length.</source>
        <translation>Ein Bündel ohne Optiken und ohne Preis erhält die günstigsten im Katalog, die zu seiner Rate und Länge passen.</translation>
    </message>
    <message>
        <source>Bill of materials</source>
        <translation>Stückliste</translation>
    </message>
    <message>
        <source>Fibre, per metre</source>
        <translation>Glasfaser, je Meter</translation>
    </message>
    <message>
        <source>For a cable between optics that has no price of its own.</source>
        <translation>Für ein Kabel zwischen Optiken, das keinen eigenen Preis hat.</translation>
    </message>
    <message>
        <source>$1</source>
        <translation>1&#xa0;$</translation>
    </message>
    <message>
        <source>Units in a rack</source>
        <translation>Höheneinheiten je Rack</translation>
    </message>
    <message>
        <source>The height that equipment can use.</source>
        <translation>Die Höhe, die Geräte nutzen können.</translation>
    </message>
    <message>
        <source>Power for a rack</source>
        <translation>Leistung je Rack</translation>
    </message>
    <message>
        <source>What one rack can be fed and cooled for.</source>
        <translation>Wofür ein Rack versorgt und gekühlt werden kann.</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>Transport</translation>
    </message>
    <message>
        <source>InfiniBand has shorter headers, and is always lossless.</source>
        <translation>InfiniBand hat kürzere Header und ist immer verlustfrei.</translation>
    </message>
    <message>
        <source>The Ethernet MTU. RDMA uses the largest payload from 256 to 4,096 bytes that fits it.</source>
        <translation>Die Ethernet-MTU. RDMA verwendet die größte Nutzlast von 256 bis 4.096 Byte, die hineinpasst.</translation>
    </message>
    <message>
        <source>VLAN</source>
        <translation>VLAN</translation>
    </message>
    <message>
        <source>The VLAN that RoCE is in. A NIC must agree with its leaf, and so must the ends of a VLAN or OTV cable.</source>
        <translation>Das VLAN, in dem RoCE liegt. Eine NIC muss mit ihrem Leaf übereinstimmen, ebenso die Enden eines VLAN- oder OTV-Kabels.</translation>
    </message>
    <message>
        <source>not stated</source>
        <translation>nicht angegeben</translation>
    </message>
    <message>
        <source>Loss recovery</source>
        <translation>Verlustbehandlung</translation>
    </message>
    <message>
        <source>Go-back-N sends again all that followed a lost packet. Selective repeat sends only that packet.</source>
        <translation>Go-Back-N sendet alles erneut, was auf ein verlorenes Paket folgte. Selective Repeat sendet nur dieses Paket.</translation>
    </message>
    <message>
        <source>Adaptive retransmission</source>
        <translation>Adaptive Neuübertragung</translation>
    </message>
    <message>
        <source>A NIC that hears nothing tries again after a short time of its own, before the job&apos;s timeout is up.</source>
        <translation>Eine NIC, die nichts hört, sendet nach einer eigenen kurzen Frist erneut, bevor der Timeout des Jobs abläuft.</translation>
    </message>
    <message>
        <source>Balancing</source>
        <translation>Lastverteilung</translation>
    </message>
    <message>
        <source>ECMP hashes each queue pair onto one path. Flowlet hashes it again at gaps. Spray shares equally. Adaptive follows spare capacity.</source>
        <translation>ECMP hasht jedes Queue Pair auf einen Pfad. Flowlet hasht es in Lücken neu. Spray verteilt gleichmäßig. Adaptiv folgt der freien Kapazität.</translation>
    </message>
    <message>
        <source>Load balancing</source>
        <translation>Lastverteilung</translation>
    </message>
    <message>
        <source>Routing</source>
        <translation>Routing</translation>
    </message>
    <message>
        <source>Fat-tree tables give each destination one planned path. Adaptive routing follows spare capacity.</source>
        <translation>Fat-Tree-Tabellen geben jedem Ziel einen geplanten Pfad. Adaptives Routing folgt der freien Kapazität.</translation>
    </message>
    <message>
        <source>Hash on</source>
        <translation>Hash über</translation>
    </message>
    <message>
        <source>With addresses only, all queue pairs between two NICs take the same path.</source>
        <translation>Nur mit Adressen nehmen alle Queue Pairs zwischen zwei NICs denselben Pfad.</translation>
    </message>
    <message>
        <source>Queue pairs</source>
        <translation>Queue Pairs</translation>
    </message>
    <message>
        <source>For each connection. More of them even out hash collisions.</source>
        <translation>Je Verbindung. Mehr davon gleichen Hash-Kollisionen aus.</translation>
    </message>
    <message>
        <source>Flowlets</source>
        <translation>Flowlets</translation>
    </message>
    <message>
        <source>How many separately hashed bursts a queue pair sends in one step of a collective.</source>
        <translation>Wie viele getrennt gehashte Bursts ein Queue Pair in einem Schritt einer Kollektivoperation sendet.</translation>
    </message>
    <message>
        <source>Channels for each NIC</source>
        <translation>Kanäle je NIC</translation>
    </message>
    <message>
        <source>Each of NCCL&apos;s channels has a buffer and queue pairs of its own.</source>
        <translation>Jeder NCCL-Kanal hat einen eigenen Puffer und eigene Queue-Pairs.</translation>
    </message>
    <message>
        <source>as NCCL chooses</source>
        <translation>wie NCCL es wählt</translation>
    </message>
    <message>
        <source>NCCL</source>
        <translation>NCCL</translation>
    </message>
    <message>
        <source>Channel buffer</source>
        <translation>Kanalpuffer</translation>
    </message>
    <message>
        <source>NCCL_BUFFSIZE. A channel sends at most this much in a round trip.</source>
        <translation>NCCL_BUFFSIZE. Ein Kanal sendet höchstens so viel je Umlaufzeit.</translation>
    </message>
    <message>
        <source>Sum in the switches</source>
        <translation>In den Switches summieren</translation>
    </message>
    <message>
        <source>NCCL_COLLNET_ENABLE. NCCL may then choose SHARP for an all-reduce.</source>
        <translation>NCCL_COLLNET_ENABLE. NCCL darf dann für ein All-Reduce SHARP wählen.</translation>
    </message>
    <message>
        <source>PFC</source>
        <translation>PFC</translation>
    </message>
    <message>
        <source>Priority flow control: a full buffer pauses the sender instead of dropping packets.</source>
        <translation>Priority Flow Control: Ein voller Puffer pausiert den Sender, statt Pakete zu verwerfen.</translation>
    </message>
    <message>
        <source>Pauses</source>
        <translation>Pausen</translation>
    </message>
    <message>
        <source>Lossless priority</source>
        <translation>Verlustfreie Priorität</translation>
    </message>
    <message>
        <source>The priority that RoCE uses. Both ends of a cable must agree.</source>
        <translation>Die Priorität, die RoCE verwendet. Beide Enden eines Kabels müssen übereinstimmen.</translation>
    </message>
    <message>
        <source>Pause at (XOFF)</source>
        <translation>Pause bei (XOFF)</translation>
    </message>
    <message>
        <source>A port pauses its sender once it holds this much. InfiniBand has no pauses: there it is what a lane holds before its credits run out, unless they are entered.</source>
        <translation>Ein Port pausiert seinen Sender, sobald er so viel hält. InfiniBand kennt keine Pausen: Dort hält eine Lane so viel, bevor ihre Credits ausgehen, sofern diese nicht eingetragen sind.</translation>
    </message>
    <message>
        <source>Headroom</source>
        <translation>Headroom</translation>
    </message>
    <message>
        <source>Room for what is still in flight when a port pauses its sender.</source>
        <translation>Platz für das, was noch unterwegs ist, wenn ein Port seinen Sender pausiert.</translation>
    </message>
    <message>
        <source>sized for each cable</source>
        <translation>je Kabel bemessen</translation>
    </message>
    <message>
        <source>Watchdog</source>
        <translation>Watchdog</translation>
    </message>
    <message>
        <source>Drops the traffic of a port that stays paused for this long. 0 turns it off.</source>
        <translation>Verwirft den Verkehr eines Ports, der so lange pausiert bleibt. 0 schaltet ihn aus.</translation>
    </message>
    <message>
        <source>Restore after</source>
        <translation>Freigabe nach</translation>
    </message>
    <message>
        <source>Some watchdogs reopen the queue after a fixed time. If the port is still stuck, the storm then starts again.</source>
        <translation>Manche Watchdogs öffnen die Queue nach einer festen Zeit wieder. Hängt der Port noch, beginnt der Sturm dann erneut.</translation>
    </message>
    <message>
        <source>once the pauses cease</source>
        <translation>sobald die Pausen aufhören</translation>
    </message>
    <message>
        <source>Slow receiver</source>
        <translation>Langsamer Empfänger</translation>
    </message>
    <message>
        <source>For the storm analysis: the share of its cables&apos; rate that the origin still takes if it is slow and not stuck.</source>
        <translation>Für die Sturmanalyse: der Anteil der Rate seiner Kabel, den der Ursprung noch annimmt, wenn er langsam ist und nicht hängt.</translation>
    </message>
    <message>
        <source>ECN</source>
        <translation>ECN</translation>
    </message>
    <message>
        <source>Switches mark packets as queues grow, so that senders slow down before a pause.</source>
        <translation>Switches markieren Pakete, wenn Queues wachsen, damit Sender vor einer Pause drosseln.</translation>
    </message>
    <message>
        <source>Congestion</source>
        <translation>Überlast</translation>
    </message>
    <message>
        <source>Mark from (Kmin)</source>
        <translation>Markieren ab (Kmin)</translation>
    </message>
    <message>
        <source>The queue depth at which marking starts.</source>
        <translation>Die Queue-Tiefe, bei der die Markierung beginnt.</translation>
    </message>
    <message>
        <source>Mark all from (Kmax)</source>
        <translation>Alle markieren ab (Kmax)</translation>
    </message>
    <message>
        <source>The queue depth above which every packet is marked.</source>
        <translation>Die Queue-Tiefe, über der jedes Paket markiert wird.</translation>
    </message>
    <message>
        <source>Marked at Kmax</source>
        <translation>Markiert bei Kmax</translation>
    </message>
    <message>
        <source>The share of packets marked just below Kmax.</source>
        <translation>Der Anteil der Pakete, die knapp unter Kmax markiert werden.</translation>
    </message>
    <message>
        <source>Senders&apos; reaction</source>
        <translation>Reaktion der Sender</translation>
    </message>
    <message>
        <source>DCQCN and slow start slow down when packets are marked. Static limits do not.</source>
        <translation>DCQCN und Slow Start drosseln, wenn Pakete markiert werden. Statische Limits tun das nicht.</translation>
    </message>
    <message>
        <source>Static limit</source>
        <translation>Statisches Limit</translation>
    </message>
    <message>
        <source>The share of its own rate that a NIC may send at, congested or not.</source>
        <translation>Der Anteil ihrer eigenen Rate, mit dem eine NIC senden darf, ob mit oder ohne Überlast.</translation>
    </message>
    <message>
        <source>Speed up by</source>
        <translation>Erhöhen um</translation>
    </message>
    <message>
        <source>DCQCN&apos;s additive step. After a quiet spell its steps are ten times as large.</source>
        <translation>Der additive Schritt von DCQCN. Nach einer ruhigen Phase sind die Schritte zehnmal so groß.</translation>
    </message>
    <message>
        <source>0.02% of the NIC&apos;s rate</source>
        <translation>0,02&#xa0;% der NIC-Rate</translation>
    </message>
    <message>
        <source>Speed up every</source>
        <translation>Erhöhen alle</translation>
    </message>
    <message>
        <source>How long a sender must go without a cut before each step up.</source>
        <translation>Wie lange ein Sender vor jeder Erhöhung ohne Absenkung bleiben muss.</translation>
    </message>
    <message>
        <source>Slow down every</source>
        <translation>Absenken alle</translation>
    </message>
    <message>
        <source>A sender cuts its rate at most once in this time.</source>
        <translation>Ein Sender senkt seine Rate in dieser Zeit höchstens einmal.</translation>
    </message>
    <message>
        <source>Gain (g)</source>
        <translation>Verstärkung (g)</translation>
    </message>
    <message>
        <source>How quickly the depth of a cut follows the marks. The first cuts halve the rate.</source>
        <translation>Wie schnell die Tiefe einer Absenkung den Markierungen folgt. Die ersten Absenkungen halbieren die Rate.</translation>
    </message>
    <message>
        <source>Clamp the target</source>
        <translation>Zielrate mitsenken</translation>
    </message>
    <message>
        <source>Every cut also lowers the rate that the sender recovers to, so a run of cuts takes much longer to undo.</source>
        <translation>Jede Absenkung senkt auch die Rate, zu der der Sender zurückkehrt, daher dauert es viel länger, eine Folge von Absenkungen aufzuholen.</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>Trust</translation>
    </message>
    <message>
        <source>The marking by which a switch puts a packet into the lossless class.</source>
        <translation>Die Markierung, anhand derer ein Switch ein Paket in die verlustfreie Klasse einordnet.</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Storage priority</source>
        <translation>Storage-Priorität</translation>
    </message>
    <message>
        <source>Keep it apart from the lossless priority.</source>
        <translation>Halten Sie sie von der verlustfreien Priorität getrennt.</translation>
    </message>
    <message>
        <source>RoCE&apos;s ETS share</source>
        <translation>ETS-Anteil von RoCE</translation>
    </message>
    <message>
        <source>The share of a full link that RoCE&apos;s class is sure of. What a class leaves unused goes to the others.</source>
        <translation>Der Anteil eines vollen Links, der der RoCE-Klasse sicher ist. Was eine Klasse nicht nutzt, geht an die anderen.</translation>
    </message>
    <message>
        <source>no ETS: senders share alike</source>
        <translation>kein ETS: Sender teilen gleich</translation>
    </message>
    <message>
        <source>Storage&apos;s ETS share</source>
        <translation>ETS-Anteil des Storage</translation>
    </message>
    <message>
        <source>The share of a full link that the storage class is sure of.</source>
        <translation>Der Anteil eines vollen Links, der der Storage-Klasse sicher ist.</translation>
    </message>
    <message>
        <source>the rest</source>
        <translation>der Rest</translation>
    </message>
    <message>
        <source>Floods are lossless</source>
        <translation>Flooding verlustfrei</translation>
    </message>
    <message>
        <source>Packets for an address that the switch has forgotten are flooded in RoCE&apos;s class, and are not dropped.</source>
        <translation>Pakete für eine Adresse, die der Switch vergessen hat, werden in der RoCE-Klasse geflutet und nicht verworfen.</translation>
    </message>
    <message>
        <source>Failure detection</source>
        <translation>Ausfallerkennung</translation>
    </message>
    <message>
        <source>Traffic is black-holed until a failure is noticed by this means.</source>
        <translation>Verkehr läuft in ein Blackhole, bis ein Ausfall auf diesem Weg bemerkt wird.</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Ausfälle</translation>
    </message>
    <message>
        <source>Link debounce</source>
        <translation>Link-Debounce</translation>
    </message>
    <message>
        <source>How long a port waits before it reports that its link is down.</source>
        <translation>Wie lange ein Port wartet, bevor er seinen Link als ausgefallen meldet.</translation>
    </message>
    <message>
        <source>The time between two BFD packets.</source>
        <translation>Die Zeit zwischen zwei BFD-Paketen.</translation>
    </message>
    <message>
        <source>BFD multiplier</source>
        <translation>BFD-Multiplikator</translation>
    </message>
    <message>
        <source>A neighbour is down once this many packets are missed.</source>
        <translation>Ein Nachbar gilt als ausgefallen, sobald so viele Pakete ausbleiben.</translation>
    </message>
    <message>
        <source>BFD watches</source>
        <translation>BFD überwacht</translation>
    </message>
    <message>
        <source>An IP version that BFD does not watch waits for the hold timer.</source>
        <translation>Eine IP-Version, die BFD nicht überwacht, wartet auf den Hold-Timer.</translation>
    </message>
    <message>
        <source>Traffic uses</source>
        <translation>Verkehr nutzt</translation>
    </message>
    <message>
        <source>With both IP versions, a job is taken to need both, and waits for the slower.</source>
        <translation>Bei beiden IP-Versionen wird angenommen, dass ein Job beide braucht und auf die langsamere wartet.</translation>
    </message>
    <message>
        <source>A silent neighbour is down after this long.</source>
        <translation>Ein stummer Nachbar gilt nach dieser Zeit als ausgefallen.</translation>
    </message>
    <message>
        <source>Rerouting takes</source>
        <translation>Umrouten dauert</translation>
    </message>
    <message>
        <source>From noticing a failure until every switch avoids it. At 0 the hardware does it at once, but InfiniBand&apos;s fat-tree tables wait an assumed 10 s for the subnet manager.</source>
        <translation>Vom Bemerken eines Ausfalls, bis jeder Switch ihn umgeht. Bei 0 erledigt die Hardware das sofort, doch die Fat-Tree-Tabellen von InfiniBand warten angenommene 10 s auf den Subnetzmanager.</translation>
    </message>
    <message>
        <source>Election takes</source>
        <translation>Neuwahl dauert</translation>
    </message>
    <message>
        <source>For spanning tree or OTV to bring in a reserve. Classic spanning tree takes 30 to 50 s.</source>
        <translation>Bis Spanning Tree oder OTV eine Reserve zuschaltet. Klassischer Spanning Tree braucht 30 bis 50 s.</translation>
    </message>
    <message>
        <source>Give up after</source>
        <translation>Aufgeben nach</translation>
    </message>
    <message>
        <source>How long a NIC retries before the job gets a network error.</source>
        <translation>Wie lange eine NIC wiederholt, bevor der Job einen Netzfehler erhält.</translation>
    </message>
    <message>
        <source>Retries</source>
        <translation>Wiederholungen</translation>
    </message>
    <message>
        <source>A NIC that hears nothing tries again this many times, evenly spaced, before it gives up.</source>
        <translation>Eine NIC, die nichts hört, versucht es so oft in gleichen Abständen erneut, bevor sie aufgibt.</translation>
    </message>
    <message>
        <source>GPUDirect</source>
        <translation>GPUDirect</translation>
    </message>
    <message>
        <source>Off, data is staged in host memory and crosses each PCIe link twice.</source>
        <translation>Ist dies aus, werden Daten im Hostspeicher zwischengelagert und laufen zweimal über jeden PCIe-Link.</translation>
    </message>
    <message>
        <source>Inside servers</source>
        <translation>In den Servern</translation>
    </message>
    <message>
        <source>NICs on the wrong root</source>
        <translation>NICs am falschen Root Complex</translation>
    </message>
    <message>
        <source>These reach their GPUs only over the link between the CPUs.</source>
        <translation>Diese erreichen ihre GPUs nur über den Link zwischen den CPUs.</translation>
    </message>
    <message>
        <source>Slowest NIC</source>
        <translation>Langsamste NIC</translation>
    </message>
    <message>
        <source>The speed of a server&apos;s first NIC. Set it on one device to try one slow NIC.</source>
        <translation>Die Geschwindigkeit der ersten NIC eines Servers. Setzen Sie sie an einem Gerät, um eine einzelne langsame NIC zu erproben.</translation>
    </message>
    <message>
        <source>Slowest GPU</source>
        <translation>Langsamste GPU</translation>
    </message>
    <message>
        <source>The speed of a server&apos;s slowest GPU, which its whole job waits for.</source>
        <translation>Die Geschwindigkeit der langsamsten GPU eines Servers, auf die ihr ganzer Job wartet.</translation>
    </message>
    <message>
        <source>Subnet manager</source>
        <translation>Subnet Manager</translation>
    </message>
    <message>
        <source>Whether a device runs one. Turn it off for the fabric, and on for the two devices that do.</source>
        <translation>Ob auf einem Gerät einer läuft. Schalten Sie dies für die Fabric aus und für die beiden betreffenden Geräte ein.</translation>
    </message>
    <message>
        <source>InfiniBand</source>
        <translation>InfiniBand</translation>
    </message>
    <message>
        <source>Manager&apos;s priority</source>
        <translation>Priorität des Managers</translation>
    </message>
    <message>
        <source>Of the devices that run one, the highest becomes the master, and the others stand by.</source>
        <translation>Von den Geräten, auf denen einer läuft, wird das mit der höchsten zum Master, und die anderen stehen bereit.</translation>
    </message>
    <message>
        <source>Partition key</source>
        <translation>Partitionsschlüssel</translation>
    </message>
    <message>
        <source>The P_Key that a server&apos;s jobs use, such as 0x7fff. Only its low 15 bits count.</source>
        <translation>Der P_Key, den die Jobs eines Servers verwenden, etwa 0x7fff. Nur seine unteren 15 Bit zählen.</translation>
    </message>
    <message>
        <source>the default, 0x7fff</source>
        <translation>der Standard, 0x7fff</translation>
    </message>
    <message>
        <source>Full member</source>
        <translation>Vollmitglied</translation>
    </message>
    <message>
        <source>Two limited members of a partition cannot talk to each other.</source>
        <translation>Zwei eingeschränkte Mitglieder einer Partition können nicht miteinander kommunizieren.</translation>
    </message>
    <message>
        <source>Training&apos;s lane</source>
        <translation>Lane des Trainings</translation>
    </message>
    <message>
        <source>The virtual lane to which the SL to VL map sends training&apos;s service level. Lane 15 drops it.</source>
        <translation>Die virtuelle Lane, auf die die SL-zu-VL-Tabelle das Service Level des Trainings abbildet. Lane 15 verwirft es.</translation>
    </message>
    <message>
        <source>Storage&apos;s lane</source>
        <translation>Lane des Storage</translation>
    </message>
    <message>
        <source>The same for storage. Each lane has credits of its own, so keep the two apart.</source>
        <translation>Dasselbe für den Storage. Jede Lane hat eigene Credits, halten Sie die beiden daher getrennt.</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Credits</translation>
    </message>
    <message>
        <source>The receive buffer of one lane. It must hold a cable&apos;s round trip, or the cable stands idle.</source>
        <translation>Der Empfangspuffer einer Lane. Er muss den Roundtrip eines Kabels fassen, sonst steht das Kabel still.</translation>
    </message>
    <message>
        <source>the port&apos;s share of the buffer</source>
        <translation>der Anteil des Ports am Puffer</translation>
    </message>
    <message>
        <source>Head-of-queue lifetime</source>
        <translation>Head-of-Queue-Lebensdauer</translation>
    </message>
    <message>
        <source>A switch discards packets that wait this long for credits. 0 keeps them for ever.</source>
        <translation>Ein Switch verwirft Pakete, die so lange auf Credits warten. Bei 0 behält er sie unbegrenzt.</translation>
    </message>
    <message>
        <source>Gateway</source>
        <translation>Gateway</translation>
    </message>
    <message>
        <source>How the servers&apos; NICs reach other subnets.</source>
        <translation>Wie die NICs der Server andere Subnetze erreichen.</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>Betrieb</translation>
    </message>
    <message>
        <source>Management</source>
        <translation>Management</translation>
    </message>
    <message>
        <source>How people reach the devices. In band, they share the cables of the traffic that they are trying to mend.</source>
        <translation>Wie das Personal die Geräte erreicht. In-Band nutzt es die Kabel des Verkehrs, den es gerade entstören will.</translation>
    </message>
    <message>
        <source>Time sync</source>
        <translation>Zeitsynchronisation</translation>
    </message>
    <message>
        <source>Logs and counters of different devices can be compared only as closely as their clocks agree.</source>
        <translation>Logs und Zähler verschiedener Geräte lassen sich nur so genau vergleichen, wie ihre Uhren übereinstimmen.</translation>
    </message>
    <message>
        <source>Acceptance test</source>
        <translation>Abnahmetest</translation>
    </message>
    <message>
        <source>What the fabric must pass before jobs run on it.</source>
        <translation>Was die Fabric bestehen muss, bevor Jobs darauf laufen.</translation>
    </message>
    <message>
        <source>Counters watched</source>
        <translation>Überwachte Zähler</translation>
    </message>
    <message>
        <source>What is collected for each port. On InfiniBand, waits for credits count as pauses.</source>
        <translation>Was je Port erfasst wird. Bei InfiniBand zählt das Warten auf Credits als Pause.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>What the tabs, the comparison and the report call this option.</source>
        <translation>Wie die Tabs, der Vergleich und der Bericht diese Variante nennen.</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Based on</source>
        <translation>Basiert auf</translation>
    </message>
    <message>
        <source>An earlier option. This one follows it wherever the two agree.</source>
        <translation>Eine frühere Variante. Diese folgt ihr überall dort, wo beide übereinstimmen.</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>Job placement</source>
        <translation>Job-Platzierung</translation>
    </message>
    <message>
        <source>Compact keeps a job&apos;s servers next to each other. Scattered shuffles them, as a busy scheduler does.</source>
        <translation>„Kompakt“ hält die Server eines Jobs beieinander. „Verstreut“ mischt sie, wie ein ausgelasteter Scheduler.</translation>
    </message>
    <message>
        <source>One-off cost</source>
        <translation>Einmalige Kosten</translation>
    </message>
    <message>
        <source>Migration work and licences, added to the capital cost.</source>
        <translation>Migrationsarbeit und Lizenzen, die zu den Investitionskosten hinzukommen.</translation>
    </message>
    <message>
        <source>Standby</source>
        <translation>Standby</translation>
    </message>
    <message>
        <source>Where work goes on if the whole site is lost. The study says what data it needs.</source>
        <translation>Wo die Arbeit weitergeht, wenn der ganze Standort verloren geht. Die Studie nennt die Daten, die sie braucht.</translation>
    </message>
    <message>
        <source>Disaster recovery</source>
        <translation>Notfallwiederherstellung</translation>
    </message>
    <message>
        <source>Standby region</source>
        <translation>Standby-Region</translation>
    </message>
    <message>
        <source>Where the copy is kept. It is checked against the study&apos;s allowed regions.</source>
        <translation>Wo die Kopie liegt. Das wird gegen die erlaubten Regionen der Studie geprüft.</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>Standby GPUs</source>
        <translation>Standby-GPUs</translation>
    </message>
    <message>
        <source>The GPUs that run there after a disaster.</source>
        <translation>Die GPUs, die dort nach einer Katastrophe laufen.</translation>
    </message>
    <message>
        <source>as many as here</source>
        <translation>so viele wie hier</translation>
    </message>
    <message>
        <source>Takeover time</source>
        <translation>Übernahmezeit</translation>
    </message>
    <message>
        <source>To declare the disaster, get the GPUs and start the software.</source>
        <translation>Um den Notfall auszurufen, die GPUs zu beschaffen und die Software zu starten.</translation>
    </message>
    <message>
        <source>Restore rate</source>
        <translation>Restore-Rate</translation>
    </message>
    <message>
        <source>From the cloud&apos;s object store to the storage that its GPUs read.</source>
        <translation>Vom Objektspeicher der Cloud zu dem Storage, den ihre GPUs lesen.</translation>
    </message>
    <message>
        <source>Copy every</source>
        <translation>Kopieren alle</translation>
    </message>
    <message>
        <source>The time between copies of what has changed. At 0, changes stream.</source>
        <translation>Die Zeit zwischen zwei Kopien der Änderungen. Bei 0 werden Änderungen laufend übertragen.</translation>
    </message>
    <message>
        <source>Share of circuits</source>
        <translation>Anteil der Leitungen</translation>
    </message>
    <message>
        <source>The share of the active circuits&apos; usable rate that replication may take.</source>
        <translation>Der Anteil der nutzbaren Rate der aktiven Leitungen, den die Replikation belegen darf.</translation>
    </message>
    <message>
        <source>Over GPU fabric</source>
        <translation>Über GPU-Fabric</translation>
    </message>
    <message>
        <source>Replication reaches the circuits through the switches that jobs use.</source>
        <translation>Die Replikation erreicht die Leitungen über die Switches, die auch Jobs nutzen.</translation>
    </message>
    <message>
        <source>Standby price</source>
        <translation>Standby-Preis</translation>
    </message>
    <message>
        <source>Its hardware. Left out, each GPU costs what one does here, with its network.</source>
        <translation>Seine Hardware. Ohne Angabe kostet jede GPU so viel wie hier, samt ihrem Netz.</translation>
    </message>
    <message>
        <source>pro rata</source>
        <translation>anteilig</translation>
    </message>
    <message>
        <source>Standby rent</source>
        <translation>Standby-Miete</translation>
    </message>
    <message>
        <source>Each month: space, power and staff for an owned site, or reserved cloud capacity.</source>
        <translation>Pro Monat: Fläche, Strom und Personal für einen eigenen Standort oder reservierte Cloud-Kapazität.</translation>
    </message>
    <message>
        <source>Price per GB kept</source>
        <translation>Preis je gespeichertem GB</translation>
    </message>
    <message>
        <source>What the cloud charges each month to keep the copy, in US dollars.</source>
        <translation>Was die Cloud monatlich für das Vorhalten der Kopie berechnet, in US-Dollar.</translation>
    </message>
    <message>
        <source>Cloud GPU-hour</source>
        <translation>Cloud-GPU-Stunde</translation>
    </message>
    <message>
        <source>What the cloud charges after a disaster, in US dollars.</source>
        <translation>Was die Cloud nach einer Katastrophe berechnet, in US-Dollar.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Servers and storage have NICs. The other roles are tiers of switches.</source>
        <translation>Server und Storage haben NICs. Die anderen Rollen sind Switch-Ebenen.</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>An entry of the project&apos;s catalog, or of the built-in one.</source>
        <translation>Ein Eintrag aus dem Katalog des Projekts oder dem eingebauten Katalog.</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>How many devices the group holds.</source>
        <translation>Wie viele Geräte die Gruppe enthält.</translation>
    </message>
    <message>
        <source>Where the devices stand. A file with one hall may leave it out.</source>
        <translation>Wo die Geräte stehen. Eine Datei mit nur einer Halle darf das weglassen.</translation>
    </message>
    <message>
        <source>Power feed</source>
        <translation>Einspeisung</translation>
    </message>
    <message>
        <source>A name, or A[even], B[odd] for part of the group. A device on A, B runs until it has lost both.</source>
        <translation>Ein Name, oder A[even], B[odd] für einen Teil der Gruppe. Ein Gerät an A, B läuft, bis es beide verloren hat.</translation>
    </message>
    <message>
        <source>Shared risks</source>
        <translation>Gemeinsame Risiken</translation>
    </message>
    <message>
        <source>Rack</source>
        <translation>Rack</translation>
    </message>
    <message>
        <source>A name, or R1[0-3], R2[4-7], or R[each 4]. All with the same name fails together, in any group.</source>
        <translation>Ein Name, oder R1[0-3], R2[4-7], oder R[each 4]. Alles mit demselben Namen fällt gemeinsam aus, in jeder Gruppe.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>The group at one end.</source>
        <translation>Die Gruppe am einen Ende.</translation>
    </message>
    <message>
        <source>Wiring</source>
        <translation>Verkabelung</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>The group at the other end.</source>
        <translation>Die Gruppe am anderen Ende.</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Rail gives each NIC position a leaf of its own. Top of rack puts all of a server&apos;s NICs on one leaf. Mesh joins every member to every member.</source>
        <translation>Rail gibt jeder NIC-Position einen eigenen Leaf. Top of Rack legt alle NICs eines Servers auf einen Leaf. Mesh verbindet jedes Mitglied mit jedem.</translation>
    </message>
    <message>
        <source>Cables per pair</source>
        <translation>Kabel je Paar</translation>
    </message>
    <message>
        <source>Parallel cables between each two joined devices.</source>
        <translation>Parallele Kabel zwischen je zwei verbundenen Geräten.</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>Cuts both groups into this many runs, and joins only like with like: pods.</source>
        <translation>Teilt beide Gruppen in so viele Abschnitte und verbindet nur die einander entsprechenden: Pods.</translation>
    </message>
    <message>
        <source>Planes</source>
        <translation>Planes</translation>
    </message>
    <message>
        <source>Joins two devices only if their numbers are equal modulo this.</source>
        <translation>Verbindet zwei Geräte nur, wenn ihre Nummern modulo dieser Zahl gleich sind.</translation>
    </message>
    <message>
        <source>Leaves per NIC</source>
        <translation>Leafs je NIC</translation>
    </message>
    <message>
        <source>With 2, leaves work in pairs and each NIC has a cable to both.</source>
        <translation>Bei 2 arbeiten Leafs paarweise, und jede NIC hat ein Kabel zu beiden.</translation>
    </message>
    <message>
        <source>Cables</source>
        <translation>Kabel</translation>
    </message>
    <message>
        <source>One cable for each pair of device numbers, counted from 0.</source>
        <translation>Ein Kabel für jedes Paar von Gerätenummern, ab 0 gezählt.</translation>
    </message>
    <message>
        <source>The rate of each cable, in each direction.</source>
        <translation>Die Rate jedes Kabels, je Richtung.</translation>
    </message>
    <message>
        <source>the slower port; a NIC&apos;s ports share its rate</source>
        <translation>der langsamere Port; die Ports einer NIC teilen sich ihre Rate</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Light takes 4.9 µs for each kilometre of fibre.</source>
        <translation>Licht braucht 4,9 µs je Kilometer Glasfaser.</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Overlay</translation>
    </message>
    <message>
        <source>Routed and EVPN use every cable. A VLAN or OTV forwards on one, and all three overlays join flood domains.</source>
        <translation>„Geroutet“ und EVPN nutzen jedes Kabel. Ein VLAN oder OTV leitet auf einem weiter, und alle drei Overlays verbinden Flooding-Domänen.</translation>
    </message>
    <message>
        <source>Forwarding</source>
        <translation>Weiterleitung</translation>
    </message>
    <message>
        <source>Depolarised</source>
        <translation>Depolarisiert</translation>
    </message>
    <message>
        <source>Spreads OTV&apos;s tunnel over all cables between the two elected edge devices.</source>
        <translation>Verteilt den OTV-Tunnel auf alle Kabel zwischen den beiden gewählten Edge-Geräten.</translation>
    </message>
    <message>
        <source>Aggregated</source>
        <translation>Aggregiert</translation>
    </message>
    <message>
        <source>Parallel cables form one link (LAG): spanning tree blocks none of them, and flows are always hashed onto them.</source>
        <translation>Parallele Kabel bilden einen Link (LAG): Spanning Tree blockiert keines davon, und Flows werden immer per Hash auf sie verteilt.</translation>
    </message>
    <message>
        <source>Lossless</source>
        <translation>Verlustfrei</translation>
    </message>
    <message>
        <source>Pauses cross a lossless cable. A lossy one stops them, and drops packets instead.</source>
        <translation>Pausen passieren ein verlustfreies Kabel. Ein verlustbehaftetes stoppt sie und verwirft stattdessen Pakete.</translation>
    </message>
    <message>
        <source>The share of packets lost on each cable, which must be sent again.</source>
        <translation>Der Anteil der Pakete, die auf jedem Kabel verloren gehen und erneut gesendet werden müssen.</translation>
    </message>
    <message>
        <source>Optics</source>
        <translation>Optiken</translation>
    </message>
    <message>
        <source>One at each end of each cable. They add their price and power, and their reach and rate are checked.</source>
        <translation>Eine an jedem Ende jedes Kabels. Preis und Leistung kommen hinzu, und Reichweite und Rate werden geprüft.</translation>
    </message>
    <message>
        <source>chosen, or in the price</source>
        <translation>gewählt oder im Preis</translation>
    </message>
    <message>
        <source>Price per cable</source>
        <translation>Preis je Kabel</translation>
    </message>
    <message>
        <source>One cable. Include the optics at both ends only if the bundle names none.</source>
        <translation>Ein Kabel. Rechnen Sie die Optiken an beiden Enden nur ein, wenn das Bündel keine nennt.</translation>
    </message>
    <message>
        <source>Monthly lease</source>
        <translation>Monatsmiete</translation>
    </message>
    <message>
        <source>Rent for the whole bundle, such as dark fibre.</source>
        <translation>Miete für das ganze Bündel, etwa für Dark Fibre.</translation>
    </message>
    <message>
        <source>The ducts that the cables run through, or east[0-3], west[4-7] for part of the bundle. A cut of any of its ducts takes a cable down.</source>
        <translation>Die Kabelkanäle, durch die die Kabel verlaufen, oder ost[0-3], west[4-7] für einen Teil des Bündels. Wird einer seiner Kanäle durchtrennt, fällt ein Kabel aus.</translation>
    </message>
    <message>
        <source>Faulty cables</source>
        <translation>Defekte Kabel</translation>
    </message>
    <message>
        <source>One cable for each pair of device numbers, counted from 0. They stay in use.</source>
        <translation>Ein Kabel für jedes Paar von Gerätenummern, ab 0 gezählt. Sie bleiben in Betrieb.</translation>
    </message>
    <message>
        <source>Their speed</source>
        <translation>Ihre Geschwindigkeit</translation>
    </message>
    <message>
        <source>What a faulty cable keeps of its rate.</source>
        <translation>Was einem defekten Kabel von seiner Rate bleibt.</translation>
    </message>
    <message>
        <source>Their packet loss</source>
        <translation>Ihr Paketverlust</translation>
    </message>
    <message>
        <source>The share of packets that a faulty cable loses, if that is more than the rest do.</source>
        <translation>Der Anteil der Pakete, die ein defektes Kabel verliert, falls das mehr ist als bei den übrigen.</translation>
    </message>
    <message>
        <source>Their flaps a day</source>
        <translation>Ihre Flaps pro Tag</translation>
    </message>
    <message>
        <source>How often a faulty cable goes down and comes back. Reliability says for how long.</source>
        <translation>Wie oft ein defektes Kabel ausfällt und wiederkommt. Wie lange, steht unter „Zuverlässigkeit“.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Shown on the canvas and in drawings.</source>
        <translation>Erscheint auf der Zeichenfläche und in Zeichnungen.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>The title of the study and of its report.</source>
        <translation>Der Titel der Studie und ihres Berichts.</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Studie</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Printed under the report&apos;s title.</source>
        <translation>Steht unter dem Titel des Berichts.</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>The report&apos;s page size.</source>
        <translation>Das Seitenformat des Berichts.</translation>
    </message>
    <message>
        <source>Prepared for</source>
        <translation>Erstellt für</translation>
    </message>
    <message>
        <source>Notes for the reader</source>
        <translation>Hinweise für die Leser</translation>
    </message>
    <message>
        <source>A chapter of your own in the report.</source>
        <translation>Ein eigenes Kapitel im Bericht.</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>Logo</translation>
    </message>
    <message>
        <source>A PNG file in Base64, printed beside the report&apos;s title.</source>
        <translation>Eine PNG-Datei in Base64, die neben dem Titel des Berichts steht.</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Weglassen</translation>
    </message>
    <message>
        <source>Sections that the report goes without.</source>
        <translation>Abschnitte, auf die der Bericht verzichtet.</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>As the decision page should put it.</source>
        <translation>So, wie sie auf der Entscheidungsseite stehen soll.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>The options to choose among.</source>
        <translation>Die Varianten, die zur Wahl stehen.</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>Prefer the best</source>
        <translation>Beste bevorzugen nach</translation>
    </message>
    <message>
        <source>The figure that ranks the options which meet every requirement.</source>
        <translation>Die Kennzahl, nach der die Varianten geordnet werden, die alle Anforderungen erfüllen.</translation>
    </message>
    <message>
        <source>the first listed</source>
        <translation>die erste in der Liste</translation>
    </message>
    <message>
        <source>Too close to call</source>
        <translation>Zu knapp für ein Urteil</translation>
    </message>
    <message>
        <source>A lead smaller than this is reported as no lead.</source>
        <translation>Ein kleinerer Vorsprung wird nicht als Vorsprung ausgewiesen.</translation>
    </message>
    <message>
        <source>Up front</source>
        <translation>Einmalig</translation>
    </message>
    <message>
        <source>The most capital that may be spent. An option that needs more is ruled out.</source>
        <translation>Die höchste zulässige Investition. Eine Variante, die mehr braucht, wird ausgeschlossen.</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>keine Grenze</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>Each month</source>
        <translation>Pro Monat</translation>
    </message>
    <message>
        <source>The most that may be spent on circuits, leases and transfer.</source>
        <translation>Das Maximum, das für Leitungen, Mieten und Übertragung ausgegeben werden darf.</translation>
    </message>
    <message>
        <source>On top of</source>
        <translation>Zusätzlich zu</translation>
    </message>
    <message>
        <source>An option that is paid for already, such as today&apos;s. Only what an option costs beyond it counts.</source>
        <translation>Eine Variante, die bereits bezahlt ist, etwa die heutige. Es zählt nur, was eine Variante darüber hinaus kostet.</translation>
    </message>
    <message>
        <source>Only one of</source>
        <translation>Nur eine von</translation>
    </message>
    <message>
        <source>Options whose changes exclude each other. No design may hold two of them, and no later question may pick a second.</source>
        <translation>Varianten, deren Änderungen einander ausschließen. Kein Entwurf darf zwei davon enthalten, und keine spätere Frage darf eine zweite wählen.</translation>
    </message>
    <message>
        <source>no such choice</source>
        <translation>kein solcher Ausschluss</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>One of the figures that rank the options together.</source>
        <translation>Eine der Kennzahlen, die gemeinsam die Varianten ordnen.</translation>
    </message>
    <message>
        <source>Preference</source>
        <translation>Präferenz</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>How much it counts. The preferred figure counts 1, unless it is listed too.</source>
        <translation>Wie stark sie zählt. Die bevorzugte Kennzahl zählt 1, sofern sie nicht ebenfalls aufgeführt ist.</translation>
    </message>
    <message>
        <source>Assumption</source>
        <translation>Annahme</translation>
    </message>
    <message>
        <source>A number&apos;s path, such as study.jobs.train.bytes or bundles.between.length_m. For a series, its peak.</source>
        <translation>Der Pfad einer Zahl, etwa study.jobs.train.bytes oder bundles.between.length_m. Bei einer Reihe ihre Spitze.</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Spanne</translation>
    </message>
    <message>
        <source>As in</source>
        <translation>Wie in</translation>
    </message>
    <message>
        <source>The option whose value is meant. It varies in every option that shares that value.</source>
        <translation>Die Variante, deren Wert gemeint ist. Er variiert in jeder Variante, die diesen Wert teilt.</translation>
    </message>
    <message>
        <source>the first that has it</source>
        <translation>die erste, die ihn hat</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>The least that is plausible, in the unit that the key ends in.</source>
        <translation>Der kleinste plausible Wert, in der Einheit, auf die der Schlüssel endet.</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>The most that is plausible, in the unit that the key ends in.</source>
        <translation>Der größte plausible Wert, in der Einheit, auf die der Schlüssel endet.</translation>
    </message>
    <message>
        <source>How to measure it</source>
        <translation>So wird gemessen</translation>
    </message>
    <message>
        <source>Your own method. The report prints it in place of the usual one.</source>
        <translation>Ihre eigene Methode. Der Bericht gibt sie anstelle der üblichen wieder.</translation>
    </message>
    <message>
        <source>A figure&apos;s path in the result, such as pause.worst_case_gpus.</source>
        <translation>Der Pfad einer Kennzahl im Ergebnis, etwa pause.worst_case_gpus.</translation>
    </message>
    <message>
        <source>Requirement</source>
        <translation>Anforderung</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>In the unit that the figure&apos;s key ends in.</source>
        <translation>In der Einheit, auf die der Schlüssel der Kennzahl endet.</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>Server MTBF</source>
        <translation>Server-MTBF</translation>
    </message>
    <message>
        <source>The mean time between faults of one server that stop its job.</source>
        <translation>Die mittlere Zeit zwischen Fehlern eines Servers, die seinen Job stoppen.</translation>
    </message>
    <message>
        <source>6,900 h for 8 GPUs</source>
        <translation>6.900 h bei 8 GPUs</translation>
    </message>
    <message>
        <source>Failure rates</source>
        <translation>Ausfallraten</translation>
    </message>
    <message>
        <source>Switch MTBF</source>
        <translation>Switch-MTBF</translation>
    </message>
    <message>
        <source>The mean time between failures of one switch.</source>
        <translation>Die mittlere Zeit zwischen Ausfällen eines Switches.</translation>
    </message>
    <message>
        <source>Cable MTBF</source>
        <translation>Kabel-MTBF</translation>
    </message>
    <message>
        <source>The mean time between failures of one cable or its optics.</source>
        <translation>Die mittlere Zeit zwischen Ausfällen eines Kabels oder seiner Optiken.</translation>
    </message>
    <message>
        <source>Checkpoint time from</source>
        <translation>Checkpoint-Dauer aus</translation>
    </message>
    <message>
        <source>With the storage path, the job&apos;s state is written over the cables that are drawn, and read back at each restart.</source>
        <translation>Mit dem Storage-Pfad wird der Zustand des Jobs über die gezeichneten Kabel geschrieben und bei jedem Neustart zurückgelesen.</translation>
    </message>
    <message>
        <source>Checkpoints</source>
        <translation>Checkpoints</translation>
    </message>
    <message>
        <source>Checkpoint time</source>
        <translation>Checkpoint-Dauer</translation>
    </message>
    <message>
        <source>How long a job stands still to save its state. It also stands in where an option has no path to storage.</source>
        <translation>Wie lange ein Job stillsteht, um seinen Zustand zu speichern. Gilt ersatzweise auch, wo eine Variante keinen Pfad zum Storage hat.</translation>
    </message>
    <message>
        <source>Checkpoint size</source>
        <translation>Checkpoint-Größe</translation>
    </message>
    <message>
        <source>Weights and optimiser state. A job with no model is taken to have a parameter for every 2 bytes of its message.</source>
        <translation>Gewichte und Optimiererzustand. Für einen Job ohne Modell wird ein Parameter je 2 Byte seiner Nachricht angenommen.</translation>
    </message>
    <message>
        <source>14 bytes a parameter</source>
        <translation>14 Byte je Parameter</translation>
    </message>
    <message>
        <source>Disk rate</source>
        <translation>Datenträgerrate</translation>
    </message>
    <message>
        <source>What one storage server can write or read.</source>
        <translation>Was ein Storage-Server schreiben oder lesen kann.</translation>
    </message>
    <message>
        <source>as fast as its NICs</source>
        <translation>so schnell wie seine NICs</translation>
    </message>
    <message>
        <source>Checkpoint every</source>
        <translation>Checkpoint alle</translation>
    </message>
    <message>
        <source>The training time between two checkpoints.</source>
        <translation>Die Trainingszeit zwischen zwei Checkpoints.</translation>
    </message>
    <message>
        <source>the best interval</source>
        <translation>das beste Intervall</translation>
    </message>
    <message>
        <source>Restart time</source>
        <translation>Neustartzeit</translation>
    </message>
    <message>
        <source>From a failure until the job runs again from its last checkpoint.</source>
        <translation>Von einem Ausfall, bis der Job ab seinem letzten Checkpoint wieder läuft.</translation>
    </message>
    <message>
        <source>Spare servers</source>
        <translation>Reserveserver</translation>
    </message>
    <message>
        <source>Bought beside those that are drawn and idle. With none free, a job waits for a repair.</source>
        <translation>Werden zusätzlich zu den gezeichneten, ungenutzten gekauft. Ist keiner frei, wartet ein Job auf die Reparatur.</translation>
    </message>
    <message>
        <source>as many as pay for themselves</source>
        <translation>so viele, wie sich lohnen</translation>
    </message>
    <message>
        <source>Spares and repairs</source>
        <translation>Reserven und Reparaturen</translation>
    </message>
    <message>
        <source>Server repair</source>
        <translation>Serverreparatur</translation>
    </message>
    <message>
        <source>The mean time until a failed server is fit for use again.</source>
        <translation>Die mittlere Zeit, bis ein ausgefallener Server wieder einsatzbereit ist.</translation>
    </message>
    <message>
        <source>Tray swap</source>
        <translation>Tray-Tausch</translation>
    </message>
    <message>
        <source>Where NVLink spans a rack that has no idle tray, a job waits this long for a spare to be fitted.</source>
        <translation>Wo NVLink ein Rack ohne ungenutztes Tray umspannt, wartet ein Job so lange auf den Einbau einer Reserve.</translation>
    </message>
    <message>
        <source>Switch repair</source>
        <translation>Switch-Reparatur</translation>
    </message>
    <message>
        <source>A job that needs the switch waits this long. One that does not runs on what is left.</source>
        <translation>Ein Job, der den Switch braucht, wartet so lange. Einer, der ihn nicht braucht, läuft auf dem Rest weiter.</translation>
    </message>
    <message>
        <source>Cable repair</source>
        <translation>Kabelreparatur</translation>
    </message>
    <message>
        <source>A job that needs the cable waits this long. One that does not runs on what is left.</source>
        <translation>Ein Job, der das Kabel braucht, wartet so lange. Einer, der es nicht braucht, läuft auf dem Rest weiter.</translation>
    </message>
    <message>
        <source>Age of the hardware</source>
        <translation>Alter der Hardware</translation>
    </message>
    <message>
        <source>At the start of the year that is studied.</source>
        <translation>Zu Beginn des untersuchten Jahres.</translation>
    </message>
    <message>
        <source>Early life and wear</source>
        <translation>Frühausfälle und Verschleiß</translation>
    </message>
    <message>
        <source>Failure rate when new</source>
        <translation>Ausfallrate im Neuzustand</translation>
    </message>
    <message>
        <source>How many times as often new servers, switches and cables fail as settled ones.</source>
        <translation>Wievielmal so oft neue Server, Switches und Kabel ausfallen wie eingelaufene.</translation>
    </message>
    <message>
        <source>Settling time</source>
        <translation>Einlaufzeit</translation>
    </message>
    <message>
        <source>The extra failures of new hardware fall by 63% in each such time.</source>
        <translation>Die zusätzlichen Ausfälle neuer Hardware sinken in jeder solchen Zeitspanne um 63&#xa0;%.</translation>
    </message>
    <message>
        <source>Burn-in</source>
        <translation>Burn-in</translation>
    </message>
    <message>
        <source>New hardware is tested for this long before it trains. The time counts as lost.</source>
        <translation>Neue Hardware wird so lange getestet, bevor sie trainiert. Die Zeit zählt als verloren.</translation>
    </message>
    <message>
        <source>Burn-in stress</source>
        <translation>Burn-in-Belastung</translation>
    </message>
    <message>
        <source>How many hours of service one hour of burn-in is worth in finding weak parts.</source>
        <translation>Wie vielen Betriebsstunden eine Stunde Burn-in beim Aufspüren schwacher Teile entspricht.</translation>
    </message>
    <message>
        <source>Life of optics</source>
        <translation>Lebensdauer der Optiken</translation>
    </message>
    <message>
        <source>The age by which 63% of cables have lost an optic to wear.</source>
        <translation>Das Alter, bis zu dem 63&#xa0;% der Kabel eine Optik durch Verschleiß verloren haben.</translation>
    </message>
    <message>
        <source>no wear</source>
        <translation>kein Verschleiß</translation>
    </message>
    <message>
        <source>Steepness of wear</source>
        <translation>Steilheit des Verschleißes</translation>
    </message>
    <message>
        <source>Weibull&apos;s shape. The higher it is, the closer together the optics wear out.</source>
        <translation>Der Weibull-Formparameter. Je höher er ist, desto dichter beieinander verschleißen die Optiken.</translation>
    </message>
    <message>
        <source>Silent corruption every</source>
        <translation>Stiller Datenfehler alle</translation>
    </message>
    <message>
        <source>For one server. Llama 3 saw 6 cases on 2,048 servers in 54 days: one in 442,000 hours.</source>
        <translation>Für einen Server. Bei Llama 3 gab es 6 Fälle auf 2.048 Servern in 54 Tagen: einen in 442.000 Stunden.</translation>
    </message>
    <message>
        <source>Corruption and flaps</source>
        <translation>Datenfehler und Flaps</translation>
    </message>
    <message>
        <source>Found after</source>
        <translation>Entdeckt nach</translation>
    </message>
    <message>
        <source>All that was trained since the wrong result is rolled back.</source>
        <translation>Alles, was seit dem falschen Ergebnis trainiert wurde, wird zurückgerollt.</translation>
    </message>
    <message>
        <source>A cable flaps every</source>
        <translation>Ein Kabel flappt alle</translation>
    </message>
    <message>
        <source>For any one cable. A bundle can name cables that flap more often.</source>
        <translation>Für jedes einzelne Kabel. Ein Bündel kann Kabel nennen, die öfter flappen.</translation>
    </message>
    <message>
        <source>Down for</source>
        <translation>Ausgefallen für</translation>
    </message>
    <message>
        <source>How long a cable stays down in one flap.</source>
        <translation>Wie lange ein Kabel bei einem Flap ausfällt.</translation>
    </message>
    <message>
        <source>Power feed MTBF</source>
        <translation>MTBF der Einspeisung</translation>
    </message>
    <message>
        <source>The mean time between losses of one feed, or one other shared risk, that the design names.</source>
        <translation>Die mittlere Zeit zwischen Ausfällen einer Einspeisung oder eines anderen gemeinsamen Risikos, das der Entwurf nennt.</translation>
    </message>
    <message>
        <source>5 years</source>
        <translation>5 Jahre</translation>
    </message>
    <message>
        <source>Feed repair</source>
        <translation>Reparatur der Einspeisung</translation>
    </message>
    <message>
        <source>Until the power is back.</source>
        <translation>Bis der Strom wieder da ist.</translation>
    </message>
    <message>
        <source>Rack MTBF</source>
        <translation>Rack-MTBF</translation>
    </message>
    <message>
        <source>The mean time between losses of one rack that a group names.</source>
        <translation>Die mittlere Zeit zwischen Ausfällen eines Racks, das eine Gruppe nennt.</translation>
    </message>
    <message>
        <source>25 years</source>
        <translation>25 Jahre</translation>
    </message>
    <message>
        <source>Rack repair</source>
        <translation>Rack-Reparatur</translation>
    </message>
    <message>
        <source>Until the rack is back.</source>
        <translation>Bis das Rack wieder läuft.</translation>
    </message>
    <message>
        <source>Fibre route MTBF</source>
        <translation>Trassen-MTBF</translation>
    </message>
    <message>
        <source>The mean time between cuts of one route that a bundle names.</source>
        <translation>Die mittlere Zeit zwischen Durchtrennungen einer Trasse, die ein Bündel nennt.</translation>
    </message>
    <message>
        <source>Route repair</source>
        <translation>Trassenreparatur</translation>
    </message>
    <message>
        <source>Until the fibres are spliced.</source>
        <translation>Bis die Fasern gespleißt sind.</translation>
    </message>
    <message>
        <source>Hall MTBF</source>
        <translation>Hallen-MTBF</translation>
    </message>
    <message>
        <source>The mean time between losses of the power or cooling of one hall.</source>
        <translation>Die mittlere Zeit zwischen Ausfällen von Strom oder Kühlung einer Halle.</translation>
    </message>
    <message>
        <source>Hall repair</source>
        <translation>Hallen-Reparatur</translation>
    </message>
    <message>
        <source>Until the hall is back.</source>
        <translation>Bis die Halle wieder läuft.</translation>
    </message>
    <message>
        <source>Years to simulate</source>
        <translation>Zu simulierende Jahre</translation>
    </message>
    <message>
        <source>Years of random failures show how far one year can stray.</source>
        <translation>Jahre mit zufälligen Ausfällen zeigen, wie weit ein Jahr abweichen kann.</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>Simulation</translation>
    </message>
    <message>
        <source>Data to protect</source>
        <translation>Zu schützende Daten</translation>
    </message>
    <message>
        <source>Data sets, weights and checkpoints. At 0, the loss of the site is not studied.</source>
        <translation>Datensätze, Gewichte und Checkpoints. Bei 0 wird der Verlust des Standorts nicht untersucht.</translation>
    </message>
    <message>
        <source>Loss of the site</source>
        <translation>Verlust des Standorts</translation>
    </message>
    <message>
        <source>Written each day</source>
        <translation>Täglich geschrieben</translation>
    </message>
    <message>
        <source>New and changed data that a standby must be sent, spread evenly over the day.</source>
        <translation>Neue und geänderte Daten, die ein Standby erhalten muss, gleichmäßig über den Tag verteilt.</translation>
    </message>
    <message>
        <source>Allowed regions</source>
        <translation>Erlaubte Regionen</translation>
    </message>
    <message>
        <source>Where the data may be kept, parted by commas: eu-central-1, Hamburg. eu-* allows every name that starts so.</source>
        <translation>Wo die Daten liegen dürfen, durch Kommas getrennt: eu-central-1, Hamburg. eu-* erlaubt jeden Namen, der so beginnt.</translation>
    </message>
    <message>
        <source>anywhere</source>
        <translation>überall</translation>
    </message>
    <message>
        <source>Years between losses</source>
        <translation>Jahre zwischen Verlusten</translation>
    </message>
    <message>
        <source>How rare a fire or flood that takes the site is. It weighs the cost.</source>
        <translation>Wie selten ein Brand oder Hochwasser den Standort zerstört. Das gewichtet die Kosten.</translation>
    </message>
    <message>
        <source>Time to rebuild</source>
        <translation>Wiederaufbauzeit</translation>
    </message>
    <message>
        <source>Until the site runs again.</source>
        <translation>Bis der Standort wieder läuft.</translation>
    </message>
    <message>
        <source>Cost of an hour down</source>
        <translation>Kosten je Ausfallstunde</translation>
    </message>
    <message>
        <source>Lost revenue and penalties, on top of the value of the idle GPUs.</source>
        <translation>Entgangener Umsatz und Vertragsstrafen, zusätzlich zum Wert der stillstehenden GPUs.</translation>
    </message>
    <message>
        <source>GPUs at the peak</source>
        <translation>GPUs in der Spitze</translation>
    </message>
    <message>
        <source>What the service needs of the servers that no job takes. At 0, there is none.</source>
        <translation>Was der Dienst von den Servern braucht, die kein Job belegt. Bei 0 gibt es keinen Dienst.</translation>
    </message>
    <message>
        <source>Inference</source>
        <translation>Inferenz</translation>
    </message>
    <message>
        <source>GPUs in a replica</source>
        <translation>GPUs je Replikat</translation>
    </message>
    <message>
        <source>One copy of the model. Only whole replicas serve.</source>
        <translation>Eine Kopie des Modells. Nur ganze Replikate bedienen Anfragen.</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>Rounded up to whole servers, the same number in each hall.</source>
        <translation>Auf ganze Server aufgerundet, in jeder Halle gleich viele.</translation>
    </message>
    <message>
        <source>as drawn</source>
        <translation>wie gezeichnet</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Standort</translation>
    </message>
    <message>
        <source>Halls</source>
        <translation>Hallen</translation>
    </message>
    <message>
        <source>Every two halls are joined directly.</source>
        <translation>Je zwei Hallen sind direkt verbunden.</translation>
    </message>
    <message>
        <source>Between halls</source>
        <translation>Zwischen Hallen</translation>
    </message>
    <message>
        <source>The length of the fibre between any two halls.</source>
        <translation>Die Länge der Glasfaser zwischen je zwei Hallen.</translation>
    </message>
    <message>
        <source>as drawn, or 500 m</source>
        <translation>wie gezeichnet oder 500 m</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>Network budget</source>
        <translation>Netzbudget</translation>
    </message>
    <message>
        <source>The most that switches, cables and optics may cost.</source>
        <translation>Das Maximum, das Switches, Kabel und Optiken kosten dürfen.</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>Monthly budget</source>
        <translation>Monatsbudget</translation>
    </message>
    <message>
        <source>The most that circuits and transfer may cost.</source>
        <translation>Das Maximum, das Leitungen und Übertragung kosten dürfen.</translation>
    </message>
    <message>
        <source>Meet the requirements</source>
        <translation>Anforderungen erfüllen</translation>
    </message>
    <message>
        <source>A design must meet the requirements of all of the study&apos;s questions.</source>
        <translation>Ein Entwurf muss die Anforderungen aller Fragen der Studie erfüllen.</translation>
    </message>
    <message>
        <source>Switch models</source>
        <translation>Switch-Modelle</translation>
    </message>
    <message>
        <source>Entries of the project&apos;s catalog, or of the built-in one.</source>
        <translation>Einträge aus dem Katalog des Projekts oder dem eingebauten Katalog.</translation>
    </message>
    <message>
        <source>all that are fast enough</source>
        <translation>alle, die schnell genug sind</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Whether InfiniBand switches are tried too.</source>
        <translation>Ob auch InfiniBand-Switches geprüft werden.</translation>
    </message>
    <message>
        <source>Three tiers</source>
        <translation>Drei Ebenen</translation>
    </message>
    <message>
        <source>Whether three tiers are tried where two would do.</source>
        <translation>Ob drei Ebenen geprüft werden, wo zwei genügen würden.</translation>
    </message>
    <message>
        <source>Oversubscription up to</source>
        <translation>Überbuchung bis</translation>
    </message>
    <message>
        <source>Each whole ratio from 1 to this is tried.</source>
        <translation>Jedes ganzzahlige Verhältnis von 1 bis zu diesem wird geprüft.</translation>
    </message>
    <message>
        <source>Cables between halls up to</source>
        <translation>Kabel zwischen Hallen bis</translation>
    </message>
    <message>
        <source>From each top switch to each other hall: 1, 2, 4 and so on.</source>
        <translation>Von jedem obersten Switch zu jeder anderen Halle: 1, 2, 4 und so weiter.</translation>
    </message>
    <message>
        <source>Flowlet balancing</source>
        <translation>Flowlet-Verteilung</translation>
    </message>
    <message>
        <source>Tried where the switches offer it.</source>
        <translation>Wird versucht, wo die Switches es bieten.</translation>
    </message>
    <message>
        <source>Spraying</source>
        <translation>Spraying</translation>
    </message>
    <message>
        <source>Tried where the switches and NICs offer it.</source>
        <translation>Wird versucht, wo Switches und NICs es bieten.</translation>
    </message>
    <message>
        <source>Adaptive routing</source>
        <translation>Adaptives Routing</translation>
    </message>
    <message>
        <source>Least trials</source>
        <translation>Mindestzahl der Versuche</translation>
    </message>
    <message>
        <source>Hashes and scattered placements are luck. They are drawn at least this often, and until the mean settles.</source>
        <translation>Hashes und verstreute Platzierungen sind Zufall. Sie werden mindestens so oft gezogen, und weiter, bis das Mittel feststeht.</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Durchläufe</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Chooses the draws after the first trials. It moves a figure by about 1% at most.</source>
        <translation>Bestimmt die Ziehungen nach den ersten Versuchen. Er verschiebt einen Wert um höchstens etwa 1 %.</translation>
    </message>
    <message>
        <source>Names the job&apos;s figures, as in jobs.train.step_s.</source>
        <translation>Benennt die Kennzahlen des Jobs, wie in jobs.train.step_s.</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Job</translation>
    </message>
    <message>
        <source>Jobs take whole free servers, in the order listed.</source>
        <translation>Jobs belegen ganze freie Server, in der Reihenfolge der Liste.</translation>
    </message>
    <message>
        <source>all that are free</source>
        <translation>alle freien</translation>
    </message>
    <message>
        <source>Keeps the job inside one hall.</source>
        <translation>Hält den Job in einer Halle.</translation>
    </message>
    <message>
        <source>any</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>Places the job by hand, in the order of its ring: gpu-a[0-15], gpu-b[3], gpu-c.</source>
        <translation>Platziert den Job von Hand, in der Reihenfolge seines Rings: gpu-a[0-15], gpu-b[3], gpu-c.</translation>
    </message>
    <message>
        <source>as the option places it</source>
        <translation>wie die Variante ihn platziert</translation>
    </message>
    <message>
        <source>With a model, the job&apos;s collectives and compute time are worked out from it.</source>
        <translation>Mit einem Modell werden die Kollektivoperationen und die Rechenzeit des Jobs daraus berechnet.</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>Arbeitslast</translation>
    </message>
    <message>
        <source>Collective</source>
        <translation>Kollektiv</translation>
    </message>
    <message>
        <source>The exchange that ends each step.</source>
        <translation>Der Austausch, der jeden Schritt beendet.</translation>
    </message>
    <message>
        <source>Message size</source>
        <translation>Nachrichtengröße</translation>
    </message>
    <message>
        <source>The size as nccl-tests counts it.</source>
        <translation>Die Größe, wie nccl-tests sie zählt.</translation>
    </message>
    <message>
        <source>Compute per step</source>
        <translation>Rechenzeit je Schritt</translation>
    </message>
    <message>
        <source>The time that a step takes with no communication.</source>
        <translation>Die Zeit, die ein Schritt ohne Kommunikation dauert.</translation>
    </message>
    <message>
        <source>Billions of parameters</source>
        <translation>Milliarden Parameter</translation>
    </message>
    <message>
        <source>All of the model&apos;s parameters.</source>
        <translation>Alle Parameter des Modells.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>The transformer&apos;s layers.</source>
        <translation>Die Schichten des Transformers.</translation>
    </message>
    <message>
        <source>Hidden size</source>
        <translation>Hidden Size</translation>
    </message>
    <message>
        <source>The width of a layer.</source>
        <translation>Die Breite einer Schicht.</translation>
    </message>
    <message>
        <source>Experts</source>
        <translation>Experten</translation>
    </message>
    <message>
        <source>In each layer; 1 for a dense model.</source>
        <translation>Je Schicht; 1 bei einem dichten Modell.</translation>
    </message>
    <message>
        <source>Experts per token</source>
        <translation>Experten je Token</translation>
    </message>
    <message>
        <source>How many of them each token visits.</source>
        <translation>Wie viele davon jedes Token durchläuft.</translation>
    </message>
    <message>
        <source>Billions active</source>
        <translation>Milliarden aktiv</translation>
    </message>
    <message>
        <source>The parameters that one token uses.</source>
        <translation>Die Parameter, die ein Token nutzt.</translation>
    </message>
    <message>
        <source>Sequence length</source>
        <translation>Sequenzlänge</translation>
    </message>
    <message>
        <source>Tokens in one sequence.</source>
        <translation>Tokens in einer Sequenz.</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Batch</translation>
    </message>
    <message>
        <source>Sequences in one step, over the whole job.</source>
        <translation>Sequenzen in einem Schritt, über den ganzen Job.</translation>
    </message>
    <message>
        <source>Billions of tokens</source>
        <translation>Milliarden Tokens</translation>
    </message>
    <message>
        <source>How many tokens the whole run trains on.</source>
        <translation>Mit wie vielen Tokens der ganze Lauf trainiert.</translation>
    </message>
    <message>
        <source>Kernel efficiency</source>
        <translation>Kernel-Effizienz</translation>
    </message>
    <message>
        <source>The share of their peak that the GPUs reach while they compute.</source>
        <translation>Der Anteil ihrer Spitzenleistung, den die GPUs beim Rechnen erreichen.</translation>
    </message>
    <message>
        <source>Tensor parallel</source>
        <translation>Tensorparallel</translation>
    </message>
    <message>
        <source>Neighbouring GPUs that share each layer.</source>
        <translation>Benachbarte GPUs, die sich jede Schicht teilen.</translation>
    </message>
    <message>
        <source>Pipeline parallel</source>
        <translation>Pipelineparallel</translation>
    </message>
    <message>
        <source>Stages that the layers are cut into. Data parallelism takes the rest of the GPUs.</source>
        <translation>Stufen, in die die Schichten geteilt werden. Die Datenparallelität belegt die übrigen GPUs.</translation>
    </message>
    <message>
        <source>Expert parallel</source>
        <translation>Expertenparallel</translation>
    </message>
    <message>
        <source>Data-parallel ranks that share out a layer&apos;s experts.</source>
        <translation>Datenparallele Ranks, die die Experten einer Schicht unter sich aufteilen.</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>Algorithmus</translation>
    </message>
    <message>
        <source>Automatic picks ring or tree without seeing the fabric, as NCCL does. Hierarchical reduces inside each hall first.</source>
        <translation>„Automatisch“ wählt Ring oder Baum, ohne die Fabric zu sehen, wie NCCL. „Hierarchisch“ reduziert zuerst innerhalb jeder Halle.</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Überlappung</translation>
    </message>
    <message>
        <source>The share of the collective that can run behind compute. With a model, that is the gradients&apos; all-reduce.</source>
        <translation>Der Anteil der Kollektivoperation, der vom Rechnen verdeckt laufen kann. Mit einem Modell ist das das All-Reduce der Gradienten.</translation>
    </message>
    <message>
        <source>Reads from storage</source>
        <translation>Lesen vom Storage</translation>
    </message>
    <message>
        <source>What the whole job reads, all the time, from the option&apos;s storage groups.</source>
        <translation>Was der ganze Job ständig von den Storage-Gruppen der Variante liest.</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Storage</translation>
    </message>
    <message>
        <source>Checkpoint writes</source>
        <translation>Checkpoint-Schreiben</translation>
    </message>
    <message>
        <source>What it writes to them in the background. Steps are timed while it does.</source>
        <translation>Was er im Hintergrund dorthin schreibt. Die Schrittzeiten gelten, während er das tut.</translation>
    </message>
    <message>
        <source>Transfer time factor</source>
        <translation>Faktor Übertragungszeit</translation>
    </message>
    <message>
        <source>Multiplies the time that grows with size. At 1 the prediction is unchanged.</source>
        <translation>Multipliziert die Zeit, die mit der Größe wächst. Bei 1 bleibt die Prognose unverändert.</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>Kalibrierung</translation>
    </message>
    <message>
        <source>Latency factor</source>
        <translation>Faktor Latenz</translation>
    </message>
    <message>
        <source>Multiplies the latency of the steps. At 1 the prediction is unchanged.</source>
        <translation>Multipliziert die Latenz der Schritte. Bei 1 bleibt die Prognose unverändert.</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>The rule whose finding is accepted.</source>
        <translation>Die Regel, deren Befund akzeptiert wird.</translation>
    </message>
    <message>
        <source>Waiver</source>
        <translation>Ausnahme</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Begründung</translation>
    </message>
    <message>
        <source>Why it is accepted. The report prints this.</source>
        <translation>Warum er akzeptiert wird. Der Bericht gibt dies wieder.</translation>
    </message>
    <message>
        <source>Accepted by</source>
        <translation>Akzeptiert von</translation>
    </message>
    <message>
        <source>Who answers for it. The report prints this.</source>
        <translation>Wer dafür einsteht. Der Bericht gibt dies wieder.</translation>
    </message>
    <message>
        <source>The options in which the finding is accepted.</source>
        <translation>Die Varianten, in denen der Befund akzeptiert wird.</translation>
    </message>
    <message>
        <source>all options</source>
        <translation>alle Varianten</translation>
    </message>
    <message>
        <source>What it covers</source>
        <translation>Geltungsbereich</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Stellen</translation>
    </message>
    <message>
        <source>Such as bundles.between, groups.leaf-a[2], jobs.train or fabric. A finding that names any other place is not waived.</source>
        <translation>Etwa bundles.between, groups.leaf-a[2], jobs.train oder fabric. Ein Befund, der eine andere Stelle nennt, gilt nicht als akzeptiert.</translation>
    </message>
    <message>
        <source>Up to</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>A finding that grows graver than this is no longer waived.</source>
        <translation>Ein Befund, der schwerer wird als dies, gilt nicht mehr als akzeptiert.</translation>
    </message>
</context>
<context>
    <name>model/study</name>
    <message>
        <source>Traffic</source>
        <translation>Verkehr</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Anfragen</translation>
    </message>
    <message>
        <source>None: one collective</source>
        <translation>Keines: ein Kollektiv</translation>
    </message>
    <message>
        <source>Another model</source>
        <translation>Anderes Modell</translation>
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
        <translation>Broadcast</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>Hierarchical</source>
        <translation>Hierarchisch</translation>
    </message>
    <message>
        <source>In-network</source>
        <translation>Im Netz</translation>
    </message>
    <message>
        <source>The time typed here</source>
        <translation>Hier eingegebene Zeit</translation>
    </message>
    <message>
        <source>The storage path as drawn</source>
        <translation>Storage-Pfad wie gezeichnet</translation>
    </message>
    <message>
        <source>the report has no section called &quot;%1&quot;. %2</source>
        <translation>der Bericht hat keinen Abschnitt namens „%1“. %2</translation>
    </message>
    <message>
        <source>this is not a PNG file in Base64. Choose the logo in the Report view.</source>
        <translation>dies ist keine PNG-Datei in Base64. Wählen Sie das Logo in der Ansicht „Bericht“.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Belege</translation>
    </message>
    <message>
        <source>How firm the answers are</source>
        <translation>Wie belastbar die Antworten sind</translation>
    </message>
    <message>
        <source>Total cost</source>
        <translation>Gesamtkosten</translation>
    </message>
    <message>
        <source>What to measure first</source>
        <translation>Was zuerst zu messen ist</translation>
    </message>
    <message>
        <source>Migration steps</source>
        <translation>Migrationsschritte</translation>
    </message>
    <message>
        <source>Acceptance tests</source>
        <translation>Abnahmetests</translation>
    </message>
    <message>
        <source>Cloud burst</source>
        <translation>Cloud-Burst</translation>
    </message>
    <message>
        <source>Resilience</source>
        <translation>Resilienz</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Ausfälle</translation>
    </message>
    <message>
        <source>Congestion in the lab</source>
        <translation>Überlast im Labor</translation>
    </message>
    <message>
        <source>All figures</source>
        <translation>Alle Kennzahlen</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Bill of materials</source>
        <translation>Stückliste</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>Annahmen</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Too few ports</source>
        <translation>Zu wenige Ports</translation>
    </message>
    <message>
        <source>The hardware does not offer this</source>
        <translation>Die Hardware bietet das nicht</translation>
    </message>
    <message>
        <source>RoCE with neither PFC nor DCQCN</source>
        <translation>RoCE ohne PFC und ohne DCQCN</translation>
    </message>
    <message>
        <source>GPUs cannot reach each other</source>
        <translation>GPUs erreichen einander nicht</translation>
    </message>
    <message>
        <source>Single point of failure</source>
        <translation>Single Point of Failure</translation>
    </message>
    <message>
        <source>Oversubscribed leaves</source>
        <translation>Überbuchte Leafs</translation>
    </message>
    <message>
        <source>Layer 2 spans halls</source>
        <translation>Layer 2 umspannt Hallen</translation>
    </message>
    <message>
        <source>MTU too small</source>
        <translation>MTU zu klein</translation>
    </message>
    <message>
        <source>PFC settings disagree</source>
        <translation>PFC-Einstellungen widersprechen sich</translation>
    </message>
    <message>
        <source>Pauses come before marks</source>
        <translation>Pausen kommen vor Markierungen</translation>
    </message>
    <message>
        <source>Marks are ignored</source>
        <translation>Markierungen werden ignoriert</translation>
    </message>
    <message>
        <source>Headroom too small</source>
        <translation>Headroom zu klein</translation>
    </message>
    <message>
        <source>No pause watchdog</source>
        <translation>Kein Pause-Watchdog</translation>
    </message>
    <message>
        <source>Storage in the lossless class</source>
        <translation>Storage in der verlustfreien Klasse</translation>
    </message>
    <message>
        <source>Markings not trusted</source>
        <translation>Markierungen wird nicht vertraut</translation>
    </message>
    <message>
        <source>Weak ECMP hash</source>
        <translation>Schwacher ECMP-Hash</translation>
    </message>
    <message>
        <source>Slow failure detection</source>
        <translation>Langsame Ausfallerkennung</translation>
    </message>
    <message>
        <source>No second way to the cloud</source>
        <translation>Kein zweiter Weg zur Cloud</translation>
    </message>
    <message>
        <source>Job does not fit</source>
        <translation>Job passt nicht</translation>
    </message>
    <message>
        <source>Devices left unwired</source>
        <translation>Unverkabelte Geräte</translation>
    </message>
    <message>
        <source>Cables faster than their ports</source>
        <translation>Kabel schneller als ihre Ports</translation>
    </message>
    <message>
        <source>Optics cannot drive the cables</source>
        <translation>Optiken reichen für die Kabel nicht</translation>
    </message>
    <message>
        <source>InfiniBand wired to Ethernet</source>
        <translation>InfiniBand mit Ethernet verkabelt</translation>
    </message>
    <message>
        <source>Buffer too small</source>
        <translation>Puffer zu klein</translation>
    </message>
    <message>
        <source>Too little marking</source>
        <translation>Zu wenig Markierung</translation>
    </message>
    <message>
        <source>Pauses can deadlock</source>
        <translation>Pausen können zum Deadlock führen</translation>
    </message>
    <message>
        <source>Jobs cross lossy cables</source>
        <translation>Jobs laufen über verlustbehaftete Kabel</translation>
    </message>
    <message>
        <source>Long link needs larger buffers</source>
        <translation>Langer Link braucht größere Puffer</translation>
    </message>
    <message>
        <source>MACsec is not offered</source>
        <translation>MACsec wird nicht angeboten</translation>
    </message>
    <message>
        <source>Algorithm not available</source>
        <translation>Algorithmus nicht verfügbar</translation>
    </message>
    <message>
        <source>Missing prices</source>
        <translation>Fehlende Preise</translation>
    </message>
    <message>
        <source>Servers hang on one leaf</source>
        <translation>Server hängen an einem Leaf</translation>
    </message>
    <message>
        <source>Only one spine forwards</source>
        <translation>Nur ein Spine leitet weiter</translation>
    </message>
    <message>
        <source>Parallel cables are used badly</source>
        <translation>Parallele Kabel schlecht genutzt</translation>
    </message>
    <message>
        <source>Job is scattered</source>
        <translation>Job ist verstreut</translation>
    </message>
    <message>
        <source>GPUDirect is off</source>
        <translation>GPUDirect ist aus</translation>
    </message>
    <message>
        <source>NICs on the wrong PCIe root</source>
        <translation>NICs am falschen PCIe Root Complex</translation>
    </message>
    <message>
        <source>PCIe slower than the NICs</source>
        <translation>PCIe langsamer als die NICs</translation>
    </message>
    <message>
        <source>Traffic that belongs on NVLink</source>
        <translation>Verkehr, der auf NVLink gehört</translation>
    </message>
    <message>
        <source>The model does not fit in memory</source>
        <translation>Das Modell passt nicht in den Speicher</translation>
    </message>
    <message>
        <source>A slow NIC or GPU</source>
        <translation>Eine langsame NIC oder GPU</translation>
    </message>
    <message>
        <source>NICs that a job cannot use</source>
        <translation>NICs, die ein Job nicht nutzen kann</translation>
    </message>
    <message>
        <source>Hashes collide</source>
        <translation>Hashes kollidieren</translation>
    </message>
    <message>
        <source>Fixed routes collide</source>
        <translation>Feste Routen kollidieren</translation>
    </message>
    <message>
        <source>Spraying over unequal paths</source>
        <translation>Spraying über ungleiche Pfade</translation>
    </message>
    <message>
        <source>Packets arrive out of order</source>
        <translation>Pakete kommen außer der Reihe an</translation>
    </message>
    <message>
        <source>Static rate limits</source>
        <translation>Statische Ratenlimits</translation>
    </message>
    <message>
        <source>Senders use slow start</source>
        <translation>Sender nutzen Slow Start</translation>
    </message>
    <message>
        <source>A switch unlike its peers</source>
        <translation>Ein Switch weicht von seiner Gruppe ab</translation>
    </message>
    <message>
        <source>Unsound ETS shares</source>
        <translation>Unstimmige ETS-Anteile</translation>
    </message>
    <message>
        <source>VLANs disagree</source>
        <translation>VLANs widersprechen sich</translation>
    </message>
    <message>
        <source>Tunnel overhead</source>
        <translation>Tunnel-Overhead</translation>
    </message>
    <message>
        <source>Switch of the wrong transport</source>
        <translation>Switch mit falschem Transport</translation>
    </message>
    <message>
        <source>No subnet manager</source>
        <translation>Kein Subnet Manager</translation>
    </message>
    <message>
        <source>No standby subnet manager</source>
        <translation>Kein Standby-Subnet-Manager</translation>
    </message>
    <message>
        <source>Subnet managers tie for master</source>
        <translation>Subnet Manager gleichauf als Master</translation>
    </message>
    <message>
        <source>Partition keys keep servers apart</source>
        <translation>Partitionsschlüssel trennen Server</translation>
    </message>
    <message>
        <source>Faulty SL to VL map</source>
        <translation>Fehlerhafte SL-zu-VL-Tabelle</translation>
    </message>
    <message>
        <source>No head-of-queue lifetime</source>
        <translation>Keine Head-of-Queue-Lebensdauer</translation>
    </message>
    <message>
        <source>InfiniBand below its rate</source>
        <translation>InfiniBand unter seiner Rate</translation>
    </message>
    <message>
        <source>Too few credits for the cable</source>
        <translation>Zu wenige Credits für das Kabel</translation>
    </message>
    <message>
        <source>No out-of-band management</source>
        <translation>Kein Out-of-Band-Management</translation>
    </message>
    <message>
        <source>Clocks too far apart</source>
        <translation>Uhren weichen zu stark ab</translation>
    </message>
    <message>
        <source>Weak or missing gateway</source>
        <translation>Schwaches oder fehlendes Gateway</translation>
    </message>
    <message>
        <source>No bandwidth acceptance test</source>
        <translation>Kein Abnahmetest der Bandbreite</translation>
    </message>
    <message>
        <source>Pauses or discards not watched</source>
        <translation>Pausen oder Discards nicht überwacht</translation>
    </message>
    <message>
        <source>Circuit is not sold that way</source>
        <translation>Leitung wird so nicht angeboten</translation>
    </message>
    <message>
        <source>Slow failover to another circuit</source>
        <translation>Langsames Failover auf andere Leitung</translation>
    </message>
    <message>
        <source>Tunnels hold a circuit back</source>
        <translation>Tunnel bremsen eine Leitung</translation>
    </message>
    <message>
        <source>Transit gateway has no price</source>
        <translation>Transit Gateway ohne Preis</translation>
    </message>
    <message>
        <source>Bursts exceed the month</source>
        <translation>Bursts übersteigen den Monat</translation>
    </message>
    <message>
        <source>The circuits do not serve the burst</source>
        <translation>Die Leitungen bedienen den Burst nicht</translation>
    </message>
    <message>
        <source>Redundancy shares its fate</source>
        <translation>Redundanz fällt gemeinsam aus</translation>
    </message>
    <message>
        <source>BFD misses an IP version</source>
        <translation>BFD lässt eine IP-Version aus</translation>
    </message>
    <message>
        <source>Faulty cables in use</source>
        <translation>Defekte Kabel in Betrieb</translation>
    </message>
    <message>
        <source>No path for checkpoints</source>
        <translation>Kein Pfad für Checkpoints</translation>
    </message>
    <message>
        <source>No standby</source>
        <translation>Kein Standby</translation>
    </message>
    <message>
        <source>The standby gets no copy</source>
        <translation>Der Standby erhält keine Kopie</translation>
    </message>
    <message>
        <source>Replication rides the GPU fabric</source>
        <translation>Replikation läuft über die GPU-Fabric</translation>
    </message>
    <message>
        <source>Replication crowds the burst</source>
        <translation>Replikation bedrängt den Burst</translation>
    </message>
    <message>
        <source>Data may leave its region</source>
        <translation>Daten verlassen womöglich ihre Region</translation>
    </message>
    <message>
        <source>Standby is too small</source>
        <translation>Standby ist zu klein</translation>
    </message>
    <message>
        <source>No spare capacity for inference</source>
        <translation>Keine Reservekapazität für Inferenz</translation>
    </message>
    <message>
        <source>No exchange rate</source>
        <translation>Kein Wechselkurs</translation>
    </message>
    <message>
        <source>Go-back-N on cables that lose packets</source>
        <translation>Go-Back-N auf Kabeln mit Paketverlust</translation>
    </message>
    <message>
        <source>Checkpoints too rare or too frequent</source>
        <translation>Checkpoints zu selten oder zu häufig</translation>
    </message>
    <message>
        <source>New hardware is not burnt in</source>
        <translation>Neue Hardware ohne Burn-in</translation>
    </message>
    <message>
        <source>Optics wear out</source>
        <translation>Optiken verschleißen</translation>
    </message>
    <message>
        <source>Silent corruption is found late</source>
        <translation>Stille Datenfehler spät entdeckt</translation>
    </message>
    <message>
        <source>The hardware is taken to offer this</source>
        <translation>Es wird angenommen, dass die Hardware dies bietet</translation>
    </message>
    <message>
        <source>An old default gives a wrong figure</source>
        <translation>Eine alte Vorgabe ergibt einen falschen Wert</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a place. Write its kind and its name, as in bundles.between, groups.leaf-a[2], circuits.isp or jobs.train, or write fabric.</source>
        <translation>„%1“ ist keine Stelle. Schreiben Sie Art und Namen, wie in bundles.between, groups.leaf-a[2], circuits.isp oder jobs.train, oder schreiben Sie fabric.</translation>
    </message>
    <message>
        <source>Reliability</source>
        <translation>Zuverlässigkeit</translation>
    </message>
    <message>
        <source>Economics</source>
        <translation>Wirtschaftlichkeit</translation>
    </message>
    <message>
        <source>Waiver %1</source>
        <translation>Ausnahme %1</translation>
    </message>
    <message>
        <source>Range %1</source>
        <translation>Spanne %1</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
</context>
<context>
    <name>panels/fields</name>
    <message>
        <source>Reset %1</source>
        <translation>%1 zurücksetzen</translation>
    </message>
    <message>
        <source>%1 is assumed</source>
        <translation>%1 ist angenommen</translation>
    </message>
    <message>
        <source>Mark %1 as assumed</source>
        <translation>%1 als angenommen kennzeichnen</translation>
    </message>
    <message>
        <source>Mark %1 as known</source>
        <translation>%1 als bekannt kennzeichnen</translation>
    </message>
    <message>
        <source>%1 Click to go back to that (%2).</source>
        <translation>%1 Klicken Sie, um dorthin zurückzukehren (%2).</translation>
    </message>
    <message>
        <source>This value is assumed, and the report says so. Click if it is known (%1).</source>
        <translation>Dieser Wert ist angenommen, und der Bericht weist das aus. Klicken Sie, wenn er bekannt ist (%1).</translation>
    </message>
    <message>
        <source>Click to mark this value as assumed, for the report to list (%1).</source>
        <translation>Klicken Sie, um diesen Wert als angenommen zu kennzeichnen, damit der Bericht ihn aufführt (%1).</translation>
    </message>
    <message>
        <source>Assumed.</source>
        <translation>Angenommen.</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Type values as you would say them: 400G, 1.8 km, 16 GiB. Click ≈ to mark a value as assumed.</source>
        <translation>Geben Sie Werte ein, wie Sie sie sagen würden: 400G, 1,8 km, 16 GiB. Klicken Sie auf ≈, um einen Wert als angenommen zu kennzeichnen.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Everything that refers to it follows a new name, in every option.</source>
        <translation>Alles, was darauf verweist, folgt einem neuen Namen, in jeder Variante.</translation>
    </message>
    <message>
        <source>This no longer exists.</source>
        <translation>Dies existiert nicht mehr.</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Ein</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>A limit on the figure, such as %1. An option beyond it is ruled out.</source>
        <translation>Eine Grenze für die Kennzahl, etwa %1. Eine Variante jenseits davon wird ausgeschlossen.</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>The inherited value is %1.</source>
        <translation>Der geerbte Wert ist %1.</translation>
    </message>
    <message>
        <source>%1 (inherited)</source>
        <translation>%1 (geerbt)</translation>
    </message>
    <message>
        <source>In %1 this is %2.</source>
        <translation>In %1 ist dies %2.</translation>
    </message>
    <message>
        <source>Some of these differ from %1.</source>
        <translation>Einige davon weichen von %1 ab.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>All that are fast enough</source>
        <translation>Alle, die schnell genug sind</translation>
    </message>
    <message>
        <source>Not stated: as the built-in model, or else as needed</source>
        <translation>Nicht angegeben: wie das eingebaute Modell, sonst nach Bedarf</translation>
    </message>
    <message>
        <source>All, and any that are added later</source>
        <translation>Alle, auch später hinzugefügte</translation>
    </message>
    <message>
        <source>%1, %2 × %3</source>
        <translation>%1, %2 × %3</translation>
    </message>
    <message>
        <source>%1 × %2, %3 buffer</source>
        <translation>%1 × %2, %3 Puffer</translation>
    </message>
    <message>
        <source>%1, up to %2</source>
        <translation>%1, bis %2</translation>
    </message>
    <message>
        <source>The number that is uncertain. A series, such as the burst&apos;s demand, is scaled by its peak.</source>
        <translation>Die unsichere Zahl. Eine Reihe, etwa der Bedarf des Bursts, wird über ihre Spitze skaliert.</translation>
    </message>
    <message>
        <source>The least that is plausible.</source>
        <translation>Der kleinste plausible Wert.</translation>
    </message>
    <message>
        <source>The most that is plausible.</source>
        <translation>Der größte plausible Wert.</translation>
    </message>
    <message>
        <source>%1: too many to show. Paste a list to replace them.</source>
        <translation>%1: zu viele für die Anzeige. Fügen Sie eine Liste ein, um sie zu ersetzen.</translation>
    </message>
    <message>
        <source>Type the samples, or paste them from a spreadsheet: 2; 6; 9; 4</source>
        <translation>Werte eingeben oder aus einer Tabelle einfügen: 2; 6; 9; 4</translation>
    </message>
    <message>
        <source>0-0, 1-1, 2-1</source>
        <translation>0-0, 1-1, 2-1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>In this project</source>
        <translation>In diesem Projekt</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Eingebaut</translation>
    </message>
    <message numerus="yes">
        <source>%n GPU</source>
        <comment>%n GPUs</comment>
        <translation>
            <numerusform>%n GPU</numerusform>
            <numerusform>%n GPUs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>panels/pages</name>
    <message>
        <source>Demand curve</source>
        <translation>Bedarfskurve</translation>
    </message>
    <message>
        <source>Drag a point up or down, or double-click to add one. ← and → choose a point, ↑ and ↓ move it, Insert adds one and Delete removes it.</source>
        <translation>Ziehen Sie einen Punkt nach oben oder unten, oder doppelklicken Sie, um einen hinzuzufügen. ← und → wählen einen Punkt, ↑ und ↓ verschieben ihn, Einfg fügt einen hinzu, und Entf entfernt ihn.</translation>
    </message>
    <message>
        <source>Sample %1 of %2, from %3: %4</source>
        <translation>Intervall %1 von %2, ab %3: %4</translation>
    </message>
    <message>
        <source>Change the demand</source>
        <translation>Bedarf ändern</translation>
    </message>
    <message>
        <source>Add a sample</source>
        <translation>Intervall hinzufügen</translation>
    </message>
    <message>
        <source>Remove a sample</source>
        <translation>Intervall entfernen</translation>
    </message>
    <message>
        <source>To the cloud</source>
        <translation>In die Cloud</translation>
    </message>
    <message>
        <source>From the cloud</source>
        <translation>Aus der Cloud</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Dezimalzeichen</translation>
    </message>
    <message>
        <source>Sample length</source>
        <translation>Intervalllänge</translation>
    </message>
    <message>
        <source>Link rate</source>
        <translation>Leitungsrate</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Import demand</source>
        <translation>Bedarf importieren</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>As the file says</source>
        <translation>Laut Datei</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Nicht bekannt</translation>
    </message>
    <message>
        <source>Point: 1,234.5</source>
        <translation>Punkt: 1,234.5</translation>
    </message>
    <message>
        <source>Comma: 1.234,5</source>
        <translation>Komma: 1.234,5</translation>
    </message>
    <message>
        <source>&quot;In&quot; and &quot;out&quot; depend on the end that measured, so they are not guessed.</source>
        <translation>„In“ und „Out“ hängen davon ab, welches Ende gemessen hat, und werden daher nicht erraten.</translation>
    </message>
    <message>
        <source>Demand</source>
        <translation>Bedarf</translation>
    </message>
    <message>
        <source>Nothing to show yet.</source>
        <translation>Noch nichts anzuzeigen.</translation>
    </message>
    <message>
        <source>Bursts a month will fall to %1, since no more of this length fit.</source>
        <translation>Die Bursts pro Monat sinken auf %1, da nicht mehr von dieser Länge hineinpassen.</translation>
    </message>
    <message>
        <source>The cloud&apos;s charge for data is left out until you set the bursts a month.</source>
        <translation>Die Datengebühr der Cloud bleibt unberücksichtigt, bis Sie die Bursts pro Monat festlegen.</translation>
    </message>
    <message>
        <source>To the cloud, Gbit/s</source>
        <translation>In die Cloud, Gbit/s</translation>
    </message>
    <message>
        <source>From the cloud, Gbit/s</source>
        <translation>Aus der Cloud, Gbit/s</translation>
    </message>
    <message>
        <source>Requests a second</source>
        <translation>Anfragen pro Sekunde</translation>
    </message>
    <message>
        <source>Usable: %1</source>
        <translation>Nutzbar: %1</translation>
    </message>
    <message>
        <source>Marginal above %1</source>
        <translation>Knapp ab mehr als %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Working it out for %1…</source>
        <translation>Wird für %1 berechnet…</translation>
    </message>
    <message>
        <source>Add requirement</source>
        <translation>Anforderung hinzufügen</translation>
    </message>
    <message>
        <source>Weigh another figure</source>
        <translation>Weitere Kennzahl gewichten</translation>
    </message>
    <message>
        <source>Requirements</source>
        <translation>Anforderungen</translation>
    </message>
    <message>
        <source>Weighed preferences</source>
        <translation>Gewichtete Präferenzen</translation>
    </message>
    <message>
        <source>A limit on one figure. An option that misses it is ruled out.</source>
        <translation>Eine Grenze für eine Kennzahl. Eine Variante, die sie verfehlt, wird ausgeschlossen.</translation>
    </message>
    <message>
        <source>Rank the options on several figures together. The preferred figure has a weight of 1.</source>
        <translation>Ordnet die Varianten nach mehreren Kennzahlen zugleich. Die bevorzugte Kennzahl hat das Gewicht 1.</translation>
    </message>
    <message>
        <source>Add a requirement</source>
        <translation>Anforderung hinzufügen</translation>
    </message>
    <message>
        <source>Add a preference</source>
        <translation>Präferenz hinzufügen</translation>
    </message>
    <message>
        <source>Remove this requirement</source>
        <translation>Diese Anforderung entfernen</translation>
    </message>
    <message>
        <source>Remove this preference</source>
        <translation>Diese Präferenz entfernen</translation>
    </message>
    <message>
        <source>Remove a requirement</source>
        <translation>Anforderung entfernen</translation>
    </message>
    <message>
        <source>Remove a preference</source>
        <translation>Präferenz entfernen</translation>
    </message>
    <message>
        <source>Used by %1.</source>
        <translation>Verwendet von %1.</translation>
    </message>
    <message>
        <source>No bundle uses this optic yet. Choose it as a bundle&apos;s Optics in the inspector.</source>
        <translation>Noch verwendet kein Bündel diese Optik. Wählen Sie sie im Inspektor unter „Optiken“ eines Bündels.</translation>
    </message>
    <message>
        <source>No group uses this model yet. Choose it as a group&apos;s Model in the inspector.</source>
        <translation>Noch verwendet keine Gruppe dieses Modell. Wählen Sie es im Inspektor unter „Modell“ einer Gruppe.</translation>
    </message>
    <message>
        <source>The file %1</source>
        <translation>Die Datei %1</translation>
    </message>
    <message>
        <source>Choose above which series goes which way.</source>
        <translation>Wählen Sie oben, welche Reihe in welche Richtung geht.</translation>
    </message>
    <message>
        <source>Choose the unit above.</source>
        <translation>Wählen Sie oben die Einheit.</translation>
    </message>
    <message>
        <source>Type the sample length above, as in &quot;5 min&quot;.</source>
        <translation>Geben Sie oben die Intervalllänge ein, etwa „5 min“.</translation>
    </message>
    <message>
        <source>Choose the decimal mark above.</source>
        <translation>Wählen Sie oben das Dezimalzeichen.</translation>
    </message>
    <message>
        <source>Type the link&apos;s rate above, as in &quot;10G&quot;.</source>
        <translation>Geben Sie oben die Rate der Leitung ein, etwa „10G“.</translation>
    </message>
    <message>
        <source>Hours into the burst</source>
        <translation>Stunden seit Burst-Beginn</translation>
    </message>
    <message>
        <source>Minutes into the burst</source>
        <translation>Minuten seit Burst-Beginn</translation>
    </message>
    <message>
        <source>Seconds into the burst</source>
        <translation>Sekunden seit Burst-Beginn</translation>
    </message>
    <message>
        <source>%1 requests a second</source>
        <translation>%1 Anfragen pro Sekunde</translation>
    </message>
    <message>
        <source>%1: no data to protect yet</source>
        <translation>%1: noch keine zu schützenden Daten</translation>
    </message>
    <message>
        <source>%1: RPO %2, RTO %3</source>
        <translation>%1: RPO %2, RTO %3</translation>
    </message>
    <message>
        <source>%1: all data is lost with the site</source>
        <translation>%1: Alle Daten gehen mit dem Standort verloren</translation>
    </message>
    <message>
        <source>%1: an estimated %2 paid and %3 lost</source>
        <translation>%1: geschätzt %2 gezahlt und %3 verloren</translation>
    </message>
    <message>
        <source>%1: an estimated %2 paid, and a job cannot run</source>
        <translation>%1: geschätzt %2 gezahlt, und ein Job kann nicht laufen</translation>
    </message>
    <message>
        <source>Resilience</source>
        <translation>Resilienz</translation>
    </message>
    <message>
        <source>What must outlive the site, and what inference needs. Each option has its own standby: set it in the inspector, with nothing selected.</source>
        <translation>Was den Standort überdauern muss und was die Inferenz braucht. Jede Variante hat ihren eigenen Standby: Stellen Sie ihn im Inspektor ein, wenn nichts ausgewählt ist.</translation>
    </message>
    <message>
        <source>Standby</source>
        <translation>Standby</translation>
    </message>
    <message>
        <source>Spare</source>
        <translation>Reserve</translation>
    </message>
    <message>
        <source>Economics</source>
        <translation>Wirtschaftlichkeit</translation>
    </message>
    <message>
        <source>How costs are added up, and what lost work is worth. Every default is an assumption.</source>
        <translation>Wie Kosten summiert werden und was verlorene Arbeit wert ist. Jeder Standardwert ist eine Annahme.</translation>
    </message>
    <message>
        <source>By part</source>
        <translation>Nach Bestandteil</translation>
    </message>
    <message>
        <source>By option</source>
        <translation>Nach Variante</translation>
    </message>
    <message>
        <source>%1: goodput %2, and %3 lost a year</source>
        <translation>%1: Goodput %2, und %3 pro Jahr verloren</translation>
    </message>
    <message>
        <source>No job runs in %1</source>
        <translation>In %1 läuft kein Job</translation>
    </message>
    <message>
        <source>Use a published fleet&apos;s rates</source>
        <translation>Veröffentlichte Raten einer Flotte verwenden</translation>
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
        <translation>Ausfallraten von %1 verwenden</translation>
    </message>
    <message>
        <source>Reliability</source>
        <translation>Zuverlässigkeit</translation>
    </message>
    <message>
        <source>How often parts fail and how long a job takes to recover. These set the work that is lost.</source>
        <translation>Wie oft Teile ausfallen und wie lange ein Job braucht, um sich zu erholen. Das bestimmt die verlorene Arbeit.</translation>
    </message>
    <message>
        <source>By cause</source>
        <translation>Nach Ursache</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Intervall</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>Nach Tag</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simuliert</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>The report&apos;s title page, and the number of trials behind each figure.</source>
        <translation>Die Titelseite des Berichts und die Zahl der Durchläufe hinter jeder Kennzahl.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>The designs that Explore tries. What is left out is as in the option that it starts from.</source>
        <translation>Die Entwürfe, die „Erkunden“ prüft. Was nicht angegeben ist, bleibt wie in der Ausgangsvariante.</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Answer, but too close to call</source>
        <translation>Antwort, aber zu knapp für ein Urteil</translation>
    </message>
    <message>
        <source>No recommendation</source>
        <translation>Keine Empfehlung</translation>
    </message>
    <message>
        <source>Out of date: working it out again…</source>
        <translation>Veraltet: wird neu berechnet…</translation>
    </message>
    <message>
        <source>Working out the answer…</source>
        <translation>Antwort wird berechnet…</translation>
    </message>
    <message>
        <source>Cloud burst</source>
        <translation>Cloud-Burst</translation>
    </message>
    <message>
        <source>The traffic that overflows to the cloud at peak. Each option&apos;s circuits must carry it.</source>
        <translation>Der Verkehr, der in der Spitze in die Cloud überläuft. Die Leitungen jeder Variante müssen ihn tragen.</translation>
    </message>
    <message>
        <source>%1 has no circuit to the cloud</source>
        <translation>%1 hat keine Leitung zur Cloud</translation>
    </message>
    <message>
        <source>%1 in %2: %3 served</source>
        <translation>%1 in %2: %3 bedient</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Read a CSV or JSON export of Grafana, Prometheus, CloudWatch or a spreadsheet. You can also drop it on this page.</source>
        <translation>Liest einen CSV- oder JSON-Export aus Grafana, Prometheus, CloudWatch oder einer Tabellenkalkulation. Sie können ihn auch auf dieser Seite ablegen.</translation>
    </message>
    <message>
        <source>Monitoring exports (*.csv *.tsv *.txt *.json);;All files (*)</source>
        <translation>Monitoring-Exporte (*.csv *.tsv *.txt *.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>AWS&apos;s limits and prices</source>
        <translation>Limits und Preise von AWS</translation>
    </message>
    <message>
        <source>Each circuit can set its own</source>
        <translation>Jede Leitung kann eigene festlegen</translation>
    </message>
    <message>
        <source>%1, %2, at second hand. Field: %3.</source>
        <translation>%1, %2, aus zweiter Hand. Feld: %3.</translation>
    </message>
    <message>
        <source>%1, %2. Field: %3.</source>
        <translation>%1, %2. Feld: %3.</translation>
    </message>
    <message>
        <source>No burst to study yet</source>
        <translation>Noch kein Burst zu untersuchen</translation>
    </message>
    <message>
        <source>Start from a typical curve and drag its points, import a monitoring export, or drop one on this page.</source>
        <translation>Beginnen Sie mit einer typischen Kurve und ziehen Sie ihre Punkte, importieren Sie einen Monitoring-Export, oder legen Sie einen auf dieser Seite ab.</translation>
    </message>
    <message>
        <source>Start a curve</source>
        <translation>Kurve anlegen</translation>
    </message>
    <message>
        <source>Add a sample after this one</source>
        <translation>Intervall nach diesem hinzufügen</translation>
    </message>
    <message>
        <source>Remove this sample</source>
        <translation>Dieses Intervall entfernen</translation>
    </message>
    <message>
        <source>Start a demand curve</source>
        <translation>Bedarfskurve anlegen</translation>
    </message>
    <message>
        <source>Catalog</source>
        <translation>Katalog</translation>
    </message>
    <message>
        <source>Servers, switches and optics. The project keeps its own copy of each model that it uses.</source>
        <translation>Server, Switches und Optiken. Das Projekt hält von jedem verwendeten Modell eine eigene Kopie.</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Switch</translation>
    </message>
    <message>
        <source>Optic or cable</source>
        <translation>Optik oder Kabel</translation>
    </message>
    <message>
        <source>Add model</source>
        <translation>Modell hinzufügen</translation>
    </message>
    <message>
        <source>Copy this model</source>
        <translation>Dieses Modell kopieren</translation>
    </message>
    <message>
        <source>Remove this model from the project</source>
        <translation>Dieses Modell aus dem Projekt entfernen</translation>
    </message>
    <message>
        <source>Import a catalog file…</source>
        <translation>Katalogdatei importieren…</translation>
    </message>
    <message>
        <source>Import a catalog file</source>
        <translation>Katalogdatei importieren</translation>
    </message>
    <message>
        <source>Export this project&apos;s models…</source>
        <translation>Modelle dieses Projekts exportieren…</translation>
    </message>
    <message>
        <source>Export this project&apos;s models</source>
        <translation>Modelle dieses Projekts exportieren</translation>
    </message>
    <message>
        <source>Built-in models cannot be changed. A copy in the project can.</source>
        <translation>Eingebaute Modelle lassen sich nicht ändern, eine Kopie im Projekt dagegen schon.</translation>
    </message>
    <message>
        <source>In this project</source>
        <translation>In diesem Projekt</translation>
    </message>
    <message>
        <source>Built-in servers</source>
        <translation>Eingebaute Server</translation>
    </message>
    <message>
        <source>Built-in switches</source>
        <translation>Eingebaute Switches</translation>
    </message>
    <message>
        <source>Built-in optics and cables</source>
        <translation>Eingebaute Optiken und Kabel</translation>
    </message>
    <message>
        <source>Catalog files (*.json);;All files (*)</source>
        <translation>Katalogdateien (*.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>is the study itself. Choose another name.</source>
        <translation>ist die Studie selbst. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Copy into the project to edit</source>
        <translation>Zum Bearbeiten ins Projekt kopieren</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (Kopie)</translation>
    </message>
    <message>
        <source>Add model %1</source>
        <translation>Modell %1 hinzufügen</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>The training jobs that run at the same time. Those that name their servers or a hall are placed first, and larger ones before smaller.</source>
        <translation>Die Trainingsjobs, die gleichzeitig laufen. Jobs, die ihre Server oder eine Halle nennen, werden zuerst platziert, und größere vor kleineren.</translation>
    </message>
    <message>
        <source>Add job</source>
        <translation>Job hinzufügen</translation>
    </message>
    <message>
        <source>Copy this job</source>
        <translation>Diesen Job kopieren</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Remove this job, and the requirements on it</source>
        <translation>Diesen Job und die Anforderungen an ihn entfernen</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>all free GPUs</source>
        <translation>allen freien GPUs</translation>
    </message>
    <message>
        <source>the servers that it lists</source>
        <translation>den genannten Servern</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>In option %1</source>
        <translation>In Variante %1</translation>
    </message>
    <message>
        <source>Add job %1</source>
        <translation>Job %1 hinzufügen</translation>
    </message>
    <message>
        <source>Reorder the jobs</source>
        <translation>Jobs umsortieren</translation>
    </message>
    <message>
        <source>There are no jobs, so there is no step time to compare. Add one.</source>
        <translation>Es gibt keine Jobs und daher keine Schrittzeit zum Vergleichen. Fügen Sie einen hinzu.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>%1 (assumed)</source>
        <translation>%1 (angenommen)</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>What the report must decide. Of the options that meet every requirement and the budget, the preferred figures pick one.</source>
        <translation>Was der Bericht entscheiden muss. Unter den Varianten, die alle Anforderungen und das Budget einhalten, wählen die bevorzugten Kennzahlen eine aus.</translation>
    </message>
    <message>
        <source>Add question</source>
        <translation>Frage hinzufügen</translation>
    </message>
    <message>
        <source>Remove this question</source>
        <translation>Diese Frage entfernen</translation>
    </message>
    <message>
        <source>All options</source>
        <translation>Alle Varianten</translation>
    </message>
    <message>
        <source>Which option should we choose?</source>
        <translation>Welche Variante sollen wir wählen?</translation>
    </message>
    <message>
        <source>Add a question</source>
        <translation>Frage hinzufügen</translation>
    </message>
    <message>
        <source>Reorder the questions</source>
        <translation>Fragen umsortieren</translation>
    </message>
    <message>
        <source>There are no questions yet. Add one, such as &quot;Which path to the cloud should be funded?&quot;, and the report&apos;s first page will answer it.</source>
        <translation>Es gibt noch keine Fragen. Fügen Sie eine hinzu, etwa „Welcher Weg zur Cloud soll finanziert werden?“, dann beantwortet sie die erste Seite des Berichts.</translation>
    </message>
    <message>
        <source>Ranges</source>
        <translation>Spannen</translation>
    </message>
    <message>
        <source>How far each assumption may be from the truth. Explore and the report show which of them can change an answer.</source>
        <translation>Wie weit jede Annahme von der Wahrheit entfernt sein kann. „Erkunden“ und der Bericht zeigen, welche eine Antwort ändern können.</translation>
    </message>
    <message>
        <source>Add range</source>
        <translation>Spanne hinzufügen</translation>
    </message>
    <message>
        <source>Remove this range</source>
        <translation>Diese Spanne entfernen</translation>
    </message>
    <message>
        <source>There are no ranges yet. Add one, or click ≈ beside any value to list it here.</source>
        <translation>Es gibt noch keine Spannen. Fügen Sie eine hinzu, oder klicken Sie neben einem Wert auf ≈, um ihn hier aufzuführen.</translation>
    </message>
    <message>
        <source>It has no range, so it is taken as exact.</source>
        <translation>Der Wert hat keine Spanne und gilt daher als exakt.</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Assumed, with no range</source>
        <translation>Angenommen, ohne Spanne</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>No such setting</source>
        <translation>Keine solche Einstellung</translation>
    </message>
    <message>
        <source>As assumed: %1.</source>
        <translation>Angenommen: %1.</translation>
    </message>
    <message>
        <source>The usual way to measure it: %1</source>
        <translation>Die übliche Messmethode: %1</translation>
    </message>
    <message>
        <source>Add a range</source>
        <translation>Spanne hinzufügen</translation>
    </message>
    <message>
        <source>Give it a range</source>
        <translation>Spanne festlegen</translation>
    </message>
    <message>
        <source>Waivers</source>
        <translation>Ausnahmen</translation>
    </message>
    <message>
        <source>Findings that someone has accepted. They no longer count, and the report prints each with its reason.</source>
        <translation>Befunde, die jemand akzeptiert hat. Sie zählen nicht mehr, und der Bericht führt jeden mit seiner Begründung auf.</translation>
    </message>
    <message>
        <source>Take this waiver back</source>
        <translation>Diese Ausnahme zurücknehmen</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>Nothing. The finding has been mended, or it has spread or grown graver and counts again.</source>
        <translation>Nichts. Der Befund wurde behoben, oder er hat sich ausgedehnt oder ist schwerer geworden und zählt wieder.</translation>
    </message>
    <message>
        <source>Nothing is waived. To accept a finding, choose it under the Findings card and press Waive.</source>
        <translation>Nichts ist akzeptiert. Um einen Befund zu akzeptieren, wählen Sie ihn unter der Karte „Befunde“ und klicken auf „Akzeptieren“.</translation>
    </message>
    <message>
        <source>What it accepts now</source>
        <translation>Was sie derzeit abdeckt</translation>
    </message>
    <message numerus="yes">
        <source>%n GPU</source>
        <comment>%n GPUs</comment>
        <translation>
            <numerusform>%n GPU</numerusform>
            <numerusform>%n GPUs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n option</source>
        <comment>%n options</comment>
        <translation>
            <numerusform>%n Variante</numerusform>
            <numerusform>%n Varianten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n requirement</source>
        <comment>%n requirements</comment>
        <translation>
            <numerusform>%n Anforderung</numerusform>
            <numerusform>%n Anforderungen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>present/decision</name>
    <message>
        <source>At %1 and just above, no option qualifies.</source>
        <translation>Bei %1 und knapp darüber kommt keine Variante infrage.</translation>
    </message>
    <message>
        <source>At %1 and just below, no option qualifies.</source>
        <translation>Bei %1 und knapp darunter kommt keine Variante infrage.</translation>
    </message>
    <message>
        <source>At %1 and just above, the answer is %2.</source>
        <translation>Bei %1 und knapp darüber lautet die Antwort %2.</translation>
    </message>
    <message>
        <source>At %1 and just below, the answer is %2.</source>
        <translation>Bei %1 und knapp darunter lautet die Antwort %2.</translation>
    </message>
    <message>
        <source>Expect %1, within %2 to %3.</source>
        <translation>Zu erwarten: %1, im Bereich von %2 bis %3.</translation>
    </message>
    <message>
        <source>Expect %1 to %2.</source>
        <translation>Zu erwarten: %1 bis %2.</translation>
    </message>
    <message>
        <source>The answers hold below %1.</source>
        <translation>Die Antworten gelten unter %1.</translation>
    </message>
    <message>
        <source>The answers hold above %1.</source>
        <translation>Die Antworten gelten über %1.</translation>
    </message>
    <message>
        <source>The answers hold between %1 and %2.</source>
        <translation>Die Antworten gelten zwischen %1 und %2.</translation>
    </message>
    <message>
        <source>%1 (as in %2)</source>
        <translation>%1 (wie in %2)</translation>
    </message>
    <message>
        <source>%1 is the answer in %2 of %3 samples of the ranges (%4).</source>
        <translation>%1 ist die Antwort in %2 von %3 Stichproben aus den Spannen (%4).</translation>
    </message>
    <message>
        <source>No option qualifies in %1 of %2 samples of the ranges (%3).</source>
        <translation>In %1 von %2 Stichproben aus den Spannen kommt keine Variante infrage (%3).</translation>
    </message>
    <message>
        <source>%1 wins in %2.</source>
        <translation>%1 gewinnt in %2.</translation>
    </message>
    <message>
        <source>No option qualifies in %1.</source>
        <translation>In %1 kommt keine Variante infrage.</translation>
    </message>
    <message>
        <source>Not varied, because the study does not use the setting: %1.</source>
        <translation>Nicht variiert, weil die Studie die Einstellung nicht verwendet: %1.</translation>
    </message>
    <message>
        <source>%1, assumed to be %2.</source>
        <translation>%1, angenommen mit %2.</translation>
    </message>
    <message>
        <source>%1, which is not known.</source>
        <translation>%1, nicht bekannt.</translation>
    </message>
    <message>
        <source>No single assumption changes the answer within its range.</source>
        <translation>Keine einzelne Annahme ändert innerhalb ihrer Spanne die Antwort.</translation>
    </message>
    <message>
        <source>It can change the answer to question %1. %2</source>
        <translation>Sie kann die Antwort auf Frage %1 ändern. %2</translation>
    </message>
    <message>
        <source>On its own it changes no answer. %1 of %2: from %3 to %4 over its range.</source>
        <translation>Für sich allein ändert sie keine Antwort. %1 von %2: über ihre Spanne von %3 bis %4.</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>von %1 bis %2</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>höchstens %1</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>any value</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>%1%2</source>
        <translation>%2&#xa0;%1</translation>
    </message>
    <message>
        <source>%1 on top of %2</source>
        <translation>%1 zusätzlich zu %2</translation>
    </message>
    <message>
        <source>n/a</source>
        <translation>k. A.</translation>
    </message>
    <message>
        <source>%1: %2, which is over the budget of %3.</source>
        <translation>%1: %2 und damit über dem Budget von %3.</translation>
    </message>
    <message>
        <source>%1: %2, and it must be %3.</source>
        <translation>%1: %2, gefordert ist %3.</translation>
    </message>
    <message>
        <source>One failure can stop a job in %1, and none can in %2.</source>
        <translation>In %1 kann ein einzelner Ausfall einen Job stoppen, in %2 keiner.</translation>
    </message>
    <message>
        <source>%1 survives failures that stop a job in %2.</source>
        <translation>%1 übersteht Ausfälle, die in %2 einen Job stoppen.</translation>
    </message>
    <message>
        <source>%1 and %2 exclude each other, and the answer to &quot;%3&quot; takes %2.</source>
        <translation>%1 und %2 schließen einander aus, und die Antwort auf „%3“ wählt %2.</translation>
    </message>
    <message>
        <source>It makes the changes of both %1 and %2, which exclude each other.</source>
        <translation>Sie enthält die Änderungen von %1 und von %2, die einander ausschließen.</translation>
    </message>
    <message>
        <source>%1: %2, so it cannot be ranked.</source>
        <translation>%1: %2, daher lässt sie sich nicht einordnen.</translation>
    </message>
    <message>
        <source>It keeps no copy of the data, so its recovery cannot be ranked beside one that does.</source>
        <translation>Sie hält keine Kopie der Daten, daher lässt sich ihre Wiederherstellung nicht neben einer Option mit Kopie einordnen.</translation>
    </message>
    <message>
        <source>%1: %2, but that leaves out the failures that stop a job.</source>
        <translation>%1: %2, doch darin fehlen die Ausfälle, die einen Job stoppen.</translation>
    </message>
    <message>
        <source>%1 costs less for the same work.</source>
        <translation>%1 kostet bei gleicher Arbeit weniger.</translation>
    </message>
    <message>
        <source>%1 costs less.</source>
        <translation>%1 kostet weniger.</translation>
    </message>
    <message>
        <source>%1 has the shorter step.</source>
        <translation>%1 hat den kürzeren Schritt.</translation>
    </message>
    <message>
        <source>%1 has fewer warnings.</source>
        <translation>%1 hat weniger Warnungen.</translation>
    </message>
    <message>
        <source>Nothing else tells them apart, and %1 is listed first.</source>
        <translation>Sonst unterscheidet sie nichts, und %1 steht an erster Stelle.</translation>
    </message>
    <message>
        <source>%1, for the same work</source>
        <translation>%1, bei gleicher Arbeit</translation>
    </message>
    <message>
        <source>So %1 scores nothing on figures that leave those failures out.</source>
        <translation>Daher erhält %1 keine Punkte für Kennzahlen, die diese Ausfälle auslassen.</translation>
    </message>
    <message>
        <source>So its %1 counts as %1 ÷ %2 = %3.</source>
        <translation>Seine %1 zählen daher als %1 ÷ %2 = %3.</translation>
    </message>
    <message>
        <source>%1 gets %3 of the work done for %2, so it counts as %2 ÷ %3 = %4.</source>
        <translation>%1 erledigt %3 der Arbeit für %2 und zählt daher als %2 ÷ %3 = %4.</translation>
    </message>
    <message>
        <source>Lost hours count here as work not done, against what is paid and the expected cost of outages.</source>
        <translation>Verlorene Stunden zählen hier als nicht erledigte Arbeit, gemessen an den Zahlungen und den erwarteten Ausfallkosten.</translation>
    </message>
    <message>
        <source>It qualifies, and ties with %1. %2</source>
        <translation>Sie kommt infrage und liegt mit %1 gleichauf. %2</translation>
    </message>
    <message>
        <source>It qualifies, but ranks lower. %1: %2, against %3.</source>
        <translation>Sie kommt infrage, liegt aber zurück. %1: %2, gegenüber %3.</translation>
    </message>
    <message>
        <source>It qualifies, but scores %1 against %2. It loses most on one figure. %3: %4, against %5.</source>
        <translation>Sie kommt infrage, erreicht aber %1 Punkte gegenüber %2. Am meisten verliert sie bei einer Kennzahl. %3: %4, gegenüber %5.</translation>
    </message>
    <message>
        <source>The question prefers no figure.</source>
        <translation>Die Frage bevorzugt keine Kennzahl.</translation>
    </message>
    <message>
        <source>Weighed together, it scores %1 out of 100, against %2 for %3, the next best.</source>
        <translation>Zusammen gewichtet erreicht sie %1 von 100 Punkten, gegenüber %2 für %3, die nächstbeste.</translation>
    </message>
    <message>
        <source>%1, with %2 of the weight: %3 against %4.</source>
        <translation>%1, mit %2 des Gewichts: %3 gegenüber %4.</translation>
    </message>
    <message>
        <source>%1: %2, against %3 for %4, the next best.</source>
        <translation>%1: %2, gegenüber %3 für %4, die nächstbeste.</translation>
    </message>
    <message>
        <source>%1: %2, the same as %3.</source>
        <translation>%1: %2, wie bei %3.</translation>
    </message>
    <message>
        <source>The difference is inside the noise of the draws, so it is a tie.</source>
        <translation>Der Unterschied liegt im Rauschen der Ziehungen, also ist es ein Gleichstand.</translation>
    </message>
    <message>
        <source>That lead is under %1, so the two are too close to call: let other things decide.</source>
        <translation>Dieser Vorsprung liegt unter %1, die beiden liegen für ein Urteil also zu nah beieinander: Lassen Sie anderes entscheiden.</translation>
    </message>
    <message>
        <source>No errors</source>
        <translation>Keine Fehler</translation>
    </message>
    <message>
        <source>Has errors</source>
        <translation>Hat Fehler</translation>
    </message>
    <message>
        <source>Cannot run</source>
        <translation>Läuft nicht</translation>
    </message>
    <message>
        <source>Cannot be built</source>
        <translation>Nicht baubar</translation>
    </message>
    <message>
        <source>It cannot be built, and a waiver does not change that. %1</source>
        <translation>Sie lässt sich nicht bauen, auch wenn der Befund akzeptiert ist. %1</translation>
    </message>
    <message>
        <source>It cannot be built. %1</source>
        <translation>Sie lässt sich nicht bauen. %1</translation>
    </message>
    <message>
        <source>It has design errors: %1.</source>
        <translation>Sie hat Entwurfsfehler: %1.</translation>
    </message>
    <message>
        <source>%1: a budget of %2</source>
        <translation>%1: ein Budget von %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Ruled out</source>
        <translation>Ausgeschlossen</translation>
    </message>
    <message>
        <source>Qualifies</source>
        <translation>Kommt infrage</translation>
    </message>
    <message>
        <source>Before any hour is lost, %1 does only %2 of the work of %3.</source>
        <translation>Noch bevor eine Stunde verloren geht, leistet %1 nur %2 der Arbeit von %3.</translation>
    </message>
    <message>
        <source>No option meets every requirement.</source>
        <translation>Keine Variante erfüllt alle Anforderungen.</translation>
    </message>
    <message>
        <source>No option qualifies.</source>
        <translation>Keine Variante kommt infrage.</translation>
    </message>
    <message>
        <source>%1: %2, where %3 is required.</source>
        <translation>%1: %2, wobei %3 gefordert ist.</translation>
    </message>
    <message>
        <source>%1, of which it takes %2.</source>
        <translation>%1, davon beansprucht sie %2.</translation>
    </message>
    <message>
        <source>It is the only option that qualifies without design errors.</source>
        <translation>Sie ist die einzige Variante, die ohne Entwurfsfehler infrage kommt.</translation>
    </message>
    <message>
        <source>Of the options that qualify, it serves the cloud burst best.</source>
        <translation>Von den geeigneten Optionen bedient sie den Cloud-Burst am besten.</translation>
    </message>
    <message>
        <source>It is the only option asked about.</source>
        <translation>Sie ist die einzige Variante, nach der gefragt wird.</translation>
    </message>
    <message>
        <source>It is the only option that qualifies.</source>
        <translation>Sie ist die einzige Variante, die infrage kommt.</translation>
    </message>
    <message>
        <source>Job %1 has no compute time, so its work is its collective alone. Give it one to weigh the network fairly.</source>
        <translation>Job %1 hat keine Rechenzeit, daher besteht seine Arbeit nur aus dem Kollektiv. Geben Sie ihm eine, um das Netz angemessen zu gewichten.</translation>
    </message>
    <message>
        <source>The cost of %1 leaves out %2, for want of a price, so its lead may not be real.</source>
        <translation>In den Kosten von %1 fehlt mangels Preis %2, daher ist der Vorsprung womöglich nicht echt.</translation>
    </message>
    <message>
        <source>No option without errors qualifies, so %1 is recommended. %2</source>
        <translation>Keine Option ohne Fehler kommt infrage, daher wird %1 empfohlen. %2</translation>
    </message>
    <message>
        <source>It qualifies, but ranks below every option without errors. %1</source>
        <translation>Sie kommt infrage, steht aber hinter jeder Variante ohne Fehler. %1</translation>
    </message>
    <message>
        <source>It qualifies, but %1 serves the cloud burst better.</source>
        <translation>Sie ist geeignet, aber %1 bedient den Cloud-Burst besser.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Above %1</source>
        <translation>Über %1</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>Bis %1</translation>
    </message>
    <message>
        <source>Any size</source>
        <translation>Jede Größe</translation>
    </message>
    <message>
        <source>Above %1, %2 is ruled out.</source>
        <translation>Über %1 ist %2 ausgeschlossen.</translation>
    </message>
    <message>
        <source>Above %1, %2 misses %3.</source>
        <translation>Über %1 verfehlt %2 %3.</translation>
    </message>
    <message>
        <source>Above %1, %2 meets every requirement.</source>
        <translation>Über %1 erfüllt %2 jede Anforderung.</translation>
    </message>
    <message>
        <source>Above %1, the burst does not fit the circuits of %2.</source>
        <translation>Über %1 passt der Burst nicht auf die Leitungen von %2.</translation>
    </message>
    <message>
        <source>Above %1, %2 ranks ahead of %3 on &quot;%4&quot;.</source>
        <translation>Über %1 liegt %2 bei „%4“ vor %3.</translation>
    </message>
    <message>
        <source>Above %1, %2 ranks ahead of %3.</source>
        <translation>Über %1 liegt %2 vor %3.</translation>
    </message>
    <message>
        <source>%1 is the answer for a burst of any size up to %2, the largest tried.</source>
        <translation>%1 ist die Antwort für einen Burst jeder Größe bis %2, der größten geprüften.</translation>
    </message>
    <message>
        <source>No option qualifies for a burst of any size.</source>
        <translation>Bei keiner Burst-Größe kommt eine Variante infrage.</translation>
    </message>
    <message>
        <source>The burst peaks at %1.</source>
        <translation>Der Burst erreicht in der Spitze %1.</translation>
    </message>
    <message>
        <source>Up to %1, the answer is %2.</source>
        <translation>Bis %1 lautet die Antwort %2.</translation>
    </message>
    <message>
        <source>Above %1, the answer is %2.</source>
        <translation>Über %1 lautet die Antwort %2.</translation>
    </message>
    <message>
        <source>Up to %1, no option qualifies.</source>
        <translation>Bis %1 kommt keine Variante infrage.</translation>
    </message>
    <message>
        <source>Above %1, no option qualifies.</source>
        <translation>Über %1 kommt keine Variante infrage.</translation>
    </message>
    <message>
        <source>No option&apos;s active circuits carry a peak above %1.</source>
        <translation>In keiner Variante tragen die aktiven Leitungen eine Spitze über %1.</translation>
    </message>
    <message>
        <source>No option has an active circuit with room for a burst.</source>
        <translation>Keine Variante hat eine aktive Leitung mit Platz für einen Burst.</translation>
    </message>
    <message>
        <source>Run the real job with NCCL_DEBUG=INFO and NCCL_DEBUG_SUBSYS=COLL, and add up the collectives of one step.</source>
        <translation>Führen Sie den echten Job mit NCCL_DEBUG=INFO und NCCL_DEBUG_SUBSYS=COLL aus, und addieren Sie die Kollektivoperationen eines Schritts.</translation>
    </message>
    <message>
        <source>Profile ten steps of the real job, and read the time in compute kernels and how much of the collective runs behind them.</source>
        <translation>Erstellen Sie ein Profil von zehn Schritten des echten Jobs, und lesen Sie ab, wie viel Zeit auf Rechenkernel entfällt und wie viel der Kollektivoperation dahinter verdeckt läuft.</translation>
    </message>
    <message>
        <source>Read the storage system&apos;s throughput while the job loads data and while it saves a checkpoint.</source>
        <translation>Lesen Sie den Durchsatz des Storage-Systems ab, während der Job Daten lädt und während er einen Checkpoint speichert.</translation>
    </message>
    <message>
        <source>Run nccl-tests over all sizes on the job&apos;s GPUs, and set the log beside the prediction.</source>
        <translation>Führen Sie nccl-tests über alle Größen auf den GPUs des Jobs aus, und stellen Sie das Log neben die Prognose.</translation>
    </message>
    <message>
        <source>Take it from the job&apos;s configuration and the scheduler&apos;s log.</source>
        <translation>Entnehmen Sie den Wert der Konfiguration des Jobs und dem Log des Schedulers.</translation>
    </message>
    <message>
        <source>Ask the service&apos;s owner how much of its latency target the network may take.</source>
        <translation>Fragen Sie die Verantwortlichen des Dienstes, wie viel seines Latenzziels das Netz beanspruchen darf.</translation>
    </message>
    <message>
        <source>Ask the carrier for two years of outages on this route.</source>
        <translation>Fragen Sie den Carrier nach den Ausfällen von zwei Jahren auf dieser Trasse.</translation>
    </message>
    <message>
        <source>Confirm it with whoever runs the service.</source>
        <translation>Lassen Sie den Wert vom Betreiber des Dienstes bestätigen.</translation>
    </message>
    <message>
        <source>Export a month of the service&apos;s requests and traffic from monitoring, and look at its busiest days.</source>
        <translation>Exportieren Sie Anfragen und Verkehr des Dienstes für einen Monat aus dem Monitoring, und sehen Sie sich die Tage mit der höchsten Last an.</translation>
    </message>
    <message>
        <source>Time a checkpoint and a restart of the real job at its full size.</source>
        <translation>Messen Sie die Dauer eines Checkpoints und eines Neustarts des echten Jobs in voller Größe.</translation>
    </message>
    <message>
        <source>Count a year&apos;s faults in the scheduler&apos;s log and the repair tickets, or ask the vendor for its fleet&apos;s figures.</source>
        <translation>Zählen Sie die Fehler eines Jahres im Log des Schedulers und in den Reparaturtickets, oder fragen Sie den Hersteller nach den Zahlen seiner Flotte.</translation>
    </message>
    <message>
        <source>Count last year&apos;s freezes in the incident log, and how long each lasted.</source>
        <translation>Zählen Sie im Störungsprotokoll, wie oft das Netz im letzten Jahr eingefroren ist und wie lange jeweils.</translation>
    </message>
    <message>
        <source>Read the halls&apos; power meters over a busy week.</source>
        <translation>Lesen Sie die Stromzähler der Hallen über eine Woche mit hoher Last ab.</translation>
    </message>
    <message>
        <source>Read a quarter&apos;s GPU allocation from the scheduler.</source>
        <translation>Lesen Sie die GPU-Belegung eines Quartals aus dem Scheduler aus.</translation>
    </message>
    <message>
        <source>Ask the finance office for the figure that it plans with.</source>
        <translation>Fragen Sie die Finanzabteilung nach dem Wert, mit dem sie plant.</translation>
    </message>
    <message>
        <source>Take the fibre&apos;s length from an OTDR trace, not from the map.</source>
        <translation>Entnehmen Sie die Faserlänge einer OTDR-Messung, nicht der Karte.</translation>
    </message>
    <message>
        <source>Read the ports&apos; error, discard and link-down counters before and after a day under load.</source>
        <translation>Lesen Sie die Fehler-, Discard- und Link-down-Zähler der Ports vor und nach einem Tag unter Last aus.</translation>
    </message>
    <message>
        <source>Probe the cloud region over this path once a second for a week, busy hours included.</source>
        <translation>Messen Sie die Cloud-Region über diesen Pfad eine Woche lang einmal pro Sekunde an, Spitzenzeiten eingeschlossen.</translation>
    </message>
    <message>
        <source>Read the edge router&apos;s counters for the circuit at the hours of the burst.</source>
        <translation>Lesen Sie die Zähler des Edge-Routers für die Leitung zu den Zeiten des Bursts aus.</translation>
    </message>
    <message>
        <source>Check it in the carrier&apos;s offer and the cloud&apos;s quotas.</source>
        <translation>Prüfen Sie den Wert im Angebot des Carriers und in den Kontingenten der Cloud.</translation>
    </message>
    <message>
        <source>Read it from the running configuration of the switches and the NICs.</source>
        <translation>Lesen Sie den Wert aus der laufenden Konfiguration der Switches und NICs aus.</translation>
    </message>
    <message>
        <source>Read it from the running configuration of these devices.</source>
        <translation>Lesen Sie den Wert aus der laufenden Konfiguration dieser Geräte aus.</translation>
    </message>
    <message>
        <source>Check the maker&apos;s data sheet for the configuration on order.</source>
        <translation>Prüfen Sie das Datenblatt des Herstellers für die bestellte Konfiguration.</translation>
    </message>
    <message>
        <source>Count them on site, or in the inventory.</source>
        <translation>Zählen Sie sie vor Ort oder im Inventar.</translation>
    </message>
    <message>
        <source>Check it against the cabling records and the switches&apos; LLDP neighbours.</source>
        <translation>Gleichen Sie den Wert mit der Verkabelungsdokumentation und den LLDP-Nachbarn der Switches ab.</translation>
    </message>
    <message>
        <source>Get a written quote.</source>
        <translation>Holen Sie ein schriftliches Angebot ein.</translation>
    </message>
    <message>
        <source>%1 months</source>
        <translation>%1 Monate</translation>
    </message>
    <message>
        <source>%1 years</source>
        <translation>%1 Jahre</translation>
    </message>
    <message>
        <source>It is ahead from the start.</source>
        <translation>Sie liegt von Anfang an vorn.</translation>
    </message>
    <message>
        <source>It pays back in %1.</source>
        <translation>Die Amortisation dauert %1.</translation>
    </message>
    <message>
        <source>It would pay back in %1, which is past the term.</source>
        <translation>Die Amortisation würde %1 dauern, also länger als die Laufzeit.</translation>
    </message>
    <message>
        <source>It is the cheaper one for %1.</source>
        <translation>Sie ist %1 lang die günstigere.</translation>
    </message>
    <message>
        <source>It never pays back in these figures.</source>
        <translation>Nach diesen Zahlen amortisiert sie sich nie.</translation>
    </message>
    <message>
        <source>Other work</source>
        <translation>Andere Arbeit</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Keine Änderung</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Sofort</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Cheaper for %1</source>
        <translation>%1 lang günstiger</translation>
    </message>
    <message>
        <source>%1 has no payback against %2, because one of them cannot be built.</source>
        <translation>Für %1 gibt es keine Amortisation gegenüber %2, weil sich eine der beiden nicht bauen lässt.</translation>
    </message>
    <message>
        <source>%1 has no payback against %2, because a job cannot run in one of them.</source>
        <translation>Für %1 gibt es keine Amortisation gegenüber %2, weil in einer der beiden ein Job nicht laufen kann.</translation>
    </message>
    <message>
        <source>%1 has no payback against %2: even on an ideal network, they would not do the same work.</source>
        <translation>Für %1 gibt es keine Amortisation gegenüber %2: Selbst in einem idealen Netz würden sie nicht dieselbe Arbeit leisten.</translation>
    </message>
    <message>
        <source>%1 costs and loses the same as %2.</source>
        <translation>%1 kostet und verliert ebenso viel wie %2.</translation>
    </message>
    <message>
        <source>%1 costs the same up front as %2.</source>
        <translation>%1 kostet einmalig ebenso viel wie %2.</translation>
    </message>
    <message>
        <source>%1 costs %2 more up front than %3.</source>
        <translation>%1 kostet einmalig %2 mehr als %3.</translation>
    </message>
    <message>
        <source>%1 costs %2 less up front than %3.</source>
        <translation>%1 kostet einmalig %2 weniger als %3.</translation>
    </message>
    <message>
        <source>Its bills and expected losses are the same.</source>
        <translation>Ihre Rechnungen und erwarteten Verluste sind gleich.</translation>
    </message>
    <message>
        <source>In bills and expected losses together, it saves an estimated %1 a year.</source>
        <translation>Bei Rechnungen und erwarteten Verlusten zusammen spart sie geschätzt %1 pro Jahr.</translation>
    </message>
    <message>
        <source>In bills and expected losses together, it costs an estimated %1 more a year.</source>
        <translation>Bei Rechnungen und erwarteten Verlusten zusammen kostet sie geschätzt %1 mehr pro Jahr.</translation>
    </message>
    <message>
        <source>Set up management and monitoring</source>
        <translation>Management und Monitoring einrichten</translation>
    </message>
    <message>
        <source>This comes first, so that each later step can be seen to work.</source>
        <translation>Das kommt zuerst, damit sich die Wirkung jedes späteren Schritts beobachten lässt.</translation>
    </message>
    <message>
        <source>Put servers and cables in order</source>
        <translation>Server und Kabel in Ordnung bringen</translation>
    </message>
    <message>
        <source>Faults hide the effect of every later step. Drain each server or cable before you touch it.</source>
        <translation>Fehler verdecken die Wirkung jedes späteren Schritts. Räumen Sie jeden Server und jedes Kabel, bevor Sie daran arbeiten.</translation>
    </message>
    <message>
        <source>Install and cable the hardware</source>
        <translation>Hardware einbauen und verkabeln</translation>
    </message>
    <message>
        <source>Test new parts under load before jobs use them. Change one switch at a time where its peers can carry the traffic, and keep the old parts until the acceptance tests pass.</source>
        <translation>Testen Sie neue Teile unter Last, bevor Jobs sie nutzen. Ändern Sie jeweils nur einen Switch, wo seine Partner den Verkehr tragen können, und behalten Sie die alten Teile, bis die Abnahmetests bestanden sind.</translation>
    </message>
    <message>
        <source>Set the switches&apos; and NICs&apos; safeguards</source>
        <translation>Schutzmechanismen der Switches und NICs einstellen</translation>
    </message>
    <message>
        <source>These limit the harm of a fault, so they go in before any traffic moves. Try them on one leaf and its servers first. To go back, restore the saved configuration.</source>
        <translation>Sie begrenzen den Schaden eines Fehlers und kommen daher, bevor Verkehr verlegt wird. Erproben Sie sie zuerst an einem Leaf und seinen Servern. Zum Zurücknehmen stellen Sie die gesicherte Konfiguration wieder her.</translation>
    </message>
    <message>
        <source>Change how traffic is spread</source>
        <translation>Verteilung des Verkehrs ändern</translation>
    </message>
    <message>
        <source>Try it with one small job, and then with the others as they restart. To go back, restore the old values.</source>
        <translation>Erproben Sie es mit einem kleinen Job und dann mit den anderen, wenn sie neu starten. Zum Zurücknehmen stellen Sie die alten Werte wieder her.</translation>
    </message>
    <message>
        <source>Change the routing</source>
        <translation>Routing ändern</translation>
    </message>
    <message>
        <source>This interrupts traffic: checkpoint the jobs and take a maintenance window. First list the hosts that rely on a shared subnet, and keep the old configuration at hand until the jobs run again.</source>
        <translation>Das unterbricht den Verkehr: Sichern Sie die Jobs per Checkpoint, und nutzen Sie ein Wartungsfenster. Listen Sie zuerst die Hosts auf, die auf ein gemeinsames Subnetz angewiesen sind, und halten Sie die alte Konfiguration bereit, bis die Jobs wieder laufen.</translation>
    </message>
    <message>
        <source>Change where pauses may travel</source>
        <translation>Ändern, wohin Pausen gelangen dürfen</translation>
    </message>
    <message>
        <source>A link without PFC drops what its buffer cannot hold, so this waits until congestion control and routing are settled. Change both ends together and watch the discards. To go back, restore PFC as it was.</source>
        <translation>Ein Link ohne PFC verwirft, was sein Puffer nicht fasst, daher wartet dies, bis Überlastregelung und Routing feststehen. Ändern Sie beide Enden zugleich, und beobachten Sie die Discards. Zum Zurücknehmen stellen Sie PFC wie zuvor ein.</translation>
    </message>
    <message>
        <source>Bring up the cloud circuits</source>
        <translation>Cloud-Leitungen in Betrieb nehmen</translation>
    </message>
    <message>
        <source>Order them before the first step, because carriers take time. Test each circuit under load while the present ones still carry the service.</source>
        <translation>Bestellen Sie sie vor dem ersten Schritt, denn Carrier brauchen Zeit. Testen Sie jede Leitung unter Last, solange die bisherigen den Dienst noch tragen.</translation>
    </message>
    <message>
        <source>Move the cloud traffic</source>
        <translation>Cloud-Verkehr verlegen</translation>
    </message>
    <message>
        <source>Change the routes&apos; preference at a quiet hour, and rehearse a failover at once. To go back, restore the preference.</source>
        <translation>Ändern Sie die Präferenz der Routen zu einer ruhigen Stunde, und proben Sie sofort ein Failover. Zum Zurücknehmen stellen Sie die Präferenz wieder her.</translation>
    </message>
    <message>
        <source>Set up the standby</source>
        <translation>Standby einrichten</translation>
    </message>
    <message>
        <source>It protects nothing until the first full copy has arrived. Rehearse a takeover after that.</source>
        <translation>Er schützt nichts, bis die erste Vollkopie angekommen ist. Proben Sie danach eine Übernahme.</translation>
    </message>
    <message>
        <source>Remove what is no longer needed</source>
        <translation>Entfernen, was nicht mehr gebraucht wird</translation>
    </message>
    <message>
        <source>This is the hardest step to undo. Drain each part first, and wait for a week of normal work before you take it out or end its contract.</source>
        <translation>Dieser Schritt ist am schwersten rückgängig zu machen. Räumen Sie jedes Teil zuerst, und warten Sie eine Woche Normalbetrieb ab, bevor Sie es ausbauen oder seinen Vertrag beenden.</translation>
    </message>
    <message>
        <source>%1 at %2 as a backup</source>
        <translation>%1 mit %2 als Backup</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 mit %2</translation>
    </message>
    <message>
        <source>The network costs more than the budget.</source>
        <translation>Das Netz kostet mehr als das Budget.</translation>
    </message>
    <message>
        <source>The circuits cost more than the monthly budget.</source>
        <translation>Die Leitungen kosten mehr als das Monatsbudget.</translation>
    </message>
    <message>
        <source>The cloud burst does not fit.</source>
        <translation>Der Cloud-Burst passt nicht.</translation>
    </message>
    <message>
        <source>It cannot be built: %1.</source>
        <translation>Nicht baubar: %1.</translation>
    </message>
    <message>
        <source>The requirement &quot;%1&quot; is missed.</source>
        <translation>Die Anforderung „%1“ wird verfehlt.</translation>
    </message>
    <message>
        <source>The study has no job, so no time is lost.</source>
        <translation>Die Studie hat keinen Job, daher geht keine Zeit verloren.</translation>
    </message>
    <message>
        <source>3 tiers</source>
        <translation>3 Ebenen</translation>
    </message>
    <message>
        <source>2 tiers</source>
        <translation>2 Ebenen</translation>
    </message>
    <message>
        <source>1 tier</source>
        <translation>1 Ebene</translation>
    </message>
    <message>
        <source>%1:1</source>
        <translation>%1:1</translation>
    </message>
    <message>
        <source>sums in the switches</source>
        <translation>summiert in den Switches</translation>
    </message>
    <message>
        <source>NCCL buffers of %1</source>
        <translation>NCCL-Puffer von %1</translation>
    </message>
    <message>
        <source>Found by a search: %1.</source>
        <translation>Durch eine Suche gefunden: %1.</translation>
    </message>
    <message>
        <source>%1; and %2 more</source>
        <translation>%1; und %2 weitere</translation>
    </message>
    <message>
        <source>Designs tried: %1. Qualifying: %2. Beaten by no other: %3.</source>
        <translation>Geprüfte Entwürfe: %1. Infrage kommen: %2. Von keinem anderen übertroffen: %3.</translation>
    </message>
    <message>
        <source>Each has the cheapest circuits that qualify, of %1 sets: %2.</source>
        <translation>Jeder hat die günstigsten Leitungen, die infrage kommen, aus %1 Sätzen: %2.</translation>
    </message>
    <message>
        <source>No design without errors qualifies. The cheapest is listed first. %1</source>
        <translation>Kein Entwurf ohne Fehler kommt infrage. Der günstigste steht an erster Stelle. %1</translation>
    </message>
    <message>
        <source>%1 ruled out. %2</source>
        <translation>%1 ausgeschlossen. %2</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Pause reach</source>
        <translation>Pause-Reichweite</translation>
    </message>
    <message>
        <source>Stranded</source>
        <translation>Abgeschnitten</translation>
    </message>
    <message>
        <source>After a failure</source>
        <translation>Nach einem Ausfall</translation>
    </message>
    <message>
        <source>%1, as drawn (ruled out)</source>
        <translation>%1, wie gezeichnet (ausgeschlossen)</translation>
    </message>
    <message>
        <source>%1, as drawn</source>
        <translation>%1, wie gezeichnet</translation>
    </message>
    <message>
        <source>No change can be valued. %1</source>
        <translation>Keine Änderung lässt sich bewerten. %1</translation>
    </message>
    <message>
        <source>%1 Each change below lets every job run.</source>
        <translation>%1 Mit jeder der folgenden Änderungen laufen alle Jobs.</translation>
    </message>
    <message>
        <source>As drawn, a step takes %1, and GPU-hours worth %2 are lost in %3 months.</source>
        <translation>Wie gezeichnet dauert ein Schritt %1, und in %3 Monaten gehen GPU-Stunden im Wert von %2 verloren.</translation>
    </message>
    <message>
        <source>Single changes tried: %1. None gives any of them back without a new error.</source>
        <translation>Geprüfte Einzeländerungen: %1. Keine holt ohne neuen Fehler etwas davon zurück.</translation>
    </message>
    <message>
        <source>Single changes tried: %1. Each gain stands alone, so gains do not add up, and the work of making a change is not priced.</source>
        <translation>Geprüfte Einzeländerungen: %1. Jeder Gewinn steht für sich, Gewinne addieren sich also nicht, und der Aufwand für eine Änderung ist nicht eingepreist.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Gewinn</translation>
    </message>
    <message>
        <source>Added cost</source>
        <translation>Mehrkosten</translation>
    </message>
    <message>
        <source>Gain ÷ cost</source>
        <translation>Gewinn ÷ Kosten</translation>
    </message>
    <message>
        <source>Errors mended</source>
        <translation>Behobene Fehler</translation>
    </message>
    <message>
        <source>no cost</source>
        <translation>kostenlos</translation>
    </message>
    <message>
        <source>Cost is the network and %1 months of circuits. Pause reach and Stranded count GPUs, after the worst storm and the worst single failure. The last column is the slowest step that a failure leaves. With several jobs, a step is their mean, weighted by GPUs.</source>
        <translation>Die Kosten umfassen das Netz und %1 Monate Leitungen. „Pause-Reichweite“ und „Abgeschnitten“ zählen GPUs, nach dem schlimmsten Sturm und dem schlimmsten Einzelausfall. Die letzte Spalte ist der langsamste Schritt, den ein Ausfall hinterlässt. Bei mehreren Jobs ist ein Schritt ihr nach GPUs gewichtetes Mittel.</translation>
    </message>
    <message>
        <source>New errors in the review: %1.</source>
        <translation>Neue Fehler in der Prüfung: %1.</translation>
    </message>
    <message>
        <source>%1 of %2. As drawn: %3.</source>
        <translation>%1 von %2. Wie gezeichnet: %3.</translation>
    </message>
    <message>
        <source>Across: %1</source>
        <translation>Waagerecht: %1</translation>
    </message>
    <message>
        <source>No assumption has a range. Add some to study.ranges.</source>
        <translation>Keine Annahme hat eine Spanne. Fügen Sie welche unter study.ranges hinzu.</translation>
    </message>
    <message>
        <source>The study asks no questions, so the ranges have no answer to change.</source>
        <translation>Die Studie stellt keine Fragen, daher können die Spannen keine Antwort ändern.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>No range moves a figure that the questions read.</source>
        <translation>Keine Spanne bewegt eine Kennzahl, die die Fragen auswerten.</translation>
    </message>
    <message>
        <source>Measure before you commit</source>
        <translation>Messen, bevor Sie sich festlegen</translation>
    </message>
    <message numerus="yes">
        <source>%n day</source>
        <comment>%n days</comment>
        <translation>
            <numerusform>%n Tag</numerusform>
            <numerusform>%n Tage</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lossless cable between halls</source>
        <comment>%n lossless cables between halls</comment>
        <translation>
            <numerusform>%n verlustfreies Kabel zwischen Hallen</numerusform>
            <numerusform>%n verlustfreie Kabel zwischen Hallen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lossy cable between halls</source>
        <comment>%n lossy cables between halls</comment>
        <translation>
            <numerusform>%n verlustbehaftetes Kabel zwischen Hallen</numerusform>
            <numerusform>%n verlustbehaftete Kabel zwischen Hallen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n design was tried, and it does not qualify.</source>
        <comment>%n designs were tried, and none qualifies.</comment>
        <translation>
            <numerusform>%n Entwurf wurde geprüft, und er kommt nicht infrage.</numerusform>
            <numerusform>%n Entwürfe wurden geprüft, und keiner kommt infrage.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>present/figures</name>
    <message>
        <source>Its neighbours notice after %1 on IPv4 and %2 on IPv6: BFD watches only one of the two.</source>
        <translation>Die Nachbarn bemerken es nach %1 bei IPv4 und nach %2 bei IPv6: BFD überwacht nur eines von beiden.</translation>
    </message>
    <message>
        <source>Its neighbours see the link go down after %1.</source>
        <translation>Die Nachbarn sehen den Link nach %1 ausfallen.</translation>
    </message>
    <message>
        <source>Its neighbours notice by BFD after %1.</source>
        <translation>Die Nachbarn bemerken es per BFD nach %1.</translation>
    </message>
    <message>
        <source>Its neighbours notice only when BGP&apos;s hold timer ends, after %1.</source>
        <translation>Die Nachbarn bemerken es erst, wenn der Hold-Timer von BGP abläuft, nach %1.</translation>
    </message>
    <message>
        <source>The subnet manager is taken to need %1 to work out and load new tables.</source>
        <translation>Es wird angenommen, dass der Subnet Manager %1 braucht, um neue Tabellen zu berechnen und zu laden.</translation>
    </message>
    <message>
        <source>Rerouting takes %1.</source>
        <translation>Das Umrouten dauert %1.</translation>
    </message>
    <message>
        <source>A new election takes %1, and the reserve %2 takes over.</source>
        <translation>Eine Neuwahl dauert %1, und die Reserve %2 übernimmt.</translation>
    </message>
    <message>
        <source>A new election takes %1, and %2 reserves take over, among them %3.</source>
        <translation>Eine Neuwahl dauert %1, und %2 Reserven übernehmen, darunter %3.</translation>
    </message>
    <message>
        <source>In all, the black hole lasts %1.</source>
        <translation>Insgesamt dauert das Blackhole %1.</translation>
    </message>
    <message>
        <source>Meanwhile %1 of a connection&apos;s packets are lost. Go-back-N sends again all that followed each, so job %2 moves at %3 of its rate and loses %4.</source>
        <translation>Währenddessen gehen %1 der Pakete einer Verbindung verloren. Go-Back-N sendet alles erneut, was jeweils folgte, daher läuft Job %2 mit %3 seiner Rate und verliert %4.</translation>
    </message>
    <message>
        <source>Meanwhile %1 of a connection&apos;s packets are lost. Selective repeat sends only those again, so job %2 moves at %3 of its rate and loses %4.</source>
        <translation>Währenddessen gehen %1 der Pakete einer Verbindung verloren. Selective Repeat sendet nur diese erneut, daher läuft Job %2 mit %3 seiner Rate und verliert %4.</translation>
    </message>
    <message>
        <source>A connection on that path loses every packet, so its NIC tries again after %1, and waits twice as long each time. Job %2 stands still for %3, and would have stopped after %4.</source>
        <translation>Eine Verbindung auf diesem Pfad verliert jedes Paket, daher versucht es ihre NIC nach %1 erneut und wartet jedes Mal doppelt so lange. Job %2 steht %3 lang still und hätte nach %4 gestoppt.</translation>
    </message>
    <message>
        <source>A connection on that path loses every packet, so its NIC tries again only every %1. Job %2 stands still for %3, and would have stopped after %4.</source>
        <translation>Eine Verbindung auf diesem Pfad verliert jedes Paket, daher versucht es ihre NIC nur alle %1 erneut. Job %2 steht %3 lang still und hätte nach %4 gestoppt.</translation>
    </message>
    <message>
        <source>With all that was in flight lost, go-back-N and selective repeat both send it again, in %1.</source>
        <translation>Da alles verloren ist, was unterwegs war, senden Go-Back-N wie Selective Repeat es erneut, in %1.</translation>
    </message>
    <message>
        <source>%1: training goes on, and %2 of the burst is served.</source>
        <translation>%1: Das Training läuft weiter, und %2 des Bursts werden bedient.</translation>
    </message>
    <message>
        <source>%1: nothing in the study uses it.</source>
        <translation>%1: wird von nichts in der Studie genutzt.</translation>
    </message>
    <message>
        <source>%1: traffic is lost for %2, longer than NICs retry, which stops %3.</source>
        <translation>%1: Verkehr geht für %2 verloren, länger, als NICs wiederholen; das stoppt %3.</translation>
    </message>
    <message>
        <source>%1: no GPU is cut off.</source>
        <translation>%1: Keine GPU wird abgeschnitten.</translation>
    </message>
    <message>
        <source>the fabric splits</source>
        <translation>die Fabric wird geteilt</translation>
    </message>
    <message>
        <source>%1 cut off</source>
        <translation>%1 abgeschnitten</translation>
    </message>
    <message>
        <source>%1: %2, which stops %3.</source>
        <translation>%1: %2; das stoppt %3.</translation>
    </message>
    <message>
        <source>%1: %2, but the jobs do not need the paths that are lost.</source>
        <translation>%1: %2, aber die Jobs brauchen die verlorenen Pfade nicht.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1: a leaf loses up to %2 of its uplinks, and the collectives are no slower.</source>
        <translation>%1: Ein Leaf verliert bis zu %2 seiner Uplinks, und die Kollektivoperationen werden nicht langsamer.</translation>
    </message>
    <message>
        <source>%1: a leaf loses up to %2 of its uplinks, and the collectives take %3 as long.</source>
        <translation>%1: Ein Leaf verliert bis zu %2 seiner Uplinks, und die Kollektivoperationen dauern %3 so lange.</translation>
    </message>
    <message>
        <source>%1 That is more than the share lost, because the traffic does not spread evenly over what is left.</source>
        <translation>%1 Das ist mehr als der verlorene Anteil, weil sich der Verkehr nicht gleichmäßig auf den Rest verteilt.</translation>
    </message>
    <message>
        <source>No other path is left, so the NICs retry in vain and job %1 stops after %2.</source>
        <translation>Es bleibt kein anderer Pfad, daher wiederholen die NICs vergeblich, und Job %1 stoppt nach %2.</translation>
    </message>
    <message>
        <source>The NICs give up after %1, so job %2 stops though other paths are there.</source>
        <translation>Die NICs geben nach %1 auf, daher stoppt Job %2, obwohl es andere Pfade gibt.</translation>
    </message>
    <message>
        <source>The job survives, and its collectives take %1 as long until the repair.</source>
        <translation>Der Job übersteht es, und seine Kollektivoperationen dauern bis zur Reparatur %1 so lange.</translation>
    </message>
    <message>
        <source>The job survives, and is no slower on the new paths.</source>
        <translation>Der Job übersteht es und ist auf den neuen Pfaden nicht langsamer.</translation>
    </message>
    <message>
        <source>The fabric is split.</source>
        <translation>Die Fabric ist geteilt.</translation>
    </message>
    <message>
        <source>Job %1 must be stopped or moved first.</source>
        <translation>Job %1 muss zuvor gestoppt oder verlegt werden.</translation>
    </message>
    <message>
        <source>Job %1 runs on: its collectives take %2 as long, and its steps %3.</source>
        <translation>Job %1 läuft weiter: Seine Kollektivoperationen dauern %2 so lange und seine Schritte %3.</translation>
    </message>
    <message>
        <source>Job %1 runs on, no slower.</source>
        <translation>Job %1 läuft weiter, nicht langsamer.</translation>
    </message>
    <message>
        <source>%1 of the cloud burst is still served.</source>
        <translation>%1 des Cloud-Bursts werden weiterhin bedient.</translation>
    </message>
    <message>
        <source>No GPU is out of service.</source>
        <translation>Keine GPU ist außer Betrieb.</translation>
    </message>
    <message>
        <source>Nothing is left to fail.</source>
        <translation>Es bleibt nichts, das ausfallen könnte.</translation>
    </message>
    <message>
        <source>Of the %1 parts left, %2 would stop a job by failing and %3 would split the fabric.</source>
        <translation>Von den %1 verbleibenden Teilen würden %2 bei einem Ausfall einen Job stoppen und %3 die Fabric teilen.</translation>
    </message>
    <message>
        <source>%1 Another could make the collectives take %2 as long as when healthy.</source>
        <translation>%1 Ein weiteres könnte die Kollektivoperationen %2 so lange dauern lassen wie im intakten Zustand.</translation>
    </message>
    <message>
        <source>There are no two parts whose failures jobs survive one at a time.</source>
        <translation>Es gibt keine zwei Teile, deren Ausfälle die Jobs jeweils einzeln überstehen.</translation>
    </message>
    <message>
        <source>Of the %1 pairs of parts whose failures jobs survive one at a time, %2 stop a job together.</source>
        <translation>Von den %1 Paaren aus Teilen, deren Ausfälle die Jobs einzeln überstehen, stoppen %2 gemeinsam einen Job.</translation>
    </message>
    <message>
        <source>There are %1 pairs of parts whose failures jobs survive one at a time. To save time only the %2 that look gravest were solved, and %3 of those stop a job together.</source>
        <translation>Es gibt %1 Paare aus Teilen, deren Ausfälle die Jobs einzeln überstehen. Um Zeit zu sparen, wurden nur die %2 berechnet, die am schwersten erscheinen, und %3 davon stoppen gemeinsam einen Job.</translation>
    </message>
    <message>
        <source>The wiring is too irregular to fail every part that differs, so a worse failure or a buffer loop may have been missed.</source>
        <translation>Die Verkabelung ist zu unregelmäßig, um jedes abweichende Teil ausfallen zu lassen. Ein schlimmerer Ausfall oder eine Pufferschleife kann daher übersehen worden sein.</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 Punkte</translation>
    </message>
    <message>
        <source>%1 higher</source>
        <translation>%1 höher</translation>
    </message>
    <message>
        <source>%1 lower</source>
        <translation>%1 niedriger</translation>
    </message>
    <message>
        <source>Pauses until someone acts</source>
        <translation>Pausiert, bis jemand eingreift</translation>
    </message>
    <message>
        <source>Pauses nothing</source>
        <translation>Pausiert nichts</translation>
    </message>
    <message>
        <source>Caught in %1, and back after %2</source>
        <translation>Nach %1 erkannt, nach %2 wieder da</translation>
    </message>
    <message>
        <source>Caught in %1</source>
        <translation>Nach %1 erkannt</translation>
    </message>
    <message>
        <source>Stuck port</source>
        <translation>Hängender Port</translation>
    </message>
    <message>
        <source>%1; a job loses %2</source>
        <translation>%1; ein Job verliert %2</translation>
    </message>
    <message>
        <source>Slow receiver</source>
        <translation>Langsamer Empfänger</translation>
    </message>
    <message>
        <source>Slows no job</source>
        <translation>Bremst keinen Job</translation>
    </message>
    <message>
        <source>Not tried</source>
        <translation>Nicht geprüft</translation>
    </message>
    <message>
        <source>Its traffic is slower already</source>
        <translation>Sein Verkehr ist schon langsamer</translation>
    </message>
    <message>
        <source>Caught; steps %1 as long</source>
        <translation>Erkannt; Schritte %1 so lang</translation>
    </message>
    <message>
        <source>Not caught; steps %1 as long</source>
        <translation>Nicht erkannt; Schritte %1 so lang</translation>
    </message>
    <message>
        <source>Headroom</source>
        <translation>Headroom</translation>
    </message>
    <message>
        <source>Not needed</source>
        <translation>Nicht nötig</translation>
    </message>
    <message>
        <source>A sender sends only what it has credits for.</source>
        <translation>Ein Sender sendet nur, wofür er Credits hat.</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Reicht</translation>
    </message>
    <message>
        <source>Every port that pauses has room for what is still in flight.</source>
        <translation>Jeder Port, der pausiert, hat Platz für das, was noch unterwegs ist.</translation>
    </message>
    <message>
        <source>Drops %1 on each cable of bundle %2</source>
        <translation>Verwirft %1 auf jedem Kabel von Bündel %2</translation>
    </message>
    <message>
        <source>Flooding</source>
        <translation>Flooding</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Broadcasts and unknown unicast cross halls</source>
        <translation>Broadcasts und unbekannter Unicast queren Hallen</translation>
    </message>
    <message>
        <source>Broadcasts cross halls</source>
        <translation>Broadcasts queren Hallen</translation>
    </message>
    <message>
        <source>Stays in its hall</source>
        <translation>Bleibt in seiner Halle</translation>
    </message>
    <message>
        <source>Deadlock</source>
        <translation>Deadlock</translation>
    </message>
    <message>
        <source>No loop</source>
        <translation>Keine Schleife</translation>
    </message>
    <message>
        <source>Shortest paths form no loop of lossless buffers, as drawn or after any one failure.</source>
        <translation>Kürzeste Pfade bilden keine Schleife verlustfreier Puffer, weder wie gezeichnet noch nach einem beliebigen Einzelausfall.</translation>
    </message>
    <message>
        <source>Loop of %1 switches if %2 fails</source>
        <translation>Schleife aus %1 Switches, wenn %2 ausfällt</translation>
    </message>
    <message>
        <source>Loop of %1 switches, by flooding</source>
        <translation>Schleife aus %1 Switches, durch Flooding</translation>
    </message>
    <message>
        <source>Loop of %1 switches</source>
        <translation>Schleife aus %1 Switches</translation>
    </message>
    <message>
        <source>The origin&apos;s switch ports have no head-of-queue lifetime, so the storm lasts until someone acts.</source>
        <translation>Die Switch-Ports des Ursprungs haben keine Head-of-Queue-Lebensdauer, also dauert der Sturm, bis jemand eingreift.</translation>
    </message>
    <message>
        <source>No switch port waits for the origin&apos;s credits.</source>
        <translation>Kein Switch-Port wartet auf Credits des Ursprungs.</translation>
    </message>
    <message>
        <source>A packet is discarded after waiting %1 for credits. After %2 in a row, the switch drops all traffic for the stuck port: %3 in all.</source>
        <translation>Ein Paket wird verworfen, wenn es %1 auf Credits gewartet hat. Nach %2 in Folge verwirft der Switch allen Verkehr für den hängenden Port: insgesamt %3.</translation>
    </message>
    <message>
        <source>It tries the port again after %1. While that is stuck and has senders, the storm returns, for up to %2 of the time.</source>
        <translation>Nach %1 versucht er den Port erneut. Solange dieser hängt und Sender hat, kehrt der Sturm zurück, für bis zu %2 der Zeit.</translation>
    </message>
    <message>
        <source>That frees the other jobs. A job on the stuck server waits until the server recovers, or its retries run out.</source>
        <translation>Das befreit die anderen Jobs. Ein Job auf dem hängenden Server wartet, bis der Server sich erholt oder seine Wiederholungen aufgebraucht sind.</translation>
    </message>
    <message>
        <source>No job&apos;s traffic is held up.</source>
        <translation>Kein Verkehr eines Jobs wird aufgehalten.</translation>
    </message>
    <message>
        <source>A storm from %1 costs the jobs %2.</source>
        <translation>Ein Sturm von %1 kostet die Jobs %2.</translation>
    </message>
    <message>
        <source>Job %1 loses %2: it waits %3, takes %4 to restart, and repeats the %5 since its last checkpoint.</source>
        <translation>Job %1 verliert %2: Er wartet %3, braucht %4 für den Neustart und wiederholt die %5 seit seinem letzten Checkpoint.</translation>
    </message>
    <message>
        <source>Job %1 waits %2, and runs on.</source>
        <translation>Job %1 wartet %2 und läuft weiter.</translation>
    </message>
    <message>
        <source>Jobs on %1 must restart, which costs them up to %2.</source>
        <translation>Jobs auf %1 müssen neu starten, was sie bis zu %2 kostet.</translation>
    </message>
    <message>
        <source>No watchdog guards the origin&apos;s ports, so the storm lasts until someone acts.</source>
        <translation>Kein Watchdog schützt die Ports des Ursprungs, daher dauert der Sturm an, bis jemand eingreift.</translation>
    </message>
    <message>
        <source>With no pause, there is nothing for a watchdog to end.</source>
        <translation>Ohne Pause gibt es für einen Watchdog nichts zu beenden.</translation>
    </message>
    <message>
        <source>The watchdog waits %1, and may poll once more before it drops the stuck queue: %2 at most.</source>
        <translation>Der Watchdog wartet %1 und fragt womöglich noch einmal ab, bevor er die hängende Queue verwirft: höchstens %2.</translation>
    </message>
    <message>
        <source>It reopens the queue after %1. If the port is still stuck, the storm returns and is caught again, so it goes on for up to %2 of the time.</source>
        <translation>Er öffnet die Queue nach %1 wieder. Hängt der Port noch, kehrt der Sturm zurück und wird erneut erkannt; er hält also bis zu %2 der Zeit an.</translation>
    </message>
    <message>
        <source>The queue stays shut until the pauses cease, so the storm does not return.</source>
        <translation>Die Queue bleibt gesperrt, bis die Pausen aufhören, daher kehrt der Sturm nicht zurück.</translation>
    </message>
    <message>
        <source>No job sends to %1, so it is not tried as a slow receiver.</source>
        <translation>Kein Job sendet an %1, daher wird er nicht als langsamer Empfänger geprüft.</translation>
    </message>
    <message>
        <source>If %1 is only slow, and takes %2 of its cables&apos; rate, it pauses nothing, because something else already holds its traffic below that.</source>
        <translation>Ist %1 nur langsam und nimmt %2 der Rate seiner Kabel an, pausiert er nichts, weil etwas anderes seinen Verkehr bereits darunter hält.</translation>
    </message>
    <message>
        <source>If %1 is only slow, and takes %2 of its cables&apos; rate, they wait for credits for %3 of the time.</source>
        <translation>Ist %1 nur langsam und nimmt %2 der Rate seiner Kabel ab, warten diese %3 der Zeit auf Credits.</translation>
    </message>
    <message>
        <source>If %1 is only slow, and takes %2 of its cables&apos; rate, it pauses them for %3 of the time, and the watchdog drops its traffic.</source>
        <translation>Ist %1 nur langsam und nimmt %2 der Rate seiner Kabel an, pausiert er sie %3 der Zeit, und der Watchdog verwirft seinen Verkehr.</translation>
    </message>
    <message>
        <source>If %1 is only slow, and takes %2 of its cables&apos; rate, it pauses them for %3 of the time. Each pause is short, so no watchdog acts.</source>
        <translation>Ist %1 nur langsam und nimmt %2 der Rate seiner Kabel an, pausiert er sie %3 der Zeit. Jede Pause ist kurz, daher greift kein Watchdog ein.</translation>
    </message>
    <message>
        <source>If %1 is only slow, and takes %2 of its cables&apos; rate, it pauses nothing, and what it cannot take is lost and sent again.</source>
        <translation>Ist %1 nur langsam und nimmt %2 der Rate seiner Kabel an, pausiert er nichts, und was er nicht annehmen kann, geht verloren und wird erneut gesendet.</translation>
    </message>
    <message>
        <source>Job %1 does not use it, and its steps take %2 as long.</source>
        <translation>Job %1 nutzt ihn nicht, und seine Schritte dauern %2 so lange.</translation>
    </message>
    <message>
        <source>Steps of job %1 take %2 as long.</source>
        <translation>Die Schritte von Job %1 dauern %2 so lange.</translation>
    </message>
    <message>
        <source>No job&apos;s step gets longer.</source>
        <translation>Bei keinem Job wird der Schritt länger.</translation>
    </message>
    <message>
        <source>InfiniBand floods nothing: the subnet manager gives every address a route.</source>
        <translation>InfiniBand flutet nichts: Der Subnet Manager gibt jeder Adresse eine Route.</translation>
    </message>
    <message>
        <source>Broadcasts from %1 reach the NICs of %2 GPUs. If it falls silent and the switches forget its addresses, its traffic is flooded to those of %3.</source>
        <translation>Broadcasts von %1 erreichen die NICs von %2 GPUs. Verstummt er und vergessen die Switches seine Adressen, wird sein Verkehr an die von %3 geflutet.</translation>
    </message>
    <message>
        <source>Its VLAN is not stretched to another hall.</source>
        <translation>Sein VLAN ist nicht in eine andere Halle gestreckt.</translation>
    </message>
    <message>
        <source>A stretched VLAN carries both kinds of flood between the halls.</source>
        <translation>Ein gestrecktes VLAN trägt beide Arten von Flooding zwischen den Hallen.</translation>
    </message>
    <message>
        <source>OTV passes broadcasts between the halls, and holds back unknown unicast.</source>
        <translation>OTV reicht Broadcasts zwischen den Hallen weiter und hält unbekannten Unicast zurück.</translation>
    </message>
    <message>
        <source>EVPN answers known ARP requests itself and floods no unknown unicast. Other broadcasts still cross between the halls.</source>
        <translation>EVPN beantwortet bekannte ARP-Anfragen selbst und flutet keinen unbekannten Unicast. Andere Broadcasts gelangen weiterhin von Halle zu Halle.</translation>
    </message>
    <message>
        <source>The flooded copies are lossless, so they hold buffers and pass on pauses.</source>
        <translation>Die gefluteten Kopien sind verlustfrei, belegen daher Puffer und geben Pausen weiter.</translation>
    </message>
    <message>
        <source>The headroom overflows on the way: each cable of bundle %1 drops %2 as it is paused.</source>
        <translation>Unterwegs läuft der Headroom über: Jedes Kabel von Bündel %1 verwirft %2, wenn es pausiert wird.</translation>
    </message>
    <message>
        <source>Once those buffers are full, none drains until the head-of-queue lifetime discards their packets.</source>
        <translation>Sind diese Puffer voll, leert sich keiner, bis die Head-of-Queue-Lebensdauer ihre Pakete verwirft.</translation>
    </message>
    <message>
        <source>Once those buffers are full, none drains, even after the cause has gone. Only a watchdog on the loop, or a restart, breaks it.</source>
        <translation>Sind diese Puffer einmal voll, leert sich keiner mehr, auch nachdem die Ursache weg ist. Nur ein Watchdog in der Schleife oder ein Neustart löst das auf.</translation>
    </message>
    <message>
        <source>Other traffic fills the active circuits, and leaves nothing for the burst.</source>
        <translation>Anderer Verkehr füllt die aktiven Leitungen und lässt nichts für den Burst übrig.</translation>
    </message>
    <message>
        <source>The demand peaks at %1, and no circuit is active to carry it.</source>
        <translation>Der Bedarf erreicht in der Spitze %1, und keine Leitung ist aktiv, um ihn zu übertragen.</translation>
    </message>
    <message>
        <source>%1: the peak of %2 from the cloud ÷ %3 usable = %4. Up to %5 fits, and up to 100% is marginal.</source>
        <translation>%1: Spitze von %2 aus der Cloud ÷ %3 nutzbar = %4. Bis %5 passt es, und bis 100&#xa0;% ist es knapp.</translation>
    </message>
    <message>
        <source>%1: the peak of %2 to the cloud ÷ %3 usable = %4. Up to %5 fits, and up to 100% is marginal.</source>
        <translation>%1: Spitze von %2 in die Cloud ÷ %3 nutzbar = %4. Bis %5 passt es, und bis 100&#xa0;% ist es knapp.</translation>
    </message>
    <message>
        <source>The other direction peaks at %1, with %2 usable.</source>
        <translation>Die Gegenrichtung erreicht in der Spitze %1, bei nutzbaren %2.</translation>
    </message>
    <message>
        <source>%1 carries %2: %3.</source>
        <translation>%1 überträgt %2: %3.</translation>
    </message>
    <message>
        <source>%1 is a backup for %2: %3.</source>
        <translation>%1 ist ein Backup mit %2: %3.</translation>
    </message>
    <message>
        <source>From the cloud, %1 has room for %2: %3.</source>
        <translation>Aus der Cloud hat %1 Platz für %2: %3.</translation>
    </message>
    <message>
        <source>No traffic goes to the cloud and back, so there is no round trip to time.</source>
        <translation>Kein Verkehr geht zur Cloud und zurück, daher gibt es keinen Roundtrip zu messen.</translation>
    </message>
    <message>
        <source>Half of the round trips take under %1, 95% under %2 and 99% under %3.</source>
        <translation>Die Hälfte der Roundtrips dauert unter %1, 95&#xa0;% unter %2 und 99&#xa0;% unter %3.</translation>
    </message>
    <message>
        <source>%1 are within the target of %2.</source>
        <translation>%1 liegen innerhalb des Ziels von %2.</translation>
    </message>
    <message>
        <source>The study sets no round-trip target.</source>
        <translation>Die Studie setzt kein Roundtrip-Ziel.</translation>
    </message>
    <message>
        <source>%1 takes %2, with %3 of jitter, and twice that for the %4 of packets that it loses each way.</source>
        <translation>%1 braucht %2, mit %3 Jitter, und das Doppelte für die %4 der Pakete, die je Richtung verloren gehen.</translation>
    </message>
    <message>
        <source>Queues add %1 on average, and most where the circuits are fullest.</source>
        <translation>Queues fügen im Mittel %1 hinzu, am meisten dort, wo die Leitungen am vollsten sind.</translation>
    </message>
    <message>
        <source>Set a round-trip target for the burst, and the requests that miss it are counted.</source>
        <translation>Setzen Sie ein Roundtrip-Ziel für den Burst, dann werden die Anfragen gezählt, die es verfehlen.</translation>
    </message>
    <message>
        <source>A burst sends %1 requests to the cloud. Of those, %2 are late, and on average %3 more meet an outage.</source>
        <translation>Ein Burst sendet %1 Anfragen in die Cloud. Davon kommen %2 zu spät, und im Mittel treffen %3 weitere auf einen Ausfall.</translation>
    </message>
    <message>
        <source>%1 is up %2 of the time, and fails %3 times a year.</source>
        <translation>%1 ist %2 der Zeit in Betrieb und fällt %3-mal im Jahr aus.</translation>
    </message>
    <message>
        <source>%1 share %2, so they are down together for at least %3 of the time.</source>
        <translation>%1 haben %2 gemeinsam und sind daher mindestens %3 der Zeit zugleich ausgefallen.</translation>
    </message>
    <message>
        <source>The circuits share no hall, risk, route or cloud location, so they fail independently.</source>
        <translation>Die Leitungen haben weder Halle noch Risiko, Trasse oder Cloud-Standort gemeinsam und fallen daher unabhängig aus.</translation>
    </message>
    <message>
        <source>While a circuit is down, the demand that the others cannot carry counts as having no cloud.</source>
        <translation>Während eine Leitung ausgefallen ist, gilt der Bedarf, den die anderen nicht tragen können, als ohne Cloud.</translation>
    </message>
    <message>
        <source>The cloud is within reach %1 of the time. With failovers, it is lost for %2 a year.</source>
        <translation>Die Cloud ist %1 der Zeit erreichbar. Mit Failovern ist sie %2 im Jahr unerreichbar.</translation>
    </message>
    <message>
        <source>No active circuit has another to fail over to.</source>
        <translation>Keine aktive Leitung hat eine andere für ein Failover.</translation>
    </message>
    <message>
        <source>BFD notices the loss of %1 after three missed packets: %2.</source>
        <translation>BFD bemerkt den Ausfall von %1 nach drei ausgebliebenen Paketen: %2.</translation>
    </message>
    <message>
        <source>Without BFD, the loss of %1 is noticed when BGP&apos;s hold time runs out: %2.</source>
        <translation>Ohne BFD wird der Ausfall von %1 bemerkt, wenn die Hold-Zeit von BGP abläuft: %2.</translation>
    </message>
    <message>
        <source>The cloud&apos;s SLA refunds part of its own port charges. It covers neither delay nor loss, nor the carrier&apos;s line to the cloud.</source>
        <translation>Das SLA der Cloud erstattet einen Teil ihrer eigenen Portgebühren. Es deckt weder Verzögerung noch Verlust noch die Leitung des Carriers zur Cloud ab.</translation>
    </message>
    <message>
        <source>The study has no bursts a month, so the transfer is not priced.</source>
        <translation>Die Studie nennt keine Bursts pro Monat, daher ist die Übertragung nicht eingepreist.</translation>
    </message>
    <message>
        <source>The burst is taken to come %1 times a month.</source>
        <translation>Es wird angenommen, dass der Burst %1-mal pro Monat auftritt.</translation>
    </message>
    <message>
        <source>Each month, %1 come out of the cloud for %2, and %3 go in for %4.</source>
        <translation>Jeden Monat kommen %1 für %2 aus der Cloud, und %3 gehen für %4 hinein.</translation>
    </message>
    <message>
        <source>Without %1, there is no way to the cloud.</source>
        <translation>Ohne %1 gibt es keinen Weg zur Cloud.</translation>
    </message>
    <message>
        <source>Without %1, which matters most, the other circuits serve %2 of the demand.</source>
        <translation>Ohne %1, die wichtigste Leitung, bedienen die anderen %2 des Bedarfs.</translation>
    </message>
    <message>
        <source>%1 of weights ÷ %2 = %3. What sets that rate: %4.</source>
        <translation>%1 Gewichte ÷ %2 = %3. Was diese Rate bestimmt: %4.</translation>
    </message>
    <message>
        <source>The study has no weights to preload.</source>
        <translation>Die Studie hat keine Gewichte zum Vorladen.</translation>
    </message>
    <message>
        <source>The round trip plus 2.33 times the jitter, on the slowest active circuit. Queues come on top.</source>
        <translation>Der Roundtrip plus das 2,33-Fache des Jitters, auf der langsamsten aktiven Leitung. Queues kommen hinzu.</translation>
    </message>
    <message>
        <source>Of the burst&apos;s %1, the demand is over capacity for %2, and over %3 of it for %4.</source>
        <translation>Von den %1 des Bursts liegt der Bedarf %2 lang über der Kapazität und %4 lang über %3 davon.</translation>
    </message>
    <message>
        <source>Every sample is within the usable rate, so nothing is held back.</source>
        <translation>Jedes Intervall liegt innerhalb der nutzbaren Rate, daher wird nichts zurückgehalten.</translation>
    </message>
    <message>
        <source>Each sample is served up to the usable rate, which covers %1 of the demand in the worse direction. The rest waits, for up to %2.</source>
        <translation>Jedes Intervall wird bis zur nutzbaren Rate bedient, was in der schlechteren Richtung %1 des Bedarfs deckt. Der Rest wartet bis zu %2.</translation>
    </message>
    <message>
        <source>The study has no demand for the cloud.</source>
        <translation>Die Studie hat keinen Bedarf für die Cloud.</translation>
    </message>
    <message>
        <source>Cloud burst</source>
        <translation>Cloud-Burst</translation>
    </message>
    <message>
        <source>No finding is waived.</source>
        <translation>Kein Befund ist akzeptiert.</translation>
    </message>
    <message>
        <source>The design review has none open.</source>
        <translation>In der Entwurfsprüfung sind keine offen.</translation>
    </message>
    <message>
        <source>Design review</source>
        <translation>Entwurfsprüfung</translation>
    </message>
    <message>
        <source>%1 (estimate)</source>
        <translation>%1 (Schätzung)</translation>
    </message>
    <message>
        <source>%1, %2 × %3: %4.</source>
        <translation>%1, %2 × %3: %4.</translation>
    </message>
    <message>
        <source>The cost leaves out %1, for want of a price.</source>
        <translation>Mangels Preis nicht in den Kosten enthalten: %1.</translation>
    </message>
    <message>
        <source>Transfer out of the cloud is left out until the study says how many bursts a month there are.</source>
        <translation>Die Übertragung aus der Cloud bleibt unberücksichtigt, bis die Studie die Zahl der Bursts pro Monat nennt.</translation>
    </message>
    <message>
        <source>Of the jobs&apos; %1 servers, %2 are in repair on average. With no spare, the jobs would wait for %3 of the time.</source>
        <translation>Von den Servern des Modells %1 in den Jobs sind im Mittel %2 in Reparatur. Ohne Reserve würden die Jobs %3 der Zeit warten.</translation>
    </message>
    <message>
        <source>Drawn, idle and within the jobs&apos; reach: %1. Bought, as the study says: %2. The jobs then wait for %3.</source>
        <translation>Gezeichnet, ungenutzt und für die Jobs erreichbar: %1. Laut Studie gekauft: %2. Die Jobs warten dann %3 der Zeit.</translation>
    </message>
    <message>
        <source>Drawn, idle and within the jobs&apos; reach: %1. Bought, because each saves more than it costs: %2. The jobs then wait for %3.</source>
        <translation>Gezeichnet, ungenutzt und für die Jobs erreichbar: %1. Gekauft, weil jeder mehr spart, als er kostet: %2. Die Jobs warten dann %3 der Zeit.</translation>
    </message>
    <message>
        <source>One more would cost %1 over the term, and save %2.</source>
        <translation>Ein weiterer würde über die Laufzeit %1 kosten und %2 sparen.</translation>
    </message>
    <message>
        <source>A spare that no job needs stands in for a failed inference server of its model, and what it saves includes that.</source>
        <translation>Ein Ersatzserver, den kein Job braucht, springt für einen ausgefallenen Inferenzserver seines Modells ein; das ist in seiner Ersparnis enthalten.</translation>
    </message>
    <message>
        <source>Hall %1 holds %2 and draws %3, so it needs at least %4.</source>
        <translation>Halle %1 enthält %2 und nimmt %3 auf, braucht also mindestens %4.</translation>
    </message>
    <message>
        <source>The height of %1 is left out: the catalog gives none.</source>
        <translation>Die Höhe von %1 bleibt unberücksichtigt: Der Katalog nennt keine.</translation>
    </message>
    <message>
        <source>%1: %2 used and %3 free.</source>
        <translation>%1: %2 belegt und %3 frei.</translation>
    </message>
    <message>
        <source>Nothing that is drawn has a figure for this.</source>
        <translation>Nichts Gezeichnetes hat dafür einen Wert.</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Name a power feed or a rack for a group, or a fibre route for a bundle.</source>
        <translation>Benennen Sie eine Einspeisung oder ein Rack für eine Gruppe oder eine Trasse für ein Bündel.</translation>
    </message>
    <message>
        <source>%1, one of %2 alike: %3</source>
        <translation>%1, eines von %2 gleichartigen: %3</translation>
    </message>
    <message>
        <source>Any one switch can be drained with every job running.</source>
        <translation>Jeder einzelne Switch lässt sich räumen, während alle Jobs laufen.</translation>
    </message>
    <message>
        <source>A step of job %1 then takes %2, against %3 when healthy.</source>
        <translation>Ein Schritt von Job %1 dauert dann %2, gegenüber %3 ohne Ausfall.</translation>
    </message>
    <message>
        <source>Weighted by their GPUs, the jobs&apos; mean step is then %1, which is %2 more than when healthy.</source>
        <translation>Nach GPUs gewichtet dauert der mittlere Schritt der Jobs dann %1, also %2 länger als ohne Ausfall.</translation>
    </message>
    <message>
        <source>What fails: %1.</source>
        <translation>Was ausfällt: %1.</translation>
    </message>
    <message>
        <source>No job loses a packet when one part fails.</source>
        <translation>Kein Job verliert ein Paket, wenn ein Teil ausfällt.</translation>
    </message>
    <message>
        <source>%1: the network takes %2 to route round it.</source>
        <translation>%1: Das Netz braucht %2, um darum herum zu routen.</translation>
    </message>
    <message>
        <source>There is no switch, cable or circuit to fail.</source>
        <translation>Es gibt keinen Switch, kein Kabel und keine Leitung, die ausfallen könnten.</translation>
    </message>
    <message>
        <source>Each of the %1 switches, cables and circuits fails in turn. Of those, %2 stop a job and %3 split the fabric.</source>
        <translation>Jedes der %1 Teile (Switches, Kabel und Leitungen) fällt der Reihe nach aus. Davon stoppen %2 einen Job, und %3 teilen die Fabric.</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Ausfälle</translation>
    </message>
    <message>
        <source>Job %1 stops if any of %2 servers, %3 switches or %4 cables fails. With every cause counted, that is once in %5 of running.</source>
        <translation>Job %1 stoppt, wenn auch nur einer von %2 Servern, einer von %3 Switches oder eines von %4 Kabeln ausfällt. Alle Ursachen eingerechnet, geschieht das einmal in %5 Betriebszeit.</translation>
    </message>
    <message>
        <source>%1: %2 a year.</source>
        <translation>%1: %2 pro Jahr.</translation>
    </message>
    <message>
        <source>The path to storage takes a checkpoint of %1 at %2, in %3.</source>
        <translation>Der Pfad zum Storage überträgt einen Checkpoint von %1 mit %2, in %3.</translation>
    </message>
    <message>
        <source>The checkpoint time of %1 is the one typed under Reliability.</source>
        <translation>Die Checkpoint-Dauer von %1 ist die unter „Zuverlässigkeit“ eingegebene.</translation>
    </message>
    <message>
        <source>The best interval is close to √(2 × %1 × %2) = %3.</source>
        <translation>Das beste Intervall liegt nahe bei √(2 × %1 × %2) = %3.</translation>
    </message>
    <message>
        <source>Checkpoints of %1 are so slow that the interval is held to the %2 between faults.</source>
        <translation>Checkpoints von %1 sind so langsam, dass das Intervall auf die %2 zwischen Fehlern begrenzt wird.</translation>
    </message>
    <message>
        <source>That would give a goodput of %1. The study saves every %2, which gives %3.</source>
        <translation>Das ergäbe einen Goodput von %1. Die Studie speichert alle %2, was %3 ergibt.</translation>
    </message>
    <message>
        <source>A fault just before a checkpoint loses %1 GPUs × %2 = %3.</source>
        <translation>Ein Fehler kurz vor einem Checkpoint kostet %1 GPUs × %2 = %3.</translation>
    </message>
    <message>
        <source>The restart itself takes %1.</source>
        <translation>Der Neustart selbst dauert %1.</translation>
    </message>
    <message>
        <source>Reading the checkpoint back takes %1.</source>
        <translation>Das Zurücklesen des Checkpoints dauert %1.</translation>
    </message>
    <message>
        <source>Waiting for a spare or a repair adds %1 to the mean interruption.</source>
        <translation>Das Warten auf Reserve oder Reparatur verlängert die mittlere Unterbrechung um %1.</translation>
    </message>
    <message>
        <source>No year was simulated: the study asks for none, or one has too many faults.</source>
        <translation>Kein Jahr wurde simuliert: Die Studie verlangt keines, oder eines hat zu viele Fehler.</translation>
    </message>
    <message>
        <source>Over %1 of random failures, goodput runs from %2 to %3.</source>
        <translation>Über %1 mit zufälligen Ausfällen reicht der Goodput von %2 bis %3.</translation>
    </message>
    <message>
        <source>The mean is %1 with %2 interruptions. The closed form gives %3 with %4.</source>
        <translation>Das Mittel beträgt %1 bei %2 Unterbrechungen. Die geschlossene Formel ergibt %3 bei %4.</translation>
    </message>
    <message>
        <source>No job runs.</source>
        <translation>Kein Job läuft.</translation>
    </message>
    <message>
        <source>The jobs hold %1 in a year, and lose %2 of them.</source>
        <translation>Die Jobs belegen in einem Jahr %1 und verlieren davon %2.</translation>
    </message>
    <message>
        <source>Job %1 saves for %2 after each %3 of training, and is interrupted %4 times a year.</source>
        <translation>Job %1 speichert %2 lang nach jeweils %3 Training und wird %4-mal im Jahr unterbrochen.</translation>
    </message>
    <message>
        <source>Each time, it loses the work since its last checkpoint and takes %1 to restart.</source>
        <translation>Jedes Mal verliert er die Arbeit seit dem letzten Checkpoint und braucht %1 für den Neustart.</translation>
    </message>
    <message>
        <source>With every cause counted, %1 of the year is left for training.</source>
        <translation>Alle Ursachen eingerechnet, bleiben %1 des Jahres für das Training.</translation>
    </message>
    <message>
        <source>Goodput</source>
        <translation>Goodput</translation>
    </message>
    <message>
        <source>Routed, each leaf is a flood domain of its own. An overlay joins them, and the largest here holds %1 of the %2 servers.</source>
        <translation>Geroutet ist jeder Leaf eine eigene Flooding-Domäne. Ein Overlay verbindet sie, und die größte umfasst hier %1 der %2 Server.</translation>
    </message>
    <message>
        <source>The design has %1 GPUs in %2 servers, %3 switches and %4 cables.</source>
        <translation>Der Entwurf hat %1 GPUs in %2 Servern, %3 Switches und %4 Kabel.</translation>
    </message>
    <message>
        <source>At worst, the servers below %1 can send %2 as much as its uplinks carry.</source>
        <translation>Im ungünstigsten Fall können die Server unter %1 %2 so viel senden, wie die Uplinks tragen.</translation>
    </message>
    <message>
        <source>No leaf has an uplink.</source>
        <translation>Kein Leaf hat einen Uplink.</translation>
    </message>
    <message>
        <source>Inventory</source>
        <translation>Inventar</translation>
    </message>
    <message>
        <source>%1 is offered %2 what it can carry, by %3. The queue engine ran them for %4, and the queue reached %5.</source>
        <translation>%1 erhält von %3 %2 so viel, wie der Link übertragen kann. Die Queue-Engine hat sie %4 lang simuliert, und die Queue erreichte %5.</translation>
    </message>
    <message>
        <source>The job shares %1 with traffic for %2, which is offered %3 what it can carry. The queue engine ran both for %4.</source>
        <translation>Der Job teilt %1 mit Verkehr für %2; dieser Link erhält %3 so viel, wie er übertragen kann. Die Queue-Engine hat beide %4 lang simuliert.</translation>
    </message>
    <message>
        <source>Switches marked %1 of the data and dropped %2, and the most paused link on the way stood still for %3 of the time.</source>
        <translation>Die Switches haben %1 der Daten markiert und %2 verworfen, und der am stärksten pausierte Link auf dem Weg stand %3 der Zeit still.</translation>
    </message>
    <message>
        <source>The senders settled at %1 of their fair rate. In all, the transfer takes %2 as long.</source>
        <translation>Die Sender pendelten sich bei %1 ihrer fairen Rate ein. Insgesamt dauert die Übertragung %2 so lange.</translation>
    </message>
    <message>
        <source>That costs nothing: the link stays full, and the job&apos;s other flows wait for this one anyway.</source>
        <translation>Das kostet nichts: Der Link bleibt voll, und die anderen Flows des Jobs warten ohnehin auf diesen.</translation>
    </message>
    <message>
        <source>That costs nothing: the job keeps its fair rate.</source>
        <translation>Das kostet nichts: Der Job behält seine faire Rate.</translation>
    </message>
    <message>
        <source>Losses this heavy feed on themselves, so read that as an order of magnitude.</source>
        <translation>So hohe Verluste verstärken sich selbst; lesen Sie das daher als Größenordnung.</translation>
    </message>
    <message>
        <source>Lost packets cost %1 of each step. That counts bursts that overflow a buffer on their way to one NIC, faulty cables and reordering, and not the drops at an overloaded link.</source>
        <translation>Verlorene Pakete kosten %1 jedes Schritts. Dazu zählen Bursts, die auf dem Weg zu einer NIC einen Puffer überlaufen lassen, fehlerhafte Kabel und vertauschte Pakete, nicht aber die Verluste an einem überlasteten Link.</translation>
    </message>
    <message>
        <source>The model finds no queue that builds up in a switch on this job&apos;s paths, so its congestion settings cost it nothing.</source>
        <translation>Das Modell findet auf den Pfaden dieses Jobs keine Warteschlange, die sich in einem Switch aufbaut; die Überlasteinstellungen kosten ihn also nichts.</translation>
    </message>
    <message>
        <source>%1 of %2 on %3, with the %4 algorithm and the %5 protocol.</source>
        <translation>%1 von %2 auf %3, mit dem Algorithmus %4 und dem Protokoll %5.</translation>
    </message>
    <message>
        <source>The fullest link is %1. It carries %2 for this job at %3, which takes %4.</source>
        <translation>Der vollste Link ist %1. Er überträgt für diesen Job %2 mit %3, was %4 dauert.</translation>
    </message>
    <message>
        <source>Moving the data takes %1 in all, and waiting for steps that it does not hide %2: together %3.</source>
        <translation>Das Übertragen der Daten dauert insgesamt %1 und das Warten auf Schritte, die es nicht verdeckt, %2: zusammen %3.</translation>
    </message>
    <message>
        <source>Queues account for %1 of that.</source>
        <translation>Davon entfallen %1 auf Queues.</translation>
    </message>
    <message>
        <source>The senders cannot fill the links, because a channel sends at most one window in each round trip. Distance costs %1 of each step.</source>
        <translation>Die Sender können die Links nicht füllen, weil ein Kanal je Roundtrip höchstens ein Fenster sendet. Die Entfernung kostet %1 jedes Schritts.</translation>
    </message>
    <message>
        <source>The job&apos;s calibration factors are applied to both parts.</source>
        <translation>Die Kalibrierfaktoren des Jobs werden auf beide Teile angewendet.</translation>
    </message>
    <message>
        <source>Paths and placement are luck, so that is the mean. One job in 20 draws %1 or worse.</source>
        <translation>Pfade und Platzierung sind Zufall, daher ist das der Mittelwert. Einer von 20 Jobs zieht %1 oder schlechter.</translation>
    </message>
    <message>
        <source>Data-parallel replicas: %1. Each runs %2 in a step. That is %3 of compute, of which the pipeline&apos;s bubble is %4.</source>
        <translation>Datenparallele Replikate: %1. Jedes verarbeitet in einem Schritt %2. Das sind %3 Rechenzeit, davon %4 für die Pipeline-Bubble.</translation>
    </message>
    <message>
        <source>A slow GPU stretches that to %1.</source>
        <translation>Eine langsame GPU dehnt das auf %1.</translation>
    </message>
    <message>
        <source>%1: %2 × %3 take %4.</source>
        <translation>%1: %2 × %3 dauern %4.</translation>
    </message>
    <message>
        <source>The bubble stretches the exchanges between layers too, by %1.</source>
        <translation>Die Bubble dehnt auch den Austausch zwischen den Schichten, um %1.</translation>
    </message>
    <message>
        <source>Of the gradients&apos; time, %1 is hidden behind compute.</source>
        <translation>Von der Zeit der Gradienten verbergen sich %1 hinter dem Rechnen.</translation>
    </message>
    <message>
        <source>Compute %1 + exposed communication %2 = %3 a step.</source>
        <translation>Rechnen %1 + unverdeckte Kommunikation %2 = %3 je Schritt.</translation>
    </message>
    <message>
        <source>Compute %1 + collective %2 − %3 hidden behind compute = %4 a step.</source>
        <translation>Rechnen %1 + Kollektiv %2 − %3 vom Rechnen verdeckt = %4 je Schritt.</translation>
    </message>
    <message>
        <source>Compute %1 + collective %2 = %3 a step.</source>
        <translation>Rechnen %1 + Kollektiv %2 = %3 je Schritt.</translation>
    </message>
    <message>
        <source>With healthy servers on an ideal fabric a step takes %1 less, so %1 ÷ %2 = %3 of the time is lost.</source>
        <translation>Mit gesunden Servern auf einer idealen Fabric dauert ein Schritt %1 weniger, also gehen %1 ÷ %2 = %3 der Zeit verloren.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>By cause: %1.</source>
        <translation>Nach Ursache: %1.</translation>
    </message>
    <message>
        <source>%1 keeps the GPUs waiting longest: %2 of each step.</source>
        <translation>%1 lässt die GPUs am längsten warten: %2 in jedem Schritt.</translation>
    </message>
    <message>
        <source>%1 steps × %2 = %3 days.</source>
        <translation>%1 Schritte × %2 = %3 Tage.</translation>
    </message>
    <message>
        <source>At the GPUs&apos; peak a step&apos;s arithmetic would take %1, and the step takes %2.</source>
        <translation>Bei Spitzenleistung der GPUs würde die Rechenarbeit eines Schritts %1 dauern, und der Schritt dauert %2.</translation>
    </message>
    <message>
        <source>The model has one replica, so no gradients are exchanged. The time is only that of a call that moves nothing.</source>
        <translation>Das Modell hat ein Replikat, daher werden keine Gradienten ausgetauscht. Die Zeit ist nur die eines Aufrufs, der nichts überträgt.</translation>
    </message>
    <message>
        <source>%1 ÷ %2 = %3. Bus bandwidth is %4 that, for what each GPU must send: %5.</source>
        <translation>%1 ÷ %2 = %3. Die Busbandbreite ist %4 so hoch, gemäß dem, was jede GPU senden muss: %5.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>There is no GPU server to start a storm.</source>
        <translation>Es gibt keinen GPU-Server, der einen Sturm auslösen könnte.</translation>
    </message>
    <message>
        <source>%1 stops taking data. None of its cables is lossless, so no pause spreads.</source>
        <translation>%1 nimmt keine Daten mehr an. Keines seiner Kabel ist verlustfrei, daher breitet sich keine Pause aus.</translation>
    </message>
    <message>
        <source>%1 stops taking data. Within %2 its pauses can cross %3 and reach %4 of the %5 GPUs, in %6 %7.</source>
        <translation>%1 nimmt keine Daten mehr an. Binnen %2 können seine Pausen %3 durchlaufen und %4 der %5 GPUs erreichen, in %6 %7.</translation>
    </message>
    <message>
        <source>Every InfiniBand cable waits for credits, so none stops it.</source>
        <translation>Jedes InfiniBand-Kabel wartet auf Credits, also hält keines ihn auf.</translation>
    </message>
    <message>
        <source>No lossy cable stands in its way. Routing ends flooding, but not pauses.</source>
        <translation>Kein verlustbehaftetes Kabel steht im Weg. Routing beendet Flooding, aber keine Pausen.</translation>
    </message>
    <message>
        <source>It stops at the lossy cables of bundle %1, where packets are dropped instead.</source>
        <translation>Er endet an den verlustbehafteten Kabeln von Bündel %1, wo stattdessen Pakete verworfen werden.</translation>
    </message>
    <message>
        <source>A job waits for its slowest GPU, so all %1 GPUs of %2 stall. %3 of them are in jobs that do not use the origin.</source>
        <translation>Ein Job wartet auf seine langsamste GPU, daher sind alle %1 GPUs von %2 blockiert. %3 davon gehören zu Jobs, die den Ursprung nicht nutzen.</translation>
    </message>
    <message>
        <source>The mean over the servers that can start a storm is %1. This is the costliest.</source>
        <translation>Das Mittel über die Server, die einen Sturm auslösen können, beträgt %1. Es folgt der teuerste.</translation>
    </message>
    <message>
        <source>Pause storm</source>
        <translation>Pause-Sturm</translation>
    </message>
    <message>
        <source>There is no standby, so all %1 are lost with the site.</source>
        <translation>Es gibt keinen Standby, daher gehen die gesamten %1 mit dem Standort verloren.</translation>
    </message>
    <message>
        <source>Other traffic fills the active circuits, so nothing reaches the standby.</source>
        <translation>Anderer Verkehr füllt die aktiven Leitungen, daher erreicht nichts den Standby.</translation>
    </message>
    <message>
        <source>No circuit is active, so nothing reaches the standby.</source>
        <translation>Keine Leitung ist aktiv, daher erreicht nichts den Standby.</translation>
    </message>
    <message>
        <source>%1 are written each day, which is %2. Replication may take %3 of the circuits&apos; usable %4, which is %5.</source>
        <translation>Täglich werden %1 geschrieben, das sind %2. Die Replikation darf %3 der nutzbaren %4 der Leitungen belegen, das sind %5.</translation>
    </message>
    <message>
        <source>The copy falls ever further behind, so it is counted as no copy.</source>
        <translation>Die Kopie fällt immer weiter zurück und zählt daher nicht als Kopie.</translation>
    </message>
    <message>
        <source>Changes stream, so the standby is behind by the %1 that they travel.</source>
        <translation>Änderungen werden laufend übertragen, daher liegt der Standby um die %1 zurück, die sie unterwegs sind.</translation>
    </message>
    <message>
        <source>A copy of %1 leaves every %2 and takes %3 to arrive. The two times add up to the RPO.</source>
        <translation>Eine Kopie von %1 geht alle %2 ab und braucht %3 bis zur Ankunft. Beide Zeiten ergeben zusammen das RPO.</translation>
    </message>
    <message>
        <source>Nothing can take over, so work waits the %1 that the site takes to rebuild.</source>
        <translation>Nichts kann übernehmen, daher ruht die Arbeit für die %1, die der Wiederaufbau des Standorts dauert.</translation>
    </message>
    <message>
        <source>No standby GPU runs before the site is back: %1 to rebuild, and %2 to copy the data back.</source>
        <translation>Keine Standby-GPU läuft, bevor der Standort zurück ist: %1 für den Wiederaufbau und %2 für das Zurückkopieren der Daten.</translation>
    </message>
    <message>
        <source>The standby has too few GPUs for one replica of any job or of inference.</source>
        <translation>Der Standby hat zu wenige GPUs für ein Replikat eines Jobs oder der Inferenz.</translation>
    </message>
    <message>
        <source>Taking over needs %1, and restoring %2 at %3 needs %4.</source>
        <translation>Die Übernahme braucht %1, und die Wiederherstellung von %2 mit %3 braucht %4.</translation>
    </message>
    <message>
        <source>Taking over needs %1. The data is already on the standby&apos;s storage.</source>
        <translation>Die Übernahme braucht %1. Die Daten liegen bereits auf dem Storage des Standby.</translation>
    </message>
    <message>
        <source>Work then has %1 GPUs, where the site has %2.</source>
        <translation>Die Arbeit hat dann %1 GPUs, während der Standort %2 hat.</translation>
    </message>
    <message>
        <source>The study has no data to protect.</source>
        <translation>Die Studie hat keine zu schützenden Daten.</translation>
    </message>
    <message>
        <source>Hours down: %1. Cloud GPUs until the site is back: %2. Egress: %3.</source>
        <translation>Ausfallstunden: %1. Cloud-GPUs, bis der Standort zurück ist: %2. Egress: %3.</translation>
    </message>
    <message>
        <source>The total cost counts this once in %1 years.</source>
        <translation>Die Gesamtkosten rechnen damit einmal in %1 Jahren.</translation>
    </message>
    <message>
        <source>The study allows every region.</source>
        <translation>Die Studie erlaubt jede Region.</translation>
    </message>
    <message>
        <source>No copy leaves the site.</source>
        <translation>Keine Kopie verlässt den Standort.</translation>
    </message>
    <message>
        <source>The standby names no region, and the study allows only %1.</source>
        <translation>Der Standby nennt keine Region, und die Studie erlaubt nur %1.</translation>
    </message>
    <message>
        <source>The copy is in %1, and the study allows %2.</source>
        <translation>Die Kopie liegt in %1, und die Studie erlaubt %2.</translation>
    </message>
    <message>
        <source>%1 come back at %2, which takes %3.</source>
        <translation>%1 kommen mit %2 zurück, was %3 dauert.</translation>
    </message>
    <message>
        <source>At the circuits&apos; prices for data out of the cloud, that costs %1.</source>
        <translation>Zu den Preisen der Leitungen für Daten aus der Cloud kostet das %1.</translation>
    </message>
    <message>
        <source>An owned standby charges nothing for it.</source>
        <translation>Ein eigener Standby berechnet dafür nichts.</translation>
    </message>
    <message>
        <source>%1 go over what the changes leave of %2, which takes %3.</source>
        <translation>%1 laufen über das, was die Änderungen von %2 übrig lassen; das dauert %3.</translation>
    </message>
    <message>
        <source>The study has no inference service.</source>
        <translation>Die Studie hat keinen Inferenzdienst.</translation>
    </message>
    <message>
        <source>The servers that no job takes, %1 of them, hold %2 GPUs in whole replicas of %3. The peak needs %4.</source>
        <translation>Die Server, die kein Job belegt, %1 an der Zahl, enthalten %2 GPUs in ganzen Replikaten zu %3. Die Spitze braucht %4.</translation>
    </message>
    <message>
        <source>Each part that fails takes what the peak then lacks, until its repair. Servers: %1. Leaves and cables: %2. Halls and shared risks: %3. Short with nothing down: %4.</source>
        <translation>Jedes ausgefallene Teil kostet bis zur Reparatur, was der Spitze dann fehlt. Server: %1. Leaves und Kabel: %2. Hallen und gemeinsame Risiken: %3. Fehlmenge ohne Ausfall: %4.</translation>
    </message>
    <message>
        <source>No one loss of this kind takes a replica away.</source>
        <translation>Kein einzelner Ausfall dieser Art kostet ein Replikat.</translation>
    </message>
    <message>
        <source>Without hall %1, %2 GPUs are left.</source>
        <translation>Ohne Halle %1 bleiben %2 GPUs.</translation>
    </message>
    <message>
        <source>Without %1, %2 GPUs are left.</source>
        <translation>Ohne %1 bleiben %2 GPUs.</translation>
    </message>
    <message>
        <source>Disaster recovery</source>
        <translation>Notfallwiederherstellung</translation>
    </message>
    <message>
        <source>Spare capacity for inference</source>
        <translation>Reservekapazität für Inferenz</translation>
    </message>
    <message>
        <source>Electricity: %1 × %2 mean draw × a PUE of %3, at %4 for a kWh, is %5.</source>
        <translation>Strom: %1 × %2 mittlere Aufnahme × PUE von %3, zu %4 je kWh, ergibt %5.</translation>
    </message>
    <message>
        <source>Support: %1 a year of %2 of hardware is %3.</source>
        <translation>Support: %1 pro Jahr auf %2 Hardware ergibt %3.</translation>
    </message>
    <message>
        <source>Capital: %1. Monthly bills: %2.</source>
        <translation>Investition: %1. Monatliche Rechnungen: %2.</translation>
    </message>
    <message>
        <source>A job cannot run, so the work that is lost has no figure.</source>
        <translation>Ein Job kann nicht laufen, daher lässt sich die verlorene Arbeit nicht beziffern.</translation>
    </message>
    <message>
        <source>The jobs want %1 a year, running for %2 of it, and an hour is worth %3. Each cause below takes its share of what the others have left.</source>
        <translation>Die Jobs brauchen %1 pro Jahr, wenn sie %2 davon laufen, und eine Stunde ist %3 wert. Jede Ursache unten nimmt ihren Anteil von dem, was die anderen übrig lassen.</translation>
    </message>
    <message>
        <source>The study gives no value for an hour, so it is what the servers cost to own, or to rent if that is less.</source>
        <translation>Die Studie nennt keinen Wert für eine Stunde, daher gilt, was die Server im Besitz kosten, oder zur Miete, wenn das weniger ist.</translation>
    </message>
    <message>
        <source>Failures and checkpoints: %1 a year, or %2 over the term.</source>
        <translation>Ausfälle und Checkpoints: %1 pro Jahr oder %2 über die Laufzeit.</translation>
    </message>
    <message>
        <source>Loss of the site: %1 a year on average. With its other costs, that is %2 over the term.</source>
        <translation>Verlust des Standorts: im Mittel %1 pro Jahr. Mit den weiteren Kosten sind das %2 über die Laufzeit.</translation>
    </message>
    <message>
        <source>Pause storms: %1 a year. That is %2 a year, or %3 over the term.</source>
        <translation>Pause-Stürme: %1 pro Jahr. Das sind %2 pro Jahr oder %3 über die Laufzeit.</translation>
    </message>
    <message>
        <source>Stragglers: %1 a year, or %2 over the term.</source>
        <translation>Nachzügler: %1 pro Jahr oder %2 über die Laufzeit.</translation>
    </message>
    <message>
        <source>Communication that even an ideal network would not hide: %1 a year, or %2 over the term.</source>
        <translation>Kommunikation, die selbst in einem idealen Netz nicht verdeckt wäre: %1 pro Jahr oder %2 über die Laufzeit.</translation>
    </message>
    <message>
        <source>Inference that is not served: %1 a year. With the cost of the hours down, that is %2 over the term.</source>
        <translation>Nicht bediente Inferenz: %1 pro Jahr. Mit den Kosten der Ausfallstunden sind das %2 über die Laufzeit.</translation>
    </message>
    <message>
        <source>Total cost</source>
        <translation>Gesamtkosten</translation>
    </message>
    <message numerus="yes">
        <source>%n GPU is</source>
        <comment>%n GPUs are</comment>
        <translation>
            <numerusform>%n GPU wird</numerusform>
            <numerusform>%n GPUs werden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n GPU is out of service.</source>
        <comment>%n GPUs are out of service.</comment>
        <translation>
            <numerusform>%n GPU ist außer Betrieb.</numerusform>
            <numerusform>%n GPUs sind außer Betrieb.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more job is stalled.</source>
        <comment>%n more jobs are stalled.</comment>
        <translation>
            <numerusform>%n weiterer Job steht still.</numerusform>
            <numerusform>%n weitere Jobs stehen still.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n GPU</source>
        <comment>%n GPUs</comment>
        <translation>
            <numerusform>%n GPU</numerusform>
            <numerusform>%n GPUs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more job is slowed.</source>
        <comment>%n more jobs are slowed.</comment>
        <translation>
            <numerusform>%n weiterer Job wird gebremst.</numerusform>
            <numerusform>%n weitere Jobs werden gebremst.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rack unit</source>
        <comment>%n rack units</comment>
        <translation>
            <numerusform>%n Höheneinheit</numerusform>
            <numerusform>%n Höheneinheiten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rack</source>
        <comment>%n racks</comment>
        <translation>
            <numerusform>%n Rack</numerusform>
            <numerusform>%n Racks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n year</source>
        <comment>%n years</comment>
        <translation>
            <numerusform>%n Jahr</numerusform>
            <numerusform>%n Jahre</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n queue pair</source>
        <comment>%n queue pairs</comment>
        <translation>
            <numerusform>%n Queue Pair</numerusform>
            <numerusform>%n Queue Pairs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sequence</source>
        <comment>%n sequences</comment>
        <translation>
            <numerusform>%n Sequenz</numerusform>
            <numerusform>%n Sequenzen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n switch</source>
        <comment>%n switches</comment>
        <translation>
            <numerusform>%n Switch</numerusform>
            <numerusform>%n Switches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>hall</source>
        <comment>halls</comment>
        <translation>
            <numerusform>Halle</numerusform>
            <numerusform>den Hallen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The term is %n month, with no discounting.</source>
        <comment>The term is %n months, with no discounting.</comment>
        <translation>
            <numerusform>Die Laufzeit beträgt %n Monat, ohne Abzinsung.</numerusform>
            <numerusform>Die Laufzeit beträgt %n Monate, ohne Abzinsung.</numerusform>
        </translation>
    </message>
    <message>
        <source>The standby serves only %1 of the inference peak, so the service counts as down until the site is back.</source>
        <translation>Der Standby bedient nur %1 der Inferenzspitze, daher gilt der Dienst als ausgefallen, bis der Standort zurück ist.</translation>
    </message>
</context>
<context>
    <name>present/findings</name>
    <message>
        <source>Waived: %1</source>
        <translation>Akzeptiert: %1</translation>
    </message>
    <message>
        <source>Waived by %1: %2</source>
        <translation>Akzeptiert von %1: %2</translation>
    </message>
    <message>
        <source>the whole fabric</source>
        <translation>der gesamten Fabric</translation>
    </message>
    <message>
        <source>In all, job %1 loses %2 of each step (%3) to %4.</source>
        <translation>Insgesamt verliert Job %1 in jedem Schritt %2 (%3). Ursache: %4.</translation>
    </message>
    <message>
        <source>Pauses from there can reach %1 of the %2 GPUs.</source>
        <translation>Pausen von dort können %1 der %2 GPUs erreichen.</translation>
    </message>
    <message>
        <source>Balancing on %1 is set to &quot;%2&quot;.</source>
        <translation>Die Lastverteilung auf %1 steht auf „%2“.</translation>
    </message>
    <message>
        <source>Job %1 counts on %2 to sum its data.</source>
        <translation>Job %1 setzt voraus, dass %2 seine Daten summiert.</translation>
    </message>
    <message>
        <source>The NICs of %1 must place packets that arrive out of order.</source>
        <translation>Die NICs von %1 müssen Pakete ablegen, die in falscher Reihenfolge ankommen.</translation>
    </message>
    <message>
        <source>The figures are for hardware that cannot be bought.</source>
        <translation>Die Kennzahlen gelten für Hardware, die es nicht zu kaufen gibt.</translation>
    </message>
    <message>
        <source>The slowest NIC of %1 moves %2 of its %3.</source>
        <translation>Die langsamste NIC von %1 überträgt %2 ihrer %3.</translation>
    </message>
    <message>
        <source>Model %1 does not say whether it can, so it is taken to.</source>
        <translation>Modell %1 gibt nicht an, ob es das kann; es wird angenommen.</translation>
    </message>
    <message>
        <source>Check that with the maker, and state it in the catalog.</source>
        <translation>Klären Sie das mit dem Hersteller, und tragen Sie es im Katalog ein.</translation>
    </message>
    <message>
        <source>If it cannot, the design cannot be built.</source>
        <translation>Kann es das nicht, lässt sich der Entwurf nicht bauen.</translation>
    </message>
    <message>
        <source>Balance in a way that the switches have, or choose another model.</source>
        <translation>Verteilen Sie die Last auf eine Art, die die Switches beherrschen, oder wählen Sie ein anderes Modell.</translation>
    </message>
    <message>
        <source>Let the algorithm be chosen automatically, or choose switches that can sum.</source>
        <translation>Lassen Sie den Algorithmus automatisch wählen, oder wählen Sie Switches, die summieren können.</translation>
    </message>
    <message>
        <source>Keep each flow on one path and use go-back-N, or choose other NICs.</source>
        <translation>Halten Sie jeden Flow auf einem Pfad und nutzen Sie Go-back-N, oder wählen Sie andere NICs.</translation>
    </message>
    <message>
        <source>Fix sets balancing to &quot;%1&quot;.</source>
        <translation>„Beheben“ setzt die Lastverteilung auf „%1“.</translation>
    </message>
    <message>
        <source>Fix lets the routing follow what the hardware offers.</source>
        <translation>„Beheben“ richtet das Routing danach, was die Hardware bietet.</translation>
    </message>
    <message>
        <source>Model %1 does not offer that.</source>
        <translation>Modell %1 bietet das nicht.</translation>
    </message>
    <message>
        <source>The project&apos;s copy of %1 does not say what it offers, so the review goes by the built-in model.</source>
        <translation>Die Kopie von %1 im Projekt gibt nicht an, was sie bietet; die Prüfung hält sich daher an das mitgelieferte Modell.</translation>
    </message>
    <message>
        <source>Bring the copy up to date.</source>
        <translation>Bringen Sie die Kopie auf den neuesten Stand.</translation>
    </message>
    <message>
        <source>Until then, the figures count on something that it lacks.</source>
        <translation>Bis dahin rechnen die Kennzahlen mit etwas, das ihm fehlt.</translation>
    </message>
    <message>
        <source>The project&apos;s copy of %1 gives no latency, and the built-in model has %2.</source>
        <translation>Die Kopie von %1 im Projekt nennt keine Latenz, das mitgelieferte Modell hat %2.</translation>
    </message>
    <message>
        <source>The figures count %1 for each hop through it.</source>
        <translation>Die Kennzahlen rechnen mit %1 für jeden Hop darüber.</translation>
    </message>
    <message>
        <source>The NICs of %1 are set to TCP&apos;s slow start, which no RoCE NIC offers.</source>
        <translation>Die NICs von %1 sind auf TCPs Slow Start eingestellt, den keine RoCE-NIC bietet.</translation>
    </message>
    <message>
        <source>Run DCQCN on the NICs.</source>
        <translation>Betreiben Sie DCQCN auf den NICs.</translation>
    </message>
    <message>
        <source>Bundle %1 has an overlay or aggregated cables, and InfiniBand has neither.</source>
        <translation>Bündel %1 hat ein Overlay oder gebündelte Kabel, und InfiniBand kennt beides nicht.</translation>
    </message>
    <message>
        <source>Let the subnet manager route over each cable.</source>
        <translation>Lassen Sie den Subnet Manager über jedes Kabel routen.</translation>
    </message>
    <message>
        <source>GPUDirect is off on %1, so data is staged in host memory and crosses PCIe twice.</source>
        <translation>GPUDirect ist auf %1 aus, daher werden Daten im Hostspeicher zwischengelagert und laufen zweimal über PCIe.</translation>
    </message>
    <message>
        <source>Turn GPUDirect RDMA on, and check that NCCL&apos;s log says GDRDMA.</source>
        <translation>Schalten Sie GPUDirect RDMA ein, und prüfen Sie, ob das NCCL-Log GDRDMA meldet.</translation>
    </message>
    <message>
        <source>On %1, some NICs reach their GPUs only over the link between the CPUs.</source>
        <translation>Auf %1 erreichen einige NICs ihre GPUs nur über den Link zwischen den CPUs.</translation>
    </message>
    <message>
        <source>Move each NIC under the PCIe switch of its GPU. nvidia-smi topo -m shows where they are.</source>
        <translation>Setzen Sie jede NIC unter den PCIe-Switch ihrer GPU. nvidia-smi topo -m zeigt, wo sie sitzen.</translation>
    </message>
    <message>
        <source>A NIC is slow on %1, and a ring goes at the pace of its slowest NIC.</source>
        <translation>Auf %1 ist eine NIC langsam, und ein Ring läuft im Tempo seiner langsamsten NIC.</translation>
    </message>
    <message>
        <source>Mend or replace the NIC and its cable.</source>
        <translation>Reparieren oder ersetzen Sie die NIC und ihr Kabel.</translation>
    </message>
    <message>
        <source>A GPU is slow on %1, and a job that runs there waits for it at each step.</source>
        <translation>Auf %1 ist eine GPU langsam, und ein Job, der dort läuft, wartet in jedem Schritt auf sie.</translation>
    </message>
    <message>
        <source>Check its cooling and clocks, or replace it.</source>
        <translation>Prüfen Sie ihre Kühlung und Taktraten, oder ersetzen Sie sie.</translation>
    </message>
    <message>
        <source>Computing takes %1 as long there.</source>
        <translation>Das Rechnen dauert dort %1 so lange.</translation>
    </message>
    <message>
        <source>In %1, PCIe feeds each NIC with %2, and the NICs run at %3.</source>
        <translation>In %1 versorgt PCIe jede NIC mit %2, und die NICs laufen mit %3.</translation>
    </message>
    <message>
        <source>Choose servers with a faster PCIe, or save on slower NICs and cables.</source>
        <translation>Wählen Sie Server mit schnellerem PCIe, oder sparen Sie mit langsameren NICs und Kabeln.</translation>
    </message>
    <message>
        <source>%1 of each NIC, and of the fabric behind it, goes unused.</source>
        <translation>%1 jeder NIC und der Fabric dahinter bleiben ungenutzt.</translation>
    </message>
    <message>
        <source>Job %1 splits each layer over %2 GPUs, which are not all in one server or NVLink domain. They exchange data over the network at every layer.</source>
        <translation>Job %1 verteilt jede Schicht auf %2 GPUs, die nicht alle in einem Server oder einer NVLink-Domäne liegen. Sie tauschen in jeder Schicht Daten über das Netz aus.</translation>
    </message>
    <message>
        <source>Job %1 splits each layer over %2 GPUs that have no NVLink. They exchange data over PCIe at every layer.</source>
        <translation>Job %1 verteilt jede Schicht auf %2 GPUs ohne NVLink. Sie tauschen in jeder Schicht Daten über PCIe aus.</translation>
    </message>
    <message>
        <source>Keep tensor parallelism within an NVLink domain, and split the model further by pipeline stages.</source>
        <translation>Halten Sie die Tensor-Parallelität innerhalb einer NVLink-Domäne, und teilen Sie das Modell weiter in Pipeline-Stufen auf.</translation>
    </message>
    <message>
        <source>That takes %1 of each step (%2).</source>
        <translation>Das beansprucht in jedem Schritt %1 (%2).</translation>
    </message>
    <message>
        <source>Job %1 puts %2 of weights, gradients and optimiser state on a GPU that has %3.</source>
        <translation>Job %1 legt %2 an Gewichten, Gradienten und Optimiererzustand auf eine GPU, die %3 hat.</translation>
    </message>
    <message>
        <source>Split the model over more GPUs by tensor, pipeline or expert parallelism, or choose GPUs with more memory.</source>
        <translation>Verteilen Sie das Modell durch Tensor-, Pipeline- oder Expertenparallelität auf mehr GPUs, oder wählen Sie GPUs mit mehr Speicher.</translation>
    </message>
    <message>
        <source>It cannot run as described. Sharded parameters (FSDP) or offloading would add traffic that no figure includes.</source>
        <translation>So kann er nicht laufen. Verteilte Parameter (FSDP) oder Auslagerung brächten Verkehr, der in keiner Zahl enthalten ist.</translation>
    </message>
    <message>
        <source>Over %1, a round trip takes %2. Each channel of job %3 sends %4 in that time, which is %5 of what its NIC could.</source>
        <translation>Über %1 dauert ein Umlauf %2. Jeder Kanal von Job %3 sendet in dieser Zeit %4, das sind %5 dessen, was seine NIC könnte.</translation>
    </message>
    <message>
        <source>Set NCCL_IB_QPS_PER_CONNECTION to %1 and NCCL_BUFFSIZE to %2 (%3), or keep each job on one side.</source>
        <translation>Setzen Sie NCCL_IB_QPS_PER_CONNECTION auf %1 und NCCL_BUFFSIZE auf %2 (%3), oder halten Sie jeden Job auf einer Seite.</translation>
    </message>
    <message>
        <source>Some NICs of %1 have no cable, and a job goes at the pace of its poorest server.</source>
        <translation>Einige NICs von %1 haben kein Kabel, und ein Job läuft im Tempo seines schwächsten Servers.</translation>
    </message>
    <message>
        <source>Cable every NIC, or give the server model only those NICs that are on this fabric.</source>
        <translation>Verkabeln Sie jede NIC, oder geben Sie dem Servermodell nur die NICs, die an dieser Fabric hängen.</translation>
    </message>
    <message>
        <source>Some ports of %1 are slower than the others, so NCCL leaves them out.</source>
        <translation>Einige Ports von %1 sind langsamer als die anderen, daher lässt NCCL sie aus.</translation>
    </message>
    <message>
        <source>Mend or replace their cables and optics.</source>
        <translation>Reparieren oder ersetzen Sie ihre Kabel und Optiken.</translation>
    </message>
    <message>
        <source>That costs %1 in the year, or %2 of what the jobs hold.</source>
        <translation>Das kostet im Jahr %1 oder %2 dessen, was die Jobs belegen.</translation>
    </message>
    <message>
        <source>The standby protects nothing: losing the site costs all %1 and %2 of rebuilding.</source>
        <translation>Der Standby schützt nichts: Der Verlust des Standorts kostet die gesamten %1 und %2 für den Wiederaufbau.</translation>
    </message>
    <message>
        <source>So it is with %1 more.</source>
        <translation>Dasselbe gilt für %1 weitere.</translation>
    </message>
    <message>
        <source>Spread the parts that stand in for each other over two feeds, racks, routes or halls.</source>
        <translation>Verteilen Sie Teile, die einander ersetzen, auf zwei Einspeisungen, Racks, Trassen oder Hallen.</translation>
    </message>
    <message>
        <source>%1 holds all the redundant paths from some servers into the fabric, so they stay up but are cut off when it fails.</source>
        <translation>%1 umfasst alle redundanten Pfade einiger Server in die Fabric. Bei einem Ausfall laufen diese weiter, sind aber abgeschnitten.</translation>
    </message>
    <message>
        <source>%1 holds every path between two parts of the fabric.</source>
        <translation>%1 umfasst jeden Pfad zwischen zwei Teilen der Fabric.</translation>
    </message>
    <message>
        <source>Its loss splits the fabric and stops each job that spans the two, though no single switch or cable in it would.</source>
        <translation>Ein Ausfall teilt die Fabric und stoppt jeden Job, der beide Teile umspannt, obwohl kein einzelner Switch und kein einzelnes Kabel darin das täte.</translation>
    </message>
    <message>
        <source>%1 holds every circuit to the cloud.</source>
        <translation>%1 umfasst jede Leitung zur Cloud.</translation>
    </message>
    <message>
        <source>Bring one circuit in by another route, or into another hall.</source>
        <translation>Führen Sie eine Leitung über eine andere Trasse oder in eine andere Halle.</translation>
    </message>
    <message>
        <source>Its loss takes down the %1 circuits at once, so none is a backup for it.</source>
        <translation>Ein Ausfall legt die %1 Leitungen zugleich lahm, daher dient keine dafür als Backup.</translation>
    </message>
    <message>
        <source>BFD on %1 watches %2 only, so %3 routes wait for the hold timer.</source>
        <translation>BFD auf %1 überwacht nur %2, daher warten %3-Routen auf den Hold-Timer.</translation>
    </message>
    <message>
        <source>Run BFD for the BGP sessions of both IP versions.</source>
        <translation>Betreiben Sie BFD für die BGP-Sitzungen beider IP-Versionen.</translation>
    </message>
    <message>
        <source>%1 traffic is lost for %2 after a failure. NICs give up after %3, so a job dies though other paths are there.</source>
        <translation>%1-Verkehr geht nach einem Ausfall für %2 verloren. NICs geben nach %3 auf, daher bricht ein Job ab, obwohl es andere Pfade gibt.</translation>
    </message>
    <message>
        <source>%1 traffic is lost for %2 after a failure.</source>
        <translation>%1-Verkehr geht nach einem Ausfall für %2 verloren.</translation>
    </message>
    <message>
        <source>Bundle %1 lists more faulty cables between some devices than it has there.</source>
        <translation>Bündel %1 nennt zwischen einigen Geräten mehr defekte Kabel, als es dort hat.</translation>
    </message>
    <message>
        <source>Give each as its device&apos;s number in %1, then in %2.</source>
        <translation>Geben Sie jedes mit der Nummer seines Geräts in %1 und dann in %2 an.</translation>
    </message>
    <message>
        <source>%1 of the %2 listed are left out of the figures.</source>
        <translation>%1 der %2 genannten bleiben in den Zahlen unberücksichtigt.</translation>
    </message>
    <message>
        <source>Bundle %1 has faulty cables in use: %2.</source>
        <translation>In Bündel %1 sind defekte Kabel in Betrieb: %2.</translation>
    </message>
    <message>
        <source>Bundle %1 has faulty cables in reserve, which a failure would bring into use: %2.</source>
        <translation>In Bündel %1 liegen defekte Kabel in Reserve, die ein Ausfall in Betrieb brächte: %2.</translation>
    </message>
    <message>
        <source>Replace them. Until then, see whether draining them costs less than using them.</source>
        <translation>Ersetzen Sie sie. Prüfen Sie bis dahin, ob es weniger kostet, sie zu räumen, als sie zu nutzen.</translation>
    </message>
    <message>
        <source>Each runs at %1, loses %2 of its packets and flaps %3 times a day. A collective waits for its slowest flow.</source>
        <translation>Jedes läuft mit %1, verliert %2 seiner Pakete und flappt %3-mal am Tag. Eine Kollektivoperation wartet auf ihren langsamsten Flow.</translation>
    </message>
    <message>
        <source>Checkpoints are timed over the storage path, but job %1 has none that all of its servers reach.</source>
        <translation>Die Checkpoint-Dauer wird über den Storage-Pfad berechnet, aber Job %1 hat keinen, den alle seine Server erreichen.</translation>
    </message>
    <message>
        <source>Draw a storage group, and wire it to the fabric.</source>
        <translation>Zeichnen Sie eine Storage-Gruppe, und verkabeln Sie sie mit der Fabric.</translation>
    </message>
    <message>
        <source>The typed checkpoint time of %1 stands in, and no time is counted for reading it back.</source>
        <translation>Ersatzweise gilt die eingegebene Checkpoint-Dauer von %1, und für das Zurücklesen wird keine Zeit gerechnet.</translation>
    </message>
    <message>
        <source>Job %1 saves every %2 and fails every %3, so each failure undoes much work.</source>
        <translation>Job %1 speichert alle %2 und fällt alle %3 aus, daher macht jeder Ausfall viel Arbeit zunichte.</translation>
    </message>
    <message>
        <source>Job %1 stops for %2 to save every %3, and fails only every %4.</source>
        <translation>Job %1 hält alle %3 für %2 zum Speichern an und fällt nur alle %4 aus.</translation>
    </message>
    <message>
        <source>Save every %1, which is the best interval.</source>
        <translation>Speichern Sie alle %1; das ist das beste Intervall.</translation>
    </message>
    <message>
        <source>Its goodput is %1, and would be %2.</source>
        <translation>Sein Goodput beträgt %1 und läge dann bei %2.</translation>
    </message>
    <message>
        <source>New hardware fails %1 as often as settled hardware, and trains with no burn-in.</source>
        <translation>Neue Hardware fällt %1 so oft aus wie eingelaufene und trainiert ohne Burn-in.</translation>
    </message>
    <message>
        <source>Have the supplier run it in, or burn it in under stress. The time of a burn-in is lost too, so compare the goodput.</source>
        <translation>Lassen Sie sie vom Lieferanten einlaufen, oder führen Sie ein Burn-in unter Last durch. Auch die Zeit eines Burn-in geht verloren, vergleichen Sie daher den Goodput.</translation>
    </message>
    <message>
        <source>The optics are %1 old at the start of the year, and most wear out by %2.</source>
        <translation>Die Optiken sind zu Jahresbeginn %1 alt, und die meisten sind bis zum Alter von %2 verschlissen.</translation>
    </message>
    <message>
        <source>Replace them on a schedule, or when their light levels fall.</source>
        <translation>Ersetzen Sie sie nach Plan oder wenn ihre Lichtpegel sinken.</translation>
    </message>
    <message>
        <source>A wrong result goes unnoticed for %1, and all that was trained since is rolled back.</source>
        <translation>Ein falsches Ergebnis bleibt %1 lang unbemerkt, und alles seither Trainierte wird zurückgerollt.</translation>
    </message>
    <message>
        <source>Check for it more often, as by repeating a step on other GPUs and comparing.</source>
        <translation>Prüfen Sie häufiger darauf, etwa indem Sie einen Schritt auf anderen GPUs wiederholen und vergleichen.</translation>
    </message>
    <message>
        <source>The option has a standby, and the study has no data for it to protect.</source>
        <translation>Die Variante hat einen Standby, und die Studie hat keine Daten, die er schützen könnte.</translation>
    </message>
    <message>
        <source>Enter the data to protect, to see the standby&apos;s lag, RPO and RTO.</source>
        <translation>Geben Sie die zu schützenden Daten ein, um Rückstand, RPO und RTO des Standby zu sehen.</translation>
    </message>
    <message>
        <source>No copy of the data is kept away from the site.</source>
        <translation>Außerhalb des Standorts liegt keine Kopie der Daten.</translation>
    </message>
    <message>
        <source>Add an owned standby or one in the cloud, or accept the risk.</source>
        <translation>Fügen Sie einen eigenen Standby oder einen in der Cloud hinzu, oder akzeptieren Sie das Risiko.</translation>
    </message>
    <message>
        <source>Losing the site costs all %1, and stops work for %2.</source>
        <translation>Der Verlust des Standorts kostet die gesamten %1 und stoppt die Arbeit für %2.</translation>
    </message>
    <message>
        <source>Other traffic fills the active circuits, so nothing reaches the standby.</source>
        <translation>Anderer Verkehr füllt die aktiven Leitungen, daher erreicht nichts den Standby.</translation>
    </message>
    <message>
        <source>Order faster circuits, or move the other traffic.</source>
        <translation>Bestellen Sie schnellere Leitungen, oder verlegen Sie den anderen Verkehr.</translation>
    </message>
    <message>
        <source>No circuit is active, so nothing reaches the standby.</source>
        <translation>Keine Leitung ist aktiv, daher erreicht nichts den Standby.</translation>
    </message>
    <message>
        <source>Add a circuit, or make one active.</source>
        <translation>Fügen Sie eine Leitung hinzu, oder aktivieren Sie eine.</translation>
    </message>
    <message>
        <source>Data changes at %1, and replication gets %2 of the circuits&apos; usable %3.</source>
        <translation>Die Daten ändern sich mit %1, und die Replikation erhält %2 der nutzbaren %3 der Leitungen.</translation>
    </message>
    <message>
        <source>Give replication %1 of the circuits, or protect less data.</source>
        <translation>Geben Sie der Replikation %1 der Leitungen, oder schützen Sie weniger Daten.</translation>
    </message>
    <message>
        <source>Order faster circuits, or protect less data.</source>
        <translation>Bestellen Sie schnellere Leitungen, oder schützen Sie weniger Daten.</translation>
    </message>
    <message>
        <source>The first copy of %1 takes %2.</source>
        <translation>Die erste Kopie von %1 dauert %2.</translation>
    </message>
    <message>
        <source>The changes leave no room for the first copy of %1.</source>
        <translation>Die Änderungen lassen keinen Platz für die erste Kopie von %1.</translation>
    </message>
    <message>
        <source>For %1 of the term, the standby protects nothing.</source>
        <translation>Während %1 der Laufzeit schützt der Standby nichts.</translation>
    </message>
    <message>
        <source>Replication crosses the GPU fabric. Its copies compete with the jobs, and a pause storm stops them.</source>
        <translation>Die Replikation läuft über die GPU-Fabric. Ihre Kopien konkurrieren mit den Jobs, und ein Pause-Sturm stoppt sie.</translation>
    </message>
    <message>
        <source>Give storage a network of its own to the circuits.</source>
        <translation>Geben Sie dem Storage ein eigenes Netz zu den Leitungen.</translation>
    </message>
    <message>
        <source>Up to %1 shares the jobs&apos; links. Neither the step time nor the RPO allows for it.</source>
        <translation>Bis zu %1 laufen über die Links der Jobs. Weder die Schrittzeit noch das RPO berücksichtigt das.</translation>
    </message>
    <message>
        <source>The burst peaks at %1 and replication sends at %2, on circuits that carry %3.</source>
        <translation>Der Burst erreicht in der Spitze %1, und die Replikation sendet mit %2, auf Leitungen, die %3 übertragen.</translation>
    </message>
    <message>
        <source>Give replication a smaller share, or order faster circuits.</source>
        <translation>Geben Sie der Replikation einen kleineren Anteil, oder bestellen Sie schnellere Leitungen.</translation>
    </message>
    <message>
        <source>The circuits are %1 short at the peak. The burst&apos;s figures allow for replication at its mean rate.</source>
        <translation>In der Spitze fehlen den Leitungen %1. Die Werte des Bursts berücksichtigen die Replikation mit ihrer mittleren Rate.</translation>
    </message>
    <message>
        <source>The data may be kept only in %1, and the standby names no region.</source>
        <translation>Die Daten dürfen nur in %1 liegen, und der Standby nennt keine Region.</translation>
    </message>
    <message>
        <source>The data may be kept only in %1, and the standby is in %2.</source>
        <translation>Die Daten dürfen nur in %1 liegen, und der Standby steht in %2.</translation>
    </message>
    <message>
        <source>Put the standby in an allowed region, and name it.</source>
        <translation>Legen Sie den Standby in eine erlaubte Region, und benennen Sie sie.</translation>
    </message>
    <message>
        <source>All %1 are copied there.</source>
        <translation>Die gesamten %1 werden dorthin kopiert.</translation>
    </message>
    <message>
        <source>The standby has %1 GPUs, and the inference service needs %2 at its peak.</source>
        <translation>Der Standby hat %1 GPUs, und der Inferenzdienst braucht in der Spitze %2.</translation>
    </message>
    <message>
        <source>Give the standby %1 GPUs.</source>
        <translation>Geben Sie dem Standby %1 GPUs.</translation>
    </message>
    <message>
        <source>Until the site is rebuilt, it serves %1 of the peak.</source>
        <translation>Bis der Standort wieder aufgebaut ist, bedient er %1 der Spitze.</translation>
    </message>
    <message>
        <source>The servers that no job takes give inference %1 GPUs, and its peak needs %2.</source>
        <translation>Die Server, die kein Job belegt, geben der Inferenz %1 GPUs, und ihre Spitze braucht %2.</translation>
    </message>
    <message>
        <source>Add servers, or give the jobs fewer.</source>
        <translation>Fügen Sie Server hinzu, oder geben Sie den Jobs weniger.</translation>
    </message>
    <message>
        <source>It serves %1 of the peak.</source>
        <translation>Sie bedient %1 der Spitze.</translation>
    </message>
    <message>
        <source>It then serves %1 of the peak.</source>
        <translation>Sie bedient dann %1 der Spitze.</translation>
    </message>
    <message>
        <source>Without hall %1, inference has %2 GPUs, and its peak needs %3.</source>
        <translation>Ohne Halle %1 hat die Inferenz %2 GPUs, und ihre Spitze braucht %3.</translation>
    </message>
    <message>
        <source>Keep the whole peak&apos;s servers in each of two halls, or accept the risk.</source>
        <translation>Halten Sie in zwei Hallen jeweils die Server für die ganze Spitze vor, oder akzeptieren Sie das Risiko.</translation>
    </message>
    <message>
        <source>Without %1, inference has %2 GPUs, and its peak needs %3.</source>
        <translation>Ohne %1 hat die Inferenz %2 GPUs, und ihre Spitze braucht %3.</translation>
    </message>
    <message>
        <source>Add a spare server.</source>
        <translation>Fügen Sie einen Reserveserver hinzu.</translation>
    </message>
    <message>
        <source>Wire each server to two leaves, or add spare servers on another leaf.</source>
        <translation>Verkabeln Sie jeden Server mit zwei Leafs, oder fügen Sie Reserveserver an einem anderen Leaf hinzu.</translation>
    </message>
    <message>
        <source>The MTU on %1 is %2 bytes, and the servers&apos; packets are up to %3 there. %4</source>
        <translation>Die MTU auf %1 beträgt %2 Byte, und die Pakete der Server sind dort bis zu %3 groß. %4</translation>
    </message>
    <message>
        <source>Raise that MTU to %1 or more, or lower the servers&apos;.</source>
        <translation>Erhöhen Sie diese MTU auf mindestens %1, oder senken Sie die der Server.</translation>
    </message>
    <message>
        <source>RoCE does not discover the MTU of a path, so its packets are dropped.</source>
        <translation>RoCE ermittelt die MTU eines Pfads nicht, daher werden seine Pakete verworfen.</translation>
    </message>
    <message>
        <source>Connections to them fall back to payloads of %1 bytes.</source>
        <translation>Verbindungen dorthin weichen auf Nutzlasten von %1 Byte aus.</translation>
    </message>
    <message>
        <source>Headers then take %1 of the wire, and not %2.</source>
        <translation>Header belegen dann %1 des Kabels und nicht %2.</translation>
    </message>
    <message>
        <source>RDMA&apos;s own packets fit, but other full-size ones are dropped.</source>
        <translation>Die RDMA-Pakete selbst passen, aber andere Pakete voller Größe werden verworfen.</translation>
    </message>
    <message>
        <source>Other traffic must keep its packets %1 bytes below the servers&apos; MTU.</source>
        <translation>Anderer Verkehr muss mit seinen Paketen %1 Byte unter der MTU der Server bleiben.</translation>
    </message>
    <message>
        <source>%1 runs InfiniBand and %2 runs Ethernet, so the cable does not come up.</source>
        <translation>%1 nutzt InfiniBand und %2 Ethernet, daher wird das Kabel nicht aktiv.</translation>
    </message>
    <message>
        <source>Use one transport on both ends.</source>
        <translation>Verwenden Sie an beiden Enden denselben Transport.</translation>
    </message>
    <message>
        <source>%1 has RoCE in VLAN %2, and %3 in VLAN %4. The cable comes up, and its frames are dropped.</source>
        <translation>%1 führt RoCE in VLAN %2 und %3 in VLAN %4. Das Kabel wird aktiv, und seine Frames werden verworfen.</translation>
    </message>
    <message>
        <source>Use VLAN %1 everywhere.</source>
        <translation>Verwenden Sie überall VLAN %1.</translation>
    </message>
    <message>
        <source>Jobs cross bundle %1, where %2 adds %3 bytes to each packet. The figures assume that the tunnel copies DSCP and ECN marks in and out.</source>
        <translation>Jobs laufen über Bündel %1, wo %2 jedem Paket %3 Byte hinzufügt. Die Zahlen setzen voraus, dass der Tunnel DSCP- und ECN-Markierungen hinein- und herauskopiert.</translation>
    </message>
    <message>
        <source>Route these cables if nothing needs layer 2 across them.</source>
        <translation>Routen Sie diese Kabel, wenn nichts Layer 2 darüber braucht.</translation>
    </message>
    <message>
        <source>Each cable carries %1 less data than it would if routed.</source>
        <translation>Jedes Kabel überträgt %1 weniger Daten, als es geroutet übertragen würde.</translation>
    </message>
    <message>
        <source>On %1, &quot;%2&quot; is %3, while its group has %4.</source>
        <translation>Auf %1 steht „%2“ auf %3, in seiner Gruppe dagegen auf %4.</translation>
    </message>
    <message>
        <source>That is one of %1 such differences.</source>
        <translation>Das ist einer von %1 solchen Unterschieden.</translation>
    </message>
    <message>
        <source>Give every switch of %1 the same settings.</source>
        <translation>Geben Sie jedem Switch von %1 dieselben Einstellungen.</translation>
    </message>
    <message>
        <source>Traffic through %1 of these %2 switches is treated differently, and a job goes at the pace of its slowest flow.</source>
        <translation>Verkehr über %1 dieser %2 Switches wird anders behandelt, und ein Job läuft im Tempo seines langsamsten Flows.</translation>
    </message>
    <message>
        <source>A failure next to %1 goes unnoticed for %2, and NICs give up after %3. A job dies though other paths are there.</source>
        <translation>Ein Ausfall neben %1 bleibt %2 lang unbemerkt, und NICs geben nach %3 auf. Ein Job bricht ab, obwohl es andere Pfade gibt.</translation>
    </message>
    <message>
        <source>Run BFD on every routed cable.</source>
        <translation>Betreiben Sie BFD auf jedem gerouteten Kabel.</translation>
    </message>
    <message>
        <source>Let the NICs retry for longer.</source>
        <translation>Lassen Sie die NICs länger wiederholen.</translation>
    </message>
    <message>
        <source>Each such failure costs a restart of %1, and the work since the last checkpoint.</source>
        <translation>Jeder solche Ausfall kostet einen Neustart von %1 und die Arbeit seit dem letzten Checkpoint.</translation>
    </message>
    <message>
        <source>Management of %1 is in band, so the fault that cuts a device off also shuts out the people who could mend it.</source>
        <translation>Das Management von %1 läuft in-band, daher sperrt der Fehler, der ein Gerät abschneidet, auch die aus, die ihn beheben könnten.</translation>
    </message>
    <message>
        <source>Wire each management port and console to a small network of its own.</source>
        <translation>Schließen Sie jeden Management-Port und jede Konsole an ein kleines eigenes Netz an.</translation>
    </message>
    <message>
        <source>A pause storm can cross a hop in %1, so clocks must agree more closely than that to show where it began.</source>
        <translation>Ein Pause-Sturm kann einen Hop in %1 überqueren, daher müssen die Uhren noch genauer übereinstimmen, um zu zeigen, wo er begann.</translation>
    </message>
    <message>
        <source>Nothing sets the clocks of %1, so logs and counters cannot be put in order.</source>
        <translation>Nichts stellt die Uhren von %1, daher lassen sich Logs und Zähler nicht zeitlich ordnen.</translation>
    </message>
    <message>
        <source>Run PTP, or at the least NTP.</source>
        <translation>Betreiben Sie PTP oder wenigstens NTP.</translation>
    </message>
    <message>
        <source>NTP sets the clocks of %1. That is enough for logs, and seldom for tracing pauses.</source>
        <translation>NTP stellt die Uhren von %1. Das genügt für Logs, aber selten, um Pausen nachzuverfolgen.</translation>
    </message>
    <message>
        <source>Run PTP.</source>
        <translation>Betreiben Sie PTP.</translation>
    </message>
    <message>
        <source>Put the gateway on every leaf, and give each NIC a route through its own.</source>
        <translation>Legen Sie das Gateway auf jeden Leaf, und geben Sie jeder NIC eine Route über ihren eigenen.</translation>
    </message>
    <message>
        <source>The NICs of %1 have no gateway, and their job needs other subnets.</source>
        <translation>Die NICs von %1 haben kein Gateway, und ihr Job braucht andere Subnetze.</translation>
    </message>
    <message>
        <source>One router is the gateway of %1, so its loss cuts them off from every other subnet. The failure cases do not include it.</source>
        <translation>Ein einziger Router ist das Gateway von %1, daher schneidet sein Ausfall sie von allen anderen Subnetzen ab. Die Ausfallszenarien enthalten ihn nicht.</translation>
    </message>
    <message>
        <source>A switch fails about every %1.</source>
        <translation>Ein Switch fällt etwa alle %1 aus.</translation>
    </message>
    <message>
        <source>The VLAN of %1 spans halls and has one active gateway, so traffic between subnets of the other hall crosses to it and back.</source>
        <translation>Das VLAN von %1 umspannt Hallen und hat ein aktives Gateway, daher läuft Verkehr zwischen Subnetzen der anderen Halle dorthin und zurück.</translation>
    </message>
    <message>
        <source>That adds %1 each way, and loads the cables between the halls in both directions.</source>
        <translation>Das kostet %1 je Richtung zusätzlich und belastet die Kabel zwischen den Hallen in beiden Richtungen.</translation>
    </message>
    <message>
        <source>Bandwidth is not tested on %1 before use. A slow link or a misplaced NIC passes a ping, and sets the pace of its whole job.</source>
        <translation>Die Bandbreite wird auf %1 vor der Nutzung nicht getestet. Ein langsamer Link oder eine falsch platzierte NIC besteht einen Ping und bestimmt das Tempo des ganzen Jobs.</translation>
    </message>
    <message>
        <source>Run nccl-tests across all servers before acceptance, and hold the log against this design.</source>
        <translation>Führen Sie vor der Abnahme nccl-tests über alle Server aus, und vergleichen Sie das Log mit diesem Entwurf.</translation>
    </message>
    <message>
        <source>Nobody will know whether job %1 gets the bus bandwidth of %2 that this design predicts.</source>
        <translation>Niemand wird wissen, ob Job %1 die Busbandbreite von %2 erreicht, die dieser Entwurf prognostiziert.</translation>
    </message>
    <message>
        <source>Waits for credits and discards are not both watched on %1, so congestion or a bad cable shows only as a slow job.</source>
        <translation>Auf %1 werden nicht sowohl das Warten auf Credits als auch Verwürfe überwacht, sodass sich Überlast oder ein schlechtes Kabel nur als langsamer Job zeigt.</translation>
    </message>
    <message>
        <source>Collect PortXmitWait and PortXmitDiscards for each port, and alert when they rise.</source>
        <translation>Erfassen Sie PortXmitWait und PortXmitDiscards für jeden Port, und alarmieren Sie, wenn sie steigen.</translation>
    </message>
    <message>
        <source>Nobody watches the discards of %1, so short headroom or a bad cable shows only as a slow job.</source>
        <translation>Niemand überwacht die Discards von %1, daher zeigt sich knapper Headroom oder ein schlechtes Kabel nur als langsamer Job.</translation>
    </message>
    <message>
        <source>Nobody watches the pauses of %1, so a slow receiver, which no watchdog catches, shows only as a slow job.</source>
        <translation>Niemand überwacht die Pausen von %1, daher zeigt sich ein langsamer Empfänger, den kein Watchdog erkennt, nur als langsamer Job.</translation>
    </message>
    <message>
        <source>Nobody watches the pauses or discards of %1, so congestion shows only as a slow job.</source>
        <translation>Niemand überwacht die Pausen oder Discards von %1, daher zeigt sich Überlast nur als langsamer Job.</translation>
    </message>
    <message>
        <source>Collect pause and discard counters for each port and priority, and alert when they rise.</source>
        <translation>Erfassen Sie Pause- und Discard-Zähler je Port und Priorität, und alarmieren Sie, wenn sie steigen.</translation>
    </message>
    <message>
        <source>The fabric runs RoCE on %1, whose model, %2, is an InfiniBand switch.</source>
        <translation>Die Fabric betreibt RoCE auf %1, doch das Modell %2 ist ein InfiniBand-Switch.</translation>
    </message>
    <message>
        <source>The fabric runs InfiniBand on %1, whose model, %2, is an Ethernet switch.</source>
        <translation>Die Fabric betreibt InfiniBand auf %1, doch das Modell %2 ist ein Ethernet-Switch.</translation>
    </message>
    <message>
        <source>Choose another model, or change the transport to %1.</source>
        <translation>Wählen Sie ein anderes Modell, oder ändern Sie den Transport auf %1.</translation>
    </message>
    <message>
        <source>To keep RoCE, choose an Ethernet model. Fix keeps the model and changes the whole fabric to %1.</source>
        <translation>Um RoCE zu behalten, wählen Sie ein Ethernet-Modell. „Beheben“ behält das Modell und stellt die ganze Fabric auf %1 um.</translation>
    </message>
    <message>
        <source>To keep InfiniBand, choose an InfiniBand model. Fix keeps the model and changes the whole fabric to %1.</source>
        <translation>Um InfiniBand zu behalten, wählen Sie ein InfiniBand-Modell. „Beheben“ behält das Modell und stellt die ganze Fabric auf %1 um.</translation>
    </message>
    <message>
        <source>The figures and prices are for a switch that cannot be bought.</source>
        <translation>Die Zahlen und Preise gelten für einen Switch, den es nicht zu kaufen gibt.</translation>
    </message>
    <message>
        <source>%1 and %2 are both limited members of partition %3, so each drops the other&apos;s packets.</source>
        <translation>%1 und %2 sind beide eingeschränkte Mitglieder der Partition %3, daher verwirft jeder die Pakete des anderen.</translation>
    </message>
    <message>
        <source>%1 is in partition %2 and %3 in %4, so each drops the other&apos;s packets.</source>
        <translation>%1 liegt in Partition %2 und %3 in %4, daher verwirft jeder die Pakete des anderen.</translation>
    </message>
    <message>
        <source>Make all the servers of job %1 full members of one partition.</source>
        <translation>Machen Sie alle Server von Job %1 zu Vollmitgliedern einer Partition.</translation>
    </message>
    <message>
        <source>Map training and storage to data lanes of their own, on every port.</source>
        <translation>Ordnen Sie Training und Storage an jedem Port eigenen Daten-Lanes zu.</translation>
    </message>
    <message>
        <source>On %1, training&apos;s service level is mapped to lane 15, which drops it.</source>
        <translation>Auf %1 ist das Service Level des Trainings Lane 15 zugeordnet, die es verwirft.</translation>
    </message>
    <message>
        <source>On %1, storage&apos;s service level is mapped to lane 15, which drops it. The figures still count storage traffic.</source>
        <translation>Auf %1 ist das Service Level des Storage Lane 15 zugeordnet, die es verwirft. Die Zahlen rechnen den Storage-Verkehr dennoch mit.</translation>
    </message>
    <message>
        <source>No data set is read and no checkpoint is written through there.</source>
        <translation>Darüber wird kein Datensatz gelesen und kein Checkpoint geschrieben.</translation>
    </message>
    <message>
        <source>On %1, storage shares training&apos;s lane and so its credits. A slow disk can hold up training.</source>
        <translation>Auf %1 teilt der Storage die Lane des Trainings und damit deren Credits. Ein langsamer Datenträger kann das Training aufhalten.</translation>
    </message>
    <message>
        <source>Packets wait for credits for ever on %1, so a stuck port there holds up its senders until someone acts.</source>
        <translation>Auf %1 warten Pakete unbegrenzt auf Credits, sodass ein hängender Port dort seine Sender aufhält, bis jemand eingreift.</translation>
    </message>
    <message>
        <source>Have the subnet manager set a head-of-queue lifetime.</source>
        <translation>Lassen Sie den Subnet Manager eine Head-of-Queue-Lebensdauer setzen.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The cables of %1 run at %2, and the NICs could run at %3.</source>
        <translation>Die Kabel von %1 laufen mit %2, und die NICs könnten mit %3 laufen.</translation>
    </message>
    <message>
        <source>The cables of %1 run at %2, and both ends could run at %3.</source>
        <translation>Die Kabel von %1 laufen mit %2, und beide Enden könnten mit %3 laufen.</translation>
    </message>
    <message>
        <source>Use cables of %1, and check with ibstat that each link comes up at that rate.</source>
        <translation>Verwenden Sie Kabel mit %1, und prüfen Sie mit ibstat, ob jeder Link mit dieser Rate hochkommt.</translation>
    </message>
    <message>
        <source>Choose switches with enough ports of %1.</source>
        <translation>Wählen Sie Switches mit genügend Ports zu %1.</translation>
    </message>
    <message>
        <source>Each cable carries %1 of what it could.</source>
        <translation>Jedes Kabel überträgt %1 dessen, was es könnte.</translation>
    </message>
    <message>
        <source>To fill %1 of cable at %2, a lane needs %3 of credits, and %4 offers %5.</source>
        <translation>Um %1 Kabel mit %2 zu füllen, braucht eine Lane %3 an Credits, und %4 bietet %5.</translation>
    </message>
    <message>
        <source>Put long-haul equipment at both ends and enter its credits, or give the lane more of the port&apos;s buffer.</source>
        <translation>Setzen Sie an beiden Enden Weitverkehrstechnik ein und tragen Sie deren Credits ein, oder geben Sie der Lane mehr vom Puffer des Ports.</translation>
    </message>
    <message>
        <source>Each cable carries at most %1.</source>
        <translation>Jedes Kabel überträgt höchstens %1.</translation>
    </message>
    <message>
        <source>To fill %1 of cable at %2, a lane needs %3 of credits. None are entered for the ends of %4, so they may have too few. The figures assume enough.</source>
        <translation>Um %1 Kabel mit %2 zu füllen, braucht eine Lane %3 an Credits. Für die Enden von %4 sind keine eingetragen, es können also zu wenige sein. Die Zahlen setzen genug voraus.</translation>
    </message>
    <message>
        <source>Check what the switches offer and enter it as their credits, or put long-haul equipment at both ends.</source>
        <translation>Prüfen Sie, was die Switches bieten, und tragen Sie es als deren Credits ein, oder setzen Sie an beiden Enden Weitverkehrstechnik ein.</translation>
    </message>
    <message>
        <source>With only %1, each cable would carry %2.</source>
        <translation>Mit nur %1 würde jedes Kabel %2 übertragen.</translation>
    </message>
    <message>
        <source>Nothing runs a subnet manager for %1, so no port there gets an address or a route.</source>
        <translation>Für %1 läuft kein Subnet Manager, daher erhält dort kein Port eine Adresse oder Route.</translation>
    </message>
    <message>
        <source>Run one on two devices of each subnet, with different priorities.</source>
        <translation>Betreiben Sie je einen auf zwei Geräten jedes Subnetzes, mit verschiedenen Prioritäten.</translation>
    </message>
    <message>
        <source>The subnet manager on %1 has no standby. While it is down, routes stay as they are, and a port that comes up gets none.</source>
        <translation>Der Subnet Manager auf %1 hat keinen Standby. Während er ausgefallen ist, bleiben die Routen, wie sie sind, und ein Port, der hochkommt, erhält keine.</translation>
    </message>
    <message>
        <source>Run a second one on another device, with a lower priority.</source>
        <translation>Betreiben Sie einen zweiten auf einem anderen Gerät, mit niedrigerer Priorität.</translation>
    </message>
    <message>
        <source>Its device fails about every %1.</source>
        <translation>Sein Gerät fällt etwa alle %1 aus.</translation>
    </message>
    <message>
        <source>The subnet managers on %1 share the highest priority, so the lowest GUID becomes the master, and its partitions and routing replace those of the others.</source>
        <translation>Die Subnet Manager auf %1 teilen sich die höchste Priorität, daher wird die niedrigste GUID zum Master, und dessen Partitionen und Routing ersetzen die der anderen.</translation>
    </message>
    <message>
        <source>Give the master the highest priority and its standby the next, and turn off those that nobody meant to run.</source>
        <translation>Geben Sie dem Master die höchste Priorität und seinem Standby die nächste, und schalten Sie die ab, die niemand betreiben wollte.</translation>
    </message>
    <message>
        <source>Any of %1 managers may be the one that configures a subnet.</source>
        <translation>Jeder von %1 Managern kann derjenige sein, der ein Subnetz konfiguriert.</translation>
    </message>
    <message>
        <source>Job %1 uses storage, and not all of its servers reach some. The figures leave that traffic out.</source>
        <translation>Job %1 nutzt Storage, und nicht alle seine Server erreichen einen. Die Zahlen lassen diesen Verkehr weg.</translation>
    </message>
    <message>
        <source>Wire a storage group to the fabric, or set the job&apos;s storage traffic to 0 if it has a network of its own.</source>
        <translation>Verkabeln Sie eine Storage-Gruppe mit der Fabric, oder setzen Sie den Storage-Verkehr des Jobs auf 0, wenn er ein eigenes Netz hat.</translation>
    </message>
    <message>
        <source>The way to storage carries only %1 of what job %2 asks of it, and its GPUs compute only that fast.</source>
        <translation>Der Weg zum Speicher trägt nur %1 dessen, was Job %2 verlangt, und dessen GPUs rechnen nur so schnell.</translation>
    </message>
    <message>
        <source>Add storage servers, or cables on the way to them.</source>
        <translation>Fügen Sie Speicherserver oder Kabel auf dem Weg dorthin hinzu.</translation>
    </message>
    <message>
        <source>Change the job, or add GPU servers.</source>
        <translation>Ändern Sie den Job, oder fügen Sie GPU-Server hinzu.</translation>
    </message>
    <message>
        <source>It does not run, and no figure includes it.</source>
        <translation>Er läuft nicht, und keine Kennzahl enthält ihn.</translation>
    </message>
    <message>
        <source>Wire the servers to leaves, the leaves to spines, and the halls to each other.</source>
        <translation>Verkabeln Sie die Server mit Leafs, die Leafs mit Spines und die Hallen miteinander.</translation>
    </message>
    <message>
        <source>%1 has no %2 algorithm, so job %3 uses %4.</source>
        <translation>Für %1 gibt es keinen Algorithmus %2, daher verwendet Job %3 stattdessen %4.</translation>
    </message>
    <message>
        <source>Let the algorithm be chosen automatically.</source>
        <translation>Lassen Sie den Algorithmus automatisch wählen.</translation>
    </message>
    <message>
        <source>Jobs cross lossy cables (%1), where a full buffer drops packets and does not pause their sender.</source>
        <translation>Jobs laufen über verlustbehaftete Kabel (%1), bei denen ein voller Puffer Pakete verwirft und ihren Sender nicht pausiert.</translation>
    </message>
    <message>
        <source>Make the cables lossless, or accept this as the edge of a pause domain and count the discards under load.</source>
        <translation>Machen Sie die Kabel verlustfrei, oder akzeptieren Sie dies als Rand einer Pause-Domäne und zählen Sie die Discards unter Last.</translation>
    </message>
    <message>
        <source>The model finds no time that these jobs lose to it.</source>
        <translation>Laut Modell verlieren diese Jobs dadurch keine Zeit.</translation>
    </message>
    <message>
        <source>AWS offers MACsec only on dedicated connections of 10 Gbit/s or more, which %1 is not.</source>
        <translation>AWS bietet MACsec nur auf dedizierten Verbindungen ab 10 Gbit/s an, und %1 ist keine solche.</translation>
    </message>
    <message>
        <source>Encrypt with TLS or with several IPsec tunnels, or order a dedicated connection.</source>
        <translation>Verschlüsseln Sie mit TLS oder mit mehreren IPsec-Tunneln, oder bestellen Sie eine dedizierte Verbindung.</translation>
    </message>
    <message>
        <source>Up to %1 would cross it unencrypted.</source>
        <translation>Bis zu %1 liefen unverschlüsselt darüber.</translation>
    </message>
    <message>
        <source>The study bursts to the cloud, and no circuit is active.</source>
        <translation>Die Studie sieht einen Burst in die Cloud vor, und keine Leitung ist aktiv.</translation>
    </message>
    <message>
        <source>None of the demand is served.</source>
        <translation>Vom Bedarf wird nichts bedient.</translation>
    </message>
    <message>
        <source>The burst depends on %1 alone. While it is down, nothing reaches the cloud.</source>
        <translation>Der Burst hängt allein von %1 ab. Während eines Ausfalls erreicht nichts die Cloud.</translation>
    </message>
    <message>
        <source>Add a second circuit, by another route.</source>
        <translation>Fügen Sie eine zweite Leitung über eine andere Trasse hinzu.</translation>
    </message>
    <message>
        <source>At its availability, that is %1 a year.</source>
        <translation>Bei ihrer Verfügbarkeit sind das %1 im Jahr.</translation>
    </message>
    <message>
        <source>Every circuit shares the risk &quot;%1&quot;, so they can fail together.</source>
        <translation>Alle Leitungen teilen das Risiko „%1“ und können daher gemeinsam ausfallen.</translation>
    </message>
    <message>
        <source>Bring one circuit in by another route.</source>
        <translation>Führen Sie eine Leitung über eine andere Trasse.</translation>
    </message>
    <message>
        <source>AWS sells no %1 of %2, which %3 is.</source>
        <translation>AWS bietet „%1“ nicht mit %2 an, wie es %3 vorsieht.</translation>
    </message>
    <message>
        <source>Choose %1, or draw several circuits.</source>
        <translation>Wählen Sie %1, oder zeichnen Sie mehrere Leitungen.</translation>
    </message>
    <message>
        <source>The figures are for a circuit of %1 that cannot be ordered.</source>
        <translation>Die Zahlen gelten für eine Leitung mit %1, die nicht bestellbar ist.</translation>
    </message>
    <message>
        <source>%1 has an MTU of %2 bytes, and its path carries at most %3.</source>
        <translation>%1 hat eine MTU von %2 Byte, und der Pfad überträgt höchstens %3.</translation>
    </message>
    <message>
        <source>Set its MTU to %1.</source>
        <translation>Setzen Sie die MTU auf %1.</translation>
    </message>
    <message>
        <source>Packets above %1 bytes would be split or dropped, so the usable rate is too high.</source>
        <translation>Pakete über %1 Byte würden fragmentiert oder verworfen, daher ist die nutzbare Rate zu hoch angesetzt.</translation>
    </message>
    <message>
        <source>%1 sends BFD every %2, and AWS accepts no less than %3.</source>
        <translation>%1 sendet BFD alle %2, und AWS akzeptiert nicht weniger als %3.</translation>
    </message>
    <message>
        <source>Set the interval to %1.</source>
        <translation>Setzen Sie das Intervall auf %1.</translation>
    </message>
    <message>
        <source>A failover will take %1.</source>
        <translation>Ein Failover wird %1 dauern.</translation>
    </message>
    <message>
        <source>If %1 fails beyond your own link, traffic stays on it until BGP&apos;s hold time runs out.</source>
        <translation>Fällt %1 jenseits Ihres eigenen Links aus, bleibt der Verkehr darauf, bis die Hold-Zeit von BGP abläuft.</translation>
    </message>
    <message>
        <source>Run BFD with the carrier.</source>
        <translation>Betreiben Sie BFD mit dem Carrier.</translation>
    </message>
    <message>
        <source>Turn BFD on at your router. AWS has it on already.</source>
        <translation>Schalten Sie BFD an Ihrem Router ein. Bei AWS ist es bereits aktiv.</translation>
    </message>
    <message>
        <source>Each failure loses its traffic for %1, against %2 with BFD.</source>
        <translation>Bei jedem Ausfall geht der Verkehr für %1 verloren, gegenüber %2 mit BFD.</translation>
    </message>
    <message>
        <source>%1 is held below its line rate by IPsec: %2.</source>
        <translation>%1 bleibt wegen IPsec unter der Leitungsrate: %2.</translation>
    </message>
    <message>
        <source>Spread the traffic over %1 tunnels with a transit gateway and ECMP, or encrypt with TLS.</source>
        <translation>Verteilen Sie den Verkehr mit einem Transit Gateway und ECMP auf %1 Tunnel, oder verschlüsseln Sie mit TLS.</translation>
    </message>
    <message>
        <source>It carries %1, and would carry %2.</source>
        <translation>Sie überträgt %1 und würde dann %2 übertragen.</translation>
    </message>
    <message>
        <source>On AWS, several tunnels or a large one need a transit gateway, and %1 has no price for it.</source>
        <translation>Bei AWS brauchen mehrere Tunnel oder ein großer Tunnel ein Transit Gateway, und %1 enthält dafür keinen Preis.</translation>
    </message>
    <message>
        <source>Clear its price for data in, unless the tunnels end on your own gateway.</source>
        <translation>Leeren Sie den Preis für eingehende Daten, sofern die Tunnel nicht auf Ihrem eigenen Gateway enden.</translation>
    </message>
    <message>
        <source>The cost leaves out %1 for each TB that goes to the cloud.</source>
        <translation>In den Kosten fehlen %1 für jedes TB, das in die Cloud geht.</translation>
    </message>
    <message>
        <source>%1 bursts of %2 each do not fit in a month.</source>
        <translation>%1 Bursts von je %2 passen nicht in einen Monat.</translation>
    </message>
    <message>
        <source>Set the bursts a month to %1 or fewer.</source>
        <translation>Setzen Sie die Bursts pro Monat auf %1 oder weniger.</translation>
    </message>
    <message>
        <source>The transfer is counted at least %1 over.</source>
        <translation>Die Übertragung wird mindestens %1 gezählt.</translation>
    </message>
    <message>
        <source>The burst&apos;s answers peak at %1, and the active circuits bring back %2.</source>
        <translation>Die Antworten des Bursts erreichen in der Spitze %1, und die aktiven Leitungen bringen %2 zurück.</translation>
    </message>
    <message>
        <source>The burst peaks at %1, and the active circuits carry %2.</source>
        <translation>Der Burst erreicht in der Spitze %1, und die aktiven Leitungen übertragen %2.</translation>
    </message>
    <message>
        <source>Order faster circuits or more of them, or waive this if the rest can wait.</source>
        <translation>Bestellen Sie schnellere oder mehr Leitungen, oder akzeptieren Sie den Befund, wenn der Rest warten kann.</translation>
    </message>
    <message>
        <source>%1 of the demand is served as it comes.</source>
        <translation>%1 des Bedarfs werden sofort bedient.</translation>
    </message>
    <message>
        <source>With no queue at all, a round trip over %1 takes longer than the target of %2.</source>
        <translation>Selbst ohne Warteschlange dauert ein Umlauf über %1 länger als das Ziel von %2.</translation>
    </message>
    <message>
        <source>Choose a nearer region or a more direct circuit, or allow more time.</source>
        <translation>Wählen Sie eine nähere Region oder eine direktere Leitung, oder lassen Sie mehr Zeit zu.</translation>
    </message>
    <message>
        <source>%1 of the requests go that way.</source>
        <translation>%1 der Anfragen nehmen diesen Weg.</translation>
    </message>
    <message>
        <source>The study&apos;s currency is %1, and it has no rate, so all of its prices and figures are still in US dollars.</source>
        <translation>Die Währung der Studie ist %1, und es fehlt der Kurs, daher sind alle Preise und Zahlen noch in US-Dollar.</translation>
    </message>
    <message>
        <source>Enter what one US dollar buys.</source>
        <translation>Geben Sie ein, wie viel ein US-Dollar wert ist.</translation>
    </message>
    <message>
        <source>The cost leaves out %1, for want of a price.</source>
        <translation>Mangels Preis nicht in den Kosten enthalten: %1.</translation>
    </message>
    <message>
        <source>Enter prices for the models, the cables and the circuits.</source>
        <translation>Geben Sie Preise für die Modelle, die Kabel und die Leitungen ein.</translation>
    </message>
    <message>
        <source>The study does not choose optics, so cables with no price count as free.</source>
        <translation>Die Studie wählt keine Optiken, daher gelten Kabel ohne Preis als kostenlos.</translation>
    </message>
    <message>
        <source>Let the study choose optics by rate and length, or enter the cables&apos; prices.</source>
        <translation>Lassen Sie die Studie Optiken nach Rate und Länge wählen, oder geben Sie die Kabelpreise ein.</translation>
    </message>
    <message>
        <source>The capital cost is about %1 too low.</source>
        <translation>Die Investitionskosten sind um etwa %1 zu niedrig.</translation>
    </message>
    <message>
        <source>The burst comes 0 times a month, so the cloud&apos;s charge for its data is left out.</source>
        <translation>Der Burst tritt 0-mal pro Monat auf, daher fehlt die Gebühr der Cloud für seine Daten.</translation>
    </message>
    <message>
        <source>Enter how often it comes, or clear the number for one burst a day.</source>
        <translation>Geben Sie ein, wie oft er auftritt, oder leeren Sie die Zahl für einen Burst pro Tag.</translation>
    </message>
    <message>
        <source>At %1 bursts a month, the monthly cost is %2 too low.</source>
        <translation>Bei %1 Bursts pro Monat sind die monatlichen Kosten um %2 zu niedrig.</translation>
    </message>
    <message>
        <source>The servers&apos; MTBF of %1 was measured with 8 GPUs in each, and those of %2 have %3.</source>
        <translation>Die Server-MTBF von %1 wurde mit je 8 GPUs gemessen, und die von %2 haben %3.</translation>
    </message>
    <message>
        <source>Clear it, so that a server fails in proportion to its GPUs, or enter your own.</source>
        <translation>Leeren Sie den Wert, damit ein Server im Verhältnis zu seinen GPUs ausfällt, oder geben Sie Ihren eigenen ein.</translation>
    </message>
    <message>
        <source>They would then fail once in %1.</source>
        <translation>Sie fielen dann einmal in %1 aus.</translation>
    </message>
    <message>
        <source>A switch that fails is taken to be replaced in no time.</source>
        <translation>Ein ausgefallener Switch gilt als sofort ersetzt.</translation>
    </message>
    <message>
        <source>A cable that fails is taken to be replaced in no time.</source>
        <translation>Ein ausgefallenes Kabel gilt als sofort ersetzt.</translation>
    </message>
    <message>
        <source>Enter your own repair time, or take %1.</source>
        <translation>Geben Sie Ihre eigene Reparaturzeit ein, oder nehmen Sie %1.</translation>
    </message>
    <message>
        <source>Goodput and the total cost leave out about %1 a year in which one is down.</source>
        <translation>Goodput und Gesamtkosten lassen etwa %1 pro Jahr aus, in denen ein solches Teil ausgefallen ist.</translation>
    </message>
    <message>
        <source>With the fabric to itself, job %1 is %2 quicker a step without DCQCN, as Meta also found.</source>
        <translation>Hat Job %1 die Fabric für sich, ist er ohne DCQCN pro Schritt %2 schneller, wie auch Meta feststellte.</translation>
    </message>
    <message>
        <source>In the lab&apos;s incast of %1 senders, a flow that only shares a sender&apos;s cable gets %2, and %3 with DCQCN.</source>
        <translation>Beim Incast des Labors mit %1 Sendern erhält ein Flow, der nur das Kabel eines Senders mitbenutzt, %2, mit DCQCN dagegen %3.</translation>
    </message>
    <message>
        <source>ECMP on %1 hashes addresses only, so all queue pairs between two NICs collide on one path.</source>
        <translation>ECMP auf %1 hasht nur Adressen, daher kollidieren alle Queue Pairs zwischen zwei NICs auf einem Pfad.</translation>
    </message>
    <message>
        <source>Hash on the UDP ports too.</source>
        <translation>Beziehen Sie auch die UDP-Ports in den Hash ein.</translation>
    </message>
    <message>
        <source>The %1 queue pairs of a connection spread no better than 1.</source>
        <translation>Die %1 Queue Pairs einer Verbindung verteilen sich nicht besser als 1.</translation>
    </message>
    <message>
        <source>A connection has 1 queue pair now, and more would gain nothing.</source>
        <translation>Eine Verbindung hat derzeit 1 Queue Pair, und mehr brächten nichts.</translation>
    </message>
    <message>
        <source>The tables of %1 give each destination one path, so some flows share a cable while others have one to spare.</source>
        <translation>Die Tabellen von %1 geben jedem Ziel einen Pfad, sodass sich manche Flows ein Kabel teilen, während andere eines übrig haben.</translation>
    </message>
    <message>
        <source>Route adaptively if the switches and NICs can, or keep each job on neighbouring servers.</source>
        <translation>Routen Sie adaptiv, wenn Switches und NICs es können, oder halten Sie jeden Job auf benachbarten Servern.</translation>
    </message>
    <message>
        <source>RDMA leaves few gaps at which %1 can move a flow, so flowlets still collide.</source>
        <translation>RDMA lässt wenige Lücken, in denen %1 einen Flow verlegen kann, daher kollidieren Flowlets weiterhin.</translation>
    </message>
    <message>
        <source>ECMP on %1 hashes a few large flows, so some share a cable while others have one to spare.</source>
        <translation>ECMP auf %1 hasht wenige große Flows, daher teilen sich einige ein Kabel, während andere eines übrig haben.</translation>
    </message>
    <message>
        <source>Use more queue pairs for each connection, or switches and NICs that route adaptively.</source>
        <translation>Verwenden Sie mehr Queue Pairs je Verbindung oder Switches und NICs mit adaptivem Routing.</translation>
    </message>
    <message>
        <source>Packets are sprayed equally by %1 over paths that are not equal, so the thinnest holds them all back.</source>
        <translation>Pakete werden von %1 gleichmäßig auf ungleiche Pfade verteilt, daher bremst der schmalste alle aus.</translation>
    </message>
    <message>
        <source>Route adaptively, or make the paths alike.</source>
        <translation>Routen Sie adaptiv, oder gleichen Sie die Pfade an.</translation>
    </message>
    <message>
        <source>Jobs cross cables that lose packets (%1), and with go-back-N, the NICs of %2 repeat all that followed a lost one.</source>
        <translation>Jobs laufen über Kabel, die Pakete verlieren (%1), und mit Go-Back-N wiederholen die NICs von %2 alles, was auf ein verlorenes Paket folgte.</translation>
    </message>
    <message>
        <source>Turn selective repeat on, if the NICs have it.</source>
        <translation>Schalten Sie Selective Repeat ein, falls die NICs es beherrschen.</translation>
    </message>
    <message>
        <source>Each time, a NIC stops for as long as %1 packets take.</source>
        <translation>Jedes Mal steht eine NIC so lange still, wie %1 Pakete brauchen.</translation>
    </message>
    <message>
        <source>The packets of one flow take different paths, and the NICs of %1 take each that is late for a loss.</source>
        <translation>Die Pakete eines Flows nehmen verschiedene Pfade, und die NICs von %1 halten jedes verspätete für einen Verlust.</translation>
    </message>
    <message>
        <source>Keep each flow on one path, or use NICs that place packets out of order.</source>
        <translation>Halten Sie jeden Flow auf einem Pfad, oder verwenden Sie NICs, die Pakete außer der Reihe annehmen.</translation>
    </message>
    <message>
        <source>Such a connection keeps %1 of its rate.</source>
        <translation>Eine solche Verbindung behält %1 ihrer Rate.</translation>
    </message>
    <message>
        <source>On %1, a port pauses at %2 and marking starts only at %3. Senders are paused before they are told to slow down.</source>
        <translation>Auf %1 pausiert ein Port bei %2, und die Markierung beginnt erst bei %3. Sender werden pausiert, bevor sie zum Drosseln aufgefordert werden.</translation>
    </message>
    <message>
        <source>Mark well below the pause threshold.</source>
        <translation>Markieren Sie deutlich unterhalb der Pause-Schwelle.</translation>
    </message>
    <message>
        <source>Nothing is marked until %1 inputs feed one queue.</source>
        <translation>Nichts wird markiert, bis %1 Eingänge eine Queue speisen.</translation>
    </message>
    <message>
        <source>On %1, only %2 of packets are marked by the time that a queue holds %3.</source>
        <translation>Auf %1 werden erst %2 der Pakete markiert, wenn eine Queue schon %3 enthält.</translation>
    </message>
    <message>
        <source>ECN is off on %1, so only pauses or drops hold senders back, and they hit other flows too.</source>
        <translation>ECN ist auf %1 aus, daher bremsen nur Pausen oder verworfene Pakete die Sender, und das trifft auch andere Flows.</translation>
    </message>
    <message>
        <source>Mark with ECN, and reach full marking before the pause threshold.</source>
        <translation>Markieren Sie mit ECN, und erreichen Sie die volle Markierung vor der Pause-Schwelle.</translation>
    </message>
    <message>
        <source>Switches mark congestion, but the NICs of %1 keep to static limits, which cannot follow it.</source>
        <translation>Switches markieren Überlast, aber die NICs von %1 halten sich an statische Limits, die ihr nicht folgen können.</translation>
    </message>
    <message>
        <source>Switches mark congestion, but the NICs of %1 do not slow down, so congestion ends in pauses or drops.</source>
        <translation>Switches markieren Überlast, aber die NICs von %1 drosseln nicht, daher endet Überlast in Pausen oder verworfenen Paketen.</translation>
    </message>
    <message>
        <source>Two of them that send to one port are paused after %1.</source>
        <translation>Zwei davon, die an einen Port senden, werden nach %1 pausiert.</translation>
    </message>
    <message>
        <source>The NICs of %1 start slowly and halve their rate at a mark, as TCP does. Collectives come in bursts that need the full rate at once.</source>
        <translation>Die NICs von %1 starten langsam und halbieren ihre Rate bei einer Markierung, wie TCP. Kollektivoperationen kommen in Bursts, die sofort die volle Rate brauchen.</translation>
    </message>
    <message>
        <source>One mark takes %1 from a NIC at full rate.</source>
        <translation>Eine Markierung nimmt einer NIC bei voller Rate %1.</translation>
    </message>
    <message>
        <source>The NICs of %1 are held to %2 of their rate, even on an idle fabric.</source>
        <translation>Die NICs von %1 sind auf %2 ihrer Rate begrenzt, selbst in einer unbelasteten Fabric.</translation>
    </message>
    <message>
        <source>%1 of each NIC goes unused, and %2 senders to one port still overload it.</source>
        <translation>%1 jeder NIC bleiben ungenutzt, und %2 Sender an einen Port überlasten ihn trotzdem.</translation>
    </message>
    <message>
        <source>The ETS shares on %1 add up to %2, so a link cannot honour them all.</source>
        <translation>Die ETS-Anteile auf %1 ergeben zusammen %2, daher kann ein Link nicht alle einhalten.</translation>
    </message>
    <message>
        <source>Give storage what RoCE leaves.</source>
        <translation>Geben Sie dem Storage, was RoCE übrig lässt.</translation>
    </message>
    <message>
        <source>Scaled to fit, RoCE is sure of %1 of a link, and not %2.</source>
        <translation>Passend skaliert sind RoCE %1 eines Links sicher und nicht %2.</translation>
    </message>
    <message>
        <source>On %1, ETS gives storage more of a full link than RoCE, for which every GPU waits.</source>
        <translation>Auf %1 gibt ETS dem Storage mehr von einem vollen Link als RoCE, auf das jede GPU wartet.</translation>
    </message>
    <message>
        <source>Give RoCE the larger share, such as %1.</source>
        <translation>Geben Sie RoCE den größeren Anteil, etwa %1.</translation>
    </message>
    <message>
        <source>While storage fills a link, RoCE gets %1 of it, and takes %2 as long there.</source>
        <translation>Solange Storage einen Link füllt, erhält RoCE %1 davon und braucht dort %2 so lange.</translation>
    </message>
    <message>
        <source>%1 pauses priority %2, and %3 priority %4.</source>
        <translation>%1 pausiert Priorität %2 und %3 Priorität %4.</translation>
    </message>
    <message>
        <source>%1 pauses priority %2, and %3 has PFC off.</source>
        <translation>%1 pausiert Priorität %2, und auf %3 ist PFC aus.</translation>
    </message>
    <message>
        <source>The cable is lossy, so congestion drops packets there.</source>
        <translation>Das Kabel ist verlustbehaftet, daher werden dort bei Überlast Pakete verworfen.</translation>
    </message>
    <message>
        <source>Turn PFC on for priority %1 on every NIC and switch.</source>
        <translation>Schalten Sie PFC für Priorität %1 auf jeder NIC und jedem Switch ein.</translation>
    </message>
    <message>
        <source>That holds for %1 of the bundle&apos;s %2 cables.</source>
        <translation>Das gilt für %1 der %2 Kabel des Bündels.</translation>
    </message>
    <message>
        <source>After a pause, %1 still arrives over %2 at %3, and %4 has room for %5. The rest is dropped.</source>
        <translation>Nach einer Pause treffen über %2 bei %3 noch %1 ein, und %4 hat Platz für %5. Der Rest wird verworfen.</translation>
    </message>
    <message>
        <source>Size the headroom for each cable.</source>
        <translation>Bemessen Sie den Headroom für jedes Kabel.</translation>
    </message>
    <message>
        <source>The buffer cannot hold the headroom of all its ports. Choose a switch with a deeper one, or make the long cables lossy.</source>
        <translation>Der Puffer fasst nicht den Headroom aller Ports. Wählen Sie einen Switch mit tieferem Puffer, oder machen Sie die langen Kabel verlustbehaftet.</translation>
    </message>
    <message>
        <source>Each pause drops up to %1 on a cable.</source>
        <translation>Bei jeder Pause werden auf einem Kabel bis zu %1 verworfen.</translation>
    </message>
    <message>
        <source>If all its ports pause at once, %1 must hold %2, and its buffer is %3.</source>
        <translation>Pausieren alle Ports zugleich, muss %1 insgesamt %2 aufnehmen, und der Puffer fasst %3.</translation>
    </message>
    <message>
        <source>Pause earlier (a lower XOFF), make the long cables lossy, or choose a switch with a deeper buffer.</source>
        <translation>Pausieren Sie früher (niedrigeres XOFF), machen Sie die langen Kabel verlustbehaftet, oder wählen Sie einen Switch mit größerem Puffer.</translation>
    </message>
    <message>
        <source>The buffer covers %1 of what its ports may ask for. Beyond that, packets are dropped.</source>
        <translation>Der Puffer deckt %1 dessen, was seine Ports anfordern können. Darüber hinaus werden Pakete verworfen.</translation>
    </message>
    <message>
        <source>There is no watchdog on %1. A stuck port there holds its pause until someone acts.</source>
        <translation>Auf %1 gibt es keinen Watchdog. Ein hängender Port hält dort seine Pause, bis jemand eingreift.</translation>
    </message>
    <message>
        <source>Turn the PFC watchdog on. It catches a port that is stuck, but not one that is merely slow.</source>
        <translation>Schalten Sie den PFC-Watchdog ein. Er erkennt einen hängenden Port, aber keinen, der nur langsam ist.</translation>
    </message>
    <message>
        <source>RoCE crosses %1 with neither PFC nor DCQCN, so only lost packets hold its senders back.</source>
        <translation>RoCE läuft über %1 ohne PFC und ohne DCQCN, sodass nur verlorene Pakete seine Sender bremsen.</translation>
    </message>
    <message>
        <source>Mark with ECN and run DCQCN on the NICs, or turn PFC on.</source>
        <translation>Markieren Sie mit ECN und betreiben Sie DCQCN auf den NICs, oder schalten Sie PFC ein.</translation>
    </message>
    <message>
        <source>Any two senders that meet at one port overflow its buffer.</source>
        <translation>Schon zwei Sender, die an einem Port zusammentreffen, lassen seinen Puffer überlaufen.</translation>
    </message>
    <message>
        <source>%1 Once they are full, none of them drains.</source>
        <translation>%1 Sind sie einmal voll, leert sich keiner mehr.</translation>
    </message>
    <message>
        <source>Wire the switches so that no path goes down and then up again, or have the subnet manager route up and down only.</source>
        <translation>Verkabeln Sie die Switches so, dass kein Pfad abwärts und wieder aufwärts führt, oder lassen Sie den Subnet Manager nur nach Up/Down routen.</translation>
    </message>
    <message>
        <source>Wire the switches so that no path goes down and then up again, or make one cable of the loop lossy.</source>
        <translation>Verkabeln Sie die Switches so, dass kein Pfad abwärts und wieder aufwärts führt, oder machen Sie ein Kabel der Schleife verlustbehaftet.</translation>
    </message>
    <message>
        <source>The traffic of %1 shares the lossless priority, so a slow disk can pause training.</source>
        <translation>Der Verkehr von %1 teilt die verlustfreie Priorität, daher kann ein langsamer Datenträger das Training pausieren.</translation>
    </message>
    <message>
        <source>Give storage a priority of its own.</source>
        <translation>Geben Sie dem Storage eine eigene Priorität.</translation>
    </message>
    <message>
        <source>No marking is trusted on %1, so RoCE falls into a lossy class there.</source>
        <translation>Auf %1 wird keiner Markierung vertraut, daher fällt RoCE dort in eine verlustbehaftete Klasse.</translation>
    </message>
    <message>
        <source>Trust DSCP on every hop.</source>
        <translation>Vertrauen Sie DSCP auf jedem Hop.</translation>
    </message>
    <message>
        <source>CoS is trusted on %1, but it lives in the VLAN tag, which routed cables do not carry.</source>
        <translation>Auf %1 wird CoS vertraut, doch es steht im VLAN-Tag, das geroutete Kabel nicht übertragen.</translation>
    </message>
    <message>
        <source>Traffic takes %1 of the %2 cables.</source>
        <translation>Der Verkehr nutzt %1 der %2 Kabel.</translation>
    </message>
    <message>
        <source>Without %1, the largest part that is left joins %2 of the %3 GPUs.</source>
        <translation>Ohne %1 verbindet der größte verbleibende Teil %2 der %3 GPUs.</translation>
    </message>
    <message>
        <source>That costs it no time here, but a ring leaves a leaf %1 times, and takes uplinks from other traffic.</source>
        <translation>Das kostet ihn hier keine Zeit, aber ein Ring verlässt %1-mal einen Leaf und nimmt anderem Verkehr Uplinks weg.</translation>
    </message>
    <message>
        <source>%1 needs %2 ports and has %3, so this cannot be built as drawn.</source>
        <translation>%1 braucht %2 Ports und hat %3, daher lässt sich dies nicht wie gezeichnet bauen.</translation>
    </message>
    <message>
        <source>Add switches to %1, use fewer cables, or choose a model with more ports.</source>
        <translation>Ergänzen Sie Switches in %1, verwenden Sie weniger Kabel, oder wählen Sie ein Modell mit mehr Ports.</translation>
    </message>
    <message>
        <source>The figures count on %1 more ports than it has.</source>
        <translation>Die Zahlen rechnen mit %1 Ports mehr, als vorhanden sind.</translation>
    </message>
    <message>
        <source>The cables of %1 would fill %2 NICs, and it has %3. Each NIC still sends at most %4.</source>
        <translation>Die Kabel von %1 würden %2 NICs füllen, und es gibt dort %3. Jede NIC sendet dennoch höchstens %4.</translation>
    </message>
    <message>
        <source>Use slower or fewer cables, unless the spare ones are for redundancy.</source>
        <translation>Verwenden Sie langsamere oder weniger Kabel, sofern die überzähligen nicht der Redundanz dienen.</translation>
    </message>
    <message>
        <source>At most %1 of those cables&apos; capacity can be used.</source>
        <translation>Höchstens %1 der Kapazität dieser Kabel sind nutzbar.</translation>
    </message>
    <message>
        <source>The cables of %1 are given as %2, and the ports of %3 run at only %4, so this cannot be built as drawn.</source>
        <translation>Die Kabel von %1 sind mit %2 angegeben, die Ports von %3 laufen aber nur mit %4; so lässt sich das nicht bauen.</translation>
    </message>
    <message>
        <source>The cables of %1 run at %2, and the NICs of %3 at only %4, which sets the pace.</source>
        <translation>Die Kabel von %1 laufen mit %2 und die NICs von %3 nur mit %4, was das Tempo bestimmt.</translation>
    </message>
    <message>
        <source>Let the cables run at %1, or choose a faster model.</source>
        <translation>Lassen Sie die Kabel mit %1 laufen, oder wählen Sie ein schnelleres Modell.</translation>
    </message>
    <message>
        <source>Each cable carries %1 of its stated rate.</source>
        <translation>Jedes Kabel überträgt %1 seiner angegebenen Rate.</translation>
    </message>
    <message>
        <source>The cables of %1 are %2 long, and their optics, %3, reach only %4.</source>
        <translation>Die Kabel von %1 sind %2 lang, und ihre Optiken, %3, reichen nur %4 weit.</translation>
    </message>
    <message>
        <source>Choose optics with a longer reach. Where a carrier&apos;s equipment covers the distance, name none and put them in the cable&apos;s price.</source>
        <translation>Wählen Sie Optiken mit größerer Reichweite. Wo Technik eines Carriers die Distanz überbrückt, geben Sie keine an und rechnen sie in den Kabelpreis ein.</translation>
    </message>
    <message>
        <source>They fall %1 short, so the cables may stay dark. The figures count all %2.</source>
        <translation>Es fehlen %1, daher bleiben die Kabel womöglich dunkel. Die Zahlen rechnen mit allen %2.</translation>
    </message>
    <message>
        <source>The cables of %1 run at %2, and their optics, %3, at only %4. The figures take the cables&apos; rate.</source>
        <translation>Die Kabel von %1 laufen mit %2 und ihre Optiken, %3, nur mit %4. Die Zahlen rechnen mit der Rate der Kabel.</translation>
    </message>
    <message>
        <source>Choose faster optics, or let the cables run at %1.</source>
        <translation>Wählen Sie schnellere Optiken, oder lassen Sie die Kabel mit %1 laufen.</translation>
    </message>
    <message>
        <source>No cable reaches %1.</source>
        <translation>Kein Kabel erreicht %1.</translation>
    </message>
    <message>
        <source>Wire them, or remove them.</source>
        <translation>Verkabeln oder entfernen Sie sie.</translation>
    </message>
    <message>
        <source>No server is wired to %1.</source>
        <translation>Kein Server ist mit %1 verkabelt.</translation>
    </message>
    <message>
        <source>A rail bundle uses leaves in sets of one for each NIC, and dual homing uses them in pairs.</source>
        <translation>Ein Rail-Bündel nutzt Leafs in Sätzen von einem je NIC, und die doppelte Anbindung nutzt sie paarweise.</translation>
    </message>
    <message>
        <source>The loss of any one switch of %1 cuts some leaves off from the rest.</source>
        <translation>Der Ausfall eines beliebigen Switches von %1 schneidet einige Leafs vom Rest ab.</translation>
    </message>
    <message>
        <source>The loss of one switch, %1, cuts some leaves off from the rest.</source>
        <translation>Der Ausfall eines einzigen Switches, %1, schneidet einige Leafs vom Rest ab.</translation>
    </message>
    <message>
        <source>Add a second switch beside it, and wire it the same way.</source>
        <translation>Stellen Sie einen zweiten Switch daneben, und verkabeln Sie ihn genauso.</translation>
    </message>
    <message>
        <source>Add a second cable, to another switch and by another route if you can.</source>
        <translation>Fügen Sie ein zweites Kabel hinzu, möglichst zu einem anderen Switch und über eine andere Trasse.</translation>
    </message>
    <message>
        <source>The pod of %1 has %2 down and %3 forwarding up to the core.</source>
        <translation>Der Pod von %1 hat %2 nach unten und %3 aktiv nach oben zum Core.</translation>
    </message>
    <message>
        <source>Add cables to the core, or accept it where jobs mostly stay in their pod.</source>
        <translation>Fügen Sie Kabel zum Core hinzu, oder akzeptieren Sie es, wo Jobs meist in ihrem Pod bleiben.</translation>
    </message>
    <message>
        <source>Traffic that all leaves the pod gets %1 of its downlinks&apos; rate.</source>
        <translation>Verkehr, der den Pod ganz verlässt, erhält %1 der Rate seiner Downlinks.</translation>
    </message>
    <message>
        <source>%1 has %2 down and %3 forwarding up.</source>
        <translation>%1 hat %2 nach unten und %3 aktiv nach oben.</translation>
    </message>
    <message>
        <source>Add uplinks, or accept it where jobs are compact rings that mostly stay on their leaf.</source>
        <translation>Fügen Sie Uplinks hinzu, oder akzeptieren Sie es, wo Jobs kompakte Ringe sind, die meist auf ihrem Leaf bleiben.</translation>
    </message>
    <message>
        <source>Traffic that all leaves the leaf gets %1 of its downlinks&apos; rate.</source>
        <translation>Verkehr, der den Leaf vollständig verlässt, erhält %1 der Rate seiner Downlinks.</translation>
    </message>
    <message>
        <source>One VLAN holds %1 servers in halls %2. EVPN suppresses most of its flooding.</source>
        <translation>Ein VLAN umfasst %1 Server in den Hallen %2. EVPN unterdrückt den Großteil des Floodings.</translation>
    </message>
    <message>
        <source>One flood domain holds %1 servers in halls %2. Broadcasts reach them all, and the VLAN crosses on one path only.</source>
        <translation>Eine Flooding-Domäne umfasst %1 Server in den Hallen %2. Broadcasts erreichen sie alle, und das VLAN quert nur auf einem Pfad.</translation>
    </message>
    <message>
        <source>Route between the halls if nothing needs layer 2 in both.</source>
        <translation>Routen Sie zwischen den Hallen, wenn nichts Layer 2 in beiden braucht.</translation>
    </message>
    <message>
        <source>Route between the halls, or use VXLAN EVPN where something needs layer 2 in both.</source>
        <translation>Routen Sie zwischen den Hallen, oder verwenden Sie VXLAN EVPN, wo etwas Layer 2 in beiden braucht.</translation>
    </message>
    <message>
        <source>Job %1 has dual-homed servers, but the NICs of %2 have one leaf each, and a job stops when any of its NICs does.</source>
        <translation>Job %1 hat doppelt angebundene Server, aber die NICs von %2 haben je nur einen Leaf, und ein Job stoppt, sobald eine seiner NICs ausfällt.</translation>
    </message>
    <message>
        <source>Job %1 runs on %2, whose NICs have one leaf each, and a job stops when any of its NICs does.</source>
        <translation>Job %1 läuft auf %2, wo die NICs je nur einen Leaf haben, und ein Job stoppt, sobald eine seiner NICs ausfällt.</translation>
    </message>
    <message>
        <source>Give each NIC a cable to two leaves (homing 2), or plan on the restarts.</source>
        <translation>Verkabeln Sie jede NIC mit zwei Leafs (Leafs je NIC: 2), oder planen Sie die Neustarts ein.</translation>
    </message>
    <message>
        <source>Spanning tree leaves %1 with one spine, %2. The others wait in reserve.</source>
        <translation>Spanning Tree lässt %1 nur einen Spine, %2. Die anderen warten in Reserve.</translation>
    </message>
    <message>
        <source>Route between leaves and spines, with VXLAN EVPN on top where something needs layer 2.</source>
        <translation>Routen Sie zwischen Leafs und Spines, mit VXLAN EVPN darüber, wo etwas Layer 2 braucht.</translation>
    </message>
    <message>
        <source>%1 and %2 have parallel cables, and OTV&apos;s tunnel hashes onto one of them.</source>
        <translation>%1 und %2 haben parallele Kabel, und der OTV-Tunnel wird auf eines davon gehasht.</translation>
    </message>
    <message>
        <source>%1 and %2 have parallel cables, and spanning tree blocks all but one.</source>
        <translation>%1 und %2 haben parallele Kabel, und Spanning Tree blockiert alle bis auf eines.</translation>
    </message>
    <message>
        <source>Depolarise the tunnel.</source>
        <translation>Depolarisieren Sie den Tunnel.</translation>
    </message>
    <message>
        <source>Aggregate the cables into one link.</source>
        <translation>Aggregieren Sie die Kabel zu einem Link.</translation>
    </message>
    <message>
        <source>The cables of %1 are aggregated, so %2 hashes onto them, although its balancing is &quot;%3&quot;.</source>
        <translation>Die Kabel von %1 sind aggregiert, daher verteilt %2 per Hash auf sie, obwohl die Lastverteilung „%3“ ist.</translation>
    </message>
    <message>
        <source>Route over each cable by itself.</source>
        <translation>Routen Sie über jedes Kabel einzeln.</translation>
    </message>
    <message>
        <source>In the order of its ranks, job %1 changes hall %2 times, where %3 would do.</source>
        <translation>In der Reihenfolge seiner Ranks wechselt Job %1 %2-mal die Halle, wo %3-mal genügen würde.</translation>
    </message>
    <message>
        <source>In the order of its ranks, job %1 changes leaf %2 times, where %3 would do.</source>
        <translation>In der Reihenfolge seiner Ranks wechselt Job %1 %2-mal den Leaf, wo %3-mal genügen würde.</translation>
    </message>
    <message>
        <source>List the job&apos;s servers hall by hall and leaf by leaf.</source>
        <translation>Listen Sie die Server des Jobs Halle für Halle und Leaf für Leaf auf.</translation>
    </message>
    <message>
        <source>Have the scheduler give a job servers that are next to each other, and rank them in that order.</source>
        <translation>Lassen Sie den Scheduler einem Job benachbarte Server geben und die Ranks in dieser Reihenfolge vergeben.</translation>
    </message>
    <message>
        <source>Job %1 spans %2 halls, and hall %3 has room for all of it.</source>
        <translation>Job %1 umspannt %2 Hallen, und Halle %3 hat Platz für den ganzen Job.</translation>
    </message>
    <message>
        <source>Keep the job in hall %1.</source>
        <translation>Halten Sie den Job in Halle %1.</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 weitere</translation>
    </message>
    <message numerus="yes">
        <source>Job %1 cannot run, so %2 GPUs stand idle.</source>
        <comment>Jobs %1 cannot run, so %2 GPUs stand idle.</comment>
        <translation>
            <numerusform>Job %1 kann nicht laufen, daher stehen %2 GPUs still.</numerusform>
            <numerusform>Die Jobs %1 können nicht laufen, daher stehen %2 GPUs still.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its loss cuts off %n GPU that no single switch or cable in it would.</source>
        <comment>Its loss cuts off %n GPUs that no single switch or cable in it would.</comment>
        <translation>
            <numerusform>Ein Ausfall schneidet %n GPU ab, die kein einzelner Switch und kein einzelnes Kabel darin abschneiden würde.</numerusform>
            <numerusform>Ein Ausfall schneidet %n GPUs ab, die kein einzelner Switch und kein einzelnes Kabel darin abschneiden würde.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n port can drop packets unseen.</source>
        <comment>%n ports can drop packets unseen.</comment>
        <translation>
            <numerusform>%n Port kann unbemerkt Pakete verwerfen.</numerusform>
            <numerusform>%n Ports können unbemerkt Pakete verwerfen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its %n GPU stands idle.</source>
        <comment>Its %n GPUs stand idle.</comment>
        <translation>
            <numerusform>Seine %n GPU steht still.</numerusform>
            <numerusform>Seine %n GPUs stehen still.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Congestion would drop packets on %n cable.</source>
        <comment>Congestion would drop packets on %n cables.</comment>
        <translation>
            <numerusform>Bei Überlast würden auf %n Kabel Pakete verworfen.</numerusform>
            <numerusform>Bei Überlast würden auf %n Kabeln Pakete verworfen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Congestion drops packets on %n cable.</source>
        <comment>Congestion drops packets on %n cables.</comment>
        <translation>
            <numerusform>Bei Überlast werden auf %n Kabel Pakete verworfen.</numerusform>
            <numerusform>Bei Überlast werden auf %n Kabeln Pakete verworfen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>RoCE loses its class on %n cable. The figures assume that it keeps it.</source>
        <comment>RoCE loses its class on %n cables. The figures assume that it keeps it.</comment>
        <translation>
            <numerusform>RoCE verliert seine Klasse auf %n Kabel. Die Zahlen setzen voraus, dass es sie behält.</numerusform>
            <numerusform>RoCE verliert seine Klasse auf %n Kabeln. Die Zahlen setzen voraus, dass es sie behält.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n device is paid for and not put to use in the fabric.</source>
        <comment>%n devices are paid for and not put to use in the fabric.</comment>
        <translation>
            <numerusform>%n Gerät ist bezahlt und wird in der Fabric nicht genutzt.</numerusform>
            <numerusform>%n Geräte sind bezahlt und werden in der Fabric nicht genutzt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1, one cable has no alternative: its loss cuts some leaves off from the rest.</source>
        <comment>In %1, %n cables have no alternative: the loss of one cuts some leaves off from the rest.</comment>
        <translation>
            <numerusform>In %1 hat ein Kabel keine Alternative: Sein Ausfall schneidet einige Leafs vom Rest ab.</numerusform>
            <numerusform>In %1 haben %n Kabel keine Alternative: Der Ausfall eines davon schneidet einige Leafs vom Rest ab.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The loss of %n leaf stops its %1 GPUs, about every %2.</source>
        <comment>The loss of any of %n leaves stops its %1 GPUs, about every %2.</comment>
        <translation>
            <numerusform>Der Ausfall von %n Leaf stoppt seine %1 GPUs, etwa alle %2.</numerusform>
            <numerusform>Der Ausfall eines beliebigen von %n Leafs stoppt seine %1 GPUs, etwa alle %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>present/lab</name>
    <message>
        <source>99th percentile, by buffer and ETS share</source>
        <translation>99. Perzentil, nach Puffer und ETS-Anteil</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>nicht fertig</translation>
    </message>
    <message>
        <source>At %1, each sender starts to send %2 to one NIC of %3.</source>
        <translation>Bei %1 beginnt jeder Sender, %2 an eine NIC von %3 zu senden.</translation>
    </message>
    <message>
        <source>From %1 on, each sender sends all it can to one NIC of %2.</source>
        <translation>Ab %1 sendet jeder Sender, so viel er kann, an eine NIC von %2.</translation>
    </message>
    <message>
        <source>At %1, NCCL starts to gather %2 from each sender at one NIC of %3.</source>
        <translation>Bei %1 beginnt NCCL, von jedem Sender %2 an einer NIC von %3 zu sammeln.</translation>
    </message>
    <message>
        <source>From %1 on, NCCL gathers from each sender at one NIC of %2.</source>
        <translation>Ab %1 sammelt NCCL von jedem Sender an einer NIC von %2.</translation>
    </message>
    <message>
        <source>One NIC of %1 is loaded to 80%, and stops taking data at %2.</source>
        <translation>Eine NIC von %1 ist zu 80&#xa0;% ausgelastet und nimmt ab %2 keine Daten mehr an.</translation>
    </message>
    <message>
        <source>One NIC of %1 is loaded to 80%, and slows to %2 of its rate at %3.</source>
        <translation>Eine NIC von %1 ist zu 80&#xa0;% ausgelastet und fällt bei %3 auf %2 ihrer Rate.</translation>
    </message>
    <message>
        <source>At %1, each sender starts to send %2 of storage traffic to one NIC of %3.</source>
        <translation>Bei %1 beginnt jeder Sender, %2 Storage-Verkehr an eine NIC von %3 zu senden.</translation>
    </message>
    <message>
        <source>A ring all-reduce of %1 runs on %2 servers, from %3 on.</source>
        <translation>Ein Ring-All-Reduce von %1 läuft ab %3 auf %2 Servern.</translation>
    </message>
    <message>
        <source>One NIC of %1 gets %2 requests of %3, which take %4 of its link. Training adds %5 bursts that take %6.</source>
        <translation>Eine NIC von %1 erhält %2 Anfragen zu %3, die %4 ihres Links belegen. Das Training fügt %5 Bursts hinzu, die %6 belegen.</translation>
    </message>
    <message>
        <source>They are in %1 halls.</source>
        <translation>Sie stehen in %1 Hallen.</translation>
    </message>
    <message>
        <source>There are %1 senders, in %2 halls.</source>
        <translation>Es gibt %1 Sender in %2 Hallen.</translation>
    </message>
    <message>
        <source>It takes %1, which is %2 the time at the NICs&apos; full rate. Its bus bandwidth is %3.</source>
        <translation>Es dauert %1, also %2 so lange wie bei voller Rate der NICs. Die Busbandbreite beträgt %3.</translation>
    </message>
    <message>
        <source>All of it arrives in %1, at %2.</source>
        <translation>Alles kommt in %1 an, mit %2.</translation>
    </message>
    <message>
        <source>It has not finished after %1, and arrives at %2.</source>
        <translation>Die Übertragung ist nach %1 nicht fertig und kommt mit %2 an.</translation>
    </message>
    <message>
        <source>The receiver takes %1 on its link of %2.</source>
        <translation>Der Empfänger nimmt %1 auf seinem Link von %2 an.</translation>
    </message>
    <message>
        <source>No port is paused.</source>
        <translation>Kein Port wird pausiert.</translation>
    </message>
    <message>
        <source>One port is paused, first at %1, for %2 in all.</source>
        <translation>Ein Port wird pausiert, erstmals bei %1, insgesamt für %2.</translation>
    </message>
    <message>
        <source>Pauses start at %1 and reach %2 ports, all on switches; the worst is paused for %3.</source>
        <translation>Pausen beginnen bei %1 und erreichen %2 Ports, alle an Switches; der am stärksten betroffene wird für %3 pausiert.</translation>
    </message>
    <message>
        <source>Pauses start at %1 and reach %2 ports, %3 of them on NICs; the worst is paused for %4.</source>
        <translation>Pausen beginnen bei %1 und erreichen %2 Ports, davon %3 an NICs; der am stärksten betroffene wird für %4 pausiert.</translation>
    </message>
    <message>
        <source>The victim is not slowed, and gets %1.</source>
        <translation>Das Opfer wird nicht gebremst und erhält %1.</translation>
    </message>
    <message>
        <source>The victim falls from %1 to a standstill.</source>
        <translation>Das Opfer fällt von %1 bis zum Stillstand.</translation>
    </message>
    <message>
        <source>The victim falls from %1 to a mean of %2, and has recovered by the end.</source>
        <translation>Das Opfer fällt von %1 auf im Mittel %2 und hat sich am Ende erholt.</translation>
    </message>
    <message>
        <source>The victim falls from %1 to a mean of %2.</source>
        <translation>Das Opfer fällt von %1 auf im Mittel %2.</translation>
    </message>
    <message>
        <source>At %1, packets have outlived the head-of-queue lifetime so often that the switch drops them all.</source>
        <translation>Bei %1 haben Pakete die Head-of-Queue-Lebensdauer so oft überschritten, dass der Switch alle verwirft.</translation>
    </message>
    <message>
        <source>The receiver&apos;s switch has no head-of-queue lifetime, so packets wait until someone acts.</source>
        <translation>Der Switch des Empfängers hat keine Head-of-Queue-Lebensdauer, daher warten die Pakete, bis jemand eingreift.</translation>
    </message>
    <message>
        <source>The run ends before the %1 after which the switch drops all that waits.</source>
        <translation>Der Lauf endet vor den %1, nach denen der Switch alles Wartende verwirft.</translation>
    </message>
    <message>
        <source>The watchdog acts at %1.</source>
        <translation>Der Watchdog greift bei %1 ein.</translation>
    </message>
    <message>
        <source>A watchdog does not catch a receiver that is merely slow.</source>
        <translation>Ein Watchdog erkennt keinen Empfänger, der nur langsam ist.</translation>
    </message>
    <message>
        <source>The receiver&apos;s switch has no watchdog, so the pauses last until someone acts.</source>
        <translation>Der Switch des Empfängers hat keinen Watchdog, daher dauern die Pausen an, bis jemand eingreift.</translation>
    </message>
    <message>
        <source>The run ends before the watchdog&apos;s %1 are up.</source>
        <translation>Der Lauf endet, bevor die %1 des Watchdogs abgelaufen sind.</translation>
    </message>
    <message>
        <source>Nothing is dropped.</source>
        <translation>Nichts wird verworfen.</translation>
    </message>
    <message>
        <source>Drops come to %1, with what the watchdog discards.</source>
        <translation>Verworfen werden %1, einschließlich dessen, was der Watchdog verwirft.</translation>
    </message>
    <message>
        <source>Drops come to %1, most of all at %2, where the headroom runs out.</source>
        <translation>Verworfen werden %1, am meisten bei %2, wo der Headroom ausgeht.</translation>
    </message>
    <message>
        <source>Drops come to %1, most of all at %2.</source>
        <translation>Verworfen werden %1, am meisten bei %2.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>%1 NIC %2</source>
        <translation>%1 NIC %2</translation>
    </message>
    <message>
        <source>First server</source>
        <translation>Erster Server</translation>
    </message>
    <message>
        <source>Receiver</source>
        <translation>Empfänger</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>Senders</source>
        <translation>Sender</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Nachricht</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Anfrage</translation>
    </message>
    <message>
        <source>Each sends</source>
        <translation>Jeder sendet</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>Run for</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Still takes</source>
        <translation>Nimmt noch an</translation>
    </message>
    <message>
        <source>Many NICs send to one at once, beside a flow that goes elsewhere.</source>
        <translation>Viele NICs senden zugleich an eine, neben einem Flow mit anderem Ziel.</translation>
    </message>
    <message>
        <source>A NIC stops taking data in the middle of steady traffic.</source>
        <translation>Eine NIC nimmt mitten in gleichmäßigem Verkehr keine Daten mehr an.</translation>
    </message>
    <message>
        <source>A NIC takes only a part of its rate, as behind a poor PCIe link.</source>
        <translation>Eine NIC nimmt nur einen Teil ihrer Rate an, wie hinter einem schlechten PCIe-Link.</translation>
    </message>
    <message>
        <source>Storage sends a burst to a server that is receiving training traffic.</source>
        <translation>Der Storage sendet einen Burst an einen Server, der gerade Trainingsverkehr empfängt.</translation>
    </message>
    <message>
        <source>A small all-reduce spans the quiet fabric, on every rail.</source>
        <translation>Ein kleines All-Reduce umspannt die ruhige Fabric, auf jeder Rail.</translation>
    </message>
    <message>
        <source>Small requests reach a server that also takes bursts of training traffic.</source>
        <translation>Kleine Anfragen erreichen einen Server, der auch Bursts von Trainingsverkehr empfängt.</translation>
    </message>
    <message>
        <source>An incast in which each sender keeps to NCCL&apos;s buffers.</source>
        <translation>Ein Incast, bei dem sich jeder Sender an die Puffer von NCCL hält.</translation>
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
        <translation>Kein Storage erreicht den Empfänger, daher springen Server ein.</translation>
    </message>
    <message>
        <source>A port that is out of credits counts as paused.</source>
        <translation>Ein Port ohne Credits gilt als pausiert.</translation>
    </message>
    <message>
        <source>The victim is training traffic, %1.</source>
        <translation>Das Opfer ist Trainingsverkehr, %1.</translation>
    </message>
    <message>
        <source>The victim, %1, shares a sender&apos;s cable.</source>
        <translation>Das Opfer, %1, teilt das Kabel eines Senders.</translation>
    </message>
    <message>
        <source>The deepest queue is %1, at %2.</source>
        <translation>Die längste Queue beträgt %1, bei %2.</translation>
    </message>
    <message>
        <source>The buffers deadlock at %1.</source>
        <translation>Die Puffer geraten bei %1 in einen Deadlock.</translation>
    </message>
    <message>
        <source>The run was too large to finish: these figures cover %1.</source>
        <translation>Der Lauf war zu groß, um ihn abzuschließen: Diese Zahlen decken %1 ab.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Regelung</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Experiment</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Bus bandwidth</source>
        <translation>Busbandbreite</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Durchsatz</translation>
    </message>
    <message>
        <source>Victim&apos;s rate</source>
        <translation>Rate des Opfers</translation>
    </message>
    <message>
        <source>Longest paused</source>
        <translation>Längste Pause</translation>
    </message>
    <message>
        <source>Ports paused</source>
        <translation>Pausierte Ports</translation>
    </message>
    <message>
        <source>Peak queue</source>
        <translation>Max. Queue</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Verworfen</translation>
    </message>
    <message>
        <source>over %1</source>
        <translation>über %1</translation>
    </message>
    <message>
        <source>As drawn (%1)</source>
        <translation>Wie gezeichnet (%1)</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>Keine Klasse</translation>
    </message>
    <message>
        <source>longer than the run</source>
        <translation>länger als der Lauf</translation>
    </message>
    <message>
        <source>On the quiet fabric a request takes %1.</source>
        <translation>In der ruhigen Fabric dauert eine Anfrage %1.</translation>
    </message>
    <message>
        <source>In training&apos;s own class, the 99th percentile is %1 with the buffers as drawn, %2 with the shallowest and %3 with the deepest.</source>
        <translation>In der Klasse des Trainings liegt das 99. Perzentil bei %1 mit den gezeichneten Puffern, bei %2 mit den kleinsten und bei %3 mit den größten.</translation>
    </message>
    <message>
        <source>In a class of its own it is %1 with an ETS share of %2, and %3 with %4.</source>
        <translation>In einer eigenen Klasse liegt es bei %1 mit einem ETS-Anteil von %2 und bei %3 mit %4.</translation>
    </message>
    <message>
        <source>Training&apos;s slowest burst takes %1 without that class, and %2 when it has %3.</source>
        <translation>Der langsamste Burst des Trainings dauert ohne diese Klasse %1 und %2, wenn sie %3 hat.</translation>
    </message>
    <message>
        <source>Packets are dropped in %1 of the %2 cases. A transfer that loses its last ones waits for the NIC&apos;s retry timer, and may not finish.</source>
        <translation>In %1 der %2 Fälle werden Pakete verworfen. Eine Übertragung, die ihre letzten Pakete verliert, wartet auf den Wiederholungs-Timer der NIC und wird womöglich nicht fertig.</translation>
    </message>
    <message>
        <source>The buffer of the %1 cannot hold it: %2 needs %3 of headroom and at least %4 for each of %5 queues, which is %6, and has %7.</source>
        <translation>Der Puffer des %1 reicht dafür nicht: %2 braucht %3 Headroom und mindestens %4 für jede von %5 Queues, zusammen %6, und hat %7.</translation>
    </message>
    <message>
        <source>Its ports of %1 on %2 take %3 of that. Make those cables lossy, use fewer of them on one switch, or choose a switch with a deeper buffer.</source>
        <translation>Seine Ports mit %1 an %2 belegen davon %3. Machen Sie diese Kabel verlustbehaftet, verwenden Sie weniger davon an einem Switch, oder wählen Sie einen Switch mit größerem Puffer.</translation>
    </message>
    <message>
        <source>A stuck NIC&apos;s pause lasts %1 now, and %2 with the proposal.</source>
        <translation>Die Pause einer hängenden NIC dauert jetzt %1 und mit dem Vorschlag %2.</translation>
    </message>
    <message>
        <source>A stuck NIC now holds its pause to the end of the run. With the proposal, the watchdog ends it after %1 and discards that NIC&apos;s traffic.</source>
        <translation>Eine hängende NIC hält ihre Pause jetzt bis zum Ende des Laufs. Mit dem Vorschlag beendet der Watchdog sie nach %1 und verwirft den Verkehr dieser NIC.</translation>
    </message>
    <message>
        <source>The watchdog still ends a stuck NIC&apos;s pause after %1.</source>
        <translation>Der Watchdog beendet die Pause einer hängenden NIC weiterhin nach %1.</translation>
    </message>
    <message>
        <source>The watchdog ends a stuck NIC&apos;s pause after %1 now, and after %2 with the proposal.</source>
        <translation>Der Watchdog beendet die Pause einer hängenden NIC jetzt nach %1 und mit dem Vorschlag nach %2.</translation>
    </message>
    <message>
        <source>In an incast, throughput goes from %1 to %2, the longest time paused from %3 to %4, and the peak queue from %5 to %6.</source>
        <translation>Bei einem Incast ändert sich der Durchsatz von %1 auf %2, die längste Pausenzeit von %3 auf %4 und die maximale Queue von %5 auf %6.</translation>
    </message>
    <message>
        <source>Drops go from %1 to %2.</source>
        <translation>Die verworfene Menge ändert sich von %1 auf %2.</translation>
    </message>
    <message>
        <source>Drops go from %1 to none.</source>
        <translation>Die verworfene Menge sinkt von %1 auf null.</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1: no port of %2 is lossless, so it needs no headroom.</source>
        <translation>%1: Kein Port von %2 ist verlustfrei, daher ist kein Headroom nötig.</translation>
    </message>
    <message>
        <source>%1: %2 has the least room. Its headroom is %3 = %4.</source>
        <translation>%1: %2 hat am wenigsten Platz. Sein Headroom beträgt %3 = %4.</translation>
    </message>
    <message>
        <source>With %1 of the rest kept for lossy classes, which is an assumption, each queue may hold (%2 − %3) × %4 ÷ %5 = %6.</source>
        <translation>Bleiben %1 des Rests für verlustbehaftete Klassen reserviert, was eine Annahme ist, darf jede Queue (%2 − %3) × %4 ÷ %5 = %6 fassen.</translation>
    </message>
    <message>
        <source>Marking needs at least %1, so the lossy classes get less.</source>
        <translation>Die Markierung braucht mindestens %1, daher erhalten die verlustbehafteten Klassen weniger.</translation>
    </message>
    <message>
        <source>Queues beyond %1 would only add delay, so that is the limit.</source>
        <translation>Queues über %1 würden nur Verzögerung hinzufügen, daher ist das die Grenze.</translation>
    </message>
    <message>
        <source>%1: ports pause at %2, and marking runs from %3 to %4. With every queue full, the switch holds %5 of its %6.</source>
        <translation>%1: Ports pausieren bei %2, und die Markierung reicht von %3 bis %4. Ist jede Queue voll, belegt der Switch %5 seiner %6.</translation>
    </message>
    <message>
        <source>One input that feeds all %1 queues at once could still be paused before any mark. To rule that out, Kmin would have to be below %2 ÷ %1 = %3.</source>
        <translation>Ein Eingang, der alle %1 Queues zugleich speist, könnte dennoch vor jeder Markierung pausiert werden. Um das auszuschließen, müsste Kmin unter %2 ÷ %1 = %3 liegen.</translation>
    </message>
    <message>
        <source>The incast was run with %1 pairs of XOFF and Kmax. Each wastes a share of the receiver&apos;s link and pauses a port for a share of the time, which add up to between %2 and %3. Of those that drop least, the best has XOFF at %4 of its limit, and Kmax at %5 of XOFF.</source>
        <translation>Der Incast lief mit %1 Paaren aus XOFF und Kmax. Jedes verschenkt einen Anteil des Empfänger-Links und pausiert einen Port für einen Anteil der Zeit; zusammen sind das zwischen %2 und %3. Das beste unter denen, die am wenigsten verwerfen, hat XOFF bei %4 seiner Grenze und Kmax bei %5 von XOFF.</translation>
    </message>
    <message>
        <source>The watchdog must outlast twice the time in which a full switch drains by its slowest port, %1. That is more than one of the NICs&apos; retries, %2, so give the NICs longer.</source>
        <translation>Der Watchdog muss länger warten als die doppelte Zeit, in der sich ein voller Switch über seinen langsamsten Port leert, %1. Das ist mehr als eine der Wiederholungen der NICs, %2; geben Sie den NICs daher mehr Zeit.</translation>
    </message>
    <message>
        <source>The watchdog must outlast twice the time in which a full switch drains by its slowest port, %1, and act within one of the NICs&apos; retries, %2. The fabric&apos;s %3 does.</source>
        <translation>Der Watchdog muss länger warten als die doppelte Zeit, in der sich ein voller Switch über seinen langsamsten Port leert, %1, und innerhalb einer der Wiederholungen der NICs eingreifen, %2. Der Wert der Fabric, %3, erfüllt das.</translation>
    </message>
    <message>
        <source>The watchdog must outlast twice the time in which a full switch drains by its slowest port, %1, and act within one of the NICs&apos; retries, %2. In that range, %3 is nearest to SONiC&apos;s default.</source>
        <translation>Der Watchdog muss länger warten als die doppelte Zeit, in der sich ein voller Switch über seinen langsamsten Port leert, %1, und innerhalb einer der Wiederholungen der NICs eingreifen, %2. In diesem Bereich liegt %3 dem Standardwert von SONiC am nächsten.</translation>
    </message>
    <message>
        <source>There is nothing to tune: the option has no Ethernet switch with a cable.</source>
        <translation>Es gibt nichts abzustimmen: Die Variante hat keinen Ethernet-Switch mit einem Kabel.</translation>
    </message>
    <message>
        <source>The option already has the proposed settings, and they fit every switch&apos;s buffer.</source>
        <translation>Die Variante hat bereits die vorgeschlagenen Einstellungen, und sie passen in den Puffer jedes Switches.</translation>
    </message>
    <message>
        <source>The proposed settings fit every switch&apos;s buffer.</source>
        <translation>Die vorgeschlagenen Einstellungen passen in den Puffer jedes Switches.</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Proposed</source>
        <translation>Vorschlag</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Round trip</source>
        <translation>Roundtrip</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>Response</source>
        <translation>Reaktion</translation>
    </message>
    <message>
        <source>Headroom</source>
        <translation>Headroom</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>%1, before</source>
        <translation>%1, vorher</translation>
    </message>
    <message>
        <source>%1, after</source>
        <translation>%1, nachher</translation>
    </message>
    <message>
        <source>Headroom is the delay budget of IEEE 802.1Qbb, with the terms and response times of SONiC&apos;s headroom script. It assumes full-sized packets: small ones waste buffer cells, for which SONiC allows twice as much or more. The bounds on XOFF and Kmin are those of the DCQCN paper (Zhu and others, 2015), and the shape of the marking is the HPCC simulator&apos;s.</source>
        <translation>Der Headroom ist das Verzögerungsbudget nach IEEE 802.1Qbb, mit den Termen und Reaktionszeiten des Headroom-Skripts von SONiC. Er setzt Pakete voller Größe voraus: Kleine verschwenden Pufferzellen, wofür SONiC das Doppelte oder mehr einplant. Die Grenzen für XOFF und Kmin stammen aus der DCQCN-Veröffentlichung (Zhu u. a., 2015), und die Form der Markierung ist die des HPCC-Simulators.</translation>
    </message>
    <message numerus="yes">
        <source>There is %n sender.</source>
        <comment>There are %n senders.</comment>
        <translation>
            <numerusform>Es gibt %n Sender.</numerusform>
            <numerusform>Es gibt %n Sender.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>present/measure</name>
    <message>
        <source>not matched</source>
        <translation>nicht zugeordnet</translation>
    </message>
    <message>
        <source>%1M</source>
        <translation>%1&#xa0;Mio.</translation>
    </message>
    <message>
        <source>%1G</source>
        <translation>%1&#xa0;Mrd.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>The counters differ from the prediction on %1.</source>
        <translation>Die Zähler weichen auf %1 von der Prognose ab.</translation>
    </message>
    <message>
        <source>No counter on a cable contradicts the prediction.</source>
        <translation>Kein Zähler an einem Kabel widerspricht der Prognose.</translation>
    </message>
    <message>
        <source>Ports on a cable of the design: %1 of %2.</source>
        <translation>Ports an einem Kabel des Entwurfs: %1 von %2.</translation>
    </message>
    <message>
        <source>Some counters are left out, because the file does not say which device they are from.</source>
        <translation>Einige Zähler bleiben unberücksichtigt, weil die Datei nicht angibt, von welchem Gerät sie stammen.</translation>
    </message>
    <message>
        <source>Left out, because no device of %1 has the name: %2.</source>
        <translation>Ausgelassen, weil kein Gerät von %1 so heißt: %2.</translation>
    </message>
    <message>
        <source>Counted for the device alone, because the cabling plan has no such port: %1.</source>
        <translation>Nur für das Gerät gezählt, weil der Verkabelungsplan keinen solchen Port hat: %1.</translation>
    </message>
    <message>
        <source>Give --device NAME=DEVICE for each, as in --device &quot;sw12=leaf[0]&quot;.</source>
        <translation>Geben Sie für jedes --device NAME=DEVICE an, etwa --device &quot;sw12=leaf[0]&quot;.</translation>
    </message>
    <message>
        <source>Of the servers, %1 sent the most pause frames on one port: %2. A storm starts at a NIC that cannot keep up.</source>
        <translation>Von den Servern sendete %1 die meisten Pause-Frames an einem Port: %2. Ein Sturm beginnt an einer NIC, die nicht nachkommt.</translation>
    </message>
    <message>
        <source>pauses %1</source>
        <translation>Pausen %1</translation>
    </message>
    <message>
        <source>marks %1</source>
        <translation>Markierungen %1</translation>
    </message>
    <message>
        <source>discards %1</source>
        <translation>Discards %1</translation>
    </message>
    <message>
        <source>none counted</source>
        <translation>nichts gezählt</translation>
    </message>
    <message>
        <source>As expected</source>
        <translation>Wie erwartet</translation>
    </message>
    <message>
        <source>Unexpected</source>
        <translation>Unerwartet</translation>
    </message>
    <message>
        <source>Queue not seen</source>
        <translation>Queue nicht gesehen</translation>
    </message>
    <message>
        <source>Cannot tell</source>
        <translation>Unklar</translation>
    </message>
    <message>
        <source>No job runs, so there is no prediction.</source>
        <translation>Kein Job läuft, daher gibt es keine Prognose.</translation>
    </message>
    <message>
        <source>The model drops nothing here. Check the headroom, the MTU, and that both ends keep RoCE in the lossless class.</source>
        <translation>Das Modell verwirft hier nichts. Prüfen Sie den Headroom, die MTU und ob beide Enden RoCE in der verlustfreien Klasse halten.</translation>
    </message>
    <message>
        <source>The design has PFC off here, and yet there are pause frames.</source>
        <translation>Im Entwurf ist PFC hier aus, und doch gibt es Pause-Frames.</translation>
    </message>
    <message>
        <source>The model has no queue here. Look for traffic that the study lacks, uneven hashing, or a slow receiver further on.</source>
        <translation>Das Modell hat hier keine Queue. Suchen Sie nach Verkehr, der in der Studie fehlt, nach ungleichem Hashing oder einem langsamen Empfänger weiter hinten.</translation>
    </message>
    <message>
        <source>The model has a queue here too.</source>
        <translation>Auch das Modell hat hier eine Queue.</translation>
    </message>
    <message>
        <source>The model loses packets here too.</source>
        <translation>Auch das Modell verliert hier Pakete.</translation>
    </message>
    <message>
        <source>The model has these cables nearly full, or pauses that can reach them.</source>
        <translation>Im Modell sind diese Kabel fast voll, oder Pausen können sie erreichen.</translation>
    </message>
    <message>
        <source>The model has a queue here. Either the jobs did not run, the queue is on a cable that was not read, or ECN and PFC are off.</source>
        <translation>Das Modell hat hier eine Queue. Entweder liefen die Jobs nicht, oder die Queue liegt an einem nicht ausgelesenen Kabel, oder ECN und PFC sind aus.</translation>
    </message>
    <message>
        <source>The model has a queue here. Read both pauses and marks to check it.</source>
        <translation>Das Modell hat hier eine Queue. Lesen Sie Pausen und Markierungen aus, um das zu prüfen.</translation>
    </message>
    <message>
        <source>The model has no queue here either.</source>
        <translation>Auch das Modell hat hier keine Queue.</translation>
    </message>
    <message>
        <source>The host names of %1 count from 1, so number 1 is the drawing&apos;s [0].</source>
        <translation>Die Hostnamen von %1 zählen ab 1, daher ist Nummer 1 in der Zeichnung [0].</translation>
    </message>
    <message>
        <source>The host names of %1 are taken to count from 0, as the drawing does. If they count from 1, each is placed one device too far.</source>
        <translation>Es wird angenommen, dass die Hostnamen von %1 wie die Zeichnung ab 0 zählen. Zählen sie ab 1, ist jeder um ein Gerät zu weit eingeordnet.</translation>
    </message>
    <message>
        <source>A server&apos;s interfaces are taken to be its NICs in the order of their names.</source>
        <translation>Die Schnittstellen eines Servers gelten in der Reihenfolge ihrer Namen als seine NICs.</translation>
    </message>
    <message>
        <source>SONiC&apos;s port names step by fewer lanes than is usual at this rate, and are read so.</source>
        <translation>Die Portnamen von SONiC steigen um weniger Lanes als bei dieser Rate üblich und werden so gelesen.</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Pauses received</source>
        <translation>Pausen empfangen</translation>
    </message>
    <message>
        <source>Pauses sent</source>
        <translation>Pausen gesendet</translation>
    </message>
    <message>
        <source>ECN marks</source>
        <translation>ECN-Markierungen</translation>
    </message>
    <message>
        <source>Discards</source>
        <translation>Discards</translation>
    </message>
    <message>
        <source>In the design</source>
        <translation>Im Entwurf</translation>
    </message>
    <message>
        <source>Cable</source>
        <translation>Kabel</translation>
    </message>
    <message>
        <source>Ports that counted something: %1 of %2.</source>
        <translation>Ports, die etwas gezählt haben: %1 von %2.</translation>
    </message>
    <message>
        <source>Bundle</source>
        <translation>Bündel</translation>
    </message>
    <message>
        <source>Cables read</source>
        <translation>Kabel ausgelesen</translation>
    </message>
    <message>
        <source>Counted</source>
        <translation>Gezählt</translation>
    </message>
    <message>
        <source>Predicted load</source>
        <translation>Last laut Prognose</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Processes that ran alone</source>
        <translation>Prozesse, die allein liefen</translation>
    </message>
    <message>
        <source>processes that ran alone</source>
        <translation>Prozesse, die allein liefen</translation>
    </message>
    <message>
        <source>These times say nothing of the network.</source>
        <translation>Diese Zeiten sagen nichts über das Netz.</translation>
    </message>
    <message>
        <source>Servers that are not the option&apos;s</source>
        <translation>Andere Server als die der Variante</translation>
    </message>
    <message>
        <source>servers that are not the option&apos;s</source>
        <translation>andere Server als die der Variante</translation>
    </message>
    <message>
        <source>Compare the run with an option that has its servers before you look for a fault.</source>
        <translation>Vergleichen Sie den Lauf mit einer Variante, die seine Server hat, bevor Sie nach einem Fehler suchen.</translation>
    </message>
    <message>
        <source>The job&apos;s own setting</source>
        <translation>Eine Einstellung des Jobs</translation>
    </message>
    <message>
        <source>the job&apos;s own setting</source>
        <translation>eine Einstellung des Jobs</translation>
    </message>
    <message>
        <source>Give the run the variables that the option assumes, which the export of nccl.conf lists.</source>
        <translation>Geben Sie dem Lauf die Variablen, die die Variante annimmt; der Export von nccl.conf nennt sie.</translation>
    </message>
    <message>
        <source>NCCL&apos;s choice of algorithm</source>
        <translation>NCCLs Wahl des Algorithmus</translation>
    </message>
    <message>
        <source>To settle it, run again with NCCL_ALGO=Ring, and keep the command in the log.</source>
        <translation>Zur Klärung wiederholen Sie den Lauf mit NCCL_ALGO=Ring und lassen den Befehl im Log.</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distanz</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>Distanz</translation>
    </message>
    <message>
        <source>Test servers of one site alone. Over a long link, raise NCCL_IB_QPS_PER_CONNECTION and NCCL_BUFFSIZE.</source>
        <translation>Testen Sie nur Server eines Standorts. Erhöhen Sie über eine lange Strecke NCCL_IB_QPS_PER_CONNECTION und NCCL_BUFFSIZE.</translation>
    </message>
    <message>
        <source>The servers&apos; placement</source>
        <translation>Die Platzierung der Server</translation>
    </message>
    <message>
        <source>the servers&apos; placement</source>
        <translation>die Platzierung der Server</translation>
    </message>
    <message>
        <source>See which leaves the run&apos;s servers are on, or test servers on the same leaves.</source>
        <translation>Prüfen Sie, an welchen Leaves die Server des Laufs hängen, oder testen Sie Server an denselben Leaves.</translation>
    </message>
    <message>
        <source>A collapse above some size</source>
        <translation>Ein Einbruch ab einer bestimmten Größe</translation>
    </message>
    <message>
        <source>a collapse above some size</source>
        <translation>ein Einbruch ab einer bestimmten Größe</translation>
    </message>
    <message>
        <source>Between servers, that is usually loss or pauses under load. Read the switches&apos; and NICs&apos; counters before and after a run, and check that PFC and ECN cover NCCL&apos;s traffic class.</source>
        <translation>Zwischen Servern sind das meist Verluste oder Pausen unter Last. Lesen Sie die Zähler der Switches und NICs vor und nach einem Lauf, und prüfen Sie, ob PFC und ECN für NCCLs Verkehrsklasse gelten.</translation>
    </message>
    <message>
        <source>Hash collisions</source>
        <translation>Hash-Kollisionen</translation>
    </message>
    <message>
        <source>hash collisions</source>
        <translation>Hash-Kollisionen</translation>
    </message>
    <message>
        <source>Collisions differ from run to run, and vanish between servers on the same leaves.</source>
        <translation>Kollisionen ändern sich von Lauf zu Lauf und verschwinden zwischen Servern an denselben Leafs.</translation>
    </message>
    <message>
        <source>TCP fallback</source>
        <translation>Rückfall auf TCP</translation>
    </message>
    <message>
        <source>With NCCL_DEBUG=INFO, “Using network Socket” means that NCCL is not using RDMA.</source>
        <translation>Mit NCCL_DEBUG=INFO bedeutet „Using network Socket“, dass NCCL kein RDMA verwendet.</translation>
    </message>
    <message>
        <source>GPUDirect off</source>
        <translation>GPUDirect aus</translation>
    </message>
    <message>
        <source>With NCCL_DEBUG=INFO, connections that have it end in GDRDMA.</source>
        <translation>Mit NCCL_DEBUG=INFO enden Verbindungen, die es nutzen, auf GDRDMA.</translation>
    </message>
    <message>
        <source>ACS on the PCIe switches</source>
        <translation>ACS auf den PCIe-Switches</translation>
    </message>
    <message>
        <source>On bare metal, lspci -vvv should show no ACSCtl with SrcValid+. A virtual machine needs ACS, and then ATS on its NICs.</source>
        <translation>Auf Bare Metal sollte lspci -vvv kein ACSCtl mit SrcValid+ zeigen. Eine virtuelle Maschine braucht ACS und dann ATS auf ihren NICs.</translation>
    </message>
    <message>
        <source>NICs on the wrong root</source>
        <translation>NICs am falschen Root Complex</translation>
    </message>
    <message>
        <source>In nvidia-smi topo -m, no GPU should reach its NIC by SYS.</source>
        <translation>In nvidia-smi topo -m sollte keine GPU ihre NIC über SYS erreichen.</translation>
    </message>
    <message>
        <source>A slow NIC</source>
        <translation>Eine langsame NIC</translation>
    </message>
    <message>
        <source>a slow NIC</source>
        <translation>eine langsame NIC</translation>
    </message>
    <message>
        <source>Check each NIC&apos;s link rate and PCIe width, or test servers in pairs.</source>
        <translation>Prüfen Sie Link-Rate und PCIe-Breite jeder NIC, oder testen Sie die Server paarweise.</translation>
    </message>
    <message>
        <source>A dead rail</source>
        <translation>Eine tote Rail</translation>
    </message>
    <message>
        <source>a dead rail</source>
        <translation>eine tote Rail</translation>
    </message>
    <message>
        <source>See that every port is up, and that NCCL_IB_HCA names them all.</source>
        <translation>Prüfen Sie, ob jeder Port aktiv ist und NCCL_IB_HCA alle nennt.</translation>
    </message>
    <message>
        <source>NVLink not in use</source>
        <translation>NVLink ungenutzt</translation>
    </message>
    <message>
        <source>Check nvidia-smi nvlink -s, and that NCCL_P2P_DISABLE is not set.</source>
        <translation>Prüfen Sie nvidia-smi nvlink -s und dass NCCL_P2P_DISABLE nicht gesetzt ist.</translation>
    </message>
    <message>
        <source>a flag sent with every 4 bytes of data</source>
        <translation>ein Flag je 4 Byte Daten</translation>
    </message>
    <message>
        <source>each channel carrying %1</source>
        <translation>jeder Kanal überträgt %1</translation>
    </message>
    <message>
        <source>one interface of each server carrying %1</source>
        <translation>eine Schnittstelle je Server überträgt %1</translation>
    </message>
    <message>
        <source>NVLink of %1</source>
        <translation>NVLink mit %1</translation>
    </message>
    <message>
        <source>only PCIe between the GPUs of a server</source>
        <translation>nur PCIe zwischen den GPUs eines Servers</translation>
    </message>
    <message>
        <source>NICs of %1</source>
        <translation>NICs mit %1</translation>
    </message>
    <message>
        <source>%1 of each server&apos;s %2 behind the other CPU</source>
        <translation>%1 der %2 jedes Servers hinter der anderen CPU</translation>
    </message>
    <message>
        <source>data staged in host memory</source>
        <translation>Daten im Hostspeicher zwischengelagert</translation>
    </message>
    <message>
        <source>GPUDirect&apos;s traffic sent through the CPU</source>
        <translation>GPUDirect-Verkehr läuft über die CPU</translation>
    </message>
    <message>
        <source>%1 NICs sharing one way through the CPU</source>
        <translation>%1 NICs teilen sich einen Weg über die CPU</translation>
    </message>
    <message>
        <source>a NIC at %1 of its speed</source>
        <translation>eine NIC mit %1 ihrer Geschwindigkeit</translation>
    </message>
    <message>
        <source>%1 of the %2 rails unused</source>
        <translation>%1 der %2 Rails ungenutzt</translation>
    </message>
    <message>
        <source>flows on fixed routes</source>
        <translation>Flüsse auf festen Routen</translation>
    </message>
    <message>
        <source>flows on fixed routes between servers scattered over the fabric</source>
        <translation>Flüsse auf festen Routen zwischen Servern, die über die Fabric verstreut sind</translation>
    </message>
    <message>
        <source>flows hashed as drawn</source>
        <translation>Flows wie gezeichnet gehasht</translation>
    </message>
    <message>
        <source>flows hashed, and not balanced as drawn</source>
        <translation>Flows gehasht und nicht wie gezeichnet verteilt</translation>
    </message>
    <message>
        <source>flows hashed between servers scattered over the fabric</source>
        <translation>Flows gehasht zwischen Servern, die über die Fabric verstreut sind</translation>
    </message>
    <message>
        <source>the servers scattered over the fabric</source>
        <translation>Server über die Fabric verstreut</translation>
    </message>
    <message>
        <source>%1 in flight on each channel</source>
        <translation>%1 je Kanal unterwegs</translation>
    </message>
    <message>
        <source>NCCL&apos;s default queue pairs and buffer in place of the option&apos;s</source>
        <translation>NCCLs voreingestellte Queue Pairs und Puffer statt denen der Variante</translation>
    </message>
    <message>
        <source>the servers split between halls %1 and %2</source>
        <translation>Server auf die Hallen %1 und %2 verteilt</translation>
    </message>
    <message>
        <source>the servers %1 further apart than drawn, as the time of small messages suggests</source>
        <translation>Server %1 weiter voneinander entfernt als gezeichnet, wie die Zeit kleiner Nachrichten nahelegt</translation>
    </message>
    <message>
        <source>a ring for the largest messages</source>
        <translation>ein Ring für die größten Nachrichten</translation>
    </message>
    <message>
        <source>a tree for the largest messages</source>
        <translation>ein Baum für die größten Nachrichten</translation>
    </message>
    <message>
        <source>switches that sum (SHARP)</source>
        <translation>Switches, die summieren (SHARP)</translation>
    </message>
    <message>
        <source>the time that was measured</source>
        <translation>die gemessene Zeit</translation>
    </message>
    <message>
        <source>%1 less time than was measured</source>
        <translation>%1 weniger Zeit als gemessen</translation>
    </message>
    <message>
        <source>%1 more time than was measured</source>
        <translation>%1 mehr Zeit als gemessen</translation>
    </message>
    <message>
        <source>At %1 the run reached %2, and %3 should reach %4.</source>
        <translation>Bei %1 erreichte der Lauf %2, und %3 sollte %4 erreichen.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>For the largest messages the model gives %1. Anything from %2 less to %3 more counts as agreeing.</source>
        <translation>Für die größten Nachrichten ergibt das Modell %1. Alles von %2 weniger bis %3 mehr gilt als Übereinstimmung.</translation>
    </message>
    <message>
        <source>No fault makes a cluster quicker. Check that the option has the NICs, NVLink and placement of the cluster that was measured.</source>
        <translation>Kein Fehler macht einen Cluster schneller. Prüfen Sie, ob die Variante die NICs, das NVLink und die Platzierung des gemessenen Clusters hat.</translation>
    </message>
    <message>
        <source>No single fault that was tried gives these times. There may be several, or congestion or other traffic, or the option may not be the cluster that was measured.</source>
        <translation>Kein einzelner geprüfter Fehler ergibt diese Zeiten. Es können mehrere sein, Überlast oder anderer Verkehr, oder die Variante entspricht nicht dem gemessenen Cluster.</translation>
    </message>
    <message>
        <source>Small messages measure latency, which tells no fault from another. Run the test again with -e 8G.</source>
        <translation>Kleine Nachrichten messen die Latenz, an der sich Fehler nicht unterscheiden lassen. Wiederholen Sie den Test mit -e 8G.</translation>
    </message>
    <message>
        <source>Rule that out before you look for a fault.</source>
        <translation>Schließen Sie das aus, bevor Sie nach einem Defekt suchen.</translation>
    </message>
    <message>
        <source>Times alone cannot tell these apart.</source>
        <translation>Anhand der Zeiten allein lassen sich diese nicht unterscheiden.</translation>
    </message>
    <message>
        <source>The run sets %1.</source>
        <translation>Der Lauf setzt %1.</translation>
    </message>
    <message>
        <source>NCCL&apos;s own messages show %1.</source>
        <translation>Die Meldungen von NCCL selbst zeigen: %1.</translation>
    </message>
    <message>
        <source>The run may have had settings that its log does not show.</source>
        <translation>Der Lauf hatte womöglich Einstellungen, die sein Log nicht zeigt.</translation>
    </message>
    <message>
        <source>That error could hide %1.</source>
        <translation>Hinter dieser Abweichung könnte sich verbergen: %1.</translation>
    </message>
    <message>
        <source>Less likely: %1.</source>
        <translation>Weniger wahrscheinlich: %1.</translation>
    </message>
    <message>
        <source>Only then: %1.</source>
        <translation>Erst danach: %1.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>The rate falls from %1, which no steady fault does.</source>
        <translation>Die Rate fällt von %1; das tut kein gleichbleibender Defekt.</translation>
    </message>
    <message>
        <source>The times are about those of %1.</source>
        <translation>Die Zeiten entsprechen etwa diesem Fall: %1.</translation>
    </message>
    <message>
        <source>With %1, the model gives %2.</source>
        <translation>Für diesen Fall (%1) ergibt das Modell %2.</translation>
    </message>
    <message>
        <source>Something else may slow the run as well.</source>
        <translation>Womöglich bremst noch etwas anderes den Lauf.</translation>
    </message>
    <message>
        <source>Run again without it before you look at the hardware.</source>
        <translation>Wiederholen Sie den Lauf ohne diese Variable, bevor Sie die Hardware prüfen.</translation>
    </message>
    <message>
        <source>Look for other work on the GPUs, and for clocks that drop under load.</source>
        <translation>Suchen Sie nach anderer Arbeit auf den GPUs und nach Takten, die unter Last sinken.</translation>
    </message>
    <message>
        <source>Smaller messages ran too quickly for %1.</source>
        <translation>Kleinere Nachrichten liefen zu schnell für diese Ursachen: %1.</translation>
    </message>
    <message>
        <source>The prediction follows %1.</source>
        <translation>Die Prognose folgt %1.</translation>
    </message>
    <message>
        <source>The model does not follow %1, which can slow a run. Try NCCL&apos;s defaults first.</source>
        <translation>Das Modell berücksichtigt %1 nicht, was einen Lauf bremsen kann. Versuchen Sie zuerst NCCLs Voreinstellungen.</translation>
    </message>
    <message>
        <source>Healthy hardware can give these times: %1</source>
        <translation>Auch intakte Hardware kann diese Zeiten ergeben: %1</translation>
    </message>
    <message>
        <source>Within the model&apos;s known error</source>
        <translation>Innerhalb der bekannten Modellabweichung</translation>
    </message>
    <message>
        <source>Faster than predicted</source>
        <translation>Schneller als prognostiziert</translation>
    </message>
    <message>
        <source>Likely cause: %1</source>
        <translation>Wahrscheinliche Ursache: %1</translation>
    </message>
    <message>
        <source>Causes that fit equally: %1</source>
        <translation>Gleich gut passende Ursachen: %1</translation>
    </message>
    <message>
        <source>Slower than predicted, and no one cause fits</source>
        <translation>Langsamer als prognostiziert, und keine einzelne Ursache passt</translation>
    </message>
    <message>
        <source>The messages are too small to judge by</source>
        <translation>Die Nachrichten sind für ein Urteil zu klein</translation>
    </message>
    <message>
        <source>Option %1 cannot hold this run. %2</source>
        <translation>Variante %1 kann diesen Lauf nicht aufnehmen. %2</translation>
    </message>
    <message>
        <source>%1 at %2 to %3 at %4</source>
        <translation>%1 bei %2 auf %3 bei %4</translation>
    </message>
    <message>
        <source>%1, in a ring</source>
        <translation>%1, in einem Ring</translation>
    </message>
    <message>
        <source>%1, in a tree</source>
        <translation>%1, in einem Baum</translation>
    </message>
    <message>
        <source>%1, in a draw as bad as one in 20</source>
        <translation>%1, bei einer so schlechten Ziehung wie einer von 20</translation>
    </message>
    <message>
        <source>the placement of job %1</source>
        <translation>der Platzierung von Job %1</translation>
    </message>
    <message>
        <source>the algorithm of job %1</source>
        <translation>dem Algorithmus von Job %1</translation>
    </message>
    <message>
        <source>The log stops before the test&apos;s end</source>
        <translation>Das Protokoll bricht vor dem Ende des Tests ab</translation>
    </message>
    <message>
        <source>The test found wrong values</source>
        <translation>Der Test hat falsche Werte gefunden</translation>
    </message>
    <message>
        <source>The test failed before its end</source>
        <translation>Der Test ist vor seinem Ende fehlgeschlagen</translation>
    </message>
    <message>
        <source>The log&apos;s GPUs (%1) are not those of %2, whose servers have NVLink of %3.</source>
        <translation>Die GPUs im Protokoll (%1) sind nicht die von %2, deren Server NVLink mit %3 haben.</translation>
    </message>
    <message>
        <source>The log does not count its servers, so they are taken as full. A run with fewer ranks on each is slower with no fault. Include every Rank line.</source>
        <translation>Das Log nennt die Zahl seiner Server nicht, daher gelten sie als voll belegt. Ein Lauf mit weniger Ranks je Server ist auch ohne Fehler langsamer. Fügen Sie jede Rank-Zeile bei.</translation>
    </message>
    <message>
        <source>Data was corrupted, so the cluster is not healthy, whatever its times. Test servers alone and then in pairs, and look for Xid and ECC errors.</source>
        <translation>Daten wurden verfälscht, daher ist der Cluster unabhängig von seinen Zeiten nicht in Ordnung. Testen Sie die Server einzeln und dann paarweise, und suchen Sie nach Xid- und ECC-Fehlern.</translation>
    </message>
    <message>
        <source>The test failed or was stopped after %1, so its times do not show a healthy cluster.</source>
        <translation>Der Test ist nach %1 fehlgeschlagen oder wurde abgebrochen, daher belegen seine Zeiten keinen intakten Cluster.</translation>
    </message>
    <message>
        <source>The test hung or was stopped after %1, unless the log was copied in part. Give the log up to its closing lines.</source>
        <translation>Der Test hing nach %1 oder wurde abgebrochen, sofern das Protokoll nicht nur teilweise kopiert wurde. Geben Sie das Protokoll bis zu seinen Schlusszeilen an.</translation>
    </message>
    <message>
        <source>The run stops at %1, where the model is less sure. Run it again with -e 8G.</source>
        <translation>Der Lauf endet bei %1, wo das Modell weniger sicher ist. Wiederholen Sie ihn mit -e 8G.</translation>
    </message>
    <message>
        <source>job %1 (transfer time × %2, latency × %3)</source>
        <translation>Job %1 (Übertragungszeit × %2, Latenz × %3)</translation>
    </message>
    <message>
        <source>Times are calibrated, in every option, for %1.</source>
        <translation>Die Zeiten sind in jeder Variante kalibriert für %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n device is not matched.</source>
        <comment>%n devices are not matched.</comment>
        <translation>
            <numerusform>%n Gerät ist nicht zugeordnet.</numerusform>
            <numerusform>%n Geräte sind nicht zugeordnet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n port that is not in the cabling plan counted nothing.</source>
        <comment>%n ports that are not in the cabling plan counted nothing.</comment>
        <translation>
            <numerusform>%n Port, der nicht im Verkabelungsplan steht, hat nichts gezählt.</numerusform>
            <numerusform>%n Ports, die nicht im Verkabelungsplan stehen, haben nichts gezählt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n NIC</source>
        <comment>%n NICs</comment>
        <translation>
            <numerusform>%n NIC</numerusform>
            <numerusform>%n NICs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>present/results</name>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>95th percentile</source>
        <translation>95. Perzentil</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>Spitze</translation>
    </message>
    <message>
        <source>To the cloud</source>
        <translation>In die Cloud</translation>
    </message>
    <message>
        <source>From the cloud</source>
        <translation>Aus der Cloud</translation>
    </message>
    <message>
        <source>Requests a second</source>
        <translation>Anfragen pro Sekunde</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>Passt</translation>
    </message>
    <message>
        <source>Marginal</source>
        <translation>Knapp</translation>
    </message>
    <message>
        <source>Does not fit</source>
        <translation>Passt nicht</translation>
    </message>
    <message>
        <source>a cloud location, since they name none</source>
        <translation>einen Cloud-Standort, da sie keinen nennen</translation>
    </message>
    <message>
        <source>hall %1</source>
        <translation>Halle %1</translation>
    </message>
    <message>
        <source>the cloud location &quot;%1&quot;</source>
        <translation>Cloud-Standort „%1“</translation>
    </message>
    <message>
        <source>the risk &quot;%1&quot;</source>
        <translation>Risiko „%1“</translation>
    </message>
    <message>
        <source>the route &quot;%1&quot;</source>
        <translation>Trasse „%1“</translation>
    </message>
    <message>
        <source>the site&apos;s entrance</source>
        <translation>den Zugang zum Standort</translation>
    </message>
    <message>
        <source>flows for only %1 of %2</source>
        <translation>Flows für nur %1 von %2</translation>
    </message>
    <message>
        <source>other traffic fills it</source>
        <translation>anderer Verkehr füllt sie</translation>
    </message>
    <message>
        <source>the cloud holds each flow to %1</source>
        <translation>die Cloud begrenzt jeden Flow auf %1</translation>
    </message>
    <message>
        <source>%1 loss holds each TCP flow to %2</source>
        <translation>%1 Verlust begrenzt jeden TCP-Flow auf %2</translation>
    </message>
    <message>
        <source>%1 of %2, less headers</source>
        <translation>%1 zu %2, abzüglich Header</translation>
    </message>
    <message>
        <source>%1 of %2 packets a second</source>
        <translation>%1 zu %2 Paketen pro Sekunde</translation>
    </message>
    <message>
        <source>other traffic takes %1, and headers leave %2 of the rest</source>
        <translation>anderer Verkehr belegt %1, und die Header lassen vom Rest %2 übrig</translation>
    </message>
    <message>
        <source>headers leave %1 of the line rate</source>
        <translation>die Header lassen %1 der Leitungsrate übrig</translation>
    </message>
    <message>
        <source>its contract promises %1</source>
        <translation>der Vertrag sagt %1 zu</translation>
    </message>
    <message>
        <source>AWS&apos;s SLA excludes hosted connections</source>
        <translation>das SLA von AWS schließt gehostete Verbindungen aus</translation>
    </message>
    <message>
        <source>AWS promises %1 for its end of the VPN, and nothing for the Internet between</source>
        <translation>AWS sagt %1 für sein Ende des VPN zu und nichts für das Internet dazwischen</translation>
    </message>
    <message>
        <source>AWS promises only %1 until there are connections at two locations</source>
        <translation>AWS sagt nur %1 zu, solange es keine Verbindungen an zwei Standorten gibt</translation>
    </message>
    <message>
        <source>AWS promises %1 for connections at two locations, given Enterprise Support</source>
        <translation>AWS sagt %1 für Verbindungen an zwei Standorten zu, sofern Enterprise Support besteht</translation>
    </message>
    <message>
        <source>AWS promises %1 for two connections at each of two locations, given Enterprise Support and a review of the design</source>
        <translation>AWS sagt %1 für je zwei Verbindungen an zwei Standorten zu, sofern Enterprise Support besteht und der Entwurf geprüft wurde</translation>
    </message>
    <message>
        <source>no SLA from the cloud</source>
        <translation>kein SLA der Cloud</translation>
    </message>
    <message>
        <source>At the peak, %1 requests arrive each second. Local GPUs answer them all, so nothing goes to the cloud.</source>
        <translation>In der Spitze treffen pro Sekunde %1 Anfragen ein. Lokale GPUs beantworten sie alle, sodass nichts in die Cloud geht.</translation>
    </message>
    <message>
        <source>At the peak, %1 requests arrive each second and local GPUs answer %2. The other %3 send %4 each, or %5, and get %6 back, or %7.</source>
        <translation>In der Spitze treffen pro Sekunde %1 Anfragen ein, und lokale GPUs beantworten %2. Die übrigen %3 senden je %4, also %5, und erhalten %6 zurück, also %7.</translation>
    </message>
    <message>
        <source>Servers and storage</source>
        <translation>Server und Storage</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Switches</translation>
    </message>
    <message>
        <source>Cables</source>
        <translation>Kabel</translation>
    </message>
    <message>
        <source>Optics</source>
        <translation>Optiken</translation>
    </message>
    <message>
        <source>Circuits and transfer</source>
        <translation>Leitungen und Übertragung</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Arbeit</translation>
    </message>
    <message>
        <source>Standby</source>
        <translation>Standby</translation>
    </message>
    <message>
        <source>Spare servers</source>
        <translation>Reserveserver</translation>
    </message>
    <message>
        <source>Capital</source>
        <translation>Investition</translation>
    </message>
    <message>
        <source>Monthly bills</source>
        <translation>Monatliche Rechnungen</translation>
    </message>
    <message>
        <source>Electricity</source>
        <translation>Strom</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>Support</translation>
    </message>
    <message>
        <source>Stragglers</source>
        <translation>Nachzügler</translation>
    </message>
    <message>
        <source>Pause storms</source>
        <translation>Pause-Stürme</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Ausfälle</translation>
    </message>
    <message>
        <source>Communication</source>
        <translation>Kommunikation</translation>
    </message>
    <message>
        <source>Inference not served</source>
        <translation>Nicht bediente Inferenz</translation>
    </message>
    <message>
        <source>Loss of the site</source>
        <translation>Verlust des Standorts</translation>
    </message>
    <message>
        <source>the optics of %1</source>
        <translation>die Optiken von %1</translation>
    </message>
    <message>
        <source>the standby</source>
        <translation>der Standby</translation>
    </message>
    <message>
        <source>%1, two ends to a cable</source>
        <translation>%1, zwei Enden je Kabel</translation>
    </message>
    <message>
        <source>Spare %1</source>
        <translation>Reserve: %1</translation>
    </message>
    <message>
        <source>%1 cable, %2</source>
        <translation>%1-Kabel, %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>The cloud&apos;s fees for IPsec tunnels</source>
        <translation>Gebühren der Cloud für IPsec-Tunnel</translation>
    </message>
    <message>
        <source>Transfer out of the cloud, %1</source>
        <translation>Übertragung aus der Cloud, %1</translation>
    </message>
    <message>
        <source>Transfer, %1 to the cloud and %2 back</source>
        <translation>Übertragung, %1 in die Cloud und %2 zurück</translation>
    </message>
    <message>
        <source>Standby capacity in the cloud</source>
        <translation>Standby-Kapazität in der Cloud</translation>
    </message>
    <message>
        <source>Copy in the cloud, %1</source>
        <translation>Kopie in der Cloud, %1</translation>
    </message>
    <message>
        <source>One-off work</source>
        <translation>Einmalige Arbeiten</translation>
    </message>
    <message>
        <source>A job with no compute time is a benchmark, and its time on the network has no price. Give %1 a compute time or a model to price a slower network.</source>
        <translation>Ein Job ohne Rechenzeit ist ein Benchmark, und seine Zeit im Netz hat keinen Preis. Geben Sie %1 eine Rechenzeit oder ein Modell, um ein langsameres Netz zu bewerten.</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>stoppen</translation>
    </message>
    <message>
        <source>none run</source>
        <translation>keiner läuft</translation>
    </message>
    <message>
        <source>go on</source>
        <translation>laufen weiter</translation>
    </message>
    <message>
        <source>Fails</source>
        <translation>Fällt aus</translation>
    </message>
    <message>
        <source>Like it</source>
        <translation>Gleichartige</translation>
    </message>
    <message>
        <source>Uplinks lost</source>
        <translation>Verlorene Uplinks</translation>
    </message>
    <message>
        <source>Stranded GPUs</source>
        <translation>Abgeschnittene GPUs</translation>
    </message>
    <message>
        <source>Slowdown</source>
        <translation>Verlangsamung</translation>
    </message>
    <message>
        <source>Outage</source>
        <translation>Ausfallzeit</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>Burst served</source>
        <translation>Burst bedient</translation>
    </message>
    <message>
        <source>Drained: %1.</source>
        <translation>Geräumt: %1.</translation>
    </message>
    <message>
        <source>The figures above and the cases below are for one more failure.</source>
        <translation>Die Zahlen oben und die Fälle unten gelten für einen weiteren Ausfall.</translation>
    </message>
    <message>
        <source>What fails: %1.</source>
        <translation>Was ausfällt: %1.</translation>
    </message>
    <message>
        <source>Meta, Llama 3 (H100)</source>
        <translation>Meta, Llama 3 (H100)</translation>
    </message>
    <message>
        <source>384 of 419 unexpected interruptions in 54 days were not from a switch or a cable, on up to 2,048 servers. The Llama 3 Herd of Models, 2024, table 5. The default comes from this.</source>
        <translation>384 von 419 unerwarteten Unterbrechungen in 54 Tagen gingen nicht auf einen Switch oder ein Kabel zurück, bei bis zu 2.048 Servern. The Llama 3 Herd of Models, 2024, Tabelle 5. Daher stammt der Standardwert.</translation>
    </message>
    <message>
        <source>Meta, RSC-1 (A100)</source>
        <translation>Meta, RSC-1 (A100)</translation>
    </message>
    <message>
        <source>6.50 failures in 1,000 server-days, network faults included. Kokolis and others, HPCA 2025, at second hand.</source>
        <translation>6,50 Ausfälle in 1.000 Servertagen, Netzfehler eingeschlossen. Kokolis u. a., HPCA 2025, aus zweiter Hand.</translation>
    </message>
    <message>
        <source>Meta, RSC-2 (A100)</source>
        <translation>Meta, RSC-2 (A100)</translation>
    </message>
    <message>
        <source>2.34 failures in 1,000 server-days, network faults included. Kokolis and others, HPCA 2025, at second hand.</source>
        <translation>2,34 Ausfälle in 1.000 Servertagen, Netzfehler eingeschlossen. Kokolis u. a., HPCA 2025, aus zweiter Hand.</translation>
    </message>
    <message>
        <source>Alibaba Cloud</source>
        <translation>Alibaba Cloud</translation>
    </message>
    <message>
        <source>Each month 0.057% of the links from NIC to leaf fail, and 0.051% of leaves crash. Alibaba HPN, SIGCOMM 2024.</source>
        <translation>Jeden Monat fallen 0,057&#xa0;% der Links von NIC zu Leaf aus, und 0,051&#xa0;% der Leafs stürzen ab. Alibaba HPN, SIGCOMM 2024.</translation>
    </message>
    <message>
        <source>Microsoft Azure</source>
        <translation>Microsoft Azure</translation>
    </message>
    <message>
        <source>A switch has a 2% chance of failing in three months, among 180,000. Singh and others, SIGCOMM CCR, 2021.</source>
        <translation>Ein Switch fällt mit 2&#xa0;% Wahrscheinlichkeit binnen drei Monaten aus, ermittelt an 180.000. Singh u. a., SIGCOMM CCR, 2021.</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distanz</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>Header</translation>
    </message>
    <message>
        <source>Thin links</source>
        <translation>Schmale Links</translation>
    </message>
    <message>
        <source>Other traffic</source>
        <translation>Anderer Verkehr</translation>
    </message>
    <message>
        <source>Uneven balancing</source>
        <translation>Ungleiche Lastverteilung</translation>
    </message>
    <message>
        <source>Lost packets</source>
        <translation>Verlorene Pakete</translation>
    </message>
    <message>
        <source>Slow NIC or PCIe</source>
        <translation>Langsame NIC oder PCIe</translation>
    </message>
    <message>
        <source>Slow GPU</source>
        <translation>Langsame GPU</translation>
    </message>
    <message>
        <source>Throttled senders</source>
        <translation>Gedrosselte Sender</translation>
    </message>
    <message>
        <source>Pauses</source>
        <translation>Pausen</translation>
    </message>
    <message>
        <source>Buffer overflow</source>
        <translation>Pufferüberlauf</translation>
    </message>
    <message>
        <source>Job %1 cannot run: the cable from %2 to %3 joins InfiniBand to Ethernet.</source>
        <translation>Job %1 kann nicht laufen: Das Kabel von %2 zu %3 verbindet InfiniBand mit Ethernet.</translation>
    </message>
    <message>
        <source>Job %1 cannot run: the packets from %2 are too large for the MTU of %3.</source>
        <translation>Job %1 kann nicht laufen: Die Pakete von %2 sind zu groß für die MTU von %3.</translation>
    </message>
    <message>
        <source>Job %1 cannot run: %2 and %3 are in different VLANs.</source>
        <translation>Job %1 kann nicht laufen: %2 und %3 liegen in verschiedenen VLANs.</translation>
    </message>
    <message>
        <source>Job %1 cannot run: no subnet manager brings up the link from %2 to %3.</source>
        <translation>Job %1 kann nicht laufen: Kein Subnet Manager aktiviert den Link von %2 zu %3.</translation>
    </message>
    <message>
        <source>Job %1 cannot run: %2 drops its service level on the way to %3.</source>
        <translation>Job %1 kann nicht laufen: %2 verwirft dessen Service Level auf dem Weg zu %3.</translation>
    </message>
    <message>
        <source>Job %1 cannot run: their partitions keep %2 and %3 apart.</source>
        <translation>Job %1 kann nicht laufen: %2 und %3 sind durch ihre Partitionen getrennt.</translation>
    </message>
    <message>
        <source>Job %1 cannot run: %2 has no gateway to the subnet of %3.</source>
        <translation>Job %1 kann nicht laufen: %2 hat kein Gateway zum Subnetz von %3.</translation>
    </message>
    <message>
        <source>the fabric</source>
        <translation>die Fabric</translation>
    </message>
    <message>
        <source>a larger scale than was measured</source>
        <translation>eine größere Anlage als je gemessen</translation>
    </message>
    <message>
        <source>broadcast</source>
        <translation>Broadcast</translation>
    </message>
    <message>
        <source>hierarchical rings</source>
        <translation>hierarchische Ringe</translation>
    </message>
    <message>
        <source>switches that sum between racks</source>
        <translation>Switches, die zwischen Racks summieren</translation>
    </message>
    <message>
        <source>a model&apos;s compute time</source>
        <translation>die Rechenzeit eines Modells</translation>
    </message>
    <message>
        <source>Job %1 finds no free GPUs.</source>
        <translation>Job %1 findet keine freien GPUs.</translation>
    </message>
    <message>
        <source>Job %1 finds no free GPUs in hall %2.</source>
        <translation>Job %1 findet in Halle %2 keine freien GPUs.</translation>
    </message>
    <message>
        <source>Job %1 needs %2 GPUs, and %3 are free.</source>
        <translation>Job %1 braucht %2 GPUs, und %3 sind frei.</translation>
    </message>
    <message>
        <source>Job %1 needs %2 GPUs, and %3 are free in hall %4.</source>
        <translation>Job %1 braucht %2 GPUs, und in Halle %4 sind %3 frei.</translation>
    </message>
    <message>
        <source>Job %1 needs %2 GPUs, and the servers that it lists have %3.</source>
        <translation>Job %1 braucht %2 GPUs, und die Server, die er nennt, haben %3.</translation>
    </message>
    <message>
        <source>Job %1 asks for &quot;%2&quot;, and this option has no such GPU servers.</source>
        <translation>Job %1 verlangt „%2“, und diese Variante hat keine solchen GPU-Server.</translation>
    </message>
    <message>
        <source>Job %1 asks for %2, which is already taken.</source>
        <translation>Job %1 verlangt %2, was bereits belegt ist.</translation>
    </message>
    <message>
        <source>Job %1 cannot run: %2 has no cable.</source>
        <translation>Job %1 kann nicht laufen: %2 hat kein Kabel.</translation>
    </message>
    <message>
        <source>Job %1 cannot run: there is no path from %2 to %3.</source>
        <translation>Job %1 kann nicht laufen: Es gibt keinen Pfad von %2 zu %3.</translation>
    </message>
    <message>
        <source>The model of job %1 uses more parameters or experts for one token than it has.</source>
        <translation>Das Modell von Job %1 nutzt für ein Token mehr Parameter oder Experten, als es hat.</translation>
    </message>
    <message>
        <source>Job %1 has %2 GPUs, which is no multiple of tensor × pipeline = %3.</source>
        <translation>Job %1 hat %2 GPUs, und das ist kein Vielfaches von Tensor × Pipeline = %3.</translation>
    </message>
    <message>
        <source>Job %1 has %2 pipeline stages for %3 layers.</source>
        <translation>Job %1 hat %2 Pipeline-Stufen für %3 Schichten.</translation>
    </message>
    <message>
        <source>Job %1 has %2 data-parallel ranks for a batch of only %3.</source>
        <translation>Job %1 hat %2 datenparallele Ranks für einen Batch von nur %3.</translation>
    </message>
    <message>
        <source>The expert parallelism of job %1, %2, must divide both its %3 data-parallel ranks and its %4.</source>
        <translation>Die Expertenparallelität von Job %1, %2, muss sowohl seine %3 datenparallelen Ranks als auch seine %4 teilen.</translation>
    </message>
    <message>
        <source>Data parallel</source>
        <translation>Datenparallel</translation>
    </message>
    <message>
        <source>Dense gradients</source>
        <translation>Dichte Gradienten</translation>
    </message>
    <message>
        <source>Tensor parallel</source>
        <translation>Tensorparallel</translation>
    </message>
    <message>
        <source>Expert parallel</source>
        <translation>Expertenparallel</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>Pipeline</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>Distanz</translation>
    </message>
    <message>
        <source>headers</source>
        <translation>Header</translation>
    </message>
    <message>
        <source>thin links</source>
        <translation>schmale Links</translation>
    </message>
    <message>
        <source>other traffic</source>
        <translation>anderer Verkehr</translation>
    </message>
    <message>
        <source>uneven balancing</source>
        <translation>ungleiche Lastverteilung</translation>
    </message>
    <message>
        <source>lost packets</source>
        <translation>verlorene Pakete</translation>
    </message>
    <message>
        <source>slow NIC or PCIe</source>
        <translation>langsame NIC oder PCIe</translation>
    </message>
    <message>
        <source>slow GPU</source>
        <translation>langsame GPU</translation>
    </message>
    <message>
        <source>throttled senders</source>
        <translation>gedrosselte Sender</translation>
    </message>
    <message>
        <source>pauses</source>
        <translation>Pausen</translation>
    </message>
    <message>
        <source>buffer overflow</source>
        <translation>Pufferüberlauf</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>+%1%</source>
        <translation>+%1&#xa0;%</translation>
    </message>
    <message>
        <source>−%1%</source>
        <translation>−%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1 to %2 servers</source>
        <translation>%1 bis %2 Server</translation>
    </message>
    <message>
        <source>%1 in NVL72 racks</source>
        <translation>%1 in NVL72-Racks</translation>
    </message>
    <message>
        <source>All-to-all on %1</source>
        <translation>All-to-All, %1</translation>
    </message>
    <message>
        <source>SHARP on %1</source>
        <translation>SHARP, %1</translation>
    </message>
    <message>
        <source>Rings and trees on %1</source>
        <translation>Ringe und Bäume, %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>The error of this figure is not known, because no published run checks what decides it: %1.</source>
        <translation>Die Abweichung dieses Werts ist unbekannt, weil kein veröffentlichter Lauf prüft, was ihn bestimmt: %1.</translation>
    </message>
    <message>
        <source>Error not known. No run checks: %1</source>
        <translation>Abweichung unbekannt. Kein Lauf prüft: %1</translation>
    </message>
    <message>
        <source>Known error: typically %1 (%2)</source>
        <translation>Bekannte Abweichung: typisch %1 (%2)</translation>
    </message>
    <message>
        <source>Not validated for small messages at this scale</source>
        <translation>Für kleine Nachrichten in dieser Größenordnung nicht validiert</translation>
    </message>
    <message>
        <source>%1: against %2 published runs, times for messages from %3 were off by a median of %4, and ranged from %5 (minus is too quick). Some constants were fitted to these runs.</source>
        <translation>%1: Gegenüber %2 veröffentlichten Läufen wichen die Zeiten für Nachrichten ab %3 im Median um %4 ab, im Bereich von %5 (Minus heißt zu schnell). Einige Konstanten wurden an diese Läufe angepasst.</translation>
    </message>
    <message>
        <source>%1: against published runs, times for messages below %2 were off by a median of %3. Some constants were fitted to these runs.</source>
        <translation>%1: Gegenüber veröffentlichten Läufen wichen die Zeiten für Nachrichten unter %2 im Median um %3 ab. Einige Konstanten wurden an diese Läufe angepasst.</translation>
    </message>
    <message>
        <source>%1: no published run has a message below %2.</source>
        <translation>%1: Kein veröffentlichter Lauf hat eine Nachricht unter %2.</translation>
    </message>
    <message>
        <source>Checkpoints</source>
        <translation>Checkpoints</translation>
    </message>
    <message>
        <source>Server faults</source>
        <translation>Serverfehler</translation>
    </message>
    <message>
        <source>Switch failures</source>
        <translation>Switch-Ausfälle</translation>
    </message>
    <message>
        <source>Cable failures</source>
        <translation>Kabelausfälle</translation>
    </message>
    <message>
        <source>Halls and shared risks</source>
        <translation>Hallen und gemeinsame Risiken</translation>
    </message>
    <message>
        <source>Flapping cables</source>
        <translation>Flappende Kabel</translation>
    </message>
    <message>
        <source>Silent corruption</source>
        <translation>Stille Datenfehler</translation>
    </message>
    <message>
        <source>Early-life failures</source>
        <translation>Frühausfälle</translation>
    </message>
    <message>
        <source>Worn optics</source>
        <translation>Verschlissene Optiken</translation>
    </message>
    <message>
        <source>Waiting for a spare</source>
        <translation>Warten auf Reserve</translation>
    </message>
    <message>
        <source>Burn-in</source>
        <translation>Burn-in</translation>
    </message>
    <message>
        <source>Power feed %1</source>
        <translation>Einspeisung %1</translation>
    </message>
    <message>
        <source>Rack %1</source>
        <translation>Rack %1</translation>
    </message>
    <message>
        <source>Fibre route %1</source>
        <translation>Trasse %1</translation>
    </message>
    <message>
        <source>Switches %1 and %2</source>
        <translation>Switches %1 und %2</translation>
    </message>
    <message>
        <source>Two cables %1</source>
        <translation>Zwei Kabel %1</translation>
    </message>
    <message>
        <source>Cables %1 and %2</source>
        <translation>Kabel %1 und %2</translation>
    </message>
    <message>
        <source>Switch %1 and cable %2</source>
        <translation>Switch %1 und Kabel %2</translation>
    </message>
    <message>
        <source>Circuits %1 and %2</source>
        <translation>Leitungen %1 und %2</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>Server %1</source>
        <translation>Server %1</translation>
    </message>
    <message>
        <source>Switch %1</source>
        <translation>Switch %1</translation>
    </message>
    <message>
        <source>All of %1</source>
        <translation>Ganze Gruppe %1</translation>
    </message>
    <message>
        <source>Cable %1</source>
        <translation>Kabel %1</translation>
    </message>
    <message>
        <source>All cables of %1</source>
        <translation>Alle Kabel von %1</translation>
    </message>
    <message>
        <source>Circuit %1</source>
        <translation>Leitung %1</translation>
    </message>
    <message>
        <source>Hall %1</source>
        <translation>Halle %1</translation>
    </message>
    <message>
        <source>Shared risk %1</source>
        <translation>Gemeinsames Risiko %1</translation>
    </message>
    <message>
        <source>If %1 fails, the detours form a loop of lossless buffers through %2.</source>
        <translation>Fällt %1 aus, bilden die Umwege eine Schleife verlustfreier Puffer über %2.</translation>
    </message>
    <message>
        <source>Flooded packets can form a loop of lossless buffers through %1.</source>
        <translation>Geflutete Pakete können eine Schleife verlustfreier Puffer über %1 bilden.</translation>
    </message>
    <message>
        <source>Shortest paths form a loop of lossless buffers through %1.</source>
        <translation>Kürzeste Pfade bilden eine Schleife verlustfreier Puffer über %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n IPsec tunnel</source>
        <comment>%n IPsec tunnels</comment>
        <translation>
            <numerusform>%n IPsec-Tunnel</numerusform>
            <numerusform>%n IPsec-Tunnel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Standby site with %n GPU</source>
        <comment>Standby site with %n GPUs</comment>
        <translation>
            <numerusform>Standby-Standort mit %n GPU</numerusform>
            <numerusform>Standby-Standort mit %n GPUs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n expert</source>
        <comment>%n experts</comment>
        <translation>
            <numerusform>%n Experten</numerusform>
            <numerusform>%n Experten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n server</source>
        <comment>%n servers</comment>
        <translation>
            <numerusform>%n Server</numerusform>
            <numerusform>%n Server</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more switch</source>
        <comment>%n more switches</comment>
        <translation>
            <numerusform>%n weiteren Switch</numerusform>
            <numerusform>%n weitere Switches</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>report/chapters</name>
    <message>
        <source>%1 others</source>
        <translation>%1 weitere</translation>
    </message>
    <message>
        <source>All options</source>
        <translation>Alle Varianten</translation>
    </message>
    <message>
        <source>All but %1</source>
        <translation>Alle außer %1</translation>
    </message>
    <message>
        <source>Canary job: run %1_perf -b %2 -e %2 from nccl-tests on the job&apos;s GPUs, several times.</source>
        <translation>Canary-Job: Führen Sie %1_perf -b %2 -e %2 aus nccl-tests mehrmals auf den GPUs des Jobs aus.</translation>
    </message>
    <message>
        <source>Keep the other jobs running.</source>
        <translation>Lassen Sie die anderen Jobs weiterlaufen.</translation>
    </message>
    <message>
        <source>Work it out from the profile of the real job.</source>
        <translation>Berechnen Sie den Wert aus dem Profil des echten Jobs.</translation>
    </message>
    <message>
        <source>Read it in the test with a stalled server.</source>
        <translation>Lesen Sie den Wert im Test mit einem blockierten Server ab.</translation>
    </message>
    <message>
        <source>Take down in turn each kind of switch or cable, and repeat the benchmark.</source>
        <translation>Schalten Sie nacheinander jede Art von Switch oder Kabel ab, und wiederholen Sie den Benchmark.</translation>
    </message>
    <message>
        <source>Work it out from the scheduler&apos;s log, after the first months.</source>
        <translation>Berechnen Sie den Wert nach den ersten Monaten aus dem Log des Schedulers.</translation>
    </message>
    <message>
        <source>Replay a recorded burst, with all circuits up and with each one down.</source>
        <translation>Spielen Sie einen aufgezeichneten Burst ab, mit allen Leitungen in Betrieb und mit jeweils einer abgeschalteten.</translation>
    </message>
    <message>
        <source>Read it in the rehearsal on the standby.</source>
        <translation>Lesen Sie den Wert bei der Probe auf dem Standby ab.</translation>
    </message>
    <message>
        <source>Replay the peak&apos;s requests with that part turned off.</source>
        <translation>Spielen Sie die Anfragen der Spitze ab, während dieses Teil abgeschaltet ist.</translation>
    </message>
    <message>
        <source>Check it against the quotations and the bills.</source>
        <translation>Gleichen Sie den Wert mit den Angeboten und Rechnungen ab.</translation>
    </message>
    <message>
        <source>Enter the design as built, and analyse it again.</source>
        <translation>Geben Sie den Entwurf wie gebaut ein, und analysieren Sie ihn erneut.</translation>
    </message>
    <message>
        <source>Profile the real job, and add up the time for which it waits on each kind of exchange.</source>
        <translation>Profilieren Sie den echten Job, und addieren Sie die Zeit, die er auf jede Art von Austausch wartet.</translation>
    </message>
    <message>
        <source>Take it from the same profile. The study assumes that kernels reach %1 of the GPUs&apos; peak.</source>
        <translation>Entnehmen Sie den Wert demselben Profil. Die Studie nimmt an, dass die Kernel %1 der Spitzenleistung der GPUs erreichen.</translation>
    </message>
    <message>
        <source>Profile the real job. The study takes %1 of each step to be compute.</source>
        <translation>Erstellen Sie ein Profil des echten Jobs. Die Studie setzt %1 jedes Schritts als Rechenzeit an.</translation>
    </message>
    <message>
        <source>Count the servers in the switches&apos; address tables for the largest VLAN.</source>
        <translation>Zählen Sie für das größte VLAN die Server in den Adresstabellen der Switches.</translation>
    </message>
    <message>
        <source>In a maintenance window, stall one server&apos;s NICs under load and read the pause counters of every port. Expect no more than this.</source>
        <translation>Blockieren Sie in einem Wartungsfenster die NICs eines Servers unter Last, und lesen Sie die Pause-Zähler jedes Ports aus. Erwarten Sie nicht mehr als dies.</translation>
    </message>
    <message>
        <source>In the same test, keep the server stalled and time how long its neighbours stay paused.</source>
        <translation>Halten Sie im selben Test den Server blockiert, und messen Sie, wie lange seine Nachbarn pausiert bleiben.</translation>
    </message>
    <message>
        <source>Take down in turn each kind of switch or cable that jobs survive, and time a step. Of several jobs, take the mean weighted by their GPUs.</source>
        <translation>Schalten Sie nacheinander jede Art von Switch oder Kabel ab, deren Ausfall Jobs überstehen, und messen Sie einen Schritt. Bei mehreren Jobs gilt das nach GPUs gewichtete Mittel.</translation>
    </message>
    <message>
        <source>Watch the age of the standby&apos;s newest copy through a busy week.</source>
        <translation>Beobachten Sie das Alter der neuesten Kopie auf dem Standby über eine Woche mit hoher Last.</translation>
    </message>
    <message>
        <source>Rehearse it: take over on the standby with all of the data, and time it.</source>
        <translation>Proben Sie es: Übernehmen Sie auf dem Standby mit allen Daten, und messen Sie die Dauer.</translation>
    </message>
    <message>
        <source>Replay the peak&apos;s requests with the leaf that matters most turned off.</source>
        <translation>Spielen Sie die Anfragen der Spitze ab, während der wichtigste Leaf abgeschaltet ist.</translation>
    </message>
    <message>
        <source>Fill the active circuits with many parallel flows, with encryption as planned.</source>
        <translation>Füllen Sie die aktiven Leitungen mit vielen parallelen Flows, mit der geplanten Verschlüsselung.</translation>
    </message>
    <message>
        <source>Time round trips to the cloud region for a day, and take the 99th percentile.</source>
        <translation>Messen Sie einen Tag lang Roundtrips zur Cloud-Region, und nehmen Sie das 99. Perzentil.</translation>
    </message>
    <message>
        <source>Cut an active circuit beyond your own link, and time the gap in a stream of pings.</source>
        <translation>Unterbrechen Sie eine aktive Leitung jenseits Ihres eigenen Links, und messen Sie die Lücke in einer Folge von Pings.</translation>
    </message>
    <message>
        <source>pass from %1 to %2</source>
        <translation>bestanden von %1 bis %2</translation>
    </message>
    <message>
        <source>pass at %1 or less</source>
        <translation>bestanden bei höchstens %1</translation>
    </message>
    <message>
        <source>pass at %1 or more</source>
        <translation>bestanden bei mindestens %1</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Expected: %1</source>
        <translation>Erwartet: %1</translation>
    </message>
    <message>
        <source>Read it in the same test.</source>
        <translation>Lesen Sie den Wert im selben Test ab.</translation>
    </message>
    <message>
        <source>Incast test: make many servers send to one, and read each port&apos;s PortXmitWait and PortXmitDiscards.</source>
        <translation>Incast-Test: Lassen Sie viele Server an einen senden, und lesen Sie PortXmitWait und PortXmitDiscards jedes Ports ab.</translation>
    </message>
    <message>
        <source>Incast test: make many servers send to one, and read each port&apos;s pause, ECN mark and discard counters.</source>
        <translation>Incast-Test: Lassen Sie viele Server an einen senden, und lesen Sie an jedem Port die Zähler für Pausen, ECN-Markierungen und Discards aus.</translation>
    </message>
    <message>
        <source>If %1 is built, run the tests on it first: a large gap from its column means that the inputs need correcting. Run them again before you accept the work. The pass marks are the study&apos;s own requirements.</source>
        <translation>Ist %1 gebaut, führen Sie die Tests zuerst dort aus: Eine große Abweichung von dieser Spalte bedeutet, dass die Eingaben korrigiert werden müssen. Wiederholen Sie sie, bevor Sie die Arbeiten abnehmen. Die Bestehensgrenzen sind die Anforderungen der Studie selbst.</translation>
    </message>
    <message>
        <source>The model expects these values of %1. A large gap means that the inputs need correcting, or that it is not built as drawn.</source>
        <translation>Das Modell erwartet diese Werte von %1. Eine große Abweichung bedeutet, dass die Eingaben korrigiert werden müssen oder dass nicht wie gezeichnet gebaut wurde.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>As the first</source>
        <translation>Wie der erste Eintrag</translation>
    </message>
    <message>
        <source>As the first, except %1</source>
        <translation>Wie der erste Eintrag, außer %1</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>Element</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Holds in</source>
        <translation>Gilt in</translation>
    </message>
    <message>
        <source>The inputs of the study, element by element.</source>
        <translation>Die Eingaben der Studie, Element für Element.</translation>
    </message>
    <message>
        <source>Assumed values</source>
        <translation>Angenommene Werte</translation>
    </message>
    <message>
        <source>%1: %2 (%3)</source>
        <translation>%1: %2 (%3)</translation>
    </message>
    <message>
        <source>These inputs are marked as assumed. Each holds in every option unless it names some.</source>
        <translation>Diese Eingaben sind als angenommen gekennzeichnet. Jede gilt in allen Varianten, sofern sie keine bestimmten nennt.</translation>
    </message>
    <message>
        <source>%1 also stands for %2, with the same circuits.</source>
        <translation>%1 steht auch für %2, mit denselben Leitungen.</translation>
    </message>
    <message>
        <source>A burst lasts %1, and peaks at %2 to the cloud and %3 back. Each direction has its own capacity.</source>
        <translation>Ein Burst dauert %1 und erreicht in der Spitze %2 in die Cloud und %3 zurück. Jede Richtung hat ihre eigene Kapazität.</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Circuit</source>
        <translation>Leitung</translation>
    </message>
    <message>
        <source>Usable</source>
        <translation>Nutzbar</translation>
    </message>
    <message>
        <source>Limited by</source>
        <translation>Begrenzt durch</translation>
    </message>
    <message>
        <source>Service level</source>
        <translation>Service Level</translation>
    </message>
    <message>
        <source>%1, active</source>
        <translation>%1, aktiv</translation>
    </message>
    <message>
        <source>%1, backup</source>
        <translation>%1, Backup</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 back</source>
        <translation>%1 zurück</translation>
    </message>
    <message>
        <source>In %1, %2 circuits share %3.</source>
        <translation>In %1 haben %2 Leitungen %3 gemeinsam.</translation>
    </message>
    <message>
        <source>Such circuits are taken to have %1 of their downtime in common, or half of that if they share only their way into the site.</source>
        <translation>Für solche Leitungen wird angenommen, dass sie %1 ihrer Ausfallzeit gemeinsam haben, oder die Hälfte davon, wenn sie nur den Zugang zum Standort teilen.</translation>
    </message>
    <message>
        <source>Peak of the burst</source>
        <translation>Spitze des Bursts</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>Was sich ändert</translation>
    </message>
    <message>
        <source>this study: %1</source>
        <translation>diese Studie: %1</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Break-even of question %1</source>
        <translation>Break-even von Frage %1</translation>
    </message>
    <message>
        <source>Here the same question is asked of smaller and larger bursts of the same shape, with all else unchanged.</source>
        <translation>Hier wird dieselbe Frage für kleinere und größere Bursts derselben Form gestellt, bei sonst gleichen Bedingungen.</translation>
    </message>
    <message>
        <source>Limit or price</source>
        <translation>Limit oder Preis</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>%1, %2, at second hand</source>
        <translation>%1, %2, aus zweiter Hand</translation>
    </message>
    <message>
        <source>The cloud&apos;s limits and prices</source>
        <translation>Limits und Preise der Cloud</translation>
    </message>
    <message>
        <source>These are AWS&apos;s, for its US regions and in US dollars. They apply wherever a circuit gives no value of its own. Check them before you sign.</source>
        <translation>Dies sind die Werte von AWS, für die US-Regionen und in US-Dollar. Sie gelten überall dort, wo eine Leitung keinen eigenen Wert angibt. Prüfen Sie sie, bevor Sie unterschreiben.</translation>
    </message>
    <message>
        <source>What the circuits carry</source>
        <translation>Was die Leitungen übertragen</translation>
    </message>
    <message>
        <source>A service level agreement (SLA) from the cloud refunds part of its own port charges. It covers neither delay nor loss, nor the carrier&apos;s line to the cloud.</source>
        <translation>Ein Service Level Agreement (SLA) der Cloud erstattet einen Teil ihrer eigenen Portgebühren. Es deckt weder Verzögerung noch Verlust noch die Leitung des Carriers zur Cloud ab.</translation>
    </message>
    <message>
        <source>Delay and outages</source>
        <translation>Verzögerung und Ausfälle</translation>
    </message>
    <message>
        <source>A round trip is the network&apos;s part of a request&apos;s time.</source>
        <translation>Ein Roundtrip ist der Anteil des Netzes an der Dauer einer Anfrage.</translation>
    </message>
    <message>
        <source>With %1, a step loses %2 against an ideal network. The largest cause, %3, accounts for %4.</source>
        <translation>Mit %1 verliert ein Schritt %2 gegenüber einem idealen Netz. Auf die größte Ursache (%3) entfallen %4.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>With %1, the collectives of one step take %2.</source>
        <translation>Mit %1 dauern die Kollektivoperationen eines Schritts %2.</translation>
    </message>
    <message>
        <source>This is the all-reduce of the gradients: with %1, %2 among each %3 GPUs.</source>
        <translation>Dies ist das All-Reduce der Gradienten: mit %1 sind das %2 unter je %3 GPUs.</translation>
    </message>
    <message>
        <source>The job&apos;s own message size is %1, and the figures that follow are for that size.</source>
        <translation>Die Nachrichtengröße des Jobs selbst beträgt %1, und die folgenden Zahlen gelten für diese Größe.</translation>
    </message>
    <message>
        <source>Demand peaks at %1 to the cloud, and %2 back.</source>
        <translation>Der Bedarf erreicht in der Spitze %1 in die Cloud und %2 zurück.</translation>
    </message>
    <message>
        <source>It fits in %1.</source>
        <translation>Er passt in %1.</translation>
    </message>
    <message>
        <source>It is marginal, at over %1 of the usable rate, in %2.</source>
        <translation>In %2 ist es knapp, mit über %1 der nutzbaren Rate.</translation>
    </message>
    <message>
        <source>It does not fit in %1.</source>
        <translation>Er passt nicht in %1.</translation>
    </message>
    <message>
        <source>A curve can dip where NCCL changes algorithm.</source>
        <translation>Eine Kurve kann einbrechen, wo NCCL den Algorithmus wechselt.</translation>
    </message>
    <message>
        <source>The lines show the worst case, from the moment that one server stops taking data.</source>
        <translation>Die Linien zeigen den schlimmsten Fall, ab dem Moment, in dem ein Server keine Daten mehr annimmt.</translation>
    </message>
    <message>
        <source>What to measure, and how</source>
        <translation>Was zu messen ist, und wie</translation>
    </message>
    <message>
        <source>Value to expect</source>
        <translation>Zu erwartender Wert</translation>
    </message>
    <message>
        <source>Why it matters</source>
        <translation>Warum es wichtig ist</translation>
    </message>
    <message>
        <source>These assumptions matter most, and are in order of that. Enter what you measure, and read the answers again before you order anything.</source>
        <translation>Diese Annahmen sind die wichtigsten und stehen in dieser Rangfolge. Tragen Sie Ihre Messwerte ein, und lesen Sie die Antworten erneut, bevor Sie etwas bestellen.</translation>
    </message>
    <message>
        <source>%1: from %2 to %3</source>
        <translation>%1: von %2 auf %3</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Expect afterwards</source>
        <translation>Danach zu erwarten</translation>
    </message>
    <message>
        <source>These go together, in one maintenance window: the first alone would leave a design that does not work. Checkpoint the jobs, and keep the old parts and configuration at hand.</source>
        <translation>Diese gehören zusammen, in ein Wartungsfenster: Der erste allein hinterließe einen Entwurf, der nicht funktioniert. Sichern Sie die Jobs per Checkpoint, und halten Sie die alten Teile und die alte Konfiguration bereit.</translation>
    </message>
    <message>
        <source>Much the same figures.</source>
        <translation>Weitgehend dieselben Zahlen.</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>Von %1 zu %2</translation>
    </message>
    <message>
        <source>%1 are separate designs. Model them together before you build more than one.</source>
        <translation>%1 sind getrennte Entwürfe. Modellieren Sie sie zusammen, bevor Sie mehr als einen bauen.</translation>
    </message>
    <message>
        <source>These steps apply if %1 is what runs now. The model has run the design that each step leaves: none adds a kind of design error or stops a job, unless the last design does. It has not run the moment of change itself.</source>
        <translation>Diese Schritte gelten, wenn derzeit %1 in Betrieb ist. Das Modell hat den Entwurf berechnet, den jeder Schritt hinterlässt: Keiner bringt eine neue Art von Entwurfsfehler mit sich oder stoppt einen Job, es sei denn, der letzte Entwurf tut das. Den Moment der Umstellung selbst hat es nicht berechnet.</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Unterschrift</translation>
    </message>
    <message>
        <source>Technical review</source>
        <translation>Technische Prüfung</translation>
    </message>
    <message>
        <source>The inputs describe the site</source>
        <translation>Die Eingaben beschreiben den Standort</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Entscheidung</translation>
    </message>
    <message>
        <source>The answers on page 1</source>
        <translation>Die Antworten auf Seite 1</translation>
    </message>
    <message>
        <source>Approval</source>
        <translation>Freigabe</translation>
    </message>
    <message>
        <source>GPU network study</source>
        <translation>GPU-Netzstudie</translation>
    </message>
    <message>
        <source>Prepared for %1</source>
        <translation>Erstellt für %1</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <translation>d. MMMM yyyy</translation>
    </message>
    <message>
        <source>Model-translated</source>
        <translation>Von einem Modell übersetzt</translation>
    </message>
    <message>
        <source>Untitled study</source>
        <translation>Unbenannte Studie</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>Notes for the reader</source>
        <translation>Hinweise für die Leser</translation>
    </message>
    <message>
        <source>Before you commit</source>
        <translation>Bevor Sie sich festlegen</translation>
    </message>
    <message>
        <source>They are in %1, at %2 to the US dollar.</source>
        <translation>Sie sind in %1 angegeben, zu %2 je US-Dollar.</translation>
    </message>
    <message>
        <source>Electricity is taken at %1 for a kWh, and support at %2 of the hardware&apos;s price each year.</source>
        <translation>Strom ist mit %1 je kWh angesetzt und Support mit jährlich %2 des Hardwarepreises.</translation>
    </message>
    <message>
        <source>Losses are not bills: they are GPU-hours in which jobs make no progress, valued at %1 each.</source>
        <translation>Verluste sind keine Rechnungen: Es sind GPU-Stunden, in denen Jobs nicht vorankommen, bewertet mit je %1.</translation>
    </message>
    <message>
        <source>They include the cost of losing the site, spread over the %1 years in which it is taken to happen once.</source>
        <translation>Sie enthalten die Kosten eines Standortverlusts, verteilt auf die %1 Jahre, in denen er annahmegemäß einmal eintritt.</translation>
    </message>
    <message>
        <source>n/a</source>
        <translation>k. A.</translation>
    </message>
    <message>
        <source>Capital</source>
        <translation>Investition</translation>
    </message>
    <message>
        <source>Monthly bills</source>
        <translation>Monatliche Rechnungen</translation>
    </message>
    <message>
        <source>Electricity</source>
        <translation>Strom</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>Support</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Verluste</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Of those wanted</source>
        <translation>Anteil am Bedarf</translation>
    </message>
    <message>
        <source>GPU-hours lost in a year</source>
        <translation>Verlorene GPU-Stunden in einem Jahr</translation>
    </message>
    <message>
        <source>Jobs are taken to run for %1 of the year. Pause storms are taken to come %2 times a year, and to last %3 where the switches do not end them. No hour is counted under two causes.</source>
        <translation>Es wird angenommen, dass Jobs %1 des Jahres laufen. Pause-Stürme treten angenommen %2-mal im Jahr auf und dauern %3, wo die Switches sie nicht beenden. Keine Stunde zählt zu zwei Ursachen.</translation>
    </message>
    <message>
        <source>Communication is what compute would not hide even on an ideal network.</source>
        <translation>Kommunikation ist, was das Rechnen selbst in einem idealen Netz nicht verdecken würde.</translation>
    </message>
    <message>
        <source>Jobs that a standby has no GPUs for also wait while the data is copied back. With no standby there is none to copy, and its worth is not counted.</source>
        <translation>Jobs, für die ein Standby keine GPUs hat, warten auch, während die Daten zurückkopiert werden. Ohne Standby gibt es keine zu kopieren, und ihr Wert wird nicht mitgezählt.</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegenüber</translation>
    </message>
    <message>
        <source>Extra up front</source>
        <translation>Einmalig mehr</translation>
    </message>
    <message>
        <source>Bills saved a year</source>
        <translation>Gesparte Rechnungen pro Jahr</translation>
    </message>
    <message>
        <source>Losses saved a year</source>
        <translation>Vermiedene Verluste pro Jahr</translation>
    </message>
    <message>
        <source>Gain over the term</source>
        <translation>Gewinn über die Laufzeit</translation>
    </message>
    <message>
        <source>Pays back</source>
        <translation>Amortisation</translation>
    </message>
    <message>
        <source>Payback</source>
        <translation>Amortisation</translation>
    </message>
    <message>
        <source>Each option is set against the first, and against the one that it is based on. One that never pays back may still be needed to meet a requirement.</source>
        <translation>Jede Variante wird der ersten gegenübergestellt und der, auf der sie basiert. Eine, die sich nie amortisiert, kann dennoch nötig sein, um eine Anforderung zu erfüllen.</translation>
    </message>
    <message>
        <source>“Other work” marks two that would differ even on an ideal network, so that their lost hours are not alike.</source>
        <translation>„Andere Arbeit“ kennzeichnet zwei, die sich selbst in einem idealen Netz unterscheiden würden, sodass ihre verlorenen Stunden nicht vergleichbar sind.</translation>
    </message>
    <message>
        <source>These options pay back against %1 within the term, each where its line passes below that one. A line is what an option has cost beyond what they all do.</source>
        <translation>Diese Varianten amortisieren sich gegenüber %1 innerhalb der Laufzeit, jede dort, wo ihre Linie unter deren Linie fällt. Eine Linie zeigt, was eine Variante über das hinaus gekostet hat, was alle kosten.</translation>
    </message>
    <message>
        <source>%1 (chosen by reach)</source>
        <translation>%1 (nach Reichweite gewählt)</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Posten</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Up front</source>
        <translation>Einmalig</translation>
    </message>
    <message>
        <source>Monthly</source>
        <translation>Monatlich</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>HE</translation>
    </message>
    <message>
        <source>also %1</source>
        <translation>auch %1</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>Bill of materials</source>
        <translation>Stückliste</translation>
    </message>
    <message>
        <source>Each line covers its whole count. An option&apos;s bill is every group whose heading includes it. “Est.” marks a price that is an estimate, and units are rack units.</source>
        <translation>Jede Zeile gilt für ihre gesamte Anzahl. Die Stückliste einer Variante umfasst jede Gruppe, deren Überschrift sie einschließt. „gesch.“ kennzeichnet einen geschätzten Preis, und HE sind Höheneinheiten.</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1:</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Switches</translation>
    </message>
    <message>
        <source>Ports used</source>
        <translation>Belegte Ports</translation>
    </message>
    <message>
        <source>Ports free</source>
        <translation>Freie Ports</translation>
    </message>
    <message>
        <source>Hall</source>
        <translation>Halle</translation>
    </message>
    <message>
        <source>Rack units</source>
        <translation>Höheneinheiten</translation>
    </message>
    <message>
        <source>Fewest racks</source>
        <translation>Racks, mindestens</translation>
    </message>
    <message>
        <source>Counting the losses that it avoids, it pays back in about %1.</source>
        <translation>Rechnet man die vermiedenen Verluste ein, dauert die Amortisation etwa %1.</translation>
    </message>
    <message>
        <source>It pays back in about %1.</source>
        <translation>Die Amortisation dauert etwa %1.</translation>
    </message>
    <message>
        <source>%1, of which it takes %2.</source>
        <translation>%1, davon beansprucht sie %2.</translation>
    </message>
    <message>
        <source>It needs none of the %1 a month budgeted on top of %2.</source>
        <translation>Von den %1 im Monat, die zusätzlich zu %2 eingeplant sind, wird nichts gebraucht.</translation>
    </message>
    <message>
        <source>It needs none of the %1 budgeted on top of %2.</source>
        <translation>Von den %1, die zusätzlich zu %2 eingeplant sind, wird nichts gebraucht.</translation>
    </message>
    <message>
        <source>The whole design costs %1 up front and %2 a month.</source>
        <translation>Der gesamte Entwurf kostet einmalig %1 und monatlich %2.</translation>
    </message>
    <message>
        <source>No option qualifies</source>
        <translation>Keine Variante kommt infrage</translation>
    </message>
    <message>
        <source>%1 ranks first, but cannot run every job</source>
        <translation>%1 liegt vorn, kann aber nicht jeden Job ausführen</translation>
    </message>
    <message>
        <source>Too close to call: %1 or %2</source>
        <translation>Zu knapp für ein Urteil: %1 oder %2</translation>
    </message>
    <message>
        <source>Choose %1</source>
        <translation>Wählen Sie %1</translation>
    </message>
    <message>
        <source>The figures are for %1.</source>
        <translation>Die Zahlen gelten für %1.</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Main risk</source>
        <translation>Hauptrisiko</translation>
    </message>
    <message>
        <source>The figures are for %1, which comes nearest.</source>
        <translation>Die Zahlen gelten für %1, die Variante, die am nächsten herankommt.</translation>
    </message>
    <message>
        <source>Why not</source>
        <translation>Warum nicht</translation>
    </message>
    <message>
        <source>How firm</source>
        <translation>Wie belastbar</translation>
    </message>
    <message>
        <source>What would change it</source>
        <translation>Was es ändern würde</translation>
    </message>
    <message>
        <source>Author&apos;s note</source>
        <translation>Hinweis des Autors</translation>
    </message>
    <message>
        <source>No option qualifies for %1 of the %2 questions.</source>
        <translation>Für %1 der %2 Fragen kommt keine Variante infrage.</translation>
    </message>
    <message>
        <source>None of the options recommended below meets the requirements of all %1 questions, so each answer stands alone. Model them together before you combine them.</source>
        <translation>Keine der unten empfohlenen Varianten erfüllt die Anforderungen aller %1 Fragen, daher steht jede Antwort für sich. Modellieren Sie sie zusammen, bevor Sie sie kombinieren.</translation>
    </message>
    <message>
        <source>%1 meets the requirements of all %2 questions.</source>
        <translation>%1 erfüllt die Anforderungen aller %2 Fragen.</translation>
    </message>
    <message>
        <source>%1 meets the requirements of all %2 questions, and includes the changes of %3.</source>
        <translation>%1 erfüllt die Anforderungen aller %2 Fragen und enthält die Änderungen von %3.</translation>
    </message>
    <message>
        <source>It does not include all the changes of %1.</source>
        <translation>Sie enthält nicht alle Änderungen von %1.</translation>
    </message>
    <message>
        <source>Before you sign, measure “%1”: it can change an answer.</source>
        <translation>Messen Sie „%1“, bevor Sie unterschreiben: Der Wert kann eine Antwort ändern.</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>in %1 of %2 samples</source>
        <translation>in %1 von %2 Stichproben</translation>
    </message>
    <message>
        <source>Some things have no price, so the costs are too low.</source>
        <translation>Manches hat keinen Preis, daher sind die Kosten zu niedrig.</translation>
    </message>
    <message>
        <source>Prices are estimates.</source>
        <translation>Die Preise sind Schätzungen.</translation>
    </message>
    <message>
        <source>A range is faulty, so the answers were not tested against other assumptions.</source>
        <translation>Eine Spanne ist fehlerhaft, daher wurden die Antworten nicht mit anderen Annahmen geprüft.</translation>
    </message>
    <message>
        <source>No input has a range, so the answers were not tested against other assumptions.</source>
        <translation>Keine Eingabe hat eine Spanne, daher wurden die Antworten nicht mit anderen Annahmen geprüft.</translation>
    </message>
    <message>
        <source>No GPUs are drawn yet, so there is nothing to decide.</source>
        <translation>Es sind noch keine GPUs gezeichnet, daher gibt es nichts zu entscheiden.</translation>
    </message>
    <message>
        <source>This study asks no questions, so it recommends nothing. These are its chief figures.</source>
        <translation>Diese Studie stellt keine Fragen und empfiehlt daher nichts. Dies sind ihre wichtigsten Kennzahlen.</translation>
    </message>
    <message>
        <source>These figures come from a model: measure before you commit.</source>
        <translation>Diese Zahlen stammen aus einem Modell: Messen Sie, bevor Sie sich festlegen.</translation>
    </message>
    <message>
        <source>met</source>
        <translation>erfüllt</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>verfehlt</translation>
    </message>
    <message>
        <source>met exactly</source>
        <translation>genau erfüllt</translation>
    </message>
    <message>
        <source>%1 point</source>
        <translation>%1 Punkt</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 Punkte</translation>
    </message>
    <message>
        <source>met by %1</source>
        <translation>erfüllt, Abstand %1</translation>
    </message>
    <message>
        <source>missed by %1</source>
        <translation>um %1 verfehlt</translation>
    </message>
    <message>
        <source>Too close to call</source>
        <translation>Zu knapp für ein Urteil</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Gewählt</translation>
    </message>
    <message>
        <source>Requirement</source>
        <translation>Anforderung</translation>
    </message>
    <message>
        <source>Lower is better.</source>
        <translation>Niedriger ist besser.</translation>
    </message>
    <message>
        <source>Higher is better.</source>
        <translation>Höher ist besser.</translation>
    </message>
    <message>
        <source>within budget</source>
        <translation>im Budget</translation>
    </message>
    <message>
        <source>over budget</source>
        <translation>über Budget</translation>
    </message>
    <message>
        <source>It has %1 of the weight.</source>
        <translation>Sie hat %1 des Gewichts.</translation>
    </message>
    <message>
        <source>Score out of 100</source>
        <translation>Punktzahl von 100</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>%1 ranks first.</source>
        <translation>%1 liegt vorn.</translation>
    </message>
    <message>
        <source>The answer is %1.</source>
        <translation>Die Antwort lautet %1.</translation>
    </message>
    <message>
        <source>Not chosen</source>
        <translation>Nicht gewählt</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>Author&apos;s note: %1</source>
        <translation>Hinweis des Autors: %1</translation>
    </message>
    <message>
        <source>What the questions do not ask</source>
        <translation>Wonach die Fragen nicht fragen</translation>
    </message>
    <message>
        <source>Stops a year</source>
        <translation>Stopps pro Jahr</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Checkpoint</translation>
    </message>
    <message>
        <source>Best interval</source>
        <translation>Bestes Intervall</translation>
    </message>
    <message>
        <source>RPO, in GPU-hours</source>
        <translation>RPO, in GPU-Stunden</translation>
    </message>
    <message>
        <source>RTO</source>
        <translation>RTO</translation>
    </message>
    <message>
        <source>Goodput</source>
        <translation>Goodput</translation>
    </message>
    <message>
        <source>In a bad year</source>
        <translation>Im schlechten Jahr</translation>
    </message>
    <message>
        <source>This is %1.</source>
        <translation>Dies gilt für %1.</translation>
    </message>
    <message>
        <source>A year of failures</source>
        <translation>Ein Jahr mit Ausfällen</translation>
    </message>
    <message>
        <source>A job stops when one of its servers fails, or a part of the network that it cannot do without, and starts again from its last checkpoint. Goodput is the share of the year left for training. The table is for the largest job. Its RPO is the work lost by a failure just before a checkpoint, and its RTO the mean time until it runs again. Only one year in 20 is worse than a bad year.</source>
        <translation>Ein Job stoppt, wenn einer seiner Server ausfällt oder ein Teil des Netzes, auf den er nicht verzichten kann, und beginnt wieder bei seinem letzten Checkpoint. Der Goodput ist der Anteil des Jahres, der für das Training bleibt. Die Tabelle gilt für den größten Job. Sein RPO ist die Arbeit, die durch einen Ausfall kurz vor einem Checkpoint verloren geht, und sein RTO die mittlere Zeit, bis er wieder läuft. Nur eines von 20 Jahren ist schlechter als ein schlechtes Jahr.</translation>
    </message>
    <message>
        <source>This is %1, week by week, at the rates of early failure and wear that the study assumes.</source>
        <translation>Dies gilt für %1, Woche für Woche, bei den Raten für Frühausfälle und Verschleiß, die die Studie annimmt.</translation>
    </message>
    <message>
        <source>A black hole is the time in which traffic is sent to a part that has failed.</source>
        <translation>Ein Blackhole ist die Zeit, in der Verkehr an ein ausgefallenes Teil gesendet wird.</translation>
    </message>
    <message>
        <source>This is the slowest recovery in %1. %2 fails in the middle of a collective.</source>
        <translation>Dies ist die langsamste Wiederherstellung in %1. %2 fällt mitten in einer Kollektivoperation aus.</translation>
    </message>
    <message>
        <source>One failure, second by second</source>
        <translation>Ein Ausfall, Sekunde für Sekunde</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Auswirkung</translation>
    </message>
    <message>
        <source>GPUs cut off</source>
        <translation>Abgeschnittene GPUs</translation>
    </message>
    <message>
        <source>Alike</source>
        <translation>Gleichartig</translation>
    </message>
    <message>
        <source>splits the fabric</source>
        <translation>teilt die Fabric</translation>
    </message>
    <message>
        <source>Drained</source>
        <translation>Geräumt</translation>
    </message>
    <message>
        <source>Meanwhile</source>
        <translation>Währenddessen</translation>
    </message>
    <message>
        <source>Maintenance in %1</source>
        <translation>Wartung in %1</translation>
    </message>
    <message>
        <source>A drain moves traffic away before the work starts, so no packet is lost. The gravest come first.</source>
        <translation>Eine Räumung verlegt den Verkehr vor Beginn der Arbeiten, daher geht kein Paket verloren. Die schwersten Fälle stehen zuerst.</translation>
    </message>
    <message>
        <source>What fails together in %1</source>
        <translation>Was in %1 gemeinsam ausfällt</translation>
    </message>
    <message>
        <source>Each of these takes down all that is in it. The gravest come first.</source>
        <translation>Jedes davon legt alles lahm, was dazugehört. Die schwersten Fälle stehen zuerst.</translation>
    </message>
    <message>
        <source>No power feed, rack or fibre route is named, so none is tested.</source>
        <translation>Es ist keine Einspeisung, kein Rack und keine Trasse benannt, daher wird nichts davon geprüft.</translation>
    </message>
    <message>
        <source>Hall or shared risk</source>
        <translation>Halle oder gemeinsames Risiko</translation>
    </message>
    <message>
        <source>A pair is also what one failure does while the other part is drained for maintenance. The gravest come first.</source>
        <translation>Ein Paar zeigt auch, was ein Ausfall bewirkt, während das andere Teil zur Wartung geräumt ist. Die schwersten Fälle stehen zuerst.</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Paar</translation>
    </message>
    <message>
        <source>Mean time between failures</source>
        <translation>Mittlere Zeit zwischen Ausfällen</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Switch</translation>
    </message>
    <message>
        <source>Cable</source>
        <translation>Kabel</translation>
    </message>
    <message>
        <source>This study</source>
        <translation>Diese Studie</translation>
    </message>
    <message>
        <source>Failure rates</source>
        <translation>Ausfallraten</translation>
    </message>
    <message>
        <source>Published fleets differ by a factor of 3 for servers and 13 for switches, so the site&apos;s own records are worth more than any of them.</source>
        <translation>Die veröffentlichten Flotten unterscheiden sich bei Servern um den Faktor 3 und bei Switches um den Faktor 13, daher sind die eigenen Aufzeichnungen des Standorts mehr wert als jede von ihnen.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>waived</source>
        <translation>akzeptiert</translation>
    </message>
    <message>
        <source>A waiver of &quot;%1&quot; matches no finding now. Its reason was: %2</source>
        <translation>Eine Ausnahme für „%1“ passt derzeit zu keinem Befund. Ihre Begründung war: %2</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Schweregrad</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Found in</source>
        <translation>Gefunden in</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Begründung</translation>
    </message>
    <message>
        <source>Waived in</source>
        <translation>Akzeptiert in</translation>
    </message>
    <message>
        <source>Accepted by %1</source>
        <translation>Akzeptiert von %1</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>Abhilfe: %1</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>What the design checks found. Options that share a finding share its row.</source>
        <translation>Was die Entwurfsprüfung gefunden hat. Varianten mit demselben Befund teilen sich dessen Zeile.</translation>
    </message>
    <message>
        <source>Waived findings</source>
        <translation>Akzeptierte Befunde</translation>
    </message>
    <message>
        <source>These were found and accepted. The counts of errors and warnings in this report leave them out, and no other figure changes.</source>
        <translation>Diese wurden gefunden und akzeptiert. In der Zahl der Fehler und Warnungen dieses Berichts sind sie nicht enthalten, und keine andere Kennzahl ändert sich.</translation>
    </message>
    <message>
        <source>An incast on %1</source>
        <translation>Ein Incast in %1</translation>
    </message>
    <message>
        <source>An incast is many senders meeting at one receiver.</source>
        <translation>Bei einem Incast treffen viele Sender auf einen Empfänger.</translation>
    </message>
    <message>
        <source>The same incast, with each way of holding senders back:</source>
        <translation>Derselbe Incast, mit jeder Methode, Sender zu bremsen:</translation>
    </message>
    <message>
        <source>Buffer settings for %1</source>
        <translation>Puffereinstellungen für %1</translation>
    </message>
    <message>
        <source>The headroom to configure on each kind of lossless port:</source>
        <translation>Der Headroom, der an jeder Art von verlustfreiem Port zu konfigurieren ist:</translation>
    </message>
    <message>
        <source>Two experiments, before and after:</source>
        <translation>Zwei Experimente, vorher und nachher:</translation>
    </message>
    <message>
        <source>Congestion in the lab</source>
        <translation>Überlast im Labor</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Median, from %1</source>
        <translation>Median, ab %1</translation>
    </message>
    <message>
        <source>Range, from %1</source>
        <translation>Spanne, ab %1</translation>
    </message>
    <message>
        <source>Median, smaller</source>
        <translation>Median, kleinere</translation>
    </message>
    <message>
        <source>Not measured</source>
        <translation>Nicht gemessen</translation>
    </message>
    <message>
        <source>Known error</source>
        <translation>Bekannte Abweichung</translation>
    </message>
    <message>
        <source>The table gives the error in collective time against published benchmark runs, by message size. Eight of the model&apos;s constants were fitted to these runs. Minus means that the prediction was too quick. Thin links, uneven balancing, distance, training steps, pause storms, failures and the cloud have not been checked against a measurement.</source>
        <translation>Die Tabelle nennt die Abweichung der Kollektivzeit gegenüber veröffentlichten Benchmark-Läufen, nach Nachrichtengröße. Acht Konstanten des Modells wurden an diese Läufe angepasst. Minus bedeutet, dass die Prognose zu schnell war. Schmale Links, ungleiche Lastverteilung, Distanz, Trainingsschritte, Pause-Stürme, Ausfälle und die Cloud wurden nicht an einer Messung geprüft.</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Thema</translation>
    </message>
    <message>
        <source>How it is worked out</source>
        <translation>So wird gerechnet</translation>
    </message>
    <message>
        <source>Each design is expanded to single devices and cables, and routed on shortest paths. A job&apos;s exchange becomes flows that share each link fairly, with every job running. Where hashes or placement are luck, the figure is the mean over enough draws to settle it to about 1%. Where a link is overloaded, a model of buffers, marks and pauses adds what the congestion settings cost.</source>
        <translation>Jeder Entwurf wird in einzelne Geräte und Kabel aufgelöst und auf kürzesten Pfaden geroutet. Der Austausch eines Jobs wird zu Flüssen, die sich jeden Link fair teilen, während alle Jobs laufen. Wo Hashes oder Platzierung vom Zufall abhängen, ist der Wert das Mittel aus so vielen Ziehungen, dass er auf etwa 1 % feststeht. Wo ein Link überlastet ist, ergänzt ein Modell der Puffer, Markierungen und Pausen, was die Überlasteinstellungen kosten.</translation>
    </message>
    <message>
        <source>One server stops taking data. Pauses spread upstream over lossless links, and stop at a lossy one. The reach is the worst case under any traffic. A job stalls whole if one of its GPUs does.</source>
        <translation>Ein Server nimmt keine Daten mehr an. Pausen breiten sich über verlustfreie Links in Richtung der Sender aus und enden an einem verlustbehafteten. Die Reichweite ist der schlimmste Fall bei beliebigem Verkehr. Ein Job ist ganz blockiert, wenn eine seiner GPUs es ist.</translation>
    </message>
    <message>
        <source>Switches, cables, circuits, halls and shared risks fail in turn, one case for each set of like parts, and the traffic is routed again. Recovery follows the detection timers and the NICs&apos; retries.</source>
        <translation>Switches, Kabel, Leitungen, Hallen und gemeinsame Risiken fallen der Reihe nach aus, ein Fall je Satz gleichartiger Teile, und der Verkehr wird neu geroutet. Die Wiederherstellung folgt den Erkennungs-Timern und den Wiederholungen der NICs.</translation>
    </message>
    <message>
        <source>Failures come at random, at the study&apos;s rates. The formulas of Young and Daly give the checkpoint interval and the time left for training, and seeded years of failures show the spread.</source>
        <translation>Ausfälle treten zufällig auf, mit den Raten der Studie. Die Formeln von Young und Daly liefern das Checkpoint-Intervall und die Zeit, die für das Training bleibt, und Jahre mit Ausfällen (fester Seed) zeigen die Streuung.</translation>
    </message>
    <message>
        <source>Each direction runs through the active circuits as a queue, at the rate that other traffic, headers, tunnels and loss leave. It fits up to %1 of that rate, and is marginal up to all of it. Round trips take jitter as normal and requests as arriving at random, and real tails can be longer.</source>
        <translation>Jede Richtung läuft als Queue durch die aktiven Leitungen, mit der Rate, die anderer Verkehr, Header, Tunnel und Verlust übrig lassen. Bis %1 dieser Rate passt es, und bis zur vollen Rate ist es knapp. Für Roundtrips gilt der Jitter als normalverteilt und das Eintreffen der Anfragen als zufällig; die Ausläufer realer Verteilungen können länger sein.</translation>
    </message>
    <message>
        <source>Counts are multiplied by the study&apos;s prices. Built-in prices are estimates, so get quotations.</source>
        <translation>Stückzahlen werden mit den Preisen der Studie multipliziert. Die eingebauten Preise sind Schätzungen, holen Sie daher Angebote ein.</translation>
    </message>
    <message>
        <source>Capital, bills, electricity and support over the term, and the value of the GPU-hours lost. Each cause of loss takes its share of the hours that the others have left.</source>
        <translation>Investition, Rechnungen, Strom und Support über die Laufzeit sowie der Wert der verlorenen GPU-Stunden. Jede Verlustursache nimmt ihren Anteil an den Stunden, die die anderen übrig lassen.</translation>
    </message>
    <message>
        <source>Changes go to the standby over a share of the active circuits. The RPO is the time between copies and the time that one takes. The RTO is the time to take over and to restore.</source>
        <translation>Änderungen gehen über einen Anteil der aktiven Leitungen zum Standby. Das RPO ist die Zeit zwischen zwei Kopien plus die Dauer einer Kopie. Das RTO ist die Zeit für Übernahme und Wiederherstellung.</translation>
    </message>
    <message>
        <source>The servers that no job takes are counted in whole replicas, without the server, leaf or hall that matters most.</source>
        <translation>Die Server, die kein Job belegt, werden in ganzen Replikaten gezählt, ohne den wichtigsten Server, den wichtigsten Leaf oder die wichtigste Halle.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>What is not modelled</source>
        <translation>Was nicht modelliert ist</translation>
    </message>
    <message>
        <source>Congestion that passes through a third job, and short bursts between switches or from several jobs at once.</source>
        <translation>Stau, der über einen dritten Job weitergegeben wird, und kurze Lastspitzen zwischen Switches oder von mehreren Jobs zugleich.</translation>
    </message>
    <message>
        <source>NICs that lower their rate after a loss. Loss from constant overflow is only an order of magnitude.</source>
        <translation>NICs, die nach einem Verlust ihre Rate senken. Wo Puffer ständig überlaufen, ist der Verlust nur eine Größenordnung.</translation>
    </message>
    <message>
        <source>In training: the memory of activations, recomputation, sharded parameters and uneven experts.</source>
        <translation>Im Training: der Speicher der Aktivierungen, Neuberechnung, verteilte Parameter (Sharding) und ungleich belastete Experten.</translation>
    </message>
    <message>
        <source>How likely a deadlock is. The model says only whether one is possible.</source>
        <translation>Wie wahrscheinlich ein Deadlock ist. Das Modell sagt nur, ob einer möglich ist.</translation>
    </message>
    <message>
        <source>Failures that cause others. Goodput leaves out a second failure before the first is repaired.</source>
        <translation>Ausfälle, die andere auslösen. Der Goodput lässt einen zweiten Ausfall vor der Reparatur des ersten außer Acht.</translation>
    </message>
    <message>
        <source>In the costs: discounting, tax, staff, buildings, resale, and the cloud&apos;s compute during a burst.</source>
        <translation>In den Kosten: Abzinsung, Steuern, Personal, Gebäude, Wiederverkauf und die Rechenleistung der Cloud während eines Bursts.</translation>
    </message>
    <message>
        <source>%1 has %2 in %3, with %4 and %5.</source>
        <translation>%1 hat %2, verteilt auf %3, sowie %4 und %5.</translation>
    </message>
    <message>
        <source>Its settings are those of %1.</source>
        <translation>Ihre Einstellungen sind die von %1.</translation>
    </message>
    <message>
        <source>Against %1:</source>
        <translation>Gegenüber %1:</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>The study compares %1 options. The first, %2, is the one that the others are set against.</source>
        <translation>Die Studie vergleicht %1 Varianten. Der ersten, %2, werden die anderen gegenübergestellt.</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Nebeneinander</translation>
    </message>
    <message>
        <source>Chief figures</source>
        <translation>Wichtigste Kennzahlen</translation>
    </message>
    <message>
        <source>Where options differ, the best figure among the soundest is in green.</source>
        <translation>Wo sich Varianten unterscheiden, ist die beste Kennzahl unter den solidesten grün.</translation>
    </message>
    <message>
        <source>An appendix has all the other figures, and says what each means.</source>
        <translation>Ein Anhang enthält alle weiteren Kennzahlen und erklärt, was jede bedeutet.</translation>
    </message>
    <message>
        <source>What the figures mean</source>
        <translation>Was die Kennzahlen bedeuten</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>%1 costs the same as %2.</source>
        <translation>%1 kostet ebenso viel wie %2.</translation>
    </message>
    <message>
        <source>%1 costs %3 more up front than %2, and the same each month.</source>
        <translation>%1 kostet einmalig %3 mehr als %2 und monatlich ebenso viel.</translation>
    </message>
    <message>
        <source>%1 costs %3 less up front than %2, and the same each month.</source>
        <translation>%1 kostet einmalig %3 weniger als %2 und monatlich ebenso viel.</translation>
    </message>
    <message>
        <source>%1 costs %3 more a month than %2, and the same up front.</source>
        <translation>%1 kostet monatlich %3 mehr als %2 und einmalig ebenso viel.</translation>
    </message>
    <message>
        <source>%1 costs %3 less a month than %2, and the same up front.</source>
        <translation>%1 kostet monatlich %3 weniger als %2 und einmalig ebenso viel.</translation>
    </message>
    <message>
        <source>%1 costs %3 more up front and %4 more a month than %2.</source>
        <translation>%1 kostet einmalig %3 mehr und monatlich %4 mehr als %2.</translation>
    </message>
    <message>
        <source>%1 costs %3 more up front and %4 less a month than %2.</source>
        <translation>%1 kostet einmalig %3 mehr und monatlich %4 weniger als %2.</translation>
    </message>
    <message>
        <source>%1 costs %3 less up front and %4 more a month than %2.</source>
        <translation>%1 kostet einmalig %3 weniger und monatlich %4 mehr als %2.</translation>
    </message>
    <message>
        <source>%1 costs %3 less up front and %4 less a month than %2.</source>
        <translation>%1 kostet einmalig %3 weniger und monatlich %4 weniger als %2.</translation>
    </message>
    <message>
        <source>Q%1</source>
        <translation>F%1</translation>
    </message>
    <message>
        <source>and %1 more changes</source>
        <translation>und %1 weitere Änderungen</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>For %1: %2.</source>
        <translation>Für %1: %2.</translation>
    </message>
    <message>
        <source>%1: from %2 (%3) to %4 (%5).</source>
        <translation>%1: von %2 (%3) bis %4 (%5).</translation>
    </message>
    <message>
        <source>%1: %2 in each option shown.</source>
        <translation>%1: %2 in jeder gezeigten Variante.</translation>
    </message>
    <message>
        <source>%1: %2 for %3.</source>
        <translation>%1: %2 für %3.</translation>
    </message>
    <message>
        <source>The halls share one flat network, so a flood of traffic in one reaches the other</source>
        <translation>Die Hallen teilen sich ein flaches Netz, daher erreicht eine Verkehrsflut in der einen auch die andere</translation>
    </message>
    <message>
        <source>Devices disagree on which traffic to protect, so congestion drops data</source>
        <translation>Die Geräte sind sich uneinig, welcher Verkehr zu schützen ist, daher gehen bei Überlast Daten verloren</translation>
    </message>
    <message>
        <source>Switches halt their senders before asking them to slow down</source>
        <translation>Switches halten ihre Sender an, bevor sie sie zum Drosseln auffordern</translation>
    </message>
    <message>
        <source>Servers do not react when switches warn of congestion</source>
        <translation>Server reagieren nicht, wenn Switches vor Überlast warnen</translation>
    </message>
    <message>
        <source>Switches give servers too little warning of congestion</source>
        <translation>Switches warnen Server zu wenig vor Überlast</translation>
    </message>
    <message>
        <source>Too little memory is set aside for data that is already on its way, so congestion drops it</source>
        <translation>Für Daten, die schon unterwegs sind, ist zu wenig Speicher reserviert, daher gehen sie bei Überlast verloren</translation>
    </message>
    <message>
        <source>A stuck port can freeze traffic until someone steps in</source>
        <translation>Ein hängender Port kann den Verkehr einfrieren, bis jemand eingreift</translation>
    </message>
    <message>
        <source>Nothing holds senders back, so congestion drops data</source>
        <translation>Nichts bremst die Sender, sodass Überlast Daten verwirft</translation>
    </message>
    <message>
        <source>A slow disk can pause training</source>
        <translation>Ein langsamer Datenträger kann das Training pausieren</translation>
    </message>
    <message>
        <source>Training traffic can lose its protection from drops on the way</source>
        <translation>Trainingsverkehr kann unterwegs seinen Schutz vor Paketverlust verlieren</translation>
    </message>
    <message>
        <source>A switch has too little memory for all of its ports to pause at once</source>
        <translation>Ein Switch hat zu wenig Speicher, als dass alle seine Ports zugleich pausieren könnten</translation>
    </message>
    <message>
        <source>Switches can end up waiting for each other in a circle</source>
        <translation>Switches können am Ende im Kreis aufeinander warten</translation>
    </message>
    <message>
        <source>Part of the network cannot take the servers&apos; largest packets</source>
        <translation>Ein Teil des Netzes kann die größten Pakete der Server nicht übertragen</translation>
    </message>
    <message>
        <source>Traffic crowds onto fewer paths than it could use</source>
        <translation>Der Verkehr drängt sich auf weniger Pfaden, als er nutzen könnte</translation>
    </message>
    <message>
        <source>Some servers can send more than their switch can pass on</source>
        <translation>Manche Server können mehr senden, als ihr Switch weiterleiten kann</translation>
    </message>
    <message>
        <source>The loss of one switch or cable can split the network</source>
        <translation>Der Ausfall eines einzigen Switches oder Kabels kann das Netz teilen</translation>
    </message>
    <message>
        <source>A failure can go unnoticed for long enough to end a job</source>
        <translation>Ein Ausfall kann so lange unbemerkt bleiben, dass ein Job abbricht</translation>
    </message>
    <message>
        <source>The planned encryption is not offered on one of the circuits</source>
        <translation>Die geplante Verschlüsselung wird auf einer der Leitungen nicht angeboten</translation>
    </message>
    <message>
        <source>%1 (finding: %2).</source>
        <translation>%1 (Befund: %2).</translation>
    </message>
    <message>
        <source>This does not arise in %1.</source>
        <translation>In %1 tritt dies nicht auf.</translation>
    </message>
    <message>
        <source>A design error was waived and not mended (finding: %1).</source>
        <translation>Ein Entwurfsfehler wurde akzeptiert und nicht behoben (Befund: %1).</translation>
    </message>
    <message>
        <source>A design warning was waived (finding: %1).</source>
        <translation>Eine Entwurfswarnung wurde akzeptiert (Befund: %1).</translation>
    </message>
    <message>
        <source>The appendix gives the reason.</source>
        <translation>Der Anhang nennt die Begründung.</translation>
    </message>
    <message>
        <source>A storm reaches at most %1 GPUs but still stalls %2, because a job waits for every one of its GPUs. Only jobs that stay out of its reach are spared.</source>
        <translation>Ein Sturm erreicht höchstens %1 GPUs, blockiert aber dennoch %2, weil ein Job auf jede seiner GPUs wartet. Verschont bleiben nur Jobs außerhalb seiner Reichweite.</translation>
    </message>
    <message>
        <source>No circuit carries the cloud burst, which peaks at %1.</source>
        <translation>Keine Leitung trägt den Cloud-Burst, der in der Spitze %1 erreicht.</translation>
    </message>
    <message>
        <source>The cloud burst does not fit: it peaks at %1, and the active circuits carry %2.</source>
        <translation>Der Cloud-Burst passt nicht: Er erreicht in der Spitze %1, und die aktiven Leitungen übertragen %2.</translation>
    </message>
    <message>
        <source>The cloud burst is marginal: its peak of %1 takes %2 of the %3 that the active circuits carry. A peak above that rate would queue.</source>
        <translation>Für den Cloud-Burst ist es knapp: Seine Spitze von %1 belegt %2 der %3, die die aktiven Leitungen übertragen. Eine Spitze über dieser Rate würde sich stauen.</translation>
    </message>
    <message>
        <source>Of %1 switches, cables and circuits, %2 would split the network by failing alone.</source>
        <translation>Von %1 Switches, Kabeln und Leitungen würden %2 jeweils allein durch ihren Ausfall das Netz teilen.</translation>
    </message>
    <message>
        <source>Of %1 switches, cables and circuits, %2 would stop a job by failing alone.</source>
        <translation>Von %1 Switches, Kabeln und Leitungen würden %2 jeweils allein durch ihren Ausfall einen Job stoppen.</translation>
    </message>
    <message>
        <source>%1 would be ruled out if %2 rose at all.</source>
        <translation>%1 wäre ausgeschlossen, wenn %2 auch nur geringfügig stiege.</translation>
    </message>
    <message>
        <source>%1 would be ruled out if %2 fell at all.</source>
        <translation>%1 wäre ausgeschlossen, wenn %2 auch nur geringfügig fiele.</translation>
    </message>
    <message>
        <source>%1 would be ruled out if %2 rose from %3 to over %4.</source>
        <translation>%1 wäre ausgeschlossen, wenn %2 von %3 auf über %4 stiege.</translation>
    </message>
    <message>
        <source>%1 would be ruled out if %2 fell from %3 to under %4.</source>
        <translation>%1 wäre ausgeschlossen, wenn %2 von %3 auf unter %4 fiele.</translation>
    </message>
    <message>
        <source>%1 scores within %2 of it.</source>
        <translation>%1 liegt nach Punkten höchstens %2 dahinter.</translation>
    </message>
    <message>
        <source>%1 qualifies too.</source>
        <translation>Auch %1 kommt infrage.</translation>
    </message>
    <message>
        <source>%1, for the same work</source>
        <translation>%1, bei gleicher Arbeit</translation>
    </message>
    <message>
        <source>%1 ties with it on %2.</source>
        <translation>%1 liegt bei %2 gleichauf.</translation>
    </message>
    <message>
        <source>%1 is within %2 of it on %3.</source>
        <translation>%1 liegt bei %3 höchstens %2 dahinter.</translation>
    </message>
    <message>
        <source>%1 qualifies too, and is next on %2: %3 against %4.</source>
        <translation>Auch %1 kommt infrage und folgt bei %2 als nächste: %3 gegenüber %4.</translation>
    </message>
    <message>
        <source>If “%1” is as high as %2, the answer is %3.</source>
        <translation>Steigt „%1“ bis auf %2, lautet die Antwort %3.</translation>
    </message>
    <message>
        <source>If “%1” is as low as %2, the answer is %3.</source>
        <translation>Liegt „%1“ bei nur %2, lautet die Antwort %3.</translation>
    </message>
    <message>
        <source>If “%1” is as high as %2, no option qualifies.</source>
        <translation>Steigt „%1“ bis auf %2, kommt keine Variante infrage.</translation>
    </message>
    <message>
        <source>If “%1” is as low as %2, no option qualifies.</source>
        <translation>Liegt „%1“ bei nur %2, kommt keine Variante infrage.</translation>
    </message>
    <message>
        <source>Work resumes in %1 only if the cloud has %2 to rent on the day.</source>
        <translation>Die Arbeit geht nur dann nach %1 weiter, wenn die Cloud an diesem Tag %2 zu vermieten hat.</translation>
    </message>
    <message>
        <source>Without hall %1, inference serves %2 of its peak.</source>
        <translation>Ohne Halle %1 bedient die Inferenz %2 ihrer Spitze.</translation>
    </message>
    <message>
        <source>The design checks raise no error or warning. The figures still rest on inputs that only a measurement can confirm.</source>
        <translation>Die Entwurfsprüfung meldet keinen Fehler und keine Warnung. Die Zahlen beruhen dennoch auf Eingaben, die nur eine Messung bestätigen kann.</translation>
    </message>
    <message>
        <source>Without the limit on %1, %2 (%3) would be chosen.</source>
        <translation>Ohne die Grenze für %1 würde %2 (%3) gewählt.</translation>
    </message>
    <message>
        <source>Without the budget, %1 would be chosen.</source>
        <translation>Ohne das Budget würde %1 gewählt.</translation>
    </message>
    <message>
        <source>%1 would be chosen if its design errors were waived.</source>
        <translation>%1 würde gewählt, wenn ihre Entwurfsfehler akzeptiert würden.</translation>
    </message>
    <message>
        <source>Only another design would.</source>
        <translation>Nur ein anderer Entwurf.</translation>
    </message>
    <message>
        <source>Dropping any one requirement would not be enough: this question needs another design.</source>
        <translation>Eine einzelne Anforderung zu streichen, gleich welche, würde nicht genügen: Diese Frage braucht einen anderen Entwurf.</translation>
    </message>
    <message>
        <source>No published run checks what decides some job times here: %1.</source>
        <translation>Kein veröffentlichter Lauf prüft, was hier einige Jobzeiten bestimmt: %1.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>%1, but the circuits cannot keep up</source>
        <translation>%1, aber die Leitungen kommen nicht nach</translation>
    </message>
    <message>
        <source>%1, but no circuit is active</source>
        <translation>%1, aber keine Leitung ist aktiv</translation>
    </message>
    <message>
        <source>%1, in no known region</source>
        <translation>%1, in keiner bekannten Region</translation>
    </message>
    <message>
        <source>%1, which is not allowed</source>
        <translation>%1, was nicht erlaubt ist</translation>
    </message>
    <message>
        <source>Standby</source>
        <translation>Standby</translation>
    </message>
    <message>
        <source>Lag</source>
        <translation>Rückstand</translation>
    </message>
    <message>
        <source>RPO</source>
        <translation>RPO</translation>
    </message>
    <message>
        <source>Egress fee, est.</source>
        <translation>Egress-Gebühr, gesch.</translation>
    </message>
    <message>
        <source>One disaster, est.</source>
        <translation>Eine Katastrophe, gesch.</translation>
    </message>
    <message>
        <source>%1 must outlive the site, and %2 are written each day.</source>
        <translation>%1 müssen den Standort überdauern, und täglich werden %2 geschrieben.</translation>
    </message>
    <message>
        <source>They may be kept only in %1.</source>
        <translation>Sie dürfen nur in %1 liegen.</translation>
    </message>
    <message>
        <source>The RPO is how much recent data is lost with the site, and the RTO how long work stops. The egress fee is the cloud&apos;s charge for bringing the data back. One disaster&apos;s cost is that fee, the hours down and the cloud&apos;s GPUs, without rebuilding or the worth of lost data.</source>
        <translation>Das RPO gibt an, wie viel der jüngsten Daten mit dem Standort verloren geht, und das RTO, wie lange die Arbeit ruht. Die Egress-Gebühr berechnet die Cloud für das Zurückholen der Daten. Die Kosten einer Katastrophe umfassen diese Gebühr, die Ausfallstunden und die Cloud-GPUs, ohne Wiederaufbau und ohne den Wert verlorener Daten.</translation>
    </message>
    <message>
        <source>Losing the site</source>
        <translation>Verlust des Standorts</translation>
    </message>
    <message>
        <source>%1, fits</source>
        <translation>%1, reicht</translation>
    </message>
    <message>
        <source>%1, too few</source>
        <translation>%1, zu wenige</translation>
    </message>
    <message>
        <source>All is well</source>
        <translation>Alles intakt</translation>
    </message>
    <message>
        <source>A server down</source>
        <translation>Serverausfall</translation>
    </message>
    <message>
        <source>A leaf down</source>
        <translation>Leaf-Ausfall</translation>
    </message>
    <message>
        <source>A hall down</source>
        <translation>Hallenausfall</translation>
    </message>
    <message>
        <source>Spare capacity for inference</source>
        <translation>Reservekapazität für Inferenz</translation>
    </message>
    <message>
        <source>The service needs %1 at its peak, in replicas of %2. These are the GPUs that it has left after the worst loss of each kind, with the part that is lost.</source>
        <translation>Der Dienst braucht in der Spitze %1, in Replikaten zu %2. Dies sind die GPUs, die ihm nach dem schlimmsten Ausfall jeder Art bleiben, mit dem jeweils ausgefallenen Teil.</translation>
    </message>
    <message>
        <source>The price is packets dropped from full buffers, which cost job %1 %2 in each step.</source>
        <translation>Der Preis dafür sind Pakete, die volle Puffer verwerfen; das kostet Job %1 in jedem Schritt %2.</translation>
    </message>
    <message>
        <source>In the model, no overflow there costs a job time.</source>
        <translation>Im Modell kostet kein Überlauf dort einen Job Zeit.</translation>
    </message>
    <message>
        <source>%1: %2 stops taking data, and within %3 its pauses can reach %4 of the %5 GPUs.</source>
        <translation>%1: %2 nimmt keine Daten mehr an, und binnen %3 können seine Pausen %4 der %5 GPUs erreichen.</translation>
    </message>
    <message>
        <source>The watchdog ends it within %1.</source>
        <translation>Der Watchdog beendet das binnen %1.</translation>
    </message>
    <message>
        <source>The storm stops at the lossy cables of bundle %1.</source>
        <translation>Der Sturm endet an den verlustbehafteten Kabeln von Bündel %1.</translation>
    </message>
    <message>
        <source>A job waits for its slowest GPU, so %1 GPUs still stall while it lasts.</source>
        <translation>Ein Job wartet auf seine langsamste GPU, daher sind dennoch %1 GPUs blockiert, solange der Sturm anhält.</translation>
    </message>
    <message>
        <source>Hazard</source>
        <translation>Gefahr</translation>
    </message>
    <message>
        <source>The storm and its cure</source>
        <translation>Der Sturm und seine Abhilfe</translation>
    </message>
    <message>
        <source>The storm</source>
        <translation>Der Sturm</translation>
    </message>
    <message>
        <source>Other ways in which pauses do harm</source>
        <translation>Wie Pausen sonst noch schaden</translation>
    </message>
    <message>
        <source>%1 depends most on “%2”: it is %3 at the low end of that range, and %4 at the high end.</source>
        <translation>%1 hängt am stärksten von „%2“ ab: Der Wert beträgt %3 am unteren Ende dieser Spanne und %4 am oberen.</translation>
    </message>
    <message>
        <source>Assumption</source>
        <translation>Annahme</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Niedrig</translation>
    </message>
    <message>
        <source>Assumed</source>
        <translation>Angenommen</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>The ranges of the assumptions could not be tried. %1</source>
        <translation>Die Spannen der Annahmen ließen sich nicht prüfen. %1</translation>
    </message>
    <message>
        <source>These inputs are not known exactly, so each has a range. The questions were asked again with one input at a time moved across its range, and then for %1 samples that draw all of them at once, independently. Other inputs, and the model&apos;s own error, were not varied.</source>
        <translation>Diese Eingaben sind nicht genau bekannt, daher hat jede eine Spanne. Die Fragen wurden erneut gestellt, wobei jeweils eine Eingabe ihre Spanne durchlief, und dann für %1 Stichproben, die alle zugleich und unabhängig voneinander ziehen. Andere Eingaben und die Abweichung des Modells selbst wurden nicht variiert.</translation>
    </message>
    <message numerus="yes">
        <source>Costs are added up over %n month, with no discounting, and are estimates.</source>
        <comment>Costs are added up over %n months, with no discounting, and are estimates.</comment>
        <translation>
            <numerusform>Die Kosten sind über %n Monat summiert, ohne Abzinsung, und sind Schätzungen.</numerusform>
            <numerusform>Die Kosten sind über %n Monate summiert, ohne Abzinsung, und sind Schätzungen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each sample draws %n uncertain input from its range.</source>
        <comment>Each sample draws %n uncertain inputs from their ranges.</comment>
        <translation>
            <numerusform>Jede Stichprobe zieht %n unsichere Eingabe aus ihrer Spanne.</numerusform>
            <numerusform>Jede Stichprobe zieht %n unsichere Eingaben aus ihren Spannen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n input is assumed.</source>
        <comment>%n inputs are assumed.</comment>
        <translation>
            <numerusform>%n Eingabe ist angenommen.</numerusform>
            <numerusform>%n Eingaben sind angenommen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n GPU</source>
        <comment>%n GPUs</comment>
        <translation>
            <numerusform>%n GPU</numerusform>
            <numerusform>%n GPUs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n server</source>
        <comment>%n servers</comment>
        <translation>
            <numerusform>%n Server</numerusform>
            <numerusform>%n Server</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n switch</source>
        <comment>%n switches</comment>
        <translation>
            <numerusform>%n Switch</numerusform>
            <numerusform>%n Switches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cable</source>
        <comment>%n cables</comment>
        <translation>
            <numerusform>%n Kabel</numerusform>
            <numerusform>%n Kabel</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>report/typeset</name>
    <message>
        <source>Appendices</source>
        <translation>Anhänge</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>cannot be read as a picture: %1</source>
        <translation>lässt sich nicht als Bild lesen: %1</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
</context>
<context>
    <name>report/view</name>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Untitled study</source>
        <translation>Unbenannte Studie</translation>
    </message>
    <message>
        <source>The background to the decision. It opens page one if there is room.</source>
        <translation>Der Hintergrund der Entscheidung. Er eröffnet Seite eins, wenn Platz ist.</translation>
    </message>
    <message>
        <source>A chapter of your own, after page one.</source>
        <translation>Ein eigenes Kapitel, nach Seite eins.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Auswählen…</translation>
    </message>
    <message>
        <source>Choose a logo</source>
        <translation>Logo auswählen</translation>
    </message>
    <message>
        <source>Remove the logo</source>
        <translation>Logo entfernen</translation>
    </message>
    <message>
        <source>Sections after page one</source>
        <translation>Abschnitte nach Seite eins</translation>
    </message>
    <message>
        <source>Change the report: %1</source>
        <translation>Bericht ändern: %1</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Beschädigt</translation>
    </message>
    <message>
        <source>Pages of the report</source>
        <translation>Seiten des Berichts</translation>
    </message>
    <message>
        <source>Comparison…</source>
        <translation>Vergleich…</translation>
    </message>
    <message>
        <source>Export the comparison as XLSX or CSV</source>
        <translation>Vergleich als XLSX oder CSV exportieren</translation>
    </message>
    <message>
        <source>Bill of materials…</source>
        <translation>Stückliste…</translation>
    </message>
    <message>
        <source>Export the bill of materials as XLSX or CSV</source>
        <translation>Stückliste als XLSX oder CSV exportieren</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Fit the page&apos;s width</source>
        <translation>An Seitenbreite anpassen</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>The report cannot be written, because the analysis failed: %1</source>
        <translation>Der Bericht kann nicht geschrieben werden, weil die Analyse fehlgeschlagen ist: %1</translation>
    </message>
    <message>
        <source>Trying the ranges of the assumptions… %1%</source>
        <translation>Die Spannen der Annahmen werden geprüft… %1&#xa0;%</translation>
    </message>
    <message>
        <source>Waiting for the answers…</source>
        <translation>Warten auf die Antworten…</translation>
    </message>
    <message>
        <source>Laying out the pages…</source>
        <translation>Die Seiten werden gesetzt…</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>Bilder (%1)</translation>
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
        <translation>Preisseite von AWS, zitiert nach github.com/0-draft/cross-connect</translation>
    </message>
    <message>
        <source>September 2026</source>
        <translation>September 2026</translation>
    </message>
    <message>
        <source>AWS&apos;s price list, as quoted in public repositories</source>
        <translation>Preisliste von AWS, zitiert nach öffentlichen Repositorys</translation>
    </message>
    <message>
        <source>read in December 2026</source>
        <translation>gelesen im Dezember 2026</translation>
    </message>
    <message>
        <source>November 2026</source>
        <translation>November 2026</translation>
    </message>
    <message>
        <source>AWS&apos;s networking blog</source>
        <translation>Networking-Blog von AWS</translation>
    </message>
    <message>
        <source>AWS&apos;s agent toolkit for the rate; summaries of the VPN quotas for the packets</source>
        <translation>Agent Toolkit von AWS für die Rate; Zusammenfassungen der VPN-Kontingente für die Pakete</translation>
    </message>
    <message>
        <source>Site-to-Site VPN User Guide</source>
        <translation>Site-to-Site-VPN-Benutzerhandbuch</translation>
    </message>
    <message>
        <source>2023</source>
        <translation>2023</translation>
    </message>
    <message>
        <source>EC2 User Guide</source>
        <translation>EC2-Benutzerhandbuch</translation>
    </message>
    <message>
        <source>Direct Connect User Guide</source>
        <translation>Direct-Connect-Benutzerhandbuch</translation>
    </message>
    <message>
        <source>June 2023</source>
        <translation>Juni 2023</translation>
    </message>
    <message>
        <source>Direct Connect SLA (a later summary shows no change)</source>
        <translation>Direct-Connect-SLA (eine spätere Zusammenfassung zeigt keine Änderung)</translation>
    </message>
    <message>
        <source>January 2019</source>
        <translation>Januar 2019</translation>
    </message>
    <message>
        <source>Direct Connect SLA, as summarised in github.com/0-draft/cross-connect</source>
        <translation>Direct-Connect-SLA, nach der Zusammenfassung in github.com/0-draft/cross-connect</translation>
    </message>
    <message>
        <source>July 2026</source>
        <translation>Juli 2026</translation>
    </message>
    <message>
        <source>Site-to-Site VPN SLA</source>
        <translation>Site-to-Site-VPN-SLA</translation>
    </message>
    <message>
        <source>May 2022</source>
        <translation>Mai 2022</translation>
    </message>
</context>
<context>
    <name>topology/cable_list</name>
    <message>
        <source>the formula was saved without its result. Open the workbook in a spreadsheet, and save it again.</source>
        <translation>die Formel wurde ohne ihr Ergebnis gespeichert. Öffnen Sie die Arbeitsmappe in einer Tabellenkalkulation und speichern Sie sie erneut.</translation>
    </message>
    <message>
        <source>the formula gave the error %1.</source>
        <translation>die Formel ergab den Fehler %1.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>sheet &quot;%1&quot;, row %2</source>
        <translation>Blatt „%1“, Zeile %2</translation>
    </message>
    <message>
        <source>there is no column &quot;%1&quot;. %2</source>
        <translation>es gibt keine Spalte „%1“. %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no plain number of cables. Correct it, or choose no column for the quantity.</source>
        <translation>„%1“ ist keine einfache Kabelanzahl. Korrigieren Sie den Wert oder wählen Sie für die Anzahl keine Spalte.</translation>
    </message>
    <message>
        <source>it is not clear which columns name the two devices of a cable. Choose them (from_device and to_device) from: %1.</source>
        <translation>es ist unklar, welche Spalten die beiden Geräte eines Kabels nennen. Wählen Sie sie (from_device und to_device) aus: %1.</translation>
    </message>
    <message>
        <source>several columns are headed &quot;%1&quot;. Put lists that stand side by side below each other, or choose the columns (from_device and to_device) by their numbers.</source>
        <translation>mehrere Spalten heißen „%1“. Setzen Sie nebeneinanderstehende Listen untereinander oder wählen Sie die Spalten (from_device und to_device) nach ihrer Nummer.</translation>
    </message>
    <message>
        <source>the sheet&apos;s name</source>
        <translation>der Name des Blatts</translation>
    </message>
    <message>
        <source>sheet &quot;%1&quot;</source>
        <translation>Blatt „%1“</translation>
    </message>
    <message>
        <source>These sheets are read as one list: %1.</source>
        <translation>Diese Blätter werden als eine Liste gelesen: %1.</translation>
    </message>
    <message>
        <source>These sheets are not read, though they have many rows: %1. If they list cables, choose them and map their columns.</source>
        <translation>Diese Blätter werden nicht gelesen, obwohl sie viele Zeilen haben: %1. Wenn sie Kabel auflisten, wählen Sie sie aus und ordnen Sie ihre Spalten zu.</translation>
    </message>
    <message>
        <source>These sheets do not name the two devices of any cable: %1.</source>
        <translation>Diese Blätter nennen für kein Kabel die beiden Geräte: %1.</translation>
    </message>
    <message>
        <source>These sheets list the plan&apos;s cables again: %1.</source>
        <translation>Diese Blätter führen die Kabel des Plans noch einmal auf: %1.</translation>
    </message>
    <message>
        <source>By their names these sheets hold cables that are not in use, and are read only if you choose them: %1.</source>
        <translation>Diese Blätter enthalten ihrem Namen nach Kabel, die nicht in Betrieb sind, und werden nur gelesen, wenn Sie sie wählen: %1.</translation>
    </message>
    <message>
        <source>These sheets are hidden, and are read only if you choose them: %1.</source>
        <translation>Diese Blätter sind ausgeblendet und werden nur gelesen, wenn Sie sie wählen: %1.</translation>
    </message>
    <message>
        <source>These sheets are not chosen: %1.</source>
        <translation>Diese Blätter sind nicht gewählt: %1.</translation>
    </message>
    <message>
        <source>this is no workbook, so it has no sheets to choose from.</source>
        <translation>dies ist keine Arbeitsmappe, daher gibt es keine Blätter zur Auswahl.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may be short for &quot;%2&quot; or for &quot;%3&quot;. Write it in full.</source>
        <translation>„%1“ kann für „%2“ oder für „%3“ stehen. Schreiben Sie den Namen aus.</translation>
    </message>
    <message>
        <source>These devices are written both with and without a domain: %1.</source>
        <translation>Diese Geräte sind mit und ohne Domain geschrieben: %1.</translation>
    </message>
    <message>
        <source>These devices are spelled in several ways, such as with 01 and with 1: %1.</source>
        <translation>Diese Geräte sind verschieden geschrieben, etwa mit 01 und mit 1: %1.</translation>
    </message>
    <message>
        <source>These names are read as a different device in each hall or site: %1.</source>
        <translation>Diese Namen werden in jeder Halle und an jedem Standort als eigenes Gerät gelesen: %1.</translation>
    </message>
    <message>
        <source>These names are read as a different device in each rack: %1.</source>
        <translation>Diese Namen werden in jedem Rack als eigenes Gerät gelesen: %1.</translation>
    </message>
    <message>
        <source>%1 pairs of devices have as many cables listed from each end, so those count once.</source>
        <translation>Bei %1 Gerätepaaren sind von beiden Enden gleich viele Kabel aufgeführt; sie zählen daher einmal.</translation>
    </message>
    <message>
        <source>a cell stands for more than %1 names.</source>
        <translation>eine Zelle steht für mehr als %1 Namen.</translation>
    </message>
    <message>
        <source>The columns are read by their headings: %1.</source>
        <translation>Die Spalten werden nach ihren Überschriften gelesen: %1.</translation>
    </message>
    <message>
        <source>Another row or sheet lists it too</source>
        <translation>Steht auch in einer anderen Zeile oder einem anderen Blatt</translation>
    </message>
    <message>
        <source>These columns are not read: %1.</source>
        <translation>Diese Spalten werden nicht gelesen: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can be read in two ways. Write it with no mark between the thousands, or with fewer decimals.</source>
        <translation>„%1“ lässt sich auf zwei Arten lesen. Schreiben Sie den Wert ohne Tausendertrennzeichen oder mit weniger Nachkommastellen.</translation>
    </message>
    <message>
        <source>a row goes through several tiers, and with no ports the cables between &quot;%1&quot; and &quot;%2&quot; cannot be counted. List them in rows of their own, or choose the columns (from_device and to_device).</source>
        <translation>eine Zeile führt über mehrere Ebenen, und ohne Ports lassen sich die Kabel zwischen „%1“ und „%2“ nicht zählen. Führen Sie sie in eigenen Zeilen auf, oder wählen Sie die Spalten (from_device und to_device).</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the name of a device in each of several halls or racks, and this row does not say which it means.</source>
        <translation>„%1“ heißt je ein Gerät in mehreren Hallen oder Racks, und diese Zeile sagt nicht, welches gemeint ist.</translation>
    </message>
    <message>
        <source>These statuses are not known, and are taken as in use: %1.</source>
        <translation>Diese Status sind unbekannt und gelten als in Betrieb: %1.</translation>
    </message>
    <message>
        <source>No cable is in use yet, so those with these statuses all count: %1.</source>
        <translation>Noch ist kein Kabel in Betrieb, daher zählen alle mit diesen Status: %1.</translation>
    </message>
    <message>
        <source>Names such as &quot;%1&quot; are read as a device and its port.</source>
        <translation>Namen wie „%1“ werden als Gerät und Port gelesen.</translation>
    </message>
    <message>
        <source>These rates are read as one link and its lanes: %1.</source>
        <translation>Diese Raten werden als ein Link mit seinen Lanes gelesen: %1.</translation>
    </message>
    <message>
        <source>These are read as ranges: %1.</source>
        <translation>Diese Angaben werden als Bereiche gelesen: %1.</translation>
    </message>
    <message>
        <source>These rates are read as several links for each cable: %1.</source>
        <translation>Diese Raten werden als mehrere Links je Kabel gelesen: %1.</translation>
    </message>
    <message>
        <source>These rates are read as one link where a row is one leg of a breakout: %1.</source>
        <translation>Diese Raten werden als ein Link gelesen, wo eine Zeile ein Zweig eines Breakouts ist: %1.</translation>
    </message>
    <message>
        <source>The spreadsheet has turned these ports into dates, and each is read as one port: %1. Format the column as text, and type ranges again.</source>
        <translation>Die Tabellenkalkulation hat diese Ports in Datumswerte verwandelt; jeder wird als ein Port gelesen: %1. Formatieren Sie die Spalte als Text und geben Sie Bereiche neu ein.</translation>
    </message>
    <message>
        <source>has more than %1 characters.</source>
        <translation>hat mehr als %1 Zeichen.</translation>
    </message>
    <message>
        <source>the name &quot;%1…&quot; has more than %2 characters.</source>
        <translation>der Name „%1…“ hat mehr als %2 Zeichen.</translation>
    </message>
    <message>
        <source>The status is &quot;%1&quot;</source>
        <translation>Der Status ist „%1“</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be counted, since two of its numbers change. List the ports, or give their quantity.</source>
        <translation>„%1“ lässt sich nicht abzählen, weil sich zwei Zahlen ändern. Führen Sie die Ports einzeln auf oder geben Sie ihre Anzahl an.</translation>
    </message>
    <message>
        <source>both ends name several devices, so it is not clear which is cabled to which. Write a row for each device of one end.</source>
        <translation>beide Enden nennen mehrere Geräte, sodass unklar ist, welches mit welchem verkabelt ist. Schreiben Sie für jedes Gerät eines Endes eine Zeile.</translation>
    </message>
    <message>
        <source>one end has %1 ports and the other %2. For a breakout, give a rate such as 2x400G.</source>
        <translation>ein Ende hat %1 Ports und das andere %2. Geben Sie für einen Breakout eine Rate wie 2x400G an.</translation>
    </message>
    <message>
        <source>the quantity is %1, but the row names %2 ports or devices.</source>
        <translation>die Anzahl ist %1, die Zeile nennt aber %2 Ports oder Geräte.</translation>
    </message>
    <message>
        <source>The quantity is &quot;%1&quot;</source>
        <translation>Die Anzahl ist „%1“</translation>
    </message>
    <message>
        <source>A header</source>
        <translation>Eine Kopfzeile</translation>
    </message>
    <message>
        <source>A comment</source>
        <translation>Ein Kommentar</translation>
    </message>
    <message>
        <source>Struck through</source>
        <translation>Durchgestrichen</translation>
    </message>
    <message>
        <source>A total</source>
        <translation>Eine Summe</translation>
    </message>
    <message>
        <source>It does not name two devices</source>
        <translation>Nennt keine zwei Geräte</translation>
    </message>
    <message>
        <source>A placeholder, such as SPARE or TBD</source>
        <translation>Ein Platzhalter wie SPARE oder TBD</translation>
    </message>
    <message>
        <source>there is no sheet &quot;%1&quot;. %2</source>
        <translation>es gibt kein Blatt „%1“. %2</translation>
    </message>
    <message>
        <source>it holds no cables.</source>
        <translation>sie enthält keine Kabel.</translation>
    </message>
    <message>
        <source>the sheets &quot;%1&quot; and &quot;%2&quot; look like two versions of one list, and differ at %3. Choose the sheets to read.</source>
        <translation>die Blätter „%1“ und „%2“ sehen wie zwei Fassungen einer Liste aus und unterscheiden sich bei %3. Wählen Sie die zu lesenden Blätter.</translation>
    </message>
    <message numerus="yes">
        <source>%n row has a blank device, which is read as the one above it.</source>
        <comment>%n rows have a blank device, which is read as the one above it.</comment>
        <translation>
            <numerusform>In %n Zeile ist ein Gerät leer; es gilt das Gerät darüber.</numerusform>
            <numerusform>In %n Zeilen ist ein Gerät leer; es gilt das Gerät darüber.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>topology/readers</name>
    <message>
        <source>&quot;%1&quot; is defined twice.</source>
        <translation>„%1“ ist doppelt definiert.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is in the block &quot;%2&quot; already.</source>
        <translation>„%1“ liegt schon im Block „%2“.</translation>
    </message>
    <message>
        <source>no line defines the switch &quot;%1&quot;.</source>
        <translation>keine Zeile definiert den Switch „%1“.</translation>
    </message>
    <message>
        <source>the switches form a loop at or below &quot;%1&quot;.</source>
        <translation>die Switches bilden bei oder unterhalb von „%1“ eine Schleife.</translation>
    </message>
    <message>
        <source>Slurm lists no cables. Each node is given %1, shared among the switches that list it.</source>
        <translation>Slurm führt keine Kabel auf. Jeder Knoten erhält %1, verteilt auf die Switches, die ihn aufführen.</translation>
    </message>
    <message>
        <source>Each switch is given as many cables up as it has down. If the real fabric is oversubscribed, the predicted times are too short.</source>
        <translation>Jeder Switch erhält so viele Kabel nach oben, wie er nach unten hat. Ist die echte Fabric überbucht, sind die prognostizierten Zeiten zu kurz.</translation>
    </message>
    <message>
        <source>A switch in this file often stands for several real ones, so single points of failure and prices may not be the site&apos;s.</source>
        <translation>Ein Switch in dieser Datei steht oft für mehrere echte, daher entsprechen Single Points of Failure und Preise womöglich nicht denen des Standorts.</translation>
    </message>
    <message>
        <source>Each block is drawn as one leaf, and one switch joins them. If the blocks are NVLink domains, choose a server model that has them.</source>
        <translation>Jeder Block wird als ein Leaf gezeichnet, und ein Switch verbindet sie. Sind die Blöcke NVLink-Domänen, wählen Sie ein Servermodell, das solche hat.</translation>
    </message>
    <message>
        <source>the file ends before the graph&apos;s closing brace.</source>
        <translation>die Datei endet vor der schließenden Klammer des Graphen.</translation>
    </message>
    <message>
        <source>Graphviz takes only straight double quotation marks (&quot;), and no single or curly ones.</source>
        <translation>Graphviz nimmt nur gerade doppelte Anführungszeichen (&quot;), keine einfachen oder typografischen.</translation>
    </message>
    <message>
        <source>Graphviz cannot read this, near &quot;%1&quot;. A name with a dash or a slash needs quotation marks.</source>
        <translation>Graphviz kann dies nicht lesen, nahe „%1“. Ein Name mit Binde- oder Schrägstrich braucht Anführungszeichen.</translation>
    </message>
    <message>
        <source>a quotation mark is never closed.</source>
        <translation>ein Anführungszeichen wird nie geschlossen.</translation>
    </message>
    <message>
        <source>this is not valid YAML (%1).</source>
        <translation>dies ist kein gültiges YAML (%1).</translation>
    </message>
    <message>
        <source>this is not valid JSON (%1).</source>
        <translation>dies ist kein gültiges JSON (%1).</translation>
    </message>
    <message>
        <source>has more than %1 different attributes.</source>
        <translation>hat mehr als %1 verschiedene Attribute.</translation>
    </message>
    <message>
        <source>values are nested more than %1 deep.</source>
        <translation>Werte sind mehr als %1 Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>it has no &quot;nodes&quot;.</source>
        <translation>sie hat keine „nodes“.</translation>
    </message>
    <message>
        <source>The links from these ports lead out of the simulation: %1.</source>
        <translation>Die Links an diesen Ports führen aus der Simulation hinaus: %1.</translation>
    </message>
    <message>
        <source>the link names &quot;%1&quot;, which is not among the nodes.</source>
        <translation>der Link nennt „%1“, was nicht zu den Knoten gehört.</translation>
    </message>
    <message>
        <source>a link needs two endpoints.</source>
        <translation>ein Link braucht zwei Endpunkte.</translation>
    </message>
    <message>
        <source>it has no nodes under &quot;topology&quot;.</source>
        <translation>sie hat keine Knoten unter „topology“.</translation>
    </message>
    <message>
        <source>Leads out of the lab</source>
        <translation>Führt aus dem Lab hinaus</translation>
    </message>
    <message>
        <source>Only the first graph of the file is read.</source>
        <translation>Nur der erste Graph der Datei wird gelesen.</translation>
    </message>
    <message>
        <source>These labels of edges give no rate or length: %1.</source>
        <translation>Diese Beschriftungen von Kanten nennen weder Rate noch Länge: %1.</translation>
    </message>
    <message>
        <source>Names such as &quot;%1&quot; are read as a device and its port.</source>
        <translation>Namen wie „%1“ werden als Gerät und Port gelesen.</translation>
    </message>
    <message>
        <source>These are taken for devices whose names differ only in letter case: %1.</source>
        <translation>Diese gelten als die Geräte, deren Namen sich nur in der Groß- und Kleinschreibung unterscheiden: %1.</translation>
    </message>
    <message>
        <source>it has no object of the kind &quot;Connection&quot;.</source>
        <translation>sie hat kein Objekt der Art „Connection“.</translation>
    </message>
    <message>
        <source>an object with links must be of the kind &quot;Connection&quot;.</source>
        <translation>ein Objekt mit Links muss von der Art „Connection“ sein.</translation>
    </message>
    <message>
        <source>the object has no name.</source>
        <translation>das Objekt hat keinen Namen.</translation>
    </message>
    <message>
        <source>the connection has no links.</source>
        <translation>die Verbindung hat keine Links.</translation>
    </message>
    <message>
        <source>Leads out of the fabric</source>
        <translation>Führt aus der Fabric hinaus</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no port. Write it as in leaf-01/E1/1.</source>
        <translation>„%1“ ist kein Port. Schreiben Sie ihn wie leaf-01/E1/1.</translation>
    </message>
    <message>
        <source>These lines are not as iblinkinfo writes them: %1.</source>
        <translation>Diese Zeilen sind nicht so, wie iblinkinfo sie schreibt: %1.</translation>
    </message>
    <message>
        <source>The links at these lines are up, but their far ends did not answer, so they are left out: %1.</source>
        <translation>Die Links in diesen Zeilen sind aktiv, aber ihre Gegenstellen haben nicht geantwortet, daher werden sie ausgelassen: %1.</translation>
    </message>
    <message>
        <source>several nodes have the LID %1 and the description &quot;%2&quot;. Run iblinkinfo with --line, which gives their GUIDs.</source>
        <translation>mehrere Knoten haben die LID %1 und die Beschreibung „%2“. Führen Sie iblinkinfo mit --line aus, das ihre GUIDs nennt.</translation>
    </message>
    <message>
        <source>These lines are not as ibnetdiscover writes them: %1.</source>
        <translation>Diese Zeilen sind nicht so, wie ibnetdiscover sie schreibt: %1.</translation>
    </message>
    <message>
        <source>Nothing says whose table this is, so the switch is called &quot;%1&quot;.</source>
        <translation>Nichts sagt, wessen Tabelle dies ist, daher heißt der Switch „%1“.</translation>
    </message>
    <message>
        <source>nothing says which switch this table is from. Keep the prompt above it, or put the switch&apos;s name there on a line of its own.</source>
        <translation>nichts sagt, von welchem Switch diese Tabelle stammt. Lassen Sie den Prompt darüber stehen, oder schreiben Sie dort den Namen des Switches in eine eigene Zeile.</translation>
    </message>
    <message>
        <source>devices in several domains are called &quot;%1&quot;. Put this one&apos;s full name above its table, in the place of the prompt.</source>
        <translation>Geräte in mehreren Domänen heißen „%1“. Schreiben Sie den vollen Namen dieses Geräts anstelle des Prompts über seine Tabelle.</translation>
    </message>
    <message>
        <source>Not a whole entry</source>
        <translation>Kein vollständiger Eintrag</translation>
    </message>
    <message>
        <source>Names no local port</source>
        <translation>Nennt keinen lokalen Port</translation>
    </message>
    <message>
        <source>Another entry tells of the same cable</source>
        <translation>Ein anderer Eintrag nennt dasselbe Kabel</translation>
    </message>
    <message>
        <source>These neighbours do not name their host, so each stands as a device of its own: %1. To join them, run an LLDP agent on the hosts.</source>
        <translation>Diese Nachbarn nennen ihren Host nicht, daher gilt jeder als eigenes Gerät: %1. Um sie zusammenzufassen, betreiben Sie auf den Hosts einen LLDP-Agenten.</translation>
    </message>
    <message>
        <source>The file has no table of these switches, so they get only the cables that others list: %1.</source>
        <translation>Die Datei hat keine Tabelle dieser Switches, daher erhalten sie nur die Kabel, die andere aufführen: %1.</translation>
    </message>
    <message>
        <source>These names fill their column, so each may be the start of several: %1. The detailed table has them whole.</source>
        <translation>Diese Namen füllen ihre Spalte, jeder kann also der Anfang mehrerer sein: %1. Die ausführliche Tabelle enthält sie ganz.</translation>
    </message>
    <message>
        <source>The tables of these switches have entries that are lost or cannot be read: %1.</source>
        <translation>In den Tabellen dieser Switches fehlen Einträge oder sind nicht lesbar: %1.</translation>
    </message>
    <message>
        <source>LinkSpeed is not read, because Slurm gives it no unit.</source>
        <translation>LinkSpeed wird nicht gelesen, weil Slurm dafür keine Einheit angibt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not followed. Join the files to import both.</source>
        <translation>„%1“ wird nicht verfolgt. Fügen Sie die Dateien zusammen, um beide zu importieren.</translation>
    </message>
    <message>
        <source>rings and toruses cannot be imported, only trees and blocks.</source>
        <translation>Ringe und Tori lassen sich nicht importieren, nur Bäume und Blöcke.</translation>
    </message>
    <message>
        <source>a line must start with SwitchName= or BlockName=.</source>
        <translation>eine Zeile muss mit SwitchName= oder BlockName= beginnen.</translation>
    </message>
    <message>
        <source>the line is cut short: a switch of this level needs Switches=.</source>
        <translation>die Zeile ist abgeschnitten: Ein Switch dieser Ebene braucht Switches=.</translation>
    </message>
    <message>
        <source>it has no tree and no blocks with nodes in them.</source>
        <translation>sie hat keinen Baum und keine Blöcke mit Knoten darin.</translation>
    </message>
    <message>
        <source>These topologies are neither trees nor blocks: %1.</source>
        <translation>Diese Topologien sind weder Bäume noch Blöcke: %1.</translation>
    </message>
    <message>
        <source>These topologies are left out, because another of their kind has some of their nodes: %1. The default one counts first.</source>
        <translation>Diese Topologien werden ausgelassen, weil eine andere ihrer Art einige ihrer Knoten enthält: %1. Die Standardtopologie hat Vorrang.</translation>
    </message>
    <message>
        <source>the entry needs a name under &quot;%1&quot;.</source>
        <translation>der Eintrag braucht einen Namen unter „%1“.</translation>
    </message>
    <message>
        <source>The links are single lanes of XDR, so the file seems to hold one plane of several. Each cable has only that plane&apos;s rate.</source>
        <translation>Die Links sind einzelne XDR-Lanes, die Datei scheint also nur eine von mehreren Planes zu enthalten. Jedes Kabel hat nur die Rate dieser Plane.</translation>
    </message>
    <message>
        <source>The file may be cut short: cables lead to %1, which have no record of their own.</source>
        <translation>Die Datei ist womöglich abgeschnitten: Kabel führen zu %1, wofür es keinen eigenen Eintrag gibt.</translation>
    </message>
    <message>
        <source>These hosts are made of adapters that give no name, but sit on the rails as those of the named hosts beside them do: %1.</source>
        <translation>Diese Hosts bestehen aus Adaptern, die keinen Namen nennen, aber so an den Rails hängen wie die der benannten Hosts daneben: %1.</translation>
    </message>
    <message>
        <source>These adapters do not name their host, so each stands as a host of its own: %1. To join them, set their node descriptions to &quot;host adapter&quot;.</source>
        <translation>Diese Adapter nennen ihren Host nicht, daher gilt jeder als eigener Host: %1. Um sie zusammenzufassen, setzen Sie ihre Knotenbeschreibungen auf „Host Adapter“.</translation>
    </message>
    <message>
        <source>an alias refers to the value that holds it.</source>
        <translation>ein Alias verweist auf den Wert, der ihn enthält.</translation>
    </message>
    <message>
        <source>with its aliases written out, it has more than %1 values.</source>
        <translation>mit ausgeschriebenen Aliassen hat sie mehr als %1 Werte.</translation>
    </message>
    <message>
        <source>Graphviz finds no graph in it.</source>
        <translation>Graphviz findet darin keinen Graphen.</translation>
    </message>
    <message>
        <source>subgraphs are nested more than %1 deep.</source>
        <translation>Teilgraphen sind mehr als %1 Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>its edges have more than %1 attributes in all.</source>
        <translation>die Kanten haben insgesamt mehr als %1 Attribute.</translation>
    </message>
    <message numerus="yes">
        <source>%n NIC</source>
        <comment>%n NICs</comment>
        <translation>
            <numerusform>%n NIC</numerusform>
            <numerusform>%n NICs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n edge is invisible, and no cable.</source>
        <comment>%n edges are invisible, and no cables.</comment>
        <translation>
            <numerusform>%n Kante ist unsichtbar und kein Kabel.</numerusform>
            <numerusform>%n Kanten sind unsichtbar und keine Kabel.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The planes of %n switch are joined, and the lanes of each port are one cable.</source>
        <comment>The planes of %n switches are joined, and the lanes of each port are one cable.</comment>
        <translation>
            <numerusform>Die Planes von %n Switch werden zusammengefasst, und die Lanes jedes Ports sind ein Kabel.</numerusform>
            <numerusform>Die Planes von %n Switches werden zusammengefasst, und die Lanes jedes Ports sind ein Kabel.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n SHARP aggregation node is part of its switch, and no host.</source>
        <comment>%n SHARP aggregation nodes are part of their switches, and no hosts.</comment>
        <translation>
            <numerusform>%n SHARP-Aggregationsknoten ist Teil seines Switches und kein Host.</numerusform>
            <numerusform>%n SHARP-Aggregationsknoten sind Teil ihrer Switches und keine Hosts.</numerusform>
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
        <translation>Wird neu berechnet</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Job</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>Progress of the analysis</source>
        <translation>Fortschritt der Analyse</translation>
    </message>
    <message>
        <source>The analysis could not finish: %1</source>
        <translation>Die Analyse konnte nicht abgeschlossen werden: %1</translation>
    </message>
    <message>
        <source>Show only the cards</source>
        <translation>Nur die Karten anzeigen</translation>
    </message>
    <message>
        <source>Show the details</source>
        <translation>Details anzeigen</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Kennzahlen</translation>
    </message>
    <message>
        <source>Show the worst</source>
        <translation>Schlimmsten anzeigen</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Storm from %1</source>
        <translation>Sturm von %1</translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <translation>Ausgefallen: %1</translation>
    </message>
    <message>
        <source>Drained: %1</source>
        <translation>Geräumt: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Beheben</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>Abhilfe: %1</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Waive…</source>
        <translation>Akzeptieren…</translation>
    </message>
    <message>
        <source>Removes the waiver, in every option in which it holds. The finding counts again.</source>
        <translation>Entfernt die Ausnahme in jeder Variante, in der sie gilt. Der Befund zählt wieder.</translation>
    </message>
    <message>
        <source>Accepts this finding, with a reason that the report prints.</source>
        <translation>Akzeptiert diesen Befund, mit einer Begründung, die der Bericht wiedergibt.</translation>
    </message>
    <message>
        <source>The fix could not be made</source>
        <translation>Die Abhilfe ließ sich nicht anwenden</translation>
    </message>
    <message>
        <source>The run of the log</source>
        <translation>Der Lauf im Log</translation>
    </message>
    <message>
        <source>Measured against predicted</source>
        <translation>Messung gegen Prognose</translation>
    </message>
    <message>
        <source>Open a log…</source>
        <translation>Log öffnen…</translation>
    </message>
    <message>
        <source>Paste a log</source>
        <translation>Log einfügen</translation>
    </message>
    <message>
        <source>Calibrate</source>
        <translation>Kalibrieren</translation>
    </message>
    <message>
        <source>Calibrate %1</source>
        <translation>%1 kalibrieren</translation>
    </message>
    <message>
        <source>Remove calibration</source>
        <translation>Kalibrierung entfernen</translation>
    </message>
    <message>
        <source>Remove the calibration of %1</source>
        <translation>Kalibrierung von %1 entfernen</translation>
    </message>
    <message>
        <source>Open a log of nccl-tests</source>
        <translation>Log von nccl-tests öffnen</translation>
    </message>
    <message>
        <source>The job cannot be calibrated</source>
        <translation>Der Job lässt sich nicht kalibrieren</translation>
    </message>
    <message>
        <source>Calibrating multiplies the transfer time of job %1 by %2 and its latency by %3, in every option.</source>
        <translation>Das Kalibrieren multipliziert in jeder Variante die Übertragungszeit von Job %1 mit %2 und seine Latenz mit %3.</translation>
    </message>
    <message>
        <source>That would build whatever slows this run into all of them.</source>
        <translation>Damit würde alles, was diesen Lauf bremst, in sie alle eingebaut.</translation>
    </message>
    <message>
        <source>The job&apos;s collective is not the one that was measured.</source>
        <translation>Die Kollektivoperation des Jobs ist nicht die gemessene.</translation>
    </message>
    <message>
        <source>Run %1 of %2: %3</source>
        <translation>Lauf %1 von %2: %3</translation>
    </message>
    <message>
        <source>Calibrate anyway</source>
        <translation>Trotzdem kalibrieren</translation>
    </message>
    <message>
        <source>Comparing with %1…</source>
        <translation>Vergleich mit %1 läuft…</translation>
    </message>
    <message>
        <source>Reading the log…</source>
        <translation>Log wird gelesen…</translation>
    </message>
    <message>
        <source>This run cannot be compared</source>
        <translation>Dieser Lauf lässt sich nicht vergleichen</translation>
    </message>
    <message>
        <source>That cannot be read as a log</source>
        <translation>Das lässt sich nicht als Log lesen</translation>
    </message>
    <message>
        <source>Check the model against your cluster</source>
        <translation>Das Modell an Ihrem Cluster prüfen</translation>
    </message>
    <message>
        <source>Drop a log of nccl-tests on the plot, or paste or open one. It is set beside the prediction for this option, with the likely cause of any gap.</source>
        <translation>Ziehen Sie ein Log von nccl-tests auf das Diagramm, fügen Sie eines ein, oder öffnen Sie eines. Es wird neben die Prognose für diese Variante gestellt, mit der wahrscheinlichen Ursache einer Abweichung.</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Erklärung</translation>
    </message>
    <message>
        <source>Hazard</source>
        <translation>Gefahr</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Was geschieht</translation>
    </message>
    <message>
        <source>By cause</source>
        <translation>Nach Ursache</translation>
    </message>
    <message>
        <source>By size</source>
        <translation>Nach Größe</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Ausbreitung</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Hazards</source>
        <translation>Gefahren</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Fälle</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Ablauf</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Lost work</source>
        <translation>Verlorene Arbeit</translation>
    </message>
    <message>
        <source>Standby</source>
        <translation>Standby</translation>
    </message>
    <message>
        <source>Spare</source>
        <translation>Reserve</translation>
    </message>
    <message>
        <source>Demand</source>
        <translation>Bedarf</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Rückweg</translation>
    </message>
    <message>
        <source>Round trips</source>
        <translation>Roundtrips</translation>
    </message>
    <message>
        <source>Circuits</source>
        <translation>Leitungen</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Posten</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Payback</source>
        <translation>Amortisation</translation>
    </message>
    <message>
        <source>Capital</source>
        <translation>Investition</translation>
    </message>
    <message>
        <source>Monthly</source>
        <translation>Monatlich</translation>
    </message>
    <message>
        <source>What fails together</source>
        <translation>Was gemeinsam ausfällt</translation>
    </message>
    <message>
        <source>Trying each two parts together…</source>
        <translation>Je zwei Teile werden gemeinsam geprüft…</translation>
    </message>
    <message>
        <source>Jobs that run on</source>
        <translation>Weiterlaufende Jobs</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Traffic is moved away before the work starts, so none is lost.</source>
        <translation>Der Verkehr wird vor Beginn der Arbeiten verlegt, daher geht keiner verloren.</translation>
    </message>
    <message>
        <source>Slowdown while drained</source>
        <translation>Verlangsamung während der Räumung</translation>
    </message>
    <message>
        <source>The collectives of the worst-hit job that runs on, against the healthy fabric.</source>
        <translation>Die Kollektivoperationen des am stärksten betroffenen weiterlaufenden Jobs, gegenüber der intakten Fabric.</translation>
    </message>
    <message>
        <source>GPUs out of service</source>
        <translation>GPUs außer Betrieb</translation>
    </message>
    <message>
        <source>The figures below, and the cases, are for one more failure during the work.</source>
        <translation>Die Zahlen unten und die Fälle gelten für einen weiteren Ausfall während der Arbeiten.</translation>
    </message>
    <message>
        <source>%1 in %2: %3</source>
        <translation>%1 in %2: %3</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Auswirkung</translation>
    </message>
    <message>
        <source>What this failure does to the work that is running.</source>
        <translation>Was dieser Ausfall mit der laufenden Arbeit macht.</translation>
    </message>
    <message>
        <source>GPUs cut off</source>
        <translation>Abgeschnittene GPUs</translation>
    </message>
    <message>
        <source>The GPUs that are left with no working way into the fabric.</source>
        <translation>Die GPUs, denen kein funktionierender Weg in die Fabric bleibt.</translation>
    </message>
    <message>
        <source>Uplinks lost</source>
        <translation>Verlorene Uplinks</translation>
    </message>
    <message>
        <source>The largest share of its uplink capacity that a surviving leaf loses.</source>
        <translation>Der größte Anteil seiner Uplink-Kapazität, den ein verbleibender Leaf verliert.</translation>
    </message>
    <message>
        <source>Outage</source>
        <translation>Ausfallzeit</translation>
    </message>
    <message>
        <source>How long traffic is lost until it is routed round the failure.</source>
        <translation>Wie lange Verkehr verloren geht, bis er um den Ausfall herum geroutet wird.</translation>
    </message>
    <message>
        <source>Stall</source>
        <translation>Stillstand</translation>
    </message>
    <message>
        <source>The time that the worst-hit job loses before it runs again.</source>
        <translation>Die Zeit, die der am stärksten betroffene Job verliert, bevor er wieder läuft.</translation>
    </message>
    <message>
        <source>Burst served</source>
        <translation>Burst bedient</translation>
    </message>
    <message>
        <source>The share of the cloud traffic that the remaining circuits carry on time.</source>
        <translation>Der Anteil des Cloud-Verkehrs, den die verbleibenden Leitungen rechtzeitig übertragen.</translation>
    </message>
    <message>
        <source>Fullest links</source>
        <translation>Vollste Links</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Rate</translation>
    </message>
    <message>
        <source>Carries</source>
        <translation>Überträgt</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Genutzt</translation>
    </message>
    <message>
        <source>The job sends nothing over any link.</source>
        <translation>Der Job sendet über keinen Link etwas.</translation>
    </message>
    <message>
        <source>What fails</source>
        <translation>Was ausfällt</translation>
    </message>
    <message>
        <source>Alike</source>
        <translation>Gleichartig</translation>
    </message>
    <message>
        <source>Splits the fabric</source>
        <translation>Teilt die Fabric</translation>
    </message>
    <message>
        <source>%1
%2
Click to see it on the drawing.</source>
        <translation>%1
%2
Klicken Sie, um es in der Zeichnung zu sehen.</translation>
    </message>
    <message>
        <source>Circuit</source>
        <translation>Leitung</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Brutto</translation>
    </message>
    <message>
        <source>Usable</source>
        <translation>Nutzbar</translation>
    </message>
    <message>
        <source>Limited by</source>
        <translation>Begrenzt durch</translation>
    </message>
    <message>
        <source>Drag a circuit from the palette to give the burst a way to the cloud.</source>
        <translation>Ziehen Sie eine Leitung aus der Palette, um dem Burst einen Weg zur Cloud zu geben.</translation>
    </message>
    <message>
        <source>Limited by: %1
Service level: %2</source>
        <translation>Begrenzt durch: %1
Service Level: %2</translation>
    </message>
    <message>
        <source>Waived</source>
        <translation>Akzeptiert</translation>
    </message>
    <message>
        <source>The cheapest optics in the catalog that fit the bundle&apos;s rate and length.</source>
        <translation>Die günstigsten Optiken im Katalog, die zu Rate und Länge des Bündels passen.</translation>
    </message>
    <message>
        <source>The price is an estimate. Enter a quotation, and take off its mark as an assumption.</source>
        <translation>Der Preis ist eine Schätzung. Tragen Sie ein Angebot ein, und entfernen Sie die Kennzeichnung als Annahme.</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Posten</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Gegenüber %1</translation>
    </message>
    <message>
        <source>Extra capital</source>
        <translation>Mehrinvestition</translation>
    </message>
    <message>
        <source>Saves a year, est.</source>
        <translation>Spart pro Jahr, gesch.</translation>
    </message>
    <message>
        <source>Pays back</source>
        <translation>Amortisation</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>Add an option with a fix, to see when it pays for itself.</source>
        <translation>Fügen Sie eine Variante mit einer Abhilfe hinzu, um zu sehen, wann sie sich amortisiert.</translation>
    </message>
    <message>
        <source>No job</source>
        <translation>Kein Job</translation>
    </message>
    <message>
        <source>Add a job to see how long its GPUs take to exchange their results.</source>
        <translation>Fügen Sie einen Job hinzu, um zu sehen, wie lange seine GPUs für den Austausch ihrer Ergebnisse brauchen.</translation>
    </message>
    <message>
        <source>Add a job…</source>
        <translation>Job hinzufügen…</translation>
    </message>
    <message>
        <source>No GPUs</source>
        <translation>Keine GPUs</translation>
    </message>
    <message>
        <source>Drag servers and switches from the palette and wire them, to time a job.</source>
        <translation>Ziehen Sie Server und Switches aus der Palette, und verkabeln Sie sie, um die Zeiten eines Jobs zu berechnen.</translation>
    </message>
    <message>
        <source>Cannot run</source>
        <translation>Läuft nicht</translation>
    </message>
    <message>
        <source>Edit the job…</source>
        <translation>Job bearbeiten…</translation>
    </message>
    <message>
        <source>No servers</source>
        <translation>Keine Server</translation>
    </message>
    <message>
        <source>Drag servers from the palette and wire them to switches, to see how far a pause storm would spread.</source>
        <translation>Ziehen Sie Server aus der Palette, und verkabeln Sie sie mit Switches, um zu sehen, wie weit sich ein Pause-Sturm ausbreiten würde.</translation>
    </message>
    <message>
        <source>Nothing to fail</source>
        <translation>Nichts kann ausfallen</translation>
    </message>
    <message>
        <source>Draw switches and cables, and each one is failed in turn here.</source>
        <translation>Zeichnen Sie Switches und Kabel, dann fällt hier jedes der Reihe nach aus.</translation>
    </message>
    <message>
        <source>No demand</source>
        <translation>Kein Bedarf</translation>
    </message>
    <message>
        <source>Say how much traffic overflows to the cloud, to see whether it fits.</source>
        <translation>Geben Sie an, wie viel Verkehr in die Cloud überläuft, um zu sehen, ob er passt.</translation>
    </message>
    <message>
        <source>Enter the demand…</source>
        <translation>Bedarf eingeben…</translation>
    </message>
    <message>
        <source>Nothing to price</source>
        <translation>Nichts zu bepreisen</translation>
    </message>
    <message>
        <source>Servers, switches, cables and circuits are priced as you draw them.</source>
        <translation>Server, Switches, Kabel und Leitungen werden beim Zeichnen bepreist.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>The design checks found nothing. They run again after every edit.</source>
        <translation>Die Entwurfsprüfung hat nichts gefunden. Sie läuft nach jeder Änderung erneut.</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Training step</source>
        <translation>Trainingsschritt</translation>
    </message>
    <message>
        <source>%1 (calibrated)</source>
        <translation>%1 (kalibriert)</translation>
    </message>
    <message>
        <source>Pause reach</source>
        <translation>Pause-Reichweite</translation>
    </message>
    <message>
        <source>Worst failure found</source>
        <translation>Schlimmster gefundener Ausfall</translation>
    </message>
    <message>
        <source>Worst single failure</source>
        <translation>Schlimmster Einzelausfall</translation>
    </message>
    <message>
        <source>Cloud burst</source>
        <translation>Cloud-Burst</translation>
    </message>
    <message>
        <source>Cost, estimated</source>
        <translation>Kosten, geschätzt</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>%1 a step</source>
        <translation>%1 je Schritt</translation>
    </message>
    <message>
        <source>%1 of a step lost to stragglers</source>
        <translation>%1 je Schritt an Nachzügler verloren</translation>
    </message>
    <message>
        <source>Lasts %1</source>
        <translation>Dauert %1</translation>
    </message>
    <message>
        <source>Lasts until someone acts</source>
        <translation>Dauert, bis jemand eingreift</translation>
    </message>
    <message>
        <source>%1; a job loses %2</source>
        <translation>%1; ein Job verliert %2</translation>
    </message>
    <message>
        <source>+ %1/mo</source>
        <translation>+ %1/Mon.</translation>
    </message>
    <message>
        <source>%1 of it for the network</source>
        <translation>davon %1 für das Netz</translation>
    </message>
    <message>
        <source>Strands up to %1 GPUs</source>
        <translation>Schneidet bis zu %1 GPUs ab</translation>
    </message>
    <message>
        <source>Strands 1 GPU</source>
        <translation>Schneidet 1 GPU ab</translation>
    </message>
    <message>
        <source>Strands no GPU</source>
        <translation>Schneidet keine GPU ab</translation>
    </message>
    <message>
        <source>Fabric splits</source>
        <translation>Fabric geteilt</translation>
    </message>
    <message>
        <source>A job stops</source>
        <translation>Ein Job stoppt</translation>
    </message>
    <message>
        <source>No job runs</source>
        <translation>Kein Job läuft</translation>
    </message>
    <message>
        <source>slowdown</source>
        <translation>Verlangsamung</translation>
    </message>
    <message>
        <source>%1 load</source>
        <translation>%1 Last</translation>
    </message>
    <message>
        <source>no room</source>
        <translation>kein Platz</translation>
    </message>
    <message>
        <source>no circuit</source>
        <translation>keine Leitung</translation>
    </message>
    <message>
        <source>%1 served with one circuit down</source>
        <translation>%1 bedient bei Ausfall einer Leitung</translation>
    </message>
    <message>
        <source>%1 can be fixed with a click</source>
        <translation>%1 per Klick behebbar</translation>
    </message>
    <message>
        <source>%1 waived</source>
        <translation>%1 akzeptiert</translation>
    </message>
    <message>
        <source>Exchange</source>
        <translation>Austausch</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Stalled</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>Splitting parts</source>
        <translation>Trennende Teile</translation>
    </message>
    <message>
        <source>Fatal parts</source>
        <translation>Kritische Teile</translation>
    </message>
    <message>
        <source>Mean step</source>
        <translation>Mittlerer Schritt</translation>
    </message>
    <message>
        <source>Stranded</source>
        <translation>Abgeschnitten</translation>
    </message>
    <message>
        <source>One down</source>
        <translation>Bei Ausfall</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Last</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>%1, %2 than %3</source>
        <translation>%1, %2 als %3</translation>
    </message>
    <message>
        <source>%1 %2 in %3</source>
        <translation>%1 %2 in %3</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Same as %1</source>
        <translation>Wie %1</translation>
    </message>
    <message>
        <source>(%1 in %2)</source>
        <translation>(%1 in %2)</translation>
    </message>
    <message numerus="yes">
        <source>of %n GPU</source>
        <comment>of %n GPUs</comment>
        <translation>
            <numerusform>von %n GPU</numerusform>
            <numerusform>von %n GPUs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n part</source>
        <comment>%n parts</comment>
        <translation>
            <numerusform>%n Teil</numerusform>
            <numerusform>%n Teile</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n error</source>
        <comment>%n errors</comment>
        <translation>
            <numerusform>%n Fehler</numerusform>
            <numerusform>%n Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning</source>
        <comment>%n warnings</comment>
        <translation>
            <numerusform>%n Warnung</numerusform>
            <numerusform>%n Warnungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note</source>
        <comment>%n notes</comment>
        <translation>
            <numerusform>%n Hinweis</numerusform>
            <numerusform>%n Hinweise</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ui/canvas</name>
    <message>
        <source>Restore this</source>
        <translation>Dies wiederherstellen</translation>
    </message>
    <message>
        <source>Fail this</source>
        <translation>Dies ausfallen lassen</translation>
    </message>
    <message>
        <source>Return to service</source>
        <translation>Wieder in Betrieb nehmen</translation>
    </message>
    <message>
        <source>Drain for maintenance</source>
        <translation>Zur Wartung räumen</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Alles auswählen</translation>
    </message>
    <message>
        <source>Select next</source>
        <translation>Nächstes auswählen</translation>
    </message>
    <message>
        <source>Select previous</source>
        <translation>Vorheriges auswählen</translation>
    </message>
    <message>
        <source>Select next as well</source>
        <translation>Nächstes zusätzlich auswählen</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Fit the drawing</source>
        <translation>Zeichnung einpassen</translation>
    </message>
    <message>
        <source>Look inside</source>
        <translation>Hineinsehen</translation>
    </message>
    <message>
        <source>Wire the two selected groups</source>
        <translation>Die beiden ausgewählten Gruppen verkabeln</translation>
    </message>
    <message>
        <source>Lay out automatically</source>
        <translation>Automatisch anordnen</translation>
    </message>
    <message>
        <source>Align left edges</source>
        <translation>Links ausrichten</translation>
    </message>
    <message>
        <source>Align centres</source>
        <translation>Horizontal zentrieren</translation>
    </message>
    <message>
        <source>Align right edges</source>
        <translation>Rechts ausrichten</translation>
    </message>
    <message>
        <source>Align top edges</source>
        <translation>Oben ausrichten</translation>
    </message>
    <message>
        <source>Align middles</source>
        <translation>Vertikal zentrieren</translation>
    </message>
    <message>
        <source>Align bottom edges</source>
        <translation>Unten ausrichten</translation>
    </message>
    <message>
        <source>Distribute across</source>
        <translation>Horizontal verteilen</translation>
    </message>
    <message>
        <source>Distribute down</source>
        <translation>Vertikal verteilen</translation>
    </message>
    <message>
        <source>Start a pause storm here</source>
        <translation>Hier einen Pause-Sturm starten</translation>
    </message>
    <message>
        <source>Mark this cable as faulty</source>
        <translation>Dieses Kabel als defekt markieren</translation>
    </message>
    <message>
        <source>Restore all</source>
        <translation>Alles wiederherstellen</translation>
    </message>
    <message>
        <source>Align and distribute</source>
        <translation>Ausrichten und verteilen</translation>
    </message>
    <message>
        <source>Add here</source>
        <translation>Hier hinzufügen</translation>
    </message>
    <message>
        <source>Paste here</source>
        <translation>Hier einfügen</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>Verschieben nach</translation>
    </message>
    <message>
        <source>Mark a cable of %1 as faulty</source>
        <translation>Ein Kabel von %1 als defekt markieren</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Show wiring</source>
        <translation>Verkabelung anzeigen</translation>
    </message>
    <message>
        <source>Wiring</source>
        <translation>Verkabelung</translation>
    </message>
    <message>
        <source>How things are wired</source>
        <translation>Wie alles verkabelt ist</translation>
    </message>
    <message>
        <source>Show load</source>
        <translation>Last anzeigen</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Last</translation>
    </message>
    <message>
        <source>How full each cable is while jobs communicate</source>
        <translation>Wie voll jedes Kabel ist, während Jobs kommunizieren</translation>
    </message>
    <message>
        <source>Show pause storm</source>
        <translation>Pause-Sturm anzeigen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>How far a pause storm spreads</source>
        <translation>Wie weit sich ein Pause-Sturm ausbreitet</translation>
    </message>
    <message>
        <source>Show failure</source>
        <translation>Ausfall anzeigen</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>Ausfall</translation>
    </message>
    <message>
        <source>What a failure cuts off</source>
        <translation>Was ein Ausfall abschneidet</translation>
    </message>
    <message>
        <source>Show counters</source>
        <translation>Zähler anzeigen</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>Pauses, marks and discards that real devices have counted</source>
        <translation>Pausen, Markierungen und Discards, die echte Geräte gezählt haben</translation>
    </message>
    <message>
        <source>Find on the drawing</source>
        <translation>In der Zeichnung suchen</translation>
    </message>
    <message>
        <source>Find, e.g. leaf-a[3]</source>
        <translation>Suchen, z. B. leaf-a[3]</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Kein Treffer</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Zeichnung</translation>
    </message>
    <message>
        <source>Nothing is selected. Press N to select the next thing.</source>
        <translation>Nichts ist ausgewählt. Drücken Sie N, um das nächste Element auszuwählen.</translation>
    </message>
    <message>
        <source>Selected: %1</source>
        <translation>Ausgewählt: %1</translation>
    </message>
    <message>
        <source>Too many cables to draw them all. Point at a device to see its own.</source>
        <translation>Zu viele Kabel, um alle zu zeichnen. Zeigen Sie auf ein Gerät, um dessen Kabel zu sehen.</translation>
    </message>
    <message>
        <source>To wire two groups, drag from a round handle on one to the other.</source>
        <translation>Um zwei Gruppen zu verkabeln, ziehen Sie von einem runden Griff der einen zur anderen.</translation>
    </message>
    <message>
        <source>Bundles</source>
        <translation>Bündel</translation>
    </message>
    <message>
        <source>Bundle</source>
        <translation>Bündel</translation>
    </message>
    <message>
        <source>Cables read</source>
        <translation>Kabel ausgelesen</translation>
    </message>
    <message>
        <source>Counted</source>
        <translation>Gezählt</translation>
    </message>
    <message>
        <source>Predicted load</source>
        <translation>Last laut Prognose</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>In der Datei</translation>
    </message>
    <message>
        <source>In the design</source>
        <translation>Im Entwurf</translation>
    </message>
    <message>
        <source>Ports on a cable</source>
        <translation>Ports an einem Kabel</translation>
    </message>
    <message>
        <source>Counters beside the prediction</source>
        <translation>Zähler neben der Prognose</translation>
    </message>
    <message>
        <source>How host names count</source>
        <translation>Zählweise der Hostnamen</translation>
    </message>
    <message>
        <source>Host names count as the file suggests</source>
        <translation>Hostnamen zählen, wie die Datei nahelegt</translation>
    </message>
    <message>
        <source>Host names count from 0</source>
        <translation>Hostnamen zählen ab 0</translation>
    </message>
    <message>
        <source>Host names count from 1</source>
        <translation>Hostnamen zählen ab 1</translation>
    </message>
    <message>
        <source>Double-click a name, and type which device it is, such as leaf[0].</source>
        <translation>Doppelklicken Sie auf einen Namen, und geben Sie ein, welches Gerät es ist, etwa leaf[0].</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>(no name)</source>
        <translation>(ohne Namen)</translation>
    </message>
    <message>
        <source>not matched</source>
        <translation>nicht zugeordnet</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Wire %1 to %2</source>
        <translation>%1 mit %2 verkabeln</translation>
    </message>
    <message>
        <source>Connect %1</source>
        <translation>%1 verbinden</translation>
    </message>
    <message>
        <source>Edit note</source>
        <translation>Hinweis bearbeiten</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy something from a drawing first.</source>
        <translation>Es gibt nichts einzufügen. Kopieren Sie zuerst etwas aus einer Zeichnung.</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>Delete %1 things</source>
        <translation>%1 Elemente löschen</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>Ausrichten</translation>
    </message>
    <message>
        <source>Distribute</source>
        <translation>Verteilen</translation>
    </message>
    <message>
        <source>this would move something to another hall.</source>
        <translation>dies würde etwas in eine andere Halle verschieben.</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>Nach %1 verschieben</translation>
    </message>
    <message>
        <source>Text of the note</source>
        <translation>Text des Hinweises</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Ungenutzt</translation>
    </message>
    <message>
        <source>Not read</source>
        <translation>Nicht ausgelesen</translation>
    </message>
    <message>
        <source>Own settings</source>
        <translation>Eigene Einstellungen</translation>
    </message>
    <message>
        <source>Counted: %1</source>
        <translation>Gezählt: %1</translation>
    </message>
    <message>
        <source>%1 · predicted load %2</source>
        <translation>%1 · Last laut Prognose %2</translation>
    </message>
    <message>
        <source>Cables read: %1 of %2. %3</source>
        <translation>Ausgelesene Kabel: %1 von %2. %3</translation>
    </message>
    <message>
        <source>%1 of %2 read</source>
        <translation>%1 von %2 ausgelesen</translation>
    </message>
    <message>
        <source>busiest %1</source>
        <translation>max. %1</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>ungenutzt</translation>
    </message>
    <message>
        <source>Bottleneck %1</source>
        <translation>Engpass %1</translation>
    </message>
    <message>
        <source>Bottleneck inside</source>
        <translation>Engpass im Inneren</translation>
    </message>
    <message>
        <source>%1 of %2 paused</source>
        <translation>%1 von %2 pausiert</translation>
    </message>
    <message>
        <source>Headroom overflows</source>
        <translation>Headroom läuft über</translation>
    </message>
    <message>
        <source>Storm stops here</source>
        <translation>Sturm endet hier</translation>
    </message>
    <message>
        <source>Deadlock loop</source>
        <translation>Deadlock-Schleife</translation>
    </message>
    <message>
        <source>Loop if [%1] fails</source>
        <translation>Schleife, wenn [%1] ausfällt</translation>
    </message>
    <message>
        <source>If [%1] fails</source>
        <translation>Wenn [%1] ausfällt</translation>
    </message>
    <message>
        <source>Out of service</source>
        <translation>Außer Betrieb</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Ausgefallen</translation>
    </message>
    <message>
        <source>%1 of %2 out</source>
        <translation>%1 von %2 außer Betrieb</translation>
    </message>
    <message>
        <source>%1 of %2 failed</source>
        <translation>%1 von %2 ausgefallen</translation>
    </message>
    <message>
        <source>%1 of %2 stranded</source>
        <translation>%1 von %2 abgeschnitten</translation>
    </message>
    <message>
        <source>%1 down; a reserve can take over</source>
        <translation>%1 ausgefallen; eine Reserve kann übernehmen</translation>
    </message>
    <message>
        <source>%1 down</source>
        <translation>%1 ausgefallen</translation>
    </message>
    <message>
        <source>Overview of the drawing</source>
        <translation>Übersicht der Zeichnung</translation>
    </message>
    <message>
        <source>Hops that the storm has gone</source>
        <translation>Hops, die der Sturm zurückgelegt hat</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>Details…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Open counters</source>
        <translation>Zähler öffnen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Play the storm</source>
        <translation>Sturm abspielen</translation>
    </message>
    <message>
        <source>Worst origin</source>
        <translation>Schlimmster Ursprung</translation>
    </message>
    <message>
        <source>Drop or paste counters from NX-OS, SONiC, ethtool -S or a CSV file.</source>
        <translation>Zähler aus NX-OS, SONiC, ethtool -S oder einer CSV-Datei hier ablegen oder einfügen.</translation>
    </message>
    <message>
        <source>Add servers to see how far a pause storm reaches.</source>
        <translation>Fügen Sie Server hinzu, um zu sehen, wie weit ein Pause-Sturm reicht.</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Hop %1 · %2</source>
        <translation>Hop %1 · %2</translation>
    </message>
    <message>
        <source>During the drain. %1</source>
        <translation>Während der Räumung. %1</translation>
    </message>
    <message>
        <source>Right-click anything and choose &quot;Fail this&quot;.</source>
        <translation>Klicken Sie mit der rechten Maustaste auf ein Element, und wählen Sie „Dies ausfallen lassen“.</translation>
    </message>
    <message>
        <source>Search the palette</source>
        <translation>Palette durchsuchen</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>a drawing&apos;s name must end in .svg or .png.</source>
        <translation>der Name einer Zeichnung muss auf .svg oder .png enden.</translation>
    </message>
    <message>
        <source>Its own %1: %2</source>
        <translation>Eigener Wert für %1: %2</translation>
    </message>
    <message>
        <source>Cable %1 of %2: %3 to %4</source>
        <translation>Kabel %1 von %2: %3 zu %4</translation>
    </message>
    <message>
        <source>Rail %1</source>
        <translation>Rail %1</translation>
    </message>
    <message>
        <source>NIC %1</source>
        <translation>NIC %1</translation>
    </message>
    <message>
        <source>%1: %2, %3</source>
        <translation>%1: %2, %3</translation>
    </message>
    <message>
        <source>%1: %2 to %3</source>
        <translation>%1: %2 zu %3</translation>
    </message>
    <message>
        <source>%1, %2, %3</source>
        <translation>%1, %2, %3</translation>
    </message>
    <message>
        <source>%1: %2 %3</source>
        <translation>%1: %2 %3</translation>
    </message>
    <message>
        <source>Drag to resize the hall.</source>
        <translation>Ziehen, um die Größe der Halle zu ändern.</translation>
    </message>
    <message>
        <source>Drag to another group to wire the two.</source>
        <translation>Zu einer anderen Gruppe ziehen, um beide zu verkabeln.</translation>
    </message>
    <message>
        <source>Drag to the hall that this circuit leaves from.</source>
        <translation>Zu der Halle ziehen, von der diese Leitung abgeht.</translation>
    </message>
    <message>
        <source>Needs %1 NICs, has %2</source>
        <translation>Braucht %1 NICs, hat %2</translation>
    </message>
    <message>
        <source>Needs %1 ports, has %2</source>
        <translation>Braucht %1 Ports, hat %2</translation>
    </message>
    <message>
        <source>%1 of %2 NICs free</source>
        <translation>%1 von %2 NICs frei</translation>
    </message>
    <message>
        <source>%1 of %2 ports free</source>
        <translation>%1 von %2 Ports frei</translation>
    </message>
    <message>
        <source>In reserve</source>
        <translation>In Reserve</translation>
    </message>
    <message>
        <source>Forwarding</source>
        <translation>Weiterleitung</translation>
    </message>
    <message>
        <source>Under %1</source>
        <translation>Unter %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 oder mehr</translation>
    </message>
    <message>
        <source>Bottleneck</source>
        <translation>Engpass</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Just reached</source>
        <translation>Gerade erreicht</translation>
    </message>
    <message>
        <source>Storm&apos;s origin</source>
        <translation>Ursprung des Sturms</translation>
    </message>
    <message>
        <source>Cut off</source>
        <translation>Abgeschnitten</translation>
    </message>
    <message>
        <source>GPUs stranded</source>
        <translation>GPUs abgeschnitten</translation>
    </message>
    <message>
        <source>Nothing counted</source>
        <translation>Nichts gezählt</translation>
    </message>
    <message>
        <source>ECN marks</source>
        <translation>ECN-Markierungen</translation>
    </message>
    <message>
        <source>Pause frames</source>
        <translation>Pause-Frames</translation>
    </message>
    <message>
        <source>Discards</source>
        <translation>Discards</translation>
    </message>
    <message>
        <source>Hall %1</source>
        <translation>Halle %1</translation>
    </message>
    <message>
        <source>Drag a hall here from the palette</source>
        <translation>Ziehen Sie eine Halle aus der Palette hierher</translation>
    </message>
    <message>
        <source>Then drop servers, leaves and spines into it,
and drag from one to another to wire them.</source>
        <translation>Legen Sie dann Server, Leafs und Spines darin ab,
und ziehen Sie zum Verkabeln von einem zum anderen.</translation>
    </message>
    <message>
        <source>Or size a fabric from a GPU count…</source>
        <translation>Oder eine Fabric nach GPU-Zahl dimensionieren…</translation>
    </message>
    <message>
        <source>no PFC</source>
        <translation>kein PFC</translation>
    </message>
    <message>
        <source>%1 of %2 forwarding</source>
        <translation>%1 von %2 aktiv</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1 blocks</source>
        <translation>%1 Blöcke</translation>
    </message>
    <message>
        <source>%1 planes</source>
        <translation>%1 Planes</translation>
    </message>
    <message>
        <source>%1 cables per pair</source>
        <translation>%1 Kabel je Paar</translation>
    </message>
    <message>
        <source>down:up %1:1</source>
        <translation>Down:Up %1:1</translation>
    </message>
    <message>
        <source>down:up 1:%1</source>
        <translation>Down:Up 1:%1</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>%1 things</source>
        <translation>%1 Elemente</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>With nothing failed, the fullest link for the gradients of job %1 is %2, at %3 of %4.</source>
        <translation>Ohne Ausfall ist %2 der vollste Link für die Gradienten von Job %1, mit %3 von %4.</translation>
    </message>
    <message>
        <source>With nothing failed, the fullest link of job %1 is %2, at %3 of %4.</source>
        <translation>Ohne Ausfall ist %2 der vollste Link von Job %1, mit %3 von %4.</translation>
    </message>
    <message>
        <source>No job sends anything over these cables.</source>
        <translation>Kein Job sendet etwas über diese Kabel.</translation>
    </message>
    <message>
        <source>From %1, at worst: %2 of %3 GPUs paused</source>
        <translation>Von %1 aus, schlimmstenfalls: %2 von %3 GPUs pausiert</translation>
    </message>
    <message>
        <source>Worst origin %1: %2 of %3 GPUs paused</source>
        <translation>Schlimmster Ursprung %1: %2 von %3 GPUs pausiert</translation>
    </message>
    <message>
        <source>%1 so far.</source>
        <translation>%1 (bisher).</translation>
    </message>
    <message>
        <source>%1 until someone acts.</source>
        <translation>%1, bis jemand eingreift.</translation>
    </message>
    <message>
        <source>%1. The storm lasts %2, and returns after %3.</source>
        <translation>%1. Der Sturm dauert %2 und kehrt nach %3 zurück.</translation>
    </message>
    <message>
        <source>%1. The storm lasts %2.</source>
        <translation>%1. Der Sturm dauert %2.</translation>
    </message>
    <message>
        <source>With %1 down:</source>
        <translation>Ohne %1:</translation>
    </message>
    <message>
        <source>The worst single failure is %1:</source>
        <translation>Der schlimmste Einzelausfall ist %1:</translation>
    </message>
    <message>
        <source>no GPU is stranded.</source>
        <translation>Keine GPU ist abgeschnitten.</translation>
    </message>
    <message>
        <source>The fabric splits.</source>
        <translation>Die Fabric wird geteilt.</translation>
    </message>
    <message>
        <source>The collective takes %1 as long.</source>
        <translation>Die Kollektivoperation dauert %1 so lange.</translation>
    </message>
    <message>
        <source>There is no slowdown.</source>
        <translation>Es gibt keine Verlangsamung.</translation>
    </message>
    <message>
        <source>%1 of the cloud burst is still served.</source>
        <translation>%1 des Cloud-Bursts werden weiterhin bedient.</translation>
    </message>
    <message>
        <source>Drained: %1. %2</source>
        <translation>Geräumt: %1. %2</translation>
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
        <translation>%1 Internet</translation>
    </message>
    <message>
        <source>%1 direct</source>
        <translation>%1 direkt</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Cloud</translation>
    </message>
    <message>
        <source>Drop servers and switches here</source>
        <translation>Server und Switches hier ablegen</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Standort</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Switches</translation>
    </message>
    <message>
        <source>Circuits to the cloud</source>
        <translation>Leitungen zur Cloud</translation>
    </message>
    <message>
        <source>Hall</source>
        <translation>Halle</translation>
    </message>
    <message>
        <source>A room or a building that holds servers and switches.</source>
        <translation>Ein Raum oder Gebäude mit Servern und Switches.</translation>
    </message>
    <message>
        <source>GPU servers</source>
        <translation>GPU-Server</translation>
    </message>
    <message>
        <source>32 DGX H100 servers: 256 GPUs.</source>
        <translation>32 DGX-H100-Server: 256 GPUs.</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Storage</translation>
    </message>
    <message>
        <source>4 storage servers, each with two 200G NICs.</source>
        <translation>4 Storage-Server mit je zwei 200G-NICs.</translation>
    </message>
    <message>
        <source>Leaf switches</source>
        <translation>Leaf-Switches</translation>
    </message>
    <message>
        <source>8 switches that servers plug into.</source>
        <translation>8 Switches, an die Server angeschlossen werden.</translation>
    </message>
    <message>
        <source>Spine switches</source>
        <translation>Spine-Switches</translation>
    </message>
    <message>
        <source>8 switches that join the leaves.</source>
        <translation>8 Switches, die die Leafs verbinden.</translation>
    </message>
    <message>
        <source>Core switches</source>
        <translation>Core-Switches</translation>
    </message>
    <message>
        <source>8 switches that join the spines, as a third tier.</source>
        <translation>8 Switches, die als dritte Ebene die Spines verbinden.</translation>
    </message>
    <message>
        <source>Border switches</source>
        <translation>Border-Switches</translation>
    </message>
    <message>
        <source>2 switches at the edge of a hall.</source>
        <translation>2 Switches am Rand einer Halle.</translation>
    </message>
    <message>
        <source>A 10G WAN circuit over the public Internet.</source>
        <translation>Eine 10G-WAN-Leitung über das öffentliche Internet.</translation>
    </message>
    <message>
        <source>A private 10G WAN circuit, on a partner&apos;s port.</source>
        <translation>Eine private 10G-WAN-Leitung am Port eines Partners.</translation>
    </message>
    <message>
        <source>A private 10G WAN circuit, on a port of your own.</source>
        <translation>Eine private 10G-WAN-Leitung an einem eigenen Port.</translation>
    </message>
    <message>
        <source>Ready-wired halls</source>
        <translation>Fertig verkabelte Hallen</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Anmerkungen</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Free text on the drawing.</source>
        <translation>Freier Text in der Zeichnung.</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>Drag an entry onto the drawing, or press Enter to add it.</source>
        <translation>Ziehen Sie einen Eintrag auf die Zeichnung, oder drücken Sie die Eingabetaste, um ihn hinzuzufügen.</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Keine Treffer</translation>
    </message>
    <message>
        <source>Resize hall</source>
        <translation>Hallengröße ändern</translation>
    </message>
    <message>
        <source>Release on another group</source>
        <translation>Auf einer anderen Gruppe loslassen</translation>
    </message>
    <message>
        <source>Release on a hall</source>
        <translation>Auf einer Halle loslassen</translation>
    </message>
    <message>
        <source>Leaves from %1</source>
        <translation>Geht von %1 ab</translation>
    </message>
    <message>
        <source>This needs more ports than are free.</source>
        <translation>Dafür sind mehr Ports nötig, als frei sind.</translation>
    </message>
    <message numerus="yes">
        <source>%n server</source>
        <comment>%n servers</comment>
        <translation>
            <numerusform>%n Server</numerusform>
            <numerusform>%n Server</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n storage server</source>
        <comment>%n storage servers</comment>
        <translation>
            <numerusform>%n Storage-Server</numerusform>
            <numerusform>%n Storage-Server</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n leaf</source>
        <comment>%n leaves</comment>
        <translation>
            <numerusform>%n Leaf</numerusform>
            <numerusform>%n Leafs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n spine</source>
        <comment>%n spines</comment>
        <translation>
            <numerusform>%n Spine</numerusform>
            <numerusform>%n Spines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n core switch</source>
        <comment>%n core switches</comment>
        <translation>
            <numerusform>%n Core-Switch</numerusform>
            <numerusform>%n Core-Switches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n border switch</source>
        <comment>%n border switches</comment>
        <translation>
            <numerusform>%n Border-Switch</numerusform>
            <numerusform>%n Border-Switches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n GPU is stranded.</source>
        <comment>%n GPUs are stranded.</comment>
        <translation>
            <numerusform>%n GPU ist abgeschnitten.</numerusform>
            <numerusform>%n GPUs sind abgeschnitten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Job %1 stops.</source>
        <comment>Jobs %1 stop.</comment>
        <translation>
            <numerusform>Job %1 stoppt.</numerusform>
            <numerusform>Die Jobs %1 stoppen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n GPU</source>
        <comment>%n GPUs</comment>
        <translation>
            <numerusform>%n GPU</numerusform>
            <numerusform>%n GPUs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ui/compare</name>
    <message>
        <source>Working it out…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>This question does not turn on the cloud burst.</source>
        <translation>Diese Frage hängt nicht vom Cloud-Burst ab.</translation>
    </message>
    <message>
        <source>Ask a question with a figure of the cloud burst, to see at which size its answer changes.</source>
        <translation>Stellen Sie eine Frage mit einer Kennzahl des Cloud-Bursts, um zu sehen, bei welcher Größe sich ihre Antwort ändert.</translation>
    </message>
    <message>
        <source>The burst has no traffic to scale.</source>
        <translation>Der Burst hat keinen Verkehr, der sich skalieren ließe.</translation>
    </message>
    <message>
        <source>The options side by side</source>
        <translation>Die Varianten nebeneinander</translation>
    </message>
    <message>
        <source>Open %1 in Design</source>
        <translation>%1 im Entwurf öffnen</translation>
    </message>
    <message>
        <source>Use as the baseline</source>
        <translation>Als Referenz verwenden</translation>
    </message>
    <message>
        <source>Show every option, or those of one question</source>
        <translation>Alle Varianten anzeigen oder die einer Frage</translation>
    </message>
    <message>
        <source>The option that changes are measured against</source>
        <translation>Die Variante, an der Änderungen gemessen werden</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Job</translation>
    </message>
    <message>
        <source>All figures</source>
        <translation>Alle Kennzahlen</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Edit questions</source>
        <translation>Fragen bearbeiten</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Nebeneinander</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <translation>Vollbild beenden</translation>
    </message>
    <message>
        <source>All options</source>
        <translation>Alle Varianten</translation>
    </message>
    <message>
        <source>Working: %1 of %2 options done</source>
        <translation>In Arbeit: %1 von %2 Varianten fertig</translation>
    </message>
    <message>
        <source>The analysis could not finish.</source>
        <translation>Die Analyse konnte nicht abgeschlossen werden.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Bestwert</translation>
    </message>
    <message>
        <source>Double-click to open it in Design.</source>
        <translation>Doppelklicken, um sie im Entwurf zu öffnen.</translation>
    </message>
    <message>
        <source>No question has been asked yet</source>
        <translation>Es wurde noch keine Frage gestellt</translation>
    </message>
    <message>
        <source>Choose “Edit questions” and say what an option must achieve, to get a recommendation.</source>
        <translation>Wählen Sie „Fragen bearbeiten“, und geben Sie an, was eine Variante leisten muss, um eine Empfehlung zu erhalten.</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Entscheidung</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>An option that cannot be built or cannot run is ruled out, and one with errors ranks below every option without.</source>
        <translation>Eine Variante, die sich nicht bauen lässt oder nicht läuft, ist ausgeschlossen; eine mit Fehlern steht hinter jeder ohne.</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>Kalibrierung</translation>
    </message>
    <message>
        <source>These figures are calibrated</source>
        <translation>Diese Zahlen sind kalibriert</translation>
    </message>
    <message>
        <source>This is the baseline.</source>
        <translation>Dies ist die Referenz.</translation>
    </message>
    <message>
        <source>Add an option in Design, to compare it with this one.</source>
        <translation>Fügen Sie unter „Entwurf“ eine Variante hinzu, um sie mit dieser zu vergleichen.</translation>
    </message>
    <message>
        <source>…and %1 more</source>
        <translation>…und %1 weitere</translation>
    </message>
    <message>
        <source>No setting differs.</source>
        <translation>Keine Einstellung weicht ab.</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Gegenüber %1</translation>
    </message>
    <message>
        <source>What differs</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>gegenüber %1</translation>
    </message>
    <message>
        <source>gains %1</source>
        <translation>gewinnt %1</translation>
    </message>
    <message>
        <source>loses %1</source>
        <translation>verliert %1</translation>
    </message>
    <message>
        <source>How long lower bills and the losses that it avoids take to repay the extra capital. It is an estimate, and gains and losses are over the term.</source>
        <translation>Wie lange niedrigere Rechnungen und vermiedene Verluste brauchen, um die Mehrinvestition hereinzuholen. Das ist eine Schätzung, und Gewinne und Verluste gelten über die Laufzeit.</translation>
    </message>
    <message>
        <source>Payback against %1</source>
        <translation>Amortisation gegenüber %1</translation>
    </message>
    <message>
        <source>Payback against its base</source>
        <translation>Amortisation gegenüber der Basis</translation>
    </message>
    <message>
        <source>No option qualifies</source>
        <translation>Keine Variante kommt infrage</translation>
    </message>
    <message>
        <source>Recommended: %1, but too close to call</source>
        <translation>Empfohlen: %1, aber zu knapp für ein Urteil</translation>
    </message>
    <message>
        <source>Recommended: %1</source>
        <translation>Empfohlen: %1</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>Empfohlen</translation>
    </message>
    <message>
        <source>Too close to call</source>
        <translation>Zu knapp für ein Urteil</translation>
    </message>
    <message>
        <source>%1: %2 of the weight</source>
        <translation>%1: %2 des Gewichts</translation>
    </message>
    <message>
        <source>Score, out of 100</source>
        <translation>Punktzahl, von 100</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>Erfüllt</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Verfehlt</translation>
    </message>
    <message>
        <source>This question does not weigh this option.</source>
        <translation>Diese Frage bewertet diese Variante nicht.</translation>
    </message>
</context>
<context>
    <name>ui/document</name>
    <message>
        <source>The pasted text</source>
        <translation>Der eingefügte Text</translation>
    </message>
    <message>
        <source>cannot be written to. It may be read-only, or its disk full.</source>
        <translation>ist nicht beschreibbar. Vielleicht ist der Ordner schreibgeschützt oder sein Datenträger voll.</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>Der Text</translation>
    </message>
</context>
<context>
    <name>ui/explore</name>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>In this option</source>
        <translation>In dieser Variante</translation>
    </message>
    <message>
        <source>In the study</source>
        <translation>In der Studie</translation>
    </message>
    <message>
        <source>As drawn: %1.</source>
        <translation>Wie gezeichnet: %1.</translation>
    </message>
    <message>
        <source>The option to start from</source>
        <translation>Die Ausgangsvariante</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Uncertainty</source>
        <translation>Unsicherheit</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Sweep</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Suggest fixes</source>
        <translation>Abhilfen vorschlagen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Work it out</source>
        <translation>Berechnen</translation>
    </message>
    <message>
        <source>Working: %1</source>
        <translation>In Arbeit: %1</translation>
    </message>
    <message>
        <source>Not up to date.</source>
        <translation>Nicht aktuell.</translation>
    </message>
    <message>
        <source>Single changes, the best for the money first</source>
        <translation>Einzeländerungen, die beste fürs Geld zuerst</translation>
    </message>
    <message>
        <source>One step, which Undo takes back. Options that are based on this one follow it.</source>
        <translation>Ein Schritt, den „Rückgängig“ zurücknimmt. Varianten, die auf dieser basieren, folgen ihr.</translation>
    </message>
    <message>
        <source>Apply a suggested fix</source>
        <translation>Vorgeschlagene Abhilfe anwenden</translation>
    </message>
    <message>
        <source>Apply this change</source>
        <translation>Diese Änderung anwenden</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Press Search to try every switch model, shape, balancing and set of circuits that the settings allow.
It keeps the designs that no other beats on cost, step time, pause reach and the worst failure.</source>
        <translation>Klicken Sie auf „Suche“, um jedes Switch-Modell, jede Form, jede Lastverteilung und jeden Satz Leitungen zu prüfen, die die Einstellungen erlauben.
Übrig bleiben die Entwürfe, die kein anderer bei Kosten, Schrittzeit, Pause-Reichweite und schlimmstem Ausfall übertrifft.</translation>
    </message>
    <message>
        <source>The designs that no other beats</source>
        <translation>Die Entwürfe, die kein anderer übertrifft</translation>
    </message>
    <message>
        <source>Choose a design, in the chart or the table.</source>
        <translation>Wählen Sie einen Entwurf im Diagramm oder in der Tabelle.</translation>
    </message>
    <message>
        <source>%1. Switches: %2. Cables: %3. Network: %4. Each month: %5.</source>
        <translation>%1. Switches: %2. Kabel: %3. Netz: %4. Pro Monat: %5.</translation>
    </message>
    <message>
        <source>Opening it has optics chosen and priced in every option, as they were here.</source>
        <translation>Beim Öffnen werden in jeder Variante Optiken gewählt und bepreist, so wie hier.</translation>
    </message>
    <message>
        <source>Add a design from the search</source>
        <translation>Entwurf aus der Suche hinzufügen</translation>
    </message>
    <message>
        <source>What is plotted against the cost</source>
        <translation>Was über den Kosten aufgetragen wird</translation>
    </message>
    <message>
        <source>Open as an option</source>
        <translation>Als Variante öffnen</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>The points of the sweep</source>
        <translation>Die Punkte des Sweeps</translation>
    </message>
    <message>
        <source>Against as drawn</source>
        <translation>Gegenüber Zeichnung</translation>
    </message>
    <message>
        <source>Use in the study</source>
        <translation>In der Studie verwenden</translation>
    </message>
    <message>
        <source>Make it an option</source>
        <translation>Als Variante anlegen</translation>
    </message>
    <message>
        <source>Click a point to choose it.</source>
        <translation>Klicken Sie auf einen Punkt, um ihn zu wählen.</translation>
    </message>
    <message>
        <source>At the chosen point: %1.</source>
        <translation>Am gewählten Punkt: %1.</translation>
    </message>
    <message>
        <source>A setting of the study changes for every option.</source>
        <translation>Eine Einstellung der Studie ändert sich für jede Variante.</translation>
    </message>
    <message>
        <source>Take a point of a sweep</source>
        <translation>Punkt eines Sweeps übernehmen</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>Second setting</source>
        <translation>Zweite Einstellung</translation>
    </message>
    <message>
        <source>The study asks no question yet. Ask one, and this page shows how firm its answer is.</source>
        <translation>Die Studie stellt noch keine Frage. Stellen Sie eine, dann zeigt diese Seite, wie belastbar ihre Antwort ist.</translation>
    </message>
    <message>
        <source>No assumption has a range yet. Say how far each may be from the truth, and this page shows which of them can change an answer, and what to measure.</source>
        <translation>Noch hat keine Annahme eine Spanne. Geben Sie an, wie weit jede von der Wahrheit entfernt sein kann, dann zeigt diese Seite, welche eine Antwort ändern können und was zu messen ist.</translation>
    </message>
    <message>
        <source>Trying each range on its own, and then all of them together…</source>
        <translation>Jede Spanne wird einzeln geprüft, dann alle zusammen…</translation>
    </message>
    <message>
        <source>Edit questions</source>
        <translation>Fragen bearbeiten</translation>
    </message>
    <message>
        <source>Edit ranges</source>
        <translation>Spannen bearbeiten</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Each bar moves one assumption to an end of its range. The samples move all of them at once, independently. Their share is a statement about your ranges: the model&apos;s own error is not in it.</source>
        <translation>Jeder Balken verschiebt eine Annahme an ein Ende ihrer Spanne. Die Stichproben verschieben alle zugleich, unabhängig voneinander. Ihr Anteil ist eine Aussage über Ihre Spannen: Die Abweichung des Modells selbst ist darin nicht enthalten.</translation>
    </message>
    <message>
        <source>No range applies to the study as it stands.</source>
        <translation>Keine Spanne trifft auf die Studie in ihrem jetzigen Stand zu.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>The question whose answer is shown</source>
        <translation>Die Frage, deren Antwort angezeigt wird</translation>
    </message>
    <message>
        <source>The figure that the tornado shows</source>
        <translation>Die Kennzahl, die das Tornadodiagramm zeigt</translation>
    </message>
    <message>
        <source>No range moves a figure that the questions read.</source>
        <translation>Keine Spanne bewegt eine Kennzahl, die die Fragen auswerten.</translation>
    </message>
    <message>
        <source>Measure before you commit</source>
        <translation>Messen, bevor Sie sich festlegen</translation>
    </message>
</context>
<context>
    <name>ui/lab</name>
    <message>
        <source>Experiment</source>
        <translation>Experiment</translation>
    </message>
    <message>
        <source>Place and size</source>
        <translation>Ort und Größe</translation>
    </message>
    <message>
        <source>Leave it empty for a value that suits the design.</source>
        <translation>Leer lassen für einen Wert, der zum Entwurf passt.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>without end</source>
        <translation>ohne Ende</translation>
    </message>
    <message>
        <source>The controls side by side. Choose one to plot it.</source>
        <translation>Die Regelungen nebeneinander. Wählen Sie eine, um sie darzustellen.</translation>
    </message>
    <message>
        <source>The option to run on</source>
        <translation>Die Variante für den Lauf</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>Experimente</translation>
    </message>
    <message>
        <source>Tuner</source>
        <translation>Tuner</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Running the queue engine…</source>
        <translation>Queue-Engine läuft…</translation>
    </message>
    <message>
        <source>Apply the proposal</source>
        <translation>Vorschlag anwenden</translation>
    </message>
    <message>
        <source>Settings now and as proposed</source>
        <translation>Einstellungen jetzt und laut Vorschlag</translation>
    </message>
    <message>
        <source>Headroom for each port speed and cable length</source>
        <translation>Headroom je Portgeschwindigkeit und Kabellänge</translation>
    </message>
    <message>
        <source>How it is worked out</source>
        <translation>So wird gerechnet</translation>
    </message>
    <message>
        <source>Before and after. Choose a run to plot it.</source>
        <translation>Vorher und nachher. Wählen Sie einen Lauf, um ihn darzustellen.</translation>
    </message>
    <message>
        <source>The tuner did not finish: %1</source>
        <translation>Der Tuner ist nicht fertig geworden: %1</translation>
    </message>
    <message>
        <source>One step, which Undo takes back. Options that are based on this one follow it.</source>
        <translation>Ein Schritt, den „Rückgängig“ zurücknimmt. Varianten, die auf dieser basieren, folgen ihr.</translation>
    </message>
    <message>
        <source>There is no before and after to show.</source>
        <translation>Es gibt kein Vorher und Nachher zu zeigen.</translation>
    </message>
    <message>
        <source>Tune the buffers</source>
        <translation>Puffer abstimmen</translation>
    </message>
    <message>
        <source>The proposal cannot be applied: %1</source>
        <translation>Der Vorschlag lässt sich nicht anwenden: %1</translation>
    </message>
</context>
<context>
    <name>ui/manual</name>
    <message>
        <source>No page has all of these words.</source>
        <translation>Keine Seite enthält alle diese Wörter.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>Fabricast manual</source>
        <translation>Fabricast-Handbuch</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Handbuch durchsuchen</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
</context>
<context>
    <name>ui/panels</name>
    <message>
        <source>Fix: %1</source>
        <translation>Abhilfe: %1</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Which of the selected things to edit</source>
        <translation>Welche der ausgewählten Elemente bearbeitet werden</translation>
    </message>
    <message>
        <source>The selection holds things of several kinds. Choose which to edit.</source>
        <translation>Die Auswahl enthält Elemente mehrerer Arten. Wählen Sie, welche Sie bearbeiten möchten.</translation>
    </message>
    <message>
        <source>Fabric settings in which this group differs from the rest.</source>
        <translation>Fabric-Einstellungen, in denen diese Gruppe vom Rest abweicht.</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1 bearbeiten</translation>
    </message>
    <message>
        <source>%1 things selected</source>
        <translation>%1 Elemente ausgewählt</translation>
    </message>
    <message>
        <source>Optics…</source>
        <translation>Optiken…</translation>
    </message>
    <message>
        <source>Model…</source>
        <translation>Modell…</translation>
    </message>
    <message>
        <source>Study…</source>
        <translation>Studie…</translation>
    </message>
    <message>
        <source>Open this model in the catalog</source>
        <translation>Dieses Modell im Katalog öffnen</translation>
    </message>
    <message>
        <source>Edit the jobs, the cloud burst, the questions and the catalog</source>
        <translation>Jobs, Cloud-Burst, Fragen und Katalog bearbeiten</translation>
    </message>
    <message>
        <source>Fabric overrides</source>
        <translation>Fabric-Abweichungen</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>gemischt</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Overrides in this option</source>
        <translation>Abweichungen in dieser Variante</translation>
    </message>
    <message>
        <source>Remove the overrides of %1</source>
        <translation>Abweichungen von %1 entfernen</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Studie</translation>
    </message>
    <message>
        <source>Parts of the study</source>
        <translation>Teile der Studie</translation>
    </message>
    <message>
        <source>Edits take effect at once, in every option.</source>
        <translation>Änderungen wirken sofort, in jeder Variante.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>NICs used</source>
        <translation>NICs belegt</translation>
    </message>
    <message>
        <source>ports used</source>
        <translation>Ports belegt</translation>
    </message>
    <message>
        <source>too many</source>
        <translation>zu viele</translation>
    </message>
    <message>
        <source>free</source>
        <translation>frei</translation>
    </message>
    <message>
        <source>free on fullest</source>
        <translation>frei am vollsten</translation>
    </message>
    <message>
        <source>installed</source>
        <translation>installiert</translation>
    </message>
    <message>
        <source>line rate</source>
        <translation>Leitungsrate</translation>
    </message>
    <message>
        <source>a month</source>
        <translation>pro Monat</translation>
    </message>
    <message>
        <source>%1:1</source>
        <translation>%1:1</translation>
    </message>
    <message>
        <source>down to up</source>
        <translation>Down zu Up</translation>
    </message>
    <message>
        <source>forwarding</source>
        <translation>aktiv</translation>
    </message>
    <message>
        <source>usable</source>
        <translation>nutzbar</translation>
    </message>
    <message>
        <source>Waived</source>
        <translation>Akzeptiert</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Waive…</source>
        <translation>Akzeptieren…</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Beheben</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Based on %1</source>
        <translation>Basiert auf %1</translation>
    </message>
    <message>
        <source>Hall</source>
        <translation>Halle</translation>
    </message>
    <message>
        <source>Note on the canvas</source>
        <translation>Hinweis auf der Zeichenfläche</translation>
    </message>
    <message>
        <source>Cables from %1 to %2</source>
        <translation>Kabel von %1 zu %2</translation>
    </message>
    <message>
        <source>%1 × %2 in hall %3</source>
        <translation>%1 × %2 in Halle %3</translation>
    </message>
    <message>
        <source>Settings of this device</source>
        <translation>Einstellungen dieses Geräts</translation>
    </message>
    <message>
        <source>Settings of this group</source>
        <translation>Einstellungen dieser Gruppe</translation>
    </message>
    <message>
        <source>Of %1</source>
        <translation>Von %1</translation>
    </message>
    <message>
        <source>The same in every option</source>
        <translation>In jeder Variante gleich</translation>
    </message>
    <message>
        <source>Remove these overrides</source>
        <translation>Diese Abweichungen entfernen</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>Cloud burst</source>
        <translation>Cloud-Burst</translation>
    </message>
    <message>
        <source>Reliability</source>
        <translation>Zuverlässigkeit</translation>
    </message>
    <message>
        <source>Resilience</source>
        <translation>Resilienz</translation>
    </message>
    <message>
        <source>Economics</source>
        <translation>Wirtschaftlichkeit</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Ranges</source>
        <translation>Spannen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Waivers</source>
        <translation>Ausnahmen</translation>
    </message>
    <message>
        <source>Catalog</source>
        <translation>Katalog</translation>
    </message>
    <message>
        <source>Take back the waiver: %1</source>
        <translation>Ausnahme zurücknehmen: %1</translation>
    </message>
    <message>
        <source>Waive a finding</source>
        <translation>Befund akzeptieren</translation>
    </message>
    <message>
        <source>The finding stays in the list and in the report, with your reason, and no longer counts. It comes back if it spreads to other places or grows graver. No figure of the design changes.</source>
        <translation>Der Befund bleibt mit Ihrer Begründung in der Liste und im Bericht und zählt nicht mehr. Er kommt zurück, wenn er sich auf andere Stellen ausdehnt oder schwerer wird. Keine Kennzahl des Entwurfs ändert sich.</translation>
    </message>
    <message>
        <source>Waive: %1</source>
        <translation>Akzeptieren: %1</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Begründung</translation>
    </message>
    <message>
        <source>Why this is acceptable</source>
        <translation>Warum dies vertretbar ist</translation>
    </message>
    <message>
        <source>Accepted by</source>
        <translation>Akzeptiert von</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>&amp;Reason</source>
        <translation>&amp;Begründung</translation>
    </message>
    <message>
        <source>Accepted &amp;by</source>
        <translation>Akzeptiert &amp;von</translation>
    </message>
    <message>
        <source>Waive</source>
        <translation>Akzeptieren</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>In &amp;every option, not only this one</source>
        <translation>In &amp;jeder Variante, nicht nur in dieser</translation>
    </message>
    <message numerus="yes">
        <source>cable</source>
        <comment>cables</comment>
        <translation>
            <numerusform>Kabel</numerusform>
            <numerusform>Kabel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hall</source>
        <comment>%n halls</comment>
        <translation>
            <numerusform>%n Halle</numerusform>
            <numerusform>%n Hallen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n group</source>
        <comment>%n groups</comment>
        <translation>
            <numerusform>%n Gruppe</numerusform>
            <numerusform>%n Gruppen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n bundle</source>
        <comment>%n bundles</comment>
        <translation>
            <numerusform>%n Bündel</numerusform>
            <numerusform>%n Bündel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n circuit</source>
        <comment>%n circuits</comment>
        <translation>
            <numerusform>%n Leitung</numerusform>
            <numerusform>%n Leitungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note</source>
        <comment>%n notes</comment>
        <translation>
            <numerusform>%n Hinweis</numerusform>
            <numerusform>%n Hinweise</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n device</source>
        <comment>%n devices</comment>
        <translation>
            <numerusform>%n Gerät</numerusform>
            <numerusform>%n Geräte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n item of the study</source>
        <comment>%n items of the study</comment>
        <translation>
            <numerusform>%n Element der Studie</numerusform>
            <numerusform>%n Elemente der Studie</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>GPU</source>
        <comment>GPUs</comment>
        <translation>
            <numerusform>GPU</numerusform>
            <numerusform>GPUs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>server</source>
        <comment>servers</comment>
        <translation>
            <numerusform>Server</numerusform>
            <numerusform>Server</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>switch</source>
        <comment>switches</comment>
        <translation>
            <numerusform>Switch</numerusform>
            <numerusform>Switches</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ui/plots</name>
    <message>
        <source>Rows of the chart</source>
        <translation>Zeilen des Diagramms</translation>
    </message>
    <message>
        <source>Copy as image</source>
        <translation>Als Bild kopieren</translation>
    </message>
    <message>
        <source>Copy as CSV</source>
        <translation>Als CSV kopieren</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Reset zoom</source>
        <translation>Zoom zurücksetzen</translation>
    </message>
    <message>
        <source>Copy or zoom the chart</source>
        <translation>Diagramm kopieren oder zoomen</translation>
    </message>
    <message>
        <source>Copy or zoom. You can also drag across the chart, or hold Ctrl and scroll.</source>
        <translation>Kopieren oder zoomen. Sie können auch über das Diagramm ziehen oder bei gedrückter Strg-Taste scrollen.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>The study has no burst demand.</source>
        <translation>Die Studie hat keinen Burst-Bedarf.</translation>
    </message>
    <message>
        <source>No traffic goes to the cloud and back.</source>
        <translation>Kein Verkehr geht zur Cloud und zurück.</translation>
    </message>
    <message>
        <source>Share done</source>
        <translation>Anteil erledigt</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Anfragen</translation>
    </message>
    <message>
        <source>Half take under %1, 95% under %2 and 99% under %3.</source>
        <translation>Die Hälfte dauert unter %1, 95&#xa0;% unter %2 und 99&#xa0;% unter %3.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>%1 are within the target of %2.</source>
        <translation>%1 liegen innerhalb des Ziels von %2.</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>To 95%</source>
        <translation>Bis 95&#xa0;%</translation>
    </message>
    <message>
        <source>To 99%</source>
        <translation>Bis 99&#xa0;%</translation>
    </message>
    <message>
        <source>no round trips</source>
        <translation>keine Roundtrips</translation>
    </message>
    <message>
        <source>%1, %2 in time</source>
        <translation>%1, %2 rechtzeitig</translation>
    </message>
    <message>
        <source>Each bar ends at the 99th percentile. The target is %1.</source>
        <translation>Jeder Balken endet beim 99. Perzentil. Das Ziel ist %1.</translation>
    </message>
    <message>
        <source>Round trips in a burst</source>
        <translation>Roundtrips in einem Burst</translation>
    </message>
    <message>
        <source>Round trip, queues included</source>
        <translation>Roundtrip, samt Queues</translation>
    </message>
    <message>
        <source>Cloud out of reach</source>
        <translation>Cloud unerreichbar</translation>
    </message>
    <message>
        <source>Time in a year</source>
        <translation>Zeit pro Jahr</translation>
    </message>
    <message>
        <source>Circuits down</source>
        <translation>Leitungen ausgefallen</translation>
    </message>
    <message>
        <source>Failing over</source>
        <translation>Im Failover</translation>
    </message>
    <message>
        <source>%1, %2 up</source>
        <translation>%1, %2 verfügbar</translation>
    </message>
    <message>
        <source>no way to the cloud</source>
        <translation>kein Weg zur Cloud</translation>
    </message>
    <message>
        <source>Break-even</source>
        <translation>Break-even</translation>
    </message>
    <message>
        <source>Peak of the burst</source>
        <translation>Spitze des Bursts</translation>
    </message>
    <message>
        <source>The answer changes</source>
        <translation>Die Antwort wechselt</translation>
    </message>
    <message>
        <source>A line ends where its option misses a requirement.</source>
        <translation>Eine Linie endet, wo ihre Variante eine Anforderung verfehlt.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Reihe</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>The lines of %1 overlap.</source>
        <translation>Die Linien von %1 überdecken sich.</translation>
    </message>
    <message>
        <source>There is no figure for %1.</source>
        <translation>Für %1 gibt es keinen Wert.</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Posten</translation>
    </message>
    <message>
        <source>%1 (network %2)</source>
        <translation>%1 (Netz %2)</translation>
    </message>
    <message>
        <source>%1 est.</source>
        <translation>%1 gesch.</translation>
    </message>
    <message>
        <source>Capital cost</source>
        <translation>Investitionskosten</translation>
    </message>
    <message>
        <source>Monthly cost</source>
        <translation>Monatliche Kosten</translation>
    </message>
    <message>
        <source>Paid once</source>
        <translation>Einmalig gezahlt</translation>
    </message>
    <message>
        <source>Paid each month</source>
        <translation>Monatlich gezahlt</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>All else</source>
        <translation>Alles Übrige</translation>
    </message>
    <message>
        <source>Nothing that is drawn has a price.</source>
        <translation>Nichts Gezeichnetes hat einen Preis.</translation>
    </message>
    <message>
        <source>Nothing is paid for by the month.</source>
        <translation>Nichts wird monatlich bezahlt.</translation>
    </message>
    <message>
        <source>Demand from the cloud against capacity</source>
        <translation>Bedarf aus der Cloud und Kapazität</translation>
    </message>
    <message>
        <source>Demand against capacity</source>
        <translation>Bedarf und Kapazität</translation>
    </message>
    <message>
        <source>Time into the burst</source>
        <translation>Zeit seit Burst-Beginn</translation>
    </message>
    <message>
        <source>From the cloud</source>
        <translation>Aus der Cloud</translation>
    </message>
    <message>
        <source>To the cloud</source>
        <translation>In die Cloud</translation>
    </message>
    <message>
        <source>Demand</source>
        <translation>Bedarf</translation>
    </message>
    <message>
        <source>Carried</source>
        <translation>Übertragen</translation>
    </message>
    <message>
        <source>Usable</source>
        <translation>Nutzbar</translation>
    </message>
    <message>
        <source>Fits up to %1</source>
        <translation>Passt bis %1</translation>
    </message>
    <message>
        <source>Each line is the usable rate of an option&apos;s active circuits.</source>
        <translation>Jede Linie ist die nutzbare Rate der aktiven Leitungen einer Variante.</translation>
    </message>
    <message>
        <source>Time from the first sample</source>
        <translation>Zeit ab dem ersten Intervall</translation>
    </message>
    <message>
        <source>Requests a second</source>
        <translation>Anfragen pro Sekunde</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Rate</translation>
    </message>
    <message>
        <source>Down: %1.</source>
        <translation>Senkrecht: %1.</translation>
    </message>
    <message>
        <source>A * marks a design with a new error.</source>
        <translation>Ein * kennzeichnet einen Entwurf mit einem neuen Fehler.</translation>
    </message>
    <message>
        <source>%1, with a new error</source>
        <translation>%1, mit neuem Fehler</translation>
    </message>
    <message>
        <source>With a new error</source>
        <translation>Mit neuem Fehler</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Gewählt</translation>
    </message>
    <message>
        <source>How often each option is the answer</source>
        <translation>Wie oft jede Variante die Antwort ist</translation>
    </message>
    <message>
        <source>Share of the samples</source>
        <translation>Anteil der Stichproben</translation>
    </message>
    <message>
        <source>None qualifies</source>
        <translation>Keine kommt infrage</translation>
    </message>
    <message>
        <source>None of these values gives this figure.</source>
        <translation>Keiner dieser Werte ergibt diese Kennzahl.</translation>
    </message>
    <message>
        <source>Step time</source>
        <translation>Schrittzeit</translation>
    </message>
    <message>
        <source>GPUs a storm can reach</source>
        <translation>GPUs in Sturmreichweite</translation>
    </message>
    <message>
        <source>GPUs the worst failure strands</source>
        <translation>Beim schlimmsten Ausfall abgeschnittene GPUs</translation>
    </message>
    <message>
        <source>Step time after a failure</source>
        <translation>Schrittzeit nach einem Ausfall</translation>
    </message>
    <message>
        <source>Designs by cost</source>
        <translation>Entwürfe nach Kosten</translation>
    </message>
    <message>
        <source>Network and circuits, over the term</source>
        <translation>Netz und Leitungen, über die Laufzeit</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>Übertroffen</translation>
    </message>
    <message>
        <source>Pareto front</source>
        <translation>Pareto-Front</translation>
    </message>
    <message>
        <source>%1, as drawn</source>
        <translation>%1, wie gezeichnet</translation>
    </message>
    <message>
        <source>No design qualifies. Raise the budget, allow more choices, or ease a requirement.</source>
        <translation>Kein Entwurf kommt infrage. Erhöhen Sie das Budget, erlauben Sie mehr Auswahl, oder lockern Sie eine Anforderung.</translation>
    </message>
    <message>
        <source>Checkpoints</source>
        <translation>Checkpoints</translation>
    </message>
    <message>
        <source>Server faults</source>
        <translation>Serverfehler</translation>
    </message>
    <message>
        <source>Switches and cables</source>
        <translation>Switches und Kabel</translation>
    </message>
    <message>
        <source>Halls and shared risks</source>
        <translation>Hallen und gemeinsame Risiken</translation>
    </message>
    <message>
        <source>Silent corruption</source>
        <translation>Stille Datenfehler</translation>
    </message>
    <message>
        <source>Early life and burn-in</source>
        <translation>Frühausfälle und Burn-in</translation>
    </message>
    <message>
        <source>Waiting for a spare</source>
        <translation>Warten auf Reserve</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>No job runs</source>
        <translation>Kein Job läuft</translation>
    </message>
    <message>
        <source>Lost to failures a year</source>
        <translation>Verlust durch Ausfälle pro Jahr</translation>
    </message>
    <message>
        <source>GPU-hours</source>
        <translation>GPU-Stunden</translation>
    </message>
    <message>
        <source>No job runs.</source>
        <translation>Kein Job läuft.</translation>
    </message>
    <message>
        <source>Training between two checkpoints, in minutes</source>
        <translation>Training zwischen zwei Checkpoints, in Minuten</translation>
    </message>
    <message>
        <source>How often to checkpoint</source>
        <translation>Wie oft Checkpoints schreiben</translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation>Job %1</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>Am besten: %1</translation>
    </message>
    <message>
        <source>In use: %1</source>
        <translation>Verwendet: %1</translation>
    </message>
    <message>
        <source>Through the year</source>
        <translation>Im Jahresverlauf</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Nothing trains during the burn-in, in the first %1 days.</source>
        <translation>Während des Burn-in, in den ersten %1 Tagen, wird nicht trainiert.</translation>
    </message>
    <message>
        <source>With no early-life failures and no wear, all days are alike.</source>
        <translation>Ohne Frühausfälle und ohne Verschleiß sind alle Tage gleich.</translation>
    </message>
    <message>
        <source>Simulated years, from the best to the worst</source>
        <translation>Simulierte Jahre, vom besten zum schlechtesten</translation>
    </message>
    <message>
        <source>How far one year can stray</source>
        <translation>Wie weit ein Jahr abweichen kann</translation>
    </message>
    <message>
        <source>No year was simulated.</source>
        <translation>Kein Jahr wurde simuliert.</translation>
    </message>
    <message>
        <source>Closed form</source>
        <translation>Geschlossene Formel</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Queue depth</source>
        <translation>Queue-Tiefe</translation>
    </message>
    <message>
        <source>No queue forms</source>
        <translation>Keine Queue entsteht</translation>
    </message>
    <message>
        <source>A sender, on average</source>
        <translation>Ein Sender, im Mittel</translation>
    </message>
    <message>
        <source>The last to finish</source>
        <translation>Zuletzt fertig</translation>
    </message>
    <message>
        <source>Received from all</source>
        <translation>Von allen empfangen</translation>
    </message>
    <message>
        <source>Victim</source>
        <translation>Opfer</translation>
    </message>
    <message>
        <source>Marks and pauses</source>
        <translation>Markierungen und Pausen</translation>
    </message>
    <message>
        <source>Time paused, worst port</source>
        <translation>Pausenzeit, schlimmster Port</translation>
    </message>
    <message>
        <source>Packets marked, worst port</source>
        <translation>Markierte Pakete, schlimmster Port</translation>
    </message>
    <message>
        <source>Pauses by port</source>
        <translation>Pausen nach Port</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Time paused</source>
        <translation>Pausenzeit</translation>
    </message>
    <message>
        <source>Every port</source>
        <translation>Jeder Port</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>These are the first %1 of %2 ports to be paused.</source>
        <translation>Dies sind die ersten %1 von %2 pausierten Ports.</translation>
    </message>
    <message>
        <source>Inference&apos;s ETS share</source>
        <translation>ETS-Anteil der Inferenz</translation>
    </message>
    <message>
        <source>Buffer depth</source>
        <translation>Puffertiefe</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>nicht fertig</translation>
    </message>
    <message>
        <source>Inference&apos;s tail latency</source>
        <translation>Tail-Latenz der Inferenz</translation>
    </message>
    <message>
        <source>99th percentile</source>
        <translation>99. Perzentil</translation>
    </message>
    <message>
        <source>Each row scales the buffers and their thresholds, and gives XOFF. The design as drawn is framed.</source>
        <translation>Jede Zeile skaliert die Puffer und ihre Schwellen und nennt XOFF. Der Entwurf wie gezeichnet ist umrahmt.</translation>
    </message>
    <message>
        <source>What it costs training</source>
        <translation>Was es das Training kostet</translation>
    </message>
    <message>
        <source>Slowest burst</source>
        <translation>Langsamster Burst</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Message size</source>
        <translation>Nachrichtengröße</translation>
    </message>
    <message>
        <source>Bus bandwidth</source>
        <translation>Busbandbreite</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Prognose</translation>
    </message>
    <message>
        <source>Calibrated</source>
        <translation>Kalibriert</translation>
    </message>
    <message>
        <source>A job cannot run</source>
        <translation>Ein Job kann nicht laufen</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Bestandteil</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>Gezahlt</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>All is well</source>
        <translation>Alles intakt</translation>
    </message>
    <message>
        <source>A server down</source>
        <translation>Serverausfall</translation>
    </message>
    <message>
        <source>A leaf down</source>
        <translation>Leaf-Ausfall</translation>
    </message>
    <message>
        <source>A hall down</source>
        <translation>Hallenausfall</translation>
    </message>
    <message>
        <source>All data lost, down %1</source>
        <translation>Alle Daten verloren, %1 Ausfall</translation>
    </message>
    <message>
        <source>RPO %1, RTO %2</source>
        <translation>RPO %1, RTO %2</translation>
    </message>
    <message>
        <source>Total cost, estimated</source>
        <translation>Gesamtkosten, geschätzt</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Betrieb</translation>
    </message>
    <message>
        <source>There is nothing to add up yet.</source>
        <translation>Es gibt noch nichts zu summieren.</translation>
    </message>
    <message>
        <source>Payback, estimated</source>
        <translation>Amortisation, geschätzt</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>Monate</translation>
    </message>
    <message>
        <source>A payback needs two options that do the same work.</source>
        <translation>Eine Amortisation braucht zwei Varianten, die dieselbe Arbeit leisten.</translation>
    </message>
    <message>
        <source>Extra cost so far</source>
        <translation>Bisherige Mehrkosten</translation>
    </message>
    <message>
        <source>Losing the site</source>
        <translation>Verlust des Standorts</translation>
    </message>
    <message>
        <source>Time that is lost</source>
        <translation>Verlorene Zeit</translation>
    </message>
    <message>
        <source>Data not yet copied</source>
        <translation>Noch nicht kopierte Daten</translation>
    </message>
    <message>
        <source>Taking over</source>
        <translation>Übernahme</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>Wiederherstellung</translation>
    </message>
    <message>
        <source>Enter the data to protect, on the study&apos;s Resilience page.</source>
        <translation>Geben Sie die zu schützenden Daten auf der Seite „Resilienz“ der Studie ein.</translation>
    </message>
    <message>
        <source>Inference peak that still fits</source>
        <translation>Inferenzspitze, die noch Platz findet</translation>
    </message>
    <message>
        <source>Of the peak</source>
        <translation>Anteil der Spitze</translation>
    </message>
    <message>
        <source>Enter the GPUs that inference needs at its peak, on the study&apos;s Resilience page.</source>
        <translation>Geben Sie die GPUs, die die Inferenz in der Spitze braucht, auf der Seite „Resilienz“ der Studie ein.</translation>
    </message>
    <message>
        <source>Rows %1–%2 of %3</source>
        <translation>Zeilen %1–%2 von %3</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Ab %1</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 mit %2</translation>
    </message>
    <message>
        <source>no figure</source>
        <translation>kein Wert</translation>
    </message>
    <message>
        <source>%1: up to %2</source>
        <translation>%1: bis %2</translation>
    </message>
    <message>
        <source>There are no servers for a pause storm to start from.</source>
        <translation>Es gibt keine Server, von denen ein Pause-Sturm ausgehen könnte.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Failure cases, worst first</source>
        <translation>Ausfallszenarien, das schlimmste zuerst</translation>
    </message>
    <message>
        <source>Extra communication time</source>
        <translation>Zusätzliche Kommunikationszeit</translation>
    </message>
    <message>
        <source>What fails</source>
        <translation>Was ausfällt</translation>
    </message>
    <message>
        <source>%1 stop, %2 slow (up to %3)</source>
        <translation>%1 stoppen, %2 bremsen (bis %3)</translation>
    </message>
    <message>
        <source>%1 stop, none slow</source>
        <translation>%1 stoppen, keines bremst</translation>
    </message>
    <message>
        <source>Stops job %1</source>
        <translation>Stoppt Job %1</translation>
    </message>
    <message>
        <source>Stops a job</source>
        <translation>Stoppt einen Job</translation>
    </message>
    <message>
        <source>Stops %1 jobs</source>
        <translation>Stoppt %1 Jobs</translation>
    </message>
    <message>
        <source>%1 as long</source>
        <translation>%1 so lang</translation>
    </message>
    <message>
        <source>%1 of the burst served</source>
        <translation>%1 des Bursts bedient</translation>
    </message>
    <message>
        <source>Jobs go on</source>
        <translation>Jobs laufen weiter</translation>
    </message>
    <message>
        <source>No slowdown</source>
        <translation>Keine Verlangsamung</translation>
    </message>
    <message>
        <source>No job to slow</source>
        <translation>Kein Job zu bremsen</translation>
    </message>
    <message>
        <source>GPUs that a pause storm reaches</source>
        <translation>GPUs, die ein Pause-Sturm erreicht</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>No servers</source>
        <translation>Keine Server</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Auswirkung</translation>
    </message>
    <message>
        <source>Can be paused</source>
        <translation>Können pausiert werden</translation>
    </message>
    <message>
        <source>Stall with their job</source>
        <translation>Mit ihrem Job blockiert</translation>
    </message>
    <message>
        <source>Stall as bystanders</source>
        <translation>Als Unbeteiligte blockiert</translation>
    </message>
    <message>
        <source>%1; %2 stall for %3</source>
        <translation>%1; %2 blockiert für %3</translation>
    </message>
    <message>
        <source>%1; %2 stall until someone acts</source>
        <translation>%1; %2 blockiert, bis jemand eingreift</translation>
    </message>
    <message>
        <source>How a pause storm spreads</source>
        <translation>Wie sich ein Pause-Sturm ausbreitet</translation>
    </message>
    <message>
        <source>Time since the storm began</source>
        <translation>Zeit seit Sturmbeginn</translation>
    </message>
    <message>
        <source>GPUs paused</source>
        <translation>Pausierte GPUs</translation>
    </message>
    <message>
        <source>What one failure does</source>
        <translation>Was ein Ausfall bewirkt</translation>
    </message>
    <message>
        <source>Switches, cables and circuits</source>
        <translation>Switches, Kabel und Leitungen</translation>
    </message>
    <message>
        <source>There are no switches, cables or circuits to fail.</source>
        <translation>Es gibt keine Switches, Kabel oder Leitungen, die ausfallen könnten.</translation>
    </message>
    <message>
        <source>Slows a job</source>
        <translation>Bremst einen Job</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>Keines von beiden</translation>
    </message>
    <message>
        <source>While the server stays stuck</source>
        <translation>Solange der Server hängt</translation>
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
        <translation>Noch unbemerkt</translation>
    </message>
    <message>
        <source>Rerouting</source>
        <translation>Umrouten</translation>
    </message>
    <message>
        <source>Electing a reserve</source>
        <translation>Wahl einer Reserve</translation>
    </message>
    <message>
        <source>Waiting for the NIC&apos;s retry</source>
        <translation>Warten auf Wiederholung der NIC</translation>
    </message>
    <message>
        <source>Retrying in vain</source>
        <translation>Vergebliches Wiederholen</translation>
    </message>
    <message>
        <source>Noticed on IPv4, not on IPv6</source>
        <translation>Bei IPv4 bemerkt, bei IPv6 nicht</translation>
    </message>
    <message>
        <source>Noticed on IPv6, not on IPv4</source>
        <translation>Bei IPv6 bemerkt, bei IPv4 nicht</translation>
    </message>
    <message>
        <source>Survives, and loses %1</source>
        <translation>Übersteht es und verliert %1</translation>
    </message>
    <message>
        <source>Lasts %1; the job stops at %2</source>
        <translation>Dauert %1; der Job stoppt bei %2</translation>
    </message>
    <message>
        <source>Stops after %1</source>
        <translation>Stoppt nach %1</translation>
    </message>
    <message>
        <source>Recovery from one failure</source>
        <translation>Wiederherstellung nach einem Ausfall</translation>
    </message>
    <message>
        <source>Time since the failure</source>
        <translation>Zeit seit dem Ausfall</translation>
    </message>
    <message>
        <source>Job&apos;s rate</source>
        <translation>Rate des Jobs</translation>
    </message>
    <message>
        <source>No job loses a packet, so there is nothing to recover from.</source>
        <translation>Kein Job verliert ein Paket, daher ist nichts wiederherzustellen.</translation>
    </message>
    <message>
        <source>Failure: %1</source>
        <translation>Ausfall: %1</translation>
    </message>
    <message>
        <source>Job %1 survives, and loses %2.</source>
        <translation>Job %1 übersteht es und verliert %2.</translation>
    </message>
    <message>
        <source>Job %1 stops after %2, when its NICs give up.</source>
        <translation>Job %1 stoppt nach %2, wenn seine NICs aufgeben.</translation>
    </message>
    <message>
        <source>Slowest recovery from one failure</source>
        <translation>Langsamste Wiederherstellung nach einem Ausfall</translation>
    </message>
    <message>
        <source>No packet is lost</source>
        <translation>Kein Paket geht verloren</translation>
    </message>
    <message>
        <source>No job loses a packet when one part fails.</source>
        <translation>Kein Job verliert ein Paket, wenn ein Teil ausfällt.</translation>
    </message>
    <message>
        <source>Flips at %1 and %2</source>
        <translation>Kippt bei %1 und %2</translation>
    </message>
    <message>
        <source>Flips at %1</source>
        <translation>Kippt bei %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>What moves the answer</source>
        <translation>Was die Antwort bewegt</translation>
    </message>
    <message>
        <source>This question reads no figure.</source>
        <translation>Diese Frage wertet keine Kennzahl aus.</translation>
    </message>
    <message>
        <source>Assumption</source>
        <translation>Annahme</translation>
    </message>
    <message>
        <source>At its lowest</source>
        <translation>Beim Minimum</translation>
    </message>
    <message>
        <source>At its highest</source>
        <translation>Beim Maximum</translation>
    </message>
    <message>
        <source>With the assumed values, %1 has no such figure.</source>
        <translation>Mit den angenommenen Werten hat %1 keine solche Kennzahl.</translation>
    </message>
    <message>
        <source>As assumed: %1</source>
        <translation>Angenommen: %1</translation>
    </message>
    <message>
        <source>No range moves this figure or changes the answer.</source>
        <translation>Keine Spanne bewegt diese Kennzahl oder ändert die Antwort.</translation>
    </message>
    <message>
        <source>The figure cannot be computed at an end of these ranges: %1.</source>
        <translation>An einem Ende dieser Spannen lässt sich die Kennzahl nicht berechnen: %1.</translation>
    </message>
    <message>
        <source>The study has no job to time.</source>
        <translation>Die Studie hat keinen Job, dessen Zeiten sich berechnen ließen.</translation>
    </message>
    <message>
        <source>%1 cannot run in any of these options.</source>
        <translation>%1 kann in keiner dieser Varianten laufen.</translation>
    </message>
    <message>
        <source>%1 (calibrated)</source>
        <translation>%1 (kalibriert)</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>Rechnen</translation>
    </message>
    <message>
        <source>Ideal communication</source>
        <translation>Ideale Kommunikation</translation>
    </message>
    <message>
        <source>Part of the step</source>
        <translation>Teil des Schritts</translation>
    </message>
    <message>
        <source>The job has no compute time and nothing to exchange.</source>
        <translation>Der Job hat keine Rechenzeit und nichts auszutauschen.</translation>
    </message>
    <message>
        <source>Bandwidth by message size</source>
        <translation>Bandbreite nach Nachrichtengröße</translation>
    </message>
    <message>
        <source>Step time by cause</source>
        <translation>Schrittzeit nach Ursache</translation>
    </message>
    <message>
        <source>Time in each step</source>
        <translation>Zeit je Schritt</translation>
    </message>
    <message>
        <source>Cannot run</source>
        <translation>Läuft nicht</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>zuvor %1</translation>
    </message>
    <message>
        <source>better</source>
        <translation>besser</translation>
    </message>
    <message>
        <source>worse</source>
        <translation>schlechter</translation>
    </message>
    <message>
        <source>Time lost</source>
        <translation>Verlorene Zeit</translation>
    </message>
    <message numerus="yes">
        <source>%1 qualifies at no size.</source>
        <comment>%1 qualify at no size.</comment>
        <translation>
            <numerusform>%1 kommt bei keiner Größe infrage.</numerusform>
            <numerusform>%1 kommen bei keiner Größe infrage.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n value has no figure, and is left out.</source>
        <comment>%n values have no figure, and are left out.</comment>
        <translation>
            <numerusform>%n Wert hat kein Ergebnis und wird ausgelassen.</numerusform>
            <numerusform>%n Werte haben kein Ergebnis und werden ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n simulated year</source>
        <comment>%n simulated years</comment>
        <translation>
            <numerusform>%n simuliertes Jahr</numerusform>
            <numerusform>%n simulierte Jahre</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Over %n month</source>
        <comment>Over %n months</comment>
        <translation>
            <numerusform>Über %n Monat</numerusform>
            <numerusform>Über %n Monate</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ui/report</name>
    <message>
        <source>cannot be written: the PDF could not be started.</source>
        <translation>kann nicht geschrieben werden: Das PDF ließ sich nicht anlegen.</translation>
    </message>
</context>
<context>
    <name>ui/shell</name>
    <message>
        <source>Palette panel</source>
        <translation>Bereich „Palette“</translation>
    </message>
    <message>
        <source>Inspector panel</source>
        <translation>Bereich „Inspektor“</translation>
    </message>
    <message>
        <source>Answers panel</source>
        <translation>Bereich „Antworten“</translation>
    </message>
    <message>
        <source>Go to the next panel</source>
        <translation>Zum nächsten Bereich</translation>
    </message>
    <message>
        <source>Go to the inspector</source>
        <translation>Zum Inspektor</translation>
    </message>
    <message>
        <source>Reset the panels</source>
        <translation>Bereiche zurücksetzen</translation>
    </message>
    <message>
        <source>Export the report</source>
        <translation>Bericht exportieren</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>%1 wird geschrieben…</translation>
    </message>
    <message>
        <source>Export the drawing</source>
        <translation>Zeichnung exportieren</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG-Zeichnung</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>nothing is called &quot;%1&quot; any longer.</source>
        <translation>nichts heißt mehr „%1“.</translation>
    </message>
    <message>
        <source>Export the bill of materials</source>
        <translation>Stückliste exportieren</translation>
    </message>
    <message>
        <source>Bill of materials</source>
        <translation>Stückliste</translation>
    </message>
    <message>
        <source>Export the comparison</source>
        <translation>Vergleich exportieren</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Excel-Arbeitsmappe</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV-Tabelle</translation>
    </message>
    <message>
        <source>%1 will be written as soon as every answer is up to date.</source>
        <translation>%1 wird geschrieben, sobald alle Antworten aktuell sind.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>Nichts wurde exportiert</translation>
    </message>
    <message>
        <source>The analysis did not finish, so some figures are out of date.</source>
        <translation>Die Analyse wurde nicht abgeschlossen, daher sind einige Zahlen veraltet.</translation>
    </message>
    <message>
        <source>%1 was not exported</source>
        <translation>%1 wurde nicht exportiert</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 exportiert</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Exported %1. %2</source>
        <translation>%1 exportiert. %2</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>Der Export wurde abgebrochen.</translation>
    </message>
    <message>
        <source>exists, and one of the sheets would replace it. Choose another name.</source>
        <translation>existiert und würde durch eines der Blätter ersetzt. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Flow case of a job</source>
        <translation>Flow-Fall eines Jobs</translation>
    </message>
    <message>
        <source>The job to export:</source>
        <translation>Zu exportierender Job:</translation>
    </message>
    <message>
        <source>Export: %1</source>
        <translation>Export: %1</translation>
    </message>
    <message>
        <source>is the study itself.</source>
        <translation>ist die Studie selbst.</translation>
    </message>
    <message>
        <source>Undo my choices</source>
        <translation>Meine Auswahl verwerfen</translation>
    </message>
    <message>
        <source>Find devices by name</source>
        <translation>Geräte nach Namen suchen</translation>
    </message>
    <message>
        <source>Role of the selected devices</source>
        <translation>Rolle der ausgewählten Geräte</translation>
    </message>
    <message>
        <source>Change the role…</source>
        <translation>Rolle ändern…</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Begründung</translation>
    </message>
    <message>
        <source>Select devices in the list first.</source>
        <translation>Wählen Sie zuerst Geräte in der Liste aus.</translation>
    </message>
    <message>
        <source>What was guessed and skipped</source>
        <translation>Was vermutet und übersprungen wurde</translation>
    </message>
    <message>
        <source>What became of each row</source>
        <translation>Was aus jeder Zeile wurde</translation>
    </message>
    <message>
        <source>Import as a new study</source>
        <translation>Als neue Studie importieren</translation>
    </message>
    <message>
        <source>Add to this study as an option</source>
        <translation>Dieser Studie als Variante hinzufügen</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>Rollen</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>Vermutungen</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Choose the columns that name the device at each end of a cable.</source>
        <translation>Wählen Sie die Spalten, die das Gerät an jedem Ende eines Kabels nennen.</translation>
    </message>
    <message>
        <source>This cannot be imported as it is</source>
        <translation>Dies lässt sich so nicht importieren</translation>
    </message>
    <message>
        <source>They fold into %1 and %2.</source>
        <translation>Zusammengefasst ergeben sie %1 und %2.</translation>
    </message>
    <message>
        <source>Every cable follows a pattern.</source>
        <translation>Jedes Kabel folgt einem Muster.</translation>
    </message>
    <message>
        <source>Nothing was guessed, and nothing was skipped.</source>
        <translation>Nichts wurde vermutet und nichts übersprungen.</translation>
    </message>
    <message>
        <source>Faults (%1) and guesses</source>
        <translation>Fehler (%1) und Vermutungen</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Skipped cables (%1)</source>
        <translation>Übersprungene Kabel (%1)</translation>
    </message>
    <message>
        <source>Skipped rows (%1)</source>
        <translation>Übersprungene Zeilen (%1)</translation>
    </message>
    <message>
        <source>Import as a new study anyway</source>
        <translation>Trotzdem als neue Studie importieren</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>All that list cables</source>
        <translation>Alle mit Kabeln</translation>
    </message>
    <message>
        <source>Those that are ticked</source>
        <translation>Die angekreuzten</translation>
    </message>
    <message>
        <source>Where the file is silent</source>
        <translation>Wo die Datei nichts angibt</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Vermuten</translation>
    </message>
    <message>
        <source>GPUs in each</source>
        <translation>GPUs je Server</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Switch</translation>
    </message>
    <message>
        <source>Cable rate</source>
        <translation>Kabelrate</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>Transport</translation>
    </message>
    <message>
        <source>Oversubscription</source>
        <translation>Überbuchung</translation>
    </message>
    <message>
        <source>%1:1</source>
        <translation>%1:1</translation>
    </message>
    <message>
        <source>Servers per leaf</source>
        <translation>Server je Leaf</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Keep management and storage networks</source>
        <translation>Management- und Storage-Netze behalten</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>One end</source>
        <translation>Ein Ende</translation>
    </message>
    <message>
        <source>Other end</source>
        <translation>Anderes Ende</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Hall</source>
        <translation>Halle</translation>
    </message>
    <message>
        <source>Rack</source>
        <translation>Rack</translation>
    </message>
    <message>
        <source>Automatic: %1</source>
        <translation>Automatisch: %1</translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation>Spalte %1: %2</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>Zum Beispiel: %1</translation>
    </message>
    <message>
        <source>The analysis did not finish: %1</source>
        <translation>Die Analyse wurde nicht abgeschlossen: %1</translation>
    </message>
    <message>
        <source>Added the option %1.</source>
        <translation>Die Variante %1 wurde hinzugefügt.</translation>
    </message>
    <message>
        <source>Press Esc to leave full screen.</source>
        <translation>Drücken Sie Esc, um das Vollbild zu beenden.</translation>
    </message>
    <message>
        <source>Size a fabric</source>
        <translation>Fabric dimensionieren</translation>
    </message>
    <message>
        <source>These are counters. Open the study of their site first, and drop them on its drawing.</source>
        <translation>Dies sind Zähler. Öffnen Sie zuerst die Studie ihres Standorts, und legen Sie sie auf deren Zeichnung ab.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Design</source>
        <translation>&amp;Entwurf</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>A&amp;nalyse</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;New study</source>
        <translation>&amp;Neue Studie</translation>
    </message>
    <message>
        <source>New &amp;window</source>
        <translation>Neues F&amp;enster</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Import a topology…</source>
        <translation>Topologie &amp;importieren…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Export &amp;PDF…</source>
        <translation>&amp;PDF exportieren…</translation>
    </message>
    <message>
        <source>Export &amp;drawing as SVG or PNG…</source>
        <translation>Zei&amp;chnung als SVG oder PNG exportieren…</translation>
    </message>
    <message>
        <source>Export bill of &amp;materials as XLSX or CSV…</source>
        <translation>Stück&amp;liste als XLSX oder CSV exportieren…</translation>
    </message>
    <message>
        <source>Export compar&amp;ison as XLSX or CSV…</source>
        <translation>&amp;Vergleich als XLSX oder CSV exportieren…</translation>
    </message>
    <message>
        <source>Export for other &amp;tools</source>
        <translation>Für andere &amp;Werkzeuge exportieren</translation>
    </message>
    <message>
        <source>&amp;Close study</source>
        <translation>S&amp;tudie schließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Command &amp;palette…</source>
        <translation>Befehls&amp;palette…</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Vergleich</translation>
    </message>
    <message>
        <source>&amp;Report</source>
        <translation>&amp;Bericht</translation>
    </message>
    <message>
        <source>&amp;Lab</source>
        <translation>&amp;Labor</translation>
    </message>
    <message>
        <source>E&amp;xplore</source>
        <translation>Er&amp;kunden</translation>
    </message>
    <message>
        <source>Compare in &amp;full screen</source>
        <translation>Im V&amp;ollbild vergleichen</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>Be&amp;reiche</translation>
    </message>
    <message>
        <source>Dark &amp;theme</source>
        <translation>&amp;Dunkles Farbschema</translation>
    </message>
    <message>
        <source>&amp;Size a fabric…</source>
        <translation>Fabric &amp;dimensionieren…</translation>
    </message>
    <message>
        <source>&amp;Jobs…</source>
        <translation>&amp;Jobs…</translation>
    </message>
    <message>
        <source>Edit the jobs, the cloud burst, the questions and the hardware</source>
        <translation>Jobs, Cloud-Burst, Fragen und Hardware bearbeiten</translation>
    </message>
    <message>
        <source>Cloud &amp;burst…</source>
        <translation>Cloud-&amp;Burst…</translation>
    </message>
    <message>
        <source>&amp;Reliability…</source>
        <translation>&amp;Zuverlässigkeit…</translation>
    </message>
    <message>
        <source>Re&amp;silience…</source>
        <translation>&amp;Resilienz…</translation>
    </message>
    <message>
        <source>&amp;Economics…</source>
        <translation>&amp;Wirtschaftlichkeit…</translation>
    </message>
    <message>
        <source>&amp;Questions…</source>
        <translation>&amp;Fragen…</translation>
    </message>
    <message>
        <source>R&amp;anges…</source>
        <translation>&amp;Spannen…</translation>
    </message>
    <message>
        <source>&amp;Hardware catalog…</source>
        <translation>&amp;Hardwarekatalog…</translation>
    </message>
    <message>
        <source>&amp;Title and notes…</source>
        <translation>&amp;Titel und Hinweise…</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>&amp;Tutorial</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>Tasten&amp;kürzel</translation>
    </message>
    <message>
        <source>&amp;About Fabricast</source>
        <translation>Über &amp;Fabricast</translation>
    </message>
    <message>
        <source>Menus</source>
        <translation>Menüs</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Studie</translation>
    </message>
    <message>
        <source>Export PDF</source>
        <translation>PDF exportieren</translation>
    </message>
    <message>
        <source>In this option</source>
        <translation>In dieser Variante</translation>
    </message>
    <message>
        <source>In the study</source>
        <translation>In der Studie</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>Name of the option</source>
        <translation>Name der Variante</translation>
    </message>
    <message>
        <source>Duplicate this option</source>
        <translation>Diese Variante duplizieren</translation>
    </message>
    <message>
        <source>Try a change in a copy of this option</source>
        <translation>Eine Änderung in einer Kopie dieser Variante erproben</translation>
    </message>
    <message>
        <source>All options</source>
        <translation>Alle Varianten</translation>
    </message>
    <message>
        <source>Duplicate option</source>
        <translation>Variante duplizieren</translation>
    </message>
    <message>
        <source>Rename option</source>
        <translation>Variante umbenennen</translation>
    </message>
    <message>
        <source>Make option the baseline</source>
        <translation>Variante zur Referenz machen</translation>
    </message>
    <message>
        <source>Delete option</source>
        <translation>Variante löschen</translation>
    </message>
    <message>
        <source>Next option</source>
        <translation>Nächste Variante</translation>
    </message>
    <message>
        <source>Previous option</source>
        <translation>Vorherige Variante</translation>
    </message>
    <message>
        <source>%1, the baseline</source>
        <translation>%1, die Referenz</translation>
    </message>
    <message>
        <source>Option %1</source>
        <translation>Variante %1</translation>
    </message>
    <message>
        <source>Delete option %1</source>
        <translation>Variante %1 löschen</translation>
    </message>
    <message>
        <source>Autosave is not working. %1</source>
        <translation>Das automatische Speichern funktioniert nicht. %1</translation>
    </message>
    <message>
        <source>Save now</source>
        <translation>Jetzt speichern</translation>
    </message>
    <message>
        <source>Another window or program has changed %1.</source>
        <translation>Ein anderes Fenster oder Programm hat %1 geändert.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>%1 has been moved or deleted.</source>
        <translation>%1 wurde verschoben oder gelöscht.</translation>
    </message>
    <message>
        <source>%1 cannot be opened</source>
        <translation>%1 kann nicht geöffnet werden</translation>
    </message>
    <message>
        <source>%1 is brought up to date for this release.</source>
        <translation>%1 wurde an diese Version angepasst.</translation>
    </message>
    <message>
        <source>Show what changed</source>
        <translation>Änderungen zeigen</translation>
    </message>
    <message>
        <source>What changed on opening</source>
        <translation>Was sich beim Öffnen geändert hat</translation>
    </message>
    <message>
        <source>%1 is read-only. You can edit it, and save under another name.</source>
        <translation>%1 ist schreibgeschützt. Sie können die Datei bearbeiten und unter einem anderen Namen speichern.</translation>
    </message>
    <message>
        <source>%1 is open in another window too. Neither saves over the other&apos;s changes without asking.</source>
        <translation>%1 ist auch in einem anderen Fenster geöffnet. Keines überschreibt die Änderungen des anderen ohne Nachfrage.</translation>
    </message>
    <message>
        <source>Save the study</source>
        <translation>Studie speichern</translation>
    </message>
    <message>
        <source>Fabricast study</source>
        <translation>Fabricast-Studie</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>The study was not saved, and is still open</source>
        <translation>Die Studie wurde nicht gespeichert und ist noch geöffnet</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>Changes that you discard cannot be brought back.</source>
        <translation>Verworfene Änderungen lassen sich nicht wiederherstellen.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Fabricast stopped while “%1” had unsaved changes. They were last kept at %2.</source>
        <translation>Fabricast wurde beendet, während „%1“ ungespeicherte Änderungen hatte. Zuletzt gesichert: %2.</translation>
    </message>
    <message>
        <source>%1 stays as it is until you save.</source>
        <translation>%1 bleibt unverändert, bis Sie speichern.</translation>
    </message>
    <message>
        <source>Fabricast stopped with unsaved changes, and their copy cannot be read. %1</source>
        <translation>Fabricast wurde mit ungespeicherten Änderungen beendet, und deren Kopie lässt sich nicht lesen. %1</translation>
    </message>
    <message>
        <source>Recover unsaved work?</source>
        <translation>Ungespeicherte Arbeit wiederherstellen?</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Ask me next time</source>
        <translation>Beim nächsten Mal fragen</translation>
    </message>
    <message>
        <source>The work cannot be recovered</source>
        <translation>Die Arbeit lässt sich nicht wiederherstellen</translation>
    </message>
    <message>
        <source>%1 cannot be imported</source>
        <translation>%1 kann nicht importiert werden</translation>
    </message>
    <message>
        <source>Import a topology</source>
        <translation>Topologie importieren</translation>
    </message>
    <message>
        <source>That could not be finished</source>
        <translation>Das ließ sich nicht abschließen</translation>
    </message>
    <message>
        <source>Size a fabric…</source>
        <translation>Fabric dimensionieren…</translation>
    </message>
    <message>
        <source>Blank study</source>
        <translation>Leere Studie</translation>
    </message>
    <message>
        <source>Open a study…</source>
        <translation>Studie öffnen…</translation>
    </message>
    <message>
        <source>Import a topology…</source>
        <translation>Topologie importieren…</translation>
    </message>
    <message>
        <source>From a cable list, ibnetdiscover, LLDP, NetBox, Slurm and other tools.</source>
        <translation>Aus einer Kabelliste, ibnetdiscover, LLDP, NetBox, Slurm und anderen Werkzeugen.</translation>
    </message>
    <message>
        <source>Draw a GPU cluster&apos;s network, and see what it does to training time, pause storms, failures and cloud bursts before you build it.</source>
        <translation>Zeichnen Sie das Netz eines GPU-Clusters, und sehen Sie vor dem Bau, wie es sich auf Trainingszeit, Pause-Stürme, Ausfälle und Cloud-Bursts auswirkt.</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Finished studies, with options to compare and a report to export.</source>
        <translation>Fertige Studien, mit Varianten zum Vergleichen und einem Bericht zum Exportieren.</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>One hall, ready wired. Add more halls from the palette.</source>
        <translation>Eine Halle, fertig verkabelt. Weitere Hallen fügen Sie aus der Palette hinzu.</translation>
    </message>
    <message>
        <source>Studies that you open or save appear here. You can also drop a file on the window.</source>
        <translation>Studien, die Sie öffnen oder speichern, erscheinen hier. Sie können auch eine Datei auf dem Fenster ablegen.</translation>
    </message>
    <message>
        <source>Draw this fabric</source>
        <translation>Diese Fabric zeichnen</translation>
    </message>
    <message>
        <source> for each top switch</source>
        <translation> je oberstem Switch</translation>
    </message>
    <message>
        <source>Two: leaf and spine</source>
        <translation>Zwei: Leaf und Spine</translation>
    </message>
    <message>
        <source>Three: leaf, spine and core</source>
        <translation>Drei: Leaf, Spine und Core</translation>
    </message>
    <message>
        <source>None (1:1)</source>
        <translation>Keine (1:1)</translation>
    </message>
    <message>
        <source>At most %1:1</source>
        <translation>Höchstens %1:1</translation>
    </message>
    <message>
        <source>How many GPUs do you need?</source>
        <translation>Wie viele GPUs brauchen Sie?</translation>
    </message>
    <message>
        <source>All of this can be changed on the canvas afterwards.</source>
        <translation>All dies lässt sich später auf der Zeichenfläche ändern.</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>In all. It is rounded up so that each hall has the same servers.</source>
        <translation>Insgesamt. Die Zahl wird aufgerundet, sodass jede Halle gleich viele Server hat.</translation>
    </message>
    <message>
        <source>Each of its NICs gets one cable.</source>
        <translation>Jede seiner NICs erhält ein Kabel.</translation>
    </message>
    <message>
        <source>Every tier uses this model.</source>
        <translation>Jede Ebene verwendet dieses Modell.</translation>
    </message>
    <message>
        <source>Choose the one that the switch model carries.</source>
        <translation>Wählen Sie den, den das Switch-Modell unterstützt.</translation>
    </message>
    <message>
        <source>Server wiring</source>
        <translation>Serververkabelung</translation>
    </message>
    <message>
        <source>Rails put the same NIC of many servers on one leaf. Top-of-rack puts all of a server&apos;s NICs on one.</source>
        <translation>Rails legen dieselbe NIC vieler Server auf einen Leaf. Top of Rack legt alle NICs eines Servers auf einen.</translation>
    </message>
    <message>
        <source>Tiers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Automatic takes two tiers wherever the spines have ports enough.</source>
        <translation>„Automatisch“ wählt zwei Ebenen, wo immer die Spines genug Ports haben.</translation>
    </message>
    <message>
        <source>A leaf&apos;s capacity down to the servers, against its capacity up to the spines.</source>
        <translation>Die Kapazität eines Leafs hinab zu den Servern im Verhältnis zu seiner Kapazität hinauf zu den Spines.</translation>
    </message>
    <message>
        <source>Halls</source>
        <translation>Hallen</translation>
    </message>
    <message>
        <source>The servers are shared evenly among them.</source>
        <translation>Die Server werden gleichmäßig auf sie verteilt.</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distanz</translation>
    </message>
    <message>
        <source>The length of the fibre between any two halls.</source>
        <translation>Die Länge der Glasfaser zwischen je zwei Hallen.</translation>
    </message>
    <message>
        <source>Cables between halls</source>
        <translation>Kabel zwischen Hallen</translation>
    </message>
    <message>
        <source>Each switch of the top tier has this many cables to its twin in each other hall.</source>
        <translation>Jeder Switch der obersten Ebene hat so viele Kabel zu seinem Gegenstück in jeder anderen Halle.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>The fullest leaf is oversubscribed %1:1.</source>
        <translation>Der vollste Leaf ist %1:1 überbucht.</translation>
    </message>
    <message>
        <source>No leaf is oversubscribed.</source>
        <translation>Kein Leaf ist überbucht.</translation>
    </message>
    <message>
        <source>Each pair of halls is joined by %1, routed: %2 in each direction.</source>
        <translation>Zwischen je zwei Hallen: %1, geroutet, mit %2 je Richtung.</translation>
    </message>
    <message>
        <source>This cannot be built</source>
        <translation>Dies lässt sich nicht bauen</translation>
    </message>
    <message>
        <source>%1, continued</source>
        <translation>%1, Fortsetzung</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>The baseline: changes are shown against this option.</source>
        <translation>Die Referenz: Änderungen werden gegenüber dieser Variante angezeigt.</translation>
    </message>
    <message>
        <source>Based on %1, and follows its edits wherever the two agree.</source>
        <translation>Basiert auf %1 und folgt deren Änderungen überall dort, wo beide übereinstimmen.</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>give a whole number from 1 to %1.</source>
        <translation>geben Sie eine ganze Zahl von 1 bis %1 an.</translation>
    </message>
    <message>
        <source>needs a value.</source>
        <translation>braucht einen Wert.</translation>
    </message>
    <message>
        <source>No command, option or part of the design has that name.</source>
        <translation>Kein Befehl, keine Variante und kein Teil des Entwurfs heißt so.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Type a command, an option or a part of the design</source>
        <translation>Befehl, Variante oder Teil des Entwurfs eingeben</translation>
    </message>
    <message>
        <source>Matching commands</source>
        <translation>Passende Befehle</translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation>Änderungen verwerfen</translation>
    </message>
    <message>
        <source>Save under another name to keep both versions. Replacing the file loses the changes that were made elsewhere.</source>
        <translation>Speichern Sie unter einem anderen Namen, um beide Versionen zu behalten. Beim Ersetzen der Datei gehen die anderswo vorgenommenen Änderungen verloren.</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Open a study</source>
        <translation>Studie öffnen</translation>
    </message>
    <message>
        <source>Studies</source>
        <translation>Studien</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Topologies</source>
        <translation>Topologien</translation>
    </message>
    <message>
        <source>Fabricast %1</source>
        <translation>Fabricast %1</translation>
    </message>
    <message>
        <source>A what-if studio for GPU cluster networks.

Fabricast is free software under the GNU General Public License, version 3 or later (GPL-3.0-or-later), and comes with no warranty. The licence is in the file LICENSE, and at gnu.org/licenses.

It is built on Qt %1, Qt Charts, QCustomPlot, SQLite, Boost.Graph and nlohmann/json.</source>
        <translation>Ein Was-wäre-wenn-Studio für GPU-Cluster-Netze.

Fabricast ist freie Software unter der GNU General Public License, Version 3 oder neuer (GPL-3.0-or-later), und wird ohne jede Gewährleistung bereitgestellt. Die Lizenz steht in der Datei LICENSE und unter gnu.org/licenses.

Es baut auf Qt %1, Qt Charts, QCustomPlot, SQLite, Boost.Graph und nlohmann/json auf.</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (von einem Modell übersetzt)</translation>
    </message>
    <message>
        <source>The language changes when you next start Fabricast.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Fabricast.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message numerus="yes">
        <source>%n group</source>
        <comment>%n groups</comment>
        <translation>
            <numerusform>%n Gruppe</numerusform>
            <numerusform>%n Gruppen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n bundle</source>
        <comment>%n bundles</comment>
        <translation>
            <numerusform>%n Bündel</numerusform>
            <numerusform>%n Bündel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cable follows no pattern, and is listed as it is.</source>
        <comment>%n cables are in bundles that follow no pattern, and are listed as they are.</comment>
        <translation>
            <numerusform>%n Kabel folgt keinem Muster und wird unverändert aufgelistet.</numerusform>
            <numerusform>%n Kabel liegen in Bündeln, die keinem Muster folgen, und werden unverändert aufgelistet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>line %1</source>
        <comment>lines %1</comment>
        <translation>
            <numerusform>Zeile %1</numerusform>
            <numerusform>Zeilen %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is %n more of this kind.</source>
        <comment>There are %n more of this kind.</comment>
        <translation>
            <numerusform>Es gibt %n weiteren Fall dieser Art.</numerusform>
            <numerusform>Es gibt %n weitere Fälle dieser Art.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n GPU</source>
        <comment>%n GPUs</comment>
        <translation>
            <numerusform>%n GPU</numerusform>
            <numerusform>%n GPUs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hall</source>
        <comment>%n halls</comment>
        <translation>
            <numerusform>%n Halle</numerusform>
            <numerusform>%n Hallen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n server</source>
        <comment>%n servers</comment>
        <translation>
            <numerusform>%n Server</numerusform>
            <numerusform>%n Server</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n leaf</source>
        <comment>%n leaves</comment>
        <translation>
            <numerusform>%n Leaf</numerusform>
            <numerusform>%n Leafs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n spine</source>
        <comment>%n spines</comment>
        <translation>
            <numerusform>%n Spine</numerusform>
            <numerusform>%n Spines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n core switch</source>
        <comment>%n core switches</comment>
        <translation>
            <numerusform>%n Core-Switch</numerusform>
            <numerusform>%n Core-Switches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cable</source>
        <comment>%n cables</comment>
        <translation>
            <numerusform>%n Kabel</numerusform>
            <numerusform>%n Kabel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n option</source>
        <comment>%n options</comment>
        <translation>
            <numerusform>%n Variante</numerusform>
            <numerusform>%n Varianten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n question</source>
        <comment>%n questions</comment>
        <translation>
            <numerusform>%n Frage</numerusform>
            <numerusform>%n Fragen</numerusform>
        </translation>
    </message>
</context>
</TS>
