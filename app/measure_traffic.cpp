#include "app/command.h"
#include "core/formats/tables/decoding.h"
#include "core/formats/telemetry/nccl_log.h"
#include "core/present/results/burst_output.h"

namespace fabricast {
namespace {

QStringList unitKeys() {
    return textOfEach(trafficUnits(), &NamedUnit::key);
}

std::optional<qsizetype> seriesOfFlag(const QCommandLineParser& given, const TrafficExport& file, const char* flag) {
    const QString name = QString(flag).mid(2);
    if (!given.isSet(name))
        return std::nullopt;
    const QStringList names = textOfEach(file.series, &TrafficSeries::name);
    const int place = given.value(name).toInt();
    return place >= 1 && place <= names.size() && !names.contains(given.value(name))
               ? place - 1
               : indexAmong(names, given.value(name), flag);
}

template <Unit U>
std::optional<Quantity<U>> quantityOfFlag(const QCommandLineParser& given, const QString& flag) {
    if (!given.isSet(flag))
        return std::nullopt;
    return namingFlag("--" + flag, [&] {
        const double value = parseNumber(given.value(flag), U);
        if (value <= 0)
            throw InputError({}, say("must be more than zero."));
        return Quantity<U>(value);
    });
}

ProfileChoices choicesOfFlags(const QCommandLineParser& given, const TrafficExport& file) {
    ProfileChoices choices{seriesOfFlag(given, file, "--to-cloud"), seriesOfFlag(given, file, "--from-cloud")};
    if (given.isSet("unit")) {
        const qsizetype key = unitKeys().indexOf(given.value("unit"));
        choices.unit = key >= 0 ? trafficUnits()[key].unit : trafficUnitIn(given.value("unit"));
        if (!choices.unit)
            throw InputError("--unit", say("choose from: %1.", unitKeys().join(", ")));
    }
    choices.sample = quantityOfFlag<Unit::Seconds>(given, "sample");
    choices.linkRate = quantityOfFlag<Unit::Gbps>(given, "link-rate");
    if (given.isSet("decimal"))
        choices.decimalComma = indexAmong({"point", "comma"}, given.value("decimal"), "--decimal") == 1;
    return choices;
}

QString remedyFor(OpenChoice::About about, const TrafficExport& file) {
    constexpr qsizetype mostListed = 20;
    switch (about) {
    case OpenChoice::About::Unit: return say("Give --unit, one of: %1.", unitKeys().join(", "));
    case OpenChoice::About::Sample: return say("Give --sample, as in \"5 min\".");
    case OpenChoice::About::Decimal: return say("Give --decimal point or --decimal comma.");
    case OpenChoice::About::LinkRate: return say("Give --link-rate, as in 10G.");
    case OpenChoice::About::Series: break;
    }
    QString text = say("Give --to-cloud, and --from-cloud if there is one, by name or number:");
    for (qsizetype at = 0; at < std::min(mostListed, file.series.size()); ++at)
        text += QString("\n  %1  %2").arg(QString::number(at + 1), file.series[at].name);
    return text;
}

/// Empty for a log of nccl-tests, even one that cannot be read.
QString whyNoBenchmarkLog(const QByteArray& content, const QString& encoding) {
    const QString text = decodedStart(content, content.size(), encoding);
    if (text.startsWith(u"SQLite format") || text.contains(u"busbw") || text.contains(u"bus_bw") ||
        text.contains(u"out_of_place") || text.contains(u"nThread"))
        return {};
    try {
        readNcclLog(content, encoding);
        return {};
    } catch (const InputError& error) {
        return error.cause();
    }
}

} // namespace

QList<QCommandLineOption> trafficFlags() {
    return {{"to-cloud", say("The series of a monitoring export that goes to the cloud, by name or number."), "SERIES"},
            {"from-cloud", say("The series that comes back."), "SERIES"},
            {"unit", say("What the series are measured in, such as Mbit/s, bytes or byte-counter."), "UNIT"},
            {"sample", say("The length of a sample, where the export has no times."), "TIME"},
            {"link-rate", say("The rate of the link, where the export gives percentages of it."), "RATE"},
            {"decimal", say("The decimal mark, where the numbers leave it open."), "point|comma"}};
}

std::optional<QByteArray> measureTraffic(const QCommandLineParser& given, const QByteArray& content) {
    const bool asked =
        std::ranges::any_of(trafficFlags(), [&](const QCommandLineOption& flag) { return given.isSet(flag); });
    const QString noLog = asked ? QString() : whyNoBenchmarkLog(content, given.value("encoding"));
    if (!asked && noLog.isEmpty())
        return std::nullopt;
    const TrafficExport file = readTrafficExport(content, given.value("encoding"));
    if (!asked && file.series.isEmpty())
        throw InputError({}, noLog + ' ' + say("Nor has it a series of numbers, as a monitoring export would."));
    for (const char* flag : {"against", "run", "ranks", "collective"})
        if (given.isSet(flag))
            throw InputError({}, say("is a traffic profile, and --%1 is for a log of nccl-tests.", QString(flag)));
    try {
        const TrafficProfile profile =
            profileOf(file, file.series.isEmpty() ? ProfileChoices() : choicesOfFlags(given, file));
        return given.isSet("json") ? toJson(profile) : toTable(profile).toUtf8();
    } catch (const OpenChoice& open) {
        throw InputError({}, open.cause() + ' ' + remedyFor(open.about, file));
    }
}

} // namespace fabricast
