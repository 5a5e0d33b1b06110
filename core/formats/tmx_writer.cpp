#include "core/error.h"
#include "core/formats/tile_data.h"
#include "core/formats/tile_map.h"
#include "core/tr.h"

#include <QXmlStreamWriter>

namespace mapwright {

namespace {

QString numberText(double number)
{
    return QString::number(number, 'f', QLocale::FloatingPointShortest);
}

class TmxWriter {
public:
    TmxWriter(const TileMap& map, Encoding encoding, QByteArray* bytes)
        : m_map(map), m_encoding(encoding), m_xml(bytes)
    {
        m_xml.setAutoFormatting(true);
        m_xml.setAutoFormattingIndent(1);
    }

    void writeMap()
    {
        const Level& level = m_map.level();
        m_xml.writeStartDocument();
        m_xml.writeStartElement("map");
        m_xml.writeAttribute("version", tiledFormatVersion);
        m_xml.writeAttribute("orientation", "orthogonal");
        m_xml.writeAttribute("renderorder", "right-down");
        writeSize("", level.size);
        writeSize("tile", level.tileSize);
        writeNumber("infinite", 0);
        writeNumber("nextlayerid", level.nextLayerId);
        writeNumber("nextobjectid", level.nextObjectId);
        writeProperties(level.properties);
        for (const TileMap::UsedTileset& used : m_map.tilesets())
            writeTileset(used);
        for (const Layer& layer : level.layers)
            writeLayer(layer);
        m_xml.writeEndDocument();
        if (m_xml.hasError())
            throw Error(
                Tr::tr("a name or a text holds a control character, which XML cannot store"));
    }

private:
    void writeNumber(const QString& name, double number)
    {
        m_xml.writeAttribute(name, numberText(number));
    }

    void writeNumberUnless(const QString& name, double number, double usual)
    {
        if (number != usual)
            writeNumber(name, number);
    }

    void writeTextUnlessEmpty(const QString& name, const QString& text)
    {
        if (!text.isEmpty())
            m_xml.writeAttribute(name, text);
    }

    void writeSize(const QString& prefix, QSizeF size)
    {
        writeNumber(prefix + "width", size.width());
        writeNumber(prefix + "height", size.height());
    }

    void writeProperties(const Properties& properties)
    {
        if (properties.isEmpty())
            return;
        m_xml.writeStartElement("properties");
        for (const Property& property : properties) {
            m_xml.writeEmptyElement("property");
            m_xml.writeAttribute("name", property.name);
            if (const QString type = TileMap::typeNameOf(property); type != "string")
                m_xml.writeAttribute("type", type);
            m_xml.writeAttribute("value", m_map.valueOf(property).toString());
        }
        m_xml.writeEndElement();
    }

    void writeTileset(const TileMap::UsedTileset& used)
    {
        const Tileset& tileset = used.tileset;
        m_xml.writeStartElement("tileset");
        writeNumber("firstgid", used.firstNumber);
        m_xml.writeAttribute("name", tileset.name);
        writeSize("tile", tileset.tileSize);
        writeNumberUnless("spacing", tileset.spacing, 0);
        writeNumberUnless("margin", tileset.margin, 0);
        writeNumber("tilecount", tileset.tileCount());
        writeNumber("columns", tileset.columns());
        m_xml.writeEmptyElement("image");
        m_xml.writeAttribute("source", m_map.relativePath(tileset.image));
        writeSize("", tileset.imageSize);
        m_xml.writeEndElement();
    }

    void startLayer(const QString& element, const Layer& layer)
    {
        m_xml.writeStartElement(element);
        writeNumber("id", layer.id);
        m_xml.writeAttribute("name", layer.name);
        writeNumberUnless("visible", layer.visible, 1);
        writeNumberUnless("locked", layer.locked, 0);
        writeNumberUnless("opacity", layer.opacity, 1);
    }

    void writeLayer(const Layer& layer)
    {
        if (const auto* tiles = layer.as<TileLayer>()) {
            startLayer("layer", layer);
            writeSize("", m_map.level().size);
            writeProperties(layer.properties);
            writeData(*tiles);
        } else if (const auto* objects = layer.as<ObjectLayer>()) {
            startLayer("objectgroup", layer);
            m_xml.writeAttribute("draworder", "index");
            writeProperties(layer.properties);
            for (const MapObject& object : objects->paint)
                writeObject(object);
        } else if (const auto* image = layer.as<ImageLayer>()) {
            startLayer("imagelayer", layer);
            writeNumber("offsetx", image->offset.x());
            writeNumber("offsety", image->offset.y());
            writeProperties(layer.properties);
            if (!image->image.isEmpty()) {
                m_xml.writeEmptyElement("image");
                m_xml.writeAttribute("source", m_map.relativePath(image->image));
            }
        } else {
            startLayer("group", layer);
            writeProperties(layer.properties);
            for (const Layer& child : layer.children)
                writeLayer(child);
        }
        m_xml.writeEndElement();
    }

    void writeData(const TileLayer& layer)
    {
        m_xml.writeStartElement("data");
        m_xml.writeAttribute("encoding", m_encoding == Encoding::Csv ? "csv" : "base64");
        writeTextUnlessEmpty("compression", compressionName(m_encoding));
        m_xml.writeCharacters(
            QString::fromLatin1('\n' + encodeTileData(m_map.numbersOf(layer), m_encoding) + '\n'));
        m_xml.writeEndElement();
    }

    void writeObject(const MapObject& object)
    {
        const TileMap::Geometry geometry = m_map.geometryOf(object);
        m_xml.writeStartElement("object");
        writeNumber("id", object.id);
        writeTextUnlessEmpty("name", object.name);
        writeTextUnlessEmpty("type", object.type);
        if (object.isSprite())
            writeNumber("gid", m_map.numberOf(object.tile));
        writeNumber("x", geometry.position.x());
        writeNumber("y", geometry.position.y());
        if (!geometry.size.isNull())
            writeSize("", geometry.size);
        writeNumberUnless("rotation", object.rotation, 0);
        writeNumberUnless("visible", object.visible, 1);
        writeProperties(object.properties);
        writeShape(object, geometry);
        m_xml.writeEndElement();
    }

    void writeShape(const MapObject& object, const TileMap::Geometry& geometry)
    {
        using enum MapObject::Shape;
        if (object.shape == Point) {
            m_xml.writeEmptyElement("point");
        } else if (object.shape == Ellipse) {
            m_xml.writeEmptyElement("ellipse");
        } else if (object.hasPoints()) {
            QStringList points;
            for (const QPointF point : geometry.points)
                points.append(numberText(point.x()) + u',' + numberText(point.y()));
            m_xml.writeEmptyElement(object.shape == Polygon ? "polygon" : "polyline");
            m_xml.writeAttribute("points", points.join(u' '));
        } else if (object.shape == Text) {
            m_xml.writeStartElement("text");
            writeNumber("wrap", 1);
            m_xml.writeAttribute("color", TileMap::textColour);
            m_xml.writeCharacters(object.text);
            m_xml.writeEndElement();
        }
    }

    const TileMap& m_map;
    Encoding m_encoding;
    QXmlStreamWriter m_xml;
};

} // namespace

QByteArray writeTmx(const TileMap& map, Encoding encoding)
{
    QByteArray bytes;
    TmxWriter(map, encoding, &bytes).writeMap();
    return bytes;
}

} // namespace mapwright
