#pragma once

#include "ui/plots/trend.h"

#include <QTreeView>

namespace fabricast {

struct ListCell {
    QString text;
    Shade shade = &Colours::text;
    QString icon;

    bool operator==(const ListCell&) const = default;
};

struct ListRow {
    QList<ListCell> cells;
    QString tip;

    bool operator==(const ListRow&) const = default;
};

struct ListColumn {
    QString heading;
    Qt::Alignment alignment = Qt::AlignLeft;
    bool stretches = false;
    bool small = false;

    bool operator==(const ListColumn&) const = default;
};

inline ListColumn wideColumn(const QString& heading = {}) {
    return {heading, Qt::AlignLeft, true};
}

inline ListColumn numberColumn(const QString& heading = {}) {
    return {heading, Qt::AlignRight};
}

struct Listing {
    QList<ListColumn> columns;
    QList<ListRow> rows;
    QString whyEmpty;

    bool operator==(const Listing&) const = default;
};

/// From a row of headings and rows of text. The first column stretches, and the others hold figures.
Listing listingOf(const QList<QStringList>& table);

/// A compact table of plain text, which keeps its place when its content is replaced.
class RowList : public QTreeView {
    Q_OBJECT

public:
    explicit RowList(const QString& name);

    void setListing(const Listing& listing);
    [[nodiscard]] const Listing& listing() const;

    /// −1 for none.
    [[nodiscard]] int currentRow() const;
    void setCurrentRow(int row);

signals:
    void currentRowChanged();
    /// By a click, or by Enter or Space, which count as the first column.
    void chosen(int row, int column);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    class Model;
    Model* m_model;
};

} // namespace fabricast
