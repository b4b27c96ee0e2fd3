#pragma once

#include "core/analysis/results.h"

/// What a storm's result says beyond its reach, as sentences for the explanations, the window and the report.
namespace fabricast {

/// Empty where every job outlasts the storm.
QString restartSentence(const PauseResult& storm);

// Each of these four has at least one line, and the first can stand alone.
QStringList tollLines(const PauseResult& storm);
QStringList watchdogLines(const PauseResult& storm);
QStringList slowReceiverLines(const PauseResult& storm);
QStringList floodingLines(const PauseResult& storm);

// These two are empty where there is nothing to tell.
QStringList overflowLines(const PauseResult& storm);
QStringList deadlockLines(const PauseResult& storm);

/// One way in which pauses do harm, and how an option fares.
struct StormHazard {
    QString subject;
    QString outcome; ///< in a few words
    bool harms = false;
    QStringList lines;              ///< the whole story
    std::optional<BundleId> bundle; ///< where to look
};

/// Always the same five: a stuck port, a slow receiver, headroom, flooding and deadlock.
QList<StormHazard> hazardsOf(const PauseResult& storm);

} // namespace fabricast
