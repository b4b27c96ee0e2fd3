#pragma once

#include "ui/report/chapters/phrases.h"

namespace fabricast::lab {
struct TextTable;
} // namespace fabricast::lab

/// Each chapter's blocks, without its heading. A chapter with nothing to say is empty.
namespace fabricast::report {

/// What page one leaves out, one step after another, until it fits. The chapters still hold all of it.
enum class Brevity : std::uint8_t {
    Full,
    NoNotes,      ///< the author's notes on questions
    NoBackground, ///< the study's note
    FewChanges,   ///< all but the first thing that would change each answer
    NoGlosses,
    TableFirst, ///< nothing fits: a table of the answers comes first, and the rest runs on
};

/// Empty for a note that is too long for page one.
QString briefNote(const QString& note);

/// How many of the things that would change an answer page one tells.
qsizetype changesTold(Brevity brevity);

Blocks decisionPage(const Source& source, Brevity brevity);
Blocks optionsChapter(const Source& source);
/// It adds what page one left out at this brevity.
Blocks evidenceChapter(const Source& source, Brevity brevity);
Blocks uncertaintyChapter(const Source& source);
Blocks failureChapter(const Source& source);
Blocks commitChapter(const Source& source);

/// The charts that bear on a section's figures, each with its sentences. With `all` false, only the chief one.
Blocks chartsOf(const Source& source, const Metric& metric, const QList<int>& options, bool all);

/// The tests of the designs that are recommended, or of the first where none is.
Blocks acceptanceSection(const Source& source);

/// One of the lab's tables. Each column after the first holds figures, and has a weight of 1.
Table tableOfText(const lab::TextTable& text, double firstWeight);

Blocks labSection(const Source& source);
Blocks findingsSection(const Source& source);
Blocks figuresSection(const Source& source);
Blocks assumptionsSection(const Source& source);
Blocks settingsSection(const Source& source);
Blocks methodSection(const Source& source);

/// Empty where the study has no burst.
Blocks burstChapter(const Source& source);

/// For the appendix. Empty where the study has no burst.
Blocks cloudTermsSection(const Source& source);

/// The answer at each size of burst, or nothing where the question has no break-even.
QString breakEvenSummary(const Source& source, int question);

/// The chart of the fuller direction.
Chart fullerDirectionChart(const Source& source, const QList<int>& options);

/// The total cost of each option, and the payback of each.
Blocks costChapter(const Source& source);

/// Empty for a study with no data to protect and no inference service.
Blocks resilienceChapter(const Source& source);

/// For the appendix: the items, the ports and the racks.
Blocks materialsSection(const Source& source);

/// For page one: when an option pays back against the first. Empty where it has no such time.
QString paybackRemark(const Source& source, int option);

/// One bar for the options whose bars would look the same.
Chart withLikeBarsFolded(Chart chart);

/// One row for each option, beside a first column that names it. Options with the same cells share a row.
Table tableOfOptions(const Source& source, const QList<Column>& columns,
                     const std::function<QList<Cell>(const Result&)>& cellsOf);

/// The storm on the drawing of the first of some options and on that of the `cure`, if it differs there; its course;
/// what the cure costs; and the hazards that a watchdog does not settle.
Blocks stormEvidence(const Source& source, const QList<int>& options, std::optional<int> cure);

} // namespace fabricast::report
