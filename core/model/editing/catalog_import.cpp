#include "core/model/editing/catalog_import.h"

#include "core/model/editing/named_parts.h"
#include "core/model/editing/validate.h"

namespace fabricast {

CatalogImport importCatalog(const Project& project, const Catalog& file) {
    CatalogImport done{project};
    forEachCatalogPart([&](NamedPart part, auto member) {
        auto& own = done.project.catalog.*member;
        for (const auto& [name, model] : (file.*member).asKeyValueRange()) {
            auto& outcome = !own.contains(name) ? done.added : own[name] == model ? done.unchanged : done.replaced;
            outcome.append({part.kind, name.text});
            own.insert(name, model);
        }
    });
    validate(done.project);
    done.changes = changedValues(project, done.project);
    return done;
}

} // namespace fabricast
