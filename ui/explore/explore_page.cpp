#include "ui/explore/explore_page.h"

#include "ui/document/refresher.h"

namespace fabricast {

ExplorePage::ExplorePage(Document& document, LiveResults& results) : m_document(document) {
    setProperty("panel", true);
    auto* refresher = new Refresher(*this, document, results, [this] { follow(); });
    connect(&document, &Document::optionChanged, refresher, &Refresher::request);
    connect(&document, &Document::projectReplaced, this, [this] {
        m_followed.reset();
        refuse({});
    });
    connect(&m_task, &BackgroundTask::failed, this, &ExplorePage::refuse);
    connect(&m_task, &BackgroundTask::progressed, this, [this](double share) {
        m_progress = std::max(m_progress, share);
        emit stateChanged();
    });
}

void ExplorePage::run() {
    showProject();
    start();
    m_followed = inputs();
}

void ExplorePage::cancel() {
    m_task.cancel();
    enter(State::Stale);
}

void ExplorePage::refuse(const QString& why) {
    m_task.cancel();
    showNothing(why);
    enter(State::Idle);
}

bool ExplorePage::follow() {
    showProject();
    if (m_followed == inputs())
        return m_state == State::Current;
    if (isLive())
        run();
    else if (m_state != State::Idle)
        cancel();
    return false;
}

void ExplorePage::enter(State state) {
    m_state = state;
    showStale(state == State::Working || state == State::Stale);
    emit stateChanged();
}

} // namespace fabricast
