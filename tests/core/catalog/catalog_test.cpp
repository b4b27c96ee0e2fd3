#include "core/catalog/catalog_json.h"
#include "core/formats/project/files.h"
#include "core/model/editing/validate.h"
#include "core/present/cloud_terms.h"
#include "core/present/project_changes.h"
#include "tests/core/refusal.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace fabricast;

class CatalogTest : public QObject {
    Q_OBJECT

    static QByteArray quotation() { return readFile(FABRICAST_SOURCE_DIR "/tests/fuzz/seeds/catalog/quotation.json"); }

    static Project onSn5600() {
        Project project = blankProject();
        project.options.first().halls[HallId("a")] = {};
        project.options.first().groups[GroupId("leaf")] = {Role::Leaf, ModelId("sn5600"), 2, HallId("a")};
        return checked(project);
    }

private slots:
    void theShippedHardwareIsValidAndSaysWhatIsAssumed() {
        Project project = blankProject();
        for (const QString name : {"servers", "switches", "optics"})
            project = importCatalog(project, loadCatalog(":/resources/catalog/" + name + ".json")).project;
        QVERIFY(project.catalog == builtInCatalog());
        const auto honest = [](const auto& model) {
            return !model.source.isEmpty() && model.assumed.contains("price");
        };
        QVERIFY(std::ranges::all_of(project.catalog.servers, honest));
        QVERIFY(std::ranges::all_of(project.catalog.switches, honest));
        QVERIFY(std::ranges::all_of(project.catalog.optics, honest));
    }

    void aJobCanNameEachShippedLanguageModel() {
        QCOMPARE(std::ssize(choicesOf<TrainedModel>()), builtInLanguageModels().size() + 2);
        for (const auto& [name, model] : builtInLanguageModels().asKeyValueRange()) {
            QCOMPARE(languageModelOf({.model = choiceNamed<TrainedModel>(name.text)}).label, model.label);
            QVERIFY(model.active() <= model.parameters && model.expertsPerToken <= model.experts);
            QCOMPARE(model.activeParameters.has_value(), model.experts > 1);
        }
    }

    void eachShippedCloudIsWholeAndCitesEveryTerm() {
        QCOMPARE(defaultCloud().label, "AWS");
        for (const Cloud& provider : builtInClouds()) {
            for (const auto& ports : {provider.hostedPorts, provider.dedicatedPorts})
                QVERIFY(!ports.isEmpty() && std::ranges::is_sorted(ports, {}, &cloud::Port::rate));
            QVERIFY(!provider.internetEgress.isEmpty() && provider.internetEgress.first().from == Gigabytes(0));
            QVERIFY(std::ranges::is_sorted(provider.internetEgress, {}, &cloud::Tier::from));
            QVERIFY(provider.standardTunnel.rate > Gbps(0) &&
                    provider.largeTunnel.rate >= provider.standardTunnel.rate);
            QCOMPARE(cloud::cloudTerms(provider).size(), provider.sources.size());
            for (const cloud::Term& term : cloud::cloudTerms(provider))
                QVERIFY2(!term.source.isEmpty() && !term.date.isEmpty(), qPrintable(term.what));
        }
    }

    void aFileReadsTheSameHoweverItWasSaved() {
        const Catalog catalog = catalogFromJson(quotation());
        QCOMPARE(catalog.servers[ModelId("ours-8")].watts, Watts(10'200));
        QCOMPARE(catalog.switches[ModelId("sn5600")].price, Money(61'000));
        QVERIFY(catalogFromJson("\xef\xbb\xbf" + quotation().replace("\n", "\r\n")) == catalog);
        QVERIFY(catalogFromJson(catalogToJson(catalog)) == catalog);
    }

    void badInputNamesTheEntryAndTheCause() {
        const auto with = [](const char* was, const char* becomes) {
            return catalogFromJson(quotation().replace(was, becomes));
        };
        VERIFY_REFUSED(with(R"("gpus": 8)", R"("gpus": -8)"), "servers.ours-8.gpus: must be from 0");
        VERIFY_REFUSED(with("nic_gbps", "nic_gps"), R"(servers.ours-8.nic_gps: unknown key. Did you mean "nic_gbps"?)");
        VERIFY_REFUSED(with(R"(["watts"])", R"(["wats"])"), R"(servers.ours-8.assumed: nothing here is called "wats")");
        VERIFY_REFUSED(with("adaptive", "clever"), R"(switches.sn5600.balancing: "clever" is not one of)");
        VERIFY_REFUSED(with("ours-dac", " "), "optics. : a name needs from 1 to");
        VERIFY_REFUSED(with("optics", "optic"), R"(optic: unknown key. Did you mean "optics"?)");
        VERIFY_REFUSED(with(R"(_catalog": 1)", R"(_catalog": 2)"), "the file has format version 2");
        VERIFY_REFUSED(loadCatalog(":/projects/two-halls.json"), "two-halls.json: is not a catalog file");
    }

    void anImportAccountsForEachModel() {
        const CatalogImport done = importCatalog(onSn5600(), catalogFromJson(quotation()));
        QCOMPARE(done.added, QList<Address>({{Element::ServerModel, "ours-8"}, {Element::OpticModel, "ours-dac"}}));
        QCOMPARE(done.replaced, QList<Address>({{Element::SwitchModel, "sn5600"}}));
        const auto price =
            std::ranges::find(done.changes, findProperty(Element::SwitchModel, "price"), &ChangedValue::row);
        QVERIFY(price != done.changes.end());
        QVERIFY(price->before == Value(builtInCatalog().switches[ModelId("sn5600")].price.value));
        QVERIFY(price->after == Value(61'000.0));
        QCOMPARE(linesOf(done).first(), "Models added: 2. Replaced: 1. Already in the project: 0.");

        const CatalogImport again = importCatalog(done.project, catalogFromJson(quotation()));
        QVERIFY(again.unchanged.size() == 3 && again.changes.isEmpty() && again.project == done.project);
    }

    void aProjectIsWholeWithoutTheFile() {
        const QTemporaryDir folder;
        const Project project = importCatalog(onSn5600(), catalogFromJson(quotation())).project;
        for (const char* name : {"study.fabric", "study.json"}) {
            saveProject(project, folder.filePath(name));
            QVERIFY(loadProject(folder.filePath(name)) == project);
        }
        VERIFY_REFUSED(saveCatalog({}, folder.filePath("empty.json")), "no models of its own");
    }
};

FABRICAST_SUITE(CatalogTest)
#include "catalog_test.moc"
