#include "ui/theme/icons.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

#include <map>

namespace fabricast {
namespace {

QSvgRenderer& rendererOf(const QString& name, const QColor& colour) {
    thread_local std::map<std::pair<QString, QRgb>, QSvgRenderer> renderers;
    const auto [entry, isNew] = renderers.try_emplace({name, colour.rgb()});
    if (isNew) {
        QFile file(":/resources/icons/" + name + ".svg");
        if (file.open(QIODevice::ReadOnly))
            entry->second.load(file.readAll().replace("currentColor", colour.name().toLatin1()));
        else
            qWarning("There is no icon named %s", qPrintable(name));
    }
    return entry->second;
}

class ThemedIcon : public QIconEngine {
public:
    ThemedIcon(QString name, QColor Colours::*colour) : m_name(std::move(name)), m_colour(colour) {}

    [[nodiscard]] QIconEngine* clone() const override { return new ThemedIcon(m_name, m_colour); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State) override {
        paintIcon(*painter, rect, m_name, colourIn(mode));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        const QString key =
            QString::asprintf("icon %x %d %d ", colourIn(mode).rgba(), size.width(), size.height()) + m_name;
        QPixmap drawn;
        if (size.isEmpty() || QPixmapCache::find(key, &drawn))
            return drawn;
        drawn = QPixmap(size);
        drawn.fill(Qt::transparent);
        QPainter painter(&drawn);
        paint(&painter, drawn.rect(), mode, state);
        painter.end();
        QPixmapCache::insert(key, drawn);
        return drawn;
    }

private:
    [[nodiscard]] QColor colourIn(QIcon::Mode mode) const {
        QColor dimmed = colours().muted;
        dimmed.setAlphaF(0.5F);
        return mode == QIcon::Disabled ? dimmed : colours().*m_colour;
    }

    QString m_name;
    QColor Colours::*m_colour;
};

} // namespace

QIcon icon(const QString& name, QColor Colours::*colour) {
    return QIcon(new ThemedIcon(name, colour));
}

void paintIcon(QPainter& painter, const QRectF& into, const QString& name, const QColor& colour) {
    const double side = std::min(into.width(), into.height());
    QRectF square(0, 0, side, side);
    square.moveCenter(into.center());
    painter.save();
    painter.setOpacity(painter.opacity() * colour.alphaF());
    rendererOf(name, colour).render(&painter, square);
    painter.restore();
}

} // namespace fabricast
