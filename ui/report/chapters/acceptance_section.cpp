#include "core/base/error.h"
#include "core/present/lab/words.h"
#include "core/present/output.h"
#include "ui/report/chapters/chapters.h"
#include "ui/report/chapters/reservation_words.h"

namespace fabricast::report {
namespace {

struct Trial {
    Metric metric;
    QString how;
};

QString benchmarkOf(const Job& job, bool shared) {
    const QString program =
        job.collective == Collective::AllToAll ? "alltoall" : keyOf(job.collective).replace('-', '_');
    const QString size = QString::number(job.bytes.value, 'f', 0);
    return sentences(
        {say("Canary job: run %1_perf -b %2 -e %2 from nccl-tests on the job's GPUs, several times.", program, size),
         shared ? say("Keep the other jobs running.") : QString()});
}

/// For a figure that a question limits, and that has no test of its own below.
QString usualTestOf(const Metric& metric) {
    switch (metric.info->section) {
    case Section::Jobs: return say("Work it out from the profile of the real job.");
    case Section::Pause: return say("Read it in the test with a stalled server.");
    case Section::Failure: return say("Take down in turn each kind of switch or cable, and repeat the benchmark.");
    case Section::Goodput: return say("Work it out from the scheduler's log, after the first months.");
    case Section::Burst: return say("Replay a recorded burst, with all circuits up and with each one down.");
    case Section::Disaster: return say("Read it in the rehearsal on the standby.");
    case Section::Inference: return say("Replay the peak's requests with that part turned off.");
    case Section::Cost:
    case Section::Total: return say("Check it against the quotations and the bills.");
    default: return say("Enter the design as built, and analyse it again.");
    }
}

QList<Trial> trialsOf(const Source& source) {
    const Study& study = source.project.study;
    QList<Trial> all;
    for (const Job& job : study.jobs) {
        if (job.model != TrainedModel::None) {
            all.append({source.jobMetric(job.name, "largest_exposed_s"),
                        say("Profile the real job, and add up the time for which it waits on each kind of exchange.")});
            all.append({source.jobMetric(job.name, "step_s"),
                        say("Take it from the same profile. The study assumes that kernels reach %1 of the GPUs' peak.",
                            percent(job.kernelShare))});
            continue;
        }
        all.append({source.jobMetric(job.name, "time_s"), benchmarkOf(job, study.jobs.size() > 1)});
        if (job.compute.value > 0)
            all.append({source.jobMetric(job.name, "step_s"),
                        say("Profile the real job. The study takes %1 of each step to be compute.", job.compute)});
    }
    const std::initializer_list<std::pair<const char*, Text>> others{
        {"inventory.layer2_hosts", _("Count the servers in the switches' address tables for the largest VLAN.")},
        {"pause.worst_case_gpus", _("In a maintenance window, stall one server's NICs under load and read the pause "
                                    "counters of every port. Expect no more than this.")},
        {"pause.duration_s",
         _("In the same test, keep the server stalled and time how long its neighbours stay paused.")},
        {"failure.degraded_step_s", _("Take down in turn each kind of switch or cable that jobs survive, and time a "
                                      "step. Of several jobs, take the mean weighted by their GPUs.")},
        {"disaster.rpo_s", _("Watch the age of the standby's newest copy through a busy week.")},
        {"disaster.rto_s", _("Rehearse it: take over on the standby with all of the data, and time it.")},
        {"inference.leaf_down_share", _("Replay the peak's requests with the leaf that matters most turned off.")},
        {"burst.usable_gbps", _("Fill the active circuits with many parallel flows, with encryption as planned.")},
        {"burst.latency_ms", _("Time round trips to the cloud region for a day, and take the 99th percentile.")},
        {"burst.failover_s", _("Cut an active circuit beyond your own link, and time the gap in a stream of pings.")}};
    for (const auto& [id, how] : others)
        all.append({source.metric(id), say(how)});
    return all;
}

/// The requirements of every question that an option qualifies for.
QList<Requirement> termsFor(const Source& source, int option) {
    QList<Requirement> terms;
    const Study& study = source.project.study;
    for (int question = 0; question < source.comparison.answers.size(); ++question)
        if (qualifiesFor(source.project, source.comparison, question, option))
            for (const Requirement& typed : study.questions[question].must)
                terms.append(outcomeOf(study, typed, source.result(option)).limits);
    return terms;
}

/// The tightest of the limits on a figure.
QString passMarkOf(const Metric& metric, const QList<Requirement>& terms) {
    std::optional<double> least;
    std::optional<double> most;
    for (const Requirement& term : terms) {
        if (term.metric == metric.id() && term.atLeast)
            least = std::max(*term.atLeast, least.value_or(*term.atLeast));
        if (term.metric == metric.id() && term.atMost)
            most = std::min(*term.atMost, most.value_or(*term.atMost));
    }
    if (least && most)
        return say("pass from %1 to %2", metric.format(least), metric.format(most));
    if (most)
        return say("pass at %1 or less", metric.format(most));
    return least ? say("pass at %1 or more", metric.format(least)) : QString();
}

bool anyOnEthernet(const Source& source, const QList<int>& options) {
    return std::ranges::any_of(options,
                               [&](int it) { return source.project.options[it].fabric.transport == Transport::Roce; });
}

/// `goals` are the designs to be accepted. `options` are those, after the one that they replace.
Table trialsTable(const Source& source, const QList<int>& options, const QList<int>& goals) {
    QList<Trial> trials = trialsOf(source);
    if (std::ranges::all_of(goals,
                            [&](int it) { return source.project.options[it].standby.kind == StandbyKind::None; }))
        trials.removeIf([](const Trial& it) { return it.metric.info->section == Section::Disaster; });
    if (!anyOnEthernet(source, goals))
        trials.removeIf([](const Trial& it) { return it.metric.id() == MetricId("inventory.layer2_hosts"); });
    QMap<int, QList<Requirement>> terms;
    for (const int goal : goals)
        for (const Requirement& term : terms[goal] = termsFor(source, goal))
            if (std::ranges::none_of(trials, [&](const Trial& it) { return it.metric.id() == term.metric; }))
                if (const auto metric = findMetric(source.project.study, term.metric))
                    trials.append({*metric, usualTestOf(*metric)});
    std::ranges::stable_sort(
        trials, {}, [](const Trial& it) { return std::ranges::find(sectionsInOrder, it.metric.info->section); });

    Table table{{{say("Test"), 4.2}}, {}};
    for (const int option : options)
        table.columns.append({say("Expected: %1", source.name(option)), 1.5, true});
    QString lastHow;
    for (const Trial& trial : std::as_const(trials)) {
        if (!source.applies(trial.metric, goals))
            continue;
        const bool again = std::exchange(lastHow, trial.how) == trial.how;
        QList<Cell> cells{{trial.metric.label(), again ? say("Read it in the same test.") : trial.how}};
        for (const int option : options)
            cells.append({trial.metric.formatIn(source.result(option)), passMarkOf(trial.metric, terms.value(option)),
                          Tone::Plain, goals.contains(option)});
        table.add(cells);
    }
    return table;
}

Blocks incastTrial(const Source& source, const QList<int>& options) {
    QList<lab::Run> runs;
    QStringList names;
    try {
        for (const int option : options) {
            runs.append(lab::runExperiment(source.project, option, {}, lab::Control::AsDrawn, source.work));
            names.append(source.name(option));
        }
    } catch (const InputError&) {
        return {}; // there are no two servers to run it on
    }
    return {
        leadIn(sentences({!anyOnEthernet(source, options) ? say("Incast test: make many servers send to one, and read "
                                                                "each port's PortXmitWait and PortXmitDiscards.")
                                                          : say("Incast test: make many servers send to one, and read "
                                                                "each port's pause, ECN mark and discard counters."),
                          lab::describe(runs.last().setup)})),
        tableOfText(lab::figuresTable(runs, names), 2)};
}

} // namespace

Blocks acceptanceSection(const Source& source) {
    const bool changes = !source.destinations.isEmpty();
    const QList<int> options = QList{0} + source.destinations;
    const Table table = trialsTable(source, options, changes ? source.destinations : options);
    if (table.rows.isEmpty())
        return {};
    const Blocks blocks{
        sectionTitle(labelOf(ReportPart::Acceptance)),
        leadIn(changes ? say("If %1 is built, run the tests on it first: a large gap from its column means that the "
                             "inputs need correcting. Run them again before you accept the work. The pass marks "
                             "are the study's own requirements.",
                             source.name(0))
                       : say("The model expects these values of %1. A large gap means that the inputs need "
                             "correcting, or that it is not built as drawn.",
                             source.name(0)))};
    return blocks + splitByColumns(table) + incastTrial(source, options);
}

} // namespace fabricast::report
