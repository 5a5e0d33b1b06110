#include "core/formats/files.h"
#include "core/formats/project/preset_files.h"
#include "core/formats/project/project_json.h"
#include "tests/core/rich_project.h"
#include "tests/core/tiled_fixtures.h"
#include "tests/fuzz/seed_parts.h"
#include "tests/fuzz/seeds.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace mapwright::test {

namespace {

/// Returns a fixture without the dividers for git, which are most of its lines.
QJsonObject fixtureIn(const QDir& folder, const QString& name)
{
    static const QRegularExpression divider(R"("-- [^"]*",|,?\s*"-- [^"]*, end")");
    static const QRegularExpression lastComma(R"(,(?=\s*\]))");
    return jsonIn(QString::fromUtf8(readFile(folder.filePath(name)))
                      .remove(divider)
                      .remove(lastComma)
                      .toUtf8());
}

QJsonObject bareLevel()
{
    return jsonIn(R"({"id": 1, "name": "a", "size": [8, 5], "tileSize": [16, 16], "theme": "cave",
        "recipe": {"seed": "1"}, "baseLayers": {"terrain": 0, "entities": 0, "shapes": 0},
        "layers": [], "nextLayerId": 30, "nextObjectId": 20})");
}

/// Returns what a part of the fixture may need around it, from the least to the most.
QList<QJsonObject> legendsFor(const QJsonObject& fixture)
{
    QJsonArray tilesets;
    for (const int id : {32, 33, 34})
        tilesets.append(QJsonObject{{"id", id}, {"missing", true}, {"source", "gone.tsx"}});
    const QJsonObject terrains{{"terrains", fixture["terrains"]}};
    const QJsonObject legend = with(terrains, {{"entityTypes", fixture["entityTypes"]}});
    return {{}, terrains, with(terrains, {{"tilesets", tilesets}}), legend};
}

/// Adds `frame` with each part of the fixture but its levels.
void addDefinitions(AcceptedSeeds& seeds, const QJsonObject& fixture, const QJsonObject& frame)
{
    for (const QJsonObject& part :
         membersOf(fixture, with(frame, {{"levels", 0}, {"formatVersion", 0}}))) {
        QByteArrayList candidates;
        for (const QJsonObject& legend : legendsFor(fixture))
            candidates << compact(with(with(frame, legend), part));
        seeds.addFirstOf(candidates);
    }
}

void addProjectParts(AcceptedSeeds& seeds, const QJsonObject& fixture)
{
    const QJsonObject frame{{"formatVersion", fixture["formatVersion"]},
                            {"levels", QJsonArray{bareLevel()}}};
    addDefinitions(seeds, fixture, frame);
    for (const QJsonValue level : fixture["levels"].toArray()) {
        for (const QJsonObject& part : membersOf(level.toObject(), {{"id", 0}, {"name", 0}})) {
            QByteArrayList candidates;
            for (const QJsonObject& legend : legendsFor(fixture))
                candidates << compact(
                    with(with(frame, legend), {{"levels", QJsonArray{with(bareLevel(), part)}}}));
            seeds.addFirstOf(candidates);
        }
    }
    seeds.addFirstOf(
        {compact(with(frame, {{"levels", QJsonArray{bareLevel(), with(bareLevel(), {{"id", 3}})}},
                              {"world", fixture["world"]}}))});
}

} // namespace

QByteArrayList projectSeeds(const QDir& folder)
{
    const QString path = folder.filePath("input.mapwright");
    AcceptedSeeds parts(path, [&] { openProject(path); });
    for (const char* name : {"format-1.mapwright", "format-2.mapwright"})
        addProjectParts(parts, fixtureIn(folder, name));
    Project rich = richProject(folder);
    // They would be most of the file, and so would get most of the mutations.
    rich.prefabs.resize(1);
    return parts.all() + filesIn(folder, {"format-*.mapwright"}) << writeProject(rich, folder);
}

QByteArrayList dataSeeds(const QDir& folder)
{
    AcceptedSeeds parts(folder.filePath("data/map.tmx.mapwright-data"),
                        [&] { openProject(folder.filePath("data/map.tmx")); });
    QJsonObject fixture = fixtureIn(folder, "format-2.mapwright");
    addProjectParts(parts, fixture);
    fixture.remove("world");
    for (const int index : {0, 2})
        parts.addFirstOf(
            {compact(with(fixture, {{"levels", QJsonArray{fixture.value("levels")[index]}}}))});
    return parts.all();
}

QByteArrayList presetSeeds(const QDir& folder)
{
    const QString path = folder.filePath("input.mwpreset");
    AcceptedSeeds parts(path, [&] { openPreset(path); });
    const QJsonObject level = jsonIn(R"({"name": "a", "size": [8, 5], "theme": "cave", "seed": "1",
        "steps": [{"id": "a", "generator": "./a.lua", "version": 1}]})");
    const QJsonObject frame = with(level, {{"presetVersion", 2}});
    const QJsonObject fixture = fixtureIn(folder, "format-2.mapwright");
    addDefinitions(parts, fixture, frame);
    for (const QJsonObject& part : membersOf(fixture["levels"][0]["recipe"].toObject()))
        parts.addFirstOf({compact(with(frame, part))});
    parts.addFirstOf(
        {compact(with(frame, {{"movement", fixture["levels"][2]["conventions"]["movement"]}}))});
    parts.addFirstOf({compact(with(
        frame, {{"presetVersion", 1},
                {"entityTypes", fixtureIn(folder, "format-1.mapwright").value("entityTypes")}}))});
    parts.addFirstOf({compact({{"presetVersion", 2},
                               {"name", "a"},
                               {"levels", QJsonArray{level, level, level}},
                               {"world", fixture["world"]}})});
    return parts.all() + filesIn(QDir(":/presets"), {"*.mwpreset"});
}

QByteArrayList rulesSeeds(const QDir& folder)
{
    const QJsonObject fixture = fixtureIn(folder, "format-2.mapwright");
    const QJsonObject rules = fixture["levels"][2]["conventions"].toObject();
    QByteArrayList seeds{compact(rules)};
    for (const QJsonObject& part : membersOf(rules))
        seeds << compact(part);
    return seeds;
}

} // namespace mapwright::test
