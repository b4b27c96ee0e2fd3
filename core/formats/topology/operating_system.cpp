#include "core/formats/topology/operating_system.h"

#include <QRegularExpression>

namespace fabricast::importing {

Nature natureOfOperatingSystem(const QString& text) {
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression ofSwitch(
        R"(cumulus|sonic|arista|nx-os|junos|onyx|mlnx-os|srlinux|\b(nvos|[cv]?eos|os10|cisco ios)\b)", anyCase);
    // Not Debian, which is all that older SONiC says of itself.
    static const QRegularExpression ofHost(R"(ubuntu|red hat|rhel|rocky|almalinux|centos|fedora|suse|esx|windows|^pxe)",
                                           anyCase);
    return text.contains(ofSwitch) ? Nature::Switch : text.contains(ofHost) ? Nature::Host : Nature::Unknown;
}

Plug withManagementNamed(const Site& site, const Plug& plug) {
    const bool isManagement = plug.port == u"eth0" && site.devices[plug.device].nature == Nature::Switch;
    return {plug.device, isManagement ? plug.port + " (mgmt)" : plug.port};
}

} // namespace fabricast::importing
