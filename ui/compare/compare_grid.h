#pragma once

#include "core/decision/questions/compare.h"
#include "ui/plots/trend.h"

/// The comparison as rows of words, with one cell for each option that is shown.
namespace fabricast {

struct GridCell {
    enum class Mark : std::uint8_t { None, Best, Met, Missed, Recommended };

    QString text;
    QString detail; ///< in small type under the text
    Shade detailShade = &Colours::muted;
    Mark mark = Mark::None;
    bool stale = false;
    QString tip;

    bool operator==(const GridCell&) const = default;
};

struct GridRow {
    enum class Kind : std::uint8_t {
        Drawing,
        Heading,
        Question, ///< its one cell runs across every column
        Verdict,
        Figure,
        Words, ///< small paragraphs, as tall as they need to be
    };

    Kind kind = Kind::Figure;
    QString label;
    QString tip;
    QList<GridCell> cells;
    MetricId metric;                ///< of a row of figures
    std::optional<Address> address; ///< what editing the row opens

    bool operator==(const GridRow&) const = default;
};

/// What a comparison is drawn from.
struct GridSource {
    Project project;
    QList<Result> results; ///< of every option
    QList<Sections> fresh; ///< of every option
    QList<Answer> answers; ///< the newest that there were
    bool answersFresh = false;
    QList<QStringList> differences; ///< of every option, from the baseline
    int baseline = 0;
    std::optional<int> question; ///< the one that the view is narrowed to
    bool allFigures = false;

    /// The options that get a column.
    [[nodiscard]] QList<int> shown() const;
};

QList<GridRow> gridRowsOf(const GridSource& source);

} // namespace fabricast
