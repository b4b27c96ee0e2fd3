#include "core/analysis/review/result.h"
#include "core/present/figures/figures.h"
#include "core/present/findings/finding_words.h"

namespace fabricast::figures {
namespace {

QStringList explainChecks(const Metric& metric, const Result& result) {
    QStringList lines;
    if (metric.info->topic == Topic::Waived) {
        for (const Finding& finding : result.checks)
            if (finding.waiver)
                lines.append(messageOf(finding) + ' ' + wordsOf(*finding.waiver));
        return lines.isEmpty() ? QStringList{say("No finding is waived.")} : lines;
    }
    for (const Finding& finding : result.checks)
        if (finding.standsAs(metric.info->topic == Topic::Errors ? Severity::Error : Severity::Warning))
            lines.append(accountOf(finding));
    return lines.isEmpty() ? QStringList{say("The design review has none open.")} : lines;
}

Output findingOutput(const Finding& finding) {
    const auto place = [](const Address& it) { return encoded(it.name.isEmpty() ? titleOf(it).toLower() : it.name); };
    return {{"rule", encoded(ruleKey(finding.rule))},
            {"severity", encoded(severityKey(finding.severity))},
            {"where", listOf(finding.where, place)},
            {"message", encoded(messageOf(finding))},
            {"fix", encoded(fixOf(finding))},
            {"consequence", consequenceOf(finding).isEmpty() ? Output() : encoded(consequenceOf(finding))},
            {"waived", finding.waiver.has_value()},
            {"waiver", finding.waiver
                           ? Output{{"reason", encoded(finding.waiver->reason)}, {"by", encoded(finding.waiver->by)}}
                           : Output()}};
}

Output checksOutput(const Result& result) {
    return listOf(result.checks, findingOutput);
}

} // namespace

const SectionFigures checksFigures{Section::Checks, _("Design review"), explainChecks, checksOutput};

} // namespace fabricast::figures
