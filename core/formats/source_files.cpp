#include "core/formats/source_files.h"

namespace mapwright {

namespace {

QStringList eachFileOnce(QStringList paths)
{
    paths.removeIf([](const QString& path) { return path.isEmpty() || path.startsWith(u':'); });
    paths.removeDuplicates();
    return paths;
}

} // namespace

QStringList imageFilesOf(const Project& project)
{
    QStringList paths;
    for (const Tileset& tileset : project.tilesets) {
        paths << tileset.image << tileset.composition.source;
        for (const TileData& tile : tileset.tiles)
            paths << tile.image;
    }
    for (const Level& level : project.levels) {
        forEachLayer(level.layers, [&](const Layer& layer) {
            if (const auto* image = layer.as<ImageLayer>())
                paths << image->image;
        });
    }
    return eachFileOnce(paths);
}

QStringList sourceFilesOf(const Project& project)
{
    QStringList paths = imageFilesOf(project);
    for (const Tileset& tileset : project.tilesets)
        paths << tileset.source;
    for (const Level& level : project.levels) {
        for (const ObjectTemplate& used : level.tiled.templates)
            paths << used.path;
    }
    return eachFileOnce(paths);
}

} // namespace mapwright
