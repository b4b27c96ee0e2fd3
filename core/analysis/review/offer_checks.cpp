// What the design asks of its hardware, against what the hardware offers.
#include "core/analysis/review/review.h"
#include "core/model/design/offers.h"

namespace fabricast::checks {
namespace {

constexpr std::array balancingsBestFirst{Balancing::Adaptive, Balancing::Spray, Balancing::Flowlet, Balancing::Ecmp};

template <class Enum>
bool sets(const QList<Change>& changes, const char* key, Enum value) {
    return changes.contains(Change{{Element::Fabric}, key, keyOf(value)});
}

QString labelOfModel(const Catalog& catalog, const Address& model) {
    const ModelId name(model.name);
    const QString label =
        model.kind == Element::ServerModel ? catalog.servers[name].label : catalog.switches[name].label;
    return label.isEmpty() ? model.name : label;
}

/// To the nearest way of balancing that all of the option's hardware has. None if it has none in common.
QList<Change> offeredBalancing(const Review& review, Balancing wanted) {
    const auto isOffered = [&](Balancing it) { return canBalance(review.cluster.project.catalog, review.option, it); };
    const auto speaks = [&](Transport transport) {
        return std::ranges::count(review.network.allSettings(), transport, &Fabric::transport) > 0;
    };
    QList<Change> changes;
    if (speaks(Transport::InfiniBand))
        changes = review.everywhere("infiniband.routing", keyOf(InfiniBandRouting::Auto));
    for (const Balancing balancing : balancingsBestFirst)
        if ((reordersPackets(wanted) || !reordersPackets(balancing)) && isOffered(balancing))
            return speaks(Transport::Roce) ? changes + review.everywhere("balancing", keyOf(balancing)) : changes;
    return {};
}

/// Only the switches that a summing job's traffic passes must sum.
bool bearsOnDesign(Review& review, const Need& need) {
    if (need.feature != Feature::Reduction)
        return true;
    const Workload& workload = review.cluster.workload();
    const auto passesGroup = [&](LinkIndex link) {
        return review.network.groupOf(review.network.deviceOf(review.network.head(link))).name == need.group;
    };
    return std::ranges::any_of(workload.running(), [&](std::size_t job) {
        return std::ranges::any_of(workload.phasesOf(job), [&](const RoutedPhase& routed) {
            return routed.phase->reducedInSwitches && std::ranges::any_of(routed.links, passesGroup);
        });
    });
}

/// The changes after which the design no longer has the need.
QList<Change> cureOf(const Review& review, const Need& need) {
    if (need.feature == Feature::Balancing)
        return offeredBalancing(review, need.balancing);
    if (need.feature == Feature::Reduction) {
        QList<Change> changes = review.everywhere("nccl.in_network", false);
        for (const Job& job : review.cluster.study.jobs)
            if (job.algorithm == Algorithm::InNetwork)
                changes.append({{Element::Job, job.name.text}, "algorithm", keyOf(Algorithm::Auto)});
        return changes;
    }
    const Place reordering = review.devicesWhere([&](DeviceIndex it) {
        return review.isSwitch(it) && reordersPackets(review.network.settingsOf(it).balancing);
    });
    return review.everywhere("recovery", keyOf(Recovery::GoBackN)) +
           (reordering ? offeredBalancing(review, Balancing::Adaptive) : QList<Change>());
}

/// Copies one field of a model from the built-in catalog.
Change copiedField(const Project& known, const Address& model, const char* key) {
    return {model, key, valueAt(known, 0, model, key)};
}

/// `alike` are the needs of one model for one feature, by group.
void checkNeeds(Review& review, const Project& known, const QList<Need>& alike) {
    const Need& need = alike.first();
    const std::optional<bool> met = need.isMetIn(known.catalog);
    if (met.value_or(false))
        return;
    FeatureAsked asked{need.feature, {}, need.balancing, need.job, labelOfModel(known.catalog, need.model)};
    QList<Address> where;
    for (const Need& it : alike) {
        asked.groups.append(it.group);
        where.append({Element::Group, it.group.text});
    }
    if (!met.has_value())
        return review.raise(Rule::OfferAssumed, Note, where, OfferAssumed{asked});
    const QList<Change> cure = cureOf(review, need);
    NotOffered refused{asked, std::nullopt, sets(cure, "infiniband.routing", InfiniBandRouting::Auto)};
    for (const Balancing balancing : balancingsBestFirst)
        if (sets(cure, "balancing", balancing))
            refused.fixPicks = balancing;
    review.raise(Rule::NotOffered, Error, where, refused, cure);
    if (!need.isMetIn(review.cluster.project.catalog).has_value())
        review.raise(Rule::OldDefault, Warning, where, CopyOmitsOffers{asked.model},
                     {copiedField(known, need.model, need.key())});
}

void checkOldLatencies(Review& review, const Project& known) {
    for (const GroupInfo& group : review.network.groups()) {
        const auto latency = known.catalog.switches[group.spec.model].latency;
        if (isHost(group.spec.role) || group.spec.count == 0 || group.model.latency || !latency)
            continue;
        const Address model{Element::SwitchModel, group.spec.model.text};
        review.raise(Rule::OldDefault, Warning, {{Element::Group, group.name.text}},
                     CopyOmitsLatency{labelOfModel(known.catalog, model), *latency,
                                      review.network.latencyAt(review.network.devices()[group.firstDevice].firstNode)},
                     {copiedField(known, model, "latency_us")});
    }
}

void checkSlowStartOffered(Review& review) {
    if (const Place place = review.serversWhere([](const Fabric& it) {
            return it.transport == Transport::Roce && it.congestionControl == CongestionControl::SlowStart;
        }))
        review.raise(Rule::NotOffered, Error, place, SlowStartUnoffered{place},
                     review.everywhere("congestion_control", keyOf(CongestionControl::Dcqcn)));
}

void checkInfiniBandCarriage(Review& review) {
    for (const BundleInfo& bundle : review.network.bundles())
        if ((bundle.spec.overlay != Overlay::None || bundle.spec.aggregated) &&
            review.firstLinkOf(bundle, [&](LinkIndex it) { return isInfiniBandLink(review.network, it); }))
            review.raise(
                Rule::NotOffered, Error, bundle, InfiniBandOverlay{bundle.name},
                {{addressOf(bundle), "overlay", keyOf(Overlay::None)}, {addressOf(bundle), "aggregated", false}});
}

} // namespace

void checkOffers(Review& review) {
    Project known = review.cluster.project;
    known.catalog = withKnownOffers(known.catalog);
    QMap<std::tuple<Feature, QString, Balancing>, QList<Need>> byModel;
    for (const Need& need : needsOf(review.cluster.project, review.option))
        if (bearsOnDesign(review, need))
            byModel[{need.feature, need.model.name, need.balancing}].append(need);
    for (const QList<Need>& alike : std::as_const(byModel))
        checkNeeds(review, known, alike);
    checkOldLatencies(review, known);
    review.run({checkSlowStartOffered, checkInfiniBandCarriage});
}

void dropUnofferedFixes(Review& review) {
    const Catalog& catalog = review.cluster.project.catalog;
    const auto isUnoffered = [&](const QList<Change>& changes) {
        const auto lacks = [&](Balancing it) { return !canBalance(catalog, review.option, it); };
        for (const Balancing balancing : {Balancing::Flowlet, Balancing::Adaptive, Balancing::Spray})
            if (sets(changes, "balancing", balancing))
                return lacks(balancing);
        return (sets(changes, "infiniband.routing", InfiniBandRouting::Adaptive) && lacks(Balancing::Adaptive)) ||
               (sets(changes, "recovery", Recovery::Selective) && !nicsPlaceOutOfOrder(catalog, review.option));
    };
    for (Finding& finding : review.findings)
        if (isUnoffered(finding.changes))
            finding.changes.clear();
}

} // namespace fabricast::checks
