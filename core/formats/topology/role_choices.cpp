#include "core/formats/topology/inference.h"
#include "core/model/design/hostlist.h"

#include <QRegularExpression>

namespace fabricast::importing {
namespace {

/// The devices that a choice of role names.
class DeviceFinder {
public:
    explicit DeviceFinder(const Site& site) {
        for (int device = 0; device < site.deviceCount(); ++device) {
            m_names.append(site.devices[device].name);
            m_exact.insert(m_names.last(), device);
            m_anyCase.insert(m_names.last().toLower(), device);
        }
    }

    [[nodiscard]] QList<int> operator()(const QString& names) const {
        // A name may itself hold brackets, commas or stars.
        if (const QList<int> found = called(names); !found.isEmpty())
            return found;
        QList<int> all;
        for (const QString& name : expandedHostlist(names)) {
            const QList<int> found = name.contains('*') || name.contains('?') ? matching(name) : called(name);
            if (found.isEmpty())
                throw missing(name);
            all += found;
        }
        if (all.isEmpty())
            throw missing(names);
        return all;
    }

private:
    [[nodiscard]] QList<int> called(const QString& name) const {
        return m_exact.contains(name) ? QList<int>{m_exact[name]} : m_anyCase.values(name.trimmed().toLower());
    }

    [[nodiscard]] QList<int> matching(const QString& pattern) const {
        const QRegularExpression wanted(
            QRegularExpression::anchoredPattern(
                QRegularExpression::escape(pattern).replace("\\*", ".*").replace("\\?", ".")),
            QRegularExpression::CaseInsensitiveOption);
        QList<int> found;
        for (int device = 0; device < m_names.size(); ++device)
            if (m_names[device].contains(wanted))
                found.append(device);
        return found;
    }

    [[nodiscard]] InputError missing(const QString& name) const {
        const auto near = closest(name, m_names);
        return {{},
                near ? say("a role is chosen for \"%1\", but the file has no such device. Did you mean \"%2\"?", name,
                           *near)
                     : say("a role is chosen for \"%1\", but the file has no such device.", name)};
    }

    QStringList m_names;
    QHash<QString, int> m_exact;
    QMultiHash<QString, int> m_anyCase;
};

void giveChosenRole(SiteDevice& device, DeviceRole chosen) {
    static constexpr Role roles[] = {Role::Server, Role::Server, Role::Storage, Role::Leaf,
                                     Role::Spine,  Role::Core,   Role::Border};
    device.chosen = chosen;
    device.whyNature = {RoleBasis::Chosen, {}};
    device.whyRole = {RoleBasis::Chosen, say("You chose this.")};
    if (chosen == DeviceRole::LeftOut) {
        device.nature = Nature::Foreign;
        device.whyNature = device.whyRole;
        return;
    }
    device.role = roles[static_cast<int>(chosen)];
    const Nature nature = isHost(*device.role) ? Nature::Host : Nature::Switch;
    if (device.nature != nature && device.nature != Nature::Unknown) {
        device.model.clear();
        device.figures.clear();
    }
    device.nature = nature;
}

} // namespace

void applyRoleChoices(Site& site, const QList<RoleChoice>& choices) {
    if (choices.isEmpty())
        return;
    const DeviceFinder devicesCalled(site);
    QHash<int, DeviceRole> last;
    for (const RoleChoice& choice : choices)
        for (const int device : devicesCalled(choice.names))
            last[device] = choice.role;
    for (const auto& [device, role] : last.asKeyValueRange())
        giveChosenRole(site.devices[device], role);
}

} // namespace fabricast::importing
