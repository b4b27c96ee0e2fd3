#pragma once

#include "ui/canvas/canvas_pane.h"
#include "ui/canvas/canvas_view.h"

#include <QPlainTextEdit>

/// The small widgets that float over the drawing.
namespace fabricast {

/// The whole design in small, while part of it is out of view. Click or drag in it to go there.
class Minimap : public QWidget {
public:
    explicit Minimap(CanvasView& view);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void follow();
    [[nodiscard]] QTransform toMap() const;

    CanvasView& m_view;
};

/// What the lines and colours on the drawing mean.
class Legend : public QWidget {
public:
    explicit Legend(CanvasView& view);

    void setShow(Show show);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    enum class Swatch : std::uint8_t { Line, Block, DogEar };
    struct Entry {
        Swatch swatch;
        Mark mark;
        QString text;

        bool operator==(const Entry&) const = default;
    };

    void follow();
    [[nodiscard]] QList<Entry> entriesNow() const;

    CanvasView& m_view;
    Show m_show = Show::Wiring;
    QList<Entry> m_entries;
};

/// Edits a name or a note where it stands. Enter keeps the text, and Escape drops it.
class InlineEditor : public QPlainTextEdit {
public:
    InlineEditor(CanvasView& view, Address thing);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void finish(bool keep);

    CanvasView& m_view;
    Address m_thing;
    bool m_finished = false;
};

/// Says what to drag first, while there is nothing drawn.
void makeEmptyNotice(CanvasView& view, const std::function<void()>& runWizard);

} // namespace fabricast
