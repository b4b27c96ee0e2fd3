#pragma once

#include <QHash>
#include <QStringList>

/// One cell for several ports or devices: "Eth1/1-4", "swp1 to swp4", "1, 3, 5" or "gpu[01-08]".
namespace fabricast::importing {

enum class RangeForm : std::uint8_t {
    Plain,       ///< one name, or a form that can only be several
    Likely,      ///< "swp1-4"
    Possible,    ///< "1-4" or "e1-4", which may as well be a slot and a port
    Uncountable, ///< "Eth1/1-2/4", in which two numbers change; it is given as one name
};

struct NameRange {
    QStringList names;
    RangeForm form = RangeForm::Plain;
};

/// A dash between two numbers may be part of a name, as in "e1-1", "e1-2". The other cells of the list tell.
class NameRanges {
public:
    /// Call it for every cell before the first is expanded. `owner` is a port's device.
    void note(const QString& text, const QString& owner = {});
    /// Throws InputError for a range that is too long.
    [[nodiscard]] NameRange expanded(const QString& text);

private:
    struct Votes {
        qsizetype all = 0;
        qsizetype forName = 0;
    };

    [[nodiscard]] NameRange expandedList(const QString& text) const;
    [[nodiscard]] NameRange expandedPart(const QString& text) const;

    QHash<QString, Votes> m_votes;                    ///< by what comes before the numbers
    QHash<std::pair<QString, QString>, int> m_lastOf; ///< by the owner, and all that comes before the dash
    QHash<QString, NameRange> m_known;
    qsizetype m_names = 0;
};

} // namespace fabricast::importing
