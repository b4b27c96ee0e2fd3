#pragma once

#include "core/model/editing/edit.h"

namespace fabricast {

/// A member of the study that holds nothing but fields. Addresses, edits, both file formats and the reference page
/// follow from this.
struct StudyPart {
    Element kind;
    const char* key;   ///< in JSON
    const char* table; ///< in SQLite
    Text title;        ///< of a list's item, with %1 for its number
};

/// Calls `one(part, struct)` for each single part of a study, and `many(part, list)` for each list.
template <class AnyStudy, class One, class Many>
void forEachStudyPart(AnyStudy& study, One one, Many many) {
    one(StudyPart{Element::Burst, "burst", "burst", _("Cloud burst")}, study.burst);
    one(StudyPart{Element::Reliability, "reliability", "reliability", _("Reliability")}, study.reliability);
    one(StudyPart{Element::Economics, "economics", "economics", _("Economics")}, study.economics);
    one(StudyPart{Element::Resilience, "resilience", "resilience", _("Resilience")}, study.resilience);
    many(StudyPart{Element::Waiver, "waivers", "waiver", _("Waiver %1")}, study.waivers);
    many(StudyPart{Element::Range, "ranges", "assumed_range", _("Range %1")}, study.ranges);
    one(StudyPart{Element::Search, "search", "search", _("Search")}, study.search);
}

struct StudyPartInfo : StudyPart {
    bool isList = false;
    std::vector<const PropertyInfo*> rows;
};

const std::vector<StudyPartInfo>& studyParts();

/// Null for an element that is not such a part.
const StudyPartInfo* studyPartOf(Element kind);

template <class Owner>
std::vector<const PropertyInfo*> rowsOf() {
    std::vector<const PropertyInfo*> rows;
    for (const auto& property : properties<Owner>())
        rows.push_back(&property);
    return rows;
}

} // namespace fabricast
