#pragma once

#include <QRegularExpression>
#include <QString>

#include <functional>
#include <optional>

/// A tool's output as a terminal logged it, or as somebody copied it from there. Lines keep their numbers throughout.
namespace fabricast::importing {

/// Without colours, erased characters, pagers' marks, a log's own lines and time stamps, and a wiki's fences. Lines end
/// in "\n".
QString asShown(const QString& text);

struct Prompt {
    QString host; ///< empty where the prompt names none
    QString command;
};

/// Of a shell or a switch: "admin@leaf1:~$ show lldp table", "leaf1#show lldp neighbors".
std::optional<Prompt> promptIn(const QString& line);

/// Leaves empty lines for prompts, and for the outputs that are not `wanted`. Of a command that was run again, the last
/// wanted output stays. `separator` stands for the prompt above each output that stays. Text with no prompt stays
/// whole.
QString outputsIn(const QString& text, const std::function<bool(const QString&)>& wanted,
                  const QString& separator = {});

/// Joins the lines that were broken at the terminal's edge, of a tool whose lines all begin with `start`.
QString unwrapped(const QString& text, const QRegularExpression& start);

} // namespace fabricast::importing
