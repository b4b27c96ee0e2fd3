// topology.conf, and the same lines as `scontrol show topology` prints them.
#include "core/formats/topology/readers/readers.h"
#include "core/formats/topology/readers/slurm_sketch.h"
#include "core/formats/topology/readers/terminal_capture.h"
#include "core/model/design/hostlist.h"

namespace fabricast::importing {
namespace {

class SlurmConfReader {
public:
    explicit SlurmConfReader(const ImportSettings& settings) : m_sketch(settings) {}

    Site read(const QString& text) {
        static const QRegularExpression ofScontrol(R"( (Level|BlockIndex)=\d)");
        static const QRegularExpression lineStart(R"(^\s*(SwitchName|BlockName|AggregatedBlock)=)");
        QString pending;
        qsizetype number = 0;
        for (const QString& line : (text.contains(ofScontrol) ? unwrapped(text, lineStart) : text + '\n').split('\n')) {
            ++number;
            pending += line.section('#', 0, 0).trimmed();
            if (pending.endsWith('\\')) {
                pending.chop(1);
                continue;
            }
            try {
                readLine(std::exchange(pending, {}), number);
            } catch (const InputError& error) {
                throw errorAtLine(number, error.cause());
            }
        }
        if (m_hasSpeeds)
            m_sketch.skip(say("LinkSpeed is not read, because Slurm gives it no unit."));
        m_sketch.readGpuComments(text);
        return m_sketch.finished();
    }

private:
    void readLine(const QString& line, qsizetype number) {
        static const QRegularExpression pair(
            R"re((?<!\w)(\w+)\s*=\s*(?:"([^"]*)"|(?!\w+=)((?:[^\s,]++|,\s*+(?!\w+\s*=))*+)|))re");
        if (line.isEmpty())
            return;
        if (line.startsWith("include ", Qt::CaseInsensitive))
            return m_sketch.skip(say("\"%1\" is not followed. Join the files to import both.", line.left(80)));
        QHash<QString, QString> given;
        for (const auto& parts : pair.globalMatch(line))
            if (parts.capturedView(3) != u"(null)")
                given[parts.captured(1).toLower()] = parts.captured(2) + parts.captured(3);
        // Both tell how Slurm plans with the blocks, and nothing of the site.
        if ((given.contains("blocksizes") && given.size() == 1) || given.contains("aggregatedblock"))
            return;
        if (given.contains("ringname") || given.contains("torusname"))
            throw InputError({}, say("rings and toruses cannot be imported, only trees and blocks."));
        if (!given.value("blockname").isEmpty())
            return m_sketch.addBlock(given["blockname"], expandedHostlist(given.value("nodes")));
        if (given.value("switchname").isEmpty())
            throw InputError({}, say("a line must start with SwitchName= or BlockName=."));
        // scontrol gives each switch a level and a speed, and an upper one all the nodes below it.
        const bool isUpper = given.value("level").toInt() > 0;
        m_hasSpeeds = m_hasSpeeds || given.value("linkspeed", "1") != "1";
        const QStringList children = expandedHostlist(given.value("switches"));
        if (isUpper && children.isEmpty())
            throw InputError({}, say("the line is cut short: a switch of this level needs Switches=."));
        m_sketch.addSwitch(given["switchname"], isUpper ? QStringList() : expandedHostlist(given.value("nodes")),
                           children, number);
    }

    SlurmSketch m_sketch;
    bool m_hasSpeeds = false;
};

} // namespace

Site readSlurmConf(const QString& text, const ImportSettings& settings) {
    return SlurmConfReader(settings).read(text);
}

} // namespace fabricast::importing
