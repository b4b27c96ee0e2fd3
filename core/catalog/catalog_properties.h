#pragma once

#include "core/base/property.h"
#include "core/catalog/catalog.h"
#include "core/catalog/cloud.h"
#include "core/catalog/language_model.h"

namespace fabricast {

// clang-format off
template <> Table<ServerModel> makeTable();
template <> Table<SwitchModel> makeTable();
template <> Table<OpticModel> makeTable();
template <> Table<LanguageModel> makeTable();
template <> Table<Cloud> makeTable();
template <> Table<cloud::Port> makeTable();
template <> Table<cloud::Tunnel> makeTable();
template <> Table<cloud::Tier> makeTable();
template <> Table<cloud::Citation> makeTable();
// clang-format on

} // namespace fabricast
