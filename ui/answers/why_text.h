#pragma once

#include <QTextBrowser>

namespace fabricast {

/// A heading, paragraphs and a quieter closing remark, all taken as plain text.
class WhyText : public QTextBrowser {
    Q_OBJECT

public:
    WhyText();

    void setWords(const QString& heading, const QStringList& paragraphs, const QString& remark = {});

private:
    QString m_html;
};

} // namespace fabricast
