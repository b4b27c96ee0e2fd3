#include "core/analysis/review/waiving.h"
#include "core/model/study/waivers.h"
#include "core/present/findings/finding_words.h"
#include "ui/report/chapters/chapters.h"

namespace fabricast::report {
namespace {

/// One finding, in all the options that have it. What it costs may differ among them.
struct SharedFinding {
    Finding finding;
    QList<int> options;
    QList<std::pair<QString, QList<int>>> consequences;
};

QList<SharedFinding> sharedFindings(const Source& source) {
    const auto signature = [](const Finding& it) {
        return it.waiver ? std::pair(it.waiver->reason, it.waiver->by) : std::pair<QString, QString>();
    };
    QList<SharedFinding> shared;
    for (const int option : source.allOptions()) {
        for (const Finding& finding : source.result(option).checks) {
            auto same = std::ranges::find_if(shared, [&](const SharedFinding& it) {
                return isSameFinding(it.finding, finding) && signature(it.finding) == signature(finding);
            });
            if (same == shared.end())
                same = shared.insert(shared.cend(), {finding, {}, {}});
            if (!same->options.contains(option))
                same->options.append(option);
            if (const QString consequence = consequenceOf(finding); !consequence.isEmpty())
                gather(same->consequences, consequence, option);
        }
    }
    std::ranges::stable_sort(shared, {},
                             [](const SharedFinding& it) { return std::pair(it.finding.severity, it.finding.rule); });
    return shared;
}

QString wordsOfFinding(const Source& source, const SharedFinding& shared) {
    QStringList lines{say("%1. %2", ruleTitle(shared.finding.rule), messageOf(shared.finding))};
    for (const auto& [consequence, options] : shared.consequences) {
        if (options == shared.options)
            lines.last() += ' ' + consequence;
        else
            lines.append(say("%1: %2", source.names(options), consequence));
    }
    return lines.join('\n');
}

Cell severityOf(const Finding& finding) {
    constexpr std::array tones{Tone::Bad, Tone::Warning, Tone::Muted};
    return {labelOf(finding.severity), finding.waiver ? say("waived") : QString(),
            finding.waiver ? Tone::Muted : tones.at(static_cast<std::size_t>(finding.severity)), true};
}

/// Lists the waivers that match no finding. The finding may have grown beyond what was signed for.
Blocks idleWaivers(const Source& source) {
    Blocks blocks;
    for (const Waiver& waiver : source.project.study.waivers) {
        const bool used = std::ranges::any_of(source.allOptions(), [&](int option) {
            return covers(waiver, source.project.options[option].name) &&
                   std::ranges::any_of(source.result(option).checks,
                                       [&](const Finding& it) { return accepts(waiver, it); });
        });
        if (!used)
            blocks.append(smallPrint(say("A waiver of \"%1\" matches no finding now. Its reason was: %2",
                                         ruleTitle(waiver.rule), waiver.reason)));
    }
    return blocks;
}

} // namespace

Blocks findingsSection(const Source& source) {
    Table open{{{say("Severity"), 0.75}, {say("Finding"), 4.6}, {say("Found in"), 1.35}}, {}};
    Table waived{{{say("Severity"), 0.75}, {say("Finding"), 2.8}, {say("Reason"), 1.8}, {say("Waived in"), 1.35}}, {}};
    for (const SharedFinding& shared : sharedFindings(source)) {
        const Finding& finding = shared.finding;
        const Cell scope{source.scope(shared.options)};
        if (const auto& waiver = finding.waiver)
            waived.add(
                {severityOf(finding),
                 {wordsOfFinding(source, shared)},
                 {waiver->reason, waiver->by.trimmed().isEmpty() ? QString() : say("Accepted by %1", waiver->by)},
                 scope});
        else
            open.add({severityOf(finding), {wordsOfFinding(source, shared), say("Fix: %1", fixOf(finding))}, scope});
    }
    Blocks blocks;
    if (!open.rows.isEmpty())
        blocks += {sectionTitle(say("Findings")),
                   leadIn(say("What the design checks found. Options that share a finding share its row.")), open};
    if (!source.project.study.waivers.isEmpty())
        blocks.append(sectionTitle(say("Waived findings")));
    if (!waived.rows.isEmpty())
        blocks += {leadIn(say("These were found and accepted. The counts of errors and warnings in this report "
                              "leave them out, and no other figure changes.")),
                   waived};
    return blocks + idleWaivers(source);
}

} // namespace fabricast::report
