#include "ui/canvas/palette.h"

#include "ui/canvas/canvas_view.h"
#include "ui/theme/icons.h"
#include "ui/theme/layouts.h"
#include "ui/theme/plain_text.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QShortcut>
#include <QStyledItemDelegate>

namespace fabricast {
namespace {

constexpr int pieceKeyRole = Qt::UserRole;
constexpr int pieceNumberRole = Qt::UserRole + 1;
constexpr int pieceRowHeight = 28;

void paintPiece(QPainter& painter, const QRectF& row, const Piece& piece) {
    const auto* group = std::get_if<Group>(&piece.content);
    const QColor colour = group != nullptr ? colours().ofRole(group->role) : colours().muted;
    const QRectF tile(row.left() + 3, row.center().y() - 11, 22, 22);
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(colour, 0.15));
    painter.drawRoundedRect(tile, 5, 5);
    paintIcon(painter, grown(tile, -3), piece.icon, colour);
    paintLine(painter, row.adjusted(tile.width() + 11, 0, -2, 0), piece.title, TextStyle::Body, colours().text);
}

class PieceDelegate : public QStyledItemDelegate {
public:
    PieceDelegate(const QList<Piece>& pieces, QObject* parent) : QStyledItemDelegate(parent), m_pieces(pieces) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex& index) const override {
        return {120, index.data(pieceNumberRole).isValid() ? pieceRowHeight : space::xl};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QVariant number = index.data(pieceNumberRole);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (number.isValid()) {
            const bool current = option.state.testFlag(QStyle::State_HasFocus);
            painter->setPen(current ? QPen(colours().accent) : QPen(Qt::NoPen));
            painter->setBrush(current ? colours().accentSoft : colours().raised);
            if (current || option.state.testFlag(QStyle::State_MouseOver))
                painter->drawRoundedRect(grown(option.rect, -0.5), space::radius, space::radius);
            paintPiece(*painter, option.rect, m_pieces[number.toInt()]);
        } else {
            paintLine(*painter, option.rect.adjusted(3, space::xs, 0, 0), index.data().toString(), TextStyle::Caption,
                      colours().muted);
        }
        painter->restore();
    }

private:
    const QList<Piece>& m_pieces;
};

/// The piece under the pointer while it is dragged.
class Ghost : public QWidget {
public:
    Ghost(Piece piece, QWidget* window) : QWidget(window), m_piece(std::move(piece)) {
        setObjectName("paletteGhost");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        resize(qCeil(metricsOf(TextStyle::Body).horizontalAdvance(m_piece.title)) + 48, pieceRowHeight + space::xs);
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(colours().accent);
        painter.setBrush(colours().surface);
        painter.drawRoundedRect(grown(rect(), -0.5), space::radius, space::radius);
        paintPiece(painter, grown(rect(), -2), m_piece);
    }

private:
    Piece m_piece;
};

/// It tracks the mouse itself instead of using QDrag, so that the canvas can show where the piece will land.
class PieceList : public QListWidget {
public:
    explicit PieceList(CanvasView& canvas) : m_canvas(canvas), m_pieces(allPieces()) {
        setObjectName("paletteList");
        setAccessibleName(say("Palette"));
        setAccessibleDescription(say("Drag an entry onto the drawing, or press Enter to add it."));
        setFrameShape(QFrame::NoFrame);
        setStyleSheet("QListView { border: none; background: transparent; }");
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setVerticalScrollMode(ScrollPerPixel);
        setItemDelegate(new PieceDelegate(m_pieces, this));
        viewport()->setAttribute(Qt::WA_Hover);
        filter({});
    }

    void filter(const QString& words) {
        clear();
        QString section;
        for (int number = 0; number < m_pieces.size(); ++number) {
            const Piece& piece = m_pieces[number];
            if (!matches(piece, words.trimmed()))
                continue;
            if (std::exchange(section, piece.section) != piece.section)
                addHeading(section);
            auto* entry = new QListWidgetItem(piece.title, this);
            entry->setData(pieceKeyRole, piece.key);
            entry->setData(pieceNumberRole, number);
            entry->setToolTip(plainTip(piece.title + '\n' + piece.help));
        }
        if (count() == 0)
            addHeading(say("Nothing matches"));
        setCurrentRow(count() > 1 ? 1 : -1);
    }

    void addCurrent() {
        if (const Piece* piece = pieceOf(currentItem()))
            m_canvas.editor().add(*piece, {});
    }

protected:
    void mousePressEvent(QMouseEvent* event) override {
        endDrag();
        QListWidget::mousePressEvent(event);
        m_held = event->button() == Qt::LeftButton ? pieceOf(itemAt(event->pos())) : nullptr;
        m_pressedAt = event->pos();
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        if (m_held == nullptr)
            return;
        if (m_ghost == nullptr && (event->pos() - m_pressedAt).manhattanLength() < QApplication::startDragDistance())
            return;
        if (m_ghost == nullptr)
            m_ghost = new Ghost(*m_held, window());
        const QPoint global = event->globalPosition().toPoint();
        m_ghost->move(window()->mapFromGlobal(global) + QPoint(space::m, space::m));
        m_ghost->show();
        m_canvas.hoverPiece(*m_held, global);
    }

    void mouseReleaseEvent(QMouseEvent* event) override {
        const Piece* dragged = m_ghost != nullptr ? m_held : nullptr;
        endDrag();
        QListWidget::mouseReleaseEvent(event);
        if (dragged != nullptr)
            m_canvas.dropPiece(*dragged, event->globalPosition().toPoint());
    }

    void mouseDoubleClickEvent(QMouseEvent* event) override {
        if (const Piece* piece = pieceOf(itemAt(event->pos())); piece != nullptr && event->button() == Qt::LeftButton)
            m_canvas.editor().add(*piece, {});
    }

    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Escape)
            endDrag();
        else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            addCurrent();
        else
            QListWidget::keyPressEvent(event);
    }

private:
    /// Titles come first: "spine" finds the spines, and not everything whose help mentions them.
    [[nodiscard]] bool matches(const Piece& piece, const QString& words) const {
        const auto titled = [&](const Piece& it) { return it.title.contains(words, Qt::CaseInsensitive); };
        return std::ranges::any_of(m_pieces, titled)
                   ? titled(piece)
                   : (piece.section + ' ' + piece.help).contains(words, Qt::CaseInsensitive);
    }

    void addHeading(const QString& text) { (new QListWidgetItem(text, this))->setFlags(Qt::NoItemFlags); }

    [[nodiscard]] const Piece* pieceOf(const QListWidgetItem* entry) const {
        const QVariant number = entry != nullptr ? entry->data(pieceNumberRole) : QVariant();
        return number.isValid() ? &m_pieces[number.toInt()] : nullptr;
    }

    void endDrag() {
        if (m_ghost != nullptr)
            m_canvas.hoverPiece(*m_held, std::nullopt);
        delete std::exchange(m_ghost, nullptr);
        m_held = nullptr;
    }

    CanvasView& m_canvas;
    const QList<Piece> m_pieces;
    const Piece* m_held = nullptr;
    QPoint m_pressedAt;
    Ghost* m_ghost = nullptr;
};

} // namespace

Palette::Palette(CanvasPane& canvas, QWidget* parent) : QWidget(parent) {
    auto* field = new QLineEdit;
    field->setObjectName("paletteSearch");
    field->setAccessibleName(say("Search the palette"));
    field->setPlaceholderText(say("Search the palette"));
    field->addAction(icon("search", &Colours::muted), QLineEdit::LeadingPosition);
    auto* list = new PieceList(canvas.view());
    columnIn(this, 0, {space::s, space::xs, space::s, 0}, {field, {list, 1}});
    setMinimumWidth(150);
    setFocusProxy(field);

    new QShortcut(Qt::Key_Down, field, list, qOverload<>(&QWidget::setFocus), Qt::WidgetShortcut);
    connect(field, &QLineEdit::textChanged, list, &PieceList::filter);
    connect(field, &QLineEdit::returnPressed, list, [list, field] {
        list->addCurrent();
        field->selectAll();
    });
}

} // namespace fabricast
