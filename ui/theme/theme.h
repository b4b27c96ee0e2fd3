#pragma once

#include "core/model/design/option.h"

#include <QColor>
#include <QFont>
#include <QObject>

#include <array>

/// One palette, one type scale and one spacing grid for the window, the drawings and the report.
namespace fabricast {

enum class Scheme : std::uint8_t { Light, Dark };

struct Colours {
    QColor window;  ///< behind panels
    QColor surface; ///< panels and cards
    QColor raised;  ///< hovered rows, table headers, halls
    QColor canvas;
    QColor border;
    QColor text;
    QColor muted; ///< second-rank text
    QColor accent;
    QColor onAccent;
    QColor accentSoft; ///< behind what is selected
    QColor good;
    QColor warning;
    QColor bad;
    std::array<QColor, 8> series; ///< Okabe and Ito's colour-blind-safe set

    [[nodiscard]] QColor ofRole(Role role) const;
};

/// The report and exported drawings always use the light scheme.
const Colours& coloursOf(Scheme scheme);

enum class TextStyle : std::uint8_t { Caption, Body, Strong, Heading, Figure, Title };

/// Sized in logical pixels.
QFont fontOf(TextStyle style);

/// Margins and gaps, in logical pixels.
namespace space {
constexpr int xs = 4;
constexpr int s = 8;
constexpr int m = 12;
constexpr int l = 16;
constexpr int xl = 24;
constexpr int radius = 6;
} // namespace space

/// The scheme that the window is in.
class Theme : public QObject {
    Q_OBJECT

public:
    static Theme& instance();

    [[nodiscard]] Scheme scheme() const { return m_scheme; }
    /// Restyles the whole application.
    void apply(Scheme scheme);

signals:
    void changed();

private:
    Scheme m_scheme = Scheme::Light;
};

inline const Colours& colours() {
    return coloursOf(Theme::instance().scheme());
}

} // namespace fabricast
