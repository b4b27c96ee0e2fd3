#include "core/base/error.h"
#include "core/model/design/wiring.h"
#include "core/model/editing/smart_wiring.h"
#include "tests/support/suite.h"

using namespace fabricast;

namespace {

/// DGX H100s with 8 NICs, and switches with 64 ports, all at 400G.
struct WiringSite {
    Option option;

    void add(const char* name, Role role, int count, const char* hall = "A") {
        const ModelId model(role == Role::Server ? "dgx-h100" : isHost(role) ? "storage-2x200" : "nexus-9364d-gx2a");
        option.halls.insert(HallId(hall), {});
        option.groups.insert(GroupId(name), {role, model, count, HallId(hall)});
    }

    Proposal join(const char* one, const char* other) {
        Proposal proposal = proposeBundle(builtInCatalog(), option, GroupId(one), GroupId(other));
        option.bundles.insert(proposal.name, proposal.bundle);
        return proposal;
    }

    [[nodiscard]] double spare(const char* group) const { return freePorts(builtInCatalog(), option, GroupId(group)); }
};

WiringSite hallOfSize(int servers, int leaves, int spines) {
    WiringSite site;
    site.add("gpu", Role::Server, servers);
    site.add("leaf", Role::Leaf, leaves);
    site.add("spine", Role::Spine, spines);
    return site;
}

} // namespace

class SmartWiringTest : public QObject {
    Q_OBJECT

private slots:
    void railsWhereLeavesComeInEights() {
        const Proposal access = hallOfSize(32, 8, 8).join("leaf", "gpu");
        QCOMPARE(access.name.text, "access-a");
        QCOMPARE(access.bundle.from.text, "gpu");
        QCOMPARE(access.bundle.pattern, Pattern::Rail);
        QVERIFY(access.fits);
        QCOMPARE(hallOfSize(24, 6, 2).join("gpu", "leaf").bundle.pattern, Pattern::Tor);
    }

    void uplinksMatchDownlinks() {
        // Each leaf has 16 cables down, so 16 up: 2 to each of 8 spines.
        WiringSite site = hallOfSize(16, 8, 8);
        site.join("gpu", "leaf");
        QCOMPARE(site.join("spine", "leaf").bundle.links, 2);
        QCOMPARE(site.spare("leaf"), 32.0);
    }

    void uplinksLeaveHalfThePortsOfAnUnwiredLeaf() {
        WiringSite site = hallOfSize(32, 8, 8);
        QCOMPARE(site.join("leaf", "spine").bundle.links, 4);
        QVERIFY(site.join("gpu", "leaf").fits);
    }

    void uplinksStopAtThePortsOfTheSpines() {
        // 2 spines have 128 ports for 8 leaves: 8 cables for each pair.
        WiringSite site = hallOfSize(32, 8, 2);
        site.join("gpu", "leaf");
        QCOMPARE(site.join("leaf", "spine").bundle.links, 8);
        QCOMPARE(site.spare("spine"), 0.0);
    }

    void aLargeFabricGetsPodsAndPlanes() {
        WiringSite site = hallOfSize(2048, 512, 512);
        site.add("core", Role::Core, 256);
        QVERIFY(site.join("gpu", "leaf").fits);
        const Proposal up = site.join("leaf", "spine");
        const Proposal core = site.join("spine", "core");
        QVERIFY(up.fits && core.fits);
        QCOMPARE(up.bundle.blocks, 16);
        QCOMPARE(cableCount(builtInCatalog(), site.option, up.bundle), 16'384);
        QCOMPARE(cableCount(builtInCatalog(), site.option, core.bundle), 16'384);
    }

    void hallsAreJoinedInPlanesAtAnAssumedDistance() {
        WiringSite site = hallOfSize(32, 8, 8);
        site.add("far", Role::Spine, 8, "B");
        const Proposal between = site.join("spine", "far");
        QCOMPARE(between.bundle.planes, 8);
        QCOMPARE(cableCount(builtInCatalog(), site.option, between.bundle), 8);
        QCOMPARE(between.bundle.assumed, QStringList{"length_m"});
    }

    void saysWhenThePortsRunOut() {
        WiringSite site = hallOfSize(128, 8, 8);
        QVERIFY(!site.join("gpu", "leaf").fits);
        QCOMPARE(site.spare("leaf"), -64.0);
    }

    void refusesWhatMakesNoSense() {
        WiringSite site = hallOfSize(32, 8, 8);
        site.add("disks", Role::Storage, 4);
        site.join("gpu", "leaf");
        QVERIFY_THROWS_EXCEPTION(InputError, site.join("gpu", "disks"));
        QVERIFY_THROWS_EXCEPTION(InputError, site.join("leaf", "leaf"));
        QVERIFY_THROWS_EXCEPTION(InputError, site.join("leaf", "gpu"));
    }
};

FABRICAST_SUITE(SmartWiringTest)
#include "smart_wiring_test.moc"
