#pragma once

#include "core/formats/tiled/syntax/element.h"
#include "core/model/object_pixels.h"
#include <QHash>

namespace mapwright {
class TileMap;
}

namespace mapwright::tiled {

/// Converts the model to Elements.
class ElementWriter {
public:
    /// Creates a writer for a tileset file in `folder`.
    explicit ElementWriter(const QDir& folder) : m_folder(folder) {}
    /// `ownEncodings` has the layers that differ from `encoding`, by id.
    ElementWriter(const TileMap& map, Encoding encoding, QHash<int, Encoding> ownEncodings = {});

    Element map() const;
    /// Works like map(), but uses Element::objects, so that a map may have any number of objects.
    Element streamedMap() const;
    /// Returns a template file for the object, whose lengths are pixels.
    Element objectTemplate(const MapObject& object) const;
    Element tilesetFile(const Tileset& tileset) const;

    /// Adds the whole definition to `element`, whether or not the tileset has a file.
    void fillTileset(Element& element, const Tileset& tileset) const;

private:
    void addProperties(Element& owner, const Properties& properties) const;
    void addProperty(Element& owner, const QString& name, const Property& property) const;
    void addImage(Element& owner, const QString& path, const QByteArray& data, QSize size,
                  const QColor& transparent = {}) const;

    void addTile(Element& owner, const Tileset& tileset, int index) const;
    void addWangSet(Element& owner, const WangSet& set) const;

    void addEditorSettings(Element& owner) const;
    void addLayer(Element& owner, const Layer& layer) const;
    void addTileData(Element& layer, const TileLayer& tiles, Encoding encoding) const;
    void addObjects(Element& layer, const QList<MapObject>& objects) const;
    void addObject(Element& owner, const MapObject& object) const;
    ObjectPixels pixelsOf(const MapObject& object) const;

    QDir m_folder;
    /// Null when writing a tileset, whose only layers are collision shapes.
    const TileMap* m_map = nullptr;
    Encoding m_encoding = Encoding::Csv;
    QHash<int, Encoding> m_ownEncodings;
    bool m_streamsObjects = false;
};

/// Sets a colour attribute. Omits an invalid colour, and omits the alpha of an opaque colour.
void setColour(Element& element, const QString& key, const QColor& colour);

} // namespace mapwright::tiled
