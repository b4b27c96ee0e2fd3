#include "core/model/study/job.h"

#include "core/base/property.h"

namespace fabricast {

template <>
std::span<const Choice> choicesOf<TrainedModel>() {
    static QByteArrayList texts; // what the choices point into
    static const auto all = [] {
        const auto& models = builtInLanguageModels();
        QList<ModelId> names = models.keys();
        std::ranges::stable_sort(names, {}, [&](const ModelId& it) { // dense models first, and each kind by size
            return std::pair(models[it].experts > 1, models[it].parameters);
        });
        std::vector<Choice> choices{{"none", _("None: one collective")}, {"custom", _("Another model")}};
        for (const ModelId& name : std::as_const(names))
            choices.push_back({texts.emplace_back(name.text.toUtf8()).constData(),
                               catalogText(texts.emplace_back(models[name].label.toUtf8()).constData())});
        return choices;
    }();
    return all;
}

LanguageModel languageModelOf(const Job& job) {
    if (job.model > TrainedModel::Custom)
        return builtInLanguageModels()[ModelId(keyOf(job.model))];
    const bool isMixture = job.experts > 1;
    return {.parameters = job.parameters,
            .layers = job.layers,
            .hidden = job.hidden,
            .experts = job.experts,
            .expertsPerToken = isMixture ? job.expertsPerToken : 1,
            .activeParameters = isMixture ? job.activeParameters : job.parameters};
}

} // namespace fabricast
