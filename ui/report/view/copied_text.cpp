#include "ui/report/view/copied_text.h"

#include "ui/report/typeset/strip.h"

#include <QGlyphRun>
#include <QRawFont>
#include <QTextLayout>

namespace fabricast::report {
namespace {

/// Unicode names no ideograph for most of the radicals' short forms, so the font is asked which one has their glyph.
QChar ideographDrawnAs(QChar radical) {
    QString ideographs;
    for (char16_t code = 0x4E00; code <= 0x9FFF; ++code)
        ideographs.append(QChar(code));
    QTextLayout layout(radical, printFont(TextStyle::Body));
    layout.beginLayout();
    layout.createLine();
    layout.endLayout();
    for (const QGlyphRun& run : layout.glyphRuns())
        if (const qsizetype at = run.rawFont().glyphIndexesForString(ideographs).indexOf(run.glyphIndexes().value(0));
            at >= 0)
            return ideographs[at];
    return radical;
}

QChar usualCharacterFor(QChar mapped) {
    if (mapped == '\t')
        return ' ';
    if (mapped.unicode() < 0x2E80 || mapped.unicode() > 0x2FDF)
        return mapped;
    const QChar named = QString(mapped).normalized(QString::NormalizationForm_KC).front();
    return named == mapped ? ideographDrawnAs(mapped) : named;
}

} // namespace

QByteArray withUsualCharacters(QByteArray pdf) {
    for (qsizetype map = pdf.indexOf(" beginbfrange\n"); map >= 0; map = pdf.indexOf(" beginbfrange\n", map + 1)) {
        const qsizetype end = pdf.indexOf("endbfrange", map);
        bool inList = false; // as in <0001> <0002> [<2F06> <0009> ]
        for (qsizetype at = map; at < end; ++at) {
            inList = pdf.at(at) == '[' || (inList && pdf.at(at) != ']');
            if (inList && pdf.at(at) == '<') {
                const QChar usual = usualCharacterFor(QChar(pdf.mid(at + 1, 4).toUShort(nullptr, 16)));
                pdf.replace(at + 1, 4, QByteArray::number(usual.unicode(), 16).toUpper().rightJustified(4, '0'));
            }
        }
    }
    return pdf;
}

} // namespace fabricast::report
