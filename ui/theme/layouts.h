#pragma once

#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <QPushButton>

#include <functional>

/// Rows and columns of widgets, and the labels, buttons and bars that every view has.
namespace fabricast {

/// One entry of a row or a column: a widget, a nested layout, or else empty space.
struct BoxItem {
    BoxItem(QWidget* widget, int stretch = 0, Qt::Alignment alignment = {})
        : widget(widget), stretch(stretch), alignment(alignment) {}
    BoxItem(QLayout* layout, int stretch = 0) : layout(layout), stretch(stretch) {}

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch = 0;
    Qt::Alignment alignment;
    int pixels = 0; ///< of empty space that does not stretch
};
using BoxItems = std::initializer_list<BoxItem>;

BoxItem stretchItem(int stretch = 0);
BoxItem gapItem(int pixels);

struct BoxMargins : QMargins {
    using QMargins::QMargins;
    BoxMargins(int all = 0) : QMargins(all, all, all, all) {}
};

/// The spacing of the layout around this one, or else of the style.
constexpr int inheritedSpacing = -1;

QVBoxLayout* columnIn(QWidget* parent, int spacing, BoxMargins margins = 0, BoxItems items = {});
QHBoxLayout* rowIn(QWidget* parent, int spacing, BoxMargins margins = 0, BoxItems items = {});
QVBoxLayout* nestedColumn(int spacing, BoxItems items);
QHBoxLayout* nestedRow(int spacing, BoxItems items);

/// Plain text in one of the style sheet's text styles.
QLabel* styledLabel(const QString& text, const char* textStyle);
/// The same for an ElidedLabel, which starts empty.
QLabel* elidedLabel(const char* textStyle, const QString& objectName = {});
/// The muted label that stands before a control.
QLabel* labelFor(QWidget* control, const QString& text);

/// Enter in a dialog does not press it.
QPushButton* textButton(const QString& text, const QString& objectName, const QString& iconName = {});
/// `kind` is one of the style sheet's: "primary", "flat" or "segment".
QPushButton* styledButton(const char* kind, const QString& text, const QString& objectName,
                          const QString& iconName = {});

struct SwitchSegment {
    QString objectName;
    QString text;
    std::function<void()> chosen;
};
/// Joined buttons of which exactly one is on, the first to begin with.
QFrame* segmentSwitch(const QList<SwitchSegment>& segments);
/// The bar of controls at the top of a view.
QFrame* viewBar(BoxItems items);

} // namespace fabricast
