#pragma once

#include "core/decision/search/fixes.h"
#include "core/decision/search/search.h"

/// What a search found, in words for the window and the command line. Tables have their headings in the first row.
namespace fabricast {

/// "nexus-9364d-gx2a, 2 tiers, rail, 1:1, ECMP, 8 lossy cables between halls"
QString textOf(const Blueprint& blueprint);
/// For withFoundDesign().
QString noteOn(const FoundDesign& design);
/// "Bundle between: Overlay is Routed, not OTV"
QString titleOf(const SuggestedFix& fix);

/// How many designs were tried and kept, and then a line for each reason that ruled some out.
QStringList accountOf(const Project& project, const Exploration& found);

/// A row for each design of the front, and then one for the option as drawn, if its jobs run.
QList<QStringList> frontTable(const Project& project, int option, const Exploration& found);

QString accountOf(const Project& project, const Suggestions& found);
QList<QStringList> fixesTable(const Suggestions& found);

QByteArray toJson(const Project& project, int option, const Exploration& found);
QString toTable(const Project& project, int option, const Exploration& found);
QByteArray toJson(const Project& project, int option, const Suggestions& found);
QString toTable(const Project& project, int option, const Suggestions& found);

} // namespace fabricast
