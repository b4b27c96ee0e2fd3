#pragma once

#include "core/analysis/cost/result.h"

namespace fabricast {

/// "hosts", "optics"...
QString goodsKey(Goods goods);
/// "Servers and storage", "Optics"...
QString goodsLabel(Goods goods);
/// What is in a bill at no price, as phrases.
QStringList unpricedIn(const QList<CostLine>& lines);
QString wordsFor(const CostItem& item);

/// "capital", "site_loss"...
QString outlayKey(Outlay outlay);
/// "Capital", "Loss of the site"...
QString outlayLabel(Outlay outlay);
/// Says which jobs are not billed for a slow network, and why. Empty if all are.
QString benchmarkSentence(const LostHours& lost);

} // namespace fabricast
