#include "core/formats/tiled/engines/tiled_freshness.h"

#include "core/formats/tiled/read/object_reader.h"
#include "core/formats/tiled/write/tiled_writers.h"

namespace mapwright {

bool matchesFile(const Tileset& tileset)
{
    try {
        tiled::Import import;
        const int id = tiled::addTilesetFile(import, tileset.source, false);
        Tileset onDisk = *import.project.tileset(id);
        onDisk.reservedIndexes = tileset.reservedIndexes;
        // Compare them as written files, so that only differences that affect a loader count.
        return writeTsx(onDisk, QDir::root()) == writeTsx(tileset, QDir::root());
    } catch (const Error&) {
        return false;
    }
}

bool matchesFile(const Project& project, const ObjectTemplate& used)
{
    try {
        tiled::Import import;
        MapObject onDisk = tiled::ObjectReader::readTemplate(import, used.path);
        // The same tileset file has a different id in the project.
        const Tileset* read = std::as_const(import.project).tileset(onDisk.tile.tilesetId());
        const Tileset* known = project.tileset(used.object.tile.tilesetId());
        if (read && known && read->source == known->source)
            onDisk.tile = {known->id, onDisk.tile.index(), onDisk.tile.flips()};
        else if (read || known)
            return false;
        return onDisk == used.object;
    } catch (const Error&) {
        return false;
    }
}

} // namespace mapwright
