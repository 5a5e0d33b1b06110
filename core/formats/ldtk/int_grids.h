#pragma once

#include "core/formats/json_node.h"
#include "core/model/project.h"

namespace mapwright::ldtk {

/// Turns the values of LDtk's IntGrid layers into terrains. LDtk does not say what they mean, so
/// that is guessed from their names.

/// What an LDtk project is read for.
enum class Purpose { NewProject, Levels, Theme };

/// The names of the groups of values by which an export says what blocks.
inline constexpr QLatin1StringView blockingGroup("blocking");
inline constexpr QLatin1StringView walkableGroup("walkable");

/// What the numbers of one IntGrid stand for.
struct IntGridMeaning {
    /// By a cell's value or a pattern's code: a terrain's key or a group's.
    QMap<int, QString> subjects;
    /// The terrain that a cell with each value gets.
    QMap<int, QString> terrains;
    /// The terrain of the cells that have no value.
    QString emptyTerrain = Legend::emptyKey.toString();
    /// The groups that `subjects` names.
    QList<TerrainGroup> groups;

    QJsonObject toNote() const;
    static IntGridMeaning fromNote(const QJsonObject& note);
};

/// Returns the number of rules that read the IntGrid with that uid.
qsizetype ruleCountFor(const QList<JsonNode>& layers, int uid);
/// Returns the uid of the IntGrid that most likely holds the walls, or -1 if there is none. One
/// that has a value of `wantedNames` is preferred.
int mainIntGridOf(const QList<JsonNode>& layers, const QStringList& wantedNames);

/// Finds or adds the terrains for the IntGrids of one project. Each terrain stands for one value at
/// most.
class IntGridReader {
public:
    /// `mapping` gives the name or number of a value for some terrain keys. In a new project, the
    /// wall takes the name and colour of its value.
    IntGridReader(Legend& legend, QMap<QString, QString> mapping, Purpose purpose);

    /// Read the main layer first.
    IntGridMeaning read(const JsonNode& layer, bool isMain, bool hasRules);
    /// Throws Error if `mapping` names a terrain or a value that does not exist.
    void requireMappingUsed() const;
    /// Returns the names of the values that block although no group says so.
    const QStringList& guessedBlocking() const { return m_guessedBlocking; }
    /// Returns true if the name of one of them does not plainly say that it blocks.
    bool isUnsure() const { return m_isUnsure; }

private:
    /// The IntGrid that is being read.
    struct Source {
        const JsonNode& layer;
        bool isMain = false;
        bool hasRules = false;
        /// The value that becomes the wall, or 0.
        int wall = 0;
    };

    QStringList terrainsFor(const JsonNode& value, const Source& source);
    QString findOrAddTerrain(const JsonNode& value, const QString& name, const Source& source);
    QString addGroup(IntGridMeaning& meaning, const QString& name, const QStringList& terrains);

    Legend& m_legend;
    QMap<QString, QString> m_mapping;
    Purpose m_purpose;
    QSet<QString> m_takenTerrains;
    QSet<QString> m_mappedTerrains;
    QStringList m_groupNames;
    QStringList m_valueNames;
    QStringList m_guessedBlocking;
    bool m_isUnsure = false;
};

} // namespace mapwright::ldtk
