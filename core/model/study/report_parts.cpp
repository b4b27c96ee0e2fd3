#include "core/model/study/report_parts.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/model/properties/properties.h"

namespace fabricast {

bool reportHas(const Project& project, ReportPart part) {
    return !project.omitted.contains(keyOf(part));
}

void validateReport(const Project& project) {
    const QStringList keys = keysOf(choicesOf<ReportPart>());
    for (const QString& key : project.omitted)
        if (!keys.contains(key))
            throw InputError("report.leave_out",
                             say("the report has no section called \"%1\". %2", key.left(60), suggestion(key, keys)));
    if (!project.logo.isEmpty() && !QByteArray::fromBase64(project.logo.left(12).toLatin1()).startsWith("\x89PNG"))
        throw InputError("report.logo", say("this is not a PNG file in Base64. Choose the logo in the Report view."));
}

} // namespace fabricast
