#pragma once

#include "core/formats/ldtk/definition_reader.h"

namespace mapwright::ldtk {

/// The level and the id of each entity of a project, by its iid.
using EntityIndex = QHash<QString, std::pair<int, int>>;

/// Returns the ids that readLevel() gives to the level's entities, by their iids. Throws Error.
QHash<QString, int> entityIdsIn(const JsonNode& level);

/// Returns the level for one of LDtk's, with its notes in Level::ldtk. `folder` is that of the LDtk
/// project. Throws Error.
Level readLevel(const JsonNode& node, DefinitionReader& definitions, const Project& project,
                const QDir& folder, const EntityIndex& entities);

} // namespace mapwright::ldtk
