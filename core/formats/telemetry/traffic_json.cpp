#include "core/base/characters.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/tables/cell_time.h"
#include "core/formats/telemetry/traffic_pages.h"
#include "core/formats/telemetry/traffic_table.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLocale>

namespace fabricast::traffic_table {
namespace {

/// Prometheus writes its values as text.
double numberOfJson(const QJsonValue& value) {
    bool valid = value.isDouble();
    const double number = value.isString() ? value.toString().toDouble(&valid) : value.toDouble();
    return valid && std::isfinite(number) ? number : std::numeric_limits<double>::quiet_NaN();
}

void addPoint(TrafficSeries& series, const QJsonValue& time, const QJsonValue& value) {
    const auto written = cellTimeOf(time.toString());
    const auto seconds = written ? written->dayFirst : epochSecondsOf(numberOfJson(time));
    if (!seconds && !series.fault)
        series.fault = InputError(series.name, say("\"%1\" is not a time.", time.toVariant().toString().left(60)));
    series.times.append(seconds.value_or(0));
    series.values.append(numberOfJson(value));
}

TrafficSeries seriesNamed(const QString& name) {
    return {name.isEmpty() ? say("Value") : fittedName(name), trafficUnitIn(name)};
}

QString withLabels(const QString& name, QJsonObject labels) {
    labels.remove("__name__");
    QStringList pairs;
    for (auto label = labels.constBegin(); label != labels.constEnd(); ++label)
        pairs.append(label.key() + '=' + label.value().toString());
    return pairs.isEmpty() ? name : name + '{' + pairs.join(", ") + '}';
}

std::optional<TrafficUnit> unitOfGrafana(const QString& id) {
    static const QHash<QString, QString> symbols{
        {"bps", "bit/s"},    {"binbps", "bit/s"}, {"Bps", "B/s"},    {"binBps", "B/s"},       {"Kbits", "kbit/s"},
        {"Mbits", "Mbit/s"}, {"Gbits", "Gbit/s"}, {"KBs", "kB/s"},   {"MBs", "MB/s"},         {"GBs", "GB/s"},
        {"KiBs", "KiB/s"},   {"MiBs", "MiB/s"},   {"GiBs", "GiB/s"}, {"reqps", "requests/s"}, {"percent", "%"}};
    if (id == "percentunit")
        return TrafficUnit{TrafficUnit::Kind::Share, 1};
    return trafficUnitIn(symbols.value(id));
}

/// Finds the series of every shape that it knows, however deep they lie.
class JsonHarvest {
public:
    void visit(const QJsonValue& value, const QString& key) {
        if (value.isArray() && !readList(value.toArray(), key))
            for (const QJsonValue item : value.toArray())
                visit(item, key);
        const QJsonObject object = value.toObject();
        if (!readObject(object))
            for (auto member = object.constBegin(); member != object.constEnd(); ++member)
                visit(member.value(), member.key());
    }

    [[nodiscard]] TrafficExport found() const {
        TrafficExport all{m_pages.series(), m_notes};
        all.notes.removeDuplicates();
        if (m_pageFollows) {
            all.whyCut =
                say("Its last page has a NextToken, so CloudWatch has more. Fetch the rest into the same file.");
            for (TrafficSeries& series : all.series)
                series.cut = true;
        } else if (std::ranges::any_of(all.series, &TrafficSeries::cut)) {
            all.whyCut = whyUnfinished(m_status);
        }
        return all;
    }

private:
    bool readObject(const QJsonObject& object) {
        if (object.contains("MetricDataResults"))
            m_pageFollows = !object["NextToken"].toString().isEmpty();
        if (object["metric"].isObject() && object["values"].isArray()) // Prometheus
            readPairs(withLabels(object["metric"]["__name__"].toString(), object["metric"].toObject()),
                      object["values"].toArray(), 0);
        else if (object["datapoints"].isArray()) // Graphite, and Grafana before data frames
            readPairs(object["target"].toString(), object["datapoints"].toArray(), 1);
        else if (object["Timestamps"].isArray()) // CloudWatch's get-metric-data
            readResult(object);
        else if (object["Datapoints"].isArray())
            readStatistics(object["Label"].toString(), object["Datapoints"].toArray());
        else if (object["schema"]["fields"].isArray())
            readFrame(object["schema"], object["data"]["values"].toArray());
        else
            return object.contains("fabricast");
        return true;
    }

    void readPairs(const QString& name, const QJsonArray& pairs, int placeOfTime) {
        TrafficSeries series = seriesNamed(name);
        for (const QJsonValue pair : pairs)
            addPoint(series, pair[placeOfTime], pair[1 - placeOfTime]);
        m_pages.add(name, series);
    }

    /// A search gives many series under one Id, each with its own label.
    void readResult(const QJsonObject& result) {
        const QString id = result["Id"].toString();
        const QString label = result["Label"].toString(id);
        const QString status = result["StatusCode"].toString("Complete");
        TrafficSeries series = seriesNamed(label);
        series.cut = status != "Complete";
        if (series.cut)
            m_status = status.left(60);
        readColumns(id + '\n' + label, series, result["Timestamps"].toArray(), result["Values"].toArray());
    }

    void readColumns(const QString& identity, TrafficSeries series, const QJsonArray& times, const QJsonArray& values) {
        if (times.size() != values.size())
            series.fault = InputError(series.name, say("has %1 times and %2 values.", times.size(), values.size()));
        for (qsizetype at = 0; at < times.size(); ++at)
            addPoint(series, times.at(at), values.at(at));
        m_pages.add(identity, series);
    }

    /// CloudWatch's get-metric-statistics. An amount needs its Sum, and a rate anything but.
    void readStatistics(const QString& label, const QJsonArray& points) {
        const QJsonObject first = points.at(0).toObject();
        const auto unit = trafficUnitIn(first["Unit"].toString());
        const bool isRate = unit && unit->kind != TrafficUnit::Kind::PerSample;
        for (const QString statistic : {"Sum", "Average", "Maximum"}) {
            if (!first.contains(statistic))
                continue;
            TrafficSeries series = seriesNamed(label + ' ' + statistic);
            if (unit)
                series.unit = isRate != (statistic == "Sum") ? unit : std::nullopt;
            for (const QJsonValue point : points)
                addPoint(series, point["Timestamp"], point[statistic]);
            m_pages.add(label + '\n' + statistic, series);
        }
    }

    /// One of Grafana's data frames.
    void readFrame(const QJsonValue& schema, const QJsonArray& columns) {
        const QJsonArray fields = schema["fields"].toArray();
        QJsonArray times;
        for (qsizetype at = fields.size() - 1; at >= 0; --at)
            if (fields[at]["type"].toString() == "time")
                times = columns.at(at).toArray();
        for (qsizetype at = 0; at < fields.size(); ++at) {
            const QJsonValue field = fields[at];
            if (field["type"].toString() != "number")
                continue;
            const QJsonValue config = field["config"];
            const QString own = withLabels(field["name"].toString(), field["labels"].toObject());
            TrafficSeries series =
                seriesNamed(config["displayName"].toString(config["displayNameFromDS"].toString(own)));
            if (const auto unit = unitOfGrafana(config["unit"].toString()))
                series.unit = unit;
            else if (const QString query = schema["meta"]["executedQueryString"].toString(); !query.isEmpty())
                series.unit = trafficUnitIn(query);
            readColumns(schema["refId"].toString() + '\n' + own + '\n' + series.name, series, times,
                        columns.at(at).toArray());
        }
    }

    /// A list of numbers, of rows or of flat records is a table.
    bool readList(const QJsonArray& items, const QString& key) {
        const QJsonValue first = items.at(0);
        const QJsonArray cells =
            first.isObject() ? QJsonArray::fromVariantList(first.toObject().toVariantMap().values()) : first.toArray();
        if (items.isEmpty() ||
            std::any_of(cells.begin(), cells.end(), [](const QJsonValue& it) { return it.isArray() || it.isObject(); }))
            return false;
        const QStringList keys = first.toObject().keys();
        if (items.size() * std::max<qsizetype>(1, cells.size()) > mostCsvCells)
            throw InputError({}, say("has more than %1 cells.", mostCsvCells));
        CsvTable table{',', {{0, keys.isEmpty() ? QStringList{key} : keys}}};
        for (const QJsonValue item : items) {
            CsvRow row{static_cast<int>(table.rows.size())};
            const auto add = [&](const QJsonValue& cell) {
                row.cells.append(cell.isDouble() ? QString::number(cell.toDouble(), 'e', QLocale::FloatingPointShortest)
                                                 : cell.toString());
            };
            for (const QString& name : keys)
                add(item[name]);
            for (const QJsonValue cell : item.toArray())
                add(cell);
            if (row.cells.isEmpty())
                add(item);
            table.rows.append(row);
        }
        const TrafficExport part = exportOfTable(table);
        for (const TrafficSeries& series : part.series)
            m_pages.add(key + '\n' + series.name, series);
        m_notes += part.notes;
        return true;
    }

    PagedSeries m_pages;
    QStringList m_notes;
    QString m_status; ///< the last that was not Complete
    bool m_pageFollows = false;
};

/// The parser stopped at the end of the text, inside a list or an object.
bool endsEarly(const QByteArray& bytes, qsizetype stop) {
    const auto closesOrGoesOn = [](char it) { return it == ',' || it == ']' || it == '}'; };
    return bytes.count('{') + bytes.count('[') > bytes.count('}') + bytes.count(']') &&
           std::none_of(bytes.begin() + std::min(stop, bytes.size()), bytes.end(), closesOrGoesOn);
}

/// Pages that were fetched into one file stand one after another.
QJsonArray documentsIn(const QByteArray& bytes) {
    QJsonArray documents;
    for (qsizetype from = 0; from < bytes.size();) {
        QJsonParseError error{};
        const auto parse = [&](qsizetype length) {
            return QJsonDocument::fromJson(QByteArray::fromRawData(bytes.constData() + from, length), &error);
        };
        qsizetype length = bytes.size() - from;
        QJsonDocument document = parse(length);
        if (error.error == QJsonParseError::GarbageAtEnd && error.offset > 0) {
            length = error.offset;
            document = parse(length);
        }
        if (document.isNull()) {
            const qsizetype stop = from + error.offset;
            throw InputError(say("line %1", QString::number(bytes.left(stop).count('\n') + 1)),
                             endsEarly(bytes, stop)
                                 ? say("the file is cut short, in the middle of its JSON. Export or copy it again.")
                                 : say("is not valid JSON: %1.", error.errorString()));
        }
        documents.append(document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object()));
        from += length;
    }
    return documents;
}

} // namespace

TrafficExport exportOfJson(const QString& text) {
    const QJsonArray documents = documentsIn(text.toUtf8());
    JsonHarvest harvest;
    // Objects on lines of their own may be the records of one table.
    if (documents.size() > 1 && documents.first().isObject())
        harvest.visit(documents, {});
    else
        for (const QJsonValue document : documents)
            harvest.visit(document, {});
    return harvest.found();
}

} // namespace fabricast::traffic_table
