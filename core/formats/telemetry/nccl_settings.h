#pragma once

#include "core/base/units.h"

#include <QMap>
#include <QStringList>

#include <optional>

/// The variables that a run of NCCL was given, as far as they decide its speed. From NCCL's user guide.
namespace fabricast {

enum class NcclAlgorithm : std::uint8_t { Ring, Tree, Nvls, CollNet };

template <class Meaning>
struct NcclVariable {
    Meaning value;
    QString text; ///< "NCCL_ALGO=Ring"
};

struct NcclSettings {
    std::optional<NcclVariable<QList<NcclAlgorithm>>> algorithms; ///< those that the run's collective may use
    std::optional<NcclVariable<int>> queuePairs;
    std::optional<NcclVariable<Bytes>> buffer;
    std::optional<NcclVariable<int>> leastChannels;
    std::optional<NcclVariable<int>> mostChannels;
    std::optional<NcclVariable<int>> nics; ///< the most that each server may use
    // Each of these is the variable that does it, or empty.
    QString enablesCollNet;
    QString disablesNvls;
    QString disablesRdma;
    QString disablesGpuDirect;
    QString disablesP2p;
    QString forcesLL;
    QStringList others; ///< that can slow a run, by an amount that is not known

    [[nodiscard]] bool allows(NcclAlgorithm algorithm) const {
        return !algorithms || algorithms->value.contains(algorithm);
    }
};

/// `test` is as nccl-tests names it, since some variables have a value for each collective.
NcclSettings ncclSettingsOf(const QMap<QString, QString>& variables, const QString& test);

/// From a name such as "RING", "NVLSTree" or "COLLNET_DIRECT".
std::optional<NcclAlgorithm> ncclAlgorithmNamed(const QString& name);

/// How many ports an entry in a list of devices may stand for. A bond, or two NICs that NCCL merged, is two.
int portsOfDevice(const QString& entry);

} // namespace fabricast
