#include "ui/report/typeset/logo.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QBuffer>
#include <QImageReader>

namespace fabricast::report {

QString logoFrom(const QString& path) {
    constexpr QSize largest(600, 200); // over 400 dots to the inch on the page
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    if (reader.format().startsWith("svg"))
        reader.setScaledSize(reader.size().scaled(largest, Qt::KeepAspectRatio));
    QImage image = reader.read();
    if (image.isNull())
        throw InputError(path, say("cannot be read as a picture: %1", reader.errorString()));
    if (image.width() > largest.width() || image.height() > largest.height())
        image = image.scaled(largest, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    QBuffer png;
    image.save(&png, "PNG");
    return QString::fromLatin1(png.data().toBase64());
}

QImage logoOf(const Project& project) {
    return QImage::fromData(QByteArray::fromBase64(project.logo.toLatin1()), "PNG");
}

} // namespace fabricast::report
