#pragma once

#include <QPaintDevice>

#include <memory>

class QPainter;

namespace fabricast::report {

/// Passes all that is painted on it to another painter, with the text in plain glyphs.
///
/// Qt maps a PDF's glyphs back to text through the font's character map. That lacks ligatures and contextual forms,
/// such as the raised hyphen of "GPU-A", so a name that a chart or a drawing shaped could be neither found nor copied.
class LiteralDevice : public QPaintDevice {
public:
    explicit LiteralDevice(QPainter& target);
    ~LiteralDevice() override;

    [[nodiscard]] QPaintEngine* paintEngine() const override { return m_engine.get(); }

protected:
    [[nodiscard]] int metric(PaintDeviceMetric which) const override;

private:
    const QPaintDevice& m_paper;
    std::unique_ptr<QPaintEngine> m_engine;
};

} // namespace fabricast::report
