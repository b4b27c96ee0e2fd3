#include "core/model/study/rules.h"
#include "core/model/study/study_parts.h"
#include "core/present/output.h"

namespace fabricast {
namespace {

QString valuesOf(const PropertyInfo& property) {
    if (property.choices.data() == choicesOf<Rule>().data())
        return "a [design rule](#design-rules)";
    const QStringList keys = textsOf(property.choices, [](Choice it) { return '`' + QString(it.key) + '`'; });
    const QString range =
        formatNumber(property.least, property.unit) + " to " + formatNumber(property.most, property.unit);
    switch (property.kind) {
    case FieldKind::Flag: return "`true`, `false`";
    case FieldKind::Integer:
    case FieldKind::Number: return property.most > 1e17 ? "a number" : range;
    case FieldKind::Choice: return keys.join(", ");
    case FieldKind::Names: return keys.isEmpty() ? "a list of names" : "a list of " + keys.join(", ");
    case FieldKind::Series: return "a list, each " + range;
    case FieldKind::Pairs: return "`[[from, to], ...]`";
    default: return "text";
    }
}

QString defaultOf(const PropertyInfo& property) {
    if (property.required)
        return "required";
    const auto* key = std::get_if<QString>(&property.fallback);
    return property.kind == FieldKind::Choice && key != nullptr ? '`' + *key + '`' : property.format(property.fallback);
}

QString row(const QStringList& cells) {
    return "| " + cells.join(" | ") + " |\n";
}

} // namespace

QString formatReference() {
    QList<std::pair<Element, QString>> places{{Element::Project, "The top level"},
                                              {Element::ServerModel, "`catalog.servers.NAME`"},
                                              {Element::SwitchModel, "`catalog.switches.NAME`"},
                                              {Element::OpticModel, "`catalog.optics.NAME`"},
                                              {Element::Study, "`study`"},
                                              {Element::Job, "`study.jobs[]`"},
                                              {Element::Question, "`study.questions[]`"},
                                              {Element::Requirement, "`study.questions[].must[]`"},
                                              {Element::Preference, "`study.questions[].weigh[]`"},
                                              {Element::Option, "`options[]`"},
                                              {Element::Hall, "`options[].halls.NAME`"},
                                              {Element::Group, "`options[].groups.NAME`"},
                                              {Element::Bundle, "`options[].bundles.NAME`"},
                                              {Element::Circuit, "`options[].circuits.NAME`"},
                                              {Element::Note, "`options[].notes.NAME`"},
                                              {Element::Fabric, "`options[].fabric` and `options[].overrides.DEVICE`"}};
    for (const StudyPartInfo& part : studyParts())
        places.append({part.kind, QString("`study.%1%2`").arg(part.key, part.isList ? "[]" : "")});
    std::ranges::sort(places);
    QString text =
        "# Fields, figures and rules\n\nThis page is the output of `fabricast reference`. A dot in a key nests it.\n";
    for (const auto& [kind, place] : places) {
        text += "\n## " + place + "\n\n| Key | Values | Default | Meaning |\n|---|---|---|---|\n";
        for (const PropertyInfo* property : propertiesOf(kind))
            text += row({'`' + QString(property->key) + '`', valuesOf(*property), defaultOf(*property),
                         property->help.english});
    }
    text += "\n## Figures\n\nA question names a figure by its path.\n\n| Path | Name | Better | Meaning "
            "|\n|---|---|---|---|\n";
    Study study;
    study.jobs.first().name = JobId("NAME");
    study.jobs.first().model = TrainedModel::Custom;
    for (const Metric& metric : metricsOf(study)) {
        constexpr std::array directions{"lower", "higher", "–"};
        text += row({'`' + metric.id().text + '`', metric.label(),
                     directions.at(static_cast<std::size_t>(metric.info->better)), metric.info->gloss.english});
    }
    text += "\n## Design rules\n\nA finding or a waiver names a rule by its key.\n\n| Key | Title |\n|---|---|\n";
    for (const Choice& rule : choicesOf<Rule>())
        text += row({'`' + QString(rule.key) + '`', rule.label.english});
    return text;
}

} // namespace fabricast
