#include "core/formats/tables/decoding.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <unicode/ucnv.h>

#include <array>

namespace fabricast {
namespace {

struct Decoded {
    QString encoding;
    QString text;       ///< up to where the decoder stopped
    QByteArray invalid; ///< the bytes that stopped it
};

Decoded decode(QByteArrayView content, const QString& encoding, UConverterToUCallback onInvalid) {
    UErrorCode status = U_ZERO_ERROR;
    Decoded decoded{encoding.isEmpty() ? "UTF-8" : encoding};
    icu::LocalUConverterPointer converter(ucnv_open(decoded.encoding.toUtf8().constData(), &status));
    if (converter.isNull()) {
        QStringList names;
        for (const TextEncoding& known : textEncodings())
            names.append(known.name);
        throw InputError({}, say("there is no encoding \"%1\". %2", encoding, suggestion(encoding, names)));
    }
    if (content.isEmpty())
        return decoded;
    std::int32_t mark = 0;
    const char* marked =
        ucnv_detectUnicodeSignature(content.data(), std::min<qsizetype>(content.size(), 4), &mark, &status);
    // Of the marks that ICU knows, those of UTF-7 and of the compressed forms are ordinary text in other encodings.
    if (marked != nullptr && QByteArrayView(marked).startsWith("UTF-") && QByteArrayView(marked) != "UTF-7") {
        decoded.encoding = marked;
        converter.adoptInstead(ucnv_open(marked, &status));
        content = content.sliced(mark);
    }
    ucnv_setToUCallBack(converter.getAlias(), onInvalid, nullptr, nullptr, nullptr, &status);
    decoded.text.reserve(content.size());
    std::array<UChar, 8192> piece{};
    const char* next = content.data();
    do {
        status = U_ZERO_ERROR;
        UChar* end = piece.data();
        ucnv_toUnicode(converter.getAlias(), &end, piece.data() + piece.size(), &next, content.data() + content.size(),
                       nullptr, true, &status);
        decoded.text.append(QStringView(piece.data(), end));
    } while (status == U_BUFFER_OVERFLOW_ERROR);
    if (U_FAILURE(status)) {
        std::array<char, 32> bytes{};
        auto count = static_cast<std::int8_t>(bytes.size());
        status = U_ZERO_ERROR;
        ucnv_getInvalidChars(converter.getAlias(), bytes.data(), &count, &status);
        decoded.invalid = QByteArray(bytes.data(), std::max<int>(count, 1));
    }
    return decoded;
}

} // namespace

QList<TextEncoding> textEncodings() {
    const auto of = [](const QString& script, const QString& name) {
        return TextEncoding{name, script + " (" + name + ')'};
    };
    return {{"UTF-8", "UTF-8"},
            {"UTF-16LE", "UTF-16LE"},
            {"UTF-16BE", "UTF-16BE"},
            of(say("Western European"), "windows-1252"),
            of(say("Western European"), "ISO-8859-15"),
            of(say("Western European"), "IBM850"),
            of(say("Western European"), "macintosh"),
            of(say("Central European"), "windows-1250"),
            of(say("Cyrillic"), "windows-1251"),
            of(say("Greek"), "windows-1253"),
            of(say("Turkish"), "windows-1254"),
            of(say("Hebrew"), "windows-1255"),
            of(say("Arabic"), "windows-1256"),
            of(say("Baltic"), "windows-1257"),
            of(say("Vietnamese"), "windows-1258"),
            of(say("Thai"), "windows-874"),
            of(say("Japanese"), "Shift_JIS"),
            of(say("Japanese"), "EUC-JP"),
            of(say("Simplified Chinese"), "GB18030"),
            of(say("Traditional Chinese"), "Big5"),
            of(say("Korean"), "windows-949")};
}

QString decodedText(const QByteArray& content, const QString& encoding) {
    Decoded decoded = decode(content, encoding, UCNV_TO_U_CALLBACK_STOP);
    if (decoded.invalid.isEmpty())
        return std::move(decoded.text);
    const qsizetype line = decoded.text.count('\n') + decoded.text.count('\r') - decoded.text.count("\r\n") + 1;
    throw InputError(say("line %1", QString::number(line)),
                     say("the text is not valid %1 (byte %2). Choose the file's encoding in the window or with "
                         "--encoding, such as windows-1252 or Shift_JIS, or save the file as UTF-8.",
                         decoded.encoding, "0x" + QString::fromLatin1(decoded.invalid.left(1).toHex().toUpper())));
}

QString decodedStart(const QByteArray& content, qsizetype bytes, const QString& encoding) {
    return decode(QByteArrayView(content).first(std::min(bytes, content.size())), encoding, UCNV_TO_U_CALLBACK_SKIP)
        .text;
}

} // namespace fabricast
