#include "core/analysis/inputs.h"

#include "core/model/editing/describe.h"
#include "core/model/editing/element_access.h"
#include "core/model/study/own_prices.h"
#include "core/model/study/waivers.h"

namespace fabricast {
namespace {

/// Takes the prices out of some kinds of element, with the marks that say which of them are assumed.
QList<Value> takePrices(Project& project, const QList<Address>& addresses, const QList<Element>& kinds) {
    QList<Value> prices;
    const auto take = [&]<class Owner>(Owner& owner) {
        for (const auto& row : properties<Owner>()) {
            if (row.unit == Unit::Money || row.unit == Unit::MoneyPerGb || row.refers == Refers::Field) {
                prices.append(row.get(owner));
                row.set(owner, row.fallback);
            }
        }
    };
    for (const Address& address : addresses)
        if (kinds.contains(address.kind))
            visitElement(project, 0, address, take);
    return prices;
}

template <class Models>
QStringList labelsOfModels(const Models& models) {
    QStringList labels;
    for (const auto& model : models)
        labels.append(model.label);
    return labels;
}

} // namespace

Inputs::Inputs(const Project& project, int option) : m_design(project) {
    m_design.options = {project.options[option]};
    m_design = essenceOf(withPricesInDollars(m_design));
    Study& study = m_design.study;
    Option& own = m_design.options.first();
    study.waivers = waiversIn(project.study, std::exchange(own.name, {})); // a finding quotes their reasons

    const QList<Address> addresses = addressesOf(m_design) + addressesOf(own);
    const auto movePrices = [&](Input part, const QList<Element>& kinds) {
        m_pieces.emplace_back(part, takePrices(m_design, addresses, kinds));
    };
    movePrices(Input::GpuPrices, {Element::ServerModel, Element::Economics, Element::Resilience});
    movePrices(Input::CircuitPrices, {Element::Circuit});
    movePrices(Input::OtherPrices, {Element::SwitchModel, Element::OpticModel, Element::Bundle, Element::Option});

    const Catalog& catalog = project.catalog;
    m_pieces.emplace_back(Input::Labels, QList<Value>{labelsOfModels(catalog.servers), labelsOfModels(catalog.switches),
                                                      labelsOfModels(catalog.optics)});

    const auto move = [&](Input part, auto& piece) { m_pieces.emplace_back(part, std::exchange(piece, {})); };
    move(Input::Jobs, study.jobs);
    move(Input::Reliability, study.reliability);
    move(Input::Reliability, study.economics.stormResponse);
    move(Input::Economics, study.economics);
    move(Input::Resilience, study.resilience);
    move(Input::Cloud, study.burst);
    move(Input::Cloud, own.circuits);
    move(Input::Cloud, own.standby);
    move(Input::Waivers, study.waivers);
}

InputSet Inputs::changesFrom(const Inputs& other) const {
    if (m_design.options != other.m_design.options || m_design != other.m_design) // the first is quicker to differ
        return InputSet::all();
    InputSet changes;
    for (std::size_t at = 0; at < m_pieces.size(); ++at)
        if (m_pieces[at] != other.m_pieces[at])
            changes.add(m_pieces[at].first);
    return changes;
}

} // namespace fabricast
