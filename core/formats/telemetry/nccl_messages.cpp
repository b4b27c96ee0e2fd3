#include "core/formats/telemetry/nccl_draft.h"

#include <QRegularExpression>

/// What the lines around a table say of how a run was set up.
namespace fabricast::nccl {
namespace {

/// A run has a few dozen, so a log that names more is not one.
constexpr qsizetype mostVariables = 500;

void setVariable(Preamble& preamble, const QString& name, const QString& value) {
    if (preamble.variables.size() < mostVariables)
        preamble.variables.insert(name, value);
}

/// "NET/Socket : Using" proves nothing: older versions print it beside InfiniBand.
void readTransport(Transports& seen, const QString& line) {
    static const QRegularExpression named(R"(NCCL INFO Using network (\w+)|via NET/([^/\s]+)[^/]*/\d+(\S*))");
    static const QRegularExpression provider(R"(NET/OFI Selected [Pp]rovider is (tcp|sockets)\b)");
    static const QRegularExpression libfabric(R"((Using network |via NET/)(AWS )?(Libfabric|OFI))");
    seen.libfabricOverTcp = seen.libfabricOverTcp || line.contains(provider);
    const auto match = named.match(line);
    if (!match.hasMatch())
        return;
    const bool sockets = match.captured(1).endsWith(u"Socket") || match.captured(2).endsWith(u"Socket") ||
                         (seen.libfabricOverTcp && line.contains(libfabric));
    (sockets ? seen.sockets : seen.other) = true;
    if (!sockets && match.capturedLength(2) > 0)
        (match.captured(3).contains("GDRDMA") ? seen.direct : seen.staged) = true;
}

/// The list is whole only if the address that follows it is there.
void readNics(Transports& seen, const QString& line) {
    static const QRegularExpression list(R"(NET/IB : Using ([^;]*); OOB)");
    static const QRegularExpression device(R"(\[\d+\](\S+))");
    const QString devices = list.match(line).captured(1);
    int ports = 0;
    for (const auto& match : device.globalMatch(devices))
        ports += portsOfDevice(match.captured(1));
    if (ports > 0)
        seen.fewestNics = std::min(ports, seen.fewestNics.value_or(ports));
}

/// With NCCL_DEBUG_SUBSYS=TUNING. Older versions give a number, of which only the first two have kept their meaning.
void readAlgorithm(Transports& seen, const QString& line) {
    static const QRegularExpression choice(R"((?<!\d)(\d{1,15}) Bytes -> Algo (\w+))");
    const auto match = choice.match(line);
    if (!match.hasMatch() || match.captured(1).toDouble() < seen.largestTuned)
        return;
    const QString name = match.captured(2);
    seen.largestTuned = match.captured(1).toDouble();
    seen.algorithm = ncclAlgorithmNamed(name == "0" ? "tree" : name == "1" ? "ring" : name);
}

void readAssignments(Preamble& preamble, const QString& line) {
    static const QRegularExpression assignment(
        R"re(\b(NCCL_\w+)=(?|"([^"]*)"|'([^']*)'|((?:[^\s"'`,;\\]|[,;](?![\s]|$|\w+=))*)))re");
    static const QRegularExpression removal(R"(\bunset((?: +\w+)+))");
    if (line.trimmed().startsWith('#'))
        return;
    for (const auto& match : assignment.globalMatch(line))
        setVariable(preamble, match.captured(1), match.captured(2));
    for (const QString& name : removal.match(line).captured(1).split(' ', Qt::SkipEmptyParts))
        preamble.variables.remove(name);
}

} // namespace

void readCommand(Preamble& preamble, const QString& line) {
    static const QRegularExpression program(R"(\b([a-z_]+)_perf(?:_mpi)?\b)");
    static const QRegularExpression launcher(R"(\b(?:mpirun|mpiexec|srun)\b)");
    static const QRegularExpression processes(R"(\s(?:--?np|-n|--ntasks)[ =]*(\d{1,7})\b)");
    const qsizetype name = line.indexOf(u"_perf");
    if (name >= 0)
        for (const auto& match : program.globalMatch(line))
            preamble.mentionedTests.insert(match.captured(1));
    // After the program's name, -n counts iterations.
    if (const qsizetype start = line.indexOf(launcher); start >= 0)
        if (const int asked = processes.match(line.left(name), start).captured(1).toInt(); asked > 0)
            preamble.launched = asked;
    if (line.contains(u"NCCL_"))
        readAssignments(preamble, line);
}

void readMessage(Draft& draft, const QString& line) {
    static const QRegularExpression variable(R"(\b(NCCL_\w+) set (?:by environment )?to (\S*[^\s.]))");
    Transports& seen = draft.transports;
    readTransport(seen, line);
    readNics(seen, line);
    readAlgorithm(seen, line);
    seen.hostMemory = seen.hostMemory || line.contains(u" via SHM") || line.contains(u" via direct shared memory");
    seen.noNvls =
        seen.noNvls || line.contains(u"NVLS multicast support is not available") || line.contains(u" 0 nvls channels");
    if (const auto match = variable.match(line); match.hasMatch())
        setVariable(draft.preamble, match.captured(1), match.captured(2));
}

} // namespace fabricast::nccl
