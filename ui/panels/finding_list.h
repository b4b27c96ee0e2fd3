#pragma once

#include "core/analysis/review/result.h"
#include "ui/document/live_results.h"

#include <QWidget>

class QLabel;
class QVBoxLayout;

namespace fabricast {

/// The findings about some things of the current option, one line each. A line opens to its message.
class FindingList : public QWidget {
public:
    FindingList(Document& document, const LiveResults& results);

    /// With the option itself among the addresses, the findings about its fabric or about no one place are shown.
    void display(const QList<Address>& addresses);

private:
    class Row;

    void fix(int index);
    void toggleWaiver(int index);

    Document& m_document;
    const LiveResults& m_results;
    QVBoxLayout* m_column;
    QLabel* m_more;
    QLabel* m_error;
    QList<Row*> m_rows;
    QList<Address> m_addresses;
    QList<Finding> m_findings;
};

} // namespace fabricast
