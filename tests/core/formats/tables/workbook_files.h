#pragma once

#include <QFile>
#include <QMap>
#include <QTemporaryDir>

#include <zip.h>

/// Workbooks from their XML, as other programs write them.
namespace fabricast::test {

inline QByteArray zipOf(const QMap<QString, QByteArray>& files) {
    const QTemporaryDir folder;
    QFile file(folder.filePath("made.zip"));
    zip_t* archive = zip_open(file.fileName().toUtf8().constData(), ZIP_CREATE, nullptr);
    for (const auto& [name, content] : files.asKeyValueRange())
        zip_file_add(archive, name.toUtf8().constData(),
                     zip_source_buffer(archive, content.constData(), content.size(), 0), 0);
    zip_close(archive);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

struct SheetXml {
    QString name;
    QByteArray content; ///< of its <worksheet>
    QString state = "visible";
};

/// From lines whose cells are parted by commas. "~" before a cell gives it style 1.
inline QByteArray sheetDataOf(const QString& lines) {
    QString xml = "<sheetData>";
    for (const QString& line : lines.split('\n')) {
        xml += "<row>";
        for (const QString& cell : line.split(','))
            xml += QString(R"(<c t="inlineStr" s="%1"><is><t>%2</t></is></c>)")
                       .arg(cell.startsWith('~') ? "1" : "0", QString(cell).remove('~').toHtmlEscaped());
        xml += "</row>";
    }
    return (xml + "</sheetData>").toUtf8();
}

/// Its styles are plain, struck through, feet, a date and "leaf00".
inline QByteArray workbookOf(const QList<SheetXml>& sheets, const QByteArray& strings = {}) {
    const auto related = [](const QString& key, const QString& kind, const QString& target) {
        return QString(R"(<Relationship Id="%1" Type="http://example.org/relationships/%2" Target="%3"/>)")
            .arg(key, kind, target)
            .toUtf8();
    };
    QMap<QString, QByteArray> files{
        {"_rels/.rels", "<Relationships>" + related("a", "officeDocument", "xl/workbook.xml") + "</Relationships>"},
        {"xl/Strings.xml", "<sst>" + strings + "</sst>"},
        {"xl/styles.xml",
         R"(<styleSheet><numFmts><numFmt numFmtId="164" formatCode="0.0&quot; ft&quot;"/>)"
         R"(<numFmt numFmtId="165" formatCode="&quot;leaf&quot;00"/></numFmts>)"
         R"(<fonts><font><strike val="0"/></font><font><strike/></font></fonts><cellStyleXfs><xf fontId="1"/></cellStyleXfs>)"
         R"(<cellXfs><xf/><xf fontId="1"/><xf numFmtId="164"/><xf numFmtId="16"/><xf numFmtId="165"/></cellXfs></styleSheet>)"}};
    QByteArray tabs;
    QByteArray relations = related("s", "sharedStrings", "strings.xml") + related("t", "styles", "/xl/styles.xml");
    for (const SheetXml& sheet : sheets) {
        const QString key = "sheet" + QString::number(files.size());
        tabs += QString(R"(<x:sheet name="%1" state="%2" r:id="%3"/>)").arg(sheet.name, sheet.state, key).toUtf8();
        relations += related(key, "worksheet", "worksheets/" + key + ".xml");
        files["xl/worksheets/" + key + ".xml"] = "<worksheet>" + sheet.content + "</worksheet>";
    }
    files["xl/workbook.xml"] = R"(<x:workbook xmlns:x="x" xmlns:r="r"><x:sheets>)" + tabs + "</x:sheets></x:workbook>";
    files["xl/_rels/workbook.xml.rels"] = "<Relationships>" + relations + "</Relationships>";
    return zipOf(files);
}

} // namespace fabricast::test
