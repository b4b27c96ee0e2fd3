#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/tables/decoding.h"
#include "core/formats/telemetry/nccl_draft.h"
#include "core/model/properties/properties.h"

namespace fabricast {
namespace {

InputError isStudy() {
    return {{}, say("is a study, not a log of nccl-tests.")};
}

InputError whyNoRun(const QString& text, const QList<nccl::Draft>& drafts) {
    for (const nccl::Draft& draft : drafts)
        if (!draft.unreadLines.isEmpty())
            return {say("line %1", QString::number(draft.unreadLines.first())),
                    say("the row has no time, algbw and busbw that agree with its size. Give the log as nccl-tests "
                        "printed it.")};
    if (text.contains(u"\"fabricast\""))
        return isStudy();
    if (std::ranges::any_of(drafts, [](const nccl::Draft& it) { return !it.preamble.hostOfRank.isEmpty(); }))
        return {{}, say("has no results: nccl-tests started, but timed no message.")};
    return {{}, say("has no table of nccl-tests, whose rows give size, count, type, time, algbw and busbw.")};
}

} // namespace

QString NcclRun::title() const {
    const QString what = collective ? labelOf(*collective) : test.isEmpty() ? say("An unnamed test") : test;
    if (!ranks)
        return what;
    const QString gpus = counted("%n GPU", "%n GPUs", *ranks);
    return hosts && groups == 1 ? say("%1 on %2 in %3", what, gpus, counted("%n server", "%n servers", *hosts))
                                : say("%1 on %2", what, gpus);
}

QString whyRanAlone() {
    return say("Each process ran the test alone, so nothing crossed the network. Build nccl-tests with MPI=1, and "
               "start it with the launcher of that MPI.");
}

QList<NcclRun> readNcclLog(const QByteArray& content, const QString& encoding) {
    if (content.startsWith("SQLite format"))
        throw isStudy();
    QString text = decodedText(content, encoding);
    text.replace("\r\n", "\n").replace('\r', '\n').replace(QChar::Nbsp, u' ');
    const QList<nccl::Draft> drafts = text.contains(u"\"out_of_place\"") && text.contains('{')
                                          ? QList{nccl::draftOfJson(text)}
                                          : nccl::untangled(nccl::draftsOfText(text));
    QList<NcclRun> runs;
    for (const nccl::Draft& draft : drafts)
        if (!draft.rows.isEmpty())
            runs.append(nccl::runOf(draft));
    if (runs.isEmpty())
        throw whyNoRun(text, drafts);
    return runs;
}

} // namespace fabricast
