#include "core/model/editing/structure.h"
#include "core/present/results/job_words.h"
#include "ui/panels/element_list.h"
#include "ui/panels/facts.h"
#include "ui/panels/fields/controls.h"
#include "ui/panels/fields/form_pane.h"
#include "ui/panels/fields/property_form.h"
#include "ui/panels/pages/study_page.h"
#include "ui/theme/theme.h"

#include <QtWidgets>

namespace fabricast {
namespace {

class JobsPage : public ListPage {
public:
    JobsPage(Document& document, LiveResults& results)
        : ListPage(document, results, say("Jobs"),
                   say("The training jobs that run at the same time. Those that name their servers or a hall are "
                       "placed first, and larger ones before smaller.")) {
        m_list->addTextButton(say("Add job"), "add", [this] { add(blankProject().study.jobs.first()); });
        m_copy = m_list->addButton("copy", say("Copy this job"), [this] { add(project().study.jobs.value(place())); });
        m_up = m_list->addButton("chevron-up", say("Move up"), [this] { shift(-1); });
        m_down = m_list->addButton("chevron-down", say("Move down"), [this] { shift(1); });
        m_remove = addRemoveButton(say("Remove this job, and the requirements on it"));
        addSide(m_list);
        pane().add(m_empty);
        m_form = addForm(Element::Job);
        m_heading->setContentsMargins(0, space::m, 0, 0);
        pane().add(m_heading);
        pane().add(m_tiles);
        pane().add(m_obstacle);
        m_obstacle->setProperty("tone", "warning");
        connect(m_form, &PropertyForm::renamed, this, [this](const Address& it) { m_list->setCurrent({it}); });
    }

protected:
    void showProject() override {
        QList<ElementList::Entry> entries;
        for (const Job& job : project().study.jobs)
            entries.append({{{Element::Job, job.name.text}},
                            "job",
                            job.name.text,
                            say("%1 on %2",
                                job.model == TrainedModel::None ? say("%1, %2", labelOf(job.collective), job.bytes)
                                                                : labelOf(job.model),
                                job.gpus                          ? counted("%n GPU", "%n GPUs", *job.gpus)
                                : job.servers.trimmed().isEmpty() ? say("all free GPUs")
                                                                  : say("the servers that it lists"))});
        m_list->setEntries(entries);
        const auto current = m_list->current();
        m_form->display(current ? QList{current->address} : QList<Address>());
        m_empty->setVisible(!current);
        m_copy->setEnabled(current.has_value());
        m_remove->setEnabled(current.has_value());
        m_up->setEnabled(place() > 0);
        m_down->setEnabled(current && place() + 1 < entries.size());
    }

    void showResults() override {
        const auto& jobs = results().current().jobs->jobs;
        const auto job =
            std::ranges::find(jobs, project().study.jobs.value(place(), {.name = {}}).name, &JobResult::name);
        const bool stale = !results().isFresh(document().optionIndex(), Section::Jobs);
        const auto timing = job != jobs.end() ? job->timing : std::nullopt;
        QList<Fact> facts;
        if (timing)
            facts = {{toText(timing->time), labelOf(job->collective), stale},
                     {toText(timing->step), say("Step"), stale},
                     {toText(job->gpus), say("GPUs"), stale}};
        m_tiles->setFacts(facts);
        setMessage(m_obstacle, job != jobs.end() && !stale ? wordsFor(job->obstacle) : QString());
        setMessage(m_heading, job != jobs.end() ? say("In option %1", document().option().name) : QString());
    }

private:
    /// Of the current job in the list, or −1.
    [[nodiscard]] qsizetype place() const {
        const auto current = m_list->current();
        return current ? namesOf(project().study.jobs).indexOf(current->address.name) : -1;
    }

    void add(Job job) {
        job.name = JobId(freeName(job.name.text, namesOf(project().study.jobs)));
        const auto append = [&](Project changed) {
            changed.study.jobs.append(job);
            return changed;
        };
        editList(say("Add job %1", job.name), append, Address{Element::Job, job.name.text});
        m_form->focusFirstField();
    }

    void shift(int by) {
        editList(say("Reorder the jobs"), [&, from = place()](Project changed) {
            if (from >= 0 && from + by >= 0 && from + by < changed.study.jobs.size())
                changed.study.jobs.move(from, from + by);
            return changed;
        });
    }

    QLabel* m_empty = wrappedLabel(say("There are no jobs, so there is no step time to compare. Add one."), "muted");
    QLabel* m_heading = wrappedLabel({}, "strong");
    FactTiles* m_tiles = new FactTiles;
    QLabel* m_obstacle = wrappedLabel();
    PropertyForm* m_form;
    QToolButton* m_copy;
    QToolButton* m_up;
    QToolButton* m_down;
    QToolButton* m_remove;
};

} // namespace

StudyPage* makeJobsPage(Document& document, LiveResults& results) {
    return new JobsPage(document, results);
}

} // namespace fabricast
