#include "core/present/results/cost_words.h"

#include "core/base/text.h"

namespace fabricast {
namespace {

constexpr Choice goodsNames[] = {{"hosts", _("Servers and storage")},
                                 {"switches", _("Switches")},
                                 {"cables", _("Cables")},
                                 {"optics", _("Optics")},
                                 {"services", _("Circuits and transfer")},
                                 {"work", _("Work")},
                                 {"standby", _("Standby")},
                                 {"spares", _("Spare servers")}};

constexpr Choice outlayNames[] = {{"capital", _("Capital")},
                                  {"monthly", _("Monthly bills")},
                                  {"electricity", _("Electricity")},
                                  {"support", _("Support")},
                                  {"stragglers", _("Stragglers")},
                                  {"storms", _("Pause storms")},
                                  {"failures", _("Failures")},
                                  {"communication", _("Communication")},
                                  {"inference", _("Inference not served")},
                                  {"site_loss", _("Loss of the site")}};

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

QString wordsFor(const CostItem& it) {
    using Kind = CostItem::Kind;
    switch (it.kind) {
    case Kind::CableEnds: return say("%1, two ends to a cable", it.model);
    case Kind::Spare: return say("Spare %1", it.model);
    case Kind::Cable: return say("%1 cable, %2", it.rate, it.length);
    case Kind::Circuit: return say("%1, %2", labelOf(it.circuit), it.rate);
    case Kind::TunnelFees: return say("The cloud's fees for IPsec tunnels");
    case Kind::Egress: return say("Transfer out of the cloud, %1", it.returned);
    case Kind::Transfer: return say("Transfer, %1 to the cloud and %2 back", it.sent, it.returned);
    case Kind::StandbySite: return counted("Standby site with %n GPU", "Standby site with %n GPUs", it.gpus);
    case Kind::StandbyCapacity: return say("Standby capacity in the cloud");
    case Kind::CloudCopy: return say("Copy in the cloud, %1", it.sent);
    case Kind::OneOffWork: return say("One-off work");
    case Kind::Model: break;
    }
    return it.model;
}

QString outlayKey(Outlay outlay) {
    return namesFor(outlay, outlayNames).key;
}

QString outlayLabel(Outlay outlay) {
    return say(namesFor(outlay, outlayNames).label);
}

QString benchmarkSentence(const LostHours& lost) {
    QStringList names;
    for (const JobId& job : lost.benchmarks)
        names.append(job.text);
    return names.isEmpty() ? QString()
                           : say("A job with no compute time is a benchmark, and its time on the network has no price. "
                                 "Give %1 a compute time or a model to price a slower network.",
                                 listed(names));
}

} // namespace fabricast
