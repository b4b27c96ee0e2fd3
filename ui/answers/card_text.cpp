#include "ui/answers/card_text.h"

#include "core/analysis/cost/result.h"
#include "core/analysis/pause/result.h"
#include "core/analysis/review/result.h"
#include "core/decision/metrics/exposed.h"
#include "core/present/results/burst_words.h"
#include "core/present/results/job_words.h"

namespace fabricast {
namespace {

/// A figure that a card stands for, with a name short enough for its footer.
struct Watched {
    const char* key;
    QString name;
};

enum class Gap : std::uint8_t { None, Slight, Clear };

Gap gapBetween(std::optional<double> before, std::optional<double> after) {
    constexpr double slightShare = 0.02;
    return before && after && std::abs(*after - *before) < slightShare * std::abs(*before) ? Gap::Slight : Gap::Clear;
}

class CardWriter {
public:
    CardWriter(const Standpoint& standpoint, Section section) : m_from(standpoint), m_section(section) {}

    [[nodiscard]] CardText write() const {
        CardText card = heading();
        if (const auto vacancy = vacancyOf(m_from, m_section)) {
            card.figure = vacancy->brief;
            card.figureShade = &Colours::muted;
            card.tip = vacancy->advice;
            if (m_section != Section::Checks || !m_from.result().computed.has(m_section))
                return card;
        } else {
            fill(card);
        }
        compare(card);
        return card;
    }

private:
    [[nodiscard]] QString shown(const char* key) const {
        const auto metric = m_from.metric(m_section, key);
        return metric ? metric->formatIn(m_from.result()) : QString();
    }

    [[nodiscard]] CardText heading() const {
        switch (m_section) {
        case Section::Jobs: {
            const QList<Job>& jobs = m_from.study.jobs;
            const auto job = std::ranges::find(jobs, m_from.job, &Job::name);
            const JobResult* found = m_from.jobResult();
            QString title = labelOf(job == jobs.end() ? Collective::AllReduce : job->collective);
            if (job != jobs.end() && job->model != TrainedModel::None)
                title = say("Training step");
            if (found != nullptr && found->timing && found->timing->calibrated)
                title = say("%1 (calibrated)", title);
            return {"job", jobs.size() > 1 ? say("%1: %2", title, m_from.job) : title};
        }
        case Section::Pause: return {"pause", say("Pause reach")};
        case Section::Failure:
            return {"failure",
                    m_from.result().failure->approximate ? say("Worst failure found") : say("Worst single failure")};
        case Section::Burst: return {"cloud", say("Cloud burst")};
        case Section::Cost:
            return {"cost", m_from.result().cost->hasEstimates() ? say("Cost, estimated") : say("Cost")};
        default: return {"warning", say("Findings")};
        }
    }

    void fill(CardText& card) const {
        const Result& result = m_from.result();
        if (m_section == Section::Jobs) {
            const auto largest = largestExposedIn(*m_from.jobResult());
            card.figure = shown(largest ? "step_s" : "time_s");
            card.aside =
                largest ? say("%1: %2", wordsFor(largest->purpose), largest->time) : say("%1 a step", shown("step_s"));
            card.footer = say("%1 of a step lost to stragglers", shown("straggler_share"));
        } else if (m_section == Section::Pause && result.pause) {
            card.figure = shown("worst_case_gpus");
            card.aside = counted("of %n GPU", "of %n GPUs", result.pause->totalGpus);
            card.footer =
                result.pause->duration ? say("Lasts %1", shown("duration_s")) : say("Lasts until someone acts");
            if (result.pause->duration && result.pause->toll.restartedGpus() > 0)
                card.footer = say("%1; a job loses %2", card.footer, shown("job_delay_s"));
        } else if (m_section == Section::Failure) {
            fillFailure(card, result.failure);
        } else if (m_section == Section::Burst && result.burst) {
            fillBurst(card, *result.burst);
        } else if (m_section == Section::Cost) {
            card.figure = shown("capital");
            card.aside = say("+ %1/mo", shown("monthly"));
            card.footer = say("%1 of it for the network", shown("network_capital"));
        } else {
            fillFindings(card, result.checks);
        }
    }

    void fillFailure(CardText& card, const FailureResult& failure) const {
        card.footer = say("Strands up to %1 GPUs", shown("worst_stranded_gpus"));
        if (failure.worstStrandedGpus <= 1)
            card.footer = failure.worstStrandedGpus == 1 ? say("Strands 1 GPU") : say("Strands no GPU");
        if (failure.splittingParts > 0 || failure.fatalParts > 0) {
            const bool splits = failure.splittingParts > 0;
            card.figure = splits ? say("Fabric splits") : say("A job stops");
            card.aside = counted("%n part", "%n parts", splits ? failure.splittingParts : failure.fatalParts);
        } else {
            card.figure = failure.worstSlowdown ? shown("worst_slowdown") : say("No job runs");
            card.aside = failure.worstSlowdown ? say("slowdown") : QString();
        }
    }

    void fillBurst(CardText& card, const BurstResult& burst) const {
        constexpr std::array<Shade, 3> ofVerdict{&Colours::good, &Colours::warning, &Colours::bad};
        card.figure = verdictLabel(burst.verdict);
        card.figureShade = ofVerdict.at(static_cast<std::size_t>(burst.verdict));
        card.aside = burst.peakShare                                               ? say("%1 load", shown("peak_share"))
                     : std::ranges::any_of(burst.circuits, &CircuitResult::active) ? say("no room")
                                                                                   : say("no circuit");
        card.footer = say("%1 served with one circuit down", shown("one_down_served_share"));
    }

    static void fillFindings(CardText& card, const QList<Finding>& findings) {
        const auto errors = countStanding(findings, Severity::Error);
        const auto warnings = countStanding(findings, Severity::Warning);
        const auto fixable =
            std::ranges::count_if(findings, [](const Finding& it) { return !it.waiver && !it.changes.isEmpty(); });
        const auto notes = countStanding(findings, Severity::Note);
        const auto waived = findings.size() - errors - warnings - notes;
        card.figure = counted("%n error", "%n errors", errors);
        card.figureShade = errors > 0 ? &Colours::bad : &Colours::text;
        card.aside = counted("%n warning", "%n warnings", warnings);
        card.footer = fixable > 0  ? say("%1 can be fixed with a click", fixable)
                      : waived > 0 ? say("%1 waived", waived)
                                   : counted("%n note", "%n notes", notes);
    }

    [[nodiscard]] QList<Watched> watched() const {
        switch (m_section) {
        case Section::Jobs:
            if (m_from.metric(m_section, "largest_exposed_s"))
                return {{"step_s", {}}, {"largest_exposed_s", say("Exchange")}};
            return {{"time_s", {}}, {"step_s", say("Step")}};
        case Section::Pause:
            return {{"worst_case_gpus", {}}, {"duration_s", say("Duration")}, {"stalled_gpus", say("Stalled")}};
        case Section::Failure:
            return {{"splitting_parts", say("Splitting parts")},
                    {"fatal_parts", say("Fatal parts")},
                    {"degraded_step_s", say("Mean step")},
                    {"worst_stranded_gpus", say("Stranded")}};
        case Section::Burst: return {{"one_down_served_share", say("One down")}, {"peak_share", say("Load")}};
        case Section::Cost:
            return {{"capital", say("Capital")}, {"network_capital", say("Network")}, {"monthly", say("Monthly")}};
        default: return {{"errors", say("Errors")}, {"warnings", say("Warnings")}};
        }
    }

    void tellChange(CardText& card, const QString& name, const Metric& metric, const Trend& trend) const {
        const Result& baseline = m_from.results[m_from.baseline];
        const QString amount = trend.arrow.isEmpty() ? metric.formatIn(m_from.result()) : trend.amount;
        const QString lead = QStringList{trend.arrow, name, amount}.join(' ').simplified();
        const bool judged = !trend.verdict.isEmpty();
        card.footer = judged ? say("%1, %2 than %3", lead, trend.verdict, baseline.option)
                             : say("%1 %2 in %3", name, metric.formatIn(baseline), baseline.option).trimmed();
        card.briefFooter = judged ? say("%1, %2", lead, trend.verdict) : QString();
        card.footerShade = trend.shade;
    }

    /// The footer gives the first of the card's figures that differs clearly, or else at all. The tooltip gives each.
    void compare(CardText& card) const {
        const Result& baseline = m_from.results[m_from.baseline];
        const bool against = !m_from.isBaseline() && baseline.computed.has(m_section);
        if (against)
            card.footer = say("Same as %1", baseline.option);
        Gap told = Gap::None;
        QStringList lines;
        for (const Watched& figure : watched()) {
            const auto metric = m_from.metric(m_section, figure.key);
            if (!metric)
                continue;
            lines.append(say("%1: %2", metric->label(), metric->formatIn(m_from.result())));
            const auto trend = trendOf(*metric, baseline, m_from.result());
            if (!against || !trend)
                continue;
            lines.last() += ' ' + say("(%1 in %2)", metric->formatIn(baseline), baseline.option);
            if (const Gap gap = gapBetween(metric->valueIn(baseline), metric->valueIn(m_from.result())); gap > told) {
                told = gap;
                tellChange(card, figure.name, *metric, *trend);
            }
        }
        card.tip = lines.join('\n');
    }

    const Standpoint& m_from;
    Section m_section;
};

} // namespace

CardText cardTextOf(const Standpoint& standpoint, Section section) {
    return CardWriter(standpoint, section).write();
}

} // namespace fabricast
