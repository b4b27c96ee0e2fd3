#include "core/formats/topology/cable_list/cable_hops.h"

#include "core/base/limits.h"
#include "core/formats/topology/cable_list/cable_headings.h"
#include "core/formats/topology/names.h"

#include <QRegularExpression>

namespace fabricast::importing {
namespace {

QList<qsizetype> columnsOfNics(const QStringList& headings) {
    static const QRegularExpression nic(R"(^(rail|nic|hca|eth|ib|mlx\d)[ _-]?\d+$)",
                                        QRegularExpression::CaseInsensitiveOption);
    QList<qsizetype> found;
    for (qsizetype column = 0; column < std::min<qsizetype>(headings.size(), limits::attributeNames); ++column)
        if (headings[column].contains(nic))
            found.append(column);
    return found;
}

/// From 0 for servers up to 3 for cores.
std::optional<int> tierOfHeading(const QString& heading) {
    const HeadingSense sense = senseOfHeading(heading);
    const QStringList words = wordsOfHeading(heading);
    static const QStringList tiers{"core", "superspine", "aggregation", "agg"};
    if (sense.field != CableColumn::FromDevice && !(words.size() == 1 && tiers.contains(words.first())))
        return std::nullopt;
    const Hint hint = hintOfRole(words.join(' '));
    if (hint.nature == Nature::Switch)
        return hint.role == Role::Core ? 3 : hint.role == Role::Spine ? 2 : 1;
    return hint.nature == Nature::Host ? std::optional(0) : std::nullopt;
}

/// Follows a row from tier to tier.
class HopFinder {
public:
    explicit HopFinder(CableColumns& first) : m_first(first), m_taken(first.chosen.values()) {}

    std::vector<CableColumns> hops() {
        std::vector<CableColumns> found;
        const qsizetype from = m_first.chosen[FromDevice];
        qsizetype near = m_first.chosen[ToDevice];
        const int step = tierAt(near).value_or(1) - tierAt(from).value_or(0);
        if (from > near || std::abs(step) != 1 || !tierAt(near))
            return found;
        for (qsizetype far = near + 1; far < width(); ++far) {
            if (tierAt(far) != tierAt(near).value_or(0) + step || senseOfHeading(m_first.headings[far]).end)
                continue;
            releasePortsOf(far);
            CableColumns hop = hopBetween(near, far);
            // On the way down, a switch's uplink belongs to the hop before.
            CableColumns& before = found.empty() ? m_first : found.back();
            if (step < 0 && hop.chosen.contains(FromPort) && before.chosen.contains(ToPort) &&
                wordsAt(hop.chosen[FromPort]).contains("uplink"))
                std::swap(hop.chosen[FromPort], before.chosen[ToPort]);
            found.push_back(std::move(hop));
            near = far;
        }
        if (!found.empty())
            requirePorts(m_first, step < 0);
        for (const CableColumns& hop : found)
            requirePorts(hop, step > 0 || &hop != &found.back());
        return found;
    }

private:
    using enum CableColumn;

    [[nodiscard]] qsizetype width() const {
        return std::min<qsizetype>(m_first.headings.size(), limits::attributeNames);
    }
    [[nodiscard]] std::optional<int> tierAt(qsizetype column) const { return tierOfHeading(m_first.headings[column]); }
    [[nodiscard]] QStringList wordsAt(qsizetype column) const { return wordsOfHeading(m_first.headings[column]); }

    /// "Leaf Uplink" heads ports, and "Uplink Speed" rates.
    [[nodiscard]] std::optional<CableColumn> fieldAt(qsizetype column) const {
        const QStringList words = wordsAt(column);
        if (!words.isEmpty() && (words.last() == "uplink" || words.last() == "downlink"))
            return FromPort;
        const auto own = senseOfHeading(m_first.headings[column]).field;
        return own ? own : senseOfHeading(words.mid(1).join(' ')).field;
    }

    /// The first hop may have taken a port that stands beside a later device.
    void releasePortsOf(qsizetype device) {
        const QString name = senseOfHeading(m_first.headings[device]).owner;
        const auto isItsOwn = [&](qsizetype column) {
            const QString owner = senseOfHeading(m_first.headings.value(column)).owner;
            return column > device && (owner.isEmpty() || owner == name);
        };
        for (const int end : {0, 1}) {
            if (isItsOwn(m_first.chosen.value(atEnd(FromPort, end), -1)))
                m_taken.removeAll(m_first.chosen.take(atEnd(FromPort, end)));
            if (isItsOwn(m_first.adapters[end].value_or(-1)))
                m_first.adapters[end].reset();
        }
    }

    CableColumns hopBetween(qsizetype near, qsizetype far) {
        CableColumns hop{m_first.headings, m_first.firstRow, {{FromDevice, near}, {ToDevice, far}}};
        for (qsizetype column = near + 1; column < width() && (column <= far || !tierAt(column)); ++column) {
            const auto field = fieldAt(column);
            if (!field || m_taken.contains(column) || (field != FromPort && field != Rate && field != Length))
                continue;
            const bool isBeyond = column > far && wordsAt(column).value(0) != wordsAt(near).value(0);
            if (const CableColumn own = field == FromPort && isBeyond ? ToPort : *field; !hop.chosen.contains(own))
                m_taken.append(*hop.chosen.insert(own, column));
        }
        for (const CableColumn field : {Rate, Status})
            if (!hop.chosen.contains(field) && m_first.chosen.contains(field))
                hop.chosen.insert(field, m_first.chosen[field]);
        return hop;
    }

    /// Many rows may share one cable between switches, and only its ports would show that.
    static void requirePorts(const CableColumns& hop, bool isBetweenSwitches) {
        if (isBetweenSwitches && !hop.chosen.contains(FromPort) && !hop.chosen.contains(ToPort))
            throw InputError(
                {}, say("a row goes through several tiers, and with no ports the cables between \"%1\" and "
                        "\"%2\" cannot be counted. List them in rows of their own, or choose the columns "
                        "(from_device and to_device).",
                        hop.headings[hop.chosen[FromDevice]].left(60), hop.headings[hop.chosen[ToDevice]].left(60)));
    }

    CableColumns& m_first;
    QList<qsizetype> m_taken;
};

} // namespace

std::optional<CableColumns> columnsByNic(const CsvTable& table) {
    static const QRegularExpression ofSwitch(R"(^(?![\da-f]{2}[:-][\da-f]{2}[:-]|0x)[a-z].*\d)",
                                             QRegularExpression::CaseInsensitiveOption);
    for (qsizetype row = 0; row < std::min(table.rows.size() - 1, mostTitleRows); ++row) {
        const QStringList& headings = table.rows[row].cells;
        const QList<qsizetype> nics = columnsOfNics(headings);
        // Such a table may as well hold the NICs' addresses.
        if (nics.size() < 2 || !table.rows[row + 1].cell(nics.first()).left(limits::nameLength).contains(ofSwitch))
            continue;
        for (qsizetype host = 0; host < std::min<qsizetype>(headings.size(), limits::attributeNames); ++host)
            if (tierOfHeading(headings[host]) == 0)
                return CableColumns{.headings = headings,
                                    .firstRow = row + 1,
                                    .chosen = {{CableColumn::FromDevice, host}, {CableColumn::ToDevice, nics.first()}},
                                    .isByNic = true};
    }
    return std::nullopt;
}

std::vector<CableColumns> furtherCablesOfRow(CableColumns& first) {
    if (!first.isByNic)
        return HopFinder(first).hops();
    std::vector<CableColumns> others;
    for (const qsizetype column : columnsOfNics(first.headings).mid(1))
        others.emplace_back(first).chosen[CableColumn::ToDevice] = column;
    return others;
}

QStringList unreadHeadings(const CableColumns& first, const std::vector<CableColumns>& others) {
    QList<qsizetype> read = first.chosen.values();
    read << first.adapters[0].value_or(-1) << first.adapters[1].value_or(-1) << first.furtherStatuses
         << first.width.value_or(-1);
    for (const CableColumns::Further& further : first.further)
        read.append(further.column);
    for (const CableColumns& other : others)
        read += other.chosen.values();
    QStringList unread;
    for (qsizetype column = 0; column < std::min<qsizetype>(first.headings.size(), limits::attributeNames); ++column)
        if (!read.contains(column) && !first.headings[column].isEmpty())
            unread.append(first.headings[column].simplified().left(60));
    return unread;
}

bool headsDevices(const QString& heading) {
    return tierOfHeading(heading).has_value();
}

} // namespace fabricast::importing
