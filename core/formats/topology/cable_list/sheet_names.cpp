#include "core/formats/topology/cable_list/sheet_names.h"

#include <QRegularExpression>

namespace fabricast::importing {

bool isSheetOutOfUse(const QString& name) {
    static const QRegularExpression words(
        R"(\b(decom\w*|remov(e|ed|als?)|retired|cancell?ed|deleted|obsolete|superseded|deprecated|withdrawn|scrapped|)"
        R"(abandoned|archived?|spares?|faulty|unused|disconnected|planned|proposed|future|do not use|)"
        R"(not (in use|used|installed)|entfernt|storniert|geplant)\b|\bold\)?$|撤去|廃止|拆除)",
        QRegularExpression::CaseInsensitiveOption);
    return QString(name).replace('_', ' ').contains(words);
}

QString hallOfSheet(const QString& name) {
    static const QString which = R"((?:\d+[a-z]?|(?<![a-z])[a-z]|north|south|east|west)(?![a-z\d]))";
    static const QRegularExpression hall(
        R"((?<![a-z])(?:(?:data ?)?halle?|room|site|building|bldg|dc|dh|data ?cent(?:er|re))[ -]*)" + which +
            R"(( ?(?:-|to|and|&|\+) ?)" + which + ")?",
        QRegularExpression::CaseInsensitiveOption);
    const QString words = QString(name).replace('_', ' ');
    const auto found = hall.match(words);
    return found.hasCaptured(1) || hall.match(words, found.capturedEnd()).hasMatch() ? QString() : found.captured();
}

} // namespace fabricast::importing
