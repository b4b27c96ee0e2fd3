#include "core/formats/topology/readers/terminal_capture.h"

#include <QSet>
#include <QStringList>

#include <vector>

namespace fabricast::importing {
namespace {

constexpr char16_t escapeCode = 0x1b;
constexpr char16_t bellCode = 0x07;

/// The marks of more, less and the switches' own pagers.
QString pagerPattern() {
    return R"(\h{0,4}(?:<?-{2,4} ?\(?[Mm]ore(?: \d+%)?\)? ?-{2,4}>?(?:\(\d+%\))?)"
           R"(|lines \d+-\d+(?:/\d+)?(?: \(END\)| \d+%)?(?=\h|$)|\(END\)|:(?=\h*$)))";
}

/// Plays back the control codes that add or take away text.
class Screen {
public:
    explicit Screen(const QString& text) : m_text(text) { m_shown.reserve(text.size()); }

    QString played() {
        while (m_at < m_text.size()) {
            const char16_t code = m_text[m_at++].unicode();
            if (code >= ' ' || code == '\t')
                m_shown.append(code == QChar::Nbsp ? u' ' : code);
            else if (code == '\n')
                endLine();
            else if (code == '\r')
                returnCarriage();
            else if (code == '\b')
                rubOut();
            else if (code == escapeCode)
                passSequence();
        }
        return std::move(m_shown);
    }

private:
    [[nodiscard]] QStringView ahead() const { return QStringView(m_text).mid(m_at); }

    void endLine() {
        m_shown.append('\n');
        m_lineStart = m_shown.size();
    }

    /// A pager returns to wipe its mark. Any other line is kept, since some files end their lines so.
    void returnCarriage() {
        static const QRegularExpression wiped("^(?:" + pagerPattern() + R"(\h*|\h+)$)");
        qsizetype returns = 1;
        for (; ahead().startsWith('\r'); ++m_at)
            ++returns;
        if (ahead().startsWith('\n'))
            return;
        if (ahead().startsWith(u"\x1b[K") || m_shown.mid(m_lineStart).contains(wiped))
            m_shown.truncate(m_lineStart);
        else if (m_shown.size() > m_lineStart)
            while (returns-- > 0)
                endLine();
    }

    void rubOut() {
        if (m_shown.size() > m_lineStart)
            m_shown.chop(m_shown.back().isLowSurrogate() ? 2 : 1);
    }

    void passWhile(char16_t lowest, char16_t highest) {
        while (m_at < m_text.size() && m_text[m_at].unicode() >= lowest && m_text[m_at].unicode() <= highest)
            ++m_at;
    }

    /// The escape sequences of ECMA-48.
    void passSequence() {
        if (ahead().startsWith(']')) { // a window's title, up to a bell or the next sequence
            passWhile(' ', 0xffff);
            m_at += ahead().startsWith(QChar(bellCode)) ? 1 : 0;
            return;
        }
        if (ahead().startsWith(u"[2K"))
            m_shown.truncate(m_lineStart);
        if (ahead().startsWith('[')) {
            ++m_at;
            passWhile('0', '?');
        }
        passWhile(' ', '/');
        if (m_at < m_text.size() && m_text[m_at].unicode() >= '0' && m_text[m_at].unicode() <= '~')
            ++m_at;
    }

    const QString& m_text;
    QString m_shown;
    qsizetype m_at = 0;
    qsizetype m_lineStart = 0;
};

struct CommandOutput {
    std::optional<Prompt> prompt;
    QString text; ///< from the end of the prompt's line
};

std::vector<CommandOutput> commandOutputsOf(const QString& text) {
    std::vector<CommandOutput> outputs(1);
    bool isFirst = true;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        if (!std::exchange(isFirst, false))
            outputs.back().text += '\n';
        if (auto prompt = promptIn(line.toString()))
            outputs.push_back({std::move(prompt), {}});
        else
            outputs.back().text += line;
    }
    return outputs;
}

} // namespace

QString asShown(const QString& text) {
    static const QRegularExpression additions(
        R"(^(?:\[(?:\d{4}-\d\d-\d\d[ T]|\w{3} \w{3} [ \d]\d )?\d\d:\d\d:\d\d(?:\.\d+)?(?: \d{4})?\] ?)?(?:)" +
            pagerPattern() + R"(|(?:=~=~=|Script (?:started|done) on |Last login: ).*|```\w*$)?(?<=.))",
        QRegularExpression::MultilineOption);
    const QString played = Screen(text).played();
    QString shown;
    qsizetype from = 0;
    for (const auto& found : additions.globalMatch(played)) {
        shown += QStringView(played).mid(from, found.capturedStart() - from);
        from = found.capturedEnd();
    }
    return from == 0 ? played : shown.append(QStringView(played).mid(from));
}

std::optional<Prompt> promptIn(const QString& line) {
    static const QRegularExpression prompt(
        R"(^(?:\([\w.-]++\) )?(?|)"
        R"(\[?[\w.-]++@([\w.-]++)(?:[: (][^$#%>"\t]{0,200}+)?\]?[$#%>])"         // user@host:~$
        R"(|([\w.-]++)(?::[~/][^\s$#]*+ ?[$#]| \[[^\]]*+\] (?:\(\w++\) )?[#>]))" // host:~ # or host [master] >
        R"(|([\w.-]++)(?<!-)(?:\([\w/.-]++\))*+[#$>](?=\h*+(?:[a-z!./]|$)))"     // host(config)#
        R"(|()(?:[$%\x{276f}\x{279c}]|PS [^>]++>)(?=\h|$))"
        R"()(.*))");
    const auto parts = prompt.match(line);
    if (!parts.hasMatch())
        return std::nullopt;
    return Prompt{parts.captured(1), parts.captured(2).trimmed()};
}

QString outputsIn(const QString& text, const std::function<bool(const QString&)>& wanted, const QString& separator) {
    std::vector<CommandOutput> outputs = commandOutputsOf(text);
    if (outputs.size() == 1)
        return text;
    QSet<std::pair<QString, QString>> later;
    for (auto output = outputs.rbegin(); output != outputs.rend(); ++output) {
        const Prompt prompt = output->prompt.value_or(Prompt());
        if (later.contains({prompt.host, prompt.command}) || !wanted(output->text)) {
            output->text = QString(output->text.count('\n'), '\n');
        } else if (output->prompt) {
            output->text.prepend(separator);
            if (!prompt.command.isEmpty())
                later.insert({prompt.host, prompt.command});
        }
    }
    QString kept;
    for (const CommandOutput& output : outputs)
        kept += output.text;
    return kept;
}

QString unwrapped(const QString& text, const QRegularExpression& start) {
    constexpr qsizetype narrowest = 60;
    const QList<QStringView> lines = QStringView(text).split('\n');
    const qsizetype width = std::ranges::max(lines, {}, &QStringView::size).size();
    if (width < narrowest)
        return text;
    QString joined;
    for (qsizetype at = 0; at < lines.size();) {
        const qsizetype first = at;
        joined += lines[at++];
        while (at < lines.size() && lines[at - 1].size() == width && !lines[at].toString().contains(start))
            joined += lines[at++];
        joined += QString(at - first, '\n');
    }
    return joined;
}

} // namespace fabricast::importing
