#include "ui/document/live_results.h"

#include "core/base/failure_text.h"
#include "core/model/editing/describe.h"
#include "core/model/study/waivers.h"

#include <QtConcurrentRun>

namespace fabricast {
namespace {

Request whatIfOf(const Document& document) {
    Request request{{}, document.stormOrigin(), document.failedParts(), document.drainedParts()};
    if (request.pauseAt)
        request.sections.add(Section::Pause);
    if (!request.fail.isEmpty())
        request.sections.add(Section::Failure);
    return request;
}

void copySection(Section section, const Result& from, Result& to) {
    switch (section) {
    case Section::Inventory: to.inventory = from.inventory; break;
    case Section::Cost: to.cost = from.cost; break;
    case Section::Burst: to.burst = from.burst; break;
    case Section::Jobs: to.jobs = from.jobs; break;
    case Section::Pause: to.pause = from.pause; break;
    case Section::Checks: to.checks = from.checks; break;
    case Section::Failure: to.failure = from.failure; break;
    case Section::Goodput: to.goodput = from.goodput; break;
    case Section::Disaster: to.disaster = from.disaster; break;
    case Section::Inference: to.inference = from.inference; break;
    case Section::Total: to.total = from.total; break;
    }
    to.denomination = from.denomination;
    to.computed.add(section);
}

} // namespace

LiveResults::LiveResults(Document& document, QObject* parent) : QObject(parent), m_document(document) {
    m_pool.setMaxThreadCount(1);
    connect(&document, &Document::projectChanged, this, &LiveResults::restart);
    connect(&document, &Document::optionChanged, this, &LiveResults::restart);
    connect(&document, &Document::whatIfChanged, this, &LiveResults::restart);
    connect(&document, &Document::projectReplaced, this, [this] {
        m_entries.clear();
        restart();
    });
    restart();
}

LiveResults::~LiveResults() {
    m_stop.request_stop();
    m_pool.waitForDone();
}

const Result& LiveResults::result(int option) const {
    static const Result none;
    return option >= 0 && option < m_entries.size() ? m_entries[option].result : none;
}

bool LiveResults::isFresh(int option, Section section) const {
    return option >= 0 && option < m_entries.size() && m_entries[option].fresh.has(section);
}

const PauseResult* LiveResults::chosenStorm() const {
    return m_whatIf.result.pause ? &*m_whatIf.result.pause : nullptr;
}

const FailureCase* LiveResults::chosenFailure() const {
    return m_whatIf.result.failure.cases.isEmpty() ? nullptr : &m_whatIf.result.failure.cases.first();
}

std::optional<Comparison> LiveResults::comparison() const {
    Comparison comparison;
    for (const Entry& entry : m_entries) {
        if (entry.fresh != Sections::all())
            return std::nullopt;
        comparison.results.append(entry.result);
    }
    if (comparison.results.size() != m_document.project().options.size())
        return std::nullopt;
    comparison.answers = answerQuestions(m_document.project(), comparison.results);
    return comparison;
}

void LiveResults::restart() {
    const Project project = m_document.project();
    const Project essence = essenceOf(project);
    const int current = m_document.optionIndex();

    QList<Entry> entries;
    for (const Option& option : essence.options) {
        Entry entry{essence, {}, {}};
        entry.essence.options = {option};
        entry.essence.options.first().name = {};
        entry.essence.study.waivers = waiversIn(project.study, option.name);
        const auto& known = std::as_const(m_entries);
        const auto same = std::ranges::find(known, entry.essence, &Entry::essence);
        const auto earlier = std::ranges::find(known, option.name, [](const Entry& it) { return it.result.option; });
        if (same != known.end())
            entry = *same;
        else if (earlier != known.end())
            entry.result = earlier->result;
        entry.result.option = option.name;
        entries.append(entry);
    }
    const bool sameOptions = std::ranges::equal(entries, m_entries, {}, &Entry::essence, &Entry::essence);
    m_entries = entries;

    const Request request = whatIfOf(m_document);
    const bool sameWhatIf = request == m_whatIfRequest && m_whatIf.essence == m_entries[current].essence;
    if (!sameWhatIf) {
        if (request.drain != m_whatIfRequest.drain || m_whatIf.essence != m_entries[current].essence)
            m_drain.reset();
        m_whatIfRequest = request;
        m_whatIf = {m_entries[current].essence, {}, {}};
    }

    // Moving a card changes no figure, so the run in progress goes on.
    if (!sameOptions || !sameWhatIf) {
        QList<int> order{current, m_document.baselineIndex()};
        order.resize(order.first() == order.last() ? 1 : 2);
        for (int option = 0; option < m_entries.size(); ++option)
            if (!order.contains(option))
                order.append(option);
        order.removeIf([&](int option) { return m_entries[option].fresh == Sections::all(); });

        std::exchange(m_stop, {}).request_stop();
        m_busy = !order.isEmpty() || request.sections != Sections() || !request.drain.isEmpty();
        const std::stop_token stop = m_stop.get_token();
        const Work work{stop, [this, stop](double share) { deliver(stop, [this, share] { emit progressed(share); }); }};
        if (m_busy)
            std::ignore = QtConcurrent::run(&m_pool, &LiveResults::run, this, project, order, request, current, work);
    }
    emit changed();
    if (!m_busy)
        emit settled();
}

void LiveResults::run(const Project& project, const QList<int>& order, const Request& whatIf, int current,
                      const Work& work) {
    try {
        if (whatIf.sections != Sections()) {
            deliver(work.stop, [this, result = analyze(project, current, whatIf, work)] {
                m_whatIf.result = result;
                emit changed();
            });
        }
        if (!whatIf.drain.isEmpty()) {
            const Request drain{.sections = {Section::Failure}, .drain = whatIf.drain};
            deliver(work.stop, [this, result = analyze(project, current, drain, work).failure] {
                m_drain = result;
                emit changed();
            });
        }
        for (const int option : order)
            analyze(project, option, {}, work, [&](const Result& partial) {
                deliver(work.stop, [this, option, partial] { accept(option, partial); });
            });
    } catch (const Cancelled&) {
        return;
    } catch (const std::exception& error) {
        deliver(work.stop, [this, why = failureText(error)] {
            m_busy = false;
            emit failed(why);
        });
        return;
    }
    deliver(work.stop, [this] {
        m_busy = false;
        emit settled();
    });
}

void LiveResults::deliver(const std::stop_token& stop, std::function<void()> arrival) {
    const auto unlessCancelled = [stop, arrival = std::move(arrival)] {
        if (!stop.stop_requested())
            arrival();
    };
    QMetaObject::invokeMethod(this, unlessCancelled, Qt::QueuedConnection);
}

void LiveResults::accept(int option, const Result& partial) {
    Entry& entry = m_entries[option];
    for (const Section section : allSections) {
        if (partial.computed.has(section) && !entry.fresh.has(section)) {
            copySection(section, partial, entry.result);
            entry.fresh.add(section);
        }
    }
    emit changed();
}

} // namespace fabricast
