#pragma once

#include "core/formats/tiled/read/source.h"

namespace mapwright::tiled {

/// Reads a tileset file into the project, unless an equal one is there, and returns its id.
int addTilesetFile(Import& import, const QString& path, bool isReferenced);

/// The tilesets that a map or a template lists, and the tiles that its numbers stand for.
class TileNumbers {
public:
    /// Adds those tilesets to the project.
    explicit TileNumbers(const Source& source);

    /// In the file's order.
    const QList<int>& tilesetIds() const { return m_ids; }
    /// Throws an Error at `place` if the number belongs to no tileset.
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
    /// Ascending.
    std::vector<Range> m_ranges;
};

} // namespace mapwright::tiled
