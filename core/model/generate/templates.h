#pragma once

#include "core/model/project.h"

namespace fabricast {

/// One hall, ready wired, with models from the built-in catalog. Its top tier has ports free for other halls.
struct HallTemplate {
    QString title;
    QString description;
    Option option;
};

QList<HallTemplate> hallTemplates();

/// Gives an option the halls, groups, bundles and transport of `design`. An empty option is filled; one that has a
/// drawing keeps it, and a new option called `name` is appended instead. Throws InputError.
Project withDesign(const Project& project, int option, const Option& design, const QString& name);

} // namespace fabricast
