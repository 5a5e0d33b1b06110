#include "editor/ui/canvas/name_labels.h"

#include <QFontMetricsF>
#include <QMultiHash>
#include <cmath>

namespace mapwright {

namespace {

constexpr double minCellSize = 12;
constexpr double maxCardWidth = 180;
constexpr double cardHeight = NameLabel::pixelSize + 3;

/// Rectangles on the screen, each of which belongs to an object.
class TakenAreas {
public:
    void add(const QRectF& area, const MapObject* owner)
    {
        forEachCell(squaresOf(area), [&](QPoint square) { m_areas.insert(square, {area, owner}); });
    }

    bool hasOtherIn(const QRectF& area, const MapObject* owner) const
    {
        bool isFound = false;
        forEachCell(squaresOf(area), [&](QPoint square) {
            const auto [first, last] = m_areas.equal_range(square);
            isFound = isFound || std::any_of(first, last, [&](const Entry& entry) {
                          return entry.second != owner && entry.first.intersects(area);
                      });
        });
        return isFound;
    }

private:
    using Entry = std::pair<QRectF, const MapObject*>;

    static QRect squaresOf(const QRectF& area)
    {
        constexpr double side = 64;
        return QRectF(area.topLeft() / side, area.size() / side).toAlignedRect();
    }

    QMultiHash<QPoint, Entry> m_areas;
};

/// Returns true for what a label must not cover. Scenery and large pictures may be covered.
bool mustStayVisible(const Legend& legend, const MapObject& object)
{
    constexpr double maxSide = 3;
    const EntityType* type = object.isEntity() ? legend.entityType(object.type) : nullptr;
    return object.shape == MapObject::Shape::Point ||
           (object.isSprite() && object.visible && !(type && type->isProp) &&
            std::max(object.size.width(), object.size.height()) <= maxSide);
}

QRectF boxOnScreen(const ObjectView& view, const MapObject& object, const QTransform& toScreen)
{
    const double ring = object.shape == MapObject::Shape::Point ? 7 : 0;
    return (view.transform(object) * toScreen)
        .mapRect(object.localBounds())
        .adjusted(-ring, -ring, ring, ring);
}

/// Returns the places for a card, the best first.
QList<QRectF> placesFor(const MapObject& object, const QRectF& box, double width)
{
    const auto at = [&](double top) {
        return QRectF(box.center().x() - width / 2, top, width, cardHeight);
    };
    QList<QRectF> places{at(box.top() - cardHeight - 1), at(box.bottom() + 1)};
    const bool isRoomy = box.height() > 3 * cardHeight;
    if (isRoomy && !object.isSprite() && object.shape != MapObject::Shape::Text)
        places.prepend(at(box.top() + 5));
    else if (isRoomy && width <= box.width())
        places.append(at(box.bottom() - cardHeight));
    return places;
}

} // namespace

QList<NameLabel> placeNameLabels(const Legend& legend, const ObjectView& view, const QRectF& area,
                                 const QTransform& toScreen)
{
    if (std::abs(toScreen.determinant()) < minCellSize * minCellSize)
        return {};
    // A label that shows depends on those that it touches, and they on what they would cover.
    const QRectF shown = toScreen.mapRect(area);
    const QMarginsF reach(2.5 * maxCardWidth, 4 * cardHeight, 2.5 * maxCardWidth, 4 * cardHeight);
    const QRectF around = toScreen.inverted().mapRect(shown + reach);
    QList<const MapObject*> named = view.markedAround(legend, around);
    named.removeIf([](const MapObject* object) { return object->name.isEmpty(); });
    if (named.isEmpty())
        return {};

    TakenAreas sprites;
    for (const MapObject* object : view.around(legend, around)) {
        if (mustStayVisible(legend, *object))
            sprites.add(boxOnScreen(view, *object, toScreen), object);
    }
    QFont font;
    font.setPixelSize(NameLabel::pixelSize);
    const QFontMetricsF metrics(font);
    TakenAreas cards;
    QList<NameLabel> labels;
    for (const MapObject* object : std::as_const(named)) {
        const QString text =
            metrics.elidedText(object->name.left(100), Qt::ElideRight, maxCardWidth - 3);
        QRectF box = boxOnScreen(view, *object, toScreen);
        // Stairs have the ring of their link around them.
        if (object->isEntity() && legend.roleOf(object->type) == EntityType::Role::Stairs)
            box += QMarginsF() + (box.height() / 4 + 6);
        const QList<QRectF> places = placesFor(*object, box, metrics.horizontalAdvance(text) + 3);
        const auto card = std::ranges::find_if(places, [&](const QRectF& place) {
            return !place.intersects(shown + reach) || !sprites.hasOtherIn(place, object);
        });
        if (card == places.end() || !card->intersects(shown + reach))
            continue;
        if (card->intersects(shown) && !cards.hasOtherIn(*card, object))
            labels.append({text, *card});
        // A card that is left out counts too. Otherwise each would depend on all the earlier ones.
        cards.add(*card, object);
    }
    return labels;
}

} // namespace mapwright
