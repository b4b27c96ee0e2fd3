#include "ui/shell/toast.h"

#include "ui/shell/widgets.h"
#include "ui/theme/layouts.h"
#include "ui/theme/theme.h"

#include <QAccessible>
#include <QEvent>

namespace fabricast {

Toast::Toast(QWidget& window)
    : QFrame(&window), m_text(shell::paragraph({}, "")), m_offer(shell::button({}, {}, "toastOffer")) {
    setObjectName("toast");
    rowIn(this, space::l, {space::l, space::s, space::l, space::s}, {m_text, m_offer});
    m_expiry.setSingleShot(true);
    connect(&m_expiry, &QTimer::timeout, this, &QWidget::hide);
    connect(m_offer, &QPushButton::clicked, this, [this] {
        hide();
        std::exchange(m_accept, {})();
    });
    window.installEventFilter(this);
    hide();
}

void Toast::tell(const QString& text, const QString& offer, std::function<void()> accept) {
    keepTelling(text, offer, std::move(accept));
    // Long enough to read it slowly.
    m_expiry.start(std::chrono::milliseconds(4000 + 50 * text.size()));
}

void Toast::keepTelling(const QString& text, const QString& offer, std::function<void()> accept) {
    constexpr int widest = 640;
    m_expiry.stop();
    m_accept = std::move(accept);
    m_text->setText(text);
    m_text->setFixedWidth(std::min(widest, m_text->fontMetrics().horizontalAdvance(text) + space::xs));
    m_offer->setText(offer);
    m_offer->setAccessibleName(offer);
    m_offer->setVisible(!offer.isEmpty());
    setAccessibleName(text);
    place();
    show();
    raise();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

bool Toast::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

void Toast::place() {
    layout()->invalidate();
    const int wide = layout()->sizeHint().width();
    resize(wide, layout()->totalHeightForWidth(wide));
    move((parentWidget()->width() - width()) / 2, parentWidget()->height() - height() - space::xl);
}

} // namespace fabricast
