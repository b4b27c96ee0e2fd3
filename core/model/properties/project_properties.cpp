#include "core/base/property_builder.h"
#include "core/model/properties/properties.h"

namespace fabricast {

using namespace table;

template <>
Table<Project> makeTable() {
    return rows<Project>({
        field<&Project::name>("name", "Title", "The title of the study and of its report.")
            .as(Purpose::Remark)
            .starts("Study"),
        field<&Project::author>("author", "Author", "Printed under the report's title.").as(Purpose::Remark),
        field<&Project::paper>("paper", "Paper", "The report's page size.").as(Purpose::Remark),
        field<&Project::preparedFor>("report.prepared_for", "Prepared for", "Printed under the report's title.")
            .as(Purpose::Remark),
        noteField<Project>(),
        field<&Project::reportNotes>("report.notes", "Notes for the reader", "A chapter of your own in the report.")
            .paragraph(),
        field<&Project::logo>("report.logo", "Logo", "A PNG file in Base64, printed beside the report's title.")
            .paragraph()
            .names(Refers::Picture),
        field<&Project::omitted>("report.leave_out", "Leave out", "Sections that the report goes without.")
            .names(Refers::ReportSection)
            .as(Purpose::Remark)
            .leftOut("nothing"),
    });
}

} // namespace fabricast
