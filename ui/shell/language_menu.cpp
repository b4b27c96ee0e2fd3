#include "ui/shell/language_menu.h"

#include "core/base/text.h"
#include "ui/shell/dialogs.h"
#include "ui/shell/preferences.h"
#include "ui/theme/language.h"

#include <QActionGroup>
#include <QMenu>

namespace fabricast::shell {

void usePreferredLanguage() {
    const QString chosen = preferences::language();
    useLanguage(chosen.isEmpty() ? systemLanguage() : chosen, chosen.isEmpty() ? QLocale::system() : localeFor(chosen));
}

void addLanguageMenu(QMenu& parent, QWidget& window) {
    QMenu* menu = parent.addMenu(say("Lan&guage"));
    auto* choices = new QActionGroup(menu);
    for (const Language& language : QList<Language>{{{}, say("As the system")}} + languages()) {
        const bool isTranslation = !language.code.isEmpty() && language.code != languages().first().code;
        QAction* action =
            choices->addAction(isTranslation ? say("%1 (model-translated)", language.name) : language.name);
        action->setCheckable(true);
        action->setChecked(language.code == preferences::language());
        menu->addAction(action);
        QObject::connect(action, &QAction::triggered, &window, [&window, language] {
            preferences::setLanguage(language.code);
            showNotice(window, language.name, say("The language changes when you next start Fabricast."));
        });
    }
}

} // namespace fabricast::shell
