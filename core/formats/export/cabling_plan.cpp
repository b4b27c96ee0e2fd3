#include "core/formats/export/attributes.h"
#include "core/formats/tables/sheet.h"

#include <QHash>

namespace fabricast::exporting {
namespace {

/// A sheet that gains a column whenever a row has a new key.
class GrowingSheet {
public:
    GrowingSheet(const QString& name, const QStringList& first) : m_sheet{name} {
        for (const QString& heading : first)
            columnOf(heading);
    }

    void startRow() { m_sheet.rows.emplace_back().reserve(m_sheet.headings.size()); }

    void put(const QString& heading, SheetCell cell) {
        const qsizetype column = columnOf(heading);
        QList<SheetCell>& row = m_sheet.rows.last();
        row.resize(std::max(row.size(), column + 1));
        row[column] = std::move(cell);
    }

    void put(const QString& prefix, std::span<const Attribute> attributes) {
        for (const Attribute& attribute : attributes) {
            const auto* number = std::get_if<double>(&attribute.value);
            put(prefix + attribute.key, number != nullptr ? numberCell(*number) : SheetCell(attribute.text()));
        }
    }

    Sheet finished() && {
        for (QList<SheetCell>& row : m_sheet.rows)
            row.resize(m_sheet.headings.size());
        return std::move(m_sheet);
    }

private:
    qsizetype columnOf(const QString& heading) {
        const auto found = m_columns.constFind(heading);
        if (found != m_columns.cend())
            return *found;
        m_sheet.headings.append(heading);
        return m_columns[heading] = m_sheet.headings.size() - 1;
    }

    Sheet m_sheet;
    QHash<QString, qsizetype> m_columns;
};

/// A device's name already holds its group and index.
std::span<const Attribute> besidesName(const Attributes& ofDevice) {
    return std::span(ofDevice).subspan(2);
}

Sheet cablesSheet(const Site& site, const Describer& describer, PortStyle style) {
    GrowingSheet sheet("Cables", {"cable", "from_device", "from_port", "to_device", "to_port", "gbps", "length_m",
                                  "bundle", "from_hall", "from_rack", "to_hall", "to_rack", "from_role", "from_model",
                                  "to_role", "to_model"});
    std::vector<std::pair<QString, Attributes>> devices;
    for (DeviceIndex device = 0; device < site.network.deviceCount(); ++device)
        devices.emplace_back(site.network.refOf(device).text(), describer.ofDevice(device));
    const Attributes fabric = describer.ofFabric();
    for (CableIndex cable = 0; cable < site.network.cableCount(); ++cable) {
        const BundleInfo& bundle = drawnBundleOf(site.network, 2 * cable);
        sheet.startRow();
        sheet.put("cable", bundle.name.text + '[' + QString::number(cable - bundle.firstCable) + ']');
        for (const LinkIndex link : {2 * cable, 2 * cable + 1}) {
            const QString end = link % 2 == 0 ? "from_" : "to_";
            const auto& [name, attributes] = devices[site.deviceAt(link)];
            sheet.put(end + "device", name);
            sheet.put(end + "port", site.ports.nameOf(link, style));
            sheet.put(end, besidesName(attributes));
        }
        sheet.put({}, describer.ofCable(cable));
        sheet.put({}, fabric);
        sheet.put("from_host_name", site.hosts.of(site.deviceAt(2 * cable)));
        sheet.put("to_host_name", site.hosts.of(site.deviceAt(2 * cable + 1)));
    }
    for (DeviceIndex device = 0; device < site.network.deviceCount(); ++device) {
        if (site.ports.linksOf(device).empty()) {
            sheet.startRow();
            sheet.put("from_device", devices[device].first);
            sheet.put("from_", besidesName(devices[device].second));
        }
    }
    return std::move(sheet).finished();
}

Sheet devicesSheet(const Site& site, const Describer& describer) {
    GrowingSheet sheet("Devices", {"device", "host_name", "role", "model", "hall", "rack", "cables"});
    for (DeviceIndex device = 0; device < site.network.deviceCount(); ++device) {
        sheet.startRow();
        sheet.put("device", site.network.refOf(device).text());
        sheet.put("host_name", site.hosts.of(device));
        sheet.put("cables", numberCell(static_cast<double>(site.ports.linksOf(device).size())));
        sheet.put({}, besidesName(describer.ofDevice(device)));
    }
    return std::move(sheet).finished();
}

/// The cables as someone who stands at one switch needs them.
Sheet switchPortsSheet(const Site& site, PortStyle style) {
    Sheet sheet{"Switch ports", {"switch", "port", "far_device", "far_port", "gbps", "cable"}};
    for (NodeIndex node = 0; node < site.network.switchCount(); ++node) {
        const QString name = site.network.refOf(site.network.deviceOf(node)).text();
        for (const LinkIndex link : site.ports.linksOf(site.network.deviceOf(node))) {
            const BundleInfo& bundle = drawnBundleOf(site.network, link);
            sheet.rows.append({name, site.ports.nameOf(link, style), site.network.refOf(site.deviceBeyond(link)).text(),
                               site.ports.nameOf(reverseOf(link), style), numberCell(bundle.rate.value),
                               bundle.name.text + '[' + QString::number(cableOf(link) - bundle.firstCable) + ']'});
        }
    }
    return sheet;
}

} // namespace

Exported cablingPlan(const Site& site, const QString& path, PortStyle style) {
    const Describer describer(site);
    Exported made = exportSheets(
        path, {cablesSheet(site, describer, style), switchPortsSheet(site, style), devicesSheet(site, describer)});
    made.notes += describer.notes();
    return made;
}

} // namespace fabricast::exporting
