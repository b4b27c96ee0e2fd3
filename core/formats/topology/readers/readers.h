#pragma once

#include "core/formats/topology/site.h"

/// One reader for each format. They throw InputError. Text has "\n" at the ends of its lines.
namespace fabricast::importing {

/// Through the reader of the format.
Site siteIn(const QByteArray& content, const QString& fileStem, TopologyFormat format, const ImportSettings& settings);

Site readIbnetdiscover(const QString& text);
Site readIblinkinfo(const QString& text);
/// `fileStem` names the switch of a single table that nothing else names.
Site readLldp(const QString& text, const QString& fileStem);
Site readAir(const QString& text);
Site readHedgehog(const QString& text);
Site readDot(const QString& text);
Site readContainerlab(const QString& text);
Site readCableList(const QByteArray& content, const ImportSettings& settings);
Site readSlurmConf(const QString& text, const ImportSettings& settings);
Site readSlurmYaml(const QString& text, const ImportSettings& settings);

} // namespace fabricast::importing
