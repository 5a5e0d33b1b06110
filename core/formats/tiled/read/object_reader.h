#pragma once

#include "core/formats/tiled/read/tileset_reader.h"
#include "core/model/object_pixels.h"

namespace mapwright::tiled {

/// Reads the objects of one file.
class ObjectReader {
public:
    /// For a tile's collision shapes: lengths stay in pixels, and templates are not opened.
    explicit ObjectReader(const Source& source) : m_source(source) {}
    /// For a map. `level` gives the lengths their meaning, and gains the templates.
    ObjectReader(const Source& source, TileNumbers& numbers, Level& level);

    /// The id is as the file gives it, or 0.
    MapObject read(const Element& element);
    /// The object of a template file, with `size` and `points` in pixels. Throws Error.
    static MapObject readTemplate(Import& import, const QString& path);

private:
    ObjectReader(const Source& source, TileNumbers& numbers) : m_source(source), m_numbers(&numbers)
    {
    }

    /// What `element` makes of `object`, with `size` and `points` in pixels and no position.
    MapObject overlay(const Element& element, MapObject object) const;
    MapObject templateAt(const QString& path, const Element& user);
    const Tileset* tilesetOf(const MapObject& object) const;

    const Source& m_source;
    TileNumbers* m_numbers = nullptr;
    Level* m_level = nullptr;
    ObjectSpace m_space;
    QHash<QString, MapObject> m_templates;
};

} // namespace mapwright::tiled
