#pragma once

#include "core/exchange/import/site.h"

/// One reader for each format. They throw InputError. Text has "\n" at the ends of its lines.
namespace fabricast::importing {

/// Through the reader of the format.
Site siteIn(const QByteArray& content, TopologyFormat format, const ImportSettings& settings);

Site readIbnetdiscover(const QString& text);
Site readDot(const QString& text);
Site readContainerlab(const QString& text);
Site readCableList(const QByteArray& content, const ImportSettings& settings);
Site readSlurm(const QString& text, const ImportSettings& settings);

} // namespace fabricast::importing
