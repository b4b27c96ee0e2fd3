#pragma once

#include "core/model/properties/properties.h"

/// What a text says of a rate, in a cell, a label or an attribute.
namespace fabricast::importing {

/// "2x400G" is two links of "400G".
struct LinkRate {
    int links = 1;
    QString each;
    QString whole; ///< of "400G (4x100G)", whose parts are the lanes of one link unless something shows a breakout

    [[nodiscard]] LinkRate withLanesJoined() const { return whole.isEmpty() ? *this : LinkRate{1, whole}; }
};

/// Throws InputError where a number may count lanes as well as links.
LinkRate linksOfRate(const QString& typed);

/// Of one link, among any other words: "QSFP56 200G", "400GBASE-DR4" or "NDR 200". None for a bare number.
std::optional<Gbps> statedRate(const QString& text);

/// The rate of "NDR", "4xHDR" or "HDR 2x", after line coding.
std::optional<Gbps> infiniBandRate(const QString& text);

/// "2xHDR" of a speed "HDR" or "53.125 Gbps" and a width "2x". The rate of a whole link stays as it is.
QString rateAtWidth(const QString& speed, const QString& width);

} // namespace fabricast::importing
