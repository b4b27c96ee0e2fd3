#pragma once

#include "ui/canvas/pieces.h"
#include "ui/document/document.h"

namespace fabricast {

/// Every change that the canvas makes to a design, each as one undo step. What is added becomes the selection.
class DesignEditor : public QObject {
    Q_OBJECT

public:
    DesignEditor(Document& document, QObject* parent) : QObject(parent), m_document(document) {}

    void add(const Piece& piece, std::optional<QPointF> point);
    void wire(const GroupId& one, const GroupId& other);
    void attach(const CircuitId& circuit, const HallId& hall);
    /// Renames a thing, or sets the text of a note.
    void retitle(const Address& thing, const QString& text);
    /// Ends a move. `frames` holds the new places of `moved`.
    void place(const QString& description, const Frames& frames, const QList<Address>& moved,
               const QString& mergeKey = {});
    void layOut();
    void paste(std::optional<QPointF> point);

    // These act on the selection.
    [[nodiscard]] QList<Address> movers() const;
    [[nodiscard]] QList<Address> removable() const;
    void copy();
    void cut();
    void duplicate();
    void remove();
    void nudge(QPointF by);
    void align(Qt::AlignmentFlag edge);
    void distribute(Qt::Orientation direction);
    void moveToHall(const HallId& hall);

signals:
    void refused(const QString& why);
    void added(const QList<Address>& things);

private:
    using Addition = std::function<QList<Address>(Catalog&, Option&)>;

    void addWith(const QString& description, const Addition& addition);
    void arrange(const QString& description, const Frames& frames);
    void report(const std::optional<InputError>& error);
    [[nodiscard]] Project excerptOfThese(const QList<Address>& things) const;
    [[nodiscard]] HallId selectedHall() const;

    Document& m_document;
};

} // namespace fabricast
