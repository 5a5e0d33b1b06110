#pragma once

#include "core/formats/engine_limits.h"
#include "core/formats/export_files.h"
#include "core/render/tile_art.h"

namespace mapwright {

/// Gives the art of an exported map the files that it needs, and points it at them.
class ExportArt {
public:
    /// `settings` already suit the limits.
    ExportArt(TileArt& art, ExportFiles& files, const ExportSettings& settings,
              QStringList& warnings);

    /// Leaves `source` set if the map is to refer to that file, and clears it for embedding.
    void place(Tileset& tileset);
    void place(ImageLayer& layer, const QString& layerName);

    /// Whether the loader can follow a reference to that tileset or template file.
    bool canReferTo(const QString& path) const;

private:
    bool holdsImagesOf(const Tileset& tileset) const;
    void placeSheet(Tileset& tileset);
    void redrawSheet(Tileset& tileset, QSize size);
    QSize sheetSizeForLoader(const Tileset& tileset);
    void placeImage(QString& path, QByteArray& inlineBytes, const QString& name);
    QString ownFile(const QString& name, const QString& ending) const;

    TileArt& m_art;
    ExportFiles& m_files;
    ExportSettings m_settings;
    EngineLimits m_limits;
    bool m_isJson;
    QStringList& m_warnings;
};

} // namespace mapwright
