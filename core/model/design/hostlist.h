#pragma once

#include <QStringList>

/// Lists of names as Slurm writes them: "gpu[001-016,020],login1".
namespace fabricast::importing {

/// Throws InputError for bad syntax, and before any work for more names than a project can have hosts.
QStringList expandedHostlist(const QString& text);

/// In the order given.
QString hostlistOf(const QStringList& names);

} // namespace fabricast::importing
