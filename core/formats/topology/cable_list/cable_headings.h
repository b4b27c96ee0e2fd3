#pragma once

#include "core/formats/topology/import_settings.h"

/// What one heading of a cable list says by its words.
namespace fabricast::importing {

enum class HeadingKind : std::uint8_t {
    Plain,
    Vague,   ///< it gives way to a better heading for the same field
    Key,     ///< "Peer ID": the device, if nothing else names it
    Adapter, ///< "NIC": the port, unless the same end has a column of ports too
    Slot,    ///< never the port by itself
    Type,    ///< "Peer Type": a role, a model or neither, as its cells show
};

struct HeadingSense {
    std::optional<CableColumn> field; ///< at the first end
    std::optional<int> end;
    QString owner; ///< the words before the field's own, such as "switch" of "Switch Port"
    HeadingKind kind = HeadingKind::Plain;
    bool isOwnerKnown = true; ///< false for "Uplink Port" and "Patch Panel Port"
};

/// In lower case and in English, however they are joined: "peerPort", "Z-End", "接続先ポート".
QStringList wordsOfHeading(const QString& heading);

HeadingSense senseOfHeading(const QString& heading);

/// "Cable Type" or "Optic", whose cells may name a rate among other things.
bool describesCable(const QString& heading);
/// "Width" or "Lanes".
bool headsLinkWidth(const QString& heading);

/// "ft" of "Length (feet)" and "Mbps" of "Speed in Mbit/s", or nothing.
QString unitInHeading(const QString& heading, CableColumn field);

} // namespace fabricast::importing
