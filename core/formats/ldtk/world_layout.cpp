#include "core/formats/ldtk/world_layout.h"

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

} // namespace

void layOutWorld(const QJsonObject& world, const QList<LevelDraft*>& levels)
{
    const bool isLinear = world["worldLayout"].toString().startsWith("Linear");
    constexpr int gap = 48;
    const int step =
        world["worldLayout"] == "GridVania" ? std::max(1, world["worldGridWidth"].toInt()) : gap;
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
        next += world["worldLayout"] == "LinearVertical" ? QPoint(0, boxOf(*level).height() + gap)
                                                         : QPoint(boxOf(*level).width() + gap, 0);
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
