#pragma once

#include <QList>
#include <QUrl>

class QTextBlock;
class QTextDocument;

/// The manual as the program carries it: README.md and docs/, in Qt's resources. A place in it is a "qrc:" URL.
namespace fabricast::manual {

struct Entry {
    QString part; ///< the heading of its table in the README, such as "Guide"
    QString title;
    QUrl place;
};

QUrl home();
/// The name is a path under docs/, such as "guide/tutorial".
QUrl pageNamed(const QString& name);

/// The README, and then each page in the order of its tables of pages.
QList<Entry> contents();

/// Whether the program carries what a link names.
bool isInside(const QUrl& place);

/// Where the system can open a link that is no page: a copy of a PDF that the program carries, or the link itself.
QUrl forTheSystem(const QUrl& place);

/// A page as it is written; a listing for a folder, and a block of code for any other file.
QString markdownAt(const QUrl& place);

void readInto(QTextDocument& document, const QUrl& place);

/// The heading that GitHub would give this anchor; not valid if there is none.
QTextBlock headingAt(const QTextDocument& document, const QString& anchor);

struct Passage {
    QString page;
    QString heading;
    QUrl place;
    QString text;
};

/// Every page, cut at its headings.
QList<Passage> passages();

/// Those that hold every word, in any letter case. A word counts for more in a heading.
QList<Passage> passagesWith(const QList<Passage>& all, const QStringList& words);

} // namespace fabricast::manual
