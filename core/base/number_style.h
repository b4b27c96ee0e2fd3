#pragma once

#include "core/base/units.h"

#include <QLocale>

/// The marks in the numbers that people read and type. Files are never written or read by them.
namespace fabricast {

/// English until it is set. Set it while no analysis runs.
const QLocale& numberLocale();
void setNumberLocale(const QLocale& locale);

/// Digits with English marks, such as "1,234.5", with the locale's.
QString withLocalMarks(const QString& digits);

/// parseNumber() for what a file holds: the same in every locale.
double parseStoredNumber(const QString& text, Unit unit);

} // namespace fabricast
