#include "core/formats/side_rule_texts.h"

#include "core/base/limits.h"
#include "core/base/lookup.h"
#include "core/formats/value_names.h"

#include <QLocale>

namespace mapwright {

namespace {

struct CountRule {
    QLatin1StringView name;
    int SideRules::*member = nullptr;
    int minimum = 0;
    int maximum = 0;
};

struct MoveRule {
    QLatin1StringView name;
    std::optional<ExtraMove> SideRules::*member = nullptr;
    int maximum = 0;
};

constexpr std::array countRules{
    CountRule{QLatin1StringView("jump_height"), &SideRules::jumpHeight, 0, limits::jumpHeight},
    CountRule{QLatin1StringView("jump_length"), &SideRules::jumpLength, 0, limits::jumpLength},
    CountRule{QLatin1StringView("character_height"), &SideRules::characterHeight, 1,
              limits::characterHeight}};

constexpr std::array extraMoveRules{
    MoveRule{QLatin1StringView("high_jump"), &SideRules::highJump, limits::jumpHeight},
    MoveRule{QLatin1StringView("double_jump"), &SideRules::doubleJump, limits::jumpHeight},
    MoveRule{QLatin1StringView("dash"), &SideRules::dash, limits::jumpLength}};

/// Sets `member` if there is a value, and returns whether there is.
template <typename Member, typename Value>
bool setIfValid(Member& member, const std::optional<Value>& value)
{
    if (value)
        member = *value;
    return value.has_value();
}

} // namespace

std::optional<ExtraMove> extraMoveIn(const QString& text, int maximum)
{
    bool isNumber = false;
    const ExtraMove move{text.section(u':', 1).trimmed(),
                         text.section(u':', 0, 0).toInt(&isNumber)};
    if (!isNumber || move.cells < 0 || move.cells > maximum ||
        (text.contains(u':') && move.item.isEmpty()))
        return std::nullopt;
    return move;
}

std::optional<JumpPhysics> physicsIn(const QString& text)
{
    QList<double> figures;
    // Many games count upward speeds as negative.
    for (const QString& part : text.split(u','))
        figures.append(std::abs(part.toDouble()));
    const auto isValid = [](double figure) {
        return figure >= limits::minPhysics && figure <= limits::maxPhysics;
    };
    if (figures.size() != 3 || !std::ranges::all_of(figures, isValid))
        return std::nullopt;
    return JumpPhysics{figures[0], figures[1], figures[2]};
}

Properties sideRulesOf(const Movement& movement)
{
    if (!movement.isSideView())
        return {};
    const SideRules& side = movement.side;
    Properties rules;
    const auto addText = [&](const QString& name, const QString& text) {
        rules.append(Property{name, Property::Type::String, text});
    };
    addText("view", viewNames[int(movement.view)]);
    for (const CountRule& rule : countRules)
        rules.append(Property{rule.name, Property::Type::Int, side.*rule.member});
    for (const MoveRule& rule : extraMoveRules) {
        if (const std::optional<ExtraMove>& move = side.*rule.member)
            addText(rule.name, QString::number(move->cells) +
                                   (move->item.isEmpty() ? QString() : u':' + move->item));
    }
    if (!side.swimItem.isEmpty())
        addText("swim", side.swimItem);
    if (const std::optional<JumpPhysics>& physics = side.physics) {
        QStringList figures;
        for (const double figure : {physics->gravity, physics->jumpSpeed, physics->runSpeed})
            figures.append(QString::number(figure, 'f', QLocale::FloatingPointShortest));
        addText("physics", figures.join(u','));
    }
    return rules;
}

std::optional<bool> readSideRule(Movement& movement, const QString& name, const QString& text)
{
    SideRules& side = movement.side;
    if (name == u"view")
        return setIfValid(movement.view, viewNames.contains(text)
                                             ? std::optional(View(viewNames.indexOf(text)))
                                             : std::nullopt);
    if (name == u"swim")
        return setIfValid(side.swimItem, std::optional(text));
    if (name == u"physics")
        return setIfValid(side.physics, physicsIn(text));
    if (const CountRule* rule = findBy(countRules, &CountRule::name, name)) {
        bool isNumber = false;
        const int count = text.toInt(&isNumber);
        return setIfValid(side.*rule->member,
                          isNumber && count >= rule->minimum && count <= rule->maximum
                              ? std::optional(count)
                              : std::nullopt);
    }
    if (const MoveRule* rule = findBy(extraMoveRules, &MoveRule::name, name)) {
        const std::optional<ExtraMove> move = extraMoveIn(text, rule->maximum);
        return move && move->cells > 0 && setIfValid(side.*rule->member, move);
    }
    return std::nullopt;
}

} // namespace mapwright
