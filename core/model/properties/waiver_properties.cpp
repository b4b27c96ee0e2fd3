#include "core/base/property_builder.h"
#include "core/model/properties/properties.h"

namespace fabricast {

using namespace table;

template <>
Table<Waiver> makeTable() {
    return rows<Waiver>({
        field<&Waiver::rule>("rule", "Rule", "The rule whose finding is accepted.").needed().starts("Waiver"),
        field<&Waiver::reason>("reason", "Reason", "Why it is accepted. The report prints this.").paragraph().needed(),
        field<&Waiver::by>("by", "Accepted by", "Who answers for it. The report prints this.").as(Purpose::Remark),
        field<&Waiver::options>("options", "Options", "The options in which the finding is accepted.")
            .names(Refers::Option)
            .leftOut("all options")
            .starts("What it covers"),
        field<&Waiver::places>("where", "Places",
                               "Such as bundles.between, groups.leaf-a[2], jobs.train or fabric. A finding that names "
                               "any other place is not waived.")
            .leftOut("anywhere"),
        field<&Waiver::upTo>("up_to", "Up to", "A finding that grows graver than this is no longer waived."),
    });
}

} // namespace fabricast
