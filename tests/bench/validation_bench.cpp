// Sets predictions beside published nccl-tests runs and a packet-level simulator, and prints the manual's tables of
// errors. With the argument "write" it puts them into its pages, and with "points" it prints every point.

#include "core/base/text.h"
#include "core/formats/project/files.h"
#include "core/present/results/job_words.h"
#include "tests/support/packet_cases.h"
#include "tests/support/validation_tables.h"

#include <iostream>

using namespace fabricast;
using namespace fabricast::test;

namespace {

constexpr const char* folder = FABRICAST_SOURCE_DIR "/tests/bench/runs";

QString pointsTable(const QList<MeasuredRun>& runs) {
    QString table = markdownHead({"Run", "Size", "Measured", "Predicted", "Error", "With"});
    for (const MeasuredRun& run : runs)
        for (const PublishedPoint& point : run.points)
            table += markdownRow({run.facts["run"], toText(point.size), toText(point.measured), toText(point.predicted),
                                  signedPercent(point.error()), point.method});
    return table;
}

/// Replaces the table that has the same heading, on whichever page that is.
void writeTable(const QString& table) {
    const QString heading = table.section('\n', 0, 0);
    for (const char* page : validationPages) {
        const QString path = QString(FABRICAST_SOURCE_DIR) + page;
        QString text = QString::fromUtf8(readFile(path));
        if (const qsizetype start = text.indexOf(heading); start >= 0) {
            writeFile(path, text.replace(start, text.indexOf("\n\n", start) + 1 - start, table).toUtf8());
            return;
        }
    }
    throw std::runtime_error("The manual has no table headed " + heading.toStdString());
}

} // namespace

int main(int count, char** arguments) try {
    const std::string_view mode = count > 1 ? arguments[1] : "";
    const QList<MeasuredRun> runs = predictRuns(folder);
    if (mode == "points") {
        std::cout << pointsTable(runs).toStdString();
        return 0;
    }
    const Refit fit = refit(runs);
    const QStringList tables =
        collectiveTables(runs, fit, folder) + comparePacketCases(FABRICAST_SOURCE_DIR "/tests/bench/packet").tables();
    if (mode == "write")
        std::ranges::for_each(tables, writeTable);
    const FittedConstants& best = fit.onAll;
    std::cout << tables.join('\n').toStdString() << "\nThe best fit, in the order of fitted.h: " << best.nicDelay.value
              << ", " << best.ringStepWithLL128.value << ", " << best.plateau << ", " << best.allToAllShare << ", "
              << best.summingTime << ", " << best.summingTimePerDoubling << ". The product's constants fit "
              << wholePercent(fit.excess).toStdString() << " worse.\n";
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
