#pragma once

#include <cstdint>

/// The largest input that is accepted. Each is well above the largest cluster built so far.
namespace fabricast::limits {

constexpr std::int64_t gpus = 1'048'576;
constexpr std::int64_t nics = 2'097'152;
constexpr std::int64_t hosts = 262'144;
constexpr std::int64_t switches = 32'768;
constexpr std::int64_t cables = 4'194'304;
constexpr std::int64_t options = 64;
constexpr std::int64_t jobs = 256;
constexpr std::int64_t samples = 1'000'000;
constexpr std::int64_t nameLength = 200;
constexpr std::int64_t fileBytes = 256'000'000;
constexpr int nesting = 32;

} // namespace fabricast::limits
