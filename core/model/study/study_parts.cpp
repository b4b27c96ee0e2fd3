#include "core/model/study/study_parts.h"

namespace fabricast {

const std::vector<StudyPartInfo>& studyParts() {
    static const auto all = [] {
        std::vector<StudyPartInfo> parts;
        const Study study;
        forEachStudyPart(
            study,
            [&]<class T>(const StudyPart& part, const T&) {
                parts.push_back({part, false, rowsOf<T>()});
            },
            [&]<class T>(const StudyPart& part, const QList<T>&) {
                parts.push_back({part, true, rowsOf<T>()});
            });
        return parts;
    }();
    return all;
}

const StudyPartInfo* studyPartOf(Element kind) {
    const auto found = std::ranges::find(studyParts(), kind, &StudyPart::kind);
    return found == studyParts().end() ? nullptr : &*found;
}

} // namespace fabricast
