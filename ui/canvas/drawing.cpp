#include "ui/canvas/drawing.h"

#include "core/analysis/pause/result.h"
#include "core/base/error.h"
#include "core/formats/project/files.h"
#include "ui/canvas/painting.h"

#include <QBuffer>
#include <QSvgGenerator>

namespace fabricast {
namespace {

Diagram diagramFor(const Project& project, int option, const Result* result, DrawingDetail detail) {
    Option design = project.options[option];
    if (detail == DrawingDetail::Thumbnail)
        design.notes.clear();
    Diagram diagram(project.catalog, design);
    if (result != nullptr) {
        Marker marker(diagram.option, diagram.cabling);
        marker.addInventory(result->inventory);
        if (detail == DrawingDetail::Storm && result->pause)
            marker.addStorm(*result->pause, static_cast<int>(result->pause->spread.size()) - 1);
        diagram.setMarks(marker.marks());
    }
    return diagram;
}

QRectF sheetOf(const Diagram& diagram, Level level) {
    return grown(diagram.frames.empty() ? QRectF({}, measure::newHall) : diagram.bounds(level), space::s);
}

void paintInto(QPainter& painter, const QRectF& into, const Diagram& diagram, Scheme scheme, Level level) {
    const QRectF sheet = sheetOf(diagram, level);
    const double scale = std::min(into.width() / sheet.width(), into.height() / sheet.height());
    if (scale <= 0)
        return;
    painter.save();
    painter.translate(into.center());
    painter.scale(scale, scale);
    painter.translate(-sheet.center());
    // A thumbnail's lines are drawn as if from afar, so that they do not fade to nothing.
    paintDiagram({painter, diagram, coloursOf(scheme), sheet, level == Level::Far ? 0.45 : 1, level});
    painter.restore();
}

void paintSheet(QPaintDevice& device, QSize size, const Diagram& diagram) {
    QPainter painter(&device);
    painter.fillRect(QRect({}, size), coloursOf(Scheme::Light).surface);
    paintInto(painter, QRect({}, size), diagram, Scheme::Light, Level::Cards);
}

} // namespace

QSizeF drawingSize(const Project& project, int option) {
    return sheetOf(diagramFor(project, option, nullptr, DrawingDetail::Full), Level::Cards).size();
}

void paintDrawing(QPainter& painter, const QRectF& into, const Project& project, int option, const Result* result,
                  Scheme scheme, DrawingDetail detail) {
    paintInto(painter, into, diagramFor(project, option, result, detail), scheme,
              detail == DrawingDetail::Thumbnail ? Level::Far : Level::Cards);
}

void exportDrawing(const Project& project, int option, const Result* result, const QString& path) {
    const Diagram diagram = diagramFor(project, option, result, DrawingDetail::Full);
    const QSize size = sheetOf(diagram, Level::Cards).size().toSize();
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    if (path.endsWith(".svg", Qt::CaseInsensitive)) {
        QSvgGenerator svg;
        svg.setOutputDevice(&file);
        svg.setResolution(96);
        svg.setSize(size);
        svg.setViewBox(QRect({}, size));
        // Qt 6.4 writes these two into the file as they are.
        svg.setTitle(project.options[option].name.text.toHtmlEscaped());
        svg.setDescription(project.name.toHtmlEscaped());
        paintSheet(svg, size, diagram);
    } else if (path.endsWith(".png", Qt::CaseInsensitive)) {
        constexpr QSize largest(8192, 8192);
        const QSize sharp = size * 3;
        QImage image(sharp.scaled(sharp.boundedTo(largest), Qt::KeepAspectRatio).expandedTo({1, 1}),
                     QImage::Format_RGB32);
        if (image.isNull())
            throw std::bad_alloc();
        paintSheet(image, image.size(), diagram);
        if (!image.save(&file, "PNG")) // it goes to memory
            throw std::bad_alloc();
    } else {
        throw InputError(path, say("a drawing's name must end in .svg or .png."));
    }
    writeFile(path, file.data());
}

} // namespace fabricast
