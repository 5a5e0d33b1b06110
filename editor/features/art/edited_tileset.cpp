#include "editor/features/art/edited_tileset.h"

#include "core/themes/tile_edits.h"

#include <QFileInfo>

namespace mapwright {

Binding<Tileset> EditedTileset::binding() const
{
    return {[edited = *this] { return edited.tileset(); },
            [edited = *this](const QString& label, const auto& change, int mergeId) {
                edited.workspace.editProject(
                    label,
                    [&](Project& project) {
                        if (Tileset* tileset = project.tileset(edited.picker.tilesetId()))
                            change(*tileset);
                    },
                    mergeId);
            }};
}

Binding<TileData> EditedTileset::tiles(bool writesToAll) const
{
    const auto read = [edited = *this] {
        const QList<TileRef> picked = edited.picker.pickedTiles();
        return picked.isEmpty() ? TileData() : edited.tileset().tiles.value(picked.first().index());
    };
    const auto write = [edited = *this, writesToAll](const QString& label, const auto& change,
                                                     int mergeId) {
        edited.binding().write(
            label,
            [&](Tileset& tileset) {
                for (const TileRef tile : edited.picker.pickedTiles().mid(0, writesToAll ? -1 : 1))
                    editTile(tileset, tile.index(), change);
            },
            mergeId);
    };
    return {read, write};
}

QString EditedTileset::folder() const
{
    const QString source = tileset().source;
    return source.isEmpty() ? workspace.document().folder() : QFileInfo(source).path();
}

} // namespace mapwright
