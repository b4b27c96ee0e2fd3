// How long the studio keeps its user waiting, beside the bare analysis and an empty Qt window.

#include "core/formats/project/files.h"
#include "ui/report/report.h"
#include "ui/shell/main_window.h"
#include "ui/shell/studio.h"
#include "ui/theme/theme.h"

#include <QtWidgets>

#include <cstdio>
#include <ctime>

using namespace fabricast;

namespace {

constexpr const char* study = ":/projects/two-halls.json";
constexpr int edits = 21;
constexpr int starts = 5;

double wallMs() {
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

double threadMs() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

void runUntil(const std::function<bool()>& done) {
    while (!done())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

/// The longest that a 1 ms timer was kept waiting. The thread's own CPU time leaves out what other programs took.
class Heartbeat {
public:
    Heartbeat() {
        m_timer.setTimerType(Qt::PreciseTimer);
        m_timer.callOnTimeout([this] { beat(); });
        m_timer.start(1);
    }

    void print(const char* what) {
        const double until = wallMs() + 600; // long enough for late repaints and the autosave
        runUntil([until] { return wallMs() > until; });
        std::printf("  %-46s %7.1f ms   (%.1f ms of CPU)\n", what, std::exchange(m_longest, 0),
                    std::exchange(m_longestCpu, 0));
    }

private:
    void beat() {
        m_longest = std::max(m_longest, wallMs() - m_wall);
        m_longestCpu = std::max(m_longestCpu, threadMs() - m_cpu);
        m_wall = wallMs();
        m_cpu = threadMs();
    }

    QTimer m_timer;
    double m_wall = wallMs();
    double m_cpu = threadMs();
    double m_longest = 0;
    double m_longestCpu = 0;
};

void printTimes(const char* what, int count, const std::function<double(int)>& measure) {
    std::vector<double> times;
    times.reserve(count);
    for (int round = 0; round < count; ++round)
        times.push_back(measure(round));
    std::ranges::sort(times);
    std::printf("  %-46s %7.1f ms   (slowest of %d: %.1f ms)\n", what, times[count / 2], count, times.back());
}

QList<Change> longerFibre(int round) {
    return {{{Element::Bundle, "between"}, "length_m", 1801.0 + round}};
}

double timeEdit(MainWindow& window, int round) {
    const LiveResults& results = window.results();
    const double start = wallMs();
    window.document().apply("Length", longerFibre(round));
    runUntil([&] {
        return std::ranges::all_of(std::array{Section::Jobs, Section::Pause, Section::Failure, Section::Burst},
                                   [&](Section it) { return results.isFresh(window.document().optionIndex(), it); });
    });
    const double taken = wallMs() - start;
    runUntil([&] { return !results.isBusy(); });
    return taken;
}

void measureEdits(MainWindow& window) {
    std::puts("From an edit to all four answers, median (target: under 100 ms)");
    const Project project = loadProject(study);
    const Work work;
    int round = 0;
    for (const int option : {0, static_cast<int>(project.options.size()) - 1}) {
        const QByteArray name = project.options[option].name.text.toUtf8();
        window.document().setOptionIndex(option);
        printTimes(name + ", in the studio", edits, [&](int) { return timeEdit(window, round++); });
        printTimes(name + ", analyze() alone", edits, [&](int) {
            forgetSections(*work.memo);
            const double start = wallMs();
            analyze(project, option, {}, work);
            return wallMs() - start;
        });
    }
}

void measureBlocks(MainWindow& window) {
    std::puts("Longest block of the window's thread (target: under 50 ms)");
    Document& document = window.document();
    const auto each = [](int count, const std::function<void(int)>& act) {
        for (int round = 0; round < count; ++round) {
            act(round);
            const double until = wallMs() + 60;
            runUntil([until] { return wallMs() > until; });
        }
    };
    document.setOptionIndex(0);
    QCoreApplication::processEvents();
    Heartbeat heartbeat;
    each(edits, [&](int round) { timeEdit(window, 100 + round); });
    heartbeat.print("editing");
    const QList<Address> things = addressesOf(document.option());
    each(static_cast<int>(things.size()), [&](int round) { document.select({things[round]}); });
    heartbeat.print("selecting each thing");
    each(static_cast<int>(document.project().options.size()), [&](int round) { document.setOptionIndex(round); });
    heartbeat.print("going through the options");
    window.showPage(MainWindow::Page::Compare);
    heartbeat.print("opening Compare");
    window.showPage(MainWindow::Page::Report);
    heartbeat.print("opening Report");
    window.showPage(MainWindow::Page::Design);
    heartbeat.print("going back to Design");
    const QTemporaryDir folder;
    document.saveAs(folder.filePath("study.fabric"));
    heartbeat.print("saving");
    bool written = false;
    writeReportInSteps(document.project(), window.results().comparison().value_or(Comparison()),
                       folder.filePath("report.pdf"), window, [&](const auto&) { written = true; });
    runUntil([&] { return written; });
    heartbeat.print("writing the PDF");
    Theme::instance().apply(Scheme::Dark);
    heartbeat.print("changing the theme");
}

void measureEmptyWindow() {
    QMainWindow empty;
    empty.resize(1366, 768);
    empty.show();
    runUntil([&] { return empty.windowHandle()->isExposed(); });
    Heartbeat heartbeat;
    empty.update();
    heartbeat.print("an empty QMainWindow");
}

void measureStarts() {
    std::puts("From starting the program, median (target: under 1,000 ms)");
    const auto timeStart = [](const char* mode) {
        QProcess child;
        const double start = wallMs();
        child.start(QCoreApplication::applicationFilePath(), {mode});
        child.waitForReadyRead();
        const double taken = wallMs() - start;
        if (!child.readAllStandardOutput().startsWith("ready"))
            qFatal("The program did not start");
        child.waitForFinished();
        return taken;
    };
    printTimes("to the all-reduce time on screen", starts, [&](int) { return timeStart("studio"); });
    printTimes("to an empty QMainWindow on screen", starts, [&](int) { return timeStart("empty"); });
}

/// The child's part of measureStarts().
int startAndReport(bool studio) {
    QTimer poll;
    poll.callOnTimeout([studio] {
        for (QWidget* widget : QApplication::topLevelWidgets()) {
            auto* window = qobject_cast<MainWindow*>(widget);
            if (!widget->isVisible() || !widget->windowHandle()->isExposed() ||
                (studio && !(window && window->results().isFresh(0, Section::Jobs))))
                continue;
            widget->repaint();
            std::puts("ready");
            std::fflush(stdout);
            QApplication::exit();
        }
    });
    poll.start(1);
    if (studio)
        return runStudio(study);
    QMainWindow empty;
    empty.resize(1366, 768);
    empty.show();
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv) {
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.path().toLocal8Bit());
    const QApplication application(argc, argv);
    if (argc > 1)
        return startAndReport(QApplication::arguments().at(1) == "studio");

    Theme::instance().apply(Scheme::Light);
    {
        MainWindow window;
        window.files().open(study);
        window.resize(1366, 768);
        window.show();
        runUntil([&] { return !window.results().isBusy(); });
        measureEdits(window);
        measureBlocks(window);
    }
    measureEmptyWindow();
    measureStarts();
}
