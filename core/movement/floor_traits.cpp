#include "core/movement/floor_traits.h"

#include "core/movement/nav_grid.h"

#include <cstring>

namespace mapwright {

SurfaceCodes floorCodesFor(const MovementModel& model)
{
    using enum NavGrid::Trait;
    const quint8 floor = model.standsOnAllFloor() ? Floor | Fits | Plain : quint8{Floor};
    return {floor, Void, floor};
}

bool completeTraits(Raster<quint8>& surface, const MovementModel& model)
{
    using enum NavGrid::Trait;
    const std::span<quint8> traits = surface.values();
    if (!model.standsOnAllFloor()) {
        const QPoint corner = surface.bounds().topLeft();
        surface.moveTo({});
        const Raster<quint8> fits = model.positionsOn(surface, Floor);
        surface.moveTo(corner);
        std::ranges::transform(
            traits, fits.values(), traits.begin(),
            [](quint8 own, quint8 doesFit) { return doesFit ? own | Fits | Plain : own; });
    }
    // A void cell has no other trait.
    if (traits.empty() || !std::memchr(traits.data(), Void, traits.size()))
        return false;
    forEachCell(surface.bounds(), [&](QPoint cell) {
        if ((surface[cell] & Floor) != 0 && std::ranges::any_of(sideSteps, [&](QPoint step) {
                return surface.valueOr(cell + step, 0) == Void;
            }))
            surface[cell] |= BesideVoid;
    });
    return true;
}

} // namespace mapwright
