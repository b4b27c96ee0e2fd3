#include "core/base/characters.h"
#include "core/base/limits.h"
#include "core/formats/topology/folding.h"
#include "core/formats/topology/names.h"
#include "core/formats/topology/patterns.h"
#include "core/model/design/wiring.h"

#include <cmath>

namespace fabricast::importing {
namespace {

/// The cables that one bundle can stand for.
struct Sheaf {
    int from = 0; ///< groups
    int to = 0;
    int kind = 0;
    int reach = 0; ///< the same for lengths of one order

    bool operator<(const Sheaf& other) const {
        return std::tie(from, to, kind, reach) < std::tie(other.from, other.to, other.kind, other.reach);
    }
};

struct Strand {
    int cable = 0;
    int fromEnd = 0;
    int turn = 0; ///< among the cables of its `from` device
};

class Bundler {
public:
    Bundler(Option& option, const Folding& folding, const std::vector<SiteGroup>& groups,
            const ImportSettings& settings)
        : m_option(option), m_folding(folding), m_site(folding.site), m_groups(groups), m_settings(settings),
          m_index(m_site.devices.size()) {
        for (const SiteGroup& group : groups)
            for (int index = 0; index < std::ssize(group.members); ++index)
                m_index[group.members[index]] = index;
    }

    QList<ImportRemark> run() {
        const auto all = sheaves();
        if (std::ssize(all) > limits::importedBundles)
            throw InputError({}, say("its cables fall into more than %1 bundles.", limits::importedBundles));
        for (const auto& [sheaf, strands] : all)
            add(sheaf, strands);
        const auto guess = [&](const QString& text) { m_remarks.append({RemarkKind::Guessed, text}); };
        for (const auto& [rate, bundles] : m_unrated.asKeyValueRange())
            guess(say("The file gives no rate for %1, so it is that of the ports: %2.", someOf(bundles), Gbps(rate)));
        if (!m_unmeasured.isEmpty())
            guess(say("The file gives no length for %1, so it is taken as %2.", someOf(m_unmeasured), Bundle().length));
        if (!m_uneven.isEmpty())
            guess(say("The cables of %1 differ in length, and all are given the longest.", someOf(m_uneven)));
        return m_remarks;
    }

private:
    [[nodiscard]] std::map<Sheaf, std::vector<Strand>> sheaves() const {
        std::vector<int> turns(2 * m_site.cables.size());
        for (const auto& own : m_folding.attachments)
            for (int turn = 0; turn < std::ssize(own); ++turn)
                turns[2 * own[turn].cable + own[turn].end] = turn;
        std::map<Sheaf, std::vector<Strand>> all;
        for (int index = 0; index < std::ssize(m_site.cables); ++index) {
            const SiteCable& cable = m_site.cables[index];
            const auto groupAt = [&](int end) { return m_folding.groupOf[cable.ends[end].device]; };
            const auto rankOf = [&](int end) {
                return std::tuple(m_groups[groupAt(end)].spec.role, groupAt(end), cable.ends[end].device);
            };
            const bool keepsDirection = m_groups[groupAt(0)].isPlaced && !m_site.kinds[cable.kind].bundle.empty();
            const int fromEnd = !keepsDirection && rankOf(1) < rankOf(0) ? 1 : 0;
            const double hundreds = cable.length.value_or(Metres(0)).value / 150;
            const int reach = hundreds <= 1 || m_site.devices[cable.ends[fromEnd].device].isHost()
                                  ? 0
                                  : 1 + static_cast<int>(std::log2(hundreds));
            all[{groupAt(fromEnd), groupAt(1 - fromEnd), cable.kind, reach}].push_back(
                {index, fromEnd, turns[2 * index + fromEnd]});
        }
        return all;
    }

    [[nodiscard]] IndexPair pairOf(const Strand& strand) const {
        const auto& ends = m_site.cables[strand.cable].ends;
        return {m_index[ends[strand.fromEnd].device], m_index[ends[1 - strand.fromEnd].device]};
    }

    [[nodiscard]] QString freeBundleName(const QString& wanted) const {
        QString name = fittedName(wanted);
        for (int number = 2; m_option.bundles.contains(BundleId(name)); ++number)
            name = fittedName(wanted, '-' + QString::number(number));
        return name;
    }

    /// A few slow cables are faults of one bundle. Many of another rate are a bundle of their own.
    void add(const Sheaf& sheaf, const std::vector<Strand>& strands) {
        std::vector<double> rates;
        for (const Strand& strand : strands)
            if (const auto& rate = m_site.cables[strand.cable].rate)
                rates.push_back(rate->value);
        const double usual = commonest(rates).first;
        std::map<double, std::vector<Strand>, std::greater<>> byRate;
        for (const Strand& strand : strands)
            byRate[m_site.cables[strand.cable].rate.value_or(Gbps(usual)).value].push_back(strand);
        // Splitting a host's cables would change which NIC each is on.
        const bool staysWhole = isHost(m_groups[sheaf.from].spec.role) || m_groups[sheaf.from].isPlaced;
        if (staysWhole || byRate.size() == 1) {
            const auto isCommon = [&](const auto& it) { return 4 * it.second.size() > byRate[usual].size(); };
            return addOfRate(sheaf, strands, std::ranges::find_if(byRate, isCommon)->first);
        }
        const auto slowest = std::prev(byRate.end());
        if (slowest->first < usual && 4 * slowest->second.size() <= byRate[usual].size()) {
            byRate[usual].insert(byRate[usual].end(), slowest->second.begin(), slowest->second.end());
            byRate.erase(slowest);
        }
        for (const auto& [rate, some] : byRate) {
            if (rate < usual && 4 * some.size() <= byRate[usual].size())
                for (const Strand& strand : some)
                    tellSlow(strand, Gbps(rate), Gbps(usual));
            addOfRate(sheaf, some, rate);
        }
    }

    void tellSlow(const Strand& strand, Gbps rate, Gbps usual) {
        const auto& ends = m_site.cables[strand.cable].ends;
        m_remarks.append({RemarkKind::Slow, say("The cable from %1 to %2 runs at %3, and others like it at %4.",
                                                m_site.nameOf(ends[strand.fromEnd]),
                                                m_site.nameOf(ends[1 - strand.fromEnd]), rate, usual)});
    }

    void setRates(Bundle& bundle, const QString& name, const std::vector<Strand>& strands, double rate) {
        bundle.rate = rate > 0 ? Gbps(rate) : m_settings.rate;
        if (!bundle.rate && !m_groups[m_folding.groupOf[m_site.cables[strands[0].cable].ends[0].device]].isPlaced) {
            bundle.assumed.append("gbps");
            m_unrated[cableRate(m_folding.catalog, m_option, bundle).value].append(name);
        }
        std::vector<double> shares;
        for (const Strand& strand : strands) {
            if (const Gbps own = m_site.cables[strand.cable].rate.value_or(Gbps(rate)); own.value < rate) {
                tellSlow(strand, own, Gbps(rate));
                bundle.faulty.append(pairOf(strand));
                shares.push_back(own.value / rate);
            }
        }
        if (std::ranges::any_of(strands, [&](const Strand& it) { return m_site.cables[it.cable].rate > Gbps(rate); }))
            m_remarks.append(
                {RemarkKind::Guessed, say("The few faster cables of %1 are given the rate of the rest.", name)});
        if (shares.empty())
            return;
        bundle.faultySpeed = std::max(0.001, std::ranges::min(shares));
        if (std::ranges::max(shares) > bundle.faultySpeed)
            m_remarks.append({RemarkKind::Guessed, say("The slow cables of %1 are all given the slowest rate.", name)});
    }

    void setLength(Bundle& bundle, const QString& name, const std::vector<Strand>& strands) {
        std::vector<double> lengths;
        for (const Strand& strand : strands)
            if (const auto& length = m_site.cables[strand.cable].length)
                lengths.push_back(length->value);
        if (lengths.empty()) {
            bundle.assumed.append("length_m");
            return m_unmeasured.append(name);
        }
        bundle.length = Metres(std::ranges::max(lengths));
        if (std::ranges::min(lengths) < bundle.length.value)
            m_uneven.append(name);
    }

    /// On a list a host uses its NICs in turn, so the second cables of dual-homed NICs go after all the first ones.
    void listSecondCablesLast(Bundle& bundle, std::vector<Strand> strands) const {
        std::ranges::stable_sort(strands, {},
                                 [&](const Strand& it) { return std::pair(pairOf(it).from, it.turn % 2); });
        bundle.pairs.clear();
        for (const Strand& strand : strands)
            bundle.pairs.append(pairOf(strand));
    }

    void addOfRate(const Sheaf& sheaf, std::vector<Strand> strands, double rate) {
        const SiteGroup& from = m_groups[sheaf.from];
        const CableKind& kind = m_site.kinds[sheaf.kind];
        const bool keepsOrder = from.isPlaced && !kind.bundle.empty();
        if (!keepsOrder)
            std::ranges::sort(strands, {}, [&](const Strand& it) { return std::pair(pairOf(it).from, it.turn); });
        const QString name = freeBundleName(kind.bundle.empty() ? from.name.text + "-to-" + m_groups[sheaf.to].name.text
                                                                : kind.bundle.text);
        Bundle bundle = kind.traits;
        bundle.from = from.name;
        bundle.to = m_groups[sheaf.to].name;
        bundle.pattern = Pattern::List;
        for (const Strand& strand : strands)
            bundle.pairs.append(pairOf(strand));
        if (!bundle.optics.empty() && !builtInCatalog().optics.contains(bundle.optics))
            m_remarks.append({RemarkKind::Skipped, say("The catalog has no optic \"%1\", so %2 names none.",
                                                       std::exchange(bundle.optics, {}), name)});
        setRates(bundle, name, strands, rate);
        setLength(bundle, name, strands);
        Bundle rest = bundle;
        rest.pairs =
            kind.traits.pattern == Pattern::List ? QList<IndexPair>() : fitPattern(m_folding.catalog, m_option, bundle);
        if (bundle.pattern == Pattern::List && !keepsOrder && isHost(from.spec.role) &&
            from.cablesEach == 2 * m_folding.catalog.servers[from.spec.model].nics)
            listSecondCablesLast(bundle, strands);
        m_option.bundles.insert(BundleId(name), bundle);
        if (!rest.pairs.isEmpty())
            m_option.bundles.insert(BundleId(freeBundleName(name + "-extra")), rest);
    }

    Option& m_option;
    const Folding& m_folding;
    const Site& m_site;
    const std::vector<SiteGroup>& m_groups;
    const ImportSettings& m_settings;
    std::vector<int> m_index; ///< of each device in its group
    QList<ImportRemark> m_remarks;
    QMap<double, QStringList> m_unrated;
    QStringList m_unmeasured, m_uneven;
};

} // namespace

QList<ImportRemark> addBundles(Option& option, const Folding& folding, const std::vector<SiteGroup>& groups,
                               const ImportSettings& settings) {
    return Bundler(option, folding, groups, settings).run();
}

} // namespace fabricast::importing
