#pragma once

#include <QByteArray>
#include <QStringList>

#include <nlohmann/json.hpp>

/// What every JSON reader here shares: parsing within limits, and errors that name the field.
namespace fabricast {

using Json = nlohmann::json;
using OrderedJson = nlohmann::ordered_json;

/// Parses JSON, comments allowed. Throws InputError for bad syntax, deep nesting or a key given twice.
Json parseJson(const QByteArray& text);

/// "path.key", or the key alone at the top.
QString joinedPath(const QString& path, const QString& key);

/// Throws InputError unless `json` is an object whose keys are all among `known`.
void requireKeys(const Json& json, const QString& path, const QStringList& known);

void requireObject(const Json& json, const QString& path);
void requireArray(const Json& json, const QString& path);

/// The start of a value as it was written, for a message.
QString excerptOf(const Json& json);

} // namespace fabricast
