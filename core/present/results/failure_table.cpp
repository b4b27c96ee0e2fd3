#include "core/analysis/failure/result.h"
#include "core/present/columns.h"
#include "core/present/figures/failure_words.h"
#include "core/present/results/reliability_words.h"

namespace fabricast {
namespace {

QString jobsAfter(const FailureCase& failure) {
    return !failure.jobSurvives ? say("stop") : failure.jobs.isEmpty() ? say("none run") : say("go on");
}

QString casesTable(const QList<FailureCase>& cases) {
    QList<QStringList> rows{{say("Fails"), say("Like it"), say("Uplinks lost"), say("Stranded GPUs"), say("Slowdown"),
                             say("Outage"), say("Jobs")}};
    const bool burst =
        std::ranges::any_of(cases, [](const FailureCase& it) { return it.burstServedShare.has_value(); });
    if (burst)
        rows.first().append(say("Burst served"));
    for (const FailureCase& it : cases) {
        rows.append({whatFails(it), toText(it.likeIt), percent(it.uplinkLostShare), toText(it.strandedGpus),
                     it.slowdown ? formatNumber(*it.slowdown, Unit::Ratio) : "–", toText(it.outage), jobsAfter(it)});
        if (burst)
            rows.last().append(it.burstServedShare ? percent(*it.burstServedShare) : "–");
    }
    return cases.isEmpty() ? QString() : '\n' + aligned(rows);
}

QString indented(const QStringList& lines) {
    return "\n  " + lines.join("\n  ") + '\n';
}

} // namespace

QString failureDetails(const FailureResult& failures) {
    QString text;
    if (const auto& drained = failures.drained)
        text += indented(QStringList{say("Drained: %1.", whatFails(*drained))} + drainSentences(*drained)
                         << say("The figures above and the cases below are for one more failure."));
    text += casesTable(failures.cases);
    if (failures.approximate)
        text += indented({irregularityCaveat()});
    if (const FailureCase* slowest = failures.slowestRecovery())
        text += indented(QStringList{say("What fails: %1.", whatFails(*slowest))} + timelineSentences(*slowest));
    if (const auto& pairs = failures.pairs)
        text += indented({pairsSentence(*pairs)}) + casesTable(pairs->cases);
    return text;
}

} // namespace fabricast
