#include "core/base/error.h"
#include "core/model/editing/structure.h"
#include "core/present/figures/metric_words.h"
#include "core/present/output.h"
#include "tests/core/designs/money_designs.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

using namespace fabricast;
using namespace fabricast::test;

class SettingsTest : public QObject {
    Q_OBJECT

    Work m_work;

    /// A design in which each setting has something to act on, in two variants for settings that exclude each other.
    static Project busy(bool variant) {
        Project project = railHalls(3);
        Option& option = optionOf(project);
        option.fabric = {
            .balancing = variant ? Balancing::Flowlet : Balancing::Ecmp, .queuePairs = 2, .kmax = Kilobytes(800)};
        option.groups[GroupId("disks")] = {Role::Storage, ModelId("one"), 2, HallId("a")};
        bundleOf(project, "disks") = {GroupId("disks"), GroupId("spine-a"), Pattern::List};
        bundleOf(project, "disks").pairs = {{0, 0}, {1, 1}};
        bundleOf(project, "wan").links = 2;
        bundleOf(project, "wan").loss = 1e-3;
        bundleOf(project, "wan").overlay = variant ? Overlay::Otv : Overlay::None;
        option.circuits[CircuitId("isp")] = {.hall = HallId("a"), .encryption = Encryption::Ipsec};
        project.catalog.servers[ModelId("eight")].nvlink = GBps(variant ? 0 : 450);
        project.catalog.servers[ModelId("eight")].pcie = GBps(variant ? 400 : 48);
        project.catalog.switches[ModelId("other")] = {.price = Money(5)};
        project.catalog.optics = {{ModelId("far"), {.reach = Metres(1'500)}}, {ModelId("other"), {.price = Money(5)}}};
        bundleOf(project, "wan").optics = ModelId("far");
        project.study.trials = 3;
        setOverride(project, "leaf-a", "balancing", QString("spray"));
        setOverride(project, "leaf-a", "vlan", 100.0);
        project.study.burst = {.demand = {Gbps(0.5), Gbps(1)}, .preload = Gigabytes(10), .perMonth = 1};
        project.study.burst.source = variant ? DemandSource::Requests : DemandSource::Traffic;
        project.study.burst.requests = {500, 1000};
        project.study.burst.spareGpus = 2;
        for (const char* name : {"dx-1", "dx-2"})
            optionOf(project).circuits[CircuitId(name)] = {.kind = CircuitKind::DirectDedicated,
                                                           .hall = HallId("b"),
                                                           .role = CircuitRole::Backup,
                                                           .location = "a"};
        jobOf(project).compute = Seconds(1);

        project.study.jobs.append({.name = JobId("model"),
                                   .servers = "gpu-a[2], gpu-b[2]",
                                   .model = TrainedModel::Custom,
                                   .experts = 8,
                                   .activeParameters = 2,
                                   .expertParallel = 2});
        setOverride(project, "gpu-b[2]", "server.misplaced_nics", 1.0);
        project.catalog.servers[ModelId("eight")].cpuLink = GBps(5);
        return project;
    }

    static Project failureProne() {
        Project project = clos(2, 2, 2);
        Option& option = optionOf(project);
        option.fabric.balancing = Balancing::Ecmp;
        option.fabric.detection = Detection::Bfd;
        option.fabric.adaptiveRetransmission = false;
        option.fabric.ipVersions = IpVersions::Both;
        option.groups[GroupId("disks")] = {Role::Storage, ModelId("one"), 2, HallId("a")};
        option.groups[GroupId("leaf")].powerFeeds = option.groups[GroupId("leaf")].racks = "A";
        bundleOf(project, "disks") = {GroupId("disks"), GroupId("leaf"), Pattern::Tor};
        bundleOf(project, "up").routes = "duct";
        bundleOf(project, "access").faulty = {{0, 0}};
        bundleOf(project, "access").faultyFlaps = 1;
        setOverride(project, "spine[0]", "bfd.versions", QString("ipv4"));
        project.study.trials = 1;
        Reliability& rates = project.study.reliability;
        rates.checkpointTiming = CheckpointTiming::Storage;
        rates.spares = 0;
        rates.earlyRatio = 2;
        rates.burnIn = Hours(10);
        rates.opticsLife = rates.corruptionMtbf = rates.powerMtbf = rates.rackMtbf = rates.routeMtbf = Hours(1e5);
        return project;
    }

    static Project inFullRacks() {
        Project project = clos(2, 2, 1);
        project.catalog.servers[ModelId("one")].nvlink = GBps(900);
        project.catalog.servers[ModelId("one")].nvlinkDomain = 2;
        project.study.reliability.spares = 1;
        return project;
    }

    static Project onInfiniBand() {
        Project project = clos(2, 2, 1);
        optionOf(project).fabric = {.transport = Transport::InfiniBand, .subnetManager = SubnetManager::On};
        setOverride(project, "gpu[0]", "infiniband.manager_priority", 1.0);
        optionOf(project).fabric.storageLane = 1;
        return project;
    }

    static Project withStaticLimits() {
        Project project = clos(2, 2, 1);
        optionOf(project).fabric.congestionControl = CongestionControl::Static;
        optionOf(project).fabric.roceShare = 0.8;
        jobOf(project).algorithm = Algorithm::InNetwork;
        return project;
    }

    static QList<Value> valuesToTry(const Option& option, const PropertyInfo& property, const Value& now) {
        QList<Value> values;
        const auto addAll = [&](const QStringList& names) { std::ranges::copy(names, std::back_inserter(values)); };
        for (const Choice& choice : property.choices)
            values.append(property.kind == FieldKind::Names ? Value(QStringList{choice.key}) : QString(choice.key));
        if (property.kind == FieldKind::Text)
            addAll(namesOf(option.halls) + namesOf(option.groups) + QStringList{"other"});
        const double number = std::holds_alternative<double>(now) ? std::get<double>(now) : 1;
        return values + QList<Value>{true, false, number + 2, number / 2, number * 50,      property.least,
                                     0.3,  1.0,   2.0,        16.0,       QList<double>{3}, QList<IndexPair>{{0, 0}}};
    }

    bool changesTheResult(const Project& project, const QByteArray& before, const Address& address,
                          const PropertyInfo& property) const {
        return std::ranges::any_of(
            valuesToTry(project.options[0], property, valueAt(project, 0, address, property.key)),
            [&](const Value& value) {
                try {
                    return toJson(analyze(withChanges(project, 0, {{address, property.key, value}}), 0, {}, m_work)) !=
                           before;
                } catch (const InputError&) {
                    return false;
                }
            });
    }

    /// With one of every element, so that each field has a place.
    static Project withEveryElement(Project project, DemandSource source) {
        project.study.burst = {.demand = {Gbps(0.5), Gbps(1)}, .source = source, .requests = {500, 1000}};
        project.study.waivers = {{.rule = Rule::Unpriced, .reason = "Quotes are due."}};
        project.study.reliability.simulatedYears = 2;
        project.study.trials = 1;
        project.catalog.optics[ModelId("far")] = {.price = Money(5)};
        bundleOf(project, "up").optics = ModelId("far");
        optionOf(project).circuits[CircuitId("a-vpn")] = {.hall = HallId("a"), .encryption = Encryption::Ipsec};
        return project;
    }

    /// The design with another value of one field, if any is valid.
    static std::optional<Project> variantOf(const Project& project, const Address& address, const PropertyInfo& row) {
        QStringList everyKey;
        for (const PropertyInfo* each : propertiesOf(address.kind))
            everyKey.append(each->key);
        for (const Value& value : valuesToTry(project.options[0], row, valueAt(project, 0, address, row.key)) +
                                      QList<Value>{everyKey, QString("other")}) {
            try {
                if (Project variant = withChanges(project, 0, {{address, row.key, value}}); variant != project)
                    return variant;
            } catch (const InputError&) {
                continue;
            }
        }
        return std::nullopt;
    }

    /// Compares the sections that outlive a change with fresh ones. The others are computed afresh anyway.
    bool isStale(const Project& variant, const Inputs& before, const Work& editing) const {
        const InputSet changes = Inputs(variant, 0).changesFrom(before);
        Request kept{.sections = {}, .curves = false};
        for (const Section section : allSections)
            if (!dependsOn(section, changes))
                kept.sections.add(section);
        forgetSections(*m_work.memo);
        return toJson(analyze(variant, 0, kept, editing)) != toJson(analyze(variant, 0, kept, m_work));
    }

private slots:
    void everySettingChangesAResultOrAFinding() {
        QSet<const PropertyInfo*> idle;
        for (int kind = 0; kind < static_cast<int>(Element::Override); ++kind)
            for (const PropertyInfo* property : propertiesOf(static_cast<Element>(kind)))
                if (property->purpose == Purpose::Setting &&
                    !QList({Element::Question, Element::Requirement, Element::Preference, Element::Range,
                            Element::Waiver, Element::Search})
                         .contains(static_cast<Element>(kind)))
                    idle.insert(property); // questions, waivers and the search have their own tests
        QVERIFY(idle.size() > 80);
        for (const Project& project :
             {busy(false), busy(true), onInfiniBand(), failureProne(), withStaticLimits(), inFullRacks(),
              busyWithMoney(StandbyKind::Owned), busyWithMoney(StandbyKind::Cloud)}) {
            const QByteArray before = toJson(analyze(project, 0));
            for (const Address& address : addressesOf(project) + addressesOf(project.options[0]))
                for (const PropertyInfo* property : propertiesOf(address.kind))
                    if (idle.contains(property) && appliesAt(project, 0, address, property->key) &&
                        changesTheResult(project, before, address, *property))
                        idle.remove(property);
        }
        QStringList keys;
        for (const PropertyInfo* property : idle)
            keys.append(property->key);
        QCOMPARE(keys.join(' '), QString());
    }

    void noSettingLeavesARememberedSectionStale() {
        QStringList stale;
        for (const Project& project : {withEveryElement(failureProne(), DemandSource::Traffic),
                                       withEveryElement(busyWithMoney(StandbyKind::Owned), DemandSource::Traffic),
                                       withEveryElement(busyWithMoney(StandbyKind::Cloud), DemandSource::Requests)}) {
            const Work editing;
            const Inputs before(project, 0);
            analyze(project, 0, {.curves = false}, editing);
            QSet<const PropertyInfo*> tried;
            for (const Address& address : addressesOf(project) + addressesOf(project.options[0])) {
                for (const PropertyInfo* row : propertiesOf(address.kind)) {
                    if (const auto variant = tried.contains(row) ? std::nullopt : variantOf(project, address, *row)) {
                        tried.insert(row);
                        if (isStale(*variant, before, editing))
                            stale.append(titleOf(address) + ": " + row->key);
                    }
                }
            }
            QVERIFY2(tried.size() > 250, qPrintable(QString::number(tried.size())));
        }
        QCOMPARE(stale.join(", "), QString());
    }

    void randomDesignsGiveSaneFigures() {
        QRandomGenerator dice(3);
        for (int walk = 0; walk < 30; ++walk) {
            Project project = busy(walk % 2 == 0);
            project.study.jobs.prepend({.name = JobId("first"), .gpus = dice.bounded(1, 20)});
            for (int step = 0; step < 150; ++step) {
                const QList<Address> addresses = addressesOf(project) + addressesOf(project.options[0]);
                const Address& address = addresses[dice.bounded(static_cast<int>(addresses.size()))];
                const auto rows = propertiesOf(address.kind);
                const PropertyInfo& property = *rows[dice.bounded(static_cast<int>(rows.size()))];
                QList<Value> values = valuesToTry(project.options[0], property, property.fallback);
                values.removeIf([&](const Value& it) {
                    return property.objection(it) || (property.kind == FieldKind::Integer && std::get<double>(it) > 20);
                });
                if (values.isEmpty() || property.purpose != Purpose::Setting || dice.bounded(3) > 0)
                    continue;
                try {
                    project = withChanges(
                        project, 0, {{address, property.key, values[dice.bounded(static_cast<int>(values.size()))]}});
                } catch (const InputError&) {
                    continue;
                }
                const Result result = analyze(project, 0, {}, m_work);
                for (const Metric& metric : metricsOf(project.study)) {
                    const double value = metric.valueIn(result).value_or(0);
                    const bool bounded = metric.info->unit == Unit::Share && metric.id().text != "burst.peak_share";
                    QVERIFY2(std::isfinite(value) && value >= 0 && (!bounded || value <= 1 + 1e-12),
                             qPrintable(QString("%1 in walk %2").arg(metric.id().text).arg(walk)));
                    QVERIFY(!explain(metric, result).isEmpty());
                }
            }
        }
    }
};

FABRICAST_SUITE(SettingsTest)
#include "settings_test.moc"
