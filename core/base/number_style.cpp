#include "core/base/number_style.h"

namespace fabricast {
namespace {

QLocale& chosenLocale() {
    static QLocale locale(QLocale::English);
    return locale;
}

} // namespace

const QLocale& numberLocale() {
    return chosenLocale();
}

void setNumberLocale(const QLocale& locale) {
    // Figures stand beside Latin units, so a locale with digits of its own gets English marks.
    chosenLocale() = locale.zeroDigit() == "0" && locale != QLocale::c() ? locale : QLocale(QLocale::English);
}

QString withLocalMarks(const QString& digits) {
    QString local;
    for (const QChar it : digits) {
        if (it == '.' || it == ',')
            local += it == '.' ? chosenLocale().decimalPoint() : chosenLocale().groupSeparator();
        else
            local += it;
    }
    return local;
}

} // namespace fabricast
