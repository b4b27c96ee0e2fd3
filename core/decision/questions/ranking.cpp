#include "core/decision/questions/ranking.h"

#include "core/decision/metrics/same_work.h"
#include "core/decision/metrics/survival.h"
#include "core/model/editing/describe.h"

namespace fabricast {
namespace {

/// False where a glance shows that two options agree. Reading field by field is slow, and this runs for every sample.
bool mayDifferAt(const Option& a, const Option& b, const Address& at) {
    const auto differ = [&]<class Key, class Thing>(const QMap<Key, Thing>& first, const QMap<Key, Thing>& second) {
        const Key name(at.name);
        return first.contains(name) != second.contains(name) || first[name] != second[name];
    };
    switch (at.kind) {
    case Element::Note: return false;
    case Element::Fabric: return a.fabric != b.fabric;
    case Element::Override: return a.overrides != b.overrides;
    case Element::Hall: return differ(a.halls, b.halls);
    case Element::Group: return differ(a.groups, b.groups);
    case Element::Bundle: return differ(a.bundles, b.bundles);
    case Element::Circuit: return differ(a.circuits, b.circuits);
    default: return true;
    }
}

} // namespace

QList<Weighed> weighedBy(const Study& study, const Question& question) {
    QList<Preference> preferences = question.weigh;
    if (std::ranges::count(preferences, question.prefer, &Preference::metric) == 0)
        preferences.prepend({question.prefer});
    QList<Weighed> weighed;
    double total = 0;
    for (const Preference& preference : preferences) {
        auto metric = findMetric(study, preference.metric);
        if (metric && metric->info->rankedBy != nullptr)
            metric = findMetric(study, MetricId(metric->info->rankedBy));
        if (!metric)
            continue;
        auto same = std::ranges::find(weighed, metric->id(), [](const Weighed& it) { return it.metric.id(); });
        (same == weighed.end() ? weighed.emplace_back(Weighed{*metric}) : *same).share += preference.weight;
        total += preference.weight;
    }
    for (Weighed& it : weighed)
        it.share /= total;
    std::ranges::stable_sort(weighed, std::greater(), &Weighed::share);
    return weighed;
}

double nearness(double value, double best) {
    return value == best ? 1 : std::max(0.0, 1 - std::abs(value - best) / std::max(std::abs(value), std::abs(best)));
}

QList<QList<double>> pointsOf(const QList<Weighed>& weighed, const QList<const Result*>& results) {
    QList<QList<double>> points(results.size());
    for (const Weighed& figure : weighed) {
        auto values = rankedValuesOf(figure.metric, results);
        // A figure earns nothing where it leaves out failures that a rival survives.
        for (qsizetype at = 0; at < results.size() && figure.metric.info->amongSurvivors; ++at)
            if (std::ranges::any_of(results, [&](const Result* rival) { return survivesMore(*rival, *results[at]); }))
                values[at].reset();
        std::optional<double> best;
        for (const auto& value : values)
            if (!best || figure.metric.beats(value, best))
                best = value;
        for (qsizetype at = 0; at < results.size(); ++at)
            points[at].append(values[at] ? figure.share * nearness(values[at].value_or(0), best.value_or(0)) : 0);
    }
    return points;
}

bool holdsChangesOf(const Project& project, int option, int choice) {
    const auto base = project.indexOf(project.options[choice].basedOn);
    if (option == choice || !base)
        return option == choice;
    QList<Address> changes = addressesOfEither(project.options[choice], project.options[*base]);
    changes.removeIf(
        [&](const Address& at) { return !mayDifferAt(project.options[*base], project.options[choice], at); });
    // A choice that adds elements is known by those alone, whatever settings go with them.
    const auto isBought = [&](const Address& at) {
        return at.kind != Element::Override && !exists(project, *base, at);
    };
    if (std::ranges::any_of(changes, isBought))
        changes.removeIf(std::not_fn(isBought));
    const auto isMadeIn = [&](int design, const Address& at) {
        if (exists(project, design, at) != exists(project, choice, at))
            return false;
        // An added element is matched by name. An existing one must have the new values, the one-off cost aside.
        return !exists(project, *base, at) || !exists(project, choice, at) ||
               std::ranges::all_of(propertiesOf(at.kind), [&](const PropertyInfo* row) {
                   const Value wanted = valueAt(project, choice, at, row->key);
                   return row->purpose != Purpose::Setting || row == findProperty(Element::Option, "one_off_cost") ||
                          wanted == valueAt(project, *base, at, row->key) ||
                          wanted == valueAt(project, design, at, row->key);
               });
    };
    const auto holdsAll = [&](int design) {
        return std::ranges::all_of(changes, [&](const Address& at) { return isMadeIn(design, at); });
    };
    return holdsAll(option) && !holdsAll(*base);
}

} // namespace fabricast
