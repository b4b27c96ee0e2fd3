#pragma once

#include "core/fluid/queues/queues.h"

#include <QByteArray>

namespace fabricast {

using fluid::FlowCase;

struct FlowFile {
    FlowCase flowCase;
    fluid::QueueOptions options;
};

/// A valid flow case, in which every flow has a path, and what the file asks of the queue engine. Throws InputError.
FlowFile flowFileFromJson(const QByteArray& text);

struct FlowResult {
    std::vector<double> finishes; ///< in seconds, in the order of the case's flows
    double solveSeconds = 0;
    std::optional<fluid::QueueResult> queues;
};

QByteArray flowResultToJson(const FlowCase& flowCase, const FlowResult& result);
QByteArray flowResultToTable(const FlowCase& flowCase, const FlowResult& result);

} // namespace fabricast
