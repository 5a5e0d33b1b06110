#pragma once

#include "core/formats/tiled/read/source.h"

namespace mapwright::tiled {

/// Adds a tileset file to the project, unless it already has an equal tileset, and returns the id.
int addTilesetFile(Import& import, const QString& path, bool isReferenced);

/// The tilesets that a map or a template lists, and the mapping from global tile numbers to tiles.
class TileNumbers {
public:
    /// Adds the source's tilesets to the project.
    explicit TileNumbers(const Source& source);

    /// Returns the ids in file order.
    const QList<int>& tilesetIds() const { return m_ids; }
    /// Returns the first global number of each tileset, by id.
    QHash<int, quint32> firstNumbers() const;

    /// Returns the tile for a global tile number. Throws an Error at `place` if the number belongs
    /// to no tileset.
    TileRef tileOf(quint32 number, const Element& place);

private:
    struct Range {
        quint32 first = 1;
        int tilesetId = 0;
        int indexCount = 0;
    };

    void reserve(Range& range, quint32 index, const Element& place);

    const Source& m_source;
    QList<int> m_ids;
    /// Sorted by `first`.
    std::vector<Range> m_ranges;
};

} // namespace mapwright::tiled
