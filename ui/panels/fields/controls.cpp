#include "ui/panels/fields/controls.h"

#include "ui/plots/chart_view.h"
#include "ui/theme/icons.h"
#include "ui/theme/plain_text.h"
#include "ui/theme/theme.h"

#include <QtWidgets>

namespace fabricast {

void setStyleProperty(QWidget* widget, const char* name, const QVariant& value) {
    const QVariant old = widget->property(name);
    if (old == value || (!old.isValid() && value == QVariant(false)))
        return;
    widget->setProperty(name, value);
    if (!widget->testAttribute(Qt::WA_WState_Polished))
        return;
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
    widget->update();
}

QLabel* wrappedLabel(const QString& text, const char* textStyle) {
    QLabel* label = styledLabel(text, textStyle);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    return label;
}

QLabel* errorLabel() {
    QLabel* label = wrappedLabel({}, "caption");
    label->setObjectName("error");
    label->setProperty("tone", "bad");
    label->setContentsMargins(0, space::xs, 0, space::xs);
    label->hide();
    return label;
}

void setMessage(QLabel* label, const QString& text) {
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

void veil(QWidget& widget, bool stale) {
    auto* effect = stale ? new QGraphicsOpacityEffect(&widget) : nullptr;
    if (effect != nullptr)
        effect->setOpacity(staleOpacity);
    widget.setGraphicsEffect(effect);
}

QScrollArea* scrollingPanel(QLayout* content, int bottomMargin) {
    auto* panel = new QFrame;
    panel->setProperty("panel", true);
    content->setContentsMargins(space::l, space::m, space::l, bottomMargin);
    panel->setLayout(content);
    auto* scroll = new QScrollArea;
    scroll->setWidgetResizable(true);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setWidget(panel);
    return scroll;
}

QString andMore(qsizetype leftOut) {
    return leftOut > 0 ? say("and %1 more", leftOut) : QString();
}

QString firstLines(const QStringList& lines) {
    constexpr qsizetype most = 24;
    return (lines.mid(0, most) << andMore(lines.size() - most)).join('\n').trimmed();
}

QWidget* sectionHeading(const QString& text) {
    auto* heading = new QWidget;
    rowIn(heading, space::s, {0, space::m, 0, 2}, {styledLabel(text, "strong"), {new Divider, 1}});
    return heading;
}

QToolButton* iconButton(const QString& iconName, const QString& purpose, const QString& objectName) {
    auto* button = new QToolButton;
    button->setObjectName(objectName);
    button->setIcon(icon(iconName));
    button->setIconSize({16, 16});
    button->setAutoRaise(true);
    button->setProperty("kind", "flat");
    button->setAccessibleName(purpose);
    button->setToolTip(plainTip(purpose));
    return button;
}

QFileDialog* fileDialog(const QWidget& from, const QString& title, const QString& filter) {
    auto* dialog = new QFileDialog(from.window(), title, {}, filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    return dialog;
}

QWidget* chainTabs(QWidget* previous, const QLayout* layout) {
    for (int index = 0; layout != nullptr && index < layout->count(); ++index) {
        QLayoutItem* item = layout->itemAt(index);
        QWidget* widget = item->widget();
        const auto* area = qobject_cast<QScrollArea*>(widget);
        if (widget != nullptr && widget != previous && (area != nullptr || (widget->focusPolicy() & Qt::TabFocus) != 0))
            QWidget::setTabOrder(std::exchange(previous, widget), widget);
        const QWidget* holder = area != nullptr ? area->widget() : widget;
        previous = chainTabs(previous, holder != nullptr ? holder->layout() : item->layout());
    }
    return previous;
}

QString iconNameOf(const Project& project, int option, const Address& address) {
    switch (address.kind) {
    case Element::Group:
    case Element::Override: return keyOf(project.options[option].groups[DeviceRef::parse(address.name).group].role);
    case Element::Economics: return "cost";
    case Element::Resilience:
    case Element::Hall: return "hall";
    case Element::OpticModel:
    case Element::Bundle: return "bundle";
    case Element::Circuit: return "circuit";
    case Element::Note: return "note";
    case Element::Job: return "job";
    case Element::Burst: return "cloud";
    case Element::Reliability: return "failure";
    case Element::Question:
    case Element::Preference:
    case Element::Requirement: return "question";
    case Element::ServerModel: return "server";
    case Element::SwitchModel: return "leaf";
    case Element::Option: return "wiring";
    default: return "settings";
    }
}

Divider::Divider(Qt::Orientation orientation) {
    if (orientation == Qt::Horizontal)
        setFixedHeight(1);
    else
        setFixedWidth(1);
}

void Divider::paintEvent(QPaintEvent*) {
    QPainter(this).fillRect(rect(), colours().border);
}

IconLabel::IconLabel(int side) {
    setFixedSize(side, side);
}

void IconLabel::setIcon(const QString& name, QColor Colours::*colour) {
    m_name = name;
    m_colour = colour;
    update();
}

void IconLabel::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (m_colour != nullptr)
        paintIcon(painter, rect(), m_name, colours().*m_colour);
}

AssumedMark::AssumedMark() {
    setObjectName("assumed");
    setCheckable(true);
    setFocusPolicy(Qt::NoFocus);
    setAttribute(Qt::WA_Hover);
    setFixedSize(20, 28);
}

void AssumedMark::setState(Qt::CheckState state) {
    m_state = state;
    setChecked(state == Qt::Checked);
    update();
}

void AssumedMark::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF badge = QRectF(rect()).adjusted(0.5, 4.5, -0.5, -4.5);
    const bool marked = m_state != Qt::Unchecked;
    QColor ink = marked ? colours().warning : colours().muted;
    QColor wash = ink;
    wash.setAlphaF(m_state == Qt::Checked || underMouse() ? 0.16F : 0.0F);
    painter.setPen(marked ? QPen(ink, 1, m_state == Qt::Checked ? Qt::SolidLine : Qt::DashLine) : QPen(Qt::NoPen));
    painter.setBrush(wash);
    painter.drawRoundedRect(badge, space::xs, space::xs);
    ink.setAlphaF(marked || underMouse() ? 1.0F : 0.45F);
    painter.setPen(ink);
    painter.setFont(fontOf(marked ? TextStyle::Strong : TextStyle::Body));
    painter.drawText(badge, Qt::AlignCenter, "≈");
}

RowButton::RowButton(const QString& objectName) {
    setObjectName(objectName);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void RowButton::setContent(const QString& iconName, QColor Colours::*colour, const QString& title,
                           const QString& detail) {
    m_icon = iconName;
    m_colour = colour;
    m_title = title;
    m_detail = detail;
    setAccessibleName(detail.isEmpty() ? title : say("%1: %2", title, detail));
    update();
}

void RowButton::paintEvent(QPaintEvent*) {
    constexpr int side = 16;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(colours().accent) : QPen(Qt::NoPen));
    painter.setBrush(underMouse() ? QBrush(colours().raised) : QBrush());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), space::radius, space::radius);

    QRect rest = rect().adjusted(space::xs, 0, -space::xs, 0);
    const int top = (height() - side) / 2;
    if (m_colour != nullptr)
        paintIcon(painter, QRect(rest.left(), top, side, side), m_icon, colours().*m_colour);
    rest.setLeft(rest.left() + side + space::s);
    if (isCheckable()) {
        rest.setRight(rest.right() - side);
        paintIcon(painter, QRect(rest.right() + 2, top + 2, side - 4, side - 4),
                  isChecked() ? "chevron-down" : "chevron-right", colours().muted);
    }
    for (const auto& [text, colour] : {std::pair(m_title, colours().text), std::pair(m_detail, colours().muted)}) {
        painter.setPen(colour);
        painter.drawText(rest, Qt::AlignVCenter | Qt::TextSingleLine,
                         fontMetrics().elidedText(text, Qt::ElideRight, rest.width()));
        rest.setLeft(rest.left() + fontMetrics().horizontalAdvance(text) + space::s);
    }
}

} // namespace fabricast
