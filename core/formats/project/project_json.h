#pragma once

#include "core/model/project.h"

#include <QByteArray>

namespace fabricast {

/// JSON's "fabricast" key. New keys are optional, and leave it as it is.
constexpr int formatVersion = 1;

/// A valid project, with the built-in models that it uses copied in. Throws InputError.
Project projectFromJson(const QByteArray& text);

/// Leaves out defaults, and writes an option that has a base as a merge patch (RFC 7396).
QByteArray projectToJson(const Project& project);

} // namespace fabricast
