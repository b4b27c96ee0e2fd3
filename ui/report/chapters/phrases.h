#pragma once

#include "core/decision/evidence.h"
#include "core/model/study/report_parts.h"
#include "core/present/phrases.h"
#include "ui/report/typeset/blocks.h"

/// Words and tables that several chapters share.
namespace fabricast::report {

/// What the report is written from. The project's first option is the one that the others are set against.
struct Source : Evidence {
    const Project& project;
    const Comparison& comparison;
    Work work = {};

    [[nodiscard]] bool has(ReportPart part) const { return reportHas(project, part); }
    [[nodiscard]] const Result& result(int option) const { return comparison.results[option]; }
    [[nodiscard]] QString name(int option) const { return project.options[option].name.text; }
    /// Empty where the option only inherits its note, which then describes another design.
    [[nodiscard]] QString note(int option) const;
    [[nodiscard]] QList<int> allOptions() const;
    /// In the order of the questions, each once.
    [[nodiscard]] QList<int> recommended() const;
    /// One of the figures that every study has, such as "cost.monthly".
    [[nodiscard]] Metric metric(const char* id) const;
    [[nodiscard]] Metric jobMetric(const JobId& job, const char* key) const;
    /// "A, B and C", or "A, B and 5 others".
    [[nodiscard]] QString names(const QList<int>& options) const;
    /// Every name, or "All options", or "All but A".
    [[nodiscard]] QString scope(const QList<int>& options) const;
    /// Whether a figure says anything about these options: the burst's do not in a study with no demand.
    [[nodiscard]] bool applies(const Metric& metric, const QList<int>& options) const;
    /// Whether differsMuch() among all the options.
    [[nodiscard]] bool tellsApart(const Metric& metric) const;
};

/// Adds an option to the group with this key, so that what several options share is said once.
template <class Key>
void gather(QList<std::pair<Key, QList<int>>>& groups, const Key& key, int option) {
    const auto known = std::ranges::find(groups, key, &std::pair<Key, QList<int>>::first);
    if (known == groups.end())
        groups.append({key, {option}});
    else if (!known->second.contains(option))
        known->second.append(option);
}

inline Heading sectionTitle(const QString& text) {
    return {Heading::Level::Section, text};
}

inline Heading topicTitle(const QString& text) {
    return {Heading::Level::Topic, text};
}

/// A paragraph that introduces the next block, and stays on its page.
inline Paragraph leadIn(const QString& text) {
    return {text, Paragraph::Kind::Lead};
}

inline Paragraph smallPrint(const QString& text) {
    return {text, Paragraph::Kind::Aside};
}

/// A figure's label in quotation marks, so that any label reads well in the middle of a sentence.
QString inSentence(const Metric& metric);

/// How far a value is inside its nearest limit: below zero if it is outside.
double marginOf(const Requirement& requirement, double value);

/// "B costs $40,000 more up front than A, and the same each month."
QString costSentence(const Source& source, int option, int other);

/// Whether a figure tells the results apart by more than a reader would care about.
bool differsMuch(const Metric& metric, const QList<const Result*>& results);

/// "Q1" for the first.
QString questionNumber(qsizetype question);

/// The first few of a list of changes, and how many more there are.
QStringList atMost(const QStringList& changes, qsizetype count);

/// "Step time: from 1.2 s (B) to 1.9 s (A)."
QString rangeOf(const Source& source, const Metric& metric, const QList<int>& options);

/// The figures that a question turns on: those of its requirements, then those that rank its options.
QList<Metric> metricsAsked(const Answer& answer);
QList<int> optionsOf(const Answer& answer);

/// What `option` changes from `baseline`, in words.
QStringList changesOf(const Source& source, int baseline, int option);

/// A table with too many columns, as several that each repeat its first column.
Blocks splitByColumns(const Table& table);

} // namespace fabricast::report
