#pragma once

#include "core/base/choice.h"
#include "core/catalog/catalog.h"
#include "core/model/design/option.h"
#include "core/model/study/study.h"

namespace fabricast {

enum class Paper : std::uint8_t { A4, Letter };
template <>
inline constexpr Choice choiceList<Paper>[] = {{"a4", _("A4")}, {"letter", _("Letter")}};

/// Everything that a user has described. It is a value: an edit makes a new one, and copies share what is unchanged.
struct Project {
    QString name;
    QString author;
    QString note;
    Paper paper = Paper::A4;
    Catalog catalog;
    Study study;
    QList<Option> options; ///< at least one; an option's base comes before it
    QString logo;          ///< the bytes of a PNG file, in Base64
    QString preparedFor;
    QString reportNotes;
    QStringList omitted; ///< the keys of the report's sections that are left out

    [[nodiscard]] std::optional<int> indexOf(const OptionId& option) const;
    bool operator==(const Project&) const = default;
};

/// One empty option, and a job that takes every GPU that is drawn.
Project blankProject();

} // namespace fabricast
