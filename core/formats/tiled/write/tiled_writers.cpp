#include "core/formats/tiled/write/tiled_writers.h"

#include "core/formats/tiled/syntax/syntax.h"
#include "core/formats/tiled/write/element_writer.h"
#include "core/formats/tiled/write/tile_map.h"

namespace mapwright {

namespace {

QByteArray printed(const ByteSource& print)
{
    QByteArray bytes;
    print([&](QByteArrayView piece) { bytes += piece; });
    return bytes;
}

} // namespace

void writeTmx(const TileMap& map, Encoding encoding, XmlStrings strings, const ByteSink& sink)
{
    tiled::printXml(tiled::ElementWriter(map, encoding).streamedMap(), strings, sink);
}

void writeTmj(const TileMap& map, Encoding encoding, const ByteSink& sink)
{
    tiled::printJson(tiled::ElementWriter(map, encoding == Encoding::Xml ? Encoding::Csv : encoding)
                         .streamedMap(),
                     sink);
}

void writeLuaMap(const TileMap& map, Encoding encoding, const ByteSink& sink)
{
    tiled::printLua(tiled::ElementWriter(map, encoding).map(), sink);
}

QByteArray writeTsx(const Tileset& tileset, const QDir& folder)
{
    return writeTsx(tileset, folder, XmlStrings::MultiLineAsText);
}

QByteArray writeTsx(const Tileset& tileset, const QDir& folder, XmlStrings strings)
{
    return printed([&](const ByteSink& sink) {
        tiled::printXml(tiled::ElementWriter(folder).tilesetFile(tileset), strings, sink);
    });
}

QByteArray writeTsj(const Tileset& tileset, const QDir& folder)
{
    return printed([&](const ByteSink& sink) {
        tiled::printJson(tiled::ElementWriter(folder).tilesetFile(tileset), sink);
    });
}

} // namespace mapwright
