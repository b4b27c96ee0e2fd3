#include "core/formats/tables/zipped_xml.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"

#include <QScopeGuard>

#include <expat.h>
#include <zip.h>

#include <charconv>

namespace fabricast {
namespace {

std::string_view withoutNamespace(std::string_view name) {
    return name.substr(name.find(':') + 1);
}

InputError damagedArchive(const QString& why) {
    return {{}, say("the workbook is damaged or cut short: %1.", why)};
}

/// Hands Expat's events to a visitor. An exception must not pass through C, so it waits until Expat has returned.
class XmlStream {
public:
    XmlStream(const QString& path, XmlVisitor& visitor) : m_path(path), m_visitor(visitor) {
        if (!m_parser)
            throw std::bad_alloc();
        XML_SetUserData(m_parser.get(), this);
        XML_SetElementHandler(m_parser.get(), relay<&XmlStream::open>, relay<&XmlStream::close>);
        XML_SetCharacterDataHandler(m_parser.get(), relay<&XmlStream::addText>);
        XML_SetStartDoctypeDeclHandler(m_parser.get(), relay<&XmlStream::refuseDoctype>);
    }

    /// An empty piece ends the file.
    void feed(std::string_view piece) {
        constexpr std::size_t longestValue = 4'000'000;
        m_sinceLastTag += piece.size();
        if (m_sinceLastTag > longestValue)
            throw damagedArchive(say("%1 has a value of more than %2", m_path, Bytes(longestValue)));
        const XML_Status status = XML_Parse(m_parser.get(), piece.data(), piece.size(), piece.empty());
        if (m_thrown)
            std::rethrow_exception(m_thrown);
        if (status != XML_STATUS_OK && !m_visitor.hasEnough())
            throw damagedArchive(m_path + ": " + XML_ErrorString(XML_GetErrorCode(m_parser.get())));
    }

private:
    template <auto Handle, class... Arguments>
    static void relay(void* stream, Arguments... arguments) {
        auto& self = *static_cast<XmlStream*>(stream);
        try {
            if (!self.m_thrown && !self.m_visitor.hasEnough())
                return (self.*Handle)(arguments...);
        } catch (...) {
            self.m_thrown = std::current_exception();
        }
        XML_StopParser(self.m_parser.get(), XML_FALSE);
    }

    void open(const char* element, const char** attributes) {
        if (++m_depth > limits::nesting)
            throw InputError({}, say("is nested more than %1 levels deep.", limits::nesting));
        m_visitor.open(withoutNamespace(element), XmlAttributes(attributes));
        m_text.clear();
        m_sinceLastTag = 0;
    }

    void close(const char* element) {
        --m_depth;
        m_visitor.close(withoutNamespace(element), m_text);
        m_text.clear();
    }

    void addText(const char* text, int size) { m_text.append(text, size); }

    /// No workbook has one, and its entities could unpack without bound.
    void refuseDoctype(const char* /*name*/, const char* /*system*/, const char* /*known*/, int /*hasSubset*/) {
        throw damagedArchive(m_path + ": DOCTYPE");
    }

    const QString& m_path;
    XmlVisitor& m_visitor;
    std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> m_parser{XML_ParserCreate(nullptr), XML_ParserFree};
    std::exception_ptr m_thrown;
    std::string m_text;
    std::size_t m_sinceLastTag = 0;
    int m_depth = 0;
};

} // namespace

std::string_view XmlAttributes::operator[](std::string_view name) const {
    for (const char** pair = m_pairs; *pair != nullptr; pair += 2)
        if (withoutNamespace(pair[0]) == name)
            return pair[1];
    return {};
}

QString XmlAttributes::text(std::string_view name) const {
    return QString::fromUtf8(QByteArrayView((*this)[name]));
}

std::optional<int> XmlAttributes::number(std::string_view name) const {
    const std::string_view digits = (*this)[name];
    int value = 0;
    const bool valid = std::from_chars(digits.data(), digits.data() + digits.size(), value).ec == std::errc();
    return valid ? std::optional(value) : std::nullopt;
}

ZippedXml::ZippedXml(QByteArray archive)
    : m_bytes(std::move(archive)), m_archive(nullptr, zip_discard),
      m_allowed(std::min<std::int64_t>(limits::unpackedBytesOfAny + limits::unpackedRatio * m_bytes.size(),
                                       limits::unpackedBytes)) {
    zip_error_t error;
    zip_error_init(&error);
    const auto release = qScopeGuard([&] { zip_error_fini(&error); });
    zip_source_t* source = zip_source_buffer_create(m_bytes.constData(), m_bytes.size(), 0, &error);
    if (source != nullptr)
        m_archive.reset(zip_open_from_source(source, ZIP_RDONLY, &error));
    if (!m_archive) {
        zip_source_free(source);
        throw damagedArchive(zip_error_strerror(&error));
    }
    for (std::int64_t entry = 0; entry < zip_get_num_entries(m_archive.get(), 0); ++entry)
        m_entries.insert(QString(zip_get_name(m_archive.get(), entry, 0)).toLower().replace('\\', '/'), entry);
}

void ZippedXml::read(const QString& path, XmlVisitor& visitor) {
    if (!has(path))
        throw damagedArchive(say("%1 is missing", path.left(limits::nameLength)));
    const std::int64_t entry = m_entries.value(path.toLower());
    if (zip_stat_t stated; zip_stat_index(m_archive.get(), entry, 0, &stated) == 0)
        requireRoomFor(stated.size);
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(m_archive.get(), entry, 0),
                                                                  zip_fclose);
    if (!file)
        throw damagedArchive(zip_strerror(m_archive.get()));
    XmlStream stream(path, visitor);
    std::vector<char> piece(131'072);
    for (std::int64_t size = 1; size > 0 && !visitor.hasEnough();) {
        size = zip_fread(file.get(), piece.data(), piece.size());
        if (size < 0)
            throw damagedArchive(zip_file_strerror(file.get()));
        spend(size);
        stream.feed({piece.data(), static_cast<std::size_t>(size)});
    }
}

void ZippedXml::spend(std::int64_t bytes) {
    requireRoomFor(bytes);
    m_spent += bytes;
}

void ZippedXml::requireRoomFor(std::uint64_t bytes) const {
    if (bytes > static_cast<std::uint64_t>(m_allowed - m_spent))
        throw InputError({}, say("the workbook unpacks to more than %1, the limit for a file of its size. Save the "
                                 "sheet of cables as CSV.",
                                 Bytes(m_allowed)));
}

} // namespace fabricast
