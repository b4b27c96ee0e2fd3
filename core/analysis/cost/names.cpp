#include "core/analysis/cost/result.h"

namespace fabricast {
namespace {

constexpr Choice goodsNames[] = {{"hosts", "Servers and storage"},
                                 {"switches", "Switches"},
                                 {"cables", "Cables"},
                                 {"optics", "Optics"},
                                 {"services", "Circuits and transfer"},
                                 {"work", "Work"},
                                 {"standby", "Standby"},
                                 {"spares", "Spare servers"}};

} // namespace

QString goodsKey(Goods goods) {
    return namesFor(goods, goodsNames).key;
}

QString goodsLabel(Goods goods) {
    return say(namesFor(goods, goodsNames).label);
}

QStringList unpricedIn(const QList<CostLine>& lines) {
    QStringList names;
    for (const CostLine& line : lines)
        if (line.isUnpriced())
            names.append(line.goods == Goods::Optics    ? say("the optics of %1", line.address.name)
                         : line.goods == Goods::Standby ? say("the standby")
                                                        : line.address.name);
    return names;
}

} // namespace fabricast
