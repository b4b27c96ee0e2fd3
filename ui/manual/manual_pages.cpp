#include "ui/manual/manual_pages.h"

#include "core/base/text.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTextBlock>
#include <QTextDocument>

#include <map>

namespace fabricast::manual {
namespace {

QString resourceOf(const QUrl& place) {
    return ':' + place.path();
}

/// Gives each heading of a page its anchor, in turn. One that repeats is numbered.
class Anchors {
public:
    QString next(const QTextBlock& heading) {
        static const QRegularExpression dropped(R"([^\w\- ])", QRegularExpression::UseUnicodePropertiesOption);
        const QString anchor = heading.text().toLower().remove(dropped).replace(' ', '-');
        const int earlier = m_seen[anchor]++;
        return earlier == 0 ? anchor : anchor + '-' + QString::number(earlier);
    }

private:
    QHash<QString, int> m_seen;
};

int weightOf(const Passage& passage, const QStringList& words) {
    int weight = 0;
    for (const QString& word : words) {
        const auto count = [&](const QString& text) { return static_cast<int>(text.count(word, Qt::CaseInsensitive)); };
        const int own = 20 * count(passage.heading) + 3 * count(passage.page) + std::min(10, count(passage.text));
        if (own == 0)
            return 0;
        weight += own;
    }
    return weight;
}

} // namespace

QUrl home() {
    return {"qrc:/README.md"};
}

QUrl pageNamed(const QString& name) {
    return {"qrc:/docs/" + name + ".md"};
}

QList<Entry> contents() {
    static const QRegularExpression pageRow(R"(^\| \[([^\]]+)\]\(([^)]+)\))");
    QList<Entry> entries{{{}, say("Overview"), home()}};
    QString part;
    for (const QString& line : markdownAt(home()).split('\n')) {
        if (const QRegularExpressionMatch page = pageRow.match(line); page.hasMatch())
            entries.append({part, page.captured(1), home().resolved(page.captured(2))});
        else if (line.startsWith("| "))
            part = line.section('|', 1, 1).trimmed();
    }
    return entries;
}

bool isInside(const QUrl& place) {
    return place.scheme() == "qrc" && QFileInfo::exists(resourceOf(place));
}

QUrl forTheSystem(const QUrl& place) {
    if (!isInside(place))
        return place;
    static const QTemporaryDir copies;
    const QString copy = copies.filePath(place.fileName());
    QFile::copy(resourceOf(place), copy);
    return QUrl::fromLocalFile(copy);
}

QString markdownAt(const QUrl& place) {
    const QFileInfo info(resourceOf(place));
    const QString heading = "# " + info.fileName() + "\n\n";
    if (info.isDir()) {
        QString listing = heading;
        for (const QString& name : QDir(info.filePath()).entryList())
            listing += QString("- [%1](%2/%1)\n").arg(name, place.path());
        return listing;
    }
    QFile file(info.filePath());
    const QString text = file.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(file.readAll()) : "";
    return info.suffix() == "md" ? text : heading + "```\n" + text + "```\n";
}

void readInto(QTextDocument& document, const QUrl& place) {
    document.setMarkdown(markdownAt(place), {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
}

QTextBlock headingAt(const QTextDocument& document, const QString& anchor) {
    Anchors anchors;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next())
        if (block.blockFormat().headingLevel() > 0 && anchors.next(block) == anchor)
            return block;
    return {};
}

QList<Passage> passages() {
    QList<Passage> all;
    for (const Entry& entry : contents()) {
        QTextDocument document;
        readInto(document, entry.place);
        Anchors anchors;
        for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
            if (block.blockFormat().headingLevel() > 0)
                all.append({entry.title, block.text(), entry.place.resolved('#' + anchors.next(block)), {}});
            else if (!all.isEmpty())
                all.last().text += block.text() + '\n';
        }
    }
    return all;
}

QList<Passage> passagesWith(const QList<Passage>& all, const QStringList& words) {
    std::multimap<int, Passage, std::greater<>> ranked;
    for (const Passage& passage : all)
        if (const int weight = weightOf(passage, words); weight > 0)
            ranked.emplace(weight, passage);
    QList<Passage> found;
    for (const auto& [weight, passage] : ranked)
        found.append(passage);
    return found;
}

} // namespace fabricast::manual
