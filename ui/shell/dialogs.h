#pragma once

#include "core/base/error.h"

#include <QWidget>

#include <optional>

/// The modal questions and messages of the window. All of their text is plain.
namespace fabricast::shell {

/// `headline` says what did not happen, and the error says where and why.
void showError(QWidget& parent, const QString& headline, const InputError& error);

void showNotice(QWidget& parent, const QString& headline, const QString& detail);

enum class Reply : std::uint8_t { Keep, Discard, Cancel };

/// What to do with unsaved work. `keep` and `cancel` are the words on those buttons.
Reply askAboutWork(QWidget& parent, const QString& headline, const QString& detail, const QString& keep,
                   const QString& cancel);

/// Before a save over changes that were made elsewhere. Keep is to save under another name, and Discard to replace.
Reply askAboutConflict(QWidget& parent, const QString& fileName);

struct FileKind {
    QString name;
    QString suffix;
};

/// The first kind is the default, and a name typed without a suffix gets that of the chosen kind.
std::optional<QString> askWhereToSave(QWidget& parent, const QString& title, const QString& suggestedName,
                                      const QList<FileKind>& kinds);

std::optional<QString> askWhatToOpen(QWidget& parent);
/// The usual suffixes of the files that can be imported.
QStringList topologySuffixes();
std::optional<QString> askWhatToImport(QWidget& parent);

void showAbout(QWidget& parent);

} // namespace fabricast::shell
