#pragma once

#include "core/search/search.h"

namespace mapwright {

/// A parameter of one step, and the values of it to compare.
struct MAPWRIGHT_EXPORT Sweep {
    QString step;
    /// The generator's name.
    QString stepName;
    Parameter parameter;
    /// Of a number; a switch or a choice takes all its values.
    double from = 0;
    double to = 0;
    int count = 5;

    bool isOfNumber() const;
    /// Evenly spread from `from` to `to`, as far as the parameter's precision lets them differ.
    QVariantList values() const;
    /// Every value with the first seed, then every value with the next.
    QList<Candidate> candidates(SeedRange seeds) const;
};

/// One for each number, switch and choice of the steps that are on, around its present value.
MAPWRIGHT_EXPORT QList<Sweep> possibleSweeps(const Recipe& recipe,
                                             const GeneratorRegistry& generators);

} // namespace mapwright
