#include "core/formats/topology/readers/dot_tokens.h"

#include "core/formats/topology/readers/readers.h"

#include <QRegularExpression>

#include <cctype>
#include <utility>

namespace fabricast::importing::dot {

Tokens::Tokens(QByteArray text) : m_text(std::move(text)) {
    advance();
}

bool Tokens::at(const char* word) const {
    return (m_kind == Kind::Word || m_kind == Kind::Mark) && qstricmp(m_token.constData(), word) == 0;
}

bool Tokens::take(const char* word) {
    const bool found = at(word);
    if (found)
        advance();
    return found;
}

void Tokens::expect(const char* word) {
    if (!take(word))
        refuseSyntax();
}

QByteArray Tokens::takeName() {
    QByteArray name;
    do {
        if (!atName())
            refuseSyntax();
        name += m_token;
        advance();
    } while (take("+"));
    return name;
}

void Tokens::refuse(const QString& why) const {
    throw errorAtLine(m_text.left(m_start).count('\n') + 1, why);
}

void Tokens::refuseSyntax() const {
    if (atEnd())
        refuse(say("the file ends before the graph's closing brace."));
    static const QRegularExpression otherQuote("['`‘’“”„]");
    if (QString::fromUtf8(m_text.mid(m_lastStart, m_at - m_lastStart)).contains(otherQuote) && m_kind != Kind::Quoted)
        refuse(say("Graphviz takes only straight double quotation marks (\"), and no single or curly ones."));
    refuse(say("Graphviz cannot read this, near \"%1\". A name with a dash or a slash needs quotation marks.",
               QString::fromUtf8(m_token.left(40))));
}

char Tokens::ahead(qsizetype places) const {
    return m_at + places < m_text.size() ? m_text.at(m_at + places) : '\0';
}

void Tokens::skipPast(const char* closing) {
    const qsizetype found = m_text.indexOf(closing, m_at + 1);
    m_at = found < 0 ? m_text.size() : found + static_cast<qsizetype>(qstrlen(closing));
}

void Tokens::skipBlanks() {
    while (m_at < m_text.size()) {
        if (ahead(0) == '#' || (ahead(0) == '/' && ahead(1) == '/')) {
            skipPast("\n");
        } else if (ahead(0) == '/' && ahead(1) == '*') {
            ++m_at;
            skipPast("*/");
        } else if (static_cast<uchar>(ahead(0)) <= ' ') {
            ++m_at;
        } else {
            break;
        }
    }
}

/// A backslash hides a quotation mark, another backslash, or the end of a line.
void Tokens::readQuoted() {
    for (++m_at; ahead(0) != '"'; ++m_at) {
        if (m_at >= m_text.size())
            refuse(say("a quotation mark is never closed."));
        if (ahead(0) == '\\' && (ahead(1) == '\n' || (ahead(1) == '\r' && ahead(2) == '\n'))) {
            m_at += ahead(1) == '\n' ? 1 : 2;
            continue;
        }
        if (ahead(0) == '\\' && (ahead(1) == '"' || ahead(1) == '\\'))
            ++m_at;
        m_token += ahead(0);
    }
    ++m_at;
}

void Tokens::advance() {
    const auto isLetter = [](char it) {
        const auto code = static_cast<uchar>(it);
        return it == '_' || it == '.' || code > 127 || std::isalnum(code) != 0;
    };
    const qsizetype lastEnd = m_at;
    skipBlanks();
    m_lastStart = std::exchange(m_start, m_at);
    m_token.clear();
    if (m_at >= m_text.size()) {
        m_kind = Kind::End;
    } else if (ahead(0) == '"') {
        m_kind = Kind::Quoted;
        readQuoted();
    } else if (ahead(0) == '<') {
        m_kind = Kind::Quoted;
        for (int depth = 0; m_at < m_text.size() && (depth > 0 || m_at == m_start); ++m_at)
            depth += ahead(0) == '<' ? 1 : ahead(0) == '>' ? -1 : 0;
        m_token = m_text.mid(m_start + 1, std::max<qsizetype>(0, m_at - m_start - 2));
    } else {
        // Graphviz would take leaf-01 for the two nodes "leaf" and "-01", which nobody means.
        const bool joined = m_kind == Kind::Word && m_at == lastEnd;
        const bool negative = ahead(0) == '-' && !joined && (ahead(1) == '.' || (ahead(1) >= '0' && ahead(1) <= '9'));
        m_kind = negative || isLetter(ahead(0)) ? Kind::Word : Kind::Mark;
        m_at += ahead(0) == '-' && (ahead(1) == '-' || ahead(1) == '>') ? 2 : 1;
        while (m_kind == Kind::Word && isLetter(ahead(0)))
            ++m_at;
        m_token = m_text.mid(m_start, m_at - m_start);
    }
}

} // namespace fabricast::importing::dot
