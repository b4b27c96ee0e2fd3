// Which format a file has, and which reader takes it.
#include "core/exchange/decoding.h"
#include "core/exchange/import/cable_columns.h"
#include "core/exchange/import/import.h"
#include "core/exchange/import/readers.h"

#include <QRegularExpression>

namespace fabricast {
namespace {

QString withPlainSpacing(QString text) {
    return text.replace("\r\n", "\n").replace('\r', '\n').replace(QChar::Nbsp, ' ');
}

} // namespace

std::optional<TopologyFormat> topologyFormatOf(const QByteArray& content, const QString& encoding) {
    constexpr qsizetype enough = 262'144;
    constexpr auto byLine = QRegularExpression::MultilineOption;
    constexpr auto byLineInAnyCase = byLine | QRegularExpression::CaseInsensitiveOption;
    static const std::pair<QRegularExpression, TopologyFormat> marks[] = {
        {QRegularExpression(R"(^\h*+((Switch|Ca|Hca)\h+\d+\h+"|(SW|CA)\h+\d+\h+\d+\h+0x))", byLine),
         TopologyFormat::Ibnetdiscover},
        {QRegularExpression(R"(^\h*+(SwitchName|BlockName|RingName)\h*=)", byLineInAnyCase), TopologyFormat::Slurm},
        {QRegularExpression(R"((^|\*/)\h*+(strict\s+)?(di)?graph\b\s*+("[^"]*+"|[^\s{",;]++)?\s*+(\{|//|/\*))",
                            byLineInAnyCase),
         TopologyFormat::Dot},
        {QRegularExpression(R"(^\h*+["']?topology["']?\h*:)", byLine), TopologyFormat::Containerlab}};
    static const QRegularExpression project(R"(\A(SQLite format 3|\s*+(\{|//|/\*)))");
    const QString start = withPlainSpacing(decodedStart(content, enough, encoding));
    for (const auto& [mark, format] : marks)
        if (start.contains(mark) && !(format != TopologyFormat::Dot && start.contains(project)))
            return content.startsWith("SQLite format 3") ? std::nullopt : std::optional(format);
    if (start.contains(project))
        return std::nullopt;
    const CsvTable table = csvTableOfStart(start.section('\n', 0, 60));
    if (std::ranges::none_of(table.rows, [](const CsvRow& it) { return it.cells.size() > 1; }))
        return std::nullopt;
    const CableColumns columns = cableColumnsOf(table);
    if (start.contains(QChar(0)) && !columns.namesBothDevices())
        return std::nullopt;
    return columns.isNetBox ? TopologyFormat::NetBox : TopologyFormat::CableList;
}

importing::Site importing::siteIn(const QByteArray& content, TopologyFormat format, const ImportSettings& settings) {
    const auto text = [&] { return withPlainSpacing(decodedText(content, settings.encoding)); };
    switch (format) {
    case TopologyFormat::Ibnetdiscover: return readIbnetdiscover(text());
    case TopologyFormat::Dot: return readDot(text());
    case TopologyFormat::Containerlab: return readContainerlab(text());
    case TopologyFormat::Slurm: return readSlurm(text(), settings);
    default: return readCableList(content, settings);
    }
}

} // namespace fabricast
