#include "editor/ui/canvas/layer_stacks.h"

namespace mapwright {

namespace {

/// Returns true if `upper` looks the same when it is drawn into the picture of `lower`.
bool maySharePicture(const PlacedLayer& lower, const PlacedLayer& upper)
{
    // The shapes and labels of objects are drawn over their picture, and under the next layer.
    const auto* objects = lower.layer->as<ObjectLayer>();
    const bool hasMarks = objects && !(objects->paint.isEmpty() && objects->base.list().isEmpty());
    return !hasMarks && lower.parallax == upper.parallax &&
           lower.layer->blendMode == BlendMode::Normal &&
           upper.layer->blendMode == BlendMode::Normal;
}

} // namespace

QList<LayerStack> layerStacksOf(const QList<PlacedLayer>& layers, int currentId)
{
    constexpr qsizetype wantedStacks = 8;
    QList<PlacedLayer> drawn = layers;
    drawn.removeIf([](const PlacedLayer& placed) { return placed.layer->as<GroupLayer>(); });
    // Hidden layers count too, so that hiding one changes no other stack.
    const qsizetype perStack = (drawn.size() + wantedStacks - 1) / wantedStacks;
    QList<LayerStack> stacks;
    for (qsizetype index = 0, lastBlock = -1; index < drawn.size(); ++index) {
        const PlacedLayer& placed = drawn.at(index);
        if (!placed.visible)
            continue;
        const bool isNewBlock = std::exchange(lastBlock, index / perStack) != index / perStack;
        if (isNewBlock || placed.layer->id == currentId ||
            stacks.last().last().layer->id == currentId ||
            !maySharePicture(stacks.last().last(), placed))
            stacks.emplace_back();
        stacks.last().append(placed);
    }
    return stacks;
}

} // namespace mapwright
