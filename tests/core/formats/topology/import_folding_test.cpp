#include "core/analysis/analyze.h"
#include "core/analysis/failure/result.h"
#include "core/analysis/inventory/result.h"
#include "core/analysis/jobs/result.h"
#include "core/analysis/review/result.h"
#include "core/model/generate/templates.h"
#include "core/present/findings/finding_words.h"
#include "tests/core/formats/topology/import_summary.h"
#include "tests/core/formats/topology/site_files.h"
#include "tests/support/suite.h"

using namespace fabricast;
using namespace fabricast::test;

class ImportFoldingTest : public QObject {
    Q_OBJECT

    static Imported fromWires(const SiteWires& wires, const ImportSettings& settings = {}) {
        return importTopology(csvOfSite(wires), "site.csv", settings);
    }

    static SiteWire& wireAt(SiteWires& wires, const char* from, const char* to) {
        return *std::ranges::find_if(wires, [&](const SiteWire& it) { return it.from == from && it.to == to; });
    }

    static double allReduceSeconds(const Project& project) {
        const Result result = analyze(project, 0, {.sections = {Section::Jobs}});
        const auto& timing = result.jobs->jobs.first().timing;
        return timing ? timing->time.value : -1;
    }

    /// The cables of the project under the file's names.
    static QStringList cablesOf(const Imported& imported) {
        QStringList cables;
        const Option& option = imported.project.options[0];
        for (const Bundle& bundle : option.bundles) {
            forEachCable(imported.project.catalog, option, bundle, [&](const CableEnds& it) {
                const QString from = imported.names[bundle.from][it.from], to = imported.names[bundle.to][it.to];
                cables.append(std::min(from, to) + ' ' + std::max(from, to));
            });
        }
        cables.sort();
        return cables;
    }

    static QStringList cablesOf(const SiteWires& wires) {
        QStringList cables;
        for (const SiteWire& it : wires)
            cables.append(std::min(it.from, it.to) + ' ' + std::max(it.from, it.to));
        cables.sort();
        return cables;
    }

private slots:
    void everyFormatFoldsToTheSameDrawing() {
        const SiteWires wires = wiresOf({});
        for (const auto write :
             {csvOfSite, netBoxOfSite, dotOfSite, containerlabOfSite, ibnetdiscoverOfSite, slurmOfSite}) {
            const Imported imported = importTopology(write(wires), "site");
            QCOMPARE(groupsIn(imported), "gpu 8, leaf 16, spine 2");
            QCOMPARE(bundlesIn(imported), "gpu-to-leaf rail 64, leaf-to-spine mesh 64");
            QCOMPARE(imported.gpus, 64);
            QCOMPARE(groupIn(imported, "gpu").model.text, "dgx-h100");
            QCOMPARE(groupIn(imported, "gpu").note, "gpu[001-008]");
            QVERIFY(imported.remarks.first().kind >= RemarkKind::Guessed);
        }
    }

    void anImportAnswersAsTheSameDrawingDoes() {
        const Project drawn = withDesign(blankProject(), 0, hallTemplates()[0].option, {});
        const Imported imported = fromWires(wiresOf({.blocks = 1, .servers = 32, .spines = 8, .links = 4}),
                                            {.switchModel = ModelId("nexus-9364d-gx2a")});
        QVERIFY(allReduceSeconds(drawn) > 0);
        QCOMPARE(allReduceSeconds(imported.project), allReduceSeconds(drawn));
        for (const Finding& finding : analyze(imported.project, 0).checks)
            QVERIFY2(finding.severity != Severity::Error, qPrintable(messageOf(finding)));
    }

    void tiersAndPodsAreFoundWithoutNames() {
        for (unsigned seed = 0; seed < 5; ++seed) {
            const SiteWires wires = disguised(wiresOf({.pods = 3, .spines = 4, .cores = 2}), seed);
            const Imported imported = fromWires(wires);
            QCOMPARE(groupsIn(imported), "core 8, gpu 24, leaf 48, spine 12");
            QCOMPARE(bundlesIn(imported), "gpu-to-leaf rail 192, leaf-to-spine mesh 384, spine-to-core mesh 24");
            QCOMPARE(bundleIn(imported, "leaf-to-spine").blocks, 3);
            QCOMPARE(bundleIn(imported, "spine-to-core").planes, 4);
            QCOMPARE(cablesOf(imported), cablesOf(wires));
        }
    }

    void spinesOfOneRailArePlanes() {
        SiteWires wires = wiresOf({.blocks = 3, .spines = 0});
        for (int leaf = 0; leaf < 24; ++leaf)
            for (const char* twin : {"a", "b"})
                wires.append(
                    {QString::asprintf("leaf%03d", leaf + 1), {}, QString::asprintf("spine%d%s", leaf % 8, twin), {}});
        const Imported imported = fromWires(wires);
        QCOMPARE(imported.listedCables, 0);
        QCOMPARE(bundleIn(imported, "leaf-to-spine").planes, 8);
    }

    void noCableIsLostOrInventedInAnyDamagedSite() {
        std::mt19937 random(7);
        const auto upTo = [&](qsizetype most) { return 1 + static_cast<int>(random() % most); };
        for (int round = 0; round < 150; ++round) {
            SiteWires wires = wiresOf({upTo(3), upTo(3), upTo(5), 1 << (upTo(4) - 1), upTo(4), upTo(3), upTo(3) - 1});
            for (int faults = upTo(4) - 1; faults > 0 && wires.size() > 2; --faults) {
                SiteWire& one = wires[upTo(wires.size()) - 1];
                SiteWire& other = wires[upTo(wires.size()) - 1];
                if (one.from != other.to && other.from != one.to) {
                    std::swap(one.to, other.to);
                    std::swap(one.toPort, other.toPort);
                }
                wires[upTo(wires.size()) - 1].gbps = 100 * upTo(4);
                wires.removeAt(upTo(wires.size()) - 1);
            }
            if (round % 2 == 0)
                wires = disguised(wires, round);
            QCOMPARE(cablesOf(fromWires(wires, {.keepsAllNetworks = true})), cablesOf(wires));
        }
    }

    void missingCablesAreNamedAndSlowTheJob() {
        SiteWires wires = wiresOf({});
        const double whole = allReduceSeconds(fromWires(wires).project);
        wires.removeAt(&wireAt(wires, "gpu003", "leaf005") - wires.data());
        wires.removeAt(&wireAt(wires, "leaf010", "spine002") - wires.data());
        const Imported imported = fromWires(wires);
        QCOMPARE(groupsIn(imported), "gpu 8, leaf 16, spine 2");
        QCOMPARE(bundlesIn(imported), "gpu-to-leaf list 63, leaf-to-spine list 63");
        QCOMPARE(remarksIn(imported, RemarkKind::Missing), "gpu003 has no cable to leaf005, but its peers have.\n"
                                                           "leaf010 has 1 cable to spine002, and its peers have 2.");
        QVERIFY(imported.project.options[0].note.contains("gpu003"));
        QVERIFY(allReduceSeconds(imported.project) > whole);
    }

    void aLargeIrregularSiteHasFewFailuresToTry() {
        SiteWires wires =
            disguised(wiresOf({.pods = 4, .blocks = 4, .servers = 32, .spines = 32, .links = 1, .cores = 16}), 1);
        wires.resize(wires.size() - 100);
        const Imported imported = fromWires(wires);
        const FailureResult failure = analyze(imported.project, 0, {.sections = {Section::Failure}}).failure;
        QVERIFY(failure.cases.size() < 500);
        QCOMPARE(failure.parts, imported.switches + imported.cables);
        QCOMPARE(failure.worstStrandedGpus, 32); // a leaf with all of its servers
        VERIFY_REMARK(imported, Guessed, "worst failure");
    }

    void swappedRailsAndStrayCablesAreNamed() {
        SiteWires wires = wiresOf({});
        std::swap(wireAt(wires, "gpu002", "leaf001").fromPort, wireAt(wires, "gpu002", "leaf002").fromPort);
        SiteWire& stray = wireAt(wires, "gpu007", "leaf012");
        stray = {stray.from, stray.fromPort, "leaf004", "swp40"};
        QCOMPARE(remarksIn(fromWires(wires), RemarkKind::Miswired),
                 "A cable from gpu002:mlx5_0 goes to leaf002:swp2. On its peers, that cable goes to leaf001.\n"
                 "A cable from gpu002:mlx5_1 goes to leaf001:swp2. On its peers, that cable goes to leaf002.\n"
                 "A cable from gpu007:mlx5_3 goes to leaf004:swp40. On its peers, that cable goes to leaf012.");
    }

    void aLeafThatIsDownShowsInItsServers() {
        SiteWires wires = wiresOf({});
        wires.removeIf([](const SiteWire& it) { return it.from == "leaf003" || it.to == "leaf003"; });
        const Imported imported = fromWires(wires);
        QCOMPARE(groupsIn(imported), "gpu 8, leaf 15, spine 2");
        VERIFY_REMARK(imported, Missing, "have 8 cables, and these have fewer: gpu001, gpu002, gpu003 and gpu004");
    }

    void aShortLastBlockIsNoFault() {
        SiteWires wires = wiresOf({});
        wires.removeIf([](const SiteWire& it) { return it.from == "gpu007" || it.from == "gpu008"; });
        QVERIFY(fromWires(wires).remarks.first().kind >= RemarkKind::Guessed);
    }

    void anExtraCableLeavesTheMeshAndASlowOneIsFaulty() {
        SiteWires wires = wiresOf({});
        wires.append({"leaf001", "swp60", "spine001", "swp60"});
        wireAt(wires, "gpu006", "leaf009").gbps = 100;
        const Imported imported = fromWires(wires);
        QCOMPARE(bundlesIn(imported), "gpu-to-leaf rail 64, leaf-to-spine mesh 64, leaf-to-spine-extra list 1");
        QCOMPARE(bundleIn(imported, "gpu-to-leaf").faulty, (QList<IndexPair>{{5, 8}}));
        QCOMPARE(bundleIn(imported, "gpu-to-leaf").faultySpeed, 0.25);
        VERIFY_REMARK(imported, Slow, "gpu006:mlx5_0 to leaf009:swp2 runs at 100");
    }

    void oneFastCableDoesNotMakeTheRestSlow() {
        SiteWires wires = wiresOf({});
        wires[0].gbps = 800;
        const Imported imported = fromWires(wires);
        QCOMPARE(bundleIn(imported, "gpu-to-leaf").rate, Gbps(400));
        QCOMPARE(remarksIn(imported, RemarkKind::Slow), "");
    }

    void otherHostsGetNoGpusAndMakeNoLeaf() {
        SiteWires wires = wiresOf({});
        wires.append({"n1", "ib0", "spine001", "swp61"});
        wires.append({"n1", "ib1", "spine002", "swp61"});
        for (SiteWire& wire : wires)
            wire.to.replace("spine", "s");
        wires.append({"oss1", "ib0", "leaf001", "swp61"});
        const Imported imported = fromWires(wires);
        QCOMPARE(groupsIn(imported), "gpu 8, host 1, leaf 16, spine 2, storage 1");
        QCOMPARE(imported.gpus, 64);
        QCOMPARE(analyze(imported.project, 0).inventory->gpus, 64);
        QVERIFY(allReduceSeconds(imported.project) > 0);
    }

    void aFrontEndNetworkIsLeftOutUnlessWanted() {
        SiteWires wires = wiresOf({});
        for (int server = 1; server <= 8; ++server)
            wires.append({QString::asprintf("gpu%03d", server), "ens1", "sw9", "swp" + QString::number(server)});
        const Imported imported = fromWires(wires);
        QCOMPARE(bundlesIn(imported), "gpu-to-leaf rail 64, leaf-to-spine mesh 64");
        VERIFY_REMARK(imported, Skipped, "front-end network beside the GPU fabric: sw9");
        QCOMPARE(fromWires(wires, {.keepsAllNetworks = true}).cables, 136);
    }

    void twoCablesForEachNicOfAKnownServerAreDualHoming() {
        const Imported imported = fromWires(wiresOf({.rails = 16}), {.serverModel = ModelId("dgx-h200")});
        QCOMPARE(groupIn(imported, "gpu").model.text, "dgx-h200");
        QCOMPARE(bundleIn(imported, "gpu-to-leaf").homing, 2);
    }

    void hallsComeFromNamesOrLongCables() {
        const auto site = [](const char* one, const char* other, const char* length) {
            return importTopology(QString("from,to,length\ngpu1,%1leaf1,3\ngpu2,%2leaf2,5\n%1leaf1,%2leaf2,%3\n")
                                      .arg(one, other, length)
                                      .toUtf8(),
                                  "site");
        };
        QCOMPARE(groupsIn(site("dc1-", "dc2-", "9")), "gpu-dc1 1, gpu-dc2 1, leaf-dc1 1, leaf-dc2 1");
        QCOMPARE(groupsIn(site("", "", "1.8 km")), "gpu-a 1, gpu-b 1, leaf-a 1, leaf-b 1");
        QCOMPARE(bundleIn(site("", "", "1.8 km"), "leaf-a-to-leaf-b").length, Metres(1800));
        QCOMPARE(groupsIn(site("", "", "90")), "gpu 2, leaf 2");
    }

    void theJobRunsOnTheLargestOfSeparateFabrics() {
        const Imported imported = importTopology("SwitchName=a Nodes=gpu[1-2]\nSwitchName=b Nodes=gpu[2-5]\n", "site");
        QCOMPARE(imported.project.study.jobs[0].servers, "gpu[2-4]");
        QVERIFY(allReduceSeconds(imported.project) > 0);
    }

    void settingsFillWhatTheFileLeavesOpen() {
        const QByteArray bare = "graph { l1 -- a1; l1 -- a2; l2 -- a1; l2 -- a2; l1 [role=leaf]; l2 [role=leaf]; a1 "
                                "[role=spine]; a2 [role=spine] }";
        VERIFY_REMARK(importTopology(bare, "site"), Doubtful, "only switches");
        const Imported imported = importTopology(
            bare, "site", {.rate = Gbps(100), .gpus = 2, .transport = Transport::InfiniBand, .serversPerLeaf = 3});
        QCOMPARE(imported.gpus, 12);
        QCOMPARE(bundleIn(imported, "leaf-to-spine").rate, Gbps(100));
        QCOMPARE(imported.project.options[0].fabric.transport, Transport::InfiniBand);
    }

    void anImportJoinsAStudyWithoutChangingItsModels() {
        Project study = withDesign(blankProject(), 0, hallTemplates()[0].option, {});
        study.catalog.servers[ModelId("dgx-h100")].gpus = 4;
        const Project both = withImportedOption(study, fromWires(wiresOf({})).project);
        QCOMPARE(both.catalog.servers[ModelId("dgx-h100")].gpus, 4);
        QCOMPARE(both.catalog.servers[both.options[1].groups[GroupId("gpu")].model].gpus, 8);
    }
};

FABRICAST_SUITE(ImportFoldingTest)
#include "core/present/findings/finding_words.h"
#include "import_folding_test.moc"
