#include "core/analysis/analyze.h"
#include "core/analysis/jobs/result.h"
#include "tests/core/formats/topology/import_summary.h"
#include "tests/core/formats/topology/site_files.h"
#include "tests/core/refusal.h"
#include "tests/support/suite.h"

using namespace fabricast;
using namespace fabricast::test;

class ImportRolesTest : public QObject {
    Q_OBJECT

    /// "a,b:c,d" has a cable from each of a and b to each of c and d. Blanks part such meshes.
    static QByteArray listOf(const QString& meshes) {
        QString list = "from_device,to_device\n";
        for (const QString& mesh : meshes.split(' '))
            for (const QString& from : importing::expandedHostlist(mesh.section(':', 0, 0)))
                for (const QString& to : importing::expandedHostlist(mesh.section(':', 1)))
                    list += from + ',' + to + '\n';
        return list.toUtf8();
    }

    static Imported read(const QByteArray& content, const ImportSettings& settings = {}) {
        return importTopology(content, "site", settings);
    }

    static ImportedDevice deviceIn(const Imported& imported, const QString& name) {
        return *std::ranges::find(imported.devices, name, &ImportedDevice::name);
    }

    static QByteArray labOf(const QString& nodes, const QString& meshes) {
        QString lab = "topology:\n  defaults: {kind: nokia_srlinux}\n  nodes:\n" + nodes + "  links:\n";
        int port = 0;
        for (const QString& row : QString(listOf(meshes)).split('\n', Qt::SkipEmptyParts).mid(1))
            lab += QString("    - endpoints: [\"%1:eth%3\", \"%2:eth%3\"]\n")
                       .arg(row.section(',', 0, 0), row.section(',', 1))
                       .arg(++port);
        return lab.toUtf8();
    }

    /// The racks of each NVLink domain, as the analysis counts them off.
    static QStringList racksOfDomains(const Imported& imported) {
        QStringList domains;
        for (const auto& [name, group] : imported.project.options[0].groups.asKeyValueRange()) {
            for (int first = 0; group.role == Role::Server && first < group.count; first += 18) {
                QStringList racks;
                for (const QString& tray : imported.names[name].mid(first, 18))
                    racks.append(tray.section('-', 0, 0));
                const qsizetype trays = racks.size();
                racks.removeDuplicates();
                domains.append(racks.join('+') + ' ' + QString::number(trays));
            }
        }
        domains.sort();
        return domains;
    }

    /// Four hosts on eight rails, as iblinkinfo prints them. A host and a rail count from 1 and 0.
    static QByteArray subnetOf(const std::function<QString(int host, int rail)>& description) {
        QString text;
        for (int rail = 0; rail < 8; ++rail) {
            text += QString("Switch: 0x00000000aa00000%1 MF0;leaf%1:MQM8700/U1:\n").arg(rail);
            for (int host = 1; host <= 4; ++host)
                text += QString("  %1 %2[  ] ==( 4X 53.125 Gbps Active/  LinkUp)==>  %3 1[  ] \"%4\" ( )\n")
                            .arg(rail + 1)
                            .arg(host)
                            .arg(10 + host * 8 + rail)
                            .arg(description(host, rail));
        }
        return text.toUtf8();
    }

private slots:
    void adaptersAreJoinedHoweverTheyNameTheirHost() {
        for (const char* form : {"n%1_mlx5_%2", "n%1:mlx5_%2", "n%1/mlx5_%2", "n%1-HCA-%2", "mlx5_%2@n%1",
                                 "mlx5_%2 n%1", "n%1-ib%2", "n%1(hfi1_%2)", "n%1.example.org_ibp%2s0"}) {
            const Imported imported =
                read(subnetOf([&](int host, int rail) { return QString(form).arg(host).arg(rail); }));
            QCOMPARE(imported.headline(), "32 GPUs, 4 hosts, 8 switches and 32 cables");
        }
        const auto mixed = [](int host, int rail) {
            return QString(rail < 2 ? "N%1.example.org mlx5_%2" : "n%1 mlx5_%2").arg(host).arg(rail);
        };
        QCOMPARE(read(subnetOf(mixed)).hosts, 4);
        QCOMPARE(read(subnetOf([](int host, int) { return QString("n%1").arg(host); })).hosts, 4);
        QCOMPARE(read(subnetOf([](int host, int rail) { return QString("node-ib%1").arg(host * 8 + rail); })).hosts,
                 32);
    }

    void namelessAdaptersAreJoinedOnlyBesideNamedHosts() {
        const auto withNamed = [](int named) {
            return read(subnetOf([&](int host, int rail) {
                return host == named ? QString("n%1 mlx5_%2").arg(host).arg(rail) : "MT4129 ConnectX7 Mellanox";
            }));
        };
        QCOMPARE(groupsIn(withNamed(2)), "gpu 4, leaf 8");
        QCOMPARE(remarksIn(withNamed(2), RemarkKind::Miswired), "");
        VERIFY_REMARK(withNamed(2), Guessed, "adapters that give no name");
        QCOMPARE(withNamed(0).hosts, 32);
    }

    void fourNicsShowNoGpusBesideServersWithFarMore() {
        const Imported imported = read(listOf("gpu[1-4]:leaf[1-8] exa[1-2]:leaf[1-4] leaf[1-8]:spine1"));
        QCOMPARE(rolesIn(imported), "gpu gpu[1-4]; host exa[1-2]; leaf leaf[1-8]; spine spine1");
        VERIFY_REMARK(imported, Doubtful, "at most half the bandwidth");
        QCOMPARE(read("graph { {gpu1 gpu2} -- {leaf1 leaf2 leaf3 leaf4} [gbps=400]; "
                      "{x1 x2} -- {leaf1 leaf2 leaf3 leaf4} [gbps=100]; {leaf1 leaf2 leaf3 leaf4} -- spine1 }")
                     .gpus,
                 2 * 4);
        QCOMPARE(read(listOf("gpu1:leaf[1-8] n[1-4]:leaf[9-12] leaf[1-12]:spine1")).gpus, 8 + 4 * 4);
    }

    void nicsWithoutARateAreWeakEvidence() {
        const auto withPorts = [](const QString& stem) {
            QString list = "from_device,from_port,to_device\n";
            for (int cable = 0; cable < 8; ++cable)
                list += QString("host%1,%2%3,leaf%3\n").arg(cable / 4).arg(stem).arg(cable % 4);
            return read(list.toUtf8());
        };
        QCOMPARE(withPorts("vmnic").gpus, 0);
        QCOMPARE(withPorts("ib").gpus, 2 * 4);
        VERIFY_REMARK(withPorts("ib"), Doubtful, "whose rate is not given");
    }

    void gpusAreCountedByModelAndName_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("model");
        QTest::addColumn<int>("nics");
        QTest::addColumn<int>("gpus");
        QTest::newRow("a model of eight") << "n1"
                                          << "PowerEdge XE9680" << 4 << 8;
        QTest::newRow("a model of four") << "n1"
                                         << "PowerEdge XE8640" << 2 << 4;
        QTest::newRow("a count before the GPU") << "n1"
                                                << "R760xa 2xH100" << 1 << 2;
        QTest::newRow("a count after the GPU") << "n1"
                                               << "HGX H100 x4" << 8 << 4;
        QTest::newRow("a count of GPUs") << "n1"
                                         << "HGX A100 4-GPU" << 2 << 4;
        QTest::newRow("a count of NICs") << "n1"
                                         << "XE9680 4x400G" << 4 << 8;
        QTest::newRow("a tray's superchips") << "n1"
                                             << "GB200 NVL72 2x GB200" << 4 << 4;
        QTest::newRow("a DGX's twin ports") << "dgx1"
                                            << "" << 4 << 8;
        QTest::newRow("a DGX's tray") << "dgx-01-c03"
                                      << "" << 4 << 4;
        QTest::newRow("one superchip") << "gh200-1"
                                       << "" << 1 << 1;
        QTest::newRow("four superchips") << "gh200-1"
                                         << "" << 4 << 4;
        QTest::newRow("a rack's number") << "rack-2-gpu-1"
                                         << "" << 8 << 8;
        QTest::newRow("the model before the name") << "dgx1"
                                                   << "XE8545" << 4 << 4;
    }

    void gpusAreCountedByModelAndName() {
        QFETCH(QString, name);
        QFETCH(QString, model);
        QFETCH(int, nics);
        QFETCH(int, gpus);
        QString list = "from_device,from_port,from_model,to_device\n";
        for (int nic = 0; nic < nics; ++nic)
            list += QString("%1,ib%2,%3,leaf%2\n").arg(name).arg(nic).arg(model);
        QCOMPARE(read(list.toUtf8()).gpus, gpus);
    }

    void storageNicsAreNoRailsThoughTheyShareTheSpines() {
        const auto nicsIn = [](const Imported& it) {
            return it.project.catalog.servers[groupIn(it, "gpu").model].nics;
        };
        const QByteArray named = listOf("gpu[1-2]:leaf[1-8],stor-leaf[1-2] leaf[1-8],stor-leaf[1-2]:spine1");
        QCOMPARE(nicsIn(read(named)), 8);
        QCOMPARE(rolesIn(read(named)), "gpu gpu[1-2]; leaf leaf[1-8], stor-leaf[1-2]; spine spine1");
        QCOMPARE(nicsIn(read(named, {.keepsAllNetworks = true})), 10);
        QCOMPARE(nicsIn(read(listOf("gpu[1-2]:leaf[1-10] weka1:leaf[9-10] leaf[1-10]:spine1"))), 8);
        QCOMPARE(nicsIn(read(R"(graph { gpu1:"be-0" -- leaf1; gpu1:"be-1" -- leaf1; gpu1:"fe-0" -- leaf1;
                                        gpu1:"bmc-bmc0" -- leaf1 })")),
                 2);
        QCOMPARE(nicsIn(read("graph { gpu1:ib0 -- stor_leaf; gpu1:ib1 -- stor_leaf; gpu1:stor0 -- stor_leaf }")), 2);
        const auto withRails = [](const QString& fast, const QString& slow) {
            return read(
                QString("graph { {gpu1 gpu2} -- {%1} [gbps=400]; {gpu1 gpu2} -- {%2} [gbps=200]; {%1 %2} -- spine1 }")
                    .arg(fast, slow)
                    .toUtf8());
        };
        QCOMPARE(nicsIn(withRails("leaf1 leaf2 leaf3 leaf4", "leaf5")), 4);
        // One rail of four that runs at half its rate is a fault.
        QCOMPARE(nicsIn(withRails("leaf1 leaf2 leaf3", "leaf4")), 4);
    }

    void rolesFollowTheWiring_data() {
        QTest::addColumn<QString>("meshes");
        QTest::addColumn<QString>("roles");
        QTest::newRow("neutral hosts beside a named one") << "n[1-2]:leaf[1-4] weka1:leaf1 leaf[1-4]:spine1"
                                                          << "gpu n[1-2]; storage weka1; leaf leaf[1-4]; spine spine1";
        QTest::newRow("neutral hosts on neutral switches") << "gpu1,n2:x[1-4] n[3-4]:x[5-8] x[1-8]:y[1-2]"
                                                           << "gpu gpu1, n[2-4]; leaf x[1-8]; spine y[1-2]";
        QTest::newRow("neutral spines") << "gpu[1-2]:x[1-4] x[1-4]:y[1-2]"
                                        << "gpu gpu[1-2]; leaf x[1-4]; spine y[1-2]";
        QTest::newRow("hosts named after their leaf")
            << "leaf1-server[1-2]:leaf1a,leaf1b leaf1a,leaf1b:spine[1-2]"
            << "host leaf1-server[1-2]; leaf leaf1a, leaf1b; spine spine[1-2]";
        QTest::newRow("switches named after their hosts") << "gpu[1-2]:leaf-gpu-[1-2] leaf-gpu-[1-3]:spine-gpu-[1-2]"
                                                          << "gpu gpu[1-2]; leaf leaf-gpu-[1-3]; spine spine-gpu-[1-2]";
        QTest::newRow("switches called like hosts") << "dgx[1-2]:compute-ib[1-4] compute-ib[1-4]:compute-ib9"
                                                    << "gpu dgx[1-2]; leaf compute-ib[1-4]; spine compute-ib9";
        QTest::newRow("tiers named upside down") << "gpu[1-2]:spine1 gpu[3-4]:spine2 spine[1-2]:leaf[1-2]"
                                                 << "gpu gpu[1-4]; leaf spine[1-2]; spine leaf[1-2]";
        QTest::newRow("a spine with only hosts") << "gpu[1-4]:spine1"
                                                 << "gpu gpu[1-4]; leaf spine1";
        QTest::newRow("spines called super spines") << "gpu1:a1 gpu2:a2 a1:sspine1 a2:sspine2 sspine[1-2]:top[1-2]"
                                                    << "gpu gpu[1-2]; leaf a[1-2]; spine sspine[1-2]; core top[1-2]";
        QTest::newRow("an access switch below a pair of leaves") << "gpu[1-2]:leaf[1-2] leaf[1-2]:spine1,leaf3"
                                                                 << "gpu gpu[1-2]; leaf leaf[1-3]; spine spine1";
        QTest::newRow("neutral leaves below spines") << "x[1-8]:spine[1-4]"
                                                     << "leaf x[1-8]; spine spine[1-4]";
        QTest::newRow("two tiers without a clue") << "x[1-8]:y[1-4]"
                                                  << "leaf x[1-8]; spine y[1-4]";
        QTest::newRow("storage with four NICs") << "gpu[1-2],ai400x2-[1-2]:leaf[1-4]"
                                                << "gpu gpu[1-2]; storage ai400x2-[1-2]; leaf leaf[1-4]";
        QTest::newRow("one host of several on four leaves") << "s[1-3]:leaf1 s4:leaf[1-4] leaf[1-4]:spine1"
                                                            << "host s[1-4]; leaf leaf[1-4]; spine spine1";
        QTest::newRow("eight rails outweigh a name") << "vast-[1-2]:leaf[1-8] leaf[1-8]:spine1"
                                                     << "gpu vast-[1-2]; leaf leaf[1-8]; spine spine1";
    }

    void rolesFollowTheWiring() {
        QFETCH(QString, meshes);
        QFETCH(QString, roles);
        QCOMPARE(rolesIn(read(listOf(meshes))), roles);
    }

    void whatTheFileStatesOutweighsWiringAndNames() {
        const Imported imported = read("from_device,from_role,to_device,to_role\n"
                                       "leaf1-server1,GPU server,a,l3leaf\nspine9,server,a,l3leaf\n"
                                       "gpu7,Storage,a,l3leaf\ngpu8,Console Server,a,l3leaf\ngpu9,Login node,a,l3leaf\n"
                                       "leaf5,spine,a,l3leaf\n");
        QCOMPARE(rolesIn(imported),
                 "gpu leaf1-server1; host gpu9, spine9; storage gpu7; leaf a; spine leaf5; skip gpu8");
        QCOMPARE(deviceIn(imported, "leaf5").basis, RoleBasis::Stated);
        QCOMPARE(deviceIn(imported, "spine9").basis, RoleBasis::None);
        QCOMPARE(imported.gpus, 8);
    }

    void highPortNumbersAreASwitchs() {
        QByteArray list = "from_device,from_port,to_device,to_port\n";
        for (int cable = 0; cable < 16; ++cable)
            list += QString("a%1,Port %2,b%3,Port %4\n")
                        .arg(cable / 4)
                        .arg(21 + cable % 4)
                        .arg(cable % 2)
                        .arg(1 + cable / 2)
                        .toUtf8();
        const Imported imported = read(list);
        QCOMPARE(rolesIn(imported), "leaf a[0-3]; spine b[0-1]");
        VERIFY_REMARK(imported, Doubtful, "no GPUs, because the file holds only switches");
    }

    void portsThatBothNaturesUseDoNotMislead() {
        QCOMPARE(rolesIn(read("graph { gpu1:Ethernet1 -- a:Ethernet1; gpu2:\"eth1/1\" -- a:Ethernet2 }")),
                 "gpu gpu[1-2]; leaf a");
        QCOMPARE(rolesIn(read("graph { n1:ib0 -- a:\"IB1/1\"; n2:ib0 -- a:\"IB1/2\" }")), "host n[1-2]; leaf a");
    }

    void aContainerIsAHostUnlessItForwards() {
        const QString switches = "    leaf1:\n    leaf2:\n    spine1:\n";
        for (const char* image : {"alpine", "frrouting/frr"})
            QCOMPARE(
                rolesIn(read(labOf(QString("    n1: &n {kind: linux, image: %1}\n    n2: *n\n").arg(image) + switches,
                                   "n[1-2]:leaf[1-2] leaf[1-2]:spine1"))),
                "host n[1-2]; leaf leaf[1-2]; spine spine1");
        QCOMPARE(rolesIn(read(labOf("    a1: &n {kind: linux}\n    a2: *n\n    b1: *n\n", "a[1-2]:b1"))),
                 "host a[1-2]; leaf b1");
    }

    void aHostGetsGpusOnlyOnEvidence() {
        const QByteArray list = listOf("n[1-4]:leaf1 login1:leaf1");
        QCOMPARE(read(list).gpus, 0);
        VERIFY_REMARK(read(list), Doubtful, "nothing shows that any host has some");
        QVERIFY(read(list).project.options[0].note.contains("no GPUs"));
        QCOMPARE(read(list, {.gpus = 2}).gpus, 4 * 2);
        QCOMPARE(read(list, {.serverModel = ModelId("dgx-h200")}).gpus, 4 * 8);
        QCOMPARE(read("SwitchName=s Nodes=cn[1-4]").gpus, 0);
        QCOMPARE(read("graph { a [model=\"PowerEdge XE9680\"]; b [model=R650]; c [gpus=2]; {a b c} -- leaf1 }").gpus,
                 8 + 2);
        QCOMPARE(read("graph { {n1 n2} -- {leaf1 leaf2 leaf3 leaf4} [gbps=25] }").gpus, 0);
    }

    void adaptersNumberedBeyondTheCablesShowGpusAndAreDoubted() {
        const Imported imported = read("from_device,from_port,to_device\nn1,mlx5_4,leaf1\nn1,mlx5_10,leaf2\n");
        QCOMPARE(imported.gpus, 8);
        VERIFY_REMARK(imported, Doubtful, "may hold their storage network");
    }

    void aConsoleServerIsKnownByWhereItsCablesEnd() {
        const Imported imported = read("from_device,from_port,to_device,to_port\ncs1,port1,leaf1,Console\n"
                                       "cs1,port2,leaf2,Console\ncs1,eth1,leaf1,swp48\nleaf1,swp1,leaf2,swp1\n");
        QCOMPARE(rolesIn(imported), "leaf leaf[1-2]; skip cs1");
    }

    void aSlowerFamilyOfHostsHasNoFault() {
        const Imported imported =
            read("graph { {gpu1 gpu2 gpu3 gpu4 gpu5} -- leaf1 [gbps=200]; {a1 a2 a3 a4 a5} -- leaf1 "
                 "[gbps=200]; b1 -- leaf1 [gbps=100] }");
        QCOMPARE(remarksIn(imported, RemarkKind::Slow), "");
    }

    void aSideNetworkStaysForItsOwnHostsButCarriesNoCollective() {
        const QString fabric = "n[1-2]:leaf[1-4] leaf[1-4]:spine1";
        const Imported imported = read(listOf(fabric + " n[1-2],weka1:fe-leaf1"));
        QCOMPARE(imported.headline(), "8 GPUs, 3 hosts, 6 switches and 13 cables");
        const auto timeOf = [](const Imported& it) {
            return analyze(it.project, 0, {.sections = {Section::Jobs}}).jobs->jobs.first().timing.value().time;
        };
        QCOMPARE(timeOf(imported), timeOf(read(listOf(fabric))));
    }

    void theUserOverrulesAllElse() {
        using enum DeviceRole;
        const QByteArray graph =
            "graph { a1 [role=storage]; a2 [model=\"DGX H100\"]; {a1 a2 b1 b2 b3} -- leaf1 -- spine1 -- c }";
        const Imported imported = read(
            graph, {.roles = {{"A1", GpuServer}, {"a2", Host}, {"b*", Storage}, {"b[2-3]", LeftOut}, {"c", Border}}});
        QCOMPARE(rolesIn(imported), "gpu a1; host a2; storage b1; leaf leaf1; spine spine1; border c; skip b[2-3]");
        QCOMPARE(imported.gpus, 8);
        QCOMPARE(deviceIn(imported, "b2").basis, RoleBasis::Chosen);
        VERIFY_REFUSED(read(graph, {.roles = {{"leaf11", Leaf}}}), "Did you mean \"leaf1\"");
        VERIFY_REFUSED(read(graph, {.roles = {{"z*", Leaf}}}), "no such device");
    }

    void whatMakesNoSenseIsDoubted() {
        VERIFY_REMARK(read("graph { s [role=spine]; {gpu1 gpu2} -- s }"), Doubtful,
                      "only hosts are cabled to them: s.");
        VERIFY_REMARK(read("graph { gpu1 -- gpu2 }"), Doubtful, "no switches");
        VERIFY_REMARK(read("graph { s [role=server]; {gpu1 gpu2} -- s -- leaf1 }"), Doubtful, "cabled to other hosts");
        VERIFY_REMARK(read("graph { node [role=leaf]; a; b; c; node [role=\"\"]; gpu1 -- a -- c -- b -- gpu2 }"),
                      Doubtful, "as spines do: c.");
        VERIFY_REMARK(read(listOf("gpu1:leaf1 pdu[1-3]:leaf1")), Doubtful, "Most of the file is skipped");
        VERIFY_REMARK(read(listOf("n[1-2]:leaf[1-4]")), Doubtful, "Only the shape");
        QCOMPARE(remarksIn(read(csvOfSite(wiresOf({}))), RemarkKind::Doubtful), "");
    }

    void everyRowIsAccountedFor() {
        const RowAccount rows =
            read(R"(topology: {defaults: {kind: linux}, nodes: {gpu1, gpu2, gpu3, leaf1, pdu1, pdu2, pp1}, links: [
  {endpoints: ["gpu1:p1", "leaf1:1"]},
  {endpoints: ["leaf1:1", "gpu1:p1"]},
  {endpoints: ["gpu1:iDRAC", "leaf1:2"]},
  {endpoints: ["pdu1:1", "leaf1:3"]},
  {endpoints: ["pdu2:1", "leaf1:4"]},
  {endpoints: ["gpu2:p1", "pp1:front 1"]},
  {endpoints: ["pp1:rear 1", "leaf1:5"]},
  {endpoints: ["gpu3:p1", "pp1:front 2"]},
  {endpoints: ["leaf1:6", "leaf1:7"]}]})")
                .rows;
        QCOMPARE(rows.total, 9);
        QCOMPARE(rows.imported, 3);
        QStringList skipped;
        for (const SkippedRows& some : rows.skipped)
            skipped.append(some.reason.section(' ', 0, 1) + ' ' + QString::number(some.count) + ": " + some.lines);
        QCOMPARE(skipped, (QStringList{"Leads to 2: 5-6", "Cannot be 1: 9", "For management, 1: 4", "Leads back 1: 10",
                                       "Repeats another, 1: 3"}));
    }

    void traysAreKnownByTheirRacksAndNoDomainStraddlesTwo() {
        const QByteArray list =
            listOf("r1-dgx-c[01-04,06-18],r2-dgx-c[01-18]:leaf[1-4] r3-dgx-c[01-18],r4-dgx-c[01-11]:leaf[5-8] "
                   "leaf[1-8]:spine[1-2]");
        const Imported imported = read(list);
        QCOMPARE(groupIn(imported, "gpu").model.text, "gb200-nvl72-tray");
        QCOMPARE(imported.gpus, (17 + 18 + 18 + 11) * 4);
        QCOMPARE(racksOfDomains(imported), (QStringList{"r1 17", "r2 18", "r3 18", "r4 11"}));
        QCOMPARE(groupsIn(read(list, {.serverModel = ModelId("l40s-pcie")})), "gpu 64, leaf 8, spine 2");
        QCOMPARE(groupIn(read(listOf("r[1-2]-n[01-16]:leaf[1-4] leaf[1-4]:spine1")), "gpu").model.text, "server-4x400");
    }

    void slurmBlocksOfEighteenAreRacksOfTrays() {
        const Imported imported =
            read("BlockName=a Nodes=r1-n[01-18]\nBlockName=b Nodes=r2-n[01-16]\nBlockName=c Nodes=r3-n[01-18]");
        QCOMPARE(imported.gpus, (18 + 16 + 18) * 4);
        QCOMPARE(groupIn(imported, "gpu").model.text, "gb200-nvl72-tray");
        QCOMPARE(racksOfDomains(imported), (QStringList{"r1 18", "r2 16", "r3 18"}));
        QVERIFY(!remarksIn(imported, RemarkKind::Guessed).contains("dual homing"));
        QCOMPARE(read("BlockName=a Nodes=n[1-4]\nBlockName=b Nodes=n[5-8]").gpus, 0);
    }

    void traysThatAreNumberedThroughKeepTheirRacks() {
        const Imported imported = read(listOf("gb200-[001-004,006-036]:leaf[1-4]"));
        QCOMPARE(groupIn(imported, "gpu").note, "gb200-[019-036]");
        QCOMPARE(groupIn(imported, "gpu-2").count, 17);
    }
};

FABRICAST_SUITE(ImportRolesTest)
#include "import_roles_test.moc"
