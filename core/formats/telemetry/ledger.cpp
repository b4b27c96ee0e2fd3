#include "core/formats/telemetry/ledger.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QRegularExpression>

namespace fabricast::counting {
namespace {

/// These have no cable of their own, or only one for management.
bool isLogicalPort(const QString& port) {
    static const QRegularExpression logical(
        R"(^(mgmt|vlan|po|port-?channel|lo|loopback|nve|tunnel|veth(ernet)?|ii|sup-eth|docker|cpu|ethernet-(ib|rec))[\d/.]*$)",
        QRegularExpression::CaseInsensitiveOption);
    return port.contains(logical);
}

/// NX-OS writes Eth1/1 in some tables and Ethernet1/1 in others.
QString fullPortName(const QString& port) {
    static const QRegularExpression shortened(R"(^e(?:th(?:ernet)?)? ?(\d+/[\d/]+)$)",
                                              QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = shortened.match(port);
    return match.hasMatch() ? "Ethernet" + match.captured(1) : port;
}

} // namespace

qsizetype Ledger::numberOf(const QString& word) {
    const auto known = m_words.constFind(word);
    return known != m_words.cend() ? *known : *m_words.insert(word, m_words.size());
}

bool Ledger::add(const Reading& reading, double value) {
    auto port = m_portNumbers.constFind({reading.device, reading.port});
    if (port == m_portNumbers.cend()) {
        if (isLogicalPort(reading.port)) {
            m_skippedLogical = true;
            return false;
        }
        const std::pair full(reading.device, fullPortName(reading.port));
        if (!m_portNumbers.contains(full)) {
            m_portNumbers.insert(full, m_ports.size());
            m_ports.append({full.first, full.second});
        }
        port = m_portNumbers.insert({reading.device, reading.port}, m_portNumbers.value(full));
    }
    const auto [entry, first] = m_series.try_emplace(
        {*port, reading.measure, numberOf(reading.source), numberOf(reading.part)}, Series{value, reading.line});
    if (first)
        return false;
    const QString counter = reading.countedOn.value_or(reading.device);
    if (counter.isEmpty() || reading.port.isEmpty())
        throw InputError(say("line %1", QString::number(reading.line)),
                         say("this counter has come before, and the file does not name both its device and its port. "
                             "Keep the prompt and the command above each output."));
    Series& series = entry->second;
    const bool fell = value < series.last;
    const int clearedAt = std::max(m_clearings.value({counter, {}}), m_clearings.value({counter, m_ports[*port].port}));
    // No one command clears every counter, and one that stands where it stood was passed over.
    const bool cleared = clearedAt > series.line && value != series.last;
    series = {value, reading.line, series.growth + (fell || cleared ? value : value - series.last), true};
    m_fell = m_fell || (fell && !cleared);
    m_cleared = m_cleared || cleared;
    return fell;
}

void Ledger::noteClearing(const QString& device, const QString& port, int line) {
    m_clearings.insert({device, fullPortName(port)}, line);
}

CounterReadings Ledger::totals() const {
    const auto repeats = std::ranges::count_if(m_series, [](const auto& it) { return it.second.repeated; });
    CounterReadings all{m_ports, repeats == std::ssize(m_series), m_notes};
    std::vector<std::array<Tally, 7>> largest(m_ports.size());
    std::optional<std::tuple<qsizetype, Measure, qsizetype>> summing;
    double sum = 0;
    for (const auto& [key, series] : m_series) {
        const auto [port, measure, source, part] = key;
        if (std::exchange(summing, std::tuple(port, measure, source)) != std::tuple(port, measure, source))
            sum = 0;
        sum += all.isGrowth ? series.growth : series.last;
        Tally& most = largest[port].at(static_cast<std::size_t>(measure));
        most = std::max(most.value_or(0), sum);
    }
    for (qsizetype index = 0; index < all.ports.size(); ++index) {
        const auto [received, sent, marks, in, out, waiting, either] = largest[index];
        PortCounters& port = all.ports[index];
        port = {port.device, port.port, received, sent, marks};
        if (in || out || waiting || either)
            port.discards = std::max(either.value_or(0), in.value_or(0) + out.value_or(0) + waiting.value_or(0));
    }
    if (all.isGrowth)
        all.notes.append(say("Every counter was read more than once, so the figures are what was added in between."));
    else if (repeats > 0)
        all.notes.append(say("Only some counters were read more than once, so the figures are the last readings."));
    if (all.isGrowth && m_fell)
        all.notes.append(say("A counter that fell is taken to have been cleared."));
    if (all.isGrowth && m_cleared)
        all.notes.append(say("After a command that clears counters, all that changed are counted from zero."));
    if (m_skippedLogical)
        all.notes.append(say("Port channels, management ports and internal ports are left out."));
    return all;
}

} // namespace fabricast::counting
