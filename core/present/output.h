#pragma once

#include "core/decision/questions/compare.h"
#include "core/present/measure/diagnosis_text.h"

/// Results for the command line: JSON for programs, and tables for people.
namespace fabricast {

constexpr std::array<Section, allSections.size()> sectionsInOrder{
    Section::Inventory, Section::Jobs,  Section::Pause,  Section::Failure, Section::Goodput, Section::Disaster,
    Section::Inference, Section::Burst, Section::Checks, Section::Cost,    Section::Total};

QByteArray toJson(const Result& result);
QByteArray toJson(const Project& project, const Comparison& comparison);

QString toTable(const Project& project, const Result& result);
QString toTable(const Project& project, const Comparison& comparison);

/// One run of a log, with its diagnosis if it was set against an option.
struct DiagnosedRun {
    QList<NcclRun> runs;
    int chosen = 0;
    std::optional<Diagnosis> diagnosis;
};

QByteArray toJson(const DiagnosedRun& measurement);
QString toTable(const DiagnosedRun& measurement);

/// The property table, the metric table and the design rules, as Markdown.
QString formatReference();

} // namespace fabricast
