#pragma once

#include "core/generate/generator_registry.h"
#include "tests/core/fixtures.h"

#include <QThread>

namespace mapwright::test {

/// Makes a row of floor with a start, and an exit at a random position. Sometimes it puts a wall
/// between them, or fails. It can be paused.
class Lottery : public Generator {
public:
    GeneratorInfo info() const override
    {
        return {.id = "lottery",
                .name = "Lottery",
                .description = "For tests.",
                .defaultSize = {16, 1},
                .theme = "cave",
                .parameters = {Parameter::integer("monsters", 0, 0, 4, "Monsters", "How many.")}};
    }

    void generate(Generation& generation) const override
    {
        ++runs;
        while (isHeld) {
            generation.progress(0.5);
            QThread::msleep(1);
        }
        const int draw = between(generation.random(), 0, 5);
        if (draw == 0)
            throw GenerationError("a blank was drawn");
        std::ranges::fill(generation.cells().values(), Cell{terrainId(u"floor")});
        if (draw == 1)
            generation.cells().values()[5] = Cell{terrainId(u"wall")};
        generation.addObject(MapObject::entity("start", {0, 0}));
        generation.addObject(MapObject::entity("exit", {between(generation.random(), 6, 14), 0}));
        for (int x = 1; x <= generation.integer("monsters"); ++x)
            generation.addObject(MapObject::entity("monster", {x, 0}));
    }

    /// Holds only this generator, which must outlive it.
    GeneratorRegistry registry() const
    {
        GeneratorRegistry generators;
        generators.add(*this);
        return generators;
    }

    std::atomic<bool> isHeld = false;
    mutable std::atomic<int> runs = 0;
};

} // namespace mapwright::test
