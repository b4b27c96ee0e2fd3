#include "ui/report/report.h"

#include "core/base/error.h"
#include "core/base/failure_text.h"
#include "core/formats/project/files.h"
#include "ui/plots/relay_device.h"
#include "ui/report/chapters/content.h"
#include "ui/report/typeset/page.h"
#include "ui/report/view/copied_text.h"

#include <QBuffer>
#include <QFutureWatcher>
#include <QPainter>
#include <QPdfWriter>
#include <QTimer>
#include <QtConcurrentRun>

namespace fabricast {

namespace {

/// A report on its way into a PDF, a page at a time.
class PdfInProgress {
public:
    /// Lays the pages out. Any thread may do this.
    PdfInProgress(const Project& project, const Comparison& comparison, QString path, const Work& work = {})
        : m_content(report::contentOf(project, comparison, evidenceFor(project, comparison, work), QDate::currentDate(),
                                      work)),
          m_pages(report::paginate(m_content)), m_path(std::move(path)) {}

    /// False once every page is painted. Charts need the application's own thread.
    bool paintNextPage() {
        if (m_painted == 0)
            begin();
        else
            m_output->writer.newPage();
        RelayDevice device(m_output->painter, RelayDevice::Glyphs::Plain);
        QPainter literal(&device);
        const report::Page& page = m_pages.at(m_painted++);
        for (const report::Mark& mark : page.body + page.footer)
            report::paintMark(literal, mark);
        return m_painted < m_pages.size();
    }

    void finish() {
        m_output->painter.end();
        writeFile(m_path, report::withUsualCharacters(m_output->buffer.data()));
    }

private:
    struct Output {
        QBuffer buffer;
        QPdfWriter writer{&buffer};
        QPainter painter;
    };

    void begin() {
        m_output = std::make_unique<Output>();
        m_output->buffer.open(QIODevice::WriteOnly);
        QPdfWriter& writer = m_output->writer;
        writer.setTitle(m_content.title);
        writer.setCreator("Fabricast");
        writer.setResolution(report::unitsPerInch);
        writer.setPageLayout({report::pageSizeOf(m_content.paper), QPageLayout::Portrait, QMarginsF()});
        if (!m_output->painter.begin(&writer))
            throw InputError(m_path, say("cannot be written: the PDF could not be started."));
    }

    report::Content m_content;
    QList<report::Page> m_pages;
    QString m_path;
    qsizetype m_painted = 0;
    std::unique_ptr<Output> m_output;
};

void takeNextStep(const std::shared_ptr<PdfInProgress>& pdf, bool pagesLeft, QObject& owner,
                  const ReportWritten& done) {
    QTimer::singleShot(1, &owner, [pdf, pagesLeft, &owner, done] {
        try {
            if (pagesLeft)
                return takeNextStep(pdf, pdf->paintNextPage(), owner, done);
            pdf->finish();
        } catch (const std::exception& error) {
            return done(InputError({}, failureText(error)));
        }
        done(std::nullopt);
    });
}

} // namespace

void writeReport(const Project& project, const Comparison& comparison, const QString& path) {
    PdfInProgress pdf(project, comparison, path);
    while (pdf.paintNextPage()) {
    }
    pdf.finish();
}

void writeReportInSteps(const Project& project, const Comparison& comparison, const QString& path, QObject& owner,
                        const ReportWritten& done) {
    using Laid = std::variant<std::shared_ptr<PdfInProgress>, InputError>;
    auto* layout = new QFutureWatcher<Laid>(&owner);
    QObject::connect(layout, &QFutureWatcherBase::finished, &owner, [layout, &owner, done] {
        layout->deleteLater();
        const Laid laid = layout->future().takeResult();
        if (const auto* failure = std::get_if<InputError>(&laid))
            return done(*failure);
        takeNextStep(std::get<std::shared_ptr<PdfInProgress>>(laid), true, owner, done);
    });
    std::stop_source stop;
    QObject::connect(layout, &QObject::destroyed, [stop]() mutable { stop.request_stop(); });
    layout->setFuture(QtConcurrent::run([=, work = Work{stop.get_token(), {}}]() -> Laid {
        try {
            return std::make_shared<PdfInProgress>(project, comparison, path, work);
        } catch (const std::exception& error) {
            return InputError({}, failureText(error));
        }
    }));
}

} // namespace fabricast
