#include "core/formats/topology/cable_list/listed_cables.h"

#include "core/base/characters.h"
#include "core/base/limits.h"
#include "core/formats/topology/cable_list/cable_cells.h"
#include "core/formats/topology/cable_list/cable_headings.h"
#include "core/formats/topology/cable_list/name_ranges.h"
#include "core/formats/topology/names.h"
#include "core/formats/topology/spellings.h"

#include <QRegularExpression>

namespace fabricast::importing {
namespace {

/// A long list has few different texts in most of its columns.
template <class Result>
class ByText {
public:
    explicit ByText(std::function<Result(const QString&)> of) : m_of(std::move(of)) {}

    Result operator()(const QString& text) {
        const auto known = m_known.constFind(text);
        return known != m_known.constEnd() ? *known : *m_known.insert(text, m_of(text.left(2 * limits::nameLength)));
    }

private:
    std::function<Result(const QString&)> m_of;
    QHash<QString, Result> m_known;
};

/// "gpu[3]", as Fabricast's own exports name a device. Nothing about it is a range.
bool isPlacedName(const QString& name) {
    static const QRegularExpression index(R"(\[\d+\]$)");
    return name.endsWith(']') && name.contains(index);
}

/// NetBox writes a port's label after its name. It may be all that tells a management port.
QString withoutLabel(const QString& port) {
    const qsizetype label = port.endsWith(')') ? port.indexOf(" (") : -1;
    return label > 0 && natureOfPort(port.mid(label + 2).chopped(1)) != Nature::Management ? port.left(label) : port;
}

/// NetBox puts all the ends of a breakout cable in one cell.
QList<ListedEnd> netBoxPlugs(const ListedEnd& end) {
    static const QRegularExpression comma(R"(,(?! )(?![^(]*\)))");
    const QStringList names = end.device.split(comma);
    QStringList ports = end.port.split(comma);
    for (QString& port : ports)
        port = withoutLabel(port.trimmed());
    // Devices and ports are listed in no common order, so only one of the two can be told apart.
    const bool portsAreKnown = names.size() == 1 || ports.count(ports.first()) == ports.size();
    QList<ListedEnd> plugs;
    for (qsizetype at = 0; at < std::max(names.size(), ports.size()); ++at)
        plugs.append({names[at % names.size()].trimmed(), portsAreKnown ? ports[at % ports.size()] : QString()});
    return plugs;
}

/// "swp1s0", "Eth1/1/2" and "et-0/0/1:3" are each one lane of a port that is broken out.
bool isLaneOfPort(const QString& port) {
    static const QRegularExpression lane(R"(^(swp\d+s\d+|e[a-z]* ?\d+/\d+/\d+|.*\d:\d+)$)",
                                         QRegularExpression::CaseInsensitiveOption);
    return port.contains(lane);
}

/// The two ends of one row, with their ranges written out.
struct RowEnds {
    std::array<QList<ListedEnd>, 2> plugs;

    [[nodiscard]] qsizetype most() const { return std::max(plugs[0].size(), plugs[1].size()); }
    [[nodiscard]] qsizetype fewest() const { return std::min(plugs[0].size(), plugs[1].size()); }
    [[nodiscard]] bool hasPorts(int end) const { return !plugs[end].constFirst().port.isEmpty(); }
};

/// Whether names such as "leaf1-p2" hold a port: all do, each has one far end, and some device comes again.
bool namesHoldPorts(const CableTable& table) {
    using enum CableColumn;
    if (table.has(FromPort) || table.has(ToPort))
        return false;
    QHash<QString, QString> farOf;
    QSet<QString> devices;
    for (const CsvRow& row : table.rows) {
        const std::array cells{table.textAt(row, table.columnOf(FromDevice)),
                               table.textAt(row, table.columnOf(ToDevice))};
        if (table.isHeader(row) || std::ranges::any_of(cells, isPlaceholder) || std::ranges::any_of(cells, isSumOfRows))
            continue;
        for (const int end : {0, 1}) {
            const auto parts = isPlacedName(cells[end]) ? std::nullopt : deviceAndPortIn(cells[end]);
            if (!parts || (!parts->isSure && farOf.value(cells[end], cells[1 - end]) != cells[1 - end]))
                return false;
            farOf.insert(cells[end], cells[1 - end]);
            devices.insert(parts->device);
        }
    }
    return devices.size() < farOf.size();
}

class RowLister {
public:
    ListedCables listed;

    void survey(const CableTable& table, const CsvRow& row) {
        if (!whyNoCable(table, row).isEmpty())
            return;
        const CableStatus status = m_statusOf(table.cell(row, Status));
        m_anyInUse = m_anyInUse || status <= CableStatus::Unknown;
        const std::array ends{endOf(table, row, 0), endOf(table, row, 1)};
        for (const qsizetype column : table.columns.furtherStatuses)
            if (const QString text = table.textAt(row, column);
                !text.isEmpty() && m_statusOf(text) <= CableStatus::Unknown)
                m_headingsInUse.insert(table.columns.headings[column]);
        const bool hasLinks = status != CableStatus::Withdrawn && rateOf(table, row).links > 1;
        for (const int end : {0, 1}) {
            if (isPlacedName(ends[end].device))
                continue;
            m_ports.note(ends[end].port, ends[end].device);
            m_devices.note(ends[end].device);
            if (hasLinks && !ends[end].port.isEmpty())
                noteLeg(ends[end], ends[1 - end]);
        }
    }

    void list(const CableTable& table, const CsvRow& row) {
        ListedRow& own = listed.rows.emplace_back(ListedRow{&table, &row, whyNoCable(table, row)});
        own.firstCable = std::ssize(listed.cables);
        if (!own.whySkipped.isEmpty()) {
            if (!table.isHeader(row) && !isComment(row) && !table.isStruck(row) &&
                !table.cell(row, FromRole).isEmpty() && isDevice(endOf(table, row, 0)))
                own.loneDevice = endOf(table, row, 0).device;
            return;
        }
        own.whySkipped = whyNotInUse(table, row);
        try {
            addCables(own);
        } catch (const InputError&) {
            // What is wrong with a row that does not count does not matter.
            if (own.whySkipped.isEmpty())
                throw;
        }
        own.cableCount = std::ssize(listed.cables) - own.firstCable;
    }

    void tellGuesses() {
        const auto tell = [&](const QSet<QString>& texts, const QString& sentence) {
            if (!texts.isEmpty())
                listed.guesses.append(sentence);
        };
        const auto some = [](const QSet<QString>& texts) { return someOf(texts.values()); };
        tell(m_unknownStatuses,
             say("These statuses are not known, and are taken as in use: %1.", some(m_unknownStatuses)));
        tell(m_plannedStatuses,
             say("No cable is in use yet, so those with these statuses all count: %1.", some(m_plannedStatuses)));
        if (!m_splitName.isEmpty())
            listed.guesses.append(say("Names such as \"%1\" are read as a device and its port.", m_splitName));
        tell(m_lanes, say("These rates are read as one link and its lanes: %1.", some(m_lanes)));
        tell(m_ranges, say("These are read as ranges: %1.", some(m_ranges)));
        tell(m_severalLinks, say("These rates are read as several links for each cable: %1.", some(m_severalLinks)));
        tell(m_legs, say("These rates are read as one link where a row is one leg of a breakout: %1.", some(m_legs)));
        tell(m_dates, say("The spreadsheet has turned these ports into dates, and each is read as one port: %1. Format "
                          "the column as text, and type ranges again.",
                          some(m_dates)));
    }

private:
    using enum CableColumn;

    static QString portAt(const CableTable& table, const CsvRow& row, int end) {
        constexpr qsizetype longestList = 2000;
        QString port = table.cell(row, atEnd(FromPort, end));
        if (port.size() > longestList)
            throw InputError(labelOf(atEnd(FromPort, end)), say("has more than %1 characters.", longestList));
        return port;
    }

    void takePortFromName(const CableTable& table, ListedEnd& end) {
        const auto parts = m_partsOf(end.device);
        if (parts && !parts->isSure && !m_holdsPorts.contains(&table))
            m_holdsPorts.insert(&table, namesHoldPorts(table));
        if (!parts || (!parts->isSure && !m_holdsPorts[&table]))
            return;
        if (m_splitName.isEmpty() && !end.device.contains(':'))
            m_splitName = end.device;
        end = {parts->device, parts->port};
    }

    ListedEnd endOf(const CableTable& table, const CsvRow& row, int end) {
        ListedEnd own{table.cell(row, atEnd(FromDevice, end)), portAt(table, row, end)};
        if (isLongerThan(own.device, 2 * limits::nameLength))
            throw InputError({}, say("the name \"%1…\" has more than %2 characters.", firstCharacters(own.device, 30),
                                     2 * limits::nameLength));
        if (isPlacedName(own.device))
            return own;
        if (end == 0 && table.columns.isByNic)
            own.port = table.columns.headings[table.columnOf(ToDevice)];
        else if (!table.has(atEnd(FromPort, end)))
            takePortFromName(table, own);
        if (m_isPlaceholder(own.port))
            own.port.clear();
        // "Server 1 IB Port 2" beside the port "IB Port 2"
        if (!own.port.isEmpty() && own.port.front().isLetter() && own.device.endsWith(' ' + own.port) &&
            own.device.size() > own.port.size() + 1 && own.device.chopped(own.port.size() + 1).back().isDigit())
            own.device.chop(own.port.size() + 1);
        // UFM lists each adapter as a device: "host mlx5_0".
        static const QRegularExpression adapter(R"( (mlx\d_\w+|HCA-\d+)$)");
        if (const qsizetype space = own.device.contains(' ') ? own.device.indexOf(adapter) : -1; space > 0)
            own = {own.device.left(space), (own.device.mid(space + 1) + ' ' + own.port).trimmed()};
        if (const auto column = table.columns.adapters[end]; column && !m_isPlaceholder(table.textAt(row, *column)))
            own.port = (table.textAt(row, *column).left(limits::nameLength) + ' ' + own.port).trimmed();
        return own;
    }

    bool isDevice(const ListedEnd& end) {
        if (isPlacedName(end.device))
            return true;
        return !m_isPlaceholder(end.device) && !m_isSum(end.device) &&
               !(end.port.isEmpty() && m_isNumberedPlaceholder(end.device));
    }

    /// "#12" is a cable's number.
    static bool isComment(const CsvRow& row) {
        const QString first = row.cell(0);
        return first.startsWith('#') && !isSpreadsheetError(first) && first != "#N/A" && first.mid(1).toInt() == 0;
    }

    QString whyNoCable(const CableTable& table, const CsvRow& row) {
        if (table.isHeader(row))
            return m_header;
        if (isComment(row))
            return m_comment;
        if (table.isStruck(row))
            return m_struck;
        const std::array ends{endOf(table, row, 0), endOf(table, row, 1)};
        if (isPlacedName(ends[0].device) && isPlacedName(ends[1].device))
            return {};
        if (m_isSum(ends[0].device) || m_isSum(ends[1].device))
            return m_sum;
        if (ends[0].device.isEmpty() || ends[1].device.isEmpty())
            return m_oneDevice;
        return isDevice(ends[0]) && isDevice(ends[1]) ? QString() : m_placeholder;
    }

    /// A cable is in use if none of its statuses says otherwise.
    QString whyNotInUse(const CableTable& table, const CsvRow& row) {
        QString why = objectionOf(table.cell(row, Status), m_anyInUse);
        for (const qsizetype column : table.columns.furtherStatuses)
            if (why.isEmpty())
                why = objectionOf(table.textAt(row, column), m_headingsInUse.contains(table.columns.headings[column]));
        return why;
    }

    QString objectionOf(const QString& text, bool anyInUse) {
        const CableStatus status = m_statusOf(text);
        if (status == CableStatus::Withdrawn || (status == CableStatus::Idle && anyInUse))
            return say("The status is \"%1\"", text.left(40));
        if (status != CableStatus::InUse)
            (status == CableStatus::Idle ? m_plannedStatuses : m_unknownStatuses).insert(text.left(40));
        return {};
    }

    LinkRate rateOf(const CableTable& table, const CsvRow& row) {
        if (std::exchange(m_ratedTable, &table) != &table)
            m_rateOf =
                ByText<LinkRate>([unit = table.unitOf(Rate),
                                  isDescription = describesCable(table.columns.headings.value(table.columnOf(Rate)))](
                                     const QString& widthAndSpeed) {
                    LinkRate rate = linksOfRate(widthAndSpeed.section('\n', 1));
                    rate.each = rateAtWidth(withUnitIfBare(rate.each, unit), widthAndSpeed.section('\n', 0, 0));
                    return isDescription && !statedRate(rate.each) ? LinkRate() : rate;
                });
        return m_rateOf(table.textAt(row, table.columns.width.value_or(-1)).simplified().left(20) + '\n' +
                        table.cell(row, Rate));
    }

    /// One port with several far ends is a breakout that is listed leg by leg.
    void noteLeg(const ListedEnd& near, const ListedEnd& far) {
        constexpr qsizetype mostLegs = 64;
        QStringList& legs = m_legsOf[{near.device, near.port}];
        if (const QString leg = far.device + ':' + far.port; legs.size() < mostLegs && !legs.contains(leg))
            legs.append(leg);
    }

    /// "400G (4x100G)" is four links only where one port leads to several.
    [[nodiscard]] bool showsBreakout(const std::array<ListedEnd, 2>& ends, const RowEnds& plugs) const {
        return (plugs.most() > plugs.fewest() && plugs.hasPorts(0) && plugs.hasPorts(1)) ||
               std::ranges::any_of(ends, [&](const ListedEnd& it) {
                   return m_legsOf.value({it.device, it.port}).size() > 1;
               });
    }

    /// Numbers the legs of a shared port.
    bool isOneLeg(std::array<ListedEnd, 2>& ends) const {
        const std::array before = ends;
        bool isLeg = false;
        for (const int end : {0, 1}) {
            const QStringList legs = m_legsOf.value({before[end].device, before[end].port});
            if (legs.size() > 1)
                ends[end].port +=
                    '/' + QString::number(legs.indexOf(before[1 - end].device + ':' + before[1 - end].port) + 1);
            isLeg = isLeg || legs.size() > 1 || isLaneOfPort(before[end].port);
        }
        return isLeg;
    }

    /// A form that may as well be one name is a range only where the rest of the row bears it out.
    QStringList portsOf(const std::array<ListedEnd, 2>& ends, int end, std::optional<int> quantity) {
        static const QRegularExpression date(
            R"(^(\d{4}-\d\d-\d\d|\d\d?[-. ]+(Jan|Feb|M[aä]r|Apr|Ma[iy]|Ju[nl]|Aug|Sep|O[ck]t|Nov|De[cz]))$)");
        const QString& text = ends[end].port;
        const NameRange own = m_ports.expanded(text);
        if (own.form == RangeForm::Uncountable && !quantity)
            throw InputError({},
                             say("\"%1\" cannot be counted, since two of its numbers change. List the ports, or give "
                                 "their quantity.",
                                 text.left(60)));
        if (own.names.size() == 1 && !quantity && !text.isEmpty() && text.front().isDigit() && text.contains(date))
            m_dates.insert(text);
        // SR Linux calls its ports "e1-4".
        const bool isBorneOut = quantity == own.names.size() ||
                                (!text.startsWith('e') && (ends[1 - end].port.isEmpty() ||
                                                           m_ports.expanded(ends[1 - end].port).names.size() > 1));
        return own.form == RangeForm::Possible && !isBorneOut ? QStringList{text} : own.names;
    }

    QStringList devicesOf(const QString& text, qsizetype ownPorts, qsizetype cables) {
        const NameRange own = m_devices.expanded(text);
        return own.form == RangeForm::Plain || own.names.size() * ownPorts == cables ? own.names : QStringList{text};
    }

    RowEnds rangesOf(const std::array<ListedEnd, 2>& ends, std::optional<int> quantity) {
        std::array<QStringList, 2> ports, devices;
        for (const int end : {0, 1})
            ports[end] = isPlacedName(ends[end].device) ? QStringList{ends[end].port} : portsOf(ends, end, quantity);
        RowEnds row;
        for (const int end : {0, 1}) {
            devices[end] = isPlacedName(ends[end].device) ? QStringList{ends[end].device}
                                                          : devicesOf(ends[end].device, ports[end].size(),
                                                                      quantity.value_or(ports[1 - end].size()));
            requireCablesWithinLimit(devices[end].size() * ports[end].size());
            for (const QString& device : std::as_const(devices[end]))
                for (const QString& port : std::as_const(ports[end]))
                    row.plugs[end].append({device, port});
            if (devices[end].size() > 1)
                m_ranges.insert(ends[end].device.left(60));
            if (ports[end].size() > 1)
                m_ranges.insert(ends[end].port.simplified().left(60));
        }
        if (devices[0].size() > 1 && devices[1].size() > 1)
            throw InputError({}, say("both ends name several devices, so it is not clear which is cabled to which. "
                                     "Write a row for each device of one end."));
        return row;
    }

    /// How many links a row stands for. `links` are those of each cable.
    qsizetype linksOf(const RowEnds& row, std::optional<int> quantity, int links, const QString& rate) {
        const bool isBreakout = row.most() == row.fewest() * links;
        if (row.fewest() > 1 && row.most() != row.fewest() && !isBreakout)
            throw InputError({},
                             say("one end has %1 ports and the other %2. For a breakout, give a rate such as 2x400G.",
                                 row.plugs[0].size(), row.plugs[1].size()));
        const bool namesLinks = links > 1 && (isBreakout || row.most() == quantity.value_or(1) * qsizetype{links});
        const bool isOneBreakout = row.fewest() == 1 && row.hasPorts(0) && row.hasPorts(1) && quantity == 1;
        if (quantity && row.most() > 1 && quantity != row.most() && !isOneBreakout &&
            !(namesLinks && row.most() == *quantity * qsizetype{links}))
            throw InputError({},
                             say("the quantity is %1, but the row names %2 ports or devices.", *quantity, row.most()));
        if (links > 1)
            m_severalLinks.insert(rate.left(40));
        if (row.most() == 1)
            return quantity.value_or(1) * qsizetype{links};
        return namesLinks ? row.most() : row.most() * links;
    }

    void addCables(ListedRow& row) {
        const CableTable& table = *row.table;
        std::array ends{endOf(table, *row.cells, 0), endOf(table, *row.cells, 1)};
        const QString count = table.textAt(*row.cells, table.columnOf(Quantity));
        const std::optional<int> quantity =
            count.isEmpty()
                ? std::nullopt
                : std::optional(m_isPlaceholder(count) ? 0 : quantityOfCables(table.cell(*row.cells, Quantity)));
        if (quantity == 0) {
            row.whySkipped = say("The quantity is \"%1\"", count.left(40));
            return;
        }
        LinkRate rate = rateOf(table, *row.cells);
        RowEnds plugs =
            table.columns.isNetBox ? RowEnds{{netBoxPlugs(ends[0]), netBoxPlugs(ends[1])}} : rangesOf(ends, quantity);
        if (!rate.whole.isEmpty() && !showsBreakout(ends, plugs)) {
            m_lanes.insert(table.cell(*row.cells, Rate).left(40));
            rate = rate.withLanesJoined();
        }
        row.rate = rate.each;
        if (table.columns.isNetBox)
            return addLinks(plugs, plugs.most() > 1 ? plugs.most() : rate.links);
        if (rate.links > 1 && plugs.most() == 1 && isOneLeg(ends)) {
            m_legs.insert(table.cell(*row.cells, Rate).left(40));
            plugs = {{QList{ends[0]}, QList{ends[1]}}};
            rate.links = 1;
        } else if (rate.links > 1 && (isLaneOfPort(plugs.plugs[0][0].port) || isLaneOfPort(plugs.plugs[1][0].port)) &&
                   plugs.most() == plugs.fewest()) {
            rate.links = 1;
        }
        addLinks(plugs, linksOf(plugs, quantity, rate.links, table.cell(*row.cells, Rate)));
    }

    /// Where links share a port, each gets a lane of it.
    void addLinks(const RowEnds& row, qsizetype links) {
        requireCablesWithinLimit(std::ssize(listed.cables) + links);
        for (qsizetype link = 0; link < links; ++link) {
            ListedCable& cable = listed.cables.emplace_back();
            for (const int end : {0, 1}) {
                const qsizetype lanes = (links + row.plugs[end].size() - 1) / row.plugs[end].size();
                cable.ends[end] = row.plugs[end][link / lanes];
                if (QString& port = cable.ends[end].port; lanes > 1 && !port.isEmpty())
                    port = port.left(limits::nameLength) + '/' + QString::number(link % lanes + 1);
            }
        }
    }

    const QString m_header = say("A header");
    const QString m_comment = say("A comment");
    const QString m_struck = say("Struck through");
    const QString m_sum = say("A total");
    const QString m_oneDevice = say("It does not name two devices");
    const QString m_placeholder = say("A placeholder, such as SPARE or TBD");
    ByText<bool> m_isPlaceholder{isPlaceholder};
    ByText<bool> m_isNumberedPlaceholder{isNumberedPlaceholder};
    ByText<bool> m_isSum{isSumOfRows};
    ByText<CableStatus> m_statusOf{statusOfCable};
    ByText<LinkRate> m_rateOf{nullptr};
    ByText<std::optional<DeviceAndPort>> m_partsOf{deviceAndPortIn};
    QHash<const CableTable*, bool> m_holdsPorts;
    QString m_splitName;
    const CableTable* m_ratedTable = nullptr;
    NameRanges m_ports;
    NameRanges m_devices;
    QHash<std::pair<QString, QString>, QStringList> m_legsOf;
    bool m_anyInUse = false;       ///< a list in which nothing is connected yet is a plan
    QSet<QString> m_headingsInUse; ///< the same for each further column of statuses
    QSet<QString> m_lanes, m_unknownStatuses, m_plannedStatuses, m_ranges, m_severalLinks, m_legs, m_dates;
};

} // namespace

ListedCables listedCablesOf(const std::vector<CableTable>& tables) {
    RowLister lister;
    for (const auto step : {&RowLister::survey, &RowLister::list}) {
        for (const CableTable& table : tables) {
            for (const CsvRow& row : table.rows) {
                try {
                    (lister.*step)(table, row);
                } catch (const InputError& error) {
                    throw InputError(table.placeOf(row), error.message());
                }
            }
        }
    }
    lister.tellGuesses();
    // The cables of one row come together.
    auto end = lister.listed.rows.begin(), first = end;
    for (const CableTable& table : tables) {
        first = table.sharesRows ? first : end;
        const auto own = std::exchange(end, end + table.rows.size());
        std::inplace_merge(first, own, end, [](const ListedRow& one, const ListedRow& other) {
            return one.cells->line < other.cells->line;
        });
    }
    return std::move(lister.listed);
}

} // namespace fabricast::importing
