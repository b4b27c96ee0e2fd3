#include "ui/theme/layouts.h"

#include "ui/theme/icons.h"
#include "ui/theme/plain_text.h"
#include "ui/theme/theme.h"

namespace fabricast {
namespace {

template <class Box>
Box* filledBox(QWidget* parent, int spacing, BoxMargins margins, BoxItems items) {
    auto* box = new Box(parent);
    box->setContentsMargins(margins);
    box->setSpacing(spacing);
    for (const BoxItem& item : items) {
        if (item.widget != nullptr)
            box->addWidget(item.widget, item.stretch, item.alignment);
        else if (item.layout != nullptr)
            box->addLayout(item.layout, item.stretch);
        else if (item.pixels > 0)
            box->addSpacing(item.pixels);
        else
            box->addStretch(item.stretch);
    }
    return box;
}

} // namespace

BoxItem stretchItem(int stretch) {
    return {static_cast<QWidget*>(nullptr), stretch};
}

BoxItem gapItem(int pixels) {
    BoxItem item = stretchItem();
    item.pixels = pixels;
    return item;
}

QVBoxLayout* columnIn(QWidget* parent, int spacing, BoxMargins margins, BoxItems items) {
    return filledBox<QVBoxLayout>(parent, spacing, margins, items);
}

QHBoxLayout* rowIn(QWidget* parent, int spacing, BoxMargins margins, BoxItems items) {
    return filledBox<QHBoxLayout>(parent, spacing, margins, items);
}

QVBoxLayout* nestedColumn(int spacing, BoxItems items) {
    return columnIn(nullptr, spacing, 0, items);
}

QHBoxLayout* nestedRow(int spacing, BoxItems items) {
    return rowIn(nullptr, spacing, 0, items);
}

QLabel* styledLabel(const QString& text, const char* textStyle) {
    QLabel* label = plainLabel(text);
    label->setProperty("textStyle", textStyle);
    return label;
}

QLabel* elidedLabel(const char* textStyle, const QString& objectName) {
    auto* label = new ElidedLabel;
    label->setObjectName(objectName);
    label->setProperty("textStyle", textStyle);
    return label;
}

QLabel* labelFor(QWidget* control, const QString& text) {
    QLabel* label = styledLabel(text, "muted");
    label->setBuddy(control);
    return label;
}

QPushButton* textButton(const QString& text, const QString& objectName, const QString& iconName) {
    auto* button = new QPushButton(iconName.isEmpty() ? QIcon() : icon(iconName), text);
    button->setObjectName(objectName);
    button->setAutoDefault(false);
    return button;
}

QPushButton* styledButton(const char* kind, const QString& text, const QString& objectName, const QString& iconName) {
    QPushButton* button = textButton(text, objectName, iconName);
    button->setProperty("kind", kind);
    return button;
}

QFrame* segmentSwitch(const QList<SwitchSegment>& segments) {
    auto* frame = new QFrame;
    frame->setProperty("segments", true);
    QHBoxLayout* row = rowIn(frame, 2, 2);
    for (const SwitchSegment& segment : segments) {
        QPushButton* button = styledButton("segment", segment.text, segment.objectName);
        button->setCheckable(true);
        button->setAutoExclusive(true);
        button->setChecked(row->count() == 0);
        row->addWidget(button);
        QObject::connect(button, &QPushButton::toggled, frame, [chosen = segment.chosen](bool on) {
            if (on)
                chosen();
        });
    }
    return frame;
}

QFrame* viewBar(BoxItems items) {
    auto* bar = new QFrame;
    bar->setProperty("bar", true);
    rowIn(bar, space::s, {space::m, space::s, space::m, space::s}, items);
    return bar;
}

} // namespace fabricast
