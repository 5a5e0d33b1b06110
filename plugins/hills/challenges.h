#pragma once

#include "brief.h"
#include "stretch.h"

#include <span>

namespace mapwright::hills {

/// A kind of stretch.
struct Motif {
    /// The name of its room objects.
    const char* key = nullptr;
    /// To be translated in the context of the generator.
    const char* caption = nullptr;
    /// How often it is picked at a difficulty of half, and at the full one.
    int easyWeight = 1;
    int hardWeight = 1;
    void (*build)(Stretch& stretch, const Brief& brief) = nullptr;
};

std::span<const Motif> challenges();
/// Safe ground, with no monster.
const Motif& rest();

} // namespace mapwright::hills
