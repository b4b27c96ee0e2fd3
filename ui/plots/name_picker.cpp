#include "ui/plots/name_picker.h"

#include "ui/theme/theme.h"

#include <QAbstractItemView>

namespace fabricast {

NamePicker::NamePicker(const QString& objectName, const QString& purpose, int characters) {
    setObjectName(objectName);
    setAccessibleName(purpose);
    setToolTip(purpose);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(characters);
}

void NamePicker::offer(const QStringList& names, int current) {
    if (std::exchange(m_names, names) != names) {
        constexpr int widestList = 640;
        clear();
        addItems(names);
        view()->setMinimumWidth(std::min(view()->sizeHintForColumn(0) + space::xl, widestList));
    }
    setCurrentIndex(current);
}

} // namespace fabricast
