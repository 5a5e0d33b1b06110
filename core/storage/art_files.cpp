#include "core/storage/art_files.h"

#include "core/base/file_io.h"
#include "core/formats/files.h"
#include "core/themes/tileset_edits.h"

namespace mapwright {

void relocateArtFile(Project& project, const QString& from, const QString& to)
{
    Project changed = project;
    for (const Tileset& tileset : std::as_const(project.tilesets)) {
        if (tileset.isMissing && tileset.source == from)
            rereadTileset(changed, tileset.id, to);
    }
    const auto updatePath = [&](QString& path) { path = path == from ? to : path; };
    for (Tileset& tileset : changed.tilesets) {
        updatePath(tileset.source);
        updatePath(tileset.image);
        updatePath(tileset.composition.source);
        std::ranges::for_each(tileset.tiles, updatePath, &TileData::image);
    }
    for (Level& level : changed.levels) {
        forEachLayer(level.layers, [&](Layer& layer) {
            if (auto* image = layer.as<ImageLayer>())
                updatePath(image->image);
            if (auto* objects = layer.as<ObjectLayer>()) {
                for (MapObject& object : objects->paint) {
                    if (object.link->path == from)
                        object.link.edit().path = to;
                }
            }
        });
        std::ranges::for_each(level.tiled.templates, updatePath, &ObjectTemplate::path);
    }
    project = changed;
}

QString pathAfterMove(const QString& other, const QString& from, const QString& to)
{
    const QString relativePath = QFileInfo(from).dir().relativeFilePath(other);
    return QDir::cleanPath(QFileInfo(to).dir().absoluteFilePath(relativePath));
}

void rereadTileset(Project& project, int tilesetId, const QString& path)
{
    aboutFile(path, [&] {
        Project scratch;
        QStringList warnings;
        importTileset(scratch, path, warnings);
        Tileset fresh = scratch.tilesets.constLast();
        fresh.id = tilesetId;
        fresh.reservedIndexes = std::as_const(project).tileset(tilesetId)->reservedIndexes;
        for (const WangSource& source : wangSourcesFrom(project, tilesetId)) {
            const qsizetype colours = fresh.wangSets.value(source.set).colours.size();
            if (std::ranges::any_of(source.colours, [&](int colour) { return colour > colours; }))
                throw Error(Tr::tr("it lacks a Wang set or a colour that a theme draws with"));
        }
        replaceTileset(project, fresh);
    });
}

} // namespace mapwright
