#pragma once

#include "core/base/error.h"
#include "core/formats/topology/import_settings.h"
#include "core/formats/topology/link_rate.h"
#include "core/model/properties/properties.h"

#include <QHash>

#include <array>
#include <functional>
#include <vector>

/// The neutral list of devices and cables that every reader gives.
namespace fabricast::importing {

/// A key and its value, as a file spells them.
struct Attribute {
    QString key;
    QString text;
};

using Attributes = QList<Attribute>;

enum class Nature : std::uint8_t { Unknown, Host, Switch, Panel, Management, Foreign };

struct RoleReason {
    RoleBasis basis = RoleBasis::None;
    QString text;
};

struct SiteDevice {
    QString name;
    Nature nature = Nature::Unknown;
    std::optional<Role> role;
    QString description; ///< further words that hint at its role
    QString model;
    QString hall;
    QString racks;
    QString feeds;
    QString nvlinkDomain; ///< the same for the hosts that the file puts in one, as a Slurm block does
    GroupId group;
    std::optional<int> index;
    Attributes figures;       ///< rows of its model's property table
    Override settings;        ///< where it differs from the fabric
    bool loneAdapter = false; ///< one NIC of a host that the file does not name
    QString kin;              ///< for a host without a name: a named one that is cabled like it
    QString statedRole;       ///< in the file's own words
    int row = -1;             ///< the first of the site's rows that names it
    std::optional<DeviceRole> chosen;
    RoleReason whyNature;   ///< it is a host, a switch or neither
    RoleReason whyRole;     ///< it has its tier, or GPUs
    bool isByShape = false; ///< only what it is joined to gives its nature
    bool isAdded = false;   ///< by the settings

    /// The file gives its place in a group, as Fabricast's own exports do, so nothing about it is second-guessed.
    [[nodiscard]] bool isPlaced() const { return !group.empty() && index.has_value(); }
    [[nodiscard]] bool isHost() const { return nature == Nature::Host; }
    /// The name that tells its family and its rack.
    [[nodiscard]] const QString& tellingName() const { return kin.isEmpty() ? name : kin; }
};

struct Plug {
    int device = 0;
    QString port;
};

/// What many cables share.
struct CableKind {
    BundleId bundle;
    Bundle traits;
};

struct SiteCable {
    std::array<Plug, 2> ends;
    std::optional<Gbps> rate;
    std::optional<Metres> length;
    int kind = 0;
    int row = -1;           ///< among the site's rows
    QList<int> furtherRows; ///< of the stretches beyond patch panels
};

/// A row of a table, or whatever else a format lists its cables by.
struct SiteRow {
    qsizetype line = 0;
    QString whySkipped; ///< counts only if no cable of the row is imported
    QString sheet;      ///< of a workbook
};

struct Site {
    QString name;
    std::vector<SiteDevice> devices;
    std::vector<SiteCable> cables;
    std::vector<SiteRow> rows; ///< where a reader tells of none, the preview accounts for its cables instead
    std::vector<CableKind> kinds{CableKind{}};
    Override fabric;
    QList<ImportRemark> remarks;
    QList<ImportedDevice> leftOut;
    bool isSketch = false; ///< the file says what is joined, and the cables are made up

    void doubt(const QString& text) { remarks.append({RemarkKind::Doubtful, text}); }
    void guess(const QString& text) { remarks.append({RemarkKind::Guessed, text}); }
    void skip(const QString& text) { remarks.append({RemarkKind::Skipped, text}); }
    [[nodiscard]] int deviceCount() const { return static_cast<int>(devices.size()); }
    /// "leaf01:swp3"
    [[nodiscard]] QString nameOf(const Plug& plug) const;
};

/// Fills a site within its limits, and knows the attributes that all formats share. Throws InputError.
class SiteBuilder {
public:
    Site site;

    /// A reader of rows calls one of these two for each row below the header that is not empty, and the preview then
    /// accounts for them all. The cables that are added from now on belong to this row.
    void beginRow(qsizetype line);
    /// `why` is a short phrase that many rows share, such as "Not in use". The preview lists their lines beside it, so
    /// no remark is needed. After beginRow() with the same line, it is that row which is skipped.
    void skipRow(qsizetype line, const QString& why);

    /// Finds the device, or adds it.
    int device(const QString& name);
    /// The same for a name that a person typed, to whom "Leaf01 " and "leaf01" are one switch.
    int typedDevice(const QString& name);
    /// Attributes that mean nothing here are passed over, as in the next two.
    void describe(int device, const Attributes& attributes);
    void describeFabric(const Attributes& attributes);
    SiteCable& addCable(const Plug& from, const Plug& to, const Attributes& attributes = {});

private:
    Gbps rateOf(const QString& text);

    QHash<QString, int> m_devices;
    QHash<QString, QString> m_spellings;
    QHash<QString, SiteCable> m_described; ///< by the text of its attributes
    bool m_guessedUnit = false;
};

/// One cable, seen from one of its devices.
struct Attachment {
    int cable = 0;
    int end = 0; ///< which of the cable's ends is at this device
    int peer = 0;
};

/// By device, in the order of its ports' names, or where they have none, of its peers.
using Attachments = std::vector<std::vector<Attachment>>;

Attachments attachmentsOf(const Site& site);

/// For each device, the others that it is joined to, each once and in order.
std::vector<std::vector<int>> neighboursOf(const Site& site);

/// For each device, the lowest of those that it reaches through cables for which `joins` is true.
std::vector<int> partsOf(const Site& site, const std::function<bool(const SiteCable&)>& joins);

/// As PropertyInfo::parse(), but a file's numbers have a decimal point in every locale.
Value attributeValue(const PropertyInfo& row, const QString& text);

InputError errorAtLine(qsizetype line, const QString& why);
void requireCablesWithinLimit(std::int64_t cables);

} // namespace fabricast::importing
