#pragma once

#include "ui/document/document.h"

namespace fabricast {

/// Typing or dragging: many tries at one edit, which make one undo step. Each try starts from the project as it was
/// before the first, so a value that was only passed through ("1" on the way to "16") leaves no trace.
class Gesture {
public:
    explicit Gesture(Document& document) : m_document(document) {}

    /// If `change` is refused, the project goes back to how it was before the gesture.
    std::optional<InputError> attempt(const QString& description, const std::function<Project(const Project&)>& change);
    void finish() { m_tries.reset(); }
    /// Takes back what was tried.
    void cancel();

private:
    struct Tries {
        QString description;
        QString mergeKey;
        Project before;
        Project after;
    };

    void takeBack(const Tries& tries);

    Document& m_document;
    std::optional<Tries> m_tries;
};

} // namespace fabricast
