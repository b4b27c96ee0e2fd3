#pragma once

#include <QPointer>
#include <QTimer>
#include <QWidget>

class QLabel;
class QScrollArea;
class QVBoxLayout;

namespace fabricast {

/// A scrolling column of forms, above a strip that explains whichever control has the focus. The strip stands apart so
/// that moving the focus moves no field.
class FormPane : public QWidget {
public:
    /// `helpLines` is the height that is kept for the strip.
    FormPane(int margin, int helpLines);

    void add(QWidget* widget);
    /// Adds a widget right after one that is already there.
    void addAfter(QWidget* earlier, QWidget* widget);
    /// For new contents: scrolls to the top, and takes the focus from a control that is about to go.
    void startOver();
    void scrollTo(QWidget* widget);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void follow(QWidget* focused);
    void showHelp();
    void settle();

    QScrollArea* m_scroll;
    QWidget* m_content;
    QVBoxLayout* m_column;
    QLabel* m_help;
    QTimer m_settle;
    QPointer<QWidget> m_focused;
    int m_focusedTop = 0; ///< within the content
};

} // namespace fabricast
