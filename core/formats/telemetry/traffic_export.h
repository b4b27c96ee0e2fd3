#pragma once

#include "core/base/error.h"
#include "core/model/study/burst.h"

/// Traffic over time, as Grafana, Prometheus, CloudWatch or a spreadsheet saves it.
namespace fabricast {

struct TrafficUnit {
    enum class Kind : std::uint8_t { PerSecond, PerSample, Counter, Share };

    Kind kind = Kind::PerSecond;
    double factor = 1; ///< the bytes, requests or share of a link that a value of 1 stands for
    bool requests = false;

    [[nodiscard]] bool isAmount() const { return kind == Kind::PerSample || kind == Kind::Counter; }
    bool operator==(const TrafficUnit&) const = default;
};

struct NamedUnit {
    const char* key;
    Text label;
    TrafficUnit unit;
};

/// The units that a user can choose among.
std::span<const NamedUnit> trafficUnits();

/// The unit that a header, a metric's name or a query gives, unless it can be read in two ways. The size in a
/// link's name, as in "10Gbps uplink", is none.
std::optional<TrafficUnit> trafficUnitIn(const QString& words);

struct TrafficSeries {
    QString name;
    std::optional<TrafficUnit> unit;
    QList<double> times;  ///< in seconds, in the file's order; empty where it gives none
    QList<double> values; ///< NaN where there is none
    bool unitInCells = false;
    QString twoWays;       ///< a cell such as "1,234", where nothing tells a decimal mark from a separator of thousands
    QList<double> grouped; ///< the values if it is the latter
    std::optional<InputError> fault; ///< what stops this series, and no other, from being used
    bool cut = false;                ///< the file lacks some of its samples, and shows that it does
};

struct TrafficExport {
    QList<TrafficSeries> series; ///< with different names; empty for a file that is no export
    QStringList notes;
    QString whyCut; ///< sentences, if any series is cut
};

/// Reads CSV or JSON, and joins its pages. Throws InputError.
TrafficExport readTrafficExport(const QByteArray& content, const QString& encoding = {});

/// What the user says of an export. Each takes the place of what the file does.
struct ProfileChoices {
    std::optional<qsizetype> toCloud; ///< index of a series; with neither given, the names decide
    std::optional<qsizetype> fromCloud;
    std::optional<TrafficUnit> unit;
    std::optional<Seconds> sample; ///< for a file with no times
    std::optional<bool> decimalComma;
    std::optional<Gbps> linkRate; ///< what percentages are of

    bool operator==(const ProfileChoices&) const = default;
};

/// Something that the file leaves open, and that ProfileChoices can settle.
class OpenChoice : public InputError {
public:
    enum class About : std::uint8_t { Series, Unit, Sample, Decimal, LinkRate };

    OpenChoice(About what, const QString& why) : InputError({}, why), about(what) {}

    About about;
};

/// Even samples, oldest first. Each list is empty or of the same length as the others.
struct TrafficProfile {
    Seconds sample;
    QList<Gbps> toCloud;
    QList<Gbps> fromCloud;
    QList<double> requests; ///< a second, in place of both
    QStringList notes;      ///< how the file was read, and what was filled in
    bool cut = false;       ///< the file lacks some of these samples; the first note says how that is known

    [[nodiscard]] qsizetype size() const { return std::max(toCloud.size(), requests.size()); }
    /// "96 samples of 15 min, over 24 h. The peak is..."
    [[nodiscard]] QString summary() const;
};

/// `choices`, with the series filled in where the names leave no doubt.
ProfileChoices withEvidentSeries(const TrafficExport& file, ProfileChoices choices);

/// The chosen unit takes the place of a header's, but not of the cells' own. Of cells such as "5 GB" it says whether
/// they are a running count.
std::optional<TrafficUnit> unitInForce(const TrafficSeries& series, const ProfileChoices& choices);

/// Throws OpenChoice, or InputError where no choice would help.
TrafficProfile profileOf(const TrafficExport& file, const ProfileChoices& choices = {});

/// The burst with this demand, which is no longer an assumption, and no more often than fits in a month.
Burst withProfile(Burst burst, const TrafficProfile& profile);

} // namespace fabricast
