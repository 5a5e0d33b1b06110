#pragma once

#include "editor/ui/window/window_parts.h"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

namespace mapwright {

/// Watches the project's images and tileset files. Triggers a redraw when an image changes. Posts
/// banners for missing files, for sheets that have grown or shrunk, and for changed tileset files.
class ArtWatch : public QObject {
    Q_OBJECT

public:
    explicit ArtWatch(const WindowParts& parts);

    bool hasMissingFiles() const { return !m_missing.isEmpty(); }
    /// Asks where the first missing file is, and uses that location to find the others.
    void locate();

private:
    struct FileState {
        QDateTime modified;
        /// The file size, or -1 if the file does not exist.
        qint64 bytes = -1;
        /// The image size, if the file is a readable image.
        QSize imageSize;
    };

    static FileState stateOf(const QString& path, const FileState& known);
    void followProject();
    void checkFiles();

    void reportMissing();
    void reportGrown();
    void reportShrunk();
    void offerRereading(const QString& path);

    WindowParts m_parts;
    Document& m_document;
    QStringList m_images;
    QMap<QString, FileState> m_files;
    QStringList m_missing;
    /// The ids of tilesets whose images have grown.
    QList<int> m_grown;
    /// The names of the images that have lost columns or rows.
    QStringList m_shrunk;
    /// The topics of the banners about changed tileset files.
    QStringList m_offers;
    QFileSystemWatcher m_watcher;
    QTimer m_delay;
};

} // namespace mapwright
