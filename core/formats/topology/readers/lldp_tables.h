#pragma once

#include "core/formats/topology/site.h"

#include <QJsonObject>
#include <QRegularExpression>

/// The LLDP neighbours of switches, as EOS, NX-OS, SONiC and lldpd print them.
namespace fabricast::importing {

/// What is heard at one port. A field is empty where the form does not show it.
struct LldpNeighbour {
    qsizetype line = 0;
    QString localPort;
    QString name;
    QString chassis;
    QString port;
    QString portDescription;
    QString system;        ///< its description
    QString capabilities;  ///< those enabled, by their letters: "BR"
    bool mayBeCut = false; ///< the name fills a column that older NX-OS never widens
};

struct LldpTable {
    qsizetype line = 0;
    QString device;         ///< empty where nothing names it
    bool isOfSwitch = true; ///< lldpd runs on hosts too
    std::vector<LldpNeighbour> neighbours;
    std::vector<qsizetype> unreadLines; ///< those that begin as a row does
    std::optional<qsizetype> total;     ///< of its entries, as its last line gives it
};

/// Matches the first line of a table of any form.
const QRegularExpression& lldpMark();

/// Throws InputError.
std::vector<LldpTable> lldpTablesIn(const QString& text);

/// Of `show lldp neighbors [detail] | json`. Nothing for the output of another command.
std::optional<std::vector<LldpNeighbour>> lldpNeighboursIn(const QJsonObject& output);

} // namespace fabricast::importing
