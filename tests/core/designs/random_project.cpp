#include "tests/core/designs/random_project.h"

#include "core/model/editing/structure.h"
#include "core/model/editing/validate.h"
#include "core/model/study/report_parts.h"
#include "core/model/study/study_parts.h"

namespace fabricast::test {
namespace {

class ProjectDice {
public:
    explicit ProjectDice(Dice& dice) : m_dice(dice) {}

    Project project() {
        auto project = filled<Project>();
        project.logo = below(2) > 0 ? QString(QByteArray("\x89PNG\r\n" + name().toUtf8()).toBase64()) : QString();
        project.omitted.clear();
        for (const Choice& part : choicesOf<ReportPart>())
            if (below(4) == 0)
                project.omitted.append(part.key);
        for (int count = 1 + below(2); count > 0; --count) {
            auto server = filled<ServerModel>();
            server.gpus = below(9);
            server.nics = 1 + below(8);
            project.catalog.servers[ModelId(name())] = server;
            project.catalog.switches[ModelId(name())] = filled<SwitchModel>();
            project.catalog.optics[ModelId(name())] = filled<OpticModel>();
        }
        for (int count = 1 + below(4); count > 0; --count) {
            const bool derived = !project.options.isEmpty() && below(3) > 0;
            Option next = option(project.catalog, derived ? oneOf(project.options) : Option());
            next.basedOn = next.name;
            next.name = OptionId(name());
            project.options.append(next);
        }
        project.study = study(project.options);
        return checked(project);
    }

private:
    int below(qsizetype bound) { return m_dice.below(bound); }

    template <class T>
    T oneOf(const QList<T>& items) {
        return items[below(items.size())];
    }

    QString text() {
        return oneOf<QString>({"plain", "<b>R&D</b> %1", "'); DROP TABLE hall;--", "Zürich 東京 🙂", "a.b/c~0\\\"",
                               "two\nlines", "007", "null", "1e3", QString("nul") + QChar(0) + "byte"});
    }

    QString name() { return text() + '-' + QString::number(++m_names); }

    double number(const PropertyInfo& row) {
        const double even = m_dice.share();
        const double between = row.least + std::pow(even, 1 + below(8)) * (row.most - row.least);
        const double number = oneOf<double>({row.least, row.most, between});
        return row.kind == FieldKind::Integer ? std::floor(number) : number;
    }

    template <class Owner>
    const Property<Owner>& anyRow() {
        return properties<Owner>()[below(std::ssize(properties<Owner>()))];
    }

    template <class Owner>
    Value value(const PropertyInfo& row) {
        QStringList keys;
        QList<double> series;
        switch (row.kind) {
        case FieldKind::Flag: return below(2) == 0;
        case FieldKind::Integer:
        case FieldKind::Number: return number(row);
        case FieldKind::Choice: return QString(row.choices[below(std::ssize(row.choices))].key);
        case FieldKind::Names:
            while (row.refers == Refers::Field && below(3) > 0)
                keys.append(anyRow<Owner>().key);
            while ((row.refers == Refers::ReportSection || row.refers == Refers::Switch) && below(2) > 0)
                keys.append(name());
            for (const Choice& choice : row.choices)
                if (below(2) == 0)
                    keys.append(choice.key);
            return keys;
        case FieldKind::Series:
            while (below(8) > 0)
                series.append(number(row));
            return series;
        case FieldKind::Pairs: return QList<IndexPair>{{0, 1}, {1, 0}, {0, 1}}.first(below(4));
        default: return text();
        }
    }

    template <class Owner>
    Owner filled(Owner owner = {}) {
        for (const auto& row : properties<Owner>())
            if (row.purpose != Purpose::Name && (row.required || below(2) == 0))
                row.set(owner, row.required || below(4) > 0 ? value<Owner>(row) : row.fallback);
        return owner;
    }

    /// Drops some elements, changes some, and adds a few.
    template <class Name, class T, class Mend>
    void vary(QMap<Name, T>& elements, Mend mend) {
        elements.removeIf([&](typename QMap<Name, T>::iterator) { return below(4) == 0; });
        for (T& element : elements)
            element = below(2) == 0 ? element : filled(element);
        for (int count = below(3) + (elements.isEmpty() ? 1 : 0); count > 0; --count)
            elements[Name(name())] = filled<T>();
        for (T& element : elements)
            mend(element);
    }

    Option option(const Catalog& catalog, const Option& base) {
        Option option = filled(base);
        option.fabric = filled(option.fabric);
        vary(option.halls, [](Hall&) {});
        vary(option.notes, [](Note&) {});
        vary(option.circuits, [&](Circuit& it) { it.hall = oneOf(option.halls.keys() << HallId()); });
        vary(option.groups, [&](Group& it) {
            it.hall = oneOf(option.halls.keys());
            it.model = oneOf(isHost(it.role) ? catalog.servers.keys() : catalog.switches.keys());
            it.count = 2 + below(6);
        });
        vary(option.bundles, [&](Bundle& it) {
            it.from = oneOf(option.groups.keys());
            it.to = oneOf(option.groups.keys());
            it.optics = oneOf(catalog.optics.keys() << ModelId());
            if (isHost(option.groups[it.from].role) == isHost(option.groups[it.to].role))
                it.pattern = oneOf<Pattern>({Pattern::Mesh, Pattern::List});
        });
        for (int count = below(12); count > 0; --count) {
            const DeviceRef device{oneOf(option.groups.keys()), below(2) == 0 ? std::optional(1) : std::nullopt};
            const auto& row = anyRow<Fabric>();
            row.set(option.overrides[device].values, value<Fabric>(row));
            option.overrides[device].given[row.row] = true;
        }
        return withoutLooseEnds(option);
    }

    Study study(const QList<Option>& options) {
        auto study = filled<Study>({.jobs = {}});
        forEachStudyPart(
            study, [&]<class T>(const StudyPart&, T& single) { single = filled<T>(); },
            [&]<class T>(const StudyPart&, QList<T>& list) {
                while (below(2) > 0)
                    list.append(filled<T>());
            });
        while (below(3) > 0) {
            study.jobs.append(filled<Job>({.name = JobId(name())}));
            study.jobs.last().hall = oneOf(options.first().halls.keys() << HallId());
        }
        while (below(3) > 0) {
            auto question = filled<Question>();
            while (below(2) > 0)
                question.options.append(oneOf(options).name);
            while (below(2) > 0)
                question.must.append(filled<Requirement>());
            while (below(2) > 0)
                question.weigh.append(filled<Preference>());
            question.budgetOver = below(2) > 0 ? oneOf(options).name : OptionId();
            while (below(2) > 0)
                question.exclusive.append(oneOf(options).name);
            study.questions.append(question);
        }
        for (Waiver& waiver : study.waivers) {
            while (below(2) > 0)
                waiver.options.append(oneOf(options).name);
            while (below(2) > 0)
                waiver.places.append("bundles." + name());
        }
        for (Range& range : study.ranges)
            range.option = below(2) > 0 ? oneOf(options).name : OptionId();
        return study;
    }

    Dice& m_dice;
    int m_names = 0;
};

} // namespace

Project randomProject(Dice& dice) {
    return ProjectDice(dice).project();
}

} // namespace fabricast::test
