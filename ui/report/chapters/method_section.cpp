#include "core/present/figures/metric_words.h"
#include "ui/report/chapters/chapters.h"

#include "core/analysis/jobs/known_error.h"
#include "core/present/results/job_words.h"
#include "ui/report/chapters/reservation_words.h"

namespace fabricast::report {
namespace {

Blocks knownErrorBlocks(const Source& source) {
    Table errors{{{say("Kind"), 3.4},
                  {say("Runs"), 0.7, true},
                  {say("Median, from %1", largeMessage), 1.5, true},
                  {say("Range, from %1", largeMessage), 1.5, true},
                  {say("Median, smaller"), 1.5, true}},
                 {}};
    for (const KnownError& row : knownErrors())
        errors.add({{runsText(row)},
                    {toText(row.runs)},
                    {wholePercent(row.large)},
                    {rangeText(row)},
                    {row.small ? wholePercent(*row.small) : say("Not measured")}});
    Blocks blocks{
        topicTitle(say("Known error")),
        Paragraph{say("The table gives the error in collective time against published benchmark runs, by "
                      "message size. Eight of the model's constants were fitted to these runs. Minus means "
                      "that the prediction was too quick. Thin links, uneven balancing, distance, training "
                      "steps, pause storms, failures and the cloud have not been checked against a measurement.")},
        errors};
    if (const QString caveat = uncheckedCaveat(source, source.allOptions()); !caveat.isEmpty())
        blocks.append(Paragraph{caveat});
    return blocks;
}

} // namespace

Blocks methodSection(const Source& source) {
    const Study& study = source.project.study;
    Table method{{{say("Subject"), 1.35}, {say("How it is worked out"), 5.35}}, {}};
    method.add(
        {{sectionLabel(Section::Jobs)},
         {say("Each design is expanded to single devices and cables, and routed on shortest paths. A job's "
              "exchange becomes flows that share each link fairly, with every job running. Where hashes or "
              "placement are luck, the figure is the mean over enough draws to settle it to about 1%. Where a link "
              "is overloaded, a model of buffers, marks and pauses adds what the congestion settings cost.")}});
    method.add(
        {{sectionLabel(Section::Pause)},
         {say("One server stops taking data. Pauses spread upstream over lossless links, and stop at a lossy one. "
              "The reach is the worst case under any traffic. A job stalls whole if one of its GPUs does.")}});
    method.add(
        {{sectionLabel(Section::Failure)},
         {say(
             "Switches, cables, circuits, halls and shared risks fail in turn, one case for each set of like "
             "parts, and the traffic is routed again. Recovery follows the detection timers and the NICs' retries.")}});
    method.add(
        {{sectionLabel(Section::Goodput)},
         {say("Failures come at random, at the study's rates. The formulas of Young and Daly give the checkpoint "
              "interval and the time left for training, and seeded years of failures show the spread.")}});
    if (!study.burst.isEmpty())
        method.add(
            {{sectionLabel(Section::Burst)},
             {say("Each direction runs through the active circuits as a queue, at the rate that other traffic, "
                  "headers, tunnels and loss leave. It fits up to %1 of that rate, and is marginal up to all of it. "
                  "Round trips take jitter as normal and requests as arriving at random, and real tails can be longer.",
                  percent(study.burst.fitsUpTo))}});
    method.add(
        {{sectionLabel(Section::Cost)},
         {say("Counts are multiplied by the study's prices. Built-in prices are estimates, so get quotations.")}});
    method.add({{sectionLabel(Section::Total)},
                {say("Capital, bills, electricity and support over the term, and the value of the GPU-hours lost. Each "
                     "cause of loss takes its share of the hours that the others have left.")}});
    if (study.resilience.protectsData())
        method.add({{sectionLabel(Section::Disaster)},
                    {say("Changes go to the standby over a share of the active circuits. The RPO is the time between "
                         "copies and the time that one takes. The RTO is the time to take over and to restore.")}});
    if (study.resilience.servesInference())
        method.add({{sectionLabel(Section::Inference)},
                    {say("The servers that no job takes are counted in whole replicas, without the server, leaf or "
                         "hall that matters most.")}});

    Blocks blocks{sectionTitle(say("Method")), method};
    blocks += knownErrorBlocks(source);

    // The limits restate the lists of what is not modelled in docs/method: change them together.
    blocks.append(topicTitle(say("What is not modelled")));
    for (Text limit :
         {_("Congestion that passes through a third job, and short bursts between switches or from several jobs at "
            "once."),
          _("NICs that lower their rate after a loss. Loss from constant overflow is only an order of magnitude."),
          _("In training: the memory of activations, recomputation, sharded parameters and uneven experts."),
          _("How likely a deadlock is. The model says only whether one is possible."),
          _("Failures that cause others. Goodput leaves out a second failure before the first is repaired."),
          _("In the costs: discounting, tax, staff, buildings, resale, and the cloud's compute during a burst.")})
        blocks.append(Paragraph{say(limit), Paragraph::Kind::Bullet});
    return blocks;
}

} // namespace fabricast::report
