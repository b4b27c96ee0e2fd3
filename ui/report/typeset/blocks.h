#pragma once

#include "core/decision/questions/compare.h"
#include "ui/canvas/drawing.h"
#include "ui/plots/chart.h"

#include <QImage>

#include <variant>

/// What the report says, as typed blocks that know nothing of pages.
namespace fabricast::report {

enum class Tone : std::uint8_t { Plain, Muted, Accent, Good, Warning, Bad };

/// The head of page one.
struct Masthead {
    QString title;
    QString byline;
    QImage logo = {};
};

/// The list of chapters. It is filled in once they have their pages.
struct Contents {
    struct Entry {
        QString number;
        QString title;
        qsizetype page = 0;
    };

    QList<Entry> entries;
};

struct Heading {
    enum class Level : std::uint8_t { Chapter, Section, Topic };

    Level level = Level::Section;
    QString text;
    QString number = {};
};

struct Paragraph {
    enum class Kind : std::uint8_t {
        Body,
        Lead,    ///< introduces the next block, and stays with it
        Aside,   ///< small print
        Callout, ///< set apart on a tinted ground
        Bullet,
    };

    QString text;
    Kind kind = Kind::Body;
};

struct Cell {
    QString text;
    QString detail = {}; ///< in smaller print, and quieter where it follows a text
    Tone tone = Tone::Plain;
    bool strong = false;
};

struct Column {
    QString header;
    double weight = 1; ///< its share of the width
    bool numeric = false;
};

struct Row {
    QList<Cell> cells;
    bool isTitle = false; ///< one cell across the table, which heads the rows below it
};

struct Table {
    QList<Column> columns;
    QList<Row> rows;
    bool small = false; ///< in small print, for looking things up

    void add(QList<Cell> cells) { rows.append({std::move(cells), false}); }
    void addTitle(const QString& title, const QString& detail = {}) { rows.append({{Cell{title, detail}}, true}); }
};

struct Drawing {
    Project project;
    int option = 0;
    Result result;
    DrawingDetail detail = DrawingDetail::Full;
};

using Picture = std::variant<Chart, Drawing>;

struct Figure {
    Picture picture;
    QString caption; ///< what the picture shows, in sentences built from the results
};

/// An option beside a small drawing of it.
struct Profile {
    Drawing drawing;
    QString name;
    QString note;
    QString changesTitle;
    QStringList changes;
};

struct KeyFigure {
    QString label;
    QString value;
    QString against; ///< the same figure for the first option
    QString gloss;
};

struct Remark {
    QString label;
    QString text;
};

/// One answer on the decision page.
struct Ruling {
    QString number;
    QString question;
    QString answer;
    Tone tone = Tone::Accent;
    QString note;
    QList<KeyFigure> figures;
    QList<Remark> remarks;
};

using Block = std::variant<Masthead, Contents, Heading, Paragraph, Table, Figure, Profile, Ruling>;
using Blocks = QList<Block>;

struct Content {
    QString title;
    Paper paper = Paper::A4;
    Blocks blocks;
};

} // namespace fabricast::report
