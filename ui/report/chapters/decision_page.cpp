#include "core/analysis/cost/result.h"
#include "core/analysis/inventory/result.h"
#include "core/analysis/jobs/result.h"
#include "core/analysis/review/result.h"
#include "core/model/editing/describe.h"
#include "core/present/decision/advice.h"
#include "core/present/decision/answer_words.h"
#include "ui/report/chapters/chapters.h"
#include "ui/report/chapters/reservation_words.h"

namespace fabricast::report {
namespace {

constexpr qsizetype keyFigureCount = 3;

/// The question's own figures and then others of their sections. In each lot, those in which the option differs from
/// the first one come first.
QList<Metric> carryingMetrics(const Source& source, QList<Metric> metrics, int option) {
    const auto differs = [&](const Metric& it) {
        return it.formatIn(source.result(option)) != it.formatIn(source.result(0));
    };
    std::stable_partition(metrics.begin(), metrics.end(), differs);
    const auto isOwnJob = [&](const Metric& it) {
        return it.job.empty() || std::ranges::count(metrics, it.job, &Metric::job) > 0 ||
               !sectionsOf(metrics).has(Section::Jobs);
    };
    const bool onlyCost = metrics.isEmpty() || sectionsOf(metrics) == Sections{Section::Cost};
    const Sections sections = onlyCost ? Sections{Section::Jobs, Section::Pause} : sectionsOf(metrics);
    QList<Metric> others = metricsOf(source.project.study);
    others.removeIf([&](const Metric& it) {
        return !it.isHeadline() || !isOwnJob(it) || !sections.has(it.info->section) ||
               it.info->section == Section::Cost || !source.applies(it, {option}) ||
               std::ranges::count(metrics, it.id(), &Metric::id) > 0;
    });
    std::stable_partition(others.begin(), others.end(), differs);
    return (metrics + others).mid(0, keyFigureCount);
}

/// The first option, unless the question starts from another whose figures are not the same.
int yardstickOf(const Source& source, const Answer& answer, const QList<Metric>& metrics) {
    const int own = answer.candidates.first().option;
    const bool unlike = std::ranges::any_of(metrics, [&](const Metric& it) {
        return differsMuch(it, {&source.result(0), &source.result(own)});
    });
    return unlike && !optionsOf(answer).contains(0) ? own : 0;
}

QList<KeyFigure> keyFiguresOf(const Source& source, const Answer& answer, int option, Brevity brevity) {
    const QList<Metric> metrics = carryingMetrics(source, metricsAsked(answer), option);
    const int other = yardstickOf(source, answer, metrics);
    QList<KeyFigure> figures;
    for (const Metric& metric : metrics)
        figures.append(
            {metric.label(), metric.formatIn(source.result(option)),
             option == other ? QString() : say("%1: %2", source.name(other), metric.formatIn(source.result(other))),
             brevity == Brevity::NoGlosses ? QString() : say(metric.info->gloss)});
    return figures;
}

/// The answer to an earlier question whose changes an option includes, so that no cost is told twice. Otherwise the
/// first option.
int builtOn(const Source& source, int question, int option) {
    for (int earlier = question - 1; earlier >= 0; --earlier)
        if (const auto other = source.comparison.answers[earlier].recommended;
            other && *other != option && goesAsFarAs(source.project, option, *other))
            return *other;
    return 0;
}

QString budgetSentence(const RequirementOutcome& budget) {
    if (budget.value > 0 || budget.budgetOver.empty())
        return say("%1, of which it takes %2.", wordingOf(budget), budget.metric.format(budget.value));
    const bool monthly = budget.metric.info->topic == Topic::Monthly;
    return say(monthly ? _("It needs none of the %1 a month budgeted on top of %2.")
                       : _("It needs none of the %1 budgeted on top of %2."),
               budget.metric.format(budget.limits.atMost), budget.budgetOver);
}

QString costRemark(const Source& source, int question, const Candidate& chosen) {
    const Result& result = source.result(chosen.option);
    const int base = builtOn(source, question, chosen.option);
    QStringList parts{chosen.option == 0 ? say("The whole design costs %1 up front and %2 a month.",
                                               result.denomination.text(result.cost->capital),
                                               result.denomination.text(result.cost->monthly))
                                         : costSentence(source, chosen.option, base),
                      base == 0 ? paybackRemark(source, chosen.option) : QString()};
    for (const RequirementOutcome& budget : chosen.budgets)
        parts.append(budgetSentence(budget));
    return sentences(parts);
}

/// Of the options that can be built and run, the one that misses the fewest requirements and budgets, and of those the
/// one that misses them by least and spends least.
const Candidate& nearestOf(const Answer& answer) {
    return *std::ranges::min_element(answer.candidates, {}, [&](const Candidate& candidate) {
        std::pair<qsizetype, double> misses{std::ranges::count(candidate.budgets, false, &RequirementOutcome::met), 0};
        for (const RequirementOutcome& it : candidate.requirements) {
            if (it.met)
                continue;
            const double gap = it.value ? -marginOf(it.limits, *it.value) : 0;
            ++misses.first;
            misses.second += it.value ? gap / (gap + std::abs(*it.value)) : 1;
        }
        const double spent = candidate.budgets.isEmpty() ? 0 : candidate.budgets.first().value.value_or(0);
        return std::tuple(candidate.standing.isRuledOut(), misses, spent);
    });
}

bool runsEveryJob(const Result& result) {
    return std::ranges::all_of(result.jobs->jobs, [](const JobResult& it) { return it.timing.has_value(); });
}

/// The answer in a line, and its colour.
Cell headlineOf(const Source& source, const Answer& answer) {
    const auto chosen = answer.recommended;
    if (!chosen)
        return {say("No option qualifies"), {}, Tone::Bad, true};
    if (!runsEveryJob(source.result(*chosen)))
        return {say("%1 ranks first, but cannot run every job", source.name(*chosen)), {}, Tone::Warning, true};
    if (const auto second = answer.runnerUp; second && answer.tooClose)
        return {
            say("Too close to call: %1 or %2", source.name(*chosen), source.name(*second)), {}, Tone::Warning, true};
    return {say("Choose %1", source.name(*chosen)), {}, Tone::Accent, true};
}

Ruling rulingOn(const Source& source, int question, Brevity brevity) {
    const Question& asked = source.project.study.questions[question];
    const Answer& answer = source.comparison.answers[question];
    const QList<Metric> metrics = metricsAsked(answer);
    const Cell headline = headlineOf(source, answer);
    const Candidate& shown = answer.recommended ? *answer.candidateOf(answer.recommended) : nearestOf(answer);
    Ruling ruling{questionNumber(question),
                  answer.title,
                  headline.text,
                  headline.tone,
                  {},
                  keyFiguresOf(source, answer, shown.option, brevity),
                  {}};
    if (answer.recommended) {
        ruling.note =
            answer.tooClose ? say("The figures are for %1.", shown.name) : briefNote(source.note(shown.option));
        ruling.remarks = {{say("Cost"), costRemark(source, question, shown)},
                          {say("Main risk"), mainRiskOf(source, shown.option, sectionsOf(metrics))}};
    } else {
        ruling.note = say(answer.candidates.size() > 1 ? _("The figures are for %1, which comes nearest.")
                                                       : _("The figures are for %1."),
                          shown.name);
        ruling.remarks = {{say("Why not"), whyNot(shown)}};
        if (!runsEveryJob(source.result(shown.option)))
            ruling.remarks.append({say("Main risk"), mainRiskOf(source, shown.option, {})});
    }
    if (!source.uncertainty.questions.isEmpty())
        ruling.remarks.append({say("How firm"), firmnessText(source.project, source.uncertainty, question)});
    ruling.remarks.append(
        {say("What would change it"), sentences(whatWouldChange(source, question).mid(0, changesTold(brevity)))});
    if (const QString note = briefNote(asked.note); !note.isEmpty() && brevity == Brevity::Full)
        ruling.remarks.append({say("Author's note"), note});
    return ruling;
}

/// Whether the answers add up to one design.
QString bottomLine(const Source& source) {
    const QList<Answer>& answers = source.comparison.answers;
    const auto open = std::ranges::count_if(answers, [](const Answer& it) { return !it.recommended; });
    if (open > 0)
        return say("No option qualifies for %1 of the %2 questions.", open, answers.size());
    QList<int> whole = source.recommended();
    for (int question = 0; question < answers.size(); ++question)
        whole.removeIf([&](int option) { return !qualifiesFor(source.project, source.comparison, question, option); });
    if (whole.isEmpty())
        return say("None of the options recommended below meets the requirements of all %1 questions, so each answer "
                   "stands alone. Model them together before you combine them.",
                   answers.size());

    const int option = whole.last();
    QList<int> included;
    QList<int> apart;
    for (const int other : source.recommended())
        if (other != option && other != 0)
            (goesAsFarAs(source.project, option, other) ? included : apart).append(other);
    return sentences(
        {included.isEmpty() ? say("%1 meets the requirements of all %2 questions.", source.name(option), answers.size())
                            : say("%1 meets the requirements of all %2 questions, and includes the changes of %3.",
                                  source.name(option), answers.size(), source.names(included)),
         apart.isEmpty() ? QString() : say("It does not include all the changes of %1.", source.names(apart)),
         option == 0 ? QString() : costSentence(source, option, 0)});
}

/// The assumption that is nearest to changing an answer.
QString firstMeasurement(const Source& source) {
    const QList<Measurement> ranked = measurementsToMake(source.uncertainty);
    if (ranked.isEmpty() || !ranked.first().isDecisive())
        return {};
    return say("Before you sign, measure “%1”: it can change an answer.",
               labelOf(source.uncertainty.ranges[ranked.first().range]));
}

Table answersAtAGlance(const Source& source) {
    const Uncertainty& tried = source.uncertainty;
    Table table{{{say("Question"), 2.6}, {say("Answer"), 2}, {say("Cost"), 2.6}}, {}};
    for (int question = 0; question < source.comparison.answers.size(); ++question) {
        const Answer& answer = source.comparison.answers[question];
        Cell headline = headlineOf(source, answer);
        if (!tried.questions.isEmpty())
            headline.detail = say("in %1 of %2 samples", tried.questions[question].holds, tried.samples);
        const Candidate* chosen = answer.candidateOf(answer.recommended);
        table.add(
            {{answer.title}, headline, {{}, chosen == nullptr ? QString() : costRemark(source, question, *chosen)}});
    }
    return table;
}

QString priceCaveat(const Source& source) {
    const QList<Result>& results = source.comparison.results;
    if (std::ranges::any_of(results, [](const Result& it) {
            return std::ranges::count(it.checks, Rule::Unpriced, &Finding::rule) > 0;
        }))
        return say("Some things have no price, so the costs are too low.");
    return std::ranges::any_of(results, [](const Result& it) { return it.cost->hasEstimates(); })
               ? say("Prices are estimates.")
               : QString();
}

QString firmnessCaveat(const Source& source) {
    if (!source.rangeFault.isEmpty())
        return say("A range is faulty, so the answers were not tested against other assumptions.");
    if (source.uncertainty.questions.isEmpty())
        return say("No input has a range, so the answers were not tested against other assumptions.");
    return counted("Each sample draws %n uncertain input from its range.",
                   "Each sample draws %n uncertain inputs from their ranges.", source.uncertainty.ranges.size());
}

/// Those whose figures page one gives, or that come next in a ranking.
QList<int> optionsWeighed(const Source& source) {
    QList<int> options{0};
    for (const Answer& answer : source.comparison.answers) {
        options.append(answer.recommended ? *answer.recommended : nearestOf(answer).option);
        if (answer.runnerUp)
            options.append(*answer.runnerUp);
    }
    return options;
}

/// For a study with no questions: the chief figures of each option, and the worst that is known of it.
Blocks summaryOfOptions(const Source& source) {
    const QList<int> options = source.allOptions();
    if (std::ranges::all_of(options, [&](int option) { return source.result(option).inventory->gpus == 0; }))
        return {Paragraph{say("No GPUs are drawn yet, so there is nothing to decide."), Paragraph::Kind::Callout}};

    Blocks blocks{Paragraph{say("This study asks no questions, so it recommends nothing. These are its chief figures."),
                            Paragraph::Kind::Callout}};
    Table figures{{{say("Figure"), options.size() > 3 ? 3.0 : 4.0}}, {}};
    for (const int option : options)
        figures.columns.append({source.name(option), 1, true});
    for (const Metric& metric : metricsOf(source.project.study)) {
        if (!metric.isHeadline() || !source.applies(metric, options))
            continue;
        QList<Cell> cells{{metric.label(), say(metric.info->gloss)}};
        for (const int option : options)
            cells.append({metric.formatIn(source.result(option))});
        figures.add(cells);
    }
    blocks.append(splitByColumns(figures));

    QList<std::pair<QString, QList<int>>> risks;
    for (const int option : options)
        gather(risks, mainRiskOf(source, option, {}), option);
    Table table{{{say("Option")}, {say("Main risk"), 3.5}}, {}};
    for (const auto& [risk, holders] : risks)
        table.add({{source.scope(holders), {}, Tone::Plain, true}, {risk}});
    return blocks << table
                  << smallPrint(sentences({say("These figures come from a model: measure before you commit."),
                                           uncheckedCaveat(source, options), priceCaveat(source)}));
}

} // namespace

QString briefNote(const QString& note) {
    return note.size() <= 240 ? note.simplified() : QString();
}

qsizetype changesTold(Brevity brevity) {
    return brevity == Brevity::FewChanges || brevity == Brevity::NoGlosses ? 1 : 3;
}

Blocks decisionPage(const Source& source, Brevity brevity) {
    const QList<Answer>& answers = source.comparison.answers;
    if (answers.isEmpty())
        return summaryOfOptions(source);

    Blocks blocks;
    if (const QString upshot =
            sentences({answers.size() > 1 ? bottomLine(source) : QString(), firstMeasurement(source)});
        !upshot.isEmpty())
        blocks.append(Paragraph{upshot, Paragraph::Kind::Callout});
    if (brevity == Brevity::TableFirst && answers.size() > 1)
        blocks.append(answersAtAGlance(source));
    for (int question = 0; question < answers.size(); ++question)
        blocks.append(rulingOn(source, question, brevity));

    const qsizetype assumed = assumptionsOf(source.project).size();
    blocks.append(smallPrint(
        sentences({say("These figures come from a model: measure before you commit."),
                   uncheckedCaveat(source, optionsWeighed(source)),
                   assumed == 0 ? QString() : counted("%n input is assumed.", "%n inputs are assumed.", assumed),
                   firmnessCaveat(source), priceCaveat(source)})));
    return blocks;
}

} // namespace fabricast::report
