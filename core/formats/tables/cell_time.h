#pragma once

#include <QString>

#include <optional>

namespace fabricast {

/// A date, a time of day or both, as a cell spells it.
struct CellTime {
    /// Seconds from 1970 if the day stands before the month, and if after. Where the spelling leaves no doubt, they
    /// are the same. With no date they are from midnight, and with no zone they are as if in UTC.
    std::optional<double> dayFirst;
    std::optional<double> monthFirst;
    bool hasDate = false;
    bool hasClock = false;
};

/// Nothing for any other text, plain numbers included.
std::optional<CellTime> cellTimeOf(const QString& text);

/// Seconds from 1970, for a number of seconds, milliseconds, microseconds or nanoseconds from 2001 to 2096.
std::optional<double> epochSecondsOf(double number);

} // namespace fabricast
