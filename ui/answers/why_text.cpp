#include "ui/answers/why_text.h"

#include "core/base/text.h"
#include "ui/theme/theme.h"

namespace fabricast {

WhyText::WhyText() {
    setObjectName("why");
    setAccessibleName(say("Explanation"));
    setStyleSheet("QTextBrowser { background: transparent; padding: 0; }");
    setTabChangesFocus(true);
    document()->setDocumentMargin(2);
}

void WhyText::setWords(const QString& heading, const QStringList& paragraphs, const QString& remark) {
    const auto paragraph = [](const QString& text, const QString& style = {}) {
        return QString("<p style='margin: 0 0 4px 0; white-space: pre-wrap; %1'>%2</p>")
            .arg(style, text.toHtmlEscaped());
    };
    QString html = paragraph(heading, "font-weight: 600");
    for (const QString& text : paragraphs)
        html += paragraph(text);
    if (!remark.isEmpty())
        html += paragraph(remark, "color: " + colours().muted.name());
    if (std::exchange(m_html, html) != html)
        setHtml(html);
}

} // namespace fabricast
