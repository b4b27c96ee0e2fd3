#pragma once

#include <QPaintDevice>

#include <memory>

class QPainter;

namespace fabricast {

/// Passes all that is painted on it to another painter.
class RelayDevice : public QPaintDevice {
public:
    /// Qt maps a PDF's glyphs back to text through the font's character map. That lacks ligatures and contextual forms,
    /// such as the raised hyphen of "GPU-A", so only text in plain glyphs can be found and copied.
    enum class Glyphs : std::uint8_t { Shaped, Plain };

    RelayDevice(QPainter& target, Glyphs glyphs);
    ~RelayDevice() override;

    [[nodiscard]] QPaintEngine* paintEngine() const override { return m_engine.get(); }

protected:
    [[nodiscard]] int metric(PaintDeviceMetric which) const override;

private:
    const QPaintDevice& m_paper;
    std::unique_ptr<QPaintEngine> m_engine;
};

} // namespace fabricast
