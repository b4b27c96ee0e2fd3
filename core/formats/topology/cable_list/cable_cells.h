#pragma once

#include <QString>

#include <optional>

/// What people type into the cells of a cable list. These throw InputError.
namespace fabricast::importing {

/// "SPARE", "TBD" or "n/a" in place of a name.
bool isPlaceholder(const QString& text);
/// "Spare 3", which may also be a real device that is kept in reserve.
bool isNumberedPlaceholder(const QString& text);
/// "Total" or "leaf01 Subtotal" in place of a name.
bool isSumOfRows(const QString& text);
/// A mark for "the same as above".
bool isDitto(const QString& text);
/// What a spreadsheet shows for a formula that failed, such as #REF!.
bool isSpreadsheetError(const QString& text);

enum class CableStatus : std::uint8_t {
    InUse,
    Unknown,
    Idle,      ///< planned or down, so it counts in a list where nothing is in use yet
    Withdrawn, ///< cancelled, removed, faulty or spare
};

CableStatus statusOfCable(const QString& text);

/// Of "4", "4x" or "4 pcs".
int quantityOfCables(const QString& text);

/// `unit` is for a bare number, as in the next.
QString withUnitIfBare(const QString& text, const QString& unit);

/// With feet and inches, however they are marked, in a form that SiteBuilder takes.
QString lengthWithUnit(const QString& text, const QString& unit);

} // namespace fabricast::importing
