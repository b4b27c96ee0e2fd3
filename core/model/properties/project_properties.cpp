#include "core/base/property_builder.h"
#include "core/model/properties/properties.h"

namespace fabricast {

using namespace table;

template <>
Table<Project> makeTable() {
    return rows<Project>({
        field<&Project::name>("name", _("Title"), _("The title of the study and of its report."))
            .as(Purpose::Remark)
            .starts(_("Study")),
        field<&Project::author>("author", _("Author"), _("Printed under the report's title.")).as(Purpose::Remark),
        field<&Project::paper>("paper", _("Paper"), _("The report's page size.")).as(Purpose::Remark),
        field<&Project::preparedFor>("report.prepared_for", _("Prepared for"), _("Printed under the report's title."))
            .as(Purpose::Remark),
        noteField<Project>(),
        field<&Project::reportNotes>("report.notes", _("Notes for the reader"),
                                     _("A chapter of your own in the report."))
            .paragraph(),
        field<&Project::logo>("report.logo", _("Logo"), _("A PNG file in Base64, printed beside the report's title."))
            .paragraph()
            .names(Refers::Picture),
        field<&Project::omitted>("report.leave_out", _("Leave out"), _("Sections that the report goes without."))
            .names(Refers::ReportSection)
            .as(Purpose::Remark)
            .leftOut(_("nothing")),
    });
}

} // namespace fabricast
