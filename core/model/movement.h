#pragma once

#include <QMap>
#include <QPoint>
#include <QString>

#include <optional>

namespace mapwright {

enum class View { TopDown, Side };

/// What a cell is to a character in side view.
enum class SideKind : quint8 { Air, Solid, Platform, Ladder, Water, Deadly };

/// A move that the character has besides its ordinary jump.
struct ExtraMove {
    /// The item that allows it. If empty, the character has it from the start.
    QString item;
    /// The height of a jump, or the length of a dash.
    int cells = 1;

    bool operator==(const ExtraMove&) const = default;
};

/// A jump as a game's code states it, in pixels and seconds.
struct JumpPhysics {
    double gravity = 0;
    double jumpSpeed = 0;
    double runSpeed = 0;

    bool operator==(const JumpPhysics&) const = default;
};

/// How the character moves in side view. All sizes are in cells.
struct SideRules {
    /// The highest ledge that a jump gets onto, and the widest gap that it clears.
    int jumpHeight = 3;
    int jumpLength = 4;
    int characterHeight = 1;
    /// A higher jump from the ground.
    std::optional<ExtraMove> highJump;
    /// A second jump and a level dash in the air, each once between two landings.
    std::optional<ExtraMove> doubleJump;
    std::optional<ExtraMove> dash;
    /// The item without which the character drowns. If empty, it always swims.
    QString swimItem;
    /// The figures that `jumpHeight` and `jumpLength` were worked out from, if any.
    std::optional<JumpPhysics> physics;

    bool operator==(const SideRules&) const = default;
};

/// The character's movement rules, used by the checks, repair and walk mode.
struct Movement {
    /// If true, the character moves to eight neighbours instead of four.
    bool diagonal = false;
    /// If true, a diagonal step is allowed even if the two cells next to it are blocked.
    bool cutsCorners = false;
    /// The character's width in cells. From above, the character is a square.
    int width = 1;
    /// The minimum number of cells for a cut-off area to be reported as a problem.
    int minPocketCells = 1;
    /// The cost of a step onto each terrain, by terrain key. Terrains that are not listed cost 1.
    QMap<QString, int> costs;
    /// In side view, `diagonal`, `cutsCorners`, `minPocketCells` and `costs` have no effect.
    View view = View::TopDown;
    SideRules side;

    bool isSideView() const { return view == View::Side; }

    bool operator==(const Movement&) const = default;
};

} // namespace mapwright
