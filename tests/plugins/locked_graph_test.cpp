#include "core/analysis/check.h"
#include "core/edit/terrain_edits.h"
#include "tests/plugins/room_survey.h"
#include "tests/support/suite.h"

#include <QTest>

namespace mapwright::test {

namespace {

const QString keepWithLocks = R"(graph {
    hall [role=start]; shop [tag=shop]; vault [gives=key_red]; store [gives="small_key, hook"];
    works [toggles=lever]; boss [prefab="Great hall", role=exit, entities="monster:Ogre"];
    hall -- shop; hall -- a -- vault -- hall; a -- b [needs=key_red]; b -- store;
    b -- works [uses_up=small_key]; works -- c [needs=hook]; c -- hall [dir=forward];
    c -- boss [needs=lever];
})";

/// Generates a dungeon, and locks one of its rooms or a random rectangle.
Trial lockedAtRandom(const Trial& blank, int round)
{
    Trial trial = blank;
    const Base first = trial.run(1 + round / 25);
    adoptBase(trial.level, first);
    Random random(round);
    const auto below = [&](qsizetype limit) { return int(random.below(limit)); };
    const QRect used = first.cells.usedBounds();
    QRect cells{{used.x() + below(used.width()) - 4, used.y() + below(used.height()) - 4},
                QSize{4 + below(20), 4 + below(20)}};
    if (round % 4 == 0) {
        const QList<MapObject> rooms = ofType(first.objects, roomObjectType);
        const int margin = below(3);
        cells = rooms[below(rooms.size())].cells().adjusted(-margin, -margin, margin, margin);
    }
    lockCells(trial.project.legend, trial.level, cells & trial.level.bounds());
    return trial;
}

/// Returns the keys, levers and doors that exist twice. Small keys and their doors are left out.
QStringList doublesIn(const Legend& legend, const Base& base)
{
    QStringList seen;
    QStringList doubles;
    for (const MapObject& object : base.objects) {
        const EntityType* type = legend.entityType(object.type);
        const ItemRules rules = type ? type->itemRules(object.properties) : ItemRules();
        const QString text =
            (QStringList{object.type} + rules.gives + rules.needs + rules.toggles).join(u' ');
        if (!rules.isEmpty() && !object.type.startsWith(u"small_"))
            (seen.contains(text) ? doubles : seen).append(text);
    }
    return doubles;
}

} // namespace

class LockedGraphTest : public QObject {
    Q_OBJECT

private slots:
    void aGraphIsPlayableAndHasNothingTwice_data()
    {
        QTest::addColumn<QVariantMap>("parameters");
        QTest::addColumn<int>("width");
        QTest::addColumn<QList<int>>("rounds");
        const QVariantMap drawn{{"graph", keepWithLocks}};
        const QVariantMap invented{{"count", 10}, {"levers", 1}, {"small_keys", 1}, {"keys", 1}};
        QTest::newRow("doors at a room's corners") << drawn << 1 << QList{47, 77, 182};
        QTest::newRow("a door without its room") << drawn << 1 << QList{101, 119, 238};
        QTest::newRow("keys and doors of another invention")
            << QVariantMap() << 1 << QList{0, 2, 10, 28};
        QTest::newRow("one-way passages") << invented << 1 << QList{28, 68, 79, 128};
        QTest::newRow("passages cut lengthwise") << invented << 2 << QList{1, 9, 16, 41};
        QTest::newRow("nooks") << drawn << 2 << QList{14, 15, 24, 42};
    }
    void aGraphIsPlayableAndHasNothingTwice()
    {
        QFETCH(QVariantMap, parameters);
        QFETCH(int, width);
        QFETCH(QList<int>, rounds);
        const Trial blank = graphTrial(parameters, {.width = width});
        for (const int round : std::as_const(rounds)) {
            Trial trial = lockedAtRandom(blank, round);
            const Base base = trial.run(1000 + round);
            const Report report = findProblems(trial.project, trial.levelWith(base));
            QVERIFY2(report.isOk(),
                     qPrintable(QString::number(round) + u' ' + report.problems.value(0).message));
            QCOMPARE(doublesIn(trial.project.legend, base), {});
            QCOMPARE(ofType(base.objects, "small_key").size(),
                     ofType(base.objects, "small_door").size());
        }
    }

    void floorWithoutAnOpeningIsNamed()
    {
        Trial trial = graphTrial({{"graph", "graph { a -- b }"}});
        trial.lock({2, 2}, {"###", "#.#", "###"});
        const Base base = trial.run(1);
        QVERIFY(base.notices.value(0).message.contains("has no opening"));
        QCOMPARE(base.notices.value(0).cell, QPoint(3, 3));
    }
};

MAPWRIGHT_SUITE(LockedGraphTest)

} // namespace mapwright::test

#include "locked_graph_test.moc"
