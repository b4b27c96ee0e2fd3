#include "core/formats/topology/patterns.h"

#include "core/formats/topology/folding.h"
#include "core/model/design/wiring.h"

namespace fabricast::importing {
namespace {

using Joints = std::vector<std::pair<int, int>>;

/// In an order that is the same for the same wiring. The order of one host's cables is that of its NICs, and is kept.
Joints comparable(const Option& option, const Bundle& bundle, Joints joints) {
    if (isHost(option.groups[bundle.from].role)) {
        std::ranges::stable_sort(joints, {}, &Joints::value_type::first);
    } else if (isHost(option.groups[bundle.to].role)) {
        std::ranges::stable_sort(joints, {}, &Joints::value_type::second);
    } else {
        for (auto& [from, to] : joints)
            if (bundle.from == bundle.to && from > to)
                std::swap(from, to);
        std::ranges::sort(joints);
    }
    return joints;
}

Joints jointsOf(const Catalog& catalog, const Option& option, const Bundle& bundle) {
    Joints joints;
    forEachCable(catalog, option, bundle, [&](const CableEnds& it) { joints.emplace_back(it.from, it.to); });
    return comparable(option, bundle, joints);
}

/// The meshes that the commonest cables per pair, step between neighbours and count of neighbours suggest.
QList<Bundle> meshesLike(const Option& option, const Bundle& blank, Joints joints) {
    std::ranges::sort(joints);
    std::vector<int> links, steps;
    for (std::size_t at = 0; at < joints.size(); ++at) {
        if (at > 0 && joints[at] == joints[at - 1]) {
            ++links.back();
            continue;
        }
        links.push_back(1);
        if (at > 0 && joints[at].first == joints[at - 1].first)
            steps.push_back(joints[at].second - joints[at - 1].second);
    }
    const int froms = option.groups[blank.from].count;
    const int tos = option.groups[blank.to].count;
    const bool inside = blank.from == blank.to;
    const double pairs = static_cast<double>(links.size());
    // Blocks times planes. Inside one group, each set of k members has k(k − 1)/2 pairs.
    const int sets =
        std::max(1, qRound(inside ? froms / (2 * pairs / froms + 1) : static_cast<double>(froms) * tos / pairs));
    QList<Bundle> meshes;
    for (const int planes : {std::max(1, commonest(steps).first), 1, sets, std::min(froms, tos)}) {
        Bundle mesh = blank;
        mesh.pattern = Pattern::Mesh;
        mesh.links = std::min(commonest(links).first, 1024);
        mesh.planes = planes;
        mesh.blocks = std::max(1, qRound(static_cast<double>(sets) / planes));
        if (mesh.blocks <= std::min(froms, tos) && planes <= std::max(froms, tos) && !meshes.contains(mesh))
            meshes.append(mesh);
    }
    return meshes;
}

} // namespace

QList<IndexPair> fitPattern(const Catalog& catalog, const Option& option, Bundle& bundle) {
    const Joints wanted = jointsOf(catalog, option, bundle);
    const bool fromHosts = isHost(option.groups[bundle.from].role);
    const bool toHosts = isHost(option.groups[bundle.to].role);
    Bundle blank = bundle;
    blank.pairs.clear();
    QList<Bundle> candidates;
    for (const int homing : {1, 2}) {
        for (const Pattern pattern : {Pattern::Tor, Pattern::Rail}) {
            if (fromHosts != toHosts) {
                candidates.append(blank);
                candidates.last().pattern = pattern;
                candidates.last().homing = homing;
            }
        }
    }
    candidates += meshesLike(option, blank, wanted);
    for (const Bundle& candidate : std::as_const(candidates)) {
        if (cableCount(catalog, option, candidate) == std::ssize(wanted) &&
            jointsOf(catalog, option, candidate) == wanted) {
            bundle = candidate;
            return {};
        }
    }
    for (const Bundle& candidate : std::as_const(candidates)) {
        const std::int64_t count = cableCount(catalog, option, candidate);
        if (fromHosts || toHosts || !bundle.faulty.isEmpty() || count > std::ssize(wanted) ||
            10 * count < 9 * std::ssize(wanted))
            continue;
        Joints rest;
        std::ranges::set_difference(wanted, jointsOf(catalog, option, candidate), std::back_inserter(rest));
        if (std::ssize(rest) + count == std::ssize(wanted)) {
            bundle = candidate;
            QList<IndexPair> extra;
            for (const auto& [from, to] : rest)
                extra.append({from, to});
            return extra;
        }
    }
    return {};
}

} // namespace fabricast::importing
