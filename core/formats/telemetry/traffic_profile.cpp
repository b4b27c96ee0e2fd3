#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/telemetry/traffic_export.h"
#include "core/model/design/circuit.h"

#include <QRegularExpression>

#include <numeric>

namespace fabricast {
namespace {

using Measure = TrafficUnit::Kind;

struct Reading {
    double time = 0;
    double value = 0;
};

/// One series, with its choices made.
struct Readings {
    QString name;
    TrafficUnit unit;
    std::vector<Reading> points; ///< oldest first, one for each time
    std::optional<Gbps> link;    ///< that the file gave percentages of
};

QString inQuotes(const QString& name) {
    return '"' + name + '"';
}

/// "In" and "out" say nothing, since they depend on the end that measured. CloudWatch's metrics are AWS's view.
QList<qsizetype> namedFor(const TrafficExport& file, const QList<qsizetype>& among, const char* pattern) {
    const QRegularExpression words(pattern, QRegularExpression::CaseInsensitiveOption);
    QList<qsizetype> found = among;
    found.removeIf([&](qsizetype at) { return !file.series[at].name.contains(words); });
    return found;
}

/// Sorts the readings, and keeps the higher of two at one time, as when the clocks go back.
void putInOrder(Readings& readings, QStringList& notes) {
    std::vector<Reading>& points = readings.points;
    std::ranges::sort(points, {}, [](const Reading& it) { return std::pair(it.time, -it.value); });
    qsizetype differing = 0;
    for (std::size_t at = 1; at < points.size(); ++at)
        differing += points[at].time == points[at - 1].time && points[at].value != points[at - 1].value ? 1 : 0;
    if (differing > std::ssize(points) / 3)
        throw InputError(inQuotes(readings.name), say("has several values for most times. Give each series a column or "
                                                      "a name of its own, and each row its time of day."));
    if (differing > 0)
        notes.append(say("Where %1 has two values for one time, the higher is kept.", inQuotes(readings.name)));
    points.erase(
        std::unique(points.begin(), points.end(), [](const Reading& a, const Reading& b) { return a.time == b.time; }),
        points.end());
}

/// How the values move from each reading to the next.
struct Steps {
    qsizetype rises = 0;
    qsizetype falls = 0;
    bool fallsToStart = true; ///< after each fall there is no more than a count gains from zero in a step or two
};

Steps stepsOf(const std::vector<Reading>& points) {
    Steps steps;
    double largestRise = 0;
    double mostAfterFall = 0;
    for (std::size_t at = 1; at < points.size(); ++at) {
        const double change = points[at].value - points[at - 1].value;
        largestRise = std::max(largestRise, change);
        steps.rises += change > 0 ? 1 : 0;
        if (change < 0) {
            ++steps.falls;
            mostAfterFall = std::max(mostAfterFall, points[at].value);
            steps.fallsToStart = steps.fallsToStart && points[at].value < points[at - 1].value / 2;
        }
    }
    steps.fallsToStart = steps.fallsToStart && mostAfterFall <= 2 * largestRise;
    return steps;
}

/// A name can mislead: a dashboard shows rates under a counter's name, and counters under any.
void settleKind(Readings& readings) {
    // Traffic does not grow from each sample to the next for this long.
    constexpr qsizetype risesOfACount = 40;
    static const QRegularExpression summed(
        R"(\bsum\b(?! ?(\(|:|by|without))|increase\(|(network|tunneldata)(in|out)\b)",
        QRegularExpression::CaseInsensitiveOption);
    const auto count = std::ssize(readings.points) - 1;
    const Steps steps = stepsOf(readings.points);
    if (readings.unit.kind == Measure::Counter && steps.falls > std::max<qsizetype>(count > 3 ? 1 : 0, count / 20))
        throw OpenChoice(OpenChoice::About::Unit,
                         say("%1 is named like a running count, but its values often fall.", inQuotes(readings.name)));
    if (readings.unit.kind != Measure::PerSample || steps.rises == 0 || count < 2)
        return;
    const bool saysAmount = readings.name.contains(summed);
    if (!saysAmount && steps.rises >= risesOfACount * (steps.falls + 1))
        readings.unit.kind = Measure::Counter;
    else if (steps.falls == 0)
        throw OpenChoice(
            OpenChoice::About::Unit,
            say("%1 never falls, so it may be a running count or the amount in each sample.", inQuotes(readings.name)));
    else if (!saysAmount && steps.rises >= steps.falls * (steps.fallsToStart ? 2 : 10))
        throw OpenChoice(
            OpenChoice::About::Unit,
            say("%1 seldom falls, so it may be a running count that was reset, or the amount in each sample.",
                inQuotes(readings.name)));
}

const QList<double>& valuesOf(const TrafficSeries& series, const ProfileChoices& choices) {
    if (series.fault)
        throw InputError(*series.fault);
    if (series.twoWays.isEmpty())
        return series.values;
    if (!choices.decimalComma)
        throw OpenChoice(
            OpenChoice::About::Decimal,
            say("%1 can be read in two ways, and no other number shows the decimal mark.", inQuotes(series.twoWays)));
    return *choices.decimalComma == series.twoWays.contains(',') ? series.values : series.grouped;
}

TrafficUnit unitOf(const TrafficSeries& series, const ProfileChoices& choices) {
    const auto unit = unitInForce(series, choices);
    if (!unit)
        throw OpenChoice(OpenChoice::About::Unit,
                         say("Nothing says for certain what %1 is measured in.", inQuotes(series.name)));
    if (unit->kind == Measure::Share && !choices.linkRate)
        throw OpenChoice(
            OpenChoice::About::LinkRate,
            say("%1 is a percentage, not a rate. It takes the rate of its link to make one.", inQuotes(series.name)));
    return *unit;
}

Readings readingsOf(const TrafficSeries& series, const ProfileChoices& choices, QStringList& notes) {
    const QList<double>& values = valuesOf(series, choices);
    const TrafficUnit unit = unitOf(series, choices);
    if (series.times.isEmpty() && !choices.sample)
        throw OpenChoice(OpenChoice::About::Sample,
                         say("The file has no times, so the length of a sample is not known."));
    // Dashboards often draw one direction below the axis.
    const bool mirrored = std::ranges::none_of(values, [](double value) { return value > 0; });
    Readings readings{series.name, unit, {}};
    if (unit.kind == Measure::Share) {
        readings.link = choices.linkRate;
        readings.unit = {Measure::PerSecond, unit.factor * choices.linkRate.value_or(Gbps()).base()};
    }
    for (qsizetype at = 0; at < values.size(); ++at) {
        if (values[at] < 0 && !mirrored)
            throw InputError(inQuotes(series.name), say("value %1 is below zero.", at + 1));
        if (!std::isnan(values[at]))
            readings.points.push_back({series.times.isEmpty()
                                           ? choices.sample.value_or(Seconds()).value * static_cast<double>(at)
                                           : series.times[at],
                                       std::abs(values[at])});
    }
    putInOrder(readings, notes);
    if (readings.link && !readings.points.empty()) {
        const double peak =
            std::ranges::max(valuesOf(series, choices), {}, [](double it) { return std::isnan(it) ? 0 : it; }) *
            readings.unit.factor / readings.link->base();
        if (peak > 1.05)
            notes.append(say("%1 goes above 100%, so it may be no percentage of this link.", inQuotes(readings.name)));
        else if (peak > 0 && peak <= 0.01)
            notes.append(
                say("%1 never goes above 1%. If its values are fractions of 1, the demand is 100 times as high.",
                    inQuotes(readings.name)));
    }
    if (!choices.unit || choices.unit->kind != unit.kind)
        settleKind(readings);
    if (unit.kind == Measure::Counter && readings.points.size() < 2)
        throw InputError(inQuotes(series.name), say("has one reading, and a running count needs two."));
    return readings;
}

/// The usual interval, or the shortest where gaps outnumber it. Times that wander a little are evened out.
std::optional<double> intervalOf(const std::vector<Reading>& points) {
    std::vector<double> steps;
    for (std::size_t at = 1; at < points.size(); ++at)
        steps.push_back(points[at].time - points[at - 1].time);
    if (steps.empty())
        return std::nullopt;
    std::ranges::sort(steps);
    const double usual = steps[(steps.size() - 1) / 2];
    const double shortest = steps.front();
    const bool multiples = shortest > usual / 12 && std::ranges::all_of(steps, [&](double it) {
                               return std::abs(std::remainder(it, shortest)) < shortest / 1000;
                           });
    double count = 0;
    for (const double step : steps)
        count += std::round(step / (multiples ? shortest : usual));
    return (points.back().time - points.front().time) / count;
}

/// Turns amounts into rates, each at the start of its interval. A count that falls has been reset.
void turnIntoRates(Readings& readings, double interval) {
    std::vector<Reading> rates;
    const std::vector<Reading>& points = readings.points;
    for (std::size_t at = 0; at < points.size(); ++at) {
        if (readings.unit.kind != Measure::Counter) {
            rates.push_back(
                {points[at].time, points[at].value / (readings.unit.kind == Measure::PerSample ? interval : 1)});
        } else if (at > 0 && points[at].value >= points[at - 1].value) {
            const double span = points[at].time - points[at - 1].time;
            for (int step = 0; step < std::max(1.0, std::round(span / interval)); ++step)
                rates.push_back(
                    {points[at - 1].time + step * interval, (points[at].value - points[at - 1].value) / span});
        }
    }
    if (rates.empty())
        throw InputError(inQuotes(readings.name), say("only falls, so it is no running count."));
    readings.points = rates;
}

struct Grid {
    double start = 0;
    double interval = 0;
    qsizetype size = 0;
};

/// In Gbit/s or requests a second. A short gap is bridged by a straight line, and a long one is taken as no traffic.
QList<double> samplesOn(const Grid& grid, const Readings& readings, QStringList& notes) {
    constexpr double mostGbps = 1e6;
    constexpr double mostRequests = 1e9;
    const double longestBridge = std::max(3.0, std::round(3600 / grid.interval)); // the clocks go forward by an hour
    QList<double> samples(grid.size, 0);
    qsizetype before = -1;
    qsizetype measured = 0;
    qsizetype bridged = 0;
    for (const Reading& point : readings.points) {
        const qsizetype slot = std::min(grid.size - 1, qRound64((point.time - grid.start) / grid.interval));
        samples[slot] =
            std::max(samples[slot], point.value * readings.unit.factor / (readings.unit.requests ? 1 : Gbps(1).base()));
        if (samples[slot] > (readings.unit.requests ? mostRequests : mostGbps))
            throw OpenChoice(OpenChoice::About::Unit,
                             say("In that unit, %1 is far more than any site sends.", inQuotes(readings.name)));
        measured += slot != before ? 1 : 0;
        for (qsizetype gap = before + 1;
             before >= 0 && static_cast<double>(slot - before - 1) <= longestBridge && gap < slot; ++gap, ++bridged)
            samples[gap] = std::lerp(samples[before], samples[slot],
                                     static_cast<double>(gap - before) / static_cast<double>(slot - before));
        before = slot;
    }
    if (measured < std::ssize(readings.points))
        notes.append(say("The times of %1 are uneven. Where several fall in one sample, the highest is kept.",
                         inQuotes(readings.name)));
    if (bridged > 0)
        notes.append(say("Short gaps in %1 are bridged by straight lines: %2 of %3 samples.", inQuotes(readings.name),
                         bridged, grid.size));
    if (measured + bridged < grid.size)
        notes.append(say("Long gaps in %1 count as no traffic: %2 of %3 samples.", inQuotes(readings.name),
                         grid.size - measured - bridged, grid.size));
    for (double& sample : samples)
        sample = QString::number(sample, 'g', 6).toDouble();
    return samples;
}

Grid gridOf(std::vector<Readings>& all, const ProfileChoices& choices) {
    Grid grid;
    for (const Readings& readings : all)
        grid.interval = std::max(grid.interval, intervalOf(readings.points).value_or(0));
    if (grid.interval == 0 && !choices.sample)
        throw OpenChoice(OpenChoice::About::Sample,
                         say("The file has one time only, so the length of a sample is not known."));
    grid.interval = grid.interval > 0 ? grid.interval : choices.sample.value_or(Seconds()).value;
    if (grid.interval < 0.001 || grid.interval > 1e7)
        throw InputError({},
                         say("has samples of %1. They must be from 1 ms to %2.", Seconds(grid.interval), Seconds(1e7)));
    const auto fit = [&] {
        double end = all.front().points.back().time;
        grid.start = all.front().points.front().time;
        for (const Readings& readings : all) {
            grid.start = std::min(grid.start, readings.points.front().time);
            end = std::max(end, readings.points.back().time);
        }
        if ((end - grid.start) / grid.interval > limits::samples - 0.5)
            throw InputError({}, say("spans %1 in samples of %2, which is more than %3 of them.",
                                     Seconds(end - grid.start), Seconds(grid.interval), limits::samples));
        grid.size = qRound64((end - grid.start) / grid.interval) + 1;
    };
    fit();
    for (Readings& readings : all)
        turnIntoRates(readings, intervalOf(readings.points).value_or(grid.interval));
    fit();
    return grid;
}

QString howItIsRead(const Readings& readings, bool toCloud) {
    const auto units = trafficUnits();
    const auto named = std::ranges::find(units, readings.unit, &NamedUnit::unit);
    const QString unit = readings.link          ? say("percent of %1", *readings.link)
                         : named != units.end() ? say(named->label)
                                                : say("the unit that the file gives");
    if (readings.unit.requests)
        return say("%1 is read as %2.", inQuotes(readings.name), unit);
    return say(toCloud ? _("%1 is read as traffic to the cloud, in %2.")
                       : _("%1 is read as traffic from the cloud, in %2."),
               inQuotes(readings.name), unit);
}

} // namespace

std::optional<TrafficUnit> unitInForce(const TrafficSeries& series, const ProfileChoices& choices) {
    if (!choices.unit || !series.unitInCells)
        return choices.unit ? choices.unit : series.unit;
    std::optional<TrafficUnit> own = series.unit;
    if (own && own->isAmount() && choices.unit->isAmount())
        own->kind = choices.unit->kind;
    return own;
}

ProfileChoices withEvidentSeries(const TrafficExport& file, ProfileChoices choices) {
    if (choices.toCloud || choices.fromCloud)
        return choices;
    QList<qsizetype> likely(file.series.size());
    std::iota(likely.begin(), likely.end(), 0);
    const auto to =
        namedFor(file, likely, R"(to[ _-](the[ _-])?(cloud|aws)|^demand|bpsingress|(network|tunneldata)in\b)");
    const auto from =
        namedFor(file, likely, R"(from[ _-](the[ _-])?(cloud|aws)|^return|bpsegress|(network|tunneldata)out\b)");
    // A percentage may be of anything, such as a CPU, and a rate that never changes may be the link's own.
    const auto isTraffic = [&](qsizetype at) {
        const TrafficSeries& it = file.series[at];
        const bool isLevel = it.values.size() > 1 && it.values.count(it.values.first()) == it.values.size();
        return (it.unit && it.unit->kind != Measure::Share && !isLevel) || to.contains(at) || from.contains(at);
    };
    if (likely.size() > 1)
        likely.removeIf(std::not_fn(isTraffic));
    if (to.size() == 1 && from.size() == 1 && to != from) {
        choices.toCloud = to.first();
        choices.fromCloud = from.first();
        return choices;
    }
    // Beside a series that comes back, one that says nothing of itself may well be the one that goes.
    if (likely.size() == 1 && (from.isEmpty() || file.series.size() == 1))
        (from.isEmpty() ? choices.toCloud : choices.fromCloud) = likely.first();
    return choices;
}

TrafficProfile profileOf(const TrafficExport& file, const ProfileChoices& given) {
    if (file.series.isEmpty())
        throw InputError({}, say("has no series of numbers. Export the traffic over time as CSV or JSON."));
    const ProfileChoices choices = withEvidentSeries(file, given);
    if (!choices.toCloud && !choices.fromCloud)
        throw OpenChoice(
            OpenChoice::About::Series,
            say("The file has %1 series, and their names do not say which one goes to the cloud.", file.series.size()));
    TrafficProfile profile;
    QStringList remarks = file.notes;
    std::vector<Readings> all;
    for (const auto& chosen : {choices.toCloud, choices.fromCloud}) {
        if (chosen) {
            all.push_back(readingsOf(file.series.at(*chosen), choices, remarks));
            profile.notes.append(howItIsRead(all.back(), all.size() == 1 && choices.toCloud));
            profile.cut = profile.cut || file.series.at(*chosen).cut;
        }
    }
    if (profile.cut)
        profile.notes.prepend(say("The file is cut short, so the true peak may be higher.") + ' ' + file.whyCut);
    if (!choices.toCloud && !all.front().unit.requests)
        profile.notes.append(say("No series goes to the cloud, so that direction is taken as idle."));
    if (const auto others = file.series.size() - std::ssize(all); others > 0)
        profile.notes.append(counted("%n other series is left out.", "%n other series are left out.", others));
    if (all.size() > 1 && (all.front().unit.requests || all.back().unit.requests))
        throw OpenChoice(OpenChoice::About::Series, say("Requests have no direction, so choose them alone."));
    const Grid grid = gridOf(all, choices);
    profile.sample = Seconds(QString::number(grid.interval, 'g', grid.interval < 1000 ? 3 : 5).toDouble());
    const auto rates = [&](const Readings& readings) {
        const QList<double> samples = samplesOn(grid, readings, remarks);
        return QList<Gbps>(samples.begin(), samples.end());
    };
    if (all.front().unit.requests) {
        profile.requests = samplesOn(grid, all.front(), remarks);
    } else {
        profile.toCloud = choices.toCloud ? rates(all.front()) : QList<Gbps>(grid.size);
        profile.fromCloud = choices.fromCloud ? rates(all.back()) : QList<Gbps>();
    }
    profile.notes += remarks;
    return profile;
}

QString TrafficProfile::summary() const {
    const QString span =
        (cut ? say("Cut short:") + ' ' : QString()) + counted("%n sample of %1, over %2.", "%n samples of %1, over %2.",
                                                              size(), sample, sample * static_cast<double>(size()));
    if (!requests.isEmpty())
        return span + ' ' +
               say("The peak is %1 requests a second.", formatNumber(std::ranges::max(requests), Unit::None));
    return span + ' ' +
           (fromCloud.isEmpty() ? say("The peak is %1 to the cloud.", std::ranges::max(toCloud))
                                : say("The peak is %1 to the cloud, and %2 from it.", std::ranges::max(toCloud),
                                      std::ranges::max(fromCloud)));
}

Burst withProfile(Burst burst, const TrafficProfile& profile) {
    burst.sample = profile.sample;
    burst.source = profile.requests.isEmpty() ? DemandSource::Traffic : DemandSource::Requests;
    // The other source's samples would be of the wrong length now.
    burst.demand = profile.toCloud;
    burst.returned = profile.fromCloud;
    burst.requests = profile.requests;
    for (const char* key : {"demand_gbps", "return_gbps", "requests_per_s", "sample_s"})
        burst.assumed.removeAll(key);
    if (burst.perMonth)
        burst.perMonth =
            std::min(*burst.perMonth, cloud::timesInMonth(profile.sample * static_cast<double>(profile.size())));
    return burst;
}

} // namespace fabricast
