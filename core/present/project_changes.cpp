#include "core/present/project_changes.h"

namespace fabricast {

QStringList linesOf(const QList<ChangedValue>& changes) {
    QStringList lines;
    for (const auto& [address, option, row, before, after] : changes) {
        const QString place = option.empty() ? titleOf(address) : say("%1: %2", option, titleOf(address));
        if (row->kind == FieldKind::Paragraph || row->format(before) == row->format(after))
            lines.append(say("%1: %2 differs", place, say(row->label)));
        else if (!row->whenLeftOut.isEmpty() && before == row->fallback)
            lines.append(say("%1: %2 is now %3, and was left out", place, say(row->label), row->format(after)));
        else
            lines.append(
                say("%1: %2 is now %3, and was %4", place, say(row->label), row->format(after), row->format(before)));
    }
    return lines;
}

QStringList linesOf(const CatalogImport& done) {
    QStringList lines{say("Models added: %1. Replaced: %2. Already in the project: %3.", done.added.size(),
                          done.replaced.size(), done.unchanged.size())};
    lines += linesOf(done.changes);
    for (const Address& model : done.added)
        lines.append(say("%1 is added", titleOf(model)));
    return lines;
}

} // namespace fabricast
