#include "ui/document/live_results.h"

#include "core/analysis/failure/result.h"
#include "core/analysis/pause/result.h"

#include <numeric>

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

bool areAlike(const Inputs& a, const Inputs& b) {
    return a.changesFrom(b) == InputSet();
}

} // namespace

LiveResults::LiveResults(Document& document, QObject* parent) : QObject(parent), m_document(document) {
    connect(&m_task, &BackgroundTask::progressed, this, &LiveResults::progressed);
    connect(&m_task, &BackgroundTask::failed, this, &LiveResults::failed);
    connect(&document, &Document::projectChanged, this, &LiveResults::restart);
    connect(&document, &Document::optionChanged, this, &LiveResults::restart);
    connect(&document, &Document::whatIfChanged, this, &LiveResults::restart);
    connect(&document, &Document::projectReplaced, this, [this] {
        m_entries.clear();
        restart();
    });
    restart();
}

const Result& LiveResults::result(int option) const {
    static const Result none;
    return option >= 0 && option < m_entries.size() ? m_entries[option].result : none;
}

bool LiveResults::isFresh(int option, Section section) const {
    return option >= 0 && option < m_entries.size() && m_entries[option].fresh.has(section);
}

const PauseResult* LiveResults::chosenStorm() const {
    return m_chosen.pause ? &*m_chosen.pause : nullptr;
}

const FailureCase* LiveResults::chosenFailure() const {
    return m_chosen.failure->cases.isEmpty() ? nullptr : &m_chosen.failure->cases.first();
}

const FailureResult* LiveResults::chosenDrain() const {
    return m_drain.computed.has(Section::Failure) ? &*m_drain.failure : nullptr;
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

LiveResults::Entry LiveResults::entryOf(int option) const {
    const Project& project = m_document.project();
    const OptionId& name = project.options[option].name;
    Entry entry{Inputs(project, option), {}, {}};
    const auto isAlike = [&](const Entry& it) { return areAlike(it.inputs, entry.inputs); };
    // Its own entry comes first, since a run in progress counts on what is fresh there.
    auto before = option < m_entries.size() && isAlike(m_entries[option]) ? m_entries.begin() + option
                                                                          : std::ranges::find_if(m_entries, isAlike);
    if (before == m_entries.end())
        before = std::ranges::find(m_entries, name, [](const Entry& it) { return it.result.option; });
    if (before != m_entries.end()) {
        entry.result = before->result;
        const InputSet changes = entry.inputs.changesFrom(before->inputs);
        for (const Section section : allSections)
            if (before->fresh.has(section) && !dependsOn(section, changes))
                entry.fresh.add(section);
    }
    entry.result.option = name;
    entry.result.denomination = project.study.economics.shown();
    return entry;
}

void LiveResults::restart() {
    QList<Entry> entries;
    for (int option = 0; option < m_document.project().options.size(); ++option)
        entries.append(entryOf(option));
    const bool sameOptions = std::ranges::equal(entries, m_entries, areAlike, &Entry::inputs, &Entry::inputs);
    m_entries = entries;

    const Request request = whatIfOf(m_document);
    const Inputs& inputs = entries.at(m_document.optionIndex()).inputs;
    const bool sameInputs = m_chosenInputs && areAlike(*m_chosenInputs, inputs);
    if (!sameInputs || request.drain != m_chosenRequest.drain)
        m_drain = {};
    const bool sameChoice = sameInputs && request == m_chosenRequest;
    if (!sameChoice)
        m_chosen = {};
    m_chosenInputs = inputs;
    m_chosenRequest = request;

    // Moving a card changes no figure, so the run in progress goes on.
    if (!sameOptions || !sameChoice)
        start();
    emit changed();
    if (!isBusy())
        emit settled();
}

void LiveResults::start() {
    const int current = m_document.optionIndex();
    QList<int> order(m_entries.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {},
                             [&](int it) { return std::pair(it != current, it != m_document.baselineIndex()); });
    order.removeIf([&](int option) { return m_entries[option].fresh == Sections::all(); });
    if (order.isEmpty() && m_chosenRequest.sections == Sections() && m_chosenRequest.drain.isEmpty())
        return m_task.cancel();

    const auto run = [this, current, order, project = m_document.project(), chosen = m_chosenRequest,
                      entries = m_entries](const Work& work) {
        const auto show = [&](const auto& store) {
            m_task.deliver(work.stop, [this, store] {
                store();
                emit changed();
            });
        };
        if (chosen.sections != Sections())
            show([this, result = analyze(project, current, chosen, work)] { m_chosen = result; });
        if (const Request drain{.sections = {Section::Failure}, .drain = chosen.drain}; !drain.drain.isEmpty())
            show([this, result = analyze(project, current, drain, work)] { m_drain = result; });
        for (const int option : order) {
            Analysis analysis(project, option, {}, work);
            for (const Section section : allSections)
                if (!entries[option].fresh.has(section))
                    show([this, option, section, result = analysis.add(section)] {
                        copySection(section, result, m_entries[option].result);
                        m_entries[option].fresh.add(section);
                    });
        }
        return std::monostate();
    };
    m_task.start(run, [this](std::monostate) { emit settled(); });
}

} // namespace fabricast
