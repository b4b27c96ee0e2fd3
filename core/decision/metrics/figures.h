#pragma once

#include "core/decision/metrics/metrics.h"

#include <nlohmann/json_fwd.hpp>

/// Each section's part of the metric table, with its explanations and its JSON. Only this layer includes it.
namespace fabricast::figures {

using Output = nlohmann::ordered_json;

struct SectionFigures {
    Section section;
    const char* label;
    std::span<const MetricInfo> rows;
    QStringList (*explain)(const Metric& metric, const Result& result);
    Output (*output)(const Result& result);
};

SectionFigures inventoryFigures();
SectionFigures jobsFigures();
SectionFigures pauseFigures();
SectionFigures failureFigures();
SectionFigures goodputFigures();
SectionFigures burstFigures();
SectionFigures checksFigures();
SectionFigures costFigures();
SectionFigures disasterFigures();
SectionFigures inferenceFigures();
SectionFigures totalFigures();

const SectionFigures& figuresFor(Section section);

using Figure = std::optional<double>;

inline Figure figure(double number) {
    return number;
}

template <Unit U>
Figure figure(Quantity<U> quantity) {
    return quantity.value;
}

template <class T>
Figure figure(const std::optional<T>& maybe) {
    return maybe ? figure(*maybe) : std::nullopt;
}

template <class Owner, class T>
Figure memberOf(const Owner& owner, T Owner::*member) {
    return figure(owner.*member);
}

template <class Owner, class T>
Figure memberOf(const std::optional<Owner>& owner, T Owner::*member) {
    return owner ? figure((*owner).*member) : std::nullopt;
}

template <auto Part, auto Member>
Figure read(const Subject& subject) {
    return memberOf(subject.result.*Part, Member);
}

using enum Better;
constexpr bool headline = true;
constexpr bool detail = false;

inline QString times(double ratio) {
    return formatNumber(ratio, Unit::Ratio);
}

template <class Tag>
QString listedNames(const QList<Id<Tag>>& ids) {
    QStringList names;
    for (const auto& id : ids)
        names.append(id.text);
    return listed(names);
}

} // namespace fabricast::figures
