#include "ui/compare/compare_grid.h"

#include "core/present/decision/answer_words.h"
#include "core/present/figures/metric_words.h"
#include "core/present/measure/diagnosis_text.h"
#include "ui/compare/payback_rows.h"

namespace fabricast {
namespace {

using RowKind = GridRow::Kind;

const Candidate* candidateNamed(const Answer& answer, const OptionId& name) {
    const auto found = std::ranges::find(answer.candidates, name, &Candidate::name);
    return found == answer.candidates.end() ? nullptr : &*found;
}

/// An answer may be from before the options were last changed, so it is matched to them by name.
class QuestionRows {
public:
    QuestionRows(const GridSource& source, int question, const Answer& answer)
        : m_source(source), m_answer(answer), m_address{Element::Question, {}, question} {}

    [[nodiscard]] QList<GridRow> rows() const {
        QList<GridRow> rows{recommendation(), verdicts()};
        const Candidate any = m_answer.candidates.value(0);
        for (const auto limits : {&Candidate::requirements, &Candidate::budgets})
            for (int limit = 0; limit < (any.*limits).size(); ++limit)
                rows.append(outcomes(limits, limit));
        if (!m_answer.weighed.isEmpty())
            rows.append(scores());
        for (GridRow& row : rows) {
            row.address = m_address;
            for (GridCell& cell : row.cells)
                cell.stale = !m_source.answersFresh;
        }
        return rows;
    }

private:
    [[nodiscard]] GridRow recommendation() const {
        GridCell cell{say("No option qualifies"), m_answer.recommended ? reasonsOf(m_answer).join(' ') : QString(),
                      &Colours::text, GridCell::Mark::Missed};
        for (const Candidate& candidate : m_answer.candidates) {
            if (candidate.option == m_answer.recommended) {
                cell.text = m_answer.tooClose ? say("Recommended: %1, but too close to call", candidate.name)
                                              : say("Recommended: %1", candidate.name);
                cell.mark = GridCell::Mark::Recommended;
            }
        }
        return {RowKind::Question, m_answer.title, m_source.project.study.questions[m_address.question].note, {cell}};
    }

    template <class Describe>
    [[nodiscard]] QList<GridCell> cells(Describe describe) const {
        QList<GridCell> cells;
        for (const int option : m_source.shown()) {
            const Candidate* candidate = candidateNamed(m_answer, m_source.project.options[option].name);
            cells.append(candidate != nullptr
                             ? describe(*candidate)
                             : GridCell{.detail = "–", .tip = say("This question does not weigh this option.")});
        }
        return cells;
    }

    [[nodiscard]] GridRow verdicts() const {
        return {RowKind::Verdict, say("Verdict"), {}, cells([&](const Candidate& candidate) {
                    if (candidate.option == m_answer.recommended)
                        return GridCell{.text = say("Recommended"), .mark = GridCell::Mark::Recommended};
                    if (m_answer.tooClose && candidate.option == m_answer.runnerUp)
                        return GridCell{.text = say("Too close to call"), .tip = whyNot(candidate)};
                    return GridCell{.text = verdictOf(candidate), .tip = whyNot(candidate)};
                })};
    }

    [[nodiscard]] GridRow scores() const {
        QStringList weights;
        for (const Weighed& figure : m_answer.weighed)
            weights.append(say("%1: %2 of the weight", figure.metric.label(), percent(figure.share)));
        return {RowKind::Figure, say("Score, out of 100"), weights.join('\n'), cells([&](const Candidate& candidate) {
                    if (!candidate.score)
                        return GridCell{.detail = "–", .tip = whyNot(candidate)};
                    return GridCell{.text = scoreText(*candidate.score),
                                    .mark = candidate.option == m_answer.recommended && !m_answer.tooClose
                                                ? GridCell::Mark::Best
                                                : GridCell::Mark::None};
                })};
    }

    [[nodiscard]] GridRow outcomes(QList<RequirementOutcome> Candidate::*limits, int limit) const {
        const RequirementOutcome& wanted = (m_answer.candidates.first().*limits)[limit];
        return {RowKind::Figure, wordingOf(wanted), say(wanted.metric.info->gloss),
                cells([&](const Candidate& candidate) {
                    const RequirementOutcome& outcome = (candidate.*limits)[limit];
                    return GridCell{outcome.metric.format(outcome.value), outcome.met ? say("Met") : say("Missed"),
                                    outcome.met ? &Colours::good : &Colours::bad,
                                    outcome.met ? GridCell::Mark::Met : GridCell::Mark::Missed};
                })};
    }

    const GridSource& m_source;
    const Answer& m_answer;
    Address m_address;
};

QList<GridRow> questionRows(const GridSource& source) {
    const QList<Question>& questions = source.project.study.questions;
    if (questions.isEmpty()) {
        const GridCell advice{
            say("No question has been asked yet"),
            say("Choose “Edit questions” and say what an option must achieve, to get a recommendation.")};
        return {{RowKind::Question, say("Decision"), {}, {advice}, {}, Address{Element::Question}}};
    }
    QList<GridRow> rows;
    for (int question = 0; question < questions.size(); ++question) {
        if (source.question.value_or(question) != question)
            continue;
        if (question < source.answers.size() &&
            (source.answersFresh || source.answers[question].title == questions[question].title))
            rows += QuestionRows(source, question, source.answers[question]).rows();
        else
            rows.append(
                {RowKind::Question, questions[question].title, {}, {{.text = say("Working it out…"), .stale = true}}});
    }
    return rows;
}

QList<const Result*> resultsOf(const GridSource& source, const QList<int>& options) {
    QList<const Result*> results;
    for (const int option : options)
        results.append(&source.results[option]);
    return results;
}

/// Only where some option in view is not sound.
QList<GridRow> standingRows(const GridSource& source) {
    const QList<int> shown = source.shown();
    const QList<Standing> standings = standingsOf(resultsOf(source, shown));
    if (std::ranges::all_of(standings, [](const Standing& it) { return it.grade == Grade::Sound; }))
        return {};
    GridRow row{RowKind::Figure, say("Standing"),
                say("An option that cannot be built or cannot run is ruled out, and one with errors ranks below every "
                    "option without.")};
    for (qsizetype at = 0; at < shown.size(); ++at) {
        const bool known = source.results[shown[at]].computed.has(Section::Checks);
        row.cells.append({.text = known ? gradeLabel(standings[at].grade) : "…",
                          .mark = standings[at].isRuledOut() ? GridCell::Mark::Missed : GridCell::Mark::None,
                          .stale = !source.fresh[shown[at]].has(Section::Checks),
                          .tip = whyOf(standings[at])});
    }
    return {row};
}

GridRow figureRow(const GridSource& source, const QList<int>& shown, const Metric& metric) {
    const Section section = metric.info->section;
    const auto isFresh = [&](int option) { return source.fresh[option].has(section); };
    const bool allFresh =
        std::ranges::all_of(shown, [&](int it) { return isFresh(it) && source.fresh[it].has(Section::Checks); });
    const QList<bool> best = bestMarks(metric, resultsOf(source, shown));

    GridRow row{RowKind::Figure, metric.label(), say(metric.info->gloss), {}, metric.id()};
    for (const int option : shown) {
        const Result& result = source.results[option];
        GridCell cell{.text = result.computed.has(section) ? metric.formatIn(result) : "…", .stale = !isFresh(option)};
        const auto trend = trendOf(metric, source.results[source.baseline], result);
        if (trend && isFresh(option) == isFresh(source.baseline)) {
            cell.detail = trend->arrow.isEmpty() && !trend->verdict.isEmpty() ? trend->verdict : trend->text();
            cell.detailShade = trend->shade;
        }
        if (allFresh && best[row.cells.size()])
            cell.mark = GridCell::Mark::Best;
        row.cells.append(cell);
    }
    return row;
}

/// The headline figures, and any other that a question in view turns on.
bool isWanted(const GridSource& source, const Metric& metric) {
    const QList<Question>& questions = source.project.study.questions;
    for (int question = 0; question < questions.size(); ++question)
        if (source.question.value_or(question) == question &&
            (questions[question].prefer == metric.id() ||
             std::ranges::count(questions[question].weigh, metric.id(), &Preference::metric) > 0))
            return true;
    return (source.allFigures || metric.isHeadline()) && isStudied(source.project.study, metric.info->section);
}

QList<GridRow> figureRows(const GridSource& source) {
    const QList<int> shown = source.shown();
    QList<GridRow> rows;
    std::optional<Section> section;
    for (const Metric& metric : metricsOf(source.project.study)) {
        if (!isWanted(source, metric))
            continue;
        if (std::exchange(section, metric.info->section) != metric.info->section)
            rows.append({RowKind::Heading, sectionLabel(metric.info->section)});
        rows.append(figureRow(source, shown, metric));
    }
    return rows;
}

/// It comes before the questions, because their answers rest on the calibrated figures too.
QList<GridRow> calibrationRows(const Study& study) {
    const QString notice = calibrationNotice(study);
    if (notice.isEmpty())
        return {};
    return {{RowKind::Question, say("Calibration"), {}, {GridCell{say("These figures are calibrated"), notice}}}};
}

GridCell differenceCell(const GridSource& source, int option) {
    constexpr int mostListed = 12;
    constexpr int mostInTip = 40;
    if (option == source.baseline)
        return {source.results.size() > 1 ? say("This is the baseline.")
                                          : say("Add an option in Design, to compare it with this one.")};
    const QStringList& all = source.differences[option];
    const auto firstOf = [&](int most) {
        const QString listing = all.mid(0, most).join('\n');
        return all.size() > most ? listing + '\n' + say("…and %1 more", all.size() - most) : listing;
    };
    return all.isEmpty() ? GridCell{say("No setting differs.")}
                         : GridCell{.text = firstOf(mostListed), .tip = firstOf(mostInTip)};
}

} // namespace

QList<int> GridSource::shown() const {
    const QList<OptionId> named = question ? project.study.questions[*question].options : QList<OptionId>();
    QList<int> options;
    for (int option = 0; option < project.options.size(); ++option)
        if (named.isEmpty() || named.contains(project.options[option].name))
            options.append(option);
    return options;
}

QList<GridRow> gridRowsOf(const GridSource& source) {
    GridRow drawings{RowKind::Drawing, say("Design")};
    GridRow differences{RowKind::Words, say("Against %1", source.project.options[source.baseline].name)};
    for (const int option : source.shown()) {
        const Option& design = source.project.options[option];
        drawings.cells.append({.text = design.name.text, .tip = design.note});
        differences.cells.append(differenceCell(source, option));
    }
    return QList{drawings} + calibrationRows(source.project.study) + questionRows(source) + standingRows(source) +
           figureRows(source) + paybackRows(source) +
           QList{GridRow{RowKind::Heading, say("What differs")}, differences};
}

} // namespace fabricast
