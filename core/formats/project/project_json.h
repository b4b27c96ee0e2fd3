#pragma once

#include "core/formats/project/migrations.h"

#include <QByteArray>

namespace fabricast {

/// JSON's "fabricast" key. New keys are optional, and leave it as it is.
constexpr int formatVersion = 1;

/// The version of a file with no "schema" key. That key is written only where a migration would otherwise change the
/// project as it opens.
constexpr int unmarkedJsonSchema = 2;

/// A valid project, with the built-in models that it uses copied in. Throws InputError.
OpenedProject openJson(const QByteArray& text);

inline Project projectFromJson(const QByteArray& text) {
    return openJson(text).project;
}

/// Leaves out defaults, and writes an option that has a base as a merge patch (RFC 7396).
QByteArray projectToJson(const Project& project);

} // namespace fabricast
