#include "core/model/editing/excerpt.h"

#include "core/base/limits.h"
#include "core/model/editing/smart_wiring.h"
#include "core/model/editing/structure.h"

namespace fabricast {
namespace {

/// The name under which `model` is in `own`, once it has been added if need be.
template <class Model>
ModelId adopted(QMap<ModelId, Model>& own, const ModelId& name, const Model& model) {
    if (own.contains(name) && own[name] == model)
        return name;
    for (const auto& [other, known] : std::as_const(own).asKeyValueRange())
        if (known == model && other.text.startsWith(name.text))
            return other;
    const ModelId fresh(freeName(name.text, namesOf(own)));
    own.insert(fresh, model);
    return fresh;
}

class Inserter {
public:
    Inserter(Catalog& catalog, Option& option, const Project& excerpt, HallId into)
        : m_catalog(catalog), m_option(option), m_models(excerpt.catalog), m_source(excerpt.options.first()),
          m_into(std::move(into)) {}

    QList<Copied> run() {
        for (const auto& [name, hall] : m_source.halls.asKeyValueRange())
            if (hall.width)
                addHall(name, hall);
        for (const auto& [name, group] : m_source.groups.asKeyValueRange())
            addGroup(name, group);
        for (const auto& [name, bundle] : m_source.bundles.asKeyValueRange())
            addBundle(name, bundle);
        for (const auto& [name, circuit] : m_source.circuits.asKeyValueRange()) {
            Circuit copy = circuit;
            copy.hall = existingHallFor(circuit.hall);
            add(m_option.circuits, Element::Circuit, name, name.text, copy);
        }
        for (const auto& [name, note] : m_source.notes.asKeyValueRange())
            add(m_option.notes, Element::Note, name, name.text, note);
        for (const auto& [device, settings] : m_source.overrides.asKeyValueRange())
            m_option.overrides.insert({m_groups[device.group], device.index}, settings);
        return m_copied;
    }

private:
    template <class Name, class T>
    Name add(QMap<Name, T>& elements, Element kind, const Name& source, const QString& wanted, const T& element) {
        const Name name(freeName(wanted, namesOf(elements)));
        elements.insert(name, element);
        m_copied.append(Copied{{kind, source.text}, {kind, name.text}});
        return name;
    }

    void addHall(const HallId& name, const Hall& hall) {
        const bool nextLetter = name.text.size() == 1 && m_option.halls.contains(name);
        m_halls[name] =
            add(m_option.halls, Element::Hall, name, (nextLetter ? nextHallName(m_option) : name).text, hall);
    }

    [[nodiscard]] HallId existingHallFor(const HallId& source) const {
        if (m_halls.contains(source))
            return m_halls[source];
        return !m_into.empty() ? m_into : m_option.halls.contains(source) ? source : HallId();
    }

    /// "leaf-a" becomes "leaf-b" on its way from hall A to hall B.
    static QString followingHall(const QString& name, const HallId& from, const HallId& to) {
        const QString suffix = nameInHall({}, from, {});
        if (from == to || !name.endsWith(suffix))
            return name;
        return nameInHall(name.chopped(suffix.size()), to, {});
    }

    void addGroup(const GroupId& name, Group group) {
        const HallId home = group.hall;
        group.hall = existingHallFor(home);
        if (group.hall.empty())
            m_option.halls.insert(group.hall = home, {});
        group.model = isHost(group.role) ? adopted(m_catalog.servers, group.model, m_models.servers[group.model])
                                         : adopted(m_catalog.switches, group.model, m_models.switches[group.model]);
        m_groups[name] = add(m_option.groups, Element::Group, name, followingHall(name.text, home, group.hall), group);
    }

    void addBundle(const BundleId& name, Bundle bundle) {
        const HallId home = m_source.groups[bundle.from].hall;
        bundle.from = m_groups[bundle.from];
        bundle.to = m_groups[bundle.to];
        if (!bundle.optics.empty())
            bundle.optics = adopted(m_catalog.optics, bundle.optics, m_models.optics[bundle.optics]);
        add(m_option.bundles, Element::Bundle, name, followingHall(name.text, home, m_option.groups[bundle.from].hall),
            bundle);
    }

    Catalog& m_catalog;
    Option& m_option;
    const Catalog& m_models;
    const Option& m_source;
    HallId m_into;
    QMap<HallId, HallId> m_halls;
    QMap<GroupId, GroupId> m_groups;
    QList<Copied> m_copied;
};

} // namespace

Project excerptOf(const Project& project, int option, const QList<Address>& addresses) {
    const Option& whole = project.options[option];
    const auto given = [&](Element kind, const auto& name) { return addresses.contains(Address{kind, name.text}); };
    Project excerpt = blankProject();
    Option& part = excerpt.options.first();
    const auto takeHall = [&](const HallId& hall) {
        if (!hall.empty())
            part.halls.insert(hall, given(Element::Hall, hall) ? whole.halls[hall] : Hall());
    };
    for (const HallId& hall : whole.halls.keys())
        if (given(Element::Hall, hall))
            takeHall(hall);
    for (const auto& [name, group] : whole.groups.asKeyValueRange()) {
        if (!given(Element::Group, name) && !given(Element::Hall, group.hall))
            continue;
        takeHall(group.hall);
        part.groups.insert(name, group);
        if (isHost(group.role))
            excerpt.catalog.servers.insert(group.model, project.catalog.servers[group.model]);
        else
            excerpt.catalog.switches.insert(group.model, project.catalog.switches[group.model]);
    }
    for (const auto& [name, circuit] : whole.circuits.asKeyValueRange()) {
        if (given(Element::Circuit, name)) {
            takeHall(circuit.hall);
            part.circuits.insert(name, circuit);
        }
    }
    for (const auto& [name, note] : whole.notes.asKeyValueRange())
        if (given(Element::Note, name))
            part.notes.insert(name, note);
    part.bundles = whole.bundles;
    part.overrides = whole.overrides;
    part = withoutLooseEnds(part);
    for (const Bundle& bundle : std::as_const(part.bundles))
        if (!bundle.optics.empty())
            excerpt.catalog.optics.insert(bundle.optics, project.catalog.optics[bundle.optics]);
    return excerpt;
}

QList<Copied> insertExcerpt(Catalog& catalog, Option& option, const Project& excerpt, const HallId& into) {
    return Inserter(catalog, option, excerpt, into).run();
}

HallId nextHallName(const Option& option) {
    const QStringList taken = namesOf(option.halls);
    for (char16_t letter = 'A'; letter <= 'Z'; ++letter)
        if (const QString name{QChar(letter)}; !taken.contains(name, Qt::CaseInsensitive))
            return HallId(name);
    return HallId(freeName("A", taken));
}

} // namespace fabricast
