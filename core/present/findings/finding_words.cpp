#include "core/present/findings/finding_words.h"

#include "core/analysis/review/result.h"
#include "core/present/findings/wording.h"
#include "core/present/results/job_words.h"

namespace fabricast::checks {
namespace {

Words wordsOfEvidence(const std::any& evidence) {
    Words words;
    for (const auto word : {wordWiring, wordHardware, wordTraffic, wordSettings, wordReliability, wordStudy})
        word(evidence, words);
    return words;
}

} // namespace

QString toText(const Devices& devices) {
    return devices.wholeFabric ? say("the whole fabric") : listedBriefly(devices.refs);
}

QString toText(const TimeLost& lost) {
    QStringList causes;
    for (const Cause cause : lost.causes)
        causes.append(causeInSentence(cause));
    return causes.isEmpty() ? QString()
                            : say("In all, job %1 loses %2 of each step (%3) to %4.", lost.job, lost.time,
                                  percent(lost.share), listed(causes));
}

QString toText(const StormReach& storm) {
    return storm.reached == 0 ? QString()
                              : say("Pauses from there can reach %1 of the %2 GPUs.", storm.reached, storm.gpus);
}

QString toText(const JobsStopped& stopped) {
    if (stopped.jobs.isEmpty())
        return {};
    return counted("Job %1 cannot run, so %2 GPUs stand idle.", "Jobs %1 cannot run, so %2 GPUs stand idle.",
                   stopped.jobs.size(), listedBriefly(stopped.jobs), stopped.gpus);
}

} // namespace fabricast::checks

namespace fabricast {

QString messageOf(const Finding& finding) {
    return checks::wordsOfEvidence(finding.evidence).message;
}

QString fixOf(const Finding& finding) {
    return checks::wordsOfEvidence(finding.evidence).fix;
}

QString consequenceOf(const Finding& finding) {
    return checks::wordsOfEvidence(finding.evidence).consequence;
}

QString accountOf(const Finding& finding) {
    return (messageOf(finding) + ' ' + consequenceOf(finding)).trimmed();
}

QString wordsOf(const Waiver& waiver) {
    return waiver.by.trimmed().isEmpty() ? say("Waived: %1", waiver.reason)
                                         : say("Waived by %1: %2", waiver.by, waiver.reason);
}

} // namespace fabricast
