#include "core/present/measure/diagnosis_text.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/present/phrases.h"
#include "core/present/results/job_words.h"

namespace fabricast {
namespace {

struct FaultWords {
    const char* key;
    Text label;
    Text inSentence;
    Text check;
};

const FaultWords& faultWords(Fault fault) {
    static constexpr std::array<FaultWords, 15> all{{
        {"no-mpi", _("Processes that ran alone"), _("processes that ran alone"),
         _("These times say nothing of the network.")},
        {"other-servers", _("Servers that are not the option's"), _("servers that are not the option's"),
         _("Compare the run with an option that has its servers before you look for a fault.")},
        {"job-setting", _("The job's own setting"), _("the job's own setting"),
         _("Give the run the variables that the option assumes, which the export of nccl.conf lists.")},
        {"algorithm", _("NCCL's choice of algorithm"), _("NCCL's choice of algorithm"),
         _("To settle it, run again with NCCL_ALGO=Ring, and keep the command in the log.")},
        {"distance", _("Distance"), _("distance"),
         _("Test servers of one site alone. Over a long link, raise NCCL_IB_QPS_PER_CONNECTION and NCCL_BUFFSIZE.")},
        {"placement", _("The servers' placement"), _("the servers' placement"),
         _("See which leaves the run's servers are on, or test servers on the same leaves.")},
        {"collapse", _("A collapse above some size"), _("a collapse above some size"),
         _("Between servers, that is usually loss or pauses under load. Read the switches' and NICs' counters before "
           "and after a run, and check that PFC and ECN cover NCCL's traffic class.")},
        {"hash-collisions", _("Hash collisions"), _("hash collisions"),
         _("Collisions differ from run to run, and vanish between servers on the same leaves.")},
        {"tcp-fallback", _("TCP fallback"), _("TCP fallback"),
         _("With NCCL_DEBUG=INFO, “Using network Socket” means that NCCL is not using RDMA.")},
        {"gpudirect-off", _("GPUDirect off"), _("GPUDirect off"),
         _("With NCCL_DEBUG=INFO, connections that have it end in GDRDMA.")},
        {"acs", _("ACS on the PCIe switches"), _("ACS on the PCIe switches"),
         _("On bare metal, lspci -vvv should show no ACSCtl with SrcValid+. A virtual machine needs ACS, and then ATS "
           "on its NICs.")},
        {"wrong-root", _("NICs on the wrong root"), _("NICs on the wrong root"),
         _("In nvidia-smi topo -m, no GPU should reach its NIC by SYS.")},
        {"slow-nic", _("A slow NIC"), _("a slow NIC"),
         _("Check each NIC's link rate and PCIe width, or test servers in pairs.")},
        {"dead-rail", _("A dead rail"), _("a dead rail"),
         _("See that every port is up, and that NCCL_IB_HCA names them all.")},
        {"nvlink-unused", _("NVLink not in use"), _("NVLink not in use"),
         _("Check nvidia-smi nvlink -s, and that NCCL_P2P_DISABLE is not set.")},
    }};
    return all.at(static_cast<std::size_t>(fault));
}

QString premiseWords(const Premise& it) {
    using Kind = Premise::Kind;
    switch (it.kind) {
    case Kind::FlagsInData: return say("a flag sent with every 4 bytes of data");
    case Kind::ChannelRate: return say("each channel carrying %1", it.bandwidth);
    case Kind::SocketRate: return say("one interface of each server carrying %1", it.rate);
    case Kind::NvlinkRate:
        return it.bandwidth.value > 0 ? say("NVLink of %1", it.bandwidth)
                                      : say("only PCIe between the GPUs of a server");
    case Kind::NicRate: return say("NICs of %1", it.rate);
    case Kind::WrongRoot:
        return say("%1 of each server's %2 behind the other CPU", it.count, counted("%n NIC", "%n NICs", it.of));
    case Kind::HostStaging: return say("data staged in host memory");
    case Kind::ThroughCpu: return say("GPUDirect's traffic sent through the CPU");
    case Kind::SharedUplink: return say("%1 NICs sharing one way through the CPU", it.count);
    case Kind::SlowNic: return say("a NIC at %1 of its speed", percent(it.share));
    case Kind::UnusedRails: return say("%1 of the %2 rails unused", it.count, it.of);
    case Kind::FixedRoutes: return say("flows on fixed routes");
    case Kind::FixedRoutesScattered: return say("flows on fixed routes between servers scattered over the fabric");
    case Kind::HashedAsDrawn: return say("flows hashed as drawn");
    case Kind::HashedInstead: return say("flows hashed, and not balanced as drawn");
    case Kind::HashedScattered: return say("flows hashed between servers scattered over the fabric");
    case Kind::Scattered: return say("the servers scattered over the fabric");
    case Kind::Window: return say("%1 in flight on each channel", it.window);
    case Kind::DefaultWindows: return say("NCCL's default queue pairs and buffer in place of the option's");
    case Kind::SplitHalls: return say("the servers split between halls %1 and %2", it.halls.first, it.halls.second);
    case Kind::FurtherApart:
        return say("the servers %1 further apart than drawn, as the time of small messages suggests", it.length);
    case Kind::Ring: return say("a ring for the largest messages");
    case Kind::Tree: return say("a tree for the largest messages");
    case Kind::Sharp: break;
    }
    return say("switches that sum (SHARP)");
}

/// "12% less time than was measured"
QString againstMeasured(double error) {
    if (std::abs(error) < 0.005)
        return say("the time that was measured");
    return say(error < 0 ? _("%1 less time than was measured") : _("%1 more time than was measured"),
               percent(std::round(std::abs(error) * 100) / 100));
}

QString gapSentence(const Diagnosis& diagnosis) {
    const ComparedPoint& largest = diagnosis.points.last();
    return say("At %1 the run reached %2, and %3 should reach %4.", largest.measured.size,
               largest.measured.busBandwidth, diagnosis.option,
               diagnosis.busBandwidth(largest.measured.size, largest.predicted));
}

bool startsHealthy(const Diagnosis& diagnosis) {
    return diagnosis.likely > 0 && diagnosis.fits.first().grounds == Grounds::Healthy;
}

/// "TCP fallback", "TCP fallback (NCCL_IB_DISABLE=1)"
QString causePhrase(const Hypothesis& it) {
    const QString name = say(faultWords(it.fault).inSentence);
    return it.variable.isEmpty() ? name : say("%1 (%2)", name, it.variable);
}

QString verdictSentence(const Diagnosis& diagnosis) {
    switch (diagnosis.agreement) {
    case Agreement::WithinError:
        return say("For the largest messages the model gives %1. Anything from %2 less to %3 more counts as agreeing.",
                   againstMeasured(diagnosis.error.value_or(0)), percent(-diagnosis.tolerance.least),
                   percent(diagnosis.tolerance.most));
    case Agreement::Faster:
        return say("No fault makes a cluster quicker. Check that the option has the NICs, NVLink and placement of the "
                   "cluster that was measured.");
    case Agreement::Unexplained:
        return say("No single fault that was tried gives these times. There may be several, or congestion or other "
                   "traffic, or the option may not be the cluster that was measured.");
    case Agreement::TooSmall:
        return say("Small messages measure latency, which tells no fault from another. Run the test again with -e 8G.");
    case Agreement::Ambiguous:
        return startsHealthy(diagnosis) ? say("Rule that out before you look for a fault.")
                                        : say("Times alone cannot tell these apart.");
    case Agreement::Explained: break;
    }
    return {};
}

QString leadSentence(const Diagnosis& diagnosis, qsizetype rank) {
    const Hypothesis& it = diagnosis.fits[rank];
    const FaultWords& words = faultWords(it.fault);
    if (!it.variable.isEmpty())
        return say("The run sets %1.", it.variable);
    if (it.isLogged())
        return it.fault == Fault::NoMpi || it.fault == Fault::OtherServers
                   ? QString()
                   : say("NCCL's own messages show %1.", say(words.inSentence));
    if (diagnosis.agreement == Agreement::Faster)
        return say("The run may have had settings that its log does not show.");
    if (rank >= diagnosis.likely)
        return say(diagnosis.agreement == Agreement::WithinError ? _("That error could hide %1.")
                                                                 : _("Less likely: %1."),
                   say(words.inSentence));
    if (startsHealthy(diagnosis) && it.grounds == Grounds::Guessed)
        return say("Only then: %1.", say(words.inSentence));
    // The headline has named a lone cause already.
    return diagnosis.likely == 1 ? QString() : say("%1.", say(words.label));
}

QString modelSentence(const Diagnosis& diagnosis, const Hypothesis& it) {
    const QString premises = premisesOf(diagnosis, it);
    if (premises.isEmpty())
        return {};
    if (it.fault == Fault::Collapse)
        return say("The rate falls from %1, which no steady fault does.", premises);
    // The sockets' rate is fitted, so that it agrees is no evidence.
    if (it.fault == Fault::Sockets)
        return say("The times are about those of %1.", premises);
    const QString sentence = say("With %1, the model gives %2.", premises, againstMeasured(it.error));
    return it.error < diagnosis.tolerance.least ? sentence + ' ' + say("Something else may slow the run as well.")
                                                : sentence;
}

QString adviceSentence(const Diagnosis& diagnosis, qsizetype rank) {
    const Hypothesis& it = diagnosis.fits[rank];
    if (rank >= diagnosis.likely)
        return {};
    if (!it.variable.isEmpty())
        return say("Run again without it before you look at the hardware.");
    if (it.fault == Fault::Collapse && diagnosis.servers == 1)
        return say("Look for other work on the GPUs, and for clocks that drop under load.");
    // The check for these two is the message that has been found.
    const bool isChecked = it.isLogged() && (it.fault == Fault::Sockets || it.fault == Fault::GpuDirectOff);
    return isChecked ? QString() : say(faultWords(it.fault).check);
}

QString fitSentence(const Diagnosis& diagnosis, qsizetype rank) {
    return sentences({leadSentence(diagnosis, rank), modelSentence(diagnosis, diagnosis.fits[rank]),
                      adviceSentence(diagnosis, rank)});
}

QStringList evidenceSentences(const Diagnosis& diagnosis) {
    QStringList sentences;
    const QStringList ruledOut = textsOf(diagnosis.ruledOut, [](Fault it) { return say(faultWords(it).inSentence); });
    if (!ruledOut.isEmpty())
        sentences.append(say("Smaller messages ran too quickly for %1.", listed(ruledOut)));
    if (!diagnosis.follows.isEmpty())
        sentences.append(say("The prediction follows %1.", listed(followedIn(diagnosis))));
    if (!diagnosis.unmodelled.isEmpty() && diagnosis.looksUnhealthy())
        sentences.append(say("The model does not follow %1, which can slow a run. Try NCCL's defaults first.",
                             listed(diagnosis.unmodelled)));
    return sentences;
}

QString headlineOfTimes(const Diagnosis& diagnosis) {
    QStringList causes;
    for (const Hypothesis& it : diagnosis.fits.first(diagnosis.likely))
        if (!startsHealthy(diagnosis) || it.grounds == Grounds::Healthy)
            causes.append(causePhrase(it));
    if (startsHealthy(diagnosis))
        return say("Healthy hardware can give these times: %1", listed(causes));
    switch (diagnosis.agreement) {
    case Agreement::WithinError: return say("Within the model's known error");
    case Agreement::Faster: return say("Faster than predicted");
    case Agreement::Explained: return say("Likely cause: %1", listed(causes));
    case Agreement::Ambiguous: return say("Causes that fit equally: %1", listed(causes));
    case Agreement::Unexplained: return say("Slower than predicted, and no one cause fits");
    case Agreement::TooSmall: break;
    }
    return say("The messages are too small to judge by");
}

/// The sizes that are missing may be those that would have shown a fault.
bool seemsWellButStops(const Diagnosis& diagnosis) {
    return diagnosis.unfinished &&
           (diagnosis.agreement == Agreement::WithinError || diagnosis.agreement == Agreement::Faster);
}

} // namespace

Diagnosis diagnose(const Project& project, int option, const NcclRun& run, const Work& work) {
    Diagnosis found = diagnosisOf(project, option, run, work);
    if (found.obstacle)
        throw InputError({}, say("Option %1 cannot hold this run. %2", found.option, wordsFor(*found.obstacle)));
    return found;
}

QString premisesOf(const Diagnosis& diagnosis, const Hypothesis& hypothesis) {
    if (const auto& [best, fallen] = diagnosis.collapse; hypothesis.fault == Fault::Collapse)
        return say("%1 at %2 to %3 at %4", best.busBandwidth, best.size, fallen.busBandwidth, fallen.size);
    QString text = listed(textsOf(hypothesis.premises, premiseWords));
    if (hypothesis.under != Algorithm::Auto)
        text = say(hypothesis.under == Algorithm::Ring ? _("%1, in a ring") : _("%1, in a tree"), text);
    return hypothesis.unlucky ? say("%1, in a draw as bad as one in 20", text) : text;
}

QStringList followedIn(const Diagnosis& diagnosis) {
    QStringList words;
    for (const auto& [kind, name] : diagnosis.follows)
        words.append(kind == Followed::Kind::Placement   ? say("the placement of job %1", name)
                     : kind == Followed::Kind::Algorithm ? say("the algorithm of job %1", name)
                                                         : name);
    return words;
}

QString faultKey(Fault fault) {
    return faultWords(fault).key;
}

QString faultLabel(Fault fault) {
    return say(faultWords(fault).label);
}

QString verdictKey(const Diagnosis& diagnosis) {
    if (diagnosis.runFailed || diagnosis.wrongValues)
        return "failed";
    if (seemsWellButStops(diagnosis))
        return "unfinished";
    constexpr std::array keys{"within-error", "faster", "explained", "ambiguous", "unexplained", "too-small"};
    return keys.at(static_cast<std::size_t>(diagnosis.agreement));
}

QString headlineOf(const Diagnosis& diagnosis) {
    if (seemsWellButStops(diagnosis) && !diagnosis.runFailed && !diagnosis.wrongValues)
        return say("The log stops before the test's end");
    if (!diagnosis.runFailed && !diagnosis.wrongValues)
        return headlineOfTimes(diagnosis);
    const QString failure =
        diagnosis.wrongValues ? say("The test found wrong values") : say("The test failed before its end");
    return diagnosis.likely > 0 && !startsHealthy(diagnosis) ? say("%1.", failure) + ' ' + headlineOfTimes(diagnosis)
                                                             : failure;
}

QStringList reasonsOf(const Diagnosis& diagnosis) {
    QStringList reasons{(gapSentence(diagnosis) + ' ' + verdictSentence(diagnosis)).trimmed()};
    if (const auto& gpu = diagnosis.otherGpu)
        reasons.append(say("The log's GPUs (%1) are not those of %2, whose servers have NVLink of %3.", gpu->logged,
                           diagnosis.option, gpu->drawn));
    for (qsizetype rank = 0; rank < diagnosis.fits.size(); ++rank)
        reasons.append(fitSentence(diagnosis, rank));
    reasons += evidenceSentences(diagnosis);
    if (diagnosis.takesServersAsFull && diagnosis.looksUnhealthy())
        reasons.append(say("The log does not count its servers, so they are taken as full. A run with fewer ranks on "
                           "each is slower with no fault. Include every Rank line."));
    const Bytes largest = diagnosis.points.last().measured.size;
    if (diagnosis.wrongValues)
        reasons.prepend(say("Data was corrupted, so the cluster is not healthy, whatever its times. Test servers alone "
                            "and then in pairs, and look for Xid and ECC errors."));
    if (diagnosis.runFailed)
        reasons.prepend(
            say("The test failed or was stopped after %1, so its times do not show a healthy cluster.", largest));
    else if (diagnosis.unfinished)
        reasons.append(say("The test hung or was stopped after %1, unless the log was copied in part. Give the log up "
                           "to its closing lines.",
                           largest));
    else if (diagnosis.error && largest < largeMessage)
        reasons.append(say("The run stops at %1, where the model is less sure. Run it again with -e 8G.", largest));
    return reasons;
}

QString calibrationNotice(const Study& study) {
    QStringList jobs;
    for (const Job& job : study.jobs)
        if (job.transferRatio != 1 || job.latencyRatio != 1)
            jobs.append(say("job %1 (transfer time × %2, latency × %3)", job.name,
                            formatExact(job.transferRatio, Unit::None), formatExact(job.latencyRatio, Unit::None)));
    return jobs.isEmpty() ? QString() : say("Times are calibrated, in every option, for %1.", listed(jobs));
}

} // namespace fabricast
