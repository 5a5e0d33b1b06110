#pragma once

#include "core/edit/object_edits.h"
#include "core/edit/turn.h"

namespace mapwright {

/// A piece of a level, for the clipboard and for stamps. Its layers hold everything as paint, from
/// the origin. Empty cells are holes: they leave what is beneath.
struct MAPWRIGHT_EXPORT Clip {
    /// What its terrain ids meant when it was taken.
    Legend legend;
    /// The level that its object references point into.
    int levelId = 0;
    QRegion cells;
    /// Bottom first, and none of them empty.
    std::vector<Layer> layers;
    /// Those that its objects may link to.
    QList<ObjectTemplate> templates;
    /// What its tileset ids meant, if it was packed. See clip_tilesets.h.
    QList<Tileset> tilesets;

    static Clip ofTiles(const Raster<TileRef>& tiles);
    /// What the given layers show on `cells`. An object belongs to the cell under its centre.
    static Clip ofCells(const Legend& legend, const Level& level, const QList<int>& layerIds,
                        const QRegion& cells);
    static Clip ofObjects(const Legend& legend, const Level& level,
                          const QList<ObjectRef>& objects);

    bool isEmpty() const { return layers.empty(); }
    QSize size() const { return cells.boundingRect().size(); }
    /// Whether a terrain or a tile layer has something there.
    bool hasInk(QPoint cell) const;
    Clip turned(Turn turn) const;
};

/// The shown objects of the given layers whose centres are on `cells`.
MAPWRIGHT_EXPORT QList<ObjectRef> objectsOn(const Legend& legend, const Level& level,
                                            const QList<int>& layerIds, const QRegion& cells);

/// Makes copies into new hand-placed objects, with ids from `level`. References among them
/// follow; those to other objects are kept only if asked.
void renumberObjects(QList<MapObject>& objects, Level& level, bool keepsOtherReferences);

} // namespace mapwright
