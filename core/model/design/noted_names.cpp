#include "core/model/design/noted_names.h"

#include "core/base/error.h"
#include "core/model/design/hostlist.h"

#include <QRegularExpression>
#include <QSet>

namespace fabricast {
namespace {

/// Empty for a note that is prose.
QStringList hostNamesIn(const QString& note) {
    static const QRegularExpression hostName(R"(^(?=.*[\d-])[A-Za-z\d][\w.-]*$)");
    try {
        const QStringList names = importing::expandedHostlist(note);
        return names.filter(hostName).size() == names.size() ? names : QStringList();
    } catch (const InputError&) {
        return {};
    }
}

} // namespace

QMap<GroupId, QStringList> notedHostNames(const Option& option) {
    QMap<GroupId, QStringList> all;
    QSet<QString> taken;
    for (const auto& [name, group] : option.groups.asKeyValueRange()) {
        const QStringList names = hostNamesIn(group.note);
        const QSet<QString> distinct(names.begin(), names.end());
        // A copy of a group has its note too, and only one of the two can have the names.
        if (names.size() == group.count && distinct.size() == group.count && !taken.intersects(distinct)) {
            all.insert(name, names);
            taken += distinct;
        }
    }
    return all;
}

} // namespace fabricast
