#include "ui/answers/answer_card.h"

#include "ui/plots/charts.h"
#include "ui/theme/icons.h"
#include "ui/theme/plain_text.h"

#include <QPainter>

namespace fabricast {

AnswerCard::AnswerCard() {
    setCheckable(true);
    setAutoExclusive(true);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void AnswerCard::setContent(const CardText& content, bool stale) {
    if (content == m_content && stale == m_stale)
        return;
    m_content = content;
    m_stale = stale;
    setAccessibleName(say("%1: %2 %3", content.title, content.figure, content.aside).trimmed());
    setAccessibleDescription(stale ? say("Being worked out again") : content.footer);
    setToolTip(plainTip(content.tip));
    update();
}

void AnswerCard::paintEvent(QPaintEvent*) {
    const Colours& palette = colours();
    const bool focused = hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(isChecked() || focused ? palette.accent : palette.border, focused ? 2 : 1));
    painter.setBrush(isChecked() ? palette.accentSoft : underMouse() ? palette.raised : palette.surface);
    const double inset = painter.pen().widthF() / 2;
    painter.drawRoundedRect(QRectF(rect()).adjusted(inset, inset, -inset, -inset), space::radius, space::radius);

    const QRectF inner = QRectF(rect()).adjusted(space::m - 2, space::xs + 1, -space::s, -space::xs);
    const QRectF title(inner.topLeft(), QSizeF(inner.width(), 15));
    const QRectF figure(title.bottomLeft(), QSizeF(inner.width(), 25));
    const QRectF footer(figure.bottomLeft(), inner.bottomRight());
    const QColor heading = isChecked() ? palette.accent : palette.muted;
    paintIcon(painter, QRectF(title.topLeft(), QSizeF(14, title.height())), m_content.icon, heading);
    paintElided(painter, title.adjusted(14 + space::xs, 0, 0, 0), m_content.title, TextStyle::Caption, heading);

    painter.setOpacity(m_stale ? staleOpacity : 1);
    paintElided(painter, figure, m_content.figure, TextStyle::Figure, palette.*m_content.figureShade);
    const double used = QFontMetricsF(fontOf(TextStyle::Figure)).horizontalAdvance(m_content.figure) + space::xs + 2;
    paintElided(painter, figure.adjusted(used, 7, 0, 0), m_content.aside, TextStyle::Caption, palette.muted);
    const bool fits = QFontMetricsF(fontOf(TextStyle::Caption)).horizontalAdvance(m_content.footer) <= footer.width();
    paintElided(painter, footer, fits || m_content.briefFooter.isEmpty() ? m_content.footer : m_content.briefFooter,
                TextStyle::Caption, palette.*m_content.footerShade);
}

} // namespace fabricast
