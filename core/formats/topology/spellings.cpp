#include "core/formats/topology/spellings.h"

#include "core/base/limits.h"
#include "core/formats/topology/names.h"

#include <QRegularExpression>

namespace fabricast::importing {

QString fullPortName(const QString& port) {
    static const QRegularExpression shortened(R"(^[A-Z][a-z]{1,2}(?= ?\d))");
    static const QHash<QString, QString> names{{"Et", "Ethernet"},
                                               {"Eth", "Ethernet"},
                                               {"Ma", "Management"},
                                               {"Gi", "GigabitEthernet"},
                                               {"Te", "TenGigabitEthernet"},
                                               {"Twe", "TwentyFiveGigE"},
                                               {"Fo", "FortyGigabitEthernet"},
                                               {"Hu", "HundredGigE"},
                                               {"Fou", "FourHundredGigE"}};
    const QString start = shortened.match(port).captured();
    return names.contains(start) ? names[start] + port.mid(start.size()) : port;
}

QString keyOfSpelling(const QString& name) {
    static const QRegularExpression idle(R"((?<=[a-z])[ _-](?=\d)|(?<!\d)0+(?=\d))");
    return name.normalized(QString::NormalizationForm_KC).toLower().remove(idle);
}

QString keyOfPortSpelling(const QString& port) {
    if (const int number = numberOfPort(port); number > 0)
        return QString::number(number);
    return keyOfSpelling(fullPortName(port.left(1).toUpper() + port.mid(1).toLower()));
}

bool isDomain(const QString& suffix) {
    static const QRegularExpression domain(R"(^(\.[a-z0-9_-]+)*\.[a-z][a-z0-9_-]*\.?$|^\.$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return suffix.contains(domain);
}

std::optional<DeviceAndPort> deviceAndPortIn(const QString& text) {
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression gap(R"( ?[-/(\[] ?|[ ._])");
    static const QRegularExpression plain(R"(^(eth|port|hca|nic)[ _-]?\d)", anyCase);
    // Switches are named after their rail or fabric too.
    static const QRegularExpression vague(R"(^(rail ?\d+|ib\d+|p\d+(/\d+)*|(mgmt|bmc|ilo|idrac|ipmi)\d*)$)", anyCase);
    static const QRegularExpression number(R"(^\d+(/\d+)*$)");
    static const QRegularExpression digit(R"(\d)");
    const qsizetype colon = text.indexOf(':');
    // The colon of "leaf1 et-0/0/1:2" is the port's own.
    for (const auto& found : gap.globalMatch(text.left(colon > 0 ? colon : limits::nameLength))) {
        const QString device = text.left(found.capturedStart());
        QString port = text.mid(found.capturedEnd());
        if (found.captured().contains('(') || found.captured().contains('['))
            port.chop(port.endsWith(')') || port.endsWith(']') ? 1 : 0);
        const bool isWide = found.capturedLength() > 1 || found.captured() == " " || found.captured() == "/";
        const Nature nature = natureOfPort(port);
        const bool isNamed = nature == Nature::Host || nature == Nature::Switch || port.contains(plain);
        if (device.isEmpty() || (colon > 0 && !(isWide && nature == Nature::Switch)))
            continue;
        if (isNamed || port.contains(vague) || (isWide && port.contains(number) && device.contains(digit)))
            return DeviceAndPort{device, port,
                                 colon > 0 || (isWide && isNamed && !port.contains(vague) && device.contains(digit))};
    }
    if (colon > 0)
        return DeviceAndPort{text.left(colon).trimmed(), text.mid(colon + 1).trimmed(), true};
    return std::nullopt;
}

} // namespace fabricast::importing
