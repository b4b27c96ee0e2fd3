#include "core/formats/telemetry/nccl_draft.h"

#include <QRegularExpression>

namespace fabricast::nccl {
namespace {

std::optional<Printed> printedIn(const QString& word) {
    static const QRegularExpression number(R"(^\d+(?:\.(\d*))?(?:[eE]([+-]?\d{1,2}))?$)");
    const auto match = number.match(word);
    if (!match.hasMatch() || word.size() > 30)
        return std::nullopt;
    return Printed{word.toDouble(), std::pow(10.0, match.captured(2).toInt() - match.capturedLength(1)) / 2};
}

/// Until 2020, all-gather and reduce-scatter left each rank's own part out of algbw, which is at most half.
bool addsUp(const Row& row) {
    constexpr double leeway = 1.02;
    const double quickest = row.size / 1e3 / std::max(row.time.least(), row.time.value / 2);
    const double slowest = row.size / 1e3 / row.time.most();
    const bool oldStyle = row.algorithmBandwidth.value == row.busBandwidth.value;
    return row.time.value > 0 && row.algorithmBandwidth.least() <= quickest * leeway &&
           row.algorithmBandwidth.most() * leeway >= slowest / (oldStyle ? 2 : 1) &&
           row.busBandwidth.least() <= 2 * leeway * row.algorithmBandwidth.most();
}

/// "1e+05" has lost digits that the bandwidth still holds.
void sharpenTime(Row& row) {
    const Printed& bandwidth = row.algorithmBandwidth;
    const double implied = row.size / 1e3 / row.time.value;
    if (row.time.slack > 1 && bandwidth.least() > 0 && std::abs(implied - bandwidth.value) > bandwidth.slack &&
        std::abs(row.size / 1e3 / bandwidth.value - row.time.value) <= row.time.slack)
        takeTimeFromBandwidth(row);
}

/// A count has no decimals, unless it has an exponent.
bool countsWrongValues(const QString& word) {
    const auto count = printedIn(word);
    return count && count->value >= 1 && (!word.contains('.') || word.contains('e'));
}

/// `words` start at the column that counts wrong values. Per-iteration statistics may stand before the in-place ones.
void readChecks(Row& row, const QStringList& words) {
    const auto wrong = printedIn(words.value(0));
    // A table that was trimmed may have only the in-place time and bandwidths here.
    if (printedIn(words.value(2)) && !printedIn(words.value(3)))
        return;
    constexpr qsizetype plainColumns = 5;
    constexpr qsizetype withStatistics = 13;
    const QString inPlace = words.value(words.size() >= withStatistics ? 8 : plainColumns - 1);
    row.wrong = countsWrongValues(words.value(0)) || (wrong && countsWrongValues(inPlace));
    if (wrong && (inPlace == "N/A" || printedIn(inPlace)))
        row.inPlaceChecked = inPlace != "N/A";
}

bool readTimings(Row& row, const QStringList& words, Clock clock) {
    const auto time = printedIn(words.value(0));
    const auto algorithm = printedIn(words.value(1));
    const auto bus = printedIn(words.value(2));
    if (!time || !algorithm || !bus || (words.size() == 3 && bus->slack > 0.006))
        return false;
    // Only the first versions print three decimals, and they count in milliseconds.
    const bool milliseconds =
        clock == Clock::Milliseconds || (clock == Clock::Unstated && words[0].section('.', 1).size() == 3);
    row.time = milliseconds ? Printed{time->value * 1e3, time->slack * 1e3} : *time;
    row.algorithmBandwidth = *algorithm;
    row.busBandwidth = *bus;
    readChecks(row, words.mid(3));
    if (clock == Clock::Cpu)
        return takeTimeFromBandwidth(row);
    if (!addsUp(row))
        return false;
    sharpenTime(row);
    return true;
}

} // namespace

std::optional<int> bytesOfType(const QString& type) {
    static const QHash<QString, int> sizes{
        {"char", 1},     {"int8", 1},  {"uint8", 1},   {"f8e4m3", 1},   {"f8e5m2", 1}, {"fp8_e4m3", 1},
        {"fp8_e5m2", 1}, {"half", 2},  {"float16", 2}, {"bfloat16", 2}, {"int", 4},    {"int32", 4},
        {"uint32", 4},   {"float", 4}, {"float32", 4}, {"int64", 8},    {"uint64", 8}, {"double", 8}};
    const auto found = sizes.find(type);
    return found == sizes.end() ? std::nullopt : std::optional(*found);
}

std::optional<Row> rowStartAt(const QStringList& words, qsizetype at) {
    const QString type = words.value(at + 2).toLower();
    if (!bytesOfType(type))
        return std::nullopt;
    bool isSize = false;
    bool isCount = false;
    const Row row{static_cast<double>(words[at].section(':', -1).toULongLong(&isSize)),
                  static_cast<double>(words[at + 1].toULongLong(&isCount)), type};
    return isSize && isCount ? std::optional(row) : std::nullopt;
}

bool finishRow(Row& row, QStringList words, Clock clock) {
    static const QStringList reductions{"sum", "prod", "max", "min", "avg", "mulsum"};
    if (reductions.contains(words.value(0), Qt::CaseInsensitive))
        row.reduction = words.takeFirst().toLower();
    else if (words.value(0).toLower() == "none" || words.value(0) == "N/A")
        words.removeFirst();

    // Whether there is a root column depends on the version and the test, so the reading that adds up is taken.
    bool isWhole = false;
    const int root = words.value(0).toInt(&isWhole);
    if (!(isWhole && clock == Clock::Cpu) && readTimings(row, words, clock))
        return true;
    if (!isWhole || !readTimings(row, words.mid(1), clock))
        return false;
    row.root = root;
    return true;
}

bool takeTimeFromBandwidth(Row& row) {
    constexpr double coarsest = 0.05;
    const Printed& bandwidth = row.algorithmBandwidth;
    if (bandwidth.value <= 0 || bandwidth.slack > coarsest * bandwidth.value)
        return false;
    const double time = row.size / 1e3 / bandwidth.value;
    row.time = {time, time * bandwidth.slack / bandwidth.least()};
    return true;
}

} // namespace fabricast::nccl
