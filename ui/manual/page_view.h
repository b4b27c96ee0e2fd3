#pragma once

#include <QTextBrowser>

namespace fabricast::manual {

/// Shows one page in the theme's type and colours. It follows no link by itself.
class PageView : public QTextBrowser {
    Q_OBJECT

public:
    PageView();

    [[nodiscard]] const QUrl& place() const { return m_place; }
    /// Scrolls to the heading that the place names.
    void showPlace(const QUrl& place);
    /// Marks these words, and scrolls on to the next of them if none is in view.
    void mark(const QStringList& words);

    QVariant loadResource(int type, const QUrl& name) override;

signals:
    void linkChosen(const QUrl& place);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void typeset();
    void scrollTo(const QTextBlock& block);

    QUrl m_place;
    int m_typesetWidth = 0;
};

} // namespace fabricast::manual
