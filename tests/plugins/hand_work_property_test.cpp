#include "core/generate/recipe_edits.h"
#include "tests/plugins/designer.h"
#include "tests/support/suite.h"

#include <QTest>

namespace mapwright::test {

namespace {

/// MAPWRIGHT_TEST_ROUNDS multiplies the number of cases, for a longer run.
int testRounds()
{
    return std::max(1, qEnvironmentVariableIntValue("MAPWRIGHT_TEST_ROUNDS"));
}

QRect randomRect(Random& random, QSize level, int maximumSide)
{
    const int width = 1 + int(random.below(maximumSide));
    const int height = 1 + int(random.below(maximumSide));
    const int left = int(random.below(level.width()));
    const int top = int(random.below(level.height()));
    return QRect(left, top, width, height) & QRect({}, level);
}

bool followsTheRecipe(const QString& type)
{
    return type == u"start" || type == u"exit" || type.startsWith(u"key_") ||
           type.startsWith(u"door_");
}

/// Random edits and rerolls, each checked against the behaviour that the manual describes.
class Session {
public:
    Session(const QString& preset, quint64 seed)
        : m_random(Random::hash(seed, preset)),
          m_designer(preset, seed, {.width = seed % 4 == 0 ? 2 : 1})
    {
    }

    const QStringList& log() const { return m_log; }

    void act()
    {
        using Action = void (Session::*)();
        static constexpr std::array<Action, 12> actions{
            &Session::paint,  &Session::paint,   &Session::lock,      &Session::name,
            &Session::name,   &Session::move,    &Session::remove,    &Session::repair,
            &Session::reroll, &Session::newSeed, &Session::visitSeed, &Session::reopen};
        (this->*m_random.pick(actions))();
        if (QTest::currentTestFailed())
            return;
        verifyHandWork();
        regenerateAndCompare(m_designer.scene());
    }

private:
    void say(const QString& action, const QRect& cells = {})
    {
        m_log.append(action + QString::asprintf(" %d,%d %dx%d", cells.x(), cells.y(), cells.width(),
                                                cells.height()));
    }

    void regenerateAndCompare(const Scene& expected)
    {
        m_designer.regenerate();
        QCOMPARE(m_designer.scene().cellsDifferentFrom(expected), 0);
        QCOMPARE(m_designer.scene().entities, expected.entities);
    }

    MapObject anyEntity() { return MapObject(m_random.pick(m_designer.entities())); }

    void verifyHandWork()
    {
        const Scene scene = m_designer.scene();
        for (const auto& [cell, kept] : m_keptCells.asKeyValueRange())
            QVERIFY(scene.cells[cell] == kept);
        for (const auto& [name, cell] : m_named.asKeyValueRange()) {
            const QList<MapObject> found = m_designer.named(name);
            QCOMPARE(found.size(), 1);
            if (cell)
                QCOMPARE(found.first().position, *cell);
        }
        QVERIFY(m_designer.entities("start").size() <= 1);
    }

    /// A playable level must be playable again, unless the only fix is to change hand work.
    void verifyPlayable()
    {
        if (m_hasDeletedEssential || m_designer.report().isOk())
            return;
        Designer fixed = m_designer;
        fixed.fixAll();
        QVERIFY2(!fixed.report().isOk(), qPrintable(m_designer.failure()));
    }

    void keep(const QRect& cells)
    {
        const Scene scene = m_designer.scene();
        forEachCell(cells, [&](QPoint at) { m_keptCells.insert(at, scene.cells[at]); });
    }

    void paint()
    {
        const QRect cells = randomRect(m_random, m_designer.level.size, 4);
        const QString terrain = m_random.pick(QStringList{"wall", "floor", "water"});
        say("paint " + terrain, cells);
        const qsizetype exits = m_designer.entities("exit").size();
        m_designer.paint(cells, terrain);
        keep(cells);
        const bool isLocked = (m_locked & cells) != QRegion();
        m_designer.regenerate();
        if (!isLocked)
            QVERIFY(m_designer.entities("exit").size() >= exits);
        verifyPlayable();
    }

    void lock()
    {
        const QRect cells = randomRect(m_random, m_designer.level.size, 16);
        say("lock", cells);
        const Scene before = m_designer.scene();
        m_designer.lock(cells);
        m_locked += cells;
        keep(cells);
        regenerateAndCompare(before);
    }

    void name()
    {
        const MapObject entity = anyEntity();
        const QString text = entity.name.isEmpty() ? QString("n%1").arg(m_log.size()) : entity.name;
        say("name " + entity.type + u' ' + text, {entity.cell(), entity.cell()});
        m_designer.name(entity, text);
        if (!m_named.contains(text))
            m_named.insert(text, followsTheRecipe(entity.type) ? std::nullopt
                                                               : std::optional(entity.position));
        regenerateAndCompare(m_designer.scene());
    }

    void move()
    {
        const MapObject entity = anyEntity();
        const QPoint to = m_random.pick(m_designer.freeFloor());
        const QString text = entity.name.isEmpty() ? QString("n%1").arg(m_log.size()) : entity.name;
        say("move " + entity.type + u' ' + text, {to, to});
        m_designer.name(entity, text);
        m_designer.move(entity, to);
        m_named.insert(text, to);
        const Scene moved = m_designer.scene();
        const bool isStillPlayable = m_designer.report().isOk();
        m_designer.regenerate();
        if (isStillPlayable)
            QCOMPARE(m_designer.scene().entities, moved.entities);
        verifyPlayable();
    }

    void remove()
    {
        const MapObject entity = anyEntity();
        say("delete " + entity.type, {entity.cell(), entity.cell()});
        m_designer.remove(entity);
        m_named.remove(entity.name);
        m_hasDeletedEssential |= followsTheRecipe(entity.type);
        const qsizetype count = m_designer.entities(entity.type).size();
        m_designer.regenerate();
        QCOMPARE(m_designer.entities(entity.type).size(), count);
    }

    void repair()
    {
        // A ring of wall around some floor, with one free cell to dig through.
        const QPoint at = m_random.pick(m_designer.freeFloor());
        const QRect wall = QRect(at - QPoint(3, 0), QSize(7, 1)) & m_designer.level.bounds();
        say("repair after wall", wall);
        m_designer.paint(wall, "wall");
        keep(wall);
        m_designer.fixAll();
        const Scene repaired = m_designer.scene();
        const bool isPlayable = m_designer.report().isOk();
        m_designer.regenerate();
        // An entity that moves out from under the wall may need a path to it.
        if (isPlayable && m_designer.scene().entities == repaired.entities)
            QCOMPARE(m_designer.scene().cellsDifferentFrom(repaired), 0);
    }

    void reroll()
    {
        const QRect cells = randomRect(m_random, m_designer.level.size, 24);
        say("reroll", cells);
        const Scene before = m_designer.scene();
        const bool wasPlayable = m_designer.report().isOk();
        m_designer.rerollSelection(cells, m_random.next());
        const Scene after = m_designer.scene();
        forEachCell(before.cells.bounds(), [&](QPoint at) {
            QVERIFY(cells.contains(at) || before.cells[at] == after.cells[at]);
        });
        if (wasPlayable)
            QCOMPARE(m_designer.failure(), "");
    }

    void newSeed()
    {
        const quint64 seed = 1000 + m_random.below(1'000'000);
        say(QString("seed %1").arg(seed));
        m_designer.takeSeed(seed);
        m_hasDeletedEssential = false;
        QCOMPARE(m_designer.entities("start").size(), 1);
        QVERIFY(!m_designer.entities("exit").isEmpty());
        verifyPlayable();
    }

    void visitSeed()
    {
        const quint64 seed = m_designer.level.recipe.seed;
        say("visit the next seed");
        const Scene before = m_designer.scene();
        const bool hasRetouches = !m_designer.level.recipe.activeRetouches().isEmpty();
        m_designer.takeSeed(seed + 1);
        QCOMPARE(findBy(static_cast<const QList<SetAside>&>(setAsideWork(m_designer.level)),
                        &SetAside::seed, seed) != nullptr,
                 hasRetouches);
        m_designer.takeSeed(seed);
        QCOMPARE(m_designer.scene().cellsDifferentFrom(before), 0);
        QCOMPARE(m_designer.scene().entities, before.entities);
    }

    void reopen()
    {
        say("save and open");
        const Level before = m_designer.level;
        m_designer.saveAndOpen();
        QVERIFY(m_designer.level.generation.history == before.generation.history);
        QVERIFY(m_designer.level.recipe.retouches == before.recipe.retouches);
    }

    Random m_random;
    Designer m_designer;
    QStringList m_log;
    QHash<QPoint, Cell> m_keptCells;
    QRegion m_locked;
    /// Where each named entity must be. Unset for one that follows the recipe.
    QMap<QString, std::optional<QPointF>> m_named;
    bool m_hasDeletedEssential = false;
};

} // namespace

class HandWorkPropertyTest : public QObject {
    Q_OBJECT

    static void addPresetRows()
    {
        QTest::addColumn<QString>("preset");
        for (const QString& id : presetIds())
            QTest::newRow(qPrintable(id)) << id;
        QTest::newRow("scripts")
            << ":/examples/scripts/cave.lua,connect,endpoints,:/examples/scripts/loot.lua,repair";
    }

private slots:
    void randomEditsSurviveRerolls_data() { addPresetRows(); }
    void randomEditsSurviveRerolls()
    {
        QFETCH(QString, preset);
        for (int seed = 1; seed <= 4 * testRounds(); ++seed) {
            Session session(preset, seed);
            for (int action = 0; action < 16 && !QTest::currentTestFailed(); ++action)
                session.act();
            if (QTest::currentTestFailed()) {
                qInfo().noquote() << "Seed" << seed << "after:" << session.log().join("; ");
                return;
            }
        }
    }

    /// In these sessions with a wide character, paint leaves an error that no repair can fix.
    void aRepairThatFallsShortMovesNoDoor_data()
    {
        QTest::addColumn<QString>("preset");
        QTest::addColumn<int>("seed");
        QTest::addColumn<int>("actions");
        QTest::newRow("to where it guards nothing") << "fortress" << 32 << 10;
        QTest::newRow("in the next run") << "labyrinth" << 72 << 5;
    }
    void aRepairThatFallsShortMovesNoDoor()
    {
        QFETCH(QString, preset);
        QFETCH(int, seed);
        QFETCH(int, actions);
        Session session(preset, seed);
        for (int action = 0; action < actions && !QTest::currentTestFailed(); ++action)
            session.act();
    }

    /// Paint leaves an error that no repair can fix, and then a reroll makes a passage too narrow.
    void aRerollBesideALastingErrorLeavesNothingToRepair()
    {
        Session session(":/scripts/starter.lua,:/examples/scripts/loot.lua,repair", 4);
        for (int action = 0; action < 16 && !QTest::currentTestFailed(); ++action)
            session.act();
        if (QTest::currentTestFailed())
            qInfo().noquote() << "After:" << session.log().join("; ");
    }

    void namingAnyEntityChangesNothing_data() { addPresetRows(); }
    void namingAnyEntityChangesNothing()
    {
        QFETCH(QString, preset);
        for (int seed = 1; seed <= testRounds(); ++seed) {
            const Designer generated(preset, seed);
            for (const MapObject& entity : generated.entities()) {
                Designer designer = generated;
                designer.name(entity, "mine");
                const Scene named = designer.scene();
                designer.regenerate();
                QVERIFY2(designer.scene() == named, qPrintable(entity.origin));
            }
        }
    }

    void lockingAnyAreaAsItIsChangesNothing_data() { addPresetRows(); }
    void lockingAnyAreaAsItIsChangesNothing()
    {
        QFETCH(QString, preset);
        Random random(1);
        for (int seed = 1; seed <= 10 * testRounds(); ++seed) {
            Designer designer(preset, seed);
            const Scene before = designer.scene();
            designer.lock(seed == 1 ? designer.level.bounds()
                                    : randomRect(random, designer.level.size, 40));
            designer.regenerate();
            QVERIFY(designer.scene() == before);
        }
    }

    /// Prints the distribution that docs/testing.md gives.
    void paintingOneWalkableCellSeldomChangesMore_data() { addPresetRows(); }
    void paintingOneWalkableCellSeldomChangesMore()
    {
        QFETCH(QString, preset);
        Random random(1);
        QList<qint64> onFloor;
        QList<qint64> anywhere;
        for (int seed = 1; seed <= 10 * testRounds(); ++seed) {
            const Designer generated(preset, seed);
            const auto changesAfterPainting = [&](QPoint at) {
                Designer designer = generated;
                designer.paint({at, at}, "road");
                const Scene painted = designer.scene();
                designer.regenerate();
                return designer.scene().cellsDifferentFrom(painted) +
                       designer.scene().entitiesDifferentFrom(painted);
            };
            onFloor.append(changesAfterPainting(random.pick(generated.freeFloor())));
            anywhere.append(
                changesAfterPainting(randomRect(random, generated.level.size, 1).topLeft()));
        }
        std::ranges::sort(anywhere);
        qInfo("Of %lld strokes anywhere, %lld change nothing else; median %lld, 90%% %lld, maximum "
              "%lld",
              anywhere.size(), anywhere.count(0), anywhere[anywhere.size() / 2],
              anywhere[anywhere.size() * 9 / 10], anywhere.last());
        QCOMPARE(onFloor.count(0), onFloor.size());
        // A cell in rock or in the sea needs one path to it, at most with walls on both sides.
        QVERIFY(anywhere.last() < 150);
    }
};

MAPWRIGHT_SUITE(HandWorkPropertyTest)

} // namespace mapwright::test

#include "hand_work_property_test.moc"
