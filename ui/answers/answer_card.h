#pragma once

#include "ui/answers/card_text.h"

#include <QAbstractButton>

namespace fabricast {

/// One answer at a glance. Pressing it opens its details.
class AnswerCard : public QAbstractButton {
    Q_OBJECT

public:
    static constexpr int fixedHeight = 64;

    AnswerCard();

    void setContent(const CardText& content, bool stale);
    [[nodiscard]] const CardText& content() const { return m_content; }
    [[nodiscard]] bool isStale() const { return m_stale; }

    [[nodiscard]] QSize sizeHint() const override { return {210, fixedHeight}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {110, fixedHeight}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    CardText m_content;
    bool m_stale = false;
};

} // namespace fabricast
