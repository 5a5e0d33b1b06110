#include "wfc_generator.h"

#include "solver.h"

namespace mapwright {

namespace {

QStringList vaultsExample()
{
    // clang-format off
    return {"######################",
            "######################",
            "##.......####......###",
            "##.......####......###",
            "##..~~~..####......###",
            "##..~~~..+.........###",
            "##..~~~..####......###",
            "##.......####......###",
            "##.......#######+#####",
            "#####.##########.#####",
            "#####.##########.#####",
            "#####.##########.#####",
            "#####............#####",
            "#####.####.###########",
            "#####.####.###########",
            "#####+####.###########",
            "##......##.##.......##",
            "##......##.##.......##",
            "##......##..........##",
            "##......#####.......##",
            "######################",
            "######################"};
    // clang-format on
}

/// Parses the example. Cells with a `?` are not part of it.
TextMap parseExample(const Legend& legend, const QStringList& rows)
{
    QStringList known = rows;
    known.replaceInStrings(characterText(Legend::untouchedCharacter),
                           characterText(Legend::emptyCharacter));
    TextMap example = parseTextMap(legend, known);
    for (int y = 0; y < rows.size(); ++y) {
        for (int x = 0; const char32_t character : rows[y].toUcs4()) {
            if (character == Legend::untouchedCharacter)
                example.cells[{x, y}] = Cell::untouched();
            ++x;
        }
    }
    return example;
}

} // namespace

GeneratorInfo WfcGenerator::info() const
{
    return {.id = "wfc",
            .name = tr("From an example"),
            .description =
                tr("Makes a level that looks like your example, by wave function collapse."),
            .defaultSize = {48, 36},
            .theme = "dungeon",
            .parameters = {
                Parameter::example("example", vaultsExample(), tr("Example"),
                                   tr("The map to learn from. The level is made of its terrains, "
                                      "and of its entities except those with a role.")),
                Parameter::integer("n", 3, 2, 5, tr("Pattern size"),
                                   tr("The size of the blocks that are copied from the example. "
                                      "Larger blocks keep larger shapes, and vary less.")),
                Parameter::integer("symmetry", 8, 1, 8, tr("Symmetry"),
                                   tr("How many turns and mirror images of the example count: 1 "
                                      "for none, 2 for left and right, 8 for all.")),
                Parameter::flag("wrap", false, tr("Example wraps"),
                                tr("Treats the example as a tile whose opposite edges meet, which "
                                   "gives more patterns.")),
                Parameter::flag("border", true, tr("Keep the border"),
                                tr("If one terrain runs all around the example, it runs all around "
                                   "the level too.")),
                Parameter::flag("strict", false, tr("Strict locks"),
                                tr("Fails where no pattern fits a locked cell or the border, "
                                   "instead of leaving a seam and a warning."))
                    .advanced(),
            }};
}

void WfcGenerator::generate(Generation& generation) const
{
    const TextMap example = parseExample(generation.legend(), generation.example("example"));
    const wfc::Patterns patterns(
        generation.legend(), example,
        {generation.integer("n"), generation.integer("symmetry"), generation.flag("wrap")});
    wfc::Solver(generation, patterns,
                generation.flag("border") ? wfc::borderOf(example.cells) : std::nullopt)
        .run();
}

} // namespace mapwright
