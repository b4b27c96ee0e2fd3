#pragma once

#include "core/base/membership.h"
#include "core/formats/export/writers.h"
#include "core/model/properties/properties.h"

/// What the formats that can be read back say of each thing, under the keys of the property table.
namespace fabricast::exporting {

struct Attribute {
    const char* key = "";
    Value value; ///< a flag, a number or text

    [[nodiscard]] QString text() const;
};

using Attributes = QList<Attribute>;

/// Leaves out what is at its default, and the figures of a model that is built in.
class Describer {
public:
    explicit Describer(const Site& site);

    [[nodiscard]] Attributes ofFabric() const;
    /// Its group and index come first.
    [[nodiscard]] Attributes ofDevice(DeviceIndex device) const;
    [[nodiscard]] const Attributes& ofCable(CableIndex cable) const;
    /// What is in the option and has no place among these.
    [[nodiscard]] QStringList notes() const;

private:
    struct OfGroup {
        Membership racks;
        Membership feeds;
        Attributes shared;
    };

    const Site& m_site;
    std::vector<OfGroup> m_groups;
    std::vector<Attributes> m_settings; ///< like Network::allSettings()
    std::vector<Attributes> m_bundles;
};

} // namespace fabricast::exporting
