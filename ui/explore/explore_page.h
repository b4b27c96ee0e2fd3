#pragma once

#include "ui/answers/row_list.h"
#include "ui/document/background_task.h"
#include "ui/document/live_results.h"

#include <QFrame>

namespace fabricast {

/// A page of the Explore view: one piece of work in the background, which follows the document while the page shows.
class ExplorePage : public QFrame {
    Q_OBJECT

public:
    enum class State : std::uint8_t {
        Idle,    ///< nothing has been worked out, or there is nothing to work out
        Working, ///< what shows, if anything, is out of date
        Current,
        Stale, ///< the work was cancelled, or the study has changed since
    };

    [[nodiscard]] State state() const { return m_state; }
    [[nodiscard]] double progress() const { return m_progress; }
    /// Starts the work afresh.
    void run();
    void cancel();

    /// Whether the work starts by itself after each change.
    [[nodiscard]] virtual bool isLive() const { return true; }
    /// Whether it is about the current option.
    [[nodiscard]] virtual bool takesOption() const { return true; }

signals:
    void stateChanged();
    void editWanted(const Address& address);
    void optionAdded(int option);

protected:
    ExplorePage(Document& document, LiveResults& results);

    /// Brings the page's own controls up to date with the document.
    virtual void showProject() {}
    /// All that the result depends on.
    [[nodiscard]] virtual Project inputs() const = 0;
    /// Calls launch() or refuse().
    virtual void start() = 0;
    /// Drops the result, and shows why there is none.
    virtual void showNothing(const QString& why) = 0;
    virtual void showStale(bool stale) = 0;

    template <class Compute, class Arrive>
    void launch(Compute compute, Arrive arrive) {
        m_task.start(std::move(compute), [this, arrive = std::move(arrive)](const auto& value) {
            arrive(value);
            enter(State::Current);
        });
        m_progress = 0;
        enter(State::Working);
    }
    void refuse(const QString& why);
    /// Catches up with the document at once. True if what shows is still its result.
    bool follow();

    [[nodiscard]] Document& document() const { return m_document; }
    [[nodiscard]] const Project& project() const { return m_document.project(); }

private:
    void enter(State state);

    Document& m_document;
    State m_state = State::Idle;
    double m_progress = 0;
    std::optional<Project> m_followed;
    BackgroundTask m_task;
};

} // namespace fabricast
