#include "tests/ui/report/report_studies.h"

#include "core/formats/project/files.h"
#include "core/model/editing/structure.h"
#include "ui/report/report.h"

#include <QProcess>
#include <QTemporaryDir>

namespace fabricast::report {
namespace {

/// More options like the last, whose results are then known.
void addCopies(Analysed& study, int count, const QString& name) {
    for (int copy = 0; copy < count; ++copy) {
        study.project.options.append(Option(study.project.options.last()));
        study.project.options.last().name = OptionId(name + QString::number(copy));
        study.comparison.results.append(Result(study.comparison.results.last()));
        study.comparison.results.last().option = study.project.options.last().name;
    }
}

Project inOtherScripts(Project project) {
    project.name = "二つのホール：GPU 512 基 · 两个机房的网络方案，长门页";
    project.preparedFor = "情報基盤センター長";
    project.note = QString("大学は二つのホールで学習を行っており、障害のたびに両方が停止する。").repeated(4);
    project.study.questions[0].title = "机房之间应保留二层互联，还是改用三层路由？";
    const QStringList names{"現状", "Наложенная сеть", "三层路由", "감시 타이머", "Περιορισμός"};
    for (int option = 0; option < names.size(); ++option)
        project = renamed(project, option, {Element::Option}, names[option]);
    return renamed(project, 0, {Element::Hall, "A"}, "東棟");
}

} // namespace

void Analysed::askAgain() {
    comparison.answers = answerQuestions(project, comparison.results);
    evidence = evidenceFor(project, comparison);
}

Analysed analysed(const Project& project) {
    const Comparison comparison = compare(project);
    return {project, comparison, evidenceFor(project, comparison)};
}

Analysed exampleStudy(const QString& file) {
    Project project = loadProject(":/projects/" + file + ".json");
    project.study.ranges.clear();
    return analysed(project);
}

Analysed twoHallStudy() {
    static const Analysed study = exampleStudy("two-halls");
    return study;
}

Analysed twoHallsWithRanges() {
    static const Analysed study = [] {
        Project project = loadProject(":/projects/two-halls.json");
        project.study.ranges.removeIf([](const Range& it) {
            return !it.setting.text.startsWith("study.burst") && !it.setting.text.startsWith("circuits");
        });
        return analysed(project);
    }();
    return study;
}

Project firstOptionAlone() {
    Project project = twoHallStudy().project;
    project.options.resize(1);
    project.study.questions.clear();
    return project;
}

Analysed oddStudy(const QString& kind) {
    Project project = firstOptionAlone();
    if (kind == "empty")
        return analysed(blankProject());
    if (kind == "example")
        return twoHallsWithRanges();
    if (kind == "non-Latin")
        return analysed(inOtherScripts(twoHallStudy().project));
    if (kind == "one option") {
        project.study.questions = {{"Is it fast enough?", {}, {{MetricId("jobs.train.step_s"), 3, {}}}, {}, {}}};
        return analysed(project);
    }
    if (kind == "no burst") {
        project.study.burst = {};
        return analysed(project);
    }
    if (kind == "several jobs") {
        project.study.jobs = {Job{.name = JobId("a.b"), .gpus = 128}, Job{.name = JobId("Second"), .gpus = 384}};
        return analysed(project);
    }
    if (kind == "cannot run") {
        project.options[0].bundles.remove(BundleId("between"));
        project.study.questions = {{"Will it run?", {}, {}, MetricId("jobs.train.step_s"), {}}};
        return analysed(project);
    }

    Analysed study = twoHallStudy();
    QList<Question>& questions = study.project.study.questions;
    if (kind == "no questions")
        questions.clear();
    if (kind == "many questions")
        questions += QList(questions);
    if (kind == "twelve options") {
        addCopies(study, 5, "Carrier ");
        questions = {{"Which is cheapest over the term?", {}, questions[1].must, MetricId("total.cost"), {}}};
    }
    if (kind == "long names") {
        study.project.paper = Paper::Letter;
        study.project.name = QString("Σχέδιο сети ").repeated(16);
        study.project.note = QString("A long note. ").repeated(900);
        study.project.options[1].note = study.project.note;
        addCopies(study, 5, QString("Ж").repeated(190));
        questions.append({study.project.name, {}, {}, MetricId("cost.monthly"), study.project.note});
    }
    study.askAgain();
    return study;
}

QString pdfText(const Analysed& study, const QStringList& arguments) {
    const QTemporaryDir folder;
    writeReport(study.project, study.comparison, folder.filePath("report.pdf"));
    QProcess reader;
    reader.start("pdftotext", arguments + QStringList{folder.filePath("report.pdf"), "-"});
    reader.waitForFinished();
    return QString::fromUtf8(reader.readAllStandardOutput());
}

QStringList linesOn(const Page& page) {
    QStringList lines;
    for (const Mark& mark : page.body)
        if (const auto* words = std::get_if<Words>(&mark.what))
            lines.append(words->text);
    return lines;
}

QString allTextOf(const Content& content) {
    QStringList lines;
    for (const Page& page : paginate(content))
        lines += linesOn(page);
    return lines.join(' ');
}

QList<Heading> chaptersIn(const Content& content) {
    QList<Heading> chapters;
    for (const Block& block : content.blocks)
        if (const auto* heading = std::get_if<Heading>(&block);
            heading != nullptr && heading->level == Heading::Level::Chapter)
            chapters.append(*heading);
    return chapters;
}

Ruling rulingIn(const Analysed& study, int question) {
    QList<Ruling> rulings;
    for (const Block& block : study.content().blocks)
        if (const auto* ruling = std::get_if<Ruling>(&block))
            rulings.append(*ruling);
    return rulings.at(question);
}

} // namespace fabricast::report
