#pragma once

#include "core/model/editing/edit.h"

/// The members of a catalog and of an option that hold elements by name. Addresses, edits and both file formats follow
/// from these lists, as they do from forEachStudyPart().
namespace fabricast {

struct NamedPart {
    Element kind;
    const char* key; ///< in JSON
};

/// Calls `use(part, pointer to the member)`.
template <class Use>
void forEachCatalogPart(Use use) {
    use(NamedPart{Element::ServerModel, "servers"}, &Catalog::servers);
    use(NamedPart{Element::SwitchModel, "switches"}, &Catalog::switches);
    use(NamedPart{Element::OpticModel, "optics"}, &Catalog::optics);
}

template <class Use>
void forEachOptionPart(Use use) {
    use(NamedPart{Element::Hall, "halls"}, &Option::halls);
    use(NamedPart{Element::Group, "groups"}, &Option::groups);
    use(NamedPart{Element::Bundle, "bundles"}, &Option::bundles);
    use(NamedPart{Element::Circuit, "circuits"}, &Option::circuits);
    use(NamedPart{Element::Note, "notes"}, &Option::notes);
}

/// Calls `use(part, map)` if the catalog or the option holds elements of this kind.
template <class Holder, class Use>
void visitNamedPart(Holder& holder, Element kind, Use use) {
    const auto ifOfKind = [&](NamedPart part, auto member) {
        if (part.kind == kind)
            use(part, holder.*member);
    };
    if constexpr (std::is_same_v<std::remove_const_t<Holder>, Catalog>)
        forEachCatalogPart(ifOfKind);
    else
        forEachOptionPart(ifOfKind);
}

/// Calls `use(model, user)` for the ModelId of each group or bundle of an option that names a model of this kind.
template <class AnyOption, class Use>
void forEachModelUse(AnyOption& option, Element kind, Use use) {
    for (auto it = option.groups.begin(); it != option.groups.end(); ++it)
        if (kind == (isHost(it->role) ? Element::ServerModel : Element::SwitchModel))
            use(it->model, it.key().text);
    for (auto it = option.bundles.begin(); kind == Element::OpticModel && it != option.bundles.end(); ++it)
        use(it->optics, it.key().text);
}

} // namespace fabricast
