#pragma once

#include "core/generate/generator_registry.h"
#include "core/model/legend.h"
#include "core/model/recipe.h"

namespace mapwright {

/// Returns a name for each of the recipe's steps, such as "Scatter: Monster". Steps that would have
/// the same name are numbered from the second on.
MAPWRIGHT_EXPORT QStringList stepNames(const Recipe& recipe, const GeneratorRegistry& generators,
                                       const Legend& legend);

/// Returns a sentence that names the parameter which overrules this one, or an empty string if it
/// has an effect. Parameters that are missing from `values` have their defaults.
MAPWRIGHT_EXPORT QString whyOverruled(const Parameter& parameter, const GeneratorInfo& generator,
                                      const QVariantMap& values);

} // namespace mapwright
