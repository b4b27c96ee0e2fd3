#pragma once

#include "core/present/lab/words.h"
#include "ui/answers/row_list.h"
#include "ui/document/document.h"

class QScrollArea;

/// What the pages of the Lab view share.
namespace fabricast {

/// All that the lab's results depend on: the current option without its notes and positions, the hardware and the seed.
Project labInputsOf(const Document& document);

/// A table that is as tall as its rows.
class LabTable : public RowList {
public:
    LabTable(const QString& name, const QString& purpose);

    /// With room for at least `leastRows`, so that rows that come later do not move what is below.
    void setTable(const lab::TextTable& table, int leastRows = 0);
};

/// A scrolling panel that Tab passes over.
QScrollArea* labPanel(QLayout* content);

} // namespace fabricast
