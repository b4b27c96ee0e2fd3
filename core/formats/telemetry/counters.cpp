#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/tables/decoding.h"
#include "core/formats/telemetry/ledger.h"

#include <QRegularExpression>

namespace fabricast {
namespace {

bool startsAsCounterTable(const QString& text) {
    // Quotation marks go, so that the cut cannot leave one open.
    const QByteArray start = text.left(16'384).remove('"').toUtf8();
    return counting::isCounterTable(readCsv(start));
}

} // namespace

bool holdsCounters(const QByteArray& content, const QString& encoding) {
    static const QRegularExpression sign(
        R"(RxPPP|RxPause|Rx pause|PFC Frames|PFC0|RX_DRP|(In|Out)Discards|(input|output) discard|Drop/pkts|)"
        R"(EcnMarked/pkts|Queuing for|queuing information|NIC statistics:|)"
        R"([rt]x_(prio\d_|global_|total_|total_ring_)?(pause|pfc|discard|marked)\w*:\s*\d)");
    const QString start = decodedStart(content, counterSignBytes, encoding);
    if (start.startsWith(u"SQLite format") || QStringView(start).trimmed().startsWith('{') ||
        start.contains(u"\"fabricast\"") || start.contains(u"busbw"))
        return false;
    return start.contains(sign) || startsAsCounterTable(start);
}

CounterReadings readCounters(const QByteArray& content, const QString& encoding) {
    if (content.size() > mostCounterBytes)
        throw InputError({}, say("is larger than the limit of %1 for counters.", Bytes(mostCounterBytes)));
    const QString text = decodedText(content, encoding);
    counting::Ledger ledger;
    if (startsAsCounterTable(text))
        counting::readCounterTable(readCsv(text.toUtf8()), ledger);
    else
        counting::readTranscript(text, ledger);
    if (ledger.isEmpty())
        throw InputError({}, say("has no pause, ECN or discard counters. Give the text that NX-OS, SONiC or ethtool -S "
                                 "printed, headings included, or a table with a port in each row."));
    return ledger.totals();
}

} // namespace fabricast
