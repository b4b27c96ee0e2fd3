#pragma once

#include <QAction>
#include <QLabel>
#include <QPushButton>

/// Small parts that the window, the welcome page and the dialogs share.
namespace fabricast::shell {

/// Plain text that wraps, in one of the style sheet's text styles.
QLabel* paragraph(const QString& text, const char* textStyle);

/// `kind` is one of the style sheet's, or empty. A click does not take the focus from the drawing.
QPushButton* button(const QString& text, const QString& iconName, const QString& objectName, const QString& kind = {});

/// The application's icon, as a picture.
QLabel* logo(int side);

/// An action's text without its mnemonic.
QString plainTitle(QString text);

/// "Export PDF (Ctrl+P)", for a button that stands for the action.
QString tipWithShortcut(const QString& text, const QAction& action);

/// Makes the editor that has the focus hand over what has been typed in it, as it would on losing the focus.
void commitTyping();

} // namespace fabricast::shell
