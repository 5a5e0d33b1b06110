#pragma once

#include "core/formats/ldtk/field_codec.h"
#include "core/formats/ldtk/rule_codec.h"

#include <map>

namespace mapwright::ldtk {

/// Adds the definitions of an LDtk project to a project, and answers questions about them while its
/// levels are read. Every function throws Error.
class DefinitionReader {
public:
    /// `paddedSheets` has the uids of the tilesets whose partial tiles are in use.
    DefinitionReader(Project& project, const JsonNode& root, const QDir& folder, Purpose purpose,
                     QSet<int> paddedSheets);

    /// Adds the terrains, the tilesets that rules use, and a theme with the rules. Returns the
    /// theme's id. See IntGridReader for `mapping`.
    QString readTheme(const QString& name, const QMap<QString, QString>& mapping,
                      const QString& spritesFrom);
    /// Adds the entity types, the level fields, and the remaining tilesets that have an image.
    void readEntityTypes();
    /// Returns the definitions with their notes.
    QJsonObject notedDefinitions() const;

    /// These fail at `uid` if there is no such definition.
    const JsonNode& layer(const JsonNode& uid) const;
    const JsonNode& entity(const JsonNode& uid) const;
    /// Adds the tileset to the project when it is first needed.
    const Sheet& sheet(const JsonNode& uid);
    /// Returns a null tile, with a warning, if the sheet has no such tile.
    TileRef tileOf(const Sheet& sheet, const JsonNode& id);

    /// Has the sheet padded if that is needed to give its tiles LDtk's ids. See sheetsToPad().
    void requireLdtkNumbering(const Sheet& sheet);

    /// Counts a tile that rules place in a layer with another grid. Each becomes an object, and a
    /// few rules can place any number. Fails at `instance` if the project has too many.
    void countPlacedTile(const JsonNode& instance);

    QString projectIid() const { return m_root["iid"].text(); }
    int mainUid() const { return m_mainUid; }
    int gridSize() const { return m_gridSize; }
    IntGridMeaning meaningOf(int layerUid) const { return m_meanings.value(layerUid); }
    /// Returns null unless the layer has rules and a tileset.
    const RuleLayer* rulesOf(int layerUid) const;
    /// Returns the uid of the IntGrid that a layer's rules read.
    static int sourceOf(const JsonNode& layer);
    const FieldCodec& fields() const { return m_fields; }
    QList<JsonNode> levelFields() const { return m_root["defs"]["levelFields"].items(); }
    /// If this is not empty, read again with these in `paddedSheets`.
    const QSet<int>& sheetsToPad() const { return m_sheetsToPad; }

private:
    void readIntGrids(const QMap<QString, QString>& mapping);
    void readRuleLayer(const JsonNode& layer, Theme& theme);
    QStringList terrainsDrawnByRules(const Theme& theme) const;
    EntityType readEntityType(const JsonNode& definition);
    TileRef iconOf(const JsonNode& rect);
    void addEntityType(EntityType type);

    Project& m_project;
    JsonNode m_root;
    QDir m_folder;
    Purpose m_purpose;
    /// Bottom first.
    QList<JsonNode> m_layers;
    QList<JsonNode> m_entities;
    QSet<int> m_paddedSheets;
    QSet<int> m_sheetsToPad;
    std::map<int, Sheet> m_sheets;
    FieldCodec m_fields;
    int m_mainUid = -1;
    int m_gridSize = 16;
    int m_placedTiles = 0;
    QMap<int, IntGridMeaning> m_meanings;
    QMap<int, RuleLayer> m_ruleLayers;
};

} // namespace mapwright::ldtk
