#pragma once

#include "ui/report/typeset/page.h"

#include <QAbstractScrollArea>
#include <QTimer>

namespace fabricast::report {

/// Pages in a scrolling column. Only those in sight are rendered, a slice at a time between events.
class PagePreview : public QAbstractScrollArea {
    Q_OBJECT

public:
    static constexpr double zoomStep = 1.25;

    explicit PagePreview(QWidget* parent = nullptr);

    [[nodiscard]] const QList<Page>& pages() const { return m_pages; }
    void setPages(const QList<Page>& pages);
    /// Veils pages that no longer match the project.
    void setStale(bool stale);

    /// 1 is the paper's own size on a screen of 96 dots to the inch.
    [[nodiscard]] double zoom() const { return m_zoom; }
    void zoomBy(double factor);
    /// Follows the widget's width from now on, until the next zoomBy().
    void fitWidth();

    /// The page in the middle of the view, from 0.
    [[nodiscard]] int currentPage() const;
    [[nodiscard]] bool isRendering() const { return m_renderer.isActive(); }

signals:
    void viewChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    struct Rendering {
        QImage shown; ///< may be of an older zoom or text, until `draft` is done
        QImage draft;
        qsizetype marksDrawn = 0;
        bool current = false;
    };

    [[nodiscard]] QSize pageSize() const;
    [[nodiscard]] QRect rectOf(int page) const;
    [[nodiscard]] QList<int> pagesInSight() const;
    void setZoom(double zoom);
    void startOver();
    void renderSlice();

    QList<Page> m_pages;
    QMap<int, Rendering> m_renderings;
    QTimer m_renderer;
    double m_zoom = 1;
    bool m_fits = true;
    bool m_stale = false;
};

} // namespace fabricast::report
