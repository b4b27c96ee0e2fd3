#include "core/analysis/review/waiving.h"
#include "core/decision/metrics/encoding.h"

namespace fabricast::figures {
namespace {

template <Severity Level>
Figure countFindings(const Subject& subject) {
    return static_cast<double>(countStanding(subject.result.checks, Level));
}

Figure countWaived(const Subject& subject) {
    return static_cast<double>(
        std::ranges::count_if(subject.result.checks, [](const Finding& it) { return it.waiver.has_value(); }));
}

// clang-format off
constexpr MetricInfo checksRows[] = {
    {Section::Checks, "errors", "Design errors", "Mistakes in the design that need mending before it is used.",
     Unit::Count, Lower, headline, countFindings<Severity::Error>},
    {Section::Checks, "warnings", "Design warnings", "Weaknesses in the design that someone should accept or mend.",
     Unit::Count, Lower, detail, countFindings<Severity::Warning>},
    {Section::Checks, "waived", "Waived findings", "Findings that someone has accepted, with a reason. They count as neither errors nor warnings.",
     Unit::Count, Neither, detail, countWaived},
};
// clang-format on

QStringList explainChecks(QLatin1String key, const QList<Finding>& findings) {
    QStringList lines;
    if (key == QLatin1String("waived")) {
        for (const Finding& finding : findings)
            if (finding.waiver)
                lines.append(finding.message + ' ' + wordsOf(*finding.waiver));
        return lines.isEmpty() ? QStringList{say("No finding is waived.")} : lines;
    }
    for (const Finding& finding : findings)
        if (finding.standsAs(key == QLatin1String("errors") ? Severity::Error : Severity::Warning))
            lines.append(accountOf(finding));
    return lines.isEmpty() ? QStringList{say("The design review has none open.")} : lines;
}

Output findingOutput(const Finding& finding) {
    const auto place = [](const Address& it) { return encoded(it.name.isEmpty() ? titleOf(it).toLower() : it.name); };
    return {{"rule", encoded(ruleKey(finding.rule))},
            {"severity", encoded(severityKey(finding.severity))},
            {"where", listOf(finding.where, place)},
            {"message", encoded(finding.message)},
            {"fix", encoded(finding.fix)},
            {"consequence", finding.consequence.isEmpty() ? Output() : encoded(finding.consequence)},
            {"waived", finding.waiver.has_value()},
            {"waiver", finding.waiver
                           ? Output{{"reason", encoded(finding.waiver->reason)}, {"by", encoded(finding.waiver->by)}}
                           : Output()}};
}

Output checksOutput(const Result& result) {
    return listOf(result.checks, findingOutput);
}

} // namespace

SectionFigures checksFigures() {
    return {Section::Checks, "Design review", checksRows,
            [](const Metric& metric, const Result& result) {
                return explainChecks(QLatin1String(metric.info->key), result.checks);
            },
            checksOutput};
}

} // namespace fabricast::figures
