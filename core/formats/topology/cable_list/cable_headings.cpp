#include "core/formats/topology/cable_list/cable_headings.h"

#include "core/base/limits.h"

#include <QRegularExpression>

namespace fabricast::importing {
namespace {

/// The languages of the window. German words stand between other characters than letters, or in compounds.
QString inEnglish(QString heading) {
    const auto of = [](const char* pattern) {
        return QRegularExpression(QString(pattern), QRegularExpression::CaseInsensitiveOption);
    };
    static const std::pair<QRegularExpression, QString> terms[] = {
        {of("(?<![a-z])(von(?![a-z])|quelle?)|接続元|送信元|自側|本端|起点|源端?"), " from "},
        {of("(?<![a-z])(nach(?![a-z])|ziel)|接続先|宛先|対向|对端|终点|目的端?|目标"), " to "},
        {of("(?<![a-z])seite|側|端(?!口)"), " side "},
        {of("ger(ä|ae)te?|機器|装置|ホスト|设备|主机"), " device "},
        {of("スイッチ|交换机"), " switch "},
        {of("サーバー?|服务器"), " server "},
        {of("(?<=device )名称?|名称?$"), " name "},
        {of("番号|编号|号"), " number "},
        {of("anschluss|schnittstelle|ポート|インターフェ[ーイ]ス|端口|接口"), " port "},
        {of("(?<![a-z])rolle\\b|役割|角色"), " role "},
        {of("(?<![a-z])(halle|raum)\\b|ホール|机房"), " hall "},
        {of("schrank|ラック|机柜|机架"), " rack "},
        {of("kabel|ケーブル(?!長)|线缆"), " cable "},
        {of("geschwindigkeit|bandbreite|速度|速率|带宽|帯域"), " speed "},
        {of("l(ä|ae)nge|ケーブル長|長さ|长度"), " length "},
        {of("anzahl|menge|本数|数量"), " quantity "},
        {of("zustand|状態|ステータス|状态"), " status "}};
    for (const auto& [term, english] : terms)
        heading.replace(term, english);
    return heading;
}

struct Sided {
    std::optional<int> end;
    QStringList rest;
};

Sided withoutSide(const QStringList& words) {
    static const QStringList sides[] = {
        {"a", "from", "source", "src", "local", "left", "near", "start", "origin", "first", "1"},
        {"b", "z", "to", "destination", "dest", "dst", "remote", "rem", "peer", "neighbor", "neighbour", "target",
         "right", "far", "second", "other", "2"}};
    static const QStringList linking{"connected", "connects", "connect", "attached", "cabled"};
    static const QStringList fillers{"side", "fields", "end", "endpoint", "point"};
    Sided sided;
    bool saysFarEnd = false;
    for (const QString& word : words) {
        if (!sided.end && (sides[0].contains(word) || sides[1].contains(word)))
            sided.end = sides[0].contains(word) ? 0 : 1;
        else if (words.size() > 1 && linking.contains(word))
            saysFarEnd = true;
        else if (!fillers.contains(word))
            sided.rest.append(word);
    }
    // "End" alone stands against "Start".
    if (!sided.end && (saysFarEnd || words.contains("end")))
        sided.end = 1;
    return sided;
}

/// Of a heading about the cable as a whole.
std::optional<HeadingSense> senseForCable(const QString& words) {
    using enum CableColumn;
    static const std::tuple<QRegularExpression, CableColumn, HeadingKind> fields[] = {
        {QRegularExpression("^((link|port|cable|data|line|interface|if)?(speed|rate|bandwidth|bw)(in)?"
                            "([gmkt](bps|bits?|bs|b|be)?)?|[gm](bps|bits))$"),
         Rate, HeadingKind::Plain},
        {QRegularExpression("^((cable|total|run|est|estimated|actual|required|fiber|fibre)*(length|len|distance)(in)?"
                            "(m|km|cm|mm|ft|feet|foot|inch|inches|meters?|metres?)?|(cable)?(feet|ft|meters|metres))$"),
         Length, HeadingKind::Plain},
        {QRegularExpression("^(cable|link|connection|install|installation|cabling)?(status|state)$"), Status,
         HeadingKind::Plain},
        {QRegularExpression(
             "^((link|port|interface|if)?(port|interface|oper|operational|admin|administrative|phys|physical|logical)("
             "link|port)?(status|state)|"
             "(cable|required)?action(required)?|oper|"
             "(is|cable|link|port|(node)?interface)?(installed|connected|enabled|active|inuse|patched))$"),
         Status, HeadingKind::Vague},
        {QRegularExpression("^((cables?|links?|connections?)?(qty|quantity|count)(of)?(cables|links|pcs)?|"
                            "(number|num|no|nr)(of)?(cables|links|connections))$"),
         Quantity, HeadingKind::Plain},
        {QRegularExpression("^((of)?(cables|links)|pcs)$"), Quantity, HeadingKind::Vague}};
    for (const auto& [pattern, field, kind] : fields)
        if (words.contains(pattern))
            return HeadingSense{field, {}, {}, kind};
    return std::nullopt;
}

} // namespace

QStringList wordsOfHeading(const QString& heading) {
    static const QRegularExpression word("ToR|[A-Z]{2,}s\\b|[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\\d+");
    QStringList words;
    for (const auto& found :
         word.globalMatch(inEnglish(heading.left(limits::nameLength).normalized(QString::NormalizationForm_KC))))
        words.append(found.captured().toLower());
    return words;
}

HeadingSense senseOfHeading(const QString& heading) {
    using enum CableColumn;
    using enum HeadingKind;
    static const QString noun = "device|dev|host|node|switch|server|system|sys|equipment|chassis|leaf|spine|tor";
    static const QRegularExpression known("^(" + noun + ")*$");
    static const QRegularExpression device("^(.*?(?:" + noun + "))(name|id)?$");
    static const std::tuple<QRegularExpression, CableColumn, HeadingKind> fields[] = {
        {QRegularExpression("^(.*?)(?:ports?|interfaces?|intf|iface|int|if|termination)(name|no|num|number|range)?s?$"),
         FromPort, Plain},
        {QRegularExpression("^(.*?)(?:port|interface|intf|iface|int|if|termination)id$"), FromPort, Vague},
        {QRegularExpression("^(.*?)(?:nic|hca|adapter)(name|id|no|num|number)?s?$"), FromPort, Adapter},
        {QRegularExpression("^(.*?)(?:slot|card|linecard|module)(no|num|number)?$"), FromPort, Slot},
        {QRegularExpression("^(.*?)(?:role|function)$"), FromRole, Plain},
        {QRegularExpression("^(.*?)(?:model|platform)$"), FromModel, Plain},
        {QRegularExpression("^(.*?)(?:type|tier|kind)$"), FromRole, Type},
        {QRegularExpression("^(.*?)(?:data)?(?:hall|room)$"), FromHall, Plain},
        {QRegularExpression("^()location$"), FromHall, Plain},
        {QRegularExpression("^(.*?)(?:site|building)$"), FromHall, Vague},
        {QRegularExpression("^(.*?)(?:rack|cabinet|cab)(name|id|no|number)?$"), FromRack, Plain},
        {device, FromDevice, Plain},
        {QRegularExpression("^(.*?)name$"), FromDevice, Vague}};
    const auto [end, words] = withoutSide(wordsOfHeading(heading));
    const QString rest = words.join(QString());
    if (auto sense = senseForCable(rest))
        return *sense;
    if (end && (rest.isEmpty() || rest == "name" || rest == "id"))
        return {FromDevice, end, {}, rest == "id" ? Key : Vague};
    for (const auto& [pattern, field, kind] : fields) {
        const auto found = pattern.match(rest);
        if (!found.hasMatch())
            continue;
        const QString owner = found.captured(1);
        const bool isKnown = owner.contains(known) && (field != FromDevice || kind == Plain);
        return {field, end, owner, field == FromDevice && found.captured(2) == "id" ? Key : kind, isKnown};
    }
    return {{}, end, rest, Plain, false};
}

bool describesCable(const QString& heading) {
    static const QRegularExpression words("^(?=.)(cable|link|connection|media|optics?|transceivers?)*"
                                          "(type|kind|model|spec|part|product|description)?$");
    const QString own = withoutSide(wordsOfHeading(heading)).rest.join(QString());
    // A bare description is mostly of what is at the far end, and a bare model that of a device.
    return own.contains(words) && own != "description" && own != "model";
}

bool headsLinkWidth(const QString& heading) {
    static const QRegularExpression words("^(active|link|port)*(width|lanes)(active)?$");
    return withoutSide(wordsOfHeading(heading)).rest.join(QString()).contains(words);
}

QString unitInHeading(const QString& heading, CableColumn field) {
    static const QRegularExpression rate("(?:^|speed|rate|width|bw|in)([mkt])(?:bps|bits?|bs|b)$");
    static const QRegularExpression length("(?:^|cable|length|len|distance|in)(km|cm|mm|ft|feet|foot|inch|inches)$");
    static const QRegularExpression mark(R"([(\[]\s*('|′|"|″|in\.?)\s*[)\]])",
                                         QRegularExpression::CaseInsensitiveOption);
    const QString words = wordsOfHeading(heading).join(QString());
    if (field == CableColumn::Rate) {
        const QString prefix = rate.match(words).captured(1);
        return prefix.isEmpty() ? prefix : (prefix == "k" ? prefix : prefix.toUpper()) + "bps";
    }
    const auto marked = mark.match(heading.left(limits::nameLength));
    return marked.hasMatch() ? marked.captured(1) : length.match(words).captured(1);
}

} // namespace fabricast::importing
