#include "core/formats/tiled/syntax/syntax.h"

namespace mapwright::tiled {

const QList<ListSyntax>& listSpellings()
{
    static const QList<ListSyntax> spellings{
        {"property", "properties", "properties"},
        {"tileset", "tilesets"},
        {"object", "objects"},
        {"chunk", "chunks"},
        {"terrain", "terrains", "terraintypes"},
        {"tile", "tiles"},
        {"frame", "animation", "animation"},
        {"wangset", "wangsets", "wangsets"},
        {"wangcolor", "colors"},
        {"wangedgecolor", "edgecolors"},
        {"wangcornercolor", "cornercolors"},
        {"wangtile", "wangtiles"},
    };
    return spellings;
}

const QStringList& layerElements()
{
    static const QStringList names{"layer", "objectgroup", "imagelayer", "group"};
    return names;
}

const QStringList& layerJsonTypes()
{
    static const QStringList names{"tilelayer", "objectgroup", "imagelayer", "group"};
    return names;
}

const QStringList& shapeMarks()
{
    static const QStringList names{"point", "ellipse", "capsule"};
    return names;
}

const QList<std::pair<QString, QString>>& imageKeys()
{
    static const QList<std::pair<QString, QString>> keys{{"image", "source"},
                                                         {"imagewidth", "width"},
                                                         {"imageheight", "height"},
                                                         {"transparentcolor", "trans"}};
    return keys;
}

} // namespace mapwright::tiled
