#pragma once

#include <QString>

#include <stdexcept>

namespace fabricast {

/// Input that cannot be used: where it is, and why. The command line exits with 2; the window shows it.
class InputError : public std::runtime_error {
public:
    InputError(QString where, QString why)
        : std::runtime_error((where.isEmpty() ? why : where + ": " + why).toStdString()), m_field(std::move(where)),
          m_cause(std::move(why)) {}

    [[nodiscard]] const QString& field() const { return m_field; }
    [[nodiscard]] const QString& cause() const { return m_cause; }
    [[nodiscard]] QString message() const { return QString::fromUtf8(what()); }

    /// The same error, seen from the file that holds the field.
    [[nodiscard]] InputError inFile(const QString& path) const {
        return {m_field.isEmpty() ? path : path + ": " + m_field, m_cause};
    }

private:
    QString m_field;
    QString m_cause;
};

/// Gives what `work` gives. An InputError that it throws comes out with the name of the file.
template <class Work>
auto namingFile(const QString& path, const Work& work) {
    try {
        return work();
    } catch (const InputError& error) {
        throw error.inFile(path);
    }
}

} // namespace fabricast
