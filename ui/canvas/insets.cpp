#include "ui/canvas/insets.h"

#include "ui/theme/icons.h"
#include "ui/theme/layouts.h"

#include <QMouseEvent>
#include <QPushButton>

namespace fabricast {
namespace {

constexpr QSize minimapSize(152, 96);
constexpr int legendRow = 18;
constexpr int swatchWidth = 20;

void paintPlate(QPainter& painter, const QRectF& rect) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(colours().border);
    painter.setBrush(colours().surface);
    painter.drawRoundedRect(grown(rect, -0.5), space::radius, space::radius);
}

} // namespace

Minimap::Minimap(CanvasView& view) : QWidget(&view), m_view(view) {
    setObjectName("minimap");
    setAccessibleName(say("Overview of the drawing"));
    setCursor(Qt::PointingHandCursor);
    resize(minimapSize);
    hide();
    connect(&view, &CanvasView::changed, this, &Minimap::follow);
}

void Minimap::follow() {
    const QRectF all = boundsOf(m_view.diagram().frames);
    setVisible(!all.isNull() && !m_view.inView().contains(all));
    move(m_view.width() - width() - space::s, m_view.height() - height() - space::s);
    update();
}

QTransform Minimap::toMap() const {
    const QRectF all = boundsOf(m_view.diagram().frames) | m_view.diagram().cloud;
    const double scale = std::min((width() - space::l) / all.width(), (height() - space::l) / all.height());
    return QTransform::fromTranslate(width() / 2.0, height() / 2.0)
        .scale(scale, scale)
        .translate(-all.center().x(), -all.center().y());
}

void Minimap::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    paintPlate(painter, rect());
    const Diagram& diagram = m_view.diagram();
    const QTransform map = toMap();
    for (const auto& [address, frame] : diagram.frames) {
        const QColor colour = address.kind == Element::Group
                                  ? colours().ofRole(diagram.option.groups[GroupId(address.name)].role)
                              : address.kind == Element::Hall ? colours().raised
                                                              : colours().border;
        painter.fillRect(map.mapRect(frame), colour);
    }
    painter.setPen(colours().muted);
    for (const WireRoute& route : diagram.routes.bundles)
        painter.drawPolyline(map.map(route.line));
    painter.setPen(QPen(colours().accent, 1.5));
    painter.setBrush(faded(colours().accent, 0.12));
    painter.drawRect(grown(map.mapRect(m_view.inView()), 1) & grown(rect(), -2));
}

void Minimap::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void Minimap::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton))
        m_view.lookAt(toMap().inverted().map(event->position()), m_view.zoom());
}

Legend::Legend(CanvasView& view) : QWidget(&view), m_view(view) {
    setObjectName("legend");
    setAccessibleName(say("Legend"));
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    connect(&view, &CanvasView::changed, this, &Legend::follow);
}

void Legend::setShow(Show show) {
    m_show = show;
    follow();
}

QList<Legend::Entry> Legend::entriesNow() const {
    const Diagram& diagram = m_view.diagram();
    QList<Entry> entries;
    const auto add = [&](Swatch swatch, std::initializer_list<Mark> marks) {
        for (const Mark mark : marks)
            entries.append({swatch, mark, meaningOf(mark)});
    };
    if (diagram.frames.empty())
        return entries;
    if (m_show == Show::Load) {
        add(Swatch::Line, {Mark::Bottleneck, Mark::HighLoad, Mark::MiddleLoad, Mark::LowLoad});
        entries.append({Swatch::Line, Mark::Plain, say("Idle")});
    } else if (m_show == Show::Pause) {
        add(Swatch::Block, {Mark::Origin, Mark::JustPaused, Mark::Paused});
        if (std::ranges::any_of(diagram.marks.cables, [](const QList<Mark>& it) { return it.contains(Mark::Loop); }))
            add(Swatch::Line, {Mark::Loop});
    } else if (m_show == Show::Failure) {
        add(Swatch::Block, {Mark::Failed, Mark::Stranded});
        add(Swatch::Line, {Mark::Down});
    } else if (m_show == Show::Counters) {
        add(Swatch::Line, {Mark::Discarding, Mark::Pausing, Mark::Marking, Mark::Quiet});
        entries.append({Swatch::Line, Mark::Plain, say("Not read")});
    }
    if (!diagram.marks.forwarding.isEmpty() ||
        std::ranges::count(diagram.option.circuits, CircuitRole::Backup, &Circuit::role) > 0)
        add(Swatch::Line, {Mark::Reserve});
    if (!diagram.option.overrides.isEmpty())
        entries.append({Swatch::DogEar, Mark::Plain, say("Own settings")});
    return entries;
}

void Legend::follow() {
    const QList<Entry> entries = entriesNow();
    const bool same = std::exchange(m_entries, entries) == entries;
    double widest = 0;
    QStringList words;
    for (const Entry& entry : entries) {
        widest = std::max(widest, metricsOf(TextStyle::Caption).horizontalAdvance(entry.text));
        words.append(entry.text);
    }
    const int tall = static_cast<int>(entries.size()) * legendRow + space::s;
    setGeometry(space::s, m_view.height() - tall - space::s, qCeil(widest) + swatchWidth + 3 * space::s, tall);
    if (same)
        return;
    setAccessibleDescription(listed(words));
    setVisible(!entries.isEmpty());
    update();
    m_view.setInset(entries.isEmpty() ? 0 : geometry().right());
}

void Legend::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    paintPlate(painter, rect());
    QRectF row(space::s, space::xs, width() - space::m, legendRow);
    for (const Entry& entry : m_entries) {
        const QRectF block(row.left() + 4, row.center().y() - 6, 12, 12);
        if (entry.swatch == Swatch::Line) {
            painter.setPen(penOf(entry.mark, colours()));
            painter.drawLine(QLineF(row.left(), row.center().y(), row.left() + swatchWidth, row.center().y()));
        } else if (entry.swatch == Swatch::Block) {
            painter.fillRect(block, colourOf(entry.mark, colours()));
            paintIcon(painter, grown(block, -1), iconOf(entry.mark), colours().surface);
        } else {
            painter.setPen(Qt::NoPen);
            painter.setBrush(colours().text);
            painter.drawPolygon(QPolygonF({block.topLeft(), block.topRight(), block.bottomLeft()}));
        }
        paintLine(painter, row.adjusted(swatchWidth + space::s, 0, 0, 0), entry.text, TextStyle::Caption,
                  colours().text);
        row.translate(0, legendRow);
    }
}

InlineEditor::InlineEditor(CanvasView& view, Address thing)
    : QPlainTextEdit(&view), m_view(view), m_thing(std::move(thing)) {
    const bool note = m_thing.kind == Element::Note;
    setObjectName("inlineEditor");
    setAccessibleName(note ? say("Text of the note") : say("Name"));
    setTabChangesFocus(true);
    setLineWrapMode(note ? WidgetWidth : NoWrap);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(note ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff);
    setPlainText(note ? view.document().option().notes[NoteId(m_thing.name)].text : m_thing.name);
    view.bringIntoView({m_thing});
    const QRect place = view.mapFromScene(view.diagram().rectOf(m_thing)).boundingRect();
    resize(220, note ? 96 : 36);
    move(std::max(0, std::min(place.left(), view.width() - width())),
         std::max(0, std::min(place.top(), view.height() - height())));
    selectAll();
    show();
    setFocus();
    connect(&view, &CanvasView::rebuilt, this, [this] { finish(false); });
}

void InlineEditor::keyPressEvent(QKeyEvent* event) {
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    const bool newLine = m_thing.kind == Element::Note && event->modifiers().testFlag(Qt::ShiftModifier);
    if (event->key() == Qt::Key_Escape || (enter && !newLine)) {
        finish(enter);
        m_view.setFocus();
    } else {
        QPlainTextEdit::keyPressEvent(event);
        event->accept();
    }
}

void InlineEditor::focusOutEvent(QFocusEvent* event) {
    QPlainTextEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason)
        finish(true);
}

void InlineEditor::finish(bool keep) {
    if (std::exchange(m_finished, true))
        return;
    hide();
    deleteLater();
    if (keep)
        m_view.editor().retitle(m_thing, m_thing.kind == Element::Note ? toPlainText() : toPlainText().simplified());
}

void makeEmptyNotice(CanvasView& view, const std::function<void()>& runWizard) {
    auto* notice = new QWidget(&view);
    notice->setObjectName("emptyNotice");
    auto* column = new QVBoxLayout(notice);
    column->setSpacing(space::s);
    const auto addLine = [&](const QString& text, const char* style) {
        QLabel* label = styledLabel(text, style);
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    };
    addLine(say("Drag a hall here from the palette"), "heading");
    addLine(say("Then drop servers, leaves and spines into it,\nand drag from one to another to wire them."), "muted");
    auto* wizard = new QPushButton(icon("wizard"), say("Or size a fabric from a GPU count…"));
    wizard->setObjectName("wizardFromCanvas");
    column->addSpacing(space::xs);
    column->addWidget(wizard, 0, Qt::AlignCenter);
    QObject::connect(wizard, &QPushButton::clicked, notice, runWizard);
    QObject::connect(&view, &CanvasView::changed, notice, [notice, &view] {
        notice->setVisible(view.isBlank());
        notice->adjustSize();
        notice->move(view.rect().center() - notice->rect().center());
    });
}

} // namespace fabricast
