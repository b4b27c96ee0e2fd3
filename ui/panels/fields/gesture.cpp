#include "ui/panels/fields/gesture.h"

#include <QUuid>

namespace fabricast {

std::optional<InputError> Gesture::attempt(const QString& description,
                                           const std::function<Project(const Project&)>& change) {
    const bool goesOn = m_tries && m_tries->after == m_document.project();
    Tries tries = goesOn ? *m_tries : Tries{description, QUuid::createUuid().toString(), m_document.project(), {}};
    auto error = m_document.edit(
        description, [&](const Project&) { return change(tries.before); }, tries.mergeKey);
    if (error)
        takeBack(tries);
    tries.after = m_document.project();
    m_tries = tries;
    return error;
}

void Gesture::cancel() {
    if (const auto tries = std::exchange(m_tries, {}); tries && tries->after == m_document.project())
        takeBack(*tries);
}

void Gesture::takeBack(const Tries& tries) {
    m_document.edit(
        tries.description, [&](const Project&) { return tries.before; }, tries.mergeKey);
}

} // namespace fabricast
