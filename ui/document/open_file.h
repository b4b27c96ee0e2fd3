#pragma once

#include <QFileSystemWatcher>
#include <QLockFile>
#include <QTimer>

#include <memory>

namespace fabricast {

/// A digest of a file's bytes; empty where there is no such file.
struct Fingerprint {
    QByteArray digest;

    [[nodiscard]] static Fingerprint of(const QString& path);
    bool operator==(const Fingerprint&) const = default;
};

/// Watches the file that a window shows, for what other windows and programs do to it. It locks none of them out.
class OpenFile : public QObject {
    Q_OBJECT

public:
    OpenFile();

    /// `known` is what the window read or wrote. An empty path stops the watching.
    void hold(const QString& path, const Fingerprint& known);

    [[nodiscard]] bool isOpenElsewhere() const;
    /// Whether writing to `path` would replace changes to this file that the window has not read.
    [[nodiscard]] bool wouldLoseChanges(const QString& path) const;

signals:
    void changed();
    void vanished();

private:
    void look();

    QString m_path;
    Fingerprint m_known;
    Fingerprint m_lastSeen;
    std::unique_ptr<QLockFile> m_mark;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
};

} // namespace fabricast
