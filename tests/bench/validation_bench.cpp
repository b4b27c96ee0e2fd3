// Sets predictions beside published nccl-tests runs and a packet-level simulator, and prints the tables of
// docs/validation.md. With the argument "write" it puts them into that page, and with "points" it prints every point.

#include "core/base/text.h"
#include "core/formats/project/files.h"
#include "tests/support/packet_cases.h"
#include "tests/support/validation_tables.h"

#include <iostream>

using namespace fabricast;
using namespace fabricast::test;

namespace {

constexpr const char* folder = FABRICAST_SOURCE_DIR "/tests/bench/runs";
constexpr const char* page = FABRICAST_SOURCE_DIR "/docs/validation.md";

QString pointsTable(const QList<MeasuredRun>& runs) {
    QString table = markdownHead({"Run", "Size", "Measured", "Predicted", "Error", "With"});
    for (const MeasuredRun& run : runs)
        for (const PublishedPoint& point : run.points)
            table += markdownRow({run.facts["run"], toText(point.size), toText(point.measured), toText(point.predicted),
                                  signedPercent(point.error()), point.method});
    return table;
}

/// Each replaces the one with its heading.
void writeTables(const QStringList& tables) {
    QString text = QString::fromUtf8(readFile(page));
    for (const QString& table : tables) {
        const qsizetype start = text.indexOf(table.section('\n', 0, 0));
        if (start < 0)
            throw std::runtime_error("The page has no table headed " + table.section('\n', 0, 0).toStdString());
        text.replace(start, text.indexOf("\n\n", start) + 1 - start, table);
    }
    writeFile(page, text.toUtf8());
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
        writeTables(tables);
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
