#pragma once

#include "ui/canvas/canvas_pane.h"

namespace fabricast {

/// What can be added to the drawing: drag an entry onto the canvas, or press Enter on it.
class Palette : public QWidget {
    Q_OBJECT

public:
    Palette(CanvasPane& canvas, QWidget* parent = nullptr);
};

} // namespace fabricast
