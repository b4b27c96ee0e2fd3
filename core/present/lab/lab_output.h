#pragma once

#include "core/present/lab/words.h"

/// The lab's results for the command line.
namespace fabricast {

/// The runs are of one experiment, and the first is the one that is told and, if asked, traced.
QByteArray toJson(const QList<lab::Run>& runs, bool withTraces);
QByteArray toJson(const lab::InferenceGrid& grid);
QByteArray toJson(const lab::Tuning& tuning);

QString toTable(const QList<lab::Run>& runs);
QString toTable(const lab::InferenceGrid& grid);
QString toTable(const lab::Tuning& tuning);

} // namespace fabricast
