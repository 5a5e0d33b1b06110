#pragma once

#include "core/formats/export_files.h"
#include "core/formats/tiled/engines/engine_limits.h"
#include "core/render/tile_art.h"

namespace mapwright {

/// Gives the art of an exported map the files that it needs, and points it at them. The map refers
/// to a file of the user's only if the loader will get from it what the editor shows.
class ExportArt {
public:
    /// `settings` already suit the limits. Missing art throws Error if `needsAllArt`, and else is a
    /// warning.
    ExportArt(TileArt& art, ExportFiles& files, const ExportSettings& settings, TiledSyntax syntax,
              bool needsAllArt, QStringList& warnings);

    /// Leaves `source` set if the map is to refer to that file, and clears it for embedding.
    void place(Tileset& tileset);
    void place(ImageLayer& layer, const QString& layerName);

    /// Whether the loader can follow a reference to that tileset or template file.
    bool canReferTo(const QString& path) const;
    /// Whether the map can refer to the file of this tileset of the project's.
    bool canUseFileOf(const Tileset& tileset);

private:
    /// Returns the path by which the map can refer to the file, or nothing if it needs a copy.
    std::optional<QString> referenceTo(const QString& path) const;
    bool readsImage(const QString& path) const;
    bool fitsLoader(const Tileset& tileset) const;
    bool isSameAsFile(const Tileset& tileset);
    void checkImage(const QString& path);
    void reportMissing(const QString& path, const QString& cause);
    void placeSheet(Tileset& tileset);
    bool needsRepacking(const Tileset& tileset) const;
    void redrawSheet(Tileset& tileset, QSize size);
    QSize sheetSizeForLoader(const Tileset& tileset);
    void placeImage(QString& path, QByteArray& inlineBytes, const QString& name);
    QString ownFile(const QString& name, const QString& ending) const;

    TileArt& m_art;
    ExportFiles& m_files;
    ExportSettings m_settings;
    EngineLimits m_limits;
    bool m_isJson;
    bool m_needsAllArt;
    /// The folder outside which no file may be referred to; empty if there is none.
    QString m_root;
    QStringList& m_warnings;
    /// By tileset id.
    QHash<int, bool> m_isSameAsFile;
};

} // namespace mapwright
