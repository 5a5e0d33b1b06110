#include "core/formats/ldtk/world_layout.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/model/world_geometry.h"

namespace mapwright::ldtk {

namespace {

QRect boxOf(const LevelDraft& level)
{
    return {pairIn(level.json, "world"),
            QSize(level.json["pxWid"].toInt(), level.json["pxHei"].toInt())};
}

/// Returns LDtk's word for where `other` lies, or an empty string if it is no neighbour.
QString directionTo(const LevelDraft& level, const LevelDraft& other)
{
    const QRect own = boxOf(level);
    const QRect box = boxOf(other);
    const int depth = other.json["worldDepth"].toInt() - level.json["worldDepth"].toInt();
    if (own.intersects(box))
        return QMap<int, QString>{{-1, "<"}, {0, "o"}, {1, ">"}}.value(depth);
    if (depth != 0 || !own.adjusted(-1, -1, 1, 1).intersects(box))
        return {};
    const auto when = [](bool isSo, const char* word) { return QString(isSo ? word : ""); };
    return when(box.bottom() < own.top(), "n") + when(box.top() > own.bottom(), "s") +
           when(box.left() > own.right(), "e") + when(box.right() < own.left(), "w");
}

/// The pixels that LDtk leaves between the levels of a linear layout.
constexpr int linearGap = 48;

QPoint linearStep(const QJsonValue& layout, QSize level)
{
    return layout == "LinearVertical" ? QPoint(0, level.height() + linearGap)
                                      : QPoint(level.width() + linearGap, 0);
}

/// Returns true if the levels that have a place form a row or a column in their order, and none
/// touches the next.
bool isInLine(const QList<LevelDraft*>& levels, bool isVertical)
{
    std::optional<QRect> previous;
    for (const LevelDraft* level : levels) {
        if (!level->json.contains("worldX"))
            continue;
        QRect box = boxOf(*level);
        if (isVertical)
            box.setRect(box.y(), box.x(), box.height(), box.width());
        if (previous && (box.left() <= previous->left() || box.left() == previous->right() + 1 ||
                         box.top() > previous->bottom() || box.bottom() < previous->top()))
            return false;
        previous = box;
    }
    return true;
}

/// Returns true if the layout is still linear.
bool writePlaces(QJsonObject& world, const QList<LevelDraft*>& levels, ExportState& state)
{
    const QMap<int, Place>& places = state.project.world.places;
    for (LevelDraft* level : levels) {
        if (const auto place = places.find(level->level->id); place != places.end()) {
            setPair(level->json, "world",
                    place->position - QPoint(0, noteOf(world)["shift"].toInt()));
            level->json["worldDepth"] = place->depth;
        }
    }
    const QString layout = world.value("worldLayout").toString();
    if (!layout.startsWith("Linear") || isInLine(levels, layout == u"LinearVertical"))
        return layout.startsWith("Linear");
    world["worldLayout"] = "Free";
    state.warn(Tr::tr("the levels no longer lie in a line with gaps between them, so LDtk's linear "
                      "layout becomes a free one"));
    return false;
}

} // namespace

void WorldPlaces::addWorld(const JsonNode& world, int firstId)
{
    constexpr int gap = 256;
    constexpr int reach = limits::worldReach;
    const QJsonValue layout = world["worldLayout"].value();
    QList<Place> places;
    QRect bounds;
    QPoint next;
    for (const JsonNode& level : world["levels"].items()) {
        const auto side = [&](const char* key) {
            return std::clamp(level[key].value().toInt(), 1, limits::levelSide * limits::tileSide);
        };
        const QSize size(side("pxWid"), side("pxHei"));
        const QPoint position = layout.toString().startsWith("Linear")
                                    ? std::exchange(next, next + linearStep(layout, size))
                                    : QPoint(level["worldX"].integerOr(0, -reach, reach),
                                             level["worldY"].integerOr(0, -reach, reach));
        if (next.manhattanLength() > reach || m_taken.bottom() > reach)
            level.fail(
                Tr::tr("the level \"%1\" would lie more than %2 pixels from the world's origin")
                    .arg(level["identifier"].textOr({}), QString::number(reach)));
        places.append(
            {position, level["worldDepth"].integerOr(0, -limits::worldDepth, limits::worldDepth)});
        bounds |= QRect(position, size);
    }
    const QPoint shift(0, m_taken.isNull() ? 0 : m_taken.bottom() + 1 + gap - bounds.top());
    m_shifts[world["iid"].value().toString()] = shift.y();
    m_taken |= bounds.translated(shift);
    for (const Place& place : std::as_const(places))
        m_places[firstId++] = {place.position + shift, place.depth};
}

void WorldPlaces::noteShiftIn(QJsonObject& world) const
{
    world[noteKey] = QJsonObject{{"shift", m_shifts.value(world.value("iid").toString())}};
}

QJsonValue worldIidOf(const Project& project, const Level& level)
{
    QJsonValue iid = noteOf(level.ldtk)["world"];
    if (iid.isString() || !project.world.contains(level.id))
        return iid;
    const QRect own = worldBoundsOf(project, level.id);
    qint64 nearest = std::numeric_limits<qint64>::max();
    for (const Level& other : project.levels) {
        const QRect both = own | worldBoundsOf(project, other.id);
        const QSize size = pixelSizeOf(other);
        const qint64 distance = qint64{std::max(0, both.width() - own.width() - size.width())} +
                                std::max(0, both.height() - own.height() - size.height());
        if (project.world.contains(other.id) && noteOf(other.ldtk)["world"].isString() &&
            distance < nearest) {
            nearest = distance;
            iid = noteOf(other.ldtk)["world"];
        }
    }
    return iid;
}

void layOutWorld(QJsonObject& world, const QList<LevelDraft*>& levels, ExportState& state)
{
    const bool isLinear = writePlaces(world, levels, state);
    const QJsonValue layout = world.value("worldLayout");
    const int step =
        layout == "GridVania" ? std::max(1, world.value("worldGridWidth").toInt()) : linearGap;
    QRect taken;
    for (const LevelDraft* level : levels)
        taken |= level->json.contains("worldX") ? boxOf(*level) : QRect();
    QPoint next;
    for (LevelDraft* level : levels) {
        if (isLinear)
            setPair(level->json, "world", {-1, -1});
        else if (!level->json.contains("worldX"))
            setPair(level->json, "world",
                    {taken.isNull() ? 0 : (taken.right() / step + 2) * step, taken.top()});
        taken |= boxOf(*level);
        level->place = isLinear ? next : boxOf(*level).topLeft();
        next += linearStep(layout, boxOf(*level).size());
    }

    for (LevelDraft* level : levels) {
        QJsonArray neighbours;
        for (const LevelDraft* other : isLinear ? QList<LevelDraft*>() : levels) {
            if (const QString direction = other == level ? QString() : directionTo(*level, *other);
                !direction.isEmpty())
                neighbours.append(QJsonObject{{"levelIid", other->iid()}, {"dir", direction}});
        }
        level->json["__neighbours"] = neighbours;
    }
}

} // namespace mapwright::ldtk
