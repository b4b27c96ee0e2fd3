#include "ui/document/encoding_picker.h"

#include "core/base/text.h"
#include "core/formats/tables/decoding.h"

#include <QAbstractItemView>

namespace fabricast {

EncodingPicker::EncodingPicker(const std::function<void(const QString&)>& chosen, QWidget* parent) : QComboBox(parent) {
    setObjectName("encoding");
    setAccessibleName(say("Encoding"));
    setToolTip(say("Encoding"));
    for (const TextEncoding& encoding : textEncodings())
        addItem(encoding.label, count() == 0 ? QString() : encoding.name);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(12);
    view()->setMinimumWidth(view()->sizeHintForColumn(0) + 2 * fontMetrics().height());
    connect(this, &QComboBox::activated, this, [this, chosen] { chosen(currentData().toString()); });
}

void EncodingPicker::setEncoding(const QString& encoding) {
    setCurrentIndex(std::max(0, findData(encoding)));
}

} // namespace fabricast
