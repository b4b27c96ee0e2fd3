#include "ui/shell/widgets.h"

#include "core/base/text.h"
#include "ui/theme/icons.h"
#include "ui/theme/layouts.h"
#include "ui/theme/plain_text.h"
#include "ui/theme/theme.h"

#include <QApplication>
#include <QPointer>
#include <QRegularExpression>

namespace fabricast::shell {

QLabel* paragraph(const QString& text, const char* textStyle) {
    QLabel* made = styledLabel(text, textStyle);
    made->setWordWrap(true);
    return made;
}

QPushButton* button(const QString& text, const QString& iconName, const QString& objectName, const QString& kind) {
    auto* made = new QPushButton(withoutMnemonics(text));
    made->setObjectName(objectName);
    made->setAccessibleName(text);
    made->setProperty("kind", kind);
    made->setFocusPolicy(Qt::TabFocus);
    if (!iconName.isEmpty()) {
        made->setIcon(icon(iconName, kind == "primary" ? &Colours::onAccent : &Colours::text));
        // A push button has no setting for the gap after its icon.
        made->setText(text.isEmpty() ? text : ' ' + made->text());
    }
    return made;
}

QLabel* logo(int side) {
    auto* made = new QLabel;
    made->setPixmap(QIcon(":/resources/icons/fabricast.svg").pixmap(side));
    made->setFixedSize(side, side);
    return made;
}

QString plainTitle(QString text) {
    static const QRegularExpression appended(R"(\(&\w\))"); // as Japanese and Chinese have it
    static const QRegularExpression mnemonic("&(.)");
    return text.remove(appended).replace(mnemonic, "\\1");
}

QString tipWithShortcut(const QString& text, const QAction& action) {
    return plainTip(say("%1 (%2)", text, action.shortcut().toString(QKeySequence::NativeText)));
}

void commitTyping() {
    const QPointer<QWidget> editor = QApplication::focusWidget();
    if (editor)
        editor->clearFocus();
    if (editor)
        editor->setFocus();
}

} // namespace fabricast::shell
