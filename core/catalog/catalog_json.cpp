#include "core/catalog/catalog_json.h"

#include "core/catalog/catalog_properties.h"
#include "core/formats/json/json_rows.h"

#include <QDir>

/// Qt registers resources as the program starts, which may be after a static variable has asked for the catalog.
static void registerCatalogFiles() {
    Q_INIT_RESOURCE(catalog);
}

namespace fabricast {
namespace {

constexpr const char* catalogVersionKey = "fabricast_catalog";
constexpr int catalogVersion = 1;

Json parseCatalog(const QByteArray& text) {
    Json root = parseJson(text);
    if (root.is_object() && !root.contains(catalogVersionKey))
        throw InputError({},
                         say("is not a catalog file, which starts with \"fabricast_catalog\": %1.", catalogVersion));
    requireVersion(root, catalogVersionKey, catalogVersion);
    return root;
}

template <class Entry>
Entry readEntry(const Json& json, const QString& path) {
    return readFields<Entry>(json, path);
}

template <>
Cloud readEntry(const Json& json, const QString& path) {
    auto read = readFields<Cloud>(
        json, path,
        {"hosted_ports", "dedicated_ports", "internet_egress", "standard_tunnel", "large_tunnel", "sources"});
    readList(json, path, "hosted_ports", read.hostedPorts);
    readList(json, path, "dedicated_ports", read.dedicatedPorts);
    readList(json, path, "internet_egress", read.internetEgress);
    readOne(json, path, "standard_tunnel", read.standardTunnel);
    readOne(json, path, "large_tunnel", read.largeTunnel);
    readNamed(json, path, "sources", read.sources);
    return read;
}

template <class Name, class Entry>
void readEntries(const Json& parent, const QString& path, const QString& key, QMap<Name, Entry>& into) {
    forMembers(parent, path, key, [&](const QString& name, const Json& json, const QString& at) {
        const auto entry = readEntry<Entry>(json, at);
        if (const auto why = into.contains(Name(name)) ? say("\"%1\" is already taken.", name) : nameObjection(name))
            throw InputError(at, *why);
        if (const auto error = fieldObjection(entry))
            throw InputError(joinedPath(at, error->field()), error->cause());
        into.insert(Name(name), entry);
    });
}

struct ShippedCatalog {
    Catalog hardware;
    QMap<ModelId, LanguageModel> languageModels;
    QMap<CloudId, Cloud> clouds;
};

const ShippedCatalog& shippedCatalog() {
    static const auto all = [] {
        registerCatalogFiles();
        ShippedCatalog read;
        for (const QFileInfo& name : QDir(":/resources/catalog").entryInfoList(QDir::Files)) {
            QFile file(name.filePath());
            namingFile(file.fileName(), [&] {
                const Json root = parseCatalog(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
                readHardware(root, {}, read.hardware, {catalogVersionKey, "note", "language_models", "clouds"});
                readEntries(root, {}, "language_models", read.languageModels);
                readEntries(root, {}, "clouds", read.clouds);
            });
        }
        return read;
    }();
    return all;
}

} // namespace

void readHardware(const Json& json, const QString& path, Catalog& into, const QStringList& others) {
    requireKeys(json, path, QStringList{"optics", "servers", "switches"} + others);
    readEntries(json, path, "servers", into.servers);
    readEntries(json, path, "switches", into.switches);
    readEntries(json, path, "optics", into.optics);
}

OrderedJson writeHardware(const Catalog& catalog) {
    OrderedJson json = OrderedJson::object();
    putNamed(json, "servers", catalog.servers, Defaults::Written);
    putNamed(json, "switches", catalog.switches, Defaults::Written);
    putNamed(json, "optics", catalog.optics, Defaults::Written);
    return json;
}

Catalog catalogFromJson(const QByteArray& text) {
    Catalog catalog;
    readHardware(parseCatalog(text), {}, catalog, {catalogVersionKey, "note"});
    return catalog;
}

QByteArray catalogToJson(const Catalog& catalog) {
    OrderedJson root{{catalogVersionKey, catalogVersion}};
    root.update(writeHardware(catalog));
    return QByteArray::fromStdString(root.dump(2) + '\n');
}

const Catalog& builtInCatalog() {
    return shippedCatalog().hardware;
}

const QMap<ModelId, LanguageModel>& builtInLanguageModels() {
    return shippedCatalog().languageModels;
}

const QMap<CloudId, Cloud>& builtInClouds() {
    return shippedCatalog().clouds;
}

const Cloud& defaultCloud() {
    static const Cloud aws = builtInClouds()[CloudId("aws")];
    return aws;
}

} // namespace fabricast
