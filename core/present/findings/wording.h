#pragma once

#include "core/analysis/review/evidence.h"
#include "core/present/phrases.h"

/// What the words of all findings share. Each family of evidence has a file, with one wording() for each kind.
namespace fabricast {

inline QString toText(const DeviceRef& device) {
    return device.text();
}

} // namespace fabricast

namespace fabricast::checks {

struct Words {
    QString message;
    QString fix;
    QString consequence;
};

// Each leaves `words` alone if the evidence is of another family.
void wordWiring(const std::any& evidence, Words& words);
void wordHardware(const std::any& evidence, Words& words);
void wordTraffic(const std::any& evidence, Words& words);
void wordSettings(const std::any& evidence, Words& words);
void wordReliability(const std::any& evidence, Words& words);
void wordStudy(const std::any& evidence, Words& words);

using fabricast::toText;
/// "leaf-a, spine-a[2] and 3 more"
QString toText(const Devices& devices);

// These are whole sentences, or empty where there is nothing to tell.
QString toText(const TimeLost& lost);
QString toText(const StormReach& storm);
QString toText(const JobsStopped& stopped);

template <class Figure>
QString toText(const Effect<Figure>& effect) {
    return toText(effect.figure);
}

/// Joins sentences and consequences, leaving out the empty ones.
template <class... Parts>
QString inTurn(const Parts&... parts) {
    return sentences({toText(parts)...});
}

/// "a, b, c, d and 3 more"
template <class Thing>
QString listedBriefly(const QList<Thing>& things) {
    const qsizetype named = things.size() > 5 ? 4 : things.size();
    QStringList names;
    for (const Thing& thing : things.first(named))
        names.append(toText(thing));
    return listed(named < things.size() ? names << say("%1 more", things.size() - named) : names);
}

} // namespace fabricast::checks
