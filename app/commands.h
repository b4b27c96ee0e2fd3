#pragma once

#include <QStringList>

namespace fabricast {

QStringList commandNames();

/// The usage of the program and of each of its commands.
QString usage();

/// Runs a command, given its name and then its arguments. Throws InputError.
void runCommand(const QStringList& arguments);

} // namespace fabricast
