#pragma once

#include "core/catalog/catalog.h"
#include "core/formats/json/json_text.h"

/// Catalog files, and the "catalog" of a project, which has the same keys. The readers throw InputError.
namespace fabricast {

/// The valid hardware in a user's catalog file.
Catalog catalogFromJson(const QByteArray& text);
QByteArray catalogToJson(const Catalog& catalog);

/// Adds the hardware in the object at `path`. `others` are the keys that may stand beside it.
void readHardware(const Json& json, const QString& path, Catalog& into, const QStringList& others = {});
OrderedJson writeHardware(const Catalog& catalog);

} // namespace fabricast
