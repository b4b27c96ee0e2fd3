#include "core/formats/topology/cable_list/cable_cells.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/tables/cell_number.h"

#include "core/formats/topology/any_case.h"

namespace fabricast::importing {
namespace {} // namespace

QString withUnitIfBare(const QString& text, const QString& unit) {
    const bool isBare =
        !text.isEmpty() && std::ranges::none_of(text, [](QChar it) { return it.isLetter(); }) && text.back().isDigit();
    return isBare && !unit.isEmpty() ? text + ' ' + unit : text;
}

bool isPlaceholder(const QString& text) {
    static const QRegularExpression words = inAnyCase(
        R"(^[(<\[]?(?:[-–—_?.*/ ]+|xx+|n[./]?[ac]\.?|t\.?b\.?[acd]\.?|todo|frei|leer|reserve|空き?|空闲|予備|备用|预留|未定|待定|未使用|未接続|)"
        R"((?:spares?|tb[acd]|unused|empty|vacant|reserved|future|open|free|available|blank|unknown|unassigned|)"
        R"(unconnected|unpatched|placeholder|for future|to be|not|no (?:connection|device|cable|link|peer|neighbou?r))(?: .*)?)[)>\]]?$)");
    return isBlankCell(text) || (text.contains(words) && !isNumberedPlaceholder(text));
}

bool isNumberedPlaceholder(const QString& text) {
    static const QRegularExpression words = inAnyCase(R"(^(?:spare|tb[acd]|unused|reserved|future)[-_ #]*\d+$)");
    return text.contains(words);
}

bool isSumOfRows(const QString& text) {
    static const QRegularExpression words =
        inAnyCase(R"(^(?:(?:sub-?)?totals?|sum|summe|gesamt)(?:$|[: ])| (?:sub-?)?total:?$|^(?:合計|小計|合计|总计)$)");
    return text.contains(words);
}

bool isDitto(const QString& text) {
    static const QStringList marks{"\"", "''", "”", "“", "〃", "同上", "^", "↑", "ditto", "same", "same as above"};
    return marks.contains(text, Qt::CaseInsensitive);
}

bool isSpreadsheetError(const QString& text) {
    static const QRegularExpression shape(R"(^#[A-Z/0]{3,}[!?]$)");
    return text.startsWith('#') && text.contains(shape);
}

CableStatus statusOfCable(const QString& text) {
    static const QString inUse = "installed|connected|patched|plugged|cabled|pulled|run|laid|fitted|terminated|active|"
                                 "enabled|live|up|used|in use|in service|deployed|done|complete|completed|present";
    // The first that matches counts, so "installed, faulty" is faulty and "not faulty" is not.
    static const std::pair<QRegularExpression, CableStatus> meanings[] = {
        {inAnyCase(R"(^(do )?(not?|non) (fault|fail|defect|error|damage|remove|change|action))"), CableStatus::InUse},
        {inAnyCase(
             R"(\b(cancel|remov|delet|decom|retire|abandon|obsolete|void|scrap|withdrawn|supersede|deprecat|spare|)"
             R"(reserve|fault|fail|defe[ck]t|broken|damaged|dead\b|bad\b|rma\b|(de|un) ?install|storniert|entfernt|)"
             R"((disconnect|unplug|unpatch|pull out|(do not|don.?t) \w+)\b|not? (longer |to be )?(need|requir))|撤去|廃止|取消|中止|予備|故障|拆除|备用|预留)"),
         CableStatus::Withdrawn},
        {inAnyCase(R"(\b((not|never|to be|un|in|dis|non) ?(yet )?()" + inUse +
                   R"()\b|plan|propos|pending|future|design|draft|order|on order|back ?order|await|waiting|on hold|)"
                   R"(schedul|defer|staged|request|in progress|not started|to ?do|to (install|connect|patch|pull|run)|)"
                   R"(tb[acd]\b|missing|down\b|disabled|shut|off ?(line)?\b|out of service|notconn|no link|)"
                   R"(geplant|bestellt|nicht|inaktiv)|^(no|n|false|0|nein|open|offen)$|未|計画|予定|计划|规划|待)"),
         CableStatus::Idle},
        {inAnyCase(
             R"(\b()" + inUse +
             R"(|ok|good|tested|verified|passed|pass|online|operational|production|existing|installiert|verbunden|)"
             R"(aktiv|install|add|connect|keep|retain|reuse|move|link ?up)\b|^(yes|y|true|1|x|ja|✓|✔|)$|済|使用中|已|正常)"),
         CableStatus::InUse}};
    const QString words = QString(text).replace('_', ' ').replace('-', ' ').simplified();
    for (const auto& [pattern, status] : meanings)
        if (words.contains(pattern))
            return status;
    return CableStatus::Unknown;
}

int quantityOfCables(const QString& text) {
    static const QRegularExpression count =
        inAnyCase(R"(^[x×]? ?(\d{1,7})(?:[.,]00?)? ?(?:[x×本根条]|pcs?\.?|ea\.?|stk\.?|cables?|links?)?$)");
    // A spreadsheet may show 4 as 4E+00.
    const bool isScientific = text.contains("e+", Qt::CaseInsensitive) && text.toDouble() > 0;
    const auto found = count.match(isScientific ? QString::number(text.toDouble(), 'g', 15) : text);
    if (!found.hasMatch())
        throw InputError({},
                         say("\"%1\" is no plain number of cables. Correct it, or choose no column for the quantity.",
                             text.left(60)));
    return found.captured(1).toInt();
}

QString lengthWithUnit(const QString& text, const QString& unit) {
    static const QRegularExpression imperial = inAnyCase(
        R"(^(?:(\d+(?:[.,]\d\d?)?) ?(?:['′’](?!['′’])|ft\.?|feet|foot))?[ -]*(?:(\d+(?:[.,]\d\d?)?) ?(?:["″”]|''|in\.?|inch|inches))?$)");
    static const QRegularExpression millimetres = inAnyCase(R"(^(\d+) ?mm$)");
    static const QRegularExpression twice = inAnyCase(R"(^(.*\d ?(?:m|ft)) ?[(/] ?[\d.,]+ ?(?:m|ft|feet)\)?$)");
    QString whole = withUnitIfBare(text, unit);
    if (const auto both = twice.match(whole); both.hasMatch())
        whole = both.captured(1);
    const auto number = [](QString digits) { return digits.replace(',', '.').toDouble(); };
    if (const auto found = imperial.match(whole); found.lastCapturedIndex() > 0)
        return QString::number(0.3048 * number(found.captured(1)) + 0.0254 * number(found.captured(2)), 'g', 15);
    if (const auto found = millimetres.match(whole); found.hasMatch())
        return QString::number(number(found.captured(1)) / 1000, 'g', 15);
    return whole;
}

} // namespace fabricast::importing
