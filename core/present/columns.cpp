#include "core/present/columns.h"

namespace fabricast {

QString aligned(const QList<QStringList>& rows) {
    QList<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; row.size() > 1 && column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    }
    QString text;
    for (const QStringList& row : rows) {
        text += row.size() == 1 ? '\n' + row.first() : "  " + row.first().leftJustified(widths[0]);
        for (qsizetype column = 1; column < row.size(); ++column)
            text += "  " + row[column].rightJustified(widths[column]);
        text += '\n';
    }
    return text;
}

} // namespace fabricast
