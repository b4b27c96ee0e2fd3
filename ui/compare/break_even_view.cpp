#include "ui/compare/break_even_view.h"

#include "ui/plots/burst_charts.h"

namespace fabricast {
namespace {

std::optional<int> questionOnBurst(const GridSource& source) {
    const QList<Question>& questions = source.project.study.questions;
    for (int question = 0; question < questions.size(); ++question)
        if (source.question.value_or(question) == question && turnsOnBurst(source.project, questions[question]))
            return question;
    return std::nullopt;
}

} // namespace

BreakEvenView::BreakEvenView() {
    setObjectName("breakEven");
    setChart(emptyBreakEvenChart(say("Working it out…")));
    connect(&m_task, &BackgroundTask::failed, this, [this](const QString& why) {
        setChart(emptyBreakEvenChart(why));
        setStale(false);
    });
}

void BreakEvenView::present(const GridSource& source) {
    const auto question = source.answersFresh ? questionOnBurst(source) : std::nullopt;
    if (!question) {
        m_task.cancel();
        m_asked.reset();
        setStale(!source.answersFresh);
        if (source.answersFresh)
            setChart(emptyBreakEvenChart(source.question ? say("This question does not turn on the cloud burst.")
                                                         : say("Ask a question with a figure of the cloud burst, to "
                                                               "see at which size its answer changes.")));
        return;
    }
    const std::pair asked{source.project, *question};
    if (std::exchange(m_asked, asked) == asked)
        return;
    setStale(true);
    m_task.start(
        [asked, results = source.results](const Work& work) {
            const auto found = breakEvenOf(asked.first, results, asked.second, work);
            return found ? breakEvenChart(*found) : emptyBreakEvenChart(say("The burst has no traffic to scale."));
        },
        [this](const Chart& chart) {
            setChart(chart);
            setStale(false);
        });
}

} // namespace fabricast
