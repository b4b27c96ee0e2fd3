#pragma once

#include "ui/report/chapters/content.h"
#include "ui/report/typeset/page.h"

/// Studies to write reports of, and ways to read those.
namespace fabricast::report {

struct Analysed {
    Project project;
    Comparison comparison;
    Evidence evidence;

    /// After a change of the questions, which leaves the results as they are.
    void askAgain();
    [[nodiscard]] Content content() const { return contentOf(project, comparison, evidence, QDate(2030, 1, 2)); }
};

Analysed analysed(const Project& project);

/// One of the examples without its ranges, which are slow to try.
Analysed exampleStudy(const QString& file);
Analysed twoHallStudy();
/// With the ranges of the burst and the circuits, which are quick.
Analysed twoHallsWithRanges();
Project firstOptionAlone();
Analysed oddStudy(const QString& kind);

/// What pdftotext reads, with these arguments.
QString pdfText(const Analysed& study, const QStringList& arguments = {});
QStringList linesOn(const Page& page);
QString allTextOf(const Content& content);
QList<Heading> chaptersIn(const Content& content);
Ruling rulingIn(const Analysed& study, int question);

} // namespace fabricast::report
