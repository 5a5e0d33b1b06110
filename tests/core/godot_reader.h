#pragma once

#include "core/base/file_io.h"
#include "core/base/lookup.h"

#include <QDataStream>
#include <QImage>
#include <QPainter>
#include <QRegularExpression>

namespace mapwright::test {

/// A plain reader of Godot's scenes, written from the description of their format.
class GodotFile {
public:
    struct Section {
        /// `TileSet`, the `id` of another resource, and for a node its path from the root.
        QString key;
        QString heading;
        QMap<QString, QString> values;
    };

    struct Cell {
        QPoint at;
        int source = 0;
        QPoint coords;
        int alternative = 0;
    };

    explicit GodotFile(const QString& path) : m_folder(QFileInfo(path).dir())
    {
        for (const QString& line :
             QString::fromUtf8(readFile(path)).split(u'\n', Qt::SkipEmptyParts)) {
            if (!line.startsWith(u'[')) {
                m_sections.last().values[line.section(" = ", 0, 0)] = line.section(" = ", 1);
                continue;
            }
            const QString parent = attribute(line, "parent");
            const QString name = (parent.isEmpty() || parent == u"." ? QString() : parent + u'/') +
                                 attribute(line, "name");
            m_sections.append(Section{
                attribute(line, "type") == u"TileSet" ? "TileSet" : name + attribute(line, "id"),
                line});
        }
    }

    static QString attribute(const QString& heading, const QString& name)
    {
        return QRegularExpression(u' ' + name + "=\"([^\"]*)\"").match(heading).captured(1);
    }

    static QList<double> numbersIn(const QString& value)
    {
        QList<double> numbers;
        for (const QString& part :
             value.section(u'(', 1).section(u')', 0, 0).split(u',', Qt::SkipEmptyParts))
            numbers << part.toDouble();
        return numbers;
    }

    static QPointF pointIn(const QString& value, QPointF otherwise = {})
    {
        const QList<double> numbers = numbersIn(value);
        return numbers.isEmpty() ? otherwise : QPointF(numbers[0], numbers[1]);
    }

    const QList<Section>& sections() const { return m_sections; }
    Section operator[](const QString& key) const
    {
        const Section* found = findBy(m_sections, &Section::key, key);
        return found ? *found : Section();
    }

    /// These follow an `ExtResource(…)` or a `SubResource(…)`.
    Section target(const QString& reference) const
    {
        return (*this)[reference.section(u'"', 1, 1)];
    }
    QString file(const QString& reference) const
    {
        return m_folder.filePath(attribute(target(reference).heading, "path"));
    }

    QList<Cell> cells(const QString& layer) const
    {
        QDataStream data(
            QByteArray::fromBase64(
                (*this)[layer].values.value("tile_map_data").section(u'"', 1, 1).toLatin1())
                .mid(2));
        data.setByteOrder(QDataStream::LittleEndian);
        QList<Cell> found;
        while (!data.atEnd()) {
            std::array<qint16, 6> words{};
            for (qint16& word : words)
                data >> word;
            found.append(
                Cell{{words[0], words[1]}, quint16(words[2]), {words[3], words[4]}, words[5]});
        }
        return found;
    }

    /// Returns a property of a cell's tile.
    QString tileValue(const Cell& cell, const QString& name) const
    {
        constexpr int idBits = 0xfff;
        return atlasOf(cell).values.value(QString("%1:%2/%3")
                                              .arg(cell.coords.x())
                                              .arg(cell.coords.y())
                                              .arg(cell.alternative & idBits) +
                                          name);
    }

    /// Returns the custom data of that name.
    QString customData(const Cell& cell, const QString& name) const
    {
        const QString layer =
            (*this)["TileSet"].values.key(u'"' + name + u'"').section(u'/', 0, 0).section(u'_', -1);
        return tileValue(cell, "/custom_data_" + layer);
    }

    /// Draws a square cell of a layer that lies at the origin.
    void draw(QPainter& painter, const Cell& cell) const
    {
        if (tileValue(cell, {}).isEmpty())
            return;
        const Section atlas = atlasOf(cell);
        const QPoint size = pointIn(atlas.values["texture_region_size"]).toPoint();
        const QPoint step = size + pointIn(atlas.values["separation"]).toPoint();
        const QPoint corner = pointIn(atlas.values["margins"]).toPoint() +
                              QPoint(cell.coords.x() * step.x(), cell.coords.y() * step.y());
        QImage image =
            QImage(file(atlas.values["texture"])).copy(corner.x(), corner.y(), size.x(), size.y());
        const auto has = [&](const char* flip, int bit) {
            return (tileValue(cell, flip) == u"true") != ((cell.alternative & bit) != 0);
        };
        if (has("/transpose", 1 << 14))
            image = image.transformed(QTransform(0, 1, 1, 0, 0, 0));
        image.mirror(has("/flip_h", 1 << 12), has("/flip_v", 1 << 13));
        const QPointF tile = pointIn((*this)["TileSet"].values.value("tile_size"));
        const QPointF centre((cell.at.x() + 0.5) * tile.x(), (cell.at.y() + 0.5) * tile.y());
        painter.drawImage(centre - pointIn(tileValue(cell, "/texture_origin")) -
                              QRectF(image.rect()).center(),
                          image);
    }

private:
    Section atlasOf(const Cell& cell) const
    {
        return target((*this)["TileSet"].values.value("sources/" + QString::number(cell.source)));
    }

    QDir m_folder;
    QList<Section> m_sections;
};

} // namespace mapwright::test
