#pragma once

#include "core/model/generate/templates.h"
#include "ui/canvas/frames.h"

/// What the palette offers, and how each joins a design.
namespace fabricast {

struct Piece {
    QString key; ///< "hall", "leaf", "internet", "template-0"...
    QString section;
    QString title;
    QString help;
    QString icon;
    std::variant<Hall, Group, Circuit, Note, HallTemplate> content;
};

QList<Piece> allPieces();

/// Where something new is to go.
struct Destination {
    std::optional<QPointF> point; ///< left out: wherever it fits
    HallId hall;                  ///< the one that the user is working in, if any
};

/// Both return what was added, without the groups of an added hall.
QList<Address> addPiece(Catalog& catalog, Option& option, const Piece& piece, const Destination& destination);
QList<Address> addExcerpt(Catalog& catalog, Option& option, const Project& excerpt, const Destination& destination);

} // namespace fabricast
