#pragma once

#include "core/decision/uncertainty/uncertainty.h"

/// A study's uncertainty in words: how firm each answer is, and what to go and measure.
namespace fabricast {

/// "Routed is recommended in 187 of 200 samples (94%). EVPN is in 13."
QString firmnessText(const Project& project, const Uncertainty& uncertainty, int question);
/// Names the ranges that are passed over, of which there is at least one.
QString unusedRangesText(const Uncertainty& uncertainty);

/// For each range that changes a question's answer, the values at which it does, the nearest flip first. If there is
/// none, one sentence that says so.
QStringList flipTexts(const Project& project, const Uncertainty& uncertainty, int question);

/// One assumption that is worth measuring.
struct Errand {
    int range = 0;
    bool decisive = false; ///< on its own it can change an answer, and not only a figure
    QString how;
    QString expect; ///< the assumed value, and the values between which every answer holds
    QString why;
};

/// Those that can change an answer come first. One that moves no figure of any question is left out.
QList<Errand> errandsOf(const Project& project, const Uncertainty& uncertainty);

/// The usual way to find a setting's true value.
QString howToMeasure(const Setting& setting);

QByteArray toJson(const Project& project, const Uncertainty& uncertainty);
QString toTable(const Project& project, const Uncertainty& uncertainty);

} // namespace fabricast
