#include "app/command.h"
#include "core/analysis/analyze.h"
#include "core/analysis/parts.h"
#include "core/base/error.h"
#include "core/formats/project/files.h"
#include "core/present/measure/counter_output.h"

namespace fabricast {
namespace {

DeviceRef deviceOfFlag(const Project& project, int option, const QString& text) {
    try {
        const Part part = parsePart(project.catalog, project.options[option], text);
        if (const auto* device = std::get_if<DeviceRef>(&part); device != nullptr && device->index)
            return *device;
    } catch (const InputError& error) {
        throw InputError("--device " + error.field(), error.cause());
    }
    throw InputError("--device", say("name one device, as in group[0]."));
}

CounterNaming namingOfFlags(const QCommandLineParser& given, const Project& project, int option,
                            const CounterReadings& readings) {
    QStringList names = textOfEach(readings.ports, &PortCounters::device);
    names.removeDuplicates();
    CounterNaming naming;
    for (const QString& text : given.values("device")) {
        const bool named = text.contains('=');
        if (!named && names.size() > 1 && !names.contains(QString()))
            throw InputError("--device", say("the file has several devices, so give NAME=DEVICE."));
        const QString name = named               ? names[indexAmong(names, text.section('=', 0, 0), "--device")]
                             : names.size() == 1 ? names.first()
                                                 : QString();
        naming.devices.insert(name, deviceOfFlag(project, option, named ? text.section('=', 1) : text));
    }
    if (given.isSet("count-from"))
        naming.firstNumber = static_cast<int>(indexAmong({"0", "1"}, given.value("count-from"), "--count-from"));
    return naming;
}

} // namespace

QList<QCommandLineOption> counterFlags() {
    return {
        {"device", say("Which device of the design a name among counters is. It can be repeated."), "[NAME=]DEVICE"},
        {"count-from", say("Whether the first of a group is called leaf0 or leaf1."), "0|1"}};
}

std::optional<QByteArray> measureCounters(const QCommandLineParser& given, const QByteArray& content) {
    const auto isSet = [&](const QCommandLineOption& flag) { return given.isSet(flag); };
    const bool asked = std::ranges::any_of(counterFlags(), isSet);
    if (!asked && (std::ranges::any_of(trafficFlags(), isSet) || !holdsCounters(content, given.value("encoding"))))
        return std::nullopt;
    if (asked && !given.isSet("against"))
        throw InputError("--against", say("name the project whose devices these are."));
    CounterReadings readings;
    namingFile(firstFile(given), [&] {
        readings = readCounters(content, given.value("encoding"));
        for (const char* flag : {"run", "ranks", "collective"})
            if (given.isSet(flag))
                throw InputError({}, say("holds counters, and --%1 is for a log of nccl-tests.", QString(flag)));
    });
    const auto output = [&](const CounterCheck* check) {
        return given.isSet("json") ? toJson(readings, check) : toTable(readings, check).toUtf8();
    };
    if (!given.isSet("against"))
        return output(nullptr);

    const Project project = projectAt(given.value("against"));
    const int option = optionOf(given, project);
    const CounterNaming naming = namingOfFlags(given, project, option, readings);
    Request request;
    request.sections = {};
    request.sections.add(Section::Jobs);
    const CounterCheck check = checkCounters(project, option, analyze(project, option, request).jobs, readings, naming);
    return output(&check);
}

} // namespace fabricast
