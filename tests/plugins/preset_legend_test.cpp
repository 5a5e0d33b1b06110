#include "core/base/file_io.h"
#include "core/formats/project/built_in.h"
#include "core/formats/project/preset_files.h"
#include "core/generate/legend_changes.h"
#include "tests/core/rule_fixtures.h"
#include "tests/plugins/designer.h"
#include "tests/plugins/trial.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace mapwright::test {

namespace {

/// Returns a preset of format 1 with its own walkable spikes, a hedge and a bat, whose characters
/// are now those of standard terrains.
Preset olderPreset()
{
    const QTemporaryDir folder;
    writeFile(folder.filePath("a.mwpreset"),
              QByteArray("{'presetVersion': 1, 'name': 'Traps', 'size': [24, 16], 'theme': "
                         "'dungeon', 'seed': '1',"
                         " 'terrains': ["
                         "  {'key': 'spikes', 'id': 1, 'name': 'Floor spikes', 'colour': "
                         "'#ff0000', 'character': 'v', 'walkable': true},"
                         "  {'key': 'hedge', 'id': 2, 'name': 'Hedge', 'colour': '#008000', "
                         "'character': 'H', 'walkable': false}],"
                         " 'entityTypes': [{'key': 'bat', 'name': 'Bat', 'colour': '#000080', "
                         "'character': '-'}],"
                         " 'steps': [{'id': 'a', 'generator': 'wfc', 'version': 1, 'parameters': "
                         "{'example': 'HH.\\n.-.\\n..v'}},"
                         "  {'id': 'b', 'generator': 'scatter', 'version': 2, 'parameters': "
                         "{'entity': '', 'terrain': 'spikes'}}]}")
                  .replace('\'', '"'));
    return openPreset(folder.filePath("a.mwpreset"));
}

/// Verifies that the steps of olderPreset() mean in the legend what they meant in the preset.
void verifyMeaning(const Legend& legend, const Level& level)
{
    const Terrain* scattered =
        legend.terrain(level.recipe.steps[1].parameters["terrain"].toString());
    QVERIFY(scattered);
    QCOMPARE(scattered->name, "Floor spikes");
    QVERIFY(scattered->walkable);
    const QList<uint> example = level.recipe.steps[0].parameters["example"].toString().toUcs4();
    QCOMPARE(legend.terrainFor(example[0]), legend.terrain(u"hedge"));
    QCOMPARE(legend.entityTypeFor(example[5]), legend.entityType(u"bat"));
    QCOMPARE(legend.terrainFor(example[10]), scattered);
}

} // namespace

/// Presets in projects whose terrains and entity types differ from their own.
class PresetLegendTest : public QObject {
    Q_OBJECT

private slots:
    void anOlderPresetKeepsItsKeysAndCharacters()
    {
        Project project = standardProject();
        const Level level = levelFor(project, olderPreset(), shippedGenerators());
        verifyMeaning(project.legend, level);
        QCOMPARE(project.legend.terrain(u"spikes")->character, U'v');
        QCOMPARE(project.legend.terrain(u"hedge")->character, U'H');
        QCOMPARE(project.legend.entityType(u"bat")->character, U'-');
        QCOMPARE(project.legend.terrain(u"ladder")->sideKind(), SideKind::Ladder);

        const Preset saved = presetOf(project, level, shippedGenerators(), project.prefabs);
        Project other = standardProject();
        verifyMeaning(other.legend, levelFor(other, saved, shippedGenerators()));
    }

    void ownSpikesAreNotDrawnAsTheStandardOnes()
    {
        Designer designer("bsp", 1);
        Project& project = designer.project;
        addPresetContent(project, olderPreset(), shippedGenerators());
        const QPoint cell = designer.freeFloor().first();
        designer.paint({cell, cell}, "spikes");
        project.levels = {designer.level};
        const QImage picture = pictureOf(project);
        findBy(project.legend.terrains, &Terrain::key, "spikes")->key = "thorns";
        QCOMPARE(picture, pictureOf(project));
    }

    void aProjectKeepsTheStandardTerrainsThatItUses()
    {
        Designer designer("mines", 1);
        Project& project = designer.project;
        project.levels = {designer.level};
        const QList<Terrain> before = project.legend.terrains;
        verifyMeaning(project.legend, levelFor(project, olderPreset(), shippedGenerators()));
        QCOMPARE(project.legend.terrains.first(before.size()), before);

        const Legend once = project.legend;
        verifyMeaning(project.legend, levelFor(project, olderPreset(), shippedGenerators()));
        QCOMPARE(project.legend, once);
    }

    void aPresetPlacesTheProjectsOwnStart()
    {
        Project project = standardProject();
        rekeyEntityType(project, shippedGenerators(), "start", "Player");
        const QList<int> ids =
            addPresetWorld(project, builtInPreset("quest").value(), shippedGenerators());
        Level& level = *project.level(ids.first());
        adoptBase(level, runRecipe(project, level, shippedGenerators()));
        QCOMPARE(ofType(level.baseEntities().base.list(), "Player").size(), 1);
    }
};

MAPWRIGHT_SUITE(PresetLegendTest)

} // namespace mapwright::test

#include "preset_legend_test.moc"
