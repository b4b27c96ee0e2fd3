#include "ui/report/chapters/phrases.h"

#include "core/analysis/cost/result.h"
#include "core/present/decision/rollout_words.h"
#include "ui/report/typeset/strip.h"

#include <numeric>

namespace fabricast::report {

QString Source::note(int option) const {
    const Option& design = project.options[option];
    const auto base = project.indexOf(design.basedOn);
    return base && project.options[*base].note == design.note ? QString() : design.note;
}

QList<int> Source::allOptions() const {
    QList<int> options(project.options.size());
    std::iota(options.begin(), options.end(), 0);
    return options;
}

QList<int> Source::recommended() const {
    QList<int> options;
    for (const Answer& answer : comparison.answers)
        if (answer.recommended && !options.contains(*answer.recommended))
            options.append(*answer.recommended);
    return options;
}

Metric Source::metric(const char* id) const {
    return findMetric(project.study, MetricId(id)).value();
}

Metric Source::jobMetric(const JobId& job, const char* key) const {
    return findMetric(project.study, MetricId("jobs." + job.text + '.' + key)).value();
}

QString Source::names(const QList<int>& options) const {
    const qsizetype spelt = options.size() > 4 ? 2 : options.size();
    QStringList words;
    for (const int option : options.first(spelt))
        words.append(name(option));
    if (spelt < options.size())
        words.append(say("%1 others", options.size() - spelt));
    return listed(words);
}

QString Source::scope(const QList<int>& options) const {
    QStringList in;
    QStringList out;
    for (const int option : allOptions())
        (options.contains(option) ? in : out).append(name(option));
    if (out.isEmpty() && in.size() > 1)
        return say("All options");
    return in.size() > out.size() + 1 ? say("All but %1", listed(out)) : listed(in);
}

bool Source::applies(const Metric& metric, const QList<int>& options) const {
    return std::ranges::any_of(options, [&](int option) {
        const Result& it = result(option);
        return metric.valueIn(it) || (metric.info->section == Section::Pause && it.pause);
    });
}

bool Source::tellsApart(const Metric& metric) const {
    return differsMuch(metric, pointersTo(comparison.results));
}

QString inSentence(const Metric& metric) {
    return say("“%1”", metric.label());
}

double marginOf(const Requirement& requirement, double value) {
    const double endless = std::numeric_limits<double>::infinity();
    return std::min(requirement.atMost.value_or(endless) - value, value - requirement.atLeast.value_or(-endless));
}

QString costSentence(const Source& source, int option, int other) {
    const Result& own = source.result(option);
    const double capital = (own.cost->capital - source.result(other).cost->capital).value;
    const double monthly = (own.cost->monthly - source.result(other).cost->monthly).value;
    const QString once = own.denomination.text(Money(std::abs(capital)));
    const QString each = own.denomination.text(Money(std::abs(monthly)));
    const QString name = source.name(option);
    const QString against = source.name(other);
    if (std::abs(capital) < 0.5 && std::abs(monthly) < 0.5)
        return say("%1 costs the same as %2.", name, against);
    if (std::abs(monthly) < 0.5)
        return say(capital > 0 ? _("%1 costs %3 more up front than %2, and the same each month.")
                               : _("%1 costs %3 less up front than %2, and the same each month."),
                   name, against, once);
    if (std::abs(capital) < 0.5)
        return say(monthly > 0 ? _("%1 costs %3 more a month than %2, and the same up front.")
                               : _("%1 costs %3 less a month than %2, and the same up front."),
                   name, against, each);
    if (capital > 0)
        return say(monthly > 0 ? _("%1 costs %3 more up front and %4 more a month than %2.")
                               : _("%1 costs %3 more up front and %4 less a month than %2."),
                   name, against, once, each);
    return say(monthly > 0 ? _("%1 costs %3 less up front and %4 more a month than %2.")
                           : _("%1 costs %3 less up front and %4 less a month than %2."),
               name, against, once, each);
}

bool differsMuch(const Metric& metric, const QList<const Result*>& results) {
    const auto first = metric.valueIn(*results.first());
    return std::ranges::any_of(results, [&](const Result* result) {
        const auto value = metric.valueIn(*result);
        if (metric.formatIn(*result) == metric.formatIn(*results.first()))
            return false;
        if (!first || !value)
            return true;
        // 99.5% and 99.99% are far apart in what they leave over.
        const bool share = metric.unit() == Unit::Share;
        return nearness(*first, *value) < 0.99 || (share && nearness(1 - *first, 1 - *value) < 0.99) ||
               metric.info->unit == Unit::Money;
    });
}

QString questionNumber(qsizetype question) {
    return say("Q%1", question + 1);
}

QStringList atMost(const QStringList& changes, qsizetype count) {
    if (changes.size() <= count + 1)
        return changes;
    return changes.first(count) + QStringList{say("and %1 more changes", changes.size() - count)};
}

QString rangeOf(const Source& source, const Metric& metric, const QList<int>& options) {
    QList<double> values;
    QList<int> known;
    QList<int> absent;
    for (const int option : options) {
        const auto value = metric.valueIn(source.result(option));
        (value ? known : absent).append(option);
        if (value)
            values.append(*value);
    }
    const QString none = metric.format(std::nullopt);
    if (values.isEmpty())
        return say("%1: %2.", metric.label(), none);
    const auto having = [&](const QString& figure) {
        QList<int> same = known;
        same.removeIf([&](int option) { return metric.formatIn(source.result(option)) != figure; });
        return source.names(same);
    };
    const QString least = metric.format(std::ranges::min(values));
    const QString most = metric.format(std::ranges::max(values));
    const QString rest = absent.isEmpty() ? QString() : say("For %1: %2.", source.names(absent), none);
    if (least != most)
        return sentences(
            {say("%1: from %2 (%3) to %4 (%5).", metric.label(), least, having(least), most, having(most)), rest});
    if (absent.isEmpty() && known.size() > 1)
        return say("%1: %2 in each option shown.", metric.label(), least);
    return sentences({say("%1: %2 for %3.", metric.label(), least, source.names(known)), rest});
}

QList<Metric> metricsAsked(const Answer& answer) {
    QList<Metric> metrics;
    const auto add = [&](const Metric& metric) {
        if (std::ranges::count(metrics, metric.id(), &Metric::id) == 0)
            metrics.append(metric);
    };
    for (const RequirementOutcome& outcome : answer.candidates.value(0).requirements)
        add(outcome.metric);
    if (answer.preferred)
        add(*answer.preferred);
    for (const Weighed& weighed : answer.weighed)
        add(weighed.metric);
    return metrics;
}

QList<int> optionsOf(const Answer& answer) {
    QList<int> options;
    for (const Candidate& candidate : answer.candidates)
        options.append(candidate.option);
    return options;
}

QStringList changesOf(const Source& source, int baseline, int option) {
    return textsOf(differences(source.project, baseline, option));
}

Blocks splitByColumns(const Table& table) {
    const qsizetype others = table.columns.size() - 1;
    const bool wordy = std::ranges::any_of(
        table.columns, [](const Column& it) { return widthOf(it.header, TextStyle::Caption) > 140; });
    const qsizetype most = wordy ? 4 : table.small ? 10 : 7;
    const qsizetype parts = std::max<qsizetype>(1, (others + most - 1) / most);
    const qsizetype each = (others + parts - 1) / parts;
    Blocks blocks;
    for (qsizetype first = 1; first <= others; first += each) {
        Table part{table.columns.first(1) + table.columns.mid(first, each), table.rows, table.small};
        for (Row& row : part.rows)
            row.cells = row.cells.first(1) + row.cells.mid(first, each);
        blocks.append(part);
    }
    return blocks;
}

} // namespace fabricast::report
