#include "core/formats/tables/cell_style.h"

#include <QDate>
#include <QRegularExpression>

namespace fabricast {
namespace {

/// Of a number format such as `0.0" ft"` or `d-mmm`. Only its first section, for positive numbers, matters.
CellStyle styleOfFormat(const QString& code) {
    static const QRegularExpression token(R"re("([^"]*)"|\\(.)|\[[^\]]*\]|[_*].|General|E[+-]|.)re",
                                          QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype longestCode = 255;
    CellStyle style;
    bool pastNumber = false;
    bool pastPoint = false;
    for (const auto& found : token.globalMatch(code.left(longestCode))) {
        const QString text = found.captured().toLower();
        if (text == ";")
            break;
        if (found.lastCapturedIndex() > 0 || text == " " || text == "-" || text == "/")
            (pastNumber ? style.after : style.before) += found.captured(found.lastCapturedIndex());
        style.isDate = style.isDate || text == "d" || text == "m" || text == "y";
        style.digits += text == "0" && !pastPoint ? 1 : 0;
        pastPoint = pastPoint || text == ".";
        pastNumber = pastNumber || text == "0" || text == "#" || text == "general";
    }
    // A currency's symbol is no part of the value.
    if (std::ranges::none_of(style.before, [](QChar it) { return it.isLetter(); }))
        style.before.clear();
    return style;
}

class StylesVisitor final : public XmlVisitor {
public:
    QList<CellStyle> styles;

    explicit StylesVisitor(ZippedXml& archive) : m_archive(archive) {}

    void open(std::string_view element, const XmlAttributes& attributes) override {
        if (element == "numFmts" || element == "fonts" || element == "cellXfs")
            m_list = element;
        else if (m_list == "numFmts" && element == "numFmt")
            m_formats.insert(attributes.number("numFmtId").value_or(0), styleOfFormat(attributes.text("formatCode")));
        else if (m_list == "fonts" && element == "font")
            m_struckFonts.append(false);
        else if (m_list == "fonts" && element == "strike" && !m_struckFonts.isEmpty())
            m_struckFonts.last() = isSwitchedOn(attributes);
        else if (m_list == "cellXfs" && element == "xf")
            addStyle(attributes.number("numFmtId").value_or(0), attributes.number("fontId").value_or(0));
    }

    void close(std::string_view element, std::string_view /*text*/) override {
        if (element == m_list)
            m_list.clear();
    }

private:
    void addStyle(int format, int font) {
        // The formats that are built in have only numbers. The later ranges are East Asia's dates.
        const bool isDate = (format >= 14 && format <= 17) || format == 22 || (format >= 27 && format <= 31) ||
                            (format >= 50 && format <= 58);
        m_archive.spend(sizeof(CellStyle));
        styles.append(m_formats.value(format, {.isDate = isDate}));
        styles.last().isStruck = m_struckFonts.value(font);
    }

    ZippedXml& m_archive;
    std::string m_list;
    QHash<int, CellStyle> m_formats;
    QList<bool> m_struckFonts;
};

} // namespace

QString CellStyle::shown(double number) const {
    constexpr double lastDay = 2'958'465;
    if (isDate && number >= 1 && number <= lastDay)
        return QDate(1899, 12, 30).addDays(static_cast<qint64>(number)).toString(Qt::ISODate);
    const QString plain = QString::number(number, 'g', 15);
    if (isDate)
        return plain;
    return (before + (number >= 0 ? plain.rightJustified(digits, '0') : plain) + after).trimmed();
}

QList<CellStyle> cellStylesIn(ZippedXml& archive, const QString& path) {
    StylesVisitor visitor(archive);
    archive.read(path, visitor);
    return visitor.styles;
}

bool isSwitchedOn(const XmlAttributes& attributes) {
    return attributes["val"] != "0" && attributes["val"] != "false";
}

} // namespace fabricast
