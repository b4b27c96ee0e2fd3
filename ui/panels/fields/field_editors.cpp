#include "ui/panels/fields/field_editors.h"

#include "ui/panels/fields/controls.h"
#include "ui/theme/plain_text.h"
#include "ui/theme/theme.h"

#include <QtWidgets>

namespace fabricast {
namespace {

qsizetype itemsIn(const Value& value) {
    if (const auto* series = std::get_if<QList<double>>(&value))
        return series->size();
    const auto* pairs = std::get_if<QList<IndexPair>>(&value);
    return pairs != nullptr ? pairs->size() : 0;
}

class LineEditor : public FieldEditor {
public:
    explicit LineEditor(const Listener& listener) { QObject::connect(m_edit, &QLineEdit::textEdited, listener.typed); }

    QWidget* widget() override { return m_edit; }
    void display(const FieldState& state) override {
        m_edit->setPlaceholderText(state.placeholder);
        const auto* words = state.value ? std::get_if<QString>(&*state.value) : nullptr;
        setText(words != nullptr ? *words : state.info.formatForEditing(state.value.value_or(Value())));
    }
    [[nodiscard]] QString text() const override { return m_edit->text(); }
    void setText(const QString& text) override {
        if (text == m_edit->text())
            return;
        m_edit->setText(text);
        if (!m_edit->hasFocus())
            m_edit->setCursorPosition(0);
    }

private:
    QLineEdit* m_edit = new QLineEdit;
};

/// As tall as its text, within limits.
class GrowingTextEdit : public QPlainTextEdit {
public:
    GrowingTextEdit() {
        setTabChangesFocus(true);
        document()->setDocumentMargin(2);
        setFocusPolicy(Qt::StrongFocus);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
                &QWidget::updateGeometry);
    }

    [[nodiscard]] QSize sizeHint() const override {
        const double line = std::ceil(QFontMetricsF(font()).lineSpacing());
        double needed = 0;
        for (QTextBlock block = document()->begin(); block.isValid() && needed < 9 * line; block = block.next())
            needed += blockBoundingRect(block).height();
        const double text = std::clamp(std::floor(needed / line), 2.0, 9.0) * line + 2 * document()->documentMargin();
        return {0, static_cast<int>(text) + contentsMargins().top() + contentsMargins().bottom() + 2};
    }
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void resizeEvent(QResizeEvent* event) override {
        QPlainTextEdit::resizeEvent(event);
        updateGeometry();
    }
};

class LinesEditor : public FieldEditor {
public:
    explicit LinesEditor(const Listener& listener) {
        QObject::connect(m_edit, &QPlainTextEdit::textChanged, [this, typed = listener.typed] {
            m_shown.reset();
            typed();
        });
    }

    QWidget* widget() override { return m_edit; }
    void display(const FieldState& state) override {
        const Value value = state.value.value_or(Value());
        m_edit->setPlaceholderText(placeholderOf(state));
        if (m_shown == value)
            return;
        QString text = showsValue(state) ? state.info.formatForEditing(value) : QString();
        // Qt lays out only the lines in view, but all of one long line.
        if (itemsIn(value) > 500)
            text.replace(state.info.kind == FieldKind::Series ? "; " : ", ", "\n");
        setText(text);
        m_shown = value;
    }
    [[nodiscard]] QString text() const override { return m_edit->toPlainText(); }
    void setText(const QString& text) override {
        m_shown.reset();
        const QSignalBlocker quiet(m_edit);
        if (text != m_edit->toPlainText())
            m_edit->setPlainText(text);
    }
    [[nodiscard]] bool takesLines() const override { return true; }

private:
    static QString placeholderOf(const FieldState& state) {
        if (state.value && !showsValue(state))
            return say("%1: too many to show. Paste a list to replace them.", state.info.format(*state.value));
        if (state.value && state.info.kind == FieldKind::Series)
            return say("Type the samples, or paste them from a spreadsheet: 2; 6; 9; 4");
        return state.value && state.info.kind == FieldKind::Pairs ? say("0-0, 1-1, 2-1") : state.placeholder;
    }

    GrowingTextEdit* m_edit = new GrowingTextEdit;
    std::optional<Value> m_shown;
};

class FlagEditor : public FieldEditor {
public:
    explicit FlagEditor(const Listener& listener) {
        m_box->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        QObject::connect(m_box, &QCheckBox::clicked, [this, chosen = listener.chosen] { chosen(!m_on); });
    }

    QWidget* widget() override { return m_box; }
    void display(const FieldState& state) override {
        m_on = state.value == Value(true);
        m_box->setTristate(!state.value);
        m_box->setCheckState(!state.value ? Qt::PartiallyChecked : m_on ? Qt::Checked : Qt::Unchecked);
        m_box->setText(!state.value ? state.placeholder : m_on ? say("On") : say("Off"));
    }

private:
    QCheckBox* m_box = new QCheckBox;
    bool m_on = false;
};

class PickEditor : public FieldEditor {
public:
    explicit PickEditor(const Listener& listener) {
        QObject::connect(m_picker, &QComboBox::activated, [this, chosen = listener.chosen] {
            if (m_picker->currentData().isValid())
                chosen(m_picker->picked());
        });
    }

    QWidget* widget() override { return m_picker; }
    void display(const FieldState& state) override {
        m_picker->fill(state.picks);
        m_picker->setPlaceholderText(state.value && state.value != Value() ? state.info.format(*state.value)
                                                                           : state.placeholder);
        m_picker->setMuted(!m_picker->select(state.value) || state.value == Value() || state.value == Value(QString()));
    }

private:
    Picker* m_picker = new Picker;
};

/// A check box for each name. Where an empty list means all of them, that has a box of its own.
class ChecksEditor : public FieldEditor {
public:
    ChecksEditor(const Listener& listener, int columns) : m_columns(columns), m_chosen(listener.chosen) {
        m_grid->setContentsMargins(0, space::xs, 0, space::xs);
        m_grid->setVerticalSpacing(space::xs);
        m_grid->addWidget(m_all, 0, 0, 1, columns);
        for (int column = 0; column < columns; ++column)
            m_grid->setColumnStretch(column, 1);
        QObject::connect(m_all, &QCheckBox::clicked, [this](bool all) { m_chosen(all ? QStringList() : m_names); });
    }

    QWidget* widget() override { return m_frame; }
    void display(const FieldState& state) override {
        m_names.clear();
        for (const FieldPick& pick : state.picks)
            m_names.append(std::get<QString>(pick.value));
        const QStringList given = std::get<QStringList>(state.value.value_or(QStringList()));
        m_checked = given.isEmpty() && !state.all.isEmpty() ? m_names : given;
        m_all->setText(state.all);
        m_all->setHidden(state.all.isEmpty());
        m_all->setChecked(given.isEmpty());
        resizeRows(m_boxes, m_names.size(), [this](int index) { return makeBox(index); });
        for (qsizetype index = 0; index < m_names.size(); ++index) {
            m_boxes[index]->setText(withoutMnemonics(state.picks[index].label));
            m_boxes[index]->setToolTip(
                plainTip((state.picks[index].label + '\n' + state.picks[index].detail).trimmed()));
            m_boxes[index]->setChecked(m_checked.contains(m_names[index]));
        }
    }

private:
    QCheckBox* makeBox(int index) {
        auto* box = new QCheckBox;
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_grid->addWidget(box, 1 + index / m_columns, index % m_columns);
        QObject::connect(box, &QCheckBox::clicked, [this, index] { toggle(index); });
        return box;
    }

    void toggle(int index) {
        // The order can decide a question, so the others keep theirs.
        QStringList names = m_checked;
        const auto later = [&](const QString& it) { return m_names.indexOf(it) > index; };
        if (!names.contains(m_names[index]))
            names.insert(std::ranges::find_if(std::as_const(names), later) - names.cbegin(), m_names[index]);
        else if (names.size() > 1 || m_all->isHidden())
            names.removeAll(m_names[index]);
        m_chosen(names);
    }

    int m_columns;
    QWidget* m_frame = new QWidget;
    QGridLayout* m_grid = new QGridLayout(m_frame);
    QCheckBox* m_all = new QCheckBox;
    QList<QCheckBox*> m_boxes;
    QStringList m_names;
    QStringList m_checked;
    std::function<void(const Value&)> m_chosen;
};

} // namespace

std::unique_ptr<FieldEditor> editorFor(Element kind, const PropertyInfo& row, const FieldEditor::Listener& listener) {
    const bool refers = row.refers != Refers::Nothing;
    // Some flags have a third value: inherited, or not stated.
    if (row.kind == FieldKind::Flag && kind != Element::Override && row.whenLeftOut.isEmpty())
        return std::make_unique<FlagEditor>(listener);
    if (row.kind == FieldKind::Names && (refers || !row.choices.empty()))
        return std::make_unique<ChecksEditor>(listener, row.refers == Refers::Switch ? 1 : 2);
    if (row.kind == FieldKind::Flag || row.kind == FieldKind::Choice || refers)
        return std::make_unique<PickEditor>(listener);
    if (row.kind == FieldKind::Integer || row.kind == FieldKind::Number || row.kind == FieldKind::Text)
        return std::make_unique<LineEditor>(listener);
    return std::make_unique<LinesEditor>(listener);
}

bool showsValue(const FieldState& state) {
    constexpr qsizetype mostItems = 10'000;
    return state.value && itemsIn(*state.value) <= mostItems;
}

Picker::Picker() {
    setFocusPolicy(Qt::StrongFocus);
    setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    setMaxVisibleItems(18);
}

bool Picker::select(const std::optional<Value>& value) {
    const auto found = std::ranges::find_if(m_picks, [&](const FieldPick& it) { return it.value == value; });
    setCurrentIndex(findData(static_cast<int>(found - m_picks.begin())));
    return found != m_picks.end();
}

void Picker::fill(const QList<FieldPick>& picks) {
    if (std::exchange(m_picks, picks) == picks)
        return;
    clear();
    QString heading;
    for (int index = 0; index < picks.size(); ++index) {
        if (std::exchange(heading, picks[index].heading) != picks[index].heading) {
            auto* item = new QStandardItem(heading);
            item->setFlags(Qt::NoItemFlags);
            item->setFont(fontOf(TextStyle::Caption));
            static_cast<QStandardItemModel*>(model())->appendRow(item);
        }
        addItem(picks[index].label, index);
        setItemData(count() - 1, plainTip(picks[index].detail), Qt::ToolTipRole);
    }
}

void Picker::setMuted(bool muted) {
    m_muted = muted;
    update();
}

void Picker::showPopup() {
    view()->setMinimumWidth(std::min(view()->sizeHintForColumn(0) + space::xl, screen()->availableSize().width() / 2));
    QComboBox::showPopup();
}

void Picker::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

void Picker::paintEvent(QPaintEvent*) {
    QStylePainter painter(this);
    QStyleOptionComboBox option;
    initStyleOption(&option);
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    const QRect field =
        style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this).adjusted(2, 0, 0, 0);
    const QString text = m_muted ? placeholderText() : currentText();
    painter.setPen(m_muted ? colours().muted : colours().text);
    painter.drawText(field, Qt::AlignVCenter | Qt::TextSingleLine,
                     fontMetrics().elidedText(text, Qt::ElideRight, field.width()));
}

} // namespace fabricast
