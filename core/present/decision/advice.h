#pragma once

#include "core/decision/uncertainty/uncertainty.h"

/// A study's uncertainty in words: how firm each answer is, and what to go and measure.
namespace fabricast {

/// The setting's label, with its option where options differ in it.
QString labelOf(const Uncertain& range);

/// "Routed is the answer in 187 of 200 samples of the ranges (94%). EVPN wins in 13."
QString firmnessText(const Project& project, const Uncertainty& uncertainty, int question);
/// Names the ranges that are passed over, of which there is at least one.
QString unusedRangesText(const Uncertainty& uncertainty);

/// For each range that changes a question's answer, the values at which it does, the nearest flip first. If there is
/// none, one sentence that says so.
QStringList flipTexts(const Project& project, const Uncertainty& uncertainty, int question);

struct MeasurementWords {
    QString label;
    QString why;
    QString how;
    QString expect; ///< the assumed value, and the values between which every answer holds
};

MeasurementWords wordsOf(const Project& project, const Uncertainty& uncertainty, const Measurement& measurement);

/// The usual way to find a setting's true value.
QString howToMeasure(const Setting& setting);

QByteArray toJson(const Project& project, const Uncertainty& uncertainty);
QString toTable(const Project& project, const Uncertainty& uncertainty);

} // namespace fabricast
