#include "core/autotile/autotiler.h"
#include "core/autotile/swatches.h"
#include "tests/plugins/trial.h"
#include "tests/support/suite.h"

#include <QTest>

namespace mapwright::test {

/// Whatever a generator makes from the standard legend has art in every built-in theme.
class ThemesTest : public QObject {
    Q_OBJECT

private slots:
    void nothingFallsBackToASwatch_data()
    {
        QTest::addColumn<QString>("theme");
        for (const Theme& theme : Trial("cave").project.themes)
            QTest::newRow(qPrintable(theme.id)) << theme.id;
    }

    void nothingFallsBackToASwatch()
    {
        QFETCH(QString, theme);
        Trial trial("cave", {3, 3});
        trial.level.theme = theme;
        const Autotiler autotiler(trial.project, trial.level);
        const auto isArt = [](TileRef tile) {
            return !tile.isNull() && tile.tilesetId() != swatches::tilesetId;
        };
        for (const Terrain& terrain : std::as_const(trial.project.legend.terrains)) {
            TerrainLayer layer(trial.level.size);
            layer.base.write(Raster<Cell>(trial.level.size, trial.cell(terrain.key)));
            QVERIFY2(isArt(autotiler.topTile(layer, {1, 1})), qPrintable(terrain.key));
        }
        for (const EntityType& type : std::as_const(trial.project.legend.entityTypes))
            QVERIFY2(isArt(autotiler.spriteOf(MapObject::entity(type.key, {}))),
                     qPrintable(type.key));
        QVERIFY(isArt(autotiler.collisionTile()));
    }
};

MAPWRIGHT_SUITE(ThemesTest)

} // namespace mapwright::test

#include "themes_test.moc"
