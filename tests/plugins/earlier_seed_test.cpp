#include "core/base/lookup.h"
#include "core/edit/hand_work.h"
#include "core/formats/project/built_in.h"
#include "core/formats/project/preset_files.h"
#include "core/generate/preset.h"
#include "tests/plugins/designer.h"
#include "tests/plugins/room_survey.h"
#include "tests/support/suite.h"

#include <QTest>

namespace mapwright::test {

namespace {

const QString winchAndVault = R"(graph {
    hall [role=start]; vault [gives=key_red]; winch [toggles=lever]; boss [role=exit];
    hall -- vault; hall -- winch [needs=key_red]; hall -- ante; ante -- boss [needs=lever];
})";

/// `source` is a preset, `graph`, or `Temple` for that level of the preset `quest`.
Designer firstSeedOf(const QString& source)
{
    Designer designer(source == u"crypt" ? source : "rooms", 1);
    if (source == u"graph") {
        designer.level = graphTrial({{"graph", winchAndVault}}).level;
    } else if (source == u"Temple") {
        const QList<Preset> presets = installedPresets();
        addPresetWorld(designer.project, *findBy(presets, &Preset::id, "quest"),
                       shippedGenerators());
        designer.level = *findBy(designer.project.levels, &Level::name, source);
    }
    designer.takeSeed(1);
    return designer;
}

/// Locks the room that holds the entity or has it in its wall, or else the cells around it.
void lockRoomOf(Designer& designer, const MapObject& entity)
{
    for (const MapObject& room : designer.level.baseShapes().base.list()) {
        if (room.type == roomObjectType && room.cells().contains(entity.cell())) {
            designer.lock(room.cells());
            return;
        }
    }
    designer.lock(entity.cells().adjusted(-2, -2, 2, 2));
}

/// Returns the number of each type of key, lever and door.
QMap<QString, int> keysAndDoorsOf(const Designer& designer)
{
    using enum EntityType::Role;
    QMap<QString, int> counts;
    for (const MapObject& entity : designer.entities()) {
        const EntityType::Role role = designer.project.legend.roleOf(entity.type);
        if (role == Key || role == Lever || role == LockedDoor)
            ++counts[entity.type];
    }
    return counts;
}

} // namespace

class EarlierSeedTest : public QObject {
    Q_OBJECT

private slots:
    void whatALaterLockHoldsCounts_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("type");
        for (const auto& [source, type] :
             {std::pair("graph", "key_red"), std::pair("graph", "lever"),
              std::pair("graph", "gate"), std::pair("Temple", "small_key"),
              std::pair("Temple", "lever"), std::pair("crypt", "key_red"),
              std::pair("crypt", "door_red")})
            QTest::addRow("%s, %s", source, type) << source << type;
    }
    void whatALaterLockHoldsCounts()
    {
        QFETCH(QString, source);
        QFETCH(QString, type);
        for (const bool isRemembered : {true, false}) {
            Designer designer = firstSeedOf(source);
            if (isRemembered)
                designer.name(designer.entities(type).first(), "Mine");
            designer.takeSeed(2);
            const MapObject locked = designer.entities(type).first();
            const QMap<QString, int> counts = keysAndDoorsOf(designer);
            lockRoomOf(designer, locked);

            designer.takeSeed(1);
            QVERIFY(designer.entities(type).contains(locked));
            QCOMPARE(keysAndDoorsOf(designer).value(type), counts.value(type));
            QCOMPARE(designer.named("Mine").size(), int(isRemembered));
            if (source != u"crypt")
                QCOMPARE(keysAndDoorsOf(designer), counts);
            if (source != u"Temple")
                QCOMPARE(designer.failure(), "");
            const Scene scene = designer.scene();
            designer.regenerate();
            QVERIFY(designer.scene() == scene);
        }
    }

    void aLaterLockOpensNoOtherWayInAGraph()
    {
        Designer designer = firstSeedOf("graph");
        designer.name(designer.entities("key_red").first(), "Mine");
        designer.takeSeed(2);
        const QRect ante = roomNamed(Base{baseOf(designer.level)}, "ante").cells();
        designer.lock(ante);
        designer.level.recipe.seed = 1;
        const Base base = runRecipe(designer.project, designer.level, shippedGenerators());
        QCOMPARE(roomNamed(base, "ante").cells(), ante);
        QCOMPARE(waysInCells(designer.project.legend, base),
                 waysInGraph(parseRoomGraph(winchAndVault)));
        adoptBase(designer.level, base);
        QCOMPARE(designer.failure(), "");
    }

    void aSeedReturnsUnderItsOwnLock()
    {
        Designer designer = firstSeedOf("graph");
        lockRoomOf(designer, designer.entities("lever").first());
        const Scene scene = designer.scene();
        designer.takeSeed(2);
        designer.takeSeed(1);
        QVERIFY(designer.scene() == scene);
    }

    void aStarredSeedKeepsItsLayoutAndNamesWhatItHasTwice()
    {
        int single = 0;
        for (const char* type : {"key_red", "lever", "gate"}) {
            Designer designer = firstSeedOf("graph");
            const Scene starred = designer.scene();
            designer.level.generation.favouriteSeeds = {1};
            designer.takeSeed(2);
            const MapObject locked = designer.entities(type).first();
            designer.lock(locked.cells());

            designer.takeSeed(1);
            const bool isNamed = findBy(designer.level.generation.notices, &Notice::cell,
                                        std::optional(locked.cell())) != nullptr;
            QCOMPARE(designer.entities(type).size(), isNamed ? 2 : 1);
            single += int(!isNamed);
            const Scene scene = designer.scene();
            designer.regenerate();
            QVERIFY(designer.scene() == scene);

            designer.level.locks = Grid<quint8>(designer.level.size);
            designer.regenerate();
            QVERIFY(designer.scene() == starred);
        }
        QVERIFY(single > 0);
    }
};

MAPWRIGHT_SUITE(EarlierSeedTest)

} // namespace mapwright::test

#include "earlier_seed_test.moc"
