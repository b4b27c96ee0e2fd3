#pragma once

#include <QString>

namespace fabricast::importing::dot {

/// DOT's words, one ahead. Throws InputError.
class Tokens {
public:
    explicit Tokens(QByteArray text);

    [[nodiscard]] bool atEnd() const { return m_kind == Kind::End; }
    [[nodiscard]] bool atName() const { return m_kind == Kind::Word || m_kind == Kind::Quoted; }
    /// Whether this keyword or mark is next. What is in quotation marks is neither.
    [[nodiscard]] bool at(const char* word) const;

    /// Passes the keyword or mark, if it is next.
    bool take(const char* word);
    void expect(const char* word);
    /// A name or a value, with its "+" joined.
    QByteArray takeName();

    [[noreturn]] void refuse(const QString& why) const;
    [[noreturn]] void refuseSyntax() const;

private:
    enum class Kind : std::uint8_t { Word, Quoted, Mark, End };

    [[nodiscard]] char ahead(qsizetype places) const;
    void skipPast(const char* closing);
    void skipBlanks();
    void readQuoted();
    void advance();

    QByteArray m_text;
    qsizetype m_at = 0;
    qsizetype m_lastStart = 0; ///< of the token before
    qsizetype m_start = 0;     ///< of the token
    Kind m_kind = Kind::End;
    QByteArray m_token;
};

} // namespace fabricast::importing::dot
