#include "app/command.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/flows/flow_case.h"
#include "core/formats/project/files.h"

#include <chrono>

namespace fabricast {
namespace {

FlowResult solveWithRates(const FlowFile& file) {
    return {fluid::finishTimes(fluid::scheduleOf(file.flowCase), file.flowCase.until).value()};
}

FlowResult solveWithQueues(const FlowFile& file) {
    FlowResult result{.queues = fluid::runQueues(file.flowCase, file.options)};
    const fluid::QueueResult& found = result.queues.value();
    if (found.ending == fluid::QueueEnding::TooLarge)
        throw InputError({},
                         say("is too large for the queue engine at a step of %1. Use fewer flows, shorter delays, a "
                             "longer step_us, or the rate engine.",
                             Seconds(found.step)));
    if (found.ending == fluid::QueueEnding::OutOfWork)
        throw InputError("most_work", say("ran out after %1 of the case's time, in steps of %2. Raise it, stop sooner "
                                          "with until_us, or use the rate engine.",
                                          Seconds(found.end), Seconds(found.step)));
    for (const fluid::FlowOutcome& flow : found.flows)
        result.finishes.push_back(flow.finish);
    return result;
}

} // namespace

void flowsCommand(const QCommandLineParser& given) {
    const bool queues =
        given.isSet("engine") && indexAmong({"rates", "queues"}, given.value("engine"), "--engine") == 1;
    const QByteArray content = readFile(firstFile(given));
    print(namingFile(firstFile(given), [&] {
        const FlowFile file = flowFileFromJson(content);
        const auto begun = std::chrono::steady_clock::now();
        FlowResult result = queues ? solveWithQueues(file) : solveWithRates(file);
        result.solveSeconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - begun).count();
        return (given.isSet("json") ? flowResultToJson : flowResultToTable)(file.flowCase, result);
    }));
}

} // namespace fabricast
