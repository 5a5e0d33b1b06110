#pragma once

#include "core/formats/json_node.h"
#include "core/formats/project/json_fields.h"
#include "core/model/project.h"

namespace mapwright {

inline auto symmetryRecord()
{
    using namespace fields;
    return Record{Field{"mirrorX", &Symmetry::mirrorsX, flag},
                  Field{"mirrorY", &Symmetry::mirrorsY, flag},
                  Field{"rotate", &Symmetry::rotates, flag}};
}

QJsonObject writeTheme(const Theme& theme);
/// Reads a theme. `project` must contain the tilesets and the themes read so far. Throws Error if
/// the id is already used.
Theme readTheme(const JsonNode& node, const Project& project);

} // namespace mapwright
