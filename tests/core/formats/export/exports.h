#pragma once

#include "core/formats/export/export.h"
#include "core/model/editing/validate.h"
#include "tests/core/designs/fabrics.h"

namespace fabricast::test {

inline Exported exportOf(const Project& project, ExportKind kind, const QString& path = "plan.csv") {
    return exportProject(checked(project), {kind, path});
}

inline QStringList linesOfExport(const Project& project, ExportKind kind) {
    return QString::fromUtf8(exportOf(project, kind).content).split('\n');
}

inline QStringList withoutComments(QStringList lines) {
    lines.removeIf(
        [](const QString& it) { return it.isEmpty() || it.trimmed().startsWith('#') || it.startsWith('!'); });
    return lines;
}

/// Names that one format or another would take for its own syntax.
inline QStringList awkwardNames() {
    return {"=SUM(A1:A9)", "say \"hi\"; \\N \\", "two\nlines", "<b>&amp; {{.X}} $HOME", "交换机 🚀", "Süd: #1, ü?"};
}

/// railHalls(), with its groups and one hall, bundle and option named from awkwardNames().
inline Project awkwardlyNamed() {
    Project project = railHalls();
    Option& option = optionOf(project);
    const QStringList names = awkwardNames();
    const QList<GroupId> before = option.groups.keys();
    const auto after = [&](const GroupId& name) { return GroupId(names[before.indexOf(name)]); };
    for (const GroupId& name : before) {
        Group group = option.groups.take(name);
        group.hall = group.hall.text == "a" ? HallId(names[3]) : group.hall;
        option.groups.insert(after(name), group);
    }
    option.halls.insert(HallId(names[3]), option.halls.take(HallId("a")));
    for (Bundle& bundle : option.bundles) {
        bundle.from = after(bundle.from);
        bundle.to = after(bundle.to);
    }
    option.bundles.insert(BundleId(names[1]), option.bundles.take(BundleId("wan")));
    option.name = OptionId(names[2] + names[3]);
    return project;
}

} // namespace fabricast::test
