#pragma once

#include "ui/compare/grid_model.h"

#include <QTableView>

namespace fabricast {

/// A column for each option. The options' names and the rows' labels stay in view while the rest scrolls.
class CompareTable : public QTableView {
    Q_OBJECT

public:
    CompareTable();

    void present(const GridSource& source);
    [[nodiscard]] const GridModel& grid() const { return *m_grid; }

signals:
    void optionOpened(int option);
    void baselineWanted(int option);
    void editWanted(const Address& address);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    void fit();
    void open(const QModelIndex& index);
    void offerMenu(int column, const QPoint& at);
    void paintRow(QPainter& painter, int row);
    void paintThumbnail(QPainter& painter, const QRect& box, int option);
    [[nodiscard]] QRect boxOf(const QModelIndex& index) const;

    GridModel* m_grid;
    QHash<int, QPixmap> m_thumbnails; ///< by option
};

} // namespace fabricast
