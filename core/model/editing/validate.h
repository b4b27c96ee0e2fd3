#pragma once

#include "core/model/project.h"

namespace fabricast {

/// Throws InputError for the first value out of range, name that refers to nothing, or size past a limit. A design
/// that is legal but bad passes: the design checks report on it.
void validate(const Project& project);

/// Copies in the built-in models that the options use and the project's catalog lacks.
Project withUsedModels(Project project);

/// The project with the built-in models that it uses, once it has passed validate().
Project checked(Project project);

} // namespace fabricast
