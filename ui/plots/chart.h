#pragma once

#include "core/base/units.h"

#include <QList>
#include <QPointF>
#include <QString>

#include <optional>

/// A chart as a plain value, so that the window, the clipboard and the PDF all show the same thing.
namespace fabricast {

/// What a line or a bar stands for. Its colour, dash, marker and hatching follow from that and from the scheme.
struct Ink {
    enum class Kind : std::uint8_t { Option, Part, Neutral, Faint, Warning, Bad };

    Kind kind = Kind::Neutral;
    int index = 0; ///< of the option in its project, or of the part

    bool operator==(const Ink&) const = default;
};

struct Axis {
    enum class Spacing : std::uint8_t { Linear, Logarithmic, Clock };

    QString title;
    Unit unit = Unit::None;
    Spacing spacing = Spacing::Linear; ///< a Clock axis is in seconds
    double reaches = 0;                ///< the axis goes at least this far
    bool fitted = false;               ///< it spans only the values, with a margin, in a chart of lines or points

    bool operator==(const Axis&) const = default;
};

struct Series {
    enum class Shape : std::uint8_t { Line, Steps, Area, Dots, Points };

    QString name;
    Ink ink;
    Shape shape = Shape::Line;
    QList<QPointF> points; ///< by rising x; empty in a bar chart
    /// What each point stands for. With these, points are drawn one by one, and can be pointed at and clicked.
    QStringList labels = {};

    [[nodiscard]] bool isStepped() const { return shape == Shape::Steps || shape == Shape::Area; }
    /// Empty outside the series, and between the points of a line.
    [[nodiscard]] std::optional<double> valueAt(double x) const;
    bool operator==(const Series&) const = default;
};

/// One square of a heat map.
struct HeatCell {
    std::optional<double> value; ///< left out, the square is struck through
    QString text = {};           ///< in place of the value's own figure
    bool marked = false;         ///< framed: the present design, or the best

    bool operator==(const HeatCell&) const = default;
};

/// What makes a chart a heat map. Its rows are the chart's bars, and it has no series.
struct HeatScale {
    /// What the shades stand for. They run from the least value to the greatest, or from 0 if `reaches` is given.
    Axis value;
    /// Left out, the columns are equal parts of the x axis, from 0 to its `reaches`.
    QStringList columns = {};
    Ink ink{Ink::Kind::Option, 0}; ///< of the strongest shade

    bool operator==(const HeatScale&) const = default;
};

/// The least room to the left and the right of a plot, so that charts above one another line up.
struct Gutters {
    int left = 0;
    int right = 0;

    bool operator==(const Gutters&) const = default;
};

struct Bar {
    QString label;
    QList<double> values;       ///< stacked, one for each series; none where there is no figure
    QString note;               ///< written at the bar's end
    std::optional<Ink> ink;     ///< what the whole row stands for; it colours the bar if there is only one series
    bool offScale = false;      ///< no length can show it, as when a job stops: the note says what happens
    QList<HeatCell> cells = {}; ///< in a heat map, in place of values

    bool operator==(const Bar&) const = default;
};

struct Chart {
    QString title;
    Axis x; ///< bars run along it
    Axis y; ///< of a bar chart, only the title counts
    QList<Series> series;
    QList<Bar> bars;  ///< none in a line chart
    QString note;     ///< what the reader might otherwise miss, such as lines that coincide
    QString whyEmpty; ///< a sentence, if there is nothing to draw
    std::optional<HeatScale> heat = {};
    Gutters gutters = {};
    /// Makes a bar chart a tornado: each of a bar's values is drawn out from this one, and none is stacked.
    std::optional<double> pivot = {};

    [[nodiscard]] bool isEmpty() const { return !whyEmpty.isEmpty() || (heat ? bars.isEmpty() : series.isEmpty()); }
    bool operator==(const Chart&) const = default;
};

/// The chart's data with every digit, for a spreadsheet. A name that would run as a formula is marked as text.
QString csvOf(const Chart& chart);

} // namespace fabricast
