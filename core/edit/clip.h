#pragma once

#include "core/edit/object_edits.h"
#include "core/edit/turn.h"
#include "core/model/world.h"

namespace mapwright {

/// A copied part of a level, for the clipboard and for stamps. Its layers store everything as
/// paint, relative to the origin. Empty cells are transparent: they do not change the target.
struct MAPWRIGHT_EXPORT Clip {
    /// A link of the world, and those of the clip's objects that are its ends, with no layer. At
    /// least one is set.
    struct Link {
        WorldLink link;
        std::optional<ObjectRef> from;
        std::optional<ObjectRef> to;
    };

    /// The legend at the time of copying. It defines the clip's terrain ids.
    Legend legend;
    /// The level that the clip's object references point into.
    int levelId = 0;
    QRegion cells;
    /// The non-empty layers, bottom first.
    std::vector<Layer> layers;
    /// The templates that the clip's objects may link to.
    QList<ObjectTemplate> templates;
    /// The tilesets that define the clip's tileset ids, if it is packed. See clip_tilesets.h.
    QList<Tileset> tilesets;
    /// See linksOfClip().
    QList<Link> links;

    static Clip ofTiles(const Raster<TileRef>& tiles);
    /// Copies what the layers show on `cells`. An object belongs to the cell under its centre.
    static Clip ofCells(const Legend& legend, const Level& level, const QList<int>& layerIds,
                        const QRegion& cells);
    static Clip ofObjects(const Legend& legend, const Level& level,
                          const QList<ObjectRef>& objects);

    bool isEmpty() const { return layers.empty(); }
    QSize size() const { return cells.boundingRect().size(); }
    /// Returns true if a terrain layer or a tile layer is not empty at `cell`.
    bool hasInk(QPoint cell) const;
    Clip turned(Turn turn) const;
};

/// Returns the shown objects of the given layers whose centres are on `cells`.
MAPWRIGHT_EXPORT QList<ObjectRef> objectsOn(const Legend& legend, const Level& level,
                                            const QList<int>& layerIds, const QRegion& cells);

/// Turns copies into new hand-placed objects with ids from `level`, and updates the references
/// between them. Other references keep their targets. `sourceLevelId` is the level that the copies
/// are from; with 0, for another project, those references are cleared.
void renumberObjects(QList<MapObject>& objects, Level& level, int sourceLevelId);

} // namespace mapwright
