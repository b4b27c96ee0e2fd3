#pragma once

#include <QList>
#include <QString>

/// From the bytes of a user's file to text.
namespace fabricast {

struct TextEncoding {
    QString name;  ///< for decodedText() and the command line
    QString label; ///< for people: "Japanese (Shift_JIS)"
};

/// Those that spreadsheets and terminals commonly save in, UTF-8 first. Any other name that ICU knows works too.
QList<TextEncoding> textEncodings();

/// With no encoding it is UTF-8, and a byte-order mark wins over either. Throws InputError for an encoding that is not
/// known, and for bytes that are not valid, naming their line.
QString decodedText(const QByteArray& content, const QString& encoding = {});

/// The first `bytes` of a file, only to tell its format by. What is not valid is left out, for decodedText() to refuse
/// once the file is known to be text. Throws InputError for an encoding that is not known.
QString decodedStart(const QByteArray& content, qsizetype bytes, const QString& encoding = {});

} // namespace fabricast
