#pragma once

#include "ui/theme/theme.h"

#include <QIcon>

/// The vector icons in resources/icons, by file name without ".svg".
namespace fabricast {

/// Takes its colour from the theme each time that it is drawn.
QIcon icon(const QString& name, QColor Colours::*colour = &Colours::text);

/// Draws as vectors, centred in `into`. It may be called from any thread.
void paintIcon(QPainter& painter, const QRectF& into, const QString& name, const QColor& colour);

} // namespace fabricast
