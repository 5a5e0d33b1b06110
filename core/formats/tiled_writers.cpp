#include "core/formats/tiled_writers.h"

#include "core/formats/tile_map.h"
#include "core/formats/tiled/element_writer.h"
#include "core/formats/tiled/syntax.h"

namespace mapwright {

namespace {

tiled::Element tilesetFileRoot(const Tileset& tileset, const QDir& folder)
{
    tiled::Element root{"tileset"};
    root.set("version", tiledFormatVersion);
    tiled::ElementWriter(folder).fillTileset(root, tileset);
    return root;
}

} // namespace

QByteArray writeTmx(const TileMap& map, Encoding encoding)
{
    return tiled::printXml(tiled::ElementWriter(map, encoding).map());
}

QByteArray writeTmj(const TileMap& map, Encoding encoding)
{
    return tiled::printJson(tiled::ElementWriter(map, encoding).map());
}

QByteArray writeTsx(const Tileset& tileset, const QDir& folder)
{
    return tiled::printXml(tilesetFileRoot(tileset, folder));
}

QByteArray writeTsj(const Tileset& tileset, const QDir& folder)
{
    return tiled::printJson(tilesetFileRoot(tileset, folder));
}

} // namespace mapwright
