#include "core/formats/project/files.h"
#include "core/model/editing/named_parts.h"
#include "core/model/editing/structure.h"
#include "core/present/project_changes.h"
#include "ui/panels/element_list.h"
#include "ui/panels/fields/controls.h"
#include "ui/panels/fields/form_pane.h"
#include "ui/panels/fields/property_form.h"
#include "ui/panels/pages/study_page.h"
#include "ui/theme/theme.h"

#include <QtWidgets>

namespace fabricast {
namespace {

/// A built-in model, to be read.
class ModelSheet : public QWidget {
public:
    ModelSheet() {
        m_rows->setContentsMargins(0, 0, 0, 0);
        m_rows->setSpacing(space::m);
    }

    template <class Model>
    void display(const ModelId& name, const Model& model) {
        QList<std::pair<QString, QString>> lines{{say("Name"), name.text}};
        for (const auto& property : properties<Model>()) {
            if (property.refers == Refers::Field || !property.appliesTo(model))
                continue;
            const QString value = property.format(property.get(model));
            lines.append(
                {say(property.label), model.assumed.contains(property.key) ? say("%1 (assumed)", value) : value});
        }
        if (std::exchange(m_lines, lines) == lines)
            return;
        while (m_rows->rowCount() > 0)
            m_rows->removeRow(0);
        for (const auto& [label, value] : std::as_const(lines)) {
            QLabel* caption = wrappedLabel(label, "muted");
            caption->setFixedWidth(132);
            caption->setAlignment(Qt::AlignTop);
            QLabel* text = wrappedLabel(value);
            text->setTextInteractionFlags(Qt::TextSelectableByMouse);
            m_rows->addRow(caption, text);
        }
    }

private:
    QFormLayout* m_rows = new QFormLayout(this);
    QList<std::pair<QString, QString>> m_lines;
};

template <class Model>
constexpr Element modelKind = std::is_same_v<Model, ServerModel>   ? Element::ServerModel
                              : std::is_same_v<Model, SwitchModel> ? Element::SwitchModel
                                                                   : Element::OpticModel;

template <class Model>
void appendModels(QList<ElementList::Entry>& entries, const QMap<ModelId, Model>& models, bool builtIn,
                  const QString& heading) {
    for (const auto& [name, model] : models.asKeyValueRange())
        entries.append({{{modelKind<Model>, name.text}, builtIn},
                        modelKind<Model> == Element::ServerModel   ? "server"
                        : modelKind<Model> == Element::SwitchModel ? "leaf"
                                                                   : "bundle",
                        modelLabel(name, model),
                        modelSummary(model),
                        heading});
}

QString usesOf(const Project& project, const Address& model) {
    QStringList users;
    for (const Option& option : project.options)
        forEachModelUse(option, model.kind, [&](const ModelId& used, const QString& user) {
            if (used.text == model.name && !users.contains(user))
                users.append(user);
        });
    if (!users.isEmpty())
        return say("Used by %1.", listed(users));
    return model.kind == Element::OpticModel
               ? say("No bundle uses this optic yet. Choose it as a bundle's Optics in the inspector.")
               : say("No group uses this model yet. Choose it as a group's Model in the inspector.");
}

class CatalogPage : public ListPage {
public:
    CatalogPage(Document& document, LiveResults& results)
        : ListPage(document, results, say("Catalog"),
                   say("Servers, switches and optics. The project keeps its own copy of each model that it uses."),
                   say("Models")) {
        auto* kinds = new QMenu(this);
        kinds->addAction(say("Server"), [this] { add(&Catalog::servers, "my-server", ServerModel()); });
        kinds->addAction(say("Switch"), [this] { add(&Catalog::switches, "my-switch", SwitchModel()); });
        kinds->addAction(say("Optic or cable"), [this] { add(&Catalog::optics, "my-optic", OpticModel()); });
        m_list->addTextButton(say("Add model"), "add", [] {})->setMenu(kinds);
        m_list->addButton("copy", say("Copy this model"), [this] { copyCurrent(); });
        m_remove = addRemoveButton(say("Remove this model from the project"));
        m_list->addButton("open", say("Import a catalog file…"), [this] {
            askForFile(QFileDialog::AcceptOpen, say("Import a catalog file"), &CatalogPage::importFrom);
        });
        m_list->addButton("export", say("Export this project's models…"), [this] {
            askForFile(QFileDialog::AcceptSave, say("Export this project's models"), &CatalogPage::exportTo);
        });
        addSide(m_list);
        m_account->setObjectName("account");
        setMessage(m_account, {});
        pane().add(m_account);
        pane().add(m_remark);
        for (const Element kind : {Element::ServerModel, Element::SwitchModel, Element::OpticModel}) {
            PropertyForm* form = m_forms[kind] = addForm(kind);
            connect(form, &PropertyForm::renamed, this, [this](const Address& it) { m_list->setCurrent({it}); });
        }
        pane().add(m_sheet);
        pane().add(m_adopt);
        m_adopt->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        m_adopt->setAccessibleDescription(say("Built-in models cannot be changed. A copy in the project can."));
        connect(m_adopt, &QPushButton::clicked, this, &CatalogPage::copyCurrent);
        connect(&document, &Document::projectChanged, this, [this] { setMessage(m_account, {}); });
    }

    void reveal(const Address& address) override {
        m_list->setCurrent({address, !exists(project(), 0, address)});
        refresh();
    }

protected:
    void showProject() override {
        const Catalog& builtIn = builtInCatalog();
        QList<ElementList::Entry> entries;
        forEachCatalogPart([&](NamedPart, auto shelf) {
            appendModels(entries, project().catalog.*shelf, false, say("In this project"));
        });
        appendModels(entries, builtIn.servers, true, say("Built-in servers"));
        appendModels(entries, builtIn.switches, true, say("Built-in switches"));
        appendModels(entries, builtIn.optics, true, say("Built-in optics and cables"));
        m_list->setEntries(entries);

        const auto [address, isBuiltIn] = m_list->current().value_or(ElementList::Key());
        for (const auto& [kind, form] : m_forms.asKeyValueRange())
            form->display(!isBuiltIn && kind == address.kind ? QList{address} : QList<Address>());
        const ModelId name(address.name);
        if (isBuiltIn)
            visitNamedPart(builtIn, address.kind,
                           [&](NamedPart, const auto& models) { m_sheet->display(name, models[name]); });
        m_sheet->setVisible(isBuiltIn);
        m_adopt->setVisible(isBuiltIn);
        m_remove->setEnabled(!isBuiltIn);
        setMessage(m_remark, isBuiltIn ? QString() : usesOf(project(), address));
    }

private:
    void askForFile(QFileDialog::AcceptMode mode, const QString& title, void (CatalogPage::*use)(const QString&)) {
        QFileDialog* dialog = fileDialog(*this, title, say("Catalog files (*.json);;All files (*)"));
        dialog->setAcceptMode(mode);
        dialog->setFileMode(mode == QFileDialog::AcceptOpen ? QFileDialog::ExistingFile : QFileDialog::AnyFile);
        dialog->setDefaultSuffix("json");
        const auto attempt = [this, use](const QString& path) {
            m_list->showError({});
            setMessage(m_account, {});
            try {
                (this->*use)(path);
            } catch (const InputError& error) {
                m_list->showError(error.message());
            }
        };
        connect(dialog, &QFileDialog::fileSelected, this, attempt, Qt::QueuedConnection);
        dialog->open();
    }

    void importFrom(const QString& path) {
        const CatalogImport done = importCatalog(project(), loadCatalog(path));
        if (const QList<Address> taken = done.replaced + done.added; !taken.isEmpty())
            editList(
                say("Import %1", QFileInfo(path).fileName()), [&](const Project&) { return done.project; },
                taken.first());
        setMessage(m_account, firstLines(linesOf(done)));
    }

    void exportTo(const QString& path) {
        if (QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(document().path()))
            throw InputError(path, say("is the study itself. Choose another name."));
        saveCatalog(project().catalog, path);
        setMessage(m_account, say("Saved %1", QFileInfo(path).fileName()));
    }

    template <class Model>
    void add(QMap<ModelId, Model> Catalog::*shelf, const QString& wanted, Model model) {
        const QStringList own = namesOf(project().catalog.*shelf);
        const QString name = own.contains(wanted) ? freeName(wanted, own + namesOf(builtInCatalog().*shelf)) : wanted;
        if (name != wanted && !model.label.isEmpty())
            model.label = say("%1 (copy)", model.label);
        const auto insert = [&](Project changed) {
            (changed.catalog.*shelf).insert(ModelId(name), model);
            return changed;
        };
        editList(say("Add model %1", name), insert, Address{modelKind<Model>, name});
        m_forms[modelKind<Model>]->focusFirstField();
    }

    void copyCurrent() {
        const auto [address, isBuiltIn] = m_list->current().value_or(ElementList::Key());
        const Catalog from = isBuiltIn ? builtInCatalog() : project().catalog;
        const ModelId name(address.name);
        forEachCatalogPart([&, kind = address.kind](NamedPart part, auto shelf) {
            if (part.kind == kind)
                add(shelf, name.text, (from.*shelf)[name]);
        });
    }

    QLabel* m_account = wrappedLabel(); ///< of the last import or export, until the project changes
    QLabel* m_remark = wrappedLabel({}, "muted");
    ModelSheet* m_sheet = new ModelSheet;
    QPushButton* m_adopt = textButton(say("Copy into the project to edit"), "adopt", "copy");
    QMap<Element, PropertyForm*> m_forms;
    QToolButton* m_remove;
};

} // namespace

StudyPage* makeCatalogPage(Document& document, LiveResults& results) {
    return new CatalogPage(document, results);
}

} // namespace fabricast
