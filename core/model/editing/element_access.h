#pragma once

#include "core/model/editing/named_parts.h"
#include "core/model/study/study_parts.h"

/// From an address to the struct behind it. Only the model and the stores need this.
namespace fabricast {

/// Calls `use(struct)` for the element at an address, and returns false if there is none. An override is not a struct
/// with a table of its own, so callers deal with it first.
template <class AnyProject, class Use>
bool visitElement(AnyProject& project, int optionIndex, const Address& address, Use use) {
    const auto one = [&](auto& element) {
        use(element);
        return true;
    };
    const auto named = [&](auto& holder) {
        bool found = false;
        visitNamedPart(holder, address.kind, [&]<class Map>(NamedPart, Map& map) {
            const auto element = map.find(typename Map::key_type(address.name));
            found = element != map.end() && one(*element);
        });
        return found;
    };
    const auto at = [](auto& list, qsizetype index, auto then) {
        return index >= 0 && index < list.size() && then(list[index]);
    };
    auto& study = project.study;
    switch (address.kind) {
    case Element::Project: return one(project);
    case Element::Study: return one(study);
    case Element::Job: {
        const auto job = std::ranges::find(study.jobs, JobId(address.name), &Job::name);
        return job != study.jobs.end() && one(*job);
    }
    case Element::Question: return at(study.questions, address.question, one);
    case Element::Requirement:
        return at(study.questions, address.question,
                  [&](auto& question) { return at(question.must, address.requirement, one); });
    case Element::Preference:
        return at(study.questions, address.question,
                  [&](auto& question) { return at(question.weigh, address.requirement, one); });
    default: break;
    }
    if (!belongsToOption(address.kind)) {
        bool found = named(project.catalog);
        forEachStudyPart(
            study,
            [&](const StudyPart& part, auto& single) { found = found || (part.kind == address.kind && one(single)); },
            [&](const StudyPart& part, auto& list) {
                found = found || (part.kind == address.kind && at(list, address.item, one));
            });
        return found;
    }
    return at(project.options, optionIndex, [&](auto& option) {
        return address.kind == Element::Option   ? one(option)
               : address.kind == Element::Fabric ? one(option.fabric)
                                                 : named(option);
    });
}

/// Calls `use(struct)` for every element of the project and of its options, but for overrides.
template <class Use>
void visitElements(Project& project, Use use) {
    for (const Address& address : addressesOf(project))
        visitElement(project, 0, address, use);
    for (int option = 0; option < project.options.size(); ++option)
        for (const Address& address : addressesOf(project.options[option]))
            visitElement(project, option, address, use);
}

template <class Tag>
QString keyText(const Id<Tag>& id) {
    return id.text;
}

inline QString keyText(const DeviceRef& device) {
    return device.text();
}

/// The element's place in a JSON file, such as "options[1].bundles.between".
QString pathOf(const Project& project, int option, const Address& address);

/// Changes one field in place. Nothing follows, and the project is not checked. Throws InputError.
void applyChange(Project& project, int option, const Change& change);

/// Makes the options that are based on `before`'s follow the same options of `after`. Both have the same options.
Project withInheritance(const Project& before, Project after);

} // namespace fabricast
