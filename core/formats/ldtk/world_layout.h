#pragma once

#include "core/formats/json_node.h"
#include "core/formats/ldtk/export_state.h"
#include "core/formats/ldtk/level_draft.h"

namespace mapwright::ldtk {

/// The places of the levels of an LDtk project. Its worlds become one, each below the one before.
class WorldPlaces {
public:
    /// `world` is the object with the key `worldLayout`. Its levels have the ids from `firstId` on.
    /// Throws Error.
    void addWorld(const JsonNode& world, int firstId);
    const QMap<int, Place>& byLevel() const { return m_places; }
    /// Notes in a world's JSON how far its levels were moved down, for layOutWorld().
    void noteShiftIn(QJsonObject& world) const;

private:
    QMap<int, Place> m_places;
    QRect m_taken;
    /// By the world's iid.
    QHash<QString, int> m_shifts;
};

/// Returns the iid of the world that holds the level: the one that it came from, or else that of
/// the nearest level that came from one.
QJsonValue worldIidOf(const Project& project, const Level& level);

/// Writes the places of the world's levels, and lists their neighbours. A level with no place goes
/// to the right of the others. A linear layout that cannot hold the places becomes a free one.
void layOutWorld(QJsonObject& world, const QList<LevelDraft*>& levels, ExportState& state);

} // namespace mapwright::ldtk
