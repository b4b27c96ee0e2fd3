#include "core/analysis/inventory/result.h"
#include "core/present/decision/answer_words.h"
#include "core/present/figures/metric_words.h"
#include "ui/report/chapters/chapters.h"

namespace fabricast::report {
namespace {

constexpr qsizetype changesInProfile = 8;

Drawing drawingOf(const Source& source, int option, DrawingDetail detail) {
    return {source.project, option, source.result(option), detail};
}

Figure largeDrawing(const Source& source, int option) {
    const Inventory& has = source.result(option).inventory;
    return {
        drawingOf(source, option, DrawingDetail::Full),
        sentences({say("%1 has %2 in %3, with %4 and %5.", source.name(option), counted("%n GPU", "%n GPUs", has.gpus),
                       counted("%n server", "%n servers", has.servers),
                       counted("%n switch", "%n switches", has.switches), counted("%n cable", "%n cables", has.links)),
                   source.note(option)})};
}

bool isDrawnAlike(const Option& a, const Option& b) {
    return a.groups == b.groups && a.bundles == b.bundles && a.circuits == b.circuits;
}

Profile profileOf(const Source& source, int option) {
    const Option& design = source.project.options[option];
    const int base = source.project.indexOf(design.basedOn).value_or(0);
    const QStringList changes = atMost(changesOf(source, base, option), changesInProfile);
    return {drawingOf(source, option, DrawingDetail::Thumbnail), design.name.text, source.note(option),
            say(changes.isEmpty() ? _("Its settings are those of %1.") : _("Against %1:"), source.name(base)), changes};
}

Row figureRow(const Source& source, const Metric& metric) {
    const QList<const Result*> results = pointersTo(source.comparison.results);
    const QList<bool> best = source.tellsApart(metric) ? bestMarks(metric, results) : QList<bool>(results.size());
    Row row{{{metric.label()}}, false};
    for (qsizetype at = 0; at < results.size(); ++at)
        row.cells.append({metric.formatIn(*results[at]), {}, best[at] ? Tone::Good : Tone::Plain, best[at]});
    return row;
}

void addStandings(Table& table, const Source& source) {
    const QList<Standing> standings = standingsOf(pointersTo(source.comparison.results));
    if (std::ranges::all_of(standings, [](const Standing& it) { return it.grade == Grade::Sound; }))
        return;
    QList<Cell> cells{{say("Standing")}};
    for (const Standing& it : standings)
        cells.append({gradeLabel(it.grade),
                      {},
                      it.isRuledOut()            ? Tone::Bad
                      : it.grade == Grade::Sound ? Tone::Plain
                                                 : Tone::Warning});
    table.add(cells);
}

/// The figures that the questions ask about, and the headline ones in which the options differ.
bool isChief(const Source& source, const Metric& metric) {
    const bool telling = source.project.options.size() == 1 || source.tellsApart(metric);
    return (metric.isHeadline() && telling) ||
           std::ranges::any_of(source.comparison.answers, [&](const Answer& answer) {
               return std::ranges::count(metricsAsked(answer), metric.id(), &Metric::id) > 0;
           });
}

Table sideBySide(const Source& source, bool all) {
    Table table{{{say("Figure"), 2.1}}, {}, all || source.project.options.size() > 7};
    for (const int option : source.allOptions())
        table.columns.append({source.name(option), 1, true});
    addStandings(table, source);
    std::optional<Section> section;
    for (const Metric& metric : metricsOf(source.project.study)) {
        if (!source.applies(metric, source.allOptions()) || (!all && !isChief(source, metric)))
            continue;
        if (all && std::exchange(section, metric.info->section) != metric.info->section)
            table.addTitle(sectionLabel(metric.info->section));
        table.rows.append(figureRow(source, metric));
    }
    return table;
}

Table glossaryOf(const Source& source) {
    Table table{{{say("Figure"), 1.7}, {say("Meaning"), 5}}, {}};
    QList<const MetricInfo*> told;
    for (const Metric& metric : metricsOf(source.project.study)) {
        if (told.contains(metric.info) || !source.applies(metric, source.allOptions()))
            continue;
        told.append(metric.info);
        table.add({{say(metric.info->label)}, {say(metric.info->gloss)}});
    }
    return table;
}

} // namespace

Blocks optionsChapter(const Source& source) {
    const QList<Option>& options = source.project.options;
    const bool several = options.size() > 1;
    Blocks blocks;
    if (several)
        blocks.append(leadIn(say("The study compares %1 options. The first, %2, is the one that the others are set "
                                 "against.",
                                 options.size(), source.name(0))));
    if (!options.first().groups.isEmpty())
        blocks.append(largeDrawing(source, 0));
    for (int option = 1; option < options.size(); ++option)
        blocks.append(profileOf(source, option));

    // One more large drawing shows where the answers lead.
    if (const QList<int> chosen = source.recommended(); !chosen.isEmpty() && !options[chosen.last()].groups.isEmpty() &&
                                                        !isDrawnAlike(options.first(), options[chosen.last()]))
        blocks.append(largeDrawing(source, chosen.last()));

    // With no questions, page one has this table.
    if (source.comparison.answers.isEmpty())
        return blocks;
    blocks.append(sectionTitle(several ? say("Side by side") : say("Chief figures")));
    blocks.append(leadIn(sentences(
        {several ? say("Where options differ, the best figure among the soundest is in green.") : QString(),
         source.has(ReportPart::Figures) ? say("An appendix has all the other figures, and says what each means.")
                                         : QString()})));
    return blocks << splitByColumns(sideBySide(source, false));
}

Blocks figuresSection(const Source& source) {
    return splitByColumns(sideBySide(source, true)) +
           Blocks{sectionTitle(say("What the figures mean")), glossaryOf(source)};
}

} // namespace fabricast::report
