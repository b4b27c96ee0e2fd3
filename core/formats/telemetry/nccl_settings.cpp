#include "core/formats/telemetry/nccl_settings.h"

#include <QRegularExpression>

namespace fabricast {
namespace {

/// Of `all`, those that a value such as "ring,tree;allreduce:^tree" leaves to the test. Empty if it says nothing.
QStringList chosenFor(const QString& test, const QString& value, const QStringList& all) {
    QStringList chosen;
    for (const QString& entry : value.toLower().remove(' ').remove('_').split(';', Qt::SkipEmptyParts)) {
        if (entry.contains(':') && entry.section(':', 0, 0) != QString(test).remove('_'))
            continue;
        const QString list = entry.section(':', -1);
        const bool excludes = list.startsWith('^');
        const QStringList named = list.sliced(excludes ? 1 : 0).split(',');
        chosen = all;
        chosen.removeIf([&](const QString& it) { return named.contains(it) == excludes; });
    }
    return chosen;
}

class VariableReader {
public:
    VariableReader(const QMap<QString, QString>& variables, const QString& test)
        : m_variables(variables), m_test(test) {}

    [[nodiscard]] NcclSettings read() const {
        NcclSettings it;
        it.algorithms = algorithms();
        it.queuePairs = count({"NCCL_IB_QPS_PER_CONNECTION"});
        if (const auto buffer = count({"NCCL_BUFFSIZE"}))
            it.buffer = {Bytes(buffer->value), buffer->text};
        it.leastChannels = count({"NCCL_MIN_CTAS", "NCCL_MIN_NCHANNELS", "NCCL_MIN_NRINGS"});
        it.mostChannels = count({"NCCL_MAX_CTAS", "NCCL_MAX_NCHANNELS", "NCCL_MAX_NRINGS"});
        it.nics = nics();
        it.enablesCollNet = firstSet({{"NCCL_COLLNET_ENABLE", "1"}});
        it.disablesNvls = firstSet({{"NCCL_NVLS_ENABLE", "0"}});
        it.disablesRdma = firstSet({{"NCCL_NET", "Socket"}, {"NCCL_IB_DISABLE", "1"}});
        it.disablesGpuDirect =
            firstSet({{"NCCL_NET_GDR_LEVEL", "0"}, {"NCCL_NET_GDR_LEVEL", "LOC"}, {"NCCL_IB_GDR_LEVEL", "0"}});
        it.disablesP2p = firstSet({{"NCCL_P2P_DISABLE", "1"}, {"NCCL_P2P_LEVEL", "0"}, {"NCCL_P2P_LEVEL", "LOC"}});
        if (chosenFor(m_test, m_variables.value("NCCL_PROTO"), {"ll", "ll128", "simple"}) == QStringList{"ll"})
            it.forcesLL = textOf("NCCL_PROTO");
        for (const char* name : {"NCCL_CROSS_NIC", "NCCL_GRAPH_FILE", "NCCL_IB_MERGE_NICS", "NCCL_NET_GDR_READ",
                                 "NCCL_NTHREADS", "NCCL_P2P_NET_CHUNKSIZE", "NCCL_TOPO_FILE"})
            if (m_variables.contains(name))
                it.others.append(textOf(name));
        it.others += {firstSet({{"NCCL_PXN_DISABLE", "1"}}), firstSet({{"NCCL_SHM_DISABLE", "1"}}),
                      firstSet({{"NCCL_IB_PCI_RELAXED_ORDERING", "0"}})};
        it.others.removeAll(QString());
        return it;
    }

private:
    [[nodiscard]] QString textOf(const QString& name) const {
        constexpr qsizetype longest = 100;
        const QString value = m_variables.value(name);
        return name + '=' + (value.size() > longest ? value.left(longest) + u'…' : value);
    }

    [[nodiscard]] QString firstSet(std::initializer_list<std::pair<const char*, const char*>> values) const {
        for (const auto& [name, value] : values)
            if (m_variables.value(name).compare(QLatin1String(value), Qt::CaseInsensitive) == 0)
                return textOf(name);
        return {};
    }

    /// The least of the variables that are set to a number above zero.
    [[nodiscard]] std::optional<NcclVariable<int>> count(std::initializer_list<const char*> names) const {
        std::optional<NcclVariable<int>> least;
        for (const char* name : names)
            if (const int value = m_variables.value(name).toInt(nullptr, 0);
                value > 0 && (!least || value < least->value))
                least = {value, textOf(name)};
        return least;
    }

    [[nodiscard]] std::optional<NcclVariable<QList<NcclAlgorithm>>> algorithms() const {
        QList<NcclAlgorithm> allowed;
        for (const QString& name :
             chosenFor(m_test, m_variables.value("NCCL_ALGO"),
                       {"ring", "tree", "nvls", "nvlstree", "collnet", "collnetchain", "collnetdirect"}))
            if (const auto algorithm = ncclAlgorithmNamed(name); algorithm && !allowed.contains(*algorithm))
                allowed.append(*algorithm);
        if (allowed.isEmpty())
            return std::nullopt;
        return {{allowed, textOf("NCCL_ALGO")}};
    }

    /// An entry is the start of a name, so a list counts only if each entry ends in a device's number.
    [[nodiscard]] std::optional<NcclVariable<int>> nics() const {
        static const QRegularExpression device(R"(^=?(\w+_\d+|[a-z]\w*[a-z]\d+[a-z]\w*\d)(:[\d:]*)?$)");
        int ports = 0;
        for (const QString& entry : m_variables.value("NCCL_IB_HCA").split(',', Qt::SkipEmptyParts)) {
            if (!entry.contains(device))
                return std::nullopt;
            ports += portsOfDevice(entry);
        }
        if (ports == 0)
            return std::nullopt;
        return {{ports, textOf("NCCL_IB_HCA")}};
    }

    const QMap<QString, QString>& m_variables;
    const QString& m_test;
};

} // namespace

NcclSettings ncclSettingsOf(const QMap<QString, QString>& variables, const QString& test) {
    return VariableReader(variables, test).read();
}

std::optional<NcclAlgorithm> ncclAlgorithmNamed(const QString& name) {
    constexpr std::array starts{"ring", "tree", "nvls", "collnet"};
    for (std::size_t index = 0; index < starts.size(); ++index)
        if (name.startsWith(QLatin1String(starts.at(index)), Qt::CaseInsensitive))
            return static_cast<NcclAlgorithm>(index);
    return std::nullopt;
}

int portsOfDevice(const QString& entry) {
    return static_cast<int>(entry.count('+') + 1) * (entry.contains(u"bond") ? 2 : 1);
}

} // namespace fabricast
