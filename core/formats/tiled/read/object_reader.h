#pragma once

#include "core/formats/tiled/read/tileset_reader.h"
#include "core/model/object_pixels.h"

namespace mapwright::tiled {

/// Reads the objects of one file.
class ObjectReader {
public:
    /// Creates a reader for a tile's collision shapes. Lengths stay in pixels, and templates are
    /// not opened.
    explicit ObjectReader(const Source& source) : m_source(source) {}
    /// Creates a reader for a map. Lengths are converted with the grid of `level`, and templates
    /// are added to `level`.
    ObjectReader(const Source& source, TileNumbers& numbers, Level& level);

    /// Returns the object, with the id from the file, or with id 0 if it has none.
    MapObject read(const Element& element);
    /// Returns the object of a template file, with `size` and `points` in pixels. Throws Error.
    static MapObject readTemplate(Import& import, const QString& path);

private:
    ObjectReader(const Source& source, TileNumbers& numbers) : m_source(source), m_numbers(&numbers)
    {
    }

    /// Returns `object` with the values of `element` applied, except for the position. `size` and
    /// `points` are in pixels.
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
