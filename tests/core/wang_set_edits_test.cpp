#include "core/themes/wang_set_edits.h"
#include "tests/core/wang_fixtures.h"
#include "tests/support/suite.h"

namespace mapwright::test {

class WangSetEditsTest : public QObject {
    Q_OBJECT

private slots:
    void newSetsAndColoursAreDistinct()
    {
        Tileset tileset;
        addWangSet(tileset, WangSet::Kind::Edge);
        addWangSet(tileset, WangSet::Kind::Corner);
        QVERIFY(tileset.wangSets[0].name != tileset.wangSets[1].name);
        WangSet& set = tileset.wangSets[0];
        while (errorOf([&] { addWangColour(set); }).isEmpty())
            QVERIFY(set.colours.size() < 256);
        QSet<QString> names;
        QSet<QRgb> colours;
        for (const WangColour& colour : std::as_const(set.colours)) {
            names << colour.name;
            colours << colour.colour.rgb();
        }
        QCOMPARE(names.size(), set.colours.size());
        QCOMPARE(colours.size(), set.colours.size());
    }

    void paintingSetsOnlyThePositionsOfTheKind()
    {
        WangSet set{.kind = WangSet::Kind::Corner};
        paintWangColour(set, 5, std::nullopt, 1);
        paintWangColour(set, 5, 3, 2);
        paintWangColour(set, 5, 4, 2);
        QCOMPARE(set.tiles[5], (WangId{0, 1, 0, 2, 0, 1, 0, 1}));
        paintWangColour(set, 5, std::nullopt, 0);
        QVERIFY(set.tiles.isEmpty());
    }

    void aPointIsInTheShapeOfItsPosition()
    {
        using enum WangSet::Kind;
        QCOMPARE(wangPositionAt(Corner, {0.9, 0.1}), 1);
        QCOMPARE(wangPositionAt(Edge, {0.1, 0.4}), 6);
        QCOMPARE(wangPositionAt(Mixed, {0.5, 0.5}), std::nullopt);
        for (const WangSet::Kind kind : {Corner, Edge, Mixed}) {
            forEachCell(QRect(0, 0, 20, 20), [&](QPoint at) {
                const QPointF point = (at + QPointF(0.3, 0.55)) / 20;
                for (int position = 0; position < 8; ++position)
                    QCOMPARE(
                        wangPositionShape(kind, position).containsPoint(point, Qt::OddEvenFill),
                        wangPositionAt(kind, point) == position);
            });
        }
    }

    void removingRenumbersWhatARecipeUses()
    {
        ArtTrial trial;
        trial.addWangSet(WangSet::Kind::Edge, {"fence"}, {});
        trial.addWangSet(WangSet::Kind::Corner, {"moss", "sand", "rock"},
                         {{0, 1, 0, 1, 0, 1, 0, 1}, {0, 1, 0, 2, 0, 3, 0, 3}});
        trial.level().fill = TileFill{{1, {trial.sheet, 1, {{"floor", 2}, {"wall", 3}}}}};
        removeWangSet(trial.project, trial.sheet, 0);
        removeWangColour(trial.project, trial.sheet, 0, 1);
        QCOMPARE(trial.level().fill->style.wang,
                 (WangSource{trial.sheet, 0, {{"floor", 1}, {"wall", 2}}}));
        QCOMPARE(trial.tileset().wangSets[0].tiles,
                 (QMap<int, WangId>{{1, {0, 0, 0, 1, 0, 2, 0, 2}}}));

        const Project before = trial.project;
        VERIFY_CONTAINS(errorOf([&] { removeWangColour(trial.project, trial.sheet, 0, 2); }),
                        "\"rock\"");
        VERIFY_CONTAINS(errorOf([&] { removeWangSet(trial.project, trial.sheet, 0); }), "cannot");
        QCOMPARE(trial.project, before);
    }
};

MAPWRIGHT_SUITE(WangSetEditsTest)

} // namespace mapwright::test

#include "wang_set_edits_test.moc"
