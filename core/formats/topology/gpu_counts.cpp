#include "core/formats/topology/gpu_counts.h"

#include "core/formats/topology/any_case.h"

namespace fabricast::importing {
namespace {

std::optional<int> countIn(const QString& text, const QRegularExpression& pattern) {
    const auto parts = pattern.match(text);
    return parts.hasMatch() ? std::optional(parts.captured(parts.lastCapturedIndex()).toInt()) : std::nullopt;
}

std::optional<int> gpusOfProduct(const QString& text, int cables) {
    static const QRegularExpression superchip = inAnyCase("gh200");
    // The first that matches counts. A DGX whose name goes on with a tray's number is a rack of trays.
    static const QList<std::pair<QRegularExpression, int>> products{
        {inAnyCase("dgx.?spark"), 1},
        {inAnyCase(R"(dgx.?station|xe[89]640|xe8545|xe971\d|xd665|dgx.{0,12}[-_](c|ct|tray)\d)"), 4},
        {inAnyCase(R"(dgx|hgx.?b[23]00|xe9[67]8\d|sr[67]8[05]a|xd670|xd685|c885a|821ge|8125gs)"), 8}};
    // Grace Hopper comes alone, or in fours with a NIC for each.
    if (text.contains(superchip))
        return cables >= 4 ? 4 : 1;
    for (const auto& [words, gpus] : products)
        if (text.contains(words))
            return gpus;
    return std::nullopt;
}

} // namespace

std::optional<int> gpusSpelledOut(const SiteDevice& host) {
    static const QString count = "(1[06]|[1-8])";
    static const QString gpu = R"((?:gpu|[ahvb][1-38]00(?!\d)|gh200|l4|a[134]0(?!\d)|mi\d{3}|rtx|gaudi))";
    static const QString start = R"((?<![a-z\d.]))";
    static const QRegularExpression inWords =
        inAnyCase(start + count + " ?[x×*] ?(?:(?:nvidia|amd|intel|tesla|instinct) ){0,2}" + gpu + '|' + start + count +
                  "[ -]?gpu|" + start + gpu + "s? ?[x×*] ?" + count + R"((?![a-z\d]))");
    // In a name, a number that stands apart is a rack's or the host's own.
    static const QRegularExpression inName = inAnyCase(start + count + "(?:x" + gpu + R"(|gpus?(?![a-z\d])))");
    const auto stated = countIn(host.model + ", " + host.statedRole, inWords);
    return stated ? stated : countIn(host.tellingName(), inName);
}

std::optional<int> gpusNamed(const SiteDevice& host, int cables) {
    if (const auto spelled = gpusSpelledOut(host))
        return spelled;
    const auto ofModel = gpusOfProduct(host.model + ' ' + host.statedRole, cables);
    return ofModel ? ofModel : gpusOfProduct(host.tellingName(), cables);
}

int likelyGpus(const SiteDevice& host, int cables) {
    return host.loneAdapter ? 1 : gpusNamed(host, cables).value_or(cables == 4 ? 4 : 8);
}

} // namespace fabricast::importing
