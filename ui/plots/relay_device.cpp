#include "ui/plots/relay_device.h"

#include <QPaintEngine>
#include <QPainterPath>

namespace fabricast {
namespace {

class RelayEngine : public QPaintEngine {
public:
    RelayEngine(QPainter& target, RelayDevice::Glyphs glyphs)
        : QPaintEngine(AllFeatures), m_target(target), m_base(target.transform()), m_glyphs(glyphs) {}

    bool begin(QPaintDevice* /*device*/) override {
        m_target.save();
        return true;
    }

    bool end() override {
        m_target.restore();
        return true;
    }

    [[nodiscard]] Type type() const override { return User; }

    void updateState(const QPaintEngineState& changed) override {
        m_clipChanged |= changed.state().testAnyFlags(DirtyClipPath | DirtyClipRegion | DirtyClipEnabled);
    }

    void drawPath(const QPainterPath& path) override { target().drawPath(path); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        if (mode == PolylineMode)
            target().drawPolyline(points, count);
        else
            target().drawPolygon(points, count, mode == WindingMode ? Qt::WindingFill : Qt::OddEvenFill);
    }

    void drawPixmap(const QRectF& into, const QPixmap& pixmap, const QRectF& from) override {
        target().drawPixmap(into, pixmap, from);
    }

    void drawImage(const QRectF& into, const QImage& image, const QRectF& from,
                   Qt::ImageConversionFlags /*flags*/) override {
        target().setRenderHint(QPainter::LosslessImageRendering);
        m_target.drawImage(into, image, from);
    }

    void drawTextItem(const QPointF& at, const QTextItem& item) override {
        if (m_glyphs == RelayDevice::Glyphs::Shaped)
            return target().drawTextItem(at, item);
        QFont font = item.font();
        font.setResolveMask(QFont::AllPropertiesResolved); // or rich text would fall back to the application's font
        font.setStyleStrategy(QFont::PreferNoShaping);
        font.setHintingPreference(QFont::PreferNoHinting);
        const double width = QFontMetricsF(font, m_target.device()).horizontalAdvance(item.text());
        QPainter& to = target();
        if (width <= 0) { // bare glyphs, with no text to set again
            to.drawTextItem(at, item);
            return;
        }
        to.setFont(font);
        to.translate(at);
        // Without kerning the text is a little wider than the place that was made for it.
        to.scale(std::min(1.0, item.width() / width), 1);
        to.drawText(QPointF(), item.text());
    }

private:
    /// The other painter, in the state of this one.
    QPainter& target() {
        const QPainter& from = *painter();
        m_target.setTransform(from.combinedTransform() * m_base);
        if (!from.hasClipping())
            m_target.setClipping(false);
        else if (std::exchange(m_clipChanged, false))
            m_target.setClipPath(from.clipPath());
        m_target.setPen(from.pen());
        m_target.setBrush(from.brush());
        m_target.setOpacity(from.opacity());
        m_target.setRenderHint(QPainter::Antialiasing, from.testRenderHint(QPainter::Antialiasing));
        return m_target;
    }

    QPainter& m_target;
    QTransform m_base;
    RelayDevice::Glyphs m_glyphs;
    bool m_clipChanged = false;
};

} // namespace

RelayDevice::RelayDevice(QPainter& target, Glyphs glyphs)
    : m_paper(*target.device()), m_engine(std::make_unique<RelayEngine>(target, glyphs)) {}

RelayDevice::~RelayDevice() = default;

int RelayDevice::metric(PaintDeviceMetric which) const {
    switch (which) {
    case PdmWidth: return m_paper.width();
    case PdmHeight: return m_paper.height();
    case PdmWidthMM: return m_paper.widthMM();
    case PdmHeightMM: return m_paper.heightMM();
    case PdmNumColors: return m_paper.colorCount();
    case PdmDepth: return m_paper.depth();
    case PdmDevicePixelRatio: return 1;
    case PdmDevicePixelRatioScaled: return static_cast<int>(devicePixelRatioFScale());
    default: return m_paper.logicalDpiX();
    }
}

} // namespace fabricast
