#pragma once

#include "core/formats/ldtk/export_state.h"
#include "core/formats/ldtk/sheet.h"
#include "core/render/tile_art.h"

#include <list>

namespace mapwright::ldtk {

/// The tilesets of an export. Art that has no file of its own is written next to it.
class TilesetWriter {
public:
    /// A tile as LDtk can draw it.
    struct Found {
        /// Null if LDtk cannot use the tile's tileset.
        const Sheet* sheet = nullptr;
        /// The tile in that sheet. LDtk cannot turn tiles, so a diagonal flip comes from a
        /// transposed copy of the image.
        TileRef tile;
    };

    explicit TilesetWriter(ExportState& state);

    /// Returns the original project's tileset, or null if the project no longer has it.
    const Sheet* original(const QJsonValue& uid) const;
    /// Adds a definition if the tile needs one. Throws Error if its image cannot be read.
    Found find(TileArt& art, TileRef tile);
    /// Returns a tile rectangle, or null.
    QJsonValue rectangleOf(TileArt& art, TileRef tile);
    QJsonValue pathOf(const QJsonValue& uid) const;
    QJsonArray definitions() const { return arrayOf(m_definitions); }

private:
    struct Entry {
        Sheet sheet;
        bool isTransposed = false;
        bool isOriginal = false;
    };

    QString imageFileFor(TileArt& art, const Tileset& tileset, bool isTransposed);
    const Sheet& add(TileArt& art, Tileset tileset, bool isTransposed);

    ExportState& m_state;
    QList<QJsonObject> m_definitions;
    std::list<Entry> m_entries;
};

} // namespace mapwright::ldtk
