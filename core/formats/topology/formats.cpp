// Which format a file has, and which reader takes it.
#include "core/formats/tables/decoding.h"
#include "core/formats/tables/workbook.h"
#include "core/formats/topology/cable_list/cable_columns.h"
#include "core/formats/topology/import.h"
#include "core/formats/topology/readers/lldp_tables.h"
#include "core/formats/topology/readers/readers.h"
#include "core/formats/topology/readers/terminal_capture.h"

namespace fabricast {
namespace {

QRegularExpression markOnALine(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::MultilineOption);
}

/// Its topologies have names, where containerlab's is a map. Slurm itself writes tags before the keys.
bool isSlurmYaml(const QString& text) {
    static const QRegularExpression named =
        markOnALine(R"(^[-\h\[{]*+(?:!!\w++\h++)*+["']?topology["']?\h*+:\h*+(?:!!str\h++)?["']?\w)");
    static const QRegularExpression kind(R"(\b(?:tree|block|flat|ring|torus3d)["']?\h*+:)");
    return text.contains(named) && text.contains(kind);
}

/// Whether the text holds a line that only this format has. Tables have none.
bool bearsMarkOf(TopologyFormat format, const QString& text) {
    using enum TopologyFormat;
    static const QMap<TopologyFormat, QRegularExpression> marks{
        {Ibnetdiscover, markOnALine(R"(^\h*+((Switch|Ca|Hca)\h*+\d++\h*+"|(SW|CA)\h+\d+\h+\d+\h+0x))")},
        {Iblinkinfo, markOnALine(R"(\d\[[ \d]{0,4}\]\h*+==\()")},
        {Lldp, importing::lldpMark()},
        {Slurm, markOnALine(R"((?i)^\h*+(SwitchName|BlockName|RingName|TorusName)\h*=)")},
        {Hedgehog, markOnALine(R"(^[-\h{]*+"?apiVersion"?\h*+:\h*+["']?\w++\.githedgehog\.com/)")},
        {Air, markOnALine(R"re("nodes"\s*+:\s*+\{\s*+"[^"]*+"\s*+:\s*+\{|"links"\s*+:\s*+\[\s*+\[\s*+\{)re")},
        {Dot, markOnALine(R"((?i)(^|\*/)\h*+(strict\s+)?(di)?graph\b\s*+("[^"]*+"|[^\s{",;]++)?\s*+(\{|//|/\*))")},
        {Containerlab, markOnALine(R"(^\h*+["']?topology["']?\h*:)")}};
    return marks.contains(format) && (text.contains(marks[format]) || (format == Slurm && isSlurmYaml(text)));
}

/// A word or a few with a letter in them, or an IP address. Not a sentence, a date, a quantity or a piece of code.
bool mayNameDevice(const QString& cell) {
    static const QRegularExpression name(R"(^(?:\d++(?:\.\d++){3}$|(?![-\d.,]++\h?(?:[kMGT]?(?:B|bps|b/s|bit/s)?|%)$)"
                                         R"(|\d{4}-\d\d-\d\d)(?=.*\pL)[^\s=<>{};"]++(?: [^\s=<>{};"]++){0,2}$))");
    return cell.size() <= 400 && cell.contains(name);
}

/// Most lines have several cells, and two columns are headed as devices or hold what may be their names.
bool mayListCables(const CsvTable& table, const CableColumns& columns) {
    // The commas of a program stand between brackets.
    const auto isCut = [](const CsvRow& it) {
        return it.cells.size() > 1 && it.cells[0].count('(') <= it.cells[0].count(')');
    };
    const auto isHeadedInWords = [&](CableColumn field) {
        static const QRegularExpression words(R"(^(?=.*\pL)[^=<>{};"]++$)");
        return columns.headings.value(columns.chosen.value(field, -1)).contains(words);
    };
    if (columns.namesBothDevices()) {
        const QList<CsvRow> below = table.rows.mid(columns.firstRow);
        return isHeadedInWords(CableColumn::FromDevice) && isHeadedInWords(CableColumn::ToDevice) &&
               3 * std::ranges::count_if(below, isCut) + 2 >= below.size();
    }
    const QList<CsvRow> rows(std::ranges::find_if(table.rows, isCut), table.rows.end());
    QMap<qsizetype, qsizetype> names;
    for (const CsvRow& row : rows)
        for (qsizetype column = 0; column < std::min<qsizetype>(row.cells.size(), limits::attributeNames); ++column)
            names[column] += isCut(row) && mayNameDevice(row.cells[column]) ? 1 : 0;
    return std::ranges::count_if(names, [&](qsizetype it) { return it > 1 && 3 * it > 2 * rows.size(); }) >= 2;
}

} // namespace

std::optional<TopologyFormat> topologyFormatOf(const QByteArray& content, const QString& encoding) {
    using enum TopologyFormat;
    constexpr qsizetype enough = 262'144;
    static const QRegularExpression braced(R"(\A\s*+(\{|//|/\*))"), project(R"("fabricast"\s*+:)");
    if (looksLikeWorkbook(content))
        return CableList;
    if (content.startsWith("SQLite format 3"))
        return std::nullopt;
    const QString start = decodedStart(content, enough, encoding);
    const QString shown = importing::asShown(start);
    const bool isBraced = shown.contains(braced);
    if (isBraced && shown.contains(project))
        return std::nullopt;
    for (const TopologyFormat format : {Ibnetdiscover, Iblinkinfo, Lldp, Slurm, Hedgehog, Air, Dot, Containerlab})
        if (bearsMarkOf(format, shown) && !(isBraced && format == Containerlab))
            return format;
    if (isBraced)
        return std::nullopt;
    const CsvTable table = csvTableOfStart(shown.section('\n', 0, 200));
    const CableColumns columns = cableColumnsOf(table);
    if (!mayListCables(table, columns) || (start.contains(QChar(0)) && !columns.namesBothDevices()))
        return std::nullopt;
    return columns.isNetBox ? NetBox : CableList;
}

importing::Site importing::siteIn(const QByteArray& content, const QString& fileStem, TopologyFormat format,
                                  const ImportSettings& settings) {
    using enum TopologyFormat;
    if (format == CableList || format == NetBox)
        return readCableList(content, settings);
    const QString shown = asShown(decodedText(content, settings.encoding));
    if (format == Lldp) // its prompts tell whose each table is
        return readLldp(shown, fileStem);
    const QString text = outputsIn(
        shown, [&](const QString& it) { return bearsMarkOf(format, it); }, format == Hedgehog ? "---" : "");
    switch (format) {
    case Ibnetdiscover: return readIbnetdiscover(text);
    case Iblinkinfo: return readIblinkinfo(text);
    case Dot: return readDot(text);
    case Containerlab: return readContainerlab(text);
    case Air: return readAir(text);
    case Hedgehog: return readHedgehog(text);
    case Slurm: return isSlurmYaml(text) ? readSlurmYaml(text, settings) : readSlurmConf(text, settings);
    case CableList:
    case NetBox:
    case Lldp: break; // read above
    }
    Q_UNREACHABLE();
}

} // namespace fabricast
