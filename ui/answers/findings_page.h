#pragma once

#include "core/analysis/review/result.h"
#include "ui/document/live_results.h"

#include <QWidget>

class QPushButton;

namespace fabricast {

class RowList;
class WhyText;

/// The design checks as a list, with the chosen one in full beside it.
class FindingsPage : public QWidget {
    Q_OBJECT

public:
    FindingsPage(Document& document, LiveResults& results);

    void present();

signals:
    void revealWanted(const QList<Address>& addresses);

private:
    void showChosen();
    void reveal();
    void fix();
    void toggleWaiver();
    [[nodiscard]] bool isCurrent() const;
    [[nodiscard]] const Finding* chosen() const;

    Document& m_document;
    LiveResults& m_results;
    QList<Finding> m_findings;
    std::optional<std::pair<Option, Study>> m_checked; ///< what they were found in, unless they are stale
    RowList* m_list;
    WhyText* m_why;
    QPushButton* m_fix;
    QPushButton* m_reveal;
    QPushButton* m_waive;
};

} // namespace fabricast
