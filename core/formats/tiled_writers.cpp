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

QByteArray printed(void (*print)(const tiled::Element&, const ByteSink&),
                   const tiled::Element& root)
{
    QByteArray bytes;
    print(root, [&](QByteArrayView piece) { bytes += piece; });
    return bytes;
}

} // namespace

void writeTmx(const TileMap& map, Encoding encoding, const ByteSink& sink)
{
    tiled::printXml(tiled::ElementWriter(map, encoding).map(), sink);
}

void writeTmj(const TileMap& map, Encoding encoding, const ByteSink& sink)
{
    tiled::printJson(tiled::ElementWriter(map, encoding).map(), sink);
}

QByteArray writeTsx(const Tileset& tileset, const QDir& folder)
{
    return printed(tiled::printXml, tilesetFileRoot(tileset, folder));
}

QByteArray writeTsj(const Tileset& tileset, const QDir& folder)
{
    return printed(tiled::printJson, tilesetFileRoot(tileset, folder));
}

} // namespace mapwright
