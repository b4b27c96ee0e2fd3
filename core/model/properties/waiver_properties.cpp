#include "core/base/property_builder.h"
#include "core/model/properties/properties.h"

namespace fabricast {

using namespace table;

template <>
Table<Waiver> makeTable() {
    return rows<Waiver>({
        field<&Waiver::rule>("rule", _("Rule"), _("The rule whose finding is accepted.")).needed().starts(_("Waiver")),
        field<&Waiver::reason>("reason", _("Reason"), _("Why it is accepted. The report prints this."))
            .paragraph()
            .needed(),
        field<&Waiver::by>("by", _("Accepted by"), _("Who answers for it. The report prints this."))
            .as(Purpose::Remark),
        field<&Waiver::options>("options", _("Options"), _("The options in which the finding is accepted."))
            .names(Refers::Option)
            .leftOut(_("all options"))
            .starts(_("What it covers")),
        field<&Waiver::places>("where", _("Places"),
                               _("Such as bundles.between, groups.leaf-a[2], jobs.train or fabric. A finding that "
                                 "names any other place is not waived."))
            .leftOut(_("anywhere")),
        field<&Waiver::upTo>("up_to", _("Up to"), _("A finding that grows graver than this is no longer waived.")),
    });
}

} // namespace fabricast
