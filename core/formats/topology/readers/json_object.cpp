#include "core/formats/topology/readers/json_object.h"

#include "core/formats/topology/site.h"

#include <QJsonDocument>

namespace fabricast::importing {

QJsonObject jsonObjectIn(const QString& text, qsizetype firstLine) {
    const QByteArray bytes = text.toUtf8();
    const qsizetype start = std::max<qsizetype>(0, bytes.indexOf('{'));
    QJsonParseError error;
    const auto document = QJsonDocument::fromJson(bytes.left(bytes.lastIndexOf('}') + 1).mid(start), &error);
    if (error.error != QJsonParseError::NoError)
        throw errorAtLine(firstLine + bytes.left(start + error.offset).count('\n'),
                          say("this is not valid JSON (%1).", error.errorString()));
    return document.object();
}

} // namespace fabricast::importing
