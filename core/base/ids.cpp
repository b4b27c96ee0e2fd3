#include "core/base/ids.h"

#include <QRegularExpression>

namespace fabricast {

DeviceRef DeviceRef::parse(const QString& text) {
    static const QRegularExpression indexed(R"(^(.*?)\s*\[\s*(\d{1,9})\s*\]$)",
                                            QRegularExpression::DotMatchesEverythingOption);
    const auto match = indexed.match(text.trimmed());
    if (match.hasMatch())
        return {GroupId(match.captured(1)), match.captured(2).toInt()};
    return {GroupId(text.trimmed()), std::nullopt};
}

QString DeviceRef::text() const {
    return index ? group.text + '[' + QString::number(*index) + ']' : group.text;
}

} // namespace fabricast
