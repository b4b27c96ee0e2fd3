#include "ui/report/typeset/literal_device.h"

#include <QPaintEngine>
#include <QPainterPath>

namespace fabricast::report {
namespace {

class LiteralEngine : public QPaintEngine {
public:
    explicit LiteralEngine(QPainter& target) : QPaintEngine(AllFeatures), m_target(target) {}

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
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
        QFont font = item.font();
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
        m_target.setTransform(from.combinedTransform());
        if (!from.hasClipping())
            m_target.setClipping(false);
        else if (std::exchange(m_clipChanged, false))
            m_target.setClipPath(from.clipPath());
        m_target.setPen(from.pen());
        m_target.setBrush(from.brush());
        m_target.setOpacity(from.opacity());
        return m_target;
    }

    QPainter& m_target;
    bool m_clipChanged = false;
};

} // namespace

LiteralDevice::LiteralDevice(QPainter& target)
    : m_paper(*target.device()), m_engine(std::make_unique<LiteralEngine>(target)) {}

LiteralDevice::~LiteralDevice() = default;

int LiteralDevice::metric(PaintDeviceMetric which) const {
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

} // namespace fabricast::report
