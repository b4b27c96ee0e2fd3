#pragma once

#include "ui/panels/fields/field_row.h"

class QVBoxLayout;

namespace fabricast {

/// The fields of any number of things of one kind. It is built from the property table, so a new row there needs no
/// code here. A row's widgets are made when it first applies, which keeps a page quick to open.
class PropertyForm : public QWidget {
    Q_OBJECT

public:
    PropertyForm(Document& document, Element kind, FormShape shape);

    /// Shows these things of the current option, in place. With none, the form hides. Text that is being typed goes to
    /// the things that it was typed for.
    void display(const QList<Address>& addresses);
    void focusFirstField();

    /// For a form whose surroundings already say what it is.
    void dropFirstHeading();
    /// Puts a widget after the settings, and before the remarks that end the form.
    void addAboveNotes(QWidget* widget);

signals:
    void renamed(const Address& address);

private:
    struct Line {
        const PropertyInfo* info = nullptr;
        FieldRow* row = nullptr;
    };

    struct Part {
        QWidget* heading = nullptr;
        QVBoxLayout* column = nullptr;
        QList<Line> lines;
    };

    void showPart(Part& part);
    FieldRow* makeRow(const PropertyInfo& info);
    /// Those that have been made, from the top.
    [[nodiscard]] QList<FieldRow*> rows() const;

    Document& m_document;
    Element m_kind;
    FormShape m_shape;
    QVBoxLayout* m_column;
    QList<Part> m_parts;
    FormTarget m_target;
};

} // namespace fabricast
