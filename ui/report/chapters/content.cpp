#include "ui/report/chapters/content.h"

#include "core/base/number_style.h"
#include "core/present/measure/diagnosis_text.h"
#include "ui/report/chapters/chapters.h"
#include "ui/report/typeset/logo.h"
#include "ui/report/typeset/page.h"
#include "ui/theme/language.h"

namespace fabricast::report {
namespace {

Blocks paragraphsOf(const QString& note) {
    Blocks blocks;
    for (const QString& line : note.split('\n'))
        if (!line.trimmed().isEmpty())
            blocks.append(Paragraph{line});
    return blocks;
}

Masthead mastheadOf(const Project& project, QDate date) {
    const QString reader = project.preparedFor.trimmed();
    QStringList byline{reader.isEmpty() ? say("GPU network study") : say("Prepared for %1", reader),
                       project.author.trimmed(), numberLocale().toString(date, say("d MMMM yyyy"))};
    if (currentLanguage() != languages().first().code)
        byline.append(say("Model-translated"));
    byline.removeAll(QString());
    return {project.name.trimmed().isEmpty() ? say("Untitled study") : project.name, byline.join(" · "),
            logoOf(project)};
}

struct Opening {
    Blocks blocks;
    Brevity brevity = Brevity::Full;
    bool holdsNote = false;
};

/// The longest version of the decision that fits on one page, in this language and on this paper.
Opening openingOf(const Source& source, const Masthead& masthead) {
    const auto told = [&](Brevity brevity) {
        Opening opening{{masthead}, brevity, brevity < Brevity::NoBackground && source.project.note.size() <= 600};
        if (const QString notice = calibrationNotice(source.project.study); !notice.isEmpty())
            opening.blocks.append(Paragraph{notice, Paragraph::Kind::Callout});
        if (opening.holdsNote)
            opening.blocks.append(paragraphsOf(source.project.note));
        opening.blocks.append(decisionPage(source, brevity));
        return opening;
    };
    for (const Brevity brevity :
         {Brevity::Full, Brevity::NoNotes, Brevity::NoBackground, Brevity::FewChanges, Brevity::NoGlosses})
        if (const Opening opening = told(brevity); paginate({{}, source.project.paper, opening.blocks}).size() == 1)
            return opening;
    return told(Brevity::TableFirst);
}

/// Numbers the chapters and letters the appendices, and leaves out those with nothing to say.
class Binder {
public:
    explicit Binder(const Source& source) : m_source(source) {}

    using Writer = Blocks (*)(const Source&);

    void addChapter(const QString& title, const Blocks& blocks) {
        if (!blocks.isEmpty())
            add(m_body, toText(++m_chapters), title, blocks);
    }

    void addChapter(ReportPart part, Writer write) {
        if (m_source.has(part))
            addChapter(labelOf(part), write(m_source));
    }

    /// Tables for looking things up are set in small print.
    void addAppendix(ReportPart part, Writer write) {
        Blocks blocks = m_source.has(part) ? write(m_source) : Blocks();
        for (Block& block : blocks)
            if (auto* table = std::get_if<Table>(&block))
                table->small = true;
        if (!blocks.isEmpty())
            add(m_back, QString(QChar('A' + m_appendices++)), labelOf(part), blocks);
    }

    /// A subject that a question asks about is part of the argument. Any other is an appendix.
    void addSubject(ReportPart part, Writer write, std::initializer_list<Section> sections) {
        const bool asked = std::ranges::any_of(m_source.comparison.answers, [&](const Answer& answer) {
            return std::ranges::any_of(metricsAsked(answer), [&](const Metric& it) {
                return std::ranges::count(sections, it.info->section) > 0;
            });
        });
        if (asked)
            addChapter(part, write);
        else
            addAppendix(part, write);
    }

    [[nodiscard]] Blocks blocks() const {
        return (m_chapters + m_appendices > 2 ? Blocks{Contents{}} : Blocks()) + m_body + m_back;
    }

private:
    static void add(Blocks& to, const QString& number, const QString& title, const Blocks& blocks) {
        const auto* own = std::get_if<Heading>(&blocks.first());
        to.append(Heading{Heading::Level::Chapter, title, number});
        to.append(own != nullptr && own->text == title ? blocks.sliced(1) : blocks);
    }

    const Source& m_source;
    Blocks m_body;
    Blocks m_back;
    int m_chapters = 0;
    int m_appendices = 0;
};

} // namespace

Content contentOf(const Project& project, const Comparison& comparison, const Evidence& evidence, QDate date,
                  const Work& work) {
    const Source source{evidence, project, comparison, work.quiet()};
    const Masthead masthead = mastheadOf(project, date);
    const Opening opening = openingOf(source, masthead);

    Binder binder(source);
    binder.addChapter(say("Background"), opening.holdsNote ? Blocks() : paragraphsOf(project.note));
    binder.addChapter(say("Notes for the reader"), paragraphsOf(project.reportNotes));
    if (std::ranges::any_of(project.options, [](const Option& it) { return !it.groups.isEmpty(); })) {
        binder.addChapter(ReportPart::Options, optionsChapter);
        if (source.has(ReportPart::Evidence))
            binder.addChapter(labelOf(ReportPart::Evidence), evidenceChapter(source, opening.brevity));
        binder.addSubject(ReportPart::Burst, burstChapter, {Section::Burst});
        binder.addSubject(ReportPart::Resilience, resilienceChapter, {Section::Disaster, Section::Inference});
        binder.addSubject(ReportPart::Failures, failureChapter, {Section::Failure, Section::Goodput});
        binder.addChapter(ReportPart::Uncertainty, uncertaintyChapter);
        binder.addChapter(ReportPart::Cost, costChapter);
        binder.addChapter(say("Before you commit"), commitChapter(source));
        binder.addAppendix(ReportPart::Lab, labSection);
        binder.addAppendix(ReportPart::Findings, findingsSection);
        binder.addAppendix(ReportPart::Figures, figuresSection);
        binder.addAppendix(ReportPart::Materials, materialsSection);
        binder.addAppendix(ReportPart::Assumptions, assumptionsSection);
        binder.addAppendix(ReportPart::Settings, settingsSection);
        binder.addAppendix(ReportPart::Method, methodSection);
    }
    return {masthead.title, project.paper, opening.blocks + binder.blocks()};
}

Content contentOf(const Project& project, const Comparison& comparison, QDate date) {
    return contentOf(project, comparison, evidenceFor(project, comparison), date);
}

} // namespace fabricast::report
