#include "core/formats/tables/cell_number.h"

#include <QRegularExpression>
#include <QStringList>

namespace fabricast {
namespace {

std::optional<double> readWithMark(QString digits, QChar decimal) {
    static const QRegularExpression withPoint(R"(^[-+]?(\d*|[1-9]\d{0,2}(,\d{3})+)(\.\d*)?([eE][-+]?\d+)?$)");
    static const QRegularExpression withComma(R"(^[-+]?(\d*|[1-9]\d{0,2}(\.\d{3})+)(,\d*)?([eE][-+]?\d+)?$)");
    if (!digits.contains(decimal == '.' ? withPoint : withComma))
        return std::nullopt;
    bool valid = false;
    const double number = digits.remove(decimal == '.' ? ',' : '.').replace(decimal, '.').toDouble(&valid);
    return valid && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

} // namespace

std::optional<CellNumber> cellNumberOf(const QString& text) {
    static const QRegularExpression shape(
        R"(^([-+]?[.,]?\d(?:[\d.,]|[ '’](?=\d{3}(?!\d)))*(?:[eE][-+]?\d+)?) ?(\D*)$)");
    if (text.size() > 60)
        return std::nullopt;
    const QRegularExpressionMatch match = shape.match(text.simplified().replace(QChar(0x2212), '-'));
    if (!match.hasMatch())
        return std::nullopt;
    const QString digits = match.captured(1).remove(' ').remove('\'').remove(QChar(0x2019));
    const CellNumber number{readWithMark(digits, '.'), readWithMark(digits, ','), match.captured(2)};
    return number.withPoint || number.withComma ? std::optional(number) : std::nullopt;
}

bool isBlankCell(const QString& text) {
    static const QStringList blanks{"-",   "--", "–",    "—",    "null",      "nan",
                                    "n/a", "na", "#n/a", "none", "undefined", "no data"};
    return text.isEmpty() || (!text.front().isDigit() && blanks.contains(text, Qt::CaseInsensitive));
}

} // namespace fabricast
