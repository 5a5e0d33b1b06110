#include "core/formats/project/movement_json.h"

#include "core/formats/project/json_fields.h"
#include "core/formats/value_names.h"

namespace mapwright {

namespace {

auto sideRulesRecord()
{
    using namespace fields;
    const auto extraMove = [](int maximum) {
        return optional(Record{Field{"cells", &ExtraMove::cells, whole(1, maximum), Required},
                               Field{"item", &ExtraMove::item, text}});
    };
    const auto figure = real(limits::minPhysics, limits::maxPhysics);
    const Record physics{Field{"gravity", &JumpPhysics::gravity, figure, Required},
                         Field{"jumpSpeed", &JumpPhysics::jumpSpeed, figure, Required},
                         Field{"runSpeed", &JumpPhysics::runSpeed, figure, Required}};
    return Record{Field{"jumpHeight", &SideRules::jumpHeight, whole(0, limits::jumpHeight)},
                  Field{"jumpLength", &SideRules::jumpLength, whole(0, limits::jumpLength)},
                  Field{"height", &SideRules::characterHeight, whole(1, limits::characterHeight)},
                  Field{"highJump", &SideRules::highJump, extraMove(limits::jumpHeight)},
                  Field{"doubleJump", &SideRules::doubleJump, extraMove(limits::jumpHeight)},
                  Field{"dash", &SideRules::dash, extraMove(limits::jumpLength)},
                  Field{"swimItem", &SideRules::swimItem, text},
                  Field{"physics", &SideRules::physics, optional(physics)}};
}

const auto& movementRecord()
{
    using namespace fields;
    static const Record record{
        Field{"diagonal", &Movement::diagonal, flag},
        Field{"cutsCorners", &Movement::cutsCorners, flag},
        Field{"width", &Movement::width, whole(1, limits::characterWidth)},
        Field{"smallestPocket", &Movement::minPocketCells, whole(1, limits::pocketCells)},
        Field{"costs", &Movement::costs, byKey(whole(1, limits::terrainCost))},
        Field{"view", &Movement::view, choice<View>(viewNames)},
        Flattened{&Movement::side, sideRulesRecord()}};
    return record;
}

} // namespace

QJsonObject writeMovement(const Movement& movement)
{
    return movementRecord().write(movement, {});
}

Movement readMovement(const JsonNode& node)
{
    return movementRecord().read(node, {});
}

} // namespace mapwright
