#include "core/base/lookup.h"
#include "tests/core/fixtures.h"
#include "tests/plugins/survey.h"
#include "tests/support/suite.h"

namespace mapwright::test {

namespace {

/// Returns a level with `rows` in its base, whose one step puts treasure wherever it may.
Trial scatterOn(const Rows& rows, const QVariantMap& parameters)
{
    Trial trial = survey::paintedTrial(
        rows, "scatter",
        {{"entity", "treasure"}, {"density", 100}, {"spacing", 1}, {"solid", false}});
    return trial.set(parameters);
}

QList<MapObject> treasureOf(Trial trial, quint64 seed = 1)
{
    return ofType(trial.run(seed).objects, "treasure");
}

QSet<QPoint> placesOf(const Trial& trial)
{
    QSet<QPoint> places;
    for (const MapObject& treasure : treasureOf(trial))
        places.insert(treasure.cell());
    return places;
}

QVariant valueOf(const MapObject& object, const char* name)
{
    const Property* property = findBy(object.properties, &Property::name, QString(name));
    return property ? property->value : QVariant();
}

const Rows hall{"#################", "#@..............#", "#...............#", "#...............#",
                "#################"};

} // namespace

class ScatterFiltersTest : public QObject {
    Q_OBJECT

private slots:
    void aPatternChoosesThePlaces()
    {
        const Rows rows{"#######", "#.....#", "#.....#", "#.....#", "#######"};
        const QString corner = "?#?\n#.?\n???";
        QCOMPARE(placesOf(scatterOn(rows, {{"pattern", corner}})), (QSet<QPoint>{{1, 1}}));
        QCOMPARE(placesOf(scatterOn(rows, {{"pattern", corner}, {"turns", true}})),
                 (QSet<QPoint>{{1, 1}, {5, 1}, {1, 3}, {5, 3}}));
        QCOMPARE(placesOf(scatterOn(rows, {{"pattern", corner}, {"minimum", 3}})),
                 (QSet<QPoint>{{1, 1}}));
    }

    void roomsAreChosenAndAvoidedByTagOrName()
    {
        const auto roomsUsed = [](const QVariantMap& parameters) {
            Trial trial = scatterOn(hall, parameters);
            for (int x = 3; const auto& [name, tags] :
                            {std::pair("Vault", "gold, deep"), {"Cell", "deep"}, {"Yard", ""}}) {
                trial.level.baseEntities().paint.append(
                    {.id = x,
                     .shape = MapObject::Shape::Rectangle,
                     .type = roomObjectType,
                     .name = name,
                     .position = QPoint(x, 1),
                     .size = QSize(3, 3),
                     .properties = {{roomTagsProperty, Property::Type::String, tags}}});
                x += 3;
            }
            QSet<int> rooms;
            for (const QPoint place : placesOf(trial))
                rooms.insert(place.x() >= 12 ? 0 : place.x() / 3);
            return rooms;
        };
        QCOMPARE(roomsUsed({{"rooms", "GOLD"}}), QSet{1});
        QCOMPARE(roomsUsed({{"rooms", "gold , yard"}}), (QSet{1, 3}));
        QCOMPARE(roomsUsed({{"rooms", "deep"}, {"avoid_rooms", "Vault"}}), QSet{2});
        QCOMPARE(roomsUsed({{"rooms", "*"}}), (QSet{1, 2, 3}));
        QCOMPARE(roomsUsed({{"avoid_rooms", "*"}}), QSet{0});
        QCOMPARE(roomsUsed({{"rooms", "attic"}, {"minimum", 1}}), QSet<int>());
        VERIFY_CONTAINS(scatterOn(hall, {{"rooms", "attic"}}).run(1).notices.value(0).message,
                        "No room");
    }

    void fieldsGetTheirValuesAndMoveNothing()
    {
        const QVariantMap fields{{"fields", "gold=5..7, loot=gem|key, level=1->9, cursed=true"}};
        QCOMPARE(placesOf(scatterOn(hall, fields)), placesOf(scatterOn(hall, {})));
        QSet<QString> seen;
        for (quint64 seed = 1; seed <= 5; ++seed) {
            for (const MapObject& treasure : treasureOf(scatterOn(hall, fields), seed)) {
                seen << valueOf(treasure, "gold").toString()
                     << valueOf(treasure, "loot").toString();
                const int steps = (treasure.cell() - QPoint(1, 1)).manhattanLength();
                QCOMPARE(valueOf(treasure, "level"), QVariant(qRound(1 + 8 * steps / 16.0)));
                QCOMPARE(valueOf(treasure, "cursed"), QVariant(true));
            }
        }
        QCOMPARE(seen, (QSet<QString>{"5", "6", "7", "gem", "key"}));
    }

    void badFieldsAreExplained_data()
    {
        QTest::addColumn<QString>("fields");
        QTest::addColumn<QString>("message");
        QTest::newRow("no value") << "gold"
                                  << "must be NAME=VALUE";
        QTest::newRow("no name") << "=3"
                                 << "must be NAME=VALUE";
        QTest::newRow("a range of words") << "loot=a..z"
                                          << "needs a property that is a number";
        QTest::newRow("an open range") << "loot=1.."
                                       << "needs a property that is a number";
        QTest::newRow("another type") << "weight=heavy"
                                      << "cannot have the value";
    }

    void badFieldsAreExplained()
    {
        QFETCH(QString, fields);
        QFETCH(QString, message);
        Trial trial = scatterOn(hall, {{"fields", fields}});
        findBy(trial.project.legend.entityTypes, &EntityType::key, "treasure")->fields = {
            {"weight", Property::Type::Int, 1}};
        VERIFY_CONTAINS(trial.failure<GenerationError>(), message);
    }

    void onlyPropsHangOnWalls()
    {
        Trial trial("bsp", {30, 20});
        survey::addStep(trial, "scatter",
                        {{"entity", "torch"}, {"place", "wall_faces"}, {"density", 50}});
        const Base base = trial.run(1);
        const Rows rows = rowsOf(base.cells);
        QVERIFY(!ofType(base.objects, "torch").isEmpty());
        for (const MapObject& torch : ofType(base.objects, "torch")) {
            QCOMPARE(charAt(rows, torch.cell()), u'#');
            QVERIFY(survey::isOpen(rows, torch.cell() + QPoint(0, 1)));
        }
        const Base refused = trial.set({{"entity", "treasure"}}).run(1);
        QVERIFY(ofType(refused.objects, "treasure").isEmpty());
        VERIFY_CONTAINS(refused.notices.value(0).message, "only props");
    }
};

MAPWRIGHT_SUITE(ScatterFiltersTest)

} // namespace mapwright::test

#include "scatter_filters_test.moc"
