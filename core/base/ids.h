#pragma once

#include <QString>

#include <optional>

namespace fabricast {

/// The name that a user gave to one kind of thing. Names of different kinds do not mix.
template <class Tag>
struct Id {
    QString text;

    Id() = default;
    explicit Id(QString name) : text(std::move(name)) {}

    [[nodiscard]] bool empty() const { return text.isEmpty(); }
    bool operator==(const Id&) const = default;
    bool operator<(const Id& other) const { return text < other.text; }
};

using HallId = Id<struct HallTag>;
using GroupId = Id<struct GroupTag>;
using BundleId = Id<struct BundleTag>;
using CircuitId = Id<struct CircuitTag>;
using NoteId = Id<struct NoteTag>;
using OptionId = Id<struct OptionTag>;
using JobId = Id<struct JobTag>;
using ModelId = Id<struct ModelTag>;
using CloudId = Id<struct CloudTag>;
using RiskId = Id<struct RiskTag>;
/// A figure's path in the result, such as "jobs.train.step_s".
using MetricId = Id<struct MetricTag>;

/// A field's path in a project, such as "study.jobs.train.bytes", or in any of its options: "bundles.between.length_m".
using SettingId = Id<struct SettingTag>;

/// Two devices, by their numbers in their groups.
struct IndexPair {
    int from = 0;
    int to = 0;

    bool operator==(const IndexPair&) const = default;
};

/// One device of a group, written "group[index]", or with no index the whole group.
struct DeviceRef {
    GroupId group;
    std::optional<int> index;

    [[nodiscard]] static DeviceRef parse(const QString& text);
    [[nodiscard]] QString text() const;

    bool operator==(const DeviceRef&) const = default;
    /// A group sorts before its devices, so overrides apply from the general to the particular.
    bool operator<(const DeviceRef& other) const {
        return group == other.group ? index < other.index : group < other.group;
    }
};

/// One direction of a cable, by the devices at its ends.
struct LinkRef {
    DeviceRef from;
    DeviceRef to;

    /// "leaf[0]>spine[2]"
    [[nodiscard]] QString text() const { return from.text() + '>' + to.text(); }
    bool operator==(const LinkRef&) const = default;
};

} // namespace fabricast
