#include "editor/features/recipes/graph_painter.h"

#include "core/base/tr.h"
#include "editor/features/recipes/graph_geometry.h"
#include "editor/ui/widgets/icons.h"
#include "editor/ui/widgets/legend_icons.h"
#include <QFontMetricsF>
#include <QLineF>
#include <algorithm>
#include <cmath>

namespace mapwright {

namespace {

constexpr QRgb graphStartColour = 0xff2fae66;
constexpr QRgb graphExitColour = 0xff9a7cf0;
constexpr QRgb graphErrorColour = 0xfff0508c;
constexpr QRgb graphWarningColour = 0xffd4941c;
constexpr int graphSpriteSide = 20;

QColor blendedColour(const QColor& a, const QColor& b, float share)
{
    return QColor::fromRgbF(std::lerp(a.redF(), b.redF(), share),
                            std::lerp(a.greenF(), b.greenF(), share),
                            std::lerp(a.blueF(), b.blueF(), share));
}

QColor colourOfRoomRole(RoomGraph::Role role, const QColor& plain)
{
    if (role == RoomGraph::Role::None)
        return plain;
    return role == RoomGraph::Role::Start ? graphStartColour : graphExitColour;
}

/// Returns what the room is made of, for the line under its name.
QString captionOfRoom(const RoomGraph::Room& room)
{
    QStringList parts;
    if (room.role != RoomGraph::Role::None)
        parts.append(room.role == RoomGraph::Role::Start ? Tr::tr("Start") : Tr::tr("Exit"));
    if (!room.prefab.isEmpty())
        return (parts << displayName(room.prefab)).join(u" · ");
    for (const QString& tag : room.tags)
        parts.append(u'#' + tag);
    if (room.size.isValid())
        parts.append(QString("%1×%2").arg(room.size.width()).arg(room.size.height()));
    return parts.join(u" · ");
}

class GraphPainter {
public:
    GraphPainter(QPainter& painter, const QPalette& palette, const GraphArt& art,
                 const GraphMarks& marks)
        : m_painter(painter), m_palette(palette), m_art(art), m_marks(marks)
    {
    }

    void drawLine(const QPainterPath& line, int index, bool isOneWay)
    {
        const auto member = &RoomGraphParts::connections;
        drawHalo(line, member, index);
        const QColor colour = problemColour(member, index).value_or(shade(0.6F));
        m_painter.strokePath(line, QPen(colour, 2, Qt::SolidLine, Qt::FlatCap));
        if (!isOneWay)
            return;
        const QPointF tip = line.pointAtPercent(1);
        const auto barb = [&](double angle) {
            return tip + QLineF::fromPolar(15, line.angleAtPercent(1) + angle).p2();
        };
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(colour);
        m_painter.drawPolygon(QPolygonF({tip, barb(155), barb(-155)}));
    }

    void drawLock(QPointF centre, const RoomGraph::Connection& connection)
    {
        const EntityType* door = m_art.doorOf(connection);
        const QRectF badge(centre - QPointF(13, 13), QSizeF(26, 26));
        m_painter.setPen(QPen(shade(0.45F), 1));
        m_painter.setBrush(shade(0.12F));
        m_painter.drawRoundedRect(badge, 6, 6);
        drawSprite(door ? m_art.ofType(door) : icon("lock"), centre, graphSpriteSide);
        setFont(10, false);
        const QString text =
            QFontMetricsF(m_painter.font())
                .elidedText((connection.needs + connection.usesUp).join(", "), Qt::ElideRight, 120);
        QRectF place(0, 0, QFontMetricsF(m_painter.font()).horizontalAdvance(text) + 6, 13);
        place.moveCenter(centre + QPointF(0, 21));
        m_painter.fillRect(place, m_palette.base());
        m_painter.setPen(shade(0.75F));
        m_painter.drawText(place, Qt::AlignCenter, text);
    }

    void drawRoom(const RoomGraph::Room& room, int index)
    {
        const QRectF box = boxOfRoom(room);
        QPainterPath shape;
        shape.addRoundedRect(box, 8, 8);
        drawHalo(shape, &RoomGraphParts::rooms, index);
        const QColor own = colourOfRoomRole(room.role, shade(0.55F));
        const std::optional<QColor> problem = problemColour(&RoomGraphParts::rooms, index);
        m_painter.fillPath(shape, blendedColour(m_palette.base().color(), own, 0.22F));
        m_painter.strokePath(shape, problem ? QPen(*problem, 2.5, Qt::DashLine) : QPen(own, 1.5));

        const QString caption = captionOfRoom(room);
        const double rise = caption.isEmpty() ? 0 : 7;
        setFont(13, true);
        drawText(box.translated(0, -rise), room.name, m_palette.text().color());
        setFont(10, false);
        drawText(box.translated(0, 9), caption, shade(0.75F));
        drawContents(box, m_art.ofRoom(room));
    }

private:
    QColor shade(float share) const
    {
        return blendedColour(m_palette.base().color(), m_palette.text().color(), share);
    }

    std::optional<QColor> problemColour(QList<int> RoomGraphParts::*member, int index) const
    {
        if ((m_marks.errors.*member).contains(index))
            return graphErrorColour;
        return (m_marks.warnings.*member).contains(index)
                   ? std::optional<QColor>(graphWarningColour)
                   : std::nullopt;
    }

    void drawHalo(const QPainterPath& shape, QList<int> RoomGraphParts::*member, int index)
    {
        QColor colour = m_palette.color(QPalette::Active, QPalette::Highlight);
        const bool isSelected = (m_marks.selected.*member).contains(index);
        colour.setAlpha(isSelected ? 255 : 90);
        if (isSelected || (m_marks.hovered.*member).contains(index))
            m_painter.strokePath(shape, QPen(colour, 8));
    }

    void setFont(int pixelSize, bool isBold)
    {
        QFont font = m_painter.font();
        font.setPixelSize(pixelSize);
        font.setWeight(isBold ? QFont::DemiBold : QFont::Normal);
        m_painter.setFont(font);
    }

    void drawText(const QRectF& box, const QString& text, const QColor& colour)
    {
        m_painter.setPen(colour);
        m_painter.drawText(
            box, Qt::AlignCenter | Qt::TextSingleLine,
            QFontMetricsF(m_painter.font()).elidedText(text, Qt::ElideRight, box.width() - 10));
    }

    void drawSprite(const QIcon& sprite, QPointF centre, int side)
    {
        const QPixmap picture = sprite.pixmap(64);
        m_painter.drawPixmap(QRectF(centre - QPointF(side, side) / 2, QSizeF(side, side)), picture,
                             picture.rect());
    }

    /// Draws a row of sprites on the room's top edge, from the right.
    void drawContents(const QRectF& box, const QList<QIcon>& sprites)
    {
        constexpr int maxShown = 4;
        constexpr int side = graphSpriteSide + 4;
        for (int index = 0; index < std::min<qsizetype>(sprites.size(), maxShown); ++index) {
            const QPointF centre = box.topRight() + QPointF(-14 - index * (side + 1), -4);
            const QRectF badge(centre - QPointF(side, side) / 2, QSizeF(side, side));
            m_painter.setPen(QPen(shade(0.45F), 1));
            m_painter.setBrush(shade(0.12F));
            m_painter.drawRoundedRect(badge, 5, 5);
            if (index < maxShown - 1 || sprites.size() == maxShown) {
                drawSprite(sprites[index], centre, graphSpriteSide);
            } else {
                m_painter.setPen(m_palette.text().color());
                m_painter.drawText(badge, Qt::AlignCenter,
                                   QString("+%1").arg(sprites.size() - index));
            }
        }
    }

    QPainter& m_painter;
    const QPalette& m_palette;
    const GraphArt& m_art;
    const GraphMarks& m_marks;
};

} // namespace

GraphArt::GraphArt(const Project& project, const Level& level) : m_legend(project.legend)
{
    for (const Choice& choice : entityChoices(project, level))
        m_icons[choice.value.toString()] = choice.icon;
}

QList<QIcon> GraphArt::ofRoom(const RoomGraph::Room& room) const
{
    QList<QIcon> sprites;
    const auto add = [&](const EntityType* type) {
        sprites.append(type ? ofType(type) : icon("entity"));
    };
    for (const QString& item : room.gives)
        add(m_legend.keyGiving(item) ? m_legend.keyGiving(item) : m_legend.entityType(u"item"));
    for (qsizetype lever = 0; lever < room.toggles.size(); ++lever)
        add(m_legend.entityTypeWith(EntityType::Role::Lever));
    for (const RoomGraph::Entity& entity : room.entities)
        add(m_legend.standardEntityType(entity.type));
    return sprites;
}

const EntityType* GraphArt::doorOf(const RoomGraph::Connection& connection) const
{
    const ItemRules wanted{.needs = connection.needs, .usesUp = connection.usesUp};
    const auto found = std::ranges::find_if(m_legend.entityTypes, [&](const EntityType& type) {
        return type.role == EntityType::Role::LockedDoor && type.itemRules() == wanted;
    });
    return found == m_legend.entityTypes.end() || !connection.isLocked() ? nullptr : &*found;
}

void paintGraph(QPainter& painter, const QPalette& palette, const RoomGraph& graph,
                const GraphArt& art, const GraphMarks& marks)
{
    painter.save();
    GraphPainter parts(painter, palette, art, marks);
    const QList<QPainterPath> lines = connectionLines(graph);
    for (int index = 0; index < lines.size(); ++index)
        parts.drawLine(lines[index], index, graph.connections[index].isOneWay);
    for (int index = 0; index < graph.rooms.size(); ++index)
        parts.drawRoom(graph.rooms[index], index);
    for (int index = 0; index < lines.size(); ++index) {
        if (graph.connections[index].isLocked() && !lines[index].isEmpty())
            parts.drawLock(lines[index].pointAtPercent(0.5), graph.connections[index]);
    }
    painter.restore();
}

QPixmap graphThumbnail(const RoomGraph& graph, const QPalette& palette, QSize size)
{
    QPixmap picture(size);
    picture.fill(palette.base().color());
    const QRectF bounds = boundsOfGraph(graph).adjusted(-20, -50, 20, 50);
    const double scale = std::min(size.width() / bounds.width(), size.height() / bounds.height());
    const auto centreOf = [&](int room) {
        return (boxOfRoom(graph.rooms[room]).center() - bounds.center()) * scale +
               QRectF(picture.rect()).center();
    };
    const double radius = std::clamp(30 * scale, 2.0, 8.0);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor plain = blendedColour(palette.base().color(), palette.text().color(), 0.7F);
    for (const RoomGraph::Connection& connection : graph.connections) {
        painter.setPen(
            QPen(connection.isLocked() ? QColor(graphWarningColour) : plain, radius / 2));
        painter.drawLine(centreOf(connection.from), centreOf(connection.to));
    }
    painter.setPen(Qt::NoPen);
    for (int room = 0; room < graph.rooms.size(); ++room) {
        painter.setBrush(colourOfRoomRole(graph.rooms[room].role, plain));
        painter.drawEllipse(centreOf(room), radius, radius);
    }
    painter.end();
    return picture;
}

} // namespace mapwright
