#pragma once

#include "core/model/editing/edit.h"
#include "ui/theme/layouts.h"

#include <QAbstractButton>

class QFileDialog;
class QScrollArea;
class QToolButton;

/// The small parts that the panels share.
namespace fabricast {

struct Colours;

/// Sets a property that the style sheet reads, and restyles the widget if that changed it.
void setStyleProperty(QWidget* widget, const char* name, const QVariant& value);

/// Plain text that wraps, and never widens its panel.
QLabel* wrappedLabel(const QString& text = {}, const char* textStyle = "");
QLabel* errorLabel();
/// Shows the label with this text, or hides it if there is none.
void setMessage(QLabel* label, const QString& text);

/// Dims what is out of date.
void veil(QWidget& widget, bool stale);
/// `content` on the surface's colour, with a scroll bar where the window is too low for it.
QScrollArea* scrollingPanel(QLayout* content, int bottomMargin);
/// Ends a list that leaves some entries out. Empty if it leaves none.
QString andMore(qsizetype leftOut);

/// As many of the lines as fit into a message, and the count of the rest.
QString firstLines(const QStringList& lines);

QWidget* sectionHeading(const QString& text);
QToolButton* iconButton(const QString& iconName, const QString& purpose, const QString& objectName);
/// Asks for a file that exists, once it is opened. It deletes itself on closing.
QFileDialog* fileDialog(const QWidget& from, const QString& title, const QString& filter = {});

/// Makes Tab follow the layout from `previous` on, and gives the last stop. Widgets that are made late would otherwise
/// come last in their window.
QWidget* chainTabs(QWidget* previous, const QLayout* layout);

QString iconNameOf(const Project& project, int option, const Address& address);

/// A hairline across its layout.
class Divider : public QWidget {
public:
    explicit Divider(Qt::Orientation orientation = Qt::Horizontal);

protected:
    void paintEvent(QPaintEvent* event) override;
};

class IconLabel : public QWidget {
public:
    explicit IconLabel(int side);

    void setIcon(const QString& name, QColor Colours::*colour);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_name;
    QColor Colours::*m_colour = nullptr;
};

/// "≈": faint for a known value, in a filled badge for an assumed one, and in a dashed one where only some are.
class AssumedMark : public QAbstractButton {
public:
    AssumedMark();

    void setState(Qt::CheckState state);

protected:
    void nextCheckState() override {}
    void paintEvent(QPaintEvent* event) override;

private:
    Qt::CheckState m_state = Qt::Unchecked;
};

/// A line of text that acts as a button. It shortens its text to fit, and shows it literally.
class RowButton : public QAbstractButton {
public:
    explicit RowButton(const QString& objectName);

    /// `detail` follows the title in muted type. A checkable row ends in a chevron that shows whether it is open.
    void setContent(const QString& iconName, QColor Colours::*colour, const QString& title, const QString& detail = {});
    [[nodiscard]] QSize sizeHint() const override { return {0, 28}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_icon;
    QColor Colours::*m_colour = nullptr;
    QString m_title;
    QString m_detail;
};

/// Makes or deletes rows at the end of `rows` until there are `count`.
template <class Row, class Make>
void resizeRows(QList<Row*>& rows, qsizetype count, Make make) {
    while (rows.size() > count)
        delete rows.takeLast();
    while (rows.size() < count)
        rows.append(make(static_cast<int>(rows.size())));
}

} // namespace fabricast
