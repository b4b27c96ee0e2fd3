#include "core/formats/topology/readers/lldp_tables.h"

#include <QJsonArray>

namespace fabricast::importing {
namespace {

void addEosNeighbours(std::vector<LldpNeighbour>& found, const QJsonValue& neighbours) {
    for (const QJsonValue row : neighbours.toArray())
        found.push_back({.localPort = row[u"port"].toString(),
                         .name = row[u"neighborDevice"].toString(),
                         .port = row[u"neighborPort"].toString()});
    const QJsonObject ports = neighbours.toObject();
    for (auto port = ports.begin(); port != ports.end(); ++port) {
        for (const QJsonValue row : port->toObject().value("lldpNeighborInfo").toArray()) {
            const QJsonValue far = row[u"neighborInterfaceInfo"];
            const QJsonValue enabled = row[u"systemCapabilities"];
            found.push_back({.localPort = port.key(),
                             .name = row[u"systemName"].toString(),
                             .chassis = row[u"chassisId"].toString(),
                             .port = far[u"interfaceId"].toString().remove('"'),
                             .portDescription = far[u"interfaceDescription"].toString(),
                             .system = row[u"systemDescription"].toString(),
                             .capabilities = QString(enabled[u"bridge"].toBool() ? "B" : "") +
                                             (enabled[u"stationOnly"].toBool() ? "S" : "")});
        }
    }
}

/// NX-OS writes a list of one row as that row.
void addNxosNeighbours(std::vector<LldpNeighbour>& found, const QJsonValue& rows, const QString& nameKey) {
    for (const QJsonValue row : rows.isObject() ? QJsonArray{rows} : rows.toArray())
        found.push_back({.localPort = row[u"l_port_id"].toString(),
                         .name = row[nameKey].toString(),
                         .chassis = row[u"chassis_id"].toString(),
                         .port = row[u"port_id"].toString(),
                         .portDescription = row[u"port_desc"].toString(),
                         .system = row[u"sys_desc"].toString(),
                         .capabilities = row[u"enabled_capability"].toString()});
}

} // namespace

std::optional<std::vector<LldpNeighbour>> lldpNeighboursIn(const QJsonObject& output) {
    if (!output.contains("lldpNeighbors") && !output.contains("TABLE_nbor") && !output.contains("TABLE_nbor_detail"))
        return std::nullopt;
    std::vector<LldpNeighbour> found;
    addEosNeighbours(found, output["lldpNeighbors"]);
    addNxosNeighbours(found, output["TABLE_nbor"][u"ROW_nbor"], "chassis_id");
    addNxosNeighbours(found, output["TABLE_nbor_detail"][u"ROW_nbor_detail"], "sys_name");
    return found;
}

} // namespace fabricast::importing
