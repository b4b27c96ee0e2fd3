#pragma once

#include "core/model/project.h"

#include <QImage>

namespace fabricast::report {

/// A picture file as a project keeps it: a PNG in Base64, no larger than print needs. Throws InputError.
QString logoFrom(const QString& path);

/// Null where the project has none, or its bytes are damaged.
QImage logoOf(const Project& project);

} // namespace fabricast::report
