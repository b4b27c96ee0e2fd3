#include "core/base/limits.h"
#include "core/base/property_builder.h"
#include "core/model/properties/properties.h"

namespace fabricast {

using namespace table;

namespace {

bool hasFaultyCables(const Bundle& bundle) {
    return !bundle.faulty.isEmpty();
}

bool isMesh(const Bundle& bundle) {
    return bundle.pattern == Pattern::Mesh;
}

template <auto Member>
Row<Option> standbyField(const char* key, Text label, Text help) {
    using Coded = Codec<decltype(typeOf(Member))>;
    Row<Option> row;
    row.key = key;
    row.label = label;
    row.help = help;
    row.get = [](const Option& option) { return Coded::out(option.standby.*Member); };
    row.set = [](Option& option, const Value& value) { option.standby.*Member = Coded::in(value); };
    Coded::describe(row);
    return row.when([](const Option& it) { return it.standby.kind != StandbyKind::None; });
}

bool ownsStandby(const Option& option) {
    return option.standby.kind == StandbyKind::Owned;
}

bool rentsStandby(const Option& option) {
    return option.standby.kind == StandbyKind::Cloud;
}

} // namespace

template <>
Table<Option> makeTable() {
    return rows<Option>({
        field<&Option::name>("name", _("Name"), _("What the tabs, the comparison and the report call this option."))
            .as(Purpose::Name)
            .starts(_("Option"), RolloutStage::Tune),
        field<&Option::basedOn>("based_on", _("Based on"),
                                _("An earlier option. This one follows it wherever the two agree."))
            .names(Refers::Option)
            .leftOut(_("nothing"))
            .as(Purpose::Remark),
        field<&Option::placement>(
            "placement", _("Job placement"),
            _("Compact keeps a job's servers next to each other. Scattered shuffles them, as a busy scheduler does.")),
        field<&Option::oneOffCost>("one_off_cost", _("One-off cost"),
                                   _("Migration work and licences, added to the capital cost."))
            .ownPrice(),
        standbyField<&Standby::kind>(
            "standby.kind", _("Standby"),
            _("Where work goes on if the whole site is lost. The study says what data it needs."))
            .when(nullptr)
            .starts(_("Disaster recovery"), RolloutStage::Standby),
        standbyField<&Standby::region>("standby.region", _("Standby region"),
                                       _("Where the copy is kept. It is checked against the study's allowed regions."))
            .leftOut(_("unknown")),
        standbyField<&Standby::gpus>("standby.gpus", _("Standby GPUs"), _("The GPUs that run there after a disaster."))
            .range(0, limits::gpus)
            .leftOut(_("as many as here")),
        standbyField<&Standby::start>("standby.start_h", _("Takeover time"),
                                      _("To declare the disaster, get the GPUs and start the software."))
            .range(0, 1e5),
        standbyField<&Standby::restoreRate>("standby.restore_gbps", _("Restore rate"),
                                            _("From the cloud's object store to the storage that its GPUs read."))
            .range(0.001, 1e7)
            .when(rentsStandby),
        standbyField<&Standby::interval>("standby.interval_s", _("Copy every"),
                                         _("The time between copies of what has changed. At 0, changes stream."))
            .range(0, 1e8),
        standbyField<&Standby::circuitShare>(
            "standby.circuit_share", _("Share of circuits"),
            _("The share of the active circuits' usable rate that replication may take."))
            .share()
            .range(0.001, 1),
        standbyField<&Standby::ridesFabric>("standby.rides_fabric", _("Over GPU fabric"),
                                            _("Replication reaches the circuits through the switches that jobs use.")),
        standbyField<&Standby::capital>(
            "standby.capital", _("Standby price"),
            _("Its hardware. Left out, each GPU costs what one does here, with its network."))
            .ownPrice()
            .leftOut(_("pro rata"))
            .when(ownsStandby),
        standbyField<&Standby::monthly>(
            "standby.monthly", _("Standby rent"),
            _("Each month: space, power and staff for an owned site, or reserved cloud capacity."))
            .ownPrice(),
        standbyField<&Standby::storagePrice>("standby.storage_per_gb", _("Price per GB kept"),
                                             _("What the cloud charges each month to keep the copy, in US dollars."))
            .range(0, 100)
            .when(rentsStandby),
        standbyField<&Standby::gpuHourPrice>("standby.gpu_hour_price", _("Cloud GPU-hour"),
                                             _("What the cloud charges after a disaster, in US dollars."))
            .range(0, 1e6)
            .when(rentsStandby),
        noteField<Option>(),
        assumedField<Option>(),
    });
}

template <>
Table<Hall> makeTable() {
    return rows<Hall>({
        noteField<Hall>(),
        layoutField<&Hall::x>("x", _("Left")),
        layoutField<&Hall::y>("y", _("Top")),
        layoutField<&Hall::width>("width", _("Width")),
        layoutField<&Hall::height>("height", _("Height")),
    });
}

template <>
Table<Group> makeTable() {
    return rows<Group>({
        field<&Group::role>("role", _("Role"),
                            _("Servers and storage have NICs. The other roles are tiers of switches."))
            .needed()
            .starts(_("Devices")),
        field<&Group::model>("model", _("Model"), _("An entry of the project's catalog, or of the built-in one."))
            .names(Refers::Model)
            .needed(),
        field<&Group::count>("count", _("Count"), _("How many devices the group holds.")).range(1, limits::hosts),
        field<&Group::hall>("hall", _("Hall"), _("Where the devices stand. A file with one hall may leave it out."))
            .names(Refers::Hall),
        field<&Group::powerFeeds>(
            "power_feed", _("Power feed"),
            _("A name, or A[even], B[odd] for part of the group. A device on A, B runs until it has lost both."))
            .leftOut(_("none"))
            .starts(_("Shared risks")),
        field<&Group::racks>(
            "rack", _("Rack"),
            _("A name, or R1[0-3], R2[4-7], or R[each 4]. All with the same name fails together, in any group."))
            .leftOut(_("none")),
        riskField<Group>(),
        noteField<Group>(),
        assumedField<Group>(),
        layoutField<&Group::x>("x", _("Left")),
        layoutField<&Group::y>("y", _("Top")),
    });
}

template <>
Table<Bundle> makeTable() {
    return rows<Bundle>({
        field<&Bundle::from>("from", _("From"), _("The group at one end."))
            .names(Refers::Group)
            .needed()
            .starts(_("Wiring")),
        field<&Bundle::to>("to", _("To"), _("The group at the other end.")).names(Refers::Group).needed(),
        field<&Bundle::pattern>("pattern", _("Pattern"),
                                _("Rail gives each NIC position a leaf of its own. Top of rack puts all of a server's "
                                  "NICs on one leaf. Mesh joins every member to every member."))
            .needed(),
        field<&Bundle::links>("links", _("Cables per pair"), _("Parallel cables between each two joined devices."))
            .range(1, 1024)
            .when(isMesh),
        field<&Bundle::blocks>("blocks", _("Blocks"),
                               _("Cuts both groups into this many runs, and joins only like with like: pods."))
            .range(1, limits::switches)
            .when(isMesh),
        field<&Bundle::planes>("planes", _("Planes"),
                               _("Joins two devices only if their numbers are equal modulo this."))
            .range(1, limits::switches)
            .when(isMesh),
        field<&Bundle::homing>("homing", _("Leaves per NIC"),
                               _("With 2, leaves work in pairs and each NIC has a cable to both."))
            .range(1, 2)
            .when([](const Bundle& it) { return it.pattern == Pattern::Rail || it.pattern == Pattern::Tor; }),
        field<&Bundle::pairs>("pairs", _("Cables"), _("One cable for each pair of device numbers, counted from 0."))
            .range(0, limits::hosts)
            .when([](const Bundle& it) { return it.pattern == Pattern::List; }),
        field<&Bundle::rate>("gbps", _("Rate"), _("The rate of each cable, in each direction."))
            .range(0.001, 1e5)
            .leftOut(_("the slower port; a NIC's ports share its rate")),
        field<&Bundle::length>("length_m", _("Length"), _("Light takes 4.9 µs for each kilometre of fibre."))
            .range(0, 4e7),
        field<&Bundle::overlay>("overlay", _("Overlay"),
                                _("Routed and EVPN use every cable. A VLAN or OTV forwards on one, and all three "
                                  "overlays join flood domains."))
            .starts(_("Forwarding"), RolloutStage::Route),
        field<&Bundle::depolarised>("depolarised", _("Depolarised"),
                                    _("Spreads OTV's tunnel over all cables between the two elected edge devices."))
            .when([](const Bundle& it) { return it.overlay == Overlay::Otv; }),
        field<&Bundle::aggregated>("aggregated", _("Aggregated"),
                                   _("Parallel cables form one link (LAG): spanning tree blocks none of them, and "
                                     "flows are always hashed onto them.")),
        field<&Bundle::lossless>("lossless", _("Lossless"),
                                 _("Pauses cross a lossless cable. A lossy one stops them, and drops packets instead."))
            .rolledOutAt(RolloutStage::Bound),
        field<&Bundle::loss>("loss_share", _("Packet loss"),
                             _("The share of packets lost on each cable, which must be sent again."))
            .rolledOutAt(RolloutStage::Repair)
            .share()
            .range(0, 0.5),
        field<&Bundle::optics>(
            "optics", _("Optics"),
            _("One at each end of each cable. They add their price and power, and their reach and rate are checked."))
            .names(Refers::Optic)
            .leftOut(_("chosen, or in the price"))
            .starts(_("Cost and risk")),
        field<&Bundle::cablePrice>("cable_price", _("Price per cable"),
                                   _("One cable. Include the optics at both ends only if the bundle names none."))
            .ownPrice(),
        field<&Bundle::monthly>("monthly", _("Monthly lease"), _("Rent for the whole bundle, such as dark fibre."))
            .ownPrice(),
        field<&Bundle::routes>("fibre_route", _("Fibre route"),
                               _("The ducts that the cables run through, or east[0-3], west[4-7] for part of the "
                                 "bundle. A cut of any of its ducts takes a cable down."))
            .leftOut(_("none")),
        riskField<Bundle>(),
        field<&Bundle::faulty>("faulty_pairs", _("Faulty cables"),
                               _("One cable for each pair of device numbers, counted from 0. They stay in use."))
            .range(0, limits::hosts)
            .starts(_("Faulty cables"), RolloutStage::Repair),
        field<&Bundle::faultySpeed>("faulty_speed_share", _("Their speed"), _("What a faulty cable keeps of its rate."))
            .share()
            .range(0.001, 1)
            .when(hasFaultyCables),
        field<&Bundle::faultyLoss>(
            "faulty_loss_share", _("Their packet loss"),
            _("The share of packets that a faulty cable loses, if that is more than the rest do."))
            .share()
            .range(0, 0.5)
            .when(hasFaultyCables),
        field<&Bundle::faultyFlaps>(
            "faulty_flaps_per_day", _("Their flaps a day"),
            _("How often a faulty cable goes down and comes back. Reliability says for how long."))
            .range(0, 1e4)
            .when(hasFaultyCables),
        noteField<Bundle>(),
        assumedField<Bundle>(),
    });
}

template <>
Table<Note> makeTable() {
    return rows<Note>({
        field<&Note::text>("text", _("Text"), _("Shown on the canvas and in drawings.")).paragraph().starts(_("Note")),
        layoutField<&Note::x>("x", _("Left")),
        layoutField<&Note::y>("y", _("Top")),
    });
}

} // namespace fabricast
