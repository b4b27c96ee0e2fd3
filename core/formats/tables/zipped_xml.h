#pragma once

#include <QHash>
#include <QString>

#include <memory>
#include <string_view>

struct zip;

/// XML files in a zip archive, read as streams and within a bound on what they unpack to.
namespace fabricast {

/// An element's attributes, by their names without a namespace.
class XmlAttributes {
public:
    explicit XmlAttributes(const char** pairs) : m_pairs(pairs) {}

    /// Empty if it is not there.
    [[nodiscard]] std::string_view operator[](std::string_view name) const;
    [[nodiscard]] QString text(std::string_view name) const;
    [[nodiscard]] std::optional<int> number(std::string_view name) const;

private:
    const char** m_pairs;
};

/// Elements are named without their namespace. A visitor may throw.
class XmlVisitor {
public:
    virtual ~XmlVisitor() = default;

    virtual void open(std::string_view element, const XmlAttributes& attributes) = 0;
    /// `text` is what has come since the last tag, in UTF-8.
    virtual void close(std::string_view /*element*/, std::string_view /*text*/) {}
    [[nodiscard]] virtual bool hasEnough() const { return false; }
};

namespace limits {
/// An archive may unpack to the first, plus its size times the second, and never to more than the third.
constexpr std::int64_t unpackedBytesOfAny = 32'000'000;
constexpr std::int64_t unpackedRatio = 200;
constexpr std::int64_t unpackedBytes = 4'000'000'000;
} // namespace limits

/// Throws InputError for a damaged archive, XML that is not valid, and past the limit.
class ZippedXml {
public:
    explicit ZippedXml(QByteArray archive);

    [[nodiscard]] bool has(const QString& path) const { return m_entries.contains(path.toLower()); }
    void read(const QString& path, XmlVisitor& visitor);
    /// Counts what a reader makes of few bytes, such as one text that many cells share, towards the limit.
    void spend(std::int64_t bytes);

private:
    void requireRoomFor(std::uint64_t bytes) const;

    QByteArray m_bytes;
    std::unique_ptr<zip, void (*)(zip*)> m_archive;
    QHash<QString, std::int64_t> m_entries;
    std::int64_t m_allowed;
    std::int64_t m_spent = 0;
};

} // namespace fabricast
