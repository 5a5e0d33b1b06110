#include "editor/features/playtest/side_view_page.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/model/side_view.h"
#include "editor/features/playtest/jump_picture.h"
#include "editor/ui/widgets/basics.h"

#include <QGridLayout>
#include <QLabel>
#include <QLocale>
#include <cmath>

namespace mapwright {

namespace {

/// Returns round figures that give the jump of `rules`, for the designer to start from.
JumpPhysics physicsLike(const SideRules& rules, QSize tileSize)
{
    constexpr double secondsToTop = 0.4;
    const double speed = 2 * (rules.jumpHeight + jumpClearance) * tileSize.height() / secondsToTop;
    const double run = (rules.jumpLength + 0.5) * tileSize.width() / (2 * secondsToTop);
    return {std::round(speed / secondsToTop), std::round(speed), std::round(run)};
}

void addPhysicsRows(Form& form, const Binding<SideRules>& binding, QSize tileSize)
{
    const auto add = [&](const QString& label, double JumpPhysics::*figure, const QString& unit) {
        const auto get = [figure](const SideRules& rules) {
            return rules.physics.value_or(JumpPhysics()).*figure;
        };
        const auto set = [=](SideRules& rules, const QVariant& value) {
            JumpPhysics physics = rules.physics.value_or(physicsLike(rules, tileSize));
            physics.*figure = std::max(value.toDouble(), limits::minPhysics);
            rules = withPhysics(rules, physics, tileSize);
        };
        form.add(controls::number(binding.field(label, get, set, {}), limits::minPhysics,
                                  limits::maxPhysics, u' ' + unit));
    };
    add(Tr::tr("Gravity"), &JumpPhysics::gravity, Tr::tr("px/s²"));
    add(Tr::tr("Jump speed"), &JumpPhysics::jumpSpeed, Tr::tr("px/s"));
    add(Tr::tr("Run speed"), &JumpPhysics::runSpeed, Tr::tr("px/s"));
}

QString describePhysics(const SideRules& rules, const JumpPhysics& physics, QSize tileSize)
{
    const QSizeF size = jumpSizeOf(physics, tileSize);
    const QLocale locale;
    return Tr::tr("That is %1 cells high and %2 long. The checks count on %3 and %4.")
        .arg(locale.toString(size.height(), 'f', 1), locale.toString(size.width(), 'f', 1))
        .arg(rules.jumpHeight)
        .arg(rules.jumpLength);
}

void addJumpRows(Form& form, const Binding<SideRules>& binding, QSize tileSize)
{
    const auto usePhysics = [tileSize](SideRules& rules, const QVariant& isWanted) {
        if (!isWanted.toBool())
            rules.physics.reset();
        else if (!rules.physics)
            rules = withPhysics(rules, physicsLike(rules, tileSize), tileSize);
    };
    form.add(controls::choice(
        binding.field(Tr::tr("Jump given as"),
                      [](const SideRules& rules) { return rules.physics.has_value(); }, usePhysics,
                      {}),
        {{Tr::tr("Height and length"), false}, {Tr::tr("Gravity and speeds"), true}}));
    if (binding.read().physics) {
        addPhysicsRows(form, binding, tileSize);
        return;
    }
    form.add(controls::integer(
        binding.field(Tr::tr("Jump height"), &SideRules::jumpHeight,
                      Tr::tr("The highest ledge that a jump gets onto, in cells.")),
        0, limits::jumpHeight));
    form.add(
        controls::integer(binding.field(Tr::tr("Jump length"), &SideRules::jumpLength,
                                        Tr::tr("The widest gap that a jump clears, in cells.")),
                          0, limits::jumpLength));
}

struct MoveRow {
    std::optional<ExtraMove> SideRules::*move = nullptr;
    QString label;
    QString cellsLabel;
    QString itemLabel;
    int maximum = 0;
};

void addMoveRows(Form& form, const Binding<SideRules>& binding, const MoveRow& row,
                 const QStringList& items)
{
    const auto move = row.move;
    const auto allow = [move, maximum = row.maximum](SideRules& rules, const QVariant& isAllowed) {
        const int cells = move == &SideRules::highJump ? rules.jumpHeight + 2 : 3;
        rules.*move = isAllowed.toBool() ? std::optional(ExtraMove{{}, std::min(cells, maximum)})
                                         : std::nullopt;
    };
    form.add(controls::flag(binding.field(
        row.label, [move](const SideRules& rules) { return (rules.*move).has_value(); }, allow,
        {})));
    if (!(binding.read().*move))
        return;
    const Binding<ExtraMove> part{[=] { return (binding.read().*move).value_or(ExtraMove()); },
                                  [=](const QString& label, const auto& change, int mergeId) {
                                      binding.write(
                                          label,
                                          [&](SideRules& rules) {
                                              if (rules.*move)
                                                  change(*(rules.*move));
                                          },
                                          mergeId);
                                  }};
    form.add(controls::integer(part.field(row.cellsLabel, &ExtraMove::cells), 1, row.maximum));
    form.add(controls::text(
        part.field(
            row.itemLabel, [](const ExtraMove& extra) { return extra.item; },
            [](ExtraMove& extra, const QVariant& item) { extra.item = item.toString().trimmed(); },
            Tr::tr("The item that allows it. With none, the character can do it from the start.")),
        items));
}

void addExtraMoveRows(Form& form, const Binding<SideRules>& binding, const QStringList& items)
{
    form.addHeading(Tr::tr("Extra moves"));
    addMoveRows(form, binding,
                {&SideRules::highJump, Tr::tr("High jump"), Tr::tr("High jump height"),
                 Tr::tr("High jump needs"), limits::jumpHeight},
                items);
    addMoveRows(form, binding,
                {&SideRules::doubleJump, Tr::tr("Double jump"), Tr::tr("Second jump height"),
                 Tr::tr("Double jump needs"), limits::jumpHeight},
                items);
    addMoveRows(form, binding,
                {&SideRules::dash, Tr::tr("Dash"), Tr::tr("Dash length"), Tr::tr("Dash needs"),
                 limits::jumpLength},
                items);
    form.add(controls::text(
        binding.field(
            Tr::tr("Swimming needs"), [](const SideRules& rules) { return rules.swimItem; },
            [](SideRules& rules, const QVariant& item) {
                rules.swimItem = item.toString().trimmed();
            },
            Tr::tr("The item without which the character drowns. With none, it always swims.")),
        items));
}

} // namespace

SideViewPage::SideViewPage(Movement& movement, QSize tileSize, QStringList items)
    : m_movement(movement), m_tileSize(tileSize), m_items(std::move(items)), m_jump(new Form(0)),
      m_moves(new Form(0)), m_picture(new JumpPicture), m_note(plainLabel({}, "note"))
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(24);
    grid->addWidget(m_jump, 0, 0, Qt::AlignTop);
    grid->addWidget(m_picture, 1, 0);
    grid->addWidget(m_note, 2, 0);
    grid->addWidget(m_moves, 0, 1, 3, 1, Qt::AlignTop);
    grid->setRowStretch(1, 1);
    for (const int column : {0, 1}) {
        grid->setColumnStretch(column, 1);
        grid->setColumnMinimumWidth(column, 320);
    }
    sync();
}

void SideViewPage::sync()
{
    const SideRules& rules = m_movement.side;
    const auto changed = [this] { sync(); };
    const auto binding = Binding<SideRules>::on(m_movement.side, changed);
    m_jump->sync({rules.physics.has_value()}, [&] {
        m_jump->addHeading(Tr::tr("Character"));
        m_jump->add(
            controls::integer(Binding<Movement>::on(m_movement, changed)
                                  .field(Tr::tr("Width"), &Movement::width, Tr::tr("In cells")),
                              1, limits::characterWidth));
        m_jump->add(controls::integer(
            binding.field(Tr::tr("Height"), &SideRules::characterHeight, Tr::tr("In cells")), 1,
            limits::characterHeight));
        addJumpRows(*m_jump, binding, m_tileSize);
    });
    m_moves->sync(
        {rules.highJump.has_value(), rules.doubleJump.has_value(), rules.dash.has_value()},
        [&] { addExtraMoveRows(*m_moves, binding, m_items); });
    m_picture->showJump(m_movement);
    m_note->setText(rules.physics ? describePhysics(rules, *rules.physics, m_tileSize) : QString());
    m_note->setVisible(rules.physics.has_value());
}

} // namespace mapwright
