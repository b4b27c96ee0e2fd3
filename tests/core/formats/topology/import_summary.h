#pragma once

#include "core/formats/topology/import.h"
#include "core/model/design/hostlist.h"
#include "core/model/design/wiring.h"
#include "core/model/properties/properties.h"

/// An import in a few words, for tests to compare.
namespace fabricast::test {

/// "gpu 8, leaf 16"
inline QString groupsIn(const Imported& imported) {
    QStringList groups;
    for (const auto& [name, group] : imported.project.options[0].groups.asKeyValueRange())
        groups.append(name.text + ' ' + QString::number(group.count));
    return groups.join(", ");
}

/// "gpu-to-leaf rail 64, leaf-to-spine mesh 64"
inline QString bundlesIn(const Imported& imported) {
    const Option& option = imported.project.options[0];
    QStringList bundles;
    for (const auto& [name, bundle] : option.bundles.asKeyValueRange())
        bundles.append(name.text + ' ' + keyOf(bundle.pattern) + ' ' +
                       QString::number(cableCount(imported.project.catalog, option, bundle)));
    return bundles.join(", ");
}

/// "gpu n[1-2]; leaf leaf1"
inline QString rolesIn(const Imported& imported) {
    QMap<DeviceRole, QStringList> names;
    for (const ImportedDevice& device : imported.devices)
        names[device.role].append(device.name);
    QStringList roles;
    for (const auto& [role, some] : names.asKeyValueRange())
        roles.append(keyOf(role) + ' ' + importing::hostlistOf(some));
    return roles.join("; ");
}

inline QString remarksIn(const Imported& imported, RemarkKind kind) {
    QStringList texts;
    for (const ImportRemark& remark : imported.remarks)
        if (remark.kind == kind)
            texts.append(remark.text);
    return texts.join('\n');
}

inline Bundle bundleIn(const Imported& imported, const char* name) {
    return imported.project.options[0].bundles[BundleId(name)];
}

inline Group groupIn(const Imported& imported, const char* name) {
    return imported.project.options[0].groups[GroupId(name)];
}

} // namespace fabricast::test

#define VERIFY_REMARK(imported, kind, words)                                                                           \
    QVERIFY2(::fabricast::test::remarksIn(imported, RemarkKind::kind).contains(words),                                 \
             qPrintable(::fabricast::test::remarksIn(imported, RemarkKind::kind)))
