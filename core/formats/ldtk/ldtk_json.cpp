#include "core/formats/ldtk/ldtk_json.h"

#include "core/base/lookup.h"

#include <QJsonDocument>
#include <QUuid>

#include <algorithm>

namespace mapwright::ldtk {

namespace {

/// The keys of each kind of object, with their defaults. A value such as "@level" names another
/// kind.
constexpr auto ldtkShapes = R"({
  "root": {"iid":"", "jsonVersion":"1.5.3", "appBuildId":473702, "nextUid":1,
    "identifierStyle":"Free", "toc":[], "worldLayout":null, "worldGridWidth":null,
    "worldGridHeight":null, "defaultLevelWidth":null, "defaultLevelHeight":null,
    "defaultPivotX":0, "defaultPivotY":0, "defaultGridSize":16, "defaultEntityWidth":16,
    "defaultEntityHeight":16, "bgColor":"#40465B", "defaultLevelBgColor":"#14121C",
    "minifyJson":false, "externalLevels":false, "exportTiled":false, "simplifiedExport":false,
    "imageExportMode":"None", "exportLevelBg":true, "pngFilePattern":null, "backupOnSave":false,
    "backupLimit":10, "backupRelPath":null, "levelNamePattern":"Level_%idx",
    "tutorialDesc":null, "customCommands":[], "flags":[], "defs":"@defs", "levels":["@level"],
    "worlds":["@world"], "dummyWorldIid":""},
  "defs": {"layers":["@layerDef"], "entities":["@entityDef"], "tilesets":["@tileset"],
    "enums":["@enum"], "externalEnums":["@enum"], "levelFields":["@fieldDef"]},
  "world": {"iid":"", "identifier":"", "defaultLevelWidth":256, "defaultLevelHeight":256,
    "worldGridWidth":256, "worldGridHeight":256, "worldLayout":"Free", "levels":["@level"]},
  "layerDef": {"__type":"", "identifier":"", "type":"", "uid":0, "doc":null, "uiColor":null,
    "gridSize":16, "guideGridWid":0, "guideGridHei":0, "displayOpacity":1, "inactiveOpacity":1,
    "hideInList":false, "hideFieldsWhenInactive":true, "canSelectWhenInactive":true,
    "renderInWorldView":true, "pxOffsetX":0, "pxOffsetY":0, "parallaxFactorX":0,
    "parallaxFactorY":0, "parallaxScaling":false, "requiredTags":[], "excludedTags":[],
    "autoTilesKilledByOtherLayerUid":null, "uiFilterTags":[], "useAsyncRender":false,
    "intGridValues":["@value"], "intGridValuesGroups":[], "autoRuleGroups":["@group"],
    "autoSourceLayerDefUid":null, "tilesetDefUid":null, "tilePivotX":0, "tilePivotY":0,
    "biomeFieldUid":null},
  "value": {"value":1, "identifier":null, "color":"#000000", "tile":null, "groupUid":0},
  "group": {"uid":0, "name":"", "color":null, "icon":null, "active":true, "isOptional":false,
    "rules":["@rule"], "usesWizard":false, "requiredBiomeValues":[], "biomeRequirementMode":0},
  "rule": {"uid":0, "active":true, "size":1, "tileRectsIds":[], "alpha":1, "chance":1,
    "breakOnMatch":true, "pattern":[], "flipX":false, "flipY":false, "xModulo":1, "yModulo":1,
    "xOffset":0, "yOffset":0, "tileXOffset":0, "tileYOffset":0, "tileRandomXMin":0,
    "tileRandomXMax":0, "tileRandomYMin":0, "tileRandomYMax":0, "checker":"None",
    "tileMode":"Single", "pivotX":0, "pivotY":0, "outOfBoundsValue":null, "invalidated":false,
    "perlinActive":false, "perlinSeed":0, "perlinScale":0.2, "perlinOctaves":2},
  "entityDef": {"identifier":"", "uid":0, "tags":[], "exportToToc":false,
    "allowOutOfBounds":false, "doc":null, "width":16, "height":16, "resizableX":true,
    "resizableY":true, "minWidth":null, "maxWidth":null, "minHeight":null, "maxHeight":null,
    "keepAspectRatio":false, "tileOpacity":1, "fillOpacity":0.08, "lineOpacity":1,
    "hollow":false, "color":"#C0C0C0", "renderMode":"Rectangle", "showName":false,
    "tilesetId":null, "tileRenderMode":"Stretch", "tileRect":null, "uiTileRect":null,
    "nineSliceBorders":[], "maxCount":0, "limitScope":"PerLevel", "limitBehavior":"MoveLastOne",
    "pivotX":0, "pivotY":0, "fieldDefs":["@fieldDef"]},
  "fieldDef": {"identifier":"", "doc":null, "__type":"", "uid":0, "type":"", "isArray":false,
    "canBeNull":false, "arrayMinLength":null, "arrayMaxLength":null,
    "editorDisplayMode":"Hidden", "editorDisplayScale":1, "editorDisplayPos":"Above",
    "editorLinkStyle":"StraightArrow", "editorDisplayColor":null, "editorAlwaysShow":false,
    "editorShowInWorld":true, "editorCutLongValues":true, "editorTextSuffix":null,
    "editorTextPrefix":null, "useForSmartColor":false, "exportToToc":false, "searchable":false,
    "min":null, "max":null, "regex":null, "acceptFileTypes":null, "defaultOverride":null,
    "textLanguageMode":null, "symmetricalRef":false, "autoChainRef":false,
    "allowOutOfLevelRef":true, "allowedRefs":"Any", "allowedRefsEntityUid":null,
    "allowedRefTags":[], "tilesetUid":null},
  "tileset": {"__cWid":0, "__cHei":0, "identifier":"", "uid":0, "relPath":null,
    "embedAtlas":null, "pxWid":0, "pxHei":0, "tileGridSize":16, "spacing":0, "padding":0,
    "tags":[], "tagsSourceEnumUid":null, "enumTags":[], "customData":[], "savedSelections":[],
    "cachedPixelData":null},
  "enum": {"identifier":"", "uid":0, "values":["@enumValue"], "iconTilesetUid":null,
    "externalRelPath":null, "externalFileChecksum":null, "tags":[]},
  "enumValue": {"id":"", "tileRect":null, "color":0},
  "level": {"identifier":"", "iid":"", "uid":0, "worldX":-1, "worldY":-1, "worldDepth":0,
    "pxWid":0, "pxHei":0, "__bgColor":"#14121C", "bgColor":null, "useAutoIdentifier":false,
    "bgRelPath":null, "bgPos":null, "bgPivotX":0.5, "bgPivotY":0.5, "__smartColor":"#ADADB5",
    "__bgPos":null, "externalRelPath":null, "fieldInstances":["@field"],
    "layerInstances":["@layer"], "__neighbours":[]},
  "layer": {"__identifier":"", "__type":"", "__cWid":0, "__cHei":0, "__gridSize":16,
    "__opacity":1, "__pxTotalOffsetX":0, "__pxTotalOffsetY":0, "__tilesetDefUid":null,
    "__tilesetRelPath":null, "iid":"", "levelId":0, "layerDefUid":0, "pxOffsetX":0,
    "pxOffsetY":0, "visible":true, "optionalRules":[], "intGridCsv":[], "autoLayerTiles":[],
    "seed":0, "overrideTilesetUid":null, "gridTiles":[], "entityInstances":["@entity"]},
  "entity": {"__identifier":"", "__grid":[], "__pivot":[], "__tags":[], "__tile":null,
    "__smartColor":"#C0C0C0", "iid":"", "width":16, "height":16, "defUid":0, "px":[],
    "fieldInstances":["@field"], "__worldX":null, "__worldY":null},
  "field": {"__identifier":"", "__type":"", "__value":null, "__tile":null, "defUid":0,
    "realEditorValues":[]}
})";

QJsonObject completed(const QString& kind, const QJsonObject& json)
{
    static const QJsonObject shapes = QJsonDocument::fromJson(ldtkShapes).object();
    QJsonObject result = shapes[kind].toObject();
    for (auto entry = result.begin(); entry != result.end(); ++entry) {
        const QJsonValue given = json[entry.key()];
        const QString inner =
            (entry->isArray() ? entry->toArray().at(0) : QJsonValue(*entry)).toString();
        if (inner.startsWith(u'@') && entry->isArray()) {
            QJsonArray items;
            for (const QJsonObject& item : objectsIn(given))
                items.append(completed(inner.sliced(1), item));
            *entry = items;
        } else if (inner.startsWith(u'@')) {
            *entry = completed(inner.sliced(1), given.toObject());
        } else if (!given.isUndefined() && !given.isNull()) {
            *entry = given;
        }
    }
    return result;
}

QByteArray compactJson(const QJsonValue& value)
{
    const QByteArray list = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    return list.sliced(1, list.size() - 2);
}

void printValue(const QJsonValue& value, int depth, QByteArray& text)
{
    const QJsonObject object = value.toObject();
    const QJsonArray array = value.toArray();
    const bool isSmall =
        object.size() <= 6 && std::ranges::none_of(object, [](const QJsonValue& member) {
            return member.isObject() || member.toArray().at(0).isObject();
        });
    if (value.isObject() ? isSmall : !array.at(0).isObject()) {
        text += compactJson(value);
        return;
    }
    const auto startLine = [&](bool isFirst) {
        text.append(isFirst ? "\n" : ",\n").append(depth + 1, '\t');
    };
    text += value.isObject() ? '{' : '[';
    for (auto member = object.begin(); member != object.end(); ++member) {
        startLine(member == object.begin());
        text += compactJson(member.key()) + ": ";
        printValue(*member, depth + 1, text);
    }
    for (qsizetype index = 0; index < array.size(); ++index) {
        startLine(index == 0);
        printValue(array[index], depth + 1, text);
    }
    text.append('\n').append(depth, '\t').append(value.isObject() ? '}' : ']');
}

} // namespace

QList<QJsonObject> objectsIn(const QJsonValue& array)
{
    QList<QJsonObject> objects;
    for (const QJsonValue item : array.toArray())
        objects.append(item.toObject());
    return objects;
}

QJsonArray arrayOf(const QList<QJsonObject>& objects)
{
    QJsonArray array;
    for (const QJsonObject& object : objects)
        array.append(object);
    return array;
}

QPoint pairIn(const QJsonObject& json, const QString& stem)
{
    return {json[stem + u'X'].toInt(), json[stem + u'Y'].toInt()};
}

void setPair(QJsonObject& json, const QString& stem, QPoint value)
{
    json[stem + u'X'] = value.x();
    json[stem + u'Y'] = value.y();
}

QJsonObject completeProject(const QJsonObject& root)
{
    QJsonObject project = completed("root", root);
    project["__header__"] = QJsonObject{{"fileType", "LDtk Project JSON"},
                                        {"app", "LDtk"},
                                        {"appVersion", project.value("jsonVersion")},
                                        {"schema", "https://ldtk.io/files/JSON_SCHEMA.json"}};
    return project;
}

QByteArray printJson(const QJsonObject& root, bool isMinified)
{
    if (isMinified)
        return compactJson(root);
    QByteArray text;
    printValue(root, 0, text);
    return text + '\n';
}

QString identifierFor(const QString& name)
{
    QString identifier;
    for (const char32_t character : name.toUcs4()) {
        if (!QChar::isLetterOrNumber(character))
            identifier += u'_';
        else if (character < 0x80)
            identifier += QChar(char16_t(character));
        else
            identifier += u'u' + QString::number(character, 16);
    }
    return identifier.isEmpty() || identifier.front().isDigit() ? u'_' + identifier : identifier;
}

QString freeIdentifier(const QString& name, const QList<QJsonObject>& others)
{
    return firstFreeName(identifierFor(name), "_", [&](const QString& tried) {
        return std::ranges::any_of(others, [&](const QJsonObject& other) {
            return other["identifier"].toString().compare(tried, Qt::CaseInsensitive) == 0;
        });
    });
}

QString iidFor(const QString& key)
{
    return QUuid::createUuidV5(QUuid(), "mapwright/" + key).toString(QUuid::WithoutBraces);
}

} // namespace mapwright::ldtk
