#include "core/formats/ldtk/project_writer.h"

#include "core/base/file_io.h"
#include "core/base/tr.h"
#include "core/formats/colour_text.h"
#include "core/formats/ldtk/entity_writer.h"
#include "core/formats/ldtk/fixed_layer.h"
#include "core/formats/ldtk/layer_writer.h"
#include "core/formats/ldtk/world_layout.h"
#include "core/formats/world_marks.h"
#include "core/model/world_geometry.h"
#include "core/model/world_links.h"
#include "core/themes/rule_edits.h"

namespace mapwright::ldtk {

namespace {

int firstFreeUid(const Project& project)
{
    int uid = std::max(1, project.ldtk.root["nextUid"].toInt());
    const Theme* theme = project.theme(project.ldtk.theme);
    return theme ? std::max(uid, nextRuleId(project, *theme)) : uid;
}

QSet<QString> originalIids(const Project& project)
{
    QSet<QString> iids;
    for (const Level& level : project.levels) {
        iids.insert(level.ldtk["iid"].toString());
        for (const QJsonObject& instance : objectsIn(level.ldtk["layerInstances"])) {
            for (const QJsonObject& entity : objectsIn(instance["entityInstances"]))
                iids.insert(entity["iid"].toString());
        }
    }
    return iids;
}

QJsonObject newRoot(const Project& project, const QString& name)
{
    const Level& first = project.levels.first();
    const int side = first.tileSize.width();
    return {{"iid", iidFor("project/" + name)},
            {"worldLayout", "Free"},
            {"worldGridWidth", 16 * side},
            {"worldGridHeight", 16 * side},
            {"defaultGridSize", side},
            {"defaultEntityWidth", side},
            {"defaultEntityHeight", side},
            {"defaultLevelWidth", first.size.width() * side},
            {"defaultLevelHeight", first.size.height() * side},
            {"flags", QJsonArray{"UseMultilinesType"}}};
}

class ProjectWriter {
public:
    ProjectWriter(const Project& project, ExportFiles& files, QStringList& warnings)
        : m_state{project, files, warnings, firstFreeUid(project), originalIids(project)},
          m_root(project.ldtk.root.isEmpty() ? newRoot(project, files.baseName())
                                             : project.ldtk.root),
          m_worlds(objectsIn(m_root.value("worlds"))), m_tilesets(m_state),
          m_layers(m_state, m_tilesets)
    {
        if (!m_root.contains("dummyWorldIid"))
            m_root["dummyWorldIid"] = iidFor("world/" + m_root.value("iid").toString());
    }

    void write()
    {
        warnOfFinishedRules();
        for (const Level& level : m_state.project.levels) {
            LevelDraft draft = startLevel(level);
            writeLayers(draft, m_state, m_tilesets, m_layers);
            m_drafts.append(draft);
        }
        if (m_worlds.isEmpty())
            layOutWorld(m_root, draftsIn(m_root), m_state);
        for (QJsonObject& world : m_worlds)
            layOutWorld(world, draftsIn(world), m_state);
        warnOfBordersBetweenWorlds();
        warnOfOverlaps();
        EntityWriter entities(m_state, m_layers, m_drafts);
        for (LevelDraft& draft : m_drafts)
            entities.write(draft);

        QList<QJsonObject> layers = m_layers.all();
        std::ranges::reverse(layers);
        QJsonObject definitions{{"layers", arrayOf(layers)},
                                {"tilesets", m_tilesets.definitions()}};
        entities.addDefinitions(definitions);
        const auto levelsOf = [&](const QJsonObject& world) {
            return toJsonArray(draftsIn(world), [&](const LevelDraft* draft) {
                return finishLevel(*draft, layers);
            });
        };
        for (QJsonObject& world : m_worlds)
            world["levels"] = levelsOf(world);
        m_root["levels"] = m_worlds.isEmpty() ? levelsOf(m_root) : QJsonArray();
        m_root["worlds"] = arrayOf(m_worlds);
        m_root["defs"] = definitions;
        m_root["toc"] = entities.tableOfContents();
        m_root["nextUid"] = m_state.nextUid;
        m_root.remove("jsonVersion");
        m_root.remove("appBuildId");
        m_root = completeProject(m_root);
        if (m_root.value("externalLevels").toBool())
            moveLevelsToFiles();
        m_state.warnings += m_state.files.write(sourceOf(print(m_root)));
    }

private:
    QByteArray print(const QJsonObject& json) const
    {
        return printJson(json, m_root["minifyJson"].toBool());
    }

    void warnOfFinishedRules()
    {
        const Theme* theme = m_state.project.theme(m_state.project.ldtk.theme);
        if (!theme)
            return;
        forEachRule(theme->ruleLayers, [this](const RuleLayer&, const RuleGroup& group,
                                              const PatternRule& rule) {
            if (!m_layers.liveRules().contains(rule.id))
                m_state.warn(
                    Tr::tr("LDtk cannot run some rules of the group \"%1\", so their "
                           "tiles are written as finished tiles. In LDtk, rules cannot rotate, "
                           "and take their tiles from one sheet as they lie there")
                        .arg(group.name));
        });
    }

    void warnOfBordersBetweenWorlds()
    {
        QHash<int, const LevelDraft*> drafts;
        for (const LevelDraft& draft : std::as_const(m_drafts))
            drafts[draft.level->id] = &draft;
        for (const Border& border :
             m_worlds.size() > 1 ? bordersOf(m_state.project) : QList<Border>()) {
            const LevelDraft& own = *drafts[border.level];
            const LevelDraft& other = *drafts[border.neighbour];
            if (border.level < border.neighbour && own.worldIid != other.worldIid)
                m_state.warn(Tr::tr("\"%1\" and \"%2\" are in different worlds in LDtk, so they do "
                                    "not touch there")
                                 .arg(own.level->name, other.level->name));
        }
    }

    void warnOfOverlaps()
    {
        const auto overlapsIn = [](const QJsonObject& level) {
            return std::ranges::count(objectsIn(level["__neighbours"]), QJsonValue("o"),
                                      [](const QJsonObject& other) { return other["dir"]; });
        };
        for (const LevelDraft& draft : std::as_const(m_drafts)) {
            const bool isResized = draft.json["pxWid"] != draft.level->ldtk["pxWid"] ||
                                   draft.json["pxHei"] != draft.level->ldtk["pxHei"];
            if (isResized && overlapsIn(draft.json) > overlapsIn(draft.level->ldtk))
                m_state.warn(
                    Tr::tr("the level \"%1\" has grown, and now overlaps another in the world")
                        .arg(draft.level->name));
        }
    }

    QList<LevelDraft*> draftsIn(const QJsonObject& world)
    {
        QList<LevelDraft*> drafts;
        for (LevelDraft& draft : m_drafts) {
            if (m_worlds.isEmpty() || world["iid"] == draft.worldIid)
                drafts.append(&draft);
        }
        return drafts;
    }

    /// Returns the level's original JSON. A copy of a level gets iids and a place of its own.
    QJsonObject originalOf(const Level& level)
    {
        QJsonObject json = level.ldtk;
        const auto isOlderTwin = [&](const Level& other) {
            return other.id < level.id && other.ldtk["iid"] == level.ldtk["iid"];
        };
        if (!json.isEmpty() && std::ranges::none_of(m_state.project.levels, isOlderTwin))
            return json;
        json["iid"] =
            m_state.newIid(m_root.value("iid").toString() + u'/' + QString::number(level.id));
        QList<QJsonObject> instances = objectsIn(json.value("layerInstances"));
        for (QJsonObject& instance : instances) {
            instance.remove("iid");
            instance.remove("entityInstances");
        }
        json["layerInstances"] = arrayOf(instances);
        for (const char* key : {"uid", "worldX", "worldY"})
            json.remove(key);
        return json;
    }

    LevelDraft startLevel(const Level& level)
    {
        if (level.grid.orientation != Orientation::Orthogonal ||
            level.tileSize != level.tileSize.transposed())
            throw Error(Tr::tr("LDtk has only square cells on an orthogonal grid, and the level "
                               "\"%1\" has others")
                            .arg(level.name));
        if (!level.rules.movement.isSideView() && level.rules.movement != Movement())
            m_state.warn(Tr::tr("LDtk has no place for the movement settings of \"%1\", so a check "
                                "of the export uses the defaults")
                             .arg(level.name));
        LevelDraft draft{&level, originalOf(level)};
        QJsonObject& json = draft.json;
        const QJsonObject note = noteOf(json);
        const QJsonObject* world =
            m_worlds.isEmpty() ? nullptr
                               : findWith(m_worlds, "iid", worldIidOf(m_state.project, level));
        draft.worldIid = (m_worlds.isEmpty() ? m_root.value("dummyWorldIid")
                                             : (world ? *world : m_worlds.first()).value("iid"))
                             .toString();
        for (const QJsonObject& instance : objectsIn(json.take("layerInstances")))
            draft.layers[instance["layerDefUid"].toInt()] = instance;

        QList<QJsonObject> others;
        for (const LevelDraft& other : std::as_const(m_drafts)) {
            if (other.worldIid == draft.worldIid)
                others.append(other.json);
        }
        if (!json.contains("uid"))
            json["uid"] = m_state.nextUid++;
        if (const QString identifier = freeIdentifier(level.name, others);
            json.value("identifier") != identifier) {
            json["identifier"] = identifier;
            json["useAutoIdentifier"] = false;
        }
        if (QSize(note["columns"].toInt(), note["rows"].toInt()) != level.size) {
            json["pxWid"] = level.size.width() * level.tileSize.width();
            json["pxHei"] = level.size.height() * level.tileSize.height();
        }
        if (const QString colour = level.background.name().toUpper();
            level.background.isValid() && json.value("__bgColor").toString().toUpper() != colour) {
            json["bgColor"] = colour;
            json["__bgColor"] = colour;
        }
        if (!json.contains("__bgColor")) {
            // The reader passes over this member, so it may hold anything.
            const QString fallback = m_root.value("defaultLevelBgColor").toString();
            json["__bgColor"] = parseColour(fallback).isValid() ? fallback : QString("#40465B");
        }
        json["bgRelPath"] = m_state.rebased(json.value("bgRelPath"));
        if (const int background = note["background"].toInt();
            background != 0 && !level.layer(background)) {
            json.remove("bgRelPath");
            json.remove("__bgPos");
        }
        return draft;
    }

    /// Returns the instance with the keys that follow from its definition and its level.
    QJsonObject finishLayer(const LevelDraft& draft, const QJsonObject& definition) const
    {
        QJsonObject json = draft.layers.value(uidOf(definition));
        const QPoint offset = pairIn(json, "pxOffset");
        const QSize cells = draft.cellCount(definition, offset);
        if (noteOf(json)["fixed"].toBool())
            json = resizedFixedLayer(json, cells);
        if (definition["type"] == "IntGrid" && !json.contains("intGridCsv"))
            json["intGridCsv"] =
                toJsonArray(QList<int>(qsizetype{cells.width()} * cells.height()), std::identity());
        const QJsonValue tileset = json.value("overrideTilesetUid").isDouble()
                                       ? json.value("overrideTilesetUid")
                                       : definition["tilesetDefUid"];
        json["iid"] = draft.layerIid(uidOf(definition));
        json["levelId"] = uidOf(draft.json);
        json["layerDefUid"] = uidOf(definition);
        json["__identifier"] = definition["identifier"];
        json["__type"] = definition["type"];
        json["__gridSize"] = definition["gridSize"];
        json["__opacity"] = definition["displayOpacity"];
        json["__cWid"] = cells.width();
        json["__cHei"] = cells.height();
        json["__tilesetDefUid"] = tileset;
        json["__tilesetRelPath"] = m_tilesets.pathOf(tileset);
        setPair(json, "__pxTotalOffset", offset + pairIn(definition, "pxOffset"));
        return json;
    }

    QJsonObject finishLevel(const LevelDraft& draft, const QList<QJsonObject>& definitions) const
    {
        QJsonObject json = draft.json;
        json["layerInstances"] = toJsonArray(definitions, [&](const QJsonObject& definition) {
            return finishLayer(draft, definition);
        });
        json.remove("externalRelPath");
        return json;
    }

    void moveLevelsToFiles()
    {
        const auto moved = [this](const QJsonValue& levels) {
            return toJsonArray(objectsIn(levels), [this](QJsonObject level) {
                const QString path =
                    m_state.files.add(m_state.files.baseName() + u'/' +
                                          level.value("identifier").toString() + ".ldtkl",
                                      print(level));
                level["externalRelPath"] = m_state.files.folder().relativeFilePath(path);
                level["layerInstances"] = QJsonValue();
                return level;
            });
        };
        m_root["levels"] = moved(m_root.value("levels"));
        m_root["worlds"] = toJsonArray(objectsIn(m_root.value("worlds")), [&](QJsonObject world) {
            world["levels"] = moved(world.value("levels"));
            return world;
        });
    }

    ExportState m_state;
    QJsonObject m_root;
    QList<QJsonObject> m_worlds;
    TilesetWriter m_tilesets;
    LayerDefinitions m_layers;
    QList<LevelDraft> m_drafts;
};

} // namespace

void writeProject(const Project& project, ExportFiles& files, QStringList& warnings)
{
    // LDtk has no place for the conventions that make an object a warp.
    Project marked = project;
    for (const Level& level : project.levels) {
        if (!level.rules.conventions.warps.level.isEmpty())
            marked.world.links += objectLinksOf(project, level);
    }
    marked = withWorldMarks(marked, warnings);
    ProjectWriter(marked, files, warnings).write();
}

} // namespace mapwright::ldtk
