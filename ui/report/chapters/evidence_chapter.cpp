#include "core/present/decision/answer_words.h"
#include "ui/report/chapters/chapters.h"
#include "ui/report/chapters/reservation_words.h"

namespace fabricast::report {
namespace {

QString marginPhrase(const RequirementOutcome& outcome) {
    const Requirement& requirement = outcome.limits;
    if (!outcome.value || (!requirement.atMost && !requirement.atLeast))
        return outcome.met ? say("met") : say("missed");
    const double margin = std::abs(marginOf(requirement, *outcome.value));
    if (outcome.met && margin < 1e-9)
        return say("met exactly");
    const QString points = formatNumber(100 * margin, Unit::None);
    const Unit unit = outcome.metric.unit();
    const QString amount = unit == Unit::Share   ? say(points == "1" ? _("%1 point") : _("%1 points"), points)
                           : unit == Unit::Ratio ? formatNumber(margin, Unit::None)
                                                 : formatNumber(margin, unit);
    return say(outcome.met ? _("met by %1") : _("missed by %1"), amount);
}

Cell outcomeCell(const Answer& answer, const Candidate& candidate) {
    if (answer.tooClose && (candidate.option == answer.recommended || candidate.option == answer.runnerUp))
        return {say("Too close to call"), {}, Tone::Warning, true};
    if (candidate.option == answer.recommended)
        return {say("Chosen"), {}, Tone::Accent, true};
    const bool sound = candidate.standing.grade == Grade::Sound;
    return {verdictOf(candidate), {}, !candidate.qualifies ? Tone::Bad : sound ? Tone::Plain : Tone::Warning};
}

Table requirementsTable(const Source& source, const Question& question, const Answer& answer) {
    Table table{{{say("Requirement"), 2.3}}, {}};
    for (const Candidate& candidate : answer.candidates)
        table.columns.append({candidate.name.text, 1, true});
    const auto addRow = [&](const Cell& head, const std::function<Cell(const Candidate&)>& cellOf) {
        QList<Cell> cells{head};
        for (const Candidate& candidate : answer.candidates)
            cells.append(cellOf(candidate));
        table.add(cells);
    };
    const auto addRanking = [&](const Metric& metric, const QString& weight) {
        const bool lowest = metric.info->better == Better::Lower;
        addRow({metric.label(), sentences({lowest ? say("Lower is better.") : say("Higher is better."), weight})},
               [&](const Candidate& it) { return Cell{metric.formatIn(source.result(it.option))}; });
    };
    const Candidate& any = answer.candidates.first();
    for (qsizetype i = 0; i < question.must.size(); ++i)
        addRow({wordingOf(any.requirements[i])}, [&](const Candidate& candidate) {
            const RequirementOutcome& it = candidate.requirements[i];
            return Cell{it.metric.formatIn(source.result(candidate.option)), marginPhrase(it),
                        it.met ? Tone::Good : Tone::Bad};
        });
    for (qsizetype i = 0; i < any.budgets.size(); ++i)
        addRow({wordingOf(any.budgets[i])}, [&](const Candidate& candidate) {
            const RequirementOutcome& it = candidate.budgets[i];
            return Cell{it.metric.format(it.value), it.met ? say("within budget") : say("over budget"),
                        it.met ? Tone::Good : Tone::Bad};
        });
    if (answer.preferred)
        addRanking(*answer.preferred, {});
    for (const Weighed& weighed : answer.weighed)
        addRanking(weighed.metric, say("It has %1 of the weight.", percent(weighed.share)));
    if (!answer.weighed.isEmpty())
        addRow({say("Score out of 100")},
               [](const Candidate& it) { return Cell{it.score ? scoreText(*it.score) : QString("–")}; });
    addRow({say("Outcome"), {}, Tone::Plain, true}, [&](const Candidate& it) { return outcomeCell(answer, it); });
    return table;
}

/// The answer's reasons begin with one for each requirement and budget, which the table gives too.
QString accountOfAnswer(const Source& source, const Answer& answer) {
    if (!answer.recommended)
        return sentences(reasonsOf(answer));
    const Candidate& any = answer.candidates.first();
    return sentences(QStringList{say(answer.tooClose ? _("%1 ranks first.") : _("The answer is %1."),
                                     source.name(*answer.recommended))} +
                     reasonsOf(answer).mid(any.requirements.size() + any.budgets.size()));
}

/// Adds the charts for each figure's section, leaving out any that the chapter has already shown.
void addCharts(Blocks& blocks, const Blocks& charts) {
    for (const Block& block : charts) {
        const auto& chart = std::get<Chart>(std::get<Figure>(block).picture);
        const bool shown = std::ranges::any_of(std::as_const(blocks), [&](const Block& it) {
            const auto* figure = std::get_if<Figure>(&it);
            const Chart* drawn = figure != nullptr ? std::get_if<Chart>(&figure->picture) : nullptr;
            return drawn != nullptr && *drawn == chart;
        });
        if (!shown)
            blocks.append(block);
    }
}

void addQuestion(Blocks& blocks, const Source& source, int index, Sections covered, Brevity brevity) {
    const Question& question = source.project.study.questions[index];
    const Answer& answer = source.comparison.answers[index];
    blocks.append(Heading{Heading::Level::Section, answer.title, questionNumber(index)});
    blocks.append(leadIn(accountOfAnswer(source, answer)));
    blocks.append(splitByColumns(requirementsTable(source, question, answer)));

    Table losers{{{say("Not chosen")}, {say("Why"), 4}}, {}, true};
    for (const Candidate& candidate : answer.candidates)
        if (candidate.option != answer.recommended)
            losers.add({{candidate.name.text, {}, Tone::Plain, true}, {whyNot(candidate)}});
    if (!losers.rows.isEmpty())
        blocks.append(losers);
    if (const QStringList more = whatWouldChange(source, index).mid(changesTold(brevity)); !more.isEmpty())
        blocks.append(Paragraph{sentences(more)});
    if (!question.note.trimmed().isEmpty() && (brevity != Brevity::Full || briefNote(question.note).isEmpty()))
        blocks.append(Paragraph{say("Author's note: %1", question.note)});

    // A figure that only ranks the options needs less evidence than one that rules them out.
    const QList<Metric> metrics = metricsAsked(answer);
    for (const Metric& metric : metrics) {
        const bool required = std::ranges::count(question.must, metric.id(), &Requirement::metric) > 0;
        const bool shownEarlier = covered.has(metric.info->section);
        if (required || metrics.size() == 1 || !shownEarlier)
            addCharts(blocks, chartsOf(source, metric, optionsOf(answer), required || metrics.size() == 1));
    }
    if (std::ranges::any_of(metrics, [](const Metric& it) { return it.info->section == Section::Pause; }))
        blocks += stormEvidence(source, optionsOf(answer), answer.recommended);
}

} // namespace

Blocks evidenceChapter(const Source& source, Brevity brevity) {
    Blocks blocks;
    Sections covered;
    for (int question = 0; question < source.comparison.answers.size(); ++question) {
        addQuestion(blocks, source, question, covered, brevity);
        for (const Metric& metric : metricsAsked(source.comparison.answers[question]))
            covered.add(metric.info->section);
    }

    // Beside the questions, only what tells the options apart is worth a chart.
    const bool everything = blocks.isEmpty() || source.project.options.size() == 1;
    Blocks rest;
    Sections shown;
    for (const Metric& metric : metricsOf(source.project.study)) {
        const Section section = metric.info->section;
        if (covered.has(section) || !metric.isHeadline() || section == Section::Goodput ||
            !(everything || source.tellsApart(metric)))
            continue;
        addCharts(rest, chartsOf(source, metric, source.allOptions(), blocks.isEmpty()));
        shown.add(section);
    }
    if (shown.has(Section::Pause))
        rest += stormEvidence(source, source.allOptions(), std::nullopt);
    if (!rest.isEmpty() && !blocks.isEmpty())
        blocks.append(sectionTitle(say("What the questions do not ask")));
    return blocks << rest;
}

} // namespace fabricast::report
