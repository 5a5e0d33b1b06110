#include "core/edit/layer_edits.h"
#include "core/edit/object_edits.h"
#include "core/edit/object_order.h"
#include "core/edit/object_search.h"
#include "tests/core/fixtures.h"
#include "tests/support/suite.h"

namespace mapwright::test {

namespace {

/// Returns a level with the squares a, b, c and d, of which only a and c overlap.
Level levelOfSquares()
{
    Level level = levelOf("........");
    for (const auto& [name, x] : {std::pair("a", 0), {"b", 3}, {"c", 0}, {"d", 6}})
        addObject(Legend::standard(), level, level.baseLayers.entities,
                  {.shape = MapObject::Shape::Rectangle, .name = name, .position = QPointF(x, 0)});
    return level;
}

ObjectRef refNamed(Level& level, const QString& name)
{
    return ObjectRef::to(level.baseLayers.entities,
                         *findBy(level.baseEntities().paint, &MapObject::name, name));
}

QString namesOf(const Level& level, const QString& search = {})
{
    QString names;
    for (const MapObject* object :
         findObjects(level, searchObjects(Legend::standard(), level, search)))
        names.prepend(object->name);
    return names;
}

} // namespace

class ObjectOrderTest : public QObject {
    Q_OBJECT

private slots:

    void aStepPassesTheNextObjectThatOverlaps()
    {
        Level level = levelOfSquares();
        restackObjects(level, {refNamed(level, "a")}, Restack::Raise);
        QCOMPARE(namesOf(level), "bcad");
        restackObjects(level, {refNamed(level, "d")}, Restack::Lower);
        QCOMPARE(namesOf(level), "bcad");
        restackObjects(level, {refNamed(level, "d"), refNamed(level, "c")}, Restack::ToBottom);
        QCOMPARE(namesOf(level), "cdba");
    }

    void anObjectStaysWhereItIsDrawnOnAnotherLayer()
    {
        Level level = levelOfSquares();
        const int layerId = addLayer(level, Layer::Kind::Object);
        level.layer(layerId)->offset = {32, 0};
        const QList<ObjectRef> moved = moveObjectsToLayer(level, {refNamed(level, "b")}, layerId);
        QCOMPARE(findObject(level, moved.first())->position, QPointF(1, 0));
        QCOMPARE(namesOf(level), "acdb");
    }

    void aSearchNeedsEveryWord()
    {
        Level level = levelOfSquares();
        objectToEdit(level, refNamed(level, "b")).properties = {
            {"loot", Property::Type::String, "Gold ring"}};
        objectToEdit(level, refNamed(level, "d")).type = "ring";
        QCOMPARE(namesOf(level, "RING"), "bd");
        QCOMPARE(namesOf(level, "ring  gold"), "b");
        QCOMPARE(namesOf(level, QString("#%1").arg(refNamed(level, "c").id)), "c");
    }
};

MAPWRIGHT_SUITE(ObjectOrderTest)

} // namespace mapwright::test

#include "object_order_test.moc"
