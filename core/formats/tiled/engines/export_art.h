#pragma once

#include "core/formats/export_files.h"
#include "core/formats/tiled/engines/engine_limits.h"
#include "core/render/tile_art.h"

namespace mapwright {

/// Creates the files that the art of an exported map needs, and updates the art's paths. The map
/// refers to a user's file only if the loader will get the same result from it as the editor shows.
class ExportArt {
public:
    /// `settings` must already match the engine's limits. Missing art throws Error if `needsAllArt`
    /// is true, and adds a warning otherwise.
    ExportArt(TileArt& art, ExportFiles& files, const ExportSettings& settings, TiledSyntax syntax,
              bool needsAllArt, QStringList& warnings);

    /// Prepares the tileset's files. Afterwards, `source` is the file that the map refers to, or is
    /// empty if the tileset is embedded.
    void place(Tileset& tileset);
    void place(ImageLayer& layer, const QString& layerName);

    /// Returns true if the loader can follow a reference to this tileset or template file.
    bool canReferTo(const QString& path) const;
    /// Returns true if the map can refer to the existing file of this project tileset.
    bool canUseFileOf(const Tileset& tileset);

private:
    /// Returns the path by which the map can refer to the file, or nullopt if a copy is needed.
    std::optional<QString> referenceTo(const QString& path) const;
    bool readsImage(const QString& path) const;
    bool fitsLoader(const Tileset& tileset) const;
    bool isSameAsFile(const Tileset& tileset);
    void checkImage(const QString& path);
    void reportMissing(const QString& path, const QString& cause);
    bool needsExtruding(const Tileset& tileset) const;
    void placeTile(TileData& tile, const QString& name);
    void placeSheet(Tileset& tileset);
    void placeBlankSheet(Tileset& tileset);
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
    /// The folder that must contain all referenced files; empty if there is no such limit.
    QString m_root;
    QStringList& m_warnings;
    /// Cached results, keyed by tileset id.
    QHash<int, bool> m_isSameAsFile;
};

} // namespace mapwright
