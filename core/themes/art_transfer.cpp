#include "core/themes/art_transfer.h"

#include "core/base/file_io.h"
#include "core/render/image_reader.h"
#include "core/render/tile_art.h"
#include "core/themes/theme_edits.h"
#include "core/themes/tileset_edits.h"

#include <QBuffer>

#include <set>

namespace mapwright {

namespace {

QByteArray embedded(const QImage& image, const QString& path)
{
    if (image.isNull())
        throw Error(QDir::toNativeSeparators(path) + ": " + imageFailure(path));
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

Tileset withImagesInside(Tileset tileset, TileArt& art)
{
    if (!tileset.isCollection)
        tileset.imageData =
            embedded(art.sheet(tileset),
                     tileset.composition.isEmpty() ? tileset.image : tileset.composition.source);
    for (TileData& tile : tileset.tiles) {
        if (const QString path = std::exchange(tile.image, {}); !path.isEmpty())
            tile.imageData = embedded(art.image(path), path);
    }
    tileset.image.clear();
    tileset.source.clear();
    tileset.composition = {};
    return tileset;
}

} // namespace

void packArt(Project& package, const Project& source)
{
    std::set<int> used;
    forEachTileOf(package, [&](TileRef& tile) { used.insert(tile.tilesetId()); });
    forEachWangSource(package, [&](WangSource& wang) { used.insert(wang.tileset); });
    TileArt art(source, QSize(1, 1));
    for (const int id : used) {
        if (const Tileset* tileset = source.tileset(id);
            tileset && id >= Project::firstUserTilesetId)
            package.tilesets.append(withImagesInside(*tileset, art));
    }
}

void unpackArt(Project& package, Project& target)
{
    QHash<int, int> ids;
    for (const Tileset& tileset : std::as_const(package.tilesets))
        ids[tileset.id] = target.findOrAddTileset(tileset);
    forEachWangSource(
        package, [&](WangSource& wang) { wang.tileset = ids.value(wang.tileset, wang.tileset); });
    forEachTileOf(package, [&](TileRef& tile) {
        tile = {ids.value(tile.tilesetId(), tile.tilesetId()), tile.index(), tile.flips()};
    });
}

QString findOrAddTheme(Project& project, Theme wanted)
{
    const QString name = wanted.name;
    const auto takeIdentityOf = [&](const Theme& other) {
        wanted.id = other.id;
        wanted.name = other.name;
    };
    for (const Theme& known : std::as_const(project.themes)) {
        takeIdentityOf(known);
        if (wanted == known)
            return known.id;
    }
    Theme& added = themeToEdit(project, addTheme(project, name));
    takeIdentityOf(added);
    added = wanted;
    return added.id;
}

} // namespace mapwright
