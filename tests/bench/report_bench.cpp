// How long the two-hall report takes to write, and the longest that its preview holds up the window's thread.
#include "core/formats/project/files.h"
#include "ui/report/report.h"
#include "ui/report/view/page_preview.h"
#include "ui/report/view/report_view.h"

#include <QApplication>
#include <QScrollBar>
#include <QTemporaryDir>

#include <cstdio>
#include <ctime>

namespace {

/// Of this thread alone, so that other work on the machine does not count.
double cpuMilliseconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return 1e3 * static_cast<double>(now.tv_sec) + 1e-6 * static_cast<double>(now.tv_nsec);
}

template <class Done>
double longestTurnUntil(Done done) {
    double longest = 0;
    while (!done()) {
        const double start = cpuMilliseconds();
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        longest = std::max(longest, cpuMilliseconds() - start);
    }
    return longest;
}

} // namespace

int main(int argc, char** argv) {
    using namespace fabricast;
    const QApplication application(argc, argv);
    Document document(loadProject(":/projects/two-halls.json"));
    LiveResults results(document);
    longestTurnUntil([&] { return !results.isBusy(); });

    ReportView view(document, results);
    const auto* preview = view.findChild<report::PagePreview*>();
    view.resize(1366, 720);
    view.show();
    double longest = longestTurnUntil([&] { return view.isCurrent() && !preview->isRendering(); });
    for (QScrollBar& bar = *preview->verticalScrollBar(); bar.value() < bar.maximum();) {
        bar.triggerAction(QScrollBar::SliderPageStepAdd);
        preview->viewport()->repaint();
        longest = std::max(longest, longestTurnUntil([&] { return !preview->isRendering(); }));
    }
    std::printf("preview of %d pages: longest turn of the event loop %.0f ms\n",
                static_cast<int>(preview->pages().size()), longest);

    const QTemporaryDir folder;
    const auto timeOf = [&](const Project& project) {
        const std::clock_t start = std::clock();
        writeReport(project, results.comparison().value(), folder.filePath("report.pdf"));
        return 1e3 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    };
    Project certain = document.project();
    certain.study.ranges.clear();
    const double plain = timeOf(certain);
    std::printf("PDF, in CPU time of all threads: %.0f ms, or %.0f ms with no ranges\n", timeOf(document.project()),
                plain);
}
