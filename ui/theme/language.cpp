#include "ui/theme/language.h"

#include "core/base/number_style.h"
#include "core/base/translation.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace fabricast {
namespace {

constexpr const char* languageProperty = "language";

QTranslator* loadedTranslator(const QString& name, const QString& folder) {
    auto* translator = new QTranslator(QCoreApplication::instance());
    return translator->load(name, folder) ? translator : nullptr;
}

} // namespace

const QList<Language>& languages() {
    static const QList<Language> all{{"en", "English"}, {"de", "Deutsch"}, {"ja", "日本語"}, {"zh_CN", "简体中文"}};
    return all;
}

QString systemLanguage() {
    for (const QString& name : QLocale::system().uiLanguages())
        for (const Language& ours : languages())
            if (const QLocale wanted(name), offered(ours.code);
                wanted.language() == offered.language() && wanted.script() == offered.script())
                return ours.code;
    return languages().first().code;
}

void useLanguage(const QString& code, const QLocale& locale) {
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    QCoreApplication::installTranslator(
        loadedTranslator("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath)));
    setTranslator(loadedTranslator("fabricast_" + code, ":/translations"));
    QCoreApplication::instance()->setProperty(languageProperty, code);
    QLocale::setDefault(locale);
    setNumberLocale(locale);
}

QLocale localeFor(const QString& code) {
    const QLocale own(code);
    return QLocale::system().language() == own.language() ? QLocale::system() : own;
}

QString currentLanguage() {
    const QString code = QCoreApplication::instance()->property(languageProperty).toString();
    return code.isEmpty() ? languages().first().code : code;
}

} // namespace fabricast
