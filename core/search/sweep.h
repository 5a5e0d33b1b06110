#pragma once

#include "core/search/search.h"

namespace mapwright {

/// A parameter of one step, and the values to compare for it.
struct MAPWRIGHT_EXPORT Sweep {
    QString step;
    Parameter parameter;
    /// The range for a numeric parameter. A switch or a choice uses all its values.
    double from = 0;
    double to = 0;
    int count = 5;

    bool isNumeric() const;
    /// Returns the values. Numbers are evenly spaced from `from` to `to` and rounded to the
    /// parameter's precision, without duplicates.
    QVariantList values() const;
    /// Returns every value with the first seed, then every value with the next seed, and so on.
    QList<Candidate> candidates(SeedRange seeds) const;
};

/// Returns a sweep for each number, switch and choice of the enabled steps. A numeric sweep is
/// centred on the parameter's current value.
MAPWRIGHT_EXPORT QList<Sweep> possibleSweeps(const Recipe& recipe,
                                             const GeneratorRegistry& generators);

} // namespace mapwright
