#include "core/formats/topology/device_roles.h"

#include "core/model/design/hostlist.h"

#include <map>

namespace fabricast {

QList<RoleFamily> familiesOf(const QList<ImportedDevice>& devices) {
    std::map<std::tuple<DeviceRole, RoleBasis, QString>, QList<qsizetype>> alike;
    for (qsizetype at = 0; at < devices.size(); ++at)
        alike[{devices[at].role, devices[at].basis, devices[at].reason}].append(at);
    QList<RoleFamily> families;
    for (const auto& [likeness, members] : alike) {
        QStringList names;
        for (const qsizetype member : members)
            names.append(devices[member].name);
        // Members of a group have brackets of their own: gpu[0] to gpu[7] are gpu[0-7].
        families.append({members, importing::hostlistOf(names).replace("[[", "[").replace("]]", "]")});
    }
    return families;
}

} // namespace fabricast
