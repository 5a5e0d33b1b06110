#include "core/formats/json_node.h"
#include "core/formats/tile_data.h"
#include "core/formats/tile_map.h"

#include <QJsonDocument>

namespace mapwright {

namespace {

class TmjWriter {
public:
    TmjWriter(const TileMap& map, Encoding encoding) : m_map(map), m_encoding(encoding) {}

    QByteArray writeMap()
    {
        const Level& level = m_map.level();
        QJsonObject json{{"type", "map"},
                         {"version", tiledFormatVersion},
                         {"orientation", "orthogonal"},
                         {"renderorder", "right-down"},
                         {"width", level.size.width()},
                         {"height", level.size.height()},
                         {"tilewidth", level.tileSize.width()},
                         {"tileheight", level.tileSize.height()},
                         {"infinite", false},
                         {"compressionlevel", -1},
                         {"nextlayerid", level.nextLayerId},
                         {"nextobjectid", level.nextObjectId},
                         {"tilesets", toJsonArray(m_map.tilesets(), [this](const auto& used) {
                              return tileset(used);
                          })}};
        putProperties(json, level.properties);
        writeWithLayers(json, level.layers);
        return m_bytes + '\n';
    }

private:
    /// Writes `json` up to the value of one more member. Tile data goes in as ready-made text,
    /// because a QJsonArray of millions of numbers takes many times the time and memory.
    void startWith(const QJsonObject& json, const char* key)
    {
        m_bytes +=
            QJsonDocument(json).toJson(QJsonDocument::Compact).chopped(1) + ",\"" + key + "\":";
    }

    void writeWithLayers(const QJsonObject& json, const std::vector<Layer>& layers)
    {
        startWith(json, "layers");
        m_bytes += '[';
        for (const Layer& layer : layers) {
            m_bytes += &layer == &layers.front() ? "\n" : ",\n";
            writeLayer(layer);
        }
        m_bytes += "]}";
    }

    void writeLayer(const Layer& layer)
    {
        QJsonObject json{{"id", layer.id}, {"name", layer.name},       {"x", 0},
                         {"y", 0},         {"visible", layer.visible}, {"opacity", layer.opacity}};
        putUnless(json, "locked", layer.locked, false);
        putProperties(json, layer.properties);
        if (const auto* tiles = layer.as<TileLayer>()) {
            writeTileLayer(json, *tiles);
        } else if (const auto* objects = layer.as<ObjectLayer>()) {
            json["type"] = "objectgroup";
            json["draworder"] = "index";
            json["objects"] =
                toJsonArray(objects->paint, [this](const MapObject& each) { return object(each); });
            m_bytes += QJsonDocument(json).toJson(QJsonDocument::Compact);
        } else if (const auto* image = layer.as<ImageLayer>()) {
            json["type"] = "imagelayer";
            json["image"] = m_map.relativePath(image->image);
            json["offsetx"] = image->offset.x();
            json["offsety"] = image->offset.y();
            m_bytes += QJsonDocument(json).toJson(QJsonDocument::Compact);
        } else {
            json["type"] = "group";
            writeWithLayers(json, layer.children);
        }
    }

    void writeTileLayer(QJsonObject json, const TileLayer& layer)
    {
        json["type"] = "tilelayer";
        json["width"] = m_map.level().size.width();
        json["height"] = m_map.level().size.height();
        const bool isArray = m_encoding == Encoding::Csv;
        if (!isArray) {
            json["encoding"] = "base64";
            json["compression"] = compressionName(m_encoding);
        }
        startWith(json, "data");
        m_bytes += isArray ? "[\n" : "\"";
        m_bytes += encodeTileData(m_map.numbersOf(layer), m_encoding);
        m_bytes += isArray ? "]}" : "\"}";
    }

    QJsonObject tileset(const TileMap::UsedTileset& used) const
    {
        const Tileset& sheet = used.tileset;
        return {{"firstgid", qint64(used.firstNumber)},
                {"name", sheet.name},
                {"image", m_map.relativePath(sheet.image)},
                {"imagewidth", sheet.imageSize.width()},
                {"imageheight", sheet.imageSize.height()},
                {"tilewidth", sheet.tileSize.width()},
                {"tileheight", sheet.tileSize.height()},
                {"margin", sheet.margin},
                {"spacing", sheet.spacing},
                {"columns", sheet.columns()},
                {"tilecount", sheet.tileCount()}};
    }

    QJsonObject object(const MapObject& source) const
    {
        using enum MapObject::Shape;
        const TileMap::Geometry geometry = m_map.geometryOf(source);
        QJsonObject json{{"id", source.id},
                         {"name", source.name},
                         {"type", source.type},
                         {"x", geometry.position.x()},
                         {"y", geometry.position.y()},
                         {"width", geometry.size.width()},
                         {"height", geometry.size.height()},
                         {"rotation", source.rotation},
                         {"visible", source.visible}};
        putProperties(json, source.properties);
        putUnless(json, "point", source.shape == Point, false);
        putUnless(json, "ellipse", source.shape == Ellipse, false);
        if (source.isSprite()) {
            json["gid"] = qint64(m_map.numberOf(source.tile));
        } else if (source.hasPoints()) {
            json[source.shape == Polygon ? "polygon" : "polyline"] =
                toJsonArray(geometry.points, [](QPointF point) {
                    return QJsonObject{{"x", point.x()}, {"y", point.y()}};
                });
        } else if (source.shape == Text) {
            json["text"] =
                QJsonObject{{"text", source.text}, {"wrap", true}, {"color", TileMap::textColour}};
        }
        return json;
    }

    void putProperties(QJsonObject& json, const Properties& properties) const
    {
        putUnless(json, "properties",
                  toJsonArray(properties,
                              [this](const Property& property) {
                                  return QJsonObject{
                                      {"name", property.name},
                                      {"type", TileMap::typeNameOf(property)},
                                      {"value", QJsonValue::fromVariant(m_map.valueOf(property))}};
                              }),
                  QJsonArray());
    }

    const TileMap& m_map;
    Encoding m_encoding;
    QByteArray m_bytes;
};

} // namespace

QByteArray writeTmj(const TileMap& map, Encoding encoding)
{
    return TmjWriter(map, encoding).writeMap();
}

} // namespace mapwright
