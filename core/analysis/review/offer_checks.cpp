// What the design asks of its hardware, against what the hardware offers.
#include "core/analysis/review/review.h"
#include "core/model/design/offers.h"

namespace fabricast {
namespace {

bool sets(const Change& change, const char* key, const QString& value) {
    return change.key == QLatin1String(key) && change.value == Value(value);
}

QString labelOfModel(const Catalog& catalog, const Address& model) {
    const ModelId name(model.name);
    const QString label =
        model.kind == Element::ServerModel ? catalog.servers[name].label : catalog.switches[name].label;
    return label.isEmpty() ? model.name : label;
}

/// To the nearest way of balancing that all of the option's hardware has. None if it has none in common.
QList<Change> offeredBalancing(const Review& review, Balancing wanted) {
    const auto isOffered = [&](Balancing it) { return canBalance(review.ground.project.catalog, review.option, it); };
    const auto speaks = [&](Transport transport) {
        return std::ranges::count(review.network.allSettings(), transport, &Fabric::transport) > 0;
    };
    QList<Change> changes;
    if (speaks(Transport::InfiniBand))
        changes = review.everywhere("infiniband.routing", keyOf(InfiniBandRouting::Auto));
    for (const Balancing balancing : {Balancing::Adaptive, Balancing::Spray, Balancing::Flowlet, Balancing::Ecmp})
        if ((reordersPackets(wanted) || !reordersPackets(balancing)) && isOffered(balancing))
            return speaks(Transport::Roce) ? changes + review.everywhere("balancing", keyOf(balancing)) : changes;
    return {};
}

/// Only the switches that a summing job's traffic passes must sum.
bool bearsOnDesign(Review& review, const Need& need) {
    if (need.feature != Feature::Reduction)
        return true;
    const Workload& workload = review.ground.workload();
    const auto passesGroup = [&](LinkIndex link) {
        return review.network.groupOf(review.network.deviceOf(review.network.head(link))).name == need.group;
    };
    return std::ranges::any_of(workload.running(), [&](std::size_t job) {
        return std::ranges::any_of(workload.phasesOf(job), [&](const RoutedPhase& routed) {
            return routed.phase->reducedInSwitches && std::ranges::any_of(routed.links, passesGroup);
        });
    });
}

/// "Balancing on leaf is Adaptive."
QString askedBy(const Need& need, const QString& groups) {
    switch (need.feature) {
    case Feature::Balancing: return say("Balancing on %1 is set to \"%2\".", groups, labelOf(need.balancing));
    case Feature::Reduction: return say("Job %1 counts on %2 to sum its data.", need.job, groups);
    case Feature::OutOfOrder: break;
    }
    return say("The NICs of %1 must place packets that arrive out of order.", groups);
}

/// Which way of balancing the changes pick, as the reader cannot tell.
QString pickedBy(const QList<Change>& changes) {
    const auto picks = [&](const char* key, const QString& value) {
        return std::ranges::any_of(changes, [&](const Change& it) { return sets(it, key, value); });
    };
    for (const Balancing balancing : {Balancing::Adaptive, Balancing::Spray, Balancing::Flowlet, Balancing::Ecmp})
        if (picks("balancing", keyOf(balancing)))
            return say("Fix sets balancing to \"%1\".", labelOf(balancing));
    return picks("infiniband.routing", keyOf(InfiniBandRouting::Auto))
               ? say("Fix lets the routing follow what the hardware offers.")
               : QString();
}

void addCure(const Review& review, const Need& need, Finding& finding) {
    switch (need.feature) {
    case Feature::Balancing:
        finding.fix = say("Balance in a way that the switches have, or choose another model.");
        finding.changes = offeredBalancing(review, need.balancing);
        break;
    case Feature::Reduction:
        finding.fix = say("Let the algorithm be chosen automatically, or choose switches that can sum.");
        finding.changes = review.everywhere("nccl.in_network", false);
        for (const Job& job : review.ground.study.jobs)
            if (job.algorithm == Algorithm::InNetwork)
                finding.changes.append({{Element::Job, job.name.text}, "algorithm", keyOf(Algorithm::Auto)});
        break;
    case Feature::OutOfOrder:
        finding.fix = say("Keep each flow on one path and use go-back-N, or choose other NICs.");
        finding.changes = review.everywhere("recovery", keyOf(Recovery::GoBackN));
        if (review.devicesWhere([&](DeviceIndex it) {
                return review.isSwitch(it) && reordersPackets(review.network.settingsOf(it).balancing);
            }))
            finding.changes += offeredBalancing(review, Balancing::Adaptive);
    }
    finding.fix = inTurn({finding.fix, pickedBy(finding.changes)});
}

/// Of the model, as the built-in catalog has it.
Change statement(const Project& known, const Address& model, const char* key) {
    return {model, key, valueAt(known, 0, model, key)};
}

/// `alike` are the needs of one model for one feature, by group.
void checkNeeds(Review& review, const Project& known, const QList<Need>& alike) {
    const Need& need = alike.first();
    const std::optional<bool> stated = need.isMetIn(review.ground.project.catalog);
    const std::optional<bool> met = need.isMetIn(known.catalog);
    if (met.value_or(false))
        return;
    Finding finding{Rule::NotOffered, Severity::Error};
    QStringList groups;
    for (const Need& it : alike) {
        groups.append(it.group.text);
        finding.where.append({Element::Group, it.group.text});
    }
    const QString asked = askedBy(need, listedBriefly(groups));
    const QString model = labelOfModel(known.catalog, need.model);
    if (!met.has_value()) {
        review.findings.append({Rule::OfferAssumed,
                                Severity::Note,
                                finding.where,
                                inTurn({asked, say("Model %1 does not say whether it can, so it is taken to.", model)}),
                                say("Check that with the maker, and state it in the catalog."),
                                {},
                                say("If it cannot, the design cannot be built.")});
        return;
    }
    finding.message = inTurn({asked, say("Model %1 does not offer that.", model)});
    finding.consequence = say("The figures are for hardware that cannot be bought.");
    addCure(review, need, finding);
    review.findings.append(finding);
    if (!stated.has_value())
        review.findings.append({Rule::OldDefault,
                                Severity::Warning,
                                finding.where,
                                say("The project's copy of %1 does not say what it offers, so the review goes by the "
                                    "built-in model.",
                                    model),
                                say("Bring the copy up to date."),
                                {statement(known, need.model, need.key())},
                                say("Until then, the figures count on something that it lacks.")});
}

void checkOldLatencies(Review& review, const Project& known) {
    for (const GroupInfo& group : review.network.groups()) {
        const auto latency = known.catalog.switches[group.spec.model].latency;
        if (isHost(group.spec.role) || group.spec.count == 0 || group.model.latency || !latency)
            continue;
        const Address model{Element::SwitchModel, group.spec.model.text};
        review.findings.append({Rule::OldDefault,
                                Severity::Warning,
                                {{Element::Group, group.name.text}},
                                say("The project's copy of %1 gives no latency, and the built-in model has %2.",
                                    labelOfModel(known.catalog, model), *latency),
                                say("Bring the copy up to date."),
                                {statement(known, model, "latency_us")},
                                say("The figures count %1 for each hop through it.",
                                    review.network.latencyAt(review.network.devices()[group.firstDevice].firstNode))});
    }
}

void checkSlowStartOffered(Review& review) {
    if (const Place place = review.serversWhere([](const Fabric& it) {
            return it.transport == Transport::Roce && it.congestionControl == CongestionControl::SlowStart;
        }))
        review.findings.append(
            {Rule::NotOffered, Severity::Error, place.addresses,
             say("The NICs of %1 are set to TCP's slow start, which no RoCE NIC offers.", place.words),
             say("Run DCQCN on the NICs."), review.everywhere("congestion_control", keyOf(CongestionControl::Dcqcn)),
             say("The figures are for hardware that cannot be bought.")});
}

void checkInfiniBandCarriage(Review& review) {
    for (const BundleInfo& bundle : review.network.bundles())
        if ((bundle.spec.overlay != Overlay::None || bundle.spec.aggregated) &&
            review.firstLinkOf(bundle, [&](LinkIndex it) { return isInfiniBandLink(review.network, it); }))
            review.findings.append(
                {Rule::NotOffered,
                 Severity::Error,
                 {addressOf(bundle)},
                 say("Bundle %1 has an overlay or aggregated cables, and InfiniBand has neither.", bundle.name),
                 say("Let the subnet manager route over each cable."),
                 {{addressOf(bundle), "overlay", keyOf(Overlay::None)}, {addressOf(bundle), "aggregated", false}},
                 say("The figures are for hardware that cannot be bought.")});
}

} // namespace

void checkOffers(Review& review) {
    Project known = review.ground.project;
    known.catalog = withKnownOffers(known.catalog);
    QMap<std::tuple<Feature, QString, Balancing>, QList<Need>> byModel;
    for (const Need& need : needsOf(review.ground.project, review.option))
        if (bearsOnDesign(review, need))
            byModel[{need.feature, need.model.name, need.balancing}].append(need);
    for (const QList<Need>& alike : std::as_const(byModel))
        checkNeeds(review, known, alike);
    checkOldLatencies(review, known);
    checkSlowStartOffered(review);
    checkInfiniBandCarriage(review);
}

void dropUnofferedFixes(Review& review) {
    const Catalog& catalog = review.ground.project.catalog;
    const auto isUnoffered = [&](const Change& change) {
        const auto lacks = [&](Balancing it) { return !canBalance(catalog, review.option, it); };
        for (const Balancing balancing : {Balancing::Flowlet, Balancing::Adaptive, Balancing::Spray})
            if (sets(change, "balancing", keyOf(balancing)))
                return lacks(balancing);
        return (sets(change, "infiniband.routing", keyOf(InfiniBandRouting::Adaptive)) && lacks(Balancing::Adaptive)) ||
               (sets(change, "recovery", keyOf(Recovery::Selective)) && !nicsPlaceOutOfOrder(catalog, review.option));
    };
    for (Finding& finding : review.findings)
        if (std::ranges::any_of(finding.changes, isUnoffered))
            finding.changes.clear();
}

} // namespace fabricast
